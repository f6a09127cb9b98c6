#pragma once

#include "app/library/LevelChoice.h"
#include "app/pages/kit/Paper.h"
#include "app/pages/kit/Picture.h"

namespace beansnake {

class PageButton;
class SoloPlay;

/// The player's game or next level, with the button that goes to it.
class ContinueCard : public Paper
{
    Q_OBJECT

public:
    ContinueCard(const SoloPlay &solo, const QString &cacheFolder, QWidget *parent);

signals:
    void chosen();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    QRect pictureArea() const;

    const SoloPlay &m_solo;
    LevelChoice m_choice;
    Picture m_picture;
    PageButton *m_button;
};

} // namespace beansnake
