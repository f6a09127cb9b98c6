#pragma once

#include "core/formats/LevelSource.h"

#include <QObject>

class QMimeData;
class QWidget;

namespace beansnake {

/// Lets a window take a file, or a level's text or picture, that is dropped on it or pasted.
class FileDrop : public QObject
{
    Q_OBJECT

public:
    explicit FileDrop(QWidget *window);

    /// Takes what the clipboard holds as if it were dropped.
    void paste();

signals:
    void dropped(const beansnake::LevelSource &source);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void take(const QMimeData *mime);
};

} // namespace beansnake
