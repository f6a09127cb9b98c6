<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>AnalysisText</name>
    <message>
        <source>Only one order of the beans wins.</source>
        <translation>クリアできる豆の順番は1通りだけです。</translation>
    </message>
    <message>
        <source>Not sure: no other order of the beans was found.</source>
        <translation>不明：ほかの順番は見つかりませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>クリアできる豆の順番はちょうど %Ln 通りです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>クリアできる豆の順番は少なくとも %Ln 通りあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no pieces.</source>
        <translation>このステージに仕掛けはありません。</translation>
    </message>
    <message>
        <source>Every piece changes the fewest moves.</source>
        <translation>どの仕掛けも最短手数に影響します。</translation>
    </message>
    <message>
        <source>Not sure: no piece was proved to change nothing.</source>
        <translation>不明：不要だと証明できた仕掛けはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>%Ln 個の仕掛けは、どれを1つ外しても最短手数が変わりません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>少なくとも %Ln 個の仕掛けは、どれを1つ外しても最短手数が変わりません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one of these changes makes it winnable:</source>
        <translation>次のどれか1つでクリアできるようになります：</translation>
    </message>
    <message>
        <source>No single change makes it winnable.</source>
        <translation>1か所の変更ではクリアできるようになりません。</translation>
    </message>
    <message>
        <source>Not sure: no single change was found that makes it winnable.</source>
        <translation>不明：1か所で済む変更は見つかりませんでした。</translation>
    </message>
    <message>
        <source>No single change was found that makes the shortest win longer.</source>
        <translation>最短手数を増やす変更は見つかりませんでした。</translation>
    </message>
    <message>
        <source>These changes lengthen the shortest win most:</source>
        <translation>最短手数がいちばん増える変更：</translation>
    </message>
    <message>
        <source>Of the changes tried, these lengthen the shortest win most:</source>
        <translation>試した中で最短手数がいちばん増える変更：</translation>
    </message>
    <message>
        <source>Estimated difficulty: %L1 of %L2.</source>
        <translation>推定難易度：%L1／%L2</translation>
    </message>
    <message>
        <source>Par: %L1. Forced moves: %L2. Uses of pieces: %L3.</source>
        <translation>パー：%L1。必然の手：%L2。仕掛けの使用：%L3。</translation>
    </message>
    <message numerus="yes">
        <source>It can be lost unnoticed in %Ln move(s).</source>
        <translation>
            <numerusform>%Ln 手で、気づかないうちに詰むことがあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) of the win offer such a mistake.</source>
        <translation>
            <numerusform>解のうち %Ln 手で、そうした間違いがありえます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be lost in %Ln move(s), but it soon shows.</source>
        <translation>
            <numerusform>%Ln 手で詰むことがありますが、すぐに分かります。</numerusform>
        </translation>
    </message>
    <message>
        <source>No trap was found.</source>
        <translation>罠は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Every win has two turns within %L1 ms.</source>
        <translation>どの解にも %L1 ミリ秒以内の連続ターンがあります。</translation>
    </message>
    <message>
        <source>The calmest win found has turns %L1 ms apart.</source>
        <translation>見つかった最も余裕のある解でも、ターンの間隔は %L1 ミリ秒です。</translation>
    </message>
    <message>
        <source>Turns can be %L1 ms or more apart.</source>
        <translation>ターンの間隔は %L1 ミリ秒以上とれます。</translation>
    </message>
</context>
<context>
    <name>AutoplayCommand</name>
    <message>
        <source>Seed %1: %5 Moves: %2, beans: %3, score: %4</source>
        <translation>シード %1：%5 手数：%2、豆：%3、スコア：%4</translation>
    </message>
    <message>
        <source>Won: %1 of %2. Mean moves: %3</source>
        <translation>クリア：%2回中%1回。平均手数：%3</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>The board is %L1 by %L2.</source>
        <translation>盤面は横%L1、縦%L2です。</translation>
    </message>
    <message>
        <source>Its edges wrap round.</source>
        <translation>端は反対側につながっています。</translation>
    </message>
    <message>
        <source>A bean adds %L1 to your length.</source>
        <translation>豆1個で%L1伸びます。</translation>
    </message>
    <message>
        <source>Length %L1, growing to %L2.</source>
        <translation>長さ%L1、%L2まで伸びます。</translation>
    </message>
    <message>
        <source>Length %L1.</source>
        <translation>長さ%L1。</translation>
    </message>
    <message>
        <source>Beans to go: %L1.</source>
        <translation>豆は残り%L1個。</translation>
    </message>
    <message>
        <source>Score: %L1.</source>
        <translation>スコア%L1。</translation>
    </message>
    <message>
        <source>Moves so far: %L1.</source>
        <translation>ここまで%L1手。</translation>
    </message>
    <message>
        <source>Up: %1.</source>
        <translation>上：%1。</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>右：%1。</translation>
    </message>
    <message>
        <source>Down: %1.</source>
        <translation>下：%1。</translation>
    </message>
    <message>
        <source>Left: %1.</source>
        <translation>左：%1。</translation>
    </message>
    <message>
        <source>Ahead: %1.</source>
        <translation>前：%1。</translation>
    </message>
    <message>
        <source>Further away: %L1 more.</source>
        <translation>さらに遠くに%L1個。</translation>
    </message>
    <message>
        <source>There are no beans or pieces.</source>
        <translation>豆も仕掛けもありません。</translation>
    </message>
    <message>
        <source>%L1 up</source>
        <translation>上に%L1</translation>
    </message>
    <message>
        <source>%L1 down</source>
        <translation>下に%L1</translation>
    </message>
    <message>
        <source>%L1 left</source>
        <translation>左に%L1</translation>
    </message>
    <message>
        <source>%L1 right</source>
        <translation>右に%L1</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>ここ</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>two distances</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Row %L1.</source>
        <translation>%L1行目。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln time(s).</source>
        <translation>
            <numerusform>%1、%Lnマス。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and beyond it %2</source>
        <translation>%1、その先は%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free, then %1</source>
        <translation>
            <numerusform>空き%Lnマス、その先は%1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <translation>%1、進めません</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Press an arrow key to start</source>
        <translation>矢印キーを押してスタート</translation>
    </message>
    <message>
        <source>Your settings change this level. %1</source>
        <translation>設定により、このステージのルールが変わっています。%1</translation>
    </message>
    <message>
        <source>Your goal setting is skipped here, as it would cause this: %1</source>
        <translation>ここでは「目標」の設定は適用されません。適用した場合の問題：%1</translation>
    </message>
    <message>
        <source>Your edges setting is skipped here, as it would cause this: %1</source>
        <translation>ここでは「盤面の端」の設定は適用されません。適用した場合の問題：%1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Eat and grow for as long as you can.</source>
        <translation>豆を食べて、どこまでも長くなりましょう。</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>豆を1個食べればクリアです。</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>%Ln個の豆をすべて食べればクリアです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln bean(s) to win.</source>
        <translation>
            <numerusform>豆を%Ln個食べればクリアです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目標：%1</translation>
    </message>
    <message>
        <source>Edges: %1</source>
        <translation>盤面の端：%1</translation>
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
        <translation>よーい…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>解答が見つかりませんでした</translation>
    </message>
    <message>
        <source>Looking for a way to win from here.</source>
        <translation>ここからクリアする方法を探しています。</translation>
    </message>
    <message>
        <source>No way to win was found</source>
        <translation>クリア方法が見つかりませんでした</translation>
    </message>
    <message>
        <source>There may still be one.</source>
        <translation>まだ方法はあるかもしれません。</translation>
    </message>
    <message>
        <source>With another goal or other edges, a win earns no stars.</source>
        <translation>目標や盤面の端を変えると、クリアしても星はもらえません。</translation>
    </message>
    <message>
        <source>Your game is as you left it</source>
        <translation>前回の続きから遊べます</translation>
    </message>
    <message>
        <source>Press a steering key to start</source>
        <translation>移動キーを押してスタート</translation>
    </message>
    <message>
        <source>The autopilot is playing</source>
        <translation>自動操縦でプレイ中</translation>
    </message>
    <message>
        <source>Press %1 or steer to take over, or %2 to fast-forward.</source>
        <translation>%1か移動キーで手動に戻り、%2で早送りします。</translation>
    </message>
    <message>
        <source>The autopilot sees no way to win from here</source>
        <translation>自動操縦では、ここからのクリア方法が見つかりません</translation>
    </message>
    <message>
        <source>Press %1 to go on, or %2 to restart.</source>
        <translation>%1で再開、%2で最初からやり直せます。</translation>
    </message>
    <message>
        <source>Press %1 or %2 to go on.</source>
        <translation>%1か%2で再開します。</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>巣穴にたどり着けばクリア。</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>豆を全部食べてから、巣穴へ。</translation>
    </message>
    <message>
        <source>Gentle: the snake waits at obstacles, and sets no high score.</source>
        <translation>やさしいモード：障害物の前で止まります。ハイスコアは残りません。</translation>
    </message>
    <message>
        <source>Play as designed</source>
        <translation>元の設定で遊ぶ</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ選択</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>手動に戻す</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>自動操縦</translation>
    </message>
    <message>
        <source>Bump! Steer to go on.</source>
        <translation>ゴツン！向きを変えて進みましょう。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>自己ベストと競争</translation>
    </message>
    <message>
        <source>Steer to start</source>
        <translation>方向を入力してスタート</translation>
    </message>
    <message>
        <source>Press %1 to take the restart back.</source>
        <translation>%1でやり直す前に戻れます。</translation>
    </message>
    <message>
        <source>Steer to go on, or press %1 to restart.</source>
        <translation>方向を入力すると再開、%1で最初からやり直せます。</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>リアルタイム</translation>
    </message>
    <message>
        <source>Go up next</source>
        <translation>次は上へ</translation>
    </message>
    <message>
        <source>Go right next</source>
        <translation>次は右へ</translation>
    </message>
    <message>
        <source>Go down next</source>
        <translation>次は下へ</translation>
    </message>
    <message>
        <source>Go left next</source>
        <translation>次は左へ</translation>
    </message>
    <message numerus="yes">
        <source>It was lost %Ln move(s) ago</source>
        <translation>
            <numerusform>%Ln 手前で詰んでいました</numerusform>
        </translation>
    </message>
    <message>
        <source>Press %1 to go back to there. That is free.</source>
        <translation>%1 でそこまで戻れます。減点はありません。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>そこへ戻る</translation>
    </message>
    <message>
        <source>This level cannot be won</source>
        <translation>このステージはクリアできません</translation>
    </message>
    <message>
        <source>That was free. %1 again shows what to do next, but then a win earns one star.</source>
        <translation>ここまでは減点なし。もう一度 %1 で次にすることを示しますが、星は 1 つになります。</translation>
    </message>
    <message>
        <source>%1 again shows what to do next.</source>
        <translation>もう一度 %1 で次にすることを示します。</translation>
    </message>
    <message>
        <source>Eat this bean next</source>
        <translation>次はこの豆を食べる</translation>
    </message>
    <message>
        <source>It is marked on the board. %1 again shows the moves.</source>
        <translation>盤面に印をつけました。もう一度 %1 で手順を示します。</translation>
    </message>
    <message numerus="yes">
        <source>You can win in %Ln more move(s).</source>
        <translation>
            <numerusform>あと %Ln 手でクリアできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>ヘビは後戻りできません。</translation>
    </message>
    <message>
        <source>The tail stays put while you grow.</source>
        <translation>伸びている間、しっぽは動きません。</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>自分の体がじゃまです。</translation>
    </message>
    <message>
        <source>The way out of the portal is blocked.</source>
        <translation>ポータルの出口がふさがっています。</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>そこは盤面の端です。</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>壁があります。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
</context>
<context>
    <name>CellText</name>
    <message>
        <source>Edge</source>
        <translation>端</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>暗闇</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1、その下に%2</translation>
    </message>
    <message>
        <source>%1, open</source>
        <translation>%1、開いています</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1、カギがかかっています</translation>
    </message>
    <message>
        <source>%1, shut</source>
        <translation>%1、閉じています</translation>
    </message>
    <message>
        <source>column %L1, row %L2</source>
        <translation>%L1列、%L2行</translation>
    </message>
    <message>
        <source>%1. At %2.</source>
        <translation>%1。位置は%2。</translation>
    </message>
    <message>
        <source>Start facing up</source>
        <translation>上向きのスタート</translation>
    </message>
    <message>
        <source>Start facing right</source>
        <translation>右向きのスタート</translation>
    </message>
    <message>
        <source>Start facing down</source>
        <translation>下向きのスタート</translation>
    </message>
    <message>
        <source>Start facing left</source>
        <translation>左向きのスタート</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>上向きの矢印</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>右向きの矢印</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>下向きの矢印</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>左向きの矢印</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>豆</translation>
    </message>
    <message>
        <source>Portal %L1</source>
        <translation>ポータル%L1</translation>
    </message>
    <message>
        <source>%1, joined to %2</source>
        <translation>%1、つながる先は%2</translation>
    </message>
    <message>
        <source>Head facing up</source>
        <translation>上向きの頭</translation>
    </message>
    <message>
        <source>Head facing right</source>
        <translation>右向きの頭</translation>
    </message>
    <message>
        <source>Head facing down</source>
        <translation>下向きの頭</translation>
    </message>
    <message>
        <source>Head facing left</source>
        <translation>左向きの頭</translation>
    </message>
    <message numerus="yes">
        <source>Tail, free in %Ln move(s)</source>
        <translation>
            <numerusform>しっぽ、%Ln手で空きます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Body, free in %Ln move(s)</source>
        <translation>
            <numerusform>体、%Ln手で空きます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold, for %Ln more move(s)</source>
        <translation>
            <numerusform>金の豆、あと%Ln手</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the game. The options hold for this run only.</source>
        <translation>ゲームを起動します。オプションは今回の起動にのみ有効です。</translation>
    </message>
    <message>
        <source>Lists each level&apos;s problems.</source>
        <translation>各ステージの問題点を一覧表示します。</translation>
    </message>
    <message>
        <source>Plays the moves (U, D, L, R) on a level, or plays a replay.</source>
        <translation>ステージで手順（U, D, L, R）を実行するか、リプレイを再生します。</translation>
    </message>
    <message>
        <source>There is no command “%1”, and the game opens only one file.</source>
        <translation>「%1」というコマンドはありません。また、ゲームで開けるファイルは1つだけです。</translation>
    </message>
    <message>
        <source>Wrong number of files. The form is: %1</source>
        <translation>ファイルの数が正しくありません。書式：%1</translation>
    </message>
    <message>
        <source>The option “%1” does not belong here. The form is: %2</source>
        <translation>オプション「%1」はここでは使えません。書式：%2</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 に「%3」は指定できません。指定できる値：%2</translation>
    </message>
    <message>
        <source>Beansnake, a Snake game.</source>
        <translation>Beansnake：豆を食べて伸びるスネークゲームです。</translation>
    </message>
    <message>
        <source>--json prints one JSON object a line. --lang %1 chooses the language.</source>
        <translation>--json で1行に1つずつJSONオブジェクトを出力します。--lang %1 で言語を選びます。</translation>
    </message>
    <message>
        <source>--help shows this text, and --version the version.</source>
        <translation>--help でこの説明を、--version でバージョンを表示します。</translation>
    </message>
    <message>
        <source>Opens the level editor.</source>
        <translation>ステージエディターを開きます。</translation>
    </message>
    <message>
        <source>Decides whether all the beans can be eaten, and in how few moves.</source>
        <translation>豆をすべて食べられるかどうかと、その最短手数を調べます。</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the level has an error or cannot be won, 2 a bad call or an unreadable file, 3 the budget was spent without an answer.</source>
        <translation>終了ステータス：0 正常、1 ステージにエラーがあるかクリア不可能、2 呼び出しの誤りかファイルの読み込み失敗、3 答えが出ないまま探索の上限に到達。</translation>
    </message>
    <message>
        <source>Lets the autopilot play.</source>
        <translation>自動操縦でプレイします。</translation>
    </message>
    <message>
        <source>Looks for a round through every open cell.</source>
        <translation>すべての空きマスを通る周回路を探します。</translation>
    </message>
    <message>
        <source>Writes the levels as one pack, in that order.</source>
        <translation>ステージをその順番で 1 つのパックとして書き出します。</translation>
    </message>
    <message>
        <source>Lists the built-in levels, or those of a pack.</source>
        <translation>内蔵ステージ、またはパックのステージを一覧表示します。</translation>
    </message>
    <message>
        <source>FILE is a level file in any known format, a share code, builtin:ID for a built-in level, or PACK#N for a level of a pack.</source>
        <translation>FILE は対応形式のステージファイル、共有コード、内蔵ステージを表す builtin:ID、またはパック内のステージを表す PACK#N です。</translation>
    </message>
    <message>
        <source>Writes a new puzzle, or that of a day.</source>
        <translation>新しいパズル、または指定した日のパズルを書き出します。</translation>
    </message>
    <message>
        <source>Give --seed or --date, not both.</source>
        <translation>--seed と --date はどちらか一方だけ指定してください。</translation>
    </message>
    <message>
        <source>-o and --record replace a level or a pack only with --force.</source>
        <translation>-o と --record は、--force を付けたときだけステージやパックを上書きします。</translation>
    </message>
    <message>
        <source>Finds other ways to win, needed pieces, forced orders, fixes and the difficulty.</source>
        <translation>別解、必要な仕掛け、決まった順序、修正案、難易度を調べます。</translation>
    </message>
    <message>
        <source>Writes a level, a pack or a replay as clean JSON, a share code, a web page that plays it, a GIF or a picture.</source>
        <translation>ステージ、パック、リプレイを、整形した JSON、共有コード、遊べるウェブページ、GIF、画像のいずれかで書き出します。</translation>
    </message>
    <message>
        <source>A picture needs a file: name one with -o.</source>
        <translation>画像には出力ファイルが必要です。-o で指定してください。</translation>
    </message>
    <message>
        <source>Plays versus rounds. SEAT is easy, normal, hard, master, or run:COMMAND for your own program.</source>
        <translation>対戦のラウンドを行います。SEAT は easy、normal、hard、master、または自作プログラム用の run:COMMAND です。</translation>
    </message>
    <message>
        <source>A match needs --seat two to four times.</source>
        <translation>対戦には --seat が 2～4 個必要です。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The output could not be written.</source>
        <translation>出力を書き込めませんでした。</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1: 問題なし</translation>
    </message>
    <message>
        <source>%1: error: %2 [%3]</source>
        <translation>%1: エラー: %2 [%3]</translation>
    </message>
    <message>
        <source>%1: warning: %2 [%3]</source>
        <translation>%1: 警告: %2 [%3]</translation>
    </message>
</context>
<context>
    <name>CourseText</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln 回挑戦</numerusform>
        </translation>
    </message>
    <message>
        <source>Beansnake&apos;s daily run, %1</source>
        <translation>Beansnake 今日のラン、%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) in %1</source>
        <translation>
            <numerusform>豆 %Ln 個を %1 で</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crashed after %Ln bean(s)</source>
        <translation>
            <numerusform>豆 %Ln 個で衝突</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawCommand</name>
    <message>
        <source>A classic level has no solution to show. Give a replay of it.</source>
        <translation>クラシックのステージには表示できる解答がありません。リプレイを指定してください。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>Drawing</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>外壁の追加</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>全消去</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>豆まき</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>自動生成</translation>
    </message>
    <message>
        <source>Property Change</source>
        <translation>プロパティの変更</translation>
    </message>
    <message>
        <source>Solution Change</source>
        <translation>解答の変更</translation>
    </message>
    <message>
        <source>Suggested Change</source>
        <translation>提案された変更</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
</context>
<context>
    <name>FileErrorText</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>%1行%2列：%3</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>ファイルの末尾</translation>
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
        <translation>「%1」または「%2」</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>ファイルが見つかりません。</translation>
    </message>
    <message>
        <source>There is no such built-in level. “beansnake levels” lists them.</source>
        <translation>そのような内蔵ステージはありません。「beansnake levels」で一覧を確認できます。</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device, not a file.</source>
        <translation>これはファイルではなく、フォルダー、パイプ、またはデバイスです。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>ファイルを読み込めません：%1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>ファイルに書き込めません：%1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>ファイルが上限の%1 MiBを超えています。</translation>
    </message>
    <message>
        <source>The file is empty, or holds only comments.</source>
        <translation>ファイルが空か、コメントしかありません。</translation>
    </message>
    <message>
        <source>The text is cut off or in another encoding, such as GBK or Windows-1252. Save it as UTF-8.</source>
        <translation>テキストが途中で切れているか、別の文字コード（Shift_JIS、Windows-1252など）です。UTF-8で保存してください。</translation>
    </message>
    <message>
        <source>Broken JSON: expected a value, but found %1.</source>
        <translation>JSONの誤り：値が必要な位置に%1があります。</translation>
    </message>
    <message>
        <source>Broken JSON: expected a key in straight double quotes, but found %1.</source>
        <translation>JSONの誤り：半角の二重引用符で囲んだキーが必要な位置に%1があります。</translation>
    </message>
    <message>
        <source>Broken JSON: expected %1, but found %2.</source>
        <translation>JSONの誤り：%1が必要な位置に%2があります。</translation>
    </message>
    <message>
        <source>Broken JSON: expected the end of the file, but found %1.</source>
        <translation>JSONの誤り：ファイルが終わるはずの位置に%1があります。</translation>
    </message>
    <message>
        <source>Broken JSON: this text has no closing quote on its line.</source>
        <translation>JSONの誤り：この文字列を閉じる引用符が同じ行にありません。</translation>
    </message>
    <message>
        <source>Broken JSON: this comment is never closed.</source>
        <translation>JSONの誤り：このコメントは閉じられていません。</translation>
    </message>
    <message>
        <source>Broken JSON: a control character or a wrong backslash escape in a text.</source>
        <translation>JSONの誤り：文字列に制御文字か、正しくないバックスラッシュのエスケープがあります。</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>JSONの入れ子が%1階層を超えています。</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>キー「%1」が重複しています。</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>キー「%1」がありません。</translation>
    </message>
    <message>
        <source>Expected a JSON object, which begins with “{”.</source>
        <translation>「{」で始まるJSONオブジェクトが必要です。</translation>
    </message>
    <message>
        <source>“%1” needs text in double quotes, not %2.</source>
        <translation>「%1」には、%2ではなく二重引用符で囲んだ文字列が必要です。</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets, not %2.</source>
        <translation>「%1」には、%2ではなく角かっこで囲んだリストが必要です。</translation>
    </message>
    <message>
        <source>Each entry of “%1” must be a list of two numbers, not %2.</source>
        <translation>「%1」の各項目には、%2ではなく数値2つのリストが必要です。</translation>
    </message>
    <message>
        <source>“%1” needs a whole number from %2 to %3, not %4.</source>
        <translation>「%1」には、%4ではなく%2～%3の整数が必要です。</translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3.</source>
        <translation>「%1」は、%3ではなく%2にしてください。</translation>
    </message>
    <message>
        <source>“%1” is longer than %2 characters.</source>
        <translation>「%1」が%2文字を超えています。</translation>
    </message>
    <message>
        <source>The file has “version” %1, so it needs a newer Beansnake.</source>
        <translation>このファイルは「version」が%1のため、より新しいBeansnakeが必要です。</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 rows, not %3.</source>
        <translation>「map」は%1～%2行にしてください（現在は%3行）。</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 columns, not %3.</source>
        <translation>「map」は%1～%2列にしてください（現在は%3列）。</translation>
    </message>
    <message>
        <source>Row %1 of “map” has a length of %2, but row 1 has %3.</source>
        <translation>「map」の%1行目の長さは%2ですが、1行目は%3です。</translation>
    </message>
    <message>
        <source>Move %1 of “%2” is %3. Moves are U, D, L and R.</source>
        <translation>「%2」の%1手目が%3になっています。使えるのはU、D、L、Rです。</translation>
    </message>
    <message>
        <source>Entry %1 of “spawns”, [%2, %3], is not a free open cell.</source>
        <translation>「spawns」の%1番目の項目 [%2, %3] は、通行できる空きマスではありません。</translation>
    </message>
    <message>
        <source>“spawns” runs out: new bean number %1 has no entry.</source>
        <translation>「spawns」が足りません。%1個目の新しい豆に対応する項目がありません。</translation>
    </message>
    <message>
        <source>This is a replay, not a level.</source>
        <translation>これはステージではなく、リプレイです。</translation>
    </message>
    <message>
        <source>”, “</source>
        <comment>between quoted words</comment>
        <translation>」、「</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be %2, not %3.</source>
        <translation>「%1」の項目は%2個にしてください（現在は%3個）。</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be from %2 to %3, not %4.</source>
        <translation>「%1」の項目は%2～%3個にしてください（現在は%4個）。</translation>
    </message>
    <message>
        <source>“%1” holds %2 twice.</source>
        <translation>「%1」の中で%2が重複しています。</translation>
    </message>
    <message>
        <source>The level has fewer starts than there are players.</source>
        <translation>ステージのスタート地点がプレイヤーの人数より少なくなっています。</translation>
    </message>
    <message>
        <source>This is not a level in a known format: Beansnake&apos;s JSON or share code, GNOME Nibbles, nSnake, a Google Snake code, or rows of map characters.</source>
        <translation>対応している形式のステージではありません。読み込めるのは、BeansnakeのJSONと共有コード、GNOME Nibbles、nSnake、Google Snakeのコード、マップ文字を並べたテキストです。</translation>
    </message>
    <message>
        <source>The share code is cut off or was altered. Copy all of it again.</source>
        <translation>共有コードが途中で切れているか、書き換えられています。もう一度全体をコピーしてください。</translation>
    </message>
    <message>
        <source>The share code was altered or cut: its checksum does not match. Copy all of it again.</source>
        <translation>チェックサムが一致しません。共有コードが書き換えられたか、途中で切れています。もう一度全体をコピーしてください。</translation>
    </message>
    <message>
        <source>The share code has version %1, so it was altered or needs a newer Beansnake.</source>
        <translation>共有コードのバージョンが%1です。書き換えられているか、より新しいBeansnakeが必要です。</translation>
    </message>
    <message>
        <source>A GNOME Nibbles level cannot hold %1.</source>
        <translation>GNOME Nibblesのステージに%1は使えません。</translation>
    </message>
    <message>
        <source>This nSnake level has a line “start”, but no line “end” after it.</source>
        <translation>このnSnakeのステージには「start」の行がありますが、その後に「end」の行がありません。</translation>
    </message>
    <message>
        <source>“%1” is not a cell of a Google Snake code, such as W3,4.</source>
        <translation>「%1」は、Google Snakeのコードのマス表記（例：W3,4）ではありません。</translation>
    </message>
    <message>
        <source>“%1” lies outside the board.</source>
        <translation>「%1」は盤面の外にあります。</translation>
    </message>
    <message>
        <source>The level was imported from this file, which is never overwritten. Choose another name.</source>
        <translation>このファイルはステージのインポート元のため、上書きできません。別の名前を付けてください。</translation>
    </message>
    <message>
        <source>The level has pieces, which are for solo play only.</source>
        <translation>このレベルには、ひとり用でしか使えない仕掛けがあります。</translation>
    </message>
    <message>
        <source>Row %1, column %2 of “map” holds %3. A map is made of these characters: %4</source>
        <translation>「map」の%1行%2列に%3があります。マップに使える文字: %4</translation>
    </message>
    <message>
        <source>This is JSON, but not a Beansnake level: it has no “map”.</source>
        <translation>これはJSONですが、Beansnakeのレベルではありません。「map」がありません。</translation>
    </message>
    <message>
        <source>This is a pack, not a level. With #1 after its name, it is the pack&apos;s first level.</source>
        <translation>これはステージではなくパックです。名前の後に #1 を付けると最初のステージになります。</translation>
    </message>
    <message>
        <source>The pack has no level %1: its levels are 1 to %2.</source>
        <translation>このパックにステージ %1 はありません。ステージは 1 から %2 までです。</translation>
    </message>
    <message>
        <source>This is not a pack.</source>
        <translation>これはパックではありません。</translation>
    </message>
    <message>
        <source>The text holds more than %1 share codes.</source>
        <translation>テキストに含まれる共有コードが %1 個を超えています。</translation>
    </message>
    <message>
        <source>It was cancelled, and nothing has changed.</source>
        <translation>キャンセルしました。何も変更されていません。</translation>
    </message>
    <message>
        <source>It could not be moved to the trash, so it is still there.
%1</source>
        <translation>ごみ箱に移動できなかったため、そのまま残っています。
%1</translation>
    </message>
    <message>
        <source>This picture holds no level. Only Beansnake&apos;s own PNGs do, and a chat program may strip it: ask for the picture as a file, or for the code.</source>
        <translation>この画像にステージは入っていません。入っているのは Beansnake が作った PNG だけで、チャットアプリが取り除くこともあります。画像をファイルとして送ってもらうか、コードをもらってください。</translation>
    </message>
    <message>
        <source>This picture is cut off or damaged.</source>
        <translation>この画像は途中で切れているか、壊れています。</translation>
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
        <translation>ヘビ %L1 の勝ち</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Beans: %1</source>
        <translation>豆：%1</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s)</source>
        <translation>
            <numerusform>%Ln手でクリア</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>豆%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 点</numerusform>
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
        <translation>クリアできません。</translation>
    </message>
    <message>
        <source>No way to win it was found.</source>
        <translation>クリア方法は見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>Nibbles levels have 92 columns and 66 rows. This one does not, so part of it may be missing.</source>
        <translation>Nibblesのステージは92列×66行ですが、これはサイズが異なるため、一部が欠けている可能性があります。</translation>
    </message>
    <message>
        <source>Two-way warps became portals of one cell.</source>
        <translation>双方向のワープは1マスのポータルになりました。</translation>
    </message>
    <message>
        <source>One-way and random warps became floor.</source>
        <translation>一方通行のワープとランダムワープは床になりました。</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” is not kept.</source>
        <translation>ファイル内の「%1」は引き継がれません。</translation>
    </message>
    <message>
        <source>Lines that are neither a key nor the map were skipped, the first being line %1.</source>
        <translation>キーでもマップでもない行を読み飛ばしました（最初は%1行目）。</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” was too long, and is cut short.</source>
        <translation>ファイル内の「%1」は長すぎるため、切り詰めました。</translation>
    </message>
    <message>
        <source>The outer ring is all wall, as it is in nSnake.</source>
        <translation>nSnakeと同じく、外周はすべて壁になります。</translation>
    </message>
    <message>
        <source>The outer ring was dropped and the edges wrap, since part of the floor is only reached that way.</source>
        <translation>端を越えないと行けない床があるため、外周を取り除いて端をループさせました。</translation>
    </message>
    <message>
        <source>Short rows were filled up with floor.</source>
        <translation>短い行は床で埋めました。</translation>
    </message>
    <message>
        <source>Rows longer than the first were cut to its length.</source>
        <translation>1行目より長い行は、同じ長さに切り詰めました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) became floor.</source>
        <translation>
            <numerusform>%Ln個の箱が床になりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Things that Beansnake does not have became floor: %1</source>
        <translation>Beansnakeにない要素は床になりました：%1</translation>
    </message>
    <message>
        <source>Some cells are given twice, and the later entry counts.</source>
        <translation>重複して指定されたマスは、後の指定を採用しました。</translation>
    </message>
    <message>
        <source>There was no snake, so it starts where it has the longest way ahead.</source>
        <translation>ヘビがいなかったため、最も長く直進できる場所をスタート地点にしました。</translation>
    </message>
    <message>
        <source>There were several snakes, and only the first is kept.</source>
        <translation>ヘビが複数いたため、最初の1匹だけを残しました。</translation>
    </message>
    <message>
        <source>There are several codes, and only the first was read.</source>
        <translation>コードが複数あるため、最初の1つだけを読み込みました。</translation>
    </message>
    <message>
        <source>The snake starts coiled on its head&apos;s cell, and uncoils to the length drawn.</source>
        <translation>ヘビは頭のマスでとぐろを巻いた状態から始まり、描かれていた長さまで伸びます。</translation>
    </message>
    <message>
        <source>Locks became doors. An opened door is floor, and does not turn into a bean.</source>
        <translation>錠は扉になりました。開いた扉は床になり、豆には変わりません。</translation>
    </message>
    <message>
        <source>Arrows stay on the board, and are not used up once crossed.</source>
        <translation>矢印は盤面に残り、通っても消えません。</translation>
    </message>
    <message>
        <source>Some cells have further fields, which were ignored.</source>
        <translation>一部のマスに追加の項目がありましたが、無視しました。</translation>
    </message>
    <message>
        <source>The “&gt;” of a quoted reply was taken off each row.</source>
        <translation>各行から引用符「&gt;」を取り除きました。</translation>
    </message>
    <message>
        <source>The first line only gives the map&apos;s size, and is no row.</source>
        <translation>1行目はマップの大きさを示すだけなので、マップには含めていません。</translation>
    </message>
    <message>
        <source>The spaces between the cells were left out.</source>
        <translation>マスの間の空白を取り除きました。</translation>
    </message>
    <message>
        <source>Tabs were read as the borders between cells, and empty cells as floor.</source>
        <translation>タブをマスの区切りとして、空のマスを床として読み込みました。</translation>
    </message>
    <message>
        <source>Each “X” was read as a wall.</source>
        <translation>「X」はすべて壁として読み込みました。</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>“%1” is in My Levels already.</source>
        <translation>「%1」はすでにマイステージにあります。</translation>
    </message>
    <message>
        <source>There is nothing to keep.</source>
        <translation>保存できるものがありません。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is kept in My Levels, less %Ln level(s) that cannot be read.</source>
        <translation>
            <numerusform>読み込めない %Ln 個のステージを除き、「%1」をマイステージに保存しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is kept in My Levels.</source>
        <translation>「%1」をマイステージに保存しました。</translation>
    </message>
    <message>
        <source>It could not be kept.</source>
        <translation>保存できませんでした。</translation>
    </message>
    <message>
        <source>You have another version of “%1”.</source>
        <translation>「%1」の別のバージョンがあります。</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>更新(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>両方を残す(&amp;K)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Keeping the levels…</source>
        <translation>ステージを保存しています…</translation>
    </message>
    <message>
        <source>Levels that you added or edited stay, and so do your stars for every level that plays as before. The others that it replaces move to “%1”.</source>
        <translation>追加・編集したステージと、内容が変わらないステージの星は残ります。それ以外の置き換えられるステージは「%1」に移ります。</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Pause and go on</source>
        <translation>一時停止／再開</translation>
    </message>
    <message>
        <source>Pause, or play again</source>
        <translation>一時停止／もう一度</translation>
    </message>
    <message>
        <source>Restart, while at rest</source>
        <translation>最初から（停止中のみ）</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Undo or rewind</source>
        <translation>1手戻す／巻き戻し</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>Autopilot on and off</source>
        <translation>自動操縦のオン／オフ</translation>
    </message>
    <message>
        <source>Fast-forward the autopilot</source>
        <translation>自動操縦の早送り</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>最初の速度</translation>
    </message>
    <message>
        <source>Up, in set %1</source>
        <translation>上（セット%1）</translation>
    </message>
    <message>
        <source>Right, in set %1</source>
        <translation>右（セット%1）</translation>
    </message>
    <message>
        <source>Down, in set %1</source>
        <translation>下（セット%1）</translation>
    </message>
    <message>
        <source>Left, in set %1</source>
        <translation>左（セット%1）</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>テンキー</translation>
    </message>
    <message>
        <source>Explore with a cursor</source>
        <translation>カーソルで調べる</translation>
    </message>
    <message>
        <source>Speak the pieces</source>
        <translation>仕掛けを読み上げる</translation>
    </message>
    <message>
        <source>Speak the position</source>
        <translation>位置を読み上げる</translation>
    </message>
</context>
<context>
    <name>KeyStroke</name>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>テンキー%1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this catalogue&apos;s own language, as its speakers write it.</extracomment>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Gold is worth 50 to 150 points: the sooner, the more. It does not make you grow.</source>
        <translation>金の豆は50～150点で、早いほど高得点です。体は伸びません。</translation>
    </message>
    <message>
        <source>After every few beans, a new wall sprouts.</source>
        <translation>豆を何個か食べるたびに、新しい壁が生えます。</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>食べて伸びよう</translation>
    </message>
    <message>
        <source>Each bean scores 10 points, and up to 40 more if you are quick.</source>
        <translation>豆は1個10点です。すばやく食べると、さらに最大40点が加算されます。</translation>
    </message>
    <message>
        <source>Do not crash</source>
        <translation>ぶつからないで</translation>
    </message>
    <message>
        <source>Keep clear of walls, solid edges and your own body.</source>
        <translation>壁や通れない端、自分の体にぶつからないようにしましょう。</translation>
    </message>
    <message>
        <source>Win stars</source>
        <translation>星を集めよう</translation>
    </message>
    <message>
        <source>Some levels are won by eating every bean, and few moves earn up to three stars. In the classic game new beans keep coming.</source>
        <translation>豆をすべて食べるとクリアになるステージでは、少ない手数ほど多くの星（最大3つ）がもらえます。クラシックでは、新しい豆が次々に現れます。</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>ループする端</translation>
    </message>
    <message>
        <source>Wrapping edges lead to the opposite side.</source>
        <translation>ループする端は反対側につながっています。</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>じっくり考えよう</translation>
    </message>
    <message>
        <source>In a puzzle a blocked move is only a bump, and undo is free. The Gentle setting does the same for timed games.</source>
        <translation>パズルでは、ふさがれた方向へ進んでも止まるだけで、戻すのも自由です。やさしいモードなら、時間で進むゲームでも同じです。</translation>
    </message>
    <message>
        <source>Read the numbers</source>
        <translation>数字の意味</translation>
    </message>
    <message>
        <source>A number on a bean is how much it adds. A number on the tail is how many moves it stays put.</source>
        <translation>豆の数字は伸びる長さ、しっぽの数字は動かずにいる手数です。</translation>
    </message>
    <message>
        <source>Go into a portal, and you come out beyond its twin, heading the same way.</source>
        <translation>ポータルに入ると、対になるポータルの先に同じ向きで出ます。</translation>
    </message>
    <message>
        <source>In versus play each round gives a point for every snake that you leave behind, and the most points take the match.</source>
        <translation>対戦では、ラウンドごとに自分より下位のヘビ 1 匹につき 1 点が入り、合計点の多い人が勝ちます。</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>ステージ%1</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>インポート：%1</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>カスタムゲーム</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · ステージ %2</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>エンドレス</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>今日のパズル</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>パズル %1</translation>
    </message>
    <message>
        <source>Difficulty %L1 of %L2</source>
        <translation>難易度 %L1／%L2</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>今日のラン</translation>
    </message>
    <message>
        <source>%L1 at once</source>
        <comment>beans</comment>
        <translation>同時に %L1 個</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>速度：%1</translation>
    </message>
    <message>
        <source>Fill the Board</source>
        <translation>盤面を埋める</translation>
    </message>
    <message>
        <source>Sprint to %L1</source>
        <translation>スプリント %L1</translation>
    </message>
</context>
<context>
    <name>LevelPack</name>
    <message>
        <source>My Levels</source>
        <translation>マイステージ</translation>
    </message>
    <message>
        <source>Received Levels</source>
        <translation>受け取ったステージ</translation>
    </message>
    <message>
        <source>%1 (replaced)</source>
        <translation>%1（旧版）</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>One Step</source>
        <translation>一歩ずつ</translation>
    </message>
    <message>
        <source>The snake waits for you: one key, one move. Can you fill the board?</source>
        <translation>ヘビはあなたを待ってくれます。キー1回で1マス。盤面を埋めつくせますか？</translation>
    </message>
    <message>
        <source>Six Beans</source>
        <translation>六つの豆</translation>
    </message>
    <message>
        <source>Six beans win, and each one makes you faster.</source>
        <translation>豆を6個食べればクリア。食べるたびに速くなります。</translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation>ターボ</translation>
    </message>
    <message>
        <source>As wide as an old text screen, with nothing in the way.</source>
        <translation>昔のテキスト画面と同じ広さ。さえぎるものは何もありません。</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>果てしない世界</translation>
    </message>
    <message>
        <source>No walls and no edges. Only your own tail can stop you.</source>
        <translation>壁も端もありません。行く手をはばむのは、自分のしっぽだけです。</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>はじめのひとくち</translation>
    </message>
    <message>
        <source>Follow the beans round the garden and eat every one.</source>
        <translation>豆をたどって庭をひと回り。残さず食べましょう。</translation>
    </message>
    <message>
        <source>Open Gates</source>
        <translation>ひらいた門</translation>
    </message>
    <message>
        <source>Leave by one gate and you come back through the opposite one.</source>
        <translation>門から出ると、反対側の門から戻ってきます。</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>ウサギの穴</translation>
    </message>
    <message>
        <source>Go into a portal and you come out of its twin, heading the same way.</source>
        <translation>ポータルに入ると、同じ向きのまま対のポータルから出てきます。</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>はじめの一歩</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>島々の海</translation>
    </message>
    <message>
        <source>Sail between the islands on a sea with no edges.</source>
        <translation>果てのない海を、島から島へと渡りましょう。</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>コロッセオ</translation>
    </message>
    <message>
        <source>Every bean adds three segments, and the ring has only four ways in.</source>
        <translation>豆1個で3マス伸びます。闘技場の入り口は4つだけです。</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>中庭</translation>
    </message>
    <message>
        <source>Twenty beans round a quiet fountain.</source>
        <translation>静かな噴水のまわりで、豆を20個いただきましょう。</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>四つの門</translation>
    </message>
    <message>
        <source>Each gate in the wall leads to the one opposite.</source>
        <translation>壁の門は、それぞれ向かいの門につながっています。</translation>
    </message>
    <message>
        <source>Grand Central</source>
        <translation>中央駅</translation>
    </message>
    <message>
        <source>Platforms, portals and open ends, with no target but your best score.</source>
        <translation>ホームにポータル、どこまでも続く線路。目指す終点は自己ベストだけです。</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>果樹園</translation>
    </message>
    <message>
        <source>Five beans at a time fall between the trees.</source>
        <translation>木々の間に、豆が一度に5個落ちてきます。</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>スラローム</translation>
    </message>
    <message>
        <source>Weave between the fences, a little faster with every eighth bean.</source>
        <translation>柵の間をすり抜けましょう。豆を8個食べるごとに少し速くなります。</translation>
    </message>
    <message>
        <source>Twin Halls</source>
        <translation>ふたごの広間</translation>
    </message>
    <message>
        <source>Two halls are joined only by portals.</source>
        <translation>2つの広間をつなぐのは、ポータルだけです。</translation>
    </message>
    <message>
        <source>City Blocks</source>
        <translation>街の配達屋さん</translation>
    </message>
    <message>
        <source>Deliver to every block without meeting your own tail at a crossing.</source>
        <translation>交差点で自分のしっぽと鉢合わせしないように、街じゅうを配達して回りましょう。</translation>
    </message>
    <message>
        <source>Cloverleaf</source>
        <translation>四つ葉のインター</translation>
    </message>
    <message>
        <source>Take all four loops of the junction, and mind your tail where the roads cross.</source>
        <translation>4つの輪をすべて回りましょう。道が交わるところでは、しっぽにご注意を。</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>生け垣の迷路</translation>
    </message>
    <message>
        <source>Three rings of hedges, with the gaps never in line.</source>
        <translation>三重の生け垣は、すき間の位置がどれもずれています。</translation>
    </message>
    <message>
        <source>Ring Road</source>
        <translation>環状線</translation>
    </message>
    <message>
        <source>Two wide rings and four gaps to change between them.</source>
        <translation>広い環状道路が2本。4か所の切れ目で乗り換えられます。</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>かたつむり</translation>
    </message>
    <message>
        <source>Wind in to the middle, but fetch the beans outside first.</source>
        <translation>ぐるぐる回って真ん中へ。でも、外の豆を先に食べておきましょう。</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>つづら折り</translation>
    </message>
    <message>
        <source>Follow the mountain road down, one hairpin bend at a time.</source>
        <translation>ヘアピンカーブをひとつずつ曲がって、峠道を下りましょう。</translation>
    </message>
    <message>
        <source>Ask the Way</source>
        <translation>道をたずねて</translation>
    </message>
    <message>
        <source>One bean must be left for last, so press H for a hint whenever you are unsure.</source>
        <translation>最後まで残しておくべき豆が1つあります。迷ったらHキーでヒントを見ましょう。</translation>
    </message>
    <message>
        <source>Change of Pace</source>
        <translation>緩急自在</translation>
    </message>
    <message>
        <source>Press 1 to go faster on the straights, 2 to slow down and 3 for the starting speed.</source>
        <translation>直線では1キーで加速。2キーで減速し、3キーで最初の速度に戻ります。</translation>
    </message>
    <message>
        <source>Tail Chaser</source>
        <translation>しっぽを追って</translation>
    </message>
    <message>
        <source>Each loop is just long enough, because your tail leaves a cell as your head enters it.</source>
        <translation>どの輪もぎりぎりの長さ。頭が入るのと同時にしっぽが抜けるので大丈夫です。</translation>
    </message>
    <message>
        <source>Big Appetite</source>
        <translation>食いしんぼう</translation>
    </message>
    <message>
        <source>Every bean adds six segments, so leave yourself room.</source>
        <translation>豆1個で6マスも伸びます。場所には余裕を持たせましょう。</translation>
    </message>
    <message>
        <source>Four Pantries</source>
        <translation>四つの食料庫</translation>
    </message>
    <message>
        <source>Each doorway has room for one trip in and one trip out.</source>
        <translation>どの戸口も、通れるのは行きと帰りの1回ずつです。</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>満員御礼</translation>
    </message>
    <message>
        <source>The house is small and you will not be, so keep your coils tidy.</source>
        <translation>家は小さく、体は大きくなるばかり。とぐろは行儀よく巻きましょう。</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>砂時計</translation>
    </message>
    <message>
        <source>Clear one half before your body plugs the neck.</source>
        <translation>体がくびれをふさぐ前に、片側を食べきりましょう。</translation>
    </message>
    <message>
        <source>Long Tail</source>
        <translation>ながいしっぽ</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>片道きっぷ</translation>
    </message>
    <message>
        <source>Your tail never catches up, so every cell you cross is gone for good.</source>
        <translation>しっぽは決して追いつきません。一度通ったマスには二度と戻れません。</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>回廊めぐり</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>端の向こうへ</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>ポータル</translation>
    </message>
    <message>
        <source>Growing Pains</source>
        <translation>育ちざかり</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>お絵かき</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>アリーナ</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>ちょうちょ</translation>
    </message>
    <message>
        <source>Clear all four wings, and keep off the spots.</source>
        <translation>模様をよけながら、4枚の羽を食べつくしましょう。</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>ねこ</translation>
    </message>
    <message>
        <source>Two ears, six whiskers and a pair of eyes to steer round.</source>
        <translation>耳が2つに、ひげが6本。2つの目はよけて通りましょう。</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小さなおうち</translation>
    </message>
    <message>
        <source>Eat the roof, the walls and the door, but go round the windows.</source>
        <translation>屋根も壁もドアも食べられます。窓だけはよけてください。</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>さかな</translation>
    </message>
    <message>
        <source>Nibble the fish from nose to tail, and mind its eye.</source>
        <translation>頭からしっぽまでいただきましょう。目玉にはご注意を。</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Trace the heart from the top round to its point and back.</source>
        <translation>てっぺんから下の先までハートをなぞり、ぐるりと戻ってきましょう。</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>ヨット</translation>
    </message>
    <message>
        <source>Take in both sails, then the hull.</source>
        <translation>2枚の帆をたいらげたら、次は船体です。</translation>
    </message>
    <message>
        <source>Express Lanes</source>
        <translation>追い越し車線</translation>
    </message>
    <message>
        <source>Keep straight on and the portals carry you from lane to lane, but some beans lie off the line.</source>
        <translation>直進すればポータルが次の車線へ運んでくれます。ただし、道をそれた豆もあります。</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>四つの部屋</translation>
    </message>
    <message>
        <source>Each room has a way in and a way on.</source>
        <translation>どの部屋にも、入り口と、次へ進む出口があります。</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>鏡の間</translation>
    </message>
    <message>
        <source>Each portal leads to its reflection on the other side of the wall.</source>
        <translation>ポータルは、壁の向こうの鏡写しの場所につながっています。</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>島めぐり</translation>
    </message>
    <message>
        <source>Six islands, and every portal is a ferry to another.</source>
        <translation>島は6つ。ポータルは、ほかの島への渡し船です。</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>金庫室</translation>
    </message>
    <message>
        <source>The vault has no door, only a portal at each end.</source>
        <translation>この金庫に扉はありません。あるのは両端のポータルだけです。</translation>
    </message>
    <message>
        <source>Two Windows</source>
        <translation>二つの窓</translation>
    </message>
    <message>
        <source>The two windows share one centre, so every crossing puts you in the other.</source>
        <translation>2つの窓は真ん中でつながっています。横切るたびに、もう一方の窓へ移ります。</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>蝶ネクタイ</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>デザート</translation>
    </message>
    <message>
        <source>Doorstep</source>
        <translation>玄関先</translation>
    </message>
    <message>
        <source>Four Pillars</source>
        <translation>四本の柱</translation>
    </message>
    <message>
        <source>Six beans add five segments each, and only some orders leave a way out.</source>
        <translation>6個の豆は、1個で5マス伸びます。順番を間違えると逃げ道がなくなります。</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>ちょうちん</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>神殿</translation>
    </message>
    <message>
        <source>Each offering adds nine segments, so hardly a cell can be used twice.</source>
        <translation>お供え1つで9マス伸びます。同じマスは、まず二度と通れません。</translation>
    </message>
    <message>
        <source>Two Lockets</source>
        <translation>二つのペンダント</translation>
    </message>
    <message>
        <source>One portal joins the two halves, so plan which side you enter it from.</source>
        <translation>2つをつなぐポータルは1組だけ。どちら側から入るか考えましょう。</translation>
    </message>
    <message>
        <source>Barber Pole</source>
        <translation>床屋のサインポール</translation>
    </message>
    <message>
        <source>One long stripe winds round and round the board.</source>
        <translation>1本の長いしま模様が、盤面をぐるぐる巡ります。</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>れんが積み</translation>
    </message>
    <message>
        <source>Narrow joints run between the bricks and on across every edge.</source>
        <translation>れんがの間の細い目地は、どの端も越えて続いています。</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>ダイヤモンド</translation>
    </message>
    <message>
        <source>The diamond is in the way, and over the edge is often the short way round.</source>
        <translation>ダイヤが道をふさいでいます。端を越えたほうが近道かもしれません。</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>四つの隅</translation>
    </message>
    <message>
        <source>The four corners are really one room.</source>
        <translation>四隅は、実はひとつの部屋なのです。</translation>
    </message>
    <message>
        <source>Inside Out</source>
        <translation>うらがえし</translation>
    </message>
    <message>
        <source>The cross cuts the board in four, and only the edges join the pieces.</source>
        <translation>十字の壁で盤面は4つに。行き来するには端を越えるしかありません。</translation>
    </message>
    <message>
        <source>Lift Shafts</source>
        <translation>エレベーター</translation>
    </message>
    <message>
        <source>Ride each shaft off the top or bottom, and change shafts at the doors.</source>
        <translation>上下の端を突き抜けて昇り降り。扉のところで隣に乗り換えましょう。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>サンゴ礁</translation>
    </message>
    <message>
        <source>The sea has no edges, so a rival can surface on any side.</source>
        <translation>この海に果てはありません。ライバルはどこからでも浮かび上がってきます。</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>収穫祭</translation>
    </message>
    <message>
        <source>A race for every bean in the field: whoever eats the most takes the round.</source>
        <translation>畑の豆は早い者勝ち。いちばん多く食べたヘビがラウンドを取ります。</translation>
    </message>
    <message>
        <source>Town Square</source>
        <translation>町の広場</translation>
    </message>
    <message>
        <source>Four hedges frame a square, with a broad street all the way round.</source>
        <translation>4つの生け垣に囲まれた広場を、大通りがぐるりと巡っています。</translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <translation>抜け穴</translation>
    </message>
    <message>
        <source>Two yards and four portals: slip away, and come out behind your pursuer.</source>
        <translation>2つの庭に4つのポータル。するりと逃げて、追っ手の背後に回りましょう。</translation>
    </message>
    <message>
        <source>Village Green</source>
        <translation>村の原っぱ</translation>
    </message>
    <message>
        <source>Wide open grass, with nothing to hide behind but each other.</source>
        <translation>見わたすかぎりの草原。隠れられるのは、お互いの陰だけです。</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Four sails to chase each other round, and to be pinned against.</source>
        <translation>4枚の羽根を回って追いかけっこ。追いつめられないようご用心。</translation>
    </message>
    <message>
        <source>Your tail stays where you began, so your path is a wall behind you.</source>
        <translation>しっぽはスタート地点に残り、通った道が壁になります。</translation>
    </message>
    <message>
        <source>Two loops and one knot, for a snake that grows fast.</source>
        <translation>輪が二つに結び目が一つ。ヘビはぐんぐん伸びます。</translation>
    </message>
    <message>
        <source>Every jewel adds six segments.</source>
        <translation>宝石一つで6マス伸びます。</translation>
    </message>
    <message>
        <source>Seven beans are on the menu, and the order is up to you.</source>
        <translation>メニューは豆が七つ。食べる順番はあなた次第。</translation>
    </message>
    <message>
        <source>Nine beans lie about a narrow house, and each adds four segments.</source>
        <translation>狭い家に豆が九つ。一つで4マス伸びます。</translation>
    </message>
    <message>
        <source>Nine beans hang on the ladder, and each adds three segments.</source>
        <translation>はしごに豆が九つ。一つで3マス伸びます。</translation>
    </message>
    <message>
        <source>The lantern is open on every side: its edges wrap.</source>
        <translation>ちょうちんは四方が開いていて、端は反対側につながります。</translation>
    </message>
    <message>
        <source>Breakwaters</source>
        <translation>防波堤</translation>
    </message>
    <message>
        <source>One plate works every gate on the promenade.</source>
        <translation>遊歩道のゲートは、すべて1つのスイッチで開きます。</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>海の中道</translation>
    </message>
    <message>
        <source>Two gates stand back to back, and you must come home again.</source>
        <translation>背中合わせのゲートが2つ。帰り道もお忘れなく。</translation>
    </message>
    <message>
        <source>Crab Claws</source>
        <translation>カニのはさみ</translation>
    </message>
    <message>
        <source>The crab lets go of some snakes, but not of others.</source>
        <translation>カニが放してくれるヘビと、放してくれないヘビがいます。</translation>
    </message>
    <message>
        <source>Four Bays</source>
        <translation>四つの入り江</translation>
    </message>
    <message>
        <source>Each bay has a gate, and each gate has a plate.</source>
        <translation>どの入り江にもゲートがあり、どのゲートにもスイッチがあります。</translation>
    </message>
    <message>
        <source>Harbour Locks</source>
        <translation>港の水門</translation>
    </message>
    <message>
        <source>The current runs one way round the harbour, and it will not wait for a gate.</source>
        <translation>潮は港を一方向に巡り、ゲートが開くのを待ってくれません。</translation>
    </message>
    <message>
        <source>Long Strand</source>
        <translation>長い砂浜</translation>
    </message>
    <message>
        <source>Some plates lie a long way from their gates.</source>
        <translation>ゲートから遠く離れたスイッチもあります。</translation>
    </message>
    <message>
        <source>Old Pier</source>
        <translation>古い桟橋</translation>
    </message>
    <message>
        <source>Out to the end of the pier and back, with no dawdling between the gates.</source>
        <translation>桟橋の先まで行って戻りましょう。ゲートの間で寄り道は禁物です。</translation>
    </message>
    <message>
        <source>Oyster</source>
        <translation>真珠貝</translation>
    </message>
    <message>
        <source>A gate never shuts while any part of you lies in it.</source>
        <translation>体が少しでも残っている間は、ゲートは閉じません。</translation>
    </message>
    <message>
        <source>Sandbars</source>
        <translation>砂州</translation>
    </message>
    <message>
        <source>There is no turning round on a sandbar, so look before you set out.</source>
        <translation>砂州の上では引き返せません。よく見てから出発しましょう。</translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation>浜の砂時計</translation>
    </message>
    <message>
        <source>A gate is open while any part of you lies on its plate.</source>
        <translation>体が少しでもスイッチに乗っている間は、ゲートが開きます。</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>地上の光</translation>
    </message>
    <message>
        <source>The way out is overhead, and every trick you know lies between.</source>
        <translation>出口は頭上に。そこまでの道で、覚えた技のすべてが試されます。</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>重し</translation>
    </message>
    <message>
        <source>Two plates, and only one box between them.</source>
        <translation>スイッチは2つ、箱は1つだけ。</translation>
    </message>
    <message>
        <source>Deep Dive</source>
        <translation>地の底へ</translation>
    </message>
    <message>
        <source>It is a long way down, and you will not come back the same size.</source>
        <translation>底までは長い道のり。戻るころには、同じ長さではいられません。</translation>
    </message>
    <message>
        <source>Echo Chamber</source>
        <translation>こだまの間</translation>
    </message>
    <message>
        <source>Whatever goes in comes back at you.</source>
        <translation>入ったものは、何でもこちらへ返ってきます。</translation>
    </message>
    <message>
        <source>Loose Boulder</source>
        <translation>ぐらつく岩</translation>
    </message>
    <message>
        <source>The box blocks the only tunnel, and its plate is on your side.</source>
        <translation>1本だけのトンネルを箱がふさいでいます。スイッチはこちら側です。</translation>
    </message>
    <message>
        <source>Mine Carts</source>
        <translation>トロッコ</translation>
    </message>
    <message>
        <source>Ride the rails, and be ready to turn at the points.</source>
        <translation>レールに乗って進みましょう。分岐では曲がる用意を。</translation>
    </message>
    <message>
        <source>Mountain Heart</source>
        <translation>山の心臓</translation>
    </message>
    <message>
        <source>One box, two gates and a door lie between you and the last burrow.</source>
        <translation>最後の巣穴までに、箱が1つ、ゲートが2つ、扉が1つ。</translation>
    </message>
    <message>
        <source>Rapids</source>
        <translation>急流</translation>
    </message>
    <message>
        <source>An arrow does not wait for a gate to open.</source>
        <translation>矢印は、ゲートが開くのを待ってくれません。</translation>
    </message>
    <message>
        <source>Three Grottoes</source>
        <translation>三つの岩屋</translation>
    </message>
    <message>
        <source>Every grotto has its own kind of lock.</source>
        <translation>岩屋ごとに、閉ざす仕掛けが違います。</translation>
    </message>
    <message>
        <source>Three Sluices</source>
        <translation>三つの水門</translation>
    </message>
    <message>
        <source>The river runs three ways, but there is only one box.</source>
        <translation>川は三方に分かれますが、箱は1つだけです。</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>花かんむり</translation>
    </message>
    <message>
        <source>Four beans, and every path meets in the middle.</source>
        <translation>豆は4個。どの道も真ん中で出会います。</translation>
    </message>
    <message>
        <source>Flower Beds</source>
        <translation>花だん</translation>
    </message>
    <message>
        <source>Every bed has one way in and another way out.</source>
        <translation>どの花だんにも、入り口と出口が別々にあります。</translation>
    </message>
    <message>
        <source>Garden Path</source>
        <translation>庭の小道</translation>
    </message>
    <message>
        <source>An arrow carries you its way. Never meet one head-on.</source>
        <translation>矢印はその向きにヘビを運びます。正面から入ってはいけません。</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>温室</translation>
    </message>
    <message>
        <source>You may step onto an arrow from the side.</source>
        <translation>矢印には横からも乗れます。</translation>
    </message>
    <message>
        <source>Helter-Skelter</source>
        <translation>すべり台</translation>
    </message>
    <message>
        <source>It is a long way up the hill, and a quick way down.</source>
        <translation>丘を登るのは長く、下りはあっという間です。</translation>
    </message>
    <message>
        <source>Home Time</source>
        <translation>おうちへ帰ろう</translation>
    </message>
    <message>
        <source>Eat every bean, then slip into the burrow.</source>
        <translation>豆を全部食べたら、巣穴にもぐりこみましょう。</translation>
    </message>
    <message>
        <source>No Hurry</source>
        <translation>あわてずに</translation>
    </message>
    <message>
        <source>A long snake, and only one crossing.</source>
        <translation>ヘビは長く、交差点は1つだけです。</translation>
    </message>
    <message>
        <source>One-Way Street</source>
        <translation>一方通行</translation>
    </message>
    <message>
        <source>Look where the arrows lead before you set off.</source>
        <translation>出発の前に、矢印の行き先を確かめましょう。</translation>
    </message>
    <message>
        <source>Roundabouts</source>
        <translation>ロータリー</translation>
    </message>
    <message>
        <source>Go round as often as you like, and pick your exit.</source>
        <translation>好きなだけ回って、出口を選びましょう。</translation>
    </message>
    <message>
        <source>Three Brooks</source>
        <translation>三つの小川</translation>
    </message>
    <message>
        <source>Ride the water down, and stroll back along the bank.</source>
        <translation>流れに乗って下り、岸をのんびり戻りましょう。</translation>
    </message>
    <message>
        <source>About Turn</source>
        <translation>回れ右</translation>
    </message>
    <message>
        <source>Every path here is a dead end, for now.</source>
        <translation>どの道も行き止まりです。今のところは。</translation>
    </message>
    <message>
        <source>Blind Alleys</source>
        <translation>袋小路</translation>
    </message>
    <message>
        <source>A snake cannot back out. Look before you turn in.</source>
        <translation>ヘビは後ずさりできません。曲がる前によく見ましょう。</translation>
    </message>
    <message>
        <source>Far Side</source>
        <translation>向こう側</translation>
    </message>
    <message>
        <source>Three keys, three doors and a great deal of snake.</source>
        <translation>カギが3つ、扉が3つ、そしてとても長いヘビ。</translation>
    </message>
    <message>
        <source>Inner Circle</source>
        <translation>内側の輪</translation>
    </message>
    <message>
        <source>Hedge within hedge, and the burrow at the heart.</source>
        <translation>生け垣の中にまた生け垣。巣穴はその中心です。</translation>
    </message>
    <message>
        <source>Lap of Honour</source>
        <translation>ウイニングラン</translation>
    </message>
    <message>
        <source>The lanes run one way. What you miss will come round again.</source>
        <translation>道は一方通行。取り逃しても、また巡ってきます。</translation>
    </message>
    <message>
        <source>Lost Key</source>
        <translation>なくしたカギ</translation>
    </message>
    <message>
        <source>A key opens every matching door for good.</source>
        <translation>カギを取ると、同じ印の扉がすべて開いたままになります。</translation>
    </message>
    <message>
        <source>Manor Wings</source>
        <translation>お屋敷の棟</translation>
    </message>
    <message>
        <source>One wing stands open, and three are locked.</source>
        <translation>開いている棟は1つ。残る3つにはカギがかかっています。</translation>
    </message>
    <message>
        <source>One Wish</source>
        <translation>願いはひとつ</translation>
    </message>
    <message>
        <source>Two keys, and no way back for the other.</source>
        <translation>カギは2つ。もう一方を取りには戻れません。</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>勝手口</translation>
    </message>
    <message>
        <source>The key is out of your way. Is it worth the trip?</source>
        <translation>カギは道を外れたところに。寄り道する価値はあるでしょうか？</translation>
    </message>
    <message>
        <source>Tight Corners</source>
        <translation>きゅうくつな角</translation>
    </message>
    <message>
        <source>Beans make you longer. Keys do not.</source>
        <translation>豆を食べると伸びますが、カギでは伸びません。</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>庭園</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>生け垣</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>浜辺</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪原</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>Chair Lift</source>
        <translation>リフト</translation>
    </message>
    <message>
        <source>There are many ways down the mountain, and only one way up.</source>
        <translation>山を下る道はいくつもありますが、登る道は1つだけです。</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>冷たい足もと</translation>
    </message>
    <message>
        <source>A plate holds its gates open however far away they are.</source>
        <translation>どんなに離れていても、スイッチはゲートを開けておけます。</translation>
    </message>
    <message>
        <source>Endless Slope</source>
        <translation>果てしない斜面</translation>
    </message>
    <message>
        <source>Ski off the bottom edge and you come back at the top.</source>
        <translation>下の端からすべり出ると、上から戻ってきます。</translation>
    </message>
    <message>
        <source>Ice Floes</source>
        <translation>流氷</translation>
    </message>
    <message>
        <source>The floes form a ring, and you can go round it only one way.</source>
        <translation>流氷は輪になっていて、一方向にしか回れません。</translation>
    </message>
    <message>
        <source>Igloo Village</source>
        <translation>かまくらの村</translation>
    </message>
    <message>
        <source>Some igloos can only be entered from inside another.</source>
        <translation>ほかのかまくらの中からしか入れないかまくらもあります。</translation>
    </message>
    <message>
        <source>Lost Sledge</source>
        <translation>迷子のそり</translation>
    </message>
    <message>
        <source>Boxes go through portals just as you do.</source>
        <translation>箱もヘビと同じようにポータルを通れます。</translation>
    </message>
    <message>
        <source>Mountain Pass</source>
        <translation>峠越え</translation>
    </message>
    <message>
        <source>The plates lie on one side of the mountains and their gates on the other.</source>
        <translation>スイッチは山のこちら側、ゲートは向こう側にあります。</translation>
    </message>
    <message>
        <source>Own Tracks</source>
        <translation>自分の足あと</translation>
    </message>
    <message>
        <source>Out here, the tracks that you follow may be your own.</source>
        <translation>ここでは、たどっている跡が自分のものかもしれません。</translation>
    </message>
    <message>
        <source>Polar Expedition</source>
        <translation>極地探検</translation>
    </message>
    <message>
        <source>The box has a long journey ahead of it.</source>
        <translation>箱の長い旅が始まります。</translation>
    </message>
    <message>
        <source>Snow Holes</source>
        <translation>雪の穴</translation>
    </message>
    <message>
        <source>A portal keeps your heading, so each of its sides leads somewhere else.</source>
        <translation>ポータルでは向きが変わらないので、入る側ごとに行き先が違います。</translation>
    </message>
    <message>
        <source>First Offering</source>
        <translation>最初のお供え</translation>
    </message>
    <message>
        <source>Push a box with your head. Left on a plate, it holds the gate open.</source>
        <translation>箱は頭で押せます。スイッチに乗せておけば、ゲートは開いたままです。</translation>
    </message>
    <message>
        <source>Great Lever</source>
        <translation>大きなてこ</translation>
    </message>
    <message>
        <source>One box, two plates: when one wing opens, the other shuts.</source>
        <translation>箱は1つ、スイッチは2つ。片方の棟が開くと、もう片方が閉じます。</translation>
    </message>
    <message>
        <source>Inner Sanctum</source>
        <translation>奥の院</translation>
    </message>
    <message>
        <source>There is one way into the sanctum. Make sure of a way out.</source>
        <translation>奥の院への入り口は1つ。帰り道を確保しておきましょう。</translation>
    </message>
    <message>
        <source>Long Nave</source>
        <translation>長い参道</translation>
    </message>
    <message>
        <source>Push the box up the aisle, and turn aside when it arrives.</source>
        <translation>参道に沿って箱を押し、着いたら脇へそれましょう。</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>おごそかな行列</translation>
    </message>
    <message>
        <source>See the box all the way to its altar.</source>
        <translation>箱を祭壇まで送り届けましょう。</translation>
    </message>
    <message>
        <source>Sealed Tombs</source>
        <translation>封じられた墓</translation>
    </message>
    <message>
        <source>Each box gives way from one side only. Look before you push.</source>
        <translation>どの箱も一方からしか動きません。押す前によく見ましょう。</translation>
    </message>
    <message>
        <source>Swept Path</source>
        <translation>掃き清めた道</translation>
    </message>
    <message>
        <source>A box will not slide over a bean.</source>
        <translation>箱は豆の上を通れません。</translation>
    </message>
    <message>
        <source>Three Altars</source>
        <translation>三つの祭壇</translation>
    </message>
    <message>
        <source>Three gates guard the sanctum, and each wants an offering.</source>
        <translation>奥の院を守る3つのゲートが、それぞれお供えを待っています。</translation>
    </message>
    <message>
        <source>Tight Vestry</source>
        <translation>せまい控えの間</translation>
    </message>
    <message>
        <source>A snake cannot pull, and it cannot back away.</source>
        <translation>ヘビは引っぱることも、後ずさりすることもできません。</translation>
    </message>
    <message>
        <source>Two Shrines</source>
        <translation>二つのほこら</translation>
    </message>
    <message>
        <source>Two gates, two plates and only one box.</source>
        <translation>ゲートは2つ、スイッチも2つ。でも箱は1つだけです。</translation>
    </message>
    <message>
        <source>The farthest bays need the longest snake.</source>
        <translation>遠い入り江ほど、長い体が必要です。</translation>
    </message>
    <message>
        <source>One body can lie on two plates at once.</source>
        <translation>ひとつの体で、ふたつのスイッチを同時に押せます。</translation>
    </message>
    <message>
        <source>Each claw fits one length. Eat just enough.</source>
        <translation>どちらのハサミも、合う長さはひとつだけ。必要な分だけ食べましょう。</translation>
    </message>
    <message>
        <source>Eat first, and cross the plate on your way out.</source>
        <translation>先に食べて、スイッチは出るときに踏みましょう。</translation>
    </message>
    <message>
        <source>A door that you have passed comes round again on the next lap.</source>
        <translation>通り過ぎた扉には、次の周でまた出会えます。</translation>
    </message>
    <message>
        <source>If a gate shuts too soon, there is more to eat somewhere.</source>
        <translation>ゲートが早く閉まるなら、どこかにまだ食べられる豆があります。</translation>
    </message>
    <message>
        <source>A plate may be meant for the gate after next.</source>
        <translation>そのスイッチは、次の次のゲート用かもしれません。</translation>
    </message>
    <message>
        <source>Your tail can hold the gate for you, but not for long.</source>
        <translation>しっぽでゲートを押さえておけますが、長くはもちません。</translation>
    </message>
    <message>
        <source>How long must you be to reach each gate from its plate?</source>
        <translation>スイッチからゲートに届くには、それぞれどれだけの長さが必要でしょう？</translation>
    </message>
    <message>
        <source>The straight way to a gate misses its plate.</source>
        <translation>ゲートへまっすぐ向かうと、スイッチを踏みそこねます。</translation>
    </message>
    <message>
        <source>The last key sends you back down, but what you opened stays open.</source>
        <translation>最後のカギを取ると下へ戻されますが、開けた所は開いたままです。</translation>
    </message>
    <message>
        <source>A longer snake can take over the box&apos;s first job.</source>
        <translation>体が長くなれば、箱の最初の役目を引きつげます。</translation>
    </message>
    <message>
        <source>You pass every bean twice, and need not eat it the first time.</source>
        <translation>どの豆のそばも2回通ります。行きに食べなくてもかまいません。</translation>
    </message>
    <message>
        <source>Each trip through the portal leaves your body across one of its exits.</source>
        <translation>ポータルを通るたびに、体が出口のひとつをふさぎます。</translation>
    </message>
    <message>
        <source>The box can only come back if you find room to get behind it.</source>
        <translation>箱を戻すには、後ろに回りこむ余地が必要です。</translation>
    </message>
    <message>
        <source>You can only leave the main line where a rail has no arrow.</source>
        <translation>本線を外れられるのは、線路に矢印のない所だけです。</translation>
    </message>
    <message>
        <source>A box that looks stuck may still be pushed by a snake coming out of a portal.</source>
        <translation>動かせそうにない箱も、ポータルから出てくるヘビなら押せるかもしれません。</translation>
    </message>
    <message>
        <source>The plate nearest to a gate may not be its own.</source>
        <translation>ゲートにいちばん近いスイッチが、そのゲートのものとは限りません。</translation>
    </message>
    <message>
        <source>Begin with the lock that your body alone can open.</source>
        <translation>体だけで開けられる所から始めましょう。</translation>
    </message>
    <message>
        <source>Move the box on only when you are done with the arm that it opens.</source>
        <translation>箱を先へ進めるのは、いま開いている流れをすませてからです。</translation>
    </message>
    <message>
        <source>The four loops differ in size, and you only get longer.</source>
        <translation>4つの輪は大きさが違い、体は長くなる一方です。</translation>
    </message>
    <message>
        <source>Look for a bed whose way out leads to the next one&apos;s way in.</source>
        <translation>出口が次の花だんの入口につながる花だんを探しましょう。</translation>
    </message>
    <message>
        <source>Leave the corners to the arrows, and think only about your lane.</source>
        <translation>曲がり角は矢印にまかせて、どの列を進むかだけ考えましょう。</translation>
    </message>
    <message>
        <source>One visit to the far end may not be enough.</source>
        <translation>奥へ行くのは、1回では足りないかもしれません。</translation>
    </message>
    <message>
        <source>The slide has beans too, so you will climb more than once.</source>
        <translation>すべり台にも豆があるので、登るのは1回ではすみません。</translation>
    </message>
    <message>
        <source>The nook at the far end only suits a short snake.</source>
        <translation>奥のすみで向きを変えられるのは、短いヘビだけです。</translation>
    </message>
    <message>
        <source>Your tail needs time to get out of the way.</source>
        <translation>しっぽが道をあけるには、時間がかかります。</translation>
    </message>
    <message>
        <source>Which beans are on your way home anyway?</source>
        <translation>帰り道でどのみち通る豆はどれでしょう？</translation>
    </message>
    <message>
        <source>You can only steer where the ring has no arrow.</source>
        <translation>自分で曲がれるのは、輪の中で矢印のない所だけです。</translation>
    </message>
    <message>
        <source>Which brook should be your last ride?</source>
        <translation>最後に下るのは、どの小川がよいでしょう？</translation>
    </message>
    <message>
        <source>A loop can be walked either way. When do you want to meet its bean?</source>
        <translation>輪はどちら回りでも通れます。豆に出会うのは、いつがよいでしょう？</translation>
    </message>
    <message>
        <source>Which key opens the end of its own alley?</source>
        <translation>自分のいる小道の先を開けられるカギはどれでしょう？</translation>
    </message>
    <message>
        <source>Before you go for a key, ask where your body will be when you come out.</source>
        <translation>カギを取りに行く前に、出てきたとき体がどこにあるか考えましょう。</translation>
    </message>
    <message>
        <source>Each key lies at the far end of its ring: save room to turn.</source>
        <translation>カギはそれぞれの輪の奥にあります。引き返す余地を残しましょう。</translation>
    </message>
    <message>
        <source>Each key costs a lap, and makes the next lap longer.</source>
        <translation>カギ1本につき1周。そのたびに次の周が長くなります。</translation>
    </message>
    <message>
        <source>Finish this side of the hedge while you fetch the key.</source>
        <translation>カギを取りに行くついでに、生け垣のこちら側を片づけましょう。</translation>
    </message>
    <message>
        <source>Each wing holds the key to another, so clear it while you are there.</source>
        <translation>どの棟にも別の棟のカギがあります。来たついでに豆も食べましょう。</translation>
    </message>
    <message>
        <source>Choose by how you will get out once you have eaten.</source>
        <translation>食べたあとにどう出るかを考えて選びましょう。</translation>
    </message>
    <message>
        <source>Count how many doors that one key opens.</source>
        <translation>そのカギ1本で、扉がいくつ開くか数えてみましょう。</translation>
    </message>
    <message>
        <source>A bean within reach can still wait for a second visit.</source>
        <translation>すぐ届く豆でも、次に来るときまで残しておけます。</translation>
    </message>
    <message>
        <source>Start with a piste that has no door.</source>
        <translation>扉のないコースから始めましょう。</translation>
    </message>
    <message>
        <source>Your tail can be in one room while your head is in the other.</source>
        <translation>しっぽと頭が、別々の部屋にあってもかまいません。</translation>
    </message>
    <message>
        <source>Each band of arrows gives you one bean a run, so line up early.</source>
        <translation>矢印の帯で取れる豆は1回に1つ。早めに列を合わせましょう。</translation>
    </message>
    <message>
        <source>Each key opens a door behind you. Keep going, and it will be ahead.</source>
        <translation>カギで開くのは後ろの扉。進み続ければ、やがて前に来ます。</translation>
    </message>
    <message>
        <source>Follow the portals to see where each key can be reached from.</source>
        <translation>ポータルをたどって、どこからカギに行けるか調べましょう。</translation>
    </message>
    <message>
        <source>From where would the box have to come to land on the plate?</source>
        <translation>箱がスイッチに乗るには、どこから来ればよいでしょう？</translation>
    </message>
    <message>
        <source>Across the edge of the map, plate and gate are close neighbours.</source>
        <translation>マップの端をこえれば、スイッチとゲートはすぐ近くです。</translation>
    </message>
    <message>
        <source>The gate is right beside its plate, but how far is it the way you must go?</source>
        <translation>ゲートはスイッチのすぐそばですが、通れる道ではどれだけ遠いでしょう？</translation>
    </message>
    <message>
        <source>An edge is no wall here, not even for a box.</source>
        <translation>ここでは端は壁ではありません。箱にとっても同じです。</translation>
    </message>
    <message>
        <source>Pick where you want to come out, and work backwards.</source>
        <translation>出たい場所を決めてから、逆にたどってみましょう。</translation>
    </message>
    <message>
        <source>To turn a box, go round and push it from another side.</source>
        <translation>箱の向きを変えるには、回りこんで別の側から押します。</translation>
    </message>
    <message>
        <source>You will throw the lever more than once. Follow the keys.</source>
        <translation>レバーは何度か切りかえます。カギをたどりましょう。</translation>
    </message>
    <message>
        <source>A plate is not the only place where a box keeps a gate open.</source>
        <translation>箱でゲートを開けておける場所は、スイッチの上だけではありません。</translation>
    </message>
    <message>
        <source>Find the aisle&apos;s side exit before you start to push.</source>
        <translation>押し始める前に、通路の横の出口を見つけておきましょう。</translation>
    </message>
    <message>
        <source>At each corner, stop pushing and find a way round behind the box.</source>
        <translation>角に来たら押すのをやめて、箱の後ろに回る道を探しましょう。</translation>
    </message>
    <message>
        <source>Every box has a niche waiting for it.</source>
        <translation>どの箱にも、収まるくぼみがあります。</translation>
    </message>
    <message>
        <source>The box may have to move away from its plate first.</source>
        <translation>箱は、いったんスイッチから遠ざける必要があるかもしれません。</translation>
    </message>
    <message>
        <source>Each box has only one way to go. Find where to stand for it.</source>
        <translation>どの箱も進む道はひとつだけ。どこから押すかを見つけましょう。</translation>
    </message>
    <message>
        <source>Before each push, make sure that your head has a way on.</source>
        <translation>押す前に、そのあと頭の行き場があるか確かめましょう。</translation>
    </message>
    <message>
        <source>One of the plates will never give the box back.</source>
        <translation>片方のスイッチは、箱を二度と返してくれません。</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>山頂</translation>
    </message>
    <message>
        <source>Bivouac</source>
        <translation>ビバーク</translation>
    </message>
    <message>
        <source>Supper waits in a very small shelter.</source>
        <translation>とても小さな避難所で夕食が待っている。</translation>
    </message>
    <message>
        <source>Getting in is easy. See to the way out before you do.</source>
        <translation>入るのは簡単。その前に出口の用意を。</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>チムニー</translation>
    </message>
    <message>
        <source>A tall, tight cleft, shared with a box.</source>
        <translation>高くて狭い岩の割れ目に、箱と一緒。</translation>
    </message>
    <message>
        <source>No place is right for the box for long. Before each push, find your way to its other side.</source>
        <translation>箱をずっと置いておける場所はない。押す前に、反対側へ回る道を探そう。</translation>
    </message>
    <message>
        <source>Handhold</source>
        <translation>手がかり</translation>
    </message>
    <message>
        <source>A short snake, a distant plate and a bean in a nook.</source>
        <translation>短いヘビ、遠いスイッチ、すみっこの豆。</translation>
    </message>
    <message>
        <source>The box can keep the gate open only until you push it on. What could take over from it?</source>
        <translation>箱がゲートを開けておけるのは、押し出すまで。その後を引き継ぐのは？</translation>
    </message>
    <message>
        <source>Narrow Ledge</source>
        <translation>細い岩棚</translation>
    </message>
    <message>
        <source>The box is one push from its plate. What could go wrong?</source>
        <translation>ひと押しで箱はスイッチの上。それで済むかな？</translation>
    </message>
    <message>
        <source>On the plate, the box blocks your road. Where else is it of use, and how often?</source>
        <translation>スイッチの上の箱は道をふさぐ。ほかに役立つ場所は？何回使える？</translation>
    </message>
    <message>
        <source>Supply Drop</source>
        <translation>補給物資</translation>
    </message>
    <message>
        <source>So close to its plate, and yet such a long way.</source>
        <translation>スイッチはすぐそこ。なのに道のりは長い。</translation>
    </message>
    <message>
        <source>Look at where each side of the portals leads. A box can wait in a place where you could not.</source>
        <translation>ポータルの各方向がどこへ通じるか見てみよう。自分は待てない場所でも、箱なら待てる。</translation>
    </message>
    <message>
        <source>The Last Step</source>
        <translation>最後の一歩</translation>
    </message>
    <message>
        <source>One bean is all that is left between you and the top.</source>
        <translation>頂上まで、あと豆1つ。</translation>
    </message>
    <message>
        <source>The plate nearest to a box need not be its own, and no box has to stay where it has done its work.</source>
        <translation>一番近いスイッチがその箱のものとは限らない。役目を終えた箱は動かしてもいい。</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>ホワイトアウト</translation>
    </message>
    <message>
        <source>Two beans at opposite ends of the mountain.</source>
        <translation>山の両端に豆が1つずつ。</translation>
    </message>
    <message>
        <source>Plan the last trip first. Where does the portal set you down, and will that place be open?</source>
        <translation>最後の道のりから考えよう。ポータルの先はどこ？そこは開いている？</translation>
    </message>
    <message>
        <source>Saved for Last</source>
        <translation>最後のお楽しみ</translation>
    </message>
    <message>
        <source>The bean that is quickest to reach is in no hurry to be eaten.</source>
        <translation>いちばん早く届く豆は、急いで食べなくてもよさそうです。</translation>
    </message>
    <message>
        <source>A Long Reach</source>
        <translation>長さがものを言う</translation>
    </message>
    <message>
        <source>A longer snake keeps a plate down for longer.</source>
        <translation>ヘビが長いほど、スイッチを長く押していられます。</translation>
    </message>
    <message>
        <source>Close Behind</source>
        <translation>しっぽを追って</translation>
    </message>
    <message>
        <source>Your head can enter the cell that your tail is just leaving.</source>
        <translation>しっぽがちょうど離れるマスには、頭から入れます。</translation>
    </message>
    <message>
        <source>Empty Stomach</source>
        <translation>腹ぺこのまま</translation>
    </message>
    <message>
        <source>Some errands are best run before eating.</source>
        <translation>食べる前に済ませたい用事もあります。</translation>
    </message>
    <message>
        <source>Foot in the Door</source>
        <translation>しっぽをはさんで</translation>
    </message>
    <message>
        <source>A gate cannot shut while your tail still lies in it.</source>
        <translation>しっぽが残っている間、ゲートは閉まりません。</translation>
    </message>
    <message>
        <source>One Step Back</source>
        <translation>急がば回れ</translation>
    </message>
    <message>
        <source>The box must go farther from the plate before it can get there.</source>
        <translation>箱は、いったんスイッチから遠ざける必要があります。</translation>
    </message>
    <message>
        <source>In Two Places</source>
        <translation>あちらとこちら</translation>
    </message>
    <message>
        <source>Your tail can hold a plate from the other side of a portal.</source>
        <translation>しっぽは、ポータルの向こう側でもスイッチを押していられます。</translation>
    </message>
    <message>
        <source>Second Shift</source>
        <translation>もうひと仕事</translation>
    </message>
    <message>
        <source>A box on a plate may still have work to do elsewhere.</source>
        <translation>スイッチに乗せた箱にも、まだ別の仕事があるかもしれません。</translation>
    </message>
    <message>
        <source>Full Stretch</source>
        <translation>めいっぱい伸びて</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>特別便</translation>
    </message>
    <message>
        <source>Portals are not only for snakes.</source>
        <translation>ポータルを通れるのは、ヘビだけではありません。</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>ドアストッパー</translation>
    </message>
    <message>
        <source>A box need not be on a plate to keep a gate open.</source>
        <translation>箱は、スイッチに乗っていなくてもゲートを開けておけます。</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>The burrow is close to the bean, but the way there is long.</source>
        <translation>巣穴は豆のすぐ近く。でも道のりは遠い。</translation>
    </message>
    <message>
        <source>Your way home will undo some of your work. What can you do after the bean that you could not do before?</source>
        <translation>帰り道で、せっかくの仕事が一部崩れる。豆を食べたあとにだけできることは？</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>クレバス</translation>
    </message>
    <message>
        <source>A key and a bean lie deep down in the ice.</source>
        <translation>氷の奥深くに、カギと豆がある。</translation>
    </message>
    <message>
        <source>Must you bring everything up at once? An open door changes the ways round the box.</source>
        <translation>一度に全部持ち帰る必要はある？扉が開けば、箱を回り込む道も変わる。</translation>
    </message>
    <message>
        <source>Knife Edge</source>
        <translation>ナイフリッジ</translation>
    </message>
    <message>
        <source>A narrow ridge runs off one edge and in at the other.</source>
        <translation>細い尾根が端から出て、反対の端へ続いている。</translation>
    </message>
    <message>
        <source>The box is in the right place, but you are not. If your tail is in its way, where could you step aside?</source>
        <translation>箱の位置は正しいが、自分の位置が違う。しっぽが箱の邪魔になるなら、どこへよけられる？</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>落石</translation>
    </message>
    <message>
        <source>Two boxes have come down right across the path.</source>
        <translation>2つの箱が道の真ん中に落ちてきた。</translation>
    </message>
    <message>
        <source>You need room to turn more than you need a weight. Where would a box never be in your way again?</source>
        <translation>重しよりも、向きを変える場所が大事。箱が二度と邪魔にならないのはどこ？</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>薄い空気</translation>
    </message>
    <message>
        <source>One bean in the valley, and one on the peak.</source>
        <translation>谷に豆が1つ、峰にもう1つ。</translation>
    </message>
    <message>
        <source>Some work is best done on an empty stomach. Where can the box stay for good?</source>
        <translation>空腹のうちに済ませたい仕事もある。箱をずっと置いておけるのはどこ？</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>クレーター</translation>
    </message>
    <message>
        <source>A broken rim round an open middle, where the last stand is made.</source>
        <translation>崩れたふちに囲まれた広場で、最後の勝負が決まります。</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>スケートリンク</translation>
    </message>
    <message>
        <source>Skate off one side and come back on the other, until the ice closes in.</source>
        <translation>氷が迫るまでは、端から滑り出て反対側から戻れます。</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>モグラ塚</translation>
    </message>
    <message>
        <source>Dive into a hole, and pop up in the far corner among the others’ beans.</source>
        <translation>穴に飛び込み、向こうの隅でライバルの豆を横取りしましょう。</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>ピクニック</translation>
    </message>
    <message>
        <source>Four baskets on a small lawn, where no bean is far from anyone.</source>
        <translation>小さな芝生にかごが 4 つ。どの豆も、だれからも遠くありません。</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Seat %1 (%2), round %3, step %4: %5</source>
        <translation>席 %1（%2）、ラウンド %3、ステップ %4：%5</translation>
    </message>
    <message>
        <source>Round %1: %2 s, places %3, beans %4</source>
        <translation>ラウンド %1：%2 秒、順位 %3、豆 %4</translation>
    </message>
    <message numerus="yes">
        <source>Snake %1 (%2) won %3 of %Ln round(s).</source>
        <translation>
            <numerusform>ヘビ%1（%2）は%Lnラウンド中%3勝しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>Snake %1</source>
        <translation>ヘビ%1</translation>
    </message>
    <message>
        <source>Computer, easy</source>
        <translation>CPU（よわい）</translation>
    </message>
    <message>
        <source>Computer, normal</source>
        <translation>CPU（ふつう）</translation>
    </message>
    <message>
        <source>Computer, hard</source>
        <translation>CPU（つよい）</translation>
    </message>
    <message>
        <source>Eat the most beans, or be the last one alive.</source>
        <translation>豆をいちばん多く食べるか、最後まで生き残りましょう。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>ラウンド%1</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>脱落しました</translation>
    </message>
    <message>
        <source>The computers finish the round in fast-forward.</source>
        <translation>ラウンドの残りはCPUが早送りで戦います。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>新しい試合</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>試合をやめる</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1が試合に勝利！</translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation>試合は引き分けです</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>このラウンドは%1の勝ち</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>このラウンドは引き分けです</translation>
    </message>
    <message>
        <source>The last snakes crashed at the same moment.</source>
        <translation>残っていたヘビが同時にクラッシュしました。</translation>
    </message>
    <message>
        <source>It was the last one alive.</source>
        <translation>最後まで生き残りました。</translation>
    </message>
    <message>
        <source>Time is up, so the beans eaten decide.</source>
        <translation>時間切れのため、食べた豆の数で判定します。</translation>
    </message>
    <message>
        <source>The beans are gone, so the beans eaten decide.</source>
        <translation>豆がなくなったため、食べた豆の数で判定します。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>次のラウンド</translation>
    </message>
    <message>
        <source>Find your snake, then press %1</source>
        <translation>自分のヘビを見つけたら %1 を押してください</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Computer, master</source>
        <translation>CPU（たつじん）</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>パッド%L1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Round %1 · first to %2 wins</source>
        <translation>ラウンド%1 · %2勝先取</translation>
    </message>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>ラウンド %L1／%L2</translation>
    </message>
    <message>
        <source>Magnet: draws beans in</source>
        <translation>磁石：豆を引き寄せる</translation>
    </message>
    <message>
        <source>Shield: no crash can hurt</source>
        <translation>盾：ぶつかっても平気</translation>
    </message>
    <message>
        <source>Fangs: bite through a rival</source>
        <translation>牙：相手をかみ切る</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>表彰台へ</translation>
    </message>
    <message>
        <source>Time is up, so length decides.</source>
        <translation>時間切れのため、長さで決まります。</translation>
    </message>
    <message>
        <source>It got to that many beans first.</source>
        <translation>先にその数の豆を食べました。</translation>
    </message>
    <message>
        <source>%1 was squeezed out</source>
        <translation>%1が押しつぶされた</translation>
    </message>
    <message>
        <source>%1 got in a knot</source>
        <translation>%1がからまった</translation>
    </message>
    <message>
        <source>%1 hit the wall</source>
        <translation>%1が壁にぶつかった</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <translation>%1が%2をしとめた！</translation>
    </message>
    <message>
        <source>%1 and %2 got each other!</source>
        <translation>%1と%2が相打ち！</translation>
    </message>
    <message>
        <source>%1 bit %2!</source>
        <translation>%1が%2にかみついた！</translation>
    </message>
    <message>
        <source>Everything closes: the longest holds out!</source>
        <translation>全部閉じる！長いヘビが生き残る！</translation>
    </message>
    <message>
        <source>The walls are closing in!</source>
        <translation>壁が迫ってくる！</translation>
    </message>
</context>
<context>
    <name>MenuBuilder</name>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全画面表示(&amp;U)</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>「%1」はすでに存在します。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Survival</source>
        <translation>サバイバル</translation>
    </message>
    <message>
        <source>One crash and you are out</source>
        <translation>ぶつかったら終わり</translation>
    </message>
    <message>
        <source>Be the last one alive.</source>
        <translation>最後まで生き残りましょう。</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>ごちそう</translation>
    </message>
    <message>
        <source>Most beans in a minute</source>
        <translation>1 分間の大食い勝負</translation>
    </message>
    <message>
        <source>Eat the most beans. If you crash you come back, and cutting someone off earns three.</source>
        <translation>豆をいちばん多く食べましょう。ぶつかっても復活でき、相手をしとめると 3 個もらえます。</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>決戦</translation>
    </message>
    <message>
        <source>The walls close in</source>
        <translation>壁が迫ってくる</translation>
    </message>
    <message>
        <source>Be the last one alive. Being stuck costs length, and head-on the longer snake wins.</source>
        <translation>最後まで生き残りましょう。つかえると縮み、正面衝突では長いほうが勝ちます。</translation>
    </message>
</context>
<context>
    <name>Nudge</name>
    <message>
        <source>A box has to move. Where would it do most good?</source>
        <translation>箱を動かす必要があります。どこにあると役立つでしょう？</translation>
    </message>
    <message>
        <source>No win does without a gate. How far can you get while your body lies on the plate?</source>
        <translation>ゲートは避けられません。体がスイッチに乗っている間に、どこまで行けるでしょう？</translation>
    </message>
    <message>
        <source>One bean has to wait, though it is near.</source>
        <translation>近くても、後回しにすべき豆があります。</translation>
    </message>
    <message>
        <source>No win does without a portal. Which way will you come out?</source>
        <translation>ポータルは避けられません。どの向きに出るでしょう？</translation>
    </message>
    <message>
        <source>No win does without a door. How do you reach its key, and get away again?</source>
        <translation>扉は避けられません。どうやってカギを取り、戻ってきますか？</translation>
    </message>
    <message>
        <source>You will have to ride the arrows. Look where they let you off.</source>
        <translation>矢印に乗る必要があります。どこで降ろされるか見てみましょう。</translation>
    </message>
    <message>
        <source>The order matters: not everything can come first.</source>
        <translation>順番が大事です。どれからでもよいわけではありません。</translation>
    </message>
    <message>
        <source>Think backwards: which place would be hardest to leave again?</source>
        <translation>逆から考えましょう。いちばん抜け出しにくい場所はどこ？</translation>
    </message>
</context>
<context>
    <name>Overwriting</name>
    <message>
        <source>This is a file being read, which is never overwritten without --force.</source>
        <translation>これは読み込み元のファイルなので、--force なしでは上書きしません。</translation>
    </message>
    <message>
        <source>This holds a level or a pack. Choose another name, or replace it with --force.</source>
        <translation>このファイルにはステージかパックが入っています。別の名前にするか、--force で上書きしてください。</translation>
    </message>
    <message>
        <source>Its comments would be dropped. Choose another name, or replace it with --force.</source>
        <translation>コメントが失われます。別の名前にするか、--force で上書きしてください。</translation>
    </message>
</context>
<context>
    <name>PieceText</name>
    <message>
        <source>Ring key</source>
        <translation>輪のカギ</translation>
    </message>
    <message>
        <source>Heart key</source>
        <translation>ハートのカギ</translation>
    </message>
    <message>
        <source>Triangle key</source>
        <translation>三角のカギ</translation>
    </message>
    <message>
        <source>A key opens every door with its sign, for good.</source>
        <translation>カギを取ると、同じ印の扉がすべて開いたままになります。</translation>
    </message>
    <message>
        <source>Ring door</source>
        <translation>輪の扉</translation>
    </message>
    <message>
        <source>Heart door</source>
        <translation>ハートの扉</translation>
    </message>
    <message>
        <source>Triangle door</source>
        <translation>三角の扉</translation>
    </message>
    <message>
        <source>A door is a wall until the snake has taken a key with its sign.</source>
        <translation>扉は、同じ印のカギを取るまでは壁と同じです。</translation>
    </message>
    <message>
        <source>The door was locked.</source>
        <translation>扉にカギがかかっていました。</translation>
    </message>
    <message>
        <source>It could be won without the marked doors, but the snake cannot fetch their keys and get through.</source>
        <translation>印の付いた扉がなければクリアできますが、カギを取ってから通り抜けることができません。</translation>
    </message>
    <message>
        <source>Cross plate</source>
        <translation>十字のスイッチ</translation>
    </message>
    <message>
        <source>Moon plate</source>
        <translation>月のスイッチ</translation>
    </message>
    <message>
        <source>Diamond plate</source>
        <translation>ひし形のスイッチ</translation>
    </message>
    <message>
        <source>A plate holds the gates with its sign open while the snake or a box lies on it.</source>
        <translation>ヘビか箱がスイッチに乗っている間、同じ印のゲートが開きます。</translation>
    </message>
    <message>
        <source>Cross gate</source>
        <translation>十字のゲート</translation>
    </message>
    <message>
        <source>Moon gate</source>
        <translation>月のゲート</translation>
    </message>
    <message>
        <source>Diamond gate</source>
        <translation>ひし形のゲート</translation>
    </message>
    <message>
        <source>A gate is a wall unless a plate with its sign is pressed. It never shuts on anything.</source>
        <translation>ゲートは、同じ印のスイッチが押されていないと壁と同じです。何かを挟んで閉じることはありません。</translation>
    </message>
    <message>
        <source>The gate was shut.</source>
        <translation>ゲートが閉じていました。</translation>
    </message>
    <message>
        <source>It could be won without the marked gates, but nothing holds them open in time. Try a nearer plate, a longer snake or a box.</source>
        <translation>印の付いたゲートがなければクリアできますが、通るときに開けておけません。スイッチを近づけるか、ヘビを長くするか、箱を置いてみてください。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱</translation>
    </message>
    <message>
        <source>The head pushes a box, one at a time, if there is room behind it.</source>
        <translation>箱は、その先が空いていれば頭で1つずつ押せます。</translation>
    </message>
    <message>
        <source>The box could not move.</source>
        <translation>箱を押せませんでした。</translation>
    </message>
    <message>
        <source>It could be won without the marked boxes, but they cannot be pushed out of the way.</source>
        <translation>印の付いた箱がなければクリアできますが、押してどかすことができません。</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>巣穴</translation>
    </message>
    <message>
        <source>The burrow opens when every bean is eaten. Go in to win.</source>
        <translation>豆を全部食べると巣穴が開きます。入ればクリアです。</translation>
    </message>
    <message>
        <source>Every bean can be eaten, but after that the snake cannot get to a burrow.</source>
        <translation>豆は全部食べられますが、そのあと巣穴にたどり着けません。</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>The arrow pointed the other way.</source>
        <translation>矢印が逆向きでした。</translation>
    </message>
    <message>
        <source>It could be won without the marked arrows, which send the snake the wrong way.</source>
        <translation>印の付いた矢印がなければクリアできますが、ヘビが違う方向へ運ばれてしまいます。</translation>
    </message>
    <message>
        <source>An arrow moves the snake on by itself, and cannot be entered from the front.</source>
        <translation>矢印はヘビをひとりでに進ませます。正面からは入れません。</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 点</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>Par: %L1</source>
        <translation>パー：%L1</translation>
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
        <translation>スタート地点がありません。</translation>
    </message>
    <message>
        <source>There are %1 starts, and at most %2 are allowed.</source>
        <translation>スタート地点が%1か所ありますが、置けるのは%2か所までです。</translation>
    </message>
    <message>
        <source>The snake has no room: a classic game needs more open cells than the starting length, and there are %1.</source>
        <translation>ヘビの動く場所が足りません。クラシックでは通行できるマスが最初の長さより多く必要ですが、%1マスしかありません。</translation>
    </message>
    <message>
        <source>Portal %1 at %2 has no twin.</source>
        <translation>%2のポータル%1には、対になる相手がありません。</translation>
    </message>
    <message>
        <source>Portal %1 is on the map %2 times instead of twice.</source>
        <translation>ポータル%1は2個必要ですが、マップ上に%2個あります。</translation>
    </message>
    <message>
        <source>The goal is to eat all the beans, but there are none.</source>
        <translation>豆をすべて食べるのが目標ですが、豆が1つもありません。</translation>
    </message>
    <message>
        <source>The bean at %1 cannot be reached.</source>
        <translation>%1の豆にはたどり着けません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) cannot be reached, the first at %1.</source>
        <translation>
            <numerusform>たどり着けない豆が%Ln個あります（1つ目は%1）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Going straight on from the start at %1 crashes within three moves.</source>
        <translation>%1のスタート地点から直進すると、3手以内にクラッシュします。</translation>
    </message>
    <message>
        <source>Portal %1 at %2 can be entered from a side that leads into a crash.</source>
        <translation>%2のポータル%1は、入る向きによってはクラッシュします。</translation>
    </message>
    <message>
        <source>The bean at %1 has no way out for the snake.</source>
        <translation>%1の豆を食べると、ヘビの逃げ道がなくなります。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) have no way out for the snake, the first at %1.</source>
        <translation>
            <numerusform>食べると逃げ道がなくなる豆が%Ln個あります（1つ目は%1）。</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor at %1 is sealed off.</source>
        <translation>%1の床は閉ざされていて入れません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor cell(s) are sealed off, the first at %1.</source>
        <translation>
            <numerusform>閉ざされていて入れない床が%Lnマスあります（1つ目は%1）。</numerusform>
        </translation>
    </message>
    <message>
        <source>The stored solution does not win on its last move, so it is ignored.</source>
        <translation>保存されている解答は、最後の手でクリアにならないため無視されます。</translation>
    </message>
    <message>
        <source>The key “%1” is not known to this version. It is kept, but has no effect.</source>
        <translation>キー「%1」はこのバージョンでは認識できません。保持されますが、効果はありません。</translation>
    </message>
    <message>
        <source>Pieces, such as the one at %1, need the goal “Eat all beans to win”.</source>
        <translation>%1にあるような仕掛けには、目標「豆を完食でクリア」が必要です。</translation>
    </message>
    <message>
        <source>“%1” at %2 has no “%3” to go with it.</source>
        <extracomment>Such as: “Ring key” at [3, 4] has no “Ring door” to go with it.</extracomment>
        <translation>%2の「%1」には、対になる「%3」がありません。</translation>
    </message>
    <message>
        <source>The burrow at %1 cannot be reached.</source>
        <translation>%1の巣穴にはたどり着けません。</translation>
    </message>
    <message>
        <source>The arrows at %1 form a ring, which the snake can never leave.</source>
        <translation>%1の矢印は輪になっていて、ヘビは抜け出せません。</translation>
    </message>
    <message>
        <source>Two starts face each other closely, so their snakes would meet at once.</source>
        <translation>2つのスタートが近くで向かい合っていて、すぐにぶつかります。</translation>
    </message>
    <message>
        <source>At this speed, every way to %1 has two turns within %2 ms.</source>
        <translation>この速さでは、%1 へのどの道にも %2 ミリ秒以内の連続ターンがあります。</translation>
    </message>
    <message>
        <source>The start at %1 is walled off from the first, so their snakes can never meet.</source>
        <translation>%1 のスタート地点は最初の地点と壁で隔てられ、ヘビどうしが出会えません。</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“beansnake --help” explains the commands.</source>
        <translation>コマンドの説明は「beansnake --help」で確認できます。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “beansnake --help” lists the commands that need none.</source>
        <translation>ウィンドウを開けるディスプレイがありません。ディスプレイなしで使えるコマンドは「beansnake --help」で確認できます。</translation>
    </message>
    <message>
        <source>Beansnake</source>
        <translation>Beansnake</translation>
    </message>
    <message>
        <source>The game or unsaved work could not be kept.</source>
        <translation>ゲームまたは未保存の作業を保存できませんでした。</translation>
    </message>
</context>
<context>
    <name>ProgramSeat</name>
    <message>
        <source>The program could not be started: %1</source>
        <translation>プログラムを起動できませんでした：%1</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>プログラムが終了しました。</translation>
    </message>
    <message>
        <source>The program did not answer within two seconds.</source>
        <translation>プログラムが 2 秒以内に応答しませんでした。</translation>
    </message>
    <message>
        <source>The program answered “%1” instead of U, D, L or R.</source>
        <translation>プログラムが U、D、L、R ではなく「%1」と応答しました。</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Is there another way?</source>
        <translation>別解はある？</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation>もっと難しく</translation>
    </message>
    <message>
        <source>How hard is it?</source>
        <translation>どのくらい難しい？</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>どうすればいい？</translation>
    </message>
    <message>
        <source>Give it a round</source>
        <translation>周回路を作る</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s)</source>
        <translation>
            <numerusform>%1：%Ln 手</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 to %L3 moves</source>
        <translation>%1：%L2～%L3 手</translation>
    </message>
    <message>
        <source>No wall changes were found that give it a round.</source>
        <translation>周回路ができる壁の変更は見つかりませんでした。</translation>
    </message>
    <message>
        <source>The fewest changes found that give it a round:</source>
        <translation>周回路ができる、見つかった最少の変更：</translation>
    </message>
    <message numerus="yes">
        <source>Add or remove %Ln wall(s)</source>
        <translation>
            <numerusform>壁を %Ln 個足すか消す</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replay&apos;s %Ln move(s) are drawn in red.</source>
        <translation>
            <numerusform>リプレイの %Ln 手を赤で表示しています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 made the %Ln move(s) drawn in red.</source>
        <translation>
            <numerusform>%1 さんの %Ln 手を赤で表示しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The story of this win</source>
        <translation>この解のあらすじ</translation>
    </message>
    <message>
        <source>Is it needed?</source>
        <translation>その仕掛けは必要？</translation>
    </message>
    <message>
        <source>What must come first?</source>
        <translation>先に取るべきものは？</translation>
    </message>
    <message>
        <source>Where is it lost?</source>
        <translation>どこで詰む？</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>理由を見る</translation>
    </message>
    <message>
        <source>The marked cells show it.</source>
        <translation>印のついたマスが理由です。</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>公平？</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Start %L1: %2</source>
        <translation>スタート %L1：%2</translation>
    </message>
    <message>
        <source>No: the marked starts win too often or too seldom.</source>
        <translation>いいえ。印の地点は勝ちが多すぎるか、少なすぎます。</translation>
    </message>
    <message>
        <source>Too few rounds were played to tell.</source>
        <translation>判断するにはラウンド数が足りません。</translation>
    </message>
    <message>
        <source>Yes, as far as these rounds can tell.</source>
        <translation>はい。この結果を見るかぎり公平です。</translation>
    </message>
    <message numerus="yes">
        <source>Each start’s share of the wins in %Ln round(s) among computers:</source>
        <translation>
            <numerusform>CPU どうしの %Ln ラウンドでの各地点の勝率：</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceText</name>
    <message>
        <source>Your best</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>The ghost</source>
        <translation>ゴースト</translation>
    </message>
    <message>
        <source>The ghost is your best run: %1.</source>
        <translation>ゴーストはあなたの自己ベスト（%1）です。</translation>
    </message>
    <message>
        <source>%1 scored %2. Beat that!</source>
        <translation>%1 のスコアは %2。超えてみよう！</translation>
    </message>
    <message>
        <source>%1 won in %2. Can you do better?</source>
        <translation>%1 は %2 でクリア。勝てるかな？</translation>
    </message>
    <message>
        <source>%1 got as far as %2. Can you do better?</source>
        <translation>%1 の記録は %2。勝てるかな？</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>引き分け！</translation>
    </message>
    <message>
        <source>You beat your best!</source>
        <translation>自己ベスト更新！</translation>
    </message>
    <message>
        <source>Your best run stands</source>
        <translation>自己ベストには届かず</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>ゴーストに勝った！</translation>
    </message>
    <message>
        <source>You beat %1!</source>
        <translation>%1 に勝った！</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 の勝ち</translation>
    </message>
    <message>
        <source>Only one of you got to the burrow.</source>
        <translation>巣穴にたどり着いたのは片方だけです。</translation>
    </message>
    <message>
        <source>You are %1 ahead.</source>
        <translation>%1 の差で勝ちました。</translation>
    </message>
    <message>
        <source>You are %1 behind.</source>
        <translation>%1 の差で負けました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>豆%Ln個</numerusform>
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
        <translation>スプリント</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Daily runs</source>
        <translation>今日のラン</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln手</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>“%1” is complete!</source>
        <translation>「%1」を全クリア！</translation>
    </message>
    <message>
        <source>The autopilot wins</source>
        <translation>自動操縦でクリア</translation>
    </message>
    <message>
        <source>The autopilot crashed</source>
        <translation>自動操縦がぶつかりました</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>新記録！</translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>行き止まり！</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>クラッシュ！</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>手</numerusform>
        </translation>
    </message>
    <message>
        <source>on par</source>
        <translation>パーちょうど</translation>
    </message>
    <message>
        <source>%L1 under par</source>
        <translation>パーより %L1 少ない</translation>
    </message>
    <message>
        <source>%L1 over par</source>
        <translation>パーより %L1 多い</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>ここから先へは進めません。</translation>
    </message>
    <message>
        <source>You ran into the edge of the board.</source>
        <translation>盤面の端にぶつかりました。</translation>
    </message>
    <message>
        <source>You ran into a wall.</source>
        <translation>壁にぶつかりました。</translation>
    </message>
    <message>
        <source>You ran into yourself.</source>
        <translation>自分の体にぶつかりました。</translation>
    </message>
    <message>
        <source>Safe in the burrow.</source>
        <translation>無事に巣穴へ帰りました。</translation>
    </message>
    <message>
        <source>Every bean is eaten.</source>
        <translation>豆をすべて食べました。</translation>
    </message>
    <message>
        <source>The target is reached.</source>
        <translation>目標を達成しました。</translation>
    </message>
    <message>
        <source>The whole board is filled.</source>
        <translation>盤面をすべて埋めました。</translation>
    </message>
    <message>
        <source>All its levels are won. This one: %1</source>
        <translation>全ステージをクリア。今回：%1</translation>
    </message>
    <message>
        <source>With help: one star, and no high score.</source>
        <translation>手助けあり：星1つ、記録なし。</translation>
    </message>
    <message>
        <source>With help: no high score.</source>
        <translation>手助けあり：記録なし。</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>%Ln手以内でクリアすると、星がもう1つもらえます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Number %1 in the high scores at this speed.</source>
        <translation>この速度のハイスコアで%1位に入りました。</translation>
    </message>
    <message>
        <source>Your best score at this speed!</source>
        <translation>この速度での自己ベストです！</translation>
    </message>
    <message>
        <source>That was the last level of “%1”. Well played!</source>
        <translation>これが「%1」の最後のステージです。お見事でした！</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ選択</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>巻き戻す</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>エディターに戻る</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>自己ベストと競争</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>ほかのパズル</translation>
    </message>
    <message>
        <source>With help: one star, and no day for your streak.</source>
        <translation>手助けあり：星1つ、連続日数には入りません。</translation>
    </message>
    <message>
        <source>You saw the answer, so this is no day for your streak.</source>
        <translation>答えを見たので、連続日数には入りません。</translation>
    </message>
    <message>
        <source>Beansnake, %1</source>
        <translation>Beansnake・%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>連続 %Ln 日</numerusform>
        </translation>
    </message>
    <message>
        <source>Your fewest moves yet!</source>
        <translation>自己最少手数です！</translation>
    </message>
    <message>
        <source>Where was it lost?</source>
        <translation>どこで詰んだ？</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>A new look for your snake is in the settings: %1.</source>
        <translation>ヘビの新しい見た目「%1」が設定で選べます。</translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>ゴール！</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>豆%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <translation>
            <numerusform>点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %Ln bean(s)</source>
        <translation>
            <numerusform>／%Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly your best time.</source>
        <translation>自己ベストと同タイムです。</translation>
    </message>
    <message>
        <source>%1 quicker than your best.</source>
        <translation>自己ベストを %1 更新。</translation>
    </message>
    <message>
        <source>%1 behind your best.</source>
        <translation>自己ベストまであと %1。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message numerus="yes">
        <source>Yes, by a round of %Ln cell(s)</source>
        <translation>
            <numerusform>はい、%Ln マスの周回路で</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, though it has no round</source>
        <translation>はい（周回路はありません）</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>わかりません</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Not sure: it has no round</source>
        <translation>不明：周回路がありません</translation>
    </message>
    <message>
        <source>An empty board with two odd sides can be filled at growth 1, by a round that leaves out one corner.</source>
        <translation>縦横とも奇数の空の盤面は、伸びが1なら、角を1つ除いた周回路で埋められます。</translation>
    </message>
    <message>
        <source>A snake that keeps to it never meets itself.</source>
        <translation>これに沿って進めば自分にぶつかりません。</translation>
    </message>
    <message>
        <source>The marked pocket has one way in, so a bean there can be a death trap.</source>
        <translation>印の区画は入口が1つだけなので、そこの豆は命取りになりかねません。</translation>
    </message>
    <message>
        <source>A round steps on the two colours of a chessboard in turn, and there are more cells of the marked colour.</source>
        <translation>周回路は市松模様の2色を交互に通りますが、印の色のマスのほうが多くあります。</translation>
    </message>
    <message>
        <source>The cell between the marked ones has too many neighbours that can only be passed through it.</source>
        <translation>印の中央のマスには、そこを通らないと抜けられない隣のマスが多すぎます。</translation>
    </message>
    <message>
        <source>The marked cells force a loop that closes before it has been everywhere.</source>
        <translation>印のマスのせいで、全体を回る前に輪が閉じてしまいます。</translation>
    </message>
    <message>
        <source>The marked cells have too few neighbours between them for each to be entered and left.</source>
        <translation>印のマスは隣のマスが足りず、すべてに出入りすることができません。</translation>
    </message>
    <message>
        <source>Every way round was tried, and most fail at the marked cells.</source>
        <translation>すべての回り方を試しました。多くは印のマスで行き詰まります。</translation>
    </message>
    <message>
        <source>The search found no round, and no proof that there is none.</source>
        <translation>周回路も、ないという証明も見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Eat all beans to win</source>
        <translation>豆を完食でクリア</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>通れない</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>1手ずつ</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>With every bean</source>
        <translation>豆1個ごと</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln bean(s)</source>
        <translation>
            <numerusform>豆%Ln個ごと</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 moves a second)</source>
        <translation>%1（毎秒%2マス）</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>ガーデン</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>生け垣</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>浜辺</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>神殿</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪原</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>山頂</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>%1: A replay has its own moves, so --moves cannot be used.</source>
        <translation>%1: リプレイには手順が含まれているため、--moves は使えません。</translation>
    </message>
    <message>
        <source>Crashed into the edge.</source>
        <translation>端にぶつかりました。</translation>
    </message>
    <message>
        <source>Crashed into a wall.</source>
        <translation>壁にぶつかりました。</translation>
    </message>
    <message>
        <source>Crashed into itself.</source>
        <translation>自分の体にぶつかりました。</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>クリアしました。</translation>
    </message>
    <message>
        <source>Still playing.</source>
        <translation>プレイ中です。</translation>
    </message>
    <message>
        <source>Moves: %1, beans: %2, score: %3, game time: %4 ms, speed: %5</source>
        <translation>手数：%1、豆：%2、スコア：%3、ゲーム内時間：%4 ms、速度：%5</translation>
    </message>
    <message>
        <source>Length: %1, head at [%2, %3]</source>
        <translation>長さ：%1、頭の位置：[%2, %3]</translation>
    </message>
    <message>
        <source>Crashed. %1</source>
        <translation>クラッシュしました。%1</translation>
    </message>
</context>
<context>
    <name>ScreenWaker</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>ゲームパッドでプレイ中</translation>
    </message>
</context>
<context>
    <name>SearchCommands</name>
    <message>
        <source>Can it be won? %1</source>
        <translation>クリアできる？ %1</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>埋めつくせる？%1</translation>
    </message>
    <message>
        <source>Move %1 of --after ends the game, so there is nothing left to solve.</source>
        <translation>--after の %1 手目でゲームが終わるため、解く余地がありません。</translation>
    </message>
    <message>
        <source>It was lost by move %1.</source>
        <translation>%1 手目で詰んでいました。</translation>
    </message>
    <message>
        <source>Every win uses: %1</source>
        <translation>どの解でも使うもの：%1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <translation>不要：%1</translation>
    </message>
    <message>
        <source>Forced orders: %1</source>
        <translation>決まった順序：%1</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Noodle</source>
        <extracomment>A name for a snake.</extracomment>
        <translation>うどん</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>ニョロ</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>ちくわ</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>マンゴー</translation>
    </message>
    <message>
        <source>Pepper</source>
        <translation>わさび</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>ワッフル</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>Pickle</source>
        <translation>きゅうり</translation>
    </message>
    <message>
        <source>Shoelace</source>
        <translation>くつひも</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>だんご</translation>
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
        <translation>ステージごとの速さ</translation>
    </message>
    <message>
        <source>On every level</source>
        <translation>すべてのステージで</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation>システムに従う（%1）</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>ステージに従う</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Beans to scatter</source>
        <translation>まく豆の数</translation>
    </message>
    <message>
        <source>To eat them all, on a map that has none</source>
        <translation>豆のないマップを完食で遊ぶとき</translation>
    </message>
    <message>
        <source>Fewer beans</source>
        <translation>豆を減らす</translation>
    </message>
    <message>
        <source>More beans</source>
        <translation>豆を増やす</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>やさしいモード</translation>
    </message>
    <message>
        <source>Wait at obstacles, but set no high scores</source>
        <translation>障害物の前で止まる（記録なし）</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>盤面の端</translation>
    </message>
    <message>
        <source>Rules apply from the next game, or at once if this one has not begun.</source>
        <translation>ルールは次のゲームから適用されます（開始前ならすぐに適用されます）。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln star(s)</source>
        <translation>
            <numerusform>%1：星%Ln個中%2個</numerusform>
        </translation>
    </message>
    <message>
        <source>This theme has a snake of its own.</source>
        <translation>このテーマには専用のヘビがいます。</translation>
    </message>
    <message>
        <source>Stars earn more looks.</source>
        <translation>星を集めると見た目が増えます。</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no gliding and no effects</source>
        <translation>動きを減らす：なめらかな移動と演出をオフ(&amp;R)</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Export Picture</source>
        <translation>画像のエクスポート</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG画像 (*.png)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a share code first.</source>
        <translation>貼り付けるテキストがありません。先に共有コードをコピーしてください。</translation>
    </message>
    <message>
        <source>The text cannot be opened as a level.</source>
        <translation>このテキストはステージとして開けません。</translation>
    </message>
    <message>
        <source>This pack cannot be sent.</source>
        <translation>このパックは送れません。</translation>
    </message>
    <message>
        <source>A pack holds 1 to %1 levels.</source>
        <translation>パックに入るステージは 1～%1 個です。</translation>
    </message>
    <message>
        <source>“%1” is left out. %2</source>
        <translation>「%1」は除外されます。%2</translation>
    </message>
    <message>
        <source>Checking that it can be won…</source>
        <translation>クリアできるか確認中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>送る</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>「%1」: %2</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>ほか %Ln 件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of it can be played to a win.</source>
        <translation>クリアできないものが含まれています。</translation>
    </message>
    <message>
        <source>&amp;Send Anyway</source>
        <translation>このまま送る(&amp;S)</translation>
    </message>
    <message>
        <source>It does not fit into a code.</source>
        <translation>コードに収まりません。</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>パックを保存</translation>
    </message>
    <message>
        <source>Packs (*.pack.json)</source>
        <translation>パック (*.pack.json)</translation>
    </message>
    <message>
        <source>To divide it, select them all and move them to a new pack.</source>
        <translation>分割するには、すべて選択して新しいパックに移動してください。</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level.</source>
        <translation>Beansnake のステージ「%1」です。</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level from %2.</source>
        <translation>%2 さんの Beansnake ステージ「%1」です。</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels.</source>
        <translation>Beansnake のパック「%1」です。</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels from %2.</source>
        <translation>%2 さんの Beansnake パック「%1」です。</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1”.</source>
        <translation>Beansnake「%1」の挑戦状です。</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1” from %2.</source>
        <translation>%2 さんから Beansnake「%1」の挑戦状です。</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1”.</source>
        <translation>Beansnake のパズル「%1」の局面です。</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1” from %2.</source>
        <translation>%2 さんから Beansnake のパズル「%1」の局面です。</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>描画中…</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it into any message.</source>
        <translation>画像をコピーしました。メッセージに貼り付けてください。</translation>
    </message>
    <message>
        <source>Save as GIF</source>
        <translation>GIF として保存</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>GIF アニメーション (*.gif)</translation>
    </message>
    <message>
        <source>This cannot become a web page.</source>
        <translation>これはウェブページにできません。</translation>
    </message>
    <message>
        <source>Copy this message, and press Ctrl+V in Beansnake.</source>
        <translation>このメッセージをコピーして、Beansnake で Ctrl+V を押してください。</translation>
    </message>
    <message numerus="yes">
        <source>The message is copied (%Ln character(s)). Paste it into any chat.</source>
        <translation>
            <numerusform>メッセージをコピーしました（%Ln 文字）。チャットに貼り付けてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as Web Page</source>
        <translation>ウェブページとしてエクスポート</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>Making the file…</source>
        <translation>ファイルを作成中…</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>「%1」を保存しました。</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>「%1」を保存できませんでした。</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Moved up.</source>
        <translation>上に進みました。</translation>
    </message>
    <message>
        <source>Moved right.</source>
        <translation>右に進みました。</translation>
    </message>
    <message>
        <source>Moved down.</source>
        <translation>下に進みました。</translation>
    </message>
    <message>
        <source>Moved left.</source>
        <translation>左に進みました。</translation>
    </message>
    <message>
        <source>Carried up.</source>
        <translation>上に運ばれました。</translation>
    </message>
    <message>
        <source>Carried right.</source>
        <translation>右に運ばれました。</translation>
    </message>
    <message>
        <source>Carried down.</source>
        <translation>下に運ばれました。</translation>
    </message>
    <message>
        <source>Carried left.</source>
        <translation>左に運ばれました。</translation>
    </message>
    <message>
        <source>Now on: %1.</source>
        <translation>足元：%1。</translation>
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
        <translation>次の手：%1。</translation>
    </message>
    <message>
        <source>Ate the last bean.</source>
        <translation>最後の豆を食べました。</translation>
    </message>
    <message>
        <source>Ate a bean, %L1 to go.</source>
        <translation>豆を食べました。残り%L1個。</translation>
    </message>
    <message>
        <source>Ate a bean.</source>
        <translation>豆を食べました。</translation>
    </message>
    <message>
        <source>Ate the gold.</source>
        <translation>金の豆を食べました。</translation>
    </message>
    <message>
        <source>Picked up: %1.</source>
        <translation>%1を取りました。</translation>
    </message>
    <message>
        <source>Pushed the box.</source>
        <translation>箱を押しました。</translation>
    </message>
    <message>
        <source>Pushed the box to %1.</source>
        <translation>箱を%1へ押しました。</translation>
    </message>
    <message>
        <source>Went through portal %L1.</source>
        <translation>ポータル%L1を通りました。</translation>
    </message>
    <message>
        <source>Pressed: %1.</source>
        <translation>%1が押されました。</translation>
    </message>
    <message>
        <source>Open only until it is clear: %1.</source>
        <translation>%1は、何もなくなると閉じます。</translation>
    </message>
    <message>
        <source>Opened: %1.</source>
        <translation>%1が開きました。</translation>
    </message>
    <message>
        <source>Closed: %1.</source>
        <translation>%1が閉じました。</translation>
    </message>
    <message>
        <source>Came out of its twin.</source>
        <translation>双子の豆から出ました。</translation>
    </message>
    <message>
        <source>Head and tail changed places.</source>
        <translation>頭としっぽが入れ替わりました。</translation>
    </message>
    <message>
        <source>A bean fled.</source>
        <translation>豆が逃げました。</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>出現：%1</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>Eat bean %L1</source>
        <translation>豆 %L1 を食べる</translation>
    </message>
    <message>
        <source>Take the key</source>
        <translation>カギを取る</translation>
    </message>
    <message>
        <source>Push the box onto the plate</source>
        <translation>箱をスイッチに乗せる</translation>
    </message>
    <message>
        <source>Push the box into the gate</source>
        <translation>箱をゲートに押し込む</translation>
    </message>
    <message>
        <source>Push the box</source>
        <translation>箱を押す</translation>
    </message>
    <message>
        <source>Pass the door</source>
        <translation>扉を通る</translation>
    </message>
    <message>
        <source>Pass the gate</source>
        <translation>ゲートを通る</translation>
    </message>
    <message>
        <source>Hold the gate open with the body, and pass it</source>
        <translation>体でゲートを開けたまま通る</translation>
    </message>
    <message>
        <source>Go through the portal</source>
        <translation>ポータルをくぐる</translation>
    </message>
    <message>
        <source>Ride the arrows</source>
        <translation>矢印に乗る</translation>
    </message>
    <message>
        <source>Go down the burrow</source>
        <translation>巣穴に入る</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Garden</source>
        <translation>ガーデン</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>ナイト</translation>
    </message>
    <message>
        <source>Old phone</source>
        <translation>レトロ携帯</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>As the theme says</source>
        <translation>テーマに合わせる</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>ラグーン</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Zebra</source>
        <translation>シマウマ</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>星空</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>ロイヤル</translation>
    </message>
</context>
<context>
    <name>TrickReplies</name>
    <message>
        <source>Portals</source>
        <translation>ポータル</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>豆</translation>
    </message>
    <message numerus="yes">
        <source>The level can be won without %Ln of them. Click one to see how.</source>
        <translation>
            <numerusform>%Ln 個は使わなくてもクリアできます。クリックすると解を表示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every win uses them all.</source>
        <translation>どの解もすべてを使います。</translation>
    </message>
    <message>
        <source>No way round any of them has been found.</source>
        <translation>どれも、使わずに済む解は見つかっていません。</translation>
    </message>
    <message>
        <source>%1: needed</source>
        <translation>%1：必要</translation>
    </message>
    <message>
        <source>%1: not sure</source>
        <translation>%1：不明</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s) without it</source>
        <translation>
            <numerusform>%1：使わずに %Ln 手</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing: any bean or key can come before any other.</source>
        <translation>ありません。どの豆やカギも、ほかより先に取れます。</translation>
    </message>
    <message>
        <source>No forced order has been proved.</source>
        <translation>決まった順序は証明されていません。</translation>
    </message>
    <message>
        <source>Every win follows the arrows.</source>
        <translation>どの解も矢印の順になります。</translation>
    </message>
    <message>
        <source>Every win follows the arrows, and there may be more.</source>
        <translation>どの解も矢印の順になります。ほかにもあるかもしれません。</translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%1 が %2 より先</translation>
    </message>
    <message>
        <source>Otherwise the snake is too long.</source>
        <translation>逆だとヘビが長すぎます。</translation>
    </message>
    <message>
        <source>Otherwise the snake is too short.</source>
        <translation>逆だとヘビが短すぎます。</translation>
    </message>
    <message>
        <source>Click a line to go to its move.</source>
        <translation>行をクリックするとその手に移ります。</translation>
    </message>
    <message>
        <source>Eat beans %L1 to %L2</source>
        <translation>豆 %L1～%L2 を食べる</translation>
    </message>
    <message>
        <source>After these early moves no win is left:</source>
        <translation>序盤でこう動くと、もうクリアできません：</translation>
    </message>
    <message>
        <source>Going straight for the first few things loses nothing.</source>
        <translation>最初のいくつかへまっすぐ向かっても詰みません。</translation>
    </message>
    <message>
        <source>No early move has been proved to lose.</source>
        <translation>詰むと証明された序盤の手はありません。</translation>
    </message>
    <message numerus="yes">
        <source>Your win, drawn in red, took %Ln move(s) more than the shortest known.</source>
        <translation>
            <numerusform>あなたの手順（赤）は、既知の最短より %Ln 手多くかかりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your win, drawn in red, is as short as any known.</source>
        <translation>あなたの手順（赤）は既知の最短に並びます。</translation>
    </message>
    <message>
        <source>It goes round the trick: it never uses %1.</source>
        <translation>狙いを迂回しています。%1 を使っていません。</translation>
    </message>
    <message>
        <source>It is another way: it never uses %1.</source>
        <translation>別解です。%1 を使っていません。</translation>
    </message>
    <message>
        <source>It is the same way.</source>
        <translation>同じ解き方です。</translation>
    </message>
    <message>
        <source>It is another way.</source>
        <translation>別解です。</translation>
    </message>
    <message>
        <source>It was lost by move %L1 of %L2.</source>
        <translation>%L2 手のうち %L1 手目で詰んでいました。</translation>
    </message>
    <message>
        <source>A win was still left after move %L1.</source>
        <translation>%L1 手目の時点では、まだクリアできました。</translation>
    </message>
    <message>
        <source>No move was proved to lose it.</source>
        <translation>詰んだと証明された手はありません。</translation>
    </message>
    <message>
        <source>Go this way</source>
        <translation>ここへ進む</translation>
    </message>
    <message>
        <source>Eat the bean</source>
        <translation>豆を食べる</translation>
    </message>
    <message>
        <source>Move %L1: %2</source>
        <translation>%L1 手目：%2</translation>
    </message>
    <message>
        <source>A box on a red cell never helps again.</source>
        <translation>赤いマスに入った箱はもう役に立ちません。</translation>
    </message>
</context>
<context>
    <name>Twists</name>
    <message>
        <source>Gold</source>
        <translation>金の豆</translation>
    </message>
    <message>
        <source>Catch it in time</source>
        <translation>消える前に取ろう</translation>
    </message>
    <message>
        <source>In a classic game, a golden bean appears each time this many beans are eaten.</source>
        <translation>クラシックでは、この数の豆を食べるたびに金の豆が現れます。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>They sprout as you eat</source>
        <translation>食べると生えてくる</translation>
    </message>
    <message>
        <source>New walls</source>
        <translation>生える壁</translation>
    </message>
    <message>
        <source>In a classic game, a wall sprouts each time this many beans are eaten.</source>
        <translation>クラシックでは、この数の豆を食べるたびに壁が生えます。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>ワープ</translation>
    </message>
    <message>
        <source>Leap to its twin</source>
        <translation>双子の豆へジャンプ</translation>
    </message>
    <message>
        <source>Bite a bean, and you come out of its twin, heading the same way.</source>
        <translation>豆をかじると、同じ向きのまま双子の豆から出てきます。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>さかさま</translation>
    </message>
    <message>
        <source>Head and tail swap</source>
        <translation>頭としっぽが交代</translation>
    </message>
    <message>
        <source>At every bean, head and tail change places.</source>
        <translation>豆を食べるたびに、頭としっぽが入れ替わります。</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>逃げる豆</translation>
    </message>
    <message>
        <source>The beans flee</source>
        <translation>豆が逃げ出す</translation>
    </message>
    <message>
        <source>A bean that sees you coming flees at half your pace.</source>
        <translation>近づくと、豆は半分の速さで逃げます。</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>暗闇</translation>
    </message>
    <message>
        <source>By lantern light</source>
        <translation>ランタンを頼りに</translation>
    </message>
    <message>
        <source>You see only the beans, and what is near your head.</source>
        <translation>見えるのは豆と、頭の近くだけです。</translation>
    </message>
</context>
<context>
    <name>UnseenInput</name>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>This desktop does not let a gamepad copy.</source>
        <translation>このデスクトップではゲームパッドでコピーできません。</translation>
    </message>
    <message>
        <source>Press Enter on the keyboard, or click Copy.</source>
        <translation>キーボードのEnterを押すか、「コピー」をクリックしてください。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
</context>
<context>
    <name>VariantText</name>
    <message>
        <source>With a wall here</source>
        <translation>ここに壁</translation>
    </message>
    <message>
        <source>With a bean here</source>
        <translation>ここに豆</translation>
    </message>
    <message>
        <source>At growth %L1</source>
        <translation>伸びを %L1 に</translation>
    </message>
    <message>
        <source>At length %L1</source>
        <translation>長さを %L1 に</translation>
    </message>
    <message>
        <source>Without this wall</source>
        <translation>この壁なし</translation>
    </message>
    <message>
        <source>Without this bean</source>
        <translation>この豆なし</translation>
    </message>
    <message>
        <source>Without this portal</source>
        <translation>このポータルなし</translation>
    </message>
    <message>
        <source>Without this start</source>
        <translation>このスタートなし</translation>
    </message>
    <message>
        <source>Without “%1”</source>
        <translation>「%1」なし</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message numerus="yes">
        <source>Yes, in %Ln move(s), the fewest possible</source>
        <translation>
            <numerusform>はい、%Ln手です（最短）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln move(s)</source>
        <translation>
            <numerusform>はい、%Ln手です</numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>わかりません</translation>
    </message>
    <message numerus="yes">
        <source>There may be a shorter way, but none under %Ln move(s).</source>
        <translation>
            <numerusform>もっと短い手順があるかもしれませんが、%Ln手未満にはなりません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The snake cannot turn round to get to %Ln bean(s).</source>
        <translation>
            <numerusform>ヘビは後戻りできないため、%Ln個の豆にたどり着けません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Two dead ends hold beans, and the snake cannot come back out of either.</source>
        <translation>豆のある行き止まりが2か所あり、どちらも入ると出られません。</translation>
    </message>
    <message>
        <source>The snake grows too long for the room that there is.</source>
        <translation>ヘビが長くなりすぎて、場所が足りなくなります。</translation>
    </message>
    <message>
        <source>The snake has no room to use a cell twice, and it steps on light and dark cells in turn. Too many beans lie on one colour.</source>
        <translation>同じマスを2回通る余裕がなく、ヘビは明るいマスと暗いマスを交互に進みます。豆が片方の色に偏りすぎています。</translation>
    </message>
    <message>
        <source>Every route was tried, and on each the snake gets in its own way.</source>
        <translation>すべてのルートを試しましたが、どれも自分の体に行く手をふさがれます。</translation>
    </message>
    <message>
        <source>The search found no win, and no proof that there is none.</source>
        <translation>クリア方法は見つかりませんでしたが、不可能とも言いきれません。</translation>
    </message>
    <message>
        <source>The marked key lies behind its own door.</source>
        <translation>印の付いたカギは、そのカギで開く扉の向こうにあります。</translation>
    </message>
    <message>
        <source>The marked plate lies behind its own gate.</source>
        <translation>印の付いたスイッチは、そのスイッチで開くゲートの向こうにあります。</translation>
    </message>
    <message>
        <source>“%1” is in the way, and nothing that the snake can reach opens it.</source>
        <extracomment>Such as “Ring door”.</extracomment>
        <translation>「%1」が道をふさいでいて、ヘビの届く範囲には開ける手段がありません。</translation>
    </message>
    <message>
        <source>It could be won without the marked pieces, but together they block every route.</source>
        <translation>印の付いた仕掛けがなければクリアできますが、組み合わさってすべての道をふさいでいます。</translation>
    </message>
    <message>
        <source>Beans lie in pockets behind the marked cells, and the snake grows too long to come out of all but the last.</source>
        <translation>印のマスの先の区画に豆がありますが、ヘビが長くなりすぎて、途中の区画から出られなくなります。</translation>
    </message>
    <message>
        <source>Each marked cell is the only way to some beans.</source>
        <translation>印のマスは、いくつかの豆へ通じる唯一の道です。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its best attempt ate %Ln bean(s) in %1.</source>
        <extracomment>%1 is such as “12 moves”.</extracomment>
        <translation>
            <numerusform>最善の試みでは %1で豆を %Ln 個食べました。</numerusform>
        </translation>
    </message>
    <message>
        <source>It did not get to the burrow.</source>
        <translation>巣穴には届きませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>It left %Ln bean(s).</source>
        <translation>
            <numerusform>豆が %Ln 個残りました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>“%1”: %2</source>
        <translation>「%1」: %2</translation>
    </message>
    <message>
        <source>A web page plays only levels in which all beans are to be eaten.</source>
        <translation>ウェブページで遊べるのは、豆をすべて食べるステージだけです。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>ステージ%1</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>%Ln手以内でクリアすると、星がもう1つもらえます。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · ステージ %2</translation>
    </message>
    <message>
        <source>I won “%1”! Press Ctrl+V in Beansnake to watch:</source>
        <translation>「%1」をクリア！Beansnake で Ctrl+V を押すと見られます：</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>巣穴にたどり着けばクリア。</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>豆を全部食べてから、巣穴へ。</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>豆を1個食べればクリアです。</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>%Ln個の豆をすべて食べればクリアです。</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>クラッシュ！</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>行き止まり！</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>ここから先へは進めません。</translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>ヘビは後戻りできません。</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>自分の体がじゃまです。</translation>
    </message>
    <message>
        <source>Paused. Steer to go on.</source>
        <translation>一時停止中。方向を入力すると再開します。</translation>
    </message>
    <message>
        <source>With a rewind, a win earns one star.</source>
        <translation>巻き戻したときは、クリアしても星は1つです。</translation>
    </message>
    <message>
        <source>Copied. Send it to whoever made the level.</source>
        <translation>コピーしました。作者に送りましょう。</translation>
    </message>
    <message>
        <source>Copy this line, and send it to whoever made the level.</source>
        <translation>この行をコピーして、作者に送りましょう。</translation>
    </message>
    <message>
        <source>“%1” is complete!</source>
        <translation>「%1」を全クリア！</translation>
    </message>
    <message>
        <source>This is a game, but this preview cannot run it. Save the file, and open it in a browser.</source>
        <translation>これはゲームですが、このプレビューでは動きません。ファイルを保存して、ブラウザーで開いてください。</translation>
    </message>
    <message>
        <source>Arrows or WASD steer · U undoes · R restarts</source>
        <translation>矢印/WASD 移動 · U 戻す · R 最初から</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>豆</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Copy my moves</source>
        <translation>手順をコピー</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>右へ</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>左へ</translation>
    </message>
</context>
<context>
    <name>WriteCommands</name>
    <message>
        <source>%1: A match has no code. Send its file.</source>
        <translation>%1: 対戦はコードにできません。ファイルを送ってください。</translation>
    </message>
    <message>
        <source>%1: A pack holds at most %2 levels.</source>
        <translation>%1: パックに入るステージは最大 %2 個です。</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>ステージ %1: %2</translation>
    </message>
</context>
<context>
    <name>beansnake::AboutDialog</name>
    <message>
        <source>About Beansnake</source>
        <translation>Beansnakeについて</translation>
    </message>
    <message>
        <source>Beansnake %1</source>
        <translation>Beansnake %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1.</source>
        <translation>MITライセンスのフリーソフトウェアです。Qt %1を使用しています。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>beansnake::BoardPage</name>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower · %3 resets</source>
        <translation>%1 速く · %2 遅く · %3 リセット</translation>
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
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, as a date format: MMMM is the month&apos;s name, and M its number.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>プレイ途中</translation>
    </message>
</context>
<context>
    <name>beansnake::CardWidget</name>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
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
        <translation>ノーマル</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>食べて伸びよう</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>The edges are open</source>
        <translation>端は反対側へ続く</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>カスタム…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>ベスト %1</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>おまかせ</translation>
    </message>
</context>
<context>
    <name>beansnake::ContinueCard</name>
    <message>
        <source>Start</source>
        <translation>はじめる</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
</context>
<context>
    <name>beansnake::DailyPage</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>エンドレス</translation>
    </message>
    <message>
        <source>From easy to hard</source>
        <translation>やさしい順</translation>
    </message>
    <message>
        <source>Par %L1</source>
        <translation>パー %L1</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>パズルを作成中…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>デイリー</translation>
    </message>
</context>
<context>
    <name>beansnake::DrawActions</name>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>豆</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>ライバル</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>ポータル</translation>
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
        <translation>四角形</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>描画(&amp;D)</translation>
    </message>
    <message>
        <source>Mirror Left-Right</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Mirror Top-Bottom</source>
        <translation>上下対称</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>仕掛け</translation>
    </message>
    <message>
        <source>Pick the Tile under the Pointer</source>
        <translation>ポインターの下のタイルを拾う</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorActions</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>マウスとキーの操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新規(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Flip Left-Right</source>
        <translation>左右反転(&amp;F)</translation>
    </message>
    <message>
        <source>Flip Top-&amp;Bottom</source>
        <translation>上下反転(&amp;B)</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>右に回転(&amp;O)</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>左に回転(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>%1を元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>%1をやり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>マップ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>サイズ変更(&amp;R)…</translation>
    </message>
    <message>
        <source>Add a &amp;Border</source>
        <translation>外壁を追加(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>全消去(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Scatter Beans…</source>
        <translation>豆をまく(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>自動生成(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>グリッド(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Play-&amp;test</source>
        <translation>テストプレイ(&amp;T)</translation>
    </message>
    <message>
        <source>Save and Play in the &amp;Game</source>
        <translation>保存してゲームでプレイ(&amp;G)</translation>
    </message>
    <message>
        <source>Cop&amp;y as Code</source>
        <translation>共有コードをコピー(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>共有コードを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>画像をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>一覧を消去(&amp;C)</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新しいウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>Write &amp;Text…</source>
        <translation>文字を書く(&amp;T)…</translation>
    </message>
    <message>
        <source>Play-test &amp;Alone</source>
        <translation>ひとりでテスト(&amp;A)</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>ファイルを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Play-test from the &amp;Slider&apos;s Move</source>
        <translation>スライダーの手からテスト(&amp;S)</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>共有…</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>ウェブページとしてエクスポート…</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorWindow</name>
    <message>
        <source>Saved as %1</source>
        <translation>%1として保存しました</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>マウスとキーの操作</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>Draw with the chosen tool</source>
        <translation>選択中のツールで描く</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>右ドラッグ</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, five cells at a time</source>
        <translation>カーソルを移動（Ctrlを押しながらで5マスずつ）</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>EnterまたはSpace</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>カーソルの位置をクリック</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+矢印キー</translation>
    </message>
    <message>
        <source>Drag, until Shift is let go</source>
        <translation>Shiftを離すまでドラッグ</translation>
    </message>
    <message>
        <source>Erase the selection, or the cell at the cursor</source>
        <translation>選択範囲、またはカーソル位置のマスを消す</translation>
    </message>
    <message numerus="yes">
        <source>Your win in %Ln move(s) is now the level&apos;s solution.</source>
        <translation>
            <numerusform>今回の%Ln手のクリアが、このステージの解答になりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題点</translation>
    </message>
    <message>
        <source>The level cannot be played yet.</source>
        <translation>このステージはまだプレイできません。</translation>
    </message>
    <message>
        <source>%1 — Beansnake Editor</source>
        <translation>%1 — Beansnakeエディター</translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>クリアできる？</translation>
    </message>
    <message>
        <source>Cancel a drag, a paste or the selection, or leave a field</source>
        <translation>ドラッグ、貼り付け、選択を取り消す。または入力欄から出る</translation>
    </message>
    <message>
        <source>Change the goal to “Eat all beans to win”?</source>
        <translation>目標を「豆を完食でクリア」に変えますか？</translation>
    </message>
    <message>
        <source>A classic level cannot be played with pieces on it.</source>
        <translation>仕掛けのあるレベルは、クラシックでは遊べません。</translation>
    </message>
    <message>
        <source>Change the &amp;Goal</source>
        <translation>目標を変える(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>あとで(&amp;N)</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>拡大・縮小</translation>
    </message>
    <message>
        <source>Middle-drag, Space+drag, Shift+wheel</source>
        <translation>中ボタン、スペース+ドラッグ、Shift+ホイール</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>スクロール</translation>
    </message>
    <message>
        <source>Can it be filled?</source>
        <translation>埋めつくせる？</translation>
    </message>
    <message>
        <source>Drag a bean or a piece</source>
        <translation>豆や仕掛けをドラッグ</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>移動する</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+クリック</translation>
    </message>
    <message>
        <source>Pick the tile under the pointer</source>
        <translation>ポインターの下のタイルを拾う</translation>
    </message>
    <message>
        <source>That edit opened a way round the trick.</source>
        <translation>今の編集で、狙いを迂回できるようになりました。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Name and texts</source>
        <translation>名前とテキスト</translation>
    </message>
</context>
<context>
    <name>beansnake::Exchange</name>
    <message>
        <source>Challenge a Friend</source>
        <translation>友達に挑戦状を送る</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>あなたの名前(&amp;N):</translation>
    </message>
    <message>
        <source>The text cannot be played as a level.</source>
        <translation>このテキストはステージとしてプレイできません。</translation>
    </message>
    <message>
        <source>“%1” cannot be played.</source>
        <translation>「%1」はプレイできません。</translation>
    </message>
</context>
<context>
    <name>beansnake::Explorer</name>
    <message>
        <source>Exploring the board</source>
        <translation>盤面を調べています</translation>
    </message>
    <message>
        <source>The steering keys move the cursor. %1 goes back to the snake.</source>
        <translation>移動キーでカーソルが動きます。%1でヘビに戻ります。</translation>
    </message>
    <message>
        <source>From the cursor.</source>
        <translation>カーソルから。</translation>
    </message>
    <message>
        <source>From the head.</source>
        <translation>頭から。</translation>
    </message>
    <message>
        <source>Exploring. %1 reads the cursor&apos;s row, and %2 goes back to the snake.</source>
        <translation>盤面を調べます。%1でカーソルの行を読み上げ、%2でヘビに戻ります。</translation>
    </message>
    <message>
        <source>Back at the snake.</source>
        <translation>ヘビに戻りました。</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>そこは盤面の端です。</translation>
    </message>
</context>
<context>
    <name>beansnake::GenerateDialog</name>
    <message>
        <source>Generate Map</source>
        <translation>マップの自動生成</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷路</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>柱</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>レイアウト(&amp;L):</translation>
    </message>
    <message>
        <source>Passage &amp;width:</source>
        <translation>通路の幅(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>豆の数(&amp;B):</translation>
    </message>
    <message>
        <source>This replaces the whole map. Undo brings it back.</source>
        <translation>マップ全体が置き換わります。「元に戻す」で戻せます。</translation>
    </message>
</context>
<context>
    <name>beansnake::GifDialog</name>
    <message>
        <source>Save as GIF</source>
        <translation>GIF として保存</translation>
    </message>
    <message>
        <source>From move:</source>
        <translation>開始の手：</translation>
    </message>
    <message>
        <source>To move:</source>
        <translation>終了の手：</translation>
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
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>仕掛け</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>アレンジ</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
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
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Options for Classic</source>
        <translation>クラシックのオプション</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>サウンドのオン／オフ</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>アドベンチャー</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln日</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
</context>
<context>
    <name>beansnake::JourneyPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>星 %L1／%L2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>ほかのステージ</translation>
    </message>
    <message>
        <source>On to “%1”</source>
        <translation>「%1」へ進む</translation>
    </message>
    <message>
        <source>You stand on the summit!</source>
        <translation>頂上に立ちました！</translation>
    </message>
    <message>
        <source>The end of the Adventure</source>
        <translation>冒険のおわり</translation>
    </message>
    <message>
        <source>The end of “%1”</source>
        <translation>「%1」のおわり</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) still to win. They will wait for you.</source>
        <translation>
            <numerusform>未クリアのステージが %Ln 個あります。いつでもどうぞ。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing higher. Perhaps you will draw it yourself, in the editor.</source>
        <translation>これより上はありません。続きはエディターで描いてみませんか。</translation>
    </message>
    <message>
        <source>From the garden to the deepest cave, every burrow is yours. But far above, a peak stands in the sun.</source>
        <translation>庭から洞窟の奥まで、巣穴はすべてあなたのもの。でもはるか上に、日を浴びる頂があります。</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>すべてのステージをクリアしました。</translation>
    </message>
</context>
<context>
    <name>beansnake::KeyChart</name>
    <message>
        <source>Turn left or right; Up goes straight on</source>
        <translation>左右に曲がる（上で直進）</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>More players in versus</source>
        <translation>対戦のほかのプレイヤー</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Pause, with a menu</source>
        <translation>一時停止してメニューを表示</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>ステージ選択</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>You can also swipe over the board with a mouse or a finger. Keys are changed in the settings.</source>
        <translation>マウスや指で盤面をスワイプしても操作できます。キーは設定で変更できます。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>キー操作</translation>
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
        <translation>セット%1</translation>
    </message>
    <message>
        <source>Set %1, for versus</source>
        <translation>セット%1（対戦用）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Press the key for “%1”, or Esc to keep the old one. Enter, Tab, F1 and F11 are taken.</source>
        <translation>「%1」に割り当てるキーを押してください。Escで取り消します。Enter、Tab、F1、F11は使えません。</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Change one of them.</source>
        <translation>%1が「%2」と「%3」の両方に割り当てられています。どちらかを変更してください。</translation>
    </message>
    <message>
        <source>To change a key, click its button and press the new one.</source>
        <translation>キーを変更するには、ボタンをクリックして新しいキーを押します。</translation>
    </message>
    <message>
        <source>&amp;Two-key steering: Left and Right turn the snake</source>
        <translation>2キー操作：左右キーでヘビの向きを変える(&amp;T)</translation>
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
        <translation>検索</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>新規作成</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Levels that you save in the editor appear here.</source>
        <translation>エディターで保存したステージがここに表示されます。</translation>
    </message>
    <message>
        <source>No level matches the search.</source>
        <translation>該当するステージがありません。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>This pack has no levels yet.</source>
        <translation>このパックにはまだステージがありません。</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>マイステージ</translation>
    </message>
    <message>
        <source>New Pack…</source>
        <translation>新しいパック…</translation>
    </message>
    <message>
        <source>Add Levels…</source>
        <translation>ステージを追加…</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>パック…</translation>
    </message>
    <message>
        <source>&amp;Name and Description…</source>
        <translation>名前と説明(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Arrange…</source>
        <translation>整理…</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>前へ移動(&amp;E)</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>後ろへ移動(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>複製(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Move To</source>
        <translation>移動先(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>新しいパック(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>Click them in the order that you want. Those in no pack move to this one, and others are copied.</source>
        <translation>並べたい順にクリックしてください。パックに入っていないステージは移動し、それ以外はコピーされます。</translation>
    </message>
    <message>
        <source>Your levels that are in no pack. Drag them onto a pack to move them there.</source>
        <translation>パックに入っていないステージです。パックへドラッグすると移動できます。</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Drag the levels into order.</source>
        <translation>ドラッグでステージを並べ替えられます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) selected</source>
        <translation>
            <numerusform>%Ln 個のステージを選択中</numerusform>
        </translation>
    </message>
    <message>
        <source>Updates took these out. Drag any that you want back onto their pack.</source>
        <translation>更新で外されたステージです。戻したいものは元のパックにドラッグしてください。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelFiles</name>
    <message>
        <source>A recovery copy cannot be written, so save your work often.</source>
        <translation>復元用のコピーを書き込めません。こまめに保存してください。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>They are lost if you don&apos;t.</source>
        <translation>保存しないと、変更は失われます。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>保存しない(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>ステージを開く</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>「%1」を開けません。</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>ステージの保存</translation>
    </message>
    <message>
        <source>Levels (*.json)</source>
        <translation>ステージ (*.json)</translation>
    </message>
    <message>
        <source>Recover the unsaved work on “%1”?</source>
        <translation>「%1」の未保存の作業を復元しますか？</translation>
    </message>
    <message>
        <source>The editor ended unexpectedly. This copy is from %1. No file changes until you save.</source>
        <translation>エディターが予期せず終了しました。このコピーは%1時点のものです。保存するまでファイルは変更されません。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete the Copy</source>
        <translation>コピーを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Ask Me Later</source>
        <translation>あとで確認</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>「%1」を保存できませんでした。作業内容は残っています。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>「%1」は別のプログラムによって変更されています。</translation>
    </message>
    <message>
        <source>Imported. Saving makes a new file, and leaves the original as it is.</source>
        <translation>インポートしました。保存すると新しいファイルが作られ、元のファイルはそのまま残ります。</translation>
    </message>
    <message>
        <source>“%1” cannot be read again: %2</source>
        <translation>「%1」を読み直せません：%2</translation>
    </message>
    <message>
        <source>Reloaded from the file. Undo brings back what was here.</source>
        <translation>ファイルを読み直しました。「元に戻す」で前の状態に戻せます。</translation>
    </message>
    <message>
        <source>Another program has changed the file. File &gt; Reload takes its version.</source>
        <translation>ほかのプログラムがファイルを変更しました。「ファイル &gt; 再読み込み」で取り込めます。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>パックを変更できませんでした。</translation>
    </message>
    <message>
        <source>The file was deleted or moved away. Saving asks for a new place.</source>
        <translation>ファイルが削除または移動されました。保存時に場所を尋ねます。</translation>
    </message>
    <message>
        <source>If you overwrite it, that version is kept beside it as a text file.</source>
        <translation>上書きすると、その版はテキストファイルとして同じ場所に残ります。</translation>
    </message>
    <message>
        <source>The file as it was, with any comments, is kept as “%1”.</source>
        <translation>元のファイルはコメントごと「%1」として残してあります。</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelList</name>
    <message>
        <source>Unfinished</source>
        <translation>プレイ途中</translation>
    </message>
    <message>
        <source>Puzzle: the snake waits for you</source>
        <translation>パズル：ヘビは操作を待ちます</translation>
    </message>
    <message>
        <source>Timed: the snake keeps moving</source>
        <translation>リアルタイム：ヘビは進み続けます</translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>星 %L1／%L2</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>まだ遊べません</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelPicker</name>
    <message>
        <source>Open Level</source>
        <translation>ステージを開く</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>Other &amp;File…</source>
        <translation>ほかのファイル(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose Levels</source>
        <translation>ステージを選ぶ</translation>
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
        <translation>まだ遊べません</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>ファイル破損</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>ベスト %1</translation>
    </message>
    <message>
        <source>For two to four snakes</source>
        <translation>2～4匹用</translation>
    </message>
    <message>
        <source>A pack: open it to keep it</source>
        <translation>パック: 開くと保存できます</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln手</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::LevelsMenu</name>
    <message>
        <source>My Levels</source>
        <translation>マイステージ</translation>
    </message>
    <message>
        <source>&amp;Show All…</source>
        <translation>すべて表示(&amp;S)…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>その他…</translation>
    </message>
</context>
<context>
    <name>beansnake::MainMenus</name>
    <message>
        <source>&amp;Levels</source>
        <translation>ステージ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>ステージ選択(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>エディター(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>新規ステージ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Edit This Level</source>
        <translation>このステージを編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Beansnake</source>
        <translation>Beansnakeについて(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>ステージを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>最初から(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>手を戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Show So&amp;lution</source>
        <translation>解答を見る(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Watch a Replay…</source>
        <translation>リプレイを見る(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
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
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Versus…</source>
        <translation>対戦(&amp;V)…</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>再開(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>自動操縦(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Copy as Code</source>
        <translation>共有コードをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>共有コードを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>ホーム(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Classic…</source>
        <translation>クラシック(&amp;C)…</translation>
    </message>
    <message>
        <source>Custom &amp;Game…</source>
        <translation>カスタムゲーム(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Keep in My Levels</source>
        <translation>マイステージに保存(&amp;K)</translation>
    </message>
    <message>
        <source>Rac&amp;e the Ghost</source>
        <translation>ゴーストと競争(&amp;E)</translation>
    </message>
    <message>
        <source>Challenge a &amp;Friend</source>
        <translation>友達に挑戦状を送る(&amp;F)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzle and Run…</source>
        <translation>今日のパズルとラン(&amp;D)…</translation>
    </message>
    <message>
        <source>Recor&amp;ds</source>
        <translation>記録(&amp;D)</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>共有…</translation>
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
        <translation>ステージを開く</translation>
    </message>
    <message>
        <source>Watch a Replay</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>Replays (*.replay.json);;All files (*)</source>
        <translation>リプレイ (*.replay.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Your game cannot be kept for next time.</source>
        <translation>プレイ中のゲームを次回のために保存できません。</translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation>保存せずに閉じる(&amp;C)</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPage</name>
    <message>
        <source>Leave the match?</source>
        <translation>試合をやめますか？</translation>
    </message>
    <message>
        <source>It is not over, and cannot be taken up again.</source>
        <translation>まだ決着がついておらず、あとで再開することはできません。</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>やめる(&amp;L)</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPanel</name>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>勝利数：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>豆%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 点</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::MatchReplayPage</name>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
</context>
<context>
    <name>beansnake::MixOptions</name>
    <message>
        <source>No goal: play for points</source>
        <translation>ゴールなし：得点を競う</translation>
    </message>
    <message>
        <source>All</source>
        <comment>the whole board</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <translation>ゴーストと競走</translation>
    </message>
    <message>
        <source>Your best run goes beside you, and you get its beans.</source>
        <translation>自己ベストの走りが並走し、豆も同じ場所に出ます。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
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
        <translation>同時に出る豆</translation>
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
        <translation>星 %L1／%L2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Undone, back to the start.</source>
        <translation>最初まで戻しました。</translation>
    </message>
    <message>
        <source>Undone, back to move %L1.</source>
        <translation>%L1手目まで戻しました。</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>最初からやり直します。</translation>
    </message>
    <message>
        <source>Enter: %1. Tab reaches every button.</source>
        <translation>Enter：%1。Tabでほかのボタンに移れます。</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>印の場所：%1</translation>
    </message>
    <message>
        <source>This game runs against the clock. To hear each move, set the speed to step by step in the settings.</source>
        <translation>このゲームではヘビが自動で進みます。1手ごとに聞くには、設定で速さを「1手ずつ」にしてください。</translation>
    </message>
    <message>
        <source>%1 lists the beans and pieces, %2 explores the board, and %3 says where you are.</source>
        <translation>%1で豆と仕掛けの一覧、%2で盤面を調べ、%3で現在地を読み上げます。</translation>
    </message>
</context>
<context>
    <name>beansnake::NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation>新規ステージ</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <translation>壁に囲まれた庭</translation>
    </message>
    <message>
        <source>Open field, classic</source>
        <translation>原っぱ（クラシック）</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷路</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>柱</translation>
    </message>
    <message>
        <source>&amp;Template:</source>
        <translation>テンプレート(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>幅(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高さ(&amp;H):</translation>
    </message>
    <message>
        <source>Puzzle, step by step</source>
        <translation>パズル（1手ずつ）</translation>
    </message>
    <message>
        <source>Arena for four</source>
        <translation>4匹用のアリーナ</translation>
    </message>
</context>
<context>
    <name>beansnake::PackActions</name>
    <message>
        <source>Save &amp;into Pack</source>
        <translation>パックに保存(&amp;I)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Level of the Pack</source>
        <translation>パックの前のステージ(&amp;V)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level of the Pack</source>
        <translation>パックの次のステージ(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>新しいパック(&amp;N)…</translation>
    </message>
    <message>
        <source>Overview of the Pack…</source>
        <translation>パックの一覧…</translation>
    </message>
</context>
<context>
    <name>beansnake::PackDialog</name>
    <message>
        <source>New Pack</source>
        <translation>新しいパック</translation>
    </message>
    <message>
        <source>About the Pack</source>
        <translation>パックについて</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>作者(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>説明(&amp;D):</translation>
    </message>
    <message>
        <source>A description has at most %L1 characters.</source>
        <translation>説明は最大 %L1 文字です。</translation>
    </message>
    <message>
        <source>The pack could not be made.</source>
        <translation>パックを作成できませんでした。</translation>
    </message>
</context>
<context>
    <name>beansnake::PackOverview</name>
    <message>
        <source>Level</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>埋めつくせる？%1</translation>
    </message>
</context>
<context>
    <name>beansnake::PackTabs</name>
    <message>
        <source>Packs</source>
        <translation>パック</translation>
    </message>
</context>
<context>
    <name>beansnake::Page</name>
    <message>
        <source>Back (Esc)</source>
        <translation>戻る (Esc)</translation>
    </message>
</context>
<context>
    <name>beansnake::PageDialog</name>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>beansnake::PlayPage</name>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>手動に戻す</translation>
    </message>
    <message>
        <source>%1 and %2 turn</source>
        <translation>%1/%2 曲がる</translation>
    </message>
    <message>
        <source>%1 or %2 steer</source>
        <translation>%1/%2 移動</translation>
    </message>
    <message>
        <source>%1 undoes · %2 restarts</source>
        <translation>%1 戻す · %2 最初から</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 一時停止</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>%1 倍速</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>自動操縦</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>D-pad or stick steers</source>
        <translation>十字キーかスティックで移動</translation>
    </message>
    <message>
        <source>%1 undoes · %2 redoes</source>
        <translation>%1 で戻す · %2 でやり直す</translation>
    </message>
    <message>
        <source>%1 starts again</source>
        <translation>%1 でやり直し</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>やり直しました。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>戻せる手はありません。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>やり直せる手はありません。</translation>
    </message>
</context>
<context>
    <name>beansnake::PodiumPage</name>
    <message>
        <source>The deciding moment, in round %L1</source>
        <translation>勝負を決めた瞬間（ラウンド %L1）</translation>
    </message>
    <message>
        <source>Most rounds won</source>
        <translation>最多勝利</translation>
    </message>
    <message>
        <source>Most beans</source>
        <translation>いちばん食べた</translation>
    </message>
    <message>
        <source>Most rivals cut off</source>
        <translation>いちばんしとめた</translation>
    </message>
    <message>
        <source>Most crashes</source>
        <translation>いちばんぶつかった</translation>
    </message>
    <message>
        <source>Matches won this evening</source>
        <translation>今日の勝利数</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
</context>
<context>
    <name>beansnake::PreviewDialog</name>
    <message>
        <source>&amp;Seed:</source>
        <translation>シード(&amp;S):</translation>
    </message>
    <message>
        <source>The same seed always gives the same result.</source>
        <translation>同じシードからは、いつも同じ結果になります。</translation>
    </message>
    <message>
        <source>Try &amp;Another</source>
        <translation>別のパターン(&amp;A)</translation>
    </message>
</context>
<context>
    <name>beansnake::ProblemsPanel</name>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>It can be played, but not won.</source>
        <translation>遊べますが、クリアできません。</translation>
    </message>
</context>
<context>
    <name>beansnake::PropertiesPanel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Shown in the game. Without one, the file&apos;s name is used.</source>
        <translation>ゲーム内に表示されます。空欄の場合はファイル名が使われます。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Who made the level. It is shown under the name.</source>
        <translation>ステージを作った人です。名前の下に表示されます。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Eat the beans that you drew, or play classic Snake, where new ones keep coming.</source>
        <translation>配置した豆をすべて食べるか、新しい豆が次々に現れるクラシックにするかを選びます。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>盤面の端</translation>
    </message>
    <message>
        <source>A solid edge is a crash. A wrapping one leads to the opposite side.</source>
        <translation>「通れない」端はぶつかるとクラッシュします。「ループ」する端は反対側につながります。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>The length to which the snake uncoils at the start.</source>
        <translation>スタート時に、ヘビがとぐろをほどいて伸びる長さです。</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>伸びる量</translation>
    </message>
    <message>
        <source>How many cells the snake grows for each bean.</source>
        <translation>豆1個でヘビが何マス伸びるかを決めます。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>1 is slow and 10 is fast. At 0, each key press is one move.</source>
        <translation>1がゆっくり、10が高速です。0ではキーを押すたびに1手進みます。</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>1手ずつ</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>The speed rises by one each time this many beans are eaten.</source>
        <translation>この数の豆を食べるたびに、速度が1上がります。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>同時に出る豆</translation>
    </message>
    <message>
        <source>In a classic game, how many beans lie on the board.</source>
        <translation>クラシックで、盤面に同時に置かれる豆の数です。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標数</translation>
    </message>
    <message>
        <source>In a classic game, how many beans win. With none, filling the board does.</source>
        <translation>クラシックで、クリアに必要な豆の数です。「なし」の場合は、盤面を埋めつくすとクリアです。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Columns and rows, from 3 to 256. Click to resize the map.</source>
        <translation>列と行の数（3～256）です。クリックするとマップのサイズを変更できます。</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>The shortest known win sets the par. Saving stores it, and so does winning a play-test.</source>
        <translation>わかっている最短のクリア手順がパーになります。保存したときや、テストプレイでクリアしたときに記録されます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln手</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>景色</translation>
    </message>
    <message>
        <source>How the floor and the walls look. It changes no rule.</source>
        <translation>床と壁の見た目です。ルールは変わりません。</translation>
    </message>
    <message>
        <source>What the level is about, shown beside the board.</source>
        <translation>ステージの紹介です。盤面の横に表示されます。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>A nudge for a player who asks for one, in up to 200 characters.</source>
        <translation>ヒントを求めたプレイヤーへの一言です（200 文字まで）。</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>アレンジ</translation>
    </message>
    <message>
        <source>Further rules for a classic game, which combine freely.</source>
        <translation>クラシックの追加ルールです。自由に組み合わせられます。</translation>
    </message>
</context>
<context>
    <name>beansnake::QuestionPage</name>
    <message>
        <source>There is nothing to ask for now.</source>
        <translation>今は質問できることがありません。</translation>
    </message>
</context>
<context>
    <name>beansnake::QuickGameDialog</name>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>盤面(&amp;B):</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>幅(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高さ(&amp;H):</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>最初の長さ(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>盤面の端(&amp;E):</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>目標(&amp;G):</translation>
    </message>
    <message>
        <source>Beans at &amp;once:</source>
        <translation>同時に出る豆(&amp;O):</translation>
    </message>
    <message>
        <source>Beans to e&amp;at:</source>
        <translation>食べる豆の数(&amp;A):</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>カスタムゲーム</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>速度(&amp;S):</translation>
    </message>
    <message>
        <source>Twists:</source>
        <translation>アレンジ：</translation>
    </message>
</context>
<context>
    <name>beansnake::ReceivedPage</name>
    <message>
        <source>Kept</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>Keeping…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>Keep the Level</source>
        <translation>ステージを保存</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>競争する</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>A challenge from %1</source>
        <translation>%1 さんからの挑戦状</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>挑戦状</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln ステージ</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>ステージ %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>%2 さんの「%1」</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>受信</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>A position from %1</source>
        <translation>%1 さんからの局面</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>局面</translation>
    </message>
    <message numerus="yes">
        <source>Can you win from here, after %Ln move(s)?</source>
        <translation>
            <numerusform>%Ln手進んだこの局面からクリアできますか？</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::RecordSheet</name>
    <message numerus="yes">
        <source>%Ln bean(s) eaten</source>
        <translation>
            <numerusform>食べた豆 %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest snake: %L1</source>
        <translation>最長のヘビ：%L1</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>最初の速度</translation>
    </message>
    <message>
        <source>All speeds</source>
        <translation>すべての速さ</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>速度：%1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>まだ記録がありません</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>ゲーム内時間</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>豆</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Its replay is missing or damaged.</source>
        <translation>リプレイがないか、壊れています。</translation>
    </message>
</context>
<context>
    <name>beansnake::RecordsPage</name>
    <message>
        <source>Clear all records, scores and stars?</source>
        <translation>記録・スコア・星をすべて消去しますか？</translation>
    </message>
    <message>
        <source>Your levels and unfinished games stay. “Bring Back” on this page undoes it at any time.</source>
        <translation>自作ステージと途中のゲームは残ります。このページの「元に戻す」でいつでも取り消せます。</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>消去(&amp;L)</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>消去…</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>挑戦</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>豆</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayBar</name>
    <message>
        <source>Position</source>
        <translation>再生位置</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>再生</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>リプレイの保存</translation>
    </message>
    <message>
        <source>Replays (*.replay.json)</source>
        <translation>リプレイ (*.replay.json)</translation>
    </message>
    <message>
        <source>The replay could not be saved.</source>
        <translation>リプレイを保存できませんでした。</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>コマ戻し</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>再生速度</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayPage</name>
    <message>
        <source>%1 pauses · %2 and %3 step</source>
        <translation>%1 一時停止 · %2/%3 コマ送り</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplyPanel</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順番</translation>
    </message>
    <message>
        <source>Click to apply it.</source>
        <translation>クリックで適用します。</translation>
    </message>
    <message>
        <source>Back to the questions</source>
        <translation>質問に戻る</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>固定を外す</translation>
    </message>
    <message>
        <source>Pin as the trick</source>
        <translation>狙いとして固定</translation>
    </message>
    <message>
        <source>You are told after any edit that opens a way round it.</source>
        <translation>編集で迂回できるようになったらお知らせします。</translation>
    </message>
</context>
<context>
    <name>beansnake::ResizeDialog</name>
    <message>
        <source>Resize Map</source>
        <translation>マップのサイズ変更</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>幅(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高さ(&amp;H):</translation>
    </message>
    <message>
        <source>Move the &amp;border with the edge</source>
        <translation>外壁も端に合わせて動かす(&amp;B)</translation>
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
        <translation>基準位置:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>スタート地点%Lnか所</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>ポータル%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>豆%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>壁%Ln個</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>切り捨てられるものはありません。</translation>
    </message>
    <message>
        <source>This cuts off: %1</source>
        <translation>切り捨てられるもの：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>仕掛け%Ln個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::RunCard</name>
    <message>
        <source>Best %1</source>
        <translation>ベスト %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>走る</translation>
    </message>
</context>
<context>
    <name>beansnake::ScatterDialog</name>
    <message>
        <source>Scatter Beans</source>
        <translation>豆をまく</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>豆の数(&amp;B):</translation>
    </message>
    <message>
        <source>Place the start first: beans go only where the snake can get to.</source>
        <translation>先にスタート地点を置いてください。豆はヘビが行ける場所にだけまかれます。</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln more bean(s) can be added so that the level can still be won.</source>
        <translation>
            <numerusform>クリアできる状態のまま追加できる豆は、あと%Ln個だけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level cannot be won as it is, and more beans will not change that.</source>
        <translation>このステージは今のままではクリアできず、豆を増やしても変わりません。</translation>
    </message>
</context>
<context>
    <name>beansnake::SeatCard</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Another look</source>
        <translation>見た目を変える</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>名前を変える</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>なし</translation>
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
        <translation>ルール</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>General</source>
        <translation>全般</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>ヘビ</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>初期設定に戻す</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>beansnake::ShareMenu</name>
    <message>
        <source>Copy as a Challenge</source>
        <translation>挑戦状としてコピー</translation>
    </message>
    <message>
        <source>Copy This Position</source>
        <translation>この局面をコピー</translation>
    </message>
    <message>
        <source>Save as GIF…</source>
        <translation>GIF として保存…</translation>
    </message>
    <message>
        <source>Copy the Level as a Code</source>
        <translation>ステージのコードをコピー</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>ウェブページとしてエクスポート…</translation>
    </message>
    <message>
        <source>Copy as a Picture</source>
        <translation>画像としてコピー</translation>
    </message>
    <message>
        <source>Save as a Picture…</source>
        <translation>画像として保存…</translation>
    </message>
    <message>
        <source>Copy the Pack as a Code</source>
        <translation>パックのコードをコピー</translation>
    </message>
    <message>
        <source>Export the Pack as Web Page…</source>
        <translation>パックをウェブページとしてエクスポート…</translation>
    </message>
    <message>
        <source>Save the Pack as a File…</source>
        <translation>パックをファイルに保存…</translation>
    </message>
</context>
<context>
    <name>beansnake::ShelfPage</name>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Par %L1: three stars in up to %L2 moves, two in up to %L3.</source>
        <translation>パー%L1：%L2手以内で星3つ、%L3手以内で星2つです。</translation>
    </message>
    <message>
        <source>Previous pack</source>
        <translation>前のパック</translation>
    </message>
    <message>
        <source>Next pack</source>
        <translation>次のパック</translation>
    </message>
</context>
<context>
    <name>beansnake::Shelving</name>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>「%1」をごみ箱に移動しますか？</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln level(s) go with it.</source>
        <translation>
            <numerusform>中の %Ln 個のステージも一緒に移ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>パックを変更できませんでした。</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（コピー）</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln level(s) to the trash?</source>
        <translation>
            <numerusform>%Ln 個のステージをごみ箱に移しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>ごみ箱に移動(&amp;T)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Moving the levels…</source>
        <translation>ステージを移動しています…</translation>
    </message>
    <message>
        <source>Adding the levels…</source>
        <translation>ステージを追加しています…</translation>
    </message>
    <message>
        <source>A pack holds %L1 levels, so the rest went on in further packs, up to “%2”.</source>
        <translation>パックに入るのは%L1ステージまでなので、残りは「%2」までのパックに分けました。</translation>
    </message>
</context>
<context>
    <name>beansnake::SidePanel</name>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>豆</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Keys held</source>
        <translation>持っているカギ</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>ベスト %1</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>カギ</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>The fewest moves that are known to win</source>
        <translation>知られている最短の手数</translation>
    </message>
    <message>
        <source>Still to grow</source>
        <translation>これから伸びる</translation>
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
        <translation>%L1 回目</translation>
    </message>
    <message>
        <source>To beat %1</source>
        <translation>目標 %1</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>同タイム</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>リード</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>遅れ</translation>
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
        <translation>最初から</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>競争する</translation>
    </message>
</context>
<context>
    <name>beansnake::SolverPanel</name>
    <message>
        <source>Looking for a shorter way…</source>
        <translation>もっと短い手順を探しています…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>ルート</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>さらに探す</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>まだです</translation>
    </message>
    <message>
        <source>Choose Bean on the left, and click a few cells.</source>
        <translation>左の「豆」を選んで、マスをいくつかクリックしてください。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>手数</translation>
    </message>
    <message numerus="yes">
        <source>The snake after %Ln move(s)</source>
        <translation>
            <numerusform>%Ln 手後のヘビ</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Your play-test</source>
        <translation>あなたのテスト</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここから遊ぶ</translation>
    </message>
    <message>
        <source>The trick is needed</source>
        <translation>狙いは必須です</translation>
    </message>
    <message>
        <source>There is a way round the trick</source>
        <translation>狙いを迂回できます</translation>
    </message>
    <message>
        <source>Checking the trick…</source>
        <translation>狙いを確認中…</translation>
    </message>
    <message>
        <source>The trick: not sure</source>
        <translation>狙い：不明</translation>
    </message>
    <message>
        <source>That is without its twists, which can make it impossible.</source>
        <translation>これはアレンジなしの場合です。アレンジがあると不可能なこともあります。</translation>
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
            <numerusform>豆%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>壁%Ln個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::StorageNotices</name>
    <message>
        <source>This file was damaged. It is kept with “.bad” added to its name, and a new one takes its place.</source>
        <translation>このファイルは壊れていました。名前の末尾に「.bad」を付けて残し、新しいファイルに置き換えます。</translation>
    </message>
    <message>
        <source>This file is from a newer Beansnake, so it is left as it is.</source>
        <translation>このファイルは新しいバージョンの Beansnake のものなので、そのまま残します。</translation>
    </message>
    <message>
        <source>Your scores and replays cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>今はスコアとリプレイを保存できません。終了するまで保存を試み続けます。</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>今はゲームを保存できません。終了するまで保存を試み続けます。</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>今は設定を保存できません。終了するまで保存を試み続けます。</translation>
    </message>
</context>
<context>
    <name>beansnake::TextDialog</name>
    <message>
        <source>Write Text</source>
        <translation>文字を書く</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>豆</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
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
        <translation>大きさ(&amp;S)：</translation>
    </message>
    <message>
        <source>Any characters will do.</source>
        <translation>どんな文字でも書けます。</translation>
    </message>
    <message>
        <source>It takes %1 × %2 cells.</source>
        <translation>%1 × %2 マスを使います。</translation>
    </message>
    <message>
        <source>After OK, click where it should go.</source>
        <translation>OK のあと、置く場所をクリックします。</translation>
    </message>
    <message>
        <source>That is more than the map has.</source>
        <translation>マップより大きくなります。</translation>
    </message>
</context>
<context>
    <name>beansnake::Toolbox</name>
    <message numerus="yes">
        <source>%Ln start(s) or portal(s) did not fit and became floor.</source>
        <translation>
            <numerusform>スタート地点またはポータル%Ln個は、置けなかったため床になりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click or press Enter to paste. Flipping and rotating work now too; Esc cancels.</source>
        <translation>クリックかEnterで貼り付けます。このまま反転や回転もできます。Escで取り消します。</translation>
    </message>
    <message>
        <source>Click one cell and then another, or drag between them, for a pair of portals. There can be 9 pairs.</source>
        <translation>2つのマスを順にクリックするか、その間をドラッグすると、ポータルが1組できます。9組まで置けます。</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>クリックで領域を塗りつぶし、右クリックで領域を消します。</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>ドラッグして消します。</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it.</source>
        <translation>ドラッグで選択し、選択範囲をドラッグすると移動できます。</translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. The wheel zooms.</source>
        <translation>ドラッグで描き、右ドラッグで消します。ホイールでズームします。</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>貼り付けるものがありません。</translation>
    </message>
    <message>
        <source>This is larger than the map, so part of it will be cut off.</source>
        <translation>マップより大きいため、一部が切り捨てられます。</translation>
    </message>
    <message>
        <source>Rotated, the selection would not fit on the map.</source>
        <translation>回転すると、選択範囲がマップに収まりません。</translation>
    </message>
    <message>
        <source>Click to add a start, up to 8, and click on one to turn it. They are numbered from the top; solo play uses number 1.</source>
        <translation>クリックでスタート地点を追加（8か所まで）、もう一度クリックで向きを変えます。番号は上から順で、1人プレイでは1番を使います。</translation>
    </message>
    <message>
        <source>Drag to lay them along your stroke, and click on one to turn it. %1</source>
        <translation>ドラッグした向きに並び、クリックすると回転します。%1</translation>
    </message>
    <message>
        <source>Click to move the start that you last touched, or drag any. Click on one to turn it.</source>
        <translation>クリックで直前に触れたスタートを移動します。ドラッグもできます。スタート上のクリックで向きが変わります。</translation>
    </message>
</context>
<context>
    <name>beansnake::UnfinishedMenu</name>
    <message>
        <source>Unfi&amp;nished Games</source>
        <translation>プレイ途中のゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>No other unfinished game</source>
        <translation>ほかにプレイ途中のゲームはありません</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>競争する</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln手</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::VersusPage</name>
    <message>
        <source>All arenas</source>
        <translation>全アリーナ</translation>
    </message>
    <message>
        <source>In every round</source>
        <translation>毎ラウンド同じ</translation>
    </message>
    <message>
        <source>Another in each round</source>
        <translation>ラウンドごとに交代</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Press any button to join. %1 and %2 change your look, %3 your name, and %4 leaves.</source>
        <translation>ボタンを押して参加。%1・%2 で見た目、%3 で名前、%4 で抜けます。</translation>
    </message>
    <message>
        <source>To join, press a gamepad’s button or one of your keys: %1.</source>
        <translation>パッドのボタンか自分のキーを押して参加：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ラウンド</numerusform>
        </translation>
    </message>
    <message>
        <source>Pickups: on</source>
        <translation>アイテム：あり</translation>
    </message>
    <message>
        <source>Pickups: off</source>
        <translation>アイテム：なし</translation>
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
        <translation>ステージに従う</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
</context>
</TS>
