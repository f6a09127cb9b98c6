<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>AnalysisText</name>
    <message>
        <source>Only one order of the beans wins.</source>
        <translation>К победе ведёт лишь один порядок бобов.</translation>
    </message>
    <message>
        <source>Not sure: no other order of the beans was found.</source>
        <translation>Неясно: другой порядок бобов не найден.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>К победе ведёт ровно %Ln порядок бобов.</numerusform>
            <numerusform>К победе ведут ровно %Ln порядка бобов.</numerusform>
            <numerusform>К победе ведут ровно %Ln порядков бобов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>К победе ведёт минимум %Ln порядок бобов.</numerusform>
            <numerusform>К победе ведут минимум %Ln порядка бобов.</numerusform>
            <numerusform>К победе ведут минимум %Ln порядков бобов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no pieces.</source>
        <translation>На уровне нет объектов.</translation>
    </message>
    <message>
        <source>Every piece changes the fewest moves.</source>
        <translation>Каждый объект влияет на минимум ходов.</translation>
    </message>
    <message>
        <source>Not sure: no piece was proved to change nothing.</source>
        <translation>Неясно: не доказано, что есть лишние объекты.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>%Ln объект сам по себе не влияет на минимум ходов.</numerusform>
            <numerusform>%Ln объекта по отдельности не влияют на минимум ходов.</numerusform>
            <numerusform>%Ln объектов по отдельности не влияют на минимум ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>Хотя бы %Ln объект сам по себе не влияет на минимум ходов.</numerusform>
            <numerusform>Хотя бы %Ln объекта по отдельности не влияют на минимум ходов.</numerusform>
            <numerusform>Хотя бы %Ln объектов по отдельности не влияют на минимум ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one of these changes makes it winnable:</source>
        <translation>Любая из этих правок сделает его проходимым:</translation>
    </message>
    <message>
        <source>No single change makes it winnable.</source>
        <translation>Одной правкой его не сделать проходимым.</translation>
    </message>
    <message>
        <source>Not sure: no single change was found that makes it winnable.</source>
        <translation>Неясно: не найдено правки, которая сделала бы его проходимым.</translation>
    </message>
    <message>
        <source>No single change was found that makes the shortest win longer.</source>
        <translation>Не найдено правки, которая удлинила бы кратчайшее решение.</translation>
    </message>
    <message>
        <source>These changes lengthen the shortest win most:</source>
        <translation>Эти правки сильнее всего удлиняют кратчайшее решение:</translation>
    </message>
    <message>
        <source>Of the changes tried, these lengthen the shortest win most:</source>
        <translation>Из проверенных правок эти сильнее всего удлиняют кратчайшее решение:</translation>
    </message>
    <message>
        <source>Estimated difficulty: %L1 of %L2.</source>
        <translation>Оценка сложности: %L1 из %L2.</translation>
    </message>
    <message>
        <source>Par: %L1. Forced moves: %L2. Uses of pieces: %L3.</source>
        <translation>Норма: %L1. Вынужденных ходов: %L2. Применений объектов: %L3.</translation>
    </message>
    <message numerus="yes">
        <source>It can be lost unnoticed in %Ln move(s).</source>
        <translation>
            <numerusform>Можно незаметно проиграть за %Ln ход.</numerusform>
            <numerusform>Можно незаметно проиграть за %Ln хода.</numerusform>
            <numerusform>Можно незаметно проиграть за %Ln ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) of the win offer such a mistake.</source>
        <translation>
            <numerusform>Такая ошибка возможна на %Ln ходу решения.</numerusform>
            <numerusform>Такая ошибка возможна на %Ln ходах решения.</numerusform>
            <numerusform>Такая ошибка возможна на %Ln ходах решения.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be lost in %Ln move(s), but it soon shows.</source>
        <translation>
            <numerusform>Можно проиграть за %Ln ход, но это сразу заметно.</numerusform>
            <numerusform>Можно проиграть за %Ln хода, но это сразу заметно.</numerusform>
            <numerusform>Можно проиграть за %Ln ходов, но это сразу заметно.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trap was found.</source>
        <translation>Ловушек не найдено.</translation>
    </message>
    <message>
        <source>Every win has two turns within %L1 ms.</source>
        <translation>В каждом решении есть два поворота за %L1 мс.</translation>
    </message>
    <message>
        <source>The calmest win found has turns %L1 ms apart.</source>
        <translation>В самом спокойном из найденных решений между поворотами %L1 мс.</translation>
    </message>
    <message>
        <source>Turns can be %L1 ms or more apart.</source>
        <translation>Между поворотами может быть %L1 мс и больше.</translation>
    </message>
</context>
<context>
    <name>AutoplayCommand</name>
    <message>
        <source>Seed %1: %5 Moves: %2, beans: %3, score: %4</source>
        <translation>Зерно %1: %5 Ходы: %2, бобы: %3, очки: %4</translation>
    </message>
    <message>
        <source>Won: %1 of %2. Mean moves: %3</source>
        <translation>Побед: %1 из %2. Ходов в среднем: %3</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>The board is %L1 by %L2.</source>
        <translation>Поле %L1 на %L2.</translation>
    </message>
    <message>
        <source>Its edges wrap round.</source>
        <translation>Его края соединены.</translation>
    </message>
    <message>
        <source>A bean adds %L1 to your length.</source>
        <translation>Боб добавляет к длине %L1.</translation>
    </message>
    <message>
        <source>Length %L1, growing to %L2.</source>
        <translation>Длина %L1, вырастет до %L2.</translation>
    </message>
    <message>
        <source>Length %L1.</source>
        <translation>Длина %L1.</translation>
    </message>
    <message>
        <source>Beans to go: %L1.</source>
        <translation>Осталось бобов: %L1.</translation>
    </message>
    <message>
        <source>Score: %L1.</source>
        <translation>Очки: %L1.</translation>
    </message>
    <message>
        <source>Moves so far: %L1.</source>
        <translation>Сделано ходов: %L1.</translation>
    </message>
    <message>
        <source>Up: %1.</source>
        <translation>Сверху: %1.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Справа: %1.</translation>
    </message>
    <message>
        <source>Down: %1.</source>
        <translation>Снизу: %1.</translation>
    </message>
    <message>
        <source>Left: %1.</source>
        <translation>Слева: %1.</translation>
    </message>
    <message>
        <source>Ahead: %1.</source>
        <translation>Впереди: %1.</translation>
    </message>
    <message>
        <source>Further away: %L1 more.</source>
        <translation>Дальше ещё %L1.</translation>
    </message>
    <message>
        <source>There are no beans or pieces.</source>
        <translation>Нет ни бобов, ни объектов.</translation>
    </message>
    <message>
        <source>%L1 up</source>
        <translation>%L1 вверх</translation>
    </message>
    <message>
        <source>%L1 down</source>
        <translation>%L1 вниз</translation>
    </message>
    <message>
        <source>%L1 left</source>
        <translation>%L1 влево</translation>
    </message>
    <message>
        <source>%L1 right</source>
        <translation>%L1 вправо</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Здесь</translation>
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
        <translation>Строка %L1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln time(s).</source>
        <translation>
            <numerusform>%1, %Ln раз.</numerusform>
            <numerusform>%1, %Ln раза.</numerusform>
            <numerusform>%1, %Ln раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and beyond it %2</source>
        <translation>%1, за ним %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free, then %1</source>
        <translation>
            <numerusform>%Ln свободная, затем %1</numerusform>
            <numerusform>%Ln свободные, затем %1</numerusform>
            <numerusform>%Ln свободных, затем %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <translation>%1, хода нет</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Steer to start</source>
        <translation>Выберите направление</translation>
    </message>
    <message>
        <source>Press an arrow key to start</source>
        <translation>Нажмите стрелку, чтобы начать</translation>
    </message>
    <message>
        <source>Press a steering key to start</source>
        <translation>Для старта нажмите клавишу поворота</translation>
    </message>
    <message>
        <source>Gentle: the snake waits at obstacles, and sets no high score.</source>
        <translation>Мягкий режим: змейка ждёт у препятствий, рекорды не в счёт.</translation>
    </message>
    <message>
        <source>Your settings change this level. %1</source>
        <translation>Ваши настройки меняют этот уровень. %1</translation>
    </message>
    <message>
        <source>With another goal or other edges, a win earns no stars.</source>
        <translation>С другой целью или краями победа не даёт звёзд.</translation>
    </message>
    <message>
        <source>Play as designed</source>
        <translation>Как задумано</translation>
    </message>
    <message>
        <source>Your goal setting is skipped here, as it would cause this: %1</source>
        <translation>Ваша настройка цели здесь не действует, иначе будет ошибка: %1</translation>
    </message>
    <message>
        <source>Your edges setting is skipped here, as it would cause this: %1</source>
        <translation>Ваша настройка краёв здесь не действует, иначе будет ошибка: %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>Решение не найдено</translation>
    </message>
    <message>
        <source>The autopilot is playing</source>
        <translation>Играет автопилот</translation>
    </message>
    <message>
        <source>Press %1 or steer to take over, or %2 to fast-forward.</source>
        <translation>%1 или поворот — играть вручную, %2 — ускорить.</translation>
    </message>
    <message>
        <source>The autopilot sees no way to win from here</source>
        <translation>Автопилот не видит пути к победе</translation>
    </message>
    <message>
        <source>Looking for a way to win from here.</source>
        <translation>Идёт поиск пути к победе.</translation>
    </message>
    <message>
        <source>No way to win was found</source>
        <translation>Путь к победе не найден</translation>
    </message>
    <message>
        <source>There may still be one.</source>
        <translation>Возможно, он всё же есть.</translation>
    </message>
    <message>
        <source>Bump! Steer to go on.</source>
        <translation>Бум! Сверните в сторону.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Your game is as you left it</source>
        <translation>Ваша игра ждёт вас</translation>
    </message>
    <message>
        <source>Press %1 to go on, or %2 to restart.</source>
        <translation>%1 — продолжить, %2 — заново.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Опции</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Забрать</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>Гонка с собой</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Вручную</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Автопилот</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Домой</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Готовьтесь</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>Для победы доберитесь до норы.</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>Съешьте все бобы и ползите в нору.</translation>
    </message>
    <message>
        <source>Eat and grow for as long as you can.</source>
        <translation>Ешьте и растите, сколько сможете.</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>Для победы съешьте один боб.</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Для победы съешьте всё: %Ln боб.</numerusform>
            <numerusform>Для победы съешьте все %Ln боба.</numerusform>
            <numerusform>Для победы съешьте все %Ln бобов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Для победы съешьте %Ln боб.</numerusform>
            <numerusform>Для победы съешьте %Ln боба.</numerusform>
            <numerusform>Для победы съешьте %Ln бобов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Цель: %1</translation>
    </message>
    <message>
        <source>Edges: %1</source>
        <translation>Края: %1</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Скорость: %1</translation>
    </message>
    <message>
        <source>Speed-up: %1</source>
        <translation>Разгон: %1</translation>
    </message>
    <message>
        <source>Press %1 or %2 to go on.</source>
        <translation>%1 или %2 — продолжить.</translation>
    </message>
    <message>
        <source>Press %1 to take the restart back.</source>
        <translation>%1 — вернуться к прошлой попытке.</translation>
    </message>
    <message>
        <source>Steer to go on, or press %1 to restart.</source>
        <translation>Выберите направление, чтобы продолжить; %1 — заново.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Реальное время</translation>
    </message>
    <message>
        <source>Go up next</source>
        <translation>Теперь вверх</translation>
    </message>
    <message>
        <source>Go right next</source>
        <translation>Теперь вправо</translation>
    </message>
    <message>
        <source>Go down next</source>
        <translation>Теперь вниз</translation>
    </message>
    <message>
        <source>Go left next</source>
        <translation>Теперь влево</translation>
    </message>
    <message numerus="yes">
        <source>It was lost %Ln move(s) ago</source>
        <translation>
            <numerusform>Игра проиграна %Ln ход назад</numerusform>
            <numerusform>Игра проиграна %Ln хода назад</numerusform>
            <numerusform>Игра проиграна %Ln ходов назад</numerusform>
        </translation>
    </message>
    <message>
        <source>Press %1 to go back to there. That is free.</source>
        <translation>Нажмите %1, чтобы вернуться туда. Это бесплатно.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Вернуться</translation>
    </message>
    <message>
        <source>This level cannot be won</source>
        <translation>Этот уровень нельзя пройти</translation>
    </message>
    <message>
        <source>That was free. %1 again shows what to do next, but then a win earns one star.</source>
        <translation>Это бесплатно. Ещё раз %1 покажет, что делать, но победа даст одну звезду.</translation>
    </message>
    <message>
        <source>%1 again shows what to do next.</source>
        <translation>Ещё раз %1 покажет, что делать.</translation>
    </message>
    <message>
        <source>Eat this bean next</source>
        <translation>Теперь съешьте этот боб</translation>
    </message>
    <message>
        <source>It is marked on the board. %1 again shows the moves.</source>
        <translation>Это отмечено на поле. Ещё раз %1 покажет ходы.</translation>
    </message>
    <message numerus="yes">
        <source>You can win in %Ln more move(s).</source>
        <translation>
            <numerusform>Можно победить за %Ln ход.</numerusform>
            <numerusform>Можно победить за %Ln хода.</numerusform>
            <numerusform>Можно победить за %Ln ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>Змейка не ходит назад.</translation>
    </message>
    <message>
        <source>The tail stays put while you grow.</source>
        <translation>Пока змейка растёт, хвост стоит на месте.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Мешает собственное тело.</translation>
    </message>
    <message>
        <source>The way out of the portal is blocked.</source>
        <translation>Выход из портала перекрыт.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>Там край поля.</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>Мешает стена.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Отправить</translation>
    </message>
</context>
<context>
    <name>CellText</name>
    <message>
        <source>Edge</source>
        <translation>Край</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Темнота</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, на клетке «%2»</translation>
    </message>
    <message>
        <source>%1, open</source>
        <translation>%1, открыто</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1, заперто</translation>
    </message>
    <message>
        <source>%1, shut</source>
        <translation>%1, закрыто</translation>
    </message>
    <message>
        <source>column %L1, row %L2</source>
        <translation>столбец %L1, строка %L2</translation>
    </message>
    <message>
        <source>%1. At %2.</source>
        <translation>%1. Место: %2.</translation>
    </message>
    <message>
        <source>Start facing up</source>
        <translation>Старт вверх</translation>
    </message>
    <message>
        <source>Start facing right</source>
        <translation>Старт вправо</translation>
    </message>
    <message>
        <source>Start facing down</source>
        <translation>Старт вниз</translation>
    </message>
    <message>
        <source>Start facing left</source>
        <translation>Старт влево</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>Стрелка вверх</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>Стрелка вправо</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>Стрелка вниз</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>Стрелка влево</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Боб</translation>
    </message>
    <message>
        <source>Portal %L1</source>
        <translation>Портал %L1</translation>
    </message>
    <message>
        <source>%1, joined to %2</source>
        <translation>%1, второй конец: %2</translation>
    </message>
    <message>
        <source>Head facing up</source>
        <translation>Голова смотрит вверх</translation>
    </message>
    <message>
        <source>Head facing right</source>
        <translation>Голова смотрит вправо</translation>
    </message>
    <message>
        <source>Head facing down</source>
        <translation>Голова смотрит вниз</translation>
    </message>
    <message>
        <source>Head facing left</source>
        <translation>Голова смотрит влево</translation>
    </message>
    <message numerus="yes">
        <source>Tail, free in %Ln move(s)</source>
        <translation>
            <numerusform>Хвост, освободится через %Ln ход</numerusform>
            <numerusform>Хвост, освободится через %Ln хода</numerusform>
            <numerusform>Хвост, освободится через %Ln ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Body, free in %Ln move(s)</source>
        <translation>
            <numerusform>Тело, освободится через %Ln ход</numerusform>
            <numerusform>Тело, освободится через %Ln хода</numerusform>
            <numerusform>Тело, освободится через %Ln ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold, for %Ln more move(s)</source>
        <translation>
            <numerusform>Золото, ещё %Ln ход</numerusform>
            <numerusform>Золото, ещё %Ln хода</numerusform>
            <numerusform>Золото, ещё %Ln ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the game. The options hold for this run only.</source>
        <translation>Открывает игру. Параметры действуют только на этот запуск.</translation>
    </message>
    <message>
        <source>Opens the level editor.</source>
        <translation>Открывает редактор уровней.</translation>
    </message>
    <message>
        <source>Lists each level&apos;s problems.</source>
        <translation>Выводит проблемы каждого уровня.</translation>
    </message>
    <message>
        <source>Plays the moves (U, D, L, R) on a level, or plays a replay.</source>
        <translation>Выполняет ходы (U, D, L, R) на уровне или проигрывает повтор.</translation>
    </message>
    <message>
        <source>Decides whether all the beans can be eaten, and in how few moves.</source>
        <translation>Определяет, можно ли съесть все бобы и каков минимум ходов.</translation>
    </message>
    <message>
        <source>Looks for a round through every open cell.</source>
        <translation>Ищет обход всех открытых клеток.</translation>
    </message>
    <message>
        <source>Lets the autopilot play.</source>
        <translation>Запускает автопилот.</translation>
    </message>
    <message>
        <source>Writes the levels as one pack, in that order.</source>
        <translation>Записывает уровни одним набором в указанном порядке.</translation>
    </message>
    <message>
        <source>Writes a new puzzle, or that of a day.</source>
        <translation>Записывает новую задачу или задачу дня.</translation>
    </message>
    <message>
        <source>Lists the built-in levels, or those of a pack.</source>
        <translation>Выводит встроенные уровни или уровни набора.</translation>
    </message>
    <message>
        <source>There is no command “%1”, and the game opens only one file.</source>
        <translation>Команды «%1» нет, а игра открывает только один файл.</translation>
    </message>
    <message>
        <source>Wrong number of files. The form is: %1</source>
        <translation>Неверное число файлов. Формат: %1</translation>
    </message>
    <message>
        <source>The option “%1” does not belong here. The form is: %2</source>
        <translation>Параметр «%1» здесь недопустим. Формат: %2</translation>
    </message>
    <message>
        <source>Give --seed or --date, not both.</source>
        <translation>Укажите либо --seed, либо --date.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 принимает %2, а не «%3».</translation>
    </message>
    <message>
        <source>Beansnake, a Snake game.</source>
        <translation>Beansnake — игра «Змейка».</translation>
    </message>
    <message>
        <source>FILE is a level file in any known format, a share code, builtin:ID for a built-in level, or PACK#N for a level of a pack.</source>
        <translation>FILE — файл уровня в любом известном формате, код обмена, builtin:ID для встроенного уровня или PACK#N для уровня из набора.</translation>
    </message>
    <message>
        <source>--json prints one JSON object a line. --lang %1 chooses the language.</source>
        <translation>--json выводит по одному объекту JSON в строке. --lang %1 задаёт язык.</translation>
    </message>
    <message>
        <source>--help shows this text, and --version the version.</source>
        <translation>--help показывает этот текст, --version — версию.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the level has an error or cannot be won, 2 a bad call or an unreadable file, 3 the budget was spent without an answer.</source>
        <translation>Код завершения: 0 — всё в порядке, 1 — уровень с ошибкой или непроходим, 2 — неверный вызов или нечитаемый файл, 3 — лимит исчерпан, а ответа нет.</translation>
    </message>
    <message>
        <source>-o and --record replace a level or a pack only with --force.</source>
        <translation>-o и --record заменяют уровень или набор только с --force.</translation>
    </message>
    <message>
        <source>Finds other ways to win, needed pieces, forced orders, fixes and the difficulty.</source>
        <translation>Находит другие решения, нужные объекты, обязательный порядок, исправления и сложность.</translation>
    </message>
    <message>
        <source>Writes a level, a pack or a replay as clean JSON, a share code, a web page that plays it, a GIF or a picture.</source>
        <translation>Записывает уровень, набор или повтор как чистый JSON, код, веб-страницу с игрой, GIF или картинку.</translation>
    </message>
    <message>
        <source>A picture needs a file: name one with -o.</source>
        <translation>Для картинки нужен файл: укажите его через -o.</translation>
    </message>
    <message>
        <source>Plays versus rounds. SEAT is easy, normal, hard, master, or run:COMMAND for your own program.</source>
        <translation>Играет раунды битвы. SEAT — это easy, normal, hard, master или run:COMMAND для вашей программы.</translation>
    </message>
    <message>
        <source>A match needs --seat two to four times.</source>
        <translation>Для матча укажите --seat от двух до четырёх раз.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The output could not be written.</source>
        <translation>Не удалось записать результат.</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1: проблем нет</translation>
    </message>
    <message>
        <source>%1: error: %2 [%3]</source>
        <translation>%1: ошибка: %2 [%3]</translation>
    </message>
    <message>
        <source>%1: warning: %2 [%3]</source>
        <translation>%1: предупреждение: %2 [%3]</translation>
    </message>
</context>
<context>
    <name>CourseText</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln попытка</numerusform>
            <numerusform>%Ln попытки</numerusform>
            <numerusform>%Ln попыток</numerusform>
        </translation>
    </message>
    <message>
        <source>Beansnake&apos;s daily run, %1</source>
        <translation>Забег дня в Beansnake, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) in %1</source>
        <translation>
            <numerusform>%Ln боб за %1</numerusform>
            <numerusform>%Ln боба за %1</numerusform>
            <numerusform>%Ln бобов за %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crashed after %Ln bean(s)</source>
        <translation>
            <numerusform>Авария после %Ln боба</numerusform>
            <numerusform>Авария после %Ln бобов</numerusform>
            <numerusform>Авария после %Ln бобов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawCommand</name>
    <message>
        <source>A classic level has no solution to show. Give a replay of it.</source>
        <translation>У классического уровня нет решения для показа. Укажите повтор.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>Drawing</source>
        <translation>Рисование</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>Стирание</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перенос</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезание</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставка</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Рамка</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>Очистка</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>Россыпь</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Генерация</translation>
    </message>
    <message>
        <source>Property Change</source>
        <translation>Правка свойства</translation>
    </message>
    <message>
        <source>Solution Change</source>
        <translation>Смена решения</translation>
    </message>
    <message>
        <source>Suggested Change</source>
        <translation>Предложенная правка</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перезагрузка</translation>
    </message>
</context>
<context>
    <name>FileErrorText</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Строка %1, столбец %2: %3</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>конец файла</translation>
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
        <translation>«%1» или «%2»</translation>
    </message>
    <message>
        <source>”, “</source>
        <comment>between quoted words</comment>
        <translation>», «</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>There is no such built-in level. “beansnake levels” lists them.</source>
        <translation>Такого встроенного уровня нет. Список выводит «beansnake levels».</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device, not a file.</source>
        <translation>Это папка, канал или устройство, а не файл.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Не удалось прочитать файл: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Не удалось записать файл: %1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Файл больше допустимых %1 МиБ.</translation>
    </message>
    <message>
        <source>The file is empty, or holds only comments.</source>
        <translation>Файл пуст или содержит только комментарии.</translation>
    </message>
    <message>
        <source>The text is cut off or in another encoding, such as GBK or Windows-1252. Save it as UTF-8.</source>
        <translation>Текст обрезан или в другой кодировке, например GBK или Windows-1252. Сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>Broken JSON: expected a value, but found %1.</source>
        <translation>Ошибка JSON: ожидалось значение, а не %1.</translation>
    </message>
    <message>
        <source>Broken JSON: expected a key in straight double quotes, but found %1.</source>
        <translation>Ошибка JSON: ожидался ключ в прямых двойных кавычках, а не %1.</translation>
    </message>
    <message>
        <source>Broken JSON: expected %1, but found %2.</source>
        <translation>Ошибка JSON: ожидалось %1, а не %2.</translation>
    </message>
    <message>
        <source>Broken JSON: expected the end of the file, but found %1.</source>
        <translation>Ошибка JSON: ожидался конец файла, а не %1.</translation>
    </message>
    <message>
        <source>Broken JSON: this text has no closing quote on its line.</source>
        <translation>Ошибка JSON: в этой строке нет закрывающей кавычки.</translation>
    </message>
    <message>
        <source>Broken JSON: this comment is never closed.</source>
        <translation>Ошибка JSON: комментарий не закрыт.</translation>
    </message>
    <message>
        <source>Broken JSON: a control character or a wrong backslash escape in a text.</source>
        <translation>Ошибка JSON: управляющий символ или неверное экранирование в тексте.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>Глубина вложенности JSON больше %1.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>Ключ «%1» указан дважды.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Нет ключа «%1».</translation>
    </message>
    <message>
        <source>Expected a JSON object, which begins with “{”.</source>
        <translation>Ожидался объект JSON, который начинается с «{».</translation>
    </message>
    <message>
        <source>“%1” needs text in double quotes, not %2.</source>
        <translation>В «%1» нужен текст в двойных кавычках, а не %2.</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets, not %2.</source>
        <translation>В «%1» нужен список в квадратных скобках, а не %2.</translation>
    </message>
    <message>
        <source>Each entry of “%1” must be a list of two numbers, not %2.</source>
        <translation>Каждый элемент «%1» должен быть списком из двух чисел, а не %2.</translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3.</source>
        <translation>В «%1» должно быть %2, а не %3.</translation>
    </message>
    <message>
        <source>“%1” needs a whole number from %2 to %3, not %4.</source>
        <translation>В «%1» нужно целое число от %2 до %3, а не %4.</translation>
    </message>
    <message>
        <source>“%1” is longer than %2 characters.</source>
        <translation>Число символов в «%1» больше %2.</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be %2, not %3.</source>
        <translation>Элементов в «%1» должно быть %2, а не %3.</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be from %2 to %3, not %4.</source>
        <translation>Элементов в «%1» должно быть от %2 до %3, а не %4.</translation>
    </message>
    <message>
        <source>“%1” holds %2 twice.</source>
        <translation>В «%1» дважды встречается %2.</translation>
    </message>
    <message>
        <source>The level has fewer starts than there are players.</source>
        <translation>На уровне меньше стартов, чем игроков.</translation>
    </message>
    <message>
        <source>The level has pieces, which are for solo play only.</source>
        <translation>На уровне есть объекты, а они только для одиночной игры.</translation>
    </message>
    <message>
        <source>This is a replay, not a level.</source>
        <translation>Это повтор, а не уровень.</translation>
    </message>
    <message>
        <source>This is a pack, not a level. With #1 after its name, it is the pack&apos;s first level.</source>
        <translation>Это набор, а не уровень. Добавьте к имени #1, чтобы получить его первый уровень.</translation>
    </message>
    <message>
        <source>The pack has no level %1: its levels are 1 to %2.</source>
        <translation>В наборе нет уровня %1: есть уровни с 1 по %2.</translation>
    </message>
    <message>
        <source>This is not a pack.</source>
        <translation>Это не набор.</translation>
    </message>
    <message>
        <source>This is JSON, but not a Beansnake level: it has no “map”.</source>
        <translation>Это JSON, но не уровень Beansnake: в нём нет «map».</translation>
    </message>
    <message>
        <source>The file has “version” %1, so it needs a newer Beansnake.</source>
        <translation>В файле «version» равно %1: нужна более новая версия Beansnake.</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 rows, not %3.</source>
        <translation>Строк в «map» должно быть от %1 до %2, а не %3.</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 columns, not %3.</source>
        <translation>Столбцов в «map» должно быть от %1 до %2, а не %3.</translation>
    </message>
    <message>
        <source>Row %1 of “map” has a length of %2, but row 1 has %3.</source>
        <translation>Длина строки %1 в «map» — %2, а строки 1 — %3.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of “map” holds %3. A map is made of these characters: %4</source>
        <translation>В строке %1, столбце %2 в «map» стоит %3. Допустимые символы карты: %4</translation>
    </message>
    <message>
        <source>Move %1 of “%2” is %3. Moves are U, D, L and R.</source>
        <translation>Ход %1 в «%2» — %3. Допустимы U, D, L и R.</translation>
    </message>
    <message>
        <source>Entry %1 of “spawns”, [%2, %3], is not a free open cell.</source>
        <translation>Элемент %1 в «spawns», [%2, %3], — не свободная открытая клетка.</translation>
    </message>
    <message>
        <source>“spawns” runs out: new bean number %1 has no entry.</source>
        <translation>Список «spawns» закончился: нет элемента для нового боба № %1.</translation>
    </message>
    <message>
        <source>This is not a level in a known format: Beansnake&apos;s JSON or share code, GNOME Nibbles, nSnake, a Google Snake code, or rows of map characters.</source>
        <translation>Формат уровня неизвестен. Подходят JSON или код обмена Beansnake, GNOME Nibbles, nSnake, код Google Snake и строки символов карты.</translation>
    </message>
    <message>
        <source>The share code is cut off or was altered. Copy all of it again.</source>
        <translation>Код обмена обрезан или изменён. Скопируйте его заново целиком.</translation>
    </message>
    <message>
        <source>The share code was altered or cut: its checksum does not match. Copy all of it again.</source>
        <translation>Код обмена изменён или обрезан: контрольная сумма не совпадает. Скопируйте его заново целиком.</translation>
    </message>
    <message>
        <source>The text holds more than %1 share codes.</source>
        <translation>Число кодов обмена в тексте больше %1.</translation>
    </message>
    <message>
        <source>The share code has version %1, so it was altered or needs a newer Beansnake.</source>
        <translation>Версия кода обмена — %1: он изменён или нужна более новая версия Beansnake.</translation>
    </message>
    <message>
        <source>A GNOME Nibbles level cannot hold %1.</source>
        <translation>Уровень GNOME Nibbles не может содержать %1.</translation>
    </message>
    <message>
        <source>This nSnake level has a line “start”, but no line “end” after it.</source>
        <translation>В этом уровне nSnake есть строка «start», но после неё нет строки «end».</translation>
    </message>
    <message>
        <source>“%1” is not a cell of a Google Snake code, such as W3,4.</source>
        <translation>«%1» — не клетка кода Google Snake вида W3,4.</translation>
    </message>
    <message>
        <source>“%1” lies outside the board.</source>
        <translation>«%1» — за пределами поля.</translation>
    </message>
    <message>
        <source>The level was imported from this file, which is never overwritten. Choose another name.</source>
        <translation>Уровень импортирован из этого файла, и он не перезаписывается. Выберите другое имя.</translation>
    </message>
    <message>
        <source>It was cancelled, and nothing has changed.</source>
        <translation>Отменено, ничего не изменилось.</translation>
    </message>
    <message>
        <source>It could not be moved to the trash, so it is still there.
%1</source>
        <translation>Переместить в корзину не удалось, всё осталось на месте.
%1</translation>
    </message>
    <message>
        <source>This picture holds no level. Only Beansnake&apos;s own PNGs do, and a chat program may strip it: ask for the picture as a file, or for the code.</source>
        <translation>В этой картинке нет уровня. Он есть только в PNG из Beansnake, и мессенджер может его убрать: попросите картинку файлом или код.</translation>
    </message>
    <message>
        <source>This picture is cut off or damaged.</source>
        <translation>Эта картинка обрезана или повреждена.</translation>
    </message>
</context>
<context>
    <name>Film</name>
    <message>
        <source>Speed %1×</source>
        <translation>Темп %1×</translation>
    </message>
    <message>
        <source>Snake %L1 wins</source>
        <translation>Побеждает змейка %L1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Beans: %1</source>
        <translation>Бобы: %1</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s)</source>
        <translation>
            <numerusform>Победа за %Ln ход</numerusform>
            <numerusform>Победа за %Ln хода</numerusform>
            <numerusform>Победа за %Ln ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln боб</numerusform>
            <numerusform>%Ln боба</numerusform>
            <numerusform>%Ln бобов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ход</numerusform>
            <numerusform>%Ln хода</numerusform>
            <numerusform>%Ln ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln очко</numerusform>
            <numerusform>%Ln очка</numerusform>
            <numerusform>%Ln очков</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 s</source>
        <comment>seconds</comment>
        <translation>%L1 с</translation>
    </message>
</context>
<context>
    <name>Flaws</name>
    <message>
        <source>It cannot be won.</source>
        <translation>Его нельзя пройти.</translation>
    </message>
    <message>
        <source>No way to win it was found.</source>
        <translation>Решение не найдено.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>Nibbles levels have 92 columns and 66 rows. This one does not, so part of it may be missing.</source>
        <translation>В уровнях Nibbles 92 столбца и 66 строк. Здесь размер другой: возможно, части не хватает.</translation>
    </message>
    <message>
        <source>Two-way warps became portals of one cell.</source>
        <translation>Двусторонние телепорты стали порталами в одну клетку.</translation>
    </message>
    <message>
        <source>One-way and random warps became floor.</source>
        <translation>Односторонние и случайные телепорты стали полом.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” is not kept.</source>
        <translation>Поле «%1» из файла не сохранено.</translation>
    </message>
    <message>
        <source>Lines that are neither a key nor the map were skipped, the first being line %1.</source>
        <translation>Пропущены строки, не относящиеся к ключам или карте; первая из них — %1.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” was too long, and is cut short.</source>
        <translation>Поле «%1» из файла слишком длинное и обрезано.</translation>
    </message>
    <message>
        <source>The outer ring is all wall, as it is in nSnake.</source>
        <translation>Внешний контур — сплошная стена, как в nSnake.</translation>
    </message>
    <message>
        <source>The outer ring was dropped and the edges wrap, since part of the floor is only reached that way.</source>
        <translation>Внешний контур убран, а края стали сквозными: иначе часть пола недоступна.</translation>
    </message>
    <message>
        <source>Short rows were filled up with floor.</source>
        <translation>Короткие строки дополнены полом.</translation>
    </message>
    <message>
        <source>Rows longer than the first were cut to its length.</source>
        <translation>Строки длиннее первой обрезаны по ней.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) became floor.</source>
        <translation>
            <numerusform>%Ln ящик стал полом.</numerusform>
            <numerusform>%Ln ящика стали полом.</numerusform>
            <numerusform>%Ln ящиков стали полом.</numerusform>
        </translation>
    </message>
    <message>
        <source>Things that Beansnake does not have became floor: %1</source>
        <translation>То, чего нет в Beansnake, стало полом: %1</translation>
    </message>
    <message>
        <source>Some cells are given twice, and the later entry counts.</source>
        <translation>Некоторые клетки заданы дважды; учтена последняя запись.</translation>
    </message>
    <message>
        <source>There was no snake, so it starts where it has the longest way ahead.</source>
        <translation>Змейки не было, поэтому она стартует там, где впереди больше всего места.</translation>
    </message>
    <message>
        <source>There were several snakes, and only the first is kept.</source>
        <translation>Змеек было несколько, оставлена только первая.</translation>
    </message>
    <message>
        <source>There are several codes, and only the first was read.</source>
        <translation>Кодов несколько, прочитан только первый.</translation>
    </message>
    <message>
        <source>The snake starts coiled on its head&apos;s cell, and uncoils to the length drawn.</source>
        <translation>Змейка стартует свёрнутой в клетке головы и разворачивается до нарисованной длины.</translation>
    </message>
    <message>
        <source>Locks became doors. An opened door is floor, and does not turn into a bean.</source>
        <translation>Замки стали дверями. Открытая дверь — это пол, в боб она не превращается.</translation>
    </message>
    <message>
        <source>Arrows stay on the board, and are not used up once crossed.</source>
        <translation>Стрелки остаются на поле и не исчезают после прохода.</translation>
    </message>
    <message>
        <source>Some cells have further fields, which were ignored.</source>
        <translation>У некоторых клеток есть лишние поля, они пропущены.</translation>
    </message>
    <message>
        <source>The “&gt;” of a quoted reply was taken off each row.</source>
        <translation>Из каждой строки убран знак цитаты «&gt;».</translation>
    </message>
    <message>
        <source>The first line only gives the map&apos;s size, and is no row.</source>
        <translation>Первая строка задаёт лишь размер и в карту не входит.</translation>
    </message>
    <message>
        <source>The spaces between the cells were left out.</source>
        <translation>Пробелы между клетками опущены.</translation>
    </message>
    <message>
        <source>Tabs were read as the borders between cells, and empty cells as floor.</source>
        <translation>Табуляции прочитаны как границы клеток, а пустые клетки — как пол.</translation>
    </message>
    <message>
        <source>Each “X” was read as a wall.</source>
        <translation>Каждый «X» прочитан как стена.</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>“%1” is in My Levels already.</source>
        <translation>«%1» уже есть в «Моих уровнях».</translation>
    </message>
    <message>
        <source>There is nothing to keep.</source>
        <translation>Забирать нечего.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is kept in My Levels, less %Ln level(s) that cannot be read.</source>
        <translation>
            <numerusform>«%1» теперь в «Моих уровнях», кроме %Ln нечитаемого уровня.</numerusform>
            <numerusform>«%1» теперь в «Моих уровнях», кроме %Ln нечитаемых уровней.</numerusform>
            <numerusform>«%1» теперь в «Моих уровнях», кроме %Ln нечитаемых уровней.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is kept in My Levels.</source>
        <translation>«%1» теперь в «Моих уровнях».</translation>
    </message>
    <message>
        <source>It could not be kept.</source>
        <translation>Забрать не удалось.</translation>
    </message>
    <message>
        <source>You have another version of “%1”.</source>
        <translation>У вас есть другая версия «%1».</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>&amp;Обновить</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>О&amp;ставить обе</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Keeping the levels…</source>
        <translation>Сохранение уровней…</translation>
    </message>
    <message>
        <source>Levels that you added or edited stay, and so do your stars for every level that plays as before. The others that it replaces move to “%1”.</source>
        <translation>Добавленные и изменённые вами уровни останутся, как и звёзды за уровни, которые играются по-прежнему. Остальные заменяемые уровни перейдут в «%1».</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Pause and go on</source>
        <translation>Пауза и продолжение</translation>
    </message>
    <message>
        <source>Pause, or play again</source>
        <translation>Пауза или ещё раз</translation>
    </message>
    <message>
        <source>Restart, while at rest</source>
        <translation>Заново, когда змейка стоит</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Undo or rewind</source>
        <translation>Ход назад или отмотка</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Смотреть повтор</translation>
    </message>
    <message>
        <source>Autopilot on and off</source>
        <translation>Автопилот вкл./выкл.</translation>
    </message>
    <message>
        <source>Fast-forward the autopilot</source>
        <translation>Ускорить автопилот</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Начальная скорость</translation>
    </message>
    <message>
        <source>Up, in set %1</source>
        <translation>Вверх, схема %1</translation>
    </message>
    <message>
        <source>Right, in set %1</source>
        <translation>Вправо, схема %1</translation>
    </message>
    <message>
        <source>Down, in set %1</source>
        <translation>Вниз, схема %1</translation>
    </message>
    <message>
        <source>Left, in set %1</source>
        <translation>Влево, схема %1</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Цифровой блок</translation>
    </message>
    <message>
        <source>Explore with a cursor</source>
        <translation>Осмотр курсором</translation>
    </message>
    <message>
        <source>Speak the pieces</source>
        <translation>Назвать объекты</translation>
    </message>
    <message>
        <source>Speak the position</source>
        <translation>Назвать позицию</translation>
    </message>
</context>
<context>
    <name>KeyStroke</name>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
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
        <translation>Русский</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Gold is worth 50 to 150 points: the sooner, the more. It does not make you grow.</source>
        <translation>Золото даёт от 50 до 150 очков: чем раньше, тем больше. От него не растут.</translation>
    </message>
    <message>
        <source>After every few beans, a new wall sprouts.</source>
        <translation>Через каждые несколько бобов вырастает новая стена.</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Еда и рост</translation>
    </message>
    <message>
        <source>Each bean scores 10 points, and up to 40 more if you are quick.</source>
        <translation>Каждый боб даёт 10 очков и ещё до 40 за быстроту.</translation>
    </message>
    <message>
        <source>Do not crash</source>
        <translation>Без аварий</translation>
    </message>
    <message>
        <source>Keep clear of walls, solid edges and your own body.</source>
        <translation>Избегайте стен, твёрдых краёв и собственного тела.</translation>
    </message>
    <message>
        <source>Win stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Some levels are won by eating every bean, and few moves earn up to three stars. In the classic game new beans keep coming.</source>
        <translation>На одних уровнях нужно съесть все бобы: чем меньше ходов, тем больше звёзд, до трёх. В классике новые бобы появляются без конца.</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Сквозные края</translation>
    </message>
    <message>
        <source>Wrapping edges lead to the opposite side.</source>
        <translation>Сквозной край ведёт на другую сторону.</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>Без спешки</translation>
    </message>
    <message>
        <source>In a puzzle a blocked move is only a bump, and undo is free. The Gentle setting does the same for timed games.</source>
        <translation>В задачах ход в препятствие не страшен, а отменять ходы можно без штрафа. Мягкий режим даёт то же в играх на время.</translation>
    </message>
    <message>
        <source>Read the numbers</source>
        <translation>Числа на поле</translation>
    </message>
    <message>
        <source>A number on a bean is how much it adds. A number on the tail is how many moves it stays put.</source>
        <translation>Число на бобе показывает, сколько он добавит. Число на хвосте — сколько ходов тот простоит.</translation>
    </message>
    <message>
        <source>Go into a portal, and you come out beyond its twin, heading the same way.</source>
        <translation>Войдя в портал, змейка выходит за его парой в том же направлении.</translation>
    </message>
    <message>
        <source>In versus play each round gives a point for every snake that you leave behind, and the most points take the match.</source>
        <translation>В битве каждый раунд даёт по очку за каждую обойдённую змейку. Матч выигрывает тот, у кого больше очков.</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Custom Game</source>
        <translation>Своя игра</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Импорт: %1</translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · Уровень %2</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Без конца</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Насквозь</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Автор: %1</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Задача %1</translation>
    </message>
    <message>
        <source>Difficulty %L1 of %L2</source>
        <translation>Сложность %L1 из %L2</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Забег дня</translation>
    </message>
    <message>
        <source>%L1 at once</source>
        <comment>beans</comment>
        <translation>по %L1 сразу</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Скорость: %1</translation>
    </message>
    <message>
        <source>Fill the Board</source>
        <translation>Заполнить поле</translation>
    </message>
    <message>
        <source>Sprint to %L1</source>
        <translation>Спринт до %L1</translation>
    </message>
</context>
<context>
    <name>LevelPack</name>
    <message>
        <source>My Levels</source>
        <translation>Мои уровни</translation>
    </message>
    <message>
        <source>Received Levels</source>
        <translation>Полученные уровни</translation>
    </message>
    <message>
        <source>%1 (replaced)</source>
        <translation>%1 (заменённые)</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Archipelago</source>
        <translation>Архипелаг</translation>
    </message>
    <message>
        <source>Sail between the islands on a sea with no edges.</source>
        <translation>Плывите меж островов по бескрайнему морю.</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Колизей</translation>
    </message>
    <message>
        <source>Every bean adds three segments, and the ring has only four ways in.</source>
        <translation>Каждый боб добавляет три звена, а входов на арену всего четыре.</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Дворик</translation>
    </message>
    <message>
        <source>Twenty beans round a quiet fountain.</source>
        <translation>Двадцать бобов у тихого фонтана.</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Четверо ворот</translation>
    </message>
    <message>
        <source>Each gate in the wall leads to the one opposite.</source>
        <translation>Каждые ворота в стене ведут к тем, что напротив.</translation>
    </message>
    <message>
        <source>Grand Central</source>
        <translation>Главный вокзал</translation>
    </message>
    <message>
        <source>Platforms, portals and open ends, with no target but your best score.</source>
        <translation>Перроны, порталы и сквозные пути. Цель одна — ваш рекорд.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Яблоневый сад</translation>
    </message>
    <message>
        <source>Five beans at a time fall between the trees.</source>
        <translation>Меж деревьев падает по пять бобов сразу.</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Слалом</translation>
    </message>
    <message>
        <source>Weave between the fences, a little faster with every eighth bean.</source>
        <translation>Петляйте между заборами — чуть быстрее с каждым восьмым бобом.</translation>
    </message>
    <message>
        <source>Twin Halls</source>
        <translation>Два зала</translation>
    </message>
    <message>
        <source>Two halls are joined only by portals.</source>
        <translation>Два зала связаны только порталами.</translation>
    </message>
    <message>
        <source>Breakwaters</source>
        <translation>Волнорезы</translation>
    </message>
    <message>
        <source>One plate works every gate on the promenade.</source>
        <translation>Одна плита открывает все ворота на набережной.</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>Дамба</translation>
    </message>
    <message>
        <source>Two gates stand back to back, and you must come home again.</source>
        <translation>Двое ворот стоят вплотную, а вам ещё возвращаться домой.</translation>
    </message>
    <message>
        <source>Crab Claws</source>
        <translation>Клешни краба</translation>
    </message>
    <message>
        <source>The crab lets go of some snakes, but not of others.</source>
        <translation>Одних змеек краб отпускает, а других — нет.</translation>
    </message>
    <message>
        <source>Four Bays</source>
        <translation>Четыре бухты</translation>
    </message>
    <message>
        <source>Each bay has a gate, and each gate has a plate.</source>
        <translation>У каждой бухты свои ворота, у каждых ворот — своя плита.</translation>
    </message>
    <message>
        <source>Harbour Locks</source>
        <translation>Шлюзы гавани</translation>
    </message>
    <message>
        <source>The current runs one way round the harbour, and it will not wait for a gate.</source>
        <translation>Течение огибает гавань в одну сторону и ждать у ворот не станет.</translation>
    </message>
    <message>
        <source>Long Strand</source>
        <translation>Длинный берег</translation>
    </message>
    <message>
        <source>Some plates lie a long way from their gates.</source>
        <translation>Некоторые плиты лежат далеко от своих ворот.</translation>
    </message>
    <message>
        <source>Old Pier</source>
        <translation>Старый пирс</translation>
    </message>
    <message>
        <source>Out to the end of the pier and back, with no dawdling between the gates.</source>
        <translation>До конца пирса и обратно — и не мешкайте между воротами.</translation>
    </message>
    <message>
        <source>Oyster</source>
        <translation>Устрица</translation>
    </message>
    <message>
        <source>A gate never shuts while any part of you lies in it.</source>
        <translation>Ворота не закроются, пока в них хоть кончик хвоста.</translation>
    </message>
    <message>
        <source>Sandbars</source>
        <translation>Отмели</translation>
    </message>
    <message>
        <source>There is no turning round on a sandbar, so look before you set out.</source>
        <translation>На отмели не развернуться, так что сначала осмотритесь.</translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation>Склянки</translation>
    </message>
    <message>
        <source>A gate is open while any part of you lies on its plate.</source>
        <translation>Ворота открыты, пока на их плите хоть кончик хвоста.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Белый свет</translation>
    </message>
    <message>
        <source>The way out is overhead, and every trick you know lies between.</source>
        <translation>Выход наверху, и по пути пригодится всё, что вы умеете.</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>Мёртвый груз</translation>
    </message>
    <message>
        <source>Two plates, and only one box between them.</source>
        <translation>Плиты две, а ящик всего один.</translation>
    </message>
    <message>
        <source>Deep Dive</source>
        <translation>Погружение</translation>
    </message>
    <message>
        <source>It is a long way down, and you will not come back the same size.</source>
        <translation>Спуск долгий, и вернётесь вы уже другого размера.</translation>
    </message>
    <message>
        <source>Echo Chamber</source>
        <translation>Зал эха</translation>
    </message>
    <message>
        <source>Whatever goes in comes back at you.</source>
        <translation>Как аукнется, так и откликнется.</translation>
    </message>
    <message>
        <source>Loose Boulder</source>
        <translation>Шаткий валун</translation>
    </message>
    <message>
        <source>The box blocks the only tunnel, and its plate is on your side.</source>
        <translation>Ящик закрыл единственный туннель, а его плита — с вашей стороны.</translation>
    </message>
    <message>
        <source>Mine Carts</source>
        <translation>Вагонетки</translation>
    </message>
    <message>
        <source>Ride the rails, and be ready to turn at the points.</source>
        <translation>Катитесь по рельсам и не зевайте на развилках.</translation>
    </message>
    <message>
        <source>Mountain Heart</source>
        <translation>Сердце горы</translation>
    </message>
    <message>
        <source>One box, two gates and a door lie between you and the last burrow.</source>
        <translation>Между вами и последней норой — ящик, двое ворот и дверь.</translation>
    </message>
    <message>
        <source>Rapids</source>
        <translation>Пороги</translation>
    </message>
    <message>
        <source>An arrow does not wait for a gate to open.</source>
        <translation>Стрелка не ждёт, пока откроются ворота.</translation>
    </message>
    <message>
        <source>Three Grottoes</source>
        <translation>Три грота</translation>
    </message>
    <message>
        <source>Every grotto has its own kind of lock.</source>
        <translation>Каждый грот заперт по-своему.</translation>
    </message>
    <message>
        <source>Three Sluices</source>
        <translation>Три шлюза</translation>
    </message>
    <message>
        <source>The river runs three ways, but there is only one box.</source>
        <translation>У реки три рукава, а ящик всего один.</translation>
    </message>
    <message>
        <source>One Step</source>
        <translation>Один шаг</translation>
    </message>
    <message>
        <source>The snake waits for you: one key, one move. Can you fill the board?</source>
        <translation>Змейка ждёт вас: одно нажатие — один ход. Заполните всё поле?</translation>
    </message>
    <message>
        <source>Six Beans</source>
        <translation>Шесть бобов</translation>
    </message>
    <message>
        <source>Six beans win, and each one makes you faster.</source>
        <translation>До победы шесть бобов, и каждый вас ускоряет.</translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation>Турбо</translation>
    </message>
    <message>
        <source>As wide as an old text screen, with nothing in the way.</source>
        <translation>Поле шириной со старый текстовый экран — и никаких преград.</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>Без границ</translation>
    </message>
    <message>
        <source>No walls and no edges. Only your own tail can stop you.</source>
        <translation>Ни стен, ни краёв. Помешать может только собственный хвост.</translation>
    </message>
    <message>
        <source>City Blocks</source>
        <translation>Кварталы</translation>
    </message>
    <message>
        <source>Deliver to every block without meeting your own tail at a crossing.</source>
        <translation>Объедьте все кварталы, не встретив на перекрёстке свой хвост.</translation>
    </message>
    <message>
        <source>Cloverleaf</source>
        <translation>Клевер</translation>
    </message>
    <message>
        <source>Take all four loops of the junction, and mind your tail where the roads cross.</source>
        <translation>Пройдите все четыре петли развязки и берегите хвост на пересечениях.</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Three rings of hedges, with the gaps never in line.</source>
        <translation>Три кольца изгородей, и проходы в них нигде не совпадают.</translation>
    </message>
    <message>
        <source>Ring Road</source>
        <translation>Кольцевая</translation>
    </message>
    <message>
        <source>Two wide rings and four gaps to change between them.</source>
        <translation>Два широких кольца и четыре переезда между ними.</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Улитка</translation>
    </message>
    <message>
        <source>Wind in to the middle, but fetch the beans outside first.</source>
        <translation>Ползите по спирали к центру, но сперва соберите бобы снаружи.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Серпантин</translation>
    </message>
    <message>
        <source>Follow the mountain road down, one hairpin bend at a time.</source>
        <translation>Спускайтесь по горной дороге, вираж за виражом.</translation>
    </message>
    <message>
        <source>Ask the Way</source>
        <translation>Спросите путь</translation>
    </message>
    <message>
        <source>One bean must be left for last, so press H for a hint whenever you are unsure.</source>
        <translation>Один боб нужно оставить напоследок. Сомневаетесь — нажмите H для подсказки.</translation>
    </message>
    <message>
        <source>Change of Pace</source>
        <translation>Смена темпа</translation>
    </message>
    <message>
        <source>Press 1 to go faster on the straights, 2 to slow down and 3 for the starting speed.</source>
        <translation>Нажмите 1, чтобы ускориться на прямой, 2 — чтобы замедлиться, 3 — для начальной скорости.</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>На зубок</translation>
    </message>
    <message>
        <source>Follow the beans round the garden and eat every one.</source>
        <translation>Ползите по саду за бобами и съешьте все до одного.</translation>
    </message>
    <message>
        <source>Open Gates</source>
        <translation>Всё настежь</translation>
    </message>
    <message>
        <source>Leave by one gate and you come back through the opposite one.</source>
        <translation>Выйдете в одни ворота — вернётесь через те, что напротив.</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>Кроличьи норы</translation>
    </message>
    <message>
        <source>Go into a portal and you come out of its twin, heading the same way.</source>
        <translation>Войдите в портал — и выйдете из его пары в том же направлении.</translation>
    </message>
    <message>
        <source>Tail Chaser</source>
        <translation>За хвостом</translation>
    </message>
    <message>
        <source>Each loop is just long enough, because your tail leaves a cell as your head enters it.</source>
        <translation>Каждой петли хватает в обрез: хвост покидает клетку, когда в неё входит голова.</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>Ромашка</translation>
    </message>
    <message>
        <source>Four beans, and every path meets in the middle.</source>
        <translation>Четыре боба, и все тропинки сходятся в центре.</translation>
    </message>
    <message>
        <source>Flower Beds</source>
        <translation>Клумбы</translation>
    </message>
    <message>
        <source>Every bed has one way in and another way out.</source>
        <translation>У каждой клумбы вход в одном месте, а выход — в другом.</translation>
    </message>
    <message>
        <source>Garden Path</source>
        <translation>Тропинка</translation>
    </message>
    <message>
        <source>An arrow carries you its way. Never meet one head-on.</source>
        <translation>Стрелка несёт вас, куда указывает. Не идите ей навстречу.</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>Теплица</translation>
    </message>
    <message>
        <source>You may step onto an arrow from the side.</source>
        <translation>На стрелку можно заползти сбоку.</translation>
    </message>
    <message>
        <source>Helter-Skelter</source>
        <translation>С горки</translation>
    </message>
    <message>
        <source>It is a long way up the hill, and a quick way down.</source>
        <translation>В горку долго, а с горки быстро.</translation>
    </message>
    <message>
        <source>Home Time</source>
        <translation>Пора домой</translation>
    </message>
    <message>
        <source>Eat every bean, then slip into the burrow.</source>
        <translation>Съешьте все бобы и юркните в нору.</translation>
    </message>
    <message>
        <source>No Hurry</source>
        <translation>Без спешки</translation>
    </message>
    <message>
        <source>A long snake, and only one crossing.</source>
        <translation>Змейка длинная, а перекрёсток один.</translation>
    </message>
    <message>
        <source>One-Way Street</source>
        <translation>В одну сторону</translation>
    </message>
    <message>
        <source>Look where the arrows lead before you set off.</source>
        <translation>Сначала посмотрите, куда ведут стрелки.</translation>
    </message>
    <message>
        <source>Roundabouts</source>
        <translation>Карусели</translation>
    </message>
    <message>
        <source>Go round as often as you like, and pick your exit.</source>
        <translation>Кружите сколько хотите и выбирайте выход.</translation>
    </message>
    <message>
        <source>Three Brooks</source>
        <translation>Три ручья</translation>
    </message>
    <message>
        <source>Ride the water down, and stroll back along the bank.</source>
        <translation>Вниз — по течению, обратно — по бережку.</translation>
    </message>
    <message>
        <source>Big Appetite</source>
        <translation>Обжора</translation>
    </message>
    <message>
        <source>Every bean adds six segments, so leave yourself room.</source>
        <translation>Каждый боб добавляет шесть звеньев: оставляйте себе место.</translation>
    </message>
    <message>
        <source>Four Pantries</source>
        <translation>Четыре чулана</translation>
    </message>
    <message>
        <source>Each doorway has room for one trip in and one trip out.</source>
        <translation>В каждом проёме хватит места раз войти и раз выйти.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Теремок</translation>
    </message>
    <message>
        <source>The house is small and you will not be, so keep your coils tidy.</source>
        <translation>Домик мал, а вы подрастёте, так что сворачивайтесь аккуратно.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Песочные часы</translation>
    </message>
    <message>
        <source>Clear one half before your body plugs the neck.</source>
        <translation>Очистите одну половину, пока не заткнули собой горлышко.</translation>
    </message>
    <message>
        <source>Long Tail</source>
        <translation>Длинный хвост</translation>
    </message>
    <message>
        <source>Your tail stays where you began, so your path is a wall behind you.</source>
        <translation>Хвост остаётся на старте, и ваш путь становится стеной.</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>Назад нельзя</translation>
    </message>
    <message>
        <source>Your tail never catches up, so every cell you cross is gone for good.</source>
        <translation>Хвост вас не догонит: каждая пройденная клетка занята навсегда.</translation>
    </message>
    <message>
        <source>About Turn</source>
        <translation>Кругом!</translation>
    </message>
    <message>
        <source>Every path here is a dead end, for now.</source>
        <translation>Все пути здесь ведут в тупик. Пока что.</translation>
    </message>
    <message>
        <source>Blind Alleys</source>
        <translation>Тупики</translation>
    </message>
    <message>
        <source>A snake cannot back out. Look before you turn in.</source>
        <translation>Змейка не умеет пятиться. Смотрите, куда сворачиваете.</translation>
    </message>
    <message>
        <source>Far Side</source>
        <translation>Та сторона</translation>
    </message>
    <message>
        <source>Three keys, three doors and a great deal of snake.</source>
        <translation>Три ключа, три двери и очень много змейки.</translation>
    </message>
    <message>
        <source>Inner Circle</source>
        <translation>Узкий круг</translation>
    </message>
    <message>
        <source>Hedge within hedge, and the burrow at the heart.</source>
        <translation>Изгородь за изгородью, а в самом сердце — нора.</translation>
    </message>
    <message>
        <source>Lap of Honour</source>
        <translation>Круг почёта</translation>
    </message>
    <message>
        <source>The lanes run one way. What you miss will come round again.</source>
        <translation>Движение одностороннее. Что пропустите, встретится на новом круге.</translation>
    </message>
    <message>
        <source>Lost Key</source>
        <translation>Ключ пропал</translation>
    </message>
    <message>
        <source>A key opens every matching door for good.</source>
        <translation>Ключ навсегда открывает все подходящие двери.</translation>
    </message>
    <message>
        <source>Manor Wings</source>
        <translation>Флигели</translation>
    </message>
    <message>
        <source>One wing stands open, and three are locked.</source>
        <translation>Один флигель открыт, а три заперты.</translation>
    </message>
    <message>
        <source>One Wish</source>
        <translation>Одно желание</translation>
    </message>
    <message>
        <source>Two keys, and no way back for the other.</source>
        <translation>Ключа два, но за вторым не вернуться.</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>Чёрный ход</translation>
    </message>
    <message>
        <source>The key is out of your way. Is it worth the trip?</source>
        <translation>Ключ лежит в стороне. Стоит ли делать крюк?</translation>
    </message>
    <message>
        <source>Tight Corners</source>
        <translation>Тесные углы</translation>
    </message>
    <message>
        <source>Beans make you longer. Keys do not.</source>
        <translation>От бобов вы растёте. От ключей — нет.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Сад</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Изгородь</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Пляж</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Храм</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Снег</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Пещера</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Коридоры</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>Через край</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Порталы</translation>
    </message>
    <message>
        <source>Growing Pains</source>
        <translation>На вырост</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Арены</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Битва</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Бабочка</translation>
    </message>
    <message>
        <source>Clear all four wings, and keep off the spots.</source>
        <translation>Очистите все четыре крыла, не задев пятнышек.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Кот</translation>
    </message>
    <message>
        <source>Two ears, six whiskers and a pair of eyes to steer round.</source>
        <translation>Два уха, шесть усов и пара глаз, которые надо обогнуть.</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Домик</translation>
    </message>
    <message>
        <source>Eat the roof, the walls and the door, but go round the windows.</source>
        <translation>Съешьте крышу, стены и дверь, а окна обойдите.</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Рыбка</translation>
    </message>
    <message>
        <source>Nibble the fish from nose to tail, and mind its eye.</source>
        <translation>Обгрызите рыбку от носа до хвоста, не задев глаз.</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Сердце</translation>
    </message>
    <message>
        <source>Trace the heart from the top round to its point and back.</source>
        <translation>Обведите сердце сверху до кончика и обратно.</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Парусник</translation>
    </message>
    <message>
        <source>Take in both sails, then the hull.</source>
        <translation>Сначала уберите оба паруса, потом корпус.</translation>
    </message>
    <message>
        <source>Express Lanes</source>
        <translation>Автострада</translation>
    </message>
    <message>
        <source>Keep straight on and the portals carry you from lane to lane, but some beans lie off the line.</source>
        <translation>Держите прямо, и порталы перенесут вас с полосы на полосу, но часть бобов лежит в стороне.</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>Четыре зала</translation>
    </message>
    <message>
        <source>Each room has a way in and a way on.</source>
        <translation>В каждом зале есть вход и путь дальше.</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Зеркальный зал</translation>
    </message>
    <message>
        <source>Each portal leads to its reflection on the other side of the wall.</source>
        <translation>Каждый портал ведёт к своему отражению за стеной.</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>По островам</translation>
    </message>
    <message>
        <source>Six islands, and every portal is a ferry to another.</source>
        <translation>Шесть островов, и каждый портал — паром на другой.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>Сейф</translation>
    </message>
    <message>
        <source>The vault has no door, only a portal at each end.</source>
        <translation>У сейфа нет двери — только по порталу с двух концов.</translation>
    </message>
    <message>
        <source>Two Windows</source>
        <translation>Два окна</translation>
    </message>
    <message>
        <source>The two windows share one centre, so every crossing puts you in the other.</source>
        <translation>У двух окон общий центр: пересечёте его — окажетесь в другом.</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>Бантик</translation>
    </message>
    <message>
        <source>Two loops and one knot, for a snake that grows fast.</source>
        <translation>Две петли и один узел для змейки, которая быстро растёт.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Корона</translation>
    </message>
    <message>
        <source>Every jewel adds six segments.</source>
        <translation>Каждый самоцвет добавляет шесть звеньев.</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>Десерт</translation>
    </message>
    <message>
        <source>Seven beans are on the menu, and the order is up to you.</source>
        <translation>В меню семь бобов, а порядок блюд выбираете вы.</translation>
    </message>
    <message>
        <source>Doorstep</source>
        <translation>Крыльцо</translation>
    </message>
    <message>
        <source>Nine beans lie about a narrow house, and each adds four segments.</source>
        <translation>В тесном доме девять бобов, и каждый добавляет четыре звена.</translation>
    </message>
    <message>
        <source>Four Pillars</source>
        <translation>Четыре столба</translation>
    </message>
    <message>
        <source>Six beans add five segments each, and only some orders leave a way out.</source>
        <translation>Шесть бобов, по пять звеньев каждый, и не всякий порядок оставит выход.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Лесенка</translation>
    </message>
    <message>
        <source>Nine beans hang on the ladder, and each adds three segments.</source>
        <translation>На лесенке висят девять бобов, и каждый добавляет три звена.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Фонарь</translation>
    </message>
    <message>
        <source>The lantern is open on every side: its edges wrap.</source>
        <translation>Фонарь открыт со всех сторон: края у него сквозные.</translation>
    </message>
    <message>
        <source>Each offering adds nine segments, so hardly a cell can be used twice.</source>
        <translation>Каждый дар добавляет девять звеньев, так что дважды по клетке почти не пройти.</translation>
    </message>
    <message>
        <source>Two Lockets</source>
        <translation>Два кулона</translation>
    </message>
    <message>
        <source>One portal joins the two halves, so plan which side you enter it from.</source>
        <translation>Половинки связаны одним порталом: решите, с какой стороны в него войти.</translation>
    </message>
    <message>
        <source>Chair Lift</source>
        <translation>Подъёмник</translation>
    </message>
    <message>
        <source>There are many ways down the mountain, and only one way up.</source>
        <translation>С горы ведёт много путей, а в гору — лишь один.</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>Мороз по коже</translation>
    </message>
    <message>
        <source>A plate holds its gates open however far away they are.</source>
        <translation>Плита держит свои ворота открытыми на любом расстоянии.</translation>
    </message>
    <message>
        <source>Endless Slope</source>
        <translation>Вечный склон</translation>
    </message>
    <message>
        <source>Ski off the bottom edge and you come back at the top.</source>
        <translation>Съедете за нижний край — вернётесь сверху.</translation>
    </message>
    <message>
        <source>Ice Floes</source>
        <translation>Льдины</translation>
    </message>
    <message>
        <source>The floes form a ring, and you can go round it only one way.</source>
        <translation>Льдины лежат кольцом, и обойти его можно лишь в одну сторону.</translation>
    </message>
    <message>
        <source>Igloo Village</source>
        <translation>Деревня иглу</translation>
    </message>
    <message>
        <source>Some igloos can only be entered from inside another.</source>
        <translation>В некоторые иглу можно попасть только из других.</translation>
    </message>
    <message>
        <source>Lost Sledge</source>
        <translation>Где же санки?</translation>
    </message>
    <message>
        <source>Boxes go through portals just as you do.</source>
        <translation>Ящики проходят через порталы так же, как вы.</translation>
    </message>
    <message>
        <source>Mountain Pass</source>
        <translation>Перевал</translation>
    </message>
    <message>
        <source>The plates lie on one side of the mountains and their gates on the other.</source>
        <translation>Плиты лежат по одну сторону гор, а их ворота — по другую.</translation>
    </message>
    <message>
        <source>Own Tracks</source>
        <translation>Свой след</translation>
    </message>
    <message>
        <source>Out here, the tracks that you follow may be your own.</source>
        <translation>Здесь след, по которому вы идёте, может оказаться вашим.</translation>
    </message>
    <message>
        <source>Polar Expedition</source>
        <translation>Поход к полюсу</translation>
    </message>
    <message>
        <source>The box has a long journey ahead of it.</source>
        <translation>Ящику предстоит долгий путь.</translation>
    </message>
    <message>
        <source>Snow Holes</source>
        <translation>Лунки</translation>
    </message>
    <message>
        <source>A portal keeps your heading, so each of its sides leads somewhere else.</source>
        <translation>Портал сохраняет направление: с каждой стороны он ведёт в новое место.</translation>
    </message>
    <message>
        <source>First Offering</source>
        <translation>Первый дар</translation>
    </message>
    <message>
        <source>Push a box with your head. Left on a plate, it holds the gate open.</source>
        <translation>Толкайте ящик головой. На плите он держит ворота открытыми.</translation>
    </message>
    <message>
        <source>Great Lever</source>
        <translation>Великий рычаг</translation>
    </message>
    <message>
        <source>One box, two plates: when one wing opens, the other shuts.</source>
        <translation>Один ящик, две плиты: откроется одно крыло — закроется другое.</translation>
    </message>
    <message>
        <source>Inner Sanctum</source>
        <translation>Святилище</translation>
    </message>
    <message>
        <source>There is one way into the sanctum. Make sure of a way out.</source>
        <translation>Вход в святилище один. Позаботьтесь о выходе.</translation>
    </message>
    <message>
        <source>Long Nave</source>
        <translation>Длинный неф</translation>
    </message>
    <message>
        <source>Push the box up the aisle, and turn aside when it arrives.</source>
        <translation>Толкайте ящик по проходу, а когда он будет на месте, сверните.</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>Шествие</translation>
    </message>
    <message>
        <source>See the box all the way to its altar.</source>
        <translation>Проводите ящик до самого алтаря.</translation>
    </message>
    <message>
        <source>Sealed Tombs</source>
        <translation>Гробницы</translation>
    </message>
    <message>
        <source>Each box gives way from one side only. Look before you push.</source>
        <translation>Каждый ящик поддаётся лишь с одной стороны. Сначала осмотритесь.</translation>
    </message>
    <message>
        <source>Swept Path</source>
        <translation>Чистый путь</translation>
    </message>
    <message>
        <source>A box will not slide over a bean.</source>
        <translation>Ящик не проедет по бобу.</translation>
    </message>
    <message>
        <source>Three Altars</source>
        <translation>Три алтаря</translation>
    </message>
    <message>
        <source>Three gates guard the sanctum, and each wants an offering.</source>
        <translation>Святилище стерегут трое ворот, и каждые ждут дара.</translation>
    </message>
    <message>
        <source>Tight Vestry</source>
        <translation>Тесная ризница</translation>
    </message>
    <message>
        <source>A snake cannot pull, and it cannot back away.</source>
        <translation>Змейка не умеет ни тянуть, ни пятиться.</translation>
    </message>
    <message>
        <source>Two Shrines</source>
        <translation>Две святыни</translation>
    </message>
    <message>
        <source>Two gates, two plates and only one box.</source>
        <translation>Двое ворот, две плиты и всего один ящик.</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>Риф</translation>
    </message>
    <message>
        <source>The sea has no edges, so a rival can surface on any side.</source>
        <translation>У моря нет краёв: соперник может вынырнуть откуда угодно.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Урожай</translation>
    </message>
    <message>
        <source>A race for every bean in the field: whoever eats the most takes the round.</source>
        <translation>Борьба за каждый боб на поле: раунд берёт тот, кто съест больше.</translation>
    </message>
    <message>
        <source>Town Square</source>
        <translation>Площадь</translation>
    </message>
    <message>
        <source>Four hedges frame a square, with a broad street all the way round.</source>
        <translation>Четыре изгороди обрамляют площадь, а вокруг — широкая улица.</translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <translation>Люки</translation>
    </message>
    <message>
        <source>Two yards and four portals: slip away, and come out behind your pursuer.</source>
        <translation>Два двора и четыре портала: ускользните и зайдите погоне в тыл.</translation>
    </message>
    <message>
        <source>Village Green</source>
        <translation>Лужайка</translation>
    </message>
    <message>
        <source>Wide open grass, with nothing to hide behind but each other.</source>
        <translation>Кругом трава, и спрятаться можно только друг за друга.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Мельница</translation>
    </message>
    <message>
        <source>Four sails to chase each other round, and to be pinned against.</source>
        <translation>Четыре крыла: гоняйтесь вокруг них и не дайте себя прижать.</translation>
    </message>
    <message>
        <source>Barber Pole</source>
        <translation>Спираль</translation>
    </message>
    <message>
        <source>One long stripe winds round and round the board.</source>
        <translation>Одна длинная полоса обвивает поле виток за витком.</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Кирпичики</translation>
    </message>
    <message>
        <source>Narrow joints run between the bricks and on across every edge.</source>
        <translation>Узкие швы идут между кирпичами и дальше, через все края.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Ромб</translation>
    </message>
    <message>
        <source>The diamond is in the way, and over the edge is often the short way round.</source>
        <translation>Ромб мешает пройти, и через край часто выходит короче.</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Четыре угла</translation>
    </message>
    <message>
        <source>The four corners are really one room.</source>
        <translation>Четыре угла — на самом деле одна комната.</translation>
    </message>
    <message>
        <source>Inside Out</source>
        <translation>Наизнанку</translation>
    </message>
    <message>
        <source>The cross cuts the board in four, and only the edges join the pieces.</source>
        <translation>Крест делит поле на четыре части, и связывают их только края.</translation>
    </message>
    <message>
        <source>Lift Shafts</source>
        <translation>Шахты лифта</translation>
    </message>
    <message>
        <source>Ride each shaft off the top or bottom, and change shafts at the doors.</source>
        <translation>Уезжайте по шахте за верхний или нижний край, а у дверей пересаживайтесь.</translation>
    </message>
    <message>
        <source>The farthest bays need the longest snake.</source>
        <translation>Чем дальше бухта, тем длиннее нужна змейка.</translation>
    </message>
    <message>
        <source>One body can lie on two plates at once.</source>
        <translation>Одно тело может лежать сразу на двух плитах.</translation>
    </message>
    <message>
        <source>Each claw fits one length. Eat just enough.</source>
        <translation>Каждой клешне подходит одна длина. Ешьте ровно сколько нужно.</translation>
    </message>
    <message>
        <source>Eat first, and cross the plate on your way out.</source>
        <translation>Сначала поешьте, а плиту пройдите на выходе.</translation>
    </message>
    <message>
        <source>A door that you have passed comes round again on the next lap.</source>
        <translation>Пройденная дверь снова встретится на следующем круге.</translation>
    </message>
    <message>
        <source>If a gate shuts too soon, there is more to eat somewhere.</source>
        <translation>Если ворота закрываются рано, где-то ещё есть еда.</translation>
    </message>
    <message>
        <source>A plate may be meant for the gate after next.</source>
        <translation>Плита может открывать не ближайшие ворота, а следующие.</translation>
    </message>
    <message>
        <source>Your tail can hold the gate for you, but not for long.</source>
        <translation>Хвост может придержать ворота, но недолго.</translation>
    </message>
    <message>
        <source>How long must you be to reach each gate from its plate?</source>
        <translation>Какая длина нужна, чтобы дотянуться от каждой плиты до её ворот?</translation>
    </message>
    <message>
        <source>The straight way to a gate misses its plate.</source>
        <translation>Прямой путь к воротам идёт мимо плиты.</translation>
    </message>
    <message>
        <source>The last key sends you back down, but what you opened stays open.</source>
        <translation>Последний ключ отправит вас вниз, но открытое останется открытым.</translation>
    </message>
    <message>
        <source>A longer snake can take over the box&apos;s first job.</source>
        <translation>Подросшая змейка может взять на себя первую работу ящика.</translation>
    </message>
    <message>
        <source>You pass every bean twice, and need not eat it the first time.</source>
        <translation>Мимо каждого боба вы пройдёте дважды, и есть его сразу не обязательно.</translation>
    </message>
    <message>
        <source>Each trip through the portal leaves your body across one of its exits.</source>
        <translation>После каждого прохода через портал тело перекрывает один из выходов.</translation>
    </message>
    <message>
        <source>The box can only come back if you find room to get behind it.</source>
        <translation>Ящик вернётся, только если найдётся место зайти за него.</translation>
    </message>
    <message>
        <source>You can only leave the main line where a rail has no arrow.</source>
        <translation>С главного пути можно свернуть лишь там, где нет стрелки.</translation>
    </message>
    <message>
        <source>A box that looks stuck may still be pushed by a snake coming out of a portal.</source>
        <translation>Застрявший с виду ящик ещё можно толкнуть, выходя из портала.</translation>
    </message>
    <message>
        <source>The plate nearest to a gate may not be its own.</source>
        <translation>Ближайшая к воротам плита может быть чужой.</translation>
    </message>
    <message>
        <source>Begin with the lock that your body alone can open.</source>
        <translation>Начните с замка, который можно открыть одним лишь телом.</translation>
    </message>
    <message>
        <source>Move the box on only when you are done with the arm that it opens.</source>
        <translation>Двигайте ящик дальше, лишь закончив с рукавом, который он открыл.</translation>
    </message>
    <message>
        <source>The four loops differ in size, and you only get longer.</source>
        <translation>Четыре петли разной длины, а вы только растёте.</translation>
    </message>
    <message>
        <source>Look for a bed whose way out leads to the next one&apos;s way in.</source>
        <translation>Ищите клумбу, выход которой ведёт ко входу в следующую.</translation>
    </message>
    <message>
        <source>Leave the corners to the arrows, and think only about your lane.</source>
        <translation>Оставьте повороты стрелкам и следите только за своей полосой.</translation>
    </message>
    <message>
        <source>One visit to the far end may not be enough.</source>
        <translation>Одного похода в дальний конец может не хватить.</translation>
    </message>
    <message>
        <source>The slide has beans too, so you will climb more than once.</source>
        <translation>На горке тоже есть бобы, так что подниматься придётся не раз.</translation>
    </message>
    <message>
        <source>The nook at the far end only suits a short snake.</source>
        <translation>Дальний закуток годится лишь для короткой змейки.</translation>
    </message>
    <message>
        <source>Your tail needs time to get out of the way.</source>
        <translation>Хвосту нужно время, чтобы освободить дорогу.</translation>
    </message>
    <message>
        <source>Which beans are on your way home anyway?</source>
        <translation>Какие бобы и так лежат по пути домой?</translation>
    </message>
    <message>
        <source>You can only steer where the ring has no arrow.</source>
        <translation>Свернуть можно лишь там, где на кольце нет стрелки.</translation>
    </message>
    <message>
        <source>Which brook should be your last ride?</source>
        <translation>Какой ручей оставить напоследок?</translation>
    </message>
    <message>
        <source>A loop can be walked either way. When do you want to meet its bean?</source>
        <translation>Петлю можно пройти в обе стороны. Когда лучше встретить её боб?</translation>
    </message>
    <message>
        <source>Which key opens the end of its own alley?</source>
        <translation>Какой ключ открывает конец своего же тупика?</translation>
    </message>
    <message>
        <source>Before you go for a key, ask where your body will be when you come out.</source>
        <translation>Идя за ключом, подумайте, где будет ваше тело, когда вы выйдете.</translation>
    </message>
    <message>
        <source>Each key lies at the far end of its ring: save room to turn.</source>
        <translation>Каждый ключ — в конце своего кольца: оставьте место для разворота.</translation>
    </message>
    <message>
        <source>Each key costs a lap, and makes the next lap longer.</source>
        <translation>Каждый ключ стоит круга и удлиняет следующий.</translation>
    </message>
    <message>
        <source>Finish this side of the hedge while you fetch the key.</source>
        <translation>Пока идёте за ключом, закончите с этой стороной изгороди.</translation>
    </message>
    <message>
        <source>Each wing holds the key to another, so clear it while you are there.</source>
        <translation>В каждом крыле — ключ от другого, так что собирайте всё сразу.</translation>
    </message>
    <message>
        <source>Choose by how you will get out once you have eaten.</source>
        <translation>Выбирая, подумайте, как будете выбираться после еды.</translation>
    </message>
    <message>
        <source>Count how many doors that one key opens.</source>
        <translation>Посчитайте, сколько дверей открывает один этот ключ.</translation>
    </message>
    <message>
        <source>A bean within reach can still wait for a second visit.</source>
        <translation>Даже близкий боб может подождать второго визита.</translation>
    </message>
    <message>
        <source>Start with a piste that has no door.</source>
        <translation>Начните с трассы без двери.</translation>
    </message>
    <message>
        <source>Your tail can be in one room while your head is in the other.</source>
        <translation>Хвост может быть в одной комнате, а голова — в другой.</translation>
    </message>
    <message>
        <source>Each band of arrows gives you one bean a run, so line up early.</source>
        <translation>Каждая полоса стрелок даёт один боб за спуск: прицеливайтесь заранее.</translation>
    </message>
    <message>
        <source>Each key opens a door behind you. Keep going, and it will be ahead.</source>
        <translation>Каждый ключ открывает дверь позади. Ползите дальше — и она окажется впереди.</translation>
    </message>
    <message>
        <source>Follow the portals to see where each key can be reached from.</source>
        <translation>Проследите по порталам, откуда можно добраться до каждого ключа.</translation>
    </message>
    <message>
        <source>From where would the box have to come to land on the plate?</source>
        <translation>Откуда должен прийти ящик, чтобы попасть на плиту?</translation>
    </message>
    <message>
        <source>Across the edge of the map, plate and gate are close neighbours.</source>
        <translation>Через край карты от плиты до ворот совсем близко.</translation>
    </message>
    <message>
        <source>The gate is right beside its plate, but how far is it the way you must go?</source>
        <translation>Ворота совсем рядом с плитой, но далеко ли до них по вашему пути?</translation>
    </message>
    <message>
        <source>An edge is no wall here, not even for a box.</source>
        <translation>Край здесь не стена, даже для ящика.</translation>
    </message>
    <message>
        <source>Pick where you want to come out, and work backwards.</source>
        <translation>Выберите, где хотите выйти, и рассуждайте с конца.</translation>
    </message>
    <message>
        <source>To turn a box, go round and push it from another side.</source>
        <translation>Чтобы повернуть ящик, обойдите его и толкните с другой стороны.</translation>
    </message>
    <message>
        <source>You will throw the lever more than once. Follow the keys.</source>
        <translation>Рычаг придётся переключать не раз. Идите за ключами.</translation>
    </message>
    <message>
        <source>A plate is not the only place where a box keeps a gate open.</source>
        <translation>Ящик держит ворота открытыми не только на плите.</translation>
    </message>
    <message>
        <source>Find the aisle&apos;s side exit before you start to push.</source>
        <translation>Найдите боковой выход из прохода, прежде чем толкать.</translation>
    </message>
    <message>
        <source>At each corner, stop pushing and find a way round behind the box.</source>
        <translation>На каждом углу переставайте толкать и ищите, как зайти за ящик.</translation>
    </message>
    <message>
        <source>Every box has a niche waiting for it.</source>
        <translation>Каждый ящик ждёт своя ниша.</translation>
    </message>
    <message>
        <source>The box may have to move away from its plate first.</source>
        <translation>Возможно, сперва ящик надо отодвинуть от плиты.</translation>
    </message>
    <message>
        <source>Each box has only one way to go. Find where to stand for it.</source>
        <translation>У каждого ящика лишь один путь. Найдите, откуда толкать.</translation>
    </message>
    <message>
        <source>Before each push, make sure that your head has a way on.</source>
        <translation>Перед каждым толчком проверьте, будет ли голове куда ползти.</translation>
    </message>
    <message>
        <source>One of the plates will never give the box back.</source>
        <translation>Одна из плит уже не отдаст ящик.</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Вершина</translation>
    </message>
    <message>
        <source>Bivouac</source>
        <translation>Бивак</translation>
    </message>
    <message>
        <source>Supper waits in a very small shelter.</source>
        <translation>Ужин ждёт в очень тесном укрытии.</translation>
    </message>
    <message>
        <source>Getting in is easy. See to the way out before you do.</source>
        <translation>Войти легко. Сначала позаботьтесь о выходе.</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>Расщелина</translation>
    </message>
    <message>
        <source>A tall, tight cleft, shared with a box.</source>
        <translation>Высокая тесная щель, одна на двоих с ящиком.</translation>
    </message>
    <message>
        <source>No place is right for the box for long. Before each push, find your way to its other side.</source>
        <translation>Ящику нигде нельзя стоять долго. Прежде чем толкать, найдите путь к другой его стороне.</translation>
    </message>
    <message>
        <source>Handhold</source>
        <translation>Зацепка</translation>
    </message>
    <message>
        <source>A short snake, a distant plate and a bean in a nook.</source>
        <translation>Короткая змейка, далёкая плита и боб в закутке.</translation>
    </message>
    <message>
        <source>The box can keep the gate open only until you push it on. What could take over from it?</source>
        <translation>Ящик держит ворота, лишь пока вы его не вытолкнете. Что может его сменить?</translation>
    </message>
    <message>
        <source>Narrow Ledge</source>
        <translation>Узкий карниз</translation>
    </message>
    <message>
        <source>The box is one push from its plate. What could go wrong?</source>
        <translation>До плиты ящику один толчок. Что может пойти не так?</translation>
    </message>
    <message>
        <source>On the plate, the box blocks your road. Where else is it of use, and how often?</source>
        <translation>На плите ящик загораживает дорогу. Где ещё он пригодится и сколько раз?</translation>
    </message>
    <message>
        <source>Supply Drop</source>
        <translation>Заброска</translation>
    </message>
    <message>
        <source>So close to its plate, and yet such a long way.</source>
        <translation>До плиты так близко, а путь такой долгий.</translation>
    </message>
    <message>
        <source>Look at where each side of the portals leads. A box can wait in a place where you could not.</source>
        <translation>Посмотрите, куда ведёт каждая сторона порталов. Ящик может ждать там, где вы бы не смогли.</translation>
    </message>
    <message>
        <source>The Last Step</source>
        <translation>Последний шаг</translation>
    </message>
    <message>
        <source>One bean is all that is left between you and the top.</source>
        <translation>Между вами и вершиной остался один боб.</translation>
    </message>
    <message>
        <source>The plate nearest to a box need not be its own, and no box has to stay where it has done its work.</source>
        <translation>Ближайшая к ящику плита не обязательно его, и ящику незачем оставаться там, где он своё отслужил.</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Белая мгла</translation>
    </message>
    <message>
        <source>Two beans at opposite ends of the mountain.</source>
        <translation>Два боба на разных концах горы.</translation>
    </message>
    <message>
        <source>Plan the last trip first. Where does the portal set you down, and will that place be open?</source>
        <translation>Сначала продумайте последний путь. Куда вас выведет портал и будет ли там открыто?</translation>
    </message>
    <message>
        <source>Saved for Last</source>
        <translation>На сладкое</translation>
    </message>
    <message>
        <source>The bean that is quickest to reach is in no hurry to be eaten.</source>
        <translation>Боб, до которого ближе всего, может и подождать.</translation>
    </message>
    <message>
        <source>A Long Reach</source>
        <translation>Длина решает</translation>
    </message>
    <message>
        <source>A longer snake keeps a plate down for longer.</source>
        <translation>Чем длиннее змейка, тем дольше она держит плиту.</translation>
    </message>
    <message>
        <source>Close Behind</source>
        <translation>По пятам</translation>
    </message>
    <message>
        <source>Your head can enter the cell that your tail is just leaving.</source>
        <translation>Голова может войти в клетку, которую как раз покидает хвост.</translation>
    </message>
    <message>
        <source>Empty Stomach</source>
        <translation>Натощак</translation>
    </message>
    <message>
        <source>Some errands are best run before eating.</source>
        <translation>Некоторые дела лучше сделать до еды.</translation>
    </message>
    <message>
        <source>Foot in the Door</source>
        <translation>Хвост в воротах</translation>
    </message>
    <message>
        <source>A gate cannot shut while your tail still lies in it.</source>
        <translation>Ворота не закроются, пока в них лежит хвост.</translation>
    </message>
    <message>
        <source>One Step Back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>The box must go farther from the plate before it can get there.</source>
        <translation>Ящик придётся отодвинуть от плиты, прежде чем он на неё попадёт.</translation>
    </message>
    <message>
        <source>In Two Places</source>
        <translation>И тут и там</translation>
    </message>
    <message>
        <source>Your tail can hold a plate from the other side of a portal.</source>
        <translation>Хвост может держать плиту и по ту сторону портала.</translation>
    </message>
    <message>
        <source>Second Shift</source>
        <translation>Вторая смена</translation>
    </message>
    <message>
        <source>A box on a plate may still have work to do elsewhere.</source>
        <translation>Ящик на плите может пригодиться и в другом месте.</translation>
    </message>
    <message>
        <source>Full Stretch</source>
        <translation>Во всю длину</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Особая доставка</translation>
    </message>
    <message>
        <source>Portals are not only for snakes.</source>
        <translation>Порталы годятся не только для змеек.</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>Подпорка</translation>
    </message>
    <message>
        <source>A box need not be on a plate to keep a gate open.</source>
        <translation>Ящику не обязательно стоять на плите, чтобы держать ворота открытыми.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Лавина</translation>
    </message>
    <message>
        <source>The burrow is close to the bean, but the way there is long.</source>
        <translation>Нора совсем рядом с бобом, но путь к ней далёк.</translation>
    </message>
    <message>
        <source>Your way home will undo some of your work. What can you do after the bean that you could not do before?</source>
        <translation>Путь домой разрушит часть вашей работы. Что вы сможете после боба, чего не могли раньше?</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Трещина во льду</translation>
    </message>
    <message>
        <source>A key and a bean lie deep down in the ice.</source>
        <translation>Глубоко во льду лежат ключ и боб.</translation>
    </message>
    <message>
        <source>Must you bring everything up at once? An open door changes the ways round the box.</source>
        <translation>Нужно ли поднимать всё за один раз? Открытая дверь меняет пути вокруг ящика.</translation>
    </message>
    <message>
        <source>Knife Edge</source>
        <translation>Острый гребень</translation>
    </message>
    <message>
        <source>A narrow ridge runs off one edge and in at the other.</source>
        <translation>Узкий гребень уходит за один край и выходит из-за другого.</translation>
    </message>
    <message>
        <source>The box is in the right place, but you are not. If your tail is in its way, where could you step aside?</source>
        <translation>Ящик стоит где надо, а вы нет. Если ему мешает ваш хвост, куда можно отойти?</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>Камнепад</translation>
    </message>
    <message>
        <source>Two boxes have come down right across the path.</source>
        <translation>Два ящика рухнули прямо на тропу.</translation>
    </message>
    <message>
        <source>You need room to turn more than you need a weight. Where would a box never be in your way again?</source>
        <translation>Место для разворота вам нужнее груза. Где ящик больше никогда не помешает?</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>Разреженный воздух</translation>
    </message>
    <message>
        <source>One bean in the valley, and one on the peak.</source>
        <translation>Один боб в долине, другой на пике.</translation>
    </message>
    <message>
        <source>Some work is best done on an empty stomach. Where can the box stay for good?</source>
        <translation>Кое-что лучше делать натощак. Где ящик может остаться насовсем?</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Кратер</translation>
    </message>
    <message>
        <source>A broken rim round an open middle, where the last stand is made.</source>
        <translation>Разрушенный вал вокруг открытой середины, где всё и решится.</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>Каток</translation>
    </message>
    <message>
        <source>Skate off one side and come back on the other, until the ice closes in.</source>
        <translation>Уезжайте за один край и возвращайтесь с другого, пока лёд не сомкнётся.</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>Кротовины</translation>
    </message>
    <message>
        <source>Dive into a hole, and pop up in the far corner among the others’ beans.</source>
        <translation>Нырните в нору и вынырните в дальнем углу среди чужих бобов.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Пикник</translation>
    </message>
    <message>
        <source>Four baskets on a small lawn, where no bean is far from anyone.</source>
        <translation>Четыре корзины на лужайке, где до любого боба всем недалеко.</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Seat %1 (%2), round %3, step %4: %5</source>
        <translation>Место %1 (%2), раунд %3, шаг %4: %5</translation>
    </message>
    <message>
        <source>Round %1: %2 s, places %3, beans %4</source>
        <translation>Раунд %1: %2 с, места %3, бобы %4</translation>
    </message>
    <message numerus="yes">
        <source>Snake %1 (%2) won %3 of %Ln round(s).</source>
        <translation>
            <numerusform>Змейка %1 (%2) выиграла %3 из %Ln раунда.</numerusform>
            <numerusform>Змейка %1 (%2) выиграла %3 из %Ln раундов.</numerusform>
            <numerusform>Змейка %1 (%2) выиграла %3 из %Ln раундов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>Snake %1</source>
        <translation>Змейка %1</translation>
    </message>
    <message>
        <source>Computer, easy</source>
        <translation>Бот, слабый</translation>
    </message>
    <message>
        <source>Computer, normal</source>
        <translation>Бот, средний</translation>
    </message>
    <message>
        <source>Computer, hard</source>
        <translation>Бот, сильный</translation>
    </message>
    <message>
        <source>Find your snake, then press %1</source>
        <translation>Найдите свою змейку и нажмите %1</translation>
    </message>
    <message>
        <source>Eat the most beans, or be the last one alive.</source>
        <translation>Съешьте больше всех бобов или переживите всех.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>Вы выбыли</translation>
    </message>
    <message>
        <source>The computers finish the round in fast-forward.</source>
        <translation>Боты доигрывают раунд в ускоренном темпе.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Битва</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Новый матч</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Покинуть матч</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Домой</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 выигрывает матч!</translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation>Ничья в матче</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Новый раунд</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 выигрывает раунд</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Ничья в раунде</translation>
    </message>
    <message>
        <source>The last snakes crashed at the same moment.</source>
        <translation>Последние змейки разбились одновременно.</translation>
    </message>
    <message>
        <source>It was the last one alive.</source>
        <translation>Уцелела только эта змейка.</translation>
    </message>
    <message>
        <source>Time is up, so the beans eaten decide.</source>
        <translation>Время вышло, всё решают съеденные бобы.</translation>
    </message>
    <message>
        <source>The beans are gone, so the beans eaten decide.</source>
        <translation>Бобы кончились: побеждает тот, кто съел больше.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Отправить</translation>
    </message>
    <message>
        <source>Computer, master</source>
        <translation>Бот, мастер</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>Геймпад %L1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Round %1 · first to %2 wins</source>
        <translation>Раунд %1 · до %2 побед</translation>
    </message>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>Раунд %L1 из %L2</translation>
    </message>
    <message>
        <source>Magnet: draws beans in</source>
        <translation>Магнит: притягивает бобы</translation>
    </message>
    <message>
        <source>Shield: no crash can hurt</source>
        <translation>Щит: спасает от ударов</translation>
    </message>
    <message>
        <source>Fangs: bite through a rival</source>
        <translation>Клыки: откусывают хвост</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>К пьедесталу</translation>
    </message>
    <message>
        <source>Time is up, so length decides.</source>
        <translation>Время вышло, поэтому решает длина.</translation>
    </message>
    <message>
        <source>It got to that many beans first.</source>
        <translation>Она первой набрала столько бобов.</translation>
    </message>
    <message>
        <source>%1 was squeezed out</source>
        <translation>%1 остаётся без места</translation>
    </message>
    <message>
        <source>%1 got in a knot</source>
        <translation>%1 завязывается узлом</translation>
    </message>
    <message>
        <source>%1 hit the wall</source>
        <translation>%1 врезается в стену</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <translation>%1 подрезает: %2 вылетает!</translation>
    </message>
    <message>
        <source>%1 and %2 got each other!</source>
        <translation>%1 и %2 сталкиваются!</translation>
    </message>
    <message>
        <source>%1 bit %2!</source>
        <translation>%1 кусает: %2 без хвоста!</translation>
    </message>
    <message>
        <source>Everything closes: the longest holds out!</source>
        <translation>Всё смыкается: выстоит самая длинная!</translation>
    </message>
    <message>
        <source>The walls are closing in!</source>
        <translation>Стены сдвигаются!</translation>
    </message>
</context>
<context>
    <name>MenuBuilder</name>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Во весь экран</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>«%1» уже существует.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Заменить</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Survival</source>
        <translation>Выживание</translation>
    </message>
    <message>
        <source>One crash and you are out</source>
        <translation>Один удар — и всё</translation>
    </message>
    <message>
        <source>Be the last one alive.</source>
        <translation>Переживите всех соперников.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Пир</translation>
    </message>
    <message>
        <source>Most beans in a minute</source>
        <translation>Кто больше за минуту</translation>
    </message>
    <message>
        <source>Eat the most beans. If you crash you come back, and cutting someone off earns three.</source>
        <translation>Съешьте больше всех бобов. После удара вы вернётесь, а за подрезанного соперника дают три.</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>Схватка</translation>
    </message>
    <message>
        <source>The walls close in</source>
        <translation>Стены сдвигаются</translation>
    </message>
    <message>
        <source>Be the last one alive. Being stuck costs length, and head-on the longer snake wins.</source>
        <translation>Продержитесь дольше всех. Застряв, вы укорачиваетесь, а лоб в лоб побеждает длинная.</translation>
    </message>
</context>
<context>
    <name>Nudge</name>
    <message>
        <source>A box has to move. Where would it do most good?</source>
        <translation>Ящик придётся сдвинуть. Где он нужнее всего?</translation>
    </message>
    <message>
        <source>No win does without a gate. How far can you get while your body lies on the plate?</source>
        <translation>Ворот не миновать. Как далеко можно уйти, пока тело лежит на плите?</translation>
    </message>
    <message>
        <source>One bean has to wait, though it is near.</source>
        <translation>Одному бобу придётся подождать, хоть он и близко.</translation>
    </message>
    <message>
        <source>No win does without a portal. Which way will you come out?</source>
        <translation>Без портала не обойтись. В какую сторону вы выйдете?</translation>
    </message>
    <message>
        <source>No win does without a door. How do you reach its key, and get away again?</source>
        <translation>Двери не миновать. Как добраться до ключа и уйти обратно?</translation>
    </message>
    <message>
        <source>You will have to ride the arrows. Look where they let you off.</source>
        <translation>Придётся пройти по стрелкам. Посмотрите, куда они выведут.</translation>
    </message>
    <message>
        <source>The order matters: not everything can come first.</source>
        <translation>Порядок важен: не с любого места можно начать.</translation>
    </message>
    <message>
        <source>Think backwards: which place would be hardest to leave again?</source>
        <translation>Начните с конца: откуда труднее всего выбраться?</translation>
    </message>
</context>
<context>
    <name>Overwriting</name>
    <message>
        <source>This is a file being read, which is never overwritten without --force.</source>
        <translation>Этот файл сейчас читается и без --force не перезаписывается.</translation>
    </message>
    <message>
        <source>This holds a level or a pack. Choose another name, or replace it with --force.</source>
        <translation>В файле уровень или набор. Выберите другое имя или замените его с помощью --force.</translation>
    </message>
    <message>
        <source>Its comments would be dropped. Choose another name, or replace it with --force.</source>
        <translation>Комментарии в нём пропадут. Выберите другое имя или замените его с помощью --force.</translation>
    </message>
</context>
<context>
    <name>PieceText</name>
    <message>
        <source>Ring key</source>
        <translation>Ключ с кольцом</translation>
    </message>
    <message>
        <source>Heart key</source>
        <translation>Ключ с сердцем</translation>
    </message>
    <message>
        <source>Triangle key</source>
        <translation>Ключ с треугольником</translation>
    </message>
    <message>
        <source>A key opens every door with its sign, for good.</source>
        <translation>Ключ навсегда открывает все двери со своим знаком.</translation>
    </message>
    <message>
        <source>Ring door</source>
        <translation>Дверь с кольцом</translation>
    </message>
    <message>
        <source>Heart door</source>
        <translation>Дверь с сердцем</translation>
    </message>
    <message>
        <source>Triangle door</source>
        <translation>Дверь с треугольником</translation>
    </message>
    <message>
        <source>A door is a wall until the snake has taken a key with its sign.</source>
        <translation>Дверь — это стена, пока змейка не возьмёт ключ с её знаком.</translation>
    </message>
    <message>
        <source>The door was locked.</source>
        <translation>Дверь была заперта.</translation>
    </message>
    <message>
        <source>It could be won without the marked doors, but the snake cannot fetch their keys and get through.</source>
        <translation>Без отмеченных дверей уровень проходим, но змейка не может взять их ключи и пройти.</translation>
    </message>
    <message>
        <source>Cross plate</source>
        <translation>Плита с крестом</translation>
    </message>
    <message>
        <source>Moon plate</source>
        <translation>Плита с луной</translation>
    </message>
    <message>
        <source>Diamond plate</source>
        <translation>Плита с ромбом</translation>
    </message>
    <message>
        <source>A plate holds the gates with its sign open while the snake or a box lies on it.</source>
        <translation>Пока на плите лежит змейка или ящик, ворота с её знаком открыты.</translation>
    </message>
    <message>
        <source>Cross gate</source>
        <translation>Ворота с крестом</translation>
    </message>
    <message>
        <source>Moon gate</source>
        <translation>Ворота с луной</translation>
    </message>
    <message>
        <source>Diamond gate</source>
        <translation>Ворота с ромбом</translation>
    </message>
    <message>
        <source>A gate is a wall unless a plate with its sign is pressed. It never shuts on anything.</source>
        <translation>Ворота — это стена, пока не нажата плита с их знаком. Они ничего не прищемят.</translation>
    </message>
    <message>
        <source>The gate was shut.</source>
        <translation>Ворота были закрыты.</translation>
    </message>
    <message>
        <source>It could be won without the marked gates, but nothing holds them open in time. Try a nearer plate, a longer snake or a box.</source>
        <translation>Без отмеченных ворот уровень проходим, но их нечем вовремя удержать. Придвиньте плиту, удлините змейку или добавьте ящик.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Ящик</translation>
    </message>
    <message>
        <source>The head pushes a box, one at a time, if there is room behind it.</source>
        <translation>Голова толкает один ящик за раз, если за ним есть место.</translation>
    </message>
    <message>
        <source>The box could not move.</source>
        <translation>Ящик не сдвинулся.</translation>
    </message>
    <message>
        <source>It could be won without the marked boxes, but they cannot be pushed out of the way.</source>
        <translation>Без отмеченных ящиков уровень проходим, но их не убрать с дороги.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Нора</translation>
    </message>
    <message>
        <source>The burrow opens when every bean is eaten. Go in to win.</source>
        <translation>Нора откроется, когда все бобы съедены. Заползите в неё для победы.</translation>
    </message>
    <message>
        <source>Every bean can be eaten, but after that the snake cannot get to a burrow.</source>
        <translation>Все бобы съесть можно, но потом змейке не добраться до норы.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Стрелка</translation>
    </message>
    <message>
        <source>The arrow pointed the other way.</source>
        <translation>Стрелка смотрела навстречу.</translation>
    </message>
    <message>
        <source>It could be won without the marked arrows, which send the snake the wrong way.</source>
        <translation>Без отмеченных стрелок уровень проходим, но они уводят змейку не туда.</translation>
    </message>
    <message>
        <source>An arrow moves the snake on by itself, and cannot be entered from the front.</source>
        <translation>Стрелка сама двигает змейку дальше; войти на неё спереди нельзя.</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln очко</numerusform>
            <numerusform>%Ln очка</numerusform>
            <numerusform>%Ln очков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>Par: %L1</source>
        <translation>Норма: %L1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Автор: %1</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>The snake has no start.</source>
        <translation>У змейки нет старта.</translation>
    </message>
    <message>
        <source>There are %1 starts, and at most %2 are allowed.</source>
        <translation>Стартов: %1, а можно не больше %2.</translation>
    </message>
    <message>
        <source>The snake has no room: a classic game needs more open cells than the starting length, and there are %1.</source>
        <translation>Змейке тесно: в классике открытых клеток должно быть больше начальной длины, а их %1.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 has no twin.</source>
        <translation>У портала %1 в %2 нет пары.</translation>
    </message>
    <message>
        <source>Portal %1 is on the map %2 times instead of twice.</source>
        <translation>Порталов %1 на карте %2, а должно быть два.</translation>
    </message>
    <message>
        <source>The goal is to eat all the beans, but there are none.</source>
        <translation>Цель — съесть все бобы, но их нет.</translation>
    </message>
    <message>
        <source>The bean at %1 cannot be reached.</source>
        <translation>До боба в %1 не добраться.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) cannot be reached, the first at %1.</source>
        <translation>
            <numerusform>Не добраться до %Ln боба, первый — в %1.</numerusform>
            <numerusform>Не добраться до %Ln бобов, первый — в %1.</numerusform>
            <numerusform>Не добраться до %Ln бобов, первый — в %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pieces, such as the one at %1, need the goal “Eat all beans to win”.</source>
        <translation>Для объектов (например, в %1) нужна цель «Съесть все бобы».</translation>
    </message>
    <message>
        <source>The burrow at %1 cannot be reached.</source>
        <translation>До норы в %1 не добраться.</translation>
    </message>
    <message>
        <source>The arrows at %1 form a ring, which the snake can never leave.</source>
        <translation>Стрелки в %1 образуют кольцо, из которого змейке не выйти.</translation>
    </message>
    <message>
        <source>“%1” at %2 has no “%3” to go with it.</source>
        <extracomment>Such as: “Ring key” at [3, 4] has no “Ring door” to go with it.</extracomment>
        <translation>Для объекта «%1» в %2 нет пары «%3».</translation>
    </message>
    <message>
        <source>Going straight on from the start at %1 crashes within three moves.</source>
        <translation>Если ползти прямо со старта в %1, змейка разобьётся в первые три хода.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 can be entered from a side that leads into a crash.</source>
        <translation>В портал %1 в %2 можно войти так, что змейка разобьётся.</translation>
    </message>
    <message>
        <source>The bean at %1 has no way out for the snake.</source>
        <translation>От боба в %1 змейке не выбраться.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) have no way out for the snake, the first at %1.</source>
        <translation>
            <numerusform>От %Ln боба змейке не выбраться, первый — в %1.</numerusform>
            <numerusform>От %Ln бобов змейке не выбраться, первый — в %1.</numerusform>
            <numerusform>От %Ln бобов змейке не выбраться, первый — в %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor at %1 is sealed off.</source>
        <translation>Пол в %1 замурован.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor cell(s) are sealed off, the first at %1.</source>
        <translation>
            <numerusform>Замурована %Ln клетка пола, первая — в %1.</numerusform>
            <numerusform>Замурованы %Ln клетки пола, первая — в %1.</numerusform>
            <numerusform>Замуровано %Ln клеток пола, первая — в %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stored solution does not win on its last move, so it is ignored.</source>
        <translation>Сохранённое решение не побеждает последним ходом и не учитывается.</translation>
    </message>
    <message>
        <source>The key “%1” is not known to this version. It is kept, but has no effect.</source>
        <translation>Ключ «%1» неизвестен этой версии. Он сохранится, но ни на что не влияет.</translation>
    </message>
    <message>
        <source>Two starts face each other closely, so their snakes would meet at once.</source>
        <translation>Два старта стоят лицом к лицу: змейки сразу столкнутся.</translation>
    </message>
    <message>
        <source>At this speed, every way to %1 has two turns within %2 ms.</source>
        <translation>На этой скорости на любом пути к %1 есть два поворота за %2 мс.</translation>
    </message>
    <message>
        <source>The start at %1 is walled off from the first, so their snakes can never meet.</source>
        <translation>Старт в %1 отрезан от первого, поэтому их змейки никогда не встретятся.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“beansnake --help” explains the commands.</source>
        <translation>Справка по командам: «beansnake --help».</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “beansnake --help” lists the commands that need none.</source>
        <translation>Нет дисплея, чтобы открыть окно. Команды, которым он не нужен, покажет «beansnake --help».</translation>
    </message>
    <message>
        <source>The game or unsaved work could not be kept.</source>
        <translation>Не удалось сохранить игру или незаписанные правки.</translation>
    </message>
    <message>
        <source>Beansnake</source>
        <translation>Beansnake</translation>
    </message>
</context>
<context>
    <name>ProgramSeat</name>
    <message>
        <source>The program could not be started: %1</source>
        <translation>Не удалось запустить программу: %1</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>Программа завершилась.</translation>
    </message>
    <message>
        <source>The program did not answer within two seconds.</source>
        <translation>Программа не ответила за две секунды.</translation>
    </message>
    <message>
        <source>The program answered “%1” instead of U, D, L or R.</source>
        <translation>Программа ответила «%1» вместо U, D, L или R.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Is there another way?</source>
        <translation>Есть другой путь?</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation>Усложнить</translation>
    </message>
    <message>
        <source>How hard is it?</source>
        <translation>Насколько сложно?</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Give it a round</source>
        <translation>Создать обход</translation>
    </message>
    <message numerus="yes">
        <source>The replay&apos;s %Ln move(s) are drawn in red.</source>
        <translation>
            <numerusform>Красным показан %Ln ход повтора.</numerusform>
            <numerusform>Красным показаны %Ln хода повтора.</numerusform>
            <numerusform>Красным показаны %Ln ходов повтора.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 made the %Ln move(s) drawn in red.</source>
        <translation>
            <numerusform>Красным показан %Ln ход игрока %1.</numerusform>
            <numerusform>Красным показаны %Ln хода игрока %1.</numerusform>
            <numerusform>Красным показаны %Ln ходов игрока %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s)</source>
        <translation>
            <numerusform>%1: %Ln ход</numerusform>
            <numerusform>%1: %Ln хода</numerusform>
            <numerusform>%1: %Ln ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 to %L3 moves</source>
        <translation>%1: ходов от %L2 до %L3</translation>
    </message>
    <message>
        <source>No wall changes were found that give it a round.</source>
        <translation>Не найдено правок стен, дающих обход.</translation>
    </message>
    <message>
        <source>The fewest changes found that give it a round:</source>
        <translation>Наименьшая найденная правка, дающая обход:</translation>
    </message>
    <message numerus="yes">
        <source>Add or remove %Ln wall(s)</source>
        <translation>
            <numerusform>Добавить или убрать %Ln стену</numerusform>
            <numerusform>Добавить или убрать %Ln стены</numerusform>
            <numerusform>Добавить или убрать %Ln стен</numerusform>
        </translation>
    </message>
    <message>
        <source>The story of this win</source>
        <translation>Ход этого решения</translation>
    </message>
    <message>
        <source>Is it needed?</source>
        <translation>Всё ли нужно?</translation>
    </message>
    <message>
        <source>What must come first?</source>
        <translation>Что должно быть раньше?</translation>
    </message>
    <message>
        <source>Where is it lost?</source>
        <translation>Где можно проиграть?</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Показать почему</translation>
    </message>
    <message>
        <source>The marked cells show it.</source>
        <translation>Это видно по отмеченным клеткам.</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Всё ли честно?</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Start %L1: %2</source>
        <translation>Старт %L1: %2</translation>
    </message>
    <message>
        <source>No: the marked starts win too often or too seldom.</source>
        <translation>Нет: отмеченные старты побеждают слишком часто или слишком редко.</translation>
    </message>
    <message>
        <source>Too few rounds were played to tell.</source>
        <translation>Сыграно слишком мало раундов, чтобы судить.</translation>
    </message>
    <message>
        <source>Yes, as far as these rounds can tell.</source>
        <translation>Да, насколько видно по этим раундам.</translation>
    </message>
    <message numerus="yes">
        <source>Each start’s share of the wins in %Ln round(s) among computers:</source>
        <translation>
            <numerusform>Доля побед каждого старта за %Ln раунд между ботами:</numerusform>
            <numerusform>Доля побед каждого старта за %Ln раунда между ботами:</numerusform>
            <numerusform>Доля побед каждого старта за %Ln раундов между ботами:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceText</name>
    <message>
        <source>Your best</source>
        <translation>Ваш рекорд</translation>
    </message>
    <message>
        <source>The ghost</source>
        <translation>Призрак</translation>
    </message>
    <message>
        <source>The ghost is your best run: %1.</source>
        <translation>Призрак — ваша лучшая игра: %1.</translation>
    </message>
    <message>
        <source>%1 scored %2. Beat that!</source>
        <translation>%1 набирает %2. Наберите больше!</translation>
    </message>
    <message>
        <source>%1 won in %2. Can you do better?</source>
        <translation>%1 побеждает за %2. Сможете лучше?</translation>
    </message>
    <message>
        <source>%1 got as far as %2. Can you do better?</source>
        <translation>%1: результат — %2. Сможете лучше?</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Ноздря в ноздрю!</translation>
    </message>
    <message>
        <source>You beat your best!</source>
        <translation>Вы побили свой рекорд!</translation>
    </message>
    <message>
        <source>Your best run stands</source>
        <translation>Ваш рекорд устоял</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Вы обогнали призрака!</translation>
    </message>
    <message>
        <source>You beat %1!</source>
        <translation>Победа! %1 позади!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 побеждает</translation>
    </message>
    <message>
        <source>Only one of you got to the burrow.</source>
        <translation>До норы добрался лишь один из вас.</translation>
    </message>
    <message>
        <source>You are %1 ahead.</source>
        <translation>Вы впереди на %1.</translation>
    </message>
    <message>
        <source>You are %1 behind.</source>
        <translation>Вы отстали на %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln очко</numerusform>
            <numerusform>%Ln очка</numerusform>
            <numerusform>%Ln очков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ход</numerusform>
            <numerusform>%Ln хода</numerusform>
            <numerusform>%Ln ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln боб</numerusform>
            <numerusform>%Ln боба</numerusform>
            <numerusform>%Ln бобов</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 s</source>
        <comment>seconds</comment>
        <translation>%L1 с</translation>
    </message>
</context>
<context>
    <name>RecordEntry</name>
    <message>
        <source>Sprints</source>
        <translation>Спринты</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Daily runs</source>
        <translation>Забеги дня</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ход</numerusform>
            <numerusform>%Ln хода</numerusform>
            <numerusform>%Ln ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>“%1” is complete!</source>
        <translation>Набор «%1» пройден!</translation>
    </message>
    <message>
        <source>The autopilot wins</source>
        <translation>Автопилот победил</translation>
    </message>
    <message>
        <source>The autopilot crashed</source>
        <translation>Автопилот разбился</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Новый рекорд!</translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Тупик!</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>Авария!</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>ход</numerusform>
            <numerusform>хода</numerusform>
            <numerusform>ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>on par</source>
        <translation>ровно норма</translation>
    </message>
    <message>
        <source>%L1 under par</source>
        <translation>на %L1 меньше нормы</translation>
    </message>
    <message>
        <source>%L1 over par</source>
        <translation>на %L1 больше нормы</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>Дальше пути нет.</translation>
    </message>
    <message>
        <source>You ran into the edge of the board.</source>
        <translation>Вы врезались в край поля.</translation>
    </message>
    <message>
        <source>You ran into a wall.</source>
        <translation>Вы врезались в стену.</translation>
    </message>
    <message>
        <source>You ran into yourself.</source>
        <translation>Вы врезались в себя.</translation>
    </message>
    <message>
        <source>Safe in the burrow.</source>
        <translation>Вот вы и в норе.</translation>
    </message>
    <message>
        <source>Every bean is eaten.</source>
        <translation>Все бобы съедены.</translation>
    </message>
    <message>
        <source>The target is reached.</source>
        <translation>Цель достигнута.</translation>
    </message>
    <message>
        <source>The whole board is filled.</source>
        <translation>Всё поле заполнено.</translation>
    </message>
    <message>
        <source>All its levels are won. This one: %1</source>
        <translation>Все его уровни пройдены. За этот: %1</translation>
    </message>
    <message>
        <source>With help: one star, and no high score.</source>
        <translation>С помощью: одна звезда, без рекорда.</translation>
    </message>
    <message>
        <source>With help: no high score.</source>
        <translation>С помощью: без рекорда.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>Ещё одна звезда — за победу в %Ln ход.</numerusform>
            <numerusform>Ещё одна звезда — за победу в %Ln хода.</numerusform>
            <numerusform>Ещё одна звезда — за победу в %Ln ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last level of “%1”. Well played!</source>
        <translation>Это был последний уровень набора «%1». Отличная игра!</translation>
    </message>
    <message>
        <source>Number %1 in the high scores at this speed.</source>
        <translation>%1-е место в рекордах на этой скорости.</translation>
    </message>
    <message>
        <source>Your best score at this speed!</source>
        <translation>Ваш рекорд на этой скорости!</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Ещё задачи</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ход назад</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Отмотать</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>В редактор</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Забрать</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>Гонка с собой</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Опции</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Домой</translation>
    </message>
    <message>
        <source>With help: one star, and no day for your streak.</source>
        <translation>С помощью: одна звезда, день не идёт в серию.</translation>
    </message>
    <message>
        <source>You saw the answer, so this is no day for your streak.</source>
        <translation>Вы видели решение, поэтому день не идёт в серию.</translation>
    </message>
    <message>
        <source>Beansnake, %1</source>
        <translation>Beansnake, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ход</numerusform>
            <numerusform>%Ln хода</numerusform>
            <numerusform>%Ln ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Серия: %Ln день</numerusform>
            <numerusform>Серия: %Ln дня</numerusform>
            <numerusform>Серия: %Ln дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Your fewest moves yet!</source>
        <translation>Ваш лучший результат по ходам!</translation>
    </message>
    <message>
        <source>Where was it lost?</source>
        <translation>Где ошибка?</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Отправить</translation>
    </message>
    <message>
        <source>A new look for your snake is in the settings: %1.</source>
        <translation>В настройках появился новый облик змейки: %1.</translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Финиш!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln боб</numerusform>
            <numerusform>%Ln боба</numerusform>
            <numerusform>%Ln бобов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <translation>
            <numerusform>очко</numerusform>
            <numerusform>очка</numerusform>
            <numerusform>очков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %Ln bean(s)</source>
        <translation>
            <numerusform>из %Ln боба</numerusform>
            <numerusform>из %Ln бобов</numerusform>
            <numerusform>из %Ln бобов</numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly your best time.</source>
        <translation>Ровно ваше лучшее время.</translation>
    </message>
    <message>
        <source>%1 quicker than your best.</source>
        <translation>На %1 быстрее вашего рекорда.</translation>
    </message>
    <message>
        <source>%1 behind your best.</source>
        <translation>На %1 медленнее вашего рекорда.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Рекорды</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message numerus="yes">
        <source>Yes, by a round of %Ln cell(s)</source>
        <translation>
            <numerusform>Да, обходом в %Ln клетку</numerusform>
            <numerusform>Да, обходом в %Ln клетки</numerusform>
            <numerusform>Да, обходом в %Ln клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, though it has no round</source>
        <translation>Да, хотя обхода нет</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Неясно</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Not sure: it has no round</source>
        <translation>Неясно: обхода нет</translation>
    </message>
    <message>
        <source>An empty board with two odd sides can be filled at growth 1, by a round that leaves out one corner.</source>
        <translation>Пустое поле с двумя нечётными сторонами можно заполнить при росте 1 обходом без одного угла.</translation>
    </message>
    <message>
        <source>A snake that keeps to it never meets itself.</source>
        <translation>Держась его, змейка не врежется в себя.</translation>
    </message>
    <message>
        <source>The marked pocket has one way in, so a bean there can be a death trap.</source>
        <translation>В отмеченный закуток один вход, и боб там может стать ловушкой.</translation>
    </message>
    <message>
        <source>A round steps on the two colours of a chessboard in turn, and there are more cells of the marked colour.</source>
        <translation>Обход чередует цвета шахматной доски, а клеток отмеченного цвета больше.</translation>
    </message>
    <message>
        <source>The cell between the marked ones has too many neighbours that can only be passed through it.</source>
        <translation>У клетки между отмеченными слишком много соседних, которые можно пройти только через неё.</translation>
    </message>
    <message>
        <source>The marked cells force a loop that closes before it has been everywhere.</source>
        <translation>Отмеченные клетки замыкают петлю раньше, чем она обойдёт всё поле.</translation>
    </message>
    <message>
        <source>The marked cells have too few neighbours between them for each to be entered and left.</source>
        <translation>У отмеченных клеток слишком мало соседних, чтобы войти в каждую и выйти.</translation>
    </message>
    <message>
        <source>Every way round was tried, and most fail at the marked cells.</source>
        <translation>Проверены все обходы, и большинство обрывается на отмеченных клетках.</translation>
    </message>
    <message>
        <source>The search found no round, and no proof that there is none.</source>
        <translation>Поиск не нашёл обхода, но и не доказал, что его нет.</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Eat all beans to win</source>
        <translation>Съесть все бобы</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Твёрдые</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>Сквозные</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Сад</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Изгородь</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Пляж</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Храм</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Снег</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Пещера</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Камень</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Пошагово</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>With every bean</source>
        <translation>С каждым бобом</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln bean(s)</source>
        <translation>
            <numerusform>Каждый %Ln боб</numerusform>
            <numerusform>Каждые %Ln боба</numerusform>
            <numerusform>Каждые %Ln бобов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 moves a second)</source>
        <translation>%1 (ходов в секунду: %2)</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Вершина</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>Crashed into the edge.</source>
        <translation>Столкновение с краем.</translation>
    </message>
    <message>
        <source>Crashed into a wall.</source>
        <translation>Столкновение со стеной.</translation>
    </message>
    <message>
        <source>Crashed into itself.</source>
        <translation>Столкновение с собой.</translation>
    </message>
    <message>
        <source>Crashed. %1</source>
        <translation>Авария. %1</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Победа.</translation>
    </message>
    <message>
        <source>Still playing.</source>
        <translation>Игра идёт.</translation>
    </message>
    <message>
        <source>%1: A replay has its own moves, so --moves cannot be used.</source>
        <translation>%1: у повтора свои ходы, поэтому --moves использовать нельзя.</translation>
    </message>
    <message>
        <source>Moves: %1, beans: %2, score: %3, game time: %4 ms, speed: %5</source>
        <translation>Ходы: %1, бобы: %2, очки: %3, время игры: %4 мс, скорость: %5</translation>
    </message>
    <message>
        <source>Length: %1, head at [%2, %3]</source>
        <translation>Длина: %1, голова в [%2, %3]</translation>
    </message>
</context>
<context>
    <name>ScreenWaker</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Игра с геймпадом</translation>
    </message>
</context>
<context>
    <name>SearchCommands</name>
    <message>
        <source>Can it be won? %1</source>
        <translation>Можно пройти? %1</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>Можно заполнить? %1</translation>
    </message>
    <message>
        <source>Move %1 of --after ends the game, so there is nothing left to solve.</source>
        <translation>Ход %1 из --after завершает игру, так что решать нечего.</translation>
    </message>
    <message>
        <source>It was lost by move %1.</source>
        <translation>Игра была проиграна на ходу %1.</translation>
    </message>
    <message>
        <source>Every win uses: %1</source>
        <translation>В каждом решении нужны: %1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <translation>Не нужно: %1</translation>
    </message>
    <message>
        <source>Forced orders: %1</source>
        <translation>Обязательный порядок: %1</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Noodle</source>
        <extracomment>A name for a snake.</extracomment>
        <translation>Лапша</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>Зигзаг</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Крендель</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>Манго</translation>
    </message>
    <message>
        <source>Pepper</source>
        <translation>Перчик</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>Вафля</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Ракета</translation>
    </message>
    <message>
        <source>Pickle</source>
        <translation>Огурчик</translation>
    </message>
    <message>
        <source>Shoelace</source>
        <translation>Шнурок</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>Пельмень</translation>
    </message>
</context>
<context>
    <name>SettingsTabs</name>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Each level’s own</source>
        <translation>Своя у каждого уровня</translation>
    </message>
    <message>
        <source>On every level</source>
        <translation>На всех уровнях</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation>Как в системе (%1)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Как в уровне</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Разгон</translation>
    </message>
    <message>
        <source>Beans to scatter</source>
        <translation>Рассыпать бобов</translation>
    </message>
    <message>
        <source>To eat them all, on a map that has none</source>
        <translation>Чтобы съесть все, если на карте их нет</translation>
    </message>
    <message>
        <source>Fewer beans</source>
        <translation>Меньше бобов</translation>
    </message>
    <message>
        <source>More beans</source>
        <translation>Больше бобов</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Мягкий режим</translation>
    </message>
    <message>
        <source>Wait at obstacles, but set no high scores</source>
        <translation>Ждать у препятствий, без рекордов</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Края</translation>
    </message>
    <message>
        <source>Rules apply from the next game, or at once if this one has not begun.</source>
        <translation>Правила действуют со следующей игры или сразу, если эта ещё не началась.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln star(s)</source>
        <translation>
            <numerusform>%1: %2 из %Ln звезды</numerusform>
            <numerusform>%1: %2 из %Ln звёзд</numerusform>
            <numerusform>%1: %2 из %Ln звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>This theme has a snake of its own.</source>
        <translation>У этой темы своя змейка.</translation>
    </message>
    <message>
        <source>Stars earn more looks.</source>
        <translation>За звёзды открываются новые облики.</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no gliding and no effects</source>
        <translation>&amp;Меньше анимации: без скольжения и эффектов</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>This pack cannot be sent.</source>
        <translation>Этот набор нельзя отправить.</translation>
    </message>
    <message>
        <source>A pack holds 1 to %1 levels.</source>
        <translation>Уровней в наборе может быть от 1 до %1.</translation>
    </message>
    <message>
        <source>“%1” is left out. %2</source>
        <translation>Уровень «%1» пропущен. %2</translation>
    </message>
    <message>
        <source>Checking that it can be won…</source>
        <translation>Проверка проходимости…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Отправить</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>«%1»: %2</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>И ещё %Ln.</numerusform>
            <numerusform>И ещё %Ln.</numerusform>
            <numerusform>И ещё %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of it can be played to a win.</source>
        <translation>Не всё здесь можно пройти.</translation>
    </message>
    <message>
        <source>&amp;Send Anyway</source>
        <translation>&amp;Всё же отправить</translation>
    </message>
    <message>
        <source>It does not fit into a code.</source>
        <translation>В код это не поместится.</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Сохранить набор</translation>
    </message>
    <message>
        <source>Packs (*.pack.json)</source>
        <translation>Наборы (*.pack.json)</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Экспорт картинки</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Картинки PNG (*.png)</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a share code first.</source>
        <translation>Вставлять нечего. Сначала скопируйте код обмена.</translation>
    </message>
    <message>
        <source>The text cannot be opened as a level.</source>
        <translation>Этот текст нельзя открыть как уровень.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>To divide it, select them all and move them to a new pack.</source>
        <translation>Чтобы разделить его, выделите все уровни и переместите в новый набор.</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level.</source>
        <translation>«%1» — уровень для Beansnake.</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level from %2.</source>
        <translation>«%1» — уровень для Beansnake, автор: %2.</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels.</source>
        <translation>«%1» — набор уровней для Beansnake.</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels from %2.</source>
        <translation>«%1» — набор уровней для Beansnake, автор: %2.</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1”.</source>
        <translation>Вызов в Beansnake на уровне «%1».</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1” from %2.</source>
        <translation>%2 бросает вызов в Beansnake на уровне «%1».</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1”.</source>
        <translation>Позиция из задачи Beansnake «%1».</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1” from %2.</source>
        <translation>%2 присылает позицию из задачи Beansnake «%1».</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Рисуем…</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it into any message.</source>
        <translation>Картинка скопирована. Вставьте её в любое сообщение.</translation>
    </message>
    <message>
        <source>Save as GIF</source>
        <translation>Сохранить как GIF</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>Анимации GIF (*.gif)</translation>
    </message>
    <message>
        <source>This cannot become a web page.</source>
        <translation>Из этого нельзя сделать веб-страницу.</translation>
    </message>
    <message>
        <source>Copy this message, and press Ctrl+V in Beansnake.</source>
        <translation>Скопируйте это сообщение и нажмите Ctrl+V в Beansnake.</translation>
    </message>
    <message numerus="yes">
        <source>The message is copied (%Ln character(s)). Paste it into any chat.</source>
        <translation>
            <numerusform>Сообщение скопировано (%Ln символ). Вставьте его в любой чат.</numerusform>
            <numerusform>Сообщение скопировано (%Ln символа). Вставьте его в любой чат.</numerusform>
            <numerusform>Сообщение скопировано (%Ln символов). Вставьте его в любой чат.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as Web Page</source>
        <translation>Экспорт в веб-страницу</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Веб-страницы (*.html)</translation>
    </message>
    <message>
        <source>Making the file…</source>
        <translation>Создаём файл…</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>Файл «%1» сохранён.</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Не удалось сохранить «%1».</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Moved up.</source>
        <translation>Ход вверх.</translation>
    </message>
    <message>
        <source>Moved right.</source>
        <translation>Ход вправо.</translation>
    </message>
    <message>
        <source>Moved down.</source>
        <translation>Ход вниз.</translation>
    </message>
    <message>
        <source>Moved left.</source>
        <translation>Ход влево.</translation>
    </message>
    <message>
        <source>Carried up.</source>
        <translation>Стрелка несёт вверх.</translation>
    </message>
    <message>
        <source>Carried right.</source>
        <translation>Стрелка несёт вправо.</translation>
    </message>
    <message>
        <source>Carried down.</source>
        <translation>Стрелка несёт вниз.</translation>
    </message>
    <message>
        <source>Carried left.</source>
        <translation>Стрелка несёт влево.</translation>
    </message>
    <message>
        <source>Now on: %1.</source>
        <translation>Под вами: %1.</translation>
    </message>
    <message>
        <source>up</source>
        <translation>вверх</translation>
    </message>
    <message>
        <source>right</source>
        <translation>вправо</translation>
    </message>
    <message>
        <source>down</source>
        <translation>вниз</translation>
    </message>
    <message>
        <source>left</source>
        <translation>влево</translation>
    </message>
    <message>
        <source>The next moves: %1.</source>
        <translation>Следующие ходы: %1.</translation>
    </message>
    <message>
        <source>Ate the last bean.</source>
        <translation>Съеден последний боб.</translation>
    </message>
    <message>
        <source>Ate a bean, %L1 to go.</source>
        <translation>Съеден боб, осталось %L1.</translation>
    </message>
    <message>
        <source>Ate a bean.</source>
        <translation>Съеден боб.</translation>
    </message>
    <message>
        <source>Ate the gold.</source>
        <translation>Съедено золото.</translation>
    </message>
    <message>
        <source>Picked up: %1.</source>
        <translation>Подобрано: %1.</translation>
    </message>
    <message>
        <source>Pushed the box.</source>
        <translation>Ящик сдвинут.</translation>
    </message>
    <message>
        <source>Pushed the box to %1.</source>
        <translation>Ящик сдвинут: %1.</translation>
    </message>
    <message>
        <source>Went through portal %L1.</source>
        <translation>Пройден портал %L1.</translation>
    </message>
    <message>
        <source>Pressed: %1.</source>
        <translation>Нажата: %1.</translation>
    </message>
    <message>
        <source>Open only until it is clear: %1.</source>
        <translation>Открыто, только пока занято: %1.</translation>
    </message>
    <message>
        <source>Opened: %1.</source>
        <translation>Открыто: %1.</translation>
    </message>
    <message>
        <source>Closed: %1.</source>
        <translation>Закрыто: %1.</translation>
    </message>
    <message>
        <source>Came out of its twin.</source>
        <translation>Вы вышли из его близнеца.</translation>
    </message>
    <message>
        <source>Head and tail changed places.</source>
        <translation>Голова и хвост поменялись местами.</translation>
    </message>
    <message>
        <source>A bean fled.</source>
        <translation>Боб убежал.</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Новое: %1</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>Eat bean %L1</source>
        <translation>Съесть боб %L1</translation>
    </message>
    <message>
        <source>Take the key</source>
        <translation>Взять ключ</translation>
    </message>
    <message>
        <source>Push the box onto the plate</source>
        <translation>Задвинуть ящик на плиту</translation>
    </message>
    <message>
        <source>Push the box into the gate</source>
        <translation>Задвинуть ящик в ворота</translation>
    </message>
    <message>
        <source>Push the box</source>
        <translation>Толкнуть ящик</translation>
    </message>
    <message>
        <source>Pass the door</source>
        <translation>Пройти в дверь</translation>
    </message>
    <message>
        <source>Pass the gate</source>
        <translation>Пройти в ворота</translation>
    </message>
    <message>
        <source>Hold the gate open with the body, and pass it</source>
        <translation>Удержать ворота телом и пройти</translation>
    </message>
    <message>
        <source>Go through the portal</source>
        <translation>Пройти через портал</translation>
    </message>
    <message>
        <source>Ride the arrows</source>
        <translation>Пройти по стрелкам</translation>
    </message>
    <message>
        <source>Go down the burrow</source>
        <translation>Уйти в нору</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>As the theme says</source>
        <translation>Как в теме</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёная</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красная</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Розовая</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жёлтая</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрная</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Сад</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Ночь</translation>
    </message>
    <message>
        <source>Old phone</source>
        <translation>Ретро</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контрастная</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Лагуна</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Сердечки</translation>
    </message>
    <message>
        <source>Zebra</source>
        <translation>Зебра</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>Звёздная ночь</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Королевская</translation>
    </message>
</context>
<context>
    <name>TrickReplies</name>
    <message>
        <source>Portals</source>
        <translation>Порталы</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Боб</translation>
    </message>
    <message numerus="yes">
        <source>The level can be won without %Ln of them. Click one to see how.</source>
        <translation>
            <numerusform>Можно обойтись без %Ln из них. Щёлкните, чтобы увидеть как.</numerusform>
            <numerusform>Можно обойтись без %Ln из них. Щёлкните, чтобы увидеть как.</numerusform>
            <numerusform>Можно обойтись без %Ln из них. Щёлкните, чтобы увидеть как.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every win uses them all.</source>
        <translation>В каждом решении нужны все.</translation>
    </message>
    <message>
        <source>No way round any of them has been found.</source>
        <translation>Обойти ни один из них не удалось.</translation>
    </message>
    <message>
        <source>%1: needed</source>
        <translation>%1: нужно</translation>
    </message>
    <message>
        <source>%1: not sure</source>
        <translation>%1: неизвестно</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s) without it</source>
        <translation>
            <numerusform>%1: в обход за %Ln ход</numerusform>
            <numerusform>%1: в обход за %Ln хода</numerusform>
            <numerusform>%1: в обход за %Ln ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing: any bean or key can come before any other.</source>
        <translation>Ничего: любой боб или ключ можно взять раньше любого другого.</translation>
    </message>
    <message>
        <source>No forced order has been proved.</source>
        <translation>Обязательный порядок не доказан.</translation>
    </message>
    <message>
        <source>Every win follows the arrows.</source>
        <translation>Каждое решение идёт по стрелкам.</translation>
    </message>
    <message>
        <source>Every win follows the arrows, and there may be more.</source>
        <translation>Каждое решение идёт по стрелкам; возможно, есть и другие.</translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%1, затем %2</translation>
    </message>
    <message>
        <source>Otherwise the snake is too long.</source>
        <translation>Иначе змейка слишком длинная.</translation>
    </message>
    <message>
        <source>Otherwise the snake is too short.</source>
        <translation>Иначе змейка слишком короткая.</translation>
    </message>
    <message>
        <source>Click a line to go to its move.</source>
        <translation>Щёлкните строку, чтобы перейти к её ходу.</translation>
    </message>
    <message>
        <source>Eat beans %L1 to %L2</source>
        <translation>Съесть бобы с %L1 по %L2</translation>
    </message>
    <message>
        <source>After these early moves no win is left:</source>
        <translation>После этих ранних ходов победы уже нет:</translation>
    </message>
    <message>
        <source>Going straight for the first few things loses nothing.</source>
        <translation>Прямой путь к первым целям не ведёт к проигрышу.</translation>
    </message>
    <message>
        <source>No early move has been proved to lose.</source>
        <translation>Проигрышность ранних ходов не доказана.</translation>
    </message>
    <message numerus="yes">
        <source>Your win, drawn in red, took %Ln move(s) more than the shortest known.</source>
        <translation>
            <numerusform>Ваше решение (красное) на %Ln ход длиннее лучшего известного.</numerusform>
            <numerusform>Ваше решение (красное) на %Ln хода длиннее лучшего известного.</numerusform>
            <numerusform>Ваше решение (красное) на %Ln ходов длиннее лучшего известного.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your win, drawn in red, is as short as any known.</source>
        <translation>Ваше решение (красное) не длиннее лучшего известного.</translation>
    </message>
    <message>
        <source>It goes round the trick: it never uses %1.</source>
        <translation>Оно обходит задумку: не используется %1.</translation>
    </message>
    <message>
        <source>It is another way: it never uses %1.</source>
        <translation>Это другой путь: не используется %1.</translation>
    </message>
    <message>
        <source>It is the same way.</source>
        <translation>Это тот же путь.</translation>
    </message>
    <message>
        <source>It is another way.</source>
        <translation>Это другой путь.</translation>
    </message>
    <message>
        <source>It was lost by move %L1 of %L2.</source>
        <translation>Игра была проиграна на ходу %L1 из %L2.</translation>
    </message>
    <message>
        <source>A win was still left after move %L1.</source>
        <translation>После хода %L1 ещё можно было победить.</translation>
    </message>
    <message>
        <source>No move was proved to lose it.</source>
        <translation>Не доказано, что какой-то ход проиграл.</translation>
    </message>
    <message>
        <source>Go this way</source>
        <translation>Пойти сюда</translation>
    </message>
    <message>
        <source>Eat the bean</source>
        <translation>Съесть боб</translation>
    </message>
    <message>
        <source>Move %L1: %2</source>
        <translation>Ход %L1: %2</translation>
    </message>
    <message>
        <source>A box on a red cell never helps again.</source>
        <translation>Ящик на красной клетке уже не поможет.</translation>
    </message>
</context>
<context>
    <name>Twists</name>
    <message>
        <source>Gold</source>
        <translation>Золото</translation>
    </message>
    <message>
        <source>Catch it in time</source>
        <translation>Успейте поймать</translation>
    </message>
    <message>
        <source>In a classic game, a golden bean appears each time this many beans are eaten.</source>
        <translation>Через сколько съеденных бобов в классике появляется золотой.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Стены</translation>
    </message>
    <message>
        <source>They sprout as you eat</source>
        <translation>Растут, пока вы едите</translation>
    </message>
    <message>
        <source>New walls</source>
        <translation>Новые стены</translation>
    </message>
    <message>
        <source>In a classic game, a wall sprouts each time this many beans are eaten.</source>
        <translation>Через сколько съеденных бобов в классике вырастает стена.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Прыжок</translation>
    </message>
    <message>
        <source>Leap to its twin</source>
        <translation>Прямо к близнецу</translation>
    </message>
    <message>
        <source>Bite a bean, and you come out of its twin, heading the same way.</source>
        <translation>Укусите боб, и вы выйдете из его близнеца в том же направлении.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Перевёртыш</translation>
    </message>
    <message>
        <source>Head and tail swap</source>
        <translation>Голова станет хвостом</translation>
    </message>
    <message>
        <source>At every bean, head and tail change places.</source>
        <translation>С каждым бобом голова и хвост меняются местами.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>Беглецы</translation>
    </message>
    <message>
        <source>The beans flee</source>
        <translation>Бобы убегают</translation>
    </message>
    <message>
        <source>A bean that sees you coming flees at half your pace.</source>
        <translation>Завидев вас, боб убегает, но вдвое медленнее.</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Темнота</translation>
    </message>
    <message>
        <source>By lantern light</source>
        <translation>При свете фонаря</translation>
    </message>
    <message>
        <source>You see only the beans, and what is near your head.</source>
        <translation>Видны только бобы и то, что рядом с головой.</translation>
    </message>
</context>
<context>
    <name>UnseenInput</name>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>This desktop does not let a gamepad copy.</source>
        <translation>Этот рабочий стол не позволяет копировать геймпадом.</translation>
    </message>
    <message>
        <source>Press Enter on the keyboard, or click Copy.</source>
        <translation>Нажмите Enter на клавиатуре или щёлкните «Копировать».</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
</context>
<context>
    <name>VariantText</name>
    <message>
        <source>With a wall here</source>
        <translation>Со стеной здесь</translation>
    </message>
    <message>
        <source>With a bean here</source>
        <translation>С бобом здесь</translation>
    </message>
    <message>
        <source>At growth %L1</source>
        <translation>При росте %L1</translation>
    </message>
    <message>
        <source>At length %L1</source>
        <translation>При длине %L1</translation>
    </message>
    <message>
        <source>Without “%1”</source>
        <translation>Без объекта «%1»</translation>
    </message>
    <message>
        <source>Without this wall</source>
        <translation>Без этой стены</translation>
    </message>
    <message>
        <source>Without this bean</source>
        <translation>Без этого боба</translation>
    </message>
    <message>
        <source>Without this portal</source>
        <translation>Без этого портала</translation>
    </message>
    <message>
        <source>Without this start</source>
        <translation>Без этого старта</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message numerus="yes">
        <source>Yes, in %Ln move(s), the fewest possible</source>
        <translation>
            <numerusform>Да, за %Ln ход, и это минимум</numerusform>
            <numerusform>Да, за %Ln хода, и это минимум</numerusform>
            <numerusform>Да, за %Ln ходов, и это минимум</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln move(s)</source>
        <translation>
            <numerusform>Да, за %Ln ход</numerusform>
            <numerusform>Да, за %Ln хода</numerusform>
            <numerusform>Да, за %Ln ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Неясно</translation>
    </message>
    <message numerus="yes">
        <source>There may be a shorter way, but none under %Ln move(s).</source>
        <translation>
            <numerusform>Возможен путь короче, но не меньше %Ln хода.</numerusform>
            <numerusform>Возможен путь короче, но не меньше %Ln ходов.</numerusform>
            <numerusform>Возможен путь короче, но не меньше %Ln ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beans lie in pockets behind the marked cells, and the snake grows too long to come out of all but the last.</source>
        <translation>Бобы лежат в закутках за отмеченными клетками. Змейка слишком вырастет, чтобы выбраться из каждого на пути к последнему.</translation>
    </message>
    <message>
        <source>Each marked cell is the only way to some beans.</source>
        <translation>Каждая отмеченная клетка — единственный путь к части бобов.</translation>
    </message>
    <message numerus="yes">
        <source>The snake cannot turn round to get to %Ln bean(s).</source>
        <translation>
            <numerusform>Змейке не развернуться, чтобы достать %Ln боб.</numerusform>
            <numerusform>Змейке не развернуться, чтобы достать %Ln боба.</numerusform>
            <numerusform>Змейке не развернуться, чтобы достать %Ln бобов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two dead ends hold beans, and the snake cannot come back out of either.</source>
        <translation>Бобы лежат в двух тупиках, и ни из одного змейке не выбраться.</translation>
    </message>
    <message>
        <source>The snake grows too long for the room that there is.</source>
        <translation>Змейка вырастет так, что ей не хватит места.</translation>
    </message>
    <message>
        <source>The snake has no room to use a cell twice, and it steps on light and dark cells in turn. Too many beans lie on one colour.</source>
        <translation>Змейке не хватит места пройти клетку дважды, а светлые и тёмные клетки на пути чередуются. Слишком много бобов лежит на одном цвете.</translation>
    </message>
    <message>
        <source>Every route was tried, and on each the snake gets in its own way.</source>
        <translation>Проверены все маршруты, и на каждом змейка мешает сама себе.</translation>
    </message>
    <message>
        <source>The marked key lies behind its own door.</source>
        <translation>Отмеченный ключ лежит за своей же дверью.</translation>
    </message>
    <message>
        <source>The marked plate lies behind its own gate.</source>
        <translation>Отмеченная плита лежит за своими же воротами.</translation>
    </message>
    <message>
        <source>“%1” is in the way, and nothing that the snake can reach opens it.</source>
        <extracomment>Such as “Ring door”.</extracomment>
        <translation>На пути — «%1», и змейке нечем открыть проход.</translation>
    </message>
    <message>
        <source>It could be won without the marked pieces, but together they block every route.</source>
        <translation>Без отмеченных объектов уровень проходим, но вместе они перекрывают все маршруты.</translation>
    </message>
    <message>
        <source>The search found no win, and no proof that there is none.</source>
        <translation>Поиск не нашёл решения, но и не доказал, что его нет.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ход</numerusform>
            <numerusform>%Ln хода</numerusform>
            <numerusform>%Ln ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its best attempt ate %Ln bean(s) in %1.</source>
        <extracomment>%1 is such as “12 moves”.</extracomment>
        <translation>
            <numerusform>В лучшей попытке съедено: %Ln боб за %1.</numerusform>
            <numerusform>В лучшей попытке съедено: %Ln боба за %1.</numerusform>
            <numerusform>В лучшей попытке съедено: %Ln бобов за %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It did not get to the burrow.</source>
        <translation>До норы дойти не удалось.</translation>
    </message>
    <message numerus="yes">
        <source>It left %Ln bean(s).</source>
        <translation>
            <numerusform>Осталось: %Ln боб.</numerusform>
            <numerusform>Осталось: %Ln боба.</numerusform>
            <numerusform>Осталось: %Ln бобов.</numerusform>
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
        <translation>На веб-странице работают только уровни, где нужно съесть все бобы.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>Ещё одна звезда — за победу в %Ln ход.</numerusform>
            <numerusform>Ещё одна звезда — за победу в %Ln хода.</numerusform>
            <numerusform>Ещё одна звезда — за победу в %Ln ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · Уровень %2</translation>
    </message>
    <message>
        <source>I won “%1”! Press Ctrl+V in Beansnake to watch:</source>
        <translation>Уровень «%1» пройден! Чтобы посмотреть, нажмите Ctrl+V в Beansnake:</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>Для победы доберитесь до норы.</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>Съешьте все бобы и ползите в нору.</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>Для победы съешьте один боб.</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Для победы съешьте всё: %Ln боб.</numerusform>
            <numerusform>Для победы съешьте все %Ln боба.</numerusform>
            <numerusform>Для победы съешьте все %Ln бобов.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>Авария!</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Тупик!</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>Дальше пути нет.</translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>Змейка не ходит назад.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Мешает собственное тело.</translation>
    </message>
    <message>
        <source>Paused. Steer to go on.</source>
        <translation>Пауза. Выберите направление, чтобы продолжить.</translation>
    </message>
    <message>
        <source>With a rewind, a win earns one star.</source>
        <translation>После отмотки победа даёт одну звезду.</translation>
    </message>
    <message>
        <source>Copied. Send it to whoever made the level.</source>
        <translation>Скопировано. Отправьте автору уровня.</translation>
    </message>
    <message>
        <source>Copy this line, and send it to whoever made the level.</source>
        <translation>Скопируйте эту строку и отправьте автору уровня.</translation>
    </message>
    <message>
        <source>“%1” is complete!</source>
        <translation>Набор «%1» пройден!</translation>
    </message>
    <message>
        <source>This is a game, but this preview cannot run it. Save the file, and open it in a browser.</source>
        <translation>Это игра, но в предпросмотре она не работает. Сохраните файл и откройте его в браузере.</translation>
    </message>
    <message>
        <source>Arrows or WASD steer · U undoes · R restarts</source>
        <translation>Стрелки или WASD — движение · U ход назад · R заново</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Бобы</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ход назад</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Copy my moves</source>
        <translation>Копировать ходы</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>Влево</translation>
    </message>
</context>
<context>
    <name>WriteCommands</name>
    <message>
        <source>%1: A match has no code. Send its file.</source>
        <translation>%1: у матча нет кода. Отправьте его файл.</translation>
    </message>
    <message>
        <source>%1: A pack holds at most %2 levels.</source>
        <translation>%1: уровней в наборе может быть не больше %2.</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Уровень %1: %2</translation>
    </message>
</context>
<context>
    <name>beansnake::AboutDialog</name>
    <message>
        <source>About Beansnake</source>
        <translation>О Beansnake</translation>
    </message>
    <message>
        <source>Beansnake %1</source>
        <translation>Beansnake %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1.</source>
        <translation>Свободная программа под лицензией MIT, создана на Qt %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>beansnake::BoardPage</name>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower</source>
        <translation>%1 быстрее · %2 медленнее</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower · %3 resets</source>
        <translation>%1 быстрее · %2 медленнее · %3 сброс</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>beansnake::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, as a date format: MMMM is the month&apos;s name, and M its number.</extracomment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не закончено</translation>
    </message>
</context>
<context>
    <name>beansnake::CardWidget</name>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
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
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Еда и рост</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Насквозь</translation>
    </message>
    <message>
        <source>The edges are open</source>
        <translation>Края открыты</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Своя…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Рекорд %1</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Наугад</translation>
    </message>
</context>
<context>
    <name>beansnake::ContinueCard</name>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
</context>
<context>
    <name>beansnake::DailyPage</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln день подряд</numerusform>
            <numerusform>%Ln дня подряд</numerusform>
            <numerusform>%Ln дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Без конца</translation>
    </message>
    <message>
        <source>From easy to hard</source>
        <translation>От лёгких к трудным</translation>
    </message>
    <message>
        <source>Par %L1</source>
        <translation>Норма %L1</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Создаю задачу…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Править</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Отправить</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>На сегодня</translation>
    </message>
</context>
<context>
    <name>beansnake::DrawActions</name>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Боб</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Порталы</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Карандаш</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Контур</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Рисование</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Mirror Left-Right</source>
        <translation>Зеркало слева направо</translation>
    </message>
    <message>
        <source>Mirror Top-Bottom</source>
        <translation>Зеркало сверху вниз</translation>
    </message>
    <message>
        <source>Pick the Tile under the Pointer</source>
        <translation>Взять образец под указателем</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorActions</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Мышь и клавиши</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Создать…</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>&amp;Новое окно</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>Открыть &amp;файл…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Н&amp;едавние</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Очистить &amp;список</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>&amp;Перечитать</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Со&amp;хранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сох&amp;ранить как…</translation>
    </message>
    <message>
        <source>Cop&amp;y as Code</source>
        <translation>Коп&amp;ировать код</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>Вставить &amp;код</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>&amp;Экспорт картинки…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>В&amp;ырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Вы&amp;делить всё</translation>
    </message>
    <message>
        <source>&amp;Flip Left-Right</source>
        <translation>Отразить &amp;слева направо</translation>
    </message>
    <message>
        <source>Flip Top-&amp;Bottom</source>
        <translation>О&amp;тразить сверху вниз</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>&amp;Повернуть вправо</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>П&amp;овернуть влево</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>В&amp;ернуть</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>Отме&amp;нить: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>В&amp;ернуть: %1</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Карта</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Размер…</translation>
    </message>
    <message>
        <source>Add a &amp;Border</source>
        <translation>&amp;Добавить рамку</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Очистить</translation>
    </message>
    <message>
        <source>Write &amp;Text…</source>
        <translation>&amp;Надпись…</translation>
    </message>
    <message>
        <source>&amp;Scatter Beans…</source>
        <translation>Рассыпать &amp;бобы…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Генерация…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Крупнее</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Мельче</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>&amp;По размеру окна</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Сетка</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>Play-&amp;test</source>
        <translation>&amp;Тест</translation>
    </message>
    <message>
        <source>Play-test &amp;Alone</source>
        <translation>Тест &amp;в одиночку</translation>
    </message>
    <message>
        <source>Save and Play in the &amp;Game</source>
        <translation>&amp;Сохранить и открыть в игре</translation>
    </message>
    <message>
        <source>Play-test from the &amp;Slider&apos;s Move</source>
        <translation>Тест с хода на пол&amp;зунке</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Отправить…</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>Экспорт в веб-страницу…</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorWindow</name>
    <message>
        <source>%1 — Beansnake Editor</source>
        <translation>%1 — редактор Beansnake</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Сохранено как %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Мышь и клавиши</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Протяжка</translation>
    </message>
    <message>
        <source>Draw with the chosen tool</source>
        <translation>Рисовать выбранным инструментом</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>Протяжка правой</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стирать</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Колесо</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Middle-drag, Space+drag, Shift+wheel</source>
        <translation>Протяжка средней, Пробел+протяжка, Shift+колесо</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Сдвиг вида</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, five cells at a time</source>
        <translation>Двигать курсор; с Ctrl — по пять клеток</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter или Пробел</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Щелчок под курсором</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+стрелки</translation>
    </message>
    <message>
        <source>Drag, until Shift is let go</source>
        <translation>Протяжка, пока нажат Shift</translation>
    </message>
    <message>
        <source>Erase the selection, or the cell at the cursor</source>
        <translation>Стереть выделение или клетку под курсором</translation>
    </message>
    <message>
        <source>Cancel a drag, a paste or the selection, or leave a field</source>
        <translation>Отменить протяжку, вставку, выделение или выйти из поля ввода</translation>
    </message>
    <message numerus="yes">
        <source>Your win in %Ln move(s) is now the level&apos;s solution.</source>
        <translation>
            <numerusform>Ваша победа за %Ln ход стала решением уровня.</numerusform>
            <numerusform>Ваша победа за %Ln хода стала решением уровня.</numerusform>
            <numerusform>Ваша победа за %Ln ходов стала решением уровня.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>Можно пройти?</translation>
    </message>
    <message>
        <source>Can it be filled?</source>
        <translation>Можно заполнить?</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Change the goal to “Eat all beans to win”?</source>
        <translation>Сменить цель на «Съесть все бобы»?</translation>
    </message>
    <message>
        <source>A classic level cannot be played with pieces on it.</source>
        <translation>В классический уровень с объектами играть нельзя.</translation>
    </message>
    <message>
        <source>Change the &amp;Goal</source>
        <translation>&amp;Сменить цель</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Не сейчас</translation>
    </message>
    <message>
        <source>The level cannot be played yet.</source>
        <translation>В этот уровень пока нельзя играть.</translation>
    </message>
    <message>
        <source>Drag a bean or a piece</source>
        <translation>Протяжка боба или объекта</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Переместить</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+щелчок</translation>
    </message>
    <message>
        <source>Pick the tile under the pointer</source>
        <translation>Взять образец под указателем</translation>
    </message>
    <message>
        <source>That edit opened a way round the trick.</source>
        <translation>Эта правка открыла путь в обход задумки.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Name and texts</source>
        <translation>Название и тексты</translation>
    </message>
</context>
<context>
    <name>beansnake::Exchange</name>
    <message>
        <source>Challenge a Friend</source>
        <translation>Вызов другу</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Ваше имя:</translation>
    </message>
    <message>
        <source>The text cannot be played as a level.</source>
        <translation>Этот текст нельзя запустить как уровень.</translation>
    </message>
    <message>
        <source>“%1” cannot be played.</source>
        <translation>В «%1» нельзя играть.</translation>
    </message>
</context>
<context>
    <name>beansnake::Explorer</name>
    <message>
        <source>Exploring the board</source>
        <translation>Осмотр поля</translation>
    </message>
    <message>
        <source>The steering keys move the cursor. %1 goes back to the snake.</source>
        <translation>Клавиши поворота двигают курсор. %1 возвращает к змейке.</translation>
    </message>
    <message>
        <source>From the cursor.</source>
        <translation>От курсора.</translation>
    </message>
    <message>
        <source>From the head.</source>
        <translation>От головы.</translation>
    </message>
    <message>
        <source>Exploring. %1 reads the cursor&apos;s row, and %2 goes back to the snake.</source>
        <translation>Осмотр. %1 читает строку курсора, %2 возвращает к змейке.</translation>
    </message>
    <message>
        <source>Back at the snake.</source>
        <translation>Снова у змейки.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>Там край поля.</translation>
    </message>
</context>
<context>
    <name>beansnake::GenerateDialog</name>
    <message>
        <source>Generate Map</source>
        <translation>Генерация карты</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Комнаты</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Столбы</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>&amp;Тип:</translation>
    </message>
    <message>
        <source>Passage &amp;width:</source>
        <translation>&amp;Ширина прохода:</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>&amp;Бобы:</translation>
    </message>
    <message>
        <source>This replaces the whole map. Undo brings it back.</source>
        <translation>Вся карта будет заменена. Это можно отменить.</translation>
    </message>
</context>
<context>
    <name>beansnake::GifDialog</name>
    <message>
        <source>Save as GIF</source>
        <translation>Сохранить как GIF</translation>
    </message>
    <message>
        <source>From move:</source>
        <translation>С хода:</translation>
    </message>
    <message>
        <source>To move:</source>
        <translation>До хода:</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>В файл…</translation>
    </message>
</context>
<context>
    <name>beansnake::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Битва</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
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
        <translation>Классика</translation>
    </message>
    <message>
        <source>Options for Classic</source>
        <translation>Опции классики</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Приключение</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Битва</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln день</numerusform>
            <numerusform>%Ln дня</numerusform>
            <numerusform>%Ln дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Звук вкл./выкл.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>На сегодня</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Рекорды</translation>
    </message>
</context>
<context>
    <name>beansnake::JourneyPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>Звёзд: %L1 из %L2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Ещё уровни</translation>
    </message>
    <message>
        <source>On to “%1”</source>
        <translation>Дальше: «%1»</translation>
    </message>
    <message>
        <source>You stand on the summit!</source>
        <translation>Вы на вершине!</translation>
    </message>
    <message>
        <source>The end of the Adventure</source>
        <translation>Конец приключения</translation>
    </message>
    <message>
        <source>The end of “%1”</source>
        <translation>Конец мира «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) still to win. They will wait for you.</source>
        <translation>
            <numerusform>Не пройдено: %Ln уровень. К этому можно вернуться.</numerusform>
            <numerusform>Не пройдено: %Ln уровня. К этому можно вернуться.</numerusform>
            <numerusform>Не пройдено: %Ln уровней. К этому можно вернуться.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing higher. Perhaps you will draw it yourself, in the editor.</source>
        <translation>Выше ничего нет. Разве что вы нарисуете это сами в редакторе.</translation>
    </message>
    <message>
        <source>From the garden to the deepest cave, every burrow is yours. But far above, a peak stands in the sun.</source>
        <translation>От сада до самой глубокой пещеры все норы ваши. Но высоко вверху сияет на солнце вершина.</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>Все уровни пройдены.</translation>
    </message>
</context>
<context>
    <name>beansnake::KeyChart</name>
    <message>
        <source>Turn left or right; Up goes straight on</source>
        <translation>Поворот влево или вправо; «Вверх» — прямо</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>More players in versus</source>
        <translation>Другие игроки в битве</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Pause, with a menu</source>
        <translation>Пауза с меню</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Выбор уровня</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>You can also swipe over the board with a mouse or a finger. Keys are changed in the settings.</source>
        <translation>Можно также проводить по полю мышью или пальцем. Клавиши меняются в настройках.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиши</translation>
    </message>
</context>
<context>
    <name>beansnake::KeysPage</name>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Схема %1</translation>
    </message>
    <message>
        <source>Set %1, for versus</source>
        <translation>Схема %1, для битвы</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Press the key for “%1”, or Esc to keep the old one. Enter, Tab, F1 and F11 are taken.</source>
        <translation>Нажмите клавишу для «%1» или Esc, чтобы оставить прежнюю. Enter, Tab, F1 и F11 заняты.</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Change one of them.</source>
        <translation>Клавиша %1 назначена и на «%2», и на «%3». Измените одно из двух.</translation>
    </message>
    <message>
        <source>To change a key, click its button and press the new one.</source>
        <translation>Чтобы сменить клавишу, щёлкните её кнопку и нажмите новую.</translation>
    </message>
    <message>
        <source>&amp;Two-key steering: Left and Right turn the snake</source>
        <translation>&amp;Две клавиши: «Влево» и «Вправо» поворачивают змейку</translation>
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
        <source>No level matches the search.</source>
        <translation>Уровни не найдены.</translation>
    </message>
    <message>
        <source>This pack has no levels yet.</source>
        <translation>В этом наборе пока нет уровней.</translation>
    </message>
    <message>
        <source>Levels that you save in the editor appear here.</source>
        <translation>Здесь появятся уровни, сохранённые в редакторе.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>Мои уровни</translation>
    </message>
    <message>
        <source>New Pack…</source>
        <translation>Новый набор…</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Add Levels…</source>
        <translation>Добавить…</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>Набор…</translation>
    </message>
    <message>
        <source>&amp;Name and Description…</source>
        <translation>Название &amp;и описание…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Arrange…</source>
        <translation>Порядок…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Править</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Битва</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>&amp;Сдвинуть раньше</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Сдвину&amp;ть позже</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>П&amp;ереименовать…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Д&amp;ублировать</translation>
    </message>
    <message>
        <source>&amp;Move To</source>
        <translation>&amp;Перенести в</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Новый набор…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Добавить</translation>
    </message>
    <message>
        <source>Click them in the order that you want. Those in no pack move to this one, and others are copied.</source>
        <translation>Щёлкайте их в нужном порядке. Уровни вне наборов будут перенесены сюда, остальные — скопированы.</translation>
    </message>
    <message>
        <source>Your levels that are in no pack. Drag them onto a pack to move them there.</source>
        <translation>Ваши уровни вне наборов. Перетащите их на набор, чтобы перенести туда.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Автор: %1</translation>
    </message>
    <message>
        <source>Drag the levels into order.</source>
        <translation>Перетаскивайте уровни, меняя порядок.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) selected</source>
        <translation>
            <numerusform>Выбран %Ln уровень</numerusform>
            <numerusform>Выбрано %Ln уровня</numerusform>
            <numerusform>Выбрано %Ln уровней</numerusform>
        </translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Updates took these out. Drag any that you want back onto their pack.</source>
        <translation>Их убрали при обновлении. Перетащите нужные обратно в набор.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Отправить</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelFiles</name>
    <message>
        <source>A recovery copy cannot be written, so save your work often.</source>
        <translation>Не удаётся записать резервную копию, поэтому сохраняйтесь чаще.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Сохранить изменения в «%1»?</translation>
    </message>
    <message>
        <source>They are lost if you don&apos;t.</source>
        <translation>Иначе они пропадут.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Со&amp;хранить</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Не сохранять</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Открыть уровень</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>Не удалось открыть «%1».</translation>
    </message>
    <message>
        <source>Imported. Saving makes a new file, and leaves the original as it is.</source>
        <translation>Импортировано. При сохранении появится новый файл, а исходный не изменится.</translation>
    </message>
    <message>
        <source>“%1” cannot be read again: %2</source>
        <translation>Не удалось перечитать «%1»: %2</translation>
    </message>
    <message>
        <source>Reloaded from the file. Undo brings back what was here.</source>
        <translation>Файл перечитан. Отмена вернёт то, что было.</translation>
    </message>
    <message>
        <source>Another program has changed the file. File &gt; Reload takes its version.</source>
        <translation>Файл изменён другой программой. «Файл &gt; Перечитать» загрузит её версию.</translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>Не удалось изменить набор.</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>Сохранить уровень</translation>
    </message>
    <message>
        <source>Levels (*.json)</source>
        <translation>Уровни (*.json)</translation>
    </message>
    <message>
        <source>Recover the unsaved work on “%1”?</source>
        <translation>Восстановить несохранённые правки в «%1»?</translation>
    </message>
    <message>
        <source>The editor ended unexpectedly. This copy is from %1. No file changes until you save.</source>
        <translation>Редактор неожиданно закрылся. Время копии: %1. Файлы не изменятся, пока вы не сохраните работу.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Восстановить</translation>
    </message>
    <message>
        <source>&amp;Delete the Copy</source>
        <translation>&amp;Удалить копию</translation>
    </message>
    <message>
        <source>Ask Me Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>Не удалось сохранить «%1». Ваша работа не пропала.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Другая программа изменила «%1».</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сох&amp;ранить как…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Перечитать</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>The file was deleted or moved away. Saving asks for a new place.</source>
        <translation>Файл удалён или перемещён. При сохранении нужно будет выбрать новое место.</translation>
    </message>
    <message>
        <source>If you overwrite it, that version is kept beside it as a text file.</source>
        <translation>При перезаписи та версия останется рядом в текстовом файле.</translation>
    </message>
    <message>
        <source>The file as it was, with any comments, is kept as “%1”.</source>
        <translation>Прежний файл с комментариями сохранён как «%1».</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelList</name>
    <message>
        <source>Unfinished</source>
        <translation>Не закончено</translation>
    </message>
    <message>
        <source>Puzzle: the snake waits for you</source>
        <translation>Задача: змейка ждёт вашего хода</translation>
    </message>
    <message>
        <source>Timed: the snake keeps moving</source>
        <translation>В реальном времени: змейка ползёт сама</translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>Звёзд: %L1 из %L2</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>Пока не готов к игре</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelPicker</name>
    <message>
        <source>Open Level</source>
        <translation>Открыть уровень</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Открыть</translation>
    </message>
    <message>
        <source>Other &amp;File…</source>
        <translation>&amp;Другой файл…</translation>
    </message>
    <message>
        <source>Choose Levels</source>
        <translation>Выбор уровней</translation>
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
        <translation>Пока не готов к игре</translation>
    </message>
    <message>
        <source>A pack: open it to keep it</source>
        <translation>Набор: откройте и заберите</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>Файл испорчен</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Рекорд %1</translation>
    </message>
    <message>
        <source>For two to four snakes</source>
        <translation>Для 2–4 змеек</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ход</numerusform>
            <numerusform>%Ln хода</numerusform>
            <numerusform>%Ln ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::LevelsMenu</name>
    <message>
        <source>My Levels</source>
        <translation>Мои уровни</translation>
    </message>
    <message>
        <source>&amp;Show All…</source>
        <translation>&amp;Показать все…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Ещё…</translation>
    </message>
</context>
<context>
    <name>beansnake::MainMenus</name>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Уровни</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Обзор…</translation>
    </message>
    <message>
        <source>&amp;Copy as Code</source>
        <translation>Ко&amp;пировать код</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>Вставить &amp;код</translation>
    </message>
    <message>
        <source>&amp;Keep in My Levels</source>
        <translation>Забрать &amp;в «Мои уровни»</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Редактор</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>&amp;Новый уровень</translation>
    </message>
    <message>
        <source>&amp;Edit This Level</source>
        <translation>&amp;Править этот уровень</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About Beansnake</source>
        <translation>&amp;О Beansnake</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>&amp;Домой</translation>
    </message>
    <message>
        <source>&amp;Classic…</source>
        <translation>&amp;Классика…</translation>
    </message>
    <message>
        <source>Custom &amp;Game…</source>
        <translation>&amp;Своя игра…</translation>
    </message>
    <message>
        <source>&amp;Versus…</source>
        <translation>&amp;Битва…</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>Открыть &amp;уровень…</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>Продо&amp;лжить</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Заново</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ход назад</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>&amp;Автопилот</translation>
    </message>
    <message>
        <source>Show So&amp;lution</source>
        <translation>Показа&amp;ть решение</translation>
    </message>
    <message>
        <source>Rac&amp;e the Ghost</source>
        <translation>&amp;Гонка с призраком</translation>
    </message>
    <message>
        <source>Challenge a &amp;Friend</source>
        <translation>В&amp;ызов другу</translation>
    </message>
    <message>
        <source>&amp;Watch a Replay…</source>
        <translation>С&amp;мотреть повтор…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Без звука</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzle and Run…</source>
        <translation>&amp;Задача и забег дня…</translation>
    </message>
    <message>
        <source>Recor&amp;ds</source>
        <translation>&amp;Рекорды</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Отправить…</translation>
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
        <translation>Открыть уровень</translation>
    </message>
    <message>
        <source>Watch a Replay</source>
        <translation>Смотреть повтор</translation>
    </message>
    <message>
        <source>Replays (*.replay.json);;All files (*)</source>
        <translation>Повторы (*.replay.json);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Your game cannot be kept for next time.</source>
        <translation>Не удаётся сохранить игру до следующего раза.</translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation>&amp;Всё же закрыть</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPage</name>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <translation>Покинуть матч?</translation>
    </message>
    <message>
        <source>It is not over, and cannot be taken up again.</source>
        <translation>Он не окончен, и продолжить его будет нельзя.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Выйти</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Битва</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPanel</name>
    <message>
        <source>Versus</source>
        <translation>Битва</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Побед в раундах: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln боб</numerusform>
            <numerusform>%Ln боба</numerusform>
            <numerusform>%Ln бобов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln очко</numerusform>
            <numerusform>%Ln очка</numerusform>
            <numerusform>%Ln очков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::MatchReplayPage</name>
    <message>
        <source>Previous</source>
        <translation>Пред.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>След.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Битва</translation>
    </message>
</context>
<context>
    <name>beansnake::MixOptions</name>
    <message>
        <source>No goal: play for points</source>
        <translation>Без цели: на очки</translation>
    </message>
    <message>
        <source>All</source>
        <comment>the whole board</comment>
        <translation>Всё</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <translation>Гонка с призраком</translation>
    </message>
    <message>
        <source>Your best run goes beside you, and you get its beans.</source>
        <translation>Ваш лучший забег идёт рядом, и бобы у вас те же.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Малое</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Среднее</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Большое</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>Бобов сразу</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Скорость: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::Narrator</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>Звёзд: %L1 из %L2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Undone, back to the start.</source>
        <translation>Отменено, снова начало.</translation>
    </message>
    <message>
        <source>Undone, back to move %L1.</source>
        <translation>Отменено, снова ход %L1.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>Начато заново.</translation>
    </message>
    <message>
        <source>Enter: %1. Tab reaches every button.</source>
        <translation>Enter: %1. Tab ведёт к остальным кнопкам.</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>Отмечено: %1</translation>
    </message>
    <message>
        <source>This game runs against the clock. To hear each move, set the speed to step by step in the settings.</source>
        <translation>Эта игра идёт на время. Чтобы слышать каждый ход, выберите в настройках скорость «Пошагово».</translation>
    </message>
    <message>
        <source>%1 lists the beans and pieces, %2 explores the board, and %3 says where you are.</source>
        <translation>%1 перечисляет бобы и объекты, %2 включает осмотр поля, %3 говорит, где вы.</translation>
    </message>
</context>
<context>
    <name>beansnake::NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation>Новый уровень</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <translation>Сад с оградой</translation>
    </message>
    <message>
        <source>Open field, classic</source>
        <translation>Чистое поле, классика</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Комнаты</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Столбы</translation>
    </message>
    <message>
        <source>Puzzle, step by step</source>
        <translation>Задача, пошагово</translation>
    </message>
    <message>
        <source>Arena for four</source>
        <translation>Арена на четверых</translation>
    </message>
    <message>
        <source>&amp;Template:</source>
        <translation>Ш&amp;аблон:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ширина:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Высота:</translation>
    </message>
</context>
<context>
    <name>beansnake::PackActions</name>
    <message>
        <source>Save &amp;into Pack</source>
        <translation>Сохр&amp;анить в набор</translation>
    </message>
    <message>
        <source>Pre&amp;vious Level of the Pack</source>
        <translation>Предыдущий &amp;уровень набора</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level of the Pack</source>
        <translation>С&amp;ледующий уровень набора</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Новый набор…</translation>
    </message>
    <message>
        <source>Overview of the Pack…</source>
        <translation>Обзор набора…</translation>
    </message>
</context>
<context>
    <name>beansnake::PackDialog</name>
    <message>
        <source>New Pack</source>
        <translation>Новый набор</translation>
    </message>
    <message>
        <source>About the Pack</source>
        <translation>О наборе</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Название:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>&amp;Автор:</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>&amp;Описание:</translation>
    </message>
    <message>
        <source>A description has at most %L1 characters.</source>
        <translation>Символов в описании может быть не больше %L1.</translation>
    </message>
    <message>
        <source>The pack could not be made.</source>
        <translation>Не удалось создать набор.</translation>
    </message>
</context>
<context>
    <name>beansnake::PackOverview</name>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Вердикт</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>Можно заполнить? %1</translation>
    </message>
</context>
<context>
    <name>beansnake::PackTabs</name>
    <message>
        <source>Packs</source>
        <translation>Наборы</translation>
    </message>
</context>
<context>
    <name>beansnake::Page</name>
    <message>
        <source>Back (Esc)</source>
        <translation>Назад (Esc)</translation>
    </message>
</context>
<context>
    <name>beansnake::PageDialog</name>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>beansnake::PlayPage</name>
    <message>
        <source>Undo</source>
        <translation>Ход назад</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>Темп %1×</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Вручную</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Автопилот</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>D-pad or stick steers</source>
        <translation>Крестовина или стик — движение</translation>
    </message>
    <message>
        <source>%1 and %2 turn</source>
        <translation>%1 и %2 — поворот</translation>
    </message>
    <message>
        <source>%1 or %2 steer</source>
        <translation>%1 или %2 — движение</translation>
    </message>
    <message>
        <source>%1 undoes · %2 restarts</source>
        <translation>%1 ход назад · %2 заново</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 — пауза</translation>
    </message>
    <message>
        <source>%1 undoes · %2 redoes</source>
        <translation>%1 — отмена · %2 — вернуть</translation>
    </message>
    <message>
        <source>%1 starts again</source>
        <translation>%1 — заново</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Ход возвращён.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Возвращать нечего.</translation>
    </message>
</context>
<context>
    <name>beansnake::PodiumPage</name>
    <message>
        <source>The deciding moment, in round %L1</source>
        <translation>Решающий момент, раунд %L1</translation>
    </message>
    <message>
        <source>Most rounds won</source>
        <translation>Больше всех побед</translation>
    </message>
    <message>
        <source>Most beans</source>
        <translation>Больше всех бобов</translation>
    </message>
    <message>
        <source>Most rivals cut off</source>
        <translation>Больше всех подрезок</translation>
    </message>
    <message>
        <source>Most crashes</source>
        <translation>Больше всех аварий</translation>
    </message>
    <message>
        <source>Matches won this evening</source>
        <translation>Победы за вечер</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Битва</translation>
    </message>
</context>
<context>
    <name>beansnake::PreviewDialog</name>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Зерно:</translation>
    </message>
    <message>
        <source>The same seed always gives the same result.</source>
        <translation>Одно и то же зерно даёт один и тот же результат.</translation>
    </message>
    <message>
        <source>Try &amp;Another</source>
        <translation>&amp;Ещё вариант</translation>
    </message>
</context>
<context>
    <name>beansnake::ProblemsPanel</name>
    <message>
        <source>It can be played, but not won.</source>
        <translation>Играть можно, но пройти нельзя.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
</context>
<context>
    <name>beansnake::PropertiesPanel</name>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Shown in the game. Without one, the file&apos;s name is used.</source>
        <translation>Видно в игре. Если не задано, берётся имя файла.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Who made the level. It is shown under the name.</source>
        <translation>Кто создал уровень. Показывается под названием.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Eat the beans that you drew, or play classic Snake, where new ones keep coming.</source>
        <translation>Съесть нарисованные бобы или играть в классику, где всё время появляются новые.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Края</translation>
    </message>
    <message>
        <source>A solid edge is a crash. A wrapping one leads to the opposite side.</source>
        <translation>О твёрдый край змейка разбивается. Сквозной ведёт на другую сторону.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>The length to which the snake uncoils at the start.</source>
        <translation>До какой длины змейка разворачивается на старте.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Рост</translation>
    </message>
    <message>
        <source>How many cells the snake grows for each bean.</source>
        <translation>На сколько клеток змейка растёт от каждого боба.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>1 is slow and 10 is fast. At 0, each key press is one move.</source>
        <translation>1 — медленно, 10 — быстро. При 0 каждое нажатие — один ход.</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Пошагово</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Разгон</translation>
    </message>
    <message>
        <source>The speed rises by one each time this many beans are eaten.</source>
        <translation>Через сколько съеденных бобов скорость растёт на единицу.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>Бобов сразу</translation>
    </message>
    <message>
        <source>In a classic game, how many beans lie on the board.</source>
        <translation>Сколько бобов лежит на поле в классике.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>До победы</translation>
    </message>
    <message>
        <source>In a classic game, how many beans win. With none, filling the board does.</source>
        <translation>Сколько бобов нужно для победы в классике. Если не задано — заполнить поле.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Columns and rows, from 3 to 256. Click to resize the map.</source>
        <translation>Столбцы и строки, от 3 до 256. Щёлкните, чтобы изменить размер.</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Пейзаж</translation>
    </message>
    <message>
        <source>How the floor and the walls look. It changes no rule.</source>
        <translation>Вид пола и стен. На правила не влияет.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>The shortest known win sets the par. Saving stores it, and so does winning a play-test.</source>
        <translation>Кратчайшее известное решение задаёт норму. Оно записывается при сохранении и при победе в тесте.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ход</numerusform>
            <numerusform>%Ln хода</numerusform>
            <numerusform>%Ln ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>What the level is about, shown beside the board.</source>
        <translation>О чём уровень; показывается рядом с полем.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>A nudge for a player who asks for one, in up to 200 characters.</source>
        <translation>Намёк для игрока, который его попросит, до 200 знаков.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Further rules for a classic game, which combine freely.</source>
        <translation>Дополнительные правила классической игры; их можно сочетать.</translation>
    </message>
</context>
<context>
    <name>beansnake::QuestionPage</name>
    <message>
        <source>There is nothing to ask for now.</source>
        <translation>Сейчас спрашивать не о чем.</translation>
    </message>
</context>
<context>
    <name>beansnake::QuickGameDialog</name>
    <message>
        <source>Custom Game</source>
        <translation>Своя игра</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Своё</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Поле:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ширина:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Высота:</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>&amp;Начальная длина:</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>&amp;Края:</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Цель:</translation>
    </message>
    <message>
        <source>Beans at &amp;once:</source>
        <translation>&amp;Бобов сразу:</translation>
    </message>
    <message>
        <source>Beans to e&amp;at:</source>
        <translation>&amp;Съесть бобов:</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>Ск&amp;орость:</translation>
    </message>
    <message>
        <source>Twists:</source>
        <translation>Варианты:</translation>
    </message>
</context>
<context>
    <name>beansnake::ReceivedPage</name>
    <message>
        <source>Kept</source>
        <translation>Уже у вас</translation>
    </message>
    <message>
        <source>Keeping…</source>
        <translation>Забираю…</translation>
    </message>
    <message>
        <source>Keep the Level</source>
        <translation>Забрать уровень</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Забрать</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Гонка</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>A challenge from %1</source>
        <translation>%1 бросает вызов</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>Вызов</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln уровень</numerusform>
            <numerusform>%Ln уровня</numerusform>
            <numerusform>%Ln уровней</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>уровень %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Cannot be read: %1</source>
        <translation>Не удалось прочитать: %1</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>«%1», автор: %2</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Получено</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>A position from %1</source>
        <translation>%1 присылает позицию</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>Позиция</translation>
    </message>
    <message numerus="yes">
        <source>Can you win from here, after %Ln move(s)?</source>
        <translation>
            <numerusform>Сможете выиграть отсюда, после %Ln хода?</numerusform>
            <numerusform>Сможете выиграть отсюда, после %Ln ходов?</numerusform>
            <numerusform>Сможете выиграть отсюда, после %Ln ходов?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::RecordSheet</name>
    <message numerus="yes">
        <source>%Ln bean(s) eaten</source>
        <translation>
            <numerusform>Съедено: %Ln боб</numerusform>
            <numerusform>Съедено: %Ln боба</numerusform>
            <numerusform>Съедено: %Ln бобов</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest snake: %L1</source>
        <translation>Самая длинная змейка: %L1</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Начальная скорость</translation>
    </message>
    <message>
        <source>All speeds</source>
        <translation>Любая скорость</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Скорость: %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Результатов пока нет</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>Время игры</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Бобы</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Its replay is missing or damaged.</source>
        <translation>Запись отсутствует или повреждена.</translation>
    </message>
</context>
<context>
    <name>beansnake::RecordsPage</name>
    <message>
        <source>Clear all records, scores and stars?</source>
        <translation>Очистить все рекорды, очки и звёзды?</translation>
    </message>
    <message>
        <source>Your levels and unfinished games stay. “Bring Back” on this page undoes it at any time.</source>
        <translation>Ваши уровни и незаконченные игры останутся. Кнопка «Вернуть» на этой странице отменит очистку в любое время.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>О&amp;чистить</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Очистить…</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Бобы</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Рекорды</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayBar</name>
    <message>
        <source>One step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Скорость повтора</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>В файл…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>Сохранить повтор</translation>
    </message>
    <message>
        <source>Replays (*.replay.json)</source>
        <translation>Повторы (*.replay.json)</translation>
    </message>
    <message>
        <source>The replay could not be saved.</source>
        <translation>Не удалось сохранить повтор.</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayPage</name>
    <message>
        <source>%1 pauses · %2 and %3 step</source>
        <translation>%1 — пауза · %2 и %3 — шаг</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Отправить</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplyPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Click to apply it.</source>
        <translation>Щёлкните, чтобы применить.</translation>
    </message>
    <message>
        <source>Back to the questions</source>
        <translation>Назад к вопросам</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Открепить</translation>
    </message>
    <message>
        <source>Pin as the trick</source>
        <translation>Закрепить как задумку</translation>
    </message>
    <message>
        <source>You are told after any edit that opens a way round it.</source>
        <translation>Если правка откроет обход, вы об этом узнаете.</translation>
    </message>
</context>
<context>
    <name>beansnake::ResizeDialog</name>
    <message>
        <source>Resize Map</source>
        <translation>Размер карты</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ширина:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Высота:</translation>
    </message>
    <message>
        <source>Move the &amp;border with the edge</source>
        <translation>&amp;Сдвигать рамку вместе с краем</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Сверху слева</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Сверху справа</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>В центре</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Снизу слева</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Снизу справа</translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation>Привязка:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln старт</numerusform>
            <numerusform>%Ln старта</numerusform>
            <numerusform>%Ln стартов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln портал</numerusform>
            <numerusform>%Ln портала</numerusform>
            <numerusform>%Ln порталов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln объект</numerusform>
            <numerusform>%Ln объекта</numerusform>
            <numerusform>%Ln объектов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln боб</numerusform>
            <numerusform>%Ln боба</numerusform>
            <numerusform>%Ln бобов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln стена</numerusform>
            <numerusform>%Ln стены</numerusform>
            <numerusform>%Ln стен</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>Ничего не обрежется.</translation>
    </message>
    <message>
        <source>This cuts off: %1</source>
        <translation>Будет обрезано: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::RunCard</name>
    <message>
        <source>Best %1</source>
        <translation>Рекорд %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Отправить</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Бежать</translation>
    </message>
</context>
<context>
    <name>beansnake::ScatterDialog</name>
    <message>
        <source>Scatter Beans</source>
        <translation>Рассыпать бобы</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>&amp;Бобы:</translation>
    </message>
    <message>
        <source>Place the start first: beans go only where the snake can get to.</source>
        <translation>Сначала поставьте старт: бобы ложатся только туда, куда доберётся змейка.</translation>
    </message>
    <message>
        <source>The level cannot be won as it is, and more beans will not change that.</source>
        <translation>Уровень уже непроходим, и новые бобы этого не изменят.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln more bean(s) can be added so that the level can still be won.</source>
        <translation>
            <numerusform>Чтобы уровень остался проходимым, можно добавить лишь %Ln боб.</numerusform>
            <numerusform>Чтобы уровень остался проходимым, можно добавить лишь %Ln боба.</numerusform>
            <numerusform>Чтобы уровень остался проходимым, можно добавить лишь %Ln бобов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::SeatCard</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Another look</source>
        <translation>Другой облик</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>Другое имя</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Никто</translation>
    </message>
</context>
<context>
    <name>beansnake::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Основное</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Змейка</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>beansnake::ShareMenu</name>
    <message>
        <source>Copy as a Challenge</source>
        <translation>Копировать как вызов</translation>
    </message>
    <message>
        <source>Copy This Position</source>
        <translation>Копировать позицию</translation>
    </message>
    <message>
        <source>Save as GIF…</source>
        <translation>Сохранить как GIF…</translation>
    </message>
    <message>
        <source>Copy the Level as a Code</source>
        <translation>Копировать код уровня</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>Экспорт в веб-страницу…</translation>
    </message>
    <message>
        <source>Copy as a Picture</source>
        <translation>Копировать как картинку</translation>
    </message>
    <message>
        <source>Save as a Picture…</source>
        <translation>Сохранить как картинку…</translation>
    </message>
    <message>
        <source>Copy the Pack as a Code</source>
        <translation>Копировать код набора</translation>
    </message>
    <message>
        <source>Export the Pack as Web Page…</source>
        <translation>Экспорт набора в веб-страницу…</translation>
    </message>
    <message>
        <source>Save the Pack as a File…</source>
        <translation>Сохранить набор в файл…</translation>
    </message>
</context>
<context>
    <name>beansnake::ShelfPage</name>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Par %L1: three stars in up to %L2 moves, two in up to %L3.</source>
        <translation>Норма ходов — %L1: три звезды — до %L2, две — до %L3.</translation>
    </message>
    <message>
        <source>Previous pack</source>
        <translation>Предыдущий набор</translation>
    </message>
    <message>
        <source>Next pack</source>
        <translation>Следующий набор</translation>
    </message>
</context>
<context>
    <name>beansnake::Shelving</name>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>Переместить «%1» в корзину?</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln level(s) go with it.</source>
        <translation>
            <numerusform>Туда же попадёт %Ln уровень набора.</numerusform>
            <numerusform>Туда же попадут %Ln уровня набора.</numerusform>
            <numerusform>Туда же попадут %Ln уровней набора.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>Не удалось изменить набор.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (копия)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Название:</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln level(s) to the trash?</source>
        <translation>
            <numerusform>Переместить %Ln уровень в корзину?</numerusform>
            <numerusform>Переместить %Ln уровня в корзину?</numerusform>
            <numerusform>Переместить %Ln уровней в корзину?</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>&amp;В корзину</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Moving the levels…</source>
        <translation>Перемещение уровней…</translation>
    </message>
    <message>
        <source>Adding the levels…</source>
        <translation>Добавление уровней…</translation>
    </message>
    <message>
        <source>A pack holds %L1 levels, so the rest went on in further packs, up to “%2”.</source>
        <translation>В наборе помещается %L1 уровней, остальные попали в следующие наборы, до «%2».</translation>
    </message>
</context>
<context>
    <name>beansnake::SidePanel</name>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Рекорд %1</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Бобы</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Keys held</source>
        <translation>Собранные ключи</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>The fewest moves that are known to win</source>
        <translation>Наименьшее известное число ходов для победы</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Still to grow</source>
        <translation>Осталось вырасти</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>To beat</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Fewest %1</source>
        <translation>Минимум %1</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>Попытка %L1</translation>
    </message>
    <message>
        <source>To beat %1</source>
        <translation>Цель %1</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Вровень</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Впереди</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Позади</translation>
    </message>
</context>
<context>
    <name>beansnake::SoloPage</name>
    <message>
        <source>Speed-up: %1</source>
        <translation>Разгон: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::SoloReplayPage</name>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Гонка</translation>
    </message>
</context>
<context>
    <name>beansnake::SolverPanel</name>
    <message>
        <source>Not yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Choose Bean on the left, and click a few cells.</source>
        <translation>Выберите слева «Боб» и щёлкните несколько клеток.</translation>
    </message>
    <message>
        <source>Looking for a shorter way…</source>
        <translation>Ищу путь короче…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Маршрут</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>Искать дольше</translation>
    </message>
    <message numerus="yes">
        <source>The snake after %Ln move(s)</source>
        <translation>
            <numerusform>Змейка после %Ln хода</numerusform>
            <numerusform>Змейка после %Ln ходов</numerusform>
            <numerusform>Змейка после %Ln ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Your play-test</source>
        <translation>Ваш тест</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>The trick is needed</source>
        <translation>Без задумки не обойтись</translation>
    </message>
    <message>
        <source>There is a way round the trick</source>
        <translation>Задумку можно обойти</translation>
    </message>
    <message>
        <source>Checking the trick…</source>
        <translation>Проверка задумки…</translation>
    </message>
    <message>
        <source>The trick: not sure</source>
        <translation>Задумка: неизвестно</translation>
    </message>
    <message>
        <source>That is without its twists, which can make it impossible.</source>
        <translation>Это без учёта вариантов: с ними это может оказаться невозможным.</translation>
    </message>
</context>
<context>
    <name>beansnake::StatusLine</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln боб</numerusform>
            <numerusform>%Ln боба</numerusform>
            <numerusform>%Ln бобов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln стена</numerusform>
            <numerusform>%Ln стены</numerusform>
            <numerusform>%Ln стен</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::StorageNotices</name>
    <message>
        <source>This file was damaged. It is kept with “.bad” added to its name, and a new one takes its place.</source>
        <translation>Этот файл был повреждён. К его имени добавлено «.bad», а вместо него создан новый.</translation>
    </message>
    <message>
        <source>This file is from a newer Beansnake, so it is left as it is.</source>
        <translation>Этот файл из более новой версии Beansnake, поэтому он оставлен как есть.</translation>
    </message>
    <message>
        <source>Your scores and replays cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Сейчас не удаётся сохранить рекорды и повторы. Попытки продолжатся до выхода из игры.</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Сейчас не удаётся сохранить игру. Попытки продолжатся до выхода.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Сейчас не удаётся сохранить настройки. Попытки продолжатся до выхода из игры.</translation>
    </message>
</context>
<context>
    <name>beansnake::TextDialog</name>
    <message>
        <source>Write Text</source>
        <translation>Надпись</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Бобы</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Стены</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;Текст:</translation>
    </message>
    <message>
        <source>Written &amp;in:</source>
        <translation>&amp;Материал:</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Размер:</translation>
    </message>
    <message>
        <source>Any characters will do.</source>
        <translation>Подойдут любые символы.</translation>
    </message>
    <message>
        <source>It takes %1 × %2 cells.</source>
        <translation>Размер в клетках: %1 × %2.</translation>
    </message>
    <message>
        <source>After OK, click where it should go.</source>
        <translation>Нажмите ОК и щёлкните нужное место.</translation>
    </message>
    <message>
        <source>That is more than the map has.</source>
        <translation>Это больше самой карты.</translation>
    </message>
</context>
<context>
    <name>beansnake::Toolbox</name>
    <message numerus="yes">
        <source>%Ln start(s) or portal(s) did not fit and became floor.</source>
        <translation>
            <numerusform>%Ln старт или портал не поместился и стал полом.</numerusform>
            <numerusform>%Ln старта или портала не поместились и стали полом.</numerusform>
            <numerusform>%Ln стартов или порталов не поместились и стали полом.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click or press Enter to paste. Flipping and rotating work now too; Esc cancels.</source>
        <translation>Щелчок или Enter — вставить. Можно также отражать и поворачивать; Esc — отмена.</translation>
    </message>
    <message>
        <source>Click to move the start that you last touched, or drag any. Click on one to turn it.</source>
        <translation>Щелчок переносит последний выбранный старт; любой можно перетащить. Щелчок по старту поворачивает его.</translation>
    </message>
    <message>
        <source>Click to add a start, up to 8, and click on one to turn it. They are numbered from the top; solo play uses number 1.</source>
        <translation>Щелчок добавляет старт (до 8), щелчок по старту поворачивает его. Нумерация идёт сверху; в одиночной игре берётся первый.</translation>
    </message>
    <message>
        <source>Click one cell and then another, or drag between them, for a pair of portals. There can be 9 pairs.</source>
        <translation>Для пары порталов щёлкните две клетки или проведите от одной к другой. Пар может быть до 9.</translation>
    </message>
    <message>
        <source>Drag to lay them along your stroke, and click on one to turn it. %1</source>
        <translation>Проведите, чтобы выложить их по пути; щелчок по стрелке поворачивает её. %1</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>Щелчок заливает область, правый щелчок стирает.</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Проведите, чтобы стереть.</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it.</source>
        <translation>Проведите, чтобы выделить; выделенное можно перетащить.</translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. The wheel zooms.</source>
        <translation>Левая кнопка рисует, правая стирает. Колесо меняет масштаб.</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>Вставлять нечего.</translation>
    </message>
    <message>
        <source>This is larger than the map, so part of it will be cut off.</source>
        <translation>Это больше карты, поэтому часть обрежется.</translation>
    </message>
    <message>
        <source>Rotated, the selection would not fit on the map.</source>
        <translation>После поворота выделение не поместится на карте.</translation>
    </message>
</context>
<context>
    <name>beansnake::UnfinishedMenu</name>
    <message>
        <source>Unfi&amp;nished Games</source>
        <translation>&amp;Незаконченные игры</translation>
    </message>
    <message>
        <source>No other unfinished game</source>
        <translation>Других незаконченных игр нет</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Гонка</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ход</numerusform>
            <numerusform>%Ln хода</numerusform>
            <numerusform>%Ln ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::VersusPage</name>
    <message>
        <source>All arenas</source>
        <translation>Все арены</translation>
    </message>
    <message>
        <source>In every round</source>
        <translation>В каждом раунде</translation>
    </message>
    <message>
        <source>Another in each round</source>
        <translation>Каждый раунд новая</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>След.</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Пред.</translation>
    </message>
    <message>
        <source>Press any button to join. %1 and %2 change your look, %3 your name, and %4 leaves.</source>
        <translation>Нажмите любую кнопку, чтобы играть. %1 и %2 — облик, %3 — имя, %4 — выйти.</translation>
    </message>
    <message>
        <source>To join, press a gamepad’s button or one of your keys: %1.</source>
        <translation>Чтобы играть, нажмите кнопку геймпада или одну из своих клавиш: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln раунд</numerusform>
            <numerusform>%Ln раунда</numerusform>
            <numerusform>%Ln раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>Pickups: on</source>
        <translation>Бонусы: да</translation>
    </message>
    <message>
        <source>Pickups: off</source>
        <translation>Бонусы: нет</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Скорость: %1</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Как в уровне</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Битва</translation>
    </message>
</context>
</TS>
