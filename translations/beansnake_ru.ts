<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>AnalysisText</name>
    <message>
        <source>Only one order of the beans wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sure: no other order of the beans was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exactly %Ln order(s) of the beans win.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln order(s) of the beans win.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every piece changes the fewest moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sure: no piece was proved to change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) can each go without changing the fewest moves.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln piece(s) can each go without changing the fewest moves.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Any one of these changes makes it winnable:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No single change makes it winnable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sure: no single change was found that makes it winnable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No single change was found that makes the shortest win longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These changes lengthen the shortest win most:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the changes tried, these lengthen the shortest win most:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated difficulty: at least %L1 of %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going for the nearest bean usually wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few second tries are enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a good deal of trying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the most patient simulated player wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even the most patient simulated player usually fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated difficulty: %L1 of %L2. %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AutoplayCommand</name>
    <message>
        <source>Seed %1: %5 Moves: %2, beans: %3, score: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won: %1 of %2. Mean moves: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Steer to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press an arrow key to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a steering key to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gentle: the snake waits at obstacles, and sets no high score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your settings change this level. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With another goal or other edges, a win earns no stars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play as designed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your goal setting is skipped here, as it would cause this: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edges setting is skipped here, as it would cause this: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hint has its price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game will earn one star at most, and no high score. Press %1 again for the hint, or play on without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The autopilot is playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 or steer to take over, or %2 to fast-forward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The autopilot sees no way to win from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the arrows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a way to win from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You can win in %Ln more move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This game can no longer be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 to undo, or %2 to restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 to restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way to win was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There may still be one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bump! Steer to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game is as you left it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 to go on, or %2 to restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat and grow for as long as you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln bean(s) to win.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 or %2 to go on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the game. The options hold for this run only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the level editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists each level&apos;s problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays the moves (U, D, L, R) on a level, or plays a replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides whether all the beans can be eaten, and in how few moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds other ways to win, idle pieces, fixes and the difficulty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks for a round through every open cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the autopilot play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a level, a pack or a replay&apos;s level as clean JSON, or any of them as a share code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the levels as one pack, in that order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a new puzzle, or that of a day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the built-in levels, or those of a pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”, and the game opens only one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong number of files. The form is: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option “%1” does not belong here. The form is: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --seed or --date, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beansnake, a Snake game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE is a level file in any known format, a share code, builtin:ID for a built-in level, or PACK#N for a level of a pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--json prints one JSON object a line. --lang %1 chooses the language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--help shows this text, and --version the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the level has an error or cannot be won, 2 a bad call or an unreadable file, 3 the budget was spent without an answer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: This is a file being read, which is never overwritten. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: error: %2 [%3]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: warning: %2 [%3]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Border</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileErrorText</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” or “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>”, “</source>
        <comment>between quoted words</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such built-in level. “beansnake levels” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be moved to the trash, so it is still there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty, or holds only comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is cut off or in another encoding, such as GBK or Windows-1252. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken JSON: expected a value, but found %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken JSON: expected a key in straight double quotes, but found %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken JSON: expected %1, but found %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken JSON: expected the end of the file, but found %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken JSON: this text has no closing quote on its line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken JSON: this comment is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken JSON: a control character or a wrong backslash escape in a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a JSON object, which begins with “{”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs text in double quotes, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each entry of “%1” must be a list of two numbers, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a whole number from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is longer than %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” holds %2 twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has fewer starts than there are players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has pieces, which are for solo play only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a replay, not a level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a pack, not a level. With #1 after its name, it is the pack&apos;s first level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack has no level %1: its levels are 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is JSON, but not a Beansnake level: it has no “map”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has “version” %1, so it needs a newer Beansnake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 rows, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 columns, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of “map” has a length of %2, but row 1 has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2 of “map” holds %3. A map is made of these characters: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 of “%2” is %3. Moves are U, D, L and R.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 of “spawns”, [%2, %3], is not a free open cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“spawns” runs out: new bean number %1 has no entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a level in a known format: Beansnake&apos;s JSON or share code, GNOME Nibbles, nSnake, a Google Snake code, or rows of map characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share code is cut off or was altered. Copy all of it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share code was altered or cut: its checksum does not match. Copy all of it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text holds more than %1 share codes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share code has version %1, so it was altered or needs a newer Beansnake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GNOME Nibbles level cannot hold %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This nSnake level has a line “start”, but no line “end” after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a cell of a Google Snake code, such as W3,4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” lies outside the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level was imported from this file, which is never overwritten. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Flaws</name>
    <message>
        <source>It cannot be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way to win it was found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Turn left or right; Up goes straight on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause, with a menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster, slower, the starting speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat beans to grow. Keep clear of walls, solid edges and your own body. Wrapping edges lead to the opposite side, and a portal leads to its twin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some levels are won by eating every bean, and few moves earn up to three stars. In the classic game new beans keep coming.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each bean scores 10 points, and up to 40 more if you are quick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a puzzle a blocked move is only a bump, and undo is free. The Gentle setting does the same for timed games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold is worth 50 to 150 points: the sooner, the more. It does not make you grow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In versus play the last snake alive takes the round, and three rounds take the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also swipe over the board with a mouse or a finger. Keys are changed in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Beansnake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beansnake %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>Nibbles levels have 92 columns and 66 rows. This one does not, so part of it may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-way warps became portals of one cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-way and random warps became floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s “%1” is not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that are neither a key nor the map were skipped, the first being line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s “%1” was too long, and is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outer ring is all wall, as it is in nSnake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outer ring was dropped and the edges wrap, since part of the floor is only reached that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short rows were filled up with floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows longer than the first were cut to its length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) became floor.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Things that Beansnake does not have became floor: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some cells are given twice, and the later entry counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no snake, so it starts where it has the longest way ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There were several snakes, and only the first is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are several codes, and only the first was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake starts coiled on its head&apos;s cell, and uncoils to the length drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locks became doors. An opened door is floor, and does not turn into a bean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows stay on the board, and are not used up once crossed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some cells have further fields, which were ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The “&gt;” of a quoted reply was taken off each row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first line only gives the map&apos;s size, and is no row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spaces between the cells were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tabs were read as the borders between cells, and empty cells as floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each “X” was read as a wall.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>“%1” is in My Levels already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” is kept in My Levels, less %Ln level(s) that cannot be read.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is kept in My Levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have another version of “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updating keeps your stars for every level that plays as before. The levels that it replaces move to the folder “%1” within the pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Pause and go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause, or play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart, while at rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo or rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autopilot on and off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast-forward the autopilot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up, in set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right, in set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down, in set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left, in set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyStroke</name>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this catalogue&apos;s own language, as its speakers write it.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Custom Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LevelPack</name>
    <message>
        <source>My Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received Levels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Archipelago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sail between the islands on a sea with no edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every bean adds three segments, and the ring has only four ways in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty beans round a quiet fountain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each gate in the wall leads to the one opposite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grand Central</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platforms, portals and open ends, with no target but your best score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five beans at a time fall between the trees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weave between the fences, a little faster with every eighth bean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twin Halls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two halls are joined only by portals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakwaters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One plate works every gate on the promenade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two gates stand back to back, and you must come home again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crab Claws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The crab lets go of some snakes, but not of others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four Bays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each bay has a gate, and each gate has a plate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harbour Locks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current runs one way round the harbour, and it will not wait for a gate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long Strand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some plates lie a long way from their gates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old Pier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out to the end of the pier and back, with no dawdling between the gates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oyster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gate never shuts while any part of you lies in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no turning round on a sandbar, so look before you set out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gate is open while any part of you lies on its plate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way out is overhead, and every trick you know lies between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two plates, and only one box between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep Dive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a long way down, and you will not come back the same size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Echo Chamber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever goes in comes back at you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loose Boulder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The box blocks the only tunnel, and its plate is on your side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine Carts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ride the rails, and be ready to turn at the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mountain Heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One box, two gates and a door lie between you and the last burrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rapids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow does not wait for a gate to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three Grottoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every grotto has its own kind of lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three Sluices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The river runs three ways, but there is only one box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake waits for you: one key, one move. Can you fill the board?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six Beans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six beans win, and each one makes you faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As wide as an old text screen, with nothing in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No walls and no edges. Only your own tail can stop you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>City Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deliver to every block without meeting your own tail at a crossing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloverleaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take all four loops of the junction, and mind your tail where the roads cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three rings of hedges, with the gaps never in line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two wide rings and four gaps to change between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind in to the middle, but fetch the beans outside first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the mountain road down, one hairpin bend at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the Way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One bean must be left for last, so press H for a hint whenever you are unsure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press 1 to go faster on the straights, 2 to slow down and 3 for the starting speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the beans round the garden and eat every one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Gates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave by one gate and you come back through the opposite one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go into a portal and you come out of its twin, heading the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tail Chaser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each loop is just long enough, because your tail leaves a cell as your head enters it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four beans, and every path meets in the middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flower Beds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every bed has one way in and another way out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garden Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow carries you its way. Never meet one head-on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may step onto an arrow from the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helter-Skelter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a long way up the hill, and a quick way down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat every bean, then slip into the burrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Hurry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A long snake, and only one crossing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-Way Street</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look where the arrows lead before you set off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roundabouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go round as often as you like, and pick your exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three Brooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ride the water down, and stroll back along the bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big Appetite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every bean adds six segments, so leave yourself room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four Pantries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each doorway has room for one trip in and one trip out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full House</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The house is small and you will not be, so keep your coils tidy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear one half before your body plugs the neck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long Tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your tail stays where you began, so your path is a wall behind you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your tail never catches up, so every cell you cross is gone for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every path here is a dead end, for now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blind Alleys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snake cannot back out. Look before you turn in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three keys, three doors and a great deal of snake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inner Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hedge within hedge, and the burrow at the heart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lap of Honour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lanes run one way. What you miss will come round again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key opens every matching door for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manor Wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One wing stands open, and three are locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Wish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two keys, and no way back for the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is out of your way. Is it worth the trip?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tight Corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beans make you longer. Keys do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growing Pains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear all four wings, and keep off the spots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ears, six whiskers and a pair of eyes to steer round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat the roof, the walls and the door, but go round the windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nibble the fish from nose to tail, and mind its eye.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace the heart from the top round to its point and back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take in both sails, then the hull.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Express Lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep straight on and the portals carry you from lane to lane, but some beans lie off the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each room has a way in and a way on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each portal leads to its reflection on the other side of the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six islands, and every portal is a ferry to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vault has no door, only a portal at each end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two windows share one centre, so every crossing puts you in the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two loops and one knot, for a snake that grows fast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every jewel adds six segments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven beans are on the menu, and the order is up to you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doorstep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine beans lie about a narrow house, and each adds four segments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four Pillars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six beans add five segments each, and only some orders leave a way out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine beans hang on the ladder, and each adds three segments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lantern is open on every side: its edges wrap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each offering adds nine segments, so hardly a cell can be used twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Lockets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One portal joins the two halves, so plan which side you enter it from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chair Lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are many ways down the mountain, and only one way up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plate holds its gates open however far away they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless Slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ski off the bottom edge and you come back at the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice Floes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floes form a ring, and you can go round it only one way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Igloo Village</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some igloos can only be entered from inside another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost Sledge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes go through portals just as you do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mountain Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plates lie on one side of the mountains and their gates on the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out here, the tracks that you follow may be your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polar Expedition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The box has a long journey ahead of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow Holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A portal keeps your heading, so each of its sides leads somewhere else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Offering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push a box with your head. Left on a plate, it holds the gate open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Great Lever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One box, two plates: when one wing opens, the other shuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inner Sanctum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is one way into the sanctum. Make sure of a way out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long Nave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push the box up the aisle, and turn aside when it arrives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Procession</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the box all the way to its altar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sealed Tombs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each box gives way from one side only. Look before you push.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swept Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A box will not slide over a bean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three Altars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three gates guard the sanctum, and each wants an offering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tight Vestry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snake cannot pull, and it cannot back away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Shrines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two gates, two plates and only one box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sea has no edges, so a rival can surface on any side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A race for every bean in the field: whoever eats the most takes the round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four hedges frame a square, with a broad street all the way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two yards and four portals: slip away, and come out behind your pursuer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Village Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wide open grass, with nothing to hide behind but each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four sails to chase each other round, and to be pinned against.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barber Pole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One long stripe winds round and round the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow joints run between the bricks and on across every edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diamond is in the way, and over the edge is often the short way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The four corners are really one room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cross cuts the board in four, and only the edges join the pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift Shafts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ride each shaft off the top or bottom, and change shafts at the doors.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>Snake %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer, easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer, normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer, hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gamepad %L1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find your snake, then press %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat the most beans, or be the last one alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be the last one alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computers finish the round in fast-forward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last snakes crashed at the same moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was the last one alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is up, so the beans eaten decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The beans are gone, so the beans eaten decide.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MenuBuilder</name>
    <message>
        <source>F&amp;ull Screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PieceText</name>
    <message>
        <source>Ring key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heart key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangle key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key opens every door with its sign, for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heart door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangle door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A door is a wall until the snake has taken a key with its sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The door was locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could be won without the marked doors, but the snake cannot fetch their keys and get through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moon plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamond plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plate holds the gates with its sign open while the snake or a box lies on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moon gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamond gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gate is a wall unless a plate with its sign is pressed. It never shuts on anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gate was shut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could be won without the marked gates, but nothing holds them open in time. Try a nearer plate, a longer snake or a box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head pushes a box, one at a time, if there is room behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The box could not move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could be won without the marked boxes, but they cannot be pushed out of the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The burrow opens when every bean is eaten. Go in to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every bean can be eaten, but after that the snake cannot get to a burrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow carries the snake its way, and cannot be entered from the front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow pointed the other way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could be won without the marked arrows, which send the snake the wrong way.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>The snake has no start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 starts, and at most %2 are allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake has no room: a classic game needs more open cells than the starting length, and there are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portal %1 at %2 has no twin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portal %1 is on the map %2 times instead of twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is to eat all the beans, but there are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bean at %1 cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) cannot be reached, the first at %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Pieces, such as the one at %1, need the goal “Eat all beans to win”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The burrow at %1 cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrows at %1 form a ring, which the snake can never leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” at %2 has no “%3” to go with it.</source>
        <extracomment>Such as: “Ring key” at [3, 4] has no “Ring door” to go with it.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going straight on from the start at %1 crashes within three moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portal %1 at %2 can be entered from a side that leads into a crash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bean at %1 has no way out for the snake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) have no way out for the snake, the first at %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The floor at %1 is sealed off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor cell(s) are sealed off, the first at %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The stored solution does not win on its last move, so it is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is not known to this version. It is kept, but has no effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two starts face each other closely, so their snakes would meet at once.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“beansnake --help” explains the commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open a window on. “beansnake --help” lists the commands that need none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game or unsaved work could not be kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beansnake</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Is there another way?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does every piece matter?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The replay&apos;s %Ln move(s) are drawn in red.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 made the %Ln move(s) drawn in red.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your win, drawn in red, took %Ln move(s) more than the shortest known.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your win, drawn in red, is as short as any known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both eat the beans in the same order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It eats the beans in another order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 to %L3 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No wall changes were found that give it a round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fewest changes found that give it a round:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Add or remove %Ln wall(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceText</name>
    <message>
        <source>Your best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ghost is your best run: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 scored %2. Beat that!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won in %2. Can you do better?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 got as far as %2. Can you do better?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You beat your best!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best run stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You beat %1!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one of you got to the burrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are %1 ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are %1 behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 s</source>
        <comment>seconds</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>“%1” is complete!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The autopilot wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The autopilot crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New record!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>bean(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>on par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 under par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 over par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You ran into the edge of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You ran into a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You ran into yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe in the burrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every bean is eaten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole board is filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All its levels are won. This one: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With help: one star, and no high score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With help: no high score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last level of “%1”. Well played!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number %1 in the high scores at this speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best score at this speed!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge</source>
        <comment>a friend</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message numerus="yes">
        <source>Yes, by a round of %Ln cell(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, though it has no round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sure: it has no round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty board with two odd sides can be filled at growth 1, by a round that leaves out one corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snake that keeps to it never meets itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marked pocket has one way in, so a bean there can be a death trap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round steps on the two colours of a chessboard in turn, and there are more cells of the marked colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell between the marked ones has too many neighbours that can only be passed through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marked cells force a loop that closes before it has been everywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marked cells have too few neighbours between them for each to be entered and left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way round was tried, and most fail at the marked cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search found no round, and no proof that there is none.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Eat all beans to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With every bean</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln bean(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 moves a second)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>Crashed into the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crashed into a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crashed into itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crashed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: A replay has its own moves, so --moves cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Snake %1 (%2) won %3 of %Ln round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Moves: %1, beans: %2, score: %3, game time: %4 ms, speed: %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length: %1, head at [%2, %3]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SearchCommands</name>
    <message>
        <source>Can it be won? %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>This pack cannot be sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pack holds 1 to %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is left out. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking that it can be won…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of it can be played to a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Send Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not fit into a code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Your challenge is copied (%Ln character(s)). Send it to a friend to race.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is copied (%Ln character(s)). Paste it into any message.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs (*.pack.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack is saved as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is saved as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a share code first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text cannot be opened as a level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>As the theme says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VariantText</name>
    <message>
        <source>With a wall here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a bean here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At growth %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At length %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without this wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without this bean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without this portal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without this start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message numerus="yes">
        <source>Yes, in %Ln move(s), the fewest possible</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There may be a shorter way, but none under %Ln move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Beans lie in pockets behind the marked cells, and the snake grows too long to come out of all but the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each marked cell is the only way to some beans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The snake cannot turn round to get to %Ln bean(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Two dead ends hold beans, and the snake cannot come back out of either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake grows too long for the room that there is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake has no room to use a cell twice, and it steps on light and dark cells in turn. Too many beans lie on one colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every route was tried, and on each the snake gets in its own way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marked key lies behind its own door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marked plate lies behind its own gate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is in the way, and nothing that the snake can reach opens it.</source>
        <extracomment>Such as “Ring door”.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could be won without the marked pieces, but together they block every route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search found no win, and no proof that there is none.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WriteCommands</name>
    <message>
        <source>%1: A match has no code. Send its file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: A pack holds at most %2 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::BoardPage</name>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 faster · %2 slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 faster · %2 slower · %3 resets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, as a date format: MMMM is the month&apos;s name, and M its number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::CardWidget</name>
    <message>
        <source>Type your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a button and its key</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::ClassicPage</name>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch it in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They sprout as you eat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edges are open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::ContinueCard</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::DailyPage</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From easy to hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::DrawActions</name>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Left-Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Top-Bottom</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::EditorActions</name>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cop&amp;y as Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flip Left-Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip Top-&amp;Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Border</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write &amp;Text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scatter Beans…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play-&amp;test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play-test &amp;Alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and Play in the &amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::EditorWindow</name>
    <message>
        <source>%1 — Beansnake Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw with the chosen tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle-drag, Space+drag, Shift+wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, five cells at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag, until Shift is let go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase the selection, or the cell at the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel a drag, a paste or the selection, or leave a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Your win in %Ln move(s) is now the level&apos;s solution.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can it be filled?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the goal to “Eat all beans to win”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A classic level cannot be played with pieces on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the &amp;Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level cannot be played yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::Exchange</name>
    <message>
        <source>Challenge a Friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text cannot be played as a level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::GenerateDialog</name>
    <message>
        <source>Generate Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passage &amp;width:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replaces the whole map. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::HomePage</name>
    <message>
        <source>Beansnake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options for Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::KeysPage</name>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1, for versus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the key for “%1”, or Esc to keep the old one. Enter, Tab, F1 and F11 are taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Change one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To change a key, click its button and press the new one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::LevelBrowser</name>
    <message>
        <source>No level matches the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pack has no levels yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels that you save in the editor appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Levels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name and Description…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrange…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click them in the order that you want. Those in no pack move to this one, and others are copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your levels that are in no pack. Drag them onto a pack to move them there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the levels into order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) selected</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::LevelFiles</name>
    <message>
        <source>A recovery copy cannot be written, so save your work often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are lost if you don&apos;t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported. Saving makes a new file, and leaves the original as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be read again: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloaded from the file. Undo brings back what was here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed the file. File &gt; Reload takes its version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover the unsaved work on “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor ended unexpectedly. This copy is from %1. No file changes until you save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete the Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask Me Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwriting loses those changes. Save As keeps both versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor does not keep comments. Save As leaves the file as it is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::LevelPicker</name>
    <message>
        <source>Open Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <comment>a level&apos;s number and name</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::LevelTile</name>
    <message>
        <source>Cannot be played yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pack: open it to keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For two to four snakes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::LevelsMenu</name>
    <message>
        <source>My Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show All…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::MainMenus</name>
    <message>
        <source>&amp;Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Daily Puzzle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep in My Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit This Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Beansnake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Classic…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom &amp;Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Versus…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show So&amp;lution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rac&amp;e the Ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge a &amp;Friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H&amp;igh Scores…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch a Replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::MainWindow</name>
    <message>
        <source>%1 — Beansnake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays (*.replay.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game cannot be kept for next time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPage</name>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heads that meet both crash, and a crashed snake leaves the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not over, and cannot be taken up again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versus</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPanel</name>
    <message>
        <source>Versus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1 · first to %2 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::MatchReplayPage</name>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versus</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walled garden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open field, classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle, step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arena for four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Template:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::PackActions</name>
    <message>
        <source>Save &amp;into Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Level of the Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt Level of the Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::PackDialog</name>
    <message>
        <source>New Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A description has at most %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack could not be made.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::PackTabs</name>
    <message>
        <source>Packs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::Page</name>
    <message>
        <source>Back (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::PageDialog</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::PlayPage</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D-pad or stick steers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2 steer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 undoes · %2 restarts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::PreviewDialog</name>
    <message>
        <source>&amp;Seed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed always gives the same result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try &amp;Another</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::ProblemsPanel</name>
    <message>
        <source>It can be played, but not won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::PropertiesPanel</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown in the game. Without one, the file&apos;s name is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who made the level. It is shown under the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat the beans that you drew, or play classic Snake, where new ones keep coming.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solid edge is a crash. A wrapping one leads to the opposite side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length to which the snake uncoils at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many cells the snake grows for each bean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 is slow and 10 is fast. At 0, each key press is one move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed rises by one each time this many beans are eaten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a classic game, how many beans lie on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a classic game, how many beans win. With none, filling the board does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a classic game, a golden bean appears each time this many beans are eaten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a classic game, a wall sprouts each time this many beans are eaten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a field to see what it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hint or a story, shown beside the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns and rows, from 3 to 256. Click to resize the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the floor and the walls look. It changes no rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortest known win sets the par. Saving stores it, and so does winning a play-test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::QuickGameDialog</name>
    <message>
        <source>Custom Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beans at &amp;once:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beans to e&amp;at:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::ReceivedPage</name>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A challenge from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayBar</name>
    <message>
        <source>One step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays (*.replay.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayPage</name>
    <message>
        <source>%1 pauses · %2 and %3 step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::ReplyPanel</name>
    <message>
        <source>Your play-test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to apply it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::ResizeDialog</name>
    <message>
        <source>Resize Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the &amp;border with the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cuts off: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::ScatterDialog</name>
    <message>
        <source>Scatter Beans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the start first: beans go only where the snake can get to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level cannot be won as it is, and more beans will not change that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln more bean(s) can be added so that the level can still be won.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::ScoresDialog</name>
    <message>
        <source>High Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting &amp;speed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::SettingsDialog</name>
    <message>
        <source>As the level says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Beans to scatter:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-&amp;up:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ge&amp;ntle: wait at obstacles, but set no high scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beans are scattered when you choose “Eat all beans to win” on a map that has none. Rules apply from the next game, or at once if this one has not begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Snake:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no gliding and no effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Two-key steering: Left and Right turn the snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::ShelfPage</name>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par %L1: three stars in up to %L2 moves, two in up to %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next pack</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::Shelving</name>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln level(s) go with it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln level(s) to the trash?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::SidePanel</name>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fewest moves that are known to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still to grow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To beat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::SoloPage</name>
    <message>
        <source>Speed-up: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::SoloReplayPage</name>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::SolverPanel</name>
    <message>
        <source>Not yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Bean on the left, and click a few cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a shorter way…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask more…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The snake after %Ln move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::StatusLine</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::StorageNotices</name>
    <message>
        <source>Your scores and replays cannot be saved, so they will only last until you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game cannot be kept, so it will only last until you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file was damaged. It is kept with “.bad” added to its name, and a new one takes its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is from a newer Beansnake, so it is left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your settings cannot be saved, so they will only last until you quit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::TextDialog</name>
    <message>
        <source>Write Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written &amp;in:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any characters will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes %1 × %2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After OK, click where it should go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is more than the map has.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::Toolbox</name>
    <message numerus="yes">
        <source>%Ln start(s) or portal(s) did not fit and became floor.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Click or press Enter to paste. Flipping and rotating work now too; Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to move the start that you last touched, or drag any. Click on one to turn it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add a start, up to 8, and click on one to turn it. They are numbered from the top; solo play uses number 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click one cell and then another, or drag between them, for a pair of portals. There can be 9 pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to lay them along your stroke, and click on one to turn it. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. The wheel zooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is larger than the map, so part of it will be cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotated, the selection would not fit on the map.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beansnake::VersusDialog</name>
    <message>
        <source>Versus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Arena:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level that you chose is not on this list: its pieces are for solo play only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
