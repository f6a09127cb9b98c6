#pragma once

#include "core/art/Theme.h"

#include <QComboBox>

namespace beansnake {

/// Lists the snake's colours and looks in the order of SnakeColour, each with a picture.
class SnakeBox : public QComboBox
{
    Q_OBJECT

public:
    /// The look that is worn stays on offer, even if its stars were lost.
    SnakeBox(int stars, SnakeColour worn);

    void retranslate();

private:
    bool offers(SnakeColour colour) const;

    int m_stars;
    SnakeColour m_worn;
};

} // namespace beansnake
