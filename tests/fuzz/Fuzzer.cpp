// The libFuzzer targets. A program called fuzz-NAME feeds the reader of that name.
#include "tests/fuzz/Readers.h"
#include "tests/support/TestLevels.h"

#include <QCoreApplication>
#include <QDir>

using namespace beansnake;

namespace {

const Reader &chosenReader()
{
    static const QList<Reader> readers = allReaders();
    static const QString program = QCoreApplication::applicationName();
    return *std::ranges::find(readers, program,
                              [](const Reader &reader) { return QString("fuzz-") + reader.name; });
}

} // namespace

/// Puts the reader's samples into the corpus folder, which is the last argument.
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const QCoreApplication application(*argc, *argv);
    const QString corpus = QCoreApplication::arguments().constLast();
    for (qsizetype index = 0; QFileInfo(corpus).isDir() && index < chosenReader().samples.size();
         ++index)
        createFile(corpus + "/sample-" + QString::number(index), chosenReader().samples[index]);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    chosenReader().read(QByteArray(data, static_cast<qsizetype>(size)));
    QCoreApplication::processEvents();
    return 0;
}
