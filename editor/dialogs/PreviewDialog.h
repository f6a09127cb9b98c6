#pragma once

#include "core/art/Theme.h"
#include "core/io/Background.h"
#include "core/level/Level.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace beansnake {

class MapPreview;

/// A form beside a picture of the level that it would make. The level is made in the background
/// whenever a field changes, and OK waits for the latest.
class PreviewDialog : public QDialog
{
    Q_OBJECT

public:
    /// Valid once the dialog was accepted.
    const Level &level() const { return m_level; }
    void accept() override;

protected:
    using Recipe = std::function<Level()>;

    PreviewDialog(const QString &title, const Theme &theme, QWidget *parent);

    /// Takes the fields' present values along, since it runs on another thread.
    virtual Recipe recipe() const = 0;
    /// Shown under the form once the level is made.
    virtual QString remark() const { return {}; }

    QFormLayout &form() const { return *m_form; }
    QSpinBox *addNumber(const QString &label, Range range, int value, const char *name);
    /// With a button that draws another.
    QSpinBox *addSeed();
    void remake();

private:
    QFormLayout *m_form;
    MapPreview *m_preview;
    QLabel *m_remark;
    Level m_level;
    Background m_making;
    bool m_acceptsWhenMade = false;
};

} // namespace beansnake
