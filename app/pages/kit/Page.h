#pragma once

#include "app/library/LevelChoice.h"
#include "app/pages/kit/PageAction.h"
#include "app/pages/kit/PageLook.h"

#include <QMap>
#include <QWidget>

#include <functional>

class QHBoxLayout;

namespace beansnake {

/// What fills a window. It tells the window all that the window needs to know of it, and keys,
/// buttons and menus all go through its one table of actions.
class Page : public QWidget
{
    Q_OBJECT

public:
    using Test = std::function<bool()>;

    explicit Page(const Appearance &appearance);

    /// The same for every page, since what is on a page shrinks with it.
    QSize minimumSizeHint() const override { return {700, 440}; }
    virtual QString title() const = 0;
    /// The level on show, which the menus can share, edit or play in a match.
    virtual std::optional<LevelChoice> level() const = 0;
    /// The game on show, as far as it has gone.
    virtual std::optional<Playback> run() const { return std::nullopt; }
    /// Asks first if something would be lost.
    virtual bool mayLeave() { return true; }
    virtual void pause() {}
    /// Pages that are opened from a menu lie on it, and lead back to it.
    virtual bool isHub() const { return false; }

    /// The tests say when it can be done, and for a switch, whether it is on.
    void offer(PageAction action, std::function<void()> act, Test when = {}, Test isOn = {});
    bool offers(PageAction action) const { return m_offers.contains(action); }
    bool can(PageAction action) const;
    bool isOn(PageAction action) const;
    /// Nothing happens unless it can be done.
    void perform(PageAction action);

signals:
    /// The page's title, its texts or its available actions have changed.
    void changed();
    void left();
    void homeWanted();
    /// The window takes the new page, and lays it over this one.
    void opened(beansnake::Page *page);
    /// The player wants to send the page's run or level, or this pack.
    void shareWanted(const beansnake::LevelPack &pack = {});
    /// The player wants to copy this run for a friend.
    void challengeWanted(const beansnake::Replay &run, const QString &lineAbove = {});
    /// The key is that of a table of scores, or a course's, which needs no title.
    void scoresWanted(const QString &key, const QString &title, bool countsMoves);

protected:
    PageLook &look() const { return *m_look; }
    /// A button that leaves the page, as Esc then does, and its title.
    QHBoxLayout *newHeader();

    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Offer
    {
        std::function<void()> run;
        Test when;
        Test isOn;
    };

    PageLook *m_look;
    bool m_hasHeader = false;
    QMap<PageAction, Offer> m_offers;
};

} // namespace beansnake
