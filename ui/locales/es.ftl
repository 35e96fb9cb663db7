# Language: Español
# Model-translated from en.ftl.

title = Puntos y cajas

you = Tú
computer = Máquina
coach = Guía
player-lettered = Jugador { $letter }
player-count = { $count } jugadores
other-player = el rival
guest = Invitado
me = Yo
name = Nombre
face = Cara
colour = Color
face-name = { $face ->
    [bear] Oso
    [rabbit] Conejo
    [fox] Zorro
    [owl] Búho
    [frog] Rana
    [dog] Perro
    [mouse] Ratón
    [pig] Cerdito
    [lion] León
    [chick] Pollito
    [robot] Robot
   *[cat] Gato
}
colour-name = { $colour ->
    [amber] Ámbar
    [green] Verde
    [pink] Rosa
    [violet] Violeta
    [cyan] Turquesa
    [lime] Lima
    [slate] Gris
   *[blue] Azul
}
who-is-playing = ¿Quién juega?
who-so-far = ¿Quién ha jugado hasta ahora?
switch = Cambiar
switch-from = { $name }: cambiar a otra persona
add-person = Añadir persona
edit-person = Cambiar nombre y cara: { $name }
name-and-face = Nombre y cara
people-note = Cada persona tiene su puntuación, sus lecciones y sus retos.
remove-person = Quitar
removed-people = Personas quitadas
removed-note = No se pierde nada suyo. Elige a alguien para que vuelva.
done = Listo

turn = { $who ->
    [you] Tu turno
   *[other] Turno de { $name }
}
go-again = { $who ->
    [you] ¡Caja! Juega otra vez
   *[other] { $name } juega otra vez
}
thinking = { $name } está pensando…
wins = { $who ->
    [you] ¡Ganas { $score }!
   *[other] { $name } gana { $score }.
}
tie = Empate, { $score }.
with-help = { $result } Con ayuda.
list-separator = {", "}
shared-first = Empate en cabeza: { $names } y { $last }, { $score }.
lines-left = { $left }/{ $all } líneas libres
wins-here = { $wins ->
    [one] { $wins } victoria aquí
   *[other] { $wins } victorias aquí
}
wins-but-not-this = { $wins }, { $standing ->
    [weakened] esta no: la máquina se atascó
   *[helped] esta no: tuviste ayuda
}
practice = Partida de práctica
tally-against-computer = Ganadas { $won }, perdidas { $lost }{ $tied ->
    [0] {""}
   *[other] , empates { $tied }
}
tally-at-table = Hasta ahora: { $wins }{ $tied ->
    [0] {""}
   *[other] , empates { $tied }
}
play-again = Otra vez
bring-back = Recuperar partida
take-the-rest = Tomar todas
first-turn = Toca entre dos puntos
skill-question = O dinos qué tal juegas
skill-name = { $skill ->
    [new] Primera vez
    [good] Juego bien
   *[played] Ya he jugado
}
home = Salir de la partida. Queda guardada
this-game = Esta partida
next-opponent = Ahora: { $name }
next-opponent-on = { $name } en { $size }
welcome-note = Aprende en un minuto
help-costs-win = ¡Te ayudo con gusto! Eso sí: ganar con Deshacer, Pista o Cadenas no cuenta.
not-now = Ahora no
undo-anyway = Sí, deshacer
hint-anyway = Ver la pista
chains-anyway = Ver cadenas
computer-failed = La máquina se atascó. Puede seguir sin pensar mucho, pero entonces ganar no contará.
play-on = Seguir jugando
earned-win = { $wins ->
    [1] Tu primera victoria: { $level }, { $size }
   *[other] Victoria n.º { $wins }: { $level }, { $size }
}
earned-nothing = { $standing ->
    [weakened] La máquina se atascó, así que no cuenta
    [unplayed] No jugaron todos, así que no cuenta
    [practice] Era de práctica, así que no cuenta
   *[helped] Tuviste ayuda, así que no cuenta
}
earned-tie = Te faltó una caja para ganar
earned-repeat = Ya había terminado antes, así que no cuenta
earned-loss = En Repaso verás qué probar la próxima vez
earned-at-table = ¡Felicidades a todos!
next-step = Ahora: { $step }
next-swap = Empieza el otro
next-empty-board = Tablero vacío
undo = Deshacer
restart = Reiniciar
hint = Pista
chains = Cadenas
review = Repaso
learn = Aprender
back = Atrás
close = Cerrar
dismiss = Cerrar aviso

board = Tablero
line-name = { $direction ->
    [horizontal] { $name }, línea horizontal, fila { $row }, columna { $column }
   *[vertical] { $name }, línea vertical, fila { $row }, columna { $column }
}
line-safe = { $line }, segura
line-giving = { $line }, regala una caja
describe = Describir la posición
describe-score = Marcador: { $scores }.
describe-lines = Líneas que quedan: { $left }. Líneas seguras: { $safe }.
describe-offer = Cajas para tomar ahora: { $boxes }, empezando por { $line }.
describe-chain = de { $boxes } en { $line }
describe-chains = Cadenas: { $list }.
describe-loops = Anillos: { $list }.
line-closing = { $boxes ->
    [one] { $line }, cierra una caja
   *[other] { $line }, cierra dos cajas
}
line-drawn = { $who ->
    [you] { $line }, trazada por ti
   *[other] { $line }, trazada por { $name }
}
line-preset = { $line }, trazada antes de la partida
line-valued = { $line }, acaba en { $margin }
box-open = Caja, fila { $row }, columna { $column }, { $sides ->
    [one] { $sides } lado trazado
   *[other] { $sides } lados trazados
}
box-owned = Caja, fila { $row }, columna { $column }, { $who ->
    [you] tuya
   *[other] de { $name }
}
box-place = fila { $row }, columna { $column }
green-boxes = Cajas verdes: { $list }
chain-name = { $kind ->
    [loop] Anillo
   *[chain] Cadena
} de { $boxes }, desde la fila { $row }, columna { $column }
drew = { $who ->
    [you] Trazaste
   *[other] { $name } trazó
}: { $line }{ $boxes ->
    [0] {"."}
    [one] , y se cerró una caja.
   *[other] , y se cerraron dos cajas.
}

play = Jugar
place-play = Jugar
new-game = Nueva partida
change = Elegir otro
your-even-match = Rival a tu nivel
play-together = Jugar juntos
on-this-device = En este dispositivo
invite-a-friend = Invitar a alguien
no-unfinished-games = Si dejas una partida a medias, te espera aquí.
your-move = Te toca
move-of = Le toca a { $name }
who-plays = ¿Quién juega aquí?
goes-first = Empieza
player-kind = { $kind ->
    [computer] Máquina
   *[person] Juega en este dispositivo
}
swap = Invertir
add-player = Añadir
remove-player = Quitar a este jugador
other-board = Otro
head-start = Ventaja
no-head-start = Nadie
head-start-boxes = { $boxes ->
    [one] Empieza con { $boxes } caja
   *[other] Empieza con { $boxes } cajas
}
head-start-of = { $who ->
    [you] Empiezas
   *[other] { $name } empieza
} con { $boxes ->
    [one] { $boxes } caja
   *[other] { $boxes } cajas
}
fewer-boxes = Una caja menos
more-boxes = Una caja más
should-be-even = Así debería estar igualado
make-it-even = Igualar: { $name } +{ $boxes }
more-choices = Reloj y líneas de inicio
starting-lines = Líneas de inicio
is-rated = Esta partida cuenta para tu puntuación.
level-of-five = Nivel { $number }
computers-alike = Con tres o cuatro jugadores, todas las máquinas juegan al mismo nivel, y no pasan de Difícil.
two-people = Otra persona
more = Más
opponent = Rival
level-capped = Con 3 o 4 juega como Difícil
seat = Juegas como
rows = Filas
columns = Columnas
start = Empezar
start-name = { $start ->
    [swedish] Sueco
    [icelandic] Islandés
    [quick] Rápido
   *[empty] Vacío
}
start-note = { $start ->
    [swedish] Todo el borde ya está trazado.
    [icelandic] El borde izquierdo y el de abajo ya están trazados.
    [quick] Un tercio de las líneas ya está trazado, al azar.
   *[empty] Aún no hay ninguna línea trazada.
}

level-name = { $level ->
    [button] Botón
    [pip] Pip
    [easy] Fácil
    [poppy] Poppy
    [fern] Fern
    [juniper] Juniper
    [basil] Basil
    [olive] Olive
    [rook] Rook
    [marlow] Marlow
    [hard] Difícil
    [quill] Quill
    [sage] Sage
    [wren] Wren
    [otto] Otto
    [iris] Iris
    [expert] Experto
    [onyx] Onyx
    [vega] Vega
    [atlas] Atlas
    [nova] Nova
    [master] Maestro
   *[medium] Medio
}
level-style = { $level ->
    [button] A menudo no ve una caja, sobre todo con el tablero lleno. Aprovéchalo.
    [pip] Traza donde sea y a veces no ve una caja. Nunca traces el tercer lado.
    [easy] Toma una caja si la ve y nunca piensa más allá. Tú traza líneas seguras.
    [poppy] Solo mira dos líneas antes de trazar. Tú juega seguro y espera el regalo.
    [fern] Juega seguro hasta que cuesta ver líneas seguras. Busca tú las últimas.
    [juniper] No regala al principio, pero luego abre cualquier cadena. Tú abre la más corta.
    [basil] Da primero las cajas sueltas, pero confunde las cadenas. Cuéntalas.
    [olive] Cuenta hasta tres cajas y confunde las cadenas más largas. Dale la más corta.
    [rook] Te deja dos cajas, pero solo para ganar diez. Haz cadenas más cortas.
    [marlow] Usa el doble regalo en cadenas, nunca en anillos. Dale uno y toma el control.
    [hard] Usa el doble regalo y no falla en las últimas 16 líneas. Toma tú antes el control.
    [quill] Calcula el final cuando quedan diez cadenas y líneas seguras. Cuenta tú antes.
    [sage] Ve el final cuando quedan 13 cadenas y líneas seguras. Cuenta tú antes las largas.
    [wren] Sacrifica una caja por el control, pero tarde. Sacrifica tú primero.
    [otto] Ve el final de lejos, pero va sin plan. Tú planea pronto las cadenas largas.
    [iris] Ve más lejos que Otto, pero empieza sin plan. Ten tú uno.
    [expert] Lucha por el control y sacrifica una caja por él. Tú forma pronto las cadenas.
    [onyx] Ve más lejos que Experto. Solo flojea en sus primeras líneas.
    [vega] No falla en la segunda mitad de la partida. Gánale en la primera.
    [atlas] Calcula a fondo, pero empieza sin plan. Prueba un tablero grande.
    [nova] Piensa como Maestro, pero menos a fondo. Tú busca el control desde el inicio.
    [master] Nunca pierde en el 4×4 vacío. Prueba el 5×5: ahí empieza adivinando.
   *[medium] Juega seguro y regala poco, pero lo toma todo. Tú usa el doble regalo.
}
even-match = A tu nivel
no-rating = { $games ->
    [one] Termina una partida más
   *[other] Termina { $games } partidas más
} contra la máquina en el tablero vacío de 4×4 o 5×5 para ver tu puntuación.
your-rating = Tu puntuación
rating-course = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}, entre { $low } y { $high }
score-against = Ganadas { $won }, perdidas { $lost }{ $tied ->
    [0] {""}
   *[other] , empates { $tied }
}
show-ratings = Mostrar puntuaciones
earned-by-forfeit = Victoria: { $name }
resign-costs-rating = Tu puntuación bajará.
stars-note = Cada una de tus tres primeras victorias contra un rival da una estrella.
wins-by-board = Victorias por tablero
resign = Rendirse
resign-warning = { $who ->
    [you] La partida termina y la pierdes tú.
   *[other] La partida termina y la pierde { $name }.
}
forfeits = { $how ->
    [time] { $who ->
        [you] Se te acabó el tiempo.
       *[other] { $name } se quedó sin tiempo.
    }
   *[resigned] { $who ->
        [you] Te rendiste.
       *[other] { $name } se rindió.
    }
}
clock = Reloj
clock-name = { $minutes ->
    [0] No
   *[other] { $minutes } min
}
clock-note = { $seconds ->
    [0] Con reloj, pierde quien se queda sin tiempo.
   *[other] Cada línea te da { $seconds } s más. Pierde quien se queda sin tiempo. La máquina no tiene reloj.
}

says-hello = { $level ->
    [button] Qué sueño… ¡ah, hola!
    [pip] ¡Vamos, vamos, vamos!
    [easy] ¡Hola! Será divertido.
    [poppy] ¡A que no me atrapas!
    [fern] Hola. Vamos despacito.
    [juniper] Qué buen día para jugar.
    [basil] A ver, ¿qué se cocina hoy?
    [olive] Uno, dos, tres… ¡ya!
    [rook] ¿Traes algo que brille?
    [marlow] ¡Todos a bordo!
    [hard] A ver qué sabes hacer.
    [quill] Página en blanco. Empecemos.
    [sage] Siéntate y respira.
    [wren] Pajarito, pero con planes.
    [otto] Muy buenas. Toma asiento.
    [iris] Tengo los ojos bien abiertos.
    [expert] Cada línea importa. Adelante.
    [onyx] Adelante.
    [vega] Todo listo para despegar.
    [atlas] Exploremos este tablero.
    [nova] ¡Que salten chispas!
    [master] Te esperaba. Juguemos.
   *[medium] Hola. ¿Empezamos?
}
says-own-run = { $level ->
    [button] ¡Uy! ¿Son todas mías?
    [pip] ¡Yujuuu! ¡Cajas!
    [easy] ¡Mira cuántas cajas!
    [poppy] ¡Pop, pop, pop!
    [fern] Oh, mi jardincito crece.
    [juniper] ¡Como recoger moras!
    [basil] Mmm, qué buen plato.
    [olive] ¡Una, dos, tres… y a contar!
    [rook] ¡Brillan! Mías, todas mías.
    [marlow] Buena pesca.
    [hard] Así se hace.
    [quill] Esto va a mi cuaderno.
    [sage] La paciencia da frutos.
    [wren] ¡Pica, pica, pica!
    [otto] Sumamente agradable.
    [iris] Da gusto verlo.
    [expert] Recogidas con orden.
    [onyx] Mías.
    [vega] ¡Una nueva constelación!
    [atlas] Más tierras en mi mapa.
    [nova] ¡Bum! ¡Reacción en cadena!
    [master] Gracias.
   *[medium] Me las quedo, gracias.
}
says-your-run = { $level ->
    [button] Anda, ¿adónde se fueron?
    [pip] ¡Guau, hazlo otra vez!
    [easy] ¡Qué bien, te llevas muchas!
    [poppy] ¡Eh, esas las quería yo!
    [fern] Qué buena cosecha.
    [juniper] Tu cesta se va llenando.
    [basil] ¡Déjame un poquito!
    [olive] Con esas perdí la cuenta.
    [rook] ¡Cra, cra! ¡Mi tesoro!
    [marlow] Llevas las redes llenas.
    [hard] Mm. Nada mal.
    [quill] Tengo que apuntar eso.
    [sage] El río corre hacia ti.
    [wren] Se me erizan las plumas.
    [otto] ¡Caramba! Bien jugado.
    [iris] Eso sí que hay que verlo.
    [expert] Una jugada limpia.
    [onyx] Anotado.
    [vega] Esas brillan para ti.
    [atlas] Descubriste tierras nuevas.
    [nova] ¡Guau, fuegos artificiales!
    [master] Bien hecho.
   *[medium] Buena tanda.
}
says-won = { $level ->
    [button] ¿Gané yo? ¿De verdad?
    [pip] ¡Yupi! ¿Otra?
    [easy] Qué divertido. ¿Una más?
    [poppy] ¡Tachán!
    [fern] Qué bien brotó todo.
    [juniper] ¡Qué dulce! Gracias por jugar.
    [basil] Quedó en su punto.
    [olive] Me salieron las cuentas.
    [rook] Me las llevo al nido.
    [marlow] Llegué a buen puerto.
    [hard] Entrena y vuelve.
    [quill] Y colorín colorado…
    [sage] Cada partida enseña algo.
    [wren] Nada mal para un pajarito.
    [otto] Espléndida partida, gracias.
    [iris] Qué vista desde aquí.
    [expert] Repasemos esta partida.
    [onyx] Hecho.
    [vega] Misión cumplida.
    [atlas] El mapa está completo.
    [nova] ¡Esto fue la bomba!
    [master] Gracias por la partida.
   *[medium] Buena partida, gracias.
}
says-lost = { $level ->
    [button] ¡Ganaste! Hora de la siesta.
    [pip] ¡Lo lograste! ¿Otra?
    [easy] ¡Muy bien, ganaste!
    [poppy] ¡Me atrapaste!
    [fern] Contigo todo florece.
    [juniper] Toda tuya, y bien merecida.
    [basil] Mis felicitaciones al chef.
    [olive] Creo que conté mal.
    [rook] ¡Me vaciaste el nido!
    [marlow] ¡Tocado y hundido!
    [hard] Mis respetos. Me ganaste.
    [quill] Tu cuento fue el mejor.
    [sage] Hoy aprendo yo de ti.
    [wren] ¡Volaste más alto que yo!
    [otto] Me quito el sombrero.
    [iris] Viste más que yo.
    [expert] Excelente. De verdad.
    [onyx] Impresionante.
    [vega] Eres una estrella.
    [atlas] Diste con una ruta que no vi.
    [nova] ¡Brillaste más que yo!
    [master] Me inclino ante ti.
   *[medium] Buena partida. Te la ganaste.
}

shapes = Figuras
shape = Figura
own-shape = Figura de { $boxes }
your-shapes = Tus figuras
surprise-me = Al azar
draw-a-shape = Dibuja la tuya
change-shape = Cambiar la figura
shaping-note = Toca una caja para quitarla, y un hueco para volver a ponerla.
take-box-out = Quitar la caja de la fila { $row }, columna { $column }
put-box-back = Volver a poner la caja de la fila { $row }, columna { $column }
journey = El Viaje
journey-note = { $world } · Ahora: { $stop }
journey-done = ¡Tienes todas las estrellas!
map = Mapa
star-count = { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
stars-of-three = Estrellas: { $stars } de 3
stop-locked = Por desbloquear
against-name = Contra { $name }.
goal-win = Ganar
goal-boxes = { $boxes ->
    [one] { $boxes } caja
   *[other] { $boxes } cajas
}
no-stars-with-help = Con ayuda no se ganan estrellas
earned-stars = { $boxes ->
    [0] ¡Las tres estrellas!
    [one] Acaba con { $boxes } caja para otra estrella
   *[other] Acaba con { $boxes } cajas para otra estrella
}
world-name = { $world ->
    [garden] El Jardín
    [harbour] El Puerto
    [wilds] La Selva
    [town] La Ciudad
    [kingdom] El Reino
   *[space] El Espacio
}
world-idea = { $world ->
    [garden] Toma cajas y traza líneas seguras.
    [harbour] Regala lo menos posible.
    [wilds] Deja dos cajas para ganar muchas más.
    [town] Los anillos no son como las cadenas.
    [kingdom] Cuenta las cadenas largas y logra el control.
   *[space] Sacrifica una caja en el momento justo.
}
shape-name = { $shape ->
    [plus] Cruz
    [steps] Escalera
    [ring] Aro
    [mushroom] Champiñón
    [heart] Corazón
    [flower] Flor
    [tree] Árbol
    [butterfly] Mariposa
    [boat] Barco
    [duck] Pato
    [anchor] Ancla
    [lighthouse] Faro
    [fish] Pez
    [crab] Cangrejo
    [octopus] Pulpo
    [whale] Ballena
    [dog] Perro
    [cat] Gato
    [turtle] Tortuga
    [giraffe] Jirafa
    [rabbit] Conejo
    [fir] Abeto
    [snake] Serpiente
    [elephant] Elefante
    [key] Llave
    [cup] Taza
    [umbrella] Paraguas
    [car] Coche
    [shirt] Camiseta
    [train] Tren
    [bell] Campana
    [house] Casa
    [flag] Bandera
    [sword] Espada
    [shield] Escudo
    [diamond] Diamante
    [ghost] Fantasma
    [crown] Corona
    [trophy] Trofeo
    [castle] Castillo
    [rocket] Cohete
    [moon] Luna
    [plane] Avión
    [saucer] Ovni
    [robot] Robot
    [alien] Marciano
    [star] Estrella
   *[sun] Sol
}
stop-tip = { $stop ->
    [plus] Si cierras una caja, juegas otra vez.
    [steps] Busca una caja con tres lados.
    [ring] El hueco del medio no es una caja.
    [mushroom] Intenta no trazar el tercer lado.
    [heart] Cuenta los lados antes de trazar.
    [flower] Una línea puede tocar dos cajas. Mira las dos.
    [tree] Juega seguro y espera el regalo.
    [butterfly] Cada ala esconde algunas líneas seguras.
    [boat] Si tienes que regalar, regala poco.
    [duck] El pico es solo una caja.
    [anchor] Sigue la cadena hasta el final antes de abrirla.
    [lighthouse] Abre primero la cadena más corta.
    [fish] Ojo con la cola.
    [crab] Las patas salen baratas, y el cuerpo, caro.
    [octopus] Cuenta las cajas de cada brazo.
    [whale] Guarda las gotas sueltas para cuando toque regalar.
    [dog] Deja las dos últimas cajas de una cadena y verás.
    [cat] Dos cajas por la siguiente cadena son una ganga.
    [turtle] Ve despacio al final de cada cadena.
    [giraffe] ¿Quién tendrá que abrir ese cuello tan largo?
    [rabbit] Toma entera la última cadena, y solo la última.
    [fir] Rook usa el doble regalo si el premio es grande.
    [snake] Córtala en trozos o llévatela entera.
    [elephant] Mantén el control, cadena tras cadena.
    [key] El doble regalo en un anillo cuesta cuatro cajas.
    [cup] Cuidado con el anillo del asa.
    [umbrella] Regala un anillo antes que una cadena.
    [car] Un anillo puede rodear cada ventanilla.
    [shirt] Abre las cadenas de dos por el medio.
    [train] ¿Vale aquí cuatro cajas el control? Cuenta antes.
    [bell] Los anillos encarecen el control. Hazlos si vas perdiendo.
    [house] A veces lo mejor es tomarlo todo.
    [flag] Cuenta las cadenas largas mientras crecen.
    [sword] ¿Una cadena en la hoja, o dos?
    [shield] Dar pronto una caja puede poner la cuenta a tu favor.
    [diamond] Parte una cadena en dos para cambiar la cuenta.
    [ghost] Planea pronto. Otto ve el final de lejos.
    [crown] Si unes dos cadenas, la cuenta también cambia.
    [trophy] Decide una parte y luego cuenta la otra.
    [castle] Cada muro que levantas decide una cadena.
    [rocket] Aquí se puede ganar. Descubre cómo antes que Experto.
    [moon] Experto dará una caja por el control. Adelántate.
    [plane] Mira cada ala por separado.
    [saucer] Vega no falla en la segunda mitad.
    [robot] El cuello parte el tablero en dos.
    [alien] Mantén tus opciones abiertas todo lo que puedas.
    [star] Un solo fallo ya es demasiado. Tómate tu tiempo.
   *[sun] Aquí pierde hasta Maestro, si juegas bien.
}

preferences = Ajustes
sound = Sonido
haptics = Vibración
motion = Animación
chatter = Los rivales hablan y hacen muecas
line-help = Indicar las líneas seguras al lector de pantalla
undo-step = Al deshacer, quitar
undo-step-name = { $step ->
    [line] Una línea
   *[turn] Un turno
}
theme = Aspecto
theme-name = { $theme ->
    [light] Claro
    [dark] Oscuro
   *[system] Automático
}
language = Idioma
language-of-system = Automático

copy-result = Copiar resultado
copy-game = Copiar partida
share = Compartir
share-result = Compartir resultado
share-game = Compartir partida
share-failed = No se pudo compartir. Cópialo o expórtalo.
share-note = Un enlace lleva toda la partida y se abre en esta posición. No se sube nada.
copy-link = Copiar enlace
copy-record = Copiar las jugadas como texto
copy-picture = Copiar el tablero como texto
share-picture = Compartir una imagen
save-picture = Guardar una imagen
by-link = Jugar por enlace
link-games-note = Juega por cualquier chat: traza tu línea, envía el enlace y abre el que te devuelvan.
quick-is-short = Así se ahorra un tercio de los mensajes.
quick-is-shorter = Con el inicio rápido hacen falta menos mensajes.
open-a-link = Pegar enlace
friend = Rival
link-first-line = Traza la primera línea. Luego envía el enlace.
link-first-answer = Toca entre dos puntos. Luego devuelve el enlace.
link-decided = Ya está decidida: no hacen falta más enlaces.
name-in-link = Nombre para enviar, si quieres
send = Enviar
send-again = Reenviar
send-to-a-friend = Envía el enlace a alguien
send-to = Envía tu turno a { $name }
ask-for-rematch = Pide la revancha a { $name }
waiting-for-a-friend = Esperando a tu rival
waiting-for = Esperando a { $name }
not-sent = Aún sin enviar
link-tell-result = Envía el enlace para que tu rival se entere.
link-old = Ese enlace era antiguo. Así va la partida ahora.
link-other-start = No se usó ese enlace: tiene otro tablero u otras líneas de inicio.
link-rewritten = No se usó ese enlace: cambia la línea { $number } de { $ours } a { $theirs }.
link-not-yours = No se usó ese enlace: aquí no trazaste la línea { $number }, { $line }. Si la trazaste en otro sitio, abre primero el último enlace que enviaste.
link-cut-short = Le falta el final. Pídelo otra vez.
link-no-puzzle = Solo una partida de dos sin terminar puede ser un reto.
link-invitation = Juega conmigo a Puntos y cajas:
link-ending = Terminó nuestra partida de Puntos y cajas:
no-help-by-link = No hay pistas ni repaso hasta que termine la partida.
show-code = Mostrar el código para escanear
code-title = Escanea este código
code-note = Tu rival apunta al código con su cámara y se le abre la partida.
code-scanned = Ya lo tiene
rematch = Revancha
games-score = Juegos { $won }–{ $lost }
open-in-app = Abrir en la app instalada
shared-game = Partida compartida
continue-by-link = Seguir por enlace
with-names = Enviar también los nombres
share-puzzle = Compartir como reto
puzzle-greeting = ¿Encuentras la mejor línea? Un reto de Puntos y cajas:
shared-puzzle-brief = Eres { $letter }. Encuentra la mejor línea.
which-size = El texto no dice el tamaño del tablero. ¿Cuál era?
whose-box = El dibujo no dice de quién es la caja { $square }. ¿De quién son las cajas cerradas sin letra?
which-program = Dos programas escriben textos así, y este encaja con los dos. ¿De cuál viene?
file-cut-short = El archivo se corta antes del final.
bad-json = Al archivo le sobra o le falta una coma, una comilla, un corchete o una llave en la fila { $row }, columna { $column }.
link-own = Ese enlace era tuyo. Así va la partida ahora.
link-ready = Envía el enlace o toca el código para mostrarlo.
link-sent = Cuando te devuelvan un enlace, ábrelo.
link-greeting = Te toca en Puntos y cajas:
copied-to-send = Copiado. Pégalo en tu chat.
link-unreadable = Ese enlace no abre ninguna partida. { $cause }
your-games = Tus partidas
no-such-games = No hay ninguna partida así.
games-looking = Buscando en partidas anteriores…
filter-all = Todos
outcome = Resultado
status-name = { $status ->
    [won] Ganada
    [tied] Empatada
    [lost] Perdida
   *[unfinished] Sin terminar
}
against-level = Contra { $level }
against-people = Con amigos
against-link = Por enlace
helped = Con ayuda
delete-game = Borrar esta partida
game-deleted = Se borró la partida.
variation-count = { $count ->
    [one] { $count } variante
   *[other] { $count } variantes
}
comment-count = { $count ->
    [one] { $count } comentario
   *[other] { $count } comentarios
}
copied = Copiado.
copy-by-hand = Copia esto
copy-refused = No se pudo copiar. Selecciona este texto y cópialo tú:
summary =
    Puntos y cajas · { $setup }
    { $result }
    { $scores }
    { $tally }
under-way = Aún sin terminar
open-game = Abrir partida
open-label = Pega una partida, un enlace o un mensaje
open-file = Elegir un archivo
picture-who-moves = El dibujo no dice a quién le toca. ¿A quién?
read-as = { $form ->
    [link] Leída de un enlace
    [joined] Leída de un enlace de trmph.com
    [picture] Leída de un dibujo
    [dbl] Leída de un archivo .dbl
    [contest] Leída de un archivo de concurso
    [message] Encontrada en un mensaje
   *[record] Leída como lista de jugadas
}
too-long = Es demasiado largo para ser una partida: el límite es de { $limit } KB.
bad-encoding = No se pueden leer las letras del archivo. Guárdalo como UTF-8 e inténtalo de nuevo.
no-game-found = No se encontró ninguna partida. Una partida empieza por su tamaño, como 3x3 b1 a2.
several-games = Hay más de una partida, o un enlace está partido en dos. Pega una sola.
bad-row = «{ $text }» (fila { $row }) no encaja con las demás filas.
bad-piece = «{ $text }» (jugada { $place }) no es una línea libre, o tiene el color del jugador equivocado.
bad-owner = La caja { $square } necesita un dueño, A o B, si está cerrada, y ninguno si está abierta.
open-note = Las partidas que abres son de práctica: nunca cuentan como victoria.
open = Abrir
record-empty = No hay nada que abrir. Una partida empieza por su tamaño, como 3x3.
record-fault = «{ $word }» (palabra { $place }) { $fault ->
    [size] no es un tamaño. Una partida empieza por su tamaño, como 3x3.
    [range] no es un tablero de entre 1x1 y 10x10.
    [dot] es un punto, no una línea.
    [box] es una caja, no una línea.
    [off] está fuera del tablero.
    [twice] se traza dos veces.
    [hole] no es una caja del tablero, así que no se puede quitar.
    [hole-twice] se quita dos veces.
    [no-box] deja el tablero sin ninguna caja.
    [no-side] no es un lado de ninguna caja de esta figura.
    [name] no es un nombre de hasta 20 caracteres entre comillas.
    [bonus] no es una ventaja. En una partida de dos puede haber una, de 1 a 100 cajas, como bonus=B3.
    [players] no es un número de jugadores de 2p a 4p.
    [preset] no se puede montar. Tras quick, una línea con + debe ser segura. Una posición creada tiene dos jugadores y un dueño por caja cerrada, como b2=A.
   *[word] no es una línea. Una línea es una letra y un número, como b1.
}

your-data = Tus datos
data-note = Tus victorias, partidas y ajustes se quedan en este dispositivo. Nunca se sube nada.
new-version = Hay una versión nueva. La tendrás cuando vuelvas a cargar el juego.
privacy = Privacidad
privacy-policy =
    Puntos y cajas no recoge ningún dato sobre ti. No tiene cuentas, anuncios ni rastreo, y no sube nada a internet.
    Tus nombres, partidas, resultados y ajustes se guardan solo en tu dispositivo. En Yo → Tus datos puedes exportarlos o borrarlos.
    Tú decides qué sale del dispositivo. Un enlace lleva su partida. Un enlace para jugar con alguien lleva también la cara que elegiste, tu color, un número al azar que te representa y tu nombre, si lo pones. Quien tenga el enlace puede leer todo eso.
    En un navegador, los archivos del juego vienen del sitio que abres. Como en cualquier sitio, quien lo aloja ve tu dirección de internet y la dirección de la página, pero nunca lo que va después del signo #.
    La copia de seguridad de tu dispositivo puede incluir los datos del juego. Todo esto vale también para los niños.
cannot-start = Puntos y cajas no pudo iniciarse. Actualiza tu navegador o, en Android, la app «Android System WebView». Si ya está al día, permite JavaScript y vuelve a cargar la página.
export = Exportar a un archivo
exported = Tus datos se exportaron.
exported-in-part = El archivo solo tiene tus últimas partidas y resultados: no se pudo leer el resto.
transferring = Un momento…
downloading = Busca el archivo en tus descargas.
share-data = Compartir el archivo
export-failed = No se pudo guardar el archivo. Prueba en otro lugar.
load-failed = No se pudo cargar una parte del juego. Inténtalo otra vez o recarga la página.
import = Importar de un archivo
who-is-who = ¿Quién es quién?
import-note = Di de quién son estas partidas, para que lleguen a la persona correcta.
who-is = { $name }, en el archivo, es
who-is-unnamed = { $face } sin nombre, en el archivo, es
somebody-new = Alguien nuevo
import-now = Importar
imported = Importado: { $list }.
imported-nothing = No se añadió nada: ya tienes todo lo que hay en este archivo.
game-count = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
result-count = { $count ->
    [one] { $count } resultado
   *[other] { $count } resultados
}
setting-count = { $count ->
    [one] { $count } ajuste
   *[other] { $count } ajustes
}
deletion-count = { $count ->
    [one] { $count } borrado
   *[other] { $count } borrados
}
import-too-large = No se importó nada: el archivo ocupa más de 256 MB.
import-damaged = No se importó nada: el archivo está dañado o no se exportó de este juego.
import-foreign = No se importó nada: el archivo no es de Puntos y cajas.
import-not-kept = No se importó nada: no hay espacio o la memoria está bloqueada.
import-newer = No se importó nada: el archivo es de una versión más nueva. Actualiza el juego primero.
erase = Borrar mis datos
erase-warning = Esto borra para siempre de este dispositivo las partidas, victorias, lecciones, retos y ajustes de todos.
erase-confirm = Borrar todo
keep-data = Conservar
erased = Tus datos se borraron.
erase-failed = No se pudieron borrar tus datos. Inténtalo otra vez.
save-failed = La memoria está llena o bloqueada y no se guarda nada. Puedes seguir, pero exporta tus datos antes de salir.
unsaved = Sin guardar
export-short = Exportar
may-be-cleared = Este navegador puede borrar tus partidas. Para guardarlas, instala la página o expórtalas de vez en cuando.
trouble-unreadable = No se pudieron leer tus partidas y resultados anteriores. Recarga para intentarlo de nuevo.
saving-again = Ya se puede guardar de nuevo.
trouble-parts-lost = Parte de tus datos estaba dañada. El resto sigue aquí.
trouble-restored = Tus datos estaban dañados, así que se usa la última copia en buen estado.
trouble-started-afresh = Tus datos estaban dañados y se apartaron, así que empiezas de cero.
trouble-newer = Tus datos son de una versión más nueva, así que no se tocan y no se guarda nada.
trouble-blocked = La memoria está bloqueada, así que no quedará nada guardado al salir.

looking = Buscando la mejor línea…
search-failed = El guía se atascó. No es culpa tuya.
search-too-old = Navegador muy antiguo para el guía y los rivales fuertes. Actualiza navegador o sistema.
no-chains = Aún no hay cadenas.
reason-take = Toma la caja y juega otra vez.
reason-take-the-rest = { $boxes ->
    [one] Es la última caja. Tómala.
   *[other] Son las últimas cajas. Tómalas todas.
}
reason-take-all = Toma las { $boxes }: si dejas { $handout }, solo recuperas { $buys }.
reason-take-all-for-nothing = Toma las { $boxes }: si dejas { $handout }, no recuperas nada.
reason-take-then-decline = Toma esta, pero <double-deal>deja las { $handout } últimas</double-deal>: así ganas { $buys } más después.
reason-decline = <double-deal>Deja estas { $handout }</double-deal>: { $other } tendrá que jugar y tú ganas { $buys } más.
reason-decline-for = <double-deal>Deja estas { $handout }</double-deal>: { $other } tendrá que abrir { $kind ->
    [loop] el <loop>anillo</loop>
   *[chain] la <chain>cadena</chain>
} de { $boxes }.
reason-safe = Es <safe-line>segura</safe-line>: no traza el tercer lado de ninguna caja.
reason-count = Esto lleva a { $chains ->
    [one] una <long-chain>cadena larga</long-chain>
   *[other] { $chains } <long-chain>cadenas largas</long-chain>
}, y una <count>cuenta</count> { $parity ->
    [even] par
   *[odd] impar
} te ayuda.
reason-last-safe-line = Después de esta, { $other } se queda antes sin <safe-line>líneas seguras</safe-line>.
reason-control = Tras esta <safe-line>línea segura</safe-line>, si nadie falla, { $other } abre la primera <long-chain>cadena larga</long-chain>.
reason-without-control = Abrirás la primera <long-chain>cadena larga</long-chain>, pero te llevarás la mayoría de las cajas que quedan.
reason-sacrifice = <sacrifice>Sacrifica</sacrifice> { $boxes ->
    [one] una caja
   *[other] { $boxes } cajas
}: cualquier <safe-line>línea segura</safe-line> es peor.
reason-sacrifice-for-control = <sacrifice>Sacrifica</sacrifice> { $boxes ->
    [one] una caja
   *[other] { $boxes } cajas
}: si nadie falla, { $other } abre la primera <long-chain>cadena larga</long-chain>.
reason-middle = Abre estas dos por el medio, para que no te las puedan <double-deal>devolver</double-deal>.
reason-loop-first = Abre primero el <loop>anillo</loop>: ahí el <double-deal>doble regalo</double-deal> cuesta cuatro cajas, no dos.
reason-least = No hay <safe-line>líneas seguras</safe-line> y esta es la que menos regala: { $boxes ->
    [one] una caja
   *[other] { $boxes } cajas
}.
best-wins = Con esta línea puedes ganar por { $margin }.
best-ties = Con esta línea puedes empatar.
best-anyway = Ninguna línea es mejor que esta.
best-guess = Es pronto para saberlo, pero esta parece la mejor.
hint-gets-control = Así logras el <control>control</control>: tendrás respuesta a todo{ $regions ->
    [one] .
   *[other] {" "}en cada <region>región</region>.
}
hint-without-control = { $boxes ->
    [0] Parece la mejor.
   *[other] Toma las cajas que puedas.
} El rival tendrá el <control>control</control>, así que haz cadenas cortas.
verdict-best = No había línea mejor.
verdict-costs = Eso cuesta { $boxes ->
    [one] { $boxes } caja.
   *[other] { $boxes } cajas.
}
verdict-lost-win = Eso cuesta { $boxes ->
    [one] { $boxes } caja
   *[other] { $boxes } cajas
} y la victoria.
verdict-lost-tie = Eso cuesta { $boxes ->
    [one] { $boxes } caja
   *[other] { $boxes } cajas
} y el empate.

previous = Anterior
next = Siguiente
mistakes = Errores
lines-and-more = Más
analysis = Análisis
all-lines = Cada línea
stop-thinking = No pensar más
skip = Saltar
watch = Ver
story-control = { $who ->
    [you] Tuviste
   *[other] { $name } tuvo
} el <control>control</control> desde la línea { $number }, o quizá antes.
review-for = Ver: { $name }
moments-looking = Revisando la partida…
moment-of = { $name }: { $title }
moment-title = { $cause ->
    [missed-box] No viste { $boxes ->
        [one] una caja
       *[other] { $boxes } cajas
    }
    [gave-away] Regalaste { $boxes ->
        [one] una caja
       *[other] { $boxes } cajas
    }
    [gave-more] Diste más de lo necesario
    [declined-in-vain] Dejaste cajas por muy poco
    [declined-badly] Dejaste mal las cajas
    [took-the-last] Tomaste demasiadas cajas
    [opened-two-at-end] Abriste dos por un extremo
    [chain-before-loop] Abriste la cadena, no el anillo
    [missed-sacrifice] Era hora de dar una caja
    [count] La cuenta salió en tu contra
    [runs-out] Te faltó una línea segura
    [loses-control] Perdiste el control
    [short-chains] Las cadenas cortas fueron mal
    [chains-grow] Dejaste crecer las cadenas
    [chains-shrink] Acortaste tus cadenas largas
    [cheap-control] Dejaste barato el control
    [dear-control] El control te salió caro
   *[cost] Había una línea mejor
}
moment-why = { $cause ->
    [missed-box] Una caja tenía tres lados y se la dejaste a { $other }.
    [gave-away] Tu línea roja fue el tercer lado de una caja, y { $other } podía cerrarla.
    [gave-more] No había líneas seguras, pero tu línea roja dio a { $other } más que la verde.
    [declined-in-vain] Tu <double-deal>doble regalo</double-deal> costó más de lo que te dio.
    [declined-badly] Tras tu línea roja, { $other } podía devolverte las cajas.
    [took-the-last] Tomaste las últimas cajas y tuviste que <open>abrirle</open> otra cadena a { $other }.
    [opened-two-at-end] Así { $other } podía <double-deal>devolvértelas</double-deal>, y te tocaba otra vez.
    [chain-before-loop] En una cadena, { $other } paga dos cajas por el <double-deal>doble regalo</double-deal>; en un <loop>anillo</loop>, cuatro.
    [missed-sacrifice] Tras tu línea segura, te toca abrir la primera <long-chain>cadena larga</long-chain>.
    [count] Tras tu línea roja, la <count>cuenta</count> de cadenas largas da el <control>control</control> a { $other }.
    [runs-out] Tras tu línea roja, { $other } puede trazar la última <safe-line>línea segura</safe-line>.
    [loses-control] Tras tu línea roja, te toca abrirle a { $other } la primera <long-chain>cadena larga</long-chain>.
    [short-chains] Tras tu línea roja, { $other } saca más de las <chain>cadenas</chain> cortas.
    [chains-grow] { $other } se lleva de todos modos las <long-chain>cadenas largas</long-chain>, y tu línea roja las alargó.
    [chains-shrink] Te llevas de todos modos las <long-chain>cadenas largas</long-chain>, y tu línea roja las acortó.
    [cheap-control] Tras tu línea roja, { $other } paga menos cajas por mantener el <control>control</control>.
    [dear-control] Tras tu línea roja, pagas más cajas por mantener el <control>control</control>.
   *[cost] La línea verde gana { $boxes ->
        [one] una caja
       *[other] { $boxes } cajas
    } más que tu línea roja.
}
moment-advice = { $cause ->
    [missed-box] Antes de trazar, busca cajas con tres lados.
    [gave-away] No traces el tercer lado de una caja.
    [gave-more] Cuenta las cajas y da la cadena más corta.
    [declined-in-vain] Cuenta antes el resto. Aquí, toma todas.
    [declined-badly] Deja las cajas trazando el otro extremo.
    [took-the-last] Deja las últimas: traza el otro extremo.
    [opened-two-at-end] Abre las dos por el medio.
    [chain-before-loop] Abre antes el anillo.
    [missed-sacrifice] Busca un regalo pequeño para que le toque abrir al rival.
    [count] Cuenta las cadenas largas y crea o quita una.
    [runs-out] Hacia el final, cuenta cuántas líneas seguras dejarías.
    [loses-control] Piensa antes quién abrirá la primera cadena larga.
    [short-chains] Cuenta quién toma cada cadena corta.
    [chains-grow] Sin el control, mantén cortas las cadenas.
    [chains-shrink] Con el control, deja crecer las cadenas.
    [cheap-control] Sin el control, crea muchas cadenas y anillos.
    [dear-control] Con el control, haz pocas cadenas y evita los anillos.
   *[cost] Antes de trazar, piensa qué pasará después.
}
moment-green = { $cause ->
    [missed-box] La próxima vez, busca primero tres lados. La línea verde toma la caja.
   *[gave-away] La próxima vez, busca una línea como la verde. No regala nada.
}
moment-right = { $cause ->
    [missed-box] Esa caja es tuya, y juegas otra vez.
    [gave-away] Esa línea no regala nada.
   *[other] Esa línea es mejor que la de tu partida.
}
moment-wrong = Esa no
moment-threw-away = Esta línea te costó { $had ->
    [tie] el empate
   *[win] la victoria
}.
moment-times = Pasó { $times } veces en esta partida.
moment-marks = Línea { $number }: la línea roja es { $line }, y la verde, { $better }.
no-moments = No se encontró ningún error claro.
praise-title = Lo que salió bien
praise = { $merit ->
    [double-deal] Dejaste las últimas cajas de una cadena, y ese <double-deal>doble regalo</double-deal> fue un acierto.
    [sacrifice] Aquí <sacrifice>sacrificaste una caja</sacrifice>, y no había línea mejor.
    [run] { $count ->
        [one] Viste una caja y la tomaste.
       *[other] Tomaste { $count } cajas en un solo turno.
    }
   *[safe-lines] { $count ->
        [one] Encontraste una línea que no regalaba nada.
       *[other] Encontraste { $count } líneas que no regalaban nada.
    }
}
praise-none = Viniste a repasar tu partida. Así es como se mejora.
play-from-here = Jugar aquí
review-slider = Líneas trazadas
review-progress = Revisando la línea { $judged } de { $all }…
outlook-ahead = { $who ->
    [you] Puedes ganar por { $margin }.
   *[other] { $name } puede ganar por { $margin }.
}
outlook-tie = Sin errores, es empate.
outlook-solving = Pensando…
outlook-unknown = Es pronto para asegurarlo.
guess-likely = Parece que { $who ->
    [you] vas a ganar
   *[other] va a ganar { $name }
}.
guess-close = Parece que estará igualado.
guess-open = Es pronto para saberlo.
worth-a-look = Es solo una idea: prueba { $lines }.
guess-improving = Sigo pensando…
opening-choices = El número dice cómo acaba esa línea, y 0 es empate. Las simétricas no aparecen.
line-number = Línea { $number }
drew-line = { $who ->
    [you] Trazaste { $line }
   *[other] { $name } trazó { $line }
}
let-go = { $who ->
    [you] Dejaste
   *[other] { $name } dejó
} escapar { $had ->
    [tie] el empate
   *[win] la victoria
}
gave-ground = { $who ->
    [you] Tenías
   *[other] { $name } tenía
} una línea mejor
line-worth = { $line } { $outcome ->
    [win] gana por { $margin }
    [tie] empata
   *[loss] pierde por { $margin }
}
line-compared = { $drawn }, pero { $better }.
none-better = { $drawn }, y no hay línea mejor.
to-move = { $who ->
    [you] Te toca.
   *[other] Le toca a { $name }.
}
best-is = La mejor línea es { $line }.
draw-any-line = Traza cualquier línea, por ti o por el rival.
story-got-away = { $who ->
    [you] Fallaste
   *[other] { $name } falló
}, pero no pasó nada
story-nothing-thrown = { $who ->
    [you] No dejaste
   *[other] { $name } no dejó
} escapar victoria ni empate
story-lost-seat = En este tablero, { $letter } pierde si el otro no falla
story-lost-early = { $who ->
    [you] Tu partida
   *[other] La partida de { $name }
} ya estaba perdida antes de la línea { $number }
story-flawless = { $who ->
    [you] No cometiste
   *[other] { $name } no cometió
} ningún error
story-found = { $who ->
    [you] Encontraste
   *[other] { $name } encontró
} { $found ->
    [one] una <deciding>línea decisiva</deciding>.
   *[other] { $found } <deciding>líneas decisivas</deciding>.
}
story-mistakes = Errores: { $name } { $count }, { $other } { $others }.
story-unsolved = Era pronto para revisar { $count ->
    [one] { $count } línea.
   *[other] { $count } líneas.
}
see-line = Ver la línea { $number }
think-longer = Pensar más
best-play = Mejor juego
stop = Parar
back-to-game = A la partida
try-it = Inténtalo tú
all-figures = Valores
delete-variation = Borrar
nimbers = Nímeros
control-holder = { $who ->
    [you] Tienes
   *[other] { $name } tiene
} el <control>control</control>.
control-by-line = { $who ->
    [you] Logras
   *[other] { $name } logra
} el <control>control</control> con { $line }. Luego hay respuesta para cada línea.
control-by-answers = { $who ->
    [you] Tienes
   *[other] { $name } tiene
} el <control>control</control>, con respuesta para cada línea{ $regions ->
    [one] .
   *[other] {" "}en estas { $regions } <region>regiones</region>.
}
nimber-sum = Los <nimber>nímeros</nimber> dan { $sum }. La idea es dejar 0, { $total ->
    [0] y ninguna línea lo logra.
   *[other] y la próxima línea puede lograrlo.
}
nimber-loony = ☾ marca cajas ofrecidas: quien las toma puede <double-deal>devolver algunas</double-deal>, y así elige quién sigue.
nimber-unknown = Un <nimber>nímero</nimber> tardaba demasiado en salir, pero no hace falta.
no-nimbers = Aún no hay <nimber>nímeros</nimber>: el tablero debe partirse antes en <region>regiones</region> más pequeñas.
move-list = Líneas y variantes
list-start = Inicio
list-end = Fin
seat-here = { $turn ->
    [moves] { $letter }, le toca
   *[waits] { $letter }
}
play-from-here-note = Es de práctica y nunca cuenta como victoria. Con Atrás vuelves a esta línea.
set-up = Crear posición
set-up-note = Toca una línea para ponerla o quitarla, y una caja para cambiar su dueño.
who-moves = A quién le toca
clear = Vaciar
comment = Comenta aquí
study-name = Nombre
line-of = Línea { $number } de { $all }
give-box = Dar a { $letter } la caja de la fila { $row }, columna { $column }

lessons = Lecciones
course = Curso
continue = Continuar
lesson-of = { $chapter } · lección { $number } de { $all }
course-done = Ya hiciste todas las lecciones. Elige una para repetirla.
studies = Estudios
studies-note = Tableros guardados
lesson-count = { $count ->
    [one] { $count } lección
   *[other] { $count } lecciones
}
step-count = { $count } posiciones
step-of = Paso { $step } de { $all }
solved-of = Resueltos: { $solved } de { $all }
right = ¡Bien!
right-with-help = Bien, con ayuda.
done-with-help = Listo, con ayuda
nimbers-here = Aquí: { $sum }.
one-more = Ahora, una más.
next-lesson = Próxima lección
play-level = Jugar con { $name }
now-beat = Ahora gana a { $name }
nudge-me = Ayuda
watch-this = Esa no. Mira lo que pasa…
watch-again = Ver otra vez
look-there = Mira en las cajas verdes.
nimbers-nudge = Una línea hace que los <nimber>nímeros</nimber> se anulen.
nimbers-answer = Con esta línea los <nimber>nímeros</nimber> se anulan: { $sum }.
nimbers-missed = Tu línea dejó { $sum }, no 0. Así yo podía anular los <nimber>nímeros</nimber>.
ends-at = Sin errores acaba { $own }–{ $other }.
tap-box = La cadena que pasa por la fila { $row }, columna { $column }
show-why = Ver por qué
why-found = ¡Bien! No hay línea mejor.
back-to-review = Volver al repaso
glossary = Palabras del juego
any-position = Cualquier posición
first-game = Tu primera partida
cue-first = Toca aquí para trazar una línea
cue-draw = Te toca. Traza una línea
cue-close = ¡Cierra la caja!
cue-again = ¡Es tuya! Sigue tú
cue-wait = Ahora me toca a mí
cue-done = Gana quien tiene más cajas. { $result }
play-for-real = Jugar de verdad
chapter-title = { $chapter ->
    [first-boxes] Primeras cajas
    [double-deal] El doble regalo
    [price] El precio del control
    [counting] Contar cadenas
    [sacrifices] Sacrificios y remontadas
   *[plans] Jugar con un plan
}
lesson-title = { $lesson ->
    [boxes] Cajas y líneas extra
    [safe-lines] Líneas seguras
    [give-least] Regalar lo mínimo
    [last-safe-line] La última línea segura
    [long-chains] Cadenas largas
    [double-deal] El doble regalo
    [keep-control] Mantener el control
    [loops] Anillos
    [loop-first] Primero los anillos
    [chain-of-two] Una cadena de dos
    [take-all] Cuándo tomarlo todo
    [count] ¿Quién tendrá el control?
    [chain-rule] Contar si empiezas
    [second-seat] Contar si no empiezas
    [make-chain] Crear una cadena
    [sacrifice] El sacrificio
    [break-chain] Romper una cadena
    [behind] Cuando vas perdiendo
    [unsettled] Lo que aún puede cambiar
    [three-by-three] Un plan para 3×3
    [nimbers] Nímeros
   *[five-by-five] Un plan para 5×5
}
lesson-brief = { $lesson ->
    [boxes] Traza el cuarto lado de una caja y es tuya. Luego juegas otra vez. Toma las cuatro.
    [safe-lines] Quien traza el tercer lado de una caja la regala. Una <safe-line>línea segura</safe-line> no hace eso.
    [give-least] No quedan <safe-line>líneas seguras</safe-line>: tienes que <open>abrirme</open> una cadena. Abre la más corta.
    [last-safe-line] Quien se queda sin <safe-line>líneas seguras</safe-line> debe <open>abrir</open> una cadena. Traza la que no me deja ninguna.
    [long-chains] Una <chain>cadena</chain> de tres cajas o más es una <long-chain>cadena larga</long-chain>. Toca la que tiene la línea verde.
    [double-deal] Si tomas las tres, tendrás que <open>abrir</open> la cadena de seis. Toma solo una y traza el otro extremo para dejarme dos.
    [keep-control] Mientras yo abra cada cadena, tienes el <control>control</control>. Mantenlo con un <double-deal>doble regalo</double-deal> en todas menos en la última.
    [loops] En un <loop>anillo</loop>, el <double-deal>doble regalo</double-deal> deja cuatro cajas. Toma dos y traza la línea del medio de las cuatro últimas.
    [loop-first] Tienes que abrir algo largo. Abre el <loop>anillo</loop>: ahí mi <double-deal>doble regalo</double-deal> cuesta cuatro cajas, no dos.
    [chain-of-two] Si abres una cadena de dos por un extremo, puedo <double-deal>devolvértela</double-deal>. Ábrela por el medio.
    [take-all] El <double-deal>doble regalo</double-deal> cuesta cajas, y aquí recuperarías muy pocas. Tómalas todas.
    [count] 16 puntos y 2 <long-chain>cadenas largas</long-chain> suman 18. Si la suma es par, A tiene el <control>control</control>; si no, B. ¿Quién lo tiene?
    [chain-rule] Empezaste tú, así que en 3×3 quieres una <count>cuenta</count> par de cadenas largas. Parte el tablero en dos.
    [second-seat] Ahora eres B. En 3×3 quieres una <count>cuenta</count> impar: haz una <long-chain>cadena larga</long-chain>, no dos.
    [make-chain] Necesitas dos <long-chain>cadenas largas</long-chain> y solo hay una. Una sola línea crea la segunda.
    [sacrifice] Con cualquier <safe-line>línea segura</safe-line>, abrirás tú la cadena larga. <sacrifice>Sacrifica una caja</sacrifice> y la abriré yo.
    [break-chain] Eres B, y dos cajas van a formar otra <long-chain>cadena larga</long-chain>. <sacrifice>Sacrifícalas</sacrifice> antes.
    [behind] Tendré el <control>control</control>, pero las cadenas cortas y los <loop>anillos</loop> me dan poco. Haz que las largas no crezcan.
    [unsettled] Una <long-chain>cadena larga</long-chain> ya está decidida y necesitas dos. Juega en la <region>región</region> que aún no está decidida.
    [three-by-three] En 3×3, B quiere una <long-chain>cadena larga</long-chain> y A quiere dos. Eres B: que quede en una.
    [nimbers] Cada <region>región</region> muestra su <nimber>nímero</nimber>. Dos iguales suman 0, y entre *1, *2 y *3, dos cualesquiera suman el tercero. Deja una suma de 0.
   *[five-by-five] 5×5 tiene 36 puntos: A quiere una <count>cuenta</count> par y B una impar. Eres A: haz dos cadenas largas.
}
lesson-task = { $lesson ->
    [boxes] Toma todas las cajas que puedas.
    [safe-lines] Busca una <safe-line>línea segura</safe-line>.
    [give-least] Recorre cada <chain>cadena</chain> y dame lo menos posible.
    [last-safe-line] No me dejes ninguna <safe-line>línea segura</safe-line>.
    [long-chains] Toca cada <long-chain>cadena larga</long-chain>.
    [double-deal] Toma todas menos dos y oblígame a <open>abrir</open> la siguiente cadena.
    [keep-control] Mantén el <control>control</control> hasta la última cadena.
    [loops] He abierto un <loop>anillo</loop>. Mantén el <control>control</control>.
    [loop-first] Haz que el <control>control</control> me cueste lo más posible.
    [chain-of-two] Dame dos cajas que no pueda <double-deal>devolverte</double-deal>.
    [take-all] Cuenta lo que queda. ¿Vale la pena el <double-deal>doble regalo</double-deal>?
    [count] Suma los puntos y las <long-chain>cadenas largas</long-chain>. Los <loop>anillos</loop> no cuentan.
    [chain-rule] Empezaste tú. Haz par la <count>cuenta</count> de cadenas largas.
    [second-seat] Juegas en segundo lugar. Haz impar la <count>cuenta</count> de cadenas largas.
    [make-chain] Necesitas una <count>cuenta</count> par. Crea otra <long-chain>cadena larga</long-chain>.
    [sacrifice] Si juegas seguro, pierdes. Busca qué caja <sacrifice>sacrificar</sacrifice>.
    [break-chain] Necesitas una <count>cuenta</count> impar. Impide que crezca otra <long-chain>cadena larga</long-chain>.
    [behind] Déjame el <control>control</control>, pero haz que valga muy poco.
    [unsettled] <count>Cuenta</count> las cadenas ya decididas. Luego decide el resto a tu favor.
    [three-by-three] Con A, busca dos <long-chain>cadenas largas</long-chain>. Con B, una.
    [nimbers] Una línea puede bajar una región a cualquier <nimber>nímero</nimber> menor. Deja una suma de 0.
   *[five-by-five] Con A, haz par la <count>cuenta</count>. Con B, impar.
}
lesson-praise = { $lesson ->
    [boxes] Las cajas que caen una tras otra forman una <chain>cadena</chain>.
    [safe-lines] Mientras haya una <safe-line>línea segura</safe-line>, no tienes que regalar nada.
    [give-least] Diste una caja, y ahora yo tengo que <open>abrirte</open> una cadena.
    [last-safe-line] Cerca del final, mira qué <safe-line>líneas seguras</safe-line> quedan tras la tuya.
    [long-chains] Casi todas las partidas se ganan en las <long-chain>cadenas largas</long-chain>.
    [double-deal] Ese es el <double-deal>doble regalo</double-deal>: dos cajas para mí y la siguiente cadena para ti.
    [keep-control] Cada <double-deal>doble regalo</double-deal> cuesta dos cajas. En la última cadena, tómalas todas.
    [loops] Cuatro cajas es mucho: cuenta antes qué ganas con ellas.
    [loop-first] Si solo quedan cadenas largas y anillos, suele ser mejor abrir un <loop>anillo</loop>.
    [chain-of-two] Si abres una cadena de dos por el medio, no se puede hacer el <double-deal>doble regalo</double-deal>.
    [take-all] Paga por el <control>control</control> solo si te da más de lo que cuesta.
    [count] La <count>cuenta</count> dice quién tendrá el <control>control</control> mucho antes del final.
    [chain-rule] Quien empieza quiere que la suma de puntos y <long-chain>cadenas largas</long-chain> sea par.
    [second-seat] El segundo quiere que la suma de puntos y <long-chain>cadenas largas</long-chain> sea impar.
    [make-chain] Si la <count>cuenta</count> va en tu contra, una cadena larga más le da la vuelta.
    [sacrifice] Una caja es un precio bajo por el <control>control</control>.
    [break-chain] Una cadena que regalas cuando aún es corta nunca <count>cuenta</count>.
    [behind] Sin el <control>control</control>, mantén cortas las cadenas y crea <loop>anillos</loop>.
    [unsettled] Cuenta lo decidido y juega donde la <count>cuenta</count> aún puede cambiar.
    [three-by-three] En 3×3, A levanta un muro a través del tablero y B lo une todo en una cadena.
    [nimbers] Los <nimber>nímeros</nimber> suman 0. Vuelve a dejarlos así tras cada línea mía y tendrás el <control>control</control>.
   *[five-by-five] Divide un tablero grande en regiones y <count>cuenta</count> las cadenas largas de cada una.
}
cause-left-boxes = Tenías una caja para tomar. Ahora puedo { $boxes ->
    [one] tomarla yo.
   *[other] tomar hasta { $boxes }.
}
cause-declined-in-vain = Me dejas { $handout } cajas y solo recuperas { $buys }. Aquí conviene tomarlas todas.
cause-declined-for-nothing = Me dejas { $handout } cajas y no recuperas nada. Aquí conviene tomarlas todas.
cause-declined-badly = Eso no fue un <double-deal>doble regalo</double-deal>: puedo tomar esas { $handout } cajas o devolverlas, según me convenga.
cause-took-the-last = Tomaste las últimas cajas, así que te toca abrir { $kind ->
    [loop] el <loop>anillo</loop>
   *[chain] la <chain>cadena</chain>
} de { $boxes }.
cause-gave-boxes = Esa línea me regala { $boxes ->
    [one] una caja
   *[other] { $boxes } cajas
}, y aún tenías una <safe-line>línea segura</safe-line>.
cause-gave-more = Esa línea me regala { $boxes } cajas. Bastaba con dar { $fewer ->
    [one] una caja
   *[other] { $fewer } cajas
}.
cause-opened-two-at-end = Abriste estas dos por un extremo, así que <double-deal>te las devuelvo</double-deal>. Ahora tienes que trazar otra vez.
cause-chain-before-loop = En una <chain>cadena</chain>, mi <double-deal>doble regalo</double-deal> solo cuesta dos cajas. En el <loop>anillo</loop> costaría cuatro.
cause-missed-sacrifice = Si juegas seguro, te toca abrir la primera <long-chain>cadena larga</long-chain>. Era hora de <sacrifice>sacrificar</sacrifice> { $boxes ->
    [one] una caja
   *[other] { $boxes } cajas
}.
cause-count = Eso lleva a { $chains ->
    [one] una <long-chain>cadena larga</long-chain>
   *[other] { $chains } <long-chain>cadenas largas</long-chain>
}. Una <count>cuenta</count> { $parity ->
    [even] par
   *[odd] impar
} me da el <control>control</control>.
cause-runs-out = Te quedas antes sin <safe-line>líneas seguras</safe-line> y tienes que <open>abrirme</open> una cadena.
cause-loses-control = Ahora te toca abrir { $kind ->
    [loop] el <loop>anillo</loop>
   *[chain] la <chain>cadena</chain>
} de { $boxes }, y yo tengo el <control>control</control>.
cause-short-chains = De las <chain>cadenas</chain> cortas, tú te llevas { $own } y yo { $other }. Podías lograr un reparto mejor.
cause-chains-grow = El <control>control</control> es mío de todos modos, pero dejas crecer las <long-chain>cadenas largas</long-chain> a { $boxes } cajas en vez de { $instead }.
cause-chains-shrink = Mantienes el <control>control</control>, pero tus <long-chain>cadenas largas</long-chain> tienen { $boxes } cajas en vez de { $instead }.
cause-cheap-control = El <control>control</control> es mío de todos modos, pero ahora me sale barato. Más <loop>anillos</loop> o cadenas me harían pagar.
cause-dear-control = Mantienes el <control>control</control>, pero sale más caro: dos cajas por cadena y cuatro por <loop>anillo</loop>.
quiz-long-chains = Toca cada <long-chain>cadena larga</long-chain>.
quiz-favoured = Hay { $dots } puntos y empezó A. ¿A quién ayuda la <count>cuenta</count>?
slip-no-chain = Eso no es una <chain>cadena</chain>. Busca cajas con dos lados trazados.
slip-too-short = Esa cadena solo tiene { $boxes ->
    [one] una caja
   *[other] { $boxes } cajas
}. Una <long-chain>cadena larga</long-chain> tiene tres o más.
slip-loop = Eso es un <loop>anillo</loop>, y los anillos no se cuentan.
slip-other-seat = Ese no. Suma { $dots } puntos y { $chains ->
    [one] una <long-chain>cadena larga</long-chain>
   *[other] { $chains } <long-chain>cadenas largas</long-chain>
}. Si da par, ayuda a A; si da impar, a B.
nudge = { $nudge ->
    [take] Busca una caja que tenga tres lados.
    [weigh] Antes de tomar las últimas cajas, cuenta lo que tendrías que <open>abrir</open> después.
    [safe] Aún queda una <safe-line>línea segura</safe-line>. Mira las cajas de ambos lados.
    [last-safe-line] ¿Quién trazará la última <safe-line>línea segura</safe-line>? Intenta ser tú.
    [count] <count>Cuenta</count> las cadenas largas. ¿Qué línea deja el número que te conviene?
    [control] Busca la <safe-line>línea segura</safe-line> que me obliga a abrir la primera <long-chain>cadena larga</long-chain>.
    [without-control] Déjame el <control>control</control>, pero haz que valga poco.
    [sacrifice] Ninguna <safe-line>línea segura</safe-line> basta. ¿Qué podrías <sacrifice>sacrificar</sacrifice>?
    [middle] Importa por dónde <open>abres</open> una cadena de dos.
    [loop-first] ¿Dónde me costaría más un <double-deal>doble regalo</double-deal>?
    [least] Cuenta las cajas de cada <chain>cadena</chain> antes de abrir una.
   *[area] Fíjate bien en las cajas marcadas.
}
term-name = { $term ->
    [chain] Cadena
    [safe-line] Línea segura
    [open] Abrir una cadena
    [long-chain] Cadena larga
    [double-deal] Doble regalo
    [control] Control
    [loop] Anillo
    [count] La cuenta
    [region] Región
    [nimber] Nímero
    [deciding] Línea decisiva
   *[sacrifice] Sacrificio
}
term-meaning = { $term ->
    [chain] Cajas con dos lados trazados, unidas como un pasillo. Si cae una, caen todas.
    [safe-line] Una línea que no es el tercer lado de ninguna caja, y por eso no regala nada.
    [open] Trazar una línea en una cadena. El rival puede entonces tomar todas sus cajas.
    [long-chain] Una cadena de tres cajas o más. Quien la toma siempre puede dejar las dos últimas.
    [double-deal] Dejar las dos últimas cajas de una cadena trazando su otro extremo. Quien las toma debe trazar otra vez y abrir la siguiente cadena.
    [control] Tienes el control cuando el rival debe abrir cada cadena larga. Lo mantienes con dobles regalos. Suele dar la victoria, pero no siempre.
    [loop] Una cadena cerrada en círculo. El doble regalo en un anillo deja cuatro cajas, no dos.
    [count] El número de cadenas largas, sin anillos. Súmale los puntos: una suma par da el control al primer jugador, y una impar, al segundo. Así, el primero quiere una cuenta par en 3×3 y 5×5, e impar en 4×4. Si una línea ha cerrado dos cajas a la vez, es al revés.
    [region] Cajas que las líneas trazadas han separado del resto. Una línea en una región no cambia nada en otra.
    [nimber] Lo que vale una región en la lucha por el control: 0, *1, *2… Los iguales se anulan, y *1 + *2 = *3. Si dejas una suma de 0, tienes el control.
    [deciding] Una línea que mantuvo tu victoria o tu empate, cuando con otra que parecía igual de buena se te habría escapado.
   *[sacrifice] Regalar una caja o dos cuando aún hay líneas seguras, para ganar más después.
}
puzzles = Retos
puzzle = Reto
keep-going = Más retos
rated-puzzles = A tu nivel
rated-at = Puntuación { $rating }
by-theme = Temas
last-tried = Últimos intentos
not-solved = Aún sin resolver.
credit = { $credit ->
    [unaided] ¡Resuelto a la primera!
    [after-mistake] Resuelto, tras un error.
   *[helped] Resuelto con ayuda.
}
daily-puzzle = Reto del día
solve = Resolver
puzzle-brief = Eres { $letter }. { $goal ->
    [tie] Ya no puedes ganar, pero sí empatar. Encuentra cómo.
    [best] Busca una línea mejor.
   *[win] Encuentra cómo ganar.
}
puzzle-theme = El tema: { $topic }.
exercise-unchecked = No se pudieron comprobar tus líneas, así que este intento no cuenta.
exercise-go-on = Bien hasta aquí. ¿Y ahora?
streak = { $days ->
    [0] Aún sin racha
    [one] Racha de { $days } día
   *[other] { $days } días seguidos
}
best = récord: { $best }
daily-due = El reto del día te espera
day-to-come = El reto de ese día aún no ha llegado.
not-a-date = Ese enlace no tiene una fecha como 2027-01-07.
daily-five = Cinco al día
daily-five-note = Elegidos para ti
daily-five-done = ¡Listo por hoy!
weakest-theme = Te cuesta más · { $solved }
sprint = Carrera
sprint-note = Tres minutos
sprint-rules = Resuelve todos los que puedas en tres minutos. Cada vez son más difíciles, y al tercer fallo se acaba.
sprint-miss = Un fallo. La línea buena era la verde.
sprint-score = Resueltos: { $score }. Fallos: { $misses }.
sprint-over = Resolviste { $score }. Tu récord es { $best }.
sprint-record = Resolviste { $score }. ¡Es tu nuevo récord!
its-game = La partida
mistake-origin = Contra { $name }, { $date }.
on-paper = En papel
print = Imprimir
print-puzzles = Imprimir retos
print-paper = Imprimir hoja de puntos
print-failed = No se pudo imprimir.
print-study-note = Cada posición con un comentario será un reto. Si no hay comentarios, se usa la que estabas viendo.
sheet-theme = Tema
sheet-number = Hoja (1: la más fácil)
sheet-title = Puntos y cajas: { $topic }, hoja { $number }
sheet-answers = Soluciones. { $title }
sheet-task = { $goal ->
    [tie] Juega { $letter } y empata.
    [best] Juega { $letter }. ¿Qué es lo mejor?
   *[win] Juega { $letter } y gana.
}
calendar = Calendario
calendar-note = Elige un día para abrir su reto. Solo cuenta para la racha si lo resuelves ese mismo día. Un aro indica error o ayuda.
my-mistakes = Mis errores
mistakes-looking = Buscando…
mistakes-due = { $count ->
    [0] Hoy ninguno
   *[other] { $count } por repetir
}
mistakes-note = Si una línea te cuesta la victoria, el empate o muchas cajas contra la máquina, la posición vuelve aquí hasta que encuentres la línea correcta.
mistakes-examining = Revisando tus últimas partidas…
mistakes-waiting = { $count ->
    [one] Uno más vuelve
   *[other] Vuelven { $count } más, el primero
} el { $date }.
mistakes-none = No hay nada que repetir. Juega una partida y vuelve luego.
mistake-title = { $size }: { $goal ->
    [best] busca una línea mejor
    [tie] salva el empate
   *[win] busca la victoria
}
lesson-named = Lección: { $lesson }
its-lesson = Lección
mistake-brief = Trazaste la línea roja, { $line }, y dejaste escapar { $goal ->
    [tie] el empate
   *[win] la victoria
}. ¿Ves ahora cómo lograrlo?
mistake-brief-boxes = Trazaste la línea roja, { $line }, y te costó cajas. ¿Encuentras ahora la mejor?
mistake-found = ¡La encontraste! La próxima vez lo sabrás.
mistake-returns = Esa es la línea. Volverá otro día, para que la encuentres sin ayuda.
topic-name = { $topic ->
    [double-deal] El doble regalo
    [loops] Anillos
    [control] La lucha por el control
    [sacrifice] Sacrificios
   *[opening] Abrir una cadena
}
solved = Resuelto
try-again = Reintentar
show-answer = Ver solución
see-all = Ver todo

wins-title = Victorias
win-count = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}
head-to-head = Cara a cara
no-head-to-head = Termina una partida y aquí verás cómo vas contra ese rival.
games = Partidas
all-games = Todas las partidas
no-games = Juega una partida y se guardará aquí hasta que la borres.

how-to-play = Cómo jugar
about = Acerca de
version = Versión { $version }
licences = Licencias
help-rules =
    Por turnos, cada jugador traza una línea entre dos puntos vecinos.
    Traza el cuarto lado de una caja y será tuya, sin importar quién trazó los otros tres.
    Después de cerrar una caja tienes que trazar otra línea. Si no quieres tomar una caja, puedes dejarla.
    Cuando no quedan líneas, gana quien tenga más cajas.
help-tips-title = Consejos
help-tips =
    Cuenta los lados. El tercer lado regala la caja.
    Mira a los dos lados de una línea. Casi todas las líneas tocan dos cajas.
    Mira la cadena entera. Al abrir una caja regalas todas las que están unidas a ella.
    Deja las dos últimas cajas de una cadena larga y tu rival tendrá que abrir la siguiente. Es el doble regalo; las lecciones de Aprender te enseñan cómo.
help-levels-title = Los niveles
level-help = { $level ->
    [easy] Toma una caja cuando puede y, si no, traza cualquier línea. Tú juega líneas seguras y te regalará cajas.
    [hard] Conoce el doble regalo y no falla en las últimas 16 líneas. Antes no cuenta las cadenas largas, así que logra pronto el control.
    [expert] Ve hasta el final la lucha por el control cuando quedan pocas líneas seguras. Forma las cadenas largas antes de que pueda contarlas.
    [master] Juega 2×2 y 3×3 sin fallar: elige bien quién empieza. En el tablero vacío de 4×4, como mucho empatarás. En 5×5, su punto débil es el principio. En tableros más grandes lucha por el control desde la primera línea.
   *[medium] Juega líneas seguras y regala lo mínimo. Siempre lo toma todo, así que el doble regalo lo vence.
}
help-controls-title = Controles
help-controls =
    Toca cerca de una línea o arrastra de punto a punto. Si cambias de idea, desliza fuera del tablero.
    Desliza por una cadena abierta para tomar caja tras caja. En un tablero grande, arrastra para moverte y pellizca para hacer zoom.
    Las flechas, Inicio, Fin y Tab recorren las líneas. Enter o Espacio traza, D describe la posición y Esc sale del tablero.
    Ctrl+Z o ⌘Z deshace.
help-questions-title = Preguntas
help-questions =
    ¿Por qué no contó mi victoria?
    Solo cuentan las victorias de una persona contra una máquina, y sin usar Deshacer, Pista ni Cadenas.
    ¿Por qué la máquina me dejó dos cajas?
    Es el doble regalo. Después de tomarlas tienes que trazar otra línea y abrirle la siguiente cadena.
    Reinicié sin querer. ¿Desapareció mi partida?
    No. Toca «Recuperar partida» o búscala en Jugar, en «Tus partidas».
    ¿Qué significan los números del repaso?
    Cada uno dice por cuántas cajas gana (+) o pierde (−) esa línea, si nadie falla después.
    ¿Cómo puede un niño jugar una partida justa con un adulto?
    En Nueva partida, dale a uno unas cajas de ventaja. Después de una o dos partidas, la app te sugiere cuántas.
    ¿El juego necesita internet?
    No. No tiene cuentas ni anuncios, y no sube nada a internet.

store-subtitle = Juega y aprende sus secretos
store-summary = Traza líneas, cierra cajas y aprende sus secretos. Sin conexión y sin anuncios.
store-keywords = puntos,cajas,cuadritos,timbiriche,líneas,lápiz,papel,estrategia,retos,sin conexión,dos jugadores
store-description =
    Por turnos, cada jugador une dos puntos. Traza el cuarto lado de una caja y es tuya. Un niño aprende en diez segundos, y hay estrategia para toda la vida.
    Juega contra 23 rivales, desde el dormilón Botón hasta Maestro. Recorre el Viaje por 48 tableros con figuras. Juega con amigos en un mismo dispositivo, o por enlace en cualquier chat.
    Aprende las cadenas, el control y el doble regalo con lecciones cortas. Hay un reto nuevo cada día, y un repaso que te muestra qué probar la próxima vez.
    Funciona sin conexión. Sin cuentas, sin anuncios y sin subir nada a internet.
