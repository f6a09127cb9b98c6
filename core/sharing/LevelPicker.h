#pragma once

#include "core/art/Theme.h"
#include "core/formats/LevelPack.h"
#include "core/io/Background.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace beansnake {

/// Chooses levels by their pictures, or else from files.
class LevelPicker : public QDialog
{
    Q_OBJECT

public:
    /// It begins on that level if it is listed, and else on the first pack that has any.
    LevelPicker(QList<LevelPack> packs, const LevelSource &current, Theme theme, QWidget *parent);

    /// Lets the user choose several levels. The note says what will be done with them.
    void takeSeveral(const QString &deed, const QString &note);
    /// The chosen levels. There is at least one once the dialog is accepted.
    const QList<LevelSource> &chosen() const { return m_chosen; }

private:
    void showPack();
    void takeSelection();
    void askForFiles();

    QList<LevelPack> m_packs;
    Theme m_theme;
    QListWidget *m_packList;
    QListWidget *m_tiles;
    QLabel *m_note;
    QPushButton *m_accept = nullptr;
    QList<LevelSource> m_chosen;
    Background m_reading;
};

} // namespace beansnake
