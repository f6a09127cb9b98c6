#include "app/pages/solo/LedDisplay.h"

#include "app/pages/kit/PageLook.h"

#include <QAccessibleWidget>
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

/// One text for a screen reader, in place of the lit and the unlit digits.
class SpokenDisplay final : public QAccessibleWidget
{
public:
    using QAccessibleWidget::QAccessibleWidget;

    static QAccessibleInterface *make(const QString & /*className*/, QObject *object)
    {
        auto *display = qobject_cast<LedDisplay *>(object);
        return display != nullptr ? new SpokenDisplay(display, QAccessible::StaticText) : nullptr;
    }

    int childCount() const override { return 0; }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    QString text(QAccessible::Text kind) const override
    {
        const auto *display = qobject_cast<LedDisplay *>(object());
        return kind == QAccessible::Name && display != nullptr
                   ? LedDisplay::tr("%1: %2").arg(display->accessibleName(), display->text())
                   : QAccessibleWidget::text(kind);
    }
};

} // namespace

LedDisplay::LedDisplay(const Appearance &appearance, QWidget *parent)
    : QFrame(parent)
    , m_unlit(newDigits())
    , m_lit(newDigits())
{
    QAccessible::installFactory(SpokenDisplay::make);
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
    setText("0");
}

QSize LedDisplay::sizeHint() const
{
    return {units(*this, 12), units(*this, 4.6)};
}

void LedDisplay::setText(const QString &text)
{
    if (std::exchange(m_text, text) == text)
        return;
    QString unlit = text.rightJustified(fewestDigits, u'8');
    std::ranges::replace_if(
        unlit, [](QChar sign) { return sign.isDigit(); }, u'8');
    for (const auto &[digits, shown] : {std::pair(m_unlit, unlit), {m_lit, text}}) {
        digits->setSmallDecimalPoint(text.contains(u'.'));
        digits->setDigitCount(static_cast<int>(unlit.size() - unlit.count(u'.')));
        digits->display(shown);
    }
}

} // namespace beansnake
