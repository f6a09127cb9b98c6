#pragma once

#include "editor/dialogs/PreviewDialog.h"

#include <QComboBox>
#include <QLineEdit>

namespace beansnake {

/// Makes a map of some text, written in walls or beans with the system's fonts.
class TextDialog final : public PreviewDialog
{
    Q_OBJECT

public:
    TextDialog(const Level &original, const Theme &theme, QWidget *parent);

private:
    Recipe recipe() const override;
    QString remark() const override;

    Level m_original;
    QLineEdit *m_text;
    QComboBox *m_ink;
    QSpinBox *m_size;
};

} // namespace beansnake
