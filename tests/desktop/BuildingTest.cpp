#include "tests/support/Processes.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace beansnake;

/// What would stop a build on a system other than the one that runs this.
class BuildingTest : public QObject
{
    Q_OBJECT

private slots:
    // With MSVC, the iterator of a std::array is a class.
    void noIteratorIsTakenForAPointer()
    {
        const QRegularExpression pointer(
            R"(auto \*(const )?\w+ =\s+std::(ranges::)?(\w*find|\w+_bound|\w+_element|begin|end).*)");
        for (const QString top : {"/app", "/core", "/editor", "/tests"}) {
            for (QDirIterator files(SOURCE_DIR + top, {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();)
                QCOMPARE(pointer.match(QString(fileContents(files.next()))).captured(), "");
        }
    }

    void nothingIsInstalledForAQtThatIsTooOld()
    {
        if (QStandardPaths::findExecutable("dpkg").isEmpty())
            QSKIP("needs dpkg");
        const QTemporaryDir folder;
        QProcessEnvironment environment = bareEnvironment(folder.path());
        environment.insert("PATH", folder.path() + u':' + environment.value("PATH"));
        // A system with nothing installed, which knows its Qt only after an update.
        for (const auto &[name, script] : {std::pair("dpkg-query", "exit 1"),
                                           {"sudo", R"("$@")"},
                                           {"apt-get", R"(touch ~/$1; echo "apt-get $*")"},
                                           {"apt-cache", "test -e ~/update && echo Version: $QT"}})
            QFile::setPermissions(
                createFile(folder.filePath(name), QByteArray("#!/bin/sh\n") + script),
                QFile::ReadOwner | QFile::ExeOwner);
        const auto install = [&](const char *qt) {
            environment.insert("QT", qt);
            return runToEnd("bash",
                            {"-euo", "pipefail", "-c",
                             R"(source "$0"; install_packages cmake qt6-base-dev)",
                             QString(SOURCE_DIR) + "/.ci/packages.sh"},
                            environment);
        };

        const Finished refused = install("6.2.4+dfsg-2ubuntu1");
        QVERIFY(refused.status == 1 && refused.errors.contains("has Qt 6.2.4 and"));
        QVERIFY2(!install("6.2.4").errors.contains("apt-get"), "not even an update is needed now");
        QVERIFY(!QFile::exists(folder.filePath("install")));
        QVERIFY(install("6.10.2").errors.endsWith("recommends cmake qt6-base-dev\n"));
        QDir(folder.path()).mkpath("qt/lib/cmake/Qt6");
        environment.insert("CMAKE_PREFIX_PATH", folder.filePath("qt"));
        QVERIFY(install("6.2.4").errors.endsWith("recommends cmake\n"));
    }
};

BEANSNAKE_SUITE(QCoreApplication, BuildingTest)
#include "BuildingTest.moc"
