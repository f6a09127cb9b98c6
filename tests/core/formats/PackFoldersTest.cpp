#include "core/formats/PackFolders.h"

#include "tests/support/FullDisk.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QDir>
#include <QTemporaryDir>

using namespace beansnake;

namespace {

QString filesOf(const LevelPack &pack)
{
    QStringList names;
    for (const LevelSource &level : pack.levels)
        names.append(level.shortName());
    return names.join(u' ');
}

} // namespace

class PackFoldersTest : public QObject
{
    Q_OBJECT

private slots:
    void aFolderMadeByHandIsAPackInNaturalOrder()
    {
        const QTemporaryDir root;
        QVERIFY(QDir(root.path()).mkpath("Trip/deeper"));
        for (const char *name : {"loose.json", "Trip/10.json", "Trip/2.json", "Trip/x.replay.json",
                                 "Trip/._2.json", "Trip/deeper/a.json"})
            createFile(root.filePath(name), {});
        const QList<LevelPack> packs = PackFolders(root.path()).all();
        QCOMPARE(packs.size(), 2);
        QCOMPARE(filesOf(packs[0]), "loose.json");
        QCOMPARE(packs[1].name + u' ' + filesOf(packs[1]), "Trip 2.json 10.json");
    }

    void aStoredIndexOpensWholeAndLeadsNowhereElse()
    {
        const QTemporaryDir root;
        QVERIFY(QDir(root.path()).mkpath("p"));
        createFile(root.filePath("p/pack.index"),
                   fileContents(SOURCE_DIR "/tests/data/v2/pack.index"));
        for (const char *name : {"secret.json", "p/a.json", "p/b.json", "p/0 new.json"})
            createFile(root.filePath(name), {});
        const LevelPack pack = PackFolders(root.path()).all().last();
        QCOMPARE(pack.name + pack.author + pack.description, "For DeeAnnTwo to begin with");
        QCOMPARE(filesOf(pack), "b.json a.json 0 new.json");
        QVERIFY(pack.hasReceived(pack.levels[0]) && !pack.hasReceived(pack.levels[1]));
    }

    void namesStayInsideTheFolder()
    {
        const QTemporaryDir home;
        const PackFolders folders(home.filePath("levels"));
        for (const char *name :
             {"../..", "/tmp/x", ".", "NUL", "a\\..\\b", "pack.index", "x.replay"}) {
            const Pack pack = makePack(name, {name, name});
            const QString folder = *folders.create(pack);
            QCOMPARE(QFileInfo(folder).canonicalPath(), QDir(folders.root()).canonicalPath());
            QVERIFY(!folders.fill(folder, pack));
            QCOMPARE(folders.at(folder).name, name);
            QCOMPARE(loadLevel(folders.at(folder).levels.value(1))->level, pack.levels[1]);
        }
        QCOMPARE(QDir(home.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"levels"});
    }

    void anUpdateKeepsWhatItReplaces()
    {
        const QTemporaryDir root;
        const PackFolders folders(root.path());
        Pack pack = makePack("Rain", {"One", "Two"});
        const QString folder = *folders.create(pack);
        QVERIFY(!folders.fill(folder, pack));
        const Level before = pack.levels[0];
        pack.levels[0].growth = 5;
        pack.levels.swapItemsAt(0, 1);
        QVERIFY(!folders.fill(folder, pack));
        QCOMPARE(filesOf(folders.at(folder)), "Two.json One 2.json");
        QCOMPARE(loadLevel(folder + "/replaced/One.json")->level, before);

#ifdef Q_OS_UNIX
        pack.levels[0].growth = 7;
        const FullDisk full;
        QVERIFY(folders.fill(folder, pack));
        QCOMPARE(filesOf(folders.at(folder)), "Two.json One 2.json");
#endif
    }

    void movingOverwritesNothingAndKeepsTheMark()
    {
        const QTemporaryDir root;
        const PackFolders folders(root.path());
        const Pack pack = makePack("Rain", {"Same", "Same"});
        const QString folder = *folders.create(pack);
        QVERIFY(folders.add(folder, pack.levels[0], false));
        const LevelSource moved =
            *folders.move(*folders.add(folders.root(), pack.levels[1], true), folder);
        QCOMPARE(filesOf(folders.at(folder)), "Same.json Same 2.json");
        QVERIFY(folders.at(folder).hasReceived(moved));
        QVERIFY(folders.all().first().levels.isEmpty());
    }

    void aDamagedIndexIsSetAsideAndANewerOneLeftAlone()
    {
        const QTemporaryDir root;
        const PackFolders folders(root.path());
        const QString index = createFile(root.filePath("pack.index"), "{?");
        QVERIFY(!PackFolders::store(folders.all().first()));
        QCOMPARE(fileContents(index + ".bad"), "{?");
        createFile(index, R"({"version": 2})");
        QVERIFY(PackFolders::store(folders.all().first()));
        QCOMPARE(fileContents(index), R"({"version": 2})");
    }
};

BEANSNAKE_SUITE(QCoreApplication, PackFoldersTest)

#include "PackFoldersTest.moc"
