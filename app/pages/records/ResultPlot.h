#pragma once

#include <QDateTime>
#include <QWidget>

namespace beansnake {

/// Results over the weeks, as dots, with a line for the best so far. Better ones are higher.
class ResultPlot : public QWidget
{
    Q_OBJECT

public:
    struct Point
    {
        QDateTime date;
        qint64 value = 0;
    };
    using Namer = std::function<QString(qint64 value)>;

    ResultPlot();

    void setPoints(QList<Point> points, bool isLowerBetter, Namer nameOf);
    bool isWorthShowing() const { return m_points.size() > 1; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// In the order of their dates.
    QList<Point> m_points;
    bool m_isLowerBetter = false;
    Namer m_nameOf;
};

} // namespace beansnake
