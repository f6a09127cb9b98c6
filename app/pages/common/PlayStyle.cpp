#include "app/pages/common/PlayStyle.h"

#include "app/store/Progress.h"
#include "core/ui/Forms.h"
#include "core/ui/Messages.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>

namespace beansnake {

namespace {

QString filledIn(QString sheet, const Theme &theme)
{
    const std::initializer_list<std::pair<const char *, QColor>> colours{
        {"@faint", theme.faintText()}, {"@window", theme.window},
        {"@surface", theme.surface},   {"@hover", theme.surfaceHover},
        {"@text", theme.text},         {"@dim", theme.dimText},
        {"@accent", theme.accent},     {"@onAccent", theme.onAccent},
        {"@progress", theme.progress}, {"@border", theme.border},
        {"@outline", theme.outline},   {"@led", theme.ledBackground},
        {"@focus", theme.highlight}};
    for (const auto &[name, colour] : colours)
        sheet.replace(name, colour.name(QColor::HexArgb));

    // Sizes follow the desktop's font.
    const qreal points = std::max(10.0, QFontInfo(QApplication::font()).pointSizeF());
    for (const auto &[name, factor] : {std::pair("@normal", 1.0), {"@large", 1.3}, {"@huge", 1.7}})
        sheet.replace(name, QString::number(points * factor, 'f', 1) + "pt");
    return sheet;
}

QString playStyleSheet(const Theme &theme)
{
    return filledIn(R"(
        #play { background: @window; }
        #panel QLabel, #card QLabel, #replayBar QLabel, #details { color: @text; font-size: @normal; }
        #play QLabel[role="dim"] { color: @dim; }
        #play QLabel[role="value"], #play QLabel[role="headline"] {
            font-size: @large; font-weight: bold; }
        #play QLabel[role="title"] { font-size: @huge; font-weight: bold; }
        #play QLabel[role="stars"] { color: @focus; font-size: 30pt; }
        #play QLabel[role="pips"] { color: @focus; font-size: @huge; }
        #tally { background: @led; border: 1px solid @border; border-radius: 10px; }
        #led { background: @led; border-radius: 10px; }
        #card { background: @window; border: 1px solid @outline; border-radius: 14px; }
        QScrollArea, QScrollArea > QWidget > QLabel { background: @window; border: none; }
        QScrollBar:vertical { background: @window; width: 10px; }
        QScrollBar::handle:vertical { background: @hover; border-radius: 3px; min-height: 16px; }
        QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QProgressBar { background: @surface; border: none; border-radius: 4px; }
        QProgressBar::chunk { background: @progress; border-radius: 4px; }
        QPushButton { background: @surface; color: @text; font-size: @normal; font-weight: bold;
            border: 2px solid @border; border-radius: 8px; padding: 7px 8px; outline: none; }
        QPushButton:hover { background: @hover; }
        QPushButton[role="primary"] { background: @accent; color: @onAccent; }
        QPushButton[role="primary"]:hover { background: @text; }
        QPushButton[role="minor"] { background: transparent; color: @dim; font-weight: normal;
            padding: 3px 6px; border-color: transparent; }
        QPushButton[role="minor"]:hover { background: @surface; color: @text; }
        QLineEdit { background: @led; color: @text; font-size: @normal; padding: 6px;
            border: 2px solid @surface; border-radius: 8px; }
        QListView { background: @window; color: @text; font-size: @normal; border: none;
            outline: none; }
        #packs::item { padding: 6px 6px; border: 2px solid transparent; border-radius: 8px; }
        #packs::item:hover { background: @surface; }
        #packs::item:selected { background: @accent; color: @onAccent; }
        #packs::item:focus, QLineEdit:focus { border-color: @focus; }
        QSlider::groove { background: @surface; height: 6px; border-radius: 3px; }
        QSlider::sub-page { background: @progress; border-radius: 3px; }
        QSlider::handle { background: @accent; width: 16px; margin: -5px 0; border-radius: 8px; }
        #play QPushButton:focus { border-color: @focus; }
        #play QPushButton:disabled { background: @window; color: @faint; border-color: @surface; }
    )",
                    theme);
}

} // namespace

void styleAsPage(QWidget &page, const Appearance &appearance)
{
    page.setObjectName("play");
    page.setAttribute(Qt::WA_StyledBackground);
    appearance.follow(&page,
                      [&page](const Theme &theme) { page.setStyleSheet(playStyleSheet(theme)); });
}

QString menuBarStyleSheet(const Theme &theme)
{
    return filledIn(R"(
        QMenuBar { background: @led; color: @text; padding: 2px 6px; }
        QMenuBar::item { background: transparent; padding: 4px 10px; border-radius: 4px; }
        QMenuBar::item:selected { background: @hover; }
    )",
                    theme);
}

void setRole(QWidget *widget, const char *role)
{
    widget->setProperty("role", role);
}

QLabel *newPageLabel(const char *role, const char *name)
{
    QLabel *label = newPlainLabel(name);
    setRole(label, role);
    return label;
}

QPushButton *newPageButton(const char *name)
{
    auto *button = named(new QPushButton, name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true);
    return button;
}

QVBoxLayout *layOutAsPanel(QWidget &panel)
{
    panel.setObjectName("panel");
    panel.setFixedWidth(panelWidth);
    auto *layout = new QVBoxLayout(&panel);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    return layout;
}

void addButtonRow(QBoxLayout &column, std::initializer_list<QWidget *> buttons)
{
    auto *row = new QHBoxLayout;
    for (QWidget *button : buttons)
        row->addWidget(button, 1);
    column.addLayout(row);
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
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight,
                                             breaks ? panelWidth * 7 / 4 : panelWidth);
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

QString starsText(int stars)
{
    return QString(stars, u'★').leftJustified(mostStars, u'☆');
}

} // namespace beansnake
