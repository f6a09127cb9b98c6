#include "editor/panels/StatusLine.h"

#include "core/ui/Forms.h"
#include "core/ui/Retranslator.h"
#include "editor/canvas/MapScrollArea.h"
#include "editor/document/LevelDocument.h"
#include "editor/tools/Toolbox.h"

#include <QLabel>

namespace beansnake {

StatusLine::StatusLine(const LevelDocument &document, const Toolbox &tools,
                       const MapScrollArea &view, QWidget *parent)
    : QStatusBar(parent)
    , m_document(document)
    , m_tools(tools)
    , m_hint(newPlainLabel("explanation"))
    , m_pointer(named(new QLabel, "pointer"))
    , m_counts(named(new QLabel, "counts"))
{
    auto *zoom = new QLabel;

    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // Wide enough not to shift the others as it changes.
    m_pointer->setMinimumWidth(fontMetrics().horizontalAdvance("000 × 000   [000, 000]"));
    m_pointer->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    addWidget(m_hint, 1);
    for (QLabel *label : {m_pointer, m_counts, zoom}) {
        label->setContentsMargins(6, 0, 6, 0);
        addPermanentWidget(label);
    }

    m_noticeTimer.setSingleShot(true);
    m_noticeTimer.setInterval(6'000);
    connect(&m_noticeTimer, &QTimer::timeout, this, [this] { showNotice({}); });
    const auto showZoom = [zoom, &view] { zoom->setText(tr("%1%").arg(view.zoomPercent())); };
    connect(&tools, &Toolbox::modeChanged, this, &StatusLine::showHint);
    connect(&tools, &Toolbox::previewChanged, this, &StatusLine::showPointer);
    connect(&tools, &Toolbox::notice, this, &StatusLine::showNotice);
    connect(&view, &MapScrollArea::zoomChanged, this, showZoom);
    connect(&document, &LevelDocument::changed, this, &StatusLine::showCounts);
    (new Retranslator(this))->add([this, showZoom] {
        m_explanation.clear();
        showNotice({});
        showZoom();
        showCounts();
    });
}

void StatusLine::showNotice(const QString &text)
{
    m_notice = text;
    if (isVisible() && !text.isEmpty())
        m_noticeTimer.start();
    showHint();
}

void StatusLine::explain(const QString &text)
{
    m_explanation = text;
    showHint();
}

void StatusLine::showEvent(QShowEvent *event)
{
    QStatusBar::showEvent(event);
    showNotice(m_notice);
}

void StatusLine::resizeEvent(QResizeEvent *event)
{
    const bool isNarrow = width() < fontMetrics().height() * 56;
    m_hint->setFixedHeight(fontMetrics().lineSpacing() * (isNarrow ? 2 : 1) + 4);
    QStatusBar::resizeEvent(event);
}

void StatusLine::showHint()
{
    m_hint->setText(!m_notice.isEmpty()        ? m_notice
                    : !m_explanation.isEmpty() ? m_explanation
                                               : m_tools.hint());
}

void StatusLine::showPointer()
{
    QStringList parts;
    const QRect area = m_tools.preview() ? m_tools.preview()->selection : m_tools.selection();
    if (!area.isEmpty())
        parts.append(QString("%1 × %2").arg(area.width()).arg(area.height()));
    if (const auto cell = m_tools.pointer(); cell && m_document.map().contains(*cell))
        parts.append(QString("[%1, %2]").arg(cell->x()).arg(cell->y()));
    m_pointer->setText(parts.join("   "));
}

void StatusLine::showCounts()
{
    const TileCounts counts = countTiles(m_document.map());
    m_counts->setText(tr("%Ln bean(s)", nullptr, counts.beans) + " · "
                      + tr("%Ln wall(s)", nullptr, counts.walls));
}

} // namespace beansnake
