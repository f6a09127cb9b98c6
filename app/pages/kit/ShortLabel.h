#pragma once

#include "app/pages/kit/PageLook.h"

#include <QLabel>

#include <functional>

namespace beansnake {

/// Cuts its text to its room, and then has all of it as its tooltip. If it wraps, it takes about
/// two lines.
class ShortLabel final : public QLabel
{
public:
    /// The room is the width of a line. Without one it takes what its layout gives it.
    explicit ShortLabel(TextRole role, const char *name = "", std::function<int()> room = {});

    void setWhole(const QString &text);

private:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void shorten();

    std::function<int()> m_room;
    QString m_whole;
};

} // namespace beansnake
