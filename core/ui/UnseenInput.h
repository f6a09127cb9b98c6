#pragma once

#include <QPoint>
#include <QString>

class QImage;
class QMenu;
class QWidget;

namespace beansnake {

// Wayland lets a program open a menu or fill the clipboard only in answer to a key or a click that
// it has seen itself, and it never sees a gamepad.

/// Whether the latest input was such a one.
void setInputUnseen(bool isUnseen);
/// Pops it up there, or else shows its entries in a dialog. It deletes the menu afterwards.
void showMenu(QMenu *menu, QPoint where);
/// Asks for a key or a click first if it must. False if the user gives none.
bool copyToClipboard(QWidget *window, const QString &text);
bool copyToClipboard(QWidget *window, const QImage &picture);

} // namespace beansnake
