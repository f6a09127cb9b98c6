#include "app/pages/solo/Narrator.h"

#include "app/board/BoardView.h"
#include "app/pages/play/Cards.h"
#include "app/pages/solo/PlayPage.h"
#include "core/speech/BoardText.h"
#include "core/speech/CellText.h"
#include "core/speech/StepText.h"
#include "core/ui/SpokenGrid.h"

#include <QRegularExpression>

namespace beansnake {

namespace {

/// With a full stop, at which speech pauses, and with stars in words.
QString asSentence(QString text)
{
    static const QRegularExpression stars("[★☆]+");
    if (const QString row = stars.match(text).captured(); !row.isEmpty())
        text.replace(row, Narrator::tr("%L1 of %L2 stars").arg(row.count(u'★')).arg(row.size()));
    return text.isEmpty() || text.back().isPunct() ? text : Narrator::tr("%1.").arg(text);
}

} // namespace

Narrator::Narrator(PlayPage &page, const BoardView &board, const KeyMap &keys)
    : QObject(&page)
    , m_page(page)
    , m_keys(keys)
    , m_grid(new SpokenGrid(
          page,
          {[] { return tr("Board"); }, [&page] { return page.model().game().level().map.size(); },
           [&page](Cell cell) { return CellText::name(page.model().game(), cell); },
           [&board](Cell cell) { return board.screenRectOf(cell); }}))
{
    page.installEventFilter(this);
    m_soon.setSingleShot(true);
    m_soon.setTimerType(Qt::PreciseTimer);
    connect(&m_soon, &QTimer::timeout, this, &Narrator::speak);
    connect(&page, &BoardPage::cardChanged, this, &Narrator::speakSoon);
}

void Narrator::follow(const SoloSession &session)
{
    const GameModel &model = session.model();
    connect(&model, &GameModel::stepped, this, &Narrator::hearStep);
    connect(&model, &GameModel::bumped, this, &Narrator::hearRefusal);
    connect(&session, &Session::refused, this,
            [this, &model] { hearRefusal(opposite(model.game().player().heading())); });
    connect(&model, &GameModel::restored, this, [this, &model] {
        m_due.head = m_due.surroundings = true;
        const int moves = model.game().moves();
        addNews({moves == 0 ? tr("Undone, back to the start.")
                            : tr("Undone, back to move %L1.").arg(moves)});
    });

    const std::pair played(m_page.briefing().choice.source, model.isStepByStep());
    const bool isRestart = std::exchange(m_played, played) == played && !m_due.opening
                           && model.phase() == GameModel::Phase::Ready;
    m_due = {.opening = !isRestart, .head = true, .surroundings = true};
    m_saidCard.clear();
    addNews(isRestart ? QStringList{tr("Restarted.")} : QStringList());
}

void Narrator::addNews(const QStringList &sentences)
{
    if (m_grid->isHeard())
        m_due.news += sentences;
    speakSoon();
}

void Narrator::repeatCard()
{
    m_saidCard.clear();
    speakSoon();
}

void Narrator::answer(const QStringList &sentences, Cell about)
{
    m_due = {};
    if (!m_grid->isHeard())
        return;
    m_saidCard = cardSentences();
    m_grid->say(sentences.join(u' '), about);
}

bool Narrator::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Hide && !event->spontaneous())
        m_due.opening = true;
    if (event->type() == QEvent::FocusIn) {
        m_due.head = m_due.surroundings = true;
        repeatCard();
    }
    return false;
}

void Narrator::hearStep(const Step &step)
{
    if (!m_page.model().isStepByStep() || !m_grid->isHeard())
        return;
    const Game &game = m_page.model().game();
    addNews(StepText::of(game, step));
    m_due.surroundings = true;
    if (StepText::losesPlace(game, step)) {
        m_due.head = true;
        // A run of arrows is told once.
        m_due.news.erase(std::unique(m_due.news.begin(), m_due.news.end()), m_due.news.end());
    }
}

void Narrator::hearRefusal(Direction direction)
{
    addNews({Cards::obstacle(m_page.model().game(), direction)});
}

void Narrator::speakSoon()
{
    if (!m_grid->isHeard())
        return;
    // The session is about to move such a snake by itself, which is part of the same news.
    const Game &game = m_page.model().game();
    const bool goesOn = m_page.model().waitsForKey()
                        && (isArrow(game.level().map.at(game.player().head())) || game.isStuck());
    m_soon.start(goesOn ? 2 * SoloSession::carryMs : 0);
}

void Narrator::speak()
{
    if (!m_grid->isHeard())
        return;
    Due due = std::exchange(m_due, {});
    const GameModel &model = m_page.model();
    const Game &game = model.game();
    const bool isByEar = model.isStepByStep() && game.state() == GameState::Playing;

    QStringList sentences = due.news;
    if (due.opening)
        sentences.append(asSentence(m_page.title()));
    if (const QStringList card = cardSentences(); std::exchange(m_saidCard, card) != card) {
        // When a pause ends, nothing else would be heard.
        due.surroundings |= card.isEmpty() && sentences.isEmpty();
        // A bump's card has the words of its news.
        for (const QString &sentence : card)
            sentences.append(due.news.contains(sentence) ? QString() : sentence);
    }
    if (due.opening && isByEar) {
        if (const QString about = asSentence(m_page.briefing().choice.description());
            !sentences.contains(about))
            sentences.append(about);
        sentences += BoardText::outline(game) + BoardText::tally(game);
    }
    if ((due.head || due.opening) && isByEar)
        sentences.append(BoardText::head(game));
    if (due.surroundings && isByEar)
        sentences += BoardText::surroundings(game);
    if (due.opening && game.state() == GameState::Playing)
        sentences.append(keysSentence());
    sentences.removeAll(QString());
    if (!sentences.isEmpty())
        m_grid->say(sentences.join(u' '), game.player().head());
}

QStringList Narrator::cardSentences() const
{
    const Card *card = m_page.card();
    if (card == nullptr)
        return {};
    QStringList parts{card->tag.text, card->title, card->stars,
                      QString(card->lead.number + u' ' + card->lead.caption).trimmed(),
                      card->lead.note};
    parts += card->text.split(u'\n') + hintSentences();
    if (!card->buttons.isEmpty())
        parts.append(tr("Enter: %1. Tab reaches every button.").arg(card->buttons.first().text));
    parts.removeAll(QString());
    std::ranges::transform(parts, parts.begin(), asSentence);
    return parts;
}

/// What a hint draws on the board.
QStringList Narrator::hintSentences() const
{
    const Game &game = m_page.model().game();
    const Advisor &advisor = m_page.session().advisor();
    if (const Moves moves = advisor.hintedMoves(); !moves.isEmpty())
        return {StepText::nextMoves(moves)};
    QStringList sentences;
    for (const Cell cell : advisor.hintedCells())
        sentences.append(
            tr("Marked: %1").arg(BoardText::bearing(game, game.player().head(), cell)));
    return sentences;
}

QString Narrator::keysSentence() const
{
    if (m_page.model().game().speed() != stepByStep)
        return tr(
            "This game runs against the clock. To hear each move, set the speed to step by step in the settings.");
    // Not by name(), which would look for a gamepad's buttons.
    const auto name = [this](GameKey key) { return m_keys.stroke(KeyMap::slotOf(key)).name(); };
    return tr("%1 lists the beans and pieces, %2 explores the board, and %3 says where you are.")
        .arg(name(GameKey::ListThings), name(GameKey::Explore), name(GameKey::Whereabouts));
}

} // namespace beansnake
