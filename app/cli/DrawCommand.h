#pragma once

#include "app/cli/Console.h"
#include "app/cli/Invocation.h"
#include "core/formats/LevelFile.h"
#include "core/formats/code/Packing.h"

#include <QCoreApplication>

namespace beansnake {

/// "beansnake convert" to a web page, a GIF or a picture. It needs a QGuiApplication.
class DrawCommand
{
    Q_DECLARE_TR_FUNCTIONS(DrawCommand)

public:
    explicit DrawCommand(const Invocation &invocation);

    ExitStatus draw(const Content &content) const;

private:
    ExitStatus drawPage(const Content &content) const;
    ExitStatus drawFilm(const Content &content) const;
    ExitStatus drawPicture(const Level &level) const;
    /// The thing is what the bytes carry.
    ExitStatus write(const Shareable &thing, const Read<QByteArray> &bytes) const;
    QString titleOf(const Level &level) const;

    const Invocation &m_invocation;
    QString m_file;
    qint64 m_budget;
};

} // namespace beansnake
