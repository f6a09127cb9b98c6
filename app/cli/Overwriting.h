#pragma once

#include "app/cli/Invocation.h"
#include "core/formats/code/Packing.h"

#include <QCoreApplication>

namespace beansnake {

/// Guards the file that -o or --record names. Each says why it refuses.
class Overwriting
{
    Q_DECLARE_TR_FUNCTIONS(Overwriting)

public:
    /// As far as can be told before the command has done its work.
    static bool mayStart(const Invocation &invocation);
    /// The bytes are the thing as it will be written.
    static bool mayWrite(const Invocation &invocation, const Shareable &thing,
                         const QByteArray &bytes);

private:
    static bool refuse(const Invocation &invocation, const QString &cause);
};

} // namespace beansnake
