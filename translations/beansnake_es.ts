<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AnalysisText</name>
    <message>
        <source>Only one order of the beans wins.</source>
        <translation>Solo gana un orden de las habas.</translation>
    </message>
    <message>
        <source>Not sure: no other order of the beans was found.</source>
        <translation>No es seguro: no se encontró otro orden.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>Gana exactamente %Ln orden de las habas.</numerusform>
            <numerusform>Ganan exactamente %Ln órdenes de las habas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>Gana al menos %Ln orden de las habas.</numerusform>
            <numerusform>Ganan al menos %Ln órdenes de las habas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no pieces.</source>
        <translation>El nivel no tiene piezas.</translation>
    </message>
    <message>
        <source>Every piece changes the fewest moves.</source>
        <translation>Cada pieza cambia el mínimo de pasos.</translation>
    </message>
    <message>
        <source>Not sure: no piece was proved to change nothing.</source>
        <translation>No es seguro: no se demostró que sobre ninguna pieza.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>%Ln pieza puede quitarse sin cambiar el mínimo de pasos.</numerusform>
            <numerusform>%Ln piezas pueden quitarse, de una en una, sin cambiar el mínimo de pasos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>Al menos %Ln pieza puede quitarse sin cambiar el mínimo de pasos.</numerusform>
            <numerusform>Al menos %Ln piezas pueden quitarse, de una en una, sin cambiar el mínimo de pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one of these changes makes it winnable:</source>
        <translation>Con cualquiera de estos cambios se puede ganar:</translation>
    </message>
    <message>
        <source>No single change makes it winnable.</source>
        <translation>Ningún cambio basta por sí solo.</translation>
    </message>
    <message>
        <source>Not sure: no single change was found that makes it winnable.</source>
        <translation>No es seguro: no se encontró un cambio que baste por sí solo.</translation>
    </message>
    <message>
        <source>No single change was found that makes the shortest win longer.</source>
        <translation>No se encontró un cambio que alargue la victoria más corta.</translation>
    </message>
    <message>
        <source>These changes lengthen the shortest win most:</source>
        <translation>Estos cambios son los que más alargan la victoria más corta:</translation>
    </message>
    <message>
        <source>Of the changes tried, these lengthen the shortest win most:</source>
        <translation>De los cambios probados, estos son los que más alargan la victoria más corta:</translation>
    </message>
    <message>
        <source>Estimated difficulty: %L1 of %L2.</source>
        <translation>Dificultad estimada: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Par: %L1. Forced moves: %L2. Uses of pieces: %L3.</source>
        <translation>Par: %L1. Pasos forzados: %L2. Usos de piezas: %L3.</translation>
    </message>
    <message numerus="yes">
        <source>It can be lost unnoticed in %Ln move(s).</source>
        <translation>
            <numerusform>Se puede perder sin notarlo en %Ln paso.</numerusform>
            <numerusform>Se puede perder sin notarlo en %Ln pasos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) of the win offer such a mistake.</source>
        <translation>
            <numerusform>%Ln paso de la victoria permite un error así.</numerusform>
            <numerusform>%Ln pasos de la victoria permiten un error así.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be lost in %Ln move(s), but it soon shows.</source>
        <translation>
            <numerusform>Se puede perder en %Ln paso, pero se nota pronto.</numerusform>
            <numerusform>Se puede perder en %Ln pasos, pero se nota pronto.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trap was found.</source>
        <translation>No se halló ninguna trampa.</translation>
    </message>
    <message>
        <source>Every win has two turns within %L1 ms.</source>
        <translation>Toda victoria tiene dos giros en %L1 ms.</translation>
    </message>
    <message>
        <source>The calmest win found has turns %L1 ms apart.</source>
        <translation>La victoria más tranquila hallada tiene giros a %L1 ms.</translation>
    </message>
    <message>
        <source>Turns can be %L1 ms or more apart.</source>
        <translation>Los giros pueden distar %L1 ms o más.</translation>
    </message>
</context>
<context>
    <name>AutoplayCommand</name>
    <message>
        <source>Seed %1: %5 Moves: %2, beans: %3, score: %4</source>
        <translation>Semilla %1: %5 Pasos: %2, habas: %3, puntos: %4</translation>
    </message>
    <message>
        <source>Won: %1 of %2. Mean moves: %3</source>
        <translation>Victorias: %1 de %2. Promedio de pasos: %3</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>The board is %L1 by %L2.</source>
        <translation>El tablero mide %L1 por %L2.</translation>
    </message>
    <message>
        <source>Its edges wrap round.</source>
        <translation>Sus bordes están conectados.</translation>
    </message>
    <message>
        <source>A bean adds %L1 to your length.</source>
        <translation>Cada haba suma %L1 a tu longitud.</translation>
    </message>
    <message>
        <source>Length %L1, growing to %L2.</source>
        <translation>Longitud %L1, crecerá hasta %L2.</translation>
    </message>
    <message>
        <source>Length %L1.</source>
        <translation>Longitud %L1.</translation>
    </message>
    <message>
        <source>Beans to go: %L1.</source>
        <translation>Habas que faltan: %L1.</translation>
    </message>
    <message>
        <source>Score: %L1.</source>
        <translation>Puntos: %L1.</translation>
    </message>
    <message>
        <source>Moves so far: %L1.</source>
        <translation>Pasos dados: %L1.</translation>
    </message>
    <message>
        <source>Up: %1.</source>
        <translation>Arriba: %1.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Derecha: %1.</translation>
    </message>
    <message>
        <source>Down: %1.</source>
        <translation>Abajo: %1.</translation>
    </message>
    <message>
        <source>Left: %1.</source>
        <translation>Izquierda: %1.</translation>
    </message>
    <message>
        <source>Ahead: %1.</source>
        <translation>Delante: %1.</translation>
    </message>
    <message>
        <source>Further away: %L1 more.</source>
        <translation>Más lejos: %L1 más.</translation>
    </message>
    <message>
        <source>There are no beans or pieces.</source>
        <translation>No hay habas ni piezas.</translation>
    </message>
    <message>
        <source>%L1 up</source>
        <translation>%L1 arriba</translation>
    </message>
    <message>
        <source>%L1 down</source>
        <translation>%L1 abajo</translation>
    </message>
    <message>
        <source>%L1 left</source>
        <translation>%L1 a la izquierda</translation>
    </message>
    <message>
        <source>%L1 right</source>
        <translation>%L1 a la derecha</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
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
        <translation>Fila %L1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln time(s).</source>
        <translation>
            <numerusform>%1, %Ln vez.</numerusform>
            <numerusform>%1, %Ln veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and beyond it %2</source>
        <translation>%1, y al otro lado %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free, then %1</source>
        <translation>
            <numerusform>%Ln libre, luego %1</numerusform>
            <numerusform>%Ln libres, luego %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <translation>%1, sin paso</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Press an arrow key to start</source>
        <translation>Pulsa una flecha para empezar</translation>
    </message>
    <message>
        <source>Your settings change this level. %1</source>
        <translation>Tus ajustes cambian este nivel. %1</translation>
    </message>
    <message>
        <source>Your goal setting is skipped here, as it would cause this: %1</source>
        <translation>Tu ajuste de objetivo no se aplica aquí. El problema sería: %1</translation>
    </message>
    <message>
        <source>Your edges setting is skipped here, as it would cause this: %1</source>
        <translation>Tu ajuste de bordes no se aplica aquí. El problema sería: %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Eat and grow for as long as you can.</source>
        <translation>Come y crece todo lo que puedas.</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>Come un haba para ganar.</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Come %Ln haba para ganar.</numerusform>
            <numerusform>Come las %Ln habas para ganar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Come %Ln haba para ganar.</numerusform>
            <numerusform>Come %Ln habas para ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Objetivo: %1</translation>
    </message>
    <message>
        <source>Edges: %1</source>
        <translation>Bordes: %1</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Velocidad: %1</translation>
    </message>
    <message>
        <source>Speed-up: %1</source>
        <translation>Aceleración: %1</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Prepárate</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>No se encontró ninguna solución</translation>
    </message>
    <message>
        <source>Looking for a way to win from here.</source>
        <translation>Buscando una forma de ganar desde aquí.</translation>
    </message>
    <message>
        <source>No way to win was found</source>
        <translation>No se encontró ninguna forma de ganar</translation>
    </message>
    <message>
        <source>There may still be one.</source>
        <translation>Aun así, puede que la haya.</translation>
    </message>
    <message>
        <source>With another goal or other edges, a win earns no stars.</source>
        <translation>Con otro objetivo u otros bordes, ganar no da estrellas.</translation>
    </message>
    <message>
        <source>Your game is as you left it</source>
        <translation>Tu partida sigue como la dejaste</translation>
    </message>
    <message>
        <source>Press a steering key to start</source>
        <translation>Pulsa una tecla de dirección para empezar</translation>
    </message>
    <message>
        <source>The autopilot is playing</source>
        <translation>Juega el piloto automático</translation>
    </message>
    <message>
        <source>Press %1 or steer to take over, or %2 to fast-forward.</source>
        <translation>Pulsa %1 o gira para tomar el control, o %2 para el avance rápido.</translation>
    </message>
    <message>
        <source>The autopilot sees no way to win from here</source>
        <translation>El piloto automático no ve cómo ganar desde aquí</translation>
    </message>
    <message>
        <source>Press %1 to go on, or %2 to restart.</source>
        <translation>Pulsa %1 para continuar o %2 para reiniciar.</translation>
    </message>
    <message>
        <source>Press %1 or %2 to go on.</source>
        <translation>Pulsa %1 o %2 para continuar.</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>Llega a la madriguera para ganar.</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>Come todas las habas y ve a la madriguera.</translation>
    </message>
    <message>
        <source>Gentle: the snake waits at obstacles, and sets no high score.</source>
        <translation>Modo suave: la serpiente espera ante los obstáculos y no hay récord.</translation>
    </message>
    <message>
        <source>Play as designed</source>
        <translation>Jugar el original</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Tomar control</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopiloto</translation>
    </message>
    <message>
        <source>Bump! Steer to go on.</source>
        <translation>¡Pum! Gira para seguir.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>Contra tu récord</translation>
    </message>
    <message>
        <source>Steer to start</source>
        <translation>Muévete para empezar</translation>
    </message>
    <message>
        <source>Press %1 to take the restart back.</source>
        <translation>Pulsa %1 para deshacer el reinicio.</translation>
    </message>
    <message>
        <source>Steer to go on, or press %1 to restart.</source>
        <translation>Muévete para seguir o pulsa %1 para reiniciar.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Puzle</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Tiempo real</translation>
    </message>
    <message>
        <source>Go up next</source>
        <translation>Ahora ve arriba</translation>
    </message>
    <message>
        <source>Go right next</source>
        <translation>Ahora ve a la derecha</translation>
    </message>
    <message>
        <source>Go down next</source>
        <translation>Ahora ve abajo</translation>
    </message>
    <message>
        <source>Go left next</source>
        <translation>Ahora ve a la izquierda</translation>
    </message>
    <message numerus="yes">
        <source>It was lost %Ln move(s) ago</source>
        <translation>
            <numerusform>Se perdió hace %Ln paso</numerusform>
            <numerusform>Se perdió hace %Ln pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Press %1 to go back to there. That is free.</source>
        <translation>Pulsa %1 para volver allí. Es gratis.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver allí</translation>
    </message>
    <message>
        <source>This level cannot be won</source>
        <translation>Este nivel no se puede ganar</translation>
    </message>
    <message>
        <source>That was free. %1 again shows what to do next, but then a win earns one star.</source>
        <translation>Esta era gratis. %1 otra vez muestra qué hacer, pero entonces ganar da una estrella.</translation>
    </message>
    <message>
        <source>%1 again shows what to do next.</source>
        <translation>%1 otra vez muestra qué hacer.</translation>
    </message>
    <message>
        <source>Eat this bean next</source>
        <translation>Ahora come esta haba</translation>
    </message>
    <message>
        <source>It is marked on the board. %1 again shows the moves.</source>
        <translation>Está marcado en el tablero. %1 otra vez muestra los pasos.</translation>
    </message>
    <message numerus="yes">
        <source>You can win in %Ln more move(s).</source>
        <translation>
            <numerusform>Puedes ganar en %Ln paso más.</numerusform>
            <numerusform>Puedes ganar en %Ln pasos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>Una serpiente no puede dar marcha atrás.</translation>
    </message>
    <message>
        <source>The tail stays put while you grow.</source>
        <translation>La cola no se mueve mientras creces.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Tu propio cuerpo está en medio.</translation>
    </message>
    <message>
        <source>The way out of the portal is blocked.</source>
        <translation>La salida del portal está bloqueada.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>El tablero termina ahí.</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>Hay un muro en medio.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
</context>
<context>
    <name>CellText</name>
    <message>
        <source>Edge</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Oscuridad</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, sobre %2</translation>
    </message>
    <message>
        <source>%1, open</source>
        <translation>%1, abierta</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1, cerrada con llave</translation>
    </message>
    <message>
        <source>%1, shut</source>
        <translation>%1, cerrada</translation>
    </message>
    <message>
        <source>column %L1, row %L2</source>
        <translation>columna %L1, fila %L2</translation>
    </message>
    <message>
        <source>%1. At %2.</source>
        <translation>%1. En %2.</translation>
    </message>
    <message>
        <source>Start facing up</source>
        <translation>Salida hacia arriba</translation>
    </message>
    <message>
        <source>Start facing right</source>
        <translation>Salida hacia la derecha</translation>
    </message>
    <message>
        <source>Start facing down</source>
        <translation>Salida hacia abajo</translation>
    </message>
    <message>
        <source>Start facing left</source>
        <translation>Salida hacia la izquierda</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>Flecha hacia arriba</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>Flecha hacia la derecha</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>Flecha hacia abajo</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>Flecha hacia la izquierda</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Haba</translation>
    </message>
    <message>
        <source>Portal %L1</source>
        <translation>Portal %L1</translation>
    </message>
    <message>
        <source>%1, joined to %2</source>
        <translation>%1, conecta con %2</translation>
    </message>
    <message>
        <source>Head facing up</source>
        <translation>Cabeza hacia arriba</translation>
    </message>
    <message>
        <source>Head facing right</source>
        <translation>Cabeza hacia la derecha</translation>
    </message>
    <message>
        <source>Head facing down</source>
        <translation>Cabeza hacia abajo</translation>
    </message>
    <message>
        <source>Head facing left</source>
        <translation>Cabeza hacia la izquierda</translation>
    </message>
    <message numerus="yes">
        <source>Tail, free in %Ln move(s)</source>
        <translation>
            <numerusform>Cola, libre en %Ln paso</numerusform>
            <numerusform>Cola, libre en %Ln pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Body, free in %Ln move(s)</source>
        <translation>
            <numerusform>Cuerpo, libre en %Ln paso</numerusform>
            <numerusform>Cuerpo, libre en %Ln pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold, for %Ln more move(s)</source>
        <translation>
            <numerusform>Oro, durante %Ln paso más</numerusform>
            <numerusform>Oro, durante %Ln pasos más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the game. The options hold for this run only.</source>
        <translation>Abre el juego. Las opciones solo valen para esta ejecución.</translation>
    </message>
    <message>
        <source>Lists each level&apos;s problems.</source>
        <translation>Muestra los problemas de cada nivel.</translation>
    </message>
    <message>
        <source>Plays the moves (U, D, L, R) on a level, or plays a replay.</source>
        <translation>Ejecuta los pasos (U, D, L, R) en un nivel o reproduce una repetición.</translation>
    </message>
    <message>
        <source>There is no command “%1”, and the game opens only one file.</source>
        <translation>No existe el comando «%1», y el juego solo abre un archivo.</translation>
    </message>
    <message>
        <source>Wrong number of files. The form is: %1</source>
        <translation>Número de archivos incorrecto. Uso: %1</translation>
    </message>
    <message>
        <source>The option “%1” does not belong here. The form is: %2</source>
        <translation>La opción «%1» no se admite aquí. Uso: %2</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 admite %2, no «%3».</translation>
    </message>
    <message>
        <source>Beansnake, a Snake game.</source>
        <translation>Beansnake, un juego de la serpiente.</translation>
    </message>
    <message>
        <source>--json prints one JSON object a line. --lang %1 chooses the language.</source>
        <translation>--json escribe un objeto JSON por línea. --lang %1 elige el idioma.</translation>
    </message>
    <message>
        <source>--help shows this text, and --version the version.</source>
        <translation>--help muestra este texto y --version, la versión.</translation>
    </message>
    <message>
        <source>Opens the level editor.</source>
        <translation>Abre el editor de niveles.</translation>
    </message>
    <message>
        <source>Decides whether all the beans can be eaten, and in how few moves.</source>
        <translation>Determina si se pueden comer todas las habas y con qué mínimo de pasos.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the level has an error or cannot be won, 2 a bad call or an unreadable file, 3 the budget was spent without an answer.</source>
        <translation>Código de salida: 0 todo bien, 1 el nivel tiene un error o no se puede ganar, 2 llamada incorrecta o archivo ilegible, 3 se agotó el límite de búsqueda sin respuesta.</translation>
    </message>
    <message>
        <source>Lets the autopilot play.</source>
        <translation>Deja jugar al piloto automático.</translation>
    </message>
    <message>
        <source>Looks for a round through every open cell.</source>
        <translation>Busca un circuito por todas las casillas abiertas.</translation>
    </message>
    <message>
        <source>Writes the levels as one pack, in that order.</source>
        <translation>Escribe los niveles como un paquete, en ese orden.</translation>
    </message>
    <message>
        <source>Lists the built-in levels, or those of a pack.</source>
        <translation>Enumera los niveles incluidos o los de un paquete.</translation>
    </message>
    <message>
        <source>FILE is a level file in any known format, a share code, builtin:ID for a built-in level, or PACK#N for a level of a pack.</source>
        <translation>FILE es un archivo de nivel en cualquier formato conocido, un código para compartir, builtin:ID para un nivel incluido o PACK#N para un nivel de un paquete.</translation>
    </message>
    <message>
        <source>Writes a new puzzle, or that of a day.</source>
        <translation>Escribe un puzle nuevo, o el de un día.</translation>
    </message>
    <message>
        <source>Give --seed or --date, not both.</source>
        <translation>Indica --seed o --date, no ambos.</translation>
    </message>
    <message>
        <source>-o and --record replace a level or a pack only with --force.</source>
        <translation>-o y --record solo reemplazan un nivel o un paquete con --force.</translation>
    </message>
    <message>
        <source>Finds other ways to win, needed pieces, forced orders, fixes and the difficulty.</source>
        <translation>Busca otras formas de ganar, piezas necesarias, órdenes obligados, arreglos y la dificultad.</translation>
    </message>
    <message>
        <source>Writes a level, a pack or a replay as clean JSON, a share code, a web page that plays it, a GIF or a picture.</source>
        <translation>Escribe un nivel, un paquete o una repetición como JSON limpio, código, página web jugable, GIF o imagen.</translation>
    </message>
    <message>
        <source>A picture needs a file: name one with -o.</source>
        <translation>Una imagen necesita un archivo: indícalo con -o.</translation>
    </message>
    <message>
        <source>Plays versus rounds. SEAT is easy, normal, hard, master, or run:COMMAND for your own program.</source>
        <translation>Juega rondas de Versus. SEAT es easy, normal, hard, master o run:COMMAND para tu propio programa.</translation>
    </message>
    <message>
        <source>A match needs --seat two to four times.</source>
        <translation>Una partida necesita --seat de dos a cuatro veces.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The output could not be written.</source>
        <translation>No se pudo escribir la salida.</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1: sin problemas</translation>
    </message>
    <message>
        <source>%1: error: %2 [%3]</source>
        <translation>%1: error: %2 [%3]</translation>
    </message>
    <message>
        <source>%1: warning: %2 [%3]</source>
        <translation>%1: advertencia: %2 [%3]</translation>
    </message>
</context>
<context>
    <name>CourseText</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln intento</numerusform>
            <numerusform>%Ln intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Beansnake&apos;s daily run, %1</source>
        <translation>Carrera diaria de Beansnake, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) in %1</source>
        <translation>
            <numerusform>%Ln haba en %1</numerusform>
            <numerusform>%Ln habas en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crashed after %Ln bean(s)</source>
        <translation>
            <numerusform>Choque tras %Ln haba</numerusform>
            <numerusform>Choque tras %Ln habas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawCommand</name>
    <message>
        <source>A classic level has no solution to show. Give a replay of it.</source>
        <translation>Un nivel clásico no tiene solución que mostrar. Indica una repetición.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>Drawing</source>
        <translation>dibujo</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>borrado</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>desplazamiento</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>corte</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>pegado</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>volteo</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>giro</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>cambio de tamaño</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>marco</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>vaciado</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>reparto de habas</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>generación</translation>
    </message>
    <message>
        <source>Property Change</source>
        <translation>cambio de propiedad</translation>
    </message>
    <message>
        <source>Solution Change</source>
        <translation>cambio de solución</translation>
    </message>
    <message>
        <source>Suggested Change</source>
        <translation>cambio sugerido</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>recarga</translation>
    </message>
</context>
<context>
    <name>FileErrorText</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>el final del archivo</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>«%1» (%2)</translation>
    </message>
    <message>
        <source>“%1” or “%2”</source>
        <translation>«%1» o «%2»</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>El archivo no existe.</translation>
    </message>
    <message>
        <source>There is no such built-in level. “beansnake levels” lists them.</source>
        <translation>No hay ningún nivel incluido con ese nombre. «beansnake levels» los muestra todos.</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device, not a file.</source>
        <translation>Es una carpeta, una tubería o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>No se puede escribir el archivo: %1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>El archivo supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The file is empty, or holds only comments.</source>
        <translation>El archivo está vacío o solo contiene comentarios.</translation>
    </message>
    <message>
        <source>The text is cut off or in another encoding, such as GBK or Windows-1252. Save it as UTF-8.</source>
        <translation>El texto está cortado o usa otra codificación, como GBK o Windows-1252. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>Broken JSON: expected a value, but found %1.</source>
        <translation>JSON no válido: se esperaba un valor, pero se encontró %1.</translation>
    </message>
    <message>
        <source>Broken JSON: expected a key in straight double quotes, but found %1.</source>
        <translation>JSON no válido: se esperaba una clave entre comillas dobles rectas, pero se encontró %1.</translation>
    </message>
    <message>
        <source>Broken JSON: expected %1, but found %2.</source>
        <translation>JSON no válido: se esperaba %1, pero se encontró %2.</translation>
    </message>
    <message>
        <source>Broken JSON: expected the end of the file, but found %1.</source>
        <translation>JSON no válido: se esperaba el final del archivo, pero se encontró %1.</translation>
    </message>
    <message>
        <source>Broken JSON: this text has no closing quote on its line.</source>
        <translation>JSON no válido: a este texto le faltan las comillas de cierre en su línea.</translation>
    </message>
    <message>
        <source>Broken JSON: this comment is never closed.</source>
        <translation>JSON no válido: este comentario no se cierra.</translation>
    </message>
    <message>
        <source>Broken JSON: a control character or a wrong backslash escape in a text.</source>
        <translation>JSON no válido: hay un carácter de control o una secuencia de escape incorrecta en un texto.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>El JSON tiene más de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>La clave «%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Falta la clave «%1».</translation>
    </message>
    <message>
        <source>Expected a JSON object, which begins with “{”.</source>
        <translation>Se esperaba un objeto JSON, que empieza por «{».</translation>
    </message>
    <message>
        <source>“%1” needs text in double quotes, not %2.</source>
        <translation>«%1» requiere texto entre comillas dobles, no %2.</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets, not %2.</source>
        <translation>«%1» debe ser una lista entre corchetes, no %2.</translation>
    </message>
    <message>
        <source>Each entry of “%1” must be a list of two numbers, not %2.</source>
        <translation>Cada entrada de «%1» debe ser una lista de dos números, no %2.</translation>
    </message>
    <message>
        <source>“%1” needs a whole number from %2 to %3, not %4.</source>
        <translation>«%1» requiere un número entero de %2 a %3, no %4.</translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3.</source>
        <translation>«%1» debe ser %2, no %3.</translation>
    </message>
    <message>
        <source>“%1” is longer than %2 characters.</source>
        <translation>«%1» tiene más de %2 caracteres.</translation>
    </message>
    <message>
        <source>The file has “version” %1, so it needs a newer Beansnake.</source>
        <translation>El archivo tiene «version» %1, así que requiere un Beansnake más reciente.</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 rows, not %3.</source>
        <translation>«map» debe tener de %1 a %2 filas, no %3.</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 columns, not %3.</source>
        <translation>«map» debe tener de %1 a %2 columnas, no %3.</translation>
    </message>
    <message>
        <source>Row %1 of “map” has a length of %2, but row 1 has %3.</source>
        <translation>La fila %1 de «map» mide %2, pero la fila 1 mide %3.</translation>
    </message>
    <message>
        <source>Move %1 of “%2” is %3. Moves are U, D, L and R.</source>
        <translation>El paso %1 de «%2» es %3. Los pasos válidos son U, D, L y R.</translation>
    </message>
    <message>
        <source>Entry %1 of “spawns”, [%2, %3], is not a free open cell.</source>
        <translation>La entrada %1 de «spawns», [%2, %3], no es una casilla abierta y libre.</translation>
    </message>
    <message>
        <source>“spawns” runs out: new bean number %1 has no entry.</source>
        <translation>«spawns» se queda corto: no hay entrada para la nueva haba número %1.</translation>
    </message>
    <message>
        <source>This is a replay, not a level.</source>
        <translation>Es una repetición, no un nivel.</translation>
    </message>
    <message>
        <source>”, “</source>
        <comment>between quoted words</comment>
        <translation>», «</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be %2, not %3.</source>
        <translation>El número de entradas de «%1» debe ser %2, no %3.</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be from %2 to %3, not %4.</source>
        <translation>El número de entradas de «%1» debe estar entre %2 y %3, no ser %4.</translation>
    </message>
    <message>
        <source>“%1” holds %2 twice.</source>
        <translation>«%1» contiene %2 dos veces.</translation>
    </message>
    <message>
        <source>The level has fewer starts than there are players.</source>
        <translation>El nivel tiene menos inicios que jugadores.</translation>
    </message>
    <message>
        <source>This is not a level in a known format: Beansnake&apos;s JSON or share code, GNOME Nibbles, nSnake, a Google Snake code, or rows of map characters.</source>
        <translation>No es un nivel en un formato conocido: JSON o código de nivel de Beansnake, GNOME Nibbles, nSnake, código de Google Snake o filas de caracteres de mapa.</translation>
    </message>
    <message>
        <source>The share code is cut off or was altered. Copy all of it again.</source>
        <translation>El código de nivel está cortado o alterado. Vuelve a copiarlo entero.</translation>
    </message>
    <message>
        <source>The share code was altered or cut: its checksum does not match. Copy all of it again.</source>
        <translation>El código de nivel está alterado o cortado: su suma de verificación no coincide. Vuelve a copiarlo entero.</translation>
    </message>
    <message>
        <source>The share code has version %1, so it was altered or needs a newer Beansnake.</source>
        <translation>El código de nivel es de la versión %1, así que está alterado o requiere un Beansnake más reciente.</translation>
    </message>
    <message>
        <source>A GNOME Nibbles level cannot hold %1.</source>
        <translation>Un nivel de GNOME Nibbles no puede contener %1.</translation>
    </message>
    <message>
        <source>This nSnake level has a line “start”, but no line “end” after it.</source>
        <translation>Este nivel de nSnake tiene una línea «start», pero ninguna línea «end» después.</translation>
    </message>
    <message>
        <source>“%1” is not a cell of a Google Snake code, such as W3,4.</source>
        <translation>«%1» no es una casilla de un código de Google Snake, como W3,4.</translation>
    </message>
    <message>
        <source>“%1” lies outside the board.</source>
        <translation>«%1» queda fuera del tablero.</translation>
    </message>
    <message>
        <source>The level was imported from this file, which is never overwritten. Choose another name.</source>
        <translation>El nivel se importó de este archivo, que nunca se sobrescribe. Elige otro nombre.</translation>
    </message>
    <message>
        <source>The level has pieces, which are for solo play only.</source>
        <translation>El nivel tiene piezas, que son solo para un jugador.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of “map” holds %3. A map is made of these characters: %4</source>
        <translation>La fila %1, columna %2 de «map» contiene %3. Un mapa se compone de estos caracteres: %4</translation>
    </message>
    <message>
        <source>This is JSON, but not a Beansnake level: it has no “map”.</source>
        <translation>Esto es JSON, pero no un nivel de Beansnake: no tiene «map».</translation>
    </message>
    <message>
        <source>This is a pack, not a level. With #1 after its name, it is the pack&apos;s first level.</source>
        <translation>Esto es un paquete, no un nivel. Con #1 tras su nombre, es el primer nivel del paquete.</translation>
    </message>
    <message>
        <source>The pack has no level %1: its levels are 1 to %2.</source>
        <translation>El paquete no tiene nivel %1: sus niveles van del 1 al %2.</translation>
    </message>
    <message>
        <source>This is not a pack.</source>
        <translation>Esto no es un paquete.</translation>
    </message>
    <message>
        <source>The text holds more than %1 share codes.</source>
        <translation>El texto contiene más de %1 códigos.</translation>
    </message>
    <message>
        <source>It was cancelled, and nothing has changed.</source>
        <translation>Se canceló y no ha cambiado nada.</translation>
    </message>
    <message>
        <source>It could not be moved to the trash, so it is still there.
%1</source>
        <translation>No se pudo mover a la papelera, así que sigue ahí.
%1</translation>
    </message>
    <message>
        <source>This picture holds no level. Only Beansnake&apos;s own PNGs do, and a chat program may strip it: ask for the picture as a file, or for the code.</source>
        <translation>Esta imagen no contiene ningún nivel. Solo lo llevan los PNG de Beansnake, y un chat puede quitarlo: pide la imagen como archivo, o el código.</translation>
    </message>
    <message>
        <source>This picture is cut off or damaged.</source>
        <translation>Esta imagen está cortada o dañada.</translation>
    </message>
</context>
<context>
    <name>Film</name>
    <message>
        <source>Speed %1×</source>
        <translation>Ritmo %1×</translation>
    </message>
    <message>
        <source>Snake %L1 wins</source>
        <translation>Gana la serpiente %L1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Beans: %1</source>
        <translation>Habas: %1</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s)</source>
        <translation>
            <numerusform>Ganado en %Ln paso</numerusform>
            <numerusform>Ganado en %Ln pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln haba</numerusform>
            <numerusform>%Ln habas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln paso</numerusform>
            <numerusform>%Ln pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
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
        <translation>No se puede ganar.</translation>
    </message>
    <message>
        <source>No way to win it was found.</source>
        <translation>No se encontró cómo ganarlo.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>Nibbles levels have 92 columns and 66 rows. This one does not, so part of it may be missing.</source>
        <translation>Los niveles de Nibbles tienen 92 columnas y 66 filas. Este no, así que puede faltar una parte.</translation>
    </message>
    <message>
        <source>Two-way warps became portals of one cell.</source>
        <translation>Los teletransportes de doble sentido pasaron a ser portales de una casilla.</translation>
    </message>
    <message>
        <source>One-way and random warps became floor.</source>
        <translation>Los teletransportes de un solo sentido y los aleatorios pasaron a ser suelo.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” is not kept.</source>
        <translation>El dato «%1» del archivo no se conserva.</translation>
    </message>
    <message>
        <source>Lines that are neither a key nor the map were skipped, the first being line %1.</source>
        <translation>Se omitieron las líneas que no son ni una clave ni el mapa; la primera es la línea %1.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” was too long, and is cut short.</source>
        <translation>El dato «%1» del archivo era demasiado largo y se acortó.</translation>
    </message>
    <message>
        <source>The outer ring is all wall, as it is in nSnake.</source>
        <translation>El anillo exterior es todo muro, como en nSnake.</translation>
    </message>
    <message>
        <source>The outer ring was dropped and the edges wrap, since part of the floor is only reached that way.</source>
        <translation>Se quitó el anillo exterior y los bordes son abiertos, porque solo así se llega a parte del suelo.</translation>
    </message>
    <message>
        <source>Short rows were filled up with floor.</source>
        <translation>Las filas cortas se completaron con suelo.</translation>
    </message>
    <message>
        <source>Rows longer than the first were cut to its length.</source>
        <translation>Las filas más largas que la primera se recortaron a su longitud.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) became floor.</source>
        <translation>
            <numerusform>%Ln caja pasó a ser suelo.</numerusform>
            <numerusform>%Ln cajas pasaron a ser suelo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Things that Beansnake does not have became floor: %1</source>
        <translation>Lo que no existe en Beansnake pasó a ser suelo: %1</translation>
    </message>
    <message>
        <source>Some cells are given twice, and the later entry counts.</source>
        <translation>Algunas casillas aparecen dos veces; vale la última entrada.</translation>
    </message>
    <message>
        <source>There was no snake, so it starts where it has the longest way ahead.</source>
        <translation>No había serpiente, así que empieza donde tiene más camino por delante.</translation>
    </message>
    <message>
        <source>There were several snakes, and only the first is kept.</source>
        <translation>Había varias serpientes y solo se conserva la primera.</translation>
    </message>
    <message>
        <source>There are several codes, and only the first was read.</source>
        <translation>Hay varios códigos y solo se leyó el primero.</translation>
    </message>
    <message>
        <source>The snake starts coiled on its head&apos;s cell, and uncoils to the length drawn.</source>
        <translation>La serpiente empieza enroscada en la casilla de su cabeza y se desenrosca hasta la longitud dibujada.</translation>
    </message>
    <message>
        <source>Locks became doors. An opened door is floor, and does not turn into a bean.</source>
        <translation>Los candados pasaron a ser puertas. Una puerta abierta es suelo y no se convierte en haba.</translation>
    </message>
    <message>
        <source>Arrows stay on the board, and are not used up once crossed.</source>
        <translation>Las flechas se quedan en el tablero y no se gastan al cruzarlas.</translation>
    </message>
    <message>
        <source>Some cells have further fields, which were ignored.</source>
        <translation>Algunas casillas tienen más campos, que se ignoraron.</translation>
    </message>
    <message>
        <source>The “&gt;” of a quoted reply was taken off each row.</source>
        <translation>Se quitó de cada fila el «&gt;» de la respuesta citada.</translation>
    </message>
    <message>
        <source>The first line only gives the map&apos;s size, and is no row.</source>
        <translation>La primera línea solo indica el tamaño del mapa y no es una fila.</translation>
    </message>
    <message>
        <source>The spaces between the cells were left out.</source>
        <translation>Se omitieron los espacios entre las casillas.</translation>
    </message>
    <message>
        <source>Tabs were read as the borders between cells, and empty cells as floor.</source>
        <translation>Los tabuladores se leyeron como separación entre casillas, y las casillas vacías como suelo.</translation>
    </message>
    <message>
        <source>Each “X” was read as a wall.</source>
        <translation>Cada «X» se leyó como un muro.</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>“%1” is in My Levels already.</source>
        <translation>«%1» ya está en Mis niveles.</translation>
    </message>
    <message>
        <source>There is nothing to keep.</source>
        <translation>No hay nada que guardar.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is kept in My Levels, less %Ln level(s) that cannot be read.</source>
        <translation>
            <numerusform>«%1» se guardó en Mis niveles, salvo %Ln nivel ilegible.</numerusform>
            <numerusform>«%1» se guardó en Mis niveles, salvo %Ln niveles ilegibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is kept in My Levels.</source>
        <translation>«%1» se guardó en Mis niveles.</translation>
    </message>
    <message>
        <source>It could not be kept.</source>
        <translation>No se pudo guardar.</translation>
    </message>
    <message>
        <source>You have another version of “%1”.</source>
        <translation>Tienes otra versión de «%1».</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>Act&amp;ualizar</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>Conservar a&amp;mbos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Keeping the levels…</source>
        <translation>Guardando los niveles…</translation>
    </message>
    <message>
        <source>Levels that you added or edited stay, and so do your stars for every level that plays as before. The others that it replaces move to “%1”.</source>
        <translation>Los niveles que añadiste o editaste se quedan, igual que tus estrellas en los que se juegan como antes. Los demás que se reemplazan pasan a «%1».</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Pause and go on</source>
        <translation>Pausar y continuar</translation>
    </message>
    <message>
        <source>Pause, or play again</source>
        <translation>Pausar o jugar de nuevo</translation>
    </message>
    <message>
        <source>Restart, while at rest</source>
        <translation>Reiniciar, en reposo</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Undo or rewind</source>
        <translation>Deshacer o rebobinar</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver la repetición</translation>
    </message>
    <message>
        <source>Autopilot on and off</source>
        <translation>Piloto automático sí/no</translation>
    </message>
    <message>
        <source>Fast-forward the autopilot</source>
        <translation>Avance rápido del piloto</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Velocidad inicial</translation>
    </message>
    <message>
        <source>Up, in set %1</source>
        <translation>Arriba, grupo %1</translation>
    </message>
    <message>
        <source>Right, in set %1</source>
        <translation>Derecha, grupo %1</translation>
    </message>
    <message>
        <source>Down, in set %1</source>
        <translation>Abajo, grupo %1</translation>
    </message>
    <message>
        <source>Left, in set %1</source>
        <translation>Izquierda, grupo %1</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Teclado num.</translation>
    </message>
    <message>
        <source>Explore with a cursor</source>
        <translation>Explorar con cursor</translation>
    </message>
    <message>
        <source>Speak the pieces</source>
        <translation>Leer las piezas</translation>
    </message>
    <message>
        <source>Speak the position</source>
        <translation>Leer la posición</translation>
    </message>
</context>
<context>
    <name>KeyStroke</name>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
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
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Gold is worth 50 to 150 points: the sooner, the more. It does not make you grow.</source>
        <translation>El oro vale de 50 a 150 puntos: cuanto antes, más. No te hace crecer.</translation>
    </message>
    <message>
        <source>After every few beans, a new wall sprouts.</source>
        <translation>Cada pocas habas brota un muro nuevo.</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Come y crece</translation>
    </message>
    <message>
        <source>Each bean scores 10 points, and up to 40 more if you are quick.</source>
        <translation>Cada haba da 10 puntos, y hasta 40 más si te das prisa.</translation>
    </message>
    <message>
        <source>Do not crash</source>
        <translation>No choques</translation>
    </message>
    <message>
        <source>Keep clear of walls, solid edges and your own body.</source>
        <translation>Evita los muros, los bordes sólidos y tu propio cuerpo.</translation>
    </message>
    <message>
        <source>Win stars</source>
        <translation>Gana estrellas</translation>
    </message>
    <message>
        <source>Some levels are won by eating every bean, and few moves earn up to three stars. In the classic game new beans keep coming.</source>
        <translation>Algunos niveles se ganan comiendo todas las habas, y hacerlo en pocos pasos da hasta tres estrellas. En el juego clásico no dejan de salir habas nuevas.</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Bordes abiertos</translation>
    </message>
    <message>
        <source>Wrapping edges lead to the opposite side.</source>
        <translation>Los bordes abiertos llevan al lado opuesto.</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>Sin prisa</translation>
    </message>
    <message>
        <source>In a puzzle a blocked move is only a bump, and undo is free. The Gentle setting does the same for timed games.</source>
        <translation>En un puzle, un paso bloqueado es solo un tropiezo y deshacer es gratis. El modo suave hace lo mismo en las partidas con tiempo.</translation>
    </message>
    <message>
        <source>Read the numbers</source>
        <translation>Lee los números</translation>
    </message>
    <message>
        <source>A number on a bean is how much it adds. A number on the tail is how many moves it stays put.</source>
        <translation>El número de un haba es cuánto añade. El de la cola, cuántos pasos se queda quieta.</translation>
    </message>
    <message>
        <source>Go into a portal, and you come out beyond its twin, heading the same way.</source>
        <translation>Al entrar en un portal sales tras su gemelo, en la misma dirección.</translation>
    </message>
    <message>
        <source>In versus play each round gives a point for every snake that you leave behind, and the most points take the match.</source>
        <translation>En Versus, cada ronda da un punto por cada serpiente que dejas atrás, y gana quien suma más puntos.</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Importación: %1</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Partida a medida</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · Nivel %2</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Sin bordes</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Puzle diario</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzle %1</translation>
    </message>
    <message>
        <source>Difficulty %L1 of %L2</source>
        <translation>Dificultad %L1 de %L2</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Carrera diaria</translation>
    </message>
    <message>
        <source>%L1 at once</source>
        <comment>beans</comment>
        <translation>%L1 a la vez</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Velocidad: %1</translation>
    </message>
    <message>
        <source>Fill the Board</source>
        <translation>Llena el tablero</translation>
    </message>
    <message>
        <source>Sprint to %L1</source>
        <translation>Esprint a %L1</translation>
    </message>
</context>
<context>
    <name>LevelPack</name>
    <message>
        <source>My Levels</source>
        <translation>Mis niveles</translation>
    </message>
    <message>
        <source>Received Levels</source>
        <translation>Niveles recibidos</translation>
    </message>
    <message>
        <source>%1 (replaced)</source>
        <translation>%1 (reemplazados)</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>One Step</source>
        <translation>Pasito a pasito</translation>
    </message>
    <message>
        <source>The snake waits for you: one key, one move. Can you fill the board?</source>
        <translation>La serpiente te espera: una tecla, un paso. ¿Podrás llenar el tablero?</translation>
    </message>
    <message>
        <source>Six Beans</source>
        <translation>Habas contadas</translation>
    </message>
    <message>
        <source>Six beans win, and each one makes you faster.</source>
        <translation>Con seis habas ganas, y cada una te acelera.</translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>As wide as an old text screen, with nothing in the way.</source>
        <translation>Tan ancho como una vieja pantalla de texto, y sin nada que estorbe.</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>Sin fronteras</translation>
    </message>
    <message>
        <source>No walls and no edges. Only your own tail can stop you.</source>
        <translation>Ni muros ni bordes. Solo tu propia cola puede detenerte.</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Primer bocado</translation>
    </message>
    <message>
        <source>Follow the beans round the garden and eat every one.</source>
        <translation>Sigue las habas por el jardín y no dejes ni una.</translation>
    </message>
    <message>
        <source>Open Gates</source>
        <translation>Puertas abiertas</translation>
    </message>
    <message>
        <source>Leave by one gate and you come back through the opposite one.</source>
        <translation>Sal por una puerta y volverás por la de enfrente.</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>Madrigueras</translation>
    </message>
    <message>
        <source>Go into a portal and you come out of its twin, heading the same way.</source>
        <translation>Entra en un portal y saldrás por su gemelo, en la misma dirección.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Clásicos</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipiélago</translation>
    </message>
    <message>
        <source>Sail between the islands on a sea with no edges.</source>
        <translation>Navega entre las islas por un mar sin orillas.</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Coliseo</translation>
    </message>
    <message>
        <source>Every bean adds three segments, and the ring has only four ways in.</source>
        <translation>Cada haba suma tres segmentos, y la arena solo tiene cuatro entradas.</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>El patio</translation>
    </message>
    <message>
        <source>Twenty beans round a quiet fountain.</source>
        <translation>Veinte habas en torno a una fuente tranquila.</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Cuatro puertas</translation>
    </message>
    <message>
        <source>Each gate in the wall leads to the one opposite.</source>
        <translation>Cada puerta de la muralla lleva a la de enfrente.</translation>
    </message>
    <message>
        <source>Grand Central</source>
        <translation>Estación central</translation>
    </message>
    <message>
        <source>Platforms, portals and open ends, with no target but your best score.</source>
        <translation>Andenes, portales y vías abiertas, sin más meta que tu récord.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>El huerto</translation>
    </message>
    <message>
        <source>Five beans at a time fall between the trees.</source>
        <translation>Las habas caen de cinco en cinco entre los árboles.</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Eslalon</translation>
    </message>
    <message>
        <source>Weave between the fences, a little faster with every eighth bean.</source>
        <translation>Serpentea entre las vallas, un poco más rápido cada ocho habas.</translation>
    </message>
    <message>
        <source>Twin Halls</source>
        <translation>Salas gemelas</translation>
    </message>
    <message>
        <source>Two halls are joined only by portals.</source>
        <translation>Dos salas unidas solo por portales.</translation>
    </message>
    <message>
        <source>City Blocks</source>
        <translation>El barrio</translation>
    </message>
    <message>
        <source>Deliver to every block without meeting your own tail at a crossing.</source>
        <translation>Reparte en cada manzana sin toparte con tu cola en un cruce.</translation>
    </message>
    <message>
        <source>Cloverleaf</source>
        <translation>Trébol</translation>
    </message>
    <message>
        <source>Take all four loops of the junction, and mind your tail where the roads cross.</source>
        <translation>Recorre los cuatro bucles del enlace y cuida tu cola donde se cruzan las vías.</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>Laberinto de setos</translation>
    </message>
    <message>
        <source>Three rings of hedges, with the gaps never in line.</source>
        <translation>Tres anillos de setos cuyos huecos nunca coinciden.</translation>
    </message>
    <message>
        <source>Ring Road</source>
        <translation>Circunvalación</translation>
    </message>
    <message>
        <source>Two wide rings and four gaps to change between them.</source>
        <translation>Dos anillos anchos y cuatro huecos para cambiar de carril.</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Wind in to the middle, but fetch the beans outside first.</source>
        <translation>Enróscate hasta el centro, pero come antes las habas de fuera.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Follow the mountain road down, one hairpin bend at a time.</source>
        <translation>Baja por la carretera de montaña, curva a curva.</translation>
    </message>
    <message>
        <source>Ask the Way</source>
        <translation>Preguntando se llega</translation>
    </message>
    <message>
        <source>One bean must be left for last, so press H for a hint whenever you are unsure.</source>
        <translation>Hay un haba que debe quedar para el final. Si dudas, pulsa H y tendrás una pista.</translation>
    </message>
    <message>
        <source>Change of Pace</source>
        <translation>Cambio de ritmo</translation>
    </message>
    <message>
        <source>Press 1 to go faster on the straights, 2 to slow down and 3 for the starting speed.</source>
        <translation>Pulsa 1 para acelerar en las rectas, 2 para frenar y 3 para volver a la velocidad inicial.</translation>
    </message>
    <message>
        <source>Tail Chaser</source>
        <translation>Tras tu propia cola</translation>
    </message>
    <message>
        <source>Each loop is just long enough, because your tail leaves a cell as your head enters it.</source>
        <translation>Cada bucle mide lo justo, porque tu cola deja una casilla en cuanto entra tu cabeza.</translation>
    </message>
    <message>
        <source>Big Appetite</source>
        <translation>Buen apetito</translation>
    </message>
    <message>
        <source>Every bean adds six segments, so leave yourself room.</source>
        <translation>Cada haba suma seis segmentos, así que déjate espacio.</translation>
    </message>
    <message>
        <source>Four Pantries</source>
        <translation>Cuatro despensas</translation>
    </message>
    <message>
        <source>Each doorway has room for one trip in and one trip out.</source>
        <translation>Por cada puerta cabes una vez al entrar y otra al salir.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Casa llena</translation>
    </message>
    <message>
        <source>The house is small and you will not be, so keep your coils tidy.</source>
        <translation>La casa es pequeña y tú pronto no lo serás, así que enróscate con orden.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Clear one half before your body plugs the neck.</source>
        <translation>Vacía una mitad antes de que tu cuerpo tape el cuello.</translation>
    </message>
    <message>
        <source>Long Tail</source>
        <translation>Esto trae cola</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>Sin vuelta atrás</translation>
    </message>
    <message>
        <source>Your tail never catches up, so every cell you cross is gone for good.</source>
        <translation>Tu cola nunca te sigue, así que cada casilla que cruzas se pierde para siempre.</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Pasillos</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>Más allá del borde</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portales</translation>
    </message>
    <message>
        <source>Growing Pains</source>
        <translation>El estirón</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Dibujos</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rompecabezas</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Arenas</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Clear all four wings, and keep off the spots.</source>
        <translation>Vacía las cuatro alas sin tocar los lunares.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Two ears, six whiskers and a pair of eyes to steer round.</source>
        <translation>Dos orejas, seis bigotes y un par de ojos que esquivar.</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Casita</translation>
    </message>
    <message>
        <source>Eat the roof, the walls and the door, but go round the windows.</source>
        <translation>Cómete el tejado, las paredes y la puerta, pero rodea las ventanas.</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Nibble the fish from nose to tail, and mind its eye.</source>
        <translation>Mordisquea el pez de la boca a la cola, y ojo con el ojo.</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Trace the heart from the top round to its point and back.</source>
        <translation>Traza el corazón desde arriba hasta la punta, y de vuelta.</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Velero</translation>
    </message>
    <message>
        <source>Take in both sails, then the hull.</source>
        <translation>Recoge las dos velas y sigue con el casco.</translation>
    </message>
    <message>
        <source>Express Lanes</source>
        <translation>Carriles rápidos</translation>
    </message>
    <message>
        <source>Keep straight on and the portals carry you from lane to lane, but some beans lie off the line.</source>
        <translation>Sigue recto y los portales te llevarán de carril en carril, pero hay habas fuera de la ruta.</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>Cuatro cuartos</translation>
    </message>
    <message>
        <source>Each room has a way in and a way on.</source>
        <translation>Cada cuarto tiene por dónde entrar y por dónde seguir.</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Salón de los espejos</translation>
    </message>
    <message>
        <source>Each portal leads to its reflection on the other side of the wall.</source>
        <translation>Cada portal lleva a su reflejo al otro lado del muro.</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>De isla en isla</translation>
    </message>
    <message>
        <source>Six islands, and every portal is a ferry to another.</source>
        <translation>Seis islas, y cada portal es un ferri hacia otra.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>La caja fuerte</translation>
    </message>
    <message>
        <source>The vault has no door, only a portal at each end.</source>
        <translation>La caja fuerte no tiene puerta, solo un portal en cada extremo.</translation>
    </message>
    <message>
        <source>Two Windows</source>
        <translation>Dos ventanas</translation>
    </message>
    <message>
        <source>The two windows share one centre, so every crossing puts you in the other.</source>
        <translation>Las dos ventanas comparten el centro: cada vez que lo cruzas, pasas a la otra.</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>El lazo</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>El postre</translation>
    </message>
    <message>
        <source>Doorstep</source>
        <translation>En el umbral</translation>
    </message>
    <message>
        <source>Four Pillars</source>
        <translation>Cuatro columnas</translation>
    </message>
    <message>
        <source>Six beans add five segments each, and only some orders leave a way out.</source>
        <translation>Seis habas suman cinco segmentos cada una, y no cualquier orden deja salida.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Each offering adds nine segments, so hardly a cell can be used twice.</source>
        <translation>Cada ofrenda suma nueve segmentos, así que casi ninguna casilla sirve dos veces.</translation>
    </message>
    <message>
        <source>Two Lockets</source>
        <translation>Dos medallones</translation>
    </message>
    <message>
        <source>One portal joins the two halves, so plan which side you enter it from.</source>
        <translation>Un portal une las dos mitades: planea bien por qué lado entras.</translation>
    </message>
    <message>
        <source>Barber Pole</source>
        <translation>Bastón de caramelo</translation>
    </message>
    <message>
        <source>One long stripe winds round and round the board.</source>
        <translation>Una larga franja da vueltas y más vueltas al tablero.</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Ladrillos</translation>
    </message>
    <message>
        <source>Narrow joints run between the bricks and on across every edge.</source>
        <translation>Las estrechas juntas corren entre los ladrillos y siguen más allá de cada borde.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Diamante</translation>
    </message>
    <message>
        <source>The diamond is in the way, and over the edge is often the short way round.</source>
        <translation>El diamante estorba, y cruzar el borde suele ser el mejor atajo.</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Cuatro esquinas</translation>
    </message>
    <message>
        <source>The four corners are really one room.</source>
        <translation>Las cuatro esquinas son en realidad una sola sala.</translation>
    </message>
    <message>
        <source>Inside Out</source>
        <translation>Del revés</translation>
    </message>
    <message>
        <source>The cross cuts the board in four, and only the edges join the pieces.</source>
        <translation>La cruz parte el tablero en cuatro, y solo los bordes unen los trozos.</translation>
    </message>
    <message>
        <source>Lift Shafts</source>
        <translation>Ascensores</translation>
    </message>
    <message>
        <source>Ride each shaft off the top or bottom, and change shafts at the doors.</source>
        <translation>Recorre cada hueco hasta salir por arriba o por abajo, y cambia de ascensor en las puertas.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>Arrecife de coral</translation>
    </message>
    <message>
        <source>The sea has no edges, so a rival can surface on any side.</source>
        <translation>El mar no tiene bordes, así que un rival puede asomar por cualquier lado.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>La cosecha</translation>
    </message>
    <message>
        <source>A race for every bean in the field: whoever eats the most takes the round.</source>
        <translation>Una carrera por cada haba del campo: quien más coma gana la ronda.</translation>
    </message>
    <message>
        <source>Town Square</source>
        <translation>Plaza mayor</translation>
    </message>
    <message>
        <source>Four hedges frame a square, with a broad street all the way round.</source>
        <translation>Cuatro setos enmarcan una plaza, con una calle ancha alrededor.</translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <translation>Trampillas</translation>
    </message>
    <message>
        <source>Two yards and four portals: slip away, and come out behind your pursuer.</source>
        <translation>Dos patios y cuatro portales: escabúllete y aparece detrás de quien te persigue.</translation>
    </message>
    <message>
        <source>Village Green</source>
        <translation>La pradera</translation>
    </message>
    <message>
        <source>Wide open grass, with nothing to hide behind but each other.</source>
        <translation>Campo abierto, sin más escondite que tus rivales.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molino de viento</translation>
    </message>
    <message>
        <source>Four sails to chase each other round, and to be pinned against.</source>
        <translation>Cuatro aspas para perseguirse y acorralarse.</translation>
    </message>
    <message>
        <source>Your tail stays where you began, so your path is a wall behind you.</source>
        <translation>Tu cola se queda donde empezaste, así que tu camino es un muro tras de ti.</translation>
    </message>
    <message>
        <source>Two loops and one knot, for a snake that grows fast.</source>
        <translation>Dos lazos y un nudo, para una serpiente que crece deprisa.</translation>
    </message>
    <message>
        <source>Every jewel adds six segments.</source>
        <translation>Cada joya añade seis segmentos.</translation>
    </message>
    <message>
        <source>Seven beans are on the menu, and the order is up to you.</source>
        <translation>Hay siete habas en el menú, y el orden lo eliges tú.</translation>
    </message>
    <message>
        <source>Nine beans lie about a narrow house, and each adds four segments.</source>
        <translation>Hay nueve habas en una casa estrecha, y cada una añade cuatro segmentos.</translation>
    </message>
    <message>
        <source>Nine beans hang on the ladder, and each adds three segments.</source>
        <translation>Nueve habas cuelgan de la escalera, y cada una añade tres segmentos.</translation>
    </message>
    <message>
        <source>The lantern is open on every side: its edges wrap.</source>
        <translation>El farol está abierto por todos lados: sus bordes se conectan.</translation>
    </message>
    <message>
        <source>Breakwaters</source>
        <translation>Rompeolas</translation>
    </message>
    <message>
        <source>One plate works every gate on the promenade.</source>
        <translation>Una sola placa mueve todas las rejas del paseo marítimo.</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>La calzada</translation>
    </message>
    <message>
        <source>Two gates stand back to back, and you must come home again.</source>
        <translation>Dos rejas, una pegada a la otra, y luego hay que volver a casa.</translation>
    </message>
    <message>
        <source>Crab Claws</source>
        <translation>Las pinzas</translation>
    </message>
    <message>
        <source>The crab lets go of some snakes, but not of others.</source>
        <translation>El cangrejo suelta a unas serpientes, pero a otras no.</translation>
    </message>
    <message>
        <source>Four Bays</source>
        <translation>Cuatro calas</translation>
    </message>
    <message>
        <source>Each bay has a gate, and each gate has a plate.</source>
        <translation>Cada cala tiene su reja, y cada reja, su placa.</translation>
    </message>
    <message>
        <source>Harbour Locks</source>
        <translation>Las esclusas</translation>
    </message>
    <message>
        <source>The current runs one way round the harbour, and it will not wait for a gate.</source>
        <translation>La corriente rodea el puerto en un solo sentido, y no espera a ninguna reja.</translation>
    </message>
    <message>
        <source>Long Strand</source>
        <translation>Playa larga</translation>
    </message>
    <message>
        <source>Some plates lie a long way from their gates.</source>
        <translation>Algunas placas quedan muy lejos de sus rejas.</translation>
    </message>
    <message>
        <source>Old Pier</source>
        <translation>Muelle viejo</translation>
    </message>
    <message>
        <source>Out to the end of the pier and back, with no dawdling between the gates.</source>
        <translation>Hasta el final del muelle y de vuelta, sin entretenerte entre las rejas.</translation>
    </message>
    <message>
        <source>Oyster</source>
        <translation>Ostra</translation>
    </message>
    <message>
        <source>A gate never shuts while any part of you lies in it.</source>
        <translation>Una reja nunca se cierra mientras alguna parte de ti esté en ella.</translation>
    </message>
    <message>
        <source>Sandbars</source>
        <translation>Arenales</translation>
    </message>
    <message>
        <source>There is no turning round on a sandbar, so look before you set out.</source>
        <translation>En un banco de arena no se puede dar la vuelta, así que mira antes de salir.</translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation>Cae la arena</translation>
    </message>
    <message>
        <source>A gate is open while any part of you lies on its plate.</source>
        <translation>Una reja sigue abierta mientras alguna parte de ti esté sobre su placa.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Luz del día</translation>
    </message>
    <message>
        <source>The way out is overhead, and every trick you know lies between.</source>
        <translation>La salida está arriba, y por el camino te esperan todos los trucos que conoces.</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>Peso muerto</translation>
    </message>
    <message>
        <source>Two plates, and only one box between them.</source>
        <translation>Dos placas, y una sola caja para ambas.</translation>
    </message>
    <message>
        <source>Deep Dive</source>
        <translation>Inmersión</translation>
    </message>
    <message>
        <source>It is a long way down, and you will not come back the same size.</source>
        <translation>La bajada es larga, y no volverás con el mismo tamaño.</translation>
    </message>
    <message>
        <source>Echo Chamber</source>
        <translation>Cámara de eco</translation>
    </message>
    <message>
        <source>Whatever goes in comes back at you.</source>
        <translation>Todo lo que entra vuelve hacia ti.</translation>
    </message>
    <message>
        <source>Loose Boulder</source>
        <translation>Roca suelta</translation>
    </message>
    <message>
        <source>The box blocks the only tunnel, and its plate is on your side.</source>
        <translation>La caja tapa el único túnel, y su placa está de tu lado.</translation>
    </message>
    <message>
        <source>Mine Carts</source>
        <translation>Vagonetas</translation>
    </message>
    <message>
        <source>Ride the rails, and be ready to turn at the points.</source>
        <translation>Déjate llevar por las vías y prepárate para girar en los desvíos.</translation>
    </message>
    <message>
        <source>Mountain Heart</source>
        <translation>Corazón del monte</translation>
    </message>
    <message>
        <source>One box, two gates and a door lie between you and the last burrow.</source>
        <translation>Una caja, dos rejas y una puerta te separan de la última madriguera.</translation>
    </message>
    <message>
        <source>Rapids</source>
        <translation>Rápidos</translation>
    </message>
    <message>
        <source>An arrow does not wait for a gate to open.</source>
        <translation>Una flecha no espera a que se abra una reja.</translation>
    </message>
    <message>
        <source>Three Grottoes</source>
        <translation>Tres grutas</translation>
    </message>
    <message>
        <source>Every grotto has its own kind of lock.</source>
        <translation>Cada gruta tiene su propio tipo de cerrojo.</translation>
    </message>
    <message>
        <source>Three Sluices</source>
        <translation>Tres compuertas</translation>
    </message>
    <message>
        <source>The river runs three ways, but there is only one box.</source>
        <translation>El río corre por tres cauces, pero solo hay una caja.</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>Margarita</translation>
    </message>
    <message>
        <source>Four beans, and every path meets in the middle.</source>
        <translation>Cuatro habas, y todos los caminos se juntan en el centro.</translation>
    </message>
    <message>
        <source>Flower Beds</source>
        <translation>Parterres</translation>
    </message>
    <message>
        <source>Every bed has one way in and another way out.</source>
        <translation>En cada parterre se entra por un sitio y se sale por otro.</translation>
    </message>
    <message>
        <source>Garden Path</source>
        <translation>El sendero</translation>
    </message>
    <message>
        <source>An arrow carries you its way. Never meet one head-on.</source>
        <translation>Una flecha te lleva en su dirección. Nunca la tomes de frente.</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>Invernadero</translation>
    </message>
    <message>
        <source>You may step onto an arrow from the side.</source>
        <translation>Puedes entrar en una flecha por un lado.</translation>
    </message>
    <message>
        <source>Helter-Skelter</source>
        <translation>Tobogán</translation>
    </message>
    <message>
        <source>It is a long way up the hill, and a quick way down.</source>
        <translation>La subida a la colina es larga, y la bajada, rápida.</translation>
    </message>
    <message>
        <source>Home Time</source>
        <translation>A casa</translation>
    </message>
    <message>
        <source>Eat every bean, then slip into the burrow.</source>
        <translation>Come todas las habas y métete en la madriguera.</translation>
    </message>
    <message>
        <source>No Hurry</source>
        <translation>Sin prisa</translation>
    </message>
    <message>
        <source>A long snake, and only one crossing.</source>
        <translation>Una serpiente larga y un solo cruce.</translation>
    </message>
    <message>
        <source>One-Way Street</source>
        <translation>Sentido único</translation>
    </message>
    <message>
        <source>Look where the arrows lead before you set off.</source>
        <translation>Mira adónde llevan las flechas antes de salir.</translation>
    </message>
    <message>
        <source>Roundabouts</source>
        <translation>Rotondas</translation>
    </message>
    <message>
        <source>Go round as often as you like, and pick your exit.</source>
        <translation>Da todas las vueltas que quieras y elige tu salida.</translation>
    </message>
    <message>
        <source>Three Brooks</source>
        <translation>Tres arroyos</translation>
    </message>
    <message>
        <source>Ride the water down, and stroll back along the bank.</source>
        <translation>Baja con el agua y vuelve paseando por la orilla.</translation>
    </message>
    <message>
        <source>About Turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Every path here is a dead end, for now.</source>
        <translation>Aquí ningún camino tiene salida, por ahora.</translation>
    </message>
    <message>
        <source>Blind Alleys</source>
        <translation>Callejones</translation>
    </message>
    <message>
        <source>A snake cannot back out. Look before you turn in.</source>
        <translation>Una serpiente no da marcha atrás. Mira antes de meterte.</translation>
    </message>
    <message>
        <source>Far Side</source>
        <translation>Al otro lado</translation>
    </message>
    <message>
        <source>Three keys, three doors and a great deal of snake.</source>
        <translation>Tres llaves, tres puertas y muchísima serpiente.</translation>
    </message>
    <message>
        <source>Inner Circle</source>
        <translation>Círculo interior</translation>
    </message>
    <message>
        <source>Hedge within hedge, and the burrow at the heart.</source>
        <translation>Un seto dentro de otro, y la madriguera en el centro.</translation>
    </message>
    <message>
        <source>Lap of Honour</source>
        <translation>Vuelta de honor</translation>
    </message>
    <message>
        <source>The lanes run one way. What you miss will come round again.</source>
        <translation>Los carriles son de sentido único. Lo que te saltes llegará en otra vuelta.</translation>
    </message>
    <message>
        <source>Lost Key</source>
        <translation>Llave perdida</translation>
    </message>
    <message>
        <source>A key opens every matching door for good.</source>
        <translation>Una llave abre para siempre todas las puertas a juego.</translation>
    </message>
    <message>
        <source>Manor Wings</source>
        <translation>La mansión</translation>
    </message>
    <message>
        <source>One wing stands open, and three are locked.</source>
        <translation>Un ala está abierta, y tres, cerradas con llave.</translation>
    </message>
    <message>
        <source>One Wish</source>
        <translation>Un deseo</translation>
    </message>
    <message>
        <source>Two keys, and no way back for the other.</source>
        <translation>Dos llaves, y no hay forma de volver por la otra.</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>Puertas laterales</translation>
    </message>
    <message>
        <source>The key is out of your way. Is it worth the trip?</source>
        <translation>La llave no te queda de paso. ¿Vale la pena el viaje?</translation>
    </message>
    <message>
        <source>Tight Corners</source>
        <translation>Curvas cerradas</translation>
    </message>
    <message>
        <source>Beans make you longer. Keys do not.</source>
        <translation>Las habas te alargan. Las llaves, no.</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Seto</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Playa</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Cueva</translation>
    </message>
    <message>
        <source>Chair Lift</source>
        <translation>Telesilla</translation>
    </message>
    <message>
        <source>There are many ways down the mountain, and only one way up.</source>
        <translation>Hay muchas formas de bajar la montaña, y solo una de subir.</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>Pies fríos</translation>
    </message>
    <message>
        <source>A plate holds its gates open however far away they are.</source>
        <translation>Una placa mantiene abiertas sus rejas, por lejos que estén.</translation>
    </message>
    <message>
        <source>Endless Slope</source>
        <translation>Ladera sin fin</translation>
    </message>
    <message>
        <source>Ski off the bottom edge and you come back at the top.</source>
        <translation>Sal esquiando por el borde de abajo y volverás por arriba.</translation>
    </message>
    <message>
        <source>Ice Floes</source>
        <translation>Témpanos</translation>
    </message>
    <message>
        <source>The floes form a ring, and you can go round it only one way.</source>
        <translation>Los témpanos forman un anillo, y solo puedes recorrerlo en un sentido.</translation>
    </message>
    <message>
        <source>Igloo Village</source>
        <translation>Aldea de iglús</translation>
    </message>
    <message>
        <source>Some igloos can only be entered from inside another.</source>
        <translation>A algunos iglús solo se entra desde dentro de otro.</translation>
    </message>
    <message>
        <source>Lost Sledge</source>
        <translation>Trineo perdido</translation>
    </message>
    <message>
        <source>Boxes go through portals just as you do.</source>
        <translation>Las cajas cruzan los portales igual que tú.</translation>
    </message>
    <message>
        <source>Mountain Pass</source>
        <translation>Paso de montaña</translation>
    </message>
    <message>
        <source>The plates lie on one side of the mountains and their gates on the other.</source>
        <translation>Las placas están a un lado de las montañas, y sus rejas, al otro.</translation>
    </message>
    <message>
        <source>Own Tracks</source>
        <translation>Tus huellas</translation>
    </message>
    <message>
        <source>Out here, the tracks that you follow may be your own.</source>
        <translation>Aquí, las huellas que sigues pueden ser las tuyas.</translation>
    </message>
    <message>
        <source>Polar Expedition</source>
        <translation>Expedición polar</translation>
    </message>
    <message>
        <source>The box has a long journey ahead of it.</source>
        <translation>A la caja le espera un largo viaje.</translation>
    </message>
    <message>
        <source>Snow Holes</source>
        <translation>Hoyos de nieve</translation>
    </message>
    <message>
        <source>A portal keeps your heading, so each of its sides leads somewhere else.</source>
        <translation>Un portal conserva tu dirección, así que cada lado lleva a un sitio distinto.</translation>
    </message>
    <message>
        <source>First Offering</source>
        <translation>Primera ofrenda</translation>
    </message>
    <message>
        <source>Push a box with your head. Left on a plate, it holds the gate open.</source>
        <translation>Empuja una caja con la cabeza. Sobre una placa, mantiene la reja abierta.</translation>
    </message>
    <message>
        <source>Great Lever</source>
        <translation>Gran palanca</translation>
    </message>
    <message>
        <source>One box, two plates: when one wing opens, the other shuts.</source>
        <translation>Una caja, dos placas: cuando un ala se abre, la otra se cierra.</translation>
    </message>
    <message>
        <source>Inner Sanctum</source>
        <translation>El santuario</translation>
    </message>
    <message>
        <source>There is one way into the sanctum. Make sure of a way out.</source>
        <translation>El santuario tiene una sola entrada. Asegúrate una salida.</translation>
    </message>
    <message>
        <source>Long Nave</source>
        <translation>Nave larga</translation>
    </message>
    <message>
        <source>Push the box up the aisle, and turn aside when it arrives.</source>
        <translation>Empuja la caja por el pasillo y desvíate cuando llegue.</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>Procesión</translation>
    </message>
    <message>
        <source>See the box all the way to its altar.</source>
        <translation>Acompaña a la caja hasta su altar.</translation>
    </message>
    <message>
        <source>Sealed Tombs</source>
        <translation>Tumbas selladas</translation>
    </message>
    <message>
        <source>Each box gives way from one side only. Look before you push.</source>
        <translation>Cada caja cede por un solo lado. Mira antes de empujar.</translation>
    </message>
    <message>
        <source>Swept Path</source>
        <translation>Senda barrida</translation>
    </message>
    <message>
        <source>A box will not slide over a bean.</source>
        <translation>Una caja no se desliza sobre un haba.</translation>
    </message>
    <message>
        <source>Three Altars</source>
        <translation>Tres altares</translation>
    </message>
    <message>
        <source>Three gates guard the sanctum, and each wants an offering.</source>
        <translation>Tres rejas guardan el santuario, y cada una pide una ofrenda.</translation>
    </message>
    <message>
        <source>Tight Vestry</source>
        <translation>La sacristía</translation>
    </message>
    <message>
        <source>A snake cannot pull, and it cannot back away.</source>
        <translation>Una serpiente no puede tirar de nada ni dar marcha atrás.</translation>
    </message>
    <message>
        <source>Two Shrines</source>
        <translation>Dos capillas</translation>
    </message>
    <message>
        <source>Two gates, two plates and only one box.</source>
        <translation>Dos rejas, dos placas y una sola caja.</translation>
    </message>
    <message>
        <source>The farthest bays need the longest snake.</source>
        <translation>Las calas más lejanas piden la serpiente más larga.</translation>
    </message>
    <message>
        <source>One body can lie on two plates at once.</source>
        <translation>Un solo cuerpo puede pisar dos placas a la vez.</translation>
    </message>
    <message>
        <source>Each claw fits one length. Eat just enough.</source>
        <translation>Cada pinza admite una sola longitud. Come lo justo.</translation>
    </message>
    <message>
        <source>Eat first, and cross the plate on your way out.</source>
        <translation>Come primero y pisa la placa al salir.</translation>
    </message>
    <message>
        <source>A door that you have passed comes round again on the next lap.</source>
        <translation>La puerta que has dejado atrás vuelve en la siguiente vuelta.</translation>
    </message>
    <message>
        <source>If a gate shuts too soon, there is more to eat somewhere.</source>
        <translation>Si una reja se cierra antes de tiempo, queda algo que comer en otra parte.</translation>
    </message>
    <message>
        <source>A plate may be meant for the gate after next.</source>
        <translation>Una placa puede ser para la reja que viene después de la próxima.</translation>
    </message>
    <message>
        <source>Your tail can hold the gate for you, but not for long.</source>
        <translation>Tu cola puede sujetarte la reja, pero no mucho tiempo.</translation>
    </message>
    <message>
        <source>How long must you be to reach each gate from its plate?</source>
        <translation>¿Cuánto debes medir para llegar a cada reja desde su placa?</translation>
    </message>
    <message>
        <source>The straight way to a gate misses its plate.</source>
        <translation>El camino recto a una reja no pasa por su placa.</translation>
    </message>
    <message>
        <source>The last key sends you back down, but what you opened stays open.</source>
        <translation>La última llave te devuelve abajo, pero lo que abriste sigue abierto.</translation>
    </message>
    <message>
        <source>A longer snake can take over the box&apos;s first job.</source>
        <translation>Una serpiente más larga puede relevar a la caja en su primera tarea.</translation>
    </message>
    <message>
        <source>You pass every bean twice, and need not eat it the first time.</source>
        <translation>Pasas dos veces junto a cada haba, y no hace falta comerla a la primera.</translation>
    </message>
    <message>
        <source>Each trip through the portal leaves your body across one of its exits.</source>
        <translation>Cada paso por el portal deja tu cuerpo sobre una de sus salidas.</translation>
    </message>
    <message>
        <source>The box can only come back if you find room to get behind it.</source>
        <translation>La caja solo volverá si hallas sitio para ponerte detrás.</translation>
    </message>
    <message>
        <source>You can only leave the main line where a rail has no arrow.</source>
        <translation>Solo puedes dejar la vía principal donde no hay flecha.</translation>
    </message>
    <message>
        <source>A box that looks stuck may still be pushed by a snake coming out of a portal.</source>
        <translation>Una caja que parece atascada quizá se pueda empujar al salir de un portal.</translation>
    </message>
    <message>
        <source>The plate nearest to a gate may not be its own.</source>
        <translation>La placa más cercana a una reja puede no ser la suya.</translation>
    </message>
    <message>
        <source>Begin with the lock that your body alone can open.</source>
        <translation>Empieza por el cierre que tu cuerpo puede abrir sin ayuda.</translation>
    </message>
    <message>
        <source>Move the box on only when you are done with the arm that it opens.</source>
        <translation>No muevas la caja hasta acabar con el brazo del río que abre.</translation>
    </message>
    <message>
        <source>The four loops differ in size, and you only get longer.</source>
        <translation>Los cuatro bucles son de distinto tamaño, y tú no paras de crecer.</translation>
    </message>
    <message>
        <source>Look for a bed whose way out leads to the next one&apos;s way in.</source>
        <translation>Busca un parterre cuya salida lleve a la entrada del siguiente.</translation>
    </message>
    <message>
        <source>Leave the corners to the arrows, and think only about your lane.</source>
        <translation>Deja las curvas a las flechas y piensa solo en tu carril.</translation>
    </message>
    <message>
        <source>One visit to the far end may not be enough.</source>
        <translation>Puede que una visita al fondo no baste.</translation>
    </message>
    <message>
        <source>The slide has beans too, so you will climb more than once.</source>
        <translation>En el tobogán también hay habas, así que subirás más de una vez.</translation>
    </message>
    <message>
        <source>The nook at the far end only suits a short snake.</source>
        <translation>El rincón del fondo solo le sirve a una serpiente corta.</translation>
    </message>
    <message>
        <source>Your tail needs time to get out of the way.</source>
        <translation>Tu cola necesita tiempo para apartarse.</translation>
    </message>
    <message>
        <source>Which beans are on your way home anyway?</source>
        <translation>¿Qué habas te quedan de camino a casa?</translation>
    </message>
    <message>
        <source>You can only steer where the ring has no arrow.</source>
        <translation>Solo puedes girar donde el anillo no tiene flecha.</translation>
    </message>
    <message>
        <source>Which brook should be your last ride?</source>
        <translation>¿Qué arroyo debería ser tu último viaje?</translation>
    </message>
    <message>
        <source>A loop can be walked either way. When do you want to meet its bean?</source>
        <translation>Un bucle se recorre en dos sentidos. ¿Cuándo quieres llegar a su haba?</translation>
    </message>
    <message>
        <source>Which key opens the end of its own alley?</source>
        <translation>¿Qué llave abre el final de su propio callejón?</translation>
    </message>
    <message>
        <source>Before you go for a key, ask where your body will be when you come out.</source>
        <translation>Antes de ir por una llave, piensa dónde estará tu cuerpo al salir.</translation>
    </message>
    <message>
        <source>Each key lies at the far end of its ring: save room to turn.</source>
        <translation>Cada llave está al fondo de su anillo: deja sitio para dar la vuelta.</translation>
    </message>
    <message>
        <source>Each key costs a lap, and makes the next lap longer.</source>
        <translation>Cada llave cuesta una vuelta y alarga la siguiente.</translation>
    </message>
    <message>
        <source>Finish this side of the hedge while you fetch the key.</source>
        <translation>Termina este lado del seto mientras vas por la llave.</translation>
    </message>
    <message>
        <source>Each wing holds the key to another, so clear it while you are there.</source>
        <translation>Cada ala guarda la llave de otra, así que vacíala ya que estás allí.</translation>
    </message>
    <message>
        <source>Choose by how you will get out once you have eaten.</source>
        <translation>Elige pensando en cómo saldrás después de comer.</translation>
    </message>
    <message>
        <source>Count how many doors that one key opens.</source>
        <translation>Cuenta cuántas puertas abre esa única llave.</translation>
    </message>
    <message>
        <source>A bean within reach can still wait for a second visit.</source>
        <translation>Un haba a tu alcance puede esperar a una segunda visita.</translation>
    </message>
    <message>
        <source>Start with a piste that has no door.</source>
        <translation>Empieza por una pista sin puerta.</translation>
    </message>
    <message>
        <source>Your tail can be in one room while your head is in the other.</source>
        <translation>Tu cola puede estar en una sala y tu cabeza en la otra.</translation>
    </message>
    <message>
        <source>Each band of arrows gives you one bean a run, so line up early.</source>
        <translation>Cada franja de flechas da un haba por bajada, así que colócate pronto.</translation>
    </message>
    <message>
        <source>Each key opens a door behind you. Keep going, and it will be ahead.</source>
        <translation>Cada llave abre una puerta a tu espalda. Sigue y la tendrás delante.</translation>
    </message>
    <message>
        <source>Follow the portals to see where each key can be reached from.</source>
        <translation>Sigue los portales para ver desde dónde se llega a cada llave.</translation>
    </message>
    <message>
        <source>From where would the box have to come to land on the plate?</source>
        <translation>¿De dónde tendría que venir la caja para caer en la placa?</translation>
    </message>
    <message>
        <source>Across the edge of the map, plate and gate are close neighbours.</source>
        <translation>Cruzando el borde del mapa, placa y reja son vecinas.</translation>
    </message>
    <message>
        <source>The gate is right beside its plate, but how far is it the way you must go?</source>
        <translation>La reja está junto a su placa, pero ¿cuánto hay por donde debes ir?</translation>
    </message>
    <message>
        <source>An edge is no wall here, not even for a box.</source>
        <translation>Aquí el borde no es un muro, ni siquiera para una caja.</translation>
    </message>
    <message>
        <source>Pick where you want to come out, and work backwards.</source>
        <translation>Elige por dónde quieres salir y razona hacia atrás.</translation>
    </message>
    <message>
        <source>To turn a box, go round and push it from another side.</source>
        <translation>Para que una caja gire, rodéala y empújala por otro lado.</translation>
    </message>
    <message>
        <source>You will throw the lever more than once. Follow the keys.</source>
        <translation>Moverás la palanca más de una vez. Sigue las llaves.</translation>
    </message>
    <message>
        <source>A plate is not the only place where a box keeps a gate open.</source>
        <translation>La placa no es el único sitio donde una caja mantiene abierta una reja.</translation>
    </message>
    <message>
        <source>Find the aisle&apos;s side exit before you start to push.</source>
        <translation>Localiza la salida lateral del pasillo antes de empujar.</translation>
    </message>
    <message>
        <source>At each corner, stop pushing and find a way round behind the box.</source>
        <translation>En cada esquina, deja de empujar y busca cómo ponerte detrás de la caja.</translation>
    </message>
    <message>
        <source>Every box has a niche waiting for it.</source>
        <translation>A cada caja la espera un hueco.</translation>
    </message>
    <message>
        <source>The box may have to move away from its plate first.</source>
        <translation>Quizá la caja deba alejarse primero de su placa.</translation>
    </message>
    <message>
        <source>Each box has only one way to go. Find where to stand for it.</source>
        <translation>Cada caja tiene un solo camino. Busca desde dónde empujarla.</translation>
    </message>
    <message>
        <source>Before each push, make sure that your head has a way on.</source>
        <translation>Antes de cada empujón, comprueba que tu cabeza tenga salida.</translation>
    </message>
    <message>
        <source>One of the plates will never give the box back.</source>
        <translation>Una de las placas nunca devolverá la caja.</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Cumbre</translation>
    </message>
    <message>
        <source>Bivouac</source>
        <translation>Vivac</translation>
    </message>
    <message>
        <source>Supper waits in a very small shelter.</source>
        <translation>La cena espera en un refugio diminuto.</translation>
    </message>
    <message>
        <source>Getting in is easy. See to the way out before you do.</source>
        <translation>Entrar es fácil. Ocúpate antes de la salida.</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>Chimenea</translation>
    </message>
    <message>
        <source>A tall, tight cleft, shared with a box.</source>
        <translation>Una grieta alta y estrecha, compartida con una caja.</translation>
    </message>
    <message>
        <source>No place is right for the box for long. Before each push, find your way to its other side.</source>
        <translation>Ningún sitio le sirve a la caja mucho tiempo. Antes de empujar, busca cómo llegar a su otro lado.</translation>
    </message>
    <message>
        <source>Handhold</source>
        <translation>Asidero</translation>
    </message>
    <message>
        <source>A short snake, a distant plate and a bean in a nook.</source>
        <translation>Una serpiente corta, una placa lejana y un haba en un rincón.</translation>
    </message>
    <message>
        <source>The box can keep the gate open only until you push it on. What could take over from it?</source>
        <translation>La caja solo mantiene la reja abierta hasta que la empujas. ¿Qué podría relevarla?</translation>
    </message>
    <message>
        <source>Narrow Ledge</source>
        <translation>Cornisa estrecha</translation>
    </message>
    <message>
        <source>The box is one push from its plate. What could go wrong?</source>
        <translation>La caja está a un empujón de su placa. ¿Qué puede salir mal?</translation>
    </message>
    <message>
        <source>On the plate, the box blocks your road. Where else is it of use, and how often?</source>
        <translation>Sobre la placa, la caja te corta el paso. ¿Dónde más sirve, y cuántas veces?</translation>
    </message>
    <message>
        <source>Supply Drop</source>
        <translation>Suministros</translation>
    </message>
    <message>
        <source>So close to its plate, and yet such a long way.</source>
        <translation>Tan cerca de su placa y, aun así, tan lejos.</translation>
    </message>
    <message>
        <source>Look at where each side of the portals leads. A box can wait in a place where you could not.</source>
        <translation>Mira adónde lleva cada lado de los portales. Una caja puede esperar donde tú no podrías.</translation>
    </message>
    <message>
        <source>The Last Step</source>
        <translation>El último paso</translation>
    </message>
    <message>
        <source>One bean is all that is left between you and the top.</source>
        <translation>Solo un haba te separa de la cumbre.</translation>
    </message>
    <message>
        <source>The plate nearest to a box need not be its own, and no box has to stay where it has done its work.</source>
        <translation>La placa más cercana a una caja no tiene por qué ser la suya, y ninguna caja debe quedarse donde ya cumplió.</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Ventisca</translation>
    </message>
    <message>
        <source>Two beans at opposite ends of the mountain.</source>
        <translation>Dos habas en extremos opuestos de la montaña.</translation>
    </message>
    <message>
        <source>Plan the last trip first. Where does the portal set you down, and will that place be open?</source>
        <translation>Planea primero el último viaje. ¿Dónde te deja el portal, y estará abierto ese sitio?</translation>
    </message>
    <message>
        <source>Saved for Last</source>
        <translation>Para el final</translation>
    </message>
    <message>
        <source>The bean that is quickest to reach is in no hurry to be eaten.</source>
        <translation>El haba más fácil de alcanzar no tiene prisa por que la coman.</translation>
    </message>
    <message>
        <source>A Long Reach</source>
        <translation>Largo alcance</translation>
    </message>
    <message>
        <source>A longer snake keeps a plate down for longer.</source>
        <translation>Una serpiente más larga pisa la placa más tiempo.</translation>
    </message>
    <message>
        <source>Close Behind</source>
        <translation>Pisando la cola</translation>
    </message>
    <message>
        <source>Your head can enter the cell that your tail is just leaving.</source>
        <translation>La cabeza puede entrar en la casilla que la cola está dejando.</translation>
    </message>
    <message>
        <source>Empty Stomach</source>
        <translation>En ayunas</translation>
    </message>
    <message>
        <source>Some errands are best run before eating.</source>
        <translation>Hay recados que es mejor hacer antes de comer.</translation>
    </message>
    <message>
        <source>Foot in the Door</source>
        <translation>Un pie en la puerta</translation>
    </message>
    <message>
        <source>A gate cannot shut while your tail still lies in it.</source>
        <translation>Una reja no se cierra mientras la cola siga en ella.</translation>
    </message>
    <message>
        <source>One Step Back</source>
        <translation>Un paso atrás</translation>
    </message>
    <message>
        <source>The box must go farther from the plate before it can get there.</source>
        <translation>La caja debe alejarse de la placa antes de poder llegar a ella.</translation>
    </message>
    <message>
        <source>In Two Places</source>
        <translation>En dos sitios</translation>
    </message>
    <message>
        <source>Your tail can hold a plate from the other side of a portal.</source>
        <translation>La cola puede pisar una placa desde el otro lado de un portal.</translation>
    </message>
    <message>
        <source>Second Shift</source>
        <translation>Doble turno</translation>
    </message>
    <message>
        <source>A box on a plate may still have work to do elsewhere.</source>
        <translation>Una caja sobre una placa aún puede tener trabajo en otro sitio.</translation>
    </message>
    <message>
        <source>Full Stretch</source>
        <translation>A todo lo largo</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Entrega especial</translation>
    </message>
    <message>
        <source>Portals are not only for snakes.</source>
        <translation>Los portales no son solo para serpientes.</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>Tope de puerta</translation>
    </message>
    <message>
        <source>A box need not be on a plate to keep a gate open.</source>
        <translation>Una caja no necesita estar en una placa para mantener abierta una reja.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Alud</translation>
    </message>
    <message>
        <source>The burrow is close to the bean, but the way there is long.</source>
        <translation>La madriguera está junto al haba, pero el camino es largo.</translation>
    </message>
    <message>
        <source>Your way home will undo some of your work. What can you do after the bean that you could not do before?</source>
        <translation>La vuelta a casa deshará parte de tu trabajo. ¿Qué puedes hacer tras el haba que antes no podías?</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Grieta glaciar</translation>
    </message>
    <message>
        <source>A key and a bean lie deep down in the ice.</source>
        <translation>Una llave y un haba yacen en lo hondo del hielo.</translation>
    </message>
    <message>
        <source>Must you bring everything up at once? An open door changes the ways round the box.</source>
        <translation>¿Hay que subirlo todo de una vez? Una puerta abierta cambia los caminos alrededor de la caja.</translation>
    </message>
    <message>
        <source>Knife Edge</source>
        <translation>Arista afilada</translation>
    </message>
    <message>
        <source>A narrow ridge runs off one edge and in at the other.</source>
        <translation>Una cresta estrecha sale por un borde y entra por el otro.</translation>
    </message>
    <message>
        <source>The box is in the right place, but you are not. If your tail is in its way, where could you step aside?</source>
        <translation>La caja está en su sitio, pero tú no. Si tu cola le estorba, ¿dónde podrías apartarte?</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>Desprendimiento</translation>
    </message>
    <message>
        <source>Two boxes have come down right across the path.</source>
        <translation>Dos cajas han caído en mitad del camino.</translation>
    </message>
    <message>
        <source>You need room to turn more than you need a weight. Where would a box never be in your way again?</source>
        <translation>Te hace más falta sitio para girar que un peso. ¿Dónde no volvería a estorbarte una caja?</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>Aire enrarecido</translation>
    </message>
    <message>
        <source>One bean in the valley, and one on the peak.</source>
        <translation>Un haba en el valle y otra en el pico.</translation>
    </message>
    <message>
        <source>Some work is best done on an empty stomach. Where can the box stay for good?</source>
        <translation>Hay tareas que se hacen mejor en ayunas. ¿Dónde puede quedarse la caja para siempre?</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Cráter</translation>
    </message>
    <message>
        <source>A broken rim round an open middle, where the last stand is made.</source>
        <translation>Un borde roto en torno a un centro despejado, donde se decide todo.</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>Pista de hielo</translation>
    </message>
    <message>
        <source>Skate off one side and come back on the other, until the ice closes in.</source>
        <translation>Sal patinando por un lado y vuelve por el otro, hasta que el hielo se cierre.</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>Toperas</translation>
    </message>
    <message>
        <source>Dive into a hole, and pop up in the far corner among the others’ beans.</source>
        <translation>Métete en un agujero y asoma en la esquina opuesta, entre las habas de los demás.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Pícnic</translation>
    </message>
    <message>
        <source>Four baskets on a small lawn, where no bean is far from anyone.</source>
        <translation>Cuatro cestas en un prado pequeño, donde ninguna haba le queda lejos a nadie.</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Seat %1 (%2), round %3, step %4: %5</source>
        <translation>Puesto %1 (%2), ronda %3, paso %4: %5</translation>
    </message>
    <message>
        <source>Round %1: %2 s, places %3, beans %4</source>
        <translation>Ronda %1: %2 s, posiciones %3, habas %4</translation>
    </message>
    <message numerus="yes">
        <source>Snake %1 (%2) won %3 of %Ln round(s).</source>
        <translation>
            <numerusform>La serpiente %1 (%2) ganó %3 de %Ln ronda.</numerusform>
            <numerusform>La serpiente %1 (%2) ganó %3 de %Ln rondas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>Snake %1</source>
        <translation>Serpiente %1</translation>
    </message>
    <message>
        <source>Computer, easy</source>
        <translation>CPU, fácil</translation>
    </message>
    <message>
        <source>Computer, normal</source>
        <translation>CPU, normal</translation>
    </message>
    <message>
        <source>Computer, hard</source>
        <translation>CPU, difícil</translation>
    </message>
    <message>
        <source>Eat the most beans, or be the last one alive.</source>
        <translation>Come más habas que nadie o sé la última con vida.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>Quedaste fuera</translation>
    </message>
    <message>
        <source>The computers finish the round in fast-forward.</source>
        <translation>La CPU termina la ronda en avance rápido.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nuevo duelo</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Salir del duelo</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>¡%1 gana el duelo!</translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation>El duelo termina en empate</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gana la ronda</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>La ronda termina en empate</translation>
    </message>
    <message>
        <source>The last snakes crashed at the same moment.</source>
        <translation>Las últimas serpientes chocaron a la vez.</translation>
    </message>
    <message>
        <source>It was the last one alive.</source>
        <translation>Fue la última con vida.</translation>
    </message>
    <message>
        <source>Time is up, so the beans eaten decide.</source>
        <translation>Se acabó el tiempo, así que deciden las habas comidas.</translation>
    </message>
    <message>
        <source>The beans are gone, so the beans eaten decide.</source>
        <translation>No quedan habas, así que cuenta quién comió más.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>Find your snake, then press %1</source>
        <translation>Busca tu serpiente y pulsa %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Computer, master</source>
        <translation>CPU, maestro</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>Mando %L1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Round %1 · first to %2 wins</source>
        <translation>Ronda %1 · a %2 victorias</translation>
    </message>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>Ronda %L1 de %L2</translation>
    </message>
    <message>
        <source>Magnet: draws beans in</source>
        <translation>Imán: atrae las habas</translation>
    </message>
    <message>
        <source>Shield: no crash can hurt</source>
        <translation>Escudo: protege de choques</translation>
    </message>
    <message>
        <source>Fangs: bite through a rival</source>
        <translation>Colmillos: cortan a un rival</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Al podio</translation>
    </message>
    <message>
        <source>Time is up, so length decides.</source>
        <translation>Se acabó el tiempo, así que decide la longitud.</translation>
    </message>
    <message>
        <source>It got to that many beans first.</source>
        <translation>Llegó antes a esa cantidad de habas.</translation>
    </message>
    <message>
        <source>%1 was squeezed out</source>
        <translation>%1 se quedó sin sitio</translation>
    </message>
    <message>
        <source>%1 got in a knot</source>
        <translation>%1 se hizo un nudo</translation>
    </message>
    <message>
        <source>%1 hit the wall</source>
        <translation>%1 chocó con la pared</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <translation>¡%1 atrapó a %2!</translation>
    </message>
    <message>
        <source>%1 and %2 got each other!</source>
        <translation>¡%1 y %2 chocaron entre sí!</translation>
    </message>
    <message>
        <source>%1 bit %2!</source>
        <translation>¡%1 mordió a %2!</translation>
    </message>
    <message>
        <source>Everything closes: the longest holds out!</source>
        <translation>Todo se cierra: ¡aguanta la más larga!</translation>
    </message>
    <message>
        <source>The walls are closing in!</source>
        <translation>¡Las paredes se acercan!</translation>
    </message>
</context>
<context>
    <name>MenuBuilder</name>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>«%1» ya existe.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Survival</source>
        <translation>Supervivencia</translation>
    </message>
    <message>
        <source>One crash and you are out</source>
        <translation>Un choque y fuera</translation>
    </message>
    <message>
        <source>Be the last one alive.</source>
        <translation>Sé la última serpiente con vida.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Festín</translation>
    </message>
    <message>
        <source>Most beans in a minute</source>
        <translation>Un minuto para comer</translation>
    </message>
    <message>
        <source>Eat the most beans. If you crash you come back, and cutting someone off earns three.</source>
        <translation>Come más habas que nadie. Si chocas, vuelves, y cortarle el paso a alguien da tres.</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>Cerco</translation>
    </message>
    <message>
        <source>The walls close in</source>
        <translation>Las paredes se cierran</translation>
    </message>
    <message>
        <source>Be the last one alive. Being stuck costs length, and head-on the longer snake wins.</source>
        <translation>Sé la última con vida. Atascarse acorta, y de frente gana la más larga.</translation>
    </message>
</context>
<context>
    <name>Nudge</name>
    <message>
        <source>A box has to move. Where would it do most good?</source>
        <translation>Hay que mover una caja. ¿Dónde sería más útil?</translation>
    </message>
    <message>
        <source>No win does without a gate. How far can you get while your body lies on the plate?</source>
        <translation>Hay que pasar una reja. ¿Hasta dónde llegas con el cuerpo sobre la placa?</translation>
    </message>
    <message>
        <source>One bean has to wait, though it is near.</source>
        <translation>Un haba debe esperar, aunque esté cerca.</translation>
    </message>
    <message>
        <source>No win does without a portal. Which way will you come out?</source>
        <translation>Hay que usar un portal. ¿Hacia dónde saldrás?</translation>
    </message>
    <message>
        <source>No win does without a door. How do you reach its key, and get away again?</source>
        <translation>Hay que pasar una puerta. ¿Cómo llegas a su llave y sales de nuevo?</translation>
    </message>
    <message>
        <source>You will have to ride the arrows. Look where they let you off.</source>
        <translation>Tendrás que seguir las flechas. Mira dónde te dejan.</translation>
    </message>
    <message>
        <source>The order matters: not everything can come first.</source>
        <translation>El orden importa: no todo puede ir primero.</translation>
    </message>
    <message>
        <source>Think backwards: which place would be hardest to leave again?</source>
        <translation>Piensa al revés: ¿de qué sitio costaría más salir?</translation>
    </message>
</context>
<context>
    <name>Overwriting</name>
    <message>
        <source>This is a file being read, which is never overwritten without --force.</source>
        <translation>Este archivo se está leyendo, y nunca se sobrescribe sin --force.</translation>
    </message>
    <message>
        <source>This holds a level or a pack. Choose another name, or replace it with --force.</source>
        <translation>Contiene un nivel o un paquete. Elige otro nombre o reemplázalo con --force.</translation>
    </message>
    <message>
        <source>Its comments would be dropped. Choose another name, or replace it with --force.</source>
        <translation>Se perderían sus comentarios. Elige otro nombre o reemplázalo con --force.</translation>
    </message>
</context>
<context>
    <name>PieceText</name>
    <message>
        <source>Ring key</source>
        <translation>Llave de anillo</translation>
    </message>
    <message>
        <source>Heart key</source>
        <translation>Llave de corazón</translation>
    </message>
    <message>
        <source>Triangle key</source>
        <translation>Llave de triángulo</translation>
    </message>
    <message>
        <source>A key opens every door with its sign, for good.</source>
        <translation>Una llave abre para siempre todas las puertas con su símbolo.</translation>
    </message>
    <message>
        <source>Ring door</source>
        <translation>Puerta de anillo</translation>
    </message>
    <message>
        <source>Heart door</source>
        <translation>Puerta de corazón</translation>
    </message>
    <message>
        <source>Triangle door</source>
        <translation>Puerta de triángulo</translation>
    </message>
    <message>
        <source>A door is a wall until the snake has taken a key with its sign.</source>
        <translation>Una puerta es un muro hasta que la serpiente coge una llave con su símbolo.</translation>
    </message>
    <message>
        <source>The door was locked.</source>
        <translation>La puerta estaba cerrada con llave.</translation>
    </message>
    <message>
        <source>It could be won without the marked doors, but the snake cannot fetch their keys and get through.</source>
        <translation>Se podría ganar sin las puertas marcadas, pero la serpiente no puede coger sus llaves y cruzarlas.</translation>
    </message>
    <message>
        <source>Cross plate</source>
        <translation>Placa de cruz</translation>
    </message>
    <message>
        <source>Moon plate</source>
        <translation>Placa de luna</translation>
    </message>
    <message>
        <source>Diamond plate</source>
        <translation>Placa de rombo</translation>
    </message>
    <message>
        <source>A plate holds the gates with its sign open while the snake or a box lies on it.</source>
        <translation>Una placa mantiene abiertas las rejas con su símbolo mientras la serpiente o una caja esté encima.</translation>
    </message>
    <message>
        <source>Cross gate</source>
        <translation>Reja de cruz</translation>
    </message>
    <message>
        <source>Moon gate</source>
        <translation>Reja de luna</translation>
    </message>
    <message>
        <source>Diamond gate</source>
        <translation>Reja de rombo</translation>
    </message>
    <message>
        <source>A gate is a wall unless a plate with its sign is pressed. It never shuts on anything.</source>
        <translation>Una reja es un muro salvo que se pise una placa con su símbolo. Nunca se cierra sobre nada.</translation>
    </message>
    <message>
        <source>The gate was shut.</source>
        <translation>La reja estaba cerrada.</translation>
    </message>
    <message>
        <source>It could be won without the marked gates, but nothing holds them open in time. Try a nearer plate, a longer snake or a box.</source>
        <translation>Se podría ganar sin las rejas marcadas, pero nada las mantiene abiertas a tiempo. Prueba con una placa más cercana, una serpiente más larga o una caja.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>The head pushes a box, one at a time, if there is room behind it.</source>
        <translation>La cabeza empuja las cajas, de una en una, si hay sitio detrás.</translation>
    </message>
    <message>
        <source>The box could not move.</source>
        <translation>La caja no se podía mover.</translation>
    </message>
    <message>
        <source>It could be won without the marked boxes, but they cannot be pushed out of the way.</source>
        <translation>Se podría ganar sin las cajas marcadas, pero no se pueden apartar del camino.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Madriguera</translation>
    </message>
    <message>
        <source>The burrow opens when every bean is eaten. Go in to win.</source>
        <translation>La madriguera se abre al comer todas las habas. Entra para ganar.</translation>
    </message>
    <message>
        <source>Every bean can be eaten, but after that the snake cannot get to a burrow.</source>
        <translation>Se pueden comer todas las habas, pero después la serpiente no puede llegar a ninguna madriguera.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>The arrow pointed the other way.</source>
        <translation>La flecha apuntaba en sentido contrario.</translation>
    </message>
    <message>
        <source>It could be won without the marked arrows, which send the snake the wrong way.</source>
        <translation>Se podría ganar sin las flechas marcadas, que desvían a la serpiente.</translation>
    </message>
    <message>
        <source>An arrow moves the snake on by itself, and cannot be entered from the front.</source>
        <translation>Una flecha mueve la serpiente por sí sola, y no se puede entrar de frente.</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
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
        <translation>De %1</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>The snake has no start.</source>
        <translation>La serpiente no tiene inicio.</translation>
    </message>
    <message>
        <source>There are %1 starts, and at most %2 are allowed.</source>
        <translation>Hay %1 inicios y se permiten %2 como máximo.</translation>
    </message>
    <message>
        <source>The snake has no room: a classic game needs more open cells than the starting length, and there are %1.</source>
        <translation>La serpiente no tiene espacio: una partida clásica necesita más casillas abiertas que la longitud inicial, y hay %1.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 has no twin.</source>
        <translation>El portal %1 en %2 no tiene gemelo.</translation>
    </message>
    <message>
        <source>Portal %1 is on the map %2 times instead of twice.</source>
        <translation>El portal %1 aparece %2 veces en el mapa en lugar de dos.</translation>
    </message>
    <message>
        <source>The goal is to eat all the beans, but there are none.</source>
        <translation>El objetivo es comer todas las habas, pero no hay ninguna.</translation>
    </message>
    <message>
        <source>The bean at %1 cannot be reached.</source>
        <translation>No se puede llegar al haba en %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) cannot be reached, the first at %1.</source>
        <translation>
            <numerusform>No se puede llegar a %Ln haba, en %1.</numerusform>
            <numerusform>No se puede llegar a %Ln habas; la primera está en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Going straight on from the start at %1 crashes within three moves.</source>
        <translation>Al seguir recto desde el inicio en %1, se choca en tres pasos o menos.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 can be entered from a side that leads into a crash.</source>
        <translation>Se puede entrar en el portal %1 en %2 por un lado que lleva a un choque.</translation>
    </message>
    <message>
        <source>The bean at %1 has no way out for the snake.</source>
        <translation>El haba en %1 deja a la serpiente sin salida.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) have no way out for the snake, the first at %1.</source>
        <translation>
            <numerusform>%Ln haba deja a la serpiente sin salida, en %1.</numerusform>
            <numerusform>%Ln habas dejan a la serpiente sin salida; la primera está en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor at %1 is sealed off.</source>
        <translation>El suelo en %1 está aislado.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor cell(s) are sealed off, the first at %1.</source>
        <translation>
            <numerusform>%Ln casilla de suelo está aislada, en %1.</numerusform>
            <numerusform>%Ln casillas de suelo están aisladas; la primera está en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stored solution does not win on its last move, so it is ignored.</source>
        <translation>La solución guardada no gana en su último paso, así que se ignora.</translation>
    </message>
    <message>
        <source>The key “%1” is not known to this version. It is kept, but has no effect.</source>
        <translation>Esta versión no reconoce la clave «%1». Se conserva, pero no tiene efecto.</translation>
    </message>
    <message>
        <source>Pieces, such as the one at %1, need the goal “Eat all beans to win”.</source>
        <translation>Las piezas, como la de %1, necesitan el objetivo «Comer todas las habas».</translation>
    </message>
    <message>
        <source>“%1” at %2 has no “%3” to go with it.</source>
        <extracomment>Such as: “Ring key” at [3, 4] has no “Ring door” to go with it.</extracomment>
        <translation>A «%1» en %2 le falta su «%3».</translation>
    </message>
    <message>
        <source>The burrow at %1 cannot be reached.</source>
        <translation>No se puede llegar a la madriguera en %1.</translation>
    </message>
    <message>
        <source>The arrows at %1 form a ring, which the snake can never leave.</source>
        <translation>Las flechas en %1 forman un círculo del que la serpiente no puede salir.</translation>
    </message>
    <message>
        <source>Two starts face each other closely, so their snakes would meet at once.</source>
        <translation>Dos salidas están frente a frente y muy cerca: sus serpientes chocarían enseguida.</translation>
    </message>
    <message>
        <source>At this speed, every way to %1 has two turns within %2 ms.</source>
        <translation>A esta velocidad, todo camino a %1 tiene dos giros en %2 ms.</translation>
    </message>
    <message>
        <source>The start at %1 is walled off from the first, so their snakes can never meet.</source>
        <translation>El inicio en %1 está aislado del primero, así que sus serpientes nunca se encuentran.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“beansnake --help” explains the commands.</source>
        <translation>«beansnake --help» explica los comandos.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “beansnake --help” lists the commands that need none.</source>
        <translation>No hay ninguna pantalla en la que abrir una ventana. «beansnake --help» muestra los comandos que no la necesitan.</translation>
    </message>
    <message>
        <source>Beansnake</source>
        <translation>Beansnake</translation>
    </message>
    <message>
        <source>The game or unsaved work could not be kept.</source>
        <translation>No se pudo guardar la partida o el trabajo pendiente.</translation>
    </message>
</context>
<context>
    <name>ProgramSeat</name>
    <message>
        <source>The program could not be started: %1</source>
        <translation>No se pudo iniciar el programa: %1</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>El programa ha terminado.</translation>
    </message>
    <message>
        <source>The program did not answer within two seconds.</source>
        <translation>El programa no respondió en dos segundos.</translation>
    </message>
    <message>
        <source>The program answered “%1” instead of U, D, L or R.</source>
        <translation>El programa respondió «%1» en vez de U, D, L o R.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Is there another way?</source>
        <translation>¿Hay otra forma?</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation>Hacerlo más difícil</translation>
    </message>
    <message>
        <source>How hard is it?</source>
        <translation>¿Qué dificultad tiene?</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>¿Por qué no?</translation>
    </message>
    <message>
        <source>Give it a round</source>
        <translation>Darle un circuito</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s)</source>
        <translation>
            <numerusform>%1: %Ln paso</numerusform>
            <numerusform>%1: %Ln pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 to %L3 moves</source>
        <translation>%1: de %L2 a %L3 pasos</translation>
    </message>
    <message>
        <source>No wall changes were found that give it a round.</source>
        <translation>No se encontraron cambios de muros que den un circuito.</translation>
    </message>
    <message>
        <source>The fewest changes found that give it a round:</source>
        <translation>Los mínimos cambios hallados que dan un circuito:</translation>
    </message>
    <message numerus="yes">
        <source>Add or remove %Ln wall(s)</source>
        <translation>
            <numerusform>Poner o quitar %Ln muro</numerusform>
            <numerusform>Poner o quitar %Ln muros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replay&apos;s %Ln move(s) are drawn in red.</source>
        <translation>
            <numerusform>%Ln movimiento de la repetición está dibujado en rojo.</numerusform>
            <numerusform>Los %Ln movimientos de la repetición están dibujados en rojo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 made the %Ln move(s) drawn in red.</source>
        <translation>
            <numerusform>%1 hizo %Ln movimiento, dibujado en rojo.</numerusform>
            <numerusform>%1 hizo los %Ln movimientos dibujados en rojo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The story of this win</source>
        <translation>La historia de esta victoria</translation>
    </message>
    <message>
        <source>Is it needed?</source>
        <translation>¿Hace falta?</translation>
    </message>
    <message>
        <source>What must come first?</source>
        <translation>¿Qué debe ir primero?</translation>
    </message>
    <message>
        <source>Where is it lost?</source>
        <translation>¿Dónde se pierde?</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Mostrar por qué</translation>
    </message>
    <message>
        <source>The marked cells show it.</source>
        <translation>Las casillas marcadas lo muestran.</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>¿Es justo?</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Start %L1: %2</source>
        <translation>Inicio %L1: %2</translation>
    </message>
    <message>
        <source>No: the marked starts win too often or too seldom.</source>
        <translation>No: los inicios marcados ganan demasiado o muy poco.</translation>
    </message>
    <message>
        <source>Too few rounds were played to tell.</source>
        <translation>Se jugaron muy pocas rondas para saberlo.</translation>
    </message>
    <message>
        <source>Yes, as far as these rounds can tell.</source>
        <translation>Sí, según estas rondas.</translation>
    </message>
    <message numerus="yes">
        <source>Each start’s share of the wins in %Ln round(s) among computers:</source>
        <translation>
            <numerusform>Victorias de cada inicio en %Ln ronda entre CPU:</numerusform>
            <numerusform>Victorias de cada inicio en %Ln rondas entre CPU:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceText</name>
    <message>
        <source>Your best</source>
        <translation>Tu récord</translation>
    </message>
    <message>
        <source>The ghost</source>
        <translation>El fantasma</translation>
    </message>
    <message>
        <source>The ghost is your best run: %1.</source>
        <translation>El fantasma es tu mejor partida: %1.</translation>
    </message>
    <message>
        <source>%1 scored %2. Beat that!</source>
        <translation>%1 consiguió %2. ¡Supéralo!</translation>
    </message>
    <message>
        <source>%1 won in %2. Can you do better?</source>
        <translation>%1 ganó en %2. ¿Puedes mejorarlo?</translation>
    </message>
    <message>
        <source>%1 got as far as %2. Can you do better?</source>
        <translation>%1 llegó a %2. ¿Puedes mejorarlo?</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>You beat your best!</source>
        <translation>¡Has batido tu récord!</translation>
    </message>
    <message>
        <source>Your best run stands</source>
        <translation>Tu récord sigue en pie</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>¡Has ganado al fantasma!</translation>
    </message>
    <message>
        <source>You beat %1!</source>
        <translation>¡Has ganado a %1!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>Only one of you got to the burrow.</source>
        <translation>Solo una serpiente llegó a la madriguera.</translation>
    </message>
    <message>
        <source>You are %1 ahead.</source>
        <translation>Ganas por %1.</translation>
    </message>
    <message>
        <source>You are %1 behind.</source>
        <translation>Pierdes por %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln paso</numerusform>
            <numerusform>%Ln pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln haba</numerusform>
            <numerusform>%Ln habas</numerusform>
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
        <translation>Esprints</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Daily runs</source>
        <translation>Carreras diarias</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln paso</numerusform>
            <numerusform>%Ln pasos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>“%1” is complete!</source>
        <translation>¡«%1» completado!</translation>
    </message>
    <message>
        <source>The autopilot wins</source>
        <translation>Gana el piloto automático</translation>
    </message>
    <message>
        <source>The autopilot crashed</source>
        <translation>El piloto automático chocó</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>¡Superado!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>¡Sin salida!</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>¡Chocaste!</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>paso</numerusform>
            <numerusform>pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>on par</source>
        <translation>en el par</translation>
    </message>
    <message>
        <source>%L1 under par</source>
        <translation>%L1 bajo par</translation>
    </message>
    <message>
        <source>%L1 over par</source>
        <translation>%L1 sobre par</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>Desde aquí no se puede seguir.</translation>
    </message>
    <message>
        <source>You ran into the edge of the board.</source>
        <translation>Chocaste con el borde del tablero.</translation>
    </message>
    <message>
        <source>You ran into a wall.</source>
        <translation>Chocaste con un muro.</translation>
    </message>
    <message>
        <source>You ran into yourself.</source>
        <translation>Chocaste con tu propio cuerpo.</translation>
    </message>
    <message>
        <source>Safe in the burrow.</source>
        <translation>A salvo en la madriguera.</translation>
    </message>
    <message>
        <source>Every bean is eaten.</source>
        <translation>No queda ni un haba.</translation>
    </message>
    <message>
        <source>The target is reached.</source>
        <translation>Objetivo alcanzado.</translation>
    </message>
    <message>
        <source>The whole board is filled.</source>
        <translation>El tablero está lleno.</translation>
    </message>
    <message>
        <source>All its levels are won. This one: %1</source>
        <translation>Todos sus niveles superados. Este: %1</translation>
    </message>
    <message>
        <source>With help: one star, and no high score.</source>
        <translation>Con ayuda: una estrella y sin récord.</translation>
    </message>
    <message>
        <source>With help: no high score.</source>
        <translation>Con ayuda: sin récord.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>Gana en %Ln paso para conseguir otra estrella.</numerusform>
            <numerusform>Gana en %Ln pasos para conseguir otra estrella.</numerusform>
        </translation>
    </message>
    <message>
        <source>Number %1 in the high scores at this speed.</source>
        <translation>Puesto %1 en los récords a esta velocidad.</translation>
    </message>
    <message>
        <source>Your best score at this speed!</source>
        <translation>¡Tu mejor puntuación a esta velocidad!</translation>
    </message>
    <message>
        <source>That was the last level of “%1”. Well played!</source>
        <translation>Ese era el último nivel de «%1». ¡Bien jugado!</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>Contra tu récord</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Más puzles</translation>
    </message>
    <message>
        <source>With help: one star, and no day for your streak.</source>
        <translation>Con ayuda: una estrella, y no suma a tu racha.</translation>
    </message>
    <message>
        <source>You saw the answer, so this is no day for your streak.</source>
        <translation>Viste la solución, así que este día no suma a tu racha.</translation>
    </message>
    <message>
        <source>Beansnake, %1</source>
        <translation>Beansnake, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln paso</numerusform>
            <numerusform>%Ln pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Racha: %Ln día</numerusform>
            <numerusform>Racha: %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Your fewest moves yet!</source>
        <translation>¡Tus menos pasos hasta ahora!</translation>
    </message>
    <message>
        <source>Where was it lost?</source>
        <translation>¿Dónde se perdió?</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>A new look for your snake is in the settings: %1.</source>
        <translation>Hay un nuevo aspecto para tu serpiente en los ajustes: %1.</translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>¡Meta!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln haba</numerusform>
            <numerusform>%Ln habas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <translation>
            <numerusform>punto</numerusform>
            <numerusform>puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %Ln bean(s)</source>
        <translation>
            <numerusform>de %Ln haba</numerusform>
            <numerusform>de %Ln habas</numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly your best time.</source>
        <translation>Justo tu mejor tiempo.</translation>
    </message>
    <message>
        <source>%1 quicker than your best.</source>
        <translation>%1 menos que tu mejor tiempo.</translation>
    </message>
    <message>
        <source>%1 behind your best.</source>
        <translation>%1 más que tu mejor tiempo.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message numerus="yes">
        <source>Yes, by a round of %Ln cell(s)</source>
        <translation>
            <numerusform>Sí, con un circuito de %Ln casilla</numerusform>
            <numerusform>Sí, con un circuito de %Ln casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, though it has no round</source>
        <translation>Sí, aunque no tiene circuito</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Not sure: it has no round</source>
        <translation>No es seguro: no tiene circuito</translation>
    </message>
    <message>
        <source>An empty board with two odd sides can be filled at growth 1, by a round that leaves out one corner.</source>
        <translation>Un tablero vacío con dos lados impares se puede llenar con crecimiento 1, por un circuito que omite una esquina.</translation>
    </message>
    <message>
        <source>A snake that keeps to it never meets itself.</source>
        <translation>Una serpiente que lo sigue nunca choca consigo misma.</translation>
    </message>
    <message>
        <source>The marked pocket has one way in, so a bean there can be a death trap.</source>
        <translation>El rincón marcado tiene una sola entrada, así que un haba allí puede ser una trampa mortal.</translation>
    </message>
    <message>
        <source>A round steps on the two colours of a chessboard in turn, and there are more cells of the marked colour.</source>
        <translation>Un circuito alterna los dos colores de un tablero de ajedrez, y hay más casillas del color marcado.</translation>
    </message>
    <message>
        <source>The cell between the marked ones has too many neighbours that can only be passed through it.</source>
        <translation>La casilla central de las marcadas tiene demasiadas vecinas que solo pueden cruzarse a través de ella.</translation>
    </message>
    <message>
        <source>The marked cells force a loop that closes before it has been everywhere.</source>
        <translation>Las casillas marcadas fuerzan un bucle que se cierra antes de pasar por todas.</translation>
    </message>
    <message>
        <source>The marked cells have too few neighbours between them for each to be entered and left.</source>
        <translation>Las casillas marcadas tienen entre todas muy pocas vecinas para entrar y salir de cada una.</translation>
    </message>
    <message>
        <source>Every way round was tried, and most fail at the marked cells.</source>
        <translation>Se probaron todos los recorridos, y la mayoría falla en las casillas marcadas.</translation>
    </message>
    <message>
        <source>The search found no round, and no proof that there is none.</source>
        <translation>La búsqueda no halló un circuito ni una prueba de que no exista.</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Eat all beans to win</source>
        <translation>Comer todas las habas</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólidos</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>Abiertos</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>With every bean</source>
        <translation>Con cada haba</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln bean(s)</source>
        <translation>
            <numerusform>Cada %Ln haba</numerusform>
            <numerusform>Cada %Ln habas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 moves a second)</source>
        <translation>%1 (%2 pasos por segundo)</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Seto</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Playa</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Cueva</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Cumbre</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>%1: A replay has its own moves, so --moves cannot be used.</source>
        <translation>%1: Una repetición tiene sus propios pasos, así que no se puede usar --moves.</translation>
    </message>
    <message>
        <source>Crashed into the edge.</source>
        <translation>Chocó con el borde.</translation>
    </message>
    <message>
        <source>Crashed into a wall.</source>
        <translation>Chocó con un muro.</translation>
    </message>
    <message>
        <source>Crashed into itself.</source>
        <translation>Chocó consigo misma.</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Ganó.</translation>
    </message>
    <message>
        <source>Still playing.</source>
        <translation>Sigue en juego.</translation>
    </message>
    <message>
        <source>Moves: %1, beans: %2, score: %3, game time: %4 ms, speed: %5</source>
        <translation>Pasos: %1, habas: %2, puntos: %3, tiempo de juego: %4 ms, velocidad: %5</translation>
    </message>
    <message>
        <source>Length: %1, head at [%2, %3]</source>
        <translation>Longitud: %1, cabeza en [%2, %3]</translation>
    </message>
    <message>
        <source>Crashed. %1</source>
        <translation>Choque. %1</translation>
    </message>
</context>
<context>
    <name>ScreenWaker</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Jugando con un mando</translation>
    </message>
</context>
<context>
    <name>SearchCommands</name>
    <message>
        <source>Can it be won? %1</source>
        <translation>¿Se puede ganar? %1</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>¿Se puede llenar? %1</translation>
    </message>
    <message>
        <source>Move %1 of --after ends the game, so there is nothing left to solve.</source>
        <translation>El paso %1 de --after termina la partida, así que no queda nada por resolver.</translation>
    </message>
    <message>
        <source>It was lost by move %1.</source>
        <translation>Estaba perdida en el paso %1.</translation>
    </message>
    <message>
        <source>Every win uses: %1</source>
        <translation>Toda victoria usa: %1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <translation>No hace falta: %1</translation>
    </message>
    <message>
        <source>Forced orders: %1</source>
        <translation>Órdenes obligados: %1</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Noodle</source>
        <extracomment>A name for a snake.</extracomment>
        <translation>Fideo</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Churro</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>Mango</translation>
    </message>
    <message>
        <source>Pepper</source>
        <translation>Pimienta</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>Gofre</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Pickle</source>
        <translation>Pepinillo</translation>
    </message>
    <message>
        <source>Shoelace</source>
        <translation>Cordón</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>Croqueta</translation>
    </message>
</context>
<context>
    <name>SettingsTabs</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Each level’s own</source>
        <translation>La de cada nivel</translation>
    </message>
    <message>
        <source>On every level</source>
        <translation>En todos los niveles</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation>El del sistema (%1)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Según el nivel</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Beans to scatter</source>
        <translation>Habas por repartir</translation>
    </message>
    <message>
        <source>To eat them all, on a map that has none</source>
        <translation>Para comerlas todas, si el mapa no tiene</translation>
    </message>
    <message>
        <source>Fewer beans</source>
        <translation>Menos habas</translation>
    </message>
    <message>
        <source>More beans</source>
        <translation>Más habas</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Modo suave</translation>
    </message>
    <message>
        <source>Wait at obstacles, but set no high scores</source>
        <translation>Esperar ante los obstáculos, sin récords</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>Rules apply from the next game, or at once if this one has not begun.</source>
        <translation>Las reglas se aplican desde la próxima partida, o de inmediato si esta aún no ha empezado.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln star(s)</source>
        <translation>
            <numerusform>%1: %2 de %Ln estrella</numerusform>
            <numerusform>%1: %2 de %Ln estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>This theme has a snake of its own.</source>
        <translation>Este tema tiene su propia serpiente.</translation>
    </message>
    <message>
        <source>Stars earn more looks.</source>
        <translation>Las estrellas dan más aspectos.</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no gliding and no effects</source>
        <translation>&amp;Reducir movimiento: sin deslizamiento ni efectos</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Export Picture</source>
        <translation>Exportar imagen</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a share code first.</source>
        <translation>No hay texto que pegar. Copia primero un código de nivel.</translation>
    </message>
    <message>
        <source>The text cannot be opened as a level.</source>
        <translation>El texto no se puede abrir como nivel.</translation>
    </message>
    <message>
        <source>This pack cannot be sent.</source>
        <translation>Este paquete no se puede enviar.</translation>
    </message>
    <message>
        <source>A pack holds 1 to %1 levels.</source>
        <translation>Un paquete contiene de 1 a %1 niveles.</translation>
    </message>
    <message>
        <source>“%1” is left out. %2</source>
        <translation>Se omite «%1». %2</translation>
    </message>
    <message>
        <source>Checking that it can be won…</source>
        <translation>Comprobando que se puede ganar…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>«%1»: %2</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Y %Ln más.</numerusform>
            <numerusform>Y %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of it can be played to a win.</source>
        <translation>No todo se puede ganar.</translation>
    </message>
    <message>
        <source>&amp;Send Anyway</source>
        <translation>&amp;Enviar igualmente</translation>
    </message>
    <message>
        <source>It does not fit into a code.</source>
        <translation>No cabe en un código.</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Guardar paquete</translation>
    </message>
    <message>
        <source>Packs (*.pack.json)</source>
        <translation>Paquetes (*.pack.json)</translation>
    </message>
    <message>
        <source>To divide it, select them all and move them to a new pack.</source>
        <translation>Para dividirlo, selecciónalos todos y muévelos a un paquete nuevo.</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level.</source>
        <translation>«%1», un nivel de Beansnake.</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level from %2.</source>
        <translation>«%1», un nivel de Beansnake de %2.</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels.</source>
        <translation>«%1», un paquete de niveles de Beansnake.</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels from %2.</source>
        <translation>«%1», un paquete de niveles de Beansnake de %2.</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1”.</source>
        <translation>Un reto de Beansnake en «%1».</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1” from %2.</source>
        <translation>Un reto de Beansnake en «%1», de %2.</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1”.</source>
        <translation>Una posición del puzle de Beansnake «%1».</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1” from %2.</source>
        <translation>Una posición del puzle de Beansnake «%1», de %2.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it into any message.</source>
        <translation>La imagen está copiada. Pégala en cualquier mensaje.</translation>
    </message>
    <message>
        <source>Save as GIF</source>
        <translation>Guardar como GIF</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>Animaciones GIF (*.gif)</translation>
    </message>
    <message>
        <source>This cannot become a web page.</source>
        <translation>Esto no puede convertirse en página web.</translation>
    </message>
    <message>
        <source>Copy this message, and press Ctrl+V in Beansnake.</source>
        <translation>Copia este mensaje y pulsa Ctrl+V en Beansnake.</translation>
    </message>
    <message numerus="yes">
        <source>The message is copied (%Ln character(s)). Paste it into any chat.</source>
        <translation>
            <numerusform>El mensaje está copiado (%Ln carácter). Pégalo en cualquier chat.</numerusform>
            <numerusform>El mensaje está copiado (%Ln caracteres). Pégalo en cualquier chat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as Web Page</source>
        <translation>Exportar como página web</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Making the file…</source>
        <translation>Creando el archivo…</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>Se guardó «%1».</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Moved up.</source>
        <translation>Paso hacia arriba.</translation>
    </message>
    <message>
        <source>Moved right.</source>
        <translation>Paso a la derecha.</translation>
    </message>
    <message>
        <source>Moved down.</source>
        <translation>Paso hacia abajo.</translation>
    </message>
    <message>
        <source>Moved left.</source>
        <translation>Paso a la izquierda.</translation>
    </message>
    <message>
        <source>Carried up.</source>
        <translation>La flecha te lleva arriba.</translation>
    </message>
    <message>
        <source>Carried right.</source>
        <translation>La flecha te lleva a la derecha.</translation>
    </message>
    <message>
        <source>Carried down.</source>
        <translation>La flecha te lleva abajo.</translation>
    </message>
    <message>
        <source>Carried left.</source>
        <translation>La flecha te lleva a la izquierda.</translation>
    </message>
    <message>
        <source>Now on: %1.</source>
        <translation>Ahora sobre: %1.</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>The next moves: %1.</source>
        <translation>Los próximos pasos: %1.</translation>
    </message>
    <message>
        <source>Ate the last bean.</source>
        <translation>Has comido la última haba.</translation>
    </message>
    <message>
        <source>Ate a bean, %L1 to go.</source>
        <translation>Has comido un haba, por comer: %L1.</translation>
    </message>
    <message>
        <source>Ate a bean.</source>
        <translation>Has comido un haba.</translation>
    </message>
    <message>
        <source>Ate the gold.</source>
        <translation>Has comido el oro.</translation>
    </message>
    <message>
        <source>Picked up: %1.</source>
        <translation>Has recogido: %1.</translation>
    </message>
    <message>
        <source>Pushed the box.</source>
        <translation>Has empujado la caja.</translation>
    </message>
    <message>
        <source>Pushed the box to %1.</source>
        <translation>Has empujado la caja a %1.</translation>
    </message>
    <message>
        <source>Went through portal %L1.</source>
        <translation>Has cruzado el portal %L1.</translation>
    </message>
    <message>
        <source>Pressed: %1.</source>
        <translation>Se ha pulsado: %1.</translation>
    </message>
    <message>
        <source>Open only until it is clear: %1.</source>
        <translation>Abierta solo mientras esté ocupada: %1.</translation>
    </message>
    <message>
        <source>Opened: %1.</source>
        <translation>Se ha abierto: %1.</translation>
    </message>
    <message>
        <source>Closed: %1.</source>
        <translation>Se ha cerrado: %1.</translation>
    </message>
    <message>
        <source>Came out of its twin.</source>
        <translation>Has salido por su gemela.</translation>
    </message>
    <message>
        <source>Head and tail changed places.</source>
        <translation>La cabeza y la cola se han intercambiado.</translation>
    </message>
    <message>
        <source>A bean fled.</source>
        <translation>Un haba ha huido.</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nuevo: %1</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>Eat bean %L1</source>
        <translation>Comer el haba %L1</translation>
    </message>
    <message>
        <source>Take the key</source>
        <translation>Tomar la llave</translation>
    </message>
    <message>
        <source>Push the box onto the plate</source>
        <translation>Empujar la caja a la placa</translation>
    </message>
    <message>
        <source>Push the box into the gate</source>
        <translation>Empujar la caja a la reja</translation>
    </message>
    <message>
        <source>Push the box</source>
        <translation>Empujar la caja</translation>
    </message>
    <message>
        <source>Pass the door</source>
        <translation>Pasar la puerta</translation>
    </message>
    <message>
        <source>Pass the gate</source>
        <translation>Pasar la reja</translation>
    </message>
    <message>
        <source>Hold the gate open with the body, and pass it</source>
        <translation>Mantener la reja abierta con el cuerpo y pasarla</translation>
    </message>
    <message>
        <source>Go through the portal</source>
        <translation>Cruzar el portal</translation>
    </message>
    <message>
        <source>Ride the arrows</source>
        <translation>Seguir las flechas</translation>
    </message>
    <message>
        <source>Go down the burrow</source>
        <translation>Entrar en la madriguera</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noche</translation>
    </message>
    <message>
        <source>Old phone</source>
        <translation>Teléfono retro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>As the theme says</source>
        <translation>Según el tema</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Roja</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarilla</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negra</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Laguna</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Corazones</translation>
    </message>
    <message>
        <source>Zebra</source>
        <translation>Cebra</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>Noche estrellada</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Realeza</translation>
    </message>
</context>
<context>
    <name>TrickReplies</name>
    <message>
        <source>Portals</source>
        <translation>Portales</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Haba</translation>
    </message>
    <message numerus="yes">
        <source>The level can be won without %Ln of them. Click one to see how.</source>
        <translation>
            <numerusform>Se puede ganar sin %Ln de ellas. Haz clic para ver cómo.</numerusform>
            <numerusform>Se puede ganar sin %Ln de ellas. Haz clic en una para ver cómo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every win uses them all.</source>
        <translation>Toda victoria las usa todas.</translation>
    </message>
    <message>
        <source>No way round any of them has been found.</source>
        <translation>No se ha hallado cómo evitar ninguna.</translation>
    </message>
    <message>
        <source>%1: needed</source>
        <translation>%1: hace falta</translation>
    </message>
    <message>
        <source>%1: not sure</source>
        <translation>%1: no es seguro</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s) without it</source>
        <translation>
            <numerusform>%1: se evita en %Ln paso</numerusform>
            <numerusform>%1: se evita en %Ln pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing: any bean or key can come before any other.</source>
        <translation>Nada: cualquier haba o llave puede ir antes que otra.</translation>
    </message>
    <message>
        <source>No forced order has been proved.</source>
        <translation>No se ha demostrado ningún orden obligado.</translation>
    </message>
    <message>
        <source>Every win follows the arrows.</source>
        <translation>Toda victoria sigue las flechas.</translation>
    </message>
    <message>
        <source>Every win follows the arrows, and there may be more.</source>
        <translation>Toda victoria sigue las flechas, y puede haber más.</translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%1 antes que %2</translation>
    </message>
    <message>
        <source>Otherwise the snake is too long.</source>
        <translation>Si no, la serpiente es demasiado larga.</translation>
    </message>
    <message>
        <source>Otherwise the snake is too short.</source>
        <translation>Si no, la serpiente es demasiado corta.</translation>
    </message>
    <message>
        <source>Click a line to go to its move.</source>
        <translation>Haz clic en una línea para ir a su paso.</translation>
    </message>
    <message>
        <source>Eat beans %L1 to %L2</source>
        <translation>Comer las habas %L1 a %L2</translation>
    </message>
    <message>
        <source>After these early moves no win is left:</source>
        <translation>Tras estos primeros pasos ya no se puede ganar:</translation>
    </message>
    <message>
        <source>Going straight for the first few things loses nothing.</source>
        <translation>Ir directo a las primeras cosas no hace perder.</translation>
    </message>
    <message>
        <source>No early move has been proved to lose.</source>
        <translation>No se ha demostrado que pierda ningún paso inicial.</translation>
    </message>
    <message numerus="yes">
        <source>Your win, drawn in red, took %Ln move(s) more than the shortest known.</source>
        <translation>
            <numerusform>Tu victoria, en rojo, llevó %Ln paso más que la más corta conocida.</numerusform>
            <numerusform>Tu victoria, en rojo, llevó %Ln pasos más que la más corta conocida.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your win, drawn in red, is as short as any known.</source>
        <translation>Tu victoria, en rojo, es tan corta como la mejor conocida.</translation>
    </message>
    <message>
        <source>It goes round the trick: it never uses %1.</source>
        <translation>Evita el truco: nunca usa %1.</translation>
    </message>
    <message>
        <source>It is another way: it never uses %1.</source>
        <translation>Es otra forma: nunca usa %1.</translation>
    </message>
    <message>
        <source>It is the same way.</source>
        <translation>Es la misma forma.</translation>
    </message>
    <message>
        <source>It is another way.</source>
        <translation>Es otra forma.</translation>
    </message>
    <message>
        <source>It was lost by move %L1 of %L2.</source>
        <translation>Estaba perdida en el paso %L1 de %L2.</translation>
    </message>
    <message>
        <source>A win was still left after move %L1.</source>
        <translation>Aún se podía ganar tras el paso %L1.</translation>
    </message>
    <message>
        <source>No move was proved to lose it.</source>
        <translation>No se demostró que ningún paso la perdiera.</translation>
    </message>
    <message>
        <source>Go this way</source>
        <translation>Ir por aquí</translation>
    </message>
    <message>
        <source>Eat the bean</source>
        <translation>Comer el haba</translation>
    </message>
    <message>
        <source>Move %L1: %2</source>
        <translation>Paso %L1: %2</translation>
    </message>
    <message>
        <source>A box on a red cell never helps again.</source>
        <translation>Una caja en una casilla roja ya no sirve.</translation>
    </message>
</context>
<context>
    <name>Twists</name>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Catch it in time</source>
        <translation>Atrápalo a tiempo</translation>
    </message>
    <message>
        <source>In a classic game, a golden bean appears each time this many beans are eaten.</source>
        <translation>En una partida clásica aparece un haba dorada cada vez que se comen tantas habas.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>They sprout as you eat</source>
        <translation>Brotan mientras comes</translation>
    </message>
    <message>
        <source>New walls</source>
        <translation>Muros nuevos</translation>
    </message>
    <message>
        <source>In a classic game, a wall sprouts each time this many beans are eaten.</source>
        <translation>En una partida clásica brota un muro cada vez que se comen tantas habas.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Leap to its twin</source>
        <translation>Salta a su gemela</translation>
    </message>
    <message>
        <source>Bite a bean, and you come out of its twin, heading the same way.</source>
        <translation>Muerde un haba y saldrás de su gemela en la misma dirección.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Del revés</translation>
    </message>
    <message>
        <source>Head and tail swap</source>
        <translation>La cabeza es la cola</translation>
    </message>
    <message>
        <source>At every bean, head and tail change places.</source>
        <translation>Con cada haba, la cabeza y la cola se intercambian.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>Fuga</translation>
    </message>
    <message>
        <source>The beans flee</source>
        <translation>Las habas huyen</translation>
    </message>
    <message>
        <source>A bean that sees you coming flees at half your pace.</source>
        <translation>El haba que te ve venir huye a la mitad de tu velocidad.</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuridad</translation>
    </message>
    <message>
        <source>By lantern light</source>
        <translation>A la luz del farol</translation>
    </message>
    <message>
        <source>You see only the beans, and what is near your head.</source>
        <translation>Solo ves las habas y lo que hay cerca de tu cabeza.</translation>
    </message>
</context>
<context>
    <name>UnseenInput</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>This desktop does not let a gamepad copy.</source>
        <translation>Este escritorio no permite copiar con un mando.</translation>
    </message>
    <message>
        <source>Press Enter on the keyboard, or click Copy.</source>
        <translation>Pulsa Intro en el teclado o haz clic en Copiar.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
</context>
<context>
    <name>VariantText</name>
    <message>
        <source>With a wall here</source>
        <translation>Con un muro aquí</translation>
    </message>
    <message>
        <source>With a bean here</source>
        <translation>Con un haba aquí</translation>
    </message>
    <message>
        <source>At growth %L1</source>
        <translation>Con crecimiento %L1</translation>
    </message>
    <message>
        <source>At length %L1</source>
        <translation>Con longitud %L1</translation>
    </message>
    <message>
        <source>Without this wall</source>
        <translation>Sin este muro</translation>
    </message>
    <message>
        <source>Without this bean</source>
        <translation>Sin esta haba</translation>
    </message>
    <message>
        <source>Without this portal</source>
        <translation>Sin este portal</translation>
    </message>
    <message>
        <source>Without this start</source>
        <translation>Sin esta salida</translation>
    </message>
    <message>
        <source>Without “%1”</source>
        <translation>Sin «%1»</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message numerus="yes">
        <source>Yes, in %Ln move(s), the fewest possible</source>
        <translation>
            <numerusform>Sí, en %Ln paso, el mínimo posible</numerusform>
            <numerusform>Sí, en %Ln pasos, el mínimo posible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln move(s)</source>
        <translation>
            <numerusform>Sí, en %Ln paso</numerusform>
            <numerusform>Sí, en %Ln pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>No se sabe</translation>
    </message>
    <message numerus="yes">
        <source>There may be a shorter way, but none under %Ln move(s).</source>
        <translation>
            <numerusform>Puede haber un camino más corto, pero no de menos de %Ln paso.</numerusform>
            <numerusform>Puede haber un camino más corto, pero no de menos de %Ln pasos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The snake cannot turn round to get to %Ln bean(s).</source>
        <translation>
            <numerusform>La serpiente no puede dar la vuelta para llegar a %Ln haba.</numerusform>
            <numerusform>La serpiente no puede dar la vuelta para llegar a %Ln habas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two dead ends hold beans, and the snake cannot come back out of either.</source>
        <translation>Hay habas en dos callejones sin salida, y la serpiente no puede volver de ninguno.</translation>
    </message>
    <message>
        <source>The snake grows too long for the room that there is.</source>
        <translation>La serpiente crece demasiado para el espacio que hay.</translation>
    </message>
    <message>
        <source>The snake has no room to use a cell twice, and it steps on light and dark cells in turn. Too many beans lie on one colour.</source>
        <translation>La serpiente no tiene espacio para usar una casilla dos veces, y alterna entre casillas claras y oscuras. Hay demasiadas habas en un mismo color.</translation>
    </message>
    <message>
        <source>Every route was tried, and on each the snake gets in its own way.</source>
        <translation>Se probaron todas las rutas, y en todas la serpiente se cierra el paso a sí misma.</translation>
    </message>
    <message>
        <source>The search found no win, and no proof that there is none.</source>
        <translation>La búsqueda no encontró cómo ganar, ni prueba de que sea imposible.</translation>
    </message>
    <message>
        <source>The marked key lies behind its own door.</source>
        <translation>La llave marcada está detrás de su propia puerta.</translation>
    </message>
    <message>
        <source>The marked plate lies behind its own gate.</source>
        <translation>La placa marcada está detrás de su propia reja.</translation>
    </message>
    <message>
        <source>“%1” is in the way, and nothing that the snake can reach opens it.</source>
        <extracomment>Such as “Ring door”.</extracomment>
        <translation>«%1» corta el paso, y la serpiente no llega a nada que la abra.</translation>
    </message>
    <message>
        <source>It could be won without the marked pieces, but together they block every route.</source>
        <translation>Se podría ganar sin las piezas marcadas, pero juntas bloquean todas las rutas.</translation>
    </message>
    <message>
        <source>Beans lie in pockets behind the marked cells, and the snake grows too long to come out of all but the last.</source>
        <translation>Hay habas en rincones tras las casillas marcadas, y la serpiente crece demasiado para salir de todos menos del último.</translation>
    </message>
    <message>
        <source>Each marked cell is the only way to some beans.</source>
        <translation>Cada casilla marcada es el único camino a algunas habas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln paso</numerusform>
            <numerusform>%Ln pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its best attempt ate %Ln bean(s) in %1.</source>
        <extracomment>%1 is such as “12 moves”.</extracomment>
        <translation>
            <numerusform>El mejor intento comió %Ln haba en %1.</numerusform>
            <numerusform>El mejor intento comió %Ln habas en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It did not get to the burrow.</source>
        <translation>No llegó a la madriguera.</translation>
    </message>
    <message numerus="yes">
        <source>It left %Ln bean(s).</source>
        <translation>
            <numerusform>Dejó %Ln haba.</numerusform>
            <numerusform>Dejó %Ln habas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>“%1”: %2</source>
        <translation>«%1»: %2</translation>
    </message>
    <message>
        <source>A web page plays only levels in which all beans are to be eaten.</source>
        <translation>Una página web solo admite niveles en los que hay que comer todas las habas.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>Gana en %Ln paso para conseguir otra estrella.</numerusform>
            <numerusform>Gana en %Ln pasos para conseguir otra estrella.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · Nivel %2</translation>
    </message>
    <message>
        <source>I won “%1”! Press Ctrl+V in Beansnake to watch:</source>
        <translation>¡Gané «%1»! Pulsa Ctrl+V en Beansnake para verlo:</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>Llega a la madriguera para ganar.</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>Come todas las habas y ve a la madriguera.</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>Come un haba para ganar.</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Come %Ln haba para ganar.</numerusform>
            <numerusform>Come las %Ln habas para ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>¡Superado!</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>¡Chocaste!</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>¡Sin salida!</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>Desde aquí no se puede seguir.</translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>Una serpiente no puede dar marcha atrás.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Tu propio cuerpo está en medio.</translation>
    </message>
    <message>
        <source>Paused. Steer to go on.</source>
        <translation>En pausa. Muévete para seguir.</translation>
    </message>
    <message>
        <source>With a rewind, a win earns one star.</source>
        <translation>Si rebobinas, ganar da una estrella.</translation>
    </message>
    <message>
        <source>Copied. Send it to whoever made the level.</source>
        <translation>Copiado. Envíaselo a quien hizo el nivel.</translation>
    </message>
    <message>
        <source>Copy this line, and send it to whoever made the level.</source>
        <translation>Copia esta línea y envíasela a quien hizo el nivel.</translation>
    </message>
    <message>
        <source>“%1” is complete!</source>
        <translation>¡«%1» completado!</translation>
    </message>
    <message>
        <source>This is a game, but this preview cannot run it. Save the file, and open it in a browser.</source>
        <translation>Esto es un juego, pero esta vista previa no puede ejecutarlo. Guarda el archivo y ábrelo en un navegador.</translation>
    </message>
    <message>
        <source>Arrows or WASD steer · U undoes · R restarts</source>
        <translation>Muévete con flechas o WASD · U deshace · R reinicia</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Habas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Copy my moves</source>
        <translation>Copiar mis pasos</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>Ir arriba</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Ir a la derecha</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>Ir abajo</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>Ir a la izquierda</translation>
    </message>
</context>
<context>
    <name>WriteCommands</name>
    <message>
        <source>%1: A match has no code. Send its file.</source>
        <translation>%1: Un duelo no tiene código. Envía su archivo.</translation>
    </message>
    <message>
        <source>%1: A pack holds at most %2 levels.</source>
        <translation>%1: Un paquete contiene como máximo %2 niveles.</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Nivel %1: %2</translation>
    </message>
</context>
<context>
    <name>beansnake::AboutDialog</name>
    <message>
        <source>About Beansnake</source>
        <translation>Acerca de Beansnake</translation>
    </message>
    <message>
        <source>Beansnake %1</source>
        <translation>Beansnake %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1.</source>
        <translation>Software libre con licencia MIT, hecho con Qt %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>beansnake::BoardPage</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower · %3 resets</source>
        <translation>%1 acelera · %2 frena · %3 restablece</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower</source>
        <translation>%1 más rápido · %2 más lento</translation>
    </message>
</context>
<context>
    <name>beansnake::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, as a date format: MMMM is the month&apos;s name, and M its number.</extracomment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
</context>
<context>
    <name>beansnake::CardWidget</name>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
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
        <translation>Sencillo</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Come y crece</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Sin bordes</translation>
    </message>
    <message>
        <source>The edges are open</source>
        <translation>Los bordes están abiertos</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>A medida…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Récord %1</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Sorpréndeme</translation>
    </message>
</context>
<context>
    <name>beansnake::ContinueCard</name>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>beansnake::DailyPage</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln día seguido</numerusform>
            <numerusform>%Ln días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>From easy to hard</source>
        <translation>De fácil a difícil</translation>
    </message>
    <message>
        <source>Par %L1</source>
        <translation>Par %L1</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un puzle…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
</context>
<context>
    <name>beansnake::DrawActions</name>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Haba</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portales</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Dibujar</translation>
    </message>
    <message>
        <source>Mirror Left-Right</source>
        <translation>Espejo horizontal</translation>
    </message>
    <message>
        <source>Mirror Top-Bottom</source>
        <translation>Espejo vertical</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Pick the Tile under the Pointer</source>
        <translation>Tomar la casilla bajo el puntero</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorActions</name>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Ratón y teclas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar co&amp;mo…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Flip Left-Right</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip Top-&amp;Bottom</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>&amp;Girar a la derecha</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Girar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer %1</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Mapa</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>Cambiar &amp;tamaño…</translation>
    </message>
    <message>
        <source>Add a &amp;Border</source>
        <translation>Añadir &amp;marco</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>&amp;Scatter Beans…</source>
        <translation>&amp;Repartir habas…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Generar…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ajustar a la &amp;ventana</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Play-&amp;test</source>
        <translation>&amp;Probar</translation>
    </message>
    <message>
        <source>Save and Play in the &amp;Game</source>
        <translation>Guardar y abrir en el &amp;juego</translation>
    </message>
    <message>
        <source>Cop&amp;y as Code</source>
        <translation>C&amp;opiar como código</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>&amp;Pegar código</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>&amp;Exportar imagen…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Nueva &amp;ventana</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Volver a &amp;leer</translation>
    </message>
    <message>
        <source>Write &amp;Text…</source>
        <translation>Escribir te&amp;xto…</translation>
    </message>
    <message>
        <source>Play-test &amp;Alone</source>
        <translation>Probar a &amp;solas</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>Abrir arc&amp;hivo…</translation>
    </message>
    <message>
        <source>Play-test from the &amp;Slider&apos;s Move</source>
        <translation>Probar desde el paso del &amp;deslizador</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartir…</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>Exportar como página web…</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorWindow</name>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Ratón y teclas</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>Draw with the chosen tool</source>
        <translation>Dibujar con la herramienta elegida</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>Arrastrar con el botón derecho</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, five cells at a time</source>
        <translation>Mover el cursor; con Ctrl, de cinco en cinco casillas</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter o Espacio</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Hacer clic en el cursor</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Mayús+flechas</translation>
    </message>
    <message>
        <source>Drag, until Shift is let go</source>
        <translation>Arrastrar hasta soltar Mayús</translation>
    </message>
    <message>
        <source>Erase the selection, or the cell at the cursor</source>
        <translation>Borrar la selección o la casilla del cursor</translation>
    </message>
    <message numerus="yes">
        <source>Your win in %Ln move(s) is now the level&apos;s solution.</source>
        <translation>
            <numerusform>Tu victoria en %Ln paso es ahora la solución del nivel.</numerusform>
            <numerusform>Tu victoria en %Ln pasos es ahora la solución del nivel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>The level cannot be played yet.</source>
        <translation>El nivel aún no se puede jugar.</translation>
    </message>
    <message>
        <source>%1 — Beansnake Editor</source>
        <translation>%1 — Editor de Beansnake</translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>¿Se puede ganar?</translation>
    </message>
    <message>
        <source>Cancel a drag, a paste or the selection, or leave a field</source>
        <translation>Cancelar el arrastre, el pegado o la selección, o salir de un campo</translation>
    </message>
    <message>
        <source>Change the goal to “Eat all beans to win”?</source>
        <translation>¿Cambiar el objetivo a «Comer todas las habas»?</translation>
    </message>
    <message>
        <source>A classic level cannot be played with pieces on it.</source>
        <translation>Un nivel clásico no se puede jugar con piezas.</translation>
    </message>
    <message>
        <source>Change the &amp;Goal</source>
        <translation>Cambiar el &amp;objetivo</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>Ahora &amp;no</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Acercar o alejar</translation>
    </message>
    <message>
        <source>Middle-drag, Space+drag, Shift+wheel</source>
        <translation>Botón central, Espacio+arrastrar, Mayús+rueda</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Can it be filled?</source>
        <translation>¿Se puede llenar?</translation>
    </message>
    <message>
        <source>Drag a bean or a piece</source>
        <translation>Arrastrar un haba o una pieza</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Moverla</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+clic</translation>
    </message>
    <message>
        <source>Pick the tile under the pointer</source>
        <translation>Tomar la casilla bajo el puntero</translation>
    </message>
    <message>
        <source>That edit opened a way round the trick.</source>
        <translation>Ese cambio permite evitar el truco.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Name and texts</source>
        <translation>Nombre y textos</translation>
    </message>
</context>
<context>
    <name>beansnake::Exchange</name>
    <message>
        <source>Challenge a Friend</source>
        <translation>Retar a alguien</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Tu &amp;nombre:</translation>
    </message>
    <message>
        <source>The text cannot be played as a level.</source>
        <translation>El texto no se puede jugar como nivel.</translation>
    </message>
    <message>
        <source>“%1” cannot be played.</source>
        <translation>No se puede jugar «%1».</translation>
    </message>
</context>
<context>
    <name>beansnake::Explorer</name>
    <message>
        <source>Exploring the board</source>
        <translation>Explorando el tablero</translation>
    </message>
    <message>
        <source>The steering keys move the cursor. %1 goes back to the snake.</source>
        <translation>Las teclas de dirección mueven el cursor. %1 vuelve a la serpiente.</translation>
    </message>
    <message>
        <source>From the cursor.</source>
        <translation>Desde el cursor.</translation>
    </message>
    <message>
        <source>From the head.</source>
        <translation>Desde la cabeza.</translation>
    </message>
    <message>
        <source>Exploring. %1 reads the cursor&apos;s row, and %2 goes back to the snake.</source>
        <translation>Explorando. %1 lee la fila del cursor y %2 vuelve a la serpiente.</translation>
    </message>
    <message>
        <source>Back at the snake.</source>
        <translation>De vuelta en la serpiente.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>El tablero termina ahí.</translation>
    </message>
</context>
<context>
    <name>beansnake::GenerateDialog</name>
    <message>
        <source>Generate Map</source>
        <translation>Generar mapa</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salas</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>&amp;Diseño:</translation>
    </message>
    <message>
        <source>Passage &amp;width:</source>
        <translation>&amp;Ancho de los pasillos:</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>&amp;Habas:</translation>
    </message>
    <message>
        <source>This replaces the whole map. Undo brings it back.</source>
        <translation>Esto reemplaza todo el mapa. Con «Deshacer» lo recuperas.</translation>
    </message>
</context>
<context>
    <name>beansnake::GifDialog</name>
    <message>
        <source>Save as GIF</source>
        <translation>Guardar como GIF</translation>
    </message>
    <message>
        <source>From move:</source>
        <translation>Desde el paso:</translation>
    </message>
    <message>
        <source>To move:</source>
        <translation>Hasta el paso:</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
</context>
<context>
    <name>beansnake::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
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
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Options for Classic</source>
        <translation>Opciones del modo clásico</translation>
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
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activar o silenciar el sonido</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Aventura</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln día</numerusform>
            <numerusform>%Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
</context>
<context>
    <name>beansnake::JourneyPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 de %L2 estrellas</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Más niveles</translation>
    </message>
    <message>
        <source>On to “%1”</source>
        <translation>Seguir a «%1»</translation>
    </message>
    <message>
        <source>You stand on the summit!</source>
        <translation>¡Estás en la cumbre!</translation>
    </message>
    <message>
        <source>The end of the Adventure</source>
        <translation>El final de la Aventura</translation>
    </message>
    <message>
        <source>The end of “%1”</source>
        <translation>El final de «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) still to win. They will wait for you.</source>
        <translation>
            <numerusform>Queda %Ln nivel por ganar. Te esperará.</numerusform>
            <numerusform>Quedan %Ln niveles por ganar. Te esperarán.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing higher. Perhaps you will draw it yourself, in the editor.</source>
        <translation>No hay nada más alto. Quizá lo dibujes tú, en el editor.</translation>
    </message>
    <message>
        <source>From the garden to the deepest cave, every burrow is yours. But far above, a peak stands in the sun.</source>
        <translation>Del jardín a la cueva más honda, toda madriguera es tuya. Pero allá arriba brilla una cumbre al sol.</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>Todos los niveles están ganados.</translation>
    </message>
</context>
<context>
    <name>beansnake::KeyChart</name>
    <message>
        <source>Turn left or right; Up goes straight on</source>
        <translation>Girar a izquierda o derecha; Arriba sigue recto</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>More players in versus</source>
        <translation>Más jugadores en Versus</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Pause, with a menu</source>
        <translation>Pausa con menú</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Elegir nivel</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>You can also swipe over the board with a mouse or a finger. Keys are changed in the settings.</source>
        <translation>También puedes deslizar el ratón o el dedo por el tablero. Las teclas se cambian en los ajustes.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
</context>
<context>
    <name>beansnake::KeysPage</name>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Set %1, for versus</source>
        <translation>Grupo %1, para versus</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Press the key for “%1”, or Esc to keep the old one. Enter, Tab, F1 and F11 are taken.</source>
        <translation>Pulsa la tecla para «%1», o Esc para conservar la anterior. Enter, Tab, F1 y F11 están reservadas.</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Change one of them.</source>
        <translation>%1 es la tecla de «%2» y de «%3». Cambia una de las dos.</translation>
    </message>
    <message>
        <source>To change a key, click its button and press the new one.</source>
        <translation>Para cambiar una tecla, haz clic en su botón y pulsa la nueva.</translation>
    </message>
    <message>
        <source>&amp;Two-key steering: Left and Right turn the snake</source>
        <translation>Control con &amp;dos teclas: Izquierda y Derecha giran la serpiente</translation>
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
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Levels that you save in the editor appear here.</source>
        <translation>Aquí aparecen los niveles que guardas en el editor.</translation>
    </message>
    <message>
        <source>No level matches the search.</source>
        <translation>Ningún nivel coincide con la búsqueda.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>This pack has no levels yet.</source>
        <translation>Este paquete aún no tiene niveles.</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>Mis niveles</translation>
    </message>
    <message>
        <source>New Pack…</source>
        <translation>Nuevo paquete…</translation>
    </message>
    <message>
        <source>Add Levels…</source>
        <translation>Añadir niveles…</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>Paquete…</translation>
    </message>
    <message>
        <source>&amp;Name and Description…</source>
        <translation>&amp;Nombre y descripción…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Arrange…</source>
        <translation>Organizar…</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Mover &amp;antes</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Mover de&amp;spués</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>&amp;Move To</source>
        <translation>&amp;Mover a</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Nuevo paquete…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Click them in the order that you want. Those in no pack move to this one, and others are copied.</source>
        <translation>Haz clic en el orden que quieras. Los que no tienen paquete se mueven a este; los demás se copian.</translation>
    </message>
    <message>
        <source>Your levels that are in no pack. Drag them onto a pack to move them there.</source>
        <translation>Tus niveles sin paquete. Arrástralos a un paquete para moverlos allí.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Drag the levels into order.</source>
        <translation>Arrastra los niveles para ordenarlos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) selected</source>
        <translation>
            <numerusform>%Ln nivel seleccionado</numerusform>
            <numerusform>%Ln niveles seleccionados</numerusform>
        </translation>
    </message>
    <message>
        <source>Updates took these out. Drag any that you want back onto their pack.</source>
        <translation>Las actualizaciones los retiraron. Arrastra a su paquete los que quieras recuperar.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelFiles</name>
    <message>
        <source>A recovery copy cannot be written, so save your work often.</source>
        <translation>No se puede crear una copia de recuperación, así que guarda tu trabajo a menudo.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>They are lost if you don&apos;t.</source>
        <translation>Si no los guardas, se perderán.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Abrir nivel</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>No se puede abrir «%1».</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>Guardar nivel</translation>
    </message>
    <message>
        <source>Levels (*.json)</source>
        <translation>Niveles (*.json)</translation>
    </message>
    <message>
        <source>Recover the unsaved work on “%1”?</source>
        <translation>¿Recuperar el trabajo sin guardar de «%1»?</translation>
    </message>
    <message>
        <source>The editor ended unexpectedly. This copy is from %1. No file changes until you save.</source>
        <translation>El editor se cerró de forma inesperada. Esta copia es del %1. Ningún archivo cambiará hasta que guardes.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Delete the Copy</source>
        <translation>&amp;Eliminar la copia</translation>
    </message>
    <message>
        <source>Ask Me Later</source>
        <translation>Preguntar más tarde</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>No se pudo guardar «%1». Tu trabajo sigue aquí.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Otro programa modificó «%1».</translation>
    </message>
    <message>
        <source>Imported. Saving makes a new file, and leaves the original as it is.</source>
        <translation>Importado. Al guardar se crea un archivo nuevo y el original queda intacto.</translation>
    </message>
    <message>
        <source>“%1” cannot be read again: %2</source>
        <translation>No se puede volver a leer «%1»: %2</translation>
    </message>
    <message>
        <source>Reloaded from the file. Undo brings back what was here.</source>
        <translation>Recargado del archivo. Deshacer recupera lo que había.</translation>
    </message>
    <message>
        <source>Another program has changed the file. File &gt; Reload takes its version.</source>
        <translation>Otro programa cambió el archivo. Archivo &gt; Volver a leer toma su versión.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar co&amp;mo…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recargar</translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>No se pudo cambiar el paquete.</translation>
    </message>
    <message>
        <source>The file was deleted or moved away. Saving asks for a new place.</source>
        <translation>El archivo se borró o se movió. Al guardar se pedirá otro lugar.</translation>
    </message>
    <message>
        <source>If you overwrite it, that version is kept beside it as a text file.</source>
        <translation>Si lo sobrescribes, esa versión se guarda a su lado como archivo de texto.</translation>
    </message>
    <message>
        <source>The file as it was, with any comments, is kept as “%1”.</source>
        <translation>El archivo anterior, con sus comentarios, se conserva como «%1».</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelList</name>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Puzzle: the snake waits for you</source>
        <translation>Puzle: la serpiente te espera</translation>
    </message>
    <message>
        <source>Timed: the snake keeps moving</source>
        <translation>En tiempo real: la serpiente no se detiene</translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 de %L2 estrellas</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>Aún no se puede jugar</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelPicker</name>
    <message>
        <source>Open Level</source>
        <translation>Abrir nivel</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>Other &amp;File…</source>
        <translation>&amp;Otro archivo…</translation>
    </message>
    <message>
        <source>Choose Levels</source>
        <translation>Elegir niveles</translation>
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
        <translation>Aún no se puede jugar</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>Archivo dañado</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Récord %1</translation>
    </message>
    <message>
        <source>For two to four snakes</source>
        <translation>De dos a cuatro serpientes</translation>
    </message>
    <message>
        <source>A pack: open it to keep it</source>
        <translation>Un paquete: ábrelo para guardarlo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln paso</numerusform>
            <numerusform>%Ln pasos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::LevelsMenu</name>
    <message>
        <source>My Levels</source>
        <translation>Mis niveles</translation>
    </message>
    <message>
        <source>&amp;Show All…</source>
        <translation>&amp;Mostrar todos…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
</context>
<context>
    <name>beansnake::MainMenus</name>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Niveles</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Explorar…</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>&amp;Nuevo nivel</translation>
    </message>
    <message>
        <source>&amp;Edit This Level</source>
        <translation>&amp;Editar este nivel</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About Beansnake</source>
        <translation>&amp;Acerca de Beansnake</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>&amp;Abrir nivel…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Show So&amp;lution</source>
        <translation>&amp;Mostrar solución</translation>
    </message>
    <message>
        <source>&amp;Watch a Replay…</source>
        <translation>Ver &amp;una repetición…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Ajustes</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Versus…</source>
        <translation>&amp;Versus…</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Pis&amp;ta</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>Pi&amp;loto automático</translation>
    </message>
    <message>
        <source>&amp;Copy as Code</source>
        <translation>&amp;Copiar como código</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>&amp;Pegar código</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>&amp;Classic…</source>
        <translation>Clásic&amp;o…</translation>
    </message>
    <message>
        <source>Custom &amp;Game…</source>
        <translation>&amp;Partida a medida…</translation>
    </message>
    <message>
        <source>&amp;Keep in My Levels</source>
        <translation>Guardar en &amp;Mis niveles</translation>
    </message>
    <message>
        <source>Rac&amp;e the Ghost</source>
        <translation>Competir con el &amp;fantasma</translation>
    </message>
    <message>
        <source>Challenge a &amp;Friend</source>
        <translation>Retar a al&amp;guien</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzle and Run…</source>
        <translation>Puzle y carrera &amp;diarios…</translation>
    </message>
    <message>
        <source>Recor&amp;ds</source>
        <translation>Récords de ju&amp;ego</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartir…</translation>
    </message>
</context>
<context>
    <name>beansnake::MainWindow</name>
    <message>
        <source>%1 — Beansnake</source>
        <translation>%1 — Beansnake</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Abrir nivel</translation>
    </message>
    <message>
        <source>Watch a Replay</source>
        <translation>Ver una repetición</translation>
    </message>
    <message>
        <source>Replays (*.replay.json);;All files (*)</source>
        <translation>Repeticiones (*.replay.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Your game cannot be kept for next time.</source>
        <translation>No se puede guardar tu partida para la próxima vez.</translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation>&amp;Cerrar de todos modos</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPage</name>
    <message>
        <source>Leave the match?</source>
        <translation>¿Salir del duelo?</translation>
    </message>
    <message>
        <source>It is not over, and cannot be taken up again.</source>
        <translation>Aún no ha terminado y no se podrá retomar.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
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
        <translation>Rondas ganadas: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln haba</numerusform>
            <numerusform>%Ln habas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::MatchReplayPage</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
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
        <translation>Sin meta: por puntos</translation>
    </message>
    <message>
        <source>All</source>
        <comment>the whole board</comment>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <translation>Contra tu fantasma</translation>
    </message>
    <message>
        <source>Your best run goes beside you, and you get its beans.</source>
        <translation>Tu mejor carrera va a tu lado, y recibes sus mismas habas.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mediano</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>Habas a la vez</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Velocidad: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::Narrator</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 de %L2 estrellas</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Undone, back to the start.</source>
        <translation>Deshecho, de vuelta al inicio.</translation>
    </message>
    <message>
        <source>Undone, back to move %L1.</source>
        <translation>Deshecho, de vuelta al paso %L1.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>Reiniciado.</translation>
    </message>
    <message>
        <source>Enter: %1. Tab reaches every button.</source>
        <translation>Intro: %1. Tab llega a todos los botones.</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>Marcado: %1</translation>
    </message>
    <message>
        <source>This game runs against the clock. To hear each move, set the speed to step by step in the settings.</source>
        <translation>Esta partida es contra reloj. Para oír cada paso, pon la velocidad en «Paso a paso» en los ajustes.</translation>
    </message>
    <message>
        <source>%1 lists the beans and pieces, %2 explores the board, and %3 says where you are.</source>
        <translation>%1 enumera las habas y las piezas, %2 explora el tablero y %3 dice dónde estás.</translation>
    </message>
</context>
<context>
    <name>beansnake::NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <translation>Jardín amurallado</translation>
    </message>
    <message>
        <source>Open field, classic</source>
        <translation>Campo abierto, clásico</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salas</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>&amp;Template:</source>
        <translation>&amp;Plantilla:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ancho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>A&amp;lto:</translation>
    </message>
    <message>
        <source>Puzzle, step by step</source>
        <translation>Puzle, paso a paso</translation>
    </message>
    <message>
        <source>Arena for four</source>
        <translation>Arena para cuatro</translation>
    </message>
</context>
<context>
    <name>beansnake::PackActions</name>
    <message>
        <source>Save &amp;into Pack</source>
        <translation>Guardar en un pa&amp;quete</translation>
    </message>
    <message>
        <source>Pre&amp;vious Level of the Pack</source>
        <translation>Nivel anter&amp;ior del paquete</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level of the Pack</source>
        <translation>Nivel siguien&amp;te del paquete</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Nuevo paquete…</translation>
    </message>
    <message>
        <source>Overview of the Pack…</source>
        <translation>Resumen del paquete…</translation>
    </message>
</context>
<context>
    <name>beansnake::PackDialog</name>
    <message>
        <source>New Pack</source>
        <translation>Nuevo paquete</translation>
    </message>
    <message>
        <source>About the Pack</source>
        <translation>Acerca del paquete</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>A&amp;utor:</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>&amp;Descripción:</translation>
    </message>
    <message>
        <source>A description has at most %L1 characters.</source>
        <translation>Una descripción tiene como máximo %L1 caracteres.</translation>
    </message>
    <message>
        <source>The pack could not be made.</source>
        <translation>No se pudo crear el paquete.</translation>
    </message>
</context>
<context>
    <name>beansnake::PackOverview</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>¿Se puede llenar? %1</translation>
    </message>
</context>
<context>
    <name>beansnake::PackTabs</name>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
</context>
<context>
    <name>beansnake::Page</name>
    <message>
        <source>Back (Esc)</source>
        <translation>Volver (Esc)</translation>
    </message>
</context>
<context>
    <name>beansnake::PageDialog</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>beansnake::PlayPage</name>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Tomar control</translation>
    </message>
    <message>
        <source>%1 and %2 turn</source>
        <translation>Gira con %1 y %2</translation>
    </message>
    <message>
        <source>%1 or %2 steer</source>
        <translation>Muévete con %1 o %2</translation>
    </message>
    <message>
        <source>%1 undoes · %2 restarts</source>
        <translation>%1 deshace · %2 reinicia</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 pausa</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>Ritmo %1×</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopiloto</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>D-pad or stick steers</source>
        <translation>Cruceta o palanca: girar</translation>
    </message>
    <message>
        <source>%1 undoes · %2 redoes</source>
        <translation>%1 deshace · %2 rehace</translation>
    </message>
    <message>
        <source>%1 starts again</source>
        <translation>%1 empieza de nuevo</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Rehecho.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
</context>
<context>
    <name>beansnake::PodiumPage</name>
    <message>
        <source>The deciding moment, in round %L1</source>
        <translation>El momento decisivo, en la ronda %L1</translation>
    </message>
    <message>
        <source>Most rounds won</source>
        <translation>Más rondas ganadas</translation>
    </message>
    <message>
        <source>Most beans</source>
        <translation>Más habas</translation>
    </message>
    <message>
        <source>Most rivals cut off</source>
        <translation>Más rivales atrapados</translation>
    </message>
    <message>
        <source>Most crashes</source>
        <translation>Más choques</translation>
    </message>
    <message>
        <source>Matches won this evening</source>
        <translation>Partidas ganadas hoy</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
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
        <translation>&amp;Semilla:</translation>
    </message>
    <message>
        <source>The same seed always gives the same result.</source>
        <translation>La misma semilla da siempre el mismo resultado.</translation>
    </message>
    <message>
        <source>Try &amp;Another</source>
        <translation>Probar &amp;otra</translation>
    </message>
</context>
<context>
    <name>beansnake::ProblemsPanel</name>
    <message>
        <source>No problems</source>
        <translation>Sin problemas</translation>
    </message>
    <message>
        <source>It can be played, but not won.</source>
        <translation>Se puede jugar, pero no ganar.</translation>
    </message>
</context>
<context>
    <name>beansnake::PropertiesPanel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Shown in the game. Without one, the file&apos;s name is used.</source>
        <translation>Se muestra en el juego. Si falta, se usa el nombre del archivo.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Who made the level. It is shown under the name.</source>
        <translation>Quién creó el nivel. Se muestra bajo el nombre.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Eat the beans that you drew, or play classic Snake, where new ones keep coming.</source>
        <translation>Comer las habas que dibujaste o jugar al modo clásico, donde no dejan de salir nuevas.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>A solid edge is a crash. A wrapping one leads to the opposite side.</source>
        <translation>Con un borde sólido se choca. Uno abierto lleva al lado opuesto.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>The length to which the snake uncoils at the start.</source>
        <translation>La longitud hasta la que se desenrosca la serpiente al empezar.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>How many cells the snake grows for each bean.</source>
        <translation>Cuántas casillas crece la serpiente con cada haba.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>1 is slow and 10 is fast. At 0, each key press is one move.</source>
        <translation>1 es lento y 10 es rápido. Con 0, cada pulsación es un paso.</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>The speed rises by one each time this many beans are eaten.</source>
        <translation>La velocidad sube en uno cada vez que se come este número de habas.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>Habas a la vez</translation>
    </message>
    <message>
        <source>In a classic game, how many beans lie on the board.</source>
        <translation>En una partida clásica, cuántas habas hay en el tablero.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>In a classic game, how many beans win. With none, filling the board does.</source>
        <translation>En una partida clásica, con cuántas habas se gana. Sin meta, se gana al llenar el tablero.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Columns and rows, from 3 to 256. Click to resize the map.</source>
        <translation>Columnas y filas, de 3 a 256. Haz clic para cambiar el tamaño del mapa.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>The shortest known win sets the par. Saving stores it, and so does winning a play-test.</source>
        <translation>La victoria más corta conocida fija el par. Se registra al guardar y también al ganar una prueba.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln paso</numerusform>
            <numerusform>%Ln pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún no hay</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Paisaje</translation>
    </message>
    <message>
        <source>How the floor and the walls look. It changes no rule.</source>
        <translation>El aspecto del suelo y los muros. No cambia ninguna regla.</translation>
    </message>
    <message>
        <source>What the level is about, shown beside the board.</source>
        <translation>De qué trata el nivel; se muestra junto al tablero.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>A nudge for a player who asks for one, in up to 200 characters.</source>
        <translation>Un empujón para quien lo pida, de hasta 200 caracteres.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Further rules for a classic game, which combine freely.</source>
        <translation>Más reglas para una partida clásica, que se combinan libremente.</translation>
    </message>
</context>
<context>
    <name>beansnake::QuestionPage</name>
    <message>
        <source>There is nothing to ask for now.</source>
        <translation>Por ahora no hay nada que preguntar.</translation>
    </message>
</context>
<context>
    <name>beansnake::QuickGameDialog</name>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Tablero:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ancho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>A&amp;lto:</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>Longitud &amp;inicial:</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>&amp;Bordes:</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Objetivo:</translation>
    </message>
    <message>
        <source>Beans at &amp;once:</source>
        <translation>Habas a la &amp;vez:</translation>
    </message>
    <message>
        <source>Beans to e&amp;at:</source>
        <translation>&amp;Habas por comer:</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Partida a medida</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>Velo&amp;cidad:</translation>
    </message>
    <message>
        <source>Twists:</source>
        <translation>Variantes:</translation>
    </message>
</context>
<context>
    <name>beansnake::ReceivedPage</name>
    <message>
        <source>Kept</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Keeping…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Keep the Level</source>
        <translation>Guardar el nivel</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Competir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>A challenge from %1</source>
        <translation>Un reto de %1</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>Un reto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln nivel</numerusform>
            <numerusform>%Ln niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Cannot be read: %1</source>
        <translation>No se puede leer: %1</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>«%1» de %2</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Recibido</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>A position from %1</source>
        <translation>Una posición de %1</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>Una posición</translation>
    </message>
    <message numerus="yes">
        <source>Can you win from here, after %Ln move(s)?</source>
        <translation>
            <numerusform>¿Puedes ganar desde aquí, tras %Ln paso?</numerusform>
            <numerusform>¿Puedes ganar desde aquí, tras %Ln pasos?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::RecordSheet</name>
    <message numerus="yes">
        <source>%Ln bean(s) eaten</source>
        <translation>
            <numerusform>%Ln haba comida</numerusform>
            <numerusform>%Ln habas comidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest snake: %L1</source>
        <translation>Serpiente más larga: %L1</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Velocidad inicial</translation>
    </message>
    <message>
        <source>All speeds</source>
        <translation>Toda velocidad</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Velocidad: %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Aún no hay resultados</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>Tiempo de juego</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Habas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Its replay is missing or damaged.</source>
        <translation>Su repetición falta o está dañada.</translation>
    </message>
</context>
<context>
    <name>beansnake::RecordsPage</name>
    <message>
        <source>Clear all records, scores and stars?</source>
        <translation>¿Borrar todos los récords, puntuaciones y estrellas?</translation>
    </message>
    <message>
        <source>Your levels and unfinished games stay. “Bring Back” on this page undoes it at any time.</source>
        <translation>Tus niveles y partidas sin terminar se quedan. «Recuperar», en esta página, lo deshace cuando quieras.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Habas</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Más larga</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayBar</name>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>Guardar repetición</translation>
    </message>
    <message>
        <source>Replays (*.replay.json)</source>
        <translation>Repeticiones (*.replay.json)</translation>
    </message>
    <message>
        <source>The replay could not be saved.</source>
        <translation>No se pudo guardar la repetición.</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Un paso atrás</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Un paso adelante</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayPage</name>
    <message>
        <source>%1 pauses · %2 and %3 step</source>
        <translation>%1 pausa · %2/%3 paso</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplyPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Click to apply it.</source>
        <translation>Haz clic para aplicarlo.</translation>
    </message>
    <message>
        <source>Back to the questions</source>
        <translation>Volver a las preguntas</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desmarcar</translation>
    </message>
    <message>
        <source>Pin as the trick</source>
        <translation>Marcar como el truco</translation>
    </message>
    <message>
        <source>You are told after any edit that opens a way round it.</source>
        <translation>Se te avisa si un cambio permite evitarlo.</translation>
    </message>
</context>
<context>
    <name>beansnake::ResizeDialog</name>
    <message>
        <source>Resize Map</source>
        <translation>Cambiar tamaño del mapa</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ancho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>A&amp;lto:</translation>
    </message>
    <message>
        <source>Move the &amp;border with the edge</source>
        <translation>Mover el &amp;marco con el borde</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation>Anclaje:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln inicio</numerusform>
            <numerusform>%Ln inicios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln portal</numerusform>
            <numerusform>%Ln portales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln haba</numerusform>
            <numerusform>%Ln habas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln muro</numerusform>
            <numerusform>%Ln muros</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>No se recorta nada.</translation>
    </message>
    <message>
        <source>This cuts off: %1</source>
        <translation>Se recorta: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln pieza</numerusform>
            <numerusform>%Ln piezas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::RunCard</name>
    <message>
        <source>Best %1</source>
        <translation>Récord %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Correr</translation>
    </message>
</context>
<context>
    <name>beansnake::ScatterDialog</name>
    <message>
        <source>Scatter Beans</source>
        <translation>Repartir habas</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>&amp;Habas:</translation>
    </message>
    <message>
        <source>Place the start first: beans go only where the snake can get to.</source>
        <translation>Coloca primero el inicio: las habas solo van donde la serpiente puede llegar.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln more bean(s) can be added so that the level can still be won.</source>
        <translation>
            <numerusform>Solo cabe %Ln haba más para que el nivel aún se pueda ganar.</numerusform>
            <numerusform>Solo caben %Ln habas más para que el nivel aún se pueda ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level cannot be won as it is, and more beans will not change that.</source>
        <translation>El nivel no se puede ganar tal como está, y añadir habas no lo cambiará.</translation>
    </message>
</context>
<context>
    <name>beansnake::SeatCard</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Another look</source>
        <translation>Otro aspecto</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>Otro nombre</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
</context>
<context>
    <name>beansnake::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>beansnake::ShareMenu</name>
    <message>
        <source>Copy as a Challenge</source>
        <translation>Copiar como reto</translation>
    </message>
    <message>
        <source>Copy This Position</source>
        <translation>Copiar esta posición</translation>
    </message>
    <message>
        <source>Save as GIF…</source>
        <translation>Guardar como GIF…</translation>
    </message>
    <message>
        <source>Copy the Level as a Code</source>
        <translation>Copiar el código del nivel</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>Exportar como página web…</translation>
    </message>
    <message>
        <source>Copy as a Picture</source>
        <translation>Copiar como imagen</translation>
    </message>
    <message>
        <source>Save as a Picture…</source>
        <translation>Guardar como imagen…</translation>
    </message>
    <message>
        <source>Copy the Pack as a Code</source>
        <translation>Copiar el código del paquete</translation>
    </message>
    <message>
        <source>Export the Pack as Web Page…</source>
        <translation>Exportar el paquete como página web…</translation>
    </message>
    <message>
        <source>Save the Pack as a File…</source>
        <translation>Guardar el paquete como archivo…</translation>
    </message>
</context>
<context>
    <name>beansnake::ShelfPage</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Par %L1: three stars in up to %L2 moves, two in up to %L3.</source>
        <translation>Par %L1: tres estrellas con hasta %L2 pasos; dos, con hasta %L3.</translation>
    </message>
    <message>
        <source>Previous pack</source>
        <translation>Paquete anterior</translation>
    </message>
    <message>
        <source>Next pack</source>
        <translation>Paquete siguiente</translation>
    </message>
</context>
<context>
    <name>beansnake::Shelving</name>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>¿Mover «%1» a la papelera?</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln level(s) go with it.</source>
        <translation>
            <numerusform>Su %Ln nivel se va con él.</numerusform>
            <numerusform>Sus %Ln niveles se van con él.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>No se pudo cambiar el paquete.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln level(s) to the trash?</source>
        <translation>
            <numerusform>¿Mover %Ln nivel a la papelera?</numerusform>
            <numerusform>¿Mover %Ln niveles a la papelera?</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>Mover a la &amp;papelera</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Moving the levels…</source>
        <translation>Moviendo los niveles…</translation>
    </message>
    <message>
        <source>Adding the levels…</source>
        <translation>Añadiendo los niveles…</translation>
    </message>
    <message>
        <source>A pack holds %L1 levels, so the rest went on in further packs, up to “%2”.</source>
        <translation>En un paquete caben %L1 niveles, así que el resto sigue en otros, hasta «%2».</translation>
    </message>
</context>
<context>
    <name>beansnake::SidePanel</name>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Habas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Keys held</source>
        <translation>Llaves recogidas</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Récord %1</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Llaves</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>The fewest moves that are known to win</source>
        <translation>La victoria más corta que se conoce</translation>
    </message>
    <message>
        <source>Still to grow</source>
        <translation>Por crecer</translation>
    </message>
    <message>
        <source>To beat</source>
        <translation>A batir</translation>
    </message>
    <message>
        <source>Fewest %1</source>
        <translation>Mínimo %1</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>Intento %L1</translation>
    </message>
    <message>
        <source>To beat %1</source>
        <translation>A batir %1</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Retraso</translation>
    </message>
</context>
<context>
    <name>beansnake::SoloPage</name>
    <message>
        <source>Speed-up: %1</source>
        <translation>Aceleración: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::SoloReplayPage</name>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Competir</translation>
    </message>
</context>
<context>
    <name>beansnake::SolverPanel</name>
    <message>
        <source>Looking for a shorter way…</source>
        <translation>Buscando un camino más corto…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>Buscar más</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>Choose Bean on the left, and click a few cells.</source>
        <translation>Elige «Haba» a la izquierda y haz clic en algunas casillas.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Paso</translation>
    </message>
    <message numerus="yes">
        <source>The snake after %Ln move(s)</source>
        <translation>
            <numerusform>La serpiente tras %Ln paso</numerusform>
            <numerusform>La serpiente tras %Ln pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay</source>
        <translation>La repetición</translation>
    </message>
    <message>
        <source>Your play-test</source>
        <translation>Tu prueba</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>The trick is needed</source>
        <translation>El truco hace falta</translation>
    </message>
    <message>
        <source>There is a way round the trick</source>
        <translation>El truco se puede evitar</translation>
    </message>
    <message>
        <source>Checking the trick…</source>
        <translation>Comprobando el truco…</translation>
    </message>
    <message>
        <source>The trick: not sure</source>
        <translation>El truco: no es seguro</translation>
    </message>
    <message>
        <source>That is without its twists, which can make it impossible.</source>
        <translation>Eso es sin sus variantes, que pueden hacerlo imposible.</translation>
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
            <numerusform>%Ln haba</numerusform>
            <numerusform>%Ln habas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln muro</numerusform>
            <numerusform>%Ln muros</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::StorageNotices</name>
    <message>
        <source>This file was damaged. It is kept with “.bad” added to its name, and a new one takes its place.</source>
        <translation>Este archivo estaba dañado. Se conserva con «.bad» al final del nombre y se sustituye por uno nuevo.</translation>
    </message>
    <message>
        <source>This file is from a newer Beansnake, so it is left as it is.</source>
        <translation>Este archivo es de un Beansnake más reciente, así que se deja como está.</translation>
    </message>
    <message>
        <source>Your scores and replays cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Ahora no se pueden guardar tus puntuaciones y repeticiones. Beansnake seguirá intentándolo hasta que salgas.</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Ahora no se puede guardar tu partida. Beansnake seguirá intentándolo hasta que salgas.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Ahora no se pueden guardar tus ajustes. Beansnake seguirá intentándolo hasta que salgas.</translation>
    </message>
</context>
<context>
    <name>beansnake::TextDialog</name>
    <message>
        <source>Write Text</source>
        <translation>Escribir texto</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Habas</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;Texto:</translation>
    </message>
    <message>
        <source>Written &amp;in:</source>
        <translation>Escrito &amp;con:</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>Ta&amp;maño:</translation>
    </message>
    <message>
        <source>Any characters will do.</source>
        <translation>Vale cualquier carácter.</translation>
    </message>
    <message>
        <source>It takes %1 × %2 cells.</source>
        <translation>Ocupa %1 × %2 casillas.</translation>
    </message>
    <message>
        <source>After OK, click where it should go.</source>
        <translation>Tras aceptar, haz clic donde deba ir.</translation>
    </message>
    <message>
        <source>That is more than the map has.</source>
        <translation>Es más de lo que tiene el mapa.</translation>
    </message>
</context>
<context>
    <name>beansnake::Toolbox</name>
    <message numerus="yes">
        <source>%Ln start(s) or portal(s) did not fit and became floor.</source>
        <translation>
            <numerusform>%Ln inicio o portal no cabía y pasó a ser suelo.</numerusform>
            <numerusform>%Ln inicios o portales no cabían y pasaron a ser suelo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click or press Enter to paste. Flipping and rotating work now too; Esc cancels.</source>
        <translation>Haz clic o pulsa Enter para pegar. También puedes voltear y girar ahora; Esc cancela.</translation>
    </message>
    <message>
        <source>Click one cell and then another, or drag between them, for a pair of portals. There can be 9 pairs.</source>
        <translation>Haz clic en una casilla y luego en otra, o arrastra entre ellas, para crear un par de portales. Puede haber 9 pares.</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>Haz clic para rellenar un área, o clic derecho para borrarla.</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Arrastra para borrar.</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it.</source>
        <translation>Arrastra para seleccionar; luego arrastra la selección para moverla.</translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. The wheel zooms.</source>
        <translation>Arrastra para dibujar; con el botón derecho, para borrar. La rueda hace zoom.</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>No hay nada que pegar.</translation>
    </message>
    <message>
        <source>This is larger than the map, so part of it will be cut off.</source>
        <translation>Es más grande que el mapa, así que se recortará una parte.</translation>
    </message>
    <message>
        <source>Rotated, the selection would not fit on the map.</source>
        <translation>Girada, la selección no cabría en el mapa.</translation>
    </message>
    <message>
        <source>Click to add a start, up to 8, and click on one to turn it. They are numbered from the top; solo play uses number 1.</source>
        <translation>Haz clic para añadir un inicio (hasta 8) y en uno para girarlo. Se numeran desde arriba; en solitario se usa el 1.</translation>
    </message>
    <message>
        <source>Drag to lay them along your stroke, and click on one to turn it. %1</source>
        <translation>Arrastra para tenderlas a lo largo del trazo, y haz clic en una para girarla. %1</translation>
    </message>
    <message>
        <source>Click to move the start that you last touched, or drag any. Click on one to turn it.</source>
        <translation>Haz clic para mover la última salida que tocaste, o arrastra cualquiera. Un clic sobre ella la gira.</translation>
    </message>
</context>
<context>
    <name>beansnake::UnfinishedMenu</name>
    <message>
        <source>Unfi&amp;nished Games</source>
        <translation>Partidas si&amp;n terminar</translation>
    </message>
    <message>
        <source>No other unfinished game</source>
        <translation>No hay otra partida sin terminar</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Competir</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln paso</numerusform>
            <numerusform>%Ln pasos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::VersusPage</name>
    <message>
        <source>All arenas</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>In every round</source>
        <translation>En todas las rondas</translation>
    </message>
    <message>
        <source>Another in each round</source>
        <translation>Una arena por ronda</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Press any button to join. %1 and %2 change your look, %3 your name, and %4 leaves.</source>
        <translation>Pulsa un botón para unirte. %1 y %2: aspecto, %3: nombre, %4: salir.</translation>
    </message>
    <message>
        <source>To join, press a gamepad’s button or one of your keys: %1.</source>
        <translation>Para unirte, pulsa un botón del mando o una de tus teclas: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronda</numerusform>
            <numerusform>%Ln rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Pickups: on</source>
        <translation>Objetos: sí</translation>
    </message>
    <message>
        <source>Pickups: off</source>
        <translation>Objetos: no</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Velocidad: %1</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Según el nivel</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
</context>
</TS>
