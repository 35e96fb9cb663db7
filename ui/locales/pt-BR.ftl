# Language: Português (Brasil)
# Model-translated from en.ftl.

title = Jogo dos Pontinhos

you = Você
computer = Computador
coach = Treinador
player-lettered = Jogador { $letter }
player-count = { $count } jogadores
other-player = o rival
guest = Visitante
me = Eu
name = Nome
face = Rosto
colour = Cor
face-name = { $face ->
    [bear] Urso
    [rabbit] Coelho
    [fox] Raposa
    [owl] Coruja
    [frog] Sapo
    [dog] Cachorro
    [mouse] Rato
    [pig] Porco
    [lion] Leão
    [chick] Pintinho
    [robot] Robô
   *[cat] Gato
}
colour-name = { $colour ->
    [amber] Amarelo
    [green] Verde
    [pink] Rosa
    [violet] Roxo
    [cyan] Turquesa
    [lime] Verde-limão
    [slate] Cinza
   *[blue] Azul
}
who-is-playing = Quem vai jogar?
who-so-far = Quem jogou até agora?
switch = Trocar
switch-from = { $name }: trocar para outra pessoa
add-person = Nova pessoa
edit-person = Mudar nome e rosto: { $name }
name-and-face = Nome e rosto
people-note = Cada pessoa tem sua pontuação, suas lições e seus desafios.
remove-person = Remover
removed-people = Pessoas removidas
removed-note = Nada se perde. Escolha uma pessoa para trazê-la de volta.
done = Pronto

turn = { $who ->
    [you] Sua vez
   *[other] Vez de { $name }
}
go-again = { $who ->
    [you] Um quadrado! Jogue de novo
   *[other] { $name } joga de novo
}
thinking = { $name } está pensando…
wins = { $who ->
    [you] Vitória, { $score }!
   *[other] { $name } venceu por { $score }.
}
tie = Deu empate, { $score }.
with-help = { $result } Com ajuda.
list-separator = {", "}
shared-first = { $names } e { $last } dividem o 1º lugar, { $score }.
lines-left = { $left ->
    [1] Falta
   *[other] Faltam
} { $left }/{ $all } linhas
wins-here = { $wins ->
    [1] { $wins } vitória aqui
   *[other] { $wins } vitórias aqui
}
wins-but-not-this = { $wins }, { $standing ->
    [weakened] mas esta não: o computador travou
   *[helped] mas esta não: teve ajuda
}
practice = Partida de treino
tally-against-computer = Até agora: { $won } a { $lost }{ $tied ->
    [0] {""}
    [1] , { $tied } empate
   *[other] , { $tied } empates
}
tally-at-table = Até agora: { $wins }{ $tied ->
    [0] {""}
    [1] , { $tied } empate
   *[other] , { $tied } empates
}
play-again = Jogar de novo
bring-back = Recuperar última partida
take-the-rest = Pegar todo o resto
first-turn = Toque entre dois pontos
skill-question = Ou conte como você joga
skill-name = { $skill ->
    [new] Nunca joguei
    [good] Jogo bem
   *[played] Já joguei
}
home = Sair da partida. Ela fica guardada
this-game = Esta partida
next-opponent = A seguir: { $name }
next-opponent-on = { $name } no { $size }
welcome-note = Aprenda em um minuto
help-costs-win = Claro que ajudo! Só um aviso: vitória com Desfazer, Dica ou Correntes não conta.
not-now = Agora não
undo-anyway = Desfazer mesmo
hint-anyway = Ver a dica
chains-anyway = Ver correntes
computer-failed = O computador travou. Ele pode continuar sem pensar muito, mas aí a vitória não conta.
play-on = Continuar
earned-win = { $wins ->
    [1] Sua primeira vitória contra { $level } no { $size }
   *[other] Vitória nº { $wins } contra { $level } no { $size }
}
earned-nothing = { $standing ->
    [weakened] O computador travou, então não conta
    [unplayed] Nem todo mundo jogou, então não conta
    [practice] Foi treino, então não conta
   *[helped] Você teve ajuda, então não conta
}
earned-tie = Faltou só um quadrado para vencer
earned-repeat = Esta partida já tinha acabado, então não conta
earned-loss = A Revisão mostra o que tentar na próxima
earned-at-table = Todo mundo jogou bem
next-step = A seguir: { $step }
next-swap = Trocar quem começa
next-empty-board = Tabuleiro vazio
undo = Desfazer
restart = Recomeçar
hint = Dica
chains = Correntes
review = Revisão
learn = Aprender
back = Voltar
close = Fechar
dismiss = Dispensar

board = Tabuleiro
line-name = { $direction ->
    [horizontal] { $name }, linha horizontal, fileira { $row }, coluna { $column }
   *[vertical] { $name }, linha vertical, fileira { $row }, coluna { $column }
}
line-safe = { $line }, segura
line-giving = { $line }, entrega um quadrado
describe = Descrever a posição
describe-score = Placar: { $scores }.
describe-lines = Linhas que faltam: { $left }. Linhas seguras: { $safe }.
describe-offer = Quadrados para pegar agora: { $boxes }, começando em { $line }.
describe-chain = { $boxes } em { $line }
describe-chains = Correntes: { $list }.
describe-loops = Anéis: { $list }.
line-closing = { $boxes ->
    [1] { $line }, fecha um quadrado
   *[other] { $line }, fecha dois quadrados
}
line-drawn = { $who ->
    [you] { $line }, traçada por você
   *[other] { $line }, traçada por { $name }
}
line-preset = { $line }, traçada antes da partida
line-valued = { $line }, termina em { $margin }
box-open = Quadrado, fileira { $row }, coluna { $column }, { $sides ->
    [1] { $sides } lado traçado
   *[other] { $sides } lados traçados
}
box-owned = Quadrado, fileira { $row }, coluna { $column }, { $who ->
    [you] é seu
   *[other] é de { $name }
}
box-place = fileira { $row }, coluna { $column }
green-boxes = Quadrados verdes: { $list }
chain-name = { $kind ->
    [loop] Anel
   *[chain] Corrente
} de { $boxes }, a partir da fileira { $row }, coluna { $column }
drew = { $who ->
    [you] Você traçou
   *[other] { $name } traçou
}: { $line }{ $boxes ->
    [0] {"."}
    [1] , e fechou um quadrado.
   *[other] , e fechou dois quadrados.
}

play = Jogar
place-play = Jogar
new-game = Nova partida
change = Mudar
your-even-match = Rival à sua altura
play-together = Jogar juntos
on-this-device = Neste aparelho
invite-a-friend = Convidar alguém
no-unfinished-games = Se você sair de uma partida, ela espera aqui.
your-move = Sua vez
move-of = Vez de { $name }
who-plays = Quem joga aqui?
goes-first = Começa
player-kind = { $kind ->
    [computer] Computador
   *[person] Joga neste aparelho
}
swap = Trocar
add-player = Novo jogador
remove-player = Tirar este jogador
other-board = Outro
head-start = Vantagem
no-head-start = Ninguém
head-start-boxes = { $boxes ->
    [1] Começa com { $boxes } quadrado
   *[other] Começa com { $boxes } quadrados
}
head-start-of = { $who ->
    [you] Você começa
   *[other] { $name } começa
} com { $boxes ->
    [1] { $boxes } quadrado
   *[other] { $boxes } quadrados
}
fewer-boxes = Um quadrado a menos
more-boxes = Um quadrado a mais
should-be-even = Assim deve ficar equilibrado
make-it-even = Equilibrar: { $name } +{ $boxes }
more-choices = Relógio e linhas iniciais
starting-lines = Linhas iniciais
is-rated = Esta partida conta para a sua pontuação.
level-of-five = Nível { $number }
computers-alike = Com três ou quatro jogadores, todos os computadores jogam no mesmo nível, no máximo Difícil.
two-people = Um amigo
more = Mais
opponent = Rival
level-capped = Com tantos jogadores, joga como Difícil
seat = Seu lado
rows = Fileiras
columns = Colunas
start = Começar
start-name = { $start ->
    [swedish] Sueco
    [icelandic] Islandês
    [quick] Rápido
   *[empty] Vazio
}
start-note = { $start ->
    [swedish] A borda toda já vem traçada.
    [icelandic] A borda esquerda e a de baixo já vêm traçadas.
    [quick] Um terço das linhas já vem traçado, por sorteio.
   *[empty] Nenhuma linha vem traçada.
}

level-name = { $level ->
    [button] Botão
    [pip] Tico
    [easy] Fácil
    [poppy] Pipoca
    [fern] Flora
    [juniper] Amora
    [basil] Tomilho
    [olive] Oliva
    [rook] Corvo
    [marlow] Marujo
    [hard] Difícil
    [quill] Pena
    [sage] Sálvia
    [wren] Tuim
    [otto] Otto
    [iris] Íris
    [expert] Craque
    [onyx] Ônix
    [vega] Vega
    [atlas] Atlas
    [nova] Nova
    [master] Mestre
   *[medium] Médio
}
level-style = { $level ->
    [button] Vive esquecendo quadrados, ainda mais no tabuleiro cheio. Pegue o que sobrar.
    [pip] Traça ao acaso e às vezes não vê um quadrado. Nunca faça o terceiro lado.
    [easy] Pega o quadrado que vê e nunca pensa adiante. Trace linhas seguras.
    [poppy] Só olha duas linhas antes de traçar. Jogue seguro e espere um presente.
    [fern] Joga seguro até as linhas seguras ficarem raras. Ache você as últimas.
    [juniper] Não entrega nada cedo, mas depois abre qualquer corrente. Abra a mais curta.
    [basil] Dá primeiro os quadrados soltos, mas confunde as correntes. Conte cada uma.
    [olive] Conta até três quadrados e confunde correntes maiores. Dê a mais curta.
    [rook] Deixa dois quadrados, mas só para ganhar dez. Encurte as correntes.
    [marlow] Usa a isca dupla em correntes, não em anéis. Ceda um anel e tome o controle.
    [hard] Sabe a isca dupla e não erra nas últimas 16 linhas. Tome o controle cedo.
    [quill] Calcula o final quando restam dez correntes e linhas seguras. Conte antes.
    [sage] Vê o fim quando restam 13 correntes e linhas seguras. Conte antes as longas.
    [wren] Dá um quadrado pelo controle, mas só no fim. Faça seu sacrifício antes.
    [otto] Vê o fim de longe, mas até lá não tem plano. Planeje cedo as correntes longas.
    [iris] Vê mais longe que Otto, mas começa sem plano. Tenha o seu.
    [expert] Luta pelo controle e dá um quadrado por ele. Molde as correntes cedo.
    [onyx] Vê mais longe que Craque. Só suas primeiras linhas são fracas.
    [vega] Não erra na segunda metade da partida. Vença na primeira.
    [atlas] Calcula longe, mas começa sem plano. Tente um tabuleiro grande.
    [nova] Pensa como Mestre, mas não tão longe. Lute pelo controle desde o início.
    [master] Nunca perde no 4×4 vazio. Tente o 5×5, onde ele precisa chutar no começo.
   *[medium] Joga seguro e entrega pouco, mas pega todos os quadrados. Use a isca dupla.
}
even-match = À sua altura
no-rating = { $games ->
    [1] Termine mais uma partida
   *[other] Termine mais { $games } partidas
} contra o computador no tabuleiro 4×4 ou 5×5 vazio para ver sua pontuação.
your-rating = Sua pontuação
rating-course = { $games ->
    [1] { $games } partida
   *[other] { $games } partidas
}, entre { $low } e { $high }
score-against = Venceu { $won }, perdeu { $lost }{ $tied ->
    [0] {""}
   *[other] , empatou { $tied }
}
show-ratings = Mostrar pontuações
earned-by-forfeit = { $name } venceu
resign-costs-rating = Sua pontuação vai cair.
stars-note = Suas três primeiras vitórias contra cada rival valem uma estrela cada.
wins-by-board = Vitórias por tabuleiro
resign = Desistir
resign-warning = { $who ->
    [you] A partida acaba e conta como derrota sua.
   *[other] A partida acaba e conta como derrota para { $name }.
}
forfeits = { $how ->
    [time] { $who ->
        [you] Você perdeu por tempo.
       *[other] { $name } perdeu por tempo.
    }
   *[resigned] { $who ->
        [you] Você desistiu.
       *[other] { $name } desistiu.
    }
}
clock = Relógio
clock-name = { $minutes ->
    [0] Sem
   *[other] { $minutes } min
}
clock-note = { $seconds ->
    [0] Com relógio, quem fica sem tempo perde.
   *[other] Cada linha dá mais { $seconds } s. Quem fica sem tempo perde. O computador não tem relógio.
}

says-hello = { $level ->
    [button] Que sono… ah, oi!
    [pip] Bora, bora!
    [easy] Oi! Vai ser divertido.
    [poppy] Você não me pega!
    [fern] Olá. Vamos com calma.
    [juniper] Que dia lindo para jogar.
    [basil] Muito bem. Mão na massa!
    [olive] Um, dois, três e… já!
    [rook] Tem algo brilhante aí?
    [marlow] Todos a bordo!
    [hard] Mostre o que você sabe.
    [quill] Página em branco. Comecemos.
    [sage] Sente-se e respire.
    [wren] Ave pequena, grandes planos.
    [otto] Bom dia. Queira sentar-se.
    [iris] Estou de olho nesta partida.
    [expert] Cada linha importa. Comece.
    [onyx] Comece.
    [vega] Tudo pronto para decolar.
    [atlas] Vamos mapear este tabuleiro.
    [nova] Vai sair faísca!
    [master] Boas-vindas. Vamos jogar.
   *[medium] Olá. Vamos lá?
}
says-own-run = { $level ->
    [button] Ué! É tudo meu?
    [pip] Eba! Quadrados!
    [easy] Olha quanto quadrado!
    [poppy] Poc, poc, poc!
    [fern] Ah, meu jardim está crescendo.
    [juniper] É como colher frutinhas!
    [basil] Hum, que prato cheio.
    [olive] Um, dois, três e contando!
    [rook] Brilham! Meus, todos meus.
    [marlow] Bela pescaria.
    [hard] É assim que se faz.
    [quill] Essa vai para o meu caderno.
    [sage] A paciência dá frutos.
    [wren] De grão em grão!
    [otto] Deveras satisfatório.
    [iris] Bonito de ver.
    [expert] Recolhidos com capricho.
    [onyx] Meus.
    [vega] Uma nova constelação!
    [atlas] Mais terras no meu mapa.
    [nova] Bum! Reação em cadeia!
    [master] Agradeço.
   *[medium] Com licença, fico com estes.
}
says-your-run = { $level ->
    [button] Ué. Cadê eles?
    [pip] Uau, faz de novo!
    [easy] Legal, você pegou um monte!
    [poppy] Ei, eu queria esses!
    [fern] Que colheita bonita.
    [juniper] Sua cesta está enchendo.
    [basil] Deixa um pouco pra mim!
    [olive] Até perdi a conta.
    [rook] Crá! Meu tesouro!
    [marlow] Suas redes estão cheias.
    [hard] Hum. Nada mal.
    [quill] Preciso anotar isso.
    [sage] O rio corre para o seu lado.
    [wren] Arrepiou minhas penas.
    [otto] Ora, ora! Bela jogada.
    [iris] Essa encheu meus olhos.
    [expert] Jogada limpa.
    [onyx] Anotado.
    [vega] Esses brilham para você.
    [atlas] Você conquistou novas terras.
    [nova] Uau, fogos de artifício!
    [master] Bem jogado.
   *[medium] Boa jogada.
}
says-won = { $level ->
    [button] Eu ganhei? Sério?
    [pip] Oba! De novo?
    [easy] Foi divertido. Mais uma?
    [poppy] Tcharam!
    [fern] Floresceu que é uma beleza.
    [juniper] Delícia! Valeu pela partida.
    [basil] Ficou no ponto.
    [olive] A conta fechou.
    [rook] Vou levar tudo para o ninho.
    [marlow] Chegamos a um porto seguro.
    [hard] Treine e volte.
    [quill] E assim termina a história.
    [sage] Cada partida ensina algo.
    [wren] Nada mal para um passarinho.
    [otto] Esplêndida partida, obrigado.
    [iris] Que vista daqui de cima.
    [expert] Vamos revisar essa.
    [onyx] Pronto.
    [vega] Missão cumprida.
    [atlas] O mapa está completo.
    [nova] Foi um estouro!
    [master] Agradeço pela partida.
   *[medium] Boa partida, valeu.
}
says-lost = { $level ->
    [button] Você ganhou! Hora da soneca.
    [pip] Você conseguiu! De novo?
    [easy] Parabéns, você ganhou!
    [poppy] Você me pegou!
    [fern] Você tem o dedo verde.
    [juniper] É tudo seu, você mereceu.
    [basil] Meus cumprimentos à cozinha.
    [olive] Devo ter errado a conta.
    [rook] Você limpou o meu ninho!
    [marlow] Você me afundou, comandante.
    [hard] Respeito. Você me venceu.
    [quill] Sua história ficou melhor.
    [sage] Hoje, quem ensina é você.
    [wren] Você voou mais alto!
    [otto] Tiro o chapéu para você.
    [iris] Você viu mais do que eu.
    [expert] Excelente. De verdade.
    [onyx] Impressionante.
    [vega] Você é uma estrela.
    [atlas] Você achou uma rota que não vi.
    [nova] Você brilhou mais que eu!
    [master] Eu me curvo a você.
   *[medium] Boa partida. Você mereceu.
}

shapes = Formas
shape = Forma
own-shape = Forma de { $boxes }
your-shapes = Suas formas
surprise-me = Surpresa
draw-a-shape = Desenhar
change-shape = Mudar a forma
shaping-note = Toque em um quadrado para tirá-lo, e em um buraco para colocá-lo de volta.
take-box-out = Tirar o quadrado da fileira { $row }, coluna { $column }
put-box-back = Recolocar o quadrado da fileira { $row }, coluna { $column }
journey = A Jornada
journey-note = { $world } · A seguir: { $stop }
journey-done = Você tem todas as estrelas!
map = Mapa
star-count = { $stars ->
    [1] { $stars } estrela
   *[other] { $stars } estrelas
}
stars-of-three = Estrelas: { $stars } de 3
stop-locked = Ainda não abriu
against-name = Contra { $name }.
goal-win = Vencer
goal-boxes = { $boxes ->
    [1] { $boxes } quadrado
   *[other] { $boxes } quadrados
}
no-stars-with-help = Partida com ajuda não dá estrelas
earned-stars = { $boxes ->
    [0] As três estrelas!
   *[other] Outra estrela: termine com { $boxes } quadrados
}
world-name = { $world ->
    [garden] O Jardim
    [harbour] O Porto
    [wilds] A Selva
    [town] A Cidade
    [kingdom] O Reino
   *[space] O Espaço
}
world-idea = { $world ->
    [garden] Pegue quadrados e trace linhas seguras.
    [harbour] Entregue o mínimo que puder.
    [wilds] Deixe dois quadrados para ganhar muitos mais.
    [town] Anéis não são como correntes.
    [kingdom] Conte as correntes longas e tome o controle.
   *[space] Dê um quadrado na hora certa.
}
shape-name = { $shape ->
    [plus] Cruz
    [steps] Escada
    [ring] Argola
    [mushroom] Cogumelo
    [heart] Coração
    [flower] Flor
    [tree] Árvore
    [butterfly] Borboleta
    [boat] Barco
    [duck] Pato
    [anchor] Âncora
    [lighthouse] Farol
    [fish] Peixe
    [crab] Caranguejo
    [octopus] Polvo
    [whale] Baleia
    [dog] Cachorro
    [cat] Gato
    [turtle] Tartaruga
    [giraffe] Girafa
    [rabbit] Coelho
    [fir] Pinheiro
    [snake] Cobra
    [elephant] Elefante
    [key] Chave
    [cup] Xícara
    [umbrella] Guarda-chuva
    [car] Carro
    [shirt] Camiseta
    [train] Trem
    [bell] Sino
    [house] Casa
    [flag] Bandeira
    [sword] Espada
    [shield] Escudo
    [diamond] Diamante
    [ghost] Fantasma
    [crown] Coroa
    [trophy] Troféu
    [castle] Castelo
    [rocket] Foguete
    [moon] Lua
    [plane] Avião
    [saucer] Disco voador
    [robot] Robô
    [alien] Alienígena
    [star] Estrela
   *[sun] Sol
}
stop-tip = { $stop ->
    [plus] Feche um quadrado e jogue de novo.
    [steps] Procure um quadrado com três lados.
    [ring] O buraco no meio não é um quadrado.
    [mushroom] Tente não traçar o terceiro lado.
    [heart] Conte os lados antes de traçar.
    [flower] Uma linha pode tocar dois quadrados. Olhe os dois.
    [tree] Jogue seguro e espere um presente.
    [butterfly] Cada asa esconde algumas linhas seguras.
    [boat] Se tiver que entregar algo, entregue pouco.
    [duck] O bico é só um quadrado.
    [anchor] Siga a corrente até o fim antes de abri-la.
    [lighthouse] Abra primeiro a corrente mais curta.
    [fish] Fique de olho na cauda.
    [crab] As patas saem barato, e o corpo sai caro.
    [octopus] Conte os quadrados de cada braço.
    [whale] Guarde as gotas soltas para a hora de entregar algo.
    [dog] Deixe os dois últimos quadrados da corrente e veja.
    [cat] Dois quadrados é pouco a pagar pela próxima corrente.
    [turtle] Vá devagar no fim de cada corrente.
    [giraffe] Quem vai ter que abrir esse pescoção?
    [rabbit] Pegue a última corrente inteira, mas só a última.
    [fir] Corvo usa a isca dupla, se o prêmio for grande.
    [snake] Corte em pedaços ou ganhe inteira.
    [elephant] Mantenha o controle, corrente após corrente.
    [key] A isca dupla em um anel custa quatro quadrados.
    [cup] Cuidado com o anel em volta da alça.
    [umbrella] Entregue um anel antes de entregar uma corrente.
    [car] Pode surgir um anel em volta de cada janela.
    [shirt] Abra a corrente de dois pelo meio.
    [train] O controle vale quatro quadrados aqui? Conte antes.
    [bell] Anéis encarecem o controle. Está atrás? Faça alguns.
    [house] Às vezes o melhor é pegar tudo.
    [flag] Conte as correntes longas enquanto elas crescem.
    [sword] Uma corrente na lâmina, ou duas?
    [shield] Um quadrado dado cedo pode ganhar a contagem.
    [diamond] Corte uma corrente em duas para mudar a contagem.
    [ghost] Planeje cedo. Otto vê o fim de longe.
    [crown] Junte duas correntes, e a contagem também muda.
    [trophy] Resolva uma parte, depois conte a outra.
    [castle] Cada muro que você ergue decide uma corrente.
    [rocket] Há uma vitória aqui. Ache antes de Craque.
    [moon] Craque dá um quadrado pelo controle. Faça isso antes.
    [plane] Olhe uma asa de cada vez.
    [saucer] Vega não vacila na segunda metade.
    [robot] O pescoço divide o tabuleiro em dois.
    [alien] Deixe suas opções abertas enquanto puder.
    [star] Um deslize já é demais. Vá sem pressa.
   *[sun] Até Mestre perde esta, se você jogar direitinho.
}

preferences = Ajustes
sound = Som
haptics = Vibração
motion = Animação
chatter = Rivais falam e fazem caretas
line-help = Dizer ao leitor de tela quais linhas são seguras
undo-step = Desfazer volta
undo-step-name = { $step ->
    [line] Uma linha
   *[turn] A vez toda
}
theme = Tema
theme-name = { $theme ->
    [light] Claro
    [dark] Escuro
   *[system] Automático
}
language = Idioma
language-of-system = Automático

copy-result = Copiar resultado
copy-game = Copiar partida
share = Enviar
share-result = Enviar resultado
share-game = Enviar partida
share-failed = Não deu para enviar. Tente copiar ou exportar.
share-note = O link guarda a partida inteira e abre nesta posição. Nada vai para um servidor.
copy-link = Copiar link
copy-record = Copiar as linhas como texto
copy-picture = Copiar o tabuleiro como texto
share-picture = Enviar imagem
save-picture = Salvar imagem
by-link = Jogar por link
link-games-note = Jogue por qualquer chat: trace sua linha, envie o link e abra o que voltar.
quick-is-short = Isso poupa um terço das mensagens.
quick-is-shorter = O início rápido precisa de menos mensagens.
open-a-link = Colar um link
friend = Colega
link-first-line = Trace a primeira linha. Depois envie o link.
link-first-answer = Toque entre dois pontos. Depois envie o link de volta.
link-decided = Já está decidido, então não precisa de mais links.
name-in-link = Nome para enviar, se quiser
send = Enviar
send-again = Reenviar
send-to-a-friend = Envie para alguém
send-to = Envie sua jogada para { $name }
ask-for-rematch = Peça revanche para { $name }
waiting-for-a-friend = Esperando a outra pessoa
waiting-for = Esperando { $name }
not-sent = Falta enviar
link-tell-result = Envie o link para a outra pessoa saber.
link-old = Esse link era antigo. A partida agora está assim.
link-other-start = Esse link não foi usado: ele tem outro tabuleiro ou outras linhas iniciais.
link-rewritten = Esse link não foi usado: ele muda a linha { $number } de { $ours } para { $theirs }.
link-not-yours = Esse link não foi usado: você não traçou aqui a linha { $number }, { $line }. Se traçou em outro lugar, abra antes o seu último link.
link-cut-short = Falta o final dele. Peça de novo.
link-no-puzzle = Só uma partida a dois que ainda não acabou pode virar desafio.
link-invitation = Vem jogar o Jogo dos Pontinhos comigo:
link-ending = Nossa partida do Jogo dos Pontinhos acabou:
no-help-by-link = As dicas e a revisão ficam para o fim da partida.
show-code = Mostrar o código para escanear
code-title = Escaneie este código
code-note = A outra pessoa aponta a câmera para ele, e a partida abre para ela.
code-scanned = Já escaneou
rematch = Revanche
games-score = Jogos { $won }–{ $lost }
open-in-app = Abrir no app instalado
shared-game = Partida recebida
continue-by-link = Continuar por link
with-names = Enviar também os nomes dos jogadores
share-puzzle = Enviar como desafio
puzzle-greeting = Consegue achar a melhor linha? Um desafio do Jogo dos Pontinhos:
shared-puzzle-brief = Você é { $letter }. Ache a melhor linha.
which-size = O texto não diz o tamanho do tabuleiro. Qual era?
whose-box = A imagem não diz de quem é o quadrado { $square }. De quem são os quadrados fechados sem letra?
which-program = Dois programas escrevem este tipo de texto, e ele serve para os dois. De qual ele veio?
file-cut-short = O arquivo está cortado antes do fim.
bad-json = Sobra ou falta vírgula, aspas, colchete ou chave na linha { $row }, coluna { $column } do arquivo.
link-own = Esse link era o seu. A partida agora está assim.
link-ready = Envie o link ou toque no código para mostrá-lo.
link-sent = Quando um link voltar, é só abrir.
link-greeting = Sua vez no Jogo dos Pontinhos:
copied-to-send = Copiado. Cole no seu chat.
link-unreadable = Esse link não abre uma partida. { $cause }
your-games = Suas partidas
no-such-games = Nenhuma partida combina com essas opções.
games-looking = Procurando nas partidas antigas…
filter-all = Todos
outcome = Resultado
status-name = { $status ->
    [won] Vitória
    [tied] Empate
    [lost] Derrota
   *[unfinished] Em andamento
}
against-level = Contra { $level }
against-people = Com amigos
against-link = Por link
helped = Com ajuda
delete-game = Excluir esta partida
game-deleted = A partida foi excluída.
variation-count = { $count ->
    [1] { $count } variante
   *[other] { $count } variantes
}
comment-count = { $count ->
    [1] { $count } comentário
   *[other] { $count } comentários
}
copied = Copiado.
copy-by-hand = Copie isto
copy-refused = Não deu para copiar. Selecione este texto e copie você:
summary =
    Jogo dos Pontinhos · { $setup }
    { $result }
    { $scores }
    { $tally }
under-way = Ainda não acabou
open-game = Abrir partida
open-label = Cole uma partida, um link ou uma mensagem inteira
open-file = Escolher arquivo
picture-who-moves = A imagem não diz de quem é a vez. Quem joga?
read-as = { $form ->
    [link] Lida de um link
    [joined] Lida de um link do trmph.com
    [picture] Lida de uma imagem
    [dbl] Lida de um arquivo .dbl
    [contest] Lida de um arquivo de torneio
    [message] Encontrada em uma mensagem
   *[record] Lida como notação
}
too-long = É grande demais para ser uma partida: o limite é { $limit } KB.
bad-encoding = Não dá para ler as letras do arquivo. Salve como UTF-8 e tente de novo.
no-game-found = Nenhuma partida encontrada. Uma partida começa pelo tamanho, como em 3x3 b1 a2.
several-games = Há mais de uma partida, ou um link partido em dois. Cole uma partida só.
bad-row = “{ $text }” (fileira { $row }) não combina com as fileiras vizinhas.
bad-piece = “{ $text }” (jogada { $place }) não é uma linha livre, ou está na cor do jogador errado.
bad-owner = O quadrado { $square } precisa de um dono, A ou B, se estiver fechado, e de nenhum se estiver aberto.
open-note = Uma partida aberta assim é treino: nunca conta como vitória.
open = Abrir
record-empty = Não há nada para abrir. Uma partida começa pelo tamanho, como 3x3.
record-fault = “{ $word }” (palavra { $place }) { $fault ->
    [size] não é um tamanho. Uma partida começa pelo tamanho, como 3x3.
    [range] não é um tabuleiro de 1x1 a 10x10.
    [dot] é um ponto, não uma linha.
    [box] é um quadrado, não uma linha.
    [off] fica fora do tabuleiro.
    [twice] foi traçada duas vezes.
    [hole] não é um quadrado do tabuleiro, então não pode ser tirado.
    [hole-twice] foi tirado duas vezes.
    [no-box] deixa o tabuleiro sem nenhum quadrado.
    [no-side] não é lado de nenhum quadrado desta forma.
    [name] não é um nome de até 20 caracteres, entre aspas.
    [bonus] não é uma vantagem. Uma partida a dois pode ter uma, de 1 a 100 quadrados, como bonus=B3.
    [players] não é um número de jogadores de 2p a 4p.
    [preset] não pode entrar na montagem. Depois de quick, uma linha com + precisa ser segura. Uma posição montada tem dois jogadores e um dono para cada quadrado fechado, como b2=A.
   *[word] não é uma linha. Uma linha é uma letra e um número, como b1.
}

your-data = Seus dados
data-note = Suas vitórias, partidas e ajustes ficam neste aparelho. Nada vai para um servidor, nunca.
new-version = Tem versão nova. Ela chega quando você carregar o jogo de novo.
privacy = Política de privacidade
privacy-policy =
    O Jogo dos Pontinhos não coleta nada sobre você. Não tem conta, anúncios nem rastreamento, e não envia nada a servidores.
    Seus nomes, partidas, resultados e ajustes ficam só no seu aparelho. Em Eu → Seus dados, você pode exportá-los ou apagá-los.
    Você decide o que sai do aparelho. Um link contém a partida. Um link para jogar com alguém também contém o rosto e a cor que você escolheu, um número aleatório que representa você e o seu nome, se você o informar. Quem tiver o link pode ler tudo isso.
    No navegador, os arquivos do jogo vêm do site que você abre. Como em qualquer site, quem o hospeda vê o seu endereço de internet e o endereço da página, mas nunca o que vem depois do #.
    A cópia de segurança do próprio aparelho pode incluir os dados do jogo. Tudo isso vale também para crianças.
cannot-start = O Jogo dos Pontinhos não conseguiu iniciar. Atualize o navegador ou, no Android, o app “Android System WebView”. Se já estiver atualizado, permita o JavaScript e carregue a página de novo.
export = Exportar para arquivo
exported = Seus dados foram exportados.
exported-in-part = O arquivo só tem suas últimas partidas e resultados: não deu para ler o resto.
transferring = Um momento…
downloading = Procure o arquivo nos seus downloads.
share-data = Enviar o arquivo
export-failed = Não deu para gravar o arquivo. Tente outro lugar.
load-failed = Uma parte do jogo não carregou. Tente de novo ou recarregue a página.
import = Importar de arquivo
who-is-who = Quem é quem?
import-note = Diga de quem são estas partidas, para que fiquem com a pessoa certa.
who-is = { $name }, no arquivo, é
who-is-unnamed = { $face } sem nome, no arquivo, é
somebody-new = Uma pessoa nova
import-now = Importar
imported = Importação concluída: { $list }.
imported-nothing = Nada foi adicionado: você já tem tudo o que está neste arquivo.
game-count = { $count ->
    [1] { $count } partida
   *[other] { $count } partidas
}
result-count = { $count ->
    [1] { $count } resultado
   *[other] { $count } resultados
}
setting-count = { $count ->
    [1] { $count } ajuste
   *[other] { $count } ajustes
}
deletion-count = { $count ->
    [1] { $count } exclusão
   *[other] { $count } exclusões
}
import-too-large = Nada foi importado: o arquivo tem mais de 256 MB.
import-damaged = Nada foi importado: o arquivo está danificado ou não foi exportado por este jogo.
import-foreign = Nada foi importado: o arquivo não é do Jogo dos Pontinhos.
import-not-kept = Nada foi importado: falta espaço, ou o armazenamento está bloqueado.
import-newer = Nada foi importado: o arquivo é de uma versão mais nova. Atualize o jogo antes.
erase = Apagar meus dados
erase-warning = Isso apaga deste aparelho as partidas, vitórias, lições, desafios e ajustes de todos. Não dá para desfazer.
erase-confirm = Apagar tudo
keep-data = Manter
erased = Seus dados foram apagados.
erase-failed = Não deu para apagar seus dados. Tente de novo.
save-failed = Armazenamento cheio ou bloqueado: nada é salvo. Pode jogar, mas exporte seus dados antes de sair.
unsaved = Não salvo
export-short = Exportar
may-be-cleared = Este navegador pode apagar suas partidas. Para guardá-las, instale a página ou exporte de vez em quando.
trouble-unreadable = Não deu para ler suas partidas e resultados antigos. Recarregue para tentar de novo.
saving-again = O jogo voltou a salvar.
trouble-parts-lost = Parte dos seus dados estava danificada. O resto foi mantido.
trouble-restored = Seus dados estavam danificados, então o jogo usa a última cópia boa.
trouble-started-afresh = Seus dados estavam danificados e foram postos de lado, então você começa de novo.
trouble-newer = Seus dados são de uma versão mais nova, então ficam como estão e nada é salvo.
trouble-blocked = O armazenamento está bloqueado, então nada fica guardado quando você sai.

looking = Procurando a melhor linha…
search-failed = O treinador travou. Não foi culpa sua.
search-too-old = Navegador antigo demais para os rivais mais fortes e o treinador. Atualize-o, ou o sistema.
no-chains = Ainda não há correntes.
reason-take = Pegue o quadrado e jogue de novo.
reason-take-the-rest = { $boxes ->
    [1] Este é o último quadrado. Pegue.
   *[other] Estes são os últimos quadrados. Pegue todos.
}
reason-take-all = Pegue os { $boxes }: deixar { $handout } renderia só { $buys } em troca.
reason-take-all-for-nothing = Pegue os { $boxes }: deixar { $handout } não renderia nada em troca.
reason-take-then-decline = Pegue este, mas <double-deal>deixe os { $handout } últimos</double-deal>: isso rende mais { $buys } depois.
reason-decline = <double-deal>Deixe estes { $handout }</double-deal>: aí { $other } tem que jogar, e você ganha mais { $buys }.
reason-decline-for = <double-deal>Deixe estes { $handout }</double-deal>: aí { $other } tem que abrir { $kind ->
    [loop] o <loop>anel</loop>
   *[chain] a <chain>corrente</chain>
} de { $boxes }.
reason-safe = Ela é <safe-line>segura</safe-line>: não faz o terceiro lado de nenhum quadrado.
reason-count = Isso leva a { $chains ->
    [1] uma <long-chain>corrente longa</long-chain>
   *[other] { $chains } <long-chain>correntes longas</long-chain>
}, e a <count>contagem</count> { $parity ->
    [even] par
   *[odd] ímpar
} favorece você.
reason-last-safe-line = Depois desta, { $other } fica sem <safe-line>linhas seguras</safe-line> primeiro.
reason-control = Após esta <safe-line>linha segura</safe-line>, se ninguém errar, { $other } abre a primeira <long-chain>corrente longa</long-chain>.
reason-without-control = Você vai abrir a primeira <long-chain>corrente longa</long-chain>, mas ainda pega a maioria dos quadrados restantes.
reason-sacrifice = <sacrifice>Entregue</sacrifice> { $boxes ->
    [1] um quadrado
   *[other] { $boxes } quadrados
}: qualquer <safe-line>linha segura</safe-line> é pior.
reason-sacrifice-for-control = <sacrifice>Entregue</sacrifice> { $boxes ->
    [1] um quadrado
   *[other] { $boxes } quadrados
}: se ninguém errar, { $other } abre a primeira <long-chain>corrente longa</long-chain>.
reason-middle = Abra estes dois pelo meio, para que não possam ser <double-deal>devolvidos</double-deal>.
reason-loop-first = Abra o <loop>anel</loop> primeiro: nele, a <double-deal>isca dupla</double-deal> custa quatro quadrados, e não dois.
reason-least = Nenhuma linha é <safe-line>segura</safe-line>, e esta é a que entrega menos: { $boxes ->
    [1] um quadrado
   *[other] { $boxes } quadrados
}.
best-wins = Com esta linha você pode vencer por { $margin }.
best-ties = Com esta linha você pode empatar.
best-anyway = Nenhuma linha é melhor que esta.
best-guess = É cedo para ter certeza, mas esta parece a melhor.
hint-gets-control = Assim você toma o <control>controle</control> e tem resposta para qualquer linha{ $regions ->
    [one] .
   *[other] {" "}em cada <region>região</region>.
}
hint-without-control = { $boxes ->
    [0] Esta parece a melhor.
   *[other] Pegue o que der.
} O rival vai ter o <control>controle</control>, então mantenha as correntes curtas.
verdict-best = Nenhuma linha era melhor.
verdict-costs = Isso custa { $boxes ->
    [1] { $boxes } quadrado.
   *[other] { $boxes } quadrados.
}
verdict-lost-win = Isso custa { $boxes ->
    [1] { $boxes } quadrado
   *[other] { $boxes } quadrados
} e a vitória.
verdict-lost-tie = Isso custa { $boxes ->
    [1] { $boxes } quadrado
   *[other] { $boxes } quadrados
} e o empate.

previous = Anterior
next = Avançar
mistakes = Erros
lines-and-more = Mais
analysis = Análise
all-lines = Linhas
stop-thinking = Parar de pensar
skip = Pular
watch = Assistir
story-control = { $who ->
    [you] Você
   *[other] { $name }
} teve o <control>controle</control> desde a linha { $number }, ou até antes.
review-for = Para { $name }
moments-looking = Examinando a partida…
moment-of = { $name }: { $title }
moment-title = { $cause ->
    [missed-box] Você deixou passar { $boxes ->
        [1] um quadrado
       *[other] { $boxes } quadrados
    }
    [gave-away] Você entregou { $boxes ->
        [1] um quadrado
       *[other] { $boxes } quadrados
    }
    [gave-more] Você entregou mais do que precisava
    [declined-in-vain] Você deixou quadrados por pouca coisa
    [declined-badly] Você deixou os quadrados do jeito errado
    [took-the-last] Você pegou quadrados demais
    [opened-two-at-end] Você abriu dois quadrados pela ponta
    [chain-before-loop] Você abriu uma corrente, e não o anel
    [missed-sacrifice] Era hora de dar um quadrado
    [count] As correntes saíram ruins para você
    [runs-out] Suas linhas seguras acabaram primeiro
    [loses-control] Você perdeu o controle
    [short-chains] As correntes curtas não deram certo
    [chains-grow] Você deixou as correntes longas crescerem
    [chains-shrink] Suas correntes longas encolheram
    [cheap-control] Você deixou o controle barato
    [dear-control] Você deixou o controle caro
   *[cost] Havia uma linha melhor
}
moment-why = { $cause ->
    [missed-box] Um quadrado tinha três lados, e você o deixou para { $other }.
    [gave-away] Sua linha vermelha fez o terceiro lado de um quadrado, e aí { $other } podia fechá-lo.
    [gave-more] Nenhuma linha era segura, mas sua linha vermelha deu mais para { $other } do que a verde daria.
    [declined-in-vain] Sua <double-deal>isca dupla</double-deal> custou mais do que rendeu.
    [declined-badly] Depois da sua linha vermelha, { $other } podia escolher devolver os quadrados.
    [took-the-last] Você pegou os últimos quadrados e teve que <open>abrir</open> a próxima corrente para { $other }.
    [opened-two-at-end] Assim { $other } podia <double-deal>devolver os dois</double-deal>, e você tinha que traçar de novo.
    [chain-before-loop] Na corrente, { $other } paga só dois quadrados pela <double-deal>isca dupla</double-deal>. No <loop>anel</loop>, paga quatro.
    [missed-sacrifice] Depois da sua linha segura, você tem que abrir a primeira <long-chain>corrente longa</long-chain>.
    [count] Depois da sua linha vermelha, a <count>contagem</count> de correntes longas dá o <control>controle</control> para { $other }.
    [runs-out] Depois da sua linha vermelha, { $other } pode traçar a última <safe-line>linha segura</safe-line>.
    [loses-control] Depois da sua linha vermelha, você tem que abrir a primeira <long-chain>corrente longa</long-chain> para { $other }.
    [short-chains] Depois da sua linha vermelha, { $other } leva mais das <chain>correntes</chain> curtas.
    [chains-grow] { $other } leva as <long-chain>correntes longas</long-chain> de todo jeito, e sua linha vermelha as aumentou.
    [chains-shrink] Você leva as <long-chain>correntes longas</long-chain> de todo jeito, e sua linha vermelha as encurtou.
    [cheap-control] Depois da sua linha vermelha, { $other } paga menos quadrados para manter o <control>controle</control>.
    [dear-control] Depois da sua linha vermelha, você paga mais quadrados para manter o <control>controle</control>.
   *[cost] A linha verde ganha { $boxes ->
        [1] um quadrado
       *[other] { $boxes } quadrados
    } a mais que a sua vermelha.
}
moment-advice = { $cause ->
    [missed-box] Antes de traçar, procure quadrados com três lados.
    [gave-away] Escolha uma linha que não faça o terceiro lado de nenhum quadrado.
    [gave-more] Conte os quadrados de cada corrente e dê a mais curta.
    [declined-in-vain] Conte antes o que resta. Aqui, pegue todos.
    [declined-badly] Para deixar os últimos quadrados, trace a outra ponta.
    [took-the-last] Deixe os últimos: trace a outra ponta.
    [opened-two-at-end] Abra dois quadrados pelo meio.
    [chain-before-loop] Abra o anel primeiro.
    [missed-sacrifice] Procure um presentinho que obrigue o rival a abrir.
    [count] Conte as correntes longas e faça uma a mais ou a menos.
    [runs-out] Perto do fim, conte quantas linhas seguras a sua deixaria.
    [loses-control] Antes de traçar, descubra quem abre a primeira corrente longa.
    [short-chains] Veja quem leva cada corrente curta, uma por uma.
    [chains-grow] Sem o controle, mantenha as correntes curtas.
    [chains-shrink] Com o controle, deixe as correntes crescerem.
    [cheap-control] Sem o controle, faça muitas correntes e anéis.
    [dear-control] Com o controle, faça poucas correntes e evite anéis.
   *[cost] Antes de traçar, pense no que vem depois de cada linha.
}
moment-green = { $cause ->
    [missed-box] Da próxima vez, procure antes os três lados. A linha verde pega o quadrado.
   *[gave-away] Da próxima vez, procure uma linha como a verde. Ela não entrega nada.
}
moment-right = { $cause ->
    [missed-box] Esse quadrado é seu, e você joga de novo.
    [gave-away] Essa linha não entrega nada.
   *[other] Essa linha é melhor que a da sua partida.
}
moment-wrong = Essa não
moment-threw-away = Esta linha custou { $had ->
    [tie] o seu empate
   *[win] a sua vitória
}.
moment-times = Isso aconteceu { $times } vezes nesta partida.
moment-marks = Linha { $number }: a vermelha é { $line }, e a verde é { $better }.
no-moments = Nenhum erro claro foi encontrado.
praise-title = O que deu certo
praise = { $merit ->
    [double-deal] Você deixou os últimos quadrados de uma corrente, e essa <double-deal>isca dupla</double-deal> foi certeira.
    [sacrifice] Aqui você <sacrifice>entregou um quadrado</sacrifice>, e nenhuma linha era melhor.
    [run] { $count ->
        [1] Você viu um quadrado e pegou.
       *[other] Você pegou { $count } quadrados de uma vez.
    }
   *[safe-lines] { $count ->
        [1] Você achou uma linha que não entregava nada.
       *[other] Você achou { $count } linhas que não entregavam nada.
    }
}
praise-none = Você veio rever sua partida. É assim que se melhora.
play-from-here = Jogar daqui
review-slider = Linhas traçadas
review-progress = Conferindo a linha { $judged } de { $all }…
outlook-ahead = { $who ->
    [you] Você pode vencer por { $margin }.
   *[other] { $name } pode vencer por { $margin }.
}
outlook-tie = Se ninguém errar, dá empate.
outlook-solving = Pensando…
outlook-unknown = É cedo para ter certeza.
guess-likely = Palpite: { $who ->
    [you] você
   *[other] { $name }
} deve vencer.
guess-close = Palpite: vai ser apertado.
guess-open = É cedo para dizer.
worth-a-look = Só um palpite: tente { $lines }.
guess-improving = Ainda pensando…
opening-choices = O número diz como a linha termina, e 0 é empate. As espelhadas ficam de fora.
line-number = Linha { $number }
drew-line = { $who ->
    [you] Você traçou { $line }
   *[other] { $name } traçou { $line }
}
let-go = { $who ->
    [you] Você
   *[other] { $name }
} deixou escapar { $had ->
    [tie] o empate
   *[win] a vitória
}
gave-ground = { $who ->
    [you] Você
   *[other] { $name }
} tinha uma linha melhor
line-worth = { $line } { $outcome ->
    [win] vence por { $margin }
    [tie] empata
   *[loss] perde por { $margin }
}
line-compared = { $drawn }, mas { $better }.
none-better = { $drawn }, e nenhuma linha é melhor.
to-move = { $who ->
    [you] É a sua vez.
   *[other] É a vez de { $name }.
}
best-is = A melhor linha é { $line }.
draw-any-line = Trace qualquer linha, por qualquer jogador.
story-got-away = { $who ->
    [you] Você
   *[other] { $name }
} vacilou, mas se safou
story-nothing-thrown = { $who ->
    [you] Você
   *[other] { $name }
} não deixou escapar vitória nem empate
story-lost-seat = Neste tabuleiro, { $letter } perde se o rival não errar
story-lost-early = { $who ->
    [you] Sua partida
   *[other] A partida de { $name }
} já estava perdida antes da linha { $number }
story-flawless = { $who ->
    [you] Você
   *[other] { $name }
} não errou nada
story-found = { $who ->
    [you] Você
   *[other] { $name }
} achou { $found ->
    [1] uma <deciding>linha decisiva</deciding>.
   *[other] { $found } <deciding>linhas decisivas</deciding>.
}
story-mistakes = Erros: { $name } { $count }, { $other } { $others }.
story-unsolved = { $count ->
    [1] { $count } linha veio
   *[other] { $count } linhas vieram
} cedo demais para conferir.
see-line = Ver linha { $number }
think-longer = Pensar mais
best-play = Jogo ideal
stop = Parar
back-to-game = Voltar à partida
try-it = Tente você
all-figures = Valores
delete-variation = Excluir
nimbers = Nimbers
control-holder = { $who ->
    [you] Você tem
   *[other] { $name } tem
} o <control>controle</control>.
control-by-line = { $who ->
    [you] Você toma
   *[other] { $name } toma
} o <control>controle</control> traçando { $line }. Aí toda linha tem resposta.
control-by-answers = { $who ->
    [you] Você tem
   *[other] { $name } tem
} o <control>controle</control>, com resposta para qualquer linha{ $regions ->
    [one] .
   *[other] {" "}nestas { $regions } <region>regiões</region>.
}
nimber-sum = Os <nimber>nimbers</nimber> dão { $sum }. O objetivo é deixar 0, { $total ->
    [0] e nenhuma linha consegue.
   *[other] e a próxima linha consegue.
}
nimber-loony = ☾ marca quadrados oferecidos: quem os pega pode <double-deal>devolver alguns</double-deal> e escolher quem joga depois.
nimber-unknown = Um <nimber>nimber</nimber> demorou demais para calcular, mas não faz falta.
no-nimbers = Ainda sem <nimber>nimbers</nimber>: antes, o tabuleiro precisa se dividir em <region>regiões</region> menores.
move-list = Linhas e variantes
list-start = Início
list-end = Fim
seat-here = { $turn ->
    [moves] { $letter }, joga agora
   *[waits] { $letter }
}
play-from-here-note = É treino e nunca conta como vitória. Voltar traz você a esta linha.
set-up = Montar posição
set-up-note = Toque em uma linha para traçar ou apagar, e em um quadrado para mudar o dono.
who-moves = Quem joga
clear = Limpar
comment = Comente aqui
study-name = Nome
line-of = Linha { $number } de { $all }
give-box = Dar o quadrado da fileira { $row }, coluna { $column } para { $letter }

lessons = Lições
course = Curso
continue = Continuar
lesson-of = { $chapter } · lição { $number }/{ $all }
course-done = Você fez todas as lições. Escolha qualquer uma para refazer.
studies = Estudos
studies-note = Seus tabuleiros salvos
lesson-count = { $count ->
    [1] { $count } lição
   *[other] { $count } lições
}
step-count = { $count ->
    [1] { $count } posição
   *[other] { $count } posições
}
step-of = Passo { $step } de { $all }
solved-of = Resolveu { $solved } de { $all }
right = Certo!
right-with-help = Certo, com ajuda.
done-with-help = Feito, com ajuda
nimbers-here = Aqui: { $sum }.
one-more = Agora tente mais uma.
next-lesson = Próxima lição
play-level = Enfrentar { $name }
now-beat = Agora vença { $name }
nudge-me = Pista
watch-this = Essa não. Veja o que acontece…
watch-again = Ver de novo
look-there = Olhe nos quadrados verdes.
nimbers-nudge = Uma linha faz os <nimber>nimbers</nimber> se anularem.
nimbers-answer = Depois desta linha, os <nimber>nimbers</nimber> se anulam: { $sum }.
nimbers-missed = Sua linha deixou { $sum }, e não 0. Assim eu pude anular os <nimber>nimbers</nimber>.
ends-at = Se ninguém errar, termina { $own }–{ $other }.
tap-box = A corrente que passa pela fileira { $row }, coluna { $column }
show-why = Ver por quê
why-found = Certo! Nenhuma linha é melhor que essa.
back-to-review = Voltar à revisão
glossary = Palavras do jogo
any-position = Qualquer posição
first-game = Sua primeira partida
cue-first = Toque aqui e trace uma linha
cue-draw = Sua vez. Trace uma linha
cue-close = Feche o quadrado!
cue-again = É seu! Jogue de novo
cue-wait = Agora é a minha vez
cue-done = Vence quem tem mais quadrados. { $result }
play-for-real = Jogar pra valer
chapter-title = { $chapter ->
    [first-boxes] Primeiros quadrados
    [double-deal] A isca dupla
    [price] O preço do controle
    [counting] Contando correntes
    [sacrifices] Sacrifícios e viradas
   *[plans] Jogando com um plano
}
lesson-title = { $lesson ->
    [boxes] Quadrados e linhas extras
    [safe-lines] Linhas seguras
    [give-least] Dando o mínimo
    [last-safe-line] A última linha segura
    [long-chains] Correntes longas
    [double-deal] A isca dupla
    [keep-control] Mantendo o controle
    [loops] Anéis
    [loop-first] Anéis primeiro
    [chain-of-two] A corrente de dois
    [take-all] Quando pegar tudo
    [count] Quem fica com o controle?
    [chain-rule] A contagem de quem começa
    [second-seat] A contagem de quem vem depois
    [make-chain] Criando uma corrente
    [sacrifice] O sacrifício
    [break-chain] Quebrando uma corrente
    [behind] Correndo atrás
    [unsettled] Partes que ainda podem mudar
    [three-by-three] Um plano para o 3×3
    [nimbers] Nimbers
   *[five-by-five] Um plano para o 5×5
}
lesson-brief = { $lesson ->
    [boxes] Trace o quarto lado de um quadrado, e ele é seu. Aí você joga de novo. Pegue os quatro.
    [safe-lines] Quem traça o terceiro lado entrega o quadrado. Uma <safe-line>linha segura</safe-line> não faz o terceiro lado de nenhum quadrado.
    [give-least] Não sobrou <safe-line>linha segura</safe-line>, então você tem que <open>abrir</open> uma corrente para mim. Abra a mais curta.
    [last-safe-line] Quem fica sem <safe-line>linhas seguras</safe-line> tem que <open>abrir</open> uma corrente. Trace a que não deixa nenhuma para mim.
    [long-chains] Uma <chain>corrente</chain> de três quadrados ou mais é uma <long-chain>corrente longa</long-chain>. Toque na que tem a linha verde.
    [double-deal] Se pegar os três, você tem que <open>abrir</open> a corrente de seis. Pegue só um e trace a outra ponta, deixando dois para mim.
    [keep-control] Enquanto eu tiver que abrir cada corrente, você tem o <control>controle</control>. Para mantê-lo, use a <double-deal>isca dupla</double-deal> em todas, menos na última.
    [loops] Em um <loop>anel</loop>, a <double-deal>isca dupla</double-deal> deixa quatro quadrados. Pegue dois e trace o meio dos quatro últimos.
    [loop-first] Você tem que abrir algo longo. Abra o <loop>anel</loop>: nele, minha <double-deal>isca dupla</double-deal> custa quatro quadrados, e não dois.
    [chain-of-two] Se você abrir uma corrente de dois pela ponta, eu posso <double-deal>devolvê-la</double-deal>. Abra pelo meio.
    [take-all] A <double-deal>isca dupla</double-deal> custa quadrados, e aqui renderia pouco em troca. Pegue todos.
    [count] 16 pontos e 2 <long-chain>correntes longas</long-chain> dão 18. Soma par dá o <control>controle</control> para A, e soma ímpar, para B. E aqui, de quem ele é?
    [chain-rule] Você começou, então no 3×3 quer uma <count>contagem</count> par de correntes longas. Divida o tabuleiro em dois.
    [second-seat] Agora você é B. No 3×3 você quer uma <count>contagem</count> ímpar, então faça uma <long-chain>corrente longa</long-chain>, e não duas.
    [make-chain] Você precisa de duas <long-chain>correntes longas</long-chain>, e só existe uma. Basta uma linha para criar a segunda.
    [sacrifice] Depois de qualquer <safe-line>linha segura</safe-line>, você tem que abrir a corrente longa. <sacrifice>Entregue um quadrado</sacrifice>, e quem abre sou eu.
    [break-chain] Você é B, e dois quadrados estão quase virando uma segunda <long-chain>corrente longa</long-chain>. <sacrifice>Entregue os dois</sacrifice> antes.
    [behind] Vou ter o <control>controle</control>, mas correntes curtas e <loop>anéis</loop> me rendem pouco. Trace a linha que não deixa as correntes longas crescerem.
    [unsettled] Uma <long-chain>corrente longa</long-chain> está garantida, e você precisa de duas. Trace na <region>região</region> que ainda não está decidida.
    [three-by-three] No 3×3, B quer uma <long-chain>corrente longa</long-chain> e A quer duas. Você é B: não deixe passar de uma.
    [nimbers] Cada <region>região</region> mostra seu <nimber>nimber</nimber>. Dois iguais somam 0, e entre *1, *2 e *3, dois deles sempre somam o terceiro. Deixe a soma em 0.
   *[five-by-five] O 5×5 tem 36 pontos, então A quer uma <count>contagem</count> par, e B, ímpar. Você é A: faça duas correntes longas.
}
lesson-task = { $lesson ->
    [boxes] Pegue todos os quadrados que puder.
    [safe-lines] Ache uma <safe-line>linha segura</safe-line>.
    [give-least] Olhe cada <chain>corrente</chain> até o fim e me dê o mínimo que puder.
    [last-safe-line] Não deixe nenhuma <safe-line>linha segura</safe-line> para mim.
    [long-chains] Toque em cada <long-chain>corrente longa</long-chain>.
    [double-deal] Pegue todos menos dois e me faça <open>abrir</open> a próxima corrente.
    [keep-control] Mantenha o <control>controle</control> até a última corrente.
    [loops] Eu abri um <loop>anel</loop>. Mantenha o <control>controle</control>.
    [loop-first] Faça o <control>controle</control> me custar o máximo possível.
    [chain-of-two] Me dê dois quadrados que eu não possa <double-deal>devolver</double-deal>.
    [take-all] Conte o que resta. A <double-deal>isca dupla</double-deal> vale o preço?
    [count] Some os pontos e as <long-chain>correntes longas</long-chain>. <loop>Anéis</loop> não contam.
    [chain-rule] Você começou. Deixe par a <count>contagem</count> de correntes longas.
    [second-seat] Você jogou em segundo. Deixe ímpar a <count>contagem</count> de correntes longas.
    [make-chain] Você precisa de uma <count>contagem</count> par. Crie mais uma <long-chain>corrente longa</long-chain>.
    [sacrifice] Jogando seguro, você perde. Ache o quadrado para <sacrifice>entregar</sacrifice>.
    [break-chain] Você precisa de uma <count>contagem</count> ímpar. Não deixe crescer uma segunda <long-chain>corrente longa</long-chain>.
    [behind] Deixe o <control>controle</control> comigo, mas faça com que ele não compense.
    [unsettled] <count>Conte</count> as correntes garantidas. Depois decida o resto do seu jeito.
    [three-by-three] Como A, busque duas <long-chain>correntes longas</long-chain>. Como B, busque uma.
    [nimbers] Uma linha pode baixar uma região para qualquer <nimber>nimber</nimber> menor. Deixe a soma em 0.
   *[five-by-five] Como A, deixe a <count>contagem</count> par. Como B, deixe ímpar.
}
lesson-praise = { $lesson ->
    [boxes] Quadrados que caem um depois do outro formam uma <chain>corrente</chain>.
    [safe-lines] Enquanto houver uma <safe-line>linha segura</safe-line>, você não precisa entregar nada.
    [give-least] Você deu um quadrado, e agora eu tenho que <open>abrir</open> uma corrente para você.
    [last-safe-line] Perto do fim, veja quais <safe-line>linhas seguras</safe-line> sobrariam depois de cada linha sua.
    [long-chains] A maioria das partidas se ganha nas <long-chain>correntes longas</long-chain>.
    [double-deal] Essa é a <double-deal>isca dupla</double-deal>: dois quadrados para mim, e a próxima corrente para você.
    [keep-control] Cada <double-deal>isca dupla</double-deal> custa dois quadrados. Na última corrente, pegue todos.
    [loops] Quatro quadrados é um preço alto, então conte antes o que eles rendem.
    [loop-first] Quando só restam as longas, muitas vezes o melhor é abrir um <loop>anel</loop>.
    [chain-of-two] Aberta pelo meio, a corrente de dois não permite a <double-deal>isca dupla</double-deal>.
    [take-all] Só pague pelo <control>controle</control> quando ele render mais do que custa.
    [count] A <count>contagem</count> diz quem fica com o <control>controle</control>, bem antes do fim.
    [chain-rule] Quem começa quer que a soma de pontos e <long-chain>correntes longas</long-chain> seja par.
    [second-seat] Quem joga em segundo quer que a soma de pontos e <long-chain>correntes longas</long-chain> seja ímpar.
    [make-chain] Se a <count>contagem</count> está contra você, mais uma corrente longa vira o jogo.
    [sacrifice] Um quadrado é pouco a pagar pelo <control>controle</control>.
    [break-chain] Uma corrente entregue ainda curta nunca entra na <count>contagem</count>.
    [behind] Sem o <control>controle</control>, mantenha as correntes curtas e faça <loop>anéis</loop>.
    [unsettled] Conte o que já está decidido e jogue onde a <count>contagem</count> ainda pode mudar.
    [three-by-three] No 3×3, A ergue um muro de um lado ao outro, e B mantém uma só corrente serpenteando pelo tabuleiro.
    [nimbers] Os <nimber>nimbers</nimber> somam 0. Repita isso depois de cada linha minha, e o <control>controle</control> é seu.
   *[five-by-five] Divida o tabuleiro grande em regiões e <count>conte</count> as correntes longas de cada uma.
}
cause-left-boxes = Você tinha um quadrado para pegar. Agora eu posso { $boxes ->
    [1] pegá-lo.
   *[other] pegar até { $boxes }.
}
cause-declined-in-vain = Você me deixou { $handout } quadrados, e isso rende só { $buys } em troca. Aqui compensa pegar todos.
cause-declined-for-nothing = Você me deixou { $handout } quadrados, e isso não rende nada em troca. Aqui compensa pegar todos.
cause-declined-badly = Isso não foi uma <double-deal>isca dupla</double-deal>: posso pegar esses { $handout } quadrados ou devolvê-los, como eu preferir.
cause-took-the-last = Você pegou os últimos quadrados, então agora tem que abrir { $kind ->
    [loop] o <loop>anel</loop>
   *[chain] a <chain>corrente</chain>
} de { $boxes }.
cause-gave-boxes = Essa linha me dá { $boxes ->
    [1] um quadrado
   *[other] { $boxes } quadrados
}, e você ainda tinha uma <safe-line>linha segura</safe-line>.
cause-gave-more = Essa linha me dá { $boxes } quadrados. Você podia ter dado só { $fewer ->
    [1] um quadrado
   *[other] { $fewer } quadrados
}.
cause-opened-two-at-end = Você abriu pela ponta, então eu <double-deal>devolvo os dois</double-deal>. Agora você tem que traçar de novo.
cause-chain-before-loop = Em uma <chain>corrente</chain>, minha <double-deal>isca dupla</double-deal> custa só dois quadrados. No <loop>anel</loop>, custaria quatro.
cause-missed-sacrifice = Jogando seguro, sobra para você abrir a primeira <long-chain>corrente longa</long-chain>. Era hora de <sacrifice>entregar</sacrifice> { $boxes ->
    [1] um quadrado
   *[other] { $boxes } quadrados
}.
cause-count = Isso leva a { $chains ->
    [1] uma <long-chain>corrente longa</long-chain>
   *[other] { $chains } <long-chain>correntes longas</long-chain>
}. A <count>contagem</count> { $parity ->
    [even] par
   *[odd] ímpar
} me favorece, então o <control>controle</control> é meu.
cause-runs-out = Você fica sem <safe-line>linhas seguras</safe-line> primeiro, então tem que <open>abrir</open> uma corrente para mim.
cause-loses-control = Agora você tem que abrir { $kind ->
    [loop] o <loop>anel</loop>
   *[chain] a <chain>corrente</chain>
} de { $boxes }, e o <control>controle</control> é meu.
cause-short-chains = Agora as <chain>correntes</chain> curtas rendem { $own } para você e { $other } para mim. Sua parte podia ser maior.
cause-chains-grow = O <control>controle</control> é meu de todo jeito, mas você deixou as <long-chain>correntes longas</long-chain> chegarem a { $boxes } quadrados, em vez de { $instead }.
cause-chains-shrink = Você mantém o <control>controle</control>, mas suas <long-chain>correntes longas</long-chain> têm { $boxes } quadrados, em vez de { $instead }.
cause-cheap-control = O <control>controle</control> é meu de todo jeito, mas agora sai barato. Mais <loop>anéis</loop> ou correntes me fariam pagar.
cause-dear-control = Você mantém o <control>controle</control>, mas agora ele custa mais: dois quadrados por corrente e quatro por <loop>anel</loop>.
quiz-long-chains = Toque em cada <long-chain>corrente longa</long-chain>.
quiz-favoured = São { $dots } pontos, e A começou. Quem a <count>contagem</count> ajuda?
slip-no-chain = Isso não é uma <chain>corrente</chain>. Procure quadrados com dois lados traçados.
slip-too-short = Essa corrente tem só { $boxes ->
    [1] um quadrado
   *[other] { $boxes } quadrados
}. Uma <long-chain>corrente longa</long-chain> tem três ou mais.
slip-loop = Isso é um <loop>anel</loop>, e anéis não contam.
slip-other-seat = Não é esse. Some { $dots } pontos e { $chains ->
    [1] uma <long-chain>corrente longa</long-chain>
   *[other] { $chains } <long-chain>correntes longas</long-chain>
}. Soma par favorece A, e soma ímpar, B.
nudge = { $nudge ->
    [take] Procure um quadrado que tenha três lados.
    [weigh] Antes de pegar os últimos quadrados, conte o que você teria que <open>abrir</open> depois.
    [safe] Ainda existe uma <safe-line>linha segura</safe-line>. Confira os quadrados dos dois lados dela.
    [last-safe-line] Quem vai traçar a última <safe-line>linha segura</safe-line>? Garanta que seja você.
    [count] <count>Conte</count> as correntes longas. Qual linha deixa esse número bom para você?
    [control] Ache a <safe-line>linha segura</safe-line> que me obriga a abrir a primeira <long-chain>corrente longa</long-chain>.
    [without-control] Deixe o <control>controle</control> comigo, mas faça com que valha pouco.
    [sacrifice] Nenhuma <safe-line>linha segura</safe-line> resolve. O que você poderia <sacrifice>entregar</sacrifice>?
    [middle] Faz diferença onde você <open>abre</open> uma corrente de dois.
    [loop-first] Onde a <double-deal>isca dupla</double-deal> me custaria mais?
    [least] Conte os quadrados de cada <chain>corrente</chain> antes de abrir uma.
   *[area] Olhe bem os quadrados marcados.
}
term-name = { $term ->
    [chain] Corrente
    [safe-line] Linha segura
    [open] Abrir uma corrente
    [long-chain] Corrente longa
    [double-deal] Isca dupla
    [control] Controle
    [loop] Anel
    [count] Contagem
    [region] Região
    [nimber] Nimber
    [deciding] Linha decisiva
   *[sacrifice] Sacrifício
}
term-meaning = { $term ->
    [chain] Quadrados com dois lados traçados cada, ligados como um corredor. Quando um cai, caem todos.
    [safe-line] Uma linha que não faz o terceiro lado de nenhum quadrado, e por isso não entrega nada.
    [open] Traçar uma linha dentro de uma corrente. Aí o rival pode pegar todos os quadrados dela.
    [long-chain] Uma corrente de três quadrados ou mais. Quem a pega sempre pode deixar os dois últimos.
    [double-deal] Deixar os dois últimos quadrados de uma corrente, traçando a outra ponta. Quem os pega tem que traçar de novo e abrir a próxima corrente.
    [control] Você tem o controle quando o rival tem que abrir cada corrente longa. A isca dupla serve para mantê-lo. Ele costuma dar a vitória, mas nem sempre.
    [loop] Uma corrente que dá a volta e se fecha. No anel, a isca dupla deixa quatro quadrados, e não dois.
    [count] O número de correntes longas, sem os anéis. Some os pontos do tabuleiro: soma par dá o controle a quem começa, e soma ímpar, a quem joga em segundo. Por isso, quem começa quer contagem par no 3×3 e no 5×5, e ímpar no 4×4. Se uma linha fechou dois quadrados de uma vez, é o contrário.
    [region] Quadrados que as linhas traçadas separaram do resto. Uma linha em uma região não muda nada em outra.
    [nimber] Quanto uma região vale na luta pelo controle: 0, *1, *2 e assim por diante. Os iguais se anulam, e *1 + *2 = *3. Deixe a soma em 0, e o controle é seu.
    [deciding] Uma linha que manteve sua vitória ou seu empate, quando outra, que parecia tão boa quanto ela, deixaria a chance escapar.
   *[sacrifice] Entregar um ou dois quadrados quando ainda há linha segura, para ganhar mais depois.
}
puzzles = Desafios
puzzle = Desafio
keep-going = Continuar
rated-puzzles = No seu nível
rated-at = Pontuação { $rating }
by-theme = Temas
last-tried = Recentes
not-solved = Ainda não resolvido.
credit = { $credit ->
    [unaided] Resolvido de primeira!
    [after-mistake] Resolvido, depois de um erro.
   *[helped] Resolvido com ajuda.
}
daily-puzzle = Desafio do dia
solve = Resolver
puzzle-brief = Você é { $letter }. { $goal ->
    [tie] Não dá para vencer, mas ainda dá para empatar. Descubra como.
    [best] Ache uma linha melhor.
   *[win] Descubra como vencer.
}
puzzle-theme = Tema: { $topic }.
exercise-unchecked = Não deu para conferir suas linhas, então esta tentativa não conta.
exercise-go-on = Até aqui, tudo certo. E agora?
streak = { $days ->
    [0] Ainda sem sequência
    [1] Sequência de { $days } dia
   *[other] { $days } dias seguidos
}
best = recorde: { $best }
daily-due = O desafio do dia espera por você
day-to-come = O desafio desse dia ainda não chegou.
not-a-date = Esse link não tem uma data como 2027-01-07.
daily-five = Cinco do dia
daily-five-note = Escolhidos para você
daily-five-done = Por hoje é só!
weakest-theme = Seu ponto fraco · { $solved }
sprint = Corrida
sprint-note = Três minutos
sprint-rules = Resolva quantos puder em três minutos. Eles vão ficando mais difíceis, e no terceiro erro acaba.
sprint-miss = Errou. A linha certa era a verde.
sprint-score = Acertos: { $score }. Erros: { $misses }.
sprint-over = Você resolveu { $score }. Seu recorde é { $best }.
sprint-record = Você resolveu { $score }. É o seu novo recorde!
its-game = A partida
mistake-origin = Contra { $name }, { $date }.
on-paper = No papel
print = Imprimir
print-puzzles = Imprimir desafios
print-paper = Imprimir pontilhado
print-failed = Não deu para imprimir.
print-study-note = Cada posição com comentário vira um desafio. Sem comentários, vale a posição que você estava vendo.
sheet-theme = Tema
sheet-number = Folha (1 é a mais fácil)
sheet-title = Jogo dos Pontinhos: { $topic }, folha { $number }
sheet-answers = Respostas. { $title }
sheet-task = { $goal ->
    [tie] { $letter } joga e empata.
    [best] { $letter } joga. Qual é a melhor linha?
   *[win] { $letter } joga e vence.
}
calendar = Calendário
calendar-note = Escolha um dia para abrir o desafio dele. Só conta para a sequência o desafio resolvido no próprio dia. Um círculo indica erro ou ajuda.
my-mistakes = Meus erros
mistakes-looking = Procurando…
mistakes-due = { $count ->
    [0] Nenhum hoje
   *[other] { $count } para refazer
}
mistakes-note = Quando uma linha custa a vitória, o empate ou muitos quadrados contra o computador, a posição volta aqui até você achar a linha certa.
mistakes-examining = Examinando suas últimas partidas…
mistakes-waiting = { $count ->
    [1] Mais um erro volta
   *[other] Mais { $count } erros voltam, o primeiro
} em { $date }.
mistakes-none = Não há nada para refazer. Jogue uma partida e depois passe aqui.
mistake-title = { $size }: { $goal ->
    [best] ache uma linha melhor
    [tie] salve o empate
   *[win] ache a vitória
}
lesson-named = Lição: { $lesson }
its-lesson = Lição
mistake-brief = Você traçou a linha vermelha, { $line }, e deixou escapar { $goal ->
    [tie] o empate
   *[win] a vitória
}. Consegue achar agora?
mistake-brief-boxes = Você traçou a linha vermelha, { $line }, e ela custou quadrados. Consegue achar a melhor agora?
mistake-found = Achou! Da próxima vez você já sabe.
mistake-returns = A linha é essa. A posição volta outro dia, para você achar sem ajuda.
topic-name = { $topic ->
    [double-deal] A isca dupla
    [loops] Anéis
    [control] A luta pelo controle
    [sacrifice] Sacrifícios
   *[opening] Abrir uma corrente
}
solved = Resolvido
try-again = Tentar de novo
show-answer = Mostrar
see-all = Ver tudo

wins-title = Vitórias
win-count = { $wins ->
    [1] { $wins } vitória
   *[other] { $wins } vitórias
}
head-to-head = Confrontos
no-head-to-head = Termine uma partida, e seu placar contra esse jogador aparece aqui.
games = Partidas
all-games = Histórico
no-games = Jogue uma partida, e ela fica aqui até você excluir.

how-to-play = Como jogar
about = Sobre
version = Versão { $version }
licences = Licenças
help-rules =
    Cada um, na sua vez, traça uma linha entre dois pontos vizinhos.
    Trace o quarto lado de um quadrado e ele é seu, não importa quem traçou os outros três.
    Depois de fechar um quadrado, você tem que traçar outra linha. Pegar um quadrado nunca é obrigatório.
    Quando todas as linhas estiverem traçadas, vence quem tiver mais quadrados.
help-tips-title = Conselhos
help-tips =
    Conte os lados. O terceiro lado entrega o quadrado.
    Olhe os dois lados da linha. A maioria das linhas pertence a dois quadrados.
    Olhe a corrente inteira. Abrir um quadrado entrega todos os que estão ligados a ele.
    Deixe os dois últimos quadrados de uma corrente longa, e o rival tem que abrir a próxima. Essa é a isca dupla; as lições em Aprender mostram como.
help-levels-title = Os níveis
level-help = { $level ->
    [easy] Pega um quadrado quando pode; senão, traça qualquer linha. Trace linhas seguras, e ele vai entregar quadrados para você.
    [hard] Sabe a isca dupla e não erra nas últimas 16 linhas. Antes disso não conta as correntes longas, então tome o controle cedo.
    [expert] Vê a luta pelo controle até o fim quando restam poucas linhas seguras. Molde as correntes longas antes que ele consiga contá-las.
    [master] Joga 2×2 e 3×3 com perfeição, então escolha o lado que vence. No 4×4 vazio, o máximo que você consegue é empatar. No 5×5, o começo é o ponto fraco dele. Em tabuleiros maiores, luta pelo controle desde a primeira linha.
   *[medium] Traça linhas seguras e dá o mínimo de quadrados. Sempre pega tudo, então perde para a isca dupla.
}
help-controls-title = Comandos
help-controls =
    Toque perto de uma linha ou arraste de um ponto a outro. Se mudar de ideia, deslize para fora do tabuleiro.
    Deslize por uma corrente aberta para pegar um quadrado atrás do outro. Em tabuleiro grande, arraste para mover e use dois dedos para ampliar.
    As setas, Home, End e Tab passam de linha em linha. Enter ou Espaço traça, D descreve a posição e Esc sai do tabuleiro.
    Ctrl+Z ou ⌘Z desfaz.
help-questions-title = Perguntas
help-questions =
    Por que minha vitória não contou?
    Só contam as vitórias de uma pessoa contra um computador, e só sem Desfazer, Dica ou Correntes.
    Por que o computador me deixou dois quadrados?
    É a isca dupla. Depois de pegá-los, você tem que traçar de novo e abrir a próxima corrente para ele.
    Recomecei sem querer. Perdi minha partida?
    Não. Toque em “Recuperar última partida” ou procure em Jogar, em “Suas partidas”.
    O que são os números da revisão?
    Cada um diz por quantos quadrados aquela linha vence (+) ou perde (−), se ninguém errar depois dela.
    Como deixar justa uma partida entre criança e adulto?
    Em Nova partida, dê alguns quadrados de vantagem a um dos dois. Depois de uma ou duas partidas, o app sugere quantos.
    O jogo precisa de internet?
    Não. Ele não tem conta nem anúncios, e não envia nada a servidores.

store-subtitle = Jogue e aprenda de verdade
store-summary = Trace linhas, feche quadrados e aprenda de verdade. Sem internet, sem anúncios.
store-keywords = pontinhos,pontos,caixas,quadrados,linhas,papel,estratégia,desafio,offline,dois jogadores
store-description =
    Cada um, na sua vez, liga dois pontos. Trace o quarto lado de um quadrado, e ele é seu. Uma criança aprende em dez segundos, e há estratégia para a vida inteira.
    Enfrente 23 rivais, do sonolento Botão até o Mestre. Percorra a Jornada por 48 tabuleiros de formas diferentes. Jogue com amigos no mesmo aparelho ou por link, em qualquer chat.
    Lições curtas ensinam correntes, controle e a isca dupla. Tem desafio novo todo dia, e uma revisão que mostra o que tentar na próxima.
    Funciona sem internet. Sem conta, sem anúncios, e nada vai para servidores.
