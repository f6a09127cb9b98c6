#include "app/pages/home/HomePage.h"

#include "app/language/Catalogues.h"
#include "app/language/Language.h"
#include "app/pages/browser/LevelList.h"
#include "app/pages/home/ContinueCard.h"
#include "app/pages/home/KeptPicture.h"
#include "app/pages/kit/Backdrops.h"
#include "app/pages/kit/Logo.h"
#include "app/pages/kit/PaintedText.h"
#include "app/pages/kit/PictureButton.h"
#include "app/pages/kit/Scenes.h"
#include "app/pages/kit/Today.h"
#include "app/session/SoloPlay.h"
#include "app/settings/Settings.h"
#include "app/store/LevelKeys.h"
#include "app/store/PlayerData.h"
#include "core/art/Sketch.h"
#include "core/ui/Retranslator.h"
#include "core/ui/UnseenInput.h"
#include "core/ui/WindowPlace.h"

#include <QDataStream>
#include <QMenu>
#include <QPaintEvent>
#include <QPainter>

namespace beansnake {

namespace {

constexpr QSizeF designSize(1280, 720);
constexpr QRectF logoPlace(236, 8, logoBounds.width(), logoBounds.height());

/// From a page of the design's size, which is fitted into the middle of this one.
QRectF placedIn(QSizeF page, QRectF design)
{
    const qreal scale =
        std::min(page.width() / designSize.width(), page.height() / designSize.height());
    design.translate(-designSize.width() / 2, -designSize.height() / 2);
    return {QRectF({}, page).center() + design.topLeft() * scale, design.size() * scale};
}

QImage vistaWithLogo(const Theme &theme, QSize size)
{
    QImage picture = vistaPicture(theme, size);
    if (!theme.isPlain()) {
        const QRectF area = placedIn(size, logoPlace);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        const sketch::Local local(painter, area.center(), area.width() / logoBounds.width());
        paintLogo(painter);
    }
    return picture;
}

} // namespace

HomePage::HomePage(const SoloPlay &solo, Settings &settings, const PlayerData &player)
    : Page(settings.appearance())
    , m_solo(solo)
    , m_settings(settings)
    , m_progress(player.progress)
    , m_games(player.games)
    , m_today(new Today(this))
    , m_cacheFolder(player.cacheFolder)
    , m_texts(new Retranslator(this))
    , m_continue(new ContinueCard(solo, m_cacheFolder, this))
{
    look().setBackdrop(kept(m_cacheFolder, "home", {}, vistaWithLogo));
    setFocusProxy(m_continue);
    connect(m_continue, &ContinueCard::chosen, this, &HomePage::continueWanted);
    addTiles();
    addCorner(settings);
    connect(m_today, &Today::changed, this, &HomePage::showToday);
    connect(&m_games, &KeptGames::keysChanged, this, &HomePage::markUnfinished);
}

std::optional<LevelChoice> HomePage::level() const
{
    return m_solo.upNext();
}

void HomePage::paintEvent(QPaintEvent *event)
{
    const QRectF area = placed(logoPlace);
    if (!area.intersects(event->rect()))
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme &theme = look().theme();
    if (theme.isPlain()) {
        painter.setPen(theme.onBackdrop);
        painter.setFont(pageFont(*this, area.height() / look().unit() / 2.6));
        drawFitted(painter, area, Qt::AlignHCenter, tr("Beansnake"));
        return;
    }
    // The logo is a picture of the English name.
    if (tr("Beansnake") != "Beansnake") {
        const sketch::Local local(painter, area.center(), area.width() / logoBounds.width());
        QFont font = this->font();
        font.setPixelSize(40);
        QPainterPath name;
        name.addText(120, 112, font, tr("Beansnake"));
        sketch::inked(painter, name, 0xffffff, 0x173a8c, 5);
    }
}

void HomePage::resizeEvent(QResizeEvent * /*event*/)
{
    constexpr QSizeF tile(236, 222);
    m_continue->setGeometry(placed({325, 252, 630, 204}));
    qreal left = (designSize.width() - tile.width() * static_cast<int>(m_tiles.size())) / 2;
    for (PictureButton *button : std::as_const(m_tiles)) {
        button->setGeometry(
            mirroredFor(*this, rect(), placed({{left + 3, 470}, tile - QSizeF(6, 0)})));
        left += tile.width();
    }
    const QSize icon = m_classicChoices->sizeHint();
    const QRect classic = m_tiles.first()->geometry();
    m_classicChoices->setGeometry(mirroredFor(
        *this, classic,
        {classic.topRight() + QPoint(-icon.width() * 4 / 5, units(*this, -0.5)), icon * 0.9}));
    QPoint corner(width() - units(*this, 0.7), units(*this, 0.7));
    for (PageButton *button : QList(m_corner.rbegin(), m_corner.rend())) {
        const QSize size = icon.scaled(placed({0, 0, 64, 64}).size(), Qt::KeepAspectRatio);
        corner.rx() -= size.width();
        button->setGeometry(mirroredFor(*this, rect(), {corner, size}));
    }
}

bool HomePage::event(QEvent *event)
{
    // Another mix may have been chosen meanwhile, or the records cleared.
    if (event->type() == QEvent::Show && !event->spontaneous()) {
        showToday();
        m_counting.reset();
    }
    if (event->type() == QEvent::LayoutDirectionChange)
        resizeEvent(nullptr);
    // Not before, as it would slow the start.
    if (event->type() == QEvent::Paint)
        QMetaObject::invokeMethod(this, &HomePage::countStarsOnce, Qt::QueuedConnection);
    return Page::event(event);
}

void HomePage::addTiles()
{
    const auto add = [this](const char *name, const char *text, const Picture::Draw &draw,
                            void (HomePage::*signal)()) {
        auto *tile = new PictureButton(name, kept(m_cacheFolder, name, {}, draw));
        tile->setParent(this);
        connect(tile, &QPushButton::clicked, this, signal);
        m_texts->add([tile, text] { tile->setText(tr(text)); });
        m_tiles.append(tile);
        return tile;
    };
    add("classic", QT_TR_NOOP("Classic"), scenes::plain, &HomePage::classicWanted);
    m_classicChoices = new PageButton("classicChoices", PageButton::Kind::Icon, Symbol::Options);
    m_classicChoices->setParent(this);
    m_classicChoices->setFocusPolicy(Qt::StrongFocus);
    connect(m_classicChoices, &QPushButton::clicked, this, &HomePage::classicChoicesWanted);
    m_texts->add([this] { m_classicChoices->setName(tr("Options for Classic")); });
    m_levels = add("levels", QT_TR_NOOP("Adventure"), scenes::levels, &HomePage::levelsWanted);
    m_daily = add("daily", QT_TR_NOOP("Daily"), {}, &HomePage::dailyWanted);
    m_texts->add([this] {
        m_shownWeek = {};
        showToday();
    });
    add("versus", QT_TR_NOOP("Versus"), scenes::versus, &HomePage::versusWanted);
    add("editor", QT_TR_NOOP("Editor"), scenes::editor, &HomePage::editorWanted);
}

void HomePage::countStarsOnce()
{
    if (m_counting)
        return;
    m_counting.emplace().start([](const auto &) { return readBuiltinLevels(); },
                               [this](const QList<LevelEntry> &entries) {
                                   const StarCount stars = countStars(entries, m_progress);
                                   m_levels->setStarCount(stars.text());
                                   m_levels->setAccessibleDescription(stars.inWords());
                               });
}

void HomePage::showToday()
{
    const QDate today = m_today->date();
    QList<bool> week;
    for (int day = 1; day <= today.dayOfWeek(); ++day)
        week.append(m_progress.starsOn(today.addDays(day - today.dayOfWeek())) > 0);
    if (const std::pair shown(today, week); std::exchange(m_shownWeek, shown) != shown) {
        QByteArray subject;
        QDataStream stream(&subject, QIODevice::WriteOnly);
        stream << shown << QLocale();
        m_daily->setPicture(
            kept(m_cacheFolder, "daily", subject, [today, week](const Theme &theme, QSize size) {
                return scenes::daily(theme, size, today.day(), week);
            }));
    }
    const int streak = m_progress.streak(today);
    m_daily->setStarCount(streak > 0 ? tr("%Ln day(s)", nullptr, streak) : QString());
    markUnfinished();
}

void HomePage::markUnfinished()
{
    const LevelChoice classic = LevelChoice::classic(m_settings.classicSetup());
    m_tiles.first()->setUnfinished(m_games.has(gameKey(classic.source, classic.level)));
    m_daily->setUnfinished(
        m_games.has(gameKey(LevelChoice::sourceOf(Recipe::daily(m_today->date()))))
        || m_games.has(gameKey(LevelChoice::dailyRun(m_today->date()).source)));
}

void HomePage::addCorner(Settings &settings)
{
    const auto add = [this](const char *name, const char *text, Symbol symbol) {
        auto *button = new PageButton(name, PageButton::Kind::Icon, symbol);
        button->setParent(this);
        button->setFocusPolicy(Qt::StrongFocus);
        m_texts->add([button, text] { button->setName(tr(text)); });
        m_corner.append(button);
        return button;
    };
    connect(add("records", QT_TR_NOOP("Records"), Symbol::Trophy), &QPushButton::clicked, this,
            [this] { emit scoresWanted({}, {}, false); });

    PageButton *language = add("language", QT_TR_NOOP("Language"), Symbol::Language);
    connect(language, &QPushButton::clicked, this,
            [this, &settings, language] { showLanguages(settings, *language); });
    PageButton *sound = add("sound", QT_TR_NOOP("Sound on or off"), Symbol::Sound);
    const auto showMuted = [sound, &settings] {
        sound->setSymbol(settings.preferences().muted ? Symbol::Muted : Symbol::Sound);
    };
    connect(sound, &QPushButton::clicked, &settings, &Settings::toggleMuted);
    connect(&settings, &Settings::soundChanged, sound, showMuted);
    showMuted();
    connect(add("fullScreen", QT_TR_NOOP("Full screen"), Symbol::FullScreen), &QPushButton::clicked,
            this, [this] { toggleFullScreen(*window()); });
    connect(add("settings", QT_TR_NOOP("Settings"), Symbol::Settings), &QPushButton::clicked, this,
            &HomePage::settingsWanted);
}

void HomePage::showLanguages(Settings &settings, const QWidget &below)
{
    auto *menu = new QMenu(this);
    const QString current =
        Language::match(settings.preferences().language).value_or(Language::systemCode());
    for (const QString &code : catalogueCodes()) {
        QAction *action = menu->addAction(Language::nativeName(code), this, [&settings, code] {
            Preferences preferences = settings.preferences();
            preferences.language = code;
            settings.setPreferences(preferences);
        });
        action->setCheckable(code == current);
        action->setChecked(true);
    }
    showMenu(menu, below.mapToGlobal(below.rect().bottomLeft()));
}

QRect HomePage::placed(QRectF design) const
{
    return placedIn(size(), design).toRect();
}

} // namespace beansnake
