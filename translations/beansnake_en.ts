<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Cards</name>
    <message numerus="yes">
        <source>Eat all %n bean(s) to win.</source>
        <translation>
            <numerusform>Eat all %n bean to win.</numerusform>
            <numerusform>Eat all %n beans to win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %n bean(s) to win.</source>
        <translation>
            <numerusform>Eat %n bean to win.</numerusform>
            <numerusform>Eat %n beans to win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can win in %n more move(s)</source>
        <translation>
            <numerusform>You can win in %n more move</numerusform>
            <numerusform>You can win in %n more moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for another star.</source>
        <translation>
            <numerusform>Win in %n move for another star.</numerusform>
            <numerusform>Win in %n moves for another star.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message numerus="yes">
        <source>%n box(es) became floor.</source>
        <translation>
            <numerusform>%n box became floor.</numerusform>
            <numerusform>%n boxes became floor.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message numerus="yes">
        <source>%n bean(s) cannot be reached, the first at %1.</source>
        <translation>
            <numerusform>%n bean cannot be reached, the first at %1.</numerusform>
            <numerusform>%n beans cannot be reached, the first at %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bean(s) have no way out for the snake, the first at %1.</source>
        <translation>
            <numerusform>%n bean has no way out for the snake, the first at %1.</numerusform>
            <numerusform>%n beans have no way out for the snake, the first at %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n floor cell(s) are sealed off, the first at %1.</source>
        <translation>
            <numerusform>%n floor cell is sealed off, the first at %1.</numerusform>
            <numerusform>%n floor cells are sealed off, the first at %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message numerus="yes">
        <source>Every %n bean(s)</source>
        <translation>
            <numerusform>Every %n bean</numerusform>
            <numerusform>Every %n beans</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message numerus="yes">
        <source>Snake %1 (%2) won %3 of %n round(s).</source>
        <translation>
            <numerusform>Snake %1 (%2) won %3 of %n round.</numerusform>
            <numerusform>Snake %1 (%2) won %3 of %n rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message numerus="yes">
        <source>The level&apos;s code is copied (%Ln character(s)). Paste it into any message.</source>
        <translation>
            <numerusform>The level&apos;s code is copied (%Ln character). Paste it into any message.</numerusform>
            <numerusform>The level&apos;s code is copied (%Ln characters). Paste it into any message.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message numerus="yes">
        <source>Yes, in %n move(s), the fewest possible</source>
        <translation>
            <numerusform>Yes, in %n move, the fewest possible</numerusform>
            <numerusform>Yes, in %n moves, the fewest possible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %n move(s)</source>
        <translation>
            <numerusform>Yes, in %n move</numerusform>
            <numerusform>Yes, in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There may be a shorter way, but none under %n move(s).</source>
        <translation>
            <numerusform>There may be a shorter way, but none under %n move.</numerusform>
            <numerusform>There may be a shorter way, but none under %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The snake cannot turn round to get to %n bean(s).</source>
        <translation>
            <numerusform>The snake cannot turn round to get to %n bean.</numerusform>
            <numerusform>The snake cannot turn round to get to %n beans.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::EditorWindow</name>
    <message numerus="yes">
        <source>Your win in %n move(s) is now the level&apos;s solution.</source>
        <translation>
            <numerusform>Your win in %n move is now the level&apos;s solution.</numerusform>
            <numerusform>Your win in %n moves is now the level&apos;s solution.</numerusform>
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
</context>
<context>
    <name>beansnake::PropertiesPanel</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::ResizeDialog</name>
    <message numerus="yes">
        <source>%n start(s)</source>
        <translation>
            <numerusform>%n start</numerusform>
            <numerusform>%n starts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n portal(s)</source>
        <translation>
            <numerusform>%n portal</numerusform>
            <numerusform>%n portals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bean(s)</source>
        <translation>
            <numerusform>%n bean</numerusform>
            <numerusform>%n beans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wall(s)</source>
        <translation>
            <numerusform>%n wall</numerusform>
            <numerusform>%n walls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::ScatterDialog</name>
    <message numerus="yes">
        <source>Only %n more bean(s) can be added so that the level can still be won.</source>
        <translation>
            <numerusform>Only %n more bean can be added so that the level can still be won.</numerusform>
            <numerusform>Only %n more beans can be added so that the level can still be won.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::StatusLine</name>
    <message numerus="yes">
        <source>%n bean(s)</source>
        <translation>
            <numerusform>%n bean</numerusform>
            <numerusform>%n beans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wall(s)</source>
        <translation>
            <numerusform>%n wall</numerusform>
            <numerusform>%n walls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::Toolbox</name>
    <message numerus="yes">
        <source>%n start(s) or portal(s) did not fit and became floor.</source>
        <translation>
            <numerusform>%n start or portal did not fit and became floor.</numerusform>
            <numerusform>%n starts or portals did not fit and became floor.</numerusform>
        </translation>
    </message>
</context>
</TS>
