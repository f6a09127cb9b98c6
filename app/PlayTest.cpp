#include "app/PlayTest.h"

#include "app/audio/SoundPlayer.h"
#include "app/play/PlayWidget.h"
#include "editor/EditorWindow.h"

#include <QRandomGenerator>
#include <QShortcut>

namespace beansnake {

void startPlayTest(EditorWindow &editor, const Level &level, SoundPlayer &sounds)
{
    auto *page = new PlayWidget(editor.theme());
    const Briefing briefing{.choice = {level, editor.document().origin().path}, .isPlayTest = true};
    const auto restart = [page, briefing, &editor, &sounds] {
        page->setSession(std::make_unique<PlaySession>(briefing.choice.level,
                                                       QRandomGenerator::global()->generate64()),
                         briefing);
        const PlaySession &session = page->session();
        sounds.listenTo(session.model());
        QObject::connect(&session.model(), &GameModel::phaseChanged, &editor, [&editor, &session] {
            if (session.game().state() == GameState::Won)
                editor.playTestWon(session.replay().moves);
        });
    };
    QObject::connect(page, &PlayWidget::requested, &editor,
                     [restart, &editor](PlayRequest request) {
                         if (request == PlayRequest::Restart)
                             restart();
                         else if (request == PlayRequest::Quit)
                             editor.closeGuest();
                     });
    new QShortcut(Qt::CTRL | Qt::Key_R, page, page, restart);
    restart();
    editor.showGuest(page);
}

} // namespace beansnake
