#pragma once

#include "core/art/Theme.h"
#include "core/level/Level.h"

#include <QWidget>

namespace beansnake {

/// A small picture of a whole level.
class MapPreview : public QWidget
{
public:
    /// The theme must outlive it, and may change.
    explicit MapPreview(const Theme &theme, QWidget *parent = nullptr);

    void setLevel(const Level &level);
    QSize sizeHint() const override { return m_wantedSize; }
    void setWantedSize(QSize size) { m_wantedSize = size; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Theme &m_theme;
    Level m_level;
    QSize m_wantedSize{360, 280};
};

} // namespace beansnake
