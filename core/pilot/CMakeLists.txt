beansnake_add_layer(beansnake_pilot
    LINKS beansnake_check
    SOURCES
        Autopilot.cpp
        Rival.cpp
        fill/Escape.cpp
        fill/Flood.cpp
        fill/FloorGraph.cpp
        fill/Forecast.cpp
        fill/RingPilot.cpp
        fill/Situation.cpp
        fill/Stretcher.cpp
        fill/Timetable.cpp
        fill/Track.cpp
        fill/TrackCycle.cpp
        fill/TrackSearch.cpp
        fill/TrackWalker.cpp
)
