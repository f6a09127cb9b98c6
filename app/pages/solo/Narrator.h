#pragma once

#include "app/session/SoloSession.h"
#include "core/formats/LevelSource.h"

#include <QStringList>
#include <QTimer>

namespace beansnake {

class BoardView;
class KeyMap;
class PlayPage;
class SpokenGrid;

/// Tells a screen reader what happens on a page of solo play. All that comes of one key is said as
/// one text, since a screen reader drops a text for the next: the news, then the card, then what
/// lies round the head.
class Narrator : public QObject
{
    Q_OBJECT

public:
    Narrator(PlayPage &page, const BoardView &board, const KeyMap &keys);

    /// Call it when the page has a new session.
    void follow(const SoloSession &session);
    /// It goes before what the same key brings about.
    void addNews(const QStringList &sentences);
    /// Though it has been said before.
    void repeatCard();
    /// Says this at once, and nothing else.
    void answer(const QStringList &sentences, Cell about);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void hearStep(const Step &step);
    void hearRefusal(Direction direction);
    void speakSoon();
    void speak();
    QStringList cardSentences() const;
    QStringList hintSentences() const;
    QString keysSentence() const;

    PlayPage &m_page;
    const KeyMap &m_keys;
    SpokenGrid *m_grid;
    QTimer m_soon;
    /// The level, and whether it is played step by step. A session with the same is a restart.
    std::pair<LevelSource, bool> m_played;
    QStringList m_saidCard;

    /// What is yet to be said.
    struct Due
    {
        QStringList news;
        bool opening = false;
        bool head = false;
        bool surroundings = false;
    } m_due;
};

} // namespace beansnake
