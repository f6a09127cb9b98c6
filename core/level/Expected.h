#pragma once

#include <utility>
#include <variant>

namespace beansnake {

/// A value, or the reason why there is none. It stands in for C++23's std::expected.
template <typename Value, typename Error>
class [[nodiscard]] Expected
{
public:
    Expected(Value value)
        : m_content(std::move(value))
    {
    }
    Expected(Error error)
        : m_content(std::move(error))
    {
    }

    explicit operator bool() const { return m_content.index() == 0; }
    const Value &operator*() const { return std::get<0>(m_content); }
    Value &operator*() { return std::get<0>(m_content); }
    const Value *operator->() const { return &**this; }
    Value *operator->() { return &**this; }
    const Error &error() const { return std::get<1>(m_content); }

private:
    std::variant<Value, Error> m_content;
};

} // namespace beansnake
