#pragma once

#include <QObject>

#include <optional>

namespace beansnake {

/// Marks the repeats of a held key that Qt has missed, for the whole program.
///
/// X11 sends a repeat as a release and a press with one time. Qt sees that only if the press has
/// arrived when it handles the release, which on a busy machine it may not have.
class KeyRepeats : public QObject
{
public:
    KeyRepeats();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;

    /// Its place and its time.
    std::optional<std::pair<quint32, quint64>> m_lastRelease;
};

} // namespace beansnake
