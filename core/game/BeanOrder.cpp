#include "core/game/BeanOrder.h"

namespace beansnake {

void BeanOrder::add(Cell cell)
{
    Bean bean{m_serials++, m_waiting};
    if (m_waiting) {
        bean.pair =
            m_freedPairs.empty() ? m_pairs++ : m_freedPairs.extract(m_freedPairs.begin()).value();
        m_beans[*m_waiting] = {at(*m_waiting).serial, cell, bean.pair};
    }
    m_waiting = m_waiting ? std::nullopt : std::optional(cell);
    m_beans.insert(cell, bean);
}

void BeanOrder::remove(Cell cell)
{
    if (const Bean bean = m_beans.take(cell); bean.twin) {
        m_beans[*bean.twin].twin.reset();
        m_freedPairs.insert(bean.pair);
    }
    if (m_waiting == cell)
        m_waiting.reset();
}

void BeanOrder::move(Cell from, Cell to)
{
    const Bean bean = m_beans.take(from);
    m_beans.insert(to, bean);
    if (bean.twin)
        m_beans[*bean.twin].twin = to;
    if (m_waiting == from)
        m_waiting = to;
}

} // namespace beansnake
