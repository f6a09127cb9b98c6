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
</TS>
