#pragma once

#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/Picture.h"

namespace beansnake {

/// A card to press: a picture above its text. If it is checked, the picture has a tick.
class PictureButton : public PageButton
{
    Q_OBJECT

public:
    PictureButton(const char *name, Picture::Draw draw);

    void setPicture(Picture::Draw draw);
    /// A second line, below the text.
    void setNote(const QString &note);
    void setStarCount(const QString &count);
    /// It leads to an unfinished game.
    void setUnfinished(bool isUnfinished);
    bool isUnfinished() const { return m_isUnfinished; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Picture m_picture;
    QString m_note;
    QString m_starCount;
    bool m_isUnfinished = false;
};

} // namespace beansnake
