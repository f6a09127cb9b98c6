<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Cards</name>
    <message>
        <source>Press an arrow key to start</source>
        <translation>按方向键开始</translation>
    </message>
    <message>
        <source>Your settings change this level. %1</source>
        <translation>你的设置改变了这一关。%1</translation>
    </message>
    <message>
        <source>Play it as designed (Enter)</source>
        <translation>按原设计游玩（回车）</translation>
    </message>
    <message>
        <source>Your goal setting is skipped here. With it: %1</source>
        <translation>这一关不使用你的目标设置，否则：%1</translation>
    </message>
    <message>
        <source>Your edges setting is skipped here. With it: %1</source>
        <translation>这一关不使用你的边界设置，否则：%1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Press P or Space to go on.</source>
        <translation>按 P 或空格键继续。</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>撞上了！</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Next level (Enter)</source>
        <translation>下一关（回车）</translation>
    </message>
    <message>
        <source>That was the last level of “%1”. Well played!</source>
        <translation>这是“%1”的最后一关。玩得漂亮！</translation>
    </message>
    <message>
        <source>Choose a level (Enter)</source>
        <translation>选择关卡（回车）</translation>
    </message>
    <message>
        <source>Play again (Space)</source>
        <translation>再玩一次（空格）</translation>
    </message>
    <message>
        <source>Eat and grow for as long as you can.</source>
        <translation>尽量多吃，越长越好。</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>吃到一颗豆子即可获胜。</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %n bean(s) to win.</source>
        <translation>
            <numerusform>吃光全部 %n 颗豆子即可获胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %n bean(s) to win.</source>
        <translation>
            <numerusform>吃到 %n 颗豆子即可获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Edges: %1</source>
        <translation>边界：%1</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>速度：%1</translation>
    </message>
    <message>
        <source>Speed-up: %1</source>
        <translation>加速：%1</translation>
    </message>
    <message>
        <source>You ran into the edge of the board.</source>
        <translation>你撞到了场地边界。</translation>
    </message>
    <message>
        <source>You ran into a wall.</source>
        <translation>你撞到了墙。</translation>
    </message>
    <message>
        <source>You ran into yourself.</source>
        <translation>你撞到了自己。</translation>
    </message>
    <message>
        <source>Every bean is eaten.</source>
        <translation>豆子全部吃光了。</translation>
    </message>
    <message>
        <source>You reached the target.</source>
        <translation>你达成了目标。</translation>
    </message>
    <message>
        <source>You filled the whole board.</source>
        <translation>你填满了整个场地。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the game. The options hold for this run only.</source>
        <translation>打开游戏。这些选项只对本次运行有效。</translation>
    </message>
    <message>
        <source>Lists each level&apos;s problems.</source>
        <translation>列出每个关卡的问题。</translation>
    </message>
    <message>
        <source>Plays the moves (U, D, L, R) on a level, or plays a replay.</source>
        <translation>在关卡中执行一串走法（U、D、L、R），或运行一份回放。</translation>
    </message>
    <message>
        <source>Writes a level as clean JSON.</source>
        <translation>把关卡写成规范的 JSON。</translation>
    </message>
    <message>
        <source>Lists the built-in levels.</source>
        <translation>列出内置关卡。</translation>
    </message>
    <message>
        <source>There is no command “%1”, and the game opens only one file.</source>
        <translation>没有“%1”这个命令，而游戏一次只能打开一个文件。</translation>
    </message>
    <message>
        <source>Wrong number of files. The form is: %1</source>
        <translation>文件个数不对。用法：%1</translation>
    </message>
    <message>
        <source>The option “%1” does not belong here. The form is: %2</source>
        <translation>这里不能使用选项“%1”。用法：%2</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 的取值应为 %2，而不是“%3”。</translation>
    </message>
    <message>
        <source>Beansnake, a Snake game.</source>
        <translation>贪吃蛇（Beansnake）。</translation>
    </message>
    <message>
        <source>FILE is a level file, or builtin:ID for a built-in level.</source>
        <translation>FILE 是关卡文件；内置关卡写作 builtin:ID。</translation>
    </message>
    <message>
        <source>--json prints one JSON object a line. --lang %1 chooses the language.</source>
        <translation>--json 每行输出一个 JSON 对象。--lang %1 选择语言。</translation>
    </message>
    <message>
        <source>--help shows this text, and --version the version.</source>
        <translation>--help 显示本说明，--version 显示版本。</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the level has an error, 2 a bad call or an unreadable file.</source>
        <translation>退出状态：0 正常，1 关卡有错误，2 调用有误或文件无法读取。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写出输出内容。</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1：没有问题</translation>
    </message>
    <message>
        <source>%1: error: %2 [%3]</source>
        <translation>%1：错误：%2 [%3]</translation>
    </message>
    <message>
        <source>%1: warning: %2 [%3]</source>
        <translation>%1：警告：%2 [%3]</translation>
    </message>
</context>
<context>
    <name>FileErrorText</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>文件结尾</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>“%1”（%2）</translation>
    </message>
    <message>
        <source>“%1” or “%2”</source>
        <translation>“%1”或“%2”</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>There is no such built-in level. “beansnake levels” lists them.</source>
        <translation>没有这个内置关卡。“beansnake levels”可以列出全部内置关卡。</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device, not a file.</source>
        <translation>这是文件夹、管道或设备，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>文件超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file is empty, or holds only comments.</source>
        <translation>文件是空的，或者只有注释。</translation>
    </message>
    <message>
        <source>The text is cut off or in another encoding, such as GBK or Windows-1252. Save it as UTF-8.</source>
        <translation>文本不完整，或使用了 GBK、Windows-1252 等其他编码。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Broken JSON: expected a value, but found %1.</source>
        <translation>JSON 格式有误：这里应是一个值，却遇到了%1。</translation>
    </message>
    <message>
        <source>Broken JSON: expected a key in straight double quotes, but found %1.</source>
        <translation>JSON 格式有误：这里应是用英文双引号括起的键，却遇到了%1。</translation>
    </message>
    <message>
        <source>Broken JSON: expected %1, but found %2.</source>
        <translation>JSON 格式有误：这里应是%1，却遇到了%2。</translation>
    </message>
    <message>
        <source>Broken JSON: expected the end of the file, but found %1.</source>
        <translation>JSON 格式有误：文件应在这里结束，却遇到了%1。</translation>
    </message>
    <message>
        <source>Broken JSON: this text has no closing quote on its line.</source>
        <translation>JSON 格式有误：这段文本在本行内没有结束引号。</translation>
    </message>
    <message>
        <source>Broken JSON: this comment is never closed.</source>
        <translation>JSON 格式有误：这段注释没有结束。</translation>
    </message>
    <message>
        <source>Broken JSON: a control character or a wrong backslash escape in a text.</source>
        <translation>JSON 格式有误：文本中有控制字符或错误的反斜杠转义。</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>JSON 嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>键“%1”出现了两次。</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>缺少键“%1”。</translation>
    </message>
    <message>
        <source>Expected a JSON object, which begins with “{”.</source>
        <translation>这里应是以“{”开头的 JSON 对象。</translation>
    </message>
    <message>
        <source>“%1” needs text in double quotes, not %2.</source>
        <translation>“%1”应是用双引号括起的文本，而不是 %2。</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets, not %2.</source>
        <translation>“%1”应是用方括号括起的列表，而不是 %2。</translation>
    </message>
    <message>
        <source>Each entry of “%1” must be a list of two numbers, not %2.</source>
        <translation>“%1”的每一项都应是含两个数的列表，而不是 %2。</translation>
    </message>
    <message>
        <source>“%1” needs a whole number from %2 to %3, not %4.</source>
        <translation>“%1”应是 %2 到 %3 之间的整数，而不是 %4。</translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3.</source>
        <translation>“%1”应是%2，而不是 %3。</translation>
    </message>
    <message>
        <source>“%1” is longer than %2 characters.</source>
        <translation>“%1”超过了 %2 个字符。</translation>
    </message>
    <message>
        <source>This is a replay, not a level. “beansnake run” plays it.</source>
        <translation>这是回放，不是关卡。可以用“beansnake run”运行它。</translation>
    </message>
    <message>
        <source>The file has “version” %1, so it needs a newer Beansnake.</source>
        <translation>文件的“version”是 %1，需要更新版本的贪吃蛇。</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 rows, not %3.</source>
        <translation>“map”应有 %1 到 %2 行，而不是 %3 行。</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 columns, not %3.</source>
        <translation>“map”应有 %1 到 %2 列，而不是 %3 列。</translation>
    </message>
    <message>
        <source>Row %1 of “map” has a length of %2, but row 1 has %3.</source>
        <translation>“map”第 %1 行的长度是 %2，而第 1 行是 %3。</translation>
    </message>
    <message>
        <source>Row %1, column %2 of “map” holds %3. A map is made of # . o ^ v &lt; &gt; and 1 to 9.</source>
        <translation>“map”第 %1 行第 %2 列是%3。地图只能由 # . o ^ v &lt; &gt; 和 1 到 9 组成。</translation>
    </message>
    <message>
        <source>Move %1 of “%2” is %3. Moves are U, D, L and R.</source>
        <translation>“%2”的第 %1 步是%3。走法只能是 U、D、L、R。</translation>
    </message>
    <message>
        <source>Entry %1 of “spawns”, [%2, %3], is not a free open cell.</source>
        <translation>“spawns”的第 %1 项 [%2, %3] 不是空闲的开放格。</translation>
    </message>
    <message>
        <source>“spawns” runs out: the game needs an entry %1.</source>
        <translation>“spawns”不够用：游戏还需要第 %1 项。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Arrows or WASD</source>
        <translation>方向键或 WASD</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>P or Space</source>
        <translation>P 或空格</translation>
    </message>
    <message>
        <source>Pause and go on</source>
        <translation>暂停和继续</translation>
    </message>
    <message>
        <source>Pause, with a menu</source>
        <translation>暂停并打开菜单</translation>
    </message>
    <message>
        <source>Restart (R alone while the snake is at rest)</source>
        <translation>重新开始（蛇不动时只按 R 也可以）</translation>
    </message>
    <message>
        <source>Faster, slower, the starting speed</source>
        <translation>加速、减速、恢复初始速度</translation>
    </message>
    <message>
        <source>Eat beans to grow. Keep clear of walls, solid edges and your own body. Open edges lead to the opposite side, and a portal leads to its twin.</source>
        <translation>吃豆子让蛇变长。避开墙、封闭的边界和自己的身体。敞开的边界通向对面，传送门通向与它成对的那一个。</translation>
    </message>
    <message>
        <source>Each bean scores 10 points, and up to 40 more if you are quick.</source>
        <translation>每颗豆子得 10 分，吃得快还能再得最多 40 分。</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>About Beansnake</source>
        <translation>关于贪吃蛇</translation>
    </message>
    <message>
        <source>Beansnake %1</source>
        <translation>贪吃蛇 %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1.</source>
        <translation>采用 MIT 许可证的自由软件，使用 Qt %1 制作。</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Quick Game</source>
        <translation>快速游戏</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 第 %2 关</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>One Step</source>
        <translation>一步一停</translation>
    </message>
    <message>
        <source>The snake waits for you: one key, one move. Can you fill the board?</source>
        <translation>蛇会等你：按一下，走一步。你能填满场地吗？</translation>
    </message>
    <message>
        <source>Six Beans</source>
        <translation>六颗豆</translation>
    </message>
    <message>
        <source>Six beans win, and each one makes you faster.</source>
        <translation>吃到六颗豆子就赢，每吃一颗都会更快。</translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation>极速原野</translation>
    </message>
    <message>
        <source>As wide as an old text screen, with nothing in the way.</source>
        <translation>和老式文本屏幕一样宽，一路毫无阻挡。</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>循环世界</translation>
    </message>
    <message>
        <source>No walls and no edges. Only your own tail can stop you.</source>
        <translation>没有墙，也没有边界。能挡住你的只有自己的尾巴。</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>第一口</translation>
    </message>
    <message>
        <source>Follow the beans round the garden and eat every one.</source>
        <translation>沿着豆子绕花园一圈，一颗也别剩。</translation>
    </message>
    <message>
        <source>Open Gates</source>
        <translation>敞开的门</translation>
    </message>
    <message>
        <source>Leave by one gate and you come back through the opposite one.</source>
        <translation>从一侧的门出去，就会从对面的门回来。</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>兔子洞</translation>
    </message>
    <message>
        <source>Go into a portal and you come out of its twin, heading the same way.</source>
        <translation>钻进传送门，就会从成对的那一个出来，方向不变。</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>初学乍练</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>经典怀旧</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>The snake has no start.</source>
        <translation>蛇没有起点。</translation>
    </message>
    <message>
        <source>There are %1 starts, and at most %2 are allowed.</source>
        <translation>有 %1 个起点，最多只能有 %2 个。</translation>
    </message>
    <message>
        <source>The snake has no room: a classic game needs more open cells than the starting length, and there are %1.</source>
        <translation>蛇没有活动空间：经典模式的开放格必须多于初始长度，而现在只有 %1 个。</translation>
    </message>
    <message>
        <source>Portal %1 at %2 has no twin.</source>
        <translation>%2 处的传送门 %1 没有配对。</translation>
    </message>
    <message>
        <source>Portal %1 is on the map %2 times instead of twice.</source>
        <translation>传送门 %1 在地图上出现了 %2 次，应当是两次。</translation>
    </message>
    <message>
        <source>The goal is to eat all the beans, but there are none.</source>
        <translation>目标是吃光豆子，但地图上没有豆子。</translation>
    </message>
    <message>
        <source>The bean at %1 cannot be reached.</source>
        <translation>%1 处的豆子无法到达。</translation>
    </message>
    <message numerus="yes">
        <source>%n bean(s) cannot be reached, the first at %1.</source>
        <translation>
            <numerusform>有 %n 颗豆子无法到达，第一颗在 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Going straight on from the start at %1 crashes within three moves.</source>
        <translation>从 %1 处的起点直走，三步之内就会撞上。</translation>
    </message>
    <message>
        <source>Portal %1 at %2 can be entered from a side that leads into a crash.</source>
        <translation>从某一侧进入 %2 处的传送门 %1 会直接撞上。</translation>
    </message>
    <message>
        <source>The bean at %1 has no way out for the snake.</source>
        <translation>蛇吃了 %1 处的豆子后无路可走。</translation>
    </message>
    <message numerus="yes">
        <source>%n bean(s) have no way out for the snake, the first at %1.</source>
        <translation>
            <numerusform>有 %n 颗豆子会让蛇无路可走，第一颗在 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor at %1 is sealed off.</source>
        <translation>%1 处的地面被封死了。</translation>
    </message>
    <message numerus="yes">
        <source>%n floor cell(s) are sealed off, the first at %1.</source>
        <translation>
            <numerusform>有 %n 格地面被封死了，第一格在 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The stored solution does not win on its last move, so it is ignored.</source>
        <translation>保存的解法不能在最后一步获胜，已被忽略。</translation>
    </message>
    <message>
        <source>The key “%1” is not known to this version. It is kept, but has no effect.</source>
        <translation>此版本不认识键“%1”。它会被保留，但不起作用。</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“beansnake --help” explains the commands.</source>
        <translation>“beansnake --help”可以查看命令说明。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “beansnake --help” lists the commands that need none.</source>
        <translation>没有可以打开窗口的显示环境。“beansnake --help”列出了不需要窗口的命令。</translation>
    </message>
    <message>
        <source>Beansnake</source>
        <translation>贪吃蛇</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Eat all beans to win</source>
        <translation>吃光豆子获胜</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>封闭</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>逐步</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不加速</translation>
    </message>
    <message>
        <source>With every bean</source>
        <translation>每颗豆子</translation>
    </message>
    <message numerus="yes">
        <source>Every %n bean(s)</source>
        <translation>
            <numerusform>每 %n 颗豆子</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>%1: A replay has its own moves, so --moves cannot be used.</source>
        <translation>%1：回放自带走法，不能再使用 --moves。</translation>
    </message>
    <message>
        <source>Crashed into the edge.</source>
        <translation>撞到了边界。</translation>
    </message>
    <message>
        <source>Crashed into a wall.</source>
        <translation>撞到了墙。</translation>
    </message>
    <message>
        <source>Crashed into itself.</source>
        <translation>撞到了自己。</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>获胜。</translation>
    </message>
    <message>
        <source>Still playing.</source>
        <translation>仍在进行。</translation>
    </message>
    <message>
        <source>Moves: %1, beans: %2, score: %3, game time: %4 ms, speed: %5</source>
        <translation>步数：%1，豆子：%2，得分：%3，游戏时间：%4 毫秒，速度：%5</translation>
    </message>
    <message>
        <source>Length: %1, head at [%2, %3]</source>
        <translation>长度：%1，蛇头在 [%2, %3]</translation>
    </message>
</context>
<context>
    <name>beansnake::MainWindow</name>
    <message>
        <source>“%1” cannot be played.</source>
        <translation>无法游玩“%1”。</translation>
    </message>
    <message>
        <source>Your settings cannot be saved, so they will only last until you quit.</source>
        <translation>无法保存设置，退出后这些设置将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Quick &amp;Game…</source>
        <translation>快速游戏(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>打开关卡(&amp;O)…</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>继续(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Beansnake</source>
        <translation>关于贪吃蛇(&amp;A)</translation>
    </message>
    <message>
        <source>%1 — Beansnake</source>
        <translation>%1 — 贪吃蛇</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>Levels (*.json);;All files (*)</source>
        <translation>关卡 (*.json);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>beansnake::QuickGameDialog</name>
    <message>
        <source>Quick Game</source>
        <translation>快速游戏</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>超大</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>场地(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>初始长度(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>边界(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>目标(&amp;G)：</translation>
    </message>
    <message>
        <source>Beans at &amp;once:</source>
        <translation>同时出现的豆子(&amp;O)：</translation>
    </message>
    <message>
        <source>Beans to e&amp;at:</source>
        <translation>要吃的豆子(&amp;A)：</translation>
    </message>
</context>
<context>
    <name>beansnake::SettingsDialog</name>
    <message>
        <source>As the level says</source>
        <translation>按关卡设定</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>速度(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>目标(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Beans to scatter:</source>
        <translation>撒豆数量(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>边界(&amp;E)：</translation>
    </message>
    <message>
        <source>Speed-&amp;up:</source>
        <translation>加速(&amp;U)：</translation>
    </message>
    <message>
        <source>%1 (%2 moves a second)</source>
        <translation>%1（每秒 %2 步）</translation>
    </message>
    <message>
        <source>Beans are scattered when you choose “Eat all beans to win” on a map that has none. Rules apply from the next game, or at once if this one has not begun.</source>
        <translation>在没有豆子的地图上选择“吃光豆子获胜”时会撒下豆子。规则从下一局起生效；如果本局还没开始，则立即生效。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>音量(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation>跟随系统（%1）</translation>
    </message>
</context>
<context>
    <name>beansnake::SidePanel</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The snake&apos;s length, and the growth still to come</source>
        <translation>蛇的长度，以及还要长出的部分</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>选择关卡</translation>
    </message>
    <message>
        <source>Arrows or WASD move one step
R restarts</source>
        <translation>方向键或 WASD 走一步
R 重新开始</translation>
    </message>
    <message>
        <source>Arrows or WASD steer · P pauses
1 faster · 2 slower · 3 as at first</source>
        <translation>方向键或 WASD 转向 · P 暂停
1 加速 · 2 减速 · 3 恢复</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
</TS>
