# Language: English
#
# $who is "you" when the sentence is about the one person playing, who has given no name; otherwise
# it is "other", and $name holds a name. $other is a name too, or a score beside $own, and $letter a seat's, such as B.
# $line is a line's spoken name or, in review, its short name, such as b3.

title = Dots and Boxes

## Players and people

you = You
computer = Computer
coach = Coach
player-lettered = Player { $letter }
player-count = { $count } players
other-player = the other player
guest = Guest
me = Me
name = Name
face = Face
colour = Colour
face-name = { $face ->
    [bear] Bear
    [rabbit] Rabbit
    [fox] Fox
    [owl] Owl
    [frog] Frog
    [dog] Dog
    [mouse] Mouse
    [pig] Pig
    [lion] Lion
    [chick] Chick
    [robot] Robot
   *[cat] Cat
}
colour-name = { $colour ->
    [amber] Amber
    [green] Green
    [pink] Pink
    [violet] Violet
    [cyan] Turquoise
    [lime] Lime
    [slate] Grey
   *[blue] Blue
}
who-is-playing = Who is playing?
who-so-far = Who has played so far?
switch = Switch
switch-from = { $name }: switch to somebody else
add-person = Add a person
edit-person = Change name and face: { $name }
name-and-face = Name and face
people-note = Everybody has their own rating, lessons and puzzles.
remove-person = Remove
removed-people = Removed people
removed-note = Nothing of theirs is lost. Pick one to bring them back.
done = Done

## The game. The status has room for about 45 characters, and the bar's labels for about 9.
## A win with help has 26, and the figures under the board 100 together.

turn = { $who ->
    [you] Your turn
   *[other] { $name }’s turn
}
go-again = { $who ->
    [you] A box! Go again
   *[other] { $name } goes again
}
thinking = { $name } is thinking…
wins = { $who ->
    [you] You win, { $score }!
   *[other] { $name } wins, { $score }.
}
tie = It’s a tie, { $score }.
with-help = { $result } With help.
list-separator = {", "}
shared-first = { $names } and { $last } share first place, { $score }.
lines-left = { $left } of { $all } lines left
wins-here = { $wins ->
    [one] { $wins } win here
   *[other] { $wins } wins here
}
wins-but-not-this = { $wins }, { $standing ->
    [weakened] but not this one: the computer got stuck
   *[helped] but not this one: you had help
}
practice = Practice game
tally-against-computer = So far: won { $won }, lost { $lost }{ $tied ->
    [0] {""}
   *[other] , tied { $tied }
}
tally-at-table = So far: { $wins }{ $tied ->
    [0] {""}
   *[other] , tied { $tied }
}
play-again = Play again
bring-back = Bring back last game
take-the-rest = Take all the rest
first-turn = Tap between two dots
skill-question = Or tell us how well you play
skill-name = { $skill ->
    [new] I’m new
    [good] I’m good
   *[played] I’ve played
}
home = Leave the game. It is kept
this-game = This game
next-opponent = Next: { $name }
next-opponent-on = { $name } on { $size }
welcome-note = Learn it in a minute
help-costs-win = Happy to help! Just so you know: a win with Undo, Hint or Chains is not counted.
not-now = Not now
undo-anyway = Undo anyway
hint-anyway = Show the hint
chains-anyway = Show chains
computer-failed = The computer got stuck. It can play on without thinking hard, but then a win will not count.
play-on = Play on
earned-win = { $wins ->
    [1] Your first win against { $level } on { $size }
   *[other] Win number { $wins } against { $level } on { $size }
}
earned-nothing = { $standing ->
    [weakened] The computer got stuck, so it does not count
    [unplayed] Not everybody had a turn, so it does not count
    [practice] It was practice, so it does not count
   *[helped] You had help, so it does not count
}
earned-tie = One more box would have won it
earned-repeat = This game had ended before, so it does not count
earned-loss = Review shows what to try next time
earned-at-table = Well played, everyone
next-step = Next: { $step }
next-swap = Swap who starts
next-empty-board = Empty board
undo = Undo
restart = Restart
hint = Hint
chains = Chains
review = Review
learn = Learn
back = Back
close = Close
dismiss = Dismiss

## Spoken names

board = Board
line-name = { $direction ->
    [horizontal] { $name }, horizontal line, row { $row }, column { $column }
   *[vertical] { $name }, vertical line, row { $row }, column { $column }
}
line-safe = { $line }, safe
line-giving = { $line }, gives a box away
describe = Describe the position
describe-score = Score: { $scores }.
describe-lines = Lines left: { $left }. Safe lines: { $safe }.
describe-offer = Boxes to take now: { $boxes }, starting at { $line }.
describe-chain = { $boxes } at { $line }
describe-chains = Chains: { $list }.
describe-loops = Loops: { $list }.
line-closing = { $boxes ->
    [one] { $line }, closes a box
   *[other] { $line }, closes two boxes
}
line-drawn = { $who ->
    [you] { $line }, drawn by you
   *[other] { $line }, drawn by { $name }
}
line-preset = { $line }, drawn before the game
line-valued = { $line }, ends at { $margin }
box-open = Box, row { $row }, column { $column }, { $sides ->
    [one] { $sides } side drawn
   *[other] { $sides } sides drawn
}
box-owned = Box, row { $row }, column { $column }, { $who ->
    [you] yours
   *[other] owned by { $name }
}
box-place = row { $row }, column { $column }
green-boxes = Green boxes: { $list }
chain-name = { $kind ->
    [loop] Loop
   *[chain] Chain
} of { $boxes }, from row { $row }, column { $column }
drew = { $who ->
    [you] You drew
   *[other] { $name } drew
}: { $line }{ $boxes ->
    [0] {"."}
    [one] , and closed a box.
   *[other] , and closed two boxes.
}

## Play, and New game

play = Play
place-play = Play
new-game = New game
change = Change
your-even-match = Your even match
play-together = Play together
on-this-device = On this device
invite-a-friend = Invite a friend
no-unfinished-games = A game that you leave waits for you here.
your-move = Your turn
move-of = { $name }’s turn
who-plays = Who plays here?
goes-first = Goes first
player-kind = { $kind ->
    [computer] Computer
   *[person] Plays on this device
}
swap = Swap
add-player = Add player
remove-player = Take this player out
other-board = Other
head-start = Head start
no-head-start = Nobody
head-start-boxes = { $boxes ->
    [one] Starts with { $boxes } box
   *[other] Starts with { $boxes } boxes
}
head-start-of = { $who ->
    [you] You start
   *[other] { $name } starts
} with { $boxes ->
    [one] { $boxes } box
   *[other] { $boxes } boxes
}
fewer-boxes = One box fewer
more-boxes = One box more
should-be-even = That should make it even
make-it-even = Make it even: { $name } +{ $boxes }
more-choices = Clock and starting lines
starting-lines = Starting lines
is-rated = This game counts for your rating.
level-of-five = Level { $number }
computers-alike = With three or four players, all computers play at one level, and no higher than Hard.
two-people = A friend
more = More
opponent = Opponent
level-capped = Plays as Hard with so many players
seat = Your seat
rows = Rows
columns = Columns
start = Start
start-name = { $start ->
    [swedish] Swedish
    [icelandic] Icelandic
    [quick] Quick
   *[empty] Empty
}
start-note = { $start ->
    [swedish] The whole border is already drawn.
    [icelandic] The left and bottom borders are already drawn.
    [quick] A third of the lines are already drawn, at random.
   *[empty] No line is drawn yet.
}

## The ladder, ratings and the clock. A name has about 7 characters, and a style about 75.

level-name = { $level ->
    [button] Button
    [pip] Pip
    [easy] Easy
    [poppy] Poppy
    [fern] Fern
    [juniper] Juniper
    [basil] Basil
    [olive] Olive
    [rook] Rook
    [marlow] Marlow
    [hard] Hard
    [quill] Quill
    [sage] Sage
    [wren] Wren
    [otto] Otto
    [iris] Iris
    [expert] Expert
    [onyx] Onyx
    [vega] Vega
    [atlas] Atlas
    [nova] Nova
    [master] Master
   *[medium] Medium
}
level-style = { $level ->
    [button] Often misses a box, above all on a busy board. Take what it leaves.
    [pip] Draws anywhere, and misses a box now and then. Never draw a third side.
    [easy] Takes a box when it sees one, and never looks ahead. Draw safe lines.
    [poppy] Looks at just two lines before it draws. Play safe, and wait for a gift.
    [fern] Plays safe until safe lines get hard to find. Find the last ones yourself.
    [juniper] Never gives a box away early, but then opens any chain. Open the shortest.
    [basil] Gives single boxes first, but cannot tell longer chains apart. Count them.
    [olive] Counts up to three boxes, and muddles longer chains. Give it the shortest.
    [rook] Leaves you two boxes, but only to win ten. Keep the chains shorter.
    [marlow] Uses the double deal in chains, but not in loops. Hand it a loop to get control.
    [hard] Knows the double deal, and is perfect for the last 16 lines. Get control early.
    [quill] Counts the ending once ten chains and safe lines are left. Count sooner.
    [sage] Sees the end from 13 chains and safe lines away. Count the long chains first.
    [wren] Will give a box away for control, but only late. Make your sacrifice first.
    [otto] Sees the end from far off, but has no plan until then. Plan the long chains early.
    [iris] Sees further than Otto, but starts without a plan. Have one.
    [expert] Fights for control, and gives a box away to get it. Shape the chains early.
    [onyx] Sees further than Expert. Only its first lines are weak.
    [vega] Is perfect for the second half of a game. Beat it in the first.
    [atlas] Counts deeply, but has no plan at first. Try a large board.
    [nova] Thinks as Master does, but less deeply. Fight for control from the start.
    [master] Never loses on the empty 4×4 board. Try 5×5, where it must guess at first.
   *[medium] Plays safe and gives little, but takes every box. Use the double deal.
}
even-match = Even match
no-rating = { $games ->
    [one] Finish one more game
   *[other] Finish { $games } more games
} against the computer on the empty 4×4 or 5×5 board to see your rating.
your-rating = Your rating
rating-course = { $games ->
    [one] { $games } game
   *[other] { $games } games
}, between { $low } and { $high }
score-against = Won { $won }, lost { $lost }{ $tied ->
    [0] {""}
   *[other] , tied { $tied }
}
show-ratings = Show ratings
earned-by-forfeit = { $name } wins
resign-costs-rating = Your rating will fall.
stars-note = Each of your first three wins against an opponent earns a star.
wins-by-board = Wins by board
resign = Resign
resign-warning = { $who ->
    [you] This ends the game, and it counts as your loss.
   *[other] This ends the game, and it counts as a loss for { $name }.
}
forfeits = { $how ->
    [time] { $who ->
        [you] You lost on time.
       *[other] { $name } lost on time.
    }
   *[resigned] { $who ->
        [you] You resigned.
       *[other] { $name } resigned.
    }
}
clock = Clock
clock-name = { $minutes ->
    [0] Off
   *[other] { $minutes } min
}
clock-note = { $seconds ->
    [0] With a clock, whoever runs out of time loses.
   *[other] Each line gives you { $seconds } s more. Whoever runs out of time loses. The computer has no clock.
}

## What the opponents say, each in its own voice, in about 30 characters. A run is three or more boxes in one turn.
## No remark may claim more than that, or say who is ahead before the end.

says-hello = { $level ->
    [button] Yawn… oh, hello!
    [pip] Let’s go, let’s go!
    [easy] Hi! This will be fun.
    [poppy] Catch me if you can!
    [fern] Hello. Let’s take it slowly.
    [juniper] What a nice day for a game.
    [basil] Right. What’s cooking?
    [olive] One, two, three… ready!
    [rook] Got anything shiny?
    [marlow] All aboard!
    [hard] Show me what you’ve got.
    [quill] A fresh page. Let us begin.
    [sage] Sit down, and breathe.
    [wren] Small bird, big plans.
    [otto] Good day. Do take a seat.
    [iris] I have my eye on this one.
    [expert] Every line matters. Begin.
    [onyx] Begin.
    [vega] Ready for lift-off.
    [atlas] Let us map this board.
    [nova] Let’s make sparks fly!
    [master] Welcome. Let us play.
   *[medium] Hello. Shall we?
}
says-own-run = { $level ->
    [button] Oh! Are these all mine?
    [pip] Wheee! Boxes!
    [easy] Look, lots of boxes!
    [poppy] Pop, pop, pop!
    [fern] Ooh, my little garden grows.
    [juniper] Like picking berries!
    [basil] Mmm, a big helping.
    [olive] One, two, three, and counting!
    [rook] Shiny! Mine, all mine.
    [marlow] A fine catch.
    [hard] That’s how it’s done.
    [quill] That goes in my notes.
    [sage] Patience bears fruit.
    [wren] Peck, peck, peck!
    [otto] Most satisfactory.
    [iris] A pretty sight.
    [expert] Neatly collected.
    [onyx] Mine.
    [vega] A new constellation!
    [atlas] More land on my map.
    [nova] Boom! Chain reaction!
    [master] Thank you.
   *[medium] I’ll take those, thanks.
}
says-your-run = { $level ->
    [button] Ooh. Where did they go?
    [pip] Wow, do that again!
    [easy] Nice, you got lots!
    [poppy] Hey, I wanted those!
    [fern] What a lovely harvest.
    [juniper] Your basket is filling up.
    [basil] Leave some for me!
    [olive] I lost count of those.
    [rook] Caw! My treasure!
    [marlow] Your nets are full.
    [hard] Hm. Not bad at all.
    [quill] I must write that down.
    [sage] The river runs your way.
    [wren] That ruffled my feathers.
    [otto] I say! Well played.
    [iris] Now that caught my eye.
    [expert] Cleanly taken.
    [onyx] Noted.
    [vega] Those shine for you.
    [atlas] You have claimed new land.
    [nova] Whoa, fireworks!
    [master] Well taken.
   *[medium] A good run.
}
says-won = { $level ->
    [button] Did I win? Really?
    [pip] Yippee! Again?
    [easy] That was fun. One more?
    [poppy] Ta-da!
    [fern] That came up nicely.
    [juniper] Sweet! Thank you for playing.
    [basil] Cooked just right.
    [olive] It all added up.
    [rook] Off to the nest with these.
    [marlow] Safe in harbour.
    [hard] Train, and come back.
    [quill] And so the story ends.
    [sage] Each game is a teacher.
    [wren] Not bad for a small bird.
    [otto] A splendid game, thank you.
    [iris] What a view from here.
    [expert] Let’s review that one.
    [onyx] Done.
    [vega] Mission complete.
    [atlas] The map is complete.
    [nova] What a blast!
    [master] Thank you for the game.
   *[medium] Good game, thank you.
}
says-lost = { $level ->
    [button] You won! Nap time.
    [pip] You did it! Again?
    [easy] Well done, you won!
    [poppy] You caught me!
    [fern] You have green fingers.
    [juniper] All yours, and well earned.
    [basil] My compliments to the chef.
    [olive] I must have miscounted.
    [rook] You have robbed my nest!
    [marlow] You have sunk me, captain.
    [hard] Respect. You beat me.
    [quill] You wrote the better story.
    [sage] Today, you are the teacher.
    [wren] You outflew me!
    [otto] I take my hat off to you.
    [iris] You saw more than I did.
    [expert] Excellent. Truly.
    [onyx] Impressive.
    [vega] You’re a star.
    [atlas] You found a road I missed.
    [nova] You outshone me!
    [master] I bow to you.
   *[medium] Good game. You earned it.
}

## Shapes and the Journey. A shape's name has about 12 characters, and a stop's sentence about 55.

shapes = Shapes
shape = Shape
own-shape = Shape of { $boxes }
your-shapes = Your shapes
surprise-me = Surprise me
draw-a-shape = Draw your own
change-shape = Change the shape
shaping-note = Tap a box to take it out, and a gap to put it back.
take-box-out = Take out the box in row { $row }, column { $column }
put-box-back = Put back the box in row { $row }, column { $column }
journey = The Journey
journey-note = { $world } · Next: { $stop }
journey-done = You have every star!
map = Map
star-count = { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
stars-of-three = Stars: { $stars } of 3
stop-locked = Not open yet
against-name = Against { $name }.
goal-win = Win
goal-boxes = { $boxes ->
    [one] { $boxes } box
   *[other] { $boxes } boxes
}
no-stars-with-help = A game with help earns no stars
earned-stars = { $boxes ->
    [0] All three stars!
   *[other] End with { $boxes } boxes for one more star
}
world-name = { $world ->
    [garden] The Garden
    [harbour] The Harbour
    [wilds] The Wilds
    [town] The Town
    [kingdom] The Kingdom
   *[space] Space
}
world-idea = { $world ->
    [garden] Take boxes, and draw safe lines.
    [harbour] Give away as little as you can.
    [wilds] Leave two boxes, to get many more.
    [town] Loops are not like chains.
    [kingdom] Count the long chains, and get control.
   *[space] Give a box at the right moment.
}
shape-name = { $shape ->
    [plus] Plus
    [steps] Steps
    [ring] Ring
    [mushroom] Mushroom
    [heart] Heart
    [flower] Flower
    [tree] Tree
    [butterfly] Butterfly
    [boat] Boat
    [duck] Duck
    [anchor] Anchor
    [lighthouse] Lighthouse
    [fish] Fish
    [crab] Crab
    [octopus] Octopus
    [whale] Whale
    [dog] Dog
    [cat] Cat
    [turtle] Turtle
    [giraffe] Giraffe
    [rabbit] Rabbit
    [fir] Fir tree
    [snake] Snake
    [elephant] Elephant
    [key] Key
    [cup] Cup
    [umbrella] Umbrella
    [car] Car
    [shirt] Shirt
    [train] Train
    [bell] Bell
    [house] House
    [flag] Flag
    [sword] Sword
    [shield] Shield
    [diamond] Diamond
    [ghost] Ghost
    [crown] Crown
    [trophy] Trophy
    [castle] Castle
    [rocket] Rocket
    [moon] Moon
    [plane] Plane
    [saucer] Flying saucer
    [robot] Robot
    [alien] Alien
    [star] Star
   *[sun] Sun
}
stop-tip = { $stop ->
    [plus] Close a box, and you draw again.
    [steps] Look for a box with three sides.
    [ring] The hole in the middle is not a box.
    [mushroom] Try not to draw a third side.
    [heart] Count the sides before you draw.
    [flower] One line can touch two boxes. Check both.
    [tree] Play safe, and wait for a gift.
    [butterfly] Each wing hides a few safe lines.
    [boat] When you must give, give little.
    [duck] The beak is only one box.
    [anchor] Follow a chain to its end before you open it.
    [lighthouse] Open the shortest chain first.
    [fish] Watch the tail.
    [crab] The legs are cheap, and the body is dear.
    [octopus] Count the boxes in each arm.
    [whale] Save the lone drops for when you must give.
    [dog] Leave the last two boxes of a chain, and see.
    [cat] Two boxes are a small price for the next chain.
    [turtle] Slow down near the end of each chain.
    [giraffe] Who will have to open that long neck?
    [rabbit] Take all of the last chain, and only the last.
    [fir] Rook knows the double deal, if the prize is big.
    [snake] Cut it into pieces, or win it whole.
    [elephant] Keep control, one chain after another.
    [key] A double deal in a loop costs four boxes.
    [cup] Mind the loop round the handle.
    [umbrella] Give a loop before you give a chain.
    [car] A loop can run round each window.
    [shirt] Open a chain of two in its middle.
    [train] Is control worth four boxes here? Count first.
    [bell] Loops make control dear. Make some if you are behind.
    [house] Sometimes it is best to take it all.
    [flag] Count the long chains while they grow.
    [sword] One chain in the blade, or two?
    [shield] A box given early can win the count.
    [diamond] Cut a chain in two to change the count.
    [ghost] Plan early. Otto sees the end from far off.
    [crown] Join two chains, and the count changes too.
    [trophy] Settle one part, then count the other.
    [castle] Each wall you build decides a chain.
    [rocket] There is a win here. Find it before Expert does.
    [moon] Expert will give a box for control. Do it first.
    [plane] Look at each wing on its own.
    [saucer] Vega does not slip in the second half.
    [robot] The neck parts the board in two.
    [alien] Keep your choices open for as long as you can.
    [star] One slip is too many. Take your time.
   *[sun] Even Master loses this one, if you play it right.
}

## Preferences

preferences = Settings
sound = Sound
haptics = Vibration
motion = Animation
chatter = Opponents talk and pull faces
line-help = Tell a screen reader which lines are safe
undo-step = Undo takes back
undo-step-name = { $step ->
    [line] A line
   *[turn] A turn
}
theme = Theme
theme-name = { $theme ->
    [light] Light
    [dark] Dark
   *[system] Automatic
}
language = Language
language-of-system = Automatic

## Copying and opening

copy-result = Copy result
copy-game = Copy game
share = Share
share-result = Share result
share-game = Share game
share-failed = It could not be shared. Copy or export it instead.
share-note = A link holds the whole game, and opens at this position. Nothing is uploaded.
copy-link = Copy link
copy-record = Copy the lines as text
copy-picture = Copy the board as text
share-picture = Share a picture
save-picture = Save a picture
by-link = Play by link
link-games-note = Play through any chat: draw your line, send the link, and open the one that comes back.
quick-is-short = That saves a third of the messages.
quick-is-shorter = A quick start needs fewer messages.
open-a-link = Paste a link
friend = Friend
link-first-line = Draw the first line. Then send the link.
link-first-answer = Tap between two dots. Then send the link back.
link-decided = It is decided, so no more links are needed.
name-in-link = Name to send, if you like
send = Send
send-again = Send again
send-to-a-friend = Send it to a friend
send-to = Send your turn to { $name }
ask-for-rematch = Ask { $name } for a rematch
waiting-for-a-friend = Waiting for your friend
waiting-for = Waiting for { $name }
not-sent = Not sent yet
link-tell-result = Send the link, so that your friend knows.
link-old = That link was an old one. This is the game as it stands now.
link-other-start = That link was not used: it has another board or other starting lines.
link-rewritten = That link was not used: it changes line { $number } from { $ours } to { $theirs }.
link-not-yours = That link was not used: you did not draw line { $number }, { $line }, here. If you drew it elsewhere, open your own last link first.
link-cut-short = Its end is missing. Ask for it again.
link-no-puzzle = Only an unfinished game of two can be a puzzle.
link-invitation = Play Dots and Boxes with me:
link-ending = Our game of Dots and Boxes is over:
no-help-by-link = Hints and the review wait until the game is over.
show-code = Show the code to scan
code-title = Scan this code
code-note = Your friend points their camera at it, and the game opens for them.
code-scanned = My friend has it
rematch = Rematch
games-score = Games { $won }–{ $lost }
open-in-app = Open in the installed app
shared-game = Shared game
continue-by-link = Continue by link
with-names = Send the players’ names too
share-puzzle = Share as a puzzle
puzzle-greeting = Can you find the best line? A Dots and Boxes puzzle:
shared-puzzle-brief = You are { $letter }. Find the best line.
which-size = The text does not say how big the board is. Which size was it?
whose-box = The picture does not say who owns box { $square }. Whose are the closed boxes with no letter?
which-program = Two programs write this kind of text, and it fits both. Which one made it?
file-cut-short = The file breaks off before its end.
bad-json = The file has a comma, a quote or a bracket too many or too few at row { $row }, column { $column }.
link-own = That link was your own. This is the game as it stands now.
link-ready = Send the link, or tap the code to show it.
link-sent = When a link comes back, open it.
link-greeting = Your turn in Dots and Boxes:
copied-to-send = Copied. Paste it into your chat.
link-unreadable = That link does not open a game. { $cause }
your-games = Your games
no-such-games = No game fits these choices.
games-looking = Looking through older games…
filter-all = All
outcome = Result
status-name = { $status ->
    [won] Won
    [tied] Tied
    [lost] Lost
   *[unfinished] Unfinished
}
against-level = Against { $level }
against-people = With friends
against-link = By link
helped = With help
delete-game = Delete this game
game-deleted = The game was deleted.
variation-count = { $count ->
    [one] { $count } variation
   *[other] { $count } variations
}
comment-count = { $count ->
    [one] { $count } comment
   *[other] { $count } comments
}
copied = Copied.
copy-by-hand = Copy this
copy-refused = Copying did not work. Select this text and copy it yourself:
summary =
    Dots and Boxes · { $setup }
    { $result }
    { $scores }
    { $tally }
under-way = Not finished yet
open-game = Open game
open-label = Paste a game, a link or a whole message
open-file = Choose a file
picture-who-moves = The picture does not say who moves. Who does?
read-as = { $form ->
    [link] Read from a link
    [joined] Read from a trmph.com link
    [picture] Read from a picture
    [dbl] Read from a .dbl file
    [contest] Read from a contest file
    [message] Found in a message
   *[record] Read as a record
}
too-long = That is too long to be a game: the limit is { $limit } KB.
bad-encoding = The file’s letters cannot be read. Save it as UTF-8 and try again.
no-game-found = No game was found. A game starts with its size, as in 3x3 b1 a2.
several-games = There is more than one game, or a link is broken in two. Paste one game alone.
bad-row = “{ $text }” (row { $row }) does not fit the rows around it.
bad-piece = “{ $text }” (move { $place }) is not a free line, or is in the wrong player’s colour.
bad-owner = Box { $square } needs one owner, A or B, if it is closed, and none if it is open.
open-note = An opened game is for practice: it never counts as a win.
open = Open
record-empty = There is nothing to open. A game starts with its size, such as 3x3.
record-fault = “{ $word }” (word { $place }) { $fault ->
    [size] is not a size. A game starts with its size, such as 3x3.
    [range] is not a board from 1x1 to 10x10.
    [dot] is a dot, not a line.
    [box] is a box, not a line.
    [off] is off the board.
    [twice] is drawn twice.
    [hole] is not a box of the board, so it cannot be left out.
    [hole-twice] is left out twice.
    [no-box] leaves the board with no box.
    [no-side] is not a side of any box of this shape.
    [name] is not a name of at most 20 characters, in quotes.
    [bonus] is not a head start. A game of two can have one, of 1 to 100 boxes, such as bonus=B3.
    [players] is not a number of players from 2p to 4p.
    [preset] cannot be set up. After quick, a + line must be safe. A setup has two players and an owner for each closed box, such as b2=A.
   *[word] is not a line. A line is a letter and a number, such as b1.
}

## Data. A notice has room for about 110 characters.

your-data = Your data
data-note = Your wins, games and settings stay on this device. Nothing is ever uploaded.
new-version = A new version is ready. You get it when you load the game again.
privacy = Privacy policy
privacy-policy =
    Dots and Boxes collects nothing about you. It has no account, no ads and no tracking, and it uploads nothing.
    Your names, games, results and settings are kept on your device alone. Me → Your data exports or erases them.
    You decide what leaves the device. A link holds its game. A link to play a friend also holds your face, your colour, a random number that stands for you, and your name if you give it. Whoever has the link can read these.
    In a browser, the game’s files come from the site that you open. Like any site, its host sees your internet address and the page’s address, but never what follows the #.
    Your device’s own backup may include the game’s data. All this holds for children too.
cannot-start = Dots and Boxes could not start. Update your browser, or on Android the app “Android System WebView”. If that is up to date, allow JavaScript and load the page again.
export = Export to a file
exported = Your data was exported.
exported-in-part = The file has only your latest games and results: the rest could not be read.
transferring = One moment…
downloading = Look for the file in your downloads.
share-data = Share the file
export-failed = The file could not be written. Try another place.
load-failed = Part of the game could not be loaded. Try again, or reload the page.
import = Import from a file
who-is-who = Who is who?
import-note = Say whose games these are, so that they go to the right person.
who-is = { $name }, in the file, is
who-is-unnamed = The { $face } with no name, in the file, is
somebody-new = Somebody new
import-now = Import
imported = Imported: { $list }.
imported-nothing = Nothing was added: you already have all that is in this file.
game-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
result-count = { $count ->
    [one] { $count } result
   *[other] { $count } results
}
setting-count = { $count ->
    [one] { $count } setting
   *[other] { $count } settings
}
deletion-count = { $count ->
    [one] { $count } deletion
   *[other] { $count } deletions
}
import-too-large = Nothing was imported: the file is larger than 256 MB.
import-damaged = Nothing was imported: the file is damaged, or is not an export of this game.
import-foreign = Nothing was imported: the file is not from Dots and Boxes.
import-not-kept = Nothing was imported: there is no room for it, or the storage is locked.
import-newer = Nothing was imported: the file is from a newer version. Update the game first.
erase = Erase my data
erase-warning = This removes everybody’s games, wins, lessons, puzzles and settings from this device. It cannot be undone.
erase-confirm = Erase it all
keep-data = Keep it
erased = Your data was erased.
erase-failed = Your data could not be erased. Try again.
save-failed = Storage is full or locked, so nothing is saved. You can play on, but export your data before you leave.
unsaved = Not saved
export-short = Export
may-be-cleared = This browser may clear your games. To keep them, install this page, or export them now and then.
trouble-unreadable = Your older games and results could not be read. Reload to try again.
saving-again = Saving works again.
trouble-parts-lost = Part of your saved data was damaged, and the rest was kept.
trouble-restored = Your saved data was damaged, so the last good copy is used.
trouble-started-afresh = Your saved data was damaged and has been set aside, so you start again.
trouble-newer = Your saved data is from a newer version, so it is left alone and nothing is saved.
trouble-blocked = Storage is blocked, so nothing is kept when you leave.

## The coach. A reason has room for about 90 characters.

looking = Looking for the best line…
search-failed = The coach got stuck. It was nothing that you did.
search-too-old = This browser is too old for the stronger opponents and the coach. Update it, or your system.
no-chains = There are no chains yet.
reason-take = Take the box, then go again.
reason-take-the-rest = { $boxes ->
    [one] This is the last box. Take it.
   *[other] These are the last boxes. Take them all.
}
reason-take-all = Take all { $boxes }: leaving { $handout } would win only { $buys } back.
reason-take-all-for-nothing = Take all { $boxes }: leaving { $handout } would win nothing back.
reason-take-then-decline = Take this one, but <double-deal>leave the last { $handout }</double-deal>: that wins you { $buys } more later.
reason-decline = <double-deal>Leave these { $handout }</double-deal>: { $other } must then move, and you win { $buys } more.
reason-decline-for = <double-deal>Leave these { $handout }</double-deal>: { $other } must then open the { $kind ->
    [loop] <loop>loop</loop>
   *[chain] <chain>chain</chain>
} of { $boxes }.
reason-safe = It is <safe-line>safe</safe-line>: it gives no box its third side.
reason-count = This leads to { $chains ->
    [one] one <long-chain>long chain</long-chain>
   *[other] { $chains } <long-chain>long chains</long-chain>
}, and an { $parity ->
    [even] even
   *[odd] odd
} <count>count</count> favours you.
reason-last-safe-line = After this, { $other } runs out of <safe-line>safe lines</safe-line> first.
reason-control = After this <safe-line>safe line</safe-line>, best play has { $other } open the first <long-chain>long chain</long-chain>.
reason-without-control = You will open the first <long-chain>long chain</long-chain>, but you still get most of the boxes left.
reason-sacrifice = <sacrifice>Give</sacrifice> { $boxes ->
    [one] one box
   *[other] { $boxes } boxes
} away: every <safe-line>safe line</safe-line> does worse.
reason-sacrifice-for-control = <sacrifice>Give</sacrifice> { $boxes ->
    [one] one box
   *[other] { $boxes } boxes
} away: best play then has { $other } open the first <long-chain>long chain</long-chain>.
reason-middle = Open these two in the middle, so that they cannot be <double-deal>handed back</double-deal>.
reason-loop-first = Open the <loop>loop</loop> first: a <double-deal>double deal</double-deal> in a loop costs four boxes, not two.
reason-least = No line is <safe-line>safe</safe-line>, and this gives the least: { $boxes ->
    [one] one box
   *[other] { $boxes } boxes
}.
best-wins = With this line you can win by { $margin }.
best-ties = With this line you can tie.
best-anyway = No line does better than this one.
best-guess = It is too early to be sure, but this looks best.
hint-gets-control = This gives you <control>control</control>: you then have an answer to every line{ $regions ->
    [one] .
   *[other] {" "}in each <region>region</region>.
}
hint-without-control = { $boxes ->
    [0] This looks best.
   *[other] Take what is on offer.
} The other player will have <control>control</control>, so keep the chains short.
verdict-best = No line was better.
verdict-costs = That costs { $boxes ->
    [one] { $boxes } box.
   *[other] { $boxes } boxes.
}
verdict-lost-win = That costs { $boxes ->
    [one] { $boxes } box
   *[other] { $boxes } boxes
} and the win.
verdict-lost-tie = That costs { $boxes ->
    [one] { $boxes } box
   *[other] { $boxes } boxes
} and the tie.

## Review and analysis. The bar's four labels have about 13 characters.

previous = Previous
next = Next
mistakes = Mistakes
lines-and-more = More
analysis = Analysis
all-lines = All lines
stop-thinking = Stop thinking
skip = Skip
watch = Watch
story-control = { $who ->
    [you] You
   *[other] { $name }
} had <control>control</control> from line { $number }, if not before.
review-for = For { $name }
moments-looking = Looking through the game…
moment-of = { $name }: { $title }
moment-title = { $cause ->
    [missed-box] You missed { $boxes ->
        [one] a box
       *[other] { $boxes } boxes
    }
    [gave-away] You gave { $boxes ->
        [one] a box
       *[other] { $boxes } boxes
    } away
    [gave-more] You gave more than you had to
    [declined-in-vain] You left boxes for too little
    [declined-badly] You left the boxes the wrong way
    [took-the-last] You took too many boxes
    [opened-two-at-end] You opened two boxes at the end
    [chain-before-loop] You opened a chain, not the loop
    [missed-sacrifice] It was time to give a box
    [count] The chains came out wrong for you
    [runs-out] You ran out of safe lines first
    [loses-control] You lost control
    [short-chains] The short chains went badly
    [chains-grow] You let the long chains grow
    [chains-shrink] Your long chains got shorter
    [cheap-control] You made control cheap
    [dear-control] You made control costly
   *[cost] There was a better line
}
moment-why = { $cause ->
    [missed-box] A box had three sides, and you left it for { $other }.
    [gave-away] Your red line was a box’s third side, so { $other } could close it.
    [gave-more] No line was safe, but your red line gave { $other } more than the green one.
    [declined-in-vain] Your <double-deal>double deal</double-deal> cost more than it won back.
    [declined-badly] After your red line, { $other } could choose to hand the boxes back.
    [took-the-last] You took the last boxes, so you had to <open>open</open> the next chain for { $other }.
    [opened-two-at-end] That let { $other } <double-deal>hand them back</double-deal>, and you had to draw again.
    [chain-before-loop] In a chain, a <double-deal>double deal</double-deal> costs { $other } only two boxes. In a <loop>loop</loop> it costs four.
    [missed-sacrifice] After your safe line, you have to open the first <long-chain>long chain</long-chain>.
    [count] After your red line, the <count>count</count> of long chains gives { $other } <control>control</control>.
    [runs-out] After your red line, { $other } can draw the last <safe-line>safe line</safe-line>.
    [loses-control] After your red line, you have to open the first <long-chain>long chain</long-chain> for { $other }.
    [short-chains] After your red line, { $other } gets more of the short <chain>chains</chain>.
    [chains-grow] { $other } gets the <long-chain>long chains</long-chain> either way, and your red line made them longer.
    [chains-shrink] You get the <long-chain>long chains</long-chain> either way, and your red line made them shorter.
    [cheap-control] After your red line, { $other } has fewer boxes to give up to keep <control>control</control>.
    [dear-control] After your red line, you have more boxes to give up to keep <control>control</control>.
   *[cost] The green line wins { $boxes ->
        [one] one box
       *[other] { $boxes } boxes
    } more than your red one.
}
moment-advice = { $cause ->
    [missed-box] Look for boxes with three sides before you draw.
    [gave-away] Pick a line that gives no box a third side.
    [gave-more] Count the boxes in each chain, and give the shortest.
    [declined-in-vain] Count what is left first. Here, take them all.
    [declined-badly] To leave the last boxes, draw the far end.
    [took-the-last] Leave the last ones: draw the far end instead.
    [opened-two-at-end] Open two boxes in the middle.
    [chain-before-loop] Open the loop first.
    [missed-sacrifice] Look for a small gift that makes it the other’s turn to open.
    [count] Count the long chains, and make one more or one fewer.
    [runs-out] Near the end, count how many safe lines your line would leave.
    [loses-control] Work out who opens the first long chain before you draw.
    [short-chains] Count who gets each short chain, in turn.
    [chains-grow] Without control, keep the chains short.
    [chains-shrink] With control, let the chains grow.
    [cheap-control] Without control, make many chains and loops.
    [dear-control] With control, keep the chains few, and avoid loops.
   *[cost] Think through what follows each line before you draw.
}
moment-green = { $cause ->
    [missed-box] Next time, look for three sides first. The green line takes the box.
   *[gave-away] Next time, look for a line like the green one. It gives nothing away.
}
moment-right = { $cause ->
    [missed-box] That box is yours, and you go again.
    [gave-away] That line gives nothing away.
   *[other] That line is better than the one in your game.
}
moment-wrong = Not that one
moment-threw-away = This line cost you the { $had ->
    [tie] tie
   *[win] win
}.
moment-times = It happened { $times } times in this game.
moment-marks = Line { $number }: the red line is { $line }, and the green one { $better }.
no-moments = No clear mistake was found.
praise-title = What went well
praise = { $merit ->
    [double-deal] You left the last boxes of a chain, and that <double-deal>double deal</double-deal> was just right.
    [sacrifice] You <sacrifice>gave a box away</sacrifice> here, and no line was better.
    [run] { $count ->
        [one] You saw a box, and took it.
       *[other] You took { $count } boxes in one turn.
    }
   *[safe-lines] { $count ->
        [one] You found a line that gave nothing away.
       *[other] You found { $count } lines that gave nothing away.
    }
}
praise-none = You came to look at your game. That is how players get better.
play-from-here = Play from here
review-slider = Lines drawn
review-progress = Checking line { $judged } of { $all }…
outlook-ahead = { $who ->
    [you] You can win by { $margin }.
   *[other] { $name } can win by { $margin }.
}
outlook-tie = With no mistakes, it is a tie.
outlook-solving = Thinking…
outlook-unknown = It is too early to be sure.
guess-likely = A guess: { $who ->
    [you] you are
   *[other] { $name } is
} likely to win.
guess-close = A guess: it will be close.
guess-open = It is too early to tell.
worth-a-look = Just a guess: try { $lines }.
guess-improving = Still thinking…
opening-choices = A number is how that line ends, and 0 is a tie. Mirror images are left out.
line-number = Line { $number }
drew-line = { $who ->
    [you] You drew { $line }
   *[other] { $name } drew { $line }
}
let-go = { $who ->
    [you] You
   *[other] { $name }
} missed a { $had ->
    [tie] tie
   *[win] win
}
gave-ground = { $who ->
    [you] You
   *[other] { $name }
} had a better line
line-worth = { $line } { $outcome ->
    [win] wins by { $margin }
    [tie] ties
   *[loss] loses by { $margin }
}
line-compared = { $drawn }, but { $better }.
none-better = { $drawn }, and no line is better.
to-move = { $who ->
    [you] It is your turn.
   *[other] It is { $name }’s turn.
}
best-is = The best line is { $line }.
draw-any-line = Draw any line, for either side.
story-got-away = { $who ->
    [you] You
   *[other] { $name }
} slipped, and got away with it
story-nothing-thrown = { $who ->
    [you] You
   *[other] { $name }
} missed no win or tie
story-lost-seat = On this board, { $letter } loses if the other makes no mistake
story-lost-early = { $who ->
    [you] Your game
   *[other] { $name }’s game
} was lost before line { $number }
story-flawless = { $who ->
    [you] You
   *[other] { $name }
} made no mistake
story-found = { $who ->
    [you] You
   *[other] { $name }
} found { $found ->
    [one] a <deciding>deciding line</deciding>.
   *[other] { $found } <deciding>deciding lines</deciding>.
}
story-mistakes = Mistakes: { $name } { $count }, { $other } { $others }.
story-unsolved = { $count ->
    [one] { $count } line
   *[other] { $count } lines
} came too early to check.
see-line = See line { $number }
think-longer = Think longer
best-play = Best play
stop = Stop
back-to-game = Back to game
try-it = Try it yourself
all-figures = Scores
delete-variation = Delete
nimbers = Nimbers
control-holder = { $who ->
    [you] You have
   *[other] { $name } has
} <control>control</control>.
control-by-line = { $who ->
    [you] You get
   *[other] { $name } gets
} <control>control</control> by drawing { $line }. Then every line has an answer.
control-by-answers = { $who ->
    [you] You have
   *[other] { $name } has
} <control>control</control>, with an answer to every line{ $regions ->
    [one] .
   *[other] {" "}in these { $regions } <region>regions</region>.
}
nimber-sum = The <nimber>nimbers</nimber> make { $sum }. The aim is to leave 0, { $total ->
    [0] and no line can.
   *[other] and the next line can.
}
nimber-loony = ☾ marks boxes on offer: their taker may <double-deal>hand some back</double-deal>, and so picks who moves next.
nimber-unknown = One <nimber>nimber</nimber> took too long to work out, but it is not needed.
no-nimbers = No <nimber>nimbers</nimber> yet: the board must first fall into smaller <region>regions</region>.
move-list = Lines and variations
list-start = Start
list-end = End
seat-here = { $turn ->
    [moves] { $letter }, to move
   *[waits] { $letter }
}
play-from-here-note = It is for practice, and never counts as a win. Back returns to this line.
set-up = Set up a position
set-up-note = Tap a line to draw or erase it, and a box to change its owner.
who-moves = Whose turn
clear = Clear
comment = Comment here
study-name = Name
line-of = Line { $number } of { $all }
give-box = Give the box in row { $row }, column { $column } to { $letter }

## Lessons and puzzles. A brief or its praise has room for about 150 characters.

lessons = Lessons
course = Course
continue = Continue
lesson-of = { $chapter } · lesson { $number } of { $all }
course-done = You have done every lesson. Pick any one to do it again.
studies = Studies
studies-note = Your saved boards
lesson-count = { $count ->
    [one] { $count } lesson
   *[other] { $count } lessons
}
step-count = { $count } positions
step-of = Step { $step } of { $all }
solved-of = { $solved } of { $all } solved
right = Right!
right-with-help = Right, with help.
done-with-help = Done, with help
nimbers-here = Here: { $sum }.
one-more = Now try one more.
next-lesson = Next lesson
play-level = Play { $name }
now-beat = Now beat { $name }
nudge-me = Clue
watch-this = Not that one. Watch what happens…
watch-again = Watch again
look-there = Look in the green boxes.
nimbers-nudge = One line makes the <nimber>nimbers</nimber> cancel.
nimbers-answer = After this line the <nimber>nimbers</nimber> cancel: { $sum }.
nimbers-missed = Your line left { $sum }, not 0. So I could make the <nimber>nimbers</nimber> cancel.
ends-at = With no mistakes it ends { $own }–{ $other }.
tap-box = The chain through row { $row }, column { $column }
show-why = Show why
why-found = Right! No line is better than that.
back-to-review = Back to the review
glossary = Words of the game
any-position = Any position
first-game = Your first game
cue-first = Tap here to draw a line
cue-draw = Your turn. Draw a line
cue-close = Close the box!
cue-again = Your box! Go again
cue-wait = Now it is my turn
cue-done = Most boxes wins. { $result }
play-for-real = Play a real game
chapter-title = { $chapter ->
    [first-boxes] First boxes
    [double-deal] The double deal
    [price] The price of control
    [counting] Counting chains
    [sacrifices] Sacrifices and comebacks
   *[plans] Playing with a plan
}
lesson-title = { $lesson ->
    [boxes] Boxes and extra lines
    [safe-lines] Safe lines
    [give-least] Giving the least
    [last-safe-line] The last safe line
    [long-chains] Long chains
    [double-deal] The double deal
    [keep-control] Keeping control
    [loops] Loops
    [loop-first] Loops first
    [chain-of-two] A chain of two
    [take-all] When to take it all
    [count] Who gets control?
    [chain-rule] Counting as first player
    [second-seat] Counting as second player
    [make-chain] Making a chain
    [sacrifice] The sacrifice
    [break-chain] Breaking a chain
    [behind] Playing from behind
    [unsettled] Parts that can still change
    [three-by-three] A plan for 3×3
    [nimbers] Nimbers
   *[five-by-five] A plan for 5×5
}
lesson-brief = { $lesson ->
    [boxes] Draw a box’s fourth side, and it is yours. Then you go again. Take all four.
    [safe-lines] Whoever draws a box’s third side gives it away. A <safe-line>safe line</safe-line> gives no box a third side.
    [give-least] No <safe-line>safe line</safe-line> is left, so you must <open>open</open> a chain for me. Open the shortest.
    [last-safe-line] Whoever runs out of <safe-line>safe lines</safe-line> must <open>open</open> a chain. Draw the one that leaves me none.
    [long-chains] A <chain>chain</chain> of three boxes or more is a <long-chain>long chain</long-chain>. Tap the one that has the green line in it.
    [double-deal] Take all three, and you must <open>open</open> the chain of six. Take just one, then draw the far end to leave me two.
    [keep-control] While I must open each chain, you have <control>control</control>. Keep it with a <double-deal>double deal</double-deal> in every chain but the last.
    [loops] In a <loop>loop</loop>, a <double-deal>double deal</double-deal> leaves four boxes. Take two, then draw the middle of the last four.
    [loop-first] You must open something long. Open the <loop>loop</loop>: there my <double-deal>double deal</double-deal> costs four boxes, not two.
    [chain-of-two] Open a chain of two at its end, and I can <double-deal>hand it back</double-deal>. Open it in the middle.
    [take-all] A <double-deal>double deal</double-deal> costs boxes, and here it would win too few back. Take them all.
    [count] 16 dots and 2 <long-chain>long chains</long-chain> make 18. An even sum gives A <control>control</control>, and an odd one B. So who has it here?
    [chain-rule] You moved first, so on 3×3 you want an even <count>count</count> of long chains. Split the board into two.
    [second-seat] Now you are B. On 3×3 you want an odd <count>count</count>, so make one <long-chain>long chain</long-chain> and not two.
    [make-chain] You need two <long-chain>long chains</long-chain>, and there is only one. A single line can make the second.
    [sacrifice] After any <safe-line>safe line</safe-line>, you must open the long chain. <sacrifice>Give one box away</sacrifice>, and I have to.
    [break-chain] You are B, and two boxes are about to grow into a second <long-chain>long chain</long-chain>. <sacrifice>Give them away</sacrifice> first.
    [behind] I will get <control>control</control>, but short chains and <loop>loops</loop> pay me little. Draw the line that keeps the long chains small.
    [unsettled] One <long-chain>long chain</long-chain> is certain, and you need two. Draw in the <region>region</region> that can still go either way.
    [three-by-three] On 3×3, B wants one <long-chain>long chain</long-chain> and A wants two. You are B: keep it to one.
    [nimbers] Each <region>region</region> shows its <nimber>nimber</nimber>. Two equal ones add to 0, and of *1, *2 and *3, any two add to the third. Leave a sum of 0.
   *[five-by-five] 5×5 has 36 dots, so A wants an even <count>count</count> and B an odd one. You are A: make two long chains.
}
lesson-task = { $lesson ->
    [boxes] Take every box that you can.
    [safe-lines] Find a <safe-line>safe line</safe-line>.
    [give-least] Look along each <chain>chain</chain>, and give me as little as you can.
    [last-safe-line] Leave me no <safe-line>safe line</safe-line>.
    [long-chains] Tap each <long-chain>long chain</long-chain>.
    [double-deal] Take all but two, and make me <open>open</open> the next chain.
    [keep-control] Keep <control>control</control> until the last chain.
    [loops] I have opened a <loop>loop</loop>. Keep <control>control</control>.
    [loop-first] Make <control>control</control> cost me as much as you can.
    [chain-of-two] Give me two boxes that I cannot <double-deal>hand back</double-deal>.
    [take-all] Count what is left. Is a <double-deal>double deal</double-deal> worth its price?
    [count] Add the dots and the <long-chain>long chains</long-chain>. <loop>Loops</loop> are not counted.
    [chain-rule] You moved first. Make the <count>count</count> of long chains even.
    [second-seat] You moved second. Make the <count>count</count> of long chains odd.
    [make-chain] You need an even <count>count</count>. Make one more <long-chain>long chain</long-chain>.
    [sacrifice] Playing safe loses. Find the box to <sacrifice>give away</sacrifice>.
    [break-chain] You need an odd <count>count</count>. Stop a second <long-chain>long chain</long-chain> from growing.
    [behind] Let me have <control>control</control>, but make it worth too little.
    [unsettled] <count>Count</count> the chains that are certain. Then settle the rest your way.
    [three-by-three] As A, aim for two <long-chain>long chains</long-chain>. As B, aim for one.
    [nimbers] One line can bring a region down to any smaller <nimber>nimber</nimber>. Leave a sum of 0.
   *[five-by-five] As A, make the <count>count</count> even. As B, make it odd.
}
lesson-praise = { $lesson ->
    [boxes] Boxes that fall one after another are called a <chain>chain</chain>.
    [safe-lines] While there is a <safe-line>safe line</safe-line>, you need give nothing away.
    [give-least] You gave one box, and now I must <open>open</open> a chain for you.
    [last-safe-line] Near the end, look at which <safe-line>safe lines</safe-line> each of yours would leave.
    [long-chains] Most games are won in the <long-chain>long chains</long-chain>.
    [double-deal] That is the <double-deal>double deal</double-deal>: two boxes for me, and the next chain for you.
    [keep-control] Each <double-deal>double deal</double-deal> costs two boxes. In the last chain, take them all.
    [loops] Four boxes is a high price, so count first what they buy.
    [loop-first] When only long ones are left, a <loop>loop</loop> is often the one to open.
    [chain-of-two] Opened in the middle, a chain of two allows no <double-deal>double deal</double-deal>.
    [take-all] Pay for <control>control</control> only when it wins back more than it costs.
    [count] The <count>count</count> tells you who gets <control>control</control>, long before the end.
    [chain-rule] The first player wants dots plus <long-chain>long chains</long-chain> to be even.
    [second-seat] The second player wants dots plus <long-chain>long chains</long-chain> to be odd.
    [make-chain] If the <count>count</count> is against you, one more long chain turns it round.
    [sacrifice] A box is a small price for <control>control</control>.
    [break-chain] A chain that is given away while it is short never <count>counts</count>.
    [behind] Without <control>control</control>, keep the chains short and make <loop>loops</loop>.
    [unsettled] Count what is settled, and play where the <count>count</count> can still change.
    [three-by-three] On 3×3, A builds a wall across the board, and B keeps one chain winding through it.
    [nimbers] The <nimber>nimbers</nimber> add to 0. Make that so again after each line of mine, and you have <control>control</control>.
   *[five-by-five] On a big board, split it into regions and <count>count</count> the long chains in each.
}
# In causes and nudges, “I” is the coach, who plays the other seat. A tag such as <chain> marks a term that the
# glossary explains: keep its name, and translate what it holds.
cause-left-boxes = You had a box to take. Now I can take { $boxes ->
    [one] it.
   *[other] up to { $boxes }.
}
cause-declined-in-vain = You left me { $handout } boxes, and that wins only { $buys } back. Here it pays to take them all.
cause-declined-for-nothing = You left me { $handout } boxes, and that wins nothing back. Here it pays to take them all.
cause-declined-badly = That was no <double-deal>double deal</double-deal>: it lets me take those { $handout } boxes or hand them back, as suits me.
cause-took-the-last = You took the last boxes, so now you must open the { $kind ->
    [loop] <loop>loop</loop>
   *[chain] <chain>chain</chain>
} of { $boxes }.
cause-gave-boxes = That line gives me { $boxes ->
    [one] one box
   *[other] { $boxes } boxes
}, and you still had a <safe-line>safe line</safe-line>.
cause-gave-more = That line gives me { $boxes } boxes. You could have given just { $fewer ->
    [one] one box
   *[other] { $fewer } boxes
}.
cause-opened-two-at-end = You opened these two at the end, so I <double-deal>hand them back</double-deal>. Now you must draw again.
cause-chain-before-loop = In a <chain>chain</chain>, my <double-deal>double deal</double-deal> costs just two boxes. In the <loop>loop</loop> it would cost four.
cause-missed-sacrifice = Playing safe leaves you to open the first <long-chain>long chain</long-chain>. It was time to <sacrifice>give away</sacrifice> { $boxes ->
    [one] one box
   *[other] { $boxes } boxes
}.
cause-count = That leads to { $chains ->
    [one] one <long-chain>long chain</long-chain>
   *[other] { $chains } <long-chain>long chains</long-chain>
}. An { $parity ->
    [even] even
   *[odd] odd
} <count>count</count> favours me, so I get <control>control</control>.
cause-runs-out = You run out of <safe-line>safe lines</safe-line> first, so you must <open>open</open> a chain for me.
cause-loses-control = Now you must open the { $kind ->
    [loop] <loop>loop</loop>
   *[chain] <chain>chain</chain>
} of { $boxes }, and I have <control>control</control>.
cause-short-chains = The short <chain>chains</chain> now go { $own } to you and { $other } to me. You could have had a better share.
cause-chains-grow = I get <control>control</control> either way, but you let the <long-chain>long chains</long-chain> grow to { $boxes } boxes, not { $instead }.
cause-chains-shrink = You keep <control>control</control>, but your <long-chain>long chains</long-chain> hold { $boxes } boxes, not { $instead }.
cause-cheap-control = I get <control>control</control> either way, but now it is cheap. More <loop>loops</loop> or chains would make me pay.
cause-dear-control = You keep <control>control</control>, but it costs more now: two boxes for each chain, and four for each <loop>loop</loop>.
quiz-long-chains = Tap each <long-chain>long chain</long-chain>.
quiz-favoured = There are { $dots } dots, and A moved first. Who does the <count>count</count> help?
slip-no-chain = That is no <chain>chain</chain>. Look for boxes with two sides drawn.
slip-too-short = That chain has just { $boxes ->
    [one] one box
   *[other] { $boxes } boxes
}. A <long-chain>long chain</long-chain> has three or more.
slip-loop = That is a <loop>loop</loop>, and loops are not counted.
slip-other-seat = Not that one. Add { $dots } dots and { $chains ->
    [one] one <long-chain>long chain</long-chain>
   *[other] { $chains } <long-chain>long chains</long-chain>
}. An even sum favours A, and an odd one B.
nudge = { $nudge ->
    [take] Look for a box that has three sides.
    [weigh] Before you take the last boxes, count what you would have to <open>open</open> next.
    [safe] There is still a <safe-line>safe line</safe-line>. Check the boxes on both its sides.
    [last-safe-line] Who will draw the last <safe-line>safe line</safe-line>? Make sure that it is you.
    [count] <count>Count</count> the long chains. Which line makes their number suit you?
    [control] Find the <safe-line>safe line</safe-line> that leaves me to open the first <long-chain>long chain</long-chain>.
    [without-control] Let me have <control>control</control>, but make it worth little.
    [sacrifice] No <safe-line>safe line</safe-line> is good enough. What could you <sacrifice>give away</sacrifice>?
    [middle] It matters where you <open>open</open> a chain of two.
    [loop-first] Where would a <double-deal>double deal</double-deal> cost me the most?
    [least] Count the boxes in each <chain>chain</chain> before you open one.
   *[area] Look closely at the marked boxes.
}
term-name = { $term ->
    [chain] Chain
    [safe-line] Safe line
    [open] Opening a chain
    [long-chain] Long chain
    [double-deal] Double deal
    [control] Control
    [loop] Loop
    [count] The count
    [region] Region
    [nimber] Nimber
    [deciding] Deciding line
   *[sacrifice] Sacrifice
}
term-meaning = { $term ->
    [chain] Boxes that each have two sides drawn, and are joined like a corridor. When one falls, they all do.
    [safe-line] A line that gives no box its third side, and so gives nothing away.
    [open] Drawing a line in a chain. The other player can then take all its boxes.
    [long-chain] A chain of three boxes or more. Whoever takes it can always leave the last two.
    [double-deal] Leaving the last two boxes of a chain by drawing its far end. Whoever takes them must draw again, and open the next chain.
    [control] You have control when the other player must open each long chain. Double deals let you keep it. It usually wins, but not always.
    [loop] A chain that runs in a ring. A double deal in a loop leaves four boxes, not two.
    [count] The number of long chains, without loops. Add the dots: an even sum gives the first player control, and an odd one the second. So the first player wants an even count on 3×3 and 5×5, and an odd one on 4×4. If a line has closed two boxes at once, it is the other way round.
    [region] Boxes that drawn lines have walled off from the rest. A line in one region changes nothing in another.
    [nimber] What a region counts for in the fight for control: 0, *1, *2 and so on. Equal ones cancel, and *1 + *2 = *3. Leave a sum of 0, and you have control.
    [deciding] A line that kept your win or tie, where one that looked just as sensible would have missed it.
   *[sacrifice] Giving a box or two away while a safe line is left, to win more later.
}
puzzles = Puzzles
puzzle = Puzzle
keep-going = Keep going
rated-puzzles = At your level
rated-at = Rating { $rating }
by-theme = Themes
last-tried = Last tried
not-solved = Not solved yet.
credit = { $credit ->
    [unaided] Solved at the first try!
    [after-mistake] Solved, after a mistake.
   *[helped] Solved with help.
}
daily-puzzle = Today’s puzzle
solve = Solve
puzzle-brief = You are { $letter }. { $goal ->
    [tie] You cannot win, but you can still tie. Find the way.
    [best] Find a better line.
   *[win] Find the way to win.
}
puzzle-theme = Its theme: { $topic }.
exercise-unchecked = Your lines could not be checked, so this try does not count.
exercise-go-on = Right so far. What comes next?
streak = { $days ->
    [0] No streak yet
    [one] { $days } day in a row
   *[other] { $days } days in a row
}
best = best { $best }
daily-due = Today’s puzzle is waiting
day-to-come = That day’s puzzle is still to come.
not-a-date = That link has no date such as 2027-01-07.
daily-five = Daily five
daily-five-note = Picked for you
daily-five-done = Done for today!
weakest-theme = Your weakest · { $solved }
sprint = Sprint
sprint-note = Three minutes
sprint-rules = Solve as many as you can in three minutes. They get harder, and your third miss ends it.
sprint-miss = A miss. The green line was right.
sprint-score = Solved: { $score }. Misses: { $misses }.
sprint-over = You solved { $score }. Your best is { $best }.
sprint-record = You solved { $score }. That is your best yet!
its-game = The game
mistake-origin = Against { $name }, { $date }.
on-paper = On paper
print = Print
print-puzzles = Print puzzles
print-paper = Print dot paper
print-failed = It could not be printed.
print-study-note = Each position with a comment becomes a puzzle. With no comments, the position that you were looking at does.
sheet-theme = Theme
sheet-number = Sheet (1 is easiest)
sheet-title = Dots and Boxes: { $topic }, sheet { $number }
sheet-answers = Answers. { $title }
sheet-task = { $goal ->
    [tie] { $letter } to play and tie.
    [best] { $letter } to play. What is best?
   *[win] { $letter } to play and win.
}
calendar = Calendar
calendar-note = Pick any day to open its puzzle. Only a puzzle solved on its own day counts for the streak. A ring means a mistake or help.
my-mistakes = My mistakes
mistakes-looking = Looking…
mistakes-due = { $count ->
    [0] None today
   *[other] { $count } to try again
}
mistakes-note = When a line costs you a win, a tie or many boxes against the computer, the position comes back here until you find the right line.
mistakes-examining = Looking through your last games…
mistakes-waiting = { $count ->
    [one] One more comes back
   *[other] { $count } more come back, the first
} on { $date }.
mistakes-none = There is nothing to try again. Play a game, and look here afterwards.
mistake-title = { $size }: { $goal ->
    [best] find a better line
    [tie] save the tie
   *[win] find the win
}
lesson-named = Lesson: { $lesson }
its-lesson = Lesson
mistake-brief = You drew the red line, { $line }, and missed a { $goal ->
    [tie] tie
   *[win] win
}. Can you find it now?
mistake-brief-boxes = You drew the red line, { $line }, and it cost you boxes. Can you find the best one now?
mistake-found = Found it! You will know it next time.
mistake-returns = That is the line. It comes back another day, for you to find alone.
topic-name = { $topic ->
    [double-deal] The double deal
    [loops] Loops
    [control] The fight for control
    [sacrifice] Sacrifices
   *[opening] Opening a chain
}
solved = Solved
try-again = Try again
show-answer = Show me
see-all = See all

## Me

wins-title = Wins
win-count = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}
head-to-head = Head to head
no-head-to-head = Finish a game, and your score against that player shows here.
games = Games
all-games = All games
no-games = Play a game, and it is kept here until you delete it.

## Help. Each line of a message is one item of a list.

how-to-play = How to play
about = About
version = Version { $version }
licences = Licences
help-rules =
    Take turns to draw one line between two neighbouring dots.
    Draw a box’s fourth side and it is yours, whoever drew the other three.
    After closing a box you must draw another line. You never have to take a box.
    When every line is drawn, most boxes wins.
help-tips-title = Tips
help-tips =
    Count sides. A third side gives the box away.
    Look at both sides of a line. Most lines belong to two boxes.
    Look along the whole chain. Opening one box gives away every box joined to it.
    Leave the last two boxes of a long chain, and the other player must open the next one. This is the double deal; the lessons under Learn show how.
help-levels-title = The levels
level-help = { $level ->
    [easy] Takes a box when it can, and otherwise draws any line. Play safe lines, and it will hand you boxes.
    [hard] Knows the double deal and is perfect for the last 16 lines. It does not count long chains before that, so get control early.
    [expert] Sees the fight for control to its end once few safe lines are left. Shape the long chains before it can count them.
    [master] Plays 2×2 and 3×3 perfectly, so choose the seat that wins. On the empty 4×4 board a tie is the most you can get. On 5×5 its opening is its weakness. On larger boards it fights for control from the first line.
   *[medium] Plays safe lines and gives the fewest boxes. It always takes everything, so the double deal beats it.
}
help-controls-title = Controls
help-controls =
    Tap near a line, or drag from dot to dot. Slide off the board to change your mind.
    Swipe along an open chain to take box after box. On a large board, drag to pan and pinch to zoom.
    Arrow keys, Home, End and Tab move between lines. Enter or Space draws, D describes the position, and Escape leaves the board.
    Ctrl+Z or ⌘Z undoes.
help-questions-title = Questions
# A question, then its answer.
help-questions =
    Why did my win not count?
    Only wins of one person against one computer count, and only without Undo, Hint or Chains.
    Why did the computer leave me two boxes?
    That is the double deal. After taking them you must draw again, and open the next chain for it.
    I restarted by mistake. Is my game gone?
    No. Press “Bring back last game”, or find it under Play, in “Your games”.
    What do the numbers in a review mean?
    Each says by how many boxes that line wins (+) or loses (−), if nobody makes a mistake after it.
    How can a child and a grown-up have a fair game?
    In New game, give one of them a head start of a few boxes. After a game or two, the app suggests how many.
    Does the game need the internet?
    No. It has no account and no ads, and it uploads nothing.

## The stores' listings. The subtitle has at most 30 characters, the summary 80, and the keywords 100.

store-subtitle = Play, and learn the real game
store-summary = Draw lines, close boxes and learn the real game. Offline, with no ads.
store-keywords = dots,boxes,squares,lines,pencil,paper,strategy,puzzle,offline,two players
store-description =
    Take turns to join two dots. Draw the fourth side of a box, and it is yours. A child can play in ten seconds, and there is a lifetime of strategy in it.
    Play 23 opponents, from sleepy Button to Master. Travel the Journey through 48 shaped boards. Play friends on one device, or by link through any chat.
    Short lessons teach chains, control and the double deal. There is a new puzzle every day, and a review that shows what to try next time.
    It works offline. No account, no ads, and nothing is uploaded.
