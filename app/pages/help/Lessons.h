#pragma once

#include "app/pages/kit/Picture.h"

#include <QCoreApplication>

namespace beansnake {

/// One thing that the help shows, in the user's language.
struct Lesson
{
    Picture::Draw picture;
    /// Empty if the line names it.
    QString title;
    QString line;
};

class Lessons
{
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    static QList<Lesson> rules();
    static QList<Lesson> pieces();
    static QList<Lesson> twists();
    static QList<Lesson> versus();
};

} // namespace beansnake
