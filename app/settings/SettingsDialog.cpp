#include "app/settings/SettingsDialog.h"

#include "app/settings/Catalogues.h"
#include "app/settings/Language.h"
#include "core/check/RuleText.h"
#include "core/game/Pace.h"
#include "editor/widgets/Forms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QEvent>
#include <QGroupBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

#include <set>

namespace beansnake {

namespace {

// In a rule's box the first item, without data, is "as the level says".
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

SettingsDialog::SettingsDialog(Settings &settings, QWidget *parent)
    : QDialog(parent)
    , m_settings(settings)
    , m_original(settings.preferences())
    , m_rulesGroup(new QGroupBox)
    , m_soundGroup(new QGroupBox)
    , m_languageGroup(new QGroupBox)
    , m_speed(named(new QComboBox, "speed"))
    , m_goal(named(new QComboBox, "goal"))
    , m_scatter(newSpinBox(scatterRange, "scatter"))
    , m_edges(named(new QComboBox, "edges"))
    , m_speedUp(named(new QComboBox, "speedUp"))
    , m_rulesNote(newPlainLabel())
    , m_volumeLabel(new QLabel)
    , m_volume(named(new QSlider(Qt::Horizontal), "volume"))
    , m_mute(named(new QCheckBox, "mute"))
    , m_language(named(new QComboBox, "language"))
{
    buildLayout();
    fillChoices();
    retranslate();
    display(m_original);

    connect(m_language, &QComboBox::currentIndexChanged, this, &SettingsDialog::preview);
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

void SettingsDialog::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QDialog::changeEvent(event);
}

void SettingsDialog::buildLayout()
{
    m_rulesForm = new QFormLayout(m_rulesGroup);
    addRows(m_rulesForm, {m_speed, m_goal, m_scatter, m_edges, m_speedUp});
    m_rulesForm->addRow(m_rulesNote);

    m_volume->setRange(volumeRange.min, volumeRange.max);
    m_volume->setSingleStep(5);
    m_volume->setTracking(false);
    m_volumeLabel->setBuddy(m_volume);
    connect(m_mute, &QCheckBox::toggled, m_volume, &QWidget::setDisabled);
    auto *soundRow = new QHBoxLayout(m_soundGroup);
    soundRow->addWidget(m_volumeLabel);
    soundRow->addWidget(m_volume, 1);
    soundRow->addWidget(m_mute);

    // The same in every language, so that it can be found from one that the player cannot read.
    auto *languageSign = new QLabel(QStringLiteral("<big><b>文A</b></big>"));
    auto *languageRow = new QHBoxLayout(m_languageGroup);
    languageRow->addWidget(languageSign);
    languageRow->addWidget(m_language, 1);

    QDialogButtonBox *buttons = newDialogButtons(this);
    connect(buttons->addButton(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { display({}); });

    auto *layout = new QVBoxLayout(this);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_rulesGroup, m_soundGroup, m_languageGroup, buttons})
        layout->addWidget(part);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    m_rulesGroup->setMinimumWidth(fontMetrics().averageCharWidth() * 62);
}

void SettingsDialog::fillChoices()
{
    const auto fill = [](QComboBox *box, const std::set<int> &values) {
        box->addItem({});
        for (const int value : values)
            box->addItem({}, value);
        box->setMaxVisibleItems(box->count());
    };
    std::set<int> speeds;
    for (int speed = speedRange.min; speed <= speedRange.max; ++speed)
        speeds.insert(speed);
    fill(m_speed, speeds);
    fill(m_goal, {static_cast<int>(Goal::EatAll), static_cast<int>(Goal::Classic)});
    fill(m_edges, {static_cast<int>(Edges::Solid), static_cast<int>(Edges::Wrap)});
    fill(m_speedUp, {0, 1, 2, 3, 5, 10, 20, m_original.rules.speedUp.value_or(0)});

    m_language->addItem({}, QString());
    for (const QString &code : catalogueCodes())
        m_language->addItem(Language::nativeName(code), code);
}

void SettingsDialog::retranslate()
{
    setWindowTitle(tr("Settings"));
    m_rulesGroup->setTitle(tr("Rules"));
    setRowLabel(m_rulesForm, m_speed, tr("&Speed:"));
    setRowLabel(m_rulesForm, m_goal, tr("&Goal:"));
    setRowLabel(m_rulesForm, m_scatter, tr("&Beans to scatter:"));
    setRowLabel(m_rulesForm, m_edges, tr("&Edges:"));
    setRowLabel(m_rulesForm, m_speedUp, tr("Speed-&up:"));
    nameRules<int>(m_speed, RuleText::speedInFull);
    nameRules<Goal>(m_goal, RuleText::goal);
    nameRules<Edges>(m_edges, RuleText::edges);
    nameRules<int>(m_speedUp, RuleText::speedUp);
    m_rulesNote->setText(tr(
        "Beans are scattered when you choose “Eat all beans to win” on a map that has none. Rules apply from the next game, or at once if this one has not begun."));

    m_soundGroup->setTitle(tr("Sound"));
    m_volumeLabel->setText(tr("&Volume:"));
    m_mute->setText(tr("&Mute"));
    m_languageGroup->setTitle(tr("Language"));
    m_language->setAccessibleName(tr("Language"));
    m_language->setItemText(
        0, tr("As the system (%1)").arg(Language::nativeName(Language::systemCode())));
}

void SettingsDialog::display(const Preferences &preferences)
{
    showRule(m_speed, preferences.rules.speed);
    showRule(m_goal, preferences.rules.goal);
    showRule(m_edges, preferences.rules.edges);
    showRule(m_speedUp, preferences.rules.speedUp);
    m_scatter->setValue(preferences.rules.scatterCount);
    m_volume->setValue(preferences.volume);
    m_mute->setChecked(preferences.muted);
    m_language->setCurrentIndex(std::max(0, m_language->findData(preferences.language)));
}

Preferences SettingsDialog::chosen() const
{
    Preferences preferences = m_original;
    preferences.rules = {ruleIn<Goal>(m_goal), ruleIn<Edges>(m_edges), ruleIn<int>(m_speed),
                         ruleIn<int>(m_speedUp), m_scatter->value()};
    preferences.volume = m_volume->value();
    preferences.muted = m_mute->isChecked();
    preferences.language = m_language->currentData().toString();
    return preferences;
}

void SettingsDialog::preview()
{
    Preferences preferences = chosen();
    preferences.rules = m_original.rules;
    m_settings.overridePreferences(preferences);
}

} // namespace beansnake
