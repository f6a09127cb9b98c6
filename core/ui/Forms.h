#pragma once

#include "core/level/Level.h"

#include <QFont>
#include <QFormLayout>

class QAction;
class QDialog;
class QDialogButtonBox;
class QLabel;
class QSpinBox;
class QTabWidget;
class QToolButton;

namespace beansnake {

// Small helpers for the forms of the editor and the game.

template <typename Object>
Object *named(Object *object, const char *name)
{
    object->setObjectName(name);
    return object;
}

/// Without its mnemonic, colon and dots.
QString asPlainName(QString text);
/// Wraps its text, and never takes it for markup.
QLabel *newPlainLabel(const char *name = "");
/// Chinese and Japanese need larger text, and no bold: few of their fonts have one, and the
/// imitation fills in the strokes.
bool writesIdeographs();
QFont::Weight emphasis();
void embolden(QWidget &widget, qreal scale = 1);
QSpinBox *newSpinBox(Range range, const char *name);
/// A wide button with the action's icon and text, which leaves the focus where it is.
QToolButton *newPaletteButton(QAction *action);
/// For a few tabs, which never scroll.
QTabWidget *newTabs(const char *name = "");
/// OK and Cancel, connected to the dialog.
QDialogButtonBox *newDialogButtons(QDialog *dialog);

/// A dialog with a picture on the left, and a form, a remark and buttons on the right.
void layOutBesidePreview(QDialog &dialog, QWidget *preview, QLayout *form, QWidget *remark,
                         QWidget *buttons);
/// Adds each field with a label that setRowLabel() fills in.
void addRows(QFormLayout *form, std::initializer_list<QWidget *> fields);
void setRowLabel(QFormLayout *form, QWidget *field, const QString &text);

} // namespace beansnake
