#include "app/pages/kit/PageLook.h"

#include "core/art/scenery/Foliage.h"
#include "core/ui/Forms.h"

#include <QApplication>
#include <QPainter>
#include <QWidget>

namespace beansnake {

namespace {

constexpr int smallestUnit = 15;
/// The page that has room for everything at the desktop's own size of text.
constexpr QSize roomyPage(1120, 660);

QString inColours(QString sheet, const Theme &theme)
{
    const std::initializer_list<std::pair<const char *, QColor>> colours{
        {"@backdrop", theme.backdrop},   {"@onBackdrop", theme.onBackdrop},
        {"@onTimber", theme.onTimber},   {"@window", theme.window},
        {"@field", theme.field},         {"@hover", theme.surfaceHover},
        {"@text", theme.text},           {"@dim", writesIdeographs() ? theme.text : theme.dimText},
        {"@accent", theme.accent},       {"@progress", theme.progress},
        {"@outline", theme.outline},     {"@led", theme.ledBackground},
        {"@highlight", theme.highlight}, {"@onAccent", theme.onAccent}};
    for (const auto &[name, colour] : colours)
        sheet.replace(name, colour.name(QColor::HexArgb));
    return sheet;
}

/// Only dialogs need these, and every rule costs a page time.
constexpr auto dialogRules = R"(
    *[role="key"] { background: @field; color: @text; font-weight: @bold;
                    padding: @tight; border: 1px solid @outline;
                    border-bottom-width: 3px; border-radius: @tight; }
    QLabel[role="key"] { min-width: @large; }
    QPushButton[role="key"] { outline: none; padding: 2px @tight; }
    QPushButton[role="key"]:hover { background: @hover; }
    QPushButton[role="key"]:focus { background: @accent; color: @onAccent; }
    #scatter { background: @field; color: @text; border: 2px solid @outline; border-radius: @round; }
    QScrollArea, QScrollArea > QWidget > .QWidget { background: transparent; }
    #scatter:focus { border-color: @accent; }
    QSlider { border: 2px solid transparent; border-radius: @round; }
    QSlider:focus { border-color: @highlight; }
    QSlider::sub-page:disabled, QSlider::handle:disabled { background: @outline; }
)";

QString pageStyleSheet(const Theme &theme, int unit, bool isDialog)
{
    const QString rules = R"(
        QWidget { font-size: @normal; }
        QLabel { color: @onBackdrop; }
        QLabel[role="note"] { font-size: @small; }
        QLabel[role="caption"], QLabel[role="origin"] { font-weight: @bold; }
        QLabel[role="origin"] { font-size: @small; }
        QLabel[role="value"], QLabel[role="headline"] { font-size: @large; font-weight: @bold; }
        QLabel[role="title"] { font-size: @huge; font-weight: @bold; }
        QLabel[role="lead"] { font-size: @giant; font-weight: bold; }
        beansnake--Paper QLabel { color: @text; }
        beansnake--Paper QLabel[role="note"], beansnake--Paper QLabel[role="caption"],
            beansnake--Paper QLabel[role="origin"] { color: @dim; }
        QLabel[role="pips"] { color: @highlight; font-size: @large; }
        #sign QLabel { color: @onTimber; }
        #led { background: @led; border-radius: @round; }
        #rule { background: @hover; }
        #scroller, #scroller QWidget, #packs, #tiles { background: transparent; border: none;
                                                       outline: none; }
        QTreeView { background: transparent; color: @text; outline: none; }
        QTreeView::item { padding: @tight 6px; border: none; }
        QTreeView::item:disabled { color: @dim; }
        QTreeView::item:selected { background: @hover; color: @text; }
        QTreeView::item:selected:active { background: @accent; color: @onAccent; }
        QHeaderView, QHeaderView::section { background: transparent; color: @dim; font-size: @small; }
        QHeaderView::section { padding: @tight 6px; border: none; border-bottom: 1px solid @outline; }
        QScrollBar:vertical { background: transparent; width: 10px; }
        QScrollBar::handle:vertical { background: @outline; border-radius: 4px; min-height: 24px; }
        QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QProgressBar { background: @hover; border: none; border-radius: @tight; }
        QProgressBar::chunk { background: @progress; border-radius: @tight; }
        #search, #playerName { background: @field; color: @text; padding: @tight;
                               border: 2px solid @outline; border-radius: @round; }
        #search:focus, #playerName:focus { border-color: @accent; }
        QSlider::groove { background: @hover; height: 8px; border-radius: 4px; }
        QSlider::sub-page { background: @progress; border-radius: 4px; }
        QSlider::handle { background: @accent; width: 20px; margin: -6px 0; border-radius: 10px; }
        QSlider::handle:focus { background: @highlight; }
    )";
    QString sheet = inColours(isDialog ? rules + dialogRules : rules, theme);
    for (const auto &[name, factor] : {std::pair("@small", writesIdeographs() ? 1 : 0.88),
                                       {"@normal", 1},
                                       {"@large", 1.3},
                                       {"@huge", 1.75},
                                       {"@giant", 3.2},
                                       {"@round", 0.55},
                                       {"@tight", 0.22}})
        sheet.replace(name, QString::number(qRound(unit * factor)) + "px");
    return sheet.replace("@bold", QString::number(emphasis()));
}

/// Larger, but quicker to copy, for pages that scroll.
QImage quickFoliagePicture(const Theme &theme, QSize size)
{
    return foliagePicture(theme, size).convertToFormat(QImage::Format_RGB32);
}

class UnitFollower final : public QObject
{
public:
    UnitFollower(QWidget &widget, std::function<void()> resize)
        : QObject(&widget)
        , m_resize(std::move(resize))
    {
        widget.installEventFilter(this);
        m_resize();
    }

private:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Polish || event->type() == QEvent::FontChange)
            m_resize();
        return false;
    }

    std::function<void()> m_resize;
};

} // namespace

PageLook::PageLook(QWidget &host, const Appearance &appearance)
    : QObject(&host)
    , m_host(host)
    , m_appearance(appearance)
    , m_drawBackdrop(quickFoliagePicture)
{
    host.setAttribute(Qt::WA_OpaquePaintEvent);
    host.installEventFilter(this);
    appearance.follow(this, [this](const Theme &) {
        forgetBackdrop();
        restyle();
    });
}

const PageLook *PageLook::of(const QWidget &widget)
{
    for (const QWidget *host = &widget; host != nullptr; host = host->parentWidget()) {
        if (const auto *look = host->findChild<PageLook *>({}, Qt::FindDirectChildrenOnly))
            return look;
    }
    return nullptr;
}

void PageLook::setScenery(Scenery scenery)
{
    if (std::exchange(m_scenery, scenery) != scenery)
        forgetBackdrop();
}

bool PageLook::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Paint)
        paintBackdrop();
    else if (type == QEvent::Hide)
        forgetBackdrop();
    else if (type == QEvent::LanguageChange || (type == QEvent::Resize && fittingUnit() != m_unit))
        restyle();
    return false;
}

int PageLook::fittingUnit() const
{
    const int desktop = std::max(smallestUnit, QFontInfo(QApplication::font()).pixelSize());
    // A dialog takes its size from its contents, so it goes by the window behind it.
    const bool isDialog = m_host.isWindow() && m_host.parentWidget() != nullptr;
    const QSize size = isDialog ? m_host.parentWidget()->window()->size() * 0.9 : m_host.size();
    const qreal scale = std::min(qreal(size.width()) / roomyPage.width(),
                                 qreal(size.height()) / roomyPage.height());
    return std::max(qRound(smallestUnit * scale), desktop - (scale < 0.8 ? 2 : 1));
}

void PageLook::restyle()
{
    m_unit = fittingUnit();
    m_host.setStyleSheet(pageStyleSheet(theme(), m_unit, m_host.inherits("QDialog")));
}

void PageLook::forgetBackdrop()
{
    m_backdrop = {};
    emit backdropChanged(m_backdrop);
    m_host.update();
}

void PageLook::paintBackdrop()
{
    const qreal ratio = m_host.devicePixelRatio();
    if (const QSize pixels = m_host.size() * ratio; m_backdrop.size() != pixels) {
        m_backdrop = m_drawBackdrop(theme().in(m_scenery), pixels);
        m_backdrop.setDevicePixelRatio(ratio);
        emit backdropChanged(m_backdrop);
    }
    QPainter(&m_host).drawImage(0, 0, m_backdrop);
}

int units(const QWidget &widget, qreal count)
{
    const PageLook *look = PageLook::of(widget);
    return qRound(count * (look != nullptr ? look->unit() : smallestUnit));
}

void followUnit(QWidget &widget, const std::function<void()> &resize)
{
    new UnitFollower(widget, resize);
}

const Theme &themeOf(const QWidget &widget)
{
    return PageLook::of(widget)->theme();
}

QString menuBarStyleSheet(const Theme &theme)
{
    return inColours(R"(
        QMenuBar { background: @backdrop; color: @onBackdrop; padding: 2px 6px; }
        QMenuBar::item { background: transparent; padding: 4px 10px; border-radius: 4px; }
        QMenuBar::item:selected { background: @onBackdrop; color: @backdrop; }
    )",
                     theme);
}

} // namespace beansnake
