#pragma once

#include "core/io/Background.h"
#include "core/solver/analysis/Needs.h"

namespace beansnake {

class LevelAnswer;
class LevelDocument;
class SettingsFile;

/// The piece that the designer has pinned as a level's trick. It follows the piece when that is
/// moved, and asks after each edit whether every win still uses it. The pin is remembered with the
/// settings, by the file's path.
class TrickWatch : public QObject
{
    Q_OBJECT

public:
    TrickWatch(const LevelDocument &document, const LevelAnswer &answer, SettingsFile &settings);

    void pin(std::optional<Cell> piece);
    /// Its cells are empty while no such piece is on the map, and it is open until that is known.
    const Need &trick() const { return m_trick; }
    bool isChecking() const { return m_checking.isBusy(); }

signals:
    void changed();
    /// An edit has opened a way round a trick that was needed.
    void bypassed();

private:
    void follow();
    void check();
    void recall();
    void remember();

    const LevelDocument &m_document;
    const LevelAnswer &m_answer;
    SettingsFile &m_settings;
    std::optional<Cell> m_cell;
    TileKind m_kind = TileKind::Floor;
    /// As it was before the latest edit.
    Map m_map;
    Need m_trick;
    bool m_isAsked = false;
    bool m_wasNeeded = false;
    Background m_checking;
};

} // namespace beansnake
