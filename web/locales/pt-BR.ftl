### Folkplay: Português (Brasil). docs/develop/languages.md says how to correct this file.
### Translated from en.ftl by a language model, and not checked by a native speaker.

## Everywhere

language = Idioma
tagline = Jogos do recreio e do boteco da esquina. Puxe uma cadeira.
reconnecting = A conexão caiu. Tentando de novo…
move-pending = A conexão caiu. Sua jogada será enviada quando ela voltar.
move-not-played = Sua jogada não foi feita: o jogo mudou enquanto a conexão estava fora.
loading = Carregando o jogo…
saving = Salvando para jogar offline
unstored = Este navegador não está salvando os jogos: está cheio ou bloqueado. Dá para continuar, mas eles se perdem ao fechar a página.
unfetched = Este jogo precisa ser baixado uma vez. Conecte-se à internet e tente de novo.
crashed = O motor falhou. Recarregue a página para continuar.
close = Fechar
remove = Remover
keep = Manter
you = Você

## Home, and setting up a game

lobby = Com amigos
past-games = Meus jogos
take-part = Participar do estudo
play = Jogar
game-button = { $label }: { $game }
back-to = Voltar ao seu jogo de { $game }
options = Opções
the-game = O jogo
who-plays = Quem joga
fine-tuning = Ajustes finos
no-answer = A conexão caiu antes de a resposta chegar.
rated = Valendo rating
rated-help = Sem dicas, volta de jogada ou substitutos, e sem análise até o fim. Os robôs são os níveis.
guest = visitante
screen-unfetched = Não foi possível baixar esta parte da página. Verifique a conexão.
reload = Recarregar
ballots = Abertura
ballots-help = Cada abertura é jogada duas vezes, com as cores trocadas na revanche.
ballots-none = Desde o início
ballots-level = Sortear uma equilibrada
ballots-list = Sortear da minha lista
seat = Lugar { $seat }
played-by = Quem joga
person = Uma pessoa
open-seat = Lugar livre
access = Mesa
access-screen = Nesta tela
access-private = Por convite
access-public = No salão
access-screen-help = As pessoas se revezam neste aparelho.
access-private-help = Os amigos entram ou assistem por link, QR code ou código curto.
access-public-help = Qualquer pessoa neste servidor pode ocupar um lugar livre ou assistir.
clock = Relógio
no-clock = Sem relógio
time-control =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s por lance
    }
name = Nome
your-name = Seu nome
numbered-player = Jogador { $seat }
thinking-time = Tempo para o computador pensar
seconds = { $seconds } s por lance
pace = Ritmo
pace-relaxed = Tranquilo
pace-normal = Normal
pace-brisk = Ligeiro
pace-instant = Imediato
position = Posição inicial
start = Começar o jogo
open-table = Abrir a mesa

## At the table

all-games = Todos os jogos
gone-title = Essa mesa não existe
gone-why = O link está errado, ou todos saíram antes de o jogo começar.
offer-undo = Voltar
offer-hint = Dica
offer-stop = Empate
offer-resign = Desistir
offer-pause = Pausar
offer-resume = Continuar
offer-hurry = Jogue já
offer-rematch = Revanche
queda = Queda: melhor de três partidas
queda-score = Queda: { $wins }
queda-won = A queda vai para { $team }
next-match = Próxima partida
count = Contar
accept = Aceitar
decision-of = Como { $name } decidiu
resign-title =
    { $who ->
        [you] Desistir deste jogo?
       *[other] { $name }, desistir deste jogo?
    }
resign-warning =
    { $sides ->
        [2] O jogo acaba agora, e o outro lado vence.
       *[other] O jogo acaba agora, e vence quem lidera entre os demais.
    }
resign-yes = Desistir
draw-title = { $name } propõe empate
draw-warning = { $other }, você aceita? O jogo acabaria agora.
draw-yes = Aceitar o empate
count-title = Parar e contar?
count-warning =
    { $people ->
        [0] Contando agora, { $forecast }.
       *[other] Contando agora, { $forecast }. { $others }, de acordo?
    }
count-agree = Aceitar a contagem
count-offer = Propor a contagem
would-win =
    { $lead ->
        [0] { $name } venceria
       *[other] { $name } venceria por { $lead }
    }
would-win-you =
    { $lead ->
        [0] você venceria
       *[other] você venceria por { $lead }
    }
would-draw = daria empate
stop-draw = o empate
stop-count = a contagem
stop-made =
    { $count ->
        [1] { $names } propõe { $stop }
       *[other] { $names } propõem { $stop }
    }
stop-pending =
    { $count ->
        [1] { $names } está avaliando { $stop }…
       *[other] { $names } estão avaliando { $stop }…
    }
stop-early =
    { $count ->
        [1] { $names } recusa: é cedo para { $stop }
       *[other] { $names } recusam: é cedo para { $stop }
    }
stop-declined =
    { $count ->
        [1] { $names } recusa { $stop } e segue jogando
       *[other] { $names } recusam { $stop } e seguem jogando
    }
keep-playing = Continuar jogando
history = Histórico
clock-of = Relógio: { $name }
away = Sem conexão
stood-in = Um robô joga no lugar
with-stand-in = { $name } + robô
tally =
    { $draws ->
        [0] Vitórias: { $wins }
        [one] Vitórias: { $wins } · { $draws } empate
       *[other] Vitórias: { $wins } · { $draws } empates
    }
progress = Partidas jogadas: { $done } de { $goal }
progress-done = Partidas jogadas: { $done }. Valeu!
your-turn = Sua vez
to-play =
    { $who ->
        [you] Sua vez
       *[other] Vez de { $name }
    }
thinking = { $name } está pensando…
paused = Em pausa
seeking-hint = Procurando uma dica…
pass-to = Passe a tela para { $name }
reveal = Mostrar minhas cartas
reveal-when = Confira se ninguém mais está olhando.
you-win = Você venceu!
wins =
    { $size ->
        [1] { $team } venceu
       *[other] { $team } venceram
    }
draw = Empate
reason-board = Bom jogo!
reason-resignation = Por desistência
reason-time = Por tempo
reason-agreement = Por acordo
reason-forfeit = Por W.O.
resigned = { $name } desistiu
first = Primeiro lance
previous = Lance anterior
next = Próximo lance
last = Último lance
ply = Lance
zoom-in = Aproximar
zoom-out = Afastar
zoom-fit = Mostrar o tabuleiro todo

## Playing with people at other screens

online-open-a-table = Abrir uma mesa
online-open-table-of = Abrir uma mesa: { $game }
online-have-a-code = Código de um amigo
online-join = Entrar
online-watch = Assistir
online-open-tables = No salão
online-empty-lobby = Não há ninguém agora. Abra uma mesa e, se ninguém vier, complete com robôs.
online-open-seats =
    { $count ->
        [one] { $count } lugar livre
       *[other] { $count } lugares livres
    }
online-seats = Lugares
online-team = Equipe { $side }
online-you = você
online-sit = Sentar aqui
online-sit-at = Sentar aqui: lugar { $seat }
online-leave = Levantar
online-free = Liberar o lugar
online-waits-for = O jogo começa quando { $name } voltar.
online-called-off = Ninguém fez o primeiro lance, e o jogo foi cancelado.
online-starts-when-full = O jogo começa quando todos os lugares estiverem ocupados.
online-started-by = { $name } inicia o jogo, pelo miniTruco.
online-bots = Não quer esperar?
online-partner = Parceiro
online-start-with-bots = Jogar com robôs
online-start-now = Começar
online-invite = Convidar
online-link = Link
online-copy = Copiar
online-copied = Copiado
online-code = Código
online-qr-code = QR code do link
online-scan = Aponte a câmera do celular, ou envie o link.
online-only-here = Só este computador abre o link. Para celulares e amigos, execute: { $command }
online-chat = Conversa
online-message = Mensagem
online-send = Enviar
online-good-luck = Boa sorte!
online-nice-move = Boa jogada!
online-oops = Opa!
online-your-turn = Sua vez
online-good-game = Bom jogo!
online-thanks = Valeu!
online-spectator = assistindo
online-asked-undo = a volta do lance
online-asked-hint = dicas para todos
online-asked-stop = o empate
online-asked-rematch = uma revanche
online-asked-count = a contagem ({ $forecast })
online-asks = { $name } pede { $what }
online-awaits = Falta { $names } aceitar { $what }
online-declined = { $name } recusou { $what }
online-agree = Aceitar
online-decline = Recusar
online-watching =
    { $others ->
        [0] Você está assistindo
       *[other] Você e mais { $others } estão assistindo
    }
online-spectators = { $count } assistindo
online-stand-in-soon = { $name } caiu. Um robô assume em { $seconds } s.
online-stands-in = Um robô joga até { $name } voltar.
online-stand-in-moved = Um robô fez o último lance por { $name }.
online-choice-soon = { $name } caiu, e tem { $seconds } s para voltar.
online-awaited = Esperando { $name }, que tem { $seconds } s para chegar.
online-deserted = { $name } saiu do jogo.
online-claim-win = Ficar com a vitória
online-claim-draw = Declarar empate
online-claim-bot = Continuar contra um robô
online-call-off-soon = Sem o primeiro lance, o jogo será cancelado em { $seconds } s.
online-bot-missing = Este servidor não oferece mais o robô que joga como { $name }.

## Past games

past-none = Seus jogos ficarão aqui, para rever ou baixar.
past-whose = Estas são as suas partidas neste servidor ou aparelho.
past-versus = { $one } × { $other }
past-unfinished = Não terminado
past-won = Você venceu
past-lost = Você perdeu
past-won-by = Vitória de { $team }
past-resume = Continuar
past-replay = Rever
past-download = Baixar
past-download-as = Baixar como { $format }
past-more = Jogos mais antigos
past-remove-title = Remover este jogo?
past-remove-delete = Ele não terminou, e as jogadas serão perdidas.
past-remove-vacate = Você libera seu lugar. Os outros ficam com a mesa.
past-remove-leave = Ele sai da sua lista, mas os outros continuam com ele e podem vencer na sua ausência. Se terminar, volta à lista com o resultado.
past-remove-abandon = Ele sai da sua lista. Se você já jogou nele, o estudo ainda o conta, como abandonado.

## The study

study-title = O estudo
study-about = Como um programa se sai contra pessoas? Diga o seu nível e, se puder, jogue { $goal } partidas. Não há dicas nem volta de lance.
study-kept = Seu nome, seu nível e seus lances ficam guardados neste servidor. A página de resultados mostra só os totais.
study-game = Jogo
study-player = Adversário
study-subject = { $game } contra { $player }
study-level = Qual é o seu nível neste jogo?
study-beginner = Iniciante
study-intermediate = Intermediário
study-advanced = Avançado
study-start = Jogar uma partida
study-continue = Continuar sua partida
study-see-results = Ver os resultados
study-results = Resultados do estudo
study-none = Nenhuma partida foi jogada ainda.
study-method = Vitórias e derrotas são as dos voluntários, como fração das partidas concluídas. Cada barra de erro é um intervalo de Wilson de 95%, que supõe partidas independentes. Uma partida parada por 30 minutos é contada à parte, como abandonada. Uma partida em que o programa falhou é anulada.
study-volunteers =
    { $count ->
        [1] { $count } voluntário
       *[other] { $count } voluntários
    }
study-finished =
    { $count ->
        [1] { $count } partida concluída
       *[other] { $count } partidas concluídas
    }
study-drawn =
    { $count ->
        [1] { $count } empate
       *[other] { $count } empates
    }
study-abandoned =
    { $count ->
        [1] { $count } abandonada
       *[other] { $count } abandonadas
    }
study-void = anuladas: { $count }
study-match-void = O programa falhou, então esta partida não conta.
study-won = Vitórias
study-lost = Derrotas
study-share = { $count }: { $share } ({ $low }–{ $high })

## All boards

board-size = Tabuleiro, { $width } por { $height }
board-keys = Mire com as setas e escolha com Enter
board-confirm = Jogar { $point }
board-hint = Dica: { $move }

## Five in a row

gomoku-rules-freestyle = Cinco ou mais em linha
gomoku-rules-standard = Exatamente cinco em linha
gomoku-rules-caro = Cinco em linha, sem as duas pontas fechadas
gomoku-rules-caro-exact = Exatamente cinco, sem as duas pontas fechadas
gomoku-rules-renju = Cinco em linha, com limites para as pretas
gomoku-overline-fails = Cinco ou mais, sem as duas pontas fechadas
gomoku-edge-blocks = a borda fecha
gomoku-blocked-ends = Pontas fechadas
gomoku-lay =
    { $stones ->
        [one] ponha a última pedra, equilibrando o jogo
       *[other] ponha { $stones } pedras, equilibrando o jogo
    }
gomoku-pick = escolha um lado. A seguir: { $colour }
gomoku-choose = Jogar de { $colour }
gomoku-add-two = Mais duas
gomoku-chose = { $name }: { $colour }
gomoku-chose-two = { $name }: mais duas
gomoku-did = { $name }: { $what }
gomoku-zone =
    { $side ->
        [1] jogue no centro
       *[other] jogue no { $side }×{ $side } central
    }
gomoku-duty-swap = escolha um lado
gomoku-duty-name = quantos quintos lances as pretas devem oferecer?
gomoku-duty-offer = ofereça um quinto lance (faltam: { $left })
gomoku-duty-keep = fique com uma das ofertas das pretas
gomoku-offers =
    { $count ->
        [one] { $count } oferta
       *[other] { $count } ofertas
    }
gomoku-offer = oferta { $point }
gomoku-pass = Passar
gomoku-passed = Passou a vez. Outro passe empata.
gomoku-colour-black = Pretas
gomoku-colour-white = Brancas
gomoku-colour-green = Verdes
gomoku-colour-red = Vermelhas
gomoku-lays-three = arma a abertura
gomoku-picks-colour = escolhe a cor
gomoku-forbidden = { $point } é proibido para as pretas
gomoku-failed-blocked = Não vence: as duas pontas estão fechadas.
gomoku-failed-edge = Não vence: a borda também fecha a linha.
gomoku-failed-overline = Não vence: têm de ser exatamente cinco.
gomoku-no-moves = Alinhe cinco: na horizontal, na vertical ou na diagonal.
gomoku-position-help = Linhas separadas por /, com 0 para vazio, N para o primeiro jogador e B para o segundo.

## Draughts

draughts-variant-brazilian = Regras brasileiras
draughts-variant-international = Regras internacionais
draughts-variant-russian = Regras russas
draughts-variant-english = Regras inglesas
draughts-draws = empates da { $federation }
draughts-no-draws = sem contagem de empate
draughts-rule-king-moves = só lances de dama, sem captura
draughts-rule-short-ending = final curto de damas
draughts-rule-three-pieces = três peças contra uma dama
draughts-rule-three-kings = três ou mais damas contra uma
draughts-rule-five-pieces = 4–5 peças, mesmo material
draughts-rule-seven-pieces = 6–7 peças, mesmo material
draughts-man =
    { $colour ->
        [white] pedra branca
       *[black] pedra preta
    }
draughts-king =
    { $colour ->
        [white] dama branca
       *[black] dama preta
    }
draughts-empty = vazia
draughts-jumped = já saltada
draughts-target = mover para cá
draughts-bound = deve capturar
draughts-movable = pode mover
draughts-flip = Virar o tabuleiro
draughts-take-back = Desfazer
draughts-must-capture = A captura é obrigatória
draughts-must-take-most = Lei da maioria: tome { $pieces } peças
draughts-keep-jumping = Continue capturando
draughts-which-way = Por onde? Escolha a próxima casa
draughts-cannot-move = Essa peça não tem lance
draughts-draw-counts = Contagens para o empate
draughts-repetition = Mesma posição duas vezes
draughts-draw-in =
    { $moves ->
        [one] empate em { $moves } lance
       *[other] empate em { $moves } lances
    }
draughts-third-time = na terceira, empata
draughts-no-pieces =
    { $colour ->
        [white] As brancas ficaram sem peças
       *[black] As pretas ficaram sem peças
    }
draughts-blocked =
    { $colour ->
        [white] As brancas estão presas, sem lance
       *[black] As pretas estão presas, sem lance
    }
draughts-repeated = A mesma posição, pela terceira vez
draughts-count-ran-out = A contagem acabou: { $rule }
draughts-no-moves = Ande pelas casas escuras e salte para capturar. Quem não tem lance perde.
draughts-position-help = Um FEN, como W:W21,22,K30:B9,10: quem joga, depois cada cor. K é dama.

## Dots

dots-rules-classic = Regras clássicas: o cerco captura na hora
dots-rules-russian = Regras russas: aterre para encerrar o jogo
dots-rules-polish = Regras polonesas: você traça os cercos, e as áreas contam
dots-classic = Clássico
dots-russian = Russo
dots-polish = Polonês
dots-no-moves-classic = Cerque os pontos do outro com os seus para capturá-los. Diagonais também ligam.
dots-no-moves-russian = Cerque os pontos do outro. Ligue os seus à borda para poder aterrar.
dots-no-moves-polish = Cerque os pontos do outro e capture quando quiser.
dots-position-help = Uma posição em SGF, como SZ[10]AB[cc][dd]AW[cd]PL[W].
dots-move-ground = Aterrou
dots-move-count = Contagem
dots-move-skip = Passou
dots-pen-1 = Azul
dots-pen-2 = Vermelho
dots-pen-3 = Verde
dots-pen-4 = Roxo
dots-lead = por { $lead }
dots-can-capture = Capture assim, redesenhe ou deixe para depois
dots-capture = Capturar
dots-redraw = Refazer
dots-decline = Só o ponto
dots-how-to-redraw = Toque seus pontos em ordem, até voltar ao primeiro
dots-back = Voltar
dots-cancel = Cancelar
dots-weigh-grounding = Aterrar…
dots-ground = Aterrar e acabar
dots-given-up =
    { $count ->
        [0] 0 pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
dots-grounding-wins = Você cederia { $dots } e venceria por { $margin }
dots-grounding-loses = Você cederia { $dots } e perderia por { $margin }
dots-grounding-draws = Você cederia { $dots } e empataria
dots-grounded = { $name } aterrou e cedeu { $dots }
dots-hint-ground = Dica: aterre agora
dots-offered = { $offer }: { $forecast }
dots-full = A folha está cheia
dots-counted = Jogo parado e contado
dots-rounded = Contado; o meio ponto é arredondado contra { $name }
dots-final-count = A contagem
dots-sum = capturas { $captured } + áreas { $free } × ½{ $komi } = { $total }

## Truco

truco-subtitle =
    { $reraise ->
        [off] { $mode }, até 12, sem retrucar
       *[on] { $mode }, até 12
    }
truco-in-pairs = Duplas
truco-position-help = O placar de cada lado, depois o lugar de quem é mão: 10-4/2.
truco-rank =
    { $rank ->
        [A] Ás
        [K] Rei
        [Q] Dama
        [J] Valete
       *[other] { $rank }
    }
truco-card =
    { $suit ->
        [o] { $rank } de ouros
        [e] { $rank } de espadas
        [c] { $rank } de copas
       *[p] { $rank } de paus
    }
truco-spanish-card =
    { $suit ->
        [o] { $rank } de ouros
        [e] { $rank } de espadas
        [c] { $rank } de copas
       *[p] { $rank } de paus
    }
truco-hidden-card = Carta oculta
truco-manilha = { $card }, manilha
truco-zap = { $card }, zap
truco-played-down = { $card }, carta coberta
truco-hand-of = Cartas: { $name }
truco-trick = Na mesa
truco-vira = Vira
truco-manilhas = Manilhas
truco-score = { $team }: { $score } de { $target } tentos
truco-stake = Vale
truco-trick-mark =
    { $outcome ->
        [won] Rodada { $trick }: ganha
        [lost] Rodada { $trick }: perdida
        [tied] Rodada { $trick }: empatada
       *[open] Rodada { $trick }: em aberto
    }
truco-i-accept = Desce!
truco-i-fold = Corro
truco-play-hand = Jogar a mão
truco-accept = Aceitar { $stake }
truco-fold = Correr
truco-fold-cost = dá { $cost }
truco-face-down = Coberta
truco-dealing = Dando as cartas…
truco-answer = Vale { $stake }: aceita ou corre?
truco-decide =
    { $score ->
        [11] Mão de onze: joga ou corre?
        [10] Mão de dez: joga ou corre?
       *[other] Mão de { $score }: joga ou corre?
    }
truco-deciding =
    { $score ->
        [11] Mão de onze para { $team }
        [10] Mão de dez para { $team }
       *[other] Mão de { $score } para { $team }
    }
truco-ferro = Mão de ferro: esta mão decide. { $turn }
truco-blind = Mão de ferro, no escuro. { $turn }
truco-choose-down = Escolha a carta a cobrir
truco-any-card = qualquer carta, já que não se vê nenhuma
truco-hint = Dica: { $advice }
truco-hand = Mão { $number }
truco-played = { $name } jogou
truco-hid = { $name } jogou coberta
truco-raised = { $name } pediu { $shout }
truco-points =
    { $count ->
        [one] { $count } tento
       *[other] { $count } tentos
    }
truco-accepted = { $name } aceitou, valendo { $points }
truco-won-hand = { $points } para { $team }
truco-folded = { $name } correu
truco-took-trick = { $name } fez a rodada
truco-trick-tied = A rodada empatou
truco-why = Por quê?
truco-hand-tied = Ninguém pontuou

truco-phrase-mine = Deixa comigo
truco-phrase-help = Não tenho nada
truco-phrase-call = Pede!
truco-phrase-run = Vamos correr
truco-phrase-bluff = É blefe!

## Truco with envido. The calls themselves stay in Spanish or Portuguese.

envido-subtitle =
    { $flor ->
        [off] Até { $points }, sem flor
       *[on] Até { $points }, com flor
    }
envido-position-help = O placar de cada lado, depois o lugar de quem é mão: 10-4/2. Acrescente d para começar pela testa.
envido-muestra = Amostra
envido-matas = Manilhas
envido-piezas = Peças
envido-mano = Mão
envido-trump = { $card }, uma das maiores
envido-deck = Ir ao baralho
envido-say-flor = Você tem flor: cante
envido-left = { $name } foi ao baralho
envido-said = { $name }: { $count }
envido-showed = { $name } mostrou
envido-won = { $points } de { $contest } para { $team }
envido-duel = Testa: { $first } e { $second }

## Truco: signals

signal = Sinal
signal-title = Faça um sinal para o seu lado
signal-rules = Sinais
signal-rule-off = Nenhum
signal-rule-partners = Secretos
signal-rule-caught = Com risco
signal-help-off = Ninguém faz sinais.
signal-help-partners = Só os parceiros veem o sinal. Ele pode ser mentira.
signal-help-caught = Os parceiros veem o sinal, e de vez em quando um adversário também. Ele pode ser mentira.
signal-true = verdade
signal-sent = enviado
signal-seen = Sinais: { $name }
signal-means-three = Um 3
signal-means-threes = Dois 3
signal-means-two = Um 2
signal-means-high-count = 30 ou mais
signal-means-fair-count = 27 a 29
signal-means-nothing = Nada
gesture-wink = Piscar
gesture-wink-right = Piscar o direito
gesture-wink-left = Piscar o esquerdo
gesture-brows = Erguer as sobrancelhas
gesture-cheek = Língua na bochecha
gesture-tongue = Língua de fora
gesture-shoulder = Um ombro
gesture-shoulders = Os dois ombros
gesture-mouth-right = Boca para a direita
gesture-mouth-left = Boca para a esquerda
gesture-mouth-side = Boca para o lado
gesture-lip = Morder o lábio
gesture-kiss = Beijo
gesture-open-mouth = Abrir a boca
gesture-nose = Franzir o nariz
gesture-tilt = Inclinar a cabeça
gesture-closed-eyes = Fechar os olhos

## Truco: why an engine played as it did

reasons-holding = Tinha na mão
reasons-chances = As jogadas que considerou
reasons-raise = Trucar
reasons-accept = Aceitar
reasons-fold = Correr
reasons-play = Jogar
reasons-down = coberta
reasons-chosen = a escolhida
reasons-likely = O que achava que o lugar { $seat } tinha
reasons-any-of-rank = Qualquer { $rank }
reasons-aggression = Índice de agressividade dos adversários: { $index }
reasons-passive = Passivos
reasons-aggressive = Agressivos
reasons-controller-action = Qual carta jogar, e se truca
reasons-controller-reaction = Se aceita
reasons-controller-eleven = Se joga a mão de onze
reasons-controller-bluff = Se blefa
reasons-controller-induction = Se arma uma cilada
reasons-inputs = Entradas
reasons-rules = Regras ativadas
reasons-rule = Regra { $number }
reasons-no-rule = Nenhuma regra foi ativada.
reasons-if = Se { $clauses }, então
reasons-then = { $clauses }.
reasons-is = { $variable } = { $term }
reasons-is-not = { $variable } ≠ { $term }
reasons-and = e
reasons-or = ou
reasons-no-card = nenhuma
reasons-undecided = em aberto
reasons-conclusion = { $variable }: { $terms }.
reasons-conclusion-chance = { $variable }: { $terms } ({ $chance }).
reasons-label-tricks = Rodadas até aqui
reasons-label-table = Esta rodada
reasons-label-highest = Maior carta
reasons-label-middle = Carta do meio
reasons-label-lowest = Menor carta
reasons-label-opponent_card = Carta do adversário
reasons-label-partner_card = Carta do parceiro
reasons-label-our_gap = Nossa distância até 12
reasons-label-their_gap = Distância deles até 12
reasons-label-aggression = Agressividade deles

## Truco: the names in the fuzzy player's rules

fuzzy-accept = aceitar
fuzzy-aggression = agressividade
fuzzy-bluff = blefar
fuzzy-card = carta
fuzzy-feign = fingir fraqueza
fuzzy-highest = a maior
fuzzy-middle = a do meio
fuzzy-lowest = a menor
fuzzy-lead = vantagem
fuzzy-manilhas = manilhas
fuzzy-opponent_card = carta do adversário
fuzzy-partner_card = carta do parceiro
fuzzy-our_gap = nossa distância
fuzzy-their_gap = distância deles
fuzzy-play = jogar
fuzzy-position = posição
fuzzy-raise = trucar
fuzzy-raise_back = retrucar
fuzzy-seats = jogadores
fuzzy-stake = aposta
fuzzy-table = mesa
fuzzy-their_raise = truco deles
fuzzy-tricks = rodadas
fuzzy-aggressive = agressiva
fuzzy-ahead = à frente
fuzzy-alive = em jogo
fuzzy-always = sempre
fuzzy-barred = proibido
fuzzy-beatable = dá para matar
fuzzy-behind = atrás
fuzzy-closed = zerada
fuzzy-early = no começo
fuzzy-empty = vazia
fuzzy-enough = suficiente
fuzzy-equal = igual
fuzzy-fair = razoável
fuzzy-four = quatro
fuzzy-good = boa
fuzzy-hidden = coberta
fuzzy-high = alta
fuzzy-large = grande
fuzzy-last = pé
fuzzy-level = empate
fuzzy-lost = perdida
fuzzy-low = baixa
fuzzy-manilha = manilha
fuzzy-medium = média
fuzzy-moderate = moderada
fuzzy-never = nunca
fuzzy-none = nada
fuzzy-often = muitas vezes
fuzzy-one = uma
fuzzy-open = em aberto
fuzzy-opening = abertura
fuzzy-ordinary = comum
fuzzy-ours = nossa
fuzzy-passive = passiva
fuzzy-possible = possível
fuzzy-rarely = raramente
fuzzy-safe = segura
fuzzy-several = várias
fuzzy-shaky = incerta
fuzzy-small = pequena
fuzzy-sometimes = às vezes
fuzzy-strong = forte
fuzzy-tied = empatada
fuzzy-two = dois
fuzzy-weak = fraca
fuzzy-winning = ganhando

## The server's catalog: games

game-caro = Caro
game-caro-summary = Cinco em linha no papel quadriculado, sem as duas pontas fechadas
game-truco = Truco
game-truco-summary = Três cartas, quatro manilhas e um bom blefe: ganha quem chega a doze
game-damas = Damas
game-damas-summary = Damas brasileiras: a dama anda longe, e vale a lei da maioria
game-kropki = Kropki
game-kropki-summary = Duas canetas e papel quadriculado: cerque os pontos do outro
game-truco-cego = Truco cego
game-truco-cego-summary = O truco gaúcho: aposte no naipe com envido e flor, depois nas rodadas
game-truco-argentino = Truco argentino
game-truco-argentino-summary = Envido, truco e o ás de espadas: ganha quem chega a trinta
game-truco-de-amostra = Truco de amostra
game-truco-de-amostra-summary = O truco gaúcho com uma carta virada, que define cinco peças
game-truco-uruguayo = Truco uruguaio
game-truco-uruguayo-summary = A amostra define cinco peças, e flor não falta: ganha quem chega a quarenta
game-envido = Envido
game-envido-summary = Truco com envido e flor, pelas regras da sua mesa
game-gomoku = Gomoku
game-gomoku-summary = Pedras num tabuleiro de madeira: ganha quem alinha cinco primeiro
game-renju = Renju
game-renju-summary = O gomoku equilibrado: alguns dos melhores lances das pretas são proibidos
game-planete-h = Planète H
game-planete-h-summary = Ladrilhos verdes contra bombas vermelhas: exatamente cinco em linha
game-draughts = Damas 10×10
game-draughts-summary = O jogo internacional, em cem casas
game-shashki = Shashki
game-shashki-summary = Damas russas: escolha qualquer captura e vire dama no caminho
game-checkers = Checkers
game-checkers-summary = Damas inglesas: a pedra só toma para a frente, e a dama anda uma casa
game-dots = Pontos
game-dots-summary = O esporte russo: folha inteira, e você pode parar quando estiver a salvo

## The server's catalog: options. option-FAMILY-NAME-about comes before option-NAME-about.

option-rules = Regras
option-gomoku-rules-about = Quais linhas vencem
option-dots-rules-about = Como se capturam pontos, e como o jogo acaba
option-size = Tamanho
option-gomoku-size-about = O tabuleiro: um lado ou LARGURAxALTURA, de 5 a 50
option-dots-size-about = O tabuleiro: um lado ou LARGURAxALTURA, de 3 a 52
option-edge = Borda
option-edge-about = No caro: se a borda do tabuleiro fecha uma linha
option-closed-overline = Seis fechadas
option-closed-overline-about = No caro: se seis ou mais vencem com as duas pontas fechadas
option-opening = Abertura
option-opening-about = Um começo justo: Swap2 com qualquer regra, ou, no renju, Soosyrv-8 ou Taraguchi-10
option-seats = Jogadores
option-seats-about = Mano a mano, em duplas ou em trios
option-dots-seats-about = Quantos jogam; mais de dois só nas regras clássicas
option-mode = Modo
option-mode-about = O baralho, as manilhas e o valor da mão
option-reraise = Retrucar
option-reraise-about = Se um truco pode ser respondido com um pedido maior
option-ferro = Mão de ferro
option-ferro-about = Se as cartas são vistas quando os dois lados têm onze
option-to = Tentos
option-to-about = Os tentos para ganhar a partida
option-flor = Flor
option-flor-about = Se três cartas do mesmo naipe valem tentos
option-muestra = Amostra
option-muestra-about = Se uma carta virada define cinco peças; exige flor
option-cards = Cartas
option-cards-about = O baralho: o de 38 não tem os ases de ouros e de copas
option-falta = Falta
option-falta-about = Quanto vale a falta: o que falta a quem está na frente ou, no começo, o resto da primeira metade
option-duels = Testa
option-duels-about = Com seis jogadores: abaixo deste placar, joga-se de testa mão sim, mão não
option-variant = Variante
option-variant-about = O tabuleiro, e como as peças andam e capturam
option-draws = Empates
option-draws-about = Quais regras de empate valem: as da variante, as de uma federação, ou só a repetição
option-start = Início
option-start-about = Os pontos já marcados no início
option-komi = Komi
option-komi-about = Vantagem dada ao segundo lugar, de 0.5 em 0.5
option-base-dot = Ponto de base
option-base-dot-about = Quanto vale capturar um ponto que formou uma base
option-lost-dot = Ponto perdido
option-lost-dot-about = Quanto se desconta por ponto próprio perdido
option-book = Livro
option-book-about = Usar o livro de aberturas
option-learn = Aprender
option-learn-about = Aprender com os próprios jogos e evitar os lances que perderam
option-network = Rede neural
option-network-about = Com dois jogadores, avaliar pela rede neural e não por simulações
option-eval = Avaliação
option-gomoku-eval-about = A avaliação: a do Planète H, ou a do Caro para Android
option-draughts-eval-about = A avaliação: só as peças, ou os padrões ajustados do Mestre
option-near = Alcance
option-near-about = Só tentar pontos até esta distância de uma pedra
option-style = Estilo
option-style-about = O intermediário blefa; o avançado também finge fraqueza e retruca
option-set = Conjunto
option-set-about = Os modelos embutidos a seguir

## The server's catalog: the values of options. choice-OPTION-VALUE comes before choice-VALUE.

choice-on = Sim
choice-off = Não
choice-freestyle = Livre
choice-standard = Padrão
choice-caro = Caro
choice-caro-exact = Caro exato
choice-renju = Renju
choice-open = Aberta
choice-blocks = Fecha
choice-wins = Vencem
choice-fails = Não vencem
choice-free = Livre
choice-swap2 = Swap2
choice-soosyrv8 = Soosyrv-8
choice-taraguchi10 = Taraguchi-10
choice-paulista = Paulista
choice-mineiro = Mineiro
choice-velha = Manilha velha
choice-limpo = Baralho limpo
choice-seen = Vendo as cartas
choice-blind = No escuro
choice-leader = O que falta ao líder
choice-half = Por metades
choice-brazilian = Brasileira
choice-international = Internacional
choice-russian = Russa
choice-english = Inglesa
choice-own = Da variante
choice-cbjd = Brasileiras (CBJD)
choice-fmjd64 = Russas (FMJD-64)
choice-fmjd = Internacionais (FMJD)
choice-wcdf = Inglesas (WCDF)
choice-none = Só repetição
choice-rules-classic = Clássicas
choice-rules-russian = Russas
choice-rules-polish = Polonesas
choice-empty = Vazio
choice-cross = Cruz
choice-double-cross = Cruz dupla
choice-four-crosses = Quatro cruzes
choice-table = Só na mesa
choice-groups = Grupos
choice-squares = Casas
choice-material = Material
choice-patterns = Padrões
choice-basic = Básico
choice-intermediate = Intermediário
choice-advanced = Avançado
choice-learned = Aprendido
choice-classic = Clássico

## The server's catalog: players. player-FAMILY-NAME-about comes before player-NAME-about.

player-master = Mestre
player-master-about = O motor mais forte
player-truco-master-about = O mais forte: quase imbatível no mano a mano
player-level1 = Nível 1
player-level1-about = Acabou de aprender as regras
player-level2 = Nível 2
player-level2-about = Um iniciante
player-level3 = Nível 3
player-level3-about = Joga de vez em quando
player-level4 = Nível 4
player-level4-about = Joga com frequência
player-level5 = Nível 5
player-level5-about = Um jogador dedicado
player-level6 = Nível 6
player-level6-about = Um jogador forte
player-level7 = Nível 7
player-level7-about = O último degrau antes do Mestre
player-adaptive = Adaptativo
player-adaptive-about = O Mestre, aproveitando o que já viu deste adversário
player-fuzzy = Fuzzy
player-fuzzy-about = Regras práticas em lógica fuzzy. Blefa, e se explica depois de cada mão
player-genetic = Genético
player-genetic-about = Alfa-beta clássico com pesos evoluídos
player-templates = Modelos
player-templates-about = Desenhos de boas formas, e um alfa-beta curto
player-alphabeta = Alfa-beta
player-alphabeta-about = Alfa-beta clássico com aprofundamento iterativo
player-minimax = Minimax
player-minimax-about = Minimax clássico
player-dots-minimax-about = Minimax clássico sobre os pontos capturados
player-mcts = MCTS
player-mcts-about = Busca em árvore de Monte Carlo
player-truco-mcts-about = Busca em árvore de Monte Carlo sobre amostras das cartas ocultas
player-envido-mcts-about = Busca em árvore de Monte Carlo sobre amostras das cartas ocultas
player-policy = Rede
player-policy-about = Só a rede do Mestre, sem busca
player-random = Aleatório
player-random-about = Qualquer lance válido

## The server's catalog: a bot that its owner has added

own-bot = Um robô deste servidor

## Settings

settings-title = Ajustes
settings-theme = Tema
settings-system = Automático
settings-light = Claro
settings-dark = Escuro
settings-deck = Baralho do truco
settings-french = Francês
settings-spanish = Espanhol
settings-sound = Som
settings-on = Ligado
settings-off = Desligado

## Levels

ladder-level-of = Nível: { $game }
ladder-try = Tentar o { $level }

## What only screen readers say

announce-new-game = Começa um novo jogo
announce-back-to = De volta à posição após o lance { $move }
announce-back-to-start = De volta ao início
announce-played = { $name } jogou { $move }
announce-empty = { $point }: vazio
announce-placed = { $name } jogou em { $point }, de { $colour }
announce-stone = { $point }: { $colour }
announce-moved = { $name } moveu de { $from } para { $to }
announce-jumped = { $name } saltou de { $from } para { $to }, capturando em { $squares }
announce-crowned = A pedra em { $square } virou dama
announce-captured = { $name } fez uma captura. O placar é { $score }
announce-dot =
    { $who ->
        [you] { $point }: seu ponto
       *[other] { $point }: ponto de { $name }
    }
announce-captured-dot =
    { $who ->
        [you] { $point }: seu ponto, capturado
       *[other] { $point }: ponto de { $name }, capturado
    }
announce-in-base =
    { $who ->
        [you] { $point }: dentro de uma base sua
       *[other] { $point }: dentro de uma base de { $name }
    }
announce-chain-at = A cadeia chegou a { $point }
announce-chain-closed = A cadeia está fechada
announce-muestra = A amostra é { $card }
announce-vira = A vira é { $card }
announce-dealt = Suas cartas são: { $cards }

## The analysis board

analysis-title = Análise
analysis-game = Jogo
analysis-from-the-start = Do início
analysis-set-up = Montar posição
analysis-paste = Cole uma partida, uma posição ou lances
analysis-open = Abrir
analysis-open-file = Abrir arquivo…
analysis-reading = Lendo…
analysis-unreadable = Não foi possível ler esse arquivo.
analysis-too-large = Aqui, um arquivo pode ter até { $megabytes } MB. A linha de comando lê arquivos maiores.
analysis-found = Jogos: { $found } de { $all }
analysis-player = Jogador
analysis-event = Evento
analysis-won = Venceu: { $name }
analysis-plies =
    { $count ->
        [1] { $count } lance
       *[other] { $count } lances
    }
analysis-open-game = Abrir o jogo { $number }
analysis-more = Mais jogos
analysis-recent = Guardadas neste navegador
analysis-remove-title = Remover esta análise?
analysis-remove-warning = As jogadas, as variantes e a revisão serão apagadas deste navegador.
analysis-pieces = Peças
analysis-clear = Limpar
analysis-to-move = Quem joga
analysis-edit-help = Escolha uma peça e toque no tabuleiro. Toque de novo para tirá-la.
analysis-white = Brancas
analysis-black = Pretas
analysis-analyse = Analisar
analysis-engine = Motor
analysis-depth = Prof. { $depth }
analysis-deeper = Pensar mais
analysis-stop = Parar
analysis-speed = { $nodes } nós/s
analysis-from-tables = Tabelas de finais
analysis-engine-settings = Ajustes do motor
analysis-endless = Pensar sem limite
analysis-lines = Linhas
analysis-all-lines = Todas
analysis-threads = Threads
analysis-hash = Tamanho do hash
analysis-best-lines = Melhores linhas
analysis-loses = Perde
analysis-draws = Empata
analysis-wins = Ganha
analysis-expected-lead = Vantagem esperada em pontos
analysis-owners = Sombrear de quem será cada ponto
analysis-often = jogado em { $share } das vezes
analysis-moves = Lances
analysis-no-moves = Jogue por qualquer um dos lados. As setas do teclado voltam e avançam.
analysis-play-on = Jogar daqui
analysis-edit = Editar posição
analysis-make-main = Tornar principal
analysis-prune = Apagar daqui
analysis-undo-prune = Desfazer exclusão
analysis-unstored = Este navegador não consegue guardar este trabalho: está cheio ou bloqueado, ou o trabalho é grande demais. Ele se perde ao recarregar a página.
analysis-share = Compartilhar e exportar
analysis-share-help = O link guarda esta posição e a sua linha. Um arquivo guarda também as variantes e a revisão.
analysis-lossy = Variantes, comentários, nomes e a revisão ficam de fora em: { $formats }.
analysis-left-ending = A linha principal já não termina onde o jogo terminou, por isso os arquivos saem sem o resultado.
analysis-no-storage = O armazenamento deste navegador está cheio ou desligado.
analysis-annotate = Anotação
analysis-comment = Comentário
analysis-glyph-1 = Boa jogada
analysis-glyph-2 = Jogada ruim
analysis-glyph-3 = Jogada brilhante
analysis-glyph-4 = Jogada péssima
analysis-glyph-5 = Jogada interessante
analysis-glyph-6 = Jogada duvidosa
analysis-draw = Desenhar setas e círculos
analysis-draw-help = Toque em dois lugares para uma seta, ou duas vezes no mesmo para um círculo.
analysis-erase = Apagar os desenhos
analysis-numbered = Numerar as pedras

## Studies: named sets of analysed games

studies-title = Estudos
studies-none = Um estudo é um conjunto de partidas com nome. Comece um com “Adicionar a um estudo” no tabuleiro, ou abra acima um que foi exportado.
studies-chapters =
    { $count ->
        [one] { $count } capítulo
       *[other] { $count } capítulos
    }
studies-add = Adicionar a um estudo
studies-study = Estudo
studies-new = Novo estudo
studies-name = Nome do estudo
studies-chapter-name = Nome do capítulo
studies-keep-games = Guardar como um estudo
studies-too-many = Um estudo recebe até { $most } partidas de um arquivo.
studies-rename = Renomear
studies-save = Salvar
studies-export = Exportar o estudo
studies-help = Para adicionar um capítulo, abra qualquer análise e toque em “Adicionar a um estudo”. O estudo fica só neste navegador, então exporte uma cópia.
studies-gone = Este navegador não tem esse estudo.
studies-remove-title = Remover “{ $title }”?
studies-remove-warning = As jogadas, as variantes e os comentários serão perdidos neste navegador.

## The opening explorer

explorer-title = Explorador de aberturas
explorer-source = Procurar em
explorer-files = Minha coleção
explorer-own = Minhas partidas
explorer-book = Livro do motor
explorer-move = Jogada
explorer-games = Partidas
explorer-results = Vitórias, empates, derrotas
explorer-reached = Partidas que chegaram a esta posição: { $count }
explorer-no-book = O livro não tem jogada aqui.
explorer-add-file = Adicionar um arquivo de partidas…
explorer-remove-warning = As partidas dele sairão do explorador. Seu arquivo não é alterado.

## Puzzles

puzzles-title = Problemas
puzzles-kind = Quais problemas
puzzles-rated = Do meu nível
puzzles-daily = Do dia
puzzles-own = Meus erros
puzzles-no-mistakes = Revise uma das suas partidas, e os erros dela esperarão por você aqui.
puzzles-unfetched = Não foi possível baixar os problemas. Verifique a conexão.
puzzles-rating = Seu rating em problemas: { $rating }
puzzles-puzzle-rating = Rating { $rating }
puzzles-returned = Você já errou este.
puzzles-asked = Encontre a melhor jogada.
puzzles-onward = Certo. Continue.
puzzles-judging = Conferindo…
puzzles-wrong = Não é essa.
puzzles-solved = Resolvido!
puzzles-shown = É assim que se joga.
puzzles-refutation = A resposta seria:
puzzles-left = Isso deixa você com { $chance } de chance de vencer.
puzzles-chance = vence { $chance } das partidas.
puzzles-solution = Solução:
puzzles-show = Mostrar a solução
puzzles-next = Próximo problema
puzzles-theme-combination = Combinação
puzzles-theme-sacrifices = Vários sacrifícios
puzzles-theme-long-capture = Tomada longa
puzzles-theme-crowning = Coroação
puzzles-theme-saving = Salvar a partida
puzzles-theme-endgame = Final
puzzles-theme-win = Vitória forçada
puzzles-theme-vcf = Quatros seguidos (VCF)
puzzles-theme-vct = Ameaças seguidas (VCT)
puzzles-theme-forbidden = Ponto proibido
puzzles-theme-defence = A única defesa
puzzles-theme-capture = Captura
puzzles-theme-escape = Fuga
puzzles-theme-mao-de-11 = Mão de onze
puzzles-theme-answer = Responder ao pedido
puzzles-theme-raise = Quando pedir
puzzles-theme-card = Qual carta

## The club: accounts, ratings and quick pairing

club-title = Clube
club-as-guest = Você é visitante. Registre um nome para guardar suas partidas e seu rating, e para jogar de outro aparelho.
club-signed-in = Você entrou como { $member }
club-claim = Registrar um nome
club-sign-in = Entrar
club-sign-out = Sair
club-name = Nome
club-password = Senha
club-new-password = Nova senha
club-password-help = Pelo menos 8 caracteres. Use uma que você não usa em outro lugar.
club-forgotten = Se você a esqueceu, peça uma nova a quem cuida do servidor.
club-change-password = Trocar a senha
club-download = Baixar meus dados
club-delete = Apagar meus dados
club-delete-warning = Seu nome, seus ratings e suas partidas contra robôs são apagados para sempre. As partidas com outras pessoas ficam com elas, sem o seu nome, e você abandona as que estão em jogo.
club-join-code = Código de entrada
club-enter = Acessar
club-ratings = Ratings
club-no-ratings = Nenhuma partida valendo rating ainda. Use o pareamento rápido, ou ligue “Valendo rating” nas opções de um jogo.
club-record = Vitórias: { $wins }, empates: { $draws }, derrotas: { $losses }
club-graph = O rating foi de { $from } a { $to }.
club-leaderboard = Ranking
club-rating = Rating
club-provisional = Um rating com interrogação se baseia em poucas partidas. Visitantes não aparecem.
club-quick = Pareamento rápido
club-quick-help = Uma partida valendo rating com alguém de força parecida, com 10 minutos mais 5 segundos por jogada.
club-seeking = Procurando jogadores…
club-nobody = Ninguém chegou ainda. Continue esperando, ou jogue com um robô.
club-play-bot = Jogar com um robô: { $bot }

## Tournaments

tournament-title = Torneios
tournament-none = Abra o link de um torneio para se inscrever. Com um nome registrado, você pode organizar um.
tournament-organise = Organizar um torneio
tournament-name = Nome do torneio
tournament-system = Sistema
tournament-swiss = Suíço
tournament-round-robin = Todos contra todos
tournament-rounds = Rodadas
tournament-pairs-help = Com quatro ou seis lugares, em Opções, as inscrições são de equipes fixas.
tournament-best-of-three = Melhor de três
tournament-no-show = Esperar um adversário ausente
tournament-over = Encerrado
tournament-enter = Inscrever-se
tournament-join-pair = Fazer dupla com { $partner }
tournament-needs-partner = falta a dupla
tournament-waiting = Você está no torneio. Sua próxima partida na página aparecerá aqui.
tournament-play = Jogar sua partida
tournament-withdraw = Desistir do torneio
tournament-withdraw-warning = Um confronto ainda sem resultado é perdido por W.O. Os resultados anteriores ficam.
tournament-withdrawn = desistiu
tournament-rejoin = Voltar ao torneio
tournament-organiser = Organização
tournament-pair = Emparceirar a rodada { $round }
tournament-all-met = Todos já se enfrentaram. Adicione uma inscrição ou encerre o torneio.
tournament-add = Adicionar inscrição
tournament-add-help = Para quem joga em uma mesa de verdade. Você lança os resultados.
tournament-remove-entry = Retirar inscrição
tournament-readmit = Readmitir inscrição
tournament-entry = Inscrição
tournament-finish = Encerrar o torneio
tournament-finish-warning = Nenhuma outra rodada poderá ser emparceirada. Os resultados ainda podem ser corrigidos.
tournament-standings = Classificação
tournament-points = Pontos
tournament-tie-breaks = O desempate segue as colunas depois dos pontos, e então as vitórias.
tournament-round = Rodada { $round }
tournament-bye = folga
tournament-forfeit = { $score } W.O.
tournament-result-of = Resultado da mesa { $board }
tournament-game = Partida { $number }
tournament-back = Ir ao torneio
tournament-projector = Para projetor
tournament-export-standings = Classificação em CSV
tournament-export-results = Resultados em CSV
tournament-export-games = As partidas

## The analysis board: Truco

analysis-truco-deal = Cartas dadas
analysis-truco-blind-card = Carta { $place }
analysis-truco-points = Tentos: { $team }
analysis-truco-leads = Quem é mão
analysis-truco-your-seat = Seu lugar
analysis-truco-pick-partners = Escolha as outras cartas do seu lado.
analysis-truco-pick-vira = Escolha a vira.
analysis-truco-pick-cards =
    { $left ->
        [1] Escolha sua última carta.
       *[other] Escolha suas { $left } cartas.
    }
analysis-truco-what-did =
    { $who ->
        [you] O que você fez?
       *[other] O que { $name } fez?
    }
analysis-envido-pick-muestra = Escolha a amostra.
analysis-envido-flor = Flor: { $name }
analysis-envido-counts = Se foi aceito, quanto cada um cantou?
analysis-envido-silent = Nada
analysis-envido-accept = Aceitar com estes pontos
analysis-truco-likely = { $name } pode ter

## The review of a game

review-title = Revisão
review-reviewing = Revisando
review-game = Jogo
review-lead = Vantagem esperada em pontos: { $lead }
review-graph = Chance de vitória: { $name }
review-inaccuracies =
    { $count ->
        [1] { $count } imprecisão
       *[other] { $count } imprecisões
    }
review-mistakes =
    { $count ->
        [1] { $count } erro
       *[other] { $count } erros
    }
review-blunders =
    { $count ->
        [1] { $count } erro grave
       *[other] { $count } erros graves
    }
review-unjudged = Nenhum lance foi avaliado. Uma decisão só pode ser avaliada se houve escolha e se as cartas de quem a tomou são conhecidas.
review-luck = Habilidade e sorte, em pontos de chance de vitória
review-decisions = Habilidade: custo das decisões
review-deals = Sorte: as próprias cartas
review-rest = Sorte: cartas ocultas, jogo alheio
review-inaccuracy = Imprecisão
review-mistake = Erro
review-blunder = Erro grave
review-slip = { $fault }: { $best } → { $played }
review-points-lost =
    { $count ->
        [1] { $fault }: perde 1 ponto
       *[other] { $fault }: perde { $count } pontos
    }
review-better = Melhor:
review-asked = Ache um lance melhor que este:
review-retry = Refazer
review-judging = Vamos ver…
review-good = Isso, é um bom lance!
review-bad = Há lance melhor.
review-other = O motor achou outro lance.
review-next-slip = Próximo
review-reveal = Mostrar
review-done = Pronto

## How to play. A rules-…-alt-… message describes a diagram.

rules-button = Regras
rules-title = Como jogar { $game }
rules-wins = Assim vence
rules-fails = Assim não vence
rules-allowed = Permitido
rules-forbidden = Proibido
rules-captures = Assim captura
rules-misses = Assim não captura
rules-goal = O objetivo
rules-turn = A jogada
rules-edge = A borda

## How to play: Truco

rules-truco-target = Ganha quem fizer { $points } tentos primeiro.
rules-truco-tricks = Você recebe três cartas. Cada um joga uma, e a maior faz a rodada e abre a seguinte. Quem faz duas rodadas leva a mão.
rules-truco-pairs = Seu parceiro senta à sua frente.
rules-truco-trios = Dois trios sentam intercalados.
rules-truco-alt-trick = Um 2 mata um rei
rules-truco-order = As cartas
rules-truco-weakest-first = Da mais fraca à mais forte: { $ranks }.
rules-truco-any-card = Jogue qualquer carta: não é preciso seguir o naipe.
rules-truco-alt-order = Uma carta de cada valor, em ordem
rules-truco-by-vira = Uma carta, a vira, fica aberta na mesa. As quatro cartas do valor seguinte matam todas as outras.
rules-truco-wrap-to-fours = Depois do 3 vem o 4.
rules-truco-wrap-to-queens = Depois do 3 vem a dama (Q).
rules-truco-suit-order = A mais fraca é a de ouros; depois vêm espadas, copas e paus, o zap.
rules-truco-fixed-manilhas = Quatro cartas matam todas as outras.
rules-truco-fixed-order = A mais fraca é o 7 de ouros; depois vêm a espadilha (ás de espadas), o 7 de copas e o zap (4 de paus).
rules-truco-alt-vira = A vira é um rei, então os ases são as manilhas
rules-truco-alt-fixed = As quatro manilhas, em ordem
rules-truco-ties = Empates
rules-truco-tie = Se as maiores cartas dos dois lados são iguais, a rodada empata.
rules-truco-after-tie = Aí, a primeira rodada que tiver vencedor decide a mão. Com três empates, ninguém pontua.
rules-truco-alt-tie = Dois 3 de naipes diferentes empatam
rules-truco-truco = Truco!
rules-truco-call = A mão vale { $plain }. Na sua vez, peça truco para valer { $raised }, mesmo blefando.
rules-truco-answer = O outro lado aceita, ou corre e dá a você o valor anterior.
rules-truco-answer-or-raise = O outro lado aceita, pede mais, ou corre e dá a você o valor anterior.
rules-truco-alternate = Nenhum lado aumenta duas vezes seguidas.
rules-truco-one-yes = A equipe só corre se todos correrem.
rules-truco-alt-stakes = Os valores da mão: { $stakes }
rules-truco-face-down = Carta coberta
rules-truco-hide = Depois da primeira rodada, você pode jogar uma carta coberta. Ela perde de qualquer carta aberta.
rules-truco-one-hides = Só um da equipe pode fazer isso em cada rodada.
rules-truco-alt-face-down = Uma carta coberta perde de uma dama
rules-truco-brink =
    { $score ->
        [11] Mão de onze
        [10] Mão de dez
       *[other] Mão de { $score }
    }
rules-truco-play-or-fold = Quem tem { $score } olha as cartas e decide: joga valendo { $raised }, ou corre e dá { $plain }.
rules-truco-partners-look = Os parceiros veem as cartas um do outro.
rules-truco-no-raising = Ninguém pode trucar.
rules-truco-alt-score = Placar de { $first } a { $second }
rules-truco-ferro = Mão de ferro
rules-truco-last-hand = Com { $score } para os dois lados, uma só mão decide, sem truco.
rules-truco-blind = É no escuro: ninguém vê uma carta antes de ela ser jogada.

## How to play: Truco with envido

rules-envido-ties = Se uma rodada empata, decide a primeira que tiver vencedor. Com três empates, ganha quem é mão, ou seja, quem jogou primeiro.
rules-envido-order = Da mais fraca à mais forte: { $ranks }.
rules-envido-matas = Acima delas vêm o 7 de ouros, o 7 de espadas, o 1 de paus e o 1 de espadas.
rules-envido-short-deck = O 1 de ouros e o 1 de copas ficam de fora.
rules-envido-alt-order = Um 3 e as quatro cartas que o matam
rules-envido-piezas = Uma carta, a amostra, fica aberta na mesa. O 10, o 11, o 5, o 4 e o 2 do naipe dela matam todas as outras, e o 2 é o maior. Se a amostra for uma dessas cartas, o 12 fica no lugar dela.
rules-envido-pieza-counts = No envido elas contam { $counts }, mais a melhor das suas outras cartas.
rules-envido-alt-piezas = A amostra é o 6 de copas, então cinco cartas de copas são as peças
rules-envido-count = Duas cartas do mesmo naipe contam { $bonus } mais os seus números; 10, 11 e 12 contam 0. Sem duas do mesmo naipe, conta a sua carta mais alta.
rules-envido-call = Antes da sua primeira carta, aposte nos seus pontos: Envido vale { $envido }, e Real envido vale { $real }.
rules-envido-falta =
    { $falta ->
        [half] Falta envido leva quem ganha até a metade da partida; depois, vale o que falta a quem está na frente.
       *[leader] Falta envido vale o que falta a quem está na frente.
    }
rules-envido-answer = O outro lado aceita, pede mais, ou corre e dá a você os pedidos anteriores, ou 1. No empate, ganha quem é mão ou joga antes.
rules-envido-alt-count = O 7 e o 5 de copas contam 32
rules-envido-flor = Três cartas do mesmo naipe são flor. É obrigatório cantar: ela vale { $points }, e não há envido.
rules-envido-pieza-flor = Duas peças também são flor, assim como uma peça com duas cartas do mesmo naipe.
rules-envido-flors = Se os dois lados têm flor, a maior ganha { $flors }, ou { $contraflor } com Contra-flor. Com Resto, ela vale como uma falta.
rules-envido-alt-flor = O 11, o 6 e o 2 de ouros são uma flor de 28
rules-envido-deck = Na sua vez, você pode ir ao baralho e entregar a mão. Se o seu lado não jogou nenhuma carta e nada foi pedido, isso custa 2.
rules-envido-duels-title = Testa
rules-envido-duels = Enquanto os dois lados têm menos de { $score }, joga-se de testa mão sim, mão não: cada um enfrenta quem senta à sua frente. Na testa, a falta vale { $falta }.

## How to play: five in a row. A $side is X, O or one of the gomoku-colour-… messages.

rules-gomoku-line-up = Ganha quem alinhar cinco peças primeiro: na horizontal, na vertical ou na diagonal.
rules-gomoku-five-beats-bans = Três tipos de lance são proibidos a quem joga de { $side }, a menos que formem exatamente cinco.
rules-gomoku-alt-five = Cinco peças na diagonal
rules-gomoku-starts = Começa quem joga de { $side }.
rules-gomoku-place = Cada um, na sua vez, põe uma peça em qualquer lugar livre do tabuleiro de { $width }×{ $height }.
rules-gomoku-full = Tabuleiro cheio é empate.
rules-gomoku-alt-turn = Uma terceira peça é posta ao lado de outras duas
rules-gomoku-swap2 = Um começo justo: Swap2
rules-gomoku-lay-three = O primeiro jogador põe três peças: { $first }, { $second }, { $first }.
rules-gomoku-pick-or-add = O segundo escolhe um lado, ou põe mais duas e deixa o primeiro escolher.
rules-gomoku-moves-next = Depois é a vez de quem joga de { $side }.
rules-gomoku-alt-swap2 = Duas peças de um lado e uma do outro
rules-gomoku-renju-opening = Um começo justo: { $opening }
rules-gomoku-soosyrv-three = O primeiro põe três pedras: no centro, no 3×3 central e no 5×5 central. O outro escolhe um lado.
rules-gomoku-soosyrv-four = As brancas jogam em qualquer ponto e pedem de uma a oito ofertas. O outro escolhe um lado de novo, e as pretas oferecem esse número de quintos lances.
rules-gomoku-taraguchi-four = As cinco primeiras pedras ficam no centro e depois no 3×3, 5×5, 7×7 e 9×9 centrais. Depois de cada uma, o outro escolhe um lado.
rules-gomoku-taraguchi-five = Depois da quarta pedra, as pretas podem, em vez disso, manter a cor e oferecer dez quintos lances, em qualquer ponto.
rules-gomoku-keep = As brancas ficam com uma das ofertas e então fazem o sexto lance.
rules-gomoku-same-offers = Duas ofertas não podem ser simétricas.
rules-gomoku-passing = A partir do sétimo lance, pode-se passar a vez. Dois passes seguidos empatam.
rules-gomoku-blocked = Pontas fechadas
rules-gomoku-blocked-fails = Cinco com uma peça adversária em cada ponta não vencem. Basta uma ponta livre.
rules-gomoku-alt-both-ends = Cinco, com as duas pontas fechadas
rules-gomoku-alt-one-end = Cinco, com uma ponta fechada
rules-gomoku-edge-open = A borda do tabuleiro não fecha uma linha.
rules-gomoku-edge-blocks = A borda do tabuleiro fecha uma linha, como uma peça adversária.
rules-gomoku-alt-edge = Cinco entre a borda e uma peça adversária
rules-gomoku-six = Seis ou mais
rules-gomoku-six-wins = Uma linha mais longa também vence.
rules-gomoku-six-fails = Uma linha mais longa não vence. Têm de ser exatamente cinco.
rules-gomoku-six-always-wins = Uma linha mais longa vence, mesmo com as duas pontas fechadas.
rules-gomoku-six-wins-unblocked = Uma linha mais longa também vence, a menos que as duas pontas estejam fechadas.
rules-gomoku-no-six = Quem joga de { $side } não pode alinhar seis ou mais.
rules-gomoku-free-side = Quem joga de { $side } joga onde quiser, e vence também com uma linha mais longa.
rules-gomoku-alt-six = Seis em linha
rules-gomoku-alt-six-blocked = Seis, com as duas pontas fechadas
rules-gomoku-alt-six-for = Um lance que alinha seis para quem joga de { $side }
rules-gomoku-threes = Três duplo
rules-gomoku-no-threes = Quem joga de { $side } não pode formar dois três abertos num só lance.
rules-gomoku-open-three = Um três aberto pode virar quatro com espaço para vencer nas duas pontas.
rules-gomoku-alt-threes = O ponto onde dois três abertos se cruzariam
rules-gomoku-fours = Quatro duplo
rules-gomoku-no-fours = Quem joga de { $side } não pode formar dois quatros num só lance.
rules-gomoku-four = Um quatro está a um lance de virar cinco.
rules-gomoku-alt-fours = O ponto onde dois quatros se cruzariam

## How to play: draughts. Every count of moves here is a multiple of five, or 16.

rules-draughts-take-all = Capture todas as peças do adversário, ou deixe-o sem lance.
rules-draughts-white-starts = As brancas começam.
rules-draughts-black-starts = As pretas começam.
rules-draughts-alt-start = A posição inicial, nas casas escuras do tabuleiro de { $side }×{ $side }
rules-draughts-step = Mova uma peça. A peça comum, a pedra, anda uma casa para a frente, na diagonal.
rules-draughts-alt-forwards = Uma pedra anda para a frente
rules-draughts-alt-backwards = Uma pedra anda para trás
rules-draughts-capturing = A captura
rules-draughts-jump = Salte sobre uma peça adversária até a casa livre logo atrás.
rules-draughts-must-capture = Capturar é obrigatório, e a tomada continua enquanto for possível.
rules-draughts-alt-both-jumps = Uma pedra toma duas peças num só lance
rules-draughts-alt-halfway = A pedra para depois do primeiro salto
rules-draughts-backwards = Para trás
rules-draughts-also-backwards = A pedra também captura para trás.
rules-draughts-only-forwards = A pedra nunca captura para trás.
rules-draughts-alt-jump-back = Uma pedra captura para trás
rules-draughts-choice = Qual captura?
rules-draughts-take-most = Vale a lei da maioria: tome o maior número de peças. A dama conta o mesmo que a pedra.
rules-draughts-take-any = Escolha qualquer captura, mesmo a menor.
rules-draughts-alt-takes-two = Uma pedra pode tomar uma peça ou duas, e toma duas
rules-draughts-alt-takes-one = A pedra toma só uma
rules-draughts-kings = A dama
rules-draughts-crowning = A pedra que para na última fileira vira dama.
rules-draughts-kings-fly = A dama anda quantas casas quiser na diagonal, também para trás, e captura de longe.
rules-draughts-kings-step = A dama anda e captura como a pedra, mas também para trás.
rules-draughts-alt-flight = Uma dama anda quatro casas
rules-draughts-alt-swoop = Uma dama toma uma peça distante
rules-draughts-alt-king-step = Uma dama anda para trás
rules-draughts-far-row = Captura até a última fileira
rules-draughts-stays-man = Se a pedra pode seguir capturando dali, deve seguir, e não vira dama.
rules-draughts-goes-on-as-king = A pedra vira dama na hora, e segue capturando como dama.
rules-draughts-crowned-and-stops = A pedra vira dama, e o lance termina ali.
rules-draughts-alt-stays-man = Uma pedra passa pela última fileira capturando, sem virar dama
rules-draughts-alt-goes-on-as-king = Uma pedra salta até a última fileira e, já dama, toma uma peça distante
rules-draughts-alt-stops = Uma pedra salta até a última fileira e para, já dama, ao lado de outra peça adversária
rules-draughts-draws = Empates
rules-draughts-repetition = A mesma posição três vezes é empate.
rules-draughts-king-moves = Após { $moves } lances de cada lado só com damas, sem captura, é empate.
rules-draughts-endings = Quando os dois lados têm dama, estes finais têm prazo para a vitória:
rules-draughts-two-against-one = Uma ou duas peças contra uma: { $moves } lances
rules-draughts-two-against-two = Duas damas contra duas peças: { $moves } lances
rules-draughts-three-against-one = Três peças contra uma: { $moves } lances
rules-draughts-long-diagonal = Três contra uma na grande diagonal: { $moves } lances
rules-draughts-three-kings = Três ou mais damas contra uma: { $moves } lances
rules-draughts-few-pieces = Sem captura nem coroação: { $five } lances com 4–5 peças ao todo, { $seven } com 6–7

## How to play: Dots

rules-dots-most-points = Cada ponto capturado vale 1, e vence quem somar mais.
rules-dots-base-dot = Um ponto que fez parte de um cerco com captura vale { $points }.
rules-dots-lost-dot = Cada ponto que você perde custa { $points }.
rules-dots-komi = O segundo jogador começa com { $points } no placar.
rules-dots-ends = Joga-se até encher a folha, ou até todos aceitarem parar e contar.
rules-dots-alt-goal = Um cerco com três pontos adversários dentro
rules-dots-place = Cada um, na sua vez, marca um ponto em qualquer cruzamento livre da folha de { $width }×{ $height }.
rules-dots-head-start = Estes pontos já estão lá desde o início.
rules-dots-all-prey = Todas as outras cores são adversárias.
rules-dots-alt-first-dot = Um ponto, onde duas linhas se cruzam
rules-dots-alt-start = Os pontos iniciais, em quadrados de cores misturadas
rules-dots-capturing = A captura
rules-dots-surround = Cerque pontos adversários com os seus, ligados na horizontal, na vertical ou na diagonal.
rules-dots-at-once = O cerco captura na hora.
rules-dots-when-you-choose = Você mesmo traça o cerco, nessa jogada ou mais tarde.
rules-dots-closed-for-good = Ninguém mais joga dentro dele.
rules-dots-alt-closed = Quatro pontos cercam um ponto adversário
rules-dots-alt-gap = Um cerco com uma brecha
rules-dots-edge-is-safe = A borda não é parede. Um ponto nela, ou ligado a ela na horizontal ou na vertical, está salvo para sempre.
rules-dots-alt-edge = Dois pontos encurralados contra a borda
rules-dots-trap = Armadilhas
rules-dots-trap-closes = Um cerco vazio não vale nada. Mas um ponto adversário posto dentro dele é capturado, a menos que esse lance também capture.
rules-dots-alt-trap = Um ponto entra num cerco vazio e é capturado
rules-dots-pools = Áreas
rules-dots-pools-count = Ao parar e contar, os cercos que não foram traçados também capturam.
rules-dots-halves = Cada cruzamento livre numa área dessas vale ½.
rules-dots-alt-pool = Uma área com dois cruzamentos livres, que vale 1
rules-dots-rescue = Resgate
rules-dots-go-free = Cerque um cerco adversário: os pontos dele são capturados, e os seus lá dentro ficam livres.
rules-dots-alt-rescue = Um cerco em volta de um cerco adversário menor e do seu prisioneiro
rules-dots-grounding = Aterramento
rules-dots-may-ground = Com muita vantagem, encerre o jogo: aterre em vez de jogar.
rules-dots-grounding-cost = Seus pontos não ligados à borda contam como capturados, e os prisioneiros deles ficam livres.
rules-dots-alt-grounding = Quatro pontos estão ligados à borda, e dois soltos seriam perdidos

## An error that has only English words

error-untranslated = erro (em inglês): { $error }

## Errors: their parts. See docs/develop/languages.md.

error-within = { $what }: { $why }
error-game = jogo { $number }
error-line = linha { $line }
error-column = linha { $line }, coluna { $column }
error-move = lance { $number } ({ $mv })
error-choose-from = { $why }; escolha entre: { $choices }
error-white = brancas
error-black = pretas
error-resignation = desistência
error-time = tempo
error-agreement = acordo
error-forfeit = W.O.

## Errors: the server and its tables

error-not-now = não dá para fazer isso agora
error-too-many = é muita coisa de uma vez; espere um pouco
error-no-such-game = esse jogo não existe
error-unreadable-game = não foi possível ler o jogo
error-table-stopped = esta mesa parou
error-table-not-opened = não foi possível abrir a mesa
error-tables-in-use = as { $most } mesas estão ocupadas; tente mais tarde
error-database-stopped = o banco de dados parou
error-disk-full = o disco do servidor está cheio, e nada mais pode ser salvo
error-disk-failing = o disco do servidor está com defeito ou cheio
error-database-damaged = o banco de dados está danificado ({ $detail })
error-database-locked = não é possível gravar no banco de dados
error-database-failed = o banco de dados falhou ({ $detail })
error-not-a-request = pedido inválido ({ $detail }); recarregue a página
error-hello-first = a conexão não foi iniciada; recarregue a página
error-banned = quem cuida do servidor baniu você
error-muted = quem cuida do servidor silenciou você
error-club-closed = este clube é fechado; informe o código de entrada
error-wrong-join-code = esse não é o código de entrada
error-name-claimed = esse nome é de um membro; escolha outro, ou entre na sua conta
error-name-reserved = esse nome não pode ser registrado
error-claimed-already = você já registrou um nome
error-password-length = uma senha tem de { $least } a { $most } caracteres
error-wrong-password = o nome ou a senha está errada
error-no-such-member = ninguém registrou esse nome
error-in-rated-game = termine ou abandone antes sua partida valendo rating; ela está em Minhas partidas
error-two-sides = isso exige um jogo entre dois lados
error-rated-bot = os únicos robôs de uma partida valendo rating são os níveis
error-rated-people = uma partida valendo rating tem uma pessoa em cada tela
error-rated-position = uma partida valendo rating não pode começar de uma posição
error-members-only = registre um nome antes, para que o torneio continue seu
error-no-such-tournament = esse torneio não existe
error-swiss-rounds = um suíço tem de 1 a { $most } rodadas
error-organiser-only = só a organização pode fazer isso
error-tournament-over = o torneio acabou
error-name-entered = alguém já se inscreveu com esse nome
error-most-entries = um torneio aceita até { $most } inscrições
error-no-game-due = você não tem partida para jogar na página agora
error-no-such-code = nenhuma mesa espera jogadores com esse código
error-join-first = entre numa mesa primeiro
error-not-explained = só dá para abrir uma jogada do computador numa mão encerrada
error-table-damaged = a mesa salva está danificada: { $why }
error-table-misfit = os lugares não combinam com o jogo
error-table-newer = a mesa salva é da versão { $version }; exige um Folkplay mais novo
error-seat-taken = esse lugar está ocupado
error-thinking-time = o tempo para pensar vai de { $least } a { $most } ms
error-clock = o relógio vai de { $least } a { $most } ms
error-increment = o acréscimo vai de { $least } a { $most } ms
error-seat-count = este jogo tem { $wanted } lugares, não { $given }
error-one-screen = uma mesa de uma só tela não tem lugares livres
error-mid-game = só uma mesa de uma tela pode começar no meio do jogo
error-too-much = é muita coisa para enviar agora; tente de novo, ou com um arquivo menor
error-analysis-failed = a análise falhou
error-most-moves = aqui, um jogo pode ter até { $most } lances
error-main-line = a linha principal de um jogo pode ter no máximo { $most } lances
error-quota = por extenso, os jogos ocupam mais de { $megabytes } MB e { $times } vezes o tamanho do arquivo; divida-o
error-sgf-nested = as variantes de variantes podem ter no máximo { $most } níveis
error-sgf-parts = um jogo pode ter no máximo { $most } propriedades e variantes
error-name-length = um nome deve ter de 1 a { $most } caracteres, numa linha
error-message-length = uma mensagem deve ter de 1 a { $most } caracteres, numa linha

## Errors: games, options and turns

error-unknown-game = jogo desconhecido { $text }
error-unknown-player = jogador desconhecido { $text }
error-unknown-player-of = { $game } não tem o jogador { $text }
error-unknown-format = { $game } não tem o formato { $text }
error-unknown-option = { $game } não tem a opção { $text }
error-no-choices = { $why }; não há o que escolher
error-unknown-value = valor desconhecido para { $option }: { $text }
error-number = { $option } é { $value }; use um número de { $least } a { $most }
error-option-empty = a opção { $text } não tem valor; escreva nome:chave=valor,chave=valor
error-option-twice = a opção { $text } aparece duas vezes
error-option-extra = a opção { $text } passa do limite de opções
error-board-limit = um tabuleiro de { $size } está fora do limite; cada lado vai de { $least } a { $most }
error-not-a-size = { $text } não é um tamanho; escreva 15, ou LARGURAxALTURA com lados de { $least } a { $most }
error-off-board = { $point } está fora do tabuleiro, que vai de 0,0 a { $last }
error-off-board-from-1 = { $point } está fora do tabuleiro, que vai de 1,1 a { $last }
error-off-board-from-a1 = { $point } está fora do tabuleiro, que vai de a1 a { $last }
error-not-a-point = { $text } não é um ponto; escreva x,y como em 7,7, ou h8
error-for-another = o lugar { $seat } não pode jogar pelo lugar { $other }
error-over = o jogo já acabou
error-ended = o jogo acabou por { $what }
error-no-such-winner = o vencedor é o lado { $side }, que não existe neste jogo
error-deal-due = é hora de dar as cartas
error-deal-due-first = é hora de dar as cartas, e ninguém pode jogar
error-turn = é a vez do lugar { $due }, não do { $seat }
error-turn-of-two = é a vez do lugar { $due } ou { $other }, não do { $seat }
error-not-a-seat = { $text } não é um lugar; eles vão de 1 a { $seats }
error-no-move = este lugar não tem lance a fazer
error-other-game = este jogador é de outro jogo
error-no-passing = não é permitido passar

## Errors: files

error-no-such-file = esse arquivo não existe
error-file-large = o arquivo passa de { $size } MB; divida-o
error-file-long = o arquivo tem mais de { $most } jogos; divida-o
error-most-games = aqui, um arquivo pode ter até { $most } jogos
error-file-damaged = o arquivo chegou danificado
error-no-ballots = não há abertura deste jogo para sortear
error-other-ballots = a lista é de { $game }
error-file-binary = o arquivo é binário, ou UTF-16 sem BOM; salve-o como texto UTF-8
error-file-empty = o arquivo está vazio; formatos aceitos: { $formats }
error-file-unknown = o arquivo não tem jogo em formato conhecido; formatos aceitos: { $formats }
error-file-no-game = o arquivo não tem nenhum jogo
error-not-a-record = não é um registro de jogo: { $why }
error-record-newer = o registro é da versão { $version }; exige um Folkplay mais novo
error-sgf-tag = SGF não aceita uma etiqueta chamada { $text }
error-pdn-tag = PDN não aceita uma etiqueta chamada { $text }
error-sgf-point = { $text } não é um ponto; escreva duas letras, como cd
error-sgf-game = GM { $number } não é { $what }, que é GM[{ $proper }]
error-five-in-a-row = cinco em linha
error-sgf-deep = as variantes têm mais de { $most } níveis
error-sgf-too-deep = as variantes têm mais de { $most } níveis
error-sgf-open-tree = este '(' nunca é fechado com ')'
error-sgf-open-value = este '[' nunca é fechado com ']'
error-sgf-expected = esperava-se '(' ou ')', mas há { $text }
error-sgf-expected-more = esperava-se ';', uma propriedade, '(' ou ')', mas há { $text }
error-sgf-value = { $text } precisa de um valor entre [colchetes]

## Errors: five in a row

error-gomoku-taken = { $point } está ocupado; escolha um ponto vazio
error-gomoku-no-choice = { $choice } é uma escolha de abertura, e não é hora dela; jogue num ponto
error-gomoku-choose = é hora de escolher a cor; diga { $one } ou { $other }
error-gomoku-choose-of-three = é hora de escolher a cor; diga { $one }, { $other } ou { $third }
error-gomoku-name = falta dizer o número de ofertas; diga de name:1 a name:8
error-gomoku-zone = esta pedra deve ficar no quadrado { $side }x{ $side } em torno de { $centre }
error-gomoku-same-offer = { $point } é a mesma oferta que { $other }
error-gomoku-keep = fique com uma das ofertas: { $offers }
error-gomoku-renju-opening = a abertura { $opening } exige as regras do renju e um tabuleiro de { $least } ou mais
error-gomoku-lib = a biblioteca está danificada
error-gomoku-lib-large = a biblioteca tem mais de { $most } lances
error-gomoku-rif = a base de dados está danificada: { $error }
error-no-explorer = um jogo de cartas não tem aberturas para explorar
error-gomoku-forbidden = { $point } é proibido para as pretas ({ $what }); escolha outro ponto
error-gomoku-overline = seis ou mais
error-gomoku-double-four = quatro duplo
error-gomoku-double-three = três duplo
error-gomoku-both-win = os dois lados têm uma linha vencedora
error-gomoku-position = uma posição são linhas de 0, N e B separadas por /, como 00N00/00B00/...
error-gomoku-rows = o número de linhas da grade é { $rows }, não { $height }
error-gomoku-cells = o número de casas na linha { $row } é { $cells }, não { $width }
error-gomoku-cell = a linha { $row } da grade tem { $text }; escreva 0 (vazio), N (pretas) ou B (brancas)
error-gomoku-side = { $text } não diz quem joga; escreva N ou B
error-gomoku-grid-mover = uma grade não pode dizer de quem é a vez ({ $what }); converta para sgf
error-gomoku-cannot-hold = { $format } não comporta { $what }; converta para sgf
error-gomoku-pos-string = um texto pos
error-gomoku-pos-cannot-hold = um texto pos não comporta { $what }; converta para sgf
error-gomoku-opening-list = uma lista de aberturas
error-gomoku-set-up = uma posição montada
error-gomoku-swap2 = um passe ou as escolhas de uma abertura
error-gomoku-no-moves = um jogo sem lances
error-gomoku-far-column = um lance além da 26ª coluna
error-gomoku-offsets = { $text } não é uma lista de pares dx,dy
error-gomoku-offsets-misfit = { $text } não cabe num tabuleiro de tamanho { $size }
error-gomoku-offsets-short = uma lista de aberturas precisa de dois lances ou mais; converta para sgf
error-gomoku-psq-move = { $text } não é um lance; escreva x,y,ms
error-gomoku-late-set-up = as pedras iniciais devem vir antes do primeiro lance
error-gomoku-twice = dois lances seguidos ({ $what }), mas não se pode passar; a vez é de: { $due }

## Errors: draughts

error-draughts-not-a-move = { $text } não é um lance; escreva como 22-18, c3-d4 ou 13x15
error-draughts-not-a-square = { $text } não é uma casa escura; escreva de 1 a { $last }, ou um nome como c3
error-draughts-several = há várias capturas assim; escreva o caminho: { $routes }
error-draughts-no-piece = as { $what } não têm peça em { $square }
error-draughts-cannot-go = a peça em { $from } não pode ir para { $to }
error-draughts-wrong-way = a captura não segue esse caminho
error-draughts-most = pela lei da maioria, é obrigatório tomar { $most } peças
error-draughts-go-on = a captura deve continuar a partir de { $square }
error-draughts-compulsory = a captura é obrigatória
error-draughts-uncrowned = a pedra das { $what } em { $square } está na linha de coroação; faça dela uma dama
error-draughts-no-pieces = a posição não tem peças
error-draughts-fen-part = { $text } não cabe num FEN; escreva como { $example }
error-draughts-two-pieces = há duas peças em { $square }
error-draughts-range = o intervalo { $text } está invertido
error-draughts-position = { $text } não é uma posição; escreva um FEN como W:W21,K22:B1,2, ou { $count } letras entre P, D, p, d e -
error-draughts-which-variant = falta o GameType, e várias variantes servem: { $variants }; indique o jogo, como draughts:variant={ $example }
error-draughts-no-variant = nenhuma variante serve; na variante { $variant }
error-draughts-unsupported = não há suporte para { $what }; o Folkplay joga 20 (internacional), 21 (inglesa), 25 (russa) e 26 (brasileira)
error-draughts-variant = a variante { $text }
error-draughts-game-type = GameType { $text }
error-draughts-named-type = a variante { $kind } (GameType { $number })
error-draughts-open-variation = uma variante não foi fechada; acrescente o )
error-draughts-open-comment = um comentário não foi fechado; acrescente o { "}" }
error-draughts-stray-bracket = um ) não fecha nenhuma variante
error-draughts-tags = um jogo pode ter no máximo { $most } etiquetas
error-draughts-words = um jogo pode ter no máximo { $most } palavras
error-draughts-deep = as variantes podem ter no máximo { $most } níveis
error-draughts-not-a-position = uma posição não contém lances nem outro jogo; abra-a como arquivo
error-draughts-other-variant = a posição é da variante { $stated }, e não { $variant }; escolha o jogo, como em draughts:variant={ $wanted }
error-draughts-no-fen = a posição não tem a etiqueta FEN
error-draughts-not-a-tag = { $text } não é uma etiqueta; escreva [Nome "valor"]

## Errors: Dots

error-dots-taken = { $point } está ocupado; escolha um ponto livre
error-dots-in-base = { $point } fica dentro de uma base; escolha um ponto livre
error-dots-counted = só se conta o jogo quando todos aceitam parar
error-dots-no-chains = nas regras { $rules } a captura é automática; não escreva cadeia
error-dots-no-grounding = nas regras { $rules } não se aterra; em rules=russian, sim
error-dots-after-ground = nada pode vir depois de ground
error-dots-chain-short = uma cadeia precisa de ao menos quatro pontos
error-dots-chain-twice = a cadeia passa duas vezes por { $point }
error-dots-chain-jumps = a cadeia pula de { $from } para { $to }, que não são vizinhos
error-dots-chain-crosses = a cadeia se cruza entre { $from } e { $to }
error-dots-chain-dead = a cadeia precisa de um ponto vivo em { $point }
error-dots-chain-colours = a cadeia tem duas cores: os pontos em { $one } e { $other } diferem
error-dots-chain-empty = a cadeia não cerca nenhum ponto adversário
error-dots-chain-owner = só o dono de uma cadeia pode declará-la
error-dots-chain-shares = uma cadeia só pode ter um ponto em comum com uma base antiga dentro dela
error-dots-not-a-chain = { $text } não é uma cadeia; escreva duas letras por ponto
error-dots-komi = o komi é { $komi }; use um múltiplo de 0.5 de { $least } a { $most }
error-dots-km = KM é { $komi }; escreva um múltiplo de 0.5 de { $least } a { $most }
error-dots-for-two = as regras { $rules } são para dois; { $seats } lugares exigem rules=classic
error-dots-start = start={ $start } não cabe num tabuleiro de { $size }
error-dots-not-sgf = { $text } não é SGF; escreva uma posição como { $example }
error-dots-has-moves = uma posição não tem lances; escreva como { $example }
error-dots-colour = { $text } não é B nem W
error-dots-set-up-twice = { $point } aparece duas vezes na posição
error-dots-late-set-up = os pontos iniciais devem vir antes do primeiro lance
error-dots-erased = AE retira pontos, mas um ponto nunca sai da folha
error-dots-undeclared = nas regras { $rules } a captura é automática, e a cadeia de { $point } não forma base; capturas declaradas exigem RU[polish], ou rules=polish num arquivo sem RU
error-dots-pools-twice = estas áreas aparecem duas vezes
error-dots-pools = as áreas são cadeias, cada uma depois de um ponto final
error-dots-pool-colour = a área de { $point } é da outra cor
error-dots-two-colours = o SGF tem duas cores; grave { $seats } lugares em json
error-dots-unplayed = o Folkplay não joga { $rule }, em que { $what }
error-dots-penalised = cercar os próprios pontos é punido
error-dots-area = a área pontua
error-dots-wall = a borda é uma parede
error-dots-other-bases = as bases se formam de outro jeito
error-dots-house = um cerco vazio vira base

## Errors: Truco

error-truco-not-a-card = { $text } não é uma carta; escreva um valor de 4567QJKA23 e um naipe o, e, c ou p, como 7e
error-truco-not-a-move = { $text } não é uma jogada; escreva uma carta (7e, 7e-down, card1), raise, accept, fold ou uma distribuição
error-truco-position = { $text } não é uma posição; escreva dois placares de 0 a { $most } e o lugar de quem é mão (1 a { $seats }), como 10-4/2
error-truco-deal = uma distribuição é a vira, depois três cartas por lugar: { $example }
error-truco-deal-due = é hora de dar as cartas, como em { $example }
error-truco-hands = uma distribuição precisa de { $seats } mãos, não { $given }
error-truco-vira-first = no modo { $mode }, a distribuição começa pela vira
error-truco-no-vira = o modo { $mode } não tem vira; escreva - no lugar
error-truco-short-deck = o baralho { $mode } não tem { $card }, só Q J K A 2 3
error-truco-card-twice = a carta { $card } já saiu nesta mão, e o baralho só tem uma
error-truco-choose-from = { $why }; o lugar { $seat } pode escolher entre: { $choices }
error-truco-no-raise = não há truco a responder
error-truco-answer-first = é preciso responder antes de jogar uma carta
error-truco-blind-up = no escuro não se joga carta coberta
error-truco-blind-place = no escuro a carta é escolhida pela posição
error-truco-not-held = a carta { $card } não está na mão
error-truco-played = card{ $place } já foi jogada
error-truco-seen = já se sabe que essa carta é { $card }
error-truco-unseen = { $mv } só indica uma carta não vista; diga qual carta jogar
error-truco-unjudged = não dá para julgar a rodada sem que a distribuição diga as cartas abertas
error-truco-hand-not-over = a mão atual ainda não acabou
error-truco-eleven = ninguém pode trucar quando um lado está a uma mão de vencer
error-truco-no-reraise = retrucar está desativado
error-truco-twelve = não há nada acima de doze
error-truco-raise-twice = um lado não pode trucar duas vezes seguidas
error-truco-first-up = na primeira rodada não se joga coberta
error-truco-one-down = só um da equipe pode jogar coberta em cada rodada

## Errors: Truco with envido

error-envido-muestra-flor = a amostra exige flor=on
error-envido-no-duels = a testa exige seis lugares e os dois placares abaixo da opção duels
error-envido-not-a-move = { $text } não é uma jogada; escreva uma carta (7e), raise, accept, fold, envido, real, falta, flor, contraflor, resto, deck ou uma distribuição
error-envido-not-said = { $text } não é um canto de pontos; escreva, para cada lugar, os pontos, ok ou -, como said:23,ok,-,26
error-envido-muestra-first = a distribuição começa pela amostra
error-envido-no-muestra = este jogo não tem amostra; escreva - no lugar
error-envido-short-deck = o baralho de 38 não tem { $card }
error-envido-flor-first = é preciso cantar a flor primeiro
error-envido-no-flor = não há flor a cantar
error-envido-no-flors = isso só responde à flor do outro lado
error-envido-no-call = não há pedido a responder
error-envido-not-higher = { $call } não serve de resposta a { $last }
error-envido-too-late = o envido só se abre uma vez, antes da própria primeira carta, de qualquer flor e de qualquer truco aceito
error-envido-four = não há nada acima de quatro
error-envido-answer-first = é preciso responder primeiro
error-envido-no-counts = não se cantam pontos depois de um truco
error-envido-counts-unknown = faltam os pontos das mãos ocultas, como em: accept said:23,ok
error-envido-counts-wrong = { $said } não pode ter sido cantado com estas cartas
error-envido-no-holding = não há cartas que batam com o que o lugar { $seat } jogou e cantou
error-envido-unseen = { $mv } fala de cartas não vistas, então só pode constar de um registro de jogo
