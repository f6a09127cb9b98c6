#pragma once

#include <QEvent>
#include <QObject>

#include <functional>
#include <vector>

namespace beansnake {

/// Keeps a widget's texts in the current language, so that each is written once, where its widget
/// or action is made.
class Retranslator : public QObject
{
public:
    /// The widget is the one whose language changes count.
    explicit Retranslator(QObject *widget)
        : QObject(widget)
    {
        widget->installEventFilter(this);
    }

    /// Calls it now and after every change of language.
    void add(std::function<void()> setTexts)
    {
        setTexts();
        m_setters.push_back(std::move(setTexts));
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::LanguageChange) {
            for (const auto &setTexts : m_setters)
                setTexts();
        }
        return false;
    }

private:
    std::vector<std::function<void()>> m_setters;
};

} // namespace beansnake
