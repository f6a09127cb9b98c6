#pragma once

#include "app/settings/Preferences.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace beansnake {

class QuickGameDialog : public QDialog
{
    Q_OBJECT

public:
    explicit QuickGameDialog(const QuickGame &initial, QWidget *parent = nullptr);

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
};

} // namespace beansnake
