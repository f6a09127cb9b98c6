#include "app/pages/play/PanelButtons.h"

namespace beansnake {

PageButton *newActionButton(Page &page, const char *name, PageAction action, Symbol symbol,
                            std::function<QString()> text)
{
    auto *button = new PageButton(name, PageButton::Kind::Icon, symbol);
    QObject::connect(button, &QPushButton::clicked, &page,
                     [&page, action] { page.perform(action); });
    QObject::connect(&page, &Page::changed, button,
                     [&page, button, action, text = std::move(text)] {
                         button->setText(text());
                         button->setVisible(page.offers(action) && !button->text().isEmpty());
                         button->setEnabled(page.can(action));
                     });
    return button;
}

PageButton *newPauseButton(BoardPage &page, const Page::Test &isShown)
{
    const auto isPaused = [&page] { return page.model().phase() == GameModel::Phase::Paused; };
    PageButton *button =
        newActionButton(page, "pause", PageAction::PauseOrResume, Symbol::Pause, [=] {
            return isShown && !isShown() ? QString()
                   : isPaused()          ? BoardPage::tr("Resume")
                                         : BoardPage::tr("Pause");
        });
    QObject::connect(&page, &Page::changed, button,
                     [=] { button->setSymbol(isPaused() ? Symbol::Play : Symbol::Pause); });
    return button;
}

} // namespace beansnake
