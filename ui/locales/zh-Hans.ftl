# Language: 简体中文
# Model-translated from en.ftl.

title = 点格棋

you = 你
computer = 电脑
coach = 教练
computer-lettered = 电脑 { $letter }
player-lettered = 玩家 { $letter }
player-count = { $count } 人对局
other-player = 对方

turn = { $who ->
    [you] 轮到你了
   *[other] 轮到{ $name }
}
go-again = { $who ->
    [you] 得格！再画一条
   *[other] { $name }再画一条
}
thinking = { $name }正在思考…
wins = { $who ->
    [you] 你赢了，{ $score }！
   *[other] { $name }获胜，{ $score }。
}
tie = 平局，{ $score }。
with-help = { $result }（用了帮助）
list-separator = 、
shared-first = { $names }和{ $last }并列第一，{ $score }。
lines-left = 剩余 { $left }/{ $all } 条线
wins-here = 此设置下 { $wins } 胜
wins-but-not-this = { $wins }，{ $standing ->
    [weakened] 降级对局不计
   *[helped] 求助后不计
}
practice = 练习局
tally-against-computer = 本次：{ $won } 胜 { $lost } 负{ $tied ->
    [0] {""}
   *[other] {" "}{ $tied } 平
}
tally-at-table = 本次：{ $wins }{ $tied ->
    [0] {""}
   *[other] ，平 { $tied }
}
play-again = 再来一局
bring-back = 恢复上一局
take-the-rest = 全部吃掉
first-turn = 轮到你了：点两点之间
welcome-title = 第一次玩？
welcome-note = 一分钟学会
teach-me = 教教我
help-costs-win = 使用悔棋、提示或显示链后，本局不计入胜场。
not-now = 先不用
undo-anyway = 仍要悔棋
hint-anyway = 仍要提示
chains-anyway = 仍要显示
computer-failed = 电脑的搜索出错了。它可以降级继续，但本局不计入胜场。
play-on = 继续下
earned-win = { $wins ->
    [1] 首次在 { $size } 战胜{ $level }
   *[other] 第 { $wins } 次在 { $size } 战胜{ $level }
}
earned-nothing = { $standing ->
    [weakened] 不计：搜索出错
    [unplayed] 不计：有人没轮到
    [practice] 不计：练习局
   *[helped] 不计：用过悔棋、提示或显示链
}
earned-tie = 再多一格就赢了
earned-repeat = 不计入：这局已经结束过
earned-loss = 复盘可查看每条线的代价
earned-at-table = 大家都下得不错
next-step = 挑战：{ $step }
next-swap = 交换先手
next-review = 回顾本局
next-empty-board = 空棋盘
next-settings = 更改设置
undo = 悔棋
restart = 重开
hint = 提示
chains = 显示链
review = 复盘
copy-result-short = 复制
menu = 菜单
learn = 学习
back = 返回
close = 关闭
dismiss = 关闭通知

board = 棋盘
line-name = { $direction ->
    [horizontal] 横线，第 { $row } 行，第 { $column } 列
   *[vertical] 竖线，第 { $row } 行，第 { $column } 列
}
line-closing = { $boxes ->
    [1] { $line }，可围成一格
   *[other] { $line }，可围成两格
}
line-drawn = { $who ->
    [you] { $line }，由你画出
   *[other] { $line }，由{ $name }画出
}
line-preset = { $line }，开局前已画好
line-valued = { $line }，最终分差 { $margin }
box-open = 格子，第 { $row } 行，第 { $column } 列，已画 { $sides } 条边
box-owned = 格子，第 { $row } 行，第 { $column } 列，{ $who ->
    [you] 属于你
   *[other] 属于{ $name }
}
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

settings = 对局设置
settings-note = 更改设置会开始新对局，未下完的对局会保留。
play = 开始
more = 更多
opponent = 对手
opponent-name = { $opponent ->
    [human] 双人对战
   *[computer] 电脑
}
level = 难度
level-capped = 三人及以上对局时，电脑难度最高为“困难”。
seat = 你的顺序
seat-name = { $seat ->
    [b] 后手（B）
   *[a] 先手（A）
}
players = 人数
name-of = 玩家 { $letter } 的名字
name-placeholder = 名字（选填）
rows = 行数
columns = 列数
start = 开局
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
    [easy] 简单
    [poppy] 波比
    [fern] 小蕨
    [juniper] 小松
    [basil] 罗勒
    [olive] 橄榄
    [rook] 鲁克
    [marlow] 马洛
    [hard] 困难
    [quill] 小羽
    [sage] 老贤
    [wren] 小鹪
    [otto] 奥托
    [iris] 鸢尾
    [expert] 专家
    [onyx] 墨玉
    [vega] 织女
    [atlas] 擎天
    [nova] 新星
    [master] 大师
   *[medium] 中等
}
level-style = { $level ->
    [button] 常常看漏格子，棋盘越满越容易漏。把它漏掉的都吃下。
    [pip] 随手画线，偶尔看漏格子。别去画第三条边。
    [easy] 见格就吃，从不考虑下一步。只画安全线即可。
    [poppy] 每步只看两条线。稳稳地下，等它送格。
    [fern] 安全线难找时就会出错。最后几条安全线由你来找。
    [juniper] 前期从不送格，之后却随便开链。你要先开最短的。
    [basil] 会先送单格，却分不清更长的链。把链数清楚。
    [olive] 只数得清三格，更长的链就会弄混。把最短的给它。
    [rook] 只有为了十格长链才会让格。别让链变得那么长。
    [marlow] 在链里会让格，在环里却不会。送它一个环来夺取控制权。
    [hard] 会用让格战术，最后 16 条线绝不出错。要尽早取得控制权。
    [quill] 剩下十条链和安全线时就能算到底。你要算得更早。
    [sage] 剩下 13 条链和安全线时就能看到结局。先数清长链。
    [wren] 会为控制权弃格，但时机很晚。你先弃格。
    [otto] 很早就能算到结局，在那之前却没有章法。提早规划长链。
    [iris] 比奥托算得更远，开局却没有计划。你要有计划。
    [expert] 会争夺控制权，不惜为此弃格。提早布置好链。
    [onyx] 比专家算得更远，判断也更准。只有开局是弱点。
    [vega] 约有半局绝不出错，在那之前靠估计。就在那时出手。
    [atlas] 算得很深，但开局没有计划。试试大棋盘。
    [nova] 思路和大师一样，只是算得没那么深。从一开始就争夺控制权。
    [master] 在空的 4×4 棋盘上从不输棋。试试 5×5，开局时它只能靠估计。
   *[medium] 稳扎稳打，却见格就吃。用让格战术对付它。
}
opponents = 对手
choose-opponent = 选择对手
opponent-of-all = { $name } · 全部 { $count } 位对手
even-match = 旗鼓相当
ratings-note = 在空的 4×4 或 5×5 棋盘上下完一局，等级分就会变化。用过帮助后，只有输棋才计入。
no-rating = 在空的 4×4 或 5×5 棋盘上再和电脑下完 { $games } 局，就能看到你的等级分。
your-rating = 你的等级分
your-rating-is = 你：{ $rating }
rating-course = { $games } 局，介于 { $low } 和 { $high } 之间
score-against = 胜 { $won }，负 { $lost }{ $tied ->
    [0] {""}
   *[other] ，平 { $tied }
}
show-ratings = 显示等级分
earned-by-forfeit = { $name }获胜
resign-costs-rating = 你的等级分会下降。
suggested = 推荐
stars-note = 战胜每位对手的前三局，各得一颗星。
wins-by-board = 各棋盘的胜场
next-gentler = 试试：{ $name }
resign = 认输
resign-warning = { $who ->
    [you] 本局将结束，并记为你输。
   *[other] 本局将结束，并记为{ $name }输。
}
forfeits = { $how ->
    [time] { $who ->
        [you] 你超时告负。
       *[other] { $name }超时告负。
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
    [0] 两人对局时，每位玩家都可以计时。
   *[other] 每画一条线加 { $seconds } 秒。用完时间者判负。电脑不计时。
}

preferences = 偏好设置
sound = 声音
haptics = 振动
motion = 动画
undo-step = 悔棋时撤回
undo-step-name = { $step ->
    [line] 一条线
   *[turn] 一回合
}
theme = 外观
theme-name = { $theme ->
    [light] 浅色
    [dark] 深色
   *[system] 跟随系统
}
language = 语言
language-of-system = 跟随系统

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
by-link = 用链接对弈
link-games-note = 通过任何聊天软件和朋友对弈：走完你的一轮，发出链接，再打开对方发回的链接。无需账号。
new-link-game = 开始一局
last-link-games = 你最近走的
link-your-move = 你是{ $name }。走完这一轮，然后发出去。
link-own = 这是你自己生成的链接。下一轮该{ $name }走。
link-ready = 这一轮走完了，可以发送了。
link-sent = 发给朋友后，打开对方发回的链接。
link-greeting = 这是我在点格棋里的着法：
send-move = 发送我的着法
copied-to-send = 已复制，请粘贴到聊天中。
link-unreadable = 这个链接里没有能打开的棋局。{ $cause }
your-games = 你的对局
no-such-games = 没有符合条件的对局。
games-looking = 正在查找更早的对局…
filter-all = 全部
outcome = 结果
status-name = { $status ->
    [won] 胜
    [tied] 和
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
comment-count = { $count } 条评注
copied = 已复制。
copy-by-hand = 手动复制
copy-refused = 无法使用剪贴板。请选中这段文字并复制：
summary =
    点格棋 · { $setup }
    { $result }
    { $scores }
    { $tally }
under-way = 对局中
open-game = 打开棋谱
open-label = 粘贴棋谱、链接或整条消息
open-file = 选择文件
picture-who-moves = 图中没有说明轮到谁。轮到哪一方？
read-as = { $form ->
    [link] 读自链接
    [joined] 读自 trmph.com 链接
    [picture] 读自文字棋盘
    [dbl] 读自 KSquares 文件
    [contest] 读自比赛棋谱文件
    [message] 从消息中找到
   *[record] 读自棋谱
}
too-long = 内容太长，不像棋谱：上限是 { $limit } KB。
bad-encoding = 无法识别文件的编码。请另存为 UTF-8 后再试。
no-game-found = 没有找到棋局。棋谱以棋盘大小开头，如 3x3 b1 a2。
several-games = 这里不止一局棋，或者链接断成了两段。请只粘贴一局。
bad-row = “{ $text }”（第 { $row } 行）与前后各行对不上。
bad-piece = “{ $text }”（第 { $place } 手）不是该走一方能画的线。
bad-owner = 格子 { $square } 若已封口须归 A 或 B，未封口则不能有归属。
open-note = 打开的棋谱仅供练习，不计入胜场。
open = 打开
record-empty = 没有可打开的内容。棋谱以棋盘大小开头，如 3x3。
record-fault = “{ $word }”（第 { $place } 项）{ $fault ->
    [size] 不是棋盘大小。棋谱以棋盘大小开头，如 3x3。
    [range] 不是 1x1 到 10x10 之间的棋盘。
    [dot] 是点，不是线。
    [box] 是格子，不是线。
    [off] 在棋盘之外。
    [twice] 画了两次。
    [name] 不是有效的名字：名字须加英文引号，最多 20 个字符。
    [players] 不是 2p 到 4p 之间的人数。
    [preset] 无法摆出。quick 之后带 + 的线必须是安全线；setup 只限两人，且每个封口的格子都要有归属，如 b2=A。
   *[word] 不是线。线用一个字母加一个数字表示，如 b1。
}

your-data = 你的数据
data-note = 你的胜场、对局和设置只保存在本设备上，绝不上传。
export = 导出到文件
exported = 数据已导出。
exported-in-part = 文件里只有最近的对局和结果：其余内容无法读取。
transferring = 请稍候…
downloading = 文件已交给浏览器，请到下载内容中查看。
share-data = 分享文件
export-failed = 无法写入文件，请换个位置再试。
load-failed = 游戏有一部分无法加载，请重试或刷新页面。
import = 从文件导入
imported = 已导入：{ $list }。
imported-nothing = 没有新增内容：文件里的内容你都已经有了。
game-count = { $count } 局对局
result-count = { $count } 条结果
setting-count = { $count } 项设置
deletion-count = { $count } 条删除记录
import-too-large = 未导入：文件超过 256 MB。
import-damaged = 未导入：文件已损坏，或不是本游戏导出的。
import-foreign = 未导入：这不是点格棋的文件。
import-not-kept = 未导入任何内容：存储空间不足或被锁定。
import-newer = 未导入：文件来自更新的版本，请先更新游戏。
erase = 清除我的数据
erase-warning = 这会清除本设备上你的所有胜场、对局、课程和谜题进度以及设置，且无法恢复。
erase-confirm = 全部清除
keep-data = 保留
erased = 数据已清除。
erase-failed = 无法清除数据：存储空间拒绝访问。
save-failed = 存储空间已满或被锁定。你可以继续下，但离开前请导出数据。
unsaved = 尚未保存
export-short = 导出
may-be-cleared = 浏览器可能会清除你的对局。想保留它们，请安装此页面，或在“你的数据”中导出。
trouble-unreadable = 无法读取较早的对局和结果。请重新加载再试。
saving-again = 保存已恢复正常。
trouble-parts-lost = 部分存档已损坏，其余内容已保留。
trouble-restored = 存档已损坏，已改用最近一份完好的备份。
trouble-started-afresh = 存档已损坏并已另行存放，游戏将从头开始。
trouble-newer = 存档来自更新的版本，因此保持原样，也不会保存新内容。
trouble-blocked = 存储已被禁用，退出后不会保留任何内容。

looking = 正在寻找最佳着法…
search-failed = 搜索未能运行，这与局面无关。
search-too-old = 浏览器版本太旧，无法运行高级对手和教练。请更新浏览器或系统。
no-chains = 现在还没有链，所以不影响胜场。
coach-needs-two = 提示和复盘仅限两人对局：人数更多时，无法证明哪条线最好。
reason-take = 吃下这一格，然后再画一条。
reason-take-the-rest = 这是最后的格子了，全部吃下吧。
reason-take-all = 把 { $boxes } 格全吃掉：留下 { $handout } 格只能换回 { $buys } 格。
reason-take-all-for-nothing = 把 { $boxes } 格全吃掉：留下 { $handout } 格什么也换不回来。
reason-take-then-decline = 吃下这一格，但<double-deal>留下最后 { $handout } 格</double-deal>：之后能多得 { $buys } 格。
reason-decline = <double-deal>留下这 { $handout } 格</double-deal>：{ $other } 随后必须再画，你能多得 { $buys } 格。
reason-decline-for = <double-deal>留下这 { $handout } 格</double-deal>：{ $other } 随后就得打开 { $boxes } 格的{ $kind ->
    [loop] <loop>环</loop>
   *[chain] <chain>链</chain>
}。
reason-safe = 这是<safe-line>安全线</safe-line>：不会给任何格子画上第三条边。
reason-count = 这样会形成 { $chains } 条<long-chain>长链</long-chain>，<count>链数</count>为{ $parity ->
    [even] 偶数
   *[odd] 奇数
}对你有利。
reason-last-safe-line = 这样画，{ $other } 会先用完<safe-line>安全线</safe-line>。
reason-control = 画这条<safe-line>安全线</safe-line>后，按最佳下法，{ $other } 将打开第一条<long-chain>长链</long-chain>。
reason-without-control = 你会打开第一条<long-chain>长链</long-chain>，但剩下的格子大多还是你的。
reason-sacrifice = <sacrifice>弃</sacrifice> { $boxes } 格：任何<safe-line>安全线</safe-line>都不如这样好。
reason-sacrifice-for-control = <sacrifice>弃</sacrifice> { $boxes } 格：按最佳下法，{ $other } 将打开第一条<long-chain>长链</long-chain>。
reason-middle = 从中间打开这两格，让对方无法<double-deal>让回来</double-deal>。
reason-loop-first = 先打开<loop>环</loop>：在环里<double-deal>让格</double-deal>要让出四格，而不是两格。
reason-least = 已经没有<safe-line>安全线</safe-line>，这条线送得最少：{ $boxes } 格。
best-wins = 按最佳下法，这样能赢 { $margin } 格。
best-ties = 按最佳下法，这样是平局。
best-anyway = 没有比这更好的线了。
best-guess = 现在还说不准，不过这条看起来最好。
hint-gets-control = 这样你能得到<control>控制权</control>：这 { $regions } 块<region>区域</region>里每条线都有应手。
hint-without-control = { $boxes ->
    [0] 这条看起来最好。
   *[other] 把送来的格子吃掉。
}<control>控制权</control>会归对方，所以要让链尽量短。
verdict-best = 没有比这更好的线。
verdict-costs = 这步亏了 { $boxes } 格。
verdict-lost-win = 这步亏了 { $boxes } 格，错失胜局。
verdict-lost-tie = 这步亏了 { $boxes } 格，错失平局。

previous = 上一步
next = 下一步
mistakes = 失误
lines-and-more = 更多
analysis = 分析
analysis-board = 分析棋盘
play-from-here = 从这里下
review-slider = 已画的线
review-progress = 计算中：已算出 { $judged }/{ $all } 条线。
outlook-ahead = { $who ->
    [you] 你能赢 { $margin } 格。
   *[other] { $name }能赢 { $margin } 格。
}
outlook-tie = 按最佳下法是平局。
outlook-solving = 计算中…
outlook-unknown = 离终局太远，还算不清。
guess-likely = 估计：{ $who ->
    [you] 你
   *[other] { $name }
}多半能赢。
guess-close = 估计：胜负很接近。
guess-open = 现在连估计都还太早。
line-number = 第 { $number } 手
drew-line = { $who ->
    [you] 你画了 { $line }
   *[other] { $name }画了 { $line }
}
let-go = { $who ->
    [you] 你
   *[other] { $name }
}错失了{ $had ->
    [tie] 平局
   *[win] 胜局
}
gave-ground = { $who ->
    [you] 你
   *[other] { $name }
}有更好的下法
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
best-is = 最佳下法是 { $line }。
draw-any-line = 可以替任何一方画线。
story-got-away = { $who ->
    [you] 你
   *[other] { $name }
}有过失误，但对手没抓住
story-nothing-thrown = { $who ->
    [you] 你
   *[other] { $name }
}没有错失胜局或平局
story-lost-seat = 对手下得最好时，{ $letter } 方从一开始就是输棋
story-lost-early = { $who ->
    [you] 你
   *[other] { $name }
}在第 { $number } 手之前就已是输棋
story-flawless = { $who ->
    [you] 你
   *[other] { $name }
}没有失误
story-found = { $all } 处<deciding>关键手</deciding>中，{ $who ->
    [you] 你
   *[other] { $name }
}下对了 { $found } 处。
story-mistakes = 失误：{ $name } { $count } 次，{ $other } { $others } 次。
story-unsolved = 开局有 { $count } 手还算不清。
see-line = 看第 { $number } 手
think-longer = 再多算一会
best-play = 最佳下法
stop = 停止
back-to-game = 回到对局
try-it = 自己试试
all-figures = 数值
delete-variation = 删除
nimbers = 尼姆数
control-holder = { $who ->
    [you] 你
   *[other] { $name }
}握有<control>控制权</control>。
control-by-line = 已证明：{ $who ->
    [you] 你
   *[other] { $name }
}画 { $line } 就能得到<control>控制权</control>，之后每条线都有应手。
control-by-answers = 已证明：{ $who ->
    [you] 你
   *[other] { $name }
}握有<control>控制权</control>：这 { $regions } 块<region>区域</region>里每条线都有应手。
nimber-sum = <nimber>尼姆数</nimber>之和为 { $sum }。目标是画完后留下 0，{ $total ->
    [0] 但没有哪条线能做到。
   *[other] 下一条线就能做到。
}
nimber-loony = ☾ 表示送出的格子：吃的一方可以<double-deal>让回几格</double-deal>，从而决定下一步由谁走。
nimber-unknown = 有一个<nimber>尼姆数</nimber>没来得及算出，但证明用不到它。
no-nimbers = 还没有<nimber>尼姆数</nimber>：棋盘得先分成更小的<region>区域</region>。
move-list = 着法与变化
list-start = 开始
list-end = 结束
seat-here = { $turn ->
    [moves] { $letter }（该走）
   *[waits] { $letter }
}
play-from-here-note = 仅供练习，不计入胜场。点“返回”可回到这一手。
set-up = 摆局面
set-up-note = 点线可画上或擦掉，点格子可更换归属。
who-moves = 轮到
clear = 清空
comment = 在此写评注
study-name = 对局名称
line-of = 第 { $number } 条线，共 { $all } 条
give-box = 把第 { $row } 行第 { $column } 列的格子给 { $letter }

lessons = 课程
course = 课程
lesson-count = { $count } 课
step-count = { $count } 个局面
step-of = 第 { $step } 个局面，共 { $all } 个
solved-of = 已完成 { $solved }/{ $all }
right = 对了！
right-with-help = 对了，不过用了提示。
one-more = 再来一个。
next-lesson = 下一课
play-level = 挑战{ $name }
now-beat = 现在去战胜{ $name }
nudge-me = 点拨一下
watch-this = 这条不对。看看会怎样……
watch-again = 再看一遍
look-there = 看看绿色的格子。
nimbers-nudge = 有一条线能让<nimber>尼姆数</nimber>抵消。
nimbers-answer = 画完这条线，<nimber>尼姆数</nimber>就抵消了：{ $sum }。
nimbers-missed = 你这条线留下的是 { $sum }，不是 0，所以我能让<nimber>尼姆数</nimber>抵消。
ends-at = 按最佳下法，结果是 { $own } 比 { $other }。
tap-box = 经过第 { $row } 行第 { $column } 列的链
show-why = 看看原因
why-found = 对了！没有更好的下法。
back-to-review = 回到复盘
glossary = 术语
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
    [first-boxes] 第一批格子
    [double-deal] 让格战术
    [price] 控制权的代价
    [counting] 数长链
    [sacrifices] 弃格与逆转
   *[plans] 有计划地下
}
lesson-title = { $lesson ->
    [boxes] 格子与连画
    [safe-lines] 安全线
    [give-least] 尽量少送
    [last-safe-line] 最后一条安全线
    [long-chains] 长链
    [double-deal] 让格战术
    [keep-control] 保住控制权
    [loops] 环
    [loop-first] 先开环
    [chain-of-two] 两格的链
    [take-all] 何时全吃
    [count] 链数对谁有利
    [chain-rule] 先手怎么数
    [second-seat] 后手怎么数
    [make-chain] 做出长链
    [sacrifice] 弃格
    [break-chain] 破坏长链
    [behind] 落后时怎么下
    [unsettled] 未定的区域
    [three-by-three] 3×3 的计划
    [nimbers] 尼姆数
   *[five-by-five] 5×5 的计划
}
lesson-brief = { $lesson ->
    [boxes] 画上格子的第四条边，它就归你，然后你再画一条。把四格都吃下吧。
    [safe-lines] 谁画了格子的第三条边，谁就把它送给了对方。<safe-line>安全线</safe-line>不会这样。
    [give-least] 没有<safe-line>安全线</safe-line>了，你必须为我<open>打开</open>一条链。打开最短的那条。
    [last-safe-line] 谁先用完<safe-line>安全线</safe-line>，谁就得<open>打开</open>链。画那条让我无线可画的安全线。
    [long-chains] 三格或更长的<chain>链</chain>叫<long-chain>长链</long-chain>。点一下有绿线的那条。
    [double-deal] 三格全吃，你就得<open>打开</open>六格的链。只吃一格，再画上最远端的线，留两格给我。
    [keep-control] 只要每条链都得由我打开，你就有<control>控制权</control>。除了最后一条，每条链都要<double-deal>让格</double-deal>。
    [loops] 在<loop>环</loop>里<double-deal>让格</double-deal>要留下四格。先吃两格，再画最后四格正中间的线。
    [loop-first] 你必须打开一条长的。打开<loop>环</loop>吧：在那里我<double-deal>让格</double-deal>要让四格，而不是两格。
    [chain-of-two] 从一端打开两格的链，我就能<double-deal>让回给你</double-deal>。要从中间打开。
    [take-all] <double-deal>让格</double-deal>要付出格子，而这里换回的太少。全部吃掉吧。
    [count] 16 个点加 2 条<long-chain>长链</long-chain>是 18。和为偶数时 A 得到<control>控制权</control>，奇数时是 B。这里是谁？
    [chain-rule] 你是先手，在 3×3 上要让<count>链数</count>为偶数。把棋盘分成两条长链。
    [second-seat] 现在你是 B。在 3×3 上你要让<count>链数</count>为奇数：做一条<long-chain>长链</long-chain>，而不是两条。
    [make-chain] 你需要两条<long-chain>长链</long-chain>，现在只有一条。一条线就能做出第二条。
    [sacrifice] 画任何<safe-line>安全线</safe-line>，最后都得由你打开长链。<sacrifice>送出一格</sacrifice>，就轮到我去开了。
    [break-chain] 你是 B，有两格快要长成第二条<long-chain>长链</long-chain>了。先把它们<sacrifice>弃掉</sacrifice>。
    [behind] 我会得到<control>控制权</control>，但短链和<loop>环</loop>给我的好处很少。画那条不让长链变大的线。
    [unsettled] 一条<long-chain>长链</long-chain>已成定局，而你需要两条。到还没定型的<region>区域</region>里去画。
    [three-by-three] 在 3×3 上，B 想要一条<long-chain>长链</long-chain>，A 想要两条。你是 B：只留一条。
    [nimbers] 每块<region>区域</region>都有一个<nimber>尼姆数</nimber>，相等的两个会抵消。让它们相等，你就得到<control>控制权</control>。
   *[five-by-five] 5×5 有 36 个点，所以 A 要<count>链数</count>为偶数，B 要奇数。你是 A：做成两条。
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
    [chain-of-two] 送我两格，但别让我<double-deal>让回来</double-deal>。
    [take-all] 数数还剩什么。<double-deal>让格</double-deal>划算吗？
    [count] 把点数和<long-chain>长链</long-chain>数相加，<loop>环</loop>不算。
    [chain-rule] 你是先手。让<count>链数</count>成为偶数。
    [second-seat] 你是后手。让<count>链数</count>成为奇数。
    [make-chain] 你需要<count>链数</count>为偶数。再做一条<long-chain>长链</long-chain>。
    [sacrifice] 只求安全会输。找出该<sacrifice>弃</sacrifice>的那一格。
    [break-chain] 你需要<count>链数</count>为奇数。别让第二条<long-chain>长链</long-chain>长出来。
    [behind] 把<control>控制权</control>让给我，但让它得不偿失。
    [unsettled] 先<count>数</count>已经定形的链，再按你的需要给其余部分定形。
    [three-by-three] 执 A 要做两条<long-chain>长链</long-chain>，执 B 要做一条。
    [nimbers] 一块区域总能变成任何更小的<nimber>尼姆数</nimber>。让两个相等。
   *[five-by-five] 执 A 要让<count>链数</count>为偶数，执 B 要让它为奇数。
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
    [make-chain] <count>链数</count>对你不利时，多一条长链就能扭转。
    [sacrifice] 用一格换<control>控制权</control>，很划算。
    [break-chain] 趁链还短就送掉，它就不会算进<count>链数</count>。
    [behind] 没有<control>控制权</control>时，让链保持短小，多做<loop>环</loop>。
    [unsettled] 数清已定形的部分，在<count>链数</count>还会变的地方下。
    [three-by-three] 在 3×3 上，A 筑墙分开棋盘，B 则让一条链贯穿全盘。
    [nimbers] 不管我怎么改变其中一个<nimber>尼姆数</nimber>，你都能让它们再次相等。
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
cause-opened-two-at-end = 你从一端打开这两格，我就<double-deal>让回给你</double-deal>。现在你还得再画一条。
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
    [deciding] 关键手
   *[sacrifice] 弃格
}
term-meaning = { $term ->
    [chain] 各画了两条边、像走廊一样连在一起的格子。吃掉一格，其余的就能接着吃。
    [safe-line] 不会给任何格子画上第三条边的线，所以不会送出格子。
    [open] 在链里画一条线。对方随后就能吃掉整条链。
    [long-chain] 三格或更长的链。吃它的人总能留下最后两格。
    [double-deal] 画上链最远端的线，留下最后两格。吃下它们的人必须再画，只好打开下一条链。
    [control] 每条长链都得由对方打开时，你就掌握了控制权。靠让格可以保住它。有控制权多半能赢，但不一定。
    [loop] 首尾相连的链。在环里让格要留下四格，而不是两格。
    [count] 长链的条数，环不算。再加上点数：和为偶数时先手得到控制权，奇数时后手得到。所以先手在 3×3 和 5×5 上要偶数条，在 4×4 上要奇数条。若有一条线同时围成过两格，则正好相反。
    [region] 被已画的线与其余部分隔开的一片格子。在一块区域里画线，不会影响别的区域。
    [nimber] 一块区域在争夺控制权时的分量：0、*1、*2 等。相等的会抵消，*1 + *2 = *3。你走完后总和为 0，就握有控制权。
    [deciding] 此时你还能赢或打平，但另一条看起来同样合理的线会把机会丢掉。
   *[sacrifice] 还有安全线时故意送出一两格，为的是之后赢得更多。
}
puzzles = 谜题
puzzle = 谜题
rated-puzzles = 适合你水平的谜题
rated-at = 等级分 { $rating }
your-puzzle-rating = 你的解题等级分：{ $rating }
puzzles-note = 这些题不显示主题，会随你的进步变难。只有第一次就独立解出才算成功。
by-theme = 按主题
last-tried = 最近做过
not-solved = 还没解出。
credit = { $credit ->
    [unaided] 一次就解开了！
    [after-mistake] 解开了，中间错过。
   *[helped] 借助提示解开了。
}
daily-puzzle = 每日一题
solve = 去解题
puzzle-brief = 你是 { $letter } 方。{ $goal ->
    [tie] 赢不了了，但还能打平。找出办法。
    [best] 找一条更好的线。
   *[win] 找出取胜的办法。
}
puzzle-theme = 主题：{ $topic }。
exercise-unchecked = 无法检查你画的线，这次尝试不计入。
exercise-go-on = 到目前为止都对。接下来呢？
streak = { $days ->
    [0] 还没有连续记录
   *[other] 已连续 { $days } 天
}
calendar = 日历
calendar-note = 实心圆表示一次解开，空心圆表示错过或用了提示。两者都算连续。
my-mistakes = 我的失误
mistakes-looking = 查找中…
mistakes-due = { $count ->
    [0] 今天没有
   *[other] { $count } 处待重做
}
mistakes-note = 和电脑下棋时错失胜局或平局的局面会出现在这里，直到你找到正确的线。
mistakes-examining = 正在查看你最近的对局……
mistakes-waiting = 还有 { $count } 处会再出现，最早在{ $date }。
mistakes-none = 没有需要重做的。下一局棋后再来看看。
mistake-title = { $size }：{ $goal ->
    [tie] 保住平局
   *[win] 找出胜着
}
lesson-named = 课程：{ $lesson }
its-lesson = 相关课程
mistake-brief = 你在对局中于此错失了{ $goal ->
    [tie] 平局
   *[win] 胜局
}。这次找出正确的线。
mistake-found = 找到了！下次你就会了。
mistake-returns = 就是这条线。改天它会再出现，让你独立找出来。
topic-name = { $topic ->
    [double-deal] 让格战术
    [loops] 环
    [control] 争夺控制权
    [sacrifice] 弃格
   *[opening] 打开一条链
}
solved = 已完成
try-again = 再试一次
show-answer = 看答案
see-all = 查看全部

progress = 进度
wins-title = 胜场
win-count = { $wins } 胜
no-games = 你下过或打开过的每一局都会保存在这里，直到你删除它。

how-to-play = 玩法说明
about = 关于
version = 版本 { $version }
licences = 许可证
help-rules =
    轮流在相邻的两点之间画一条线。
    画上格子的第四条边，它就归你，不管另外三条是谁画的。
    围成格子后必须再画一条线。有格可吃时也可以不吃。
    所有的线画完后，格子最多的一方获胜。
help-tips-title = 技巧
help-tips =
    数清边数。画上第三条边，就会送出这一格。
    留意公共边。大多数线同时属于两个格子，两边都要看。
    看清整条链。打开一格，就会送出与它相连的所有格子。
    留下长链的最后两格，对方就得打开下一条链。这就是让格战术，“学习”里的课程会教你怎么用。
help-levels-title = 难度介绍
level-help = { $level ->
    [easy] 有格就吃，否则随便画。你只要画安全线，它就会送你格子。
    [hard] 会用让格战术，最后 16 条线绝不出错。在那之前它不数长链，所以要尽早拿到控制权。
    [expert] 安全线所剩不多时，它能把控制权之争算到底。要在它算清之前布好长链。
    [master] 在 2×2 和 3×3 上下得完美，所以要选能赢的一方。在空的 4×4 棋盘上，你最多只能下成平局。在 5×5 上，开局是它的弱点。在更大的棋盘上，它会分割棋盘，从第一条线起就争夺控制权。
   *[medium] 会画安全线，尽量少送格子。它总是全部吃光，所以用让格战术就能赢它。
}
help-controls-title = 操作
help-controls =
    点按线的附近，或从一个点拖到另一个点。想取消，就滑出棋盘。
    沿着打开的链滑动，可连续吃格。在大棋盘上，拖动可平移，双指捏合可缩放。
    用方向键、Home、End 和 Tab 选线，按回车或空格画线，按 Esc 离开棋盘。
    按 Ctrl+Z 或 ⌘Z 悔棋。
help-questions-title = 常见问题
help-questions =
    为什么我赢了却没计入胜场？
    只有一个人对一个电脑的胜局才算，而且不能用过“悔棋”“提示”或“显示链”。
    电脑为什么留给我两格？
    这是让格战术。吃完后你必须再画一条线，替它打开下一条链。
    我不小心重开了，刚才的对局没了吗？
    还在。点按“恢复上一局”，或到菜单的“未完成的对局”里找。
    复盘里的数字是什么意思？
    表示当前一方画这条线后，如果双方都按最佳下法，最终会领先多少格。
    游戏需要联网吗？
    不需要。没有账号，没有广告，也不上传任何内容。
