#pragma once

#include <QObject>

#include <functional>

namespace beansnake {

/// While it lives, calls a function before a signal or a lost display ends the program. There can
/// be only one.
class Termination : public QObject
{
public:
    /// The function runs on the GUI thread, and must not use the display.
    explicit Termination(std::function<void()> lastWords);
    ~Termination() override;
};

} // namespace beansnake
