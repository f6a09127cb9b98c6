<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AnalysisText</name>
    <message numerus="yes">
        <source>Exactly %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>Exactly %Ln order of the beans wins.</numerusform>
            <numerusform>Exactly %Ln orders of the beans win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>At least %Ln order of the beans wins.</numerusform>
            <numerusform>At least %Ln orders of the beans win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>%Ln piece can go without changing the fewest moves.</numerusform>
            <numerusform>%Ln pieces can each go without changing the fewest moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>At least %Ln piece can go without changing the fewest moves.</numerusform>
            <numerusform>At least %Ln pieces can each go without changing the fewest moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be lost unnoticed in %Ln move(s).</source>
        <translation>
            <numerusform>It can be lost unnoticed in %Ln move.</numerusform>
            <numerusform>It can be lost unnoticed in %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) of the win offer such a mistake.</source>
        <translation>
            <numerusform>%Ln move of the win offers such a mistake.</numerusform>
            <numerusform>%Ln moves of the win offer such a mistake.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be lost in %Ln move(s), but it soon shows.</source>
        <translation>
            <numerusform>It can be lost in %Ln move, but it soon shows.</numerusform>
            <numerusform>It can be lost in %Ln moves, but it soon shows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message numerus="yes">
        <source>%1, %Ln time(s).</source>
        <translation>
            <numerusform>%1, %Ln time.</numerusform>
            <numerusform>%1, %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln free, then %1</source>
        <translation>
            <numerusform>%Ln free, then %1</numerusform>
            <numerusform>%Ln free, then %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Eat all %Ln bean to win.</numerusform>
            <numerusform>Eat all %Ln beans to win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Eat %Ln bean to win.</numerusform>
            <numerusform>Eat %Ln beans to win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was lost %Ln move(s) ago</source>
        <translation>
            <numerusform>It was lost %Ln move ago</numerusform>
            <numerusform>It was lost %Ln moves ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can win in %Ln more move(s).</source>
        <translation>
            <numerusform>You can win in %Ln more move.</numerusform>
            <numerusform>You can win in %Ln more moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CellText</name>
    <message numerus="yes">
        <source>Tail, free in %Ln move(s)</source>
        <translation>
            <numerusform>Tail, free in %Ln move</numerusform>
            <numerusform>Tail, free in %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Body, free in %Ln move(s)</source>
        <translation>
            <numerusform>Body, free in %Ln move</numerusform>
            <numerusform>Body, free in %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold, for %Ln more move(s)</source>
        <translation>
            <numerusform>Gold, for %Ln more move</numerusform>
            <numerusform>Gold, for %Ln more moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CourseText</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln attempt</numerusform>
            <numerusform>%Ln attempts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) in %1</source>
        <translation>
            <numerusform>%Ln bean in %1</numerusform>
            <numerusform>%Ln beans in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crashed after %Ln bean(s)</source>
        <translation>
            <numerusform>Crashed after %Ln bean</numerusform>
            <numerusform>Crashed after %Ln beans</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Film</name>
    <message numerus="yes">
        <source>Won in %Ln move(s)</source>
        <translation>
            <numerusform>Won in %Ln move</numerusform>
            <numerusform>Won in %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln bean</numerusform>
            <numerusform>%Ln beans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message numerus="yes">
        <source>%Ln box(es) became floor.</source>
        <translation>
            <numerusform>%Ln box became floor.</numerusform>
            <numerusform>%Ln boxes became floor.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message numerus="yes">
        <source>“%1” is kept in My Levels, less %Ln level(s) that cannot be read.</source>
        <translation>
            <numerusform>“%1” is kept in My Levels, less %Ln level that cannot be read.</numerusform>
            <numerusform>“%1” is kept in My Levels, less %Ln levels that cannot be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message numerus="yes">
        <source>Snake %1 (%2) won %3 of %Ln round(s).</source>
        <translation>
            <numerusform>Snake %1 (%2) won %3 of %Ln round.</numerusform>
            <numerusform>Snake %1 (%2) won %3 of %Ln rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message numerus="yes">
        <source>%Ln bean(s) cannot be reached, the first at %1.</source>
        <translation>
            <numerusform>%Ln bean cannot be reached, the first at %1.</numerusform>
            <numerusform>%Ln beans cannot be reached, the first at %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) have no way out for the snake, the first at %1.</source>
        <translation>
            <numerusform>%Ln bean has no way out for the snake, the first at %1.</numerusform>
            <numerusform>%Ln beans have no way out for the snake, the first at %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor cell(s) are sealed off, the first at %1.</source>
        <translation>
            <numerusform>%Ln floor cell is sealed off, the first at %1.</numerusform>
            <numerusform>%Ln floor cells are sealed off, the first at %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message numerus="yes">
        <source>%1: %Ln move(s)</source>
        <translation>
            <numerusform>%1: %Ln move</numerusform>
            <numerusform>%1: %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add or remove %Ln wall(s)</source>
        <translation>
            <numerusform>Add or remove %Ln wall</numerusform>
            <numerusform>Add or remove %Ln walls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replay&apos;s %Ln move(s) are drawn in red.</source>
        <translation>
            <numerusform>The replay&apos;s %Ln move is drawn in red.</numerusform>
            <numerusform>The replay&apos;s %Ln moves are drawn in red.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 made the %Ln move(s) drawn in red.</source>
        <translation>
            <numerusform>%1 made the %Ln move drawn in red.</numerusform>
            <numerusform>%1 made the %Ln moves drawn in red.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each start’s share of the wins in %Ln round(s) among computers:</source>
        <translation>
            <numerusform>Each start’s share of the wins in %Ln round among computers:</numerusform>
            <numerusform>Each start’s share of the wins in %Ln rounds among computers:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceText</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln bean</numerusform>
            <numerusform>%Ln beans</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordEntry</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>Win in %Ln move for another star.</numerusform>
            <numerusform>Win in %Ln moves for another star.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Streak: %Ln day</numerusform>
            <numerusform>Streak: %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln bean</numerusform>
            <numerusform>%Ln beans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <translation>
            <numerusform>point</numerusform>
            <numerusform>points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %Ln bean(s)</source>
        <translation>
            <numerusform>of %Ln bean</numerusform>
            <numerusform>of %Ln beans</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message numerus="yes">
        <source>Yes, by a round of %Ln cell(s)</source>
        <translation>
            <numerusform>Yes, by a round of %Ln cell</numerusform>
            <numerusform>Yes, by a round of %Ln cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message numerus="yes">
        <source>Every %Ln bean(s)</source>
        <translation>
            <numerusform>Every %Ln bean</numerusform>
            <numerusform>Every %Ln beans</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SettingsTabs</name>
    <message numerus="yes">
        <source>%1: %2 of %Ln star(s)</source>
        <translation>
            <numerusform>%1: %2 of %Ln star</numerusform>
            <numerusform>%1: %2 of %Ln stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The message is copied (%Ln character(s)). Paste it into any chat.</source>
        <translation>
            <numerusform>The message is copied (%Ln character). Paste it into any chat.</numerusform>
            <numerusform>The message is copied (%Ln characters). Paste it into any chat.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrickReplies</name>
    <message numerus="yes">
        <source>The level can be won without %Ln of them. Click one to see how.</source>
        <translation>
            <numerusform>The level can be won without %Ln of them. Click it to see how.</numerusform>
            <numerusform>%Ln of them can each be done without. Click one to see how.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s) without it</source>
        <translation>
            <numerusform>%1: %Ln move without it</numerusform>
            <numerusform>%1: %Ln moves without it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your win, drawn in red, took %Ln move(s) more than the shortest known.</source>
        <translation>
            <numerusform>Your win, drawn in red, took %Ln move more than the shortest known.</numerusform>
            <numerusform>Your win, drawn in red, took %Ln moves more than the shortest known.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message numerus="yes">
        <source>Yes, in %Ln move(s), the fewest possible</source>
        <translation>
            <numerusform>Yes, in %Ln move, the fewest possible</numerusform>
            <numerusform>Yes, in %Ln moves, the fewest possible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln move(s)</source>
        <translation>
            <numerusform>Yes, in %Ln move</numerusform>
            <numerusform>Yes, in %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There may be a shorter way, but none under %Ln move(s).</source>
        <translation>
            <numerusform>There may be a shorter way, but none under %Ln move.</numerusform>
            <numerusform>There may be a shorter way, but none under %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The snake cannot turn round to get to %Ln bean(s).</source>
        <translation>
            <numerusform>The snake cannot turn round to get to %Ln bean.</numerusform>
            <numerusform>The snake cannot turn round to get to %Ln beans.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its best attempt ate %Ln bean(s) in %1.</source>
        <extracomment>%1 is such as “12 moves”.</extracomment>
        <translation>
            <numerusform>Its best attempt ate %Ln bean in %1.</numerusform>
            <numerusform>Its best attempt ate %Ln beans in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It left %Ln bean(s).</source>
        <translation>
            <numerusform>It left %Ln bean.</numerusform>
            <numerusform>It left %Ln beans.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>Win in %Ln move for another star.</numerusform>
            <numerusform>Win in %Ln moves for another star.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Eat all %Ln bean to win.</numerusform>
            <numerusform>Eat all %Ln beans to win.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::DailyPage</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln day in a row</numerusform>
            <numerusform>%Ln days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::EditorWindow</name>
    <message numerus="yes">
        <source>Your win in %Ln move(s) is now the level&apos;s solution.</source>
        <translation>
            <numerusform>Your win in %Ln move is now the level&apos;s solution.</numerusform>
            <numerusform>Your win in %Ln moves is now the level&apos;s solution.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::HomePage</name>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::JourneyPage</name>
    <message numerus="yes">
        <source>%Ln level(s) still to win. They will wait for you.</source>
        <translation>
            <numerusform>%Ln level still to win. It will wait for you.</numerusform>
            <numerusform>%Ln levels still to win. They will wait for you.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::LevelBrowser</name>
    <message numerus="yes">
        <source>%Ln level(s) selected</source>
        <translation>
            <numerusform>%Ln level selected</numerusform>
            <numerusform>%Ln levels selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::LevelTile</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPanel</name>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln bean</numerusform>
            <numerusform>%Ln beans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::PropertiesPanel</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::ReceivedPage</name>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln level</numerusform>
            <numerusform>%Ln levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can you win from here, after %Ln move(s)?</source>
        <translation>
            <numerusform>Can you win from here, after %Ln move?</numerusform>
            <numerusform>Can you win from here, after %Ln moves?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::RecordSheet</name>
    <message numerus="yes">
        <source>%Ln bean(s) eaten</source>
        <translation>
            <numerusform>%Ln bean eaten</numerusform>
            <numerusform>%Ln beans eaten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::ResizeDialog</name>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln start</numerusform>
            <numerusform>%Ln starts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln portal</numerusform>
            <numerusform>%Ln portals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln bean</numerusform>
            <numerusform>%Ln beans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln wall</numerusform>
            <numerusform>%Ln walls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln piece</numerusform>
            <numerusform>%Ln pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::ScatterDialog</name>
    <message numerus="yes">
        <source>Only %Ln more bean(s) can be added so that the level can still be won.</source>
        <translation>
            <numerusform>Only %Ln more bean can be added so that the level can still be won.</numerusform>
            <numerusform>Only %Ln more beans can be added so that the level can still be won.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::Shelving</name>
    <message numerus="yes">
        <source>Its %Ln level(s) go with it.</source>
        <translation>
            <numerusform>Its %Ln level goes with it.</numerusform>
            <numerusform>Its %Ln levels go with it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln level(s) to the trash?</source>
        <translation>
            <numerusform>Move %Ln level to the trash?</numerusform>
            <numerusform>Move %Ln levels to the trash?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::SolverPanel</name>
    <message numerus="yes">
        <source>The snake after %Ln move(s)</source>
        <translation>
            <numerusform>The snake after %Ln move</numerusform>
            <numerusform>The snake after %Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::StatusLine</name>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln bean</numerusform>
            <numerusform>%Ln beans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln wall</numerusform>
            <numerusform>%Ln walls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::Toolbox</name>
    <message numerus="yes">
        <source>%Ln start(s) or portal(s) did not fit and became floor.</source>
        <translation>
            <numerusform>%Ln start or portal did not fit and became floor.</numerusform>
            <numerusform>%Ln starts or portals did not fit and became floor.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::UnfinishedMenu</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::VersusPage</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
</context>
</TS>
