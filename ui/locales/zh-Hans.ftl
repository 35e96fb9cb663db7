# Language: 简体中文
# Model-translated from en.ftl.

title = 点格棋

you = 你
computer = 电脑
coach = 教练
player-lettered = 玩家 { $letter }
player-count = { $count } 人对局
other-player = 对方
guest = 访客
me = 我
name = 名字
face = 头像
colour = 颜色
face-name = { $face ->
    [bear] 小熊
    [rabbit] 小兔
    [fox] 狐狸
    [owl] 猫头鹰
    [frog] 青蛙
    [dog] 小狗
    [mouse] 小老鼠
    [pig] 小猪
    [lion] 狮子
    [chick] 小鸡
    [robot] 机器人
   *[cat] 小猫
}
colour-name = { $colour ->
    [amber] 橙黄色
    [green] 绿色
    [pink] 粉色
    [violet] 紫色
    [cyan] 青色
    [lime] 黄绿色
    [slate] 灰色
   *[blue] 蓝色
}
who-is-playing = 谁在玩？
who-so-far = 之前是谁在玩？
switch = 换人
switch-from = { $name }：换成别人
add-person = 添加成员
edit-person = 修改名字和头像：{ $name }
name-and-face = 名字和头像
people-note = 每个人都有自己的等级分、课程和谜题。
remove-person = 移除
removed-people = 已移除的成员
removed-note = 他们的记录都还在。点一下就能找回来。
done = 完成

turn = { $who ->
    [you] 轮到你了
   *[other] 轮到{ $name }
}
go-again = { $who ->
    [you] 得了一格！再画一条
   *[other] { $name }再画一条
}
thinking = { $name }正在思考…
wins = { $who ->
    [you] 你赢了，{ $score }！
   *[other] { $name }赢了，{ $score }。
}
tie = 平局，{ $score }。
with-help = { $result }（用了帮助）
list-separator = 、
shared-first = { $names }和{ $last }并列第一，{ $score }。
lines-left = 剩余 { $left }/{ $all } 条线
wins-here = 在这里 { $wins } 胜
wins-but-not-this = { $wins }，{ $standing ->
    [weakened] 电脑卡住了，这局不算
   *[helped] 用了帮助，这局不算
}
practice = 练习局
tally-against-computer = 目前：{ $won } 胜 { $lost } 负{ $tied ->
    [0] {""}
   *[other] {" "}{ $tied } 平
}
tally-at-table = 目前：{ $wins }{ $tied ->
    [0] {""}
   *[other] ，平 { $tied }
}
play-again = 再来一局
bring-back = 恢复上一局
take-the-rest = 全部吃掉
first-turn = 在两个点中间点一下
skill-question = 或者说说你下得怎么样
skill-name = { $skill ->
    [new] 我是新手
    [good] 我很厉害
   *[played] 我玩过
}
home = 离开这一局，它会保存下来
this-game = 这一局
next-opponent = 挑战{ $name }
next-opponent-on = { $size } 挑战{ $name }
welcome-note = 一分钟学会
help-costs-win = 很乐意帮你！先说一声：用了悔棋、提示或显示链，赢了也不算。
not-now = 先不用
undo-anyway = 还是要悔棋
hint-anyway = 还是要提示
chains-anyway = 还是要显示
computer-failed = 电脑卡住了。它可以少想一点接着下，但这局赢了也不算。
play-on = 继续下
earned-win = { $wins ->
    [1] 第一次在 { $size } 赢了{ $level }
   *[other] 第 { $wins } 次在 { $size } 赢了{ $level }
}
earned-nothing = { $standing ->
    [weakened] 电脑卡住了，所以这局不算
    [unplayed] 有人还没轮到，所以这局不算
    [practice] 这是练习，所以这局不算
   *[helped] 你用了帮助，所以这局不算
}
earned-tie = 再多一格就赢了
earned-repeat = 这局之前已经结束过，所以不算
earned-loss = 看看复盘，就知道下次怎么下
earned-at-table = 大家都下得不错
next-step = 下一课：{ $step }
next-swap = 交换先手
next-empty-board = 空棋盘
undo = 悔棋
restart = 重开
hint = 提示
chains = 显示链
review = 复盘
learn = 学习
back = 返回
close = 关闭
dismiss = 关闭通知

board = 棋盘
line-name = { $direction ->
    [horizontal] { $name }，横线，第 { $row } 行，第 { $column } 列
   *[vertical] { $name }，竖线，第 { $row } 行，第 { $column } 列
}
line-safe = { $line }，安全
line-giving = { $line }，会送出格子
describe = 描述局面
describe-score = 比分：{ $scores }。
describe-lines = 还剩 { $left } 条线，安全线有 { $safe } 条。
describe-offer = 现在能吃 { $boxes } 格，从 { $line } 开始。
describe-chain = { $line } 处 { $boxes } 格
describe-chains = 链：{ $list }。
describe-loops = 环：{ $list }。
line-closing = { $boxes ->
    [1] { $line }，可围成一格
   *[other] { $line }，可围成两格
}
line-drawn = { $who ->
    [you] { $line }，由你画出
   *[other] { $line }，由{ $name }画出
}
line-preset = { $line }，开局前已画好
line-valued = { $line }，最后相差 { $margin } 格
box-open = 格子，第 { $row } 行，第 { $column } 列，已画 { $sides } 条边
box-owned = 格子，第 { $row } 行，第 { $column } 列，{ $who ->
    [you] 属于你
   *[other] 属于{ $name }
}
box-place = 第 { $row } 行，第 { $column } 列
green-boxes = 绿色格子：{ $list }
chain-name = { $boxes } 格的{ $kind ->
    [loop] 环
   *[chain] 链
}，从第 { $row } 行第 { $column } 列开始
drew = { $who ->
    [you] 你画了
   *[other] { $name }画了
}：{ $line }{ $boxes ->
    [0] 。
    [1] ，围成一格。
   *[other] ，围成两格。
}

play = 去下棋
place-play = 下棋
new-game = 新对局
change = 更改
your-even-match = 和你水平相当
play-together = 一起玩
on-this-device = 在这台设备上
invite-a-friend = 邀请朋友
no-unfinished-games = 没下完的对局会在这里等你。
your-move = 轮到你了
move-of = 轮到{ $name }
who-plays = 这个位置谁来下？
goes-first = 先手
player-kind = { $kind ->
    [computer] 电脑
   *[person] 在这台设备上玩
}
swap = 交换顺序
add-player = 添加玩家
remove-player = 去掉这位玩家
other-board = 其他
head-start = 开局加格
no-head-start = 都不加
head-start-boxes = 开局加 { $boxes } 格
head-start-of = { $who ->
    [you] 你
   *[other] { $name }
}开局加 { $boxes } 格
fewer-boxes = 少一格
more-boxes = 多一格
should-be-even = 这样应该就公平了
make-it-even = 公平一点：{ $name } +{ $boxes }
more-choices = 计时和开局的线
starting-lines = 开局的线
is-rated = 这局会算进你的等级分。
level-of-five = 第 { $number } 级
computers-alike = 三人或四人玩时，所有电脑的难度都一样，最高是“高级”。
two-people = 朋友
more = 更多
opponent = 对手
level-capped = 人多时按“高级”水平下
seat = 你下哪一方
rows = 行数
columns = 列数
start = 开始
start-name = { $start ->
    [swedish] 瑞典式
    [icelandic] 冰岛式
    [quick] 快速
   *[empty] 空白
}
start-note = { $start ->
    [swedish] 四周的边框已经画好。
    [icelandic] 左侧和底部的边框已经画好。
    [quick] 已随机画好三分之一的线。
   *[empty] 还没有画任何线。
}

level-name = { $level ->
    [button] 扣扣
    [pip] 皮皮
    [easy] 初级
    [poppy] 波比
    [fern] 小蕨
    [juniper] 小松
    [basil] 罗勒
    [olive] 橄榄
    [rook] 鲁克
    [marlow] 马洛
    [hard] 高级
    [quill] 小羽
    [sage] 老贤
    [wren] 啾啾
    [otto] 奥托
    [iris] 鸢尾
    [expert] 专家
    [onyx] 墨玉
    [vega] 织女
    [atlas] 擎天
    [nova] 新星
    [master] 大师
   *[medium] 中级
}
level-style = { $level ->
    [button] 常常看漏格子，棋盘越满越容易漏。把它漏掉的都吃下。
    [pip] 随手画线，偶尔看漏格子。别去画第三条边。
    [easy] 见格就吃，从不往后想。你只画安全线就行。
    [poppy] 每步只看两条线。稳稳地下，等它送格。
    [fern] 安全线难找时就会出错。最后几条安全线由你来找。
    [juniper] 前期从不送格，之后却随便开链。你要先开最短的。
    [basil] 会先送单格，却分不清更长的链。把链数清楚。
    [olive] 只数得清三格，更长的链就会弄混。把最短的给它。
    [rook] 会留两格给你，但只为了换十格。别让链变得那么长。
    [marlow] 在链里会让格，在环里却不会。送它一个环来夺取控制权。
    [hard] 会用让格，最后 16 条线绝不出错。要尽早取得控制权。
    [quill] 链加安全线只剩 10 条时，就能算到底。你要算得更早。
    [sage] 链加安全线只剩 13 条时，就能看到结局。先数清长链。
    [wren] 会为控制权弃格，但时机很晚。你先弃格。
    [otto] 很早就能看到结局，但在那之前没有计划。早点想好长链怎么做。
    [iris] 比奥托看得更远，开局却没有计划。你要有计划。
    [expert] 会争控制权，还肯为它弃格。早点把链布置好。
    [onyx] 比专家看得更远。只有开头几条线比较弱。
    [vega] 后半局从不出错。要在前半局赢它。
    [atlas] 算得很深，但开局没有计划。试试大棋盘。
    [nova] 思路和大师一样，只是算得没那么深。从一开始就争夺控制权。
    [master] 在空的 4×4 棋盘上从不输棋。试试 5×5，开局时它只能靠猜。
   *[medium] 下得稳，送得少，却见格就吃。用让格对付它。
}
even-match = 水平相当
no-rating = 在空的 4×4 或 5×5 棋盘上再和电脑下完 { $games } 局，就能看到你的等级分。
your-rating = 你的等级分
rating-course = { $games } 局，介于 { $low } 和 { $high } 之间
score-against = { $won } 胜 { $lost } 负{ $tied ->
    [0] {""}
   *[other] {" "}{ $tied } 平
}
show-ratings = 显示等级分
earned-by-forfeit = { $name }赢了
resign-costs-rating = 你的等级分会下降。
stars-note = 对每位对手的前三场胜利，各得一颗星。
wins-by-board = 各棋盘的胜场
resign = 认输
resign-warning = { $who ->
    [you] 这局会结束，算你输。
   *[other] 这局会结束，算{ $name }输。
}
forfeits = { $how ->
    [time] { $who ->
        [you] 你的时间用完，输了。
       *[other] { $name }的时间用完，输了。
    }
   *[resigned] { $who ->
        [you] 你认输了。
       *[other] { $name }认输了。
    }
}
clock = 计时
clock-name = { $minutes ->
    [0] 关
   *[other] { $minutes } 分钟
}
clock-note = { $seconds ->
    [0] 计时的时候，谁先用完时间谁就输。
   *[other] 每画一条线多给你 { $seconds } 秒。谁先用完时间谁就输。电脑不计时。
}

says-hello = { $level ->
    [button] 哈欠……哦，你好呀！
    [pip] 快来快来，开始啦！
    [easy] 你好！一定很好玩。
    [poppy] 来抓我呀！
    [fern] 你好，我们慢慢来。
    [juniper] 今天真适合下棋。
    [basil] 好，今天做什么菜？
    [olive] 一、二、三……准备好啦！
    [rook] 有亮晶晶的东西吗？
    [marlow] 都上船喽！
    [hard] 亮出你的本事吧。
    [quill] 翻开新的一页，开始吧。
    [sage] 坐下来，深呼吸。
    [wren] 小小鸟，大志向。
    [otto] 你好，请坐请坐。
    [iris] 我可睁大眼睛看着呢。
    [expert] 每条线都重要。开始吧。
    [onyx] 开始。
    [vega] 准备好，飞向星空。
    [atlas] 来给这棋盘画张地图吧。
    [nova] 来擦出点火花吧！
    [master] 欢迎。请。
   *[medium] 你好，开始吧？
}
says-own-run = { $level ->
    [button] 咦！这些都是我的？
    [pip] 哇哈！好多格子！
    [easy] 快看，好多格子呀！
    [poppy] 啵，啵，啵！
    [fern] 呀，我的小花园长大了。
    [juniper] 就像摘果子一样！
    [basil] 嗯，好大一盘。
    [olive] 一、二、三，数一数！
    [rook] 亮晶晶！我的，都是我的。
    [marlow] 这一网真不错。
    [hard] 看，就得这么下。
    [quill] 这要写进我的本子里。
    [sage] 有耐心，就有收获。
    [wren] 啄，啄，啄！
    [otto] 十分满意。
    [iris] 看着真漂亮。
    [expert] 整整齐齐，收下。
    [onyx] 我的。
    [vega] 一个新星座！
    [atlas] 我的地图又变大了。
    [nova] 砰！一个接一个！
    [master] 多谢。
   *[medium] 这些我收下了，谢谢。
}
says-your-run = { $level ->
    [button] 咦，格子去哪儿啦？
    [pip] 哇，再来一次！
    [easy] 真棒，你吃了好多！
    [poppy] 哎，那是我想要的！
    [fern] 收成真不错呀。
    [juniper] 你的小篮子越装越满啦。
    [basil] 给我留一口呀！
    [olive] 我都数不过来了。
    [rook] 嘎！我的宝贝！
    [marlow] 你的渔网装满喽。
    [hard] 嗯，有两下子。
    [quill] 这个我得记下来。
    [sage] 河水流向你那边了。
    [wren] 吓得我羽毛都竖起来了。
    [otto] 哎呀呀！下得漂亮。
    [iris] 真让我眼前一亮。
    [expert] 吃得干净利落。
    [onyx] 记下了。
    [vega] 这些星星为你闪亮。
    [atlas] 你占下了一片新土地。
    [nova] 哇，放烟花啦！
    [master] 吃得好。
   *[medium] 这一串吃得不错。
}
says-won = { $level ->
    [button] 我赢了？真的吗？
    [pip] 耶！再来一局？
    [easy] 真好玩。再来一局吧？
    [poppy] 当当当当！
    [fern] 种子开花啦。
    [juniper] 真甜！谢谢你陪我玩。
    [basil] 火候刚刚好。
    [olive] 这下全算对了。
    [rook] 统统叼回窝里去。
    [marlow] 平安靠岸。
    [hard] 练一练再来。
    [quill] 故事到这里就讲完了。
    [sage] 每一局都是老师。
    [wren] 小小鸟也不赖吧。
    [otto] 精彩的一局，多谢。
    [iris] 这里的风景真好。
    [expert] 我们来复盘吧。
    [onyx] 结束。
    [vega] 任务完成。
    [atlas] 地图画完了。
    [nova] 太过瘾啦！
    [master] 多谢你陪我下这一局。
   *[medium] 这局不错，谢谢。
}
says-lost = { $level ->
    [button] 你赢啦！我去睡一会儿。
    [pip] 你做到啦！再来一局？
    [easy] 真棒，你赢啦！
    [poppy] 被你抓到啦！
    [fern] 你真会种花呀。
    [juniper] 都归你，这是你应得的。
    [basil] 大厨，好手艺！
    [olive] 我一定是数错了。
    [rook] 你把我的窝搬空啦！
    [marlow] 船长，你把我打沉喽。
    [hard] 佩服，你赢了我。
    [quill] 你写的故事更精彩。
    [sage] 今天，你是我的老师。
    [wren] 你飞得比我还高！
    [otto] 我要向你脱帽致敬。
    [iris] 你比我看得更清楚。
    [expert] 非常出色，真的。
    [onyx] 厉害。
    [vega] 你就是最亮的星。
    [atlas] 你找到了我没发现的路。
    [nova] 你比我还耀眼！
    [master] 我向你鞠一躬。
   *[medium] 好棋，你赢得漂亮。
}

shapes = 图形
shape = 图形
own-shape = { $boxes } 格图形
your-shapes = 你的图形
surprise-me = 来个惊喜
draw-a-shape = 自己画
change-shape = 修改图形
shaping-note = 点一下格子就能去掉它，点一下空位就能放回来。
take-box-out = 去掉第 { $row } 行第 { $column } 列的格子
put-box-back = 放回第 { $row } 行第 { $column } 列的格子
journey = 旅程
journey-note = { $world } · 下一站：{ $stop }
journey-done = 所有的星星都到手啦！
map = 地图
star-count = { $stars } 颗星
stars-of-three = 已得 { $stars } 颗星，共 3 颗
stop-locked = 还没解锁
against-name = 对手：{ $name }。
goal-win = 获胜
goal-boxes = { $boxes } 格
no-stars-with-help = 用了帮助，就得不到星星
earned-stars = { $boxes ->
    [0] 三颗星全到手！
   *[other] 结束时有 { $boxes } 格，就多一颗星
}
world-name = { $world ->
    [garden] 花园
    [harbour] 海港
    [wilds] 荒野
    [town] 小镇
    [kingdom] 王国
   *[space] 太空
}
world-idea = { $world ->
    [garden] 吃格子，画安全线。
    [harbour] 送得越少越好。
    [wilds] 留下两格，换回更多。
    [town] 环和链可不一样。
    [kingdom] 数清长链，拿到控制权。
   *[space] 看准时机弃一格。
}
shape-name = { $shape ->
    [plus] 加号
    [steps] 台阶
    [ring] 圆圈
    [mushroom] 蘑菇
    [heart] 爱心
    [flower] 花朵
    [tree] 大树
    [butterfly] 蝴蝶
    [boat] 小船
    [duck] 小鸭
    [anchor] 船锚
    [lighthouse] 灯塔
    [fish] 小鱼
    [crab] 螃蟹
    [octopus] 章鱼
    [whale] 鲸鱼
    [dog] 小狗
    [cat] 小猫
    [turtle] 乌龟
    [giraffe] 长颈鹿
    [rabbit] 小兔
    [fir] 杉树
    [snake] 小蛇
    [elephant] 大象
    [key] 钥匙
    [cup] 杯子
    [umbrella] 雨伞
    [car] 汽车
    [shirt] 衬衫
    [train] 火车
    [bell] 铃铛
    [house] 房子
    [flag] 旗子
    [sword] 宝剑
    [shield] 盾牌
    [diamond] 钻石
    [ghost] 幽灵
    [crown] 王冠
    [trophy] 奖杯
    [castle] 城堡
    [rocket] 火箭
    [moon] 月亮
    [plane] 飞机
    [saucer] 飞碟
    [robot] 机器人
    [alien] 外星人
    [star] 星星
   *[sun] 太阳
}
stop-tip = { $stop ->
    [plus] 围成一格，就再画一条。
    [steps] 找找有三条边的格子。
    [ring] 中间的洞不是格子。
    [mushroom] 尽量别画第三条边。
    [heart] 画线前，先数数有几条边。
    [flower] 一条线可能挨着两个格子，两个都要看。
    [tree] 稳稳地下，等对方送格。
    [butterfly] 每只翅膀里都藏着几条安全线。
    [boat] 非送不可时，就少送一点。
    [duck] 鸭嘴只有一格。
    [anchor] 打开链之前，先顺着它看到头。
    [lighthouse] 先打开最短的链。
    [fish] 当心鱼尾巴。
    [crab] 蟹腿送得起，身子可送不起。
    [octopus] 数数每条触手有几格。
    [whale] 把单独的水滴留到非送不可的时候。
    [dog] 留下链的最后两格，看看会怎样。
    [cat] 用两格换下一条链，很划算。
    [turtle] 每条链快吃完时，慢一点。
    [giraffe] 那条长脖子，得由谁来打开呢？
    [rabbit] 最后一条链全吃掉，别的链可不要吃光。
    [fir] 只要赚得够多，鲁克也会让格。
    [snake] 把它切成几段，或者整条吃下。
    [elephant] 一条链接一条链，保住控制权。
    [key] 在环里让格，要让出四格。
    [cup] 当心杯把上的环。
    [umbrella] 先送环，再送链。
    [car] 每扇车窗周围都可能绕出一个环。
    [shirt] 两格的链要从中间打开。
    [train] 这里的控制权值四格吗？先数一数。
    [bell] 环会让控制权变贵。落后时就做几个。
    [house] 有时候，全部吃掉才最好。
    [flag] 趁长链还在变长，数数有几条。
    [sword] 剑身里是一条链，还是两条？
    [shield] 早早弃一格，可能让链数对你有利。
    [diamond] 把一条链切成两条，链数就变了。
    [ghost] 早做计划。奥托很早就能看到结局。
    [crown] 把两条链连起来，链数也会变。
    [trophy] 先定下一边，再数另一边。
    [castle] 你每砌一道墙，就定下一条链。
    [rocket] 这局有赢的办法。抢在专家前面找到它。
    [moon] 专家会为控制权弃格。你要抢先一步。
    [plane] 两边的机翼要分开看。
    [saucer] 织女在后半局从不出错。
    [robot] 脖子把棋盘分成了两半。
    [alien] 尽量给自己多留几条路，留得越久越好。
    [star] 一步都不能错。慢慢来。
   *[sun] 只要你下对了，这局连大师也会输。
}

preferences = 设置
sound = 声音
haptics = 振动
motion = 动画
chatter = 对手会说话、做表情
line-help = 让读屏软件读出哪些是安全线
undo-step = 悔棋时撤回
undo-step-name = { $step ->
    [line] 一条线
   *[turn] 一回合
}
theme = 外观
theme-name = { $theme ->
    [light] 浅色
    [dark] 深色
   *[system] 自动
}
language = 语言
language-of-system = 自动

copy-result = 复制结果
copy-game = 复制棋谱
share = 分享
share-result = 分享结果
share-game = 分享棋谱
share-failed = 无法分享，请改用复制或导出。
share-note = 链接包含整局棋，打开后就是这个局面。不会上传任何内容。
copy-link = 复制链接
copy-record = 复制棋谱文字
copy-picture = 复制文字棋盘
share-picture = 分享图片
save-picture = 保存图片
by-link = 用链接下棋
link-games-note = 用任何聊天软件都能下：画好你的线，发出链接，再打开对方发回的链接。
quick-is-short = 这样能少发三分之一的消息。
quick-is-shorter = 选“快速”开局，可以少发些消息。
open-a-link = 粘贴链接
friend = 朋友
link-first-line = 先画第一条线，再发送链接。
link-first-answer = 在两个点中间点一下，再把链接发回去。
link-decided = 胜负已定，不用再发链接了。
name-in-link = 要发送的名字（可不填）
send = 发送
send-again = 再发一次
send-to-a-friend = 发给朋友吧
send-to = 把这一回合发给{ $name }
ask-for-rematch = 邀请{ $name }再来一局
waiting-for-a-friend = 正在等朋友
waiting-for = 正在等{ $name }
not-sent = 还没发送
link-tell-result = 发出链接，让朋友知道结果。
link-old = 那是个旧链接。这才是现在的局面。
link-other-start = 没有采用那个链接：它的棋盘或开局的线不一样。
link-rewritten = 没有采用那个链接：它把第 { $number } 条线从 { $ours } 改成了 { $theirs }。
link-not-yours = 没有采用那个链接：你没在这里画过第 { $number } 条线（{ $line }）。如果是在别处画的，请先打开你自己最后发出的链接。
link-cut-short = 它的结尾不见了。请对方再发一次吧。
link-no-puzzle = 只有还没下完的两人对局才能当谜题。
link-invitation = 来和我下点格棋吧：
link-ending = 我们这局点格棋下完了：
no-help-by-link = 下完这一局，才能用提示和复盘。
show-code = 显示二维码
code-title = 扫一扫这个二维码
code-note = 朋友用相机对准它，就能打开这一局。
code-scanned = 朋友扫好了
rematch = 再来一局
games-score = { $won } 胜 { $lost } 负
open-in-app = 在已安装的应用中打开
shared-game = 分享的对局
continue-by-link = 用链接接着下
with-names = 同时发送玩家的名字
share-puzzle = 作为谜题分享
puzzle-greeting = 你能找到最好的线吗？来解一道点格棋谜题：
shared-puzzle-brief = 你是 { $letter } 方。找出最好的线。
which-size = 这段文字没有说明棋盘大小。棋盘是多大的？
whose-box = 图中没有说明格子 { $square } 归谁。围好了却没标字母的格子是谁的？
which-program = 有两个程序会写出这种文字，而且两个都对得上。它来自哪一个？
file-cut-short = 文件不完整，没到结尾就断了。
bad-json = 文件第 { $row } 行第 { $column } 列多了或少了一个逗号、引号或括号。
link-own = 那是你自己的链接。这才是现在的局面。
link-ready = 发送链接，或点一下二维码给朋友扫。
link-sent = 对方发回链接后，打开它。
link-greeting = 点格棋，轮到你了：
copied-to-send = 已复制，请粘贴到聊天中。
link-unreadable = 这个链接打不开对局。{ $cause }
your-games = 你的对局
no-such-games = 没有符合条件的对局。
games-looking = 正在查找更早的对局…
filter-all = 全部
outcome = 结果
status-name = { $status ->
    [won] 胜
    [tied] 平
    [lost] 负
   *[unfinished] 未下完
}
against-level = 对手：{ $level }
against-people = 和朋友
against-link = 通过链接
helped = 用了帮助
delete-game = 删除这局
game-deleted = 对局已删除。
variation-count = { $count } 个变化
comment-count = { $count } 条笔记
copied = 已复制。
copy-by-hand = 手动复制
copy-refused = 没复制成功。请选中这段文字，自己复制：
summary =
    点格棋 · { $setup }
    { $result }
    { $scores }
    { $tally }
under-way = 还没下完
open-game = 打开棋谱
open-label = 粘贴棋谱、链接或整条消息
open-file = 选择文件
picture-who-moves = 图中没有说明轮到谁。轮到哪一方？
read-as = { $form ->
    [link] 读自链接
    [joined] 读自 trmph.com 链接
    [picture] 读自文字棋盘
    [dbl] 读自 .dbl 文件
    [contest] 读自比赛棋谱文件
    [message] 从消息中找到
   *[record] 读自棋谱
}
too-long = 内容太长，不像棋谱：上限是 { $limit } KB。
bad-encoding = 无法识别文件的编码。请另存为 UTF-8 后再试。
no-game-found = 没有找到对局。棋谱以棋盘大小开头，如 3x3 b1 a2。
several-games = 这里不止一局棋，或者链接断成了两段。请只粘贴一局。
bad-row = “{ $text }”（第 { $row } 行）与前后各行对不上。
bad-piece = “{ $text }”（第 { $place } 步）不是还能画的线，或者用错了玩家的颜色。
bad-owner = 格子 { $square } 围好了就要归 A 或 B，没围好就不能归任何人。
open-note = 打开的棋谱只用来练习，赢了也不算。
open = 打开
record-empty = 没有可打开的内容。棋谱以棋盘大小开头，如 3x3。
record-fault = “{ $word }”（第 { $place } 项）{ $fault ->
    [size] 不是棋盘大小。棋谱以棋盘大小开头，如 3x3。
    [range] 不是 1x1 到 10x10 之间的棋盘。
    [dot] 是点，不是线。
    [box] 是格子，不是线。
    [off] 在棋盘之外。
    [twice] 画了两次。
    [hole] 不是棋盘上的格子，所以没法去掉。
    [hole-twice] 被去掉了两次。
    [no-box] 会让棋盘一个格子也不剩。
    [no-side] 不是这个图形里任何格子的边。
    [name] 不是有效的名字：名字须加英文引号，最多 20 个字符。
    [bonus] 不是正确的开局加格。两人对局可以给一方加 1 到 100 格，如 bonus=B3。
    [players] 不是 2p 到 4p 之间的人数。
    [preset] 摆不出来。quick 之后带 + 的线必须是安全线；setup 只能有两人，每个围好的格子都要写明归谁，如 b2=A。
   *[word] 不是线。线用一个字母加一个数字表示，如 b1。
}

your-data = 你的数据
data-note = 你的胜场、对局和设置只保存在这台设备上，绝不上传。
new-version = 新版本准备好了。重新加载游戏就能用上。
privacy = 隐私政策
privacy-policy =
    点格棋不收集你的任何信息。没有账号，没有广告，没有跟踪，也不上传任何内容。
    你的名字、对局、结果和设置只保存在你的设备上。在“我”→“你的数据”里可以导出或清除。
    哪些内容离开设备，由你决定。链接里包含它的那局棋。和朋友下棋用的链接还包含你的头像、你的颜色、一个代表你的随机数，以及你的名字（如果你填了）。拿到链接的人都能看到这些。
    在浏览器里，游戏的文件来自你打开的网站。和所有网站一样，它的托管方能看到你的网络地址和页面的网址，但绝不会看到 # 后面的内容。
    设备自带的备份可能包含游戏的数据。以上内容同样适用于儿童。
cannot-start = 点格棋无法启动。请更新浏览器；在 Android 上请更新“Android System WebView”。如果已是最新版本，请允许 JavaScript 并重新加载页面。
export = 导出到文件
exported = 数据已导出。
exported-in-part = 文件里只有最近的对局和结果：其余内容无法读取。
transferring = 请稍候…
downloading = 到“下载”里找这个文件吧。
share-data = 分享文件
export-failed = 无法写入文件，请换个位置再试。
load-failed = 游戏有一部分无法加载，请重试或刷新页面。
import = 从文件导入
who-is-who = 谁是谁？
import-note = 选一选这些对局是谁的，免得放错人。
who-is = 文件里的“{ $name }”是
who-is-unnamed = 文件里没有名字的{ $face }是
somebody-new = 新成员
import-now = 导入
imported = 已导入：{ $list }。
imported-nothing = 没有新增内容：文件里的内容你都已经有了。
game-count = { $count } 局
result-count = { $count } 条结果
setting-count = { $count } 项设置
deletion-count = { $count } 条删除记录
import-too-large = 未导入：文件超过 256 MB。
import-damaged = 未导入：文件已损坏，或不是本游戏导出的。
import-foreign = 未导入：这不是点格棋的文件。
import-not-kept = 未导入任何内容：存储空间不足或被锁定。
import-newer = 未导入：文件来自更新的版本，请先更新游戏。
erase = 清除我的数据
erase-warning = 这会清除这台设备上所有人的对局、胜场、课程、谜题和设置，再也找不回来。
erase-confirm = 全部清除
keep-data = 保留
erased = 数据已清除。
erase-failed = 数据没清除成功，请再试一次。
save-failed = 存储空间满了或被锁住了，所以什么都存不下。你可以接着下，但离开前请导出数据。
unsaved = 还没保存
export-short = 导出
may-be-cleared = 浏览器可能会清除你的对局。想留住它们，请安装这个页面，或隔一阵就导出一次。
trouble-unreadable = 无法读取较早的对局和结果。请重新加载再试。
saving-again = 现在又能保存了。
trouble-parts-lost = 有一部分存档坏了，其他的都还在。
trouble-restored = 存档坏了，所以换成了最近一份好的备份。
trouble-started-afresh = 存档坏了，已经放到一边，所以你要从头开始。
trouble-newer = 存档来自更新的版本，所以不会动它，也不会保存新内容。
trouble-blocked = 存储被关掉了，所以你离开后什么都不会留下。

looking = 正在找最好的线…
search-failed = 教练卡住了，这不怪你。
search-too-old = 浏览器版本太旧，无法运行较强的对手和教练。请更新浏览器或系统。
no-chains = 现在还没有链。
reason-take = 吃下这一格，然后再画一条。
reason-take-the-rest = { $boxes ->
    [1] 这是最后一格了，吃下吧。
   *[other] 这是最后的格子了，全部吃下吧。
}
reason-take-all = 把 { $boxes } 格全吃掉：留下 { $handout } 格只能换回 { $buys } 格。
reason-take-all-for-nothing = 把 { $boxes } 格全吃掉：留下 { $handout } 格什么也换不回来。
reason-take-then-decline = 吃这格，但<double-deal>留下最后 { $handout } 格</double-deal>：之后能多得 { $buys } 格。
reason-decline = <double-deal>留下这 { $handout } 格</double-deal>：{ $other }接着必须再画，你能多得 { $buys } 格。
reason-decline-for = <double-deal>留下这 { $handout } 格</double-deal>：{ $other }接着就得打开 { $boxes } 格的{ $kind ->
    [loop] <loop>环</loop>
   *[chain] <chain>链</chain>
}。
reason-safe = 这是<safe-line>安全线</safe-line>：不会给任何格子画上第三条边。
reason-count = 这样会形成 { $chains } 条<long-chain>长链</long-chain>，<count>链数</count>为{ $parity ->
    [even] 偶数
   *[odd] 奇数
}对你有利。
reason-last-safe-line = 这样画，{ $other }会先用完<safe-line>安全线</safe-line>。
reason-control = 画这条<safe-line>安全线</safe-line>后，都不失误的话，{ $other }就得打开第一条<long-chain>长链</long-chain>。
reason-without-control = 你会打开第一条<long-chain>长链</long-chain>，但剩下的格子大多还是你的。
reason-sacrifice = <sacrifice>弃</sacrifice> { $boxes } 格：任何<safe-line>安全线</safe-line>都不如这样好。
reason-sacrifice-for-control = <sacrifice>弃</sacrifice> { $boxes } 格：都不失误的话，{ $other }就得打开第一条<long-chain>长链</long-chain>。
reason-middle = 从中间打开这两格，让对方无法<double-deal>让回来</double-deal>。
reason-loop-first = 先打开<loop>环</loop>：在环里<double-deal>让格</double-deal>要让出四格，而不是两格。
reason-least = 已经没有<safe-line>安全线</safe-line>，这条线送得最少：{ $boxes } 格。
best-wins = 画这条线，你能赢 { $margin } 格。
best-ties = 画这条线，你能打平。
best-anyway = 没有比这更好的线了。
best-guess = 现在还说不准，不过这条看起来最好。
hint-gets-control = 这样你能得到<control>控制权</control>：{ $regions ->
    [1] 对方画哪条线
   *[other] 对方在哪块<region>区域</region>画哪条线
}，你都有办法应对。
hint-without-control = { $boxes ->
    [0] 这条看起来最好。
   *[other] 把送来的格子吃掉。
}<control>控制权</control>会归对方，所以要让链尽量短。
verdict-best = 没有比这更好的线。
verdict-costs = 这步亏了 { $boxes } 格。
verdict-lost-win = 这步亏了 { $boxes } 格，还错过了赢的机会。
verdict-lost-tie = 这步亏了 { $boxes } 格，还错过了打平的机会。

previous = 上一步
next = 下一步
mistakes = 失误
lines-and-more = 更多
analysis = 分析
all-lines = 所有的线
stop-thinking = 不用想了
skip = 跳过
watch = 看一看
story-control = 最晚从第 { $number } 条线起，{ $who ->
    [you] 你
   *[other] { $name }
}就有了<control>控制权</control>。
review-for = 看{ $name }的
moments-looking = 正在查看这一局…
moment-of = { $name }：{ $title }
moment-title = { $cause ->
    [missed-box] 你漏吃了 { $boxes } 格
    [gave-away] 你送出了 { $boxes } 格
    [gave-more] 你送得太多了
    [declined-in-vain] 这次让格不划算
    [declined-badly] 你让格的方法不对
    [took-the-last] 你吃得太多了
    [opened-two-at-end] 你从一头打开了两格
    [chain-before-loop] 你打开了链，而不是环
    [missed-sacrifice] 这时该弃一格
    [count] 链数对你不利
    [runs-out] 你先用完了安全线
    [loses-control] 你丢了控制权
    [short-chains] 你在短链上吃亏了
    [chains-grow] 你让长链变长了
    [chains-shrink] 你的长链变短了
    [cheap-control] 你让控制权变便宜了
    [dear-control] 你让控制权变贵了
   *[cost] 还有更好的线
}
moment-why = { $cause ->
    [missed-box] 有一格已经有三条边，你却把它留给了{ $other }。
    [gave-away] 你的红线是格子的第三条边，{ $other }就能吃掉它。
    [gave-more] 没有安全线了，但你的红线送给{ $other }的比绿线多。
    [declined-in-vain] 你这次<double-deal>让格</double-deal>，付出的比换回的多。
    [declined-badly] 你画了红线后，{ $other }可以把格子让回给你。
    [took-the-last] 你吃掉了最后的格子，只好为{ $other }<open>打开</open>下一条链。
    [opened-two-at-end] 这样{ $other }就能<double-deal>让回给你</double-deal>，你还得再画一条。
    [chain-before-loop] 在链里，{ $other }<double-deal>让格</double-deal>只需让两格；在<loop>环</loop>里就得让四格。
    [missed-sacrifice] 你画了安全线后，第一条<long-chain>长链</long-chain>就得由你打开。
    [count] 你画了红线后，<count>链数</count>会让{ $other }得到<control>控制权</control>。
    [runs-out] 你画了红线后，{ $other }能画到最后一条<safe-line>安全线</safe-line>。
    [loses-control] 你画了红线后，就得为{ $other }打开第一条<long-chain>长链</long-chain>。
    [short-chains] 你画了红线后，{ $other }能从短<chain>链</chain>里吃到更多。
    [chains-grow] <long-chain>长链</long-chain>反正归{ $other }，你的红线却让它们更长了。
    [chains-shrink] <long-chain>长链</long-chain>反正归你，你的红线却让它们变短了。
    [cheap-control] 你画了红线后，{ $other }少让几格就能保住<control>控制权</control>。
    [dear-control] 你画了红线后，得多让几格才能保住<control>控制权</control>。
   *[cost] 绿线比你的红线多得 { $boxes } 格。
}
moment-advice = { $cause ->
    [missed-box] 画线前，先找有三条边的格子。
    [gave-away] 选一条不是第三条边的线。
    [gave-more] 数数每条链有几格，送最短的。
    [declined-in-vain] 先数数还剩什么。这里应该全部吃掉。
    [declined-badly] 留格子时，要画另一头的线。
    [took-the-last] 留下最后几格，改画另一头的线。
    [opened-two-at-end] 两格要从中间打开。
    [chain-before-loop] 先打开环。
    [missed-sacrifice] 想办法送一两格，让对方去开链。
    [count] 数数长链，多做一条或少做一条。
    [runs-out] 快结束时，数数每种画法会剩几条安全线。
    [loses-control] 画线前，先算算谁会打开第一条长链。
    [short-chains] 按顺序数数每条短链归谁。
    [chains-grow] 没有控制权时，让链短一点。
    [chains-shrink] 有控制权时，让链长一点。
    [cheap-control] 没有控制权时，多做链和环。
    [dear-control] 有控制权时，链要少，别做环。
   *[cost] 画线前，先想想每条线之后会怎样。
}
moment-green = { $cause ->
    [missed-box] 下次先找有三条边的格子。绿线就能吃下那一格。
   *[gave-away] 下次找一条像绿线这样的线，它不会送出格子。
}
moment-right = { $cause ->
    [missed-box] 这一格归你，你还能再画一条。
    [gave-away] 这条线不会送出格子。
   *[other] 这条线比你当时画的更好。
}
moment-wrong = 这条不对
moment-threw-away = 这条线让你错过了{ $had ->
    [tie] 打平
   *[win] 赢
}的机会。
moment-times = 这种情况在这局里出现了 { $times } 次。
moment-marks = 第 { $number } 条线：红线是 { $line }，绿线是 { $better }。
no-moments = 没有发现明显的失误。
praise-title = 下得好的地方
praise = { $merit ->
    [double-deal] 你留下了链的最后几格，这次<double-deal>让格</double-deal>正合适。
    [sacrifice] 你在这里<sacrifice>弃了一格</sacrifice>，没有比这更好的线了。
    [run] { $count ->
        [1] 你发现了一格，还把它吃下了。
       *[other] 你一回合吃了 { $count } 格。
    }
   *[safe-lines] 你找到了 { $count } 条不送格子的线。
}
praise-none = 你来复盘了。棋就是这样越下越好的。
play-from-here = 从这里下
review-slider = 已画的线
review-progress = 正在检查第 { $judged } 条线，共 { $all } 条…
outlook-ahead = { $who ->
    [you] 你能赢 { $margin } 格。
   *[other] { $name }能赢 { $margin } 格。
}
outlook-tie = 都不失误的话，就是平局。
outlook-solving = 正在想…
outlook-unknown = 现在还太早，说不准。
guess-likely = 估计：{ $who ->
    [you] 你
   *[other] { $name }
}多半能赢。
guess-close = 估计：胜负很接近。
guess-open = 现在还看不出来。
worth-a-look = 只是猜一猜：试试 { $lines }。
guess-improving = 还在想…
opening-choices = 数字是画那条线最后的输赢，0 是平局。对称的线已省略。
line-number = 第 { $number } 条线
drew-line = { $who ->
    [you] 你画了 { $line }
   *[other] { $name }画了 { $line }
}
let-go = { $who ->
    [you] 你
   *[other] { $name }
}错过了{ $had ->
    [tie] 打平
   *[win] 赢
}的机会
gave-ground = { $who ->
    [you] 你
   *[other] { $name }
}本来有更好的下法
line-worth = { $line } { $outcome ->
    [win] 赢 { $margin } 格
    [tie] 是平局
   *[loss] 输 { $margin } 格
}
line-compared = { $drawn }，而 { $better }。
none-better = { $drawn }，没有更好的下法。
to-move = { $who ->
    [you] 轮到你。
   *[other] 轮到{ $name }。
}
best-is = 最好的线是 { $line }。
draw-any-line = 可以替任何一方画线。
story-got-away = { $who ->
    [you] 你
   *[other] { $name }
}有过失误，但对手没抓住
story-nothing-thrown = { $who ->
    [you] 你
   *[other] { $name }
}没有错过赢或打平的机会
story-lost-seat = 在这个棋盘上，只要对方不失误，{ $letter } 就会输
story-lost-early = { $who ->
    [you] 你
   *[other] { $name }
}在第 { $number } 条线之前就已经输了
story-flawless = { $who ->
    [you] 你
   *[other] { $name }
}没有失误
story-found = { $who ->
    [you] 你
   *[other] { $name }
}找到了 { $found } 条<deciding>关键线</deciding>。
story-mistakes = 失误：{ $name } { $count } 次，{ $other } { $others } 次。
story-unsolved = 开头有 { $count } 条线太早了，还没法检查。
see-line = 看第 { $number } 条线
think-longer = 再想一会儿
best-play = 最佳下法
stop = 停止
back-to-game = 回到对局
try-it = 自己试试
all-figures = 分数
delete-variation = 删除
nimbers = 尼姆数
control-holder = { $who ->
    [you] 你
   *[other] { $name }
}有<control>控制权</control>。
control-by-line = { $who ->
    [you] 你
   *[other] { $name }
}画 { $line } 就能得到<control>控制权</control>，之后每条线都有办法应对。
control-by-answers = { $who ->
    [you] 你
   *[other] { $name }
}有<control>控制权</control>：{ $regions ->
    [1] 每条线
   *[other] 这 { $regions } 块<region>区域</region>里每条线
}都有办法应对。
nimber-sum = <nimber>尼姆数</nimber>加起来是 { $sum }。目标是画完后留下 0，{ $total ->
    [0] 但没有哪条线能做到。
   *[other] 下一条线就能做到。
}
nimber-loony = ☾ 表示送出的格子：吃的一方可以<double-deal>让回几格</double-deal>，这样就能决定下一步轮到谁。
nimber-unknown = 有一个<nimber>尼姆数</nimber>没来得及算出，不过用不到它。
no-nimbers = 还没有<nimber>尼姆数</nimber>：棋盘得先分成更小的<region>区域</region>。
move-list = 画过的线和变化
list-start = 开始
list-end = 结束
seat-here = { $turn ->
    [moves] { $letter }（先下）
   *[waits] { $letter }
}
play-from-here-note = 这只是练习，赢了也不算。点“返回”就能回到这条线。
set-up = 摆局面
set-up-note = 点一下线可画上或擦掉，点一下格子可改它归谁。
who-moves = 轮到谁
clear = 清空
comment = 在这里写笔记
study-name = 对局名称
line-of = 第 { $number } 条线，共 { $all } 条
give-box = 把第 { $row } 行第 { $column } 列的格子给 { $letter }

lessons = 课程
course = 全部课程
continue = 继续
lesson-of = { $chapter } · 第 { $number } 课，共 { $all } 课
course-done = 所有的课你都学完了。随便挑一课，再学一遍吧。
studies = 我的研究
studies-note = 你保存的棋盘
lesson-count = { $count } 课
step-count = { $count } 个局面
step-of = 第 { $step } 步，共 { $all } 步
solved-of = 已完成 { $solved }/{ $all }
right = 对了！
right-with-help = 对了，不过用了帮助。
done-with-help = 完成，用了帮助
nimbers-here = 这里是：{ $sum }。
one-more = 再来一个。
next-lesson = 下一课
play-level = 挑战{ $name }
now-beat = 现在去战胜{ $name }
nudge-me = 小提示
watch-this = 这条不对。看看会怎样…
watch-again = 再看一遍
look-there = 看看绿色的格子。
nimbers-nudge = 有一条线能让<nimber>尼姆数</nimber>抵消。
nimbers-answer = 画完这条线，<nimber>尼姆数</nimber>就抵消了：{ $sum }。
nimbers-missed = 你这条线留下的是 { $sum }，不是 0，所以我能让<nimber>尼姆数</nimber>抵消。
ends-at = 都不失误的话，结果是 { $own } 比 { $other }。
tap-box = 经过第 { $row } 行第 { $column } 列的链
show-why = 看看原因
why-found = 对了！没有更好的下法。
back-to-review = 回到复盘
glossary = 游戏小词典
any-position = 任意局面
first-game = 你的第一局
cue-first = 点这里，画一条线
cue-draw = 轮到你了，画一条线
cue-close = 把格子围起来！
cue-again = 格子归你！再画一条
cue-wait = 现在轮到我
cue-done = 格子多的人赢。{ $result }
play-for-real = 正式来一局
chapter-title = { $chapter ->
    [first-boxes] 认识格子
    [double-deal] 让格
    [price] 控制权的代价
    [counting] 数长链
    [sacrifices] 弃格与逆转
   *[plans] 有计划地下
}
lesson-title = { $lesson ->
    [boxes] 得格后再画一条
    [safe-lines] 安全线
    [give-least] 尽量少送
    [last-safe-line] 最后一条安全线
    [long-chains] 长链
    [double-deal] 让格
    [keep-control] 保住控制权
    [loops] 环
    [loop-first] 先开环
    [chain-of-two] 两格的链
    [take-all] 什么时候全吃
    [count] 控制权归谁？
    [chain-rule] 先手怎么数
    [second-seat] 后手怎么数
    [make-chain] 做出长链
    [sacrifice] 弃格
    [break-chain] 破坏长链
    [behind] 落后时怎么下
    [unsettled] 还会变的地方
    [three-by-three] 3×3 的计划
    [nimbers] 尼姆数
   *[five-by-five] 5×5 的计划
}
lesson-brief = { $lesson ->
    [boxes] 画上格子的第四条边，它就归你，然后你再画一条。把四格都吃下吧。
    [safe-lines] 谁画了格子的第三条边，谁就把它送给了对方。<safe-line>安全线</safe-line>不是任何格子的第三条边。
    [give-least] 没有<safe-line>安全线</safe-line>了，你必须为我<open>打开</open>一条链。打开最短的那条。
    [last-safe-line] 谁先用完<safe-line>安全线</safe-line>，谁就得<open>打开</open>链。找一条线，画完后让我没有安全线可画。
    [long-chains] 三格或更长的<chain>链</chain>叫<long-chain>长链</long-chain>。点一下有绿线的那条。
    [double-deal] 三格全吃，你就得<open>打开</open>六格的链。只吃一格，再画上另一头的线，留两格给我。
    [keep-control] 只要每条链都得由我打开，你就有<control>控制权</control>。除了最后一条，每条链都<double-deal>让格</double-deal>，就能保住它。
    [loops] 在<loop>环</loop>里<double-deal>让格</double-deal>要留下四格。先吃两格，再画最后四格正中间的线。
    [loop-first] 你必须打开一条长的。打开<loop>环</loop>吧：在那里我<double-deal>让格</double-deal>要让四格，而不是两格。
    [chain-of-two] 从一头打开两格的链，我就能<double-deal>让回给你</double-deal>。要从中间打开。
    [take-all] <double-deal>让格</double-deal>要付出格子，而这里换回的太少。全部吃掉吧。
    [count] 16 个点加 2 条<long-chain>长链</long-chain>是 18。和为偶数时 A 得到<control>控制权</control>，奇数时是 B。这里是谁？
    [chain-rule] 你是先手，在 3×3 上要让<count>链数</count>为偶数。把棋盘分成两条长链。
    [second-seat] 现在你是 B。在 3×3 上你要让<count>链数</count>为奇数：做一条<long-chain>长链</long-chain>，而不是两条。
    [make-chain] 你需要两条<long-chain>长链</long-chain>，现在只有一条。一条线就能做出第二条。
    [sacrifice] 画任何<safe-line>安全线</safe-line>，最后都得由你打开长链。<sacrifice>弃一格</sacrifice>，就轮到我去开了。
    [break-chain] 你是 B，有两格快要长成第二条<long-chain>长链</long-chain>了。先把它们<sacrifice>弃掉</sacrifice>。
    [behind] 我会得到<control>控制权</control>，但短链和<loop>环</loop>给我的好处很少。画那条不让长链变大的线。
    [unsettled] 已经有一条<long-chain>长链</long-chain>了，而你需要两条。到还会变的<region>区域</region>里去画。
    [three-by-three] 在 3×3 上，B 想要一条<long-chain>长链</long-chain>，A 想要两条。你是 B：只留一条。
    [nimbers] 每块<region>区域</region>都标着它的<nimber>尼姆数</nimber>。相等的两个加起来是 0；*1、*2、*3 中，任意两个加起来等于第三个。画完后让总和为 0。
   *[five-by-five] 5×5 有 36 个点，所以 A 要<count>链数</count>为偶数，B 要奇数。你是 A：做出两条长链。
}
lesson-task = { $lesson ->
    [boxes] 把能吃的格子都吃下。
    [safe-lines] 找一条<safe-line>安全线</safe-line>。
    [give-least] 看清每条<chain>链</chain>，尽量少送给我。
    [last-safe-line] 别给我留下<safe-line>安全线</safe-line>。
    [long-chains] 点出每一条<long-chain>长链</long-chain>。
    [double-deal] 留下两格，让我去<open>打开</open>下一条链。
    [keep-control] 把<control>控制权</control>保持到最后一条链。
    [loops] 我打开了一个<loop>环</loop>。保住<control>控制权</control>。
    [loop-first] 让我为<control>控制权</control>付出最大的代价。
    [chain-of-two] 送我两格，但别给我<double-deal>让回去</double-deal>的机会。
    [take-all] 数数还剩什么。<double-deal>让格</double-deal>划算吗？
    [count] 把点数和<long-chain>长链</long-chain>数相加，<loop>环</loop>不算。
    [chain-rule] 你是先手。让<count>链数</count>成为偶数。
    [second-seat] 你是后手。让<count>链数</count>成为奇数。
    [make-chain] 你需要<count>链数</count>为偶数。再做一条<long-chain>长链</long-chain>。
    [sacrifice] 只求安全会输。找出该<sacrifice>弃</sacrifice>的那一格。
    [break-chain] 你需要<count>链数</count>为奇数。别让第二条<long-chain>长链</long-chain>长出来。
    [behind] 把<control>控制权</control>给我，但别让我占到便宜。
    [unsettled] 先<count>数</count>不会再变的链，再把剩下的变成你想要的样子。
    [three-by-three] 你是 A 就做两条<long-chain>长链</long-chain>，是 B 就做一条。
    [nimbers] 一条线就能把一块区域变成任何更小的<nimber>尼姆数</nimber>。画完后让总和为 0。
   *[five-by-five] 你是 A 就让<count>链数</count>为偶数，是 B 就让它为奇数。
}
lesson-praise = { $lesson ->
    [boxes] 一格接一格被吃掉的格子叫作<chain>链</chain>。
    [safe-lines] 只要还有<safe-line>安全线</safe-line>，你就不必送出格子。
    [give-least] 你只送了一格，现在轮到我为你<open>打开</open>链了。
    [last-safe-line] 快结束时，先看看你画完后还剩哪些<safe-line>安全线</safe-line>。
    [long-chains] 大多数对局的胜负都在<long-chain>长链</long-chain>上。
    [double-deal] 这就是<double-deal>让格</double-deal>：两格给我，下一条链归你。
    [keep-control] 每次<double-deal>让格</double-deal>要让两格。最后一条链就全部吃掉。
    [loops] 四格的代价不小，先数数能换回多少。
    [loop-first] 只剩长链和环时，往往应该先打开<loop>环</loop>。
    [chain-of-two] 从中间打开，两格的链就无法<double-deal>让格</double-deal>。
    [take-all] 只有换回的比付出的多，才值得为<control>控制权</control>让格。
    [count] <count>链数</count>能早早告诉你<control>控制权</control>归谁。
    [chain-rule] 先手希望点数加<long-chain>长链</long-chain>数是偶数。
    [second-seat] 后手希望点数加<long-chain>长链</long-chain>数是奇数。
    [make-chain] <count>链数</count>对你不利时，多一条长链就能反过来。
    [sacrifice] 用一格换<control>控制权</control>，很划算。
    [break-chain] 趁链还短就送掉，它就不会算进<count>链数</count>。
    [behind] 没有<control>控制权</control>时，让链短一点，多做<loop>环</loop>。
    [unsettled] 先数不会再变的部分，再到<count>链数</count>还会变的地方下。
    [three-by-three] 在 3×3 上，A 要砌一道墙把棋盘分开，B 要让一条链弯弯曲曲穿过棋盘。
    [nimbers] <nimber>尼姆数</nimber>加起来是 0 了。我每画一条线，你都把总和变回 0，就有<control>控制权</control>。
   *[five-by-five] 在大棋盘上，把它分成几块，逐块<count>数</count>长链。
}
cause-left-boxes = 你本来有格子可吃。现在我最多能吃 { $boxes } 格。
cause-declined-in-vain = 你让给我 { $handout } 格，却只换回 { $buys } 格。这里应该全部吃掉。
cause-declined-for-nothing = 你让给我 { $handout } 格，却什么也没换回。这里应该全部吃掉。
cause-declined-badly = 这不是<double-deal>让格</double-deal>：那 { $handout } 格我可以吃，也可以让回去，随我选。
cause-took-the-last = 你吃掉了最后的格子，所以得由你打开 { $boxes } 格的{ $kind ->
    [loop] <loop>环</loop>
   *[chain] <chain>链</chain>
}。
cause-gave-boxes = 这条线送给我 { $boxes } 格，可你明明还有<safe-line>安全线</safe-line>。
cause-gave-more = 这条线送给我 { $boxes } 格，其实只送 { $fewer } 格就够了。
cause-opened-two-at-end = 你从一头打开这两格，我就<double-deal>让回给你</double-deal>。现在你还得再画一条。
cause-chain-before-loop = 在<chain>链</chain>里，我<double-deal>让格</double-deal>只需让两格；在<loop>环</loop>里就得让四格。
cause-missed-sacrifice = 只画安全线，第一条<long-chain>长链</long-chain>就得由你打开。这时应该<sacrifice>弃</sacrifice> { $boxes } 格。
cause-count = 这样会形成 { $chains } 条<long-chain>长链</long-chain>。<count>链数</count>为{ $parity ->
    [even] 偶数
   *[odd] 奇数
}对我有利，<control>控制权</control>归我。
cause-runs-out = 你先用完了<safe-line>安全线</safe-line>，只好为我<open>打开</open>一条链。
cause-loses-control = 现在得由你打开 { $boxes } 格的{ $kind ->
    [loop] <loop>环</loop>
   *[chain] <chain>链</chain>
}，<control>控制权</control>归我。
cause-short-chains = 短<chain>链</chain>里你得 { $own } 格，我得 { $other } 格。你本来可以分得更好。
cause-chains-grow = <control>控制权</control>反正是我的，但你让<long-chain>长链</long-chain>长到了 { $boxes } 格，而不是 { $instead } 格。
cause-chains-shrink = <control>控制权</control>还是你的，但<long-chain>长链</long-chain>只有 { $boxes } 格，而不是 { $instead } 格。
cause-cheap-control = <control>控制权</control>反正是我的，但现在代价很小。<loop>环</loop>或链越多，我付出的就越多。
cause-dear-control = <control>控制权</control>还是你的，但代价更大了：每条链让两格，每个<loop>环</loop>让四格。
quiz-long-chains = 点出每一条<long-chain>长链</long-chain>。
quiz-favoured = 棋盘有 { $dots } 个点，A 是先手。<count>链数</count>对谁有利？
slip-no-chain = 那不是<chain>链</chain>。找找已经画了两条边的格子。
slip-too-short = 这条链只有 { $boxes } 格。<long-chain>长链</long-chain>至少有三格。
slip-loop = 那是<loop>环</loop>，环不算在内。
slip-other-seat = 不对。把 { $dots } 个点和 { $chains } 条<long-chain>长链</long-chain>加起来。偶数对 A 有利，奇数对 B 有利。
nudge = { $nudge ->
    [take] 找一个已经有三条边的格子。
    [weigh] 吃最后几格之前，先数数接下来你得<open>打开</open>什么。
    [safe] 还有<safe-line>安全线</safe-line>。线两边的格子都要看。
    [last-safe-line] 最后一条<safe-line>安全线</safe-line>归谁画？要让它归你。
    [count] <count>数一数</count>长链。哪条线能让条数对你有利？
    [control] 找出那条<safe-line>安全线</safe-line>，让我不得不打开第一条<long-chain>长链</long-chain>。
    [without-control] 把<control>控制权</control>让给我，但要让它不值钱。
    [sacrifice] <safe-line>安全线</safe-line>都不够好。你可以<sacrifice>弃</sacrifice>掉什么？
    [middle] 两格的链，从哪里<open>打开</open>很重要。
    [loop-first] 在哪里<double-deal>让格</double-deal>，我的代价最大？
    [least] 打开之前，先数数每条<chain>链</chain>有几格。
   *[area] 仔细看看标出的格子。
}
term-name = { $term ->
    [chain] 链
    [safe-line] 安全线
    [open] 打开链
    [long-chain] 长链
    [double-deal] 让格
    [control] 控制权
    [loop] 环
    [count] 链数
    [region] 区域
    [nimber] 尼姆数
    [deciding] 关键线
   *[sacrifice] 弃格
}
term-meaning = { $term ->
    [chain] 各画了两条边、像走廊一样连在一起的格子。吃掉一格，其余的就能接着吃。
    [safe-line] 不会给任何格子画上第三条边的线，所以不会送出格子。
    [open] 在链里画一条线。对方随后就能吃掉整条链。
    [long-chain] 三格或更长的链。吃它的人总能留下最后两格。
    [double-deal] 画上链另一头的线，留下最后两格。吃下它们的人必须再画，只好打开下一条链。
    [control] 每条长链都得由对方打开时，你就有控制权。靠让格可以保住它。有控制权多半能赢，但不一定。
    [loop] 首尾相连的链。在环里让格要留下四格，而不是两格。
    [count] 长链的条数，环不算。再加上点数：和为偶数时先手得到控制权，奇数时后手得到。所以先手在 3×3 和 5×5 上要偶数条，在 4×4 上要奇数条。如果有一条线一次围成过两格，就正好相反。
    [region] 被已画的线与其余部分隔开的一片格子。在一块区域里画线，不会影响别的区域。
    [nimber] 一块区域在争夺控制权时的分量：0、*1、*2 等。相等的会抵消，*1 + *2 = *3。你走完后总和为 0，就有控制权。
    [deciding] 帮你保住胜局或平局的线。换一条看起来一样好的线，就会错过机会。
   *[sacrifice] 还有安全线时故意送出一两格，为的是之后赢得更多。
}
puzzles = 谜题
puzzle = 谜题
keep-going = 继续解题
rated-puzzles = 适合你的水平
rated-at = 等级分 { $rating }
by-theme = 主题
last-tried = 最近做过
not-solved = 还没解出。
credit = { $credit ->
    [unaided] 一次就解开了！
    [after-mistake] 出过错，但解开了。
   *[helped] 用了帮助，解开了。
}
daily-puzzle = 每日一题
solve = 去解题
puzzle-brief = 你是 { $letter } 方。{ $goal ->
    [tie] 赢不了了，但还能打平。找出办法。
    [best] 找一条更好的线。
   *[win] 找出赢的办法。
}
puzzle-theme = 主题：{ $topic }。
exercise-unchecked = 没法检查你画的线，所以这次不算。
exercise-go-on = 到目前为止都对。接下来呢？
streak = { $days ->
    [0] 还没有连续记录
   *[other] 已连续 { $days } 天
}
best = 最高纪录 { $best }
daily-due = 今天的谜题在等你
day-to-come = 那天的谜题还没到时候呢。
not-a-date = 这个链接里没有像 2027-01-07 这样的日期。
daily-five = 每日五题
daily-five-note = 专门为你挑的
daily-five-done = 今天的做完啦！
weakest-theme = 最需要练 · { $solved }
sprint = 冲刺
sprint-note = 三分钟
sprint-rules = 三分钟内，能解几题就解几题。题会越来越难，错三次就结束。
sprint-miss = 这题错了。绿线才是对的。
sprint-score = 解开 { $score } 题，错了 { $misses } 题。
sprint-over = 你解开了 { $score } 题。你的最高纪录是 { $best } 题。
sprint-record = 你解开了 { $score } 题。这是你的新纪录！
its-game = 看那一局
mistake-origin = 对手：{ $name }，{ $date }。
on-paper = 在纸上玩
print = 打印
print-puzzles = 打印谜题
print-paper = 打印点格纸
print-failed = 没打印成功。
print-study-note = 每个有笔记的局面都会变成一道谜题。没有笔记的话，就用刚才显示的局面。
sheet-theme = 主题
sheet-number = 第几张（1 最简单）
sheet-title = 点格棋：{ $topic }，第 { $number } 张
sheet-answers = 答案 · { $title }
sheet-task = { $goal ->
    [tie] 轮到 { $letter }，怎样能打平？
    [best] 轮到 { $letter }，怎样下最好？
   *[win] 轮到 { $letter }，怎样能赢？
}
calendar = 日历
calendar-note = 点任意一天，就能打开那天的谜题。只有当天解开才算连续。空心圆表示出过错或用了帮助。
my-mistakes = 我的失误
mistakes-looking = 查找中…
mistakes-due = { $count ->
    [0] 今天没有
   *[other] { $count } 处待重做
}
mistakes-note = 和电脑下棋时，如果一条线让你错过胜局、平局，或丢了很多格子，这个局面会回到这里，直到你找到正确的线。
mistakes-examining = 正在查看你最近的对局…
mistakes-waiting = 还有 { $count } 处会再出现，最早在 { $date }。
mistakes-none = 没有要重做的。先去玩一局，再来看看吧。
mistake-title = { $size }：{ $goal ->
    [best] 找一条更好的线
    [tie] 保住平局
   *[win] 找到赢的办法
}
lesson-named = 课程：{ $lesson }
its-lesson = 相关课程
mistake-brief = 你画了红线 { $line }，错过了{ $goal ->
    [tie] 打平
   *[win] 赢
}的机会。现在能找到吗？
mistake-brief-boxes = 你画了红线 { $line }，丢了格子。现在能找到最好的线吗？
mistake-found = 找到了！下次你就会了。
mistake-returns = 就是这条线。改天它会再出现，让你自己找出来。
topic-name = { $topic ->
    [double-deal] 让格
    [loops] 环
    [control] 争夺控制权
    [sacrifice] 弃格
   *[opening] 打开链
}
solved = 已完成
try-again = 再试一次
show-answer = 看答案
see-all = 查看全部

wins-title = 胜场
win-count = { $wins } 胜
head-to-head = 对战成绩
no-head-to-head = 下完一局，这里就会显示你和那位对手的成绩。
games = 对局
all-games = 全部对局
no-games = 下过的对局会保存在这里，直到你删除它。

how-to-play = 玩法说明
about = 关于
version = 版本 { $version }
licences = 许可证
help-rules =
    轮流在相邻的两点之间画一条线。
    画上格子的第四条边，它就归你，不管另外三条是谁画的。
    围成格子后必须再画一条线。有格可吃时也可以不吃。
    所有的线画完后，格子最多的人赢。
help-tips-title = 技巧
help-tips =
    数清边数。画上第三条边，就会送出这一格。
    线的两边都要看。大多数线同时属于两个格子。
    看清整条链。打开一格，就会送出与它相连的所有格子。
    留下长链的最后两格，对方就得打开下一条链。这就是让格，“学习”里的课程会教你怎么用。
help-levels-title = 难度介绍
level-help = { $level ->
    [easy] 有格就吃，否则随便画。你只要画安全线，它就会送你格子。
    [hard] 会用让格，最后 16 条线绝不出错。在那之前它不数长链，所以要尽早拿到控制权。
    [expert] 安全线剩得不多时，它就能看清控制权最后归谁。要在它数清之前做好长链。
    [master] 在 2×2 和 3×3 上下得完美，所以要选能赢的一方。在空的 4×4 棋盘上，你最多只能下成平局。在 5×5 上，开局是它的弱点。在更大的棋盘上，它从第一条线起就争夺控制权。
   *[medium] 会画安全线，尽量少送格子。它总是全部吃光，所以用让格就能赢它。
}
help-controls-title = 操作
help-controls =
    点按线的附近，或从一个点拖到另一个点。想取消，就滑出棋盘。
    沿着打开的链滑动，就能一格接一格地吃。大棋盘可以拖着移动，用两根手指放大缩小。
    用方向键、Home、End 和 Tab 选线，按回车或空格画线，按 D 描述局面，按 Esc 离开棋盘。
    按 Ctrl+Z 或 ⌘Z 悔棋。
help-questions-title = 常见问题
help-questions =
    为什么我赢了却不算？
    只有一个人对一个电脑时赢了才算，而且不能用“悔棋”“提示”或“显示链”。
    电脑为什么留给我两格？
    这就是让格。吃完后你必须再画一条线，替它打开下一条链。
    我不小心重开了，刚才的对局没了吗？
    还在。点“恢复上一局”，或到“下棋”里的“你的对局”去找。
    复盘里的数字是什么意思？
    它告诉你：画了这条线以后，如果谁都不失误，会赢（+）或输（−）几格。
    孩子和大人怎么下才公平？
    在“新对局”里，用“开局加格”先给一方加几格。下过一两局后，游戏会建议加几格。
    游戏需要联网吗？
    不需要。没有账号，没有广告，也不上传任何内容。

store-subtitle = 边玩边学，下出真本事
store-summary = 画线、围格子，学会真正的下法。不用联网，没有广告。
store-keywords = 点格棋,围格子,方格,连线,纸笔游戏,棋类,策略,益智,谜题,离线,双人
store-description =
    轮流把两个点连起来。画上格子的第四条边，它就归你。孩子十秒就能上手，里面的策略却够琢磨一辈子。
    挑战 23 位对手，从爱打瞌睡的扣扣一直到大师。踏上旅程，走过 48 个图形棋盘。和朋友用一台设备下，或者在任何聊天软件里用链接下。
    简短的课程教你链、控制权和让格。每天都有一道新谜题，还有复盘告诉你下次怎么下。
    不用联网也能玩。没有账号，没有广告，也不上传任何内容。
