#pragma once

#include <QByteArray>
#include <QList>

namespace beansnake {

/// One of the program's ways of reading a file, for the fuzzers and the mutation test.
struct Reader
{
    const char *name;
    /// Plays whatever is accepted, and checks that it can be written and read again. It aborts on a
    /// fault, and otherwise returns whether the bytes were accepted.
    bool (*read)(const QByteArray &bytes);
    /// Good inputs to start from.
    QList<QByteArray> samples;
};

QList<Reader> allReaders();

} // namespace beansnake
