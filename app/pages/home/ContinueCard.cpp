#include "app/pages/home/ContinueCard.h"

#include "app/pages/home/KeptPicture.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/PaintedText.h"
#include "app/session/SoloPlay.h"
#include "core/art/board/LevelPicture.h"
#include "core/ui/Retranslator.h"

#include <QPainter>

namespace beansnake {

ContinueCard::ContinueCard(const SoloPlay &solo, const QString &cacheFolder, QWidget *parent)
    : Paper(Kind::Card, parent)
    , m_solo(solo)
    , m_button(new PageButton("continue", PageButton::Kind::Primary, Symbol::Play))
{
    m_button->setParent(this);
    m_button->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_button);
    connect(m_button, &QPushButton::clicked, this, &ContinueCard::chosen);
    const auto follow = [this, cacheFolder] {
        m_choice = m_solo.upNext();
        const auto draw = [this](const Theme &theme, QSize size) {
            const SoloSession &session = *m_solo.session();
            return session.isUnfinished() ? Thumbnails().ofGame(session.game(), theme, size)
                                          : Thumbnails().of(m_choice.level, theme, size);
        };
        const QByteArray subject = m_choice.level.signature() + m_choice.level.sceneryName.toUtf8();
        m_picture = Picture(kept(m_solo.session()->isUnfinished() ? QString() : cacheFolder,
                                 "continue", subject, draw));
        const bool isAtTheStart = m_choice.source == builtinPacks().first().levels.first()
                                  && !m_solo.session()->isUnfinished();
        m_button->setText(isAtTheStart ? tr("Start") : tr("Continue"));
        m_button->setAccessibleDescription(m_choice.title());
        update();
    };
    connect(&solo, &SoloPlay::sessionChanged, this, follow);
    (new Retranslator(this))->add(follow);
}

void ContinueCard::paintEvent(QPaintEvent *event)
{
    Paper::paintEvent(event);
    QPainter painter(this);
    m_picture.paint(painter, *this, mirroredFor(*this, rect(), pictureArea()));
    const int indent = units(*this, 0.3);
    const QRect button = mirroredFor(*this, rect(), m_button->geometry());
    const QRectF texts = mirroredFor(
        *this, rect(), {QPoint(button.x() + indent, pictureArea().top()), button.topRight()});
    const QRectF origin = texts.adjusted(0, texts.height() * 0.08, 0, texts.height() * -0.58);
    painter.setPen(themeOf(*this).dimText);
    painter.setFont(pageFont(*this, 0.92));
    drawFitted(painter, origin, Qt::AlignLeft, m_choice.origin());
    painter.setPen(themeOf(*this).text);
    painter.setFont(pageFont(*this, std::min(1.9, texts.height() / units(*this) / 2.4)));
    drawFitted(painter, QRectF(origin.bottomLeft(), texts.bottomRight()), Qt::AlignLeft,
               m_choice.title());
}

void ContinueCard::resizeEvent(QResizeEvent * /*event*/)
{
    const QRect picture = pictureArea();
    const int height = picture.height() * 48 / 100;
    m_button->setGeometry(
        mirroredFor(*this, rect(),
                    {QPoint(picture.right() + units(*this, 0.7), picture.bottom() - height),
                     QPoint(contentsRect().right(), picture.bottom())}));
}

void ContinueCard::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LayoutDirectionChange)
        resizeEvent(nullptr);
    Paper::changeEvent(event);
}

QRect ContinueCard::pictureArea() const
{
    const int edge = units(*this, 0.55);
    QRect area = rect().marginsRemoved(Slab::marginsFor(units(*this)) + edge);
    area.setWidth(area.width() * 41 / 100);
    return area;
}

} // namespace beansnake
