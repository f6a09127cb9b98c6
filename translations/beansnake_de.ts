<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AnalysisText</name>
    <message>
        <source>Only one order of the beans wins.</source>
        <translation>Nur eine Reihenfolge der Bohnen gewinnt.</translation>
    </message>
    <message>
        <source>Not sure: no other order of the beans was found.</source>
        <translation>Unsicher: Es wurde keine andere Reihenfolge gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>Genau %Ln Reihenfolge der Bohnen gewinnt.</numerusform>
            <numerusform>Genau %Ln Reihenfolgen der Bohnen gewinnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>Mindestens %Ln Reihenfolge der Bohnen gewinnt.</numerusform>
            <numerusform>Mindestens %Ln Reihenfolgen der Bohnen gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no pieces.</source>
        <translation>Das Level hat keine Bauteile.</translation>
    </message>
    <message>
        <source>Every piece changes the fewest moves.</source>
        <translation>Jedes Bauteil ändert die kleinste Zugzahl.</translation>
    </message>
    <message>
        <source>Not sure: no piece was proved to change nothing.</source>
        <translation>Unsicher: Von keinem Bauteil ist bewiesen, dass es nichts ändert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>%Ln Bauteil kann weg, ohne die kleinste Zugzahl zu ändern.</numerusform>
            <numerusform>%Ln Bauteile können einzeln weg, ohne die kleinste Zugzahl zu ändern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>Mindestens %Ln Bauteil kann weg, ohne die kleinste Zugzahl zu ändern.</numerusform>
            <numerusform>Mindestens %Ln Bauteile können einzeln weg, ohne die kleinste Zugzahl zu ändern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one of these changes makes it winnable:</source>
        <translation>Jede dieser Änderungen macht es lösbar:</translation>
    </message>
    <message>
        <source>No single change makes it winnable.</source>
        <translation>Keine einzelne Änderung macht es lösbar.</translation>
    </message>
    <message>
        <source>Not sure: no single change was found that makes it winnable.</source>
        <translation>Unsicher: Es wurde keine einzelne Änderung gefunden, die es lösbar macht.</translation>
    </message>
    <message>
        <source>No single change was found that makes the shortest win longer.</source>
        <translation>Es wurde keine einzelne Änderung gefunden, die den kürzesten Sieg verlängert.</translation>
    </message>
    <message>
        <source>These changes lengthen the shortest win most:</source>
        <translation>Diese Änderungen verlängern den kürzesten Sieg am meisten:</translation>
    </message>
    <message>
        <source>Of the changes tried, these lengthen the shortest win most:</source>
        <translation>Von den geprüften Änderungen verlängern diese den kürzesten Sieg am meisten:</translation>
    </message>
    <message>
        <source>Estimated difficulty: %L1 of %L2.</source>
        <translation>Geschätzte Schwierigkeit: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Par: %L1. Forced moves: %L2. Uses of pieces: %L3.</source>
        <translation>Par: %L1. Erzwungene Züge: %L2. Genutzte Bauteile: %L3.</translation>
    </message>
    <message numerus="yes">
        <source>It can be lost unnoticed in %Ln move(s).</source>
        <translation>
            <numerusform>Man kann in %Ln Zug unbemerkt verlieren.</numerusform>
            <numerusform>Man kann in %Ln Zügen unbemerkt verlieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) of the win offer such a mistake.</source>
        <translation>
            <numerusform>%Ln Zug der Lösung bietet so einen Fehler an.</numerusform>
            <numerusform>%Ln Züge der Lösung bieten so einen Fehler an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be lost in %Ln move(s), but it soon shows.</source>
        <translation>
            <numerusform>Man kann in %Ln Zug verlieren, merkt es aber bald.</numerusform>
            <numerusform>Man kann in %Ln Zügen verlieren, merkt es aber bald.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trap was found.</source>
        <translation>Keine Falle gefunden.</translation>
    </message>
    <message>
        <source>Every win has two turns within %L1 ms.</source>
        <translation>Jede Lösung hat zwei Kurven binnen %L1 ms.</translation>
    </message>
    <message>
        <source>The calmest win found has turns %L1 ms apart.</source>
        <translation>Die ruhigste gefundene Lösung hat Kurven im Abstand von %L1 ms.</translation>
    </message>
    <message>
        <source>Turns can be %L1 ms or more apart.</source>
        <translation>Zwischen den Kurven können %L1 ms oder mehr liegen.</translation>
    </message>
</context>
<context>
    <name>AutoplayCommand</name>
    <message>
        <source>Seed %1: %5 Moves: %2, beans: %3, score: %4</source>
        <translation>Seed %1: %5 Züge: %2, Bohnen: %3, Punkte: %4</translation>
    </message>
    <message>
        <source>Won: %1 of %2. Mean moves: %3</source>
        <translation>Gewonnen: %1 von %2. Züge im Schnitt: %3</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>The board is %L1 by %L2.</source>
        <translation>Das Spielfeld misst %L1 mal %L2.</translation>
    </message>
    <message>
        <source>Its edges wrap round.</source>
        <translation>Seine Ränder sind verbunden.</translation>
    </message>
    <message>
        <source>A bean adds %L1 to your length.</source>
        <translation>Eine Bohne macht dich um %L1 länger.</translation>
    </message>
    <message>
        <source>Length %L1, growing to %L2.</source>
        <translation>Länge %L1, wächst auf %L2.</translation>
    </message>
    <message>
        <source>Length %L1.</source>
        <translation>Länge %L1.</translation>
    </message>
    <message>
        <source>Beans to go: %L1.</source>
        <translation>Fehlende Bohnen: %L1.</translation>
    </message>
    <message>
        <source>Score: %L1.</source>
        <translation>Punkte: %L1.</translation>
    </message>
    <message>
        <source>Moves so far: %L1.</source>
        <translation>Bisherige Züge: %L1.</translation>
    </message>
    <message>
        <source>Up: %1.</source>
        <translation>Oben: %1.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Rechts: %1.</translation>
    </message>
    <message>
        <source>Down: %1.</source>
        <translation>Unten: %1.</translation>
    </message>
    <message>
        <source>Left: %1.</source>
        <translation>Links: %1.</translation>
    </message>
    <message>
        <source>Ahead: %1.</source>
        <translation>Voraus: %1.</translation>
    </message>
    <message>
        <source>Further away: %L1 more.</source>
        <translation>Weiter weg: noch %L1.</translation>
    </message>
    <message>
        <source>There are no beans or pieces.</source>
        <translation>Es gibt keine Bohnen oder Bauteile.</translation>
    </message>
    <message>
        <source>%L1 up</source>
        <translation>%L1 nach oben</translation>
    </message>
    <message>
        <source>%L1 down</source>
        <translation>%L1 nach unten</translation>
    </message>
    <message>
        <source>%L1 left</source>
        <translation>%L1 nach links</translation>
    </message>
    <message>
        <source>%L1 right</source>
        <translation>%L1 nach rechts</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>two distances</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Row %L1.</source>
        <translation>Zeile %L1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln time(s).</source>
        <translation>
            <numerusform>%1, %Ln-mal.</numerusform>
            <numerusform>%1, %Ln-mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and beyond it %2</source>
        <translation>%1, dahinter %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free, then %1</source>
        <translation>
            <numerusform>%Ln frei, dann %1</numerusform>
            <numerusform>%Ln frei, dann %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <translation>%1, blockiert</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Press an arrow key to start</source>
        <translation>Drücke zum Starten eine Pfeiltaste</translation>
    </message>
    <message>
        <source>Your settings change this level. %1</source>
        <translation>Deine Einstellungen ändern dieses Level. %1</translation>
    </message>
    <message>
        <source>Your goal setting is skipped here, as it would cause this: %1</source>
        <translation>Deine Ziel-Einstellung gilt hier nicht. Das Problem wäre: %1</translation>
    </message>
    <message>
        <source>Your edges setting is skipped here, as it would cause this: %1</source>
        <translation>Deine Rand-Einstellung gilt hier nicht. Das Problem wäre: %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Eat and grow for as long as you can.</source>
        <translation>Friss und wachse, solange du kannst.</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>Friss eine Bohne, um zu gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Friss %Ln Bohne, um zu gewinnen.</numerusform>
            <numerusform>Friss alle %Ln Bohnen, um zu gewinnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Friss %Ln Bohne, um zu gewinnen.</numerusform>
            <numerusform>Friss %Ln Bohnen, um zu gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Edges: %1</source>
        <translation>Ränder: %1</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>Speed-up: %1</source>
        <translation>Beschleunigung: %1</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Mach dich bereit</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>Keine Lösung gefunden</translation>
    </message>
    <message>
        <source>Looking for a way to win from here.</source>
        <translation>Ein Weg von hier zum Sieg wird gesucht.</translation>
    </message>
    <message>
        <source>No way to win was found</source>
        <translation>Kein Weg zum Sieg gefunden</translation>
    </message>
    <message>
        <source>There may still be one.</source>
        <translation>Vielleicht gibt es trotzdem einen.</translation>
    </message>
    <message>
        <source>With another goal or other edges, a win earns no stars.</source>
        <translation>Mit anderem Ziel oder anderen Rändern bringt ein Sieg keine Sterne.</translation>
    </message>
    <message>
        <source>Your game is as you left it</source>
        <translation>Dein Spiel ist, wie du es verlassen hast</translation>
    </message>
    <message>
        <source>Press a steering key to start</source>
        <translation>Drücke zum Starten eine Richtungstaste</translation>
    </message>
    <message>
        <source>The autopilot is playing</source>
        <translation>Der Autopilot spielt</translation>
    </message>
    <message>
        <source>Press %1 or steer to take over, or %2 to fast-forward.</source>
        <translation>Drücke %1 oder lenke, um zu übernehmen. %2 spult vor.</translation>
    </message>
    <message>
        <source>The autopilot sees no way to win from here</source>
        <translation>Der Autopilot sieht von hier keinen Weg zum Sieg</translation>
    </message>
    <message>
        <source>Press %1 to go on, or %2 to restart.</source>
        <translation>Drücke %1 zum Fortsetzen oder %2 für einen Neustart.</translation>
    </message>
    <message>
        <source>Press %1 or %2 to go on.</source>
        <translation>Drücke %1 oder %2 zum Fortsetzen.</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>Erreiche den Bau, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>Friss alle Bohnen, dann ab in den Bau.</translation>
    </message>
    <message>
        <source>Gentle: the snake waits at obstacles, and sets no high score.</source>
        <translation>Sanft: Die Schlange wartet vor Hindernissen, und es gibt keinen Bestwert.</translation>
    </message>
    <message>
        <source>Play as designed</source>
        <translation>Original spielen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>Bump! Steer to go on.</source>
        <translation>Rums! Lenke, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>Gegen deine Bestleistung</translation>
    </message>
    <message>
        <source>Steer to start</source>
        <translation>Lenke, um zu starten</translation>
    </message>
    <message>
        <source>Press %1 to take the restart back.</source>
        <translation>Drücke %1, um den Neustart zurückzunehmen.</translation>
    </message>
    <message>
        <source>Steer to go on, or press %1 to restart.</source>
        <translation>Lenke, um weiterzuspielen, oder drücke %1 für einen Neustart.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>Go up next</source>
        <translation>Jetzt nach oben</translation>
    </message>
    <message>
        <source>Go right next</source>
        <translation>Jetzt nach rechts</translation>
    </message>
    <message>
        <source>Go down next</source>
        <translation>Jetzt nach unten</translation>
    </message>
    <message>
        <source>Go left next</source>
        <translation>Jetzt nach links</translation>
    </message>
    <message numerus="yes">
        <source>It was lost %Ln move(s) ago</source>
        <translation>
            <numerusform>Vor %Ln Zug ging es verloren</numerusform>
            <numerusform>Vor %Ln Zügen ging es verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>Press %1 to go back to there. That is free.</source>
        <translation>Mit %1 geht es dorthin zurück. Das kostet nichts.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>This level cannot be won</source>
        <translation>Dieses Level ist nicht zu gewinnen</translation>
    </message>
    <message>
        <source>That was free. %1 again shows what to do next, but then a win earns one star.</source>
        <translation>Das war gratis. Noch einmal %1 zeigt den nächsten Schritt, aber dann gibt es nur einen Stern.</translation>
    </message>
    <message>
        <source>%1 again shows what to do next.</source>
        <translation>Noch einmal %1 zeigt den nächsten Schritt.</translation>
    </message>
    <message>
        <source>Eat this bean next</source>
        <translation>Als Nächstes diese Bohne</translation>
    </message>
    <message>
        <source>It is marked on the board. %1 again shows the moves.</source>
        <translation>Es ist auf dem Feld markiert. Noch einmal %1 zeigt die Züge.</translation>
    </message>
    <message numerus="yes">
        <source>You can win in %Ln more move(s).</source>
        <translation>
            <numerusform>Du kannst in %Ln Zug gewinnen.</numerusform>
            <numerusform>Du kannst in %Ln Zügen gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>Eine Schlange kann nicht rückwärts.</translation>
    </message>
    <message>
        <source>The tail stays put while you grow.</source>
        <translation>Beim Wachsen bleibt der Schwanz liegen.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Dein eigener Körper ist im Weg.</translation>
    </message>
    <message>
        <source>The way out of the portal is blocked.</source>
        <translation>Der Ausgang des Portals ist versperrt.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>Dort endet das Spielfeld.</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>Eine Wand ist im Weg.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
</context>
<context>
    <name>CellText</name>
    <message>
        <source>Edge</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>%1, open</source>
        <translation>%1, offen</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1, verschlossen</translation>
    </message>
    <message>
        <source>%1, shut</source>
        <translation>%1, geschlossen</translation>
    </message>
    <message>
        <source>column %L1, row %L2</source>
        <translation>Spalte %L1, Zeile %L2</translation>
    </message>
    <message>
        <source>%1. At %2.</source>
        <translation>%1. In %2.</translation>
    </message>
    <message>
        <source>Start facing up</source>
        <translation>Start nach oben</translation>
    </message>
    <message>
        <source>Start facing right</source>
        <translation>Start nach rechts</translation>
    </message>
    <message>
        <source>Start facing down</source>
        <translation>Start nach unten</translation>
    </message>
    <message>
        <source>Start facing left</source>
        <translation>Start nach links</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>Pfeil nach oben</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>Pfeil nach rechts</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>Pfeil nach unten</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>Pfeil nach links</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Bohne</translation>
    </message>
    <message>
        <source>Portal %L1</source>
        <translation>Portal %L1</translation>
    </message>
    <message>
        <source>%1, joined to %2</source>
        <translation>%1, verbunden mit %2</translation>
    </message>
    <message>
        <source>Head facing up</source>
        <translation>Kopf nach oben</translation>
    </message>
    <message>
        <source>Head facing right</source>
        <translation>Kopf nach rechts</translation>
    </message>
    <message>
        <source>Head facing down</source>
        <translation>Kopf nach unten</translation>
    </message>
    <message>
        <source>Head facing left</source>
        <translation>Kopf nach links</translation>
    </message>
    <message numerus="yes">
        <source>Tail, free in %Ln move(s)</source>
        <translation>
            <numerusform>Schwanz, frei in %Ln Zug</numerusform>
            <numerusform>Schwanz, frei in %Ln Zügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Body, free in %Ln move(s)</source>
        <translation>
            <numerusform>Körper, frei in %Ln Zug</numerusform>
            <numerusform>Körper, frei in %Ln Zügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold, for %Ln more move(s)</source>
        <translation>
            <numerusform>Gold, noch %Ln Zug lang</numerusform>
            <numerusform>Gold, noch %Ln Züge lang</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the game. The options hold for this run only.</source>
        <translation>Öffnet das Spiel. Die Optionen gelten nur für diesen Aufruf.</translation>
    </message>
    <message>
        <source>Lists each level&apos;s problems.</source>
        <translation>Listet die Probleme jedes Levels auf.</translation>
    </message>
    <message>
        <source>Plays the moves (U, D, L, R) on a level, or plays a replay.</source>
        <translation>Spielt die Züge (U, D, L, R) in einem Level oder spielt ein Replay ab.</translation>
    </message>
    <message>
        <source>There is no command “%1”, and the game opens only one file.</source>
        <translation>Es gibt keinen Befehl „%1“, und das Spiel öffnet nur eine Datei.</translation>
    </message>
    <message>
        <source>Wrong number of files. The form is: %1</source>
        <translation>Falsche Anzahl von Dateien. Aufruf: %1</translation>
    </message>
    <message>
        <source>The option “%1” does not belong here. The form is: %2</source>
        <translation>Die Option „%1“ gehört nicht hierher. Aufruf: %2</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 erwartet %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Beansnake, a Snake game.</source>
        <translation>Beansnake, ein Snake-Spiel.</translation>
    </message>
    <message>
        <source>--json prints one JSON object a line. --lang %1 chooses the language.</source>
        <translation>--json gibt ein JSON-Objekt pro Zeile aus. --lang %1 wählt die Sprache.</translation>
    </message>
    <message>
        <source>--help shows this text, and --version the version.</source>
        <translation>--help zeigt diesen Text, --version die Version.</translation>
    </message>
    <message>
        <source>Opens the level editor.</source>
        <translation>Öffnet den Level-Editor.</translation>
    </message>
    <message>
        <source>Decides whether all the beans can be eaten, and in how few moves.</source>
        <translation>Ermittelt, ob sich alle Bohnen fressen lassen und wie viele Züge dafür genügen.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the level has an error or cannot be won, 2 a bad call or an unreadable file, 3 the budget was spent without an answer.</source>
        <translation>Exit-Status: 0 in Ordnung, 1 Level fehlerhaft oder nicht lösbar, 2 falscher Aufruf oder unlesbare Datei, 3 Budget ohne Ergebnis aufgebraucht.</translation>
    </message>
    <message>
        <source>Lets the autopilot play.</source>
        <translation>Lässt den Autopiloten spielen.</translation>
    </message>
    <message>
        <source>Looks for a round through every open cell.</source>
        <translation>Sucht einen Rundweg durch jedes offene Feld.</translation>
    </message>
    <message>
        <source>Writes the levels as one pack, in that order.</source>
        <translation>Schreibt die Level in dieser Reihenfolge als ein Paket.</translation>
    </message>
    <message>
        <source>Lists the built-in levels, or those of a pack.</source>
        <translation>Listet die eingebauten Level oder die eines Pakets auf.</translation>
    </message>
    <message>
        <source>FILE is a level file in any known format, a share code, builtin:ID for a built-in level, or PACK#N for a level of a pack.</source>
        <translation>FILE ist eine Leveldatei in einem bekannten Format, ein Code zum Teilen, builtin:ID für ein eingebautes Level oder PACK#N für ein Level eines Pakets.</translation>
    </message>
    <message>
        <source>Writes a new puzzle, or that of a day.</source>
        <translation>Schreibt ein neues Rätsel oder das eines Tages.</translation>
    </message>
    <message>
        <source>Give --seed or --date, not both.</source>
        <translation>Gib --seed oder --date an, nicht beides.</translation>
    </message>
    <message>
        <source>-o and --record replace a level or a pack only with --force.</source>
        <translation>-o und --record ersetzen ein Level oder Paket nur mit --force.</translation>
    </message>
    <message>
        <source>Finds other ways to win, needed pieces, forced orders, fixes and the difficulty.</source>
        <translation>Findet andere Lösungen, nötige Bauteile, feste Reihenfolgen, Korrekturen und die Schwierigkeit.</translation>
    </message>
    <message>
        <source>Writes a level, a pack or a replay as clean JSON, a share code, a web page that plays it, a GIF or a picture.</source>
        <translation>Schreibt ein Level, ein Paket oder ein Replay als sauberes JSON, als Code, als spielbare Webseite, als GIF oder als Bild.</translation>
    </message>
    <message>
        <source>A picture needs a file: name one with -o.</source>
        <translation>Ein Bild braucht eine Datei: Gib sie mit -o an.</translation>
    </message>
    <message>
        <source>Plays versus rounds. SEAT is easy, normal, hard, master, or run:COMMAND for your own program.</source>
        <translation>Spielt Versus-Runden. SEAT ist easy, normal, hard, master oder run:COMMAND für dein eigenes Programm.</translation>
    </message>
    <message>
        <source>A match needs --seat two to four times.</source>
        <translation>Ein Match braucht --seat zwei- bis viermal.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1: keine Probleme</translation>
    </message>
    <message>
        <source>%1: error: %2 [%3]</source>
        <translation>%1: Fehler: %2 [%3]</translation>
    </message>
    <message>
        <source>%1: warning: %2 [%3]</source>
        <translation>%1: Warnung: %2 [%3]</translation>
    </message>
</context>
<context>
    <name>CourseText</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln Versuch</numerusform>
            <numerusform>%Ln Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Beansnake&apos;s daily run, %1</source>
        <translation>Beansnakes Tageslauf, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) in %1</source>
        <translation>
            <numerusform>%Ln Bohne in %1</numerusform>
            <numerusform>%Ln Bohnen in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crashed after %Ln bean(s)</source>
        <translation>
            <numerusform>Aus nach %Ln Bohne</numerusform>
            <numerusform>Aus nach %Ln Bohnen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawCommand</name>
    <message>
        <source>A classic level has no solution to show. Give a replay of it.</source>
        <translation>Ein klassisches Level hat keine Lösung zum Zeigen. Gib ein Replay davon an.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>Drawing</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Umklappen</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Umranden</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>Verstreuen</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Generieren</translation>
    </message>
    <message>
        <source>Property Change</source>
        <translation>Eigenschaft ändern</translation>
    </message>
    <message>
        <source>Solution Change</source>
        <translation>Lösung ändern</translation>
    </message>
    <message>
        <source>Suggested Change</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neuladen</translation>
    </message>
</context>
<context>
    <name>FileErrorText</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>das Dateiende</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>„%1“ (%2)</translation>
    </message>
    <message>
        <source>“%1” or “%2”</source>
        <translation>„%1“ oder „%2“</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no such built-in level. “beansnake levels” lists them.</source>
        <translation>Dieses mitgelieferte Level gibt es nicht. „beansnake levels“ listet alle auf.</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device, not a file.</source>
        <translation>Das ist ein Ordner, eine Pipe oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Die Datei ist größer als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>The file is empty, or holds only comments.</source>
        <translation>Die Datei ist leer oder enthält nur Kommentare.</translation>
    </message>
    <message>
        <source>The text is cut off or in another encoding, such as GBK or Windows-1252. Save it as UTF-8.</source>
        <translation>Der Text ist abgeschnitten oder anders kodiert, etwa in GBK oder Windows-1252. Speichere ihn als UTF-8.</translation>
    </message>
    <message>
        <source>Broken JSON: expected a value, but found %1.</source>
        <translation>Fehlerhaftes JSON: Wert erwartet, aber %1 gefunden.</translation>
    </message>
    <message>
        <source>Broken JSON: expected a key in straight double quotes, but found %1.</source>
        <translation>Fehlerhaftes JSON: Schlüssel in geraden doppelten Anführungszeichen erwartet, aber %1 gefunden.</translation>
    </message>
    <message>
        <source>Broken JSON: expected %1, but found %2.</source>
        <translation>Fehlerhaftes JSON: %1 erwartet, aber %2 gefunden.</translation>
    </message>
    <message>
        <source>Broken JSON: expected the end of the file, but found %1.</source>
        <translation>Fehlerhaftes JSON: Dateiende erwartet, aber %1 gefunden.</translation>
    </message>
    <message>
        <source>Broken JSON: this text has no closing quote on its line.</source>
        <translation>Fehlerhaftes JSON: Diesem Text fehlt in seiner Zeile das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>Broken JSON: this comment is never closed.</source>
        <translation>Fehlerhaftes JSON: Dieser Kommentar wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Broken JSON: a control character or a wrong backslash escape in a text.</source>
        <translation>Fehlerhaftes JSON: Steuerzeichen oder falsche Escape-Sequenz in einem Text.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>Das JSON ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>Der Schlüssel „%1“ kommt doppelt vor.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>Expected a JSON object, which begins with “{”.</source>
        <translation>Erwartet wird ein JSON-Objekt, das mit „{“ beginnt.</translation>
    </message>
    <message>
        <source>“%1” needs text in double quotes, not %2.</source>
        <translation>„%1“ braucht Text in doppelten Anführungszeichen, nicht %2.</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets, not %2.</source>
        <translation>„%1“ muss eine Liste in eckigen Klammern sein, nicht %2.</translation>
    </message>
    <message>
        <source>Each entry of “%1” must be a list of two numbers, not %2.</source>
        <translation>Jeder Eintrag von „%1“ muss eine Liste aus zwei Zahlen sein, nicht %2.</translation>
    </message>
    <message>
        <source>“%1” needs a whole number from %2 to %3, not %4.</source>
        <translation>„%1“ braucht eine ganze Zahl von %2 bis %3, nicht %4.</translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3.</source>
        <translation>„%1“ muss %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>“%1” is longer than %2 characters.</source>
        <translation>„%1“ ist länger als %2 Zeichen.</translation>
    </message>
    <message>
        <source>The file has “version” %1, so it needs a newer Beansnake.</source>
        <translation>Die Datei hat „version“ %1 und braucht daher ein neueres Beansnake.</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 rows, not %3.</source>
        <translation>„map“ muss %1 bis %2 Zeilen haben, nicht %3.</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 columns, not %3.</source>
        <translation>„map“ muss %1 bis %2 Spalten haben, nicht %3.</translation>
    </message>
    <message>
        <source>Row %1 of “map” has a length of %2, but row 1 has %3.</source>
        <translation>Zeile %1 von „map“ hat die Länge %2, Zeile 1 aber die Länge %3.</translation>
    </message>
    <message>
        <source>Move %1 of “%2” is %3. Moves are U, D, L and R.</source>
        <translation>Zug %1 von „%2“ ist %3. Gültige Züge sind U, D, L und R.</translation>
    </message>
    <message>
        <source>Entry %1 of “spawns”, [%2, %3], is not a free open cell.</source>
        <translation>Eintrag %1 von „spawns“, [%2, %3], ist kein freies, offenes Feld.</translation>
    </message>
    <message>
        <source>“spawns” runs out: new bean number %1 has no entry.</source>
        <translation>„spawns“ ist zu kurz: Für die neue Bohne Nummer %1 fehlt ein Eintrag.</translation>
    </message>
    <message>
        <source>This is a replay, not a level.</source>
        <translation>Das ist ein Replay, kein Level.</translation>
    </message>
    <message>
        <source>”, “</source>
        <comment>between quoted words</comment>
        <translation>“, „</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be %2, not %3.</source>
        <translation>Die Anzahl der Einträge in „%1“ muss %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be from %2 to %3, not %4.</source>
        <translation>Die Anzahl der Einträge in „%1“ muss %2 bis %3 betragen, nicht %4.</translation>
    </message>
    <message>
        <source>“%1” holds %2 twice.</source>
        <translation>„%1“ enthält %2 doppelt.</translation>
    </message>
    <message>
        <source>The level has fewer starts than there are players.</source>
        <translation>Das Level hat weniger Startfelder als Spieler.</translation>
    </message>
    <message>
        <source>This is not a level in a known format: Beansnake&apos;s JSON or share code, GNOME Nibbles, nSnake, a Google Snake code, or rows of map characters.</source>
        <translation>Das ist kein Level in einem bekannten Format: JSON oder Levelcode von Beansnake, GNOME Nibbles, nSnake, Google-Snake-Code oder Zeilen aus Kartenzeichen.</translation>
    </message>
    <message>
        <source>The share code is cut off or was altered. Copy all of it again.</source>
        <translation>Der Levelcode ist abgeschnitten oder wurde verändert. Kopiere ihn noch einmal vollständig.</translation>
    </message>
    <message>
        <source>The share code was altered or cut: its checksum does not match. Copy all of it again.</source>
        <translation>Der Levelcode wurde verändert oder gekürzt: Die Prüfsumme stimmt nicht. Kopiere ihn noch einmal vollständig.</translation>
    </message>
    <message>
        <source>The share code has version %1, so it was altered or needs a newer Beansnake.</source>
        <translation>Der Levelcode hat Version %1. Er wurde also verändert oder braucht ein neueres Beansnake.</translation>
    </message>
    <message>
        <source>A GNOME Nibbles level cannot hold %1.</source>
        <translation>Ein Level von GNOME Nibbles darf %1 nicht enthalten.</translation>
    </message>
    <message>
        <source>This nSnake level has a line “start”, but no line “end” after it.</source>
        <translation>Dieses nSnake-Level hat eine Zeile „start“, danach aber keine Zeile „end“.</translation>
    </message>
    <message>
        <source>“%1” is not a cell of a Google Snake code, such as W3,4.</source>
        <translation>„%1“ ist kein Feld eines Google-Snake-Codes wie etwa W3,4.</translation>
    </message>
    <message>
        <source>“%1” lies outside the board.</source>
        <translation>„%1“ liegt außerhalb des Spielfelds.</translation>
    </message>
    <message>
        <source>The level was imported from this file, which is never overwritten. Choose another name.</source>
        <translation>Das Level wurde aus dieser Datei importiert, und sie wird nie überschrieben. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The level has pieces, which are for solo play only.</source>
        <translation>Das Level hat Bauteile, und die gibt es nur im Einzelspiel.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of “map” holds %3. A map is made of these characters: %4</source>
        <translation>In Zeile %1, Spalte %2 von „map“ steht %3. Eine Karte besteht aus diesen Zeichen: %4</translation>
    </message>
    <message>
        <source>This is JSON, but not a Beansnake level: it has no “map”.</source>
        <translation>Das ist JSON, aber kein Beansnake-Level: „map“ fehlt.</translation>
    </message>
    <message>
        <source>This is a pack, not a level. With #1 after its name, it is the pack&apos;s first level.</source>
        <translation>Das ist ein Paket, kein Level. Mit #1 hinter dem Namen ist es das erste Level des Pakets.</translation>
    </message>
    <message>
        <source>The pack has no level %1: its levels are 1 to %2.</source>
        <translation>Das Paket hat kein Level %1: Es hat die Level 1 bis %2.</translation>
    </message>
    <message>
        <source>This is not a pack.</source>
        <translation>Das ist kein Paket.</translation>
    </message>
    <message>
        <source>The text holds more than %1 share codes.</source>
        <translation>Der Text enthält mehr als %1 Codes.</translation>
    </message>
    <message>
        <source>It was cancelled, and nothing has changed.</source>
        <translation>Abgebrochen; nichts wurde geändert.</translation>
    </message>
    <message>
        <source>It could not be moved to the trash, so it is still there.
%1</source>
        <translation>Das Level ließ sich nicht in den Papierkorb verschieben und ist noch da.
%1</translation>
    </message>
    <message>
        <source>This picture holds no level. Only Beansnake&apos;s own PNGs do, and a chat program may strip it: ask for the picture as a file, or for the code.</source>
        <translation>Dieses Bild enthält kein Level. Das tun nur Beansnakes eigene PNGs, und ein Chatprogramm kann es entfernen: Bitte um das Bild als Datei oder um den Code.</translation>
    </message>
    <message>
        <source>This picture is cut off or damaged.</source>
        <translation>Dieses Bild ist abgeschnitten oder beschädigt.</translation>
    </message>
</context>
<context>
    <name>Film</name>
    <message>
        <source>Speed %1×</source>
        <translation>Tempo %1×</translation>
    </message>
    <message>
        <source>Snake %L1 wins</source>
        <translation>Schlange %L1 gewinnt</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Beans: %1</source>
        <translation>Bohnen: %1</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s)</source>
        <translation>
            <numerusform>In %Ln Zug gewonnen</numerusform>
            <numerusform>In %Ln Zügen gewonnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln Bohne</numerusform>
            <numerusform>%Ln Bohnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 s</source>
        <comment>seconds</comment>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>Flaws</name>
    <message>
        <source>It cannot be won.</source>
        <translation>Es ist nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>No way to win it was found.</source>
        <translation>Es wurde kein Weg zum Sieg gefunden.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>Nibbles levels have 92 columns and 66 rows. This one does not, so part of it may be missing.</source>
        <translation>Nibbles-Levels haben 92 Spalten und 66 Zeilen. Dieses nicht, daher fehlt vielleicht ein Teil.</translation>
    </message>
    <message>
        <source>Two-way warps became portals of one cell.</source>
        <translation>Zweiweg-Teleporter wurden zu Portalen von einem Feld Größe.</translation>
    </message>
    <message>
        <source>One-way and random warps became floor.</source>
        <translation>Einweg- und Zufallsteleporter wurden durch Boden ersetzt.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” is not kept.</source>
        <translation>Die Angabe „%1“ aus der Datei wird nicht übernommen.</translation>
    </message>
    <message>
        <source>Lines that are neither a key nor the map were skipped, the first being line %1.</source>
        <translation>Zeilen, die weder Schlüssel noch Karte sind, wurden übersprungen, zuerst Zeile %1.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” was too long, and is cut short.</source>
        <translation>Die Angabe „%1“ aus der Datei war zu lang und wurde gekürzt.</translation>
    </message>
    <message>
        <source>The outer ring is all wall, as it is in nSnake.</source>
        <translation>Der äußere Ring besteht wie in nSnake ganz aus Wänden.</translation>
    </message>
    <message>
        <source>The outer ring was dropped and the edges wrap, since part of the floor is only reached that way.</source>
        <translation>Der äußere Ring wurde entfernt und die Ränder sind offen, da ein Teil des Bodens nur so erreichbar ist.</translation>
    </message>
    <message>
        <source>Short rows were filled up with floor.</source>
        <translation>Kurze Zeilen wurden mit Boden aufgefüllt.</translation>
    </message>
    <message>
        <source>Rows longer than the first were cut to its length.</source>
        <translation>Zeilen, die länger als die erste waren, wurden auf deren Länge gekürzt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) became floor.</source>
        <translation>
            <numerusform>%Ln Kiste wurde durch Boden ersetzt.</numerusform>
            <numerusform>%Ln Kisten wurden durch Boden ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Things that Beansnake does not have became floor: %1</source>
        <translation>Was es in Beansnake nicht gibt, wurde durch Boden ersetzt: %1</translation>
    </message>
    <message>
        <source>Some cells are given twice, and the later entry counts.</source>
        <translation>Manche Felder sind doppelt angegeben; es gilt der spätere Eintrag.</translation>
    </message>
    <message>
        <source>There was no snake, so it starts where it has the longest way ahead.</source>
        <translation>Es gab keine Schlange, daher startet sie dort, wo sie am längsten freie Bahn hat.</translation>
    </message>
    <message>
        <source>There were several snakes, and only the first is kept.</source>
        <translation>Es gab mehrere Schlangen; nur die erste wird übernommen.</translation>
    </message>
    <message>
        <source>There are several codes, and only the first was read.</source>
        <translation>Es gibt mehrere Codes; nur der erste wurde gelesen.</translation>
    </message>
    <message>
        <source>The snake starts coiled on its head&apos;s cell, and uncoils to the length drawn.</source>
        <translation>Die Schlange startet eingerollt auf dem Feld ihres Kopfes und entrollt sich zur gezeichneten Länge.</translation>
    </message>
    <message>
        <source>Locks became doors. An opened door is floor, and does not turn into a bean.</source>
        <translation>Schlösser wurden zu Türen. Eine geöffnete Tür ist Boden und wird nicht zur Bohne.</translation>
    </message>
    <message>
        <source>Arrows stay on the board, and are not used up once crossed.</source>
        <translation>Pfeile bleiben liegen und verschwinden nicht nach dem Überqueren.</translation>
    </message>
    <message>
        <source>Some cells have further fields, which were ignored.</source>
        <translation>Einige Felder haben weitere Angaben, die übergangen wurden.</translation>
    </message>
    <message>
        <source>The “&gt;” of a quoted reply was taken off each row.</source>
        <translation>Das Zitatzeichen „&gt;“ wurde aus jeder Zeile entfernt.</translation>
    </message>
    <message>
        <source>The first line only gives the map&apos;s size, and is no row.</source>
        <translation>Die erste Zeile nennt nur die Größe der Karte und gehört nicht zu ihr.</translation>
    </message>
    <message>
        <source>The spaces between the cells were left out.</source>
        <translation>Die Leerzeichen zwischen den Feldern wurden weggelassen.</translation>
    </message>
    <message>
        <source>Tabs were read as the borders between cells, and empty cells as floor.</source>
        <translation>Tabulatoren wurden als Grenzen zwischen Feldern gelesen, leere Felder als Boden.</translation>
    </message>
    <message>
        <source>Each “X” was read as a wall.</source>
        <translation>Jedes „X“ wurde als Wand gelesen.</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>“%1” is in My Levels already.</source>
        <translation>„%1“ ist schon in „Meine Levels“.</translation>
    </message>
    <message>
        <source>There is nothing to keep.</source>
        <translation>Es gibt nichts zu behalten.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is kept in My Levels, less %Ln level(s) that cannot be read.</source>
        <translation>
            <numerusform>„%1“ liegt jetzt in „Meine Levels“, ohne %Ln unlesbares Level.</numerusform>
            <numerusform>„%1“ liegt jetzt in „Meine Levels“, ohne %Ln unlesbare Level.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is kept in My Levels.</source>
        <translation>„%1“ liegt jetzt in „Meine Levels“.</translation>
    </message>
    <message>
        <source>It could not be kept.</source>
        <translation>Es konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>You have another version of “%1”.</source>
        <translation>Du hast eine andere Fassung von „%1“.</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>Akt&amp;ualisieren</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Beide behalten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Keeping the levels…</source>
        <translation>Level werden gespeichert…</translation>
    </message>
    <message>
        <source>Levels that you added or edited stay, and so do your stars for every level that plays as before. The others that it replaces move to “%1”.</source>
        <translation>Level, die du hinzugefügt oder bearbeitet hast, bleiben, ebenso deine Sterne für jedes Level, das sich wie zuvor spielt. Die übrigen ersetzten Level kommen nach „%1“.</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Pause and go on</source>
        <translation>Pause und weiter</translation>
    </message>
    <message>
        <source>Pause, or play again</source>
        <translation>Pause oder noch einmal</translation>
    </message>
    <message>
        <source>Restart, while at rest</source>
        <translation>Neustart im Stillstand</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Undo or rewind</source>
        <translation>Rückgängig oder zurückspulen</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Replay ansehen</translation>
    </message>
    <message>
        <source>Autopilot on and off</source>
        <translation>Autopilot ein und aus</translation>
    </message>
    <message>
        <source>Fast-forward the autopilot</source>
        <translation>Autopilot vorspulen</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Starttempo</translation>
    </message>
    <message>
        <source>Up, in set %1</source>
        <translation>Hoch, Belegung %1</translation>
    </message>
    <message>
        <source>Right, in set %1</source>
        <translation>Rechts, Belegung %1</translation>
    </message>
    <message>
        <source>Down, in set %1</source>
        <translation>Runter, Belegung %1</translation>
    </message>
    <message>
        <source>Left, in set %1</source>
        <translation>Links, Belegung %1</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Ziffernblock</translation>
    </message>
    <message>
        <source>Explore with a cursor</source>
        <translation>Mit Cursor erkunden</translation>
    </message>
    <message>
        <source>Speak the pieces</source>
        <translation>Bauteile ansagen</translation>
    </message>
    <message>
        <source>Speak the position</source>
        <translation>Position ansagen</translation>
    </message>
</context>
<context>
    <name>KeyStroke</name>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this catalogue&apos;s own language, as its speakers write it.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Gold is worth 50 to 150 points: the sooner, the more. It does not make you grow.</source>
        <translation>Gold bringt 50 bis 150 Punkte: je früher, desto mehr. Du wächst davon nicht.</translation>
    </message>
    <message>
        <source>After every few beans, a new wall sprouts.</source>
        <translation>Alle paar Bohnen wächst eine neue Wand.</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Fressen und wachsen</translation>
    </message>
    <message>
        <source>Each bean scores 10 points, and up to 40 more if you are quick.</source>
        <translation>Jede Bohne bringt 10 Punkte, und bis zu 40 weitere, wenn du schnell bist.</translation>
    </message>
    <message>
        <source>Do not crash</source>
        <translation>Nicht anstoßen</translation>
    </message>
    <message>
        <source>Keep clear of walls, solid edges and your own body.</source>
        <translation>Meide Wände, feste Ränder und deinen eigenen Körper.</translation>
    </message>
    <message>
        <source>Win stars</source>
        <translation>Sterne holen</translation>
    </message>
    <message>
        <source>Some levels are won by eating every bean, and few moves earn up to three stars. In the classic game new beans keep coming.</source>
        <translation>Manche Levels gewinnst du, indem du alle Bohnen frisst; für wenige Züge gibt es bis zu drei Sterne. Im klassischen Spiel kommen immer neue Bohnen.</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Offene Ränder</translation>
    </message>
    <message>
        <source>Wrapping edges lead to the opposite side.</source>
        <translation>Offene Ränder führen zur anderen Seite.</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>Lass dir Zeit</translation>
    </message>
    <message>
        <source>In a puzzle a blocked move is only a bump, and undo is free. The Gentle setting does the same for timed games.</source>
        <translation>In einem Rätsel ist ein versperrter Zug nur ein Stupser, und Rückgängig kostet nichts. Die Einstellung „Sanft“ macht das auch in Spielen auf Zeit.</translation>
    </message>
    <message>
        <source>Read the numbers</source>
        <translation>Zahlen lesen</translation>
    </message>
    <message>
        <source>A number on a bean is how much it adds. A number on the tail is how many moves it stays put.</source>
        <translation>Die Zahl auf einer Bohne sagt, um wie viel sie verlängert. Die Zahl am Schwanz sagt, wie viele Züge er liegen bleibt.</translation>
    </message>
    <message>
        <source>Go into a portal, and you come out beyond its twin, heading the same way.</source>
        <translation>Wer in ein Portal geht, kommt hinter seinem Zwilling in derselben Richtung heraus.</translation>
    </message>
    <message>
        <source>In versus play each round gives a point for every snake that you leave behind, and the most points take the match.</source>
        <translation>Im Versus bringt jede Runde einen Punkt für jede Schlange, die du hinter dir lässt. Die meisten Punkte gewinnen das Match.</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Import: %1</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · Level %2</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Randlos</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>Difficulty %L1 of %L2</source>
        <translation>Schwierigkeit %L1 von %L2</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Tageslauf</translation>
    </message>
    <message>
        <source>%L1 at once</source>
        <comment>beans</comment>
        <translation>%L1 zugleich</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>Fill the Board</source>
        <translation>Feld füllen</translation>
    </message>
    <message>
        <source>Sprint to %L1</source>
        <translation>Sprint bis %L1</translation>
    </message>
</context>
<context>
    <name>LevelPack</name>
    <message>
        <source>My Levels</source>
        <translation>Meine Levels</translation>
    </message>
    <message>
        <source>Received Levels</source>
        <translation>Erhaltene Level</translation>
    </message>
    <message>
        <source>%1 (replaced)</source>
        <translation>%1 (ersetzt)</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>One Step</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>The snake waits for you: one key, one move. Can you fill the board?</source>
        <translation>Die Schlange wartet auf dich: eine Taste, ein Zug. Füllst du das ganze Spielfeld?</translation>
    </message>
    <message>
        <source>Six Beans</source>
        <translation>Sechs Bohnen</translation>
    </message>
    <message>
        <source>Six beans win, and each one makes you faster.</source>
        <translation>Sechs Bohnen bis zum Sieg, und jede macht dich schneller.</translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>As wide as an old text screen, with nothing in the way.</source>
        <translation>So breit wie ein alter Textbildschirm, und nichts steht im Weg.</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>Grenzenlos</translation>
    </message>
    <message>
        <source>No walls and no edges. Only your own tail can stop you.</source>
        <translation>Keine Wände, keine Ränder. Nur dein eigener Schwanz kann dich stoppen.</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Der erste Bissen</translation>
    </message>
    <message>
        <source>Follow the beans round the garden and eat every one.</source>
        <translation>Folge den Bohnen durch den Garten und lass keine übrig.</translation>
    </message>
    <message>
        <source>Open Gates</source>
        <translation>Offene Tore</translation>
    </message>
    <message>
        <source>Leave by one gate and you come back through the opposite one.</source>
        <translation>Zum einen Tor hinaus, zum Tor gegenüber wieder herein.</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>Kaninchenbau</translation>
    </message>
    <message>
        <source>Go into a portal and you come out of its twin, heading the same way.</source>
        <translation>Schlüpf in ein Portal, und du kommst in gleicher Richtung aus seinem Gegenstück heraus.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Klassiker</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipel</translation>
    </message>
    <message>
        <source>Sail between the islands on a sea with no edges.</source>
        <translation>Segle zwischen den Inseln über ein uferloses Meer.</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Kolosseum</translation>
    </message>
    <message>
        <source>Every bean adds three segments, and the ring has only four ways in.</source>
        <translation>Jede Bohne bringt drei Glieder, und die Arena hat nur vier Eingänge.</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Innenhof</translation>
    </message>
    <message>
        <source>Twenty beans round a quiet fountain.</source>
        <translation>Zwanzig Bohnen rund um einen stillen Brunnen.</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Vier Tore</translation>
    </message>
    <message>
        <source>Each gate in the wall leads to the one opposite.</source>
        <translation>Jedes Tor in der Mauer führt zum Tor gegenüber.</translation>
    </message>
    <message>
        <source>Grand Central</source>
        <translation>Hauptbahnhof</translation>
    </message>
    <message>
        <source>Platforms, portals and open ends, with no target but your best score.</source>
        <translation>Bahnsteige, Portale und offene Gleise. Dein einziges Ziel: ein neuer Rekord.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Obstgarten</translation>
    </message>
    <message>
        <source>Five beans at a time fall between the trees.</source>
        <translation>Zwischen den Bäumen fallen immer fünf Bohnen auf einmal.</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Weave between the fences, a little faster with every eighth bean.</source>
        <translation>Schlängle dich durch die Zäune, mit jeder achten Bohne etwas schneller.</translation>
    </message>
    <message>
        <source>Twin Halls</source>
        <translation>Zwillingssäle</translation>
    </message>
    <message>
        <source>Two halls are joined only by portals.</source>
        <translation>Zwei Säle, nur durch Portale verbunden.</translation>
    </message>
    <message>
        <source>City Blocks</source>
        <translation>Häuserblocks</translation>
    </message>
    <message>
        <source>Deliver to every block without meeting your own tail at a crossing.</source>
        <translation>Beliefere jeden Block, ohne an einer Kreuzung deinem Schwanz zu begegnen.</translation>
    </message>
    <message>
        <source>Cloverleaf</source>
        <translation>Kleeblatt</translation>
    </message>
    <message>
        <source>Take all four loops of the junction, and mind your tail where the roads cross.</source>
        <translation>Nimm alle vier Schleifen des Autobahnkreuzes und achte an der Kreuzung auf deinen Schwanz.</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>Irrgarten</translation>
    </message>
    <message>
        <source>Three rings of hedges, with the gaps never in line.</source>
        <translation>Drei Heckenringe, deren Lücken nie hintereinander liegen.</translation>
    </message>
    <message>
        <source>Ring Road</source>
        <translation>Ringstraße</translation>
    </message>
    <message>
        <source>Two wide rings and four gaps to change between them.</source>
        <translation>Zwei breite Ringe und vier Lücken für den Spurwechsel.</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Schneckenhaus</translation>
    </message>
    <message>
        <source>Wind in to the middle, but fetch the beans outside first.</source>
        <translation>Winde dich bis zur Mitte, aber hol zuerst die Bohnen draußen.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Serpentinen</translation>
    </message>
    <message>
        <source>Follow the mountain road down, one hairpin bend at a time.</source>
        <translation>Folge der Bergstraße ins Tal, Kehre um Kehre.</translation>
    </message>
    <message>
        <source>Ask the Way</source>
        <translation>Frag nach dem Weg</translation>
    </message>
    <message>
        <source>One bean must be left for last, so press H for a hint whenever you are unsure.</source>
        <translation>Eine Bohne muss bis zuletzt liegen bleiben. Drücke H für einen Tipp, wenn du unsicher bist.</translation>
    </message>
    <message>
        <source>Change of Pace</source>
        <translation>Tempowechsel</translation>
    </message>
    <message>
        <source>Press 1 to go faster on the straights, 2 to slow down and 3 for the starting speed.</source>
        <translation>Mit 1 gibst du auf den Geraden Gas, mit 2 bremst du, und 3 bringt das Starttempo zurück.</translation>
    </message>
    <message>
        <source>Tail Chaser</source>
        <translation>Schwanzjagd</translation>
    </message>
    <message>
        <source>Each loop is just long enough, because your tail leaves a cell as your head enters it.</source>
        <translation>Jede Schleife reicht gerade so, denn dein Schwanz räumt ein Feld, sobald dein Kopf es erreicht.</translation>
    </message>
    <message>
        <source>Big Appetite</source>
        <translation>Heißhunger</translation>
    </message>
    <message>
        <source>Every bean adds six segments, so leave yourself room.</source>
        <translation>Jede Bohne bringt sechs Glieder, also lass dir genug Platz.</translation>
    </message>
    <message>
        <source>Four Pantries</source>
        <translation>Vier Speisekammern</translation>
    </message>
    <message>
        <source>Each doorway has room for one trip in and one trip out.</source>
        <translation>Durch jede Tür passt du einmal hinein und einmal hinaus.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Volles Haus</translation>
    </message>
    <message>
        <source>The house is small and you will not be, so keep your coils tidy.</source>
        <translation>Das Haus ist klein, du bald nicht mehr. Roll dich also ordentlich ein.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Clear one half before your body plugs the neck.</source>
        <translation>Räume eine Hälfte leer, bevor dein Körper den Hals verstopft.</translation>
    </message>
    <message>
        <source>Long Tail</source>
        <translation>Lange Leitung</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>Kein Zurück</translation>
    </message>
    <message>
        <source>Your tail never catches up, so every cell you cross is gone for good.</source>
        <translation>Dein Schwanz kommt nie nach: Jedes Feld, das du überquerst, ist für immer verloren.</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Gänge</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>Über den Rand</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>Growing Pains</source>
        <translation>Wachstumsschub</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Knobeleien</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Arenen</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Clear all four wings, and keep off the spots.</source>
        <translation>Friss alle vier Flügel leer und meide die Tupfen.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Two ears, six whiskers and a pair of eyes to steer round.</source>
        <translation>Zwei Ohren, sechs Schnurrhaare und ein Augenpaar zum Umkurven.</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Knusperhäuschen</translation>
    </message>
    <message>
        <source>Eat the roof, the walls and the door, but go round the windows.</source>
        <translation>Friss Dach, Wände und Tür, aber mach einen Bogen um die Fenster.</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Nibble the fish from nose to tail, and mind its eye.</source>
        <translation>Knabbere den Fisch vom Maul bis zur Flosse ab, aber Vorsicht am Auge.</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Trace the heart from the top round to its point and back.</source>
        <translation>Zeichne das Herz nach: von oben bis zur Spitze und zurück.</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Segelboot</translation>
    </message>
    <message>
        <source>Take in both sails, then the hull.</source>
        <translation>Hol erst beide Segel ein, dann ist der Rumpf dran.</translation>
    </message>
    <message>
        <source>Express Lanes</source>
        <translation>Überholspur</translation>
    </message>
    <message>
        <source>Keep straight on and the portals carry you from lane to lane, but some beans lie off the line.</source>
        <translation>Immer geradeaus tragen dich die Portale von Spur zu Spur, doch manche Bohnen liegen abseits.</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>Vier Zimmer</translation>
    </message>
    <message>
        <source>Each room has a way in and a way on.</source>
        <translation>In jedes Zimmer führt ein Weg hinein und einer weiter.</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Spiegelsaal</translation>
    </message>
    <message>
        <source>Each portal leads to its reflection on the other side of the wall.</source>
        <translation>Jedes Portal führt zu seinem Spiegelbild jenseits der Wand.</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>Inselhüpfen</translation>
    </message>
    <message>
        <source>Six islands, and every portal is a ferry to another.</source>
        <translation>Sechs Inseln, und jedes Portal ist eine Fähre zu einer anderen.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>Der Tresor</translation>
    </message>
    <message>
        <source>The vault has no door, only a portal at each end.</source>
        <translation>Der Tresor hat keine Tür, nur ein Portal an jedem Ende.</translation>
    </message>
    <message>
        <source>Two Windows</source>
        <translation>Zwei Fenster</translation>
    </message>
    <message>
        <source>The two windows share one centre, so every crossing puts you in the other.</source>
        <translation>Beide Fenster teilen sich eine Mitte: Wer sie kreuzt, landet im anderen.</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>Fliege</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>Nachtisch</translation>
    </message>
    <message>
        <source>Doorstep</source>
        <translation>Vor der Haustür</translation>
    </message>
    <message>
        <source>Four Pillars</source>
        <translation>Vier Säulen</translation>
    </message>
    <message>
        <source>Six beans add five segments each, and only some orders leave a way out.</source>
        <translation>Sechs Bohnen bringen je fünf Glieder, und nicht jede Reihenfolge lässt einen Ausweg.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Each offering adds nine segments, so hardly a cell can be used twice.</source>
        <translation>Jede Opfergabe bringt neun Glieder, also lässt sich kaum ein Feld zweimal nutzen.</translation>
    </message>
    <message>
        <source>Two Lockets</source>
        <translation>Zwei Medaillons</translation>
    </message>
    <message>
        <source>One portal joins the two halves, so plan which side you enter it from.</source>
        <translation>Ein Portal verbindet beide Hälften. Plane gut, von welcher Seite du es nimmst.</translation>
    </message>
    <message>
        <source>Barber Pole</source>
        <translation>Zuckerstange</translation>
    </message>
    <message>
        <source>One long stripe winds round and round the board.</source>
        <translation>Ein langer Streifen windet sich immer wieder ums Spielfeld.</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Mauerwerk</translation>
    </message>
    <message>
        <source>Narrow joints run between the bricks and on across every edge.</source>
        <translation>Schmale Fugen laufen zwischen den Ziegeln und über alle Ränder hinweg.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Diamant</translation>
    </message>
    <message>
        <source>The diamond is in the way, and over the edge is often the short way round.</source>
        <translation>Der Diamant liegt im Weg, und über den Rand geht es oft schneller.</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Vier Ecken</translation>
    </message>
    <message>
        <source>The four corners are really one room.</source>
        <translation>Die vier Ecken sind in Wahrheit ein einziger Raum.</translation>
    </message>
    <message>
        <source>Inside Out</source>
        <translation>Umgekrempelt</translation>
    </message>
    <message>
        <source>The cross cuts the board in four, and only the edges join the pieces.</source>
        <translation>Das Kreuz viertelt das Spielfeld, und nur die Ränder verbinden die Teile.</translation>
    </message>
    <message>
        <source>Lift Shafts</source>
        <translation>Paternoster</translation>
    </message>
    <message>
        <source>Ride each shaft off the top or bottom, and change shafts at the doors.</source>
        <translation>Fahre oben oder unten aus jedem Schacht hinaus und steig an den Türen um.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>Korallenriff</translation>
    </message>
    <message>
        <source>The sea has no edges, so a rival can surface on any side.</source>
        <translation>Das Meer hat keine Ränder, ein Rivale kann also überall auftauchen.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Erntezeit</translation>
    </message>
    <message>
        <source>A race for every bean in the field: whoever eats the most takes the round.</source>
        <translation>Ein Wettlauf um jede Bohne auf dem Acker: Wer am meisten frisst, gewinnt die Runde.</translation>
    </message>
    <message>
        <source>Town Square</source>
        <translation>Marktplatz</translation>
    </message>
    <message>
        <source>Four hedges frame a square, with a broad street all the way round.</source>
        <translation>Vier Hecken säumen einen Platz, und rundherum führt eine breite Straße.</translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <translation>Falltüren</translation>
    </message>
    <message>
        <source>Two yards and four portals: slip away, and come out behind your pursuer.</source>
        <translation>Zwei Höfe, vier Portale: Entwische und tauch hinter deinem Verfolger wieder auf.</translation>
    </message>
    <message>
        <source>Village Green</source>
        <translation>Dorfwiese</translation>
    </message>
    <message>
        <source>Wide open grass, with nothing to hide behind but each other.</source>
        <translation>Weit und breit nur Gras. Deckung bietet höchstens die Konkurrenz.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Four sails to chase each other round, and to be pinned against.</source>
        <translation>Vier Flügel, um die man sich jagen und an die man sich drängen kann.</translation>
    </message>
    <message>
        <source>Your tail stays where you began, so your path is a wall behind you.</source>
        <translation>Dein Schwanz bleibt am Start, also wird dein Weg hinter dir zur Wand.</translation>
    </message>
    <message>
        <source>Two loops and one knot, for a snake that grows fast.</source>
        <translation>Zwei Schlaufen und ein Knoten für eine Schlange, die schnell wächst.</translation>
    </message>
    <message>
        <source>Every jewel adds six segments.</source>
        <translation>Jedes Juwel bringt sechs Glieder.</translation>
    </message>
    <message>
        <source>Seven beans are on the menu, and the order is up to you.</source>
        <translation>Sieben Bohnen stehen auf der Karte, und die Reihenfolge bestimmst du.</translation>
    </message>
    <message>
        <source>Nine beans lie about a narrow house, and each adds four segments.</source>
        <translation>Neun Bohnen liegen in einem engen Haus, und jede bringt vier Glieder.</translation>
    </message>
    <message>
        <source>Nine beans hang on the ladder, and each adds three segments.</source>
        <translation>Neun Bohnen hängen an der Leiter, und jede bringt drei Glieder.</translation>
    </message>
    <message>
        <source>The lantern is open on every side: its edges wrap.</source>
        <translation>Die Laterne ist nach allen Seiten offen: Ihre Ränder führen zur Gegenseite.</translation>
    </message>
    <message>
        <source>Breakwaters</source>
        <translation>Wellenbrecher</translation>
    </message>
    <message>
        <source>One plate works every gate on the promenade.</source>
        <translation>Eine Platte steuert alle Gitter an der Promenade.</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>Dammweg</translation>
    </message>
    <message>
        <source>Two gates stand back to back, and you must come home again.</source>
        <translation>Zwei Gitter stehen Rücken an Rücken, und du musst auch wieder heim.</translation>
    </message>
    <message>
        <source>Crab Claws</source>
        <translation>Krebsscheren</translation>
    </message>
    <message>
        <source>The crab lets go of some snakes, but not of others.</source>
        <translation>Manche Schlangen lässt der Krebs wieder los, andere nicht.</translation>
    </message>
    <message>
        <source>Four Bays</source>
        <translation>Vier Buchten</translation>
    </message>
    <message>
        <source>Each bay has a gate, and each gate has a plate.</source>
        <translation>Jede Bucht hat ein Gitter, und jedes Gitter hat eine Platte.</translation>
    </message>
    <message>
        <source>Harbour Locks</source>
        <translation>Hafenschleusen</translation>
    </message>
    <message>
        <source>The current runs one way round the harbour, and it will not wait for a gate.</source>
        <translation>Die Strömung zieht in einer Richtung durch den Hafen und wartet auf kein Gitter.</translation>
    </message>
    <message>
        <source>Long Strand</source>
        <translation>Langer Strand</translation>
    </message>
    <message>
        <source>Some plates lie a long way from their gates.</source>
        <translation>Manche Platten liegen weit weg von ihren Gittern.</translation>
    </message>
    <message>
        <source>Old Pier</source>
        <translation>Alter Steg</translation>
    </message>
    <message>
        <source>Out to the end of the pier and back, with no dawdling between the gates.</source>
        <translation>Bis ans Ende des Stegs und zurück, ohne zwischen den Gittern zu trödeln.</translation>
    </message>
    <message>
        <source>Oyster</source>
        <translation>Auster</translation>
    </message>
    <message>
        <source>A gate never shuts while any part of you lies in it.</source>
        <translation>Ein Gitter schließt sich nie, solange noch ein Stück von dir darin liegt.</translation>
    </message>
    <message>
        <source>Sandbars</source>
        <translation>Sandbänke</translation>
    </message>
    <message>
        <source>There is no turning round on a sandbar, so look before you set out.</source>
        <translation>Auf einer Sandbank kannst du nicht wenden, also schau erst, bevor du losziehst.</translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation>Stundenglas</translation>
    </message>
    <message>
        <source>A gate is open while any part of you lies on its plate.</source>
        <translation>Ein Gitter ist offen, solange ein Stück von dir auf seiner Platte liegt.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>The way out is overhead, and every trick you know lies between.</source>
        <translation>Der Ausgang liegt über dir, und bis dahin brauchst du all deine Tricks.</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>Ballast</translation>
    </message>
    <message>
        <source>Two plates, and only one box between them.</source>
        <translation>Zwei Platten, und nur eine Kiste für beide.</translation>
    </message>
    <message>
        <source>Deep Dive</source>
        <translation>Tauchgang</translation>
    </message>
    <message>
        <source>It is a long way down, and you will not come back the same size.</source>
        <translation>Es geht tief hinab, und du kommst nicht in derselben Größe zurück.</translation>
    </message>
    <message>
        <source>Echo Chamber</source>
        <translation>Echokammer</translation>
    </message>
    <message>
        <source>Whatever goes in comes back at you.</source>
        <translation>Was hineingeht, kommt zu dir zurück.</translation>
    </message>
    <message>
        <source>Loose Boulder</source>
        <translation>Loser Brocken</translation>
    </message>
    <message>
        <source>The box blocks the only tunnel, and its plate is on your side.</source>
        <translation>Die Kiste versperrt den einzigen Tunnel, und ihre Platte liegt auf deiner Seite.</translation>
    </message>
    <message>
        <source>Mine Carts</source>
        <translation>Grubenbahn</translation>
    </message>
    <message>
        <source>Ride the rails, and be ready to turn at the points.</source>
        <translation>Fahr auf den Schienen und sei bereit, an den Weichen abzubiegen.</translation>
    </message>
    <message>
        <source>Mountain Heart</source>
        <translation>Herz des Berges</translation>
    </message>
    <message>
        <source>One box, two gates and a door lie between you and the last burrow.</source>
        <translation>Eine Kiste, zwei Gitter und eine Tür trennen dich vom letzten Bau.</translation>
    </message>
    <message>
        <source>Rapids</source>
        <translation>Wildwasser</translation>
    </message>
    <message>
        <source>An arrow does not wait for a gate to open.</source>
        <translation>Ein Pfeil wartet nicht, bis sich ein Gitter öffnet.</translation>
    </message>
    <message>
        <source>Three Grottoes</source>
        <translation>Drei Grotten</translation>
    </message>
    <message>
        <source>Every grotto has its own kind of lock.</source>
        <translation>Jede Grotte ist auf ihre eigene Art verschlossen.</translation>
    </message>
    <message>
        <source>Three Sluices</source>
        <translation>Drei Schleusen</translation>
    </message>
    <message>
        <source>The river runs three ways, but there is only one box.</source>
        <translation>Der Fluss hat drei Arme, aber es gibt nur eine Kiste.</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>Gänseblümchen</translation>
    </message>
    <message>
        <source>Four beans, and every path meets in the middle.</source>
        <translation>Vier Bohnen, und alle Wege treffen sich in der Mitte.</translation>
    </message>
    <message>
        <source>Flower Beds</source>
        <translation>Blumenbeete</translation>
    </message>
    <message>
        <source>Every bed has one way in and another way out.</source>
        <translation>In jedes Beet führt ein Weg hinein und ein anderer hinaus.</translation>
    </message>
    <message>
        <source>Garden Path</source>
        <translation>Gartenweg</translation>
    </message>
    <message>
        <source>An arrow carries you its way. Never meet one head-on.</source>
        <translation>Ein Pfeil trägt dich in seine Richtung. Komm ihm nie von vorn.</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>Gewächshaus</translation>
    </message>
    <message>
        <source>You may step onto an arrow from the side.</source>
        <translation>Von der Seite darfst du einen Pfeil betreten.</translation>
    </message>
    <message>
        <source>Helter-Skelter</source>
        <translation>Rutschbahn</translation>
    </message>
    <message>
        <source>It is a long way up the hill, and a quick way down.</source>
        <translation>Den Hügel hinauf ist es weit, hinunter geht es schnell.</translation>
    </message>
    <message>
        <source>Home Time</source>
        <translation>Feierabend</translation>
    </message>
    <message>
        <source>Eat every bean, then slip into the burrow.</source>
        <translation>Friss alle Bohnen und schlüpf dann in den Bau.</translation>
    </message>
    <message>
        <source>No Hurry</source>
        <translation>Keine Eile</translation>
    </message>
    <message>
        <source>A long snake, and only one crossing.</source>
        <translation>Eine lange Schlange und nur eine Kreuzung.</translation>
    </message>
    <message>
        <source>One-Way Street</source>
        <translation>Einbahnstraße</translation>
    </message>
    <message>
        <source>Look where the arrows lead before you set off.</source>
        <translation>Schau, wohin die Pfeile führen, bevor du losziehst.</translation>
    </message>
    <message>
        <source>Roundabouts</source>
        <translation>Kreisverkehr</translation>
    </message>
    <message>
        <source>Go round as often as you like, and pick your exit.</source>
        <translation>Dreh so viele Runden, wie du magst, und wähle deine Ausfahrt.</translation>
    </message>
    <message>
        <source>Three Brooks</source>
        <translation>Drei Bäche</translation>
    </message>
    <message>
        <source>Ride the water down, and stroll back along the bank.</source>
        <translation>Lass dich hinabtreiben und schlendere am Ufer zurück.</translation>
    </message>
    <message>
        <source>About Turn</source>
        <translation>Kehrtwende</translation>
    </message>
    <message>
        <source>Every path here is a dead end, for now.</source>
        <translation>Jeder Weg hier ist eine Sackgasse, vorerst.</translation>
    </message>
    <message>
        <source>Blind Alleys</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>A snake cannot back out. Look before you turn in.</source>
        <translation>Eine Schlange kann nicht rückwärts. Schau erst, bevor du einbiegst.</translation>
    </message>
    <message>
        <source>Far Side</source>
        <translation>Ganz drüben</translation>
    </message>
    <message>
        <source>Three keys, three doors and a great deal of snake.</source>
        <translation>Drei Schlüssel, drei Türen und jede Menge Schlange.</translation>
    </message>
    <message>
        <source>Inner Circle</source>
        <translation>Innerer Kreis</translation>
    </message>
    <message>
        <source>Hedge within hedge, and the burrow at the heart.</source>
        <translation>Hecke in Hecke, und mittendrin der Bau.</translation>
    </message>
    <message>
        <source>Lap of Honour</source>
        <translation>Ehrenrunde</translation>
    </message>
    <message>
        <source>The lanes run one way. What you miss will come round again.</source>
        <translation>Die Bahnen führen nur in eine Richtung. Was du verpasst, kommt wieder vorbei.</translation>
    </message>
    <message>
        <source>Lost Key</source>
        <translation>Schlüssel weg</translation>
    </message>
    <message>
        <source>A key opens every matching door for good.</source>
        <translation>Ein Schlüssel öffnet für immer alle passenden Türen.</translation>
    </message>
    <message>
        <source>Manor Wings</source>
        <translation>Herrenhaus</translation>
    </message>
    <message>
        <source>One wing stands open, and three are locked.</source>
        <translation>Ein Flügel steht offen, drei sind verschlossen.</translation>
    </message>
    <message>
        <source>One Wish</source>
        <translation>Ein Wunsch</translation>
    </message>
    <message>
        <source>Two keys, and no way back for the other.</source>
        <translation>Zwei Schlüssel, und kein Weg zurück zum anderen.</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>Seitentüren</translation>
    </message>
    <message>
        <source>The key is out of your way. Is it worth the trip?</source>
        <translation>Der Schlüssel liegt abseits. Lohnt sich der Umweg?</translation>
    </message>
    <message>
        <source>Tight Corners</source>
        <translation>Enge Kurven</translation>
    </message>
    <message>
        <source>Beans make you longer. Keys do not.</source>
        <translation>Bohnen machen dich länger. Schlüssel nicht.</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Strand</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>Chair Lift</source>
        <translation>Sessellift</translation>
    </message>
    <message>
        <source>There are many ways down the mountain, and only one way up.</source>
        <translation>Viele Wege führen den Berg hinab, aber nur einer hinauf.</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>Kalte Füße</translation>
    </message>
    <message>
        <source>A plate holds its gates open however far away they are.</source>
        <translation>Eine Platte hält ihre Gitter offen, egal wie weit weg sie sind.</translation>
    </message>
    <message>
        <source>Endless Slope</source>
        <translation>Endlose Piste</translation>
    </message>
    <message>
        <source>Ski off the bottom edge and you come back at the top.</source>
        <translation>Fahr über den unteren Rand, und du kommst oben wieder herein.</translation>
    </message>
    <message>
        <source>Ice Floes</source>
        <translation>Eisschollen</translation>
    </message>
    <message>
        <source>The floes form a ring, and you can go round it only one way.</source>
        <translation>Die Schollen bilden einen Ring, und es geht nur in einer Richtung herum.</translation>
    </message>
    <message>
        <source>Igloo Village</source>
        <translation>Igludorf</translation>
    </message>
    <message>
        <source>Some igloos can only be entered from inside another.</source>
        <translation>In manche Iglus kommst du nur aus einem anderen.</translation>
    </message>
    <message>
        <source>Lost Sledge</source>
        <translation>Schlitten weg</translation>
    </message>
    <message>
        <source>Boxes go through portals just as you do.</source>
        <translation>Kisten gehen durch Portale, genau wie du.</translation>
    </message>
    <message>
        <source>Mountain Pass</source>
        <translation>Bergpass</translation>
    </message>
    <message>
        <source>The plates lie on one side of the mountains and their gates on the other.</source>
        <translation>Die Platten liegen auf der einen Seite der Berge, ihre Gitter auf der anderen.</translation>
    </message>
    <message>
        <source>Own Tracks</source>
        <translation>Eigene Spuren</translation>
    </message>
    <message>
        <source>Out here, the tracks that you follow may be your own.</source>
        <translation>Hier draußen folgst du vielleicht deinen eigenen Spuren.</translation>
    </message>
    <message>
        <source>Polar Expedition</source>
        <translation>Polarexpedition</translation>
    </message>
    <message>
        <source>The box has a long journey ahead of it.</source>
        <translation>Die Kiste hat eine lange Reise vor sich.</translation>
    </message>
    <message>
        <source>Snow Holes</source>
        <translation>Schneelöcher</translation>
    </message>
    <message>
        <source>A portal keeps your heading, so each of its sides leads somewhere else.</source>
        <translation>Im Portal behältst du deine Richtung, also führt jede seiner Seiten woandershin.</translation>
    </message>
    <message>
        <source>First Offering</source>
        <translation>Erste Opfergabe</translation>
    </message>
    <message>
        <source>Push a box with your head. Left on a plate, it holds the gate open.</source>
        <translation>Schieb eine Kiste mit dem Kopf. Bleibt sie auf einer Platte, hält sie das Gitter offen.</translation>
    </message>
    <message>
        <source>Great Lever</source>
        <translation>Großer Hebel</translation>
    </message>
    <message>
        <source>One box, two plates: when one wing opens, the other shuts.</source>
        <translation>Eine Kiste, zwei Platten: Öffnet sich ein Flügel, schließt sich der andere.</translation>
    </message>
    <message>
        <source>Inner Sanctum</source>
        <translation>Heiligtum</translation>
    </message>
    <message>
        <source>There is one way into the sanctum. Make sure of a way out.</source>
        <translation>Ein Weg führt ins Heiligtum. Sorge dafür, dass auch einer hinausführt.</translation>
    </message>
    <message>
        <source>Long Nave</source>
        <translation>Lange Halle</translation>
    </message>
    <message>
        <source>Push the box up the aisle, and turn aside when it arrives.</source>
        <translation>Schieb die Kiste den Gang hinauf und bieg ab, sobald sie ankommt.</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>Prozession</translation>
    </message>
    <message>
        <source>See the box all the way to its altar.</source>
        <translation>Geleite die Kiste bis zu ihrem Altar.</translation>
    </message>
    <message>
        <source>Sealed Tombs</source>
        <translation>Grabkammern</translation>
    </message>
    <message>
        <source>Each box gives way from one side only. Look before you push.</source>
        <translation>Jede Kiste gibt nur von einer Seite nach. Erst schauen, dann schieben.</translation>
    </message>
    <message>
        <source>Swept Path</source>
        <translation>Gefegter Weg</translation>
    </message>
    <message>
        <source>A box will not slide over a bean.</source>
        <translation>Eine Kiste rutscht nicht über eine Bohne.</translation>
    </message>
    <message>
        <source>Three Altars</source>
        <translation>Drei Altäre</translation>
    </message>
    <message>
        <source>Three gates guard the sanctum, and each wants an offering.</source>
        <translation>Drei Gitter bewachen das Heiligtum, und jedes verlangt eine Opfergabe.</translation>
    </message>
    <message>
        <source>Tight Vestry</source>
        <translation>Enge Sakristei</translation>
    </message>
    <message>
        <source>A snake cannot pull, and it cannot back away.</source>
        <translation>Eine Schlange kann weder ziehen noch zurückweichen.</translation>
    </message>
    <message>
        <source>Two Shrines</source>
        <translation>Zwei Schreine</translation>
    </message>
    <message>
        <source>Two gates, two plates and only one box.</source>
        <translation>Zwei Gitter, zwei Platten und nur eine Kiste.</translation>
    </message>
    <message>
        <source>The farthest bays need the longest snake.</source>
        <translation>Die fernsten Buchten brauchen die längste Schlange.</translation>
    </message>
    <message>
        <source>One body can lie on two plates at once.</source>
        <translation>Ein Körper kann auf zwei Platten zugleich liegen.</translation>
    </message>
    <message>
        <source>Each claw fits one length. Eat just enough.</source>
        <translation>Zu jeder Schere passt eine Länge. Friss gerade genug.</translation>
    </message>
    <message>
        <source>Eat first, and cross the plate on your way out.</source>
        <translation>Friss zuerst, und nimm die Platte auf dem Weg hinaus.</translation>
    </message>
    <message>
        <source>A door that you have passed comes round again on the next lap.</source>
        <translation>Eine verpasste Tür kommt in der nächsten Runde wieder.</translation>
    </message>
    <message>
        <source>If a gate shuts too soon, there is more to eat somewhere.</source>
        <translation>Schließt ein Gitter zu früh, gibt es irgendwo noch etwas zu fressen.</translation>
    </message>
    <message>
        <source>A plate may be meant for the gate after next.</source>
        <translation>Eine Platte kann für das übernächste Gitter gedacht sein.</translation>
    </message>
    <message>
        <source>Your tail can hold the gate for you, but not for long.</source>
        <translation>Dein Schwanz kann dir das Gitter aufhalten, aber nicht lange.</translation>
    </message>
    <message>
        <source>How long must you be to reach each gate from its plate?</source>
        <translation>Wie lang musst du sein, um von der Platte bis zum Gitter zu reichen?</translation>
    </message>
    <message>
        <source>The straight way to a gate misses its plate.</source>
        <translation>Der gerade Weg zum Gitter führt an seiner Platte vorbei.</translation>
    </message>
    <message>
        <source>The last key sends you back down, but what you opened stays open.</source>
        <translation>Der letzte Schlüssel schickt dich wieder hinab, doch was du geöffnet hast, bleibt offen.</translation>
    </message>
    <message>
        <source>A longer snake can take over the box&apos;s first job.</source>
        <translation>Eine längere Schlange kann die erste Aufgabe der Kiste übernehmen.</translation>
    </message>
    <message>
        <source>You pass every bean twice, and need not eat it the first time.</source>
        <translation>Du kommst an jeder Bohne zweimal vorbei und musst sie nicht gleich fressen.</translation>
    </message>
    <message>
        <source>Each trip through the portal leaves your body across one of its exits.</source>
        <translation>Nach jedem Portalgang liegt dein Körper vor einem seiner Ausgänge.</translation>
    </message>
    <message>
        <source>The box can only come back if you find room to get behind it.</source>
        <translation>Die Kiste kommt nur zurück, wenn du Platz findest, hinter sie zu gelangen.</translation>
    </message>
    <message>
        <source>You can only leave the main line where a rail has no arrow.</source>
        <translation>Die Hauptstrecke verlässt du nur dort, wo das Gleis keinen Pfeil hat.</translation>
    </message>
    <message>
        <source>A box that looks stuck may still be pushed by a snake coming out of a portal.</source>
        <translation>Eine scheinbar festsitzende Kiste lässt sich vielleicht aus einem Portal heraus schieben.</translation>
    </message>
    <message>
        <source>The plate nearest to a gate may not be its own.</source>
        <translation>Die nächste Platte an einem Gitter muss nicht seine sein.</translation>
    </message>
    <message>
        <source>Begin with the lock that your body alone can open.</source>
        <translation>Beginne mit dem Schloss, das dein Körper allein öffnen kann.</translation>
    </message>
    <message>
        <source>Move the box on only when you are done with the arm that it opens.</source>
        <translation>Schieb die Kiste erst weiter, wenn du mit dem offenen Flussarm fertig bist.</translation>
    </message>
    <message>
        <source>The four loops differ in size, and you only get longer.</source>
        <translation>Die vier Schleifen sind verschieden groß, und du wirst nur länger.</translation>
    </message>
    <message>
        <source>Look for a bed whose way out leads to the next one&apos;s way in.</source>
        <translation>Such ein Beet, dessen Ausgang zum Eingang des nächsten führt.</translation>
    </message>
    <message>
        <source>Leave the corners to the arrows, and think only about your lane.</source>
        <translation>Überlass die Kurven den Pfeilen und achte nur auf deine Spur.</translation>
    </message>
    <message>
        <source>One visit to the far end may not be enough.</source>
        <translation>Ein Besuch am anderen Ende reicht vielleicht nicht.</translation>
    </message>
    <message>
        <source>The slide has beans too, so you will climb more than once.</source>
        <translation>Auch auf der Rutsche liegen Bohnen, du steigst also mehr als einmal hinauf.</translation>
    </message>
    <message>
        <source>The nook at the far end only suits a short snake.</source>
        <translation>Die Nische ganz hinten passt nur einer kurzen Schlange.</translation>
    </message>
    <message>
        <source>Your tail needs time to get out of the way.</source>
        <translation>Dein Schwanz braucht Zeit, um Platz zu machen.</translation>
    </message>
    <message>
        <source>Which beans are on your way home anyway?</source>
        <translation>Welche Bohnen liegen ohnehin auf dem Heimweg?</translation>
    </message>
    <message>
        <source>You can only steer where the ring has no arrow.</source>
        <translation>Lenken kannst du nur, wo der Ring keinen Pfeil hat.</translation>
    </message>
    <message>
        <source>Which brook should be your last ride?</source>
        <translation>Welcher Bach sollte deine letzte Fahrt sein?</translation>
    </message>
    <message>
        <source>A loop can be walked either way. When do you want to meet its bean?</source>
        <translation>Eine Schleife geht in beide Richtungen. Wann willst du auf ihre Bohne treffen?</translation>
    </message>
    <message>
        <source>Which key opens the end of its own alley?</source>
        <translation>Welcher Schlüssel öffnet das Ende seiner eigenen Gasse?</translation>
    </message>
    <message>
        <source>Before you go for a key, ask where your body will be when you come out.</source>
        <translation>Frag dich vor jedem Schlüssel, wo dein Körper liegt, wenn du herauskommst.</translation>
    </message>
    <message>
        <source>Each key lies at the far end of its ring: save room to turn.</source>
        <translation>Jeder Schlüssel liegt am Ende seines Rings: Lass dir Platz zum Wenden.</translation>
    </message>
    <message>
        <source>Each key costs a lap, and makes the next lap longer.</source>
        <translation>Jeder Schlüssel kostet eine Runde und macht die nächste länger.</translation>
    </message>
    <message>
        <source>Finish this side of the hedge while you fetch the key.</source>
        <translation>Räum diese Seite der Hecke ab, während du den Schlüssel holst.</translation>
    </message>
    <message>
        <source>Each wing holds the key to another, so clear it while you are there.</source>
        <translation>In jedem Flügel liegt der Schlüssel zu einem anderen, also räum ihn gleich ab.</translation>
    </message>
    <message>
        <source>Choose by how you will get out once you have eaten.</source>
        <translation>Wähle danach, wie du nach dem Fressen wieder herauskommst.</translation>
    </message>
    <message>
        <source>Count how many doors that one key opens.</source>
        <translation>Zähl, wie viele Türen dieser eine Schlüssel öffnet.</translation>
    </message>
    <message>
        <source>A bean within reach can still wait for a second visit.</source>
        <translation>Auch eine Bohne in Reichweite kann auf einen zweiten Besuch warten.</translation>
    </message>
    <message>
        <source>Start with a piste that has no door.</source>
        <translation>Beginne mit einer Piste ohne Tür.</translation>
    </message>
    <message>
        <source>Your tail can be in one room while your head is in the other.</source>
        <translation>Dein Schwanz kann in einem Raum sein und dein Kopf im anderen.</translation>
    </message>
    <message>
        <source>Each band of arrows gives you one bean a run, so line up early.</source>
        <translation>Jedes Pfeilband gibt pro Abfahrt eine Bohne her, also ordne dich früh ein.</translation>
    </message>
    <message>
        <source>Each key opens a door behind you. Keep going, and it will be ahead.</source>
        <translation>Jeder Schlüssel öffnet eine Tür hinter dir. Kriech weiter, dann liegt sie vor dir.</translation>
    </message>
    <message>
        <source>Follow the portals to see where each key can be reached from.</source>
        <translation>Folge den Portalen, um zu sehen, von wo du jeden Schlüssel erreichst.</translation>
    </message>
    <message>
        <source>From where would the box have to come to land on the plate?</source>
        <translation>Woher müsste die Kiste kommen, um auf der Platte zu landen?</translation>
    </message>
    <message>
        <source>Across the edge of the map, plate and gate are close neighbours.</source>
        <translation>Über den Kartenrand hinweg sind Platte und Gitter Nachbarn.</translation>
    </message>
    <message>
        <source>The gate is right beside its plate, but how far is it the way you must go?</source>
        <translation>Das Gitter liegt gleich neben der Platte, aber wie weit ist es auf deinem Weg?</translation>
    </message>
    <message>
        <source>An edge is no wall here, not even for a box.</source>
        <translation>Der Rand ist hier keine Wand, auch nicht für eine Kiste.</translation>
    </message>
    <message>
        <source>Pick where you want to come out, and work backwards.</source>
        <translation>Wähle, wo du herauskommen willst, und denk von dort zurück.</translation>
    </message>
    <message>
        <source>To turn a box, go round and push it from another side.</source>
        <translation>Soll die Kiste abbiegen, geh herum und schieb von einer anderen Seite.</translation>
    </message>
    <message>
        <source>You will throw the lever more than once. Follow the keys.</source>
        <translation>Du legst den Hebel mehr als einmal um. Folge den Schlüsseln.</translation>
    </message>
    <message>
        <source>A plate is not the only place where a box keeps a gate open.</source>
        <translation>Nicht nur auf der Platte hält eine Kiste ein Gitter offen.</translation>
    </message>
    <message>
        <source>Find the aisle&apos;s side exit before you start to push.</source>
        <translation>Such den Seitenausgang des Gangs, bevor du losschiebst.</translation>
    </message>
    <message>
        <source>At each corner, stop pushing and find a way round behind the box.</source>
        <translation>Hör an jeder Ecke auf zu schieben und such einen Weg hinter die Kiste.</translation>
    </message>
    <message>
        <source>Every box has a niche waiting for it.</source>
        <translation>Auf jede Kiste wartet eine Nische.</translation>
    </message>
    <message>
        <source>The box may have to move away from its plate first.</source>
        <translation>Vielleicht muss die Kiste erst von ihrer Platte weg.</translation>
    </message>
    <message>
        <source>Each box has only one way to go. Find where to stand for it.</source>
        <translation>Jede Kiste hat nur einen Weg. Such die Stelle, von der du schieben musst.</translation>
    </message>
    <message>
        <source>Before each push, make sure that your head has a way on.</source>
        <translation>Prüf vor jedem Schub, ob dein Kopf danach weiterkommt.</translation>
    </message>
    <message>
        <source>One of the plates will never give the box back.</source>
        <translation>Eine der Platten gibt die Kiste nie wieder her.</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Gipfel</translation>
    </message>
    <message>
        <source>Bivouac</source>
        <translation>Biwak</translation>
    </message>
    <message>
        <source>Supper waits in a very small shelter.</source>
        <translation>Das Abendessen wartet in einem winzigen Unterschlupf.</translation>
    </message>
    <message>
        <source>Getting in is easy. See to the way out before you do.</source>
        <translation>Hinein geht es leicht. Sorge vorher für den Weg hinaus.</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>Kamin</translation>
    </message>
    <message>
        <source>A tall, tight cleft, shared with a box.</source>
        <translation>Ein hoher, enger Spalt, den du mit einer Kiste teilst.</translation>
    </message>
    <message>
        <source>No place is right for the box for long. Before each push, find your way to its other side.</source>
        <translation>Kein Platz passt lange für die Kiste. Suche vor jedem Schub den Weg auf ihre andere Seite.</translation>
    </message>
    <message>
        <source>Handhold</source>
        <translation>Letzter Griff</translation>
    </message>
    <message>
        <source>A short snake, a distant plate and a bean in a nook.</source>
        <translation>Eine kurze Schlange, eine ferne Platte und eine Bohne im Winkel.</translation>
    </message>
    <message>
        <source>The box can keep the gate open only until you push it on. What could take over from it?</source>
        <translation>Die Kiste hält das Gitter nur offen, bis du sie weiterschiebst. Was könnte sie ablösen?</translation>
    </message>
    <message>
        <source>Narrow Ledge</source>
        <translation>Schmaler Sims</translation>
    </message>
    <message>
        <source>The box is one push from its plate. What could go wrong?</source>
        <translation>Ein Schub, und die Kiste steht auf ihrer Platte. Was soll da schiefgehen?</translation>
    </message>
    <message>
        <source>On the plate, the box blocks your road. Where else is it of use, and how often?</source>
        <translation>Auf der Platte versperrt dir die Kiste den Weg. Wo nützt sie noch, und wie oft?</translation>
    </message>
    <message>
        <source>Supply Drop</source>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>So close to its plate, and yet such a long way.</source>
        <translation>So nah an der Platte, und doch ein so weiter Weg.</translation>
    </message>
    <message>
        <source>Look at where each side of the portals leads. A box can wait in a place where you could not.</source>
        <translation>Sieh nach, wohin jede Seite der Portale führt. Eine Kiste kann warten, wo du es nicht könntest.</translation>
    </message>
    <message>
        <source>The Last Step</source>
        <translation>Der letzte Schritt</translation>
    </message>
    <message>
        <source>One bean is all that is left between you and the top.</source>
        <translation>Nur noch eine Bohne trennt dich vom Gipfel.</translation>
    </message>
    <message>
        <source>The plate nearest to a box need not be its own, and no box has to stay where it has done its work.</source>
        <translation>Die nächste Platte muss nicht die richtige sein, und keine Kiste muss bleiben, wo sie ihren Dienst getan hat.</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Schneetreiben</translation>
    </message>
    <message>
        <source>Two beans at opposite ends of the mountain.</source>
        <translation>Zwei Bohnen an entgegengesetzten Enden des Berges.</translation>
    </message>
    <message>
        <source>Plan the last trip first. Where does the portal set you down, and will that place be open?</source>
        <translation>Plane den letzten Gang zuerst. Wo setzt dich das Portal ab, und wird dort offen sein?</translation>
    </message>
    <message>
        <source>Saved for Last</source>
        <translation>Das Beste zum Schluss</translation>
    </message>
    <message>
        <source>The bean that is quickest to reach is in no hurry to be eaten.</source>
        <translation>Die Bohne, die am schnellsten zu erreichen ist, hat es nicht eilig.</translation>
    </message>
    <message>
        <source>A Long Reach</source>
        <translation>Große Reichweite</translation>
    </message>
    <message>
        <source>A longer snake keeps a plate down for longer.</source>
        <translation>Eine längere Schlange hält eine Platte länger gedrückt.</translation>
    </message>
    <message>
        <source>Close Behind</source>
        <translation>Dicht dahinter</translation>
    </message>
    <message>
        <source>Your head can enter the cell that your tail is just leaving.</source>
        <translation>Der Kopf darf auf das Feld, das der Schwanz gerade verlässt.</translation>
    </message>
    <message>
        <source>Empty Stomach</source>
        <translation>Auf leeren Magen</translation>
    </message>
    <message>
        <source>Some errands are best run before eating.</source>
        <translation>Manches erledigt man besser vor dem Fressen.</translation>
    </message>
    <message>
        <source>Foot in the Door</source>
        <translation>Fuß in der Tür</translation>
    </message>
    <message>
        <source>A gate cannot shut while your tail still lies in it.</source>
        <translation>Ein Gitter schließt sich nicht, solange der Schwanz noch darin liegt.</translation>
    </message>
    <message>
        <source>One Step Back</source>
        <translation>Ein Schritt zurück</translation>
    </message>
    <message>
        <source>The box must go farther from the plate before it can get there.</source>
        <translation>Die Kiste muss erst weiter von der Platte weg, um dorthin zu kommen.</translation>
    </message>
    <message>
        <source>In Two Places</source>
        <translation>An zwei Orten</translation>
    </message>
    <message>
        <source>Your tail can hold a plate from the other side of a portal.</source>
        <translation>Der Schwanz kann eine Platte auch jenseits eines Portals halten.</translation>
    </message>
    <message>
        <source>Second Shift</source>
        <translation>Zweite Schicht</translation>
    </message>
    <message>
        <source>A box on a plate may still have work to do elsewhere.</source>
        <translation>Eine Kiste auf einer Platte wird vielleicht noch woanders gebraucht.</translation>
    </message>
    <message>
        <source>Full Stretch</source>
        <translation>Lang gestreckt</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Sonderzustellung</translation>
    </message>
    <message>
        <source>Portals are not only for snakes.</source>
        <translation>Portale sind nicht nur für Schlangen da.</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>Türstopper</translation>
    </message>
    <message>
        <source>A box need not be on a plate to keep a gate open.</source>
        <translation>Eine Kiste muss nicht auf einer Platte stehen, um ein Gitter offen zu halten.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Lawine</translation>
    </message>
    <message>
        <source>The burrow is close to the bean, but the way there is long.</source>
        <translation>Der Bau liegt gleich bei der Bohne. Der Weg dorthin ist weit.</translation>
    </message>
    <message>
        <source>Your way home will undo some of your work. What can you do after the bean that you could not do before?</source>
        <translation>Dein Heimweg macht einen Teil deiner Arbeit zunichte. Was kannst du nach der Bohne, das vorher nicht ging?</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Gletscherspalte</translation>
    </message>
    <message>
        <source>A key and a bean lie deep down in the ice.</source>
        <translation>Ein Schlüssel und eine Bohne liegen tief unten im Eis.</translation>
    </message>
    <message>
        <source>Must you bring everything up at once? An open door changes the ways round the box.</source>
        <translation>Musst du alles auf einmal heraufholen? Eine offene Tür ändert die Wege um die Kiste.</translation>
    </message>
    <message>
        <source>Knife Edge</source>
        <translation>Messergrat</translation>
    </message>
    <message>
        <source>A narrow ridge runs off one edge and in at the other.</source>
        <translation>Ein schmaler Grat führt an einem Rand hinaus und am anderen herein.</translation>
    </message>
    <message>
        <source>The box is in the right place, but you are not. If your tail is in its way, where could you step aside?</source>
        <translation>Die Kiste steht richtig, du aber nicht. Wenn dein Schwanz ihr im Weg ist: Wohin könntest du ausweichen?</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>Steinschlag</translation>
    </message>
    <message>
        <source>Two boxes have come down right across the path.</source>
        <translation>Zwei Kisten sind mitten auf den Weg gestürzt.</translation>
    </message>
    <message>
        <source>You need room to turn more than you need a weight. Where would a box never be in your way again?</source>
        <translation>Platz zum Wenden brauchst du dringender als ein Gewicht. Wo wäre dir eine Kiste nie mehr im Weg?</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>Dünne Luft</translation>
    </message>
    <message>
        <source>One bean in the valley, and one on the peak.</source>
        <translation>Eine Bohne im Tal und eine auf der Spitze.</translation>
    </message>
    <message>
        <source>Some work is best done on an empty stomach. Where can the box stay for good?</source>
        <translation>Manches erledigt man besser mit leerem Magen. Wo kann die Kiste für immer bleiben?</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Krater</translation>
    </message>
    <message>
        <source>A broken rim round an open middle, where the last stand is made.</source>
        <translation>Ein brüchiger Rand um eine offene Mitte, in der sich alles entscheidet.</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>Eisbahn</translation>
    </message>
    <message>
        <source>Skate off one side and come back on the other, until the ice closes in.</source>
        <translation>Gleite auf einer Seite hinaus und auf der anderen herein, bis das Eis näher rückt.</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>Maulwurfshügel</translation>
    </message>
    <message>
        <source>Dive into a hole, and pop up in the far corner among the others’ beans.</source>
        <translation>Tauch in ein Loch und komm in der fernen Ecke zwischen den Bohnen der anderen heraus.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Picknick</translation>
    </message>
    <message>
        <source>Four baskets on a small lawn, where no bean is far from anyone.</source>
        <translation>Vier Körbe auf einer kleinen Wiese, wo es niemand weit zu einer Bohne hat.</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Seat %1 (%2), round %3, step %4: %5</source>
        <translation>Platz %1 (%2), Runde %3, Schritt %4: %5</translation>
    </message>
    <message>
        <source>Round %1: %2 s, places %3, beans %4</source>
        <translation>Runde %1: %2 s, Plätze %3, Bohnen %4</translation>
    </message>
    <message numerus="yes">
        <source>Snake %1 (%2) won %3 of %Ln round(s).</source>
        <translation>
            <numerusform>Schlange %1 (%2) hat %3 von %Ln Runde gewonnen.</numerusform>
            <numerusform>Schlange %1 (%2) hat %3 von %Ln Runden gewonnen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>Snake %1</source>
        <translation>Schlange %1</translation>
    </message>
    <message>
        <source>Computer, easy</source>
        <translation>Computer, leicht</translation>
    </message>
    <message>
        <source>Computer, normal</source>
        <translation>Computer, normal</translation>
    </message>
    <message>
        <source>Computer, hard</source>
        <translation>Computer, schwer</translation>
    </message>
    <message>
        <source>Eat the most beans, or be the last one alive.</source>
        <translation>Friss die meisten Bohnen oder überlebe alle anderen.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>Du bist raus</translation>
    </message>
    <message>
        <source>The computers finish the round in fast-forward.</source>
        <translation>Die Computer spielen die Runde im Zeitraffer zu Ende.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Neues Match</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Match verlassen</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 gewinnt das Match!</translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation>Das Match endet unentschieden</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gewinnt die Runde</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Die Runde endet unentschieden</translation>
    </message>
    <message>
        <source>The last snakes crashed at the same moment.</source>
        <translation>Die letzten Schlangen sind gleichzeitig ausgeschieden.</translation>
    </message>
    <message>
        <source>It was the last one alive.</source>
        <translation>Sie hat als Einzige überlebt.</translation>
    </message>
    <message>
        <source>Time is up, so the beans eaten decide.</source>
        <translation>Die Zeit ist um, also zählen die gefressenen Bohnen.</translation>
    </message>
    <message>
        <source>The beans are gone, so the beans eaten decide.</source>
        <translation>Alle Bohnen sind weg, also zählt, wer mehr gefressen hat.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Find your snake, then press %1</source>
        <translation>Finde deine Schlange und drücke dann %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Computer, master</source>
        <translation>Computer, Meister</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>Gamepad %L1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Round %1 · first to %2 wins</source>
        <translation>Runde %1 · bis %2 Siege</translation>
    </message>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>Runde %L1 von %L2</translation>
    </message>
    <message>
        <source>Magnet: draws beans in</source>
        <translation>Magnet: zieht Bohnen an</translation>
    </message>
    <message>
        <source>Shield: no crash can hurt</source>
        <translation>Schild: schützt beim Aufprall</translation>
    </message>
    <message>
        <source>Fangs: bite through a rival</source>
        <translation>Zähne: beißen Schwänze ab</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Zur Siegerehrung</translation>
    </message>
    <message>
        <source>Time is up, so length decides.</source>
        <translation>Die Zeit ist um, also entscheidet die Länge.</translation>
    </message>
    <message>
        <source>It got to that many beans first.</source>
        <translation>Sie hatte zuerst so viele Bohnen.</translation>
    </message>
    <message>
        <source>%1 was squeezed out</source>
        <translation>%1 ist der Platz ausgegangen</translation>
    </message>
    <message>
        <source>%1 got in a knot</source>
        <translation>%1 hat sich verknotet</translation>
    </message>
    <message>
        <source>%1 hit the wall</source>
        <translation>%1 ist gegen die Wand geprallt</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <translation>%1 hat %2 erwischt!</translation>
    </message>
    <message>
        <source>%1 and %2 got each other!</source>
        <translation>%1 und %2 haben einander erwischt!</translation>
    </message>
    <message>
        <source>%1 bit %2!</source>
        <translation>%1 hat %2 gebissen!</translation>
    </message>
    <message>
        <source>Everything closes: the longest holds out!</source>
        <translation>Alles schließt sich: Die Längste hält durch!</translation>
    </message>
    <message>
        <source>The walls are closing in!</source>
        <translation>Die Wände rücken näher!</translation>
    </message>
</context>
<context>
    <name>MenuBuilder</name>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>„%1“ gibt es bereits.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Survival</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>One crash and you are out</source>
        <translation>Ein Aufprall, und aus</translation>
    </message>
    <message>
        <source>Be the last one alive.</source>
        <translation>Überlebe alle anderen.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Festmahl</translation>
    </message>
    <message>
        <source>Most beans in a minute</source>
        <translation>Eine Minute futtern</translation>
    </message>
    <message>
        <source>Eat the most beans. If you crash you come back, and cutting someone off earns three.</source>
        <translation>Friss die meisten Bohnen. Nach einem Aufprall kommst du zurück, und wer jemandem den Weg abschneidet, bekommt drei.</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>Showdown</translation>
    </message>
    <message>
        <source>The walls close in</source>
        <translation>Es wird immer enger</translation>
    </message>
    <message>
        <source>Be the last one alive. Being stuck costs length, and head-on the longer snake wins.</source>
        <translation>Überlebe als Letzte. Feststecken kostet Länge, und Kopf an Kopf gewinnt die Längere.</translation>
    </message>
</context>
<context>
    <name>Nudge</name>
    <message>
        <source>A box has to move. Where would it do most good?</source>
        <translation>Eine Kiste muss bewegt werden. Wo nützt sie am meisten?</translation>
    </message>
    <message>
        <source>No win does without a gate. How far can you get while your body lies on the plate?</source>
        <translation>Ohne Gitter geht es nicht. Wie weit kommst du, solange dein Körper auf der Platte liegt?</translation>
    </message>
    <message>
        <source>One bean has to wait, though it is near.</source>
        <translation>Eine Bohne muss warten, obwohl sie nah ist.</translation>
    </message>
    <message>
        <source>No win does without a portal. Which way will you come out?</source>
        <translation>Ohne Portal geht es nicht. In welcher Richtung kommst du heraus?</translation>
    </message>
    <message>
        <source>No win does without a door. How do you reach its key, and get away again?</source>
        <translation>Ohne Tür geht es nicht. Wie kommst du zu ihrem Schlüssel und wieder weg?</translation>
    </message>
    <message>
        <source>You will have to ride the arrows. Look where they let you off.</source>
        <translation>Du musst den Pfeilen folgen. Sieh nach, wo sie dich absetzen.</translation>
    </message>
    <message>
        <source>The order matters: not everything can come first.</source>
        <translation>Die Reihenfolge zählt: Nicht alles kann zuerst kommen.</translation>
    </message>
    <message>
        <source>Think backwards: which place would be hardest to leave again?</source>
        <translation>Denk rückwärts: Von wo kommt man am schwersten wieder weg?</translation>
    </message>
</context>
<context>
    <name>Overwriting</name>
    <message>
        <source>This is a file being read, which is never overwritten without --force.</source>
        <translation>Diese Datei wird gerade gelesen und ohne --force nie überschrieben.</translation>
    </message>
    <message>
        <source>This holds a level or a pack. Choose another name, or replace it with --force.</source>
        <translation>Die Datei enthält ein Level oder Paket. Wähle einen anderen Namen oder ersetze sie mit --force.</translation>
    </message>
    <message>
        <source>Its comments would be dropped. Choose another name, or replace it with --force.</source>
        <translation>Ihre Kommentare gingen verloren. Wähle einen anderen Namen oder ersetze sie mit --force.</translation>
    </message>
</context>
<context>
    <name>PieceText</name>
    <message>
        <source>Ring key</source>
        <translation>Ringschlüssel</translation>
    </message>
    <message>
        <source>Heart key</source>
        <translation>Herzschlüssel</translation>
    </message>
    <message>
        <source>Triangle key</source>
        <translation>Dreieckschlüssel</translation>
    </message>
    <message>
        <source>A key opens every door with its sign, for good.</source>
        <translation>Ein Schlüssel öffnet für immer alle Türen mit seinem Zeichen.</translation>
    </message>
    <message>
        <source>Ring door</source>
        <translation>Ringtür</translation>
    </message>
    <message>
        <source>Heart door</source>
        <translation>Herztür</translation>
    </message>
    <message>
        <source>Triangle door</source>
        <translation>Dreiecktür</translation>
    </message>
    <message>
        <source>A door is a wall until the snake has taken a key with its sign.</source>
        <translation>Eine Tür ist eine Wand, bis die Schlange einen Schlüssel mit ihrem Zeichen hat.</translation>
    </message>
    <message>
        <source>The door was locked.</source>
        <translation>Die Tür war verschlossen.</translation>
    </message>
    <message>
        <source>It could be won without the marked doors, but the snake cannot fetch their keys and get through.</source>
        <translation>Ohne die markierten Türen wäre es zu gewinnen, doch die Schlange kann nicht erst ihre Schlüssel holen und dann hindurch.</translation>
    </message>
    <message>
        <source>Cross plate</source>
        <translation>Kreuzplatte</translation>
    </message>
    <message>
        <source>Moon plate</source>
        <translation>Mondplatte</translation>
    </message>
    <message>
        <source>Diamond plate</source>
        <translation>Rautenplatte</translation>
    </message>
    <message>
        <source>A plate holds the gates with its sign open while the snake or a box lies on it.</source>
        <translation>Eine Platte hält die Gitter mit ihrem Zeichen offen, solange die Schlange oder eine Kiste darauf liegt.</translation>
    </message>
    <message>
        <source>Cross gate</source>
        <translation>Kreuzgitter</translation>
    </message>
    <message>
        <source>Moon gate</source>
        <translation>Mondgitter</translation>
    </message>
    <message>
        <source>Diamond gate</source>
        <translation>Rautengitter</translation>
    </message>
    <message>
        <source>A gate is a wall unless a plate with its sign is pressed. It never shuts on anything.</source>
        <translation>Ein Gitter ist eine Wand, solange keine Platte mit seinem Zeichen gedrückt ist. Es klemmt nie etwas ein.</translation>
    </message>
    <message>
        <source>The gate was shut.</source>
        <translation>Das Gitter war zu.</translation>
    </message>
    <message>
        <source>It could be won without the marked gates, but nothing holds them open in time. Try a nearer plate, a longer snake or a box.</source>
        <translation>Ohne die markierten Gitter wäre es zu gewinnen, doch nichts hält sie rechtzeitig offen. Versuch es mit einer näheren Platte, einer längeren Schlange oder einer Kiste.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>The head pushes a box, one at a time, if there is room behind it.</source>
        <translation>Der Kopf schiebt eine Kiste, immer nur eine, wenn dahinter Platz ist.</translation>
    </message>
    <message>
        <source>The box could not move.</source>
        <translation>Die Kiste ließ sich nicht schieben.</translation>
    </message>
    <message>
        <source>It could be won without the marked boxes, but they cannot be pushed out of the way.</source>
        <translation>Ohne die markierten Kisten wäre es zu gewinnen, doch sie lassen sich nicht aus dem Weg schieben.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Bau</translation>
    </message>
    <message>
        <source>The burrow opens when every bean is eaten. Go in to win.</source>
        <translation>Der Bau öffnet sich, wenn alle Bohnen gefressen sind. Kriech hinein, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Every bean can be eaten, but after that the snake cannot get to a burrow.</source>
        <translation>Alle Bohnen lassen sich fressen, doch danach erreicht die Schlange keinen Bau mehr.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>The arrow pointed the other way.</source>
        <translation>Der Pfeil zeigte in die Gegenrichtung.</translation>
    </message>
    <message>
        <source>It could be won without the marked arrows, which send the snake the wrong way.</source>
        <translation>Ohne die markierten Pfeile wäre es zu gewinnen; sie schicken die Schlange in die falsche Richtung.</translation>
    </message>
    <message>
        <source>An arrow moves the snake on by itself, and cannot be entered from the front.</source>
        <translation>Ein Pfeil bewegt die Schlange von selbst weiter und ist von vorn nicht zu betreten.</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>Par: %L1</source>
        <translation>Par: %L1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>The snake has no start.</source>
        <translation>Die Schlange hat kein Startfeld.</translation>
    </message>
    <message>
        <source>There are %1 starts, and at most %2 are allowed.</source>
        <translation>Es gibt %1 Startfelder, erlaubt sind höchstens %2.</translation>
    </message>
    <message>
        <source>The snake has no room: a classic game needs more open cells than the starting length, and there are %1.</source>
        <translation>Die Schlange hat keinen Platz: Ein klassisches Spiel braucht mehr offene Felder, als die Startlänge beträgt, es gibt aber nur %1.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 has no twin.</source>
        <translation>Portal %1 bei %2 hat kein Gegenstück.</translation>
    </message>
    <message>
        <source>Portal %1 is on the map %2 times instead of twice.</source>
        <translation>Portal %1 kommt %2-mal statt zweimal auf der Karte vor.</translation>
    </message>
    <message>
        <source>The goal is to eat all the beans, but there are none.</source>
        <translation>Ziel ist es, alle Bohnen zu fressen, aber es gibt keine.</translation>
    </message>
    <message>
        <source>The bean at %1 cannot be reached.</source>
        <translation>Die Bohne bei %1 ist unerreichbar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) cannot be reached, the first at %1.</source>
        <translation>
            <numerusform>%Ln Bohne ist unerreichbar, und zwar bei %1.</numerusform>
            <numerusform>%Ln Bohnen sind unerreichbar, die erste bei %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Going straight on from the start at %1 crashes within three moves.</source>
        <translation>Vom Startfeld bei %1 geradeaus kommt es binnen drei Zügen zum Aufprall.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 can be entered from a side that leads into a crash.</source>
        <translation>Portal %1 bei %2 ist von einer Seite zugänglich, die zum Aufprall führt.</translation>
    </message>
    <message>
        <source>The bean at %1 has no way out for the snake.</source>
        <translation>Die Bohne bei %1 lässt der Schlange keinen Ausweg.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) have no way out for the snake, the first at %1.</source>
        <translation>
            <numerusform>%Ln Bohne lässt der Schlange keinen Ausweg, und zwar bei %1.</numerusform>
            <numerusform>%Ln Bohnen lassen der Schlange keinen Ausweg, die erste bei %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor at %1 is sealed off.</source>
        <translation>Der Boden bei %1 ist eingemauert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor cell(s) are sealed off, the first at %1.</source>
        <translation>
            <numerusform>%Ln Bodenfeld ist eingemauert, und zwar bei %1.</numerusform>
            <numerusform>%Ln Bodenfelder sind eingemauert, das erste bei %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stored solution does not win on its last move, so it is ignored.</source>
        <translation>Die gespeicherte Lösung gewinnt nicht mit ihrem letzten Zug und wird daher ignoriert.</translation>
    </message>
    <message>
        <source>The key “%1” is not known to this version. It is kept, but has no effect.</source>
        <translation>Diese Version kennt den Schlüssel „%1“ nicht. Er bleibt erhalten, hat aber keine Wirkung.</translation>
    </message>
    <message>
        <source>Pieces, such as the one at %1, need the goal “Eat all beans to win”.</source>
        <translation>Bauteile wie das bei %1 brauchen das Ziel „Alle Bohnen fressen“.</translation>
    </message>
    <message>
        <source>“%1” at %2 has no “%3” to go with it.</source>
        <extracomment>Such as: “Ring key” at [3, 4] has no “Ring door” to go with it.</extracomment>
        <translation>Zu „%1“ bei %2 fehlt „%3“.</translation>
    </message>
    <message>
        <source>The burrow at %1 cannot be reached.</source>
        <translation>Der Bau bei %1 ist unerreichbar.</translation>
    </message>
    <message>
        <source>The arrows at %1 form a ring, which the snake can never leave.</source>
        <translation>Die Pfeile bei %1 bilden einen Kreis, den die Schlange nie mehr verlassen kann.</translation>
    </message>
    <message>
        <source>Two starts face each other closely, so their snakes would meet at once.</source>
        <translation>Zwei Starts stehen sich nah gegenüber, ihre Schlangen träfen sofort aufeinander.</translation>
    </message>
    <message>
        <source>At this speed, every way to %1 has two turns within %2 ms.</source>
        <translation>Bei diesem Tempo hat jeder Weg zu %1 zwei Kurven binnen %2 ms.</translation>
    </message>
    <message>
        <source>The start at %1 is walled off from the first, so their snakes can never meet.</source>
        <translation>Das Startfeld bei %1 ist vom ersten abgetrennt, sodass sich ihre Schlangen nie begegnen.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“beansnake --help” explains the commands.</source>
        <translation>„beansnake --help“ erklärt die Befehle.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “beansnake --help” lists the commands that need none.</source>
        <translation>Es gibt kein Display, um ein Fenster zu öffnen. „beansnake --help“ listet die Befehle auf, die keines brauchen.</translation>
    </message>
    <message>
        <source>Beansnake</source>
        <translation>Beansnake</translation>
    </message>
    <message>
        <source>The game or unsaved work could not be kept.</source>
        <translation>Das Spiel oder ungespeicherte Arbeit konnte nicht aufbewahrt werden.</translation>
    </message>
</context>
<context>
    <name>ProgramSeat</name>
    <message>
        <source>The program could not be started: %1</source>
        <translation>Das Programm ließ sich nicht starten: %1</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>Das Programm hat sich beendet.</translation>
    </message>
    <message>
        <source>The program did not answer within two seconds.</source>
        <translation>Das Programm hat nicht binnen zwei Sekunden geantwortet.</translation>
    </message>
    <message>
        <source>The program answered “%1” instead of U, D, L or R.</source>
        <translation>Das Programm antwortete „%1“ statt U, D, L oder R.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Is there another way?</source>
        <translation>Geht es auch anders?</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation>Schwerer machen</translation>
    </message>
    <message>
        <source>How hard is it?</source>
        <translation>Wie schwer ist es?</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>Warum nicht?</translation>
    </message>
    <message>
        <source>Give it a round</source>
        <translation>Rundweg schaffen</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s)</source>
        <translation>
            <numerusform>%1: %Ln Zug</numerusform>
            <numerusform>%1: %Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 to %L3 moves</source>
        <translation>%1: %L2 bis %L3 Züge</translation>
    </message>
    <message>
        <source>No wall changes were found that give it a round.</source>
        <translation>Es wurden keine Wandänderungen gefunden, die einen Rundweg ergeben.</translation>
    </message>
    <message>
        <source>The fewest changes found that give it a round:</source>
        <translation>Die wenigsten gefundenen Änderungen für einen Rundweg:</translation>
    </message>
    <message numerus="yes">
        <source>Add or remove %Ln wall(s)</source>
        <translation>
            <numerusform>%Ln Wand setzen oder entfernen</numerusform>
            <numerusform>%Ln Wände setzen oder entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replay&apos;s %Ln move(s) are drawn in red.</source>
        <translation>
            <numerusform>%Ln Zug der Wiederholung ist rot eingezeichnet.</numerusform>
            <numerusform>Die %Ln Züge der Wiederholung sind rot eingezeichnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 made the %Ln move(s) drawn in red.</source>
        <translation>
            <numerusform>%1 hat %Ln rot eingezeichneten Zug gemacht.</numerusform>
            <numerusform>%1 hat die %Ln rot eingezeichneten Züge gemacht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The story of this win</source>
        <translation>Der Ablauf dieser Lösung</translation>
    </message>
    <message>
        <source>Is it needed?</source>
        <translation>Ist es nötig?</translation>
    </message>
    <message>
        <source>What must come first?</source>
        <translation>Was muss zuerst kommen?</translation>
    </message>
    <message>
        <source>Where is it lost?</source>
        <translation>Wo geht es verloren?</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Grund zeigen</translation>
    </message>
    <message>
        <source>The marked cells show it.</source>
        <translation>Die markierten Felder zeigen es.</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Ist es fair?</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Start %L1: %2</source>
        <translation>Start %L1: %2</translation>
    </message>
    <message>
        <source>No: the marked starts win too often or too seldom.</source>
        <translation>Nein: Die markierten Startfelder gewinnen zu oft oder zu selten.</translation>
    </message>
    <message>
        <source>Too few rounds were played to tell.</source>
        <translation>Für ein Urteil wurden zu wenige Runden gespielt.</translation>
    </message>
    <message>
        <source>Yes, as far as these rounds can tell.</source>
        <translation>Ja, soweit diese Runden es zeigen.</translation>
    </message>
    <message numerus="yes">
        <source>Each start’s share of the wins in %Ln round(s) among computers:</source>
        <translation>
            <numerusform>Siegesanteil jedes Startfelds in %Ln Runde unter Computern:</numerusform>
            <numerusform>Siegesanteil jedes Startfelds in %Ln Runden unter Computern:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceText</name>
    <message>
        <source>Your best</source>
        <translation>Deine Bestleistung</translation>
    </message>
    <message>
        <source>The ghost</source>
        <translation>Der Geist</translation>
    </message>
    <message>
        <source>The ghost is your best run: %1.</source>
        <translation>Der Geist ist dein bester Lauf: %1.</translation>
    </message>
    <message>
        <source>%1 scored %2. Beat that!</source>
        <translation>%1 hat %2 erreicht. Überbiete das!</translation>
    </message>
    <message>
        <source>%1 won in %2. Can you do better?</source>
        <translation>%1 hat gewonnen: %2. Schaffst du es besser?</translation>
    </message>
    <message>
        <source>%1 got as far as %2. Can you do better?</source>
        <translation>%1 kam auf %2. Schaffst du mehr?</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Gleichstand!</translation>
    </message>
    <message>
        <source>You beat your best!</source>
        <translation>Neue Bestleistung!</translation>
    </message>
    <message>
        <source>Your best run stands</source>
        <translation>Deine Bestleistung bleibt</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Du hast den Geist geschlagen!</translation>
    </message>
    <message>
        <source>You beat %1!</source>
        <translation>Du hast %1 geschlagen!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Only one of you got to the burrow.</source>
        <translation>Nur eine Schlange hat den Bau erreicht.</translation>
    </message>
    <message>
        <source>You are %1 ahead.</source>
        <translation>Dein Vorsprung: %1.</translation>
    </message>
    <message>
        <source>You are %1 behind.</source>
        <translation>Dein Rückstand: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln Bohne</numerusform>
            <numerusform>%Ln Bohnen</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 s</source>
        <comment>seconds</comment>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>RecordEntry</name>
    <message>
        <source>Sprints</source>
        <translation>Sprints</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Daily runs</source>
        <translation>Tagesläufe</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>“%1” is complete!</source>
        <translation>„%1“ ist geschafft!</translation>
    </message>
    <message>
        <source>The autopilot wins</source>
        <translation>Der Autopilot gewinnt</translation>
    </message>
    <message>
        <source>The autopilot crashed</source>
        <translation>Der Autopilot hatte einen Unfall</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Festgefahren!</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>Rums!</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>Zug</numerusform>
            <numerusform>Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>on par</source>
        <translation>genau Par</translation>
    </message>
    <message>
        <source>%L1 under par</source>
        <translation>%L1 unter Par</translation>
    </message>
    <message>
        <source>%L1 over par</source>
        <translation>%L1 über Par</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>Von hier geht es nicht weiter.</translation>
    </message>
    <message>
        <source>You ran into the edge of the board.</source>
        <translation>Du bist gegen den Spielfeldrand geprallt.</translation>
    </message>
    <message>
        <source>You ran into a wall.</source>
        <translation>Du bist gegen eine Wand geprallt.</translation>
    </message>
    <message>
        <source>You ran into yourself.</source>
        <translation>Du hast dich selbst gebissen.</translation>
    </message>
    <message>
        <source>Safe in the burrow.</source>
        <translation>Sicher im Bau.</translation>
    </message>
    <message>
        <source>Every bean is eaten.</source>
        <translation>Alle Bohnen sind verputzt.</translation>
    </message>
    <message>
        <source>The target is reached.</source>
        <translation>Das Ziel ist erreicht.</translation>
    </message>
    <message>
        <source>The whole board is filled.</source>
        <translation>Das ganze Feld ist gefüllt.</translation>
    </message>
    <message>
        <source>All its levels are won. This one: %1</source>
        <translation>Alle Level sind gewonnen. Dieses: %1</translation>
    </message>
    <message>
        <source>With help: one star, and no high score.</source>
        <translation>Mit Hilfe: ein Stern, kein Bestwert.</translation>
    </message>
    <message>
        <source>With help: no high score.</source>
        <translation>Mit Hilfe: kein Bestwert.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>Gewinne in %Ln Zug für einen weiteren Stern.</numerusform>
            <numerusform>Gewinne in %Ln Zügen für einen weiteren Stern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Number %1 in the high scores at this speed.</source>
        <translation>Platz %1 der Bestenliste bei diesem Tempo.</translation>
    </message>
    <message>
        <source>Your best score at this speed!</source>
        <translation>Dein Rekord bei diesem Tempo!</translation>
    </message>
    <message>
        <source>That was the last level of “%1”. Well played!</source>
        <translation>Das war das letzte Level von „%1“. Gut gespielt!</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Zum Editor</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>Gegen deine Bestleistung</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Mehr Rätsel</translation>
    </message>
    <message>
        <source>With help: one star, and no day for your streak.</source>
        <translation>Mit Hilfe: ein Stern, kein Tag für deine Serie.</translation>
    </message>
    <message>
        <source>You saw the answer, so this is no day for your streak.</source>
        <translation>Du hast die Lösung gesehen, also zählt der Tag nicht für deine Serie.</translation>
    </message>
    <message>
        <source>Beansnake, %1</source>
        <translation>Beansnake, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Serie: %Ln Tag</numerusform>
            <numerusform>Serie: %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Your fewest moves yet!</source>
        <translation>So wenige Züge wie noch nie!</translation>
    </message>
    <message>
        <source>Where was it lost?</source>
        <translation>Wo ging es verloren?</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>A new look for your snake is in the settings: %1.</source>
        <translation>Ein neues Aussehen für deine Schlange wartet in den Einstellungen: %1.</translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Im Ziel!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln Bohne</numerusform>
            <numerusform>%Ln Bohnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <translation>
            <numerusform>Punkt</numerusform>
            <numerusform>Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %Ln bean(s)</source>
        <translation>
            <numerusform>von %Ln Bohne</numerusform>
            <numerusform>von %Ln Bohnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly your best time.</source>
        <translation>Genau deine Bestzeit.</translation>
    </message>
    <message>
        <source>%1 quicker than your best.</source>
        <translation>%1 schneller als deine Bestzeit.</translation>
    </message>
    <message>
        <source>%1 behind your best.</source>
        <translation>%1 hinter deiner Bestzeit.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message numerus="yes">
        <source>Yes, by a round of %Ln cell(s)</source>
        <translation>
            <numerusform>Ja, auf einem Rundweg über %Ln Feld</numerusform>
            <numerusform>Ja, auf einem Rundweg über %Ln Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, though it has no round</source>
        <translation>Ja, auch ohne Rundweg</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Not sure: it has no round</source>
        <translation>Unsicher: Es gibt keinen Rundweg</translation>
    </message>
    <message>
        <source>An empty board with two odd sides can be filled at growth 1, by a round that leaves out one corner.</source>
        <translation>Ein leeres Feld mit zwei ungeraden Seiten lässt sich bei Wachstum 1 füllen, auf einem Rundweg, der eine Ecke auslässt.</translation>
    </message>
    <message>
        <source>A snake that keeps to it never meets itself.</source>
        <translation>Eine Schlange, die ihm folgt, trifft nie auf sich selbst.</translation>
    </message>
    <message>
        <source>The marked pocket has one way in, so a bean there can be a death trap.</source>
        <translation>Die markierte Nische hat nur einen Zugang, eine Bohne dort kann also zur Falle werden.</translation>
    </message>
    <message>
        <source>A round steps on the two colours of a chessboard in turn, and there are more cells of the marked colour.</source>
        <translation>Ein Rundweg betritt die beiden Farben eines Schachbretts abwechselnd, und von der markierten Farbe gibt es mehr Felder.</translation>
    </message>
    <message>
        <source>The cell between the marked ones has too many neighbours that can only be passed through it.</source>
        <translation>Das mittlere der markierten Felder hat zu viele Nachbarn, durch die man nur über dieses Feld kommt.</translation>
    </message>
    <message>
        <source>The marked cells force a loop that closes before it has been everywhere.</source>
        <translation>Die markierten Felder erzwingen eine Schleife, die sich zu früh schließt.</translation>
    </message>
    <message>
        <source>The marked cells have too few neighbours between them for each to be entered and left.</source>
        <translation>Die markierten Felder haben zusammen zu wenige Nachbarn, um jedes zu betreten und zu verlassen.</translation>
    </message>
    <message>
        <source>Every way round was tried, and most fail at the marked cells.</source>
        <translation>Jeder Weg wurde geprüft. Markiert ist, wo die meisten scheitern.</translation>
    </message>
    <message>
        <source>The search found no round, and no proof that there is none.</source>
        <translation>Die Suche fand keinen Rundweg und keinen Beweis, dass es keinen gibt.</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Eat all beans to win</source>
        <translation>Alle Bohnen fressen</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Zug um Zug</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>With every bean</source>
        <translation>Mit jeder Bohne</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln bean(s)</source>
        <translation>
            <numerusform>Nach je %Ln Bohne</numerusform>
            <numerusform>Alle %Ln Bohnen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 moves a second)</source>
        <translation>%1 (%2 Züge pro Sekunde)</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Strand</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Gipfel</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>%1: A replay has its own moves, so --moves cannot be used.</source>
        <translation>%1: Ein Replay hat eigene Züge, daher ist --moves nicht möglich.</translation>
    </message>
    <message>
        <source>Crashed into the edge.</source>
        <translation>Gegen den Rand geprallt.</translation>
    </message>
    <message>
        <source>Crashed into a wall.</source>
        <translation>Gegen eine Wand geprallt.</translation>
    </message>
    <message>
        <source>Crashed into itself.</source>
        <translation>Sich selbst gebissen.</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Gewonnen.</translation>
    </message>
    <message>
        <source>Still playing.</source>
        <translation>Spiel läuft noch.</translation>
    </message>
    <message>
        <source>Moves: %1, beans: %2, score: %3, game time: %4 ms, speed: %5</source>
        <translation>Züge: %1, Bohnen: %2, Punkte: %3, Spielzeit: %4 ms, Tempo: %5</translation>
    </message>
    <message>
        <source>Length: %1, head at [%2, %3]</source>
        <translation>Länge: %1, Kopf bei [%2, %3]</translation>
    </message>
    <message>
        <source>Crashed. %1</source>
        <translation>Zusammenstoß. %1</translation>
    </message>
</context>
<context>
    <name>ScreenWaker</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Spiel mit Gamepad</translation>
    </message>
</context>
<context>
    <name>SearchCommands</name>
    <message>
        <source>Can it be won? %1</source>
        <translation>Ist es lösbar? %1</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>Lässt es sich füllen? %1</translation>
    </message>
    <message>
        <source>Move %1 of --after ends the game, so there is nothing left to solve.</source>
        <translation>Zug %1 von --after beendet das Spiel, also bleibt nichts zu lösen.</translation>
    </message>
    <message>
        <source>It was lost by move %1.</source>
        <translation>Mit Zug %1 war es verloren.</translation>
    </message>
    <message>
        <source>Every win uses: %1</source>
        <translation>Jede Lösung nutzt: %1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <translation>Nicht nötig: %1</translation>
    </message>
    <message>
        <source>Forced orders: %1</source>
        <translation>Feste Reihenfolgen: %1</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Noodle</source>
        <extracomment>A name for a snake.</extracomment>
        <translation>Nudel</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>Zacki</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Brezel</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>Mango</translation>
    </message>
    <message>
        <source>Pepper</source>
        <translation>Pfeffer</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>Waffel</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Pickle</source>
        <translation>Gürkchen</translation>
    </message>
    <message>
        <source>Shoelace</source>
        <translation>Senkel</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>Knödel</translation>
    </message>
</context>
<context>
    <name>SettingsTabs</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Each level’s own</source>
        <translation>Je nach Level</translation>
    </message>
    <message>
        <source>On every level</source>
        <translation>In jedem Level</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation>Systemsprache (%1)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Wie im Level</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Beans to scatter</source>
        <translation>Bohnen verstreuen</translation>
    </message>
    <message>
        <source>To eat them all, on a map that has none</source>
        <translation>Zum Auffressen, auf Karten ohne Bohnen</translation>
    </message>
    <message>
        <source>Fewer beans</source>
        <translation>Weniger Bohnen</translation>
    </message>
    <message>
        <source>More beans</source>
        <translation>Mehr Bohnen</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Wait at obstacles, but set no high scores</source>
        <translation>Vor Hindernissen warten, dafür ohne Bestwerte</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>Rules apply from the next game, or at once if this one has not begun.</source>
        <translation>Regeln gelten ab dem nächsten Spiel oder sofort, wenn dieses noch nicht begonnen hat.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln star(s)</source>
        <translation>
            <numerusform>%1: %2 von %Ln Stern</numerusform>
            <numerusform>%1: %2 von %Ln Sternen</numerusform>
        </translation>
    </message>
    <message>
        <source>This theme has a snake of its own.</source>
        <translation>Dieses Design hat seine eigene Schlange.</translation>
    </message>
    <message>
        <source>Stars earn more looks.</source>
        <translation>Sterne schalten weitere Looks frei.</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no gliding and no effects</source>
        <translation>&amp;Weniger Bewegung: kein Gleiten, keine Effekte</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a share code first.</source>
        <translation>Es gibt keinen Text zum Einfügen. Kopiere zuerst einen Levelcode.</translation>
    </message>
    <message>
        <source>The text cannot be opened as a level.</source>
        <translation>Der Text lässt sich nicht als Level öffnen.</translation>
    </message>
    <message>
        <source>This pack cannot be sent.</source>
        <translation>Dieses Paket kann nicht gesendet werden.</translation>
    </message>
    <message>
        <source>A pack holds 1 to %1 levels.</source>
        <translation>Ein Paket enthält 1 bis %1 Level.</translation>
    </message>
    <message>
        <source>“%1” is left out. %2</source>
        <translation>„%1“ wird ausgelassen. %2</translation>
    </message>
    <message>
        <source>Checking that it can be won…</source>
        <translation>Prüfe, ob es zu gewinnen ist …</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weiteres.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of it can be played to a win.</source>
        <translation>Nicht alles davon ist zu gewinnen.</translation>
    </message>
    <message>
        <source>&amp;Send Anyway</source>
        <translation>Trotzdem &amp;senden</translation>
    </message>
    <message>
        <source>It does not fit into a code.</source>
        <translation>Das passt nicht in einen Code.</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Paket speichern</translation>
    </message>
    <message>
        <source>Packs (*.pack.json)</source>
        <translation>Pakete (*.pack.json)</translation>
    </message>
    <message>
        <source>To divide it, select them all and move them to a new pack.</source>
        <translation>Um es zu teilen, wähle alle Level aus und verschiebe sie in ein neues Paket.</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level.</source>
        <translation>„%1“, ein Beansnake-Level.</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level from %2.</source>
        <translation>„%1“, ein Beansnake-Level von %2.</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels.</source>
        <translation>„%1“, ein Paket mit Beansnake-Levels.</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels from %2.</source>
        <translation>„%1“, ein Paket mit Beansnake-Levels von %2.</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1”.</source>
        <translation>Eine Beansnake-Herausforderung auf „%1“.</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1” from %2.</source>
        <translation>Eine Beansnake-Herausforderung auf „%1“ von %2.</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1”.</source>
        <translation>Eine Stellung aus dem Beansnake-Rätsel „%1“.</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1” from %2.</source>
        <translation>Eine Stellung aus dem Beansnake-Rätsel „%1“ von %2.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it into any message.</source>
        <translation>Das Bild ist kopiert. Füge es in eine Nachricht ein.</translation>
    </message>
    <message>
        <source>Save as GIF</source>
        <translation>Als GIF speichern</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>GIF-Animationen (*.gif)</translation>
    </message>
    <message>
        <source>This cannot become a web page.</source>
        <translation>Daraus kann keine Webseite werden.</translation>
    </message>
    <message>
        <source>Copy this message, and press Ctrl+V in Beansnake.</source>
        <translation>Kopiere diese Nachricht und drücke in Beansnake Strg+V.</translation>
    </message>
    <message numerus="yes">
        <source>The message is copied (%Ln character(s)). Paste it into any chat.</source>
        <translation>
            <numerusform>Die Nachricht ist kopiert (%Ln Zeichen). Füge sie in einen Chat ein.</numerusform>
            <numerusform>Die Nachricht ist kopiert (%Ln Zeichen). Füge sie in einen Chat ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as Web Page</source>
        <translation>Als Webseite exportieren</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>Making the file…</source>
        <translation>Die Datei wird erstellt…</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>„%1“ ist gespeichert.</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>„%1“ konnte nicht gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Moved up.</source>
        <translation>Nach oben gezogen.</translation>
    </message>
    <message>
        <source>Moved right.</source>
        <translation>Nach rechts gezogen.</translation>
    </message>
    <message>
        <source>Moved down.</source>
        <translation>Nach unten gezogen.</translation>
    </message>
    <message>
        <source>Moved left.</source>
        <translation>Nach links gezogen.</translation>
    </message>
    <message>
        <source>Carried up.</source>
        <translation>Nach oben getragen.</translation>
    </message>
    <message>
        <source>Carried right.</source>
        <translation>Nach rechts getragen.</translation>
    </message>
    <message>
        <source>Carried down.</source>
        <translation>Nach unten getragen.</translation>
    </message>
    <message>
        <source>Carried left.</source>
        <translation>Nach links getragen.</translation>
    </message>
    <message>
        <source>Now on: %1.</source>
        <translation>Jetzt auf: %1.</translation>
    </message>
    <message>
        <source>up</source>
        <translation>hoch</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>down</source>
        <translation>runter</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>The next moves: %1.</source>
        <translation>Die nächsten Züge: %1.</translation>
    </message>
    <message>
        <source>Ate the last bean.</source>
        <translation>Letzte Bohne gefressen.</translation>
    </message>
    <message>
        <source>Ate a bean, %L1 to go.</source>
        <translation>Bohne gefressen, noch %L1.</translation>
    </message>
    <message>
        <source>Ate a bean.</source>
        <translation>Bohne gefressen.</translation>
    </message>
    <message>
        <source>Ate the gold.</source>
        <translation>Gold gefressen.</translation>
    </message>
    <message>
        <source>Picked up: %1.</source>
        <translation>Aufgehoben: %1.</translation>
    </message>
    <message>
        <source>Pushed the box.</source>
        <translation>Kiste geschoben.</translation>
    </message>
    <message>
        <source>Pushed the box to %1.</source>
        <translation>Kiste nach %1 geschoben.</translation>
    </message>
    <message>
        <source>Went through portal %L1.</source>
        <translation>Durch Portal %L1 gegangen.</translation>
    </message>
    <message>
        <source>Pressed: %1.</source>
        <translation>Gedrückt: %1.</translation>
    </message>
    <message>
        <source>Open only until it is clear: %1.</source>
        <translation>Nur offen, solange etwas darin liegt: %1.</translation>
    </message>
    <message>
        <source>Opened: %1.</source>
        <translation>Geöffnet: %1.</translation>
    </message>
    <message>
        <source>Closed: %1.</source>
        <translation>Geschlossen: %1.</translation>
    </message>
    <message>
        <source>Came out of its twin.</source>
        <translation>Aus ihrem Zwilling herausgekommen.</translation>
    </message>
    <message>
        <source>Head and tail changed places.</source>
        <translation>Kopf und Schwanz haben die Plätze getauscht.</translation>
    </message>
    <message>
        <source>A bean fled.</source>
        <translation>Eine Bohne ist geflohen.</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>Eat bean %L1</source>
        <translation>Bohne %L1 fressen</translation>
    </message>
    <message>
        <source>Take the key</source>
        <translation>Den Schlüssel nehmen</translation>
    </message>
    <message>
        <source>Push the box onto the plate</source>
        <translation>Die Kiste auf die Platte schieben</translation>
    </message>
    <message>
        <source>Push the box into the gate</source>
        <translation>Die Kiste ins Gitter schieben</translation>
    </message>
    <message>
        <source>Push the box</source>
        <translation>Die Kiste schieben</translation>
    </message>
    <message>
        <source>Pass the door</source>
        <translation>Durch die Tür gehen</translation>
    </message>
    <message>
        <source>Pass the gate</source>
        <translation>Durch das Gitter gehen</translation>
    </message>
    <message>
        <source>Hold the gate open with the body, and pass it</source>
        <translation>Das Gitter mit dem Körper offen halten und hindurchgehen</translation>
    </message>
    <message>
        <source>Go through the portal</source>
        <translation>Durch das Portal gehen</translation>
    </message>
    <message>
        <source>Ride the arrows</source>
        <translation>Den Pfeilen folgen</translation>
    </message>
    <message>
        <source>Go down the burrow</source>
        <translation>In den Bau kriechen</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Old phone</source>
        <translation>Altes Handy</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>As the theme says</source>
        <translation>Wie im Design</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Lagune</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Herzblatt</translation>
    </message>
    <message>
        <source>Zebra</source>
        <translation>Zebra</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>Sternennacht</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Königlich</translation>
    </message>
</context>
<context>
    <name>TrickReplies</name>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Bohne</translation>
    </message>
    <message numerus="yes">
        <source>The level can be won without %Ln of them. Click one to see how.</source>
        <translation>
            <numerusform>Es geht ohne %Ln davon. Ein Klick darauf zeigt, wie.</numerusform>
            <numerusform>Es geht ohne %Ln davon. Ein Klick auf eines zeigt, wie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every win uses them all.</source>
        <translation>Jede Lösung nutzt sie alle.</translation>
    </message>
    <message>
        <source>No way round any of them has been found.</source>
        <translation>Für keines wurde ein Weg daran vorbei gefunden.</translation>
    </message>
    <message>
        <source>%1: needed</source>
        <translation>%1: nötig</translation>
    </message>
    <message>
        <source>%1: not sure</source>
        <translation>%1: unsicher</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s) without it</source>
        <translation>
            <numerusform>%1: ohne geht es in %Ln Zug</numerusform>
            <numerusform>%1: ohne geht es in %Ln Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing: any bean or key can come before any other.</source>
        <translation>Nichts: Jede Bohne und jeder Schlüssel kann vor jedem anderen kommen.</translation>
    </message>
    <message>
        <source>No forced order has been proved.</source>
        <translation>Keine feste Reihenfolge wurde bewiesen.</translation>
    </message>
    <message>
        <source>Every win follows the arrows.</source>
        <translation>Jede Lösung folgt den Pfeilen.</translation>
    </message>
    <message>
        <source>Every win follows the arrows, and there may be more.</source>
        <translation>Jede Lösung folgt den Pfeilen, und es kann weitere geben.</translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%1 vor %2</translation>
    </message>
    <message>
        <source>Otherwise the snake is too long.</source>
        <translation>Sonst ist die Schlange zu lang.</translation>
    </message>
    <message>
        <source>Otherwise the snake is too short.</source>
        <translation>Sonst ist die Schlange zu kurz.</translation>
    </message>
    <message>
        <source>Click a line to go to its move.</source>
        <translation>Ein Klick auf eine Zeile führt zu ihrem Zug.</translation>
    </message>
    <message>
        <source>Eat beans %L1 to %L2</source>
        <translation>Bohnen %L1 bis %L2 fressen</translation>
    </message>
    <message>
        <source>After these early moves no win is left:</source>
        <translation>Nach diesen frühen Zügen bleibt keine Lösung:</translation>
    </message>
    <message>
        <source>Going straight for the first few things loses nothing.</source>
        <translation>Wer direkt auf die ersten Ziele zugeht, verliert nichts.</translation>
    </message>
    <message>
        <source>No early move has been proved to lose.</source>
        <translation>Von keinem frühen Zug ist bewiesen, dass er verliert.</translation>
    </message>
    <message numerus="yes">
        <source>Your win, drawn in red, took %Ln move(s) more than the shortest known.</source>
        <translation>
            <numerusform>Dein Sieg (rot) brauchte %Ln Zug mehr als der kürzeste bekannte.</numerusform>
            <numerusform>Dein Sieg (rot) brauchte %Ln Züge mehr als der kürzeste bekannte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your win, drawn in red, is as short as any known.</source>
        <translation>Dein Sieg (rot) ist so kurz wie der kürzeste bekannte.</translation>
    </message>
    <message>
        <source>It goes round the trick: it never uses %1.</source>
        <translation>Er umgeht den Kniff: %1 bleibt ungenutzt.</translation>
    </message>
    <message>
        <source>It is another way: it never uses %1.</source>
        <translation>Es ist ein anderer Weg: %1 bleibt ungenutzt.</translation>
    </message>
    <message>
        <source>It is the same way.</source>
        <translation>Es ist derselbe Weg.</translation>
    </message>
    <message>
        <source>It is another way.</source>
        <translation>Es ist ein anderer Weg.</translation>
    </message>
    <message>
        <source>It was lost by move %L1 of %L2.</source>
        <translation>Mit Zug %L1 von %L2 war es verloren.</translation>
    </message>
    <message>
        <source>A win was still left after move %L1.</source>
        <translation>Nach Zug %L1 war noch ein Sieg möglich.</translation>
    </message>
    <message>
        <source>No move was proved to lose it.</source>
        <translation>Von keinem Zug ist bewiesen, dass er verlor.</translation>
    </message>
    <message>
        <source>Go this way</source>
        <translation>Hier entlang gehen</translation>
    </message>
    <message>
        <source>Eat the bean</source>
        <translation>Die Bohne fressen</translation>
    </message>
    <message>
        <source>Move %L1: %2</source>
        <translation>Zug %L1: %2</translation>
    </message>
    <message>
        <source>A box on a red cell never helps again.</source>
        <translation>Eine Kiste auf einem roten Feld hilft nie mehr.</translation>
    </message>
</context>
<context>
    <name>Twists</name>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Catch it in time</source>
        <translation>Schnapp es rechtzeitig</translation>
    </message>
    <message>
        <source>In a classic game, a golden bean appears each time this many beans are eaten.</source>
        <translation>Im klassischen Spiel erscheint nach jeweils so vielen Bohnen eine goldene.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>They sprout as you eat</source>
        <translation>Sie wachsen beim Fressen</translation>
    </message>
    <message>
        <source>New walls</source>
        <translation>Neue Wände</translation>
    </message>
    <message>
        <source>In a classic game, a wall sprouts each time this many beans are eaten.</source>
        <translation>Im klassischen Spiel wächst nach jeweils so vielen Bohnen eine Wand.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Warp</translation>
    </message>
    <message>
        <source>Leap to its twin</source>
        <translation>Zum Zwilling springen</translation>
    </message>
    <message>
        <source>Bite a bean, and you come out of its twin, heading the same way.</source>
        <translation>Beiß in eine Bohne, und du kommst in gleicher Richtung aus ihrem Zwilling.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Kehrtwende</translation>
    </message>
    <message>
        <source>Head and tail swap</source>
        <translation>Kopf wird Schwanz</translation>
    </message>
    <message>
        <source>At every bean, head and tail change places.</source>
        <translation>Bei jeder Bohne tauschen Kopf und Schwanz die Plätze.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>The beans flee</source>
        <translation>Die Bohnen fliehen</translation>
    </message>
    <message>
        <source>A bean that sees you coming flees at half your pace.</source>
        <translation>Eine Bohne, die dich kommen sieht, flieht halb so schnell wie du.</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>By lantern light</source>
        <translation>Im Laternenschein</translation>
    </message>
    <message>
        <source>You see only the beans, and what is near your head.</source>
        <translation>Du siehst nur die Bohnen und was nah an deinem Kopf ist.</translation>
    </message>
</context>
<context>
    <name>UnseenInput</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>This desktop does not let a gamepad copy.</source>
        <translation>Dieser Desktop lässt ein Gamepad nichts kopieren.</translation>
    </message>
    <message>
        <source>Press Enter on the keyboard, or click Copy.</source>
        <translation>Drücke die Eingabetaste oder klicke auf „Kopieren“.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
</context>
<context>
    <name>VariantText</name>
    <message>
        <source>With a wall here</source>
        <translation>Mit einer Wand hier</translation>
    </message>
    <message>
        <source>With a bean here</source>
        <translation>Mit einer Bohne hier</translation>
    </message>
    <message>
        <source>At growth %L1</source>
        <translation>Bei Wachstum %L1</translation>
    </message>
    <message>
        <source>At length %L1</source>
        <translation>Bei Länge %L1</translation>
    </message>
    <message>
        <source>Without this wall</source>
        <translation>Ohne diese Wand</translation>
    </message>
    <message>
        <source>Without this bean</source>
        <translation>Ohne diese Bohne</translation>
    </message>
    <message>
        <source>Without this portal</source>
        <translation>Ohne dieses Portal</translation>
    </message>
    <message>
        <source>Without this start</source>
        <translation>Ohne diesen Start</translation>
    </message>
    <message>
        <source>Without “%1”</source>
        <translation>Ohne „%1“</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message numerus="yes">
        <source>Yes, in %Ln move(s), the fewest possible</source>
        <translation>
            <numerusform>Ja, in %Ln Zug, kürzer geht es nicht</numerusform>
            <numerusform>Ja, in %Ln Zügen, kürzer geht es nicht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln move(s)</source>
        <translation>
            <numerusform>Ja, in %Ln Zug</numerusform>
            <numerusform>Ja, in %Ln Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Unklar</translation>
    </message>
    <message numerus="yes">
        <source>There may be a shorter way, but none under %Ln move(s).</source>
        <translation>
            <numerusform>Vielleicht gibt es einen kürzeren Weg, aber keinen unter %Ln Zug.</numerusform>
            <numerusform>Vielleicht gibt es einen kürzeren Weg, aber keinen unter %Ln Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The snake cannot turn round to get to %Ln bean(s).</source>
        <translation>
            <numerusform>Die Schlange kann nicht wenden, um %Ln Bohne zu erreichen.</numerusform>
            <numerusform>Die Schlange kann nicht wenden, um %Ln Bohnen zu erreichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two dead ends hold beans, and the snake cannot come back out of either.</source>
        <translation>In zwei Sackgassen liegen Bohnen, und aus keiner kommt die Schlange wieder heraus.</translation>
    </message>
    <message>
        <source>The snake grows too long for the room that there is.</source>
        <translation>Die Schlange wird zu lang für den vorhandenen Platz.</translation>
    </message>
    <message>
        <source>The snake has no room to use a cell twice, and it steps on light and dark cells in turn. Too many beans lie on one colour.</source>
        <translation>Die Schlange hat keinen Platz, um ein Feld zweimal zu nutzen, und zieht abwechselnd über helle und dunkle Felder. Zu viele Bohnen liegen auf einer Farbe.</translation>
    </message>
    <message>
        <source>Every route was tried, and on each the snake gets in its own way.</source>
        <translation>Alle Routen wurden geprüft, und auf jeder ist sich die Schlange selbst im Weg.</translation>
    </message>
    <message>
        <source>The search found no win, and no proof that there is none.</source>
        <translation>Die Suche fand keine Lösung, aber auch keinen Beweis, dass es keine gibt.</translation>
    </message>
    <message>
        <source>The marked key lies behind its own door.</source>
        <translation>Der markierte Schlüssel liegt hinter seiner eigenen Tür.</translation>
    </message>
    <message>
        <source>The marked plate lies behind its own gate.</source>
        <translation>Die markierte Platte liegt hinter ihrem eigenen Gitter.</translation>
    </message>
    <message>
        <source>“%1” is in the way, and nothing that the snake can reach opens it.</source>
        <extracomment>Such as “Ring door”.</extracomment>
        <translation>„%1“ versperrt den Weg, und die Schlange erreicht nichts, womit sich das ändern ließe.</translation>
    </message>
    <message>
        <source>It could be won without the marked pieces, but together they block every route.</source>
        <translation>Ohne die markierten Bauteile wäre es zu gewinnen, doch zusammen versperren sie jeden Weg.</translation>
    </message>
    <message>
        <source>Beans lie in pockets behind the marked cells, and the snake grows too long to come out of all but the last.</source>
        <translation>Hinter den markierten Feldern liegen Bohnen in Nischen, und die Schlange wird zu lang, um aus allen außer der letzten herauszukommen.</translation>
    </message>
    <message>
        <source>Each marked cell is the only way to some beans.</source>
        <translation>Jedes markierte Feld ist der einzige Weg zu einigen Bohnen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its best attempt ate %Ln bean(s) in %1.</source>
        <extracomment>%1 is such as “12 moves”.</extracomment>
        <translation>
            <numerusform>Der beste Versuch fraß %Ln Bohne (%1).</numerusform>
            <numerusform>Der beste Versuch fraß %Ln Bohnen (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>It did not get to the burrow.</source>
        <translation>Den Bau erreichte er nicht.</translation>
    </message>
    <message numerus="yes">
        <source>It left %Ln bean(s).</source>
        <translation>
            <numerusform>%Ln Bohne blieb übrig.</numerusform>
            <numerusform>%Ln Bohnen blieben übrig.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>A web page plays only levels in which all beans are to be eaten.</source>
        <translation>Eine Webseite spielt nur Levels, in denen alle Bohnen zu fressen sind.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>Gewinne in %Ln Zug für einen weiteren Stern.</numerusform>
            <numerusform>Gewinne in %Ln Zügen für einen weiteren Stern.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · Level %2</translation>
    </message>
    <message>
        <source>I won “%1”! Press Ctrl+V in Beansnake to watch:</source>
        <translation>Ich habe „%1“ geschafft! Drücke zum Ansehen Strg+V in Beansnake:</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>Erreiche den Bau, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>Friss alle Bohnen, dann ab in den Bau.</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>Friss eine Bohne, um zu gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Friss %Ln Bohne, um zu gewinnen.</numerusform>
            <numerusform>Friss alle %Ln Bohnen, um zu gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>Rums!</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Festgefahren!</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>Von hier geht es nicht weiter.</translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>Eine Schlange kann nicht rückwärts.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Dein eigener Körper ist im Weg.</translation>
    </message>
    <message>
        <source>Paused. Steer to go on.</source>
        <translation>Pause. Lenke, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>With a rewind, a win earns one star.</source>
        <translation>Mit Zurückspulen bringt ein Sieg einen Stern.</translation>
    </message>
    <message>
        <source>Copied. Send it to whoever made the level.</source>
        <translation>Kopiert. Schick es der Person, die das Level gebaut hat.</translation>
    </message>
    <message>
        <source>Copy this line, and send it to whoever made the level.</source>
        <translation>Kopiere diese Zeile und schick sie der Person, die das Level gebaut hat.</translation>
    </message>
    <message>
        <source>“%1” is complete!</source>
        <translation>„%1“ ist geschafft!</translation>
    </message>
    <message>
        <source>This is a game, but this preview cannot run it. Save the file, and open it in a browser.</source>
        <translation>Das ist ein Spiel, aber diese Vorschau kann es nicht ausführen. Speichere die Datei und öffne sie im Browser.</translation>
    </message>
    <message>
        <source>Arrows or WASD steer · U undoes · R restarts</source>
        <translation>Pfeiltasten/WASD lenken · U Rückgängig · R Neustart</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Bohnen</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Copy my moves</source>
        <translation>Züge kopieren</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>Nach links</translation>
    </message>
</context>
<context>
    <name>WriteCommands</name>
    <message>
        <source>%1: A match has no code. Send its file.</source>
        <translation>%1: Für ein Match gibt es keinen Code. Sende die Datei.</translation>
    </message>
    <message>
        <source>%1: A pack holds at most %2 levels.</source>
        <translation>%1: Ein Paket enthält höchstens %2 Level.</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
</context>
<context>
    <name>beansnake::AboutDialog</name>
    <message>
        <source>About Beansnake</source>
        <translation>Über Beansnake</translation>
    </message>
    <message>
        <source>Beansnake %1</source>
        <translation>Beansnake %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1.</source>
        <translation>Freie Software unter der MIT-Lizenz, erstellt mit Qt %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>beansnake::BoardPage</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower · %3 resets</source>
        <translation>%1 schneller · %2 langsamer · %3 normal</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower</source>
        <translation>%1 schneller · %2 langsamer</translation>
    </message>
</context>
<context>
    <name>beansnake::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, as a date format: MMMM is the month&apos;s name, and M its number.</extracomment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Angefangen</translation>
    </message>
</context>
<context>
    <name>beansnake::CardWidget</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a button and its key</comment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>beansnake::ClassicPage</name>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Fressen und wachsen</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Randlos</translation>
    </message>
    <message>
        <source>The edges are open</source>
        <translation>Die Ränder sind offen</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Eigenes…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Überrasch mich</translation>
    </message>
</context>
<context>
    <name>beansnake::ContinueCard</name>
    <message>
        <source>Start</source>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>beansnake::DailyPage</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln Tag in Folge</numerusform>
            <numerusform>%Ln Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>From easy to hard</source>
        <translation>Von leicht bis schwer</translation>
    </message>
    <message>
        <source>Par %L1</source>
        <translation>Par %L1</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Ein Rätsel entsteht …</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
</context>
<context>
    <name>beansnake::DrawActions</name>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Bohne</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Zeichnen</translation>
    </message>
    <message>
        <source>Mirror Left-Right</source>
        <translation>Spiegel links/rechts</translation>
    </message>
    <message>
        <source>Mirror Top-Bottom</source>
        <translation>Spiegel oben/unten</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Bauteile</translation>
    </message>
    <message>
        <source>Pick the Tile under the Pointer</source>
        <translation>Feld unter dem Zeiger aufnehmen</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorActions</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alle&amp;s auswählen</translation>
    </message>
    <message>
        <source>&amp;Flip Left-Right</source>
        <translation>&amp;Horizontal umklappen</translation>
    </message>
    <message>
        <source>Flip Top-&amp;Bottom</source>
        <translation>&amp;Vertikal umklappen</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>Nach rechts &amp;drehen</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Nach l&amp;inks drehen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>Größe ä&amp;ndern…</translation>
    </message>
    <message>
        <source>Add a &amp;Border</source>
        <translation>&amp;Umranden</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>&amp;Scatter Beans…</source>
        <translation>&amp;Bohnen verstreuen…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Generieren…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>An &amp;Fenster anpassen</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Play-&amp;test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Save and Play in the &amp;Game</source>
        <translation>Speichern und im &amp;Spiel öffnen</translation>
    </message>
    <message>
        <source>Cop&amp;y as Code</source>
        <translation>Als Code &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>Code &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>Bild e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Neues Fens&amp;ter</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>Write &amp;Text…</source>
        <translation>&amp;Text schreiben…</translation>
    </message>
    <message>
        <source>Play-test &amp;Alone</source>
        <translation>&amp;Allein testen</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>&amp;Datei öffnen …</translation>
    </message>
    <message>
        <source>Play-test from the &amp;Slider&apos;s Move</source>
        <translation>Ab dem Zug des &amp;Reglers testen</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Teilen…</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>Als Webseite exportieren…</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorWindow</name>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Draw with the chosen tool</source>
        <translation>Mit dem gewählten Werkzeug zeichnen</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>Ziehen mit rechter Taste</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, five cells at a time</source>
        <translation>Cursor bewegen; mit Strg um fünf Felder</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter oder Leertaste</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Am Cursor klicken</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Umschalt+Pfeiltasten</translation>
    </message>
    <message>
        <source>Drag, until Shift is let go</source>
        <translation>Ziehen, bis du Umschalt loslässt</translation>
    </message>
    <message>
        <source>Erase the selection, or the cell at the cursor</source>
        <translation>Auswahl oder Feld am Cursor löschen</translation>
    </message>
    <message numerus="yes">
        <source>Your win in %Ln move(s) is now the level&apos;s solution.</source>
        <translation>
            <numerusform>Dein Sieg in %Ln Zug ist jetzt die Lösung des Levels.</numerusform>
            <numerusform>Dein Sieg in %Ln Zügen ist jetzt die Lösung des Levels.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>The level cannot be played yet.</source>
        <translation>Das Level ist noch nicht spielbar.</translation>
    </message>
    <message>
        <source>%1 — Beansnake Editor</source>
        <translation>%1 – Beansnake-Editor</translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>Ist es lösbar?</translation>
    </message>
    <message>
        <source>Cancel a drag, a paste or the selection, or leave a field</source>
        <translation>Ziehen, Einfügen oder Auswahl abbrechen oder ein Eingabefeld verlassen</translation>
    </message>
    <message>
        <source>Change the goal to “Eat all beans to win”?</source>
        <translation>Das Ziel auf „Alle Bohnen fressen“ ändern?</translation>
    </message>
    <message>
        <source>A classic level cannot be played with pieces on it.</source>
        <translation>Ein klassisches Level lässt sich mit Bauteilen nicht spielen.</translation>
    </message>
    <message>
        <source>Change the &amp;Goal</source>
        <translation>&amp;Ziel ändern</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Nicht jetzt</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Middle-drag, Space+drag, Shift+wheel</source>
        <translation>Mitteltaste, Leertaste+Ziehen, Umschalt+Rad</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Can it be filled?</source>
        <translation>Lässt es sich füllen?</translation>
    </message>
    <message>
        <source>Drag a bean or a piece</source>
        <translation>Bohne oder Bauteil ziehen</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Strg+Klick</translation>
    </message>
    <message>
        <source>Pick the tile under the pointer</source>
        <translation>Feld unter dem Zeiger aufnehmen</translation>
    </message>
    <message>
        <source>That edit opened a way round the trick.</source>
        <translation>Diese Änderung öffnet einen Weg am Kniff vorbei.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Name and texts</source>
        <translation>Name und Texte</translation>
    </message>
</context>
<context>
    <name>beansnake::Exchange</name>
    <message>
        <source>Challenge a Friend</source>
        <translation>Jemanden herausfordern</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Dein &amp;Name:</translation>
    </message>
    <message>
        <source>The text cannot be played as a level.</source>
        <translation>Der Text lässt sich nicht als Level spielen.</translation>
    </message>
    <message>
        <source>“%1” cannot be played.</source>
        <translation>„%1“ ist nicht spielbar.</translation>
    </message>
</context>
<context>
    <name>beansnake::Explorer</name>
    <message>
        <source>Exploring the board</source>
        <translation>Spielfeld erkunden</translation>
    </message>
    <message>
        <source>The steering keys move the cursor. %1 goes back to the snake.</source>
        <translation>Die Richtungstasten bewegen den Cursor. %1 führt zurück zur Schlange.</translation>
    </message>
    <message>
        <source>From the cursor.</source>
        <translation>Vom Cursor aus.</translation>
    </message>
    <message>
        <source>From the head.</source>
        <translation>Vom Kopf aus.</translation>
    </message>
    <message>
        <source>Exploring. %1 reads the cursor&apos;s row, and %2 goes back to the snake.</source>
        <translation>Erkunden. %1 liest die Zeile des Cursors vor, %2 führt zurück zur Schlange.</translation>
    </message>
    <message>
        <source>Back at the snake.</source>
        <translation>Zurück bei der Schlange.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>Dort endet das Spielfeld.</translation>
    </message>
</context>
<context>
    <name>beansnake::GenerateDialog</name>
    <message>
        <source>Generate Map</source>
        <translation>Karte generieren</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>&amp;Aufbau:</translation>
    </message>
    <message>
        <source>Passage &amp;width:</source>
        <translation>&amp;Gangbreite:</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>&amp;Bohnen:</translation>
    </message>
    <message>
        <source>This replaces the whole map. Undo brings it back.</source>
        <translation>Das ersetzt die ganze Karte. „Rückgängig“ holt sie zurück.</translation>
    </message>
</context>
<context>
    <name>beansnake::GifDialog</name>
    <message>
        <source>Save as GIF</source>
        <translation>Als GIF speichern</translation>
    </message>
    <message>
        <source>From move:</source>
        <translation>Ab Zug:</translation>
    </message>
    <message>
        <source>To move:</source>
        <translation>Bis Zug:</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
</context>
<context>
    <name>beansnake::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Bauteile</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>beansnake::HomePage</name>
    <message>
        <source>Beansnake</source>
        <translation>Beansnake</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Options for Classic</source>
        <translation>Optionen für Klassisch</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ton an oder aus</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Abenteuer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln Tag</numerusform>
            <numerusform>%Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
</context>
<context>
    <name>beansnake::JourneyPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 von %L2 Sternen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Mehr Level</translation>
    </message>
    <message>
        <source>On to “%1”</source>
        <translation>Weiter zu „%1“</translation>
    </message>
    <message>
        <source>You stand on the summit!</source>
        <translation>Du stehst auf dem Gipfel!</translation>
    </message>
    <message>
        <source>The end of the Adventure</source>
        <translation>Das Ende des Abenteuers</translation>
    </message>
    <message>
        <source>The end of “%1”</source>
        <translation>Das Ende von „%1“</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) still to win. They will wait for you.</source>
        <translation>
            <numerusform>Noch %Ln Level zu gewinnen. Es wartet auf dich.</numerusform>
            <numerusform>Noch %Ln Level zu gewinnen. Sie warten auf dich.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing higher. Perhaps you will draw it yourself, in the editor.</source>
        <translation>Höher geht es nicht. Es sei denn, du zeichnest es selbst, im Editor.</translation>
    </message>
    <message>
        <source>From the garden to the deepest cave, every burrow is yours. But far above, a peak stands in the sun.</source>
        <translation>Vom Garten bis zur tiefsten Höhle gehört jeder Bau dir. Doch hoch oben steht ein Gipfel in der Sonne.</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>Jedes Level ist gewonnen.</translation>
    </message>
</context>
<context>
    <name>beansnake::KeyChart</name>
    <message>
        <source>Turn left or right; Up goes straight on</source>
        <translation>Links oder rechts abbiegen; Hoch geht geradeaus</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Lenken</translation>
    </message>
    <message>
        <source>More players in versus</source>
        <translation>Weitere Spieler im Versus</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Pause, with a menu</source>
        <translation>Pause mit Menü</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Level wählen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>You can also swipe over the board with a mouse or a finger. Keys are changed in the settings.</source>
        <translation>Du kannst auch mit Maus oder Finger über das Spielfeld wischen. Die Tasten änderst du in den Einstellungen.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
</context>
<context>
    <name>beansnake::KeysPage</name>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Belegung %1</translation>
    </message>
    <message>
        <source>Set %1, for versus</source>
        <translation>Belegung %1, für Versus</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Press the key for “%1”, or Esc to keep the old one. Enter, Tab, F1 and F11 are taken.</source>
        <translation>Drücke die Taste für „%1“ oder Esc, um die alte zu behalten. Enter, Tab, F1 und F11 sind vergeben.</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Change one of them.</source>
        <translation>%1 ist sowohl mit „%2“ als auch mit „%3“ belegt. Ändere eins davon.</translation>
    </message>
    <message>
        <source>To change a key, click its button and press the new one.</source>
        <translation>Um eine Taste zu ändern, klicke sie an und drücke die neue.</translation>
    </message>
    <message>
        <source>&amp;Two-key steering: Left and Right turn the snake</source>
        <translation>Zwei-Tasten-Steuerun&amp;g: mit Links und Rechts abbiegen</translation>
    </message>
</context>
<context>
    <name>beansnake::LedDisplay</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelBrowser</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Levels that you save in the editor appear here.</source>
        <translation>Hier erscheinen die Levels, die du im Editor speicherst.</translation>
    </message>
    <message>
        <source>No level matches the search.</source>
        <translation>Kein Level passt zur Suche.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>This pack has no levels yet.</source>
        <translation>Dieses Paket hat noch keine Level.</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>Meine Levels</translation>
    </message>
    <message>
        <source>New Pack…</source>
        <translation>Neues Paket …</translation>
    </message>
    <message>
        <source>Add Levels…</source>
        <translation>Level hinzufügen …</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>Paket …</translation>
    </message>
    <message>
        <source>&amp;Name and Description…</source>
        <translation>&amp;Name und Beschreibung …</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Arrange…</source>
        <translation>Ordnen …</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Nach &amp;vorn</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Nach &amp;hinten</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen …</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Move To</source>
        <translation>Ve&amp;rschieben nach</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Neues Paket …</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Click them in the order that you want. Those in no pack move to this one, and others are copied.</source>
        <translation>Klicke sie in der gewünschten Reihenfolge an. Level ohne Paket werden hierher verschoben, andere kopiert.</translation>
    </message>
    <message>
        <source>Your levels that are in no pack. Drag them onto a pack to move them there.</source>
        <translation>Deine Level ohne Paket. Ziehe sie auf ein Paket, um sie dorthin zu verschieben.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Drag the levels into order.</source>
        <translation>Ziehe die Level in die richtige Reihenfolge.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) selected</source>
        <translation>
            <numerusform>%Ln Level ausgewählt</numerusform>
            <numerusform>%Ln Level ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Updates took these out. Drag any that you want back onto their pack.</source>
        <translation>Updates haben diese Level ersetzt. Ziehe die, die du behalten willst, zurück auf ihr Paket.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelFiles</name>
    <message>
        <source>A recovery copy cannot be written, so save your work often.</source>
        <translation>Es lässt sich keine Sicherungskopie anlegen. Speichere deine Arbeit also oft.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>They are lost if you don&apos;t.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Level öffnen</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>„%1“ lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>Level speichern</translation>
    </message>
    <message>
        <source>Levels (*.json)</source>
        <translation>Levels (*.json)</translation>
    </message>
    <message>
        <source>Recover the unsaved work on “%1”?</source>
        <translation>Ungespeicherte Arbeit an „%1“ wiederherstellen?</translation>
    </message>
    <message>
        <source>The editor ended unexpectedly. This copy is from %1. No file changes until you save.</source>
        <translation>Der Editor wurde unerwartet beendet. Diese Kopie ist vom %1. Bis du speicherst, wird keine Datei geändert.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Delete the Copy</source>
        <translation>Kopie &amp;löschen</translation>
    </message>
    <message>
        <source>Ask Me Later</source>
        <translation>Später fragen</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>„%1“ konnte nicht gespeichert werden. Deine Arbeit ist noch da.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Ein anderes Programm hat „%1“ geändert.</translation>
    </message>
    <message>
        <source>Imported. Saving makes a new file, and leaves the original as it is.</source>
        <translation>Importiert. Beim Speichern entsteht eine neue Datei, das Original bleibt unverändert.</translation>
    </message>
    <message>
        <source>“%1” cannot be read again: %2</source>
        <translation>„%1“ lässt sich nicht neu lesen: %2</translation>
    </message>
    <message>
        <source>Reloaded from the file. Undo brings back what was here.</source>
        <translation>Aus der Datei neu geladen. Rückgängig holt den alten Stand zurück.</translation>
    </message>
    <message>
        <source>Another program has changed the file. File &gt; Reload takes its version.</source>
        <translation>Ein anderes Programm hat die Datei geändert. Datei &gt; Neu laden übernimmt seine Fassung.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>Das Paket konnte nicht geändert werden.</translation>
    </message>
    <message>
        <source>The file was deleted or moved away. Saving asks for a new place.</source>
        <translation>Die Datei wurde gelöscht oder verschoben. Beim Speichern wird nach einem neuen Ort gefragt.</translation>
    </message>
    <message>
        <source>If you overwrite it, that version is kept beside it as a text file.</source>
        <translation>Wenn du sie überschreibst, bleibt jene Fassung als Textdatei daneben erhalten.</translation>
    </message>
    <message>
        <source>The file as it was, with any comments, is kept as “%1”.</source>
        <translation>Die bisherige Datei bleibt samt Kommentaren als „%1“ erhalten.</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelList</name>
    <message>
        <source>Unfinished</source>
        <translation>Angefangen</translation>
    </message>
    <message>
        <source>Puzzle: the snake waits for you</source>
        <translation>Rätsel: Die Schlange wartet auf dich</translation>
    </message>
    <message>
        <source>Timed: the snake keeps moving</source>
        <translation>Echtzeit: Die Schlange bleibt in Bewegung</translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 von %L2 Sternen</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>Noch nicht spielbar</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelPicker</name>
    <message>
        <source>Open Level</source>
        <translation>Level öffnen</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Other &amp;File…</source>
        <translation>Andere &amp;Datei …</translation>
    </message>
    <message>
        <source>Choose Levels</source>
        <translation>Level auswählen</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <comment>a level&apos;s number and name</comment>
        <translation>%L1. %2</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelTile</name>
    <message>
        <source>Cannot be played yet</source>
        <translation>Noch nicht spielbar</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>Defekte Datei</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>For two to four snakes</source>
        <translation>Für zwei bis vier Schlangen</translation>
    </message>
    <message>
        <source>A pack: open it to keep it</source>
        <translation>Ein Paket: zum Behalten öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::LevelsMenu</name>
    <message>
        <source>My Levels</source>
        <translation>Meine Levels</translation>
    </message>
    <message>
        <source>&amp;Show All…</source>
        <translation>&amp;Alle anzeigen …</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr …</translation>
    </message>
</context>
<context>
    <name>beansnake::MainMenus</name>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Levels</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>&amp;Neues Level</translation>
    </message>
    <message>
        <source>&amp;Edit This Level</source>
        <translation>Dieses Level &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About Beansnake</source>
        <translation>Über &amp;Beansnake</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>&amp;Level öffnen…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Show So&amp;lution</source>
        <translation>Lösung &amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Watch a Replay…</source>
        <translation>Re&amp;play ansehen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>E&amp;instellungen</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Ton aus</translation>
    </message>
    <message>
        <source>&amp;Versus…</source>
        <translation>&amp;Versus…</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>&amp;Autopilot</translation>
    </message>
    <message>
        <source>&amp;Copy as Code</source>
        <translation>Als Code &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>Code &amp;einfügen</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>Startse&amp;ite</translation>
    </message>
    <message>
        <source>&amp;Classic…</source>
        <translation>&amp;Klassisch…</translation>
    </message>
    <message>
        <source>Custom &amp;Game…</source>
        <translation>Ei&amp;genes Spiel…</translation>
    </message>
    <message>
        <source>&amp;Keep in My Levels</source>
        <translation>In „Meine Levels“ be&amp;halten</translation>
    </message>
    <message>
        <source>Rac&amp;e the Ghost</source>
        <translation>Gegen &amp;den Geist antreten</translation>
    </message>
    <message>
        <source>Challenge a &amp;Friend</source>
        <translation>&amp;Jemanden herausfordern</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzle and Run…</source>
        <translation>Tages&amp;rätsel und Tageslauf …</translation>
    </message>
    <message>
        <source>Recor&amp;ds</source>
        <translation>R&amp;ekorde</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Teilen…</translation>
    </message>
</context>
<context>
    <name>beansnake::MainWindow</name>
    <message>
        <source>%1 — Beansnake</source>
        <translation>%1 – Beansnake</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Level öffnen</translation>
    </message>
    <message>
        <source>Watch a Replay</source>
        <translation>Replay ansehen</translation>
    </message>
    <message>
        <source>Replays (*.replay.json);;All files (*)</source>
        <translation>Replays (*.replay.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Your game cannot be kept for next time.</source>
        <translation>Dein Spiel kann nicht für das nächste Mal aufbewahrt werden.</translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation>&amp;Trotzdem schließen</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPage</name>
    <message>
        <source>Leave the match?</source>
        <translation>Match verlassen?</translation>
    </message>
    <message>
        <source>It is not over, and cannot be taken up again.</source>
        <translation>Es ist noch nicht zu Ende und lässt sich nicht fortsetzen.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Verlassen</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPanel</name>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Rundensiege: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln Bohne</numerusform>
            <numerusform>%Ln Bohnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::MatchReplayPage</name>
    <message>
        <source>Previous</source>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
</context>
<context>
    <name>beansnake::MixOptions</name>
    <message>
        <source>No goal: play for points</source>
        <translation>Ohne Ziel: um Punkte</translation>
    </message>
    <message>
        <source>All</source>
        <comment>the whole board</comment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <translation>Gegen deinen Geist</translation>
    </message>
    <message>
        <source>Your best run goes beside you, and you get its beans.</source>
        <translation>Dein bester Lauf ist neben dir, und du bekommst seine Bohnen.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>Bohnen zugleich</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Tempo: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::Narrator</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 von %L2 Sternen</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Undone, back to the start.</source>
        <translation>Zurückgenommen, wieder am Start.</translation>
    </message>
    <message>
        <source>Undone, back to move %L1.</source>
        <translation>Zurückgenommen, wieder bei Zug %L1.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>Neu gestartet.</translation>
    </message>
    <message>
        <source>Enter: %1. Tab reaches every button.</source>
        <translation>Eingabetaste: %1. Tab erreicht jede Schaltfläche.</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>Markiert: %1</translation>
    </message>
    <message>
        <source>This game runs against the clock. To hear each move, set the speed to step by step in the settings.</source>
        <translation>Dieses Spiel läuft auf Zeit. Um jeden Zug zu hören, stelle das Tempo in den Einstellungen auf „Zug um Zug“.</translation>
    </message>
    <message>
        <source>%1 lists the beans and pieces, %2 explores the board, and %3 says where you are.</source>
        <translation>%1 zählt Bohnen und Bauteile auf, %2 erkundet das Spielfeld, und %3 sagt, wo du bist.</translation>
    </message>
</context>
<context>
    <name>beansnake::NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <translation>Ummauerter Garten</translation>
    </message>
    <message>
        <source>Open field, classic</source>
        <translation>Freies Feld, klassisch</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>&amp;Template:</source>
        <translation>&amp;Vorlage:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>Puzzle, step by step</source>
        <translation>Rätsel, Zug um Zug</translation>
    </message>
    <message>
        <source>Arena for four</source>
        <translation>Arena für vier</translation>
    </message>
</context>
<context>
    <name>beansnake::PackActions</name>
    <message>
        <source>Save &amp;into Pack</source>
        <translation>In &amp;Paket speichern</translation>
    </message>
    <message>
        <source>Pre&amp;vious Level of the Pack</source>
        <translation>&amp;Voriges Level des Pakets</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level of the Pack</source>
        <translation>Näc&amp;hstes Level des Pakets</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Neues Paket …</translation>
    </message>
    <message>
        <source>Overview of the Pack…</source>
        <translation>Übersicht des Pakets…</translation>
    </message>
</context>
<context>
    <name>beansnake::PackDialog</name>
    <message>
        <source>New Pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>About the Pack</source>
        <translation>Über das Paket</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>&amp;Von:</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>&amp;Beschreibung:</translation>
    </message>
    <message>
        <source>A description has at most %L1 characters.</source>
        <translation>Eine Beschreibung hat höchstens %L1 Zeichen.</translation>
    </message>
    <message>
        <source>The pack could not be made.</source>
        <translation>Das Paket konnte nicht angelegt werden.</translation>
    </message>
</context>
<context>
    <name>beansnake::PackOverview</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>Lässt es sich füllen? %1</translation>
    </message>
</context>
<context>
    <name>beansnake::PackTabs</name>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
</context>
<context>
    <name>beansnake::Page</name>
    <message>
        <source>Back (Esc)</source>
        <translation>Zurück (Esc)</translation>
    </message>
</context>
<context>
    <name>beansnake::PageDialog</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>beansnake::PlayPage</name>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>%1 and %2 turn</source>
        <translation>Abbiegen mit %1 und %2</translation>
    </message>
    <message>
        <source>%1 or %2 steer</source>
        <translation>%1/%2 lenken</translation>
    </message>
    <message>
        <source>%1 undoes · %2 restarts</source>
        <translation>%1 Rückgängig · %2 Neustart</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 Pause</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>Tempo %1×</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>D-pad or stick steers</source>
        <translation>Steuerkreuz oder Stick lenkt</translation>
    </message>
    <message>
        <source>%1 undoes · %2 redoes</source>
        <translation>%1 zurück · %2 wiederholen</translation>
    </message>
    <message>
        <source>%1 starts again</source>
        <translation>%1 beginnt neu</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Wiederholt.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
</context>
<context>
    <name>beansnake::PodiumPage</name>
    <message>
        <source>The deciding moment, in round %L1</source>
        <translation>Die Entscheidung, in Runde %L1</translation>
    </message>
    <message>
        <source>Most rounds won</source>
        <translation>Meiste Rundensiege</translation>
    </message>
    <message>
        <source>Most beans</source>
        <translation>Meiste Bohnen</translation>
    </message>
    <message>
        <source>Most rivals cut off</source>
        <translation>Meiste erwischt</translation>
    </message>
    <message>
        <source>Most crashes</source>
        <translation>Meiste Unfälle</translation>
    </message>
    <message>
        <source>Matches won this evening</source>
        <translation>Siege an diesem Abend</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
</context>
<context>
    <name>beansnake::PreviewDialog</name>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Seed:</translation>
    </message>
    <message>
        <source>The same seed always gives the same result.</source>
        <translation>Derselbe Seed liefert immer dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>Try &amp;Another</source>
        <translation>&amp;Neu würfeln</translation>
    </message>
</context>
<context>
    <name>beansnake::ProblemsPanel</name>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>It can be played, but not won.</source>
        <translation>Es ist spielbar, aber nicht zu gewinnen.</translation>
    </message>
</context>
<context>
    <name>beansnake::PropertiesPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Shown in the game. Without one, the file&apos;s name is used.</source>
        <translation>Wird im Spiel angezeigt. Ohne Namen gilt der Dateiname.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Who made the level. It is shown under the name.</source>
        <translation>Wer das Level gebaut hat. Steht unter dem Namen.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Eat the beans that you drew, or play classic Snake, where new ones keep coming.</source>
        <translation>Friss die gezeichneten Bohnen oder spiele klassisches Snake, bei dem immer neue kommen.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>A solid edge is a crash. A wrapping one leads to the opposite side.</source>
        <translation>Ein fester Rand führt zum Aufprall, ein offener zur anderen Seite.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The length to which the snake uncoils at the start.</source>
        <translation>Die Länge, auf die sich die Schlange beim Start entrollt.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>How many cells the snake grows for each bean.</source>
        <translation>Um wie viele Felder die Schlange pro Bohne wächst.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>1 is slow and 10 is fast. At 0, each key press is one move.</source>
        <translation>1 ist langsam, 10 ist schnell. Bei 0 ist jeder Tastendruck ein Zug.</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Zug um Zug</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>The speed rises by one each time this many beans are eaten.</source>
        <translation>Nach jeweils so vielen Bohnen steigt das Tempo um eins.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>Bohnen zugleich</translation>
    </message>
    <message>
        <source>In a classic game, how many beans lie on the board.</source>
        <translation>Wie viele Bohnen im klassischen Spiel auf dem Spielfeld liegen.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielmenge</translation>
    </message>
    <message>
        <source>In a classic game, how many beans win. With none, filling the board does.</source>
        <translation>Wie viele Bohnen im klassischen Spiel zum Sieg führen. Ohne Zielmenge gewinnt, wer das Spielfeld füllt.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Columns and rows, from 3 to 256. Click to resize the map.</source>
        <translation>Spalten und Zeilen, von 3 bis 256. Klicke, um die Kartengröße zu ändern.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>The shortest known win sets the par. Saving stores it, and so does winning a play-test.</source>
        <translation>Der kürzeste bekannte Sieg bestimmt das Par. Er wird beim Speichern festgehalten, ebenso nach einem gewonnenen Testspiel.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>How the floor and the walls look. It changes no rule.</source>
        <translation>Wie Boden und Wände aussehen. Die Regeln ändert das nicht.</translation>
    </message>
    <message>
        <source>What the level is about, shown beside the board.</source>
        <translation>Worum es im Level geht; steht neben dem Spielfeld.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>A nudge for a player who asks for one, in up to 200 characters.</source>
        <translation>Ein Wink für alle, die darum bitten, mit bis zu 200 Zeichen.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Further rules for a classic game, which combine freely.</source>
        <translation>Weitere Regeln für ein klassisches Spiel, frei kombinierbar.</translation>
    </message>
</context>
<context>
    <name>beansnake::QuestionPage</name>
    <message>
        <source>There is nothing to ask for now.</source>
        <translation>Im Moment gibt es nichts zu fragen.</translation>
    </message>
</context>
<context>
    <name>beansnake::QuickGameDialog</name>
    <message>
        <source>Custom</source>
        <translation>Eigene Größe</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Spielfeld:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>Start&amp;länge:</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>&amp;Ränder:</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Ziel:</translation>
    </message>
    <message>
        <source>Beans at &amp;once:</source>
        <translation>Bohnen z&amp;ugleich:</translation>
    </message>
    <message>
        <source>Beans to e&amp;at:</source>
        <translation>Bohnen zum &amp;Fressen:</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Tempo:</translation>
    </message>
    <message>
        <source>Twists:</source>
        <translation>Varianten:</translation>
    </message>
</context>
<context>
    <name>beansnake::ReceivedPage</name>
    <message>
        <source>Kept</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Keeping…</source>
        <translation>Speichere …</translation>
    </message>
    <message>
        <source>Keep the Level</source>
        <translation>Level behalten</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>A challenge from %1</source>
        <translation>Eine Herausforderung von %1</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>Eine Herausforderung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln Level</numerusform>
            <numerusform>%Ln Level</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Cannot be read: %1</source>
        <translation>Nicht lesbar: %1</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>„%1“ von %2</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Erhalten</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>A position from %1</source>
        <translation>Eine Stellung von %1</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>Eine Stellung</translation>
    </message>
    <message numerus="yes">
        <source>Can you win from here, after %Ln move(s)?</source>
        <translation>
            <numerusform>Kannst du von hier aus gewinnen, nach %Ln Zug?</numerusform>
            <numerusform>Kannst du von hier aus gewinnen, nach %Ln Zügen?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::RecordSheet</name>
    <message numerus="yes">
        <source>%Ln bean(s) eaten</source>
        <translation>
            <numerusform>%Ln Bohne gefressen</numerusform>
            <numerusform>%Ln Bohnen gefressen</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest snake: %L1</source>
        <translation>Längste Schlange: %L1</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Starttempo</translation>
    </message>
    <message>
        <source>All speeds</source>
        <translation>Jedes Tempo</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Noch kein Ergebnis</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>Spielzeit</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Bohnen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Its replay is missing or damaged.</source>
        <translation>Die Aufzeichnung fehlt oder ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>beansnake::RecordsPage</name>
    <message>
        <source>Clear all records, scores and stars?</source>
        <translation>Alle Rekorde, Punkte und Sterne löschen?</translation>
    </message>
    <message>
        <source>Your levels and unfinished games stay. “Bring Back” on this page undoes it at any time.</source>
        <translation>Deine Level und unfertigen Spiele bleiben. „Zurückholen“ auf dieser Seite macht es jederzeit rückgängig.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Bohnen</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayBar</name>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>Replay speichern</translation>
    </message>
    <message>
        <source>Replays (*.replay.json)</source>
        <translation>Replays (*.replay.json)</translation>
    </message>
    <message>
        <source>The replay could not be saved.</source>
        <translation>Das Replay konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Einen Schritt vor</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Wiedergabetempo</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayPage</name>
    <message>
        <source>%1 pauses · %2 and %3 step</source>
        <translation>%1 Pause · %2/%3 Zug</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplyPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Click to apply it.</source>
        <translation>Klicke, um es zu übernehmen.</translation>
    </message>
    <message>
        <source>Back to the questions</source>
        <translation>Zurück zu den Fragen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin as the trick</source>
        <translation>Als Kniff anheften</translation>
    </message>
    <message>
        <source>You are told after any edit that opens a way round it.</source>
        <translation>Du erfährst es, wenn eine Änderung einen Weg daran vorbei öffnet.</translation>
    </message>
</context>
<context>
    <name>beansnake::ResizeDialog</name>
    <message>
        <source>Resize Map</source>
        <translation>Kartengröße ändern</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>Move the &amp;border with the edge</source>
        <translation>&amp;Umrandung mit dem Rand verschieben</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation>Anker:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln Startfeld</numerusform>
            <numerusform>%Ln Startfelder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln Portal</numerusform>
            <numerusform>%Ln Portale</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln Bohne</numerusform>
            <numerusform>%Ln Bohnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln Wand</numerusform>
            <numerusform>%Ln Wände</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>Nichts wird abgeschnitten.</translation>
    </message>
    <message>
        <source>This cuts off: %1</source>
        <translation>Abgeschnitten wird: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln Bauteil</numerusform>
            <numerusform>%Ln Bauteile</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::RunCard</name>
    <message>
        <source>Best %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Los</translation>
    </message>
</context>
<context>
    <name>beansnake::ScatterDialog</name>
    <message>
        <source>Scatter Beans</source>
        <translation>Bohnen verstreuen</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>&amp;Bohnen:</translation>
    </message>
    <message>
        <source>Place the start first: beans go only where the snake can get to.</source>
        <translation>Setze zuerst das Startfeld: Bohnen landen nur dort, wo die Schlange hinkommt.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln more bean(s) can be added so that the level can still be won.</source>
        <translation>
            <numerusform>Es passt nur noch %Ln Bohne dazu, wenn das Level lösbar bleiben soll.</numerusform>
            <numerusform>Es passen nur noch %Ln Bohnen dazu, wenn das Level lösbar bleiben soll.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level cannot be won as it is, and more beans will not change that.</source>
        <translation>Das Level ist so nicht lösbar, und mehr Bohnen ändern daran nichts.</translation>
    </message>
</context>
<context>
    <name>beansnake::SeatCard</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Another look</source>
        <translation>Anderes Aussehen</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>Anderer Name</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
</context>
<context>
    <name>beansnake::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>beansnake::ShareMenu</name>
    <message>
        <source>Copy as a Challenge</source>
        <translation>Als Herausforderung kopieren</translation>
    </message>
    <message>
        <source>Copy This Position</source>
        <translation>Diese Stellung kopieren</translation>
    </message>
    <message>
        <source>Save as GIF…</source>
        <translation>Als GIF speichern…</translation>
    </message>
    <message>
        <source>Copy the Level as a Code</source>
        <translation>Level als Code kopieren</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>Als Webseite exportieren…</translation>
    </message>
    <message>
        <source>Copy as a Picture</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Save as a Picture…</source>
        <translation>Als Bild speichern…</translation>
    </message>
    <message>
        <source>Copy the Pack as a Code</source>
        <translation>Paket als Code kopieren</translation>
    </message>
    <message>
        <source>Export the Pack as Web Page…</source>
        <translation>Paket als Webseite exportieren…</translation>
    </message>
    <message>
        <source>Save the Pack as a File…</source>
        <translation>Paket als Datei speichern…</translation>
    </message>
</context>
<context>
    <name>beansnake::ShelfPage</name>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Par %L1: three stars in up to %L2 moves, two in up to %L3.</source>
        <translation>Par %L1: drei Sterne bis %L2 Züge, zwei bis %L3.</translation>
    </message>
    <message>
        <source>Previous pack</source>
        <translation>Voriges Paket</translation>
    </message>
    <message>
        <source>Next pack</source>
        <translation>Nächstes Paket</translation>
    </message>
</context>
<context>
    <name>beansnake::Shelving</name>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>„%1“ in den Papierkorb verschieben?</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln level(s) go with it.</source>
        <translation>
            <numerusform>Sein %Ln Level geht mit.</numerusform>
            <numerusform>Seine %Ln Level gehen mit.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>Das Paket konnte nicht geändert werden.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln level(s) to the trash?</source>
        <translation>
            <numerusform>%Ln Level in den Papierkorb verschieben?</numerusform>
            <numerusform>%Ln Level in den Papierkorb verschieben?</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>In den &amp;Papierkorb</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Moving the levels…</source>
        <translation>Level werden verschoben…</translation>
    </message>
    <message>
        <source>Adding the levels…</source>
        <translation>Level werden hinzugefügt…</translation>
    </message>
    <message>
        <source>A pack holds %L1 levels, so the rest went on in further packs, up to “%2”.</source>
        <translation>Ein Paket fasst %L1 Level; der Rest liegt in weiteren Paketen bis „%2“.</translation>
    </message>
</context>
<context>
    <name>beansnake::SidePanel</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Bohnen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Keys held</source>
        <translation>Gesammelte Schlüssel</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>The fewest moves that are known to win</source>
        <translation>Die wenigsten Züge, mit denen ein Sieg bekannt ist</translation>
    </message>
    <message>
        <source>Still to grow</source>
        <translation>Wächst noch</translation>
    </message>
    <message>
        <source>To beat</source>
        <translation>Zu schlagen</translation>
    </message>
    <message>
        <source>Fewest %1</source>
        <translation>Bestwert %1</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>Versuch %L1</translation>
    </message>
    <message>
        <source>To beat %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Gleichauf</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>beansnake::SoloPage</name>
    <message>
        <source>Speed-up: %1</source>
        <translation>Beschleunigung: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::SoloReplayPage</name>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Antreten</translation>
    </message>
</context>
<context>
    <name>beansnake::SolverPanel</name>
    <message>
        <source>Looking for a shorter way…</source>
        <translation>Suche einen kürzeren Weg…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>Länger suchen</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Choose Bean on the left, and click a few cells.</source>
        <translation>Wähle links „Bohne“ und klicke auf ein paar Felder.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message numerus="yes">
        <source>The snake after %Ln move(s)</source>
        <translation>
            <numerusform>Die Schlange nach %Ln Zug</numerusform>
            <numerusform>Die Schlange nach %Ln Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay</source>
        <translation>Das Replay</translation>
    </message>
    <message>
        <source>Your play-test</source>
        <translation>Dein Test</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>The trick is needed</source>
        <translation>Der Kniff ist nötig</translation>
    </message>
    <message>
        <source>There is a way round the trick</source>
        <translation>Der Kniff lässt sich umgehen</translation>
    </message>
    <message>
        <source>Checking the trick…</source>
        <translation>Kniff wird geprüft…</translation>
    </message>
    <message>
        <source>The trick: not sure</source>
        <translation>Der Kniff: unsicher</translation>
    </message>
    <message>
        <source>That is without its twists, which can make it impossible.</source>
        <translation>Das gilt ohne die Varianten, die es unmöglich machen können.</translation>
    </message>
</context>
<context>
    <name>beansnake::StatusLine</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln Bohne</numerusform>
            <numerusform>%Ln Bohnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln Wand</numerusform>
            <numerusform>%Ln Wände</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::StorageNotices</name>
    <message>
        <source>This file was damaged. It is kept with “.bad” added to its name, and a new one takes its place.</source>
        <translation>Diese Datei war beschädigt. Sie bleibt mit der Endung „.bad“ erhalten und wird durch eine neue ersetzt.</translation>
    </message>
    <message>
        <source>This file is from a newer Beansnake, so it is left as it is.</source>
        <translation>Diese Datei stammt von einem neueren Beansnake und bleibt daher unverändert.</translation>
    </message>
    <message>
        <source>Your scores and replays cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Deine Ergebnisse und Replays lassen sich gerade nicht speichern. Beansnake versucht es weiter, bis du es beendest.</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Dein Spiel lässt sich gerade nicht speichern. Beansnake versucht es weiter, bis du es beendest.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Deine Einstellungen lassen sich gerade nicht speichern. Beansnake versucht es weiter, bis du es beendest.</translation>
    </message>
</context>
<context>
    <name>beansnake::TextDialog</name>
    <message>
        <source>Write Text</source>
        <translation>Text schreiben</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Bohnen</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;Text:</translation>
    </message>
    <message>
        <source>Written &amp;in:</source>
        <translation>Geschrieben &amp;mit:</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Größe:</translation>
    </message>
    <message>
        <source>Any characters will do.</source>
        <translation>Alle Zeichen sind erlaubt.</translation>
    </message>
    <message>
        <source>It takes %1 × %2 cells.</source>
        <translation>Das braucht %1 × %2 Felder.</translation>
    </message>
    <message>
        <source>After OK, click where it should go.</source>
        <translation>Klicke nach OK dorthin, wo es stehen soll.</translation>
    </message>
    <message>
        <source>That is more than the map has.</source>
        <translation>Das ist mehr, als die Karte hat.</translation>
    </message>
</context>
<context>
    <name>beansnake::Toolbox</name>
    <message numerus="yes">
        <source>%Ln start(s) or portal(s) did not fit and became floor.</source>
        <translation>
            <numerusform>%Ln Startfeld oder Portal passte nicht und wurde durch Boden ersetzt.</numerusform>
            <numerusform>%Ln Startfelder oder Portale passten nicht und wurden durch Boden ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click or press Enter to paste. Flipping and rotating work now too; Esc cancels.</source>
        <translation>Zum Einfügen klicken oder Enter drücken. Umklappen und Drehen geht auch jetzt; Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click one cell and then another, or drag between them, for a pair of portals. There can be 9 pairs.</source>
        <translation>Klicke für ein Portalpaar auf zwei Felder oder ziehe vom einen zum anderen. Bis zu 9 Paare sind möglich.</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>Ein Klick füllt eine Fläche, ein Rechtsklick leert sie.</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Ziehe zum Radieren.</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it.</source>
        <translation>Ziehe zum Auswählen; ziehe dann die Auswahl, um sie zu verschieben.</translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. The wheel zooms.</source>
        <translation>Ziehe zum Zeichnen, mit der rechten Taste zum Radieren. Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>Es gibt nichts einzufügen.</translation>
    </message>
    <message>
        <source>This is larger than the map, so part of it will be cut off.</source>
        <translation>Das ist größer als die Karte, daher wird ein Teil abgeschnitten.</translation>
    </message>
    <message>
        <source>Rotated, the selection would not fit on the map.</source>
        <translation>Gedreht würde die Auswahl nicht auf die Karte passen.</translation>
    </message>
    <message>
        <source>Click to add a start, up to 8, and click on one to turn it. They are numbered from the top; solo play uses number 1.</source>
        <translation>Ein Klick setzt ein Startfeld (bis zu 8), ein Klick darauf dreht es. Gezählt wird von oben; im Einzelspiel gilt Nummer 1.</translation>
    </message>
    <message>
        <source>Drag to lay them along your stroke, and click on one to turn it. %1</source>
        <translation>Ziehen legt sie entlang deines Strichs, ein Klick dreht einen. %1</translation>
    </message>
    <message>
        <source>Click to move the start that you last touched, or drag any. Click on one to turn it.</source>
        <translation>Klicke, um den zuletzt berührten Start zu versetzen, oder ziehe einen beliebigen. Ein Klick darauf dreht ihn.</translation>
    </message>
</context>
<context>
    <name>beansnake::UnfinishedMenu</name>
    <message>
        <source>Unfi&amp;nished Games</source>
        <translation>Angefangene &amp;Spiele</translation>
    </message>
    <message>
        <source>No other unfinished game</source>
        <translation>Kein weiteres angefangenes Spiel</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Antreten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::VersusPage</name>
    <message>
        <source>All arenas</source>
        <translation>Alle Arenen</translation>
    </message>
    <message>
        <source>In every round</source>
        <translation>In jeder Runde</translation>
    </message>
    <message>
        <source>Another in each round</source>
        <translation>Jede Runde eine andere</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>Press any button to join. %1 and %2 change your look, %3 your name, and %4 leaves.</source>
        <translation>Zum Mitspielen eine Taste drücken. %1 und %2: Aussehen, %3: Name, %4: aussteigen.</translation>
    </message>
    <message>
        <source>To join, press a gamepad’s button or one of your keys: %1.</source>
        <translation>Zum Mitspielen drück eine Gamepad-Taste oder eine deiner Tasten: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln Runde</numerusform>
            <numerusform>%Ln Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Pickups: on</source>
        <translation>Extras: an</translation>
    </message>
    <message>
        <source>Pickups: off</source>
        <translation>Extras: aus</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Wie im Level</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
</context>
</TS>
