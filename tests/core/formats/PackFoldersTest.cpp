#include "core/formats/PackFolders.h"

#include "core/formats/PackFiller.h"
#include "core/io/SafeFile.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QDirIterator>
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

QMap<QString, QByteArray> allWithin(const QString &folder)
{
    QMap<QString, QByteArray> contents;
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        contents[entry.filePath()] = entry.isFile() ? fileContents(entry.filePath()) : QByteArray();
    }
    return contents;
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

    void addedAndEditedLevelsStayThroughUpdates()
    {
        const QTemporaryDir root;
        const PackFolders folders(root.path());
        Pack pack = makePack("Rain", {"One", "Two", "Three"});
        const QString folder = *folders.create(pack);
        QVERIFY(!folders.fill(folder, pack));
        Level edited = pack.levels[0];
        edited.length = 2;
        QVERIFY(!saveLevel(folder + "/One.json", edited));
        const Pack added = makePack({}, {"Mine", "Gift"});
        QVERIFY(folders.add(folder, added.levels[0], false));
        QVERIFY(folders.add(folder, added.levels[1], true));
        createFile(folder + "/torn.json", "{");

        pack.levels[0].growth = pack.levels[1].growth = 5;
        QVERIFY(!folders.fill(folder, pack));
        QCOMPARE(filesOf(folders.at(folder)),
                 "One 2.json One.json Two 2.json Three.json Mine.json Gift.json torn.json");
        pack.levels[0].growth = 6;
        QVERIFY(!folders.fill(folder, pack));
        QCOMPARE(filesOf(folders.at(folder)),
                 "One 3.json One.json Two 2.json Three.json Mine.json Gift.json torn.json");
        QCOMPARE(loadLevel(folder + "/One.json")->level, edited);
        QCOMPARE(filesOf(folders.all().last()), "One 2.json Two.json");
        QCOMPARE(PackFolders::countWithin(folder), 9);
    }

    void aPackOfRelease02ShowsWhatWasReplacedAndLosesNoEdit()
    {
        const QTemporaryDir root;
        const PackFolders folders(root.path());
        QVERIFY(QDir(root.path()).mkpath("p/replaced"));
        createFile(root.filePath("p/pack.index"),
                   fileContents(SOURCE_DIR "/tests/data/v2/pack.index"));
        for (const char *name : {"p/b.json", "p/replaced/mine.json"})
            createFile(root.filePath(name), levelJson(">.o ... ..o"));
        const LevelPack replaced = folders.all().last();
        QCOMPARE(replaced.title() + u' ' + filesOf(replaced), "For Dee (replaced) mine.json");
        QVERIFY(folders.packOf(replaced.levels.first()) == replaced);

        QVERIFY(folders.move(replaced.levels.first(), root.filePath("p")));
        QVERIFY(!folders.fill(root.filePath("p"), makePack("For Dee", {"b"})));
        QCOMPARE(filesOf(folders.all().last()), "b 2.json b.json mine.json");
    }

    void anUpdateIsAllOrNothing()
    {
        const QTemporaryDir root;
        const PackFolders folders(root.path());
        Pack pack = makePack("Rain", {"One", "Two"});
        const QString folder = *folders.create(pack);
        QVERIFY(!folders.fill(folder, pack));
        const auto before = allWithin(root.path());
        pack.levels[0].growth = pack.levels[1].growth = 5;
        QVERIFY(folders.fill(folder, pack, [](qsizetype done) { return done < 1; }));
        QCOMPARE(allWithin(root.path()), before);

#ifdef Q_OS_UNIX
        // There is no room first for the second level, and then for the index.
        for (QString *text : {&pack.levels[1].description, &pack.description}) {
            const QString shortText = std::exchange(*text, QString(1'500, u'x'));
            const FullDisk full(1'000);
            QVERIFY(folders.fill(folder, pack));
            QCOMPARE(allWithin(root.path()), before);
            *text = shortText;
        }
#endif
    }

    void aFullPackGoesOnInAnother()
    {
        const QTemporaryDir root;
        const PackFolders folders(root.path());
        for (int number = 1; number <= packSizeRange.max + 2; ++number)
            createFile(root.filePath(QString("%1.json").arg(number)), {});
        const QString folder = *folders.create({"Rain"});
        const QByteArray index = fileContents(folder + "/pack.index");
        const QList<LevelSource> loose = folders.at(folders.root()).levels;
        PackFiller filler(folders, folder);
        for (const LevelSource &level : loose.first(packSizeRange.max))
            QVERIFY(!filler.move(level));
        QCOMPARE(fileContents(folder + "/pack.index"), index); // not written for each level
        QVERIFY(!filler.finish(filler.move(loose.last())));
        QVERIFY(folders.move(loose[packSizeRange.max], folder));

        const QList<LevelPack> packs = folders.all();
        QCOMPARE(packs.size(), 3);
        QCOMPARE(packs[1].levels.size(), packSizeRange.max);
        QCOMPARE(packs[2].name + u' ' + filesOf(packs[2]), "Rain · 2 502.json 501.json");
    }

#ifdef Q_OS_LINUX
    void withoutATrashAFileStays()
    {
        const QTemporaryDir home;
        const auto restore =
            qScopeGuard([folder = QDir::currentPath(), data = qgetenv("XDG_DATA_HOME")] {
                QDir::setCurrent(folder);
                qputenv("XDG_DATA_HOME", data);
            });
        QDir::setCurrent(home.path());
        qputenv("XDG_DATA_HOME", home.path().toUtf8());
        createFile(home.filePath("Trash"), {});
        const QString path = createFile(home.filePath("a.json"), "mine");
        const auto before = allWithin(home.path());
        QVERIFY(moveToTrash(path));
        QCOMPARE(allWithin(home.path()), before);
    }
#endif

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
