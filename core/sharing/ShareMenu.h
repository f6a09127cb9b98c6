#pragma once

#include "core/art/Symbols.h"
#include "core/sharing/Sharing.h"

#include <QMenu>

namespace beansnake {

/// What lies behind a Share button. Each kind of thing adds the ways in which it can be sent.
class ShareMenu : public QMenu
{
    Q_OBJECT

public:
    explicit ShareMenu(const Sharing &sharing);

    void addChallenge(const std::function<void()> &copy);
    void addPosition(const Replay &run, const QString &title);
    void addGif(const Playback &run, const QString &title);
    void addLevel(const Level &level, const QString &title);
    void addPack(const LevelPack &pack);
    /// At the button under the pointer, or else in the middle of the window. It deletes itself.
    void open();

private:
    void add(const char *name, Symbol symbol, const QString &text,
             const std::function<void()> &run);

    Sharing m_sharing;
};

} // namespace beansnake
