# Language: العربية
# Model-translated from en.ftl.

title = النقاط والمربعات

you = أنت
computer = الحاسوب
coach = المدرّب
player-lettered = اللاعب { $letter }
player-count = { $count ->
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}
other-player = الطرف الآخر
guest = ضيف
me = أنا
name = الاسم
face = الوجه
colour = اللون
face-name = { $face ->
    [bear] دب
    [rabbit] أرنب
    [fox] ثعلب
    [owl] بومة
    [frog] ضفدع
    [dog] جرو
    [mouse] فأر
    [pig] خنّوص
    [lion] أسد
    [chick] كتكوت
    [robot] روبوت
   *[cat] قط
}
colour-name = { $colour ->
    [amber] ذهبي
    [green] أخضر
    [pink] وردي
    [violet] بنفسجي
    [cyan] فيروزي
    [lime] ليموني
    [slate] رمادي
   *[blue] أزرق
}
who-is-playing = من يلعب؟
who-so-far = من كان يلعب حتى الآن؟
switch = تبديل
switch-from = { $name }: التبديل إلى شخص آخر
add-person = إضافة شخص
edit-person = تغيير الاسم والوجه: { $name }
name-and-face = الاسم والوجه
people-note = لكل شخص تصنيفه ودروسه وألغازه.
remove-person = إزالة
removed-people = من تمّت إزالتهم
removed-note = لم يضِع لهم شيء. يكفي اختيار أحدهم لإعادته.
done = تم

turn = { $who ->
    [you] دورك
   *[other] دور { $name }
}
go-again = { $who ->
    [you] مربع! دورك من جديد
   *[other] دور { $name } من جديد
}
thinking = { $name } يفكّر…
wins = { $who ->
    [you] فزت بنتيجة { $score }!
   *[other] فوز { $name } بنتيجة { $score }.
}
tie = تعادل بنتيجة { $score }.
with-help = { $result } بمساعدة.
list-separator = {"، "}
shared-first = في المركز الأول معًا: { $names } و{ $last }، بنتيجة { $score }.
lines-left = بقي { $left } من { $all ->
    [few] { $all } خطوط
    [many] { $all } خطًا
   *[other] { $all } خط
}
wins-here = { $wins ->
    [zero] لا فوز هنا
    [one] فوز واحد هنا
    [two] فوزان هنا
    [few] { $wins } انتصارات هنا
    [many] { $wins } فوزًا هنا
   *[other] { $wins } فوز هنا
}
wins-but-not-this = { $wins }، { $standing ->
    [weakened] ولن تُحسب هذه: تعطّل الحاسوب
   *[helped] ولن تُحسب هذه بسبب المساعدة
}
practice = مباراة تدريبية
tally-against-computer = رصيدك: فوز { $won }، خسارة { $lost }{ $tied ->
    [0] {""}
   *[other] ، تعادل { $tied }
}
tally-at-table = حتى الآن: { $wins }{ $tied ->
    [0] {""}
   *[other] ، تعادل { $tied }
}
play-again = مرة أخرى
bring-back = استعادة آخر مباراة
take-the-rest = أخذ كل الباقي
first-turn = لمسة بين نقطتين ترسم خطًا
skill-question = أو نختار حسب مستواك
skill-name = { $skill ->
    [new] أول مرة
    [good] أجيدها
   *[played] جرّبتها
}
home = مغادرة المباراة. ستبقى محفوظة
this-game = هذه المباراة
next-opponent = التالي: { $name }
next-opponent-on = { $name } على { $size }
welcome-note = نتعلّمها في دقيقة
help-costs-win = تسعدني المساعدة! لكن للعلم: لا يُحسب الفوز مع «تراجع» أو «تلميح» أو «السلاسل».
not-now = ليس الآن
undo-anyway = نعم، تراجع
hint-anyway = عرض التلميح
chains-anyway = عرض السلاسل
computer-failed = تعطّل الحاسوب. يمكنه المتابعة دون تفكير عميق، لكن الفوز لن يُحسب.
play-on = متابعة اللعب
earned-win = { $wins ->
    [1] فوزك الأول ضد { $level } على { $size }
   *[other] الفوز رقم { $wins } ضد { $level } على { $size }
}
earned-nothing = { $standing ->
    [weakened] تعطّل الحاسوب، فلا تُحسب المباراة
    [unplayed] لم يلعب الجميع، فلا تُحسب المباراة
    [practice] كانت للتدريب، فلا تُحسب المباراة
   *[helped] حصلت على مساعدة، فلا تُحسب المباراة
}
earned-tie = كان ينقصك مربع واحد للفوز
earned-repeat = انتهت هذه المباراة من قبل، فلا تُحسب
earned-loss = في «مراجعة» أفكار للمرة القادمة
earned-at-table = أحسنتم جميعًا
next-step = التالي: { $step }
next-swap = تبديل من يبدأ
next-empty-board = لوحة فارغة
undo = تراجع
restart = إعادة
hint = تلميح
chains = السلاسل
review = مراجعة
learn = التعلّم
back = رجوع
close = إغلاق
dismiss = إخفاء

board = اللوحة
line-name = { $direction ->
    [horizontal] { $name }، خط أفقي، الصف { $row }، العمود { $column }
   *[vertical] { $name }، خط عمودي، الصف { $row }، العمود { $column }
}
line-safe = { $line }، آمن
line-giving = { $line }، يهدي مربعًا
describe = وصف الوضعية
describe-score = النتيجة: { $scores }.
describe-lines = الخطوط الباقية: { $left }. الخطوط الآمنة: { $safe }.
describe-offer = المربعات المتاحة الآن: { $boxes }، بدءًا من { $line }.
describe-chain = واحدة طولها { $boxes } عند { $line }
describe-chains = السلاسل: { $list }.
describe-loops = الحلقات: { $list }.
line-closing = { $boxes ->
    [one] { $line }، يغلق مربعًا
   *[other] { $line }، يغلق مربعين
}
line-drawn = { $who ->
    [you] { $line }، من رسمك
   *[other] { $line }، من رسم { $name }
}
line-preset = { $line }، مرسوم قبل المباراة
line-valued = { $line }، ينتهي بفارق { $margin }
box-open = مربع، الصف { $row }، العمود { $column }، { $sides ->
    [zero] لا أضلاع مرسومة
    [one] ضلع واحد مرسوم
    [two] ضلعان مرسومان
   *[other] { $sides } أضلاع مرسومة
}
box-owned = مربع، الصف { $row }، العمود { $column }، { $who ->
    [you] لك
   *[other] من نصيب { $name }
}
box-place = الصف { $row }، العمود { $column }
green-boxes = المربعات الخضراء: { $list }
chain-name = { $kind ->
    [loop] حلقة
   *[chain] سلسلة
} طولها { $boxes }، تبدأ من الصف { $row }، العمود { $column }
drew = { $who ->
    [you] رسمت
   *[other] خط { $name }
}: { $line }{ $boxes ->
    [0] {"."}
    [one] ، مع إغلاق مربع.
   *[other] ، مع إغلاق مربعين.
}

play = لنلعب
place-play = اللعب
new-game = مباراة جديدة
change = تغيير
your-even-match = خصم في مستواك
play-together = اللعب معًا
on-this-device = على هذا الجهاز
invite-a-friend = دعوة صديق
no-unfinished-games = كل مباراة لم تكتمل تنتظرك هنا.
your-move = دورك
move-of = دور { $name }
who-plays = من يلعب هنا؟
goes-first = الدور الأول
player-kind = { $kind ->
    [computer] الحاسوب
   *[person] على هذا الجهاز
}
swap = تبديل
add-player = إضافة لاعب
remove-player = إخراج هذا اللاعب
other-board = أخرى
head-start = الأفضلية
no-head-start = لا أحد
head-start-boxes = أفضلية { $boxes ->
    [one] مربع واحد
    [two] مربعين
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
}
head-start-of = { $who ->
    [you] لديك
   *[other] لدى { $name }
} أفضلية { $boxes ->
    [one] مربع واحد
    [two] مربعين
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
}
fewer-boxes = إنقاص مربع
more-boxes = زيادة مربع
should-be-even = هكذا تتكافأ الفرص
make-it-even = للتكافؤ: { $name } ⁦+{ $boxes }⁩
more-choices = الساعة وخطوط البداية
starting-lines = خطوط البداية
is-rated = تُحسب هذه المباراة في تصنيفك.
level-of-five = المستوى { $number }
computers-alike = مع ثلاثة لاعبين أو أربعة، تلعب كل الحواسيب بمستوى واحد لا يتجاوز «صعب».
two-people = صديق
more = المزيد
opponent = الخصم
level-capped = يلعب بمستوى «صعب» مع هذا العدد
seat = مقعدك
rows = الصفوف
columns = الأعمدة
start = لنبدأ
start-name = { $start ->
    [swedish] سويدية
    [icelandic] آيسلندية
    [quick] سريعة
   *[empty] فارغة
}
start-note = { $start ->
    [swedish] الإطار كله مرسوم مسبقًا.
    [icelandic] الحافتان اليسرى والسفلى مرسومتان مسبقًا.
    [quick] ثلث الخطوط مرسوم مسبقًا بشكل عشوائي.
   *[empty] لم يُرسم أي خط بعد.
}

level-name = { $level ->
    [button] زِرّو
    [pip] بيب
    [easy] سهل
    [poppy] فشار
    [fern] برعم
    [juniper] توت
    [basil] ريحان
    [olive] زيتون
    [rook] غاق
    [marlow] سندباد
    [hard] صعب
    [quill] قلم
    [sage] حكيم
    [wren] زقزوق
    [otto] أوتو
    [iris] قزح
    [expert] خبير
    [onyx] عقيق
    [vega] سهيل
    [atlas] أطلس
    [nova] شهاب
    [master] أستاذ
   *[medium] متوسط
}
level-style = { $level ->
    [button] تفوته مربعات كثيرة، خاصة إذا ازدحمت اللوحة. وما يتركه فهو لك.
    [pip] يرسم في أي مكان، ويفوته مربع أحيانًا. إياك والضلع الثالث.
    [easy] يأخذ المربع إذا رآه، ولا يفكّر فيما بعده. عليك بالخطوط الآمنة.
    [poppy] ينظر إلى خطين فقط قبل أن يرسم. عليك بالخطوط الآمنة وانتظار هديته.
    [fern] يلعب بأمان حتى يصعب إيجاد الخطوط الآمنة. مهمتك إيجاد آخرها.
    [juniper] لا يهدي مربعًا في البداية، ثم يفتح أي سلسلة. عليك بفتح الأقصر.
    [basil] يهدي المربعات المفردة أولًا، ولا يميّز بين السلاسل الأطول. عليك بعدّها.
    [olive] يعدّ حتى ثلاثة مربعات، وتختلط عليه السلاسل الأطول. لنعطِه الأقصر.
    [rook] لا يترك لك مربعين إلا ليربح عشرة. فلتكن السلاسل أقصر من ذلك.
    [marlow] يلعب الطُّعم المزدوج في السلاسل لا الحلقات. إهداؤه حلقة يمنحك السيطرة.
    [hard] يعرف الطُّعم المزدوج، ولا يخطئ في آخر 16 خطًا. عليك بالسيطرة مبكرًا.
    [quill] يحسب النهاية حين يبقى عشرة من السلاسل والخطوط الآمنة. لنحسبها قبله.
    [sage] يرى النهاية قبل 13 سلسلة وخطًا آمنًا. لنعدّ السلاسل الطويلة قبله.
    [wren] يهدي مربعًا من أجل السيطرة، لكن متأخرًا. فلتكن تضحيتك أسبق.
    [otto] يرى النهاية من بعيد، ولا خطة له قبلها. لنخطّط للسلاسل الطويلة مبكرًا.
    [iris] يرى أبعد من أوتو، لكنه يبدأ بلا خطة. فلتكن لك خطة.
    [expert] يصارع على السيطرة، ويهدي مربعًا لينالها. عليك بتشكيل السلاسل مبكرًا.
    [onyx] يرى أبعد من «خبير». لا ضعف إلا في خطوطه الأولى.
    [vega] لا يخطئ في النصف الثاني من المباراة. فرصتك في النصف الأول.
    [atlas] يحسب بعمق، لكنه يبدأ بلا خطة. ما رأيك في لوحة كبيرة؟
    [nova] يفكّر مثل «أستاذ» لكن بعمق أقل. عليك بطلب السيطرة من البداية.
    [master] لا يخسر أبدًا على لوحة 4×4 الفارغة. فرصتك في 5×5، ففيها يبدأ بالتخمين.
   *[medium] يلعب بأمان ويهدي القليل، لكنه يأخذ كل مربع. عليك بالطُّعم المزدوج.
}
even-match = في مستواك
no-rating = يظهر تصنيفك بعد إنهاء { $games ->
    [one] مباراة أخرى
    [two] مباراتين أخريين
    [few] { $games } مباريات أخرى
   *[other] { $games } مباراة أخرى
} ضد الحاسوب على لوحة 4×4 أو 5×5 الفارغة.
your-rating = تصنيفك
rating-course = { $games ->
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $games } مباريات
   *[other] { $games } مباراة
}، بين { $low } و{ $high }
score-against = فوز { $won }، خسارة { $lost }{ $tied ->
    [0] {""}
   *[other] ، تعادل { $tied }
}
show-ratings = عرض التصنيفات
earned-by-forfeit = الفوز من نصيب { $name }
resign-costs-rating = سينخفض تصنيفك.
stars-note = لك نجمة عن كل فوز من أول ثلاثة انتصارات على كل خصم.
wins-by-board = الانتصارات حسب اللوحة
resign = انسحاب
resign-warning = { $who ->
    [you] ستنتهي المباراة وتُحسب خسارة عليك.
   *[other] ستنتهي المباراة وتُحسب خسارة على { $name }.
}
forfeits = { $how ->
    [time] { $who ->
        [you] خسرت بنفاد الوقت.
       *[other] خسارة { $name } بنفاد الوقت.
    }
   *[resigned] { $who ->
        [you] لقد انسحبت.
       *[other] انتهت المباراة بانسحاب { $name }.
    }
}
clock = الساعة
clock-name = { $minutes ->
    [0] بدون
   *[other] { $minutes } د
}
clock-note = { $seconds ->
    [0] مع الساعة، يخسر من ينفد وقته.
   *[other] كل خط يضيف إلى وقتك { $seconds } ث. يخسر من ينفد وقته. لا ساعة للحاسوب.
}

says-hello = { $level ->
    [button] نعسان… أوه، مرحبًا!
    [pip] هيا بنا، هيا بنا!
    [easy] أهلًا! سنمرح كثيرًا.
    [poppy] هل يمكنك اللحاق بي؟
    [fern] مرحبًا. لنلعب على مهل.
    [juniper] يا له من يوم جميل للعب.
    [basil] حسنًا. ماذا سنطبخ اليوم؟
    [olive] واحد، اثنان، ثلاثة… جاهز!
    [rook] هل معك شيء لامع؟
    [marlow] الجميع إلى السفينة!
    [hard] لنرَ ما عندك.
    [quill] صفحة جديدة. لنبدأ.
    [sage] لنجلس ونتنفّس بهدوء.
    [wren] عصفور صغير وخطط كبيرة.
    [otto] طاب يومك. يشرّفني حضورك.
    [iris] عيني على هذه المباراة.
    [expert] لكل خط وزنه. لنبدأ.
    [onyx] لنبدأ.
    [vega] جاهز للانطلاق.
    [atlas] لنرسم خريطة هذه اللوحة.
    [nova] ليتطاير الشرر!
    [master] أهلًا بك. لنلعب.
   *[medium] مرحبًا. هل نبدأ؟
}
says-own-run = { $level ->
    [button] أوه! هل هذه كلها لي؟
    [pip] هييه! مربعات!
    [easy] ما أكثر المربعات!
    [poppy] طق، طق، طق!
    [fern] حديقتي الصغيرة تكبر.
    [juniper] كأنني أقطف التوت!
    [basil] ممم، طبق كبير.
    [olive] واحد، اثنان، ثلاثة، وأعدّ!
    [rook] إنها تلمع! لي، كلها لي.
    [marlow] صيد وفير.
    [hard] هكذا يكون اللعب.
    [quill] سأدوّن هذا في دفتري.
    [sage] من صبر ظفر.
    [wren] نقرة، نقرة، نقرة!
    [otto] هذا من دواعي سروري.
    [iris] منظر بديع.
    [expert] جمعتها بإتقان.
    [onyx] لي.
    [vega] كوكبة جديدة!
    [atlas] أرض جديدة على خريطتي.
    [nova] بوم! تفاعل متسلسل!
    [master] شكرًا لك.
   *[medium] سآخذ هذه، شكرًا.
}
says-your-run = { $level ->
    [button] أوه. أين اختفت؟
    [pip] واو، مرة أخرى!
    [easy] جميل، أخذت الكثير!
    [poppy] مهلًا، كنت أريدها!
    [fern] يا له من حصاد جميل.
    [juniper] سلّتك تمتلئ.
    [basil] وأين حصّتي؟
    [olive] عجزت عن عدّها.
    [rook] غاق! كنزي!
    [marlow] شباكك ممتلئة.
    [hard] همم. لا بأس أبدًا.
    [quill] لا بد أن أدوّن هذا.
    [sage] النهر يجري نحوك.
    [wren] لقد نفشت ريشي!
    [otto] عجبًا! لعب بارع.
    [iris] هذا لفت نظري.
    [expert] لعبة متقنة.
    [onyx] لاحظتُ.
    [vega] إنها تلمع لك.
    [atlas] صارت لك أرض جديدة.
    [nova] واو، ألعاب نارية!
    [master] أحسنت أخذها.
   *[medium] حصيلة جيدة.
}
says-won = { $level ->
    [button] هل فزتُ؟ حقًا؟
    [pip] مرحى! مرة أخرى؟
    [easy] كانت ممتعة. نلعب أخرى؟
    [poppy] مفاجأة!
    [fern] لقد أثمر زرعي.
    [juniper] ما أحلاها! شكرًا على اللعب.
    [basil] نضجت الطبخة تمامًا.
    [olive] صحّت حساباتي.
    [rook] سأحملها إلى العش.
    [marlow] وصلنا إلى بر الأمان.
    [hard] أنتظرك بعد التدريب.
    [quill] وهكذا تنتهي الحكاية.
    [sage] في كل مباراة درس.
    [wren] لا بأس بهذا لعصفور صغير.
    [otto] مباراة رائعة، أشكرك.
    [iris] ما أجمل المنظر من هنا.
    [expert] لنراجع هذه المباراة.
    [onyx] انتهى.
    [vega] تمّت المهمة.
    [atlas] اكتملت الخريطة.
    [nova] يا له من انفجار ممتع!
    [master] شكرًا على المباراة.
   *[medium] مباراة جميلة، شكرًا.
}
says-lost = { $level ->
    [button] الفوز لك! حان وقت القيلولة.
    [pip] فعلتها! مرة أخرى؟
    [easy] أحسنت، الفوز لك!
    [poppy] لقد أمسكت بي!
    [fern] لك يد خضراء.
    [juniper] كلها لك، وعن جدارة.
    [basil] سلمت يداك على هذه الطبخة.
    [olive] يبدو أنني أخطأت في العدّ.
    [rook] لقد أفرغت عشّي!
    [marlow] أغرقت سفينتي يا قبطان.
    [hard] احترامي لك. غلبتني.
    [quill] حكايتك كانت أجمل.
    [sage] اليوم أتعلّم منك.
    [wren] حلّقت أعلى مني!
    [otto] أرفع لك قبعتي.
    [iris] نظرك أبعد من نظري.
    [expert] ممتاز. حقًا.
    [onyx] مذهل.
    [vega] سطع نجمك.
    [atlas] وجدت طريقًا غاب عني.
    [nova] بريقك فاق بريقي!
    [master] لك كل التقدير.
   *[medium] مباراة جميلة. فوز مستحق.
}

shapes = الأشكال
shape = الشكل
own-shape = شكل من { $boxes ->
    [one] مربع واحد
    [two] مربعين
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
}
your-shapes = أشكالك
surprise-me = مفاجأة
draw-a-shape = رسم شكل
change-shape = تغيير الشكل
shaping-note = لمس المربع يزيله، ولمس الفراغ يعيده.
take-box-out = إزالة المربع في الصف { $row }، العمود { $column }
put-box-back = إعادة المربع في الصف { $row }، العمود { $column }
journey = الرحلة
journey-note = { $world } · التالي: { $stop }
journey-done = معك كل النجوم!
map = الخريطة
star-count = { $stars ->
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $stars } نجوم
   *[other] { $stars } نجمة
}
stars-of-three = النجوم: { $stars } من 3
stop-locked = لم تُفتح بعد
against-name = ضد { $name }.
goal-win = الفوز
goal-boxes = { $boxes ->
    [one] مربع واحد
    [two] مربعان
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
}
no-stars-with-help = لا نجوم لمباراة بمساعدة
earned-stars = { $boxes ->
    [0] النجوم الثلاث كلها!
   *[other] نجمة أخرى إن أنهيت ومعك { $boxes ->
        [one] مربع واحد
        [two] مربعان
        [few] { $boxes } مربعات
        [many] { $boxes } مربعًا
       *[other] { $boxes } مربع
    }
}
world-name = { $world ->
    [garden] الحديقة
    [harbour] الميناء
    [wilds] البراري
    [town] المدينة
    [kingdom] المملكة
   *[space] الفضاء
}
world-idea = { $world ->
    [garden] نأخذ المربعات، ونرسم خطوطًا آمنة.
    [harbour] نهدي أقل ما يمكن.
    [wilds] نترك مربعين لنربح أكثر بكثير.
    [town] الحلقات ليست كالسلاسل.
    [kingdom] نعدّ السلاسل الطويلة، وننال السيطرة.
   *[space] نهدي مربعًا في اللحظة المناسبة.
}
shape-name = { $shape ->
    [plus] الزائد
    [steps] الدرج
    [ring] الخاتم
    [mushroom] الفطر
    [heart] القلب
    [flower] الزهرة
    [tree] الشجرة
    [butterfly] الفراشة
    [boat] القارب
    [duck] البطة
    [anchor] المرساة
    [lighthouse] المنارة
    [fish] السمكة
    [crab] السلطعون
    [octopus] الأخطبوط
    [whale] الحوت
    [dog] الكلب
    [cat] القط
    [turtle] السلحفاة
    [giraffe] الزرافة
    [rabbit] الأرنب
    [fir] الصنوبرة
    [snake] الثعبان
    [elephant] الفيل
    [key] المفتاح
    [cup] الفنجان
    [umbrella] المظلة
    [car] السيارة
    [shirt] القميص
    [train] القطار
    [bell] الجرس
    [house] البيت
    [flag] العلَم
    [sword] السيف
    [shield] الدرع
    [diamond] الماسة
    [ghost] الشبح
    [crown] التاج
    [trophy] الكأس
    [castle] القلعة
    [rocket] الصاروخ
    [moon] القمر
    [plane] الطائرة
    [saucer] الطبق الطائر
    [robot] الروبوت
    [alien] الفضائي
    [star] النجمة
   *[sun] الشمس
}
stop-tip = { $stop ->
    [plus] إغلاق مربع يمنحك خطًا آخر.
    [steps] لنبحث عن مربع رُسمت ثلاثة من أضلاعه.
    [ring] الفراغ في الوسط ليس مربعًا.
    [mushroom] حذارِ من رسم الضلع الثالث.
    [heart] لنعدّ الأضلاع قبل أن نرسم.
    [flower] قد يلمس الخط مربعين. لنفحص كليهما.
    [tree] عليك باللعب الآمن وانتظار الهدية.
    [butterfly] في كل جناح تختبئ خطوط آمنة.
    [boat] إن كان لا بد من هدية، فلتكن صغيرة.
    [duck] المنقار مربع واحد فقط.
    [anchor] لنتبع السلسلة إلى آخرها قبل فتحها.
    [lighthouse] لنفتح أقصر سلسلة أولًا.
    [fish] حذارِ من الذيل.
    [crab] الأرجل رخيصة، والجسم غالٍ.
    [octopus] كم مربعًا في كل ذراع؟
    [whale] لندّخر القطرات المفردة لوقت الإهداء.
    [dog] ماذا لو تركت آخر مربعين من السلسلة؟
    [cat] مربعان ثمن بسيط للسلسلة التالية.
    [turtle] مهلًا عند نهاية كل سلسلة.
    [giraffe] من سيضطر إلى فتح هذا العنق الطويل؟
    [rabbit] السلسلة الأخيرة وحدها نأخذها كاملة.
    [fir] غاق يعرف الطُّعم المزدوج، إن كانت الجائزة كبيرة.
    [snake] إما تقطيعه، وإما الفوز به كاملًا.
    [elephant] لنحافظ على السيطرة، سلسلة بعد سلسلة.
    [key] الطُّعم المزدوج في الحلقة يكلّف أربعة مربعات.
    [cup] حذارِ من الحلقة حول المقبض.
    [umbrella] نهدي الحلقة قبل السلسلة.
    [car] قد تلتف حلقة حول كل نافذة.
    [shirt] سلسلة المربعين نفتحها من وسطها.
    [train] هل تستحق السيطرة أربعة مربعات هنا؟ لنحسب أولًا.
    [bell] الحلقات ترفع ثمن السيطرة، فعليك بها عند التأخر.
    [house] الأفضل أحيانًا أخذ كل شيء.
    [flag] لنعدّ السلاسل الطويلة وهي تكبر.
    [sword] في النصل سلسلة أم اثنتان؟
    [shield] مربع يُهدى مبكرًا قد يقلب العدّ لصالحك.
    [diamond] قطع السلسلة إلى اثنتين يغيّر العدّ.
    [ghost] لنخطّط مبكرًا، فأوتو يرى النهاية من بعيد.
    [crown] وصل سلسلتين يغيّر العدّ أيضًا.
    [trophy] نحسم جزءًا، ثم نعدّ الآخر.
    [castle] كل جدار نبنيه يحسم أمر سلسلة.
    [rocket] هنا طريق للفوز. لنجده قبل «خبير».
    [moon] سيهدي «خبير» مربعًا من أجل السيطرة. لنسبقه.
    [plane] لننظر إلى كل جناح على حدة.
    [saucer] سهيل لا يخطئ في النصف الثاني.
    [robot] العنق يقسم اللوحة قسمين.
    [alien] لتبقَ خياراتك مفتوحة أطول وقت ممكن.
    [star] لا مجال لزلّة واحدة. على مهلك.
   *[sun] حتى «أستاذ» يخسر هنا إن أحسنت اللعب.
}

preferences = الإعدادات
sound = الصوت
haptics = الاهتزاز
motion = الحركة
chatter = كلام الخصوم وتعابير وجوههم
line-help = إخبار قارئ الشاشة بالخطوط الآمنة
undo-step = «تراجع» يلغي
undo-step-name = { $step ->
    [line] خطًا
   *[turn] دورًا
}
theme = المظهر
theme-name = { $theme ->
    [light] فاتح
    [dark] داكن
   *[system] تلقائي
}
language = اللغة
language-of-system = تلقائي

copy-result = نسخ النتيجة
copy-game = نسخ المباراة
share = مشاركة
share-result = مشاركة النتيجة
share-game = مشاركة المباراة
share-failed = تعذّرت المشاركة. يمكنك النسخ أو التصدير بدلًا منها.
share-note = يحمل الرابط المباراة كلها، ويفتحها عند هذه الوضعية. لا يُرفع شيء إلى الإنترنت.
copy-link = نسخ الرابط
copy-record = نسخ الخطوط نصًا
copy-picture = نسخ اللوحة نصًا
share-picture = مشاركة صورة
save-picture = حفظ صورة
by-link = اللعب بالرابط
link-games-note = يمكنك اللعب عبر أي محادثة: رسم خطك، ثم إرسال الرابط، ثم فتح الرابط الذي يصلك.
quick-is-short = هذا يوفّر ثلث الرسائل.
quick-is-shorter = البداية السريعة تحتاج إلى رسائل أقل.
open-a-link = لصق رابط
friend = صديق
link-first-line = لنرسم الخط الأول، ثم نرسل الرابط.
link-first-answer = لنلمس بين نقطتين، ثم نردّ بإرسال الرابط.
link-decided = حُسمت المباراة، فلا حاجة إلى روابط أخرى.
name-in-link = اسمك في الرابط، إن أردت
send = إرسال
send-again = إعادة الإرسال
send-to-a-friend = إرسال إلى صديق
send-to = إرسال دورك إلى { $name }
ask-for-rematch = طلب مباراة أخرى من { $name }
waiting-for-a-friend = في انتظار صديقك
waiting-for = في انتظار { $name }
not-sent = لم يُرسل بعد
link-tell-result = بقي إرسال الرابط ليعرف صديقك النتيجة.
link-old = هذا رابط قديم. إليك المباراة كما هي الآن.
link-other-start = لم يُستخدم الرابط: فيه لوحة أخرى أو خطوط بداية أخرى.
link-rewritten = لم يُستخدم الرابط: إنه يغيّر الخط { $number } من { $ours } إلى { $theirs }.
link-not-yours = لم يُستخدم الرابط: الخط { $number }، وهو { $line }، ليس من رسمك هنا. إن رسمته في مكان آخر، فعليك فتح آخر رابط لك أولًا.
link-cut-short = آخره ناقص. يمكنك طلبه من جديد.
link-no-puzzle = لا تصلح لغزًا إلا مباراة بين اثنين لم تنتهِ بعد.
link-invitation = هيا نلعب «النقاط والمربعات» معًا:
link-ending = انتهت مباراتنا في «النقاط والمربعات»:
no-help-by-link = لا تلميحات ولا مراجعة حتى تنتهي المباراة.
show-code = عرض الرمز لمسحه
code-title = رمز للمسح بالكاميرا
code-note = يوجّه صديقك الكاميرا إليه، فتُفتح المباراة عنده.
code-scanned = وصل إلى صديقي
rematch = مباراة أخرى
games-score = مباريات { $won }–{ $lost }
open-in-app = فتح في التطبيق المثبّت
shared-game = مباراة مُرسَلة
continue-by-link = المتابعة بالرابط
with-names = إرسال أسماء اللاعبين أيضًا
share-puzzle = مشاركة كلغز
puzzle-greeting = هل يمكنك إيجاد أفضل خط؟ لغز من «النقاط والمربعات»:
shared-puzzle-brief = أنت { $letter }. ما أفضل خط؟
which-size = لا يذكر النص حجم اللوحة. كم كان حجمها؟
whose-box = لا تبيّن الصورة صاحب المربع { $square }. لمن المربعات المغلقة التي بلا حرف؟
which-program = برنامجان يكتبان نصًا كهذا، وهو يناسب كليهما. أيهما كتبه؟
file-cut-short = ينقطع الملف قبل نهايته.
bad-json = في الملف زيادة أو نقص في فاصلة أو علامة اقتباس أو قوس، عند السطر { $row }، العمود { $column }.
link-own = هذا رابطك أنت. إليك المباراة كما هي الآن.
link-ready = يمكنك إرسال الرابط، أو لمس الرمز لعرضه.
link-sent = عندما يصلك رابط، يكفي فتحه.
link-greeting = دورك في «النقاط والمربعات»:
copied-to-send = تم النسخ. بقي لصقه في المحادثة.
link-unreadable = هذا الرابط لا يفتح مباراة. { $cause }
your-games = مبارياتك
no-such-games = لا مباراة تطابق هذه الخيارات.
games-looking = نبحث في المباريات الأقدم…
filter-all = الكل
outcome = النتيجة
status-name = { $status ->
    [won] فوز
    [tied] تعادل
    [lost] خسارة
   *[unfinished] لم تنتهِ
}
against-level = ضد { $level }
against-people = مع الأصدقاء
against-link = بالرابط
helped = بمساعدة
delete-game = حذف هذه المباراة
game-deleted = حُذفت المباراة.
variation-count = { $count ->
    [one] تفريع واحد
    [two] تفريعان
    [few] { $count } تفريعات
    [many] { $count } تفريعًا
   *[other] { $count } تفريع
}
comment-count = { $count ->
    [one] تعليق واحد
    [two] تعليقان
    [few] { $count } تعليقات
    [many] { $count } تعليقًا
   *[other] { $count } تعليق
}
copied = تم النسخ.
copy-by-hand = نص للنسخ
copy-refused = لم ينجح النسخ. يمكنك تحديد هذا النص ونسخه بنفسك:
summary =
    النقاط والمربعات · { $setup }
    { $result }
    { $scores }
    { $tally }
under-way = لم تنتهِ بعد
open-game = فتح مباراة
open-label = هنا يمكنك لصق مباراة أو رابط أو رسالة كاملة
open-file = اختيار ملف
picture-who-moves = لا تبيّن الصورة صاحب الدور. لمن الدور؟
read-as = { $form ->
    [link] قُرئت من رابط
    [joined] قُرئت من رابط ⁦trmph.com⁩
    [picture] قُرئت من صورة
    [dbl] قُرئت من ملف ⁦.dbl⁩
    [contest] قُرئت من ملف مسابقة
    [message] وُجدت في رسالة
   *[record] قُرئت من سجل
}
too-long = هذا أطول من أن يكون مباراة: الحد الأقصى { $limit } كيلوبايت.
bad-encoding = تعذّرت قراءة حروف الملف. يلزم حفظه بترميز ⁦UTF-8⁩ ثم المحاولة من جديد.
no-game-found = لم نجد مباراة. تبدأ المباراة بحجمها، مثل ⁦3x3 b1 a2⁩.
several-games = هنا أكثر من مباراة، أو رابط مقسوم إلى جزأين. يلزم لصق مباراة واحدة فقط.
bad-row = «{ $text }» (السطر { $row }) لا يناسب السطور حوله.
bad-piece = «{ $text }» (النقلة { $place }) ليس خطًا متاحًا، أو ليس بلون صاحب الدور.
bad-owner = يلزم للمربع { $square } صاحب واحد، A أو B، إن كان مغلقًا، ولا صاحب له إن كان مفتوحًا.
open-note = المباراة التي تُفتح هنا للتدريب: لا تُحسب فوزًا أبدًا.
open = فتح
record-empty = لا يوجد ما يُفتح. تبدأ المباراة بحجمها، مثل ⁦3x3⁩.
record-fault = «{ $word }» (الكلمة { $place }) { $fault ->
    [size] ليس حجمًا. تبدأ المباراة بحجمها، مثل ⁦3x3⁩.
    [range] ليس لوحة من ⁦1x1⁩ إلى ⁦10x10⁩.
    [dot] نقطة وليس خطًا.
    [box] مربع وليس خطًا.
    [off] خارج اللوحة.
    [twice] مرسوم مرتين.
    [hole] ليس من مربعات اللوحة، فلا يمكن إزالته.
    [hole-twice] أُزيل مرتين.
    [no-box] يترك اللوحة بلا مربعات.
    [no-side] ليس ضلعًا لأي مربع في هذا الشكل.
    [name] ليس اسمًا من 20 حرفًا على الأكثر بين علامتي اقتباس.
    [bonus] ليس أفضلية. يمكن أن تكون في مباراة الاثنين أفضلية واحدة، من 1 إلى 100 مربع، مثل ⁦bonus=B3⁩.
    [players] ليس عدد لاعبين من ⁦2p⁩ إلى ⁦4p⁩.
    [preset] لا يمكن إعداده. بعد quick يجب أن يكون خط ⁦+⁩ آمنًا. وللوضعية المُعدّة لاعبان وصاحب لكل مربع مغلق، مثل ⁦b2=A⁩.
   *[word] ليس خطًا. الخط حرف ورقم، مثل b1.
}

your-data = بياناتك
data-note = تبقى انتصاراتك ومبارياتك وإعداداتك على هذا الجهاز. لا يُرفع شيء إلى الإنترنت أبدًا.
new-version = هناك إصدار جديد جاهز. يصلك عند تحميل اللعبة من جديد.
privacy = سياسة الخصوصية
privacy-policy =
    لا تجمع لعبة «النقاط والمربعات» أي معلومات عنك. ليس فيها حساب ولا إعلانات ولا تتبّع، ولا ترفع شيئًا إلى الإنترنت.
    تُحفظ أسماؤك ومبارياتك ونتائجك وإعداداتك على جهازك وحده. يمكنك تصديرها أو محوها من أنا ← بياناتك.
    القرار لك فيما يغادر الجهاز. يحمل الرابط مباراته. ويحمل رابط اللعب مع صديق أيضًا الوجه واللون اللذين اخترتهما، ورقمًا عشوائيًا يرمز إليك، واسمك إن كتبته. ويستطيع كل من لديه الرابط قراءة ذلك.
    في المتصفح، تأتي ملفات اللعبة من الموقع الذي فتحته. وكأي موقع، يرى مضيفه عنوانك على الإنترنت وعنوان الصفحة، لكنه لا يرى أبدًا ما بعد العلامة #.
    قد تشمل النسخة الاحتياطية لجهازك بيانات اللعبة. وكل ما سبق ينطبق على الأطفال أيضًا.
cannot-start = تعذّر تشغيل «النقاط والمربعات». يلزم تحديث المتصفح، أو تطبيق «⁦Android System WebView⁩» على أندرويد. وإن كان محدّثًا، فيلزم السماح بتشغيل JavaScript وإعادة تحميل الصفحة.
export = تصدير إلى ملف
exported = تم تصدير بياناتك.
exported-in-part = في الملف أحدث مبارياتك ونتائجك فقط: تعذّرت قراءة الباقي.
transferring = لحظة…
downloading = مكان الملف في التنزيلات.
share-data = مشاركة الملف
export-failed = تعذّرت كتابة الملف. يمكنك تجربة مكان آخر.
load-failed = تعذّر تحميل جزء من اللعبة. يمكنك المحاولة من جديد أو إعادة تحميل الصفحة.
import = استيراد من ملف
who-is-who = من هؤلاء؟
import-note = لمن هذه المباريات؟ نسأل لكي تصل إلى أصحابها.
who-is = لمن الاسم { $name } في الملف؟
who-is-unnamed = لمن وجه «{ $face }» بلا اسم في الملف؟
somebody-new = شخص جديد
import-now = استيراد
imported = تم الاستيراد: { $list }.
imported-nothing = لم يُضف شيء: كل ما في هذا الملف موجود لديك.
game-count = { $count ->
    [zero] لا مباريات
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $count } مباريات
   *[other] { $count } مباراة
}
result-count = { $count ->
    [one] نتيجة واحدة
    [two] نتيجتان
    [few] { $count } نتائج
   *[other] { $count } نتيجة
}
setting-count = { $count ->
    [one] إعداد واحد
    [two] إعدادان
    [few] { $count } إعدادات
    [many] { $count } إعدادًا
   *[other] { $count } إعداد
}
deletion-count = { $count ->
    [one] عملية حذف واحدة
    [two] عمليتا حذف
    [few] { $count } عمليات حذف
   *[other] { $count } عملية حذف
}
import-too-large = لم يُستورد شيء: الملف أكبر من 256 ميغابايت.
import-damaged = لم يُستورد شيء: الملف تالف، أو لم يُصدَّر من هذه اللعبة.
import-foreign = لم يُستورد شيء: الملف ليس من «النقاط والمربعات».
import-not-kept = لم يُستورد شيء: لا مساحة تكفي، أو التخزين مقفل.
import-newer = لم يُستورد شيء: الملف من إصدار أحدث. يلزم تحديث اللعبة أولًا.
erase = محو بياناتي
erase-warning = سيمحو هذا مباريات الجميع وانتصاراتهم ودروسهم وألغازهم وإعداداتهم من هذا الجهاز. لا يمكن التراجع عنه.
erase-confirm = محو الكل
keep-data = إبقاؤها
erased = تم محو بياناتك.
erase-failed = تعذّر محو بياناتك. يمكنك المحاولة من جديد.
save-failed = التخزين ممتلئ أو مقفل، فلا يُحفظ شيء. يمكنك متابعة اللعب، لكن عليك تصدير بياناتك قبل المغادرة.
unsaved = لم يُحفظ
export-short = تصدير
may-be-cleared = قد يمحو هذا المتصفح مبارياتك. للاحتفاظ بها، يمكنك تثبيت هذه الصفحة، أو تصدير المباريات من حين لآخر.
trouble-unreadable = تعذّرت قراءة مبارياتك ونتائجك الأقدم. يمكنك إعادة التحميل للمحاولة من جديد.
saving-again = عاد الحفظ يعمل.
trouble-parts-lost = تلف جزء من بياناتك المحفوظة، واحتفظنا بالباقي.
trouble-restored = تلفت بياناتك المحفوظة، فاستخدمنا آخر نسخة سليمة.
trouble-started-afresh = تلفت بياناتك المحفوظة فوضعناها جانبًا، وسنبدأ من جديد.
trouble-newer = بياناتك المحفوظة من إصدار أحدث، لذا تُترك كما هي ولا يُحفظ شيء.
trouble-blocked = التخزين محظور، فلن يبقى شيء بعد مغادرتك.

looking = نبحث عن أفضل خط…
search-failed = تعطّل المدرّب. لا ذنب لك في ذلك.
search-too-old = هذا المتصفح أقدم من أن يشغّل الخصوم الأقوى والمدرّب. يلزم تحديثه أو تحديث النظام.
no-chains = لا سلاسل بعد.
reason-take = لنأخذ المربع، ثم نلعب من جديد.
reason-take-the-rest = { $boxes ->
    [one] هذا آخر مربع. لنأخذه.
    [two] هذان آخر مربعين. لنأخذهما.
   *[other] هذه آخر المربعات. لنأخذها كلها.
}
reason-take-all = لنأخذ الكل ({ $boxes }): ترك { $handout } لا يعيد لك سوى { $buys }.
reason-take-all-for-nothing = لنأخذ الكل ({ $boxes }): ترك { $handout } لا يعيد لك شيئًا.
reason-take-then-decline = لنأخذ هذا، ثم <double-deal>نترك آخر { $handout ->
    [two] مربعين
   *[other] { $handout } مربعات
}</double-deal>: يزيد ذلك مكسبك لاحقًا بمقدار { $buys }.
reason-decline = <double-deal>لنترك { $handout ->
    [two] هذين المربعين
   *[other] هذه المربعات ({ $handout })
}</double-deal>: على { $other } اللعب بعدها، فيزيد مكسبك بمقدار { $buys }.
reason-decline-for = <double-deal>لنترك { $handout ->
    [two] هذين المربعين
   *[other] هذه المربعات ({ $handout })
}</double-deal>: على { $other } بعدها فتح { $kind ->
    [loop] <loop>حلقة</loop>
   *[chain] <chain>سلسلة</chain>
} طولها { $boxes }.
reason-safe = إنه <safe-line>آمن</safe-line>: لا يعطي أي مربع ضلعه الثالث.
reason-count = هذا يؤدي إلى { $chains ->
    [one] <long-chain>سلسلة طويلة واحدة</long-chain>
    [two] <long-chain>سلسلتين طويلتين</long-chain>
    [few] { $chains } <long-chain>سلاسل طويلة</long-chain>
   *[other] { $chains } <long-chain>سلسلة طويلة</long-chain>
}، <count>والعدّ</count> { $parity ->
    [even] الزوجي
   *[odd] الفردي
} في صالحك.
reason-last-safe-line = بعد هذا، تنفد <safe-line>الخطوط الآمنة</safe-line> عند { $other } أولًا.
reason-control = بعد هذا <safe-line>الخط الآمن</safe-line>، ومع أفضل لعب، يكون على { $other } فتح أول <long-chain>سلسلة طويلة</long-chain>.
reason-without-control = سيكون عليك فتح أول <long-chain>سلسلة طويلة</long-chain>، لكن معظم المربعات الباقية ستكون لك.
reason-sacrifice = <sacrifice>لنُهدِ</sacrifice> { $boxes ->
    [one] مربعًا واحدًا
    [two] مربعين
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
}: كل <safe-line>خط آمن</safe-line> نتيجته أسوأ.
reason-sacrifice-for-control = <sacrifice>لنُهدِ</sacrifice> { $boxes ->
    [one] مربعًا واحدًا
    [two] مربعين
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
}: مع أفضل لعب يكون على { $other } فتح أول <long-chain>سلسلة طويلة</long-chain>.
reason-middle = لنفتح هذين المربعين من الوسط، حتى لا يمكن <double-deal>ردّهما إليك</double-deal>.
reason-loop-first = لنفتح <loop>الحلقة</loop> أولًا: <double-deal>الطُّعم المزدوج</double-deal> فيها يكلّف أربعة مربعات لا اثنين.
reason-least = لم يبقَ خط <safe-line>آمن</safe-line>، وهذا يهدي أقل عدد: { $boxes ->
    [one] مربع واحد
    [two] مربعان
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
}.
best-wins = بهذا الخط يمكنك الفوز بفارق { $margin }.
best-ties = بهذا الخط يمكنك التعادل.
best-anyway = لا خط أفضل من هذا.
best-guess = ما زال الوقت مبكرًا للجزم، لكن هذا يبدو الأفضل.
hint-gets-control = هذا يمنحك <control>السيطرة</control>: فيصبح لديك ردّ على كل خط{ $regions ->
    [one] .
   *[other] {" "}في كل <region>منطقة</region>.
}
hint-without-control = { $boxes ->
    [0] هذا يبدو الأفضل.
   *[other] لنأخذ المتاح.
} ستكون <control>السيطرة</control> للطرف الآخر، فلتبقَ السلاسل قصيرة.
verdict-best = لم يكن هناك خط أفضل.
verdict-costs = هذا يكلّفك { $boxes ->
    [one] مربعًا واحدًا
    [two] مربعين
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
}.
verdict-lost-win = هذا يكلّفك { $boxes ->
    [one] مربعًا واحدًا
    [two] مربعين
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
} ويضيّع الفوز.
verdict-lost-tie = هذا يكلّفك { $boxes ->
    [one] مربعًا واحدًا
    [two] مربعين
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
} ويضيّع التعادل.

previous = السابق
next = التالي
mistakes = الأخطاء
lines-and-more = المزيد
analysis = التحليل
all-lines = كل الخطوط
stop-thinking = إيقاف التفكير
skip = تخطٍّ
watch = مشاهدة
story-control = كانت <control>السيطرة</control> { $who ->
    [you] معك
   *[other] مع { $name }
} منذ الخط { $number }، إن لم يكن قبله.
review-for = من جهة { $name }
moments-looking = نراجع المباراة…
moment-of = { $name }: { $title }
moment-title = { $cause ->
    [missed-box] فاتك { $boxes ->
        [one] مربع واحد
        [two] مربعان
        [few] { $boxes } مربعات
        [many] { $boxes } مربعًا
       *[other] { $boxes } مربع
    }
    [gave-away] أهديت { $boxes ->
        [one] مربعًا واحدًا
        [two] مربعين
        [few] { $boxes } مربعات
        [many] { $boxes } مربعًا
       *[other] { $boxes } مربع
    }
    [gave-more] أهديت أكثر مما يلزم
    [declined-in-vain] تركت مربعات مقابل القليل
    [declined-badly] تركت المربعات بطريقة خاطئة
    [took-the-last] أخذت مربعات أكثر مما ينبغي
    [opened-two-at-end] فتحت مربعين من الطرف
    [chain-before-loop] فتحت سلسلة بدل الحلقة
    [missed-sacrifice] كان الوقت مناسبًا لإهداء مربع
    [count] جاء عدّ السلاسل ضدك
    [runs-out] نفدت خطوطك الآمنة أولًا
    [loses-control] فقدت السيطرة
    [short-chains] لم تكن السلاسل القصيرة في صالحك
    [chains-grow] تركت السلاسل الطويلة تكبر
    [chains-shrink] قصُرت سلاسلك الطويلة
    [cheap-control] جعلت السيطرة رخيصة
    [dear-control] جعلت السيطرة غالية
   *[cost] كان هناك خط أفضل
}
moment-why = { $cause ->
    [missed-box] كان ينقص المربع ضلع واحد، وتركته في متناول { $other }.
    [gave-away] كان خطك الأحمر ضلعًا ثالثًا لمربع، فصار بإمكان { $other } إغلاقه.
    [gave-more] لم يبقَ خط آمن، لكن خطك الأحمر أهدى إلى { $other } أكثر مما يهدي الأخضر.
    [declined-in-vain] كلّفك <double-deal>الطُّعم المزدوج</double-deal> أكثر مما أعاد لك.
    [declined-badly] بعد خطك الأحمر، صار بإمكان { $other } ردّ المربعات إليك.
    [took-the-last] أخذت آخر المربعات، فاضطررت إلى <open>فتح</open> السلسلة التالية لصالح { $other }.
    [opened-two-at-end] صار بإمكان { $other } <double-deal>ردّهما إليك</double-deal>، واضطررت إلى الرسم من جديد.
    [chain-before-loop] في السلسلة، يكلّف <double-deal>الطُّعم المزدوج</double-deal> { $other } مربعين فقط. أما في <loop>الحلقة</loop> فأربعة.
    [missed-sacrifice] بعد خطك الآمن، يكون عليك فتح أول <long-chain>سلسلة طويلة</long-chain>.
    [count] بعد خطك الأحمر، تصبح <control>السيطرة</control> مع { $other } بسبب <count>عدّ</count> السلاسل الطويلة.
    [runs-out] بعد خطك الأحمر، بإمكان { $other } رسم آخر <safe-line>خط آمن</safe-line>.
    [loses-control] بعد خطك الأحمر، يكون عليك فتح أول <long-chain>سلسلة طويلة</long-chain> لصالح { $other }.
    [short-chains] بعد خطك الأحمر، يزيد نصيب { $other } من <chain>السلاسل</chain> القصيرة.
    [chains-grow] <long-chain>السلاسل الطويلة</long-chain> من نصيب { $other } في الحالتين، وخطك الأحمر زادها طولًا.
    [chains-shrink] <long-chain>السلاسل الطويلة</long-chain> لك في الحالتين، وخطك الأحمر قصّرها.
    [cheap-control] بعد خطك الأحمر، صار على { $other } ترك مربعات أقل للحفاظ على <control>السيطرة</control>.
    [dear-control] بعد خطك الأحمر، صار عليك ترك مربعات أكثر للحفاظ على <control>السيطرة</control>.
   *[cost] الخط الأخضر يكسب { $boxes ->
        [one] مربعًا واحدًا
        [two] مربعين
        [few] { $boxes } مربعات
        [many] { $boxes } مربعًا
       *[other] { $boxes } مربع
    } أكثر من خطك الأحمر.
}
moment-advice = { $cause ->
    [missed-box] قبل الرسم، نبحث عن مربعات رُسمت ثلاثة من أضلاعها.
    [gave-away] عليك بخط لا يعطي أي مربع ضلعًا ثالثًا.
    [gave-more] نعدّ مربعات كل سلسلة، ثم نهدي الأقصر.
    [declined-in-vain] نعدّ الباقي أولًا. والأفضل هنا أخذها كلها.
    [declined-badly] لترك آخر المربعات، نرسم الطرف البعيد.
    [took-the-last] الأفضل ترك آخرها ورسم الطرف البعيد.
    [opened-two-at-end] نفتح المربعين من الوسط.
    [chain-before-loop] نفتح الحلقة أولًا.
    [missed-sacrifice] لنبحث عن هدية صغيرة تنقل دور الفتح إلى الطرف الآخر.
    [count] نعدّ السلاسل الطويلة، ثم نزيدها واحدة أو ننقصها واحدة.
    [runs-out] قرب النهاية، نعدّ الخطوط الآمنة التي ستبقى بعد خطنا.
    [loses-control] قبل الرسم، نحسب من سيفتح أول سلسلة طويلة.
    [short-chains] نحسب بالدور من يأخذ كل سلسلة قصيرة.
    [chains-grow] من دون السيطرة، نُبقي السلاسل قصيرة.
    [chains-shrink] مع السيطرة، نترك السلاسل تكبر.
    [cheap-control] من دون السيطرة، نُكثر من السلاسل والحلقات.
    [dear-control] مع السيطرة، نقلّل السلاسل ونتجنّب الحلقات.
   *[cost] قبل الرسم، نفكّر فيما سيحدث بعد كل خط.
}
moment-green = { $cause ->
    [missed-box] في المرة القادمة، لنبحث أولًا عن ثلاثة أضلاع مرسومة. الخط الأخضر يأخذ المربع.
   *[gave-away] في المرة القادمة، لنبحث عن خط مثل الأخضر، فهو لا يهدي شيئًا.
}
moment-right = { $cause ->
    [missed-box] هذا المربع لك، والدور لك من جديد.
    [gave-away] هذا الخط لا يهدي شيئًا.
   *[other] هذا الخط أفضل من الذي رسمته في المباراة.
}
moment-wrong = ليس هذا
moment-threw-away = هذا الخط ضيّع عليك { $had ->
    [tie] التعادل
   *[win] الفوز
}.
moment-times = حدث هذا { $times ->
    [one] مرة واحدة
    [two] مرتين
    [few] { $times } مرات
   *[other] { $times } مرة
} في هذه المباراة.
moment-marks = الخط { $number }: الأحمر هو { $line }، والأخضر هو { $better }.
no-moments = لم نجد خطأً واضحًا.
praise-title = ما أحسنت فيه
praise = { $merit ->
    [double-deal] تركت آخر مربعات السلسلة، وكان هذا <double-deal>الطُّعم المزدوج</double-deal> في محلّه تمامًا.
    [sacrifice] <sacrifice>أهديت مربعًا</sacrifice> هنا، ولم يكن هناك خط أفضل.
    [run] { $count ->
        [one] رأيت مربعًا فأخذته.
        [two] أخذت مربعين في دور واحد.
        [few] أخذت { $count } مربعات في دور واحد.
        [many] أخذت { $count } مربعًا في دور واحد.
       *[other] أخذت { $count } مربع في دور واحد.
    }
   *[safe-lines] وجدت { $count ->
        [one] خطًا لا يهدي
        [two] خطين لا يهديان
        [few] { $count } خطوط لا تهدي
        [many] { $count } خطًا لا تهدي
       *[other] { $count } خط لا تهدي
    } شيئًا.
}
praise-none = جئت لمراجعة مباراتك، وهكذا يتحسّن اللاعبون.
play-from-here = اللعب من هنا
review-slider = الخطوط المرسومة
review-progress = نفحص الخط { $judged } من { $all }…
outlook-ahead = { $who ->
    [you] يمكنك الفوز بفارق { $margin }.
   *[other] بإمكان { $name } الفوز بفارق { $margin }.
}
outlook-tie = من دون أخطاء، النتيجة تعادل.
outlook-solving = نفكّر…
outlook-unknown = ما زال الوقت مبكرًا للجزم.
guess-likely = تخمين: الفوز على الأرجح { $who ->
    [you] من نصيبك
   *[other] من نصيب { $name }
}.
guess-close = تخمين: ستكون النتيجة متقاربة.
guess-open = ما زال الوقت مبكرًا للحكم.
worth-a-look = مجرد تخمين: لنجرّب { $lines }.
guess-improving = ما زلنا نفكّر…
opening-choices = الرقم هو النتيجة النهائية لذلك الخط، والصفر تعادل. الخطوط المتناظرة لا تُعرض.
line-number = الخط { $number }
drew-line = { $who ->
    [you] رسمت { $line }
   *[other] خط { $name }: { $line }
}
let-go = ضاع { $had ->
    [tie] التعادل
   *[win] الفوز
} { $who ->
    [you] منك
   *[other] من { $name }
}
gave-ground = كان { $who ->
    [you] لديك
   *[other] لدى { $name }
} خط أفضل
line-worth = الخط { $line } { $outcome ->
    [win] يفوز بفارق { $margin }
    [tie] يتعادل
   *[loss] يخسر بفارق { $margin }
}
line-compared = { $drawn }، لكن { $better }.
none-better = { $drawn }، ولا خط أفضل منه.
to-move = { $who ->
    [you] الآن دورك.
   *[other] الآن دور { $name }.
}
best-is = أفضل خط هو { $line }.
draw-any-line = يمكنك رسم أي خط، لأي من الطرفين.
story-got-away = زلّة { $who ->
    [you] منك
   *[other] من { $name }
} مرّت بسلام
story-nothing-thrown = لم يضِع { $who ->
    [you] منك
   *[other] من { $name }
} فوز ولا تعادل
story-lost-seat = على هذه اللوحة، يخسر اللاعب { $letter } إن لم يخطئ الآخر
story-lost-early = كانت { $who ->
    [you] مباراتك
   *[other] مباراة { $name }
} خاسرة قبل الخط { $number }
story-flawless = لا أخطاء { $who ->
    [you] منك
   *[other] من { $name }
}
story-found = { $who ->
    [you] يُحسب لك
   *[other] يُحسب لصالح { $name }
} إيجاد { $found ->
    [one] <deciding>خط حاسم</deciding>
    [two] <deciding>خطين حاسمين</deciding>
    [few] { $found } <deciding>خطوط حاسمة</deciding>
    [many] { $found } <deciding>خطًا حاسمًا</deciding>
   *[other] { $found } <deciding>خط حاسم</deciding>
}.
story-mistakes = الأخطاء: { $name } { $count }، { $other } { $others }.
story-unsolved = تعذّر فحص { $count ->
    [one] خط واحد
    [two] خطين
    [few] { $count } خطوط
    [many] { $count } خطًا
   *[other] { $count } خط
} من أول المباراة.
see-line = عرض الخط { $number }
think-longer = تفكير أطول
best-play = أفضل لعب
stop = إيقاف
back-to-game = إلى المباراة
try-it = التجربة بنفسك
all-figures = النتائج
delete-variation = حذف
nimbers = قيم نيم
control-holder = <control>السيطرة</control> { $who ->
    [you] معك
   *[other] مع { $name }
}.
control-by-line = تصبح <control>السيطرة</control> { $who ->
    [you] معك
   *[other] مع { $name }
} برسم { $line }. وبعدها يكون لكل خط ردّ.
control-by-answers = <control>السيطرة</control> { $who ->
    [you] معك
   *[other] مع { $name }
}، ولكل خط ردّ{ $regions ->
    [one] .
    [two] {" "}في هاتين <region>المنطقتين</region>.
   *[other] {" "}في هذه <region>المناطق</region> ({ $regions }).
}
nimber-sum = مجموع <nimber>قيم نيم</nimber>: { $sum }. الهدف ترك 0، { $total ->
    [0] ولا خط يحقق ذلك.
   *[other] والخط التالي يمكنه ذلك.
}
nimber-loony = العلامة ☾ تعني مربعات متاحة: لمن يأخذها أن <double-deal>يردّ بعضها</double-deal>، فيختار بذلك من يلعب بعده.
nimber-unknown = طال حساب إحدى <nimber>قيم نيم</nimber> أكثر من اللازم، لكن لا حاجة إليها.
no-nimbers = لا <nimber>قيم نيم</nimber> بعد: يجب أن تنقسم اللوحة أولًا إلى <region>مناطق</region> أصغر.
move-list = الخطوط والتفريعات
list-start = البداية
list-end = النهاية
seat-here = { $turn ->
    [moves] { $letter }، عليه الدور
   *[waits] { $letter }
}
play-from-here-note = هذه للتدريب، ولا تُحسب فوزًا أبدًا. «رجوع» يعيدك إلى هذا الخط.
set-up = إعداد وضعية
set-up-note = لمس الخط يرسمه أو يمحوه، ولمس المربع يغيّر صاحبه.
who-moves = لمن الدور
clear = مسح
comment = تعليقك هنا
study-name = الاسم
line-of = الخط { $number } من { $all }
give-box = إعطاء المربع في الصف { $row }، العمود { $column } للاعب { $letter }

lessons = الدروس
course = الدورة
continue = متابعة
lesson-of = { $chapter } · الدرس { $number } من { $all }
course-done = أنهيت كل الدروس. يمكنك اختيار أي درس لإعادته.
studies = الدراسات
studies-note = لوحاتك المحفوظة
lesson-count = { $count ->
    [one] درس واحد
    [two] درسان
    [few] { $count } دروس
    [many] { $count } درسًا
   *[other] { $count } درس
}
step-count = { $count ->
    [one] وضعية واحدة
    [two] وضعيتان
    [few] { $count } وضعيات
   *[other] { $count } وضعية
}
step-of = الخطوة { $step } من { $all }
solved-of = تم حل { $solved } من { $all }
right = صحيح!
right-with-help = صحيح، بمساعدة.
done-with-help = تم، بمساعدة
nimbers-here = هنا: { $sum }.
one-more = والآن تمرين آخر.
next-lesson = الدرس التالي
play-level = اللعب ضد { $name }
now-beat = والآن لنهزم «{ $name }»
nudge-me = إشارة
watch-this = ليس هذا. لنرَ ما سيحدث…
watch-again = إعادة العرض
look-there = الحل في المربعات الخضراء.
nimbers-nudge = هناك خط يجعل <nimber>قيم نيم</nimber> يلغي بعضها بعضًا.
nimbers-answer = بعد هذا الخط تلغي <nimber>قيم نيم</nimber> بعضها بعضًا: { $sum }.
nimbers-missed = ترك خطك { $sum } وليس 0. فاستطعتُ أن أجعل <nimber>قيم نيم</nimber> يلغي بعضها بعضًا.
ends-at = من دون أخطاء، تنتهي بنتيجة { $own } مقابل { $other }.
tap-box = السلسلة المارّة بالصف { $row }، العمود { $column }
show-why = لماذا؟
why-found = صحيح! لا خط أفضل من هذا.
back-to-review = إلى المراجعة
glossary = كلمات اللعبة
any-position = أي وضعية
first-game = مباراتك الأولى
cue-first = لمسة هنا ترسم خطًا
cue-draw = دورك. هيا نرسم خطًا
cue-close = هيا نغلق المربع!
cue-again = المربع لك! دورك من جديد
cue-wait = الآن دوري
cue-done = يفوز من يجمع مربعات أكثر. { $result }
play-for-real = إلى مباراة حقيقية
chapter-title = { $chapter ->
    [first-boxes] المربعات الأولى
    [double-deal] الطُّعم المزدوج
    [price] ثمن السيطرة
    [counting] عدّ السلاسل
    [sacrifices] التضحية وقلب النتيجة
   *[plans] اللعب بخطة
}
lesson-title = { $lesson ->
    [boxes] مربعات وخطوط إضافية
    [safe-lines] الخطوط الآمنة
    [give-least] أصغر هدية
    [last-safe-line] آخر خط آمن
    [long-chains] السلاسل الطويلة
    [double-deal] الطُّعم المزدوج
    [keep-control] الحفاظ على السيطرة
    [loops] الحلقات
    [loop-first] الحلقات أولًا
    [chain-of-two] سلسلة من مربعين
    [take-all] متى نأخذ الكل؟
    [count] لمن السيطرة؟
    [chain-rule] العدّ للاعب الأول
    [second-seat] العدّ للاعب الثاني
    [make-chain] صنع سلسلة
    [sacrifice] التضحية
    [break-chain] كسر سلسلة
    [behind] اللعب عند التأخر
    [unsettled] أجزاء لم تُحسم بعد
    [three-by-three] خطة للوحة 3×3
    [nimbers] قيم نيم
   *[five-by-five] خطة للوحة 5×5
}
lesson-brief = { $lesson ->
    [boxes] إذا رسمت الضلع الرابع لمربع صار لك، وعاد الدور إليك. هيا نأخذ الأربعة كلها.
    [safe-lines] من يرسم الضلع الثالث لمربع يهديه لخصمه. <safe-line>الخط الآمن</safe-line> لا يعطي أي مربع ضلعًا ثالثًا.
    [give-least] لم يبقَ <safe-line>خط آمن</safe-line>، فعليك <open>فتح</open> سلسلة لي. فلتكن أقصرها.
    [last-safe-line] من تنفد عنده <safe-line>الخطوط الآمنة</safe-line> عليه <open>فتح</open> سلسلة. مهمتك رسم الخط الذي لا يترك لي أيًا منها.
    [long-chains] <chain>السلسلة</chain> التي فيها ثلاثة مربعات أو أكثر <long-chain>سلسلة طويلة</long-chain>. مهمتك لمس السلسلة التي فيها الخط الأخضر.
    [double-deal] إن أخذت الثلاثة كلها، فعليك <open>فتح</open> سلسلة الستة. يكفي أخذ واحد، ثم رسم الطرف البعيد ليبقى لي مربعان.
    [keep-control] ما دمتُ مضطرًا إلى فتح كل سلسلة، <control>فالسيطرة</control> معك. يحفظها لك <double-deal>طُعم مزدوج</double-deal> في كل سلسلة إلا الأخيرة.
    [loops] في <loop>الحلقة</loop>، يترك <double-deal>الطُّعم المزدوج</double-deal> أربعة مربعات. مهمتك أخذ اثنين، ثم رسم خط في وسط الأربعة الأخيرة.
    [loop-first] لا بد من فتح شيء طويل. عليك <loop>بالحلقة</loop>: ففيها يكلّفني <double-deal>الطُّعم المزدوج</double-deal> أربعة مربعات لا اثنين.
    [chain-of-two] إن فتحت سلسلة المربعين من طرفها، استطعتُ <double-deal>ردّها إليك</double-deal>. عليك بفتحها من الوسط.
    [take-all] <double-deal>الطُّعم المزدوج</double-deal> يكلّف مربعات، ولن يعيد لك هنا إلا القليل. الأفضل أخذها كلها.
    [count] مجموع 16 نقطة <long-chain>وسلسلتين طويلتين</long-chain> هو 18. المجموع الزوجي يمنح <control>السيطرة</control> للاعب A، والفردي للاعب B. فلمن هي هنا؟
    [chain-rule] كان الدور الأول لك، فعلى لوحة 3×3 يناسبك <count>عدّ</count> زوجي للسلاسل الطويلة. مهمتك تقسيم اللوحة قسمين.
    [second-seat] أنت الآن B. على لوحة 3×3 يناسبك <count>عدّ</count> فردي، فمهمتك صنع <long-chain>سلسلة طويلة</long-chain> واحدة لا اثنتين.
    [make-chain] تلزمك <long-chain>سلسلتان طويلتان</long-chain>، ولا توجد إلا واحدة. خط واحد يكفي لصنع الثانية.
    [sacrifice] بعد أي <safe-line>خط آمن</safe-line>، سيكون عليك فتح السلسلة الطويلة. أما إن <sacrifice>أهديت مربعًا واحدًا</sacrifice>، فسأضطر أنا إلى فتحها.
    [break-chain] أنت B، وهناك مربعان يوشكان أن يصبحا <long-chain>سلسلة طويلة</long-chain> ثانية. عليك <sacrifice>بإهدائهما</sacrifice> قبل ذلك.
    [behind] ستكون <control>السيطرة</control> معي، لكن السلاسل القصيرة <loop>والحلقات</loop> لا تفيدني كثيرًا. مهمتك رسم الخط الذي يُبقي السلاسل الطويلة صغيرة.
    [unsettled] هناك <long-chain>سلسلة طويلة</long-chain> مؤكدة، وتلزمك اثنتان. عليك بالرسم في <region>المنطقة</region> التي لم تُحسم بعد.
    [three-by-three] على لوحة 3×3، يريد B <long-chain>سلسلة طويلة</long-chain> واحدة، ويريد A اثنتين. أنت B: فلتبقَ واحدة.
    [nimbers] تظهر على كل <region>منطقة</region> <nimber>قيمة نيم</nimber>. مجموع قيمتين متساويتين 0، ومجموع أي اثنتين من ⁦*1⁩ و⁦*2⁩ و⁦*3⁩ هو الثالثة. مهمتك ترك المجموع 0.
   *[five-by-five] في لوحة 5×5 عدد النقاط 36، لذا يناسب A <count>العدّ</count> الزوجي، ويناسب B الفردي. أنت A: مهمتك صنع سلسلتين طويلتين.
}
lesson-task = { $lesson ->
    [boxes] مهمتك أخذ كل مربع ممكن.
    [safe-lines] أين <safe-line>الخط الآمن</safe-line>؟
    [give-least] مهمتك تتبّع كل <chain>سلسلة</chain>، وإهدائي أقل ما يمكن.
    [last-safe-line] مهمتك ألا يبقى لي <safe-line>خط آمن</safe-line>.
    [long-chains] مهمتك لمس كل <long-chain>سلسلة طويلة</long-chain>.
    [double-deal] مهمتك أخذ الكل إلا مربعين، وإجباري على <open>فتح</open> السلسلة التالية.
    [keep-control] مهمتك الحفاظ على <control>السيطرة</control> حتى آخر سلسلة.
    [loops] فتحتُ <loop>حلقة</loop>. مهمتك الحفاظ على <control>السيطرة</control>.
    [loop-first] مهمتك أن تكلّفني <control>السيطرة</control> أكثر ما يمكن.
    [chain-of-two] مهمتك إهدائي مربعين لا أستطيع <double-deal>ردّهما إليك</double-deal>.
    [take-all] لنعدّ الباقي. هل يستحق <double-deal>الطُّعم المزدوج</double-deal> ثمنه؟
    [count] لنجمع النقاط <long-chain>والسلاسل الطويلة</long-chain>. <loop>الحلقات</loop> لا تُعدّ.
    [chain-rule] كان الدور الأول لك. مهمتك جعل <count>عدّ</count> السلاسل الطويلة زوجيًا.
    [second-seat] كان الدور الثاني لك. مهمتك جعل <count>عدّ</count> السلاسل الطويلة فرديًا.
    [make-chain] يلزمك <count>عدّ</count> زوجي. مهمتك صنع <long-chain>سلسلة طويلة</long-chain> أخرى.
    [sacrifice] اللعب الآمن يخسر هنا. أي مربع يجب <sacrifice>إهداؤه</sacrifice>؟
    [break-chain] يلزمك <count>عدّ</count> فردي. مهمتك منع تكوّن <long-chain>سلسلة طويلة</long-chain> ثانية.
    [behind] لتكن <control>السيطرة</control> معي، لكن بمكسب لا يكفيني.
    [unsettled] <count>لنعدّ</count> السلاسل المؤكدة، ثم نحسم الباقي لصالحك.
    [three-by-three] إن كنت A فهدفك <long-chain>سلسلتان طويلتان</long-chain>، وإن كنت B فواحدة.
    [nimbers] يمكن لخط واحد أن يخفض المنطقة إلى أي <nimber>قيمة نيم</nimber> أصغر. مهمتك ترك المجموع 0.
   *[five-by-five] إن كنت A فليكن <count>العدّ</count> زوجيًا، وإن كنت B فليكن فرديًا.
}
lesson-praise = { $lesson ->
    [boxes] المربعات التي تسقط واحدًا بعد الآخر اسمها <chain>سلسلة</chain>.
    [safe-lines] ما دام هناك <safe-line>خط آمن</safe-line>، فلا حاجة إلى إهداء شيء.
    [give-least] أهديتني مربعًا واحدًا، والآن عليّ <open>فتح</open> سلسلة لك.
    [last-safe-line] قرب النهاية، من المهم معرفة <safe-line>الخطوط الآمنة</safe-line> التي ستبقى بعد كل خط من خطوطك.
    [long-chains] تُحسم معظم المباريات في <long-chain>السلاسل الطويلة</long-chain>.
    [double-deal] هذا هو <double-deal>الطُّعم المزدوج</double-deal>: مربعان لي، والسلسلة التالية لك.
    [keep-control] كل <double-deal>طُعم مزدوج</double-deal> يكلّف مربعين. أما السلسلة الأخيرة فنأخذها كلها.
    [loops] أربعة مربعات ثمن غالٍ، فلنحسب أولًا ما نربحه بها.
    [loop-first] حين لا يبقى إلا الطويل، يكون فتح <loop>الحلقة</loop> هو الأفضل غالبًا.
    [chain-of-two] إذا فُتحت سلسلة المربعين من وسطها، فلا مجال فيها <double-deal>للطُّعم المزدوج</double-deal>.
    [take-all] لا ندفع ثمن <control>السيطرة</control> إلا إذا أعادت لنا أكثر مما تكلّف.
    [count] يخبرك <count>العدّ</count> لمن ستكون <control>السيطرة</control>، قبل النهاية بكثير.
    [chain-rule] يريد اللاعب الأول أن يكون مجموع النقاط <long-chain>والسلاسل الطويلة</long-chain> زوجيًا.
    [second-seat] يريد اللاعب الثاني أن يكون مجموع النقاط <long-chain>والسلاسل الطويلة</long-chain> فرديًا.
    [make-chain] إن كان <count>العدّ</count> ضدك، فسلسلة طويلة أخرى تقلبه لصالحك.
    [sacrifice] مربع واحد ثمن بسيط <control>للسيطرة</control>.
    [break-chain] السلسلة التي تُهدى وهي قصيرة لا تدخل في <count>العدّ</count> أبدًا.
    [behind] من دون <control>السيطرة</control>، نُبقي السلاسل قصيرة ونصنع <loop>حلقات</loop>.
    [unsettled] نعدّ ما حُسم، ونلعب حيث يمكن أن يتغيّر <count>العدّ</count>.
    [three-by-three] على لوحة 3×3، يبني A جدارًا يقطعها، ويحافظ B على سلسلة واحدة تتلوّى فيها.
    [nimbers] مجموع <nimber>قيم نيم</nimber> الآن 0. إن أعدته إلى 0 بعد كل خط لي، بقيت <control>السيطرة</control> معك.
   *[five-by-five] نقسم اللوحة الكبيرة إلى مناطق، <count>ونعدّ</count> السلاسل الطويلة في كل منها.
}
cause-left-boxes = كان أمامك مربع متاح. الآن يمكنني { $boxes ->
    [one] أخذه.
   *[other] أخذ ما يصل إلى { $boxes ->
        [one] مربع واحد
        [two] مربعين
        [few] { $boxes } مربعات
        [many] { $boxes } مربعًا
       *[other] { $boxes } مربع
    }.
}
cause-declined-in-vain = تركت لي { $handout ->
    [one] مربعًا واحدًا
    [two] مربعين
    [few] { $handout } مربعات
    [many] { $handout } مربعًا
   *[other] { $handout } مربع
}، وهذا لا يعيد لك سوى { $buys }. الأفضل هنا أخذها كلها.
cause-declined-for-nothing = تركت لي { $handout ->
    [one] مربعًا واحدًا
    [two] مربعين
    [few] { $handout } مربعات
    [many] { $handout } مربعًا
   *[other] { $handout } مربع
}، وهذا لا يعيد لك شيئًا. الأفضل هنا أخذها كلها.
cause-declined-badly = لم يكن هذا <double-deal>طُعمًا مزدوجًا</double-deal>: يمكنني الآن أخذ { $handout ->
    [two] المربعين أو ردّهما
   *[other] هذه المربعات ({ $handout }) أو ردّها
} إليك، كما يناسبني.
cause-took-the-last = أخذت آخر المربعات، فعليك الآن فتح { $kind ->
    [loop] <loop>حلقة</loop>
   *[chain] <chain>سلسلة</chain>
} طولها { $boxes }.
cause-gave-boxes = هذا الخط يهديني { $boxes ->
    [one] مربعًا واحدًا
    [two] مربعين
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
}، وكان لا يزال لديك <safe-line>خط آمن</safe-line>.
cause-gave-more = هذا الخط يهديني { $boxes ->
    [one] مربعًا واحدًا
    [two] مربعين
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
}. كان يمكنك إهداء { $fewer ->
    [one] مربع واحد
    [two] مربعين
    [few] { $fewer } مربعات
    [many] { $fewer } مربعًا
   *[other] { $fewer } مربع
} فقط.
cause-opened-two-at-end = فتحت هذين المربعين من الطرف، لذا <double-deal>أردّهما إليك</double-deal>. والآن عليك الرسم من جديد.
cause-chain-before-loop = في <chain>السلسلة</chain>، يكلّفني <double-deal>الطُّعم المزدوج</double-deal> مربعين فقط. وفي <loop>الحلقة</loop> كان سيكلّفني أربعة.
cause-missed-sacrifice = اللعب الآمن يجبرك على فتح أول <long-chain>سلسلة طويلة</long-chain>. كان الوقت مناسبًا <sacrifice>لإهداء</sacrifice> { $boxes ->
    [one] مربع واحد
    [two] مربعين
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
}.
cause-count = هذا يؤدي إلى { $chains ->
    [one] <long-chain>سلسلة طويلة واحدة</long-chain>
    [two] <long-chain>سلسلتين طويلتين</long-chain>
    [few] { $chains } <long-chain>سلاسل طويلة</long-chain>
   *[other] { $chains } <long-chain>سلسلة طويلة</long-chain>
}. <count>العدّ</count> { $parity ->
    [even] الزوجي
   *[odd] الفردي
} في صالحي، فتصبح <control>السيطرة</control> معي.
cause-runs-out = تنفد <safe-line>الخطوط الآمنة</safe-line> عندك أولًا، فعليك <open>فتح</open> سلسلة لي.
cause-loses-control = عليك الآن فتح { $kind ->
    [loop] <loop>حلقة</loop>
   *[chain] <chain>سلسلة</chain>
} طولها { $boxes }، <control>والسيطرة</control> معي.
cause-short-chains = مربعات <chain>السلاسل</chain> القصيرة الآن: { $own } لك و{ $other } لي. كان يمكن أن يكون نصيبك أفضل.
cause-chains-grow = <control>السيطرة</control> معي في الحالتين، لكنك تركت <long-chain>السلاسل الطويلة</long-chain> تكبر إلى { $boxes ->
    [one] مربع واحد
    [two] مربعين
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
} بدلًا من { $instead }.
cause-chains-shrink = تبقى <control>السيطرة</control> معك، لكن <long-chain>سلاسلك الطويلة</long-chain> تضم { $boxes ->
    [one] مربعًا واحدًا
    [two] مربعين
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
} بدلًا من { $instead }.
cause-cheap-control = <control>السيطرة</control> معي في الحالتين، لكنها الآن رخيصة. لو كثرت <loop>الحلقات</loop> أو السلاسل لدفعتُ ثمنها.
cause-dear-control = تبقى <control>السيطرة</control> معك، لكنها الآن أغلى: مربعان لكل سلسلة، وأربعة لكل <loop>حلقة</loop>.
quiz-long-chains = مهمتك لمس كل <long-chain>سلسلة طويلة</long-chain>.
quiz-favoured = عدد النقاط { $dots }، واللاعب A بدأ أولًا. لصالح من <count>العدّ</count>؟
slip-no-chain = هذه ليست <chain>سلسلة</chain>. لنبحث عن مربعات رُسم ضلعان من كل منها.
slip-too-short = في هذه السلسلة { $boxes ->
    [one] مربع واحد
    [two] مربعان
    [few] { $boxes } مربعات
    [many] { $boxes } مربعًا
   *[other] { $boxes } مربع
} فقط. <long-chain>السلسلة الطويلة</long-chain> فيها ثلاثة أو أكثر.
slip-loop = هذه <loop>حلقة</loop>، والحلقات لا تُعدّ.
slip-other-seat = ليس هذا. لنضِف عدد النقاط ({ $dots }) إلى { $chains ->
    [one] <long-chain>سلسلة طويلة واحدة</long-chain>
    [two] <long-chain>سلسلتين طويلتين</long-chain>
    [few] { $chains } <long-chain>سلاسل طويلة</long-chain>
   *[other] { $chains } <long-chain>سلسلة طويلة</long-chain>
}. المجموع الزوجي لصالح A، والفردي لصالح B.
nudge = { $nudge ->
    [take] لنبحث عن مربع رُسمت ثلاثة من أضلاعه.
    [weigh] قبل أخذ آخر المربعات، لنعدّ ما سيكون عليك <open>فتحه</open> بعدها.
    [safe] ما زال هناك <safe-line>خط آمن</safe-line>. لنفحص المربعين على جانبيه.
    [last-safe-line] من سيرسم آخر <safe-line>خط آمن</safe-line>؟ يجب أن يكون من نصيبك.
    [count] <count>لنعدّ</count> السلاسل الطويلة. أي خط يجعل عددها في صالحك؟
    [control] أين <safe-line>الخط الآمن</safe-line> الذي يجبرني على فتح أول <long-chain>سلسلة طويلة</long-chain>؟
    [without-control] لتكن <control>السيطرة</control> معي، لكن بمكسب قليل.
    [sacrifice] لا يكفي هنا أي <safe-line>خط آمن</safe-line>. ما الذي يمكنك <sacrifice>إهداؤه</sacrifice>؟
    [middle] مكان <open>فتح</open> سلسلة المربعين مهم.
    [loop-first] أين يكلّفني <double-deal>الطُّعم المزدوج</double-deal> أكثر؟
    [least] لنعدّ مربعات كل <chain>سلسلة</chain> قبل فتح إحداها.
   *[area] لننظر جيدًا إلى المربعات المحدّدة.
}
term-name = { $term ->
    [chain] السلسلة
    [safe-line] الخط الآمن
    [open] فتح السلسلة
    [long-chain] السلسلة الطويلة
    [double-deal] الطُّعم المزدوج
    [control] السيطرة
    [loop] الحلقة
    [count] العدّ
    [region] المنطقة
    [nimber] قيمة نيم
    [deciding] الخط الحاسم
   *[sacrifice] التضحية
}
term-meaning = { $term ->
    [chain] مربعات متصلة كالممر، رُسم ضلعان من كل منها. إذا سقط واحد سقطت كلها.
    [safe-line] خط لا يعطي أي مربع ضلعه الثالث، فلا يهدي شيئًا.
    [open] رسم خط في سلسلة. يستطيع الطرف الآخر بعده أخذ كل مربعاتها.
    [long-chain] سلسلة من ثلاثة مربعات أو أكثر. من يأخذها يستطيع دائمًا ترك آخر مربعين.
    [double-deal] ترك آخر مربعين من السلسلة برسم طرفها البعيد. من يأخذهما عليه أن يرسم من جديد، فيفتح السلسلة التالية.
    [control] تكون السيطرة معك حين يضطر الطرف الآخر إلى فتح كل سلسلة طويلة. والطُّعم المزدوج يحفظها لك. وهي تجلب الفوز غالبًا، لا دائمًا.
    [loop] سلسلة تلتف كالدائرة. الطُّعم المزدوج في الحلقة يترك أربعة مربعات لا اثنين.
    [count] عدد السلاسل الطويلة، من دون الحلقات. نضيف إليه عدد النقاط: المجموع الزوجي يمنح السيطرة للاعب الأول، والفردي للثاني. لذا يريد اللاعب الأول عدًّا زوجيًا على 3×3 و5×5، وفرديًا على 4×4. وإذا أغلق خط واحد مربعين معًا، انعكس الأمر.
    [region] مربعات عزلتها الخطوط المرسومة عن البقية. الخط في منطقة لا يغيّر شيئًا في غيرها.
    [nimber] وزن المنطقة في الصراع على السيطرة: 0، ⁦*1⁩، ⁦*2⁩ وهكذا. القيمتان المتساويتان تلغي إحداهما الأخرى، و⁦*1 + *2 = *3⁩. إن تركت المجموع 0، فالسيطرة معك.
    [deciding] خط حفظ لك الفوز أو التعادل، بينما كان سيضيّعه خط آخر يبدو معقولًا مثله.
   *[sacrifice] إهداء مربع أو اثنين مع وجود خط آمن، لربح المزيد لاحقًا.
}
puzzles = الألغاز
puzzle = لغز
keep-going = لنواصل
rated-puzzles = في مستواك
rated-at = التصنيف { $rating }
by-theme = المواضيع
last-tried = آخر ما جرّبت
not-solved = لم يُحل بعد.
credit = { $credit ->
    [unaided] تم الحل من أول محاولة!
    [after-mistake] تم الحل بعد خطأ.
   *[helped] تم الحل بمساعدة.
}
daily-puzzle = لغز اليوم
solve = لنحلّه
puzzle-brief = أنت { $letter }. { $goal ->
    [tie] الفوز غير ممكن، لكن التعادل ما زال ممكنًا. أين الطريق؟
    [best] مهمتك إيجاد خط أفضل.
   *[win] أين الطريق إلى الفوز؟
}
puzzle-theme = موضوعه: { $topic }.
exercise-unchecked = تعذّر فحص خطوطك، فلا تُحسب هذه المحاولة.
exercise-go-on = صحيح حتى الآن. وماذا بعد؟
streak = { $days ->
    [0] لا أيام متتالية بعد
    [one] يوم واحد حتى الآن
    [two] يومان متتاليان
    [few] { $days } أيام متتالية
    [many] { $days } يومًا متتاليًا
   *[other] { $days } يوم متتالٍ
}
best = الأفضل { $best }
daily-due = لغز اليوم في انتظارك
day-to-come = لم يحن موعد لغز ذلك اليوم بعد.
not-a-date = ليس في هذا الرابط تاريخ مثل ⁦2027-01-07⁩.
daily-five = خماسية اليوم
daily-five-note = اخترناها لك
daily-five-done = انتهينا لهذا اليوم!
weakest-theme = الأصعب عليك · { $solved }
sprint = السباق
sprint-note = ثلاث دقائق
sprint-rules = كم لغزًا يمكنك حله في ثلاث دقائق؟ تزداد الألغاز صعوبة، وينتهي السباق عند الخطأ الثالث.
sprint-miss = خطأ. الخط الأخضر هو الصحيح.
sprint-score = الحلول: { $score }. الأخطاء: { $misses }.
sprint-over = حللت { $score }. أفضل نتيجة لك { $best }.
sprint-record = حللت { $score }. هذه أفضل نتيجة لك حتى الآن!
its-game = المباراة
mistake-origin = ضد { $name }، { $date }.
on-paper = على الورق
print = طباعة
print-puzzles = طباعة ألغاز
print-paper = طباعة ورق منقّط
print-failed = تعذّرت الطباعة.
print-study-note = كل وضعية عليها تعليق تصبح لغزًا. وإن لم توجد تعليقات، فاللغز هو الوضعية التي كانت أمامك.
sheet-theme = الموضوع
sheet-number = الورقة (1 هي الأسهل)
sheet-title = النقاط والمربعات: { $topic }، الورقة { $number }
sheet-answers = الحلول. { $title }
sheet-task = { $goal ->
    [tie] يلعب { $letter } ويتعادل.
    [best] الدور على { $letter }. ما الأفضل؟
   *[win] يلعب { $letter } ويفوز.
}
calendar = التقويم
calendar-note = يمكنك اختيار أي يوم لفتح لغزه. لا يُحسب في الأيام المتتالية إلا لغز حُلّ في يومه. الدائرة تعني خطأً أو مساعدة.
my-mistakes = أخطائي
mistakes-looking = نبحث…
mistakes-due = { $count ->
    [0] لا شيء اليوم
   *[other] للمحاولة من جديد: { $count }
}
mistakes-note = إذا ضيّع عليك خطٌ فوزًا أو تعادلًا أو مربعات كثيرة ضد الحاسوب، عادت الوضعية إلى هنا حتى إيجاد الخط الصحيح.
mistakes-examining = نراجع آخر مبارياتك…
mistakes-waiting = { $count ->
    [one] تعود وضعية أخرى
    [two] تعود وضعيتان أخريان، أولاهما
    [few] تعود { $count } وضعيات أخرى، أولاها
   *[other] تعود { $count } وضعية أخرى، أولاها
} في { $date }.
mistakes-none = لا شيء للمحاولة من جديد. لنلعب مباراة ثم نعود إلى هنا.
mistake-title = { $size }: { $goal ->
    [best] إيجاد خط أفضل
    [tie] إنقاذ التعادل
   *[win] إيجاد الفوز
}
lesson-named = الدرس: { $lesson }
its-lesson = الدرس
mistake-brief = رسمت الخط الأحمر، { $line }، ففاتك { $goal ->
    [tie] التعادل
   *[win] الفوز
}. هل يمكنك إيجاده الآن؟
mistake-brief-boxes = رسمت الخط الأحمر، { $line }، فكلّفك مربعات. هل يمكنك إيجاد أفضل خط الآن؟
mistake-found = وجدته! لن يفوتك في المرة القادمة.
mistake-returns = هذا هو الخط. ستعود الوضعية في يوم آخر لحلّها بنفسك.
topic-name = { $topic ->
    [double-deal] الطُّعم المزدوج
    [loops] الحلقات
    [control] الصراع على السيطرة
    [sacrifice] التضحيات
   *[opening] فتح السلسلة
}
solved = تم الحل
try-again = محاولة أخرى
show-answer = عرض الحل
see-all = عرض الكل

wins-title = الانتصارات
win-count = { $wins ->
    [one] فوز واحد
    [two] فوزان
    [few] { $wins } انتصارات
    [many] { $wins } فوزًا
   *[other] { $wins } فوز
}
head-to-head = وجهًا لوجه
no-head-to-head = بعد إنهاء مباراة، تظهر هنا نتيجتك ضد ذلك اللاعب.
games = المباريات
all-games = كل المباريات
no-games = تُحفظ هنا كل مبارياتك، ما لم تُحذف بطلب منك.

how-to-play = طريقة اللعب
about = عن اللعبة
version = الإصدار { $version }
licences = التراخيص
help-rules =
    يتناوب اللاعبون على رسم خط واحد بين نقطتين متجاورتين.
    إذا رسمت الضلع الرابع لمربع صار لك، أيًا كان من رسم الثلاثة الأخرى.
    بعد إغلاق مربع عليك رسم خط آخر. ولا شيء يجبرك على أخذ مربع.
    حين تُرسم كل الخطوط، يفوز من جمع مربعات أكثر.
help-tips-title = نصائح
help-tips =
    عليك بعدّ الأضلاع. الضلع الثالث يهدي المربع لخصمك.
    عليك بالنظر إلى جانبي الخط. معظم الخطوط مشتركة بين مربعين.
    عليك بتتبّع السلسلة كلها. فتح مربع واحد يهدي كل المربعات المتصلة به.
    إن تركت آخر مربعين من سلسلة طويلة، اضطر الطرف الآخر إلى فتح التالية. هذا هو الطُّعم المزدوج، وتشرحه الدروس في «التعلّم».
help-levels-title = المستويات
level-help = { $level ->
    [easy] يأخذ المربع إن استطاع، وإلا رسم أي خط. عليك بالخطوط الآمنة، وسيهديك المربعات.
    [hard] يعرف الطُّعم المزدوج، ولا يخطئ في آخر 16 خطًا. لا يعدّ السلاسل الطويلة قبل ذلك، فعليك بالسيطرة مبكرًا.
    [expert] يرى الصراع على السيطرة إلى نهايته حين تقلّ الخطوط الآمنة. عليك بتشكيل السلاسل الطويلة قبل أن يستطيع عدّها.
    [master] لا يخطئ على 2×2 و3×3، فعليك باختيار المقعد الرابح. على لوحة 4×4 الفارغة، التعادل أقصى ما يمكنك. على 5×5 نقطة ضعفه البداية. وعلى اللوحات الأكبر يصارع على السيطرة من أول خط.
   *[medium] يرسم خطوطًا آمنة ويهدي أقل عدد من المربعات. يأخذ كل شيء دائمًا، لذا يهزمه الطُّعم المزدوج.
}
help-controls-title = التحكم
help-controls =
    للرسم، يكفي اللمس قرب الخط أو السحب من نقطة إلى نقطة. وللإلغاء، السحب إلى خارج اللوحة.
    التمرير على سلسلة مفتوحة يأخذ مربعًا بعد مربع. في اللوحة الكبيرة، السحب يحرّكها والمباعدة بين إصبعين تكبّرها.
    مفاتيح الأسهم وHome وEnd وTab للتنقل بين الخطوط. Enter أو المسافة للرسم، وD لوصف الوضعية، وEscape لمغادرة اللوحة.
    للتراجع: ⁦Ctrl+Z⁩ أو ⁦⌘Z⁩.
help-questions-title = أسئلة
help-questions =
    لماذا لم يُحسب فوزي؟
    لا يُحسب إلا فوز شخص واحد على حاسوب واحد، ومن دون «تراجع» أو «تلميح» أو «السلاسل».
    لماذا ترك لي الحاسوب مربعين؟
    هذا هو الطُّعم المزدوج. بعد أخذهما عليك الرسم من جديد وفتح السلسلة التالية له.
    ضغطتُ «إعادة» بالخطأ. هل ضاعت مباراتي؟
    لا. يكفي الضغط على «استعادة آخر مباراة»، أو البحث عنها في «اللعب» ضمن «مبارياتك».
    ماذا تعني الأرقام في المراجعة؟
    يبيّن كل رقم بكم مربعًا يفوز ذلك الخط (+) أو يخسر (−)، إن لم يخطئ أحد بعده.
    كيف تكون المباراة عادلة بين صغير وكبير؟
    في «مباراة جديدة»، يمكن منح أحدهما أفضلية بضعة مربعات. وبعد مباراة أو اثنتين يقترح التطبيق عددها.
    هل تحتاج اللعبة إلى الإنترنت؟
    لا. ليس فيها حساب ولا إعلانات، ولا ترفع شيئًا إلى الإنترنت.

store-subtitle = نلعب ونتعلّم أسرار اللعبة
store-summary = نرسم الخطوط ونغلق المربعات ونتعلّم أسرار اللعبة. بلا إنترنت وبلا إعلانات.
store-keywords = نقاط,مربعات,صناديق,خطوط,قلم,ورقة,استراتيجية,ألغاز,ذكاء,بدون نت,لاعبين
store-description =
    يتناوب اللاعبون على وصل نقطتين، ومن يرسم الضلع الرابع لمربع يأخذه. يتعلّمها الطفل في عشر ثوانٍ، وفيها من الخطط ما يكفي عمرًا كاملًا.
    في انتظارك 23 خصمًا، من زِرّو النعسان إلى «أستاذ»، و«الرحلة» عبر 48 لوحة بأشكال مختلفة. ويمكنك اللعب مع الأصدقاء على جهاز واحد، أو بالرابط عبر أي محادثة.
    دروس قصيرة تعلّمك السلاسل والسيطرة والطُّعم المزدوج. لغز جديد كل يوم، ومراجعة تريك ما يستحق التجربة في المرة القادمة.
    تعمل بلا إنترنت. لا حساب ولا إعلانات، ولا يُرفع أي شيء.
