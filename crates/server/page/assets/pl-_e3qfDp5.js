var e=`### Folkplay: Polski. docs/develop/languages.md says how to correct this file.
### Translated from en.ftl by a language model, and not checked by a native speaker.

## Everywhere

language = Język
tagline = Gry ze szkolnej ławki i z baru na rogu. Przysiądź się.
reconnecting = Brak połączenia. Ponawiam próbę…
move-pending = Brak połączenia. Twój ruch zostanie wysłany, gdy połączenie wróci.
move-not-played = Twój ruch nie został wykonany: sytuacja w grze zmieniła się, gdy nie było połączenia.
loading = Wczytywanie gry…
saving = Zapisywanie do gry offline
unstored = Ta przeglądarka nie zapisuje partii: brak miejsca albo zgody. Możesz grać dalej, ale przepadną po zamknięciu strony.
unfetched = Tę grę trzeba raz pobrać. Połącz się z internetem i spróbuj ponownie.
crashed = Silnik zawiódł. Odśwież stronę, aby grać dalej.
close = Zamknij
remove = Usuń
keep = Zachowaj
you = Ty

## Home, and setting up a game

lobby = Ze znajomymi
past-games = Moje partie
take-part = Weź udział w badaniu
play = Graj
game-button = { $label }: { $game }
back-to = Wróć do partii: { $game }
options = Opcje
the-game = Gra
who-plays = Kto gra
fine-tuning = Szczegóły
no-answer = Połączenie zostało przerwane przed odpowiedzią.
rated = Rankingowa
rated-help = Bez podpowiedzi, cofania i zastępstw, bez analizy do końca partii. Botami są poziomy.
guest = gość
screen-unfetched = Nie udało się pobrać tej części strony. Sprawdź połączenie.
reload = Odśwież
ballots = Otwarcie
ballots-help = Każde otwarcie gra się dwa razy, w rewanżu ze zmianą kolorów.
ballots-none = Od początku
ballots-level = Wylosuj wyrównane
ballots-list = Wylosuj z mojej listy
seat = Miejsce { $seat }
played-by = Gra
person = Człowiek
open-seat = Wolne miejsce
access = Stół
access-screen = Ten ekran
access-private = Na zaproszenie
access-public = W poczekalni
access-screen-help = Gracie na zmianę na tym urządzeniu.
access-private-help = Znajomi dołączają lub oglądają przez link, kod QR albo krótki kod.
access-public-help = Każdy na tym serwerze może zająć wolne miejsce lub oglądać.
clock = Zegar
no-clock = Bez zegara
time-control =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s na ruch
    }
name = Imię
your-name = Twoje imię
numbered-player = Gracz { $seat }
thinking-time = Czas namysłu silnika
seconds = { $seconds } s na ruch
pace = Tempo
pace-relaxed = Spokojne
pace-normal = Zwykłe
pace-brisk = Szybkie
pace-instant = Bez przerw
position = Pozycja początkowa
start = Zacznij grę
open-table = Otwórz stół

## At the table

all-games = Wszystkie gry
gone-title = Nie ma takiego stołu
gone-why = Link jest błędny albo wszyscy wyszli przed początkiem gry.
offer-undo = Cofnij
offer-hint = Rada
offer-stop = Remis
offer-resign = Poddaj
offer-pause = Pauza
offer-resume = Wznów
offer-hurry = Graj już
offer-rematch = Rewanż
queda = Queda: do dwóch wygranych partii
queda-score = Queda: { $wins }
queda-won = Queda rozstrzygnięta: { $team }
next-match = Następna partia
count = Policz
accept = Przyjmij
decision-of = Jak decyduje { $name }
resign-title =
    { $who ->
        [you] Poddać partię?
       *[other] { $name }: poddać partię?
    }
resign-warning =
    { $sides ->
        [2] Partia skończy się wygraną drugiej strony.
       *[other] Partia się skończy, a wygra ten z pozostałych, kto prowadzi.
    }
resign-yes = Poddaj się
draw-title =
    { $who ->
        [you] Proponujesz remis
       *[other] { $name } proponuje remis
    }
draw-warning = { $other }, czy się zgadzasz? Partia skończy się od razu.
draw-yes = Przyjmij remis
count-title = Zakończyć i policzyć?
count-warning =
    { $people ->
        [0] Jeśli policzyć teraz, { $forecast }.
       *[other] Jeśli policzyć teraz, { $forecast }. { $others }, zgoda?
    }
count-agree = Zgoda, liczymy
count-offer = Zaproponuj liczenie
would-win =
    { $lead ->
        [0] wygrywa { $name }
       *[other] { $name } wygrywa o { $lead }
    }
would-win-you =
    { $lead ->
        [0] wygrywasz
       *[other] wygrywasz o { $lead }
    }
would-draw = jest remis
stop-draw = remis
stop-count = liczenie
stop-made =
    { $count ->
        [1] { $names } proponuje { $stop }
       *[other] { $names } proponują { $stop }
    }
stop-pending =
    { $count ->
        [1] { $names } rozważa { $stop }…
       *[other] { $names } rozważają { $stop }…
    }
stop-early =
    { $count ->
        [1] { $names } odmawia: za wcześnie na { $stop }
       *[other] { $names } odmawiają: za wcześnie na { $stop }
    }
stop-declined =
    { $count ->
        [1] { $names } odrzuca { $stop } i gra dalej
       *[other] { $names } odrzucają { $stop } i grają dalej
    }
keep-playing = Graj dalej
history = Przebieg
clock-of = Zegar: { $name }
away = Brak połączenia
stood-in = Zastępuje bot
with-stand-in = { $name } + bot
tally =
    { $draws ->
        [0] Wygrane: { $wins }
        [one] Wygrane: { $wins } · { $draws } remis
        [few] Wygrane: { $wins } · { $draws } remisy
       *[other] Wygrane: { $wins } · { $draws } remisów
    }
progress = Rozegrane partie: { $done } z { $goal }
progress-done = Rozegrane partie: { $done }. Dziękujemy!
your-turn = Twój ruch
to-play =
    { $who ->
        [you] Twój ruch
       *[other] Ruch ma { $name }
    }
thinking =
    { $who ->
        [you] Myślisz…
       *[other] { $name } myśli…
    }
paused = Pauza
seeking-hint = Szukam rady…
pass-to = Przekaż ekran: { $name }
reveal = Pokaż moje karty
reveal-when = Upewnij się, że nikt inny nie patrzy.
you-win = Wygrywasz!
wins =
    { $size ->
        [1] Wygrywa { $team }
       *[other] Wygrywają { $team }
    }
draw = Remis
reason-board = Dobra partia!
reason-resignation = Przez poddanie
reason-time = Na czas
reason-agreement = Za zgodą stron
reason-forfeit = Walkowerem
resigned =
    { $who ->
        [you] Poddajesz się
       *[other] { $name } poddaje się
    }
first = Pierwszy ruch
previous = Poprzedni ruch
next = Następny ruch
last = Ostatni ruch
ply = Posunięcie
zoom-in = Powiększ
zoom-out = Pomniejsz
zoom-fit = Pokaż całą planszę

## Playing with people at other screens

online-open-a-table = Otwórz stół
online-open-table-of = Otwórz stół: { $game }
online-have-a-code = Kod od znajomego
online-join = Dołącz
online-watch = Oglądaj
online-open-tables = W poczekalni
online-empty-lobby = Nikogo teraz nie ma. Otwórz stół, a jeśli nikt nie przyjdzie, posadź boty.
online-open-seats =
    { $count ->
        [one] { $count } wolne miejsce
        [few] { $count } wolne miejsca
       *[other] { $count } wolnych miejsc
    }
online-seats = Miejsca
online-team = Drużyna { $side }
online-you = ty
online-sit = Usiądź
online-sit-at = Usiądź: miejsce { $seat }
online-leave = Wstań
online-free = Zwolnij miejsce
online-waits-for = Gra zacznie się, gdy wróci { $name }.
online-called-off = Nikt nie wykonał pierwszego ruchu, więc grę odwołano.
online-starts-when-full = Gra zacznie się, gdy wszystkie miejsca będą zajęte.
online-started-by = Grę zaczyna { $name }, z miniTruco.
online-bots = Nie chcesz czekać?
online-partner = Partner
online-start-with-bots = Graj z botami
online-start-now = Zacznij
online-invite = Zaproś
online-link = Link
online-copy = Kopiuj
online-copied = Skopiowano
online-code = Kod
online-qr-code = Kod QR linku
online-scan = Zeskanuj go aparatem telefonu albo wyślij link.
online-only-here = Link otworzy się tylko na tym komputerze. Dla telefonów i znajomych uruchom: { $command }
online-chat = Czat
online-message = Wiadomość
online-send = Wyślij
online-good-luck = Powodzenia!
online-nice-move = Ładny ruch!
online-oops = Ups!
online-your-turn = Twój ruch
online-good-game = Dobra partia!
online-thanks = Dzięki!
online-spectator = ogląda
online-asked-undo = cofnięcie ruchu
online-asked-hint = rady dla wszystkich
online-asked-stop = remis
online-asked-rematch = rewanż
online-asked-count = liczenie ({ $forecast })
online-asks = { $name } prosi o { $what }
online-awaits = Czekamy na zgodę na { $what }: { $names }
online-declined = { $name } nie zgadza się na { $what }
online-agree = Zgoda
online-decline = Odmów
online-watching =
    { $others ->
        [0] Oglądasz
        [one] Oglądasz ty i jeszcze { $others } osoba
        [few] Oglądasz ty i jeszcze { $others } osoby
       *[other] Oglądasz ty i jeszcze { $others } osób
    }
online-spectators =
    { $count ->
        [one] Ogląda { $count } osoba
        [few] Oglądają { $count } osoby
       *[other] Ogląda { $count } osób
    }
online-stand-in-soon = { $name } nie ma połączenia. Bot przejmie grę za { $seconds } s.
online-stands-in = Dopóki { $name } nie wróci, gra bot.
online-stand-in-moved = Ostatni ruch wykonał bot jako { $name }.
online-choice-soon = { $name } nie ma połączenia i ma { $seconds } s na powrót.
online-awaited = { $name } ma jeszcze { $seconds } s, żeby przyjść.
online-deserted = { $name } nie wraca do gry.
online-claim-win = Weź wygraną
online-claim-draw = Uznaj remis
online-claim-bot = Graj dalej z botem
online-call-off-soon = Bez pierwszego ruchu gra zostanie odwołana za { $seconds } s.
online-bot-missing = Na tym serwerze nie ma już bota, który gra jako { $name }.

## Past games

past-none = Tu będą twoje partie, do obejrzenia lub pobrania.
past-whose = To twoje partie na tym serwerze lub urządzeniu.
past-versus = { $one } – { $other }
past-unfinished = Niedokończona
past-won = Wygrana
past-lost = Przegrana
past-won-by = Wygrana: { $team }
past-resume = Graj dalej
past-replay = Obejrzyj
past-download = Pobierz
past-download-as = Pobierz jako { $format }
past-more = Starsze partie
past-remove-title = Usunąć tę partię?
past-remove-delete = Nie jest dokończona, a jej ruchy przepadną.
past-remove-vacate = Zwalniasz swoje miejsce. Pozostali zostają przy stole.
past-remove-leave = Zniknie z twojej listy, ale pozostali ją zachowają i mogą wygrać pod twoją nieobecność. Jeśli się skończy, wróci na listę z wynikiem.
past-remove-abandon = Zniknie z twojej listy. Jeśli jest w niej twój ruch, badanie nadal liczy ją jako porzuconą.

## The study

study-title = Badanie
study-about = Jak program radzi sobie z ludźmi? Podaj swój poziom i zagraj, ile możesz (cel: { $goal }). Nie ma rad ani cofania ruchów.
study-kept = Twoje imię, poziom i ruchy są przechowywane na tym serwerze. Strona wyników pokazuje tylko sumy.
study-game = Gra
study-player = Przeciwnik
study-subject = { $game }, przeciwnik: { $player }
study-level = Jak dobrze grasz w tę grę?
study-beginner = Początkujący
study-intermediate = Średni
study-advanced = Zaawansowany
study-start = Zagraj partię
study-continue = Dokończ partię
study-see-results = Zobacz wyniki
study-results = Wyniki badania
study-none = Nie rozegrano jeszcze żadnej partii.
study-method = Wygrane i przegrane dotyczą ochotników i są udziałem w ukończonych partiach. Każdy wąs to 95-procentowy przedział Wilsona przy założeniu niezależności partii. Partia zostawiona na 30 minut liczy się osobno, jako porzucona. Partia, w której program zawiódł, jest unieważniona.
study-volunteers =
    { $count ->
        [one] { $count } ochotnik
       *[other] { $count } ochotników
    }
study-finished =
    { $count ->
        [one] { $count } ukończona partia
        [few] { $count } ukończone partie
       *[other] { $count } ukończonych partii
    }
study-drawn =
    { $count ->
        [one] { $count } remis
        [few] { $count } remisy
       *[other] { $count } remisów
    }
study-abandoned =
    { $count ->
        [one] { $count } porzucona
        [few] { $count } porzucone
       *[other] { $count } porzuconych
    }
study-void = unieważnione: { $count }
study-match-void = Program zawiódł, więc ta partia się nie liczy.
study-won = Wygrane
study-lost = Przegrane
study-share = { $count }: { $share } ({ $low }–{ $high })

## All boards

board-size = Plansza, { $width } na { $height }
board-keys = Celuj strzałkami, wybierz klawiszem Enter
board-confirm = Zagraj { $point }
board-hint = Rada: { $move }

## Five in a row

gomoku-rules-freestyle = Pięć lub więcej w rzędzie
gomoku-rules-standard = Dokładnie pięć w rzędzie
gomoku-rules-caro = Piątka niezablokowana z obu stron
gomoku-rules-caro-exact = Równo pięć, bez blokady z obu stron
gomoku-rules-renju = Pięć w rzędzie, z zakazami dla czarnych
gomoku-overline-fails = Pięć lub więcej, bez blokady z obu stron
gomoku-edge-blocks = brzeg blokuje
gomoku-blocked-ends = Blokada końców
gomoku-lay =
    { $stones ->
        [one] połóż ostatni kamień, by szanse były równe
        [few] połóż { $stones } kamienie, by szanse były równe
       *[other] połóż { $stones } kamieni, by szanse były równe
    }
gomoku-pick = wybierz stronę. Następny ruch: { $colour }
gomoku-choose = Wybierz { $colour }
gomoku-add-two = Dołóż dwa
gomoku-chose = { $name }: { $colour }
gomoku-chose-two = { $name }: jeszcze dwa
gomoku-did = { $name }: { $what }
gomoku-zone =
    { $side ->
        [1] zagraj na środku
       *[other] zagraj w środkowym kwadracie { $side }×{ $side }
    }
gomoku-duty-swap = wybierz stronę
gomoku-duty-name = ile piątych ruchów mają zaproponować czarne?
gomoku-duty-offer = zaproponuj piąty ruch (zostało: { $left })
gomoku-duty-keep = zostaw jedną z propozycji czarnych
gomoku-offers =
    { $count ->
        [one] { $count } propozycja
        [few] { $count } propozycje
       *[other] { $count } propozycji
    }
gomoku-offer = propozycja { $point }
gomoku-pass = Pas
gomoku-passed = To był pas. Kolejny da remis.
gomoku-colour-black = Czarne
gomoku-colour-white = Białe
gomoku-colour-green = Zielone
gomoku-colour-red = Czerwone
gomoku-lays-three = układa otwarcie
gomoku-picks-colour = wybiera kolor
gomoku-forbidden = { $point } to ruch zakazany dla czarnych
gomoku-failed-blocked = Bez wygranej: rząd zablokowany z obu stron.
gomoku-failed-edge = Bez wygranej: brzeg też blokuje rząd.
gomoku-failed-overline = Bez wygranej: musi być dokładnie pięć.
gomoku-no-moves = Ułóż pięć w rzędzie: poziomo, pionowo lub na ukos.
gomoku-position-help = Wiersze rozdzielone znakiem /: 0 to puste pole, N to pierwszy gracz, B to drugi.

## Draughts

draughts-variant-brazilian = Zasady brazylijskie
draughts-variant-international = Zasady międzynarodowe
draughts-variant-russian = Zasady rosyjskie
draughts-variant-english = Zasady angielskie
draughts-draws = remisy wg { $federation }
draughts-no-draws = bez liczenia do remisu
draughts-rule-king-moves = same ruchy damek, bez bicia
draughts-rule-short-ending = krótka końcówka damkowa
draughts-rule-three-pieces = trzy bierki przeciw damce
draughts-rule-three-kings = co najmniej trzy damki na jedną
draughts-rule-five-pieces = 4–5 bierek, ten sam materiał
draughts-rule-seven-pieces = 6–7 bierek, ten sam materiał
draughts-man =
    { $colour ->
        [white] biały pion
       *[black] czarny pion
    }
draughts-king =
    { $colour ->
        [white] biała damka
       *[black] czarna damka
    }
draughts-empty = puste
draughts-jumped = bierka przeskoczona
draughts-target = rusz tutaj
draughts-bound = musi bić
draughts-movable = ma ruch
draughts-flip = Obróć planszę
draughts-take-back = Wycofaj
draughts-must-capture = Bicie jest obowiązkowe
draughts-must-take-most =
    { $pieces ->
        [few] Bij najwięcej: { $pieces } bierki
       *[other] Bij najwięcej: { $pieces } bierek
    }
draughts-keep-jumping = Bij dalej
draughts-which-way = Którędy? Wybierz następne pole
draughts-cannot-move = Ta bierka nie ma ruchu
draughts-draw-counts = Liczenie do remisu
draughts-repetition = Ta sama pozycja drugi raz
draughts-draw-in =
    { $moves ->
        [one] remis za { $moves } ruch
        [few] remis za { $moves } ruchy
       *[other] remis za { $moves } ruchów
    }
draughts-third-time = trzeci raz to remis
draughts-no-pieces =
    { $colour ->
        [white] Białe nie mają już bierek
       *[black] Czarne nie mają już bierek
    }
draughts-blocked =
    { $colour ->
        [white] Białe są zablokowane i nie mają ruchu
       *[black] Czarne są zablokowane i nie mają ruchu
    }
draughts-repeated = Ta sama pozycja po raz trzeci
draughts-count-ran-out = Limit ruchów minął: { $rule }
draughts-no-moves = Graj po ciemnych polach i bij, przeskakując. Kto nie ma ruchu, przegrywa.
draughts-position-help = FEN, np. W:W21,22,K30:B9,10: kto ma ruch, potem oba kolory. K to damka.

## Dots

dots-rules-classic = Klasyka: baza zamyka się od razu
dots-rules-russian = Zasady rosyjskie: uziemienie kończy grę
dots-rules-polish = Zasady polskie: rysujesz bazy, liczy się teren
dots-classic = Klasyka
dots-russian = Rosja
dots-polish = Polska
dots-no-moves-classic = Okrąż cudze kropki swoimi, by je zdobyć. Łączyć można też po skosie.
dots-no-moves-russian = Okrążaj kropki przeciwnika. Połącz swoje z brzegiem, a możesz się uziemić.
dots-no-moves-polish = Okrąż kropki przeciwnika i zamknij bazę, kiedy zechcesz.
dots-position-help = Pozycja w SGF, np. SZ[10]AB[cc][dd]AW[cd]PL[W].
dots-move-ground = Uziemienie
dots-move-count = Liczenie
dots-move-skip = Pas
dots-pen-1 = Niebieskie
dots-pen-2 = Czerwone
dots-pen-3 = Zielone
dots-pen-4 = Fioletowe
dots-lead = o { $lead }
dots-can-capture = Zamknij tę bazę, przerysuj ją lub poczekaj
dots-capture = Zamknij
dots-redraw = Przerysuj
dots-decline = Bez bazy
dots-how-to-redraw = Dotykaj kolejno kropek, aż wrócisz do pierwszej
dots-back = Wstecz
dots-cancel = Anuluj
dots-weigh-grounding = Uziem…
dots-ground = Uziem i zakończ
dots-given-up =
    { $count ->
        [one] { $count } kropkę
        [few] { $count } kropki
       *[other] { $count } kropek
    }
dots-grounding-wins = Oddasz { $dots } i wygrasz o { $margin }
dots-grounding-loses = Oddasz { $dots } i przegrasz o { $margin }
dots-grounding-draws = Oddasz { $dots } i zremisujesz
dots-grounded =
    { $who ->
        [you] Uziemiasz się i oddajesz { $dots }
       *[other] { $name } uziemia się i oddaje { $dots }
    }
dots-hint-ground = Rada: uziem się teraz
dots-offered = { $offer }: { $forecast }
dots-full = Kartka jest pełna
dots-counted = Zakończono i policzono
dots-rounded =
    { $who ->
        [you] Policzono; na zaokrągleniu tracisz pół punktu
       *[other] Policzono; na zaokrągleniu pół punktu traci { $name }
    }
dots-final-count = Podliczenie
dots-sum = zdobyte { $captured } + teren { $free } × ½{ $komi } = { $total }

## Truco

truco-subtitle =
    { $reraise ->
        [off] { $mode }, do 12, bez przebijania
       *[on] { $mode }, do 12
    }
truco-in-pairs = W parach
truco-position-help = Wynik obu stron, potem miejsce, które wychodzi: 10-4/2.
truco-rank =
    { $rank ->
        [A] As
        [K] Król
        [Q] Dama
        [J] Walet
       *[other] { $rank }
    }
truco-card =
    { $suit ->
        [o] { $rank } karo
        [e] { $rank } pik
        [c] { $rank } kier
       *[p] { $rank } trefl
    }
truco-spanish-card =
    { $suit ->
        [o] { $rank } monet
        [e] { $rank } mieczy
        [c] { $rank } kielichów
       *[p] { $rank } pałek
    }
truco-hidden-card = Zakryta karta
truco-manilha = { $card }, manilha
truco-zap = { $card }, manilha (zap)
truco-played-down = { $card }, zakryta karta
truco-hand-of = Ręka: { $name }
truco-trick = Na stole
truco-vira = Vira
truco-manilhas = Manilhe
truco-score = { $team }: { $score } z { $target } punktów
truco-stake = Stawka
truco-trick-mark =
    { $outcome ->
        [won] Lewa { $trick }: wzięta
        [lost] Lewa { $trick }: oddana
        [tied] Lewa { $trick }: remis
       *[open] Lewa { $trick }: nierozstrzygnięta
    }
truco-i-accept = Przyjmuję
truco-i-fold = Pasuję
truco-play-hand = Graj
truco-accept = Przyjmij { $stake }
truco-fold = Pas
truco-fold-cost = oddaje { $cost }
truco-face-down = Zakryj
truco-dealing = Rozdawanie…
truco-answer = Grasz o { $stake } czy pasujesz?
truco-decide = Mão de { $score }: grasz czy pasujesz?
truco-deciding = Mão de { $score }: { $team }
truco-ferro = Mão de ferro: to rozdanie rozstrzyga. { $turn }
truco-blind = Mão de ferro, w ciemno. { $turn }
truco-choose-down = Wybierz kartę do zakrycia
truco-any-card = dowolna karta, bo żadnej nie widać
truco-hint = Rada: { $advice }
truco-hand = Rozdanie { $number }
truco-played =
    { $who ->
        [you] Zagrywasz
       *[other] { $name } zagrywa
    }
truco-hid =
    { $who ->
        [you] Zagrywasz zakrytą kartę
       *[other] { $name } zagrywa zakrytą kartę
    }
truco-raised =
    { $who ->
        [you] Wołasz { $shout }
       *[other] { $name } woła { $shout }
    }
truco-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[other] { $count } punktów
    }
truco-accepted =
    { $who ->
        [you] Przyjmujesz grę o { $points }
       *[other] { $name } przyjmuje grę o { $points }
    }
truco-won-hand = { $team }: +{ $points }
truco-folded =
    { $who ->
        [you] Pasujesz
       *[other] { $name } pasuje
    }
truco-took-trick =
    { $who ->
        [you] Bierzesz lewę
       *[other] { $name } bierze lewę
    }
truco-trick-tied = Remis w lewie
truco-why = Dlaczego?
truco-hand-tied = Nikt nie punktuje

truco-phrase-mine = Zostaw to mnie
truco-phrase-help = Nic nie mam
truco-phrase-call = Wołaj!
truco-phrase-run = Pasujmy
truco-phrase-bluff = To blef!

## Truco with envido. The calls themselves stay in Spanish or Portuguese.

envido-subtitle =
    { $flor ->
        [off] Do { $points }, bez flor
       *[on] Do { $points }, z flor
    }
envido-position-help = Wynik obu stron, potem miejsce mano: 10-4/2. Dopisz d, aby zacząć od pojedynków.
envido-muestra = Muestra
envido-matas = Najwyższe
envido-piezas = Piezas
envido-mano = Mano
envido-trump = { $card }, jedna z najwyższych kart
envido-deck = Poddaj
envido-say-flor = Masz flor: zgłoś to
envido-left =
    { $who ->
        [you] Poddajesz rozdanie
       *[other] { $name } poddaje rozdanie
    }
envido-said = { $name }: { $count }
envido-showed =
    { $who ->
        [you] Pokazujesz
       *[other] { $name } pokazuje
    }
envido-won = { $team }: +{ $points } za { $contest }
envido-duel = Pojedynek: { $first } i { $second }

## Truco: signals

signal = Znak
signal-title = Daj znak swojej stronie
signal-rules = Znaki
signal-rule-off = Brak
signal-rule-partners = Tajne
signal-rule-caught = Ryzykowne
signal-help-off = Nikt nie daje znaków.
signal-help-partners = Znak widzą tylko partnerzy. Nie musi być prawdziwy.
signal-help-caught = Znak widzą partnerzy, a czasem także przeciwnik. Nie musi być prawdziwy.
signal-true = prawda
signal-sent = wysłano
signal-seen = Znaki: { $name }
signal-means-three = Trójka
signal-means-threes = Dwie trójki
signal-means-two = Dwójka
signal-means-high-count = Od 30
signal-means-fair-count = 27–29
signal-means-nothing = Nic
gesture-wink = Mrugnięcie
gesture-wink-right = Mrugnięcie prawym
gesture-wink-left = Mrugnięcie lewym
gesture-brows = Uniesione brwi
gesture-cheek = Język w policzku
gesture-tongue = Wysunięty język
gesture-shoulder = Jedno ramię
gesture-shoulders = Oba ramiona
gesture-mouth-right = Usta w prawo
gesture-mouth-left = Usta w lewo
gesture-mouth-side = Usta w bok
gesture-lip = Zagryziona warga
gesture-kiss = Całus
gesture-open-mouth = Otwarte usta
gesture-nose = Zmarszczony nos
gesture-tilt = Głowa na bok
gesture-closed-eyes = Zamknięte oczy

## Truco: why an engine played as it did

reasons-holding = Na ręce
reasons-chances = Rozważane ruchy
reasons-raise = Podbicie
reasons-accept = Przyjęcie
reasons-fold = Pas
reasons-play = Karta
reasons-down = zakryta
reasons-chosen = wybór
reasons-likely = Przypuszczalne karty miejsca { $seat }
reasons-any-of-rank = Dowolna karta { $rank }
reasons-aggression = Wskaźnik agresji przeciwników: { $index }
reasons-passive = Pasywni
reasons-aggressive = Agresywni
reasons-controller-action = Która karta i czy podbić
reasons-controller-reaction = Czy przyjąć
reasons-controller-eleven = Czy grać mão de 11
reasons-controller-bluff = Czy blefować
reasons-controller-induction = Czy zastawić pułapkę
reasons-inputs = Wejścia
reasons-rules = Użyte reguły
reasons-rule = Reguła { $number }
reasons-no-rule = Żadna reguła nie zadziałała.
reasons-if = Jeśli { $clauses }, to
reasons-then = { $clauses }.
reasons-is = { $variable } = { $term }
reasons-is-not = { $variable } ≠ { $term }
reasons-and = i
reasons-or = lub
reasons-no-card = brak
reasons-undecided = bez decyzji
reasons-conclusion = { $variable }: { $terms }.
reasons-conclusion-chance = { $variable }: { $terms } ({ $chance }).
reasons-label-tricks = Dotychczasowe lewy
reasons-label-table = Ta lewa
reasons-label-highest = Najwyższa karta
reasons-label-middle = Środkowa karta
reasons-label-lowest = Najniższa karta
reasons-label-opponent_card = Karta przeciwnika
reasons-label-partner_card = Karta partnera
reasons-label-our_gap = Nasz dystans do 12
reasons-label-their_gap = Ich dystans do 12
reasons-label-aggression = Ich agresja

## Truco: the names in the fuzzy player's rules

fuzzy-accept = przyjęcie
fuzzy-aggression = agresja
fuzzy-bluff = blef
fuzzy-card = karta
fuzzy-feign = udawanie słabości
fuzzy-highest = najwyższa
fuzzy-middle = środkowa
fuzzy-lowest = najniższa
fuzzy-lead = przewaga
fuzzy-manilhas = manilhe
fuzzy-opponent_card = karta przeciwnika
fuzzy-partner_card = karta partnera
fuzzy-our_gap = nasz dystans
fuzzy-their_gap = ich dystans
fuzzy-play = gra
fuzzy-position = pozycja
fuzzy-raise = podbicie
fuzzy-raise_back = przebicie
fuzzy-seats = gracze
fuzzy-stake = stawka
fuzzy-table = stół
fuzzy-their_raise = ich podbicie
fuzzy-tricks = lewy
fuzzy-aggressive = wysoka
fuzzy-ahead = prowadzimy
fuzzy-alive = w grze
fuzzy-always = zawsze
fuzzy-barred = zakazane
fuzzy-beatable = do przebicia
fuzzy-behind = przegrywamy
fuzzy-closed = zerowy
fuzzy-early = wczesna
fuzzy-empty = pusty
fuzzy-enough = wystarczająca
fuzzy-equal = równa
fuzzy-fair = niezła
fuzzy-four = cztery
fuzzy-good = dobra
fuzzy-hidden = zakryta
fuzzy-high = wysoka
fuzzy-large = duży
fuzzy-last = ostatnia
fuzzy-level = równo
fuzzy-lost = przegrana
fuzzy-low = niska
fuzzy-manilha = manilha
fuzzy-medium = średnio
fuzzy-moderate = umiarkowanie
fuzzy-never = nigdy
fuzzy-none = brak
fuzzy-often = często
fuzzy-one = jedna
fuzzy-open = otwarte
fuzzy-opening = początek
fuzzy-ordinary = zwykła
fuzzy-ours = nasza
fuzzy-passive = niska
fuzzy-possible = możliwe
fuzzy-rarely = rzadko
fuzzy-safe = pewna
fuzzy-several = kilka
fuzzy-shaky = niepewna
fuzzy-small = mały
fuzzy-sometimes = czasem
fuzzy-strong = silna
fuzzy-tied = remis
fuzzy-two = dwa
fuzzy-weak = słaba
fuzzy-winning = wygrywa

## The server's catalog: games

game-caro = Caro
game-caro-summary = Pięć w rzędzie na kartce w kratkę, o ile oba końce nie są zablokowane
game-truco = Truco
game-truco-summary = Trzy karty, cztery manilhe i dobry blef: gra się do dwunastu
game-damas = Damas
game-damas-summary = Warcaby brazylijskie: latające damki i bicie większości
game-kropki = Kropki
game-kropki-summary = Dwa długopisy i kartka w kratkę: okrążaj kropki przeciwnika
game-truco-cego = Truco cego
game-truco-cego-summary = Gra gauczów: licytuj kolor w envido i flor, a potem lewy
game-truco-argentino = Truco argentino
game-truco-argentino-summary = Envido, truco i as mieczy: gra się do trzydziestu
game-truco-de-amostra = Truco de amostra
game-truco-de-amostra-summary = Gra gauczów z odkrytą kartą, która wyznacza pięć atutów
game-truco-uruguayo = Truco uruguayo
game-truco-uruguayo-summary = Muestra wyznacza pięć piezas, a o flor nietrudno: gra się do czterdziestu
game-envido = Envido
game-envido-summary = Truco z envido i flor, według zasad twojego stołu
game-gomoku = Gomoku
game-gomoku-summary = Kamienie na drewnianej planszy: wygrywa pierwsza piątka w rzędzie
game-renju = Renju
game-renju-summary = Sprawiedliwe gomoku: część najsilniejszych ruchów czarnych jest zakazana
game-planete-h = Planète H
game-planete-h-summary = Zielone płytki kontra czerwone bomby: dokładnie pięć w rzędzie
game-draughts = Warcaby
game-draughts-summary = Warcaby międzynarodowe, stupolowe
game-shashki = Szaszki
game-shashki-summary = Warcaby rosyjskie: dowolne bicie i damka w trakcie bicia
game-checkers = Checkers
game-checkers-summary = Warcaby angielskie: piony biją do przodu, a damka idzie o jedno pole
game-dots = Toczki
game-dots-summary = Rosyjskie kropki sportowe: cała kartka, a kto się uziemi, może skończyć

## The server's catalog: options. option-FAMILY-NAME-about comes before option-NAME-about.

option-rules = Zasady
option-gomoku-rules-about = Które rzędy wygrywają
option-dots-rules-about = Jak zdobywa się kropki i jak kończy się gra
option-size = Rozmiar
option-gomoku-size-about = Plansza: bok albo SZEROKOŚĆxWYSOKOŚĆ, od 5 do 50
option-dots-size-about = Plansza: bok albo SZEROKOŚĆxWYSOKOŚĆ, od 3 do 52
option-edge = Brzeg
option-edge-about = W caro: czy brzeg planszy blokuje rząd
option-closed-overline = Zablokowana szóstka
option-closed-overline-about = W caro: czy sześć lub więcej wygrywa mimo blokady obu końców
option-opening = Otwarcie
option-opening-about = Sprawiedliwy początek: Swap2 przy każdej regule, a w renju także Soosyrv-8 i Taraguchi-10
option-seats = Gracze
option-seats-about = Jeden na jednego, w parach albo w trójkach
option-dots-seats-about = Ilu gra; więcej niż dwóch tylko w zasadach klasycznych
option-mode = Odmiana
option-mode-about = Talia, manilhe i stawki
option-reraise = Przebijanie
option-reraise-about = Czy na podbicie wolno odpowiedzieć wyższym
option-ferro = Mão de ferro
option-ferro-about = Czy widać karty, gdy obie strony mają po jedenaście
option-to = Punkty
option-to-about = Ile punktów wygrywa partię
option-flor = Flor
option-flor-about = Czy trzy karty w jednym kolorze dają punkty
option-muestra = Muestra
option-muestra-about = Czy odkryta karta wyznacza pięć piezas; wymaga flor
option-cards = Karty
option-cards-about = Talia: przy 38 kartach nie ma asów monet i kielichów
option-falta = Falta
option-falta-about = Ile daje falta: tyle, ile brakuje prowadzącym, albo na początku resztę pierwszej połowy
option-duels = Pojedynki
option-duels-about = Przy sześciu graczach: poniżej tego wyniku co drugie rozdanie to trzy pojedynki
option-variant = Odmiana
option-variant-about = Plansza oraz sposób ruchu i bicia
option-draws = Remisy
option-draws-about = Czyje zasady remisu: danej odmiany, federacji czy tylko powtórzenie pozycji
option-start = Początek
option-start-about = Kropki stojące na początku
option-komi = Komi
option-komi-about = Punkty dla drugiego miejsca, co 0.5
option-base-dot = Kropka z bazy
option-base-dot-about = Punkty za zdobycie kropki, która tworzyła bazę
option-lost-dot = Stracona kropka
option-lost-dot-about = Punkty odejmowane za każdą straconą kropkę
option-book = Książka
option-book-about = Gra z książki debiutów
option-learn = Nauka
option-learn-about = Uczy się ze swoich partii i unika ruchów, które przegrały
option-network = Sieć neuronowa
option-network-about = W grze we dwóch ocenia siecią neuronową, a nie symulacjami
option-eval = Ocena
option-gomoku-eval-about = Ocena pozycji: z Planète H albo z Caro na Androida
option-draughts-eval-about = Ocena pozycji: same bierki albo wyuczone wzorce Mistrza
option-near = Zasięg
option-near-about = Sprawdza tylko pola w tej odległości od kamienia
option-style = Styl
option-style-about = Średni blefuje; zaawansowany także udaje słabość i przebija
option-set = Zestaw
option-set-about = Wbudowane szablony, według których gra

## The server's catalog: the values of options. choice-OPTION-VALUE comes before choice-VALUE.

choice-on = Tak
choice-off = Nie
choice-freestyle = Swobodne
choice-standard = Standardowe
choice-caro = Caro
choice-caro-exact = Caro, równo pięć
choice-renju = Renju
choice-open = Otwarty
choice-blocks = Blokuje
choice-wins = Wygrywa
choice-fails = Nie wygrywa
choice-free = Dowolne
choice-swap2 = Swap2
choice-soosyrv8 = Soosyrv-8
choice-taraguchi10 = Taraguchi-10
choice-paulista = Paulista
choice-mineiro = Mineiro
choice-velha = Velha
choice-limpo = Limpo
choice-seen = Widać karty
choice-blind = W ciemno
choice-leader = Ile brakuje prowadzącym
choice-half = Połowami
choice-brazilian = Brazylijska
choice-international = Międzynarodowa
choice-russian = Rosyjska
choice-english = Angielska
choice-own = Jak w odmianie
choice-cbjd = Brazylijskie (CBJD)
choice-fmjd64 = Rosyjskie (FMJD-64)
choice-fmjd = Międzynarodowe (FMJD)
choice-wcdf = Angielskie (WCDF)
choice-none = Powtórzenie
choice-rules-classic = Klasyczne
choice-rules-russian = Rosyjskie
choice-rules-polish = Polskie
choice-empty = Pusta kartka
choice-cross = Krzyż
choice-double-cross = Podwójny krzyż
choice-four-crosses = Cztery krzyże
choice-table = Przy stole
choice-groups = Grupy
choice-squares = Pola
choice-material = Materiał
choice-patterns = Wzorce
choice-basic = Podstawowy
choice-intermediate = Średni
choice-advanced = Zaawansowany
choice-learned = Wyuczony
choice-classic = Klasyczny

## The server's catalog: players. player-FAMILY-NAME-about comes before player-NAME-about.

player-master = Mistrz
player-master-about = Najsilniejszy silnik
player-truco-master-about = Najsilniejszy: prawie nie do pokonania w grze we dwóch
player-level1 = Poziom 1
player-level1-about = Dopiero poznał zasady
player-level2 = Poziom 2
player-level2-about = Początkujący
player-level3 = Poziom 3
player-level3-about = Gra od czasu do czasu
player-level4 = Poziom 4
player-level4-about = Gra często
player-level5 = Poziom 5
player-level5-about = Zapalony gracz
player-level6 = Poziom 6
player-level6-about = Silny gracz
player-level7 = Poziom 7
player-level7-about = Ostatni krok przed Mistrzem
player-adaptive = Adaptacyjny
player-adaptive-about = Mistrz, który korzysta z tego, co wie o tym przeciwniku
player-fuzzy = Rozmyty
player-fuzzy-about = Praktyczne reguły w logice rozmytej. Blefuje i tłumaczy się po każdym rozdaniu
player-genetic = Genetyczny
player-genetic-about = Podręcznikowa alfa-beta z wagami z ewolucji
player-templates = Szablony
player-templates-about = Wzory dobrych kształtów i płytka alfa-beta
player-alphabeta = Alfa-beta
player-alphabeta-about = Podręcznikowa alfa-beta z iteracyjnym pogłębianiem
player-minimax = Minimax
player-minimax-about = Podręcznikowy minimax
player-dots-minimax-about = Podręcznikowy minimax liczący zdobyte kropki
player-mcts = MCTS
player-mcts-about = Przeszukiwanie drzewa Monte Carlo
player-truco-mcts-about = Przeszukiwanie drzewa Monte Carlo na próbkach zakrytych kart
player-envido-mcts-about = Przeszukiwanie drzewa Monte Carlo na próbkach zakrytych kart
player-policy = Sieć
player-policy-about = Sama sieć Mistrza, bez przeszukiwania
player-random = Losowy
player-random-about = Dowolny dozwolony ruch

## The server's catalog: a bot that its owner has added

own-bot = Własny bot tego serwera

## Settings

settings-title = Ustawienia
settings-theme = Motyw
settings-system = Systemowy
settings-light = Jasny
settings-dark = Ciemny
settings-deck = Karty do Truco
settings-french = Francuskie
settings-spanish = Hiszpańskie
settings-sound = Dźwięk
settings-on = Włączony
settings-off = Wyłączony

## Levels

ladder-level-of = Poziom: { $game }
ladder-try = Spróbuj: { $level }

## What only screen readers say

announce-new-game = Zaczyna się nowa partia
announce-back-to = Powrót do pozycji po ruchu { $move }
announce-back-to-start = Powrót do początku
announce-played =
    { $who ->
        [you] Grasz: { $move }
       *[other] { $name } gra: { $move }
    }
announce-empty = { $point }: pusto
announce-placed =
    { $who ->
        [you] Grasz na { $point } ({ $colour })
       *[other] { $name } gra na { $point } ({ $colour })
    }
announce-stone = { $point }: { $colour }
announce-moved =
    { $who ->
        [you] Grasz z { $from } na { $to }
       *[other] { $name } gra z { $from } na { $to }
    }
announce-jumped =
    { $who ->
        [you] Skaczesz z { $from } na { $to }, bijąc na { $squares }
       *[other] { $name } skacze z { $from } na { $to }, bijąc na { $squares }
    }
announce-crowned = Pion na { $square } zostaje damką
announce-captured =
    { $who ->
        [you] Zamykasz bazę. Wynik: { $score }
       *[other] { $name } zamyka bazę. Wynik: { $score }
    }
announce-dot =
    { $who ->
        [you] { $point }: twoja kropka
       *[other] { $point }: kropka gracza { $name }
    }
announce-captured-dot =
    { $who ->
        [you] { $point }: twoja kropka, okrążona
       *[other] { $point }: kropka gracza { $name }, okrążona
    }
announce-in-base =
    { $who ->
        [you] { $point }: w twojej bazie
       *[other] { $point }: w bazie gracza { $name }
    }
announce-chain-at = Łańcuch sięga teraz do { $point }
announce-chain-closed = Łańcuch jest zamknięty
announce-muestra = Muestra to { $card }
announce-vira = Vira to { $card }
announce-dealt = Twoje karty: { $cards }

## The analysis board

analysis-title = Analiza
analysis-game = Gra
analysis-from-the-start = Od początku
analysis-set-up = Ustaw pozycję
analysis-paste = Wklej zapis partii, pozycję lub ruchy
analysis-open = Otwórz
analysis-open-file = Otwórz plik…
analysis-reading = Wczytywanie…
analysis-unreadable = Nie udało się odczytać tego pliku.
analysis-too-large = Tutaj plik może mieć do { $megabytes } MB. Większe odczytasz w wierszu poleceń.
analysis-found = Partie: { $found } z { $all }
analysis-player = Gracz
analysis-event = Turniej
analysis-won = Wygrana: { $name }
analysis-plies =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[other] { $count } ruchów
    }
analysis-open-game = Otwórz partię { $number }
analysis-more = Więcej partii
analysis-recent = Zapisane w tej przeglądarce
analysis-remove-title = Usunąć tę analizę?
analysis-remove-warning = Jej ruchy, warianty i przegląd znikną z tej przeglądarki.
analysis-pieces = Bierki
analysis-clear = Wyczyść
analysis-to-move = Na ruchu
analysis-edit-help = Wybierz bierkę i dotknij planszy. Dotknij jej ponownie, by ją zdjąć.
analysis-white = Białe
analysis-black = Czarne
analysis-analyse = Analizuj
analysis-engine = Silnik
analysis-depth = Głębokość { $depth }
analysis-deeper = Licz dłużej
analysis-stop = Zatrzymaj
analysis-speed = { $nodes } węzłów/s
analysis-from-tables = Bazy końcówek
analysis-engine-settings = Ustawienia silnika
analysis-endless = Licz bez limitu
analysis-lines = Warianty
analysis-all-lines = Wszystkie
analysis-threads = Wątki
analysis-hash = Rozmiar tablicy haszującej
analysis-best-lines = Najlepsze warianty
analysis-loses = Przegrywa
analysis-draws = Remis
analysis-wins = Wygrywa
analysis-expected-lead = Oczekiwana przewaga w kropkach
analysis-owners = Cieniuj, czyje będzie każde pole
analysis-often = grane w { $share } przypadków
analysis-moves = Ruchy
analysis-no-moves = Wykonaj ruch za dowolną stronę. Strzałkami cofasz się i idziesz dalej.
analysis-play-on = Graj od tej pozycji
analysis-edit = Edytuj pozycję
analysis-make-main = Jako główny wariant
analysis-prune = Usuń od tego ruchu
analysis-undo-prune = Cofnij usunięcie
analysis-unstored = Ta przeglądarka nie może zapisać tej pracy: brak miejsca albo zgody, lub praca jest za duża. Przepadnie po odświeżeniu strony.
analysis-share = Udostępnij i eksportuj
analysis-share-help = Link zawiera tę pozycję i jej wariant. Plik zawiera też pozostałe warianty i przegląd partii.
analysis-lossy = Warianty, komentarze, imiona i przegląd partii są pomijane w: { $formats }.
analysis-left-ending = Główny wariant nie kończy się już tam, gdzie partia, więc pliki pomijają jej wynik.
analysis-no-storage = Pamięć tej przeglądarki jest pełna lub wyłączona.
analysis-annotate = Adnotacja
analysis-comment = Komentarz
analysis-glyph-1 = Dobry ruch
analysis-glyph-2 = Słaby ruch
analysis-glyph-3 = Znakomity ruch
analysis-glyph-4 = Bardzo słaby ruch
analysis-glyph-5 = Ciekawy ruch
analysis-glyph-6 = Wątpliwy ruch
analysis-draw = Rysuj strzałki i kółka
analysis-draw-help = Dotknij dwóch miejsc, by narysować strzałkę, albo jednego dwa razy, by narysować kółko.
analysis-erase = Wymaż rysunki
analysis-numbered = Numeruj kamienie

## Studies: named sets of analysed games

studies-title = Opracowania
studies-none = Opracowanie to nazwany zbiór partii. Zacznij je przyciskiem „Dodaj do opracowania” przy planszy albo otwórz powyżej wyeksportowane.
studies-chapters =
    { $count ->
        [one] { $count } rozdział
        [few] { $count } rozdziały
       *[many] { $count } rozdziałów
    }
studies-add = Dodaj do opracowania
studies-study = Opracowanie
studies-new = Nowe opracowanie
studies-name = Nazwa opracowania
studies-chapter-name = Nazwa rozdziału
studies-keep-games = Zachowaj jako opracowanie
studies-too-many = Opracowanie przyjmie z pliku najwyżej { $most } partii.
studies-rename = Zmień nazwę
studies-save = Zapisz
studies-export = Eksportuj opracowanie
studies-help = Aby dodać rozdział, otwórz dowolną analizę i naciśnij „Dodaj do opracowania”. Opracowanie jest tylko w tej przeglądarce, więc wyeksportuj kopię.
studies-gone = W tej przeglądarce nie ma takiego opracowania.
studies-remove-title = Usunąć „{ $title }”?
studies-remove-warning = Ruchy, warianty i komentarze znikną z tej przeglądarki.

## The opening explorer

explorer-title = Przeglądarka otwarć
explorer-source = Szukaj w
explorer-files = Moja kolekcja
explorer-own = Moje partie
explorer-book = Księga silnika
explorer-move = Ruch
explorer-games = Partie
explorer-results = Wygrane, remisy, porażki
explorer-reached = Partie z tą pozycją: { $count }
explorer-no-book = Księga nie ma tu żadnego ruchu.
explorer-add-file = Dodaj plik z partiami…
explorer-remove-warning = Jego partie znikną z przeglądarki otwarć. Twój plik pozostanie bez zmian.

## Puzzles

puzzles-title = Zadania
puzzles-kind = Które zadania
puzzles-rated = Na moim poziomie
puzzles-daily = Zadanie dnia
puzzles-own = Moje błędy
puzzles-no-mistakes = Przeanalizuj jedną ze swoich partii, a jej błędy będą tu czekać.
puzzles-unfetched = Nie udało się pobrać zadań. Sprawdź połączenie.
puzzles-rating = Twój ranking w zadaniach: { $rating }
puzzles-puzzle-rating = Ranking { $rating }
puzzles-returned = To zadanie wcześniej się nie udało.
puzzles-asked = Znajdź najlepszy ruch.
puzzles-onward = Dobrze. Graj dalej.
puzzles-judging = Sprawdzam…
puzzles-wrong = To nie to.
puzzles-solved = Rozwiązane!
puzzles-shown = Oto rozwiązanie.
puzzles-refutation = Odpowiedź przeciwnika:
puzzles-left = Zostaje ci wtedy { $chance } szans na wygraną.
puzzles-chance = wygrywa { $chance } meczów.
puzzles-solution = Rozwiązanie:
puzzles-show = Pokaż rozwiązanie
puzzles-next = Następne zadanie
puzzles-theme-combination = Kombinacja
puzzles-theme-sacrifices = Kilka ofiar
puzzles-theme-long-capture = Długie bicie
puzzles-theme-crowning = Przejście na damkę
puzzles-theme-saving = Ratunek
puzzles-theme-endgame = Końcówka
puzzles-theme-win = Forsowna wygrana
puzzles-theme-vcf = Ciągłe czwórki (VCF)
puzzles-theme-vct = Ciągłe groźby (VCT)
puzzles-theme-forbidden = Punkt zakazany
puzzles-theme-defence = Jedyna obrona
puzzles-theme-capture = Okrążenie
puzzles-theme-escape = Ucieczka
puzzles-theme-mao-de-11 = Mão de onze
puzzles-theme-answer = Odpowiedź na podbicie
puzzles-theme-raise = Kiedy podbić
puzzles-theme-card = Która karta

## The club: accounts, ratings and quick pairing

club-title = Klub
club-as-guest = Grasz jako gość. Zarezerwuj nazwę, aby zachować partie i rankingi oraz grać z innego urządzenia.
club-signed-in = Zalogowano jako { $member }
club-claim = Zarezerwuj nazwę
club-sign-in = Zaloguj się
club-sign-out = Wyloguj się
club-name = Nazwa
club-password = Hasło
club-new-password = Nowe hasło
club-password-help = Co najmniej 8 znaków. Nie używaj hasła z innego miejsca.
club-forgotten = Jeśli go nie pamiętasz, poproś gospodarza serwera o nowe.
club-change-password = Zmień hasło
club-download = Pobierz moje dane
club-delete = Usuń moje dane
club-delete-warning = Twoja nazwa, rankingi i partie z botami znikną na zawsze. Partie z innymi osobami zostaną u nich, bez twojej nazwy, a trwające poddajesz.
club-join-code = Kod dostępu
club-enter = Wejdź
club-ratings = Rankingi
club-no-ratings = Nie ma jeszcze partii rankingowej. Wypróbuj szybkie kojarzenie albo włącz „Rankingowa” w opcjach gry.
club-record = Wygrane: { $wins }, remisy: { $draws }, porażki: { $losses }
club-graph = Ranking zmienił się z { $from } na { $to }.
club-leaderboard = Najlepsi gracze
club-rating = Ranking
club-provisional = Ranking ze znakiem zapytania opiera się na niewielu partiach. Goście nie są wymienieni.
club-quick = Szybkie kojarzenie
club-quick-help = Partia rankingowa z kimś o podobnej sile, 10 minut plus 5 sekund na ruch.
club-seeking = Szukam graczy…
club-nobody = Nikt jeszcze nie przyszedł. Czekaj dalej albo zagraj z botem.
club-play-bot = Zagraj z botem: { $bot }

## Tournaments

tournament-title = Turnieje
tournament-none = Otwórz link turnieju, aby się zapisać. Z zarezerwowaną nazwą możesz zorganizować własny.
tournament-organise = Zorganizuj turniej
tournament-name = Nazwa turnieju
tournament-system = System
tournament-swiss = Szwajcarski
tournament-round-robin = Kołowy
tournament-rounds = Rundy
tournament-pairs-help = Przy czterech lub sześciu miejscach, w Opcjach, zapisują się stałe drużyny.
tournament-best-of-three = Do dwóch zwycięstw
tournament-no-show = Czekanie na nieobecnego rywala
tournament-over = Zakończony
tournament-enter = Zapisz się
tournament-join-pair = Zagraj w parze: { $partner }
tournament-needs-partner = szuka partnera
tournament-waiting = Jesteś na liście. Twoja następna partia na stronie pojawi się tutaj.
tournament-play = Zagraj swoją partię
tournament-withdraw = Wycofaj się
tournament-withdraw-warning = Pojedynek bez wyniku zostanie przegrany walkowerem. Wcześniejsze wyniki zostają.
tournament-withdrawn = wycofanie
tournament-rejoin = Wróć do gry
tournament-organiser = Organizator
tournament-pair = Skojarz rundę { $round }
tournament-all-met = Wszyscy już ze sobą grali. Dodaj zgłoszenie albo zakończ turniej.
tournament-add = Dodaj uczestnika
tournament-add-help = Dla grających przy prawdziwej planszy. Ich wyniki wpisujesz ręcznie.
tournament-remove-entry = Wycofaj uczestnika
tournament-readmit = Przywróć uczestnika
tournament-entry = Uczestnik
tournament-finish = Zakończ turniej
tournament-finish-warning = Nie będzie można skojarzyć kolejnej rundy. Wyniki nadal można poprawiać.
tournament-standings = Tabela
tournament-points = Punkty
tournament-tie-breaks = O kolejności decydują kolumny za punktami, a potem liczba zwycięstw.
tournament-round = Runda { $round }
tournament-bye = pauza
tournament-forfeit = { $score } walkower
tournament-result-of = Wynik na stole { $board }
tournament-game = Partia { $number }
tournament-back = Do turnieju
tournament-projector = Na rzutnik
tournament-export-standings = Tabela jako CSV
tournament-export-results = Wyniki jako CSV
tournament-export-games = Partie

## The analysis board: Truco

analysis-truco-deal = Rozdanie
analysis-truco-blind-card = Karta { $place }
analysis-truco-points = Punkty: { $team }
analysis-truco-leads = Kto wychodzi
analysis-truco-your-seat = Twoje miejsce
analysis-truco-pick-partners = Wybierz pozostałe karty swojej strony.
analysis-truco-pick-vira = Wybierz kartę vira.
analysis-truco-pick-cards =
    { $left ->
        [1] Wybierz swoją ostatnią kartę.
       *[other] Wybierz swoje { $left } karty.
    }
analysis-truco-what-did =
    { $who ->
        [you] Co robisz?
       *[other] Co robi { $name }?
    }
analysis-envido-pick-muestra = Wybierz kartę muestra.
analysis-envido-flor = Flor: { $name }
analysis-envido-counts = Jeśli przyjęto, ile kto zgłosił?
analysis-envido-silent = Nic
analysis-envido-accept = Przyjmij z tymi sumami
analysis-truco-likely =
    { $who ->
        [you] Możesz mieć
       *[other] { $name } może mieć
    }

## The review of a game

review-title = Przegląd
review-reviewing = Trwa przegląd
review-game = Partia
review-lead = Oczekiwana przewaga w kropkach: { $lead }
review-graph = Szanse na wygraną: { $name }
review-inaccuracies =
    { $count ->
        [one] { $count } niedokładność
       *[other] { $count } niedokładności
    }
review-mistakes =
    { $count ->
        [one] { $count } błąd
        [few] { $count } błędy
       *[other] { $count } błędów
    }
review-blunders =
    { $count ->
        [one] { $count } poważny błąd
        [few] { $count } poważne błędy
       *[other] { $count } poważnych błędów
    }
review-unjudged = Żaden ruch nie został oceniony. Decyzję można ocenić tylko wtedy, gdy był wybór i znane są karty gracza.
review-luck = Umiejętności i szczęście, w punktach szans na wygraną
review-decisions = Umiejętności: koszt decyzji
review-deals = Szczęście: własne karty
review-rest = Szczęście: zakryte karty i gra innych
review-inaccuracy = Niedokładność
review-mistake = Błąd
review-blunder = Poważny błąd
review-slip = { $fault }: { $best } → { $played }
review-points-lost =
    { $count ->
        [1] { $fault }: traci 1 punkt
        [few] { $fault }: traci { $count } punkty
       *[other] { $fault }: traci { $count } punktów
    }
review-better = Lepiej:
review-asked = Znajdź ruch lepszy niż ten:
review-retry = Popraw
review-judging = Zobaczmy…
review-good = Tak, to dobry ruch!
review-bad = Jest coś lepszego.
review-other = Silnik znalazł inny ruch.
review-next-slip = Dalej
review-reveal = Pokaż
review-done = Gotowe

## How to play. A rules-…-alt-… message describes a diagram.

rules-button = Zasady
rules-title = { $game }: zasady gry
rules-wins = To wygrywa
rules-fails = To nie wygrywa
rules-allowed = Dozwolone
rules-forbidden = Niedozwolone
rules-captures = To jest okrążenie
rules-misses = To nie jest okrążenie
rules-goal = Cel gry
rules-turn = Ruch
rules-edge = Brzeg

## How to play: Truco

rules-truco-target = Wygrywa ten, kto pierwszy zdobędzie { $points } punktów.
rules-truco-tricks = Dostajesz trzy karty. Każdy zagrywa jedną, a kto da najwyższą, bierze lewę i wychodzi do następnej. Dwie lewy wygrywają rozdanie.
rules-truco-pairs = Partner siedzi naprzeciwko.
rules-truco-trios = Dwie trzyosobowe drużyny siedzą na przemian.
rules-truco-alt-trick = Dwójka bije króla
rules-truco-order = Karty
rules-truco-weakest-first = Od najsłabszej do najsilniejszej: { $ranks }.
rules-truco-any-card = Zagraj dowolną kartę: nie trzeba dokładać do koloru.
rules-truco-alt-order = Po jednej karcie każdej wartości, po kolei
rules-truco-by-vira = Odkrywa się jedną kartę: to vira. Cztery karty o następnej wartości biją wszystkie inne.
rules-truco-wrap-to-fours = Po trójce jest czwórka.
rules-truco-wrap-to-queens = Po trójce jest dama (Q).
rules-truco-suit-order = Najsłabsze jest karo, potem pik, kier i trefl, czyli zap.
rules-truco-fixed-manilhas = Cztery karty biją wszystkie inne.
rules-truco-fixed-order = Najsłabsza jest siódemka karo, potem as pik, siódemka kier i czwórka trefl, czyli zap.
rules-truco-alt-vira = Odkryto króla, więc manilhe to asy
rules-truco-alt-fixed = Cztery manilhe, po kolei
rules-truco-ties = Remisy
rules-truco-tie = Jeśli najwyższe karty obu stron są równe, w lewie jest remis.
rules-truco-after-tie = O rozdaniu decyduje wtedy pierwsza lewa, którą ktoś wziął. Trzy remisy nie dają punktów.
rules-truco-alt-tie = Dwie trójki w różnych kolorach remisują
rules-truco-truco = Truco!
rules-truco-call = Stawka rozdania to { $plain }. W swojej kolejce możesz zawołać Truco i grać o { $raised }, choćby blefując.
rules-truco-answer = Druga strona przyjmuje albo pasuje i oddaje ci poprzednią stawkę.
rules-truco-answer-or-raise = Druga strona przyjmuje, przebija albo pasuje i oddaje ci poprzednią stawkę.
rules-truco-alternate = Żadna strona nie podbija dwa razy z rzędu.
rules-truco-one-yes = Drużyna pasuje tylko wtedy, gdy spasują wszyscy jej gracze.
rules-truco-alt-stakes = Stawki: { $stakes }
rules-truco-face-down = Zakryta karta
rules-truco-hide = Po pierwszej lewie możesz zagrać kartę zakrytą. Przegrywa ona z każdą odkrytą.
rules-truco-one-hides = W jednej lewie może to zrobić tylko jeden z partnerów.
rules-truco-alt-face-down = Zakryta karta przegrywa z damą
rules-truco-brink = Mão de { $score }
rules-truco-play-or-fold = Strona, która ma { $score } punktów, ogląda karty, po czym gra o { $raised } albo pasuje i oddaje { $plain }.
rules-truco-partners-look = Partnerzy widzą nawzajem swoje karty.
rules-truco-no-raising = Nikt nie może podbijać.
rules-truco-alt-score = Wynik { $first } do { $second }
rules-truco-ferro = Mão de ferro
rules-truco-last-hand = Gdy obie strony mają po { $score }, rozstrzyga jedno rozdanie, bez podbijania.
rules-truco-blind = Nikt nie widzi karty, dopóki nie zostanie zagrana.

## How to play: Truco with envido

rules-envido-ties = Po remisie w lewie decyduje pierwsza lewa, którą ktoś wziął. Przy trzech remisach wygrywa mano, czyli gracz, który zaczął rozdanie.
rules-envido-order = Od najsłabszej do najsilniejszej: { $ranks }.
rules-envido-matas = Wyżej są siódemka monet, siódemka mieczy, jedynka pałek i jedynka mieczy.
rules-envido-short-deck = Gra się bez jedynek monet i kielichów.
rules-envido-alt-order = Trójka i cztery karty, które ją biją
rules-envido-piezas = Odkrywa się jedną kartę: to muestra. Karty 10, 11, 5, 4 i 2 w jej kolorze biją wszystkie inne, a 2 jest najsilniejsza. Jeśli muestra jest jedną z nich, zastępuje ją 12.
rules-envido-pieza-counts = W envido są warte { $counts }, plus najlepsza z twoich pozostałych kart.
rules-envido-alt-piezas = Odkryto szóstkę kielichów, więc pięć kielichów to piezas
rules-envido-count = Dwie karty w jednym kolorze dają { $bonus } plus ich wartości, przy czym 10, 11 i 12 to 0. Bez takiej pary liczy się najwyższa karta.
rules-envido-call = Przed swoją pierwszą kartą możesz postawić na swoją sumę: Envido o { $envido } albo Real envido o { $real }.
rules-envido-falta =
    { $falta ->
        [half] Falta envido doprowadza zwycięzcę do połowy partii, a później daje tyle, ile brakuje prowadzącym.
       *[leader] Falta envido daje tyle, ile brakuje prowadzącym.
    }
rules-envido-answer = Druga strona przyjmuje, dodaje odzywkę albo pasuje i oddaje ci wcześniejsze odzywki lub 1. Przy remisie wygrywa ten, kto jest bliżej mano.
rules-envido-alt-count = Siódemka i piątka kielichów dają 32
rules-envido-flor = Trzy karty w jednym kolorze to flor. Trzeba to zgłosić: flor daje { $points }, a envido wtedy nie ma.
rules-envido-pieza-flor = Flor to także dwie piezas albo pieza i dwie karty w jednym kolorze.
rules-envido-flors = Jeśli flor mają obie strony, lepsza dostaje { $flors }, a po Contraflor { $contraflor }. Po Resto stawka jest taka jak falta.
rules-envido-alt-flor = 11, 6 i 2 monet to flor o sumie 28
rules-envido-deck = W swojej kolejce możesz poddać rozdanie. Jeśli twoja strona nie zagrała żadnej karty i nikt nic nie wołał, kosztuje to 2.
rules-envido-duels-title = Pojedynki
rules-envido-duels = Dopóki obie strony mają mniej niż { $score }, co drugie rozdanie to trzy pojedynki graczy siedzących naprzeciwko. Falta daje w nich { $falta }.

## How to play: five in a row. A $side is X, O or one of the gomoku-colour-… messages.

rules-gomoku-line-up = Wygrywa ten, kto pierwszy ułoży pięć w rzędzie: poziomo, pionowo lub na ukos.
rules-gomoku-five-beats-bans = Stronie „{ $side }” nie wolno wykonywać trzech rodzajów ruchów, chyba że dają dokładnie pięć.
rules-gomoku-alt-five = Pięć w rzędzie na ukos
rules-gomoku-starts = Pierwszy ruch: { $side }.
rules-gomoku-place = Na zmianę zajmujcie dowolne wolne pole planszy { $width }×{ $height }.
rules-gomoku-full = Pełna plansza oznacza remis.
rules-gomoku-alt-turn = Trzeci kamień staje obok dwóch innych
rules-gomoku-swap2 = Równy start: Swap2
rules-gomoku-lay-three = Pierwszy gracz kładzie trzy kamienie: { $first }, { $second }, { $first }.
rules-gomoku-pick-or-add = Drugi wybiera stronę albo dokłada dwa i zostawia wybór pierwszemu.
rules-gomoku-moves-next = Następny ruch: { $side }.
rules-gomoku-alt-swap2 = Dwa kamienie jednej strony i jeden drugiej
rules-gomoku-renju-opening = Sprawiedliwy początek: { $opening }
rules-gomoku-soosyrv-three = Pierwszy gracz kładzie trzy kamienie: na środku, w środkowym kwadracie 3×3 i w 5×5. Drugi wybiera stronę.
rules-gomoku-soosyrv-four = Białe grają gdziekolwiek i podają liczbę propozycji, od jednej do ośmiu. Drugi gracz znów wybiera stronę, a czarne proponują tyle piątych ruchów.
rules-gomoku-taraguchi-four = Pierwsze pięć kamieni leży na środku, a potem w środkowych kwadratach 3×3, 5×5, 7×7 i 9×9. Po każdym drugi gracz wybiera stronę.
rules-gomoku-taraguchi-five = Po czwartym kamieniu czarne mogą też zachować kolor i zaproponować dziesięć piątych ruchów, gdziekolwiek.
rules-gomoku-keep = Białe zostawiają jedną z propozycji i wykonują szósty ruch.
rules-gomoku-same-offers = Żadne dwie propozycje nie mogą być symetryczne.
rules-gomoku-passing = Od siódmego ruchu można spasować. Dwa pasy z rzędu dają remis.
rules-gomoku-blocked = Blokada końców
rules-gomoku-blocked-fails = Piątka zablokowana przez przeciwnika z obu stron nie wygrywa. Wystarczy jeden wolny koniec.
rules-gomoku-alt-both-ends = Piątka zablokowana z obu stron
rules-gomoku-alt-one-end = Piątka zablokowana z jednej strony
rules-gomoku-edge-open = Brzeg planszy nie blokuje rzędu.
rules-gomoku-edge-blocks = Brzeg planszy blokuje rząd tak samo jak przeciwnik.
rules-gomoku-alt-edge = Piątka między brzegiem a kamieniem przeciwnika
rules-gomoku-six = Sześć lub więcej
rules-gomoku-six-wins = Dłuższy rząd też wygrywa.
rules-gomoku-six-fails = Dłuższy rząd nie wygrywa. Musi być dokładnie pięć.
rules-gomoku-six-always-wins = Dłuższy rząd wygrywa, nawet zablokowany z obu stron.
rules-gomoku-six-wins-unblocked = Dłuższy rząd też wygrywa, chyba że jest zablokowany z obu stron.
rules-gomoku-no-six = Stronie „{ $side }” nie wolno ułożyć sześciu lub więcej w rzędzie.
rules-gomoku-free-side = Strona „{ $side }” gra, gdzie chce, i wygrywa także dłuższym rzędem.
rules-gomoku-alt-six = Sześć w rzędzie
rules-gomoku-alt-six-blocked = Szóstka zablokowana z obu stron
rules-gomoku-alt-six-for = Ruch, który daje szóstkę stronie „{ $side }”
rules-gomoku-threes = Podwójna trójka
rules-gomoku-no-threes = Stronie „{ $side }” nie wolno jednym ruchem utworzyć dwóch otwartych trójek.
rules-gomoku-open-three = Z otwartej trójki może powstać czwórka z miejscem na wygraną z obu stron.
rules-gomoku-alt-threes = Pole, na którym przecięłyby się dwie otwarte trójki
rules-gomoku-fours = Podwójna czwórka
rules-gomoku-no-fours = Stronie „{ $side }” nie wolno jednym ruchem utworzyć dwóch czwórek.
rules-gomoku-four = Czwórce brakuje jednego ruchu do piątki.
rules-gomoku-alt-fours = Pole, na którym przecięłyby się dwie czwórki

## How to play: draughts. Every count of moves here is a multiple of five, or 16.

rules-draughts-take-all = Zbij wszystkie bierki przeciwnika albo pozbaw go ruchu.
rules-draughts-white-starts = Zaczynają białe.
rules-draughts-black-starts = Zaczynają czarne.
rules-draughts-alt-start = Ustawienie początkowe na ciemnych polach planszy { $side }×{ $side }
rules-draughts-step = Rusz jedną bierką. Zwykła bierka, pion, idzie o jedno pole do przodu na ukos.
rules-draughts-alt-forwards = Pion idzie do przodu
rules-draughts-alt-backwards = Pion idzie do tyłu
rules-draughts-capturing = Bicie
rules-draughts-jump = Przeskocz bierkę przeciwnika na wolne pole za nią.
rules-draughts-must-capture = Bicie jest obowiązkowe i trzeba bić dalej, dopóki się da.
rules-draughts-alt-both-jumps = Pion bije dwie bierki w jednym ruchu
rules-draughts-alt-halfway = Pion zatrzymuje się po pierwszym skoku
rules-draughts-backwards = Do tyłu
rules-draughts-also-backwards = Pion bije także do tyłu.
rules-draughts-only-forwards = Pion nigdy nie bije do tyłu.
rules-draughts-alt-jump-back = Pion bije do tyłu
rules-draughts-choice = Które bicie?
rules-draughts-take-most = Trzeba zbić jak najwięcej bierek. Damka liczy się tak samo jak pion.
rules-draughts-take-any = Wybierz dowolne bicie, nawet mniejsze.
rules-draughts-alt-takes-two = Pion może zbić jedną bierkę lub dwie i bije dwie
rules-draughts-alt-takes-one = Pion bije tylko jedną
rules-draughts-kings = Damki
rules-draughts-crowning = Pion, który zatrzyma się w ostatnim rzędzie, zostaje damką.
rules-draughts-kings-fly = Damka porusza się na ukos o dowolną liczbę pól, także do tyłu, i bije z daleka.
rules-draughts-kings-step = Damka chodzi i bije jak pion, ale także do tyłu.
rules-draughts-alt-flight = Damka przesuwa się o cztery pola
rules-draughts-alt-swoop = Damka bije odległą bierkę
rules-draughts-alt-king-step = Damka idzie do tyłu
rules-draughts-far-row = Bicie do ostatniego rzędu
rules-draughts-stays-man = Pion, który może stamtąd bić dalej, musi to zrobić i pozostaje pionem.
rules-draughts-goes-on-as-king = Pion od razu zostaje damką i bije dalej jako damka.
rules-draughts-crowned-and-stops = Pion zostaje damką i na tym kończy ruch.
rules-draughts-alt-stays-man = Pion wskakuje do ostatniego rzędu i z niego wyskakuje, nie zostając damką
rules-draughts-alt-goes-on-as-king = Pion wskakuje do ostatniego rzędu i jako damka bije odległą bierkę
rules-draughts-alt-stops = Pion wskakuje do ostatniego rzędu i staje jako damka obok kolejnej bierki przeciwnika
rules-draughts-draws = Remisy
rules-draughts-repetition = Ta sama pozycja trzy razy to remis.
rules-draughts-king-moves = Po { $moves } ruchach każdej strony samymi damkami, bez bicia, jest remis.
rules-draughts-endings = Gdy obie strony mają damkę, te końcówki trzeba wygrać w limicie ruchów:
rules-draughts-two-against-one = Jedna lub dwie bierki na jedną: { $moves } ruchów
rules-draughts-two-against-two = Dwie damki na dwie bierki: { $moves } ruchów
rules-draughts-three-against-one = Trzy bierki na jedną: { $moves } ruchów
rules-draughts-long-diagonal = Trzy na jedną na głównej przekątnej: { $moves } ruchów
rules-draughts-three-kings = Co najmniej trzy damki na jedną: { $moves } ruchów
rules-draughts-few-pieces = Bez bicia i nowej damki: { $five } ruchów przy 4–5 bierkach łącznie, { $seven } przy 6–7

## How to play: Dots

rules-dots-most-points = Każda zdobyta kropka to punkt, a wygrywa ten, kto ma ich najwięcej.
rules-dots-base-dot = Kropka, która tworzyła bazę, jest warta { $points }.
rules-dots-lost-dot = Każda stracona kropka kosztuje cię { $points }.
rules-dots-komi = Drugi gracz zaczyna z wynikiem { $points }.
rules-dots-ends = Gra trwa, aż kartka się zapełni albo wszyscy zgodzą się skończyć i policzyć.
rules-dots-alt-goal = Baza z trzema kropkami przeciwnika w środku
rules-dots-place = Na zmianę stawiajcie kropki na wolnych przecięciach linii kartki { $width }×{ $height }.
rules-dots-head-start = Te kropki stoją od początku.
rules-dots-all-prey = Każdy inny kolor to przeciwnik.
rules-dots-alt-first-dot = Jedna kropka na przecięciu dwóch linii
rules-dots-alt-start = Kropki początkowe, w różnokolorowych kwadratach
rules-dots-capturing = Okrążanie
rules-dots-surround = Okrąż kropki przeciwnika łańcuchem własnych, połączonych poziomo, pionowo lub na ukos. Tak powstaje baza.
rules-dots-at-once = Zamyka się ona od razu.
rules-dots-when-you-choose = Rysujesz ją samodzielnie, w tym ruchu albo później.
rules-dots-closed-for-good = W jej środku nikt już nie gra.
rules-dots-alt-closed = Cztery kropki okrążają kropkę przeciwnika
rules-dots-alt-gap = Łańcuch z luką
rules-dots-edge-is-safe = Brzeg nie jest ścianą. Kropka na brzegu albo połączona z nim poziomo lub pionowo jest bezpieczna na zawsze.
rules-dots-alt-edge = Dwie kropki przyparte do brzegu
rules-dots-trap = Domki
rules-dots-trap-closes = Puste okrążenie, czyli domek, nie daje punktów. Ale kropka, którą postawi w nim przeciwnik, zostaje zdobyta, chyba że sama zamyka bazę.
rules-dots-alt-trap = Kropka wchodzi do domku i zostaje zdobyta
rules-dots-pools = Teren
rules-dots-pools-count = Przy liczeniu kropki zdobywają też okrążenia, których nie narysowano.
rules-dots-halves = Każde wolne przecięcie na takim terenie to pół punktu.
rules-dots-alt-pool = Teren z dwoma wolnymi przecięciami, wart jeden punkt
rules-dots-rescue = Odbicie
rules-dots-go-free = Okrąż bazę przeciwnika: zdobywasz jej kropki, a twoje w środku są uwolnione.
rules-dots-alt-rescue = Baza wokół mniejszej bazy przeciwnika i jej jeńca
rules-dots-grounding = Uziemienie
rules-dots-may-ground = Gdy wysoko prowadzisz, zakończ grę: zamiast ruchu uziem się.
rules-dots-grounding-cost = Twoje kropki niepołączone z brzegiem liczą się jako stracone, a ich jeńcy są uwolnieni.
rules-dots-alt-grounding = Cztery kropki łączą się z brzegiem, a dwie luźne byłyby stracone

## An error that has only English words

error-untranslated = błąd (po angielsku): { $error }

## Errors: their parts. See docs/develop/languages.md.

error-within = { $what }: { $why }
error-game = partia { $number }
error-line = wiersz { $line }
error-column = wiersz { $line }, kolumna { $column }
error-move = ruch { $number } ({ $mv })
error-choose-from = { $why }; do wyboru: { $choices }
error-white = białe
error-black = czarne
error-resignation = poddanie
error-time = czas
error-agreement = zgoda stron
error-forfeit = walkower

## Errors: the server and its tables

error-not-now = teraz nie można tego zrobić
error-too-many = za dużo naraz; poczekaj chwilę
error-no-such-game = nie ma takiej partii
error-unreadable-game = nie udało się odczytać partii
error-table-stopped = ten stół przestał działać
error-table-not-opened = nie udało się otworzyć stołu
error-tables-in-use = wszystkie stoły ({ $most }) są zajęte; spróbuj później
error-database-stopped = baza danych przestała działać
error-disk-full = dysk serwera jest pełny i nic więcej nie da się zapisać
error-disk-failing = dysk serwera jest uszkodzony albo pełny
error-database-damaged = baza danych jest uszkodzona ({ $detail })
error-database-locked = nie można otworzyć bazy danych do zapisu
error-database-failed = błąd bazy danych ({ $detail })
error-not-a-request = błędne żądanie ({ $detail }); odśwież stronę
error-hello-first = połączenie nie zostało nawiązane; odśwież stronę
error-banned = gospodarz zablokował ci dostęp
error-muted = gospodarz wyłączył ci czat
error-club-closed = ten klub jest zamknięty; podaj kod dostępu
error-wrong-join-code = to nie jest kod dostępu
error-name-claimed = ta nazwa należy do członka klubu; wybierz inną albo się zaloguj
error-name-reserved = tej nazwy nie można zarezerwować
error-claimed-already = masz już zarezerwowaną nazwę
error-password-length = hasło ma od { $least } do { $most } znaków
error-wrong-password = nazwa lub hasło jest błędne
error-no-such-member = nikt nie zarezerwował tej nazwy
error-in-rated-game = najpierw dokończ lub poddaj partię rankingową; znajdziesz ją w Moich partiach
error-two-sides = to wymaga gry między dwiema stronami
error-rated-bot = w partii rankingowej botami mogą być tylko poziomy
error-rated-people = w partii rankingowej przy każdym ekranie jest jedna osoba
error-rated-position = partia rankingowa nie może zacząć się od ustawionej pozycji
error-members-only = najpierw zarezerwuj nazwę, aby turniej pozostał twój
error-no-such-tournament = nie ma takiego turnieju
error-swiss-rounds = system szwajcarski ma od 1 do { $most } rund
error-organiser-only = może to zrobić tylko organizator
error-tournament-over = turniej się zakończył
error-name-entered = ktoś już zapisał się pod tą nazwą
error-most-entries = turniej przyjmuje najwyżej { $most } zgłoszeń
error-no-game-due = nie masz teraz partii do rozegrania na stronie
error-no-such-code = żaden stół z tym kodem nie czeka na graczy
error-join-first = najpierw dołącz do stołu
error-not-explained = otworzyć można tylko ruch silnika w zakończonym rozdaniu
error-table-damaged = zapisany stół jest uszkodzony: { $why }
error-table-misfit = miejsca nie pasują do gry
error-table-newer = zapisany stół ma wersję { $version }; wymaga nowszego Folkplay
error-seat-taken = to miejsce jest zajęte
error-thinking-time = czas namysłu wynosi od { $least } do { $most } ms
error-clock = czas na zegarze wynosi od { $least } do { $most } ms
error-increment = czas dodawany wynosi od { $least } do { $most } ms
error-seat-count = liczba miejsc w tej grze to { $wanted }, a nie { $given }
error-one-screen = stół na jeden ekran nie ma wolnych miejsc
error-mid-game = tylko stół na jeden ekran może zacząć od środka partii
error-too-much = nie da się teraz tyle wysłać; spróbuj ponownie albo z mniejszym plikiem
error-analysis-failed = analiza się nie powiodła
error-most-moves = tutaj partia może mieć do { $most } ruchów
error-main-line = linia główna partii może mieć najwyżej { $most } ruchów
error-quota = w pełnym zapisie partie zajmują ponad { $megabytes } MB i { $times } razy więcej niż plik; podziel go
error-sgf-nested = warianty wariantów mogą mieć najwyżej { $most } poziomów
error-sgf-parts = partia może mieć najwyżej { $most } właściwości i wariantów
error-name-length = imię musi mieć od 1 do { $most } znaków w jednym wierszu
error-message-length = wiadomość musi mieć od 1 do { $most } znaków w jednym wierszu

## Errors: games, options and turns

error-unknown-game = nieznana gra { $text }
error-unknown-player = nieznany gracz { $text }
error-unknown-player-of = { $game } nie ma gracza { $text }
error-unknown-format = { $game } nie ma formatu { $text }
error-unknown-option = { $game } nie ma opcji { $text }
error-no-choices = { $why }; nie ma nic do wyboru
error-unknown-value = nieznana wartość opcji { $option }: { $text }
error-number = { $option } to { $value }; podaj liczbę od { $least } do { $most }
error-option-empty = opcja { $text } nie ma wartości; napisz nazwa:klucz=wartość,klucz=wartość
error-option-twice = opcję { $text } podano dwa razy
error-option-extra = opcja { $text } przekracza limit opcji
error-board-limit = plansza { $size } jest poza limitem; każdy bok ma od { $least } do { $most }
error-not-a-size = { $text } to nie rozmiar; napisz 15 albo SZEROKOŚĆxWYSOKOŚĆ, z bokami od { $least } do { $most }
error-off-board = { $point } leży poza planszą, która sięga od 0,0 do { $last }
error-off-board-from-1 = { $point } leży poza planszą, która sięga od 1,1 do { $last }
error-off-board-from-a1 = { $point } leży poza planszą, która sięga od a1 do { $last }
error-not-a-point = { $text } to nie punkt; napisz x,y, np. 7,7, albo h8
error-for-another = miejsce { $seat } nie może grać za miejsce { $other }
error-over = partia już się skończyła
error-ended = partia się skończyła ({ $what })
error-no-such-winner = zwycięzcą jest strona { $side }, której nie ma w tej grze
error-deal-due = teraz trzeba rozdać karty
error-deal-due-first = teraz trzeba rozdać karty, więc nikt nie ma ruchu
error-turn = ruch ma miejsce { $due }, a nie { $seat }
error-turn-of-two = ruch ma miejsce { $due } lub { $other }, a nie { $seat }
error-not-a-seat = { $text } to nie miejsce; są od 1 do { $seats }
error-no-move = to miejsce nie ma teraz ruchu
error-other-game = ten gracz jest do innej gry
error-no-passing = nie wolno pasować

## Errors: files

error-no-such-file = nie ma takiego pliku
error-file-large = plik ma ponad { $size } MB; podziel go
error-file-long = plik ma ponad { $most } partii; podziel go
error-most-games = tutaj plik może mieć do { $most } partii
error-file-damaged = plik dotarł uszkodzony
error-no-ballots = nie ma otwarcia tej gry do wylosowania
error-other-ballots = lista dotyczy gry { $game }
error-file-binary = plik jest binarny albo w UTF-16 bez znacznika BOM; zapisz go jako tekst UTF-8
error-file-empty = plik jest pusty; dozwolone formaty: { $formats }
error-file-unknown = plik nie zawiera partii w znanym formacie; dozwolone formaty: { $formats }
error-file-no-game = plik nie zawiera żadnej partii
error-not-a-record = to nie zapis partii: { $why }
error-record-newer = zapis ma wersję { $version }; wymaga nowszego Folkplay
error-sgf-tag = SGF nie pomieści znacznika o nazwie { $text }
error-pdn-tag = PDN nie pomieści znacznika o nazwie { $text }
error-sgf-point = { $text } to nie punkt; napisz dwie litery, np. cd
error-sgf-game = GM { $number } to nie { $what }, czyli GM[{ $proper }]
error-five-in-a-row = pięć w rzędzie
error-sgf-deep = zagnieżdżenie wariantów przekracza { $most }
error-sgf-too-deep = zagnieżdżenie wariantów przekracza { $most }
error-sgf-open-tree = ten znak '(' nie ma zamknięcia ')'
error-sgf-open-value = ten znak '[' nie ma zamknięcia ']'
error-sgf-expected = oczekiwano '(' lub ')', a jest { $text }
error-sgf-expected-more = oczekiwano ';', właściwości, '(' lub ')', a jest { $text }
error-sgf-value = { $text } wymaga wartości w [nawiasach]

## Errors: five in a row

error-gomoku-taken = pole { $point } jest zajęte; wybierz puste
error-gomoku-no-choice = { $choice } to wybór w otwarciu, a teraz nie ma na niego pory; zagraj w punkt
error-gomoku-choose = trzeba wybrać kolor; napisz { $one } lub { $other }
error-gomoku-choose-of-three = trzeba wybrać kolor; napisz { $one }, { $other } lub { $third }
error-gomoku-name = trzeba podać liczbę propozycji; powiedz od name:1 do name:8
error-gomoku-zone = ten kamień musi leżeć w kwadracie { $side }x{ $side } wokół { $centre }
error-gomoku-same-offer = { $point } to ta sama propozycja co { $other }
error-gomoku-keep = zostaw jedną z propozycji: { $offers }
error-gomoku-renju-opening = otwarcie { $opening } wymaga reguł renju i planszy co najmniej { $least }
error-gomoku-lib = biblioteka jest uszkodzona
error-gomoku-lib-large = biblioteka ma ponad { $most } ruchów
error-gomoku-rif = baza danych jest uszkodzona: { $error }
error-no-explorer = gra w karty nie ma otwarć do przeglądania
error-gomoku-forbidden = { $point } to ruch zakazany dla czarnych ({ $what }); wybierz inne pole
error-gomoku-overline = ponad pięć
error-gomoku-double-four = podwójna czwórka
error-gomoku-double-three = podwójna trójka
error-gomoku-both-win = obie strony mają wygrywający rząd
error-gomoku-position = pozycja to wiersze z 0, N i B rozdzielone znakiem /, np. 00N00/00B00/...
error-gomoku-rows = liczba wierszy siatki to { $rows }, a nie { $height }
error-gomoku-cells = liczba pól w wierszu { $row } to { $cells }, a nie { $width }
error-gomoku-cell = wiersz { $row } siatki zawiera { $text }; napisz 0 (puste), N (czarne) lub B (białe)
error-gomoku-side = { $text } nie wskazuje, kto ma ruch; napisz N lub B
error-gomoku-grid-mover = siatka nie zapisze, że ruch mają { $what }; zamień na sgf
error-gomoku-cannot-hold = { $format } nie pomieści { $what }; zamień na sgf
error-gomoku-pos-string = zapis pos
error-gomoku-pos-cannot-hold = zapis pos nie pomieści { $what }; zamień na sgf
error-gomoku-opening-list = lista otwarć
error-gomoku-set-up = ustawionej pozycji
error-gomoku-swap2 = pasa ani wyborów w otwarciu
error-gomoku-no-moves = partii bez ruchów
error-gomoku-far-column = ruchu za 26. kolumną
error-gomoku-offsets = { $text } to nie lista par dx,dy
error-gomoku-offsets-misfit = { $text } nie mieści się na planszy o rozmiarze { $size }
error-gomoku-offsets-short = lista otwarć wymaga co najmniej dwóch ruchów; zamień na sgf
error-gomoku-psq-move = { $text } to nie ruch; napisz x,y,ms
error-gomoku-late-set-up = kamienie początkowe muszą być przed pierwszym ruchem
error-gomoku-twice = { $what } grają dwa razy, a nie wolno pasować; ruch mają { $due }

## Errors: draughts

error-draughts-not-a-move = { $text } to nie ruch; napisz np. 22-18, c3-d4 albo 13x15
error-draughts-not-a-square = { $text } to nie ciemne pole; napisz od 1 do { $last } albo nazwę, np. c3
error-draughts-several = pasuje kilka bić; podaj drogę: { $routes }
error-draughts-no-piece = { $what } nie mają bierki na { $square }
error-draughts-cannot-go = bierka z { $from } nie może pójść na { $to }
error-draughts-wrong-way = bicie nie biegnie tą drogą
error-draughts-most = trzeba bić najwięcej bierek: { $most }
error-draughts-go-on = trzeba bić dalej z { $square }
error-draughts-compulsory = bicie jest obowiązkowe
error-draughts-uncrowned = pion na { $square } ({ $what }) stoi na linii przemiany; zrób z niego damkę
error-draughts-no-pieces = w pozycji nie ma bierek
error-draughts-fen-part = { $text } nie pasuje do FEN; napisz np. { $example }
error-draughts-two-pieces = na { $square } stoją dwie bierki
error-draughts-range = zakres { $text } jest odwrócony
error-draughts-position = { $text } to nie pozycja; napisz FEN, np. W:W21,K22:B1,2, albo ciąg znaków P, D, p, d i - o długości { $count }
error-draughts-which-variant = brak GameType, a pasuje kilka odmian: { $variants }; podaj grę, np. draughts:variant={ $example }
error-draughts-no-variant = nie pasuje żadna odmiana; w odmianie { $variant }
error-draughts-unsupported = { $what }: brak obsługi; Folkplay gra w 20 (międzynarodowe), 21 (angielskie), 25 (rosyjskie) i 26 (brazylijskie)
error-draughts-variant = odmiana { $text }
error-draughts-game-type = GameType { $text }
error-draughts-named-type = odmiana { $kind } (GameType { $number })
error-draughts-open-variation = wariant nie jest zamknięty; dodaj )
error-draughts-open-comment = komentarz nie jest zamknięty; dodaj { "}" }
error-draughts-stray-bracket = znak ) nie zamyka żadnego wariantu
error-draughts-tags = limit znaczników w partii to { $most }
error-draughts-words = limit słów w partii to { $most }
error-draughts-deep = limit zagnieżdżenia wariantów to { $most }
error-draughts-not-a-position = pozycja nie zawiera ruchów ani innej partii; otwórz ją jako plik
error-draughts-other-variant = pozycja pochodzi z odmiany { $stated }, a nie { $variant }; wybierz grę, na przykład draughts:variant={ $wanted }
error-draughts-no-fen = pozycja nie ma znacznika FEN
error-draughts-not-a-tag = { $text } to nie znacznik; napisz [Nazwa "wartość"]

## Errors: Dots

error-dots-taken = punkt { $point } jest zajęty; wybierz wolny
error-dots-in-base = punkt { $point } leży w bazie; wybierz wolny
error-dots-counted = liczy się dopiero, gdy wszyscy zgodzą się skończyć
error-dots-no-chains = w zasadach { $rules } bazy zamykają się same; nie podawaj łańcucha
error-dots-no-grounding = w zasadach { $rules } nie ma uziemienia; jest w rules=russian
error-dots-after-ground = po ground nie może być nic więcej
error-dots-chain-short = łańcuch musi mieć co najmniej cztery kropki
error-dots-chain-twice = łańcuch przechodzi dwa razy przez { $point }
error-dots-chain-jumps = łańcuch skacze z { $from } na { $to }, a one nie sąsiadują
error-dots-chain-crosses = łańcuch przecina się między { $from } a { $to }
error-dots-chain-dead = łańcuch wymaga żywej kropki na { $point }
error-dots-chain-colours = łańcuch ma dwa kolory: kropki na { $one } i { $other } się różnią
error-dots-chain-empty = łańcuch nie okrąża żadnej kropki przeciwnika
error-dots-chain-owner = łańcuch może zgłosić tylko jego właściciel
error-dots-chain-shares = łańcuch może mieć tylko jedną wspólną kropkę ze starszą bazą w środku
error-dots-not-a-chain = { $text } to nie łańcuch; napisz po dwie litery na kropkę
error-dots-komi = komi to { $komi }; podaj wielokrotność 0.5 od { $least } do { $most }
error-dots-km = KM to { $komi }; napisz wielokrotność 0.5 od { $least } do { $most }
error-dots-for-two = zasady { $rules } są dla dwóch graczy; { $seats } miejsca wymagają rules=classic
error-dots-start = start={ $start } nie mieści się na planszy { $size }
error-dots-not-sgf = { $text } to nie SGF; napisz pozycję, np. { $example }
error-dots-has-moves = pozycja nie zawiera ruchów; napisz np. { $example }
error-dots-colour = { $text } to ani B, ani W
error-dots-set-up-twice = punkt { $point } ustawiono dwa razy
error-dots-late-set-up = kropki początkowe muszą być przed pierwszym ruchem
error-dots-erased = AE usuwa kropki, a kropka nigdy nie znika
error-dots-undeclared = w zasadach { $rules } bazy zamykają się same, a łańcuch od { $point } nie tworzy bazy; zgłaszanie baz wymaga RU[polish] albo rules=polish dla pliku bez RU
error-dots-pools-twice = te tereny podano dwa razy
error-dots-pools = tereny to łańcuchy, każdy po znaku kropki
error-dots-pool-colour = teren od { $point } należy do drugiego koloru
error-dots-two-colours = SGF ma dwa kolory; { $seats } miejsca zapisz jako json
error-dots-unplayed = Folkplay nie gra w { $rule }, gdzie { $what }
error-dots-penalised = okrążanie własnych kropek jest karane
error-dots-area = liczy się powierzchnia
error-dots-wall = brzeg jest ścianą
error-dots-other-bases = bazy powstają inaczej
error-dots-house = pusty domek staje się bazą

## Errors: Truco

error-truco-not-a-card = { $text } to nie karta; napisz wartość z 4567QJKA23 i kolor o, e, c lub p, np. 7e
error-truco-not-a-move = { $text } to nie ruch; napisz kartę (7e, 7e-down, card1), raise, accept, fold albo rozdanie
error-truco-position = { $text } to nie pozycja; napisz dwa wyniki od 0 do { $most } i miejsce, które wychodzi (od 1 do { $seats }), np. 10-4/2
error-truco-deal = rozdanie to vira, a potem po trzy karty na miejsce: { $example }
error-truco-deal-due = teraz trzeba rozdać karty, np. { $example }
error-truco-hands = liczba rąk w rozdaniu musi wynosić { $seats }, a nie { $given }
error-truco-vira-first = rozdanie { $mode } zaczyna się od karty vira
error-truco-no-vira = w odmianie { $mode } nie ma karty vira; wpisz zamiast niej -
error-truco-short-deck = w talii { $mode } nie ma { $card }, są tylko Q J K A 2 3
error-truco-card-twice = karta { $card } już jest w tym rozdaniu, a talia ma tylko jedną
error-truco-choose-from = { $why }; miejsce { $seat } ma do wyboru: { $choices }
error-truco-no-raise = nie ma podbicia, na które można odpowiedzieć
error-truco-answer-first = przed zagraniem karty trzeba odpowiedzieć
error-truco-blind-up = w ciemno gra się odkrytymi kartami
error-truco-blind-place = w ciemno kartę wskazuje się miejscem w ręce
error-truco-not-held = karty { $card } nie ma w ręce
error-truco-played = card{ $place } już zagrano
error-truco-seen = widać, że ta karta to { $card }
error-truco-unseen = { $mv } oznacza tylko niewidoczną kartę; podaj, którą zagrać
error-truco-unjudged = nie da się rozstrzygnąć lewy, jeśli rozdanie nie podaje jej odkrytych kart
error-truco-hand-not-over = bieżące rozdanie jeszcze trwa
error-truco-eleven = nie wolno podbijać, gdy którejś stronie brakuje jednego rozdania do wygranej
error-truco-no-reraise = przebijanie jest wyłączone
error-truco-twelve = nie ma stawki wyższej niż dwanaście
error-truco-raise-twice = strona nie może podbić dwa razy z rzędu
error-truco-first-up = pierwszą lewę gra się odkrytymi kartami
error-truco-one-down = w jednej lewie tylko jeden z partnerów może zakryć kartę

## Errors: Truco with envido

error-envido-muestra-flor = muestra wymaga flor=on
error-envido-no-duels = pojedynki wymagają sześciu miejsc i obu wyników poniżej opcji duels
error-envido-not-a-move = { $text } to nie ruch; napisz kartę (7e), raise, accept, fold, envido, real, falta, flor, contraflor, resto, deck albo rozdanie
error-envido-not-said = { $text } to nie zgłoszenie; dla każdego miejsca napisz sumę, ok albo -, np. said:23,ok,-,26
error-envido-muestra-first = rozdanie zaczyna się od karty muestra
error-envido-no-muestra = w tej grze nie ma karty muestra; wpisz zamiast niej -
error-envido-short-deck = w talii 38 kart nie ma { $card }
error-envido-flor-first = najpierw trzeba zgłosić flor
error-envido-no-flor = nie ma flor do zgłoszenia
error-envido-no-flors = tak odpowiada się tylko na flor drugiej strony
error-envido-no-call = nie ma odzywki, na którą można odpowiedzieć
error-envido-not-higher = { $call } nie może być odpowiedzią na { $last }
error-envido-too-late = envido otwiera się raz: przed swoją pierwszą kartą, przed flor i przed przyjęciem podbicia
error-envido-four = nie ma stawki wyższej niż cztery
error-envido-answer-first = najpierw trzeba odpowiedzieć
error-envido-no-counts = po podbiciu nie zgłasza się sum
error-envido-counts-unknown = potrzebne są sumy zakrytych rąk, np. accept said:23,ok
error-envido-counts-wrong = z tymi kartami nie można było zgłosić { $said }
error-envido-no-holding = żadne karty nie pasują do tego, co miejsce { $seat } zagrało i zgłosiło
error-envido-unseen = { $mv } mówi o niewidocznych kartach, więc może wystąpić tylko w zapisie partii
`;export{e as default};