#include "app/pages/solo/LedDisplay.h"

#include "app/pages/kit/PageLook.h"

#include <QGridLayout>
#include <QLCDNumber>

namespace beansnake {

namespace {

constexpr int fewestDigits = 5;

QLCDNumber *newDigits()
{
    auto *digits = new QLCDNumber(fewestDigits);
    digits->setFrameShape(QFrame::NoFrame);
    digits->setSegmentStyle(QLCDNumber::Flat);

    return digits;
}

} // namespace

LedDisplay::LedDisplay(const Appearance &appearance, QWidget *parent)
    : QFrame(parent)
    , m_unlit(newDigits())
    , m_lit(newDigits())
{
    setObjectName("led");
    setLayoutDirection(Qt::LeftToRight);
    appearance.follow(this, [this](const Theme &theme) {
        m_unlit->setStyleSheet("color: " + theme.ledOff.name());
        m_lit->setStyleSheet("color: " + theme.ledOn.name());
    });
    setMinimumHeight(40);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(0, 4, 20, 4);
    layout->addWidget(m_unlit, 0, 0);
    layout->addWidget(m_lit, 0, 0);
    m_unlit->display(QString(fewestDigits, u'8'));
}

QSize LedDisplay::sizeHint() const
{
    return {units(*this, 12), units(*this, 4.6)};
}

int LedDisplay::value() const
{
    return m_lit->intValue();
}

void LedDisplay::setValue(int value)
{
    if (value == this->value())
        return;
    const int digits = std::max(fewestDigits, static_cast<int>(QString::number(value).size()));
    m_unlit->setDigitCount(digits);
    m_unlit->display(QString(digits, u'8'));
    m_lit->setDigitCount(digits);
    m_lit->display(value);
}

} // namespace beansnake
