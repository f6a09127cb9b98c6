#pragma once

#include "app/pages/kit/PageButton.h"
#include "app/pages/play/BoardPage.h"

namespace beansnake {

/// It follows the page's changes, and is hidden while it has no text.
PageButton *newActionButton(Page &page, const char *name, PageAction action, Symbol symbol,
                            std::function<QString()> text);
PageButton *newPauseButton(BoardPage &page, const Page::Test &isShown = {});

} // namespace beansnake
