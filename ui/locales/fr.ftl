# Language: Français
# Model-translated from en.ftl.

title = Pipopipette

you = Toi
computer = Ordinateur
coach = Coach
player-lettered = Joueur { $letter }
player-count = { $count } joueurs
other-player = l’adversaire
guest = Invité
me = Moi
name = Nom
face = Visage
colour = Couleur
face-name = { $face ->
    [bear] Ours
    [rabbit] Lapin
    [fox] Renard
    [owl] Hibou
    [frog] Grenouille
    [dog] Chien
    [mouse] Souris
    [pig] Cochon
    [lion] Lion
    [chick] Poussin
    [robot] Robot
   *[cat] Chat
}
colour-name = { $colour ->
    [amber] Ambre
    [green] Vert
    [pink] Rose
    [violet] Violet
    [cyan] Turquoise
    [lime] Vert pomme
    [slate] Gris
   *[blue] Bleu
}
who-is-playing = Qui joue ?
who-so-far = Qui a joué jusqu’ici ?
switch = Changer
switch-from = { $name } : passer à quelqu’un d’autre
add-person = Créer un profil
edit-person = Changer de nom et de visage : { $name }
name-and-face = Nom et visage
people-note = Chaque personne a son classement, ses leçons et ses énigmes.
remove-person = Retirer
removed-people = Personnes retirées
removed-note = Rien n’est perdu. Choisis une personne pour la faire revenir.
done = OK

turn = { $who ->
    [you] À toi de jouer
   *[other] À { $name } de jouer
}
go-again = { $who ->
    [you] Un carré ! Rejoue
   *[other] { $name } rejoue
}
thinking = { $name } réfléchit…
wins = { $who ->
    [you] Gagné, { $score } !
   *[other] { $name } gagne { $score }.
}
tie = Égalité, { $score }.
with-help = { $result } Avec aide.
list-separator = {", "}
shared-first = { $names } et { $last } en tête à égalité, { $score }.
lines-left = { $left }/{ $all } traits libres
wins-here = { $wins ->
    [one] { $wins } victoire ici
   *[other] { $wins } victoires ici
}
wins-but-not-this = { $wins }, { $standing ->
    [weakened] pas celle-ci : l’ordinateur a calé
   *[helped] pas celle-ci : aide reçue
}
practice = Entraînement
tally-against-computer = Gagné { $won }, perdu { $lost }{ $tied ->
    [0] {""}
   *[other] , égalité { $tied }
}
tally-at-table = Total : { $wins }{ $tied ->
    [0] {""}
    [one] , { $tied } égalité
   *[other] , { $tied } égalités
}
play-again = Rejouer
bring-back = Récupérer la partie
take-the-rest = Prendre le reste
first-turn = Touche entre deux points
skill-question = Ou dis-nous ton niveau
skill-name = { $skill ->
    [new] Je débute
    [good] J’assure
   *[played] Je connais
}
home = Quitter la partie. Elle est gardée
this-game = Cette partie
next-opponent = Ensuite : { $name }
next-opponent-on = { $name } sur { $size }
welcome-note = Apprends en une minute
help-costs-win = Volontiers ! Mais gagner avec Annuler, Indice ou Chaînes ne compte pas.
not-now = Plus tard
undo-anyway = Oui, annuler
hint-anyway = Voir l’indice
chains-anyway = Voir les chaînes
computer-failed = L’ordinateur a calé. Il peut continuer sans trop réfléchir, mais une victoire ne comptera pas.
play-on = Continuer
earned-win = { $wins ->
    [1] Ta première victoire contre { $level } sur { $size }
   *[other] Victoire n° { $wins } contre { $level } sur { $size }
}
earned-nothing = { $standing ->
    [weakened] L’ordinateur a calé : ça ne compte pas
    [unplayed] Quelqu’un n’a pas joué : ça ne compte pas
    [practice] C’était un entraînement : ça ne compte pas
   *[helped] Tu as eu de l’aide : ça ne compte pas
}
earned-tie = Un carré de plus, et tu gagnais
earned-repeat = Cette partie était déjà finie : ça ne compte pas
earned-loss = Le bilan te montre comment faire mieux
earned-at-table = Bien joué, tout le monde
next-step = Ensuite : { $step }
next-swap = Inverser l’ordre
next-empty-board = Grille vide
undo = Annuler
restart = Relancer
hint = Indice
chains = Chaînes
review = Bilan
learn = Apprendre
back = Retour
close = Fermer
dismiss = Masquer

board = Grille
line-name = { $direction ->
    [horizontal] { $name }, trait horizontal, rangée { $row }, colonne { $column }
   *[vertical] { $name }, trait vertical, rangée { $row }, colonne { $column }
}
line-safe = { $line }, sûr
line-giving = { $line }, donne un carré
describe = Décrire la position
describe-score = Score : { $scores }.
describe-lines = Traits libres : { $left }. Traits sûrs : { $safe }.
describe-offer = Carrés à prendre : { $boxes }, en commençant par { $line }.
describe-chain = { $boxes ->
    [one] { $boxes } carré
   *[other] { $boxes } carrés
} en { $line }
describe-chains = Chaînes : { $list }.
describe-loops = Boucles : { $list }.
line-closing = { $boxes ->
    [1] { $line }, ferme un carré
   *[other] { $line }, ferme deux carrés
}
line-drawn = { $who ->
    [you] { $line }, tracé par toi
   *[other] { $line }, tracé par { $name }
}
line-preset = { $line }, tracé avant la partie
line-valued = { $line }, finit à { $margin }
box-open = Carré, rangée { $row }, colonne { $column }, { $sides ->
    [one] { $sides } côté tracé
   *[other] { $sides } côtés tracés
}
box-owned = Carré, rangée { $row }, colonne { $column }, { $who ->
    [you] à toi
   *[other] à { $name }
}
box-place = rangée { $row }, colonne { $column }
green-boxes = Carrés verts : { $list }
chain-name = { $kind ->
    [loop] Boucle
   *[chain] Chaîne
} de { $boxes }, depuis la rangée { $row }, colonne { $column }
drew = { $who ->
    [you] Tu as tracé
   *[other] { $name } a tracé
} : { $line }{ $boxes ->
    [0] {"."}
    [1] , et fermé un carré.
   *[other] , et fermé deux carrés.
}

play = Jouer
place-play = Jouer
new-game = Nouvelle partie
change = Changer
your-even-match = Juste à ton niveau
play-together = Jouer ensemble
on-this-device = Sur cet appareil
invite-a-friend = Inviter quelqu’un
no-unfinished-games = Si tu quittes une partie, elle t’attend ici.
your-move = À toi
move-of = À { $name } de jouer
who-plays = Qui joue ici ?
goes-first = Commence
player-kind = { $kind ->
    [computer] Ordinateur
   *[person] Joue sur cet appareil
}
swap = Inverser
add-player = Ajouter
remove-player = Retirer ce joueur
other-board = Autre
head-start = Avance
no-head-start = Personne
head-start-boxes = { $boxes ->
    [one] Part avec { $boxes } carré
   *[other] Part avec { $boxes } carrés
}
head-start-of = { $who ->
    [you] Tu pars
   *[other] { $name } part
} avec { $boxes ->
    [one] { $boxes } carré
   *[other] { $boxes } carrés
}
fewer-boxes = Un carré de moins
more-boxes = Un carré de plus
should-be-even = Ça devrait être équilibré
make-it-even = Équilibrer : { $name } +{ $boxes }
more-choices = Chrono et traits de départ
starting-lines = Traits de départ
is-rated = Cette partie compte pour ton classement.
level-of-five = Niveau { $number }
computers-alike = À trois ou quatre, tous les ordinateurs jouent au même niveau, Difficile au maximum.
two-people = Un proche
more = Plus
opponent = Adversaire
level-capped = À trois ou quatre, joue en Difficile
seat = Ta place
rows = Rangées
columns = Colonnes
start = Jouer
start-name = { $start ->
    [swedish] Suédois
    [icelandic] Islandais
    [quick] Rapide
   *[empty] Vide
}
start-note = { $start ->
    [swedish] Tout le bord est déjà tracé.
    [icelandic] Les bords de gauche et du bas sont déjà tracés.
    [quick] Un tiers des traits sont déjà tracés, au hasard.
   *[empty] Aucun trait n’est encore tracé.
}

level-name = { $level ->
    [button] Bouton
    [pip] Pépin
    [easy] Facile
    [poppy] Poppy
    [fern] Flore
    [juniper] Cassis
    [basil] Basile
    [olive] Olive
    [rook] Corbin
    [marlow] Marin
    [hard] Difficile
    [quill] Plume
    [sage] Sage
    [wren] Piou
    [otto] Otto
    [iris] Iris
    [expert] Expert
    [onyx] Onyx
    [vega] Véga
    [atlas] Atlas
    [nova] Nova
    [master] Maître
   *[medium] Moyen
}
level-style = { $level ->
    [button] Il rate souvent un carré, surtout si la grille est chargée. Profites-en.
    [pip] Il joue au hasard et rate parfois un carré. Ne trace jamais de 3e côté.
    [easy] Il prend les carrés qu’il voit, sans rien prévoir. Trace des traits sûrs.
    [poppy] Elle ne regarde que deux traits. Joue la sécurité et attends un cadeau.
    [fern] Elle trouve les traits sûrs, sauf quand ils sont rares. À toi les derniers.
    [juniper] Il ne donne rien au début, puis ouvre au hasard. Ouvre la plus courte chaîne.
    [basil] Il donne d’abord les carrés seuls, puis confond les chaînes. Compte bien.
    [olive] Elle compte jusqu’à trois, puis s’embrouille. Donne la plus courte chaîne.
    [rook] Il te laisse deux carrés, mais pour en gagner dix. Fais des chaînes courtes.
    [marlow] Son double cadeau oublie les boucles. Ouvres-en une et prends le contrôle.
    [hard] Double cadeau, et sans-faute aux 16 derniers traits. Prends le contrôle tôt.
    [quill] Elle calcule la fin à dix chaînes et traits sûrs du but. Compte plus tôt.
    [sage] Il voit la fin à 13 chaînes et traits sûrs. Compte les chaînes longues avant.
    [wren] Il donne un carré pour le contrôle, mais tard. Fais ton sacrifice avant lui.
    [otto] Il voit la fin de loin, mais n’a pas de plan. Prépare tôt les chaînes longues.
    [iris] Elle voit plus loin qu’Otto, mais commence sans plan. Prépare le tien.
    [expert] Il lutte pour le contrôle, quitte à donner un carré. Forme tôt les chaînes.
    [onyx] Il voit plus loin qu’Expert. Seuls ses premiers traits sont faibles.
    [vega] Elle joue la seconde moitié sans faute. Bats-la dans la première.
    [atlas] Il calcule loin, mais n’a pas de plan au début. Essaie une grande grille.
    [nova] Elle pense comme Maître, en moins loin. Vise le contrôle dès le début.
    [master] Imbattable sur la grille 4×4 vide. Essaie 5×5 : au début, il doit deviner.
   *[medium] Prudent, il donne peu mais prend tous les carrés. Tente le double cadeau.
}
even-match = À ton niveau
no-rating = { $games ->
    [1] Termine encore une partie
   *[other] Termine encore { $games } parties
} contre l’ordinateur sur la grille 4×4 ou 5×5 vide pour voir ton classement.
your-rating = Ton classement
rating-course = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}, entre { $low } et { $high }
score-against = { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
}, { $lost ->
    [one] { $lost } défaite
   *[other] { $lost } défaites
}{ $tied ->
    [0] {""}
    [one] , { $tied } égalité
   *[other] , { $tied } égalités
}
show-ratings = Voir les classements
earned-by-forfeit = Victoire pour { $name }
resign-costs-rating = Ton classement va baisser.
stars-note = Tes trois premières victoires contre un adversaire rapportent chacune une étoile.
wins-by-board = Victoires par grille
resign = Abandonner
resign-warning = { $who ->
    [you] La partie s’arrête et compte comme une défaite pour toi.
   *[other] La partie s’arrête et compte comme une défaite pour { $name }.
}
forfeits = { $how ->
    [time] { $who ->
        [you] Tu as perdu au temps.
       *[other] { $name } a perdu au temps.
    }
   *[resigned] { $who ->
        [you] Tu as abandonné.
       *[other] { $name } a abandonné.
    }
}
clock = Chrono
clock-name = { $minutes ->
    [0] Sans
   *[other] { $minutes } min
}
clock-note = { $seconds ->
    [0] Avec un chrono, qui n’a plus de temps a perdu.
   *[other] Chaque trait te donne { $seconds } s de plus. Qui n’a plus de temps a perdu. L’ordinateur n’a pas de chrono.
}

says-hello = { $level ->
    [button] Je bâille… oh, bonjour !
    [pip] On y va, on y va !
    [easy] Salut ! On va bien s’amuser.
    [poppy] Attrape-moi si tu peux !
    [fern] Bonjour. Allons-y doucement.
    [juniper] Quelle belle journée pour jouer.
    [basil] Alors, qu’est-ce qu’on mijote ?
    [olive] Un, deux, trois… partez !
    [rook] Tu as un truc qui brille ?
    [marlow] Tout le monde à bord !
    [hard] Montre ce que tu sais faire.
    [quill] Page blanche. Commençons.
    [sage] Assieds-toi, et respire.
    [wren] Petit oiseau, grands projets.
    [otto] Bien le bonjour. Prends place.
    [iris] Cette partie, je l’ai à l’œil.
    [expert] Chaque trait compte. Jouons.
    [onyx] Jouons.
    [vega] Décollage immédiat.
    [atlas] Explorons cette grille.
    [nova] Faisons des étincelles !
    [master] Bienvenue. Jouons ensemble.
   *[medium] Bonjour. On commence ?
}
says-own-run = { $level ->
    [button] Oh ! Tout ça, c’est à moi ?
    [pip] Ouaiiis ! Des carrés !
    [easy] Regarde, plein de carrés !
    [poppy] Pop, pop, pop !
    [fern] Oh, mon petit jardin pousse.
    [juniper] Comme à la cueillette !
    [basil] Miam, une belle portion.
    [olive] Un, deux, trois, je compte !
    [rook] Ça brille ! À moi, à moi !
    [marlow] Belle prise.
    [hard] Voilà comment on fait.
    [quill] Ça ira dans mon carnet.
    [sage] La patience porte ses fruits.
    [wren] Je picore, je picore !
    [otto] Fort satisfaisant.
    [iris] Joli spectacle.
    [expert] Proprement ramassé.
    [onyx] À moi.
    [vega] Une nouvelle constellation !
    [atlas] Ma carte s’agrandit.
    [nova] Boum ! Réaction en chaîne !
    [master] Merci.
   *[medium] Je les prends, merci.
}
says-your-run = { $level ->
    [button] Oh. Ils sont passés où ?
    [pip] Waouh, refais-le !
    [easy] Super, tu en as plein !
    [poppy] Hé, je les voulais !
    [fern] Quelle jolie récolte.
    [juniper] Ton panier se remplit.
    [basil] Laisse-m’en un peu !
    [olive] J’en ai perdu le compte.
    [rook] Croâ ! Mon trésor !
    [marlow] Tes filets sont pleins.
    [hard] Hum. Pas mal du tout.
    [quill] Il faut que je note ça.
    [sage] La rivière coule vers toi.
    [wren] J’y ai laissé des plumes.
    [otto] Diantre ! Bien joué.
    [iris] Ça m’en met plein la vue.
    [expert] Du travail propre.
    [onyx] Noté.
    [vega] Ceux-là brillent pour toi.
    [atlas] Tu as conquis des terres.
    [nova] Waouh, un feu d’artifice !
    [master] Bien pris.
   *[medium] Joli coup.
}
says-won = { $level ->
    [button] J’ai gagné ? Pour de vrai ?
    [pip] Youpi ! Encore ?
    [easy] C’était chouette. Une autre ?
    [poppy] Et voilà !
    [fern] Ça a bien poussé.
    [juniper] Un délice ! Merci d’avoir joué.
    [basil] Cuit juste à point.
    [olive] Le compte est bon.
    [rook] Et hop, tout ça dans mon nid.
    [marlow] Me voilà à bon port.
    [hard] Entraîne-toi, et reviens.
    [quill] Ainsi finit l’histoire.
    [sage] Chaque partie est une leçon.
    [wren] Pas mal pour un petit oiseau.
    [otto] Une partie exquise, merci.
    [iris] Quelle vue, d’ici !
    [expert] Faisons le bilan.
    [onyx] Terminé.
    [vega] Mission accomplie.
    [atlas] La carte est complète.
    [nova] C’était explosif !
    [master] Merci pour cette partie.
   *[medium] Belle partie, merci.
}
says-lost = { $level ->
    [button] Tu as gagné ! À la sieste.
    [pip] Tu as réussi ! Encore ?
    [easy] Bravo, tu as gagné !
    [poppy] Tu m’as attrapée !
    [fern] Tu as la main verte.
    [juniper] À toi, et c’est bien mérité.
    [basil] Mes compliments au chef.
    [olive] J’ai dû mal compter.
    [rook] Tu as pillé mon nid !
    [marlow] Touché, coulé, capitaine.
    [hard] Respect. Tu m’as battu.
    [quill] Ton histoire est la plus belle.
    [sage] Aujourd’hui, je suis l’élève.
    [wren] Tu voles plus haut que moi !
    [otto] Je te tire mon chapeau.
    [iris] Tu as vu plus loin que moi.
    [expert] Excellent. Vraiment.
    [onyx] Impressionnant.
    [vega] Tu es une étoile.
    [atlas] Cette route m’avait échappé.
    [nova] Tu brilles plus que moi !
    [master] Je m’incline.
   *[medium] Belle partie. C’est mérité.
}

shapes = Formes
shape = Forme
own-shape = Forme de { $boxes }
your-shapes = Tes formes
surprise-me = Au hasard
draw-a-shape = Crée la tienne
change-shape = Modifier la forme
shaping-note = Touche un carré pour l’enlever, et un trou pour le remettre.
take-box-out = Enlever le carré de la rangée { $row }, colonne { $column }
put-box-back = Remettre le carré de la rangée { $row }, colonne { $column }
journey = Le Voyage
journey-note = { $world } · Ensuite : { $stop }
journey-done = Tu as toutes les étoiles !
map = Carte
star-count = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
stars-of-three = Étoiles : { $stars } sur 3
stop-locked = À débloquer
against-name = Contre { $name }.
goal-win = Gagner
goal-boxes = { $boxes ->
    [one] { $boxes } carré
   *[other] { $boxes } carrés
}
no-stars-with-help = Avec de l’aide, pas d’étoiles
earned-stars = { $boxes ->
    [0] Les trois étoiles !
    [one] Finis avec { $boxes } carré pour une étoile de plus
   *[other] Finis avec { $boxes } carrés pour une étoile de plus
}
world-name = { $world ->
    [garden] Le Jardin
    [harbour] Le Port
    [wilds] La Nature
    [town] La Ville
    [kingdom] Le Royaume
   *[space] L’Espace
}
world-idea = { $world ->
    [garden] Prends des carrés et trace des traits sûrs.
    [harbour] Donne le moins possible.
    [wilds] Laisse deux carrés pour en gagner bien plus.
    [town] Une boucle, ce n’est pas une chaîne.
    [kingdom] Compte les chaînes longues et prends le contrôle.
   *[space] Donne un carré au bon moment.
}
shape-name = { $shape ->
    [plus] Croix
    [steps] Escalier
    [ring] Anneau
    [mushroom] Champignon
    [heart] Cœur
    [flower] Fleur
    [tree] Arbre
    [butterfly] Papillon
    [boat] Bateau
    [duck] Canard
    [anchor] Ancre
    [lighthouse] Phare
    [fish] Poisson
    [crab] Crabe
    [octopus] Pieuvre
    [whale] Baleine
    [dog] Chien
    [cat] Chat
    [turtle] Tortue
    [giraffe] Girafe
    [rabbit] Lapin
    [fir] Sapin
    [snake] Serpent
    [elephant] Éléphant
    [key] Clé
    [cup] Tasse
    [umbrella] Parapluie
    [car] Voiture
    [shirt] Chemise
    [train] Train
    [bell] Cloche
    [house] Maison
    [flag] Drapeau
    [sword] Épée
    [shield] Bouclier
    [diamond] Diamant
    [ghost] Fantôme
    [crown] Couronne
    [trophy] Trophée
    [castle] Château
    [rocket] Fusée
    [moon] Lune
    [plane] Avion
    [saucer] Soucoupe
    [robot] Robot
    [alien] Martien
    [star] Étoile
   *[sun] Soleil
}
stop-tip = { $stop ->
    [plus] Ferme un carré, et tu rejoues.
    [steps] Cherche un carré qui a trois côtés.
    [ring] Le trou du milieu n’est pas un carré.
    [mushroom] Évite de tracer un troisième côté.
    [heart] Compte les côtés avant de tracer.
    [flower] Un trait peut toucher deux carrés. Vérifie les deux.
    [tree] Joue la sécurité et attends un cadeau.
    [butterfly] Chaque aile cache quelques traits sûrs.
    [boat] Quand il faut donner, donne peu.
    [duck] Le bec ne fait qu’un carré.
    [anchor] Suis la chaîne jusqu’au bout avant de l’ouvrir.
    [lighthouse] Ouvre d’abord la chaîne la plus courte.
    [fish] Attention à la queue.
    [crab] Les pattes coûtent peu, le corps coûte cher.
    [octopus] Compte les carrés de chaque bras.
    [whale] Garde les gouttes pour quand il faudra donner.
    [dog] Laisse les deux derniers carrés d’une chaîne, pour voir.
    [cat] Deux carrés pour la chaîne suivante, ce n’est pas cher.
    [turtle] Ralentis vers la fin de chaque chaîne.
    [giraffe] Qui devra ouvrir ce long cou ?
    [rabbit] Ne prends en entier que la dernière chaîne.
    [fir] Corbin fait le double cadeau, si ça rapporte gros.
    [snake] Coupe-le en morceaux, ou gagne-le en entier.
    [elephant] Garde le contrôle, chaîne après chaîne.
    [key] Dans une boucle, le double cadeau coûte quatre carrés.
    [cup] Attention à la boucle de l’anse.
    [umbrella] Donne une boucle avant de donner une chaîne.
    [car] Une boucle peut entourer chaque vitre.
    [shirt] Ouvre une chaîne de deux par le milieu.
    [train] Le contrôle vaut-il quatre carrés ici ? Compte d’abord.
    [bell] Tu perds ? Fais des boucles : le contrôle coûtera cher.
    [house] Parfois, mieux vaut tout prendre.
    [flag] Compte les chaînes longues pendant qu’elles poussent.
    [sword] Une chaîne dans la lame, ou deux ?
    [shield] Un carré donné tôt peut faire pencher le compte.
    [diamond] Coupe une chaîne en deux pour changer le compte.
    [ghost] Prévois tôt. Otto voit la fin de loin.
    [crown] Relie deux chaînes, et le compte change aussi.
    [trophy] Règle un côté, puis compte l’autre.
    [castle] Chaque mur que tu bâtis décide d’une chaîne.
    [rocket] Une victoire se cache ici. Trouve-la avant Expert.
    [moon] Expert donnera un carré pour le contrôle. Devance-le.
    [plane] Regarde chaque aile séparément.
    [saucer] Véga ne se trompe pas dans la seconde moitié.
    [robot] Le cou coupe la grille en deux.
    [alien] Garde le choix le plus longtemps possible.
    [star] Une seule erreur, c’est déjà trop. Prends ton temps.
   *[sun] Ici, même Maître perd si tu joues bien.
}

preferences = Réglages
sound = Son
haptics = Vibrations
motion = Animations
chatter = Les adversaires parlent et font des grimaces
line-help = Indiquer les traits sûrs au lecteur d’écran
undo-step = « Annuler » retire
undo-step-name = { $step ->
    [line] Un trait
   *[turn] Un tour
}
theme = Thème
theme-name = { $theme ->
    [light] Clair
    [dark] Sombre
   *[system] Automatique
}
language = Langue
language-of-system = Automatique

copy-result = Copier le score
copy-game = Copier partie
share = Partager
share-result = Partager le score
share-game = Partager partie
share-failed = Le partage n’a pas marché. Essaie de copier ou d’exporter.
share-note = Un lien contient toute la partie et s’ouvre à cette position. Rien n’est mis en ligne.
copy-link = Copier le lien
copy-record = Copier les traits en texte
copy-picture = Copier la grille en texte
share-picture = Partager une image
save-picture = Enregistrer l’image
by-link = Jouer par lien
link-games-note = Joue par n’importe quelle messagerie : trace ton trait, envoie le lien, puis ouvre celui qui revient.
quick-is-short = Ça fait un tiers de messages en moins.
quick-is-shorter = Un départ rapide demande moins de messages.
open-a-link = Coller un lien
friend = Ami
link-first-line = Trace le premier trait, puis envoie le lien.
link-first-answer = Touche entre deux points, puis renvoie le lien.
link-decided = Tout est joué : plus besoin d’envoyer de lien.
name-in-link = Nom à envoyer, si tu veux
send = Envoyer
send-again = Renvoyer
send-to-a-friend = Envoie-le à quelqu’un
send-to = Envoie ton tour à { $name }
ask-for-rematch = Propose une revanche à { $name }
waiting-for-a-friend = On attend ton adversaire
waiting-for = On attend { $name }
not-sent = À envoyer
link-tell-result = Envoie le lien pour prévenir ton adversaire.
link-old = Ce lien était ancien. Voici où en est la partie.
link-other-start = Ce lien n’a pas été utilisé : il a une autre grille ou d’autres traits de départ.
link-rewritten = Ce lien n’a pas été utilisé : au trait { $number }, il remplace { $ours } par { $theirs }.
link-not-yours = Ce lien n’a pas été utilisé : tu n’as pas tracé ici le trait { $number }, { $line }. Si tu l’as tracé ailleurs, ouvre d’abord ton dernier lien.
link-cut-short = Il en manque la fin. Redemande-le.
link-no-puzzle = Seule une partie à deux pas encore finie peut devenir une énigme.
link-invitation = Viens jouer à la Pipopipette avec moi :
link-ending = Notre partie de Pipopipette est finie :
no-help-by-link = Les indices et le bilan attendent la fin de la partie.
show-code = Montrer le code à scanner
code-title = Scanne ce code
code-note = Ton adversaire le vise avec son appareil photo, et la partie s’ouvre.
code-scanned = C’est scanné
rematch = Revanche
games-score = Parties { $won }–{ $lost }
open-in-app = Ouvrir dans l’appli installée
shared-game = Partie partagée
continue-by-link = Continuer par lien
with-names = Envoyer aussi le nom des joueurs
share-puzzle = Partager en énigme
puzzle-greeting = Trouveras-tu le meilleur trait ? Une énigme de Pipopipette :
shared-puzzle-brief = Tu es { $letter }. Trouve le meilleur trait.
which-size = Le texte ne donne pas la taille de la grille. Quelle était-elle ?
whose-box = L’image ne dit pas à qui est le carré { $square }. À qui sont les carrés fermés sans lettre ?
which-program = Deux programmes écrivent ce genre de texte, et il convient aux deux. Duquel vient-il ?
file-cut-short = Le fichier s’arrête avant la fin.
bad-json = Le fichier a une virgule, un guillemet ou un crochet en trop ou en moins à la ligne { $row }, colonne { $column }.
link-own = Ce lien était le tien. Voici où en est la partie.
link-ready = Envoie le lien, ou touche le code pour le montrer.
link-sent = Quand un lien revient, ouvre-le.
link-greeting = À toi de jouer à la Pipopipette :
copied-to-send = Copié. Colle-le dans ta messagerie.
link-unreadable = Ce lien n’ouvre pas de partie. { $cause }
your-games = Tes parties
no-such-games = Aucune partie ne correspond à ces choix.
games-looking = Recherche dans les anciennes parties…
filter-all = Tout
outcome = Résultat
status-name = { $status ->
    [won] Gagnée
    [tied] Égalité
    [lost] Perdue
   *[unfinished] En cours
}
against-level = Contre { $level }
against-people = Entre amis
against-link = Par lien
helped = Avec aide
delete-game = Supprimer la partie
game-deleted = La partie a été supprimée.
variation-count = { $count ->
    [one] { $count } variante
   *[other] { $count } variantes
}
comment-count = { $count ->
    [one] { $count } commentaire
   *[other] { $count } commentaires
}
copied = Copié.
copy-by-hand = Copie ceci
copy-refused = La copie n’a pas marché. Sélectionne ce texte et copie-le toi-même :
summary =
    Pipopipette · { $setup }
    { $result }
    { $scores }
    { $tally }
under-way = Pas encore finie
open-game = Ouvrir partie
open-label = Colle une partie, un lien ou tout un message
open-file = Choisir un fichier
picture-who-moves = L’image ne dit pas qui doit jouer. À qui le tour ?
read-as = { $form ->
    [link] Lue depuis un lien
    [joined] Lue depuis un lien trmph.com
    [picture] Lue depuis une image
    [dbl] Lue depuis un fichier .dbl
    [contest] Lue depuis un fichier de concours
    [message] Trouvée dans un message
   *[record] Lue comme une liste de traits
}
too-long = C’est trop long pour une partie : la limite est de { $limit } Ko.
bad-encoding = Les lettres du fichier sont illisibles. Enregistre-le en UTF-8 et réessaie.
no-game-found = Aucune partie trouvée. Une partie commence par sa taille, comme dans 3x3 b1 a2.
several-games = Il y a plusieurs parties, ou un lien est coupé en deux. Colle une seule partie.
bad-row = « { $text } » (ligne { $row }) ne va pas avec les lignes voisines.
bad-piece = « { $text } » (coup { $place }) n’est pas un trait libre, ou n’a pas la couleur du bon joueur.
bad-owner = Le carré { $square } doit être à A ou à B s’il est fermé, et à personne s’il est ouvert.
open-note = Une partie ouverte ainsi sert d’entraînement : elle ne compte jamais comme victoire.
open = Ouvrir
record-empty = Il n’y a rien à ouvrir. Une partie commence par sa taille, par exemple 3x3.
record-fault = « { $word } » (mot { $place }) { $fault ->
    [size] n’est pas une taille. Une partie commence par sa taille, par exemple 3x3.
    [range] n’est pas une grille entre 1x1 et 10x10.
    [dot] est un point, pas un trait.
    [box] est un carré, pas un trait.
    [off] est hors de la grille.
    [twice] est tracé deux fois.
    [hole] n’est pas un carré de la grille : on ne peut donc pas l’enlever.
    [hole-twice] est enlevé deux fois.
    [no-box] laisse la grille sans aucun carré.
    [no-side] n’est le côté d’aucun carré de cette forme.
    [name] n’est pas un nom de 20 caractères au plus, entre guillemets.
    [bonus] n’est pas une avance. Une partie à deux peut en avoir une, de 1 à 100 carrés, par exemple bonus=B3.
    [players] n’est pas un nombre de joueurs entre 2p et 4p.
    [preset] ne peut pas être placé. Après quick, un trait + doit être sûr. Une position créée a deux joueurs et un propriétaire pour chaque carré fermé, par exemple b2=A.
   *[word] n’est pas un trait. Un trait, c’est une lettre et un nombre, par exemple b1.
}

your-data = Tes données
data-note = Tes victoires, tes parties et tes réglages restent sur cet appareil. Rien n’est jamais mis en ligne.
new-version = Une nouvelle version est prête. Tu l’auras au prochain chargement du jeu.
privacy = Confidentialité
privacy-policy =
    Pipopipette ne collecte rien sur toi. Il n’y a ni compte, ni publicité, ni pistage, et rien n’est mis en ligne.
    Tes noms, tes parties, tes résultats et tes réglages restent uniquement sur ton appareil. Moi → Tes données permet de les exporter ou de les effacer.
    C’est toi qui décides de ce qui quitte l’appareil. Un lien contient sa partie. Un lien pour jouer avec quelqu’un contient aussi le visage que tu as choisi, ta couleur, un nombre tiré au hasard qui te représente, et ton nom si tu le donnes. Toute personne qui a le lien peut les lire.
    Dans un navigateur, les fichiers du jeu viennent du site que tu ouvres. Comme pour tout site, son hébergeur voit ton adresse internet et l’adresse de la page, mais jamais ce qui suit le #.
    La sauvegarde de ton appareil peut inclure les données du jeu. Tout cela vaut aussi pour les enfants.
cannot-start = Pipopipette n’a pas pu démarrer. Mets à jour ton navigateur ou, sur Android, l’appli « Android System WebView ». Si c’est déjà fait, autorise JavaScript et recharge la page.
export = Exporter un fichier
exported = Tes données ont été exportées.
exported-in-part = Le fichier ne contient que tes parties et résultats récents : le reste n’a pas pu être lu.
transferring = Un instant…
downloading = Cherche le fichier dans tes téléchargements.
share-data = Partager le fichier
export-failed = Le fichier n’a pas pu être écrit. Essaie un autre emplacement.
load-failed = Un élément du jeu n’a pas pu être chargé. Réessaie, ou recharge la page.
import = Importer un fichier
who-is-who = Qui est qui ?
import-note = Dis à qui sont ces parties, pour qu’elles aillent à la bonne personne.
who-is = { $name }, dans le fichier, c’est
who-is-unnamed = { $face } (sans nom), dans le fichier, c’est
somebody-new = Quelqu’un d’autre
import-now = Importer
imported = Importé : { $list }.
imported-nothing = Rien n’a été ajouté : tu as déjà tout ce que contient ce fichier.
game-count = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
result-count = { $count ->
    [one] { $count } résultat
   *[other] { $count } résultats
}
setting-count = { $count ->
    [one] { $count } réglage
   *[other] { $count } réglages
}
deletion-count = { $count ->
    [one] { $count } suppression
   *[other] { $count } suppressions
}
import-too-large = Rien n’a été importé : le fichier dépasse 256 Mo.
import-damaged = Rien n’a été importé : le fichier est abîmé, ou n’a pas été exporté par ce jeu.
import-foreign = Rien n’a été importé : le fichier ne vient pas de Pipopipette.
import-not-kept = Rien n’a été importé : il n’y a plus de place, ou le stockage est verrouillé.
import-newer = Rien n’a été importé : le fichier vient d’une version plus récente. Mets d’abord le jeu à jour.
erase = Effacer mes données
erase-warning = Les parties, victoires, leçons, énigmes et réglages de tout le monde seront effacés de cet appareil. C’est définitif.
erase-confirm = Tout effacer
keep-data = Garder
erased = Tes données ont été effacées.
erase-failed = Tes données n’ont pas pu être effacées. Réessaie.
save-failed = Stockage plein ou verrouillé : rien n’est enregistré. Tu peux jouer, mais exporte tes données avant de partir.
unsaved = Non enregistré
export-short = Exporter
may-be-cleared = Ce navigateur peut effacer tes parties. Pour les garder, installe cette page ou exporte-les de temps en temps.
trouble-unreadable = Tes anciennes parties et tes anciens résultats n’ont pas pu être lus. Recharge pour réessayer.
saving-again = L’enregistrement fonctionne de nouveau.
trouble-parts-lost = Certaines de tes données étaient abîmées. Le reste a été gardé.
trouble-restored = Tes données étaient abîmées : c’est la dernière bonne copie qui est utilisée.
trouble-started-afresh = Tes données étaient abîmées et ont été mises de côté : tu repars de zéro.
trouble-newer = Tes données viennent d’une version plus récente : elles restent intactes, et rien n’est enregistré.
trouble-blocked = Le stockage est bloqué : rien ne sera gardé quand tu partiras.

looking = Je cherche le meilleur trait…
search-failed = Le coach a calé. Tu n’y es pour rien.
search-too-old = Navigateur trop vieux pour le coach et les plus forts. Mets à jour navigateur ou système.
no-chains = Il n’y a pas encore de chaîne.
reason-take = Prends le carré, puis rejoue.
reason-take-the-rest = { $boxes ->
    [1] C’est le dernier carré. Prends-le.
   *[other] Ce sont les derniers carrés. Prends-les tous.
}
reason-take-all = Prends les { $boxes } : en laisser { $handout } n’en rapporterait que { $buys }.
reason-take-all-for-nothing = Prends les { $boxes } : en laisser { $handout } ne rapporterait rien.
reason-take-then-decline = Prends celui-ci, mais <double-deal>laisse les { $handout } derniers</double-deal> : tu en gagneras { $buys } de plus ensuite.
reason-decline = <double-deal>Laisse ces { $handout } carrés</double-deal> : { $other } devra alors jouer, et tu en gagneras { $buys } de plus.
reason-decline-for = <double-deal>Laisse ces { $handout } carrés</double-deal> : { $other } devra alors ouvrir la { $kind ->
    [loop] <loop>boucle</loop>
   *[chain] <chain>chaîne</chain>
} de { $boxes }.
reason-safe = Ce trait est <safe-line>sûr</safe-line> : il ne donne à aucun carré son troisième côté.
reason-count = Ça mène à { $chains ->
    [1] une <long-chain>chaîne longue</long-chain>
    [one] { $chains } <long-chain>chaîne longue</long-chain>
   *[other] { $chains } <long-chain>chaînes longues</long-chain>
}, et un <count>compte</count> { $parity ->
    [even] pair
   *[odd] impair
} t’avantage.
reason-last-safe-line = Après ça, { $other } sera à court de <safe-line>traits sûrs</safe-line> avant toi.
reason-control = Après ce <safe-line>trait sûr</safe-line>, si personne ne se trompe, { $other } ouvre la première <long-chain>chaîne longue</long-chain>.
reason-without-control = Tu ouvriras la première <long-chain>chaîne longue</long-chain>, mais tu auras la plupart des carrés restants.
reason-sacrifice = <sacrifice>Donne</sacrifice> { $boxes ->
    [1] un carré
   *[other] { $boxes } carrés
} : tous les <safe-line>traits sûrs</safe-line> font moins bien.
reason-sacrifice-for-control = <sacrifice>Donne</sacrifice> { $boxes ->
    [1] un carré
   *[other] { $boxes } carrés
} : si personne ne se trompe, { $other } ouvre la première <long-chain>chaîne longue</long-chain>.
reason-middle = Ouvre ces deux carrés par le milieu, pour qu’on ne puisse pas <double-deal>te les rendre</double-deal>.
reason-loop-first = Ouvre d’abord la <loop>boucle</loop> : un <double-deal>double cadeau</double-deal> y coûte quatre carrés, pas deux.
reason-least = Aucun trait n’est <safe-line>sûr</safe-line>, et celui-ci donne le moins : { $boxes ->
    [1] un carré
   *[other] { $boxes } carrés
}.
best-wins = Avec ce trait, tu peux gagner de { $margin }.
best-ties = Avec ce trait, tu peux finir à égalité.
best-anyway = Aucun trait ne fait mieux que celui-ci.
best-guess = Il est trop tôt pour savoir, mais ce trait semble le meilleur.
hint-gets-control = Ce trait te donne le <control>contrôle</control> : tu auras une réponse à chaque trait{ $regions ->
    [one] .
   *[other] , dans chaque <region>zone</region>.
}
hint-without-control = { $boxes ->
    [0] Ça semble le mieux.
   *[other] Prends ce qui est offert.
} L’adversaire aura le <control>contrôle</control> : fais des chaînes courtes.
verdict-best = Aucun trait n’était meilleur.
verdict-costs = Ça coûte { $boxes ->
    [one] { $boxes } carré.
   *[other] { $boxes } carrés.
}
verdict-lost-win = Ça coûte { $boxes ->
    [one] { $boxes } carré
   *[other] { $boxes } carrés
} et la victoire.
verdict-lost-tie = Ça coûte { $boxes ->
    [one] { $boxes } carré
   *[other] { $boxes } carrés
} et l’égalité.

previous = Précédent
next = Suivant
mistakes = Erreurs
lines-and-more = Plus
analysis = Analyse
all-lines = Les traits
stop-thinking = Arrêter le calcul
skip = Passer
watch = Voir
story-control = { $who ->
    [you] Tu avais
   *[other] { $name } avait
} le <control>contrôle</control> dès le trait { $number }, voire avant.
review-for = Pour { $name }
moments-looking = Je revois la partie…
moment-of = { $name } : { $title }
moment-title = { $cause ->
    [missed-box] Tu as raté { $boxes ->
        [1] un carré
       *[other] { $boxes } carrés
    }
    [gave-away] Tu as donné { $boxes ->
        [1] un carré
       *[other] { $boxes } carrés
    }
    [gave-more] Tu as donné plus qu’il ne fallait
    [declined-in-vain] Tu as laissé des carrés pour trop peu
    [declined-badly] Tu as mal laissé les carrés
    [took-the-last] Tu as pris trop de carrés
    [opened-two-at-end] Tu as ouvert deux carrés par le bout
    [chain-before-loop] Tu as ouvert une chaîne, pas la boucle
    [missed-sacrifice] Il fallait donner un carré
    [count] Les chaînes ont mal tourné pour toi
    [runs-out] Tu n’avais plus de trait sûr
    [loses-control] Tu as perdu le contrôle
    [short-chains] Les chaînes courtes ont mal tourné
    [chains-grow] Tu as laissé grandir les chaînes longues
    [chains-shrink] Tes chaînes longues ont raccourci
    [cheap-control] Tu as rendu le contrôle bon marché
    [dear-control] Tu as rendu le contrôle coûteux
   *[cost] Il y avait un meilleur trait
}
moment-why = { $cause ->
    [missed-box] Un carré avait trois côtés, et tu l’as laissé à { $other }.
    [gave-away] Ton trait rouge était le troisième côté d’un carré : { $other } pouvait le fermer.
    [gave-more] Aucun trait n’était sûr, mais ton trait rouge donnait plus à { $other } que le vert.
    [declined-in-vain] Ton <double-deal>double cadeau</double-deal> a coûté plus qu’il n’a rapporté.
    [declined-badly] Après ton trait rouge, { $other } pouvait choisir de te rendre les carrés.
    [took-the-last] Tu as pris les derniers carrés, et tu as dû <open>ouvrir</open> la chaîne suivante à { $other }.
    [opened-two-at-end] Ça a permis à { $other } de <double-deal>te les rendre</double-deal>, et tu as dû rejouer.
    [chain-before-loop] Dans une chaîne, un <double-deal>double cadeau</double-deal> ne coûte que deux carrés à { $other }. Dans une <loop>boucle</loop>, c’est quatre.
    [missed-sacrifice] Après ton trait sûr, c’est à toi d’ouvrir la première <long-chain>chaîne longue</long-chain>.
    [count] Après ton trait rouge, le <count>compte</count> des chaînes longues donne le <control>contrôle</control> à { $other }.
    [runs-out] Après ton trait rouge, { $other } peut tracer le dernier <safe-line>trait sûr</safe-line>.
    [loses-control] Après ton trait rouge, tu dois ouvrir la première <long-chain>chaîne longue</long-chain> à { $other }.
    [short-chains] Après ton trait rouge, { $other } gagne plus dans les <chain>chaînes</chain> courtes.
    [chains-grow] { $other } aura de toute façon les <long-chain>chaînes longues</long-chain>, et ton trait rouge les a allongées.
    [chains-shrink] Tu auras de toute façon les <long-chain>chaînes longues</long-chain>, et ton trait rouge les a raccourcies.
    [cheap-control] Après ton trait rouge, { $other } a moins de carrés à laisser pour garder le <control>contrôle</control>.
    [dear-control] Après ton trait rouge, tu as plus de carrés à laisser pour garder le <control>contrôle</control>.
   *[cost] Le trait vert rapporte { $boxes ->
        [1] un carré
       *[other] { $boxes } carrés
    } de plus que ton trait rouge.
}
moment-advice = { $cause ->
    [missed-box] Avant de tracer, cherche les carrés qui ont trois côtés.
    [gave-away] Choisis un trait qui ne fait pas de troisième côté.
    [gave-more] Compte les carrés de chaque chaîne, et donne la plus courte.
    [declined-in-vain] Compte d’abord ce qui reste. Ici, prends tout.
    [declined-badly] Pour laisser les derniers carrés, trace le trait du bout.
    [took-the-last] Laisse les derniers : trace plutôt le trait du bout.
    [opened-two-at-end] Ouvre les deux carrés par le milieu.
    [chain-before-loop] Ouvre d’abord la boucle.
    [missed-sacrifice] Cherche un petit cadeau qui oblige l’autre à ouvrir.
    [count] Compte les chaînes longues, et fais-en une de plus ou de moins.
    [runs-out] Vers la fin, compte les traits sûrs qui resteraient après le tien.
    [loses-control] Avant de tracer, calcule qui ouvrira la première chaîne longue.
    [short-chains] Regarde, tour à tour, à qui ira chaque chaîne courte.
    [chains-grow] Sans le contrôle, fais des chaînes courtes.
    [chains-shrink] Avec le contrôle, laisse grandir les chaînes.
    [cheap-control] Sans le contrôle, fais beaucoup de chaînes et de boucles.
    [dear-control] Avec le contrôle, fais peu de chaînes et évite les boucles.
   *[cost] Avant de tracer, pense à la suite de chaque trait.
}
moment-green = { $cause ->
    [missed-box] La prochaine fois, cherche d’abord trois côtés. Le trait vert prend le carré.
   *[gave-away] La prochaine fois, cherche un trait comme le vert. Il ne donne rien.
}
moment-right = { $cause ->
    [missed-box] Ce carré est à toi, et tu rejoues.
    [gave-away] Ce trait ne donne rien.
   *[other] Ce trait est meilleur que celui de ta partie.
}
moment-wrong = Pas celui-là
moment-threw-away = Ce trait t’a coûté { $had ->
    [tie] l’égalité
   *[win] la victoire
}.
moment-times = C’est arrivé { $times } fois dans cette partie.
moment-marks = Trait { $number } : le rouge est { $line }, et le vert { $better }.
no-moments = Aucune erreur nette n’a été trouvée.
praise-title = Ce que tu as réussi
praise = { $merit ->
    [double-deal] Tu as laissé les derniers carrés d’une chaîne, et ce <double-deal>double cadeau</double-deal> était parfait.
    [sacrifice] Ici, tu as <sacrifice>donné un carré</sacrifice>, et aucun trait n’était meilleur.
    [run] { $count ->
        [1] Tu as vu un carré, et tu l’as pris.
       *[other] Tu as pris { $count } carrés en un seul tour.
    }
   *[safe-lines] { $count ->
        [1] Tu as trouvé un trait qui ne donnait rien.
       *[other] Tu as trouvé { $count } traits qui ne donnaient rien.
    }
}
praise-none = Tu prends le temps de revoir ta partie. C’est comme ça qu’on progresse.
play-from-here = Jouer d’ici
review-slider = Traits tracés
review-progress = Je vérifie le trait { $judged } sur { $all }…
outlook-ahead = { $who ->
    [you] Tu peux gagner de { $margin }.
   *[other] { $name } peut gagner de { $margin }.
}
outlook-tie = Sans erreur, c’est l’égalité.
outlook-solving = Je réfléchis…
outlook-unknown = Il est trop tôt pour savoir.
guess-likely = À vue de nez, { $who ->
    [you] tu devrais
   *[other] { $name } devrait
} gagner.
guess-close = À vue de nez, ce sera serré.
guess-open = Il est trop tôt pour le dire.
worth-a-look = Une simple idée : essaie { $lines }.
guess-improving = Je réfléchis encore…
opening-choices = Le nombre dit comment finit ce trait, et 0 est une égalité. Les traits symétriques sont masqués.
line-number = Trait { $number }
drew-line = { $who ->
    [you] Tu as tracé { $line }
   *[other] { $name } a tracé { $line }
}
let-go = { $who ->
    [you] Tu as
   *[other] { $name } a
} raté { $had ->
    [tie] l’égalité
   *[win] la victoire
}
gave-ground = { $who ->
    [you] Tu avais
   *[other] { $name } avait
} un meilleur trait
line-worth = { $line } { $outcome ->
    [win] gagne de { $margin }
    [tie] mène à l’égalité
   *[loss] perd de { $margin }
}
line-compared = { $drawn }, mais { $better }.
none-better = { $drawn }, et aucun trait n’est meilleur.
to-move = { $who ->
    [you] C’est à toi de jouer.
   *[other] C’est à { $name } de jouer.
}
best-is = Le meilleur trait est { $line }.
draw-any-line = Trace un trait, pour l’un ou l’autre camp.
story-got-away = { $who ->
    [you] Tu as
   *[other] { $name } a
} fait un faux pas, sans conséquence
story-nothing-thrown = { $who ->
    [you] Tu n’as
   *[other] { $name } n’a
} raté ni victoire ni égalité
story-lost-seat = Sur cette grille, { $letter } perd si l’autre ne se trompe pas
story-lost-early = { $who ->
    [you] Ta partie
   *[other] Pour { $name }, la partie
} était perdue avant le trait { $number }
story-flawless = { $who ->
    [you] Tu n’as
   *[other] { $name } n’a
} fait aucune erreur
story-found = { $who ->
    [you] Tu as
   *[other] { $name } a
} trouvé { $found ->
    [1] un <deciding>trait décisif</deciding>.
   *[other] { $found } <deciding>traits décisifs</deciding>.
}
story-mistakes = Erreurs : { $name } { $count }, { $other } { $others }.
story-unsolved = { $count ->
    [one] { $count } trait est venu trop tôt pour être vérifié.
   *[other] { $count } traits sont venus trop tôt pour être vérifiés.
}
see-line = Voir le trait { $number }
think-longer = Chercher plus
best-play = Jeu parfait
stop = Stop
back-to-game = Vers la partie
try-it = À toi d’essayer
all-figures = Scores
delete-variation = Effacer
nimbers = Nimbers
control-holder = { $who ->
    [you] Tu as
   *[other] { $name } a
} le <control>contrôle</control>.
control-by-line = { $who ->
    [you] Tu prends
   *[other] { $name } prend
} le <control>contrôle</control> en traçant { $line }. Ensuite, chaque trait a sa réponse.
control-by-answers = { $who ->
    [you] Tu as
   *[other] { $name } a
} le <control>contrôle</control>, avec une réponse à chaque trait{ $regions ->
    [one] .
   *[other] {" "}dans ces { $regions } <region>zones</region>.
}
nimber-sum = Les <nimber>nimbers</nimber> font { $sum }. Le but est de laisser 0, { $total ->
    [0] et aucun trait ne le permet.
   *[other] et le prochain trait le permet.
}
nimber-loony = ☾ marque les carrés offerts : qui les prend peut <double-deal>en rendre</double-deal>, et choisit ainsi qui joue ensuite.
nimber-unknown = Un <nimber>nimber</nimber> était trop long à calculer, mais on peut s’en passer.
no-nimbers = Pas encore de <nimber>nimbers</nimber> : la grille doit d’abord se diviser en <region>zones</region> plus petites.
move-list = Traits et variantes
list-start = Début
list-end = Fin
seat-here = { $turn ->
    [moves] { $letter }, qui joue
   *[waits] { $letter }
}
play-from-here-note = C’est un entraînement, qui ne compte jamais comme victoire. Retour te ramène à ce trait.
set-up = Mise en place
set-up-note = Touche un trait pour le tracer ou l’effacer, et un carré pour changer son propriétaire.
who-moves = À qui le tour
clear = Vider
comment = Commente ici
study-name = Nom
line-of = Trait { $number } sur { $all }
give-box = Donner à { $letter } le carré de la rangée { $row }, colonne { $column }

lessons = Leçons
course = Cours
continue = Continuer
lesson-of = { $chapter } · leçon { $number } sur { $all }
course-done = Tu as fini toutes les leçons. Choisis-en une pour la refaire.
studies = Études
studies-note = Tes grilles gardées
lesson-count = { $count ->
    [one] { $count } leçon
   *[other] { $count } leçons
}
step-count = { $count ->
    [one] { $count } position
   *[other] { $count } positions
}
step-of = Étape { $step } sur { $all }
solved-of = { $solved ->
    [one] { $solved } réussie
   *[other] { $solved } réussies
} sur { $all }
right = Bravo !
right-with-help = Réussi, avec de l’aide.
done-with-help = Fini, avec de l’aide
nimbers-here = Ici : { $sum }.
one-more = Allez, encore une.
next-lesson = Leçon suivante
play-level = Défier { $name }
now-beat = À toi de battre { $name }
nudge-me = Piste
watch-this = Pas celui-là. Regarde ce qui se passe…
watch-again = Revoir
look-there = Regarde dans les carrés verts.
nimbers-nudge = Il y a un trait qui annule les <nimber>nimbers</nimber>.
nimbers-answer = Après ce trait, les <nimber>nimbers</nimber> s’annulent : { $sum }.
nimbers-missed = Ton trait a laissé { $sum }, pas 0. J’ai donc pu annuler les <nimber>nimbers</nimber>.
ends-at = Sans erreur, ça finit { $own }–{ $other }.
tap-box = La chaîne qui passe par la rangée { $row }, colonne { $column }
show-why = Pourquoi ?
why-found = Bravo ! Aucun trait n’est meilleur.
back-to-review = Retour au bilan
glossary = Les mots du jeu
any-position = Position libre
first-game = Ta première partie
cue-first = Touche ici pour tracer un trait
cue-draw = À toi. Trace un trait
cue-close = Ferme le carré !
cue-again = Il est à toi ! Rejoue
cue-wait = À moi de jouer
cue-done = Qui a le plus de carrés gagne. { $result }
play-for-real = Jouer pour de vrai
chapter-title = { $chapter ->
    [first-boxes] Premiers carrés
    [double-deal] Le double cadeau
    [price] Le prix du contrôle
    [counting] Compter les chaînes
    [sacrifices] Sacrifices et remontées
   *[plans] Jouer avec un plan
}
lesson-title = { $lesson ->
    [boxes] Fermer et rejouer
    [safe-lines] Les traits sûrs
    [give-least] Donner le moins
    [last-safe-line] Le dernier trait sûr
    [long-chains] Les chaînes longues
    [double-deal] Le double cadeau
    [keep-control] Garder le contrôle
    [loops] Les boucles
    [loop-first] Les boucles d’abord
    [chain-of-two] Une chaîne de deux
    [take-all] Quand tout prendre
    [count] Qui aura le contrôle ?
    [chain-rule] Compter en premier joueur
    [second-seat] Compter en second joueur
    [make-chain] Créer une chaîne
    [sacrifice] Le sacrifice
    [break-chain] Casser une chaîne
    [behind] Rattraper son retard
    [unsettled] Ce qui peut encore changer
    [three-by-three] Un plan pour 3×3
    [nimbers] Les nimbers
   *[five-by-five] Un plan pour 5×5
}
lesson-brief = { $lesson ->
    [boxes] Trace le quatrième côté d’un carré, et il est à toi. Ensuite, tu rejoues. Prends les quatre.
    [safe-lines] Qui trace le troisième côté d’un carré le donne à l’autre. Un <safe-line>trait sûr</safe-line> ne fait aucun troisième côté.
    [give-least] Il ne reste aucun <safe-line>trait sûr</safe-line> : tu dois m’<open>ouvrir</open> une chaîne. Ouvre la plus courte.
    [last-safe-line] Qui n’a plus de <safe-line>trait sûr</safe-line> doit <open>ouvrir</open> une chaîne. Trace celui qui ne m’en laisse aucun.
    [long-chains] Une <chain>chaîne</chain> de trois carrés ou plus est une <long-chain>chaîne longue</long-chain>. Touche celle qui contient le trait vert.
    [double-deal] Si tu prends les trois, tu devras <open>ouvrir</open> la chaîne de six. N’en prends qu’un, puis trace le trait du bout pour m’en laisser deux.
    [keep-control] Tant que je dois ouvrir chaque chaîne, tu as le <control>contrôle</control>. Garde-le avec un <double-deal>double cadeau</double-deal> dans chaque chaîne, sauf la dernière.
    [loops] Dans une <loop>boucle</loop>, un <double-deal>double cadeau</double-deal> laisse quatre carrés. Prends-en deux, puis trace au milieu des quatre derniers.
    [loop-first] Tu dois ouvrir quelque chose de long. Ouvre la <loop>boucle</loop> : mon <double-deal>double cadeau</double-deal> y coûte quatre carrés, pas deux.
    [chain-of-two] Si tu ouvres une chaîne de deux par le bout, je peux <double-deal>te la rendre</double-deal>. Ouvre-la par le milieu.
    [take-all] Un <double-deal>double cadeau</double-deal> coûte des carrés, et ici il en rapporterait trop peu. Prends-les tous.
    [count] 16 points et 2 <long-chain>chaînes longues</long-chain> font 18. Une somme paire donne le <control>contrôle</control> à A, une somme impaire à B. Alors, qui l’a ici ?
    [chain-rule] Tu as commencé : sur 3×3, il te faut donc un <count>compte</count> pair de chaînes longues. Coupe la grille en deux.
    [second-seat] Maintenant, tu es B. Sur 3×3, il te faut un <count>compte</count> impair : fais une seule <long-chain>chaîne longue</long-chain>, pas deux.
    [make-chain] Il te faut deux <long-chain>chaînes longues</long-chain>, et il n’y en a qu’une. Un seul trait peut créer la seconde.
    [sacrifice] Après n’importe quel <safe-line>trait sûr</safe-line>, tu devras ouvrir la chaîne longue. <sacrifice>Donne un carré</sacrifice>, et ce sera à moi de le faire.
    [break-chain] Tu es B, et deux carrés vont bientôt former une deuxième <long-chain>chaîne longue</long-chain>. <sacrifice>Donne-les</sacrifice> avant.
    [behind] J’aurai le <control>contrôle</control>, mais les chaînes courtes et les <loop>boucles</loop> me rapportent peu. Trace le trait qui empêche les chaînes longues de grandir.
    [unsettled] Une <long-chain>chaîne longue</long-chain> est certaine, et il t’en faut deux. Joue dans la <region>zone</region> où rien n’est encore décidé.
    [three-by-three] Sur 3×3, B veut une <long-chain>chaîne longue</long-chain> et A en veut deux. Tu es B : fais qu’il n’y en ait qu’une.
    [nimbers] Chaque <region>zone</region> montre son <nimber>nimber</nimber>. Deux nimbers égaux font 0, et parmi *1, *2 et *3, deux font toujours le troisième. Laisse une somme de 0.
   *[five-by-five] Sur 5×5, il y a 36 points : A veut un <count>compte</count> pair, et B un compte impair. Tu es A : fais deux chaînes longues.
}
lesson-task = { $lesson ->
    [boxes] Prends tous les carrés que tu peux.
    [safe-lines] Trouve un <safe-line>trait sûr</safe-line>.
    [give-least] Suis chaque <chain>chaîne</chain> des yeux, et donne-moi le moins possible.
    [last-safe-line] Ne me laisse aucun <safe-line>trait sûr</safe-line>.
    [long-chains] Touche chaque <long-chain>chaîne longue</long-chain>.
    [double-deal] Prends tout sauf deux carrés, et oblige-moi à <open>ouvrir</open> la chaîne suivante.
    [keep-control] Garde le <control>contrôle</control> jusqu’à la dernière chaîne.
    [loops] J’ai ouvert une <loop>boucle</loop>. Garde le <control>contrôle</control>.
    [loop-first] Fais-moi payer le <control>contrôle</control> le plus cher possible.
    [chain-of-two] Donne-moi deux carrés que je ne pourrai pas <double-deal>te rendre</double-deal>.
    [take-all] Compte ce qui reste. Un <double-deal>double cadeau</double-deal> vaut-il son prix ?
    [count] Additionne les points et les <long-chain>chaînes longues</long-chain>. Les <loop>boucles</loop> ne comptent pas.
    [chain-rule] Tu as commencé. Rends pair le <count>compte</count> des chaînes longues.
    [second-seat] Tu n’as pas commencé. Rends impair le <count>compte</count> des chaînes longues.
    [make-chain] Il te faut un <count>compte</count> pair. Crée une <long-chain>chaîne longue</long-chain> de plus.
    [sacrifice] Jouer la sécurité fait perdre. Trouve le carré à <sacrifice>donner</sacrifice>.
    [break-chain] Il te faut un <count>compte</count> impair. Empêche une deuxième <long-chain>chaîne longue</long-chain> de se former.
    [behind] Laisse-moi le <control>contrôle</control>, mais fais qu’il me rapporte trop peu.
    [unsettled] <count>Compte</count> les chaînes certaines. Puis règle le reste à ton avantage.
    [three-by-three] Si tu es A, vise deux <long-chain>chaînes longues</long-chain>. Si tu es B, une seule.
    [nimbers] Un trait peut ramener une zone à n’importe quel <nimber>nimber</nimber> plus petit. Laisse une somme de 0.
   *[five-by-five] Si tu es A, rends le <count>compte</count> pair. Si tu es B, rends-le impair.
}
lesson-praise = { $lesson ->
    [boxes] Des carrés qui tombent l’un après l’autre, ça s’appelle une <chain>chaîne</chain>.
    [safe-lines] Tant qu’il reste un <safe-line>trait sûr</safe-line>, tu n’as rien à donner.
    [give-least] Tu as donné un carré, et maintenant je dois t’<open>ouvrir</open> une chaîne.
    [last-safe-line] Vers la fin, regarde quels <safe-line>traits sûrs</safe-line> resteraient après chacun des tiens.
    [long-chains] La plupart des parties se gagnent dans les <long-chain>chaînes longues</long-chain>.
    [double-deal] C’est ça, le <double-deal>double cadeau</double-deal> : deux carrés pour moi, et la chaîne suivante pour toi.
    [keep-control] Chaque <double-deal>double cadeau</double-deal> coûte deux carrés. Dans la dernière chaîne, prends tout.
    [loops] Quatre carrés, c’est cher : compte d’abord ce qu’ils rapportent.
    [loop-first] Quand tout ce qui reste est long, mieux vaut souvent ouvrir une <loop>boucle</loop>.
    [chain-of-two] Ouverte par le milieu, une chaîne de deux ne permet aucun <double-deal>double cadeau</double-deal>.
    [take-all] Ne paie le <control>contrôle</control> que s’il rapporte plus qu’il ne coûte.
    [count] Le <count>compte</count> te dit qui aura le <control>contrôle</control>, bien avant la fin.
    [chain-rule] Le premier joueur veut que les points plus les <long-chain>chaînes longues</long-chain> fassent un nombre pair.
    [second-seat] Le second joueur veut que les points plus les <long-chain>chaînes longues</long-chain> fassent un nombre impair.
    [make-chain] Si le <count>compte</count> est contre toi, une chaîne longue de plus le retourne.
    [sacrifice] Un carré pour le <control>contrôle</control>, ce n’est pas cher payé.
    [break-chain] Une chaîne donnée quand elle est encore courte ne <count>compte</count> jamais.
    [behind] Sans le <control>contrôle</control>, fais des chaînes courtes et des <loop>boucles</loop>.
    [unsettled] Compte ce qui est décidé, et joue là où le <count>compte</count> peut encore changer.
    [three-by-three] Sur 3×3, A bâtit un mur en travers de la grille, et B y fait serpenter une seule chaîne.
    [nimbers] Les <nimber>nimbers</nimber> font 0. Reviens à 0 après chacun de mes traits, et tu as le <control>contrôle</control>.
   *[five-by-five] Découpe une grande grille en zones, et <count>compte</count> les chaînes longues de chacune.
}
cause-left-boxes = Tu avais un carré à prendre. Maintenant, je peux { $boxes ->
    [1] le prendre.
   *[other] en prendre jusqu’à { $boxes }.
}
cause-declined-in-vain = Tu m’as laissé { $handout } carrés, et ça n’en rapporte que { $buys }. Ici, mieux vaut tout prendre.
cause-declined-for-nothing = Tu m’as laissé { $handout } carrés, et ça ne rapporte rien. Ici, mieux vaut tout prendre.
cause-declined-badly = Ce n’était pas un <double-deal>double cadeau</double-deal> : je peux prendre ces { $handout } carrés ou te les rendre, comme ça m’arrange.
cause-took-the-last = Tu as pris les derniers carrés : tu dois maintenant ouvrir la { $kind ->
    [loop] <loop>boucle</loop>
   *[chain] <chain>chaîne</chain>
} de { $boxes }.
cause-gave-boxes = Ce trait me donne { $boxes ->
    [1] un carré
   *[other] { $boxes } carrés
}, alors qu’il te restait un <safe-line>trait sûr</safe-line>.
cause-gave-more = Ce trait me donne { $boxes } carrés. Tu pouvais donner seulement { $fewer ->
    [1] un carré
   *[other] { $fewer } carrés
}.
cause-opened-two-at-end = Tu as ouvert ces deux carrés par le bout, alors je <double-deal>te les rends</double-deal>. Et tu dois rejouer.
cause-chain-before-loop = Dans une <chain>chaîne</chain>, mon <double-deal>double cadeau</double-deal> ne coûte que deux carrés. Dans la <loop>boucle</loop>, il en coûterait quatre.
cause-missed-sacrifice = En jouant la sécurité, tu devras ouvrir la première <long-chain>chaîne longue</long-chain>. Il fallait <sacrifice>donner</sacrifice> { $boxes ->
    [1] un carré
   *[other] { $boxes } carrés
}.
cause-count = Ça mène à { $chains ->
    [1] une <long-chain>chaîne longue</long-chain>
    [one] { $chains } <long-chain>chaîne longue</long-chain>
   *[other] { $chains } <long-chain>chaînes longues</long-chain>
}. Un <count>compte</count> { $parity ->
    [even] pair
   *[odd] impair
} m’avantage : j’aurai le <control>contrôle</control>.
cause-runs-out = Tu seras à court de <safe-line>traits sûrs</safe-line> avant moi, et tu devras m’<open>ouvrir</open> une chaîne.
cause-loses-control = Tu dois maintenant ouvrir la { $kind ->
    [loop] <loop>boucle</loop>
   *[chain] <chain>chaîne</chain>
} de { $boxes }, et j’ai le <control>contrôle</control>.
cause-short-chains = Dans les <chain>chaînes</chain> courtes, ça fait { $own } pour toi et { $other } pour moi. Tu pouvais avoir une meilleure part.
cause-chains-grow = J’ai le <control>contrôle</control> de toute façon, mais tu as laissé les <long-chain>chaînes longues</long-chain> atteindre { $boxes } carrés au lieu de { $instead }.
cause-chains-shrink = Tu gardes le <control>contrôle</control>, mais tes <long-chain>chaînes longues</long-chain> font { $boxes } carrés au lieu de { $instead }.
cause-cheap-control = J’ai le <control>contrôle</control> de toute façon, mais là, il me coûte peu. Davantage de <loop>boucles</loop> ou de chaînes me le feraient payer.
cause-dear-control = Tu gardes le <control>contrôle</control>, mais il coûte plus cher : deux carrés par chaîne, et quatre par <loop>boucle</loop>.
quiz-long-chains = Touche chaque <long-chain>chaîne longue</long-chain>.
quiz-favoured = Il y a { $dots } points, et A a commencé. À qui profite le <count>compte</count> ?
slip-no-chain = Ce n’est pas une <chain>chaîne</chain>. Cherche des carrés qui ont deux côtés tracés.
slip-too-short = Cette chaîne a seulement { $boxes ->
    [1] un carré
   *[other] { $boxes } carrés
}. Une <long-chain>chaîne longue</long-chain> en a trois ou plus.
slip-loop = C’est une <loop>boucle</loop>, et les boucles ne comptent pas.
slip-other-seat = Eh non. Additionne { $dots } points et { $chains ->
    [1] une <long-chain>chaîne longue</long-chain>
    [one] { $chains } <long-chain>chaîne longue</long-chain>
   *[other] { $chains } <long-chain>chaînes longues</long-chain>
}. Une somme paire avantage A, une somme impaire B.
nudge = { $nudge ->
    [take] Cherche un carré qui a trois côtés.
    [weigh] Avant de prendre les derniers carrés, compte ce que tu devrais <open>ouvrir</open> ensuite.
    [safe] Il reste un <safe-line>trait sûr</safe-line>. Vérifie les carrés de chaque côté.
    [last-safe-line] Qui tracera le dernier <safe-line>trait sûr</safe-line> ? Fais en sorte que ce soit toi.
    [count] <count>Compte</count> les chaînes longues. Quel trait donne le nombre qui t’arrange ?
    [control] Trouve le <safe-line>trait sûr</safe-line> qui m’oblige à ouvrir la première <long-chain>chaîne longue</long-chain>.
    [without-control] Laisse-moi le <control>contrôle</control>, mais fais qu’il me rapporte peu.
    [sacrifice] Aucun <safe-line>trait sûr</safe-line> ne suffit. Que pourrais-tu <sacrifice>donner</sacrifice> ?
    [middle] Une chaîne de deux ne doit pas s’<open>ouvrir</open> n’importe où.
    [loop-first] Où un <double-deal>double cadeau</double-deal> me coûterait-il le plus ?
    [least] Compte les carrés de chaque <chain>chaîne</chain> avant d’en ouvrir une.
   *[area] Regarde bien les carrés marqués.
}
term-name = { $term ->
    [chain] Chaîne
    [safe-line] Trait sûr
    [open] Ouvrir une chaîne
    [long-chain] Chaîne longue
    [double-deal] Double cadeau
    [control] Contrôle
    [loop] Boucle
    [count] Le compte
    [region] Zone
    [nimber] Nimber
    [deciding] Trait décisif
   *[sacrifice] Sacrifice
}
term-meaning = { $term ->
    [chain] Des carrés qui ont chacun deux côtés tracés, et qui se suivent comme un couloir. Quand l’un tombe, tous tombent.
    [safe-line] Un trait qui n’est le troisième côté d’aucun carré, et qui ne donne donc rien.
    [open] Tracer un trait dans une chaîne. L’adversaire peut alors en prendre tous les carrés.
    [long-chain] Une chaîne de trois carrés ou plus. Qui la prend peut toujours laisser les deux derniers.
    [double-deal] Laisser les deux derniers carrés d’une chaîne en traçant le trait du bout. Qui les prend doit rejouer, et ouvrir la chaîne suivante.
    [control] Tu as le contrôle quand l’adversaire doit ouvrir chaque chaîne longue. Les doubles cadeaux te permettent de le garder. Il fait souvent gagner, mais pas toujours.
    [loop] Une chaîne qui tourne en rond. Dans une boucle, un double cadeau laisse quatre carrés, pas deux.
    [count] Le nombre de chaînes longues, sans les boucles. Ajoute les points : une somme paire donne le contrôle au premier joueur, une somme impaire au second. Le premier joueur veut donc un compte pair sur 3×3 et 5×5, et impair sur 4×4. Si un trait a fermé deux carrés d’un coup, c’est l’inverse.
    [region] Des carrés séparés du reste par des traits déjà tracés. Un trait dans une zone ne change rien dans une autre.
    [nimber] Ce que vaut une zone dans la lutte pour le contrôle : 0, *1, *2, etc. Deux nimbers égaux s’annulent, et *1 + *2 = *3. Laisse une somme de 0, et tu as le contrôle.
    [deciding] Un trait qui a préservé ta victoire ou l’égalité, là où un autre, en apparence tout aussi bon, l’aurait laissée filer.
   *[sacrifice] Donner un carré ou deux alors qu’il reste un trait sûr, pour en gagner davantage ensuite.
}
puzzles = Énigmes
puzzle = Énigme
keep-going = Continuer
rated-puzzles = À ton niveau
rated-at = Classement { $rating }
by-theme = Thèmes
last-tried = Derniers essais
not-solved = Pas encore résolue.
credit = { $credit ->
    [unaided] Résolue du premier coup !
    [after-mistake] Résolue, après une erreur.
   *[helped] Résolue avec de l’aide.
}
daily-puzzle = Énigme du jour
solve = Jouer
puzzle-brief = Tu es { $letter }. { $goal ->
    [tie] Tu ne peux pas gagner, mais l’égalité est encore possible. Trouve comment.
    [best] Trouve un meilleur trait.
   *[win] Trouve comment gagner.
}
puzzle-theme = Son thème : { $topic }.
exercise-unchecked = Tes traits n’ont pas pu être vérifiés : cet essai ne compte pas.
exercise-go-on = Jusqu’ici, c’est juste. Et ensuite ?
streak = { $days ->
    [0] Pas encore de série
    [one] Série de { $days } jour
   *[other] Série de { $days } jours
}
best = record { $best }
daily-due = L’énigme du jour t’attend
day-to-come = L’énigme de ce jour-là n’est pas encore arrivée.
not-a-date = Ce lien ne contient pas de date comme 2027-01-07.
daily-five = Les 5 du jour
daily-five-note = Choisies pour toi
daily-five-done = À demain !
weakest-theme = À travailler · { $solved }
sprint = Sprint
sprint-note = Trois minutes
sprint-rules = Résous un maximum d’énigmes en trois minutes. Elles se corsent, et tout s’arrête à ta troisième erreur.
sprint-miss = Raté. Le bon trait était le vert.
sprint-score = Résolues : { $score }. Ratées : { $misses }.
sprint-over = Tu en as résolu { $score }. Ton record est de { $best }.
sprint-record = Tu en as résolu { $score }. C’est ton nouveau record !
its-game = La partie
mistake-origin = Contre { $name }, { $date }.
on-paper = Sur papier
print = Imprimer
print-puzzles = Imprimer des énigmes
print-paper = Imprimer des grilles
print-failed = L’impression n’a pas marché.
print-study-note = Chaque position commentée devient une énigme. Sans commentaire, c’est la position que tu regardais.
sheet-theme = Thème
sheet-number = Fiche (1 = la plus facile)
sheet-title = Pipopipette : { $topic }, fiche { $number }
sheet-answers = Solutions. { $title }
sheet-task = { $goal ->
    [tie] { $letter } joue et obtient l’égalité.
    [best] { $letter } joue. Quel est le meilleur trait ?
   *[win] { $letter } joue et gagne.
}
calendar = Calendrier
calendar-note = Choisis un jour pour ouvrir son énigme. Seule une énigme résolue le jour même compte pour la série. Un anneau signale une erreur ou de l’aide.
my-mistakes = Mes erreurs
mistakes-looking = Je cherche…
mistakes-due = { $count ->
    [0] Rien aujourd’hui
   *[other] { $count } à refaire
}
mistakes-note = Quand un trait te coûte la victoire, l’égalité ou beaucoup de carrés contre l’ordinateur, la position revient ici jusqu’à ce que tu trouves le bon trait.
mistakes-examining = Je revois tes dernières parties…
mistakes-waiting = { $count ->
    [1] Une autre reviendra
   *[other] { $count } autres reviendront, la première
} le { $date }.
mistakes-none = Il n’y a rien à refaire. Joue une partie, puis reviens voir ici.
mistake-title = { $size } : { $goal ->
    [best] trouve un meilleur trait
    [tie] sauve l’égalité
   *[win] trouve comment gagner
}
lesson-named = Leçon : { $lesson }
its-lesson = Leçon
mistake-brief = Tu as tracé le trait rouge, { $line }, et raté { $goal ->
    [tie] l’égalité
   *[win] la victoire
}. La trouveras-tu cette fois ?
mistake-brief-boxes = Tu as tracé le trait rouge, { $line }, et il t’a coûté des carrés. Trouveras-tu le meilleur cette fois ?
mistake-found = Trouvé ! Tu t’en souviendras la prochaine fois.
mistake-returns = Voilà le bon trait. Il reviendra un autre jour, pour que tu le trouves sans aide.
topic-name = { $topic ->
    [double-deal] Le double cadeau
    [loops] Les boucles
    [control] La lutte pour le contrôle
    [sacrifice] Les sacrifices
   *[opening] Ouvrir une chaîne
}
solved = Résolue
try-again = Réessayer
show-answer = Solution
see-all = Tout voir

wins-title = Victoires
win-count = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}
head-to-head = Face-à-face
no-head-to-head = Termine une partie, et ton score contre cet adversaire s’affichera ici.
games = Parties
all-games = Archives
no-games = Joue une partie : elle restera ici jusqu’à ce que tu la supprimes.

how-to-play = Comment jouer
about = À propos
version = Version { $version }
licences = Licences
help-rules =
    À tour de rôle, on trace un trait entre deux points voisins.
    Trace le quatrième côté d’un carré et il est à toi, peu importe qui a tracé les trois autres.
    Après avoir fermé un carré, tu dois tracer un autre trait. Rien ne t’oblige jamais à prendre un carré.
    Quand tous les traits sont tracés, qui a le plus de carrés gagne.
help-tips-title = Astuces
help-tips =
    Compte les côtés. Un troisième côté donne le carré à l’autre.
    Regarde des deux côtés d’un trait. La plupart des traits touchent deux carrés.
    Suis toute la chaîne des yeux. Ouvrir un carré donne tous ceux qui y sont reliés.
    Laisse les deux derniers carrés d’une chaîne longue, et l’adversaire devra ouvrir la suivante. C’est le double cadeau ; les leçons, dans Apprendre, te montrent comment faire.
help-levels-title = Les niveaux
level-help = { $level ->
    [easy] Il prend un carré quand il peut, et sinon trace n’importe quel trait. Trace des traits sûrs, et il t’offrira des carrés.
    [hard] Il connaît le double cadeau et joue les 16 derniers traits sans faute. Avant, il ne compte pas les chaînes longues : prends le contrôle tôt.
    [expert] Dès qu’il reste peu de traits sûrs, il voit la lutte pour le contrôle jusqu’au bout. Forme les chaînes longues avant qu’il puisse les compter.
    [master] Il joue sans faute sur 2×2 et 3×3 : choisis donc la place qui gagne. Sur la grille 4×4 vide, tu peux au mieux finir à égalité. Sur 5×5, son point faible est le début de partie. Sur les grilles plus grandes, il lutte pour le contrôle dès le premier trait.
   *[medium] Il trace des traits sûrs et donne le moins de carrés possible. Il prend toujours tout : le double cadeau le bat.
}
help-controls-title = Commandes
help-controls =
    Touche près d’un trait, ou glisse d’un point à l’autre. Glisse hors de la grille si tu changes d’avis.
    Glisse le long d’une chaîne ouverte pour prendre ses carrés un à un. Sur une grande grille, glisse pour te déplacer et pince pour zoomer.
    Les flèches, Début, Fin et Tab passent d’un trait à l’autre. Entrée ou Espace trace, D décrit la position, et Échap quitte la grille.
    Ctrl+Z ou ⌘Z annule.
help-questions-title = Questions
help-questions =
    Pourquoi ma victoire n’a-t-elle pas compté ?
    Seules comptent les victoires d’une personne contre un ordinateur, et seulement sans Annuler, Indice ni Chaînes.
    Pourquoi l’ordinateur m’a-t-il laissé deux carrés ?
    C’est le double cadeau. Après les avoir pris, tu dois rejouer, et lui ouvrir la chaîne suivante.
    J’ai relancé par erreur. Ma partie a-t-elle disparu ?
    Non. Appuie sur « Récupérer la partie », ou retrouve-la dans Jouer, sous « Tes parties ».
    Que veulent dire les nombres du bilan ?
    Chacun dit de combien de carrés ce trait gagne (+) ou perd (−), si personne ne se trompe ensuite.
    Comment équilibrer une partie entre un enfant et un adulte ?
    Dans Nouvelle partie, donne à l’un des deux quelques carrés d’avance. Après une partie ou deux, l’appli te suggère combien.
    Le jeu a-t-il besoin d’internet ?
    Non. Il n’y a ni compte ni publicité, et rien n’est mis en ligne.

store-subtitle = Le vrai jeu des petits carrés
store-summary = Trace des traits, ferme des carrés, apprends la stratégie. Hors ligne, sans pub.
store-keywords = points,carrés,traits,cases,crayon,papier,stratégie,énigme,hors ligne,deux joueurs
store-description =
    À tour de rôle, on relie deux points. Trace le quatrième côté d’un carré, et il est à toi. Un enfant sait y jouer en dix secondes, et il y a de la stratégie pour toute une vie.
    Affronte 23 adversaires, de Bouton l’endormi jusqu’à Maître. Pars pour le Voyage et ses 48 grilles de toutes les formes. Joue entre amis sur un seul appareil, ou par lien dans n’importe quelle messagerie.
    De courtes leçons t’apprennent les chaînes, le contrôle et le double cadeau. Il y a une nouvelle énigme chaque jour, et un bilan qui te montre quoi essayer la prochaine fois.
    Le jeu marche hors ligne. Pas de compte, pas de publicité, et rien n’est mis en ligne.
