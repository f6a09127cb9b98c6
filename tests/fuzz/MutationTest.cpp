#include "core/level/Random.h"
#include "tests/fuzz/Readers.h"
#include "tests/support/Suite.h"

using namespace beansnake;

namespace {

QByteArray mutated(QByteArray bytes, Random &random)
{
    static const QByteArrayList pieces{
        "0",  "-1", "256", "1e9",  "4294967296",       "null", "[", "{}", "\"", "\\", ",",
        "\n", "\r", " ",   "\xff", "\xf0\x9f\x90\x8d", ">",    "1", "o",  "#",  "%1"};
    for (int count = 1 + random.below(3); count > 0 && !bytes.isEmpty(); --count) {
        const int at = random.below(bytes.size());
        const int length = random.below(4) == 0 ? random.below(40) : random.below(2);
        const QByteArray copied =
            bytes.mid(random.below(bytes.size()), random.below(2) == 0 ? 1 : random.below(30));
        bytes.replace(at, std::min<qsizetype>(length, bytes.size() - at),
                      random.below(2) == 0 ? copied : pieces[random.below(pieces.size())]);
    }
    return bytes;
}

} // namespace

/// A short, seeded stand-in for the fuzzers. A reader aborts on a fault.
class MutationTest : public QObject
{
    Q_OBJECT

private slots:
    void everyReaderSurvives_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < m_readers.size(); ++index)
            QTest::newRow(m_readers[index].name) << index;
    }

    void everyReaderSurvives()
    {
        QFETCH(int, index);
        const Reader &reader = m_readers[index];
        for (const QByteArray &sample : reader.samples)
            QVERIFY2(reader.read(sample), sample);

        const int rounds = qstrcmp(reader.name, "scores") == 0 ? 100 : 600;
        Random random(index);
        int accepted = 0;
        for (int round = 0; round < rounds; ++round)
            accepted +=
                reader.read(mutated(reader.samples[random.below(reader.samples.size())], random))
                    ? 1
                    : 0;
        QVERIFY2(accepted > 0 && accepted < rounds, "the mutations reach both outcomes");
    }

private:
    QList<Reader> m_readers = allReaders();
};

BEANSNAKE_SUITE(QCoreApplication, MutationTest)
#include "MutationTest.moc"
