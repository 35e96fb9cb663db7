# Language: Polski
# Model-translated from en.ftl.

title = Kropki i kwadraty

you = Ty
computer = Komputer
coach = Trener
player-lettered = Gracz { $letter }
player-count = { $count ->
    [one] { $count } gracz
   *[other] { $count } graczy
}
other-player = przeciwnik
guest = Gość
me = Ja
name = Imię
face = Buźka
colour = Kolor
face-name = { $face ->
    [bear] Miś
    [rabbit] Królik
    [fox] Lis
    [owl] Sowa
    [frog] Żaba
    [dog] Pies
    [mouse] Myszka
    [pig] Świnka
    [lion] Lew
    [chick] Pisklę
    [robot] Robot
   *[cat] Kot
}
colour-name = { $colour ->
    [amber] Bursztynowy
    [green] Zielony
    [pink] Różowy
    [violet] Fioletowy
    [cyan] Turkusowy
    [lime] Limonkowy
    [slate] Szary
   *[blue] Niebieski
}
who-is-playing = Kto gra?
who-so-far = Kto grał do tej pory?
switch = Zmień
switch-from = { $name }: zmień na inną osobę
add-person = Dodaj osobę
edit-person = Zmień imię i buźkę: { $name }
name-and-face = Imię i buźka
people-note = Każdy ma własny ranking, lekcje i zagadki.
remove-person = Usuń
removed-people = Usunięte osoby
removed-note = Nic im nie przepadło. Wybierz osobę, aby ją przywrócić.
done = Gotowe

turn = { $who ->
    [you] Twój ruch
   *[other] Teraz gra { $name }
}
go-again = { $who ->
    [you] Kwadrat! Rysuj jeszcze raz
   *[other] { $name } rysuje jeszcze raz
}
thinking = { $name } myśli…
wins = { $who ->
    [you] Wygrana { $score }!
   *[other] { $name } wygrywa { $score }.
}
tie = Remis { $score }.
with-help = { $result } Z pomocą.
list-separator = {", "}
shared-first = { $names } i { $last } dzielą pierwsze miejsce, { $score }.
lines-left = Wolne linie: { $left }/{ $all }
wins-here = Wygrane tu: { $wins }
wins-but-not-this = { $wins }, { $standing ->
    [weakened] bez tej: komputer się zaciął
   *[helped] bez tej: była z pomocą
}
practice = Gra treningowa
tally-against-computer = Bilans: { $won }–{ $lost }{ $tied ->
    [0] {""}
   *[other] , remisy: { $tied }
}
tally-at-table = Dotąd: { $wins }{ $tied ->
    [0] {""}
   *[other] , remisy: { $tied }
}
play-again = Jeszcze raz
bring-back = Przywróć ostatnią grę
take-the-rest = Weź całą resztę
first-turn = Dotknij między kropkami
skill-question = Albo powiedz, jak dobrze grasz
skill-name = { $skill ->
    [new] Zaczynam
    [good] Gram dobrze
   *[played] Znam grę
}
home = Wyjdź z gry. Zostanie zapisana
this-game = Ta gra
next-opponent = Dalej: { $name }
next-opponent-on = { $name }, { $size }
welcome-note = Nauczysz się w minutę
help-costs-win = Chętnie! Ale po „Cofnij”, „Poradzie” lub „Łańcuchach” wygrana się nie liczy.
not-now = Nie teraz
undo-anyway = Cofnij mimo to
hint-anyway = Pokaż poradę
chains-anyway = Pokaż łańcuchy
computer-failed = Komputer się zaciął. Może grać dalej bez większego namysłu, ale wtedy wygrana nie będzie się liczyć.
play-on = Graj dalej
earned-win = { $level }, { $size }: { $wins ->
    [1] twoja pierwsza wygrana
   *[other] wygrana numer { $wins }
}
earned-nothing = { $standing ->
    [weakened] Komputer się zaciął, więc gra się nie liczy
    [unplayed] Nie każdy miał ruch, więc gra się nie liczy
    [practice] To był trening, więc gra się nie liczy
   *[helped] Gra z pomocą się nie liczy
}
earned-tie = Do wygranej zabrakło jednego kwadratu
earned-repeat = Ta gra już raz się skończyła, więc się nie liczy
earned-loss = Przegląd pokaże, co zrobić inaczej
earned-at-table = Brawa dla wszystkich
next-step = Dalej: { $step }
next-swap = Zmień, kto zaczyna
next-empty-board = Pusta plansza
undo = Cofnij
restart = Od nowa
hint = Porada
chains = Łańcuchy
review = Przegląd
learn = Nauka
back = Wróć
close = Zamknij
dismiss = Ukryj

board = Plansza
line-name = { $direction ->
    [horizontal] { $name }, linia pozioma, rząd { $row }, kolumna { $column }
   *[vertical] { $name }, linia pionowa, rząd { $row }, kolumna { $column }
}
line-safe = { $line }, bezpieczna
line-giving = { $line }, oddaje kwadrat
describe = Opisz pozycję
describe-score = Wynik: { $scores }.
describe-lines = Wolne linie: { $left }. Bezpieczne linie: { $safe }.
describe-offer = Kwadraty do wzięcia: { $boxes }, zaczynając od { $line }.
describe-chain = { $boxes } przy { $line }
describe-chains = Łańcuchy: { $list }.
describe-loops = Pętle: { $list }.
line-closing = { $line }, zamyka { $boxes ->
    [1] kwadrat
   *[other] dwa kwadraty
}
line-drawn = { $who ->
    [you] { $line }, narysowana przez ciebie
   *[other] { $line }, narysowana przez: { $name }
}
line-preset = { $line }, narysowana przed grą
line-valued = { $line }, wynik końcowy { $margin }
box-open = Kwadrat, rząd { $row }, kolumna { $column }, { $sides ->
    [one] { $sides } narysowany bok
    [few] { $sides } narysowane boki
   *[other] { $sides } narysowanych boków
}
box-owned = Kwadrat, rząd { $row }, kolumna { $column }, { $who ->
    [you] twój
   *[other] ma go { $name }
}
box-place = rząd { $row }, kolumna { $column }
green-boxes = Zielone kwadraty: { $list }
chain-name = { $kind ->
    [loop] Pętla
   *[chain] Łańcuch
} o długości { $boxes }, początek: rząd { $row }, kolumna { $column }
drew = { $who ->
    [you] Rysujesz
   *[other] { $name } rysuje
}: { $line }{ $boxes ->
    [0] {"."}
    [1] . Kwadrat zamknięty.
   *[other] . Dwa kwadraty zamknięte.
}

play = Graj
place-play = Graj
new-game = Nowa gra
change = Zmień
your-even-match = Na twoim poziomie
play-together = Grajcie razem
on-this-device = Na tym urządzeniu
invite-a-friend = Zaproś znajomego
no-unfinished-games = Tu poczeka na ciebie przerwana gra.
your-move = Twój ruch
move-of = Ruch: { $name }
who-plays = Kto tu gra?
goes-first = Zaczyna
player-kind = { $kind ->
    [computer] Komputer
   *[person] Gra na tym urządzeniu
}
swap = Zamień
add-player = Dodaj gracza
remove-player = Usuń tego gracza
other-board = Inna
head-start = Fory
no-head-start = Brak
head-start-boxes = Ma na start { $boxes ->
    [one] { $boxes } kwadrat
    [few] { $boxes } kwadraty
   *[other] { $boxes } kwadratów
}
head-start-of = { $who ->
    [you] Masz
   *[other] { $name } ma
} na start { $boxes ->
    [one] { $boxes } kwadrat
    [few] { $boxes } kwadraty
   *[other] { $boxes } kwadratów
}
fewer-boxes = O kwadrat mniej
more-boxes = O kwadrat więcej
should-be-even = To powinno wyrównać szanse
make-it-even = Wyrównaj: { $name } +{ $boxes }
more-choices = Zegar i układ na start
starting-lines = Układ na start
is-rated = Ta gra liczy się do twojego rankingu.
level-of-five = Poziom { $number }
computers-alike = Przy trzech lub czterech graczach wszystkie komputery grają na jednym poziomie, najwyżej jak Trudny.
two-people = Znajomy
more = Więcej
opponent = Przeciwnik
level-capped = Przy tylu graczach gra jak Trudny
seat = Grasz jako
rows = Rzędy
columns = Kolumny
start = Start
start-name = { $start ->
    [swedish] Szwedzki
    [icelandic] Islandzki
    [quick] Szybki
   *[empty] Pusty
}
start-note = { $start ->
    [swedish] Cały brzeg jest już narysowany.
    [icelandic] Lewy i dolny brzeg są już narysowane.
    [quick] Jedna trzecia linii jest już losowo narysowana.
   *[empty] Nie ma jeszcze żadnej linii.
}

level-name = { $level ->
    [button] Guzik
    [pip] Pestka
    [easy] Łatwy
    [poppy] Maczek
    [fern] Paproć
    [juniper] Jagódka
    [basil] Bazyli
    [olive] Oliwka
    [rook] Gawron
    [marlow] Bosman
    [hard] Trudny
    [quill] Piórko
    [sage] Mędrzec
    [wren] Czyżyk
    [otto] Otto
    [iris] Iris
    [expert] Ekspert
    [onyx] Onyks
    [vega] Wega
    [atlas] Atlas
    [nova] Nova
    [master] Mistrz
   *[medium] Średni
}
level-style = { $level ->
    [button] Często przegapia kwadraty, zwłaszcza w gąszczu linii. Bierz, co zostawi.
    [pip] Rysuje byle gdzie i czasem przegapia kwadrat. Nie rysuj trzeciego boku.
    [easy] Bierze kwadrat, gdy go widzi, i nie planuje. Rysuj bezpieczne linie.
    [poppy] Sprawdza tylko dwie linie i rysuje. Graj bezpiecznie i czekaj na prezent.
    [fern] Gra bezpiecznie, póki łatwo o bezpieczne linie. Ty znajdź te ostatnie.
    [juniper] Nie oddaje nic za wcześnie, ale otwiera byle łańcuch. Otwieraj najkrótszy.
    [basil] Najpierw oddaje pojedyncze kwadraty, ale dłuższe łańcuchy myli. Licz je.
    [olive] Liczy do trzech, a dłuższe łańcuchy jej się mylą. Oddawaj najkrótszy.
    [rook] Zostawi ci dwa kwadraty, ale tylko za dziesięć. Rób krótsze łańcuchy.
    [marlow] Zna podwójny trik, ale nie w pętlach. Daj mu pętlę i przejmij kontrolę.
    [hard] Zna podwójny trik, ostatnie 16 linii gra bez błędu. Szybko zdobądź kontrolę.
    [quill] Liczy końcówkę, gdy łańcuchów i bezpiecznych linii jest 10. Licz wcześniej.
    [sage] Widzi koniec na 13 łańcuchów i bezpiecznych linii naprzód. Licz przed nim.
    [wren] Odda kwadrat za kontrolę, ale dopiero pod koniec. Poświęć swój wcześniej.
    [otto] Widzi koniec z daleka, ale przedtem nie ma planu. Planuj długie łańcuchy.
    [iris] Widzi dalej niż Otto, ale zaczyna bez planu. Miej swój plan.
    [expert] Walczy o kontrolę i odda za nią kwadrat. Wcześnie układaj łańcuchy.
    [onyx] Widzi dalej niż Ekspert. Słabe są tylko jego pierwsze linie.
    [vega] W drugiej połowie gry nie robi błędów. Pokonaj ją w pierwszej.
    [atlas] Liczy daleko, ale na początku nie ma planu. Spróbuj na dużej planszy.
    [nova] Myśli jak Mistrz, tylko nie tak daleko. Walcz o kontrolę od początku.
    [master] Na pustej planszy 4×4 nie przegrywa. Spróbuj 5×5: tam z początku zgaduje.
   *[medium] Gra bezpiecznie i mało oddaje, ale bierze wszystko. Użyj podwójnego triku.
}
even-match = Równe szanse
no-rating = Rozegraj jeszcze { $games ->
    [one] jedną grę
    [few] { $games } gry
   *[other] { $games } gier
} z komputerem na pustej planszy 4×4 lub 5×5, a poznasz swój ranking.
your-rating = Twój ranking
rating-course = { $games ->
    [one] { $games } gra
    [few] { $games } gry
   *[other] { $games } gier
}, od { $low } do { $high }
score-against = Wygrane: { $won }, przegrane: { $lost }{ $tied ->
    [0] {""}
   *[other] , remisy: { $tied }
}
show-ratings = Pokazuj rankingi
earned-by-forfeit = Wygrana: { $name }
resign-costs-rating = Twój ranking spadnie.
stars-note = Za każdą z trzech pierwszych wygranych z danym przeciwnikiem dostajesz gwiazdkę.
wins-by-board = Wygrane według plansz
resign = Poddaj się
resign-warning = { $who ->
    [you] To zakończy grę i będzie się liczyć jako twoja przegrana.
   *[other] To zakończy grę, a { $name } ją przegra.
}
forfeits = { $how ->
    [time] { $who ->
        [you] Przegrywasz na czas.
       *[other] { $name } przegrywa na czas.
    }
   *[resigned] { $who ->
        [you] Poddajesz się.
       *[other] { $name } się poddaje.
    }
}
clock = Zegar
clock-name = { $minutes ->
    [0] Brak
   *[other] { $minutes } min
}
clock-note = { $seconds ->
    [0] W grze z zegarem przegrywa ten, komu skończy się czas.
   *[other] Każda linia daje ci { $seconds } s więcej. Przegrywa ten, komu skończy się czas. Komputer nie ma zegara.
}

says-hello = { $level ->
    [button] Zieeew… o, cześć!
    [pip] Gramy, gramy!
    [easy] Cześć! Będzie fajnie.
    [poppy] Złap mnie, jeśli potrafisz!
    [fern] Witaj. Grajmy powolutku.
    [juniper] Piękny dzień na grę.
    [basil] No, co dziś upichcimy?
    [olive] Raz, dwa, trzy… gotowa!
    [rook] Masz coś błyszczącego?
    [marlow] Wszyscy na pokład!
    [hard] Pokaż, co potrafisz.
    [quill] Czysta kartka. Zaczynajmy.
    [sage] Usiądź i odetchnij.
    [wren] Mały ptaszek, wielkie plany.
    [otto] Dzień dobry. Proszę siadać.
    [iris] Mam tę grę na oku.
    [expert] Liczy się każda linia. Grajmy.
    [onyx] Grajmy.
    [vega] Gotowa do startu.
    [atlas] Zróbmy mapę tej planszy.
    [nova] Niech lecą iskry!
    [master] Witaj. Zagrajmy.
   *[medium] Cześć. Zaczynamy?
}
says-own-run = { $level ->
    [button] O! To wszystko moje?
    [pip] Juhu! Kwadraty!
    [easy] Patrz, ile kwadratów!
    [poppy] Pyk, pyk, pyk!
    [fern] O, mój ogródek rośnie.
    [juniper] Jak zbieranie jagód!
    [basil] Mniam, solidna porcja.
    [olive] Raz, dwa, trzy… liczę dalej!
    [rook] Błyskotki! Moje, moje!
    [marlow] Niezły połów.
    [hard] Tak to się robi.
    [quill] To trafi do notatek.
    [sage] Cierpliwość daje owoce.
    [wren] Dziob, dziob, dziob!
    [otto] Wybornie.
    [iris] Piękny widok.
    [expert] Zgrabnie zebrane.
    [onyx] Moje.
    [vega] Nowy gwiazdozbiór!
    [atlas] Nowe lądy na mojej mapie.
    [nova] Bum! Reakcja łańcuchowa!
    [master] Dziękuję.
   *[medium] Te biorę, dziękuję.
}
says-your-run = { $level ->
    [button] Ojej. Gdzie się podziały?
    [pip] Ale super, jeszcze raz!
    [easy] Brawo, ile tego!
    [poppy] Ej, ja je chciałem!
    [fern] Jakie piękne plony.
    [juniper] Twój koszyk się zapełnia.
    [basil] Zostaw coś dla mnie!
    [olive] Straciłam rachubę.
    [rook] Kra! Mój skarb!
    [marlow] Masz pełne sieci.
    [hard] Hm. Całkiem nieźle.
    [quill] Muszę to zapisać.
    [sage] Rzeka płynie ku tobie.
    [wren] Aż mi się piórka nastroszyły.
    [otto] No proszę! Winszuję.
    [iris] O, to mi wpadło w oko.
    [expert] Czysta robota.
    [onyx] Widzę.
    [vega] Te świecą dla ciebie.
    [atlas] Zdobywasz nowe lądy.
    [nova] Łał, fajerwerki!
    [master] Ładnie wzięte.
   *[medium] Niezłe zbiory.
}
says-won = { $level ->
    [button] Wygrałem? Naprawdę?
    [pip] Hura! Jeszcze raz?
    [easy] Było fajnie. Jeszcze jedna?
    [poppy] Tadam!
    [fern] Ładnie mi wyrosło.
    [juniper] Słodko! Dzięki za grę.
    [basil] Upieczone w sam raz.
    [olive] Rachunek się zgadza.
    [rook] Lecę z tym do gniazda.
    [marlow] Bezpiecznie w porcie.
    [hard] Potrenuj i wróć.
    [quill] I tak kończy się ta opowieść.
    [sage] Każda gra czegoś uczy.
    [wren] Nieźle jak na ptaszka.
    [otto] Wyśmienita gra, dziękuję.
    [iris] Ależ stąd widok.
    [expert] Przejrzyjmy tę grę.
    [onyx] Koniec.
    [vega] Misja wykonana.
    [atlas] Mapa ukończona.
    [nova] Ale petarda!
    [master] Dziękuję za grę.
   *[medium] Dobra gra, dziękuję.
}
says-lost = { $level ->
    [button] Wygrywasz! Czas na drzemkę.
    [pip] Udało ci się! Jeszcze raz?
    [easy] Brawo, wygrywasz!
    [poppy] Masz mnie!
    [fern] Masz rękę do roślin.
    [juniper] Twoja wygrana, zasłużona.
    [basil] Ukłony dla szefa kuchni.
    [olive] Chyba źle policzyłam.
    [rook] Moje gniazdo okradzione!
    [marlow] Idę na dno, kapitanie.
    [hard] Szacunek. Wygrywasz.
    [quill] Twoja opowieść jest lepsza.
    [sage] Dziś to ty uczysz mnie.
    [wren] Latasz lepiej ode mnie!
    [otto] Chylę czoła.
    [iris] Widzisz więcej niż ja.
    [expert] Znakomicie. Naprawdę.
    [onyx] Imponujące.
    [vega] Jesteś gwiazdą.
    [atlas] Tej drogi nie znałem.
    [nova] Świecisz jaśniej niż ja!
    [master] Kłaniam się nisko.
   *[medium] Dobra gra. Należało ci się.
}

shapes = Kształty
shape = Kształt
own-shape = Kształt ({ $boxes })
your-shapes = Twoje kształty
surprise-me = Wylosuj
draw-a-shape = Narysuj własny
change-shape = Zmień kształt
shaping-note = Dotknij kwadratu, aby go usunąć, a dziury, aby go przywrócić.
take-box-out = Usuń kwadrat: rząd { $row }, kolumna { $column }
put-box-back = Przywróć kwadrat: rząd { $row }, kolumna { $column }
journey = Wyprawa
journey-note = { $world } · Dalej: { $stop }
journey-done = Masz wszystkie gwiazdki!
map = Mapa
star-count = { $stars ->
    [one] { $stars } gwiazdka
    [few] { $stars } gwiazdki
   *[other] { $stars } gwiazdek
}
stars-of-three = Gwiazdki: { $stars } z 3
stop-locked = Jeszcze zamknięte
against-name = Przeciwnik: { $name }.
goal-win = Wygrana
goal-boxes = { $boxes ->
    [one] { $boxes } kwadrat
    [few] { $boxes } kwadraty
   *[other] { $boxes } kwadratów
}
no-stars-with-help = Za grę z pomocą nie ma gwiazdek
earned-stars = { $boxes ->
    [0] Wszystkie trzy gwiazdki!
    [one] Kolejna gwiazdka: skończ z { $boxes } kwadratem
   *[other] Kolejna gwiazdka: skończ z { $boxes } kwadratami
}
world-name = { $world ->
    [garden] Ogród
    [harbour] Port
    [wilds] Puszcza
    [town] Miasto
    [kingdom] Królestwo
   *[space] Kosmos
}
world-idea = { $world ->
    [garden] Bierz kwadraty i rysuj bezpieczne linie.
    [harbour] Oddawaj jak najmniej.
    [wilds] Zostaw dwa kwadraty, a zyskasz dużo więcej.
    [town] Pętle to nie to samo co łańcuchy.
    [kingdom] Licz długie łańcuchy i zdobądź kontrolę.
   *[space] Oddaj kwadrat we właściwej chwili.
}
shape-name = { $shape ->
    [plus] Plus
    [steps] Schody
    [ring] Pierścień
    [mushroom] Grzyb
    [heart] Serce
    [flower] Kwiat
    [tree] Drzewo
    [butterfly] Motyl
    [boat] Łódka
    [duck] Kaczka
    [anchor] Kotwica
    [lighthouse] Latarnia
    [fish] Ryba
    [crab] Krab
    [octopus] Ośmiornica
    [whale] Wieloryb
    [dog] Pies
    [cat] Kot
    [turtle] Żółw
    [giraffe] Żyrafa
    [rabbit] Królik
    [fir] Choinka
    [snake] Wąż
    [elephant] Słoń
    [key] Klucz
    [cup] Kubek
    [umbrella] Parasol
    [car] Auto
    [shirt] Koszulka
    [train] Pociąg
    [bell] Dzwon
    [house] Dom
    [flag] Flaga
    [sword] Miecz
    [shield] Tarcza
    [diamond] Diament
    [ghost] Duch
    [crown] Korona
    [trophy] Puchar
    [castle] Zamek
    [rocket] Rakieta
    [moon] Księżyc
    [plane] Samolot
    [saucer] UFO
    [robot] Robot
    [alien] Kosmita
    [star] Gwiazda
   *[sun] Słońce
}
stop-tip = { $stop ->
    [plus] Zamykasz kwadrat i rysujesz jeszcze raz.
    [steps] Szukaj kwadratu z trzema bokami.
    [ring] Dziura w środku to nie kwadrat.
    [mushroom] Staraj się nie rysować trzeciego boku.
    [heart] Policz boki, zanim narysujesz linię.
    [flower] Linia może dotykać dwóch kwadratów. Sprawdź oba.
    [tree] Graj bezpiecznie i czekaj na prezent.
    [butterfly] Każde skrzydło kryje kilka bezpiecznych linii.
    [boat] Gdy musisz oddać, oddaj mało.
    [duck] Dziób to tylko jeden kwadrat.
    [anchor] Prześledź cały łańcuch, zanim go otworzysz.
    [lighthouse] Najpierw otwórz najkrótszy łańcuch.
    [fish] Uważaj na ogon.
    [crab] Nogi są tanie, a tułów drogi.
    [octopus] Policz kwadraty w każdej macce.
    [whale] Zachowaj kropelki na chwilę, gdy trzeba coś oddać.
    [dog] Zostaw dwa ostatnie kwadraty łańcucha i patrz.
    [cat] Dwa kwadraty to niska cena za następny łańcuch.
    [turtle] Zwolnij pod koniec każdego łańcucha.
    [giraffe] Kto będzie musiał otworzyć tę długą szyję?
    [rabbit] W całości bierz tylko ostatni łańcuch.
    [fir] Dla dużego łupu Gawron użyje podwójnego triku.
    [snake] Potnij go na kawałki albo zdobądź w całości.
    [elephant] Utrzymuj kontrolę, łańcuch po łańcuchu.
    [key] Podwójny trik w pętli kosztuje cztery kwadraty.
    [cup] Uważaj na pętlę wokół ucha.
    [umbrella] Najpierw oddaj pętlę, potem łańcuch.
    [car] Wokół każdego okna może biec pętla.
    [shirt] Łańcuch z dwóch kwadratów otwieraj pośrodku.
    [train] Czy kontrola jest tu warta czterech kwadratów? Policz.
    [bell] Przez pętle kontrola drożeje. Przegrywasz? Rób je.
    [house] Czasem najlepiej wziąć wszystko.
    [flag] Licz długie łańcuchy, póki rosną.
    [sword] Jeden łańcuch w ostrzu czy dwa?
    [shield] Wcześnie oddany kwadrat może zmienić liczbę łańcuchów.
    [diamond] Przetnij łańcuch, a zmienisz liczbę łańcuchów.
    [ghost] Planuj wcześnie. Otto widzi koniec z daleka.
    [crown] Połącz dwa łańcuchy, a ich liczba też się zmieni.
    [trophy] Rozstrzygnij jedną część, potem policz drugą.
    [castle] Każdy twój mur decyduje o jakimś łańcuchu.
    [rocket] Tu da się wygrać. Odkryj to przed Ekspertem.
    [moon] Ekspert odda kwadrat za kontrolę. Zrób to przed nim.
    [plane] Obejrzyj każde skrzydło osobno.
    [saucer] W drugiej połowie Wega się nie myli.
    [robot] Szyja dzieli planszę na dwie części.
    [alien] Jak najdłużej zostawiaj sobie wybór.
    [star] Jeden błąd to już za dużo. Nie spiesz się.
   *[sun] Zagraj dobrze, a przegra tu nawet Mistrz.
}

preferences = Ustawienia
sound = Dźwięk
haptics = Wibracje
motion = Animacje
chatter = Miny i teksty przeciwników
line-help = Czytnik ekranu mówi, które linie są bezpieczne
undo-step = Co cofać
undo-step-name = { $step ->
    [line] Linię
   *[turn] Ruch
}
theme = Motyw
theme-name = { $theme ->
    [light] Jasny
    [dark] Ciemny
   *[system] Systemowy
}
language = Język
language-of-system = Systemowy

copy-result = Kopiuj wynik
copy-game = Kopiuj grę
share = Wyślij
share-result = Wyślij wynik
share-game = Wyślij grę
share-failed = Nie udało się wysłać. Użyj kopiowania lub eksportu.
share-note = Link zawiera całą grę i otwiera ją w tej pozycji. Nic nie trafia na serwer.
copy-link = Kopiuj link
copy-record = Kopiuj linie jako tekst
copy-picture = Kopiuj planszę jako tekst
share-picture = Wyślij obrazek
save-picture = Zapisz obrazek
by-link = Graj przez link
link-games-note = Graj przez dowolny czat: narysuj linię, wyślij link i otwórz ten, który dostaniesz.
quick-is-short = To o jedną trzecią mniej wiadomości.
quick-is-shorter = Szybki start to mniej wiadomości.
open-a-link = Wklej link
friend = Znajomy
link-first-line = Narysuj pierwszą linię. Potem wyślij link.
link-first-answer = Dotknij między kropkami. Potem odeślij link.
link-decided = Gra rozstrzygnięta, nie trzeba już wysyłać linków.
name-in-link = Twoje imię w linku, jeśli chcesz
send = Wyślij
send-again = Wyślij znów
send-to-a-friend = Wyślij znajomemu
send-to = Wyślij ruch, { $name } czeka
ask-for-rematch = Zapytaj, czy { $name } chce rewanżu
waiting-for-a-friend = Czekamy na znajomego
waiting-for = Czekamy, aż { $name } odpowie
not-sent = Nie wysłano
link-tell-result = Wyślij link, aby znajomy poznał wynik.
link-old = To był stary link. Tak gra wygląda teraz.
link-other-start = Link pominięty: ma inną planszę lub inny układ na start.
link-rewritten = Link pominięty: zmienia linię { $number } z { $ours } na { $theirs }.
link-not-yours = Link pominięty: twojej linii { $number }, { $line }, nie narysowano tutaj. Jeśli powstała gdzie indziej, otwórz najpierw swój ostatni link.
link-cut-short = Brakuje jego końca. Poproś o niego jeszcze raz.
link-no-puzzle = Zagadką może być tylko niedokończona gra dwóch graczy.
link-invitation = Zagraj ze mną w „Kropki i kwadraty”:
link-ending = Nasza gra w „Kropki i kwadraty” skończona:
no-help-by-link = Porady i przegląd będą dostępne po grze.
show-code = Pokaż kod do zeskanowania
code-title = Zeskanuj ten kod
code-note = Znajomy kieruje na niego aparat i gra sama się otwiera.
code-scanned = Znajomy już ma
rematch = Rewanż
games-score = Bilans { $won }–{ $lost }
open-in-app = Otwórz w zainstalowanej aplikacji
shared-game = Przesłana gra
continue-by-link = Graj dalej przez link
with-names = Wyślij też imiona graczy
share-puzzle = Wyślij jako zagadkę
puzzle-greeting = Znajdziesz najlepszą linię? Zagadka z gry „Kropki i kwadraty”:
shared-puzzle-brief = Grasz jako { $letter }. Znajdź najlepszą linię.
which-size = Tekst nie podaje rozmiaru planszy. Jaka była?
whose-box = Z obrazka nie wynika, czyj jest kwadrat { $square }. Czyje są zamknięte kwadraty bez litery?
which-program = Taki tekst tworzą dwa programy i pasuje do obu. Z którego pochodzi?
file-cut-short = Plik urywa się przed końcem.
bad-json = W pliku jest o jeden przecinek, cudzysłów lub nawias za dużo albo za mało: wiersz { $row }, kolumna { $column }.
link-own = To był twój własny link. Tak gra wygląda teraz.
link-ready = Wyślij link albo dotknij kodu, aby go pokazać.
link-sent = Gdy dostaniesz link, otwórz go.
link-greeting = Twój ruch w grze „Kropki i kwadraty”:
copied-to-send = Skopiowano. Wklej to na czacie.
link-unreadable = Ten link nie otwiera gry. { $cause }
your-games = Twoje gry
no-such-games = Żadna gra nie pasuje do tego wyboru.
games-looking = Przeglądam starsze gry…
filter-all = Całość
outcome = Wynik
status-name = { $status ->
    [won] Wygrana
    [tied] Remis
    [lost] Przegrana
   *[unfinished] W toku
}
against-level = Przeciwnik: { $level }
against-people = Ze znajomymi
against-link = Przez link
helped = Z pomocą
delete-game = Usuń tę grę
game-deleted = Gra została usunięta.
variation-count = { $count ->
    [one] { $count } wariant
    [few] { $count } warianty
   *[other] { $count } wariantów
}
comment-count = { $count ->
    [one] { $count } komentarz
    [few] { $count } komentarze
   *[other] { $count } komentarzy
}
copied = Skopiowano.
copy-by-hand = Skopiuj to
copy-refused = Kopiowanie nie zadziałało. Zaznacz ten tekst i skopiuj go ręcznie:
summary =
    Kropki i kwadraty · { $setup }
    { $result }
    { $scores }
    { $tally }
under-way = Gra jeszcze trwa
open-game = Otwórz grę
open-label = Wklej grę, link lub całą wiadomość
open-file = Wybierz plik
picture-who-moves = Z obrazka nie wynika, kto ma ruch. Kto?
read-as = { $form ->
    [link] Odczytano z linku
    [joined] Odczytano z linku trmph.com
    [picture] Odczytano z obrazka
    [dbl] Odczytano z pliku .dbl
    [contest] Odczytano z pliku turniejowego
    [message] Znaleziono w wiadomości
   *[record] Odczytano jako zapis gry
}
too-long = To za długie jak na grę: limit to { $limit } KB.
bad-encoding = Nie da się odczytać liter w pliku. Zapisz go jako UTF-8 i spróbuj ponownie.
no-game-found = Nie znaleziono gry. Gra zaczyna się od rozmiaru, np. 3x3 b1 a2.
several-games = Tu jest więcej niż jedna gra albo link rozpadł się na dwie części. Wklej tylko jedną grę.
bad-row = „{ $text }” (wiersz { $row }) nie pasuje do sąsiednich wierszy.
bad-piece = „{ $text }” (ruch { $place }) nie jest wolną linią albo ma kolor niewłaściwego gracza.
bad-owner = Kwadrat { $square } musi mieć jednego właściciela, A lub B, jeśli jest zamknięty, a żadnego, jeśli jest otwarty.
open-note = Otwarta tak gra to trening: nigdy nie liczy się jako wygrana.
open = Otwórz
record-empty = Nie ma czego otworzyć. Gra zaczyna się od rozmiaru, np. 3x3.
record-fault = „{ $word }” (słowo { $place }) { $fault ->
    [size] to nie rozmiar. Gra zaczyna się od rozmiaru, np. 3x3.
    [range] to nie plansza od 1x1 do 10x10.
    [dot] to kropka, a nie linia.
    [box] to kwadrat, a nie linia.
    [off] leży poza planszą.
    [twice] to linia narysowana dwa razy.
    [hole] nie jest kwadratem tej planszy, więc nie można go usunąć.
    [hole-twice] to kwadrat usunięty dwa razy.
    [no-box] nie zostawia na planszy żadnego kwadratu.
    [no-side] nie jest bokiem żadnego kwadratu w tym kształcie.
    [name] to nie imię w cudzysłowie, długie najwyżej na 20 znaków.
    [bonus] to nie fory. W grze dwóch graczy można dać je raz, od 1 do 100 kwadratów, np. bonus=B3.
    [players] to nie liczba graczy od 2p do 4p.
    [preset] nie daje się ustawić. Po quick linia z + musi być bezpieczna. Ustawiona pozycja ma dwóch graczy i właściciela każdego zamkniętego kwadratu, np. b2=A.
   *[word] to nie linia. Linia to litera i liczba, np. b1.
}

your-data = Twoje dane
data-note = Twoje wygrane, gry i ustawienia zostają na tym urządzeniu. Nic nigdy nie trafia na serwer.
new-version = Nowa wersja jest gotowa. Dostaniesz ją, gdy ponownie wczytasz grę.
privacy = Polityka prywatności
privacy-policy =
    Gra „Kropki i kwadraty” nie zbiera żadnych danych o tobie. Nie ma kont, reklam ani śledzenia i niczego nie wysyła na serwer.
    Imiona, gry, wyniki i ustawienia są przechowywane tylko na twoim urządzeniu. Wyeksportujesz je lub usuniesz w Ja → Twoje dane.
    To ty decydujesz, co opuszcza urządzenie. Link zawiera swoją grę. Link do gry ze znajomym zawiera też twoją buźkę, twój kolor, losową liczbę, która cię oznacza, oraz imię, jeśli je podasz. Może je odczytać każdy, kto ma link.
    W przeglądarce pliki gry pochodzą ze strony, którą otwierasz. Jak przy każdej stronie, jej serwer widzi twój adres internetowy i adres strony, ale nigdy tego, co jest po znaku #.
    Kopia zapasowa twojego urządzenia może obejmować dane gry. Wszystko to dotyczy także dzieci.
cannot-start = Nie udało się uruchomić gry „Kropki i kwadraty”. Zaktualizuj przeglądarkę, a na Androidzie aplikację „Android System WebView”. Jeśli jest aktualna, włącz JavaScript i wczytaj stronę ponownie.
export = Eksportuj do pliku
exported = Twoje dane zostały wyeksportowane.
exported-in-part = W pliku są tylko najnowsze gry i wyniki: reszty nie udało się odczytać.
transferring = Chwileczkę…
downloading = Poszukaj pliku w pobranych.
share-data = Wyślij plik
export-failed = Nie udało się zapisać pliku. Wybierz inne miejsce.
load-failed = Nie udało się wczytać części gry. Spróbuj ponownie lub odśwież stronę.
import = Importuj z pliku
who-is-who = Kto jest kim?
import-note = Powiedz, czyje to gry, aby trafiły do właściwej osoby.
who-is = { $name } z pliku to
who-is-unnamed = { $face } bez imienia z pliku to
somebody-new = Ktoś nowy
import-now = Importuj
imported = Zaimportowano: { $list }.
imported-nothing = Nic nie dodano: masz już wszystko, co jest w tym pliku.
game-count = { $count ->
    [one] { $count } gra
    [few] { $count } gry
   *[other] { $count } gier
}
result-count = { $count ->
    [one] { $count } wynik
    [few] { $count } wyniki
   *[other] { $count } wyników
}
setting-count = { $count ->
    [one] { $count } ustawienie
    [few] { $count } ustawienia
   *[other] { $count } ustawień
}
deletion-count = { $count ->
    [one] { $count } usunięcie
    [few] { $count } usunięcia
   *[other] { $count } usunięć
}
import-too-large = Nic nie zaimportowano: plik jest większy niż 256 MB.
import-damaged = Nic nie zaimportowano: plik jest uszkodzony albo nie jest eksportem z tej gry.
import-foreign = Nic nie zaimportowano: plik nie pochodzi z gry „Kropki i kwadraty”.
import-not-kept = Nic nie zaimportowano: brakuje miejsca albo pamięć jest zablokowana.
import-newer = Nic nie zaimportowano: plik pochodzi z nowszej wersji. Najpierw zaktualizuj grę.
erase = Usuń moje dane
erase-warning = To usunie z tego urządzenia gry, wygrane, lekcje, zagadki i ustawienia wszystkich osób. Nie da się tego cofnąć.
erase-confirm = Usuń wszystko
keep-data = Zachowaj
erased = Twoje dane zostały usunięte.
erase-failed = Nie udało się usunąć danych. Spróbuj ponownie.
save-failed = Pamięć jest pełna lub zablokowana, nic się nie zapisuje. Możesz grać, ale przed wyjściem wyeksportuj dane.
unsaved = Nie zapisano
export-short = Eksport
may-be-cleared = Ta przeglądarka może usunąć twoje gry. Aby je zachować, zainstaluj tę stronę lub czasem je eksportuj.
trouble-unreadable = Nie udało się odczytać starszych gier i wyników. Odśwież, aby spróbować ponownie.
saving-again = Zapisywanie znów działa.
trouble-parts-lost = Część zapisanych danych była uszkodzona. Reszta ocalała.
trouble-restored = Zapisane dane były uszkodzone, więc użyto ostatniej dobrej kopii.
trouble-started-afresh = Zapisane dane były uszkodzone i zostały odłożone na bok, więc zaczynasz od nowa.
trouble-newer = Zapisane dane pochodzą z nowszej wersji, więc zostają nietknięte i nic się nie zapisuje.
trouble-blocked = Pamięć jest zablokowana, więc po wyjściu nic się nie zachowa.

looking = Szukam najlepszej linii…
search-failed = Trener się zaciął. To nie twoja wina.
search-too-old = Ta przeglądarka jest za stara dla silniejszych przeciwników i trenera. Zaktualizuj ją lub system.
no-chains = Nie ma jeszcze łańcuchów.
reason-take = Weź kwadrat i rysuj jeszcze raz.
reason-take-the-rest = { $boxes ->
    [1] To ostatni kwadrat. Weź go.
   *[other] To ostatnie kwadraty. Weź wszystkie.
}
reason-take-all = Weź wszystkie ({ $boxes }): zostawiając { $handout }, odzyskasz tylko { $buys }.
reason-take-all-for-nothing = Weź wszystkie ({ $boxes }): zostawiając { $handout }, nic nie odzyskasz.
reason-take-then-decline = Weź ten, ale <double-deal>zostaw ostatnie { $handout }</double-deal>: potem zdobędziesz o { $buys } więcej.
reason-decline = <double-deal>Zostaw te { $handout }</double-deal>: wtedy { $other } musi zrobić ruch, a ty zdobędziesz o { $buys } więcej.
reason-decline-for = <double-deal>Zostaw te { $handout }</double-deal>: wtedy { $other } musi otworzyć { $kind ->
    [loop] <loop>pętlę</loop>
   *[chain] <chain>łańcuch</chain>
} o długości { $boxes }.
reason-safe = Ta linia jest <safe-line>bezpieczna</safe-line>: nie daje żadnemu kwadratowi trzeciego boku.
reason-count = To daje { $chains ->
    [one] jeden <long-chain>długi łańcuch</long-chain>
    [few] { $chains } <long-chain>długie łańcuchy</long-chain>
   *[other] { $chains } <long-chain>długich łańcuchów</long-chain>
}, a { $parity ->
    [even] parzysta
   *[odd] nieparzysta
} <count>liczba łańcuchów</count> ci sprzyja.
reason-last-safe-line = Po tym ruchu { $other } wcześniej niż ty zostanie bez <safe-line>bezpiecznych linii</safe-line>.
reason-control = Po tej <safe-line>bezpiecznej linii</safe-line> przy najlepszej grze { $other } otworzy pierwszy <long-chain>długi łańcuch</long-chain>.
reason-without-control = Otworzysz pierwszy <long-chain>długi łańcuch</long-chain>, ale i tak weźmiesz większość pozostałych kwadratów.
reason-sacrifice = <sacrifice>Poświęć</sacrifice> { $boxes ->
    [one] { $boxes } kwadrat
    [few] { $boxes } kwadraty
   *[other] { $boxes } kwadratów
}: każda <safe-line>bezpieczna linia</safe-line> wypada gorzej.
reason-sacrifice-for-control = <sacrifice>Poświęć</sacrifice> { $boxes ->
    [one] { $boxes } kwadrat
    [few] { $boxes } kwadraty
   *[other] { $boxes } kwadratów
}: przy najlepszej grze { $other } otworzy pierwszy <long-chain>długi łańcuch</long-chain>.
reason-middle = Otwórz te dwa pośrodku, żeby nie dało się ich <double-deal>zwrócić</double-deal>.
reason-loop-first = Najpierw otwórz <loop>pętlę</loop>: <double-deal>podwójny trik</double-deal> kosztuje w niej cztery kwadraty, a nie dwa.
reason-least = Żadna linia nie jest <safe-line>bezpieczna</safe-line>, a ta oddaje najmniej: { $boxes ->
    [one] { $boxes } kwadrat
    [few] { $boxes } kwadraty
   *[other] { $boxes } kwadratów
}.
best-wins = Z tą linią możesz wygrać o { $margin ->
    [one] { $margin } kwadrat
    [few] { $margin } kwadraty
   *[other] { $margin } kwadratów
}.
best-ties = Z tą linią możesz zremisować.
best-anyway = Żadna linia nie jest lepsza od tej.
best-guess = Za wcześnie na pewność, ale ta wygląda najlepiej.
hint-gets-control = To daje ci <control>kontrolę</control>: masz potem odpowiedź na każdą linię{ $regions ->
    [1] .
   *[other] {" "}w każdym <region>obszarze</region>.
}
hint-without-control = { $boxes ->
    [0] Ta wygląda najlepiej.
   *[other] Bierz, co jest do wzięcia.
} <control>Kontrolę</control> zdobędzie przeciwnik, więc rób krótkie łańcuchy.
verdict-best = Nie było lepszej linii.
verdict-costs = To kosztuje { $boxes ->
    [one] { $boxes } kwadrat
    [few] { $boxes } kwadraty
   *[other] { $boxes } kwadratów
}.
verdict-lost-win = To kosztuje { $boxes ->
    [one] { $boxes } kwadrat
    [few] { $boxes } kwadraty
   *[other] { $boxes } kwadratów
} i wygraną.
verdict-lost-tie = To kosztuje { $boxes ->
    [one] { $boxes } kwadrat
    [few] { $boxes } kwadraty
   *[other] { $boxes } kwadratów
} i remis.

previous = Wstecz
next = Dalej
mistakes = Błędy
lines-and-more = Więcej
analysis = Analiza
all-lines = Cała gra
stop-thinking = Dość myślenia
skip = Pomiń
watch = Zobacz
story-control = { $who ->
    [you] Masz
   *[other] { $name } ma
} <control>kontrolę</control> najpóźniej od linii { $number }.
review-for = Gracz: { $name }
moments-looking = Przeglądam grę…
moment-of = { $name }: { $title }
moment-title = { $cause ->
    [missed-box] { $boxes ->
        [one] Przegapiony kwadrat
        [few] { $boxes } przegapione kwadraty
       *[other] { $boxes } przegapionych kwadratów
    }
    [gave-away] { $boxes ->
        [one] Oddany kwadrat
        [few] { $boxes } oddane kwadraty
       *[other] { $boxes } oddanych kwadratów
    }
    [gave-more] Oddajesz więcej, niż trzeba
    [declined-in-vain] Zostawiasz kwadraty za tanio
    [declined-badly] Źle zostawiasz kwadraty
    [took-the-last] Bierzesz za dużo kwadratów
    [opened-two-at-end] Otwierasz dwa kwadraty od końca
    [chain-before-loop] Otwierasz łańcuch zamiast pętli
    [missed-sacrifice] Trzeba było poświęcić kwadrat
    [count] Łańcuchy źle się ułożyły
    [runs-out] To tobie brakuje bezpiecznych linii
    [loses-control] Tracisz kontrolę
    [short-chains] Krótkie łańcuchy poszły źle
    [chains-grow] Pozwalasz rosnąć długim łańcuchom
    [chains-shrink] Twoje długie łańcuchy się skróciły
    [cheap-control] Kontrola stała się tania
    [dear-control] Kontrola stała się droga
   *[cost] Była lepsza linia
}
moment-why = { $cause ->
    [missed-box] Kwadrat miał trzy boki, a teraz może go wziąć { $other }.
    [gave-away] Twoja czerwona linia to trzeci bok kwadratu, więc { $other } może go zamknąć.
    [gave-more] Bezpiecznych linii nie było, ale po czerwonej { $other } dostaje więcej niż po zielonej.
    [declined-in-vain] Twój <double-deal>podwójny trik</double-deal> kosztował więcej, niż dał.
    [declined-badly] Po twojej czerwonej linii { $other } może zwrócić ci te kwadraty.
    [took-the-last] Bierzesz ostatnie kwadraty, więc musisz <open>otworzyć</open> następny łańcuch, a weźmie go { $other }.
    [opened-two-at-end] Przez to { $other } może <double-deal>je zwrócić</double-deal>, a ty musisz rysować jeszcze raz.
    [chain-before-loop] W łańcuchu { $other } płaci za <double-deal>podwójny trik</double-deal> tylko dwa kwadraty. W <loop>pętli</loop> aż cztery.
    [missed-sacrifice] Po twojej bezpiecznej linii to ty musisz otworzyć pierwszy <long-chain>długi łańcuch</long-chain>.
    [count] Po twojej czerwonej linii <count>liczba</count> długich łańcuchów sprawia, że <control>kontrolę</control> ma { $other }.
    [runs-out] Po twojej czerwonej linii { $other } może narysować ostatnią <safe-line>bezpieczną linię</safe-line>.
    [loses-control] Po twojej czerwonej linii musisz otworzyć pierwszy <long-chain>długi łańcuch</long-chain>, a weźmie go { $other }.
    [short-chains] Po twojej czerwonej linii { $other } dostaje więcej z krótkich <chain>łańcuchów</chain>.
    [chains-grow] { $other } i tak dostaje <long-chain>długie łańcuchy</long-chain>, a twoja czerwona linia je wydłużyła.
    [chains-shrink] I tak dostajesz <long-chain>długie łańcuchy</long-chain>, a twoja czerwona linia je skróciła.
    [cheap-control] Po twojej czerwonej linii { $other } oddaje mniej kwadratów, by utrzymać <control>kontrolę</control>.
    [dear-control] Po twojej czerwonej linii oddajesz więcej kwadratów, by utrzymać <control>kontrolę</control>.
   *[cost] Zielona linia daje o { $boxes ->
        [one] { $boxes } kwadrat
        [few] { $boxes } kwadraty
       *[other] { $boxes } kwadratów
    } więcej niż twoja czerwona.
}
moment-advice = { $cause ->
    [missed-box] Zanim narysujesz linię, poszukaj kwadratów z trzema bokami.
    [gave-away] Wybierz linię, która nie daje żadnemu kwadratowi trzeciego boku.
    [gave-more] Policz kwadraty w każdym łańcuchu i oddaj najkrótszy.
    [declined-in-vain] Najpierw policz, co zostało. Tutaj weź wszystkie.
    [declined-badly] Aby zostawić ostatnie kwadraty, rysuj na drugim końcu.
    [took-the-last] Zostaw ostatnie: narysuj linię na drugim końcu.
    [opened-two-at-end] Dwa kwadraty otwieraj pośrodku.
    [chain-before-loop] Najpierw otwórz pętlę.
    [missed-sacrifice] Poszukaj małego prezentu, po którym otwierać musi przeciwnik.
    [count] Policz długie łańcuchy i zrób o jeden więcej lub mniej.
    [runs-out] Pod koniec licz, ile bezpiecznych linii zostanie po twojej.
    [loses-control] Zanim narysujesz linię, sprawdź, kto otworzy pierwszy długi łańcuch.
    [short-chains] Policz po kolei, kto dostanie który krótki łańcuch.
    [chains-grow] Gdy nie masz kontroli, rób krótkie łańcuchy.
    [chains-shrink] Gdy masz kontrolę, pozwól łańcuchom rosnąć.
    [cheap-control] Gdy nie masz kontroli, rób dużo łańcuchów i pętli.
    [dear-control] Gdy masz kontrolę, rób mało łańcuchów i unikaj pętli.
   *[cost] Zanim narysujesz linię, pomyśl, co stanie się potem.
}
moment-green = { $cause ->
    [missed-box] Następnym razem najpierw szukaj trzech boków. Zielona linia bierze ten kwadrat.
   *[gave-away] Następnym razem poszukaj linii takiej jak zielona. Ona nic nie oddaje.
}
moment-right = { $cause ->
    [missed-box] Ten kwadrat jest twój i rysujesz jeszcze raz.
    [gave-away] Ta linia nic nie oddaje.
   *[other] Ta linia jest lepsza niż tamta z twojej gry.
}
moment-wrong = Nie ta
moment-threw-away = Ta linia kosztowała cię { $had ->
    [tie] remis
   *[win] wygraną
}.
moment-times = W tej grze zdarzyło się to { $times ->
    [one] raz
   *[other] { $times } razy
}.
moment-marks = Linia { $number }: czerwona to { $line }, a zielona to { $better }.
no-moments = Nie widać wyraźnych błędów.
praise-title = Co poszło dobrze
praise = { $merit ->
    [double-deal] Zostawiasz ostatnie kwadraty łańcucha i ten <double-deal>podwójny trik</double-deal> to strzał w dziesiątkę.
    [sacrifice] Tutaj <sacrifice>poświęcasz kwadrat</sacrifice> i lepszej linii nie było.
    [run] { $count ->
        [one] Widzisz kwadrat i go bierzesz.
        [few] Bierzesz { $count } kwadraty w jednym ruchu.
       *[other] Bierzesz { $count } kwadratów w jednym ruchu.
    }
   *[safe-lines] Udało ci się znaleźć { $count ->
        [one] linię, która nic nie oddaje.
        [few] { $count } linie, które nic nie oddają.
       *[other] { $count } linii, które nic nie oddają.
    }
}
praise-none = Przyglądasz się swojej grze. Właśnie tak robi się postępy.
play-from-here = Graj od tego miejsca
review-slider = Narysowane linie
review-progress = Sprawdzam linię { $judged } z { $all }…
outlook-ahead = { $who ->
    [you] Możesz
   *[other] { $name } może
} wygrać o { $margin ->
    [one] { $margin } kwadrat
    [few] { $margin } kwadraty
   *[other] { $margin } kwadratów
}.
outlook-tie = Bez błędów będzie remis.
outlook-solving = Myślę…
outlook-unknown = Za wcześnie, by mieć pewność.
guess-likely = Na oko: { $who ->
    [you] raczej wygrasz
   *[other] raczej wygra { $name }
}.
guess-close = Na oko: gra będzie wyrównana.
guess-open = Jeszcze trudno powiedzieć.
worth-a-look = To tylko domysł: sprawdź { $lines }.
guess-improving = Jeszcze myślę…
opening-choices = Liczba to wynik końcowy po danej linii, a 0 to remis. Odbicia lustrzane pominięto.
line-number = Linia { $number }
drew-line = { $who ->
    [you] Rysujesz { $line }
   *[other] { $name } rysuje { $line }
}
let-go = { $who ->
    [you] Tracisz
   *[other] { $name } traci
} szansę na { $had ->
    [tie] remis
   *[win] wygraną
}
gave-ground = { $who ->
    [you] Pomijasz
   *[other] { $name } pomija
} lepszą linię
line-worth = { $line } { $outcome ->
    [win] wygrywa różnicą { $margin }
    [tie] daje remis
   *[loss] przegrywa różnicą { $margin }
}
line-compared = { $drawn }, ale { $better }.
none-better = { $drawn } i lepszej linii nie ma.
to-move = { $who ->
    [you] Twój ruch.
   *[other] Ruch ma { $name }.
}
best-is = Najlepsza linia to { $line }.
draw-any-line = Narysuj dowolną linię, za dowolną stronę.
story-got-away = { $who ->
    [you] Robisz
   *[other] { $name } robi
} błąd, ale kończy się na strachu
story-nothing-thrown = { $who ->
    [you] Nie tracisz
   *[other] { $name } nie traci
} szansy na wygraną ani remis
story-lost-seat = Na tej planszy { $letter } przegrywa, jeśli przeciwnik się nie pomyli
story-lost-early = { $who ->
    [you] Twoja gra
   *[other] { $name }: gra
} była przegrana już przed linią { $number }
story-flawless = { $who ->
    [you] Grasz
   *[other] { $name } gra
} bez błędu
story-found = { $who ->
    [you] Znajdujesz
   *[other] { $name } znajduje
} { $found ->
    [one] <deciding>decydującą linię</deciding>
    [few] { $found } <deciding>decydujące linie</deciding>
   *[other] { $found } <deciding>decydujących linii</deciding>
}.
story-mistakes = Błędy: { $name } { $count }, { $other } { $others }.
story-unsolved = { $count } linii z początku gry nie dało się sprawdzić.
see-line = Zobacz linię { $number }
think-longer = Myśl dłużej
best-play = Najlepsza gra
stop = Stop
back-to-game = Wróć do gry
try-it = Teraz ty
all-figures = Wyniki
delete-variation = Usuń
nimbers = Nimbery
control-holder = { $who ->
    [you] Masz
   *[other] { $name } ma
} <control>kontrolę</control>.
control-by-line = { $who ->
    [you] Zdobywasz
   *[other] { $name } zdobywa
} <control>kontrolę</control>, rysując { $line }. Potem na każdą linię jest odpowiedź.
control-by-answers = { $who ->
    [you] Masz
   *[other] { $name } ma
} <control>kontrolę</control> i odpowiedź na każdą linię{ $regions ->
    [1] .
   *[other] {" "}w tych { $regions } <region>obszarach</region>.
}
nimber-sum = <nimber>Nimbery</nimber> dają { $sum }. Trzeba zostawić 0, { $total ->
    [0] a żadna linia tego nie zrobi.
   *[other] i następna linia może to zrobić.
}
nimber-loony = ☾ oznacza kwadraty do wzięcia: kto je bierze, może <double-deal>część zwrócić</double-deal>, więc wybiera, kto ma następny ruch.
nimber-unknown = Liczenie jednego <nimber>nimbera</nimber> trwało za długo, ale nie jest on potrzebny.
no-nimbers = <nimber>Nimberów</nimber> jeszcze nie ma: plansza musi się najpierw podzielić na mniejsze <region>obszary</region>.
move-list = Linie i warianty
list-start = Start
list-end = Koniec
seat-here = { $turn ->
    [moves] { $letter }, ma ruch
   *[waits] { $letter }
}
play-from-here-note = To trening, który nigdy nie liczy się jako wygrana. „Wróć” prowadzi z powrotem do tej linii.
set-up = Ustaw pozycję
set-up-note = Dotknij linii, aby ją narysować lub zmazać, a kwadratu, aby zmienić właściciela.
who-moves = Czyj ruch
clear = Wyczyść
comment = Twój komentarz
study-name = Nazwa
line-of = Linia { $number } z { $all }
give-box = Daj graczowi { $letter } kwadrat: rząd { $row }, kolumna { $column }

lessons = Lekcje
course = Kurs
continue = Kontynuuj
lesson-of = { $chapter } · lekcja { $number } z { $all }
course-done = Wszystkie lekcje za tobą. Wybierz dowolną, aby ją powtórzyć.
studies = Zeszyt
studies-note = Zapisane plansze
lesson-count = { $count ->
    [one] { $count } lekcja
    [few] { $count } lekcje
   *[other] { $count } lekcji
}
step-count = { $count ->
    [one] { $count } pozycja
    [few] { $count } pozycje
   *[other] { $count } pozycji
}
step-of = Krok { $step } z { $all }
solved-of = Rozwiązano { $solved } z { $all }
right = Dobrze!
right-with-help = Dobrze, z pomocą.
done-with-help = Gotowe, z pomocą
nimbers-here = Tutaj: { $sum }.
one-more = Teraz jeszcze jedno zadanie.
next-lesson = Następna lekcja
play-level = Zagraj: { $name }
now-beat = Do pokonania: { $name }
nudge-me = Trop
watch-this = Nie ta. Zobacz, co się stanie…
watch-again = Zobacz znów
look-there = Szukaj w zielonych kwadratach.
nimbers-nudge = Jest linia, po której <nimber>nimbery</nimber> się znoszą.
nimbers-answer = Po tej linii <nimber>nimbery</nimber> się znoszą: { $sum }.
nimbers-missed = Po twojej linii zostaje { $sum }, a nie 0. Teraz to ja mogę wyzerować <nimber>nimbery</nimber>.
ends-at = Bez błędów skończy się { $own }–{ $other }.
tap-box = Łańcuch przez rząd { $row }, kolumnę { $column }
show-why = Dlaczego?
why-found = Dobrze! Lepszej linii nie ma.
back-to-review = Wróć do przeglądu
glossary = Słowniczek gry
any-position = Dowolna pozycja
first-game = Twoja pierwsza gra
cue-first = Dotknij tu, aby narysować linię
cue-draw = Twój ruch. Narysuj linię
cue-close = Zamknij kwadrat!
cue-again = Twój kwadrat! Rysuj jeszcze raz
cue-wait = Teraz mój ruch
cue-done = Wygrywa, kto ma więcej kwadratów. { $result }
play-for-real = Zagraj naprawdę
chapter-title = { $chapter ->
    [first-boxes] Pierwsze kwadraty
    [double-deal] Podwójny trik
    [price] Cena kontroli
    [counting] Liczenie łańcuchów
    [sacrifices] Poświęcenia i odrabianie strat
   *[plans] Gra z planem
}
lesson-title = { $lesson ->
    [boxes] Kwadraty i dodatkowe linie
    [safe-lines] Bezpieczne linie
    [give-least] Oddaj jak najmniej
    [last-safe-line] Ostatnia bezpieczna linia
    [long-chains] Długie łańcuchy
    [double-deal] Podwójny trik
    [keep-control] Utrzymanie kontroli
    [loops] Pętle
    [loop-first] Najpierw pętle
    [chain-of-two] Dwa kwadraty
    [take-all] Kiedy brać wszystko
    [count] Kto zdobędzie kontrolę?
    [chain-rule] Jak liczy pierwszy gracz
    [second-seat] Jak liczy drugi gracz
    [make-chain] Budowanie łańcucha
    [sacrifice] Poświęcenie
    [break-chain] Zrywanie łańcucha
    [behind] Gdy przegrywasz
    [unsettled] Co jeszcze może się zmienić
    [three-by-three] Plan na 3×3
    [nimbers] Nimbery
   *[five-by-five] Plan na 5×5
}
lesson-brief = { $lesson ->
    [boxes] Narysuj czwarty bok kwadratu, a będzie twój. Potem rysujesz jeszcze raz. Weź wszystkie cztery.
    [safe-lines] Kto rysuje trzeci bok kwadratu, ten go oddaje. <safe-line>Bezpieczna linia</safe-line> nie daje żadnemu kwadratowi trzeciego boku.
    [give-least] Nie ma już <safe-line>bezpiecznych linii</safe-line>, więc musisz <open>otworzyć</open> mi łańcuch. Otwórz najkrótszy.
    [last-safe-line] Komu zabraknie <safe-line>bezpiecznych linii</safe-line>, ten musi <open>otworzyć</open> łańcuch. Narysuj tę, po której nie zostanie mi żadna.
    [long-chains] <chain>Łańcuch</chain> z co najmniej trzech kwadratów to <long-chain>długi łańcuch</long-chain>. Dotknij tego, w którym jest zielona linia.
    [double-deal] Jeśli weźmiesz wszystkie trzy, musisz <open>otworzyć</open> łańcuch z sześciu. Weź tylko jeden, a potem narysuj linię na drugim końcu i zostaw mi dwa.
    [keep-control] Dopóki to ja otwieram każdy łańcuch, masz <control>kontrolę</control>. Utrzymaj ją <double-deal>podwójnym trikiem</double-deal> w każdym łańcuchu oprócz ostatniego.
    [loops] W <loop>pętli</loop> <double-deal>podwójny trik</double-deal> zostawia cztery kwadraty. Weź dwa, a potem narysuj linię pośrodku ostatnich czterech.
    [loop-first] Musisz otworzyć coś długiego. Otwórz <loop>pętlę</loop>: tam mój <double-deal>podwójny trik</double-deal> kosztuje cztery kwadraty, a nie dwa.
    [chain-of-two] Jeśli otworzysz łańcuch z dwóch kwadratów od końca, mogę ci <double-deal>go zwrócić</double-deal>. Otwórz go pośrodku.
    [take-all] <double-deal>Podwójny trik</double-deal> kosztuje kwadraty, a tutaj odzyskasz ich za mało. Weź wszystkie.
    [count] 16 kropek i 2 <long-chain>długie łańcuchy</long-chain> to razem 18. Suma parzysta daje <control>kontrolę</control> graczowi A, a nieparzysta graczowi B. Kto ma ją tutaj?
    [chain-rule] Pierwszy ruch był twój, więc na 3×3 potrzebujesz parzystej <count>liczby</count> długich łańcuchów. Podziel planszę na dwie części.
    [second-seat] Teraz grasz jako B. Na 3×3 potrzebujesz nieparzystej <count>liczby łańcuchów</count>, więc zrób jeden <long-chain>długi łańcuch</long-chain>, a nie dwa.
    [make-chain] Potrzebujesz dwóch <long-chain>długich łańcuchów</long-chain>, a jest tylko jeden. Jedna linia może stworzyć drugi.
    [sacrifice] Po każdej <safe-line>bezpiecznej linii</safe-line> to ty musisz otworzyć długi łańcuch. <sacrifice>Poświęć jeden kwadrat</sacrifice>, a wypadnie to na mnie.
    [break-chain] Grasz jako B, a z dwóch kwadratów zaraz wyrośnie drugi <long-chain>długi łańcuch</long-chain>. <sacrifice>Poświęć je</sacrifice>, póki czas.
    [behind] Zdobędę <control>kontrolę</control>, ale krótkie łańcuchy i <loop>pętle</loop> niewiele mi dają. Narysuj linię, która nie pozwoli długim łańcuchom urosnąć.
    [unsettled] Jeden <long-chain>długi łańcuch</long-chain> jest pewny, a potrzebujesz dwóch. Rysuj w tym <region>obszarze</region>, w którym nic nie jest jeszcze przesądzone.
    [three-by-three] Na 3×3 gracz B chce jednego <long-chain>długiego łańcucha</long-chain>, a gracz A dwóch. Grasz jako B: niech zostanie jeden.
    [nimbers] Każdy <region>obszar</region> pokazuje swój <nimber>nimber</nimber>. Dwa równe dają 0, a spośród *1, *2 i *3 dowolne dwa dają trzeci. Zostaw sumę 0.
   *[five-by-five] Na 5×5 jest 36 kropek, więc A chce parzystej <count>liczby łańcuchów</count>, a B nieparzystej. Grasz jako A: zrób dwa długie łańcuchy.
}
lesson-task = { $lesson ->
    [boxes] Weź wszystkie kwadraty, jakie możesz.
    [safe-lines] Znajdź <safe-line>bezpieczną linię</safe-line>.
    [give-least] Prześledź każdy <chain>łańcuch</chain> i oddaj mi jak najmniej.
    [last-safe-line] Nie zostaw mi żadnej <safe-line>bezpiecznej linii</safe-line>.
    [long-chains] Dotknij każdego <long-chain>długiego łańcucha</long-chain>.
    [double-deal] Weź wszystkie oprócz dwóch i zmuś mnie do <open>otwarcia</open> następnego łańcucha.
    [keep-control] Utrzymaj <control>kontrolę</control> aż do ostatniego łańcucha.
    [loops] Otwieram ci <loop>pętlę</loop>. Utrzymaj <control>kontrolę</control>.
    [loop-first] Niech <control>kontrola</control> kosztuje mnie jak najwięcej.
    [chain-of-two] Daj mi dwa kwadraty tak, żeby nie dało się ich <double-deal>zwrócić</double-deal>.
    [take-all] Policz, co zostało. Czy <double-deal>podwójny trik</double-deal> się opłaca?
    [count] Dodaj kropki i <long-chain>długie łańcuchy</long-chain>. <loop>Pętli</loop> się nie liczy.
    [chain-rule] Pierwszy ruch był twój. Niech <count>liczba</count> długich łańcuchów będzie parzysta.
    [second-seat] Drugi ruch był twój. Niech <count>liczba</count> długich łańcuchów będzie nieparzysta.
    [make-chain] Potrzebujesz parzystej <count>liczby łańcuchów</count>. Zrób jeszcze jeden <long-chain>długi łańcuch</long-chain>.
    [sacrifice] Grając bezpiecznie, przegrasz. Znajdź kwadrat, który warto <sacrifice>poświęcić</sacrifice>.
    [break-chain] Potrzebujesz nieparzystej <count>liczby łańcuchów</count>. Nie daj wyrosnąć drugiemu <long-chain>długiemu łańcuchowi</long-chain>.
    [behind] Zostaw mi <control>kontrolę</control>, ale niech będzie za mało warta.
    [unsettled] <count>Policz</count> pewne łańcuchy. Potem rozstrzygnij resztę po swojemu.
    [three-by-three] Jako A dąż do dwóch <long-chain>długich łańcuchów</long-chain>. Jako B do jednego.
    [nimbers] Jedna linia może obniżyć <nimber>nimber</nimber> obszaru do dowolnego mniejszego. Zostaw sumę 0.
   *[five-by-five] Jako A dąż do parzystej <count>liczby łańcuchów</count>. Jako B do nieparzystej.
}
lesson-praise = { $lesson ->
    [boxes] Kwadraty, które padają jeden po drugim, to <chain>łańcuch</chain>.
    [safe-lines] Dopóki jest <safe-line>bezpieczna linia</safe-line>, nie musisz nic oddawać.
    [give-least] Oddajesz jeden kwadrat, a teraz to ja muszę <open>otworzyć</open> ci łańcuch.
    [last-safe-line] Pod koniec sprawdzaj, które <safe-line>bezpieczne linie</safe-line> zostaną po każdej z twoich.
    [long-chains] Większość gier wygrywa się na <long-chain>długich łańcuchach</long-chain>.
    [double-deal] To właśnie <double-deal>podwójny trik</double-deal>: dwa kwadraty dla mnie, a następny łańcuch dla ciebie.
    [keep-control] Każdy <double-deal>podwójny trik</double-deal> kosztuje dwa kwadraty. W ostatnim łańcuchu weź wszystkie.
    [loops] Cztery kwadraty to wysoka cena, więc najpierw policz, co za nie dostaniesz.
    [loop-first] Gdy zostały same długie, często najlepiej otworzyć <loop>pętlę</loop>.
    [chain-of-two] Łańcuch z dwóch kwadratów otwarty pośrodku nie pozwala na <double-deal>podwójny trik</double-deal>.
    [take-all] Płać za <control>kontrolę</control> tylko wtedy, gdy daje więcej, niż kosztuje.
    [count] <count>Liczba łańcuchów</count> na długo przed końcem mówi, kto zdobędzie <control>kontrolę</control>.
    [chain-rule] Pierwszy gracz chce, by suma kropek i <long-chain>długich łańcuchów</long-chain> była parzysta.
    [second-seat] Drugi gracz chce, by suma kropek i <long-chain>długich łańcuchów</long-chain> była nieparzysta.
    [make-chain] Gdy <count>liczba łańcuchów</count> ci nie sprzyja, jeszcze jeden długi łańcuch to odwróci.
    [sacrifice] Kwadrat to niska cena za <control>kontrolę</control>.
    [break-chain] Łańcuch oddany, póki jest krótki, w ogóle się nie <count>liczy</count>.
    [behind] Gdy nie masz <control>kontroli</control>, rób krótkie łańcuchy i <loop>pętle</loop>.
    [unsettled] Policz to, co pewne, i graj tam, gdzie <count>liczba łańcuchów</count> może się jeszcze zmienić.
    [three-by-three] Na 3×3 gracz A buduje mur w poprzek planszy, a gracz B prowadzi przez nią jeden kręty łańcuch.
    [nimbers] <nimber>Nimbery</nimber> dają razem 0. Wracaj do tego po każdej mojej linii, a masz <control>kontrolę</control>.
   *[five-by-five] Dużą planszę podziel na obszary i <count>policz</count> długie łańcuchy w każdym z nich.
}
cause-left-boxes = Był kwadrat do wzięcia. Teraz { $boxes ->
    [1] ja mogę go wziąć.
   *[other] ja mogę wziąć nawet { $boxes }.
}
cause-declined-in-vain = Zostawiasz mi { $handout ->
    [one] { $handout } kwadrat
    [few] { $handout } kwadraty
   *[other] { $handout } kwadratów
}, a odzyskasz tylko { $buys }. Tutaj opłaca się wziąć wszystkie.
cause-declined-for-nothing = Zostawiasz mi { $handout ->
    [one] { $handout } kwadrat
    [few] { $handout } kwadraty
   *[other] { $handout } kwadratów
} i nic nie odzyskasz. Tutaj opłaca się wziąć wszystkie.
cause-declined-badly = To nie był <double-deal>podwójny trik</double-deal>: mogę wziąć te { $handout ->
    [one] { $handout } kwadrat
    [few] { $handout } kwadraty
   *[other] { $handout } kwadratów
} albo ci je zwrócić, jak mi wygodniej.
cause-took-the-last = Bierzesz ostatnie kwadraty, więc teraz musisz otworzyć { $kind ->
    [loop] <loop>pętlę</loop>
   *[chain] <chain>łańcuch</chain>
} o długości { $boxes }.
cause-gave-boxes = Ta linia daje mi { $boxes ->
    [one] { $boxes } kwadrat
    [few] { $boxes } kwadraty
   *[other] { $boxes } kwadratów
}, a była jeszcze <safe-line>bezpieczna linia</safe-line>.
cause-gave-more = Ta linia daje mi { $boxes ->
    [one] { $boxes } kwadrat
    [few] { $boxes } kwadraty
   *[other] { $boxes } kwadratów
}. Można było oddać tylko { $fewer ->
    [one] { $fewer } kwadrat
    [few] { $fewer } kwadraty
   *[other] { $fewer } kwadratów
}.
cause-opened-two-at-end = Otwierasz te dwa od końca, więc ci <double-deal>je zwracam</double-deal>. Teraz musisz rysować jeszcze raz.
cause-chain-before-loop = W <chain>łańcuchu</chain> mój <double-deal>podwójny trik</double-deal> kosztuje tylko dwa kwadraty. W <loop>pętli</loop> kosztowałby cztery.
cause-missed-sacrifice = Grając bezpiecznie, to ty otworzysz pierwszy <long-chain>długi łańcuch</long-chain>. Trzeba było <sacrifice>poświęcić</sacrifice> { $boxes ->
    [one] { $boxes } kwadrat
    [few] { $boxes } kwadraty
   *[other] { $boxes } kwadratów
}.
cause-count = To daje { $chains ->
    [one] jeden <long-chain>długi łańcuch</long-chain>
    [few] { $chains } <long-chain>długie łańcuchy</long-chain>
   *[other] { $chains } <long-chain>długich łańcuchów</long-chain>
}. { $parity ->
    [even] Parzysta
   *[odd] Nieparzysta
} <count>liczba łańcuchów</count> sprzyja mnie, więc zdobywam <control>kontrolę</control>.
cause-runs-out = To tobie wcześniej zabraknie <safe-line>bezpiecznych linii</safe-line>, więc musisz <open>otworzyć</open> mi łańcuch.
cause-loses-control = Teraz musisz otworzyć { $kind ->
    [loop] <loop>pętlę</loop>
   *[chain] <chain>łańcuch</chain>
} o długości { $boxes }, a ja mam <control>kontrolę</control>.
cause-short-chains = Z krótkich <chain>łańcuchów</chain> ty dostaniesz teraz { $own }, a ja { $other }. Podział mógł być dla ciebie lepszy.
cause-chains-grow = I tak zdobywam <control>kontrolę</control>, ale pozwalasz <long-chain>długim łańcuchom</long-chain> urosnąć do { $boxes } kwadratów zamiast { $instead }.
cause-chains-shrink = Utrzymujesz <control>kontrolę</control>, ale twoje <long-chain>długie łańcuchy</long-chain> mają { $boxes ->
    [one] { $boxes } kwadrat
    [few] { $boxes } kwadraty
   *[other] { $boxes } kwadratów
} zamiast { $instead }.
cause-cheap-control = I tak zdobywam <control>kontrolę</control>, ale teraz jest tania. Więcej <loop>pętli</loop> lub łańcuchów kazałoby mi zapłacić.
cause-dear-control = Utrzymujesz <control>kontrolę</control>, ale teraz kosztuje więcej: dwa kwadraty za każdy łańcuch i cztery za każdą <loop>pętlę</loop>.
quiz-long-chains = Dotknij każdego <long-chain>długiego łańcucha</long-chain>.
quiz-favoured = Mamy { $dots ->
    [one] { $dots } kropkę
    [few] { $dots } kropki
   *[other] { $dots } kropek
}, a zaczynał gracz A. Komu sprzyja <count>liczba łańcuchów</count>?
slip-no-chain = To nie <chain>łańcuch</chain>. Szukaj kwadratów z dwoma narysowanymi bokami.
slip-too-short = Ten łańcuch ma tylko { $boxes ->
    [one] { $boxes } kwadrat
    [few] { $boxes } kwadraty
   *[other] { $boxes } kwadratów
}. <long-chain>Długi łańcuch</long-chain> ma co najmniej trzy.
slip-loop = To <loop>pętla</loop>, a pętli się nie liczy.
slip-other-seat = Nie ten gracz. Dodaj { $dots ->
    [one] { $dots } kropkę
    [few] { $dots } kropki
   *[other] { $dots } kropek
} i { $chains ->
    [one] jeden <long-chain>długi łańcuch</long-chain>
    [few] { $chains } <long-chain>długie łańcuchy</long-chain>
   *[other] { $chains } <long-chain>długich łańcuchów</long-chain>
}. Suma parzysta sprzyja graczowi A, a nieparzysta graczowi B.
nudge = { $nudge ->
    [take] Poszukaj kwadratu, który ma trzy boki.
    [weigh] Zanim weźmiesz ostatnie kwadraty, policz, co trzeba będzie potem <open>otworzyć</open>.
    [safe] Jest jeszcze <safe-line>bezpieczna linia</safe-line>. Sprawdź kwadraty po obu jej stronach.
    [last-safe-line] Kto narysuje ostatnią <safe-line>bezpieczną linię</safe-line>? Zadbaj, żeby przypadła tobie.
    [count] <count>Policz</count> długie łańcuchy. Po której linii ich liczba będzie ci sprzyjać?
    [control] Znajdź <safe-line>bezpieczną linię</safe-line>, po której to ja otworzę pierwszy <long-chain>długi łańcuch</long-chain>.
    [without-control] Zostaw mi <control>kontrolę</control>, ale niech będzie mało warta.
    [sacrifice] Żadna <safe-line>bezpieczna linia</safe-line> nie wystarczy. Co możesz <sacrifice>poświęcić</sacrifice>?
    [middle] To ważne, gdzie <open>otworzysz</open> łańcuch z dwóch kwadratów.
    [loop-first] Gdzie <double-deal>podwójny trik</double-deal> kosztowałby mnie najwięcej?
    [least] Policz kwadraty w każdym <chain>łańcuchu</chain>, zanim któryś otworzysz.
   *[area] Przyjrzyj się zaznaczonym kwadratom.
}
term-name = { $term ->
    [chain] Łańcuch
    [safe-line] Bezpieczna linia
    [open] Otwarcie łańcucha
    [long-chain] Długi łańcuch
    [double-deal] Podwójny trik
    [control] Kontrola
    [loop] Pętla
    [count] Liczba łańcuchów
    [region] Obszar
    [nimber] Nimber
    [deciding] Decydująca linia
   *[sacrifice] Poświęcenie
}
term-meaning = { $term ->
    [chain] Kwadraty, które mają po dwa narysowane boki i łączą się jak korytarz. Gdy padnie jeden, padają wszystkie.
    [safe-line] Linia, która nie daje żadnemu kwadratowi trzeciego boku, więc niczego nie oddaje.
    [open] Narysowanie linii w łańcuchu. Przeciwnik może wtedy wziąć wszystkie jego kwadraty.
    [long-chain] Łańcuch z co najmniej trzech kwadratów. Kto go bierze, zawsze może zostawić dwa ostatnie.
    [double-deal] Zostawienie dwóch ostatnich kwadratów łańcucha przez narysowanie linii na jego drugim końcu. Kto je weźmie, musi rysować jeszcze raz i otworzyć następny łańcuch.
    [control] Masz kontrolę, gdy to przeciwnik musi otwierać każdy długi łańcuch. Utrzymasz ją podwójnymi trikami. Zwykle daje wygraną, ale nie zawsze.
    [loop] Łańcuch, który biegnie w kółko. Podwójny trik w pętli zostawia cztery kwadraty, a nie dwa.
    [count] Liczba długich łańcuchów, bez pętli. Dodaj do niej kropki: suma parzysta daje kontrolę pierwszemu graczowi, a nieparzysta drugiemu. Pierwszy gracz chce więc parzystej liczby łańcuchów na 3×3 i 5×5, a nieparzystej na 4×4. Jeśli jakaś linia zamknęła dwa kwadraty naraz, jest odwrotnie.
    [region] Kwadraty odgrodzone od reszty narysowanymi liniami. Linia w jednym obszarze nic nie zmienia w innym.
    [nimber] Wartość obszaru w walce o kontrolę: 0, *1, *2 i tak dalej. Równe się znoszą, a *1 + *2 = *3. Zostaw sumę 0, a masz kontrolę.
    [deciding] Linia, która ocaliła twoją wygraną lub remis, gdy inna, z pozoru równie rozsądna, odebrałaby ci tę szansę.
   *[sacrifice] Oddanie kwadratu lub dwóch, choć jest jeszcze bezpieczna linia, aby później zyskać więcej.
}
puzzles = Zagadki
puzzle = Zagadka
keep-going = Rozwiązuj dalej
rated-puzzles = Na twoim poziomie
rated-at = Ranking { $rating }
by-theme = Tematy
last-tried = Ostatnia próba
not-solved = Jeszcze nierozwiązana.
credit = { $credit ->
    [unaided] Rozwiązana za pierwszym razem!
    [after-mistake] Rozwiązana po błędzie.
   *[helped] Rozwiązana z pomocą.
}
daily-puzzle = Zagadka dnia
solve = Rozwiąż
puzzle-brief = Grasz jako { $letter }. { $goal ->
    [tie] Wygrać się nie da, ale możesz zremisować. Znajdź sposób.
    [best] Znajdź lepszą linię.
   *[win] Znajdź drogę do wygranej.
}
puzzle-theme = Temat: { $topic }.
exercise-unchecked = Nie udało się sprawdzić twoich linii, więc ta próba się nie liczy.
exercise-go-on = Na razie dobrze. Co dalej?
streak = { $days ->
    [0] Jeszcze bez serii
    [one] { $days } dzień z rzędu
   *[other] { $days } dni z rzędu
}
best = rekord { $best }
daily-due = Zagadka dnia czeka
day-to-come = Zagadka na ten dzień dopiero się pojawi.
not-a-date = W tym linku nie ma daty takiej jak 2027-01-07.
daily-five = Piątka dnia
daily-five-note = Wybrane dla ciebie
daily-five-done = Na dziś gotowe!
weakest-theme = Do poćwiczenia · { $solved }
sprint = Sprint
sprint-note = Trzy minuty
sprint-rules = Rozwiąż jak najwięcej zagadek w trzy minuty. Są coraz trudniejsze, a trzecie pudło kończy sprint.
sprint-miss = Pudło. Dobra była zielona linia.
sprint-score = Rozwiązane: { $score }. Pudła: { $misses }.
sprint-over = Rozwiązane: { $score }. Twój rekord to { $best }.
sprint-record = Rozwiązane: { $score }. To twój nowy rekord!
its-game = Cała gra
mistake-origin = Przeciwnik: { $name } ({ $date }).
on-paper = Na papierze
print = Drukuj
print-puzzles = Drukuj zagadki
print-paper = Drukuj kartkę w kropki
print-failed = Nie udało się wydrukować.
print-study-note = Każda pozycja z komentarzem stanie się zagadką. Jeśli nie ma komentarzy, będzie nią ostatnio oglądana pozycja.
sheet-theme = Temat
sheet-number = Arkusz (1 = łatwy)
sheet-title = Kropki i kwadraty: { $topic }, arkusz { $number }
sheet-answers = Odpowiedzi. { $title }
sheet-task = { $goal ->
    [tie] { $letter } zaczyna i remisuje.
    [best] { $letter } zaczyna. Co jest najlepsze?
   *[win] { $letter } zaczyna i wygrywa.
}
calendar = Kalendarz
calendar-note = Wybierz dzień, aby otworzyć jego zagadkę. Do serii liczy się tylko zagadka rozwiązana w swoim dniu. Kółko oznacza błąd lub pomoc.
my-mistakes = Moje błędy
mistakes-looking = Szukam…
mistakes-due = { $count ->
    [0] Dziś żadnych
   *[other] Do powtórki: { $count }
}
mistakes-note = Gdy w grze z komputerem linia kosztuje cię wygraną, remis lub wiele kwadratów, pozycja wraca tutaj, aż znajdziesz właściwą linię.
mistakes-examining = Przeglądam twoje ostatnie gry…
mistakes-waiting = { $count ->
    [one] Wróci jeszcze jedna pozycja
    [few] Wrócą jeszcze { $count } pozycje, pierwsza
   *[other] Wróci jeszcze { $count } pozycji, pierwsza
}: { $date }.
mistakes-none = Nie ma czego powtarzać. Zagraj i zajrzyj tu później.
mistake-title = { $size }: { $goal ->
    [best] znajdź lepszą linię
    [tie] uratuj remis
   *[win] znajdź wygraną
}
lesson-named = Lekcja: { $lesson }
its-lesson = Lekcja
mistake-brief = Twoja czerwona linia, { $line }, kosztowała cię { $goal ->
    [tie] remis
   *[win] wygraną
}. Znajdziesz teraz właściwą?
mistake-brief-boxes = Twoja czerwona linia, { $line }, kosztowała cię kwadraty. Znajdziesz teraz najlepszą?
mistake-found = Jest! Następnym razem ją rozpoznasz.
mistake-returns = To ta linia. Wróci innego dnia, a wtedy znajdziesz ją samodzielnie.
topic-name = { $topic ->
    [double-deal] Podwójny trik
    [loops] Pętle
    [control] Walka o kontrolę
    [sacrifice] Poświęcenia
   *[opening] Otwarcie łańcucha
}
solved = Rozwiązane
try-again = Jeszcze raz
show-answer = Pokaż
see-all = Wszystkie

wins-title = Wygrane
win-count = { $wins ->
    [one] { $wins } wygrana
    [few] { $wins } wygrane
   *[other] { $wins } wygranych
}
head-to-head = Pojedynki
no-head-to-head = Dokończ grę, a pojawi się tu twój bilans z tym graczem.
games = Gry
all-games = Wszystkie gry
no-games = Zagraj, a gra zostanie tutaj, dopóki jej nie usuniesz.

how-to-play = Jak grać
about = O grze
version = Wersja { $version }
licences = Licencje
help-rules =
    Rysujcie na zmianę po jednej linii między dwiema sąsiednimi kropkami.
    Narysuj czwarty bok kwadratu, a będzie twój, nieważne, kto narysował trzy pozostałe.
    Po zamknięciu kwadratu musisz narysować jeszcze jedną linię. Nigdy nie musisz brać kwadratu.
    Gdy wszystkie linie są narysowane, wygrywa ten, kto ma najwięcej kwadratów.
help-tips-title = Wskazówki
help-tips =
    Licz boki. Trzeci bok oddaje kwadrat.
    Patrz na obie strony linii. Większość linii należy do dwóch kwadratów.
    Prześledź cały łańcuch. Otwierając jeden kwadrat, oddajesz wszystkie, które się z nim łączą.
    Zostaw dwa ostatnie kwadraty długiego łańcucha, a przeciwnik będzie musiał otworzyć następny. To podwójny trik; pokazują go lekcje w zakładce „Nauka”.
help-levels-title = Poziomy
level-help = { $level ->
    [easy] Bierze kwadrat, gdy może, a poza tym rysuje byle gdzie. Rysuj bezpieczne linie, a sam odda ci kwadraty.
    [hard] Zna podwójny trik i ostatnie 16 linii gra bez błędu. Wcześniej nie liczy długich łańcuchów, więc szybko zdobądź kontrolę.
    [expert] Gdy zostaje mało bezpiecznych linii, widzi walkę o kontrolę do samego końca. Ułóż długie łańcuchy, zanim zdoła je policzyć.
    [master] Na 2×2 i 3×3 gra bezbłędnie, więc wybierz stronę, która wygrywa. Na pustej planszy 4×4 możesz najwyżej zremisować. Na 5×5 jego słabością jest początek gry. Na większych planszach walczy o kontrolę od pierwszej linii.
   *[medium] Rysuje bezpieczne linie i oddaje jak najmniej kwadratów. Zawsze bierze wszystko, więc pokonasz go podwójnym trikiem.
}
help-controls-title = Sterowanie
help-controls =
    Dotknij w pobliżu linii albo przeciągnij od kropki do kropki. Jeśli zmienisz zdanie, zjedź poza planszę.
    Przesuń palcem wzdłuż otwartego łańcucha, aby brać kwadrat za kwadratem. Dużą planszę przesuwaj jednym palcem, a powiększaj dwoma.
    Strzałki, Home, End i Tab przechodzą między liniami. Enter lub spacja rysuje, D opisuje pozycję, a Escape opuszcza planszę.
    Ctrl+Z lub ⌘Z cofa.
help-questions-title = Pytania
help-questions =
    Dlaczego moja wygrana się nie liczy?
    Liczą się tylko wygrane jednej osoby z jednym komputerem i tylko bez przycisków „Cofnij”, „Porada” i „Łańcuchy”.
    Dlaczego komputer zostawił mi dwa kwadraty?
    To podwójny trik. Gdy je weźmiesz, musisz rysować jeszcze raz i otworzyć mu następny łańcuch.
    Gra niechcący zaczęła się od nowa. Czy poprzednia przepadła?
    Nie. Naciśnij „Przywróć ostatnią grę” albo znajdź ją w zakładce „Graj”, na liście „Twoje gry”.
    Co oznaczają liczby w przeglądzie?
    Każda mówi, o ile kwadratów dana linia wygrywa (+) lub przegrywa (−), jeśli potem nikt się nie pomyli.
    Jak wyrównać szanse dziecka i dorosłego?
    W oknie „Nowa gra” daj jednej osobie fory: kilka kwadratów. Po jednej lub dwóch grach aplikacja podpowie ile.
    Czy gra potrzebuje internetu?
    Nie. Nie ma kont ani reklam i niczego nie wysyła na serwer.

store-subtitle = Graj i poznaj tajniki gry
store-summary = Rysuj linie, zamykaj kwadraty i poznaj tajniki gry. Bez internetu i bez reklam.
store-keywords = kropki,kwadraty,kreski,linie,kartka,ołówek,strategia,zagadki,logiczna,bez internetu,dla dwóch
store-description =
    Łączcie na zmianę po dwie kropki. Narysuj czwarty bok kwadratu, a będzie twój. Dziecko nauczy się w dziesięć sekund, a strategii starczy na całe życie.
    Zmierz się z 23 przeciwnikami, od śpiącego Guzika po Mistrza. Rusz na Wyprawę przez 48 plansz o różnych kształtach. Graj ze znajomymi na jednym urządzeniu albo przez link na dowolnym czacie.
    Krótkie lekcje uczą łańcuchów, kontroli i podwójnego triku. Codziennie czeka nowa zagadka, a przegląd gry pokazuje, czego spróbować następnym razem.
    Działa bez internetu. Bez kont, bez reklam i nic nie trafia na serwer.
