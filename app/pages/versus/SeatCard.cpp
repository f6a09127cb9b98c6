#include "app/pages/versus/SeatCard.h"

#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/PaintedText.h"
#include "app/pages/play/Card.h"
#include "app/pages/versus/MatchText.h"
#include "app/pages/versus/SnakeSample.h"
#include "core/art/Sketch.h"
#include "core/art/VersusFigures.h"

#include <QLineEdit>

namespace beansnake {

namespace {

/// A button of any size, whose face is painted by its owner.
class FaceButton final : public PageButton
{
public:
    using Paint = std::function<void(QPainter &, const QRectF &face)>;

    FaceButton(const char *name, Paint paint)
        : PageButton(name)
        , m_paint(std::move(paint))
    {
    }

    QSize sizeHint() const override { return {units(*this, 2.7), units(*this, 2.7)}; }

private:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = themeOf(*this);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.4);
        const bool isLit = property("isLit").toBool();
        const QRectF face = paintSlab(painter, rect(), isLit ? theme.accent : theme.surface);
        painter.setFont(pageFont(*this, 0.95));
        painter.setPen(isLit ? theme.onAccent : theme.text);
        m_paint(painter, face);
    }

    Paint m_paint;
};

} // namespace

SeatCard::SeatCard(Seating &seating, int seat, const KeyMap &keys)
    : m_seating(seating)
    , m_seat(seat)
    , m_keys(keys)
    , m_look(new FaceButton("look", std::bind_front(&SeatCard::paintSnake, this)))
    , m_name(named(new QLineEdit, "playerName"))
    , m_otherName(new FaceButton(
          "otherName",
          [this](QPainter &painter, const QRectF &face) {
              const sketch::Local local(painter, face.center(), face.height() * 0.65);
              paintSymbol(painter, themeOf(*this), Symbol::Dice, themeOf(*this).dimText);
          }))
    , m_control(new FaceButton("control", [this](QPainter &painter, const QRectF &face) {
        drawFitted(painter, face.adjusted(3, 0, -3, 0), Qt::AlignCenter,
                   m_control->accessibleName());
    }))
{
    setObjectName("seat");
    m_look->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_otherName->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_name->setMaxLength(longestPlayerName);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // The arrows pass it by, or the keys of someone who joins would be typed into it.
    m_name->setFocusPolicy(static_cast<Qt::FocusPolicy>(Qt::TabFocus | Qt::ClickFocus));
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    grid->addWidget(m_look, 0, 0, 1, 2);
    grid->addWidget(m_name, 1, 0);
    grid->addWidget(m_otherName, 1, 1);
    grid->addWidget(m_control, 2, 0, 1, 2);

    const auto editOn = [this](auto *sender, auto signal, auto edit) {
        connect(sender, signal, this, [this, edit] {
            edit();
            emit edited();
        });
    };
    editOn(m_look, &QPushButton::clicked, [this] { m_seating.nextLook(m_seat); });
    editOn(m_otherName, &QPushButton::clicked, [this] { m_seating.nextName(m_seat); });
    editOn(m_control, &QPushButton::clicked, [this] { m_seating.nextControl(m_seat); });
    editOn(m_name, &QLineEdit::textEdited, [this] { m_seating.setName(m_seat, m_name->text()); });
}

void SeatCard::showSeat()
{
    const Player *player = m_seating.at(m_seat);
    setEnabled(m_seat < m_seating.room());
    for (QWidget *part : std::initializer_list<QWidget *>{m_look, m_name, m_otherName})
        part->setEnabled(player != nullptr);
    if (const QString name = player != nullptr ? m_seating.nameAt(m_seat) : QString();
        !m_name->hasFocus()) {
        m_name->setText(name);
        m_name->setCursorPosition(0);
    }
    m_name->setAccessibleName(tr("Name"));
    for (const auto &[button, name] :
         {std::pair(m_look, tr("Another look")), {m_otherName, tr("Another name")}}) {
        button->setAccessibleName(name);
        button->setToolTip(name);
    }
    m_control->setAccessibleName(player != nullptr ? MatchText(m_keys).control(*player)
                                                   : tr("Nobody"));
    m_control->setProperty("isLit", player != nullptr && player->isPerson());
    update();
}

void SeatCard::paintSnake(QPainter &painter, const QRectF &face) const
{
    if (m_seating.at(m_seat) == nullptr)
        return;
    const QList<Player> players = m_seating.players();
    const auto snake = static_cast<int>(players.indexOf(*m_seating.at(m_seat)));
    const sketch::Local local(painter, face.center(),
                              std::min(face.width() / 6, face.height() / 2.6));
    paintPortrait(painter, themeFor(themeOf(*this), players).forSnake(snake),
                  players[snake].isPerson() ? Face::Hungry : Face::Calm);
}

} // namespace beansnake
