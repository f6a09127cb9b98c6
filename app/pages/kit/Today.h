#pragma once

#include <QDate>
#include <QTimer>

class QWidget;

namespace beansnake {

/// The date, for a page that shows it.
class Today : public QObject
{
    Q_OBJECT

public:
    explicit Today(QWidget *page);

    QDate date() const { return m_date; }

signals:
    void changed();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void check();

    QDate m_date = QDate::currentDate();
    QTimer m_midnight;
};

} // namespace beansnake
