#pragma once

#include "app/settings/Preferences.h"

#include <QAbstractButton>

#include <functional>

namespace beansnake {

/// The preferences as the dialog shows them. Its controls change this and follow it, so two of them
/// can show one setting.
class SettingsDraft : public QObject
{
    Q_OBJECT

public:
    SettingsDraft(Preferences preferences, QObject *parent);

    const Preferences &value() const { return m_value; }
    void replace(const Preferences &preferences);
    /// The field is a member of Preferences or of RuleSettings.
    template <typename Field, typename Value>
    void set(Field field, const Value &value)
    {
        Preferences preferences = m_value;
        fieldOf(preferences, field) = value;
        replace(preferences);
    }

    /// Calls it now, after every change, and when the widget's language changes.
    void follow(QWidget *widget, const std::function<void(const Preferences &)> &show);
    /// The button gives the field that value, and is checked while it has it.
    template <typename Field, typename Value>
    void offer(QAbstractButton *button, Field field, Value value)
    {
        button->setCheckable(true);
        connect(button, &QAbstractButton::clicked, this, [=, this] { set(field, value); });
        follow(button, [=, this](const Preferences &) {
            button->setChecked(fieldOf(m_value, field) == value);
        });
    }
    void offerSwitch(QAbstractButton *button, bool Preferences::*field);

signals:
    /// Also when a value is chosen again, which has unchecked its button.
    void changed();

private:
    template <typename Value>
    static Value &fieldOf(Preferences &preferences, Value Preferences::*field)
    {
        return preferences.*field;
    }
    template <typename Value>
    static Value &fieldOf(Preferences &preferences, Value RuleSettings::*field)
    {
        return preferences.rules.*field;
    }

    Preferences m_value;
};

} // namespace beansnake
