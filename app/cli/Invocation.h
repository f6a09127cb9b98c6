#pragma once

#include "core/game/Mode.h"
#include "core/game/Player.h"
#include "core/level/Level.h"
#include "core/solver/maker/Recipe.h"

namespace beansnake {

enum class Command : std::uint8_t {
    Play,
    Edit,
    Check,
    Run,
    Solve,
    Analyse,
    Fill,
    Autoplay,
    Match,
    Convert,
    Pack,
    Generate,
    Levels,
    Help,
    Version
};

/// What --to names, in the order of its keywords.
enum class Target : std::uint8_t { Json, Code, Html, Gif, Png };

/// A command line that has been checked.
struct Invocation
{
    /// A rival, or else a program.
    struct Seat
    {
        std::optional<Skill> skill;
        QString command;
    };

    Command command = Command::Play;
    QStringList files;
    bool json = false;
    Target target = Target::Json;
    /// The output may replace a level or a pack.
    bool force = false;
    /// With one of Qt's own options.
    bool namesPlatform = false;
    bool namesStyle = false;
    std::optional<QString> language;
    std::optional<Goal> goal;
    std::optional<int> speed;
    std::optional<std::uint64_t> seed;
    std::optional<qint64> budget;
    /// For "generate".
    Recipe recipe;
    /// For "match".
    QList<Seat> seats;
    MatchRules matchRules;
    int rounds = 1;
    int games = 1;
    int mostOrders = 20;
    /// Those of --moves or --after.
    std::optional<Moves> moves;
    QString name;
    /// The file named by --record or -o.
    std::optional<QString> output;

    bool needsDisplay() const { return command == Command::Play || command == Command::Edit; }
    /// It needs fonts, but no display.
    bool draws() const { return target >= Target::Html; }
};

} // namespace beansnake
