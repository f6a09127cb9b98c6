#include "app/shell/PageStack.h"

namespace beansnake {

void PageStack::push(Page *page)
{
    insert(m_pages.size(), page);
    keepOnly(m_pages.size());
}

void PageStack::insert(qsizetype index, Page *page)
{
    connect(page, &Page::changed, this, &PageStack::changed);
    connect(page, &Page::homeWanted, this, &PageStack::homeWanted);
    connect(page, &Page::opened, this, &PageStack::push);
    connect(page, &Page::shareWanted, this, &PageStack::shareWanted);
    connect(page, &Page::challengeWanted, this, &PageStack::challengeWanted);
    connect(page, &Page::scoresWanted, this, &PageStack::scoresWanted);
    connect(page, &Page::left, this, [this, page] {
        makeFirst();
        keepOnly(m_pages.indexOf(page));
    });
    m_pages.insert(index, page);
    addWidget(page);
}

void PageStack::makeFirst()
{
    if (const auto make = std::exchange(m_makeFirst, {}))
        insert(0, make());
}

bool PageStack::returnToFirst()
{
    makeFirst();
    return returnTo(0);
}

bool PageStack::returnToHub()
{
    const auto hub = std::ranges::find_if(m_pages, &Page::isHub);
    return hub == m_pages.end() ? returnToFirst() : returnTo(hub - m_pages.begin());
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
