#pragma once

#include "core/formats/PackFolders.h"

#include <QCoreApplication>

class QWidget;

namespace beansnake {

/// Puts what was received among the user's levels, in the background, and overwrites nothing.
class Keeping
{
    Q_DECLARE_TR_FUNCTIONS(Keeping)

public:
    /// Called at the end, with whether the levels are now among the user's own.
    using Done = std::function<void(bool isKept)>;

    /// A pack becomes a folder, and a single level a loose one. It asks about a pack that was kept
    /// before in another form.
    static void keep(QWidget *window, const PackFolders &folders, const LevelPack &received,
                     const Done &done = {});

private:
    struct Plan
    {
        Pack pack;
        bool isSingle = false;
        bool isThereAlready = false;
        /// The folder of a pack with its name and author.
        QString namesake;
        int leftOut = 0;
    };

    static Plan plan(const PackFolders &folders, const LevelPack &received);
    /// False if the user cancels.
    static bool askAboutNamesake(QWidget *window, const PackFolders &folders, Plan &plan);
    static PackFolders::Failure write(const PackFolders &folders, const Plan &plan,
                                      const GoOn &goOn);
};

} // namespace beansnake
