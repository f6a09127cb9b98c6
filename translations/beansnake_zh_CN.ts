<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AnalysisText</name>
    <message>
        <source>Only one order of the beans wins.</source>
        <translation>只有一种吃豆顺序能过关。</translation>
    </message>
    <message>
        <source>Not sure: no other order of the beans was found.</source>
        <translation>不确定：没有找到其他吃豆顺序。</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>恰好有 %Ln 种吃豆顺序能过关。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>至少有 %Ln 种吃豆顺序能过关。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no pieces.</source>
        <translation>这个关卡没有机关。</translation>
    </message>
    <message>
        <source>Every piece changes the fewest moves.</source>
        <translation>每个机关都会影响最少步数。</translation>
    </message>
    <message>
        <source>Not sure: no piece was proved to change nothing.</source>
        <translation>不确定：没能证明哪个机关是多余的。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>有 %Ln 个机关，单独去掉任何一个，最少步数都不变。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>至少有 %Ln 个机关，单独去掉任何一个，最少步数都不变。</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one of these changes makes it winnable:</source>
        <translation>做下面任何一处修改就能过关：</translation>
    </message>
    <message>
        <source>No single change makes it winnable.</source>
        <translation>只改一处无法让它过关。</translation>
    </message>
    <message>
        <source>Not sure: no single change was found that makes it winnable.</source>
        <translation>不确定：没有找到只改一处就能过关的办法。</translation>
    </message>
    <message>
        <source>No single change was found that makes the shortest win longer.</source>
        <translation>没有找到能增加最少步数的单处修改。</translation>
    </message>
    <message>
        <source>These changes lengthen the shortest win most:</source>
        <translation>这些修改让最少步数增加得最多：</translation>
    </message>
    <message>
        <source>Of the changes tried, these lengthen the shortest win most:</source>
        <translation>在试过的修改中，这些让最少步数增加得最多：</translation>
    </message>
    <message>
        <source>Estimated difficulty: %L1 of %L2.</source>
        <translation>估计难度：%L1／%L2。</translation>
    </message>
    <message>
        <source>Par: %L1. Forced moves: %L2. Uses of pieces: %L3.</source>
        <translation>目标步数：%L1。必走的步数：%L2。使用机关次数：%L3。</translation>
    </message>
    <message numerus="yes">
        <source>It can be lost unnoticed in %Ln move(s).</source>
        <translation>
            <numerusform>%Ln 步就可能不知不觉地输掉。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) of the win offer such a mistake.</source>
        <translation>
            <numerusform>解法中有 %Ln 步可能犯这样的错。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be lost in %Ln move(s), but it soon shows.</source>
        <translation>
            <numerusform>%Ln 步就可能输掉，但很快能看出来。</numerusform>
        </translation>
    </message>
    <message>
        <source>No trap was found.</source>
        <translation>没有发现陷阱。</translation>
    </message>
    <message>
        <source>Every win has two turns within %L1 ms.</source>
        <translation>每种解法都要在 %L1 毫秒内连转两次。</translation>
    </message>
    <message>
        <source>The calmest win found has turns %L1 ms apart.</source>
        <translation>找到的最从容的解法，转弯间隔为 %L1 毫秒。</translation>
    </message>
    <message>
        <source>Turns can be %L1 ms or more apart.</source>
        <translation>转弯间隔可以在 %L1 毫秒以上。</translation>
    </message>
</context>
<context>
    <name>AutoplayCommand</name>
    <message>
        <source>Seed %1: %5 Moves: %2, beans: %3, score: %4</source>
        <translation>种子 %1：%5步数：%2，豆子：%3，得分：%4</translation>
    </message>
    <message>
        <source>Won: %1 of %2. Mean moves: %3</source>
        <translation>获胜：%2 局中的 %1 局。平均步数：%3</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>The board is %L1 by %L2.</source>
        <translation>棋盘宽 %L1 格，高 %L2 格。</translation>
    </message>
    <message>
        <source>Its edges wrap round.</source>
        <translation>边缘与对边相通。</translation>
    </message>
    <message>
        <source>A bean adds %L1 to your length.</source>
        <translation>每颗豆子让长度增加 %L1。</translation>
    </message>
    <message>
        <source>Length %L1, growing to %L2.</source>
        <translation>长度 %L1，将长到 %L2。</translation>
    </message>
    <message>
        <source>Length %L1.</source>
        <translation>长度 %L1。</translation>
    </message>
    <message>
        <source>Beans to go: %L1.</source>
        <translation>还剩 %L1 颗豆子。</translation>
    </message>
    <message>
        <source>Score: %L1.</source>
        <translation>得分 %L1。</translation>
    </message>
    <message>
        <source>Moves so far: %L1.</source>
        <translation>已走 %L1 步。</translation>
    </message>
    <message>
        <source>Up: %1.</source>
        <translation>上方：%1。</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>右方：%1。</translation>
    </message>
    <message>
        <source>Down: %1.</source>
        <translation>下方：%1。</translation>
    </message>
    <message>
        <source>Left: %1.</source>
        <translation>左方：%1。</translation>
    </message>
    <message>
        <source>Ahead: %1.</source>
        <translation>前方：%1。</translation>
    </message>
    <message>
        <source>Further away: %L1 more.</source>
        <translation>更远处还有 %L1 个。</translation>
    </message>
    <message>
        <source>There are no beans or pieces.</source>
        <translation>没有豆子或机关。</translation>
    </message>
    <message>
        <source>%L1 up</source>
        <translation>向上 %L1 格</translation>
    </message>
    <message>
        <source>%L1 down</source>
        <translation>向下 %L1 格</translation>
    </message>
    <message>
        <source>%L1 left</source>
        <translation>向左 %L1 格</translation>
    </message>
    <message>
        <source>%L1 right</source>
        <translation>向右 %L1 格</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>此处</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>two distances</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Row %L1.</source>
        <translation>第 %L1 行。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln time(s).</source>
        <translation>
            <numerusform>%1，连续 %Ln 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and beyond it %2</source>
        <translation>%1，穿过后是%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free, then %1</source>
        <translation>
            <numerusform>%Ln 格空地，然后是%1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <translation>%1，走不通</translation>
    </message>
</context>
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
        <source>Your goal setting is skipped here, as it would cause this: %1</source>
        <translation>这一关不使用你的目标设置，否则：%1</translation>
    </message>
    <message>
        <source>Your edges setting is skipped here, as it would cause this: %1</source>
        <translation>这一关不使用你的边界设置，否则：%1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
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
        <source>Eat and grow for as long as you can.</source>
        <translation>尽量多吃，越长越好。</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>吃到一颗豆子即可获胜。</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>吃光全部 %Ln 颗豆子即可获胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln bean(s) to win.</source>
        <translation>
            <numerusform>吃到 %Ln 颗豆子即可获胜。</numerusform>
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
        <source>Get ready</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>没有找到解法</translation>
    </message>
    <message>
        <source>Looking for a way to win from here.</source>
        <translation>正在寻找从这里获胜的走法。</translation>
    </message>
    <message>
        <source>No way to win was found</source>
        <translation>没有找到获胜的走法</translation>
    </message>
    <message>
        <source>There may still be one.</source>
        <translation>但也许仍然存在。</translation>
    </message>
    <message>
        <source>With another goal or other edges, a win earns no stars.</source>
        <translation>目标或边界改变后，获胜不计星级。</translation>
    </message>
    <message>
        <source>Your game is as you left it</source>
        <translation>继续上次的游戏</translation>
    </message>
    <message>
        <source>Press a steering key to start</source>
        <translation>按转向键开始</translation>
    </message>
    <message>
        <source>The autopilot is playing</source>
        <translation>自动驾驶中</translation>
    </message>
    <message>
        <source>Press %1 or steer to take over, or %2 to fast-forward.</source>
        <translation>按 %1或转向键接手，按 %2 快进。</translation>
    </message>
    <message>
        <source>The autopilot sees no way to win from here</source>
        <translation>自动驾驶找不到获胜的路线</translation>
    </message>
    <message>
        <source>Press %1 to go on, or %2 to restart.</source>
        <translation>按 %1 继续，或按 %2 重新开始。</translation>
    </message>
    <message>
        <source>Press %1 or %2 to go on.</source>
        <translation>按%1或%2继续。</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>钻进地洞就能获胜。</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>吃光豆子，再钻进地洞。</translation>
    </message>
    <message>
        <source>Gentle: the snake waits at obstacles, and sets no high score.</source>
        <translation>轻松模式：蛇会在障碍前停下，成绩不计入高分榜。</translation>
    </message>
    <message>
        <source>Play as designed</source>
        <translation>按原设计玩</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>我来接手</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>自动驾驶</translation>
    </message>
    <message>
        <source>Bump! Steer to go on.</source>
        <translation>碰到了！转个方向继续。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>挑战自己的纪录</translation>
    </message>
    <message>
        <source>Steer to start</source>
        <translation>推动方向即可开始</translation>
    </message>
    <message>
        <source>Press %1 to take the restart back.</source>
        <translation>按 %1 可回到重新开始之前。</translation>
    </message>
    <message>
        <source>Steer to go on, or press %1 to restart.</source>
        <translation>按方向继续，或按 %1 重新开始。</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Go up next</source>
        <translation>下一步向上</translation>
    </message>
    <message>
        <source>Go right next</source>
        <translation>下一步向右</translation>
    </message>
    <message>
        <source>Go down next</source>
        <translation>下一步向下</translation>
    </message>
    <message>
        <source>Go left next</source>
        <translation>下一步向左</translation>
    </message>
    <message numerus="yes">
        <source>It was lost %Ln move(s) ago</source>
        <translation>
            <numerusform>%Ln 步之前就已经输了</numerusform>
        </translation>
    </message>
    <message>
        <source>Press %1 to go back to there. That is free.</source>
        <translation>按 %1 回到那里，不扣星。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>回到那里</translation>
    </message>
    <message>
        <source>This level cannot be won</source>
        <translation>这一关无法过关</translation>
    </message>
    <message>
        <source>That was free. %1 again shows what to do next, but then a win earns one star.</source>
        <translation>这条不扣星。再按 %1 会指出接下来做什么，但过关只得一颗星。</translation>
    </message>
    <message>
        <source>%1 again shows what to do next.</source>
        <translation>再按 %1 会指出接下来做什么。</translation>
    </message>
    <message>
        <source>Eat this bean next</source>
        <translation>接下来吃这颗豆子</translation>
    </message>
    <message>
        <source>It is marked on the board. %1 again shows the moves.</source>
        <translation>已在棋盘上标出。再按 %1 显示走法。</translation>
    </message>
    <message numerus="yes">
        <source>You can win in %Ln more move(s).</source>
        <translation>
            <numerusform>再走 %Ln 步就能过关。</numerusform>
        </translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>蛇不能掉头倒着走。</translation>
    </message>
    <message>
        <source>The tail stays put while you grow.</source>
        <translation>正在变长时，尾巴不会动。</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>被自己的身体挡住了。</translation>
    </message>
    <message>
        <source>The way out of the portal is blocked.</source>
        <translation>传送门的出口被挡住了。</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>那里是棋盘的边缘。</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>被墙挡住了。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
</context>
<context>
    <name>CellText</name>
    <message>
        <source>Edge</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>黑暗</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，下面是%2</translation>
    </message>
    <message>
        <source>%1, open</source>
        <translation>%1，已打开</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1，锁着</translation>
    </message>
    <message>
        <source>%1, shut</source>
        <translation>%1，关着</translation>
    </message>
    <message>
        <source>column %L1, row %L2</source>
        <translation>第 %L1 列，第 %L2 行</translation>
    </message>
    <message>
        <source>%1. At %2.</source>
        <translation>%1。位于%2。</translation>
    </message>
    <message>
        <source>Start facing up</source>
        <translation>起点朝上</translation>
    </message>
    <message>
        <source>Start facing right</source>
        <translation>起点朝右</translation>
    </message>
    <message>
        <source>Start facing down</source>
        <translation>起点朝下</translation>
    </message>
    <message>
        <source>Start facing left</source>
        <translation>起点朝左</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>向上的箭头</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>向右的箭头</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>向下的箭头</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>向左的箭头</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Portal %L1</source>
        <translation>%L1 号传送门</translation>
    </message>
    <message>
        <source>%1, joined to %2</source>
        <translation>%1，通往%2</translation>
    </message>
    <message>
        <source>Head facing up</source>
        <translation>蛇头朝上</translation>
    </message>
    <message>
        <source>Head facing right</source>
        <translation>蛇头朝右</translation>
    </message>
    <message>
        <source>Head facing down</source>
        <translation>蛇头朝下</translation>
    </message>
    <message>
        <source>Head facing left</source>
        <translation>蛇头朝左</translation>
    </message>
    <message numerus="yes">
        <source>Tail, free in %Ln move(s)</source>
        <translation>
            <numerusform>蛇尾，%Ln 步后让开</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Body, free in %Ln move(s)</source>
        <translation>
            <numerusform>蛇身，%Ln 步后让开</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold, for %Ln more move(s)</source>
        <translation>
            <numerusform>金豆，还会停留 %Ln 步</numerusform>
        </translation>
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
        <source>--json prints one JSON object a line. --lang %1 chooses the language.</source>
        <translation>--json 每行输出一个 JSON 对象。--lang %1 选择语言。</translation>
    </message>
    <message>
        <source>--help shows this text, and --version the version.</source>
        <translation>--help 显示本说明，--version 显示版本。</translation>
    </message>
    <message>
        <source>Opens the level editor.</source>
        <translation>打开关卡编辑器。</translation>
    </message>
    <message>
        <source>Decides whether all the beans can be eaten, and in how few moves.</source>
        <translation>判断能否吃光所有豆子，以及最少需要几步。</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the level has an error or cannot be won, 2 a bad call or an unreadable file, 3 the budget was spent without an answer.</source>
        <translation>退出状态：0 正常，1 关卡有错误或无法通关，2 调用有误或文件无法读取，3 预算用完仍无结论。</translation>
    </message>
    <message>
        <source>Lets the autopilot play.</source>
        <translation>让自动驾驶来玩。</translation>
    </message>
    <message>
        <source>Looks for a round through every open cell.</source>
        <translation>寻找经过每个开放格子的环路。</translation>
    </message>
    <message>
        <source>Writes the levels as one pack, in that order.</source>
        <translation>按给定顺序把这些关卡写成一个关卡包。</translation>
    </message>
    <message>
        <source>Lists the built-in levels, or those of a pack.</source>
        <translation>列出内置关卡，或关卡包中的关卡。</translation>
    </message>
    <message>
        <source>FILE is a level file in any known format, a share code, builtin:ID for a built-in level, or PACK#N for a level of a pack.</source>
        <translation>FILE 可以是任何已知格式的关卡文件、分享码、表示内置关卡的 builtin:ID，或表示关卡包中某一关的 PACK#N。</translation>
    </message>
    <message>
        <source>Writes a new puzzle, or that of a day.</source>
        <translation>生成一道新谜题，或某一天的谜题。</translation>
    </message>
    <message>
        <source>Give --seed or --date, not both.</source>
        <translation>--seed 和 --date 只能给出一个。</translation>
    </message>
    <message>
        <source>-o and --record replace a level or a pack only with --force.</source>
        <translation>只有加上 --force，-o 和 --record 才会替换关卡或关卡包。</translation>
    </message>
    <message>
        <source>Finds other ways to win, needed pieces, forced orders, fixes and the difficulty.</source>
        <translation>查找其他解法、必需的机关、固定的先后顺序、修改方案和难度。</translation>
    </message>
    <message>
        <source>Writes a level, a pack or a replay as clean JSON, a share code, a web page that plays it, a GIF or a picture.</source>
        <translation>将关卡、关卡包或回放写成规范的 JSON、分享码、可玩的网页、GIF 或图片。</translation>
    </message>
    <message>
        <source>A picture needs a file: name one with -o.</source>
        <translation>图片需要写入文件：请用 -o 指定。</translation>
    </message>
    <message>
        <source>Plays versus rounds. SEAT is easy, normal, hard, master, or run:COMMAND for your own program.</source>
        <translation>进行对战。SEAT 可以是 easy、normal、hard、master，或用 run:COMMAND 指定你自己的程序。</translation>
    </message>
    <message>
        <source>A match needs --seat two to four times.</source>
        <translation>一场比赛需要两到四个 --seat。</translation>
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
    <name>CourseText</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>尝试 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Beansnake&apos;s daily run, %1</source>
        <translation>贪吃蛇每日冲刺，%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) in %1</source>
        <translation>
            <numerusform>%Ln 颗豆子，用时 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crashed after %Ln bean(s)</source>
        <translation>
            <numerusform>吃到 %Ln 颗豆子时撞上了</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawCommand</name>
    <message>
        <source>A classic level has no solution to show. Give a replay of it.</source>
        <translation>经典关卡没有可展示的解法，请指定它的回放。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>添加围墙</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>撒豆</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Property Change</source>
        <translation>属性修改</translation>
    </message>
    <message>
        <source>Solution Change</source>
        <translation>解法修改</translation>
    </message>
    <message>
        <source>Suggested Change</source>
        <translation>建议的修改</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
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
        <source>Move %1 of “%2” is %3. Moves are U, D, L and R.</source>
        <translation>“%2”的第 %1 步是%3。走法只能是 U、D、L、R。</translation>
    </message>
    <message>
        <source>Entry %1 of “spawns”, [%2, %3], is not a free open cell.</source>
        <translation>“spawns”的第 %1 项 [%2, %3] 不是空闲的开放格。</translation>
    </message>
    <message>
        <source>“spawns” runs out: new bean number %1 has no entry.</source>
        <translation>“spawns”不够用：第 %1 颗新豆子没有对应的项。</translation>
    </message>
    <message>
        <source>This is a replay, not a level.</source>
        <translation>这是回放，不是关卡。</translation>
    </message>
    <message>
        <source>”, “</source>
        <comment>between quoted words</comment>
        <translation>”、“</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be %2, not %3.</source>
        <translation>“%1”的项数必须是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be from %2 to %3, not %4.</source>
        <translation>“%1”的项数必须在 %2 到 %3 之间，而不是 %4。</translation>
    </message>
    <message>
        <source>“%1” holds %2 twice.</source>
        <translation>“%1”中 %2 出现了两次。</translation>
    </message>
    <message>
        <source>The level has fewer starts than there are players.</source>
        <translation>关卡的起点比玩家少。</translation>
    </message>
    <message>
        <source>This is not a level in a known format: Beansnake&apos;s JSON or share code, GNOME Nibbles, nSnake, a Google Snake code, or rows of map characters.</source>
        <translation>这不是已知格式的关卡。支持：贪吃蛇的 JSON或分享码、GNOME Nibbles、nSnake、Google Snake 代码，以及一行行的地图字符。</translation>
    </message>
    <message>
        <source>The share code is cut off or was altered. Copy all of it again.</source>
        <translation>分享码不完整或被改动过。请重新完整复制。</translation>
    </message>
    <message>
        <source>The share code was altered or cut: its checksum does not match. Copy all of it again.</source>
        <translation>分享码被改动过或不完整：校验和不符。请重新完整复制。</translation>
    </message>
    <message>
        <source>The share code has version %1, so it was altered or needs a newer Beansnake.</source>
        <translation>分享码的版本是 %1：它被改动过，或者需要更新版本的贪吃蛇。</translation>
    </message>
    <message>
        <source>A GNOME Nibbles level cannot hold %1.</source>
        <translation>GNOME Nibbles 关卡中不能有 %1。</translation>
    </message>
    <message>
        <source>This nSnake level has a line “start”, but no line “end” after it.</source>
        <translation>这个 nSnake 关卡有“start”一行，但后面没有“end”一行。</translation>
    </message>
    <message>
        <source>“%1” is not a cell of a Google Snake code, such as W3,4.</source>
        <translation>“%1”不是 Google Snake 代码中的格子（如 W3,4）。</translation>
    </message>
    <message>
        <source>“%1” lies outside the board.</source>
        <translation>“%1”在棋盘之外。</translation>
    </message>
    <message>
        <source>The level was imported from this file, which is never overwritten. Choose another name.</source>
        <translation>关卡是从这个文件导入的，它不会被覆盖。请另选一个名字。</translation>
    </message>
    <message>
        <source>The level has pieces, which are for solo play only.</source>
        <translation>这个关卡有机关，而机关只用于单人游戏。</translation>
    </message>
    <message>
        <source>Row %1, column %2 of “map” holds %3. A map is made of these characters: %4</source>
        <translation>“map”第 %1 行第 %2 列是 %3。地图只能由这些字符组成：%4</translation>
    </message>
    <message>
        <source>This is JSON, but not a Beansnake level: it has no “map”.</source>
        <translation>这是 JSON，但不是贪吃蛇的关卡：其中没有“map”。</translation>
    </message>
    <message>
        <source>This is a pack, not a level. With #1 after its name, it is the pack&apos;s first level.</source>
        <translation>这是关卡包，不是关卡。在名称后加上 #1 即表示其中的第一关。</translation>
    </message>
    <message>
        <source>The pack has no level %1: its levels are 1 to %2.</source>
        <translation>关卡包中没有第 %1 关，只有第 1 至 %2 关。</translation>
    </message>
    <message>
        <source>This is not a pack.</source>
        <translation>这不是关卡包。</translation>
    </message>
    <message>
        <source>The text holds more than %1 share codes.</source>
        <translation>文本中的分享码超过 %1 个。</translation>
    </message>
    <message>
        <source>It was cancelled, and nothing has changed.</source>
        <translation>已取消，没有任何改动。</translation>
    </message>
    <message>
        <source>It could not be moved to the trash, so it is still there.
%1</source>
        <translation>无法移到回收站，文件仍在原处。
%1</translation>
    </message>
    <message>
        <source>This picture holds no level. Only Beansnake&apos;s own PNGs do, and a chat program may strip it: ask for the picture as a file, or for the code.</source>
        <translation>这张图片里没有关卡。只有贪吃蛇导出的 PNG 才带关卡，而聊天软件可能会把它去掉：请让对方以文件形式发送，或发送分享码。</translation>
    </message>
    <message>
        <source>This picture is cut off or damaged.</source>
        <translation>这张图片不完整或已损坏。</translation>
    </message>
</context>
<context>
    <name>Film</name>
    <message>
        <source>Speed %1×</source>
        <translation>%1 倍速</translation>
    </message>
    <message>
        <source>Snake %L1 wins</source>
        <translation>%L1 号蛇获胜</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Beans: %1</source>
        <translation>豆子：%1</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步过关</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln 颗豆子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 s</source>
        <comment>seconds</comment>
        <translation>%L1 秒</translation>
    </message>
</context>
<context>
    <name>Flaws</name>
    <message>
        <source>It cannot be won.</source>
        <translation>无法通关。</translation>
    </message>
    <message>
        <source>No way to win it was found.</source>
        <translation>没有找到通关的方法。</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>Nibbles levels have 92 columns and 66 rows. This one does not, so part of it may be missing.</source>
        <translation>Nibbles 关卡有 92 列、66 行。这个不是，可能缺了一部分。</translation>
    </message>
    <message>
        <source>Two-way warps became portals of one cell.</source>
        <translation>双向传送点变成了一格大的传送门。</translation>
    </message>
    <message>
        <source>One-way and random warps became floor.</source>
        <translation>单向和随机传送点变成了空地。</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” is not kept.</source>
        <translation>文件中的“%1”没有保留。</translation>
    </message>
    <message>
        <source>Lines that are neither a key nor the map were skipped, the first being line %1.</source>
        <translation>跳过了既不是键也不是地图的行，从第 %1 行开始。</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” was too long, and is cut short.</source>
        <translation>文件中的“%1”太长，已截短。</translation>
    </message>
    <message>
        <source>The outer ring is all wall, as it is in nSnake.</source>
        <translation>最外一圈全是墙，和 nSnake 中一样。</translation>
    </message>
    <message>
        <source>The outer ring was dropped and the edges wrap, since part of the floor is only reached that way.</source>
        <translation>去掉了最外一圈并改为穿越边界，因为有些空地只能这样到达。</translation>
    </message>
    <message>
        <source>Short rows were filled up with floor.</source>
        <translation>较短的行已用空地补齐。</translation>
    </message>
    <message>
        <source>Rows longer than the first were cut to its length.</source>
        <translation>比第一行长的行已截到同样长。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) became floor.</source>
        <translation>
            <numerusform>%Ln 个箱子变成了空地。</numerusform>
        </translation>
    </message>
    <message>
        <source>Things that Beansnake does not have became floor: %1</source>
        <translation>贪吃蛇中没有的东西变成了空地：%1</translation>
    </message>
    <message>
        <source>Some cells are given twice, and the later entry counts.</source>
        <translation>有些格子出现了两次，以后一次为准。</translation>
    </message>
    <message>
        <source>There was no snake, so it starts where it has the longest way ahead.</source>
        <translation>原本没有蛇，所以起点设在前方最开阔的地方。</translation>
    </message>
    <message>
        <source>There were several snakes, and only the first is kept.</source>
        <translation>原本有多条蛇，只保留了第一条。</translation>
    </message>
    <message>
        <source>There are several codes, and only the first was read.</source>
        <translation>其中有多个代码，只读取了第一个。</translation>
    </message>
    <message>
        <source>The snake starts coiled on its head&apos;s cell, and uncoils to the length drawn.</source>
        <translation>蛇从蛇头所在的格子出发，逐渐伸展到所画的长度。</translation>
    </message>
    <message>
        <source>Locks became doors. An opened door is floor, and does not turn into a bean.</source>
        <translation>锁变成了门。门打开后是地面，不会变成豆子。</translation>
    </message>
    <message>
        <source>Arrows stay on the board, and are not used up once crossed.</source>
        <translation>箭头会留在棋盘上，经过后不会消失。</translation>
    </message>
    <message>
        <source>Some cells have further fields, which were ignored.</source>
        <translation>有些格子带有额外的字段，已忽略。</translation>
    </message>
    <message>
        <source>The “&gt;” of a quoted reply was taken off each row.</source>
        <translation>已去掉每行开头表示引用的“&gt;”。</translation>
    </message>
    <message>
        <source>The first line only gives the map&apos;s size, and is no row.</source>
        <translation>第一行只是地图的尺寸，不算地图的一行。</translation>
    </message>
    <message>
        <source>The spaces between the cells were left out.</source>
        <translation>已去掉格子之间的空格。</translation>
    </message>
    <message>
        <source>Tabs were read as the borders between cells, and empty cells as floor.</source>
        <translation>制表符被当作格子的分隔，空格子被当作地面。</translation>
    </message>
    <message>
        <source>Each “X” was read as a wall.</source>
        <translation>每个“X”都被当作墙。</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>“%1” is in My Levels already.</source>
        <translation>“%1”已在“我的关卡”中。</translation>
    </message>
    <message>
        <source>There is nothing to keep.</source>
        <translation>没有可保留的内容。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is kept in My Levels, less %Ln level(s) that cannot be read.</source>
        <translation>
            <numerusform>“%1”已存入“我的关卡”，其中 %Ln 关无法读取，未存入。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is kept in My Levels.</source>
        <translation>“%1”已存入“我的关卡”。</translation>
    </message>
    <message>
        <source>It could not be kept.</source>
        <translation>无法保留。</translation>
    </message>
    <message>
        <source>You have another version of “%1”.</source>
        <translation>你已有“%1”的另一个版本。</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>更新(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>两个都保留(&amp;K)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Keeping the levels…</source>
        <translation>正在保存关卡…</translation>
    </message>
    <message>
        <source>Levels that you added or edited stay, and so do your stars for every level that plays as before. The others that it replaces move to “%1”.</source>
        <translation>你添加或编辑过的关卡会保留，玩法未变的关卡的星星也会保留。其余被替换的关卡会移到“%1”。</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Pause and go on</source>
        <translation>暂停和继续</translation>
    </message>
    <message>
        <source>Pause, or play again</source>
        <translation>暂停，或再玩一次</translation>
    </message>
    <message>
        <source>Restart, while at rest</source>
        <translation>重新开始（静止时）</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Undo or rewind</source>
        <translation>撤销或倒回</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>观看回放</translation>
    </message>
    <message>
        <source>Autopilot on and off</source>
        <translation>开关自动驾驶</translation>
    </message>
    <message>
        <source>Fast-forward the autopilot</source>
        <translation>自动驾驶快进</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>初始速度</translation>
    </message>
    <message>
        <source>Up, in set %1</source>
        <translation>第 %1 组的上</translation>
    </message>
    <message>
        <source>Right, in set %1</source>
        <translation>第 %1 组的右</translation>
    </message>
    <message>
        <source>Down, in set %1</source>
        <translation>第 %1 组的下</translation>
    </message>
    <message>
        <source>Left, in set %1</source>
        <translation>第 %1 组的左</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>数字小键盘</translation>
    </message>
    <message>
        <source>Explore with a cursor</source>
        <translation>用光标查看</translation>
    </message>
    <message>
        <source>Speak the pieces</source>
        <translation>朗读豆子和机关</translation>
    </message>
    <message>
        <source>Speak the position</source>
        <translation>朗读位置</translation>
    </message>
</context>
<context>
    <name>KeyStroke</name>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>小键盘 %1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this catalogue&apos;s own language, as its speakers write it.</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Gold is worth 50 to 150 points: the sooner, the more. It does not make you grow.</source>
        <translation>金豆值 50 到 150 分，越早吃到分越高，但不会让蛇变长。</translation>
    </message>
    <message>
        <source>After every few beans, a new wall sprouts.</source>
        <translation>每吃几颗豆子，就会长出一堵新墙。</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>吃豆子，长身体</translation>
    </message>
    <message>
        <source>Each bean scores 10 points, and up to 40 more if you are quick.</source>
        <translation>每颗豆子得 10 分，吃得快还能再得最多 40 分。</translation>
    </message>
    <message>
        <source>Do not crash</source>
        <translation>别撞上</translation>
    </message>
    <message>
        <source>Keep clear of walls, solid edges and your own body.</source>
        <translation>避开墙、封闭的边界和自己的身体。</translation>
    </message>
    <message>
        <source>Win stars</source>
        <translation>赢取星星</translation>
    </message>
    <message>
        <source>Some levels are won by eating every bean, and few moves earn up to three stars. In the classic game new beans keep coming.</source>
        <translation>有些关卡要吃光所有豆子才算赢，步数越少星越多，最多三颗。经典玩法中豆子会不断出现。</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>循环边界</translation>
    </message>
    <message>
        <source>Wrapping edges lead to the opposite side.</source>
        <translation>从一边出去，就从对面回来。</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>慢慢想</translation>
    </message>
    <message>
        <source>In a puzzle a blocked move is only a bump, and undo is free. The Gentle setting does the same for timed games.</source>
        <translation>在谜题里，走不通只会碰一下，撤销也没有代价。轻松模式让计时游戏也这样。</translation>
    </message>
    <message>
        <source>Read the numbers</source>
        <translation>看懂数字</translation>
    </message>
    <message>
        <source>A number on a bean is how much it adds. A number on the tail is how many moves it stays put.</source>
        <translation>豆子上的数字是它增加的长度，尾巴上的数字是它还要停留的步数。</translation>
    </message>
    <message>
        <source>Go into a portal, and you come out beyond its twin, heading the same way.</source>
        <translation>进入传送门后，会从配对的那扇门另一侧出来，方向不变。</translation>
    </message>
    <message>
        <source>In versus play each round gives a point for every snake that you leave behind, and the most points take the match.</source>
        <translation>对战中，每局每胜过一条蛇得一分，总分最高者赢得比赛。</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>导入：%1</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · 第 %2 关</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>穿边</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽模式</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>每日谜题</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>谜题 %1</translation>
    </message>
    <message>
        <source>Difficulty %L1 of %L2</source>
        <translation>难度 %L1／%L2</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>每日冲刺</translation>
    </message>
    <message>
        <source>%L1 at once</source>
        <comment>beans</comment>
        <translation>同时 %L1 颗</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>速度：%1</translation>
    </message>
    <message>
        <source>Fill the Board</source>
        <translation>填满棋盘</translation>
    </message>
    <message>
        <source>Sprint to %L1</source>
        <translation>冲刺 %L1 颗</translation>
    </message>
</context>
<context>
    <name>LevelPack</name>
    <message>
        <source>My Levels</source>
        <translation>我的关卡</translation>
    </message>
    <message>
        <source>Received Levels</source>
        <translation>收到的关卡</translation>
    </message>
    <message>
        <source>%1 (replaced)</source>
        <translation>%1（已替换）</translation>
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
    <message>
        <source>Archipelago</source>
        <translation>群岛</translation>
    </message>
    <message>
        <source>Sail between the islands on a sea with no edges.</source>
        <translation>在没有边界的海上穿行于群岛之间。</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>斗兽场</translation>
    </message>
    <message>
        <source>Every bean adds three segments, and the ring has only four ways in.</source>
        <translation>每颗豆子让你长三节，而内场只有四个入口。</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>庭院</translation>
    </message>
    <message>
        <source>Twenty beans round a quiet fountain.</source>
        <translation>绕着安静的喷泉吃二十颗豆子。</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>四道门</translation>
    </message>
    <message>
        <source>Each gate in the wall leads to the one opposite.</source>
        <translation>墙上的每道门都通向对面那一道。</translation>
    </message>
    <message>
        <source>Grand Central</source>
        <translation>中央车站</translation>
    </message>
    <message>
        <source>Platforms, portals and open ends, with no target but your best score.</source>
        <translation>站台、传送门和敞开的两端，没有目标，只为刷新最高分。</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>果园</translation>
    </message>
    <message>
        <source>Five beans at a time fall between the trees.</source>
        <translation>树木之间总有五颗豆子。</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>回转赛道</translation>
    </message>
    <message>
        <source>Weave between the fences, a little faster with every eighth bean.</source>
        <translation>在栅栏之间穿梭，每吃八颗豆子就快一点。</translation>
    </message>
    <message>
        <source>Twin Halls</source>
        <translation>双厅</translation>
    </message>
    <message>
        <source>Two halls are joined only by portals.</source>
        <translation>两座大厅只靠传送门相连。</translation>
    </message>
    <message>
        <source>City Blocks</source>
        <translation>街区</translation>
    </message>
    <message>
        <source>Deliver to every block without meeting your own tail at a crossing.</source>
        <translation>走遍每个街区，别在路口撞上自己的尾巴。</translation>
    </message>
    <message>
        <source>Cloverleaf</source>
        <translation>立交桥</translation>
    </message>
    <message>
        <source>Take all four loops of the junction, and mind your tail where the roads cross.</source>
        <translation>绕完立交桥的四个环，在交叉口当心自己的尾巴。</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>树篱迷宫</translation>
    </message>
    <message>
        <source>Three rings of hedges, with the gaps never in line.</source>
        <translation>三圈树篱，缺口互相错开。</translation>
    </message>
    <message>
        <source>Ring Road</source>
        <translation>环城路</translation>
    </message>
    <message>
        <source>Two wide rings and four gaps to change between them.</source>
        <translation>两条宽阔的环路，由四个缺口相连。</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>蜗牛壳</translation>
    </message>
    <message>
        <source>Wind in to the middle, but fetch the beans outside first.</source>
        <translation>一路绕到中心，但要先吃掉外面的豆子。</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>盘山路</translation>
    </message>
    <message>
        <source>Follow the mountain road down, one hairpin bend at a time.</source>
        <translation>沿着山路下行，一个急弯接一个急弯。</translation>
    </message>
    <message>
        <source>Ask the Way</source>
        <translation>问路</translation>
    </message>
    <message>
        <source>One bean must be left for last, so press H for a hint whenever you are unsure.</source>
        <translation>有一颗豆子必须留到最后，拿不准时就按 H 看提示。</translation>
    </message>
    <message>
        <source>Change of Pace</source>
        <translation>快慢由你</translation>
    </message>
    <message>
        <source>Press 1 to go faster on the straights, 2 to slow down and 3 for the starting speed.</source>
        <translation>直道上按 1 加速，按 2 减速，按 3 恢复初始速度。</translation>
    </message>
    <message>
        <source>Tail Chaser</source>
        <translation>追尾巴</translation>
    </message>
    <message>
        <source>Each loop is just long enough, because your tail leaves a cell as your head enters it.</source>
        <translation>每个环都刚好够长，因为蛇头进入一格时，蛇尾正好离开。</translation>
    </message>
    <message>
        <source>Big Appetite</source>
        <translation>大胃口</translation>
    </message>
    <message>
        <source>Every bean adds six segments, so leave yourself room.</source>
        <translation>每颗豆子让你长六节，记得给自己留出空间。</translation>
    </message>
    <message>
        <source>Four Pantries</source>
        <translation>四间储藏室</translation>
    </message>
    <message>
        <source>Each doorway has room for one trip in and one trip out.</source>
        <translation>每个门口只够进一次、出一次。</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>满堂</translation>
    </message>
    <message>
        <source>The house is small and you will not be, so keep your coils tidy.</source>
        <translation>屋子很小，而你会很长，要盘得整齐些。</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Clear one half before your body plugs the neck.</source>
        <translation>趁身体还没堵住细颈，先吃光一半。</translation>
    </message>
    <message>
        <source>Long Tail</source>
        <translation>长尾巴</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>有去无回</translation>
    </message>
    <message>
        <source>Your tail never catches up, so every cell you cross is gone for good.</source>
        <translation>尾巴永远跟不上来，走过的格子再也不能用了。</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>穿越边界</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Growing Pains</source>
        <translation>成长的烦恼</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>豆子画</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>竞技场</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Clear all four wings, and keep off the spots.</source>
        <translation>吃光四片翅膀，别碰到斑点。</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Two ears, six whiskers and a pair of eyes to steer round.</source>
        <translation>两只耳朵、六根胡须，还有一双要绕开的眼睛。</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>Eat the roof, the walls and the door, but go round the windows.</source>
        <translation>吃掉屋顶、外墙和门，但要绕开窗户。</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Nibble the fish from nose to tail, and mind its eye.</source>
        <translation>从头到尾啃掉这条鱼，当心它的眼睛。</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Trace the heart from the top round to its point and back.</source>
        <translation>沿着爱心从顶端描到尖角，再绕回来。</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>帆船</translation>
    </message>
    <message>
        <source>Take in both sails, then the hull.</source>
        <translation>先收起两面帆，再吃掉船身。</translation>
    </message>
    <message>
        <source>Express Lanes</source>
        <translation>快车道</translation>
    </message>
    <message>
        <source>Keep straight on and the portals carry you from lane to lane, but some beans lie off the line.</source>
        <translation>一直直走，传送门会带你换道，但有些豆子不在直线上。</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>四个房间</translation>
    </message>
    <message>
        <source>Each room has a way in and a way on.</source>
        <translation>每个房间都有一个入口和一个出口。</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>镜厅</translation>
    </message>
    <message>
        <source>Each portal leads to its reflection on the other side of the wall.</source>
        <translation>每个传送门都通向墙另一边自己的倒影。</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>跳岛</translation>
    </message>
    <message>
        <source>Six islands, and every portal is a ferry to another.</source>
        <translation>六座小岛，每个传送门都是通往另一座岛的渡船。</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>金库</translation>
    </message>
    <message>
        <source>The vault has no door, only a portal at each end.</source>
        <translation>金库没有门，只有两端的传送门。</translation>
    </message>
    <message>
        <source>Two Windows</source>
        <translation>两扇窗</translation>
    </message>
    <message>
        <source>The two windows share one centre, so every crossing puts you in the other.</source>
        <translation>两扇窗共用一个中心，每次穿过都会到另一扇窗里。</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>领结</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>甜点</translation>
    </message>
    <message>
        <source>Doorstep</source>
        <translation>家门口</translation>
    </message>
    <message>
        <source>Four Pillars</source>
        <translation>四根柱子</translation>
    </message>
    <message>
        <source>Six beans add five segments each, and only some orders leave a way out.</source>
        <translation>六颗豆子各让你长五节，顺序对了才有出路。</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>灯笼</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>神殿</translation>
    </message>
    <message>
        <source>Each offering adds nine segments, so hardly a cell can be used twice.</source>
        <translation>每份供品让你长九节，几乎没有哪一格能走两次。</translation>
    </message>
    <message>
        <source>Two Lockets</source>
        <translation>两个吊坠</translation>
    </message>
    <message>
        <source>One portal joins the two halves, so plan which side you enter it from.</source>
        <translation>一对传送门连着两半，想好从哪一侧进去。</translation>
    </message>
    <message>
        <source>Barber Pole</source>
        <translation>旋转灯柱</translation>
    </message>
    <message>
        <source>One long stripe winds round and round the board.</source>
        <translation>一条长长的斜纹绕着棋盘一圈又一圈。</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>砖墙</translation>
    </message>
    <message>
        <source>Narrow joints run between the bricks and on across every edge.</source>
        <translation>砖块之间的窄缝一直延伸，穿过每条边界。</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>The diamond is in the way, and over the edge is often the short way round.</source>
        <translation>菱形挡住了去路，穿过边界往往更近。</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>四角相连</translation>
    </message>
    <message>
        <source>The four corners are really one room.</source>
        <translation>四个角落其实是同一个房间。</translation>
    </message>
    <message>
        <source>Inside Out</source>
        <translation>里外颠倒</translation>
    </message>
    <message>
        <source>The cross cuts the board in four, and only the edges join the pieces.</source>
        <translation>十字把棋盘分成四块，只有边界把它们连在一起。</translation>
    </message>
    <message>
        <source>Lift Shafts</source>
        <translation>电梯井</translation>
    </message>
    <message>
        <source>Ride each shaft off the top or bottom, and change shafts at the doors.</source>
        <translation>沿井道穿过上下边界，在门口换到下一条井道。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>珊瑚礁</translation>
    </message>
    <message>
        <source>The sea has no edges, so a rival can surface on any side.</source>
        <translation>大海没有边界，对手可能从任何一边冒出来。</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>丰收</translation>
    </message>
    <message>
        <source>A race for every bean in the field: whoever eats the most takes the round.</source>
        <translation>抢光田里的豆子：谁吃得最多，谁赢得本局。</translation>
    </message>
    <message>
        <source>Town Square</source>
        <translation>小镇广场</translation>
    </message>
    <message>
        <source>Four hedges frame a square, with a broad street all the way round.</source>
        <translation>四道树篱围出一个广场，四周是宽阔的大街。</translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <translation>暗门</translation>
    </message>
    <message>
        <source>Two yards and four portals: slip away, and come out behind your pursuer.</source>
        <translation>两个院子，四对传送门：悄悄溜走，再从追兵身后钻出来。</translation>
    </message>
    <message>
        <source>Village Green</source>
        <translation>村口草坪</translation>
    </message>
    <message>
        <source>Wide open grass, with nothing to hide behind but each other.</source>
        <translation>一片开阔的草地，除了彼此，无处可躲。</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Four sails to chase each other round, and to be pinned against.</source>
        <translation>绕着四片风叶追逐，小心被逼到墙角。</translation>
    </message>
    <message>
        <source>Your tail stays where you began, so your path is a wall behind you.</source>
        <translation>尾巴一直留在起点，走过的路都会变成墙。</translation>
    </message>
    <message>
        <source>Two loops and one knot, for a snake that grows fast.</source>
        <translation>两个环，一个结，还有一条长得飞快的蛇。</translation>
    </message>
    <message>
        <source>Every jewel adds six segments.</source>
        <translation>每颗宝石让你长六节。</translation>
    </message>
    <message>
        <source>Seven beans are on the menu, and the order is up to you.</source>
        <translation>菜单上有七颗豆子，顺序由你来定。</translation>
    </message>
    <message>
        <source>Nine beans lie about a narrow house, and each adds four segments.</source>
        <translation>窄窄的屋里有九颗豆子，每颗让你长四节。</translation>
    </message>
    <message>
        <source>Nine beans hang on the ladder, and each adds three segments.</source>
        <translation>梯子上挂着九颗豆子，每颗让你长三节。</translation>
    </message>
    <message>
        <source>The lantern is open on every side: its edges wrap.</source>
        <translation>灯笼四面敞开，边缘通向对面。</translation>
    </message>
    <message>
        <source>Breakwaters</source>
        <translation>防波堤</translation>
    </message>
    <message>
        <source>One plate works every gate on the promenade.</source>
        <translation>一块踏板管着海滨步道上所有的闸门。</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>海堤</translation>
    </message>
    <message>
        <source>Two gates stand back to back, and you must come home again.</source>
        <translation>两道闸门背靠背，而你还得回家。</translation>
    </message>
    <message>
        <source>Crab Claws</source>
        <translation>蟹钳</translation>
    </message>
    <message>
        <source>The crab lets go of some snakes, but not of others.</source>
        <translation>有的蛇螃蟹肯放，有的可不放。</translation>
    </message>
    <message>
        <source>Four Bays</source>
        <translation>四个海湾</translation>
    </message>
    <message>
        <source>Each bay has a gate, and each gate has a plate.</source>
        <translation>每个海湾有一道闸门，每道闸门有一块踏板。</translation>
    </message>
    <message>
        <source>Harbour Locks</source>
        <translation>港口船闸</translation>
    </message>
    <message>
        <source>The current runs one way round the harbour, and it will not wait for a gate.</source>
        <translation>水流绕着港口单向流动，可不会等闸门打开。</translation>
    </message>
    <message>
        <source>Long Strand</source>
        <translation>长滩</translation>
    </message>
    <message>
        <source>Some plates lie a long way from their gates.</source>
        <translation>有些踏板离它的闸门很远。</translation>
    </message>
    <message>
        <source>Old Pier</source>
        <translation>老码头</translation>
    </message>
    <message>
        <source>Out to the end of the pier and back, with no dawdling between the gates.</source>
        <translation>走到码头尽头再回来，别在闸门之间磨蹭。</translation>
    </message>
    <message>
        <source>Oyster</source>
        <translation>牡蛎</translation>
    </message>
    <message>
        <source>A gate never shuts while any part of you lies in it.</source>
        <translation>只要你还有一节身体在闸门里，它就不会关上。</translation>
    </message>
    <message>
        <source>Sandbars</source>
        <translation>沙洲</translation>
    </message>
    <message>
        <source>There is no turning round on a sandbar, so look before you set out.</source>
        <translation>沙洲上没法掉头，看清楚再出发。</translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation>流沙计时</translation>
    </message>
    <message>
        <source>A gate is open while any part of you lies on its plate.</source>
        <translation>只要你还有一节身体压着踏板，闸门就开着。</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>重见天日</translation>
    </message>
    <message>
        <source>The way out is overhead, and every trick you know lies between.</source>
        <translation>出口就在头顶，一路上要使出你的全部本领。</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>压舱石</translation>
    </message>
    <message>
        <source>Two plates, and only one box between them.</source>
        <translation>两块踏板，却只有一个箱子。</translation>
    </message>
    <message>
        <source>Deep Dive</source>
        <translation>深潜</translation>
    </message>
    <message>
        <source>It is a long way down, and you will not come back the same size.</source>
        <translation>下去的路很长，回来时你可就不是这个身长了。</translation>
    </message>
    <message>
        <source>Echo Chamber</source>
        <translation>回音室</translation>
    </message>
    <message>
        <source>Whatever goes in comes back at you.</source>
        <translation>进去的，都会冲着你回来。</translation>
    </message>
    <message>
        <source>Loose Boulder</source>
        <translation>松动的巨石</translation>
    </message>
    <message>
        <source>The box blocks the only tunnel, and its plate is on your side.</source>
        <translation>箱子堵住了唯一的隧道，而它的踏板在你这一边。</translation>
    </message>
    <message>
        <source>Mine Carts</source>
        <translation>矿车</translation>
    </message>
    <message>
        <source>Ride the rails, and be ready to turn at the points.</source>
        <translation>顺着轨道走，到了道岔准备转弯。</translation>
    </message>
    <message>
        <source>Mountain Heart</source>
        <translation>大山深处</translation>
    </message>
    <message>
        <source>One box, two gates and a door lie between you and the last burrow.</source>
        <translation>你和最后的地洞之间，隔着一个箱子、两道闸门和一扇门。</translation>
    </message>
    <message>
        <source>Rapids</source>
        <translation>急流</translation>
    </message>
    <message>
        <source>An arrow does not wait for a gate to open.</source>
        <translation>箭头可不会等闸门打开。</translation>
    </message>
    <message>
        <source>Three Grottoes</source>
        <translation>三个石窟</translation>
    </message>
    <message>
        <source>Every grotto has its own kind of lock.</source>
        <translation>每个石窟的锁都不一样。</translation>
    </message>
    <message>
        <source>Three Sluices</source>
        <translation>三道水闸</translation>
    </message>
    <message>
        <source>The river runs three ways, but there is only one box.</source>
        <translation>河水分成三路，箱子却只有一个。</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>雏菊花环</translation>
    </message>
    <message>
        <source>Four beans, and every path meets in the middle.</source>
        <translation>四颗豆子，条条小路在中间相会。</translation>
    </message>
    <message>
        <source>Flower Beds</source>
        <translation>花坛</translation>
    </message>
    <message>
        <source>Every bed has one way in and another way out.</source>
        <translation>每个花坛都是一处进，另一处出。</translation>
    </message>
    <message>
        <source>Garden Path</source>
        <translation>花园小径</translation>
    </message>
    <message>
        <source>An arrow carries you its way. Never meet one head-on.</source>
        <translation>箭头会带你朝它指的方向走，千万别迎头撞上。</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>温室</translation>
    </message>
    <message>
        <source>You may step onto an arrow from the side.</source>
        <translation>你可以从侧面走上箭头。</translation>
    </message>
    <message>
        <source>Helter-Skelter</source>
        <translation>旋转滑梯</translation>
    </message>
    <message>
        <source>It is a long way up the hill, and a quick way down.</source>
        <translation>上山路漫漫，下山一溜烟。</translation>
    </message>
    <message>
        <source>Home Time</source>
        <translation>该回家了</translation>
    </message>
    <message>
        <source>Eat every bean, then slip into the burrow.</source>
        <translation>吃光豆子，再钻进地洞。</translation>
    </message>
    <message>
        <source>No Hurry</source>
        <translation>不着急</translation>
    </message>
    <message>
        <source>A long snake, and only one crossing.</source>
        <translation>蛇很长，路口却只有一个。</translation>
    </message>
    <message>
        <source>One-Way Street</source>
        <translation>单行道</translation>
    </message>
    <message>
        <source>Look where the arrows lead before you set off.</source>
        <translation>出发前，先看看箭头通向哪里。</translation>
    </message>
    <message>
        <source>Roundabouts</source>
        <translation>环岛</translation>
    </message>
    <message>
        <source>Go round as often as you like, and pick your exit.</source>
        <translation>想绕几圈就绕几圈，再选好出口。</translation>
    </message>
    <message>
        <source>Three Brooks</source>
        <translation>三条小溪</translation>
    </message>
    <message>
        <source>Ride the water down, and stroll back along the bank.</source>
        <translation>顺水漂下去，再沿着岸边溜达回来。</translation>
    </message>
    <message>
        <source>About Turn</source>
        <translation>向后转</translation>
    </message>
    <message>
        <source>Every path here is a dead end, for now.</source>
        <translation>这里条条都是死胡同，不过只是暂时的。</translation>
    </message>
    <message>
        <source>Blind Alleys</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>A snake cannot back out. Look before you turn in.</source>
        <translation>蛇不会倒退，看清楚再拐进去。</translation>
    </message>
    <message>
        <source>Far Side</source>
        <translation>另一头</translation>
    </message>
    <message>
        <source>Three keys, three doors and a great deal of snake.</source>
        <translation>三把钥匙，三扇门，还有好长好长的蛇。</translation>
    </message>
    <message>
        <source>Inner Circle</source>
        <translation>内圈</translation>
    </message>
    <message>
        <source>Hedge within hedge, and the burrow at the heart.</source>
        <translation>树篱套着树篱，地洞就在正中心。</translation>
    </message>
    <message>
        <source>Lap of Honour</source>
        <translation>绕场一周</translation>
    </message>
    <message>
        <source>The lanes run one way. What you miss will come round again.</source>
        <translation>跑道是单向的。错过的，下一圈还会遇上。</translation>
    </message>
    <message>
        <source>Lost Key</source>
        <translation>丢失的钥匙</translation>
    </message>
    <message>
        <source>A key opens every matching door for good.</source>
        <translation>钥匙会永久打开所有与它相配的门。</translation>
    </message>
    <message>
        <source>Manor Wings</source>
        <translation>庄园厢房</translation>
    </message>
    <message>
        <source>One wing stands open, and three are locked.</source>
        <translation>一间厢房开着，三间锁着。</translation>
    </message>
    <message>
        <source>One Wish</source>
        <translation>一个愿望</translation>
    </message>
    <message>
        <source>Two keys, and no way back for the other.</source>
        <translation>两把钥匙，拿了一把就没法回头拿另一把。</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>侧门</translation>
    </message>
    <message>
        <source>The key is out of your way. Is it worth the trip?</source>
        <translation>钥匙不顺路，值得跑一趟吗？</translation>
    </message>
    <message>
        <source>Tight Corners</source>
        <translation>急转弯</translation>
    </message>
    <message>
        <source>Beans make you longer. Keys do not.</source>
        <translation>豆子会让你变长，钥匙不会。</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>树篱</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>海滩</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪地</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Chair Lift</source>
        <translation>登山缆车</translation>
    </message>
    <message>
        <source>There are many ways down the mountain, and only one way up.</source>
        <translation>下山的路有很多，上山的只有一条。</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>脚底发凉</translation>
    </message>
    <message>
        <source>A plate holds its gates open however far away they are.</source>
        <translation>不管闸门有多远，踏板都能让它开着。</translation>
    </message>
    <message>
        <source>Endless Slope</source>
        <translation>无尽雪坡</translation>
    </message>
    <message>
        <source>Ski off the bottom edge and you come back at the top.</source>
        <translation>滑出下边界，就会从顶上回来。</translation>
    </message>
    <message>
        <source>Ice Floes</source>
        <translation>浮冰</translation>
    </message>
    <message>
        <source>The floes form a ring, and you can go round it only one way.</source>
        <translation>浮冰连成一圈，只能朝一个方向绕。</translation>
    </message>
    <message>
        <source>Igloo Village</source>
        <translation>冰屋村</translation>
    </message>
    <message>
        <source>Some igloos can only be entered from inside another.</source>
        <translation>有些冰屋只能从另一座冰屋里进去。</translation>
    </message>
    <message>
        <source>Lost Sledge</source>
        <translation>丢失的雪橇</translation>
    </message>
    <message>
        <source>Boxes go through portals just as you do.</source>
        <translation>箱子和你一样，也能穿过传送门。</translation>
    </message>
    <message>
        <source>Mountain Pass</source>
        <translation>山口</translation>
    </message>
    <message>
        <source>The plates lie on one side of the mountains and their gates on the other.</source>
        <translation>踏板在山的这边，闸门在山的那边。</translation>
    </message>
    <message>
        <source>Own Tracks</source>
        <translation>自己的足迹</translation>
    </message>
    <message>
        <source>Out here, the tracks that you follow may be your own.</source>
        <translation>在这里，你追踪的足迹也许正是自己的。</translation>
    </message>
    <message>
        <source>Polar Expedition</source>
        <translation>极地远征</translation>
    </message>
    <message>
        <source>The box has a long journey ahead of it.</source>
        <translation>箱子还有很长的路要走。</translation>
    </message>
    <message>
        <source>Snow Holes</source>
        <translation>雪洞</translation>
    </message>
    <message>
        <source>A portal keeps your heading, so each of its sides leads somewhere else.</source>
        <translation>传送门不改变你的方向，所以每一侧都通向不同的地方。</translation>
    </message>
    <message>
        <source>First Offering</source>
        <translation>第一份供品</translation>
    </message>
    <message>
        <source>Push a box with your head. Left on a plate, it holds the gate open.</source>
        <translation>用头推箱子。把它留在踏板上，闸门就会一直开着。</translation>
    </message>
    <message>
        <source>Great Lever</source>
        <translation>大杠杆</translation>
    </message>
    <message>
        <source>One box, two plates: when one wing opens, the other shuts.</source>
        <translation>一个箱子，两块踏板：一边的侧殿打开，另一边就关上。</translation>
    </message>
    <message>
        <source>Inner Sanctum</source>
        <translation>内殿</translation>
    </message>
    <message>
        <source>There is one way into the sanctum. Make sure of a way out.</source>
        <translation>进内殿的路只有一条，记得留好出路。</translation>
    </message>
    <message>
        <source>Long Nave</source>
        <translation>长殿</translation>
    </message>
    <message>
        <source>Push the box up the aisle, and turn aside when it arrives.</source>
        <translation>沿着过道推箱子，推到了就拐开。</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>巡游</translation>
    </message>
    <message>
        <source>See the box all the way to its altar.</source>
        <translation>把箱子一路护送到它的祭坛。</translation>
    </message>
    <message>
        <source>Sealed Tombs</source>
        <translation>封闭的古墓</translation>
    </message>
    <message>
        <source>Each box gives way from one side only. Look before you push.</source>
        <translation>每个箱子只能从一侧推动，看清楚再推。</translation>
    </message>
    <message>
        <source>Swept Path</source>
        <translation>扫清道路</translation>
    </message>
    <message>
        <source>A box will not slide over a bean.</source>
        <translation>箱子没法从豆子上滑过去。</translation>
    </message>
    <message>
        <source>Three Altars</source>
        <translation>三座祭坛</translation>
    </message>
    <message>
        <source>Three gates guard the sanctum, and each wants an offering.</source>
        <translation>三道闸门守着内殿，每一道都要一份供品。</translation>
    </message>
    <message>
        <source>Tight Vestry</source>
        <translation>狭小的偏殿</translation>
    </message>
    <message>
        <source>A snake cannot pull, and it cannot back away.</source>
        <translation>蛇不会拉，也不会倒退。</translation>
    </message>
    <message>
        <source>Two Shrines</source>
        <translation>两座神龛</translation>
    </message>
    <message>
        <source>Two gates, two plates and only one box.</source>
        <translation>两道闸门，两块踏板，箱子却只有一个。</translation>
    </message>
    <message>
        <source>The farthest bays need the longest snake.</source>
        <translation>海湾越远，需要的身体越长。</translation>
    </message>
    <message>
        <source>One body can lie on two plates at once.</source>
        <translation>一条蛇可以同时压住两块踏板。</translation>
    </message>
    <message>
        <source>Each claw fits one length. Eat just enough.</source>
        <translation>每只蟹钳只合一种长度，吃得刚好就行。</translation>
    </message>
    <message>
        <source>Eat first, and cross the plate on your way out.</source>
        <translation>先吃豆子，离开时再压过踏板。</translation>
    </message>
    <message>
        <source>A door that you have passed comes round again on the next lap.</source>
        <translation>错过的门，下一圈还会遇到。</translation>
    </message>
    <message>
        <source>If a gate shuts too soon, there is more to eat somewhere.</source>
        <translation>闸门关得太早，说明别处还有豆子可吃。</translation>
    </message>
    <message>
        <source>A plate may be meant for the gate after next.</source>
        <translation>有的踏板是给下下道闸门准备的。</translation>
    </message>
    <message>
        <source>Your tail can hold the gate for you, but not for long.</source>
        <translation>尾巴能替你挡住闸门，但挡不了多久。</translation>
    </message>
    <message>
        <source>How long must you be to reach each gate from its plate?</source>
        <translation>要多长才能从踏板够到各自的闸门？</translation>
    </message>
    <message>
        <source>The straight way to a gate misses its plate.</source>
        <translation>直奔闸门就踩不到踏板了。</translation>
    </message>
    <message>
        <source>The last key sends you back down, but what you opened stays open.</source>
        <translation>最后一把钥匙会把你送回下面，但打开的路依然开着。</translation>
    </message>
    <message>
        <source>A longer snake can take over the box&apos;s first job.</source>
        <translation>蛇变长后，就能接替箱子的第一份差事。</translation>
    </message>
    <message>
        <source>You pass every bean twice, and need not eat it the first time.</source>
        <translation>每颗豆子都会路过两次，不必第一次就吃。</translation>
    </message>
    <message>
        <source>Each trip through the portal leaves your body across one of its exits.</source>
        <translation>每穿一次传送门，身体就会挡住它的一个出口。</translation>
    </message>
    <message>
        <source>The box can only come back if you find room to get behind it.</source>
        <translation>有地方绕到箱子后面，才能把它推回来。</translation>
    </message>
    <message>
        <source>You can only leave the main line where a rail has no arrow.</source>
        <translation>只有轨道上没有箭头的地方才能离开干线。</translation>
    </message>
    <message>
        <source>A box that looks stuck may still be pushed by a snake coming out of a portal.</source>
        <translation>看似卡住的箱子，从传送门出来的蛇也许还推得动。</translation>
    </message>
    <message>
        <source>The plate nearest to a gate may not be its own.</source>
        <translation>离闸门最近的踏板未必是它的。</translation>
    </message>
    <message>
        <source>Begin with the lock that your body alone can open.</source>
        <translation>先从只靠身体就能打开的那一处开始。</translation>
    </message>
    <message>
        <source>Move the box on only when you are done with the arm that it opens.</source>
        <translation>走完箱子打开的那条支流，再把它往前推。</translation>
    </message>
    <message>
        <source>The four loops differ in size, and you only get longer.</source>
        <translation>四个圈大小不同，而你只会越来越长。</translation>
    </message>
    <message>
        <source>Look for a bed whose way out leads to the next one&apos;s way in.</source>
        <translation>找找哪个花坛的出口正好通向下一个的入口。</translation>
    </message>
    <message>
        <source>Leave the corners to the arrows, and think only about your lane.</source>
        <translation>转弯交给箭头，只管选好走哪一道。</translation>
    </message>
    <message>
        <source>One visit to the far end may not be enough.</source>
        <translation>最里面只去一趟也许不够。</translation>
    </message>
    <message>
        <source>The slide has beans too, so you will climb more than once.</source>
        <translation>滑梯上也有豆子，所以你不止要爬一次。</translation>
    </message>
    <message>
        <source>The nook at the far end only suits a short snake.</source>
        <translation>尽头的角落只容得下短蛇掉头。</translation>
    </message>
    <message>
        <source>Your tail needs time to get out of the way.</source>
        <translation>尾巴让开路需要一点时间。</translation>
    </message>
    <message>
        <source>Which beans are on your way home anyway?</source>
        <translation>哪些豆子本来就在回家的路上？</translation>
    </message>
    <message>
        <source>You can only steer where the ring has no arrow.</source>
        <translation>只有环道上没有箭头的地方才能转向。</translation>
    </message>
    <message>
        <source>Which brook should be your last ride?</source>
        <translation>哪条小溪该留到最后？</translation>
    </message>
    <message>
        <source>A loop can be walked either way. When do you want to meet its bean?</source>
        <translation>一个圈可以正着走，也可以反着走。你想何时遇到那颗豆子？</translation>
    </message>
    <message>
        <source>Which key opens the end of its own alley?</source>
        <translation>哪把钥匙能打开自己那条巷子的尽头？</translation>
    </message>
    <message>
        <source>Before you go for a key, ask where your body will be when you come out.</source>
        <translation>去拿钥匙之前，想想出来时身体会在哪里。</translation>
    </message>
    <message>
        <source>Each key lies at the far end of its ring: save room to turn.</source>
        <translation>每把钥匙都在那一圈的尽头，记得留出掉头的地方。</translation>
    </message>
    <message>
        <source>Each key costs a lap, and makes the next lap longer.</source>
        <translation>每把钥匙都要绕一圈，还会让下一圈更长。</translation>
    </message>
    <message>
        <source>Finish this side of the hedge while you fetch the key.</source>
        <translation>去拿钥匙时，顺便吃光树篱这一边。</translation>
    </message>
    <message>
        <source>Each wing holds the key to another, so clear it while you are there.</source>
        <translation>每个侧厅都藏着另一处的钥匙，来了就顺便吃光。</translation>
    </message>
    <message>
        <source>Choose by how you will get out once you have eaten.</source>
        <translation>先想好吃完怎么出来，再做选择。</translation>
    </message>
    <message>
        <source>Count how many doors that one key opens.</source>
        <translation>数数那一把钥匙能开几扇门。</translation>
    </message>
    <message>
        <source>A bean within reach can still wait for a second visit.</source>
        <translation>近在嘴边的豆子，也可以等下次再来吃。</translation>
    </message>
    <message>
        <source>Start with a piste that has no door.</source>
        <translation>先滑没有门的雪道。</translation>
    </message>
    <message>
        <source>Your tail can be in one room while your head is in the other.</source>
        <translation>尾巴在这间屋，头可以在那间屋。</translation>
    </message>
    <message>
        <source>Each band of arrows gives you one bean a run, so line up early.</source>
        <translation>每条箭头带一趟只能吃一颗豆子，早点对准。</translation>
    </message>
    <message>
        <source>Each key opens a door behind you. Keep going, and it will be ahead.</source>
        <translation>每把钥匙开的都是身后的门。继续走，它就到前面了。</translation>
    </message>
    <message>
        <source>Follow the portals to see where each key can be reached from.</source>
        <translation>顺着传送门看看，每把钥匙要从哪里过去。</translation>
    </message>
    <message>
        <source>From where would the box have to come to land on the plate?</source>
        <translation>箱子要从哪里来，才能落到踏板上？</translation>
    </message>
    <message>
        <source>Across the edge of the map, plate and gate are close neighbours.</source>
        <translation>穿过地图边缘，踏板和闸门其实是近邻。</translation>
    </message>
    <message>
        <source>The gate is right beside its plate, but how far is it the way you must go?</source>
        <translation>闸门就在踏板旁边，可按你必须走的路有多远？</translation>
    </message>
    <message>
        <source>An edge is no wall here, not even for a box.</source>
        <translation>这里的边缘不是墙，对箱子也一样。</translation>
    </message>
    <message>
        <source>Pick where you want to come out, and work backwards.</source>
        <translation>先选好想从哪里出来，再倒着想。</translation>
    </message>
    <message>
        <source>To turn a box, go round and push it from another side.</source>
        <translation>想让箱子转弯，就绕过去从另一侧推。</translation>
    </message>
    <message>
        <source>You will throw the lever more than once. Follow the keys.</source>
        <translation>拉杆不止要扳一次，跟着钥匙走。</translation>
    </message>
    <message>
        <source>A plate is not the only place where a box keeps a gate open.</source>
        <translation>箱子不只在踏板上才能让闸门开着。</translation>
    </message>
    <message>
        <source>Find the aisle&apos;s side exit before you start to push.</source>
        <translation>开始推之前，先找到通道侧面的出口。</translation>
    </message>
    <message>
        <source>At each corner, stop pushing and find a way round behind the box.</source>
        <translation>每到拐角就先别推，找路绕到箱子后面。</translation>
    </message>
    <message>
        <source>Every box has a niche waiting for it.</source>
        <translation>每个箱子都有一个凹洞在等它。</translation>
    </message>
    <message>
        <source>The box may have to move away from its plate first.</source>
        <translation>箱子也许得先离踏板远一点。</translation>
    </message>
    <message>
        <source>Each box has only one way to go. Find where to stand for it.</source>
        <translation>每个箱子只有一条路，找准该从哪里推。</translation>
    </message>
    <message>
        <source>Before each push, make sure that your head has a way on.</source>
        <translation>每次推之前，先确认头还有路可走。</translation>
    </message>
    <message>
        <source>One of the plates will never give the box back.</source>
        <translation>有一块踏板，箱子推上去就拿不回来了。</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>山巅</translation>
    </message>
    <message>
        <source>Bivouac</source>
        <translation>露宿</translation>
    </message>
    <message>
        <source>Supper waits in a very small shelter.</source>
        <translation>晚餐在一个小小的窝棚里等你。</translation>
    </message>
    <message>
        <source>Getting in is easy. See to the way out before you do.</source>
        <translation>进去很容易，先把出路安排好。</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>岩缝</translation>
    </message>
    <message>
        <source>A tall, tight cleft, shared with a box.</source>
        <translation>又高又窄的岩缝，还得和箱子挤在一起。</translation>
    </message>
    <message>
        <source>No place is right for the box for long. Before each push, find your way to its other side.</source>
        <translation>箱子放在哪儿都不长久。每次推之前，先找好绕到另一侧的路。</translation>
    </message>
    <message>
        <source>Handhold</source>
        <translation>抓手</translation>
    </message>
    <message>
        <source>A short snake, a distant plate and a bean in a nook.</source>
        <translation>蛇很短，踏板很远，豆子在角落。</translation>
    </message>
    <message>
        <source>The box can keep the gate open only until you push it on. What could take over from it?</source>
        <translation>箱子一被推走，就撑不住闸门了。什么能接替它？</translation>
    </message>
    <message>
        <source>Narrow Ledge</source>
        <translation>窄岩架</translation>
    </message>
    <message>
        <source>The box is one push from its plate. What could go wrong?</source>
        <translation>箱子离踏板只差一推。还能出什么错？</translation>
    </message>
    <message>
        <source>On the plate, the box blocks your road. Where else is it of use, and how often?</source>
        <translation>箱子放在踏板上会挡路。它还能用在哪儿？能用几次？</translation>
    </message>
    <message>
        <source>Supply Drop</source>
        <translation>补给</translation>
    </message>
    <message>
        <source>So close to its plate, and yet such a long way.</source>
        <translation>离踏板那么近，路却那么远。</translation>
    </message>
    <message>
        <source>Look at where each side of the portals leads. A box can wait in a place where you could not.</source>
        <translation>看看传送门的每一侧通向哪里。你停不住的地方，箱子可以等。</translation>
    </message>
    <message>
        <source>The Last Step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>One bean is all that is left between you and the top.</source>
        <translation>你和山顶之间只剩一颗豆子。</translation>
    </message>
    <message>
        <source>The plate nearest to a box need not be its own, and no box has to stay where it has done its work.</source>
        <translation>离箱子最近的踏板未必属于它；用完的箱子也不必留在原地。</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>白茫茫</translation>
    </message>
    <message>
        <source>Two beans at opposite ends of the mountain.</source>
        <translation>两颗豆子，各在山的一头。</translation>
    </message>
    <message>
        <source>Plan the last trip first. Where does the portal set you down, and will that place be open?</source>
        <translation>先想好最后一趟。传送门会把你送到哪儿？那里到时开着吗？</translation>
    </message>
    <message>
        <source>Saved for Last</source>
        <translation>留到最后</translation>
    </message>
    <message>
        <source>The bean that is quickest to reach is in no hurry to be eaten.</source>
        <translation>最快能吃到的那颗豆子，不必急着吃。</translation>
    </message>
    <message>
        <source>A Long Reach</source>
        <translation>长有长的好</translation>
    </message>
    <message>
        <source>A longer snake keeps a plate down for longer.</source>
        <translation>蛇越长，压住踏板的时间就越久。</translation>
    </message>
    <message>
        <source>Close Behind</source>
        <translation>紧随其后</translation>
    </message>
    <message>
        <source>Your head can enter the cell that your tail is just leaving.</source>
        <translation>蛇头可以进入蛇尾正要离开的格子。</translation>
    </message>
    <message>
        <source>Empty Stomach</source>
        <translation>空着肚子</translation>
    </message>
    <message>
        <source>Some errands are best run before eating.</source>
        <translation>有些事最好在吃东西之前办完。</translation>
    </message>
    <message>
        <source>Foot in the Door</source>
        <translation>留条尾巴</translation>
    </message>
    <message>
        <source>A gate cannot shut while your tail still lies in it.</source>
        <translation>只要蛇尾还在闸门里，闸门就关不上。</translation>
    </message>
    <message>
        <source>One Step Back</source>
        <translation>以退为进</translation>
    </message>
    <message>
        <source>The box must go farther from the plate before it can get there.</source>
        <translation>箱子得先远离踏板，才能到达踏板。</translation>
    </message>
    <message>
        <source>In Two Places</source>
        <translation>身在两处</translation>
    </message>
    <message>
        <source>Your tail can hold a plate from the other side of a portal.</source>
        <translation>蛇尾可以在传送门的另一边压住踏板。</translation>
    </message>
    <message>
        <source>Second Shift</source>
        <translation>一箱两用</translation>
    </message>
    <message>
        <source>A box on a plate may still have work to do elsewhere.</source>
        <translation>踏板上的箱子，也许在别处还有用。</translation>
    </message>
    <message>
        <source>Full Stretch</source>
        <translation>一身二任</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>特快专递</translation>
    </message>
    <message>
        <source>Portals are not only for snakes.</source>
        <translation>能穿过传送门的不只是蛇。</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>门挡</translation>
    </message>
    <message>
        <source>A box need not be on a plate to keep a gate open.</source>
        <translation>箱子不在踏板上，也能让闸门开着。</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>The burrow is close to the bean, but the way there is long.</source>
        <translation>地洞就在豆子附近，路却很远。</translation>
    </message>
    <message>
        <source>Your way home will undo some of your work. What can you do after the bean that you could not do before?</source>
        <translation>回家的路会毁掉你的一些布置。吃了豆子以后，你能做到什么原先做不到的事？</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>冰裂缝</translation>
    </message>
    <message>
        <source>A key and a bean lie deep down in the ice.</source>
        <translation>冰层深处有一把钥匙和一颗豆子。</translation>
    </message>
    <message>
        <source>Must you bring everything up at once? An open door changes the ways round the box.</source>
        <translation>非得一次全带上来吗？门一开，绕过箱子的路就不一样了。</translation>
    </message>
    <message>
        <source>Knife Edge</source>
        <translation>刀刃山脊</translation>
    </message>
    <message>
        <source>A narrow ridge runs off one edge and in at the other.</source>
        <translation>窄窄的山脊从一边出去，又从另一边回来。</translation>
    </message>
    <message>
        <source>The box is in the right place, but you are not. If your tail is in its way, where could you step aside?</source>
        <translation>箱子的位置没错，错的是你的位置。要是尾巴挡了它的路，你能到哪儿让一让？</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>落石</translation>
    </message>
    <message>
        <source>Two boxes have come down right across the path.</source>
        <translation>两个箱子正好落在路中间。</translation>
    </message>
    <message>
        <source>You need room to turn more than you need a weight. Where would a box never be in your way again?</source>
        <translation>比起重物，你更需要转身的地方。箱子放在哪儿才不会再挡路？</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>空气稀薄</translation>
    </message>
    <message>
        <source>One bean in the valley, and one on the peak.</source>
        <translation>一颗豆子在山谷，一颗在峰顶。</translation>
    </message>
    <message>
        <source>Some work is best done on an empty stomach. Where can the box stay for good?</source>
        <translation>有些事最好空着肚子做。箱子可以一直留在哪儿？</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>火山口</translation>
    </message>
    <message>
        <source>A broken rim round an open middle, where the last stand is made.</source>
        <translation>残缺的环壁围着一片空地，最后的决战就在这里。</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>溜冰场</translation>
    </message>
    <message>
        <source>Skate off one side and come back on the other, until the ice closes in.</source>
        <translation>从一边滑出去，从另一边滑回来，直到冰墙合拢。</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>鼹鼠丘</translation>
    </message>
    <message>
        <source>Dive into a hole, and pop up in the far corner among the others’ beans.</source>
        <translation>钻进洞里，从对角冒出来，抢走别人的豆子。</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>野餐</translation>
    </message>
    <message>
        <source>Four baskets on a small lawn, where no bean is far from anyone.</source>
        <translation>小草坪上放着四只篮子，每颗豆子离谁都不远。</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Seat %1 (%2), round %3, step %4: %5</source>
        <translation>座位 %1（%2），第 %3 局，第 %4 步：%5</translation>
    </message>
    <message>
        <source>Round %1: %2 s, places %3, beans %4</source>
        <translation>第 %1 局：%2 秒，名次 %3，豆子 %4</translation>
    </message>
    <message numerus="yes">
        <source>Snake %1 (%2) won %3 of %Ln round(s).</source>
        <translation>
            <numerusform>%1 号蛇（%2）在 %Ln 局中赢了 %3 局。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>Snake %1</source>
        <translation>%1 号蛇</translation>
    </message>
    <message>
        <source>Computer, easy</source>
        <translation>电脑（简单）</translation>
    </message>
    <message>
        <source>Computer, normal</source>
        <translation>电脑（普通）</translation>
    </message>
    <message>
        <source>Computer, hard</source>
        <translation>电脑（困难）</translation>
    </message>
    <message>
        <source>Eat the most beans, or be the last one alive.</source>
        <translation>吃到最多的豆子，或者活到最后。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>你出局了</translation>
    </message>
    <message>
        <source>The computers finish the round in fast-forward.</source>
        <translation>电脑将快进打完这一局。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>新比赛</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>退出比赛</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1赢得比赛！</translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation>比赛打平</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1赢得本局</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>本局打平</translation>
    </message>
    <message>
        <source>The last snakes crashed at the same moment.</source>
        <translation>最后几条蛇同时撞上了。</translation>
    </message>
    <message>
        <source>It was the last one alive.</source>
        <translation>它活到了最后。</translation>
    </message>
    <message>
        <source>Time is up, so the beans eaten decide.</source>
        <translation>时间到，按吃到的豆子定胜负。</translation>
    </message>
    <message>
        <source>The beans are gone, so the beans eaten decide.</source>
        <translation>豆子吃完了，按吃到的豆子定胜负。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Find your snake, then press %1</source>
        <translation>找到你的蛇，然后按 %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Computer, master</source>
        <translation>电脑（大师）</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>手柄 %L1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Round %1 · first to %2 wins</source>
        <translation>第 %1 局 · 先赢 %2 局者胜</translation>
    </message>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>第 %L1 局，共 %L2 局</translation>
    </message>
    <message>
        <source>Magnet: draws beans in</source>
        <translation>磁铁：吸来附近的豆子</translation>
    </message>
    <message>
        <source>Shield: no crash can hurt</source>
        <translation>护盾：撞上也没事</translation>
    </message>
    <message>
        <source>Fangs: bite through a rival</source>
        <translation>尖牙：咬断对手</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>去领奖台</translation>
    </message>
    <message>
        <source>Time is up, so length decides.</source>
        <translation>时间到，按长度定胜负。</translation>
    </message>
    <message>
        <source>It got to that many beans first.</source>
        <translation>它先吃到了这么多豆子。</translation>
    </message>
    <message>
        <source>%1 was squeezed out</source>
        <translation>%1被挤出局了</translation>
    </message>
    <message>
        <source>%1 got in a knot</source>
        <translation>%1把自己缠住了</translation>
    </message>
    <message>
        <source>%1 hit the wall</source>
        <translation>%1撞墙了</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <translation>%1截住了%2！</translation>
    </message>
    <message>
        <source>%1 and %2 got each other!</source>
        <translation>%1和%2撞到了一起！</translation>
    </message>
    <message>
        <source>%1 bit %2!</source>
        <translation>%1咬了%2！</translation>
    </message>
    <message>
        <source>Everything closes: the longest holds out!</source>
        <translation>全场合拢：最长的撑到最后！</translation>
    </message>
    <message>
        <source>The walls are closing in!</source>
        <translation>墙要收拢了！</translation>
    </message>
</context>
<context>
    <name>MenuBuilder</name>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>“%1”已存在。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Survival</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>One crash and you are out</source>
        <translation>撞一次就出局</translation>
    </message>
    <message>
        <source>Be the last one alive.</source>
        <translation>活到最后就是胜利。</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>盛宴</translation>
    </message>
    <message>
        <source>Most beans in a minute</source>
        <translation>一分钟比谁吃得多</translation>
    </message>
    <message>
        <source>Eat the most beans. If you crash you come back, and cutting someone off earns three.</source>
        <translation>吃到最多的豆子。撞了还能回来，截住对手可得三颗。</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>决战</translation>
    </message>
    <message>
        <source>The walls close in</source>
        <translation>四面的墙不断收拢</translation>
    </message>
    <message>
        <source>Be the last one alive. Being stuck costs length, and head-on the longer snake wins.</source>
        <translation>活到最后。被卡住会变短，迎头相撞时长的获胜。</translation>
    </message>
</context>
<context>
    <name>Nudge</name>
    <message>
        <source>A box has to move. Where would it do most good?</source>
        <translation>有个箱子必须挪动。它放在哪里最有用？</translation>
    </message>
    <message>
        <source>No win does without a gate. How far can you get while your body lies on the plate?</source>
        <translation>闸门绕不开。身体压着踏板时，你能走多远？</translation>
    </message>
    <message>
        <source>One bean has to wait, though it is near.</source>
        <translation>有颗豆子虽然近，却得留到后面。</translation>
    </message>
    <message>
        <source>No win does without a portal. Which way will you come out?</source>
        <translation>传送门绕不开。你会朝哪个方向出来？</translation>
    </message>
    <message>
        <source>No win does without a door. How do you reach its key, and get away again?</source>
        <translation>门绕不开。怎样拿到钥匙，再全身而退？</translation>
    </message>
    <message>
        <source>You will have to ride the arrows. Look where they let you off.</source>
        <translation>你得顺着箭头走。看看它们会把你送到哪里。</translation>
    </message>
    <message>
        <source>The order matters: not everything can come first.</source>
        <translation>顺序很重要：不是哪个都能先拿。</translation>
    </message>
    <message>
        <source>Think backwards: which place would be hardest to leave again?</source>
        <translation>倒过来想：哪个地方进去后最难出来？</translation>
    </message>
</context>
<context>
    <name>Overwriting</name>
    <message>
        <source>This is a file being read, which is never overwritten without --force.</source>
        <translation>这是正在读取的文件，不加 --force 不会覆盖它。</translation>
    </message>
    <message>
        <source>This holds a level or a pack. Choose another name, or replace it with --force.</source>
        <translation>该文件里有关卡或关卡包。请换一个名字，或用 --force 替换它。</translation>
    </message>
    <message>
        <source>Its comments would be dropped. Choose another name, or replace it with --force.</source>
        <translation>文件里的注释会丢失。请换一个名字，或用 --force 替换它。</translation>
    </message>
</context>
<context>
    <name>PieceText</name>
    <message>
        <source>Ring key</source>
        <translation>圆环钥匙</translation>
    </message>
    <message>
        <source>Heart key</source>
        <translation>爱心钥匙</translation>
    </message>
    <message>
        <source>Triangle key</source>
        <translation>三角钥匙</translation>
    </message>
    <message>
        <source>A key opens every door with its sign, for good.</source>
        <translation>钥匙会永久打开所有带相同标记的门。</translation>
    </message>
    <message>
        <source>Ring door</source>
        <translation>圆环门</translation>
    </message>
    <message>
        <source>Heart door</source>
        <translation>爱心门</translation>
    </message>
    <message>
        <source>Triangle door</source>
        <translation>三角门</translation>
    </message>
    <message>
        <source>A door is a wall until the snake has taken a key with its sign.</source>
        <translation>拿到带相同标记的钥匙之前，门和墙一样。</translation>
    </message>
    <message>
        <source>The door was locked.</source>
        <translation>门还锁着。</translation>
    </message>
    <message>
        <source>It could be won without the marked doors, but the snake cannot fetch their keys and get through.</source>
        <translation>去掉标出的门就能获胜，但蛇无法先拿到钥匙再穿过去。</translation>
    </message>
    <message>
        <source>Cross plate</source>
        <translation>十字踏板</translation>
    </message>
    <message>
        <source>Moon plate</source>
        <translation>月亮踏板</translation>
    </message>
    <message>
        <source>Diamond plate</source>
        <translation>菱形踏板</translation>
    </message>
    <message>
        <source>A plate holds the gates with its sign open while the snake or a box lies on it.</source>
        <translation>蛇或箱子压住踏板时，带相同标记的闸门保持打开。</translation>
    </message>
    <message>
        <source>Cross gate</source>
        <translation>十字闸门</translation>
    </message>
    <message>
        <source>Moon gate</source>
        <translation>月亮闸门</translation>
    </message>
    <message>
        <source>Diamond gate</source>
        <translation>菱形闸门</translation>
    </message>
    <message>
        <source>A gate is a wall unless a plate with its sign is pressed. It never shuts on anything.</source>
        <translation>没有压住相同标记的踏板时，闸门和墙一样。闸门不会夹住任何东西。</translation>
    </message>
    <message>
        <source>The gate was shut.</source>
        <translation>闸门关着。</translation>
    </message>
    <message>
        <source>It could be won without the marked gates, but nothing holds them open in time. Try a nearer plate, a longer snake or a box.</source>
        <translation>去掉标出的闸门就能获胜，但没有东西能及时让它们开着。试试把踏板移近些、让蛇更长些，或者加一个箱子。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>The head pushes a box, one at a time, if there is room behind it.</source>
        <translation>箱子后面有空位时，蛇头可以推动它，一次只能推一个。</translation>
    </message>
    <message>
        <source>The box could not move.</source>
        <translation>箱子推不动。</translation>
    </message>
    <message>
        <source>It could be won without the marked boxes, but they cannot be pushed out of the way.</source>
        <translation>去掉标出的箱子就能获胜，但它们没法被推开。</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>地洞</translation>
    </message>
    <message>
        <source>The burrow opens when every bean is eaten. Go in to win.</source>
        <translation>吃光豆子后地洞会打开，钻进去就能获胜。</translation>
    </message>
    <message>
        <source>Every bean can be eaten, but after that the snake cannot get to a burrow.</source>
        <translation>豆子都能吃到，但吃完后蛇到不了地洞。</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>The arrow pointed the other way.</source>
        <translation>箭头指着相反的方向。</translation>
    </message>
    <message>
        <source>It could be won without the marked arrows, which send the snake the wrong way.</source>
        <translation>去掉标出的箭头就能获胜，它们把蛇带错了方向。</translation>
    </message>
    <message>
        <source>An arrow moves the snake on by itself, and cannot be entered from the front.</source>
        <translation>箭头会自动带着蛇前进，不能迎面进入。</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>Par: %L1</source>
        <translation>目标步数：%L1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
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
        <source>%Ln bean(s) cannot be reached, the first at %1.</source>
        <translation>
            <numerusform>有 %Ln 颗豆子无法到达，第一颗在 %1。</numerusform>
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
        <source>%Ln bean(s) have no way out for the snake, the first at %1.</source>
        <translation>
            <numerusform>有 %Ln 颗豆子会让蛇无路可走，第一颗在 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor at %1 is sealed off.</source>
        <translation>%1 处的地面被封死了。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor cell(s) are sealed off, the first at %1.</source>
        <translation>
            <numerusform>有 %Ln 格地面被封死了，第一格在 %1。</numerusform>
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
    <message>
        <source>Pieces, such as the one at %1, need the goal “Eat all beans to win”.</source>
        <translation>机关（例如 %1 处的）需要目标为“吃光豆子获胜”。</translation>
    </message>
    <message>
        <source>“%1” at %2 has no “%3” to go with it.</source>
        <extracomment>Such as: “Ring key” at [3, 4] has no “Ring door” to go with it.</extracomment>
        <translation>%2 处的“%1”没有配对的“%3”。</translation>
    </message>
    <message>
        <source>The burrow at %1 cannot be reached.</source>
        <translation>%1 处的地洞无法到达。</translation>
    </message>
    <message>
        <source>The arrows at %1 form a ring, which the snake can never leave.</source>
        <translation>%1 处的箭头连成了一圈，蛇进去就出不来。</translation>
    </message>
    <message>
        <source>Two starts face each other closely, so their snakes would meet at once.</source>
        <translation>两个起点面对面，离得太近，蛇一出发就会相撞。</translation>
    </message>
    <message>
        <source>At this speed, every way to %1 has two turns within %2 ms.</source>
        <translation>在这个速度下，通往 %1 的每条路都要在 %2 毫秒内连转两次。</translation>
    </message>
    <message>
        <source>The start at %1 is walled off from the first, so their snakes can never meet.</source>
        <translation>%1 处的起点与第一个起点被墙隔开，两条蛇永远碰不到。</translation>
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
    <message>
        <source>The game or unsaved work could not be kept.</source>
        <translation>未能保留游戏或未保存的工作。</translation>
    </message>
</context>
<context>
    <name>ProgramSeat</name>
    <message>
        <source>The program could not be started: %1</source>
        <translation>无法启动程序：%1</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>程序已退出。</translation>
    </message>
    <message>
        <source>The program did not answer within two seconds.</source>
        <translation>程序没有在两秒内回答。</translation>
    </message>
    <message>
        <source>The program answered “%1” instead of U, D, L or R.</source>
        <translation>程序回答了“%1”，而不是 U、D、L 或 R。</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Is there another way?</source>
        <translation>还有别的解法吗？</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation>加大难度</translation>
    </message>
    <message>
        <source>How hard is it?</source>
        <translation>有多难？</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>怎样才行？</translation>
    </message>
    <message>
        <source>Give it a round</source>
        <translation>改出环路</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s)</source>
        <translation>
            <numerusform>%1：%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 to %L3 moves</source>
        <translation>%1：%L2 到 %L3 步</translation>
    </message>
    <message>
        <source>No wall changes were found that give it a round.</source>
        <translation>没有找到能改出环路的办法。</translation>
    </message>
    <message>
        <source>The fewest changes found that give it a round:</source>
        <translation>找到的能改出环路的最少修改：</translation>
    </message>
    <message numerus="yes">
        <source>Add or remove %Ln wall(s)</source>
        <translation>
            <numerusform>添加或去掉 %Ln 堵墙</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replay&apos;s %Ln move(s) are drawn in red.</source>
        <translation>
            <numerusform>回放中的 %Ln 步已用红色画出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 made the %Ln move(s) drawn in red.</source>
        <translation>
            <numerusform>红色画出的是 %1 走的 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The story of this win</source>
        <translation>这个解法的经过</translation>
    </message>
    <message>
        <source>Is it needed?</source>
        <translation>它是必需的吗？</translation>
    </message>
    <message>
        <source>What must come first?</source>
        <translation>什么必须在先？</translation>
    </message>
    <message>
        <source>Where is it lost?</source>
        <translation>会输在哪里？</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>显示原因</translation>
    </message>
    <message>
        <source>The marked cells show it.</source>
        <translation>原因见标出的格子。</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>公平吗？</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Start %L1: %2</source>
        <translation>起点 %L1：%2</translation>
    </message>
    <message>
        <source>No: the marked starts win too often or too seldom.</source>
        <translation>不公平：标出的起点赢得太多或太少。</translation>
    </message>
    <message>
        <source>Too few rounds were played to tell.</source>
        <translation>局数太少，无法判断。</translation>
    </message>
    <message>
        <source>Yes, as far as these rounds can tell.</source>
        <translation>从这些对局来看，是公平的。</translation>
    </message>
    <message numerus="yes">
        <source>Each start’s share of the wins in %Ln round(s) among computers:</source>
        <translation>
            <numerusform>电脑对战 %Ln 局中各起点的胜率：</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceText</name>
    <message>
        <source>Your best</source>
        <translation>你的纪录</translation>
    </message>
    <message>
        <source>The ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>The ghost is your best run: %1.</source>
        <translation>幽灵是你的最佳纪录：%1。</translation>
    </message>
    <message>
        <source>%1 scored %2. Beat that!</source>
        <translation>%1 得了 %2。来超过它！</translation>
    </message>
    <message>
        <source>%1 won in %2. Can you do better?</source>
        <translation>%1 用 %2 通关。你能更快吗？</translation>
    </message>
    <message>
        <source>%1 got as far as %2. Can you do better?</source>
        <translation>%1 的成绩是 %2。你能做得更好吗？</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>不分胜负！</translation>
    </message>
    <message>
        <source>You beat your best!</source>
        <translation>你打破了自己的纪录！</translation>
    </message>
    <message>
        <source>Your best run stands</source>
        <translation>未能打破自己的纪录</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>你赢了幽灵！</translation>
    </message>
    <message>
        <source>You beat %1!</source>
        <translation>你赢了 %1！</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>Only one of you got to the burrow.</source>
        <translation>只有一方到达了地洞。</translation>
    </message>
    <message>
        <source>You are %1 ahead.</source>
        <translation>你领先 %1。</translation>
    </message>
    <message>
        <source>You are %1 behind.</source>
        <translation>你落后 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln 颗豆子</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 s</source>
        <comment>seconds</comment>
        <translation>%L1 秒</translation>
    </message>
</context>
<context>
    <name>RecordEntry</name>
    <message>
        <source>Sprints</source>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Daily runs</source>
        <translation>每日冲刺</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>“%1” is complete!</source>
        <translation>“%1”全部通关！</translation>
    </message>
    <message>
        <source>The autopilot wins</source>
        <translation>自动驾驶获胜</translation>
    </message>
    <message>
        <source>The autopilot crashed</source>
        <translation>自动驾驶撞上了</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>过关！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>卡住了！</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>撞上了！</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>步</numerusform>
        </translation>
    </message>
    <message>
        <source>on par</source>
        <translation>正好达到目标</translation>
    </message>
    <message>
        <source>%L1 under par</source>
        <translation>比目标少 %L1 步</translation>
    </message>
    <message>
        <source>%L1 over par</source>
        <translation>比目标多 %L1 步</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>已经无路可走。</translation>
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
        <source>Safe in the burrow.</source>
        <translation>平安回到了地洞。</translation>
    </message>
    <message>
        <source>Every bean is eaten.</source>
        <translation>豆子全部吃光了。</translation>
    </message>
    <message>
        <source>The target is reached.</source>
        <translation>豆子数已达标。</translation>
    </message>
    <message>
        <source>The whole board is filled.</source>
        <translation>整个棋盘都填满了。</translation>
    </message>
    <message>
        <source>All its levels are won. This one: %1</source>
        <translation>每一关都过了。本关：%1</translation>
    </message>
    <message>
        <source>With help: one star, and no high score.</source>
        <translation>用了帮助：一颗星，不计入高分榜。</translation>
    </message>
    <message>
        <source>With help: no high score.</source>
        <translation>用了帮助：不计入高分榜。</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>%Ln 步以内获胜可再得一颗星。</numerusform>
        </translation>
    </message>
    <message>
        <source>Number %1 in the high scores at this speed.</source>
        <translation>在此速度的高分榜上排第 %1 名。</translation>
    </message>
    <message>
        <source>Your best score at this speed!</source>
        <translation>这是你在此速度下的最高分！</translation>
    </message>
    <message>
        <source>That was the last level of “%1”. Well played!</source>
        <translation>这是“%1”的最后一关。玩得漂亮！</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>倒回</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>挑战自己的纪录</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>更多谜题</translation>
    </message>
    <message>
        <source>With help: one star, and no day for your streak.</source>
        <translation>用了帮助：一颗星，不计入连续天数。</translation>
    </message>
    <message>
        <source>You saw the answer, so this is no day for your streak.</source>
        <translation>你看过答案，这一天不计入连续天数。</translation>
    </message>
    <message>
        <source>Beansnake, %1</source>
        <translation>贪吃蛇 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>连续 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Your fewest moves yet!</source>
        <translation>你的最少步数新纪录！</translation>
    </message>
    <message>
        <source>Where was it lost?</source>
        <translation>输在哪一步？</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>A new look for your snake is in the settings: %1.</source>
        <translation>获得新外观“%1”，可在设置中选用。</translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>到达终点！</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln 颗豆子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <translation>
            <numerusform>分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %Ln bean(s)</source>
        <translation>
            <numerusform>／%Ln 颗豆子</numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly your best time.</source>
        <translation>正好追平你的最佳用时。</translation>
    </message>
    <message>
        <source>%1 quicker than your best.</source>
        <translation>比你的最佳用时快 %1。</translation>
    </message>
    <message>
        <source>%1 behind your best.</source>
        <translation>比你的最佳用时慢 %1。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message numerus="yes">
        <source>Yes, by a round of %Ln cell(s)</source>
        <translation>
            <numerusform>能，沿一条 %Ln 格的环路</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, though it has no round</source>
        <translation>能，虽然没有环路</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不能</translation>
    </message>
    <message>
        <source>Not sure: it has no round</source>
        <translation>不确定：没有环路</translation>
    </message>
    <message>
        <source>An empty board with two odd sides can be filled at growth 1, by a round that leaves out one corner.</source>
        <translation>长宽都是奇数的空棋盘，在生长为 1 时可以沿少一个角的环路填满。</translation>
    </message>
    <message>
        <source>A snake that keeps to it never meets itself.</source>
        <translation>一直沿着它走就不会撞到自己。</translation>
    </message>
    <message>
        <source>The marked pocket has one way in, so a bean there can be a death trap.</source>
        <translation>标出的区域只有一个入口，那里的豆子可能是致命陷阱。</translation>
    </message>
    <message>
        <source>A round steps on the two colours of a chessboard in turn, and there are more cells of the marked colour.</source>
        <translation>环路会交替经过棋盘的两种颜色，而标出的那种格子更多。</translation>
    </message>
    <message>
        <source>The cell between the marked ones has too many neighbours that can only be passed through it.</source>
        <translation>标记中间的那一格，有太多相邻格子必须经过它才能穿过。</translation>
    </message>
    <message>
        <source>The marked cells force a loop that closes before it has been everywhere.</source>
        <translation>标出的格子会让路线在走遍全图之前就闭合。</translation>
    </message>
    <message>
        <source>The marked cells have too few neighbours between them for each to be entered and left.</source>
        <translation>标出的格子相邻的格子太少，不够每一格都一进一出。</translation>
    </message>
    <message>
        <source>Every way round was tried, and most fail at the marked cells.</source>
        <translation>所有走法都试过了，大多卡在标出的格子。</translation>
    </message>
    <message>
        <source>The search found no round, and no proof that there is none.</source>
        <translation>搜索既没有找到环路，也没能证明它不存在。</translation>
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
        <translation>单步</translation>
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
        <source>Every %Ln bean(s)</source>
        <translation>
            <numerusform>每 %Ln 颗豆子</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 moves a second)</source>
        <translation>%1（每秒 %2 步）</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>树篱</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>海滩</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>神殿</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪地</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石墙</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>山巅</translation>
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
    <message>
        <source>Crashed. %1</source>
        <translation>撞上了。%1</translation>
    </message>
</context>
<context>
    <name>ScreenWaker</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>正在用手柄游戏</translation>
    </message>
</context>
<context>
    <name>SearchCommands</name>
    <message>
        <source>Can it be won? %1</source>
        <translation>能通关吗？%1</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>能填满吗？%1</translation>
    </message>
    <message>
        <source>Move %1 of --after ends the game, so there is nothing left to solve.</source>
        <translation>--after 的第 %1 步已结束游戏，没有可解的了。</translation>
    </message>
    <message>
        <source>It was lost by move %1.</source>
        <translation>到第 %1 步就已经输了。</translation>
    </message>
    <message>
        <source>Every win uses: %1</source>
        <translation>每种解法都用到：%1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <translation>并非必需：%1</translation>
    </message>
    <message>
        <source>Forced orders: %1</source>
        <translation>固定的先后顺序：%1</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Noodle</source>
        <extracomment>A name for a snake.</extracomment>
        <translation>面条</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>扭扭</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>麻花</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>芒果</translation>
    </message>
    <message>
        <source>Pepper</source>
        <translation>辣椒</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>年糕</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Pickle</source>
        <translation>黄瓜</translation>
    </message>
    <message>
        <source>Shoelace</source>
        <translation>鞋带</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>饺子</translation>
    </message>
</context>
<context>
    <name>SettingsTabs</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Each level’s own</source>
        <translation>各关自己的速度</translation>
    </message>
    <message>
        <source>On every level</source>
        <translation>用于每一关</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation>跟随系统（%1）</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>按关卡设定</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Beans to scatter</source>
        <translation>撒豆数量</translation>
    </message>
    <message>
        <source>To eat them all, on a map that has none</source>
        <translation>地图上没有豆子可吃光时</translation>
    </message>
    <message>
        <source>Fewer beans</source>
        <translation>减少豆子</translation>
    </message>
    <message>
        <source>More beans</source>
        <translation>增加豆子</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>轻松模式</translation>
    </message>
    <message>
        <source>Wait at obstacles, but set no high scores</source>
        <translation>遇到障碍会停下，不计入高分榜</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Rules apply from the next game, or at once if this one has not begun.</source>
        <translation>规则从下一局起生效；如果本局还没开始，则立即生效。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln star(s)</source>
        <translation>
            <numerusform>%1：%2 / %Ln 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>This theme has a snake of its own.</source>
        <translation>这个主题有它自己的蛇。</translation>
    </message>
    <message>
        <source>Stars earn more looks.</source>
        <translation>集星星，解锁更多外观。</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no gliding and no effects</source>
        <translation>减少动态效果：不滑行，无特效(&amp;R)</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a share code first.</source>
        <translation>没有可粘贴的文字。请先复制一个分享码。</translation>
    </message>
    <message>
        <source>The text cannot be opened as a level.</source>
        <translation>这段文字无法作为关卡打开。</translation>
    </message>
    <message>
        <source>This pack cannot be sent.</source>
        <translation>无法发送这个关卡包。</translation>
    </message>
    <message>
        <source>A pack holds 1 to %1 levels.</source>
        <translation>关卡包可容纳 1 至 %1 关。</translation>
    </message>
    <message>
        <source>“%1” is left out. %2</source>
        <translation>“%1”不会包含在内。%2</translation>
    </message>
    <message>
        <source>Checking that it can be won…</source>
        <translation>正在检查能否通关…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>还有 %Ln 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of it can be played to a win.</source>
        <translation>其中有无法通关的内容。</translation>
    </message>
    <message>
        <source>&amp;Send Anyway</source>
        <translation>仍然发送(&amp;S)</translation>
    </message>
    <message>
        <source>It does not fit into a code.</source>
        <translation>内容太多，无法写成分享码。</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>保存关卡包</translation>
    </message>
    <message>
        <source>Packs (*.pack.json)</source>
        <translation>关卡包 (*.pack.json)</translation>
    </message>
    <message>
        <source>To divide it, select them all and move them to a new pack.</source>
        <translation>要拆分它，请全选关卡并移到新的关卡包。</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level.</source>
        <translation>贪吃蛇关卡“%1”。</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level from %2.</source>
        <translation>来自 %2 的贪吃蛇关卡“%1”。</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels.</source>
        <translation>贪吃蛇关卡包“%1”。</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels from %2.</source>
        <translation>来自 %2 的贪吃蛇关卡包“%1”。</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1”.</source>
        <translation>贪吃蛇关卡“%1”的挑战。</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1” from %2.</source>
        <translation>%2 在贪吃蛇关卡“%1”向你发起挑战。</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1”.</source>
        <translation>贪吃蛇谜题“%1”的一个局面。</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1” from %2.</source>
        <translation>%2 发来贪吃蛇谜题“%1”的一个局面。</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it into any message.</source>
        <translation>图片已复制，可粘贴到任何消息中。</translation>
    </message>
    <message>
        <source>Save as GIF</source>
        <translation>保存为 GIF</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>GIF 动画 (*.gif)</translation>
    </message>
    <message>
        <source>This cannot become a web page.</source>
        <translation>无法导出为网页。</translation>
    </message>
    <message>
        <source>Copy this message, and press Ctrl+V in Beansnake.</source>
        <translation>复制这条消息，在贪吃蛇中按 Ctrl+V 即可打开。</translation>
    </message>
    <message numerus="yes">
        <source>The message is copied (%Ln character(s)). Paste it into any chat.</source>
        <translation>
            <numerusform>消息已复制（%Ln 个字符），可粘贴到任何聊天中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as Web Page</source>
        <translation>导出为网页</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Making the file…</source>
        <translation>正在生成文件…</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>“%1”已保存。</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Moved up.</source>
        <translation>向上移动。</translation>
    </message>
    <message>
        <source>Moved right.</source>
        <translation>向右移动。</translation>
    </message>
    <message>
        <source>Moved down.</source>
        <translation>向下移动。</translation>
    </message>
    <message>
        <source>Moved left.</source>
        <translation>向左移动。</translation>
    </message>
    <message>
        <source>Carried up.</source>
        <translation>被箭头带向上方。</translation>
    </message>
    <message>
        <source>Carried right.</source>
        <translation>被箭头带向右方。</translation>
    </message>
    <message>
        <source>Carried down.</source>
        <translation>被箭头带向下方。</translation>
    </message>
    <message>
        <source>Carried left.</source>
        <translation>被箭头带向左方。</translation>
    </message>
    <message>
        <source>Now on: %1.</source>
        <translation>现在位于：%1。</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>The next moves: %1.</source>
        <translation>接下来几步：%1。</translation>
    </message>
    <message>
        <source>Ate the last bean.</source>
        <translation>吃掉了最后一颗豆子。</translation>
    </message>
    <message>
        <source>Ate a bean, %L1 to go.</source>
        <translation>吃了一颗豆子，还剩 %L1 颗。</translation>
    </message>
    <message>
        <source>Ate a bean.</source>
        <translation>吃了一颗豆子。</translation>
    </message>
    <message>
        <source>Ate the gold.</source>
        <translation>吃到了金豆。</translation>
    </message>
    <message>
        <source>Picked up: %1.</source>
        <translation>拿到了%1。</translation>
    </message>
    <message>
        <source>Pushed the box.</source>
        <translation>推动了箱子。</translation>
    </message>
    <message>
        <source>Pushed the box to %1.</source>
        <translation>把箱子推到了%1。</translation>
    </message>
    <message>
        <source>Went through portal %L1.</source>
        <translation>穿过了 %L1 号传送门。</translation>
    </message>
    <message>
        <source>Pressed: %1.</source>
        <translation>压住了%1。</translation>
    </message>
    <message>
        <source>Open only until it is clear: %1.</source>
        <translation>%1一空出来就会关上。</translation>
    </message>
    <message>
        <source>Opened: %1.</source>
        <translation>%1打开了。</translation>
    </message>
    <message>
        <source>Closed: %1.</source>
        <translation>%1关上了。</translation>
    </message>
    <message>
        <source>Came out of its twin.</source>
        <translation>从配对的豆子处钻了出来。</translation>
    </message>
    <message>
        <source>Head and tail changed places.</source>
        <translation>头和尾互换了位置。</translation>
    </message>
    <message>
        <source>A bean fled.</source>
        <translation>一颗豆子逃开了。</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新出现：%1</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>Eat bean %L1</source>
        <translation>吃第 %L1 颗豆子</translation>
    </message>
    <message>
        <source>Take the key</source>
        <translation>拿钥匙</translation>
    </message>
    <message>
        <source>Push the box onto the plate</source>
        <translation>把箱子推上踏板</translation>
    </message>
    <message>
        <source>Push the box into the gate</source>
        <translation>把箱子推进闸门</translation>
    </message>
    <message>
        <source>Push the box</source>
        <translation>推箱子</translation>
    </message>
    <message>
        <source>Pass the door</source>
        <translation>穿过门</translation>
    </message>
    <message>
        <source>Pass the gate</source>
        <translation>穿过闸门</translation>
    </message>
    <message>
        <source>Hold the gate open with the body, and pass it</source>
        <translation>用身体压住踏板，穿过闸门</translation>
    </message>
    <message>
        <source>Go through the portal</source>
        <translation>穿过传送门</translation>
    </message>
    <message>
        <source>Ride the arrows</source>
        <translation>顺着箭头走</translation>
    </message>
    <message>
        <source>Go down the burrow</source>
        <translation>钻进地洞</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Old phone</source>
        <translation>老式手机</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>As the theme says</source>
        <translation>跟随主题</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>碧湖</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>甜心</translation>
    </message>
    <message>
        <source>Zebra</source>
        <translation>斑马</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>星夜</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>皇家</translation>
    </message>
</context>
<context>
    <name>TrickReplies</name>
    <message>
        <source>Portals</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>豆子</translation>
    </message>
    <message numerus="yes">
        <source>The level can be won without %Ln of them. Click one to see how.</source>
        <translation>
            <numerusform>其中 %Ln 个不用也能过关。点击查看走法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every win uses them all.</source>
        <translation>每种解法都会用到它们。</translation>
    </message>
    <message>
        <source>No way round any of them has been found.</source>
        <translation>还没找到绕开其中任何一个的走法。</translation>
    </message>
    <message>
        <source>%1: needed</source>
        <translation>%1：必需</translation>
    </message>
    <message>
        <source>%1: not sure</source>
        <translation>%1：不确定</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s) without it</source>
        <translation>
            <numerusform>%1：不用它要 %Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing: any bean or key can come before any other.</source>
        <translation>没有：任何豆子或钥匙都可以先拿。</translation>
    </message>
    <message>
        <source>No forced order has been proved.</source>
        <translation>尚未证明有固定的顺序。</translation>
    </message>
    <message>
        <source>Every win follows the arrows.</source>
        <translation>每种解法都按箭头的顺序。</translation>
    </message>
    <message>
        <source>Every win follows the arrows, and there may be more.</source>
        <translation>每种解法都按箭头的顺序，也可能还有更多。</translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%1 先于 %2</translation>
    </message>
    <message>
        <source>Otherwise the snake is too long.</source>
        <translation>否则蛇太长。</translation>
    </message>
    <message>
        <source>Otherwise the snake is too short.</source>
        <translation>否则蛇太短。</translation>
    </message>
    <message>
        <source>Click a line to go to its move.</source>
        <translation>点击一行，跳到那一步。</translation>
    </message>
    <message>
        <source>Eat beans %L1 to %L2</source>
        <translation>吃第 %L1 至 %L2 颗豆子</translation>
    </message>
    <message>
        <source>After these early moves no win is left:</source>
        <translation>开局这样走之后就无法过关：</translation>
    </message>
    <message>
        <source>Going straight for the first few things loses nothing.</source>
        <translation>开局直奔前几个目标不会输。</translation>
    </message>
    <message>
        <source>No early move has been proved to lose.</source>
        <translation>尚未证明开局有必输的走法。</translation>
    </message>
    <message numerus="yes">
        <source>Your win, drawn in red, took %Ln move(s) more than the shortest known.</source>
        <translation>
            <numerusform>你的走法（红色）比已知最短的多 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your win, drawn in red, is as short as any known.</source>
        <translation>你的走法（红色）不比任何已知走法长。</translation>
    </message>
    <message>
        <source>It goes round the trick: it never uses %1.</source>
        <translation>它绕开了诀窍：没有用到%1。</translation>
    </message>
    <message>
        <source>It is another way: it never uses %1.</source>
        <translation>这是另一种解法：没有用到%1。</translation>
    </message>
    <message>
        <source>It is the same way.</source>
        <translation>这是同一种解法。</translation>
    </message>
    <message>
        <source>It is another way.</source>
        <translation>这是另一种解法。</translation>
    </message>
    <message>
        <source>It was lost by move %L1 of %L2.</source>
        <translation>共 %L2 步，到第 %L1 步就已经输了。</translation>
    </message>
    <message>
        <source>A win was still left after move %L1.</source>
        <translation>第 %L1 步之后仍然能过关。</translation>
    </message>
    <message>
        <source>No move was proved to lose it.</source>
        <translation>未能证明是哪一步输的。</translation>
    </message>
    <message>
        <source>Go this way</source>
        <translation>走到这里</translation>
    </message>
    <message>
        <source>Eat the bean</source>
        <translation>吃豆子</translation>
    </message>
    <message>
        <source>Move %L1: %2</source>
        <translation>第 %L1 步：%2</translation>
    </message>
    <message>
        <source>A box on a red cell never helps again.</source>
        <translation>箱子一旦到了红色格子就再也没用了。</translation>
    </message>
</context>
<context>
    <name>Twists</name>
    <message>
        <source>Gold</source>
        <translation>金豆</translation>
    </message>
    <message>
        <source>Catch it in time</source>
        <translation>趁它消失前吃到</translation>
    </message>
    <message>
        <source>In a classic game, a golden bean appears each time this many beans are eaten.</source>
        <translation>经典模式中，每吃这么多颗豆子就出现一颗金豆。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>They sprout as you eat</source>
        <translation>越吃墙越多</translation>
    </message>
    <message>
        <source>New walls</source>
        <translation>长墙</translation>
    </message>
    <message>
        <source>In a classic game, a wall sprouts each time this many beans are eaten.</source>
        <translation>经典模式中，每吃这么多颗豆子就长出一堵墙。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>瞬移</translation>
    </message>
    <message>
        <source>Leap to its twin</source>
        <translation>跳到另一颗豆子</translation>
    </message>
    <message>
        <source>Bite a bean, and you come out of its twin, heading the same way.</source>
        <translation>咬一颗豆子，就会从和它成对的那颗出来，方向不变。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>掉头</translation>
    </message>
    <message>
        <source>Head and tail swap</source>
        <translation>头尾互换</translation>
    </message>
    <message>
        <source>At every bean, head and tail change places.</source>
        <translation>每吃一颗豆子，头和尾就互换位置。</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>逃跑</translation>
    </message>
    <message>
        <source>The beans flee</source>
        <translation>豆子会逃跑</translation>
    </message>
    <message>
        <source>A bean that sees you coming flees at half your pace.</source>
        <translation>豆子见你靠近，会以你一半的速度逃跑。</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>黑暗</translation>
    </message>
    <message>
        <source>By lantern light</source>
        <translation>提着灯笼前行</translation>
    </message>
    <message>
        <source>You see only the beans, and what is near your head.</source>
        <translation>你只能看见豆子和蛇头附近。</translation>
    </message>
</context>
<context>
    <name>UnseenInput</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>This desktop does not let a gamepad copy.</source>
        <translation>此桌面环境不允许用手柄复制。</translation>
    </message>
    <message>
        <source>Press Enter on the keyboard, or click Copy.</source>
        <translation>请按键盘上的回车键，或点击“复制”。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
</context>
<context>
    <name>VariantText</name>
    <message>
        <source>With a wall here</source>
        <translation>在这里加墙</translation>
    </message>
    <message>
        <source>With a bean here</source>
        <translation>在这里加豆子</translation>
    </message>
    <message>
        <source>At growth %L1</source>
        <translation>生长改为 %L1</translation>
    </message>
    <message>
        <source>At length %L1</source>
        <translation>长度改为 %L1</translation>
    </message>
    <message>
        <source>Without this wall</source>
        <translation>去掉这堵墙</translation>
    </message>
    <message>
        <source>Without this bean</source>
        <translation>去掉这颗豆子</translation>
    </message>
    <message>
        <source>Without this portal</source>
        <translation>去掉这个传送门</translation>
    </message>
    <message>
        <source>Without this start</source>
        <translation>去掉这个起点</translation>
    </message>
    <message>
        <source>Without “%1”</source>
        <translation>去掉“%1”</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message numerus="yes">
        <source>Yes, in %Ln move(s), the fewest possible</source>
        <translation>
            <numerusform>能，%Ln 步，已是最少</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln move(s)</source>
        <translation>
            <numerusform>能，%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation>不能</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>不确定</translation>
    </message>
    <message numerus="yes">
        <source>There may be a shorter way, but none under %Ln move(s).</source>
        <translation>
            <numerusform>也许有更短的走法，但不会少于 %Ln 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The snake cannot turn round to get to %Ln bean(s).</source>
        <translation>
            <numerusform>蛇无法掉头去吃其中 %Ln 颗豆子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Two dead ends hold beans, and the snake cannot come back out of either.</source>
        <translation>两条死胡同里都有豆子，而蛇进了哪一条都出不来。</translation>
    </message>
    <message>
        <source>The snake grows too long for the room that there is.</source>
        <translation>蛇会长得太长，空间不够。</translation>
    </message>
    <message>
        <source>The snake has no room to use a cell twice, and it steps on light and dark cells in turn. Too many beans lie on one colour.</source>
        <translation>蛇没有余地重复经过任何格子，而且只能深浅格交替行走。同一种颜色上的豆子太多了。</translation>
    </message>
    <message>
        <source>Every route was tried, and on each the snake gets in its own way.</source>
        <translation>所有路线都试过了，蛇每次都会挡住自己。</translation>
    </message>
    <message>
        <source>The search found no win, and no proof that there is none.</source>
        <translation>既没有找到通关的走法，也没能证明无法通关。</translation>
    </message>
    <message>
        <source>The marked key lies behind its own door.</source>
        <translation>标出的钥匙在它自己要开的门后面。</translation>
    </message>
    <message>
        <source>The marked plate lies behind its own gate.</source>
        <translation>标出的踏板在它自己要开的闸门后面。</translation>
    </message>
    <message>
        <source>“%1” is in the way, and nothing that the snake can reach opens it.</source>
        <extracomment>Such as “Ring door”.</extracomment>
        <translation>“%1”挡住了路，而蛇能到达的东西都打不开它。</translation>
    </message>
    <message>
        <source>It could be won without the marked pieces, but together they block every route.</source>
        <translation>去掉标出的机关就能获胜，但它们合在一起堵住了所有路线。</translation>
    </message>
    <message>
        <source>Beans lie in pockets behind the marked cells, and the snake grows too long to come out of all but the last.</source>
        <translation>标出的格子后面的区域里有豆子，可蛇会长得太长，没法从途中的每个区域里出来。</translation>
    </message>
    <message>
        <source>Each marked cell is the only way to some beans.</source>
        <translation>每个标出的格子都是通往某些豆子的必经之路。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its best attempt ate %Ln bean(s) in %1.</source>
        <extracomment>%1 is such as “12 moves”.</extracomment>
        <translation>
            <numerusform>最好的一次尝试用 %1吃了 %Ln 颗豆子。</numerusform>
        </translation>
    </message>
    <message>
        <source>It did not get to the burrow.</source>
        <translation>没能到达地洞。</translation>
    </message>
    <message numerus="yes">
        <source>It left %Ln bean(s).</source>
        <translation>
            <numerusform>还剩 %Ln 颗豆子。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>A web page plays only levels in which all beans are to be eaten.</source>
        <translation>网页只支持以吃光豆子为目标的关卡。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>%Ln 步以内获胜可再得一颗星。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · 第 %2 关</translation>
    </message>
    <message>
        <source>I won “%1”! Press Ctrl+V in Beansnake to watch:</source>
        <translation>我通过了“%1”！在贪吃蛇中按 Ctrl+V 即可观看：</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>钻进地洞就能获胜。</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>吃光豆子，再钻进地洞。</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>吃到一颗豆子即可获胜。</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>吃光全部 %Ln 颗豆子即可获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>过关！</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>撞上了！</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>卡住了！</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>已经无路可走。</translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>蛇不能掉头倒着走。</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>被自己的身体挡住了。</translation>
    </message>
    <message>
        <source>Paused. Steer to go on.</source>
        <translation>已暂停，按方向继续。</translation>
    </message>
    <message>
        <source>With a rewind, a win earns one star.</source>
        <translation>用过倒回，过关只得一颗星。</translation>
    </message>
    <message>
        <source>Copied. Send it to whoever made the level.</source>
        <translation>已复制，发给关卡作者吧。</translation>
    </message>
    <message>
        <source>Copy this line, and send it to whoever made the level.</source>
        <translation>复制这一行，发给关卡作者吧。</translation>
    </message>
    <message>
        <source>“%1” is complete!</source>
        <translation>“%1”全部通关！</translation>
    </message>
    <message>
        <source>This is a game, but this preview cannot run it. Save the file, and open it in a browser.</source>
        <translation>这是一个游戏，但在预览中无法运行。请保存文件，再用浏览器打开。</translation>
    </message>
    <message>
        <source>Arrows or WASD steer · U undoes · R restarts</source>
        <translation>方向键或 WASD 转向 · U 撤销 · R 重新开始</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>目标步数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Copy my moves</source>
        <translation>复制我的走法</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>向左</translation>
    </message>
</context>
<context>
    <name>WriteCommands</name>
    <message>
        <source>%1: A match has no code. Send its file.</source>
        <translation>%1：对战没有分享码，请发送其文件。</translation>
    </message>
    <message>
        <source>%1: A pack holds at most %2 levels.</source>
        <translation>%1：关卡包最多容纳 %2 关。</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 关：%2</translation>
    </message>
</context>
<context>
    <name>beansnake::AboutDialog</name>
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
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>beansnake::BoardPage</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower · %3 resets</source>
        <translation>%1 加速 · %2 减速 · %3 还原</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower</source>
        <translation>%1 加速 · %2 减速</translation>
    </message>
</context>
<context>
    <name>beansnake::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, as a date format: MMMM is the month&apos;s name, and M its number.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
</context>
<context>
    <name>beansnake::CardWidget</name>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a button and its key</comment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>beansnake::ClassicPage</name>
    <message>
        <source>Plain</source>
        <translation>原味</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>吃豆子，长身体</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>穿边</translation>
    </message>
    <message>
        <source>The edges are open</source>
        <translation>从一边出，另一边进</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>自定义…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>随便来一局</translation>
    </message>
</context>
<context>
    <name>beansnake::ContinueCard</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>beansnake::DailyPage</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>连续 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽模式</translation>
    </message>
    <message>
        <source>From easy to hard</source>
        <translation>由易到难</translation>
    </message>
    <message>
        <source>Par %L1</source>
        <translation>目标步数 %L1</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在生成谜题…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
</context>
<context>
    <name>beansnake::DrawActions</name>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>实心矩形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>绘制(&amp;D)</translation>
    </message>
    <message>
        <source>Mirror Left-Right</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>Mirror Top-Bottom</source>
        <translation>上下镜像</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>机关</translation>
    </message>
    <message>
        <source>Pick the Tile under the Pointer</source>
        <translation>吸取指针下的图块</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorActions</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>鼠标与按键(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Flip Left-Right</source>
        <translation>左右翻转(&amp;F)</translation>
    </message>
    <message>
        <source>Flip Top-&amp;Bottom</source>
        <translation>上下翻转(&amp;B)</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>向右旋转(&amp;O)</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>向左旋转(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>调整大小(&amp;R)…</translation>
    </message>
    <message>
        <source>Add a &amp;Border</source>
        <translation>添加围墙(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清空(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Scatter Beans…</source>
        <translation>撒豆(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>生成(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>游玩(&amp;P)</translation>
    </message>
    <message>
        <source>Play-&amp;test</source>
        <translation>试玩(&amp;T)</translation>
    </message>
    <message>
        <source>Save and Play in the &amp;Game</source>
        <translation>保存并在游戏中打开(&amp;G)</translation>
    </message>
    <message>
        <source>Cop&amp;y as Code</source>
        <translation>复制为分享码(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>粘贴分享码(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>导出图片(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新建窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新载入(&amp;L)</translation>
    </message>
    <message>
        <source>Write &amp;Text…</source>
        <translation>写字(&amp;T)…</translation>
    </message>
    <message>
        <source>Play-test &amp;Alone</source>
        <translation>单人试玩(&amp;A)</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>打开文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Play-test from the &amp;Slider&apos;s Move</source>
        <translation>从滑块所在的一步试玩(&amp;S)</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>分享…</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>导出为网页…</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorWindow</name>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>鼠标与按键</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Draw with the chosen tool</source>
        <translation>用所选工具绘制</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>右键拖动</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, five cells at a time</source>
        <translation>移动光标；按住 Ctrl 一次移动五格</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>回车或空格</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>在光标处点击</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Drag, until Shift is let go</source>
        <translation>拖动，松开 Shift 结束</translation>
    </message>
    <message>
        <source>Erase the selection, or the cell at the cursor</source>
        <translation>擦除选区或光标所在的格子</translation>
    </message>
    <message numerus="yes">
        <source>Your win in %Ln move(s) is now the level&apos;s solution.</source>
        <translation>
            <numerusform>你的 %Ln 步通关已存为本关的解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The level cannot be played yet.</source>
        <translation>这个关卡还不能玩。</translation>
    </message>
    <message>
        <source>%1 — Beansnake Editor</source>
        <translation>%1 — 贪吃蛇编辑器</translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>能通关吗？</translation>
    </message>
    <message>
        <source>Cancel a drag, a paste or the selection, or leave a field</source>
        <translation>取消拖动、粘贴或选区，或离开输入框</translation>
    </message>
    <message>
        <source>Change the goal to “Eat all beans to win”?</source>
        <translation>把目标改为“吃光豆子获胜”吗？</translation>
    </message>
    <message>
        <source>A classic level cannot be played with pieces on it.</source>
        <translation>经典关卡里有机关就无法游玩。</translation>
    </message>
    <message>
        <source>Change the &amp;Goal</source>
        <translation>更改目标(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>暂不(&amp;N)</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Middle-drag, Space+drag, Shift+wheel</source>
        <translation>中键拖动、空格+拖动、Shift+滚轮</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Can it be filled?</source>
        <translation>能填满吗？</translation>
    </message>
    <message>
        <source>Drag a bean or a piece</source>
        <translation>拖动豆子或机关</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>移动它</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+单击</translation>
    </message>
    <message>
        <source>Pick the tile under the pointer</source>
        <translation>吸取指针下的图块</translation>
    </message>
    <message>
        <source>That edit opened a way round the trick.</source>
        <translation>这次修改让诀窍可以被绕开了。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Name and texts</source>
        <translation>名称与文字</translation>
    </message>
</context>
<context>
    <name>beansnake::Exchange</name>
    <message>
        <source>Challenge a Friend</source>
        <translation>向朋友发起挑战</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>你的名字(&amp;N)：</translation>
    </message>
    <message>
        <source>The text cannot be played as a level.</source>
        <translation>这段文字无法作为关卡游玩。</translation>
    </message>
    <message>
        <source>“%1” cannot be played.</source>
        <translation>无法游玩“%1”。</translation>
    </message>
</context>
<context>
    <name>beansnake::Explorer</name>
    <message>
        <source>Exploring the board</source>
        <translation>正在查看棋盘</translation>
    </message>
    <message>
        <source>The steering keys move the cursor. %1 goes back to the snake.</source>
        <translation>用转向键移动光标，按 %1 回到蛇。</translation>
    </message>
    <message>
        <source>From the cursor.</source>
        <translation>从光标算起。</translation>
    </message>
    <message>
        <source>From the head.</source>
        <translation>从蛇头算起。</translation>
    </message>
    <message>
        <source>Exploring. %1 reads the cursor&apos;s row, and %2 goes back to the snake.</source>
        <translation>正在查看。按 %1 朗读光标所在的行，按 %2 回到蛇。</translation>
    </message>
    <message>
        <source>Back at the snake.</source>
        <translation>已回到蛇。</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>那里是棋盘的边缘。</translation>
    </message>
</context>
<context>
    <name>beansnake::GenerateDialog</name>
    <message>
        <source>Generate Map</source>
        <translation>生成地图</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>柱林</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>布局(&amp;L)：</translation>
    </message>
    <message>
        <source>Passage &amp;width:</source>
        <translation>通道宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>豆子(&amp;B)：</translation>
    </message>
    <message>
        <source>This replaces the whole map. Undo brings it back.</source>
        <translation>这会替换整张地图，可以撤销。</translation>
    </message>
</context>
<context>
    <name>beansnake::GifDialog</name>
    <message>
        <source>Save as GIF</source>
        <translation>保存为 GIF</translation>
    </message>
    <message>
        <source>From move:</source>
        <translation>起始步：</translation>
    </message>
    <message>
        <source>To move:</source>
        <translation>结束步：</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
</context>
<context>
    <name>beansnake::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>机关</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>花样</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>beansnake::HomePage</name>
    <message>
        <source>Beansnake</source>
        <translation>贪吃蛇</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Options for Classic</source>
        <translation>经典模式选项</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>打开或关闭声音</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>冒险</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
</context>
<context>
    <name>beansnake::JourneyPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1／%L2 颗星</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>更多关卡</translation>
    </message>
    <message>
        <source>On to “%1”</source>
        <translation>前往“%1”</translation>
    </message>
    <message>
        <source>You stand on the summit!</source>
        <translation>你登上了顶峰！</translation>
    </message>
    <message>
        <source>The end of the Adventure</source>
        <translation>冒险的终点</translation>
    </message>
    <message>
        <source>The end of “%1”</source>
        <translation>“%1”走完了</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) still to win. They will wait for you.</source>
        <translation>
            <numerusform>还有 %Ln 关没过，随时可以回来。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing higher. Perhaps you will draw it yourself, in the editor.</source>
        <translation>没有更高的地方了。也许下一座山，由你在编辑器里画出来。</translation>
    </message>
    <message>
        <source>From the garden to the deepest cave, every burrow is yours. But far above, a peak stands in the sun.</source>
        <translation>从花园到最深的洞穴，每个地洞都属于你了。可在高处，还有一座山峰沐浴着阳光。</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>每一关都过了。</translation>
    </message>
</context>
<context>
    <name>beansnake::KeyChart</name>
    <message>
        <source>Turn left or right; Up goes straight on</source>
        <translation>向左或向右转；上键直行</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>More players in versus</source>
        <translation>对战中的其他玩家</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Pause, with a menu</source>
        <translation>暂停并打开菜单</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>选择关卡</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>You can also swipe over the board with a mouse or a finger. Keys are changed in the settings.</source>
        <translation>也可以用鼠标或手指在棋盘上滑动来转向。按键可在设置中更改。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>按键</translation>
    </message>
</context>
<context>
    <name>beansnake::KeysPage</name>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>Set %1, for versus</source>
        <translation>第 %1 组（对战）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Press the key for “%1”, or Esc to keep the old one. Enter, Tab, F1 and F11 are taken.</source>
        <translation>请按下用于“%1”的键，或按 Esc 保留原来的键。回车、Tab、F1 和 F11 已被占用。</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Change one of them.</source>
        <translation>%1 同时用于“%2”和“%3”。请更改其中一个。</translation>
    </message>
    <message>
        <source>To change a key, click its button and press the new one.</source>
        <translation>要更改按键，请点击对应的按钮，再按下新的键。</translation>
    </message>
    <message>
        <source>&amp;Two-key steering: Left and Right turn the snake</source>
        <translation>双键转向：用左右两键让蛇转弯(&amp;T)</translation>
    </message>
</context>
<context>
    <name>beansnake::LedDisplay</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelBrowser</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>新建关卡</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Levels that you save in the editor appear here.</source>
        <translation>你在编辑器中保存的关卡会出现在这里。</translation>
    </message>
    <message>
        <source>No level matches the search.</source>
        <translation>没有符合搜索条件的关卡。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>This pack has no levels yet.</source>
        <translation>这个关卡包还没有关卡。</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>我的关卡</translation>
    </message>
    <message>
        <source>New Pack…</source>
        <translation>新建关卡包…</translation>
    </message>
    <message>
        <source>Add Levels…</source>
        <translation>添加关卡…</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>关卡包…</translation>
    </message>
    <message>
        <source>&amp;Name and Description…</source>
        <translation>名称与说明(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Arrange…</source>
        <translation>整理…</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>前移(&amp;E)</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>后移(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Move To</source>
        <translation>移动到(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>新建关卡包(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Click them in the order that you want. Those in no pack move to this one, and others are copied.</source>
        <translation>按想要的顺序逐个点击。不在关卡包中的关卡会移入，其余的会复制一份。</translation>
    </message>
    <message>
        <source>Your levels that are in no pack. Drag them onto a pack to move them there.</source>
        <translation>不在任何关卡包中的关卡。拖到关卡包上即可移入。</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Drag the levels into order.</source>
        <translation>拖动关卡即可排序。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) selected</source>
        <translation>
            <numerusform>已选择 %Ln 关</numerusform>
        </translation>
    </message>
    <message>
        <source>Updates took these out. Drag any that you want back onto their pack.</source>
        <translation>这些关卡在更新时被换下。想要的可以拖回原来的关卡包。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelFiles</name>
    <message>
        <source>A recovery copy cannot be written, so save your work often.</source>
        <translation>无法写入恢复副本，请经常保存。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的修改吗？</translation>
    </message>
    <message>
        <source>They are lost if you don&apos;t.</source>
        <translation>不保存的话，这些修改将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>保存关卡</translation>
    </message>
    <message>
        <source>Levels (*.json)</source>
        <translation>关卡 (*.json)</translation>
    </message>
    <message>
        <source>Recover the unsaved work on “%1”?</source>
        <translation>要恢复“%1”未保存的内容吗？</translation>
    </message>
    <message>
        <source>The editor ended unexpectedly. This copy is from %1. No file changes until you save.</source>
        <translation>编辑器上次意外退出。这份副本保存于 %1。在你保存之前，不会改动任何文件。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete the Copy</source>
        <translation>删除副本(&amp;D)</translation>
    </message>
    <message>
        <source>Ask Me Later</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>无法保存“%1”。你的内容仍然在这里。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>“%1”已被其他程序修改。</translation>
    </message>
    <message>
        <source>Imported. Saving makes a new file, and leaves the original as it is.</source>
        <translation>已导入。保存时会新建文件，原文件保持不变。</translation>
    </message>
    <message>
        <source>“%1” cannot be read again: %2</source>
        <translation>无法重新读取“%1”：%2</translation>
    </message>
    <message>
        <source>Reloaded from the file. Undo brings back what was here.</source>
        <translation>已从文件重新载入。撤销可以恢复原来的内容。</translation>
    </message>
    <message>
        <source>Another program has changed the file. File &gt; Reload takes its version.</source>
        <translation>别的程序修改了这个文件。选择“文件 &gt; 重新载入”可以改用它的版本。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新载入(&amp;R)</translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>无法更改关卡包。</translation>
    </message>
    <message>
        <source>The file was deleted or moved away. Saving asks for a new place.</source>
        <translation>文件已被删除或移走，保存时会询问新的位置。</translation>
    </message>
    <message>
        <source>If you overwrite it, that version is kept beside it as a text file.</source>
        <translation>如果覆盖，那个版本会作为文本文件保留在旁边。</translation>
    </message>
    <message>
        <source>The file as it was, with any comments, is kept as “%1”.</source>
        <translation>原文件连同注释已保留为“%1”。</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelList</name>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Puzzle: the snake waits for you</source>
        <translation>谜题：蛇会等你行动</translation>
    </message>
    <message>
        <source>Timed: the snake keeps moving</source>
        <translation>实时：蛇会一直前进</translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1／%L2 颗星</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>还不能玩</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelPicker</name>
    <message>
        <source>Open Level</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>Other &amp;File…</source>
        <translation>其他文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose Levels</source>
        <translation>选择关卡</translation>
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
        <translation>还不能玩</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>For two to four snakes</source>
        <translation>两到四条蛇</translation>
    </message>
    <message>
        <source>A pack: open it to keep it</source>
        <translation>关卡包：打开即可保留</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::LevelsMenu</name>
    <message>
        <source>My Levels</source>
        <translation>我的关卡</translation>
    </message>
    <message>
        <source>&amp;Show All…</source>
        <translation>显示全部(&amp;S)…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
</context>
<context>
    <name>beansnake::MainMenus</name>
    <message>
        <source>&amp;Levels</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>新建关卡(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Edit This Level</source>
        <translation>编辑本关(&amp;E)</translation>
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
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>打开关卡(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Show So&amp;lution</source>
        <translation>观看解法(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Watch a Replay…</source>
        <translation>观看回放(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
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
        <source>&amp;Versus…</source>
        <translation>对战(&amp;V)…</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>继续(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>自动驾驶(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Copy as Code</source>
        <translation>复制为分享码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>粘贴分享码(&amp;P)</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>主页(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Classic…</source>
        <translation>经典模式(&amp;C)…</translation>
    </message>
    <message>
        <source>Custom &amp;Game…</source>
        <translation>自定义游戏(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Keep in My Levels</source>
        <translation>存入“我的关卡”(&amp;K)</translation>
    </message>
    <message>
        <source>Rac&amp;e the Ghost</source>
        <translation>与幽灵赛跑(&amp;E)</translation>
    </message>
    <message>
        <source>Challenge a &amp;Friend</source>
        <translation>向朋友发起挑战(&amp;F)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzle and Run…</source>
        <translation>每日谜题与冲刺(&amp;D)…</translation>
    </message>
    <message>
        <source>Recor&amp;ds</source>
        <translation>纪录(&amp;D)</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>分享…</translation>
    </message>
</context>
<context>
    <name>beansnake::MainWindow</name>
    <message>
        <source>%1 — Beansnake</source>
        <translation>%1 — 贪吃蛇</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>Watch a Replay</source>
        <translation>观看回放</translation>
    </message>
    <message>
        <source>Replays (*.replay.json);;All files (*)</source>
        <translation>回放 (*.replay.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Your game cannot be kept for next time.</source>
        <translation>无法保存本局游戏，下次将不能继续。</translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation>仍要关闭(&amp;C)</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPage</name>
    <message>
        <source>Leave the match?</source>
        <translation>要退出比赛吗？</translation>
    </message>
    <message>
        <source>It is not over, and cannot be taken up again.</source>
        <translation>比赛尚未结束，退出后无法继续。</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>退出(&amp;L)</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPanel</name>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>已赢局数：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln 颗豆子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::MatchReplayPage</name>
    <message>
        <source>Previous</source>
        <translation>上一局</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
</context>
<context>
    <name>beansnake::MixOptions</name>
    <message>
        <source>No goal: play for points</source>
        <translation>不设目标：争取高分</translation>
    </message>
    <message>
        <source>All</source>
        <comment>the whole board</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <translation>和自己的幽灵比赛</translation>
    </message>
    <message>
        <source>Your best run goes beside you, and you get its beans.</source>
        <translation>你的最佳一局与你同行，豆子的位置也相同。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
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
        <source>Beans at once</source>
        <translation>同时豆数</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>速度：%1</translation>
    </message>
</context>
<context>
    <name>beansnake::Narrator</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1／%L2 颗星</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Undone, back to the start.</source>
        <translation>已撤销，回到起点。</translation>
    </message>
    <message>
        <source>Undone, back to move %L1.</source>
        <translation>已撤销，回到第 %L1 步。</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>已重新开始。</translation>
    </message>
    <message>
        <source>Enter: %1. Tab reaches every button.</source>
        <translation>回车键：%1。按 Tab 可到达每个按钮。</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>标记处：%1</translation>
    </message>
    <message>
        <source>This game runs against the clock. To hear each move, set the speed to step by step in the settings.</source>
        <translation>这局游戏中蛇会不停前进。要听到每一步，请在设置中把速度改为“单步”。</translation>
    </message>
    <message>
        <source>%1 lists the beans and pieces, %2 explores the board, and %3 says where you are.</source>
        <translation>按 %1 列出豆子和机关，按 %2 查看棋盘，按 %3 听当前位置。</translation>
    </message>
</context>
<context>
    <name>beansnake::NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation>新建关卡</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <translation>围墙花园</translation>
    </message>
    <message>
        <source>Open field, classic</source>
        <translation>开阔场地（经典）</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>柱林</translation>
    </message>
    <message>
        <source>&amp;Template:</source>
        <translation>模板(&amp;T)：</translation>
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
        <source>Puzzle, step by step</source>
        <translation>单步谜题</translation>
    </message>
    <message>
        <source>Arena for four</source>
        <translation>四人场地</translation>
    </message>
</context>
<context>
    <name>beansnake::PackActions</name>
    <message>
        <source>Save &amp;into Pack</source>
        <translation>保存到关卡包(&amp;I)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Level of the Pack</source>
        <translation>关卡包的上一关(&amp;V)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level of the Pack</source>
        <translation>关卡包的下一关(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>新建关卡包(&amp;N)…</translation>
    </message>
    <message>
        <source>Overview of the Pack…</source>
        <translation>关卡包总览…</translation>
    </message>
</context>
<context>
    <name>beansnake::PackDialog</name>
    <message>
        <source>New Pack</source>
        <translation>新建关卡包</translation>
    </message>
    <message>
        <source>About the Pack</source>
        <translation>关卡包信息</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>作者(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>说明(&amp;D)：</translation>
    </message>
    <message>
        <source>A description has at most %L1 characters.</source>
        <translation>说明最多 %L1 个字符。</translation>
    </message>
    <message>
        <source>The pack could not be made.</source>
        <translation>无法创建关卡包。</translation>
    </message>
</context>
<context>
    <name>beansnake::PackOverview</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>目标步数</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>能填满吗？%1</translation>
    </message>
</context>
<context>
    <name>beansnake::PackTabs</name>
    <message>
        <source>Packs</source>
        <translation>关卡包</translation>
    </message>
</context>
<context>
    <name>beansnake::Page</name>
    <message>
        <source>Back (Esc)</source>
        <translation>返回（Esc）</translation>
    </message>
</context>
<context>
    <name>beansnake::PageDialog</name>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>beansnake::PlayPage</name>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>我来接手</translation>
    </message>
    <message>
        <source>%1 and %2 turn</source>
        <translation>%1 和 %2 转弯</translation>
    </message>
    <message>
        <source>%1 or %2 steer</source>
        <translation>%1或%2转向</translation>
    </message>
    <message>
        <source>%1 undoes · %2 restarts</source>
        <translation>%1 撤销 · %2 重新开始</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 暂停</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>%1 倍速</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>自动驾驶</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>D-pad or stick steers</source>
        <translation>十字键或摇杆转向</translation>
    </message>
    <message>
        <source>%1 undoes · %2 redoes</source>
        <translation>%1 撤销 · %2 重做</translation>
    </message>
    <message>
        <source>%1 starts again</source>
        <translation>%1 重新开始</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>已重做。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的步骤。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的步骤。</translation>
    </message>
</context>
<context>
    <name>beansnake::PodiumPage</name>
    <message>
        <source>The deciding moment, in round %L1</source>
        <translation>决胜时刻：第 %L1 局</translation>
    </message>
    <message>
        <source>Most rounds won</source>
        <translation>获胜最多</translation>
    </message>
    <message>
        <source>Most beans</source>
        <translation>豆子最多</translation>
    </message>
    <message>
        <source>Most rivals cut off</source>
        <translation>截住对手最多</translation>
    </message>
    <message>
        <source>Most crashes</source>
        <translation>撞得最多</translation>
    </message>
    <message>
        <source>Matches won this evening</source>
        <translation>今晚赢下的场数</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再战一场</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
</context>
<context>
    <name>beansnake::PreviewDialog</name>
    <message>
        <source>&amp;Seed:</source>
        <translation>种子(&amp;S)：</translation>
    </message>
    <message>
        <source>The same seed always gives the same result.</source>
        <translation>相同的种子总是得到相同的结果。</translation>
    </message>
    <message>
        <source>Try &amp;Another</source>
        <translation>换一个(&amp;A)</translation>
    </message>
</context>
<context>
    <name>beansnake::ProblemsPanel</name>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>It can be played, but not won.</source>
        <translation>可以玩，但无法过关。</translation>
    </message>
</context>
<context>
    <name>beansnake::PropertiesPanel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Shown in the game. Without one, the file&apos;s name is used.</source>
        <translation>显示在游戏中。留空则使用文件名。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Who made the level. It is shown under the name.</source>
        <translation>关卡的制作者，显示在名称下方。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Eat the beans that you drew, or play classic Snake, where new ones keep coming.</source>
        <translation>吃光你画的豆子，或者玩新豆子不断出现的经典贪吃蛇。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>A solid edge is a crash. A wrapping one leads to the opposite side.</source>
        <translation>封闭的边界会撞死，循环的边界通向对面。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The length to which the snake uncoils at the start.</source>
        <translation>开局时蛇伸展开的长度。</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>生长</translation>
    </message>
    <message>
        <source>How many cells the snake grows for each bean.</source>
        <translation>每吃一颗豆子，蛇变长几格。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>1 is slow and 10 is fast. At 0, each key press is one move.</source>
        <translation>1 最慢，10 最快。设为 0 时，每按一次键走一步。</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>The speed rises by one each time this many beans are eaten.</source>
        <translation>每吃到这么多颗豆子，速度提高一级。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不加速</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>同时豆数</translation>
    </message>
    <message>
        <source>In a classic game, how many beans lie on the board.</source>
        <translation>经典模式中，场地上同时有几颗豆子。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>获胜豆数</translation>
    </message>
    <message>
        <source>In a classic game, how many beans win. With none, filling the board does.</source>
        <translation>经典模式中，吃到几颗豆子获胜。不设的话，填满场地才获胜。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不设</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Columns and rows, from 3 to 256. Click to resize the map.</source>
        <translation>列数和行数，3 到 256。点击可调整地图大小。</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>The shortest known win sets the par. Saving stores it, and so does winning a play-test.</source>
        <translation>已知最短的通关走法决定目标步数。保存关卡或试玩获胜时都会记下它。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>How the floor and the walls look. It changes no rule.</source>
        <translation>地面和墙的样子，不影响规则。</translation>
    </message>
    <message>
        <source>What the level is about, shown beside the board.</source>
        <translation>关卡的简介，显示在棋盘旁边。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>A nudge for a player who asks for one, in up to 200 characters.</source>
        <translation>给求助玩家的一点提示，最多 200 个字符。</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>花样</translation>
    </message>
    <message>
        <source>Further rules for a classic game, which combine freely.</source>
        <translation>经典玩法的附加规则，可以任意组合。</translation>
    </message>
</context>
<context>
    <name>beansnake::QuestionPage</name>
    <message>
        <source>There is nothing to ask for now.</source>
        <translation>现在没有可以问的问题。</translation>
    </message>
</context>
<context>
    <name>beansnake::QuickGameDialog</name>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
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
    <message>
        <source>Custom Game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>速度(&amp;S)：</translation>
    </message>
    <message>
        <source>Twists:</source>
        <translation>花样：</translation>
    </message>
</context>
<context>
    <name>beansnake::ReceivedPage</name>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Keeping…</source>
        <translation>正在保留…</translation>
    </message>
    <message>
        <source>Keep the Level</source>
        <translation>保留关卡</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>比一比</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>A challenge from %1</source>
        <translation>来自 %1 的挑战</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>一个挑战</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln 关</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>来自 %2 的“%1”</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>收到</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>A position from %1</source>
        <translation>来自 %1 的局面</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>一个局面</translation>
    </message>
    <message numerus="yes">
        <source>Can you win from here, after %Ln move(s)?</source>
        <translation>
            <numerusform>已走 %Ln 步，你能从这里过关吗？</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::RecordSheet</name>
    <message numerus="yes">
        <source>%Ln bean(s) eaten</source>
        <translation>
            <numerusform>吃了 %Ln 颗豆子</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest snake: %L1</source>
        <translation>最长的蛇：%L1</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>初始速度</translation>
    </message>
    <message>
        <source>All speeds</source>
        <translation>所有速度</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>速度：%1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>还没有成绩</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>游戏时间</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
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
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Its replay is missing or damaged.</source>
        <translation>它的回放已丢失或损坏。</translation>
    </message>
</context>
<context>
    <name>beansnake::RecordsPage</name>
    <message>
        <source>Clear all records, scores and stars?</source>
        <translation>要清除所有纪录、得分和星星吗？</translation>
    </message>
    <message>
        <source>Your levels and unfinished games stay. “Bring Back” on this page undoes it at any time.</source>
        <translation>你的关卡和未完成的游戏都会保留。随时可以用本页的“找回”撤销。</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清除(&amp;L)</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>清除…</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>找回</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayBar</name>
    <message>
        <source>Position</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>保存回放</translation>
    </message>
    <message>
        <source>Replays (*.replay.json)</source>
        <translation>回放 (*.replay.json)</translation>
    </message>
    <message>
        <source>The replay could not be saved.</source>
        <translation>无法保存回放。</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>回放速度</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayPage</name>
    <message>
        <source>%1 pauses · %2 and %3 step</source>
        <translation>%1 暂停 · %2 和 %3 单步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplyPanel</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Click to apply it.</source>
        <translation>点击即可应用。</translation>
    </message>
    <message>
        <source>Back to the questions</source>
        <translation>返回问题列表</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消标记</translation>
    </message>
    <message>
        <source>Pin as the trick</source>
        <translation>标记为诀窍</translation>
    </message>
    <message>
        <source>You are told after any edit that opens a way round it.</source>
        <translation>一旦某次修改让它可以被绕开，就会提醒你。</translation>
    </message>
</context>
<context>
    <name>beansnake::ResizeDialog</name>
    <message>
        <source>Resize Map</source>
        <translation>调整地图大小</translation>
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
        <source>Move the &amp;border with the edge</source>
        <translation>围墙随边界移动(&amp;B)</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中间</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation>锚点：</translation>
    </message>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln 个起点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln 个传送门</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln 颗豆子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln 格墙</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>不会裁掉任何东西。</translation>
    </message>
    <message>
        <source>This cuts off: %1</source>
        <translation>将会裁掉：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 个机关</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::RunCard</name>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>开跑</translation>
    </message>
</context>
<context>
    <name>beansnake::ScatterDialog</name>
    <message>
        <source>Scatter Beans</source>
        <translation>撒豆</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>豆子(&amp;B)：</translation>
    </message>
    <message>
        <source>Place the start first: beans go only where the snake can get to.</source>
        <translation>请先放置起点：豆子只会撒在蛇能到达的地方。</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln more bean(s) can be added so that the level can still be won.</source>
        <translation>
            <numerusform>要保证能通关，只能再放 %Ln 颗豆子。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level cannot be won as it is, and more beans will not change that.</source>
        <translation>这个关卡现在就无法通关，再加豆子也无济于事。</translation>
    </message>
</context>
<context>
    <name>beansnake::SeatCard</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Another look</source>
        <translation>换个外观</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>换个名字</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
</context>
<context>
    <name>beansnake::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常用</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>蛇的外观</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>beansnake::ShareMenu</name>
    <message>
        <source>Copy as a Challenge</source>
        <translation>复制为挑战</translation>
    </message>
    <message>
        <source>Copy This Position</source>
        <translation>复制当前局面</translation>
    </message>
    <message>
        <source>Save as GIF…</source>
        <translation>保存为 GIF…</translation>
    </message>
    <message>
        <source>Copy the Level as a Code</source>
        <translation>复制关卡分享码</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>导出为网页…</translation>
    </message>
    <message>
        <source>Copy as a Picture</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Save as a Picture…</source>
        <translation>保存为图片…</translation>
    </message>
    <message>
        <source>Copy the Pack as a Code</source>
        <translation>复制关卡包分享码</translation>
    </message>
    <message>
        <source>Export the Pack as Web Page…</source>
        <translation>将关卡包导出为网页…</translation>
    </message>
    <message>
        <source>Save the Pack as a File…</source>
        <translation>将关卡包保存为文件…</translation>
    </message>
</context>
<context>
    <name>beansnake::ShelfPage</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Par %L1: three stars in up to %L2 moves, two in up to %L3.</source>
        <translation>目标 %L1 步：%L2 步以内三颗星，%L3 步以内两颗星。</translation>
    </message>
    <message>
        <source>Previous pack</source>
        <translation>上一个关卡包</translation>
    </message>
    <message>
        <source>Next pack</source>
        <translation>下一个关卡包</translation>
    </message>
</context>
<context>
    <name>beansnake::Shelving</name>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>要把“%1”移到回收站吗？</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln level(s) go with it.</source>
        <translation>
            <numerusform>其中的 %Ln 关会一并移走。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>无法更改关卡包。</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln level(s) to the trash?</source>
        <translation>
            <numerusform>把 %Ln 关移到回收站？</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>移到回收站(&amp;T)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Moving the levels…</source>
        <translation>正在移动关卡…</translation>
    </message>
    <message>
        <source>Adding the levels…</source>
        <translation>正在添加关卡…</translation>
    </message>
    <message>
        <source>A pack holds %L1 levels, so the rest went on in further packs, up to “%2”.</source>
        <translation>一个关卡包最多 %L1 关，其余的放进了后续关卡包，直到“%2”。</translation>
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
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Keys held</source>
        <translation>已拿到的钥匙</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>目标步数</translation>
    </message>
    <message>
        <source>The fewest moves that are known to win</source>
        <translation>已知最少的过关步数</translation>
    </message>
    <message>
        <source>Still to grow</source>
        <translation>还会变长</translation>
    </message>
    <message>
        <source>To beat</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Fewest %1</source>
        <translation>最少 %1</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>第 %L1 次</translation>
    </message>
    <message>
        <source>To beat %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>领先</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落后</translation>
    </message>
</context>
<context>
    <name>beansnake::SoloPage</name>
    <message>
        <source>Speed-up: %1</source>
        <translation>加速：%1</translation>
    </message>
</context>
<context>
    <name>beansnake::SoloReplayPage</name>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>比一比</translation>
    </message>
</context>
<context>
    <name>beansnake::SolverPanel</name>
    <message>
        <source>Looking for a shorter way…</source>
        <translation>正在寻找更短的走法…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>继续搜索</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>还不能</translation>
    </message>
    <message>
        <source>Choose Bean on the left, and click a few cells.</source>
        <translation>在左边选择“豆子”，再点几个格子。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>步数</translation>
    </message>
    <message numerus="yes">
        <source>The snake after %Ln move(s)</source>
        <translation>
            <numerusform>走了 %Ln 步后的蛇</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Your play-test</source>
        <translation>你的试玩</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里玩</translation>
    </message>
    <message>
        <source>The trick is needed</source>
        <translation>诀窍是必需的</translation>
    </message>
    <message>
        <source>There is a way round the trick</source>
        <translation>诀窍可以被绕开</translation>
    </message>
    <message>
        <source>Checking the trick…</source>
        <translation>正在检查诀窍…</translation>
    </message>
    <message>
        <source>The trick: not sure</source>
        <translation>诀窍：不确定</translation>
    </message>
    <message>
        <source>That is without its twists, which can make it impossible.</source>
        <translation>这没有考虑花样；有了花样可能就做不到。</translation>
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
            <numerusform>%Ln 颗豆子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln 格墙</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::StorageNotices</name>
    <message>
        <source>This file was damaged. It is kept with “.bad” added to its name, and a new one takes its place.</source>
        <translation>此文件已损坏。原文件已在名称后加上“.bad”保留，并将改用新文件。</translation>
    </message>
    <message>
        <source>This file is from a newer Beansnake, so it is left as it is.</source>
        <translation>此文件来自较新版本的贪吃蛇，因此保持原样。</translation>
    </message>
    <message>
        <source>Your scores and replays cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>暂时无法保存得分和回放。在你退出之前会一直重试。</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>暂时无法保存这局游戏。在你退出之前会一直重试。</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>暂时无法保存设置。在你退出之前会一直重试。</translation>
    </message>
</context>
<context>
    <name>beansnake::TextDialog</name>
    <message>
        <source>Write Text</source>
        <translation>写字</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>文字(&amp;T)：</translation>
    </message>
    <message>
        <source>Written &amp;in:</source>
        <translation>材料(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>字号(&amp;S)：</translation>
    </message>
    <message>
        <source>Any characters will do.</source>
        <translation>什么字都可以。</translation>
    </message>
    <message>
        <source>It takes %1 × %2 cells.</source>
        <translation>占 %1 × %2 格。</translation>
    </message>
    <message>
        <source>After OK, click where it should go.</source>
        <translation>确定后，点击要放的位置。</translation>
    </message>
    <message>
        <source>That is more than the map has.</source>
        <translation>这比地图还大。</translation>
    </message>
</context>
<context>
    <name>beansnake::Toolbox</name>
    <message numerus="yes">
        <source>%Ln start(s) or portal(s) did not fit and became floor.</source>
        <translation>
            <numerusform>有 %Ln 个起点或传送门放不下，已变成地面。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click or press Enter to paste. Flipping and rotating work now too; Esc cancels.</source>
        <translation>点击或按回车粘贴。现在也可以翻转和旋转；按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click one cell and then another, or drag between them, for a pair of portals. There can be 9 pairs.</source>
        <translation>先后点击两个格子，或从一格拖到另一格，放置一对传送门。最多 9 对。</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>点击填充一片区域，右键点击擦除一片区域。</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>拖动擦除。</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it.</source>
        <translation>拖动框选，再拖动选区来移动它。</translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. The wheel zooms.</source>
        <translation>拖动绘制，右键拖动擦除。滚轮缩放。</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>没有可以粘贴的内容。</translation>
    </message>
    <message>
        <source>This is larger than the map, so part of it will be cut off.</source>
        <translation>内容比地图大，一部分会被裁掉。</translation>
    </message>
    <message>
        <source>Rotated, the selection would not fit on the map.</source>
        <translation>旋转后的选区在地图上放不下。</translation>
    </message>
    <message>
        <source>Click to add a start, up to 8, and click on one to turn it. They are numbered from the top; solo play uses number 1.</source>
        <translation>点击添加起点（最多 8 个），点击起点使它转向。起点从上往下编号，单人游戏使用 1 号。</translation>
    </message>
    <message>
        <source>Drag to lay them along your stroke, and click on one to turn it. %1</source>
        <translation>拖动可沿笔画铺设，单击已有的箭头可转向。%1</translation>
    </message>
    <message>
        <source>Click to move the start that you last touched, or drag any. Click on one to turn it.</source>
        <translation>点击可移动上次动过的起点，也可以拖动任何起点。点击起点可转向。</translation>
    </message>
</context>
<context>
    <name>beansnake::UnfinishedMenu</name>
    <message>
        <source>Unfi&amp;nished Games</source>
        <translation>未完成的游戏(&amp;N)</translation>
    </message>
    <message>
        <source>No other unfinished game</source>
        <translation>没有其他未完成的游戏</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>比一比</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::VersusPage</name>
    <message>
        <source>All arenas</source>
        <translation>所有场地</translation>
    </message>
    <message>
        <source>In every round</source>
        <translation>每局都在这里</translation>
    </message>
    <message>
        <source>Another in each round</source>
        <translation>每局换一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一局</translation>
    </message>
    <message>
        <source>Press any button to join. %1 and %2 change your look, %3 your name, and %4 leaves.</source>
        <translation>按任意键加入。%1 和 %2 换外观，%3 换名字，%4 退出。</translation>
    </message>
    <message>
        <source>To join, press a gamepad’s button or one of your keys: %1.</source>
        <translation>按手柄按钮或你的按键即可加入：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Pickups: on</source>
        <translation>道具：开</translation>
    </message>
    <message>
        <source>Pickups: off</source>
        <translation>道具：关</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>速度：%1</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>按关卡设定</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
</context>
</TS>
