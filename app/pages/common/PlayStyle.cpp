#include "app/pages/common/PlayStyle.h"

#include "app/pages/common/Page.h"
#include "app/pages/common/PageButton.h"
#include "app/pages/common/PageLook.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"

#include <QLabel>
#include <QPainter>

namespace beansnake {

QLabel *newPageLabel(const char *role, const char *name)
{
    QLabel *label = newPlainLabel(name);
    label->setProperty("role", role);
    return label;
}

QLabel *newLineLabel(const char *role, const char *name)
{
    QLabel *label = newPageLabel(role, name);
    label->setWordWrap(false);
    return label;
}

QFont pageFont(const QWidget &widget, qreal size, QFont::Weight weight)
{
    QFont font = widget.font();
    font.setPixelSize(units(widget, writesIdeographs() ? std::max(size, 1.0) : size));
    font.setWeight(weight);
    return font;
}

QRect mirroredFor(const QWidget &widget, const QRect &whole, const QRect &part)
{
    return widget.isRightToLeft()
               ? part.translated(whole.left() + whole.right() - part.left() - part.right(), 0)
               : part;
}

void drawFitted(QPainter &painter, const QRectF &area, Qt::Alignment alignment, const QString &text)
{
    const QFont full = painter.font();
    const qreal share = area.width() / (painter.fontMetrics().horizontalAdvance(text) + 2);
    QFont font = full;
    font.setPixelSize(qFloor(full.pixelSize() * std::clamp(share, 0.75, 1.0)));
    painter.setFont(font);
    painter.drawText(area,
                     static_cast<int>(alignment) | Qt::AlignVCenter | Qt::TextSingleLine
                         | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qCeil(area.width())));
    painter.setFont(full);
}

QVBoxLayout *layOutAsPanel(QWidget &panel)
{
    panel.setObjectName("panel");
    followUnit(panel, [&panel] { panel.setFixedWidth(units(panel, panelWidth)); });
    auto *layout = new QVBoxLayout(&panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

QHBoxLayout *newPageHeader(Page &page)
{
    auto *back = new PageButton("back", PageButton::Kind::Icon, Symbol::Back);
    QLabel *title = newLineLabel("title", "pageTitle");
    QObject::connect(back, &QPushButton::clicked, &page, &Page::left);
    (new Retranslator(&page))->add([&page, back, title] {
        back->setName(Page::tr("Back (Esc)"));
        title->setText(page.title());
    });
    auto *row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(back);
    row->addWidget(title, 1);
    return row;
}

void setShortened(QLabel *label, const QString &text)
{
    label->ensurePolished();
    const QFontMetrics metrics = label->fontMetrics();
    const bool breaks = text.contains(u' ') || std::ranges::any_of(text, [](QChar c) {
                            return c.script() == QChar::Script_Han
                                   || c.script() == QChar::Script_Katakana
                                   || c.script() == QChar::Script_Hiragana;
                        });
    const QString shown =
        metrics.elidedText(text.simplified(), Qt::ElideRight,
                           units(*label, breaks ? panelWidth * 1.6 : panelWidth - 1));
    label->setText(shown);
    label->setToolTip(shown == text ? QString() : asToolTip(text));
}

QString clockText(qint64 milliseconds)
{
    const qint64 seconds = milliseconds / 1000;
    if (seconds < 3600)
        return QString::asprintf("%lld:%02lld", seconds / 60, seconds % 60);
    return QString::asprintf("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

QString starsText(int stars, int most)
{
    return QString(stars, u'★').leftJustified(most, u'☆');
}

} // namespace beansnake
