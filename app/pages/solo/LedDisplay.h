#pragma once

#include "core/ui/Appearance.h"

#include <QFrame>

class QLCDNumber;

namespace beansnake {

/// A seven-segment number whose unlit segments show faintly.
class LedDisplay : public QFrame
{
    Q_OBJECT

public:
    explicit LedDisplay(const Appearance &appearance, QWidget *parent = nullptr);

    QSize sizeHint() const override;
    int value() const;
    void setValue(int value);

private:
    QLCDNumber *m_unlit;
    QLCDNumber *m_lit;
};

} // namespace beansnake
