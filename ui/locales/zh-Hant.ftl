# Language: 繁體中文
# Model-translated from en.ftl.

title = 點格棋

you = 你
computer = 電腦
coach = 教練
player-lettered = 玩家 { $letter }
player-count = { $count } 人
other-player = 對手
guest = 訪客
me = 我
name = 名字
face = 頭像
colour = 顏色
face-name = { $face ->
    [bear] 小熊
    [rabbit] 兔子
    [fox] 狐狸
    [owl] 貓頭鷹
    [frog] 青蛙
    [dog] 小狗
    [mouse] 老鼠
    [pig] 小豬
    [lion] 獅子
    [chick] 小雞
    [robot] 機器人
   *[cat] 貓咪
}
colour-name = { $colour ->
    [amber] 橘黃色
    [green] 綠色
    [pink] 粉紅色
    [violet] 紫色
    [cyan] 藍綠色
    [lime] 萊姆綠
    [slate] 灰色
   *[blue] 藍色
}
who-is-playing = 誰要玩？
who-so-far = 之前是誰在玩？
switch = 換人
switch-from = { $name }：換別人玩
add-person = 新增成員
edit-person = 修改名字和頭像：{ $name }
name-and-face = 名字和頭像
people-note = 每個人都有自己的積分、課程和謎題。
remove-person = 移除
removed-people = 已移除的成員
removed-note = 他們的紀錄都還在，點一下就能加回來。
done = 完成

turn = { $who ->
    [you] 輪到你了
   *[other] 輪到{ $name }
}
go-again = { $who ->
    [you] 拿到格子了！再畫一條
   *[other] { $name }再畫一條
}
thinking = { $name }思考中…
wins = { $who ->
    [you] 你贏了，{ $score }！
   *[other] { $name }贏了，{ $score }。
}
tie = 平手，{ $score }。
with-help = { $result }（用了輔助）
list-separator = 、
shared-first = { $names }和{ $last }並列第一，{ $score }。
lines-left = 還剩 { $left }/{ $all } 條線
wins-here = 在這裡 { $wins } 勝
wins-but-not-this = { $wins }，{ $standing ->
    [weakened] 電腦卡住了，這局不算
   *[helped] 用了輔助，這局不算
}
practice = 練習局
tally-against-computer = 目前戰績：{ $won } 勝 { $lost } 敗{ $tied ->
    [0] {""}
   *[other] {" "}{ $tied } 和
}
tally-at-table = 目前戰績：{ $wins }{ $tied ->
    [0] {""}
   *[other] ，平手 { $tied }
}
play-again = 再玩一次
bring-back = 找回上一局
take-the-rest = 剩下的全拿
first-turn = 點一下兩個點的中間
skill-question = 或是告訴我們你的程度
skill-name = { $skill ->
    [new] 我是新手
    [good] 我很會玩
   *[played] 我玩過
}
home = 離開這一局，進度會保留
this-game = 這一局
next-opponent = 下一位：{ $name }
next-opponent-on = { $name }（{ $size }）
welcome-note = 一分鐘就學會
help-costs-win = 很樂意幫忙！不過先說一聲：用了「悔棋」、「提示」或「連鎖」，贏了也不算勝場喔。
not-now = 先不要
undo-anyway = 還是要悔棋
hint-anyway = 顯示提示
chains-anyway = 顯示連鎖
computer-failed = 電腦卡住了。它可以少想一點繼續玩，不過這樣贏了就不算勝場。
play-on = 繼續玩
earned-win = { $wins ->
    [1] 第一次打敗{ $level }（{ $size }）
   *[other] 第 { $wins } 次打敗{ $level }（{ $size }）
}
earned-nothing = { $standing ->
    [weakened] 電腦卡住了，所以這局不算
    [unplayed] 有人還沒輪到，所以這局不算
    [practice] 這是練習，所以這局不算
   *[helped] 你用了輔助，所以這局不算
}
earned-tie = 再多一格就贏了
earned-repeat = 這局之前結束過了，所以不算
earned-loss = 看看「覆盤」，下次就知道怎麼下
earned-at-table = 大家都玩得很棒
next-step = 接下來：{ $step }
next-swap = 交換先後手
next-empty-board = 空白棋盤
undo = 悔棋
restart = 重來
hint = 提示
chains = 連鎖
review = 覆盤
learn = 學習
back = 返回
close = 關閉
dismiss = 知道了

board = 棋盤
line-name = { $direction ->
    [horizontal] { $name }，橫線，第 { $row } 列，第 { $column } 欄
   *[vertical] { $name }，直線，第 { $row } 列，第 { $column } 欄
}
line-safe = { $line }，安全
line-giving = { $line }，會送出格子
describe = 描述盤面
describe-score = 比數：{ $scores }。
describe-lines = 還剩 { $left } 條線，其中 { $safe } 條是安全線。
describe-offer = 現在可以拿 { $boxes } 格，從 { $line } 開始。
describe-chain = { $line } 有 { $boxes } 格
describe-chains = 連鎖：{ $list }。
describe-loops = 圓環：{ $list }。
line-closing = { $line }，可圍成 { $boxes } 格
line-drawn = { $who ->
    [you] { $line }，你畫的
   *[other] { $line }，{ $name }畫的
}
line-preset = { $line }，開局前就畫好了
line-valued = { $line }，最後差距 { $margin }
box-open = 格子，第 { $row } 列，第 { $column } 欄，已畫 { $sides } 邊
box-owned = 格子，第 { $row } 列，第 { $column } 欄，{ $who ->
    [you] 是你的
   *[other] 是{ $name }的
}
box-place = 第 { $row } 列第 { $column } 欄
green-boxes = 綠色格子：{ $list }
chain-name = { $boxes } 格的{ $kind ->
    [loop] 圓環
   *[chain] 連鎖
}，從第 { $row } 列第 { $column } 欄開始
drew = { $who ->
    [you] 你
   *[other] { $name }
}畫了：{ $line }{ $boxes ->
    [0] 。
   *[other] ，圍成 { $boxes } 格。
}

play = 開始玩
place-play = 對戰
new-game = 開新局
change = 更換
your-even-match = 和你實力相當
play-together = 一起玩
on-this-device = 用這台裝置
invite-a-friend = 邀請朋友
no-unfinished-games = 沒玩完的棋局會在這裡等你。
your-move = 輪到你了
move-of = 輪到{ $name }
who-plays = 這個位子給誰？
goes-first = 先手
player-kind = { $kind ->
    [computer] 電腦
   *[person] 用這台裝置玩
}
swap = 交換
add-player = 新增玩家
remove-player = 移除這位玩家
other-board = 其他
head-start = 起手加分
no-head-start = 都不加
head-start-boxes = 一開始就有 { $boxes } 格
head-start-of = { $who ->
    [you] 你
   *[other] { $name }
}一開始就有 { $boxes } 格
fewer-boxes = 少一格
more-boxes = 多一格
should-be-even = 這樣應該就公平了
make-it-even = 公平一點：{ $name } +{ $boxes }
more-choices = 計時和開局線
starting-lines = 開局線
is-rated = 這一局會計入你的積分。
level-of-five = 等級 { $number }
computers-alike = 三、四個人玩的時候，電腦的等級都一樣，最多到「高級」。
two-people = 朋友
more = 更多
opponent = 對手
level-capped = 人這麼多時，實力等同「高級」
seat = 你的位子
rows = 列數
columns = 欄數
start = 開始
start-name = { $start ->
    [swedish] 瑞典式
    [icelandic] 冰島式
    [quick] 快速
   *[empty] 空白
}
start-note = { $start ->
    [swedish] 整圈外框都先畫好了。
    [icelandic] 左邊和下面的外框先畫好了。
    [quick] 先隨機畫好三分之一的線。
   *[empty] 一條線都還沒畫。
}

level-name = { $level ->
    [button] 釦釦
    [pip] 皮皮
    [easy] 初級
    [poppy] 波比
    [fern] 小蕨
    [juniper] 莓莓
    [basil] 羅勒
    [olive] 小橄欖
    [rook] 鴉鴉
    [marlow] 馬洛
    [hard] 高級
    [quill] 阿墨
    [sage] 悟爺
    [wren] 啾啾
    [otto] 歐托
    [iris] 艾莉
    [expert] 專家
    [onyx] 黑曜
    [vega] 織女
    [atlas] 阿圖
    [nova] 諾娃
    [master] 大師
   *[medium] 中級
}
level-style = { $level ->
    [button] 常常漏看格子，線一多更迷糊。把漏掉的撿走吧。
    [pip] 到處亂畫，偶爾漏看格子。千萬別畫第三邊。
    [easy] 看到格子就拿，從來不多想。畫安全線就對了。
    [poppy] 只看兩條線就動手。穩穩地畫，等著收禮物。
    [fern] 安全線一少就找不到了。最後那幾條，你來找出來。
    [juniper] 不會太早送格子，但之後會亂開連鎖。你要開最短的。
    [basil] 會先送單獨一格，但再長就分不出長短。你要數清楚。
    [olive] 只會數到三格，再長就搞混。把最短的連鎖送過去。
    [rook] 會讓你兩格，但要能換到十格才肯。別讓連鎖太長。
    [marlow] 在連鎖會讓格，在圓環卻不會。送個圓環，搶下主導權。
    [hard] 懂得讓格，最後 16 條線絕不出錯。早點搶主導權。
    [quill] 連鎖加安全線剩 10 條時，就能算到結局。你要更早算。
    [sage] 連鎖加安全線剩 13 條就看穿結局。搶先數好長連鎖。
    [wren] 會為了主導權棄格，但要到後期才會。搶先棄格吧。
    [otto] 很早就看穿結局，但在那之前沒計畫。早點安排長連鎖。
    [iris] 看得比歐托更遠，但開局沒計畫。你可要有。
    [expert] 會搶主導權，送出格子也甘願。早點布置連鎖。
    [onyx] 看得比專家更遠，只有開頭幾條線比較弱。
    [vega] 下半場絕不出錯。要贏就趁上半場。
    [atlas] 算得很深，但開局沒計畫。試試大棋盤。
    [nova] 想法和大師一樣，只是沒那麼深。一開始就搶主導權。
    [master] 在空白的 4×4 棋盤從沒輸過。試試 5×5，它開局只能用猜的。
   *[medium] 下得穩、送得少，但有格子一定拿。用讓格對付它。
}
even-match = 實力相當
no-rating = 在空白的 4×4 或 5×5 棋盤，和電腦再玩完 { $games } 局，就能看到你的積分。
your-rating = 你的積分
rating-course = { $games } 局，介於 { $low } 到 { $high }
score-against = { $won } 勝 { $lost } 敗{ $tied ->
    [0] {""}
   *[other] {" "}{ $tied } 和
}
show-ratings = 顯示積分
earned-by-forfeit = { $name }贏了
resign-costs-rating = 你的積分會下降。
stars-note = 對每位對手的前三場勝利，各可得到一顆星星。
wins-by-board = 各棋盤勝場
resign = 認輸
resign-warning = { $who ->
    [you] 這一局會結束，算你輸。
   *[other] 這一局會結束，算{ $name }輸。
}
forfeits = { $how ->
    [time] { $who ->
        [you] 時間到，你輸了。
       *[other] 時間到，{ $name }輸了。
    }
   *[resigned] { $who ->
        [you] 你認輸了。
       *[other] { $name }認輸了。
    }
}
clock = 計時
clock-name = { $minutes ->
    [0] 關
   *[other] { $minutes } 分
}
clock-note = { $seconds ->
    [0] 開啟計時後，時間用完的人就輸了。
   *[other] 每畫一條線加 { $seconds } 秒，時間用完的人就輸了。電腦不計時。
}

says-hello = { $level ->
    [button] 呵啊…喔，哈囉！
    [pip] 快點快點，開始囉！
    [easy] 嗨！一定很好玩。
    [poppy] 來抓我呀！
    [fern] 你好，我們慢慢來。
    [juniper] 真是下棋的好天氣。
    [basil] 好，今天要煮什麼？
    [olive] 一、二、三…好了！
    [rook] 有亮晶晶的東西嗎？
    [marlow] 上船囉！
    [hard] 讓我看看你的本事。
    [quill] 翻開新的一頁，開始吧。
    [sage] 坐下來，深呼吸。
    [wren] 小小鳥，大志向。
    [otto] 日安，請坐請坐。
    [iris] 這一局我盯上了。
    [expert] 每條線都重要。開始吧。
    [onyx] 開始。
    [vega] 準備升空。
    [atlas] 來幫這棋盤畫張地圖吧。
    [nova] 來擦出火花吧！
    [master] 歡迎，請多指教。
   *[medium] 你好，開始吧？
}
says-own-run = { $level ->
    [button] 咦！這些都是我的嗎？
    [pip] 耶～好多格子！
    [easy] 你看，好多格子喔！
    [poppy] 啵、啵、啵！
    [fern] 哇，我的小花園變大了。
    [juniper] 好像在採莓果！
    [basil] 嗯～好大一份。
    [olive] 一、二、三，繼續數！
    [rook] 亮晶晶！通通是我的。
    [marlow] 漁獲真不錯。
    [hard] 就是要這樣下。
    [quill] 這要寫進筆記裡。
    [sage] 耐心總會開花結果。
    [wren] 啄、啄、啄！
    [otto] 甚是滿意。
    [iris] 真是好看。
    [expert] 收得乾淨俐落。
    [onyx] 我的。
    [vega] 新的星座誕生了！
    [atlas] 地圖又多了一塊。
    [nova] 砰！連鎖反應！
    [master] 承讓了。
   *[medium] 這些我收下囉，謝啦。
}
says-your-run = { $level ->
    [button] 咦，格子跑去哪了？
    [pip] 哇，再來一次！
    [easy] 讚喔，你拿了好多！
    [poppy] 欸，那是我想要的！
    [fern] 好棒的收成。
    [juniper] 你的籃子快裝滿了。
    [basil] 留一點給我啦！
    [olive] 我都數不完了。
    [rook] 嘎！我的寶物！
    [marlow] 你的網子滿滿的。
    [hard] 嗯，滿厲害的嘛。
    [quill] 這我得記下來。
    [sage] 水往你那邊流了。
    [wren] 嚇得我羽毛都亂了。
    [otto] 哎呀！下得真好。
    [iris] 讓我眼睛一亮。
    [expert] 拿得漂亮。
    [onyx] 記住了。
    [vega] 那些星星為你閃耀。
    [atlas] 你占了一塊新土地。
    [nova] 哇，放煙火了！
    [master] 拿得好。
   *[medium] 這一串不錯喔。
}
says-won = { $level ->
    [button] 我贏了？真的假的？
    [pip] 好耶！再一局？
    [easy] 真好玩，再來一局？
    [poppy] 登登～！
    [fern] 這次長得真好。
    [juniper] 好甜！謝謝你陪我玩。
    [basil] 火候剛剛好。
    [olive] 全都算對了。
    [rook] 通通搬回窩裡去。
    [marlow] 平安進港。
    [hard] 練一練再來吧。
    [quill] 故事就到這裡。
    [sage] 每一局都是老師。
    [wren] 小小鳥也不賴吧。
    [otto] 精彩的一局，多謝。
    [iris] 這裡的風景真好。
    [expert] 我們來覆盤吧。
    [onyx] 結束。
    [vega] 任務完成。
    [atlas] 地圖完成了。
    [nova] 太過癮了！
    [master] 謝謝指教。
   *[medium] 好棋局，謝謝你。
}
says-lost = { $level ->
    [button] 你贏了！該睡午覺囉。
    [pip] 你成功了！再一局？
    [easy] 好棒，你贏了！
    [poppy] 被你抓到了！
    [fern] 你真是綠手指。
    [juniper] 都給你，這是你應得的。
    [basil] 給大廚拍拍手。
    [olive] 我一定是數錯了。
    [rook] 你把我的窩搬空了！
    [marlow] 船長，我被你擊沉了。
    [hard] 佩服，你打敗我了。
    [quill] 你寫的故事更精彩。
    [sage] 今天，你才是老師。
    [wren] 你飛得比我還高！
    [otto] 向你脫帽致敬。
    [iris] 你看得比我更遠。
    [expert] 太出色了，真的。
    [onyx] 厲害。
    [vega] 你是最亮的星。
    [atlas] 你找到了我漏掉的路。
    [nova] 你比我還耀眼！
    [master] 甘拜下風。
   *[medium] 好棋局，你贏得漂亮。
}

shapes = 造型
shape = 造型
own-shape = { $boxes } 格的造型
your-shapes = 你的造型
surprise-me = 給我驚喜
draw-a-shape = 自己畫
change-shape = 修改造型
shaping-note = 點格子可以拿掉，點空位可以放回去。
take-box-out = 拿掉第 { $row } 列第 { $column } 欄的格子
put-box-back = 放回第 { $row } 列第 { $column } 欄的格子
journey = 大冒險
journey-note = { $world } · 下一關：{ $stop }
journey-done = 星星全部到手了！
map = 地圖
star-count = { $stars } 顆星星
stars-of-three = 星星：{ $stars } 顆，共 3 顆
stop-locked = 還沒解鎖
against-name = 對手是{ $name }。
goal-win = 獲勝
goal-boxes = { $boxes } 格
no-stars-with-help = 用了輔助就拿不到星星
earned-stars = { $boxes ->
    [0] 三顆星星全到手！
   *[other] 結束時有 { $boxes } 格，就多一顆星星
}
world-name = { $world ->
    [garden] 花園
    [harbour] 港口
    [wilds] 荒野
    [town] 小鎮
    [kingdom] 王國
   *[space] 太空
}
world-idea = { $world ->
    [garden] 拿格子，畫安全線。
    [harbour] 送得越少越好。
    [wilds] 讓出兩格，換回更多。
    [town] 圓環和連鎖不一樣。
    [kingdom] 數數長連鎖，搶下主導權。
   *[space] 抓準時機，送出一格。
}
shape-name = { $shape ->
    [plus] 加號
    [steps] 樓梯
    [ring] 圈圈
    [mushroom] 蘑菇
    [heart] 愛心
    [flower] 花朵
    [tree] 大樹
    [butterfly] 蝴蝶
    [boat] 小船
    [duck] 鴨子
    [anchor] 船錨
    [lighthouse] 燈塔
    [fish] 小魚
    [crab] 螃蟹
    [octopus] 章魚
    [whale] 鯨魚
    [dog] 小狗
    [cat] 貓咪
    [turtle] 烏龜
    [giraffe] 長頸鹿
    [rabbit] 兔子
    [fir] 杉樹
    [snake] 蛇
    [elephant] 大象
    [key] 鑰匙
    [cup] 杯子
    [umbrella] 雨傘
    [car] 汽車
    [shirt] 上衣
    [train] 火車
    [bell] 鈴鐺
    [house] 房子
    [flag] 旗子
    [sword] 寶劍
    [shield] 盾牌
    [diamond] 鑽石
    [ghost] 幽靈
    [crown] 皇冠
    [trophy] 獎盃
    [castle] 城堡
    [rocket] 火箭
    [moon] 月亮
    [plane] 飛機
    [saucer] 飛碟
    [robot] 機器人
    [alien] 外星人
    [star] 星星
   *[sun] 太陽
}
stop-tip = { $stop ->
    [plus] 圍成一格，就能再畫一條。
    [steps] 找找看畫好三邊的格子。
    [ring] 中間的洞不是格子喔。
    [mushroom] 盡量不要畫第三邊。
    [heart] 先數數有幾邊再畫。
    [flower] 一條線可能碰到兩格，兩格都要看。
    [tree] 穩穩地畫，等著收禮物。
    [butterfly] 每片翅膀都藏著幾條安全線。
    [boat] 非送不可時，就少送一點。
    [duck] 鴨嘴只有一格。
    [anchor] 打開連鎖前，先順著看到底。
    [lighthouse] 先打開最短的連鎖。
    [fish] 小心尾巴。
    [crab] 蟹腳便宜，身體可貴了。
    [octopus] 數數每隻腳有幾格。
    [whale] 單獨的水滴，留到非送不可時再用。
    [dog] 留下連鎖的最後兩格，看看會怎樣。
    [cat] 用兩格換下一條連鎖，很划算。
    [turtle] 快到連鎖的盡頭時，放慢一點。
    [giraffe] 那條長脖子，誰得去打開呢？
    [rabbit] 只有最後一條連鎖才全拿。
    [fir] 只要獎品夠大，鴉鴉也懂得讓格。
    [snake] 切成好幾段，或是整條贏下來。
    [elephant] 一條連鎖接一條，守住主導權。
    [key] 在圓環讓格，要讓出四格。
    [cup] 小心把手那裡的圓環。
    [umbrella] 先送圓環，再送連鎖。
    [car] 每扇車窗都可能繞出一個圓環。
    [shirt] 兩格的連鎖，要從中間打開。
    [train] 這裡的主導權值四格嗎？先數數看。
    [bell] 圓環讓主導權變貴。落後時就多做幾個。
    [house] 有時候全拿才是最好的。
    [flag] 長連鎖還在成形時，就要開始數。
    [sword] 劍身裡是一條連鎖，還是兩條？
    [shield] 早點送出一格，連鎖數就可能對你有利。
    [diamond] 把連鎖切成兩段，連鎖數就變了。
    [ghost] 早點計畫。歐托很早就能看穿結局。
    [crown] 把兩條連鎖接起來，連鎖數也會變。
    [trophy] 先搞定一邊，再數另一邊。
    [castle] 你蓋的每道牆，都會決定一條連鎖。
    [rocket] 這裡有贏法，要比專家先找到。
    [moon] 專家會為了主導權棄格。你要搶先。
    [plane] 兩邊的機翼分開來看。
    [saucer] 織女到了下半場就不會失誤。
    [robot] 脖子把棋盤分成了兩半。
    [alien] 盡量把選擇留到最後。
    [star] 一次都不能錯，慢慢來。
   *[sun] 只要下對了，這一關連大師都會輸。
}

preferences = 設定
sound = 音效
haptics = 震動
motion = 動畫
chatter = 對手會說話、做表情
line-help = 讓螢幕閱讀器唸出哪些是安全線
undo-step = 悔棋時收回
undo-step-name = { $step ->
    [line] 一條線
   *[turn] 一回合
}
theme = 外觀
theme-name = { $theme ->
    [light] 淺色
    [dark] 深色
   *[system] 自動
}
language = 語言
language-of-system = 自動

copy-result = 複製結果
copy-game = 複製棋局
share = 分享
share-result = 分享結果
share-game = 分享棋局
share-failed = 無法分享，請改用複製或匯出。
share-note = 連結裡有完整的棋局，開啟後會停在這個盤面。不會上傳任何資料。
copy-link = 複製連結
copy-record = 複製文字棋譜
copy-picture = 複製文字棋盤
share-picture = 分享圖片
save-picture = 儲存圖片
by-link = 連結對戰
link-games-note = 用任何聊天軟體都能玩：畫好線、傳連結，再開啟對方回傳的連結。
quick-is-short = 這樣可以少傳三分之一的訊息。
quick-is-shorter = 用「快速」開局，可以少傳一些訊息。
open-a-link = 貼上連結
friend = 朋友
link-first-line = 先畫第一條線，再把連結傳出去。
link-first-answer = 點一下兩個點的中間，再把連結傳回去。
link-decided = 勝負已定，不用再傳連結了。
name-in-link = 要附上的名字（可不填）
send = 傳送
send-again = 再傳一次
send-to-a-friend = 傳給朋友
send-to = 把這回合傳給{ $name }
ask-for-rematch = 找{ $name }再戰一局
waiting-for-a-friend = 正在等朋友
waiting-for = 正在等{ $name }
not-sent = 還沒傳送
link-tell-result = 把連結傳過去，讓朋友知道結果。
link-old = 那是舊的連結。這才是目前的棋局。
link-other-start = 沒有採用這個連結：它的棋盤或開局線不一樣。
link-rewritten = 沒有採用這個連結：它把第 { $number } 條線從 { $ours } 改成了 { $theirs }。
link-not-yours = 沒有採用這個連結：你沒有在這裡畫過第 { $number } 條線（{ $line }）。如果是在別處畫的，請先開啟你上次傳出的連結。
link-cut-short = 連結的結尾不見了，請對方再傳一次。
link-no-puzzle = 只有還沒結束的雙人棋局才能當謎題。
link-invitation = 來跟我玩點格棋：
link-ending = 我們的點格棋下完了：
no-help-by-link = 提示和覆盤要等這局結束才能用。
show-code = 顯示行動條碼
code-title = 掃描行動條碼
code-note = 請朋友用相機對準它，就能開啟棋局。
code-scanned = 朋友掃好了
rematch = 再戰
games-score = { $won } 勝 { $lost } 敗
open-in-app = 用已安裝的應用程式開啟
shared-game = 分享的棋局
continue-by-link = 用連結對戰繼續
with-names = 附上玩家的名字
share-puzzle = 當成謎題分享
puzzle-greeting = 你找得到最好的線嗎？來解一題點格棋：
shared-puzzle-brief = 你是 { $letter }。找出最好的線。
which-size = 文字裡沒寫棋盤多大。是哪一種大小？
whose-box = 圖上看不出格子 { $square } 是誰的。圍好卻沒有字母的格子是誰的？
which-program = 有兩種程式會寫出這種文字，而且兩種都符合。是哪一種產生的？
file-cut-short = 檔案不完整，中途就斷了。
bad-json = 檔案第 { $row } 行第 { $column } 個字，多了或少了逗號、引號或括號。
link-own = 那是你自己的連結。這才是目前的棋局。
link-ready = 把連結傳出去，或點一下條碼給對方掃。
link-sent = 收到回傳的連結就開啟它。
link-greeting = 點格棋輪到你了：
copied-to-send = 複製好了，貼到聊天室吧。
link-unreadable = 這個連結無法開啟棋局。{ $cause }
your-games = 你的棋局
no-such-games = 沒有符合條件的棋局。
games-looking = 正在翻找以前的棋局…
filter-all = 全部
outcome = 結果
status-name = { $status ->
    [won] 贏了
    [tied] 平手
    [lost] 輸了
   *[unfinished] 未結束
}
against-level = 對戰{ $level }
against-people = 和朋友玩
against-link = 連結對戰
helped = 用了輔助
delete-game = 刪除這一局
game-deleted = 棋局已刪除。
variation-count = { $count } 個變化
comment-count = { $count } 則註解
copied = 已複製。
copy-by-hand = 請複製這段
copy-refused = 複製失敗。請選取這段文字，自己複製：
summary =
    點格棋 · { $setup }
    { $result }
    { $scores }
    { $tally }
under-way = 還沒結束
open-game = 開啟棋局
open-label = 貼上棋局、連結或整則訊息
open-file = 選擇檔案
picture-who-moves = 圖上看不出輪到誰。現在輪到誰？
read-as = { $form ->
    [link] 已從連結讀取
    [joined] 已從 trmph.com 連結讀取
    [picture] 已從棋盤圖讀取
    [dbl] 已從 .dbl 檔案讀取
    [contest] 已從比賽檔案讀取
    [message] 在訊息裡找到了
   *[record] 已當成棋譜讀取
}
too-long = 內容太長，不像是棋局：上限是 { $limit } KB。
bad-encoding = 無法辨識檔案裡的文字。請存成 UTF-8 再試一次。
no-game-found = 找不到棋局。棋局要以棋盤大小開頭，例如 3x3 b1 a2。
several-games = 裡面不只一局，或是連結斷成了兩截。請一次只貼一局。
bad-row = 「{ $text }」（第 { $row } 行）和前後幾行對不起來。
bad-piece = 「{ $text }」（第 { $place } 步）不是還能畫的線，或是用錯了玩家的顏色。
bad-owner = 格子 { $square } 圍好了就要有一個主人（A 或 B），沒圍好就不能有。
open-note = 開啟的棋局只供練習，贏了也不算勝場。
open = 開啟
record-empty = 沒有東西可以開啟。棋局要以棋盤大小開頭，例如 3x3。
record-fault = 「{ $word }」（第 { $place } 個詞）{ $fault ->
    [size] 不是棋盤大小。棋局要以大小開頭，例如 3x3。
    [range] 不是 1x1 到 10x10 之間的棋盤。
    [dot] 是點，不是線。
    [box] 是格子，不是線。
    [off] 超出棋盤了。
    [twice] 畫了兩次。
    [hole] 不是棋盤上的格子，所以不能拿掉。
    [hole-twice] 被拿掉了兩次。
    [no-box] 會讓棋盤一格都不剩。
    [no-side] 不是這個造型裡任何格子的邊。
    [name] 不是加上引號、最多 20 個字的名字。
    [bonus] 不是起手加分。雙人棋局可以設一個，1 到 100 格，例如 bonus=B3。
    [players] 不是 2p 到 4p 的玩家人數。
    [preset] 擺不出來。在 quick 之後，加上 + 的線必須是安全線。自訂盤面要有兩位玩家，圍好的格子都要有主人，例如 b2=A。
   *[word] 不是線。線要寫成一個字母加一個數字，例如 b1。
}

your-data = 你的資料
data-note = 你的勝場、棋局和設定都只存在這台裝置上，絕不會上傳。
new-version = 新版本準備好了，下次載入遊戲時就會更新。
privacy = 隱私權政策
privacy-policy =
    點格棋不會蒐集你的任何資料。沒有帳號、沒有廣告、沒有追蹤，也不會上傳任何東西。
    你的名字、棋局、結果和設定只存在你的裝置上。到「我」→「你的資料」可以匯出或清除。
    哪些東西會離開裝置，由你決定。連結裡有那一局的內容。和朋友對戰的連結，還會有你的頭像、顏色、一組代表你的隨機號碼，以及你的名字（如果有填）。任何拿到連結的人都看得到這些。
    在瀏覽器裡，遊戲的檔案來自你開啟的網站。和所有網站一樣，它的主機看得到你的 IP 位址和網頁的網址，但絕對看不到 # 後面的內容。
    裝置本身的備份可能包含遊戲資料。以上內容同樣適用於兒童。
cannot-start = 點格棋無法啟動。請更新瀏覽器；在 Android 上則請更新「Android System WebView」應用程式。如果已經是最新版，請允許 JavaScript，再重新載入網頁。
export = 匯出成檔案
exported = 資料已匯出。
exported-in-part = 檔案裡只有最近的棋局和結果，其餘的無法讀取。
transferring = 請稍等…
downloading = 請到下載項目裡找這個檔案。
share-data = 分享檔案
export-failed = 無法寫入檔案，請換個位置試試。
load-failed = 遊戲有一部分無法載入。請再試一次，或重新整理網頁。
import = 從檔案匯入
who-is-who = 誰是誰？
import-note = 告訴我們這些棋局是誰的，才不會放錯人。
who-is = 檔案裡的「{ $name }」是
who-is-unnamed = 檔案裡沒有名字的{ $face }是
somebody-new = 新成員
import-now = 匯入
imported = 已匯入：{ $list }。
imported-nothing = 沒有新增任何東西：檔案裡的內容你都已經有了。
game-count = { $count } 場棋局
result-count = { $count } 筆結果
setting-count = { $count } 項設定
deletion-count = { $count } 筆刪除紀錄
import-too-large = 沒有匯入：檔案超過 256 MB。
import-damaged = 沒有匯入：檔案已損毀，或不是這個遊戲匯出的。
import-foreign = 沒有匯入：這不是點格棋的檔案。
import-not-kept = 沒有匯入：儲存空間不足，或是被鎖定了。
import-newer = 沒有匯入：檔案來自較新的版本，請先更新遊戲。
erase = 清除我的資料
erase-warning = 這會清除這台裝置上所有人的棋局、勝場、課程、謎題和設定，而且無法復原。
erase-confirm = 全部清除
keep-data = 保留
erased = 資料已清除。
erase-failed = 無法清除資料，請再試一次。
save-failed = 儲存空間已滿或被鎖定，所以無法存檔。你可以繼續玩，但離開前記得匯出資料。
unsaved = 未儲存
export-short = 匯出
may-be-cleared = 這個瀏覽器可能會清掉你的棋局。想保留的話，請安裝這個網頁，或偶爾匯出一次。
trouble-unreadable = 無法讀取以前的棋局和結果。請重新載入再試一次。
saving-again = 又可以存檔了。
trouble-parts-lost = 存檔有一部分損毀，其餘的都保留下來了。
trouble-restored = 存檔損毀了，所以改用最近一份完好的備份。
trouble-started-afresh = 存檔損毀了，已經另外收起來，所以要從頭開始。
trouble-newer = 存檔來自較新的版本，所以不會去動它，也不會儲存新的進度。
trouble-blocked = 儲存空間被封鎖，離開後不會留下任何紀錄。

looking = 正在找最好的線…
search-failed = 教練卡住了，不是你的錯。
search-too-old = 這個瀏覽器太舊，無法使用較強的對手和教練。請更新瀏覽器或系統。
no-chains = 現在還沒有連鎖。
reason-take = 拿下這一格，再畫一條。
reason-take-the-rest = { $boxes ->
    [1] 這是最後一格，拿下吧。
   *[other] 這是最後幾格，全部拿下吧。
}
reason-take-all = { $boxes } 格全拿吧：讓出 { $handout } 格只能換回 { $buys } 格。
reason-take-all-for-nothing = { $boxes } 格全拿吧：讓出 { $handout } 格什麼也換不回來。
reason-take-then-decline = 拿這格，但<double-deal>讓出最後 { $handout } 格</double-deal>：之後能多拿 { $buys } 格。
reason-decline = <double-deal>讓出這 { $handout } 格</double-deal>：{ $other }就得接著畫，你能多拿 { $buys } 格。
reason-decline-for = <double-deal>讓出這 { $handout } 格</double-deal>：{ $other }就得打開 { $boxes } 格的{ $kind ->
    [loop] <loop>圓環</loop>
   *[chain] <chain>連鎖</chain>
}。
reason-safe = 這是<safe-line>安全線</safe-line>：不會變成任何格子的第三邊。
reason-count = 這樣會有 { $chains } 條<long-chain>長連鎖</long-chain>，<count>連鎖數</count>是{ $parity ->
    [even] 偶數
   *[odd] 奇數
}對你有利。
reason-last-safe-line = 這樣一來，{ $other }會先沒有<safe-line>安全線</safe-line>可畫。
reason-control = 畫了這條<safe-line>安全線</safe-line>，只要不出錯，第一條<long-chain>長連鎖</long-chain>就得由{ $other }打開。
reason-without-control = 第一條<long-chain>長連鎖</long-chain>會由你打開，但剩下的格子還是你拿得多。
reason-sacrifice = <sacrifice>棄掉</sacrifice> { $boxes } 格吧：每條<safe-line>安全線</safe-line>都不如這樣好。
reason-sacrifice-for-control = <sacrifice>棄掉</sacrifice> { $boxes } 格吧：只要不出錯，第一條<long-chain>長連鎖</long-chain>就得由{ $other }打開。
reason-middle = 從中間打開這兩格，對手就沒辦法<double-deal>讓回來</double-deal>。
reason-loop-first = 先打開<loop>圓環</loop>：在圓環<double-deal>讓格</double-deal>要花四格，不是兩格。
reason-least = 沒有<safe-line>安全線</safe-line>了，這條送得最少：{ $boxes } 格。
best-wins = 畫這條線，你可以贏 { $margin } 格。
best-ties = 畫這條線，你可以打成平手。
best-anyway = 沒有比這條更好的線了。
best-guess = 現在還說不準，不過這條看起來最好。
hint-gets-control = 這樣你就有<control>主導權</control>：{ $regions ->
    [1] 對手畫哪條線
   *[other] 對手在哪個<region>區域</region>畫哪條線
}，你都有辦法應對。
hint-without-control = { $boxes ->
    [0] 這條看起來最好。
   *[other] 能拿的先拿。
}<control>主導權</control>會在對手那邊，所以別讓連鎖變長。
verdict-best = 沒有更好的線了。
verdict-costs = 這樣會少拿 { $boxes } 格。
verdict-lost-win = 這樣會少拿 { $boxes } 格，也贏不了了。
verdict-lost-tie = 這樣會少拿 { $boxes } 格，平手也沒了。

previous = 上一個
next = 下一個
mistakes = 失誤
lines-and-more = 更多
analysis = 分析
all-lines = 所有的線
stop-thinking = 停止思考
skip = 略過
watch = 看示範
story-control = 最晚從第 { $number } 條線起，{ $who ->
    [you] 你
   *[other] { $name }
}就有<control>主導權</control>了。
review-for = 看{ $name }的
moments-looking = 正在檢查這一局…
moment-of = { $name }：{ $title }
moment-title = { $cause ->
    [missed-box] 你漏拿了 { $boxes } 格
    [gave-away] 你送出了 { $boxes } 格
    [gave-more] 你送得太多了
    [declined-in-vain] 這次讓格不划算
    [declined-badly] 讓格的方法不對
    [took-the-last] 你拿太多格了
    [opened-two-at-end] 你從尾端打開了兩格
    [chain-before-loop] 你打開了連鎖，而不是圓環
    [missed-sacrifice] 這時候該棄格
    [count] 連鎖數對你不利
    [runs-out] 你先沒有安全線可畫
    [loses-control] 你失去了主導權
    [short-chains] 短連鎖吃虧了
    [chains-grow] 你讓長連鎖變長了
    [chains-shrink] 你的長連鎖變短了
    [cheap-control] 你讓主導權變便宜了
    [dear-control] 你讓主導權變貴了
   *[cost] 還有更好的線
}
moment-why = { $cause ->
    [missed-box] 有一格已經畫好三邊，你卻留給了{ $other }。
    [gave-away] 你的紅線是格子的第三邊，{ $other }就能把它圍起來。
    [gave-more] 雖然沒有安全線，但你的紅線送給{ $other }的比綠線多。
    [declined-in-vain] 你<double-deal>讓格</double-deal>讓出去的，比換回來的還多。
    [declined-badly] 畫了紅線，{ $other }就可以選擇把格子讓回來。
    [took-the-last] 你拿走了最後幾格，只好幫{ $other }<open>打開</open>下一條連鎖。
    [opened-two-at-end] 這樣{ $other }就能把它們<double-deal>讓回來</double-deal>，你又得再畫一條。
    [chain-before-loop] 在連鎖裡，{ $other }<double-deal>讓格</double-deal>只要花兩格；在<loop>圓環</loop>裡要花四格。
    [missed-sacrifice] 畫了那條安全線，第一條<long-chain>長連鎖</long-chain>就得由你打開。
    [count] 畫了紅線，<count>連鎖數</count>會讓{ $other }拿到<control>主導權</control>。
    [runs-out] 畫了紅線，{ $other }就能畫到最後一條<safe-line>安全線</safe-line>。
    [loses-control] 畫了紅線，你就得幫{ $other }打開第一條<long-chain>長連鎖</long-chain>。
    [short-chains] 畫了紅線，{ $other }就能從短<chain>連鎖</chain>拿到更多。
    [chains-grow] <long-chain>長連鎖</long-chain>反正都是{ $other }的，你的紅線卻讓它們更長了。
    [chains-shrink] <long-chain>長連鎖</long-chain>反正都是你的，你的紅線卻讓它們變短了。
    [cheap-control] 畫了紅線，{ $other }為了守住<control>主導權</control>要讓的格子變少了。
    [dear-control] 畫了紅線，你為了守住<control>主導權</control>要讓的格子變多了。
   *[cost] 綠線比你的紅線多拿 { $boxes } 格。
}
moment-advice = { $cause ->
    [missed-box] 畫之前，先找找畫好三邊的格子。
    [gave-away] 挑一條不會變成第三邊的線。
    [gave-more] 數數每條連鎖有幾格，送最短的。
    [declined-in-vain] 先數數還剩多少。這裡應該全拿。
    [declined-badly] 要讓出最後幾格，就畫在最遠的那一端。
    [took-the-last] 留下最後幾格，改畫最遠的那一端。
    [opened-two-at-end] 兩格要從中間打開。
    [chain-before-loop] 先打開圓環。
    [missed-sacrifice] 找個小禮物送出去，換對手來打開。
    [count] 數數長連鎖，再多做一條或少做一條。
    [runs-out] 快結束時，數數畫完還會剩幾條安全線。
    [loses-control] 畫之前，先算好誰會打開第一條長連鎖。
    [short-chains] 照順序數數，每條短連鎖會歸誰。
    [chains-grow] 沒有主導權時，別讓連鎖變長。
    [chains-shrink] 有主導權時，讓連鎖越長越好。
    [cheap-control] 沒有主導權時，多做一些連鎖和圓環。
    [dear-control] 有主導權時，連鎖要少，還要避開圓環。
   *[cost] 畫之前，先想想每條線接下來會怎樣。
}
moment-green = { $cause ->
    [missed-box] 下次先找畫好三邊的格子。綠線就能拿下那一格。
   *[gave-away] 下次找找像綠線這樣的線，一格都不會送出去。
}
moment-right = { $cause ->
    [missed-box] 這一格是你的了，還能再畫一條。
    [gave-away] 這條線一格都不會送出去。
   *[other] 這條線比你當時畫的更好。
}
moment-wrong = 不是這條
moment-threw-away = 這條線讓你錯過了{ $had ->
    [tie] 平手
   *[win] 勝利
}。
moment-times = 這一局發生了 { $times } 次。
moment-marks = 第 { $number } 條線：紅線是 { $line }，綠線是 { $better }。
no-moments = 沒有發現明顯的失誤。
praise-title = 做得好的地方
praise = { $merit ->
    [double-deal] 你留下了連鎖的最後幾格，這次<double-deal>讓格</double-deal>恰到好處。
    [sacrifice] 你在這裡<sacrifice>棄格</sacrifice>，沒有比這更好的線了。
    [run] { $count ->
        [1] 你看到一格，就把它拿下了。
       *[other] 你一個回合就拿了 { $count } 格。
    }
   *[safe-lines] { $count ->
        [1] 你找到了一條不會送出格子的線。
       *[other] 你找到了 { $count } 條不會送出格子的線。
    }
}
praise-none = 你願意回頭看自己的棋局，這樣就會越來越厲害。
play-from-here = 從這裡玩
review-slider = 已畫的線
review-progress = 正在檢查第 { $judged }/{ $all } 條線…
outlook-ahead = { $who ->
    [you] 你可以贏 { $margin } 格。
   *[other] { $name }可以贏 { $margin } 格。
}
outlook-tie = 都不出錯的話，會是平手。
outlook-solving = 思考中…
outlook-unknown = 現在還說不準。
guess-likely = 預測：{ $who ->
    [you] 你
   *[other] { $name }
}比較可能贏。
guess-close = 預測：比數會很接近。
guess-open = 現在還看不出來。
worth-a-look = 只是猜猜看：試試 { $lines }。
guess-improving = 還在思考…
opening-choices = 數字是畫那條線最後的輸贏，0 是平手。對稱的線就省略了。
line-number = 第 { $number } 條線
drew-line = { $who ->
    [you] 你畫了 { $line }
   *[other] { $name }畫了 { $line }
}
let-go = { $who ->
    [you] 你
   *[other] { $name }
}錯過了{ $had ->
    [tie] 平手
   *[win] 勝利
}
gave-ground = { $who ->
    [you] 你
   *[other] { $name }
}本來有更好的線
line-worth = { $line } { $outcome ->
    [win] 會贏 { $margin } 格
    [tie] 會平手
   *[loss] 會輸 { $margin } 格
}
line-compared = { $drawn }，但 { $better }。
none-better = { $drawn }，沒有更好的線了。
to-move = { $who ->
    [you] 輪到你了。
   *[other] 輪到{ $name }了。
}
best-is = 最好的線是 { $line }。
draw-any-line = 可以幫任何一方畫線，隨你試。
story-got-away = { $who ->
    [you] 你
   *[other] { $name }
}有失誤，但逃過了一劫
story-nothing-thrown = { $who ->
    [you] 你
   *[other] { $name }
}沒有錯過勝利或平手的機會
story-lost-seat = 在這個棋盤，只要對手不出錯，{ $letter } 就會輸
story-lost-early = { $who ->
    [you] 你
   *[other] { $name }
}在第 { $number } 條線之前就已經輸了
story-flawless = { $who ->
    [you] 你
   *[other] { $name }
}完全沒有失誤
story-found = { $who ->
    [you] 你
   *[other] { $name }
}找到了 { $found } 條<deciding>關鍵線</deciding>。
story-mistakes = 失誤：{ $name } { $count } 次，{ $other } { $others } 次。
story-unsolved = 開頭的 { $count } 條線還沒辦法檢查。
see-line = 看第 { $number } 條線
think-longer = 再想久一點
best-play = 最佳下法
stop = 停止
back-to-game = 回到棋局
try-it = 自己試試
all-figures = 分數
delete-variation = 刪除
nimbers = 尼姆數
control-holder = { $who ->
    [you] 你
   *[other] { $name }
}有<control>主導權</control>。
control-by-line = { $who ->
    [you] 你
   *[other] { $name }
}畫 { $line } 就能拿到<control>主導權</control>，之後每條線都有辦法應對。
control-by-answers = { $who ->
    [you] 你
   *[other] { $name }
}有<control>主導權</control>，{ $regions ->
    [1] 每條線
   *[other] 這 { $regions } 個<region>區域</region>裡的每條線
}都有辦法應對。
nimber-sum = <nimber>尼姆數</nimber>加起來是 { $sum }。目標是留下 0，{ $total ->
    [0] 但沒有一條線做得到。
   *[other] 下一條線就做得到。
}
nimber-loony = ☾ 表示有格子可拿：拿的人可以<double-deal>讓回幾格</double-deal>，所以能決定接下來換誰畫。
nimber-unknown = 有一個<nimber>尼姆數</nimber>太花時間，沒算出來，不過用不到它。
no-nimbers = 還沒有<nimber>尼姆數</nimber>：要等棋盤分成更小的<region>區域</region>。
move-list = 棋譜與變化
list-start = 開頭
list-end = 結尾
seat-here = { $turn ->
    [moves] { $letter }（先畫）
   *[waits] { $letter }
}
play-from-here-note = 這只是練習，贏了也不算勝場。按「返回」會回到這條線。
set-up = 自訂盤面
set-up-note = 點一下線可畫上或擦掉，點一下格子可換主人。
who-moves = 輪到誰
clear = 清空
comment = 在這裡寫註解
study-name = 名稱
line-of = 第 { $number }/{ $all } 條線
give-box = 把第 { $row } 列第 { $column } 欄的格子給 { $letter }

lessons = 課程
course = 所有課程
continue = 繼續
lesson-of = { $chapter } · 第 { $number }/{ $all } 課
course-done = 所有課程都上完了！挑一課再複習吧。
studies = 研究
studies-note = 你存下的棋盤
lesson-count = { $count } 課
step-count = { $count } 個盤面
step-of = 第 { $step }/{ $all } 步
solved-of = 已解開 { $solved }/{ $all }
right = 答對了！
right-with-help = 靠輔助答對了。
done-with-help = 靠輔助完成
nimbers-here = 這裡是：{ $sum }。
one-more = 再試一題吧。
next-lesson = 下一課
play-level = 挑戰{ $name }
now-beat = 去打敗{ $name }吧
nudge-me = 線索
watch-this = 不是這條。看看會發生什麼事…
watch-again = 再看一次
look-there = 看看綠色的格子。
nimbers-nudge = 有一條線能讓<nimber>尼姆數</nimber>互相抵消。
nimbers-answer = 畫了這條線，<nimber>尼姆數</nimber>就抵消了：{ $sum }。
nimbers-missed = 你的線留下 { $sum }，不是 0，所以我就能讓<nimber>尼姆數</nimber>抵消。
ends-at = 都不出錯的話，最後是 { $own }–{ $other }。
tap-box = 經過第 { $row } 列第 { $column } 欄的連鎖
show-why = 看原因
why-found = 答對了！沒有比這更好的線。
back-to-review = 回到覆盤
glossary = 遊戲小辭典
any-position = 任意盤面
first-game = 你的第一局
cue-first = 點這裡畫一條線
cue-draw = 輪到你了，畫一條線吧
cue-close = 把格子圍起來！
cue-again = 這格是你的！再畫一條
cue-wait = 現在換我
cue-done = 格子多的人贏。{ $result }
play-for-real = 正式玩一局
chapter-title = { $chapter ->
    [first-boxes] 認識格子
    [double-deal] 讓格
    [price] 主導權的代價
    [counting] 數連鎖
    [sacrifices] 棄格與逆轉
   *[plans] 有計畫地下棋
}
lesson-title = { $lesson ->
    [boxes] 拿格子，再畫一條
    [safe-lines] 安全線
    [give-least] 送得越少越好
    [last-safe-line] 最後一條安全線
    [long-chains] 長連鎖
    [double-deal] 讓格
    [keep-control] 守住主導權
    [loops] 圓環
    [loop-first] 圓環優先
    [chain-of-two] 兩格的連鎖
    [take-all] 什麼時候該全拿
    [count] 主導權歸誰？
    [chain-rule] 先手怎麼數
    [second-seat] 後手怎麼數
    [make-chain] 做出連鎖
    [sacrifice] 棄格
    [break-chain] 破壞連鎖
    [behind] 落後時怎麼下
    [unsettled] 還會變的地方
    [three-by-three] 3×3 的策略
    [nimbers] 尼姆數
   *[five-by-five] 5×5 的策略
}
lesson-brief = { $lesson ->
    [boxes] 畫上第四邊，格子就是你的，接著還能再畫一條。把四格都拿下吧。
    [safe-lines] 誰畫了第三邊，就等於把格子送人。<safe-line>安全線</safe-line>不會變成任何格子的第三邊。
    [give-least] 沒有<safe-line>安全線</safe-line>了，你只好幫我<open>打開</open>一條連鎖。挑最短的吧。
    [last-safe-line] 誰沒有<safe-line>安全線</safe-line>可畫，就得<open>打開</open>連鎖。畫一條線，讓我一條安全線都不剩。
    [long-chains] 三格以上的<chain>連鎖</chain>叫做<long-chain>長連鎖</long-chain>。點一下裡面有綠線的那一條。
    [double-deal] 三格全拿，你就得<open>打開</open>六格的連鎖。只拿一格，再畫最遠的那一端，留兩格給我。
    [keep-control] 只要每條連鎖都得由我打開，你就有<control>主導權</control>。除了最後一條，每條連鎖都<double-deal>讓格</double-deal>，就能守住它。
    [loops] 在<loop>圓環</loop>裡<double-deal>讓格</double-deal>，要留下四格。先拿兩格，再畫在最後四格的正中間。
    [loop-first] 你非得打開一個長的不可。打開<loop>圓環</loop>吧：我在那裡<double-deal>讓格</double-deal>要花四格，不是兩格。
    [chain-of-two] 兩格的連鎖如果從尾端打開，我就能<double-deal>讓回去</double-deal>。從中間打開吧。
    [take-all] <double-deal>讓格</double-deal>要花掉格子，而這裡換回來的太少了。全部拿下吧。
    [count] 16 個點加 2 條<long-chain>長連鎖</long-chain>是 18。總和是偶數，<control>主導權</control>歸 A；是奇數就歸 B。那這裡歸誰呢？
    [chain-rule] 你是先手，所以在 3×3 要讓<count>連鎖數</count>（長連鎖的數量）是偶數。把棋盤分成兩半吧。
    [second-seat] 現在你是 B。在 3×3 你要奇數的<count>連鎖數</count>，所以做出一條<long-chain>長連鎖</long-chain>就好，不要兩條。
    [make-chain] 你需要兩條<long-chain>長連鎖</long-chain>，現在卻只有一條。只要一條線，就能做出第二條。
    [sacrifice] 不管畫哪條<safe-line>安全線</safe-line>，長連鎖都得由你打開。<sacrifice>棄掉一格</sacrifice>，就換成我得打開了。
    [break-chain] 你是 B，有兩格快要變成第二條<long-chain>長連鎖</long-chain>了。搶先<sacrifice>棄掉它們</sacrifice>吧。
    [behind] <control>主導權</control>會是我的，但短連鎖和<loop>圓環</loop>讓我賺不到什麼。畫一條線，別讓長連鎖變長。
    [unsettled] 已經確定有一條<long-chain>長連鎖</long-chain>，而你需要兩條。畫在還沒定案的那個<region>區域</region>吧。
    [three-by-three] 在 3×3，B 想要一條<long-chain>長連鎖</long-chain>，A 想要兩條。你是 B：讓它只有一條。
    [nimbers] 每個<region>區域</region>都標著<nimber>尼姆數</nimber>。兩個一樣的加起來是 0；*1、*2、*3 任兩個加起來，就是剩下那個。讓總和變成 0 吧。
   *[five-by-five] 5×5 有 36 個點，所以 A 要偶數的<count>連鎖數</count>，B 要奇數。你是 A：做出兩條長連鎖吧。
}
lesson-task = { $lesson ->
    [boxes] 把能拿的格子都拿下。
    [safe-lines] 找出一條<safe-line>安全線</safe-line>。
    [give-least] 順著每條<chain>連鎖</chain>看一看，送我越少越好。
    [last-safe-line] 別留任何<safe-line>安全線</safe-line>給我。
    [long-chains] 點出每一條<long-chain>長連鎖</long-chain>。
    [double-deal] 只留兩格，其他都拿，逼我<open>打開</open>下一條連鎖。
    [keep-control] 守住<control>主導權</control>，直到最後一條連鎖。
    [loops] 我打開了一個<loop>圓環</loop>。守住<control>主導權</control>吧。
    [loop-first] 讓我為<control>主導權</control>付出最大的代價。
    [chain-of-two] 送我兩格，而且讓我沒辦法<double-deal>讓回去</double-deal>。
    [take-all] 數數還剩多少。<double-deal>讓格</double-deal>划算嗎？
    [count] 把點和<long-chain>長連鎖</long-chain>的數量加起來，<loop>圓環</loop>不算。
    [chain-rule] 你是先手。讓<count>連鎖數</count>變成偶數。
    [second-seat] 你是後手。讓<count>連鎖數</count>變成奇數。
    [make-chain] 你需要偶數的<count>連鎖數</count>。再做一條<long-chain>長連鎖</long-chain>。
    [sacrifice] 只求安全會輸。找出該<sacrifice>棄掉</sacrifice>的那一格。
    [break-chain] 你需要奇數的<count>連鎖數</count>。別讓第二條<long-chain>長連鎖</long-chain>成形。
    [behind] 把<control>主導權</control>給我，但要讓它不值錢。
    [unsettled] 先<count>數數</count>已經確定的連鎖，再把其他地方變得對你有利。
    [three-by-three] 當 A 就做兩條<long-chain>長連鎖</long-chain>，當 B 就做一條。
    [nimbers] 一條線就能把區域變成任何更小的<nimber>尼姆數</nimber>。讓總和變成 0。
   *[five-by-five] 當 A 就讓<count>連鎖數</count>是偶數，當 B 就讓它是奇數。
}
lesson-praise = { $lesson ->
    [boxes] 可以一格接一格拿下的格子，叫做<chain>連鎖</chain>。
    [safe-lines] 只要還有<safe-line>安全線</safe-line>，就不用送出格子。
    [give-least] 你只送了一格，現在換我得幫你<open>打開</open>連鎖了。
    [last-safe-line] 快結束時，看看每種畫法會留下哪些<safe-line>安全線</safe-line>。
    [long-chains] 大部分的棋局，都靠<long-chain>長連鎖</long-chain>分出勝負。
    [double-deal] 這就是<double-deal>讓格</double-deal>：兩格給我，下一條連鎖歸你。
    [keep-control] 每次<double-deal>讓格</double-deal>要花兩格。到了最後一條連鎖，就全部拿下。
    [loops] 四格的代價不小，先數數能換回多少。
    [loop-first] 只剩長的可以開時，通常該先開<loop>圓環</loop>。
    [chain-of-two] 兩格的連鎖從中間打開，對手就不能<double-deal>讓格</double-deal>。
    [take-all] 換回來的比付出的多，才值得守住<control>主導權</control>。
    [count] 看<count>連鎖數</count>，早早就能知道<control>主導權</control>歸誰。
    [chain-rule] 先手要讓點和<long-chain>長連鎖</long-chain>加起來是偶數。
    [second-seat] 後手要讓點和<long-chain>長連鎖</long-chain>加起來是奇數。
    [make-chain] <count>連鎖數</count>對你不利時，多一條長連鎖就能逆轉。
    [sacrifice] 用一格換<control>主導權</control>，很划算。
    [break-chain] 趁連鎖還短就送掉，它就不會算進<count>連鎖數</count>。
    [behind] 沒有<control>主導權</control>時，別讓連鎖變長，還要多做<loop>圓環</loop>。
    [unsettled] 數好已經確定的，再畫在<count>連鎖數</count>還會變的地方。
    [three-by-three] 在 3×3，A 要蓋一道牆把棋盤隔開，B 要讓一條連鎖彎彎曲曲穿過棋盤。
    [nimbers] <nimber>尼姆數</nimber>加起來是 0 了。每次我畫完，你都把它變回 0，<control>主導權</control>就是你的。
   *[five-by-five] 遇到大棋盤，就分成幾個區域，<count>數數</count>每一區的長連鎖。
}
cause-left-boxes = 你本來有格子可以拿。現在我{ $boxes ->
    [1] 可以把它拿走了。
   *[other] 最多可以拿 { $boxes } 格。
}
cause-declined-in-vain = 你讓我 { $handout } 格，卻只換回 { $buys } 格。這裡全拿比較划算。
cause-declined-for-nothing = 你讓我 { $handout } 格，卻什麼也沒換到。這裡全拿比較划算。
cause-declined-badly = 這不算<double-deal>讓格</double-deal>：這 { $handout } 格要拿走還是讓回去，都隨我高興。
cause-took-the-last = 你拿走了最後幾格，現在只好打開 { $boxes } 格的{ $kind ->
    [loop] <loop>圓環</loop>
   *[chain] <chain>連鎖</chain>
}。
cause-gave-boxes = 這條線送了我 { $boxes } 格，可是你明明還有<safe-line>安全線</safe-line>。
cause-gave-more = 這條線送了我 { $boxes } 格，其實只要送 { $fewer } 格就好。
cause-opened-two-at-end = 你從尾端打開這兩格，所以我把它們<double-deal>讓回去</double-deal>。現在你又得再畫一條。
cause-chain-before-loop = 在<chain>連鎖</chain>裡，我<double-deal>讓格</double-deal>只要花兩格；在<loop>圓環</loop>裡就得花四格。
cause-missed-sacrifice = 只求安全的話，第一條<long-chain>長連鎖</long-chain>就得由你打開。這時候該<sacrifice>棄掉</sacrifice> { $boxes } 格。
cause-count = 這樣會有 { $chains } 條<long-chain>長連鎖</long-chain>。<count>連鎖數</count>是{ $parity ->
    [even] 偶數
   *[odd] 奇數
}對我有利，所以<control>主導權</control>歸我。
cause-runs-out = 你會先沒有<safe-line>安全線</safe-line>可畫，只好幫我<open>打開</open>連鎖。
cause-loses-control = 現在你得打開 { $boxes } 格的{ $kind ->
    [loop] <loop>圓環</loop>
   *[chain] <chain>連鎖</chain>
}，<control>主導權</control>就歸我了。
cause-short-chains = 現在短<chain>連鎖</chain>你拿 { $own } 格，我拿 { $other } 格。你本來可以分到更多。
cause-chains-grow = <control>主導權</control>反正是我的，但你讓<long-chain>長連鎖</long-chain>變成了 { $boxes } 格，本來只有 { $instead } 格。
cause-chains-shrink = 你守住了<control>主導權</control>，但你的<long-chain>長連鎖</long-chain>只有 { $boxes } 格，本來可以有 { $instead } 格。
cause-cheap-control = <control>主導權</control>反正是我的，但現在它變便宜了。多一些<loop>圓環</loop>或連鎖，我才得付出代價。
cause-dear-control = 你守住了<control>主導權</control>，但代價變高了：每條連鎖兩格，每個<loop>圓環</loop>四格。
quiz-long-chains = 點出每一條<long-chain>長連鎖</long-chain>。
quiz-favoured = 這裡有 { $dots } 個點，A 是先手。<count>連鎖數</count>對誰有利？
slip-no-chain = 那不是<chain>連鎖</chain>。找找畫好兩邊的格子。
slip-too-short = 那條連鎖只有 { $boxes } 格。<long-chain>長連鎖</long-chain>至少要三格。
slip-loop = 那是<loop>圓環</loop>，圓環不算喔。
slip-other-seat = 不對喔。把 { $dots } 個點和 { $chains } 條<long-chain>長連鎖</long-chain>加起來：偶數對 A 有利，奇數對 B 有利。
nudge = { $nudge ->
    [take] 找找畫好三邊的格子。
    [weigh] 拿最後幾格之前，先數數接下來得<open>打開</open>多少格。
    [safe] 還有<safe-line>安全線</safe-line>喔。線兩旁的格子都要看。
    [last-safe-line] 最後一條<safe-line>安全線</safe-line>會是誰畫？一定要是你。
    [count] <count>數數</count>長連鎖。畫哪條線，數量才對你有利？
    [control] 找一條<safe-line>安全線</safe-line>，逼我打開第一條<long-chain>長連鎖</long-chain>。
    [without-control] 把<control>主導權</control>給我，但別讓我賺太多。
    [sacrifice] 每條<safe-line>安全線</safe-line>都不夠好。有什麼可以<sacrifice>棄掉</sacrifice>的嗎？
    [middle] 兩格的連鎖，從哪裡<open>打開</open>很重要。
    [loop-first] 我在哪裡<double-deal>讓格</double-deal>，代價最大？
    [least] 打開之前，先數數每條<chain>連鎖</chain>有幾格。
   *[area] 仔細看看標出來的格子。
}
term-name = { $term ->
    [chain] 連鎖
    [safe-line] 安全線
    [open] 打開連鎖
    [long-chain] 長連鎖
    [double-deal] 讓格
    [control] 主導權
    [loop] 圓環
    [count] 連鎖數
    [region] 區域
    [nimber] 尼姆數
    [deciding] 關鍵線
   *[sacrifice] 棄格
}
term-meaning = { $term ->
    [chain] 每格都畫好兩邊、像走廊一樣相連的格子。拿到一格，就能整串拿走。
    [safe-line] 不會變成任何格子第三邊的線，所以一格都不會送出去。
    [open] 在連鎖裡畫一條線。對手接著就能拿走裡面所有的格子。
    [long-chain] 三格以上的連鎖。拿的人一定有辦法留下最後兩格。
    [double-deal] 畫在連鎖最遠的那一端，留下最後兩格。拿走這兩格的人得再畫一條，只好打開下一條連鎖。
    [control] 每條長連鎖都得由對手打開時，你就有主導權。讓格可以幫你守住它。有主導權通常會贏，但不是一定。
    [loop] 繞成一圈的連鎖。在圓環讓格要留下四格，不是兩格。
    [count] 長連鎖的數量，圓環不算。再加上點的數量：總和是偶數，主導權歸先手；是奇數就歸後手。所以先手在 3×3 和 5×5 要偶數的連鎖數，在 4×4 要奇數。如果有一條線同時圍成了兩格，就要反過來。
    [region] 被畫好的線和其他地方隔開的一群格子。在一個區域畫線，不會影響別的區域。
    [nimber] 爭奪主導權時，一個區域所代表的數：0、*1、*2 等等。一樣的會互相抵消，而 *1 + *2 = *3。讓總和變成 0，你就有主導權。
    [deciding] 幫你保住勝利或平手的線。換成另一條看起來一樣合理的線，機會就沒了。
   *[sacrifice] 明明還有安全線，卻故意送出一、兩格，好在之後贏回更多。
}
puzzles = 謎題
puzzle = 謎題
keep-going = 繼續挑戰
rated-puzzles = 適合你的程度
rated-at = 積分 { $rating }
by-theme = 主題
last-tried = 最近試過
not-solved = 還沒解開。
credit = { $credit ->
    [unaided] 一次就解開了！
    [after-mistake] 失誤後解開了。
   *[helped] 靠輔助解開了。
}
daily-puzzle = 今日謎題
solve = 解題
puzzle-brief = 你是 { $letter }。{ $goal ->
    [tie] 雖然贏不了，但還能打成平手。找出方法吧。
    [best] 找出更好的線。
   *[win] 找出獲勝的方法。
}
puzzle-theme = 這題的主題：{ $topic }。
exercise-unchecked = 沒辦法檢查你畫的線，所以這次不算。
exercise-go-on = 到這裡都對。接下來呢？
streak = { $days ->
    [0] 還沒有連續紀錄
   *[other] 連續 { $days } 天
}
best = 最佳 { $best }
daily-due = 今日謎題在等你
day-to-come = 那一天的謎題還沒登場。
not-a-date = 這個連結裡沒有像 2027-01-07 這樣的日期。
daily-five = 每日五題
daily-five-note = 為你挑選
daily-five-done = 今天的做完了！
weakest-theme = 最需要加強 · { $solved }
sprint = 衝刺
sprint-note = 三分鐘
sprint-rules = 三分鐘內解越多題越好。題目會越來越難，錯三次就結束。
sprint-miss = 答錯了，綠線才對。
sprint-score = 解開 { $score } 題，答錯 { $misses } 次。
sprint-over = 你解開了 { $score } 題，最佳紀錄是 { $best } 題。
sprint-record = 你解開了 { $score } 題，破紀錄了！
its-game = 原棋局
mistake-origin = { $date }，對戰{ $name }。
on-paper = 在紙上玩
print = 列印
print-puzzles = 列印謎題
print-paper = 列印點格紙
print-failed = 無法列印。
print-study-note = 每個有註解的盤面都會變成一道謎題。如果沒有註解，就用你剛才看的盤面。
sheet-theme = 主題
sheet-number = 學習單（1 最簡單）
sheet-title = 點格棋：{ $topic }，學習單 { $number }
sheet-answers = 解答｜{ $title }
sheet-task = { $goal ->
    [tie] 輪到 { $letter }，怎麼下能平手？
    [best] 輪到 { $letter }，怎麼下最好？
   *[win] 輪到 { $letter }，怎麼下能贏？
}
calendar = 月曆
calendar-note = 選一天就能開啟那天的謎題。當天解開的才算進連續紀錄。圈圈表示有失誤或用了輔助。
my-mistakes = 我的失誤
mistakes-looking = 尋找中…
mistakes-due = { $count ->
    [0] 今天沒有
   *[other] { $count } 題要再試
}
mistakes-note = 和電腦對戰時，如果一條線讓你錯過勝利、平手或很多格子，那個盤面就會出現在這裡，直到你找出對的線。
mistakes-examining = 正在檢查你最近的棋局…
mistakes-waiting = { $count ->
    [1] 還有一題會在 { $date } 再出現。
   *[other] 還有 { $count } 題會再出現，最早是 { $date }。
}
mistakes-none = 沒有要再試的題目。先玩一局，再回來看看吧。
mistake-title = { $size }：{ $goal ->
    [best] 找出更好的線
    [tie] 保住平手
   *[win] 找出贏法
}
lesson-named = 課程：{ $lesson }
its-lesson = 課程
mistake-brief = 你當時畫了紅線 { $line }，錯過了{ $goal ->
    [tie] 平手
   *[win] 勝利
}。現在找得到對的線嗎？
mistake-brief-boxes = 你當時畫了紅線 { $line }，少拿了格子。現在找得到最好的線嗎？
mistake-found = 找到了！下次你就會了。
mistake-returns = 就是這條線。這題改天會再出現，到時候換你自己找。
topic-name = { $topic ->
    [double-deal] 讓格
    [loops] 圓環
    [control] 爭奪主導權
    [sacrifice] 棄格
   *[opening] 打開連鎖
}
solved = 已解開
try-again = 再試一次
show-answer = 看答案
see-all = 看全部

wins-title = 勝場
win-count = { $wins } 勝
head-to-head = 對戰紀錄
no-head-to-head = 玩完一局，你和那位對手的戰績就會出現在這裡。
games = 棋局
all-games = 所有棋局
no-games = 玩過的棋局會留在這裡，直到你刪除為止。

how-to-play = 怎麼玩
about = 關於
version = 版本 { $version }
licences = 授權條款
help-rules =
    輪流在相鄰的兩個點之間畫一條線。
    畫上第四邊，格子就是你的，不管另外三邊是誰畫的。
    圍成格子後，一定要再畫一條線。能拿的格子也可以不拿。
    所有的線都畫完後，格子最多的人獲勝。
help-tips-title = 小訣竅
help-tips =
    數數有幾邊。畫了第三邊，就等於把格子送人。
    線的兩旁都要看。大部分的線同時屬於兩個格子。
    順著整條連鎖看。打開一格，相連的格子就全送出去了。
    留下長連鎖的最後兩格，對手就得打開下一條。這就是「讓格」，「學習」裡的課程會教你怎麼做。
help-levels-title = 各種等級
level-help = { $level ->
    [easy] 有格子就拿，沒有就隨便畫。你只要畫安全線，它就會把格子送上門。
    [hard] 懂得讓格，最後 16 條線絕不出錯。在那之前它不會數長連鎖，所以要早點搶主導權。
    [expert] 安全線剩不多時，它就能把主導權之爭算到底。趁它還數不清，先布置好長連鎖。
    [master] 在 2×2 和 3×3 絕不出錯，所以要選會贏的位子。在空白的 4×4 棋盤，你最多只能平手。在 5×5，開局是它的弱點。在更大的棋盤，它從第一條線就開始搶主導權。
   *[medium] 會畫安全線，送的格子也最少。它總是全部拿光，所以用讓格就能打敗它。
}
help-controls-title = 操作方式
help-controls =
    點一下線的附近，或從一個點拖曳到另一個點。想反悔就滑到棋盤外。
    順著打開的連鎖滑過去，就能一格接一格拿下。在大棋盤上，拖曳可以移動，雙指可以縮放。
    用方向鍵、Home、End 和 Tab 選線。Enter 或空白鍵畫線，D 描述盤面，Escape 離開棋盤。
    Ctrl+Z 或 ⌘Z 可以悔棋。
help-questions-title = 常見問題
help-questions =
    為什麼我贏了卻不算？
    只有一個人對一個電腦，而且沒用「悔棋」、「提示」或「連鎖」，贏了才算勝場。
    電腦為什麼留兩格給我？
    那就是「讓格」。你拿了之後得再畫一條，只好幫它打開下一條連鎖。
    我不小心按了「重來」，棋局不見了嗎？
    還在。按「找回上一局」，或到「對戰」的「你的棋局」裡找。
    覆盤裡的數字是什麼意思？
    表示畫了那條線之後，如果沒人出錯，會贏（+）或輸（−）幾格。
    小孩和大人要怎麼玩才公平？
    在「開新局」用「起手加分」先給其中一人幾格。玩過一、兩局，遊戲就會建議該給幾格。
    玩這個遊戲需要網路嗎？
    不用。沒有帳號、沒有廣告，也不會上傳任何東西。

store-subtitle = 邊玩邊學，練出真功夫
store-summary = 畫線、圍格子，學會真正的致勝策略。離線也能玩，沒有廣告。
store-keywords = 圍地盤,造房子,格子,連線,紙筆遊戲,策略,益智,謎題,離線,雙人,桌遊,親子
store-description =
    輪流把兩個點連起來。畫上第四邊，格子就是你的。小朋友十秒就能上手，裡面的策略卻夠你鑽研一輩子。
    從愛睏的釦釦到大師，有 23 位對手等你挑戰。踏上「大冒險」，闖過 48 個造型棋盤。和朋友共用一台裝置玩，或在任何聊天軟體傳連結對戰。
    簡短的課程教你連鎖、主導權和讓格。每天都有新謎題，還有覆盤告訴你下次可以怎麼下。
    離線也能玩。沒有帳號、沒有廣告，也不會上傳任何東西。
