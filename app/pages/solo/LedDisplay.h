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
    const QString &text() const { return m_text; }
    /// Digits, with any colons and points.
    void setText(const QString &text);

private:
    QLCDNumber *m_unlit;
    QLCDNumber *m_lit;
    QString m_text;
};

} // namespace beansnake
