#pragma once

#include "app/pages/kit/PageDialog.h"
#include "app/settings/Preferences.h"

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace beansnake {

class QuickGameDialog : public PageDialog
{
    Q_OBJECT

public:
    QuickGameDialog(const Appearance &appearance, const QuickGame &initial,
                    QWidget *parent = nullptr);

    QuickGame chosen() const;

private:
    void fitToChoices();

    QFormLayout *m_form;
    QComboBox *m_size;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QSpinBox *m_length;
    QComboBox *m_edges;
    QComboBox *m_goal;
    QSpinBox *m_beansAtOnce;
    QSpinBox *m_beansToEat;
    QComboBox *m_speed;
};

} // namespace beansnake
