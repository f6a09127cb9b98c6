#include "app/settings/SettingsDialog.h"

#include "app/audio/SoundPlayer.h"
#include "app/language/Catalogues.h"
#include "app/language/Language.h"
#include "app/settings/KeysPage.h"
#include "app/settings/SnakeBox.h"
#include "core/check/RuleText.h"
#include "core/formats/LevelFile.h"
#include "core/ui/Forms.h"
#include "core/ui/Icons.h"
#include "core/ui/MapPreview.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"
#include "core/ui/Scroller.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>

#include <set>

namespace beansnake {

namespace {

// In a rule's box the first item, without data, is "as the level says".
void offerRules(QComboBox *box, const std::set<int> &values)
{
    box->addItem({});
    for (const int value : values)
        box->addItem({}, value);
    box->setMaxVisibleItems(box->count());
}

template <typename Value>
std::optional<Value> ruleIn(const QComboBox *box)
{
    if (box->currentIndex() <= 0)
        return std::nullopt;
    return static_cast<Value>(box->currentData().toInt());
}

template <typename Value>
void showRule(QComboBox *box, std::optional<Value> value)
{
    box->setCurrentIndex(value ? box->findData(static_cast<int>(*value)) : 0);
}

template <typename Value, typename Namer>
void nameRules(QComboBox *box, Namer name)
{
    box->setItemText(0, SettingsDialog::tr("As the level says"));
    for (int index = 1; index < box->count(); ++index)
        box->setItemText(index, name(static_cast<Value>(box->itemData(index).toInt())));
}

} // namespace

SettingsDialog::SettingsDialog(Settings &settings, int stars, QWidget *parent)
    : QDialog(parent)
    , m_settings(settings)
    , m_original(settings.preferences())
    , m_texts(new Retranslator(this))
    , m_speed(named(new QComboBox, "speed"))
    , m_goal(named(new QComboBox, "goal"))
    , m_scatter(newSpinBox(scatterRange, "scatter"))
    , m_edges(named(new QComboBox, "edges"))
    , m_speedUp(named(new QComboBox, "speedUp"))
    , m_gentle(named(new QCheckBox, "gentle"))
    , m_theme(named(new QComboBox, "theme"))
    , m_colour(named(new SnakeBox(stars, m_original.snakeColour), "snakeColour"))
    , m_reduceMotion(named(new QCheckBox, "reduceMotion"))
    , m_volume(named(new QSlider(Qt::Horizontal), "volume"))
    , m_mute(named(new QCheckBox, "mute"))
    , m_twoKeys(named(new QCheckBox, "twoKeys"))
    , m_keys(new KeysPage)
    , m_language(named(new QComboBox, "language"))
{
    auto *tabs = new QTabWidget;
    tabs->setUsesScrollButtons(false);
    // They never show, and Qt would leave them named in the language of this moment.
    for (QWidget *scrollButton : tabs->tabBar()->findChildren<QWidget *>())
        scrollButton->setAccessibleName({});
    for (QWidget *page : {buildRulesPage(), buildLookPage(), buildControlsPage()})
        tabs->addTab(new Scroller(page), {});
    QDialogButtonBox *buttons = newDialogButtons(this);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addLayout(buildLanguageRow());
    layout->addWidget(buttons);

    m_texts->add([this, tabs] {
        setWindowTitle(tr("Settings"));
        tabs->setAccessibleName(tr("Settings"));
        tabs->setTabText(0, tr("Rules"));
        tabs->setTabText(1, tr("Look and sound"));
        tabs->setTabText(2, tr("Controls"));
    });
    display(m_original);

    connect(buttons->addButton(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { display({}); });
    connect(m_keys, &KeysPage::changed, this, [this, buttons, tabs] {
        tabs->setTabIcon(2, m_keys->hasConflict() ? icon(Symbol::Error) : QIcon());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!m_keys->hasConflict());
    });
    for (const QComboBox *box : std::array<QComboBox *, 3>{m_language, m_theme, m_colour})
        connect(box, &QComboBox::currentIndexChanged, this, &SettingsDialog::preview);
    connect(m_mute, &QCheckBox::toggled, this, &SettingsDialog::preview);
    connect(m_volume, &QSlider::valueChanged, this, [this] {
        preview();
        emit sampleWanted();
    });
}

void SettingsDialog::done(int result)
{
    const Preferences wanted = chosen();
    // Back to where the previews began, so that what they changed counts as a change.
    m_settings.overridePreferences(m_original);
    if (result == Accepted)
        m_settings.setPreferences(wanted);
    QDialog::done(result);
}

QWidget *SettingsDialog::buildRulesPage()
{
    std::set<int> speeds;
    for (int speed = speedRange.min; speed <= speedRange.max; ++speed)
        speeds.insert(speed);
    offerRules(m_speed, speeds);
    offerRules(m_goal, {static_cast<int>(Goal::EatAll), static_cast<int>(Goal::Classic)});
    offerRules(m_edges, {static_cast<int>(Edges::Solid), static_cast<int>(Edges::Wrap)});
    offerRules(m_speedUp, {0, 1, 2, 3, 5, 10, 20, m_original.rules.speedUp.value_or(0)});

    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    QLabel *note = newPlainLabel();
    form->setVerticalSpacing(14);
    addRows(form, {m_speed, m_goal, m_scatter, m_edges, m_speedUp});
    form->addRow(m_gentle);
    form->addRow(note);
    m_texts->add([this, form, note] {
        setRowLabel(form, m_speed, tr("&Speed:"));
        setRowLabel(form, m_goal, tr("&Goal:"));
        setRowLabel(form, m_scatter, tr("&Beans to scatter:"));
        setRowLabel(form, m_edges, tr("&Edges:"));
        setRowLabel(form, m_speedUp, tr("Speed-&up:"));
        nameRules<int>(m_speed, RuleText::speedInFull);
        nameRules<Goal>(m_goal, RuleText::goal);
        nameRules<Edges>(m_edges, RuleText::edges);
        nameRules<int>(m_speedUp, RuleText::speedUp);
        m_gentle->setText(tr("Ge&ntle: wait at obstacles, but set no high scores"));
        note->setText(tr(
            "Beans are scattered when you choose “Eat all beans to win” on a map that has none. Rules apply from the next game, or at once if this one has not begun."));
    });
    return page;
}

QWidget *SettingsDialog::buildLookPage()
{
    m_theme->addItems(QStringList(themeKeywords.size()));
    m_settings.appearance().follow(
        this, [this](const Theme &theme) { m_colour->setDisabled(theme.isPlain()); });
    m_volume->setRange(volumeRange.min, volumeRange.max);
    m_volume->setSingleStep(5);
    m_volume->setTracking(false);
    connect(m_mute, &QCheckBox::toggled, m_volume, &QWidget::setDisabled);
    auto *sample = new MapPreview(m_settings.appearance().theme());
    sample->setLevel(
        parseLevel("...........\n.>..o..###.\n.......1.#.\n.1..o....o.\n...........")->level);
    sample->setMinimumHeight(120);
    sample->setWantedSize({360, 120});
    connect(&m_settings.appearance(), &Appearance::changed, sample, qOverload<>(&QWidget::update));

    auto *page = new QWidget;
    auto *form = new QFormLayout;
    form->setVerticalSpacing(10);
    addRows(form, {m_theme, m_colour, m_reduceMotion, m_volume, m_mute});
    auto *layout = new QVBoxLayout(page);
    layout->addWidget(sample, 1);
    layout->addLayout(form);
    m_texts->add([this, form] {
        setRowLabel(form, m_theme, tr("&Theme:"));
        setRowLabel(form, m_volume, tr("&Volume:"));
        for (int index = 0; index < m_theme->count(); ++index)
            m_theme->setItemText(index, Theme::nameOf(static_cast<ThemeId>(index)));
        setRowLabel(form, m_colour, tr("&Snake:"));
        m_colour->retranslate();
        m_reduceMotion->setText(tr("&Reduce motion: no gliding and no effects"));
        m_mute->setText(tr("&Mute"));
    });
    return page;
}

QWidget *SettingsDialog::buildControlsPage()
{
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->addWidget(m_twoKeys);
    layout->addWidget(m_keys, 1);
    m_texts->add(
        [this] { m_twoKeys->setText(tr("&Two-key steering: Left and Right turn the snake")); });
    return page;
}

QLayout *SettingsDialog::buildLanguageRow()
{
    m_language->addItem({}, QString());
    for (const QString &code : catalogueCodes())
        m_language->addItem(Language::nativeName(code), code);
    auto *caption = new QLabel;
    caption->setBuddy(m_language);
    m_texts->add([this, caption] {
        caption->setText(tr("&Language:"));
        m_language->setAccessibleName(tr("Language"));
        m_language->setItemText(
            0, tr("As the system (%1)").arg(Language::nativeName(Language::systemCode())));
    });

    // On every page and the same in every language, so that it is found without reading.
    auto *row = new QHBoxLayout;
    row->addWidget(new QLabel(QStringLiteral("<big>文A</big>")));
    row->addWidget(caption);
    row->addWidget(m_language, 1);
    return row;
}

void SettingsDialog::display(const Preferences &preferences)
{
    showRule(m_speed, preferences.rules.speed);
    showRule(m_goal, preferences.rules.goal);
    showRule(m_edges, preferences.rules.edges);
    showRule(m_speedUp, preferences.rules.speedUp);
    m_scatter->setValue(preferences.rules.scatterCount);
    m_theme->setCurrentIndex(static_cast<int>(preferences.theme));
    m_colour->setCurrentIndex(static_cast<int>(preferences.snakeColour));
    m_gentle->setChecked(preferences.isGentle);
    m_reduceMotion->setChecked(preferences.reducesMotion);
    m_volume->setValue(preferences.volume);
    m_mute->setChecked(preferences.muted);
    m_twoKeys->setChecked(preferences.steersWithTwoKeys);
    m_keys->setKeys(preferences.keys);
    m_language->setCurrentIndex(std::max(0, m_language->findData(preferences.language)));
}

Preferences SettingsDialog::chosen() const
{
    return {
        .rules = {ruleIn<Goal>(m_goal), ruleIn<Edges>(m_edges), ruleIn<int>(m_speed),
                  ruleIn<int>(m_speedUp), m_scatter->value()},
        .volume = m_volume->value(),
        .muted = m_mute->isChecked(),
        .language = m_language->currentData().toString(),
        .keys = m_keys->keys(),
        .steersWithTwoKeys = m_twoKeys->isChecked(),
        .theme = static_cast<ThemeId>(m_theme->currentIndex()),
        .reducesMotion = m_reduceMotion->isChecked(),
        .snakeColour = static_cast<SnakeColour>(m_colour->currentIndex()),
        .isGentle = m_gentle->isChecked(),
    };
}

void SettingsDialog::preview()
{
    Preferences preferences = chosen();
    preferences.rules = m_original.rules;
    preferences.isGentle = m_original.isGentle;
    preferences.keys = m_original.keys;
    m_settings.overridePreferences(preferences);
}

void showSettingsDialog(Settings &settings, SoundPlayer &sounds, int stars, QWidget *parent)
{
    auto *dialog = new SettingsDialog(settings, stars, parent);
    QObject::connect(dialog, &SettingsDialog::sampleWanted, &sounds,
                     [&sounds] { sounds.play(Sound::Eat); });
    showDialog(dialog);
}

} // namespace beansnake
