#pragma once

#include "editor/dialogs/PreviewDialog.h"
#include "editor/document/MapEdits.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;

namespace beansnake {

class NewLevelDialog final : public PreviewDialog
{
    Q_OBJECT

public:
    NewLevelDialog(const Theme &theme, QWidget *parent);

private:
    Recipe recipe() const override;

    QComboBox *m_template;
    QSpinBox *m_width;
    QSpinBox *m_height;
    std::uint64_t m_seed;
};

class ResizeDialog final : public PreviewDialog
{
    Q_OBJECT

public:
    ResizeDialog(const Level &original, const Theme &theme, QWidget *parent);

private:
    Recipe recipe() const override;
    QString remark() const override;
    Resize chosen() const;

    Level m_original;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QButtonGroup *m_anchor;
    QCheckBox *m_movesBorder;
};

class ScatterDialog final : public PreviewDialog
{
    Q_OBJECT

public:
    ScatterDialog(const Level &original, const Theme &theme, QWidget *parent);

private:
    Recipe recipe() const override;
    QString remark() const override;

    Level m_original;
    QSpinBox *m_count;
    QSpinBox *m_seed;
};

class GenerateDialog final : public PreviewDialog
{
    Q_OBJECT

public:
    GenerateDialog(const Level &original, const Theme &theme, QWidget *parent);

private:
    Recipe recipe() const override;
    QString remark() const override;

    Level m_original;
    QComboBox *m_layout;
    QSpinBox *m_corridorWidth;
    QSpinBox *m_beans;
    QSpinBox *m_seed;
};

} // namespace beansnake
