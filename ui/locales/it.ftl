# Language: Italiano
# Model-translated from en.ftl.

title = Punti e linee

you = Tu
computer = Computer
coach = Coach
player-lettered = Giocatore { $letter }
player-count = { $count } giocatori
other-player = l’avversario
guest = Ospite
me = Io
name = Nome
face = Faccina
colour = Colore
face-name = { $face ->
    [bear] Orso
    [rabbit] Coniglio
    [fox] Volpe
    [owl] Gufo
    [frog] Rana
    [dog] Cane
    [mouse] Topo
    [pig] Maialino
    [lion] Leone
    [chick] Pulcino
    [robot] Robot
   *[cat] Gatto
}
colour-name = { $colour ->
    [amber] Ambra
    [green] Verde
    [pink] Rosa
    [violet] Viola
    [cyan] Turchese
    [lime] Verde mela
    [slate] Grigio
   *[blue] Blu
}
who-is-playing = Chi gioca?
who-so-far = Chi ha giocato finora?
switch = Cambia
switch-from = { $name }: passa a un’altra persona
add-person = Nuova persona
edit-person = Cambia nome e faccina: { $name }
name-and-face = Nome e faccina
people-note = Ogni persona ha il suo punteggio, le sue lezioni e i suoi enigmi.
remove-person = Rimuovi
removed-people = Persone rimosse
removed-note = Non si perde niente. Scegli una persona per farla tornare.
done = Fatto

turn = { $who ->
    [you] Tocca a te
   *[other] Tocca a { $name }
}
go-again = { $who ->
    [you] Un quadrato! Tocca ancora a te
   *[other] Tocca ancora a { $name }
}
thinking = { $name } sta pensando…
wins = { $who ->
    [you] Hai vinto { $score }!
   *[other] { $name } vince { $score }.
}
tie = Pareggio, { $score }.
with-help = { $result } Con aiuto.
list-separator = {", "}
shared-first = { $names } e { $last } vincono a pari merito, { $score }.
lines-left = { $left }/{ $all } linee libere
wins-here = { $wins ->
    [one] { $wins } vittoria qui
   *[other] { $wins } vittorie qui
}
wins-but-not-this = { $wins }, { $standing ->
    [weakened] non questa: computer bloccato
   *[helped] non questa: hai avuto aiuto
}
practice = Allenamento
tally-against-computer = Vinte { $won }, perse { $lost }{ $tied ->
    [0] {""}
   *[other] , pari { $tied }
}
tally-at-table = Finora: { $wins }{ $tied ->
    [0] {""}
   *[other] , pari { $tied }
}
play-again = Gioca ancora
bring-back = Recupera la partita
take-the-rest = Prendi tutto il resto
first-turn = Tocca tra due punti
skill-question = Oppure dicci come te la cavi
skill-name = { $skill ->
    [new] Inizio ora
    [good] Sono forte
   *[played] So giocare
}
home = Esci dalla partita. Resta salvata
this-game = Questa partita
next-opponent = Ora: { $name }
next-opponent-on = { $name } su { $size }
welcome-note = Impara in un minuto
help-costs-win = Ti aiuto volentieri! Però una vittoria con Annulla, Consiglio o Catene non conta.
not-now = Non ora
undo-anyway = Sì, annulla
hint-anyway = Vedi il consiglio
chains-anyway = Vedi le catene
computer-failed = Il computer si è bloccato. Può continuare senza pensare troppo, ma la vittoria non conterà.
play-on = Continua
earned-win = { $wins ->
    [1] La tua prima vittoria contro { $level } su { $size }
   *[other] Vittoria numero { $wins } contro { $level } su { $size }
}
earned-nothing = { $standing ->
    [weakened] Il computer si è bloccato, quindi non conta
    [unplayed] Non tutti hanno giocato, quindi non conta
    [practice] Era un allenamento, quindi non conta
   *[helped] Hai avuto aiuto, quindi non conta
}
earned-tie = Bastava un quadrato in più per vincere
earned-repeat = La partita era già finita, quindi non conta
earned-loss = La revisione ti mostra come fare meglio
earned-at-table = Complimenti a tutti
next-step = Ora: { $step }
next-swap = Cambia chi inizia
next-empty-board = Griglia vuota
undo = Annulla
restart = Da capo
hint = Consiglio
chains = Catene
review = Revisione
learn = Impara
back = Indietro
close = Chiudi
dismiss = Nascondi

board = Griglia
line-name = { $direction ->
    [horizontal] { $name }, linea orizzontale, riga { $row }, colonna { $column }
   *[vertical] { $name }, linea verticale, riga { $row }, colonna { $column }
}
line-safe = { $line }, sicura
line-giving = { $line }, regala un quadrato
describe = Descrivi la posizione
describe-score = Risultato: { $scores }.
describe-lines = Linee rimaste: { $left }. Linee sicure: { $safe }.
describe-offer = Quadrati da prendere ora: { $boxes }, a partire da { $line }.
describe-chain = { $boxes ->
    [one] un quadrato
   *[other] { $boxes } quadrati
} in { $line }
describe-chains = Catene: { $list }.
describe-loops = Anelli: { $list }.
line-closing = { $boxes ->
    [one] { $line }, chiude un quadrato
   *[other] { $line }, chiude due quadrati
}
line-drawn = { $who ->
    [you] { $line }, tracciata da te
   *[other] { $line }, tracciata da { $name }
}
line-preset = { $line }, tracciata prima della partita
line-valued = { $line }, finisce a { $margin }
box-open = Quadrato, riga { $row }, colonna { $column }, { $sides ->
    [one] un lato tracciato
   *[other] { $sides } lati tracciati
}
box-owned = Quadrato, riga { $row }, colonna { $column }, { $who ->
    [you] tuo
   *[other] di { $name }
}
box-place = riga { $row }, colonna { $column }
green-boxes = Quadrati verdi: { $list }
chain-name = { $kind ->
    [loop] Anello
   *[chain] Catena
} da { $boxes }, a partire da riga { $row }, colonna { $column }
drew = { $who ->
    [you] Hai tracciato
   *[other] { $name } ha tracciato
}: { $line }{ $boxes ->
    [0] {"."}
    [one] , chiudendo un quadrato.
   *[other] , chiudendo due quadrati.
}

play = Gioca
place-play = Gioca
new-game = Nuova partita
change = Cambia
your-even-match = Forte come te
play-together = Giocate insieme
on-this-device = Su questo schermo
invite-a-friend = Invita qualcuno
no-unfinished-games = Se lasci una partita, ti aspetta qui.
your-move = Tocca a te
move-of = Tocca a { $name }
who-plays = Chi gioca qui?
goes-first = Comincia
player-kind = { $kind ->
    [computer] Computer
   *[person] Gioca su questo schermo
}
swap = Scambia
add-player = Aggiungi
remove-player = Togli questo giocatore
other-board = Altra
head-start = Vantaggio
no-head-start = Nessuno
head-start-boxes = { $boxes ->
    [one] Parte con { $boxes } quadrato
   *[other] Parte con { $boxes } quadrati
}
head-start-of = { $who ->
    [you] Parti
   *[other] { $name } parte
} con { $boxes ->
    [one] { $boxes } quadrato
   *[other] { $boxes } quadrati
}
fewer-boxes = Un quadrato in meno
more-boxes = Un quadrato in più
should-be-even = Così dovrebbe essere alla pari
make-it-even = Alla pari: { $name } +{ $boxes }
more-choices = Orologio e linee iniziali
starting-lines = Linee iniziali
is-rated = Questa partita conta per il tuo punteggio.
level-of-five = Livello { $number }
computers-alike = In tre o in quattro, tutti i computer giocano allo stesso livello, al massimo Difficile.
two-people = Una persona
more = Altro
opponent = Avversario
level-capped = In tre o quattro gioca come Difficile
seat = Il tuo posto
rows = Righe
columns = Colonne
start = Inizia
start-name = { $start ->
    [swedish] Svedese
    [icelandic] Islandese
    [quick] Rapida
   *[empty] Vuota
}
start-note = { $start ->
    [swedish] Tutto il bordo è già tracciato.
    [icelandic] I bordi a sinistra e in basso sono già tracciati.
    [quick] Un terzo delle linee è già tracciato, a caso.
   *[empty] Non c’è ancora nessuna linea.
}

level-name = { $level ->
    [button] Bottone
    [pip] Semino
    [easy] Facile
    [poppy] Poppy
    [fern] Flora
    [juniper] Ribes
    [basil] Basilio
    [olive] Oliva
    [rook] Corvino
    [marlow] Marino
    [hard] Difficile
    [quill] Piuma
    [sage] Salvia
    [wren] Cip
    [otto] Otto
    [iris] Iris
    [expert] Esperto
    [onyx] Onice
    [vega] Vega
    [atlas] Atlante
    [nova] Nova
    [master] Maestro
   *[medium] Medio
}
level-style = { $level ->
    [button] Spesso non vede un quadrato, specie se la griglia è piena. Approfittane.
    [pip] Gioca dove capita e a volte non vede un quadrato. Non fare mai il terzo lato.
    [easy] Prende i quadrati che vede, senza pensare al dopo. Tu traccia linee sicure.
    [poppy] Guarda solo due linee prima di giocare. Vai sul sicuro e aspetta un regalo.
    [fern] Va sul sicuro finché è facile. Le ultime linee sicure trovale tu.
    [juniper] All’inizio non regala nulla, poi apre catene a caso. Tu apri la più corta.
    [basil] Dà prima i quadrati singoli, ma confonde le altre catene. Tu contale bene.
    [olive] Conta fino a tre quadrati, poi si confonde. Dalle la catena più corta.
    [rook] Ti lascia due quadrati, ma solo per vincerne dieci. Tieni corte le catene.
    [marlow] Fa il doppio regalo, ma non negli anelli. Aprigliene uno e avrai il controllo.
    [hard] Fa il doppio regalo, non sbaglia le ultime 16 linee. Punta presto al controllo.
    [quill] Calcola il finale quando restano 10 tra catene e linee sicure. Tu fallo prima.
    [sage] Vede la fine quando restano 13 tra catene e linee sicure. Conta prima le lunghe.
    [wren] Dà un quadrato per il controllo, ma solo tardi. Fai prima tu il sacrificio.
    [otto] Vede la fine da lontano, ma non ha piani. Pensa presto alle catene lunghe.
    [iris] Vede più lontano di Otto, ma parte senza un piano. Tu preparane uno.
    [expert] Lotta per il controllo, anche dando un quadrato. Tu forma presto le catene.
    [onyx] Vede più lontano di Esperto. Solo le sue prime linee sono deboli.
    [vega] Nella seconda metà della partita è perfetta. Battila nella prima.
    [atlas] Calcola a fondo, ma all’inizio non ha piani. Sfidalo su una griglia grande.
    [nova] Pensa come Maestro, ma meno a fondo. Tu lotta subito per il controllo.
    [master] Sulla 4×4 vuota non perde mai. Sfidalo sulla 5×5: all’inizio deve indovinare.
   *[medium] Va sul sicuro e regala poco, ma prende ogni quadrato. Tu usa il doppio regalo.
}
even-match = Alla pari
no-rating = { $games ->
    [one] Finisci ancora una partita
   *[other] Finisci altre { $games } partite
} contro il computer sulla griglia 4×4 o 5×5 vuota per vedere il tuo punteggio.
your-rating = Il tuo punteggio
rating-course = { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}, tra { $low } e { $high }
score-against = Vinte { $won }, perse { $lost }{ $tied ->
    [0] {""}
   *[other] , pari { $tied }
}
show-ratings = Mostra i punteggi
earned-by-forfeit = Vittoria: { $name }
resign-costs-rating = Il tuo punteggio scenderà.
stars-note = Le prime tre vittorie contro un avversario valgono una stella ciascuna.
wins-by-board = Vittorie per griglia
resign = Abbandona
resign-warning = { $who ->
    [you] La partita finisce e conta come una tua sconfitta.
   *[other] La partita finisce e conta come una sconfitta per { $name }.
}
forfeits = { $how ->
    [time] { $who ->
        [you] Hai perso per tempo scaduto.
       *[other] { $name } ha perso per tempo scaduto.
    }
   *[resigned] { $who ->
        [you] Hai abbandonato.
       *[other] { $name } ha abbandonato.
    }
}
clock = Orologio
clock-name = { $minutes ->
    [0] No
   *[other] { $minutes } min
}
clock-note = { $seconds ->
    [0] Con l’orologio, chi finisce il tempo perde.
   *[other] Ogni linea ti dà { $seconds } s in più. Chi finisce il tempo perde. Il computer non ha l’orologio.
}

says-hello = { $level ->
    [button] Che sonno… oh, ciao!
    [pip] Dai, dai, si gioca!
    [easy] Ciao! Ci divertiremo.
    [poppy] Prova a prendermi!
    [fern] Ciao. Facciamo con calma.
    [juniper] Che bel giorno per giocare.
    [basil] Allora, cosa bolle in pentola?
    [olive] Uno, due, tre… via!
    [rook] Hai qualcosa che luccica?
    [marlow] Tutti a bordo!
    [hard] Fammi vedere cosa sai fare.
    [quill] Pagina nuova. Cominciamo.
    [sage] Siediti e respira.
    [wren] Ali piccole, grandi piani.
    [otto] Buongiorno. Accomodati pure.
    [iris] Terrò gli occhi ben aperti.
    [expert] Ogni linea conta. Iniziamo.
    [onyx] Iniziamo.
    [vega] Pronti al decollo.
    [atlas] Esploriamo questa griglia.
    [nova] Facciamo scintille!
    [master] Ti aspettavo. Giochiamo.
   *[medium] Ciao. Cominciamo?
}
says-own-run = { $level ->
    [button] Oh! Sono tutti miei?
    [pip] Evvai! Quadrati!
    [easy] Guarda quanti quadrati!
    [poppy] Pop, pop, pop!
    [fern] Oh, il mio giardinetto cresce.
    [juniper] Come raccogliere more!
    [basil] Mmm, che bella porzione.
    [olive] Uno, due, tre, e conto ancora!
    [rook] Luccicano! Miei, tutti miei.
    [marlow] Una bella pesca.
    [hard] È così che si fa.
    [quill] Questo va nel mio taccuino.
    [sage] La pazienza dà i suoi frutti.
    [wren] Becco, becco, becco!
    [otto] Assai soddisfacente.
    [iris] Che bel vedere.
    [expert] Raccolti con ordine.
    [onyx] Miei.
    [vega] Una nuova costellazione!
    [atlas] Nuove terre sulla mia mappa.
    [nova] Bum! Reazione a catena!
    [master] Grazie.
   *[medium] Questi li prendo io, grazie.
}
says-your-run = { $level ->
    [button] Ooh. Dove sono finiti?
    [pip] Wow, fallo ancora!
    [easy] Bello, ne hai presi tanti!
    [poppy] Ehi, li volevo io!
    [fern] Che bel raccolto.
    [juniper] Il tuo cestino si riempie.
    [basil] Lasciamene un po’!
    [olive] Ho perso il conto.
    [rook] Cra! Il mio tesoro!
    [marlow] Hai le reti piene.
    [hard] Mmh. Niente male.
    [quill] Questa me la devo segnare.
    [sage] Il fiume scorre verso di te.
    [wren] Mi hai arruffato le penne.
    [otto] Perbacco! Ben giocato.
    [iris] Questo sì che salta all’occhio.
    [expert] Un lavoro pulito.
    [onyx] Ho visto.
    [vega] Quelli brillano per te.
    [atlas] Hai conquistato nuove terre.
    [nova] Wow, fuochi d’artificio!
    [master] Ben fatto.
   *[medium] Bel colpo.
}
says-won = { $level ->
    [button] Ho vinto io? Davvero?
    [pip] Urrà! Ancora?
    [easy] Che divertente. Un’altra?
    [poppy] Ta-dà!
    [fern] È fiorito tutto per bene.
    [juniper] Che bontà! Grazie della partita.
    [basil] Cottura perfetta.
    [olive] I conti tornano.
    [rook] Porto tutto nel nido.
    [marlow] Eccomi in porto.
    [hard] Allenati e torna.
    [quill] E così finisce la storia.
    [sage] Ogni partita insegna.
    [wren] Niente male per un uccellino.
    [otto] Splendida partita, grazie.
    [iris] Che vista, da quassù.
    [expert] Rivediamola insieme.
    [onyx] Fatto.
    [vega] Missione compiuta.
    [atlas] La mappa è completa.
    [nova] Che partita esplosiva!
    [master] Grazie della partita.
   *[medium] Bella partita, grazie.
}
says-lost = { $level ->
    [button] Hai vinto! Ora un pisolino.
    [pip] Ce l’hai fatta! Ancora?
    [easy] Complimenti, hai vinto!
    [poppy] Mi hai presa!
    [fern] Hai il pollice verde.
    [juniper] Tutto tuo, e te lo meriti.
    [basil] Complimenti allo chef.
    [olive] Devo aver contato male.
    [rook] Mi hai svuotato il nido!
    [marlow] Colpito e affondato, capitano.
    [hard] Rispetto. Mi hai battuto.
    [quill] La tua storia è la più bella.
    [sage] Oggi sono io a imparare.
    [wren] Voli più in alto di me!
    [otto] Tanto di cappello.
    [iris] Hai visto più lontano di me.
    [expert] Eccellente. Davvero.
    [onyx] Notevole.
    [vega] Sei una stella.
    [atlas] Quella strada mi era sfuggita.
    [nova] Brilli più di me!
    [master] Mi inchino.
   *[medium] Bella partita. Te la meriti.
}

shapes = Forme
shape = Forma
own-shape = Forma da { $boxes }
your-shapes = Le tue forme
surprise-me = Sorprendimi
draw-a-shape = Disegna la tua
change-shape = Cambia la forma
shaping-note = Tocca un quadrato per toglierlo, e un buco per rimetterlo.
take-box-out = Togli il quadrato in riga { $row }, colonna { $column }
put-box-back = Rimetti il quadrato in riga { $row }, colonna { $column }
journey = Il Viaggio
journey-note = { $world } · Ora: { $stop }
journey-done = Hai tutte le stelle!
map = Mappa
star-count = { $stars ->
    [one] { $stars } stella
   *[other] { $stars } stelle
}
stars-of-three = Stelle: { $stars } su 3
stop-locked = Da sbloccare
against-name = Contro { $name }.
goal-win = Vinci
goal-boxes = { $boxes ->
    [one] { $boxes } quadrato
   *[other] { $boxes } quadrati
}
no-stars-with-help = Una partita con aiuto non dà stelle
earned-stars = { $boxes ->
    [0] Tutte e tre le stelle!
    [one] Finisci con { $boxes } quadrato per un’altra stella
   *[other] Finisci con { $boxes } quadrati per un’altra stella
}
world-name = { $world ->
    [garden] Il Giardino
    [harbour] Il Porto
    [wilds] La Natura
    [town] La Città
    [kingdom] Il Regno
   *[space] Lo Spazio
}
world-idea = { $world ->
    [garden] Prendi i quadrati e traccia linee sicure.
    [harbour] Regala il meno possibile.
    [wilds] Lascia due quadrati per averne molti di più.
    [town] Gli anelli non sono come le catene.
    [kingdom] Conta le catene lunghe e prendi il controllo.
   *[space] Regala un quadrato al momento giusto.
}
shape-name = { $shape ->
    [plus] Croce
    [steps] Scala
    [ring] Ciambella
    [mushroom] Fungo
    [heart] Cuore
    [flower] Fiore
    [tree] Albero
    [butterfly] Farfalla
    [boat] Barca
    [duck] Papera
    [anchor] Àncora
    [lighthouse] Faro
    [fish] Pesce
    [crab] Granchio
    [octopus] Polpo
    [whale] Balena
    [dog] Cane
    [cat] Gatto
    [turtle] Tartaruga
    [giraffe] Giraffa
    [rabbit] Coniglio
    [fir] Abete
    [snake] Serpente
    [elephant] Elefante
    [key] Chiave
    [cup] Tazza
    [umbrella] Ombrello
    [car] Auto
    [shirt] Maglietta
    [train] Treno
    [bell] Campana
    [house] Casa
    [flag] Bandiera
    [sword] Spada
    [shield] Scudo
    [diamond] Diamante
    [ghost] Fantasma
    [crown] Corona
    [trophy] Coppa
    [castle] Castello
    [rocket] Razzo
    [moon] Luna
    [plane] Aereo
    [saucer] Disco volante
    [robot] Robot
    [alien] Alieno
    [star] Stella
   *[sun] Sole
}
stop-tip = { $stop ->
    [plus] Chiudi un quadrato e tocca ancora a te.
    [steps] Cerca un quadrato con tre lati.
    [ring] Il buco al centro non è un quadrato.
    [mushroom] Cerca di non tracciare il terzo lato.
    [heart] Conta i lati prima di tracciare.
    [flower] Una linea può toccare due quadrati. Guardali entrambi.
    [tree] Vai sul sicuro e aspetta un regalo.
    [butterfly] Ogni ala nasconde qualche linea sicura.
    [boat] Se devi regalare, regala poco.
    [duck] Il becco è un solo quadrato.
    [anchor] Segui una catena fino in fondo prima di aprirla.
    [lighthouse] Apri prima la catena più corta.
    [fish] Occhio alla coda.
    [crab] Le zampe costano poco, il corpo costa caro.
    [octopus] Conta i quadrati di ogni tentacolo.
    [whale] Tieni le gocce per quando dovrai regalare.
    [dog] Lascia gli ultimi due quadrati di una catena, e vedrai.
    [cat] Due quadrati per la prossima catena sono un affare.
    [turtle] Rallenta verso la fine di ogni catena.
    [giraffe] Chi dovrà aprire quel lungo collo?
    [rabbit] Prendi per intero l’ultima catena, e solo quella.
    [fir] Corvino fa il doppio regalo, se il premio è grosso.
    [snake] Taglialo a pezzi, o vincilo tutto intero.
    [elephant] Tieni il controllo, una catena dopo l’altra.
    [key] In un anello il doppio regalo costa quattro quadrati.
    [cup] Occhio all’anello del manico.
    [umbrella] Regala un anello prima di una catena.
    [car] Intorno a ogni finestrino può girare un anello.
    [shirt] Una catena da due si apre nel mezzo.
    [train] Qui il controllo vale quattro quadrati? Prima conta.
    [bell] Stai perdendo? Crea anelli: rendono caro il controllo.
    [house] A volte conviene prendere tutto.
    [flag] Conta le catene lunghe mentre crescono.
    [sword] Nella lama c’è una catena, o due?
    [shield] Un quadrato regalato presto può decidere il conto.
    [diamond] Taglia in due una catena per cambiare il conto.
    [ghost] Pensaci presto. Otto vede la fine da lontano.
    [crown] Anche unendo due catene il conto cambia.
    [trophy] Sistema una parte, poi conta l’altra.
    [castle] Ogni muro che costruisci decide una catena.
    [rocket] Qui c’è una vittoria. Trovala prima di Esperto.
    [moon] Esperto darà un quadrato per il controllo. Anticipalo.
    [plane] Guarda un’ala alla volta.
    [saucer] Nella seconda metà Vega non sbaglia.
    [robot] Il collo divide la griglia in due.
    [alien] Tieni aperte più strade finché puoi.
    [star] Un solo errore è già troppo. Fai con calma.
   *[sun] Qui perde anche Maestro, se giochi bene.
}

preferences = Opzioni
sound = Suoni
haptics = Vibrazione
motion = Animazioni
chatter = Gli avversari parlano e fanno smorfie
line-help = Indica le linee sicure al lettore di schermo
undo-step = «Annulla» toglie
undo-step-name = { $step ->
    [line] Una linea
   *[turn] Un turno
}
theme = Tema
theme-name = { $theme ->
    [light] Chiaro
    [dark] Scuro
   *[system] Automatico
}
language = Lingua
language-of-system = Automatica

copy-result = Copia risultato
copy-game = Copia partita
share = Condividi
share-result = Condividi esito
share-game = Condividi partita
share-failed = La condivisione non è riuscita. Prova a copiare o a esportare.
share-note = Un link contiene tutta la partita e si apre in questa posizione. Niente viene caricato online.
copy-link = Copia link
copy-record = Copia le linee come testo
copy-picture = Copia la griglia come testo
share-picture = Condividi immagine
save-picture = Salva immagine
by-link = Gioca via link
link-games-note = Gioca con qualsiasi chat: traccia la tua linea, invia il link e apri quello che ti torna indietro.
quick-is-short = Così risparmi un terzo dei messaggi.
quick-is-shorter = Con la partenza rapida servono meno messaggi.
open-a-link = Incolla un link
friend = Rivale
link-first-line = Traccia la prima linea. Poi invia il link.
link-first-answer = Tocca tra due punti. Poi rimanda il link.
link-decided = La partita è decisa: non servono altri link.
name-in-link = Nome da inviare, se vuoi
send = Invia
send-again = Invia ancora
send-to-a-friend = Invialo a chi vuoi
send-to = Invia il tuo turno a { $name }
ask-for-rematch = Chiedi la rivincita a { $name }
waiting-for-a-friend = In attesa dell’avversario
waiting-for = In attesa di { $name }
not-sent = Da inviare
link-tell-result = Invia il link per far sapere com’è finita.
link-old = Quel link era vecchio. Ecco la partita com’è adesso.
link-other-start = Quel link non è stato usato: ha un’altra griglia o altre linee iniziali.
link-rewritten = Quel link non è stato usato: cambia la linea { $number } da { $ours } a { $theirs }.
link-not-yours = Quel link non è stato usato: qui non hai tracciato la linea { $number }, { $line }. Se l’hai tracciata altrove, apri prima il tuo ultimo link.
link-cut-short = Manca la fine. Fattelo rimandare.
link-no-puzzle = Solo una partita a due non ancora finita può diventare un enigma.
link-invitation = Gioca con me a Punti e linee:
link-ending = La nostra partita a Punti e linee è finita:
no-help-by-link = Per i consigli e la revisione aspetta la fine della partita.
show-code = Mostra il codice da inquadrare
code-title = Inquadra il codice
code-note = Chi gioca con te lo inquadra con la fotocamera, e la partita si apre.
code-scanned = Codice inquadrato
rematch = Rivincita
games-score = Partite { $won }–{ $lost }
open-in-app = Apri nell’app installata
shared-game = Partita condivisa
continue-by-link = Continua via link
with-names = Invia anche i nomi dei giocatori
share-puzzle = Condividi come enigma
puzzle-greeting = Sai trovare la linea migliore? Un enigma di Punti e linee:
shared-puzzle-brief = Sei { $letter }. Trova la linea migliore.
which-size = Il testo non dice quanto è grande la griglia. Di che misura era?
whose-box = L’immagine non dice di chi è il quadrato { $square }. Di chi sono i quadrati chiusi senza lettera?
which-program = Due programmi scrivono testi così, e questo va bene per entrambi. Quale l’ha scritto?
file-cut-short = Il file si interrompe prima della fine.
bad-json = Nel file c’è una virgola, una virgoletta o una parentesi in più o in meno alla riga { $row }, colonna { $column }.
link-own = Quel link era il tuo. Ecco la partita com’è adesso.
link-ready = Invia il link, o tocca il codice per mostrarlo.
link-sent = Quando ti torna un link, aprilo.
link-greeting = Punti e linee, tocca a te:
copied-to-send = Copiato. Incollalo nella chat.
link-unreadable = Quel link non apre una partita. { $cause }
your-games = Le tue partite
no-such-games = Nessuna partita corrisponde a queste scelte.
games-looking = Cerco tra le vecchie partite…
filter-all = Tutto
outcome = Esito
status-name = { $status ->
    [won] Vinta
    [tied] Pari
    [lost] Persa
   *[unfinished] In corso
}
against-level = Contro { $level }
against-people = Tra amici
against-link = Via link
helped = Con aiuto
delete-game = Elimina la partita
game-deleted = La partita è stata eliminata.
variation-count = { $count ->
    [one] { $count } variante
   *[other] { $count } varianti
}
comment-count = { $count ->
    [one] { $count } commento
   *[other] { $count } commenti
}
copied = Copiato.
copy-by-hand = Copia questo
copy-refused = La copia non è riuscita. Seleziona questo testo e copialo tu:
summary =
    Punti e linee · { $setup }
    { $result }
    { $scores }
    { $tally }
under-way = Non ancora finita
open-game = Apri partita
open-label = Incolla una partita, un link o un messaggio
open-file = Scegli un file
picture-who-moves = L’immagine non dice chi deve giocare. A chi tocca?
read-as = { $form ->
    [link] Letta da un link
    [joined] Letta da un link di trmph.com
    [picture] Letta da un’immagine
    [dbl] Letta da un file .dbl
    [contest] Letta da un file di gara
    [message] Trovata in un messaggio
   *[record] Letta come elenco di linee
}
too-long = È troppo lungo per essere una partita: il limite è { $limit } KB.
bad-encoding = I caratteri del file non si leggono. Salvalo in UTF-8 e riprova.
no-game-found = Nessuna partita trovata. Una partita inizia con la misura, come in 3x3 b1 a2.
several-games = C’è più di una partita, oppure un link è spezzato in due. Incolla una sola partita.
bad-row = «{ $text }» (riga { $row }) non combacia con le righe vicine.
bad-piece = «{ $text }» (mossa { $place }) non è una linea libera, o ha il colore del giocatore sbagliato.
bad-owner = Il quadrato { $square } deve essere di A o di B se è chiuso, e di nessuno se è aperto.
open-note = Una partita aperta così è un allenamento: non conta mai come vittoria.
open = Apri
record-empty = Non c’è niente da aprire. Una partita inizia con la misura, per esempio 3x3.
record-fault = «{ $word }» (parola { $place }) { $fault ->
    [size] non è una misura. Una partita inizia con la misura, per esempio 3x3.
    [range] non è una griglia tra 1x1 e 10x10.
    [dot] è un punto, non una linea.
    [box] è un quadrato, non una linea.
    [off] è fuori dalla griglia.
    [twice] è tracciata due volte.
    [hole] non è un quadrato della griglia, quindi non si può togliere.
    [hole-twice] è tolto due volte.
    [no-box] lascia la griglia senza quadrati.
    [no-side] non è il lato di nessun quadrato di questa forma.
    [name] non è un nome di al massimo 20 caratteri, tra virgolette.
    [bonus] non è un vantaggio. Una partita a due può averne uno, da 1 a 100 quadrati, per esempio bonus=B3.
    [players] non è un numero di giocatori tra 2p e 4p.
    [preset] non si può impostare. Dopo quick, una linea + deve essere sicura. Una posizione creata ha due giocatori e un proprietario per ogni quadrato chiuso, per esempio b2=A.
   *[word] non è una linea. Una linea è una lettera con un numero, per esempio b1.
}

your-data = I tuoi dati
data-note = Vittorie, partite e opzioni restano su questo dispositivo. Niente viene mai caricato online.
new-version = C’è una nuova versione. L’avrai quando ricarichi il gioco.
privacy = Informativa privacy
privacy-policy =
    Punti e linee non raccoglie nulla su di te. Non ha account, pubblicità né tracciamento, e non carica niente online.
    I tuoi nomi, le partite, i risultati e le opzioni restano solo sul tuo dispositivo. Puoi esportarli o cancellarli da Io → I tuoi dati.
    Decidi tu che cosa esce dal dispositivo. Un link contiene la sua partita. Un link per giocare con qualcuno contiene anche la tua faccina, il tuo colore, un numero casuale che ti rappresenta e il tuo nome, se lo indichi. Chiunque abbia il link può leggerli.
    In un browser, i file del gioco arrivano dal sito che apri. Come per ogni sito, chi lo ospita vede il tuo indirizzo internet e l’indirizzo della pagina, ma mai ciò che segue il #.
    Il backup del tuo dispositivo può includere i dati del gioco. Tutto questo vale anche per i bambini.
cannot-start = Punti e linee non è riuscito ad avviarsi. Aggiorna il browser o, su Android, l’app «Android System WebView». Se l’hai già fatto, consenti JavaScript e ricarica la pagina.
export = Esporta in un file
exported = I tuoi dati sono stati esportati.
exported-in-part = Il file contiene solo le partite e i risultati più recenti: non è stato possibile leggere il resto.
transferring = Un momento…
downloading = Cerca il file tra i tuoi download.
share-data = Condividi il file
export-failed = Non è stato possibile scrivere il file. Prova in un’altra cartella.
load-failed = Una parte del gioco non si è caricata. Riprova, o ricarica la pagina.
import = Importa da un file
who-is-who = Chi è chi?
import-note = Indica di chi sono queste partite, così andranno alla persona giusta.
who-is = { $name }, nel file, è
who-is-unnamed = { $face } (senza nome), nel file, è
somebody-new = Una persona nuova
import-now = Importa
imported = Dati importati: { $list }.
imported-nothing = Non è stato aggiunto niente: hai già tutto quello che c’è in questo file.
game-count = { $count ->
    [one] { $count } partita
   *[other] { $count } partite
}
result-count = { $count ->
    [one] { $count } risultato
   *[other] { $count } risultati
}
setting-count = { $count ->
    [one] { $count } opzione
   *[other] { $count } opzioni
}
deletion-count = { $count ->
    [one] { $count } eliminazione
   *[other] { $count } eliminazioni
}
import-too-large = Non è stato importato niente: il file supera i 256 MB.
import-damaged = Non è stato importato niente: il file è danneggiato, o non è stato esportato da questo gioco.
import-foreign = Non è stato importato niente: il file non viene da Punti e linee.
import-not-kept = Non è stato importato niente: non c’è spazio, o la memoria è bloccata.
import-newer = Non è stato importato niente: il file viene da una versione più recente. Prima aggiorna il gioco.
erase = Cancella i miei dati
erase-warning = Partite, vittorie, lezioni, enigmi e opzioni di tutti spariranno da questo dispositivo. Non si può annullare.
erase-confirm = Cancella tutto
keep-data = Tienili
erased = I tuoi dati sono stati cancellati.
erase-failed = Non è stato possibile cancellare i tuoi dati. Riprova.
save-failed = La memoria è piena o bloccata: non si salva niente. Puoi giocare, ma esporta i tuoi dati prima di uscire.
unsaved = Non salvato
export-short = Esporta
may-be-cleared = Questo browser potrebbe cancellare le tue partite. Per tenerle, installa la pagina o esportale ogni tanto.
trouble-unreadable = Non è stato possibile leggere le partite e i risultati più vecchi. Ricarica per riprovare.
saving-again = Il salvataggio funziona di nuovo.
trouble-parts-lost = Una parte dei tuoi dati era danneggiata. Il resto è salvo.
trouble-restored = I tuoi dati erano danneggiati, quindi si usa l’ultima copia buona.
trouble-started-afresh = I tuoi dati erano danneggiati e sono stati messi da parte, quindi riparti da zero.
trouble-newer = I tuoi dati vengono da una versione più recente: restano come sono, e non si salva niente.
trouble-blocked = La memoria è bloccata, quindi quando esci non resta niente.

looking = Cerco la linea migliore…
search-failed = Il coach si è bloccato. Non è colpa tua.
search-too-old = Browser troppo vecchio per il coach e gli avversari più forti. Aggiorna browser o sistema.
no-chains = Non ci sono ancora catene.
reason-take = Prendi il quadrato, poi gioca ancora.
reason-take-the-rest = { $boxes ->
    [one] È l’ultimo quadrato. Prendilo.
   *[other] Sono gli ultimi quadrati. Prendili tutti.
}
reason-take-all = Prendili tutti e { $boxes }: se ne lasci { $handout }, ne recuperi solo { $buys }.
reason-take-all-for-nothing = Prendili tutti e { $boxes }: se ne lasci { $handout }, non recuperi niente.
reason-take-then-decline = Prendi questo, ma <double-deal>lascia gli ultimi { $handout }</double-deal>: dopo ne vincerai { $buys } in più.
reason-decline = <double-deal>Lascia questi { $handout }</double-deal>: poi { $other } deve giocare, e tu ne vinci { $buys } in più.
reason-decline-for = <double-deal>Lascia questi { $handout }</double-deal>: poi { $other } deve aprire { $kind ->
    [loop] l’<loop>anello</loop>
   *[chain] la <chain>catena</chain>
} da { $boxes }.
reason-safe = È <safe-line>sicura</safe-line>: non dà il terzo lato a nessun quadrato.
reason-count = Così si arriva a { $chains ->
    [one] una <long-chain>catena lunga</long-chain>
   *[other] { $chains } <long-chain>catene lunghe</long-chain>
}, e un <count>conto</count> { $parity ->
    [even] pari
   *[odd] dispari
} favorisce te.
reason-last-safe-line = Dopo questa, { $other } finisce le <safe-line>linee sicure</safe-line> prima di te.
reason-control = Dopo questa <safe-line>linea sicura</safe-line>, se nessuno sbaglia, { $other } apre la prima <long-chain>catena lunga</long-chain>.
reason-without-control = Aprirai tu la prima <long-chain>catena lunga</long-chain>, ma avrai comunque la maggior parte dei quadrati rimasti.
reason-sacrifice = <sacrifice>Regala</sacrifice> { $boxes ->
    [one] un quadrato
   *[other] { $boxes } quadrati
}: ogni <safe-line>linea sicura</safe-line> rende meno.
reason-sacrifice-for-control = <sacrifice>Regala</sacrifice> { $boxes ->
    [one] un quadrato
   *[other] { $boxes } quadrati
}: poi, se nessuno sbaglia, { $other } apre la prima <long-chain>catena lunga</long-chain>.
reason-middle = Apri questi due nel mezzo, così non te li possono <double-deal>restituire</double-deal>.
reason-loop-first = Apri prima l’<loop>anello</loop>: lì un <double-deal>doppio regalo</double-deal> costa quattro quadrati, non due.
reason-least = Nessuna linea è <safe-line>sicura</safe-line>, e questa regala meno di tutte: { $boxes ->
    [one] un quadrato
   *[other] { $boxes } quadrati
}.
best-wins = Con questa linea puoi vincere di { $margin }.
best-ties = Con questa linea puoi pareggiare.
best-anyway = Nessuna linea fa meglio di questa.
best-guess = È presto per dirlo con certezza, ma questa sembra la migliore.
hint-gets-control = Questa ti dà il <control>controllo</control>: poi avrai una risposta a ogni linea{ $regions ->
    [one] .
   *[other] , in ogni <region>zona</region>.
}
hint-without-control = { $boxes ->
    [0] Sembra la migliore.
   *[other] Prendi quello che c’è.
} L’avversario avrà il <control>controllo</control>, quindi tieni corte le catene.
verdict-best = Nessuna linea era migliore.
verdict-costs = Costa { $boxes ->
    [one] { $boxes } quadrato.
   *[other] { $boxes } quadrati.
}
verdict-lost-win = Costa { $boxes ->
    [one] { $boxes } quadrato
   *[other] { $boxes } quadrati
} e la vittoria.
verdict-lost-tie = Costa { $boxes ->
    [one] { $boxes } quadrato
   *[other] { $boxes } quadrati
} e il pareggio.

previous = Precedente
next = Avanti
mistakes = Errori
lines-and-more = Altro
analysis = Analisi
all-lines = Ogni linea
stop-thinking = Ferma il calcolo
skip = Salta
watch = Guarda
story-control = { $who ->
    [you] Avevi
   *[other] { $name } aveva
} il <control>controllo</control> dalla linea { $number }, se non da prima.
review-for = Vedi: { $name }
moments-looking = Riguardo la partita…
moment-of = { $name }: { $title }
moment-title = { $cause ->
    [missed-box] Non hai visto { $boxes ->
        [one] un quadrato
       *[other] { $boxes } quadrati
    }
    [gave-away] Hai regalato { $boxes ->
        [one] un quadrato
       *[other] { $boxes } quadrati
    }
    [gave-more] Hai regalato più del necessario
    [declined-in-vain] Hai lasciato quadrati per troppo poco
    [declined-badly] Hai lasciato i quadrati nel modo sbagliato
    [took-the-last] Hai preso troppi quadrati
    [opened-two-at-end] Hai aperto due quadrati da un capo
    [chain-before-loop] Hai aperto una catena, non l’anello
    [missed-sacrifice] Era ora di regalare un quadrato
    [count] Le catene si sono messe male per te
    [runs-out] Hai finito prima tu le linee sicure
    [loses-control] Hai perso il controllo
    [short-chains] Le catene corte sono andate male
    [chains-grow] Hai fatto crescere le catene lunghe
    [chains-shrink] Le tue catene lunghe si sono accorciate
    [cheap-control] Hai reso il controllo poco costoso
    [dear-control] Hai reso caro il controllo
   *[cost] C’era una linea migliore
}
moment-why = { $cause ->
    [missed-box] Un quadrato aveva tre lati, e l’hai lasciato a { $other }.
    [gave-away] La tua linea rossa era il terzo lato di un quadrato, così { $other } poteva chiuderlo.
    [gave-more] Nessuna linea era sicura, ma la tua linea rossa regalava a { $other } più di quella verde.
    [declined-in-vain] Il tuo <double-deal>doppio regalo</double-deal> è costato più di quanto ha reso.
    [declined-badly] Dopo la tua linea rossa, { $other } poteva scegliere di restituirti i quadrati.
    [took-the-last] Hai preso gli ultimi quadrati, così hai dovuto <open>aprire</open> a { $other } la catena successiva.
    [opened-two-at-end] Così { $other } poteva <double-deal>restituirteli</double-deal>, e toccava ancora a te.
    [chain-before-loop] In una catena, un <double-deal>doppio regalo</double-deal> costa a { $other } solo due quadrati. In un <loop>anello</loop> ne costa quattro.
    [missed-sacrifice] Dopo la tua linea sicura, devi aprire tu la prima <long-chain>catena lunga</long-chain>.
    [count] Dopo la tua linea rossa, il <count>conto</count> delle catene lunghe dà il <control>controllo</control> a { $other }.
    [runs-out] Dopo la tua linea rossa, { $other } può tracciare l’ultima <safe-line>linea sicura</safe-line>.
    [loses-control] Dopo la tua linea rossa, devi aprire a { $other } la prima <long-chain>catena lunga</long-chain>.
    [short-chains] Dopo la tua linea rossa, { $other } ottiene di più dalle <chain>catene</chain> corte.
    [chains-grow] { $other } prende comunque le <long-chain>catene lunghe</long-chain>, e la tua linea rossa le ha allungate.
    [chains-shrink] Prendi comunque tu le <long-chain>catene lunghe</long-chain>, e la tua linea rossa le ha accorciate.
    [cheap-control] Dopo la tua linea rossa, { $other } deve lasciare meno quadrati per tenere il <control>controllo</control>.
    [dear-control] Dopo la tua linea rossa, devi lasciare più quadrati per tenere il <control>controllo</control>.
   *[cost] La linea verde rende { $boxes ->
        [one] un quadrato
       *[other] { $boxes } quadrati
    } in più della tua linea rossa.
}
moment-advice = { $cause ->
    [missed-box] Prima di tracciare, cerca i quadrati con tre lati.
    [gave-away] Scegli una linea che non dia il terzo lato a nessun quadrato.
    [gave-more] Conta i quadrati di ogni catena e regala la più corta.
    [declined-in-vain] Prima conta quello che resta. Qui prendili tutti.
    [declined-badly] Per lasciare gli ultimi quadrati, traccia la linea in fondo.
    [took-the-last] Lascia gli ultimi: traccia invece la linea in fondo.
    [opened-two-at-end] Apri i due quadrati nel mezzo.
    [chain-before-loop] Apri prima l’anello.
    [missed-sacrifice] Cerca un piccolo regalo che costringa l’avversario ad aprire.
    [count] Conta le catene lunghe e fanne una in più o una in meno.
    [runs-out] Verso la fine, conta quante linee sicure resterebbero dopo la tua.
    [loses-control] Prima di tracciare, calcola chi aprirà la prima catena lunga.
    [short-chains] Conta a chi va ogni catena corta, una dopo l’altra.
    [chains-grow] Senza il controllo, tieni corte le catene.
    [chains-shrink] Con il controllo, fai crescere le catene.
    [cheap-control] Senza il controllo, crea tante catene e tanti anelli.
    [dear-control] Con il controllo, fai poche catene ed evita gli anelli.
   *[cost] Prima di tracciare, pensa a cosa succede dopo ogni linea.
}
moment-green = { $cause ->
    [missed-box] La prossima volta cerca prima i tre lati. La linea verde prende il quadrato.
   *[gave-away] La prossima volta cerca una linea come quella verde. Non regala niente.
}
moment-right = { $cause ->
    [missed-box] Quel quadrato è tuo, e tocca ancora a te.
    [gave-away] Quella linea non regala niente.
   *[other] Quella linea è migliore di quella della tua partita.
}
moment-wrong = Non quella
moment-threw-away = Questa linea ti è costata { $had ->
    [tie] il pareggio
   *[win] la vittoria
}.
moment-times = In questa partita è successo { $times } volte.
moment-marks = Linea { $number }: quella rossa è { $line }, quella verde { $better }.
no-moments = Non ci sono errori evidenti.
praise-title = Cosa è andato bene
praise = { $merit ->
    [double-deal] Hai lasciato gli ultimi quadrati di una catena, e quel <double-deal>doppio regalo</double-deal> era proprio giusto.
    [sacrifice] Qui hai <sacrifice>regalato un quadrato</sacrifice>, e nessuna linea era migliore.
    [run] { $count ->
        [one] Hai visto un quadrato e l’hai preso.
       *[other] Hai preso { $count } quadrati in un solo turno.
    }
   *[safe-lines] { $count ->
        [one] Hai trovato una linea che non regalava niente.
       *[other] Hai trovato { $count } linee che non regalavano niente.
    }
}
praise-none = Stai riguardando la tua partita. È così che si migliora.
play-from-here = Gioca da qui
review-slider = Linee tracciate
review-progress = Verifico la linea { $judged } di { $all }…
outlook-ahead = { $who ->
    [you] Puoi vincere di { $margin }.
   *[other] { $name } può vincere di { $margin }.
}
outlook-tie = Senza errori, è un pareggio.
outlook-solving = Ci penso…
outlook-unknown = È presto per saperlo.
guess-likely = A occhio, { $who ->
    [you] dovresti vincere tu
   *[other] dovrebbe vincere { $name }
}.
guess-close = A occhio, sarà un testa a testa.
guess-open = È presto per dirlo.
worth-a-look = È solo un’ipotesi: prova { $lines }.
guess-improving = Ci penso ancora…
opening-choices = Il numero dice come finisce quella linea, e 0 è un pareggio. Le linee simmetriche non compaiono.
line-number = Linea { $number }
drew-line = { $who ->
    [you] Hai tracciato { $line }
   *[other] { $name } ha tracciato { $line }
}
let-go = { $who ->
    [you] Hai
   *[other] { $name } ha
} mancato { $had ->
    [tie] il pareggio
   *[win] la vittoria
}
gave-ground = { $who ->
    [you] Avevi
   *[other] { $name } aveva
} una linea migliore
line-worth = { $line } { $outcome ->
    [win] vince di { $margin }
    [tie] pareggia
   *[loss] perde di { $margin }
}
line-compared = { $drawn }, ma { $better }.
none-better = { $drawn }, e nessuna linea è migliore.
to-move = { $who ->
    [you] Tocca a te.
   *[other] Tocca a { $name }.
}
best-is = La linea migliore è { $line }.
draw-any-line = Traccia la linea che vuoi, per l’uno o per l’altro.
story-got-away = { $who ->
    [you] Hai sbagliato, ma l’hai
   *[other] { $name } ha sbagliato, ma l’ha
} fatta franca
story-nothing-thrown = { $who ->
    [you] Non hai
   *[other] { $name } non ha
} mancato vittorie né pareggi
story-lost-seat = Su questa griglia { $letter } perde, se l’altro non sbaglia
story-lost-early = { $who ->
    [you] La tua partita
   *[other] La partita di { $name }
} era persa prima della linea { $number }
story-flawless = { $who ->
    [you] Non hai
   *[other] { $name } non ha
} fatto errori
story-found = { $who ->
    [you] Hai
   *[other] { $name } ha
} trovato { $found ->
    [one] una <deciding>linea decisiva</deciding>.
   *[other] { $found } <deciding>linee decisive</deciding>.
}
story-mistakes = Errori: { $name } { $count }, { $other } { $others }.
story-unsolved = Per { $count ->
    [one] { $count } linea
   *[other] { $count } linee
} era troppo presto per verificare.
see-line = Vedi linea { $number }
think-longer = Pensa di più
best-play = Gioco ideale
stop = Ferma
back-to-game = Alla partita
try-it = Prova tu
all-figures = Valori
delete-variation = Elimina
nimbers = Nimber
control-holder = { $who ->
    [you] Hai
   *[other] { $name } ha
} il <control>controllo</control>.
control-by-line = { $who ->
    [you] Prendi
   *[other] { $name } prende
} il <control>controllo</control> tracciando { $line }. Poi ogni linea ha la sua risposta.
control-by-answers = { $who ->
    [you] Hai
   *[other] { $name } ha
} il <control>controllo</control>, con una risposta a ogni linea{ $regions ->
    [one] .
   *[other] {" "}in queste { $regions } <region>zone</region>.
}
nimber-sum = I <nimber>nimber</nimber> fanno { $sum }. L’obiettivo è lasciare 0, { $total ->
    [0] e nessuna linea ci riesce.
   *[other] e la prossima linea può riuscirci.
}
nimber-loony = ☾ indica i quadrati offerti: chi li prende può <double-deal>restituirne alcuni</double-deal>, e così sceglie a chi tocca dopo.
nimber-unknown = Un <nimber>nimber</nimber> era troppo lungo da calcolare, ma non serve.
no-nimbers = Ancora nessun <nimber>nimber</nimber>: prima la griglia deve dividersi in <region>zone</region> più piccole.
move-list = Linee e varianti
list-start = Inizio
list-end = Fine
seat-here = { $turn ->
    [moves] { $letter }, di turno
   *[waits] { $letter }
}
play-from-here-note = È un allenamento, e non conta mai come vittoria. Con Indietro torni a questa linea.
set-up = Crea posizione
set-up-note = Tocca una linea per tracciarla o cancellarla, e un quadrato per cambiarne il proprietario.
who-moves = A chi tocca
clear = Svuota
comment = Commenta qui
study-name = Nome
line-of = Linea { $number } di { $all }
give-box = Assegna a { $letter } il quadrato in riga { $row }, colonna { $column }

lessons = Lezioni
course = Corso
continue = Continua
lesson-of = { $chapter } · lezione { $number } di { $all }
course-done = Hai fatto tutte le lezioni. Scegline una per rifarla.
studies = Studi
studies-note = Le tue griglie salvate
lesson-count = { $count ->
    [one] { $count } lezione
   *[other] { $count } lezioni
}
step-count = { $count ->
    [one] { $count } posizione
   *[other] { $count } posizioni
}
step-of = Passo { $step } di { $all }
solved-of = Progressi: { $solved } su { $all }
right = Giusto!
right-with-help = Giusto, con aiuto.
done-with-help = Fatto, con aiuto
nimbers-here = Qui: { $sum }.
one-more = Ora provane un’altra.
next-lesson = Lezione dopo
play-level = Sfida { $name }
now-beat = Ora batti { $name }
nudge-me = Indizio
watch-this = Non quella. Guarda cosa succede…
watch-again = Rivedi
look-there = Guarda nei quadrati verdi.
nimbers-nudge = C’è una linea che annulla i <nimber>nimber</nimber>.
nimbers-answer = Dopo questa linea i <nimber>nimber</nimber> si annullano: { $sum }.
nimbers-missed = La tua linea ha lasciato { $sum }, non 0. Così ho potuto annullare io i <nimber>nimber</nimber>.
ends-at = Senza errori finisce { $own }–{ $other }.
tap-box = La catena che passa per riga { $row }, colonna { $column }
show-why = Perché?
why-found = Giusto! Nessuna linea è migliore.
back-to-review = Torna alla revisione
glossary = Le parole del gioco
any-position = Posizione libera
first-game = La tua prima partita
cue-first = Tocca qui per tracciare una linea
cue-draw = Tocca a te. Traccia una linea
cue-close = Chiudi il quadrato!
cue-again = È tuo! Tocca ancora a te
cue-wait = Ora tocca a me
cue-done = Vince chi ha più quadrati. { $result }
play-for-real = Gioca sul serio
chapter-title = { $chapter ->
    [first-boxes] I primi quadrati
    [double-deal] Il doppio regalo
    [price] Il prezzo del controllo
    [counting] Contare le catene
    [sacrifices] Sacrifici e rimonte
   *[plans] Giocare con un piano
}
lesson-title = { $lesson ->
    [boxes] Quadrati e linee in più
    [safe-lines] Linee sicure
    [give-least] Regalare il minimo
    [last-safe-line] L’ultima linea sicura
    [long-chains] Catene lunghe
    [double-deal] Il doppio regalo
    [keep-control] Tenere il controllo
    [loops] Anelli
    [loop-first] Prima gli anelli
    [chain-of-two] Una catena da due
    [take-all] Quando prendere tutto
    [count] Chi avrà il controllo?
    [chain-rule] Contare da primo giocatore
    [second-seat] Contare da secondo giocatore
    [make-chain] Creare una catena
    [sacrifice] Il sacrificio
    [break-chain] Spezzare una catena
    [behind] Giocare in svantaggio
    [unsettled] Ciò che può ancora cambiare
    [three-by-three] Un piano per la 3×3
    [nimbers] I nimber
   *[five-by-five] Un piano per la 5×5
}
lesson-brief = { $lesson ->
    [boxes] Traccia il quarto lato di un quadrato, ed è tuo. Poi tocca ancora a te. Prendili tutti e quattro.
    [safe-lines] Chi traccia il terzo lato di un quadrato lo regala. Una <safe-line>linea sicura</safe-line> non dà il terzo lato a nessun quadrato.
    [give-least] Non resta nessuna <safe-line>linea sicura</safe-line>, quindi devi <open>aprirmi</open> una catena. Apri la più corta.
    [last-safe-line] Chi resta senza <safe-line>linee sicure</safe-line> deve <open>aprire</open> una catena. Traccia quella che non me ne lascia nessuna.
    [long-chains] Una <chain>catena</chain> di tre o più quadrati è una <long-chain>catena lunga</long-chain>. Tocca quella che contiene la linea verde.
    [double-deal] Se li prendi tutti e tre, devi <open>aprire</open> la catena da sei. Prendine solo uno, poi traccia la linea in fondo per lasciarmene due.
    [keep-control] Finché devo aprire io ogni catena, hai tu il <control>controllo</control>. Tienilo con un <double-deal>doppio regalo</double-deal> in ogni catena, tranne l’ultima.
    [loops] In un <loop>anello</loop>, il <double-deal>doppio regalo</double-deal> lascia quattro quadrati. Prendine due, poi traccia la linea in mezzo agli ultimi quattro.
    [loop-first] Devi aprire qualcosa di lungo. Apri l’<loop>anello</loop>: lì il mio <double-deal>doppio regalo</double-deal> costa quattro quadrati, non due.
    [chain-of-two] Se apri da un capo una catena da due, posso <double-deal>restituirtela</double-deal>. Aprila nel mezzo.
    [take-all] Un <double-deal>doppio regalo</double-deal> costa quadrati, e qui te ne farebbe recuperare troppo pochi. Prendili tutti.
    [count] 16 punti e 2 <long-chain>catene lunghe</long-chain> fanno 18. Con una somma pari il <control>controllo</control> è di A, con una dispari è di B. Qui chi ce l’ha?
    [chain-rule] Hai iniziato tu, quindi sulla 3×3 ti serve un <count>conto</count> pari di catene lunghe. Dividi la griglia in due.
    [second-seat] Ora sei B. Sulla 3×3 ti serve un <count>conto</count> dispari: crea una sola <long-chain>catena lunga</long-chain>, non due.
    [make-chain] Ti servono due <long-chain>catene lunghe</long-chain>, e ce n’è una sola. Basta una linea per creare la seconda.
    [sacrifice] Dopo qualsiasi <safe-line>linea sicura</safe-line>, dovrai aprire tu la catena lunga. <sacrifice>Regala un quadrato</sacrifice>, e toccherà a me aprirla.
    [break-chain] Sei B, e due quadrati stanno per diventare una seconda <long-chain>catena lunga</long-chain>. <sacrifice>Regalali</sacrifice> prima.
    [behind] Avrò io il <control>controllo</control>, ma le catene corte e gli <loop>anelli</loop> mi rendono poco. Traccia la linea che non fa crescere le catene lunghe.
    [unsettled] Una <long-chain>catena lunga</long-chain> è certa, e te ne servono due. Gioca nella <region>zona</region> dove niente è ancora deciso.
    [three-by-three] Sulla 3×3, B vuole una <long-chain>catena lunga</long-chain> e A ne vuole due. Sei B: fai in modo che ne resti una sola.
    [nimbers] Ogni <region>zona</region> mostra il suo <nimber>nimber</nimber>. Due uguali fanno 0, e tra *1, *2 e *3 la somma di due dà sempre il terzo. Lascia una somma di 0.
   *[five-by-five] La 5×5 ha 36 punti, quindi A vuole un <count>conto</count> pari e B uno dispari. Sei A: crea due catene lunghe.
}
lesson-task = { $lesson ->
    [boxes] Prendi tutti i quadrati che puoi.
    [safe-lines] Trova una <safe-line>linea sicura</safe-line>.
    [give-least] Segui ogni <chain>catena</chain> con lo sguardo e regalami il meno possibile.
    [last-safe-line] Non lasciarmi nessuna <safe-line>linea sicura</safe-line>.
    [long-chains] Tocca ogni <long-chain>catena lunga</long-chain>.
    [double-deal] Prendili tutti tranne due, e fammi <open>aprire</open> la prossima catena.
    [keep-control] Tieni il <control>controllo</control> fino all’ultima catena.
    [loops] Ho aperto un <loop>anello</loop>. Tieni il <control>controllo</control>.
    [loop-first] Fammi pagare il <control>controllo</control> più caro che puoi.
    [chain-of-two] Regalami due quadrati che io non possa <double-deal>restituirti</double-deal>.
    [take-all] Conta quello che resta. Un <double-deal>doppio regalo</double-deal> vale il suo prezzo?
    [count] Somma i punti e le <long-chain>catene lunghe</long-chain>. Gli <loop>anelli</loop> non si contano.
    [chain-rule] Hai iniziato tu. Rendi pari il <count>conto</count> delle catene lunghe.
    [second-seat] Ho iniziato io. Rendi dispari il <count>conto</count> delle catene lunghe.
    [make-chain] Ti serve un <count>conto</count> pari. Crea un’altra <long-chain>catena lunga</long-chain>.
    [sacrifice] Se vai sul sicuro, perdi. Trova il quadrato da <sacrifice>regalare</sacrifice>.
    [break-chain] Ti serve un <count>conto</count> dispari. Non far nascere una seconda <long-chain>catena lunga</long-chain>.
    [behind] Lasciami il <control>controllo</control>, ma fai in modo che valga troppo poco.
    [unsettled] <count>Conta</count> le catene certe. Poi sistema il resto a tuo favore.
    [three-by-three] Se sei A, cerca di fare due <long-chain>catene lunghe</long-chain>. Se sei B, una sola.
    [nimbers] Una linea può portare una zona a qualsiasi <nimber>nimber</nimber> più piccolo. Lascia una somma di 0.
   *[five-by-five] Se sei A, rendi il <count>conto</count> pari. Se sei B, rendilo dispari.
}
lesson-praise = { $lesson ->
    [boxes] I quadrati che cadono uno dopo l’altro formano una <chain>catena</chain>.
    [safe-lines] Finché c’è una <safe-line>linea sicura</safe-line>, non serve regalare niente.
    [give-least] Hai regalato un quadrato, e ora devo <open>aprirti</open> io una catena.
    [last-safe-line] Verso la fine, guarda quali <safe-line>linee sicure</safe-line> resterebbero dopo ognuna delle tue.
    [long-chains] Quasi tutte le partite si vincono nelle <long-chain>catene lunghe</long-chain>.
    [double-deal] Ecco il <double-deal>doppio regalo</double-deal>: due quadrati a me, e la prossima catena a te.
    [keep-control] Ogni <double-deal>doppio regalo</double-deal> costa due quadrati. Nell’ultima catena prendili tutti.
    [loops] Quattro quadrati sono un prezzo alto: prima conta quanto ti rendono.
    [loop-first] Quando restano solo catene lunghe e anelli, spesso conviene aprire un <loop>anello</loop>.
    [chain-of-two] Aperta nel mezzo, una catena da due non permette il <double-deal>doppio regalo</double-deal>.
    [take-all] Paga il <control>controllo</control> solo se rende più di quanto costa.
    [count] Il <count>conto</count> ti dice chi avrà il <control>controllo</control>, molto prima della fine.
    [chain-rule] Il primo giocatore vuole che la somma di punti e <long-chain>catene lunghe</long-chain> sia pari.
    [second-seat] Il secondo giocatore vuole che la somma di punti e <long-chain>catene lunghe</long-chain> sia dispari.
    [make-chain] Se il <count>conto</count> è contro di te, una catena lunga in più lo ribalta.
    [sacrifice] Un quadrato è un piccolo prezzo per il <control>controllo</control>.
    [break-chain] Una catena regalata quando è ancora corta non <count>conta</count> mai.
    [behind] Senza il <control>controllo</control>, tieni corte le catene e crea <loop>anelli</loop>.
    [unsettled] Conta quello che è già deciso, e gioca dove il <count>conto</count> può ancora cambiare.
    [three-by-three] Sulla 3×3, A costruisce un muro attraverso la griglia, e B ci fa serpeggiare una sola catena.
    [nimbers] I <nimber>nimber</nimber> fanno 0. Riportali a 0 dopo ogni mia linea, e avrai il <control>controllo</control>.
   *[five-by-five] Se la griglia è grande, dividila in zone e <count>conta</count> le catene lunghe di ognuna.
}
cause-left-boxes = Avevi un quadrato da prendere. Ora posso { $boxes ->
    [one] prenderlo io.
   *[other] prenderne fino a { $boxes }.
}
cause-declined-in-vain = Mi hai lasciato { $handout } quadrati, e ne recuperi solo { $buys }. Qui conviene prenderli tutti.
cause-declined-for-nothing = Mi hai lasciato { $handout } quadrati, e non recuperi niente. Qui conviene prenderli tutti.
cause-declined-badly = Non era un <double-deal>doppio regalo</double-deal>: posso prendere quei { $handout } quadrati o restituirteli, come mi conviene.
cause-took-the-last = Hai preso gli ultimi quadrati, quindi ora devi aprire { $kind ->
    [loop] l’<loop>anello</loop>
   *[chain] la <chain>catena</chain>
} da { $boxes }.
cause-gave-boxes = Quella linea mi regala { $boxes ->
    [one] un quadrato
   *[other] { $boxes } quadrati
}, e avevi ancora una <safe-line>linea sicura</safe-line>.
cause-gave-more = Quella linea mi regala { $boxes } quadrati. Potevi darmi solo { $fewer ->
    [one] un quadrato
   *[other] { $fewer } quadrati
}.
cause-opened-two-at-end = Hai aperto questi due da un capo, quindi <double-deal>te li restituisco</double-deal>. Ora tocca ancora a te.
cause-chain-before-loop = In una <chain>catena</chain>, il mio <double-deal>doppio regalo</double-deal> costa solo due quadrati. Nell’<loop>anello</loop> ne costerebbe quattro.
cause-missed-sacrifice = Andando sul sicuro, dovrai aprire tu la prima <long-chain>catena lunga</long-chain>. Era ora di <sacrifice>regalare</sacrifice> { $boxes ->
    [one] un quadrato
   *[other] { $boxes } quadrati
}.
cause-count = Così si arriva a { $chains ->
    [one] una <long-chain>catena lunga</long-chain>
   *[other] { $chains } <long-chain>catene lunghe</long-chain>
}. Un <count>conto</count> { $parity ->
    [even] pari
   *[odd] dispari
} favorisce me, quindi avrò io il <control>controllo</control>.
cause-runs-out = Finisci le <safe-line>linee sicure</safe-line> prima di me, quindi devi <open>aprirmi</open> una catena.
cause-loses-control = Ora devi aprire { $kind ->
    [loop] l’<loop>anello</loop>
   *[chain] la <chain>catena</chain>
} da { $boxes }, e il <control>controllo</control> è mio.
cause-short-chains = Ora le <chain>catene</chain> corte danno { $own } a te e { $other } a me. Potevi avere una fetta più grande.
cause-chains-grow = Il <control>controllo</control> è comunque mio, ma hai fatto crescere le <long-chain>catene lunghe</long-chain> fino a { $boxes } quadrati invece di { $instead }.
cause-chains-shrink = Tieni il <control>controllo</control>, ma le tue <long-chain>catene lunghe</long-chain> hanno { $boxes } quadrati invece di { $instead }.
cause-cheap-control = Il <control>controllo</control> è comunque mio, ma ora mi costa poco. Con più <loop>anelli</loop> o catene lo pagherei caro.
cause-dear-control = Tieni il <control>controllo</control>, ma ora costa di più: due quadrati per ogni catena e quattro per ogni <loop>anello</loop>.
quiz-long-chains = Tocca ogni <long-chain>catena lunga</long-chain>.
quiz-favoured = Ci sono { $dots } punti, e ha iniziato A. A chi conviene il <count>conto</count>?
slip-no-chain = Quella non è una <chain>catena</chain>. Cerca i quadrati con due lati tracciati.
slip-too-short = Quella catena ha solo { $boxes ->
    [one] un quadrato
   *[other] { $boxes } quadrati
}. Una <long-chain>catena lunga</long-chain> ne ha tre o più.
slip-loop = Quello è un <loop>anello</loop>, e gli anelli non si contano.
slip-other-seat = Non proprio. Somma { $dots } punti e { $chains ->
    [one] una <long-chain>catena lunga</long-chain>
   *[other] { $chains } <long-chain>catene lunghe</long-chain>
}. Una somma pari favorisce A, una dispari B.
nudge = { $nudge ->
    [take] Cerca un quadrato che ha tre lati.
    [weigh] Prima di prendere gli ultimi quadrati, conta quello che dovresti <open>aprire</open> dopo.
    [safe] C’è ancora una <safe-line>linea sicura</safe-line>. Guarda i quadrati da tutte e due le parti.
    [last-safe-line] Chi traccerà l’ultima <safe-line>linea sicura</safe-line>? Fai in modo di essere tu.
    [count] <count>Conta</count> le catene lunghe. Quale linea dà il numero che ti conviene?
    [control] Trova la <safe-line>linea sicura</safe-line> che mi costringe ad aprire la prima <long-chain>catena lunga</long-chain>.
    [without-control] Lasciami il <control>controllo</control>, ma fai in modo che valga poco.
    [sacrifice] Nessuna <safe-line>linea sicura</safe-line> basta. Che cosa potresti <sacrifice>regalare</sacrifice>?
    [middle] È importante dove <open>apri</open> una catena da due.
    [loop-first] Dove mi costerebbe di più un <double-deal>doppio regalo</double-deal>?
    [least] Conta i quadrati di ogni <chain>catena</chain> prima di aprirne una.
   *[area] Guarda bene i quadrati segnati.
}
term-name = { $term ->
    [chain] Catena
    [safe-line] Linea sicura
    [open] Aprire una catena
    [long-chain] Catena lunga
    [double-deal] Doppio regalo
    [control] Controllo
    [loop] Anello
    [count] Il conto
    [region] Zona
    [nimber] Nimber
    [deciding] Linea decisiva
   *[sacrifice] Sacrificio
}
term-meaning = { $term ->
    [chain] Quadrati con due lati tracciati ciascuno, uniti come un corridoio. Se ne cade uno, cadono tutti.
    [safe-line] Una linea che non dà il terzo lato a nessun quadrato, e quindi non regala niente.
    [open] Tracciare una linea in una catena. L’avversario può allora prenderne tutti i quadrati.
    [long-chain] Una catena di tre o più quadrati. Chi la prende può sempre lasciare gli ultimi due.
    [double-deal] Lasciare gli ultimi due quadrati di una catena tracciando la linea in fondo. Chi li prende deve giocare ancora, e aprire la catena successiva.
    [control] Hai il controllo quando l’avversario deve aprire ogni catena lunga. Con i doppi regali puoi tenerlo. Di solito fa vincere, ma non sempre.
    [loop] Una catena che gira in tondo. In un anello il doppio regalo lascia quattro quadrati, non due.
    [count] Il numero delle catene lunghe, senza gli anelli. Aggiungi i punti: una somma pari dà il controllo al primo giocatore, una dispari al secondo. Quindi il primo giocatore vuole un conto pari sulla 3×3 e sulla 5×5, e dispari sulla 4×4. Se una linea ha chiuso due quadrati insieme, è il contrario.
    [region] Quadrati che le linee tracciate hanno separato dal resto. Una linea in una zona non cambia niente in un’altra.
    [nimber] Quanto vale una zona nella lotta per il controllo: 0, *1, *2 e così via. Due uguali si annullano, e *1 + *2 = *3. Lascia una somma di 0, e hai il controllo.
    [deciding] Una linea che ti ha salvato la vittoria o il pareggio, quando un’altra che sembrava altrettanto buona avrebbe sprecato l’occasione.
   *[sacrifice] Regalare uno o due quadrati quando c’è ancora una linea sicura, per vincerne di più dopo.
}
puzzles = Enigmi
puzzle = Enigma
keep-going = Continua
rated-puzzles = Al tuo livello
rated-at = Punteggio { $rating }
by-theme = Temi
last-tried = Ultime prove
not-solved = Non ancora risolto.
credit = { $credit ->
    [unaided] Risolto al primo colpo!
    [after-mistake] Risolto, dopo un errore.
   *[helped] Risolto con aiuto.
}
daily-puzzle = Enigma di oggi
solve = Risolvi
puzzle-brief = Sei { $letter }. { $goal ->
    [tie] Non puoi vincere, ma puoi ancora pareggiare. Scopri come.
    [best] Trova una linea migliore.
   *[win] Trova il modo di vincere.
}
puzzle-theme = Il suo tema: { $topic }.
exercise-unchecked = Non è stato possibile verificare le tue linee, quindi questa prova non conta.
exercise-go-on = Fin qui tutto giusto. E adesso?
streak = { $days ->
    [0] Ancora nessuna serie
    [one] Serie di { $days } giorno
   *[other] Serie di { $days } giorni
}
best = record { $best }
daily-due = L’enigma di oggi ti aspetta
day-to-come = L’enigma di quel giorno deve ancora arrivare.
not-a-date = In quel link non c’è una data come 2027-01-07.
daily-five = I 5 del giorno
daily-five-note = Scelti per te
daily-five-done = Per oggi hai finito!
weakest-theme = Da allenare · { $solved }
sprint = Sprint
sprint-note = Tre minuti
sprint-rules = Risolvine più che puoi in tre minuti. Diventano sempre più difficili, e al terzo errore è finita.
sprint-miss = Errore. Quella giusta era la linea verde.
sprint-score = Risolti: { $score }. Errori: { $misses }.
sprint-over = { $score ->
    [one] Ne hai risolto { $score }.
   *[other] Ne hai risolti { $score }.
} Il tuo record è { $best }.
sprint-record = { $score ->
    [one] Ne hai risolto { $score }.
   *[other] Ne hai risolti { $score }.
} È il tuo nuovo record!
its-game = La partita
mistake-origin = Contro { $name }, { $date }.
on-paper = Su carta
print = Stampa
print-puzzles = Stampa enigmi
print-paper = Stampa fogli a punti
print-failed = La stampa non è riuscita.
print-study-note = Ogni posizione con un commento diventa un enigma. Se non ci sono commenti, lo diventa quella che stavi guardando.
sheet-theme = Tema
sheet-number = Scheda (1 è la più facile)
sheet-title = Punti e linee: { $topic }, scheda { $number }
sheet-answers = Soluzioni. { $title }
sheet-task = { $goal ->
    [tie] { $letter } gioca e pareggia.
    [best] Gioca { $letter }. Qual è la linea migliore?
   *[win] { $letter } gioca e vince.
}
calendar = Calendario
calendar-note = Scegli un giorno per aprire il suo enigma. Per la serie conta solo un enigma risolto nel giorno stesso. Un cerchio indica un errore o un aiuto.
my-mistakes = I miei errori
mistakes-looking = Cerco…
mistakes-due = { $count ->
    [0] Oggi nessuno
   *[other] { $count } da riprovare
}
mistakes-note = Quando una linea ti costa la vittoria, il pareggio o molti quadrati contro il computer, la posizione torna qui finché non trovi la linea giusta.
mistakes-examining = Riguardo le tue ultime partite…
mistakes-waiting = { $count ->
    [one] Ne tornerà un altro
   *[other] Ne torneranno altri { $count }, a partire da
} { $date }.
mistakes-none = Non c’è niente da riprovare. Gioca una partita, poi torna a guardare qui.
mistake-title = { $size }: { $goal ->
    [best] trova una linea migliore
    [tie] salva il pareggio
   *[win] trova la vittoria
}
lesson-named = Lezione: { $lesson }
its-lesson = Lezione
mistake-brief = Hai tracciato la linea rossa, { $line }, e hai mancato { $goal ->
    [tie] il pareggio. Ora riesci a trovarlo?
   *[win] la vittoria. Ora riesci a trovarla?
}
mistake-brief-boxes = Hai tracciato la linea rossa, { $line }, e ti è costata dei quadrati. Ora riesci a trovare la migliore?
mistake-found = Trovata! La prossima volta la riconoscerai.
mistake-returns = La linea è questa. Tornerà un altro giorno, così potrai trovarla senza aiuto.
topic-name = { $topic ->
    [double-deal] Il doppio regalo
    [loops] Anelli
    [control] La lotta per il controllo
    [sacrifice] Sacrifici
   *[opening] Aprire una catena
}
solved = Risolto
try-again = Riprova
show-answer = Soluzione
see-all = Vedi tutto

wins-title = Vittorie
win-count = { $wins ->
    [one] { $wins } vittoria
   *[other] { $wins } vittorie
}
head-to-head = Testa a testa
no-head-to-head = Finisci una partita, e qui vedrai i tuoi risultati contro quell’avversario.
games = Partite
all-games = Archivio
no-games = Gioca una partita: resterà qui finché non la elimini.

how-to-play = Come si gioca
about = Info
version = Versione { $version }
licences = Licenze
help-rules =
    A turno, si traccia una linea tra due punti vicini.
    Traccia il quarto lato di un quadrato ed è tuo, chiunque abbia tracciato gli altri tre.
    Dopo aver chiuso un quadrato devi tracciare un’altra linea. Prendere un quadrato non è mai obbligatorio.
    Quando tutte le linee sono tracciate, vince chi ha più quadrati.
help-tips-title = Trucchi
help-tips =
    Conta i lati. Il terzo lato regala il quadrato.
    Guarda da tutte e due le parti di una linea. Quasi tutte le linee toccano due quadrati.
    Segui tutta la catena con lo sguardo. Se apri un quadrato, regali tutti quelli collegati.
    Lascia gli ultimi due quadrati di una catena lunga, e l’avversario dovrà aprire la successiva. È il doppio regalo: le lezioni in Impara ti mostrano come si fa.
help-levels-title = I livelli
level-help = { $level ->
    [easy] Prende un quadrato quando può, altrimenti traccia una linea qualsiasi. Tu gioca linee sicure, e ti regalerà dei quadrati.
    [hard] Conosce il doppio regalo ed è perfetto nelle ultime 16 linee. Prima di allora non conta le catene lunghe, quindi prendi presto il controllo.
    [expert] Quando restano poche linee sicure, vede la lotta per il controllo fino in fondo. Dai forma alle catene lunghe prima che possa contarle.
    [master] Sulla 2×2 e sulla 3×3 è perfetto, quindi scegli il posto che vince. Sulla griglia 4×4 vuota puoi al massimo pareggiare. Sulla 5×5 il suo punto debole è l’inizio. Sulle griglie più grandi lotta per il controllo fin dalla prima linea.
   *[medium] Gioca linee sicure e regala meno quadrati che può. Prende sempre tutto, quindi il doppio regalo lo batte.
}
help-controls-title = Comandi
help-controls =
    Tocca vicino a una linea, o trascina da un punto all’altro. Se cambi idea, scivola fuori dalla griglia.
    Scorri lungo una catena aperta per prendere un quadrato dopo l’altro. Su una griglia grande, trascina per spostarti e pizzica per ingrandire.
    Con le frecce, Home, Fine e Tab passi da una linea all’altra. Invio o Spazio traccia, D descrive la posizione ed Esc esce dalla griglia.
    Ctrl+Z o ⌘Z annulla.
help-questions-title = Domande
help-questions =
    Perché la mia vittoria non conta?
    Contano solo le vittorie di una persona contro un computer, e solo senza Annulla, Consiglio o Catene.
    Perché il computer mi ha lasciato due quadrati?
    È il doppio regalo. Dopo averli presi devi giocare ancora, e aprirgli la catena successiva.
    Ho ricominciato da capo per sbaglio. La mia partita è sparita?
    No. Premi «Recupera la partita», oppure cercala in Gioca, sotto «Le tue partite».
    Che cosa significano i numeri nella revisione?
    Ognuno dice di quanti quadrati quella linea vince (+) o perde (−), se dopo nessuno sbaglia.
    Come fanno un bambino e un adulto a giocare alla pari?
    In Nuova partita, dai a uno dei due qualche quadrato di vantaggio. Dopo una o due partite, l’app ti suggerisce quanti.
    Serve internet per giocare?
    No. Non ci sono account né pubblicità, e niente viene caricato online.

store-subtitle = Il vero gioco dei quadratini
store-summary = Traccia linee, chiudi quadrati e impara la strategia. Offline, senza pubblicità.
store-keywords = puntini,quadrati,quadratini,caselle,carta,matita,strategia,rompicapo,offline,due giocatori
store-description =
    A turno, si uniscono due punti. Traccia il quarto lato di un quadrato, ed è tuo. Un bambino impara in dieci secondi, ma c’è strategia per tutta la vita.
    Sfida 23 avversari, dal sonnacchioso Bottone fino a Maestro. Parti per il Viaggio tra 48 griglie di ogni forma. Gioca con gli amici su un solo dispositivo, o via link con qualsiasi chat.
    Brevi lezioni insegnano le catene, il controllo e il doppio regalo. C’è un nuovo enigma ogni giorno, e una revisione che ti mostra cosa provare la prossima volta.
    Funziona offline. Niente account, niente pubblicità, e niente viene caricato online.
