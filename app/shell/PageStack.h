#pragma once

#include "app/pages/kit/Page.h"

#include <QStackedWidget>

namespace beansnake {

/// Pages that lie on one another. The first stays, and each other goes when it is left.
class PageStack : public QStackedWidget
{
    Q_OBJECT

public:
    Page &top() const { return *m_pages.last(); }
    void push(Page *page);
    /// The page that belongs below all others is made only when it is needed, for a quicker start.
    void setFirst(std::function<Page *()> make) { m_makeFirst = std::move(make); }
    /// False, with nothing changed, if a page may not be left.
    bool returnToFirst();
    /// Goes back to the home page if it is open, and otherwise to the first page.
    bool returnToHub();

signals:
    /// Another page is on top, or that one has changed.
    void changed();
    void homeWanted();
    void shareWanted(const beansnake::LevelPack &pack);
    void challengeWanted(const beansnake::Replay &run, const QString &lineAbove = {});
    void scoresWanted(const QString &key, const QString &title, bool countsMoves);

private:
    void insert(qsizetype index, Page *page);
    void makeFirst();
    bool returnTo(qsizetype index);
    void keepOnly(qsizetype count);

    QList<Page *> m_pages;
    std::function<Page *()> m_makeFirst;
};

} // namespace beansnake
