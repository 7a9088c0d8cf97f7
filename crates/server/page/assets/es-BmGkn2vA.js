var e=`### Folkplay: Español. docs/develop/languages.md says how to correct this file.
### Translated from en.ftl by a language model, and not checked by a native speaker.

## Everywhere

language = Idioma
tagline = Juegos del recreo y del bar de la esquina. Acerca una silla.
reconnecting = Se cortó la conexión. Reintentando…
move-pending = Se cortó la conexión. Tu jugada se enviará cuando vuelva.
move-not-played = Tu jugada no se hizo: la partida cambió mientras no había conexión.
loading = Cargando el juego…
saving = Guardando para jugar sin conexión
unstored = Este navegador no guarda las partidas: está lleno o configurado así. Puedes seguir jugando, pero se perderán al cerrar la página.
unfetched = Hay que descargar este juego una vez. Conéctate a internet e inténtalo de nuevo.
crashed = El motor falló. Recarga la página para seguir.
close = Cerrar
remove = Quitar
keep = Conservar
you = Tú

## Home, and setting up a game

lobby = Con amigos
past-games = Mis partidas
take-part = Participar en el estudio
play = Jugar
game-button = { $label }: { $game }
back-to = Volver a tu partida de { $game }
options = Opciones
the-game = El juego
who-plays = Quién juega
fine-tuning = Ajustes finos
no-answer = La conexión se cortó antes de que llegara la respuesta.
rated = Puntuada
rated-help = Sin pistas, sin deshacer y sin suplentes, y sin análisis hasta el final. Sus bots son los niveles.
guest = visitante
screen-unfetched = No se pudo descargar esta parte de la página. Revisa la conexión.
reload = Recargar
ballots = Apertura
ballots-help = Cada apertura se juega dos veces, con los colores cambiados en la revancha.
ballots-none = Desde el inicio
ballots-level = Sortear una equilibrada
ballots-list = Sortear de mi lista
seat = Asiento { $seat }
played-by = Quién juega
person = Una persona
open-seat = Asiento libre
access = Mesa
access-screen = Esta pantalla
access-private = Por invitación
access-public = En la sala
access-screen-help = Las personas se turnan en este dispositivo.
access-private-help = Tus amigos entran o miran con un enlace, un código QR o un código corto.
access-public-help = Cualquiera en este servidor puede ocupar un asiento libre o mirar.
clock = Reloj
no-clock = Sin reloj
time-control =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s por jugada
    }
name = Nombre
your-name = Tu nombre
numbered-player = Jugador { $seat }
thinking-time = Tiempo del motor para pensar
seconds = { $seconds } s por jugada
pace = Ritmo
pace-relaxed = Tranquilo
pace-normal = Normal
pace-brisk = Ágil
pace-instant = Inmediato
position = Posición inicial
start = Empezar la partida
open-table = Abrir la mesa

## At the table

all-games = Todos los juegos
gone-title = Esa mesa no existe
gone-why = El enlace está mal escrito, o todos se fueron antes de empezar.
offer-undo = Deshacer
offer-hint = Pista
offer-stop = Empate
offer-resign = Rendirse
offer-pause = Pausar
offer-resume = Seguir
offer-hurry = Juega ya
offer-rematch = Revancha
queda = Queda: al mejor de tres partidas
queda-score = Queda: { $wins }
queda-won = Victoria en la queda: { $team }
next-match = Otra partida
count = Contar
accept = Aceptar
decision-of =
    { $who ->
        [you] Cómo decidiste
       *[other] Cómo decidió { $name }
    }
resign-title =
    { $who ->
        [you] ¿Te rindes en esta partida?
       *[other] { $name }, ¿te rindes en esta partida?
    }
resign-warning =
    { $sides ->
        [2] La partida termina ahora, y gana el otro bando.
       *[other] La partida termina ahora, y gana quien va adelante entre los demás.
    }
resign-yes = Rendirse
draw-title =
    { $who ->
        [you] Propones un empate
       *[other] { $name } propone un empate
    }
draw-warning = { $other }, ¿aceptas? La partida terminaría ahora.
draw-yes = Aceptar el empate
count-title = ¿Parar y contar?
count-warning =
    { $people ->
        [0] Si se cuenta ahora, { $forecast }.
       *[other] Si se cuenta ahora, { $forecast }. { $others }, ¿de acuerdo?
    }
count-agree = Aceptar contar
count-offer = Proponer contar
would-win =
    { $lead ->
        [0] { $name } ganaría
       *[other] { $name } ganaría por { $lead }
    }
would-win-you =
    { $lead ->
        [0] ganarías
       *[other] ganarías por { $lead }
    }
would-draw = sería empate
stop-draw = empate
stop-count = conteo
stop-made = { $names }: propuesta de { $stop }
stop-pending =
    { $count ->
        [1] { $names } piensa si acepta el { $stop }…
       *[other] { $names } piensan si aceptan el { $stop }…
    }
stop-early =
    { $count ->
        [1] { $names } no acepta: es pronto para un { $stop }
       *[other] { $names } no aceptan: es pronto para un { $stop }
    }
stop-declined =
    { $count ->
        [1] { $names } rechaza el { $stop } y sigue jugando
       *[other] { $names } rechazan el { $stop } y siguen jugando
    }
keep-playing = Seguir jugando
history = Historial
clock-of = Reloj: { $name }
away = Sin conexión
stood-in = Un bot juega en su lugar
with-stand-in = { $name } + bot
tally =
    { $draws ->
        [0] Victorias: { $wins }
        [one] Victorias: { $wins } · { $draws } empate
       *[other] Victorias: { $wins } · { $draws } empates
    }
progress = Partidas jugadas: { $done } de { $goal }
progress-done = Partidas jugadas: { $done }. ¡Gracias!
your-turn = Tu turno
to-play =
    { $who ->
        [you] Tu turno
       *[other] Turno de { $name }
    }
thinking =
    { $who ->
        [you] Estás pensando…
       *[other] { $name } está pensando…
    }
paused = En pausa
seeking-hint = Buscando una pista…
pass-to =
    { $who ->
        [you] Toma la pantalla
       *[other] Pásale la pantalla a { $name }
    }
reveal = Ver mis cartas
reveal-when = Asegúrate de que nadie más esté mirando.
you-win = ¡Ganaste!
wins =
    { $size ->
        [1] { $team } gana
       *[other] { $team } ganan
    }
draw = Empate
reason-board = ¡Buena partida!
reason-resignation = Por abandono
reason-time = Por tiempo
reason-agreement = Por acuerdo
reason-forfeit = Por ausencia
resigned =
    { $who ->
        [you] Te rendiste
       *[other] { $name } se rindió
    }
first = Primera jugada
previous = Jugada anterior
next = Jugada siguiente
last = Última jugada
ply = Jugada
zoom-in = Acercar
zoom-out = Alejar
zoom-fit = Ver todo el tablero

## Playing with people at other screens

online-open-a-table = Abrir una mesa
online-open-table-of = Abrir una mesa: { $game }
online-have-a-code = Código de un amigo
online-join = Entrar
online-watch = Mirar
online-open-tables = En la sala
online-empty-lobby = Ahora no hay nadie. Abre una mesa y, si nadie viene, complétala con bots.
online-open-seats =
    { $count ->
        [one] { $count } asiento libre
       *[other] { $count } asientos libres
    }
online-seats = Asientos
online-team = Equipo { $side }
online-you = tú
online-sit = Sentarse
online-sit-at = Sentarse: asiento { $seat }
online-leave = Levantarse
online-free = Liberar asiento
online-waits-for = La partida empieza cuando vuelva { $name }.
online-called-off = Nadie hizo la primera jugada, así que la partida se canceló.
online-starts-when-full = La partida empieza cuando se ocupen todos los asientos.
online-started-by = { $name } inicia la partida, desde miniTruco.
online-bots = ¿No quieres esperar?
online-partner = Compañero
online-start-with-bots = Jugar con bots
online-start-now = Empezar
online-invite = Invitar
online-link = Enlace
online-copy = Copiar
online-copied = Copiado
online-code = Código
online-qr-code = Código QR del enlace
online-scan = Escanéalo con la cámara de un celular, o envía el enlace.
online-only-here = Solo esta computadora puede abrir el enlace. Para celulares y amigos, ejecuta: { $command }
online-chat = Chat
online-message = Mensaje
online-send = Enviar
online-good-luck = ¡Suerte!
online-nice-move = ¡Buena jugada!
online-oops = ¡Uy!
online-your-turn = Te toca
online-good-game = ¡Buena partida!
online-thanks = ¡Gracias!
online-spectator = mirando
online-asked-undo = deshacer la jugada
online-asked-hint = pistas para todos
online-asked-stop = un empate
online-asked-rematch = la revancha
online-asked-count = un conteo ({ $forecast })
online-asks = { $name } pide { $what }
online-awaits = Se pidió { $what }. Falta la respuesta de { $names }
online-declined = { $name } no aceptó { $what }
online-agree = Aceptar
online-decline = Rechazar
online-watching =
    { $others ->
        [0] Estás mirando
       *[other] Tú y { $others } más están mirando
    }
online-spectators = { $count } mirando
online-stand-in-soon = { $name } se desconectó. Un bot toma su lugar en { $seconds } s.
online-stands-in = Un bot juega por { $name } hasta que vuelva.
online-stand-in-moved =
    { $who ->
        [you] Un bot hizo la última jugada por ti.
       *[other] Un bot hizo la última jugada por { $name }.
    }
online-choice-soon = { $name } se desconectó, y tiene { $seconds } s para volver.
online-awaited = Esperando a { $name }, que tiene { $seconds } s para llegar.
online-deserted = { $name } dejó la partida.
online-claim-win = Reclamar la victoria
online-claim-draw = Declarar empate
online-claim-bot = Seguir contra un bot
online-call-off-soon = Sin primera jugada, la partida se cancela en { $seconds } s.
online-bot-missing = Este servidor ya no ofrece el bot que juega como { $name }.

## Past games

past-none = Aquí estarán tus partidas, para verlas de nuevo o descargarlas.
past-whose = Estas son tus partidas en este servidor o dispositivo.
past-versus = { $one } vs. { $other }
past-unfinished = Sin terminar
past-won = Ganaste
past-lost = Perdiste
past-won-by = Victoria de { $team }
past-resume = Seguir
past-replay = Ver
past-download = Descargar
past-download-as = Descargar como { $format }
past-more = Partidas anteriores
past-remove-title = ¿Quitar esta partida?
past-remove-delete = No ha terminado, y sus jugadas se perderán.
past-remove-vacate = Dejas tu asiento. Los demás se quedan con la mesa.
past-remove-leave = Sale de tu lista, pero los demás la conservan y pueden ganar en tu ausencia. Si termina, vuelve a la lista con su resultado.
past-remove-abandon = Sale de tu lista. Si ya hiciste alguna jugada, el estudio la cuenta igual, como abandonada.

## The study

study-title = El estudio
study-about = ¿Cómo le va a un programa contra personas? Indica tu nivel y, si puedes, juega { $goal } partidas. No hay pistas ni se puede deshacer.
study-kept = Tu nombre, tu nivel y tus jugadas se guardan en este servidor. La página de resultados solo muestra totales.
study-game = Juego
study-player = Rival
study-subject = { $game } contra { $player }
study-level = ¿Cuál es tu nivel en este juego?
study-beginner = Principiante
study-intermediate = Intermedio
study-advanced = Avanzado
study-start = Jugar una partida
study-continue = Seguir tu partida
study-see-results = Ver los resultados
study-results = Resultados del estudio
study-none = Todavía no se ha jugado ninguna partida.
study-method = Las victorias y derrotas son las de los voluntarios, como proporción de sus partidas terminadas. Cada barra de error es un intervalo de Wilson del 95%, que supone partidas independientes. Una partida detenida por 30 minutos se cuenta aparte, como abandonada. Si el programa falló, la partida se anula.
study-volunteers =
    { $count ->
        [one] { $count } voluntario
       *[other] { $count } voluntarios
    }
study-finished =
    { $count ->
        [one] { $count } partida terminada
       *[other] { $count } partidas terminadas
    }
study-drawn =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
study-abandoned =
    { $count ->
        [one] { $count } abandonada
       *[other] { $count } abandonadas
    }
study-void =
    { $count ->
        [one] { $count } anulada
       *[other] { $count } anuladas
    }
study-match-void = El programa falló, así que esta partida no cuenta.
study-won = Victorias
study-lost = Derrotas
study-share = { $count }: { $share } ({ $low }–{ $high })

## All boards

board-size = Tablero de { $width } por { $height }
board-keys = Apunta con las flechas y elige con Enter
board-confirm = Jugar { $point }
board-hint = Pista: prueba { $move }

## Five in a row

gomoku-rules-freestyle = Cinco o más en línea
gomoku-rules-standard = Exactamente cinco en línea
gomoku-rules-caro = Cinco en línea, sin las dos puntas tapadas
gomoku-rules-caro-exact = Exactamente cinco, sin las dos puntas tapadas
gomoku-rules-renju = Cinco en línea, con límites para las negras
gomoku-overline-fails = Cinco o más, sin las dos puntas tapadas
gomoku-edge-blocks = el borde tapa
gomoku-blocked-ends = Puntas tapadas (chặn hai đầu)
gomoku-lay =
    { $stones ->
        [one] pon la última piedra, para un juego parejo
       *[other] pon { $stones } piedras, para un juego parejo
    }
gomoku-pick = elige un bando. Luego juega: { $colour }
gomoku-choose = Elegir { $colour }
gomoku-add-two = Dos más
gomoku-chose = { $name }: { $colour }
gomoku-chose-two = { $name }: dos más
gomoku-did = { $name }: { $what }
gomoku-zone =
    { $side ->
        [1] juega en el centro
       *[other] juega en el { $side }×{ $side } central
    }
gomoku-duty-swap = elige un bando
gomoku-duty-name = ¿cuántas quintas jugadas deben ofrecer las negras?
gomoku-duty-offer = ofrece una quinta jugada (faltan: { $left })
gomoku-duty-keep = deja una de las ofertas de las negras
gomoku-offers =
    { $count ->
        [one] { $count } oferta
       *[other] { $count } ofertas
    }
gomoku-offer = oferta { $point }
gomoku-pass = Pasar
gomoku-passed = Eso fue un pase. Con otro, es empate.
gomoku-colour-black = Negras
gomoku-colour-white = Blancas
gomoku-colour-green = Verdes
gomoku-colour-red = Rojas
gomoku-lays-three = arma la apertura
gomoku-picks-colour = elige color
gomoku-forbidden = { $point } está prohibido para las negras
gomoku-failed-blocked = No gana: las dos puntas están tapadas.
gomoku-failed-edge = No gana: el borde también tapa la línea.
gomoku-failed-overline = No gana: deben ser exactamente cinco.
gomoku-no-moves = Alinea cinco: en horizontal, vertical o diagonal.
gomoku-position-help = Filas separadas por /, con 0 para vacío, N para el primer jugador y B para el segundo.

## Draughts

draughts-variant-brazilian = Reglas brasileñas
draughts-variant-international = Reglas internacionales
draughts-variant-russian = Reglas rusas
draughts-variant-english = Reglas inglesas
draughts-draws = empates según la { $federation }
draughts-no-draws = sin conteo para el empate
draughts-rule-king-moves = solo mueven damas, sin capturar
draughts-rule-short-ending = final corto con damas
draughts-rule-three-pieces = tres piezas contra una dama
draughts-rule-three-kings = tres o más damas contra una
draughts-rule-five-pieces = 4–5 piezas, mismo material
draughts-rule-seven-pieces = 6–7 piezas, mismo material
draughts-man =
    { $colour ->
        [white] peón blanco
       *[black] peón negro
    }
draughts-king =
    { $colour ->
        [white] dama blanca
       *[black] dama negra
    }
draughts-empty = vacía
draughts-jumped = pieza ya saltada
draughts-target = mover aquí
draughts-bound = debe capturar
draughts-movable = puede mover
draughts-flip = Girar el tablero
draughts-take-back = Deshacer
draughts-must-capture = Capturar es obligatorio
draughts-must-take-most = Debes capturar el máximo: { $pieces } piezas
draughts-keep-jumping = Sigue capturando
draughts-which-way = ¿Por dónde? Elige la siguiente casilla
draughts-cannot-move = Esa pieza no puede moverse
draughts-draw-counts = Conteos para el empate
draughts-repetition = La misma posición dos veces
draughts-draw-in =
    { $moves ->
        [one] empate en { $moves } jugada
       *[other] empate en { $moves } jugadas
    }
draughts-third-time = a la tercera, es empate
draughts-no-pieces =
    { $colour ->
        [white] Las blancas se quedaron sin piezas
       *[black] Las negras se quedaron sin piezas
    }
draughts-blocked =
    { $colour ->
        [white] Las blancas están bloqueadas, sin jugada
       *[black] Las negras están bloqueadas, sin jugada
    }
draughts-repeated = La misma posición, por tercera vez
draughts-count-ran-out = Se acabó el conteo: { $rule }
draughts-no-moves = Mueve por las casillas oscuras y salta para capturar. Quien no puede mover pierde.
draughts-position-help = Un FEN, como W:W21,22,K30:B9,10: quién juega, y luego cada color. K es una dama.

## Dots

dots-rules-classic = Reglas clásicas: el cerco captura al instante
dots-rules-russian = Reglas rusas: puedes anclar para terminar
dots-rules-polish = Reglas polacas: tú trazas los cercos, y las zonas cuentan
dots-classic = Clásico
dots-russian = Ruso
dots-polish = Polaco
dots-no-moves-classic = Rodea los puntos rivales con los tuyos para capturarlos. Las diagonales también unen.
dots-no-moves-russian = Rodea los puntos del rival. Une los tuyos al borde, y podrás anclar.
dots-no-moves-polish = Rodea los puntos del rival, y captura cuando quieras.
dots-position-help = Una posición en SGF, como SZ[10]AB[cc][dd]AW[cd]PL[W].
dots-move-ground = Anclaje
dots-move-count = Conteo
dots-move-skip = Pase
dots-pen-1 = Azul
dots-pen-2 = Rojo
dots-pen-3 = Verde
dots-pen-4 = Violeta
dots-lead = por { $lead }
dots-can-capture = Captura así, cambia el trazo o déjalo para después
dots-capture = Capturar
dots-redraw = Rehacer
dots-decline = Solo punto
dots-how-to-redraw = Toca tus puntos en orden, hasta volver al primero
dots-back = Atrás
dots-cancel = Cancelar
dots-weigh-grounding = Anclar…
dots-ground = Anclar y acabar
dots-given-up =
    { $count ->
        [0] 0 puntos
        [one] { $count } punto
       *[other] { $count } puntos
    }
dots-grounding-wins = Cederías { $dots } y ganarías por { $margin }
dots-grounding-loses = Cederías { $dots } y perderías por { $margin }
dots-grounding-draws = Cederías { $dots } y empatarías
dots-grounded =
    { $who ->
        [you] Anclaste y cediste { $dots }
       *[other] { $name } ancló y cedió { $dots }
    }
dots-hint-ground = Pista: ancla ahora
dots-offered = { $offer }: { $forecast }
dots-full = La hoja está llena
dots-counted = Se paró y se contó
dots-rounded =
    { $who ->
        [you] Se contó; el medio punto se redondea en tu contra
       *[other] Se contó; el medio punto se redondea contra { $name }
    }
dots-final-count = El conteo
dots-sum = capturas { $captured } + zonas { $free } × ½{ $komi } = { $total }

## Truco

truco-subtitle =
    { $reraise ->
        [off] { $mode }, a 12, sin retrucar
       *[on] { $mode }, a 12
    }
truco-in-pairs = En parejas
truco-position-help = Los puntos de cada bando, y luego el asiento que es mano: 10-4/2.
truco-rank =
    { $rank ->
        [A] As
        [K] Rey
        [Q] Reina
        [J] Jota
       *[other] { $rank }
    }
truco-card =
    { $suit ->
        [o] { $rank } de diamantes
        [e] { $rank } de picas
        [c] { $rank } de corazones
       *[p] { $rank } de tréboles
    }
truco-spanish-card =
    { $suit ->
        [o] { $rank } de oros
        [e] { $rank } de espadas
        [c] { $rank } de copas
       *[p] { $rank } de bastos
    }
truco-hidden-card = Carta oculta
truco-manilha = { $card }, manilha
truco-zap = { $card }, manilha
truco-played-down = { $card }, carta tapada
truco-hand-of = Cartas: { $name }
truco-trick = En la mesa
truco-vira = Vira
truco-manilhas = Manilhas
truco-score = { $team }: { $score } de { $target } puntos
truco-stake = Vale
truco-trick-mark =
    { $outcome ->
        [won] Baza { $trick }: ganada
        [lost] Baza { $trick }: perdida
        [tied] Baza { $trick }: parda
       *[open] Baza { $trick }: sin decidir
    }
truco-i-accept = Quiero
truco-i-fold = No quiero
truco-play-hand = Jugar la mano
truco-accept = Quiero { $stake }
truco-fold = No quiero
truco-fold-cost = da { $cost }
truco-face-down = Tapada
truco-dealing = Repartiendo…
truco-answer = Vale { $stake }: ¿quieres o no?
truco-decide = Mão de { $score }: ¿juegas o no?
truco-deciding = { $team }: mão de { $score }
truco-ferro = Mão de ferro: esta mano decide. { $turn }
truco-blind = Mão de ferro, a ciegas. { $turn }
truco-choose-down = Elige qué carta tapar
truco-any-card = cualquier carta, porque no se ve ninguna
truco-hint = Pista: { $advice }
truco-hand = Mano { $number }
truco-played =
    { $who ->
        [you] Jugaste
       *[other] { $name } jugó
    }
truco-hid =
    { $who ->
        [you] Jugaste una carta tapada
       *[other] { $name } jugó una carta tapada
    }
truco-raised =
    { $who ->
        [you] Cantaste { $shout }
       *[other] { $name } cantó { $shout }
    }
truco-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
truco-accepted =
    { $who ->
        [you] Quisiste, por { $points }
       *[other] { $name } quiso, por { $points }
    }
truco-won-hand = { $team }: +{ $points }
truco-folded =
    { $who ->
        [you] No quisiste
       *[other] { $name } no quiso
    }
truco-took-trick =
    { $who ->
        [you] Ganaste la baza
       *[other] { $name } ganó la baza
    }
truco-trick-tied = La baza fue parda
truco-why = ¿Por qué?
truco-hand-tied = Nadie sumó

truco-phrase-mine = Déjamela a mí
truco-phrase-help = No tengo nada
truco-phrase-call = ¡Canta!
truco-phrase-run = Vamos al mazo
truco-phrase-bluff = ¡Es mentira!

## Truco with envido. The calls themselves stay in Spanish or Portuguese.

envido-subtitle =
    { $flor ->
        [off] A { $points }, sin flor
       *[on] A { $points }, con flor
    }
envido-position-help = Los puntos de cada bando, y luego el asiento que es mano: 10-4/2. Agrega d para empezar con pica-pica.
envido-muestra = Muestra
envido-matas = Matas
envido-piezas = Piezas
envido-mano = Mano
envido-trump = { $card }, de las más altas
envido-deck = Al mazo
envido-say-flor = Tienes flor: cántala
envido-left =
    { $who ->
        [you] Te fuiste al mazo
       *[other] { $name } se fue al mazo
    }
envido-said = { $name }: { $count }
envido-showed =
    { $who ->
        [you] Mostraste
       *[other] { $name } mostró
    }
envido-won = { $team }: +{ $points } de { $contest }
envido-duel = Pica-pica: { $first } y { $second }

## Truco: signals

signal = Seña
signal-title = Haz una seña a tu equipo
signal-rules = Señas
signal-rule-off = Sin señas
signal-rule-partners = Privadas
signal-rule-caught = Con riesgo
signal-help-off = Nadie hace señas.
signal-help-partners = Solo los compañeros ven una seña. Puede ser falsa.
signal-help-caught = Los compañeros ven una seña, y a veces también un rival. Puede ser falsa.
signal-true = cierta
signal-sent = hecha
signal-seen = Señas: { $name }
signal-means-three = Un 3
signal-means-threes = Dos 3
signal-means-two = Un 2
signal-means-high-count = 30 o más
signal-means-fair-count = 27 a 29
signal-means-nothing = Nada
gesture-wink = Guiño
gesture-wink-right = Guiño derecho
gesture-wink-left = Guiño izquierdo
gesture-brows = Cejas arriba
gesture-cheek = Lengua en la mejilla
gesture-tongue = Lengua afuera
gesture-shoulder = Un hombro
gesture-shoulders = Los dos hombros
gesture-mouth-right = Boca a la derecha
gesture-mouth-left = Boca a la izquierda
gesture-mouth-side = Boca a un lado
gesture-lip = Labio mordido
gesture-kiss = Beso
gesture-open-mouth = Boca abierta
gesture-nose = Nariz fruncida
gesture-tilt = Cabeza ladeada
gesture-closed-eyes = Ojos cerrados

## Truco: why an engine played as it did

reasons-holding = Tenía
reasons-chances = Las jugadas que consideró
reasons-raise = Cantar
reasons-accept = Querer
reasons-fold = No querer
reasons-play = Jugar
reasons-down = tapada
reasons-chosen = su elección
reasons-likely = Lo que creía que tenía el asiento { $seat }
reasons-any-of-rank = Cualquier { $rank }
reasons-aggression = Índice de agresividad de sus rivales: { $index }
reasons-passive = Pasivos
reasons-aggressive = Agresivos
reasons-controller-action = Qué carta jugar, y si cantar
reasons-controller-reaction = Si querer o no
reasons-controller-eleven = Si jugar la mão de 11
reasons-controller-bluff = Si mentir o no
reasons-controller-induction = Si tender una trampa
reasons-inputs = Entradas
reasons-rules = Reglas activadas
reasons-rule = Regla { $number }
reasons-no-rule = No se activó ninguna regla.
reasons-if = Si { $clauses }, entonces
reasons-then = { $clauses }.
reasons-is = { $variable } = { $term }
reasons-is-not = { $variable } ≠ { $term }
reasons-and = y
reasons-or = o
reasons-no-card = ninguna
reasons-undecided = sin decidir
reasons-conclusion = { $variable }: { $terms }.
reasons-conclusion-chance = { $variable }: { $terms } ({ $chance }).
reasons-label-tricks = Bazas hasta ahora
reasons-label-table = Esta baza
reasons-label-highest = Carta más alta
reasons-label-middle = Carta del medio
reasons-label-lowest = Carta más baja
reasons-label-opponent_card = Carta del rival
reasons-label-partner_card = Carta del compañero
reasons-label-our_gap = Nos falta para 12
reasons-label-their_gap = Les falta para 12
reasons-label-aggression = Agresividad rival

## Truco: the names in the fuzzy player's rules

fuzzy-accept = querer
fuzzy-aggression = agresividad
fuzzy-bluff = mentir
fuzzy-card = carta
fuzzy-feign = fingir debilidad
fuzzy-highest = la más alta
fuzzy-middle = la del medio
fuzzy-lowest = la más baja
fuzzy-lead = ventaja
fuzzy-manilhas = manilhas
fuzzy-opponent_card = carta del rival
fuzzy-partner_card = carta del compañero
fuzzy-our_gap = nuestra distancia
fuzzy-their_gap = distancia del rival
fuzzy-play = jugar
fuzzy-position = posición
fuzzy-raise = cantar
fuzzy-raise_back = retrucar
fuzzy-seats = jugadores
fuzzy-stake = apuesta
fuzzy-table = mesa
fuzzy-their_raise = canto del rival
fuzzy-tricks = bazas
fuzzy-aggressive = agresiva
fuzzy-ahead = adelante
fuzzy-alive = en juego
fuzzy-always = siempre
fuzzy-barred = prohibido
fuzzy-beatable = se puede matar
fuzzy-behind = atrás
fuzzy-closed = nula
fuzzy-early = al principio
fuzzy-empty = vacía
fuzzy-enough = suficiente
fuzzy-equal = igual
fuzzy-fair = regular
fuzzy-four = cuatro
fuzzy-good = buena
fuzzy-hidden = tapada
fuzzy-high = alta
fuzzy-large = grande
fuzzy-last = pie
fuzzy-level = empate
fuzzy-lost = perdida
fuzzy-low = baja
fuzzy-manilha = manilha
fuzzy-medium = media
fuzzy-moderate = moderada
fuzzy-never = nunca
fuzzy-none = nada
fuzzy-often = a menudo
fuzzy-one = una
fuzzy-open = abierta
fuzzy-opening = apertura
fuzzy-ordinary = común
fuzzy-ours = nuestra
fuzzy-passive = pasiva
fuzzy-possible = posible
fuzzy-rarely = rara vez
fuzzy-safe = segura
fuzzy-several = varias
fuzzy-shaky = dudosa
fuzzy-small = pequeña
fuzzy-sometimes = a veces
fuzzy-strong = fuerte
fuzzy-tied = parda
fuzzy-two = dos
fuzzy-weak = débil
fuzzy-winning = ganando

## The server's catalog: games

game-caro = Caro
game-caro-summary = Cinco en línea en papel cuadriculado, sin las dos puntas tapadas
game-truco = Truco
game-truco-summary = Tres cartas, cuatro manilhas y una buena mentira: gana quien llega a doce
game-damas = Damas
game-damas-summary = Damas brasileñas: la dama vuela, y hay que capturar el máximo
game-kropki = Kropki
game-kropki-summary = Dos bolígrafos y papel cuadriculado: rodea los puntos del rival
game-truco-cego = Truco cego
game-truco-cego-summary = El juego gaúcho: apuesta a tu palo con envido y flor, y luego a las bazas
game-truco-argentino = Truco argentino
game-truco-argentino-summary = Envido, truco y el ancho de espadas: gana quien llega a treinta
game-truco-de-amostra = Truco de amostra
game-truco-de-amostra-summary = El juego gaúcho con muestra, que da cinco piezas
game-truco-uruguayo = Truco uruguayo
game-truco-uruguayo-summary = La muestra da cinco piezas, y la flor anda cerca: gana quien llega a cuarenta
game-envido = Envido
game-envido-summary = Truco con envido y flor, con las reglas de tu propia mesa
game-gomoku = Gomoku
game-gomoku-summary = Piedras en un tablero de madera: gana quien hace cinco en línea
game-renju = Renju
game-renju-summary = Un gomoku parejo: se prohíben algunas de las mejores jugadas de las negras
game-planete-h = Planète H
game-planete-h-summary = Baldosas verdes contra bombas rojas: exactamente cinco en línea
game-draughts = Damas 10×10
game-draughts-summary = El juego internacional, en cien casillas
game-shashki = Shashki
game-shashki-summary = Damas rusas: elige cualquier captura, y corona en el camino
game-checkers = Damas inglesas
game-checkers-summary = El peón solo captura hacia adelante, y la dama mueve una casilla
game-dots = Puntos
game-dots-summary = El deporte ruso: una hoja entera, y puedes parar cuando estés a salvo

## The server's catalog: options. option-FAMILY-NAME-about comes before option-NAME-about.

option-rules = Reglas
option-gomoku-rules-about = Qué líneas ganan
option-dots-rules-about = Cómo se capturan los puntos, y cómo termina la partida
option-size = Tamaño
option-gomoku-size-about = El tablero: un lado o ANCHOxALTO, de 5 a 50
option-dots-size-about = El tablero: un lado o ANCHOxALTO, de 3 a 52
option-edge = Borde
option-edge-about = En caro: si el borde del tablero tapa una línea
option-closed-overline = Seis tapadas
option-closed-overline-about = En caro: si seis o más ganan con las dos puntas tapadas
option-opening = Apertura
option-opening-about = Un inicio parejo: Swap2 con cualquier regla o, en renju, Soosyrv-8 o Taraguchi-10
option-seats = Jugadores
option-seats-about = Mano a mano, en parejas o en tríos
option-dots-seats-about = Cuántos juegan; más de dos, con las reglas clásicas
option-mode = Modo
option-mode-about = El mazo, las manilhas y el valor de la mano
option-reraise = Retrucar
option-reraise-about = Si a un canto se puede responder con otro mayor
option-ferro = Mão de ferro
option-ferro-about = Si se ven las cartas cuando los dos bandos tienen once
option-to = Puntos
option-to-about = Los puntos para ganar la partida
option-flor = Flor
option-flor-about = Si tres cartas del mismo palo dan puntos
option-muestra = Muestra
option-muestra-about = Si una carta descubierta da cinco piezas; requiere flor
option-cards = Cartas
option-cards-about = El mazo: el de 38 no tiene los ases de oros y de copas
option-falta = Falta
option-falta-about = Cuánto vale la falta: lo que le falta a quien va ganando o, en las malas, lo que falta para la mitad
option-duels = Pica-pica
option-duels-about = De a seis: por debajo de estos puntos, una mano de cada dos es de pica-pica
option-variant = Variante
option-variant-about = El tablero, y cómo mueven y capturan las piezas
option-draws = Empates
option-draws-about = Qué reglas de empate valen: las de la variante, las de una federación o solo la repetición
option-start = Inicio
option-start-about = Los puntos que ya están al empezar
option-komi = Komi
option-komi-about = Ventaja para el segundo asiento, en pasos de 0.5
option-base-dot = Punto de base
option-base-dot-about = Cuánto vale capturar un punto que formó una base
option-lost-dot = Punto perdido
option-lost-dot-about = Cuánto se resta por cada punto propio perdido
option-book = Libro
option-book-about = Usar el libro de aperturas
option-learn = Aprender
option-learn-about = Aprender de sus partidas, y evitar las jugadas que perdieron
option-network = Red neuronal
option-network-about = Con dos jugadores, evaluar con la red neuronal y no con simulaciones
option-eval = Evaluación
option-gomoku-eval-about = La evaluación: la de Planète H, o la de Caro para Android
option-draughts-eval-about = La evaluación: solo las piezas, o los patrones ajustados del Maestro
option-near = Alcance
option-near-about = Probar solo puntos hasta esta distancia de una piedra
option-style = Estilo
option-style-about = El intermedio miente; el avanzado también finge debilidad y retruca
option-set = Conjunto
option-set-about = Las plantillas incluidas con las que juega

## The server's catalog: the values of options. choice-OPTION-VALUE comes before choice-VALUE.

choice-on = Sí
choice-off = No
choice-freestyle = Libre
choice-standard = Estándar
choice-caro = Caro
choice-caro-exact = Caro exacto
choice-renju = Renju
choice-open = Abierto
choice-blocks = Tapa
choice-wins = Ganan
choice-fails = No ganan
choice-free = Libre
choice-swap2 = Swap2
choice-soosyrv8 = Soosyrv-8
choice-taraguchi10 = Taraguchi-10
choice-paulista = Paulista
choice-mineiro = Mineiro
choice-velha = Velha
choice-limpo = Limpo
choice-seen = A la vista
choice-blind = A ciegas
choice-leader = Lo que le falta al líder
choice-half = Malas y buenas
choice-brazilian = Brasileña
choice-international = Internacional
choice-russian = Rusa
choice-english = Inglesa
choice-own = Según la variante
choice-cbjd = Brasileñas (CBJD)
choice-fmjd64 = Rusas (FMJD-64)
choice-fmjd = Internacionales (FMJD)
choice-wcdf = Inglesas (WCDF)
choice-none = Solo repetición
choice-rules-classic = Clásicas
choice-rules-russian = Rusas
choice-rules-polish = Polacas
choice-empty = Vacío
choice-cross = Cruz
choice-double-cross = Cruz doble
choice-four-crosses = Cuatro cruces
choice-table = Solo en la mesa
choice-groups = Grupos
choice-squares = Casillas
choice-material = Material
choice-patterns = Patrones
choice-basic = Básico
choice-intermediate = Intermedio
choice-advanced = Avanzado
choice-learned = Aprendido
choice-classic = Clásico

## The server's catalog: players. player-FAMILY-NAME-about comes before player-NAME-about.

player-master = Maestro
player-master-about = El motor más fuerte
player-truco-master-about = El más fuerte: casi imbatible en el mano a mano
player-level1 = Nivel 1
player-level1-about = Acaba de aprender las reglas
player-level2 = Nivel 2
player-level2-about = Principiante
player-level3 = Nivel 3
player-level3-about = Juega de vez en cuando
player-level4 = Nivel 4
player-level4-about = Juega a menudo
player-level5 = Nivel 5
player-level5-about = Un jugador dedicado
player-level6 = Nivel 6
player-level6-about = Un jugador fuerte
player-level7 = Nivel 7
player-level7-about = El último paso antes del Maestro
player-adaptive = Adaptativo
player-adaptive-about = El Maestro, que aprovecha lo que ha visto de este rival
player-fuzzy = Difuso
player-fuzzy-about = Reglas prácticas en lógica difusa. Miente, y se explica después de cada mano
player-genetic = Genético
player-genetic-about = Alfa-beta clásico con pesos evolucionados
player-templates = Plantillas
player-templates-about = Dibujos de buenas formas, y un alfa-beta corto
player-alphabeta = Alfa-beta
player-alphabeta-about = Alfa-beta clásico con profundización iterativa
player-minimax = Minimax
player-minimax-about = Minimax clásico
player-dots-minimax-about = Minimax clásico sobre los puntos capturados
player-mcts = MCTS
player-mcts-about = Búsqueda en árbol de Montecarlo
player-truco-mcts-about = Búsqueda en árbol de Montecarlo sobre repartos posibles de las cartas ocultas
player-envido-mcts-about = Búsqueda en árbol de Montecarlo sobre repartos posibles de las cartas ocultas
player-policy = Red
player-policy-about = Solo la red del Maestro, sin búsqueda
player-random = Al azar
player-random-about = Cualquier jugada válida

## The server's catalog: a bot that its owner has added

own-bot = Un bot propio de este servidor

## Settings

settings-title = Ajustes
settings-theme = Tema
settings-system = Automático
settings-light = Claro
settings-dark = Oscuro
settings-deck = Baraja para el Truco
settings-french = Francesa
settings-spanish = Española
settings-sound = Sonido
settings-on = Sí
settings-off = No

## Levels

ladder-level-of = Nivel: { $game }
ladder-try = Probar { $level }

## What only screen readers say

announce-new-game = Empieza una nueva partida
announce-back-to = De vuelta a la posición tras la jugada { $move }
announce-back-to-start = De vuelta al inicio
announce-played =
    { $who ->
        [you] Jugaste { $move }
       *[other] { $name } jugó { $move }
    }
announce-empty = { $point }: vacío
announce-placed =
    { $who ->
        [you] Jugaste en { $point }, con { $colour }
       *[other] { $name } jugó en { $point }, con { $colour }
    }
announce-stone = { $point }: { $colour }
announce-moved =
    { $who ->
        [you] Moviste de { $from } a { $to }
       *[other] { $name } movió de { $from } a { $to }
    }
announce-jumped =
    { $who ->
        [you] Saltaste de { $from } a { $to }, y capturaste en { $squares }
       *[other] { $name } saltó de { $from } a { $to }, y capturó en { $squares }
    }
announce-crowned = El peón de { $square } ahora es dama
announce-captured =
    { $who ->
        [you] Hiciste una captura. El marcador es { $score }
       *[other] { $name } hizo una captura. El marcador es { $score }
    }
announce-dot =
    { $who ->
        [you] { $point }: punto tuyo
       *[other] { $point }: punto de { $name }
    }
announce-captured-dot =
    { $who ->
        [you] { $point }: punto tuyo, capturado
       *[other] { $point }: punto de { $name }, capturado
    }
announce-in-base =
    { $who ->
        [you] { $point }: dentro de una base tuya
       *[other] { $point }: dentro de una base de { $name }
    }
announce-chain-at = La cadena llegó a { $point }
announce-chain-closed = La cadena está cerrada
announce-muestra = La muestra es { $card }
announce-vira = La vira es { $card }
announce-dealt = Tus cartas son: { $cards }

## The analysis board

analysis-title = Análisis
analysis-game = Juego
analysis-from-the-start = Desde el inicio
analysis-set-up = Armar posición
analysis-paste = Pega una partida, una posición o jugadas
analysis-open = Abrir
analysis-open-file = Abrir archivo…
analysis-reading = Leyendo…
analysis-unreadable = No se pudo leer ese archivo.
analysis-too-large = Aquí un archivo puede tener hasta { $megabytes } MB. La línea de comandos lee archivos más grandes.
analysis-found = Partidas: { $found } de { $all }
analysis-player = Jugador
analysis-event = Evento
analysis-won = Victoria: { $name }
analysis-plies =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
analysis-open-game = Abrir la partida { $number }
analysis-more = Más partidas
analysis-recent = Guardados en este navegador
analysis-remove-title = ¿Quitar este análisis?
analysis-remove-warning = Sus jugadas, sus variantes y su revisión se borrarán de este navegador.
analysis-pieces = Piezas
analysis-clear = Vaciar
analysis-to-move = Quién juega
analysis-edit-help = Elige una pieza y toca el tablero. Tócala de nuevo para quitarla.
analysis-white = Blancas
analysis-black = Negras
analysis-analyse = Analizar
analysis-engine = Motor
analysis-depth = Prof. { $depth }
analysis-deeper = Pensar más
analysis-stop = Parar
analysis-speed = { $nodes } nodos/s
analysis-from-tables = Tablas de finales
analysis-engine-settings = Ajustes del motor
analysis-endless = Pensar sin límite
analysis-lines = Líneas
analysis-all-lines = Todas
analysis-threads = Hilos
analysis-hash = Tamaño del hash
analysis-best-lines = Mejores líneas
analysis-loses = Pierde
analysis-draws = Empata
analysis-wins = Gana
analysis-expected-lead = Ventaja esperada en puntos
analysis-owners = Sombrear de quién será cada punto
analysis-often = se juega el { $share } de las veces
analysis-moves = Jugadas
analysis-no-moves = Juega por cualquier bando. Las flechas del teclado retroceden y avanzan.
analysis-play-on = Jugar desde aquí
analysis-edit = Editar posición
analysis-make-main = Hacer principal
analysis-prune = Borrar desde aquí
analysis-undo-prune = Deshacer borrado
analysis-unstored = Este navegador no puede guardar este trabajo: está lleno o configurado así, o el trabajo es muy grande. Se perderá al recargar.
analysis-share = Compartir y exportar
analysis-share-help = El enlace guarda esta posición y su línea. Un archivo guarda también las variantes y la revisión.
analysis-lossy = Las variantes, los comentarios, los nombres y la revisión se omiten en: { $formats }.
analysis-left-ending = La línea principal ya no termina donde terminó la partida, así que los archivos omiten el resultado.
analysis-no-storage = El almacenamiento de este navegador está lleno o desactivado.
analysis-annotate = Anotación
analysis-comment = Comentario
analysis-glyph-1 = Buena jugada
analysis-glyph-2 = Mala jugada
analysis-glyph-3 = Jugada brillante
analysis-glyph-4 = Muy mala jugada
analysis-glyph-5 = Jugada interesante
analysis-glyph-6 = Jugada dudosa
analysis-draw = Dibujar flechas y círculos
analysis-draw-help = Toca dos lugares para una flecha, o dos veces el mismo para un círculo.
analysis-erase = Borrar los dibujos
analysis-numbered = Numerar las piedras

## Studies: named sets of analysed games

studies-title = Estudios
studies-none = Un estudio es un conjunto de partidas con nombre. Empieza uno con “Agregar a un estudio” en el tablero, o abre arriba uno exportado.
studies-chapters =
    { $count ->
        [one] { $count } capítulo
       *[other] { $count } capítulos
    }
studies-add = Agregar a un estudio
studies-study = Estudio
studies-new = Nuevo estudio
studies-name = Nombre del estudio
studies-chapter-name = Nombre del capítulo
studies-keep-games = Guardar como estudio
studies-too-many = Un estudio admite hasta { $most } partidas de un archivo.
studies-rename = Renombrar
studies-save = Guardar
studies-export = Exportar el estudio
studies-help = Para agregar un capítulo, abre cualquier análisis y toca “Agregar a un estudio”. Un estudio solo se guarda en este navegador, así que exporta una copia.
studies-gone = Este navegador no tiene ese estudio.
studies-remove-title = ¿Quitar “{ $title }”?
studies-remove-warning = Sus jugadas, variantes y comentarios se borrarán de este navegador.

## The opening explorer

explorer-title = Explorador de aperturas
explorer-source = Buscar en
explorer-files = Mi colección
explorer-own = Mis partidas
explorer-book = Libro del motor
explorer-move = Jugada
explorer-games = Partidas
explorer-results = Victorias, empates, derrotas
explorer-reached = Partidas que llegaron a esta posición: { $count }
explorer-no-book = El libro no tiene jugada aquí.
explorer-add-file = Agregar un archivo de partidas…
explorer-remove-warning = Sus partidas saldrán del explorador. Tu archivo no se toca.

## Puzzles

puzzles-title = Problemas
puzzles-kind = Qué problemas
puzzles-rated = De mi nivel
puzzles-daily = Del día
puzzles-own = Mis errores
puzzles-no-mistakes = Revisa una de tus partidas, y sus errores te esperarán aquí.
puzzles-unfetched = No se pudieron descargar los problemas. Revisa la conexión.
puzzles-rating = Tu puntuación en problemas: { $rating }
puzzles-puzzle-rating = Dificultad { $rating }
puzzles-returned = Este ya lo fallaste antes.
puzzles-asked = Encuentra la mejor jugada.
puzzles-onward = Bien. Sigue.
puzzles-judging = Comprobando…
puzzles-wrong = Esa no es.
puzzles-solved = ¡Resuelto!
puzzles-shown = Así se resuelve.
puzzles-refutation = La respuesta sería:
puzzles-left = Eso te deja un { $chance } de probabilidad de ganar.
puzzles-chance = gana el { $chance } de las partidas.
puzzles-solution = Solución:
puzzles-show = Ver la solución
puzzles-next = Otro problema
puzzles-theme-combination = Combinación
puzzles-theme-sacrifices = Varios sacrificios
puzzles-theme-long-capture = Captura larga
puzzles-theme-crowning = Coronación
puzzles-theme-saving = Salvar la partida
puzzles-theme-endgame = Final
puzzles-theme-win = Victoria forzada
puzzles-theme-vcf = Cuatros seguidos (VCF)
puzzles-theme-vct = Amenazas seguidas (VCT)
puzzles-theme-forbidden = Punto prohibido
puzzles-theme-defence = La única defensa
puzzles-theme-capture = Captura
puzzles-theme-escape = Escape
puzzles-theme-mao-de-11 = Mão de 11
puzzles-theme-answer = Responder a un canto
puzzles-theme-raise = Cuándo cantar
puzzles-theme-card = Qué carta

## The club: accounts, ratings and quick pairing

club-title = Club
club-as-guest = Eres visitante. Registra un nombre para guardar tus partidas y puntuaciones, y para jugar desde otro dispositivo.
club-signed-in = Entraste como { $member }
club-claim = Registrar un nombre
club-sign-in = Iniciar sesión
club-sign-out = Cerrar sesión
club-name = Nombre
club-password = Contraseña
club-new-password = Nueva contraseña
club-password-help = Al menos 8 caracteres. Elige una que no uses en otro lado.
club-forgotten = Si la olvidaste, pide una nueva a quien administra el servidor.
club-change-password = Cambiar contraseña
club-download = Descargar mis datos
club-delete = Borrar mis datos
club-delete-warning = Tu nombre, tus puntuaciones y tus partidas contra bots se borran para siempre. Las partidas con otras personas quedan para ellas, sin tu nombre, y te rindes en las que están en juego.
club-join-code = Código de acceso
club-enter = Entrar
club-ratings = Puntuaciones
club-no-ratings = Aún no hay partidas puntuadas. Prueba “Partida rápida”, o activa “Puntuada” en las opciones de un juego.
club-record = Victorias: { $wins }, empates: { $draws }, derrotas: { $losses }
club-graph = La puntuación pasó de { $from } a { $to }.
club-leaderboard = Clasificación
club-rating = Puntuación
club-provisional = Una puntuación con signo de pregunta se basa en pocas partidas. Los visitantes no aparecen.
club-quick = Partida rápida
club-quick-help = Una partida puntuada con alguien de nivel parecido, a 10 minutos más 5 segundos por jugada.
club-seeking = Buscando jugadores…
club-nobody = Aún no llega nadie. Sigue esperando, o juega con un bot.
club-play-bot = Jugar con un bot: { $bot }

## Tournaments

tournament-title = Torneos
tournament-none = Abre el enlace de un torneo para inscribirte. Con un nombre registrado puedes organizar uno.
tournament-organise = Organizar un torneo
tournament-name = Nombre del torneo
tournament-system = Sistema
tournament-swiss = Suizo
tournament-round-robin = Todos contra todos
tournament-rounds = Rondas
tournament-pairs-help = Con cuatro o seis jugadores, en Opciones, se inscriben equipos fijos.
tournament-best-of-three = Al mejor de tres
tournament-no-show = Esperar a un rival ausente
tournament-over = Terminado
tournament-enter = Inscribirse
tournament-join-pair = Hacer equipo con { $partner }
tournament-needs-partner = busca compañero
tournament-waiting = Ya estás en el torneo. Tu próxima partida en la página aparecerá aquí.
tournament-play = Jugar tu partida
tournament-withdraw = Retirarse
tournament-withdraw-warning = Un cruce aún sin resultado se pierde por ausencia. Los resultados anteriores quedan.
tournament-withdrawn = se retiró
tournament-rejoin = Reingresar
tournament-organiser = Organización
tournament-pair = Emparejar la ronda { $round }
tournament-all-met = Ya se enfrentaron todos. Agrega una inscripción o termina el torneo.
tournament-add = Agregar inscripción
tournament-add-help = Para quienes juegan en una mesa de verdad. Tú anotas sus resultados.
tournament-remove-entry = Quitar inscripción
tournament-readmit = Readmitir inscripción
tournament-entry = Inscripción
tournament-finish = Terminar el torneo
tournament-finish-warning = No se podrán emparejar más rondas. Los resultados aún se podrán corregir.
tournament-standings = Posiciones
tournament-points = Puntos
tournament-tie-breaks = Se desempata por las columnas que siguen a los puntos, y luego por victorias.
tournament-round = Ronda { $round }
tournament-bye = libre
tournament-forfeit = { $score } por ausencia
tournament-result-of = Resultado de la mesa { $board }
tournament-game = Partida { $number }
tournament-back = Ir al torneo
tournament-projector = Para proyector
tournament-export-standings = Posiciones en CSV
tournament-export-results = Resultados en CSV
tournament-export-games = Las partidas

## The analysis board: Truco

analysis-truco-deal = Reparto
analysis-truco-blind-card = Carta { $place }
analysis-truco-points = Puntos: { $team }
analysis-truco-leads = Quién es mano
analysis-truco-your-seat = Tu asiento
analysis-truco-pick-partners = Elige las demás cartas de tu equipo.
analysis-truco-pick-vira = Elige la vira.
analysis-truco-pick-cards =
    { $left ->
        [1] Elige tu última carta.
       *[other] Elige tus { $left } cartas.
    }
analysis-truco-what-did =
    { $who ->
        [you] ¿Qué hiciste?
       *[other] ¿Qué hizo { $name }?
    }
analysis-envido-pick-muestra = Elige la muestra.
analysis-envido-flor = Flor: { $name }
analysis-envido-counts = Si se quiso, ¿qué cantó cada uno?
analysis-envido-silent = Nada
analysis-envido-accept = Querer con estos tantos
analysis-truco-likely =
    { $who ->
        [you] Puedes tener
       *[other] { $name } puede tener
    }

## The review of a game

review-title = Revisión
review-reviewing = Revisando
review-game = Partida
review-lead = Ventaja esperada en puntos: { $lead }
review-graph = Probabilidad de ganar: { $name }
review-inaccuracies =
    { $count ->
        [one] { $count } imprecisión
       *[other] { $count } imprecisiones
    }
review-mistakes =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
review-blunders =
    { $count ->
        [one] { $count } error grave
       *[other] { $count } errores graves
    }
review-unjudged = No se evaluó ninguna jugada. Una decisión solo se puede evaluar si había opciones y se conocen las cartas con las que se tomó.
review-luck = Habilidad y suerte, en puntos de probabilidad de ganar
review-decisions = Habilidad: costo de las decisiones
review-deals = Suerte: cartas propias
review-rest = Suerte: cartas ocultas y juego ajeno
review-inaccuracy = Imprecisión
review-mistake = Error
review-blunder = Error grave
review-slip = { $fault }: { $best } → { $played }
review-points-lost =
    { $count ->
        [1] { $fault }: pierde 1 punto
       *[other] { $fault }: pierde { $count } puntos
    }
review-better = Mejor:
review-asked = Busca una jugada mejor que esta:
review-retry = Reintentar
review-judging = A ver…
review-good = ¡Sí, es una buena jugada!
review-bad = Hay algo mejor.
review-other = El motor encontró otra jugada.
review-next-slip = Siguiente
review-reveal = Mostrar
review-done = Listo

## How to play. A rules-…-alt-… message describes a diagram.

rules-button = Reglas
rules-title = Cómo se juega: { $game }
rules-wins = Así se gana
rules-fails = Así no se gana
rules-allowed = Permitido
rules-forbidden = Prohibido
rules-captures = Así se captura
rules-misses = Así no se captura
rules-goal = El objetivo
rules-turn = El turno
rules-edge = El borde

## How to play: Truco

rules-truco-target = Gana quien llega primero a { $points } puntos.
rules-truco-tricks = Recibes tres cartas. Cada uno juega una, y la más alta gana la baza y abre la siguiente. Con dos bazas se gana la mano.
rules-truco-pairs = Tu compañero se sienta enfrente.
rules-truco-trios = Dos equipos de tres se sientan alternados.
rules-truco-alt-trick = Un 2 mata a un rey
rules-truco-order = Las cartas
rules-truco-weakest-first = De menor a mayor: { $ranks }.
rules-truco-any-card = Juega cualquier carta: no hace falta seguir el palo.
rules-truco-alt-order = Una carta de cada valor, en orden
rules-truco-by-vira = Se descubre una carta, la vira. Las cuatro cartas del valor siguiente matan a todas las demás.
rules-truco-wrap-to-fours = Después del 3 viene el 4.
rules-truco-wrap-to-queens = Después del 3 viene la Q.
rules-truco-suit-order = La más baja es la de diamantes; siguen picas, corazones y tréboles, el zap.
rules-truco-fixed-manilhas = Cuatro cartas matan a todas las demás.
rules-truco-fixed-order = La más baja es el 7 de diamantes; siguen el as de picas, el 7 de corazones y el 4 de tréboles, el zap.
rules-truco-alt-vira = La vira es un rey, así que los ases son manilhas
rules-truco-alt-fixed = Las cuatro manilhas, en orden
rules-truco-ties = Pardas
rules-truco-tie = Si las mejores cartas de los dos bandos son iguales, la baza es parda.
rules-truco-after-tie = Entonces decide la mano la primera baza que tenga ganador. Con tres pardas, nadie suma.
rules-truco-alt-tie = Dos 3 de distinto palo empardan
rules-truco-truco = ¡Truco!
rules-truco-call = La mano vale { $plain }. En tu turno, canta truco para jugar por { $raised }, aunque sea mintiendo.
rules-truco-answer = El otro bando quiere, o no quiere y te da el valor anterior.
rules-truco-answer-or-raise = El otro bando quiere, sube la apuesta, o no quiere y te da el valor anterior.
rules-truco-alternate = Ningún bando sube dos veces seguidas.
rules-truco-one-yes = Un equipo solo se retira si ninguno de los suyos quiere.
rules-truco-alt-stakes = Los valores de la mano: { $stakes }
rules-truco-face-down = Carta tapada
rules-truco-hide = Después de la primera baza puedes jugar una carta tapada. Pierde contra cualquier carta descubierta.
rules-truco-one-hides = Solo uno del equipo puede hacerlo en cada baza.
rules-truco-alt-face-down = Una carta tapada pierde contra una reina
rules-truco-brink = Mão de { $score }
rules-truco-play-or-fold = El bando que tiene { $score } mira sus cartas, y juega por { $raised } o se va al mazo y da { $plain }.
rules-truco-partners-look = Los compañeros se muestran las cartas.
rules-truco-no-raising = Nadie puede cantar truco.
rules-truco-alt-score = Un marcador de { $first } a { $second }
rules-truco-ferro = Mão de ferro
rules-truco-last-hand = Si los dos bandos tienen { $score }, decide una sola mano, sin cantar truco.
rules-truco-blind = Nadie ve una carta hasta que se juega.

## How to play: Truco with envido

rules-envido-ties = Tras una parda, decide la primera baza que tenga ganador. Con tres pardas gana quien es mano, que jugó primero.
rules-envido-order = De menor a mayor: { $ranks }.
rules-envido-matas = Por encima están las matas: el 7 de oros, el 7 de espadas, el 1 de bastos y el 1 de espadas.
rules-envido-short-deck = Se juega sin el 1 de oros ni el 1 de copas.
rules-envido-alt-order = Un 3, y las cuatro cartas que lo matan
rules-envido-piezas = Se descubre una carta, la muestra. El 10, el 11, el 5, el 4 y el 2 de su palo, de menor a mayor, matan a todas las demás. Si la muestra es una de ellas, el 12 ocupa su lugar.
rules-envido-pieza-counts = Para el envido valen { $counts }, más la mejor de tus otras cartas.
rules-envido-alt-piezas = La muestra es el 6 de copas, así que cinco copas son piezas
rules-envido-count = Dos cartas del mismo palo valen { $bonus } más sus números; el 10, el 11 y el 12 valen 0. Sin dos del mismo palo, cuenta tu carta más alta.
rules-envido-call = Antes de tu primera carta, apuesta a tus tantos: Envido por { $envido }, o Real envido por { $real }.
rules-envido-falta =
    { $falta ->
        [half] En las malas, la Falta envido lleva a quien la gana a la mitad de la partida. Después vale lo que le falta a quien va ganando.
       *[leader] La Falta envido vale lo que le falta a quien va ganando.
    }
rules-envido-answer = El otro bando quiere, agrega un canto, o no quiere y te da los cantos anteriores, o 1. Si hay empate, gana quien está más cerca de ser mano.
rules-envido-alt-count = El 7 y el 5 de copas suman 32
rules-envido-flor = Tres cartas del mismo palo son flor. Debes cantarla: vale { $points }, y no hay envido.
rules-envido-pieza-flor = También son flor dos piezas, o una pieza con dos cartas del mismo palo.
rules-envido-flors = Si los dos bandos tienen flor, la mejor gana { $flors }, o { $contraflor } con Contraflor. Al resto, se juega como una falta.
rules-envido-alt-flor = El 11, el 6 y el 2 de oros son una flor de 28
rules-envido-deck = En tu turno puedes irte al mazo. Si tu bando no jugó ninguna carta y no se cantó nada, eso cuesta 2.
rules-envido-duels-title = Pica-pica
rules-envido-duels = Mientras los dos bandos tengan menos de { $score }, una mano de cada dos es de pica-pica: tres duelos entre asientos opuestos. Ahí la falta vale { $falta }.

## How to play: five in a row. A $side is X, O or one of the gomoku-colour-… messages.

rules-gomoku-line-up = Gana quien pone primero cinco fichas en línea: en horizontal, vertical o diagonal.
rules-gomoku-five-beats-bans = Quien juega con { $side } tiene prohibidos tres tipos de jugada, salvo que formen exactamente cinco.
rules-gomoku-alt-five = Cinco fichas en diagonal
rules-gomoku-starts = Empieza quien juega con { $side }.
rules-gomoku-place = Por turnos, cada uno pone una ficha en cualquier lugar libre del tablero de { $width }×{ $height }.
rules-gomoku-full = Si el tablero se llena, es empate.
rules-gomoku-alt-turn = Se pone una tercera ficha junto a otras dos
rules-gomoku-swap2 = Un inicio parejo: Swap2
rules-gomoku-lay-three = El primer jugador pone tres fichas: { $first }, { $second }, { $first }.
rules-gomoku-pick-or-add = El segundo elige un bando, o pone dos más y deja que elija el primero.
rules-gomoku-moves-next = Luego le toca a quien juega con { $side }.
rules-gomoku-alt-swap2 = Dos fichas de un bando y una del otro
rules-gomoku-renju-opening = Un inicio parejo: { $opening }
rules-gomoku-soosyrv-three = El primer jugador pone tres piedras: en el centro, en el 3×3 central y en el 5×5 central. El otro elige un bando.
rules-gomoku-soosyrv-four = Las blancas juegan donde quieran, y piden de una a ocho ofertas. El otro vuelve a elegir bando, y las negras ofrecen esa cantidad de quintas jugadas.
rules-gomoku-taraguchi-four = Las primeras cinco piedras van en el centro, y luego en el 3×3, el 5×5, el 7×7 y el 9×9 centrales. Después de cada una, el otro jugador elige un bando.
rules-gomoku-taraguchi-five = Tras la cuarta piedra, las negras pueden, en cambio, conservar su color y ofrecer diez quintas jugadas, donde quieran.
rules-gomoku-keep = Las blancas dejan una de las ofertas, y luego hacen la sexta jugada.
rules-gomoku-same-offers = No puede haber dos ofertas simétricas.
rules-gomoku-passing = Desde la séptima jugada se puede pasar. Dos pases seguidos son empate.
rules-gomoku-blocked = Puntas tapadas
rules-gomoku-blocked-fails = Cinco con una ficha rival en cada punta no ganan. Basta con una punta libre.
rules-gomoku-alt-both-ends = Cinco, con las dos puntas tapadas
rules-gomoku-alt-one-end = Cinco, con una punta tapada
rules-gomoku-edge-open = El borde del tablero no tapa una línea.
rules-gomoku-edge-blocks = El borde del tablero tapa una línea, igual que una ficha rival.
rules-gomoku-alt-edge = Cinco entre el borde y una ficha rival
rules-gomoku-six = Seis o más
rules-gomoku-six-wins = Una línea más larga también gana.
rules-gomoku-six-fails = Una línea más larga no gana. Deben ser exactamente cinco.
rules-gomoku-six-always-wins = Una línea más larga gana, incluso con las dos puntas tapadas.
rules-gomoku-six-wins-unblocked = Una línea más larga también gana, salvo que tenga las dos puntas tapadas.
rules-gomoku-no-six = Quien juega con { $side } no puede alinear seis o más.
rules-gomoku-free-side = Quien juega con { $side } puede jugar donde quiera, y gana también con una línea más larga.
rules-gomoku-alt-six = Seis en línea
rules-gomoku-alt-six-blocked = Seis, con las dos puntas tapadas
rules-gomoku-alt-six-for = Una jugada que alinea seis para quien juega con { $side }
rules-gomoku-threes = Doble tres
rules-gomoku-no-threes = Quien juega con { $side } no puede formar dos treses abiertos con una jugada.
rules-gomoku-open-three = Un tres abierto puede convertirse en un cuatro con espacio para ganar por las dos puntas.
rules-gomoku-alt-threes = El lugar donde se cruzarían dos treses abiertos
rules-gomoku-fours = Doble cuatro
rules-gomoku-no-fours = Quien juega con { $side } no puede formar dos cuatros con una jugada.
rules-gomoku-four = Un cuatro está a una jugada de ser cinco.
rules-gomoku-alt-fours = El lugar donde se cruzarían dos cuatros

## How to play: draughts. Every count of moves here is a multiple of five, or 16.

rules-draughts-take-all = Captura todas las piezas rivales, o déjalas sin jugada.
rules-draughts-white-starts = Empiezan las blancas.
rules-draughts-black-starts = Empiezan las negras.
rules-draughts-alt-start = La posición inicial, en las casillas oscuras del tablero de { $side }×{ $side }
rules-draughts-step = Mueve una pieza. La pieza común, el peón, avanza una casilla en diagonal.
rules-draughts-alt-forwards = Un peón avanza
rules-draughts-alt-backwards = Un peón retrocede
rules-draughts-capturing = La captura
rules-draughts-jump = Salta sobre una pieza rival hasta la casilla libre que hay detrás.
rules-draughts-must-capture = Si puedes capturar, debes hacerlo, y seguir saltando mientras puedas.
rules-draughts-alt-both-jumps = Un peón salta dos piezas en una jugada
rules-draughts-alt-halfway = El peón se detiene tras el primer salto
rules-draughts-backwards = Hacia atrás
rules-draughts-also-backwards = El peón también captura hacia atrás.
rules-draughts-only-forwards = El peón nunca captura hacia atrás.
rules-draughts-alt-jump-back = Un peón salta hacia atrás
rules-draughts-choice = ¿Qué captura?
rules-draughts-take-most = Debes capturar la mayor cantidad de piezas. Una dama cuenta igual que un peón.
rules-draughts-take-any = Elige cualquier captura, aunque sea menor.
rules-draughts-alt-takes-two = Un peón puede capturar una pieza o dos, y captura dos
rules-draughts-alt-takes-one = El peón captura solo una
rules-draughts-kings = La dama
rules-draughts-crowning = El peón que se detiene en la última fila se convierte en dama.
rules-draughts-kings-fly = La dama recorre cualquier distancia en diagonal, también hacia atrás, y captura desde lejos.
rules-draughts-kings-step = La dama mueve y salta como un peón, pero también hacia atrás.
rules-draughts-alt-flight = Una dama recorre cuatro casillas
rules-draughts-alt-swoop = Una dama salta una pieza lejana
rules-draughts-alt-king-step = Una dama retrocede una casilla
rules-draughts-far-row = Saltar a la última fila
rules-draughts-stays-man = Si el peón puede seguir saltando desde ahí, debe hacerlo, y no corona.
rules-draughts-goes-on-as-king = El peón corona al instante, y sigue capturando como dama.
rules-draughts-crowned-and-stops = El peón corona, y su jugada termina ahí.
rules-draughts-alt-stays-man = Un peón salta a la última fila y vuelve a salir, sin coronar
rules-draughts-alt-goes-on-as-king = Un peón salta a la última fila y, ya como dama, captura una pieza lejana
rules-draughts-alt-stops = Un peón salta a la última fila y se detiene, coronado, junto a otra pieza rival
rules-draughts-draws = Empates
rules-draughts-repetition = La misma posición tres veces es empate.
rules-draughts-king-moves = Tras { $moves } jugadas de cada bando solo con damas, sin capturas, es empate.
rules-draughts-endings = Cuando los dos bandos tienen dama, estos finales deben ganarse a tiempo:
rules-draughts-two-against-one = Una o dos piezas contra una: { $moves } jugadas
rules-draughts-two-against-two = Dos damas contra dos piezas: { $moves } jugadas
rules-draughts-three-against-one = Tres piezas contra una: { $moves } jugadas
rules-draughts-long-diagonal = Tres contra una en la diagonal mayor: { $moves } jugadas
rules-draughts-three-kings = Tres o más damas contra una: { $moves } jugadas
rules-draughts-few-pieces = Sin capturar ni coronar: { $five } jugadas con 4–5 piezas en total, { $seven } con 6–7

## How to play: Dots

rules-dots-most-points = Cada punto que capturas vale 1, y gana quien suma más.
rules-dots-base-dot = Un punto que fue parte de un cerco con captura vale { $points }.
rules-dots-lost-dot = Cada punto que pierdes te cuesta { $points }.
rules-dots-komi = El segundo jugador empieza con { $points } en el marcador.
rules-dots-ends = Se juega hasta llenar la hoja, o hasta que todos acepten parar y contar.
rules-dots-alt-goal = Un cerco con tres puntos rivales adentro
rules-dots-place = Por turnos, cada uno marca un punto en cualquier cruce libre de la hoja de { $width }×{ $height }.
rules-dots-head-start = Estos puntos están desde el inicio.
rules-dots-all-prey = Todos los demás colores son rivales.
rules-dots-alt-first-dot = Un punto, donde se cruzan dos líneas
rules-dots-alt-start = Los puntos iniciales, en cuadrados de colores mezclados
rules-dots-capturing = La captura
rules-dots-surround = Rodea puntos rivales con un cerco de los tuyos, unidos en horizontal, vertical o diagonal.
rules-dots-at-once = El cerco captura al instante.
rules-dots-when-you-choose = Tú trazas el cerco, en ese turno o más tarde.
rules-dots-closed-for-good = Nadie vuelve a jugar adentro.
rules-dots-alt-closed = Cuatro puntos cercan un punto rival
rules-dots-alt-gap = Un cerco con un hueco
rules-dots-edge-is-safe = El borde no es una pared. Un punto que está en él, o unido a él en horizontal o vertical, queda a salvo para siempre.
rules-dots-alt-edge = Dos puntos acorralados contra el borde
rules-dots-trap = Trampas
rules-dots-trap-closes = Un cerco vacío no vale nada. Pero un punto rival que se pone adentro queda capturado, salvo que esa jugada también capture.
rules-dots-alt-trap = Un punto entra en un cerco vacío, y queda capturado
rules-dots-pools = Zonas
rules-dots-pools-count = Al parar y contar, los cercos que nunca se trazaron también capturan.
rules-dots-halves = Cada cruce libre en una de esas zonas vale ½.
rules-dots-alt-pool = Una zona con dos cruces libres, que vale 1
rules-dots-rescue = Rescate
rules-dots-go-free = Rodea un cerco rival: sus puntos quedan capturados, y los tuyos de adentro quedan libres.
rules-dots-alt-rescue = Un cerco alrededor de un cerco rival más pequeño y de su prisionero
rules-dots-grounding = Anclaje
rules-dots-may-ground = Con mucha ventaja, termina la partida: ancla en vez de jugar.
rules-dots-grounding-cost = Tus puntos que no están unidos al borde cuentan como capturados, y sus prisioneros quedan libres.
rules-dots-alt-grounding = Cuatro puntos están unidos al borde, y dos sueltos se perderían

## An error that has only English words

error-untranslated = error (en inglés): { $error }

## Errors: their parts. See docs/develop/languages.md.

error-within = { $what }: { $why }
error-game = partida { $number }
error-line = línea { $line }
error-column = línea { $line }, columna { $column }
error-move = jugada { $number } ({ $mv })
error-choose-from = { $why }; elige entre: { $choices }
error-white = blancas
error-black = negras
error-resignation = abandono
error-time = tiempo
error-agreement = acuerdo
error-forfeit = ausencia

## Errors: the server and its tables

error-not-now = eso no se puede hacer ahora
error-too-many = es demasiado a la vez; espera un momento
error-no-such-game = esa partida no existe
error-unreadable-game = no se pudo leer la partida
error-table-stopped = esta mesa se detuvo
error-table-not-opened = no se pudo abrir la mesa
error-tables-in-use = las { $most } mesas están ocupadas; inténtalo más tarde
error-database-stopped = la base de datos se detuvo
error-disk-full = el disco del servidor está lleno, y no se puede guardar nada más
error-disk-failing = el disco del servidor está fallando o lleno
error-database-damaged = la base de datos está dañada ({ $detail })
error-database-locked = no se puede abrir la base de datos para escribir
error-database-failed = la base de datos falló ({ $detail })
error-not-a-request = solicitud no válida ({ $detail }); recarga la página
error-hello-first = la conexión no se inició; recarga la página
error-banned = quien administra el servidor te expulsó
error-muted = quien administra el servidor te silenció
error-club-closed = este club es privado; escribe su código de acceso
error-wrong-join-code = ese no es el código de acceso
error-name-claimed = ese nombre es de un miembro; elige otro, o inicia sesión
error-name-reserved = ese nombre no se puede registrar
error-claimed-already = ya registraste un nombre
error-password-length = una contraseña tiene de { $least } a { $most } caracteres
error-wrong-password = el nombre o la contraseña no son correctos
error-no-such-member = nadie ha registrado ese nombre
error-in-rated-game = primero termina tu partida puntuada, o ríndete; está en Mis partidas
error-two-sides = eso requiere un juego entre dos bandos
error-rated-bot = los únicos bots de una partida puntuada son los niveles
error-rated-people = una partida puntuada tiene una persona en cada pantalla
error-rated-position = una partida puntuada no puede empezar desde una posición
error-members-only = primero registra un nombre, para que el torneo siga siendo tuyo
error-no-such-tournament = ese torneo no existe
error-swiss-rounds = un suizo tiene de 1 a { $most } rondas
error-organiser-only = solo quien organiza puede hacer eso
error-tournament-over = el torneo terminó
error-name-entered = alguien ya se inscribió con ese nombre
error-most-entries = un torneo admite hasta { $most } inscripciones
error-no-game-due = ahora no tienes ninguna partida que jugar en la página
error-no-such-code = ninguna mesa espera jugadores con ese código
error-join-first = primero entra a una mesa
error-not-explained = solo se puede abrir la jugada de un motor en una mano terminada
error-table-damaged = la mesa guardada está dañada: { $why }
error-table-misfit = sus asientos no corresponden a su juego
error-table-newer = la mesa guardada es de la versión { $version }, que requiere un Folkplay más nuevo
error-seat-taken = ese asiento está ocupado
error-thinking-time = el tiempo para pensar va de { $least } a { $most } ms
error-clock = el reloj va de { $least } a { $most } ms
error-increment = el incremento va de { $least } a { $most } ms
error-seat-count = este juego tiene { $wanted } asientos, no { $given }
error-one-screen = una mesa de una sola pantalla no tiene asientos libres
error-mid-game = solo una mesa de una sola pantalla puede empezar a mitad de partida
error-too-much = es demasiado para enviar ahora; inténtalo de nuevo, o con un archivo más pequeño
error-analysis-failed = el análisis falló
error-most-moves = aquí una partida puede tener hasta { $most } jugadas
error-main-line = la línea principal de una partida puede tener { $most } jugadas como máximo
error-quota = escritas completas, las partidas ocupan más de { $megabytes } MB y { $times } veces el tamaño del archivo; divídelo
error-sgf-nested = las variantes de variantes pueden tener { $most } niveles como máximo
error-sgf-parts = una partida puede tener { $most } propiedades y variantes como máximo
error-name-length = un nombre debe tener de 1 a { $most } caracteres, en una línea
error-message-length = un mensaje debe tener de 1 a { $most } caracteres, en una línea

## Errors: games, options and turns

error-unknown-game = juego desconocido { $text }
error-unknown-player = jugador desconocido { $text }
error-unknown-player-of = { $game } no tiene el jugador { $text }
error-unknown-format = { $game } no tiene el formato { $text }
error-unknown-option = { $game } no tiene la opción { $text }
error-no-choices = { $why }; no hay nada que elegir
error-unknown-value = valor desconocido para { $option }: { $text }
error-number = { $option } es { $value }; usa un número de { $least } a { $most }
error-option-empty = la opción { $text } no tiene valor; escribe nombre:clave=valor,clave=valor
error-option-twice = la opción { $text } aparece dos veces
error-option-extra = la opción { $text } está de más
error-board-limit = un tablero de { $size } está fuera del límite; cada lado va de { $least } a { $most }
error-not-a-size = { $text } no es un tamaño; escribe 15, o ANCHOxALTO con lados de { $least } a { $most }
error-off-board = { $point } está fuera del tablero, que va de 0,0 a { $last }
error-off-board-from-1 = { $point } está fuera del tablero, que va de 1,1 a { $last }
error-off-board-from-a1 = { $point } está fuera del tablero, que va de a1 a { $last }
error-not-a-point = { $text } no es un punto; escribe x,y como en 7,7, o h8
error-for-another = el asiento { $seat } no puede jugar por el asiento { $other }
error-over = la partida ya terminó
error-ended = la partida terminó por { $what }
error-no-such-winner = el ganador es el bando { $side }, que no existe en este juego
error-deal-due = toca repartir
error-deal-due-first = toca repartir, así que nadie puede jugar
error-turn = es el turno del asiento { $due }, no del { $seat }
error-turn-of-two = es el turno del asiento { $due } o del { $other }, no del { $seat }
error-not-a-seat = { $text } no es un asiento; van de 1 a { $seats }
error-no-move = este asiento no tiene jugada que hacer
error-other-game = este jugador es de otro juego
error-no-passing = no se puede pasar

## Errors: files

error-no-such-file = ese archivo no existe
error-file-large = el archivo supera los { $size } MB; divídelo
error-file-long = el archivo tiene más de { $most } partidas; divídelo
error-most-games = aquí un archivo puede tener hasta { $most } partidas
error-file-damaged = el archivo llegó dañado
error-no-ballots = no hay ninguna apertura de este juego para sortear
error-other-ballots = la lista es de { $game }
error-file-binary = el archivo es binario, o UTF-16 sin marca de orden de bytes; guárdalo como texto UTF-8
error-file-empty = el archivo está vacío; formatos admitidos: { $formats }
error-file-unknown = el archivo no tiene partidas en un formato conocido; formatos admitidos: { $formats }
error-file-no-game = el archivo no tiene ninguna partida
error-not-a-record = no es un registro de partida: { $why }
error-record-newer = el registro es de la versión { $version }, que requiere un Folkplay más nuevo
error-sgf-tag = SGF no admite una etiqueta llamada { $text }
error-pdn-tag = PDN no admite una etiqueta llamada { $text }
error-sgf-point = { $text } no es un punto; escribe dos letras, como cd
error-sgf-game = GM { $number } no es { $what }, que es GM[{ $proper }]
error-five-in-a-row = cinco en línea
error-sgf-deep = hay variantes con más de { $most } niveles
error-sgf-too-deep = las variantes tienen más de { $most } niveles
error-sgf-open-tree = este '(' nunca se cierra con ')'
error-sgf-open-value = este '[' nunca se cierra con ']'
error-sgf-expected = se esperaba '(' o ')', pero hay { $text }
error-sgf-expected-more = se esperaba ';', una propiedad, '(' o ')', pero hay { $text }
error-sgf-value = { $text } necesita un valor entre [corchetes]

## Errors: five in a row

error-gomoku-taken = { $point } está ocupado; elige un punto vacío
error-gomoku-no-choice = { $choice } es una elección de apertura, y ahora no toca ninguna; juega en un punto
error-gomoku-choose = toca elegir color; di { $one } o { $other }
error-gomoku-choose-of-three = toca elegir color; di { $one }, { $other } o { $third }
error-gomoku-name = toca decir el número de ofertas; di uno de name:1 a name:8
error-gomoku-zone = esta piedra debe ir en el cuadrado de { $side }x{ $side } alrededor de { $centre }
error-gomoku-same-offer = { $point } es la misma oferta que { $other }
error-gomoku-keep = deja una de las ofertas: { $offers }
error-gomoku-renju-opening = la apertura { $opening } requiere las reglas del renju, y un tablero de { $least } o más
error-gomoku-lib = la biblioteca está dañada
error-gomoku-lib-large = la biblioteca tiene más de { $most } jugadas
error-gomoku-rif = la base de datos está dañada: { $error }
error-no-explorer = un juego de cartas no tiene aperturas que explorar
error-gomoku-forbidden = { $point } está prohibido para las negras ({ $what }); elige otro punto
error-gomoku-overline = seis o más
error-gomoku-double-four = doble cuatro
error-gomoku-double-three = doble tres
error-gomoku-both-win = los dos bandos tienen una línea ganadora
error-gomoku-position = una posición son filas de 0, N y B separadas por /, como 00N00/00B00/...
error-gomoku-rows = el número de filas de la cuadrícula es { $rows }, no { $height }
error-gomoku-cells = el número de casillas de la fila { $row } es { $cells }, no { $width }
error-gomoku-cell = la fila { $row } de la cuadrícula tiene { $text }; escribe 0 (vacío), N (negras) o B (blancas)
error-gomoku-side = { $text } no indica quién juega; escribe N o B
error-gomoku-grid-mover = una cuadrícula no puede indicar de quién es el turno ({ $what }); convierte a sgf
error-gomoku-cannot-hold = { $format } no admite { $what }; convierte a sgf
error-gomoku-pos-string = un texto pos
error-gomoku-pos-cannot-hold = un texto pos no admite { $what }; convierte a sgf
error-gomoku-opening-list = una lista de aperturas
error-gomoku-set-up = una posición armada
error-gomoku-swap2 = un pase, ni las elecciones de una apertura
error-gomoku-no-moves = una partida sin jugadas
error-gomoku-far-column = una jugada más allá de la columna 26
error-gomoku-offsets = { $text } no es una lista de pares dx,dy
error-gomoku-offsets-misfit = { $text } no cabe en un tablero de tamaño { $size }
error-gomoku-offsets-short = una lista de aperturas necesita dos jugadas o más; convierte a sgf
error-gomoku-psq-move = { $text } no es una jugada; escribe x,y,ms
error-gomoku-late-set-up = las piedras iniciales deben ir antes de la primera jugada
error-gomoku-twice = dos jugadas seguidas ({ $what }), pero no se puede pasar; el turno es de: { $due }

## Errors: draughts

error-draughts-not-a-move = { $text } no es una jugada; escribe una como 22-18, c3-d4 o 13x15
error-draughts-not-a-square = { $text } no es una casilla oscura; escribe de 1 a { $last }, o un nombre como c3
error-draughts-several = hay varias capturas así; escribe el recorrido: { $routes }
error-draughts-no-piece = las { $what } no tienen pieza en { $square }
error-draughts-cannot-go = la pieza de { $from } no puede ir a { $to }
error-draughts-wrong-way = la captura no va por ahí
error-draughts-most = es obligatoria la captura mayor, de { $most } piezas
error-draughts-go-on = la captura debe seguir desde { $square }
error-draughts-compulsory = capturar es obligatorio
error-draughts-uncrowned = el peón de las { $what } en { $square } está en su fila de coronación; hazlo dama
error-draughts-no-pieces = la posición no tiene piezas
error-draughts-fen-part = { $text } no va en un FEN; escribe uno como { $example }
error-draughts-two-pieces = hay dos piezas en { $square }
error-draughts-range = el intervalo { $text } está al revés
error-draughts-position = { $text } no es una posición; escribe un FEN como W:W21,K22:B1,2, o { $count } letras entre P, D, p, d y -
error-draughts-which-variant = no indica GameType, y encaja en varias variantes: { $variants }; indica el juego, como en draughts:variant={ $example }
error-draughts-no-variant = no encaja en ninguna variante; en la variante { $variant }
error-draughts-unsupported = no se admite { $what }; Folkplay juega 20 (internacional), 21 (inglesa), 25 (rusa) y 26 (brasileña)
error-draughts-variant = la variante { $text }
error-draughts-game-type = GameType { $text }
error-draughts-named-type = la variante { $kind } (GameType { $number })
error-draughts-open-variation = hay una variante sin cerrar; agrega su )
error-draughts-open-comment = hay un comentario sin cerrar; agrega su { "}" }
error-draughts-stray-bracket = un ) no cierra ninguna variante
error-draughts-tags = una partida puede tener { $most } etiquetas como máximo
error-draughts-words = una partida puede tener { $most } palabras como máximo
error-draughts-deep = las variantes pueden tener { $most } niveles como máximo
error-draughts-not-a-position = una posición no contiene jugadas ni otra partida; ábrela como archivo
error-draughts-other-variant = la posición es de la variante { $stated }, no { $variant }; indica el juego, como en draughts:variant={ $wanted }
error-draughts-no-fen = la posición no tiene etiqueta FEN
error-draughts-not-a-tag = { $text } no es una etiqueta; escribe [Nombre "valor"]

## Errors: Dots

error-dots-taken = { $point } está ocupado; elige un cruce libre
error-dots-in-base = { $point } está dentro de una base; elige un cruce libre
error-dots-counted = solo se cuenta cuando todos aceptan parar
error-dots-no-chains = con las reglas { $rules } la captura es automática; no escribas ninguna cadena
error-dots-no-grounding = con las reglas { $rules } no se puede anclar; con rules=russian, sí
error-dots-after-ground = no puede ir nada después de ground
error-dots-chain-short = una cadena necesita al menos cuatro puntos
error-dots-chain-twice = la cadena pasa dos veces por { $point }
error-dots-chain-jumps = la cadena salta de { $from } a { $to }, que no son vecinos
error-dots-chain-crosses = la cadena se cruza consigo misma entre { $from } y { $to }
error-dots-chain-dead = la cadena necesita un punto vivo en { $point }
error-dots-chain-colours = la cadena tiene dos colores: los puntos de { $one } y { $other } son distintos
error-dots-chain-empty = la cadena no rodea ningún punto rival que capturar
error-dots-chain-owner = solo el dueño de una cadena puede declararla
error-dots-chain-shares = una cadena solo puede compartir un punto con una base anterior que quede adentro
error-dots-not-a-chain = { $text } no es una cadena; escribe dos letras por punto
error-dots-komi = komi es { $komi }; usa un múltiplo de 0.5 de { $least } a { $most }
error-dots-km = KM es { $komi }; escribe un múltiplo de 0.5 de { $least } a { $most }
error-dots-for-two = las reglas { $rules } son para dos; { $seats } asientos requieren rules=classic
error-dots-start = start={ $start } no cabe en un tablero de { $size }
error-dots-not-sgf = { $text } no es SGF; escribe una posición como { $example }
error-dots-has-moves = una posición no contiene jugadas; escribe una como { $example }
error-dots-colour = { $text } no es B ni W
error-dots-set-up-twice = { $point } aparece dos veces en la posición
error-dots-late-set-up = los puntos iniciales deben ir antes de la primera jugada
error-dots-erased = AE quita puntos, pero un punto nunca sale de la hoja
error-dots-undeclared = con las reglas { $rules } la captura es automática, y la cadena desde { $point } no forma una base; las capturas declaradas requieren RU[polish], o rules=polish para un archivo sin RU
error-dots-pools-twice = estas zonas aparecen dos veces
error-dots-pools = las zonas son cadenas, cada una después de un signo de punto
error-dots-pool-colour = la zona desde { $point } es del otro color
error-dots-two-colours = SGF tiene dos colores; guarda { $seats } asientos como json
error-dots-unplayed = Folkplay no juega { $rule }, donde { $what }
error-dots-penalised = se penaliza cercar los puntos propios
error-dots-area = el área suma
error-dots-wall = el borde es una pared
error-dots-other-bases = las bases se forman de otro modo
error-dots-house = un cerco vacío se convierte en base

## Errors: Truco

error-truco-not-a-card = { $text } no es una carta; escribe un valor de 4567QJKA23 y un palo o, e, c o p, como en 7e
error-truco-not-a-move = { $text } no es una jugada; escribe una carta (7e, 7e-down, card1), raise, accept, fold o un reparto
error-truco-position = { $text } no es una posición; escribe dos puntajes de 0 a { $most } y el asiento que es mano (1 a { $seats }), como en 10-4/2
error-truco-deal = un reparto es la vira, y luego tres cartas por asiento: { $example }
error-truco-deal-due = toca un reparto, como { $example }
error-truco-hands = un reparto necesita { $seats } manos, no { $given }
error-truco-vira-first = en el modo { $mode }, el reparto empieza por la vira
error-truco-no-vira = el modo { $mode } no tiene vira; escribe - en su lugar
error-truco-short-deck = el mazo de { $mode } no tiene { $card }, solo Q J K A 2 3
error-truco-card-twice = { $card } ya está en este reparto, y el mazo solo tiene una
error-truco-choose-from = { $why }; el asiento { $seat } puede elegir entre: { $choices }
error-truco-no-raise = no hay ningún truco que responder
error-truco-answer-first = hay que responder antes de jugar una carta
error-truco-blind-up = en una mano a ciegas no se tapan cartas
error-truco-blind-place = en una mano a ciegas la carta se elige por su posición
error-truco-not-held = { $card } no está en la mano
error-truco-played = card{ $place } ya se jugó
error-truco-seen = ya se ve que esa carta es { $card }
error-truco-unseen = { $mv } solo indica una carta no vista; di qué carta jugar
error-truco-unjudged = no se puede decidir la baza si el reparto no indica sus cartas descubiertas
error-truco-hand-not-over = la mano en juego no ha terminado
error-truco-eleven = nadie puede cantar truco cuando un bando está a una mano de ganar
error-truco-no-reraise = retrucar está desactivado
error-truco-twelve = no hay nada por encima de doce
error-truco-raise-twice = un bando no puede subir dos veces seguidas
error-truco-first-up = en la primera baza no se tapan cartas
error-truco-one-down = solo uno del equipo puede tapar su carta en cada baza

## Errors: Truco with envido

error-envido-muestra-flor = la muestra requiere flor=on
error-envido-no-duels = el pica-pica requiere seis asientos, y los dos puntajes por debajo de la opción duels
error-envido-not-a-move = { $text } no es una jugada; escribe una carta (7e), raise, accept, fold, envido, real, falta, flor, contraflor, resto, deck o un reparto
error-envido-not-said = { $text } no es un canto de tantos; escribe los tantos de cada asiento, ok o -, como en said:23,ok,-,26
error-envido-muestra-first = el reparto empieza por la muestra
error-envido-no-muestra = este juego no tiene muestra; escribe - en su lugar
error-envido-short-deck = un mazo de 38 no tiene { $card }
error-envido-flor-first = primero hay que cantar la flor
error-envido-no-flor = no hay flor que cantar
error-envido-no-flors = eso solo responde a la flor del otro bando
error-envido-no-call = no hay ningún canto que responder
error-envido-not-higher = { $call } no puede responder a { $last }
error-envido-too-late = el envido se abre una sola vez, antes de la primera carta propia, de toda flor y de todo truco querido
error-envido-four = no hay nada por encima del vale cuatro
error-envido-answer-first = primero hay que responder
error-envido-no-counts = no se cantan tantos después de un truco
error-envido-counts-unknown = faltan los tantos de las manos ocultas, como en: accept said:23,ok
error-envido-counts-wrong = con estas cartas no se pudo cantar { $said }
error-envido-no-holding = no hay cartas que encajen con lo que jugó y cantó el asiento { $seat }
error-envido-unseen = { $mv } habla de cartas no vistas, así que solo puede ir en un registro de partida
`;export{e as default};