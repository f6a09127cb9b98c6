#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace beansnake {

class LevelDocument;
class MapScrollArea;
class Toolbox;

/// The tool's hint, the pointer's cell, counts and the zoom.
class StatusLine : public QStatusBar
{
    Q_OBJECT

public:
    StatusLine(const LevelDocument &document, const Toolbox &tools, const MapScrollArea &view,
               QWidget *parent = nullptr);

    /// Stands in for the hint for a while after it comes into view.
    void showNotice(const QString &text);
    /// In the place of the tool's hint, until it is given an empty text.
    void explain(const QString &text);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void resizeEvent(QResizeEvent *event) override;
    void showHint();
    void showPointer();
    void showCounts();

    const LevelDocument &m_document;
    const Toolbox &m_tools;
    QString m_notice;
    QString m_explanation;
    QTimer m_noticeTimer;
    QLabel *m_hint;
    QLabel *m_pointer;
    QLabel *m_counts;
};

} // namespace beansnake
