#pragma once

#include <QStackedWidget>

namespace beansnake {

/// A window's own page, over which one other, such as a play-test, can be laid for a while.
class GuestStack : public QStackedWidget
{
    Q_OBJECT

public:
    explicit GuestStack(QWidget *home, QWidget *parent = nullptr);

    /// Owns the page until closeGuest().
    void showGuest(QWidget *page);
    void closeGuest();

signals:
    void homeShown(bool shown);
};

} // namespace beansnake
