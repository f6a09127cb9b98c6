#pragma once

#include "app/cli/Console.h"
#include "app/cli/Invocation.h"
#include "core/formats/code/Packing.h"

#include <QCoreApplication>

namespace beansnake {

/// "beansnake convert" and "pack", which write what they read as JSON or as a share code.
class WriteCommands
{
    Q_DECLARE_TR_FUNCTIONS(WriteCommands)

public:
    static ExitStatus convert(const Invocation &invocation);
    static ExitStatus pack(const Invocation &invocation);
    /// To the file that the invocation names, or else to standard output.
    static ExitStatus write(const Invocation &invocation, const Shareable &thing);

private:
    static ExitStatus writePack(const Invocation &invocation, const Pack &pack);
};

} // namespace beansnake
