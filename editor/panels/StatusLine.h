#pragma once

#include <QStatusBar>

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

    /// Stands in for the hint for a while.
    void showNotice(const QString &text);

private:
    void showPointer();
    void showCounts();

    const LevelDocument &m_document;
    const Toolbox &m_tools;
    QLabel *m_pointer;
    QLabel *m_counts;
};

} // namespace beansnake
