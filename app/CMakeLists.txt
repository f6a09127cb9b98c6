beansnake_add_layer(beansnake_cli
    LINKS beansnake_formats beansnake_pilot beansnake_translations
    SOURCES
        cli/AutoplayCommand.cpp
        cli/CommandLine.cpp
        cli/Commands.cpp
        cli/Console.cpp
        cli/Report.cpp
        cli/RunCommand.cpp
        settings/Language.cpp
)

beansnake_add_layer(beansnake_store
    LINKS beansnake_check beansnake_formats
    SOURCES
        store/DataFolder.cpp
        store/LevelKeys.cpp
        store/Progress.cpp
        store/SavedGame.cpp
        store/Scores.cpp
)

beansnake_add_layer(beansnake_app
    LINKS beansnake_cli beansnake_store beansnake_editor Qt6::Multimedia
    SOURCES
        Desktop.cpp
        Help.cpp
        MainMenus.cpp
        MainWindow.cpp
        StorageNotices.cpp
        ThemedStyle.cpp
        Windows.cpp
        audio/AudioOutput.cpp
        audio/SoundPlayer.cpp
        audio/SoundSynth.cpp
        board/BoardLayer.cpp
        board/BoardView.cpp
        board/Effects.cpp
        board/GroundLayer.cpp
        board/MarkLayer.cpp
        board/SnakeLayer.cpp
        browser/LevelBrowser.cpp
        browser/LevelList.cpp
        browser/LevelTile.cpp
        levels/LevelChoice.cpp
        levels/LevelsMenu.cpp
        levels/QuickGameDialog.cpp
        levels/ScoresDialog.cpp
        play/Advisor.cpp
        play/BoardPage.cpp
        play/CardWidget.cpp
        play/Cards.cpp
        play/GuestPage.cpp
        play/LedDisplay.cpp
        play/PlaySession.cpp
        play/PlayStyle.cpp
        play/PlayWidget.cpp
        play/ReplayBar.cpp
        play/Scorekeeper.cpp
        play/SidePanel.cpp
        play/SoloPlay.cpp
        play/Swipes.cpp
        settings/KeyMap.cpp
        settings/KeyStroke.cpp
        settings/KeysPage.cpp
        settings/Settings.cpp
        settings/SettingsDialog.cpp
        versus/MatchPage.cpp
        versus/MatchPages.cpp
        versus/MatchPanel.cpp
        versus/MatchReplayPage.cpp
        versus/MatchText.cpp
        versus/SnakeSample.cpp
        versus/VersusDialog.cpp
        versus/VersusRound.cpp
)
target_precompile_headers(beansnake_app PRIVATE <QtWidgets>)

qt_add_executable(beansnake main.cpp Program.cpp)
target_link_libraries(beansnake PRIVATE beansnake_app)
target_compile_definitions(beansnake PRIVATE BEANSNAKE_VERSION="${PROJECT_VERSION}")
set_target_properties(beansnake PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS beansnake)
