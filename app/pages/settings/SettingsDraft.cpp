#include "app/pages/settings/SettingsDraft.h"

#include "core/ui/Retranslator.h"

namespace beansnake {

SettingsDraft::SettingsDraft(Preferences preferences, QObject *parent)
    : QObject(parent)
    , m_value(std::move(preferences))
{
}

void SettingsDraft::replace(const Preferences &preferences)
{
    m_value = preferences;
    emit changed();
}

void SettingsDraft::follow(QWidget *widget, const std::function<void(const Preferences &)> &show)
{
    const auto showValue = [this, widget, show] {
        // Showing a value is no choice of the player's.
        const QSignalBlocker quiet(widget);
        show(m_value);
    };
    (new Retranslator(widget))->add(showValue);
    connect(this, &SettingsDraft::changed, widget, showValue);
}

void SettingsDraft::offerSwitch(QAbstractButton *button, bool Preferences::*field)
{
    button->setCheckable(true);
    connect(button, &QAbstractButton::toggled, this, [this, field](bool on) { set(field, on); });
    follow(button, [button, field](const Preferences &now) { button->setChecked(now.*field); });
}

} // namespace beansnake
