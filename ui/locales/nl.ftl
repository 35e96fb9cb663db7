# Language: Nederlands
# Model-translated from en.ftl.

title = Kamertje verhuren

you = Jij
computer = Computer
coach = Coach
player-lettered = Speler { $letter }
player-count = { $count } spelers
other-player = de ander
guest = Gast
me = Ik
name = Naam
face = Gezicht
colour = Kleur
face-name = { $face ->
    [bear] Beer
    [rabbit] Konijn
    [fox] Vos
    [owl] Uil
    [frog] Kikker
    [dog] Hond
    [mouse] Muis
    [pig] Varken
    [lion] Leeuw
    [chick] Kuiken
    [robot] Robot
   *[cat] Kat
}
colour-name = { $colour ->
    [amber] Goudgeel
    [green] Groen
    [pink] Roze
    [violet] Paars
    [cyan] Turkoois
    [lime] Limoen
    [slate] Grijs
   *[blue] Blauw
}
who-is-playing = Wie speelt er?
who-so-far = Wie speelde er tot nu toe?
switch = Wissel
switch-from = { $name }: wissel naar iemand anders
add-person = Iemand erbij
edit-person = Naam en gezicht wijzigen: { $name }
name-and-face = Naam en gezicht
people-note = Iedereen heeft een eigen rating, eigen lessen en eigen puzzels.
remove-person = Weghalen
removed-people = Weggehaalde spelers
removed-note = Er gaat niets verloren. Kies wie je terug wilt halen.
done = Klaar

turn = { $who ->
    [you] Jouw beurt
   *[other] { $name } is aan de beurt
}
go-again = { $who ->
    [you] Een vakje! Je mag nog een keer
   *[other] { $name } mag nog een keer
}
thinking = { $name } denkt na…
wins = { $who ->
    [you] Je wint met { $score }!
   *[other] { $name } wint met { $score }.
}
tie = Gelijkspel, { $score }.
with-help = { $result } Met hulp.
list-separator = {", "}
shared-first = { $names } en { $last } delen de eerste plaats, { $score }.
lines-left = { $left }/{ $all } lijnen over
wins-here = Hier { $wins }× gewonnen
wins-but-not-this = { $wins }, { $standing ->
    [weakened] deze telt niet: computer liep vast
   *[helped] deze telt niet: met hulp
}
practice = Oefenpotje
tally-against-computer = Tot nu toe: { $won }–{ $lost }{ $tied ->
    [0] {""}
   *[other] , { $tied } gelijk
}
tally-at-table = Tot nu toe: { $wins }{ $tied ->
    [0] {""}
   *[other] , { $tied } gelijk
}
play-again = Nog een keer
bring-back = Vorig potje terughalen
take-the-rest = Pak de rest
first-turn = Tik tussen twee stippen
skill-question = Of vertel hoe goed je al bent
skill-name = { $skill ->
    [new] Ik begin net
    [good] Ik ben goed
   *[played] Ik ken het
}
home = Potje verlaten. Het blijft bewaard
this-game = Dit potje
next-opponent = Hierna: { $name }
next-opponent-on = { $name } op { $size }
welcome-note = Leer het in een minuut
help-costs-win = Ik help graag! Maar let op: winst met Herstel, Hint of Kettingen telt niet mee.
not-now = Nu niet
undo-anyway = Herstel toch
hint-anyway = Toon de hint
chains-anyway = Toon kettingen
computer-failed = De computer liep vast. Hij kan verder zonder diep na te denken, maar dan telt winst niet mee.
play-on = Speel door
earned-win = { $wins ->
    [1] Je eerste winst tegen { $level } op { $size }
   *[other] Al { $wins } keer gewonnen van { $level } op { $size }
}
earned-nothing = { $standing ->
    [weakened] De computer liep vast, dus het telt niet
    [unplayed] Niet iedereen kwam aan de beurt, dus het telt niet
    [practice] Het was een oefenpotje, dus het telt niet
   *[helped] Je had hulp, dus het telt niet
}
earned-tie = Nog één vakje en je had gewonnen
earned-repeat = Dit potje was al eens afgelopen, dus het telt niet
earned-loss = Terugblik laat zien wat je nog kunt proberen
earned-at-table = Goed gespeeld, allemaal
next-step = Hierna: { $step }
next-swap = Wissel wie begint
next-empty-board = Leeg bord
undo = Herstel
restart = Opnieuw
hint = Hint
chains = Kettingen
review = Terugblik
learn = Leren
back = Terug
close = Sluiten
dismiss = Verbergen

board = Bord
line-name = { $direction ->
    [horizontal] { $name }, horizontale lijn, rij { $row }, kolom { $column }
   *[vertical] { $name }, verticale lijn, rij { $row }, kolom { $column }
}
line-safe = { $line }, veilig
line-giving = { $line }, geeft een vakje weg
describe = Beschrijf de stelling
describe-score = Stand: { $scores }.
describe-lines = Lijnen over: { $left }. Veilige lijnen: { $safe }.
describe-offer = Vakjes die je nu kunt pakken: { $boxes }, vanaf { $line }.
describe-chain = { $boxes } bij { $line }
describe-chains = Kettingen: { $list }.
describe-loops = Lussen: { $list }.
line-closing = { $boxes ->
    [one] { $line }, sluit een vakje
   *[other] { $line }, sluit twee vakjes
}
line-drawn = { $who ->
    [you] { $line }, getrokken door jou
   *[other] { $line }, getrokken door { $name }
}
line-preset = { $line }, vooraf getrokken
line-valued = { $line }, eindigt op { $margin }
box-open = Vakje, rij { $row }, kolom { $column }, { $sides ->
    [one] { $sides } kant dicht
   *[other] { $sides } kanten dicht
}
box-owned = Vakje, rij { $row }, kolom { $column }, { $who ->
    [you] van jou
   *[other] van { $name }
}
box-place = rij { $row }, kolom { $column }
green-boxes = Groene vakjes: { $list }
chain-name = { $kind ->
    [loop] Lus
   *[chain] Ketting
} van { $boxes }, vanaf rij { $row }, kolom { $column }
drew = { $who ->
    [you] Je trok
   *[other] { $name } trok
}: { $line }{ $boxes ->
    [0] {"."}
    [one] , en sloot een vakje.
   *[other] , en sloot twee vakjes.
}

play = Spelen
place-play = Spelen
new-game = Nieuw potje
change = Wijzig
your-even-match = Even sterk als jij
play-together = Samen spelen
on-this-device = Op dit apparaat
invite-a-friend = Nodig iemand uit
no-unfinished-games = Een potje dat je verlaat, wacht hier op je.
your-move = Jouw beurt
move-of = { $name } is aan de beurt
who-plays = Wie speelt hier?
goes-first = Begint
player-kind = { $kind ->
    [computer] Computer
   *[person] Speelt op dit apparaat
}
swap = Ruil
add-player = Speler erbij
remove-player = Haal deze speler weg
other-board = Anders
head-start = Voorsprong
no-head-start = Niemand
head-start-boxes = { $boxes ->
    [one] Begint met { $boxes } vakje
   *[other] Begint met { $boxes } vakjes
}
head-start-of = { $who ->
    [you] Je begint
   *[other] { $name } begint
} met { $boxes ->
    [one] { $boxes } vakje
   *[other] { $boxes } vakjes
}
fewer-boxes = Eén vakje minder
more-boxes = Eén vakje meer
should-be-even = Zo gaat het vast gelijk op
make-it-even = Maak het eerlijk: { $name } +{ $boxes }
more-choices = Klok en beginlijnen
starting-lines = Beginlijnen
is-rated = Dit potje telt voor je rating.
level-of-five = Niveau { $number }
computers-alike = Met drie of vier spelers spelen alle computers op één niveau, en niet hoger dan Lastig.
two-people = Een maatje
more = Meer
opponent = Tegen wie
level-capped = Speelt als Lastig bij zoveel spelers
seat = Jouw plek
rows = Rijen
columns = Kolommen
start = Start
start-name = { $start ->
    [swedish] Zweeds
    [icelandic] IJslands
    [quick] Snel
   *[empty] Leeg
}
start-note = { $start ->
    [swedish] De hele rand is al getrokken.
    [icelandic] De linker- en onderrand zijn al getrokken.
    [quick] Een derde van de lijnen is al getrokken, willekeurig.
   *[empty] Er is nog geen lijn getrokken.
}

level-name = { $level ->
    [button] Knoopje
    [pip] Pip
    [easy] Simpel
    [poppy] Poppy
    [fern] Fleur
    [juniper] Braam
    [basil] Basiel
    [olive] Olijfje
    [rook] Roek
    [marlow] Marijn
    [hard] Lastig
    [quill] Veer
    [sage] Salie
    [wren] Musje
    [otto] Otto
    [iris] Iris
    [expert] Expert
    [onyx] Onyx
    [vega] Vega
    [atlas] Atlas
    [nova] Nova
    [master] Meester
   *[medium] Normaal
}
level-style = { $level ->
    [button] Mist vaak een vakje, vooral op een vol bord. Pak wat blijft liggen.
    [pip] Doet maar wat en mist soms een vakje. Trek nooit een derde kant.
    [easy] Pakt elk vakje dat opvalt en denkt nooit vooruit. Trek veilige lijnen.
    [poppy] Bekijkt maar twee lijnen en kiest dan. Speel veilig en wacht op een cadeautje.
    [fern] Speelt veilig tot veilige lijnen schaars worden. Vind zelf de laatste.
    [juniper] Geeft eerst niets weg, maar opent dan zomaar een ketting. Open de kortste.
    [basil] Geeft eerst losse vakjes, maar haalt langere kettingen door elkaar. Tel ze.
    [olive] Telt tot drie vakjes en verwart langere kettingen. Geef de kortste.
    [rook] Laat twee vakjes liggen, maar alleen voor tien terug. Hou de kettingen korter.
    [marlow] Doet de dubbeltruc in kettingen, niet in lussen. Geef een lus voor de controle.
    [hard] Kent de dubbeltruc en speelt de laatste 16 lijnen perfect. Pak vroeg de controle.
    [quill] Rekent het einde uit vanaf tien kettingen en veilige lijnen. Tel eerder.
    [sage] Ziet het einde vanaf 13 kettingen en veilige lijnen. Tel eerst de lange.
    [wren] Geeft een vakje weg voor de controle, maar pas laat. Breng jouw offer eerst.
    [otto] Ziet het einde van ver, maar heeft eerst geen plan. Plan lange kettingen vroeg.
    [iris] Kijkt verder dan Otto, maar begint zonder plan. Zorg dat jij er een hebt.
    [expert] Vecht om de controle en geeft er een vakje voor. Vorm de kettingen vroeg.
    [onyx] Kijkt verder dan Expert. Alleen de eerste lijnen zijn zwak.
    [vega] Speelt de tweede helft perfect. Sla je slag in de eerste.
    [atlas] Rekent diep, maar heeft eerst geen plan. Probeer een groot bord.
    [nova] Denkt als Meester, maar minder diep. Vecht meteen om de controle.
    [master] Verliest nooit op een leeg 4×4-bord. Probeer 5×5: daar is het begin gokwerk.
   *[medium] Speelt veilig en geeft weinig, maar pakt elk vakje. Gebruik de dubbeltruc.
}
even-match = Even sterk
no-rating = { $games ->
    [one] Maak nog één potje
   *[other] Maak nog { $games } potjes
} af tegen de computer op een leeg bord van 4×4 of 5×5, dan zie je je rating.
your-rating = Jouw rating
rating-course = { $games ->
    [one] { $games } potje
   *[other] { $games } potjes
}, tussen { $low } en { $high }
score-against = { $won } gewonnen, { $lost } verloren{ $tied ->
    [0] {""}
   *[other] , { $tied } gelijk
}
show-ratings = Ratings tonen
earned-by-forfeit = { $name } wint
resign-costs-rating = Je rating gaat omlaag.
stars-note = De eerste drie keer dat je van een tegenstander wint, krijg je een ster.
wins-by-board = Winst per bord
resign = Opgeven
resign-warning = { $who ->
    [you] Het potje stopt dan, en telt als verlies voor jou.
   *[other] Het potje stopt dan, en telt als verlies voor { $name }.
}
forfeits = { $how ->
    [time] { $who ->
        [you] Je tijd was op.
       *[other] De tijd van { $name } was op.
    }
   *[resigned] { $who ->
        [you] Je gaf op.
       *[other] { $name } gaf op.
    }
}
clock = Klok
clock-name = { $minutes ->
    [0] Uit
   *[other] { $minutes } min
}
clock-note = { $seconds ->
    [0] Met een klok verlies je als je tijd op is.
   *[other] Per lijn krijg je { $seconds } s erbij. Is je tijd op, dan verlies je. De computer heeft geen klok.
}

says-hello = { $level ->
    [button] Gaap… o, hallo!
    [pip] Kom op, kom op!
    [easy] Hoi! Dit wordt leuk.
    [poppy] Pak me dan, als je kan!
    [fern] Hallo. We doen rustig aan.
    [juniper] Wat een mooie dag voor een potje.
    [basil] Zo. Wat schaft de pot?
    [olive] Eén, twee, drie… klaar!
    [rook] Heb je iets wat glimt?
    [marlow] Allemaal aan boord!
    [hard] Laat maar zien wat je kunt.
    [quill] Een leeg blad. We beginnen.
    [sage] Ga zitten en haal adem.
    [wren] Kleine vogel, grote plannen.
    [otto] Goedendag. Neem toch plaats.
    [iris] Ik hou mijn ogen open.
    [expert] Elke lijn telt. Begin maar.
    [onyx] Begin.
    [vega] Klaar voor de lancering.
    [atlas] We brengen dit bord in kaart.
    [nova] Laat de vonken maar vliegen!
    [master] Welkom. Laten we spelen.
   *[medium] Hallo. Zullen we?
}
says-own-run = { $level ->
    [button] O! Zijn die allemaal van mij?
    [pip] Joehoe! Vakjes!
    [easy] Kijk, wat veel vakjes!
    [poppy] Plop, plop, plop!
    [fern] O, mijn tuintje groeit.
    [juniper] Net bramen plukken!
    [basil] Mmm, een flinke portie.
    [olive] Eén, twee, drie, tel maar mee!
    [rook] Ze glimmen! Allemaal van mij.
    [marlow] Een mooie vangst.
    [hard] Zo doe je dat.
    [quill] Dat komt in mijn schrift.
    [sage] Geduld werpt vruchten af.
    [wren] Pik, pik, pik!
    [otto] Bijzonder aangenaam.
    [iris] Een lust voor het oog.
    [expert] Netjes binnengehaald.
    [onyx] Van mij.
    [vega] Een nieuw sterrenbeeld!
    [atlas] Meer land op mijn kaart.
    [nova] Boem! Kettingreactie!
    [master] Dank je.
   *[medium] Die neem ik, bedankt.
}
says-your-run = { $level ->
    [button] Hè? Waar zijn ze gebleven?
    [pip] Wauw, doe dat nog eens!
    [easy] Goed zo, je hebt er veel!
    [poppy] Hé, die wilde ik!
    [fern] Wat een mooie oogst.
    [juniper] Je mandje raakt vol.
    [basil] Laat wat voor mij over!
    [olive] Ik ben de tel kwijt.
    [rook] Kra! Mijn schat!
    [marlow] Je netten zitten vol.
    [hard] Hm. Lang niet slecht.
    [quill] Dat moet ik opschrijven.
    [sage] De rivier stroomt jouw kant op.
    [wren] Mijn veren staan overeind.
    [otto] Asjemenou! Fraai gespeeld.
    [iris] Dat springt in het oog.
    [expert] Keurig gepakt.
    [onyx] Genoteerd.
    [vega] Die stralen voor jou.
    [atlas] Je hebt nieuw land veroverd.
    [nova] Wow, vuurwerk!
    [master] Goed gepakt.
   *[medium] Mooi rijtje.
}
says-won = { $level ->
    [button] Heb ik gewonnen? Echt?
    [pip] Joepie! Nog een keer?
    [easy] Dat was leuk. Nog eentje?
    [poppy] Tadaa!
    [fern] Dat is mooi opgekomen.
    [juniper] Heerlijk! Dank voor het potje.
    [basil] Precies gaar.
    [olive] De som klopte.
    [rook] Die gaan mee naar mijn nest.
    [marlow] Veilig in de haven.
    [hard] Oefen, en kom dan terug.
    [quill] En zo eindigt het verhaal.
    [sage] Elk potje leert je iets.
    [wren] Niet gek voor een vogeltje.
    [otto] Een voortreffelijk potje, dank.
    [iris] Wat een uitzicht hier.
    [expert] Tijd voor een terugblik.
    [onyx] Klaar.
    [vega] Missie volbracht.
    [atlas] De kaart is af.
    [nova] Wat een knaller!
    [master] Dank je voor het potje.
   *[medium] Goed potje, dank je.
}
says-lost = { $level ->
    [button] Jij wint! Tijd voor een dutje.
    [pip] Het is je gelukt! Nog eens?
    [easy] Goed gedaan, jij wint!
    [poppy] Je hebt me te pakken!
    [fern] Jij hebt groene vingers.
    [juniper] Voor jou, en dik verdiend.
    [basil] Mijn complimenten aan de kok.
    [olive] Ik heb me vast verteld.
    [rook] Je hebt mijn nest leeggeroofd!
    [marlow] Mijn schip zinkt, kapitein.
    [hard] Respect. Je hebt me verslagen.
    [quill] Jij schreef het beste verhaal.
    [sage] Vandaag leer ik van jou.
    [wren] Jij vloog hoger dan ik!
    [otto] Ik neem mijn hoed voor je af.
    [iris] Jij zag meer dan ik.
    [expert] Uitstekend. Echt waar.
    [onyx] Indrukwekkend.
    [vega] Je bent een ster.
    [atlas] Jij vond een weg die ik miste.
    [nova] Jij straalde feller dan ik!
    [master] Ik buig voor je.
   *[medium] Goed potje. Verdiend gewonnen.
}

shapes = Vormen
shape = Vorm
own-shape = Vorm van { $boxes }
your-shapes = Jouw vormen
surprise-me = Verras me
draw-a-shape = Teken zelf
change-shape = Vorm wijzigen
shaping-note = Tik op een vakje om het weg te halen, en op een gat om het terug te zetten.
take-box-out = Haal het vakje in rij { $row }, kolom { $column } weg
put-box-back = Zet het vakje in rij { $row }, kolom { $column } terug
journey = De Reis
journey-note = { $world } · Hierna: { $stop }
journey-done = Je hebt alle sterren!
map = Kaart
star-count = { $stars ->
    [one] { $stars } ster
   *[other] { $stars } sterren
}
stars-of-three = Sterren: { $stars } van de 3
stop-locked = Nog niet open
against-name = Tegen { $name }.
goal-win = Winnen
goal-boxes = { $boxes ->
    [one] { $boxes } vakje
   *[other] { $boxes } vakjes
}
no-stars-with-help = Een potje met hulp levert geen sterren op
earned-stars = { $boxes ->
    [0] Alle drie de sterren!
   *[other] Eindig met { $boxes } vakjes voor nog een ster
}
world-name = { $world ->
    [garden] De Tuin
    [harbour] De Haven
    [wilds] De Wildernis
    [town] De Stad
    [kingdom] Het Koninkrijk
   *[space] De Ruimte
}
world-idea = { $world ->
    [garden] Pak vakjes en trek veilige lijnen.
    [harbour] Geef zo weinig mogelijk weg.
    [wilds] Laat twee vakjes liggen en krijg er veel meer.
    [town] Lussen zijn anders dan kettingen.
    [kingdom] Tel de lange kettingen en pak de controle.
   *[space] Geef op het juiste moment een vakje weg.
}
shape-name = { $shape ->
    [plus] Plus
    [steps] Trap
    [ring] Ring
    [mushroom] Paddenstoel
    [heart] Hart
    [flower] Bloem
    [tree] Boom
    [butterfly] Vlinder
    [boat] Boot
    [duck] Eend
    [anchor] Anker
    [lighthouse] Vuurtoren
    [fish] Vis
    [crab] Krab
    [octopus] Octopus
    [whale] Walvis
    [dog] Hond
    [cat] Kat
    [turtle] Schildpad
    [giraffe] Giraf
    [rabbit] Konijn
    [fir] Den
    [snake] Slang
    [elephant] Olifant
    [key] Sleutel
    [cup] Kopje
    [umbrella] Paraplu
    [car] Auto
    [shirt] Shirt
    [train] Trein
    [bell] Bel
    [house] Huis
    [flag] Vlag
    [sword] Zwaard
    [shield] Schild
    [diamond] Diamant
    [ghost] Spook
    [crown] Kroon
    [trophy] Beker
    [castle] Kasteel
    [rocket] Raket
    [moon] Maan
    [plane] Vliegtuig
    [saucer] Ufo
    [robot] Robot
    [alien] Alien
    [star] Ster
   *[sun] Zon
}
stop-tip = { $stop ->
    [plus] Sluit een vakje en je mag nog een keer.
    [steps] Zoek een vakje met drie kanten dicht.
    [ring] Het gat in het midden is geen vakje.
    [mushroom] Probeer geen derde kant te trekken.
    [heart] Tel de kanten voor je een lijn trekt.
    [flower] Eén lijn kan twee vakjes raken. Bekijk ze allebei.
    [tree] Speel veilig en wacht op een cadeautje.
    [butterfly] In elke vleugel zitten een paar veilige lijnen.
    [boat] Moet je iets geven? Geef dan weinig.
    [duck] De snavel is maar één vakje.
    [anchor] Volg een ketting tot het eind voor je hem opent.
    [lighthouse] Open eerst de kortste ketting.
    [fish] Let op de staart.
    [crab] De poten zijn goedkoop, het lijf is duur.
    [octopus] Tel de vakjes in elke arm.
    [whale] Bewaar de losse druppels tot je iets moet geven.
    [dog] Laat de laatste twee van een ketting eens liggen.
    [cat] Twee vakjes is een koopje voor de volgende ketting.
    [turtle] Doe rustig aan bij het eind van elke ketting.
    [giraffe] Wie moet die lange nek straks openen?
    [rabbit] Pak de laatste ketting helemaal, en alleen die.
    [fir] Roek kent de dubbeltruc, als de buit groot is.
    [snake] Knip hem in stukjes, of win hem helemaal.
    [elephant] Hou de controle, ketting na ketting.
    [key] Een dubbeltruc in een lus kost vier vakjes.
    [cup] Let op de lus rond het oor.
    [umbrella] Geef eerst een lus, dan pas een ketting.
    [car] Om elk raampje kan een lus lopen.
    [shirt] Open een ketting van twee in het midden.
    [train] Is de controle hier vier vakjes waard? Tel eerst.
    [bell] Lussen maken controle duur. Sta je achter? Maak ze.
    [house] Soms kun je het best alles pakken.
    [flag] Tel de lange kettingen terwijl ze groeien.
    [sword] Eén ketting in het lemmet, of twee?
    [shield] Vroeg een vakje geven kan de telling beslissen.
    [diamond] Knip een ketting in tweeën en de telling verandert.
    [ghost] Maak vroeg een plan. Otto ziet het einde van ver.
    [crown] Verbind twee kettingen: ook zo verandert de telling.
    [trophy] Leg één deel vast en tel dan het andere.
    [castle] Elke muur die je bouwt, beslist een ketting.
    [rocket] Hier zit winst in. Vind die eerder dan Expert.
    [moon] Expert geeft een vakje voor de controle. Wees sneller.
    [plane] Bekijk elke vleugel apart.
    [saucer] Vega maakt geen fouten in de tweede helft.
    [robot] De nek deelt het bord in tweeën.
    [alien] Hou je keuzes zo lang mogelijk open.
    [star] Eén foutje is al te veel. Neem de tijd.
   *[sun] Zelfs Meester verliest hier, als jij het goed speelt.
}

preferences = Opties
sound = Geluid
haptics = Trillen
motion = Animatie
chatter = Tegenstanders praten en trekken gezichten
line-help = Schermlezer noemt veilige lijnen
undo-step = ‘Herstel’ neemt terug
undo-step-name = { $step ->
    [line] Een lijn
   *[turn] Een beurt
}
theme = Thema
theme-name = { $theme ->
    [light] Licht
    [dark] Donker
   *[system] Automatisch
}
language = Taal
language-of-system = Automatisch

copy-result = Kopieer uitslag
copy-game = Kopieer potje
share = Delen
share-result = Uitslag delen
share-game = Potje delen
share-failed = Delen is niet gelukt. Probeer kopiëren of exporteren.
share-note = In een link zit het hele potje, en hij opent bij deze stelling. Er wordt niets geüpload.
copy-link = Kopieer link
copy-record = Kopieer de lijnen als tekst
copy-picture = Kopieer het bord als tekst
share-picture = Plaatje delen
save-picture = Plaatje opslaan
by-link = Speel via link
link-games-note = Speel via elke chat: trek je lijn, stuur de link en open de link die terugkomt.
quick-is-short = Dat scheelt een derde van de berichten.
quick-is-shorter = Een snelle start kost minder berichten.
open-a-link = Plak een link
friend = Maatje
link-first-line = Trek de eerste lijn. Stuur dan de link.
link-first-answer = Tik tussen twee stippen. Stuur dan de link terug.
link-decided = Het potje is beslist, dus er zijn geen links meer nodig.
name-in-link = Naam in de link, als je wilt
send = Stuur
send-again = Stuur opnieuw
send-to-a-friend = Stuur naar een maatje
send-to = Stuur je zet naar { $name }
ask-for-rematch = Vraag { $name } om revanche
waiting-for-a-friend = Wachten op je maatje
waiting-for = Wachten op { $name }
not-sent = Niet verstuurd
link-tell-result = Stuur de link, dan weet je maatje het ook.
link-old = Dat was een oude link. Zo staat het potje er nu voor.
link-other-start = Die link is niet gebruikt: hij heeft een ander bord of andere beginlijnen.
link-rewritten = Die link is niet gebruikt: hij verandert lijn { $number } van { $ours } in { $theirs }.
link-not-yours = Die link is niet gebruikt: je hebt lijn { $number }, { $line }, niet hier getrokken. Deed je dat ergens anders? Open dan eerst je eigen laatste link.
link-cut-short = Het eind ontbreekt. Vraag er nog eens om.
link-no-puzzle = Alleen een potje voor twee dat nog bezig is, kan een puzzel zijn.
link-invitation = Speel Kamertje verhuren met mij:
link-ending = Ons potje Kamertje verhuren is afgelopen:
no-help-by-link = Hints en de terugblik komen pas na het potje.
show-code = Toon de code om te scannen
code-title = Scan deze code
code-note = Je maatje richt de camera erop, en het potje gaat daar open.
code-scanned = Het is gescand
rematch = Revanche
games-score = Potjes { $won }–{ $lost }
open-in-app = Open in de geïnstalleerde app
shared-game = Gedeeld potje
continue-by-link = Verder via link
with-names = Stuur de namen van de spelers mee
share-puzzle = Deel als puzzel
puzzle-greeting = Vind jij de beste lijn? Een puzzel uit Kamertje verhuren:
shared-puzzle-brief = Jij bent { $letter }. Vind de beste lijn.
which-size = In de tekst staat niet hoe groot het bord is. Welke maat was het?
whose-box = Op het plaatje staat niet van wie vakje { $square } is. Van wie zijn de dichte vakjes zonder letter?
which-program = Twee programma’s schrijven zulke tekst, en hij past bij allebei. Uit welk komt hij?
file-cut-short = Het bestand houdt te vroeg op.
bad-json = In het bestand staat een komma, aanhalingsteken of haakje te veel of te weinig op regel { $row }, kolom { $column }.
link-own = Dat was je eigen link. Zo staat het potje er nu voor.
link-ready = Stuur de link, of tik op de code om die te tonen.
link-sent = Komt er een link terug? Open die dan.
link-greeting = Jouw beurt bij Kamertje verhuren:
copied-to-send = Gekopieerd. Plak het in je chat.
link-unreadable = Die link opent geen potje. { $cause }
your-games = Jouw potjes
no-such-games = Geen potje past bij deze keuzes.
games-looking = Oudere potjes doorzoeken…
filter-all = Alle
outcome = Uitslag
status-name = { $status ->
    [won] Winst
    [tied] Gelijk
    [lost] Verlies
   *[unfinished] Nog bezig
}
against-level = Tegen { $level }
against-people = Met vrienden
against-link = Via link
helped = Met hulp
delete-game = Verwijder dit potje
game-deleted = Het potje is verwijderd.
variation-count = { $count ->
    [one] { $count } variant
   *[other] { $count } varianten
}
comment-count = { $count ->
    [one] { $count } notitie
   *[other] { $count } notities
}
copied = Gekopieerd.
copy-by-hand = Kopieer dit
copy-refused = Kopiëren is niet gelukt. Selecteer deze tekst en kopieer hem zelf:
summary =
    Kamertje verhuren · { $setup }
    { $result }
    { $scores }
    { $tally }
under-way = Nog niet afgelopen
open-game = Open potje
open-label = Plak een potje, een link of een heel bericht
open-file = Kies een bestand
picture-who-moves = Op het plaatje staat niet wie aan de beurt is. Wie is het?
read-as = { $form ->
    [link] Gelezen uit een link
    [joined] Gelezen uit een link van trmph.com
    [picture] Gelezen uit een plaatje
    [dbl] Gelezen uit een .dbl-bestand
    [contest] Gelezen uit een wedstrijdbestand
    [message] Gevonden in een bericht
   *[record] Gelezen als notatie
}
too-long = Dat is te lang voor een potje: de grens is { $limit } KB.
bad-encoding = De letters in het bestand zijn niet te lezen. Sla het op als UTF-8 en probeer het opnieuw.
no-game-found = Geen potje gevonden. Een potje begint met de maat, zoals in 3x3 b1 a2.
several-games = Er is meer dan één potje, of een link is in tweeën gebroken. Plak maar één potje.
bad-row = ‘{ $text }’ (rij { $row }) past niet bij de rijen eromheen.
bad-piece = ‘{ $text }’ (zet { $place }) is geen vrije lijn, of heeft de kleur van de verkeerde speler.
bad-owner = Vakje { $square } moet één eigenaar hebben, A of B, als het dicht is, en geen als het open is.
open-note = Een geopend potje is om te oefenen: het telt nooit als winst.
open = Open
record-empty = Er is niets om te openen. Een potje begint met de maat, zoals 3x3.
record-fault = ‘{ $word }’ (woord { $place }) { $fault ->
    [size] is geen maat. Een potje begint met de maat, zoals 3x3.
    [range] is geen bord van 1x1 tot en met 10x10.
    [dot] is een stip, geen lijn.
    [box] is een vakje, geen lijn.
    [off] ligt buiten het bord.
    [twice] is twee keer getrokken.
    [hole] is geen vakje van het bord, dus je kunt het niet weglaten.
    [hole-twice] is twee keer weggelaten.
    [no-box] laat geen enkel vakje op het bord over.
    [no-side] is geen kant van een vakje van deze vorm.
    [name] is geen naam van hoogstens 20 tekens, tussen aanhalingstekens.
    [bonus] is geen voorsprong. Een potje voor twee kan er één hebben, van 1 tot en met 100 vakjes, zoals bonus=B3.
    [players] is geen aantal spelers van 2p tot en met 4p.
    [preset] kan niet worden opgezet. Na quick moet een lijn met + veilig zijn. Een opgezette stelling heeft twee spelers en een eigenaar voor elk dicht vakje, zoals b2=A.
   *[word] is geen lijn. Een lijn is een letter en een getal, zoals b1.
}

your-data = Je gegevens
data-note = Je overwinningen, potjes en opties blijven op dit apparaat. Er wordt nooit iets geüpload.
new-version = Er staat een nieuwe versie klaar. Je krijgt die als je het spel opnieuw laadt.
privacy = Privacybeleid
privacy-policy =
    Kamertje verhuren verzamelt niets over jou. Het heeft geen account en geen reclame, volgt je niet en uploadt niets.
    Je namen, potjes, uitslagen en opties staan alleen op je apparaat. Via Ik → Je gegevens kun je ze exporteren of wissen.
    Jij bepaalt wat het apparaat verlaat. In een link zit het potje. In een link om met een maatje te spelen zitten ook je gekozen gezicht, je kleur, een willekeurig getal dat voor jou staat, en je naam als je die invult. Wie de link heeft, kan dit lezen.
    In een browser komen de bestanden van het spel van de site die je opent. Zoals bij elke site ziet de host je internetadres en het adres van de pagina, maar nooit wat er na de # staat.
    De eigen back-up van je apparaat kan de gegevens van het spel bevatten. Dit alles geldt ook voor kinderen.
cannot-start = Kamertje verhuren kon niet starten. Werk je browser bij, of op Android de app ‘Android System WebView’. Is die al bijgewerkt? Sta dan JavaScript toe en laad de pagina opnieuw.
export = Exporteer als bestand
exported = Je gegevens zijn geëxporteerd.
exported-in-part = In het bestand staan alleen je laatste potjes en uitslagen: de rest was niet te lezen.
transferring = Momentje…
downloading = Je vindt het bestand bij je downloads.
share-data = Deel het bestand
export-failed = Het bestand kon niet worden opgeslagen. Probeer een andere plek.
load-failed = Een deel van het spel is niet geladen. Probeer het nog eens, of laad de pagina opnieuw.
import = Importeer een bestand
who-is-who = Wie is wie?
import-note = Zeg van wie deze potjes zijn, dan komen ze bij de juiste persoon.
who-is = { $name } uit het bestand is
who-is-unnamed = { $face } zonder naam uit het bestand is
somebody-new = Nieuwe speler
import-now = Importeer
imported = Geïmporteerd: { $list }.
imported-nothing = Er is niets toegevoegd: je hebt alles uit dit bestand al.
game-count = { $count ->
    [one] { $count } potje
   *[other] { $count } potjes
}
result-count = { $count ->
    [one] { $count } uitslag
   *[other] { $count } uitslagen
}
setting-count = { $count ->
    [one] { $count } optie
   *[other] { $count } opties
}
deletion-count = { $count ->
    [one] { $count } verwijdering
   *[other] { $count } verwijderingen
}
import-too-large = Er is niets geïmporteerd: het bestand is groter dan 256 MB.
import-damaged = Er is niets geïmporteerd: het bestand is beschadigd, of geen export van dit spel.
import-foreign = Er is niets geïmporteerd: het bestand komt niet uit Kamertje verhuren.
import-not-kept = Er is niets geïmporteerd: er is geen ruimte, of de opslag zit op slot.
import-newer = Er is niets geïmporteerd: het bestand komt uit een nieuwere versie. Werk eerst het spel bij.
erase = Wis mijn gegevens
erase-warning = Hiermee wis je voorgoed de potjes, overwinningen, lessen, puzzels en opties van iedereen op dit apparaat.
erase-confirm = Alles wissen
keep-data = Bewaren
erased = Je gegevens zijn gewist.
erase-failed = Je gegevens konden niet worden gewist. Probeer het opnieuw.
save-failed = De opslag is vol of op slot, dus niets wordt bewaard. Speel gerust door, maar exporteer voor je stopt.
unsaved = Niet bewaard
export-short = Exporteer
may-be-cleared = Deze browser kan je potjes wissen. Wil je ze houden? Installeer deze pagina, of exporteer ze af en toe.
trouble-unreadable = Je oudere potjes en uitslagen waren niet te lezen. Laad opnieuw om het nog eens te proberen.
saving-again = Opslaan werkt weer.
trouble-parts-lost = Een deel van je gegevens was beschadigd. De rest is bewaard.
trouble-restored = Je gegevens waren beschadigd, dus de laatste goede kopie wordt gebruikt.
trouble-started-afresh = Je gegevens waren beschadigd en zijn apart gezet, dus je begint opnieuw.
trouble-newer = Je gegevens komen uit een nieuwere versie. Ze blijven zoals ze zijn, en er wordt niets opgeslagen.
trouble-blocked = De opslag is geblokkeerd, dus er blijft niets bewaard als je weggaat.

looking = De beste lijn zoeken…
search-failed = De coach liep vast. Dat lag niet aan jou.
search-too-old = Deze browser is te oud voor sterke tegenstanders en de coach. Werk hem of je systeem bij.
no-chains = Er zijn nog geen kettingen.
reason-take = Pak het vakje, dan mag je nog een keer.
reason-take-the-rest = { $boxes ->
    [one] Dit is het laatste vakje. Pak het.
   *[other] Dit zijn de laatste vakjes. Pak ze allemaal.
}
reason-take-all = Pak ze alle { $boxes }: laat je er { $handout } liggen, dan win je er maar { $buys } terug.
reason-take-all-for-nothing = Pak ze alle { $boxes }: laat je er { $handout } liggen, dan win je niets terug.
reason-take-then-decline = Pak dit vakje, maar <double-deal>laat de laatste { $handout } liggen</double-deal>: zo win je er later { $buys } bij.
reason-decline = <double-deal>Laat deze { $handout } liggen</double-deal>: dan moet { $other } een lijn trekken en win jij er { $buys } bij.
reason-decline-for = <double-deal>Laat deze { $handout } liggen</double-deal>: dan moet { $other } de { $kind ->
    [loop] <loop>lus</loop>
   *[chain] <chain>ketting</chain>
} van { $boxes } openen.
reason-safe = Deze lijn is <safe-line>veilig</safe-line>: geen vakje krijgt een derde kant.
reason-count = Dit leidt tot { $chains ->
    [one] één <long-chain>lange ketting</long-chain>
   *[other] { $chains } <long-chain>lange kettingen</long-chain>
}, en een { $parity ->
    [even] even
   *[odd] oneven
} <count>telling</count> is goed voor jou.
reason-last-safe-line = Hierna zit { $other } als eerste zonder <safe-line>veilige lijnen</safe-line>.
reason-control = Na deze <safe-line>veilige lijn</safe-line> moet { $other } bij perfect spel de eerste <long-chain>lange ketting</long-chain> openen.
reason-without-control = Jij opent de eerste <long-chain>lange ketting</long-chain>, maar krijgt toch de meeste vakjes die over zijn.
reason-sacrifice = <sacrifice>Offer</sacrifice> { $boxes ->
    [one] één vakje
   *[other] { $boxes } vakjes
}: elke <safe-line>veilige lijn</safe-line> is slechter.
reason-sacrifice-for-control = <sacrifice>Offer</sacrifice> { $boxes ->
    [one] één vakje
   *[other] { $boxes } vakjes
}: bij perfect spel moet { $other } dan de eerste <long-chain>lange ketting</long-chain> openen.
reason-middle = Open deze twee in het midden, dan kan de ander ze niet <double-deal>teruggeven</double-deal>.
reason-loop-first = Open eerst de <loop>lus</loop>: daar kost een <double-deal>dubbeltruc</double-deal> vier vakjes, geen twee.
reason-least = Geen lijn is <safe-line>veilig</safe-line>, en deze geeft het minst weg: { $boxes ->
    [one] één vakje
   *[other] { $boxes } vakjes
}.
best-wins = Met deze lijn kun je winnen met { $margin } verschil.
best-ties = Met deze lijn kun je gelijkspelen.
best-anyway = Geen lijn is beter dan deze.
best-guess = Het is nog te vroeg om het zeker te weten, maar dit lijkt het best.
hint-gets-control = Zo krijg je de <control>controle</control>: je hebt dan een antwoord op elke lijn{ $regions ->
    [one] .
   *[other] {" "}in elk <region>gebied</region>.
}
hint-without-control = { $boxes ->
    [0] Dit lijkt het best.
   *[other] Pak wat je pakken kunt.
} De ander krijgt de <control>controle</control>, dus hou de kettingen kort.
verdict-best = Geen lijn was beter.
verdict-costs = Dat kost { $boxes ->
    [one] { $boxes } vakje.
   *[other] { $boxes } vakjes.
}
verdict-lost-win = Dat kost { $boxes ->
    [one] { $boxes } vakje
   *[other] { $boxes } vakjes
} en de winst.
verdict-lost-tie = Dat kost { $boxes ->
    [one] { $boxes } vakje
   *[other] { $boxes } vakjes
} en het gelijkspel.

previous = Vorige
next = Volgende
mistakes = Fouten
lines-and-more = Meer
analysis = Analyse
all-lines = Alle lijnen
stop-thinking = Stop met denken
skip = Sla over
watch = Bekijk
story-control = { $who ->
    [you] Jij
   *[other] { $name }
} had de <control>controle</control> vanaf lijn { $number }, of al eerder.
review-for = Voor { $name }
moments-looking = Het potje bekijken…
moment-of = { $name }: { $title }
moment-title = { $cause ->
    [missed-box] Je miste { $boxes ->
        [one] een vakje
       *[other] { $boxes } vakjes
    }
    [gave-away] Je gaf { $boxes ->
        [one] een vakje
       *[other] { $boxes } vakjes
    } weg
    [gave-more] Je gaf meer dan nodig was
    [declined-in-vain] Je liet vakjes liggen voor te weinig
    [declined-badly] Je liet de vakjes verkeerd liggen
    [took-the-last] Je pakte te veel vakjes
    [opened-two-at-end] Je opende twee vakjes aan het uiteinde
    [chain-before-loop] Je opende een ketting, niet de lus
    [missed-sacrifice] Het was tijd om een vakje te offeren
    [count] De kettingen kwamen slecht voor je uit
    [runs-out] Jouw veilige lijnen waren het eerst op
    [loses-control] Je verloor de controle
    [short-chains] Het ging mis met de korte kettingen
    [chains-grow] Je liet de lange kettingen groeien
    [chains-shrink] Je lange kettingen werden korter
    [cheap-control] Je maakte de controle goedkoop
    [dear-control] Je maakte de controle duur
   *[cost] Er was een betere lijn
}
moment-why = { $cause ->
    [missed-box] Een vakje had drie kanten dicht, en je liet het liggen voor { $other }.
    [gave-away] Je rode lijn was de derde kant van een vakje, dus { $other } kon het sluiten.
    [gave-more] Geen lijn was veilig, maar je rode lijn gaf { $other } meer dan de groene.
    [declined-in-vain] Je <double-deal>dubbeltruc</double-deal> kostte meer dan hij opleverde.
    [declined-badly] Na je rode lijn kon { $other } ervoor kiezen de vakjes terug te geven.
    [took-the-last] Je pakte de laatste vakjes, dus moest je de volgende ketting <open>openen</open> voor { $other }.
    [opened-two-at-end] Zo kon { $other } <double-deal>ze teruggeven</double-deal>, en moest jij weer een lijn trekken.
    [chain-before-loop] In een ketting kost een <double-deal>dubbeltruc</double-deal> { $other } maar twee vakjes. In een <loop>lus</loop> zijn dat er vier.
    [missed-sacrifice] Na je veilige lijn moet jij de eerste <long-chain>lange ketting</long-chain> openen.
    [count] Na je rode lijn geeft de <count>telling</count> van lange kettingen { $other } de <control>controle</control>.
    [runs-out] Na je rode lijn kan { $other } de laatste <safe-line>veilige lijn</safe-line> trekken.
    [loses-control] Na je rode lijn moet jij de eerste <long-chain>lange ketting</long-chain> openen voor { $other }.
    [short-chains] Na je rode lijn krijgt { $other } meer van de korte <chain>kettingen</chain>.
    [chains-grow] { $other } krijgt de <long-chain>lange kettingen</long-chain> toch al, en je rode lijn maakte ze langer.
    [chains-shrink] Jij krijgt de <long-chain>lange kettingen</long-chain> toch al, en je rode lijn maakte ze korter.
    [cheap-control] Na je rode lijn hoeft { $other } minder vakjes af te staan om de <control>controle</control> te houden.
    [dear-control] Na je rode lijn moet je meer vakjes afstaan om de <control>controle</control> te houden.
   *[cost] De groene lijn wint { $boxes ->
        [one] één vakje
       *[other] { $boxes } vakjes
    } meer dan jouw rode.
}
moment-advice = { $cause ->
    [missed-box] Zoek eerst vakjes met drie kanten dicht.
    [gave-away] Kies een lijn die geen vakje een derde kant geeft.
    [gave-more] Tel de vakjes in elke ketting en geef de kortste.
    [declined-in-vain] Tel eerst wat er over is. Hier pak je ze allemaal.
    [declined-badly] Wil je de laatste vakjes laten liggen? Sluit dan het andere uiteinde.
    [took-the-last] Laat de laatste liggen: sluit het andere uiteinde.
    [opened-two-at-end] Open twee vakjes in het midden.
    [chain-before-loop] Open eerst de lus.
    [missed-sacrifice] Zoek een klein cadeautje waardoor de ander moet openen.
    [count] Tel de lange kettingen en maak er één meer of minder.
    [runs-out] Tel tegen het einde hoeveel veilige lijnen er na jouw lijn over zijn.
    [loses-control] Reken eerst uit wie de eerste lange ketting opent.
    [short-chains] Tel om en om wie elke korte ketting krijgt.
    [chains-grow] Heb je de controle niet? Hou de kettingen kort.
    [chains-shrink] Heb je de controle? Laat de kettingen groeien.
    [cheap-control] Heb je de controle niet? Maak veel kettingen en lussen.
    [dear-control] Heb je de controle? Maak weinig kettingen en vermijd lussen.
   *[cost] Bedenk eerst wat er na elke lijn gebeurt.
}
moment-green = { $cause ->
    [missed-box] Zoek de volgende keer eerst naar drie kanten. De groene lijn pakt het vakje.
   *[gave-away] Zoek de volgende keer een lijn zoals de groene. Die geeft niets weg.
}
moment-right = { $cause ->
    [missed-box] Dat vakje is van jou, en je mag nog een keer.
    [gave-away] Die lijn geeft niets weg.
   *[other] Die lijn is beter dan die uit je potje.
}
moment-wrong = Die niet
moment-threw-away = Deze lijn kostte je { $had ->
    [tie] het gelijkspel
   *[win] de winst
}.
moment-times = Dat gebeurde { $times } keer in dit potje.
moment-marks = Lijn { $number }: de rode lijn is { $line }, de groene { $better }.
no-moments = Geen duidelijke fout gevonden.
praise-title = Wat goed ging
praise = { $merit ->
    [double-deal] Je liet de laatste vakjes van een ketting liggen, en die <double-deal>dubbeltruc</double-deal> was precies goed.
    [sacrifice] Hier <sacrifice>offerde je een vakje</sacrifice>, en geen lijn was beter.
    [run] { $count ->
        [one] Je zag een vakje en pakte het.
       *[other] Je pakte { $count } vakjes in één beurt.
    }
   *[safe-lines] { $count ->
        [one] Je vond een lijn die niets weggaf.
       *[other] Je vond { $count } lijnen die niets weggaven.
    }
}
praise-none = Je kijkt je potje terug. Zo word je beter.
play-from-here = Speel vanaf hier
review-slider = Getrokken lijnen
review-progress = Lijn { $judged } van { $all } nakijken…
outlook-ahead = { $who ->
    [you] Je kunt winnen met { $margin } verschil.
   *[other] { $name } kan winnen met { $margin } verschil.
}
outlook-tie = Zonder fouten wordt het gelijkspel.
outlook-solving = Even denken…
outlook-unknown = Het is nog te vroeg om het zeker te weten.
guess-likely = Een gok: { $who ->
    [you] jij wint
   *[other] { $name } wint
} waarschijnlijk.
guess-close = Een gok: het wordt spannend.
guess-open = Er is nog niets van te zeggen.
worth-a-look = Het is maar een gok: probeer { $lines }.
guess-improving = Nog even denken…
opening-choices = Het getal zegt hoe die lijn afloopt; 0 is gelijkspel. Spiegelbeelden ontbreken.
line-number = Lijn { $number }
drew-line = { $who ->
    [you] Je trok { $line }
   *[other] { $name } trok { $line }
}
let-go = { $who ->
    [you] Je
   *[other] { $name }
} liep { $had ->
    [tie] een gelijkspel
   *[win] de winst
} mis
gave-ground = { $who ->
    [you] Je
   *[other] { $name }
} had een betere lijn
line-worth = { $line } { $outcome ->
    [win] wint met { $margin } verschil
    [tie] speelt gelijk
   *[loss] verliest met { $margin } verschil
}
line-compared = { $drawn }, maar { $better }.
none-better = { $drawn }, en geen lijn is beter.
to-move = { $who ->
    [you] Jij bent aan de beurt.
   *[other] { $name } is aan de beurt.
}
best-is = De beste lijn is { $line }.
draw-any-line = Trek elke lijn die je wilt, voor beide spelers.
story-got-away = { $who ->
    [you] Je
   *[other] { $name }
} ging de fout in, maar kwam goed weg
story-nothing-thrown = { $who ->
    [you] Je
   *[other] { $name }
} liep geen winst of gelijkspel mis
story-lost-seat = Op dit bord verliest { $letter } als de ander geen fout maakt
story-lost-early = { $who ->
    [you] Je
   *[other] { $name }
} stond al vóór lijn { $number } verloren
story-flawless = { $who ->
    [you] Je
   *[other] { $name }
} maakte geen fout
story-found = { $who ->
    [you] Je
   *[other] { $name }
} vond { $found ->
    [one] een <deciding>beslissende lijn</deciding>.
   *[other] { $found } <deciding>beslissende lijnen</deciding>.
}
story-mistakes = Fouten: { $name } { $count }, { $other } { $others }.
story-unsolved = { $count ->
    [one] { $count } lijn kwam
   *[other] { $count } lijnen kwamen
} te vroeg om na te kijken.
see-line = Naar lijn { $number }
think-longer = Denk langer
best-play = Perfect spel
stop = Stop
back-to-game = Naar het potje
try-it = Probeer het zelf
all-figures = Scores
delete-variation = Wissen
nimbers = Nimbers
control-holder = { $who ->
    [you] Jij hebt
   *[other] { $name } heeft
} de <control>controle</control>.
control-by-line = { $who ->
    [you] Jij krijgt
   *[other] { $name } krijgt
} de <control>controle</control> met { $line }. Daarna is er op elke lijn een antwoord.
control-by-answers = { $who ->
    [you] Jij hebt
   *[other] { $name } heeft
} de <control>controle</control>, met een antwoord op elke lijn{ $regions ->
    [one] .
   *[other] {" "}in deze { $regions } <region>gebieden</region>.
}
nimber-sum = De <nimber>nimbers</nimber> geven { $sum }. Het doel is 0 achterlaten, { $total ->
    [0] en dat kan met geen enkele lijn.
   *[other] en dat kan met de volgende lijn.
}
nimber-loony = ☾ staat bij vakjes die klaarliggen: wie ze pakt, mag er <double-deal>een paar teruggeven</double-deal> en kiest zo wie daarna moet.
nimber-unknown = Eén <nimber>nimber</nimber> uitrekenen duurde te lang, maar die is niet nodig.
no-nimbers = Nog geen <nimber>nimbers</nimber>: het bord moet eerst in kleinere <region>gebieden</region> uiteenvallen.
move-list = Lijnen en varianten
list-start = Begin
list-end = Einde
seat-here = { $turn ->
    [moves] { $letter }, aan de beurt
   *[waits] { $letter }
}
play-from-here-note = Dit is om te oefenen en telt nooit als winst. Met Terug kom je weer bij deze lijn.
set-up = Stelling opzetten
set-up-note = Tik op een lijn om die te trekken of te wissen, en op een vakje voor een andere eigenaar.
who-moves = Aan de beurt
clear = Wissen
comment = Jouw notitie
study-name = Naam
line-of = Lijn { $number } van { $all }
give-box = Geef het vakje in rij { $row }, kolom { $column } aan { $letter }

lessons = Lessen
course = Cursus
continue = Ga verder
lesson-of = { $chapter } · les { $number } van { $all }
course-done = Je hebt alle lessen gedaan. Kies er een om nog eens te doen.
studies = Studies
studies-note = Je bewaarde borden
lesson-count = { $count ->
    [one] { $count } les
   *[other] { $count } lessen
}
step-count = { $count ->
    [one] { $count } stelling
   *[other] { $count } stellingen
}
step-of = Stap { $step } van { $all }
solved-of = { $solved } van { $all } opgelost
right = Goed!
right-with-help = Goed, met hulp.
done-with-help = Klaar, met hulp
nimbers-here = Hier: { $sum }.
one-more = Probeer er nog een.
next-lesson = Volgende les
play-level = Tegen { $name }
now-beat = Versla nu { $name }
nudge-me = Tip
watch-this = Die niet. Kijk wat er gebeurt…
watch-again = Kijk nog eens
look-there = Kijk in de groene vakjes.
nimbers-nudge = Met één lijn heffen de <nimber>nimbers</nimber> elkaar op.
nimbers-answer = Na deze lijn heffen de <nimber>nimbers</nimber> elkaar op: { $sum }.
nimbers-missed = Jouw lijn liet { $sum } achter, geen 0. Dus kon ik de <nimber>nimbers</nimber> op 0 brengen.
ends-at = Zonder fouten eindigt het in { $own }–{ $other }.
tap-box = De ketting door rij { $row }, kolom { $column }
show-why = Waarom?
why-found = Goed! Geen lijn is beter dan die.
back-to-review = Naar de terugblik
glossary = Woorden van het spel
any-position = Vrije stelling
first-game = Je eerste potje
cue-first = Tik hier om een lijn te trekken
cue-draw = Jouw beurt. Trek een lijn
cue-close = Sluit het vakje!
cue-again = Jouw vakje! Nog een keer
cue-wait = Nu ben ik aan de beurt
cue-done = Wie de meeste vakjes heeft, wint. { $result }
play-for-real = Speel een echt potje
chapter-title = { $chapter ->
    [first-boxes] Eerste vakjes
    [double-deal] De dubbeltruc
    [price] De prijs van controle
    [counting] Kettingen tellen
    [sacrifices] Offeren en terugkomen
   *[plans] Spelen met een plan
}
lesson-title = { $lesson ->
    [boxes] Vakjes en extra lijnen
    [safe-lines] Veilige lijnen
    [give-least] Zo min mogelijk geven
    [last-safe-line] De laatste veilige lijn
    [long-chains] Lange kettingen
    [double-deal] De dubbeltruc
    [keep-control] De controle houden
    [loops] Lussen
    [loop-first] Lussen eerst
    [chain-of-two] Ketting van twee
    [take-all] Wanneer pak je alles?
    [count] Wie krijgt de controle?
    [chain-rule] Tellen als eerste speler
    [second-seat] Tellen als tweede speler
    [make-chain] Een ketting maken
    [sacrifice] Het offer
    [break-chain] Een ketting breken
    [behind] Als je achterstaat
    [unsettled] Wat nog kan veranderen
    [three-by-three] Een plan voor 3×3
    [nimbers] Nimbers
   *[five-by-five] Een plan voor 5×5
}
lesson-brief = { $lesson ->
    [boxes] Trek de vierde kant van een vakje, en het is van jou. Dan mag je nog een keer. Pak ze alle vier.
    [safe-lines] Wie de derde kant van een vakje trekt, geeft het weg. Een <safe-line>veilige lijn</safe-line> geeft geen enkel vakje een derde kant.
    [give-least] Er is geen <safe-line>veilige lijn</safe-line> meer, dus je moet een ketting voor mij <open>openen</open>. Open de kortste.
    [last-safe-line] Wie geen <safe-line>veilige lijnen</safe-line> meer heeft, moet een ketting <open>openen</open>. Trek de lijn die er voor mij geen overlaat.
    [long-chains] Een <chain>ketting</chain> van drie of meer vakjes is een <long-chain>lange ketting</long-chain>. Tik op die met de groene lijn erin.
    [double-deal] Pak je ze alle drie, dan moet je de ketting van zes <open>openen</open>. Pak er maar één en sluit het andere uiteinde. Zo laat je er twee voor mij.
    [keep-control] Zolang ik elke ketting moet openen, heb jij de <control>controle</control>. Hou die met een <double-deal>dubbeltruc</double-deal> in elke ketting, behalve de laatste.
    [loops] In een <loop>lus</loop> laat je met de <double-deal>dubbeltruc</double-deal> vier vakjes liggen. Pak er twee en trek dan de lijn midden in de laatste vier.
    [loop-first] Alles wat je kunt openen is lang. Open de <loop>lus</loop>: daar kost mijn <double-deal>dubbeltruc</double-deal> vier vakjes, geen twee.
    [chain-of-two] Open je een ketting van twee aan het uiteinde, dan kan ik hem <double-deal>teruggeven</double-deal>. Open hem in het midden.
    [take-all] Een <double-deal>dubbeltruc</double-deal> kost vakjes, en hier win je er te weinig mee terug. Pak ze allemaal.
    [count] 16 stippen en 2 <long-chain>lange kettingen</long-chain> is samen 18. Bij een even som krijgt A de <control>controle</control>, bij een oneven som B. Wie heeft die hier?
    [chain-rule] Jij begon, dus op 3×3 wil je een even <count>telling</count> van lange kettingen. Deel het bord in tweeën.
    [second-seat] Nu ben jij B. Op 3×3 wil je een oneven <count>telling</count>, dus maak één <long-chain>lange ketting</long-chain> en geen twee.
    [make-chain] Je hebt twee <long-chain>lange kettingen</long-chain> nodig, en er is er maar één. Met één lijn maak je de tweede.
    [sacrifice] Na elke <safe-line>veilige lijn</safe-line> moet jij de lange ketting openen. <sacrifice>Offer één vakje</sacrifice>, dan moet ik het doen.
    [break-chain] Jij bent B, en twee vakjes groeien bijna uit tot een tweede <long-chain>lange ketting</long-chain>. <sacrifice>Offer ze</sacrifice> voor het zover is.
    [behind] Ik krijg de <control>controle</control>, maar aan korte kettingen en <loop>lussen</loop> heb ik weinig. Trek de lijn die de lange kettingen klein houdt.
    [unsettled] Eén <long-chain>lange ketting</long-chain> staat vast, en je hebt er twee nodig. Trek een lijn in het <region>gebied</region> dat nog beide kanten op kan.
    [three-by-three] Op 3×3 wil B één <long-chain>lange ketting</long-chain> en A twee. Jij bent B: hou het bij één.
    [nimbers] In elk <region>gebied</region> staat de <nimber>nimber</nimber>. Twee gelijke zijn samen 0, en van *1, *2 en *3 geven er twee samen steeds de derde. Maak de som 0.
   *[five-by-five] 5×5 heeft 36 stippen, dus A wil een even <count>telling</count> en B een oneven. Jij bent A: maak twee lange kettingen.
}
lesson-task = { $lesson ->
    [boxes] Pak elk vakje dat je pakken kunt.
    [safe-lines] Vind een <safe-line>veilige lijn</safe-line>.
    [give-least] Loop elke <chain>ketting</chain> na en geef me zo weinig mogelijk.
    [last-safe-line] Laat geen <safe-line>veilige lijn</safe-line> voor mij over.
    [long-chains] Tik op elke <long-chain>lange ketting</long-chain>.
    [double-deal] Pak alles op twee na, en laat mij de volgende ketting <open>openen</open>.
    [keep-control] Hou de <control>controle</control> tot de laatste ketting.
    [loops] Ik heb een <loop>lus</loop> geopend. Hou de <control>controle</control>.
    [loop-first] Maak de <control>controle</control> zo duur mogelijk voor mij.
    [chain-of-two] Geef me twee vakjes die ik niet kan <double-deal>teruggeven</double-deal>.
    [take-all] Tel wat er over is. Is een <double-deal>dubbeltruc</double-deal> de prijs waard?
    [count] Tel de stippen en de <long-chain>lange kettingen</long-chain> op. <loop>Lussen</loop> tellen niet mee.
    [chain-rule] Jij begon. Zorg dat de <count>telling</count> van lange kettingen even wordt.
    [second-seat] Jij speelt als tweede. Zorg dat de <count>telling</count> van lange kettingen oneven wordt.
    [make-chain] Je hebt een even <count>telling</count> nodig. Maak er een <long-chain>lange ketting</long-chain> bij.
    [sacrifice] Met veilig spelen verlies je. Vind het vakje om te <sacrifice>offeren</sacrifice>.
    [break-chain] Je hebt een oneven <count>telling</count> nodig. Zorg dat er geen tweede <long-chain>lange ketting</long-chain> groeit.
    [behind] Gun mij de <control>controle</control>, maar zorg dat die te weinig oplevert.
    [unsettled] <count>Tel</count> de kettingen die vaststaan. Zet de rest dan naar je hand.
    [three-by-three] Ga als A voor twee <long-chain>lange kettingen</long-chain>. Ga als B voor één.
    [nimbers] Eén lijn kan een gebied naar elke kleinere <nimber>nimber</nimber> brengen. Maak de som 0.
   *[five-by-five] Zorg als A voor een even <count>telling</count>, en als B voor een oneven.
}
lesson-praise = { $lesson ->
    [boxes] Vakjes die na elkaar vallen, heten een <chain>ketting</chain>.
    [safe-lines] Zolang er een <safe-line>veilige lijn</safe-line> is, hoef je niets weg te geven.
    [give-least] Je gaf één vakje, en nu moet ik een ketting voor jou <open>openen</open>.
    [last-safe-line] Kijk tegen het einde bij elke lijn welke <safe-line>veilige lijnen</safe-line> er overblijven.
    [long-chains] De meeste potjes worden gewonnen in de <long-chain>lange kettingen</long-chain>.
    [double-deal] Dat is de <double-deal>dubbeltruc</double-deal>: twee vakjes voor mij, en de volgende ketting voor jou.
    [keep-control] Elke <double-deal>dubbeltruc</double-deal> kost twee vakjes. In de laatste ketting pak je ze allemaal.
    [loops] Vier vakjes is een hoge prijs, dus tel eerst wat je ervoor krijgt.
    [loop-first] Zijn er alleen nog lange over, dan kun je vaak het best een <loop>lus</loop> openen.
    [chain-of-two] Open je een ketting van twee in het midden, dan kan de <double-deal>dubbeltruc</double-deal> niet.
    [take-all] Betaal alleen voor de <control>controle</control> als dat meer oplevert dan het kost.
    [count] De <count>telling</count> vertelt je lang voor het einde wie de <control>controle</control> krijgt.
    [chain-rule] De eerste speler wil dat de som van stippen en <long-chain>lange kettingen</long-chain> even is.
    [second-seat] De tweede speler wil dat de som van stippen en <long-chain>lange kettingen</long-chain> oneven is.
    [make-chain] Zit de <count>telling</count> tegen? Eén lange ketting erbij draait het om.
    [sacrifice] Eén vakje is een kleine prijs voor de <control>controle</control>.
    [break-chain] Een ketting die je weggeeft als hij nog kort is, <count>telt</count> nooit mee.
    [behind] Heb je de <control>controle</control> niet? Hou de kettingen kort en maak <loop>lussen</loop>.
    [unsettled] Tel wat vaststaat, en speel waar de <count>telling</count> nog kan veranderen.
    [three-by-three] Op 3×3 bouwt A een muur dwars over het bord, en laat B er één ketting doorheen slingeren.
    [nimbers] De <nimber>nimbers</nimber> zijn samen 0. Zorg daar na elke lijn van mij weer voor, en jij hebt de <control>controle</control>.
   *[five-by-five] Verdeel een groot bord in gebieden en <count>tel</count> in elk gebied de lange kettingen.
}
cause-left-boxes = Je kon een vakje pakken. Nu kan ik { $boxes ->
    [one] het pakken.
   *[other] er tot { $boxes } pakken.
}
cause-declined-in-vain = Je liet { $handout } vakjes voor mij liggen, en wint er maar { $buys } terug. Hier kun je ze beter allemaal pakken.
cause-declined-for-nothing = Je liet { $handout } vakjes voor mij liggen, en wint niets terug. Hier kun je ze beter allemaal pakken.
cause-declined-badly = Dat was geen <double-deal>dubbeltruc</double-deal>: ik kan die { $handout } vakjes pakken of teruggeven, net wat mij uitkomt.
cause-took-the-last = Je pakte de laatste vakjes, dus nu moet je de { $kind ->
    [loop] <loop>lus</loop>
   *[chain] <chain>ketting</chain>
} van { $boxes } openen.
cause-gave-boxes = Die lijn geeft mij { $boxes ->
    [one] één vakje
   *[other] { $boxes } vakjes
}, en je had nog een <safe-line>veilige lijn</safe-line>.
cause-gave-more = Die lijn geeft mij { $boxes } vakjes. Je had maar { $fewer ->
    [one] één vakje
   *[other] { $fewer } vakjes
} hoeven geven.
cause-opened-two-at-end = Je opende deze twee aan het uiteinde, dus ik <double-deal>geef ze terug</double-deal>. Nu moet jij weer een lijn trekken.
cause-chain-before-loop = In een <chain>ketting</chain> kost mijn <double-deal>dubbeltruc</double-deal> maar twee vakjes. In de <loop>lus</loop> zouden het er vier zijn.
cause-missed-sacrifice = Speel je veilig, dan moet jij de eerste <long-chain>lange ketting</long-chain> openen. Het was tijd om { $boxes ->
    [one] één vakje
   *[other] { $boxes } vakjes
} te <sacrifice>offeren</sacrifice>.
cause-count = Dat leidt tot { $chains ->
    [one] één <long-chain>lange ketting</long-chain>
   *[other] { $chains } <long-chain>lange kettingen</long-chain>
}. Een { $parity ->
    [even] even
   *[odd] oneven
} <count>telling</count> is goed voor mij, dus ik krijg de <control>controle</control>.
cause-runs-out = Jij zit als eerste zonder <safe-line>veilige lijnen</safe-line>, dus je moet een ketting voor mij <open>openen</open>.
cause-loses-control = Nu moet jij de { $kind ->
    [loop] <loop>lus</loop>
   *[chain] <chain>ketting</chain>
} van { $boxes } openen, en heb ik de <control>controle</control>.
cause-short-chains = De korte <chain>kettingen</chain> leveren jou nu { $own } op en mij { $other }. Je had een groter deel kunnen krijgen.
cause-chains-grow = Ik krijg de <control>controle</control> toch al, maar je liet de <long-chain>lange kettingen</long-chain> groeien tot { $boxes } vakjes in plaats van { $instead }.
cause-chains-shrink = Je houdt de <control>controle</control>, maar je <long-chain>lange kettingen</long-chain> hebben { $boxes } vakjes in plaats van { $instead }.
cause-cheap-control = Ik krijg de <control>controle</control> toch al, maar nu is die goedkoop. Met meer <loop>lussen</loop> of kettingen had ik moeten betalen.
cause-dear-control = Je houdt de <control>controle</control>, maar die kost nu meer: twee vakjes per ketting en vier per <loop>lus</loop>.
quiz-long-chains = Tik op elke <long-chain>lange ketting</long-chain>.
quiz-favoured = Er zijn { $dots } stippen, en A begon. Voor wie is de <count>telling</count> goed?
slip-no-chain = Dat is geen <chain>ketting</chain>. Zoek vakjes met twee kanten dicht.
slip-too-short = Die ketting heeft maar { $boxes ->
    [one] één vakje
   *[other] { $boxes } vakjes
}. Een <long-chain>lange ketting</long-chain> heeft er drie of meer.
slip-loop = Dat is een <loop>lus</loop>, en lussen tellen niet mee.
slip-other-seat = Die niet. Tel { $dots } stippen en { $chains ->
    [one] één <long-chain>lange ketting</long-chain>
   *[other] { $chains } <long-chain>lange kettingen</long-chain>
} op. Een even som is goed voor A, een oneven som voor B.
nudge = { $nudge ->
    [take] Zoek een vakje met drie kanten dicht.
    [weigh] Voordat je de laatste vakjes pakt: tel wat je daarna moet <open>openen</open>.
    [safe] Er is nog een <safe-line>veilige lijn</safe-line>. Bekijk de vakjes aan beide kanten ervan.
    [last-safe-line] Wie trekt de laatste <safe-line>veilige lijn</safe-line>? Zorg dat jij dat bent.
    [count] <count>Tel</count> de lange kettingen. Met welke lijn komt het aantal goed voor je uit?
    [control] Vind de <safe-line>veilige lijn</safe-line> waarna ik de eerste <long-chain>lange ketting</long-chain> moet openen.
    [without-control] Gun mij de <control>controle</control>, maar zorg dat die weinig oplevert.
    [sacrifice] Geen <safe-line>veilige lijn</safe-line> is goed genoeg. Wat kun je <sacrifice>offeren</sacrifice>?
    [middle] Het maakt uit waar je een ketting van twee <open>opent</open>.
    [loop-first] Waar kost een <double-deal>dubbeltruc</double-deal> mij het meest?
    [least] Tel de vakjes in elke <chain>ketting</chain> voor je er een opent.
   *[area] Kijk goed naar de gemarkeerde vakjes.
}
term-name = { $term ->
    [chain] Ketting
    [safe-line] Veilige lijn
    [open] Een ketting openen
    [long-chain] Lange ketting
    [double-deal] Dubbeltruc
    [control] Controle
    [loop] Lus
    [count] De telling
    [region] Gebied
    [nimber] Nimber
    [deciding] Beslissende lijn
   *[sacrifice] Offer
}
term-meaning = { $term ->
    [chain] Vakjes die elk twee kanten dicht hebben en als een gang aan elkaar zitten. Valt er één, dan vallen ze allemaal.
    [safe-line] Een lijn die geen vakje een derde kant geeft, en dus niets weggeeft.
    [open] Een lijn trekken in een ketting. De ander kan dan alle vakjes ervan pakken.
    [long-chain] Een ketting van drie of meer vakjes. Wie hem pakt, kan altijd de laatste twee laten liggen.
    [double-deal] De laatste twee vakjes van een ketting laten liggen door het andere uiteinde te sluiten. Wie ze pakt, moet nog een lijn trekken en de volgende ketting openen.
    [control] Je hebt de controle als de ander elke lange ketting moet openen. Met de dubbeltruc hou je die. Meestal win je ermee, maar niet altijd.
    [loop] Een ketting die in een kring loopt. Een dubbeltruc in een lus laat vier vakjes liggen, geen twee.
    [count] Het aantal lange kettingen, zonder lussen. Tel de stippen erbij op: bij een even som krijgt de eerste speler de controle, bij een oneven som de tweede. De eerste speler wil dus een even telling op 3×3 en 5×5, en een oneven op 4×4. Heeft een lijn twee vakjes tegelijk gesloten, dan is het andersom.
    [region] Vakjes die door getrokken lijnen van de rest zijn afgesloten. Een lijn in het ene gebied verandert niets in het andere.
    [nimber] Wat een gebied waard is in de strijd om de controle: 0, *1, *2 enzovoort. Gelijke heffen elkaar op, en *1 + *2 = *3. Maak de som 0, en jij hebt de controle.
    [deciding] Een lijn waarmee je de winst of het gelijkspel vasthield. Met een andere, die net zo slim leek, was je dat misgelopen.
   *[sacrifice] Een of twee vakjes weggeven terwijl er nog een veilige lijn is, om er later meer te winnen.
}
puzzles = Puzzels
puzzle = Puzzel
keep-going = Ga door
rated-puzzles = Op jouw niveau
rated-at = Rating { $rating }
by-theme = Thema’s
last-tried = Laatst gedaan
not-solved = Nog niet opgelost.
credit = { $credit ->
    [unaided] In één keer opgelost!
    [after-mistake] Opgelost, na een fout.
   *[helped] Opgelost met hulp.
}
daily-puzzle = Puzzel van de dag
solve = Los op
puzzle-brief = Jij bent { $letter }. { $goal ->
    [tie] Winnen kan niet, maar gelijkspelen nog wel. Ontdek hoe.
    [best] Vind een betere lijn.
   *[win] Ontdek hoe je wint.
}
puzzle-theme = Thema: { $topic }.
exercise-unchecked = Je lijnen konden niet worden nagekeken, dus deze poging telt niet.
exercise-go-on = Tot nu toe goed. En nu?
streak = { $days ->
    [0] Nog geen reeks
    [one] { $days } dag op rij
   *[other] { $days } dagen op rij
}
best = record { $best }
daily-due = De puzzel van de dag wacht op je
day-to-come = De puzzel van die dag moet nog komen.
not-a-date = In die link staat geen datum zoals 2027-01-07.
daily-five = Vijf per dag
daily-five-note = Voor jou gekozen
daily-five-done = Klaar voor vandaag!
weakest-theme = Je zwakste · { $solved }
sprint = Sprint
sprint-note = Drie minuten
sprint-rules = Los er in drie minuten zoveel mogelijk op. Ze worden steeds moeilijker, en bij je derde misser is het voorbij.
sprint-miss = Mis. De groene lijn was goed.
sprint-score = Opgelost: { $score }. Missers: { $misses }.
sprint-over = Je hebt er { $score } opgelost. Je record is { $best }.
sprint-record = Je hebt er { $score } opgelost. Een nieuw record!
its-game = Het potje
mistake-origin = Tegen { $name }, { $date }.
on-paper = Op papier
print = Printen
print-puzzles = Print puzzels
print-paper = Print stippenpapier
print-failed = Printen is niet gelukt.
print-study-note = Elke stelling met een notitie wordt een puzzel. Zonder notities wordt het de stelling waar je naar keek.
sheet-theme = Thema
sheet-number = Blad (1 = makkelijk)
sheet-title = Kamertje verhuren: { $topic }, blad { $number }
sheet-answers = Antwoorden. { $title }
sheet-task = { $goal ->
    [tie] { $letter } is aan de beurt en speelt gelijk.
    [best] { $letter } is aan de beurt. Wat is het best?
   *[win] { $letter } is aan de beurt en wint.
}
calendar = Kalender
calendar-note = Kies een dag om die puzzel te openen. Alleen een puzzel die je op de dag zelf oplost, telt voor de reeks. Een ring betekent een fout of hulp.
my-mistakes = Mijn fouten
mistakes-looking = Even zoeken…
mistakes-due = { $count ->
    [0] Vandaag geen
   *[other] { $count } om over te doen
}
mistakes-note = Kost een lijn je tegen de computer de winst, een gelijkspel of veel vakjes? Dan komt de stelling hier terug tot je de goede lijn vindt.
mistakes-examining = Je laatste potjes bekijken…
mistakes-waiting = { $count ->
    [one] Er komt er nog één terug
   *[other] Er komen er nog { $count } terug, de eerste
} op { $date }.
mistakes-none = Er is niets om over te doen. Speel een potje en kijk daarna hier.
mistake-title = { $size }: { $goal ->
    [best] vind een betere lijn
    [tie] red het gelijkspel
   *[win] vind de winst
}
lesson-named = Les: { $lesson }
its-lesson = Les
mistake-brief = Je trok de rode lijn, { $line }, en liep { $goal ->
    [tie] een gelijkspel
   *[win] de winst
} mis. Zie je het nu wel?
mistake-brief-boxes = Je trok de rode lijn, { $line }, en dat kostte je vakjes. Vind je nu de beste?
mistake-found = Gevonden! De volgende keer weet je het.
mistake-returns = Dat is de lijn. De stelling komt een andere dag terug, dan doe je het zelf.
topic-name = { $topic ->
    [double-deal] De dubbeltruc
    [loops] Lussen
    [control] De strijd om de controle
    [sacrifice] Offers
   *[opening] Een ketting openen
}
solved = Opgelost
try-again = Nog eens
show-answer = Laat zien
see-all = Toon alle

wins-title = Gewonnen
win-count = { $wins } keer gewonnen
head-to-head = Onderling
no-head-to-head = Speel een potje uit, dan zie je hier je stand tegen die speler.
games = Potjes
all-games = Alle potjes
no-games = Speel een potje, dan blijft het hier staan tot je het verwijdert.

how-to-play = Zo speel je
about = Over
version = Versie { $version }
licences = Licenties
help-rules =
    Trek om de beurt één lijn tussen twee stippen die naast of onder elkaar staan.
    Trek de vierde kant van een vakje en het is van jou, wie de andere drie ook trok.
    Heb je een vakje gesloten, dan moet je nog een lijn trekken. Een vakje pakken is nooit verplicht.
    Zijn alle lijnen getrokken, dan wint wie de meeste vakjes heeft.
help-tips-title = Tips
help-tips =
    Tel de kanten. Een derde kant geeft het vakje weg.
    Kijk aan beide kanten van een lijn. De meeste lijnen horen bij twee vakjes.
    Loop de hele ketting na. Open je één vakje, dan geef je alle vakjes weg die eraan vastzitten.
    Laat de laatste twee vakjes van een lange ketting liggen, dan moet de ander de volgende openen. Dat is de dubbeltruc; de lessen bij Leren laten zien hoe het werkt.
help-levels-title = De niveaus
level-help = { $level ->
    [easy] Pakt een vakje als dat kan, en trekt anders zomaar een lijn. Trek veilige lijnen, dan krijg je vanzelf vakjes.
    [hard] Kent de dubbeltruc en speelt de laatste 16 lijnen perfect. Telt daarvoor geen lange kettingen, dus pak vroeg de controle.
    [expert] Overziet de hele strijd om de controle zodra er weinig veilige lijnen over zijn. Vorm de lange kettingen voordat Expert ze kan tellen.
    [master] Speelt 2×2 en 3×3 perfect, dus kies de plek die wint. Op een leeg 4×4-bord haal je hoogstens gelijkspel. Op 5×5 is het begin het zwakke punt. Op grotere borden vecht Meester vanaf de eerste lijn om de controle.
   *[medium] Trekt veilige lijnen en geeft zo min mogelijk vakjes. Pakt altijd alles, dus met de dubbeltruc win je.
}
help-controls-title = Bediening
help-controls =
    Tik bij een lijn, of sleep van stip naar stip. Bedenk je je? Schuif dan van het bord af.
    Veeg langs een open ketting om vakje na vakje te pakken. Op een groot bord sleep je om te schuiven en knijp je om te zoomen.
    Met de pijltjes, Home, End en Tab ga je van lijn naar lijn. Enter of de spatiebalk trekt de lijn, D beschrijft de stelling en Escape verlaat het bord.
    Ctrl+Z of ⌘Z maakt ongedaan.
help-questions-title = Vragen
help-questions =
    Waarom telde mijn winst niet mee?
    Alleen winst van één persoon tegen één computer telt, en alleen zonder Herstel, Hint of Kettingen.
    Waarom liet de computer twee vakjes voor mij liggen?
    Dat is de dubbeltruc. Als je ze pakt, moet je nog een lijn trekken en de volgende ketting voor hem openen.
    Ik ben per ongeluk opnieuw begonnen. Is mijn potje weg?
    Nee. Druk op ‘Vorig potje terughalen’, of zoek het bij Spelen, onder ‘Jouw potjes’.
    Wat betekenen de getallen in een terugblik?
    Elk getal zegt met hoeveel vakjes verschil die lijn wint (+) of verliest (−), als daarna niemand een fout maakt.
    Hoe spelen een kind en een volwassene eerlijk tegen elkaar?
    Geef een van de twee bij Nieuw potje een paar vakjes voorsprong. Na een of twee potjes stelt de app voor hoeveel.
    Heeft het spel internet nodig?
    Nee. Het heeft geen account en geen reclame, en het uploadt niets.

store-subtitle = Speel en leer het echte spel
store-summary = Trek lijnen, sluit vakjes en leer het echte spel. Offline en zonder reclame.
store-keywords = kamertje,verhuur,stippen,vakjes,hokjes,lijnen,pen,papier,strategie,puzzel,offline,twee spelers
store-description =
    Verbind om de beurt twee stippen. Trek de vierde kant van een vakje, en het is van jou. Een kind snapt het in tien tellen, en er zit strategie in voor een heel leven.
    Speel tegen 23 tegenstanders, van slaperig Knoopje tot Meester. Maak de Reis langs 48 borden in allerlei vormen. Speel met vrienden op één apparaat, of via een link in elke chat.
    Korte lessen leren je kettingen, controle en de dubbeltruc. Elke dag is er een nieuwe puzzel, en een terugblik laat zien wat je de volgende keer kunt proberen.
    Het werkt offline. Geen account, geen reclame, en er wordt niets geüpload.
