#include "app/pages/daily/Calendar.h"

#include "app/library/LevelChoice.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/PaintedText.h"
#include "app/pages/kit/Today.h"
#include "app/store/LevelKeys.h"
#include "app/store/PlayerData.h"
#include "core/art/Sketch.h"
#include "core/ui/Retranslator.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace beansnake {

using namespace sketch;

namespace {

constexpr int daysInAWeek = 7;
constexpr int mostWeeks = 6;

} // namespace

class Calendar::DayButton final : public PageButton
{
public:
    DayButton()
        : PageButton("day")
    {
        setCheckable(true);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    QSize sizeHint() const override { return {units(*this, 2.4), units(*this, 2)}; }

    QDate day;
    int stars = 0;
    bool isToday = false;
    bool isUnfinished = false;

private:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = themeOf(*this);
        const int unit = units(*this);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QRectF face = QRectF(rect()).adjusted(3, 3, -3, -3);
        if (isEnabled())
            inked(painter, block(face, theme.isBlocky ? 0 : unit * 0.5),
                  isChecked()    ? theme.accent
                  : underMouse() ? theme.surfaceHover
                  : stars > 0    ? theme.surface
                                 : theme.field,
                  hasFocus() ? theme.highlight
                  : isToday  ? theme.text
                             : theme.outline,
                  hasFocus() ? 3
                  : isToday  ? 2
                             : 1);
        const qreal radius = std::min(face.width() / 8, face.height() / 5.5);
        for (int star = 0; star < stars; ++star) {
            const Local local(painter,
                              {face.center().x() + (2 * star + 1 - stars) * radius * 1.05,
                               face.bottom() - radius * 1.25},
                              radius);
            paintStar(painter, theme, true);
        }
        if (isUnfinished) {
            const qreal mark = std::min(unit * 0.55, face.height() / 4);
            const Local local(painter, face.topRight() + QPointF(-mark, mark) * 0.7, mark);
            paintUnfinished(painter, theme);
        }
        face.setHeight(face.height() - (stars > 0 ? radius * 1.8 : 0));
        painter.setPen(isChecked() ? theme.onAccent : isEnabled() ? theme.text : theme.faintText());
        painter.setFont(pageFont(*this, 1, isEnabled() ? emphasis() : QFont::Normal));
        painter.drawText(face, Qt::AlignCenter, QLocale().toString(day.day()));
    }
};

Calendar::Calendar(const PlayerData &player, const Today &today)
    : m_data(player)
    , m_today(today)
    , m_month(today.date())
    , m_earlier(new PageButton("earlier", PageButton::Kind::Icon, Symbol::Back))
    , m_later(new PageButton("later", PageButton::Kind::Icon, Symbol::Next))
    , m_title(newLineLabel(TextRole::Headline, "month"))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_earlier, 0, 0, Qt::AlignCenter);
    grid->addWidget(m_title, 0, 1, 1, daysInAWeek - 2, Qt::AlignCenter);
    grid->addWidget(m_later, 0, daysInAWeek - 1, Qt::AlignCenter);
    for (PageButton *button : {m_earlier, m_later}) {
        followUnit(*button, [button] { button->setFixedSize(button->sizeHint() * 0.75); });
        connect(button, &QPushButton::clicked, this, [this, button] {
            turnTo(m_month.addMonths(button == m_later ? 1 : -1));
            if (!button->isEnabled())
                m_earlier->setFocus();
        });
    }
    for (int column = 0; column < daysInAWeek; ++column) {
        m_weekdays.append(newLineLabel(TextRole::Origin));
        grid->addWidget(m_weekdays.last(), 1, column, Qt::AlignCenter);
        grid->setColumnStretch(column, 1);
    }
    for (int index = 0; index < daysInAWeek * mostWeeks; ++index) {
        auto *button = m_days.emplace_back(new DayButton);
        grid->addWidget(button, 2 + index / daysInAWeek, index % daysInAWeek);
        connect(button, &QPushButton::clicked, this, [this, button] { emit chosen(button->day); });
    }
    const auto refresh = [this] { turnTo(m_month); };
    connect(&today, &Today::changed, this, refresh);
    connect(&player.games, &KeptGames::keysChanged, this, refresh);
    (new Retranslator(this))->add([this] {
        m_earlier->setName(tr("Previous month"));
        m_later->setName(tr("Next month"));
        turnTo(m_month);
    });
}

void Calendar::mark(QDate day)
{
    m_marked = day;
    turnTo(day.isValid() ? day : m_month);
}

// Weeks begin on Monday in every language, as the puzzles grow harder from there.
void Calendar::turnTo(QDate month)
{
    const QLocale locale;
    m_month = month.addDays(1 - month.day());
    //: A month and its year, as a date format: MMMM is the month's name, and M its number.
    QString format = tr("MMMM yyyy");
    // Qt would give the name in the form that follows a day.
    format.replace("MMMM", u'\'' + locale.standaloneMonthName(month.month()) + u'\'');
    m_title->setText(locale.toString(month, format));
    m_later->setEnabled(m_month.addMonths(1) <= m_today.date());
    for (int column = 0; column < daysInAWeek; ++column)
        m_weekdays[column]->setText(locale.standaloneDayName(
            column + 1, locale.standaloneDayName(Qt::Monday, QLocale::ShortFormat).size() > 4
                            ? QLocale::NarrowFormat
                            : QLocale::ShortFormat));
    QDate day = m_month.addDays(1 - m_month.dayOfWeek());
    for (DayButton *button : std::as_const(m_days)) {
        button->day = day;
        button->stars = m_data.progress.starsOn(day);
        button->isUnfinished = m_data.games.has(gameKey(LevelChoice::sourceOf(Recipe::daily(day))));
        button->isToday = day == m_today.date();
        button->setAccessibleName(locale.toString(day));
        button->setAccessibleDescription(
            starsText(button->stars, mostStars)
            + (button->isUnfinished ? u' ' + tr("Unfinished") : QString()));
        button->setChecked(day == m_marked);
        button->setEnabled(day <= m_today.date());
        button->setVisible(day.month() == month.month());
        button->update();
        day = day.addDays(1);
    }
}

} // namespace beansnake
