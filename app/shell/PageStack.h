#pragma once

#include "app/pages/common/Page.h"

#include <QStackedWidget>

namespace beansnake {

/// Pages that lie on one another. The first stays, and each other goes when it is left.
class PageStack : public QStackedWidget
{
    Q_OBJECT

public:
    Page &top() const { return *m_pages.last(); }
    void push(Page *page);
    /// False, with nothing changed, if a page may not be left.
    bool returnToFirst() { return returnTo(0); }
    /// The same, but a hub stays.
    bool returnToHub();

signals:
    /// Another page is on top, or that one has changed.
    void changed();
    void homeWanted();
    void challengeWanted(const beansnake::Replay &run);
    void scoresWanted(const QString &key, const QString &title);

private:
    bool returnTo(qsizetype index);
    void keepOnly(qsizetype count);

    QList<Page *> m_pages;
};

} // namespace beansnake
