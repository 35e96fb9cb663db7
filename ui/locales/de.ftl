# Language: Deutsch
# Model-translated from en.ftl.

title = Käsekästchen

you = Du
computer = Computer
coach = Trainer
player-lettered = Spieler { $letter }
player-count = { $count } Spieler
other-player = die andere Seite
guest = Gast
me = Ich
name = Name
face = Gesicht
colour = Farbe
face-name = { $face ->
    [bear] Bär
    [rabbit] Hase
    [fox] Fuchs
    [owl] Eule
    [frog] Frosch
    [dog] Hund
    [mouse] Maus
    [pig] Schwein
    [lion] Löwe
    [chick] Küken
    [robot] Roboter
   *[cat] Katze
}
colour-name = { $colour ->
    [amber] Goldgelb
    [green] Grün
    [pink] Rosa
    [violet] Lila
    [cyan] Türkis
    [lime] Hellgrün
    [slate] Grau
   *[blue] Blau
}
who-is-playing = Wer spielt?
who-so-far = Wer hat bisher gespielt?
switch = Wechseln
switch-from = { $name }: zu einer anderen Person wechseln
add-person = Neue Person
edit-person = Name und Gesicht ändern: { $name }
name-and-face = Name und Gesicht
people-note = Jede Person hat ihre eigene Wertung, eigene Lektionen und Rätsel.
remove-person = Entfernen
removed-people = Entfernte Personen
removed-note = Nichts geht verloren. Wähle eine Person, um sie zurückzuholen.
done = Fertig

turn = { $who ->
    [you] Du bist dran
   *[other] { $name } ist dran
}
go-again = { $who ->
    [you] Ein Kästchen! Du bist noch mal dran
   *[other] { $name } ist noch mal dran
}
thinking = { $name } denkt nach…
wins = { $who ->
    [you] Du siegst { $score }!
   *[other] { $name } gewinnt { $score }.
}
tie = Unentschieden, { $score }.
with-help = { $result } Mit Hilfe.
list-separator = {", "}
shared-first = Platz 1 geteilt: { $names } und { $last }, { $score }.
lines-left = { $left }/{ $all } Linien frei
wins-here = { $wins ->
    [one] { $wins } Sieg hier
   *[other] { $wins } Siege hier
}
wins-but-not-this = { $wins }, { $standing ->
    [weakened] dieser zählt nicht: Computer hing fest
   *[helped] dieser zählt nicht: mit Hilfe
}
practice = Übungspartie
tally-against-computer = Bisher steht es { $won }:{ $lost }{ $tied ->
    [0] {""}
   *[other] , { $tied } Remis
}
tally-at-table = Bisher: { $wins }{ $tied ->
    [0] {""}
   *[other] , unentschieden { $tied }
}
play-again = Noch einmal
bring-back = Partie zurückholen
take-the-rest = Alle übrigen nehmen
first-turn = Tippe zwischen zwei Punkte
skill-question = Oder sag uns, wie gut du spielst
skill-name = { $skill ->
    [new] Ich bin neu
    [good] Ich bin gut
   *[played] Kenne ich
}
home = Partie verlassen. Sie bleibt gespeichert
this-game = Diese Partie
next-opponent = Jetzt: { $name }
next-opponent-on = { $name } auf { $size }
welcome-note = Lern es in einer Minute
help-costs-win = Gern! Aber mit „Zug zurück“, „Tipp“ oder „Ketten“ zählt ein Sieg nicht.
not-now = Lieber nicht
undo-anyway = Ja, Zug zurück
hint-anyway = Tipp zeigen
chains-anyway = Ketten zeigen
computer-failed = Der Computer hängt fest. Er kann ohne viel Nachdenken weiterspielen, aber dann zählt kein Sieg.
play-on = Weiterspielen
earned-win = { $wins ->
    [1] Dein erster Sieg gegen { $level } auf { $size }
   *[other] Sieg Nr. { $wins } gegen { $level } auf { $size }
}
earned-nothing = { $standing ->
    [weakened] Der Computer hing fest, darum zählt es nicht
    [unplayed] Nicht alle waren dran, darum zählt es nicht
    [practice] Das war zum Üben, darum zählt es nicht
   *[helped] Du hattest Hilfe, darum zählt es nicht
}
earned-tie = Ein Kästchen fehlte zum Sieg
earned-repeat = Die Partie war schon aus, darum zählt es nicht
earned-loss = Der Rückblick zeigt, wie es besser geht
earned-at-table = Ihr habt alle gut gespielt
next-step = Weiter: { $step }
next-swap = Start tauschen
next-empty-board = Leeres Brett
undo = Zug zurück
restart = Neustart
hint = Tipp
chains = Ketten
review = Rückblick
learn = Lernen
back = Zurück
close = Schließen
dismiss = Ausblenden

board = Brett
line-name = { $direction ->
    [horizontal] { $name }, waagerechte Linie, Zeile { $row }, Spalte { $column }
   *[vertical] { $name }, senkrechte Linie, Zeile { $row }, Spalte { $column }
}
line-safe = { $line }, sicher
line-giving = { $line }, verschenkt ein Kästchen
describe = Stellung beschreiben
describe-score = Spielstand: { $scores }.
describe-lines = Freie Linien: { $left }. Sichere Linien: { $safe }.
describe-offer = Jetzt zu nehmen: { $boxes } Kästchen, zuerst mit { $line }.
describe-chain = { $boxes } Kästchen bei { $line }
describe-chains = Ketten: { $list }.
describe-loops = Ringe: { $list }.
line-closing = { $boxes ->
    [one] { $line }, schließt ein Kästchen
   *[other] { $line }, schließt zwei Kästchen
}
line-drawn = { $who ->
    [you] { $line }, von dir gezogen
   *[other] { $line }, von { $name } gezogen
}
line-preset = { $line }, vor der Partie gezogen
line-valued = { $line }, endet mit { $margin } Kästchen
box-open = Kästchen, Zeile { $row }, Spalte { $column }, { $sides ->
    [one] eine Seite gezogen
   *[other] { $sides } Seiten gezogen
}
box-owned = Kästchen, Zeile { $row }, Spalte { $column }, { $who ->
    [you] gehört dir
   *[other] gehört { $name }
}
box-place = Zeile { $row }, Spalte { $column }
green-boxes = Grüne Kästchen: { $list }
chain-name = { $kind ->
    [loop] Ring
   *[chain] Kette
} der Länge { $boxes }, ab Zeile { $row }, Spalte { $column }
drew = { $who ->
    [you] Du hast gezogen
   *[other] { $name } hat gezogen
}: { $line }{ $boxes ->
    [0] {"."}
    [one] , ein Kästchen geschlossen.
   *[other] , zwei Kästchen geschlossen.
}

play = Spielen
place-play = Spielen
new-game = Neue Partie
change = Ändern
your-even-match = So stark wie du
play-together = Zusammen spielen
on-this-device = Auf diesem Gerät
invite-a-friend = Jemanden einladen
no-unfinished-games = Wenn du eine Partie verlässt, wartet sie hier auf dich.
your-move = Du bist dran
move-of = { $name } ist dran
who-plays = Wer spielt hier?
goes-first = Fängt an
player-kind = { $kind ->
    [computer] Computer
   *[person] Spielt auf diesem Gerät
}
swap = Tauschen
add-player = Spieler dazu
remove-player = Diesen Spieler herausnehmen
other-board = Anderes
head-start = Vorsprung
no-head-start = Niemand
head-start-boxes = Startet mit { $boxes } Kästchen
head-start-of = { $who ->
    [you] Du startest
   *[other] { $name } startet
} mit { $boxes } Kästchen
fewer-boxes = Ein Kästchen weniger
more-boxes = Ein Kästchen mehr
should-be-even = So sollte es fair sein
make-it-even = Fair machen: { $name } +{ $boxes }
more-choices = Uhr und Startlinien
starting-lines = Startlinien
is-rated = Diese Partie zählt für deine Wertung.
level-of-five = Stufe { $number }
computers-alike = Zu dritt oder zu viert spielen alle Computer auf derselben Stufe, höchstens auf Schwer.
two-people = Jemand bei dir
more = Mehr
opponent = Gegner
level-capped = Zu dritt oder viert nur Stufe Schwer
seat = Du spielst als
rows = Zeilen
columns = Spalten
start = Start
start-name = { $start ->
    [swedish] Schweden
    [icelandic] Island
    [quick] Schnell
   *[empty] Leer
}
start-note = { $start ->
    [swedish] Der ganze Rand ist schon gezogen.
    [icelandic] Der linke und der untere Rand sind schon gezogen.
    [quick] Ein Drittel der Linien ist schon zufällig gezogen.
   *[empty] Noch ist keine Linie gezogen.
}

level-name = { $level ->
    [button] Knopf
    [pip] Pip
    [easy] Leicht
    [poppy] Poppy
    [fern] Flora
    [juniper] Juniper
    [basil] Basil
    [olive] Olive
    [rook] Rabe
    [marlow] Marlow
    [hard] Schwer
    [quill] Quill
    [sage] Salbei
    [wren] Spatz
    [otto] Otto
    [iris] Iris
    [expert] Experte
    [onyx] Onyx
    [vega] Vega
    [atlas] Atlas
    [nova] Nova
    [master] Meister
   *[medium] Mittel
}
level-style = { $level ->
    [button] Übersieht oft ein Kästchen, vor allem auf vollem Brett. Nimm, was liegen bleibt.
    [pip] Zieht irgendwo und übersieht mal ein Kästchen. Zieh nie die dritte Seite.
    [easy] Nimmt jedes Kästchen und denkt nie voraus. Zieh sichere Linien.
    [poppy] Prüft vor dem Zug nur zwei Linien. Spiel sicher und warte auf ein Geschenk.
    [fern] Spielt sicher, bis sichere Linien knapp werden. Finde du die letzten.
    [juniper] Verschenkt früh nichts, öffnet dann aber irgendeine Kette. Öffne die kürzeste.
    [basil] Gibt einzelne Kästchen zuerst, verwechselt aber längere Ketten. Zähle sie.
    [olive] Zählt bis drei Kästchen und verwechselt längere Ketten. Gib die kürzeste ab.
    [rook] Lässt dir zwei Kästchen, aber nur, um zehn zu holen. Halte die Ketten kürzer.
    [marlow] Nutzt das Doppelopfer nur in Ketten. Öffne einen Ring für die Kontrolle.
    [hard] Kennt das Doppelopfer, spielt die letzten 16 Linien perfekt. Hol früh die Kontrolle.
    [quill] Rechnet ab zehn Ketten und sicheren Linien bis zum Ende. Zähle früher.
    [sage] Sieht das Ende ab 13 Ketten und sicheren Linien. Zähle vorher die langen.
    [wren] Opfert für die Kontrolle ein Kästchen, aber erst spät. Opfere du zuerst.
    [otto] Sieht das Ende früh, hat davor aber keinen Plan. Plane früh die langen Ketten.
    [iris] Sieht weiter als Otto, fängt aber ohne Plan an. Mach du dir einen.
    [expert] Kämpft um die Kontrolle und opfert dafür. Bau die Ketten früh.
    [onyx] Sieht weiter als Experte. Nur die ersten Linien sind schwach.
    [vega] Spielt die zweite Hälfte der Partie perfekt. Gewinne in der ersten.
    [atlas] Rechnet tief, hat aber anfangs keinen Plan. Nimm ein großes Brett.
    [nova] Denkt wie Meister, nur nicht so tief. Kämpfe von Anfang an um die Kontrolle.
    [master] Verliert auf leerem 4×4 nie. Nimm 5×5, da muss er am Anfang raten.
   *[medium] Spielt sicher und gibt wenig ab, nimmt aber alles. Nutze das Doppelopfer.
}
even-match = Gleich stark
no-rating = { $games ->
    [one] Beende noch eine Partie
   *[other] Beende noch { $games } Partien
} gegen den Computer auf dem leeren 4×4- oder 5×5-Brett, um deine Wertung zu sehen.
your-rating = Deine Wertung
rating-course = { $games ->
    [one] { $games } Partie
   *[other] { $games } Partien
}, zwischen { $low } und { $high }
score-against = { $won } gewonnen, { $lost } verloren{ $tied ->
    [0] {""}
   *[other] , { $tied } unentschieden
}
show-ratings = Wertungen zeigen
earned-by-forfeit = { $name } gewinnt
resign-costs-rating = Deine Wertung sinkt dann.
stars-note = Für die ersten drei Siege gegen einen Gegner gibt es je einen Stern.
wins-by-board = Siege nach Brett
resign = Aufgeben
resign-warning = { $who ->
    [you] Dann ist die Partie aus, und du hast verloren.
   *[other] Dann ist die Partie aus, und { $name } hat verloren.
}
forfeits = { $how ->
    [time] { $who ->
        [you] Deine Zeit ist um.
       *[other] { $name } hat keine Zeit mehr.
    }
   *[resigned] { $who ->
        [you] Du gibst auf.
       *[other] { $name } gibt auf.
    }
}
clock = Uhr
clock-name = { $minutes ->
    [0] Aus
   *[other] { $minutes } Min.
}
clock-note = { $seconds ->
    [0] Mit Uhr verliert, wer keine Zeit mehr hat.
   *[other] Jede Linie bringt dir { $seconds } s mehr. Wer keine Zeit mehr hat, verliert. Der Computer hat keine Uhr.
}

says-hello = { $level ->
    [button] Gähn… oh, hallo!
    [pip] Los, los, los!
    [easy] Hallo! Das wird lustig.
    [poppy] Fang mich doch!
    [fern] Hallo. Immer mit der Ruhe.
    [juniper] Ein schöner Tag zum Spielen.
    [basil] So. Was kochen wir heute?
    [olive] Eins, zwei, drei… fertig!
    [rook] Hast du was, das glitzert?
    [marlow] Alle an Bord!
    [hard] Zeig, was du draufhast.
    [quill] Ein neues Blatt. Fangen wir an.
    [sage] Setz dich und atme durch.
    [wren] Kleiner Vogel, große Pläne.
    [otto] Guten Tag. Nimm doch Platz.
    [iris] Ich halte die Augen offen.
    [expert] Jede Linie zählt. Los.
    [onyx] Los.
    [vega] Bereit zum Abheben.
    [atlas] Erkunden wir dieses Brett.
    [nova] Jetzt fliegen die Funken!
    [master] Willkommen. Lass uns spielen.
   *[medium] Hallo. Wollen wir?
}
says-own-run = { $level ->
    [button] Huch! Sind die alle für mich?
    [pip] Juhuuu! Kästchen!
    [easy] Guck mal, so viele Kästchen!
    [poppy] Plopp, plopp, plopp!
    [fern] Oh, mein Gärtchen wächst.
    [juniper] Wie beim Beerenpflücken!
    [basil] Mmm, eine große Portion.
    [olive] Eins, zwei, drei… ich zähl mit!
    [rook] Das glitzert! Meins, meins!
    [marlow] Ein guter Fang.
    [hard] So macht man das.
    [quill] Das kommt in mein Notizbuch.
    [sage] Geduld trägt Früchte.
    [wren] Pick, pick, pick!
    [otto] Höchst erfreulich.
    [iris] Ein hübscher Anblick.
    [expert] Ordentlich eingesammelt.
    [onyx] Meins.
    [vega] Ein neues Sternbild!
    [atlas] Mehr Land auf meiner Karte.
    [nova] Bumm! Kettenreaktion!
    [master] Ich danke dir.
   *[medium] Die nehme ich, danke.
}
says-your-run = { $level ->
    [button] Nanu, wo sind die denn hin?
    [pip] Boah, mach das noch mal!
    [easy] Toll, das sind ja viele!
    [poppy] He, die wollte ich haben!
    [fern] Was für eine schöne Ernte.
    [juniper] Dein Körbchen füllt sich.
    [basil] Lass mir auch was übrig!
    [olive] Da komm ich nicht mehr mit.
    [rook] Krah! Mein Schatz!
    [marlow] Deine Netze sind voll.
    [hard] Hm. Gar nicht übel.
    [quill] Das muss ich aufschreiben.
    [sage] Der Fluss fließt zu dir.
    [wren] Da sträuben sich mir die Federn.
    [otto] Donnerwetter! Gut gespielt.
    [iris] Da mache ich große Augen.
    [expert] Sauber geholt.
    [onyx] Gemerkt.
    [vega] Die leuchten für dich.
    [atlas] Du hast Neuland entdeckt.
    [nova] Wow, ein Feuerwerk!
    [master] Gut genommen.
   *[medium] Gut abgeräumt.
}
says-won = { $level ->
    [button] Ich hab gewonnen? Echt?
    [pip] Jippie! Noch mal?
    [easy] Das war schön. Noch eine?
    [poppy] Tadaa!
    [fern] Die Saat ist aufgegangen.
    [juniper] Beerenstark! Danke fürs Spiel.
    [basil] Genau richtig gewürzt.
    [olive] Die Rechnung ging auf.
    [rook] Ab ins Nest damit.
    [marlow] Sicher im Hafen.
    [hard] Trainier und komm wieder.
    [quill] Und so endet die Geschichte.
    [sage] Aus jeder Partie lernt man.
    [wren] Nicht übel für einen Piepmatz.
    [otto] Eine feine Partie, besten Dank.
    [iris] Was für eine Aussicht!
    [expert] Sehen wir uns das noch mal an.
    [onyx] Erledigt.
    [vega] Mission erfüllt.
    [atlas] Die Karte ist fertig.
    [nova] Das war der Knaller!
    [master] Danke für die Partie.
   *[medium] Gute Partie, danke.
}
says-lost = { $level ->
    [button] Du hast gewonnen! Gute Nacht.
    [pip] Du hast’s geschafft! Noch mal?
    [easy] Super, du hast gewonnen!
    [poppy] Du hast mich erwischt!
    [fern] Du hast einen grünen Daumen.
    [juniper] Das hast du dir verdient.
    [basil] Mein Lob an die Küche!
    [olive] Da hab ich mich wohl verzählt.
    [rook] Du hast mein Nest geplündert!
    [marlow] Schiff versenkt, Käpt’n.
    [hard] Respekt. Du hast mich besiegt.
    [quill] Deine Geschichte war besser.
    [sage] Heute lerne ich von dir.
    [wren] Du bist mir davongeflogen!
    [otto] Ich ziehe meinen Hut.
    [iris] Du hast mehr gesehen als ich.
    [expert] Ausgezeichnet. Wirklich.
    [onyx] Stark.
    [vega] Du bist ein Star.
    [atlas] Deinen Weg kannte ich nicht.
    [nova] Du strahlst heller als ich!
    [master] Ich verneige mich vor dir.
   *[medium] Gute Partie. Verdient gewonnen.
}

shapes = Formen
shape = Form
own-shape = { $boxes }er-Form
your-shapes = Deine Formen
surprise-me = Überrasch mich
draw-a-shape = Selbst zeichnen
change-shape = Form ändern
shaping-note = Tippe auf ein Kästchen, um es zu entfernen, und auf eine Lücke, um es zurückzuholen.
take-box-out = Kästchen in Zeile { $row }, Spalte { $column } entfernen
put-box-back = Kästchen in Zeile { $row }, Spalte { $column } zurückholen
journey = Die Reise
journey-note = { $world } · Weiter: { $stop }
journey-done = Du hast alle Sterne!
map = Karte
star-count = { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
}
stars-of-three = Sterne: { $stars } von 3
stop-locked = Noch gesperrt
against-name = Gegen { $name }.
goal-win = Sieg
goal-boxes = { $boxes } Kästchen
no-stars-with-help = Mit Hilfe gibt es keine Sterne
earned-stars = { $boxes ->
    [0] Alle drei Sterne!
   *[other] Nächster Stern: { $boxes } Kästchen am Ende
}
world-name = { $world ->
    [garden] Der Garten
    [harbour] Der Hafen
    [wilds] Die Wildnis
    [town] Die Stadt
    [kingdom] Das Königreich
   *[space] Das Weltall
}
world-idea = { $world ->
    [garden] Nimm Kästchen und zieh sichere Linien.
    [harbour] Verschenke so wenig wie möglich.
    [wilds] Lass zwei Kästchen liegen und hol viel mehr.
    [town] Ringe sind anders als Ketten.
    [kingdom] Zähl die langen Ketten und hol dir die Kontrolle.
   *[space] Opfere ein Kästchen im richtigen Moment.
}
shape-name = { $shape ->
    [plus] Plus
    [steps] Treppe
    [ring] Reifen
    [mushroom] Pilz
    [heart] Herz
    [flower] Blume
    [tree] Baum
    [butterfly] Falter
    [boat] Boot
    [duck] Ente
    [anchor] Anker
    [lighthouse] Leuchtturm
    [fish] Fisch
    [crab] Krabbe
    [octopus] Krake
    [whale] Wal
    [dog] Hund
    [cat] Katze
    [turtle] Schildkröte
    [giraffe] Giraffe
    [rabbit] Hase
    [fir] Tanne
    [snake] Schlange
    [elephant] Elefant
    [key] Schlüssel
    [cup] Tasse
    [umbrella] Schirm
    [car] Auto
    [shirt] Hemd
    [train] Eisenbahn
    [bell] Glocke
    [house] Haus
    [flag] Fahne
    [sword] Schwert
    [shield] Schild
    [diamond] Diamant
    [ghost] Gespenst
    [crown] Krone
    [trophy] Pokal
    [castle] Burg
    [rocket] Rakete
    [moon] Mond
    [plane] Flugzeug
    [saucer] Ufo
    [robot] Roboter
    [alien] Alien
    [star] Stern
   *[sun] Sonne
}
stop-tip = { $stop ->
    [plus] Mach ein Kästchen zu, dann bist du noch mal dran.
    [steps] Such ein Kästchen mit drei Seiten.
    [ring] Das Loch in der Mitte ist kein Kästchen.
    [mushroom] Zieh möglichst keine dritte Seite.
    [heart] Zähl die Seiten, bevor du ziehst.
    [flower] Eine Linie kann zwei Kästchen berühren. Prüf beide.
    [tree] Spiel sicher und warte auf ein Geschenk.
    [butterfly] In jedem Flügel stecken ein paar sichere Linien.
    [boat] Wenn du schon schenken musst, dann wenig.
    [duck] Der Schnabel ist nur ein Kästchen.
    [anchor] Folge einer Kette bis zum Ende, bevor du sie öffnest.
    [lighthouse] Öffne die kürzeste Kette zuerst.
    [fish] Achte auf die Schwanzflosse.
    [crab] Die Beine sind billig, der Körper ist teuer.
    [octopus] Zähl die Kästchen in jedem Arm.
    [whale] Heb die einzelnen Tropfen auf, bis du schenken musst.
    [dog] Lass die letzten zwei einer Kette liegen und staune.
    [cat] Die nächste Kette ist zwei Kästchen locker wert.
    [turtle] Mach am Ende jeder Kette schön langsam.
    [giraffe] Wer muss wohl den langen Hals öffnen?
    [rabbit] Nimm die letzte Kette ganz, aber nur die letzte.
    [fir] Rabe nutzt das Doppelopfer, wenn es viel einbringt.
    [snake] Teil sie in Stücke oder hol sie dir ganz.
    [elephant] Behalte die Kontrolle, Kette für Kette.
    [key] Ein Doppelopfer im Ring kostet vier Kästchen.
    [cup] Achte auf den Ring am Henkel.
    [umbrella] Gib erst einen Ring ab, dann eine Kette.
    [car] Um jedes Fenster kann ein Ring laufen.
    [shirt] Öffne eine Zweierkette in der Mitte.
    [train] Ist die Kontrolle hier vier Kästchen wert? Zähl erst.
    [bell] Ringe machen Kontrolle teuer. Liegst du hinten, bau welche.
    [house] Manchmal nimmst du am besten alles.
    [flag] Zähl die langen Ketten, während sie wachsen.
    [sword] Eine Kette in der Klinge oder zwei?
    [shield] Ein frühes Opfer kann die Anzahl für dich drehen.
    [diamond] Teile eine Kette, und die Anzahl ändert sich.
    [ghost] Plane früh. Otto sieht das Ende von Weitem.
    [crown] Verbinde zwei Ketten: Auch das ändert die Anzahl.
    [trophy] Entscheide erst einen Teil, dann zähl den anderen.
    [castle] Jede Mauer, die du baust, entscheidet über eine Kette.
    [rocket] Hier ist ein Sieg drin. Finde ihn, bevor Experte es tut.
    [moon] Experte opfert für die Kontrolle. Tu du es zuerst.
    [plane] Sieh dir jeden Flügel einzeln an.
    [saucer] In der zweiten Hälfte patzt Vega nie.
    [robot] Der Hals teilt das Brett in zwei Teile.
    [alien] Halte dir so lange wie möglich alle Wege offen.
    [star] Schon ein Fehler ist zu viel. Lass dir Zeit.
   *[sun] Hier verliert sogar Meister, wenn du richtig spielst.
}

preferences = Einstellungen
sound = Ton
haptics = Vibration
motion = Animation
chatter = Gegner reden und ziehen Grimassen
line-help = Screenreader nennt sichere Linien
undo-step = „Zug zurück“ gilt für
undo-step-name = { $step ->
    [line] Eine Linie
   *[turn] Einen Zug
}
theme = Design
theme-name = { $theme ->
    [light] Hell
    [dark] Dunkel
   *[system] Automatisch
}
language = Sprache
language-of-system = Automatisch

copy-result = Ergebnis kopieren
copy-game = Partie kopieren
share = Teilen
share-result = Ergebnis teilen
share-game = Partie teilen
share-failed = Teilen ging nicht. Kopiere oder exportiere es stattdessen.
share-note = Ein Link enthält die ganze Partie und öffnet diese Stellung. Nichts wird hochgeladen.
copy-link = Link kopieren
copy-record = Züge als Text kopieren
copy-picture = Brett als Text kopieren
share-picture = Bild teilen
save-picture = Bild speichern
by-link = Per Link spielen
link-games-note = Spiel über jeden Chat: Zieh deine Linie, schick den Link und öffne den, der zurückkommt.
quick-is-short = Das spart ein Drittel der Nachrichten.
quick-is-shorter = Mit „Schnell“ braucht ihr weniger Nachrichten.
open-a-link = Link einfügen
friend = Freund
link-first-line = Zieh die erste Linie. Schick dann den Link.
link-first-answer = Tippe zwischen zwei Punkte. Schick dann den Link zurück.
link-decided = Die Partie ist entschieden, ihr braucht keine Links mehr.
name-in-link = Name im Link, wenn du magst
send = Senden
send-again = Erneut senden
send-to-a-friend = Schick jemandem den Link
send-to = Schick deinen Zug an { $name }
ask-for-rematch = Bitte { $name } um eine Revanche
waiting-for-a-friend = Warten auf dein Gegenüber
waiting-for = Warten auf { $name }
not-sent = Nicht gesendet
link-tell-result = Schick den Link, damit dein Gegenüber es erfährt.
link-old = Das war ein alter Link. So steht die Partie jetzt.
link-other-start = Der Link wurde nicht übernommen: Er hat ein anderes Brett oder andere Startlinien.
link-rewritten = Der Link wurde nicht übernommen: Er ändert Linie { $number } von { $ours } zu { $theirs }.
link-not-yours = Der Link wurde nicht übernommen: Linie { $number }, { $line }, hast du hier nicht gezogen. Hast du sie woanders gezogen, öffne erst deinen eigenen letzten Link.
link-cut-short = Sein Ende fehlt. Lass ihn dir noch mal schicken.
link-no-puzzle = Nur eine Partie zu zweit, die noch nicht aus ist, kann ein Rätsel sein.
link-invitation = Spiel Käsekästchen mit mir:
link-ending = Unsere Partie Käsekästchen ist aus:
no-help-by-link = Tipps und Rückblick gibt es erst nach der Partie.
show-code = Code zum Scannen zeigen
code-title = Scanne diesen Code
code-note = Dein Gegenüber hält die Kamera darauf, und schon öffnet sich dort die Partie.
code-scanned = Ist angekommen
rematch = Revanche
games-score = Partien { $won }:{ $lost }
open-in-app = In installierter App öffnen
shared-game = Geteilte Partie
continue-by-link = Per Link fortsetzen
with-names = Auch die Namen mitschicken
share-puzzle = Als Rätsel teilen
puzzle-greeting = Findest du die beste Linie? Ein Käsekästchen-Rätsel:
shared-puzzle-brief = Du bist { $letter }. Finde die beste Linie.
which-size = Im Text steht nicht, wie groß das Brett ist. Welche Größe war es?
whose-box = Das Bild zeigt nicht, wem Kästchen { $square } gehört. Wem gehören die geschlossenen Kästchen ohne Buchstaben?
which-program = Zwei Programme schreiben solche Texte, und dieser passt zu beiden. Aus welchem stammt er?
file-cut-short = Die Datei bricht vor ihrem Ende ab.
bad-json = Die Datei hat in Zeile { $row }, Spalte { $column } ein Komma, ein Anführungszeichen oder eine Klammer zu viel oder zu wenig.
link-own = Das war dein eigener Link. So steht die Partie jetzt.
link-ready = Schick den Link oder tippe auf den Code, um ihn zu zeigen.
link-sent = Wenn ein Link zurückkommt, öffne ihn.
link-greeting = Du bist dran bei Käsekästchen:
copied-to-send = Kopiert. Füge es in deinen Chat ein.
link-unreadable = Dieser Link öffnet keine Partie. { $cause }
your-games = Deine Partien
no-such-games = Keine Partie passt zu dieser Auswahl.
games-looking = Ältere Partien werden durchsucht…
filter-all = Alle
outcome = Ergebnis
status-name = { $status ->
    [won] Gewonnen
    [tied] Unentschieden
    [lost] Verloren
   *[unfinished] Nicht fertig
}
against-level = Gegen { $level }
against-people = Mit Freunden
against-link = Per Link
helped = Mit Hilfe
delete-game = Diese Partie löschen
game-deleted = Die Partie wurde gelöscht.
variation-count = { $count ->
    [one] { $count } Variante
   *[other] { $count } Varianten
}
comment-count = { $count ->
    [one] { $count } Kommentar
   *[other] { $count } Kommentare
}
copied = Kopiert.
copy-by-hand = Text kopieren
copy-refused = Das Kopieren hat nicht geklappt. Markiere diesen Text und kopiere ihn selbst:
summary =
    Käsekästchen · { $setup }
    { $result }
    { $scores }
    { $tally }
under-way = Noch nicht fertig
open-game = Partie öffnen
open-label = Füge eine Partie, einen Link oder eine ganze Nachricht ein
open-file = Datei wählen
picture-who-moves = Das Bild zeigt nicht, wer dran ist. Wer ist es?
read-as = { $form ->
    [link] Aus einem Link gelesen
    [joined] Aus einem trmph.com-Link gelesen
    [picture] Aus einem Bild gelesen
    [dbl] Aus einer .dbl-Datei gelesen
    [contest] Aus einer Turnierdatei gelesen
    [message] In einer Nachricht gefunden
   *[record] Als Partie gelesen
}
too-long = Das ist zu lang für eine Partie: Die Grenze liegt bei { $limit } KB.
bad-encoding = Die Zeichen der Datei sind nicht lesbar. Speichere sie als UTF-8 und versuch es noch mal.
no-game-found = Keine Partie gefunden. Eine Partie beginnt mit ihrer Größe, etwa 3x3 b1 a2.
several-games = Das ist mehr als eine Partie, oder ein Link ist zerrissen. Füge nur eine Partie ein.
bad-row = „{ $text }“ (Zeile { $row }) passt nicht zu den anderen Zeilen.
bad-piece = „{ $text }“ (Zug { $place }) ist keine freie Linie oder hat die Farbe des falschen Spielers.
bad-owner = Kästchen { $square } braucht einen Besitzer, A oder B, wenn es zu ist, und sonst keinen.
open-note = Eine geöffnete Partie ist zum Üben da: Sie zählt nie als Sieg.
open = Öffnen
record-empty = Es gibt nichts zu öffnen. Eine Partie beginnt mit ihrer Größe, etwa 3x3.
record-fault = „{ $word }“ (Wort { $place }) { $fault ->
    [size] ist keine Größe. Eine Partie beginnt mit ihrer Größe, etwa 3x3.
    [range] ist kein Brett von 1x1 bis 10x10.
    [dot] ist ein Punkt, keine Linie.
    [box] ist ein Kästchen, keine Linie.
    [off] liegt nicht auf dem Brett.
    [twice] wird zweimal gezogen.
    [hole] ist kein Kästchen des Bretts und lässt sich darum nicht entfernen.
    [hole-twice] wird zweimal entfernt.
    [no-box] lässt kein Kästchen auf dem Brett übrig.
    [no-side] ist keine Seite eines Kästchens dieser Form.
    [name] ist kein Name mit höchstens 20 Zeichen in Anführungszeichen.
    [bonus] ist kein Vorsprung. Zu zweit kann es einen geben, von 1 bis 100 Kästchen, etwa bonus=B3.
    [players] ist keine Spielerzahl von 2p bis 4p.
    [preset] lässt sich nicht aufbauen. Nach quick muss eine +-Linie sicher sein. Ein setup hat zwei Spieler und für jedes geschlossene Kästchen einen Besitzer, etwa b2=A.
   *[word] ist keine Linie. Eine Linie besteht aus Buchstabe und Zahl, etwa b1.
}

your-data = Deine Daten
data-note = Deine Siege, Partien und Einstellungen bleiben auf diesem Gerät. Nichts wird je hochgeladen.
new-version = Eine neue Version ist da. Du bekommst sie, wenn du das Spiel neu lädst.
privacy = Datenschutz
privacy-policy =
    Käsekästchen sammelt nichts über dich. Es gibt kein Konto, keine Werbung und kein Tracking, und nichts wird hochgeladen.
    Deine Namen, Partien, Ergebnisse und Einstellungen bleiben allein auf deinem Gerät. Unter „Ich“ → „Deine Daten“ kannst du sie exportieren oder löschen.
    Du entscheidest, was das Gerät verlässt. Ein Link enthält seine Partie. Ein Link, über den du mit jemandem spielst, enthält auch das Gesicht, das du gewählt hast, deine Farbe, eine Zufallszahl, die für dich steht, und deinen Namen, wenn du ihn angibst. Wer den Link hat, kann das alles lesen.
    Im Browser kommen die Dateien des Spiels von der Website, die du öffnest. Wie bei jeder Website sieht ihr Anbieter deine Internetadresse und die Adresse der Seite, aber nie, was nach dem # steht.
    Die Datensicherung deines Geräts kann die Daten des Spiels enthalten. All das gilt auch für Kinder.
cannot-start = Käsekästchen konnte nicht starten. Aktualisiere deinen Browser oder unter Android die App „Android System WebView“. Ist das aktuell, erlaube JavaScript und lade die Seite neu.
export = In Datei exportieren
exported = Deine Daten wurden exportiert.
exported-in-part = Die Datei enthält nur deine letzten Partien und Ergebnisse: Der Rest war nicht lesbar.
transferring = Einen Moment…
downloading = Du findest die Datei in deinen Downloads.
share-data = Datei teilen
export-failed = Die Datei ließ sich nicht speichern. Wähle einen anderen Ort.
load-failed = Ein Teil des Spiels ließ sich nicht laden. Versuch es noch mal oder lade die Seite neu.
import = Aus Datei importieren
who-is-who = Wer ist wer?
import-note = Sag, wem diese Partien gehören, damit sie bei der richtigen Person landen.
who-is = { $name } aus der Datei ist
who-is-unnamed = { $face } ohne Namen aus der Datei ist
somebody-new = Eine neue Person
import-now = Importieren
imported = Importiert: { $list }.
imported-nothing = Nichts hinzugefügt: Du hast schon alles aus dieser Datei.
game-count = { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}
result-count = { $count ->
    [one] { $count } Ergebnis
   *[other] { $count } Ergebnisse
}
setting-count = { $count ->
    [one] { $count } Einstellung
   *[other] { $count } Einstellungen
}
deletion-count = { $count ->
    [one] { $count } Löschung
   *[other] { $count } Löschungen
}
import-too-large = Nichts importiert: Die Datei ist größer als 256 MB.
import-damaged = Nichts importiert: Die Datei ist beschädigt oder kein Export dieses Spiels.
import-foreign = Nichts importiert: Die Datei ist nicht aus Käsekästchen.
import-not-kept = Nichts importiert: Es ist kein Platz dafür, oder der Speicher ist gesperrt.
import-newer = Nichts importiert: Die Datei ist aus einer neueren Version. Aktualisiere zuerst das Spiel.
erase = Meine Daten löschen
erase-warning = Das löscht die Partien, Siege, Lektionen, Rätsel und Einstellungen aller Personen für immer von diesem Gerät.
erase-confirm = Alles löschen
keep-data = Behalten
erased = Deine Daten wurden gelöscht.
erase-failed = Deine Daten ließen sich nicht löschen. Versuch es noch mal.
save-failed = Der Speicher ist voll oder gesperrt: Nichts wird gespeichert. Spiel weiter, aber exportiere am Ende deine Daten.
unsaved = Nicht gespeichert
export-short = Exportieren
may-be-cleared = Dieser Browser kann deine Partien löschen. Installiere die Seite oder exportiere die Partien ab und zu.
trouble-unreadable = Deine älteren Partien und Ergebnisse ließen sich nicht lesen. Lade die Seite noch mal.
saving-again = Das Speichern klappt wieder.
trouble-parts-lost = Ein Teil deiner Daten war beschädigt. Der Rest ist noch da.
trouble-restored = Deine Daten waren beschädigt, darum geht es mit der letzten guten Kopie weiter.
trouble-started-afresh = Deine Daten waren beschädigt und wurden beiseitegelegt, darum fängst du neu an.
trouble-newer = Deine Daten sind aus einer neueren Version. Darum bleiben sie, wie sie sind, und nichts wird gespeichert.
trouble-blocked = Der Speicher ist gesperrt, darum ist alles weg, wenn du gehst.

looking = Die beste Linie wird gesucht…
search-failed = Der Trainer hängt fest. Du kannst nichts dafür.
search-too-old = Dieser Browser ist zu alt für starke Gegner und den Trainer. Aktualisiere ihn oder dein System.
no-chains = Es gibt noch keine Ketten.
reason-take = Nimm das Kästchen und zieh noch mal.
reason-take-the-rest = { $boxes ->
    [one] Das ist das letzte Kästchen. Nimm es.
   *[other] Das sind die letzten Kästchen. Nimm sie alle.
}
reason-take-all = Nimm alle { $boxes }: Lässt du { $handout } liegen, bekommst du nur { $buys } zurück.
reason-take-all-for-nothing = Nimm alle { $boxes }: Lässt du { $handout } liegen, bekommst du nichts zurück.
reason-take-then-decline = Nimm dieses, aber <double-deal>lass die letzten { $handout } liegen</double-deal>: Das bringt dir später { $buys } mehr.
reason-decline = <double-deal>Lass diese { $handout } liegen</double-deal>: Dann muss { $other } ziehen, und du bekommst { $buys } mehr.
reason-decline-for = <double-deal>Lass diese { $handout } liegen</double-deal>: Dann muss { $other } { $kind ->
    [loop] den <loop>{ $boxes }er-Ring</loop>
   *[chain] die <chain>{ $boxes }er-Kette</chain>
} öffnen.
reason-safe = Sie ist <safe-line>sicher</safe-line>: Kein Kästchen bekommt seine dritte Seite.
reason-count = So gibt es am Ende { $chains ->
    [one] eine <long-chain>lange Kette</long-chain>
   *[other] { $chains } <long-chain>lange Ketten</long-chain>
}, und eine { $parity ->
    [even] gerade
   *[odd] ungerade
} <count>Anzahl</count> ist gut für dich.
reason-last-safe-line = Danach hat { $other } als Erstes keine <safe-line>sichere Linie</safe-line> mehr.
reason-control = Nach dieser <safe-line>sicheren Linie</safe-line> öffnet { $other } die erste <long-chain>lange Kette</long-chain>, wenn keiner patzt.
reason-without-control = Du öffnest zwar die erste <long-chain>lange Kette</long-chain>, bekommst aber die meisten übrigen Kästchen.
reason-sacrifice = <sacrifice>Opfere</sacrifice> { $boxes ->
    [one] ein Kästchen
   *[other] { $boxes } Kästchen
}: Jede <safe-line>sichere Linie</safe-line> ist schlechter.
reason-sacrifice-for-control = <sacrifice>Opfere</sacrifice> { $boxes ->
    [one] ein Kästchen
   *[other] { $boxes } Kästchen
}: Wenn keiner patzt, öffnet dann { $other } die erste <long-chain>lange Kette</long-chain>.
reason-middle = Öffne diese zwei in der Mitte, damit man sie nicht <double-deal>zurückgeben</double-deal> kann.
reason-loop-first = Öffne zuerst den <loop>Ring</loop>: Dort kostet ein <double-deal>Doppelopfer</double-deal> vier Kästchen statt zwei.
reason-least = Keine Linie ist <safe-line>sicher</safe-line>, und diese verschenkt am wenigsten: { $boxes ->
    [one] ein Kästchen
   *[other] { $boxes } Kästchen
}.
best-wins = Mit dieser Linie kannst du mit +{ $margin } gewinnen.
best-ties = Mit dieser Linie schaffst du ein Unentschieden.
best-anyway = Keine Linie ist besser als diese.
best-guess = Es ist noch zu früh, um sicher zu sein, aber das sieht am besten aus.
hint-gets-control = So bekommst du die <control>Kontrolle</control>: Du hast dann auf alles eine Antwort{ $regions ->
    [one] .
   *[other] , in jedem <region>Gebiet</region>.
}
hint-without-control = { $boxes ->
    [0] Das sieht am besten aus.
   *[other] Nimm, was du kriegen kannst.
} Die <control>Kontrolle</control> hat der andere, also halte die Ketten kurz.
verdict-best = Keine Linie war besser.
verdict-costs = Das kostet { $boxes } Kästchen.
verdict-lost-win = Das kostet { $boxes } Kästchen und den Sieg.
verdict-lost-tie = Das kostet { $boxes } Kästchen und das Unentschieden.

previous = Vorher
next = Weiter
mistakes = Fehler
lines-and-more = Mehr
analysis = Analyse
all-lines = Alle Linien
stop-thinking = Genug gedacht
skip = Überspringen
watch = Ansehen
story-control = { $who ->
    [you] Du hattest
   *[other] { $name } hatte
} spätestens ab Linie { $number } die <control>Kontrolle</control>.
review-for = Für { $name }
moments-looking = Ich sehe die Partie durch…
moment-of = { $name }: { $title }
moment-title = { $cause ->
    [missed-box] Du hast { $boxes ->
        [one] ein Kästchen
       *[other] { $boxes } Kästchen
    } übersehen
    [gave-away] Du hast { $boxes ->
        [one] ein Kästchen
       *[other] { $boxes } Kästchen
    } verschenkt
    [gave-more] Du hast zu viel verschenkt
    [declined-in-vain] Dein Doppelopfer war zu teuer
    [declined-badly] Das war kein Doppelopfer
    [took-the-last] Du hast zu viele genommen
    [opened-two-at-end] Zweierkette am Ende geöffnet
    [chain-before-loop] Kette statt Ring geöffnet
    [missed-sacrifice] Es war Zeit für ein Opfer
    [count] Die Kettenzahl war gegen dich
    [runs-out] Dir fehlte eine sichere Linie
    [loses-control] Du hast die Kontrolle verloren
    [short-chains] Kurze Ketten liefen schlecht
    [chains-grow] Du hast Ketten wachsen lassen
    [chains-shrink] Deine Ketten wurden kürzer
    [cheap-control] Die Kontrolle wurde zu billig
    [dear-control] Die Kontrolle wurde zu teuer
   *[cost] Es gab eine bessere Linie
}
moment-why = { $cause ->
    [missed-box] Ein Kästchen hatte drei Seiten, und du hast es für { $other } liegen lassen.
    [gave-away] Deine rote Linie war die dritte Seite, so konnte { $other } das Kästchen nehmen.
    [gave-more] Keine Linie war sicher, aber deine rote gab { $other } mehr als die grüne.
    [declined-in-vain] Dein <double-deal>Doppelopfer</double-deal> kostete mehr, als es brachte.
    [declined-badly] Nach deiner roten Linie konnte { $other } die Kästchen zurückgeben.
    [took-the-last] Du hast alle genommen, also musstest du { $other } die nächste Kette <open>öffnen</open>.
    [opened-two-at-end] So konnte { $other } sie <double-deal>zurückgeben</double-deal>, und du warst wieder dran.
    [chain-before-loop] In einer Kette kostet ein <double-deal>Doppelopfer</double-deal> { $other } nur zwei Kästchen, im <loop>Ring</loop> vier.
    [missed-sacrifice] Nach deiner sicheren Linie musst du die erste <long-chain>lange Kette</long-chain> öffnen.
    [count] Nach deiner roten Linie gibt die <count>Anzahl</count> langer Ketten { $other } die <control>Kontrolle</control>.
    [runs-out] Nach deiner roten Linie bekommt { $other } die letzte <safe-line>sichere Linie</safe-line>.
    [loses-control] Nach deiner roten Linie musst du { $other } die erste <long-chain>lange Kette</long-chain> öffnen.
    [short-chains] Nach deiner roten Linie holt { $other } mehr aus den kurzen <chain>Ketten</chain>.
    [chains-grow] { $other } bekommt die <long-chain>langen Ketten</long-chain> sowieso. Deine rote Linie machte sie länger.
    [chains-shrink] Du bekommst die <long-chain>langen Ketten</long-chain> sowieso. Deine rote Linie machte sie kürzer.
    [cheap-control] Nach deiner roten Linie zahlt { $other } weniger Kästchen für die <control>Kontrolle</control>.
    [dear-control] Nach deiner roten Linie zahlst du mehr Kästchen für die <control>Kontrolle</control>.
   *[cost] Die grüne Linie bringt { $boxes ->
        [one] ein Kästchen
       *[other] { $boxes } Kästchen
    } mehr als deine rote.
}
moment-advice = { $cause ->
    [missed-box] Such erst Kästchen mit drei Seiten.
    [gave-away] Zieh keine dritte Seite.
    [gave-more] Zähl jede Kette und gib die kürzeste ab.
    [declined-in-vain] Zähl erst den Rest. Nimm hier alle.
    [declined-badly] Zieh lieber das andere Ende.
    [took-the-last] Lass die letzten: Zieh das andere Ende.
    [opened-two-at-end] Öffne Zweierketten in der Mitte.
    [chain-before-loop] Öffne zuerst den Ring.
    [missed-sacrifice] Such ein kleines Opfer, damit der andere öffnen muss.
    [count] Zähl die langen Ketten: Bau eine mehr oder weniger.
    [runs-out] Zähl gegen Ende, wie viele sichere Linien du übrig lässt.
    [loses-control] Überleg erst, wer die erste lange Kette öffnet.
    [short-chains] Zähl, wer welche kurze Kette holt.
    [chains-grow] Ohne Kontrolle: Halte Ketten kurz.
    [chains-shrink] Mit Kontrolle: Lass Ketten wachsen.
    [cheap-control] Ohne Kontrolle: Bau viele Ketten und Ringe.
    [dear-control] Mit Kontrolle: Bau wenige Ketten, keine Ringe.
   *[cost] Überleg erst, was nach jeder Linie kommt.
}
moment-green = { $cause ->
    [missed-box] Such nächstes Mal zuerst nach drei Seiten. Die grüne Linie holt das Kästchen.
   *[gave-away] Such nächstes Mal eine Linie wie die grüne. Sie verschenkt nichts.
}
moment-right = { $cause ->
    [missed-box] Das Kästchen gehört dir, und du bist noch mal dran.
    [gave-away] Diese Linie verschenkt nichts.
   *[other] Diese Linie ist besser als die in deiner Partie.
}
moment-wrong = Nicht diese
moment-threw-away = Diese Linie hat dich { $had ->
    [tie] das Unentschieden
   *[win] den Sieg
} gekostet.
moment-times = Das ist in dieser Partie { $times }-mal passiert.
moment-marks = Linie { $number }: Die rote Linie ist { $line }, die grüne { $better }.
no-moments = Kein klarer Fehler gefunden.
praise-title = Das lief gut
praise = { $merit ->
    [double-deal] Du hast die letzten Kästchen einer Kette liegen lassen. Dieses <double-deal>Doppelopfer</double-deal> war genau richtig.
    [sacrifice] Du hast hier <sacrifice>ein Kästchen geopfert</sacrifice>, und keine Linie war besser.
    [run] { $count ->
        [one] Du hast ein Kästchen gesehen und genommen.
       *[other] Du hast { $count } Kästchen in einem Zug genommen.
    }
   *[safe-lines] { $count ->
        [one] Du hast eine Linie gefunden, die nichts verschenkt.
       *[other] Du hast { $count } Linien gefunden, die nichts verschenken.
    }
}
praise-none = Du schaust dir deine Partie noch mal an. So wird man besser.
play-from-here = Hier spielen
review-slider = Gezogene Linien
review-progress = Prüfe Linie { $judged } von { $all }…
outlook-ahead = { $who ->
    [you] Du kannst mit +{ $margin } gewinnen.
   *[other] { $name } kann mit +{ $margin } gewinnen.
}
outlook-tie = Ohne Fehler endet es unentschieden.
outlook-solving = Ich denke nach…
outlook-unknown = Es ist zu früh, um sicher zu sein.
guess-likely = Geschätzt: { $who ->
    [you] Du gewinnst
   *[other] { $name } gewinnt
} wohl.
guess-close = Geschätzt: Es wird knapp.
guess-open = Das lässt sich noch nicht sagen.
worth-a-look = Nur geschätzt: Probier { $lines }.
guess-improving = Ich denke noch nach…
opening-choices = Die Zahl zeigt, wie die Linie ausgeht; 0 ist unentschieden. Spiegelbilder fehlen.
line-number = Linie { $number }
drew-line = { $who ->
    [you] Du hast { $line } gezogen
   *[other] { $name } hat { $line } gezogen
}
let-go = { $who ->
    [you] Du hast
   *[other] { $name } hat
} { $had ->
    [tie] das Unentschieden
   *[win] den Sieg
} verpasst
gave-ground = { $who ->
    [you] Du hattest
   *[other] { $name } hatte
} eine bessere Linie
line-worth = { $line } { $outcome ->
    [win] gewinnt mit +{ $margin }
    [tie] endet unentschieden
   *[loss] verliert mit −{ $margin }
}
line-compared = { $drawn }, aber { $better }.
none-better = { $drawn }, und keine Linie ist besser.
to-move = { $who ->
    [you] Du bist dran.
   *[other] { $name } ist dran.
}
best-is = Die beste Linie ist { $line }.
draw-any-line = Zieh beliebige Linien, für beide Seiten.
story-got-away = { $who ->
    [you] Du hast
   *[other] { $name } hat
} gepatzt, aber Glück gehabt
story-nothing-thrown = { $who ->
    [you] Du hast
   *[other] { $name } hat
} weder Sieg noch Unentschieden verpasst
story-lost-seat = Auf diesem Brett verliert { $letter }, wenn der andere keinen Fehler macht
story-lost-early = { $who ->
    [you] Deine Partie
   *[other] Die Partie von { $name }
} war schon vor Linie { $number } verloren
story-flawless = { $who ->
    [you] Du hast
   *[other] { $name } hat
} keinen Fehler gemacht
story-found = { $who ->
    [you] Du hast
   *[other] { $name } hat
} { $found ->
    [one] eine <deciding>Schlüssellinie</deciding>
   *[other] { $found } <deciding>Schlüssellinien</deciding>
} gefunden.
story-mistakes = Fehler: { $name } { $count }, { $other } { $others }.
story-unsolved = { $count ->
    [one] { $count } Linie kam
   *[other] { $count } Linien kamen
} zu früh zum Prüfen.
see-line = Zu Linie { $number }
think-longer = Länger denken
best-play = Optimal
stop = Stopp
back-to-game = Zur Partie
try-it = Selbst probieren
all-figures = Zahlen
delete-variation = Löschen
nimbers = Nimber
control-holder = { $who ->
    [you] Du hast
   *[other] { $name } hat
} die <control>Kontrolle</control>.
control-by-line = { $who ->
    [you] Du bekommst
   *[other] { $name } bekommt
} mit { $line } die <control>Kontrolle</control>. Dann gibt es auf alles eine Antwort.
control-by-answers = { $who ->
    [you] Du hast
   *[other] { $name } hat
} die <control>Kontrolle</control>, mit einer Antwort auf alles{ $regions ->
    [one] .
   *[other] {" "}in diesen { $regions } <region>Gebieten</region>.
}
nimber-sum = Die <nimber>Nimber</nimber> ergeben { $sum }. Man will 0 hinterlassen: { $total ->
    [0] Keine Linie schafft das.
   *[other] Die nächste Linie kann das.
}
nimber-loony = ☾ steht für angebotene Kästchen: Wer sie nimmt, kann <double-deal>welche zurückgeben</double-deal> und wählt so, wer dann zieht.
nimber-unknown = Ein <nimber>Nimber</nimber> hat zu lange gedauert, aber es geht auch ohne ihn.
no-nimbers = Noch keine <nimber>Nimber</nimber>: Das Brett muss erst in kleinere <region>Gebiete</region> zerfallen.
move-list = Linien und Varianten
list-start = Anfang
list-end = Ende
seat-here = { $turn ->
    [moves] { $letter }, am Zug
   *[waits] { $letter }
}
play-from-here-note = Das ist zum Üben und zählt nie als Sieg. „Zurück“ führt wieder zu dieser Linie.
set-up = Stellung bauen
set-up-note = Tippe auf eine Linie, um sie zu ziehen oder zu löschen, und auf ein Kästchen, um zu ändern, wem es gehört.
who-moves = Wer ist dran?
clear = Leeren
comment = Kommentar hier
study-name = Name
line-of = Linie { $number } von { $all }
give-box = Kästchen in Zeile { $row }, Spalte { $column } an { $letter } geben

lessons = Lektionen
course = Kurs
continue = Weiterlernen
lesson-of = { $chapter } · Lektion { $number } von { $all }
course-done = Du hast alle Lektionen geschafft. Such dir eine aus und mach sie noch mal.
studies = Studien
studies-note = Deine gespeicherten Bretter
lesson-count = { $count ->
    [one] { $count } Lektion
   *[other] { $count } Lektionen
}
step-count = { $count } Stellungen
step-of = Schritt { $step } von { $all }
solved-of = { $solved } von { $all } gelöst
right = Richtig!
right-with-help = Richtig, mit Hilfe.
done-with-help = Fertig, mit Hilfe
nimbers-here = Hier: { $sum }.
one-more = Jetzt noch eine.
next-lesson = Nächste Lektion
play-level = Gegen { $name }
now-beat = Jetzt gegen { $name }
nudge-me = Hinweis
watch-this = Nicht diese. Schau, was passiert…
watch-again = Noch mal zeigen
look-there = Schau in die grünen Kästchen.
nimbers-nudge = Nach einer der Linien heben sich die <nimber>Nimber</nimber> auf.
nimbers-answer = Nach dieser Linie heben sich die <nimber>Nimber</nimber> auf: { $sum }.
nimbers-missed = Nach deiner Linie blieb { $sum }, nicht 0. So konnte ich die <nimber>Nimber</nimber> ausgleichen.
ends-at = Ohne Fehler endet es { $own }:{ $other }.
tap-box = Die Kette durch Zeile { $row }, Spalte { $column }
show-why = Warum?
why-found = Richtig! Keine Linie ist besser.
back-to-review = Zum Rückblick
glossary = Wörter zum Spiel
any-position = Jede Stellung
first-game = Deine erste Partie
cue-first = Tippe hier für eine Linie
cue-draw = Du bist dran. Zieh eine Linie
cue-close = Mach das Kästchen zu!
cue-again = Deins! Gleich noch mal
cue-wait = Jetzt bin ich dran
cue-done = Wer mehr hat, gewinnt. { $result }
play-for-real = Jetzt richtig spielen
chapter-title = { $chapter ->
    [first-boxes] Erste Kästchen
    [double-deal] Das Doppelopfer
    [price] Der Preis der Kontrolle
    [counting] Ketten zählen
    [sacrifices] Opfern und aufholen
   *[plans] Mit Plan spielen
}
lesson-title = { $lesson ->
    [boxes] Kästchen und Extrazüge
    [safe-lines] Sichere Linien
    [give-least] Wenig verschenken
    [last-safe-line] Die letzte sichere Linie
    [long-chains] Lange Ketten
    [double-deal] Das Doppelopfer
    [keep-control] Die Kontrolle behalten
    [loops] Ringe
    [loop-first] Ringe zuerst
    [chain-of-two] Die Zweierkette
    [take-all] Wann du alles nimmst
    [count] Wer bekommt die Kontrolle?
    [chain-rule] Zählen als A
    [second-seat] Zählen als B
    [make-chain] Eine Kette bauen
    [sacrifice] Das Opfer
    [break-chain] Eine Kette verhindern
    [behind] Wenn du hinten liegst
    [unsettled] Was sich noch ändern kann
    [three-by-three] Ein Plan für 3×3
    [nimbers] Nimber
   *[five-by-five] Ein Plan für 5×5
}
lesson-brief = { $lesson ->
    [boxes] Zieh die vierte Seite eines Kästchens, und es gehört dir. Dann ziehst du noch mal. Nimm alle vier.
    [safe-lines] Wer die dritte Seite eines Kästchens zieht, verschenkt es. Eine <safe-line>sichere Linie</safe-line> tut das nicht.
    [give-least] Keine Linie ist mehr <safe-line>sicher</safe-line>, also musst du mir eine Kette <open>öffnen</open>. Öffne die kürzeste.
    [last-safe-line] Wer keine <safe-line>sichere Linie</safe-line> mehr hat, muss eine Kette <open>öffnen</open>. Zieh die, die mir keine lässt.
    [long-chains] Eine <chain>Kette</chain> ab drei Kästchen ist eine <long-chain>lange Kette</long-chain>. Tippe auf die mit der grünen Linie.
    [double-deal] Nimmst du alle drei, musst du die Sechserkette <open>öffnen</open>. Nimm nur eins, zieh dann das andere Ende und lass mir zwei.
    [keep-control] Solange ich jede Kette öffnen muss, hast du die <control>Kontrolle</control>. Spiel das <double-deal>Doppelopfer</double-deal> in jeder Kette außer der letzten.
    [loops] Im <loop>Ring</loop> lässt ein <double-deal>Doppelopfer</double-deal> vier Kästchen liegen. Nimm zwei und zieh dann die Mitte der letzten vier.
    [loop-first] Du musst etwas Langes öffnen. Nimm den <loop>Ring</loop>: Dort kostet mein <double-deal>Doppelopfer</double-deal> vier Kästchen statt zwei.
    [chain-of-two] Öffnest du eine Zweierkette am Ende, kann ich sie <double-deal>zurückgeben</double-deal>. Öffne sie in der Mitte.
    [take-all] Ein <double-deal>Doppelopfer</double-deal> kostet Kästchen, und hier brächte es zu wenig zurück. Nimm alle.
    [count] 16 Punkte und 2 <long-chain>lange Ketten</long-chain> sind 18. Eine gerade Summe gibt A die <control>Kontrolle</control>, eine ungerade B. Wer hat sie hier?
    [chain-rule] Du hast angefangen, also willst du auf 3×3 eine gerade <count>Anzahl</count> langer Ketten. Teile das Brett in zwei Teile.
    [second-seat] Jetzt bist du B. Auf 3×3 willst du eine ungerade <count>Anzahl</count>: eine <long-chain>lange Kette</long-chain>, nicht zwei.
    [make-chain] Du brauchst zwei <long-chain>lange Ketten</long-chain>, aber es gibt nur eine. Eine einzige Linie baut die zweite.
    [sacrifice] Nach jeder <safe-line>sicheren Linie</safe-line> musst du die lange Kette öffnen. <sacrifice>Opfere ein Kästchen</sacrifice>, dann trifft es mich.
    [break-chain] Du bist B, und aus zwei Kästchen wird gleich eine zweite <long-chain>lange Kette</long-chain>. <sacrifice>Opfere sie</sacrifice> vorher.
    [behind] Ich bekomme die <control>Kontrolle</control>, aber kurze Ketten und <loop>Ringe</loop> bringen mir wenig. Halte die langen Ketten klein.
    [unsettled] Eine <long-chain>lange Kette</long-chain> steht fest, und du brauchst zwei. Zieh in dem <region>Gebiet</region>, das noch nicht entschieden ist.
    [three-by-three] Auf 3×3 will B eine <long-chain>lange Kette</long-chain> und A zwei. Du bist B: Lass es bei einer.
    [nimbers] Jedes <region>Gebiet</region> zeigt seinen <nimber>Nimber</nimber>. Zwei gleiche ergeben 0, und von *1, *2 und *3 ergeben je zwei den dritten. Hinterlasse die Summe 0.
   *[five-by-five] 5×5 hat 36 Punkte, also will A eine gerade <count>Anzahl</count> und B eine ungerade. Du bist A: Bau zwei lange Ketten.
}
lesson-task = { $lesson ->
    [boxes] Nimm jedes Kästchen, das du bekommen kannst.
    [safe-lines] Finde eine <safe-line>sichere Linie</safe-line>.
    [give-least] Sieh dir jede <chain>Kette</chain> an und gib mir so wenig wie möglich.
    [last-safe-line] Lass mir keine <safe-line>sichere Linie</safe-line>.
    [long-chains] Tippe auf jede <long-chain>lange Kette</long-chain>.
    [double-deal] Nimm alle bis auf zwei, damit ich die nächste Kette <open>öffnen</open> muss.
    [keep-control] Behalte die <control>Kontrolle</control> bis zur letzten Kette.
    [loops] Ich habe einen <loop>Ring</loop> geöffnet. Behalte die <control>Kontrolle</control>.
    [loop-first] Mach mir die <control>Kontrolle</control> so teuer wie möglich.
    [chain-of-two] Gib mir zwei Kästchen, die ich nicht <double-deal>zurückgeben</double-deal> kann.
    [take-all] Zähle, was übrig ist. Lohnt sich ein <double-deal>Doppelopfer</double-deal>?
    [count] Zähle Punkte und <long-chain>lange Ketten</long-chain> zusammen. <loop>Ringe</loop> zählen nicht.
    [chain-rule] Du hast angefangen. Mach die <count>Anzahl</count> der langen Ketten gerade.
    [second-seat] Du spielst als B. Mach die <count>Anzahl</count> der langen Ketten ungerade.
    [make-chain] Du brauchst eine gerade <count>Anzahl</count>. Bau noch eine <long-chain>lange Kette</long-chain>.
    [sacrifice] Wer hier sicher spielt, verliert. Finde das Kästchen zum <sacrifice>Opfern</sacrifice>.
    [break-chain] Du brauchst eine ungerade <count>Anzahl</count>. Verhindere eine zweite <long-chain>lange Kette</long-chain>.
    [behind] Lass mir die <control>Kontrolle</control>, aber so, dass sie zu wenig bringt.
    [unsettled] <count>Zähle</count> die Ketten, die feststehen. Entscheide dann den Rest für dich.
    [three-by-three] Als A willst du zwei <long-chain>lange Ketten</long-chain>, als B eine.
    [nimbers] Eine Linie kann ein Gebiet auf jeden kleineren <nimber>Nimber</nimber> bringen. Hinterlasse die Summe 0.
   *[five-by-five] Als A machst du die <count>Anzahl</count> gerade, als B ungerade.
}
lesson-praise = { $lesson ->
    [boxes] Kästchen, die nacheinander fallen, heißen <chain>Kette</chain>.
    [safe-lines] Solange es eine <safe-line>sichere Linie</safe-line> gibt, musst du nichts verschenken.
    [give-least] Du gibst ein Kästchen ab, und dann muss ich dir eine Kette <open>öffnen</open>.
    [last-safe-line] Schau gegen Ende, welche <safe-line>sicheren Linien</safe-line> nach deiner noch bleiben.
    [long-chains] Die meisten Partien entscheiden sich in den <long-chain>langen Ketten</long-chain>.
    [double-deal] Das ist das <double-deal>Doppelopfer</double-deal>: zwei Kästchen für mich, die nächste Kette für dich.
    [keep-control] Jedes <double-deal>Doppelopfer</double-deal> kostet zwei Kästchen. In der letzten Kette nimmst du alle.
    [loops] Vier Kästchen sind viel. Zähle also erst, was sie dir bringen.
    [loop-first] Ist nur noch Langes übrig, öffnest du oft am besten einen <loop>Ring</loop>.
    [chain-of-two] Öffnest du eine Zweierkette in der Mitte, geht kein <double-deal>Doppelopfer</double-deal>.
    [take-all] Zahle für die <control>Kontrolle</control> nur, wenn sie mehr bringt, als sie kostet.
    [count] Die <count>Anzahl</count> verrät lange vor dem Ende, wer die <control>Kontrolle</control> bekommt.
    [chain-rule] Der Erste will, dass Punkte plus <long-chain>lange Ketten</long-chain> eine gerade Zahl ergeben.
    [second-seat] Der Zweite will, dass Punkte plus <long-chain>lange Ketten</long-chain> eine ungerade Zahl ergeben.
    [make-chain] Ist die <count>Anzahl</count> gegen dich, dreht eine weitere lange Kette sie um.
    [sacrifice] Ein Kästchen ist ein kleiner Preis für die <control>Kontrolle</control>.
    [break-chain] Eine Kette, die du verschenkst, solange sie kurz ist, <count>zählt</count> nie mit.
    [behind] Ohne <control>Kontrolle</control> hältst du die Ketten kurz und baust <loop>Ringe</loop>.
    [unsettled] Zähle, was feststeht, und spiel dort, wo sich die <count>Anzahl</count> noch ändern kann.
    [three-by-three] Auf 3×3 baut A eine Mauer quer über das Brett, und B hält alles in einer Kette.
    [nimbers] Die <nimber>Nimber</nimber> ergeben 0. Schaffst du das nach jeder meiner Linien wieder, hast du die <control>Kontrolle</control>.
   *[five-by-five] Teile ein großes Brett in Gebiete und <count>zähle</count> in jedem die langen Ketten.
}
cause-left-boxes = Du hättest ein Kästchen nehmen können. Jetzt kann ich { $boxes ->
    [one] es nehmen.
   *[other] bis zu { $boxes } nehmen.
}
cause-declined-in-vain = Du lässt mir { $handout } Kästchen und bekommst nur { $buys } zurück. Hier nimmst du besser alle.
cause-declined-for-nothing = Du lässt mir { $handout } Kästchen und bekommst nichts zurück. Hier nimmst du besser alle.
cause-declined-badly = Das war kein <double-deal>Doppelopfer</double-deal>: Ich kann die { $handout } Kästchen nehmen oder zurückgeben, wie es mir passt.
cause-took-the-last = Du hast die letzten Kästchen genommen. Darum musst du { $kind ->
    [loop] den <loop>{ $boxes }er-Ring</loop>
   *[chain] die <chain>{ $boxes }er-Kette</chain>
} öffnen.
cause-gave-boxes = Diese Linie schenkt mir { $boxes ->
    [one] ein Kästchen
   *[other] { $boxes } Kästchen
}, dabei gab es noch eine <safe-line>sichere Linie</safe-line>.
cause-gave-more = Diese Linie schenkt mir { $boxes } Kästchen. Es ging auch mit weniger: { $fewer ->
    [one] ein Kästchen
   *[other] { $fewer } Kästchen
}.
cause-opened-two-at-end = Du hast die zwei am Ende geöffnet, also <double-deal>gebe ich sie zurück</double-deal>. Jetzt musst du wieder ziehen.
cause-chain-before-loop = In einer <chain>Kette</chain> kostet mein <double-deal>Doppelopfer</double-deal> nur zwei Kästchen. Im <loop>Ring</loop> wären es vier.
cause-missed-sacrifice = Spielst du sicher, musst du die erste <long-chain>lange Kette</long-chain> öffnen. Es war Zeit, { $boxes ->
    [one] ein Kästchen
   *[other] { $boxes } Kästchen
} zu <sacrifice>opfern</sacrifice>.
cause-count = So gibt es am Ende { $chains ->
    [one] eine <long-chain>lange Kette</long-chain>
   *[other] { $chains } <long-chain>lange Ketten</long-chain>
}. Eine { $parity ->
    [even] gerade
   *[odd] ungerade
} <count>Anzahl</count> gibt mir die <control>Kontrolle</control>.
cause-runs-out = Dir gehen zuerst die <safe-line>sicheren Linien</safe-line> aus, also musst du mir eine Kette <open>öffnen</open>.
cause-loses-control = Jetzt musst du { $kind ->
    [loop] den <loop>{ $boxes }er-Ring</loop>
   *[chain] die <chain>{ $boxes }er-Kette</chain>
} öffnen, und ich habe die <control>Kontrolle</control>.
cause-short-chains = Aus den kurzen <chain>Ketten</chain> bekommst du jetzt { $own } und ich { $other }. Da war mehr für dich drin.
cause-chains-grow = Die <control>Kontrolle</control> habe ich sowieso, aber so wachsen die <long-chain>langen Ketten</long-chain> auf { $boxes } Kästchen statt { $instead }.
cause-chains-shrink = Du behältst die <control>Kontrolle</control>, aber deine <long-chain>langen Ketten</long-chain> haben { $boxes } Kästchen statt { $instead }.
cause-cheap-control = Die <control>Kontrolle</control> habe ich sowieso, aber jetzt ist sie billig. Mehr <loop>Ringe</loop> oder Ketten machen sie teuer.
cause-dear-control = Du behältst die <control>Kontrolle</control>, aber sie wird teurer: zwei Kästchen je Kette und vier je <loop>Ring</loop>.
quiz-long-chains = Tippe auf jede <long-chain>lange Kette</long-chain>.
quiz-favoured = Es sind { $dots } Punkte, und A hat angefangen. Wem hilft die <count>Anzahl</count>?
slip-no-chain = Das ist keine <chain>Kette</chain>. Suche Kästchen mit zwei gezogenen Seiten.
slip-too-short = Diese Kette hat nur { $boxes ->
    [one] ein Kästchen
   *[other] { $boxes } Kästchen
}. Eine <long-chain>lange Kette</long-chain> hat drei oder mehr.
slip-loop = Das ist ein <loop>Ring</loop>, und Ringe zählen nicht mit.
slip-other-seat = Leider nicht. Zähle { $dots } Punkte und { $chains ->
    [one] eine <long-chain>lange Kette</long-chain>
   *[other] { $chains } <long-chain>lange Ketten</long-chain>
} zusammen. Gerade ist gut für A, ungerade für B.
nudge = { $nudge ->
    [take] Suche ein Kästchen mit drei Seiten.
    [weigh] Bevor du die letzten Kästchen nimmst: Zähle, was du danach <open>öffnen</open> müsstest.
    [safe] Es gibt noch eine <safe-line>sichere Linie</safe-line>. Prüfe die Kästchen auf beiden Seiten.
    [last-safe-line] Wer zieht die letzte <safe-line>sichere Linie</safe-line>? Sorge dafür, dass du es bist.
    [count] <count>Zähl</count> die langen Ketten. Mit welcher Linie stimmt ihre Anzahl für dich?
    [control] Finde die <safe-line>sichere Linie</safe-line>, nach der ich die erste <long-chain>lange Kette</long-chain> öffnen muss.
    [without-control] Lass mir die <control>Kontrolle</control>, aber sorge dafür, dass sie wenig bringt.
    [sacrifice] Keine <safe-line>sichere Linie</safe-line> ist gut genug. Was könntest du <sacrifice>opfern</sacrifice>?
    [middle] Es kommt darauf an, wo du eine Zweierkette <open>öffnest</open>.
    [loop-first] Wo würde mich ein <double-deal>Doppelopfer</double-deal> am meisten kosten?
    [least] Zähle die Kästchen jeder <chain>Kette</chain>, bevor du eine öffnest.
   *[area] Sieh dir die markierten Kästchen genau an.
}
term-name = { $term ->
    [chain] Kette
    [safe-line] Sichere Linie
    [open] Eine Kette öffnen
    [long-chain] Lange Kette
    [double-deal] Doppelopfer
    [control] Kontrolle
    [loop] Ring
    [count] Die Anzahl
    [region] Gebiet
    [nimber] Nimber
    [deciding] Schlüssellinie
   *[sacrifice] Opfer
}
term-meaning = { $term ->
    [chain] Kästchen mit je zwei gezogenen Seiten, verbunden wie ein Gang. Fällt eines, fallen alle.
    [safe-line] Eine Linie, die keinem Kästchen die dritte Seite gibt und darum nichts verschenkt.
    [open] Eine Linie in einer Kette ziehen. Der Gegner kann dann alle ihre Kästchen nehmen.
    [long-chain] Eine Kette aus drei oder mehr Kästchen. Wer sie nimmt, kann immer die letzten zwei liegen lassen.
    [double-deal] Du ziehst das andere Ende einer Kette und lässt zwei Kästchen liegen. Wer sie nimmt, muss die nächste Kette öffnen.
    [control] Du hast die Kontrolle, wenn der Gegner jede lange Kette öffnen muss. Mit Doppelopfern behältst du sie. Meist gewinnst du damit, aber nicht immer.
    [loop] Eine Kette, die im Kreis läuft. Ein Doppelopfer im Ring lässt vier Kästchen liegen statt zwei.
    [count] Die Zahl der langen Ketten, ohne Ringe. Zähl die Punkte dazu: Eine gerade Summe gibt dem ersten Spieler die Kontrolle, eine ungerade dem zweiten. Der erste will also auf 3×3 und 5×5 eine gerade Anzahl, auf 4×4 eine ungerade. Hat eine Linie zwei Kästchen zugleich geschlossen, ist es umgekehrt.
    [region] Kästchen, die durch gezogene Linien vom Rest getrennt sind. Eine Linie in einem Gebiet ändert nichts in einem anderen.
    [nimber] Was ein Gebiet im Kampf um die Kontrolle zählt: 0, *1, *2 und so weiter. Gleiche heben sich auf, und *1 + *2 = *3. Hinterlässt du die Summe 0, hast du die Kontrolle.
    [deciding] Eine Linie, die dir den Sieg oder das Unentschieden erhalten hat. Mit einer anderen, die genauso gut aussah, hättest du das verpasst.
   *[sacrifice] Ein oder zwei Kästchen verschenken, obwohl es noch sichere Linien gibt, um später mehr zu gewinnen.
}
puzzles = Rätsel
puzzle = Rätsel
keep-going = Weiterrätseln
rated-puzzles = Passend für dich
rated-at = Wertung { $rating }
by-theme = Themen
last-tried = Zuletzt versucht
not-solved = Noch nicht gelöst.
credit = { $credit ->
    [unaided] Im ersten Versuch gelöst!
    [after-mistake] Gelöst, nach einem Fehler.
   *[helped] Mit Hilfe gelöst.
}
daily-puzzle = Rätsel des Tages
solve = Lösen
puzzle-brief = Du bist { $letter }. { $goal ->
    [tie] Gewinnen geht nicht mehr, aber ein Unentschieden. Finde den Weg.
    [best] Finde eine bessere Linie.
   *[win] Finde den Weg zum Sieg.
}
puzzle-theme = Das Thema: { $topic }.
exercise-unchecked = Deine Linien ließen sich nicht prüfen, darum zählt dieser Versuch nicht.
exercise-go-on = Bis hierher richtig. Wie geht es weiter?
streak = { $days ->
    [0] Noch keine Serie
    [one] { $days } Tag in Folge
   *[other] { $days } Tage in Folge
}
best = Rekord: { $best }
daily-due = Das Rätsel des Tages wartet
day-to-come = Das Rätsel für diesen Tag kommt erst noch.
not-a-date = In diesem Link steht kein Datum wie 2027-01-07.
daily-five = Fünf am Tag
daily-five-note = Für dich gewählt
daily-five-done = Fertig für heute!
weakest-theme = Noch am schwersten · { $solved }
sprint = Sprint
sprint-note = Drei Minuten
sprint-rules = Löse in drei Minuten so viele Rätsel, wie du kannst. Sie werden schwerer, und beim dritten Fehler ist Schluss.
sprint-miss = Daneben. Die grüne Linie war richtig.
sprint-score = Gelöst: { $score }. Fehler: { $misses }.
sprint-over = Du hast { $score } gelöst. Dein Rekord ist { $best }.
sprint-record = Du hast { $score } gelöst. Das ist dein neuer Rekord!
its-game = Zur Partie
mistake-origin = Gegen { $name }, { $date }.
on-paper = Auf Papier
print = Drucken
print-puzzles = Rätsel drucken
print-paper = Punktepapier drucken
print-failed = Das Drucken hat nicht geklappt.
print-study-note = Jede Stellung mit Kommentar wird ein Rätsel. Ohne Kommentare ist es die, die gerade zu sehen war.
sheet-theme = Thema
sheet-number = Blatt (1 = leicht)
sheet-title = Käsekästchen: { $topic }, Blatt { $number }
sheet-answers = Lösungen. { $title }
sheet-task = { $goal ->
    [tie] { $letter } zieht. Ziel: Unentschieden.
    [best] { $letter } zieht. Was ist am besten?
   *[win] { $letter } zieht und gewinnt.
}
calendar = Kalender
calendar-note = Wähle einen Tag, um sein Rätsel zu öffnen. Für die Serie zählt es nur, wenn du es am selben Tag löst. Leerer Kreis: mit Fehler oder Hilfe.
my-mistakes = Meine Fehler
mistakes-looking = Suche…
mistakes-due = { $count ->
    [0] Heute keine
   *[other] { $count } zu üben
}
mistakes-note = Kostet dich eine Linie gegen den Computer den Sieg, ein Unentschieden oder viele Kästchen, kommt die Stellung hierher zurück, bis du die richtige Linie findest.
mistakes-examining = Ich sehe deine letzten Partien durch…
mistakes-waiting = { $count ->
    [one] Am { $date } kommt noch einer wieder.
   *[other] Ab { $date } kommen noch { $count } wieder.
}
mistakes-none = Es gibt nichts zu wiederholen. Spiel eine Partie und schau danach wieder her.
mistake-title = { $size }: { $goal ->
    [best] Finde eine bessere Linie
    [tie] Rette das Unentschieden
   *[win] Finde den Sieg
}
lesson-named = Lektion: { $lesson }
its-lesson = Lektion
mistake-brief = Du hast die rote Linie { $line } gezogen und { $goal ->
    [tie] das Unentschieden
   *[win] den Sieg
} verpasst. Findest du jetzt den Weg?
mistake-brief-boxes = Du hast die rote Linie gezogen, { $line }, und das hat Kästchen gekostet. Findest du jetzt die beste?
mistake-found = Gefunden! Beim nächsten Mal weißt du es.
mistake-returns = Das ist die Linie. Die Stellung kommt an einem anderen Tag wieder, damit du es allein schaffst.
topic-name = { $topic ->
    [double-deal] Das Doppelopfer
    [loops] Ringe
    [control] Der Kampf um die Kontrolle
    [sacrifice] Opfer
   *[opening] Eine Kette öffnen
}
solved = Gelöst
try-again = Noch mal
show-answer = Zeig es mir
see-all = Übersicht

wins-title = Siege
win-count = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}
head-to-head = Du gegen die anderen
no-head-to-head = Spiel eine Partie zu Ende, dann siehst du hier, wie es zwischen euch steht.
games = Partien
all-games = Alle Partien
no-games = Spiel eine Partie. Sie bleibt hier, bis du sie löschst.

how-to-play = Spielanleitung
about = Über das Spiel
version = Version { $version }
licences = Lizenzen
help-rules =
    Zieht abwechselnd eine Linie zwischen zwei benachbarten Punkten.
    Ziehst du die vierte Seite eines Kästchens, gehört es dir, egal wer die anderen drei gezogen hat.
    Schließt du ein Kästchen, musst du noch eine Linie ziehen. Du musst ein Kästchen aber nie nehmen.
    Sind alle Linien gezogen, gewinnt, wer die meisten Kästchen hat.
help-tips-title = Tricks
help-tips =
    Zähl die Seiten. Die dritte Seite verschenkt das Kästchen.
    Schau auf beide Seiten einer Linie. Die meisten Linien gehören zu zwei Kästchen.
    Sieh dir die ganze Kette an. Wer ein Kästchen öffnet, verschenkt alle, die daran hängen.
    Lass die letzten zwei Kästchen einer langen Kette liegen, dann muss dein Gegner die nächste öffnen. Das ist das Doppelopfer; die Lektionen unter „Lernen“ zeigen, wie es geht.
help-levels-title = Die Stufen
level-help = { $level ->
    [easy] Nimmt ein Kästchen, wenn er kann, und zieht sonst irgendeine Linie. Zieh sichere Linien, dann schenkt er dir Kästchen.
    [hard] Kennt das Doppelopfer und spielt die letzten 16 Linien perfekt. Vorher zählt er keine langen Ketten, also hol dir früh die Kontrolle.
    [expert] Sieht das Ende im Kampf um die Kontrolle, sobald nur noch wenige Linien sicher sind. Bau die langen Ketten, bevor er sie zählen kann.
    [master] Spielt 2×2 und 3×3 perfekt: Wähle also die Seite, die gewinnt. Auf dem leeren 4×4-Brett ist höchstens ein Unentschieden drin. Auf 5×5 ist der Anfang seine Schwäche. Auf größeren Brettern kämpft er ab der ersten Linie um die Kontrolle.
   *[medium] Zieht sichere Linien und verschenkt möglichst wenig. Er nimmt immer alles, darum schlägt ihn das Doppelopfer.
}
help-controls-title = Steuerung
help-controls =
    Tippe nahe an eine Linie oder zieh von Punkt zu Punkt. Willst du doch nicht, rutsch mit dem Finger vom Brett.
    Wische eine offene Kette entlang, um Kästchen für Kästchen zu nehmen. Große Bretter verschiebst du durch Ziehen und zoomst mit zwei Fingern.
    Pfeiltasten, Pos1, Ende und Tab wechseln die Linie. Eingabe- oder Leertaste zieht sie, D beschreibt die Stellung, Esc verlässt das Brett.
    Strg+Z oder ⌘Z macht rückgängig.
help-questions-title = Fragen
help-questions =
    Warum hat mein Sieg nicht gezählt?
    Es zählen nur Siege einer Person gegen einen Computer, und nur ohne „Zug zurück“, „Tipp“ und „Ketten“.
    Warum hat mir der Computer zwei Kästchen gelassen?
    Das ist das Doppelopfer. Nimmst du sie, musst du noch mal ziehen und ihm die nächste Kette öffnen.
    Ich habe aus Versehen neu gestartet. Ist meine Partie weg?
    Nein. Tippe auf „Partie zurückholen“ oder such sie unter „Spielen“ bei „Deine Partien“.
    Was bedeuten die Zahlen im Rückblick?
    Jede zeigt, mit wie vielen Kästchen diese Linie gewinnt (+) oder verliert (−), wenn danach niemand einen Fehler macht.
    Wie wird eine Partie zwischen Kindern und Erwachsenen fair?
    Gib unter „Neue Partie“ einer Seite ein paar Kästchen Vorsprung. Nach ein, zwei Partien schlägt die App vor, wie viele.
    Braucht das Spiel Internet?
    Nein. Es gibt kein Konto und keine Werbung, und nichts wird hochgeladen.

store-subtitle = Spielen und die Tricks lernen
store-summary = Zieh Linien, schließ Kästchen und lern alle Tricks. Offline und ohne Werbung.
store-keywords = punkte,kästchen,quadrate,linien,stift,papier,strategie,rätsel,offline,zu zweit
store-description =
    Verbindet abwechselnd zwei Punkte. Zieh die vierte Seite eines Kästchens, und es gehört dir. Ein Kind lernt es in zehn Sekunden, und die Strategie reicht für ein ganzes Leben.
    Spiel gegen 23 Gegner, vom verschlafenen Knopf bis zum Meister. Geh auf die Reise über 48 Bretter in allerlei Formen. Spiel mit Freunden an einem Gerät oder per Link über jeden Chat.
    Kurze Lektionen erklären Ketten, Kontrolle und das Doppelopfer. Jeden Tag gibt es ein neues Rätsel, und der Rückblick zeigt, wie es nächstes Mal besser geht.
    Alles geht offline. Kein Konto, keine Werbung, und nichts wird hochgeladen.
