#include "app/language/Catalogues.h"
#include "app/language/Language.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageControls.h"
#include "app/pages/kit/Paper.h"
#include "app/pages/kit/PictureButton.h"
#include "app/pages/kit/Scenes.h"
#include "app/pages/kit/StagedGame.h"
#include "app/pages/settings/SettingsDraft.h"
#include "app/pages/settings/SettingsTabs.h"
#include "core/art/Figures.h"
#include "core/art/Sketch.h"
#include "core/check/RuleText.h"

#include <QGridLayout>

namespace beansnake {

using namespace sketch;

namespace {

/// The slider's first stop, before step by step.
constexpr int levelsOwnSpeed = speedRange.min - 1;

/// The streaks behind the snake grow with its speed.
QImage speedPicture(int speed, const Theme &theme, QSize size)
{
    const auto paintStreaks = [speed](QPainter &painter, const Theme &look) {
        if (speed == stepByStep) {
            for (const int x : {0, 1}) {
                const Local local(painter, {x * 1.0, 1});
                paintChevron(painter, look.route, degrees(Direction::Right));
            }
            return;
        }
        for (const qreal y : {0.65, 1.0, 1.35}) {
            const qreal end = 1.35 + std::abs(y - 1);
            stroke(painter, line({{end - 0.1 - speed * 0.2, y}, {end, y}}), look.route, 0.09);
        }
    };
    return pictureOf(
        {"....... ..>...o .......", Scenery::Beach, {"RRR"}, Edges::Solid, paintStreaks}, theme,
        size);
}

/// The notes grow in number with the volume.
QImage soundPicture(int volume, const Theme &theme, QSize size)
{
    const auto paintNotes = [volume](QPainter &painter, const Theme &look) {
        constexpr std::array<QPointF, 4> places{{{3.5, 1.1}, {4.1, 0.4}, {4.6, 1.6}, {5.0, 0.7}}};
        const int count = qCeil(qreal(volume) / volumeRange.max * places.size());
        for (int note = 0; note < count; ++note) {
            const Local local(painter, places[note], 1, note % 2 == 0 ? -10 : 10);
            fill(painter, oval({-0.1, 0.2}, 0.2, 0.16), look.route);
            stroke(painter, line({{0.05, 0.2}, {0.05, -0.45}, {0.32, -0.25}}), look.route, 0.1);
        }
    };
    return pictureOf({"...... ...... >..o..", Scenery::Snow, {"URR"}, Edges::Solid, paintNotes},
                     theme, size);
}

/// Like a PictureButton, but with controls below its title.
QWidget *newControlCard(PictureFrame *picture, QLabel *title, QLayout *controls)
{
    auto *card = new Paper(Paper::Kind::Mount);
    title->setAlignment(Qt::AlignCenter);
    auto *strip = new QWidget;
    strip->setLayout(controls);
    controls->setContentsMargins(6, 0, 6, 0);
    // The same on each card, so that their pictures line up.
    followUnit(*strip, [strip] { strip->setFixedHeight(units(*strip, 1.5) + 24); });
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(picture, 1);
    column->addWidget(title);
    column->addWidget(strip);
    return card;
}

QWidget *newSpeedCard(SettingsDraft &draft)
{
    auto *picture = new PictureFrame;
    QLabel *title = newLineLabel(TextRole::Headline);
    QLabel *value = newLineLabel(TextRole::Note, "speedText");
    value->setAlignment(Qt::AlignCenter);
    auto *slider = new PageSlider("speed", levelsOwnSpeed, speedRange.max);
    QObject::connect(slider, &QSlider::valueChanged, &draft, [&draft](int speed) {
        draft.set(&RuleSettings::speed,
                  speed == levelsOwnSpeed ? std::nullopt : std::optional(speed));
    });
    draft.follow(slider, [=](const Preferences &now) {
        const std::optional<int> speed = now.rules.speed;
        picture->setPicture(std::bind_front(speedPicture, speed.value_or(Level().speed)));
        title->setText(SettingsTabs::tr("Speed"));
        value->setText(speed ? RuleText::speedInFull(*speed)
                             : SettingsTabs::tr("Each level’s own"));
        slider->setValue(speed.value_or(levelsOwnSpeed));
        slider->setAccessibleName(title->text());
        slider->setAccessibleDescription(value->text());
    });
    auto *controls = new QVBoxLayout;
    controls->setSpacing(0);
    controls->addWidget(value);
    controls->addWidget(slider);
    return newControlCard(picture, title, controls);
}

QWidget *newEatAllCard(SettingsDraft &draft)
{
    auto *card = new PictureButton("eatAll", scenes::allBeans);
    card->setCheckable(true);
    QObject::connect(card, &QPushButton::clicked, &draft, [&draft](bool on) {
        draft.set(&RuleSettings::goal, on ? std::optional(Goal::EatAll) : std::nullopt);
    });
    draft.follow(card, [card](const Preferences &now) {
        card->setText(RuleText::goal(Goal::EatAll));
        card->setNote(SettingsTabs::tr("On every level"));
        card->setChecked(now.rules.goal == Goal::EatAll);
    });
    return card;
}

QWidget *newSoundCard(SettingsDraft &draft)
{
    auto *picture = new PictureFrame;
    QLabel *title = newLineLabel(TextRole::Headline);
    auto *mute = new PageButton("mute", PageButton::Kind::Icon);
    followUnit(*mute, [mute] { mute->setFixedSize(units(*mute, 3), units(*mute, 3.1)); });
    draft.offerSwitch(mute, &Preferences::muted);
    auto *slider = new PageSlider("volume", volumeRange.min, volumeRange.max);
    slider->setSingleStep(5);
    slider->setPageStep(10);
    slider->setTracking(false);
    QObject::connect(slider, &QSlider::valueChanged, &draft,
                     [&draft](int volume) { draft.set(&Preferences::volume, volume); });
    draft.follow(slider, [=](const Preferences &now) {
        picture->setPicture(std::bind_front(soundPicture, now.muted ? 0 : now.volume));
        title->setText(SettingsTabs::tr("Sound"));
        mute->setName(SettingsTabs::tr("Mute"));
        mute->setSymbol(now.muted ? Symbol::Muted : Symbol::Sound);
        slider->setValue(now.volume);
        slider->setDisabled(now.muted);
        slider->setAccessibleName(SettingsTabs::tr("Volume"));
    });
    auto *controls = new QHBoxLayout;
    controls->addWidget(mute);
    controls->addWidget(slider, 1);
    return newControlCard(picture, title, controls);
}

QWidget *newThemeCard(SettingsDraft &draft, ThemeId id)
{
    auto *card = new PictureButton(
        themeKeywords[static_cast<int>(id)], [&draft, id](const Theme & /*present*/, QSize size) {
            return scenes::plain(Theme::of(id, draft.value().snakeColour), size);
        });
    draft.offer(card, &Preferences::theme, id);
    draft.follow(card, [card, id](const Preferences &) { card->setText(Theme::nameOf(id)); });
    return card;
}

/// Every language shows in its own script, so that it is found without reading any other.
QWidget *newLanguages(SettingsDraft &draft)
{
    constexpr int columns = 6;
    auto *paper = new Paper;
    auto *grid = new QGridLayout(paper);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    grid->addWidget(new Drawing({3.4, 2.4},
                                [](QPainter &painter, const Theme &theme) {
                                    paintSymbol(painter, theme, Symbol::Language, theme.dimText);
                                }),
                    0, 0, -1, 1);
    int place = 0;
    for (const QString &code : QStringList{QString()} + catalogueCodes()) {
        const bool isSystems = code.isEmpty();
        auto *button = new PageButton(isSystems ? "systemLanguage" : qPrintable(code),
                                      PageButton::Kind::Minor);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        QObject::connect(button, &QPushButton::clicked, &draft,
                         [&draft, code] { draft.set(&Preferences::language, code); });
        const QString name = Language::nativeName(isSystems ? Language::systemCode() : code);
        draft.follow(button, [=](const Preferences &now) {
            const std::optional<QString> chosen =
                now.language.isEmpty() ? std::nullopt : Language::match(now.language);
            button->setText(isSystems ? SettingsTabs::tr("As the system (%1)").arg(name) : name);
            button->setAccessibleDescription(SettingsTabs::tr("Language"));
            button->setChecked(chosen.value_or(QString()) == code);
        });
        const int span = isSystems ? 2 : 1;
        grid->addWidget(button, place / columns, 1 + place % columns, 1, span);
        place += span;
    }
    return paper;
}

} // namespace

QWidget *SettingsTabs::newGeneral(SettingsDraft &draft)
{
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto *top = new QHBoxLayout;
    column->addLayout(top, 13);
    for (QWidget *card : {newSpeedCard(draft), newEatAllCard(draft), newSoundCard(draft)})
        top->addWidget(card, 1);
    auto *themes = new QHBoxLayout;
    column->addLayout(themes, 11);
    for (int id = 0; id < std::ssize(themeKeywords); ++id)
        themes->addWidget(newThemeCard(draft, static_cast<ThemeId>(id)), 1);
    column->addWidget(newLanguages(draft), 5);
    return page;
}

} // namespace beansnake
