<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>AnalysisText</name>
    <message>
        <source>Only one order of the beans wins.</source>
        <translation>只有一種吃豆順序能過關。</translation>
    </message>
    <message>
        <source>Not sure: no other order of the beans was found.</source>
        <translation>不確定：沒有找到其他吃豆順序。</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>恰好有 %Ln 種吃豆順序能過關。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>至少有 %Ln 種吃豆順序能過關。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no pieces.</source>
        <translation>這個關卡沒有機關。</translation>
    </message>
    <message>
        <source>Every piece changes the fewest moves.</source>
        <translation>每個機關都會影響最少步數。</translation>
    </message>
    <message>
        <source>Not sure: no piece was proved to change nothing.</source>
        <translation>不確定：無法證明哪個機關是多餘的。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>有 %Ln 個機關，單獨移除任何一個，最少步數都不變。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>至少有 %Ln 個機關，單獨移除任何一個，最少步數都不變。</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one of these changes makes it winnable:</source>
        <translation>做下面任何一處修改就能過關：</translation>
    </message>
    <message>
        <source>No single change makes it winnable.</source>
        <translation>只改一處無法讓它過關。</translation>
    </message>
    <message>
        <source>Not sure: no single change was found that makes it winnable.</source>
        <translation>不確定：沒有找到只改一處就能過關的辦法。</translation>
    </message>
    <message>
        <source>No single change was found that makes the shortest win longer.</source>
        <translation>沒有找到能增加最少步數的單處修改。</translation>
    </message>
    <message>
        <source>These changes lengthen the shortest win most:</source>
        <translation>這些修改讓最少步數增加得最多：</translation>
    </message>
    <message>
        <source>Of the changes tried, these lengthen the shortest win most:</source>
        <translation>在試過的修改中，這些讓最少步數增加得最多：</translation>
    </message>
    <message>
        <source>Estimated difficulty: %L1 of %L2.</source>
        <translation>估計難度：%L1／%L2。</translation>
    </message>
    <message>
        <source>Par: %L1. Forced moves: %L2. Uses of pieces: %L3.</source>
        <translation>目標步數：%L1。必走的步數：%L2。使用機關次數：%L3。</translation>
    </message>
    <message numerus="yes">
        <source>It can be lost unnoticed in %Ln move(s).</source>
        <translation>
            <numerusform>%Ln 步就可能不知不覺地輸掉。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) of the win offer such a mistake.</source>
        <translation>
            <numerusform>解法中有 %Ln 步可能犯這樣的錯。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be lost in %Ln move(s), but it soon shows.</source>
        <translation>
            <numerusform>%Ln 步就可能輸掉，但很快能看出來。</numerusform>
        </translation>
    </message>
    <message>
        <source>No trap was found.</source>
        <translation>沒有發現陷阱。</translation>
    </message>
    <message>
        <source>Every win has two turns within %L1 ms.</source>
        <translation>每種解法都要在 %L1 毫秒內連轉兩次。</translation>
    </message>
    <message>
        <source>The calmest win found has turns %L1 ms apart.</source>
        <translation>找到的最從容的解法，轉彎間隔為 %L1 毫秒。</translation>
    </message>
    <message>
        <source>Turns can be %L1 ms or more apart.</source>
        <translation>轉彎間隔可以在 %L1 毫秒以上。</translation>
    </message>
</context>
<context>
    <name>AutoplayCommand</name>
    <message>
        <source>Seed %1: %5 Moves: %2, beans: %3, score: %4</source>
        <translation>種子 %1：%5步數：%2，豆子：%3，分數：%4</translation>
    </message>
    <message>
        <source>Won: %1 of %2. Mean moves: %3</source>
        <translation>過關：%2 局中有 %1 局。平均步數：%3</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>The board is %L1 by %L2.</source>
        <translation>棋盤寬 %L1 格，高 %L2 格。</translation>
    </message>
    <message>
        <source>Its edges wrap round.</source>
        <translation>邊緣與對邊相通。</translation>
    </message>
    <message>
        <source>A bean adds %L1 to your length.</source>
        <translation>每顆豆子讓長度增加 %L1。</translation>
    </message>
    <message>
        <source>Length %L1, growing to %L2.</source>
        <translation>長度 %L1，將長到 %L2。</translation>
    </message>
    <message>
        <source>Length %L1.</source>
        <translation>長度 %L1。</translation>
    </message>
    <message>
        <source>Beans to go: %L1.</source>
        <translation>還剩 %L1 顆豆子。</translation>
    </message>
    <message>
        <source>Score: %L1.</source>
        <translation>分數 %L1。</translation>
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
        <translation>更遠處還有 %L1 個。</translation>
    </message>
    <message>
        <source>There are no beans or pieces.</source>
        <translation>沒有豆子或機關。</translation>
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
        <translation>此處</translation>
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
        <translation>第 %L1 列。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln time(s).</source>
        <translation>
            <numerusform>%1，連續 %Ln 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and beyond it %2</source>
        <translation>%1，穿過後是%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free, then %1</source>
        <translation>
            <numerusform>%Ln 格空地，然後是%1</numerusform>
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
        <translation>按方向鍵開始</translation>
    </message>
    <message>
        <source>Your settings change this level. %1</source>
        <translation>你的設定改變了這一關的規則。%1</translation>
    </message>
    <message>
        <source>Your goal setting is skipped here, as it would cause this: %1</source>
        <translation>這一關不套用你的「目標」設定，否則：%1</translation>
    </message>
    <message>
        <source>Your edges setting is skipped here, as it would cause this: %1</source>
        <translation>這一關不套用你的「邊界」設定，否則：%1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Eat and grow for as long as you can.</source>
        <translation>盡情吃、盡情長，看你能撐多久。</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>吃到一顆豆子就過關。</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>吃光全部 %Ln 顆豆子就過關。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln bean(s) to win.</source>
        <translation>
            <numerusform>吃到 %Ln 顆豆子就過關。</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目標：%1</translation>
    </message>
    <message>
        <source>Edges: %1</source>
        <translation>邊界：%1</translation>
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
        <translation>準備</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>找不到解法</translation>
    </message>
    <message>
        <source>Looking for a way to win from here.</source>
        <translation>正在尋找從這裡過關的方法。</translation>
    </message>
    <message>
        <source>No way to win was found</source>
        <translation>找不到過關的方法</translation>
    </message>
    <message>
        <source>There may still be one.</source>
        <translation>不過也許還有機會。</translation>
    </message>
    <message>
        <source>With another goal or other edges, a win earns no stars.</source>
        <translation>更改目標或邊界後，過關也不會獲得星星。</translation>
    </message>
    <message>
        <source>Your game is as you left it</source>
        <translation>繼續上次的遊戲</translation>
    </message>
    <message>
        <source>Press a steering key to start</source>
        <translation>按任一移動鍵開始</translation>
    </message>
    <message>
        <source>The autopilot is playing</source>
        <translation>自動駕駛中</translation>
    </message>
    <message>
        <source>Press %1 or steer to take over, or %2 to fast-forward.</source>
        <translation>按 %1或移動鍵接手，按 %2 快轉。</translation>
    </message>
    <message>
        <source>The autopilot sees no way to win from here</source>
        <translation>自動駕駛找不到從這裡過關的方法</translation>
    </message>
    <message>
        <source>Press %1 to go on, or %2 to restart.</source>
        <translation>按 %1 繼續，或按 %2 重新開始。</translation>
    </message>
    <message>
        <source>Press %1 or %2 to go on.</source>
        <translation>按%1或%2繼續。</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>鑽進地洞就能過關。</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>吃光豆子，再鑽進地洞。</translation>
    </message>
    <message>
        <source>Gentle: the snake waits at obstacles, and sets no high score.</source>
        <translation>輕鬆模式：蛇會在障礙前停下，成績不列入排行榜。</translation>
    </message>
    <message>
        <source>Play as designed</source>
        <translation>依原設計遊玩</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>接手操作</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>自動駕駛</translation>
    </message>
    <message>
        <source>Bump! Steer to go on.</source>
        <translation>碰到了！轉個方向繼續。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>挑戰自己的紀錄</translation>
    </message>
    <message>
        <source>Steer to start</source>
        <translation>推動方向即可開始</translation>
    </message>
    <message>
        <source>Press %1 to take the restart back.</source>
        <translation>按 %1 可回到重新開始之前。</translation>
    </message>
    <message>
        <source>Steer to go on, or press %1 to restart.</source>
        <translation>按方向繼續，或按 %1 重新開始。</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>謎題</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>即時</translation>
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
            <numerusform>%Ln 步之前就已經輸了</numerusform>
        </translation>
    </message>
    <message>
        <source>Press %1 to go back to there. That is free.</source>
        <translation>按 %1 回到那裡，不扣星。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>回到那裡</translation>
    </message>
    <message>
        <source>This level cannot be won</source>
        <translation>這一關無法過關</translation>
    </message>
    <message>
        <source>That was free. %1 again shows what to do next, but then a win earns one star.</source>
        <translation>這則不扣星。再按 %1 會指出接下來做什麼，但過關只得一顆星。</translation>
    </message>
    <message>
        <source>%1 again shows what to do next.</source>
        <translation>再按 %1 會指出接下來做什麼。</translation>
    </message>
    <message>
        <source>Eat this bean next</source>
        <translation>接下來吃這顆豆子</translation>
    </message>
    <message>
        <source>It is marked on the board. %1 again shows the moves.</source>
        <translation>已在棋盤上標出。再按 %1 顯示走法。</translation>
    </message>
    <message numerus="yes">
        <source>You can win in %Ln more move(s).</source>
        <translation>
            <numerusform>再走 %Ln 步就能過關。</numerusform>
        </translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>蛇不能掉頭倒著走。</translation>
    </message>
    <message>
        <source>The tail stays put while you grow.</source>
        <translation>正在變長時，尾巴不會動。</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>被自己的身體擋住了。</translation>
    </message>
    <message>
        <source>The way out of the portal is blocked.</source>
        <translation>傳送門的出口被擋住了。</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>那裡是棋盤的邊緣。</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>被牆擋住了。</translation>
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
        <translation>邊緣</translation>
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
        <translation>%1，已開啟</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1，鎖著</translation>
    </message>
    <message>
        <source>%1, shut</source>
        <translation>%1，關著</translation>
    </message>
    <message>
        <source>column %L1, row %L2</source>
        <translation>第 %L1 欄，第 %L2 列</translation>
    </message>
    <message>
        <source>%1. At %2.</source>
        <translation>%1。位於%2。</translation>
    </message>
    <message>
        <source>Start facing up</source>
        <translation>起點朝上</translation>
    </message>
    <message>
        <source>Start facing right</source>
        <translation>起點朝右</translation>
    </message>
    <message>
        <source>Start facing down</source>
        <translation>起點朝下</translation>
    </message>
    <message>
        <source>Start facing left</source>
        <translation>起點朝左</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>向上的箭頭</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>向右的箭頭</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>向下的箭頭</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>向左的箭頭</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Portal %L1</source>
        <translation>%L1 號傳送門</translation>
    </message>
    <message>
        <source>%1, joined to %2</source>
        <translation>%1，通往%2</translation>
    </message>
    <message>
        <source>Head facing up</source>
        <translation>蛇頭朝上</translation>
    </message>
    <message>
        <source>Head facing right</source>
        <translation>蛇頭朝右</translation>
    </message>
    <message>
        <source>Head facing down</source>
        <translation>蛇頭朝下</translation>
    </message>
    <message>
        <source>Head facing left</source>
        <translation>蛇頭朝左</translation>
    </message>
    <message numerus="yes">
        <source>Tail, free in %Ln move(s)</source>
        <translation>
            <numerusform>蛇尾，%Ln 步後讓開</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Body, free in %Ln move(s)</source>
        <translation>
            <numerusform>蛇身，%Ln 步後讓開</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold, for %Ln more move(s)</source>
        <translation>
            <numerusform>金豆，還會停留 %Ln 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the game. The options hold for this run only.</source>
        <translation>開啟遊戲。選項只在這次執行時有效。</translation>
    </message>
    <message>
        <source>Lists each level&apos;s problems.</source>
        <translation>列出各關卡的問題。</translation>
    </message>
    <message>
        <source>Plays the moves (U, D, L, R) on a level, or plays a replay.</source>
        <translation>在關卡中執行指定的走法（U, D, L, R），或播放重播。</translation>
    </message>
    <message>
        <source>There is no command “%1”, and the game opens only one file.</source>
        <translation>沒有「%1」這個指令，而且遊戲一次只能開啟一個檔案。</translation>
    </message>
    <message>
        <source>Wrong number of files. The form is: %1</source>
        <translation>檔案數量不正確。用法：%1</translation>
    </message>
    <message>
        <source>The option “%1” does not belong here. The form is: %2</source>
        <translation>這裡不能使用「%1」選項。用法：%2</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 的值應為 %2，而不是「%3」。</translation>
    </message>
    <message>
        <source>Beansnake, a Snake game.</source>
        <translation>貪食蛇（Beansnake），吃豆子長大的小遊戲。</translation>
    </message>
    <message>
        <source>--json prints one JSON object a line. --lang %1 chooses the language.</source>
        <translation>--json 會每行輸出一個 JSON 物件。--lang %1 可選擇語言。</translation>
    </message>
    <message>
        <source>--help shows this text, and --version the version.</source>
        <translation>--help 會顯示這份說明，--version 會顯示版本。</translation>
    </message>
    <message>
        <source>Opens the level editor.</source>
        <translation>開啟關卡編輯器。</translation>
    </message>
    <message>
        <source>Decides whether all the beans can be eaten, and in how few moves.</source>
        <translation>判斷能否吃光所有豆子，以及最少需要幾步。</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the level has an error or cannot be won, 2 a bad call or an unreadable file, 3 the budget was spent without an answer.</source>
        <translation>結束狀態：0 正常，1 關卡有錯誤或無法過關，2 用法錯誤或無法讀取檔案，3 已達搜尋上限但仍無結果。</translation>
    </message>
    <message>
        <source>Lets the autopilot play.</source>
        <translation>讓自動駕駛來玩。</translation>
    </message>
    <message>
        <source>Looks for a round through every open cell.</source>
        <translation>尋找經過每個開放格子的環路。</translation>
    </message>
    <message>
        <source>Writes the levels as one pack, in that order.</source>
        <translation>依給定順序把這些關卡寫成一個關卡包。</translation>
    </message>
    <message>
        <source>Lists the built-in levels, or those of a pack.</source>
        <translation>列出內建關卡，或關卡包中的關卡。</translation>
    </message>
    <message>
        <source>FILE is a level file in any known format, a share code, builtin:ID for a built-in level, or PACK#N for a level of a pack.</source>
        <translation>FILE 可以是任何已知格式的關卡檔案、分享碼、表示內建關卡的 builtin:ID，或表示關卡包中某一關的 PACK#N。</translation>
    </message>
    <message>
        <source>Writes a new puzzle, or that of a day.</source>
        <translation>產生一道新謎題，或某一天的謎題。</translation>
    </message>
    <message>
        <source>Give --seed or --date, not both.</source>
        <translation>--seed 和 --date 只能擇一。</translation>
    </message>
    <message>
        <source>-o and --record replace a level or a pack only with --force.</source>
        <translation>只有加上 --force，-o 和 --record 才會取代關卡或關卡包。</translation>
    </message>
    <message>
        <source>Finds other ways to win, needed pieces, forced orders, fixes and the difficulty.</source>
        <translation>尋找其他解法、必要的機關、固定的先後順序、修改方案和難度。</translation>
    </message>
    <message>
        <source>Writes a level, a pack or a replay as clean JSON, a share code, a web page that plays it, a GIF or a picture.</source>
        <translation>將關卡、關卡包或重播寫成標準的 JSON、分享碼、可玩的網頁、GIF 或圖片。</translation>
    </message>
    <message>
        <source>A picture needs a file: name one with -o.</source>
        <translation>圖片需要寫入檔案：請用 -o 指定。</translation>
    </message>
    <message>
        <source>Plays versus rounds. SEAT is easy, normal, hard, master, or run:COMMAND for your own program.</source>
        <translation>進行對戰。SEAT 可以是 easy、normal、hard、master，或用 run:COMMAND 指定你自己的程式。</translation>
    </message>
    <message>
        <source>A match needs --seat two to four times.</source>
        <translation>一場比賽需要兩到四個 --seat。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The output could not be written.</source>
        <translation>無法寫入輸出內容。</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1：沒有問題</translation>
    </message>
    <message>
        <source>%1: error: %2 [%3]</source>
        <translation>%1：錯誤：%2 [%3]</translation>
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
            <numerusform>嘗試 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Beansnake&apos;s daily run, %1</source>
        <translation>貪食蛇每日衝刺，%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) in %1</source>
        <translation>
            <numerusform>%Ln 顆豆子，用時 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crashed after %Ln bean(s)</source>
        <translation>
            <numerusform>吃到 %Ln 顆豆子時撞上了</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawCommand</name>
    <message>
        <source>A classic level has no solution to show. Give a replay of it.</source>
        <translation>經典關卡沒有可展示的解法，請指定它的重播。</translation>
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
        <translation>繪製</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻轉</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>調整大小</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>加上圍牆</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>撒豆子</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>產生地圖</translation>
    </message>
    <message>
        <source>Property Change</source>
        <translation>變更屬性</translation>
    </message>
    <message>
        <source>Solution Change</source>
        <translation>變更解法</translation>
    </message>
    <message>
        <source>Suggested Change</source>
        <translation>建議的修改</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新載入</translation>
    </message>
</context>
<context>
    <name>FileErrorText</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 個字元：%3</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>檔案結尾</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>「%1」（%2）</translation>
    </message>
    <message>
        <source>“%1” or “%2”</source>
        <translation>「%1」或「%2」</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>找不到這個檔案。</translation>
    </message>
    <message>
        <source>There is no such built-in level. “beansnake levels” lists them.</source>
        <translation>沒有這個內建關卡。可用「beansnake levels」列出所有內建關卡。</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device, not a file.</source>
        <translation>這是資料夾、管線或裝置，不是檔案。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>無法讀取檔案：%1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>無法寫入檔案：%1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>檔案大小超過 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file is empty, or holds only comments.</source>
        <translation>檔案是空的，或只有註解。</translation>
    </message>
    <message>
        <source>The text is cut off or in another encoding, such as GBK or Windows-1252. Save it as UTF-8.</source>
        <translation>文字不完整，或使用了 Big5、Windows-1252 等其他編碼。請以 UTF-8 儲存。</translation>
    </message>
    <message>
        <source>Broken JSON: expected a value, but found %1.</source>
        <translation>JSON 格式錯誤：這裡應該是值，卻遇到%1。</translation>
    </message>
    <message>
        <source>Broken JSON: expected a key in straight double quotes, but found %1.</source>
        <translation>JSON 格式錯誤：這裡應該是以半形雙引號括住的索引鍵，卻遇到%1。</translation>
    </message>
    <message>
        <source>Broken JSON: expected %1, but found %2.</source>
        <translation>JSON 格式錯誤：這裡應該是%1，卻遇到%2。</translation>
    </message>
    <message>
        <source>Broken JSON: expected the end of the file, but found %1.</source>
        <translation>JSON 格式錯誤：這裡應該是檔案結尾，卻遇到%1。</translation>
    </message>
    <message>
        <source>Broken JSON: this text has no closing quote on its line.</source>
        <translation>JSON 格式錯誤：這個字串在同一行內缺少結尾引號。</translation>
    </message>
    <message>
        <source>Broken JSON: this comment is never closed.</source>
        <translation>JSON 格式錯誤：這段註解沒有結束。</translation>
    </message>
    <message>
        <source>Broken JSON: a control character or a wrong backslash escape in a text.</source>
        <translation>JSON 格式錯誤：字串中有控制字元或錯誤的反斜線跳脫序列。</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>JSON 的巢狀結構超過 %1 層。</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>索引鍵「%1」重複了。</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>缺少索引鍵「%1」。</translation>
    </message>
    <message>
        <source>Expected a JSON object, which begins with “{”.</source>
        <translation>內容應該是以「{」開頭的 JSON 物件。</translation>
    </message>
    <message>
        <source>“%1” needs text in double quotes, not %2.</source>
        <translation>「%1」必須是以雙引號括住的文字，而不是 %2。</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets, not %2.</source>
        <translation>「%1」必須是以方括號括住的清單，而不是 %2。</translation>
    </message>
    <message>
        <source>Each entry of “%1” must be a list of two numbers, not %2.</source>
        <translation>「%1」的每個項目都必須是含兩個數字的清單，而不是 %2。</translation>
    </message>
    <message>
        <source>“%1” needs a whole number from %2 to %3, not %4.</source>
        <translation>「%1」必須是 %2 到 %3 的整數，而不是 %4。</translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3.</source>
        <translation>「%1」必須是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>“%1” is longer than %2 characters.</source>
        <translation>「%1」超過 %2 個字元。</translation>
    </message>
    <message>
        <source>The file has “version” %1, so it needs a newer Beansnake.</source>
        <translation>這個檔案的「version」是 %1，需要較新版的貪食蛇。</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 rows, not %3.</source>
        <translation>「map」必須有 %1 到 %2 列，而不是 %3 列。</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 columns, not %3.</source>
        <translation>「map」必須有 %1 到 %2 欄，而不是 %3 欄。</translation>
    </message>
    <message>
        <source>Row %1 of “map” has a length of %2, but row 1 has %3.</source>
        <translation>「map」第 %1 列的長度是 %2，但第 1 列是 %3。</translation>
    </message>
    <message>
        <source>Move %1 of “%2” is %3. Moves are U, D, L and R.</source>
        <translation>「%2」的第 %1 步是%3。走法只能是 U、D、L 和 R。</translation>
    </message>
    <message>
        <source>Entry %1 of “spawns”, [%2, %3], is not a free open cell.</source>
        <translation>「spawns」的第 %1 項 [%2, %3] 不是可通行的空格。</translation>
    </message>
    <message>
        <source>“spawns” runs out: new bean number %1 has no entry.</source>
        <translation>「spawns」的項目不夠：第 %1 顆新豆子沒有對應的項目。</translation>
    </message>
    <message>
        <source>This is a replay, not a level.</source>
        <translation>這是重播，不是關卡。</translation>
    </message>
    <message>
        <source>”, “</source>
        <comment>between quoted words</comment>
        <translation>」、「</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be %2, not %3.</source>
        <translation>「%1」必須有 %2 個項目，而不是 %3 個。</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be from %2 to %3, not %4.</source>
        <translation>「%1」必須有 %2 到 %3 個項目，而不是 %4 個。</translation>
    </message>
    <message>
        <source>“%1” holds %2 twice.</source>
        <translation>「%1」中的 %2 重複了。</translation>
    </message>
    <message>
        <source>The level has fewer starts than there are players.</source>
        <translation>關卡的起點數少於玩家人數。</translation>
    </message>
    <message>
        <source>This is not a level in a known format: Beansnake&apos;s JSON or share code, GNOME Nibbles, nSnake, a Google Snake code, or rows of map characters.</source>
        <translation>這不是支援的關卡格式。支援的格式有：貪食蛇的 JSON或分享碼、GNOME Nibbles、nSnake、Google Snake 代碼，以及逐列排列的地圖字元。</translation>
    </message>
    <message>
        <source>The share code is cut off or was altered. Copy all of it again.</source>
        <translation>分享碼不完整或遭到更動，請重新完整複製。</translation>
    </message>
    <message>
        <source>The share code was altered or cut: its checksum does not match. Copy all of it again.</source>
        <translation>分享碼遭到更動或不完整：檢查碼不符。請重新完整複製。</translation>
    </message>
    <message>
        <source>The share code has version %1, so it was altered or needs a newer Beansnake.</source>
        <translation>分享碼的版本是 %1，可能遭到更動，或需要較新版的貪食蛇。</translation>
    </message>
    <message>
        <source>A GNOME Nibbles level cannot hold %1.</source>
        <translation>GNOME Nibbles 關卡不能包含%1。</translation>
    </message>
    <message>
        <source>This nSnake level has a line “start”, but no line “end” after it.</source>
        <translation>這個 nSnake 關卡有「start」這一行，後面卻沒有「end」。</translation>
    </message>
    <message>
        <source>“%1” is not a cell of a Google Snake code, such as W3,4.</source>
        <translation>「%1」不是 Google Snake 代碼的格子寫法（例如 W3,4）。</translation>
    </message>
    <message>
        <source>“%1” lies outside the board.</source>
        <translation>「%1」超出場地範圍。</translation>
    </message>
    <message>
        <source>The level was imported from this file, which is never overwritten. Choose another name.</source>
        <translation>關卡是從這個檔案匯入的，因此不能覆寫。請改用其他名稱。</translation>
    </message>
    <message>
        <source>The level has pieces, which are for solo play only.</source>
        <translation>這個關卡有機關，而機關只用於單人遊戲。</translation>
    </message>
    <message>
        <source>Row %1, column %2 of “map” holds %3. A map is made of these characters: %4</source>
        <translation>「map」第 %1 列第 %2 欄是 %3。地圖只能由這些字元組成：%4</translation>
    </message>
    <message>
        <source>This is JSON, but not a Beansnake level: it has no “map”.</source>
        <translation>這是 JSON，但不是貪吃蛇的關卡：其中沒有「map」。</translation>
    </message>
    <message>
        <source>This is a pack, not a level. With #1 after its name, it is the pack&apos;s first level.</source>
        <translation>這是關卡包，不是關卡。在名稱後加上 #1 即表示其中的第一關。</translation>
    </message>
    <message>
        <source>The pack has no level %1: its levels are 1 to %2.</source>
        <translation>關卡包中沒有第 %1 關，只有第 1 至 %2 關。</translation>
    </message>
    <message>
        <source>This is not a pack.</source>
        <translation>這不是關卡包。</translation>
    </message>
    <message>
        <source>The text holds more than %1 share codes.</source>
        <translation>文字中的分享碼超過 %1 個。</translation>
    </message>
    <message>
        <source>It was cancelled, and nothing has changed.</source>
        <translation>已取消，沒有任何變更。</translation>
    </message>
    <message>
        <source>It could not be moved to the trash, so it is still there.
%1</source>
        <translation>無法移到垃圾桶，檔案仍在原處。
%1</translation>
    </message>
    <message>
        <source>This picture holds no level. Only Beansnake&apos;s own PNGs do, and a chat program may strip it: ask for the picture as a file, or for the code.</source>
        <translation>這張圖片裡沒有關卡。只有貪食蛇匯出的 PNG 才帶有關卡，而聊天軟體可能會把它去掉：請對方以檔案傳送，或傳送分享碼。</translation>
    </message>
    <message>
        <source>This picture is cut off or damaged.</source>
        <translation>這張圖片不完整或已損毀。</translation>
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
        <translation>%L1 號蛇獲勝</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>Beans: %1</source>
        <translation>豆子：%1</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步過關</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln 顆豆子</numerusform>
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
        <translation>無法過關。</translation>
    </message>
    <message>
        <source>No way to win it was found.</source>
        <translation>沒有找到過關的方法。</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>Nibbles levels have 92 columns and 66 rows. This one does not, so part of it may be missing.</source>
        <translation>Nibbles 關卡應有 92 欄、66 列。這個關卡的大小不符，可能缺了一部分。</translation>
    </message>
    <message>
        <source>Two-way warps became portals of one cell.</source>
        <translation>雙向傳送點已轉為單格的傳送門。</translation>
    </message>
    <message>
        <source>One-way and random warps became floor.</source>
        <translation>單向和隨機傳送點已轉為地板。</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” is not kept.</source>
        <translation>檔案中的「%1」不會保留。</translation>
    </message>
    <message>
        <source>Lines that are neither a key nor the map were skipped, the first being line %1.</source>
        <translation>已略過不是索引鍵也不是地圖的內容，第一處在第 %1 行。</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” was too long, and is cut short.</source>
        <translation>檔案中的「%1」太長，已截短。</translation>
    </message>
    <message>
        <source>The outer ring is all wall, as it is in nSnake.</source>
        <translation>和 nSnake 一樣，最外圈全是牆。</translation>
    </message>
    <message>
        <source>The outer ring was dropped and the edges wrap, since part of the floor is only reached that way.</source>
        <translation>由於部分地板只能穿越邊界抵達，已移除最外圈，並將邊界設為可穿越。</translation>
    </message>
    <message>
        <source>Short rows were filled up with floor.</source>
        <translation>較短的列已用地板補滿。</translation>
    </message>
    <message>
        <source>Rows longer than the first were cut to its length.</source>
        <translation>比第一列長的列已截成相同長度。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) became floor.</source>
        <translation>
            <numerusform>%Ln 個箱子已轉為地板。</numerusform>
        </translation>
    </message>
    <message>
        <source>Things that Beansnake does not have became floor: %1</source>
        <translation>貪食蛇沒有的物件已轉為地板：%1</translation>
    </message>
    <message>
        <source>Some cells are given twice, and the later entry counts.</source>
        <translation>有些格子重複指定，以後面的為準。</translation>
    </message>
    <message>
        <source>There was no snake, so it starts where it has the longest way ahead.</source>
        <translation>原本沒有蛇，因此起點設在前方路最長的位置。</translation>
    </message>
    <message>
        <source>There were several snakes, and only the first is kept.</source>
        <translation>原本有好幾條蛇，只保留第一條。</translation>
    </message>
    <message>
        <source>There are several codes, and only the first was read.</source>
        <translation>代碼不只一組，只讀取了第一組。</translation>
    </message>
    <message>
        <source>The snake starts coiled on its head&apos;s cell, and uncoils to the length drawn.</source>
        <translation>蛇一開始會盤在蛇頭那一格，再伸展到原本畫的長度。</translation>
    </message>
    <message>
        <source>Locks became doors. An opened door is floor, and does not turn into a bean.</source>
        <translation>鎖變成了門。門打開後是地面，不會變成豆子。</translation>
    </message>
    <message>
        <source>Arrows stay on the board, and are not used up once crossed.</source>
        <translation>箭頭會留在棋盤上，經過後不會消失。</translation>
    </message>
    <message>
        <source>Some cells have further fields, which were ignored.</source>
        <translation>有些格子帶有額外的欄位，已忽略。</translation>
    </message>
    <message>
        <source>The “&gt;” of a quoted reply was taken off each row.</source>
        <translation>已去掉每列開頭表示引用的「&gt;」。</translation>
    </message>
    <message>
        <source>The first line only gives the map&apos;s size, and is no row.</source>
        <translation>第一行只是地圖的尺寸，不算地圖的一列。</translation>
    </message>
    <message>
        <source>The spaces between the cells were left out.</source>
        <translation>已去掉格子之間的空格。</translation>
    </message>
    <message>
        <source>Tabs were read as the borders between cells, and empty cells as floor.</source>
        <translation>定位字元被當作格子的分隔，空的格子被當作地面。</translation>
    </message>
    <message>
        <source>Each “X” was read as a wall.</source>
        <translation>每個「X」都被當作牆。</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>“%1” is in My Levels already.</source>
        <translation>「%1」已在「我的關卡」中。</translation>
    </message>
    <message>
        <source>There is nothing to keep.</source>
        <translation>沒有可保留的內容。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is kept in My Levels, less %Ln level(s) that cannot be read.</source>
        <translation>
            <numerusform>「%1」已存入「我的關卡」，其中 %Ln 關無法讀取，未存入。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is kept in My Levels.</source>
        <translation>「%1」已存入「我的關卡」。</translation>
    </message>
    <message>
        <source>It could not be kept.</source>
        <translation>無法保留。</translation>
    </message>
    <message>
        <source>You have another version of “%1”.</source>
        <translation>你已有「%1」的另一個版本。</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>更新(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>兩個都保留(&amp;K)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Keeping the levels…</source>
        <translation>正在儲存關卡…</translation>
    </message>
    <message>
        <source>Levels that you added or edited stay, and so do your stars for every level that plays as before. The others that it replaces move to “%1”.</source>
        <translation>你新增或編輯過的關卡會保留，玩法未變的關卡的星星也會保留。其餘被取代的關卡會移到「%1」。</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Pause and go on</source>
        <translation>暫停／繼續</translation>
    </message>
    <message>
        <source>Pause, or play again</source>
        <translation>暫停／再玩一次</translation>
    </message>
    <message>
        <source>Restart, while at rest</source>
        <translation>重新開始（靜止時）</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Undo or rewind</source>
        <translation>復原／倒轉</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>觀看重播</translation>
    </message>
    <message>
        <source>Autopilot on and off</source>
        <translation>開關自動駕駛</translation>
    </message>
    <message>
        <source>Fast-forward the autopilot</source>
        <translation>快轉自動駕駛</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>放慢</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>起始速度</translation>
    </message>
    <message>
        <source>Up, in set %1</source>
        <translation>上（第 %1 組）</translation>
    </message>
    <message>
        <source>Right, in set %1</source>
        <translation>右（第 %1 組）</translation>
    </message>
    <message>
        <source>Down, in set %1</source>
        <translation>下（第 %1 組）</translation>
    </message>
    <message>
        <source>Left, in set %1</source>
        <translation>左（第 %1 組）</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向鍵</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>數字鍵盤</translation>
    </message>
    <message>
        <source>Explore with a cursor</source>
        <translation>用游標查看</translation>
    </message>
    <message>
        <source>Speak the pieces</source>
        <translation>朗讀豆子和機關</translation>
    </message>
    <message>
        <source>Speak the position</source>
        <translation>朗讀位置</translation>
    </message>
</context>
<context>
    <name>KeyStroke</name>
    <message>
        <source>Space</source>
        <translation>空白鍵</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>數字鍵 %1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this catalogue&apos;s own language, as its speakers write it.</extracomment>
        <translation>繁體中文</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Gold is worth 50 to 150 points: the sooner, the more. It does not make you grow.</source>
        <translation>金豆值 50 到 150 分，越早吃到分數越高，但不會讓蛇變長。</translation>
    </message>
    <message>
        <source>After every few beans, a new wall sprouts.</source>
        <translation>每吃幾顆豆子，就會長出一道新牆。</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>吃豆子，長身體</translation>
    </message>
    <message>
        <source>Each bean scores 10 points, and up to 40 more if you are quick.</source>
        <translation>每顆豆子 10 分，吃得夠快最多可再加 40 分。</translation>
    </message>
    <message>
        <source>Do not crash</source>
        <translation>別撞上</translation>
    </message>
    <message>
        <source>Keep clear of walls, solid edges and your own body.</source>
        <translation>小心別撞到牆、封閉的邊界和自己的身體。</translation>
    </message>
    <message>
        <source>Win stars</source>
        <translation>贏得星星</translation>
    </message>
    <message>
        <source>Some levels are won by eating every bean, and few moves earn up to three stars. In the classic game new beans keep coming.</source>
        <translation>有些關卡要吃光豆子才能過關，步數越少星星越多，最多三顆。在經典模式中，新豆子會不斷出現。</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>可穿越的邊界</translation>
    </message>
    <message>
        <source>Wrapping edges lead to the opposite side.</source>
        <translation>從一邊出去，就從另一側回來。</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>慢慢想</translation>
    </message>
    <message>
        <source>In a puzzle a blocked move is only a bump, and undo is free. The Gentle setting does the same for timed games.</source>
        <translation>在謎題裡，走不通只會碰一下，復原也沒有代價。輕鬆模式讓計時遊戲也這樣。</translation>
    </message>
    <message>
        <source>Read the numbers</source>
        <translation>看懂數字</translation>
    </message>
    <message>
        <source>A number on a bean is how much it adds. A number on the tail is how many moves it stays put.</source>
        <translation>豆子上的數字是它增加的長度，尾巴上的數字是它還要停留的步數。</translation>
    </message>
    <message>
        <source>Go into a portal, and you come out beyond its twin, heading the same way.</source>
        <translation>進入傳送門後，會從配對的那扇門另一側出來，方向不變。</translation>
    </message>
    <message>
        <source>In versus play each round gives a point for every snake that you leave behind, and the most points take the match.</source>
        <translation>對戰中，每回合每勝過一條蛇得一分，總分最高者贏得比賽。</translation>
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
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>匯入：%1</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>自訂遊戲</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典模式</translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · 第 %2 關</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>穿邊</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>無盡模式</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>每日謎題</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>謎題 %1</translation>
    </message>
    <message>
        <source>Difficulty %L1 of %L2</source>
        <translation>難度 %L1／%L2</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>每日衝刺</translation>
    </message>
    <message>
        <source>%L1 at once</source>
        <comment>beans</comment>
        <translation>同時 %L1 顆</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>速度：%1</translation>
    </message>
    <message>
        <source>Fill the Board</source>
        <translation>填滿棋盤</translation>
    </message>
    <message>
        <source>Sprint to %L1</source>
        <translation>衝刺 %L1 顆</translation>
    </message>
</context>
<context>
    <name>LevelPack</name>
    <message>
        <source>My Levels</source>
        <translation>我的關卡</translation>
    </message>
    <message>
        <source>Received Levels</source>
        <translation>收到的關卡</translation>
    </message>
    <message>
        <source>%1 (replaced)</source>
        <translation>%1（已取代）</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>One Step</source>
        <translation>一步一步來</translation>
    </message>
    <message>
        <source>The snake waits for you: one key, one move. Can you fill the board?</source>
        <translation>蛇會等你：按一下，走一步。你能填滿整個場地嗎？</translation>
    </message>
    <message>
        <source>Six Beans</source>
        <translation>六顆豆子</translation>
    </message>
    <message>
        <source>Six beans win, and each one makes you faster.</source>
        <translation>吃六顆就過關，每吃一顆都會變快。</translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation>極速狂飆</translation>
    </message>
    <message>
        <source>As wide as an old text screen, with nothing in the way.</source>
        <translation>和老式文字螢幕一樣寬，一路暢行無阻。</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>無邊無際</translation>
    </message>
    <message>
        <source>No walls and no edges. Only your own tail can stop you.</source>
        <translation>沒有牆，也沒有邊界，擋得住你的只有自己的尾巴。</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>第一口</translation>
    </message>
    <message>
        <source>Follow the beans round the garden and eat every one.</source>
        <translation>跟著豆子繞花園一圈，一顆也別剩。</translation>
    </message>
    <message>
        <source>Open Gates</source>
        <translation>大門敞開</translation>
    </message>
    <message>
        <source>Leave by one gate and you come back through the opposite one.</source>
        <translation>從這扇門出去，就會從對面那扇門回來。</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>兔子洞</translation>
    </message>
    <message>
        <source>Go into a portal and you come out of its twin, heading the same way.</source>
        <translation>鑽進傳送門，就會從另一扇出來，方向不變。</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>新手上路</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>經典關卡</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>群島</translation>
    </message>
    <message>
        <source>Sail between the islands on a sea with no edges.</source>
        <translation>在沒有盡頭的大海上，穿梭於島嶼之間。</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>羅馬競技場</translation>
    </message>
    <message>
        <source>Every bean adds three segments, and the ring has only four ways in.</source>
        <translation>每顆豆子讓你長三節，而競技場只有四個入口。</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>中庭</translation>
    </message>
    <message>
        <source>Twenty beans round a quiet fountain.</source>
        <translation>寧靜的噴泉旁，有二十顆豆子等著你。</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>四座城門</translation>
    </message>
    <message>
        <source>Each gate in the wall leads to the one opposite.</source>
        <translation>牆上的每座城門，都通往對面那一座。</translation>
    </message>
    <message>
        <source>Grand Central</source>
        <translation>中央車站</translation>
    </message>
    <message>
        <source>Platforms, portals and open ends, with no target but your best score.</source>
        <translation>有月台、傳送門和沒有盡頭的軌道，唯一的目標就是刷新紀錄。</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>果園</translation>
    </message>
    <message>
        <source>Five beans at a time fall between the trees.</source>
        <translation>果樹之間，一次落下五顆豆子。</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>蛇行滑雪</translation>
    </message>
    <message>
        <source>Weave between the fences, a little faster with every eighth bean.</source>
        <translation>在柵欄間左右穿梭，每吃八顆豆子就快一點。</translation>
    </message>
    <message>
        <source>Twin Halls</source>
        <translation>雙子廳</translation>
    </message>
    <message>
        <source>Two halls are joined only by portals.</source>
        <translation>兩座大廳之間，只靠傳送門相通。</translation>
    </message>
    <message>
        <source>City Blocks</source>
        <translation>大街小巷</translation>
    </message>
    <message>
        <source>Deliver to every block without meeting your own tail at a crossing.</source>
        <translation>把貨送到每個街區，別在路口撞見自己的尾巴。</translation>
    </message>
    <message>
        <source>Cloverleaf</source>
        <translation>幸運草交流道</translation>
    </message>
    <message>
        <source>Take all four loops of the junction, and mind your tail where the roads cross.</source>
        <translation>繞完交流道的四個環，在交叉處當心尾巴。</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>樹籬迷宮</translation>
    </message>
    <message>
        <source>Three rings of hedges, with the gaps never in line.</source>
        <translation>三圈樹籬，缺口總是對不上。</translation>
    </message>
    <message>
        <source>Ring Road</source>
        <translation>環城大道</translation>
    </message>
    <message>
        <source>Two wide rings and four gaps to change between them.</source>
        <translation>兩圈寬敞的大道，有四個缺口可以換線。</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>蝸牛殼</translation>
    </message>
    <message>
        <source>Wind in to the middle, but fetch the beans outside first.</source>
        <translation>一圈圈繞進中心，但記得先吃外面的豆子。</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>九彎十八拐</translation>
    </message>
    <message>
        <source>Follow the mountain road down, one hairpin bend at a time.</source>
        <translation>沿著山路往下走，髮夾彎一個接一個。</translation>
    </message>
    <message>
        <source>Ask the Way</source>
        <translation>問路</translation>
    </message>
    <message>
        <source>One bean must be left for last, so press H for a hint whenever you are unsure.</source>
        <translation>有一顆豆子得留到最後，拿不定主意就按 H 看提示。</translation>
    </message>
    <message>
        <source>Change of Pace</source>
        <translation>快慢自如</translation>
    </message>
    <message>
        <source>Press 1 to go faster on the straights, 2 to slow down and 3 for the starting speed.</source>
        <translation>直線上按 1 加快，按 2 放慢，按 3 回到起始速度。</translation>
    </message>
    <message>
        <source>Tail Chaser</source>
        <translation>追尾巴</translation>
    </message>
    <message>
        <source>Each loop is just long enough, because your tail leaves a cell as your head enters it.</source>
        <translation>每一圈的長度都剛剛好，因為頭一進去，尾巴正好離開。</translation>
    </message>
    <message>
        <source>Big Appetite</source>
        <translation>大胃王</translation>
    </message>
    <message>
        <source>Every bean adds six segments, so leave yourself room.</source>
        <translation>每顆豆子讓你長六節，記得替自己留點空間。</translation>
    </message>
    <message>
        <source>Four Pantries</source>
        <translation>四間糧倉</translation>
    </message>
    <message>
        <source>Each doorway has room for one trip in and one trip out.</source>
        <translation>每個門口都只夠一進一出。</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>客滿</translation>
    </message>
    <message>
        <source>The house is small and you will not be, so keep your coils tidy.</source>
        <translation>房子小小的，你卻會越長越大，身體可要盤整齊。</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Clear one half before your body plugs the neck.</source>
        <translation>趁身體還沒堵住瓶頸，先吃光其中一半。</translation>
    </message>
    <message>
        <source>Long Tail</source>
        <translation>長尾巴</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>不歸路</translation>
    </message>
    <message>
        <source>Your tail never catches up, so every cell you cross is gone for good.</source>
        <translation>尾巴永遠跟不上，走過的格子就再也回不去了。</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>長廊巡禮</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>穿越邊界</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>傳送門</translation>
    </message>
    <message>
        <source>Growing Pains</source>
        <translation>成長的煩惱</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>趣味圖畫</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>動動腦</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>競技場</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Clear all four wings, and keep off the spots.</source>
        <translation>吃光四片翅膀，別碰到斑點。</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>貓咪</translation>
    </message>
    <message>
        <source>Two ears, six whiskers and a pair of eyes to steer round.</source>
        <translation>兩隻耳朵、六根鬍鬚，還有一雙要繞開的眼睛。</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小木屋</translation>
    </message>
    <message>
        <source>Eat the roof, the walls and the door, but go round the windows.</source>
        <translation>屋頂、牆壁和門都能吃，窗戶可得繞過去。</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小魚</translation>
    </message>
    <message>
        <source>Nibble the fish from nose to tail, and mind its eye.</source>
        <translation>把魚從頭啃到尾，當心魚眼睛。</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>愛心</translation>
    </message>
    <message>
        <source>Trace the heart from the top round to its point and back.</source>
        <translation>從頂端沿著愛心描到尖角，再繞回來。</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>帆船</translation>
    </message>
    <message>
        <source>Take in both sails, then the hull.</source>
        <translation>先把兩面帆收進肚子，再來是船身。</translation>
    </message>
    <message>
        <source>Express Lanes</source>
        <translation>快車道</translation>
    </message>
    <message>
        <source>Keep straight on and the portals carry you from lane to lane, but some beans lie off the line.</source>
        <translation>一路直走，傳送門就會帶你換車道，不過有些豆子不在路線上。</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>四個房間</translation>
    </message>
    <message>
        <source>Each room has a way in and a way on.</source>
        <translation>每個房間都有入口，也有通往下一間的出口。</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>鏡廳</translation>
    </message>
    <message>
        <source>Each portal leads to its reflection on the other side of the wall.</source>
        <translation>每扇傳送門都通往牆另一邊的鏡中倒影。</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>跳島之旅</translation>
    </message>
    <message>
        <source>Six islands, and every portal is a ferry to another.</source>
        <translation>六座小島，每扇傳送門都是開往另一座島的渡輪。</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>金庫</translation>
    </message>
    <message>
        <source>The vault has no door, only a portal at each end.</source>
        <translation>金庫沒有大門，只有兩端各一扇傳送門。</translation>
    </message>
    <message>
        <source>Two Windows</source>
        <translation>兩扇窗</translation>
    </message>
    <message>
        <source>The two windows share one centre, so every crossing puts you in the other.</source>
        <translation>兩扇窗共用一個中心，每穿過一次就會換到另一扇。</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>領結</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>皇冠</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>飯後甜點</translation>
    </message>
    <message>
        <source>Doorstep</source>
        <translation>家門口</translation>
    </message>
    <message>
        <source>Four Pillars</source>
        <translation>四根柱子</translation>
    </message>
    <message>
        <source>Six beans add five segments each, and only some orders leave a way out.</source>
        <translation>六顆豆子各讓你長五節，順序對了才有出路。</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>燈籠</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>神殿</translation>
    </message>
    <message>
        <source>Each offering adds nine segments, so hardly a cell can be used twice.</source>
        <translation>每份供品讓你長九節，幾乎沒有一格能走兩次。</translation>
    </message>
    <message>
        <source>Two Lockets</source>
        <translation>一對墜子</translation>
    </message>
    <message>
        <source>One portal joins the two halves, so plan which side you enter it from.</source>
        <translation>兩邊只靠一對傳送門相連，先想好要從哪一側進去。</translation>
    </message>
    <message>
        <source>Barber Pole</source>
        <translation>理髮廳旋轉燈</translation>
    </message>
    <message>
        <source>One long stripe winds round and round the board.</source>
        <translation>一道長長的條紋，繞著場地轉了一圈又一圈。</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>紅磚牆</translation>
    </message>
    <message>
        <source>Narrow joints run between the bricks and on across every edge.</source>
        <translation>細細的磚縫四通八達，一路越過每道邊界。</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>鑽石</translation>
    </message>
    <message>
        <source>The diamond is in the way, and over the edge is often the short way round.</source>
        <translation>鑽石擋在路中間，穿越邊界往往才是捷徑。</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>四個角落</translation>
    </message>
    <message>
        <source>The four corners are really one room.</source>
        <translation>四個角落其實是同一個房間。</translation>
    </message>
    <message>
        <source>Inside Out</source>
        <translation>裡外顛倒</translation>
    </message>
    <message>
        <source>The cross cuts the board in four, and only the edges join the pieces.</source>
        <translation>十字把場地切成四塊，只能穿越邊界往來。</translation>
    </message>
    <message>
        <source>Lift Shafts</source>
        <translation>電梯井</translation>
    </message>
    <message>
        <source>Ride each shaft off the top or bottom, and change shafts at the doors.</source>
        <translation>順著電梯井穿出頂端或底端，到了門口再換搭另一座。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>珊瑚礁</translation>
    </message>
    <message>
        <source>The sea has no edges, so a rival can surface on any side.</source>
        <translation>大海沒有邊界，對手可能從任何一側冒出來。</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>大豐收</translation>
    </message>
    <message>
        <source>A race for every bean in the field: whoever eats the most takes the round.</source>
        <translation>田裡的豆子先搶先贏，吃最多的就拿下這回合。</translation>
    </message>
    <message>
        <source>Town Square</source>
        <translation>小鎮廣場</translation>
    </message>
    <message>
        <source>Four hedges frame a square, with a broad street all the way round.</source>
        <translation>四道樹籬圍出廣場，外頭環繞著一條大街。</translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <translation>暗門</translation>
    </message>
    <message>
        <source>Two yards and four portals: slip away, and come out behind your pursuer.</source>
        <translation>兩座院子、四扇傳送門：悄悄溜走，再從追兵背後現身。</translation>
    </message>
    <message>
        <source>Village Green</source>
        <translation>村莊草地</translation>
    </message>
    <message>
        <source>Wide open grass, with nothing to hide behind but each other.</source>
        <translation>一望無際的草地，除了彼此，沒有地方可躲。</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Four sails to chase each other round, and to be pinned against.</source>
        <translation>繞著四片扇葉互相追逐，小心被逼到無路可退。</translation>
    </message>
    <message>
        <source>Your tail stays where you began, so your path is a wall behind you.</source>
        <translation>尾巴一直留在起點，走過的路都會變成牆。</translation>
    </message>
    <message>
        <source>Two loops and one knot, for a snake that grows fast.</source>
        <translation>兩個環，一個結，還有一條長得飛快的蛇。</translation>
    </message>
    <message>
        <source>Every jewel adds six segments.</source>
        <translation>每顆寶石讓你長六節。</translation>
    </message>
    <message>
        <source>Seven beans are on the menu, and the order is up to you.</source>
        <translation>菜單上有七顆豆子，順序由你決定。</translation>
    </message>
    <message>
        <source>Nine beans lie about a narrow house, and each adds four segments.</source>
        <translation>窄窄的屋裡有九顆豆子，每顆讓你長四節。</translation>
    </message>
    <message>
        <source>Nine beans hang on the ladder, and each adds three segments.</source>
        <translation>梯子上掛著九顆豆子，每顆讓你長三節。</translation>
    </message>
    <message>
        <source>The lantern is open on every side: its edges wrap.</source>
        <translation>燈籠四面敞開，邊緣通向對面。</translation>
    </message>
    <message>
        <source>Breakwaters</source>
        <translation>防波堤</translation>
    </message>
    <message>
        <source>One plate works every gate on the promenade.</source>
        <translation>一塊踏板管著海濱步道上所有的閘門。</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>跨海堤道</translation>
    </message>
    <message>
        <source>Two gates stand back to back, and you must come home again.</source>
        <translation>兩道閘門背靠背，而你還得回家。</translation>
    </message>
    <message>
        <source>Crab Claws</source>
        <translation>螃蟹大螯</translation>
    </message>
    <message>
        <source>The crab lets go of some snakes, but not of others.</source>
        <translation>有些蛇螃蟹肯放，有些可不放。</translation>
    </message>
    <message>
        <source>Four Bays</source>
        <translation>四座海灣</translation>
    </message>
    <message>
        <source>Each bay has a gate, and each gate has a plate.</source>
        <translation>每座海灣有一道閘門，每道閘門有一塊踏板。</translation>
    </message>
    <message>
        <source>Harbour Locks</source>
        <translation>港口船閘</translation>
    </message>
    <message>
        <source>The current runs one way round the harbour, and it will not wait for a gate.</source>
        <translation>水流繞著港口單向流動，可不會等閘門開啟。</translation>
    </message>
    <message>
        <source>Long Strand</source>
        <translation>漫漫長灘</translation>
    </message>
    <message>
        <source>Some plates lie a long way from their gates.</source>
        <translation>有些踏板離它的閘門很遠。</translation>
    </message>
    <message>
        <source>Old Pier</source>
        <translation>老碼頭</translation>
    </message>
    <message>
        <source>Out to the end of the pier and back, with no dawdling between the gates.</source>
        <translation>走到碼頭盡頭再回來，別在閘門之間逗留。</translation>
    </message>
    <message>
        <source>Oyster</source>
        <translation>牡蠣</translation>
    </message>
    <message>
        <source>A gate never shuts while any part of you lies in it.</source>
        <translation>只要你還有一節身體在閘門裡，它就不會關上。</translation>
    </message>
    <message>
        <source>Sandbars</source>
        <translation>沙洲</translation>
    </message>
    <message>
        <source>There is no turning round on a sandbar, so look before you set out.</source>
        <translation>沙洲上沒辦法掉頭，看清楚再出發。</translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation>流沙計時</translation>
    </message>
    <message>
        <source>A gate is open while any part of you lies on its plate.</source>
        <translation>只要你還有一節身體壓著踏板，閘門就開著。</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>重見天日</translation>
    </message>
    <message>
        <source>The way out is overhead, and every trick you know lies between.</source>
        <translation>出口就在頭頂，一路上得使出你所有的本領。</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>壓艙石</translation>
    </message>
    <message>
        <source>Two plates, and only one box between them.</source>
        <translation>兩塊踏板，卻只有一個箱子。</translation>
    </message>
    <message>
        <source>Deep Dive</source>
        <translation>深潛</translation>
    </message>
    <message>
        <source>It is a long way down, and you will not come back the same size.</source>
        <translation>下去的路很長，回來時你可就不是這個身長了。</translation>
    </message>
    <message>
        <source>Echo Chamber</source>
        <translation>回音室</translation>
    </message>
    <message>
        <source>Whatever goes in comes back at you.</source>
        <translation>進去的，都會朝著你回來。</translation>
    </message>
    <message>
        <source>Loose Boulder</source>
        <translation>鬆動的巨石</translation>
    </message>
    <message>
        <source>The box blocks the only tunnel, and its plate is on your side.</source>
        <translation>箱子堵住了唯一的隧道，而它的踏板在你這一邊。</translation>
    </message>
    <message>
        <source>Mine Carts</source>
        <translation>礦車</translation>
    </message>
    <message>
        <source>Ride the rails, and be ready to turn at the points.</source>
        <translation>順著軌道走，到了岔口準備轉彎。</translation>
    </message>
    <message>
        <source>Mountain Heart</source>
        <translation>深山之心</translation>
    </message>
    <message>
        <source>One box, two gates and a door lie between you and the last burrow.</source>
        <translation>你和最後的地洞之間，隔著一個箱子、兩道閘門和一扇門。</translation>
    </message>
    <message>
        <source>Rapids</source>
        <translation>急流</translation>
    </message>
    <message>
        <source>An arrow does not wait for a gate to open.</source>
        <translation>箭頭可不會等閘門開啟。</translation>
    </message>
    <message>
        <source>Three Grottoes</source>
        <translation>三座石窟</translation>
    </message>
    <message>
        <source>Every grotto has its own kind of lock.</source>
        <translation>每座石窟的鎖都不一樣。</translation>
    </message>
    <message>
        <source>Three Sluices</source>
        <translation>三道水閘</translation>
    </message>
    <message>
        <source>The river runs three ways, but there is only one box.</source>
        <translation>河水分成三路，箱子卻只有一個。</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>雛菊花環</translation>
    </message>
    <message>
        <source>Four beans, and every path meets in the middle.</source>
        <translation>四顆豆子，條條小路在中央交會。</translation>
    </message>
    <message>
        <source>Flower Beds</source>
        <translation>花圃</translation>
    </message>
    <message>
        <source>Every bed has one way in and another way out.</source>
        <translation>每座花圃都是一處進，另一處出。</translation>
    </message>
    <message>
        <source>Garden Path</source>
        <translation>花園小徑</translation>
    </message>
    <message>
        <source>An arrow carries you its way. Never meet one head-on.</source>
        <translation>箭頭會帶你朝它指的方向走，千萬別迎頭撞上。</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>溫室</translation>
    </message>
    <message>
        <source>You may step onto an arrow from the side.</source>
        <translation>你可以從側面走上箭頭。</translation>
    </message>
    <message>
        <source>Helter-Skelter</source>
        <translation>旋轉溜滑梯</translation>
    </message>
    <message>
        <source>It is a long way up the hill, and a quick way down.</source>
        <translation>上山路漫漫，下山一溜煙。</translation>
    </message>
    <message>
        <source>Home Time</source>
        <translation>該回家了</translation>
    </message>
    <message>
        <source>Eat every bean, then slip into the burrow.</source>
        <translation>吃光豆子，再鑽進地洞。</translation>
    </message>
    <message>
        <source>No Hurry</source>
        <translation>慢慢來</translation>
    </message>
    <message>
        <source>A long snake, and only one crossing.</source>
        <translation>蛇很長，路口卻只有一個。</translation>
    </message>
    <message>
        <source>One-Way Street</source>
        <translation>單行道</translation>
    </message>
    <message>
        <source>Look where the arrows lead before you set off.</source>
        <translation>出發前，先看看箭頭通往哪裡。</translation>
    </message>
    <message>
        <source>Roundabouts</source>
        <translation>圓環路口</translation>
    </message>
    <message>
        <source>Go round as often as you like, and pick your exit.</source>
        <translation>想繞幾圈就繞幾圈，再選好出口。</translation>
    </message>
    <message>
        <source>Three Brooks</source>
        <translation>三條小溪</translation>
    </message>
    <message>
        <source>Ride the water down, and stroll back along the bank.</source>
        <translation>順水漂下去，再沿著岸邊散步回來。</translation>
    </message>
    <message>
        <source>About Turn</source>
        <translation>向後轉</translation>
    </message>
    <message>
        <source>Every path here is a dead end, for now.</source>
        <translation>這裡條條都是死路，不過只是暫時的。</translation>
    </message>
    <message>
        <source>Blind Alleys</source>
        <translation>死巷</translation>
    </message>
    <message>
        <source>A snake cannot back out. Look before you turn in.</source>
        <translation>蛇不會倒退，看清楚再轉進去。</translation>
    </message>
    <message>
        <source>Far Side</source>
        <translation>遙遠的那頭</translation>
    </message>
    <message>
        <source>Three keys, three doors and a great deal of snake.</source>
        <translation>三把鑰匙、三扇門，還有好長好長的蛇。</translation>
    </message>
    <message>
        <source>Inner Circle</source>
        <translation>內圈</translation>
    </message>
    <message>
        <source>Hedge within hedge, and the burrow at the heart.</source>
        <translation>樹籬圍著樹籬，地洞就在正中心。</translation>
    </message>
    <message>
        <source>Lap of Honour</source>
        <translation>繞場一周</translation>
    </message>
    <message>
        <source>The lanes run one way. What you miss will come round again.</source>
        <translation>跑道是單向的。錯過的，下一圈還會遇上。</translation>
    </message>
    <message>
        <source>Lost Key</source>
        <translation>遺失的鑰匙</translation>
    </message>
    <message>
        <source>A key opens every matching door for good.</source>
        <translation>鑰匙會永久打開所有與它相配的門。</translation>
    </message>
    <message>
        <source>Manor Wings</source>
        <translation>莊園廂房</translation>
    </message>
    <message>
        <source>One wing stands open, and three are locked.</source>
        <translation>一間廂房開著，三間鎖著。</translation>
    </message>
    <message>
        <source>One Wish</source>
        <translation>一個願望</translation>
    </message>
    <message>
        <source>Two keys, and no way back for the other.</source>
        <translation>兩把鑰匙，拿了一把就不能回頭拿另一把。</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>側門</translation>
    </message>
    <message>
        <source>The key is out of your way. Is it worth the trip?</source>
        <translation>鑰匙不順路，值得跑一趟嗎？</translation>
    </message>
    <message>
        <source>Tight Corners</source>
        <translation>急轉彎</translation>
    </message>
    <message>
        <source>Beans make you longer. Keys do not.</source>
        <translation>豆子會讓你變長，鑰匙不會。</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花園</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>樹籬</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>海灘</translation>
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
        <translation>登山纜車</translation>
    </message>
    <message>
        <source>There are many ways down the mountain, and only one way up.</source>
        <translation>下山的路有很多，上山的只有一條。</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>腳底發涼</translation>
    </message>
    <message>
        <source>A plate holds its gates open however far away they are.</source>
        <translation>不管閘門有多遠，踏板都能讓它開著。</translation>
    </message>
    <message>
        <source>Endless Slope</source>
        <translation>無盡雪坡</translation>
    </message>
    <message>
        <source>Ski off the bottom edge and you come back at the top.</source>
        <translation>從底端滑出去，就會從頂端回來。</translation>
    </message>
    <message>
        <source>Ice Floes</source>
        <translation>浮冰</translation>
    </message>
    <message>
        <source>The floes form a ring, and you can go round it only one way.</source>
        <translation>浮冰連成一圈，只能朝一個方向繞。</translation>
    </message>
    <message>
        <source>Igloo Village</source>
        <translation>冰屋村</translation>
    </message>
    <message>
        <source>Some igloos can only be entered from inside another.</source>
        <translation>有些冰屋只能從另一座冰屋裡進去。</translation>
    </message>
    <message>
        <source>Lost Sledge</source>
        <translation>遺失的雪橇</translation>
    </message>
    <message>
        <source>Boxes go through portals just as you do.</source>
        <translation>箱子和你一樣，也能穿過傳送門。</translation>
    </message>
    <message>
        <source>Mountain Pass</source>
        <translation>山間隘口</translation>
    </message>
    <message>
        <source>The plates lie on one side of the mountains and their gates on the other.</source>
        <translation>踏板在山的這頭，閘門在山的那頭。</translation>
    </message>
    <message>
        <source>Own Tracks</source>
        <translation>自己的足跡</translation>
    </message>
    <message>
        <source>Out here, the tracks that you follow may be your own.</source>
        <translation>在這裡，你追蹤的足跡也許正是自己的。</translation>
    </message>
    <message>
        <source>Polar Expedition</source>
        <translation>極地遠征</translation>
    </message>
    <message>
        <source>The box has a long journey ahead of it.</source>
        <translation>箱子還有很長的路要走。</translation>
    </message>
    <message>
        <source>Snow Holes</source>
        <translation>雪洞</translation>
    </message>
    <message>
        <source>A portal keeps your heading, so each of its sides leads somewhere else.</source>
        <translation>傳送門不會改變你的方向，所以每一側都通往不同的地方。</translation>
    </message>
    <message>
        <source>First Offering</source>
        <translation>第一份供品</translation>
    </message>
    <message>
        <source>Push a box with your head. Left on a plate, it holds the gate open.</source>
        <translation>用頭推箱子。把它留在踏板上，閘門就會一直開著。</translation>
    </message>
    <message>
        <source>Great Lever</source>
        <translation>大槓桿</translation>
    </message>
    <message>
        <source>One box, two plates: when one wing opens, the other shuts.</source>
        <translation>一個箱子、兩塊踏板：一邊的側殿開啟，另一邊就關上。</translation>
    </message>
    <message>
        <source>Inner Sanctum</source>
        <translation>內殿</translation>
    </message>
    <message>
        <source>There is one way into the sanctum. Make sure of a way out.</source>
        <translation>進內殿的路只有一條，記得留好出路。</translation>
    </message>
    <message>
        <source>Long Nave</source>
        <translation>長殿</translation>
    </message>
    <message>
        <source>Push the box up the aisle, and turn aside when it arrives.</source>
        <translation>沿著走道推箱子，推到了就轉開。</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>遶境</translation>
    </message>
    <message>
        <source>See the box all the way to its altar.</source>
        <translation>把箱子一路護送到它的祭壇。</translation>
    </message>
    <message>
        <source>Sealed Tombs</source>
        <translation>塵封古墓</translation>
    </message>
    <message>
        <source>Each box gives way from one side only. Look before you push.</source>
        <translation>每個箱子只能從一側推動，看清楚再推。</translation>
    </message>
    <message>
        <source>Swept Path</source>
        <translation>掃清道路</translation>
    </message>
    <message>
        <source>A box will not slide over a bean.</source>
        <translation>箱子沒辦法從豆子上滑過去。</translation>
    </message>
    <message>
        <source>Three Altars</source>
        <translation>三座祭壇</translation>
    </message>
    <message>
        <source>Three gates guard the sanctum, and each wants an offering.</source>
        <translation>三道閘門守著內殿，每一道都要一份供品。</translation>
    </message>
    <message>
        <source>Tight Vestry</source>
        <translation>狹小的偏殿</translation>
    </message>
    <message>
        <source>A snake cannot pull, and it cannot back away.</source>
        <translation>蛇不會拉，也不會倒退。</translation>
    </message>
    <message>
        <source>Two Shrines</source>
        <translation>兩座神龕</translation>
    </message>
    <message>
        <source>Two gates, two plates and only one box.</source>
        <translation>兩道閘門、兩塊踏板，箱子卻只有一個。</translation>
    </message>
    <message>
        <source>The farthest bays need the longest snake.</source>
        <translation>海灣越遠，需要的身體越長。</translation>
    </message>
    <message>
        <source>One body can lie on two plates at once.</source>
        <translation>一條蛇可以同時壓住兩塊踏板。</translation>
    </message>
    <message>
        <source>Each claw fits one length. Eat just enough.</source>
        <translation>每隻蟹螯只合一種長度，吃得剛好就行。</translation>
    </message>
    <message>
        <source>Eat first, and cross the plate on your way out.</source>
        <translation>先吃豆子，離開時再壓過踏板。</translation>
    </message>
    <message>
        <source>A door that you have passed comes round again on the next lap.</source>
        <translation>錯過的門，下一圈還會遇到。</translation>
    </message>
    <message>
        <source>If a gate shuts too soon, there is more to eat somewhere.</source>
        <translation>閘門關得太早，表示別處還有豆子可吃。</translation>
    </message>
    <message>
        <source>A plate may be meant for the gate after next.</source>
        <translation>有的踏板是給下下道閘門準備的。</translation>
    </message>
    <message>
        <source>Your tail can hold the gate for you, but not for long.</source>
        <translation>尾巴能替你擋住閘門，但擋不了多久。</translation>
    </message>
    <message>
        <source>How long must you be to reach each gate from its plate?</source>
        <translation>要多長才能從踏板搆到各自的閘門？</translation>
    </message>
    <message>
        <source>The straight way to a gate misses its plate.</source>
        <translation>直奔閘門就踩不到踏板了。</translation>
    </message>
    <message>
        <source>The last key sends you back down, but what you opened stays open.</source>
        <translation>最後一把鑰匙會把你送回下面，但打開的路依然開著。</translation>
    </message>
    <message>
        <source>A longer snake can take over the box&apos;s first job.</source>
        <translation>蛇變長後，就能接替箱子的第一份差事。</translation>
    </message>
    <message>
        <source>You pass every bean twice, and need not eat it the first time.</source>
        <translation>每顆豆子都會路過兩次，不必第一次就吃。</translation>
    </message>
    <message>
        <source>Each trip through the portal leaves your body across one of its exits.</source>
        <translation>每穿一次傳送門，身體就會擋住它的一個出口。</translation>
    </message>
    <message>
        <source>The box can only come back if you find room to get behind it.</source>
        <translation>有地方繞到箱子後面，才能把它推回來。</translation>
    </message>
    <message>
        <source>You can only leave the main line where a rail has no arrow.</source>
        <translation>只有軌道上沒有箭頭的地方才能離開幹線。</translation>
    </message>
    <message>
        <source>A box that looks stuck may still be pushed by a snake coming out of a portal.</source>
        <translation>看似卡住的箱子，從傳送門出來的蛇也許還推得動。</translation>
    </message>
    <message>
        <source>The plate nearest to a gate may not be its own.</source>
        <translation>離閘門最近的踏板未必是它的。</translation>
    </message>
    <message>
        <source>Begin with the lock that your body alone can open.</source>
        <translation>先從只靠身體就能打開的那一處開始。</translation>
    </message>
    <message>
        <source>Move the box on only when you are done with the arm that it opens.</source>
        <translation>走完箱子打開的那條支流，再把它往前推。</translation>
    </message>
    <message>
        <source>The four loops differ in size, and you only get longer.</source>
        <translation>四個圈大小不同，而你只會越來越長。</translation>
    </message>
    <message>
        <source>Look for a bed whose way out leads to the next one&apos;s way in.</source>
        <translation>找找哪個花壇的出口正好通向下一個的入口。</translation>
    </message>
    <message>
        <source>Leave the corners to the arrows, and think only about your lane.</source>
        <translation>轉彎交給箭頭，只管選好走哪一道。</translation>
    </message>
    <message>
        <source>One visit to the far end may not be enough.</source>
        <translation>最裡面只去一趟也許不夠。</translation>
    </message>
    <message>
        <source>The slide has beans too, so you will climb more than once.</source>
        <translation>滑梯上也有豆子，所以你不只要爬一次。</translation>
    </message>
    <message>
        <source>The nook at the far end only suits a short snake.</source>
        <translation>盡頭的角落只容得下短蛇掉頭。</translation>
    </message>
    <message>
        <source>Your tail needs time to get out of the way.</source>
        <translation>尾巴讓開路需要一點時間。</translation>
    </message>
    <message>
        <source>Which beans are on your way home anyway?</source>
        <translation>哪些豆子本來就在回家的路上？</translation>
    </message>
    <message>
        <source>You can only steer where the ring has no arrow.</source>
        <translation>只有環道上沒有箭頭的地方才能轉向。</translation>
    </message>
    <message>
        <source>Which brook should be your last ride?</source>
        <translation>哪條小溪該留到最後？</translation>
    </message>
    <message>
        <source>A loop can be walked either way. When do you want to meet its bean?</source>
        <translation>一個圈可以正著走，也可以反著走。你想何時遇到那顆豆子？</translation>
    </message>
    <message>
        <source>Which key opens the end of its own alley?</source>
        <translation>哪把鑰匙能打開自己那條巷子的盡頭？</translation>
    </message>
    <message>
        <source>Before you go for a key, ask where your body will be when you come out.</source>
        <translation>去拿鑰匙之前，想想出來時身體會在哪裡。</translation>
    </message>
    <message>
        <source>Each key lies at the far end of its ring: save room to turn.</source>
        <translation>每把鑰匙都在那一圈的盡頭，記得留出掉頭的地方。</translation>
    </message>
    <message>
        <source>Each key costs a lap, and makes the next lap longer.</source>
        <translation>每把鑰匙都要繞一圈，還會讓下一圈更長。</translation>
    </message>
    <message>
        <source>Finish this side of the hedge while you fetch the key.</source>
        <translation>去拿鑰匙時，順便吃光樹籬這一邊。</translation>
    </message>
    <message>
        <source>Each wing holds the key to another, so clear it while you are there.</source>
        <translation>每個側廳都藏著另一處的鑰匙，來了就順便吃光。</translation>
    </message>
    <message>
        <source>Choose by how you will get out once you have eaten.</source>
        <translation>先想好吃完怎麼出來，再做選擇。</translation>
    </message>
    <message>
        <source>Count how many doors that one key opens.</source>
        <translation>數數那一把鑰匙能開幾扇門。</translation>
    </message>
    <message>
        <source>A bean within reach can still wait for a second visit.</source>
        <translation>近在嘴邊的豆子，也可以等下次再來吃。</translation>
    </message>
    <message>
        <source>Start with a piste that has no door.</source>
        <translation>先滑沒有門的雪道。</translation>
    </message>
    <message>
        <source>Your tail can be in one room while your head is in the other.</source>
        <translation>尾巴在這間房，頭可以在那間房。</translation>
    </message>
    <message>
        <source>Each band of arrows gives you one bean a run, so line up early.</source>
        <translation>每條箭頭帶一趟只能吃一顆豆子，早點對準。</translation>
    </message>
    <message>
        <source>Each key opens a door behind you. Keep going, and it will be ahead.</source>
        <translation>每把鑰匙開的都是身後的門。繼續走，它就到前面了。</translation>
    </message>
    <message>
        <source>Follow the portals to see where each key can be reached from.</source>
        <translation>順著傳送門看看，每把鑰匙要從哪裡過去。</translation>
    </message>
    <message>
        <source>From where would the box have to come to land on the plate?</source>
        <translation>箱子要從哪裡來，才能落到踏板上？</translation>
    </message>
    <message>
        <source>Across the edge of the map, plate and gate are close neighbours.</source>
        <translation>穿過地圖邊緣，踏板和閘門其實是近鄰。</translation>
    </message>
    <message>
        <source>The gate is right beside its plate, but how far is it the way you must go?</source>
        <translation>閘門就在踏板旁邊，可是照你必須走的路有多遠？</translation>
    </message>
    <message>
        <source>An edge is no wall here, not even for a box.</source>
        <translation>這裡的邊緣不是牆，對箱子也一樣。</translation>
    </message>
    <message>
        <source>Pick where you want to come out, and work backwards.</source>
        <translation>先選好想從哪裡出來，再倒著想。</translation>
    </message>
    <message>
        <source>To turn a box, go round and push it from another side.</source>
        <translation>想讓箱子轉彎，就繞過去從另一側推。</translation>
    </message>
    <message>
        <source>You will throw the lever more than once. Follow the keys.</source>
        <translation>拉桿不只要扳一次，跟著鑰匙走。</translation>
    </message>
    <message>
        <source>A plate is not the only place where a box keeps a gate open.</source>
        <translation>箱子不只在踏板上才能讓閘門開著。</translation>
    </message>
    <message>
        <source>Find the aisle&apos;s side exit before you start to push.</source>
        <translation>開始推之前，先找到通道側面的出口。</translation>
    </message>
    <message>
        <source>At each corner, stop pushing and find a way round behind the box.</source>
        <translation>每到轉角就先別推，找路繞到箱子後面。</translation>
    </message>
    <message>
        <source>Every box has a niche waiting for it.</source>
        <translation>每個箱子都有一個凹洞在等它。</translation>
    </message>
    <message>
        <source>The box may have to move away from its plate first.</source>
        <translation>箱子也許得先離踏板遠一點。</translation>
    </message>
    <message>
        <source>Each box has only one way to go. Find where to stand for it.</source>
        <translation>每個箱子只有一條路，找準該從哪裡推。</translation>
    </message>
    <message>
        <source>Before each push, make sure that your head has a way on.</source>
        <translation>每次推之前，先確認頭還有路可走。</translation>
    </message>
    <message>
        <source>One of the plates will never give the box back.</source>
        <translation>有一塊踏板，箱子推上去就拿不回來了。</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>山巔</translation>
    </message>
    <message>
        <source>Bivouac</source>
        <translation>露宿</translation>
    </message>
    <message>
        <source>Supper waits in a very small shelter.</source>
        <translation>晚餐在一個小小的窩棚裡等你。</translation>
    </message>
    <message>
        <source>Getting in is easy. See to the way out before you do.</source>
        <translation>進去很容易，先把出路安排好。</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>岩縫</translation>
    </message>
    <message>
        <source>A tall, tight cleft, shared with a box.</source>
        <translation>又高又窄的岩縫，還得和箱子擠在一起。</translation>
    </message>
    <message>
        <source>No place is right for the box for long. Before each push, find your way to its other side.</source>
        <translation>箱子放在哪裡都不長久。每次推之前，先找好繞到另一側的路。</translation>
    </message>
    <message>
        <source>Handhold</source>
        <translation>抓點</translation>
    </message>
    <message>
        <source>A short snake, a distant plate and a bean in a nook.</source>
        <translation>蛇很短，踏板很遠，豆子在角落。</translation>
    </message>
    <message>
        <source>The box can keep the gate open only until you push it on. What could take over from it?</source>
        <translation>箱子一被推走，就撐不住閘門了。什麼能接替它？</translation>
    </message>
    <message>
        <source>Narrow Ledge</source>
        <translation>窄岩架</translation>
    </message>
    <message>
        <source>The box is one push from its plate. What could go wrong?</source>
        <translation>箱子離踏板只差一推。還能出什麼錯？</translation>
    </message>
    <message>
        <source>On the plate, the box blocks your road. Where else is it of use, and how often?</source>
        <translation>箱子放在踏板上會擋路。它還能用在哪裡？能用幾次？</translation>
    </message>
    <message>
        <source>Supply Drop</source>
        <translation>補給</translation>
    </message>
    <message>
        <source>So close to its plate, and yet such a long way.</source>
        <translation>離踏板那麼近，路卻那麼遠。</translation>
    </message>
    <message>
        <source>Look at where each side of the portals leads. A box can wait in a place where you could not.</source>
        <translation>看看傳送門的每一側通往哪裡。你停不住的地方，箱子可以等。</translation>
    </message>
    <message>
        <source>The Last Step</source>
        <translation>最後一步</translation>
    </message>
    <message>
        <source>One bean is all that is left between you and the top.</source>
        <translation>你和山頂之間只剩一顆豆子。</translation>
    </message>
    <message>
        <source>The plate nearest to a box need not be its own, and no box has to stay where it has done its work.</source>
        <translation>離箱子最近的踏板未必屬於它；用完的箱子也不必留在原地。</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>白茫茫</translation>
    </message>
    <message>
        <source>Two beans at opposite ends of the mountain.</source>
        <translation>兩顆豆子，各在山的一頭。</translation>
    </message>
    <message>
        <source>Plan the last trip first. Where does the portal set you down, and will that place be open?</source>
        <translation>先想好最後一趟。傳送門會把你送到哪裡？那裡到時開著嗎？</translation>
    </message>
    <message>
        <source>Saved for Last</source>
        <translation>留到最後</translation>
    </message>
    <message>
        <source>The bean that is quickest to reach is in no hurry to be eaten.</source>
        <translation>最快能吃到的那顆豆子，不必急著吃。</translation>
    </message>
    <message>
        <source>A Long Reach</source>
        <translation>長有長的好</translation>
    </message>
    <message>
        <source>A longer snake keeps a plate down for longer.</source>
        <translation>蛇越長，壓住踏板的時間就越久。</translation>
    </message>
    <message>
        <source>Close Behind</source>
        <translation>緊隨其後</translation>
    </message>
    <message>
        <source>Your head can enter the cell that your tail is just leaving.</source>
        <translation>蛇頭可以進入蛇尾正要離開的格子。</translation>
    </message>
    <message>
        <source>Empty Stomach</source>
        <translation>空著肚子</translation>
    </message>
    <message>
        <source>Some errands are best run before eating.</source>
        <translation>有些事最好在吃東西之前辦完。</translation>
    </message>
    <message>
        <source>Foot in the Door</source>
        <translation>留條尾巴</translation>
    </message>
    <message>
        <source>A gate cannot shut while your tail still lies in it.</source>
        <translation>只要蛇尾還在閘門裡，閘門就關不上。</translation>
    </message>
    <message>
        <source>One Step Back</source>
        <translation>以退為進</translation>
    </message>
    <message>
        <source>The box must go farther from the plate before it can get there.</source>
        <translation>箱子得先遠離踏板，才能到達踏板。</translation>
    </message>
    <message>
        <source>In Two Places</source>
        <translation>身在兩處</translation>
    </message>
    <message>
        <source>Your tail can hold a plate from the other side of a portal.</source>
        <translation>蛇尾可以在傳送門的另一邊壓住踏板。</translation>
    </message>
    <message>
        <source>Second Shift</source>
        <translation>一箱兩用</translation>
    </message>
    <message>
        <source>A box on a plate may still have work to do elsewhere.</source>
        <translation>踏板上的箱子，也許在別處還有用。</translation>
    </message>
    <message>
        <source>Full Stretch</source>
        <translation>一身二任</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>限時專送</translation>
    </message>
    <message>
        <source>Portals are not only for snakes.</source>
        <translation>能穿過傳送門的不只是蛇。</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>門擋</translation>
    </message>
    <message>
        <source>A box need not be on a plate to keep a gate open.</source>
        <translation>箱子不在踏板上，也能讓閘門開著。</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>The burrow is close to the bean, but the way there is long.</source>
        <translation>地洞就在豆子附近，路卻很遠。</translation>
    </message>
    <message>
        <source>Your way home will undo some of your work. What can you do after the bean that you could not do before?</source>
        <translation>回家的路會毀掉你的一些布置。吃了豆子以後，你能做到什麼原先做不到的事？</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>冰河裂隙</translation>
    </message>
    <message>
        <source>A key and a bean lie deep down in the ice.</source>
        <translation>冰層深處有一把鑰匙和一顆豆子。</translation>
    </message>
    <message>
        <source>Must you bring everything up at once? An open door changes the ways round the box.</source>
        <translation>非得一次全帶上來嗎？門一開，繞過箱子的路就不一樣了。</translation>
    </message>
    <message>
        <source>Knife Edge</source>
        <translation>刀鋒稜線</translation>
    </message>
    <message>
        <source>A narrow ridge runs off one edge and in at the other.</source>
        <translation>窄窄的山脊從一邊出去，又從另一邊回來。</translation>
    </message>
    <message>
        <source>The box is in the right place, but you are not. If your tail is in its way, where could you step aside?</source>
        <translation>箱子的位置沒錯，錯的是你的位置。要是尾巴擋了它的路，你能到哪裡讓一讓？</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>落石</translation>
    </message>
    <message>
        <source>Two boxes have come down right across the path.</source>
        <translation>兩個箱子正好落在路中間。</translation>
    </message>
    <message>
        <source>You need room to turn more than you need a weight. Where would a box never be in your way again?</source>
        <translation>比起重物，你更需要轉身的地方。箱子放在哪裡才不會再擋路？</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>空氣稀薄</translation>
    </message>
    <message>
        <source>One bean in the valley, and one on the peak.</source>
        <translation>一顆豆子在山谷，一顆在峰頂。</translation>
    </message>
    <message>
        <source>Some work is best done on an empty stomach. Where can the box stay for good?</source>
        <translation>有些事最好空著肚子做。箱子可以一直留在哪裡？</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>火山口</translation>
    </message>
    <message>
        <source>A broken rim round an open middle, where the last stand is made.</source>
        <translation>殘缺的環壁圍著一片空地，最後的決戰就在這裡。</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>溜冰場</translation>
    </message>
    <message>
        <source>Skate off one side and come back on the other, until the ice closes in.</source>
        <translation>從一邊滑出去，從另一邊滑回來，直到冰牆合攏。</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>鼴鼠丘</translation>
    </message>
    <message>
        <source>Dive into a hole, and pop up in the far corner among the others’ beans.</source>
        <translation>鑽進洞裡，從對角冒出來，搶走別人的豆子。</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>野餐</translation>
    </message>
    <message>
        <source>Four baskets on a small lawn, where no bean is far from anyone.</source>
        <translation>小草坪上放著四個籃子，每顆豆子離誰都不遠。</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Seat %1 (%2), round %3, step %4: %5</source>
        <translation>座位 %1（%2），第 %3 回合，第 %4 步：%5</translation>
    </message>
    <message>
        <source>Round %1: %2 s, places %3, beans %4</source>
        <translation>第 %1 回合：%2 秒，名次 %3，豆子 %4</translation>
    </message>
    <message numerus="yes">
        <source>Snake %1 (%2) won %3 of %Ln round(s).</source>
        <translation>
            <numerusform>%1 號蛇（%2）在 %Ln 回合中贏了 %3 回合。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>Snake %1</source>
        <translation>%1 號蛇</translation>
    </message>
    <message>
        <source>Computer, easy</source>
        <translation>電腦（簡單）</translation>
    </message>
    <message>
        <source>Computer, normal</source>
        <translation>電腦（普通）</translation>
    </message>
    <message>
        <source>Computer, hard</source>
        <translation>電腦（困難）</translation>
    </message>
    <message>
        <source>Eat the most beans, or be the last one alive.</source>
        <translation>吃到最多豆子，或存活到最後。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 回合</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>你出局了</translation>
    </message>
    <message>
        <source>The computers finish the round in fast-forward.</source>
        <translation>電腦會以快轉比完這一回合。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>新的比賽</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>離開比賽</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1贏得比賽！</translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation>比賽平手</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1贏得這一回合</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>這一回合平手</translation>
    </message>
    <message>
        <source>The last snakes crashed at the same moment.</source>
        <translation>最後剩下的蛇同時撞到了。</translation>
    </message>
    <message>
        <source>It was the last one alive.</source>
        <translation>牠存活到了最後。</translation>
    </message>
    <message>
        <source>Time is up, so the beans eaten decide.</source>
        <translation>時間到，以吃到的豆子數決定勝負。</translation>
    </message>
    <message>
        <source>The beans are gone, so the beans eaten decide.</source>
        <translation>豆子吃光了，以吃到的豆子數決定勝負。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Find your snake, then press %1</source>
        <translation>找到你的蛇，然後按 %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Computer, master</source>
        <translation>電腦（大師）</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>手把 %L1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>Round %1 · first to %2 wins</source>
        <translation>第 %1 回合 · 先得 %2 勝者贏</translation>
    </message>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>第 %L1／%L2 回合</translation>
    </message>
    <message>
        <source>Magnet: draws beans in</source>
        <translation>磁鐵：吸來附近的豆子</translation>
    </message>
    <message>
        <source>Shield: no crash can hurt</source>
        <translation>護盾：撞上也沒事</translation>
    </message>
    <message>
        <source>Fangs: bite through a rival</source>
        <translation>尖牙：咬斷對手</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>前往頒獎台</translation>
    </message>
    <message>
        <source>Time is up, so length decides.</source>
        <translation>時間到，依長度定勝負。</translation>
    </message>
    <message>
        <source>It got to that many beans first.</source>
        <translation>它先吃到了這麼多豆子。</translation>
    </message>
    <message>
        <source>%1 was squeezed out</source>
        <translation>%1被擠出局了</translation>
    </message>
    <message>
        <source>%1 got in a knot</source>
        <translation>%1把自己纏住了</translation>
    </message>
    <message>
        <source>%1 hit the wall</source>
        <translation>%1撞牆了</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <translation>%1攔下了%2！</translation>
    </message>
    <message>
        <source>%1 and %2 got each other!</source>
        <translation>%1和%2撞在一起了！</translation>
    </message>
    <message>
        <source>%1 bit %2!</source>
        <translation>%1咬了%2！</translation>
    </message>
    <message>
        <source>Everything closes: the longest holds out!</source>
        <translation>全場合攏：最長的撐到最後！</translation>
    </message>
    <message>
        <source>The walls are closing in!</source>
        <translation>牆要收攏了！</translation>
    </message>
</context>
<context>
    <name>MenuBuilder</name>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全螢幕(&amp;U)</translation>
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
        <translation>「%1」已存在。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆寫(&amp;O)</translation>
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
        <translation>努力存活到最後。</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>盛宴</translation>
    </message>
    <message>
        <source>Most beans in a minute</source>
        <translation>一分鐘比誰吃得多</translation>
    </message>
    <message>
        <source>Eat the most beans. If you crash you come back, and cutting someone off earns three.</source>
        <translation>吃到最多的豆子。撞了還能回來，攔下對手可得三顆。</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>決戰</translation>
    </message>
    <message>
        <source>The walls close in</source>
        <translation>四面的牆不斷收攏</translation>
    </message>
    <message>
        <source>Be the last one alive. Being stuck costs length, and head-on the longer snake wins.</source>
        <translation>活到最後。被卡住會變短，迎頭相撞時長的獲勝。</translation>
    </message>
</context>
<context>
    <name>Nudge</name>
    <message>
        <source>A box has to move. Where would it do most good?</source>
        <translation>有個箱子必須挪動。它放在哪裡最有用？</translation>
    </message>
    <message>
        <source>No win does without a gate. How far can you get while your body lies on the plate?</source>
        <translation>閘門繞不開。身體壓著踏板時，你能走多遠？</translation>
    </message>
    <message>
        <source>One bean has to wait, though it is near.</source>
        <translation>有顆豆子雖然近，卻得留到後面。</translation>
    </message>
    <message>
        <source>No win does without a portal. Which way will you come out?</source>
        <translation>傳送門繞不開。你會朝哪個方向出來？</translation>
    </message>
    <message>
        <source>No win does without a door. How do you reach its key, and get away again?</source>
        <translation>門繞不開。怎樣拿到鑰匙，再全身而退？</translation>
    </message>
    <message>
        <source>You will have to ride the arrows. Look where they let you off.</source>
        <translation>你得順著箭頭走。看看它們會把你送到哪裡。</translation>
    </message>
    <message>
        <source>The order matters: not everything can come first.</source>
        <translation>順序很重要：不是哪個都能先拿。</translation>
    </message>
    <message>
        <source>Think backwards: which place would be hardest to leave again?</source>
        <translation>倒過來想：哪個地方進去後最難出來？</translation>
    </message>
</context>
<context>
    <name>Overwriting</name>
    <message>
        <source>This is a file being read, which is never overwritten without --force.</source>
        <translation>這是正在讀取的檔案，不加 --force 不會覆寫它。</translation>
    </message>
    <message>
        <source>This holds a level or a pack. Choose another name, or replace it with --force.</source>
        <translation>該檔案裡有關卡或關卡包。請換一個名稱，或用 --force 取代它。</translation>
    </message>
    <message>
        <source>Its comments would be dropped. Choose another name, or replace it with --force.</source>
        <translation>檔案裡的註解會遺失。請換一個名稱，或用 --force 取代它。</translation>
    </message>
</context>
<context>
    <name>PieceText</name>
    <message>
        <source>Ring key</source>
        <translation>圓環鑰匙</translation>
    </message>
    <message>
        <source>Heart key</source>
        <translation>愛心鑰匙</translation>
    </message>
    <message>
        <source>Triangle key</source>
        <translation>三角鑰匙</translation>
    </message>
    <message>
        <source>A key opens every door with its sign, for good.</source>
        <translation>鑰匙會永久打開所有帶相同標記的門。</translation>
    </message>
    <message>
        <source>Ring door</source>
        <translation>圓環門</translation>
    </message>
    <message>
        <source>Heart door</source>
        <translation>愛心門</translation>
    </message>
    <message>
        <source>Triangle door</source>
        <translation>三角門</translation>
    </message>
    <message>
        <source>A door is a wall until the snake has taken a key with its sign.</source>
        <translation>拿到帶相同標記的鑰匙之前，門和牆一樣。</translation>
    </message>
    <message>
        <source>The door was locked.</source>
        <translation>門還鎖著。</translation>
    </message>
    <message>
        <source>It could be won without the marked doors, but the snake cannot fetch their keys and get through.</source>
        <translation>去掉標出的門就能過關，但蛇無法先拿到鑰匙再穿過去。</translation>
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
        <translation>蛇或箱子壓住踏板時，帶相同標記的閘門保持開啟。</translation>
    </message>
    <message>
        <source>Cross gate</source>
        <translation>十字閘門</translation>
    </message>
    <message>
        <source>Moon gate</source>
        <translation>月亮閘門</translation>
    </message>
    <message>
        <source>Diamond gate</source>
        <translation>菱形閘門</translation>
    </message>
    <message>
        <source>A gate is a wall unless a plate with its sign is pressed. It never shuts on anything.</source>
        <translation>沒有壓住相同標記的踏板時，閘門和牆一樣。閘門不會夾住任何東西。</translation>
    </message>
    <message>
        <source>The gate was shut.</source>
        <translation>閘門關著。</translation>
    </message>
    <message>
        <source>It could be won without the marked gates, but nothing holds them open in time. Try a nearer plate, a longer snake or a box.</source>
        <translation>去掉標出的閘門就能過關，但沒有東西能及時讓它們開著。試試把踏板移近些、讓蛇更長些，或者加一個箱子。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>The head pushes a box, one at a time, if there is room behind it.</source>
        <translation>箱子後面有空位時，蛇頭可以推動它，一次只能推一個。</translation>
    </message>
    <message>
        <source>The box could not move.</source>
        <translation>箱子推不動。</translation>
    </message>
    <message>
        <source>It could be won without the marked boxes, but they cannot be pushed out of the way.</source>
        <translation>去掉標出的箱子就能過關，但它們沒辦法被推開。</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>地洞</translation>
    </message>
    <message>
        <source>The burrow opens when every bean is eaten. Go in to win.</source>
        <translation>吃光豆子後地洞會打開，鑽進去就能過關。</translation>
    </message>
    <message>
        <source>Every bean can be eaten, but after that the snake cannot get to a burrow.</source>
        <translation>豆子都吃得到，但吃完後蛇到不了地洞。</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭頭</translation>
    </message>
    <message>
        <source>The arrow pointed the other way.</source>
        <translation>箭頭指著相反的方向。</translation>
    </message>
    <message>
        <source>It could be won without the marked arrows, which send the snake the wrong way.</source>
        <translation>去掉標出的箭頭就能過關，它們把蛇帶錯了方向。</translation>
    </message>
    <message>
        <source>An arrow moves the snake on by itself, and cannot be entered from the front.</source>
        <translation>箭頭會自動帶著蛇前進，不能迎面進入。</translation>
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
        <translation>目標步數：%L1</translation>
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
        <translation>蛇沒有起點。</translation>
    </message>
    <message>
        <source>There are %1 starts, and at most %2 are allowed.</source>
        <translation>起點有 %1 個，但最多只能有 %2 個。</translation>
    </message>
    <message>
        <source>The snake has no room: a classic game needs more open cells than the starting length, and there are %1.</source>
        <translation>蛇沒有活動空間：經典模式的可通行格數必須大於起始長度，但目前只有 %1 格。</translation>
    </message>
    <message>
        <source>Portal %1 at %2 has no twin.</source>
        <translation>位於 %2 的傳送門 %1 沒有配對。</translation>
    </message>
    <message>
        <source>Portal %1 is on the map %2 times instead of twice.</source>
        <translation>傳送門 %1 在地圖上出現了 %2 次，應該是兩次。</translation>
    </message>
    <message>
        <source>The goal is to eat all the beans, but there are none.</source>
        <translation>目標是吃光豆子，但地圖上沒有豆子。</translation>
    </message>
    <message>
        <source>The bean at %1 cannot be reached.</source>
        <translation>吃不到位於 %1 的豆子。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) cannot be reached, the first at %1.</source>
        <translation>
            <numerusform>有 %Ln 顆豆子吃不到，第一顆位於 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Going straight on from the start at %1 crashes within three moves.</source>
        <translation>從位於 %1 的起點直走，三步內就會撞到。</translation>
    </message>
    <message>
        <source>Portal %1 at %2 can be entered from a side that leads into a crash.</source>
        <translation>從某一側進入位於 %2 的傳送門 %1，出來就會撞到。</translation>
    </message>
    <message>
        <source>The bean at %1 has no way out for the snake.</source>
        <translation>蛇吃了位於 %1 的豆子後就沒有出路。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) have no way out for the snake, the first at %1.</source>
        <translation>
            <numerusform>有 %Ln 顆豆子吃了之後就沒有出路，第一顆位於 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor at %1 is sealed off.</source>
        <translation>位於 %1 的地板被封死了。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor cell(s) are sealed off, the first at %1.</source>
        <translation>
            <numerusform>有 %Ln 格地板被封死了，第一格位於 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The stored solution does not win on its last move, so it is ignored.</source>
        <translation>儲存的解法沒有在最後一步過關，因此不予採用。</translation>
    </message>
    <message>
        <source>The key “%1” is not known to this version. It is kept, but has no effect.</source>
        <translation>這個版本無法辨識索引鍵「%1」。它會保留下來，但沒有作用。</translation>
    </message>
    <message>
        <source>Pieces, such as the one at %1, need the goal “Eat all beans to win”.</source>
        <translation>機關（例如位於 %1 的）需要目標為「吃光豆子過關」。</translation>
    </message>
    <message>
        <source>“%1” at %2 has no “%3” to go with it.</source>
        <extracomment>Such as: “Ring key” at [3, 4] has no “Ring door” to go with it.</extracomment>
        <translation>位於 %2 的「%1」沒有配對的「%3」。</translation>
    </message>
    <message>
        <source>The burrow at %1 cannot be reached.</source>
        <translation>到不了位於 %1 的地洞。</translation>
    </message>
    <message>
        <source>The arrows at %1 form a ring, which the snake can never leave.</source>
        <translation>位於 %1 的箭頭連成了一圈，蛇進去就出不來。</translation>
    </message>
    <message>
        <source>Two starts face each other closely, so their snakes would meet at once.</source>
        <translation>兩個起點面對面，離得太近，蛇一出發就會相撞。</translation>
    </message>
    <message>
        <source>At this speed, every way to %1 has two turns within %2 ms.</source>
        <translation>在這個速度下，通往 %1 的每條路都要在 %2 毫秒內連轉兩次。</translation>
    </message>
    <message>
        <source>The start at %1 is walled off from the first, so their snakes can never meet.</source>
        <translation>%1 處的起點與第一個起點被牆隔開，兩條蛇永遠碰不到。</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“beansnake --help” explains the commands.</source>
        <translation>可用「beansnake --help」查看指令說明。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “beansnake --help” lists the commands that need none.</source>
        <translation>沒有可開啟視窗的顯示器。「beansnake --help」會列出不需要顯示器的指令。</translation>
    </message>
    <message>
        <source>Beansnake</source>
        <translation>貪食蛇</translation>
    </message>
    <message>
        <source>The game or unsaved work could not be kept.</source>
        <translation>未能保留遊戲或未儲存的工作。</translation>
    </message>
</context>
<context>
    <name>ProgramSeat</name>
    <message>
        <source>The program could not be started: %1</source>
        <translation>無法啟動程式：%1</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>程式已結束。</translation>
    </message>
    <message>
        <source>The program did not answer within two seconds.</source>
        <translation>程式沒有在兩秒內回答。</translation>
    </message>
    <message>
        <source>The program answered “%1” instead of U, D, L or R.</source>
        <translation>程式回答了「%1」，而不是 U、D、L 或 R。</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Is there another way?</source>
        <translation>還有別的解法嗎？</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation>加大難度</translation>
    </message>
    <message>
        <source>How hard is it?</source>
        <translation>有多難？</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>怎樣才行？</translation>
    </message>
    <message>
        <source>Give it a round</source>
        <translation>改出環路</translation>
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
        <translation>沒有找到能改出環路的辦法。</translation>
    </message>
    <message>
        <source>The fewest changes found that give it a round:</source>
        <translation>找到的能改出環路的最少修改：</translation>
    </message>
    <message numerus="yes">
        <source>Add or remove %Ln wall(s)</source>
        <translation>
            <numerusform>新增或移除 %Ln 道牆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replay&apos;s %Ln move(s) are drawn in red.</source>
        <translation>
            <numerusform>重播中的 %Ln 步已用紅色畫出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 made the %Ln move(s) drawn in red.</source>
        <translation>
            <numerusform>紅色畫出的是 %1 走的 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The story of this win</source>
        <translation>這個解法的經過</translation>
    </message>
    <message>
        <source>Is it needed?</source>
        <translation>它是必要的嗎？</translation>
    </message>
    <message>
        <source>What must come first?</source>
        <translation>什麼必須在先？</translation>
    </message>
    <message>
        <source>Where is it lost?</source>
        <translation>會輸在哪裡？</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>顯示原因</translation>
    </message>
    <message>
        <source>The marked cells show it.</source>
        <translation>原因見標出的格子。</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>公平嗎？</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Start %L1: %2</source>
        <translation>起點 %L1：%2</translation>
    </message>
    <message>
        <source>No: the marked starts win too often or too seldom.</source>
        <translation>不公平：標出的起點贏得太多或太少。</translation>
    </message>
    <message>
        <source>Too few rounds were played to tell.</source>
        <translation>回合數太少，無法判斷。</translation>
    </message>
    <message>
        <source>Yes, as far as these rounds can tell.</source>
        <translation>從這些回合來看，是公平的。</translation>
    </message>
    <message numerus="yes">
        <source>Each start’s share of the wins in %Ln round(s) among computers:</source>
        <translation>
            <numerusform>電腦對戰 %Ln 回合中各起點的勝率：</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceText</name>
    <message>
        <source>Your best</source>
        <translation>你的紀錄</translation>
    </message>
    <message>
        <source>The ghost</source>
        <translation>幽靈</translation>
    </message>
    <message>
        <source>The ghost is your best run: %1.</source>
        <translation>幽靈是你的最佳紀錄：%1。</translation>
    </message>
    <message>
        <source>%1 scored %2. Beat that!</source>
        <translation>%1 得了 %2。來超越它！</translation>
    </message>
    <message>
        <source>%1 won in %2. Can you do better?</source>
        <translation>%1 用 %2 過關。你能更快嗎？</translation>
    </message>
    <message>
        <source>%1 got as far as %2. Can you do better?</source>
        <translation>%1 的成績是 %2。你能做得更好嗎？</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>不分勝負！</translation>
    </message>
    <message>
        <source>You beat your best!</source>
        <translation>你打破了自己的紀錄！</translation>
    </message>
    <message>
        <source>Your best run stands</source>
        <translation>未能打破自己的紀錄</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>你贏了幽靈！</translation>
    </message>
    <message>
        <source>You beat %1!</source>
        <translation>你贏了 %1！</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 獲勝</translation>
    </message>
    <message>
        <source>Only one of you got to the burrow.</source>
        <translation>只有一方到達了地洞。</translation>
    </message>
    <message>
        <source>You are %1 ahead.</source>
        <translation>你領先 %1。</translation>
    </message>
    <message>
        <source>You are %1 behind.</source>
        <translation>你落後 %1。</translation>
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
            <numerusform>%Ln 顆豆子</numerusform>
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
        <translation>衝刺</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典模式</translation>
    </message>
    <message>
        <source>Daily runs</source>
        <translation>每日衝刺</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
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
        <translation>「%1」全部過關！</translation>
    </message>
    <message>
        <source>The autopilot wins</source>
        <translation>自動駕駛過關</translation>
    </message>
    <message>
        <source>The autopilot crashed</source>
        <translation>自動駕駛撞上了</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>新紀錄！</translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>過關！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>過關！</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>卡住了！</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>撞到了！</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>步</numerusform>
        </translation>
    </message>
    <message>
        <source>on par</source>
        <translation>正好達到目標</translation>
    </message>
    <message>
        <source>%L1 under par</source>
        <translation>比目標少 %L1 步</translation>
    </message>
    <message>
        <source>%L1 over par</source>
        <translation>比目標多 %L1 步</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>已經無路可走。</translation>
    </message>
    <message>
        <source>You ran into the edge of the board.</source>
        <translation>你撞到邊界了。</translation>
    </message>
    <message>
        <source>You ran into a wall.</source>
        <translation>你撞到牆了。</translation>
    </message>
    <message>
        <source>You ran into yourself.</source>
        <translation>你撞到自己了。</translation>
    </message>
    <message>
        <source>Safe in the burrow.</source>
        <translation>平安回到了地洞。</translation>
    </message>
    <message>
        <source>Every bean is eaten.</source>
        <translation>豆子全都吃光了。</translation>
    </message>
    <message>
        <source>The target is reached.</source>
        <translation>豆子數已達標。</translation>
    </message>
    <message>
        <source>The whole board is filled.</source>
        <translation>整個棋盤都填滿了。</translation>
    </message>
    <message>
        <source>All its levels are won. This one: %1</source>
        <translation>每一關都過了。本關：%1</translation>
    </message>
    <message>
        <source>With help: one star, and no high score.</source>
        <translation>用了協助：一顆星，不列入排行榜。</translation>
    </message>
    <message>
        <source>With help: no high score.</source>
        <translation>用了協助：不列入排行榜。</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>在 %Ln 步內過關，就能再得一顆星。</numerusform>
        </translation>
    </message>
    <message>
        <source>Number %1 in the high scores at this speed.</source>
        <translation>在此速度的排行榜上名列第 %1。</translation>
    </message>
    <message>
        <source>Your best score at this speed!</source>
        <translation>這是你在此速度的最高分！</translation>
    </message>
    <message>
        <source>That was the last level of “%1”. Well played!</source>
        <translation>這是「%1」的最後一關，玩得真棒！</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>下一關</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>倒轉</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>返回編輯器</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>挑戰自己的紀錄</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>更多謎題</translation>
    </message>
    <message>
        <source>With help: one star, and no day for your streak.</source>
        <translation>用了協助：一顆星，不列入連續天數。</translation>
    </message>
    <message>
        <source>You saw the answer, so this is no day for your streak.</source>
        <translation>你看過答案，這一天不列入連續天數。</translation>
    </message>
    <message>
        <source>Beansnake, %1</source>
        <translation>貪食蛇 %1</translation>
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
            <numerusform>連續 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Your fewest moves yet!</source>
        <translation>你的最少步數新紀錄！</translation>
    </message>
    <message>
        <source>Where was it lost?</source>
        <translation>輸在哪一步？</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>A new look for your snake is in the settings: %1.</source>
        <translation>獲得新外觀「%1」，可在設定中選用。</translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>到達終點！</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln 顆豆子</numerusform>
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
            <numerusform>／%Ln 顆豆子</numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly your best time.</source>
        <translation>正好追平你的最佳用時。</translation>
    </message>
    <message>
        <source>%1 quicker than your best.</source>
        <translation>比你的最佳用時快 %1。</translation>
    </message>
    <message>
        <source>%1 behind your best.</source>
        <translation>比你的最佳用時慢 %1。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>紀錄</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message numerus="yes">
        <source>Yes, by a round of %Ln cell(s)</source>
        <translation>
            <numerusform>能，沿一條 %Ln 格的環路</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, though it has no round</source>
        <translation>能，雖然沒有環路</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>不確定</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不行</translation>
    </message>
    <message>
        <source>Not sure: it has no round</source>
        <translation>不確定：沒有環路</translation>
    </message>
    <message>
        <source>An empty board with two odd sides can be filled at growth 1, by a round that leaves out one corner.</source>
        <translation>長寬都是奇數的空棋盤，在成長為 1 時可以沿少一個角的環路填滿。</translation>
    </message>
    <message>
        <source>A snake that keeps to it never meets itself.</source>
        <translation>一直沿著它走就不會撞到自己。</translation>
    </message>
    <message>
        <source>The marked pocket has one way in, so a bean there can be a death trap.</source>
        <translation>標出的區域只有一個入口，那裡的豆子可能是致命陷阱。</translation>
    </message>
    <message>
        <source>A round steps on the two colours of a chessboard in turn, and there are more cells of the marked colour.</source>
        <translation>環路會交替經過棋盤的兩種顏色，而標出的那種格子更多。</translation>
    </message>
    <message>
        <source>The cell between the marked ones has too many neighbours that can only be passed through it.</source>
        <translation>標記中間的那一格，有太多相鄰格子必須經過它才能穿過。</translation>
    </message>
    <message>
        <source>The marked cells force a loop that closes before it has been everywhere.</source>
        <translation>標出的格子會讓路線在走遍全圖之前就閉合。</translation>
    </message>
    <message>
        <source>The marked cells have too few neighbours between them for each to be entered and left.</source>
        <translation>標出的格子相鄰的格子太少，不夠每一格都一進一出。</translation>
    </message>
    <message>
        <source>Every way round was tried, and most fail at the marked cells.</source>
        <translation>所有走法都試過了，大多卡在標出的格子。</translation>
    </message>
    <message>
        <source>The search found no round, and no proof that there is none.</source>
        <translation>搜尋既沒有找到環路，也無法證明它不存在。</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Eat all beans to win</source>
        <translation>吃光豆子過關</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典模式</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>封閉</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>可穿越</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>單步</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不加速</translation>
    </message>
    <message>
        <source>With every bean</source>
        <translation>每顆豆子</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln bean(s)</source>
        <translation>
            <numerusform>每 %Ln 顆豆子</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 moves a second)</source>
        <translation>%1（每秒 %2 步）</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花園</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>樹籬</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>海灘</translation>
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
        <translation>石牆</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>山巔</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>%1: A replay has its own moves, so --moves cannot be used.</source>
        <translation>%1：重播已含有走法，因此不能使用 --moves。</translation>
    </message>
    <message>
        <source>Crashed into the edge.</source>
        <translation>撞到邊界。</translation>
    </message>
    <message>
        <source>Crashed into a wall.</source>
        <translation>撞到牆。</translation>
    </message>
    <message>
        <source>Crashed into itself.</source>
        <translation>撞到自己。</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>已過關。</translation>
    </message>
    <message>
        <source>Still playing.</source>
        <translation>仍在進行中。</translation>
    </message>
    <message>
        <source>Moves: %1, beans: %2, score: %3, game time: %4 ms, speed: %5</source>
        <translation>步數：%1，豆子：%2，分數：%3，遊戲時間：%4 毫秒，速度：%5</translation>
    </message>
    <message>
        <source>Length: %1, head at [%2, %3]</source>
        <translation>長度：%1，蛇頭位於 [%2, %3]</translation>
    </message>
    <message>
        <source>Crashed. %1</source>
        <translation>撞到了。%1</translation>
    </message>
</context>
<context>
    <name>ScreenWaker</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>正在用手把遊戲</translation>
    </message>
</context>
<context>
    <name>SearchCommands</name>
    <message>
        <source>Can it be won? %1</source>
        <translation>能過關嗎？%1</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>能填滿嗎？%1</translation>
    </message>
    <message>
        <source>Move %1 of --after ends the game, so there is nothing left to solve.</source>
        <translation>--after 的第 %1 步已結束遊戲，沒有可解的了。</translation>
    </message>
    <message>
        <source>It was lost by move %1.</source>
        <translation>到第 %1 步就已經輸了。</translation>
    </message>
    <message>
        <source>Every win uses: %1</source>
        <translation>每種解法都用到：%1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <translation>並非必要：%1</translation>
    </message>
    <message>
        <source>Forced orders: %1</source>
        <translation>固定的先後順序：%1</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Noodle</source>
        <extracomment>A name for a snake.</extracomment>
        <translation>麵條</translation>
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
        <translation>鬆餅</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Pickle</source>
        <translation>小黃瓜</translation>
    </message>
    <message>
        <source>Shoelace</source>
        <translation>鞋帶</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>水餃</translation>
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
        <translation>各關自己的速度</translation>
    </message>
    <message>
        <source>On every level</source>
        <translation>用於每一關</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>靜音</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation>跟隨系統（%1）</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>依關卡設定</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Beans to scatter</source>
        <translation>要撒的豆子數</translation>
    </message>
    <message>
        <source>To eat them all, on a map that has none</source>
        <translation>地圖上沒有豆子可吃光時</translation>
    </message>
    <message>
        <source>Fewer beans</source>
        <translation>減少豆子</translation>
    </message>
    <message>
        <source>More beans</source>
        <translation>增加豆子</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>輕鬆模式</translation>
    </message>
    <message>
        <source>Wait at obstacles, but set no high scores</source>
        <translation>遇到障礙會停下，不列入排行榜</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>邊界</translation>
    </message>
    <message>
        <source>Rules apply from the next game, or at once if this one has not begun.</source>
        <translation>規則從下一局起生效；若這一局還沒開始，則立即生效。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln star(s)</source>
        <translation>
            <numerusform>%1：%2 / %Ln 顆星</numerusform>
        </translation>
    </message>
    <message>
        <source>This theme has a snake of its own.</source>
        <translation>這個主題有它自己的蛇。</translation>
    </message>
    <message>
        <source>Stars earn more looks.</source>
        <translation>集星星，解鎖更多外觀。</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no gliding and no effects</source>
        <translation>減少動態效果：關閉平滑移動與特效(&amp;R)</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Export Picture</source>
        <translation>匯出圖片</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 圖片 (*.png)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a share code first.</source>
        <translation>沒有可貼上的文字，請先複製分享碼。</translation>
    </message>
    <message>
        <source>The text cannot be opened as a level.</source>
        <translation>這段文字無法當作關卡開啟。</translation>
    </message>
    <message>
        <source>This pack cannot be sent.</source>
        <translation>無法傳送這個關卡包。</translation>
    </message>
    <message>
        <source>A pack holds 1 to %1 levels.</source>
        <translation>關卡包可容納 1 至 %1 關。</translation>
    </message>
    <message>
        <source>“%1” is left out. %2</source>
        <translation>「%1」不會包含在內。%2</translation>
    </message>
    <message>
        <source>Checking that it can be won…</source>
        <translation>正在檢查能否過關…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>傳送</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>「%1」：%2</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>還有 %Ln 項。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of it can be played to a win.</source>
        <translation>其中有無法過關的內容。</translation>
    </message>
    <message>
        <source>&amp;Send Anyway</source>
        <translation>仍然傳送(&amp;S)</translation>
    </message>
    <message>
        <source>It does not fit into a code.</source>
        <translation>內容太多，無法寫成分享碼。</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>儲存關卡包</translation>
    </message>
    <message>
        <source>Packs (*.pack.json)</source>
        <translation>關卡包 (*.pack.json)</translation>
    </message>
    <message>
        <source>To divide it, select them all and move them to a new pack.</source>
        <translation>要分割它，請全選關卡並移到新的關卡包。</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level.</source>
        <translation>貪食蛇關卡「%1」。</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level from %2.</source>
        <translation>來自 %2 的貪食蛇關卡「%1」。</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels.</source>
        <translation>貪食蛇關卡包「%1」。</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels from %2.</source>
        <translation>來自 %2 的貪食蛇關卡包「%1」。</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1”.</source>
        <translation>貪食蛇關卡「%1」的挑戰。</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1” from %2.</source>
        <translation>%2 在貪食蛇關卡「%1」向你發起挑戰。</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1”.</source>
        <translation>貪食蛇謎題「%1」的一個局面。</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1” from %2.</source>
        <translation>%2 傳來貪食蛇謎題「%1」的一個局面。</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在繪製…</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it into any message.</source>
        <translation>圖片已複製，可貼到任何訊息中。</translation>
    </message>
    <message>
        <source>Save as GIF</source>
        <translation>儲存為 GIF</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>GIF 動畫 (*.gif)</translation>
    </message>
    <message>
        <source>This cannot become a web page.</source>
        <translation>無法匯出為網頁。</translation>
    </message>
    <message>
        <source>Copy this message, and press Ctrl+V in Beansnake.</source>
        <translation>複製這則訊息，在貪食蛇中按 Ctrl+V 即可開啟。</translation>
    </message>
    <message numerus="yes">
        <source>The message is copied (%Ln character(s)). Paste it into any chat.</source>
        <translation>
            <numerusform>訊息已複製（%Ln 個字元），可貼到任何聊天中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as Web Page</source>
        <translation>匯出為網頁</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>網頁 (*.html)</translation>
    </message>
    <message>
        <source>Making the file…</source>
        <translation>正在產生檔案…</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>「%1」已儲存。</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>無法儲存「%1」。</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Moved up.</source>
        <translation>向上移動。</translation>
    </message>
    <message>
        <source>Moved right.</source>
        <translation>向右移動。</translation>
    </message>
    <message>
        <source>Moved down.</source>
        <translation>向下移動。</translation>
    </message>
    <message>
        <source>Moved left.</source>
        <translation>向左移動。</translation>
    </message>
    <message>
        <source>Carried up.</source>
        <translation>被箭頭帶向上方。</translation>
    </message>
    <message>
        <source>Carried right.</source>
        <translation>被箭頭帶向右方。</translation>
    </message>
    <message>
        <source>Carried down.</source>
        <translation>被箭頭帶向下方。</translation>
    </message>
    <message>
        <source>Carried left.</source>
        <translation>被箭頭帶向左方。</translation>
    </message>
    <message>
        <source>Now on: %1.</source>
        <translation>現在位於：%1。</translation>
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
        <translation>接下來幾步：%1。</translation>
    </message>
    <message>
        <source>Ate the last bean.</source>
        <translation>吃掉了最後一顆豆子。</translation>
    </message>
    <message>
        <source>Ate a bean, %L1 to go.</source>
        <translation>吃了一顆豆子，還剩 %L1 顆。</translation>
    </message>
    <message>
        <source>Ate a bean.</source>
        <translation>吃了一顆豆子。</translation>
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
        <translation>推動了箱子。</translation>
    </message>
    <message>
        <source>Pushed the box to %1.</source>
        <translation>把箱子推到了%1。</translation>
    </message>
    <message>
        <source>Went through portal %L1.</source>
        <translation>穿過了 %L1 號傳送門。</translation>
    </message>
    <message>
        <source>Pressed: %1.</source>
        <translation>壓住了%1。</translation>
    </message>
    <message>
        <source>Open only until it is clear: %1.</source>
        <translation>%1一空出來就會關上。</translation>
    </message>
    <message>
        <source>Opened: %1.</source>
        <translation>%1開啟了。</translation>
    </message>
    <message>
        <source>Closed: %1.</source>
        <translation>%1關上了。</translation>
    </message>
    <message>
        <source>Came out of its twin.</source>
        <translation>從配對的豆子處鑽了出來。</translation>
    </message>
    <message>
        <source>Head and tail changed places.</source>
        <translation>頭和尾互換了位置。</translation>
    </message>
    <message>
        <source>A bean fled.</source>
        <translation>一顆豆子逃開了。</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新出現：%1</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>Eat bean %L1</source>
        <translation>吃第 %L1 顆豆子</translation>
    </message>
    <message>
        <source>Take the key</source>
        <translation>拿鑰匙</translation>
    </message>
    <message>
        <source>Push the box onto the plate</source>
        <translation>把箱子推上踏板</translation>
    </message>
    <message>
        <source>Push the box into the gate</source>
        <translation>把箱子推進閘門</translation>
    </message>
    <message>
        <source>Push the box</source>
        <translation>推箱子</translation>
    </message>
    <message>
        <source>Pass the door</source>
        <translation>穿過門</translation>
    </message>
    <message>
        <source>Pass the gate</source>
        <translation>穿過閘門</translation>
    </message>
    <message>
        <source>Hold the gate open with the body, and pass it</source>
        <translation>用身體壓住踏板，穿過閘門</translation>
    </message>
    <message>
        <source>Go through the portal</source>
        <translation>穿過傳送門</translation>
    </message>
    <message>
        <source>Ride the arrows</source>
        <translation>順著箭頭走</translation>
    </message>
    <message>
        <source>Go down the burrow</source>
        <translation>鑽進地洞</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Garden</source>
        <translation>花園</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Old phone</source>
        <translation>復古手機</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>As the theme says</source>
        <translation>依照主題</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉紅色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃色</translation>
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
        <translation>斑馬</translation>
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
        <translation>傳送門</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>豆子</translation>
    </message>
    <message numerus="yes">
        <source>The level can be won without %Ln of them. Click one to see how.</source>
        <translation>
            <numerusform>其中 %Ln 個不用也能過關。按一下查看走法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every win uses them all.</source>
        <translation>每種解法都會用到它們。</translation>
    </message>
    <message>
        <source>No way round any of them has been found.</source>
        <translation>還沒找到繞開其中任何一個的走法。</translation>
    </message>
    <message>
        <source>%1: needed</source>
        <translation>%1：必要</translation>
    </message>
    <message>
        <source>%1: not sure</source>
        <translation>%1：不確定</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s) without it</source>
        <translation>
            <numerusform>%1：不用它要 %Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing: any bean or key can come before any other.</source>
        <translation>沒有：任何豆子或鑰匙都可以先拿。</translation>
    </message>
    <message>
        <source>No forced order has been proved.</source>
        <translation>尚未證明有固定的順序。</translation>
    </message>
    <message>
        <source>Every win follows the arrows.</source>
        <translation>每種解法都按箭頭的順序。</translation>
    </message>
    <message>
        <source>Every win follows the arrows, and there may be more.</source>
        <translation>每種解法都按箭頭的順序，也可能還有更多。</translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%1 先於 %2</translation>
    </message>
    <message>
        <source>Otherwise the snake is too long.</source>
        <translation>否則蛇太長。</translation>
    </message>
    <message>
        <source>Otherwise the snake is too short.</source>
        <translation>否則蛇太短。</translation>
    </message>
    <message>
        <source>Click a line to go to its move.</source>
        <translation>按一下某行，跳到那一步。</translation>
    </message>
    <message>
        <source>Eat beans %L1 to %L2</source>
        <translation>吃第 %L1 至 %L2 顆豆子</translation>
    </message>
    <message>
        <source>After these early moves no win is left:</source>
        <translation>開局這樣走之後就無法過關：</translation>
    </message>
    <message>
        <source>Going straight for the first few things loses nothing.</source>
        <translation>開局直奔前幾個目標不會輸。</translation>
    </message>
    <message>
        <source>No early move has been proved to lose.</source>
        <translation>尚未證明開局有必輸的走法。</translation>
    </message>
    <message numerus="yes">
        <source>Your win, drawn in red, took %Ln move(s) more than the shortest known.</source>
        <translation>
            <numerusform>你的走法（紅色）比已知最短的多 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your win, drawn in red, is as short as any known.</source>
        <translation>你的走法（紅色）不比任何已知走法長。</translation>
    </message>
    <message>
        <source>It goes round the trick: it never uses %1.</source>
        <translation>它繞開了訣竅：沒有用到%1。</translation>
    </message>
    <message>
        <source>It is another way: it never uses %1.</source>
        <translation>這是另一種解法：沒有用到%1。</translation>
    </message>
    <message>
        <source>It is the same way.</source>
        <translation>這是同一種解法。</translation>
    </message>
    <message>
        <source>It is another way.</source>
        <translation>這是另一種解法。</translation>
    </message>
    <message>
        <source>It was lost by move %L1 of %L2.</source>
        <translation>共 %L2 步，到第 %L1 步就已經輸了。</translation>
    </message>
    <message>
        <source>A win was still left after move %L1.</source>
        <translation>第 %L1 步之後仍然能過關。</translation>
    </message>
    <message>
        <source>No move was proved to lose it.</source>
        <translation>未能證明是哪一步輸的。</translation>
    </message>
    <message>
        <source>Go this way</source>
        <translation>走到這裡</translation>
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
        <translation>箱子一旦到了紅色格子就再也沒用了。</translation>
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
        <translation>經典模式中，每吃這麼多顆豆子就出現一顆金豆。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>They sprout as you eat</source>
        <translation>越吃牆越多</translation>
    </message>
    <message>
        <source>New walls</source>
        <translation>長牆</translation>
    </message>
    <message>
        <source>In a classic game, a wall sprouts each time this many beans are eaten.</source>
        <translation>經典模式中，每吃這麼多顆豆子就長出一道牆。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>瞬移</translation>
    </message>
    <message>
        <source>Leap to its twin</source>
        <translation>跳到另一顆豆子</translation>
    </message>
    <message>
        <source>Bite a bean, and you come out of its twin, heading the same way.</source>
        <translation>咬一顆豆子，就會從和它成對的那顆出來，方向不變。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>掉頭</translation>
    </message>
    <message>
        <source>Head and tail swap</source>
        <translation>頭尾互換</translation>
    </message>
    <message>
        <source>At every bean, head and tail change places.</source>
        <translation>每吃一顆豆子，頭和尾就互換位置。</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>逃跑</translation>
    </message>
    <message>
        <source>The beans flee</source>
        <translation>豆子會逃跑</translation>
    </message>
    <message>
        <source>A bean that sees you coming flees at half your pace.</source>
        <translation>豆子見你靠近，會以你一半的速度逃跑。</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>黑暗</translation>
    </message>
    <message>
        <source>By lantern light</source>
        <translation>提著燈籠前行</translation>
    </message>
    <message>
        <source>You see only the beans, and what is near your head.</source>
        <translation>你只能看見豆子和蛇頭附近。</translation>
    </message>
</context>
<context>
    <name>UnseenInput</name>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>This desktop does not let a gamepad copy.</source>
        <translation>此桌面環境不允許用手把複製。</translation>
    </message>
    <message>
        <source>Press Enter on the keyboard, or click Copy.</source>
        <translation>請按鍵盤上的 Enter，或點選「複製」。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
</context>
<context>
    <name>VariantText</name>
    <message>
        <source>With a wall here</source>
        <translation>在這裡加牆</translation>
    </message>
    <message>
        <source>With a bean here</source>
        <translation>在這裡加豆子</translation>
    </message>
    <message>
        <source>At growth %L1</source>
        <translation>成長改為 %L1</translation>
    </message>
    <message>
        <source>At length %L1</source>
        <translation>長度改為 %L1</translation>
    </message>
    <message>
        <source>Without this wall</source>
        <translation>移除這道牆</translation>
    </message>
    <message>
        <source>Without this bean</source>
        <translation>移除這顆豆子</translation>
    </message>
    <message>
        <source>Without this portal</source>
        <translation>移除這個傳送門</translation>
    </message>
    <message>
        <source>Without this start</source>
        <translation>移除這個起點</translation>
    </message>
    <message>
        <source>Without “%1”</source>
        <translation>移除「%1」</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message numerus="yes">
        <source>Yes, in %Ln move(s), the fewest possible</source>
        <translation>
            <numerusform>可以，%Ln 步，已是最少步數</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln move(s)</source>
        <translation>
            <numerusform>可以，%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation>不行</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>不確定</translation>
    </message>
    <message numerus="yes">
        <source>There may be a shorter way, but none under %Ln move(s).</source>
        <translation>
            <numerusform>也許有更短的走法，但不會少於 %Ln 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The snake cannot turn round to get to %Ln bean(s).</source>
        <translation>
            <numerusform>蛇無法掉頭，因此有 %Ln 顆豆子吃不到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Two dead ends hold beans, and the snake cannot come back out of either.</source>
        <translation>有兩條死路裡都有豆子，不論進哪一條，蛇都出不來。</translation>
    </message>
    <message>
        <source>The snake grows too long for the room that there is.</source>
        <translation>蛇會長得太長，空間容納不下。</translation>
    </message>
    <message>
        <source>The snake has no room to use a cell twice, and it steps on light and dark cells in turn. Too many beans lie on one colour.</source>
        <translation>蛇沒有空間重複走同一格，而且只能輪流踩在深色和淺色的格子上。太多豆子集中在同一種顏色上了。</translation>
    </message>
    <message>
        <source>Every route was tried, and on each the snake gets in its own way.</source>
        <translation>所有路線都試過了，每一條都會被自己的身體擋住。</translation>
    </message>
    <message>
        <source>The search found no win, and no proof that there is none.</source>
        <translation>搜尋沒有找到過關的方法，但也無法證明不能過關。</translation>
    </message>
    <message>
        <source>The marked key lies behind its own door.</source>
        <translation>標出的鑰匙在它自己要開的門後面。</translation>
    </message>
    <message>
        <source>The marked plate lies behind its own gate.</source>
        <translation>標出的踏板在它自己要開的閘門後面。</translation>
    </message>
    <message>
        <source>“%1” is in the way, and nothing that the snake can reach opens it.</source>
        <extracomment>Such as “Ring door”.</extracomment>
        <translation>「%1」擋住了路，而蛇到得了的東西都打不開它。</translation>
    </message>
    <message>
        <source>It could be won without the marked pieces, but together they block every route.</source>
        <translation>去掉標出的機關就能過關，但它們合在一起堵住了所有路線。</translation>
    </message>
    <message>
        <source>Beans lie in pockets behind the marked cells, and the snake grows too long to come out of all but the last.</source>
        <translation>標出的格子後面的區域裡有豆子，但蛇會長得太長，無法從途中的每個區域裡出來。</translation>
    </message>
    <message>
        <source>Each marked cell is the only way to some beans.</source>
        <translation>每個標出的格子都是通往某些豆子的必經之路。</translation>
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
            <numerusform>最好的一次嘗試用 %1吃了 %Ln 顆豆子。</numerusform>
        </translation>
    </message>
    <message>
        <source>It did not get to the burrow.</source>
        <translation>沒能到達地洞。</translation>
    </message>
    <message numerus="yes">
        <source>It left %Ln bean(s).</source>
        <translation>
            <numerusform>還剩 %Ln 顆豆子。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>“%1”: %2</source>
        <translation>「%1」：%2</translation>
    </message>
    <message>
        <source>A web page plays only levels in which all beans are to be eaten.</source>
        <translation>網頁只支援以吃光豆子為目標的關卡。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>在 %Ln 步內過關，就能再得一顆星。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · 第 %2 關</translation>
    </message>
    <message>
        <source>I won “%1”! Press Ctrl+V in Beansnake to watch:</source>
        <translation>我通過了「%1」！在貪食蛇中按 Ctrl+V 即可觀看：</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>鑽進地洞就能過關。</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>吃光豆子，再鑽進地洞。</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>吃到一顆豆子就過關。</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>吃光全部 %Ln 顆豆子就過關。</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>過關！</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>撞到了！</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>卡住了！</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>已經無路可走。</translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>蛇不能掉頭倒著走。</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>被自己的身體擋住了。</translation>
    </message>
    <message>
        <source>Paused. Steer to go on.</source>
        <translation>已暫停，按方向繼續。</translation>
    </message>
    <message>
        <source>With a rewind, a win earns one star.</source>
        <translation>用過倒轉，過關只得一顆星。</translation>
    </message>
    <message>
        <source>Copied. Send it to whoever made the level.</source>
        <translation>已複製，傳給關卡作者吧。</translation>
    </message>
    <message>
        <source>Copy this line, and send it to whoever made the level.</source>
        <translation>複製這一行，傳給關卡作者吧。</translation>
    </message>
    <message>
        <source>“%1” is complete!</source>
        <translation>「%1」全部過關！</translation>
    </message>
    <message>
        <source>This is a game, but this preview cannot run it. Save the file, and open it in a browser.</source>
        <translation>這是一個遊戲，但在預覽中無法執行。請儲存檔案，再用瀏覽器開啟。</translation>
    </message>
    <message>
        <source>Arrows or WASD steer · U undoes · R restarts</source>
        <translation>方向鍵/WASD 移動 · U 復原 · R 重新開始</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>目標步數</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>下一關</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Copy my moves</source>
        <translation>複製我的走法</translation>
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
        <translation>%1：對戰沒有分享碼，請傳送其檔案。</translation>
    </message>
    <message>
        <source>%1: A pack holds at most %2 levels.</source>
        <translation>%1：關卡包最多容納 %2 關。</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 關：%2</translation>
    </message>
</context>
<context>
    <name>beansnake::AboutDialog</name>
    <message>
        <source>About Beansnake</source>
        <translation>關於貪食蛇</translation>
    </message>
    <message>
        <source>Beansnake %1</source>
        <translation>貪食蛇 %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1.</source>
        <translation>採用 MIT 授權條款的自由軟體，以 Qt %1 製作。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>beansnake::BoardPage</name>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower · %3 resets</source>
        <translation>%1 加快 · %2 放慢 · %3 重設</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower</source>
        <translation>%1 加速 · %2 減速</translation>
    </message>
</context>
<context>
    <name>beansnake::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>上個月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下個月</translation>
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
        <translation>吃豆子，長身體</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>穿邊</translation>
    </message>
    <message>
        <source>The edges are open</source>
        <translation>從一邊出，另一邊進</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>自訂…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典模式</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>紀錄</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>隨便來一局</translation>
    </message>
</context>
<context>
    <name>beansnake::ContinueCard</name>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
</context>
<context>
    <name>beansnake::DailyPage</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>連續 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>無盡模式</translation>
    </message>
    <message>
        <source>From easy to hard</source>
        <translation>由易到難</translation>
    </message>
    <message>
        <source>Par %L1</source>
        <translation>目標步數 %L1</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在產生謎題…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑戰</translation>
    </message>
</context>
<context>
    <name>beansnake::DrawActions</name>
    <message>
        <source>Wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>傳送門</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>實心矩形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填滿</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選取</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>繪製(&amp;D)</translation>
    </message>
    <message>
        <source>Mirror Left-Right</source>
        <translation>左右對稱</translation>
    </message>
    <message>
        <source>Mirror Top-Bottom</source>
        <translation>上下對稱</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>機關</translation>
    </message>
    <message>
        <source>Pick the Tile under the Pointer</source>
        <translation>吸取指標下的圖塊</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorActions</name>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>滑鼠與按鍵(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新增(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近開啟的檔案(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>關閉(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪下(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼上(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全選(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Flip Left-Right</source>
        <translation>左右翻轉(&amp;F)</translation>
    </message>
    <message>
        <source>Flip Top-&amp;Bottom</source>
        <translation>上下翻轉(&amp;B)</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>向右旋轉(&amp;O)</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>向左旋轉(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>復原%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地圖(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>調整大小(&amp;R)…</translation>
    </message>
    <message>
        <source>Add a &amp;Border</source>
        <translation>加上圍牆(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清空(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Scatter Beans…</source>
        <translation>撒豆子(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>自動產生(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>符合視窗大小(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>格線(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>遊玩(&amp;P)</translation>
    </message>
    <message>
        <source>Play-&amp;test</source>
        <translation>試玩(&amp;T)</translation>
    </message>
    <message>
        <source>Save and Play in the &amp;Game</source>
        <translation>儲存並在遊戲中遊玩(&amp;G)</translation>
    </message>
    <message>
        <source>Cop&amp;y as Code</source>
        <translation>複製分享碼(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>貼上分享碼(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>匯出圖片(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清除清單(&amp;C)</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>開新視窗(&amp;W)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新載入(&amp;L)</translation>
    </message>
    <message>
        <source>Write &amp;Text…</source>
        <translation>寫字(&amp;T)…</translation>
    </message>
    <message>
        <source>Play-test &amp;Alone</source>
        <translation>單人試玩(&amp;A)</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>開啟檔案(&amp;F)…</translation>
    </message>
    <message>
        <source>Play-test from the &amp;Slider&apos;s Move</source>
        <translation>從滑桿所在的一步試玩(&amp;S)</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>分享…</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>匯出為網頁…</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorWindow</name>
    <message>
        <source>Saved as %1</source>
        <translation>已儲存為 %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>滑鼠與按鍵</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖曳</translation>
    </message>
    <message>
        <source>Draw with the chosen tool</source>
        <translation>用所選工具繪製</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>右鍵拖曳</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向鍵</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, five cells at a time</source>
        <translation>移動游標；按住 Ctrl 一次移動五格</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter或空白鍵</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>在游標處按一下</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+方向鍵</translation>
    </message>
    <message>
        <source>Drag, until Shift is let go</source>
        <translation>拖曳，直到放開 Shift</translation>
    </message>
    <message>
        <source>Erase the selection, or the cell at the cursor</source>
        <translation>擦除選取範圍或游標所在的格子</translation>
    </message>
    <message numerus="yes">
        <source>Your win in %Ln move(s) is now the level&apos;s solution.</source>
        <translation>
            <numerusform>你這次 %Ln 步過關的走法，已成為這一關的解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>The level cannot be played yet.</source>
        <translation>這個關卡還不能玩。</translation>
    </message>
    <message>
        <source>%1 — Beansnake Editor</source>
        <translation>%1 — 貪食蛇編輯器</translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>能過關嗎？</translation>
    </message>
    <message>
        <source>Cancel a drag, a paste or the selection, or leave a field</source>
        <translation>取消拖曳、貼上或選取，或離開輸入欄位</translation>
    </message>
    <message>
        <source>Change the goal to “Eat all beans to win”?</source>
        <translation>要把目標改為「吃光豆子過關」嗎？</translation>
    </message>
    <message>
        <source>A classic level cannot be played with pieces on it.</source>
        <translation>經典關卡裡有機關就無法遊玩。</translation>
    </message>
    <message>
        <source>Change the &amp;Goal</source>
        <translation>變更目標(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>暫時不要(&amp;N)</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滾輪</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Middle-drag, Space+drag, Shift+wheel</source>
        <translation>中鍵拖曳、空白鍵+拖曳、Shift+滾輪</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Can it be filled?</source>
        <translation>能填滿嗎？</translation>
    </message>
    <message>
        <source>Drag a bean or a piece</source>
        <translation>拖曳豆子或機關</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>移動它</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+按一下</translation>
    </message>
    <message>
        <source>Pick the tile under the pointer</source>
        <translation>吸取指標下的圖塊</translation>
    </message>
    <message>
        <source>That edit opened a way round the trick.</source>
        <translation>這次修改讓訣竅可以被繞開了。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>提問</translation>
    </message>
    <message>
        <source>Name and texts</source>
        <translation>名稱與文字</translation>
    </message>
</context>
<context>
    <name>beansnake::Exchange</name>
    <message>
        <source>Challenge a Friend</source>
        <translation>向朋友發起挑戰</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>你的名字(&amp;N)：</translation>
    </message>
    <message>
        <source>The text cannot be played as a level.</source>
        <translation>這段文字無法當作關卡遊玩。</translation>
    </message>
    <message>
        <source>“%1” cannot be played.</source>
        <translation>「%1」無法遊玩。</translation>
    </message>
</context>
<context>
    <name>beansnake::Explorer</name>
    <message>
        <source>Exploring the board</source>
        <translation>正在查看棋盤</translation>
    </message>
    <message>
        <source>The steering keys move the cursor. %1 goes back to the snake.</source>
        <translation>用移動鍵移動游標，按 %1 回到蛇。</translation>
    </message>
    <message>
        <source>From the cursor.</source>
        <translation>從游標算起。</translation>
    </message>
    <message>
        <source>From the head.</source>
        <translation>從蛇頭算起。</translation>
    </message>
    <message>
        <source>Exploring. %1 reads the cursor&apos;s row, and %2 goes back to the snake.</source>
        <translation>正在查看。按 %1 朗讀游標所在的列，按 %2 回到蛇。</translation>
    </message>
    <message>
        <source>Back at the snake.</source>
        <translation>已回到蛇。</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>那裡是棋盤的邊緣。</translation>
    </message>
</context>
<context>
    <name>beansnake::GenerateDialog</name>
    <message>
        <source>Generate Map</source>
        <translation>產生地圖</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宮</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>柱子</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>配置(&amp;L)：</translation>
    </message>
    <message>
        <source>Passage &amp;width:</source>
        <translation>通道寬度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>豆子數(&amp;B)：</translation>
    </message>
    <message>
        <source>This replaces the whole map. Undo brings it back.</source>
        <translation>這會取代整張地圖，可以用「復原」還原。</translation>
    </message>
</context>
<context>
    <name>beansnake::GifDialog</name>
    <message>
        <source>Save as GIF</source>
        <translation>儲存為 GIF</translation>
    </message>
    <message>
        <source>From move:</source>
        <translation>起始步：</translation>
    </message>
    <message>
        <source>To move:</source>
        <translation>結束步：</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
</context>
<context>
    <name>beansnake::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>遊戲玩法</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>機關</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>花樣</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>beansnake::HomePage</name>
    <message>
        <source>Beansnake</source>
        <translation>貪食蛇</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典模式</translation>
    </message>
    <message>
        <source>Options for Classic</source>
        <translation>經典模式選項</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>編輯器</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>開啟或關閉音效</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>冒險</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑戰</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>紀錄</translation>
    </message>
</context>
<context>
    <name>beansnake::JourneyPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1／%L2 顆星</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>更多關卡</translation>
    </message>
    <message>
        <source>On to “%1”</source>
        <translation>前往「%1」</translation>
    </message>
    <message>
        <source>You stand on the summit!</source>
        <translation>你登上了頂峰！</translation>
    </message>
    <message>
        <source>The end of the Adventure</source>
        <translation>冒險的終點</translation>
    </message>
    <message>
        <source>The end of “%1”</source>
        <translation>「%1」走完了</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) still to win. They will wait for you.</source>
        <translation>
            <numerusform>還有 %Ln 關沒過，隨時可以回來。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing higher. Perhaps you will draw it yourself, in the editor.</source>
        <translation>沒有更高的地方了。也許下一座山，由你在編輯器裡畫出來。</translation>
    </message>
    <message>
        <source>From the garden to the deepest cave, every burrow is yours. But far above, a peak stands in the sun.</source>
        <translation>從花園到最深的洞穴，每個地洞都屬於你了。可在高處，還有一座山峰沐浴著陽光。</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>每一關都過了。</translation>
    </message>
</context>
<context>
    <name>beansnake::KeyChart</name>
    <message>
        <source>Turn left or right; Up goes straight on</source>
        <translation>向左或向右轉；上鍵直行</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>More players in versus</source>
        <translation>對戰中的其他玩家</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Pause, with a menu</source>
        <translation>暫停並顯示選單</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>選擇關卡</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>You can also swipe over the board with a mouse or a finger. Keys are changed in the settings.</source>
        <translation>你也可以用滑鼠或手指在場地上滑動來操作。按鍵可在設定中更改。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>按鍵</translation>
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
        <translation>第 %1 組</translation>
    </message>
    <message>
        <source>Set %1, for versus</source>
        <translation>第 %1 組（對戰用）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Press the key for “%1”, or Esc to keep the old one. Enter, Tab, F1 and F11 are taken.</source>
        <translation>請按下「%1」要用的按鍵，或按 Esc 保留原本的按鍵。Enter、Tab、F1 和 F11 無法使用。</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Change one of them.</source>
        <translation>%1 同時是「%2」和「%3」的按鍵，請更改其中一個。</translation>
    </message>
    <message>
        <source>To change a key, click its button and press the new one.</source>
        <translation>若要更改按鍵，請按一下對應的按鈕，再按下新的按鍵。</translation>
    </message>
    <message>
        <source>&amp;Two-key steering: Left and Right turn the snake</source>
        <translation>雙鍵操作：用左右鍵讓蛇轉彎(&amp;T)</translation>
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
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>新增關卡</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Levels that you save in the editor appear here.</source>
        <translation>你在編輯器中儲存的關卡會顯示在這裡。</translation>
    </message>
    <message>
        <source>No level matches the search.</source>
        <translation>沒有符合搜尋條件的關卡。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>This pack has no levels yet.</source>
        <translation>這個關卡包還沒有關卡。</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>我的關卡</translation>
    </message>
    <message>
        <source>New Pack…</source>
        <translation>新增關卡包…</translation>
    </message>
    <message>
        <source>Add Levels…</source>
        <translation>加入關卡…</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>關卡包…</translation>
    </message>
    <message>
        <source>&amp;Name and Description…</source>
        <translation>名稱與說明(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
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
        <translation>後移(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重新命名(&amp;R)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>建立副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Move To</source>
        <translation>移動到(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>新增關卡包(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>加入(&amp;A)</translation>
    </message>
    <message>
        <source>Click them in the order that you want. Those in no pack move to this one, and others are copied.</source>
        <translation>依想要的順序逐一點選。不在關卡包中的關卡會移入，其餘的會複製一份。</translation>
    </message>
    <message>
        <source>Your levels that are in no pack. Drag them onto a pack to move them there.</source>
        <translation>不在任何關卡包中的關卡。拖到關卡包上即可移入。</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Drag the levels into order.</source>
        <translation>拖曳關卡即可排序。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) selected</source>
        <translation>
            <numerusform>已選取 %Ln 關</numerusform>
        </translation>
    </message>
    <message>
        <source>Updates took these out. Drag any that you want back onto their pack.</source>
        <translation>這些關卡在更新時被換下。想要的可以拖回原來的關卡包。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>紀錄</translation>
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
        <translation>無法寫入自動備份，請記得經常儲存。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要儲存對「%1」的變更嗎？</translation>
    </message>
    <message>
        <source>They are lost if you don&apos;t.</source>
        <translation>如果不儲存，變更將會遺失。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>不要儲存(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>開啟關卡</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>無法開啟「%1」。</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>儲存關卡</translation>
    </message>
    <message>
        <source>Levels (*.json)</source>
        <translation>關卡 (*.json)</translation>
    </message>
    <message>
        <source>Recover the unsaved work on “%1”?</source>
        <translation>要還原「%1」尚未儲存的內容嗎？</translation>
    </message>
    <message>
        <source>The editor ended unexpectedly. This copy is from %1. No file changes until you save.</source>
        <translation>編輯器上次意外關閉。這份備份的時間是 %1。在你儲存之前，不會更動任何檔案。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>還原(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete the Copy</source>
        <translation>刪除備份(&amp;D)</translation>
    </message>
    <message>
        <source>Ask Me Later</source>
        <translation>稍後再問我</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>無法儲存「%1」。你編輯的內容都還在。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆寫(&amp;O)</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>其他程式已變更「%1」。</translation>
    </message>
    <message>
        <source>Imported. Saving makes a new file, and leaves the original as it is.</source>
        <translation>已匯入。儲存時會建立新檔案，原檔案保持不變。</translation>
    </message>
    <message>
        <source>“%1” cannot be read again: %2</source>
        <translation>無法重新讀取「%1」：%2</translation>
    </message>
    <message>
        <source>Reloaded from the file. Undo brings back what was here.</source>
        <translation>已從檔案重新載入。復原可以回到原來的內容。</translation>
    </message>
    <message>
        <source>Another program has changed the file. File &gt; Reload takes its version.</source>
        <translation>其他程式修改了這個檔案。選擇「檔案 &gt; 重新載入」可以改用它的版本。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新載入(&amp;R)</translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>無法變更關卡包。</translation>
    </message>
    <message>
        <source>The file was deleted or moved away. Saving asks for a new place.</source>
        <translation>檔案已被刪除或移走，儲存時會詢問新的位置。</translation>
    </message>
    <message>
        <source>If you overwrite it, that version is kept beside it as a text file.</source>
        <translation>如果覆寫，那個版本會以文字檔保留在旁邊。</translation>
    </message>
    <message>
        <source>The file as it was, with any comments, is kept as “%1”.</source>
        <translation>原檔案連同註解已保留為「%1」。</translation>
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
        <translation>謎題：蛇會等你行動</translation>
    </message>
    <message>
        <source>Timed: the snake keeps moving</source>
        <translation>即時：蛇會一直前進</translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1／%L2 顆星</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>還不能玩</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelPicker</name>
    <message>
        <source>Open Level</source>
        <translation>開啟關卡</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>關卡包</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開啟(&amp;O)</translation>
    </message>
    <message>
        <source>Other &amp;File…</source>
        <translation>其他檔案(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose Levels</source>
        <translation>選擇關卡</translation>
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
        <translation>還不能玩</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>檔案損毀</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>For two to four snakes</source>
        <translation>兩到四條蛇</translation>
    </message>
    <message>
        <source>A pack: open it to keep it</source>
        <translation>關卡包：開啟即可保留</translation>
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
        <translation>我的關卡</translation>
    </message>
    <message>
        <source>&amp;Show All…</source>
        <translation>顯示全部(&amp;S)…</translation>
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
        <translation>關卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>瀏覽(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>編輯器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>新增關卡(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Edit This Level</source>
        <translation>編輯這個關卡(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊戲玩法(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Beansnake</source>
        <translation>關於貪食蛇(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>開啟關卡(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新開始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>Show So&amp;lution</source>
        <translation>顯示解法(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Watch a Replay…</source>
        <translation>觀看重播(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>設定(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>靜音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Versus…</source>
        <translation>對戰(&amp;V)…</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>繼續(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>自動駕駛(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Copy as Code</source>
        <translation>複製分享碼(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>貼上分享碼(&amp;P)</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>首頁(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Classic…</source>
        <translation>經典模式(&amp;C)…</translation>
    </message>
    <message>
        <source>Custom &amp;Game…</source>
        <translation>自訂遊戲(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Keep in My Levels</source>
        <translation>存入「我的關卡」(&amp;K)</translation>
    </message>
    <message>
        <source>Rac&amp;e the Ghost</source>
        <translation>與幽靈賽跑(&amp;E)</translation>
    </message>
    <message>
        <source>Challenge a &amp;Friend</source>
        <translation>向朋友發起挑戰(&amp;F)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzle and Run…</source>
        <translation>每日謎題與衝刺(&amp;D)…</translation>
    </message>
    <message>
        <source>Recor&amp;ds</source>
        <translation>紀錄(&amp;D)</translation>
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
        <translation>%1 — 貪食蛇</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>開啟關卡</translation>
    </message>
    <message>
        <source>Watch a Replay</source>
        <translation>觀看重播</translation>
    </message>
    <message>
        <source>Replays (*.replay.json);;All files (*)</source>
        <translation>重播 (*.replay.json);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Your game cannot be kept for next time.</source>
        <translation>無法儲存本局遊戲，下次將不能繼續。</translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation>仍要關閉(&amp;C)</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPage</name>
    <message>
        <source>Leave the match?</source>
        <translation>要離開比賽嗎？</translation>
    </message>
    <message>
        <source>It is not over, and cannot be taken up again.</source>
        <translation>比賽尚未結束，離開後無法繼續。</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>離開(&amp;L)</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPanel</name>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>獲勝回合：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln 顆豆子</numerusform>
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
        <translation>上一回合</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一回合</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
</context>
<context>
    <name>beansnake::MixOptions</name>
    <message>
        <source>No goal: play for points</source>
        <translation>不設目標：爭取高分</translation>
    </message>
    <message>
        <source>All</source>
        <comment>the whole board</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <translation>和自己的幽靈比賽</translation>
    </message>
    <message>
        <source>Your best run goes beside you, and you get its beans.</source>
        <translation>你的最佳一局與你同行，豆子的位置也相同。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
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
        <translation>場上豆子數</translation>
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
        <translation>%L1／%L2 顆星</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
    <message>
        <source>Undone, back to the start.</source>
        <translation>已復原，回到起點。</translation>
    </message>
    <message>
        <source>Undone, back to move %L1.</source>
        <translation>已復原，回到第 %L1 步。</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>已重新開始。</translation>
    </message>
    <message>
        <source>Enter: %1. Tab reaches every button.</source>
        <translation>Enter 鍵：%1。按 Tab 可到達每個按鈕。</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>標記處：%1</translation>
    </message>
    <message>
        <source>This game runs against the clock. To hear each move, set the speed to step by step in the settings.</source>
        <translation>這局遊戲中蛇會不停前進。要聽到每一步，請在設定中把速度改為「單步」。</translation>
    </message>
    <message>
        <source>%1 lists the beans and pieces, %2 explores the board, and %3 says where you are.</source>
        <translation>按 %1 列出豆子和機關，按 %2 查看棋盤，按 %3 聽目前位置。</translation>
    </message>
</context>
<context>
    <name>beansnake::NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation>新增關卡</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <translation>圍牆花園</translation>
    </message>
    <message>
        <source>Open field, classic</source>
        <translation>空曠原野（經典模式）</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宮</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>柱子</translation>
    </message>
    <message>
        <source>&amp;Template:</source>
        <translation>範本(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>寬度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>Puzzle, step by step</source>
        <translation>單步謎題</translation>
    </message>
    <message>
        <source>Arena for four</source>
        <translation>四人場地</translation>
    </message>
</context>
<context>
    <name>beansnake::PackActions</name>
    <message>
        <source>Save &amp;into Pack</source>
        <translation>儲存到關卡包(&amp;I)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Level of the Pack</source>
        <translation>關卡包的上一關(&amp;V)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level of the Pack</source>
        <translation>關卡包的下一關(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>新增關卡包(&amp;N)…</translation>
    </message>
    <message>
        <source>Overview of the Pack…</source>
        <translation>關卡包總覽…</translation>
    </message>
</context>
<context>
    <name>beansnake::PackDialog</name>
    <message>
        <source>New Pack</source>
        <translation>新增關卡包</translation>
    </message>
    <message>
        <source>About the Pack</source>
        <translation>關卡包資訊</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名稱(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>作者(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>說明(&amp;D)：</translation>
    </message>
    <message>
        <source>A description has at most %L1 characters.</source>
        <translation>說明最多 %L1 個字元。</translation>
    </message>
    <message>
        <source>The pack could not be made.</source>
        <translation>無法建立關卡包。</translation>
    </message>
</context>
<context>
    <name>beansnake::PackOverview</name>
    <message>
        <source>Level</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>目標步數</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>結論</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>能填滿嗎？%1</translation>
    </message>
</context>
<context>
    <name>beansnake::PackTabs</name>
    <message>
        <source>Packs</source>
        <translation>關卡包</translation>
    </message>
</context>
<context>
    <name>beansnake::Page</name>
    <message>
        <source>Back (Esc)</source>
        <translation>返回 (Esc)</translation>
    </message>
</context>
<context>
    <name>beansnake::PageDialog</name>
    <message>
        <source>Play</source>
        <translation>開始</translation>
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
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>接手操作</translation>
    </message>
    <message>
        <source>%1 and %2 turn</source>
        <translation>%1/%2 轉彎</translation>
    </message>
    <message>
        <source>%1 or %2 steer</source>
        <translation>%1/%2 移動</translation>
    </message>
    <message>
        <source>%1 undoes · %2 restarts</source>
        <translation>%1 復原 · %2 重新開始</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 暫停</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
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
        <translation>自動駕駛</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>D-pad or stick steers</source>
        <translation>十字鍵或搖桿轉向</translation>
    </message>
    <message>
        <source>%1 undoes · %2 redoes</source>
        <translation>%1 復原 · %2 重做</translation>
    </message>
    <message>
        <source>%1 starts again</source>
        <translation>%1 重新開始</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>已重做。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>沒有可復原的步驟。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>沒有可重做的步驟。</translation>
    </message>
</context>
<context>
    <name>beansnake::PodiumPage</name>
    <message>
        <source>The deciding moment, in round %L1</source>
        <translation>決勝時刻：第 %L1 回合</translation>
    </message>
    <message>
        <source>Most rounds won</source>
        <translation>獲勝最多</translation>
    </message>
    <message>
        <source>Most beans</source>
        <translation>豆子最多</translation>
    </message>
    <message>
        <source>Most rivals cut off</source>
        <translation>攔下對手最多</translation>
    </message>
    <message>
        <source>Most crashes</source>
        <translation>撞得最多</translation>
    </message>
    <message>
        <source>Matches won this evening</source>
        <translation>今晚贏得的場數</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戰一場</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
</context>
<context>
    <name>beansnake::PreviewDialog</name>
    <message>
        <source>&amp;Seed:</source>
        <translation>種子(&amp;S)：</translation>
    </message>
    <message>
        <source>The same seed always gives the same result.</source>
        <translation>相同的種子一定會產生相同的結果。</translation>
    </message>
    <message>
        <source>Try &amp;Another</source>
        <translation>換一個(&amp;A)</translation>
    </message>
</context>
<context>
    <name>beansnake::ProblemsPanel</name>
    <message>
        <source>No problems</source>
        <translation>沒有問題</translation>
    </message>
    <message>
        <source>It can be played, but not won.</source>
        <translation>可以玩，但無法過關。</translation>
    </message>
</context>
<context>
    <name>beansnake::PropertiesPanel</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Shown in the game. Without one, the file&apos;s name is used.</source>
        <translation>會顯示在遊戲中。留白則使用檔案名稱。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Who made the level. It is shown under the name.</source>
        <translation>關卡的製作者，會顯示在名稱下方。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Eat the beans that you drew, or play classic Snake, where new ones keep coming.</source>
        <translation>吃光你畫的豆子，或是玩新豆子會不斷出現的經典模式。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>邊界</translation>
    </message>
    <message>
        <source>A solid edge is a crash. A wrapping one leads to the opposite side.</source>
        <translation>封閉的邊界不能撞，可穿越的邊界則通往另一側。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>The length to which the snake uncoils at the start.</source>
        <translation>蛇在開局時會伸展到的長度。</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>成長量</translation>
    </message>
    <message>
        <source>How many cells the snake grows for each bean.</source>
        <translation>蛇每吃一顆豆子會變長幾格。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>1 is slow and 10 is fast. At 0, each key press is one move.</source>
        <translation>1 最慢，10 最快。設為 0 時，每按一次鍵走一步。</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>單步</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>The speed rises by one each time this many beans are eaten.</source>
        <translation>每吃下這麼多顆豆子，速度就提高一級。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不加速</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>場上豆子數</translation>
    </message>
    <message>
        <source>In a classic game, how many beans lie on the board.</source>
        <translation>經典模式中，場地上同時會有幾顆豆子。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標數</translation>
    </message>
    <message>
        <source>In a classic game, how many beans win. With none, filling the board does.</source>
        <translation>經典模式中，吃幾顆豆子才能過關。若設為「無」，則要填滿場地。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Columns and rows, from 3 to 256. Click to resize the map.</source>
        <translation>欄數與列數，範圍是 3 到 256。按一下即可調整地圖大小。</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>The shortest known win sets the par. Saving stores it, and so does winning a play-test.</source>
        <translation>已知最短的過關走法就是目標步數。儲存或試玩過關時都會記錄下來。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>還沒有</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>How the floor and the walls look. It changes no rule.</source>
        <translation>地面和牆的外觀，不影響規則。</translation>
    </message>
    <message>
        <source>What the level is about, shown beside the board.</source>
        <translation>關卡的簡介，顯示在棋盤旁邊。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>A nudge for a player who asks for one, in up to 200 characters.</source>
        <translation>給求助玩家的一點提示，最多 200 個字元。</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>花樣</translation>
    </message>
    <message>
        <source>Further rules for a classic game, which combine freely.</source>
        <translation>經典玩法的附加規則，可以任意組合。</translation>
    </message>
</context>
<context>
    <name>beansnake::QuestionPage</name>
    <message>
        <source>There is nothing to ask for now.</source>
        <translation>現在沒有可以問的問題。</translation>
    </message>
</context>
<context>
    <name>beansnake::QuickGameDialog</name>
    <message>
        <source>Custom</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>場地(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>寬度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>起始長度(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>邊界(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>目標(&amp;G)：</translation>
    </message>
    <message>
        <source>Beans at &amp;once:</source>
        <translation>場上豆子數(&amp;O)：</translation>
    </message>
    <message>
        <source>Beans to e&amp;at:</source>
        <translation>要吃的豆子數(&amp;A)：</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>自訂遊戲</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>速度(&amp;S)：</translation>
    </message>
    <message>
        <source>Twists:</source>
        <translation>花樣：</translation>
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
        <translation>保留關卡</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>觀看</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>比一比</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>A challenge from %1</source>
        <translation>來自 %1 的挑戰</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>一個挑戰</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln 關</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Cannot be read: %1</source>
        <translation>無法讀取：%1</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>來自 %2 的「%1」</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>收到</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>A position from %1</source>
        <translation>來自 %1 的局面</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>一個局面</translation>
    </message>
    <message numerus="yes">
        <source>Can you win from here, after %Ln move(s)?</source>
        <translation>
            <numerusform>已走 %Ln 步，你能從這裡過關嗎？</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::RecordSheet</name>
    <message numerus="yes">
        <source>%Ln bean(s) eaten</source>
        <translation>
            <numerusform>吃了 %Ln 顆豆子</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest snake: %L1</source>
        <translation>最長的蛇：%L1</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>起始速度</translation>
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
        <translation>觀看</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>還沒有成績</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>遊戲時間</translation>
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
        <translation>步數</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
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
        <translation>它的重播已遺失或損壞。</translation>
    </message>
</context>
<context>
    <name>beansnake::RecordsPage</name>
    <message>
        <source>Clear all records, scores and stars?</source>
        <translation>要清除所有紀錄、得分和星星嗎？</translation>
    </message>
    <message>
        <source>Your levels and unfinished games stay. “Bring Back” on this page undoes it at any time.</source>
        <translation>你的關卡和未完成的遊戲都會保留。隨時可以用本頁的「找回」復原。</translation>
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
        <translation>嘗試</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>紀錄</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayBar</name>
    <message>
        <source>Position</source>
        <translation>播放位置</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>儲存重播</translation>
    </message>
    <message>
        <source>Replays (*.replay.json)</source>
        <translation>重播 (*.replay.json)</translation>
    </message>
    <message>
        <source>The replay could not be saved.</source>
        <translation>無法儲存重播。</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayPage</name>
    <message>
        <source>%1 pauses · %2 and %3 step</source>
        <translation>%1 暫停 · %2/%3 單步播放</translation>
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
        <translation>順序</translation>
    </message>
    <message>
        <source>Click to apply it.</source>
        <translation>按一下即可套用。</translation>
    </message>
    <message>
        <source>Back to the questions</source>
        <translation>返回問題清單</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消標記</translation>
    </message>
    <message>
        <source>Pin as the trick</source>
        <translation>標記為訣竅</translation>
    </message>
    <message>
        <source>You are told after any edit that opens a way round it.</source>
        <translation>一旦某次修改讓它可以被繞開，就會提醒你。</translation>
    </message>
</context>
<context>
    <name>beansnake::ResizeDialog</name>
    <message>
        <source>Resize Map</source>
        <translation>調整地圖大小</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>寬度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>Move the &amp;border with the edge</source>
        <translation>圍牆隨邊界移動(&amp;B)</translation>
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
        <translation>中央</translation>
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
        <translation>錨點：</translation>
    </message>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln 個起點</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln 扇傳送門</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln 顆豆子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln 格牆</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>不會裁掉任何東西。</translation>
    </message>
    <message>
        <source>This cuts off: %1</source>
        <translation>將會裁掉：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 個機關</numerusform>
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
        <translation>繼續</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>開跑</translation>
    </message>
</context>
<context>
    <name>beansnake::ScatterDialog</name>
    <message>
        <source>Scatter Beans</source>
        <translation>撒豆子</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>豆子數(&amp;B)：</translation>
    </message>
    <message>
        <source>Place the start first: beans go only where the snake can get to.</source>
        <translation>請先放置起點：豆子只會撒在蛇到得了的地方。</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln more bean(s) can be added so that the level can still be won.</source>
        <translation>
            <numerusform>若要維持可以過關，最多只能再加 %Ln 顆豆子。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level cannot be won as it is, and more beans will not change that.</source>
        <translation>這個關卡目前無法過關，再加豆子也不會改變。</translation>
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
        <translation>換個外觀</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>換個名字</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>無</translation>
    </message>
</context>
<context>
    <name>beansnake::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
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
        <translation>蛇的外觀</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>還原預設值</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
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
        <translation>複製為挑戰</translation>
    </message>
    <message>
        <source>Copy This Position</source>
        <translation>複製目前局面</translation>
    </message>
    <message>
        <source>Save as GIF…</source>
        <translation>儲存為 GIF…</translation>
    </message>
    <message>
        <source>Copy the Level as a Code</source>
        <translation>複製關卡分享碼</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>匯出為網頁…</translation>
    </message>
    <message>
        <source>Copy as a Picture</source>
        <translation>複製為圖片</translation>
    </message>
    <message>
        <source>Save as a Picture…</source>
        <translation>儲存為圖片…</translation>
    </message>
    <message>
        <source>Copy the Pack as a Code</source>
        <translation>複製關卡包分享碼</translation>
    </message>
    <message>
        <source>Export the Pack as Web Page…</source>
        <translation>將關卡包匯出為網頁…</translation>
    </message>
    <message>
        <source>Save the Pack as a File…</source>
        <translation>將關卡包儲存為檔案…</translation>
    </message>
</context>
<context>
    <name>beansnake::ShelfPage</name>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Par %L1: three stars in up to %L2 moves, two in up to %L3.</source>
        <translation>目標步數 %L1：%L2 步內得三顆星，%L3 步內得兩顆星。</translation>
    </message>
    <message>
        <source>Previous pack</source>
        <translation>上一個關卡包</translation>
    </message>
    <message>
        <source>Next pack</source>
        <translation>下一個關卡包</translation>
    </message>
</context>
<context>
    <name>beansnake::Shelving</name>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>要將「%1」移到垃圾桶嗎？</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln level(s) go with it.</source>
        <translation>
            <numerusform>其中的 %Ln 關會一併移走。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>無法變更關卡包。</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名稱(&amp;N)：</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln level(s) to the trash?</source>
        <translation>
            <numerusform>要把 %Ln 關移到垃圾桶嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>移到垃圾桶(&amp;T)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Moving the levels…</source>
        <translation>正在移動關卡…</translation>
    </message>
    <message>
        <source>Adding the levels…</source>
        <translation>正在加入關卡…</translation>
    </message>
    <message>
        <source>A pack holds %L1 levels, so the rest went on in further packs, up to “%2”.</source>
        <translation>一個關卡包最多 %L1 關，其餘的放進了後續關卡包，直到「%2」。</translation>
    </message>
</context>
<context>
    <name>beansnake::SidePanel</name>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Keys held</source>
        <translation>已拿到的鑰匙</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>鑰匙</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>目標步數</translation>
    </message>
    <message>
        <source>The fewest moves that are known to win</source>
        <translation>已知最少的過關步數</translation>
    </message>
    <message>
        <source>Still to grow</source>
        <translation>還會變長</translation>
    </message>
    <message>
        <source>To beat</source>
        <translation>目標</translation>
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
        <translation>目標 %1</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>領先</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落後</translation>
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
        <translation>重新開始</translation>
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
        <translation>正在尋找更短的走法…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路線</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>觀看</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>繼續搜尋</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>還不行</translation>
    </message>
    <message>
        <source>Choose Bean on the left, and click a few cells.</source>
        <translation>請在左側選擇「豆子」，再點幾個格子。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>步數</translation>
    </message>
    <message numerus="yes">
        <source>The snake after %Ln move(s)</source>
        <translation>
            <numerusform>走了 %Ln 步後的蛇</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Your play-test</source>
        <translation>你的試玩</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>從這裡玩</translation>
    </message>
    <message>
        <source>The trick is needed</source>
        <translation>訣竅是必要的</translation>
    </message>
    <message>
        <source>There is a way round the trick</source>
        <translation>訣竅可以被繞開</translation>
    </message>
    <message>
        <source>Checking the trick…</source>
        <translation>正在檢查訣竅…</translation>
    </message>
    <message>
        <source>The trick: not sure</source>
        <translation>訣竅：不確定</translation>
    </message>
    <message>
        <source>That is without its twists, which can make it impossible.</source>
        <translation>這沒有考慮花樣；有了花樣可能就做不到。</translation>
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
            <numerusform>%Ln 顆豆子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln 格牆</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::StorageNotices</name>
    <message>
        <source>This file was damaged. It is kept with “.bad” added to its name, and a new one takes its place.</source>
        <translation>此檔案已損毀。原檔案已在名稱後加上「.bad」保留，並將改用新檔案。</translation>
    </message>
    <message>
        <source>This file is from a newer Beansnake, so it is left as it is.</source>
        <translation>此檔案來自較新版本的貪食蛇，因此保持原樣。</translation>
    </message>
    <message>
        <source>Your scores and replays cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>暫時無法儲存分數和重播。在你結束遊戲之前會一直重試。</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>暫時無法儲存這局遊戲。在你結束遊戲之前會一直重試。</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>暫時無法儲存設定。在你結束遊戲之前會一直重試。</translation>
    </message>
</context>
<context>
    <name>beansnake::TextDialog</name>
    <message>
        <source>Write Text</source>
        <translation>寫字</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>牆</translation>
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
        <translation>字級(&amp;S)：</translation>
    </message>
    <message>
        <source>Any characters will do.</source>
        <translation>什麼字都可以。</translation>
    </message>
    <message>
        <source>It takes %1 × %2 cells.</source>
        <translation>佔 %1 × %2 格。</translation>
    </message>
    <message>
        <source>After OK, click where it should go.</source>
        <translation>確定後，按一下要放的位置。</translation>
    </message>
    <message>
        <source>That is more than the map has.</source>
        <translation>這比地圖還大。</translation>
    </message>
</context>
<context>
    <name>beansnake::Toolbox</name>
    <message numerus="yes">
        <source>%Ln start(s) or portal(s) did not fit and became floor.</source>
        <translation>
            <numerusform>有 %Ln 個起點或傳送門放不下，已轉為地板。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click or press Enter to paste. Flipping and rotating work now too; Esc cancels.</source>
        <translation>按一下或按 Enter 貼上。現在也可以翻轉和旋轉；按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click one cell and then another, or drag between them, for a pair of portals. There can be 9 pairs.</source>
        <translation>依序點兩個格子，或在兩格之間拖曳，即可放置一對傳送門，最多 9 對。</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>按一下可填滿區域，按右鍵可擦除區域。</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>拖曳即可擦除。</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it.</source>
        <translation>拖曳以選取，再拖曳選取範圍即可移動。</translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. The wheel zooms.</source>
        <translation>拖曳可繪製，右鍵拖曳可擦除，滾輪可縮放。</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>沒有可貼上的內容。</translation>
    </message>
    <message>
        <source>This is larger than the map, so part of it will be cut off.</source>
        <translation>內容比地圖大，有一部分會被裁掉。</translation>
    </message>
    <message>
        <source>Rotated, the selection would not fit on the map.</source>
        <translation>選取範圍旋轉後會超出地圖。</translation>
    </message>
    <message>
        <source>Click to add a start, up to 8, and click on one to turn it. They are numbered from the top; solo play uses number 1.</source>
        <translation>按一下可新增起點（最多 8 個），在起點上按一下可讓它轉向。起點由上而下編號，單人遊戲使用 1 號。</translation>
    </message>
    <message>
        <source>Drag to lay them along your stroke, and click on one to turn it. %1</source>
        <translation>拖曳可沿筆畫鋪設，按一下現有的箭頭可轉向。%1</translation>
    </message>
    <message>
        <source>Click to move the start that you last touched, or drag any. Click on one to turn it.</source>
        <translation>按一下可移動上次動過的起點，也可以拖曳任何起點。按一下起點可轉向。</translation>
    </message>
</context>
<context>
    <name>beansnake::UnfinishedMenu</name>
    <message>
        <source>Unfi&amp;nished Games</source>
        <translation>未完成的遊戲(&amp;N)</translation>
    </message>
    <message>
        <source>No other unfinished game</source>
        <translation>沒有其他未完成的遊戲</translation>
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
        <translation>所有競技場</translation>
    </message>
    <message>
        <source>In every round</source>
        <translation>每回合都在這裡</translation>
    </message>
    <message>
        <source>Another in each round</source>
        <translation>每回合換一個</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一回合</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一回合</translation>
    </message>
    <message>
        <source>Press any button to join. %1 and %2 change your look, %3 your name, and %4 leaves.</source>
        <translation>按任意鍵加入。%1 和 %2 換外觀，%3 換名字，%4 退出。</translation>
    </message>
    <message>
        <source>To join, press a gamepad’s button or one of your keys: %1.</source>
        <translation>按手把按鈕或你的按鍵即可加入：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln 回合</numerusform>
        </translation>
    </message>
    <message>
        <source>Pickups: on</source>
        <translation>道具：開</translation>
    </message>
    <message>
        <source>Pickups: off</source>
        <translation>道具：關</translation>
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
        <translation>依關卡設定</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
</context>
</TS>
