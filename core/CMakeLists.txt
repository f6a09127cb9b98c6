if(BEANSNAKE_SANITIZE)
    add_compile_options(-O1) # the tests spend their time here
endif()

beansnake_add_layer(beansnake_level
    LINKS Qt6::Core
    SOURCES
        level/Arena.cpp
        level/Direction.cpp
        level/Generators.cpp
        level/Map.cpp
        level/Scatter.cpp
)

beansnake_add_layer(beansnake_game
    LINKS beansnake_level
    SOURCES
        game/Game.cpp
        game/GameModel.cpp
        game/Match.cpp
        game/Playback.cpp
        game/Recorder.cpp
        game/Replay.cpp
        game/Snake.cpp
)

beansnake_add_layer(beansnake_check
    LINKS beansnake_game
    SOURCES
        check/BackgroundSolver.cpp
        check/LevelCheck.cpp
        check/Problem.cpp
        check/RuleSettings.cpp
        check/RuleText.cpp
        check/Solver.cpp
        check/Verdict.cpp
        check/WinnableScatter.cpp
        check/search/BeamSearch.cpp
        check/search/BeanSets.cpp
        check/search/Distances.cpp
        check/search/Exhaustion.cpp
        check/search/GreedyWalk.cpp
        check/search/LongPath.cpp
        check/search/Puzzle.cpp
        check/search/Refutation.cpp
        check/search/ShortestSearch.cpp
        check/search/TourGuide.cpp
        check/search/TreeBound.cpp
)

beansnake_add_layer(beansnake_pilot
    LINKS beansnake_check
    SOURCES
        pilot/Autopilot.cpp
        pilot/BackgroundPilot.cpp
        pilot/Rival.cpp
        pilot/fill/Escape.cpp
        pilot/fill/Flood.cpp
        pilot/fill/FloorGraph.cpp
        pilot/fill/Forecast.cpp
        pilot/fill/RingPilot.cpp
        pilot/fill/Situation.cpp
        pilot/fill/Stretcher.cpp
        pilot/fill/Timetable.cpp
        pilot/fill/Track.cpp
        pilot/fill/TrackCycle.cpp
        pilot/fill/TrackSearch.cpp
        pilot/fill/TrackWalker.cpp
        pilot/rival/BeanTrail.cpp
        pilot/rival/Choice.cpp
        pilot/rival/Survey.cpp
)

beansnake_add_layer(beansnake_formats
    LINKS beansnake_game
    SOURCES
        formats/BuiltinLevels.cpp
        formats/FileError.cpp
        formats/IniFile.cpp
        formats/InstalledLevels.cpp
        formats/JsonFields.cpp
        formats/JsonParser.cpp
        formats/JsonTree.cpp
        formats/LevelFile.cpp
        formats/LevelJson.cpp
        formats/MapText.cpp
        formats/MatchJson.cpp
        formats/ReplayJson.cpp
        formats/SafeFile.cpp
        formats/TextDecoding.cpp
        formats/TextLines.cpp
        formats/code/BitCoder.cpp
        formats/code/LevelPacking.cpp
        formats/code/ShareCode.cpp
        formats/import/GoogleSnake.cpp
        formats/import/ImportNote.cpp
        formats/import/Nibbles.cpp
        formats/import/Nsnake.cpp
        formats/import/PlainText.cpp
)
qt_add_resources(beansnake_formats levels
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${BEANSNAKE_LEVEL_FILES}
)

beansnake_add_layer(beansnake_art
    LINKS beansnake_game Qt6::Gui
    SOURCES
        art/BlockyFigures.cpp
        art/BodyPiece.cpp
        art/Figures.cpp
        art/LevelPicture.cpp
        art/Rim.cpp
        art/Route.cpp
        art/SnakePainter.cpp
        art/SnakePose.cpp
        art/Theme.cpp
        art/TilePainter.cpp
)

target_precompile_headers(beansnake_level PRIVATE
    <QCoreApplication> <QHash> <QRect> <algorithm> <functional> <memory> <span> <variant>)
foreach(layer game check pilot formats)
    target_precompile_headers(beansnake_${layer} REUSE_FROM beansnake_level)
endforeach()
