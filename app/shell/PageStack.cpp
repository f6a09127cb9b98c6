#include "app/shell/PageStack.h"

namespace beansnake {

void PageStack::push(Page *page)
{
    connect(page, &Page::changed, this, &PageStack::changed);
    connect(page, &Page::homeWanted, this, &PageStack::homeWanted);
    connect(page, &Page::opened, this, &PageStack::push);
    connect(page, &Page::challengeWanted, this, &PageStack::challengeWanted);
    connect(page, &Page::scoresWanted, this, &PageStack::scoresWanted);
    connect(page, &Page::left, this, [this, below = m_pages.size()] { keepOnly(below); });
    m_pages.append(page);
    addWidget(page);
    keepOnly(m_pages.size());
}

bool PageStack::returnToHub()
{
    const auto hub = std::ranges::find_if(m_pages, &Page::isHub);
    return returnTo(hub == m_pages.end() ? 0 : hub - m_pages.begin());
}

bool PageStack::returnTo(qsizetype index)
{
    top().pause();
    const bool mayLeave = std::ranges::all_of(m_pages.mid(index + 1), &Page::mayLeave);
    if (mayLeave)
        keepOnly(index + 1);
    return mayLeave;
}

void PageStack::keepOnly(qsizetype count)
{
    while (m_pages.size() > count) {
        Page *page = m_pages.takeLast();
        page->disconnect(this);
        removeWidget(page);
        page->deleteLater();
    }
    setCurrentWidget(&top());
    top().setFocus();
    emit changed();
}

} // namespace beansnake
