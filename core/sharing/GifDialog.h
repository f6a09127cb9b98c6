#pragma once

#include "core/art/Theme.h"
#include "core/game/Playback.h"
#include "core/io/Background.h"

#include <QDialog>

namespace beansnake {

/// Asks which stretch of a run a GIF shows, with a picture of the end that was last moved.
class GifDialog : public QDialog
{
    Q_OBJECT

public:
    GifDialog(const Playback &run, const Theme &theme, const QString &title, QWidget *parent);

signals:
    /// From after one number of steps to after another.
    void chosen(int first, int last);

private:
    Background m_drawing;
};

} // namespace beansnake
