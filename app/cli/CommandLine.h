#pragma once

#include "app/cli/Invocation.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QMap>

namespace beansnake {

/// Reads the program's arguments.
class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    /// The first argument is the program.
    explicit CommandLine(QStringList arguments);

    /// Whatever --lang names, valid or not, so that errors can be worded in it.
    QString language() const;
    /// The error is a sentence for the user.
    Expected<Invocation, QString> invocation();

    static QStringList helpLines();

private:
    std::optional<QString> readCommand(Invocation &invocation) const;
    std::optional<QString> readOptions(Invocation &invocation) const;
    std::optional<QString> readRecipe(Invocation &invocation) const;
    std::optional<QString> readMatch(Invocation &invocation) const;
    QString refusal(const QString &option, const QString &allowed) const;

    QStringList m_arguments;
    QMap<QString, QString> m_qtOptions;
    QCommandLineParser m_parser;
};

} // namespace beansnake
