# Language: 日本語
# Model-translated from en.ftl.

title = ドットアンドボックス

you = あなた
computer = コンピュータ
coach = コーチ
player-lettered = { $letter }さん
player-count = { $count }人
other-player = 相手
guest = ゲスト
me = 自分
name = 名前
face = 顔
colour = 色
face-name = { $face ->
    [bear] クマ
    [rabbit] ウサギ
    [fox] キツネ
    [owl] フクロウ
    [frog] カエル
    [dog] イヌ
    [mouse] ネズミ
    [pig] ブタ
    [lion] ライオン
    [chick] ヒヨコ
    [robot] ロボット
   *[cat] ネコ
}
colour-name = { $colour ->
    [amber] 山吹色
    [green] 緑
    [pink] ピンク
    [violet] 紫
    [cyan] 水色
    [lime] 黄緑
    [slate] グレー
   *[blue] 青
}
who-is-playing = だれが遊ぶ？
who-so-far = これまで遊んでいたのはだれ？
switch = 交代
switch-from = { $name }：ほかの人に交代する
add-person = 人を追加
edit-person = 名前と顔を変える：{ $name }
name-and-face = 名前と顔
people-note = レート、レッスン、パズルは1人ずつ記録されるよ。
remove-person = 外す
removed-people = 外した人
removed-note = 記録はぜんぶ残っているよ。選ぶと元にもどせるよ。
done = 完了

turn = { $who ->
    [you] あなたの番
   *[other] { $name }の番
}
go-again = { $who ->
    [you] マスを取った！もう1回
   *[other] もう1回{ $name }の番
}
thinking = { $name }が考え中…
wins = { $who ->
    [you] { $score }で勝利！
   *[other] { $score }で{ $name }の勝ち。
}
tie = { $score }で引き分け。
with-help = { $result }（手助けあり）
list-separator = 、
shared-first = { $score }で{ $names }と{ $last }が同点1位。
lines-left = 残り{ $left }/{ $all }本
wins-here = ここで{ $wins }勝
wins-but-not-this = { $wins }（{ $standing ->
    [weakened] コンピュータが止まったので今回は対象外
   *[helped] 手助けありは対象外
}）
practice = 練習ゲーム
tally-against-computer = これまで：{ $won }勝{ $lost }敗{ $tied ->
    [0] {""}
   *[other] { $tied }分け
}
tally-at-table = これまで：{ $wins }{ $tied ->
    [0] {""}
   *[other] 、引き分け { $tied }
}
play-again = もう1回
bring-back = 前のゲームにもどす
take-the-rest = 残りを全部取る
first-turn = 点と点の間をタップ
skill-question = または、今の腕前を教えてね
skill-name = { $skill ->
    [new] 初めて
    [good] 得意
   *[played] 経験あり
}
home = ゲームをはなれる（続きは残るよ）
this-game = このゲーム
next-opponent = 次：{ $name }
next-opponent-on = { $size }で{ $name }と
welcome-note = 1分でおぼえられる
help-costs-win = まかせて！でも「待った」「ヒント」「チェーン」を使うと勝ち数に入らないよ。
not-now = やめておく
undo-anyway = 待ったする
hint-anyway = ヒントを見る
chains-anyway = チェーンを見る
computer-failed = コンピュータが止まっちゃった。深く考えずになら続けられるけど、勝ち数には入らないよ。
play-on = 続ける
earned-win = { $wins ->
    [1] { $size }で{ $level }に初勝利
   *[other] { $size }で{ $level }に{ $wins }勝目
}
earned-nothing = { $standing ->
    [weakened] コンピュータが止まったので、成績には入らないよ
    [unplayed] 全員に番が回っていないので、成績には入らないよ
    [practice] 練習なので、成績には入らないよ
   *[helped] 手助けありなので、成績には入らないよ
}
earned-tie = あと1マスで勝ちだったね
earned-repeat = 一度終わったゲームなので、成績には入らないよ
earned-loss = 「ふり返り」で次のコツを見てみよう
earned-at-table = みんな、いい勝負だったね
next-step = 次：{ $step }
next-swap = 先手を交代
next-empty-board = まっさらな盤
undo = 待った
restart = 最初から
hint = ヒント
chains = チェーン
review = ふり返り
learn = 学ぶ
back = もどる
close = 閉じる
dismiss = 閉じる

board = 盤
line-name = { $direction ->
    [horizontal] { $name }、横の線、{ $row }行{ $column }列
   *[vertical] { $name }、縦の線、{ $row }行{ $column }列
}
line-safe = { $line }、安全
line-giving = { $line }、マスをあげてしまう
describe = 局面を読み上げる
describe-score = スコア：{ $scores }。
describe-lines = 残りの線は{ $left }本。安全な線は{ $safe }本。
describe-offer = { $line }から、今すぐ{ $boxes }マス取れます。
describe-chain = { $line }に{ $boxes }マス
describe-chains = チェーン：{ $list }。
describe-loops = ループ：{ $list }。
line-closing = { $line }、{ $boxes }マス取れる
line-drawn = { $who ->
    [you] { $line }、あなたが引いた線
   *[other] { $line }、{ $name }が引いた線
}
line-preset = { $line }、最初からある線
line-valued = { $line }、最後の差は{ $margin }
box-open = マス、{ $row }行{ $column }列、引いてある辺は{ $sides }本
box-owned = マス、{ $row }行{ $column }列、{ $who ->
    [you] あなたのもの
   *[other] { $name }のもの
}
box-place = { $row }行{ $column }列
green-boxes = 緑のマス：{ $list }
chain-name = { $boxes }マスの{ $kind ->
    [loop] ループ
   *[chain] チェーン
}、{ $row }行{ $column }列から
drew = { $who ->
    [you] あなた
   *[other] { $name }
}が引いた線：{ $line }。{ $boxes ->
    [0] {""}
   *[other] { $boxes }マス取りました。
}

play = 遊ぶ
place-play = 遊ぶ
new-game = 新規ゲーム
change = 変更
your-even-match = 互角の相手
play-together = みんなで遊ぶ
on-this-device = この端末で
invite-a-friend = 友だちをさそう
no-unfinished-games = 途中でやめたゲームは、ここから続けられるよ。
your-move = あなたの番
move-of = { $name }の番
who-plays = ここはだれが遊ぶ？
goes-first = 先手
player-kind = { $kind ->
    [computer] コンピュータ
   *[person] この端末で遊ぶ
}
swap = 入替
add-player = 1人増やす
remove-player = このプレイヤーを外す
other-board = ほか
head-start = ハンデ
no-head-start = なし
head-start-boxes = { $boxes }マスからスタート
head-start-of = { $who ->
    [you] あなた
   *[other] { $name }
}は{ $boxes }マスからスタート
fewer-boxes = 1マス減らす
more-boxes = 1マス増やす
should-be-even = これで互角になるはず
make-it-even = 互角にする：{ $name } +{ $boxes }
more-choices = 持ち時間と最初の線
starting-lines = 最初の線
is-rated = このゲームでレートが変わるよ。
level-of-five = レベル{ $number }
computers-alike = 3人や4人で遊ぶとき、コンピュータはみんな同じレベルで、上級までになるよ。
two-people = 友だち
more = ほか
opponent = 相手
level-capped = この人数では上級の強さになるよ
seat = あなたの手番
rows = 縦
columns = 横
start = スタート
start-name = { $start ->
    [swedish] 外わく
    [icelandic] L字
    [quick] 時短
   *[empty] なし
}
start-note = { $start ->
    [swedish] 外わくが最初から全部引いてあるよ。
    [icelandic] 左と下の外わくが最初から引いてあるよ。
    [quick] 線の3分の1が、最初からランダムに引いてあるよ。
   *[empty] 線はまだ1本も引いてないよ。
}

level-name = { $level ->
    [button] ボタン
    [pip] ピップ
    [easy] 初級
    [poppy] ポピー
    [fern] ワラビ
    [juniper] ベリー
    [basil] バジル
    [olive] オリーブ
    [rook] カータ
    [marlow] マーロ
    [hard] 上級
    [quill] クイル
    [sage] セージ
    [wren] チュン
    [otto] オットー
    [iris] アヤメ
    [expert] 達人
    [onyx] オニキス
    [vega] ベガ
    [atlas] アトラス
    [nova] ノヴァ
    [master] 名人
   *[medium] 中級
}
level-style = { $level ->
    [button] 線が増えると特に、マスをよく見落とす。残ったマスをもらおう。
    [pip] どこにでも引いて、ときどきマスを見落とす。3辺目は引かないで。
    [easy] 見つけたマスは取るけど、先は読まない。安全な線を引こう。
    [poppy] 線を2本しか見ずに引く。安全に進めて、プレゼントを待とう。
    [fern] 安全な線が少なくなると見つけられない。最後の数本をさがそう。
    [juniper] 序盤はマスをくれないが、開けるチェーンは適当。最短のものを開けよう。
    [basil] 1マスから先にくれるが、それ以上の長さは見分けられない。数えよう。
    [olive] 3マスまでしか数えられない。いちばん短いチェーンをわたそう。
    [rook] 10マス取れるときだけ、2マス残す。チェーンは短めにしよう。
    [marlow] おすそわけはチェーンでだけ。ループをわたして主導権を取ろう。
    [hard] おすそわけを知っていて、最後の16本は完ぺき。早めに主導権を。
    [quill] チェーンと安全な線が残り10になると読み切る。先に数えよう。
    [sage] チェーンと安全な線が残り13で読み切る。先に長いチェーンを数えよう。
    [wren] 主導権のためにマスを捨てるが、終盤だけ。先に捨てマスをしよう。
    [otto] 早くから読み切るが、それまでは無計画。長いチェーンを早めに考えよう。
    [iris] オットーより先まで読むが、序盤は無計画。作戦を立てよう。
    [expert] マスを捨ててでも主導権をねらう。早めにチェーンの形を作ろう。
    [onyx] 達人より先まで読む。弱いのは最初の数本だけ。
    [vega] 後半は完ぺき。前半のうちに勝負を決めよう。
    [atlas] 深く読むが、序盤は無計画。大きな盤でいどもう。
    [nova] 考え方は名人と同じで、読みは浅め。最初から主導権をねらおう。
    [master] まっさらな4×4では負け知らず。序盤を読み切れない5×5でいどもう。
   *[medium] 安全第一であまりくれないが、マスは全部取る。おすそわけを使おう。
}
even-match = 互角
no-rating = まっさらな4×4か5×5の盤でコンピュータとあと{ $games }回最後まで遊ぶと、レートが出るよ。
your-rating = あなたのレート
rating-course = { $games }ゲーム、{ $low }～{ $high }
score-against = { $won }勝{ $lost }敗{ $tied ->
    [0] {""}
   *[other] { $tied }分け
}
show-ratings = レートを表示
earned-by-forfeit = { $name }の勝ち
resign-costs-rating = レートが下がるよ。
stars-note = 相手ごとに3勝目まで、勝つたびに星が1つもらえるよ。
wins-by-board = 盤ごとの勝ち数
resign = 降参
resign-warning = { $who ->
    [you] ゲームが終わって、あなたの負けになるよ。
   *[other] ゲームが終わって、{ $name }の負けになるよ。
}
forfeits = { $how ->
    [time] { $who ->
        [you] 時間切れであなたの負け。
       *[other] 時間切れで{ $name }の負け。
    }
   *[resigned] { $who ->
        [you] あなたが降参したよ。
       *[other] { $name }が降参したよ。
    }
}
clock = 持ち時間
clock-name = { $minutes ->
    [0] なし
   *[other] { $minutes }分
}
clock-note = { $seconds ->
    [0] 持ち時間を決めると、時間切れは負けになるよ。
   *[other] 線を1本引くごとに{ $seconds }秒増えるよ。時間切れは負け。コンピュータに持ち時間はないよ。
}

says-hello = { $level ->
    [button] ふわぁ…あ、こんにちは！
    [pip] はやく、はやく！
    [easy] やあ！楽しもうね。
    [poppy] つかまえてごらん！
    [fern] こんにちは。のんびりいこうね。
    [juniper] ゲーム日和だね。
    [basil] さて、どう料理しようかな。
    [olive] いち、に、さん…準備よし！
    [rook] キラキラしたもの、ある？
    [marlow] さあ、出航だ！
    [hard] 腕前を見せてもらおう。
    [quill] 新しいページの始まりです。
    [sage] まあすわって、深呼吸じゃ。
    [wren] 体は小さく、夢は大きく！
    [otto] ごきげんよう。どうぞお席へ。
    [iris] この勝負、見のがせないわ。
    [expert] 1本1本が勝負。始めよう。
    [onyx] 来い。
    [vega] 発射準備、完了。
    [atlas] この盤の地図を作ろう。
    [nova] 火花を散らそう！
    [master] ようこそ。始めましょう。
   *[medium] こんにちは。始めようか。
}
says-own-run = { $level ->
    [button] わあ！これ全部ぼくの？
    [pip] わーい！マスだ！
    [easy] 見て、マスがいっぱい！
    [poppy] ポン、ポン、ポン！
    [fern] わあ、お庭が広がった。
    [juniper] 木の実つみみたい！
    [basil] うーん、大盛りだ。
    [olive] いち、に、さん、っと！
    [rook] キラキラ！全部オレのだ。
    [marlow] 大漁、大漁。
    [hard] こうやるんだ。
    [quill] 書きとめておきましょう。
    [sage] 待てば実るものじゃ。
    [wren] ツン、ツン、ツン！
    [otto] じつにけっこう。
    [iris] すてきなながめね。
    [expert] きれいに取れた。
    [onyx] もらう。
    [vega] 新しい星座だ！
    [atlas] 地図がまた広がった。
    [nova] ドカン！連鎖反応！
    [master] いただきます。
   *[medium] もらうね、ありがとう。
}
says-your-run = { $level ->
    [button] あれぇ、どこいったの？
    [pip] すごい、もう1回やって！
    [easy] いいね、たくさん取ったね！
    [poppy] あーっ、ほしかったのに！
    [fern] すてきな収穫ね。
    [juniper] かごがいっぱいになるね。
    [basil] ぼくの分も残してよ！
    [olive] 数えきれなかった。
    [rook] カァ！オレのお宝が！
    [marlow] そっちの網はいっぱいだな。
    [hard] ふむ。やるじゃないか。
    [quill] これは記録しなくては。
    [sage] 流れはそちらのようじゃな。
    [wren] 羽がさか立っちゃった。
    [otto] おやおや！お見事。
    [iris] 今のは目を引いたわ。
    [expert] あざやかだ。
    [onyx] なるほど。
    [vega] きみの星がかがやいたね。
    [atlas] 新しい土地を手に入れたな。
    [nova] うわっ、花火みたい！
    [master] よい取り方です。
   *[medium] うまく続けたね。
}
says-won = { $level ->
    [button] ぼくの勝ち？ほんとに？
    [pip] やったー！もう1回？
    [easy] 楽しかった。もう1回どう？
    [poppy] じゃじゃーん！
    [fern] きれいに育ったわ。
    [juniper] うれしい！ありがとう。
    [basil] ちょうどいい焼き加減。
    [olive] 計算どおり。
    [rook] 巣に持って帰るぜ。
    [marlow] 無事、港に到着だ。
    [hard] きたえて、また来い。
    [quill] これにて、おしまい。
    [sage] どの勝負も先生じゃよ。
    [wren] 小鳥だって、やるでしょ。
    [otto] すばらしい勝負に感謝を。
    [iris] ここからのながめは最高ね。
    [expert] いっしょにふり返ろう。
    [onyx] 終わりだ。
    [vega] ミッション完了。
    [atlas] 地図の完成だ。
    [nova] 最高にはじけたね！
    [master] ありがとうございました。
   *[medium] いい勝負をありがとう。
}
says-lost = { $level ->
    [button] きみの勝ち！お昼寝しよっと。
    [pip] やったね！もう1回？
    [easy] おめでとう、きみの勝ち！
    [poppy] つかまっちゃった！
    [fern] 育てるのが上手ね。
    [juniper] がんばったごほうびだね。
    [basil] シェフに拍手！
    [olive] 数えまちがえたかな。
    [rook] オレの巣がからっぽだ！
    [marlow] しずめられたよ、船長。
    [hard] まいった。きみの勝ちだ。
    [quill] あなたの物語が上でした。
    [sage] 今日はおぬしが先生じゃ。
    [wren] ぼくより高く飛んだね！
    [otto] これは脱帽ですな。
    [iris] わたしより見えていたのね。
    [expert] 本当にすばらしい。
    [onyx] 見事。
    [vega] きみこそスターだ。
    [atlas] そんな道があったとは。
    [nova] きみのほうがまぶしい！
    [master] おそれいりました。
   *[medium] いい勝負。きみの実力だね。
}

shapes = いろいろな形
shape = 形
own-shape = { $boxes }マスの形
your-shapes = 作った形
surprise-me = おまかせ
draw-a-shape = 自分で作る
change-shape = 形を変える
shaping-note = タップでマスを消したり、もどしたりできるよ。
take-box-out = { $row }行{ $column }列のマスを消す
put-box-back = { $row }行{ $column }列のマスをもどす
journey = ぼうけん
journey-note = { $world }・次：{ $stop }
journey-done = 星を全部集めたよ！
map = 地図
star-count = 星{ $stars }個
stars-of-three = 星：3個中{ $stars }個
stop-locked = まだ遊べないよ
against-name = 相手は{ $name }。
goal-win = 勝つ
goal-boxes = { $boxes }マス
no-stars-with-help = 手助けありだと星はもらえないよ
earned-stars = { $boxes ->
    [0] 星3つ、全部ゲット！
   *[other] 合計{ $boxes }マス取れば、星がもう1つ
}
world-name = { $world ->
    [garden] お庭
    [harbour] 港
    [wilds] 大自然
    [town] 町
    [kingdom] 王国
   *[space] 宇宙
}
world-idea = { $world ->
    [garden] マスを取って、安全な線を引こう。
    [harbour] あげるマスは、できるだけ少なく。
    [wilds] 2マス残して、もっとたくさん取ろう。
    [town] ループはチェーンとひと味ちがう。
    [kingdom] 長いチェーンを数えて、主導権を取ろう。
   *[space] ここぞというときに、マスをあげよう。
}
shape-name = { $shape ->
    [plus] プラス
    [steps] 階段
    [ring] 輪っか
    [mushroom] キノコ
    [heart] ハート
    [flower] 花
    [tree] 木
    [butterfly] チョウ
    [boat] 船
    [duck] アヒル
    [anchor] いかり
    [lighthouse] 灯台
    [fish] 魚
    [crab] カニ
    [octopus] タコ
    [whale] クジラ
    [dog] イヌ
    [cat] ネコ
    [turtle] カメ
    [giraffe] キリン
    [rabbit] ウサギ
    [fir] モミの木
    [snake] ヘビ
    [elephant] ゾウ
    [key] カギ
    [cup] カップ
    [umbrella] かさ
    [car] 車
    [shirt] シャツ
    [train] 汽車
    [bell] ベル
    [house] 家
    [flag] 旗
    [sword] 剣
    [shield] 盾
    [diamond] ダイヤ
    [ghost] おばけ
    [crown] 王冠
    [trophy] トロフィー
    [castle] お城
    [rocket] ロケット
    [moon] 月
    [plane] 飛行機
    [saucer] 空飛ぶ円盤
    [robot] ロボット
    [alien] 宇宙人
    [star] 星
   *[sun] 太陽
}
stop-tip = { $stop ->
    [plus] マスを取ったら、もう1本引けるよ。
    [steps] 3辺が引いてあるマスをさがそう。
    [ring] 真ん中の穴はマスじゃないよ。
    [mushroom] 3辺目は引かないようにしよう。
    [heart] 引く前に、辺を数えよう。
    [flower] 1本の線が2マスにふれることも。両方見よう。
    [tree] 安全に進めて、プレゼントを待とう。
    [butterfly] どちらの羽にも、安全な線がかくれているよ。
    [boat] あげるしかないときは、少しだけ。
    [duck] くちばしは、たった1マス。
    [anchor] チェーンは、はしまでたどってから開けよう。
    [lighthouse] いちばん短いチェーンから開けよう。
    [fish] しっぽに注意。
    [crab] 足はあげても安いけど、体は高くつくよ。
    [octopus] 足ごとにマスを数えよう。
    [whale] しずくは、あげるしかないときまで取っておこう。
    [dog] チェーンの最後の2マスを残してみよう。
    [cat] 次のチェーンが取れるなら、2マスは安いもの。
    [turtle] チェーンの終わりが近づいたら、ゆっくりね。
    [giraffe] あの長い首を開けることになるのは、どっち？
    [rabbit] 全部取るのは、最後のチェーンだけ。
    [fir] カータは、えものが大きいとおすそわけするよ。
    [snake] 細かく切るか、丸ごと取るか。
    [elephant] 次のチェーンも、その次も、主導権を守ろう。
    [key] ループのおすそわけは、4マスかかるよ。
    [cup] 取っ手のループに気をつけて。
    [umbrella] チェーンより先に、ループをあげよう。
    [car] どの窓のまわりにも、ループができるかも。
    [shirt] 2マスのチェーンは、真ん中から開けよう。
    [train] ここの主導権に4マスの価値はある？まず数えよう。
    [bell] ループがあると主導権は高くつく。不利なら作ろう。
    [house] 全部取るのがいちばんのときもあるよ。
    [flag] 長いチェーンは、できる途中から数えよう。
    [sword] 刃の中のチェーンは1つ？2つ？
    [shield] 早めに1マスあげると、チェーン数で勝てるかも。
    [diamond] チェーンを2つに切ると、チェーン数が変わるよ。
    [ghost] 作戦は早めに。オットーはずっと先まで読むよ。
    [crown] 2つをつなげても、チェーン数は変わるよ。
    [trophy] 片方を決めてから、もう片方を数えよう。
    [castle] かべを作るたびに、チェーンが決まるよ。
    [rocket] 勝ち方があるよ。達人より先に見つけよう。
    [moon] 達人は主導権のためにマスを捨てる。先にやろう。
    [plane] つばさは片方ずつ考えよう。
    [saucer] ベガは後半、ミスをしないよ。
    [robot] 首のところで、盤が2つに分かれるよ。
    [alien] できるだけ長く、選べる道を残しておこう。
    [star] 1回のミスも命取り。じっくり考えよう。
   *[sun] 正しく引けば、名人にだって勝てるよ。
}

preferences = 設定
sound = 音
haptics = 振動
motion = アニメーション
chatter = 相手のおしゃべりと表情
line-help = スクリーンリーダーで安全な線を知らせる
undo-step = 「待った」でもどすのは
undo-step-name = { $step ->
    [line] 線1本
   *[turn] 1回の番
}
theme = テーマ
theme-name = { $theme ->
    [light] ライト
    [dark] ダーク
   *[system] 自動
}
language = 言語
language-of-system = 自動

copy-result = 結果をコピー
copy-game = ゲームをコピー
share = 共有
share-result = 結果を共有
share-game = ゲームを共有
share-failed = 共有できませんでした。コピーか書き出しを使ってね。
share-note = リンクにはゲーム全体が入っていて、この局面で開くよ。アップロードはしないよ。
copy-link = リンクをコピー
copy-record = 棋譜を文字でコピー
copy-picture = 盤を文字でコピー
share-picture = 画像を共有
save-picture = 画像を保存
by-link = リンク対戦
link-games-note = どんなチャットでも遊べるよ。線を引いてリンクを送り、返ってきたリンクを開こう。
quick-is-short = やりとりが3分の1減るよ。
quick-is-shorter = 「時短」なら、やりとりが少なくてすむよ。
open-a-link = リンクをはる
friend = 友だち
link-first-line = 1本目の線を引いて、リンクを送ろう。
link-first-answer = 点と点の間をタップして、リンクを返そう。
link-decided = 勝負がついたので、もうリンクは送らなくていいよ。
name-in-link = 相手に伝える名前（なくてもOK）
send = 送る
send-again = また送る
send-to-a-friend = 友だちに送ろう
send-to = 引いた線を{ $name }に送ろう
ask-for-rematch = { $name }に再戦を申しこむ
waiting-for-a-friend = 友だちを待っているよ
waiting-for = { $name }を待っているよ
not-sent = 未送信
link-tell-result = リンクを送って、友だちに知らせよう。
link-old = それは古いリンクだよ。最新の局面はこちら。
link-other-start = このリンクは使えません。盤か最初の線がちがいます。
link-rewritten = このリンクは使えません。{ $number }本目の線が{ $ours }から{ $theirs }に変わっています。
link-not-yours = このリンクは使えません。{ $number }本目の線（{ $line }）は、ここでは引いていません。別の所で引いたなら、自分が最後に送ったリンクを先に開いてね。
link-cut-short = 最後が切れています。もう一度送ってもらってね。
link-no-puzzle = パズルにできるのは、まだ終わっていない2人のゲームだけです。
link-invitation = ドットアンドボックスで遊ぼう：
link-ending = ドットアンドボックスの勝負がついたよ：
no-help-by-link = ヒントとふり返りは、ゲームが終わってから。
show-code = 読み取り用コードを表示
code-title = コードを読み取ってね
code-note = 友だちがカメラを向けると、ゲームが開くよ。
code-scanned = 読み取れた
rematch = 再戦
games-score = { $won }勝{ $lost }敗
open-in-app = インストール済みのアプリで開く
shared-game = 共有されたゲーム
continue-by-link = リンク対戦で続ける
with-names = プレイヤーの名前も送る
share-puzzle = パズルとして共有
puzzle-greeting = いちばんいい線、わかる？ドットアンドボックスのパズルだよ：
shared-puzzle-brief = あなたは{ $letter }。いちばんいい線を見つけよう。
which-size = 盤の大きさが書かれていません。どの大きさだった？
whose-box = 図からは、マス{ $square }の持ち主がわかりません。囲まれていて文字のないマスは、だれのもの？
which-program = この書き方のプログラムは2つあり、どちらにも当てはまります。どちらで作った？
file-cut-short = ファイルが途中で切れています。
bad-json = ファイルの{ $row }行目{ $column }文字目で、カンマ、引用符、かっこのどれかが多いか足りません。
link-own = それは自分が送ったリンクだよ。最新の局面はこちら。
link-ready = リンクを送るか、コードをタップして見せよう。
link-sent = 返事のリンクを開いてね。
link-greeting = ドットアンドボックス、あなたの番だよ：
copied-to-send = コピーしたよ。チャットにはりつけてね。
link-unreadable = このリンクではゲームを開けません。{ $cause }
your-games = あなたのゲーム
no-such-games = 条件に合うゲームはないよ。
games-looking = 前のゲームをさがしています…
filter-all = 全部
outcome = 結果
status-name = { $status ->
    [won] 勝ち
    [tied] 引き分け
    [lost] 負け
   *[unfinished] 途中
}
against-level = { $level }と対戦
against-people = 友だちと
against-link = リンク対戦
helped = 手助けあり
delete-game = このゲームを削除
game-deleted = ゲームを削除しました。
variation-count = 変化{ $count }件
comment-count = コメント{ $count }件
copied = コピーしました。
copy-by-hand = これをコピーしてね
copy-refused = コピーできませんでした。この文字を選んで、自分でコピーしてね：
summary =
    ドットアンドボックス・{ $setup }
    { $result }
    { $scores }
    { $tally }
under-way = まだ途中
open-game = ゲームを開く
open-label = ゲーム、リンク、メッセージをはりつけてね
open-file = ファイルを選ぶ
picture-who-moves = 図からは、だれの番かわかりません。どちらの番？
read-as = { $form ->
    [link] リンクから読みこみました
    [joined] trmph.comのリンクから読みこみました
    [picture] 図から読みこみました
    [dbl] .dblファイルから読みこみました
    [contest] 大会用ファイルから読みこみました
    [message] メッセージの中に見つけました
   *[record] 棋譜として読みこみました
}
too-long = ゲームにしては長すぎます。上限は{ $limit } KBです。
bad-encoding = ファイルの文字が読めません。UTF-8で保存して、もう一度ためしてね。
no-game-found = ゲームが見つかりません。「3x3 b1 a2」のように、盤の大きさから書いてね。
several-games = ゲームが複数あるか、リンクが2つに切れています。1つだけはりつけてね。
bad-row = 「{ $text }」（{ $row }行目）が、前後の行と合いません。
bad-piece = 「{ $text }」（{ $place }手目）は、引ける線ではないか、ちがうプレイヤーの色になっています。
bad-owner = マス{ $square }は、囲まれていればAかBどちらかの持ち主が必要で、囲まれていなければ持ち主はつけられません。
open-note = 開いたゲームは練習用。勝ち数には入らないよ。
open = 開く
record-empty = 開くものがありません。「3x3」のように、盤の大きさから書いてね。
record-fault = 「{ $word }」（{ $place }語目）{ $fault ->
    [size] は盤の大きさではありません。「3x3」のように、大きさから書いてね。
    [range] は、1x1から10x10までの盤ではありません。
    [dot] は線ではなく、点です。
    [box] は線ではなく、マスです。
    [off] は盤の外です。
    [twice] が2回引かれています。
    [hole] は盤のマスではないので、消せません。
    [hole-twice] が2回消されています。
    [no-box] だと、盤のマスがなくなります。
    [no-side] は、この形のどのマスの辺でもありません。
    [name] は、引用符で囲んだ20文字以内の名前ではありません。
    [bonus] はハンデではありません。2人のゲームに1つだけ、「bonus=B3」のように1～100マスでつけられます。
    [players] は、2pから4pまでの人数ではありません。
    [preset] は配置できません。quickのあとの+の線は、安全な線にしてね。局面を作るときは2人用にして、囲まれたマスには「b2=A」のように持ち主を書きます。
   *[word] は線ではありません。線は「b1」のように、文字と数字で書きます。
}

your-data = あなたのデータ
data-note = 勝ち数、ゲーム、設定はこの端末の中だけに残ります。アップロードは一切しません。
new-version = 新しいバージョンがあります。次に読みこんだときに切りかわります。
privacy = プライバシーポリシー
privacy-policy =
    ドットアンドボックスは、あなたの情報を何も集めません。アカウントも広告も追跡もなく、何もアップロードしません。
    名前、ゲーム、結果、設定は、あなたの端末だけに保存されます。「自分」→「あなたのデータ」で、書き出しや消去ができます。
    端末の外に何を出すかは、あなたが決めます。リンクにはそのゲームが入っています。友だちとの対戦用リンクには、選んだ顔と色、あなたを表すランダムな番号、入力した場合は名前も入ります。リンクを持っている人はだれでも、これらを読めます。
    ブラウザでは、ゲームのファイルは開いたサイトから届きます。ほかのサイトと同じく、配信元にはあなたのIPアドレスとページのアドレスが伝わりますが、#より後ろが伝わることはありません。
    端末自体のバックアップに、ゲームのデータがふくまれることがあります。以上はすべて、子どもにも同じように当てはまります。
cannot-start = ドットアンドボックスを起動できませんでした。ブラウザ（Androidでは「AndroidシステムのWebView」アプリ）を更新してください。すでに最新なら、JavaScriptを許可してページを読みこみ直してください。
export = ファイルに書き出す
exported = データを書き出しました。
exported-in-part = ファイルに入っているのは最近のゲームと結果だけです。残りは読みこめませんでした。
transferring = ちょっと待ってね…
downloading = ファイルは「ダウンロード」の中を見てね。
share-data = ファイルを共有
export-failed = ファイルを保存できませんでした。別の場所でためしてね。
load-failed = ゲームの一部を読みこめませんでした。もう一度ためすか、ページを読みこみ直してね。
import = ファイルから取りこむ
who-is-who = どれがだれ？
import-note = 正しい人の記録になるように、だれのゲームか教えてね。
who-is = ファイルの「{ $name }」は
who-is-unnamed = ファイルの名前のない{ $face }は
somebody-new = 新しい人
import-now = 取りこむ
imported = 取りこみました：{ $list }。
imported-nothing = 追加したものはありません。このファイルの中身は、もう全部入っています。
game-count = ゲーム{ $count }件
result-count = 結果{ $count }件
setting-count = 設定{ $count }件
deletion-count = 削除{ $count }件
import-too-large = 取りこめませんでした。ファイルが256 MBをこえています。
import-damaged = 取りこめませんでした。ファイルがこわれているか、このゲームで書き出したものではありません。
import-foreign = 取りこめませんでした。ドットアンドボックスのファイルではありません。
import-not-kept = 取りこめませんでした。空き容量がないか、ストレージがロックされています。
import-newer = 取りこめませんでした。新しいバージョンのファイルです。先にゲームを更新してね。
erase = データを消去
erase-warning = 全員のゲーム、勝ち数、レッスン、パズル、設定をこの端末から消します。元にはもどせません。
erase-confirm = 全部消去
keep-data = 残す
erased = データを消去しました。
erase-failed = データを消去できませんでした。もう一度ためしてね。
save-failed = ストレージがいっぱいかロック中で、保存できません。このまま遊べますが、やめる前にデータを書き出してね。
unsaved = 未保存
export-short = 書き出す
may-be-cleared = このブラウザではゲームが消えることがあります。このページをインストールするか、ときどき書き出してね。
trouble-unreadable = 前のゲームと結果を読みこめませんでした。読みこみ直してみてね。
saving-again = また保存できるようになりました。
trouble-parts-lost = 保存データの一部がこわれていました。残りは無事です。
trouble-restored = 保存データがこわれていたので、無事だった最後のコピーを使います。
trouble-started-afresh = 保存データがこわれていたので、別によけておきました。最初からのスタートになります。
trouble-newer = 保存データが新しいバージョンのものなので、そのままにします。新しく保存はされません。
trouble-blocked = ストレージが使えないので、やめると何も残りません。

looking = いちばんいい線をさがし中…
search-failed = コーチが止まっちゃった。あなたのせいじゃないよ。
search-too-old = このブラウザは古くて、強い相手とコーチが動きません。ブラウザかシステムを更新してね。
no-chains = チェーンはまだないよ。
reason-take = マスを取って、もう1本引こう。
reason-take-the-rest = { $boxes ->
    [1] これが最後のマス。取ろう。
   *[other] これが最後のマス。全部取ろう。
}
reason-take-all = { $boxes }マス全部取ろう。{ $handout }マス残しても、{ $buys }マスしか取り返せないよ。
reason-take-all-for-nothing = { $boxes }マス全部取ろう。{ $handout }マス残しても、何も取り返せないよ。
reason-take-then-decline = これは取って、<double-deal>最後の{ $handout }マスは残そう</double-deal>。あとで{ $buys }マス多く取れるよ。
reason-decline = <double-deal>この{ $handout }マスは残そう</double-deal>。次は{ $other }が引くしかなく、あなたは{ $buys }マス多く取れるよ。
reason-decline-for = <double-deal>この{ $handout }マスは残そう</double-deal>。{ $other }は{ $boxes }マスの{ $kind ->
    [loop] <loop>ループ</loop>
   *[chain] <chain>チェーン</chain>
}を開けるしかなくなるよ。
reason-safe = これは<safe-line>安全な線</safe-line>。どのマスの3辺目にもならないよ。
reason-count = これで<long-chain>長いチェーン</long-chain>は{ $chains }個。<count>チェーン数</count>が{ $parity ->
    [even] 偶数
   *[odd] 奇数
}なら、あなたが有利だよ。
reason-last-safe-line = こう引けば、先に<safe-line>安全な線</safe-line>がなくなるのは{ $other }だよ。
reason-control = この<safe-line>安全な線</safe-line>のあと最善で進めば、最初の<long-chain>長いチェーン</long-chain>を開けるのは{ $other }だよ。
reason-without-control = 最初の<long-chain>長いチェーン</long-chain>は開けることになるけど、残りのマスは多く取れるよ。
reason-sacrifice = { $boxes }マス<sacrifice>捨てよう</sacrifice>。どの<safe-line>安全な線</safe-line>よりも得だよ。
reason-sacrifice-for-control = { $boxes }マス<sacrifice>捨てよう</sacrifice>。最善で進めば、最初の<long-chain>長いチェーン</long-chain>を開けるのは{ $other }だよ。
reason-middle = この2マスは真ん中から開けよう。<double-deal>おすそわけ</double-deal>で返されずにすむよ。
reason-loop-first = 先に<loop>ループ</loop>を開けよう。ループの<double-deal>おすそわけ</double-deal>は、2マスではなく4マスかかるよ。
reason-least = <safe-line>安全な線</safe-line>はもうないよ。これなら、いちばん少ない{ $boxes }マスですむ。
best-wins = この線なら{ $margin }マス差で勝てるよ。
best-ties = この線なら引き分けにできるよ。
best-anyway = これよりいい線はないよ。
best-guess = まだ言い切れないけど、これがよさそう。
hint-gets-control = これで<control>主導権</control>が取れるよ。{ $regions ->
    [1] どの線にも
   *[other] どの<region>エリア</region>のどの線にも
}返し手があるからね。
hint-without-control = { $boxes ->
    [0] これがよさそう。
   *[other] 取れるマスは取ろう。
}<control>主導権</control>は相手のものになるから、チェーンは短くしておこう。
verdict-best = いちばんいい線だったよ。
verdict-costs = { $boxes }マスの損だよ。
verdict-lost-win = { $boxes }マスの損で、勝ちをのがすよ。
verdict-lost-tie = { $boxes }マスの損で、引き分けをのがすよ。

previous = 前へ
next = 次へ
mistakes = ミス
lines-and-more = ほか
analysis = 分析
all-lines = 全部の線
stop-thinking = 考えるのをやめる
skip = とばす
watch = 見る
story-control = おそくとも{ $number }本目から、{ $who ->
    [you] あなた
   *[other] { $name }
}に<control>主導権</control>があったよ。
review-for = { $name }の分
moments-looking = ゲームを調べ中…
moment-of = { $name }：{ $title }
moment-title = { $cause ->
    [missed-box] { $boxes }マス見のがした
    [gave-away] { $boxes }マスあげてしまった
    [gave-more] 必要以上にあげてしまった
    [declined-in-vain] マスを残したのに割に合わなかった
    [declined-badly] マスの残し方をまちがえた
    [took-the-last] マスを取りすぎた
    [opened-two-at-end] 2マスをはしから開けた
    [chain-before-loop] ループより先にチェーンを開けた
    [missed-sacrifice] マスを捨てるチャンスだった
    [count] チェーン数が不利になった
    [runs-out] 先に安全な線がなくなった
    [loses-control] 主導権を失った
    [short-chains] 短いチェーンで損をした
    [chains-grow] 長いチェーンをのばしてしまった
    [chains-shrink] 自分の長いチェーンが短くなった
    [cheap-control] 主導権を安くわたした
    [dear-control] 主導権が高くついた
   *[cost] もっといい線があった
}
moment-why = { $cause ->
    [missed-box] 3辺が引いてあるマスを、{ $other }に残してしまったね。
    [gave-away] 赤い線がマスの3辺目になって、{ $other }が取れるようになったよ。
    [gave-more] 安全な線はなかったけど、赤い線は緑の線より多く{ $other }にあげてしまうよ。
    [declined-in-vain] <double-deal>おすそわけ</double-deal>したマスのほうが、取り返した分より多かったよ。
    [declined-badly] 赤い線だと、{ $other }はマスを返すこともできたよ。
    [took-the-last] 最後のマスまで取ったので、次のチェーンを{ $other }のために<open>開ける</open>ことになったよ。
    [opened-two-at-end] それだと{ $other }に<double-deal>おすそわけ</double-deal>で返されて、また引くことになるよ。
    [chain-before-loop] チェーンだと、{ $other }の<double-deal>おすそわけ</double-deal>は2マスですむよ。<loop>ループ</loop>なら4マスかかる。
    [missed-sacrifice] 安全な線を引くと、最初の<long-chain>長いチェーン</long-chain>を自分で開けることになるよ。
    [count] 赤い線のあとの<count>チェーン数</count>だと、<control>主導権</control>は{ $other }のものになるよ。
    [runs-out] 赤い線のあとは、{ $other }が最後の<safe-line>安全な線</safe-line>を引けるよ。
    [loses-control] 赤い線のあとは、最初の<long-chain>長いチェーン</long-chain>を{ $other }のために開けることになるよ。
    [short-chains] 赤い線のあとは、{ $other }が短い<chain>チェーン</chain>をもっと取れるよ。
    [chains-grow] <long-chain>長いチェーン</long-chain>はどのみち{ $other }のもの。赤い線でそれがのびてしまったよ。
    [chains-shrink] <long-chain>長いチェーン</long-chain>はどのみち自分のもの。赤い線でそれが短くなったよ。
    [cheap-control] 赤い線のあとは、{ $other }が<control>主導権</control>を守るために手放すマスが減るよ。
    [dear-control] 赤い線のあとは、<control>主導権</control>を守るために手放すマスが増えるよ。
   *[cost] 緑の線なら、赤い線より{ $boxes }マス多く取れるよ。
}
moment-advice = { $cause ->
    [missed-box] 引く前に、3辺が引いてあるマスをさがそう。
    [gave-away] どのマスの3辺目にもならない線を選ぼう。
    [gave-more] チェーンごとにマスを数えて、いちばん短いのをあげよう。
    [declined-in-vain] まず残りを数えよう。ここは全部取るところ。
    [declined-badly] 最後のマスを残すときは、向こうのはしに引こう。
    [took-the-last] 最後のマスは残して、向こうのはしに引こう。
    [opened-two-at-end] 2マスは真ん中から開けよう。
    [chain-before-loop] 先にループを開けよう。
    [missed-sacrifice] 少しだけあげて、相手が開ける番にできないか考えよう。
    [count] 長いチェーンを数えて、1つ増やすか減らそう。
    [runs-out] 終盤は、引いたあとに安全な線が何本残るか数えよう。
    [loses-control] 引く前に、最初の長いチェーンをどちらが開けるか考えよう。
    [short-chains] 短いチェーンをどちらが取るか、順に数えよう。
    [chains-grow] 主導権がないときは、チェーンを短く。
    [chains-shrink] 主導権があるときは、チェーンをのばそう。
    [cheap-control] 主導権がないときは、チェーンとループをたくさん作ろう。
    [dear-control] 主導権があるときは、チェーンを少なくして、ループはさけよう。
   *[cost] 引く前に、その先どうなるかをよく考えよう。
}
moment-green = { $cause ->
    [missed-box] 次は、まず3辺が引いてあるマスをさがそう。緑の線でそのマスが取れるよ。
   *[gave-away] 次は、緑のような線をさがそう。何もあげずにすむよ。
}
moment-right = { $cause ->
    [missed-box] そのマスが取れて、もう1本引けるね。
    [gave-away] その線なら何もあげずにすむね。
   *[other] ゲームで引いた線よりいい線だね。
}
moment-wrong = そこじゃないよ
moment-threw-away = この線で{ $had ->
    [tie] 引き分け
   *[win] 勝ち
}をのがしたよ。
moment-times = このゲームで{ $times }回あったよ。
moment-marks = { $number }本目：赤い線は{ $line }、緑の線は{ $better }。
no-moments = はっきりしたミスは見つからなかったよ。
praise-title = よかったところ
praise = { $merit ->
    [double-deal] チェーンの最後のマスを残したね。ぴったりの<double-deal>おすそわけ</double-deal>だったよ。
    [sacrifice] ここで<sacrifice>マスを捨てた</sacrifice>ね。いちばんいい線だったよ。
    [run] { $count ->
        [1] マスを見つけて、ちゃんと取ったね。
       *[other] 1回の番で{ $count }マスも取ったね。
    }
   *[safe-lines] { $count ->
        [1] 何もあげない線を見つけたね。
       *[other] 何もあげない線を{ $count }本見つけたね。
    }
}
praise-none = ゲームをふり返りに来たね。それが上達のコツだよ。
play-from-here = ここから遊ぶ
review-slider = 引いた線
review-progress = { $all }本中{ $judged }本目を確認中…
outlook-ahead = { $who ->
    [you] あなたが{ $margin }マス差で勝てるよ。
   *[other] { $name }が{ $margin }マス差で勝てるよ。
}
outlook-tie = ミスがなければ引き分け。
outlook-solving = 考え中…
outlook-unknown = まだ言い切れないよ。
guess-likely = 予想：{ $who ->
    [you] あなた
   *[other] { $name }
}が勝ちそう。
guess-close = 予想：接戦になりそう。
guess-open = まだわからないよ。
worth-a-look = ただの予想だけど、{ $lines }をためしてみて。
guess-improving = まだ考え中…
opening-choices = 数字はその線を引いたときの最後の差で、0は引き分け。対称な線は省略。
line-number = { $number }本目
drew-line = { $who ->
    [you] あなたが{ $line }を引いた
   *[other] { $name }が{ $line }を引いた
}
let-go = { $who ->
    [you] あなた
   *[other] { $name }
}が{ $had ->
    [tie] 引き分け
   *[win] 勝ち
}をのがした
gave-ground = { $who ->
    [you] あなた
   *[other] { $name }
}にはもっといい線があった
line-worth = { $line }なら{ $outcome ->
    [win] { $margin }マス差で勝ち
    [tie] 引き分け
   *[loss] { $margin }マス差で負け
}
line-compared = { $drawn }。でも{ $better }。
none-better = { $drawn }。これよりいい線はないよ。
to-move = { $who ->
    [you] あなたの番だよ。
   *[other] { $name }の番だよ。
}
best-is = いちばんいい線は{ $line }。
draw-any-line = どちらの番でも、好きな線を引いてみよう。
story-got-away = { $who ->
    [you] あなた
   *[other] { $name }
}はミスをしたけど助かった
story-nothing-thrown = { $who ->
    [you] あなた
   *[other] { $name }
}は勝ちも引き分けものがさなかった
story-lost-seat = この盤では、相手がミスしなければ{ $letter }の負け
story-lost-early = { $who ->
    [you] あなた
   *[other] { $name }
}の負けは{ $number }本目より前に決まっていた
story-flawless = { $who ->
    [you] あなた
   *[other] { $name }
}はノーミス
story-found = { $who ->
    [you] あなた
   *[other] { $name }
}は<deciding>決め手</deciding>を{ $found }回見つけたよ。
story-mistakes = ミス：{ $name } { $count }回、{ $other } { $others }回。
story-unsolved = 序盤の{ $count }本は、早すぎて調べられなかったよ。
see-line = { $number }本目を見る
think-longer = もっと考える
best-play = 最善手順
stop = 停止
back-to-game = ゲームにもどる
try-it = やってみる
all-figures = スコア
delete-variation = 削除
nimbers = ニム数
control-holder = { $who ->
    [you] あなた
   *[other] { $name }
}に<control>主導権</control>があるよ。
control-by-line = { $who ->
    [you] あなた
   *[other] { $name }
}は{ $line }を引けば<control>主導権</control>が取れるよ。そのあとは、どの線にも返し手がある。
control-by-answers = { $who ->
    [you] あなた
   *[other] { $name }
}に<control>主導権</control>があるよ。{ $regions ->
    [1] どの線にも
   *[other] この{ $regions }個の<region>エリア</region>のどの線にも
}返し手がある。
nimber-sum = <nimber>ニム数</nimber>の合計は{ $sum }。0にして相手にわたすのが目標{ $total ->
    [0] だけど、そうできる線はないよ。
   *[other] で、次の線でそうできるよ。
}
nimber-loony = ☾は今取れるマスの印。取る人は<double-deal>おすそわけ</double-deal>もできるので、次にどちらが引くかを選べるよ。
nimber-unknown = 計算しきれなかった<nimber>ニム数</nimber>が1つあるけど、なくても大丈夫。
no-nimbers = <nimber>ニム数</nimber>はまだ出ないよ。盤がもっと小さな<region>エリア</region>に分かれてから。
move-list = 線と変化
list-start = 最初
list-end = 最後
seat-here = { $turn ->
    [moves] { $letter }（次に引く）
   *[waits] { $letter }
}
play-from-here-note = 練習なので、勝ち数には入らないよ。「もどる」でこの線に帰れるよ。
set-up = 局面を作る
set-up-note = 線をタップすると、引いたり消したりできるよ。マスをタップすると、持ち主が変わるよ。
who-moves = だれの番
clear = 全部消す
comment = ここにコメント
study-name = 名前
line-of = { $number }/{ $all }本目
give-box = { $row }行{ $column }列のマスを{ $letter }のものにする

lessons = レッスン
course = コース
continue = 続ける
lesson-of = { $chapter }・レッスン{ $number }/{ $all }
course-done = レッスンを全部クリア！好きなものを選んで、またやってみよう。
studies = 研究
studies-note = 保存した盤
lesson-count = { $count }レッスン
step-count = { $count }問
step-of = ステップ{ $step }/{ $all }
solved-of = { $solved }/{ $all }クリア
right = 正解！
right-with-help = 手助けありで正解。
done-with-help = 完了（手助けあり）
nimbers-here = この局面：{ $sum }。
one-more = もう1問やってみよう。
next-lesson = 次のレッスン
play-level = { $name }と対戦
now-beat = 次は{ $name }に勝とう
nudge-me = 手がかり
watch-this = そこじゃないよ。どうなるか見てみよう…
watch-again = もう一度見る
look-there = 緑のマスをよく見て。
nimbers-nudge = <nimber>ニム数</nimber>を打ち消せる線があるよ。
nimbers-answer = この線で<nimber>ニム数</nimber>が打ち消し合うよ：{ $sum }。
nimbers-missed = その線だと{ $sum }で、0にならないね。だから、わたしが<nimber>ニム数</nimber>を打ち消せたよ。
ends-at = ミスがなければ{ $own }–{ $other }で終わるよ。
tap-box = { $row }行{ $column }列を通るチェーン
show-why = 理由を見る
why-found = 正解！それがいちばんいい線だよ。
back-to-review = ふり返りにもどる
glossary = ゲームの用語
any-position = 好きな局面
first-game = はじめてのゲーム
cue-first = ここをタップして線を引こう
cue-draw = あなたの番。線を引こう
cue-close = マスを囲もう！
cue-again = マスを取った！もう1回
cue-wait = 次はわたしの番
cue-done = マスが多いほうの勝ち。{ $result }
play-for-real = 本番で遊ぶ
chapter-title = { $chapter ->
    [first-boxes] はじめてのマス
    [double-deal] おすそわけ
    [price] 主導権の値段
    [counting] チェーンを数える
    [sacrifices] 捨てマスと逆転
   *[plans] 作戦を立てる
}
lesson-title = { $lesson ->
    [boxes] 取ったらもう1本
    [safe-lines] 安全な線
    [give-least] あげるのは少しだけ
    [last-safe-line] 最後の安全な線
    [long-chains] 長いチェーン
    [double-deal] おすそわけ
    [keep-control] 主導権を守る
    [loops] ループ
    [loop-first] ループが先
    [chain-of-two] 2マスのチェーン
    [take-all] 全部取るとき
    [count] 主導権はどっち？
    [chain-rule] 先手の数え方
    [second-seat] 後手の数え方
    [make-chain] チェーンを作る
    [sacrifice] 捨てマス
    [break-chain] チェーンをこわす
    [behind] 不利なときの戦い方
    [unsettled] まだ変わるところ
    [three-by-three] 3×3の作戦
    [nimbers] ニム数
   *[five-by-five] 5×5の作戦
}
lesson-brief = { $lesson ->
    [boxes] 4辺目を引くと、そのマスはあなたのもの。そして、もう1本引けるよ。4マス全部取ろう。
    [safe-lines] 3辺目を引くと、そのマスを相手にあげてしまうよ。どのマスの3辺目にもならないのが<safe-line>安全な線</safe-line>。
    [give-least] <safe-line>安全な線</safe-line>はもうないから、わたしのためにチェーンを<open>開ける</open>しかないよ。いちばん短いのを開けよう。
    [last-safe-line] <safe-line>安全な線</safe-line>がなくなった人は、チェーンを<open>開ける</open>しかない。わたしに1本も残さない線を引こう。
    [long-chains] 3マス以上の<chain>チェーン</chain>を<long-chain>長いチェーン</long-chain>というよ。緑の線が入っているものをタップしよう。
    [double-deal] 3マス全部取ると、6マスのチェーンを<open>開ける</open>ことになるよ。1マスだけ取って向こうのはしに引き、わたしに2マス残そう。
    [keep-control] わたしがチェーンを開け続けるあいだは、あなたに<control>主導権</control>があるよ。最後のチェーン以外は<double-deal>おすそわけ</double-deal>をして守ろう。
    [loops] <loop>ループ</loop>の<double-deal>おすそわけ</double-deal>は4マス残すよ。2マス取ったら、残り4マスの真ん中に引こう。
    [loop-first] 長いものを開けるしかないね。<loop>ループ</loop>を開けよう。そこなら、わたしの<double-deal>おすそわけ</double-deal>は2マスではなく4マスかかるよ。
    [chain-of-two] 2マスのチェーンをはしから開けると、わたしは<double-deal>おすそわけ</double-deal>で返せるよ。真ん中から開けよう。
    [take-all] <double-deal>おすそわけ</double-deal>はマスを手放すよね。ここでは、取り返せるマスが少なすぎる。全部取ろう。
    [count] 点16個と<long-chain>長いチェーン</long-chain>2個で、合わせて18。合計が偶数ならA、奇数ならBに<control>主導権</control>があるよ。ここではどっち？
    [chain-rule] あなたは先手。3×3では、長いチェーンの数（<count>チェーン数</count>）を偶数にしたいね。盤を2つに分けよう。
    [second-seat] 今度はあなたがB。3×3では<count>チェーン数</count>を奇数にしたいから、<long-chain>長いチェーン</long-chain>は2つではなく1つにしよう。
    [make-chain] <long-chain>長いチェーン</long-chain>が2つほしいのに、1つしかないね。線1本で2つ目を作れるよ。
    [sacrifice] どの<safe-line>安全な線</safe-line>を引いても、長いチェーンを開けるのはあなた。<sacrifice>1マス捨てる</sacrifice>と、開けるのはわたしになるよ。
    [break-chain] あなたはB。2つのマスが、2つ目の<long-chain>長いチェーン</long-chain>になりかけているよ。その前に<sacrifice>捨てよう</sacrifice>。
    [behind] <control>主導権</control>はわたしのもの。でも短いチェーンや<loop>ループ</loop>では、あまり得をしないんだ。長いチェーンをのばさない線を引こう。
    [unsettled] <long-chain>長いチェーン</long-chain>は1つ決まっているけど、ほしいのは2つ。まだどちらにもなれる<region>エリア</region>に引こう。
    [three-by-three] 3×3では、Bは<long-chain>長いチェーン</long-chain>を1つに、Aは2つにしたい。あなたはB。1つのままにしよう。
    [nimbers] <region>エリア</region>ごとに<nimber>ニム数</nimber>が出ているよ。同じ数どうしを足すと0。*1、*2、*3は、2つ足すと残りの1つになる。合計を0にしよう。
   *[five-by-five] 5×5の点は36個。だからAは<count>チェーン数</count>を偶数に、Bは奇数にしたい。あなたはA。長いチェーンを2つ作ろう。
}
lesson-task = { $lesson ->
    [boxes] 取れるマスを全部取ろう。
    [safe-lines] <safe-line>安全な線</safe-line>を見つけよう。
    [give-least] <chain>チェーン</chain>を1つずつたどって、わたしにあげるマスをできるだけ少なくしよう。
    [last-safe-line] わたしに<safe-line>安全な線</safe-line>を残さないようにしよう。
    [long-chains] <long-chain>長いチェーン</long-chain>を全部タップしよう。
    [double-deal] 2マスだけ残して、わたしに次のチェーンを<open>開けさせよう</open>。
    [keep-control] 最後のチェーンまで<control>主導権</control>を守ろう。
    [loops] わたしが<loop>ループ</loop>を開けたよ。<control>主導権</control>を守ろう。
    [loop-first] わたしの<control>主導権</control>が、できるだけ高くつくようにしよう。
    [chain-of-two] <double-deal>おすそわけ</double-deal>で返されないように、わたしに2マスあげよう。
    [take-all] 残りを数えよう。<double-deal>おすそわけ</double-deal>は割に合うかな？
    [count] 点と<long-chain>長いチェーン</long-chain>の数を足そう。<loop>ループ</loop>は数えないよ。
    [chain-rule] あなたは先手。<count>チェーン数</count>を偶数にしよう。
    [second-seat] あなたは後手。<count>チェーン数</count>を奇数にしよう。
    [make-chain] <count>チェーン数</count>を偶数にしたいね。<long-chain>長いチェーン</long-chain>をもう1つ作ろう。
    [sacrifice] 安全に進めると負けるよ。<sacrifice>捨てる</sacrifice>マスを見つけよう。
    [break-chain] <count>チェーン数</count>を奇数にしたいね。2つ目の<long-chain>長いチェーン</long-chain>ができるのを止めよう。
    [behind] <control>主導権</control>はわたしにゆずって、そのかわり得にならないようにしよう。
    [unsettled] 決まっているチェーンを<count>数えよう</count>。それから、残りを自分に有利に決めよう。
    [three-by-three] Aなら<long-chain>長いチェーン</long-chain>を2つ、Bなら1つにしよう。
    [nimbers] 線1本で、エリアの<nimber>ニム数</nimber>を今より小さい好きな数にできるよ。合計を0にしよう。
   *[five-by-five] Aなら<count>チェーン数</count>を偶数に、Bなら奇数にしよう。
}
lesson-praise = { $lesson ->
    [boxes] 次々に取れるマスのつながりを<chain>チェーン</chain>というよ。
    [safe-lines] <safe-line>安全な線</safe-line>があるうちは、何もあげなくてすむよ。
    [give-least] あげたのは1マスだけ。今度はわたしがチェーンを<open>開ける</open>番だね。
    [last-safe-line] 終盤は、引いたあとにどの<safe-line>安全な線</safe-line>が残るかを見よう。
    [long-chains] 勝負はたいてい<long-chain>長いチェーン</long-chain>で決まるよ。
    [double-deal] これが<double-deal>おすそわけ</double-deal>。わたしに2マス、あなたには次のチェーン。
    [keep-control] <double-deal>おすそわけ</double-deal>は1回につき2マスかかるよ。最後のチェーンは全部取ろう。
    [loops] 4マスは高いから、代わりに何マス取れるか先に数えよう。
    [loop-first] 長いものしか残っていないときは、<loop>ループ</loop>を開けるといいことが多いよ。
    [chain-of-two] 2マスのチェーンは、真ん中から開ければ<double-deal>おすそわけ</double-deal>されないよ。
    [take-all] <control>主導権</control>のためにマスを手放すのは、それより多く取り返せるときだけ。
    [count] <count>チェーン数</count>を見れば、どちらが<control>主導権</control>を取るか、ずっと前からわかるよ。
    [chain-rule] 先手は、点と<long-chain>長いチェーン</long-chain>の合計を偶数にしよう。
    [second-seat] 後手は、点と<long-chain>長いチェーン</long-chain>の合計を奇数にしよう。
    [make-chain] <count>チェーン数</count>が不利でも、長いチェーンを1つ増やせば逆転だ。
    [sacrifice] <control>主導権</control>が取れるなら、1マスは安いものだね。
    [break-chain] 短いうちにあげたチェーンは、<count>チェーン数</count>に入らないよ。
    [behind] <control>主導権</control>がないときは、チェーンを短くして<loop>ループ</loop>を作ろう。
    [unsettled] 決まったところを数えて、<count>チェーン数</count>がまだ変わるところに引こう。
    [three-by-three] 3×3では、Aは盤を横切るかべを作り、Bは1つのチェーンをくねくね通すんだ。
    [nimbers] <nimber>ニム数</nimber>の合計が0になったね。わたしが引くたびに0にもどせば、<control>主導権</control>はあなたのもの。
   *[five-by-five] 大きな盤はエリアに分けて、それぞれの長いチェーンを<count>数えよう</count>。
}
cause-left-boxes = 取れるマスがあったよ。これでわたしが{ $boxes ->
    [1] それを
   *[other] 最大{ $boxes }マス
}取れるね。
cause-declined-in-vain = わたしに{ $handout }マス残しても、{ $buys }マスしか取り返せないよ。ここは全部取るほうが得。
cause-declined-for-nothing = わたしに{ $handout }マス残しても、何も取り返せないよ。ここは全部取るほうが得。
cause-declined-badly = それは<double-deal>おすそわけ</double-deal>になっていないよ。その{ $handout }マスを取るか返すか、わたしが好きに選べるからね。
cause-took-the-last = 最後のマスまで取ったから、{ $boxes }マスの{ $kind ->
    [loop] <loop>ループ</loop>
   *[chain] <chain>チェーン</chain>
}を開けることになるよ。
cause-gave-boxes = その線だと、わたしが{ $boxes }マスもらうよ。まだ<safe-line>安全な線</safe-line>があったのに。
cause-gave-more = その線だと、わたしが{ $boxes }マスもらうよ。{ $fewer }マスですむ線があったんだ。
cause-opened-two-at-end = この2マスをはしから開けたから、<double-deal>おすそわけ</double-deal>で返すね。またあなたが引くことになるよ。
cause-chain-before-loop = <chain>チェーン</chain>だと、わたしの<double-deal>おすそわけ</double-deal>は2マスですむよ。<loop>ループ</loop>なら4マスかかったのに。
cause-missed-sacrifice = 安全に進めると、最初の<long-chain>長いチェーン</long-chain>を開けるのはあなただよ。ここは{ $boxes }マス<sacrifice>捨てる</sacrifice>ところだったね。
cause-count = それだと<long-chain>長いチェーン</long-chain>は{ $chains }個。<count>チェーン数</count>が{ $parity ->
    [even] 偶数
   *[odd] 奇数
}ならわたしが有利で、<control>主導権</control>をもらうよ。
cause-runs-out = あなたの<safe-line>安全な線</safe-line>が先になくなるから、わたしのためにチェーンを<open>開ける</open>ことになるよ。
cause-loses-control = これであなたは{ $boxes }マスの{ $kind ->
    [loop] <loop>ループ</loop>
   *[chain] <chain>チェーン</chain>
}を開けるしかない。<control>主導権</control>はわたしのものだよ。
cause-short-chains = 短い<chain>チェーン</chain>の取り分は、あなたが{ $own }マス、わたしが{ $other }マス。もっと多く取れたはずだよ。
cause-chains-grow = <control>主導権</control>はどのみちわたしのもの。でも、{ $instead }マスですんだ<long-chain>長いチェーン</long-chain>が{ $boxes }マスにのびてしまったよ。
cause-chains-shrink = <control>主導権</control>は守れるけど、{ $instead }マスにできた<long-chain>長いチェーン</long-chain>が{ $boxes }マスになってしまったよ。
cause-cheap-control = <control>主導権</control>はどのみちわたしのもの。でも、これなら安上がり。<loop>ループ</loop>やチェーンが多いと高くついたんだけどね。
cause-dear-control = <control>主導権</control>は守れるけど、高くつくよ。チェーン1つに2マス、<loop>ループ</loop>1つに4マスかかるからね。
quiz-long-chains = <long-chain>長いチェーン</long-chain>を全部タップしよう。
quiz-favoured = 点は{ $dots }個で、先手はA。この<count>チェーン数</count>で有利なのはどっち？
slip-no-chain = それは<chain>チェーン</chain>じゃないよ。2辺が引いてあるマスをさがそう。
slip-too-short = そのチェーンは{ $boxes }マスだけ。<long-chain>長いチェーン</long-chain>は3マス以上だよ。
slip-loop = それは<loop>ループ</loop>。ループは数えないよ。
slip-other-seat = そっちじゃないよ。点{ $dots }個と<long-chain>長いチェーン</long-chain>{ $chains }個を足してみよう。偶数ならA、奇数ならBが有利。
nudge = { $nudge ->
    [take] 3辺が引いてあるマスをさがそう。
    [weigh] 最後のマスを取る前に、次に<open>開ける</open>ことになるマスを数えよう。
    [safe] <safe-line>安全な線</safe-line>がまだあるよ。線の両側のマスを見よう。
    [last-safe-line] 最後の<safe-line>安全な線</safe-line>を引くのはどっち？自分になるようにしよう。
    [count] 長いチェーンを<count>数えよう</count>。どの線なら、有利な数になるかな？
    [control] 最初の<long-chain>長いチェーン</long-chain>をわたしに開けさせる<safe-line>安全な線</safe-line>をさがそう。
    [without-control] <control>主導権</control>はわたしにゆずって、あまり得にならないようにしよう。
    [sacrifice] どの<safe-line>安全な線</safe-line>でも足りないよ。<sacrifice>捨てられる</sacrifice>マスはないかな？
    [middle] 2マスのチェーンは、どこから<open>開ける</open>かが大事だよ。
    [loop-first] わたしの<double-deal>おすそわけ</double-deal>がいちばん高くつくのはどこかな？
    [least] 開ける前に、<chain>チェーン</chain>ごとにマスを数えよう。
   *[area] 印のついたマスをよく見て。
}
term-name = { $term ->
    [chain] チェーン
    [safe-line] 安全な線
    [open] チェーンを開ける
    [long-chain] 長いチェーン
    [double-deal] おすそわけ
    [control] 主導権
    [loop] ループ
    [count] チェーン数
    [region] エリア
    [nimber] ニム数
    [deciding] 決め手
   *[sacrifice] 捨てマス
}
term-meaning = { $term ->
    [chain] 2辺ずつ引いてあるマスが、ろうかのようにつながったもの。1つ取れると、全部取れる。
    [safe-line] どのマスの3辺目にもならない線。相手に何もあげずにすむ。
    [open] チェーンの中に線を引くこと。相手はそのマスを全部取れるようになる。
    [long-chain] 3マス以上のチェーン。取る人は、いつでも最後の2マスを残せる。
    [double-deal] チェーンの向こうのはしに線を引いて、最後の2マスを残すこと。それを取った人はもう1本引くので、次のチェーンを開けることになる。
    [control] 長いチェーンを毎回相手が開けるしかない状態。おすそわけで守り続けられる。たいていは勝てるが、必ずではない。
    [loop] 輪になったチェーン。ループのおすそわけでは、2マスではなく4マス残す。
    [count] 長いチェーンの数。ループは入れない。点の数と足して、偶数なら先手、奇数なら後手が主導権を取る。だから先手は、3×3と5×5では偶数、4×4では奇数をめざす。1本の線で2マス同時に取ったことがあると、逆になる。
    [region] 引かれた線で、ほかから区切られたマスの集まり。あるエリアに線を引いても、ほかのエリアは変わらない。
    [nimber] 主導権争いでのエリアの値で、0、*1、*2…と表す。同じ数は打ち消し合い、*1 + *2 = *3になる。合計を0にして相手にわたせば、主導権が取れる。
    [deciding] 勝ちや引き分けを守った1本。同じくらいよさそうな別の線では、のがしていた。
   *[sacrifice] 安全な線が残っているのに、あとで多く取るため、わざと1、2マスあげること。
}
puzzles = パズル
puzzle = パズル
keep-going = どんどん解く
rated-puzzles = ぴったりの難しさ
rated-at = レート { $rating }
by-theme = テーマ
last-tried = 最近の挑戦
not-solved = まだクリアしていないよ。
credit = { $credit ->
    [unaided] 一発クリア！
    [after-mistake] ミスのあとでクリア。
   *[helped] 手助けありでクリア。
}
daily-puzzle = 今日のパズル
solve = 解く
puzzle-brief = あなたは{ $letter }。{ $goal ->
    [tie] 勝てないけど、まだ引き分けにはできるよ。その方法を見つけよう。
    [best] もっといい線を見つけよう。
   *[win] 勝ち方を見つけよう。
}
puzzle-theme = テーマ：{ $topic }。
exercise-unchecked = 引いた線を確認できなかったので、今回は記録しないよ。
exercise-go-on = ここまで正解。次は？
streak = { $days ->
    [0] 連続記録はまだなし
   *[other] { $days }日連続
}
best = 最高{ $best }
daily-due = 今日のパズルが待っているよ
day-to-come = その日のパズルは、まだお楽しみ。
not-a-date = このリンクには、2027-01-07のような日付がありません。
daily-five = 今日の5問
daily-five-note = あなたにおすすめ
daily-five-done = 今日の分はおしまい！
weakest-theme = いちばん苦手・{ $solved }
sprint = 早解き
sprint-note = 3分間
sprint-rules = 3分でできるだけたくさん解こう。だんだん難しくなって、3回ミスしたら終わりだよ。
sprint-miss = ミス！正解は緑の線。
sprint-score = クリア：{ $score }問。ミス：{ $misses }回。
sprint-over = { $score }問クリア。最高記録は{ $best }問。
sprint-record = { $score }問クリア。最高記録だよ！
its-game = 元のゲーム
mistake-origin = { $date }、{ $name }との対戦。
on-paper = 紙で遊ぶ
print = 印刷
print-puzzles = パズルを印刷
print-paper = 点の用紙を印刷
print-failed = 印刷できませんでした。
print-study-note = コメントのある局面が、それぞれパズルになるよ。コメントがなければ、今見ていた局面がパズルになるよ。
sheet-theme = テーマ
sheet-number = 番号（1が最も簡単）
sheet-title = ドットアンドボックス：{ $topic }　その{ $number }
sheet-answers = 答え　{ $title }
sheet-task = { $goal ->
    [tie] { $letter }の番。引き分けにしよう。
    [best] { $letter }の番。いちばんいい線は？
   *[win] { $letter }の番。どうすれば勝てる？
}
calendar = カレンダー
calendar-note = 日付を選ぶと、その日のパズルが開くよ。連続記録になるのは、その日のうちに解いたパズルだけ。輪の印は、ミスか手助けがあった日。
my-mistakes = ミスの復習
mistakes-looking = さがし中…
mistakes-due = { $count ->
    [0] 今日はなし
   *[other] 解き直し{ $count }問
}
mistakes-note = コンピュータとの対戦で、勝ちや引き分け、たくさんのマスをのがした局面は、正しい線を見つけるまでここに出てくるよ。
mistakes-examining = 最近のゲームを調べ中…
mistakes-waiting = { $count ->
    [1] あと1問、{ $date }にまた出るよ。
   *[other] あと{ $count }問、{ $date }から順にまた出るよ。
}
mistakes-none = 解き直す問題はないよ。ゲームで遊んでから、また見てね。
mistake-title = { $size }：{ $goal ->
    [best] もっといい線をさがそう
    [tie] 引き分けに持ちこもう
   *[win] 勝ち方をさがそう
}
lesson-named = レッスン：{ $lesson }
its-lesson = レッスン
mistake-brief = 赤い線（{ $line }）を引いて、{ $goal ->
    [tie] 引き分け
   *[win] 勝ち
}をのがしたね。今度は見つけられるかな？
mistake-brief-boxes = 赤い線（{ $line }）を引いて、マスを損したね。今度はいちばんいい線を見つけられるかな？
mistake-found = 見つけたね！次はもう大丈夫。
mistake-returns = その線だよ。また別の日に出るから、今度は自分で見つけよう。
topic-name = { $topic ->
    [double-deal] おすそわけ
    [loops] ループ
    [control] 主導権争い
    [sacrifice] 捨てマス
   *[opening] チェーンを開ける
}
solved = クリア
try-again = もう一度
show-answer = 答えを見る
see-all = 全部見る

wins-title = 勝ち数
win-count = { $wins }勝
head-to-head = 対戦成績
no-head-to-head = ゲームを最後まで遊ぶと、その相手との成績がここに出るよ。
games = ゲーム
all-games = 全部のゲーム
no-games = 遊んだゲームは、削除するまでここに残るよ。

how-to-play = 遊び方
about = アプリ情報
version = バージョン{ $version }
licences = ライセンス
help-rules =
    となり合う2つの点の間に、かわりばんこに線を1本ずつ引くよ。
    4辺目を引くと、そのマスは自分のもの。ほかの3辺はだれが引いていてもOK。
    マスを取ったら、必ずもう1本引くよ。取れるマスを取らなくてもかまわない。
    線を全部引き終えたら、マスが多い人の勝ち。
help-tips-title = コツ
help-tips =
    辺を数えよう。3辺目を引くと、マスをあげてしまうよ。
    線の両側を見よう。ほとんどの線は、2つのマスの辺になっているよ。
    チェーン全体をたどろう。1マス開けると、つながったマスを全部あげてしまうよ。
    長いチェーンの最後の2マスを残すと、相手は次のチェーンを開けるしかなくなる。これが「おすそわけ」。やり方は「学ぶ」のレッスンで見てね。
help-levels-title = レベル
level-help = { $level ->
    [easy] 取れるマスは取り、なければ適当に引く。安全な線を引いていれば、マスをくれるよ。
    [hard] おすそわけを知っていて、最後の16本は完ぺき。それまでは長いチェーンを数えないので、早めに主導権を取ろう。
    [expert] 安全な線が少なくなると、主導権争いを最後まで読み切る。数えられる前に、長いチェーンの形を作ろう。
    [master] 2×2と3×3は完ぺきなので、勝てるほうの手番を選ぼう。まっさらな4×4では、よくて引き分け。5×5では序盤が弱点。もっと大きな盤では、1本目から主導権をねらってくるよ。
   *[medium] 安全な線を引き、あげるマスはいちばん少なくする。いつも全部取るので、おすそわけで勝てるよ。
}
help-controls-title = 操作
help-controls =
    線の近くをタップするか、点から点へドラッグ。やめたいときは、指を盤の外へすべらせよう。
    開いたチェーンをなぞると、マスを次々に取れるよ。大きな盤では、ドラッグで移動、ピンチで拡大・縮小。
    矢印キー、Home、End、Tabで線を選ぶ。EnterかSpaceで引き、Dで局面を読み上げ、Escapeで盤から出るよ。
    Ctrl+Zか⌘Zで「待った」。
help-questions-title = よくある質問
help-questions =
    勝ったのに、勝ち数に入らないのはなぜ？
    勝ち数に入るのは、コンピュータと1対1で、「待った」「ヒント」「チェーン」を使わずに勝ったときだけだよ。
    コンピュータが2マス残したのはなぜ？
    それが「おすそわけ」。取るともう1本引くので、次のチェーンを相手のために開けることになるよ。
    まちがえて「最初から」を押しちゃった。ゲームは消えたの？
    消えていないよ。「前のゲームにもどす」を押すか、「遊ぶ」の「あなたのゲーム」からさがそう。
    ふり返りの数字はどういう意味？
    その線のあとだれもミスをしなければ、何マス差で勝つ（+）か負ける（−）かを表しているよ。
    子どもと大人でいい勝負をするには？
    「新規ゲーム」で、どちらかに数マスのハンデをつけよう。1、2回遊ぶと、アプリがちょうどいい数を教えてくれるよ。
    インターネットは必要？
    いらないよ。アカウントも広告もなく、何もアップロードしないよ。

store-subtitle = 遊んで学べる、奥深い陣取り
store-summary = 線を引いてマスを囲み、本格的な戦略も学べる。オフライン対応、広告なし。
store-keywords = 陣取り,点,線,四角,マス,紙とペン,戦略,パズル,オフライン,2人,対戦,ボードゲーム
store-description =
    かわりばんこに、点と点を線で結ぼう。4辺目を引いたら、そのマスはあなたのもの。子どもでも10秒で遊べるのに、戦略は一生ものの奥深さ。
    ねぼすけのボタンから名人まで、相手は23人。「ぼうけん」では48種類の形の盤をめぐります。友だちとは1台の端末でも、チャットでリンクを送り合っても遊べます。
    短いレッスンで、チェーン、主導権、おすそわけが身につきます。毎日新しいパズルが出て、「ふり返り」では次にためすことがわかります。
    オフラインで遊べます。アカウントも広告もなく、何もアップロードしません。
