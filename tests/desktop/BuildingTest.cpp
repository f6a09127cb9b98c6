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
};

BEANSNAKE_SUITE(QCoreApplication, BuildingTest)
#include "BuildingTest.moc"
