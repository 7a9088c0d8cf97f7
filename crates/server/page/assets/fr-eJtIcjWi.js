var e=`### Folkplay: Français. docs/develop/languages.md says how to correct this file.
### Translated from en.ftl by a language model, and not checked by a native speaker.

## Everywhere

language = Langue
tagline = Les jeux de la récré et du café du coin. Prenez une chaise.
reconnecting = Connexion perdue. Nouvel essai…
move-pending = Connexion perdue. Votre coup sera envoyé dès son retour.
move-not-played = Votre coup n’a pas été joué\xA0: la partie a changé pendant la coupure.
loading = Chargement du jeu…
saving = Enregistrement pour jouer hors ligne
unstored = Ce navigateur n’enregistre pas les parties\xA0: il est plein ou réglé ainsi. Vous pouvez continuer, mais elles seront perdues à la fermeture de la page.
unfetched = Ce jeu doit être téléchargé une fois. Connectez-vous à Internet et réessayez.
crashed = Le moteur a échoué. Rechargez la page pour continuer.
close = Fermer
remove = Retirer
keep = Garder
you = Vous

## Home, and setting up a game

lobby = Entre amis
past-games = Mes parties
take-part = Participer à l’étude
play = Jouer
game-button = { $label }\xA0: { $game }
back-to = Reprendre la partie\xA0: { $game }
options = Options
the-game = Le jeu
who-plays = Qui joue
fine-tuning = Réglages fins
no-answer = La connexion a été perdue avant la réponse.
rated = Classée
rated-help = Ni indices, ni reprises, ni remplaçants, et pas d’analyse avant la fin. Ses robots sont les niveaux.
guest = invité
screen-unfetched = Cette partie de la page n’a pas pu être téléchargée. Vérifiez la connexion.
reload = Recharger
ballots = Ouverture
ballots-help = Chaque ouverture se joue deux fois, en changeant de couleur à la revanche.
ballots-none = Depuis le début
ballots-level = En tirer une équilibrée
ballots-list = Tirer dans ma liste
seat = Place { $seat }
played-by = Jouée par
person = Une personne
open-seat = Place libre
access = Table
access-screen = Cet écran
access-private = Sur invitation
access-public = Au salon
access-screen-help = On joue à tour de rôle sur cet appareil.
access-private-help = Vos amis jouent ou regardent grâce à un lien, un code QR ou un code court.
access-public-help = Tout le monde sur ce serveur peut prendre une place libre ou regarder.
clock = Pendule
no-clock = Sans pendule
time-control =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s par coup
    }
name = Nom
your-name = Votre nom
numbered-player = Joueur { $seat }
thinking-time = Temps de réflexion du moteur
seconds = { $seconds } s par coup
pace = Rythme
pace-relaxed = Tranquille
pace-normal = Normal
pace-brisk = Vif
pace-instant = Immédiat
position = Position de départ
start = Commencer la partie
open-table = Ouvrir la table

## At the table

all-games = Tous les jeux
gone-title = Cette table n’existe pas
gone-why = Le lien est erroné, ou tout le monde est parti avant le début de la partie.
offer-undo = Retour
offer-hint = Aide
offer-stop = Nulle
offer-resign = Abandon
offer-pause = Pause
offer-resume = Reprendre
offer-hurry = Joue\xA0!
offer-rematch = Revanche
queda = Queda\xA0: au meilleur des trois parties
queda-score = Queda\xA0: { $wins }
queda-won = Queda pour { $team }
next-match = Partie suivante
count = Compter
accept = Accepter
decision-of = Comment { $name } a décidé
resign-title =
    { $who ->
        [you] Abandonner la partie\xA0?
       *[other] { $name }, abandonner la partie\xA0?
    }
resign-warning =
    { $sides ->
        [2] Elle s’arrête ici, et l’autre camp gagne.
       *[other] Elle s’arrête ici, et le mieux placé des autres gagne.
    }
resign-yes = Abandonner
draw-title =
    { $who ->
        [you] Vous proposez la nulle
       *[other] { $name } propose la nulle
    }
draw-warning = { $other }, acceptez-vous\xA0? La partie s’arrêterait ici.
draw-yes = Accepter la nulle
count-title = Arrêter et compter\xA0?
count-warning =
    { $people ->
        [0] Si l’on comptait maintenant, { $forecast }.
       *[other] Si l’on comptait maintenant, { $forecast }. { $others }, êtes-vous d’accord\xA0?
    }
count-agree = Accepter de compter
count-offer = Proposer de compter
would-win =
    { $lead ->
        [0] { $name } gagnerait
       *[other] { $name } gagnerait de { $lead }
    }
would-win-you =
    { $lead ->
        [0] vous gagneriez
       *[other] vous gagneriez de { $lead }
    }
would-draw = il y aurait égalité
stop-draw = la nulle
stop-count = le décompte
stop-made =
    { $count ->
        [1] { $names } propose { $stop }
       *[other] { $names } proposent { $stop }
    }
stop-pending =
    { $count ->
        [1] { $names } envisage { $stop }…
       *[other] { $names } envisagent { $stop }…
    }
stop-early =
    { $count ->
        [1] { $names } refuse\xA0: trop tôt pour { $stop }
       *[other] { $names } refusent\xA0: trop tôt pour { $stop }
    }
stop-declined =
    { $count ->
        [1] { $names } refuse { $stop } et continue
       *[other] { $names } refusent { $stop } et continuent
    }
keep-playing = Continuer
history = Historique
clock-of = Pendule\xA0: { $name }
away = Hors ligne
stood-in = Un robot assure l’intérim
with-stand-in = { $name } + robot
tally =
    { $draws ->
        [0] Victoires\xA0: { $wins }
        [one] Victoires\xA0: { $wins } · { $draws } nulle
       *[other] Victoires\xA0: { $wins } · { $draws } nulles
    }
progress = Parties jouées\xA0: { $done } sur { $goal }
progress-done = Parties jouées\xA0: { $done }. Merci\xA0!
your-turn = À vous
to-play =
    { $who ->
        [you] À vous
       *[other] À { $name } de jouer
    }
thinking =
    { $who ->
        [you] Vous réfléchissez…
       *[other] { $name } réfléchit…
    }
paused = En pause
seeking-hint = Recherche d’un indice…
pass-to = Passez l’écran à { $name }
reveal = Voir mes cartes
reveal-when = Vérifiez que personne d’autre ne regarde.
you-win = Vous gagnez\xA0!
wins =
    { $size ->
        [1] { $team } gagne
       *[other] { $team } gagnent
    }
draw = Partie nulle
reason-board = Belle partie\xA0!
reason-resignation = Par abandon
reason-time = Au temps
reason-agreement = D’un commun accord
reason-forfeit = Par forfait
resigned =
    { $who ->
        [you] Vous avez abandonné
       *[other] { $name } a abandonné
    }
first = Premier coup
previous = Coup précédent
next = Coup suivant
last = Dernier coup
ply = Demi-coup
zoom-in = Agrandir
zoom-out = Réduire
zoom-fit = Voir tout le plateau

## Playing with people at other screens

online-open-a-table = Ouvrir une table
online-open-table-of = Ouvrir une table\xA0: { $game }
online-have-a-code = Code d’un ami
online-join = Rejoindre
online-watch = Regarder
online-open-tables = Au salon
online-empty-lobby = Personne pour l’instant. Ouvrez une table, et complétez-la avec des robots si personne ne vient.
online-open-seats =
    { $count ->
        [one] { $count } place libre
       *[other] { $count } places libres
    }
online-seats = Places
online-team = Équipe { $side }
online-you = vous
online-sit = S’asseoir
online-sit-at = S’asseoir\xA0: place { $seat }
online-leave = Se lever
online-free = Libérer la place
online-waits-for = La partie commencera au retour de { $name }.
online-called-off = Personne n’a joué le premier coup : la partie est annulée.
online-starts-when-full = La partie commence quand toutes les places sont prises.
online-started-by = { $name } lance la partie, depuis miniTruco.
online-bots = Pas envie d’attendre\xA0?
online-partner = Partenaire
online-start-with-bots = Avec des robots
online-start-now = Commencer
online-invite = Inviter
online-link = Lien
online-copy = Copier
online-copied = Copié
online-code = Code
online-qr-code = Code QR du lien
online-scan = Scannez-le avec un téléphone, ou envoyez le lien.
online-only-here = Seul cet ordinateur peut ouvrir le lien. Pour les téléphones et les amis, lancez\xA0: { $command }
online-chat = Discussion
online-message = Message
online-send = Envoyer
online-good-luck = Bonne chance\xA0!
online-nice-move = Joli coup\xA0!
online-oops = Oups\xA0!
online-your-turn = À vous
online-good-game = Belle partie\xA0!
online-thanks = Merci\xA0!
online-spectator = regarde
online-asked-undo = l’annulation du coup
online-asked-hint = des indices pour tous
online-asked-stop = la nulle
online-asked-rematch = une revanche
online-asked-count = le décompte ({ $forecast })
online-asks = { $name } demande { $what }
online-awaits = Reste à { $names } d’accepter { $what }
online-declined = { $name } a refusé { $what }
online-agree = Accepter
online-decline = Refuser
online-watching =
    { $others ->
        [0] Vous regardez
        [one] Vous regardez, avec { $others } autre personne
       *[other] Vous regardez, avec { $others } autres personnes
    }
online-spectators =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
online-stand-in-soon = { $name } a perdu la connexion. Un robot prend le relais dans { $seconds } s.
online-stands-in = Un robot remplace { $name } jusqu’à son retour.
online-stand-in-moved = Un robot a joué le dernier coup pour { $name }.
online-choice-soon = { $name } a perdu la connexion, et a { $seconds } s pour revenir.
online-awaited = On attend { $name }, qui a { $seconds }\xA0s pour arriver.
online-deserted = { $name } a quitté la partie.
online-claim-win = Réclamer la victoire
online-claim-draw = Déclarer la nulle
online-claim-bot = Continuer contre un robot
online-call-off-soon = Sans premier coup, la partie sera annulée dans { $seconds } s.
online-bot-missing = Ce serveur ne propose plus le robot qui joue { $name }.

## Past games

past-none = Vos parties seront ici, à revoir ou à télécharger.
past-whose = Voici vos parties sur ce serveur ou cet appareil.
past-versus = { $one } contre { $other }
past-unfinished = Inachevée
past-won = Victoire
past-lost = Défaite
past-won-by = Victoire\xA0: { $team }
past-resume = Reprendre
past-replay = Revoir
past-download = Télécharger
past-download-as = Télécharger en { $format }
past-more = Parties plus anciennes
past-remove-title = Retirer cette partie\xA0?
past-remove-delete = Elle est inachevée, et ses coups seront perdus.
past-remove-vacate = Vous libérez votre place. Les autres gardent la table.
past-remove-leave = Elle quitte votre liste, mais les autres la gardent et peuvent gagner en votre absence. Si elle se termine, elle y revient avec son résultat.
past-remove-abandon = Elle quitte votre liste. Si vous y avez joué, l’étude la compte toujours, comme abandonnée.

## The study

study-title = L’étude
study-about = Que vaut un programme face à des humains\xA0? Indiquez votre niveau et jouez { $goal } parties si possible. Ni indices, ni retours en arrière.
study-kept = Votre nom, votre niveau et vos coups sont conservés sur ce serveur. La page des résultats ne montre que des totaux.
study-game = Jeu
study-player = Adversaire
study-subject = { $game } contre { $player }
study-level = Quel est votre niveau à ce jeu\xA0?
study-beginner = Débutant
study-intermediate = Intermédiaire
study-advanced = Confirmé
study-start = Jouer une partie
study-continue = Reprendre votre partie
study-see-results = Voir les résultats
study-results = Résultats de l’étude
study-none = Aucune partie n’a encore été jouée.
study-method = Victoires et défaites sont celles des volontaires, en part de leurs parties terminées. Chaque barre d’erreur est un intervalle de Wilson à 95 %, qui suppose les parties indépendantes. Une partie délaissée 30 minutes est comptée à part, comme abandonnée. Une partie où le programme a échoué est annulée.
study-volunteers =
    { $count ->
        [one] { $count } volontaire
       *[other] { $count } volontaires
    }
study-finished =
    { $count ->
        [one] { $count } partie terminée
       *[other] { $count } parties terminées
    }
study-drawn =
    { $count ->
        [one] { $count } nulle
       *[other] { $count } nulles
    }
study-abandoned =
    { $count ->
        [one] { $count } abandonnée
       *[other] { $count } abandonnées
    }
study-void = annulées : { $count }
study-match-void = Le programme a échoué ; cette partie ne compte donc pas.
study-won = Gagnées
study-lost = Perdues
study-share = { $count }\xA0: { $share } ({ $low }–{ $high })

## All boards

board-size = Plateau, { $width } sur { $height }
board-keys = Visez avec les flèches, choisissez avec Entrée
board-confirm = Jouer { $point }
board-hint = Indice\xA0: { $move }

## Five in a row

gomoku-rules-freestyle = Cinq ou plus alignés
gomoku-rules-standard = Exactement cinq alignés
gomoku-rules-caro = Cinq alignés, non bloqués aux deux bouts
gomoku-rules-caro-exact = Exactement cinq, non bloqués aux deux bouts
gomoku-rules-renju = Cinq alignés, avec des interdits pour Noir
gomoku-overline-fails = Cinq ou plus, non bloqués aux deux bouts
gomoku-edge-blocks = le bord bloque
gomoku-blocked-ends = Bouts bloqués
gomoku-lay =
    { $stones ->
        [one] posez la dernière pierre, pour un jeu égal
       *[other] posez { $stones } pierres, pour un jeu égal
    }
gomoku-pick = choisissez un camp. { $colour } joue ensuite
gomoku-choose = Jouer { $colour }
gomoku-add-two = Deux de plus
gomoku-chose = { $name }\xA0: { $colour }
gomoku-chose-two = { $name }\xA0: deux de plus
gomoku-did = { $name }\xA0: { $what }
gomoku-zone =
    { $side ->
        [1] jouez au centre
       *[other] jouez dans le { $side }×{ $side } central
    }
gomoku-duty-swap = choisissez un camp
gomoku-duty-name = combien de cinquièmes coups Noir doit-il proposer\xA0?
gomoku-duty-offer = proposez un cinquième coup (encore { $left })
gomoku-duty-keep = gardez une des propositions de Noir
gomoku-offers =
    { $count ->
        [one] { $count } proposition
       *[other] { $count } propositions
    }
gomoku-offer = proposition { $point }
gomoku-pass = Passer
gomoku-passed = Un tour passé. Un second fait nulle.
gomoku-colour-black = Noir
gomoku-colour-white = Blanc
gomoku-colour-green = Vert
gomoku-colour-red = Rouge
gomoku-lays-three = pose l’ouverture
gomoku-picks-colour = choisit son camp
gomoku-forbidden = { $point } est interdit à Noir
gomoku-failed-blocked = Pas de victoire\xA0: ligne bloquée aux deux bouts.
gomoku-failed-edge = Pas de victoire\xA0: le bord bloque aussi la ligne.
gomoku-failed-overline = Pas de victoire\xA0: il faut exactement cinq pions.
gomoku-no-moves = Alignez-en cinq\xA0: en ligne, en colonne ou en diagonale.
gomoku-position-help = Des lignes séparées par /, avec 0 pour vide, N pour le premier joueur et B pour le second.

## Draughts

draughts-variant-brazilian = Règles brésiliennes
draughts-variant-international = Règles internationales
draughts-variant-russian = Règles russes
draughts-variant-english = Règles anglaises
draughts-draws = nulles { $federation }
draughts-no-draws = sans décompte de nulle
draughts-rule-king-moves = coups de dames seuls, sans prise
draughts-rule-short-ending = courte finale de dames
draughts-rule-three-pieces = trois pièces contre une dame
draughts-rule-three-kings = trois dames ou plus contre une
draughts-rule-five-pieces = 4–5 pièces, même matériel
draughts-rule-seven-pieces = 6–7 pièces, même matériel
draughts-man =
    { $colour ->
        [white] pion blanc
       *[black] pion noir
    }
draughts-king =
    { $colour ->
        [white] dame blanche
       *[black] dame noire
    }
draughts-empty = vide
draughts-jumped = pièce sautée
draughts-target = jouer ici
draughts-bound = doit prendre
draughts-movable = peut jouer
draughts-flip = Tourner le damier
draughts-take-back = Revenir
draughts-must-capture = La prise est obligatoire
draughts-must-take-most = Prise majoritaire\xA0: { $pieces } pièces
draughts-keep-jumping = Continuez la rafle
draughts-which-way = Par où\xA0? Choisissez la case suivante
draughts-cannot-move = Cette pièce ne peut pas jouer
draughts-draw-counts = Décomptes avant la nulle
draughts-repetition = Deux fois la même position
draughts-draw-in =
    { $moves ->
        [one] nulle dans { $moves } coup
       *[other] nulle dans { $moves } coups
    }
draughts-third-time = nulle à la troisième
draughts-no-pieces =
    { $colour ->
        [white] Les Blancs n’ont plus de pièces
       *[black] Les Noirs n’ont plus de pièces
    }
draughts-blocked =
    { $colour ->
        [white] Les Blancs sont bloqués
       *[black] Les Noirs sont bloqués
    }
draughts-repeated = La même position, pour la troisième fois
draughts-count-ran-out = Décompte écoulé\xA0: { $rule }
draughts-no-moves = Jouez sur les cases foncées, et sautez pour prendre. Le camp qui ne peut plus jouer a perdu.
draughts-position-help = Un FEN, comme W:W21,22,K30:B9,10\xA0: le trait, puis chaque couleur. K est une dame.

## Dots

dots-rules-classic = Classique\xA0: une boucle prend aussitôt
dots-rules-russian = Règles russes\xA0: on peut s’ancrer pour finir
dots-rules-polish = Polonais\xA0: boucles à tracer, zones comptées
dots-classic = Classique
dots-russian = Russe
dots-polish = Polonais
dots-no-moves-classic = Encerclez des points adverses avec les vôtres pour les prendre. Les diagonales relient aussi.
dots-no-moves-russian = Encerclez les points adverses. Reliez les vôtres au bord pour pouvoir vous ancrer.
dots-no-moves-polish = Encerclez les points adverses, puis prenez-les quand vous voulez.
dots-position-help = Une position en SGF, comme SZ[10]AB[cc][dd]AW[cd]PL[W].
dots-move-ground = Ancrage
dots-move-count = Décompte
dots-move-skip = Passe
dots-pen-1 = Bleu
dots-pen-2 = Rouge
dots-pen-3 = Vert
dots-pen-4 = Violet
dots-lead = de { $lead }
dots-can-capture = Prenez ainsi, retracez, ou attendez
dots-capture = Prendre
dots-redraw = Retracer
dots-decline = Point seul
dots-how-to-redraw = Touchez vos points dans l’ordre, jusqu’au premier
dots-back = Retour
dots-cancel = Annuler
dots-weigh-grounding = S’ancrer…
dots-ground = S’ancrer et finir
dots-given-up =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
dots-grounding-wins = Vous céderiez { $dots } et gagneriez de { $margin }
dots-grounding-loses = Vous céderiez { $dots } et perdriez de { $margin }
dots-grounding-draws = Vous céderiez { $dots }, pour une égalité
dots-grounded =
    { $who ->
        [you] Vous vous ancrez et cédez { $dots }
       *[other] { $name } s’ancre et cède { $dots }
    }
dots-hint-ground = Indice\xA0: ancrez-vous
dots-offered = { $offer }\xA0: { $forecast }
dots-full = La feuille est pleine
dots-counted = Partie arrêtée et comptée
dots-rounded =
    { $who ->
        [you] Compté\xA0; le demi-point est arrondi contre vous
       *[other] Compté\xA0; le demi-point est arrondi contre { $name }
    }
dots-final-count = Le décompte
dots-sum = prises { $captured } + zones { $free } × ½{ $komi } = { $total }

## Truco

truco-subtitle =
    { $reraise ->
        [off] { $mode }, en 12 points, sans surenchère
       *[on] { $mode }, en 12 points
    }
truco-in-pairs = À quatre
truco-position-help = Le score de chaque camp, puis la place qui entame\xA0: 10-4/2.
truco-rank =
    { $rank ->
        [A] As
        [K] Roi
        [Q] Dame
        [J] Valet
       *[other] { $rank }
    }
truco-card =
    { $suit ->
        [o] { $rank } de carreau
        [e] { $rank } de pique
        [c] { $rank } de cœur
       *[p] { $rank } de trèfle
    }
truco-spanish-card =
    { $suit ->
        [o] { $rank } de deniers
        [e] { $rank } d’épées
        [c] { $rank } de coupes
       *[p] { $rank } de bâtons
    }
truco-hidden-card = Carte cachée
truco-manilha = { $card }, manilha
truco-zap = { $card }, manilha (zap)
truco-played-down = { $card }, face cachée
truco-hand-of = Main\xA0: { $name }
truco-trick = Sur la table
truco-vira = Vira
truco-manilhas = Manilhas
truco-score = { $team }\xA0: { $score } sur { $target } points
truco-stake = Enjeu
truco-trick-mark =
    { $outcome ->
        [won] Pli { $trick }\xA0: gagné
        [lost] Pli { $trick }\xA0: perdu
        [tied] Pli { $trick }\xA0: égalité
       *[open] Pli { $trick }\xA0: à jouer
    }
truco-i-accept = Je tiens
truco-i-fold = Je passe
truco-play-hand = Jouer
truco-accept = Tenir { $stake }
truco-fold = Passer
truco-fold-cost = cède { $cost }
truco-face-down = Cacher
truco-dealing = Distribution…
truco-answer = Jouer pour { $stake }, ou passer\xA0?
truco-decide = Mão de { $score }\xA0: jouer ou passer\xA0?
truco-deciding = Mão de { $score }\xA0: { $team }
truco-ferro = Mão de ferro\xA0: cette donne décide. { $turn }
truco-blind = Mão de ferro, à l’aveugle. { $turn }
truco-choose-down = Choisissez la carte à cacher
truco-any-card = n’importe quelle carte, toutes sont cachées
truco-hint = Indice\xA0: { $advice }
truco-hand = Donne { $number }
truco-played =
    { $who ->
        [you] Vous jouez
       *[other] { $name } joue
    }
truco-hid =
    { $who ->
        [you] Vous jouez face cachée
       *[other] { $name } joue face cachée
    }
truco-raised =
    { $who ->
        [you] Vous annoncez { $shout }
       *[other] { $name } annonce { $shout }
    }
truco-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
truco-accepted =
    { $who ->
        [you] Vous tenez, pour { $points }
       *[other] { $name } tient, pour { $points }
    }
truco-won-hand = { $team }\xA0: +{ $points }
truco-folded =
    { $who ->
        [you] Vous passez
       *[other] { $name } passe
    }
truco-took-trick =
    { $who ->
        [you] Vous prenez le pli
       *[other] { $name } prend le pli
    }
truco-trick-tied = Égalité sur ce pli
truco-why = Pourquoi\xA0?
truco-hand-tied = Personne ne marque

truco-phrase-mine = Je m’en charge
truco-phrase-help = Je n’ai rien
truco-phrase-call = Annonce\xA0!
truco-phrase-run = On passe
truco-phrase-bluff = C’est du bluff\xA0!

## Truco with envido. The calls themselves stay in Spanish or Portuguese.

envido-subtitle =
    { $flor ->
        [off] En { $points } points, sans flor
       *[on] En { $points } points, avec flor
    }
envido-position-help = Le score de chaque camp, puis la place du mano\xA0: 10-4/2. Ajoutez d pour commencer par des duels.
envido-muestra = Muestra
envido-matas = Maîtresses
envido-piezas = Piezas
envido-mano = Mano
envido-trump = { $card }, carte maîtresse
envido-deck = Se coucher
envido-say-flor = Vous avez une flor\xA0: annoncez-la
envido-left =
    { $who ->
        [you] Vous vous couchez
       *[other] { $name } se couche
    }
envido-said = { $name }\xA0: { $count }
envido-showed =
    { $who ->
        [you] Vous montrez
       *[other] { $name } montre
    }
envido-won = { $team }\xA0: +{ $points } ({ $contest })
envido-duel = Duel\xA0: { $first } et { $second }

## Truco: signals

signal = Signe
signal-title = Faire signe à votre camp
signal-rules = Signes
signal-rule-off = Aucun
signal-rule-partners = Secrets
signal-rule-caught = Risqués
signal-help-off = Personne ne fait de signe.
signal-help-partners = Seuls les partenaires voient un signe. Il peut être faux.
signal-help-caught = Les partenaires voient un signe, et parfois un adversaire le surprend. Il peut être faux.
signal-true = vrai
signal-sent = envoyé
signal-seen = Signes\xA0: { $name }
signal-means-three = Un 3
signal-means-threes = Deux 3
signal-means-two = Un 2
signal-means-high-count = 30 ou plus
signal-means-fair-count = 27 à 29
signal-means-nothing = Rien
gesture-wink = Clin d’œil
gesture-wink-right = Clin d’œil droit
gesture-wink-left = Clin d’œil gauche
gesture-brows = Sourcils levés
gesture-cheek = Langue dans la joue
gesture-tongue = Langue tirée
gesture-shoulder = Une épaule
gesture-shoulders = Deux épaules
gesture-mouth-right = Bouche à droite
gesture-mouth-left = Bouche à gauche
gesture-mouth-side = Bouche de côté
gesture-lip = Lèvre mordue
gesture-kiss = Baiser
gesture-open-mouth = Bouche ouverte
gesture-nose = Nez froncé
gesture-tilt = Tête penchée
gesture-closed-eyes = Yeux fermés

## Truco: why an engine played as it did

reasons-holding = En main
reasons-chances = Les coups envisagés
reasons-raise = Relancer
reasons-accept = Tenir
reasons-fold = Passer
reasons-play = Jouer
reasons-down = face cachée
reasons-chosen = son choix
reasons-likely = Les cartes supposées de la place { $seat }
reasons-any-of-rank = Tout { $rank }
reasons-aggression = Indice d’agressivité de ses adversaires\xA0: { $index }
reasons-passive = Passifs
reasons-aggressive = Agressifs
reasons-controller-action = Quelle carte, et faut-il relancer
reasons-controller-reaction = Faut-il tenir
reasons-controller-eleven = Faut-il jouer la mão de 11
reasons-controller-bluff = Faut-il bluffer
reasons-controller-induction = Faut-il tendre un piège
reasons-inputs = Entrées
reasons-rules = Règles déclenchées
reasons-rule = Règle { $number }
reasons-no-rule = Aucune règle déclenchée.
reasons-if = Si { $clauses }, alors
reasons-then = { $clauses }.
reasons-is = { $variable } = { $term }
reasons-is-not = { $variable } ≠ { $term }
reasons-and = et
reasons-or = ou
reasons-no-card = aucune
reasons-undecided = indécis
reasons-conclusion = { $variable }\xA0: { $terms }.
reasons-conclusion-chance = { $variable }\xA0: { $terms } ({ $chance }).
reasons-label-tricks = Plis joués
reasons-label-table = Ce pli
reasons-label-highest = Carte haute
reasons-label-middle = Carte du milieu
reasons-label-lowest = Carte basse
reasons-label-opponent_card = Carte adverse
reasons-label-partner_card = Carte du partenaire
reasons-label-our_gap = Notre écart à 12
reasons-label-their_gap = Leur écart à 12
reasons-label-aggression = Leur agressivité

## Truco: the names in the fuzzy player's rules

fuzzy-accept = tenir
fuzzy-aggression = agressivité
fuzzy-bluff = bluffer
fuzzy-card = carte
fuzzy-feign = feindre
fuzzy-highest = la plus haute
fuzzy-middle = celle du milieu
fuzzy-lowest = la plus basse
fuzzy-lead = avance
fuzzy-manilhas = manilhas
fuzzy-opponent_card = carte adverse
fuzzy-partner_card = carte du partenaire
fuzzy-our_gap = notre écart
fuzzy-their_gap = leur écart
fuzzy-play = jouer
fuzzy-position = position
fuzzy-raise = relancer
fuzzy-raise_back = surenchérir
fuzzy-seats = joueurs
fuzzy-stake = enjeu
fuzzy-table = table
fuzzy-their_raise = leur relance
fuzzy-tricks = plis
fuzzy-aggressive = agressif
fuzzy-ahead = en tête
fuzzy-alive = en jeu
fuzzy-always = toujours
fuzzy-barred = interdit
fuzzy-beatable = battable
fuzzy-behind = en retard
fuzzy-closed = comblé
fuzzy-early = au début
fuzzy-empty = vide
fuzzy-enough = suffisante
fuzzy-equal = égale
fuzzy-fair = correcte
fuzzy-four = quatre
fuzzy-good = bonne
fuzzy-hidden = cachée
fuzzy-high = haut
fuzzy-large = grand
fuzzy-last = en dernier
fuzzy-level = à égalité
fuzzy-lost = perdu
fuzzy-low = bas
fuzzy-manilha = manilha
fuzzy-medium = moyen
fuzzy-moderate = modéré
fuzzy-never = jamais
fuzzy-none = rien
fuzzy-often = souvent
fuzzy-one = une
fuzzy-open = ouvert
fuzzy-opening = entame
fuzzy-ordinary = ordinaire
fuzzy-ours = à nous
fuzzy-passive = passif
fuzzy-possible = possible
fuzzy-rarely = rarement
fuzzy-safe = sûr
fuzzy-several = plusieurs
fuzzy-shaky = fragile
fuzzy-small = petit
fuzzy-sometimes = parfois
fuzzy-strong = forte
fuzzy-tied = égalité
fuzzy-two = deux
fuzzy-weak = faible
fuzzy-winning = gagnante

## The server's catalog: games

game-caro = Caro
game-caro-summary = Cinq alignés sur papier quadrillé, sauf si les deux bouts sont bloqués
game-truco = Truco
game-truco-summary = Trois cartes, quatre manilhas et du bluff\xA0: le premier à douze gagne
game-damas = Damas
game-damas-summary = Dames brésiliennes\xA0: dames volantes et prise majoritaire
game-kropki = Kropki
game-kropki-summary = Deux stylos, du papier quadrillé\xA0: encerclez les points adverses
game-truco-cego = Truco cego
game-truco-cego-summary = Le jeu des gaúchos\xA0: misez sur votre couleur avec envido et flor, puis sur les plis
game-truco-argentino = Truco argentino
game-truco-argentino-summary = Envido, truco et l’as d’épées\xA0: le premier à trente gagne
game-truco-de-amostra = Truco de amostra
game-truco-de-amostra-summary = Le jeu des gaúchos avec une carte retournée, qui désigne cinq atouts
game-truco-uruguayo = Truco uruguayo
game-truco-uruguayo-summary = La muestra désigne cinq piezas, et la flor n’est jamais loin\xA0: le premier à quarante gagne
game-envido = Envido
game-envido-summary = Le truco avec envido et flor, selon les règles de votre table
game-gomoku = Gomoku
game-gomoku-summary = Des pierres sur un plateau de bois\xA0: le premier à en aligner cinq gagne
game-renju = Renju
game-renju-summary = Le gomoku rendu équitable\xA0: certains des meilleurs coups de Noir sont interdits
game-planete-h = Planète H
game-planete-h-summary = Dalles vertes contre bombes rouges\xA0: exactement cinq alignées
game-draughts = Dames
game-draughts-summary = Le jeu international, sur cent cases
game-shashki = Shashki
game-shashki-summary = Dames russes\xA0: prise au choix, et promotion en pleine rafle
game-checkers = Checkers
game-checkers-summary = Dames anglaises\xA0: le pion prend en avant, la dame avance d’une case
game-dots = Points
game-dots-summary = Le sport russe\xA0: une feuille entière, et l’on peut s’arrêter une fois à l’abri

## The server's catalog: options. option-FAMILY-NAME-about comes before option-NAME-about.

option-rules = Règles
option-gomoku-rules-about = Les alignements gagnants
option-dots-rules-about = Comment on prend les points, et comment la partie finit
option-size = Taille
option-gomoku-size-about = Le plateau\xA0: un côté ou LARGEURxHAUTEUR, de 5 à 50
option-dots-size-about = Le plateau\xA0: un côté ou LARGEURxHAUTEUR, de 3 à 52
option-edge = Bord
option-edge-about = Au caro\xA0: le bord du plateau bloque-t-il un alignement
option-closed-overline = Six bloqués
option-closed-overline-about = Au caro\xA0: six ou plus gagnent-ils, bloqués aux deux bouts
option-opening = Ouverture
option-opening-about = Un début équitable\xA0: Swap2 avec toute règle, ou au renju Soosyrv-8 ou Taraguchi-10
option-seats = Joueurs
option-seats-about = Un contre un, ou par équipes de deux ou de trois
option-dots-seats-about = Le nombre de joueurs\xA0; plus de deux en règles classiques
option-mode = Mode
option-mode-about = Le paquet, les manilhas et les enjeux
option-reraise = Surenchère
option-reraise-about = Peut-on répondre à une relance par une plus forte
option-ferro = Mão de ferro
option-ferro-about = Voit-on ses cartes quand les deux camps sont à onze
option-to = Points
option-to-about = Les points qu’il faut pour gagner la partie
option-flor = Flor
option-flor-about = Trois cartes d’une même couleur rapportent-elles des points
option-muestra = Muestra
option-muestra-about = Une carte retournée désigne-t-elle cinq piezas\xA0; il faut la flor
option-cards = Cartes
option-cards-about = Le paquet\xA0: celui de 38 n’a pas les as de deniers et de coupes
option-falta = Falta
option-falta-about = Ce que vaut la falta\xA0: ce qui manque au camp en tête ou, au début, le reste de la première moitié
option-duels = Duels
option-duels-about = À six\xA0: sous ce score, une donne sur deux se joue en trois duels
option-variant = Variante
option-variant-about = Le damier, la marche des pièces et les prises
option-draws = Nulles
option-draws-about = Les règles de nulle\xA0: celles de la variante, d’une fédération, ou la seule répétition
option-start = Départ
option-start-about = Les points déjà posés au départ
option-komi = Komi
option-komi-about = L’avance donnée à la deuxième place, par pas de 0.5
option-base-dot = Point de base
option-base-dot-about = Ce que rapporte la prise d’un point qui a formé une base
option-lost-dot = Point perdu
option-lost-dot-about = Ce que coûte chacun de ses points perdus
option-book = Bibliothèque
option-book-about = Suivre la bibliothèque d’ouvertures
option-learn = Apprendre
option-learn-about = Apprendre de ses parties, et éviter les coups perdants
option-network = Réseau de neurones
option-network-about = À deux, évaluer avec le réseau de neurones plutôt que par simulations
option-eval = Évaluation
option-gomoku-eval-about = L’évaluation\xA0: celle de Planète H, ou celle de Caro sur Android
option-draughts-eval-about = L’évaluation\xA0: les pièces seules, ou les motifs ajustés du Maître
option-near = Portée
option-near-about = N’essayer que les points à cette distance d’une pierre, au plus
option-style = Style
option-style-about = L’intermédiaire bluffe\xA0; le confirmé feint aussi la faiblesse et surenchérit
option-set = Recueil
option-set-about = Les modèles intégrés à suivre

## The server's catalog: the values of options. choice-OPTION-VALUE comes before choice-VALUE.

choice-on = Oui
choice-off = Non
choice-freestyle = Libre
choice-standard = Standard
choice-caro = Caro
choice-caro-exact = Caro exact
choice-renju = Renju
choice-open = Ouvert
choice-blocks = Bloque
choice-wins = Gagnent
choice-fails = Ne gagnent pas
choice-free = Libre
choice-swap2 = Swap2
choice-soosyrv8 = Soosyrv-8
choice-taraguchi10 = Taraguchi-10
choice-paulista = Paulista
choice-mineiro = Mineiro
choice-velha = Velha
choice-limpo = Limpo
choice-seen = Cartes vues
choice-blind = À l’aveugle
choice-leader = Ce qui manque au premier
choice-half = Par moitiés
choice-brazilian = Brésilienne
choice-international = Internationale
choice-russian = Russe
choice-english = Anglaise
choice-own = De la variante
choice-cbjd = Brésiliennes (CBJD)
choice-fmjd64 = Russes (FMJD-64)
choice-fmjd = Internationales (FMJD)
choice-wcdf = Anglaises (WCDF)
choice-none = Répétition
choice-rules-classic = Classiques
choice-rules-russian = Russes
choice-rules-polish = Polonaises
choice-empty = Vide
choice-cross = Croix
choice-double-cross = Double croix
choice-four-crosses = Quatre croix
choice-table = À table
choice-groups = Groupes
choice-squares = Cases
choice-material = Matériel
choice-patterns = Motifs
choice-basic = Simple
choice-intermediate = Intermédiaire
choice-advanced = Confirmé
choice-learned = Appris
choice-classic = Classique

## The server's catalog: players. player-FAMILY-NAME-about comes before player-NAME-about.

player-master = Maître
player-master-about = Le moteur le plus fort
player-truco-master-about = Le plus fort\xA0: presque imbattable à deux
player-level1 = Niveau 1
player-level1-about = Vient d’apprendre les règles
player-level2 = Niveau 2
player-level2-about = Un débutant
player-level3 = Niveau 3
player-level3-about = Joue de temps en temps
player-level4 = Niveau 4
player-level4-about = Joue souvent
player-level5 = Niveau 5
player-level5-about = Un passionné
player-level6 = Niveau 6
player-level6-about = Un fort joueur
player-level7 = Niveau 7
player-level7-about = La dernière marche avant le Maître
player-adaptive = Adaptatif
player-adaptive-about = Le Maître, qui s’appuie sur ce qu’il a vu de cet adversaire
player-fuzzy = Flou
player-fuzzy-about = Des règles empiriques en logique floue. Il bluffe, et s’explique après chaque donne
player-genetic = Génétique
player-genetic-about = Alpha-bêta classique, aux poids issus de l’évolution
player-templates = Modèles
player-templates-about = Des images de bonnes formes, et un court alpha-bêta
player-alphabeta = Alpha-bêta
player-alphabeta-about = Alpha-bêta classique à approfondissement itératif
player-minimax = Minimax
player-minimax-about = Minimax classique
player-dots-minimax-about = Minimax classique sur les points pris
player-mcts = MCTS
player-mcts-about = Recherche arborescente Monte-Carlo
player-truco-mcts-about = Recherche arborescente Monte-Carlo sur des tirages des cartes cachées
player-envido-mcts-about = Recherche arborescente Monte-Carlo sur des tirages des cartes cachées
player-policy = Réseau
player-policy-about = Le réseau de Maître seul, sans recherche
player-random = Hasard
player-random-about = N’importe quel coup permis

## The server's catalog: a bot that its owner has added

own-bot = Un robot propre à ce serveur

## Settings

settings-title = Réglages
settings-theme = Thème
settings-system = Auto
settings-light = Clair
settings-dark = Sombre
settings-deck = Cartes du Truco
settings-french = Françaises
settings-spanish = Espagnoles
settings-sound = Son
settings-on = Activé
settings-off = Coupé

## Levels

ladder-level-of = Niveau\xA0: { $game }
ladder-try = Essayer le { $level }

## What only screen readers say

announce-new-game = Une nouvelle partie commence
announce-back-to = Retour à la position après le coup { $move }
announce-back-to-start = Retour au début
announce-played =
    { $who ->
        [you] Vous jouez { $move }
       *[other] { $name } joue { $move }
    }
announce-empty = { $point }\xA0: vide
announce-placed =
    { $who ->
        [you] Vous jouez { $colour } en { $point }
       *[other] { $name } joue { $colour } en { $point }
    }
announce-stone = { $point }\xA0: { $colour }
announce-moved =
    { $who ->
        [you] Vous jouez de { $from } à { $to }
       *[other] { $name } joue de { $from } à { $to }
    }
announce-jumped =
    { $who ->
        [you] Vous sautez de { $from } à { $to }, en prenant en { $squares }
       *[other] { $name } saute de { $from } à { $to }, en prenant en { $squares }
    }
announce-crowned = Le pion en { $square } devient dame
announce-captured =
    { $who ->
        [you] Vous faites une prise. Le score est de { $score }
       *[other] { $name } fait une prise. Le score est de { $score }
    }
announce-dot =
    { $who ->
        [you] { $point }\xA0: votre point
       *[other] { $point }\xA0: point de { $name }
    }
announce-captured-dot =
    { $who ->
        [you] { $point }\xA0: votre point, pris
       *[other] { $point }\xA0: point de { $name }, pris
    }
announce-in-base =
    { $who ->
        [you] { $point }\xA0: dans une de vos bases
       *[other] { $point }\xA0: dans une base de { $name }
    }
announce-chain-at = La chaîne arrive en { $point }
announce-chain-closed = La chaîne est fermée
announce-muestra = Carte retournée, la muestra\xA0: { $card }
announce-vira = Carte retournée, la vira\xA0: { $card }
announce-dealt = Vos cartes\xA0: { $cards }

## The analysis board

analysis-title = Analyse
analysis-game = Jeu
analysis-from-the-start = Depuis le début
analysis-set-up = Créer une position
analysis-paste = Collez une partie, une position ou des coups
analysis-open = Ouvrir
analysis-open-file = Ouvrir un fichier…
analysis-reading = Lecture…
analysis-unreadable = Ce fichier n’a pas pu être lu.
analysis-too-large = Ici, un fichier ne peut dépasser { $megabytes } Mo. La ligne de commande en lit de plus gros.
analysis-found = Parties\xA0: { $found } sur { $all }
analysis-player = Joueur
analysis-event = Tournoi
analysis-won = Victoire\xA0: { $name }
analysis-plies =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
analysis-open-game = Ouvrir la partie { $number }
analysis-more = Plus de parties
analysis-recent = Conservées dans ce navigateur
analysis-remove-title = Retirer cette analyse\xA0?
analysis-remove-warning = Ses coups, ses variantes et son bilan seront effacés de ce navigateur.
analysis-pieces = Pièces
analysis-clear = Vider
analysis-to-move = Au trait
analysis-edit-help = Choisissez une pièce, puis touchez le plateau. Touchez-la de nouveau pour la retirer.
analysis-white = Blancs
analysis-black = Noirs
analysis-analyse = Analyser
analysis-engine = Moteur
analysis-depth = Prof. { $depth }
analysis-deeper = Approfondir
analysis-stop = Arrêter
analysis-speed = { $nodes } nœuds/s
analysis-from-tables = Tables de finales
analysis-engine-settings = Réglages du moteur
analysis-endless = Réfléchir sans limite
analysis-lines = Lignes
analysis-all-lines = Toutes
analysis-threads = Threads
analysis-hash = Taille de la table de hachage
analysis-best-lines = Meilleures lignes
analysis-loses = Perd
analysis-draws = Nulle
analysis-wins = Gagne
analysis-expected-lead = Avance attendue en points
analysis-owners = Colorer à qui sera chaque point
analysis-often = joué { $share } du temps
analysis-moves = Coups
analysis-no-moves = Jouez pour l’un ou l’autre camp. Les flèches du clavier font reculer et avancer.
analysis-play-on = Jouer d’ici
analysis-edit = Modifier la position
analysis-make-main = En ligne principale
analysis-prune = Effacer la suite
analysis-undo-prune = Annuler l’effacement
analysis-unstored = Ce navigateur ne peut pas conserver ce travail : il est plein ou réglé ainsi, ou le travail est trop volumineux. Il sera perdu si la page est rechargée.
analysis-share = Partager et exporter
analysis-share-help = Le lien contient cette position et sa ligne. Un fichier contient aussi les variantes et le bilan.
analysis-lossy = Les variantes, les commentaires, les noms et le bilan sont omis dans : { $formats }.
analysis-left-ending = La ligne principale ne se termine plus comme la partie : les fichiers omettent donc son résultat.
analysis-no-storage = Le stockage de ce navigateur est plein ou désactivé.
analysis-annotate = Annotation
analysis-comment = Commentaire
analysis-glyph-1 = Bon coup
analysis-glyph-2 = Mauvais coup
analysis-glyph-3 = Coup brillant
analysis-glyph-4 = Très mauvais coup
analysis-glyph-5 = Coup intéressant
analysis-glyph-6 = Coup douteux
analysis-draw = Tracer des flèches et des cercles
analysis-draw-help = Touchez deux endroits pour une flèche, ou deux fois le même pour un cercle.
analysis-erase = Effacer les dessins
analysis-numbered = Numéroter les pierres

## Studies: named sets of analysed games

studies-title = Études
studies-none = Une étude est un ensemble nommé de parties. Créez-en une avec « Ajouter à une étude » sur le plateau, ou ouvrez ci-dessus une étude exportée.
studies-chapters =
    { $count ->
        [one] { $count } chapitre
       *[other] { $count } chapitres
    }
studies-add = Ajouter à une étude
studies-study = Étude
studies-new = Nouvelle étude
studies-name = Nom de l’étude
studies-chapter-name = Nom du chapitre
studies-keep-games = Garder comme étude
studies-too-many = Une étude prend jusqu’à { $most } parties d’un fichier.
studies-rename = Renommer
studies-save = Enregistrer
studies-export = Exporter l’étude
studies-help = Pour ajouter un chapitre, ouvrez une analyse et appuyez sur « Ajouter à une étude ». Une étude n’est gardée que dans ce navigateur\xA0: exportez-en une copie.
studies-gone = Ce navigateur n’a pas cette étude.
studies-remove-title = Supprimer « { $title } »\xA0?
studies-remove-warning = Ses coups, variantes et commentaires disparaîtront de ce navigateur.

## The opening explorer

explorer-title = Explorateur d’ouvertures
explorer-source = Chercher dans
explorer-files = Ma collection
explorer-own = Mes parties
explorer-book = Le livre du moteur
explorer-move = Coup
explorer-games = Parties
explorer-results = Gains, nulles, défaites
explorer-reached = Parties arrivées à cette position\xA0: { $count }
explorer-no-book = Le livre n’a aucun coup ici.
explorer-add-file = Ajouter un fichier de parties…
explorer-remove-warning = Ses parties quitteront l’explorateur. Votre fichier reste intact.

## Puzzles

puzzles-title = Problèmes
puzzles-kind = Quels problèmes
puzzles-rated = À mon niveau
puzzles-daily = Du jour
puzzles-own = Mes erreurs
puzzles-no-mistakes = Analysez une de vos parties, et ses erreurs vous attendront ici.
puzzles-unfetched = Les problèmes n’ont pas pu être téléchargés. Vérifiez la connexion.
puzzles-rating = Votre classement aux problèmes\xA0: { $rating }
puzzles-puzzle-rating = Classé { $rating }
puzzles-returned = Vous aviez manqué celui-ci.
puzzles-asked = Trouvez le meilleur coup.
puzzles-onward = Juste. Continuez.
puzzles-judging = Vérification…
puzzles-wrong = Ce n’est pas ça.
puzzles-solved = Résolu\xA0!
puzzles-shown = Voici comment faire.
puzzles-refutation = La réfutation\xA0:
puzzles-left = Il vous reste alors { $chance } de chances de gain.
puzzles-chance = gagne { $chance } des parties.
puzzles-solution = Solution\xA0:
puzzles-show = Voir la solution
puzzles-next = Problème suivant
puzzles-theme-combination = Combinaison
puzzles-theme-sacrifices = Plusieurs sacrifices
puzzles-theme-long-capture = Longue rafle
puzzles-theme-crowning = Passage à dame
puzzles-theme-saving = Sauvetage
puzzles-theme-endgame = Finale
puzzles-theme-win = Gain forcé
puzzles-theme-vcf = Quatres continus (VCF)
puzzles-theme-vct = Menaces continues (VCT)
puzzles-theme-forbidden = Point interdit
puzzles-theme-defence = La seule défense
puzzles-theme-capture = Capture
puzzles-theme-escape = Fuite
puzzles-theme-mao-de-11 = Mão de onze
puzzles-theme-answer = Répondre à une relance
puzzles-theme-raise = Quand relancer
puzzles-theme-card = Quelle carte

## The club: accounts, ratings and quick pairing

club-title = Club
club-as-guest = Vous jouez en invité. Réservez un nom pour garder vos parties et vos classements, et jouer depuis un autre appareil.
club-signed-in = Session ouverte\xA0: { $member }
club-claim = Réserver un nom
club-sign-in = Se connecter
club-sign-out = Se déconnecter
club-name = Nom
club-password = Mot de passe
club-new-password = Nouveau mot de passe
club-password-help = Au moins 8 caractères. N’en reprenez pas un que vous utilisez ailleurs.
club-forgotten = Si vous l’avez oublié, demandez-en un autre à l’hôte du serveur.
club-change-password = Changer le mot de passe
club-download = Télécharger mes données
club-delete = Supprimer mes données
club-delete-warning = Votre nom, vos classements et vos parties contre des robots sont supprimés pour de bon. Les parties avec d’autres personnes leur restent, sans votre nom, et vous abandonnez celles en cours.
club-join-code = Code d’accès
club-enter = Entrer
club-ratings = Classements
club-no-ratings = Aucune partie classée pour l’instant. Essayez l’appariement rapide, ou activez « Classée » dans les options d’un jeu.
club-record = Victoires\xA0: { $wins }, nulles\xA0: { $draws }, défaites\xA0: { $losses }
club-graph = Le classement est passé de { $from } à { $to }.
club-leaderboard = Meilleurs joueurs
club-rating = Classement
club-provisional = Un classement suivi d’un point d’interrogation repose sur peu de parties. Les invités n’y figurent pas.
club-quick = Appariement rapide
club-quick-help = Une partie classée contre quelqu’un de votre force, en 10 minutes plus 5 secondes par coup.
club-seeking = Recherche de joueurs…
club-nobody = Personne n’est encore venu. Attendez encore, ou jouez contre un robot.
club-play-bot = Jouer contre un robot\xA0: { $bot }

## Tournaments

tournament-title = Tournois
tournament-none = Ouvrez le lien d’un tournoi pour vous inscrire. Avec un nom réservé, vous pouvez en organiser un.
tournament-organise = Organiser un tournoi
tournament-name = Nom du tournoi
tournament-system = Système
tournament-swiss = Suisse
tournament-round-robin = Toutes rondes
tournament-rounds = Rondes
tournament-pairs-help = Avec quatre ou six places, dans Options, on s’inscrit par équipes fixes.
tournament-best-of-three = Au meilleur des trois
tournament-no-show = Attendre un adversaire absent
tournament-over = Terminé
tournament-enter = S’inscrire
tournament-join-pair = Faire équipe avec { $partner }
tournament-needs-partner = cherche un partenaire
tournament-waiting = Votre inscription est faite. Votre prochaine partie sur la page s’affichera ici.
tournament-play = Jouer votre partie
tournament-withdraw = Se retirer
tournament-withdraw-warning = Une rencontre sans résultat est perdue par forfait. Les résultats précédents restent.
tournament-withdrawn = retiré
tournament-rejoin = Revenir
tournament-organiser = Organisation
tournament-pair = Apparier la ronde { $round }
tournament-all-met = Tout le monde s’est rencontré. Ajoutez une inscription, ou terminez le tournoi.
tournament-add = Ajouter une inscription
tournament-add-help = Pour qui joue sur un vrai plateau. Vous saisissez ses résultats.
tournament-remove-entry = Retirer une inscription
tournament-readmit = Réintégrer une inscription
tournament-entry = Inscription
tournament-finish = Clore le tournoi
tournament-finish-warning = Plus aucune ronde ne pourra être appariée. Les résultats restent corrigibles.
tournament-standings = Classement
tournament-points = Points
tournament-tie-breaks = Les ex æquo sont départagés par les colonnes après les points, puis par les victoires.
tournament-round = Ronde { $round }
tournament-bye = exempt
tournament-forfeit = { $score } forfait
tournament-result-of = Résultat de la table { $board }
tournament-game = Partie { $number }
tournament-back = Au tournoi
tournament-projector = Pour un projecteur
tournament-export-standings = Classement en CSV
tournament-export-results = Résultats en CSV
tournament-export-games = Les parties

## The analysis board: Truco

analysis-truco-deal = Donne
analysis-truco-blind-card = Carte { $place }
analysis-truco-points = Points\xA0: { $team }
analysis-truco-leads = Qui entame
analysis-truco-your-seat = Votre place
analysis-truco-pick-partners = Choisissez les autres cartes de votre camp.
analysis-truco-pick-vira = Choisissez la vira.
analysis-truco-pick-cards =
    { $left ->
        [1] Choisissez votre dernière carte.
       *[other] Choisissez vos { $left } cartes.
    }
analysis-truco-what-did =
    { $who ->
        [you] Qu’avez-vous fait\xA0?
       *[other] Qu’a fait { $name }\xA0?
    }
analysis-envido-pick-muestra = Choisissez la muestra.
analysis-envido-flor = Flor\xA0: { $name }
analysis-envido-counts = Si l’annonce a été tenue, qu’a dit chacun\xA0?
analysis-envido-silent = Rien
analysis-envido-accept = Tenir avec ces totaux
analysis-truco-likely =
    { $who ->
        [you] Vous avez peut-être
       *[other] { $name } a peut-être
    }

## The review of a game

review-title = Bilan
review-reviewing = Bilan en cours
review-game = Partie
review-lead = Avance attendue en points\xA0: { $lead }
review-graph = Chances de gain\xA0: { $name }
review-inaccuracies =
    { $count ->
        [one] { $count } imprécision
       *[other] { $count } imprécisions
    }
review-mistakes =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
review-blunders =
    { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }
review-unjudged = Aucun coup n’est jugé. Une décision ne peut l’être que s’il y avait un choix et que les cartes du joueur sont connues.
review-luck = Adresse et hasard, en points de chances de gain
review-decisions = Adresse\xA0: coût des décisions
review-deals = Hasard\xA0: cartes reçues
review-rest = Hasard\xA0: cartes cachées, jeu d’autrui
review-inaccuracy = Imprécision
review-mistake = Erreur
review-blunder = Gaffe
review-slip = { $fault }\xA0: { $best } → { $played }
review-points-lost =
    { $count ->
        [1] { $fault }\xA0: perd 1 point
       *[other] { $fault }\xA0: perd { $count } points
    }
review-better = Mieux\xA0:
review-asked = Trouvez mieux que ce coup\xA0:
review-retry = Réessayer
review-judging = Voyons…
review-good = Oui, c’est un bon coup\xA0!
review-bad = Il y a mieux.
review-other = Le moteur a trouvé un autre coup.
review-next-slip = Suivant
review-reveal = Solution
review-done = Terminé

## How to play. A rules-…-alt-… message describes a diagram.

rules-button = Règles
rules-title = { $game }\xA0: les règles
rules-wins = Cela gagne
rules-fails = Cela ne gagne pas
rules-allowed = Permis
rules-forbidden = Interdit
rules-captures = Il y a prise
rules-misses = Il n’y a pas prise
rules-goal = Le but
rules-turn = Un tour
rules-edge = Le bord

## How to play: Truco

rules-truco-target = Soyez le premier à { $points } points.
rules-truco-tricks = Vous recevez trois cartes. Chacun en joue une\xA0: la plus forte remporte le pli et entame le suivant. Deux plis gagnent la donne.
rules-truco-pairs = Votre partenaire est en face de vous.
rules-truco-trios = Deux équipes de trois sont assises en alternance.
rules-truco-alt-trick = Un 2 bat un roi
rules-truco-order = Les cartes
rules-truco-weakest-first = De la plus faible à la plus forte\xA0: { $ranks }.
rules-truco-any-card = Jouez la carte de votre choix\xA0: rien n’oblige à fournir.
rules-truco-alt-order = Une carte de chaque valeur, dans l’ordre
rules-truco-by-vira = On retourne une carte, la vira. Les quatre cartes de la valeur suivante battent toutes les autres.
rules-truco-wrap-to-fours = Après le 3 vient le 4.
rules-truco-wrap-to-queens = Après le 3 vient la dame (Q).
rules-truco-suit-order = Le carreau est le plus faible, puis viennent le pique, le cœur et le trèfle, appelé zap.
rules-truco-fixed-manilhas = Quatre cartes battent toutes les autres.
rules-truco-fixed-order = Le 7 de carreau est la plus faible, puis viennent l’as de pique, le 7 de cœur et le 4 de trèfle, appelé zap.
rules-truco-alt-vira = Un roi est retourné\xA0: les as sont donc les manilhas
rules-truco-alt-fixed = Les quatre manilhas, dans l’ordre
rules-truco-ties = Égalités
rules-truco-tie = Si les meilleures cartes des deux camps se valent, le pli est nul.
rules-truco-after-tie = Le premier pli qui a un gagnant décide alors de la donne. Trois plis nuls ne rapportent rien.
rules-truco-alt-tie = Deux 3 de couleurs différentes se valent
rules-truco-truco = Truco\xA0!
rules-truco-call = Une donne vaut { $plain }. À votre tour, annoncez Truco pour jouer à { $raised }, même au bluff.
rules-truco-answer = L’autre camp tient, ou passe et vous cède l’enjeu précédent.
rules-truco-answer-or-raise = L’autre camp tient, surenchérit, ou passe et vous cède l’enjeu précédent.
rules-truco-alternate = Un camp ne relance jamais deux fois de suite.
rules-truco-one-yes = Une équipe ne passe que si tous ses joueurs passent.
rules-truco-alt-stakes = Les enjeux\xA0: { $stakes }
rules-truco-face-down = Face cachée
rules-truco-hide = Après le premier pli, vous pouvez jouer une carte face cachée. Elle perd contre toute carte visible.
rules-truco-one-hides = Un seul partenaire peut le faire dans un même pli.
rules-truco-alt-face-down = Une carte cachée perd contre une dame
rules-truco-brink = Mão de { $score }
rules-truco-play-or-fold = Le camp à { $score } regarde ses cartes, puis joue pour { $raised }, ou passe et cède { $plain }.
rules-truco-partners-look = Les partenaires se montrent leurs cartes.
rules-truco-no-raising = Personne ne peut relancer.
rules-truco-alt-score = Un score de { $first } à { $second }
rules-truco-ferro = Mão de ferro
rules-truco-last-hand = Quand les deux camps sont à { $score }, une seule donne décide, sans relance.
rules-truco-blind = Personne ne voit une carte avant qu’elle soit jouée.

## How to play: Truco with envido

rules-envido-ties = Après un pli nul, le premier pli qui a un gagnant décide. Trois plis nuls donnent la victoire au mano, qui a entamé la donne.
rules-envido-order = De la plus faible à la plus forte\xA0: { $ranks }.
rules-envido-matas = Au-dessus viennent le 7 de deniers, le 7 d’épées, le 1 de bâtons et le 1 d’épées.
rules-envido-short-deck = On retire le 1 de deniers et le 1 de coupes.
rules-envido-alt-order = Un 3, et les quatre cartes qui le battent
rules-envido-piezas = On retourne une carte, la muestra. Les 10, 11, 5, 4 et 2 de sa couleur battent toutes les autres cartes, et le 2 est le plus fort. Si la muestra est l’un d’eux, le 12 prend sa place.
rules-envido-pieza-counts = À l’envido, ils valent { $counts }, plus la meilleure de vos autres cartes.
rules-envido-alt-piezas = Le 6 de coupes est retourné\xA0: cinq coupes sont donc les piezas
rules-envido-count = Deux cartes d’une même couleur valent { $bonus } plus leurs numéros\xA0; les 10, 11 et 12 comptent 0. Sinon, c’est votre plus haute carte qui compte.
rules-envido-call = Avant votre première carte, misez sur votre total\xA0: Envido pour { $envido }, ou Real envido pour { $real }.
rules-envido-falta =
    { $falta ->
        [half] Falta envido porte son gagnant à la moitié de la partie\xA0; plus tard, elle vaut ce qui manque au camp en tête.
       *[leader] Falta envido vaut ce qui manque au camp en tête.
    }
rules-envido-answer = L’autre camp tient, ajoute une annonce, ou passe et vous cède les annonces précédentes, ou 1. À égalité, le plus proche du mano gagne.
rules-envido-alt-count = Le 7 et le 5 de coupes valent 32
rules-envido-flor = Trois cartes d’une même couleur font une flor. Il faut l’annoncer\xA0: elle rapporte { $points }, et il n’y a pas d’envido.
rules-envido-pieza-flor = Deux piezas aussi, ou une pieza avec deux cartes d’une même couleur.
rules-envido-flors = Si les deux camps en ont une, la meilleure rapporte { $flors }, ou { $contraflor } après Contraflor. Avec Resto, elle se joue comme une falta.
rules-envido-alt-flor = Le 11, le 6 et le 2 de deniers font une flor de 28
rules-envido-deck = À votre tour, vous pouvez vous coucher et céder la donne. Si votre camp n’a joué aucune carte et que rien n’a été annoncé, cela coûte 2.
rules-envido-duels-title = Duels
rules-envido-duels = Tant que les deux camps ont moins de { $score }, une donne sur deux se joue en trois duels entre vis-à-vis. La falta y vaut { $falta }.

## How to play: five in a row. A $side is X, O or one of the gomoku-colour-… messages.

rules-gomoku-line-up = Soyez le premier à aligner cinq pions\xA0: en ligne, en colonne ou en diagonale.
rules-gomoku-five-beats-bans = Trois sortes de coups sont interdites à { $side }, sauf s’ils alignent exactement cinq pions.
rules-gomoku-alt-five = Cinq pions en diagonale
rules-gomoku-starts = { $side } commence.
rules-gomoku-place = À tour de rôle, posez un pion sur un emplacement libre du plateau de { $width }×{ $height }.
rules-gomoku-full = Si le plateau est plein, la partie est nulle.
rules-gomoku-alt-turn = Un troisième pion est posé près de deux autres
rules-gomoku-swap2 = Un début équitable\xA0: Swap2
rules-gomoku-lay-three = Le premier joueur pose trois pions\xA0: { $first }, { $second }, { $first }.
rules-gomoku-pick-or-add = Le second choisit son camp, ou en pose deux de plus et laisse choisir le premier.
rules-gomoku-moves-next = Puis { $side } joue.
rules-gomoku-alt-swap2 = Deux pions d’un camp, et un de l’autre
rules-gomoku-renju-opening = Un début équitable\xA0: { $opening }
rules-gomoku-soosyrv-three = Le premier pose trois pierres\xA0: au centre, dans le 3×3 central et dans le 5×5 central. L’autre choisit un camp.
rules-gomoku-soosyrv-four = Blanc joue où il veut et annonce de une à huit propositions. L’autre choisit de nouveau un camp, et Noir propose autant de cinquièmes coups.
rules-gomoku-taraguchi-four = Les cinq premières pierres vont au centre, puis dans les 3×3, 5×5, 7×7 et 9×9 centraux. Après chacune, l’autre choisit un camp.
rules-gomoku-taraguchi-five = Après la quatrième pierre, Noir peut aussi rester Noir et proposer dix cinquièmes coups, où il veut.
rules-gomoku-keep = Blanc garde une des propositions, puis joue le sixième coup.
rules-gomoku-same-offers = Deux propositions ne peuvent pas être symétriques.
rules-gomoku-passing = Dès le septième coup, on peut passer. Deux passes de suite font nulle.
rules-gomoku-blocked = Bouts bloqués
rules-gomoku-blocked-fails = Cinq pions avec un pion adverse à chaque bout ne gagnent pas. Un seul bout libre suffit.
rules-gomoku-alt-both-ends = Cinq pions, bloqués aux deux bouts
rules-gomoku-alt-one-end = Cinq pions, bloqués à un bout
rules-gomoku-edge-open = Le bord du plateau ne bloque pas un alignement.
rules-gomoku-edge-blocks = Le bord du plateau bloque un alignement, comme un pion adverse.
rules-gomoku-alt-edge = Cinq pions entre le bord et un pion adverse
rules-gomoku-six = Six ou plus
rules-gomoku-six-wins = Un alignement plus long gagne aussi.
rules-gomoku-six-fails = Un alignement plus long ne gagne pas. Il faut exactement cinq pions.
rules-gomoku-six-always-wins = Un alignement plus long gagne, même bloqué aux deux bouts.
rules-gomoku-six-wins-unblocked = Un alignement plus long gagne aussi, sauf s’il est bloqué aux deux bouts.
rules-gomoku-no-six = { $side } ne peut pas aligner six pions ou plus.
rules-gomoku-free-side = { $side } joue où il veut, et gagne aussi avec un alignement plus long.
rules-gomoku-alt-six = Six pions alignés
rules-gomoku-alt-six-blocked = Six pions, bloqués aux deux bouts
rules-gomoku-alt-six-for = Un coup qui aligne six pions pour { $side }
rules-gomoku-threes = Double trois
rules-gomoku-no-threes = { $side } ne peut pas former deux trois ouverts d’un seul coup.
rules-gomoku-open-three = Un trois ouvert peut devenir un quatre avec la place de gagner aux deux bouts.
rules-gomoku-alt-threes = Le point où deux trois ouverts se croiseraient
rules-gomoku-fours = Double quatre
rules-gomoku-no-fours = { $side } ne peut pas former deux quatre d’un seul coup.
rules-gomoku-four = Un quatre est à un coup de faire cinq.
rules-gomoku-alt-fours = Le point où deux quatre se croiseraient

## How to play: draughts. Every count of moves here is a multiple of five, or 16.

rules-draughts-take-all = Prenez toutes les pièces adverses, ou bloquez-les toutes.
rules-draughts-white-starts = Les Blancs commencent.
rules-draughts-black-starts = Les Noirs commencent.
rules-draughts-alt-start = La position de départ, sur les cases foncées du damier de { $side }×{ $side }
rules-draughts-step = Déplacez une pièce. La pièce simple, le pion, avance d’une case en diagonale.
rules-draughts-alt-forwards = Un pion avance
rules-draughts-alt-backwards = Un pion recule
rules-draughts-capturing = La prise
rules-draughts-jump = Sautez par-dessus une pièce adverse, jusqu’à la case libre derrière elle.
rules-draughts-must-capture = La prise est obligatoire, et la rafle continue tant qu’elle le peut.
rules-draughts-alt-both-jumps = Un pion prend deux pièces en une rafle
rules-draughts-alt-halfway = Le pion s’arrête après le premier saut
rules-draughts-backwards = En arrière
rules-draughts-also-backwards = Le pion prend aussi en arrière.
rules-draughts-only-forwards = Le pion ne prend jamais en arrière.
rules-draughts-alt-jump-back = Un pion prend en arrière
rules-draughts-choice = Quelle prise\xA0?
rules-draughts-take-most = Il faut prendre le plus de pièces possible. Une dame compte autant qu’un pion.
rules-draughts-take-any = Choisissez n’importe quelle prise, même plus petite.
rules-draughts-alt-takes-two = Un pion peut prendre une pièce ou deux, et en prend deux
rules-draughts-alt-takes-one = Le pion n’en prend qu’une
rules-draughts-kings = Les dames
rules-draughts-crowning = Un pion qui s’arrête sur la dernière rangée devient dame.
rules-draughts-kings-fly = La dame glisse en diagonale aussi loin qu’elle veut, en arrière aussi, et prend à distance.
rules-draughts-kings-step = La dame se déplace et prend comme un pion, mais aussi en arrière.
rules-draughts-alt-flight = Une dame glisse de quatre cases
rules-draughts-alt-swoop = Une dame prend une pièce éloignée
rules-draughts-alt-king-step = Une dame recule d’une case
rules-draughts-far-row = Prise jusqu’à la dernière rangée
rules-draughts-stays-man = Un pion qui peut y poursuivre sa rafle doit le faire, et reste pion.
rules-draughts-goes-on-as-king = Le pion est promu aussitôt, et poursuit sa rafle en dame.
rules-draughts-crowned-and-stops = Le pion est promu, et son coup s’arrête là.
rules-draughts-alt-stays-man = Un pion passe par la dernière rangée et en ressort, sans être promu
rules-draughts-alt-goes-on-as-king = Un pion saute sur la dernière rangée, puis prend en dame une pièce éloignée
rules-draughts-alt-stops = Un pion saute sur la dernière rangée et s’arrête, promu, près d’une autre pièce adverse
rules-draughts-draws = La nulle
rules-draughts-repetition = Trois fois la même position, et la partie est nulle.
rules-draughts-king-moves = Après { $moves } coups de dames de chaque côté, sans prise, la partie est nulle.
rules-draughts-endings = Dès que chaque camp a une dame, ces finales doivent être gagnées à temps\xA0:
rules-draughts-two-against-one = Une ou deux pièces contre une\xA0: { $moves } coups
rules-draughts-two-against-two = Deux dames contre deux pièces\xA0: { $moves } coups
rules-draughts-three-against-one = Trois pièces contre une\xA0: { $moves } coups
rules-draughts-long-diagonal = Trois contre une sur la grande diagonale\xA0: { $moves } coups
rules-draughts-three-kings = Trois dames ou plus contre une\xA0: { $moves } coups
rules-draughts-few-pieces = Sans prise ni promotion\xA0: { $five } coups à 4–5 pièces en tout, { $seven } à 6–7

## How to play: Dots

rules-dots-most-points = Chaque point pris rapporte 1, et le meilleur score gagne.
rules-dots-base-dot = Un point qui a fait partie d’une boucle de prise rapporte { $points }.
rules-dots-lost-dot = Chaque point perdu vous coûte { $points }.
rules-dots-komi = Le second joueur part avec un score de { $points }.
rules-dots-ends = On joue jusqu’à ce que la feuille soit pleine, ou que tous acceptent d’arrêter et de compter.
rules-dots-alt-goal = Une boucle autour de trois points adverses
rules-dots-place = À tour de rôle, posez un point sur une intersection libre de la feuille de { $width }×{ $height }.
rules-dots-head-start = Ces points sont là dès le départ.
rules-dots-all-prey = Toutes les autres couleurs sont adverses.
rules-dots-alt-first-dot = Un point, au croisement de deux lignes
rules-dots-alt-start = Les points de départ, en carrés de couleurs mêlées
rules-dots-capturing = La prise
rules-dots-surround = Entourez des points adverses d’une boucle des vôtres, reliés en ligne, en colonne ou en diagonale.
rules-dots-at-once = La prise est immédiate.
rules-dots-when-you-choose = Vous la tracez vous-même, à ce tour ou plus tard.
rules-dots-closed-for-good = Plus personne ne joue à l’intérieur.
rules-dots-alt-closed = Quatre points encerclent un point adverse
rules-dots-alt-gap = Une boucle avec une brèche
rules-dots-edge-is-safe = Le bord n’est pas un mur. Un point qui s’y trouve, ou qui y est relié en ligne ou en colonne, est à l’abri pour de bon.
rules-dots-alt-edge = Deux points acculés au bord
rules-dots-trap = Les pièges
rules-dots-trap-closes = Une boucle vide ne rapporte rien. Mais un point adverse posé dedans est pris, sauf si ce coup prend lui aussi.
rules-dots-alt-trap = Un point entre dans une boucle vide, et se fait prendre
rules-dots-pools = Les zones
rules-dots-pools-count = Au décompte, les boucles jamais tracées prennent aussi.
rules-dots-halves = Chaque intersection libre d’une telle zone rapporte ½.
rules-dots-alt-pool = Une zone de deux intersections libres, qui rapporte 1
rules-dots-rescue = La délivrance
rules-dots-go-free = Encerclez une boucle adverse\xA0: ses points sont pris, et les vôtres à l’intérieur sont délivrés.
rules-dots-alt-rescue = Une boucle autour d’une boucle adverse plus petite et de son prisonnier
rules-dots-grounding = L’ancrage
rules-dots-may-ground = Avec une large avance, terminez la partie\xA0: ancrez-vous au lieu de jouer.
rules-dots-grounding-cost = Vos points non reliés au bord comptent comme pris, et leurs prisonniers sont délivrés.
rules-dots-alt-grounding = Quatre points sont reliés au bord, et deux points isolés seraient perdus

## An error that has only English words

error-untranslated = erreur (en anglais)\xA0: { $error }

## Errors: their parts. See docs/develop/languages.md.

error-within = { $what }\xA0: { $why }
error-game = partie { $number }
error-line = ligne { $line }
error-column = ligne { $line }, colonne { $column }
error-move = coup { $number } ({ $mv })
error-choose-from = { $why }\xA0; au choix\xA0: { $choices }
error-white = Blancs
error-black = Noirs
error-resignation = abandon
error-time = temps
error-agreement = accord
error-forfeit = forfait

## Errors: the server and its tables

error-not-now = c’est impossible pour l’instant
error-too-many = c’est trop à la fois\xA0; patientez un instant
error-no-such-game = cette partie n’existe pas
error-unreadable-game = la partie n’a pas pu être lue
error-table-stopped = cette table s’est arrêtée
error-table-not-opened = la table n’a pas pu être ouverte
error-tables-in-use = les { $most } tables sont occupées\xA0; réessayez plus tard
error-database-stopped = la base de données s’est arrêtée
error-disk-full = le disque du serveur est plein, plus rien ne peut être enregistré
error-disk-failing = le disque du serveur est défaillant ou plein
error-database-damaged = la base de données est endommagée ({ $detail })
error-database-locked = impossible d’écrire dans la base de données
error-database-failed = la base de données a échoué ({ $detail })
error-not-a-request = requête invalide ({ $detail })\xA0; rechargez la page
error-hello-first = la connexion n’est pas établie\xA0; rechargez la page
error-banned = l’hôte vous a banni
error-muted = l’hôte vous a retiré la parole
error-club-closed = ce club est fermé\xA0; donnez son code d’accès
error-wrong-join-code = ce n’est pas le code d’accès
error-name-claimed = ce nom appartient à un membre\xA0; choisissez-en un autre, ou connectez-vous
error-name-reserved = ce nom ne peut pas être réservé
error-claimed-already = vous avez déjà réservé un nom
error-password-length = un mot de passe a de { $least } à { $most } caractères
error-wrong-password = le nom ou le mot de passe est faux
error-no-such-member = personne n’a réservé ce nom
error-in-rated-game = terminez ou abandonnez d’abord votre partie classée\xA0; elle est dans Mes parties
error-two-sides = il faut pour cela un jeu à deux camps
error-rated-bot = les seuls robots d’une partie classée sont les niveaux
error-rated-people = une partie classée a une personne par écran
error-rated-position = une partie classée ne peut pas partir d’une position
error-members-only = réservez d’abord un nom, pour que le tournoi reste à vous
error-no-such-tournament = ce tournoi n’existe pas
error-swiss-rounds = un suisse a de 1 à { $most } rondes
error-organiser-only = seule l’organisation peut le faire
error-tournament-over = le tournoi est terminé
error-name-entered = quelqu’un est déjà inscrit sous ce nom
error-most-entries = un tournoi accepte jusqu’à { $most } inscriptions
error-no-game-due = vous n’avez pas de partie à jouer sur la page pour l’instant
error-no-such-code = aucune table n’attend de joueurs sous ce code
error-join-first = rejoignez d’abord une table
error-not-explained = seul le coup d’un moteur dans une donne terminée peut être ouvert
error-table-damaged = la table enregistrée est endommagée\xA0: { $why }
error-table-misfit = ses places ne correspondent pas à son jeu
error-table-newer = la table enregistrée est en version { $version }, qui demande un Folkplay plus récent
error-seat-taken = cette place est prise
error-thinking-time = le temps de réflexion va de { $least } à { $most } ms
error-clock = une pendule va de { $least } à { $most } ms
error-increment = l’incrément va de { $least } à { $most } ms
error-seat-count = ce jeu a { $wanted } places, et non { $given }
error-one-screen = une table sur un seul écran n’a pas de place libre
error-mid-game = seule une table sur un seul écran peut commencer en cours de partie
error-too-much = l’envoi est trop lourd pour l’instant\xA0; réessayez, ou prenez un fichier plus petit
error-analysis-failed = l’analyse a échoué
error-most-moves = ici, une partie compte au plus { $most } coups
error-main-line = la ligne principale d’une partie peut compter { $most } coups au plus
error-quota = écrites en entier, les parties dépassent { $megabytes } Mo et { $times } fois la taille du fichier\xA0; divisez-le
error-sgf-nested = les variantes de variantes peuvent compter { $most } niveaux au plus
error-sgf-parts = une partie peut compter { $most } propriétés et variantes au plus
error-name-length = un nom compte de 1 à { $most } caractères, sur une ligne
error-message-length = un message compte de 1 à { $most } caractères, sur une ligne

## Errors: games, options and turns

error-unknown-game = jeu inconnu { $text }
error-unknown-player = joueur inconnu { $text }
error-unknown-player-of = { $game } n’a pas de joueur { $text }
error-unknown-format = { $game } n’a pas de format { $text }
error-unknown-option = { $game } n’a pas d’option { $text }
error-no-choices = { $why } ; il n’y a aucun choix
error-unknown-value = valeur inconnue pour { $option }\xA0: { $text }
error-number = { $option } vaut { $value }\xA0; donnez un nombre de { $least } à { $most }
error-option-empty = l’option { $text } n’a pas de valeur\xA0; écrivez nom:clé=valeur,clé=valeur
error-option-twice = l’option { $text } est donnée deux fois
error-option-extra = l’option { $text } est de trop
error-board-limit = un plateau de { $size } est hors limites\xA0; chaque côté va de { $least } à { $most }
error-not-a-size = { $text } n’est pas une taille\xA0; écrivez 15, ou LARGEURxHAUTEUR avec des côtés de { $least } à { $most }
error-off-board = { $point } est hors du plateau, qui va de 0,0 à { $last }
error-off-board-from-1 = { $point } est hors du plateau, qui va de 1,1 à { $last }
error-off-board-from-a1 = { $point } est hors du plateau, qui va de a1 à { $last }
error-not-a-point = { $text } n’est pas un point\xA0; écrivez x,y comme 7,7, ou h8
error-for-another = la place { $seat } ne peut pas jouer pour la place { $other }
error-over = la partie est déjà finie
error-ended = la partie est finie ({ $what })
error-no-such-winner = le vainqueur est le camp { $side }, qui n’existe pas dans ce jeu
error-deal-due = il faut distribuer
error-deal-due-first = il faut distribuer, personne ne peut jouer
error-turn = c’est au tour de la place { $due }, et non { $seat }
error-turn-of-two = c’est au tour de la place { $due } ou { $other }, et non { $seat }
error-not-a-seat = { $text } n’est pas une place\xA0; elles vont de 1 à { $seats }
error-no-move = cette place n’a pas de coup à jouer
error-other-game = ce joueur est fait pour un autre jeu
error-no-passing = on ne peut pas passer

## Errors: files

error-no-such-file = ce fichier n’existe pas
error-file-large = le fichier dépasse { $size } Mo\xA0; découpez-le
error-file-long = le fichier compte plus de { $most } parties\xA0; découpez-le
error-most-games = ici, un fichier compte au plus { $most } parties
error-file-damaged = le fichier est arrivé endommagé
error-no-ballots = il n’y a aucune ouverture de ce jeu à tirer
error-other-ballots = la liste est pour { $game }
error-file-binary = le fichier est binaire, ou en UTF-16 sans BOM ; enregistrez-le en texte UTF-8
error-file-empty = le fichier est vide\xA0; formats acceptés\xA0: { $formats }
error-file-unknown = le fichier ne contient aucune partie dans un format connu\xA0; formats acceptés\xA0: { $formats }
error-file-no-game = le fichier ne contient aucune partie
error-not-a-record = ce n’est pas une partie enregistrée\xA0: { $why }
error-record-newer = l’enregistrement est en version { $version }\xA0; il demande un Folkplay plus récent
error-sgf-tag = SGF n’accepte pas de balise nommée { $text }
error-pdn-tag = PDN n’accepte pas de balise nommée { $text }
error-sgf-point = { $text } n’est pas un point\xA0; écrivez deux lettres, comme cd
error-sgf-game = GM { $number } n’est pas { $what }, qui est GM[{ $proper }]
error-five-in-a-row = le gomoku
error-sgf-deep = les variantes s’imbriquent sur plus de { $most } niveaux
error-sgf-too-deep = les variantes s’imbriquent sur plus de { $most } niveaux
error-sgf-open-tree = ce '(' n’est jamais refermé par ')'
error-sgf-open-value = ce '[' n’est jamais refermé par ']'
error-sgf-expected = il faut '(' ou ')', et non { $text }
error-sgf-expected-more = il faut ';', une propriété, '(' ou ')', et non { $text }
error-sgf-value = { $text } demande une valeur entre [crochets]

## Errors: five in a row

error-gomoku-taken = { $point } est occupé\xA0; choisissez un point vide
error-gomoku-no-choice = { $choice } est un choix d’ouverture, et aucun n’est attendu\xA0; jouez un point
error-gomoku-choose = il faut choisir une couleur\xA0; dites { $one } ou { $other }
error-gomoku-choose-of-three = il faut choisir une couleur\xA0; dites { $one }, { $other } ou { $third }
error-gomoku-name = il faut annoncer le nombre de propositions\xA0; dites de name:1 à name:8
error-gomoku-zone = cette pierre doit être dans le carré { $side }x{ $side } autour de { $centre }
error-gomoku-same-offer = { $point } est la même proposition que { $other }
error-gomoku-keep = gardez une des propositions\xA0: { $offers }
error-gomoku-renju-opening = l’ouverture { $opening } demande les règles du renju et un plateau de { $least } ou plus
error-gomoku-lib = la bibliothèque est endommagée
error-gomoku-lib-large = la bibliothèque a plus de { $most } coups
error-gomoku-rif = la base de données est endommagée\xA0: { $error }
error-no-explorer = un jeu de cartes n’a pas d’ouvertures à explorer
error-gomoku-forbidden = { $point } est interdit à Noir ({ $what })\xA0; choisissez un autre point
error-gomoku-overline = six ou plus
error-gomoku-double-four = double quatre
error-gomoku-double-three = double trois
error-gomoku-both-win = les deux camps ont un alignement gagnant
error-gomoku-position = une position est faite de lignes de 0, N et B séparées par /, comme 00N00/00B00/...
error-gomoku-rows = le nombre de lignes de la grille est { $rows }, et non { $height }
error-gomoku-cells = le nombre de cases de la ligne { $row } est { $cells }, et non { $width }
error-gomoku-cell = la ligne { $row } de la grille contient { $text }\xA0; écrivez 0 (vide), N (noir) ou B (blanc)
error-gomoku-side = { $text } n’indique pas le trait\xA0; écrivez N ou B
error-gomoku-grid-mover = une grille ne peut pas noter le trait ({ $what })\xA0; convertissez en sgf
error-gomoku-cannot-hold = { $format } ne peut pas contenir { $what }\xA0; convertissez en sgf
error-gomoku-pos-string = une chaîne pos
error-gomoku-pos-cannot-hold = une chaîne pos ne peut pas contenir { $what }\xA0; convertissez en sgf
error-gomoku-opening-list = une liste d’ouvertures
error-gomoku-set-up = une position composée
error-gomoku-swap2 = un tour passé, ni les choix d’une ouverture
error-gomoku-no-moves = une partie sans coup
error-gomoku-far-column = un coup au-delà de la 26e colonne
error-gomoku-offsets = { $text } n’est pas une liste de paires dx,dy
error-gomoku-offsets-misfit = { $text } ne tient pas sur un plateau de taille { $size }
error-gomoku-offsets-short = une liste d’ouvertures demande au moins deux coups\xA0; convertissez en sgf
error-gomoku-psq-move = { $text } n’est pas un coup\xA0; écrivez x,y,ms
error-gomoku-late-set-up = les pierres de départ doivent précéder le premier coup
error-gomoku-twice = deux coups de suite ({ $what }), mais on ne peut pas passer\xA0; au trait\xA0: { $due }

## Errors: draughts

error-draughts-not-a-move = { $text } n’est pas un coup\xA0; écrivez par exemple 22-18, c3-d4 ou 13x15
error-draughts-not-a-square = { $text } n’est pas une case foncée\xA0; écrivez de 1 à { $last }, ou un nom comme c3
error-draughts-several = plusieurs rafles conviennent\xA0; écrivez le trajet\xA0: { $routes }
error-draughts-no-piece = les { $what } n’ont pas de pièce en { $square }
error-draughts-cannot-go = la pièce en { $from } ne peut pas aller en { $to }
error-draughts-wrong-way = la rafle ne passe pas par là
error-draughts-most = la prise majoritaire, de { $most } pièces, est obligatoire
error-draughts-go-on = la rafle doit continuer depuis { $square }
error-draughts-compulsory = la prise est obligatoire
error-draughts-uncrowned = le pion des { $what } en { $square } est sur sa rangée de promotion\xA0; faites-en une dame
error-draughts-no-pieces = la position n’a aucune pièce
error-draughts-fen-part = { $text } n’a pas sa place dans un FEN\xA0; écrivez par exemple { $example }
error-draughts-two-pieces = il y a deux pièces en { $square }
error-draughts-range = l’intervalle { $text } est à l’envers
error-draughts-position = { $text } n’est pas une position\xA0; écrivez un FEN comme W:W21,K22:B1,2, ou { $count } lettres parmi P, D, p, d et -
error-draughts-which-variant = GameType manque, et plusieurs variantes conviennent\xA0: { $variants }\xA0; nommez le jeu, comme draughts:variant={ $example }
error-draughts-no-variant = aucune variante ne convient\xA0; en variante { $variant }
error-draughts-unsupported = Folkplay ne connaît pas { $what }\xA0; il joue 20 (international), 21 (anglais), 25 (russe) et 26 (brésilien)
error-draughts-variant = la variante { $text }
error-draughts-game-type = GameType { $text }
error-draughts-named-type = la variante { $kind } (GameType { $number })
error-draughts-open-variation = une variante n’est pas fermée\xA0; ajoutez sa )
error-draughts-open-comment = un commentaire n’est pas fermé\xA0; ajoutez son { "}" }
error-draughts-stray-bracket = une ) ne ferme aucune variante
error-draughts-tags = une partie compte au plus { $most } balises
error-draughts-words = une partie compte au plus { $most } mots
error-draughts-deep = les variantes s’imbriquent sur { $most } niveaux au plus
error-draughts-not-a-position = une position ne contient ni coups ni autre partie\xA0; ouvrez-la comme un fichier
error-draughts-other-variant = la position est de la variante { $stated }, et non { $variant }\xA0; choisissez le jeu, comme dans draughts:variant={ $wanted }
error-draughts-no-fen = la position n’a pas de balise FEN
error-draughts-not-a-tag = { $text } n’est pas une balise\xA0; écrivez [Nom "valeur"]

## Errors: Dots

error-dots-taken = { $point } est occupé\xA0; choisissez un point libre
error-dots-in-base = { $point } est dans une base\xA0; choisissez un point libre
error-dots-counted = on ne compte que si tous acceptent d’arrêter
error-dots-no-chains = en règles { $rules }, la prise est automatique\xA0; n’écrivez pas de chaîne
error-dots-no-grounding = les règles { $rules } n’ont pas d’ancrage\xA0; rules=russian en a un
error-dots-after-ground = rien ne peut suivre ground
error-dots-chain-short = une chaîne demande au moins quatre points
error-dots-chain-twice = la chaîne passe deux fois par { $point }
error-dots-chain-jumps = la chaîne saute de { $from } à { $to }, qui ne sont pas voisins
error-dots-chain-crosses = la chaîne se croise entre { $from } et { $to }
error-dots-chain-dead = la chaîne demande un point vivant en { $point }
error-dots-chain-colours = la chaîne a deux couleurs\xA0: les points en { $one } et { $other } diffèrent
error-dots-chain-empty = la chaîne n’entoure aucun point adverse à prendre
error-dots-chain-owner = seul le propriétaire d’une chaîne peut la déclarer
error-dots-chain-shares = une chaîne ne peut partager qu’un point avec une ancienne base qu’elle entoure
error-dots-not-a-chain = { $text } n’est pas une chaîne\xA0; écrivez deux lettres par point
error-dots-komi = le komi vaut { $komi }\xA0; donnez un multiple de 0.5 de { $least } à { $most }
error-dots-km = KM vaut { $komi }\xA0; écrivez un multiple de 0.5 de { $least } à { $most }
error-dots-for-two = les règles { $rules } se jouent à deux\xA0; à { $seats }, il faut rules=classic
error-dots-start = start={ $start } ne tient pas sur un plateau de { $size }
error-dots-not-sgf = { $text } n’est pas du SGF\xA0; écrivez une position comme { $example }
error-dots-has-moves = une position ne contient pas de coups\xA0; écrivez par exemple { $example }
error-dots-colour = { $text } n’est ni B ni W
error-dots-set-up-twice = { $point } est posé deux fois
error-dots-late-set-up = les points de départ doivent précéder le premier coup
error-dots-erased = AE retire des points, mais un point ne s’efface jamais
error-dots-undeclared = en règles { $rules }, la prise est automatique, et la chaîne partant de { $point } ne forme pas de base\xA0; les prises déclarées demandent RU[polish], ou rules=polish pour un fichier sans RU
error-dots-pools-twice = ces zones sont citées deux fois
error-dots-pools = les zones sont des chaînes, chacune précédée d’un point
error-dots-pool-colour = la zone partant de { $point } est de l’autre couleur
error-dots-two-colours = SGF n’a que deux couleurs\xA0; enregistrez { $seats } places en json
error-dots-unplayed = Folkplay ne joue pas { $rule }, où { $what }
error-dots-penalised = entourer ses propres points est pénalisé
error-dots-area = la surface compte
error-dots-wall = le bord est un mur
error-dots-other-bases = les bases se forment autrement
error-dots-house = une maison vide devient une base

## Errors: Truco

error-truco-not-a-card = { $text } n’est pas une carte\xA0; écrivez une valeur parmi 4567QJKA23 et une couleur o, e, c ou p, comme 7e
error-truco-not-a-move = { $text } n’est pas un coup\xA0; écrivez une carte (7e, 7e-down, card1), raise, accept, fold ou une donne
error-truco-position = { $text } n’est pas une position\xA0; écrivez deux scores de 0 à { $most } et la place qui entame (1 à { $seats }), comme 10-4/2
error-truco-deal = une donne, c’est la vira, puis trois cartes par place\xA0: { $example }
error-truco-deal-due = il faut une donne, comme { $example }
error-truco-hands = une donne demande { $seats } mains, et non { $given }
error-truco-vira-first = une donne { $mode } commence par la vira
error-truco-no-vira = { $mode } n’a pas de vira\xA0; écrivez - à sa place
error-truco-short-deck = le paquet { $mode } n’a pas de { $card }, seulement Q J K A 2 3
error-truco-card-twice = la carte { $card } est déjà dans cette donne, et le paquet n’en a qu’une
error-truco-choose-from = { $why }\xA0; la place { $seat } a le choix entre\xA0: { $choices }
error-truco-no-raise = il n’y a pas de relance à laquelle répondre
error-truco-answer-first = il faut répondre avant de jouer une carte
error-truco-blind-up = à l’aveugle, on joue face visible
error-truco-blind-place = à l’aveugle, on désigne la carte par sa place
error-truco-not-held = la carte { $card } n’est pas dans la main
error-truco-played = card{ $place } a déjà été jouée
error-truco-seen = on voit que cette carte est { $card }
error-truco-unseen = { $mv } ne désigne qu’une carte non vue\xA0; nommez la carte à jouer
error-truco-unjudged = le pli ne peut être jugé que si la donne nomme ses cartes visibles
error-truco-hand-not-over = la donne en cours n’est pas finie
error-truco-eleven = personne ne peut relancer quand un camp est à une donne de la victoire
error-truco-no-reraise = la surenchère est désactivée
error-truco-twelve = rien ne dépasse douze
error-truco-raise-twice = un camp ne peut pas relancer deux fois de suite
error-truco-first-up = le premier pli se joue face visible
error-truco-one-down = un seul partenaire peut cacher sa carte dans un pli

## Errors: Truco with envido

error-envido-muestra-flor = la muestra demande flor=on
error-envido-no-duels = les duels demandent six places, et deux scores inférieurs à l’option duels
error-envido-not-a-move = { $text } n’est pas un coup\xA0; écrivez une carte (7e), raise, accept, fold, envido, real, falta, flor, contraflor, resto, deck ou une donne
error-envido-not-said = { $text } n’est pas une déclaration\xA0; écrivez pour chaque place son total, ok ou -, comme said:23,ok,-,26
error-envido-muestra-first = une donne commence par la muestra
error-envido-no-muestra = ce jeu n’a pas de muestra\xA0; écrivez - à sa place
error-envido-short-deck = le paquet de 38 n’a pas de { $card }
error-envido-flor-first = il faut d’abord annoncer la flor
error-envido-no-flor = il n’y a pas de flor à annoncer
error-envido-no-flors = cela ne répond qu’à une flor de l’autre camp
error-envido-no-call = il n’y a pas d’annonce à laquelle répondre
error-envido-not-higher = { $call } ne peut pas répondre à { $last }
error-envido-too-late = l’envido ne s’ouvre qu’une fois, avant sa première carte, toute flor et toute relance tenue
error-envido-four = rien ne dépasse quatre
error-envido-answer-first = il faut d’abord répondre
error-envido-no-counts = on ne déclare pas de totaux après une relance
error-envido-counts-unknown = il faut les totaux des mains cachées, comme\xA0: accept said:23,ok
error-envido-counts-wrong = { $said } n’a pas pu être déclaré avec ces cartes
error-envido-no-holding = aucune main ne correspond à ce que la place { $seat } a joué et dit
error-envido-unseen = { $mv } renseigne sur des cartes non vues, et ne peut donc figurer que dans une partie enregistrée
`;export{e as default};