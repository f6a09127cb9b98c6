<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>AnalysisText</name>
    <message>
        <source>Only one order of the beans wins.</source>
        <translation>ترتيب واحد فقط للحبات يحقق الفوز.</translation>
    </message>
    <message>
        <source>Not sure: no other order of the beans was found.</source>
        <translation>غير مؤكد: لم يُعثر على ترتيب آخر للحبات.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>يتحقق الفوز بأكل الحبات وفق %Ln ترتيب بالضبط.</numerusform>
            <numerusform>يتحقق الفوز بأكل الحبات وفق %Ln ترتيب بالضبط.</numerusform>
            <numerusform>يتحقق الفوز بأكل الحبات وفق ترتيبين (%Ln) بالضبط.</numerusform>
            <numerusform>يتحقق الفوز بأكل الحبات وفق %Ln ترتيبات بالضبط.</numerusform>
            <numerusform>يتحقق الفوز بأكل الحبات وفق %Ln ترتيبًا بالضبط.</numerusform>
            <numerusform>يتحقق الفوز بأكل الحبات وفق %Ln ترتيب بالضبط.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>يتحقق الفوز بأكل الحبات وفق %Ln ترتيب على الأقل.</numerusform>
            <numerusform>يتحقق الفوز بأكل الحبات وفق %Ln ترتيب على الأقل.</numerusform>
            <numerusform>يتحقق الفوز بأكل الحبات وفق ترتيبين (%Ln) على الأقل.</numerusform>
            <numerusform>يتحقق الفوز بأكل الحبات وفق %Ln ترتيبات على الأقل.</numerusform>
            <numerusform>يتحقق الفوز بأكل الحبات وفق %Ln ترتيبًا على الأقل.</numerusform>
            <numerusform>يتحقق الفوز بأكل الحبات وفق %Ln ترتيب على الأقل.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no pieces.</source>
        <translation>لا قطع في المرحلة.</translation>
    </message>
    <message>
        <source>Every piece changes the fewest moves.</source>
        <translation>كل قطعة تغيّر أقل عدد للحركات.</translation>
    </message>
    <message>
        <source>Not sure: no piece was proved to change nothing.</source>
        <translation>غير مؤكد: لم يثبت أن أي قطعة بلا أثر.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>يمكن حذف %Ln قطعة، كلٌّ على حدة، دون تغيير أقل عدد للحركات.</numerusform>
            <numerusform>يمكن حذف %Ln قطعة، كلٌّ على حدة، دون تغيير أقل عدد للحركات.</numerusform>
            <numerusform>يمكن حذف قطعتين (%Ln)، كلٌّ على حدة، دون تغيير أقل عدد للحركات.</numerusform>
            <numerusform>يمكن حذف %Ln قطع، كلٌّ على حدة، دون تغيير أقل عدد للحركات.</numerusform>
            <numerusform>يمكن حذف %Ln قطعة، كلٌّ على حدة، دون تغيير أقل عدد للحركات.</numerusform>
            <numerusform>يمكن حذف %Ln قطعة، كلٌّ على حدة، دون تغيير أقل عدد للحركات.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>يمكن حذف %Ln قطعة على الأقل، كلٌّ على حدة، دون تغيير أقل عدد للحركات.</numerusform>
            <numerusform>يمكن حذف %Ln قطعة على الأقل، كلٌّ على حدة، دون تغيير أقل عدد للحركات.</numerusform>
            <numerusform>يمكن حذف قطعتين (%Ln) على الأقل، كلٌّ على حدة، دون تغيير أقل عدد للحركات.</numerusform>
            <numerusform>يمكن حذف %Ln قطع على الأقل، كلٌّ على حدة، دون تغيير أقل عدد للحركات.</numerusform>
            <numerusform>يمكن حذف %Ln قطعة على الأقل، كلٌّ على حدة، دون تغيير أقل عدد للحركات.</numerusform>
            <numerusform>يمكن حذف %Ln قطعة على الأقل، كلٌّ على حدة، دون تغيير أقل عدد للحركات.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one of these changes makes it winnable:</source>
        <translation>أيٌّ من هذه التغييرات يجعل الفوز ممكنًا:</translation>
    </message>
    <message>
        <source>No single change makes it winnable.</source>
        <translation>لا يكفي تغيير واحد لجعل الفوز ممكنًا.</translation>
    </message>
    <message>
        <source>Not sure: no single change was found that makes it winnable.</source>
        <translation>غير مؤكد: لم يُعثر على تغيير واحد يجعل الفوز ممكنًا.</translation>
    </message>
    <message>
        <source>No single change was found that makes the shortest win longer.</source>
        <translation>لم يُعثر على تغيير واحد يطيل أقصر فوز.</translation>
    </message>
    <message>
        <source>These changes lengthen the shortest win most:</source>
        <translation>أكثر التغييرات إطالةً لأقصر فوز:</translation>
    </message>
    <message>
        <source>Of the changes tried, these lengthen the shortest win most:</source>
        <translation>أكثر التغييرات المجرَّبة إطالةً لأقصر فوز:</translation>
    </message>
    <message>
        <source>Estimated difficulty: %L1 of %L2.</source>
        <translation>الصعوبة المقدَّرة: %L1 من %L2.</translation>
    </message>
    <message>
        <source>Par: %L1. Forced moves: %L2. Uses of pieces: %L3.</source>
        <translation>المعيار: %L1. الحركات المفروضة: %L2. استخدامات القطع: %L3.</translation>
    </message>
    <message numerus="yes">
        <source>It can be lost unnoticed in %Ln move(s).</source>
        <translation>
            <numerusform>يمكن خسارتها دون انتباه في %Ln حركة.</numerusform>
            <numerusform>يمكن خسارتها دون انتباه في %Ln حركة.</numerusform>
            <numerusform>يمكن خسارتها دون انتباه في %Ln حركة.</numerusform>
            <numerusform>يمكن خسارتها دون انتباه في %Ln حركات.</numerusform>
            <numerusform>يمكن خسارتها دون انتباه في %Ln حركة.</numerusform>
            <numerusform>يمكن خسارتها دون انتباه في %Ln حركة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) of the win offer such a mistake.</source>
        <translation>
            <numerusform>هذا الخطأ ممكن في %Ln حركة من الفوز.</numerusform>
            <numerusform>هذا الخطأ ممكن في %Ln حركة من الفوز.</numerusform>
            <numerusform>هذا الخطأ ممكن في %Ln حركة من الفوز.</numerusform>
            <numerusform>هذا الخطأ ممكن في %Ln حركات من الفوز.</numerusform>
            <numerusform>هذا الخطأ ممكن في %Ln حركة من الفوز.</numerusform>
            <numerusform>هذا الخطأ ممكن في %Ln حركة من الفوز.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be lost in %Ln move(s), but it soon shows.</source>
        <translation>
            <numerusform>يمكن خسارتها في %Ln حركة، لكن ذلك يظهر سريعًا.</numerusform>
            <numerusform>يمكن خسارتها في %Ln حركة، لكن ذلك يظهر سريعًا.</numerusform>
            <numerusform>يمكن خسارتها في %Ln حركة، لكن ذلك يظهر سريعًا.</numerusform>
            <numerusform>يمكن خسارتها في %Ln حركات، لكن ذلك يظهر سريعًا.</numerusform>
            <numerusform>يمكن خسارتها في %Ln حركة، لكن ذلك يظهر سريعًا.</numerusform>
            <numerusform>يمكن خسارتها في %Ln حركة، لكن ذلك يظهر سريعًا.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trap was found.</source>
        <translation>لم يُعثر على فخ.</translation>
    </message>
    <message>
        <source>Every win has two turns within %L1 ms.</source>
        <translation>في كل فوز انعطافان خلال %L1 مللي ثانية.</translation>
    </message>
    <message>
        <source>The calmest win found has turns %L1 ms apart.</source>
        <translation>في أهدأ فوز وُجد انعطافات بينها %L1 مللي ثانية.</translation>
    </message>
    <message>
        <source>Turns can be %L1 ms or more apart.</source>
        <translation>يمكن أن يفصل بين الانعطافات %L1 مللي ثانية أو أكثر.</translation>
    </message>
</context>
<context>
    <name>AutoplayCommand</name>
    <message>
        <source>Seed %1: %5 Moves: %2, beans: %3, score: %4</source>
        <translation>البذرة %1: %5 الحركات: %2، الحبات: %3، النتيجة: %4</translation>
    </message>
    <message>
        <source>Won: %1 of %2. Mean moves: %3</source>
        <translation>مرات الفوز: %1 من %2. متوسط الحركات: %3</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>The board is %L1 by %L2.</source>
        <translation>اللوحة %L1 في %L2.</translation>
    </message>
    <message>
        <source>Its edges wrap round.</source>
        <translation>حوافها متصلة.</translation>
    </message>
    <message>
        <source>A bean adds %L1 to your length.</source>
        <translation>تزيد الحبة طولك بمقدار %L1.</translation>
    </message>
    <message>
        <source>Length %L1, growing to %L2.</source>
        <translation>الطول %L1، وسيبلغ %L2.</translation>
    </message>
    <message>
        <source>Length %L1.</source>
        <translation>الطول %L1.</translation>
    </message>
    <message>
        <source>Beans to go: %L1.</source>
        <translation>الحبات المتبقية: %L1.</translation>
    </message>
    <message>
        <source>Score: %L1.</source>
        <translation>النتيجة: %L1.</translation>
    </message>
    <message>
        <source>Moves so far: %L1.</source>
        <translation>الحركات حتى الآن: %L1.</translation>
    </message>
    <message>
        <source>Up: %1.</source>
        <translation>فوق: %1.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>يمين: %1.</translation>
    </message>
    <message>
        <source>Down: %1.</source>
        <translation>تحت: %1.</translation>
    </message>
    <message>
        <source>Left: %1.</source>
        <translation>يسار: %1.</translation>
    </message>
    <message>
        <source>Ahead: %1.</source>
        <translation>أمام: %1.</translation>
    </message>
    <message>
        <source>Further away: %L1 more.</source>
        <translation>وأبعد من ذلك: %L1 أخرى.</translation>
    </message>
    <message>
        <source>There are no beans or pieces.</source>
        <translation>لا توجد حبات ولا قطع.</translation>
    </message>
    <message>
        <source>%L1 up</source>
        <translation>%L1 إلى الأعلى</translation>
    </message>
    <message>
        <source>%L1 down</source>
        <translation>%L1 إلى الأسفل</translation>
    </message>
    <message>
        <source>%L1 left</source>
        <translation>%L1 إلى اليسار</translation>
    </message>
    <message>
        <source>%L1 right</source>
        <translation>%L1 إلى اليمين</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>هنا</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>two distances</comment>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Row %L1.</source>
        <translation>الصف %L1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln time(s).</source>
        <translation>
            <numerusform>%1، %Ln مرة.</numerusform>
            <numerusform>%1، %Ln مرة.</numerusform>
            <numerusform>%1، %Ln مرة.</numerusform>
            <numerusform>%1، %Ln مرات.</numerusform>
            <numerusform>%1، %Ln مرة.</numerusform>
            <numerusform>%1، %Ln مرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and beyond it %2</source>
        <translation>%1، ووراءه %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free, then %1</source>
        <translation>
            <numerusform>%Ln خانة خالية، ثم %1</numerusform>
            <numerusform>%Ln خانة خالية، ثم %1</numerusform>
            <numerusform>%Ln خانة خالية، ثم %1</numerusform>
            <numerusform>%Ln خانات خالية، ثم %1</numerusform>
            <numerusform>%Ln خانة خالية، ثم %1</numerusform>
            <numerusform>%Ln خانة خالية، ثم %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <translation>%1، الطريق مسدود</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Steer to start</source>
        <translation>وجّه الثعبان لتبدأ</translation>
    </message>
    <message>
        <source>Press an arrow key to start</source>
        <translation>اضغط أحد مفاتيح الأسهم لتبدأ</translation>
    </message>
    <message>
        <source>Press a steering key to start</source>
        <translation>اضغط أحد مفاتيح التوجيه لتبدأ</translation>
    </message>
    <message>
        <source>Gentle: the snake waits at obstacles, and sets no high score.</source>
        <translation>الوضع اللطيف: ينتظر الثعبان عند العوائق، ولا تُسجَّل النتيجة.</translation>
    </message>
    <message>
        <source>Your settings change this level. %1</source>
        <translation>إعداداتك تغيّر هذه المرحلة. %1</translation>
    </message>
    <message>
        <source>With another goal or other edges, a win earns no stars.</source>
        <translation>عند تغيير الهدف أو الحواف لا يمنح الفوز نجومًا.</translation>
    </message>
    <message>
        <source>Play as designed</source>
        <translation>العبها كما صُمّمت</translation>
    </message>
    <message>
        <source>Your goal setting is skipped here, as it would cause this: %1</source>
        <translation>تم تجاهل إعداد الهدف هنا لأنه يسبب ما يلي: %1</translation>
    </message>
    <message>
        <source>Your edges setting is skipped here, as it would cause this: %1</source>
        <translation>تم تجاهل إعداد الحواف هنا لأنه يسبب ما يلي: %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>لم يُعثر على حل</translation>
    </message>
    <message>
        <source>The autopilot is playing</source>
        <translation>الطيار الآلي يلعب</translation>
    </message>
    <message>
        <source>Press %1 or steer to take over, or %2 to fast-forward.</source>
        <translation>اضغط %1 أو وجّه الثعبان لتتولى القيادة، أو %2 للتسريع.</translation>
    </message>
    <message>
        <source>The autopilot sees no way to win from here</source>
        <translation>لا يرى الطيار الآلي سبيلًا للفوز من هنا</translation>
    </message>
    <message>
        <source>Looking for a way to win from here.</source>
        <translation>جارٍ البحث عن سبيل للفوز من هنا.</translation>
    </message>
    <message>
        <source>No way to win was found</source>
        <translation>لم يُعثر على سبيل للفوز</translation>
    </message>
    <message>
        <source>There may still be one.</source>
        <translation>لكنه قد يكون موجودًا.</translation>
    </message>
    <message>
        <source>Bump! Steer to go on.</source>
        <translation>عائق! وجّه الثعبان لتتابع.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Your game is as you left it</source>
        <translation>لعبتك كما تركتها</translation>
    </message>
    <message>
        <source>Press %1 to go on, or %2 to restart.</source>
        <translation>اضغط %1 للمتابعة، أو %2 لإعادة البدء.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>إعادة البدء</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المراحل</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>خيارات</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>احتفاظ</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>سابق نفسك</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>الحل</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>تولَّ القيادة</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>الطيار الآلي</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>استعد</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>ادخل الجحر لتفوز.</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>كُل الحبات جميعها، ثم ادخل الجحر.</translation>
    </message>
    <message>
        <source>Eat and grow for as long as you can.</source>
        <translation>كُل واكبر أطول وقت ممكن.</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>كُل حبة واحدة لتفوز.</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>كُل الحبات جميعها (%Ln) لتفوز.</numerusform>
            <numerusform>كُل الحبة الوحيدة (%Ln) لتفوز.</numerusform>
            <numerusform>كُل الحبتين (%Ln) لتفوز.</numerusform>
            <numerusform>كُل الحبات جميعها (%Ln) لتفوز.</numerusform>
            <numerusform>كُل الحبات جميعها (%Ln) لتفوز.</numerusform>
            <numerusform>كُل الحبات جميعها (%Ln) لتفوز.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln bean(s) to win.</source>
        <translation>
            <numerusform>التهم %Ln حبة لتفوز.</numerusform>
            <numerusform>التهم %Ln حبة لتفوز.</numerusform>
            <numerusform>التهم حبتين (%Ln) لتفوز.</numerusform>
            <numerusform>التهم %Ln حبات لتفوز.</numerusform>
            <numerusform>التهم %Ln حبة لتفوز.</numerusform>
            <numerusform>التهم %Ln حبة لتفوز.</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>الهدف: %1</translation>
    </message>
    <message>
        <source>Edges: %1</source>
        <translation>الحواف: %1</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>السرعة: %1</translation>
    </message>
    <message>
        <source>Speed-up: %1</source>
        <translation>التسارع: %1</translation>
    </message>
    <message>
        <source>Press %1 or %2 to go on.</source>
        <translation>اضغط %1 أو %2 للمتابعة.</translation>
    </message>
    <message>
        <source>Press %1 to take the restart back.</source>
        <translation>اضغط %1 للتراجع عن إعادة البدء.</translation>
    </message>
    <message>
        <source>Steer to go on, or press %1 to restart.</source>
        <translation>وجّه الثعبان للمتابعة، أو اضغط %1 لإعادة البدء.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>لغز</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>بالوقت</translation>
    </message>
    <message>
        <source>Go up next</source>
        <translation>اتجه إلى الأعلى الآن</translation>
    </message>
    <message>
        <source>Go right next</source>
        <translation>اتجه إلى اليمين الآن</translation>
    </message>
    <message>
        <source>Go down next</source>
        <translation>اتجه إلى الأسفل الآن</translation>
    </message>
    <message>
        <source>Go left next</source>
        <translation>اتجه إلى اليسار الآن</translation>
    </message>
    <message numerus="yes">
        <source>It was lost %Ln move(s) ago</source>
        <translation>
            <numerusform>وقعت الخسارة قبل %Ln حركة</numerusform>
            <numerusform>وقعت الخسارة قبل %Ln حركة</numerusform>
            <numerusform>وقعت الخسارة قبل %Ln حركة</numerusform>
            <numerusform>وقعت الخسارة قبل %Ln حركات</numerusform>
            <numerusform>وقعت الخسارة قبل %Ln حركة</numerusform>
            <numerusform>وقعت الخسارة قبل %Ln حركة</numerusform>
        </translation>
    </message>
    <message>
        <source>Press %1 to go back to there. That is free.</source>
        <translation>اضغط %1 للعودة إلى هناك. هذا مجاني.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>ارجع</translation>
    </message>
    <message>
        <source>This level cannot be won</source>
        <translation>لا يمكن الفوز في هذه المرحلة</translation>
    </message>
    <message>
        <source>That was free. %1 again shows what to do next, but then a win earns one star.</source>
        <translation>كان هذا مجانيًا. %1 مرة أخرى يعرض الخطوة التالية، لكن الفوز ينال عندها نجمة واحدة.</translation>
    </message>
    <message>
        <source>%1 again shows what to do next.</source>
        <translation>%1 مرة أخرى يعرض الخطوة التالية.</translation>
    </message>
    <message>
        <source>Eat this bean next</source>
        <translation>كُل هذه الحبة الآن</translation>
    </message>
    <message>
        <source>It is marked on the board. %1 again shows the moves.</source>
        <translation>إنه معلَّم على اللوحة. %1 مرة أخرى يعرض الحركات.</translation>
    </message>
    <message numerus="yes">
        <source>You can win in %Ln more move(s).</source>
        <translation>
            <numerusform>يمكنك الفوز بعد %Ln حركة.</numerusform>
            <numerusform>يمكنك الفوز بعد %Ln حركة.</numerusform>
            <numerusform>يمكنك الفوز بعد %Ln حركة.</numerusform>
            <numerusform>يمكنك الفوز بعد %Ln حركات.</numerusform>
            <numerusform>يمكنك الفوز بعد %Ln حركة.</numerusform>
            <numerusform>يمكنك الفوز بعد %Ln حركة.</numerusform>
        </translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>الثعبان لا يرجع إلى الخلف.</translation>
    </message>
    <message>
        <source>The tail stays put while you grow.</source>
        <translation>يبقى الذيل مكانه أثناء النمو.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>جسمك يسد الطريق.</translation>
    </message>
    <message>
        <source>The way out of the portal is blocked.</source>
        <translation>مخرج المنفذ مسدود.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>اللوحة تنتهي هناك.</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>جدار يسد الطريق.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
</context>
<context>
    <name>CellText</name>
    <message>
        <source>Edge</source>
        <translation>حافة</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>ظلام</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1، على %2</translation>
    </message>
    <message>
        <source>%1, open</source>
        <translation>%1، في وضع الفتح</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1، مقفل</translation>
    </message>
    <message>
        <source>%1, shut</source>
        <translation>%1، في وضع الإغلاق</translation>
    </message>
    <message>
        <source>column %L1, row %L2</source>
        <translation>العمود %L1، الصف %L2</translation>
    </message>
    <message>
        <source>%1. At %2.</source>
        <translation>%1. في %2.</translation>
    </message>
    <message>
        <source>Start facing up</source>
        <translation>بداية نحو الأعلى</translation>
    </message>
    <message>
        <source>Start facing right</source>
        <translation>بداية نحو اليمين</translation>
    </message>
    <message>
        <source>Start facing down</source>
        <translation>بداية نحو الأسفل</translation>
    </message>
    <message>
        <source>Start facing left</source>
        <translation>بداية نحو اليسار</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>سهم إلى الأعلى</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>سهم إلى اليمين</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>سهم إلى الأسفل</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>سهم إلى اليسار</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>أرضية</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>جدار</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>حبة</translation>
    </message>
    <message>
        <source>Portal %L1</source>
        <translation>منفذ %L1</translation>
    </message>
    <message>
        <source>%1, joined to %2</source>
        <translation>%1، والطرف الآخر في %2</translation>
    </message>
    <message>
        <source>Head facing up</source>
        <translation>الرأس نحو الأعلى</translation>
    </message>
    <message>
        <source>Head facing right</source>
        <translation>الرأس نحو اليمين</translation>
    </message>
    <message>
        <source>Head facing down</source>
        <translation>الرأس نحو الأسفل</translation>
    </message>
    <message>
        <source>Head facing left</source>
        <translation>الرأس نحو اليسار</translation>
    </message>
    <message numerus="yes">
        <source>Tail, free in %Ln move(s)</source>
        <translation>
            <numerusform>الذيل، تخلو خانته بعد %Ln حركة</numerusform>
            <numerusform>الذيل، تخلو خانته بعد %Ln حركة</numerusform>
            <numerusform>الذيل، تخلو خانته بعد %Ln حركة</numerusform>
            <numerusform>الذيل، تخلو خانته بعد %Ln حركات</numerusform>
            <numerusform>الذيل، تخلو خانته بعد %Ln حركة</numerusform>
            <numerusform>الذيل، تخلو خانته بعد %Ln حركة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Body, free in %Ln move(s)</source>
        <translation>
            <numerusform>الجسم، تخلو خانته بعد %Ln حركة</numerusform>
            <numerusform>الجسم، تخلو خانته بعد %Ln حركة</numerusform>
            <numerusform>الجسم، تخلو خانته بعد %Ln حركة</numerusform>
            <numerusform>الجسم، تخلو خانته بعد %Ln حركات</numerusform>
            <numerusform>الجسم، تخلو خانته بعد %Ln حركة</numerusform>
            <numerusform>الجسم، تخلو خانته بعد %Ln حركة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold, for %Ln more move(s)</source>
        <translation>
            <numerusform>ذهب، يبقى %Ln حركة</numerusform>
            <numerusform>ذهب، يبقى %Ln حركة</numerusform>
            <numerusform>ذهب، يبقى %Ln حركة</numerusform>
            <numerusform>ذهب، يبقى %Ln حركات</numerusform>
            <numerusform>ذهب، يبقى %Ln حركة</numerusform>
            <numerusform>ذهب، يبقى %Ln حركة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the game. The options hold for this run only.</source>
        <translation>يفتح اللعبة. تسري الخيارات على هذا التشغيل فقط.</translation>
    </message>
    <message>
        <source>Opens the level editor.</source>
        <translation>يفتح محرر المراحل.</translation>
    </message>
    <message>
        <source>Lists each level&apos;s problems.</source>
        <translation>يسرد مشكلات كل مرحلة.</translation>
    </message>
    <message>
        <source>Plays the moves (U, D, L, R) on a level, or plays a replay.</source>
        <translation>ينفّذ الحركات (U, D, L, R) في مرحلة، أو يشغّل تسجيلًا.</translation>
    </message>
    <message>
        <source>Decides whether all the beans can be eaten, and in how few moves.</source>
        <translation>يحدد هل يمكن أكل كل الحبات، وأقل عدد من الحركات لذلك.</translation>
    </message>
    <message>
        <source>Looks for a round through every open cell.</source>
        <translation>يبحث عن دورة تمر بكل خانة مفتوحة.</translation>
    </message>
    <message>
        <source>Lets the autopilot play.</source>
        <translation>يترك الطيار الآلي يلعب.</translation>
    </message>
    <message>
        <source>Writes the levels as one pack, in that order.</source>
        <translation>يكتب المراحل في حزمة واحدة بالترتيب المعطى.</translation>
    </message>
    <message>
        <source>Writes a new puzzle, or that of a day.</source>
        <translation>يكتب لغزًا جديدًا أو لغز يوم معيّن.</translation>
    </message>
    <message>
        <source>Lists the built-in levels, or those of a pack.</source>
        <translation>يسرد المراحل المضمّنة أو مراحل حزمة.</translation>
    </message>
    <message>
        <source>There is no command “%1”, and the game opens only one file.</source>
        <translation>لا يوجد أمر باسم «%1»، واللعبة لا تفتح إلا ملفًا واحدًا.</translation>
    </message>
    <message>
        <source>Wrong number of files. The form is: %1</source>
        <translation>عدد الملفات غير صحيح. الصيغة هي: %1</translation>
    </message>
    <message>
        <source>The option “%1” does not belong here. The form is: %2</source>
        <translation>لا مكان للخيار «%1» هنا. الصيغة هي: %2</translation>
    </message>
    <message>
        <source>Give --seed or --date, not both.</source>
        <translation>حدّد --seed أو --date، لا كليهما.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>الخيار --%1 يقبل %2، لا «%3».</translation>
    </message>
    <message>
        <source>Beansnake, a Snake game.</source>
        <translation>Beansnake، لعبة الثعبان.</translation>
    </message>
    <message>
        <source>FILE is a level file in any known format, a share code, builtin:ID for a built-in level, or PACK#N for a level of a pack.</source>
        <translation>FILE هو ملف مرحلة بأي صيغة معروفة، أو رمز مشاركة، أو builtin:ID لمرحلة مضمّنة، أو PACK#N لمرحلة من حزمة.</translation>
    </message>
    <message>
        <source>--json prints one JSON object a line. --lang %1 chooses the language.</source>
        <translation>الخيار --json يطبع كائن JSON في كل سطر. الخيار --lang %1 يحدد اللغة.</translation>
    </message>
    <message>
        <source>--help shows this text, and --version the version.</source>
        <translation>الخيار --help يعرض هذا النص، والخيار --version يعرض الإصدار.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the level has an error or cannot be won, 2 a bad call or an unreadable file, 3 the budget was spent without an answer.</source>
        <translation>حالة الخروج: 0 نجاح، 1 في المرحلة خطأ أو لا يمكن الفوز بها، 2 استدعاء خاطئ أو ملف تتعذر قراءته، 3 نفدت ميزانية البحث دون جواب.</translation>
    </message>
    <message>
        <source>-o and --record replace a level or a pack only with --force.</source>
        <translation>لا يستبدل ‎-o و‎--record مرحلة أو حزمة إلا مع ‎--force.</translation>
    </message>
    <message>
        <source>Finds other ways to win, needed pieces, forced orders, fixes and the difficulty.</source>
        <translation>يجد طرقًا أخرى للفوز والقطع اللازمة والترتيب المفروض والإصلاحات والصعوبة.</translation>
    </message>
    <message>
        <source>Writes a level, a pack or a replay as clean JSON, a share code, a web page that plays it, a GIF or a picture.</source>
        <translation>يكتب مرحلة أو حزمة أو تسجيلًا بصيغة JSON نظيفة، أو رمز مشاركة، أو صفحة ويب للعب، أو GIF، أو صورة.</translation>
    </message>
    <message>
        <source>A picture needs a file: name one with -o.</source>
        <translation>تحتاج الصورة إلى ملف: حدّده بالخيار ‎-o.</translation>
    </message>
    <message>
        <source>Plays versus rounds. SEAT is easy, normal, hard, master, or run:COMMAND for your own program.</source>
        <translation>يلعب جولات مواجهة. SEAT هو easy أو normal أو hard أو master أو run:COMMAND لبرنامجك.</translation>
    </message>
    <message>
        <source>A match needs --seat two to four times.</source>
        <translation>تحتاج المباراة إلى ‎--seat من مرتين إلى أربع مرات.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The output could not be written.</source>
        <translation>تعذّرت كتابة المخرجات.</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1: لا مشكلات</translation>
    </message>
    <message>
        <source>%1: error: %2 [%3]</source>
        <translation>%1: خطأ: %2 [%3]</translation>
    </message>
    <message>
        <source>%1: warning: %2 [%3]</source>
        <translation>%1: تحذير: %2 [%3]</translation>
    </message>
</context>
<context>
    <name>CourseText</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln محاولة</numerusform>
            <numerusform>%Ln محاولة</numerusform>
            <numerusform>%Ln محاولة</numerusform>
            <numerusform>%Ln محاولات</numerusform>
            <numerusform>%Ln محاولة</numerusform>
            <numerusform>%Ln محاولة</numerusform>
        </translation>
    </message>
    <message>
        <source>Beansnake&apos;s daily run, %1</source>
        <translation>سباق Beansnake اليومي، %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) in %1</source>
        <translation>
            <numerusform>%Ln حبة في %1</numerusform>
            <numerusform>%Ln حبة في %1</numerusform>
            <numerusform>%Ln حبة في %1</numerusform>
            <numerusform>%Ln حبات في %1</numerusform>
            <numerusform>%Ln حبة في %1</numerusform>
            <numerusform>%Ln حبة في %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crashed after %Ln bean(s)</source>
        <translation>
            <numerusform>اصطدام بعد %Ln حبة</numerusform>
            <numerusform>اصطدام بعد %Ln حبة</numerusform>
            <numerusform>اصطدام بعد %Ln حبة</numerusform>
            <numerusform>اصطدام بعد %Ln حبات</numerusform>
            <numerusform>اصطدام بعد %Ln حبة</numerusform>
            <numerusform>اصطدام بعد %Ln حبة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawCommand</name>
    <message>
        <source>A classic level has no solution to show. Give a replay of it.</source>
        <translation>ليس للمرحلة الكلاسيكية حلّ يُعرض. حدّد تسجيلًا لها.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>بلا عنوان</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>Drawing</source>
        <translation>الرسم</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>المحو</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>النقل</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>القص</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>اللصق</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>القلب</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>التدوير</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>تغيير الحجم</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>إضافة الإطار</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>الإفراغ</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>النثر</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>التوليد</translation>
    </message>
    <message>
        <source>Property Change</source>
        <translation>تغيير الخاصية</translation>
    </message>
    <message>
        <source>Solution Change</source>
        <translation>تغيير الحل</translation>
    </message>
    <message>
        <source>Suggested Change</source>
        <translation>التغيير المقترح</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>إعادة التحميل</translation>
    </message>
</context>
<context>
    <name>FileErrorText</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>السطر %1، العمود %2: %3</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>نهاية الملف</translation>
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
        <translation>«%1» أو «%2»</translation>
    </message>
    <message>
        <source>”, “</source>
        <comment>between quoted words</comment>
        <translation>»، «</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>هذا الملف غير موجود.</translation>
    </message>
    <message>
        <source>There is no such built-in level. “beansnake levels” lists them.</source>
        <translation>لا توجد مرحلة مضمّنة بهذا الاسم. الأمر «beansnake levels» يسردها.</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device, not a file.</source>
        <translation>هذا مجلد أو أنبوب أو جهاز، وليس ملفًا.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>تتعذر قراءة الملف: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>تتعذر كتابة الملف: %1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>حجم الملف يتجاوز الحد البالغ %1 ميبيبايت.</translation>
    </message>
    <message>
        <source>The file is empty, or holds only comments.</source>
        <translation>الملف فارغ أو لا يحوي إلا تعليقات.</translation>
    </message>
    <message>
        <source>The text is cut off or in another encoding, such as GBK or Windows-1252. Save it as UTF-8.</source>
        <translation>النص مبتور أو بترميز آخر، مثل GBK أو Windows-1252. احفظه بترميز UTF-8.</translation>
    </message>
    <message>
        <source>Broken JSON: expected a value, but found %1.</source>
        <translation>خلل في JSON: المتوقع قيمة، والموجود %1.</translation>
    </message>
    <message>
        <source>Broken JSON: expected a key in straight double quotes, but found %1.</source>
        <translation>خلل في JSON: المتوقع مفتاح بين علامتي اقتباس مزدوجتين مستقيمتين، والموجود %1.</translation>
    </message>
    <message>
        <source>Broken JSON: expected %1, but found %2.</source>
        <translation>خلل في JSON: المتوقع %1، والموجود %2.</translation>
    </message>
    <message>
        <source>Broken JSON: expected the end of the file, but found %1.</source>
        <translation>خلل في JSON: المتوقع نهاية الملف، والموجود %1.</translation>
    </message>
    <message>
        <source>Broken JSON: this text has no closing quote on its line.</source>
        <translation>خلل في JSON: ليس لهذا النص علامة اقتباس ختامية في سطره.</translation>
    </message>
    <message>
        <source>Broken JSON: this comment is never closed.</source>
        <translation>خلل في JSON: هذا التعليق لم يُغلق.</translation>
    </message>
    <message>
        <source>Broken JSON: a control character or a wrong backslash escape in a text.</source>
        <translation>خلل في JSON: في أحد النصوص محرف تحكم أو تسلسل هروب خاطئ بشرطة مائلة عكسية.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>عمق التداخل في JSON يتجاوز %1.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>المفتاح «%1» مذكور مرتين.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>المفتاح «%1» مفقود.</translation>
    </message>
    <message>
        <source>Expected a JSON object, which begins with “{”.</source>
        <translation>المتوقع كائن JSON، وهو يبدأ بالرمز «{».</translation>
    </message>
    <message>
        <source>“%1” needs text in double quotes, not %2.</source>
        <translation>قيمة «%1» يجب أن تكون نصًا بين علامتي اقتباس مزدوجتين، لا %2.</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets, not %2.</source>
        <translation>قيمة «%1» يجب أن تكون قائمة بين قوسين معقوفين، لا %2.</translation>
    </message>
    <message>
        <source>Each entry of “%1” must be a list of two numbers, not %2.</source>
        <translation>كل عنصر في «%1» يجب أن يكون قائمة من عددين، لا %2.</translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3.</source>
        <translation>قيمة «%1» يجب أن تكون %2، لا %3.</translation>
    </message>
    <message>
        <source>“%1” needs a whole number from %2 to %3, not %4.</source>
        <translation>قيمة «%1» يجب أن تكون عددًا صحيحًا من %2 إلى %3، لا %4.</translation>
    </message>
    <message>
        <source>“%1” is longer than %2 characters.</source>
        <translation>عدد محارف «%1» يتجاوز %2.</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be %2, not %3.</source>
        <translation>عدد العناصر في «%1» يجب أن يكون %2، لا %3.</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be from %2 to %3, not %4.</source>
        <translation>عدد العناصر في «%1» يجب أن يكون من %2 إلى %3، لا %4.</translation>
    </message>
    <message>
        <source>“%1” holds %2 twice.</source>
        <translation>ورد %2 مرتين في «%1».</translation>
    </message>
    <message>
        <source>The level has fewer starts than there are players.</source>
        <translation>نقاط البدء في المرحلة أقل من عدد اللاعبين.</translation>
    </message>
    <message>
        <source>The level has pieces, which are for solo play only.</source>
        <translation>في المرحلة قطع، وهي للعب الفردي فقط.</translation>
    </message>
    <message>
        <source>This is a replay, not a level.</source>
        <translation>هذا تسجيل وليس مرحلة.</translation>
    </message>
    <message>
        <source>This is a pack, not a level. With #1 after its name, it is the pack&apos;s first level.</source>
        <translation>هذه حزمة وليست مرحلة. أضف #1 بعد اسمها لتحصل على مرحلتها الأولى.</translation>
    </message>
    <message>
        <source>The pack has no level %1: its levels are 1 to %2.</source>
        <translation>ليس في الحزمة مرحلة رقمها %1: مراحلها من 1 إلى %2.</translation>
    </message>
    <message>
        <source>This is not a pack.</source>
        <translation>هذه ليست حزمة.</translation>
    </message>
    <message>
        <source>This is JSON, but not a Beansnake level: it has no “map”.</source>
        <translation>هذا JSON، لكنه ليس مرحلة Beansnake: ينقصه «map».</translation>
    </message>
    <message>
        <source>The file has “version” %1, so it needs a newer Beansnake.</source>
        <translation>قيمة «version» في الملف هي %1، لذا يحتاج إلى إصدار أحدث من Beansnake.</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 rows, not %3.</source>
        <translation>عدد صفوف «map» يجب أن يكون من %1 إلى %2، لا %3.</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 columns, not %3.</source>
        <translation>عدد أعمدة «map» يجب أن يكون من %1 إلى %2، لا %3.</translation>
    </message>
    <message>
        <source>Row %1 of “map” has a length of %2, but row 1 has %3.</source>
        <translation>طول الصف %1 في «map» هو %2، لكن طول الصف 1 هو %3.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of “map” holds %3. A map is made of these characters: %4</source>
        <translation>في الصف %1، العمود %2 من «map» يوجد %3. تتكون الخريطة من هذه المحارف: %4</translation>
    </message>
    <message>
        <source>Move %1 of “%2” is %3. Moves are U, D, L and R.</source>
        <translation>الحركة %1 في «%2» هي %3. الحركات المقبولة هي U وD وL وR.</translation>
    </message>
    <message>
        <source>Entry %1 of “spawns”, [%2, %3], is not a free open cell.</source>
        <translation>العنصر %1 في «spawns»، وهو [%2, %3]، ليس خانة مفتوحة شاغرة.</translation>
    </message>
    <message>
        <source>“spawns” runs out: new bean number %1 has no entry.</source>
        <translation>نفدت عناصر «spawns»: لا عنصر للحبة الجديدة رقم %1.</translation>
    </message>
    <message>
        <source>This is not a level in a known format: Beansnake&apos;s JSON or share code, GNOME Nibbles, nSnake, a Google Snake code, or rows of map characters.</source>
        <translation>هذه ليست مرحلة بصيغة معروفة: JSON أو رمز مشاركة من Beansnake، أو GNOME Nibbles، أو nSnake، أو رمز Google Snake، أو صفوف من محارف الخريطة.</translation>
    </message>
    <message>
        <source>The share code is cut off or was altered. Copy all of it again.</source>
        <translation>رمز المشاركة مبتور أو معدَّل. انسخه كاملًا من جديد.</translation>
    </message>
    <message>
        <source>The share code was altered or cut: its checksum does not match. Copy all of it again.</source>
        <translation>رمز المشاركة معدَّل أو مبتور: مجموع التحقق غير مطابق. انسخه كاملًا من جديد.</translation>
    </message>
    <message>
        <source>The text holds more than %1 share codes.</source>
        <translation>عدد رموز المشاركة في النص يتجاوز %1.</translation>
    </message>
    <message>
        <source>The share code has version %1, so it was altered or needs a newer Beansnake.</source>
        <translation>إصدار رمز المشاركة هو %1، فهو معدَّل أو يحتاج إلى إصدار أحدث من Beansnake.</translation>
    </message>
    <message>
        <source>A GNOME Nibbles level cannot hold %1.</source>
        <translation>لا يمكن أن تحوي مرحلة GNOME Nibbles المحرف %1.</translation>
    </message>
    <message>
        <source>This nSnake level has a line “start”, but no line “end” after it.</source>
        <translation>في مرحلة nSnake هذه سطر «start»، وليس بعده سطر «end».</translation>
    </message>
    <message>
        <source>“%1” is not a cell of a Google Snake code, such as W3,4.</source>
        <translation>النص «%1» ليس خانة من رمز Google Snake، مثل W3,4.</translation>
    </message>
    <message>
        <source>“%1” lies outside the board.</source>
        <translation>الخانة «%1» تقع خارج الرقعة.</translation>
    </message>
    <message>
        <source>The level was imported from this file, which is never overwritten. Choose another name.</source>
        <translation>استُوردت المرحلة من هذا الملف، فلا يُستبدل أبدًا. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>It was cancelled, and nothing has changed.</source>
        <translation>أُلغيت العملية، ولم يتغير شيء.</translation>
    </message>
    <message>
        <source>It could not be moved to the trash, so it is still there.
%1</source>
        <translation>تعذّر نقله إلى سلة المهملات، فبقي في مكانه.
%1</translation>
    </message>
    <message>
        <source>This picture holds no level. Only Beansnake&apos;s own PNGs do, and a chat program may strip it: ask for the picture as a file, or for the code.</source>
        <translation>لا تحمل هذه الصورة مرحلة. وحدها صور PNG من Beansnake تحملها، وقد يحذفها برنامج المحادثة: اطلب الصورة كملف، أو اطلب الرمز.</translation>
    </message>
    <message>
        <source>This picture is cut off or damaged.</source>
        <translation>هذه الصورة مبتورة أو تالفة.</translation>
    </message>
</context>
<context>
    <name>Film</name>
    <message>
        <source>Speed %1×</source>
        <translation>السرعة %1×</translation>
    </message>
    <message>
        <source>Snake %L1 wins</source>
        <translation>الفائز: الثعبان %L1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Beans: %1</source>
        <translation>الحبات: %1</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s)</source>
        <translation>
            <numerusform>فوز في %Ln حركة</numerusform>
            <numerusform>فوز في %Ln حركة</numerusform>
            <numerusform>فوز في %Ln حركة</numerusform>
            <numerusform>فوز في %Ln حركات</numerusform>
            <numerusform>فوز في %Ln حركة</numerusform>
            <numerusform>فوز في %Ln حركة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>حبتان (%Ln)</numerusform>
            <numerusform>‏%Ln حبات</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>حركتان (%Ln)</numerusform>
            <numerusform>‏%Ln حركات</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>‏%Ln نقطة</numerusform>
            <numerusform>‏%Ln نقطة</numerusform>
            <numerusform>نقطتان (%Ln)</numerusform>
            <numerusform>‏%Ln نقاط</numerusform>
            <numerusform>‏%Ln نقطة</numerusform>
            <numerusform>‏%Ln نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 s</source>
        <comment>seconds</comment>
        <translation>‏%L1 ث</translation>
    </message>
</context>
<context>
    <name>Flaws</name>
    <message>
        <source>It cannot be won.</source>
        <translation>لا يمكن الفوز بها.</translation>
    </message>
    <message>
        <source>No way to win it was found.</source>
        <translation>لم يُعثر على سبيل للفوز بها.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>Nibbles levels have 92 columns and 66 rows. This one does not, so part of it may be missing.</source>
        <translation>لمراحل Nibbles عادةً 92 عمودًا و66 صفًا. هذه ليست كذلك، فقد يكون جزء منها مفقودًا.</translation>
    </message>
    <message>
        <source>Two-way warps became portals of one cell.</source>
        <translation>صارت الممرات الناقلة ذات الاتجاهين منافذ من خانة واحدة.</translation>
    </message>
    <message>
        <source>One-way and random warps became floor.</source>
        <translation>صارت الممرات الناقلة العشوائية وذات الاتجاه الواحد أرضية.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” is not kept.</source>
        <translation>لا يُحتفظ بقيمة «%1» من الملف.</translation>
    </message>
    <message>
        <source>Lines that are neither a key nor the map were skipped, the first being line %1.</source>
        <translation>تم تخطي الأسطر التي ليست مفتاحًا ولا خريطة، وأولها السطر %1.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” was too long, and is cut short.</source>
        <translation>كانت قيمة «%1» في الملف أطول من اللازم فاقتُطعت.</translation>
    </message>
    <message>
        <source>The outer ring is all wall, as it is in nSnake.</source>
        <translation>الإطار الخارجي كله جدار، كما في nSnake.</translation>
    </message>
    <message>
        <source>The outer ring was dropped and the edges wrap, since part of the floor is only reached that way.</source>
        <translation>حُذف الإطار الخارجي وفُتحت الحواف، إذ لا سبيل غير ذلك إلى جزء من الأرضية.</translation>
    </message>
    <message>
        <source>Short rows were filled up with floor.</source>
        <translation>أُكملت الصفوف القصيرة بأرضية.</translation>
    </message>
    <message>
        <source>Rows longer than the first were cut to its length.</source>
        <translation>قُصّت الصفوف الأطول من الأول لتساويه.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) became floor.</source>
        <translation>
            <numerusform>تم تحويل %Ln صندوق إلى أرضية.</numerusform>
            <numerusform>تم تحويل %Ln صندوق إلى أرضية.</numerusform>
            <numerusform>تم تحويل صندوقين (%Ln) إلى أرضية.</numerusform>
            <numerusform>تم تحويل %Ln صناديق إلى أرضية.</numerusform>
            <numerusform>تم تحويل %Ln صندوقًا إلى أرضية.</numerusform>
            <numerusform>تم تحويل %Ln صندوق إلى أرضية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Things that Beansnake does not have became floor: %1</source>
        <translation>ما لا يوجد في Beansnake صار أرضية: %1</translation>
    </message>
    <message>
        <source>Some cells are given twice, and the later entry counts.</source>
        <translation>بعض الخانات مذكور مرتين، والعبرة بالأخيرة.</translation>
    </message>
    <message>
        <source>There was no snake, so it starts where it has the longest way ahead.</source>
        <translation>لم يكن هناك ثعبان، فسيبدأ حيث يجد أمامه أطول طريق.</translation>
    </message>
    <message>
        <source>There were several snakes, and only the first is kept.</source>
        <translation>كانت هناك عدة ثعابين، فاحتُفظ بالأول فقط.</translation>
    </message>
    <message>
        <source>There are several codes, and only the first was read.</source>
        <translation>هناك عدة رموز، وقُرئ الأول فقط.</translation>
    </message>
    <message>
        <source>The snake starts coiled on its head&apos;s cell, and uncoils to the length drawn.</source>
        <translation>يبدأ الثعبان ملتفًا في خانة رأسه، ثم يمتد إلى الطول المرسوم.</translation>
    </message>
    <message>
        <source>Locks became doors. An opened door is floor, and does not turn into a bean.</source>
        <translation>صارت الأقفال أبوابًا. الباب المفتوح أرضية، ولا يتحول إلى حبة.</translation>
    </message>
    <message>
        <source>Arrows stay on the board, and are not used up once crossed.</source>
        <translation>تبقى الأسهم على الرقعة، ولا تختفي بعد عبورها.</translation>
    </message>
    <message>
        <source>Some cells have further fields, which were ignored.</source>
        <translation>لبعض الخانات حقول إضافية تم تجاهلها.</translation>
    </message>
    <message>
        <source>The “&gt;” of a quoted reply was taken off each row.</source>
        <translation>أُزيلت علامة اقتباس الرد «&gt;» من كل صف.</translation>
    </message>
    <message>
        <source>The first line only gives the map&apos;s size, and is no row.</source>
        <translation>السطر الأول يذكر حجم الخريطة فقط، وليس صفًا.</translation>
    </message>
    <message>
        <source>The spaces between the cells were left out.</source>
        <translation>حُذفت المسافات بين الخانات.</translation>
    </message>
    <message>
        <source>Tabs were read as the borders between cells, and empty cells as floor.</source>
        <translation>قُرئت علامات الجدولة فواصلَ بين الخانات، والخانات الفارغة أرضيةً.</translation>
    </message>
    <message>
        <source>Each “X” was read as a wall.</source>
        <translation>قُرئ كل «X» جدارًا.</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>“%1” is in My Levels already.</source>
        <translation>‏«%1» موجودة في «مراحلي» بالفعل.</translation>
    </message>
    <message>
        <source>There is nothing to keep.</source>
        <translation>لا شيء للاحتفاظ به.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is kept in My Levels, less %Ln level(s) that cannot be read.</source>
        <translation>
            <numerusform>حُفظت «%1» في «مراحلي»، باستثناء %Ln مرحلة لتعذّر القراءة.</numerusform>
            <numerusform>حُفظت «%1» في «مراحلي»، باستثناء %Ln مرحلة لتعذّر القراءة.</numerusform>
            <numerusform>حُفظت «%1» في «مراحلي»، باستثناء مرحلتين (%Ln) لتعذّر القراءة.</numerusform>
            <numerusform>حُفظت «%1» في «مراحلي»، باستثناء %Ln مراحل لتعذّر القراءة.</numerusform>
            <numerusform>حُفظت «%1» في «مراحلي»، باستثناء %Ln مرحلة لتعذّر القراءة.</numerusform>
            <numerusform>حُفظت «%1» في «مراحلي»، باستثناء %Ln مرحلة لتعذّر القراءة.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is kept in My Levels.</source>
        <translation>حُفظت «%1» في «مراحلي».</translation>
    </message>
    <message>
        <source>It could not be kept.</source>
        <translation>تعذّر الاحتفاظ بها.</translation>
    </message>
    <message>
        <source>You have another version of “%1”.</source>
        <translation>لديك إصدار آخر من «%1».</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>&amp;تحديث</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>إبقاء &amp;الاثنين</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Keeping the levels…</source>
        <translation>جارٍ حفظ المراحل…</translation>
    </message>
    <message>
        <source>Levels that you added or edited stay, and so do your stars for every level that plays as before. The others that it replaces move to “%1”.</source>
        <translation>تبقى المراحل التي أضفتها أو عدّلتها، وكذلك نجومك في كل مرحلة لم يتغير لعبها. أما المراحل الأخرى المستبدلة فتنتقل إلى «%1».</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Pause and go on</source>
        <translation>إيقاف مؤقت ومتابعة</translation>
    </message>
    <message>
        <source>Pause, or play again</source>
        <translation>إيقاف مؤقت أو لعب مجددًا</translation>
    </message>
    <message>
        <source>Restart, while at rest</source>
        <translation>إعادة البدء أثناء التوقف</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Undo or rewind</source>
        <translation>تراجع أو إرجاع</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>مشاهدة التسجيل</translation>
    </message>
    <message>
        <source>Autopilot on and off</source>
        <translation>تشغيل الطيار الآلي وإيقافه</translation>
    </message>
    <message>
        <source>Fast-forward the autopilot</source>
        <translation>تسريع الطيار الآلي</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>أسرع</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>أبطأ</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>سرعة البدء</translation>
    </message>
    <message>
        <source>Up, in set %1</source>
        <translation>أعلى، في المجموعة %1</translation>
    </message>
    <message>
        <source>Right, in set %1</source>
        <translation>يمين، في المجموعة %1</translation>
    </message>
    <message>
        <source>Down, in set %1</source>
        <translation>أسفل، في المجموعة %1</translation>
    </message>
    <message>
        <source>Left, in set %1</source>
        <translation>يسار، في المجموعة %1</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>الأسهم</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>لوحة الأرقام</translation>
    </message>
    <message>
        <source>Explore with a cursor</source>
        <translation>الاستكشاف بالمؤشر</translation>
    </message>
    <message>
        <source>Speak the pieces</source>
        <translation>نطق القطع</translation>
    </message>
    <message>
        <source>Speak the position</source>
        <translation>نطق الموضع</translation>
    </message>
</context>
<context>
    <name>KeyStroke</name>
    <message>
        <source>Space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>رقمي %1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this catalogue&apos;s own language, as its speakers write it.</extracomment>
        <translation>العربية</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Gold is worth 50 to 150 points: the sooner, the more. It does not make you grow.</source>
        <translation>يساوي الذهب من 50 إلى 150 نقطة: كلما أسرعت زادت قيمته. وهو لا يزيد طولك.</translation>
    </message>
    <message>
        <source>After every few beans, a new wall sprouts.</source>
        <translation>بعد كل بضع حبات ينبت جدار جديد.</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>كُل واكبر</translation>
    </message>
    <message>
        <source>Each bean scores 10 points, and up to 40 more if you are quick.</source>
        <translation>تمنحك كل حبة 10 نقاط، وحتى 40 نقطة أخرى إن أسرعت.</translation>
    </message>
    <message>
        <source>Do not crash</source>
        <translation>لا تصطدم</translation>
    </message>
    <message>
        <source>Keep clear of walls, solid edges and your own body.</source>
        <translation>تجنّب الجدران والحواف المغلقة وجسمك.</translation>
    </message>
    <message>
        <source>Win stars</source>
        <translation>اجمع النجوم</translation>
    </message>
    <message>
        <source>Some levels are won by eating every bean, and few moves earn up to three stars. In the classic game new beans keep coming.</source>
        <translation>تفوز في بعض المراحل بأكل كل الحبات، وتمنحك قلة الحركات حتى ثلاث نجوم. وفي اللعبة الكلاسيكية تظهر حبات جديدة باستمرار.</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>الحواف المفتوحة</translation>
    </message>
    <message>
        <source>Wrapping edges lead to the opposite side.</source>
        <translation>الحواف المفتوحة تقود إلى الجهة المقابلة.</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>على مهلك</translation>
    </message>
    <message>
        <source>In a puzzle a blocked move is only a bump, and undo is free. The Gentle setting does the same for timed games.</source>
        <translation>في الألغاز لا تخسر إن صادفت عائقًا، والتراجع مجاني. والوضع اللطيف يفعل الشيء نفسه في الألعاب الموقوتة.</translation>
    </message>
    <message>
        <source>Read the numbers</source>
        <translation>اقرأ الأرقام</translation>
    </message>
    <message>
        <source>A number on a bean is how much it adds. A number on the tail is how many moves it stays put.</source>
        <translation>الرقم على الحبة هو مقدار ما تضيفه. والرقم على الذيل هو عدد الحركات التي يبقى فيها مكانه.</translation>
    </message>
    <message>
        <source>Go into a portal, and you come out beyond its twin, heading the same way.</source>
        <translation>ادخل منفذًا فتخرج بعد توأمه في الاتجاه نفسه.</translation>
    </message>
    <message>
        <source>In versus play each round gives a point for every snake that you leave behind, and the most points take the match.</source>
        <translation>في المواجهة تمنحك كل جولة نقطة عن كل ثعبان تسبقه، ويفوز بالمباراة صاحب أكثر النقاط.</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Custom Game</source>
        <translation>لعبة مخصصة</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>المرحلة %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>بلا عنوان</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>استيراد: %1</translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>‏%1 · المرحلة %2</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>بلا نهاية</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>عبور</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>تصميم %1</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>لغز اليوم</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>اللغز %1</translation>
    </message>
    <message>
        <source>Difficulty %L1 of %L2</source>
        <translation>الصعوبة %L1 من %L2</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>السباق اليومي</translation>
    </message>
    <message>
        <source>%L1 at once</source>
        <comment>beans</comment>
        <translation>%L1 معًا</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>السرعة: %1</translation>
    </message>
    <message>
        <source>Fill the Board</source>
        <translation>املأ اللوح</translation>
    </message>
    <message>
        <source>Sprint to %L1</source>
        <translation>سباق إلى %L1</translation>
    </message>
</context>
<context>
    <name>LevelPack</name>
    <message>
        <source>My Levels</source>
        <translation>مراحلي</translation>
    </message>
    <message>
        <source>Received Levels</source>
        <translation>المراحل المستلمة</translation>
    </message>
    <message>
        <source>%1 (replaced)</source>
        <translation>%1 (المستبدلة)</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Archipelago</source>
        <translation>الأرخبيل</translation>
    </message>
    <message>
        <source>Sail between the islands on a sea with no edges.</source>
        <translation>أبحر بين الجزر في بحر بلا حواف.</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>الكولوسيوم</translation>
    </message>
    <message>
        <source>Every bean adds three segments, and the ring has only four ways in.</source>
        <translation>كل حبة تزيدك ثلاث فقرات، وليس للحلبة إلا أربعة مداخل.</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>الفناء</translation>
    </message>
    <message>
        <source>Twenty beans round a quiet fountain.</source>
        <translation>عشرون حبة حول نافورة هادئة.</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>أربع بوابات</translation>
    </message>
    <message>
        <source>Each gate in the wall leads to the one opposite.</source>
        <translation>كل بوابة في السور تقود إلى البوابة المقابلة.</translation>
    </message>
    <message>
        <source>Grand Central</source>
        <translation>المحطة الكبرى</translation>
    </message>
    <message>
        <source>Platforms, portals and open ends, with no target but your best score.</source>
        <translation>أرصفة ومنافذ وأطراف مفتوحة، ولا هدف سوى أفضل نتيجة لك.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>البستان</translation>
    </message>
    <message>
        <source>Five beans at a time fall between the trees.</source>
        <translation>تتساقط الحبات بين الأشجار خمسًا خمسًا.</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>المسار المتعرج</translation>
    </message>
    <message>
        <source>Weave between the fences, a little faster with every eighth bean.</source>
        <translation>تعرّج بين الأسوار، وستسرع قليلًا كل ثماني حبات.</translation>
    </message>
    <message>
        <source>Twin Halls</source>
        <translation>القاعتان</translation>
    </message>
    <message>
        <source>Two halls are joined only by portals.</source>
        <translation>قاعتان لا تصل بينهما إلا المنافذ.</translation>
    </message>
    <message>
        <source>Breakwaters</source>
        <translation>كواسر الأمواج</translation>
    </message>
    <message>
        <source>One plate works every gate on the promenade.</source>
        <translation>دواسة واحدة تشغّل كل بوابات الكورنيش.</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>الجسر البحري</translation>
    </message>
    <message>
        <source>Two gates stand back to back, and you must come home again.</source>
        <translation>بوابتان ظهرًا لظهر، وعليك أن تعود إلى بيتك.</translation>
    </message>
    <message>
        <source>Crab Claws</source>
        <translation>مخالب السلطعون</translation>
    </message>
    <message>
        <source>The crab lets go of some snakes, but not of others.</source>
        <translation>يُفلت السلطعون بعض الثعابين دون غيرها.</translation>
    </message>
    <message>
        <source>Four Bays</source>
        <translation>أربعة خلجان</translation>
    </message>
    <message>
        <source>Each bay has a gate, and each gate has a plate.</source>
        <translation>لكل خليج بوابة، ولكل بوابة دواسة.</translation>
    </message>
    <message>
        <source>Harbour Locks</source>
        <translation>أهوسة الميناء</translation>
    </message>
    <message>
        <source>The current runs one way round the harbour, and it will not wait for a gate.</source>
        <translation>يدور التيار حول الميناء باتجاه واحد، ولن ينتظر أي بوابة.</translation>
    </message>
    <message>
        <source>Long Strand</source>
        <translation>الساحل الطويل</translation>
    </message>
    <message>
        <source>Some plates lie a long way from their gates.</source>
        <translation>بعض الدواسات بعيد جدًا عن بواباته.</translation>
    </message>
    <message>
        <source>Old Pier</source>
        <translation>الرصيف القديم</translation>
    </message>
    <message>
        <source>Out to the end of the pier and back, with no dawdling between the gates.</source>
        <translation>إلى آخر الرصيف ثم عودة، بلا تلكؤ بين البوابات.</translation>
    </message>
    <message>
        <source>Oyster</source>
        <translation>المحارة</translation>
    </message>
    <message>
        <source>A gate never shuts while any part of you lies in it.</source>
        <translation>لا تنغلق البوابة ما دام جزء منك فيها.</translation>
    </message>
    <message>
        <source>Sandbars</source>
        <translation>ألسنة الرمل</translation>
    </message>
    <message>
        <source>There is no turning round on a sandbar, so look before you set out.</source>
        <translation>لا مجال للاستدارة على لسان رملي، فانظر قبل أن تنطلق.</translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation>ساعة الرمل</translation>
    </message>
    <message>
        <source>A gate is open while any part of you lies on its plate.</source>
        <translation>تبقى البوابة مفتوحة ما دام جزء منك على دواستها.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>ضوء النهار</translation>
    </message>
    <message>
        <source>The way out is overhead, and every trick you know lies between.</source>
        <translation>المخرج فوقك، وبينك وبينه كل حيلة تعلّمتها.</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>حِمل ثقيل</translation>
    </message>
    <message>
        <source>Two plates, and only one box between them.</source>
        <translation>دواستان، وليس لهما إلا صندوق واحد.</translation>
    </message>
    <message>
        <source>Deep Dive</source>
        <translation>غوص عميق</translation>
    </message>
    <message>
        <source>It is a long way down, and you will not come back the same size.</source>
        <translation>طريق النزول طويل، ولن تعود بالحجم نفسه.</translation>
    </message>
    <message>
        <source>Echo Chamber</source>
        <translation>حجرة الصدى</translation>
    </message>
    <message>
        <source>Whatever goes in comes back at you.</source>
        <translation>كل ما يدخل يرتد إليك.</translation>
    </message>
    <message>
        <source>Loose Boulder</source>
        <translation>صخرة متقلقلة</translation>
    </message>
    <message>
        <source>The box blocks the only tunnel, and its plate is on your side.</source>
        <translation>الصندوق يسد النفق الوحيد، ودواسته في جهتك.</translation>
    </message>
    <message>
        <source>Mine Carts</source>
        <translation>عربات المنجم</translation>
    </message>
    <message>
        <source>Ride the rails, and be ready to turn at the points.</source>
        <translation>انطلق على السكة، واستعد للانعطاف عند التحويلات.</translation>
    </message>
    <message>
        <source>Mountain Heart</source>
        <translation>قلب الجبل</translation>
    </message>
    <message>
        <source>One box, two gates and a door lie between you and the last burrow.</source>
        <translation>بينك وبين الجحر الأخير صندوق وبوابتان وباب.</translation>
    </message>
    <message>
        <source>Rapids</source>
        <translation>التيار الجارف</translation>
    </message>
    <message>
        <source>An arrow does not wait for a gate to open.</source>
        <translation>السهم لا ينتظر أن تنفتح البوابة.</translation>
    </message>
    <message>
        <source>Three Grottoes</source>
        <translation>ثلاث مغارات</translation>
    </message>
    <message>
        <source>Every grotto has its own kind of lock.</source>
        <translation>لكل مغارة قفل من نوع خاص.</translation>
    </message>
    <message>
        <source>Three Sluices</source>
        <translation>ثلاث قنوات</translation>
    </message>
    <message>
        <source>The river runs three ways, but there is only one box.</source>
        <translation>للنهر ثلاثة مجارٍ، لكن الصندوق واحد.</translation>
    </message>
    <message>
        <source>One Step</source>
        <translation>خطوة واحدة</translation>
    </message>
    <message>
        <source>The snake waits for you: one key, one move. Can you fill the board?</source>
        <translation>الثعبان ينتظرك: لكل ضغطة حركة. هل تستطيع ملء الرقعة؟</translation>
    </message>
    <message>
        <source>Six Beans</source>
        <translation>ست حبات</translation>
    </message>
    <message>
        <source>Six beans win, and each one makes you faster.</source>
        <translation>تفوز بست حبات، وكل واحدة تزيد سرعتك.</translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation>توربو</translation>
    </message>
    <message>
        <source>As wide as an old text screen, with nothing in the way.</source>
        <translation>بعرض شاشة نصية قديمة، ولا شيء في طريقك.</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>بلا حدود</translation>
    </message>
    <message>
        <source>No walls and no edges. Only your own tail can stop you.</source>
        <translation>لا جدران ولا حواف. لن يوقفك إلا ذيلك.</translation>
    </message>
    <message>
        <source>City Blocks</source>
        <translation>أحياء المدينة</translation>
    </message>
    <message>
        <source>Deliver to every block without meeting your own tail at a crossing.</source>
        <translation>أوصل الطلبات إلى كل حي دون أن تلتقي ذيلك عند تقاطع.</translation>
    </message>
    <message>
        <source>Cloverleaf</source>
        <translation>ورقة البرسيم</translation>
    </message>
    <message>
        <source>Take all four loops of the junction, and mind your tail where the roads cross.</source>
        <translation>اسلك حلقات المفترق الأربع، واحذر ذيلك حيث تتقاطع الطرق.</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>متاهة السياج</translation>
    </message>
    <message>
        <source>Three rings of hedges, with the gaps never in line.</source>
        <translation>ثلاث حلقات من الأسيجة، وفتحاتها لا تتقابل أبدًا.</translation>
    </message>
    <message>
        <source>Ring Road</source>
        <translation>الطريق الدائري</translation>
    </message>
    <message>
        <source>Two wide rings and four gaps to change between them.</source>
        <translation>حلقتان واسعتان وأربع فتحات للتنقل بينهما.</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>صدفة الحلزون</translation>
    </message>
    <message>
        <source>Wind in to the middle, but fetch the beans outside first.</source>
        <translation>دُر حتى تبلغ الوسط، لكن اجمع الحبات الخارجية أولًا.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>الطريق الجبلي</translation>
    </message>
    <message>
        <source>Follow the mountain road down, one hairpin bend at a time.</source>
        <translation>انزل طريق الجبل، منعطفًا حادًا بعد آخر.</translation>
    </message>
    <message>
        <source>Ask the Way</source>
        <translation>اسأل عن الطريق</translation>
    </message>
    <message>
        <source>One bean must be left for last, so press H for a hint whenever you are unsure.</source>
        <translation>يجب ترك إحدى الحبات للنهاية، فاضغط H لتلميح كلما احترت.</translation>
    </message>
    <message>
        <source>Change of Pace</source>
        <translation>تغيير الإيقاع</translation>
    </message>
    <message>
        <source>Press 1 to go faster on the straights, 2 to slow down and 3 for the starting speed.</source>
        <translation>اضغط 1 لتسرع في الطرق المستقيمة، و2 لتبطئ، و3 لسرعة البدء.</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>القضمة الأولى</translation>
    </message>
    <message>
        <source>Follow the beans round the garden and eat every one.</source>
        <translation>اتبع الحبات حول الحديقة وكُلها جميعًا.</translation>
    </message>
    <message>
        <source>Open Gates</source>
        <translation>بوابات مفتوحة</translation>
    </message>
    <message>
        <source>Leave by one gate and you come back through the opposite one.</source>
        <translation>اخرج من بوابة لتعود من البوابة المقابلة.</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>أنفاق الأرانب</translation>
    </message>
    <message>
        <source>Go into a portal and you come out of its twin, heading the same way.</source>
        <translation>ادخل منفذًا لتخرج من توأمه في الاتجاه نفسه.</translation>
    </message>
    <message>
        <source>Tail Chaser</source>
        <translation>مطارد الذيل</translation>
    </message>
    <message>
        <source>Each loop is just long enough, because your tail leaves a cell as your head enters it.</source>
        <translation>طول كل حلقة يكفي بالضبط، لأن ذيلك يغادر الخانة لحظة يدخلها رأسك.</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>عقد الأقحوان</translation>
    </message>
    <message>
        <source>Four beans, and every path meets in the middle.</source>
        <translation>أربع حبات، وكل الدروب تلتقي في الوسط.</translation>
    </message>
    <message>
        <source>Flower Beds</source>
        <translation>أحواض الزهور</translation>
    </message>
    <message>
        <source>Every bed has one way in and another way out.</source>
        <translation>لكل حوض مدخل، وله مخرج آخر.</translation>
    </message>
    <message>
        <source>Garden Path</source>
        <translation>درب الحديقة</translation>
    </message>
    <message>
        <source>An arrow carries you its way. Never meet one head-on.</source>
        <translation>يحملك السهم في اتجاهه. إياك أن تأتيه من الأمام.</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>الدفيئة</translation>
    </message>
    <message>
        <source>You may step onto an arrow from the side.</source>
        <translation>يمكنك دخول السهم من جانبه.</translation>
    </message>
    <message>
        <source>Helter-Skelter</source>
        <translation>الزحليقة</translation>
    </message>
    <message>
        <source>It is a long way up the hill, and a quick way down.</source>
        <translation>صعود التل طويل، والنزول سريع.</translation>
    </message>
    <message>
        <source>Home Time</source>
        <translation>إلى البيت</translation>
    </message>
    <message>
        <source>Eat every bean, then slip into the burrow.</source>
        <translation>كُل الحبات جميعها، ثم تسلل إلى الجحر.</translation>
    </message>
    <message>
        <source>No Hurry</source>
        <translation>على مهل</translation>
    </message>
    <message>
        <source>A long snake, and only one crossing.</source>
        <translation>ثعبان طويل، ومعبر واحد فقط.</translation>
    </message>
    <message>
        <source>One-Way Street</source>
        <translation>اتجاه واحد</translation>
    </message>
    <message>
        <source>Look where the arrows lead before you set off.</source>
        <translation>انظر إلى أين تقود الأسهم قبل أن تنطلق.</translation>
    </message>
    <message>
        <source>Roundabouts</source>
        <translation>الدوّارات</translation>
    </message>
    <message>
        <source>Go round as often as you like, and pick your exit.</source>
        <translation>دُر كما تشاء، ثم اختر مخرجك.</translation>
    </message>
    <message>
        <source>Three Brooks</source>
        <translation>ثلاثة جداول</translation>
    </message>
    <message>
        <source>Ride the water down, and stroll back along the bank.</source>
        <translation>انزل مع الماء، وعُد متمهلًا على الضفة.</translation>
    </message>
    <message>
        <source>Big Appetite</source>
        <translation>شهية كبيرة</translation>
    </message>
    <message>
        <source>Every bean adds six segments, so leave yourself room.</source>
        <translation>كل حبة تزيدك ست فقرات، فاترك لنفسك متسعًا.</translation>
    </message>
    <message>
        <source>Four Pantries</source>
        <translation>أربعة مخازن</translation>
    </message>
    <message>
        <source>Each doorway has room for one trip in and one trip out.</source>
        <translation>كل مدخل يتسع لدخول واحد وخروج واحد.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>بيت مكتظ</translation>
    </message>
    <message>
        <source>The house is small and you will not be, so keep your coils tidy.</source>
        <translation>البيت صغير وأنت ستكبر، فرتّب لفّاتك.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>الساعة الرملية</translation>
    </message>
    <message>
        <source>Clear one half before your body plugs the neck.</source>
        <translation>أفرغ أحد النصفين قبل أن يسد جسمك العنق.</translation>
    </message>
    <message>
        <source>Long Tail</source>
        <translation>ذيل طويل</translation>
    </message>
    <message>
        <source>Your tail stays where you began, so your path is a wall behind you.</source>
        <translation>يبقى ذيلك حيث بدأت، فيصير دربك جدارًا خلفك.</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>بلا رجعة</translation>
    </message>
    <message>
        <source>Your tail never catches up, so every cell you cross is gone for good.</source>
        <translation>ذيلك لن يلحق بك، فكل خانة تعبرها تضيع إلى الأبد.</translation>
    </message>
    <message>
        <source>About Turn</source>
        <translation>إلى الخلف دُر</translation>
    </message>
    <message>
        <source>Every path here is a dead end, for now.</source>
        <translation>كل الدروب هنا مسدودة، حتى الآن.</translation>
    </message>
    <message>
        <source>Blind Alleys</source>
        <translation>أزقة مسدودة</translation>
    </message>
    <message>
        <source>A snake cannot back out. Look before you turn in.</source>
        <translation>الثعبان لا يرجع إلى الخلف. انظر قبل أن تدخل.</translation>
    </message>
    <message>
        <source>Far Side</source>
        <translation>الجانب البعيد</translation>
    </message>
    <message>
        <source>Three keys, three doors and a great deal of snake.</source>
        <translation>ثلاثة مفاتيح وثلاثة أبواب وثعبان لا ينتهي.</translation>
    </message>
    <message>
        <source>Inner Circle</source>
        <translation>الحلقة الداخلية</translation>
    </message>
    <message>
        <source>Hedge within hedge, and the burrow at the heart.</source>
        <translation>سياج داخل سياج، والجحر في القلب.</translation>
    </message>
    <message>
        <source>Lap of Honour</source>
        <translation>لفّة الشرف</translation>
    </message>
    <message>
        <source>The lanes run one way. What you miss will come round again.</source>
        <translation>المسارات باتجاه واحد. ما يفوتك ستمر به من جديد.</translation>
    </message>
    <message>
        <source>Lost Key</source>
        <translation>المفتاح الضائع</translation>
    </message>
    <message>
        <source>A key opens every matching door for good.</source>
        <translation>يفتح المفتاح كل باب يطابقه إلى الأبد.</translation>
    </message>
    <message>
        <source>Manor Wings</source>
        <translation>أجنحة القصر</translation>
    </message>
    <message>
        <source>One wing stands open, and three are locked.</source>
        <translation>جناح مفتوح، وثلاثة مقفلة.</translation>
    </message>
    <message>
        <source>One Wish</source>
        <translation>أمنية واحدة</translation>
    </message>
    <message>
        <source>Two keys, and no way back for the other.</source>
        <translation>مفتاحان، ولا عودة لأخذ الآخر.</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>أبواب جانبية</translation>
    </message>
    <message>
        <source>The key is out of your way. Is it worth the trip?</source>
        <translation>المفتاح بعيد عن طريقك. فهل يستحق العناء؟</translation>
    </message>
    <message>
        <source>Tight Corners</source>
        <translation>زوايا ضيقة</translation>
    </message>
    <message>
        <source>Beans make you longer. Keys do not.</source>
        <translation>الحبات تزيد طولك، أما المفاتيح فلا.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>الخطوات الأولى</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>الحديقة</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>السياج</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>الشاطئ</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>المعبد</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>الثلج</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>الكهف</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>الممرات</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>عبر الحافة</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>المنافذ</translation>
    </message>
    <message>
        <source>Growing Pains</source>
        <translation>آلام النمو</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>صور</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>ألغاز</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>كلاسيكيات</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>الحلبات</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>مواجهة</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>الفراشة</translation>
    </message>
    <message>
        <source>Clear all four wings, and keep off the spots.</source>
        <translation>التهم الأجنحة الأربعة، وابتعد عن البقع.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>القطة</translation>
    </message>
    <message>
        <source>Two ears, six whiskers and a pair of eyes to steer round.</source>
        <translation>أذنان وستة شوارب وعينان تدور حولهما.</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>الكوخ</translation>
    </message>
    <message>
        <source>Eat the roof, the walls and the door, but go round the windows.</source>
        <translation>كُل السقف والجدران والباب، لكن دُر حول النوافذ.</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>السمكة</translation>
    </message>
    <message>
        <source>Nibble the fish from nose to tail, and mind its eye.</source>
        <translation>اقضم السمكة من رأسها إلى ذيلها، واحذر عينها.</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>القلب</translation>
    </message>
    <message>
        <source>Trace the heart from the top round to its point and back.</source>
        <translation>تتبّع القلب من أعلاه إلى طرفه ثم عُد.</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>قارب شراعي</translation>
    </message>
    <message>
        <source>Take in both sails, then the hull.</source>
        <translation>التهم الشراعين، ثم الهيكل.</translation>
    </message>
    <message>
        <source>Express Lanes</source>
        <translation>مسارات سريعة</translation>
    </message>
    <message>
        <source>Keep straight on and the portals carry you from lane to lane, but some beans lie off the line.</source>
        <translation>سِر قُدمًا لتنقلك المنافذ من مسار إلى آخر، لكن بعض الحبات خارج الخط.</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>أربع غرف</translation>
    </message>
    <message>
        <source>Each room has a way in and a way on.</source>
        <translation>لكل غرفة مدخل وطريق إلى ما بعدها.</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>قاعة المرايا</translation>
    </message>
    <message>
        <source>Each portal leads to its reflection on the other side of the wall.</source>
        <translation>كل منفذ يقود إلى انعكاسه في الجهة الأخرى من الجدار.</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>بين الجزر</translation>
    </message>
    <message>
        <source>Six islands, and every portal is a ferry to another.</source>
        <translation>ست جزر، وكل منفذ عبّارة إلى جزيرة أخرى.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>الخزنة</translation>
    </message>
    <message>
        <source>The vault has no door, only a portal at each end.</source>
        <translation>لا باب للخزنة، بل منفذ عند كل طرف.</translation>
    </message>
    <message>
        <source>Two Windows</source>
        <translation>نافذتان</translation>
    </message>
    <message>
        <source>The two windows share one centre, so every crossing puts you in the other.</source>
        <translation>للنافذتين مركز واحد، فكل عبور ينقلك إلى الأخرى.</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>ربطة العنق</translation>
    </message>
    <message>
        <source>Two loops and one knot, for a snake that grows fast.</source>
        <translation>حلقتان وعقدة، لثعبان يكبر بسرعة.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>التاج</translation>
    </message>
    <message>
        <source>Every jewel adds six segments.</source>
        <translation>كل جوهرة تزيدك ست فقرات.</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>التحلية</translation>
    </message>
    <message>
        <source>Seven beans are on the menu, and the order is up to you.</source>
        <translation>في قائمة الطعام سبع حبات، والترتيب لك.</translation>
    </message>
    <message>
        <source>Doorstep</source>
        <translation>عتبة الدار</translation>
    </message>
    <message>
        <source>Nine beans lie about a narrow house, and each adds four segments.</source>
        <translation>تسع حبات متناثرة في بيت ضيق، وكل واحدة تزيدك أربع فقرات.</translation>
    </message>
    <message>
        <source>Four Pillars</source>
        <translation>أربعة أعمدة</translation>
    </message>
    <message>
        <source>Six beans add five segments each, and only some orders leave a way out.</source>
        <translation>ست حبات تزيدك كل منها خمس فقرات، وليس كل ترتيب يترك لك مخرجًا.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>Nine beans hang on the ladder, and each adds three segments.</source>
        <translation>تسع حبات معلّقة على السلّم، وكل واحدة تزيدك ثلاث فقرات.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>الفانوس</translation>
    </message>
    <message>
        <source>The lantern is open on every side: its edges wrap.</source>
        <translation>الفانوس مفتوح من كل جانب: كل حافة تقود إلى مقابلتها.</translation>
    </message>
    <message>
        <source>Each offering adds nine segments, so hardly a cell can be used twice.</source>
        <translation>كل قربان يزيدك تسع فقرات، فلا تكاد تمر بخانة مرتين.</translation>
    </message>
    <message>
        <source>Two Lockets</source>
        <translation>قلادتان</translation>
    </message>
    <message>
        <source>One portal joins the two halves, so plan which side you enter it from.</source>
        <translation>منفذ واحد يصل بين النصفين، فخطط من أي جانب تدخله.</translation>
    </message>
    <message>
        <source>Chair Lift</source>
        <translation>مصعد التزلج</translation>
    </message>
    <message>
        <source>There are many ways down the mountain, and only one way up.</source>
        <translation>لنزول الجبل طرق كثيرة، ولصعوده طريق واحد.</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>أقدام باردة</translation>
    </message>
    <message>
        <source>A plate holds its gates open however far away they are.</source>
        <translation>تُبقي الدواسة بواباتها مفتوحة مهما بعدت.</translation>
    </message>
    <message>
        <source>Endless Slope</source>
        <translation>منحدر لا ينتهي</translation>
    </message>
    <message>
        <source>Ski off the bottom edge and you come back at the top.</source>
        <translation>تزلّج عبر الحافة السفلى لتعود من الأعلى.</translation>
    </message>
    <message>
        <source>Ice Floes</source>
        <translation>جليد عائم</translation>
    </message>
    <message>
        <source>The floes form a ring, and you can go round it only one way.</source>
        <translation>كتل الجليد تشكّل حلقة، ولا تدور فيها إلا باتجاه واحد.</translation>
    </message>
    <message>
        <source>Igloo Village</source>
        <translation>قرية الجليد</translation>
    </message>
    <message>
        <source>Some igloos can only be entered from inside another.</source>
        <translation>بعض أكواخ الجليد لا يُدخل إلا من داخل كوخ آخر.</translation>
    </message>
    <message>
        <source>Lost Sledge</source>
        <translation>المزلجة الضائعة</translation>
    </message>
    <message>
        <source>Boxes go through portals just as you do.</source>
        <translation>الصناديق تعبر المنافذ مثلك تمامًا.</translation>
    </message>
    <message>
        <source>Mountain Pass</source>
        <translation>الممر الجبلي</translation>
    </message>
    <message>
        <source>The plates lie on one side of the mountains and their gates on the other.</source>
        <translation>الدواسات في جهة من الجبال، وبواباتها في الجهة الأخرى.</translation>
    </message>
    <message>
        <source>Own Tracks</source>
        <translation>على أثرك</translation>
    </message>
    <message>
        <source>Out here, the tracks that you follow may be your own.</source>
        <translation>هنا، قد تكون الآثار التي تتبعها آثارك أنت.</translation>
    </message>
    <message>
        <source>Polar Expedition</source>
        <translation>بعثة قطبية</translation>
    </message>
    <message>
        <source>The box has a long journey ahead of it.</source>
        <translation>أمام الصندوق رحلة طويلة.</translation>
    </message>
    <message>
        <source>Snow Holes</source>
        <translation>حُفر الثلج</translation>
    </message>
    <message>
        <source>A portal keeps your heading, so each of its sides leads somewhere else.</source>
        <translation>يحافظ المنفذ على اتجاهك، فكل جانب منه يقود إلى مكان مختلف.</translation>
    </message>
    <message>
        <source>First Offering</source>
        <translation>القربان الأول</translation>
    </message>
    <message>
        <source>Push a box with your head. Left on a plate, it holds the gate open.</source>
        <translation>ادفع الصندوق برأسك. إن تركته على دواسة أبقى البوابة مفتوحة.</translation>
    </message>
    <message>
        <source>Great Lever</source>
        <translation>الرافعة الكبرى</translation>
    </message>
    <message>
        <source>One box, two plates: when one wing opens, the other shuts.</source>
        <translation>صندوق ودواستان: حين ينفتح جناح ينغلق الآخر.</translation>
    </message>
    <message>
        <source>Inner Sanctum</source>
        <translation>قلب المعبد</translation>
    </message>
    <message>
        <source>There is one way into the sanctum. Make sure of a way out.</source>
        <translation>إلى قلب المعبد مدخل واحد. فاضمن لنفسك مخرجًا.</translation>
    </message>
    <message>
        <source>Long Nave</source>
        <translation>الرواق الطويل</translation>
    </message>
    <message>
        <source>Push the box up the aisle, and turn aside when it arrives.</source>
        <translation>ادفع الصندوق على طول الممر، وانعطف حين يصل.</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>الموكب</translation>
    </message>
    <message>
        <source>See the box all the way to its altar.</source>
        <translation>رافق الصندوق حتى مذبحه.</translation>
    </message>
    <message>
        <source>Sealed Tombs</source>
        <translation>مدافن مختومة</translation>
    </message>
    <message>
        <source>Each box gives way from one side only. Look before you push.</source>
        <translation>كل صندوق يتزحزح من جهة واحدة فقط. انظر قبل أن تدفع.</translation>
    </message>
    <message>
        <source>Swept Path</source>
        <translation>درب مكنوس</translation>
    </message>
    <message>
        <source>A box will not slide over a bean.</source>
        <translation>الصندوق لا ينزلق فوق حبة.</translation>
    </message>
    <message>
        <source>Three Altars</source>
        <translation>ثلاثة مذابح</translation>
    </message>
    <message>
        <source>Three gates guard the sanctum, and each wants an offering.</source>
        <translation>ثلاث بوابات تحرس قلب المعبد، وكل منها تطلب قربانًا.</translation>
    </message>
    <message>
        <source>Tight Vestry</source>
        <translation>حجرة ضيقة</translation>
    </message>
    <message>
        <source>A snake cannot pull, and it cannot back away.</source>
        <translation>الثعبان لا يسحب، ولا يرجع إلى الخلف.</translation>
    </message>
    <message>
        <source>Two Shrines</source>
        <translation>مزاران</translation>
    </message>
    <message>
        <source>Two gates, two plates and only one box.</source>
        <translation>بوابتان ودواستان وصندوق واحد فقط.</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>شعاب المرجان</translation>
    </message>
    <message>
        <source>The sea has no edges, so a rival can surface on any side.</source>
        <translation>لا حواف للبحر، فقد يظهر المنافس من أي جهة.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>الحصاد</translation>
    </message>
    <message>
        <source>A race for every bean in the field: whoever eats the most takes the round.</source>
        <translation>سباق على كل حبة في الحقل: من يأكل أكثر يكسب الجولة.</translation>
    </message>
    <message>
        <source>Town Square</source>
        <translation>ساحة البلدة</translation>
    </message>
    <message>
        <source>Four hedges frame a square, with a broad street all the way round.</source>
        <translation>أربعة أسيجة تحيط بساحة، وحولها شارع عريض.</translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <translation>أبواب سرية</translation>
    </message>
    <message>
        <source>Two yards and four portals: slip away, and come out behind your pursuer.</source>
        <translation>فناءان وأربعة منافذ: تسلل هاربًا، واخرج خلف مطاردك.</translation>
    </message>
    <message>
        <source>Village Green</source>
        <translation>مرج القرية</translation>
    </message>
    <message>
        <source>Wide open grass, with nothing to hide behind but each other.</source>
        <translation>عشب فسيح، ولا مخبأ لأحدكم إلا خلف الآخر.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>طاحونة الهواء</translation>
    </message>
    <message>
        <source>Four sails to chase each other round, and to be pinned against.</source>
        <translation>أربعة أشرعة للمطاردة حولها، وللمحاصرة عندها.</translation>
    </message>
    <message>
        <source>Barber Pole</source>
        <translation>عمود الحلاق</translation>
    </message>
    <message>
        <source>One long stripe winds round and round the board.</source>
        <translation>شريط طويل يلتف حول الرقعة مرة بعد مرة.</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>جدار الطوب</translation>
    </message>
    <message>
        <source>Narrow joints run between the bricks and on across every edge.</source>
        <translation>شقوق ضيقة تمتد بين الطوب وتعبر كل حافة.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>الماسة</translation>
    </message>
    <message>
        <source>The diamond is in the way, and over the edge is often the short way round.</source>
        <translation>الماسة تعترض طريقك، وعبور الحافة أقصر غالبًا.</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>أربع زوايا</translation>
    </message>
    <message>
        <source>The four corners are really one room.</source>
        <translation>الزوايا الأربع في الحقيقة غرفة واحدة.</translation>
    </message>
    <message>
        <source>Inside Out</source>
        <translation>بالمقلوب</translation>
    </message>
    <message>
        <source>The cross cuts the board in four, and only the edges join the pieces.</source>
        <translation>التقاطع يقسم الرقعة إلى أربعة أجزاء، لا تصل بينها إلا الحواف.</translation>
    </message>
    <message>
        <source>Lift Shafts</source>
        <translation>آبار المصاعد</translation>
    </message>
    <message>
        <source>Ride each shaft off the top or bottom, and change shafts at the doors.</source>
        <translation>اسلك كل بئر عبر الحافة العليا أو السفلى، وبدّل البئر عند الأبواب.</translation>
    </message>
    <message>
        <source>The farthest bays need the longest snake.</source>
        <translation>أبعد الخلجان تحتاج إلى أطول ثعبان.</translation>
    </message>
    <message>
        <source>One body can lie on two plates at once.</source>
        <translation>يمكن لجسم واحد أن يضغط دواستين معًا.</translation>
    </message>
    <message>
        <source>Each claw fits one length. Eat just enough.</source>
        <translation>كل مخلب يناسب طولًا واحدًا. كُل ما يكفي فقط.</translation>
    </message>
    <message>
        <source>Eat first, and cross the plate on your way out.</source>
        <translation>كُل أولًا، واعبر الدواسة وأنت خارج.</translation>
    </message>
    <message>
        <source>A door that you have passed comes round again on the next lap.</source>
        <translation>الباب الذي تجاوزته يعود في الدورة التالية.</translation>
    </message>
    <message>
        <source>If a gate shuts too soon, there is more to eat somewhere.</source>
        <translation>إن أُغلقت بوابة قبل الأوان، فهناك مزيد من الطعام في مكان ما.</translation>
    </message>
    <message>
        <source>A plate may be meant for the gate after next.</source>
        <translation>قد تكون الدواسة للبوابة التي بعد التالية.</translation>
    </message>
    <message>
        <source>Your tail can hold the gate for you, but not for long.</source>
        <translation>يستطيع ذيلك أن يمسك لك البوابة، لكن ليس طويلًا.</translation>
    </message>
    <message>
        <source>How long must you be to reach each gate from its plate?</source>
        <translation>كم يجب أن يكون طولك لتبلغ كل بوابة من دواستها؟</translation>
    </message>
    <message>
        <source>The straight way to a gate misses its plate.</source>
        <translation>الطريق المستقيم إلى البوابة لا يمر بدواستها.</translation>
    </message>
    <message>
        <source>The last key sends you back down, but what you opened stays open.</source>
        <translation>المفتاح الأخير يعيدك إلى الأسفل، لكن ما فتحته يبقى مفتوحًا.</translation>
    </message>
    <message>
        <source>A longer snake can take over the box&apos;s first job.</source>
        <translation>يستطيع ثعبان أطول أن يتولى مهمة الصندوق الأولى.</translation>
    </message>
    <message>
        <source>You pass every bean twice, and need not eat it the first time.</source>
        <translation>تمر بكل حبة مرتين، ولا يلزمك أكلها في المرة الأولى.</translation>
    </message>
    <message>
        <source>Each trip through the portal leaves your body across one of its exits.</source>
        <translation>كل عبور للمنفذ يترك جسمك ممتدًا على أحد مخارجه.</translation>
    </message>
    <message>
        <source>The box can only come back if you find room to get behind it.</source>
        <translation>لن يعود الصندوق إلا إن وجدت متسعًا لتصل إلى خلفه.</translation>
    </message>
    <message>
        <source>You can only leave the main line where a rail has no arrow.</source>
        <translation>لا يمكنك مغادرة الخط الرئيسي إلا حيث تخلو السكة من الأسهم.</translation>
    </message>
    <message>
        <source>A box that looks stuck may still be pushed by a snake coming out of a portal.</source>
        <translation>الصندوق الذي يبدو عالقًا قد يدفعه ثعبان خارج من منفذ.</translation>
    </message>
    <message>
        <source>The plate nearest to a gate may not be its own.</source>
        <translation>أقرب دواسة إلى البوابة قد لا تكون دواستها.</translation>
    </message>
    <message>
        <source>Begin with the lock that your body alone can open.</source>
        <translation>ابدأ بالقفل الذي يفتحه جسمك وحده.</translation>
    </message>
    <message>
        <source>Move the box on only when you are done with the arm that it opens.</source>
        <translation>لا تحرّك الصندوق إلا بعد أن تفرغ من الفرع الذي يفتحه.</translation>
    </message>
    <message>
        <source>The four loops differ in size, and you only get longer.</source>
        <translation>الحلقات الأربع مختلفة الأحجام، وأنت لا تزداد إلا طولًا.</translation>
    </message>
    <message>
        <source>Look for a bed whose way out leads to the next one&apos;s way in.</source>
        <translation>ابحث عن حوض يقود مخرجه إلى مدخل الحوض التالي.</translation>
    </message>
    <message>
        <source>Leave the corners to the arrows, and think only about your lane.</source>
        <translation>اترك المنعطفات للأسهم، وفكّر في مسارك فقط.</translation>
    </message>
    <message>
        <source>One visit to the far end may not be enough.</source>
        <translation>قد لا تكفي زيارة واحدة للطرف البعيد.</translation>
    </message>
    <message>
        <source>The slide has beans too, so you will climb more than once.</source>
        <translation>على المنزلق حبات أيضًا، لذا ستصعد أكثر من مرة.</translation>
    </message>
    <message>
        <source>The nook at the far end only suits a short snake.</source>
        <translation>الركن البعيد لا يناسب إلا ثعبانًا قصيرًا.</translation>
    </message>
    <message>
        <source>Your tail needs time to get out of the way.</source>
        <translation>يحتاج ذيلك إلى وقت ليفسح الطريق.</translation>
    </message>
    <message>
        <source>Which beans are on your way home anyway?</source>
        <translation>أي الحبات تقع في طريق عودتك أصلًا؟</translation>
    </message>
    <message>
        <source>You can only steer where the ring has no arrow.</source>
        <translation>لا يمكنك التوجيه إلا حيث تخلو الحلقة من الأسهم.</translation>
    </message>
    <message>
        <source>Which brook should be your last ride?</source>
        <translation>أي جدول ينبغي أن يكون رحلتك الأخيرة؟</translation>
    </message>
    <message>
        <source>A loop can be walked either way. When do you want to meet its bean?</source>
        <translation>يمكن سلوك الحلقة في الاتجاهين. متى تريد أن تلقى حبتها؟</translation>
    </message>
    <message>
        <source>Which key opens the end of its own alley?</source>
        <translation>أي مفتاح يفتح نهاية زقاقه؟</translation>
    </message>
    <message>
        <source>Before you go for a key, ask where your body will be when you come out.</source>
        <translation>قبل أن تقصد مفتاحًا، اسأل أين سيكون جسمك حين تخرج.</translation>
    </message>
    <message>
        <source>Each key lies at the far end of its ring: save room to turn.</source>
        <translation>كل مفتاح في أقصى حلقته: اترك مجالًا للاستدارة.</translation>
    </message>
    <message>
        <source>Each key costs a lap, and makes the next lap longer.</source>
        <translation>كل مفتاح يكلّف دورة، ويطيل الدورة التالية.</translation>
    </message>
    <message>
        <source>Finish this side of the hedge while you fetch the key.</source>
        <translation>أنهِ هذا الجانب من السياج وأنت تجلب المفتاح.</translation>
    </message>
    <message>
        <source>Each wing holds the key to another, so clear it while you are there.</source>
        <translation>في كل جناح مفتاح جناح آخر، فأفرغه ما دمت فيه.</translation>
    </message>
    <message>
        <source>Choose by how you will get out once you have eaten.</source>
        <translation>اختر بحسب طريقة خروجك بعد أن تأكل.</translation>
    </message>
    <message>
        <source>Count how many doors that one key opens.</source>
        <translation>عُدّ الأبواب التي يفتحها ذلك المفتاح وحده.</translation>
    </message>
    <message>
        <source>A bean within reach can still wait for a second visit.</source>
        <translation>الحبة القريبة يمكنها أن تنتظر زيارة ثانية.</translation>
    </message>
    <message>
        <source>Start with a piste that has no door.</source>
        <translation>ابدأ بمنحدر لا باب له.</translation>
    </message>
    <message>
        <source>Your tail can be in one room while your head is in the other.</source>
        <translation>يمكن أن يكون ذيلك في غرفة ورأسك في الأخرى.</translation>
    </message>
    <message>
        <source>Each band of arrows gives you one bean a run, so line up early.</source>
        <translation>كل شريط أسهم يمنحك حبة واحدة في كل نزلة، فاستعد مبكرًا.</translation>
    </message>
    <message>
        <source>Each key opens a door behind you. Keep going, and it will be ahead.</source>
        <translation>كل مفتاح يفتح بابًا خلفك. واصل السير وسيصير أمامك.</translation>
    </message>
    <message>
        <source>Follow the portals to see where each key can be reached from.</source>
        <translation>تتبّع المنافذ لتعرف من أين يُبلغ كل مفتاح.</translation>
    </message>
    <message>
        <source>From where would the box have to come to land on the plate?</source>
        <translation>من أين يجب أن يأتي الصندوق ليستقر على الدواسة؟</translation>
    </message>
    <message>
        <source>Across the edge of the map, plate and gate are close neighbours.</source>
        <translation>عبر حافة الخريطة، الدواسة والبوابة جارتان.</translation>
    </message>
    <message>
        <source>The gate is right beside its plate, but how far is it the way you must go?</source>
        <translation>البوابة بجوار دواستها، لكن كم تبعد بالطريق الذي عليك سلوكه؟</translation>
    </message>
    <message>
        <source>An edge is no wall here, not even for a box.</source>
        <translation>الحافة هنا ليست جدارًا، حتى للصندوق.</translation>
    </message>
    <message>
        <source>Pick where you want to come out, and work backwards.</source>
        <translation>اختر أين تريد أن تخرج، ثم فكّر بالعكس.</translation>
    </message>
    <message>
        <source>To turn a box, go round and push it from another side.</source>
        <translation>لتغيّر اتجاه صندوق، دُر حوله وادفعه من جهة أخرى.</translation>
    </message>
    <message>
        <source>You will throw the lever more than once. Follow the keys.</source>
        <translation>ستحرّك الرافعة أكثر من مرة. اتبع المفاتيح.</translation>
    </message>
    <message>
        <source>A plate is not the only place where a box keeps a gate open.</source>
        <translation>ليست الدواسة المكان الوحيد الذي يُبقي فيه الصندوق البوابة مفتوحة.</translation>
    </message>
    <message>
        <source>Find the aisle&apos;s side exit before you start to push.</source>
        <translation>اعثر على المخرج الجانبي للممر قبل أن تبدأ الدفع.</translation>
    </message>
    <message>
        <source>At each corner, stop pushing and find a way round behind the box.</source>
        <translation>عند كل منعطف، كُفّ عن الدفع وابحث عن طريق إلى خلف الصندوق.</translation>
    </message>
    <message>
        <source>Every box has a niche waiting for it.</source>
        <translation>لكل صندوق تجويف ينتظره.</translation>
    </message>
    <message>
        <source>The box may have to move away from its plate first.</source>
        <translation>قد يلزم أن يبتعد الصندوق عن دواسته أولًا.</translation>
    </message>
    <message>
        <source>Each box has only one way to go. Find where to stand for it.</source>
        <translation>لكل صندوق اتجاه واحد فقط. اعثر على موضع دفعه.</translation>
    </message>
    <message>
        <source>Before each push, make sure that your head has a way on.</source>
        <translation>قبل كل دفعة، تأكد أن لرأسك طريقًا يواصل فيه.</translation>
    </message>
    <message>
        <source>One of the plates will never give the box back.</source>
        <translation>إحدى الدواستين لن تعيد الصندوق أبدًا.</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>القمة</translation>
    </message>
    <message>
        <source>Bivouac</source>
        <translation>مبيت في العراء</translation>
    </message>
    <message>
        <source>Supper waits in a very small shelter.</source>
        <translation>العشاء ينتظر في مأوى صغير جدًا.</translation>
    </message>
    <message>
        <source>Getting in is easy. See to the way out before you do.</source>
        <translation>الدخول سهل. دبّر طريق الخروج قبله.</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>المدخنة</translation>
    </message>
    <message>
        <source>A tall, tight cleft, shared with a box.</source>
        <translation>شق طويل ضيق، يشاركك فيه صندوق.</translation>
    </message>
    <message>
        <source>No place is right for the box for long. Before each push, find your way to its other side.</source>
        <translation>لا مكان يصلح للصندوق طويلًا. قبل كل دفعة، جد طريقك إلى جانبه الآخر.</translation>
    </message>
    <message>
        <source>Handhold</source>
        <translation>مقبض الصخر</translation>
    </message>
    <message>
        <source>A short snake, a distant plate and a bean in a nook.</source>
        <translation>ثعبان قصير، ودواسة بعيدة، وحبة في ركن.</translation>
    </message>
    <message>
        <source>The box can keep the gate open only until you push it on. What could take over from it?</source>
        <translation>يُبقي الصندوق البوابة مفتوحة حتى تدفعه فقط. ما الذي قد يحل محله؟</translation>
    </message>
    <message>
        <source>Narrow Ledge</source>
        <translation>الحافة الضيقة</translation>
    </message>
    <message>
        <source>The box is one push from its plate. What could go wrong?</source>
        <translation>بين الصندوق ودواسته دفعة واحدة. ما الذي قد يسوء؟</translation>
    </message>
    <message>
        <source>On the plate, the box blocks your road. Where else is it of use, and how often?</source>
        <translation>على الدواسة يسد الصندوق طريقك. أين ينفع أيضًا، وكم مرة؟</translation>
    </message>
    <message>
        <source>Supply Drop</source>
        <translation>إنزال المؤن</translation>
    </message>
    <message>
        <source>So close to its plate, and yet such a long way.</source>
        <translation>قريب جدًا من دواسته، والطريق مع ذلك طويل.</translation>
    </message>
    <message>
        <source>Look at where each side of the portals leads. A box can wait in a place where you could not.</source>
        <translation>انظر إلى أين يؤدي كل جانب من المنافذ. يستطيع الصندوق الانتظار حيث لا تستطيع أنت.</translation>
    </message>
    <message>
        <source>The Last Step</source>
        <translation>الخطوة الأخيرة</translation>
    </message>
    <message>
        <source>One bean is all that is left between you and the top.</source>
        <translation>لم يبق بينك وبين القمة إلا حبة واحدة.</translation>
    </message>
    <message>
        <source>The plate nearest to a box need not be its own, and no box has to stay where it has done its work.</source>
        <translation>أقرب دواسة إلى الصندوق ليست بالضرورة له، ولا يلزم أن يبقى صندوق حيث أدى عمله.</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>العاصفة البيضاء</translation>
    </message>
    <message>
        <source>Two beans at opposite ends of the mountain.</source>
        <translation>حبتان في طرفي الجبل.</translation>
    </message>
    <message>
        <source>Plan the last trip first. Where does the portal set you down, and will that place be open?</source>
        <translation>خطط للرحلة الأخيرة أولًا. أين ينزلك المنفذ، وهل سيكون ذلك المكان مفتوحًا؟</translation>
    </message>
    <message>
        <source>Saved for Last</source>
        <translation>مسك الختام</translation>
    </message>
    <message>
        <source>The bean that is quickest to reach is in no hurry to be eaten.</source>
        <translation>أقرب حبة إليك ليست في عجلة من أمرها.</translation>
    </message>
    <message>
        <source>A Long Reach</source>
        <translation>باع طويل</translation>
    </message>
    <message>
        <source>A longer snake keeps a plate down for longer.</source>
        <translation>الثعبان الأطول يضغط الدواسة مدة أطول.</translation>
    </message>
    <message>
        <source>Close Behind</source>
        <translation>في الأثر</translation>
    </message>
    <message>
        <source>Your head can enter the cell that your tail is just leaving.</source>
        <translation>يستطيع رأسك دخول الخانة التي يغادرها ذيلك للتو.</translation>
    </message>
    <message>
        <source>Empty Stomach</source>
        <translation>على معدة خاوية</translation>
    </message>
    <message>
        <source>Some errands are best run before eating.</source>
        <translation>بعض المهام يُستحسن قضاؤها قبل الأكل.</translation>
    </message>
    <message>
        <source>Foot in the Door</source>
        <translation>موطئ قدم</translation>
    </message>
    <message>
        <source>A gate cannot shut while your tail still lies in it.</source>
        <translation>لا تُغلق البوابة ما دام ذيلك فيها.</translation>
    </message>
    <message>
        <source>One Step Back</source>
        <translation>خطوة إلى الوراء</translation>
    </message>
    <message>
        <source>The box must go farther from the plate before it can get there.</source>
        <translation>على الصندوق أن يبتعد عن الدواسة قبل أن يصل إليها.</translation>
    </message>
    <message>
        <source>In Two Places</source>
        <translation>في مكانين</translation>
    </message>
    <message>
        <source>Your tail can hold a plate from the other side of a portal.</source>
        <translation>يستطيع ذيلك ضغط دواسة من الجانب الآخر للمنفذ.</translation>
    </message>
    <message>
        <source>Second Shift</source>
        <translation>وردية ثانية</translation>
    </message>
    <message>
        <source>A box on a plate may still have work to do elsewhere.</source>
        <translation>قد يبقى للصندوق الذي على الدواسة عمل في مكان آخر.</translation>
    </message>
    <message>
        <source>Full Stretch</source>
        <translation>على امتداد الجسم</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>توصيل خاص</translation>
    </message>
    <message>
        <source>Portals are not only for snakes.</source>
        <translation>المنافذ ليست للثعابين وحدها.</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>سنّادة الباب</translation>
    </message>
    <message>
        <source>A box need not be on a plate to keep a gate open.</source>
        <translation>لا يلزم أن يكون الصندوق على دواسة ليُبقي البوابة مفتوحة.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>الانهيار الثلجي</translation>
    </message>
    <message>
        <source>The burrow is close to the bean, but the way there is long.</source>
        <translation>الجحر بجوار الحبة، لكن الطريق إليه طويل.</translation>
    </message>
    <message>
        <source>Your way home will undo some of your work. What can you do after the bean that you could not do before?</source>
        <translation>طريق عودتك سيهدم بعض ما صنعت. ما الذي تستطيعه بعد الحبة ولم تكن تستطيعه قبلها؟</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>الصدع الجليدي</translation>
    </message>
    <message>
        <source>A key and a bean lie deep down in the ice.</source>
        <translation>مفتاح وحبة يرقدان في أعماق الجليد.</translation>
    </message>
    <message>
        <source>Must you bring everything up at once? An open door changes the ways round the box.</source>
        <translation>هل عليك أن تصعد بكل شيء دفعة واحدة؟ الباب المفتوح يغيّر الطرق حول الصندوق.</translation>
    </message>
    <message>
        <source>Knife Edge</source>
        <translation>حد السكين</translation>
    </message>
    <message>
        <source>A narrow ridge runs off one edge and in at the other.</source>
        <translation>ممر جبلي ضيق يخرج من حافة ويعود من الأخرى.</translation>
    </message>
    <message>
        <source>The box is in the right place, but you are not. If your tail is in its way, where could you step aside?</source>
        <translation>الصندوق في المكان الصحيح، أما أنت فلا. إن اعترض ذيلك طريقه، فأين يمكنك أن تتنحى؟</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>تساقط الصخور</translation>
    </message>
    <message>
        <source>Two boxes have come down right across the path.</source>
        <translation>سقط صندوقان في وسط الطريق تمامًا.</translation>
    </message>
    <message>
        <source>You need room to turn more than you need a weight. Where would a box never be in your way again?</source>
        <translation>حاجتك إلى متسع للالتفاف أكبر من حاجتك إلى ثقل. أين لن يعترض الصندوق طريقك مرة أخرى؟</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>هواء الأعالي</translation>
    </message>
    <message>
        <source>One bean in the valley, and one on the peak.</source>
        <translation>حبة في الوادي، وأخرى على القمة.</translation>
    </message>
    <message>
        <source>Some work is best done on an empty stomach. Where can the box stay for good?</source>
        <translation>بعض الأعمال يحسن إنجازها بمعدة خاوية. أين يمكن أن يبقى الصندوق إلى الأبد؟</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>الفوهة</translation>
    </message>
    <message>
        <source>A broken rim round an open middle, where the last stand is made.</source>
        <translation>حافة متكسرة حول ساحة مفتوحة تدور فيها المعركة الأخيرة.</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>حلبة الجليد</translation>
    </message>
    <message>
        <source>Skate off one side and come back on the other, until the ice closes in.</source>
        <translation>تزلج خارجًا من جانب وعُد من الآخر، إلى أن يطبق الجليد.</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>تلال الخلد</translation>
    </message>
    <message>
        <source>Dive into a hole, and pop up in the far corner among the others’ beans.</source>
        <translation>اغطس في حفرة واظهر في الركن البعيد بين حبات الآخرين.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>نزهة</translation>
    </message>
    <message>
        <source>Four baskets on a small lawn, where no bean is far from anyone.</source>
        <translation>أربع سلال على مرج صغير، حيث كل حبة قريبة من الجميع.</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Seat %1 (%2), round %3, step %4: %5</source>
        <translation>المقعد %1 (%2)، الجولة %3، الخطوة %4: %5</translation>
    </message>
    <message>
        <source>Round %1: %2 s, places %3, beans %4</source>
        <translation>الجولة %1: %2 ث، المراكز %3، الحبات %4</translation>
    </message>
    <message numerus="yes">
        <source>Snake %1 (%2) won %3 of %Ln round(s).</source>
        <translation>
            <numerusform>الثعبان %1 (%2) كسب %3 من أصل %Ln جولة.</numerusform>
            <numerusform>الثعبان %1 (%2) كسب %3 من أصل %Ln جولة.</numerusform>
            <numerusform>الثعبان %1 (%2) كسب %3 من أصل جولتين (%Ln).</numerusform>
            <numerusform>الثعبان %1 (%2) كسب %3 من أصل %Ln جولات.</numerusform>
            <numerusform>الثعبان %1 (%2) كسب %3 من أصل %Ln جولة.</numerusform>
            <numerusform>الثعبان %1 (%2) كسب %3 من أصل %Ln جولة.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>Snake %1</source>
        <translation>الثعبان %1</translation>
    </message>
    <message>
        <source>Computer, easy</source>
        <translation>حاسوب، سهل</translation>
    </message>
    <message>
        <source>Computer, normal</source>
        <translation>حاسوب، عادي</translation>
    </message>
    <message>
        <source>Computer, hard</source>
        <translation>حاسوب، صعب</translation>
    </message>
    <message>
        <source>Find your snake, then press %1</source>
        <translation>اعثر على ثعبانك، ثم اضغط %1</translation>
    </message>
    <message>
        <source>Eat the most beans, or be the last one alive.</source>
        <translation>كُل أكبر عدد من الحبات، أو كن آخر الناجين.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>الجولة %1</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>خرجت من الجولة</translation>
    </message>
    <message>
        <source>The computers finish the round in fast-forward.</source>
        <translation>تُكمل ثعابين الحاسوب الجولة بسرعة.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>مواجهة</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>مغادرة المباراة</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>الفائز بالمباراة: %1!</translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation>انتهت المباراة بالتعادل</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>الجولة التالية</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>الفائز بالجولة: %1</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>انتهت الجولة بالتعادل</translation>
    </message>
    <message>
        <source>The last snakes crashed at the same moment.</source>
        <translation>اصطدمت آخر الثعابين في اللحظة نفسها.</translation>
    </message>
    <message>
        <source>It was the last one alive.</source>
        <translation>كان آخر الناجين.</translation>
    </message>
    <message>
        <source>Time is up, so the beans eaten decide.</source>
        <translation>انتهى الوقت، فالحسم بعدد الحبات المأكولة.</translation>
    </message>
    <message>
        <source>The beans are gone, so the beans eaten decide.</source>
        <translation>نفدت الحبات، فالحسم بعدد ما أُكل منها.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Computer, master</source>
        <translation>حاسوب، محترف</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>يد التحكم %L1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>برنامج</translation>
    </message>
    <message>
        <source>Round %1 · first to %2 wins</source>
        <translation>الجولة %1 · يفوز أول من يبلغ %2</translation>
    </message>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>الجولة %L1 من %L2</translation>
    </message>
    <message>
        <source>Magnet: draws beans in</source>
        <translation>مغناطيس: يجذب الحبات</translation>
    </message>
    <message>
        <source>Shield: no crash can hurt</source>
        <translation>درع: يحمي من الاصطدام</translation>
    </message>
    <message>
        <source>Fangs: bite through a rival</source>
        <translation>أنياب: تقطع ذيل منافس</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>إلى المنصة</translation>
    </message>
    <message>
        <source>Time is up, so length decides.</source>
        <translation>انتهى الوقت، فالطول هو الفيصل.</translation>
    </message>
    <message>
        <source>It got to that many beans first.</source>
        <translation>بلغ هذا العدد من الحبات أولًا.</translation>
    </message>
    <message>
        <source>%1 was squeezed out</source>
        <translation>%1 ضاق به المكان</translation>
    </message>
    <message>
        <source>%1 got in a knot</source>
        <translation>%1 عقد نفسه</translation>
    </message>
    <message>
        <source>%1 hit the wall</source>
        <translation>%1 اصطدم بالجدار</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <translation>%1 أطاح بـ%2!</translation>
    </message>
    <message>
        <source>%1 and %2 got each other!</source>
        <translation>%1 و%2 أطاح كل منهما بالآخر!</translation>
    </message>
    <message>
        <source>%1 bit %2!</source>
        <translation>%1 عضّ %2!</translation>
    </message>
    <message>
        <source>Everything closes: the longest holds out!</source>
        <translation>كل شيء يُغلق: الأطول يصمد!</translation>
    </message>
    <message>
        <source>The walls are closing in!</source>
        <translation>الجدران تقترب!</translation>
    </message>
</context>
<context>
    <name>MenuBuilder</name>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;ملء الشاشة</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>الملف «%1» موجود بالفعل.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;استبدال</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Survival</source>
        <translation>البقاء</translation>
    </message>
    <message>
        <source>One crash and you are out</source>
        <translation>اصطدام واحد وتخرج</translation>
    </message>
    <message>
        <source>Be the last one alive.</source>
        <translation>كن آخر الناجين.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>الوليمة</translation>
    </message>
    <message>
        <source>Most beans in a minute</source>
        <translation>أكثر الحبات في دقيقة</translation>
    </message>
    <message>
        <source>Eat the most beans. If you crash you come back, and cutting someone off earns three.</source>
        <translation>كُل أكثر الحبات. إن اصطدمت عدت، وقطع الطريق على غيرك يمنحك ثلاثًا.</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>الحسم</translation>
    </message>
    <message>
        <source>The walls close in</source>
        <translation>الجدران تضيق</translation>
    </message>
    <message>
        <source>Be the last one alive. Being stuck costs length, and head-on the longer snake wins.</source>
        <translation>كن آخر الناجين. الانحشار يُنقص طولك، ووجهًا لوجه يفوز الأطول.</translation>
    </message>
</context>
<context>
    <name>Nudge</name>
    <message>
        <source>A box has to move. Where would it do most good?</source>
        <translation>يجب تحريك صندوق. أين يكون أنفع؟</translation>
    </message>
    <message>
        <source>No win does without a gate. How far can you get while your body lies on the plate?</source>
        <translation>لا فوز دون بوابة. إلى أين تصل وجسمك على الدواسة؟</translation>
    </message>
    <message>
        <source>One bean has to wait, though it is near.</source>
        <translation>على إحدى الحبات أن تنتظر، وإن كانت قريبة.</translation>
    </message>
    <message>
        <source>No win does without a portal. Which way will you come out?</source>
        <translation>لا فوز دون منفذ. في أي اتجاه ستخرج؟</translation>
    </message>
    <message>
        <source>No win does without a door. How do you reach its key, and get away again?</source>
        <translation>لا فوز دون باب. كيف تصل إلى مفتاحه ثم تخرج؟</translation>
    </message>
    <message>
        <source>You will have to ride the arrows. Look where they let you off.</source>
        <translation>عليك السير مع الأسهم. انظر أين تنزلك.</translation>
    </message>
    <message>
        <source>The order matters: not everything can come first.</source>
        <translation>الترتيب مهم: لا يمكن لكل شيء أن يأتي أولًا.</translation>
    </message>
    <message>
        <source>Think backwards: which place would be hardest to leave again?</source>
        <translation>فكّر من النهاية: أي مكان يصعب الخروج منه أكثر؟</translation>
    </message>
</context>
<context>
    <name>Overwriting</name>
    <message>
        <source>This is a file being read, which is never overwritten without --force.</source>
        <translation>هذا ملف تجري قراءته، ولا يُكتب فوقه دون ‎--force.</translation>
    </message>
    <message>
        <source>This holds a level or a pack. Choose another name, or replace it with --force.</source>
        <translation>يحتوي هذا الملف على مرحلة أو حزمة. اختر اسمًا آخر، أو استبدله باستخدام ‎--force.</translation>
    </message>
    <message>
        <source>Its comments would be dropped. Choose another name, or replace it with --force.</source>
        <translation>ستضيع تعليقاته. اختر اسمًا آخر، أو استبدله باستخدام ‎--force.</translation>
    </message>
</context>
<context>
    <name>PieceText</name>
    <message>
        <source>Ring key</source>
        <translation>مفتاح الحلقة</translation>
    </message>
    <message>
        <source>Heart key</source>
        <translation>مفتاح القلب</translation>
    </message>
    <message>
        <source>Triangle key</source>
        <translation>مفتاح المثلث</translation>
    </message>
    <message>
        <source>A key opens every door with its sign, for good.</source>
        <translation>يفتح المفتاح كل باب يحمل علامته إلى الأبد.</translation>
    </message>
    <message>
        <source>Ring door</source>
        <translation>باب الحلقة</translation>
    </message>
    <message>
        <source>Heart door</source>
        <translation>باب القلب</translation>
    </message>
    <message>
        <source>Triangle door</source>
        <translation>باب المثلث</translation>
    </message>
    <message>
        <source>A door is a wall until the snake has taken a key with its sign.</source>
        <translation>الباب جدار حتى يأخذ الثعبان مفتاحًا يحمل علامته.</translation>
    </message>
    <message>
        <source>The door was locked.</source>
        <translation>كان الباب مقفلًا.</translation>
    </message>
    <message>
        <source>It could be won without the marked doors, but the snake cannot fetch their keys and get through.</source>
        <translation>الفوز ممكن لولا الأبواب المميَّزة، لكن الثعبان لا يستطيع جلب مفاتيحها وعبورها.</translation>
    </message>
    <message>
        <source>Cross plate</source>
        <translation>دواسة التقاطع</translation>
    </message>
    <message>
        <source>Moon plate</source>
        <translation>دواسة الهلال</translation>
    </message>
    <message>
        <source>Diamond plate</source>
        <translation>دواسة المعيّن</translation>
    </message>
    <message>
        <source>A plate holds the gates with its sign open while the snake or a box lies on it.</source>
        <translation>تُبقي الدواسة البوابات التي تحمل علامتها مفتوحة ما دام عليها الثعبان أو صندوق.</translation>
    </message>
    <message>
        <source>Cross gate</source>
        <translation>بوابة التقاطع</translation>
    </message>
    <message>
        <source>Moon gate</source>
        <translation>بوابة الهلال</translation>
    </message>
    <message>
        <source>Diamond gate</source>
        <translation>بوابة المعيّن</translation>
    </message>
    <message>
        <source>A gate is a wall unless a plate with its sign is pressed. It never shuts on anything.</source>
        <translation>البوابة جدار ما لم تُضغط دواسة تحمل علامتها. وهي لا تنغلق على شيء أبدًا.</translation>
    </message>
    <message>
        <source>The gate was shut.</source>
        <translation>كانت البوابة مغلقة.</translation>
    </message>
    <message>
        <source>It could be won without the marked gates, but nothing holds them open in time. Try a nearer plate, a longer snake or a box.</source>
        <translation>الفوز ممكن لولا البوابات المميَّزة، لكن لا شيء يبقيها مفتوحة في الوقت المناسب. جرّب دواسة أقرب أو ثعبانًا أطول أو صندوقًا.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>صندوق</translation>
    </message>
    <message>
        <source>The head pushes a box, one at a time, if there is room behind it.</source>
        <translation>يدفع الرأس صندوقًا واحدًا كل مرة، إن كان خلفه متسع.</translation>
    </message>
    <message>
        <source>The box could not move.</source>
        <translation>تعذّر تحريك الصندوق.</translation>
    </message>
    <message>
        <source>It could be won without the marked boxes, but they cannot be pushed out of the way.</source>
        <translation>الفوز ممكن لولا الصناديق المميَّزة، لكن لا يمكن إزاحتها عن الطريق.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>جحر</translation>
    </message>
    <message>
        <source>The burrow opens when every bean is eaten. Go in to win.</source>
        <translation>ينفتح الجحر بعد أكل كل الحبات. ادخله لتفوز.</translation>
    </message>
    <message>
        <source>Every bean can be eaten, but after that the snake cannot get to a burrow.</source>
        <translation>يمكن أكل كل الحبات، لكن الثعبان لا يستطيع بعدها بلوغ جحر.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>سهم</translation>
    </message>
    <message>
        <source>The arrow pointed the other way.</source>
        <translation>كان السهم يشير إلى الاتجاه المعاكس.</translation>
    </message>
    <message>
        <source>It could be won without the marked arrows, which send the snake the wrong way.</source>
        <translation>الفوز ممكن لولا الأسهم المميَّزة، فهي تقود الثعبان في الاتجاه الخطأ.</translation>
    </message>
    <message>
        <source>An arrow moves the snake on by itself, and cannot be entered from the front.</source>
        <translation>السهم يحرّك الثعبان من تلقاء نفسه، ولا يمكن دخوله من الأمام.</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>‏%Ln نقطة</numerusform>
            <numerusform>‏%Ln نقطة</numerusform>
            <numerusform>نقطتان (%Ln)</numerusform>
            <numerusform>‏%Ln نقاط</numerusform>
            <numerusform>‏%Ln نقطة</numerusform>
            <numerusform>‏%Ln نقطة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>Par: %L1</source>
        <translation>المعيار: %L1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>تصميم %1</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>The snake has no start.</source>
        <translation>ليس للثعبان نقطة بدء.</translation>
    </message>
    <message>
        <source>There are %1 starts, and at most %2 are allowed.</source>
        <translation>عدد نقاط البدء %1، والحد الأقصى %2.</translation>
    </message>
    <message>
        <source>The snake has no room: a classic game needs more open cells than the starting length, and there are %1.</source>
        <translation>لا متسع للثعبان: تحتاج اللعبة الكلاسيكية إلى خانات مفتوحة أكثر من طول البدء، وعددها هنا %1.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 has no twin.</source>
        <translation>المنفذ %1 عند %2 بلا توأم.</translation>
    </message>
    <message>
        <source>Portal %1 is on the map %2 times instead of twice.</source>
        <translation>عدد مرات ورود المنفذ %1 في الخريطة %2 بدلًا من مرتين.</translation>
    </message>
    <message>
        <source>The goal is to eat all the beans, but there are none.</source>
        <translation>الهدف أكل كل الحبات، لكن لا توجد حبات.</translation>
    </message>
    <message>
        <source>The bean at %1 cannot be reached.</source>
        <translation>لا يمكن بلوغ الحبة عند %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) cannot be reached, the first at %1.</source>
        <translation>
            <numerusform>لا يمكن بلوغ %Ln حبة، الأولى عند %1.</numerusform>
            <numerusform>لا يمكن بلوغ %Ln حبة، الأولى عند %1.</numerusform>
            <numerusform>لا يمكن بلوغ حبتين (%Ln)، الأولى عند %1.</numerusform>
            <numerusform>لا يمكن بلوغ %Ln حبات، الأولى عند %1.</numerusform>
            <numerusform>لا يمكن بلوغ %Ln حبة، الأولى عند %1.</numerusform>
            <numerusform>لا يمكن بلوغ %Ln حبة، الأولى عند %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pieces, such as the one at %1, need the goal “Eat all beans to win”.</source>
        <translation>القطع، كالتي عند %1، تتطلب الهدف «أكل كل الحبات».</translation>
    </message>
    <message>
        <source>The burrow at %1 cannot be reached.</source>
        <translation>لا يمكن بلوغ الجحر عند %1.</translation>
    </message>
    <message>
        <source>The arrows at %1 form a ring, which the snake can never leave.</source>
        <translation>الأسهم عند %1 تشكّل حلقة لا يخرج منها الثعبان أبدًا.</translation>
    </message>
    <message>
        <source>“%1” at %2 has no “%3” to go with it.</source>
        <extracomment>Such as: “Ring key” at [3, 4] has no “Ring door” to go with it.</extracomment>
        <translation>يوجد «%1» عند %2 من دون «%3».</translation>
    </message>
    <message>
        <source>Going straight on from the start at %1 crashes within three moves.</source>
        <translation>السير قُدمًا من نقطة البدء عند %1 يؤدي إلى اصطدام خلال ثلاث حركات.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 can be entered from a side that leads into a crash.</source>
        <translation>يمكن دخول المنفذ %1 عند %2 من جانب يؤدي إلى اصطدام.</translation>
    </message>
    <message>
        <source>The bean at %1 has no way out for the snake.</source>
        <translation>لا مخرج للثعبان من الحبة عند %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) have no way out for the snake, the first at %1.</source>
        <translation>
            <numerusform>لا مخرج للثعبان من %Ln حبة، الأولى عند %1.</numerusform>
            <numerusform>لا مخرج للثعبان من %Ln حبة، الأولى عند %1.</numerusform>
            <numerusform>لا مخرج للثعبان من حبتين (%Ln)، الأولى عند %1.</numerusform>
            <numerusform>لا مخرج للثعبان من %Ln حبات، الأولى عند %1.</numerusform>
            <numerusform>لا مخرج للثعبان من %Ln حبة، الأولى عند %1.</numerusform>
            <numerusform>لا مخرج للثعبان من %Ln حبة، الأولى عند %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor at %1 is sealed off.</source>
        <translation>الأرضية عند %1 معزولة.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor cell(s) are sealed off, the first at %1.</source>
        <translation>
            <numerusform>خانات الأرضية المعزولة: %Ln، الأولى عند %1.</numerusform>
            <numerusform>خانة أرضية واحدة (%Ln) معزولة، عند %1.</numerusform>
            <numerusform>خانتا أرضية (%Ln) معزولتان، الأولى عند %1.</numerusform>
            <numerusform>توجد %Ln خانات أرضية معزولة، الأولى عند %1.</numerusform>
            <numerusform>توجد %Ln خانة أرضية معزولة، الأولى عند %1.</numerusform>
            <numerusform>توجد %Ln خانة أرضية معزولة، الأولى عند %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stored solution does not win on its last move, so it is ignored.</source>
        <translation>الحل المحفوظ لا يفوز بحركته الأخيرة، لذا تم تجاهله.</translation>
    </message>
    <message>
        <source>The key “%1” is not known to this version. It is kept, but has no effect.</source>
        <translation>المفتاح «%1» غير معروف في هذا الإصدار. سيبقى، لكن بلا أثر.</translation>
    </message>
    <message>
        <source>Two starts face each other closely, so their snakes would meet at once.</source>
        <translation>نقطتا بدء متقابلتان عن قرب، فسيلتقي ثعباناهما فورًا.</translation>
    </message>
    <message>
        <source>At this speed, every way to %1 has two turns within %2 ms.</source>
        <translation>بهذه السرعة، في كل طريق إلى %1 انعطافان خلال %2 مللي ثانية.</translation>
    </message>
    <message>
        <source>The start at %1 is walled off from the first, so their snakes can never meet.</source>
        <translation>نقطة البدء عند %1 معزولة عن الأولى، فلن يلتقي ثعباناهما أبدًا.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“beansnake --help” explains the commands.</source>
        <translation>الأمر «beansnake --help» يشرح الأوامر.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “beansnake --help” lists the commands that need none.</source>
        <translation>لا توجد شاشة لفتح نافذة عليها. الأمر «beansnake --help» يسرد الأوامر التي لا تحتاج إليها.</translation>
    </message>
    <message>
        <source>The game or unsaved work could not be kept.</source>
        <translation>تعذّر الاحتفاظ باللعبة أو بالعمل غير المحفوظ.</translation>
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
        <translation>تعذر تشغيل البرنامج: %1</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>انتهى البرنامج.</translation>
    </message>
    <message>
        <source>The program did not answer within two seconds.</source>
        <translation>لم يُجب البرنامج خلال ثانيتين.</translation>
    </message>
    <message>
        <source>The program answered “%1” instead of U, D, L or R.</source>
        <translation>أجاب البرنامج «%1» بدل U أو D أو L أو R.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Is there another way?</source>
        <translation>هل من طريقة أخرى؟</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation>اجعلها أصعب</translation>
    </message>
    <message>
        <source>How hard is it?</source>
        <translation>ما مدى صعوبتها؟</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>لمَ لا؟</translation>
    </message>
    <message>
        <source>Give it a round</source>
        <translation>اجعل لها دورة</translation>
    </message>
    <message numerus="yes">
        <source>The replay&apos;s %Ln move(s) are drawn in red.</source>
        <translation>
            <numerusform>مسار التسجيل مرسوم بالأحمر، وطوله %Ln حركة.</numerusform>
            <numerusform>مسار التسجيل مرسوم بالأحمر، وطوله %Ln حركة.</numerusform>
            <numerusform>مسار التسجيل مرسوم بالأحمر، وطوله حركتان (%Ln).</numerusform>
            <numerusform>مسار التسجيل مرسوم بالأحمر، وطوله %Ln حركات.</numerusform>
            <numerusform>مسار التسجيل مرسوم بالأحمر، وطوله %Ln حركة.</numerusform>
            <numerusform>مسار التسجيل مرسوم بالأحمر، وطوله %Ln حركة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 made the %Ln move(s) drawn in red.</source>
        <translation>
            <numerusform>مسار %1 مرسوم بالأحمر، وطوله %Ln حركة.</numerusform>
            <numerusform>مسار %1 مرسوم بالأحمر، وطوله %Ln حركة.</numerusform>
            <numerusform>مسار %1 مرسوم بالأحمر، وطوله حركتان (%Ln).</numerusform>
            <numerusform>مسار %1 مرسوم بالأحمر، وطوله %Ln حركات.</numerusform>
            <numerusform>مسار %1 مرسوم بالأحمر، وطوله %Ln حركة.</numerusform>
            <numerusform>مسار %1 مرسوم بالأحمر، وطوله %Ln حركة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s)</source>
        <translation>
            <numerusform>‏%1: %Ln حركة</numerusform>
            <numerusform>‏%1: %Ln حركة</numerusform>
            <numerusform>‏%1: حركتان (%Ln)</numerusform>
            <numerusform>‏%1: %Ln حركات</numerusform>
            <numerusform>‏%1: %Ln حركة</numerusform>
            <numerusform>‏%1: %Ln حركة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 to %L3 moves</source>
        <translation>‏%1: الحركات من %L2 إلى %L3</translation>
    </message>
    <message>
        <source>No wall changes were found that give it a round.</source>
        <translation>لم يُعثر على تغييرات في الجدران تجعل لها دورة.</translation>
    </message>
    <message>
        <source>The fewest changes found that give it a round:</source>
        <translation>أقل ما وُجد من تغييرات تجعل لها دورة:</translation>
    </message>
    <message numerus="yes">
        <source>Add or remove %Ln wall(s)</source>
        <translation>
            <numerusform>إضافة أو إزالة %Ln جدار</numerusform>
            <numerusform>إضافة أو إزالة %Ln جدار</numerusform>
            <numerusform>إضافة أو إزالة جدارين (%Ln)</numerusform>
            <numerusform>إضافة أو إزالة %Ln جدران</numerusform>
            <numerusform>إضافة أو إزالة %Ln جدارًا</numerusform>
            <numerusform>إضافة أو إزالة %Ln جدار</numerusform>
        </translation>
    </message>
    <message>
        <source>The story of this win</source>
        <translation>قصة هذا الفوز</translation>
    </message>
    <message>
        <source>Is it needed?</source>
        <translation>هل هي لازمة؟</translation>
    </message>
    <message>
        <source>What must come first?</source>
        <translation>ما الذي يجب أن يأتي أولًا؟</translation>
    </message>
    <message>
        <source>Where is it lost?</source>
        <translation>أين تقع الخسارة؟</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>أظهر السبب</translation>
    </message>
    <message>
        <source>The marked cells show it.</source>
        <translation>الخانات المعلَّمة توضح ذلك.</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>هل هي عادلة؟</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1٪</translation>
    </message>
    <message>
        <source>Start %L1: %2</source>
        <translation>نقطة البدء %L1: %2</translation>
    </message>
    <message>
        <source>No: the marked starts win too often or too seldom.</source>
        <translation>لا: نقاط البدء المعلَّمة تفوز أكثر أو أقل مما ينبغي.</translation>
    </message>
    <message>
        <source>Too few rounds were played to tell.</source>
        <translation>الجولات الملعوبة أقل من أن تكفي للحكم.</translation>
    </message>
    <message>
        <source>Yes, as far as these rounds can tell.</source>
        <translation>نعم، بحسب ما تُظهره هذه الجولات.</translation>
    </message>
    <message numerus="yes">
        <source>Each start’s share of the wins in %Ln round(s) among computers:</source>
        <translation>
            <numerusform>نصيب كل نقطة بدء من الفوز في %Ln جولة بين الحواسيب:</numerusform>
            <numerusform>نصيب كل نقطة بدء من الفوز في %Ln جولة بين الحواسيب:</numerusform>
            <numerusform>نصيب كل نقطة بدء من الفوز في %Ln جولة بين الحواسيب:</numerusform>
            <numerusform>نصيب كل نقطة بدء من الفوز في %Ln جولات بين الحواسيب:</numerusform>
            <numerusform>نصيب كل نقطة بدء من الفوز في %Ln جولة بين الحواسيب:</numerusform>
            <numerusform>نصيب كل نقطة بدء من الفوز في %Ln جولة بين الحواسيب:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceText</name>
    <message>
        <source>Your best</source>
        <translation>أفضل أداء لك</translation>
    </message>
    <message>
        <source>The ghost</source>
        <translation>الشبح</translation>
    </message>
    <message>
        <source>The ghost is your best run: %1.</source>
        <translation>الشبح هو أفضل أداء لك: %1.</translation>
    </message>
    <message>
        <source>%1 scored %2. Beat that!</source>
        <translation>نتيجة %1: %2. تفوّق عليها!</translation>
    </message>
    <message>
        <source>%1 won in %2. Can you do better?</source>
        <translation>فاز %1، والحصيلة %2. هل لديك أفضل؟</translation>
    </message>
    <message>
        <source>%1 got as far as %2. Can you do better?</source>
        <translation>حصيلة %1: %2. هل لديك أفضل؟</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>تعادل تام!</translation>
    </message>
    <message>
        <source>You beat your best!</source>
        <translation>تفوقت على نفسك!</translation>
    </message>
    <message>
        <source>Your best run stands</source>
        <translation>أفضل أداء لك ما زال صامدًا</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>تغلبت على الشبح!</translation>
    </message>
    <message>
        <source>You beat %1!</source>
        <translation>تغلبت على %1!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>الفائز: %1</translation>
    </message>
    <message>
        <source>Only one of you got to the burrow.</source>
        <translation>أحدكما فقط بلغ الجحر.</translation>
    </message>
    <message>
        <source>You are %1 ahead.</source>
        <translation>أنت متقدم، والفارق %1.</translation>
    </message>
    <message>
        <source>You are %1 behind.</source>
        <translation>أنت متأخر، والفارق %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>‏%Ln نقطة</numerusform>
            <numerusform>‏%Ln نقطة</numerusform>
            <numerusform>نقطتان (%Ln)</numerusform>
            <numerusform>‏%Ln نقاط</numerusform>
            <numerusform>‏%Ln نقطة</numerusform>
            <numerusform>‏%Ln نقطة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>حركتان (%Ln)</numerusform>
            <numerusform>‏%Ln حركات</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>حبتان (%Ln)</numerusform>
            <numerusform>‏%Ln حبات</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 s</source>
        <comment>seconds</comment>
        <translation>‏%L1 ث</translation>
    </message>
</context>
<context>
    <name>RecordEntry</name>
    <message>
        <source>Sprints</source>
        <translation>السباقات</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>Daily runs</source>
        <translation>السباقات اليومية</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المراحل</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>بلا عنوان</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>حركتان (%Ln)</numerusform>
            <numerusform>‏%Ln حركات</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>“%1” is complete!</source>
        <translation>أكملت «%1»!</translation>
    </message>
    <message>
        <source>The autopilot wins</source>
        <translation>فاز الطيار الآلي</translation>
    </message>
    <message>
        <source>The autopilot crashed</source>
        <translation>اصطدم الطيار الآلي</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>رقم قياسي جديد!</translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>علِقت!</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>اصطدمت!</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>حركة</numerusform>
            <numerusform>حركة</numerusform>
            <numerusform>حركتان</numerusform>
            <numerusform>حركات</numerusform>
            <numerusform>حركة</numerusform>
            <numerusform>حركة</numerusform>
        </translation>
    </message>
    <message>
        <source>on par</source>
        <translation>عند المعيار</translation>
    </message>
    <message>
        <source>%L1 under par</source>
        <translation>‏%L1 دون المعيار</translation>
    </message>
    <message>
        <source>%L1 over par</source>
        <translation>‏%L1 فوق المعيار</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>لا طريق من هنا.</translation>
    </message>
    <message>
        <source>You ran into the edge of the board.</source>
        <translation>اصطدمت بحافة الرقعة.</translation>
    </message>
    <message>
        <source>You ran into a wall.</source>
        <translation>اصطدمت بجدار.</translation>
    </message>
    <message>
        <source>You ran into yourself.</source>
        <translation>اصطدمت بنفسك.</translation>
    </message>
    <message>
        <source>Safe in the burrow.</source>
        <translation>وصلت إلى الجحر بأمان.</translation>
    </message>
    <message>
        <source>Every bean is eaten.</source>
        <translation>أُكلت كل الحبات.</translation>
    </message>
    <message>
        <source>The target is reached.</source>
        <translation>بلغت العدد المطلوب.</translation>
    </message>
    <message>
        <source>The whole board is filled.</source>
        <translation>امتلأت الرقعة كلها.</translation>
    </message>
    <message>
        <source>All its levels are won. This one: %1</source>
        <translation>فزت بكل مراحلها. وهذه المرحلة: %1</translation>
    </message>
    <message>
        <source>With help: one star, and no high score.</source>
        <translation>بمساعدة: نجمة واحدة، ولا تُسجَّل النتيجة.</translation>
    </message>
    <message>
        <source>With help: no high score.</source>
        <translation>بمساعدة: لا تُسجَّل النتيجة.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>فُز في %Ln حركة لتنال نجمة أخرى.</numerusform>
            <numerusform>فُز في %Ln حركة لتنال نجمة أخرى.</numerusform>
            <numerusform>فُز في حركتين (%Ln) لتنال نجمة أخرى.</numerusform>
            <numerusform>فُز في %Ln حركات لتنال نجمة أخرى.</numerusform>
            <numerusform>فُز في %Ln حركة لتنال نجمة أخرى.</numerusform>
            <numerusform>فُز في %Ln حركة لتنال نجمة أخرى.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last level of “%1”. Well played!</source>
        <translation>كانت تلك آخر مرحلة في «%1». أحسنت!</translation>
    </message>
    <message>
        <source>Number %1 in the high scores at this speed.</source>
        <translation>المركز %1 في أفضل النتائج بهذه السرعة.</translation>
    </message>
    <message>
        <source>Your best score at this speed!</source>
        <translation>أفضل نتيجة لك بهذه السرعة!</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>التالية</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المراحل</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>ألغاز أخرى</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>إرجاع</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>عودة إلى المحرر</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>التسجيل</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>احتفاظ</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>سابق نفسك</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>خيارات</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>With help: one star, and no day for your streak.</source>
        <translation>بمساعدة: نجمة واحدة، ولا يُحتسب اليوم في سلسلتك.</translation>
    </message>
    <message>
        <source>You saw the answer, so this is no day for your streak.</source>
        <translation>رأيت الحل، فلا يُحتسب هذا اليوم في سلسلتك.</translation>
    </message>
    <message>
        <source>Beansnake, %1</source>
        <translation>Beansnake، %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>حركتان (%Ln)</numerusform>
            <numerusform>‏%Ln حركات</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>السلسلة: %Ln يوم</numerusform>
            <numerusform>السلسلة: %Ln يوم</numerusform>
            <numerusform>السلسلة: %Ln يوم</numerusform>
            <numerusform>السلسلة: %Ln أيام</numerusform>
            <numerusform>السلسلة: %Ln يوم</numerusform>
            <numerusform>السلسلة: %Ln يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>Your fewest moves yet!</source>
        <translation>أقل عدد حركات لك حتى الآن!</translation>
    </message>
    <message>
        <source>Where was it lost?</source>
        <translation>أين وقعت الخسارة؟</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>A new look for your snake is in the settings: %1.</source>
        <translation>مظهر جديد لثعبانك في الإعدادات: %1.</translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>وصلت!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>حبتان (%Ln)</numerusform>
            <numerusform>‏%Ln حبات</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <translation>
            <numerusform>نقطة</numerusform>
            <numerusform>نقطة</numerusform>
            <numerusform>نقطة</numerusform>
            <numerusform>نقاط</numerusform>
            <numerusform>نقطة</numerusform>
            <numerusform>نقطة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %Ln bean(s)</source>
        <translation>
            <numerusform>من %Ln حبة</numerusform>
            <numerusform>من %Ln حبة</numerusform>
            <numerusform>من %Ln حبة</numerusform>
            <numerusform>من %Ln حبات</numerusform>
            <numerusform>من %Ln حبة</numerusform>
            <numerusform>من %Ln حبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly your best time.</source>
        <translation>أفضل وقت لك تمامًا.</translation>
    </message>
    <message>
        <source>%1 quicker than your best.</source>
        <translation>أسرع من أفضل وقت لك بـ %1.</translation>
    </message>
    <message>
        <source>%1 behind your best.</source>
        <translation>أبطأ من أفضل وقت لك بـ %1.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>الأرقام القياسية</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message numerus="yes">
        <source>Yes, by a round of %Ln cell(s)</source>
        <translation>
            <numerusform>نعم، بدورة من %Ln خانة</numerusform>
            <numerusform>نعم، بدورة من %Ln خانة</numerusform>
            <numerusform>نعم، بدورة من خانتين (%Ln)</numerusform>
            <numerusform>نعم، بدورة من %Ln خانات</numerusform>
            <numerusform>نعم، بدورة من %Ln خانة</numerusform>
            <numerusform>نعم، بدورة من %Ln خانة</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, though it has no round</source>
        <translation>نعم، مع أنها بلا دورة</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>غير مؤكد</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Not sure: it has no round</source>
        <translation>غير مؤكد: ليس لها دورة</translation>
    </message>
    <message>
        <source>An empty board with two odd sides can be filled at growth 1, by a round that leaves out one corner.</source>
        <translation>يمكن ملء رقعة فارغة ضلعاها فرديان عند النمو 1، بدورة تترك زاوية واحدة.</translation>
    </message>
    <message>
        <source>A snake that keeps to it never meets itself.</source>
        <translation>الثعبان الذي يلتزم بها لا يصطدم بنفسه أبدًا.</translation>
    </message>
    <message>
        <source>The marked pocket has one way in, so a bean there can be a death trap.</source>
        <translation>للجيب المميَّز مدخل واحد، فقد تكون الحبة فيه فخًا قاتلًا.</translation>
    </message>
    <message>
        <source>A round steps on the two colours of a chessboard in turn, and there are more cells of the marked colour.</source>
        <translation>تمر الدورة على لوني رقعة الشطرنج بالتناوب، وخانات اللون المميَّز أكثر.</translation>
    </message>
    <message>
        <source>The cell between the marked ones has too many neighbours that can only be passed through it.</source>
        <translation>للخانة الواقعة بين الخانات المميَّزة جارات أكثر من اللازم لا تُعبر إلا من خلالها.</translation>
    </message>
    <message>
        <source>The marked cells force a loop that closes before it has been everywhere.</source>
        <translation>تفرض الخانات المميَّزة حلقة تنغلق قبل أن تمر بكل مكان.</translation>
    </message>
    <message>
        <source>The marked cells have too few neighbours between them for each to be entered and left.</source>
        <translation>جارات الخانات المميَّزة أقل من أن تسمح بدخول كل منها والخروج منها.</translation>
    </message>
    <message>
        <source>Every way round was tried, and most fail at the marked cells.</source>
        <translation>جُرّبت كل الدورات، ومعظمها يفشل عند الخانات المميَّزة.</translation>
    </message>
    <message>
        <source>The search found no round, and no proof that there is none.</source>
        <translation>لم يجد البحث دورة، ولا دليلًا على عدم وجودها.</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Eat all beans to win</source>
        <translation>أكل كل الحبات</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>مغلقة</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>مفتوحة</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>الحديقة</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>السياج</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>الشاطئ</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>المعبد</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>الثلج</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>الكهف</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>الحجر</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>خطوة بخطوة</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>أبدًا</translation>
    </message>
    <message>
        <source>With every bean</source>
        <translation>مع كل حبة</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln bean(s)</source>
        <translation>
            <numerusform>كل %Ln حبة</numerusform>
            <numerusform>كل %Ln حبة</numerusform>
            <numerusform>كل حبتين (%Ln)</numerusform>
            <numerusform>كل %Ln حبات</numerusform>
            <numerusform>كل %Ln حبة</numerusform>
            <numerusform>كل %Ln حبة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 moves a second)</source>
        <translation>‏%1 (الحركات في الثانية: %2)</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>القمة</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>Crashed into the edge.</source>
        <translation>اصطدم بالحافة.</translation>
    </message>
    <message>
        <source>Crashed into a wall.</source>
        <translation>اصطدم بجدار.</translation>
    </message>
    <message>
        <source>Crashed into itself.</source>
        <translation>اصطدم بنفسه.</translation>
    </message>
    <message>
        <source>Crashed. %1</source>
        <translation>اصطدم. %1</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>فاز.</translation>
    </message>
    <message>
        <source>Still playing.</source>
        <translation>ما زال يلعب.</translation>
    </message>
    <message>
        <source>%1: A replay has its own moves, so --moves cannot be used.</source>
        <translation>%1: للتسجيل حركاته الخاصة، فلا يمكن استخدام --moves.</translation>
    </message>
    <message>
        <source>Moves: %1, beans: %2, score: %3, game time: %4 ms, speed: %5</source>
        <translation>الحركات: %1، الحبات: %2، النتيجة: %3، زمن اللعب: %4 مللي ثانية، السرعة: %5</translation>
    </message>
    <message>
        <source>Length: %1, head at [%2, %3]</source>
        <translation>الطول: %1، الرأس عند [%2, %3]</translation>
    </message>
</context>
<context>
    <name>ScreenWaker</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>اللعب بيد التحكم</translation>
    </message>
</context>
<context>
    <name>SearchCommands</name>
    <message>
        <source>Can it be won? %1</source>
        <translation>هل يمكن الفوز بها؟ %1</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>هل يمكن ملؤها؟ %1</translation>
    </message>
    <message>
        <source>Move %1 of --after ends the game, so there is nothing left to solve.</source>
        <translation>الحركة %1 من ‎--after تنهي اللعبة، فلم يبق ما يُحل.</translation>
    </message>
    <message>
        <source>It was lost by move %1.</source>
        <translation>وقعت الخسارة عند الحركة %1.</translation>
    </message>
    <message>
        <source>Every win uses: %1</source>
        <translation>كل فوز يستخدم: %1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <translation>غير لازم: %1</translation>
    </message>
    <message>
        <source>Forced orders: %1</source>
        <translation>الترتيب المفروض: %1</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Noodle</source>
        <extracomment>A name for a snake.</extracomment>
        <translation>شعيرية</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>زيزو</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>كعكة</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>مانجو</translation>
    </message>
    <message>
        <source>Pepper</source>
        <translation>فلفل</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>بسبوسة</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>صاروخ</translation>
    </message>
    <message>
        <source>Pickle</source>
        <translation>مخلل</translation>
    </message>
    <message>
        <source>Shoelace</source>
        <translation>رباط</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>زلابية</translation>
    </message>
</context>
<context>
    <name>SettingsTabs</name>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Each level’s own</source>
        <translation>سرعة كل مرحلة</translation>
    </message>
    <message>
        <source>On every level</source>
        <translation>في كل المراحل</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>كتم الصوت</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>مستوى الصوت</translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation>حسب النظام (%1)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>حسب المرحلة</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>التسارع</translation>
    </message>
    <message>
        <source>Beans to scatter</source>
        <translation>الحبات المنثورة</translation>
    </message>
    <message>
        <source>To eat them all, on a map that has none</source>
        <translation>لتأكلها كلها في خريطة بلا حبات</translation>
    </message>
    <message>
        <source>Fewer beans</source>
        <translation>حبات أقل</translation>
    </message>
    <message>
        <source>More beans</source>
        <translation>حبات أكثر</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>الوضع اللطيف</translation>
    </message>
    <message>
        <source>Wait at obstacles, but set no high scores</source>
        <translation>انتظار عند العوائق، دون تسجيل النتائج</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>الهدف</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>الحواف</translation>
    </message>
    <message>
        <source>Rules apply from the next game, or at once if this one has not begun.</source>
        <translation>تسري القواعد من اللعبة التالية، أو فورًا إن لم تبدأ هذه بعد.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln star(s)</source>
        <translation>
            <numerusform>%1: %2 من %Ln نجمة</numerusform>
            <numerusform>%1: %2 من %Ln نجمة</numerusform>
            <numerusform>%1: %2 من نجمتين (%Ln)</numerusform>
            <numerusform>%1: %2 من %Ln نجوم</numerusform>
            <numerusform>%1: %2 من %Ln نجمة</numerusform>
            <numerusform>%1: %2 من %Ln نجمة</numerusform>
        </translation>
    </message>
    <message>
        <source>This theme has a snake of its own.</source>
        <translation>لهذه السمة ثعبانها الخاص.</translation>
    </message>
    <message>
        <source>Stars earn more looks.</source>
        <translation>النجوم تفتح مظاهر أخرى.</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no gliding and no effects</source>
        <translation>&amp;تقليل الحركة: بلا انزلاق ولا مؤثرات</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>This pack cannot be sent.</source>
        <translation>لا يمكن إرسال هذه الحزمة.</translation>
    </message>
    <message>
        <source>A pack holds 1 to %1 levels.</source>
        <translation>عدد مراحل الحزمة من 1 إلى %1.</translation>
    </message>
    <message>
        <source>“%1” is left out. %2</source>
        <translation>استُبعدت «%1». %2</translation>
    </message>
    <message>
        <source>Checking that it can be won…</source>
        <translation>جارٍ التحقق من إمكان الفوز…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>إرسال</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>‏«%1»: %2</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>وغيرها: %Ln.</numerusform>
            <numerusform>وواحدة أخرى (%Ln).</numerusform>
            <numerusform>واثنتان أخريان (%Ln).</numerusform>
            <numerusform>و%Ln أخرى.</numerusform>
            <numerusform>و%Ln أخرى.</numerusform>
            <numerusform>و%Ln أخرى.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of it can be played to a win.</source>
        <translation>بعضها لا يمكن لعبه حتى الفوز.</translation>
    </message>
    <message>
        <source>&amp;Send Anyway</source>
        <translation>أرسل &amp;رغم ذلك</translation>
    </message>
    <message>
        <source>It does not fit into a code.</source>
        <translation>لا يتسع لها رمز.</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>حفظ الحزمة</translation>
    </message>
    <message>
        <source>Packs (*.pack.json)</source>
        <translation>الحزم ‎(*.pack.json)</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>تصدير صورة</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>صور PNG (*.png)</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a share code first.</source>
        <translation>لا نص للصقه. انسخ رمز مشاركة أولًا.</translation>
    </message>
    <message>
        <source>The text cannot be opened as a level.</source>
        <translation>لا يمكن فتح النص كمرحلة.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المراحل</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>To divide it, select them all and move them to a new pack.</source>
        <translation>لتقسيمها، حدد كل المراحل وانقلها إلى حزمة جديدة.</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level.</source>
        <translation>«%1»، مرحلة من Beansnake.</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level from %2.</source>
        <translation>«%1»، مرحلة Beansnake من %2.</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels.</source>
        <translation>«%1»، حزمة مراحل Beansnake.</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels from %2.</source>
        <translation>«%1»، حزمة مراحل Beansnake من %2.</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1”.</source>
        <translation>تحدٍّ في Beansnake على «%1».</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1” from %2.</source>
        <translation>تحدٍّ في Beansnake على «%1» من %2.</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1”.</source>
        <translation>وضعية من لغز Beansnake «%1».</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1” from %2.</source>
        <translation>وضعية من لغز Beansnake «%1» أرسلها %2.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>جارٍ الرسم…</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it into any message.</source>
        <translation>نُسخت الصورة. الصقها في أي رسالة.</translation>
    </message>
    <message>
        <source>Save as GIF</source>
        <translation>حفظ بصيغة GIF</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>صور GIF متحركة (*.gif)</translation>
    </message>
    <message>
        <source>This cannot become a web page.</source>
        <translation>لا يمكن تحويل هذا إلى صفحة ويب.</translation>
    </message>
    <message>
        <source>Copy this message, and press Ctrl+V in Beansnake.</source>
        <translation>انسخ هذه الرسالة، ثم اضغط Ctrl+V في Beansnake.</translation>
    </message>
    <message numerus="yes">
        <source>The message is copied (%Ln character(s)). Paste it into any chat.</source>
        <translation>
            <numerusform>نُسخت الرسالة، وطولها %Ln محرف. الصقها في أي محادثة.</numerusform>
            <numerusform>نُسخت الرسالة، وطولها %Ln محرف. الصقها في أي محادثة.</numerusform>
            <numerusform>نُسخت الرسالة، وطولها %Ln محرف. الصقها في أي محادثة.</numerusform>
            <numerusform>نُسخت الرسالة، وطولها %Ln محارف. الصقها في أي محادثة.</numerusform>
            <numerusform>نُسخت الرسالة، وطولها %Ln محرف. الصقها في أي محادثة.</numerusform>
            <numerusform>نُسخت الرسالة، وطولها %Ln محرف. الصقها في أي محادثة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as Web Page</source>
        <translation>تصدير كصفحة ويب</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>صفحات ويب (*.html)</translation>
    </message>
    <message>
        <source>Making the file…</source>
        <translation>جارٍ إنشاء الملف…</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>حُفظ «%1».</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>تعذّر حفظ «%1».</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Moved up.</source>
        <translation>تحركت إلى الأعلى.</translation>
    </message>
    <message>
        <source>Moved right.</source>
        <translation>تحركت إلى اليمين.</translation>
    </message>
    <message>
        <source>Moved down.</source>
        <translation>تحركت إلى الأسفل.</translation>
    </message>
    <message>
        <source>Moved left.</source>
        <translation>تحركت إلى اليسار.</translation>
    </message>
    <message>
        <source>Carried up.</source>
        <translation>حملك السهم إلى الأعلى.</translation>
    </message>
    <message>
        <source>Carried right.</source>
        <translation>حملك السهم إلى اليمين.</translation>
    </message>
    <message>
        <source>Carried down.</source>
        <translation>حملك السهم إلى الأسفل.</translation>
    </message>
    <message>
        <source>Carried left.</source>
        <translation>حملك السهم إلى اليسار.</translation>
    </message>
    <message>
        <source>Now on: %1.</source>
        <translation>أنت الآن على: %1.</translation>
    </message>
    <message>
        <source>up</source>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>right</source>
        <translation>يمين</translation>
    </message>
    <message>
        <source>down</source>
        <translation>أسفل</translation>
    </message>
    <message>
        <source>left</source>
        <translation>يسار</translation>
    </message>
    <message>
        <source>The next moves: %1.</source>
        <translation>الحركات التالية: %1.</translation>
    </message>
    <message>
        <source>Ate the last bean.</source>
        <translation>أكلت الحبة الأخيرة.</translation>
    </message>
    <message>
        <source>Ate a bean, %L1 to go.</source>
        <translation>أكلت حبة، والمتبقي %L1.</translation>
    </message>
    <message>
        <source>Ate a bean.</source>
        <translation>أكلت حبة.</translation>
    </message>
    <message>
        <source>Ate the gold.</source>
        <translation>أكلت الذهب.</translation>
    </message>
    <message>
        <source>Picked up: %1.</source>
        <translation>التقطت: %1.</translation>
    </message>
    <message>
        <source>Pushed the box.</source>
        <translation>دفعت الصندوق.</translation>
    </message>
    <message>
        <source>Pushed the box to %1.</source>
        <translation>دفعت الصندوق إلى %1.</translation>
    </message>
    <message>
        <source>Went through portal %L1.</source>
        <translation>عبرت المنفذ %L1.</translation>
    </message>
    <message>
        <source>Pressed: %1.</source>
        <translation>تم الضغط على: %1.</translation>
    </message>
    <message>
        <source>Open only until it is clear: %1.</source>
        <translation>مفتوحة فقط إلى أن تخلو: %1.</translation>
    </message>
    <message>
        <source>Opened: %1.</source>
        <translation>تم فتح: %1.</translation>
    </message>
    <message>
        <source>Closed: %1.</source>
        <translation>تم إغلاق: %1.</translation>
    </message>
    <message>
        <source>Came out of its twin.</source>
        <translation>خرجت من توأمها.</translation>
    </message>
    <message>
        <source>Head and tail changed places.</source>
        <translation>تبادل الرأس والذيل مكانيهما.</translation>
    </message>
    <message>
        <source>A bean fled.</source>
        <translation>هربت حبة.</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>جديد: %1</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>Eat bean %L1</source>
        <translation>كُل الحبة %L1</translation>
    </message>
    <message>
        <source>Take the key</source>
        <translation>خذ المفتاح</translation>
    </message>
    <message>
        <source>Push the box onto the plate</source>
        <translation>ادفع الصندوق إلى الدواسة</translation>
    </message>
    <message>
        <source>Push the box into the gate</source>
        <translation>ادفع الصندوق داخل البوابة</translation>
    </message>
    <message>
        <source>Push the box</source>
        <translation>ادفع الصندوق</translation>
    </message>
    <message>
        <source>Pass the door</source>
        <translation>اعبر الباب</translation>
    </message>
    <message>
        <source>Pass the gate</source>
        <translation>اعبر البوابة</translation>
    </message>
    <message>
        <source>Hold the gate open with the body, and pass it</source>
        <translation>أبقِ البوابة مفتوحة بجسمك واعبرها</translation>
    </message>
    <message>
        <source>Go through the portal</source>
        <translation>اعبر المنفذ</translation>
    </message>
    <message>
        <source>Ride the arrows</source>
        <translation>سِر مع الأسهم</translation>
    </message>
    <message>
        <source>Go down the burrow</source>
        <translation>ادخل الجحر</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>As the theme says</source>
        <translation>حسب السمة</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>أحمر</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>وردي</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>أصفر</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>أسود</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>الحديقة</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>الليل</translation>
    </message>
    <message>
        <source>Old phone</source>
        <translation>هاتف قديم</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>بحيرة</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>قلوب</translation>
    </message>
    <message>
        <source>Zebra</source>
        <translation>حمار وحشي</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>سماء الليل</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>ملكي</translation>
    </message>
</context>
<context>
    <name>TrickReplies</name>
    <message>
        <source>Portals</source>
        <translation>منافذ</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>حبة</translation>
    </message>
    <message numerus="yes">
        <source>The level can be won without %Ln of them. Click one to see how.</source>
        <translation>
            <numerusform>يمكن الفوز دون %Ln منها. انقر لترى كيف.</numerusform>
            <numerusform>يمكن الفوز دون %Ln منها. انقر عليها لترى كيف.</numerusform>
            <numerusform>يمكن الفوز دون %Ln منها. انقر على إحداهما لترى كيف.</numerusform>
            <numerusform>يمكن الفوز دون %Ln منها. انقر على إحداها لترى كيف.</numerusform>
            <numerusform>يمكن الفوز دون %Ln منها. انقر على إحداها لترى كيف.</numerusform>
            <numerusform>يمكن الفوز دون %Ln منها. انقر على إحداها لترى كيف.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every win uses them all.</source>
        <translation>كل فوز يستخدمها جميعًا.</translation>
    </message>
    <message>
        <source>No way round any of them has been found.</source>
        <translation>لم يُعثر على طريق يتجاوز أيًّا منها.</translation>
    </message>
    <message>
        <source>%1: needed</source>
        <translation>%1: لازم</translation>
    </message>
    <message>
        <source>%1: not sure</source>
        <translation>%1: غير مؤكد</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s) without it</source>
        <translation>
            <numerusform>%1: %Ln حركة من دونه</numerusform>
            <numerusform>%1: %Ln حركة من دونه</numerusform>
            <numerusform>%1: %Ln حركتان من دونه</numerusform>
            <numerusform>%1: %Ln حركات من دونه</numerusform>
            <numerusform>%1: %Ln حركة من دونه</numerusform>
            <numerusform>%1: %Ln حركة من دونه</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing: any bean or key can come before any other.</source>
        <translation>لا شيء: يمكن لأي حبة أو مفتاح أن يسبق غيره.</translation>
    </message>
    <message>
        <source>No forced order has been proved.</source>
        <translation>لم يثبت أي ترتيب مفروض.</translation>
    </message>
    <message>
        <source>Every win follows the arrows.</source>
        <translation>كل فوز يتبع الأسهم.</translation>
    </message>
    <message>
        <source>Every win follows the arrows, and there may be more.</source>
        <translation>كل فوز يتبع الأسهم، وقد يكون هناك المزيد.</translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%1 قبل %2</translation>
    </message>
    <message>
        <source>Otherwise the snake is too long.</source>
        <translation>وإلا كان الثعبان أطول من اللازم.</translation>
    </message>
    <message>
        <source>Otherwise the snake is too short.</source>
        <translation>وإلا كان الثعبان أقصر من اللازم.</translation>
    </message>
    <message>
        <source>Click a line to go to its move.</source>
        <translation>انقر على سطر للانتقال إلى حركته.</translation>
    </message>
    <message>
        <source>Eat beans %L1 to %L2</source>
        <translation>كُل الحبات من %L1 إلى %L2</translation>
    </message>
    <message>
        <source>After these early moves no win is left:</source>
        <translation>بعد هذه الحركات المبكرة لا يبقى فوز:</translation>
    </message>
    <message>
        <source>Going straight for the first few things loses nothing.</source>
        <translation>التوجه مباشرة إلى الأشياء الأولى لا يسبب خسارة.</translation>
    </message>
    <message>
        <source>No early move has been proved to lose.</source>
        <translation>لم يثبت أن أي حركة مبكرة تخسر.</translation>
    </message>
    <message numerus="yes">
        <source>Your win, drawn in red, took %Ln move(s) more than the shortest known.</source>
        <translation>
            <numerusform>فوزك، المرسوم بالأحمر، يزيد على أقصر فوز معروف بمقدار %Ln حركة.</numerusform>
            <numerusform>فوزك، المرسوم بالأحمر، يزيد على أقصر فوز معروف بمقدار %Ln حركة.</numerusform>
            <numerusform>فوزك، المرسوم بالأحمر، يزيد على أقصر فوز معروف بمقدار حركتين (%Ln).</numerusform>
            <numerusform>فوزك، المرسوم بالأحمر، يزيد على أقصر فوز معروف بمقدار %Ln حركات.</numerusform>
            <numerusform>فوزك، المرسوم بالأحمر، يزيد على أقصر فوز معروف بمقدار %Ln حركة.</numerusform>
            <numerusform>فوزك، المرسوم بالأحمر، يزيد على أقصر فوز معروف بمقدار %Ln حركة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your win, drawn in red, is as short as any known.</source>
        <translation>فوزك، المرسوم بالأحمر، يعادل أقصر فوز معروف.</translation>
    </message>
    <message>
        <source>It goes round the trick: it never uses %1.</source>
        <translation>إنه يتجاوز الحيلة: لا يستخدم %1 أبدًا.</translation>
    </message>
    <message>
        <source>It is another way: it never uses %1.</source>
        <translation>إنها طريقة أخرى: لا تستخدم %1 أبدًا.</translation>
    </message>
    <message>
        <source>It is the same way.</source>
        <translation>إنها الطريقة نفسها.</translation>
    </message>
    <message>
        <source>It is another way.</source>
        <translation>إنها طريقة أخرى.</translation>
    </message>
    <message>
        <source>It was lost by move %L1 of %L2.</source>
        <translation>وقعت الخسارة عند الحركة %L1 من %L2.</translation>
    </message>
    <message>
        <source>A win was still left after move %L1.</source>
        <translation>كان الفوز ممكنًا بعد الحركة %L1.</translation>
    </message>
    <message>
        <source>No move was proved to lose it.</source>
        <translation>لم يثبت أن حركة ما سببت الخسارة.</translation>
    </message>
    <message>
        <source>Go this way</source>
        <translation>اذهب من هنا</translation>
    </message>
    <message>
        <source>Eat the bean</source>
        <translation>كُل الحبة</translation>
    </message>
    <message>
        <source>Move %L1: %2</source>
        <translation>الحركة %L1: %2</translation>
    </message>
    <message>
        <source>A box on a red cell never helps again.</source>
        <translation>الصندوق على خانة حمراء لن يفيد بعدها.</translation>
    </message>
</context>
<context>
    <name>Twists</name>
    <message>
        <source>Gold</source>
        <translation>ذهب</translation>
    </message>
    <message>
        <source>Catch it in time</source>
        <translation>أدركه في وقته</translation>
    </message>
    <message>
        <source>In a classic game, a golden bean appears each time this many beans are eaten.</source>
        <translation>في اللعبة الكلاسيكية: تظهر حبة ذهبية كلما أُكل هذا العدد من الحبات.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>جدران</translation>
    </message>
    <message>
        <source>They sprout as you eat</source>
        <translation>تنبت كلما أكلت</translation>
    </message>
    <message>
        <source>New walls</source>
        <translation>جدران جديدة</translation>
    </message>
    <message>
        <source>In a classic game, a wall sprouts each time this many beans are eaten.</source>
        <translation>في اللعبة الكلاسيكية: ينبت جدار كلما أُكل هذا العدد من الحبات.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>القفز</translation>
    </message>
    <message>
        <source>Leap to its twin</source>
        <translation>اقفز إلى توأمها</translation>
    </message>
    <message>
        <source>Bite a bean, and you come out of its twin, heading the same way.</source>
        <translation>اقضم حبة فتخرج من توأمها في الاتجاه نفسه.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>الانقلاب</translation>
    </message>
    <message>
        <source>Head and tail swap</source>
        <translation>الرأس يصير ذيلًا</translation>
    </message>
    <message>
        <source>At every bean, head and tail change places.</source>
        <translation>مع كل حبة يتبادل الرأس والذيل مكانيهما.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>الهروب</translation>
    </message>
    <message>
        <source>The beans flee</source>
        <translation>الحبات تهرب</translation>
    </message>
    <message>
        <source>A bean that sees you coming flees at half your pace.</source>
        <translation>الحبة التي تراك قادمًا تهرب بنصف سرعتك.</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>الظلام</translation>
    </message>
    <message>
        <source>By lantern light</source>
        <translation>على ضوء الفانوس</translation>
    </message>
    <message>
        <source>You see only the beans, and what is near your head.</source>
        <translation>لا ترى إلا الحبات وما حول رأسك.</translation>
    </message>
</context>
<context>
    <name>UnseenInput</name>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>This desktop does not let a gamepad copy.</source>
        <translation>لا يسمح سطح المكتب هذا بالنسخ بيد التحكم.</translation>
    </message>
    <message>
        <source>Press Enter on the keyboard, or click Copy.</source>
        <translation>اضغط Enter في لوحة المفاتيح، أو انقر «نسخ».</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;نسخ</translation>
    </message>
</context>
<context>
    <name>VariantText</name>
    <message>
        <source>With a wall here</source>
        <translation>مع جدار هنا</translation>
    </message>
    <message>
        <source>With a bean here</source>
        <translation>مع حبة هنا</translation>
    </message>
    <message>
        <source>At growth %L1</source>
        <translation>عند النمو %L1</translation>
    </message>
    <message>
        <source>At length %L1</source>
        <translation>عند الطول %L1</translation>
    </message>
    <message>
        <source>Without “%1”</source>
        <translation>دون «%1»</translation>
    </message>
    <message>
        <source>Without this wall</source>
        <translation>دون هذا الجدار</translation>
    </message>
    <message>
        <source>Without this bean</source>
        <translation>دون هذه الحبة</translation>
    </message>
    <message>
        <source>Without this portal</source>
        <translation>دون هذا المنفذ</translation>
    </message>
    <message>
        <source>Without this start</source>
        <translation>دون نقطة البدء هذه</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message numerus="yes">
        <source>Yes, in %Ln move(s), the fewest possible</source>
        <translation>
            <numerusform>نعم، في %Ln حركة، وهو أقل عدد ممكن</numerusform>
            <numerusform>نعم، في %Ln حركة، وهو أقل عدد ممكن</numerusform>
            <numerusform>نعم، في حركتين (%Ln)، وهو أقل عدد ممكن</numerusform>
            <numerusform>نعم، في %Ln حركات، وهو أقل عدد ممكن</numerusform>
            <numerusform>نعم، في %Ln حركة، وهو أقل عدد ممكن</numerusform>
            <numerusform>نعم، في %Ln حركة، وهو أقل عدد ممكن</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln move(s)</source>
        <translation>
            <numerusform>نعم، في %Ln حركة</numerusform>
            <numerusform>نعم، في %Ln حركة</numerusform>
            <numerusform>نعم، في حركتين (%Ln)</numerusform>
            <numerusform>نعم، في %Ln حركات</numerusform>
            <numerusform>نعم، في %Ln حركة</numerusform>
            <numerusform>نعم، في %Ln حركة</numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>غير مؤكد</translation>
    </message>
    <message numerus="yes">
        <source>There may be a shorter way, but none under %Ln move(s).</source>
        <translation>
            <numerusform>قد يوجد طريق أقصر، لكنه لن يقل عن %Ln حركة.</numerusform>
            <numerusform>قد يوجد طريق أقصر، لكنه لن يقل عن %Ln حركة.</numerusform>
            <numerusform>قد يوجد طريق أقصر، لكنه لن يقل عن حركتين (%Ln).</numerusform>
            <numerusform>قد يوجد طريق أقصر، لكنه لن يقل عن %Ln حركات.</numerusform>
            <numerusform>قد يوجد طريق أقصر، لكنه لن يقل عن %Ln حركة.</numerusform>
            <numerusform>قد يوجد طريق أقصر، لكنه لن يقل عن %Ln حركة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beans lie in pockets behind the marked cells, and the snake grows too long to come out of all but the last.</source>
        <translation>توجد حبات في جيوب خلف الخانات المميَّزة، والثعبان يطول حتى يعجز عن الخروج من كل الجيوب التي تسبق الأخير.</translation>
    </message>
    <message>
        <source>Each marked cell is the only way to some beans.</source>
        <translation>كل خانة مميَّزة هي الطريق الوحيد إلى بعض الحبات.</translation>
    </message>
    <message numerus="yes">
        <source>The snake cannot turn round to get to %Ln bean(s).</source>
        <translation>
            <numerusform>لا يستطيع الثعبان الاستدارة لبلوغ %Ln حبة.</numerusform>
            <numerusform>لا يستطيع الثعبان الاستدارة لبلوغ %Ln حبة.</numerusform>
            <numerusform>لا يستطيع الثعبان الاستدارة لبلوغ حبتين (%Ln).</numerusform>
            <numerusform>لا يستطيع الثعبان الاستدارة لبلوغ %Ln حبات.</numerusform>
            <numerusform>لا يستطيع الثعبان الاستدارة لبلوغ %Ln حبة.</numerusform>
            <numerusform>لا يستطيع الثعبان الاستدارة لبلوغ %Ln حبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two dead ends hold beans, and the snake cannot come back out of either.</source>
        <translation>توجد حبات في طريقين مسدودين، ولا يستطيع الثعبان الخروج من أي منهما.</translation>
    </message>
    <message>
        <source>The snake grows too long for the room that there is.</source>
        <translation>يطول الثعبان أكثر مما يسعه المكان.</translation>
    </message>
    <message>
        <source>The snake has no room to use a cell twice, and it steps on light and dark cells in turn. Too many beans lie on one colour.</source>
        <translation>لا متسع للثعبان ليمر بخانة مرتين، وهو يمر على الخانات الفاتحة والداكنة بالتناوب. والحبات على أحد اللونين أكثر من اللازم.</translation>
    </message>
    <message>
        <source>Every route was tried, and on each the snake gets in its own way.</source>
        <translation>جُرّبت كل المسارات، وفي كل منها يعترض الثعبان طريق نفسه.</translation>
    </message>
    <message>
        <source>The marked key lies behind its own door.</source>
        <translation>المفتاح المميَّز يقع خلف بابه.</translation>
    </message>
    <message>
        <source>The marked plate lies behind its own gate.</source>
        <translation>الدواسة المميَّزة تقع خلف بوابتها.</translation>
    </message>
    <message>
        <source>“%1” is in the way, and nothing that the snake can reach opens it.</source>
        <extracomment>Such as “Ring door”.</extracomment>
        <translation>الطريق مسدود بقطعة «%1»، ولا يفتحها شيء يبلغه الثعبان.</translation>
    </message>
    <message>
        <source>It could be won without the marked pieces, but together they block every route.</source>
        <translation>الفوز ممكن لولا القطع المميَّزة، لكنها معًا تسد كل المسارات.</translation>
    </message>
    <message>
        <source>The search found no win, and no proof that there is none.</source>
        <translation>لم يجد البحث فوزًا، ولا دليلًا على استحالته.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>حركتان (%Ln)</numerusform>
            <numerusform>‏%Ln حركات</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its best attempt ate %Ln bean(s) in %1.</source>
        <extracomment>%1 is such as “12 moves”.</extracomment>
        <translation>
            <numerusform>أفضل محاولة أكلت %Ln حبة في %1.</numerusform>
            <numerusform>أفضل محاولة أكلت %Ln حبة في %1.</numerusform>
            <numerusform>أفضل محاولة أكلت %Ln حبة في %1.</numerusform>
            <numerusform>أفضل محاولة أكلت %Ln حبات في %1.</numerusform>
            <numerusform>أفضل محاولة أكلت %Ln حبة في %1.</numerusform>
            <numerusform>أفضل محاولة أكلت %Ln حبة في %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It did not get to the burrow.</source>
        <translation>لم تصل إلى الجحر.</translation>
    </message>
    <message numerus="yes">
        <source>It left %Ln bean(s).</source>
        <translation>
            <numerusform>تركت %Ln حبة.</numerusform>
            <numerusform>تركت %Ln حبة.</numerusform>
            <numerusform>تركت %Ln حبة.</numerusform>
            <numerusform>تركت %Ln حبات.</numerusform>
            <numerusform>تركت %Ln حبة.</numerusform>
            <numerusform>تركت %Ln حبة.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>“%1”: %2</source>
        <translation>‏«%1»: %2</translation>
    </message>
    <message>
        <source>A web page plays only levels in which all beans are to be eaten.</source>
        <translation>لا تشغّل صفحة الويب إلا المراحل التي هدفها أكل كل الحبات.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>المرحلة %1</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>فُز في %Ln حركة لتنال نجمة أخرى.</numerusform>
            <numerusform>فُز في %Ln حركة لتنال نجمة أخرى.</numerusform>
            <numerusform>فُز في حركتين (%Ln) لتنال نجمة أخرى.</numerusform>
            <numerusform>فُز في %Ln حركات لتنال نجمة أخرى.</numerusform>
            <numerusform>فُز في %Ln حركة لتنال نجمة أخرى.</numerusform>
            <numerusform>فُز في %Ln حركة لتنال نجمة أخرى.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>‏%1 · المرحلة %2</translation>
    </message>
    <message>
        <source>I won “%1”! Press Ctrl+V in Beansnake to watch:</source>
        <translation>فزت في «%1»! اضغط Ctrl+V في Beansnake للمشاهدة:</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>ادخل الجحر لتفوز.</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>كُل الحبات جميعها، ثم ادخل الجحر.</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>كُل حبة واحدة لتفوز.</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>كُل الحبات جميعها (%Ln) لتفوز.</numerusform>
            <numerusform>كُل الحبة الوحيدة (%Ln) لتفوز.</numerusform>
            <numerusform>كُل الحبتين (%Ln) لتفوز.</numerusform>
            <numerusform>كُل الحبات جميعها (%Ln) لتفوز.</numerusform>
            <numerusform>كُل الحبات جميعها (%Ln) لتفوز.</numerusform>
            <numerusform>كُل الحبات جميعها (%Ln) لتفوز.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>اصطدمت!</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>علِقت!</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>لا طريق من هنا.</translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>الثعبان لا يرجع إلى الخلف.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>جسمك يسد الطريق.</translation>
    </message>
    <message>
        <source>Paused. Steer to go on.</source>
        <translation>إيقاف مؤقت. وجّه الثعبان للمتابعة.</translation>
    </message>
    <message>
        <source>With a rewind, a win earns one star.</source>
        <translation>مع الإرجاع، يمنح الفوز نجمة واحدة.</translation>
    </message>
    <message>
        <source>Copied. Send it to whoever made the level.</source>
        <translation>تم النسخ. أرسله إلى من صمّم المرحلة.</translation>
    </message>
    <message>
        <source>Copy this line, and send it to whoever made the level.</source>
        <translation>انسخ هذا السطر وأرسله إلى من صمّم المرحلة.</translation>
    </message>
    <message>
        <source>“%1” is complete!</source>
        <translation>أكملت «%1»!</translation>
    </message>
    <message>
        <source>This is a game, but this preview cannot run it. Save the file, and open it in a browser.</source>
        <translation>هذه لعبة، لكن هذه المعاينة لا تستطيع تشغيلها. احفظ الملف وافتحه في متصفح.</translation>
    </message>
    <message>
        <source>Arrows or WASD steer · U undoes · R restarts</source>
        <translation>الأسهم أو WASD للتوجيه · U للتراجع · R لإعادة البدء</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المراحل</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>حبات</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>الحركات</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>المعيار</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>إعادة البدء</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>التالية</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Copy my moves</source>
        <translation>نسخ حركاتي</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>إلى الأعلى</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>إلى اليمين</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>إلى الأسفل</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>إلى اليسار</translation>
    </message>
</context>
<context>
    <name>WriteCommands</name>
    <message>
        <source>%1: A match has no code. Send its file.</source>
        <translation>%1: ليس للمباراة رمز. أرسل ملفها.</translation>
    </message>
    <message>
        <source>%1: A pack holds at most %2 levels.</source>
        <translation>%1: الحد الأقصى لمراحل الحزمة %2.</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>المرحلة %1: %2</translation>
    </message>
</context>
<context>
    <name>beansnake::AboutDialog</name>
    <message>
        <source>About Beansnake</source>
        <translation>حول Beansnake</translation>
    </message>
    <message>
        <source>Beansnake %1</source>
        <translation>Beansnake %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1.</source>
        <translation>برنامج حر برخصة MIT، صُنع باستخدام Qt %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>beansnake::BoardPage</name>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower</source>
        <translation>‏%1 أسرع · %2 أبطأ</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower · %3 resets</source>
        <translation>‏%1 أسرع · %2 أبطأ · %3 سرعة البدء</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
</context>
<context>
    <name>beansnake::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>الشهر السابق</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>الشهر التالي</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, as a date format: MMMM is the month&apos;s name, and M its number.</extracomment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>غير مكتملة</translation>
    </message>
</context>
<context>
    <name>beansnake::CardWidget</name>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a button and its key</comment>
        <translation>‏%1 (%2)</translation>
    </message>
</context>
<context>
    <name>beansnake::ClassicPage</name>
    <message>
        <source>Plain</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>كُل واكبر</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>عبور</translation>
    </message>
    <message>
        <source>The edges are open</source>
        <translation>الحواف مفتوحة</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>تخصيص…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>تابع</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>الأفضل %1</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>الأرقام القياسية</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>فاجئني</translation>
    </message>
</context>
<context>
    <name>beansnake::ContinueCard</name>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>تابع</translation>
    </message>
</context>
<context>
    <name>beansnake::DailyPage</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>‏%Ln يوم على التوالي</numerusform>
            <numerusform>‏%Ln يوم على التوالي</numerusform>
            <numerusform>يومان (%Ln) على التوالي</numerusform>
            <numerusform>‏%Ln أيام على التوالي</numerusform>
            <numerusform>‏%Ln يومًا على التوالي</numerusform>
            <numerusform>‏%Ln يوم على التوالي</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>بلا نهاية</translation>
    </message>
    <message>
        <source>From easy to hard</source>
        <translation>من السهل إلى الصعب</translation>
    </message>
    <message>
        <source>Par %L1</source>
        <translation>المعيار %L1</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>جارٍ إعداد لغز…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تحرير</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>تابع</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>كل يوم</translation>
    </message>
</context>
<context>
    <name>beansnake::DrawActions</name>
    <message>
        <source>Wall</source>
        <translation>جدار</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>حبة</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>نقطة بدء</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>منافس</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>منافذ</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>قلم</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>خط</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>مستطيل</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>كتلة</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>تعبئة</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>ممحاة</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>تحديد</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;رسم</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>القطع</translation>
    </message>
    <message>
        <source>Mirror Left-Right</source>
        <translation>تناظر يمين-يسار</translation>
    </message>
    <message>
        <source>Mirror Top-Bottom</source>
        <translation>تناظر أعلى-أسفل</translation>
    </message>
    <message>
        <source>Pick the Tile under the Pointer</source>
        <translation>التقاط ما تحت المؤشر</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorActions</name>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;الفأرة والمفاتيح</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;جديد…</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>ن&amp;افذة جديدة</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;فتح…</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>فتح &amp;ملف…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>الملفات الأخ&amp;يرة</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;مسح القائمة</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>إ&amp;عادة التحميل</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;حفظ</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>حفظ &amp;باسم…</translation>
    </message>
    <message>
        <source>Cop&amp;y as Code</source>
        <translation>&amp;نسخ كرمز</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>&amp;لصق رمز</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>&amp;تصدير صورة…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>إ&amp;غلاق</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;تحرير</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;قص</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;نسخ</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;لصق</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;حذف</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;تحديد الكل</translation>
    </message>
    <message>
        <source>&amp;Flip Left-Right</source>
        <translation>قل&amp;ب أفقي</translation>
    </message>
    <message>
        <source>Flip Top-&amp;Bottom</source>
        <translation>قلب رأ&amp;سي</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>ت&amp;دوير لليمين</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>تد&amp;وير لليسار</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>ت&amp;راجع</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>إ&amp;عادة</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>ت&amp;راجع عن %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>إ&amp;عادة %1</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;الخريطة</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>تغيير &amp;الحجم…</translation>
    </message>
    <message>
        <source>Add a &amp;Border</source>
        <translation>إ&amp;ضافة إطار</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>إ&amp;فراغ</translation>
    </message>
    <message>
        <source>Write &amp;Text…</source>
        <translation>&amp;كتابة نص…</translation>
    </message>
    <message>
        <source>&amp;Scatter Beans…</source>
        <translation>&amp;نثر الحبات…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;توليد…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;تكبير</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>ت&amp;صغير</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>ملاءم&amp;ة النافذة</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>ا&amp;لشبكة</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;الإعدادات…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;لعب</translation>
    </message>
    <message>
        <source>Play-&amp;test</source>
        <translation>&amp;لعب تجريبي</translation>
    </message>
    <message>
        <source>Play-test &amp;Alone</source>
        <translation>لعب &amp;تجريبي فردي</translation>
    </message>
    <message>
        <source>Save and Play in the &amp;Game</source>
        <translation>&amp;حفظ وتشغيل في اللعبة</translation>
    </message>
    <message>
        <source>Play-test from the &amp;Slider&apos;s Move</source>
        <translation>لعب تجريبي من حركة ال&amp;منزلق</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>مشاركة…</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>تصدير كصفحة ويب…</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorWindow</name>
    <message>
        <source>%1 — Beansnake Editor</source>
        <translation>‏%1 — محرر Beansnake</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>حُفظت باسم %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>الخريطة</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>الفأرة والمفاتيح</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>السحب</translation>
    </message>
    <message>
        <source>Draw with the chosen tool</source>
        <translation>الرسم بالأداة المختارة</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>السحب بالزر الأيمن</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>المحو</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>العجلة</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>التكبير والتصغير</translation>
    </message>
    <message>
        <source>Middle-drag, Space+drag, Shift+wheel</source>
        <translation>السحب بالزر الأوسط، مسافة+سحب، Shift+العجلة</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>تحريك العرض</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>الأسهم</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, five cells at a time</source>
        <translation>تحريك المؤشر؛ ومع Ctrl خمس خانات كل مرة</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>‏Enter أو مسافة</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>النقر عند المؤشر</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>‏Shift+الأسهم</translation>
    </message>
    <message>
        <source>Drag, until Shift is let go</source>
        <translation>السحب حتى إفلات Shift</translation>
    </message>
    <message>
        <source>Erase the selection, or the cell at the cursor</source>
        <translation>محو التحديد أو الخانة عند المؤشر</translation>
    </message>
    <message>
        <source>Cancel a drag, a paste or the selection, or leave a field</source>
        <translation>إلغاء السحب أو اللصق أو التحديد، أو مغادرة حقل</translation>
    </message>
    <message numerus="yes">
        <source>Your win in %Ln move(s) is now the level&apos;s solution.</source>
        <translation>
            <numerusform>صار فوزك في %Ln حركة حلَّ المرحلة.</numerusform>
            <numerusform>صار فوزك في %Ln حركة حلَّ المرحلة.</numerusform>
            <numerusform>صار فوزك في حركتين (%Ln) حلَّ المرحلة.</numerusform>
            <numerusform>صار فوزك في %Ln حركات حلَّ المرحلة.</numerusform>
            <numerusform>صار فوزك في %Ln حركة حلَّ المرحلة.</numerusform>
            <numerusform>صار فوزك في %Ln حركة حلَّ المرحلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>هل يمكن الفوز بها؟</translation>
    </message>
    <message>
        <source>Can it be filled?</source>
        <translation>هل يمكن ملؤها؟</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>المشكلات</translation>
    </message>
    <message>
        <source>Change the goal to “Eat all beans to win”?</source>
        <translation>أتريد تغيير الهدف إلى «أكل كل الحبات»؟</translation>
    </message>
    <message>
        <source>A classic level cannot be played with pieces on it.</source>
        <translation>لا يمكن لعب مرحلة كلاسيكية فيها قطع.</translation>
    </message>
    <message>
        <source>Change the &amp;Goal</source>
        <translation>&amp;تغيير الهدف</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;ليس الآن</translation>
    </message>
    <message>
        <source>The level cannot be played yet.</source>
        <translation>لا يمكن لعب المرحلة بعد.</translation>
    </message>
    <message>
        <source>Drag a bean or a piece</source>
        <translation>سحب حبة أو قطعة</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>نقلها</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+نقرة</translation>
    </message>
    <message>
        <source>Pick the tile under the pointer</source>
        <translation>التقاط ما تحت المؤشر</translation>
    </message>
    <message>
        <source>That edit opened a way round the trick.</source>
        <translation>هذا التعديل فتح طريقًا يتجاوز الحيلة.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>أسئلة</translation>
    </message>
    <message>
        <source>Name and texts</source>
        <translation>الاسم والنصوص</translation>
    </message>
</context>
<context>
    <name>beansnake::Exchange</name>
    <message>
        <source>Challenge a Friend</source>
        <translation>تحدَّ صديقًا</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;اسمك:</translation>
    </message>
    <message>
        <source>The text cannot be played as a level.</source>
        <translation>لا يمكن لعب النص كمرحلة.</translation>
    </message>
    <message>
        <source>“%1” cannot be played.</source>
        <translation>لا يمكن لعب «%1».</translation>
    </message>
</context>
<context>
    <name>beansnake::Explorer</name>
    <message>
        <source>Exploring the board</source>
        <translation>استكشاف اللوحة</translation>
    </message>
    <message>
        <source>The steering keys move the cursor. %1 goes back to the snake.</source>
        <translation>مفاتيح التوجيه تحرك المؤشر. %1 يعيدك إلى الثعبان.</translation>
    </message>
    <message>
        <source>From the cursor.</source>
        <translation>من المؤشر.</translation>
    </message>
    <message>
        <source>From the head.</source>
        <translation>من الرأس.</translation>
    </message>
    <message>
        <source>Exploring. %1 reads the cursor&apos;s row, and %2 goes back to the snake.</source>
        <translation>استكشاف. %1 يقرأ صف المؤشر، و%2 يعيدك إلى الثعبان.</translation>
    </message>
    <message>
        <source>Back at the snake.</source>
        <translation>عدت إلى الثعبان.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>اللوحة تنتهي هناك.</translation>
    </message>
</context>
<context>
    <name>beansnake::GenerateDialog</name>
    <message>
        <source>Generate Map</source>
        <translation>توليد خريطة</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>متاهة</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>غرف</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>أعمدة</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>ا&amp;لتخطيط:</translation>
    </message>
    <message>
        <source>Passage &amp;width:</source>
        <translation>&amp;عرض الممر:</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>&amp;الحبات:</translation>
    </message>
    <message>
        <source>This replaces the whole map. Undo brings it back.</source>
        <translation>هذا يستبدل الخريطة كلها. والتراجع يعيدها.</translation>
    </message>
</context>
<context>
    <name>beansnake::GifDialog</name>
    <message>
        <source>Save as GIF</source>
        <translation>حفظ بصيغة GIF</translation>
    </message>
    <message>
        <source>From move:</source>
        <translation>من الحركة:</translation>
    </message>
    <message>
        <source>To move:</source>
        <translation>إلى الحركة:</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>حفظ…</translation>
    </message>
</context>
<context>
    <name>beansnake::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>القطع</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>التنويعات</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>مواجهة</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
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
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>Options for Classic</source>
        <translation>خيارات الكلاسيكي</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>المغامرة</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>مواجهة</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>المحرر</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>‏%Ln يوم</numerusform>
            <numerusform>‏%Ln يوم</numerusform>
            <numerusform>يومان (%Ln)</numerusform>
            <numerusform>‏%Ln أيام</numerusform>
            <numerusform>‏%Ln يومًا</numerusform>
            <numerusform>‏%Ln يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>تشغيل الصوت أو كتمه</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>كل يوم</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>الأرقام القياسية</translation>
    </message>
</context>
<context>
    <name>beansnake::JourneyPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 من %L2 نجمة</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المراحل</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>مراحل أخرى</translation>
    </message>
    <message>
        <source>On to “%1”</source>
        <translation>إلى «%1»</translation>
    </message>
    <message>
        <source>You stand on the summit!</source>
        <translation>أنت على القمة!</translation>
    </message>
    <message>
        <source>The end of the Adventure</source>
        <translation>نهاية المغامرة</translation>
    </message>
    <message>
        <source>The end of “%1”</source>
        <translation>نهاية «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) still to win. They will wait for you.</source>
        <translation>
            <numerusform>بقيت %Ln مرحلة للفوز. ستبقى في انتظارك.</numerusform>
            <numerusform>بقيت %Ln مرحلة للفوز. ستبقى في انتظارك.</numerusform>
            <numerusform>بقيت %Ln مرحلة للفوز. ستبقى في انتظارك.</numerusform>
            <numerusform>بقيت %Ln مراحل للفوز. ستبقى في انتظارك.</numerusform>
            <numerusform>بقيت %Ln مرحلة للفوز. ستبقى في انتظارك.</numerusform>
            <numerusform>بقيت %Ln مرحلة للفوز. ستبقى في انتظارك.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing higher. Perhaps you will draw it yourself, in the editor.</source>
        <translation>لا شيء أعلى من هذا. ربما ترسمه بنفسك في المحرر.</translation>
    </message>
    <message>
        <source>From the garden to the deepest cave, every burrow is yours. But far above, a peak stands in the sun.</source>
        <translation>من الحديقة إلى أعمق كهف، كل جحر صار لك. لكن في الأعالي قمة تقف تحت الشمس.</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>فزت في كل المراحل.</translation>
    </message>
</context>
<context>
    <name>beansnake::KeyChart</name>
    <message>
        <source>Turn left or right; Up goes straight on</source>
        <translation>الانعطاف يسارًا أو يمينًا؛ ومفتاح الأعلى للسير قُدمًا</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>التوجيه</translation>
    </message>
    <message>
        <source>More players in versus</source>
        <translation>لاعبون آخرون في المواجهة</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Pause, with a menu</source>
        <translation>إيقاف مؤقت مع قائمة</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>اختيار مرحلة</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>You can also swipe over the board with a mouse or a finger. Keys are changed in the settings.</source>
        <translation>يمكنك أيضًا السحب على الرقعة بالفأرة أو بإصبعك. وتُغيَّر المفاتيح من الإعدادات.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>لوحة المفاتيح</translation>
    </message>
</context>
<context>
    <name>beansnake::KeysPage</name>
    <message>
        <source>Up</source>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>يمين</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>أسفل</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>يسار</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>المجموعة %1</translation>
    </message>
    <message>
        <source>Set %1, for versus</source>
        <translation>المجموعة %1، للمواجهة</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Press the key for “%1”, or Esc to keep the old one. Enter, Tab, F1 and F11 are taken.</source>
        <translation>اضغط مفتاح «%1» الجديد، أو Esc لإبقاء القديم. المفاتيح Enter وTab وF1 وF11 محجوزة.</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Change one of them.</source>
        <translation>المفتاح %1 مخصص لكل من «%2» و«%3». غيّر أحدهما.</translation>
    </message>
    <message>
        <source>To change a key, click its button and press the new one.</source>
        <translation>لتغيير مفتاح، انقر زره ثم اضغط المفتاح الجديد.</translation>
    </message>
    <message>
        <source>&amp;Two-key steering: Left and Right turn the snake</source>
        <translation>التوجيه &amp;بمفتاحين: ينعطف الثعبان باليسار واليمين</translation>
    </message>
</context>
<context>
    <name>beansnake::LedDisplay</name>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelBrowser</name>
    <message>
        <source>No level matches the search.</source>
        <translation>لا مرحلة تطابق البحث.</translation>
    </message>
    <message>
        <source>This pack has no levels yet.</source>
        <translation>لا مراحل في هذه الحزمة بعد.</translation>
    </message>
    <message>
        <source>Levels that you save in the editor appear here.</source>
        <translation>تظهر هنا المراحل التي تحفظها في المحرر.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>مراحلي</translation>
    </message>
    <message>
        <source>New Pack…</source>
        <translation>حزمة جديدة…</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>مرحلة جديدة</translation>
    </message>
    <message>
        <source>Add Levels…</source>
        <translation>إضافة مراحل…</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>الحزمة…</translation>
    </message>
    <message>
        <source>&amp;Name and Description…</source>
        <translation>&amp;الاسم والوصف…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;حذف</translation>
    </message>
    <message>
        <source>Arrange…</source>
        <translation>ترتيب…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تحرير</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>مواجهة</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>ت&amp;قديم</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>&amp;تأخير</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>إ&amp;عادة تسمية…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>ت&amp;كرار</translation>
    </message>
    <message>
        <source>&amp;Move To</source>
        <translation>&amp;نقل إلى</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>حزمة &amp;جديدة…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>إ&amp;ضافة</translation>
    </message>
    <message>
        <source>Click them in the order that you want. Those in no pack move to this one, and others are copied.</source>
        <translation>انقرها بالترتيب الذي تريده. ما ليس في حزمة يُنقل إلى هذه، والباقي يُنسخ.</translation>
    </message>
    <message>
        <source>Your levels that are in no pack. Drag them onto a pack to move them there.</source>
        <translation>مراحلك التي ليست في حزمة. اسحبها إلى حزمة لنقلها إليها.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>تصميم %1</translation>
    </message>
    <message>
        <source>Drag the levels into order.</source>
        <translation>اسحب المراحل لترتيبها.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) selected</source>
        <translation>
            <numerusform>تم تحديد %Ln مرحلة</numerusform>
            <numerusform>تم تحديد %Ln مرحلة</numerusform>
            <numerusform>تم تحديد مرحلتين (%Ln)</numerusform>
            <numerusform>تم تحديد %Ln مراحل</numerusform>
            <numerusform>تم تحديد %Ln مرحلة</numerusform>
            <numerusform>تم تحديد %Ln مرحلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المراحل</translation>
    </message>
    <message>
        <source>Updates took these out. Drag any that you want back onto their pack.</source>
        <translation>أخرجت التحديثات هذه المراحل. اسحب ما تريده منها إلى حزمته.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>الأرقام القياسية</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelFiles</name>
    <message>
        <source>A recovery copy cannot be written, so save your work often.</source>
        <translation>تتعذر كتابة نسخة للاسترداد، فاحفظ عملك باستمرار.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>بلا عنوان</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>أتريد حفظ التغييرات في «%1»؟</translation>
    </message>
    <message>
        <source>They are lost if you don&apos;t.</source>
        <translation>ستضيع إن لم تحفظها.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;حفظ</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;عدم الحفظ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>فتح مرحلة</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>لا يمكن فتح «%1».</translation>
    </message>
    <message>
        <source>Imported. Saving makes a new file, and leaves the original as it is.</source>
        <translation>تم الاستيراد. الحفظ ينشئ ملفًا جديدًا ويترك الأصل كما هو.</translation>
    </message>
    <message>
        <source>“%1” cannot be read again: %2</source>
        <translation>تتعذر إعادة قراءة «%1»: %2</translation>
    </message>
    <message>
        <source>Reloaded from the file. Undo brings back what was here.</source>
        <translation>أُعيد التحميل من الملف. والتراجع يعيد ما كان هنا.</translation>
    </message>
    <message>
        <source>Another program has changed the file. File &gt; Reload takes its version.</source>
        <translation>غيّر برنامج آخر الملف. اختر ملف &gt; إعادة التحميل لاعتماد نسخته.</translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>تعذّر تغيير الحزمة.</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>حفظ المرحلة</translation>
    </message>
    <message>
        <source>Levels (*.json)</source>
        <translation>المراحل ‎(*.json)</translation>
    </message>
    <message>
        <source>Recover the unsaved work on “%1”?</source>
        <translation>أتريد استرداد العمل غير المحفوظ على «%1»؟</translation>
    </message>
    <message>
        <source>The editor ended unexpectedly. This copy is from %1. No file changes until you save.</source>
        <translation>أُغلق المحرر فجأة. تاريخ هذه النسخة %1. لن يتغير أي ملف حتى تحفظ.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;استرداد</translation>
    </message>
    <message>
        <source>&amp;Delete the Copy</source>
        <translation>&amp;حذف النسخة</translation>
    </message>
    <message>
        <source>Ask Me Later</source>
        <translation>اسألني لاحقًا</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>تعذّر حفظ «%1». عملك ما زال هنا.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>موافق</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>غيّر برنامج آخر «%1».</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>حفظ &amp;باسم…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>إعا&amp;دة التحميل</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>ا&amp;ستبدال</translation>
    </message>
    <message>
        <source>The file was deleted or moved away. Saving asks for a new place.</source>
        <translation>حُذف الملف أو نُقل. سيطلب الحفظ مكانًا جديدًا.</translation>
    </message>
    <message>
        <source>If you overwrite it, that version is kept beside it as a text file.</source>
        <translation>إذا كتبت فوقه، تُحفظ تلك النسخة بجانبه كملف نصي.</translation>
    </message>
    <message>
        <source>The file as it was, with any comments, is kept as “%1”.</source>
        <translation>حُفظ الملف كما كان، مع تعليقاته، باسم «%1».</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelList</name>
    <message>
        <source>Unfinished</source>
        <translation>غير مكتملة</translation>
    </message>
    <message>
        <source>Puzzle: the snake waits for you</source>
        <translation>لغز: الثعبان ينتظرك</translation>
    </message>
    <message>
        <source>Timed: the snake keeps moving</source>
        <translation>بالوقت: الثعبان لا يتوقف</translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 من %L2 نجمة</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>لا يمكن لعبها بعد</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelPicker</name>
    <message>
        <source>Open Level</source>
        <translation>فتح مرحلة</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>الحزم</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المراحل</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;فتح</translation>
    </message>
    <message>
        <source>Other &amp;File…</source>
        <translation>&amp;ملف آخر…</translation>
    </message>
    <message>
        <source>Choose Levels</source>
        <translation>اختيار المراحل</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <comment>a level&apos;s number and name</comment>
        <translation>‏%L1. %2</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelTile</name>
    <message>
        <source>Cannot be played yet</source>
        <translation>لا يمكن لعبها بعد</translation>
    </message>
    <message>
        <source>A pack: open it to keep it</source>
        <translation>حزمة: افتحها للاحتفاظ بها</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>ملف تالف</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>الأفضل %1</translation>
    </message>
    <message>
        <source>For two to four snakes</source>
        <translation>من ثعبانين إلى أربعة</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>حركتان (%Ln)</numerusform>
            <numerusform>‏%Ln حركات</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::LevelsMenu</name>
    <message>
        <source>My Levels</source>
        <translation>مراحلي</translation>
    </message>
    <message>
        <source>&amp;Show All…</source>
        <translation>&amp;عرض الكل…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>المزيد…</translation>
    </message>
</context>
<context>
    <name>beansnake::MainMenus</name>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;المراحل</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;تصفح…</translation>
    </message>
    <message>
        <source>&amp;Copy as Code</source>
        <translation>&amp;نسخ كرمز</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>&amp;لصق رمز</translation>
    </message>
    <message>
        <source>&amp;Keep in My Levels</source>
        <translation>احتفاظ &amp;في «مراحلي»</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>ا&amp;لمحرر</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>&amp;مرحلة جديدة</translation>
    </message>
    <message>
        <source>&amp;Edit This Level</source>
        <translation>&amp;تحرير هذه المرحلة</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
        <source>&amp;About Beansnake</source>
        <translation>&amp;حول Beansnake</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>الل&amp;عبة</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>الرئ&amp;يسية</translation>
    </message>
    <message>
        <source>&amp;Classic…</source>
        <translation>&amp;كلاسيكي…</translation>
    </message>
    <message>
        <source>Custom &amp;Game…</source>
        <translation>لع&amp;بة مخصصة…</translation>
    </message>
    <message>
        <source>&amp;Versus…</source>
        <translation>&amp;مواجهة…</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>&amp;فتح مرحلة…</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;استئناف</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>إ&amp;عادة البدء</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>ت&amp;راجع</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;تلميح</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>ا&amp;لطيار الآلي</translation>
    </message>
    <message>
        <source>Show So&amp;lution</source>
        <translation>عر&amp;ض الحل</translation>
    </message>
    <message>
        <source>Rac&amp;e the Ghost</source>
        <translation>&amp;سابق الشبح</translation>
    </message>
    <message>
        <source>Challenge a &amp;Friend</source>
        <translation>تحدَّ &amp;صديقًا</translation>
    </message>
    <message>
        <source>&amp;Watch a Replay…</source>
        <translation>م&amp;شاهدة تسجيل…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>الإع&amp;دادات</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;الإعدادات…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;كتم الصوت</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzle and Run…</source>
        <translation>لغز &amp;اليوم وسباقه…</translation>
    </message>
    <message>
        <source>Recor&amp;ds</source>
        <translation>الأر&amp;قام القياسية</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>مشاركة…</translation>
    </message>
</context>
<context>
    <name>beansnake::MainWindow</name>
    <message>
        <source>%1 — Beansnake</source>
        <translation>‏%1 — Beansnake</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>فتح مرحلة</translation>
    </message>
    <message>
        <source>Watch a Replay</source>
        <translation>مشاهدة تسجيل</translation>
    </message>
    <message>
        <source>Replays (*.replay.json);;All files (*)</source>
        <translation>التسجيلات ‎(*.replay.json);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>Your game cannot be kept for next time.</source>
        <translation>لا يمكن الاحتفاظ بلعبتك للمرة القادمة.</translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation>أغلق &amp;رغم ذلك</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPage</name>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <translation>أتريد مغادرة المباراة؟</translation>
    </message>
    <message>
        <source>It is not over, and cannot be taken up again.</source>
        <translation>لم تنتهِ بعد، ولا يمكن استئنافها لاحقًا.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;مغادرة</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>مواجهة</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPanel</name>
    <message>
        <source>Versus</source>
        <translation>مواجهة</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>الجولات المكسوبة: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>حبتان (%Ln)</numerusform>
            <numerusform>‏%Ln حبات</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>‏%Ln نقطة</numerusform>
            <numerusform>‏%Ln نقطة</numerusform>
            <numerusform>نقطتان (%Ln)</numerusform>
            <numerusform>‏%Ln نقاط</numerusform>
            <numerusform>‏%Ln نقطة</numerusform>
            <numerusform>‏%Ln نقطة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::MatchReplayPage</name>
    <message>
        <source>Previous</source>
        <translation>السابقة</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالية</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>مواجهة</translation>
    </message>
</context>
<context>
    <name>beansnake::MixOptions</name>
    <message>
        <source>No goal: play for points</source>
        <translation>بلا هدف: العب للنقاط</translation>
    </message>
    <message>
        <source>All</source>
        <comment>the whole board</comment>
        <translation>الكل</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <translation>سابِق شبحك</translation>
    </message>
    <message>
        <source>Your best run goes beside you, and you get its beans.</source>
        <translation>يجري أفضل أداء لك بجانبك، وتحصل على حباته نفسها.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>اللوح</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>صغيرة</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسطة</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>كبيرة</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>الحبات معًا</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>السرعة: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::Narrator</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 من %L2 نجمة</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>اللوح</translation>
    </message>
    <message>
        <source>Undone, back to the start.</source>
        <translation>تم التراجع إلى البداية.</translation>
    </message>
    <message>
        <source>Undone, back to move %L1.</source>
        <translation>تم التراجع إلى الحركة %L1.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>بدأت من جديد.</translation>
    </message>
    <message>
        <source>Enter: %1. Tab reaches every button.</source>
        <translation>Enter: %1. يصل Tab إلى كل الأزرار.</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>المحدد: %1</translation>
    </message>
    <message>
        <source>This game runs against the clock. To hear each move, set the speed to step by step in the settings.</source>
        <translation>يتحرك الثعبان وحده في هذه اللعبة. لتسمع كل حركة، اجعل السرعة «خطوة بخطوة» في الإعدادات.</translation>
    </message>
    <message>
        <source>%1 lists the beans and pieces, %2 explores the board, and %3 says where you are.</source>
        <translation>%1 يسرد الحبات والقطع، و%2 يستكشف اللوحة، و%3 يخبرك بمكانك.</translation>
    </message>
</context>
<context>
    <name>beansnake::NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation>مرحلة جديدة</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <translation>حديقة مسوّرة</translation>
    </message>
    <message>
        <source>Open field, classic</source>
        <translation>حقل مفتوح، كلاسيكي</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>متاهة</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>غرف</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>أعمدة</translation>
    </message>
    <message>
        <source>Puzzle, step by step</source>
        <translation>لغز، خطوة بخطوة</translation>
    </message>
    <message>
        <source>Arena for four</source>
        <translation>حلبة لأربعة</translation>
    </message>
    <message>
        <source>&amp;Template:</source>
        <translation>ا&amp;لقالب:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;العرض:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>الا&amp;رتفاع:</translation>
    </message>
</context>
<context>
    <name>beansnake::PackActions</name>
    <message>
        <source>Save &amp;into Pack</source>
        <translation>حف&amp;ظ في حزمة</translation>
    </message>
    <message>
        <source>Pre&amp;vious Level of the Pack</source>
        <translation>المرحل&amp;ة السابقة في الحزمة</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level of the Pack</source>
        <translation>الم&amp;رحلة التالية في الحزمة</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;حزمة جديدة…</translation>
    </message>
    <message>
        <source>Overview of the Pack…</source>
        <translation>نظرة عامة على الحزمة…</translation>
    </message>
</context>
<context>
    <name>beansnake::PackDialog</name>
    <message>
        <source>New Pack</source>
        <translation>حزمة جديدة</translation>
    </message>
    <message>
        <source>About the Pack</source>
        <translation>حول الحزمة</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;الاسم:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>ا&amp;لمصمم:</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>ال&amp;وصف:</translation>
    </message>
    <message>
        <source>A description has at most %L1 characters.</source>
        <translation>الحد الأقصى لمحارف الوصف %L1.</translation>
    </message>
    <message>
        <source>The pack could not be made.</source>
        <translation>تعذّر إنشاء الحزمة.</translation>
    </message>
</context>
<context>
    <name>beansnake::PackOverview</name>
    <message>
        <source>Level</source>
        <translation>المرحلة</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>المعيار</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>الحكم</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>هل يمكن ملؤها؟ %1</translation>
    </message>
</context>
<context>
    <name>beansnake::PackTabs</name>
    <message>
        <source>Packs</source>
        <translation>الحزم</translation>
    </message>
</context>
<context>
    <name>beansnake::Page</name>
    <message>
        <source>Back (Esc)</source>
        <translation>رجوع (Esc)</translation>
    </message>
</context>
<context>
    <name>beansnake::PageDialog</name>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>beansnake::PlayPage</name>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>إعادة البدء</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>السرعة %1×</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>تولَّ القيادة</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>الطيار الآلي</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>D-pad or stick steers</source>
        <translation>أزرار الاتجاهات أو العصا للتوجيه</translation>
    </message>
    <message>
        <source>%1 and %2 turn</source>
        <translation>‏%1 و%2 للانعطاف</translation>
    </message>
    <message>
        <source>%1 or %2 steer</source>
        <translation>‏%1 أو %2 للتوجيه</translation>
    </message>
    <message>
        <source>%1 undoes · %2 restarts</source>
        <translation>‏%1 للتراجع · %2 لإعادة البدء</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>‏%1 للإيقاف المؤقت</translation>
    </message>
    <message>
        <source>%1 undoes · %2 redoes</source>
        <translation>%1 للتراجع · %2 للإعادة</translation>
    </message>
    <message>
        <source>%1 starts again</source>
        <translation>%1 للبدء من جديد</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>تمت الإعادة.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>لا يوجد ما يمكن التراجع عنه.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>لا يوجد ما يمكن إعادته.</translation>
    </message>
</context>
<context>
    <name>beansnake::PodiumPage</name>
    <message>
        <source>The deciding moment, in round %L1</source>
        <translation>اللحظة الحاسمة، في الجولة %L1</translation>
    </message>
    <message>
        <source>Most rounds won</source>
        <translation>أكثر الجولات فوزًا</translation>
    </message>
    <message>
        <source>Most beans</source>
        <translation>أكثر الحبات</translation>
    </message>
    <message>
        <source>Most rivals cut off</source>
        <translation>أكثر الإطاحات</translation>
    </message>
    <message>
        <source>Most crashes</source>
        <translation>أكثر الاصطدامات</translation>
    </message>
    <message>
        <source>Matches won this evening</source>
        <translation>انتصارات هذه الأمسية</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>التسجيل</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>مواجهة</translation>
    </message>
</context>
<context>
    <name>beansnake::PreviewDialog</name>
    <message>
        <source>&amp;Seed:</source>
        <translation>ال&amp;بذرة:</translation>
    </message>
    <message>
        <source>The same seed always gives the same result.</source>
        <translation>البذرة نفسها تعطي الناتج نفسه دائمًا.</translation>
    </message>
    <message>
        <source>Try &amp;Another</source>
        <translation>&amp;جرّب غيرها</translation>
    </message>
</context>
<context>
    <name>beansnake::ProblemsPanel</name>
    <message>
        <source>It can be played, but not won.</source>
        <translation>يمكن لعبها، لكن لا يمكن الفوز بها.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>لا مشكلات</translation>
    </message>
</context>
<context>
    <name>beansnake::PropertiesPanel</name>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Shown in the game. Without one, the file&apos;s name is used.</source>
        <translation>يظهر في اللعبة. ومن دونه يُستخدم اسم الملف.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>المصمم</translation>
    </message>
    <message>
        <source>Who made the level. It is shown under the name.</source>
        <translation>من صمّم المرحلة. يظهر تحت اسمها.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>الهدف</translation>
    </message>
    <message>
        <source>Eat the beans that you drew, or play classic Snake, where new ones keep coming.</source>
        <translation>أكل الحبات التي رسمتها، أو لعبة الثعبان الكلاسيكية حيث تظهر حبات جديدة باستمرار.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>الحواف</translation>
    </message>
    <message>
        <source>A solid edge is a crash. A wrapping one leads to the opposite side.</source>
        <translation>الحافة المغلقة تعني الاصطدام. والمفتوحة تقود إلى الجهة المقابلة.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>الطول</translation>
    </message>
    <message>
        <source>The length to which the snake uncoils at the start.</source>
        <translation>الطول الذي يمتد إليه الثعبان عند البدء.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>النمو</translation>
    </message>
    <message>
        <source>How many cells the snake grows for each bean.</source>
        <translation>عدد الخانات التي يطولها الثعبان مع كل حبة.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>1 is slow and 10 is fast. At 0, each key press is one move.</source>
        <translation>السرعة 1 بطيئة و10 سريعة. وعند 0 تكون كل ضغطة حركة واحدة.</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>خطوة بخطوة</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>التسارع</translation>
    </message>
    <message>
        <source>The speed rises by one each time this many beans are eaten.</source>
        <translation>تزيد السرعة درجة كلما أُكل هذا العدد من الحبات.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>أبدًا</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>الحبات معًا</translation>
    </message>
    <message>
        <source>In a classic game, how many beans lie on the board.</source>
        <translation>في اللعبة الكلاسيكية: عدد الحبات على الرقعة.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>المطلوب</translation>
    </message>
    <message>
        <source>In a classic game, how many beans win. With none, filling the board does.</source>
        <translation>في اللعبة الكلاسيكية: عدد الحبات اللازم للفوز. ومن دونه يكون الفوز بملء الرقعة.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>الوصف</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>الحجم</translation>
    </message>
    <message>
        <source>Columns and rows, from 3 to 256. Click to resize the map.</source>
        <translation>الأعمدة والصفوف، من 3 إلى 256. انقر لتغيير حجم الخريطة.</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>المشهد</translation>
    </message>
    <message>
        <source>How the floor and the walls look. It changes no rule.</source>
        <translation>مظهر الأرضية والجدران. لا يغيّر أي قاعدة.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>الحل</translation>
    </message>
    <message>
        <source>The shortest known win sets the par. Saving stores it, and so does winning a play-test.</source>
        <translation>أقصر فوز معروف يحدد المعيار. يُخزَّن عند الحفظ، وعند الفوز في لعب تجريبي.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>حركتان (%Ln)</numerusform>
            <numerusform>‏%Ln حركات</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>لا حل بعد</translation>
    </message>
    <message>
        <source>What the level is about, shown beside the board.</source>
        <translation>موضوع المرحلة، يظهر بجانب اللوحة.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>A nudge for a player who asks for one, in up to 200 characters.</source>
        <translation>إشارة للاعب الذي يطلبها، في 200 حرف على الأكثر.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>التنويعات</translation>
    </message>
    <message>
        <source>Further rules for a classic game, which combine freely.</source>
        <translation>قواعد إضافية للعبة الكلاسيكية، يمكن الجمع بينها بحرية.</translation>
    </message>
</context>
<context>
    <name>beansnake::QuestionPage</name>
    <message>
        <source>There is nothing to ask for now.</source>
        <translation>لا شيء للسؤال عنه الآن.</translation>
    </message>
</context>
<context>
    <name>beansnake::QuickGameDialog</name>
    <message>
        <source>Custom Game</source>
        <translation>لعبة مخصصة</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>مخصصة</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>الر&amp;قعة:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;العرض:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>الا&amp;رتفاع:</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>&amp;طول البدء:</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>ا&amp;لحواف:</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>ال&amp;هدف:</translation>
    </message>
    <message>
        <source>Beans at &amp;once:</source>
        <translation>الحبات &amp;معًا:</translation>
    </message>
    <message>
        <source>Beans to e&amp;at:</source>
        <translation>&amp;الحبات المطلوبة:</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>ال&amp;سرعة:</translation>
    </message>
    <message>
        <source>Twists:</source>
        <translation>التنويعات:</translation>
    </message>
</context>
<context>
    <name>beansnake::ReceivedPage</name>
    <message>
        <source>Kept</source>
        <translation>محفوظة</translation>
    </message>
    <message>
        <source>Keeping…</source>
        <translation>جارٍ الحفظ…</translation>
    </message>
    <message>
        <source>Keep the Level</source>
        <translation>احتفاظ بالمرحلة</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>احتفاظ</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>شاهد</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>سابِق</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>A challenge from %1</source>
        <translation>تحدٍّ من %1</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>تحدٍّ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>‏%Ln مرحلة</numerusform>
            <numerusform>‏%Ln مرحلة</numerusform>
            <numerusform>مرحلتان (%Ln)</numerusform>
            <numerusform>‏%Ln مراحل</numerusform>
            <numerusform>‏%Ln مرحلة</numerusform>
            <numerusform>‏%Ln مرحلة</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>المرحلة %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Cannot be read: %1</source>
        <translation>تتعذر قراءة: %1</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>‏«%1» من %2</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>المستلَم</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>تابع</translation>
    </message>
    <message>
        <source>A position from %1</source>
        <translation>وضعية من %1</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>وضعية</translation>
    </message>
    <message numerus="yes">
        <source>Can you win from here, after %Ln move(s)?</source>
        <translation>
            <numerusform>هل تستطيع الفوز من هنا، بعد %Ln حركة؟</numerusform>
            <numerusform>هل تستطيع الفوز من هنا، بعد %Ln حركة؟</numerusform>
            <numerusform>هل تستطيع الفوز من هنا، بعد %Ln حركة؟</numerusform>
            <numerusform>هل تستطيع الفوز من هنا، بعد %Ln حركات؟</numerusform>
            <numerusform>هل تستطيع الفوز من هنا، بعد %Ln حركة؟</numerusform>
            <numerusform>هل تستطيع الفوز من هنا، بعد %Ln حركة؟</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::RecordSheet</name>
    <message numerus="yes">
        <source>%Ln bean(s) eaten</source>
        <translation>
            <numerusform>أُكلت %Ln حبة</numerusform>
            <numerusform>أُكلت %Ln حبة</numerusform>
            <numerusform>أُكلت %Ln حبة</numerusform>
            <numerusform>أُكلت %Ln حبات</numerusform>
            <numerusform>أُكلت %Ln حبة</numerusform>
            <numerusform>أُكلت %Ln حبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest snake: %L1</source>
        <translation>أطول ثعبان: %L1</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>سرعة البدء</translation>
    </message>
    <message>
        <source>All speeds</source>
        <translation>كل السرعات</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>السرعة: %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>شاهد</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>لا نتيجة بعد</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>زمن اللعب</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>الحركات</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>حبات</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>لاعب</translation>
    </message>
    <message>
        <source>Its replay is missing or damaged.</source>
        <translation>إعادتها مفقودة أو تالفة.</translation>
    </message>
</context>
<context>
    <name>beansnake::RecordsPage</name>
    <message>
        <source>Clear all records, scores and stars?</source>
        <translation>هل تمسح كل الأرقام القياسية والنتائج والنجوم؟</translation>
    </message>
    <message>
        <source>Your levels and unfinished games stay. “Bring Back” on this page undoes it at any time.</source>
        <translation>تبقى مراحلك وألعابك غير المنتهية. ويلغي زر «استعادة» في هذه الصفحة المسح في أي وقت.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>ام&amp;سح</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>مسح…</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>المحاولات</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>حبات</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>الأطول</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>الأرقام القياسية</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayBar</name>
    <message>
        <source>One step back</source>
        <translation>خطوة للخلف</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>خطوة للأمام</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>سرعة التشغيل</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>الموضع</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>حفظ…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>تشغيل</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>حفظ التسجيل</translation>
    </message>
    <message>
        <source>Replays (*.replay.json)</source>
        <translation>التسجيلات ‎(*.replay.json)</translation>
    </message>
    <message>
        <source>The replay could not be saved.</source>
        <translation>تعذّر حفظ التسجيل.</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayPage</name>
    <message>
        <source>%1 pauses · %2 and %3 step</source>
        <translation>‏%1 للإيقاف المؤقت · %2 و%3 للتنقل خطوة</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplyPanel</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Click to apply it.</source>
        <translation>انقر لتطبيقه.</translation>
    </message>
    <message>
        <source>Back to the questions</source>
        <translation>العودة إلى الأسئلة</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>إلغاء التثبيت</translation>
    </message>
    <message>
        <source>Pin as the trick</source>
        <translation>ثبّتها بصفتها الحيلة</translation>
    </message>
    <message>
        <source>You are told after any edit that opens a way round it.</source>
        <translation>ستُنبَّه بعد أي تعديل يفتح طريقًا يتجاوزها.</translation>
    </message>
</context>
<context>
    <name>beansnake::ResizeDialog</name>
    <message>
        <source>Resize Map</source>
        <translation>تغيير حجم الخريطة</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;العرض:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>الا&amp;رتفاع:</translation>
    </message>
    <message>
        <source>Move the &amp;border with the edge</source>
        <translation>&amp;نقل الإطار مع الحافة</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>أعلى اليسار</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>أعلى اليمين</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>يسار</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>الوسط</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>يمين</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>أسفل اليسار</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>أسفل</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>أسفل اليمين</translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation>الارتكاز:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>‏%Ln نقطة بدء</numerusform>
            <numerusform>‏%Ln نقطة بدء</numerusform>
            <numerusform>نقطتا بدء (%Ln)</numerusform>
            <numerusform>‏%Ln نقاط بدء</numerusform>
            <numerusform>‏%Ln نقطة بدء</numerusform>
            <numerusform>‏%Ln نقطة بدء</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>‏%Ln منفذ</numerusform>
            <numerusform>‏%Ln منفذ</numerusform>
            <numerusform>منفذان (%Ln)</numerusform>
            <numerusform>‏%Ln منافذ</numerusform>
            <numerusform>‏%Ln منفذًا</numerusform>
            <numerusform>‏%Ln منفذ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>‏%Ln قطعة</numerusform>
            <numerusform>‏%Ln قطعة</numerusform>
            <numerusform>قطعتان (%Ln)</numerusform>
            <numerusform>‏%Ln قطع</numerusform>
            <numerusform>‏%Ln قطعة</numerusform>
            <numerusform>‏%Ln قطعة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>حبتان (%Ln)</numerusform>
            <numerusform>‏%Ln حبات</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>‏%Ln جدار</numerusform>
            <numerusform>‏%Ln جدار</numerusform>
            <numerusform>جداران (%Ln)</numerusform>
            <numerusform>‏%Ln جدران</numerusform>
            <numerusform>‏%Ln جدارًا</numerusform>
            <numerusform>‏%Ln جدار</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>لن يُقتطع شيء.</translation>
    </message>
    <message>
        <source>This cuts off: %1</source>
        <translation>سيُقتطع: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::RunCard</name>
    <message>
        <source>Best %1</source>
        <translation>الأفضل %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>تابع</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>انطلق</translation>
    </message>
</context>
<context>
    <name>beansnake::ScatterDialog</name>
    <message>
        <source>Scatter Beans</source>
        <translation>نثر الحبات</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>&amp;الحبات:</translation>
    </message>
    <message>
        <source>Place the start first: beans go only where the snake can get to.</source>
        <translation>ضع نقطة البدء أولًا: لا تُنثر الحبات إلا حيث يصل الثعبان.</translation>
    </message>
    <message>
        <source>The level cannot be won as it is, and more beans will not change that.</source>
        <translation>لا يمكن الفوز بالمرحلة كما هي، وزيادة الحبات لن تغيّر ذلك.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln more bean(s) can be added so that the level can still be won.</source>
        <translation>
            <numerusform>يمكن إضافة %Ln حبة فقط ليبقى الفوز بالمرحلة ممكنًا.</numerusform>
            <numerusform>يمكن إضافة %Ln حبة فقط ليبقى الفوز بالمرحلة ممكنًا.</numerusform>
            <numerusform>يمكن إضافة حبتين (%Ln) فقط ليبقى الفوز بالمرحلة ممكنًا.</numerusform>
            <numerusform>يمكن إضافة %Ln حبات فقط ليبقى الفوز بالمرحلة ممكنًا.</numerusform>
            <numerusform>يمكن إضافة %Ln حبة فقط ليبقى الفوز بالمرحلة ممكنًا.</numerusform>
            <numerusform>يمكن إضافة %Ln حبة فقط ليبقى الفوز بالمرحلة ممكنًا.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::SeatCard</name>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Another look</source>
        <translation>مظهر آخر</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>اسم آخر</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>لا أحد</translation>
    </message>
</context>
<context>
    <name>beansnake::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>التحكم</translation>
    </message>
    <message>
        <source>General</source>
        <translation>عام</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>الثعبان</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>استعادة الافتراضيات</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>موافق</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>beansnake::ShareMenu</name>
    <message>
        <source>Copy as a Challenge</source>
        <translation>نسخ كتحدٍّ</translation>
    </message>
    <message>
        <source>Copy This Position</source>
        <translation>نسخ هذه الوضعية</translation>
    </message>
    <message>
        <source>Save as GIF…</source>
        <translation>حفظ بصيغة GIF…</translation>
    </message>
    <message>
        <source>Copy the Level as a Code</source>
        <translation>نسخ المرحلة كرمز</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>تصدير كصفحة ويب…</translation>
    </message>
    <message>
        <source>Copy as a Picture</source>
        <translation>نسخ كصورة</translation>
    </message>
    <message>
        <source>Save as a Picture…</source>
        <translation>حفظ كصورة…</translation>
    </message>
    <message>
        <source>Copy the Pack as a Code</source>
        <translation>نسخ الحزمة كرمز</translation>
    </message>
    <message>
        <source>Export the Pack as Web Page…</source>
        <translation>تصدير الحزمة كصفحة ويب…</translation>
    </message>
    <message>
        <source>Save the Pack as a File…</source>
        <translation>حفظ الحزمة كملف…</translation>
    </message>
</context>
<context>
    <name>beansnake::ShelfPage</name>
    <message>
        <source>Levels</source>
        <translation>المراحل</translation>
    </message>
    <message>
        <source>Par %L1: three stars in up to %L2 moves, two in up to %L3.</source>
        <translation>المعيار %L1: ثلاث نجوم إن لم تتجاوز حركاتك %L2، ونجمتان حتى %L3.</translation>
    </message>
    <message>
        <source>Previous pack</source>
        <translation>الحزمة السابقة</translation>
    </message>
    <message>
        <source>Next pack</source>
        <translation>الحزمة التالية</translation>
    </message>
</context>
<context>
    <name>beansnake::Shelving</name>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>أتريد نقل «%1» إلى سلة المهملات؟</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln level(s) go with it.</source>
        <translation>
            <numerusform>سيُنقل معها محتواها: %Ln مرحلة.</numerusform>
            <numerusform>سيُنقل معها محتواها: %Ln مرحلة.</numerusform>
            <numerusform>سيُنقل معها محتواها: مرحلتان (%Ln).</numerusform>
            <numerusform>سيُنقل معها محتواها: %Ln مراحل.</numerusform>
            <numerusform>سيُنقل معها محتواها: %Ln مرحلة.</numerusform>
            <numerusform>سيُنقل معها محتواها: %Ln مرحلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>تعذّر تغيير الحزمة.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>‏%1 (نسخة)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>إعادة تسمية</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;الاسم:</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln level(s) to the trash?</source>
        <translation>
            <numerusform>أتريد نقل %Ln مرحلة إلى سلة المهملات؟</numerusform>
            <numerusform>أتريد نقل %Ln مرحلة إلى سلة المهملات؟</numerusform>
            <numerusform>أتريد نقل مرحلتين (%Ln) إلى سلة المهملات؟</numerusform>
            <numerusform>أتريد نقل %Ln مراحل إلى سلة المهملات؟</numerusform>
            <numerusform>أتريد نقل %Ln مرحلة إلى سلة المهملات؟</numerusform>
            <numerusform>أتريد نقل %Ln مرحلة إلى سلة المهملات؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>&amp;نقل إلى المهملات</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Moving the levels…</source>
        <translation>جارٍ نقل المراحل…</translation>
    </message>
    <message>
        <source>Adding the levels…</source>
        <translation>جارٍ إضافة المراحل…</translation>
    </message>
    <message>
        <source>A pack holds %L1 levels, so the rest went on in further packs, up to “%2”.</source>
        <translation>تتسع الحزمة لـ %L1 مرحلة، فوُضع الباقي في حزم أخرى آخرها «%2».</translation>
    </message>
</context>
<context>
    <name>beansnake::SidePanel</name>
    <message>
        <source>Score</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>الأفضل %1</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>الحبات</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Keys held</source>
        <translation>المفاتيح التي معك</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>الحركات</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>المعيار</translation>
    </message>
    <message>
        <source>The fewest moves that are known to win</source>
        <translation>أقل عدد معروف من الحركات للفوز</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>الطول</translation>
    </message>
    <message>
        <source>Still to grow</source>
        <translation>النمو المتبقي</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>To beat</source>
        <translation>رقم التحدي</translation>
    </message>
    <message>
        <source>Fewest %1</source>
        <translation>الأقل %1</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>المحاولة %L1</translation>
    </message>
    <message>
        <source>To beat %1</source>
        <translation>الهدف %1</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>متقدم</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>متأخر</translation>
    </message>
</context>
<context>
    <name>beansnake::SoloPage</name>
    <message>
        <source>Speed-up: %1</source>
        <translation>التسارع: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::SoloReplayPage</name>
    <message>
        <source>Restart</source>
        <translation>إعادة البدء</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>سابِق</translation>
    </message>
</context>
<context>
    <name>beansnake::SolverPanel</name>
    <message>
        <source>Not yet</source>
        <translation>ليس بعد</translation>
    </message>
    <message>
        <source>Choose Bean on the left, and click a few cells.</source>
        <translation>اختر «حبة» من الأدوات، وانقر بضع خانات.</translation>
    </message>
    <message>
        <source>Looking for a shorter way…</source>
        <translation>جارٍ البحث عن طريق أقصر…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>المسار</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>الحركة</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>شاهد</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>بحث أطول</translation>
    </message>
    <message numerus="yes">
        <source>The snake after %Ln move(s)</source>
        <translation>
            <numerusform>الثعبان بعد %Ln حركة</numerusform>
            <numerusform>الثعبان بعد %Ln حركة</numerusform>
            <numerusform>الثعبان بعد حركتين (%Ln)</numerusform>
            <numerusform>الثعبان بعد %Ln حركات</numerusform>
            <numerusform>الثعبان بعد %Ln حركة</numerusform>
            <numerusform>الثعبان بعد %Ln حركة</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay</source>
        <translation>التسجيل</translation>
    </message>
    <message>
        <source>Your play-test</source>
        <translation>لعبك التجريبي</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>العب من هنا</translation>
    </message>
    <message>
        <source>The trick is needed</source>
        <translation>الحيلة لازمة</translation>
    </message>
    <message>
        <source>There is a way round the trick</source>
        <translation>هناك طريق يتجاوز الحيلة</translation>
    </message>
    <message>
        <source>Checking the trick…</source>
        <translation>جارٍ فحص الحيلة…</translation>
    </message>
    <message>
        <source>The trick: not sure</source>
        <translation>الحيلة: غير مؤكد</translation>
    </message>
    <message>
        <source>That is without its twists, which can make it impossible.</source>
        <translation>هذا من دون تنويعاتها، التي قد تجعل ذلك مستحيلًا.</translation>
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
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>حبتان (%Ln)</numerusform>
            <numerusform>‏%Ln حبات</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
            <numerusform>‏%Ln حبة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>‏%Ln جدار</numerusform>
            <numerusform>‏%Ln جدار</numerusform>
            <numerusform>جداران (%Ln)</numerusform>
            <numerusform>‏%Ln جدران</numerusform>
            <numerusform>‏%Ln جدارًا</numerusform>
            <numerusform>‏%Ln جدار</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::StorageNotices</name>
    <message>
        <source>This file was damaged. It is kept with “.bad” added to its name, and a new one takes its place.</source>
        <translation>كان هذا الملف تالفًا. احتُفظ به مع إضافة «‎.bad» إلى اسمه، وحلّ محله ملف جديد.</translation>
    </message>
    <message>
        <source>This file is from a newer Beansnake, so it is left as it is.</source>
        <translation>هذا الملف من إصدار أحدث من Beansnake، لذا تُرك كما هو.</translation>
    </message>
    <message>
        <source>Your scores and replays cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>يتعذر حفظ نتائجك وتسجيلاتك الآن. ستستمر المحاولة حتى تخرج.</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>يتعذر حفظ لعبتك الآن. ستستمر المحاولة حتى تخرج.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>يتعذر حفظ إعداداتك الآن. ستستمر المحاولة حتى تخرج.</translation>
    </message>
</context>
<context>
    <name>beansnake::TextDialog</name>
    <message>
        <source>Write Text</source>
        <translation>كتابة نص</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>حبات</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>جدران</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;النص:</translation>
    </message>
    <message>
        <source>Written &amp;in:</source>
        <translation>&amp;مادة الكتابة:</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>ا&amp;لحجم:</translation>
    </message>
    <message>
        <source>Any characters will do.</source>
        <translation>كل المحارف مقبولة.</translation>
    </message>
    <message>
        <source>It takes %1 × %2 cells.</source>
        <translation>حجمه بالخانات %1 × %2.</translation>
    </message>
    <message>
        <source>After OK, click where it should go.</source>
        <translation>بعد «موافق»، انقر حيث تريد وضعه.</translation>
    </message>
    <message>
        <source>That is more than the map has.</source>
        <translation>هذا أكبر مما تسعه الخريطة.</translation>
    </message>
</context>
<context>
    <name>beansnake::Toolbox</name>
    <message numerus="yes">
        <source>%Ln start(s) or portal(s) did not fit and became floor.</source>
        <translation>
            <numerusform>نقاط البدء أو المنافذ التي لم تجد مكانًا فصارت أرضية: %Ln.</numerusform>
            <numerusform>نقطة بدء أو منفذ (%Ln) لم يجد مكانًا فصار أرضية.</numerusform>
            <numerusform>اثنان (%Ln) من نقاط البدء أو المنافذ لم يجدا مكانًا فصارا أرضية.</numerusform>
            <numerusform>‏%Ln من نقاط البدء أو المنافذ لم تجد مكانًا فصارت أرضية.</numerusform>
            <numerusform>‏%Ln من نقاط البدء أو المنافذ لم تجد مكانًا فصارت أرضية.</numerusform>
            <numerusform>‏%Ln من نقاط البدء أو المنافذ لم تجد مكانًا فصارت أرضية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click or press Enter to paste. Flipping and rotating work now too; Esc cancels.</source>
        <translation>انقر أو اضغط Enter للصق. يمكنك القلب والتدوير الآن أيضًا، والإلغاء بمفتاح Esc.</translation>
    </message>
    <message>
        <source>Click to move the start that you last touched, or drag any. Click on one to turn it.</source>
        <translation>انقر لنقل آخر نقطة بدء لمستها، أو اسحب أيًّا منها. انقر إحداها لتدويرها.</translation>
    </message>
    <message>
        <source>Click to add a start, up to 8, and click on one to turn it. They are numbered from the top; solo play uses number 1.</source>
        <translation>انقر لإضافة نقطة بدء، حتى 8، وانقر إحداها لتدويرها. تُرقَّم من الأعلى، ويستخدم اللعب الفردي رقم 1.</translation>
    </message>
    <message>
        <source>Click one cell and then another, or drag between them, for a pair of portals. There can be 9 pairs.</source>
        <translation>انقر خانة ثم أخرى، أو اسحب بينهما، لوضع زوج من المنافذ. الحد الأقصى 9 أزواج.</translation>
    </message>
    <message>
        <source>Drag to lay them along your stroke, and click on one to turn it. %1</source>
        <translation>اسحب لوضعها على طول خطك، وانقر أحدها لتدويره. %1</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>انقر لتعبئة منطقة. والنقر بالزر الأيمن يمحوها.</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>اسحب للمحو.</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it.</source>
        <translation>اسحب للتحديد، ثم اسحب التحديد لنقله.</translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. The wheel zooms.</source>
        <translation>اسحب للرسم، وبالزر الأيمن للمحو. العجلة للتكبير والتصغير.</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>لا شيء للصقه.</translation>
    </message>
    <message>
        <source>This is larger than the map, so part of it will be cut off.</source>
        <translation>هذا أكبر من الخريطة، لذا سيُقتطع جزء منه.</translation>
    </message>
    <message>
        <source>Rotated, the selection would not fit on the map.</source>
        <translation>لن تتسع الخريطة للتحديد بعد تدويره.</translation>
    </message>
</context>
<context>
    <name>beansnake::UnfinishedMenu</name>
    <message>
        <source>Unfi&amp;nished Games</source>
        <translation>الألعاب &amp;غير المكتملة</translation>
    </message>
    <message>
        <source>No other unfinished game</source>
        <translation>لا توجد لعبة أخرى غير مكتملة</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>سابِق</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>حركتان (%Ln)</numerusform>
            <numerusform>‏%Ln حركات</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
            <numerusform>‏%Ln حركة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::VersusPage</name>
    <message>
        <source>All arenas</source>
        <translation>كل الحلبات</translation>
    </message>
    <message>
        <source>In every round</source>
        <translation>في كل جولة</translation>
    </message>
    <message>
        <source>Another in each round</source>
        <translation>حلبة أخرى كل جولة</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالية</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>السابقة</translation>
    </message>
    <message>
        <source>Press any button to join. %1 and %2 change your look, %3 your name, and %4 leaves.</source>
        <translation>اضغط أي زر للانضمام. %1 و%2 للمظهر، و%3 للاسم، و%4 للمغادرة.</translation>
    </message>
    <message>
        <source>To join, press a gamepad’s button or one of your keys: %1.</source>
        <translation>للانضمام اضغط زرًا في يد التحكم أو أحد مفاتيحك: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln جولة</numerusform>
            <numerusform>%Ln جولة</numerusform>
            <numerusform>%Ln جولة</numerusform>
            <numerusform>%Ln جولات</numerusform>
            <numerusform>%Ln جولة</numerusform>
            <numerusform>%Ln جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>Pickups: on</source>
        <translation>الأدوات: نعم</translation>
    </message>
    <message>
        <source>Pickups: off</source>
        <translation>الأدوات: لا</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>السرعة: %1</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>حسب المرحلة</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>مواجهة</translation>
    </message>
</context>
</TS>
