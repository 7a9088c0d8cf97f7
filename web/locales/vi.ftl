### Folkplay: Tiếng Việt. docs/develop/languages.md says how to correct this file.
### Translated from en.ftl by a language model, and not checked by a native speaker.

## Everywhere

language = Ngôn ngữ
tagline = Trò chơi sân trường và quán nước đầu ngõ. Mời bạn ngồi.
reconnecting = Mất kết nối. Đang thử lại…
move-pending = Mất kết nối. Nước đi của bạn sẽ được gửi khi có kết nối lại.
move-not-played = Nước đi của bạn chưa được thực hiện: ván đấu đã thay đổi trong lúc mất kết nối.
loading = Đang tải trò chơi…
saving = Đang lưu để chơi ngoại tuyến
unstored = Trình duyệt không lưu được ván chơi vì đã đầy hoặc bị chặn. Bạn vẫn chơi tiếp được, nhưng các ván sẽ mất khi đóng trang.
unfetched = Trò chơi này cần được tải một lần. Hãy kết nối mạng rồi thử lại.
crashed = Máy chơi gặp lỗi. Hãy tải lại trang để tiếp tục.
close = Đóng
remove = Xóa
keep = Giữ lại
you = Bạn

## Home, and setting up a game

lobby = Chơi với bạn bè
past-games = Ván của tôi
take-part = Tham gia nghiên cứu
play = Chơi
game-button = { $label }: { $game }
back-to = Về ván { $game } của bạn
options = Tùy chọn
the-game = Trò chơi
who-plays = Ai chơi
fine-tuning = Tinh chỉnh
no-answer = Mất kết nối trước khi có trả lời.
rated = Tính điểm
rated-help = Không gợi ý, đi lại hay chơi thay, và không phân tích cho đến khi hết ván. Máy chỉ gồm các cấp độ.
guest = khách
screen-unfetched = Không tải được phần này của trang. Hãy kiểm tra kết nối.
reload = Tải lại
ballots = Khai cuộc
ballots-help = Mỗi khai cuộc được chơi hai lần, đổi màu quân ở ván tái đấu.
ballots-none = Từ đầu
ballots-level = Bốc thăm một thế cân bằng
ballots-list = Bốc thăm từ danh sách của tôi
seat = Ghế { $seat }
played-by = Người chơi
person = Người thật
open-seat = Ghế trống
access = Bàn
access-screen = Máy này
access-private = Theo lời mời
access-public = Ở sảnh
access-screen-help = Mọi người thay phiên chơi trên máy này.
access-private-help = Bạn bè vào chơi hoặc xem bằng liên kết, mã QR hay mã ngắn.
access-public-help = Ai trên máy chủ này cũng có thể ngồi ghế trống hoặc xem.
clock = Đồng hồ
no-clock = Không tính giờ
time-control =
    { $seconds ->
        [0] { $minutes } phút
       *[other] { $minutes } phút + { $seconds } giây mỗi nước
    }
name = Tên
your-name = Tên của bạn
numbered-player = Người { $seat }
thinking-time = Thời gian máy suy nghĩ
seconds = { $seconds } giây mỗi nước
pace = Nhịp độ
pace-relaxed = Thong thả
pace-normal = Vừa
pace-brisk = Nhanh
pace-instant = Tức thì
position = Thế cờ ban đầu
start = Bắt đầu ván
open-table = Mở bàn

## At the table

all-games = Mọi trò chơi
gone-title = Không có bàn này
gone-why = Liên kết bị sai, hoặc mọi người đã rời đi trước khi ván bắt đầu.
offer-undo = Đi lại
offer-hint = Gợi ý
offer-stop = Xin hòa
offer-resign = Xin thua
offer-pause = Tạm dừng
offer-resume = Tiếp tục
offer-hurry = Đi ngay
offer-rematch = Đấu lại
queda = Queda: ba trận thắng hai
queda-score = Queda: { $wins }
queda-won = { $team } thắng queda
next-match = Trận tiếp
count = Đếm
accept = Đồng ý
decision-of = { $name } đã quyết định thế nào
resign-title = { $name } xin thua ván này?
resign-warning =
    { $sides ->
        [2] Ván kết thúc ngay và bên kia thắng.
       *[other] Ván kết thúc ngay và người dẫn đầu trong số còn lại thắng.
    }
resign-yes = Xin thua
draw-title = { $name } xin hòa
draw-warning = { $other }, bạn có đồng ý không? Ván sẽ kết thúc ngay.
draw-yes = Đồng ý hòa
count-title = Dừng và đếm điểm?
count-warning =
    { $people ->
        [0] Nếu đếm bây giờ, { $forecast }.
       *[other] Nếu đếm bây giờ, { $forecast }. { $others } có đồng ý không?
    }
count-agree = Đồng ý đếm
count-offer = Đề nghị đếm
would-win =
    { $lead ->
        [0] { $name } sẽ thắng
       *[other] { $name } sẽ thắng { $lead } điểm
    }
would-win-you =
    { $lead ->
        [0] bạn sẽ thắng
       *[other] bạn sẽ thắng { $lead } điểm
    }
would-draw = sẽ hòa
stop-draw = hòa
stop-count = đếm điểm
stop-made = { $names } đề nghị { $stop }
stop-pending = { $names } đang cân nhắc { $stop }…
stop-early = { $names } từ chối: còn quá sớm để { $stop }
stop-declined = { $names } từ chối { $stop } và chơi tiếp
keep-playing = Chơi tiếp
history = Diễn biến
clock-of = Đồng hồ: { $name }
away = Mất kết nối
stood-in = Máy đang chơi thay
with-stand-in = { $name } + máy
tally =
    { $draws ->
        [0] Ván thắng: { $wins }
       *[other] Ván thắng: { $wins } · { $draws } hòa
    }
progress = Đã chơi { $done }/{ $goal } trận
progress-done = Đã chơi { $done } trận. Cảm ơn bạn!
your-turn = Đến lượt bạn
to-play = Đến lượt { $name }
thinking = { $name } đang nghĩ…
paused = Đang tạm dừng
seeking-hint = Đang tìm gợi ý…
pass-to = Đưa máy cho { $name }
reveal = Xem bài của tôi
reveal-when = Hãy chắc là không ai khác đang nhìn.
you-win = Bạn thắng!
wins = { $team } thắng
draw = Hòa
reason-board = Ván hay!
reason-resignation = Do xin thua
reason-time = Do hết giờ
reason-agreement = Theo thỏa thuận
reason-forfeit = Do bị xử thua
resigned = { $name } đã xin thua
first = Nước đầu
previous = Nước trước
next = Nước sau
last = Nước cuối
ply = Nước
zoom-in = Phóng to
zoom-out = Thu nhỏ
zoom-fit = Xem cả bàn cờ

## Playing with people at other screens

online-open-a-table = Mở bàn
online-open-table-of = Mở bàn: { $game }
online-have-a-code = Mã của bạn bè
online-join = Vào
online-watch = Xem
online-open-tables = Ở sảnh
online-empty-lobby = Hiện chưa có ai. Hãy mở bàn, nếu không ai đến thì cho máy vào chơi.
online-open-seats = { $count } ghế trống
online-seats = Ghế
online-team = Đội { $side }
online-you = bạn
online-sit = Ngồi đây
online-sit-at = Ngồi đây: ghế { $seat }
online-leave = Rời ghế
online-free = Mời rời ghế
online-waits-for = Ván bắt đầu khi { $name } quay lại.
online-called-off = Không ai đi nước đầu nên ván đã bị hủy.
online-starts-when-full = Ván bắt đầu khi đủ người.
online-started-by = { $name } sẽ bắt đầu ván từ miniTruco.
online-bots = Không muốn chờ?
online-partner = Đồng đội
online-start-with-bots = Chơi với máy
online-start-now = Bắt đầu
online-invite = Mời
online-link = Liên kết
online-copy = Chép
online-copied = Đã chép
online-code = Mã
online-qr-code = Mã QR của liên kết
online-scan = Quét bằng camera điện thoại, hoặc gửi liên kết.
online-only-here = Chỉ máy tính này mở được liên kết. Để điện thoại và bạn bè vào được, hãy chạy: { $command }
online-chat = Trò chuyện
online-message = Tin nhắn
online-send = Gửi
online-good-luck = Chúc may mắn!
online-nice-move = Nước hay!
online-oops = Ối!
online-your-turn = Đến lượt bạn
online-good-game = Ván hay!
online-thanks = Cảm ơn!
online-spectator = đang xem
online-asked-undo = đi lại
online-asked-hint = bật gợi ý cho mọi người
online-asked-stop = hòa
online-asked-rematch = đấu lại
online-asked-count = đếm điểm ({ $forecast })
online-asks = { $name } đề nghị { $what }
online-awaits = Đang chờ { $names } đồng ý { $what }
online-declined = { $name } từ chối { $what }
online-agree = Đồng ý
online-decline = Từ chối
online-watching =
    { $others ->
        [0] Bạn đang xem
       *[other] Bạn và { $others } người nữa đang xem
    }
online-spectators = { $count } người đang xem
online-stand-in-soon = { $name } bị mất kết nối. Máy sẽ chơi thay sau { $seconds } giây.
online-stands-in = Máy chơi thay cho đến khi { $name } quay lại.
online-stand-in-moved = Máy đã đi nước vừa rồi thay cho { $name }.
online-choice-soon = { $name } bị mất kết nối, còn { $seconds } giây để quay lại.
online-awaited = Đang chờ { $name }, còn { $seconds } giây để vào bàn.
online-deserted = { $name } đã rời ván.
online-claim-win = Nhận thắng
online-claim-draw = Tính là hòa
online-claim-bot = Chơi tiếp với máy
online-call-off-soon = Nếu không có nước đầu, ván sẽ bị hủy sau { $seconds } giây.
online-bot-missing = Máy chủ này không còn bot chơi vai { $name }.

## Past games

past-none = Các ván của bạn sẽ ở đây để xem lại hoặc tải về.
past-whose = Đây là các ván của bạn trên máy chủ hoặc thiết bị này.
past-versus = { $one } đấu { $other }
past-unfinished = Chưa xong
past-won = Bạn thắng
past-lost = Bạn thua
past-won-by = { $team } thắng
past-resume = Chơi tiếp
past-replay = Xem lại
past-download = Tải về
past-download-as = Tải về dạng { $format }
past-more = Các ván cũ hơn
past-remove-title = Xóa ván này?
past-remove-delete = Ván chưa xong, và các nước đi sẽ bị mất.
past-remove-vacate = Bạn sẽ rời ghế. Những người khác vẫn giữ bàn.
past-remove-leave = Ván sẽ rời danh sách của bạn, nhưng những người khác vẫn giữ và có thể thắng khi bạn vắng mặt. Nếu kết thúc, ván sẽ hiện lại cùng kết quả.
past-remove-abandon = Ván sẽ rời danh sách của bạn. Nếu bạn đã đi, nghiên cứu vẫn tính là ván bỏ dở.

## The study

study-title = Nghiên cứu
study-about = Chương trình chơi với người ra sao? Hãy cho biết trình độ của bạn và chơi { $goal } trận nếu có thể. Không có gợi ý, không được đi lại.
study-kept = Tên, trình độ và các nước đi của bạn được lưu trên máy chủ này. Trang kết quả chỉ hiện số tổng.
study-game = Trò chơi
study-player = Đối thủ
study-subject = { $game } đấu với { $player }
study-level = Bạn chơi trò này giỏi đến đâu?
study-beginner = Mới chơi
study-intermediate = Trung bình
study-advanced = Giỏi
study-start = Chơi một trận
study-continue = Chơi tiếp trận dở
study-see-results = Xem kết quả
study-results = Kết quả nghiên cứu
study-none = Chưa có trận nào.
study-method = Thắng và thua là của tình nguyện viên, tính trên số trận đã xong. Mỗi thanh sai số là khoảng Wilson 95%, coi các trận là độc lập. Trận bị bỏ 30 phút được tính riêng là bỏ dở. Trận mà chương trình gặp lỗi thì bị hủy.
study-volunteers = { $count } tình nguyện viên
study-finished = { $count } trận đã xong
study-drawn = { $count } hòa
study-abandoned = { $count } bỏ dở
study-void = { $count } bị hủy
study-match-void = Chương trình gặp lỗi nên trận này không được tính.
study-won = Thắng
study-lost = Thua
study-share = { $count }: { $share } ({ $low }–{ $high })

## All boards

board-size = Bàn cờ, { $width } nhân { $height }
board-keys = Dùng phím mũi tên để nhắm, Enter để chọn
board-confirm = Đánh { $point }
board-hint = Gợi ý: { $move }

## Five in a row

gomoku-rules-freestyle = Năm quân trở lên liền nhau
gomoku-rules-standard = Đúng năm quân liền nhau
gomoku-rules-caro = Năm quân, không bị chặn hai đầu
gomoku-rules-caro-exact = Đúng năm quân, không bị chặn hai đầu
gomoku-rules-renju = Năm quân, Đen có nước cấm
gomoku-overline-fails = Năm quân trở lên, không bị chặn hai đầu
gomoku-edge-blocks = biên cũng chặn
gomoku-blocked-ends = Chặn hai đầu
gomoku-lay =
    { $stones ->
        [1] đặt quân cuối sao cho cân bằng
       *[other] đặt { $stones } quân sao cho cân bằng
    }
gomoku-pick = chọn bên. { $colour } đi tiếp
gomoku-choose = Cầm { $colour }
gomoku-add-two = Thêm hai
gomoku-chose = { $name }: { $colour }
gomoku-chose-two = { $name }: thêm hai
gomoku-did = { $name }: { $what }
gomoku-zone =
    { $side ->
        [1] đánh vào chính giữa
       *[other] đánh trong ô { $side }×{ $side } ở giữa
    }
gomoku-duty-swap = chọn một bên
gomoku-duty-name = Đen phải đề xuất mấy nước thứ năm?
gomoku-duty-offer = đề xuất nước thứ năm (còn { $left })
gomoku-duty-keep = giữ lại một nước Đen đã đề xuất
gomoku-offers = { $count } đề xuất
gomoku-offer = đề xuất { $point }
gomoku-pass = Bỏ lượt
gomoku-passed = Vừa bỏ lượt. Bỏ lượt tiếp là hòa.
gomoku-colour-black = Đen
gomoku-colour-white = Trắng
gomoku-colour-green = Xanh
gomoku-colour-red = Đỏ
gomoku-lays-three = đặt khai cuộc
gomoku-picks-colour = chọn bên
gomoku-forbidden = { $point } là nước cấm của Đen
gomoku-failed-blocked = Chưa thắng: hàng bị chặn hai đầu.
gomoku-failed-edge = Chưa thắng: biên cũng tính là chặn.
gomoku-failed-overline = Chưa thắng: phải đúng năm quân.
gomoku-no-moves = Xếp năm quân liền nhau: ngang, dọc hoặc chéo.
gomoku-position-help = Các hàng nối bằng /, 0 là ô trống, N là người đi trước, B là người đi sau.

## Draughts

draughts-variant-brazilian = Luật Brazil
draughts-variant-international = Luật quốc tế
draughts-variant-russian = Luật Nga
draughts-variant-english = Luật Anh
draughts-draws = hòa theo { $federation }
draughts-no-draws = không đếm nước hòa
draughts-rule-king-moves = chỉ đi vua, không ăn quân
draughts-rule-short-ending = tàn cuộc ngắn có vua
draughts-rule-three-pieces = ba quân chống một vua
draughts-rule-three-kings = ba vua trở lên chống một
draughts-rule-five-pieces = 4–5 quân, lực lượng không đổi
draughts-rule-seven-pieces = 6–7 quân, lực lượng không đổi
draughts-man =
    { $colour ->
        [white] quân trắng
       *[black] quân đen
    }
draughts-king =
    { $colour ->
        [white] vua trắng
       *[black] vua đen
    }
draughts-empty = trống
draughts-jumped = đã bị nhảy qua
draughts-target = đi vào đây
draughts-bound = phải ăn
draughts-movable = đi được
draughts-flip = Xoay bàn cờ
draughts-take-back = Rút lại
draughts-must-capture = Bắt buộc phải ăn quân
draughts-must-take-most = Phải ăn nhiều nhất: { $pieces } quân
draughts-keep-jumping = Ăn tiếp
draughts-which-way = Đi đường nào? Hãy chọn ô tiếp theo
draughts-cannot-move = Quân này không đi được
draughts-draw-counts = Đếm nước để xử hòa
draughts-repetition = Thế cờ lặp hai lần
draughts-draw-in = hòa sau { $moves } nước
draughts-third-time = lần thứ ba là hòa
draughts-no-pieces =
    { $colour ->
        [white] Trắng hết quân
       *[black] Đen hết quân
    }
draughts-blocked =
    { $colour ->
        [white] Trắng bị chặn, hết nước đi
       *[black] Đen bị chặn, hết nước đi
    }
draughts-repeated = Thế cờ lặp lại lần thứ ba
draughts-count-ran-out = Hết số nước: { $rule }
draughts-no-moves = Đi trên ô tối, nhảy qua để ăn quân. Bên nào hết nước đi là thua.
draughts-position-help = Một FEN, như W:W21,22,K30:B9,10: bên đi, rồi từng màu. K là vua.

## Dots

dots-rules-classic = Luật cổ điển: vây kín là bắt ngay
dots-rules-russian = Luật Nga: có thể tiếp đất để kết thúc
dots-rules-polish = Luật Ba Lan: tự vẽ vòng vây, tính cả đất
dots-classic = Cổ điển
dots-russian = Nga
dots-polish = Ba Lan
dots-no-moves-classic = Vây kín chấm của đối thủ bằng chấm của bạn để bắt. Đường chéo cũng nối.
dots-no-moves-russian = Vây kín chấm của đối thủ. Nối chấm của bạn ra biên để có thể tiếp đất.
dots-no-moves-polish = Vây kín chấm của đối thủ, rồi bắt khi bạn muốn.
dots-position-help = Thế cờ dạng SGF, như SZ[10]AB[cc][dd]AW[cd]PL[W].
dots-move-ground = Tiếp đất
dots-move-count = Đếm điểm
dots-move-skip = Bỏ lượt
dots-pen-1 = Xanh dương
dots-pen-2 = Đỏ
dots-pen-3 = Xanh lá
dots-pen-4 = Tím
dots-lead = hơn { $lead }
dots-can-capture = Bắt như hình, vẽ lại, hoặc để sau
dots-capture = Bắt
dots-redraw = Vẽ lại
dots-decline = Chỉ chấm
dots-how-to-redraw = Chạm lần lượt các chấm, vòng về chấm đầu
dots-back = Lùi
dots-cancel = Hủy
dots-weigh-grounding = Tiếp đất…
dots-ground = Tiếp đất, kết thúc
dots-given-up = { $count } chấm
dots-grounding-wins = Bạn sẽ mất { $dots } và thắng { $margin } điểm
dots-grounding-loses = Bạn sẽ mất { $dots } và thua { $margin } điểm
dots-grounding-draws = Bạn sẽ mất { $dots } và hòa
dots-grounded = { $name } tiếp đất và mất { $dots }
dots-hint-ground = Gợi ý: tiếp đất ngay
dots-offered = { $offer }: { $forecast }
dots-full = Tờ giấy đã kín
dots-counted = Đã dừng và đếm điểm
dots-rounded = Đã đếm; nửa điểm lẻ làm tròn bất lợi cho { $name }
dots-final-count = Đếm điểm
dots-sum = { $captured } bắt được + { $free } đất × ½{ $komi } = { $total }

## Truco

truco-subtitle =
    { $reraise ->
        [off] { $mode }, đến 12 điểm, không tố lại
       *[on] { $mode }, đến 12 điểm
    }
truco-in-pairs = Đánh đôi
truco-position-help = Điểm mỗi bên, rồi ghế đi trước: 10-4/2.
truco-rank =
    { $rank ->
        [A] Át
        [K] Già
        [Q] Đầm
        [J] Bồi
       *[other] { $rank }
    }
truco-card =
    { $suit ->
        [o] { $rank } rô
        [e] { $rank } bích
        [c] { $rank } cơ
       *[p] { $rank } tép
    }
truco-spanish-card =
    { $suit ->
        [o] { $rank } tiền
        [e] { $rank } kiếm
        [c] { $rank } cốc
       *[p] { $rank } gậy
    }
truco-hidden-card = Lá bài ẩn
truco-manilha = { $card }, manilha
truco-zap = { $card }, manilha (zap)
truco-played-down = { $card }, úp
truco-hand-of = Bài: { $name }
truco-trick = Trên bàn
truco-vira = Vira
truco-manilhas = Manilha
truco-score = { $team }: { $score } trên { $target } điểm
truco-stake = Cược
truco-trick-mark =
    { $outcome ->
        [won] Vòng { $trick }: thắng
        [lost] Vòng { $trick }: thua
        [tied] Vòng { $trick }: hòa
       *[open] Vòng { $trick }: chưa xong
    }
truco-i-accept = Theo!
truco-i-fold = Bỏ
truco-play-hand = Chơi ván này
truco-accept = Theo { $stake }
truco-fold = Bỏ
truco-fold-cost = mất { $cost }
truco-face-down = Úp bài
truco-dealing = Đang chia bài…
truco-answer = Theo { $stake } điểm hay bỏ?
truco-decide = Mão de { $score }: chơi hay bỏ?
truco-deciding = Mão de { $score } của { $team }
truco-ferro = Mão de ferro: ván này quyết định. { $turn }
truco-blind = Mão de ferro, không xem bài. { $turn }
truco-choose-down = Chọn lá bài để úp
truco-any-card = lá nào cũng được, vì không thấy bài
truco-hint = Gợi ý: { $advice }
truco-hand = Ván { $number }
truco-played = { $name } đánh
truco-hid = { $name } úp bài
truco-raised = { $name } hô { $shout }
truco-points = { $count } điểm
truco-accepted = { $name } theo, ván ăn { $points }
truco-won-hand = { $team } được { $points }
truco-folded = { $name } bỏ bài
truco-took-trick = { $name } ăn vòng này
truco-trick-tied = Vòng này hòa
truco-why = Vì sao?
truco-hand-tied = Không ai được điểm

truco-phrase-mine = Để tôi lo
truco-phrase-help = Tôi không có gì
truco-phrase-call = Tố đi!
truco-phrase-run = Bỏ thôi
truco-phrase-bluff = Tố láo đấy!

## Truco with envido. The calls themselves stay in Spanish or Portuguese.

envido-subtitle =
    { $flor ->
        [off] Đến { $points } điểm, không flor
       *[on] Đến { $points } điểm, có flor
    }
envido-position-help = Điểm mỗi bên, rồi ghế của mano: 10-4/2. Thêm d để bắt đầu bằng đấu tay đôi.
envido-muestra = Muestra
envido-matas = Lá cao nhất
envido-piezas = Pieza
envido-mano = Mano
envido-trump = { $card }, thuộc nhóm cao nhất
envido-deck = Bỏ ván
envido-say-flor = Bạn có flor: hãy báo
envido-left = { $name } bỏ ván này
envido-said = { $name }: { $count }
envido-showed = { $name } lật
envido-won = { $team } được { $points } nhờ { $contest }
envido-duel = Tay đôi: { $first } và { $second }

## Truco: signals

signal = Ra hiệu
signal-title = Ra hiệu cho đồng đội
signal-rules = Ám hiệu
signal-rule-off = Không
signal-rule-partners = Kín
signal-rule-caught = Có thể lộ
signal-help-off = Không ai ra hiệu.
signal-help-partners = Chỉ đồng đội thấy ám hiệu. Ám hiệu có thể là giả.
signal-help-caught = Đồng đội thấy ám hiệu, và đôi khi đối thủ cũng thấy. Ám hiệu có thể là giả.
signal-true = thật
signal-sent = đã gửi
signal-seen = Ám hiệu: { $name }
signal-means-three = Lá 3
signal-means-threes = Đôi 3
signal-means-two = Lá 2
signal-means-high-count = Từ 30
signal-means-fair-count = 27–29
signal-means-nothing = Bài xấu
gesture-wink = Nháy mắt
gesture-wink-right = Nháy mắt phải
gesture-wink-left = Nháy mắt trái
gesture-brows = Nhướng mày
gesture-cheek = Lưỡi đẩy má
gesture-tongue = Thè lưỡi
gesture-shoulder = Nhún một vai
gesture-shoulders = Nhún hai vai
gesture-mouth-right = Nhếch mép phải
gesture-mouth-left = Nhếch mép trái
gesture-mouth-side = Nhếch mép
gesture-lip = Cắn môi
gesture-kiss = Hôn gió
gesture-open-mouth = Há miệng
gesture-nose = Nhăn mũi
gesture-tilt = Nghiêng đầu
gesture-closed-eyes = Nhắm mắt

## Truco: why an engine played as it did

reasons-holding = Bài trên tay
reasons-chances = Các nước đã cân nhắc
reasons-raise = Tố
reasons-accept = Theo
reasons-fold = Bỏ
reasons-play = Đánh
reasons-down = úp
reasons-chosen = đã chọn
reasons-likely = Bài mà máy đoán ghế { $seat } đang cầm
reasons-any-of-rank = { $rank } bất kỳ
reasons-aggression = Chỉ số hiếu chiến của đối thủ: { $index }
reasons-passive = Thụ động
reasons-aggressive = Hiếu chiến
reasons-controller-action = Đánh lá nào, có tố không
reasons-controller-reaction = Có theo không
reasons-controller-eleven = Có chơi mão de 11 không
reasons-controller-bluff = Có tố láo không
reasons-controller-induction = Có giăng bẫy không
reasons-inputs = Đầu vào
reasons-rules = Các luật được kích hoạt
reasons-rule = Luật { $number }
reasons-no-rule = Không luật nào được kích hoạt.
reasons-if = Nếu { $clauses } thì
reasons-then = { $clauses }.
reasons-is = { $variable } = { $term }
reasons-is-not = { $variable } ≠ { $term }
reasons-and = và
reasons-or = hoặc
reasons-no-card = không có
reasons-undecided = chưa rõ
reasons-conclusion = { $variable }: { $terms }.
reasons-conclusion-chance = { $variable }: { $terms } ({ $chance }).
reasons-label-tricks = Các vòng đã qua
reasons-label-table = Vòng này
reasons-label-highest = Lá cao nhất
reasons-label-middle = Lá giữa
reasons-label-lowest = Lá thấp nhất
reasons-label-opponent_card = Lá của đối thủ
reasons-label-partner_card = Lá của đồng đội
reasons-label-our_gap = Ta còn cách 12
reasons-label-their_gap = Họ còn cách 12
reasons-label-aggression = Độ hiếu chiến của họ

## Truco: the names in the fuzzy player's rules

fuzzy-accept = theo
fuzzy-aggression = độ hiếu chiến
fuzzy-bluff = tố láo
fuzzy-card = lá bài
fuzzy-feign = giả yếu
fuzzy-highest = lá cao nhất
fuzzy-middle = lá giữa
fuzzy-lowest = lá thấp nhất
fuzzy-lead = cách biệt
fuzzy-manilhas = số manilha
fuzzy-opponent_card = lá của đối thủ
fuzzy-partner_card = lá của đồng đội
fuzzy-our_gap = khoảng cách của ta
fuzzy-their_gap = khoảng cách của họ
fuzzy-play = chơi
fuzzy-position = vị trí
fuzzy-raise = tố
fuzzy-raise_back = tố lại
fuzzy-seats = số ghế
fuzzy-stake = mức cược
fuzzy-table = trên bàn
fuzzy-their_raise = họ tố
fuzzy-tricks = các vòng
fuzzy-aggressive = hiếu chiến
fuzzy-ahead = dẫn trước
fuzzy-alive = còn cơ hội
fuzzy-always = luôn luôn
fuzzy-barred = bị cấm
fuzzy-beatable = chặn được
fuzzy-behind = bị dẫn
fuzzy-closed = đã hết
fuzzy-early = đi sớm
fuzzy-empty = trống
fuzzy-enough = vừa đủ
fuzzy-equal = bằng
fuzzy-fair = khá
fuzzy-four = bốn
fuzzy-good = tốt
fuzzy-hidden = úp
fuzzy-high = cao
fuzzy-large = lớn
fuzzy-last = đi cuối
fuzzy-level = ngang nhau
fuzzy-lost = thua
fuzzy-low = thấp
fuzzy-manilha = manilha
fuzzy-medium = trung bình
fuzzy-moderate = vừa phải
fuzzy-never = không bao giờ
fuzzy-none = không có
fuzzy-often = thường
fuzzy-one = một
fuzzy-open = còn ngỏ
fuzzy-opening = mở đầu
fuzzy-ordinary = thường thôi
fuzzy-ours = của ta
fuzzy-passive = thụ động
fuzzy-possible = có thể
fuzzy-rarely = hiếm khi
fuzzy-safe = an toàn
fuzzy-several = nhiều
fuzzy-shaky = bấp bênh
fuzzy-small = nhỏ
fuzzy-sometimes = đôi khi
fuzzy-strong = mạnh
fuzzy-tied = hòa
fuzzy-two = hai
fuzzy-weak = yếu
fuzzy-winning = đang thắng

## The server's catalog: games

game-caro = Cờ caro
game-caro-summary = Năm quân liền nhau trên giấy kẻ ô, trừ khi bị chặn hai đầu
game-truco = Truco
game-truco-summary = Ba lá bài, bốn manilha và tài tố láo: ai đến mười hai trước thì thắng
game-damas = Damas
game-damas-summary = Cờ đam Brazil: vua đi xa, và phải ăn nhiều nhất
game-kropki = Kropki
game-kropki-summary = Hai cây bút và giấy kẻ ô: vây lấy chấm của đối thủ
game-truco-cego = Truco cego
game-truco-cego-summary = Lối chơi gaúcho: cược vào chất bài với envido và flor, rồi cược vào các vòng
game-truco-argentino = Truco argentino
game-truco-argentino-summary = Envido, truco và Át kiếm: ai đến ba mươi trước thì thắng
game-truco-de-amostra = Truco de amostra
game-truco-de-amostra-summary = Lối chơi gaúcho có một lá lật, định ra năm lá chủ
game-truco-uruguayo = Truco uruguayo
game-truco-uruguayo-summary = Muestra định ra năm pieza, và flor rất dễ gặp: ai đến bốn mươi trước thì thắng
game-envido = Envido
game-envido-summary = Truco có envido và flor, theo luật riêng của bàn bạn
game-gomoku = Gomoku
game-gomoku-summary = Quân cờ trên bàn gỗ: ai có năm quân liền nhau trước thì thắng
game-renju = Renju
game-renju-summary = Gomoku công bằng hơn: vài nước mạnh nhất của Đen bị cấm
game-planete-h = Planète H
game-planete-h-summary = Ô xanh đấu bom đỏ: đúng năm quân liền nhau
game-draughts = Cờ đam
game-draughts-summary = Cờ đam quốc tế, trên một trăm ô
game-shashki = Shashki
game-shashki-summary = Cờ đam Nga: tùy chọn nước ăn, và phong vua giữa đường
game-checkers = Checkers
game-checkers-summary = Cờ đam Anh: quân chỉ ăn tiến, vua đi một ô
game-dots = Cờ chấm
game-dots-summary = Môn thể thao Nga: cả tờ giấy, và được dừng khi đã an toàn

## The server's catalog: options. option-FAMILY-NAME-about comes before option-NAME-about.

option-rules = Luật
option-gomoku-rules-about = Hàng nào thì thắng
option-dots-rules-about = Cách bắt chấm và cách kết thúc ván
option-size = Kích thước
option-gomoku-size-about = Bàn cờ: một cạnh hoặc RỘNGxCAO, từ 5 đến 50
option-dots-size-about = Bàn cờ: một cạnh hoặc RỘNGxCAO, từ 3 đến 52
option-edge = Biên
option-edge-about = Trong cờ caro: biên bàn cờ có tính là chặn không
option-closed-overline = Sáu quân bị chặn
option-closed-overline-about = Trong cờ caro: sáu quân trở lên bị chặn hai đầu có thắng không
option-opening = Khai cuộc
option-opening-about = Khai cuộc công bằng: Swap2 với mọi luật, hoặc Soosyrv-8 hay Taraguchi-10 trong renju
option-seats = Số người
option-seats-about = Một đấu một, đánh đôi hoặc đội ba người
option-dots-seats-about = Số người chơi; hơn hai chỉ với luật cổ điển
option-mode = Kiểu chơi
option-mode-about = Bộ bài, các manilha và mức cược
option-reraise = Tố lại
option-reraise-about = Có được đáp lời tố bằng mức cao hơn không
option-ferro = Mão de ferro
option-ferro-about = Có được xem bài khi cả hai bên có mười một điểm không
option-to = Điểm
option-to-about = Số điểm để thắng trận
option-flor = Flor
option-flor-about = Ba lá cùng chất có được điểm không
option-muestra = Muestra
option-muestra-about = Có lật một lá để định ra năm pieza không; cần bật flor
option-cards = Số lá
option-cards-about = Bộ bài: bộ 38 lá không có Át tiền và Át cốc
option-falta = Falta
option-falta-about = Falta ăn bao nhiêu: số điểm bên dẫn còn thiếu, hoặc lúc đầu là phần còn lại của nửa đầu trận
option-duels = Tay đôi
option-duels-about = Với sáu người: dưới mức điểm này, cứ cách một ván lại có ba cặp đấu tay đôi
option-variant = Biến thể
option-variant-about = Bàn cờ, cách đi và cách ăn quân
option-draws = Luật hòa
option-draws-about = Dùng luật hòa nào: của biến thể, của một liên đoàn, hay chỉ lặp thế cờ
option-start = Khởi đầu
option-start-about = Các chấm có sẵn lúc đầu
option-komi = Komi
option-komi-about = Điểm cộng cho ghế thứ hai, theo bước 0.5
option-base-dot = Chấm đã vây
option-base-dot-about = Số điểm khi bắt một chấm từng tạo vòng vây
option-lost-dot = Chấm bị mất
option-lost-dot-about = Số điểm bị trừ cho mỗi chấm của mình bị bắt
option-book = Sách khai cuộc
option-book-about = Đi theo sách khai cuộc
option-learn = Học hỏi
option-learn-about = Học từ các ván đã chơi và tránh những nước từng thua
option-network = Mạng nơ-ron
option-network-about = Khi chơi hai người, đánh giá bằng mạng nơ-ron thay vì mô phỏng
option-eval = Lượng giá
option-gomoku-eval-about = Hàm lượng giá: của Planète H, hoặc của Caro trên Android
option-draughts-eval-about = Hàm lượng giá: chỉ đếm quân, hoặc các mẫu của Cao thủ
option-near = Phạm vi
option-near-about = Chỉ thử các ô cách một quân không quá chừng này ô
option-style = Lối chơi
option-style-about = Mức trung bình biết tố láo; mức giỏi còn giả yếu và tố lại
option-set = Bộ mẫu
option-set-about = Bộ mẫu có sẵn để chơi theo

## The server's catalog: the values of options. choice-OPTION-VALUE comes before choice-VALUE.

choice-on = Bật
choice-off = Tắt
choice-freestyle = Tự do
choice-standard = Tiêu chuẩn
choice-caro = Chặn hai đầu
choice-caro-exact = Chặn hai đầu, đúng năm
choice-renju = Renju
choice-open = Không chặn
choice-blocks = Có chặn
choice-wins = Thắng
choice-fails = Không thắng
choice-free = Tự do
choice-swap2 = Swap2
choice-soosyrv8 = Soosyrv-8
choice-taraguchi10 = Taraguchi-10
choice-paulista = Paulista
choice-mineiro = Mineiro
choice-velha = Velha
choice-limpo = Limpo
choice-seen = Được xem
choice-blind = Không xem
choice-leader = Điểm bên dẫn còn thiếu
choice-half = Theo nửa trận
choice-brazilian = Brazil
choice-international = Quốc tế
choice-russian = Nga
choice-english = Anh
choice-own = Của biến thể
choice-cbjd = Brazil (CBJD)
choice-fmjd64 = Nga (FMJD-64)
choice-fmjd = Quốc tế (FMJD)
choice-wcdf = Anh (WCDF)
choice-none = Chỉ lặp thế cờ
choice-rules-classic = Cổ điển
choice-rules-russian = Nga
choice-rules-polish = Ba Lan
choice-empty = Trống
choice-cross = Chữ thập
choice-double-cross = Chữ thập đôi
choice-four-crosses = Bốn chữ thập
choice-table = Chỉ tại bàn
choice-groups = Nhóm
choice-squares = Ô
choice-material = Số quân
choice-patterns = Mẫu
choice-basic = Cơ bản
choice-intermediate = Trung bình
choice-advanced = Giỏi
choice-learned = Tự học
choice-classic = Cổ điển

## The server's catalog: players. player-FAMILY-NAME-about comes before player-NAME-about.

player-master = Cao thủ
player-master-about = Máy mạnh nhất
player-truco-master-about = Mạnh nhất: gần như bất bại khi chơi hai người
player-level1 = Cấp 1
player-level1-about = Vừa mới học luật
player-level2 = Cấp 2
player-level2-about = Người mới chơi
player-level3 = Cấp 3
player-level3-about = Thỉnh thoảng mới chơi
player-level4 = Cấp 4
player-level4-about = Chơi thường xuyên
player-level5 = Cấp 5
player-level5-about = Người mê chơi
player-level6 = Cấp 6
player-level6-about = Người chơi giỏi
player-level7 = Cấp 7
player-level7-about = Bậc cuối trước Cao thủ
player-adaptive = Thích nghi
player-adaptive-about = Cao thủ, dựa vào những gì đã thấy ở đối thủ này
player-fuzzy = Logic mờ
player-fuzzy-about = Kinh nghiệm viết bằng logic mờ. Biết tố láo, và tự giải thích sau mỗi ván
player-genetic = Di truyền
player-genetic-about = Alpha-beta kinh điển với trọng số tiến hóa
player-templates = Mẫu hình
player-templates-about = Các hình cờ đẹp, cùng alpha-beta nông
player-alphabeta = Alpha-beta
player-alphabeta-about = Alpha-beta kinh điển với tìm kiếm sâu dần
player-minimax = Minimax
player-minimax-about = Minimax kinh điển
player-dots-minimax-about = Minimax kinh điển theo số chấm bắt được
player-mcts = MCTS
player-mcts-about = Tìm kiếm cây Monte Carlo
player-truco-mcts-about = Tìm kiếm cây Monte Carlo trên các mẫu bài ẩn
player-envido-mcts-about = Tìm kiếm cây Monte Carlo trên các mẫu bài ẩn
player-policy = Mạng nơ-ron
player-policy-about = Chỉ dùng mạng nơ-ron, không tìm kiếm
player-random = Ngẫu nhiên
player-random-about = Một nước hợp lệ bất kỳ

## The server's catalog: a bot that its owner has added

own-bot = Bot riêng của máy chủ này

## Settings

settings-title = Cài đặt
settings-theme = Giao diện
settings-system = Tự động
settings-light = Sáng
settings-dark = Tối
settings-deck = Bộ bài Truco
settings-french = Pháp
settings-spanish = Tây Ban Nha
settings-sound = Âm thanh
settings-on = Bật
settings-off = Tắt

## Levels

ladder-level-of = Cấp độ: { $game }
ladder-try = Thử { $level }

## What only screen readers say

announce-new-game = Ván mới bắt đầu
announce-back-to = Trở lại thế cờ sau nước { $move }
announce-back-to-start = Trở lại từ đầu
announce-played = { $name } đánh { $move }
announce-empty = { $point }: trống
announce-placed = { $name } đánh quân { $colour } vào { $point }
announce-stone = { $point }: { $colour }
announce-moved = { $name } đi từ { $from } đến { $to }
announce-jumped = { $name } nhảy từ { $from } đến { $to }, ăn quân ở { $squares }
announce-crowned = Quân ở { $square } được phong vua
announce-captured = { $name } vừa bắt chấm. Tỉ số là { $score }
announce-dot = { $point }: chấm của { $name }
announce-captured-dot = { $point }: chấm của { $name }, đã bị bắt
announce-in-base = { $point }: trong vòng vây của { $name }
announce-chain-at = Chuỗi đã đến { $point }
announce-chain-closed = Chuỗi đã khép kín
announce-muestra = Muestra là lá { $card }
announce-vira = Vira là lá { $card }
announce-dealt = Bài của bạn: { $cards }

## The analysis board

analysis-title = Phân tích
analysis-game = Trò chơi
analysis-from-the-start = Từ đầu
analysis-set-up = Xếp thế cờ
analysis-paste = Dán biên bản, thế cờ hoặc các nước đi
analysis-open = Mở
analysis-open-file = Mở tệp…
analysis-reading = Đang đọc…
analysis-unreadable = Không đọc được tệp này.
analysis-too-large = Ở đây chỉ mở được tệp tối đa { $megabytes } MB. Tệp lớn hơn thì dùng dòng lệnh.
analysis-found = Số ván: { $found } trên { $all }
analysis-player = Người chơi
analysis-event = Giải đấu
analysis-won = Bên thắng: { $name }
analysis-plies = { $count } nước
analysis-open-game = Mở ván { $number }
analysis-more = Thêm ván
analysis-recent = Đã lưu trong trình duyệt này
analysis-remove-title = Xóa phân tích này?
analysis-remove-warning = Các nước đi, biến và phần đánh giá sẽ bị xóa khỏi trình duyệt này.
analysis-pieces = Quân cờ
analysis-clear = Xóa hết
analysis-to-move = Bên đi
analysis-edit-help = Chọn một quân rồi chạm vào bàn cờ. Chạm lần nữa để bỏ quân đó.
analysis-white = Trắng
analysis-black = Đen
analysis-analyse = Phân tích
analysis-engine = Máy
analysis-depth = Độ sâu { $depth }
analysis-deeper = Nghĩ thêm
analysis-stop = Dừng
analysis-speed = { $nodes } nút/giây
analysis-from-tables = Bảng tàn cuộc
analysis-engine-settings = Cài đặt máy
analysis-endless = Nghĩ không giới hạn
analysis-lines = Số biến
analysis-all-lines = Tất cả
analysis-threads = Số luồng
analysis-hash = Dung lượng bảng băm
analysis-best-lines = Các biến tốt nhất
analysis-loses = Thua
analysis-draws = Hòa
analysis-wins = Thắng
analysis-expected-lead = Số chấm dẫn trước dự kiến
analysis-owners = Tô màu ai sẽ giữ từng điểm
analysis-often = được chọn { $share } số lần
analysis-moves = Các nước đi
analysis-no-moves = Hãy đi một nước cho bên nào cũng được. Dùng phím mũi tên để lùi và tiến.
analysis-play-on = Chơi từ đây
analysis-edit = Sửa thế cờ
analysis-make-main = Đặt làm biến chính
analysis-prune = Xóa từ đây
analysis-undo-prune = Hoàn tác xóa
analysis-unstored = Trình duyệt không lưu được phần này vì đã đầy, bị chặn hoặc nội dung quá lớn. Tải lại trang sẽ làm mất nó.
analysis-share = Chia sẻ và xuất tệp
analysis-share-help = Liên kết chứa thế cờ này và diễn biến của nó. Tệp chứa thêm các biến và phần đánh giá ván.
analysis-lossy = Các biến, lời bình, tên và phần đánh giá ván không được ghi trong: { $formats }.
analysis-left-ending = Diễn biến chính không còn kết thúc như ván đấu, nên tệp sẽ không ghi kết quả.
analysis-no-storage = Bộ nhớ của trình duyệt này đã đầy hoặc bị tắt.
analysis-annotate = Chú giải
analysis-comment = Lời bình
analysis-glyph-1 = Nước hay
analysis-glyph-2 = Nước dở
analysis-glyph-3 = Nước xuất sắc
analysis-glyph-4 = Nước rất dở
analysis-glyph-5 = Nước thú vị
analysis-glyph-6 = Nước đáng ngờ
analysis-draw = Vẽ mũi tên và vòng tròn
analysis-draw-help = Chạm hai chỗ để vẽ mũi tên, hoặc chạm một chỗ hai lần để vẽ vòng tròn.
analysis-erase = Xóa hình vẽ
analysis-numbered = Đánh số quân

## Studies: named sets of analysed games

studies-title = Nghiên cứu
studies-none = Nghiên cứu là một tập ván đấu có tên. Hãy tạo bằng nút “Thêm vào nghiên cứu” ở bàn cờ, hoặc mở tệp đã xuất ở trên.
studies-chapters = { $count } chương
studies-add = Thêm vào nghiên cứu
studies-study = Nghiên cứu
studies-new = Nghiên cứu mới
studies-name = Tên nghiên cứu
studies-chapter-name = Tên chương
studies-keep-games = Lưu thành nghiên cứu
studies-too-many = Một nghiên cứu nhận tối đa { $most } ván từ một tệp.
studies-rename = Đổi tên
studies-save = Lưu
studies-export = Xuất nghiên cứu
studies-help = Để thêm chương, hãy mở một bản phân tích rồi bấm “Thêm vào nghiên cứu”. Nghiên cứu chỉ được lưu trong trình duyệt này, nên hãy xuất một bản sao.
studies-gone = Trình duyệt này không có nghiên cứu đó.
studies-remove-title = Xóa “{ $title }”?
studies-remove-warning = Các nước đi, biến và lời bình sẽ mất khỏi trình duyệt này.

## The opening explorer

explorer-title = Tra cứu khai cuộc
explorer-source = Tìm trong
explorer-files = Bộ sưu tập của tôi
explorer-own = Ván của tôi
explorer-book = Sách khai cuộc của máy
explorer-move = Nước đi
explorer-games = Số ván
explorer-results = Thắng, hòa, thua
explorer-reached = Số ván đã đến thế cờ này: { $count }
explorer-no-book = Sách không có nước nào ở đây.
explorer-add-file = Thêm tệp ván đấu…
explorer-remove-warning = Các ván trong đó sẽ bị gỡ khỏi phần tra cứu. Tệp của bạn vẫn nguyên.

## Puzzles

puzzles-title = Bài tập
puzzles-kind = Loại bài tập
puzzles-rated = Vừa sức tôi
puzzles-daily = Trong ngày
puzzles-own = Sai lầm của tôi
puzzles-no-mistakes = Hãy xem lại một ván của bạn, các sai lầm trong đó sẽ chờ bạn ở đây.
puzzles-unfetched = Không tải được bài tập. Hãy kiểm tra kết nối.
puzzles-rating = Điểm giải bài tập của bạn: { $rating }
puzzles-puzzle-rating = Độ khó { $rating }
puzzles-returned = Bạn từng giải sai bài này.
puzzles-asked = Hãy tìm nước đi tốt nhất.
puzzles-onward = Đúng rồi. Tiếp tục nào.
puzzles-judging = Đang kiểm tra…
puzzles-wrong = Chưa đúng.
puzzles-solved = Đã giải xong!
puzzles-shown = Cách giải là như sau.
puzzles-refutation = Đối thủ sẽ đáp:
puzzles-left = Khi đó cơ hội thắng của bạn còn { $chance }.
puzzles-chance = thắng { $chance } số trận.
puzzles-solution = Lời giải:
puzzles-show = Xem lời giải
puzzles-next = Bài tiếp theo
puzzles-theme-combination = Đòn phối hợp
puzzles-theme-sacrifices = Thí nhiều quân
puzzles-theme-long-capture = Ăn nhiều quân
puzzles-theme-crowning = Phong hậu
puzzles-theme-saving = Cứu ván cờ
puzzles-theme-endgame = Tàn cuộc
puzzles-theme-win = Thắng cưỡng bức
puzzles-theme-vcf = Nước bốn liên tiếp (VCF)
puzzles-theme-vct = Đe dọa liên tiếp (VCT)
puzzles-theme-forbidden = Điểm cấm
puzzles-theme-defence = Nước đỡ duy nhất
puzzles-theme-capture = Vây bắt
puzzles-theme-escape = Thoát vây
puzzles-theme-mao-de-11 = Mão de onze
puzzles-theme-answer = Đáp lời tố
puzzles-theme-raise = Khi nào nên tố
puzzles-theme-card = Đánh lá nào

## The club: accounts, ratings and quick pairing

club-title = Câu lạc bộ
club-as-guest = Bạn đang là khách. Hãy đăng ký tên để giữ các ván và điểm của mình, và để chơi trên thiết bị khác.
club-signed-in = Đã đăng nhập: { $member }
club-claim = Đăng ký tên
club-sign-in = Đăng nhập
club-sign-out = Đăng xuất
club-name = Tên
club-password = Mật khẩu
club-new-password = Mật khẩu mới
club-password-help = Ít nhất 8 ký tự. Đừng dùng mật khẩu bạn đã dùng ở nơi khác.
club-forgotten = Nếu quên, hãy xin người quản trị máy chủ mật khẩu mới.
club-change-password = Đổi mật khẩu
club-download = Tải dữ liệu của tôi
club-delete = Xóa dữ liệu của tôi
club-delete-warning = Tên, điểm và các ván với máy của bạn sẽ bị xóa vĩnh viễn. Các ván với người khác vẫn thuộc về họ nhưng không còn tên bạn, và bạn xin thua những ván đang chơi.
club-join-code = Mã tham gia
club-enter = Vào
club-ratings = Điểm xếp hạng
club-no-ratings = Chưa có ván tính điểm nào. Hãy thử ghép nhanh, hoặc bật “Tính điểm” trong tùy chọn của trò chơi.
club-record = Thắng { $wins }, hòa { $draws }, thua { $losses }
club-graph = Điểm đã đi từ { $from } đến { $to }.
club-leaderboard = Bảng vàng
club-rating = Điểm
club-provisional = Điểm có dấu hỏi dựa trên ít ván. Khách không có trong bảng.
club-quick = Ghép nhanh
club-quick-help = Một ván tính điểm với người ngang sức bạn, 10 phút cộng 5 giây mỗi nước.
club-seeking = Đang tìm người chơi…
club-nobody = Chưa có ai đến. Bạn có thể chờ tiếp, hoặc chơi với máy.
club-play-bot = Chơi với máy: { $bot }

## Tournaments

tournament-title = Giải đấu
tournament-none = Hãy mở liên kết của một giải để đăng ký. Khi đã có tên riêng, bạn có thể tổ chức giải.
tournament-organise = Tổ chức giải đấu
tournament-name = Tên giải
tournament-system = Thể thức
tournament-swiss = Hệ Thụy Sĩ
tournament-round-robin = Vòng tròn
tournament-rounds = Số vòng
tournament-pairs-help = Nếu chọn bốn hoặc sáu ghế trong Tùy chọn, người chơi đăng ký theo đội cố định.
tournament-best-of-three = Ba ván thắng hai
tournament-no-show = Thời gian chờ đối thủ vắng mặt
tournament-over = Đã kết thúc
tournament-enter = Đăng ký dự giải
tournament-join-pair = Ghép cặp với { $partner }
tournament-needs-partner = cần đồng đội
tournament-waiting = Bạn đã có tên trong giải. Ván tiếp theo trên trang sẽ hiện ở đây.
tournament-play = Vào ván của bạn
tournament-withdraw = Rút khỏi giải
tournament-withdraw-warning = Cặp đấu chưa có kết quả sẽ bị xử thua. Các kết quả trước vẫn giữ nguyên.
tournament-withdrawn = đã rút
tournament-rejoin = Quay lại giải
tournament-organiser = Ban tổ chức
tournament-pair = Xếp cặp vòng { $round }
tournament-all-met = Mọi người đều đã gặp nhau. Hãy thêm người chơi hoặc kết thúc giải.
tournament-add = Thêm người chơi
tournament-add-help = Dành cho người chơi trên bàn thật. Bạn sẽ nhập kết quả của họ.
tournament-remove-entry = Loại người chơi
tournament-readmit = Nhận lại người chơi
tournament-entry = Người chơi
tournament-finish = Kết thúc giải
tournament-finish-warning = Sẽ không xếp thêm vòng nào nữa. Kết quả vẫn có thể sửa.
tournament-standings = Bảng xếp hạng
tournament-points = Điểm
tournament-tie-breaks = Khi bằng điểm, xét các cột sau cột điểm, rồi đến số trận thắng.
tournament-round = Vòng { $round }
tournament-bye = miễn đấu
tournament-forfeit = { $score } bỏ cuộc
tournament-result-of = Kết quả bàn { $board }
tournament-game = Ván { $number }
tournament-back = Về giải đấu
tournament-projector = Dành cho máy chiếu
tournament-export-standings = Bảng xếp hạng (CSV)
tournament-export-results = Kết quả (CSV)
tournament-export-games = Các ván đấu

## The analysis board: Truco

analysis-truco-deal = Chia bài
analysis-truco-blind-card = Lá { $place }
analysis-truco-points = Điểm: { $team }
analysis-truco-leads = Ai đi trước
analysis-truco-your-seat = Ghế của bạn
analysis-truco-pick-partners = Hãy chọn các lá còn lại của bên bạn.
analysis-truco-pick-vira = Hãy chọn lá vira.
analysis-truco-pick-cards =
    { $left ->
        [1] Hãy chọn lá cuối của bạn.
       *[other] Hãy chọn { $left } lá của bạn.
    }
analysis-truco-what-did = { $name } đã làm gì?
analysis-envido-pick-muestra = Hãy chọn lá muestra.
analysis-envido-flor = Flor: { $name }
analysis-envido-counts = Nếu đã theo, mỗi người báo bao nhiêu?
analysis-envido-silent = Không báo
analysis-envido-accept = Theo với số nút này
analysis-truco-likely = { $name } có thể đang cầm

## The review of a game

review-title = Đánh giá ván
review-reviewing = Đang đánh giá
review-game = Ván
review-lead = Số chấm dẫn trước dự kiến: { $lead }
review-graph = Cơ hội thắng: { $name }
review-inaccuracies = { $count } nước thiếu chính xác
review-mistakes = { $count } sai lầm
review-blunders = { $count } sai lầm nghiêm trọng
review-unjudged = Không nước nào được đánh giá. Chỉ đánh giá được khi có lựa chọn và biết bài của người chơi.
review-luck = Kỹ năng và may rủi, tính bằng điểm phần trăm cơ hội thắng
review-decisions = Kỹ năng: mất do quyết định
review-deals = May rủi: bài của mình
review-rest = May rủi: bài ẩn, nước người khác
review-inaccuracy = Thiếu chính xác
review-mistake = Sai lầm
review-blunder = Sai lầm nghiêm trọng
review-slip = { $fault }: { $best } → { $played }
review-points-lost = { $fault }: mất { $count } điểm
review-better = Tốt hơn:
review-asked = Hãy tìm nước tốt hơn nước này:
review-retry = Thử lại
review-judging = Để xem nào…
review-good = Đúng rồi, nước hay!
review-bad = Vẫn còn nước tốt hơn.
review-other = Máy tìm ra một nước khác.
review-next-slip = Tiếp
review-reveal = Xem đáp án
review-done = Xong

## How to play. A rules-…-alt-… message describes a diagram.

rules-button = Luật chơi
rules-title = Cách chơi { $game }
rules-wins = Thế này là thắng
rules-fails = Thế này chưa thắng
rules-allowed = Được phép
rules-forbidden = Không được phép
rules-captures = Thế này là bắt được
rules-misses = Thế này không bắt được
rules-goal = Mục tiêu
rules-turn = Lượt đi
rules-edge = Biên

## How to play: Truco

rules-truco-target = Ai được { $points } điểm trước thì thắng.
rules-truco-tricks = Bạn được chia ba lá. Mỗi người đánh một lá, ai có lá cao nhất thì ăn vòng đó và đi trước ở vòng sau. Ăn hai vòng là thắng ván.
rules-truco-pairs = Đồng đội ngồi đối diện bạn.
rules-truco-trios = Hai đội ba người ngồi xen kẽ.
rules-truco-alt-trick = Lá 2 thắng lá Già
rules-truco-order = Các lá bài
rules-truco-weakest-first = Từ yếu đến mạnh: { $ranks }.
rules-truco-any-card = Đánh lá nào cũng được, không cần theo chất.
rules-truco-alt-order = Mỗi bậc một lá, theo thứ tự
rules-truco-by-vira = Một lá được lật lên, gọi là vira. Bốn lá ở bậc kế tiếp thắng mọi lá khác.
rules-truco-wrap-to-fours = Sau 3 là 4.
rules-truco-wrap-to-queens = Sau 3 là Q.
rules-truco-suit-order = Rô yếu nhất, rồi đến bích, cơ và tép, tức lá zap.
rules-truco-fixed-manilhas = Có bốn lá thắng mọi lá khác.
rules-truco-fixed-order = 7 rô yếu nhất, rồi đến Át bích, 7 cơ và 4 tép, tức lá zap.
rules-truco-alt-vira = Lá lật là Già, nên các lá Át là manilha
rules-truco-alt-fixed = Bốn lá manilha, theo thứ tự
rules-truco-ties = Hòa
rules-truco-tie = Nếu lá cao nhất của hai bên bằng nhau thì vòng đó hòa.
rules-truco-after-tie = Khi đó, vòng sớm nhất có bên thắng sẽ quyết định ván. Hòa cả ba vòng thì không ai được điểm.
rules-truco-alt-tie = Hai lá 3 khác chất hòa nhau
rules-truco-truco = Truco!
rules-truco-call = Mỗi ván ăn { $plain } điểm. Đến lượt mình, bạn có thể hô Truco để tố lên { $raised } điểm, kể cả tố láo.
rules-truco-answer = Bên kia theo, hoặc bỏ và mất cho bạn mức cược cũ.
rules-truco-answer-or-raise = Bên kia theo, tố lại, hoặc bỏ và mất cho bạn mức cược cũ.
rules-truco-alternate = Không bên nào được tố hai lần liền.
rules-truco-one-yes = Một đội chỉ bỏ khi cả đội cùng bỏ.
rules-truco-alt-stakes = Các mức cược: { $stakes }
rules-truco-face-down = Úp bài
rules-truco-hide = Sau vòng đầu, bạn được đánh úp một lá. Lá úp thua mọi lá ngửa.
rules-truco-one-hides = Mỗi vòng chỉ một người trong đội được úp.
rules-truco-alt-face-down = Lá úp thua lá Đầm
rules-truco-brink = Mão de { $score }
rules-truco-play-or-fold = Bên có { $score } điểm được xem bài, rồi chọn chơi ăn { $raised } điểm, hoặc bỏ và mất { $plain } điểm.
rules-truco-partners-look = Đồng đội được xem bài của nhau.
rules-truco-no-raising = Không ai được tố.
rules-truco-alt-score = Tỉ số { $first }–{ $second }
rules-truco-ferro = Mão de ferro
rules-truco-last-hand = Khi cả hai bên có { $score } điểm, một ván sẽ quyết định, và không được tố.
rules-truco-blind = Không ai thấy lá bài nào cho đến khi nó được đánh ra.

## How to play: Truco with envido

rules-envido-ties = Khi có vòng hòa, vòng sớm nhất có bên thắng sẽ quyết định. Hòa cả ba vòng thì mano, người đi đầu ván, thắng.
rules-envido-order = Từ yếu đến mạnh: { $ranks }.
rules-envido-matas = Cao hơn nữa là 7 tiền, 7 kiếm, 1 gậy và 1 kiếm.
rules-envido-short-deck = Không dùng lá 1 tiền và 1 cốc.
rules-envido-alt-order = Một lá 3, và bốn lá thắng nó
rules-envido-piezas = Một lá được lật lên, gọi là muestra. Các lá 10, 11, 5, 4 và 2 cùng chất với nó thắng mọi lá khác, và lá 2 mạnh nhất. Nếu muestra là một trong các lá ấy thì lá 12 thế chỗ.
rules-envido-pieza-counts = Trong envido, chúng được tính { $counts } nút, cộng lá tốt nhất còn lại của bạn.
rules-envido-alt-piezas = Lá lật là 6 cốc, nên năm lá cốc là pieza
rules-envido-count = Hai lá cùng chất được { $bonus } nút cộng số trên hai lá; 10, 11 và 12 tính là 0. Không có hai lá cùng chất thì tính lá cao nhất.
rules-envido-call = Trước khi đánh lá đầu, bạn có thể cược vào số nút của mình: Envido ăn { $envido } điểm, hoặc Real envido ăn { $real } điểm.
rules-envido-falta =
    { $falta ->
        [half] Falta envido đưa bên thắng lên mốc nửa trận, còn về sau thì ăn số điểm bên dẫn còn thiếu.
       *[leader] Falta envido ăn số điểm bên dẫn còn thiếu.
    }
rules-envido-answer = Bên kia theo, hô thêm, hoặc bỏ và mất cho bạn các mức đã hô trước đó, hoặc 1 điểm. Bằng nút thì ai gần lượt mano hơn thắng.
rules-envido-alt-count = 7 cốc và 5 cốc được 32 nút
rules-envido-flor = Ba lá cùng chất là flor. Bạn phải báo: flor được { $points } điểm, và ván đó không có envido.
rules-envido-pieza-flor = Hai pieza, hoặc một pieza với hai lá cùng chất, cũng là flor.
rules-envido-flors = Nếu cả hai bên đều có, flor cao hơn ăn { $flors } điểm, hoặc { $contraflor } điểm sau Contraflor. Hô Resto thì tính như falta.
rules-envido-alt-flor = 11, 6 và 2 tiền là flor 28 nút
rules-envido-deck = Đến lượt mình, bạn có thể bỏ ván. Nếu bên bạn chưa đánh lá nào và chưa ai hô gì thì mất 2 điểm.
rules-envido-duels-title = Đấu tay đôi
rules-envido-duels = Khi cả hai bên còn dưới { $score } điểm, cứ cách một ván lại có ba cặp ngồi đối diện đấu tay đôi. Khi đó falta ăn { $falta } điểm.

## How to play: five in a row. A $side is X, O or one of the gomoku-colour-… messages.

rules-gomoku-line-up = Ai xếp được năm quân liền nhau trước thì thắng: ngang, dọc hoặc chéo.
rules-gomoku-five-beats-bans = Bên { $side } bị cấm ba loại nước đi, trừ khi nước đó tạo đúng năm quân.
rules-gomoku-alt-five = Năm quân trên một đường chéo
rules-gomoku-starts = { $side } đi trước.
rules-gomoku-place = Hai bên lần lượt đặt một quân vào chỗ trống bất kỳ trên bàn cờ { $width }×{ $height }.
rules-gomoku-full = Kín bàn cờ thì hòa.
rules-gomoku-alt-turn = Quân thứ ba được đặt cạnh hai quân khác
rules-gomoku-swap2 = Khai cuộc công bằng: Swap2
rules-gomoku-lay-three = Người thứ nhất đặt ba quân: { $first }, { $second }, { $first }.
rules-gomoku-pick-or-add = Người thứ hai chọn bên, hoặc đặt thêm hai quân rồi để người thứ nhất chọn.
rules-gomoku-moves-next = Sau đó { $side } đi.
rules-gomoku-alt-swap2 = Hai quân của một bên và một quân của bên kia
rules-gomoku-renju-opening = Khai cuộc công bằng: { $opening }
rules-gomoku-soosyrv-three = Người đi trước đặt ba quân: ở chính giữa, trong ô 3×3 và trong ô 5×5 ở giữa. Người kia chọn bên.
rules-gomoku-soosyrv-four = Trắng đánh ở bất kỳ đâu và nêu số đề xuất, từ một đến tám. Người kia chọn bên lần nữa, rồi Đen đề xuất chừng ấy nước thứ năm.
rules-gomoku-taraguchi-four = Năm quân đầu lần lượt nằm ở chính giữa, rồi trong các ô 3×3, 5×5, 7×7 và 9×9 ở giữa. Sau mỗi quân, người kia chọn bên.
rules-gomoku-taraguchi-five = Sau quân thứ tư, Đen cũng có thể giữ màu và đề xuất mười nước thứ năm ở bất kỳ đâu.
rules-gomoku-keep = Trắng giữ lại một nước đề xuất, rồi đi nước thứ sáu.
rules-gomoku-same-offers = Các nước đề xuất không được đối xứng nhau.
rules-gomoku-passing = Từ nước thứ bảy có thể bỏ lượt. Hai lần bỏ lượt liên tiếp là hòa.
rules-gomoku-blocked = Chặn hai đầu
rules-gomoku-blocked-fails = Năm quân bị đối thủ chặn hai đầu thì không thắng. Chỉ cần một đầu trống là đủ.
rules-gomoku-alt-both-ends = Năm quân bị chặn hai đầu
rules-gomoku-alt-one-end = Năm quân bị chặn một đầu
rules-gomoku-edge-open = Biên bàn cờ không tính là chặn.
rules-gomoku-edge-blocks = Biên bàn cờ cũng tính là chặn, như quân đối thủ.
rules-gomoku-alt-edge = Năm quân nằm giữa biên và một quân đối thủ
rules-gomoku-six = Sáu quân trở lên
rules-gomoku-six-wins = Hàng dài hơn cũng thắng.
rules-gomoku-six-fails = Hàng dài hơn không thắng. Phải đúng năm quân.
rules-gomoku-six-always-wins = Hàng dài hơn vẫn thắng, dù bị chặn hai đầu.
rules-gomoku-six-wins-unblocked = Hàng dài hơn cũng thắng, trừ khi bị chặn hai đầu.
rules-gomoku-no-six = { $side } không được tạo hàng sáu quân trở lên.
rules-gomoku-free-side = { $side } được đi bất cứ đâu, và thắng cả với hàng dài hơn.
rules-gomoku-alt-six = Sáu quân liền nhau
rules-gomoku-alt-six-blocked = Sáu quân bị chặn hai đầu
rules-gomoku-alt-six-for = Nước đi tạo sáu quân cho { $side }
rules-gomoku-threes = Ba đôi
rules-gomoku-no-threes = { $side } không được tạo hai hàng ba mở bằng một nước.
rules-gomoku-open-three = Hàng ba mở là hàng có thể thành bốn quân mà đầu nào cũng còn chỗ để thắng.
rules-gomoku-alt-threes = Chỗ hai hàng ba mở sẽ giao nhau
rules-gomoku-fours = Bốn đôi
rules-gomoku-no-fours = { $side } không được tạo hai hàng bốn bằng một nước.
rules-gomoku-four = Hàng bốn là hàng chỉ cần một nước nữa là thành năm.
rules-gomoku-alt-fours = Chỗ hai hàng bốn sẽ giao nhau

## How to play: draughts. Every count of moves here is a multiple of five, or 16.

rules-draughts-take-all = Ăn hết quân đối thủ, hoặc khiến họ hết nước đi.
rules-draughts-white-starts = Trắng đi trước.
rules-draughts-black-starts = Đen đi trước.
rules-draughts-alt-start = Thế cờ ban đầu, trên các ô tối của bàn cờ { $side }×{ $side }
rules-draughts-step = Mỗi lượt đi một quân. Quân thường tiến chéo một ô.
rules-draughts-alt-forwards = Quân thường đi tiến
rules-draughts-alt-backwards = Quân thường đi lùi
rules-draughts-capturing = Ăn quân
rules-draughts-jump = Nhảy qua quân đối thủ đến ô trống ngay sau nó.
rules-draughts-must-capture = Ăn được thì phải ăn, và phải ăn tiếp khi còn ăn được.
rules-draughts-alt-both-jumps = Quân thường ăn hai quân trong một nước
rules-draughts-alt-halfway = Quân dừng lại sau lần nhảy đầu
rules-draughts-backwards = Ăn lùi
rules-draughts-also-backwards = Quân thường được ăn lùi.
rules-draughts-only-forwards = Quân thường không được ăn lùi.
rules-draughts-alt-jump-back = Quân thường ăn lùi
rules-draughts-choice = Ăn đường nào?
rules-draughts-take-most = Phải ăn nhiều quân nhất có thể. Vua cũng chỉ tính như quân thường.
rules-draughts-take-any = Được chọn đường ăn bất kỳ, kể cả đường ăn ít hơn.
rules-draughts-alt-takes-two = Quân có thể ăn một hoặc hai quân, và ăn hai
rules-draughts-alt-takes-one = Quân chỉ ăn một
rules-draughts-kings = Vua
rules-draughts-crowning = Quân thường dừng ở hàng cuối thì được phong vua.
rules-draughts-kings-fly = Vua đi chéo bao nhiêu ô cũng được, cả tiến lẫn lùi, và ăn được từ xa.
rules-draughts-kings-step = Vua đi và ăn như quân thường, nhưng được cả lùi.
rules-draughts-alt-flight = Vua đi bốn ô
rules-draughts-alt-swoop = Vua ăn một quân ở xa
rules-draughts-alt-king-step = Vua đi lùi
rules-draughts-far-row = Ăn đến hàng cuối
rules-draughts-stays-man = Nếu từ đó còn ăn tiếp được thì phải ăn, và quân chưa được phong vua.
rules-draughts-goes-on-as-king = Quân được phong vua ngay, và ăn tiếp như vua.
rules-draughts-crowned-and-stops = Quân được phong vua, và nước đi dừng ở đó.
rules-draughts-alt-stays-man = Quân nhảy đến hàng cuối rồi nhảy ra, không được phong vua
rules-draughts-alt-goes-on-as-king = Quân nhảy đến hàng cuối, rồi thành vua ăn một quân ở xa
rules-draughts-alt-stops = Quân nhảy đến hàng cuối, thành vua và dừng cạnh một quân đối thủ khác
rules-draughts-draws = Hòa
rules-draughts-repetition = Thế cờ lặp lại ba lần là hòa.
rules-draughts-king-moves = Mỗi bên đi { $moves } nước chỉ bằng vua mà không ăn quân là hòa.
rules-draughts-endings = Khi cả hai bên đã có vua, các tàn cuộc sau phải thắng trong hạn:
rules-draughts-two-against-one = Một hoặc hai quân chống một: { $moves } nước
rules-draughts-two-against-two = Hai vua chống hai quân: { $moves } nước
rules-draughts-three-against-one = Ba quân chống một: { $moves } nước
rules-draughts-long-diagonal = Ba chống một trên đường chéo lớn: { $moves } nước
rules-draughts-three-kings = Ba vua trở lên chống một: { $moves } nước
rules-draughts-few-pieces = Không ăn quân, không phong vua: { $five } nước khi còn tất cả 4–5 quân, { $seven } nước khi còn 6–7

## How to play: Dots

rules-dots-most-points = Mỗi chấm bắt được là một điểm, ai nhiều điểm nhất thì thắng.
rules-dots-base-dot = Chấm từng nằm trên một vòng vây đã bắt quân có giá { $points } điểm.
rules-dots-lost-dot = Mỗi chấm bị mất trừ của bạn { $points } điểm.
rules-dots-komi = Người đi sau bắt đầu với { $points } điểm.
rules-dots-ends = Chơi đến khi kín giấy, hoặc khi mọi người đồng ý dừng và đếm điểm.
rules-dots-alt-goal = Vòng vây có ba chấm đối thủ bên trong
rules-dots-place = Lần lượt chấm vào một giao điểm trống bất kỳ trên tờ giấy { $width }×{ $height }.
rules-dots-head-start = Các chấm này có sẵn từ đầu.
rules-dots-all-prey = Mọi màu khác đều là đối thủ.
rules-dots-alt-first-dot = Một chấm, nơi hai đường kẻ giao nhau
rules-dots-alt-start = Các chấm ban đầu, xếp thành ô vuông xen màu
rules-dots-capturing = Bắt chấm
rules-dots-surround = Vây chấm đối thủ bằng một vòng chấm của bạn, nối ngang, dọc hoặc chéo.
rules-dots-at-once = Vây kín là bắt ngay.
rules-dots-when-you-choose = Bạn tự vẽ vòng vây, ngay lượt đó hoặc một lượt sau.
rules-dots-closed-for-good = Không ai được đi vào trong đó nữa.
rules-dots-alt-closed = Bốn chấm vây kín một chấm đối thủ
rules-dots-alt-gap = Vòng vây còn hở
rules-dots-edge-is-safe = Biên không phải là tường. Chấm nằm trên biên, hoặc nối ra biên theo chiều ngang hay dọc, sẽ an toàn mãi.
rules-dots-alt-edge = Hai chấm bị ép sát biên
rules-dots-trap = Bẫy
rules-dots-trap-closes = Vòng vây trống không được điểm. Nhưng chấm đối thủ đặt vào trong sẽ bị bắt, trừ khi nước đó cũng bắt được chấm.
rules-dots-alt-trap = Một chấm đi vào vòng vây trống và bị bắt
rules-dots-pools = Đất
rules-dots-pools-count = Khi dừng và đếm điểm, các vòng vây chưa vẽ cũng bắt chấm.
rules-dots-halves = Mỗi giao điểm trống trong vùng đất như vậy được nửa điểm.
rules-dots-alt-pool = Vùng đất có hai giao điểm trống, được một điểm
rules-dots-rescue = Giải cứu
rules-dots-go-free = Vây một vòng vây của đối thủ: các chấm của nó bị bắt, còn chấm của bạn bên trong được thả.
rules-dots-alt-rescue = Vòng vây bao quanh một vòng vây nhỏ hơn của đối thủ cùng chấm bị nó bắt
rules-dots-grounding = Tiếp đất
rules-dots-may-ground = Khi dẫn xa, hãy kết thúc ván: tiếp đất thay vì đi.
rules-dots-grounding-cost = Các chấm của bạn chưa nối ra biên coi như bị bắt, và những chấm chúng đã bắt được thả.
rules-dots-alt-grounding = Bốn chấm đã nối ra biên, còn hai chấm rời sẽ bị mất

## An error that has only English words

error-untranslated = lỗi (bằng tiếng Anh): { $error }

## Errors: their parts. See docs/develop/languages.md.

error-within = { $what }: { $why }
error-game = ván { $number }
error-line = dòng { $line }
error-column = dòng { $line }, cột { $column }
error-move = nước { $number } ({ $mv })
error-choose-from = { $why }; hãy chọn trong: { $choices }
error-white = Trắng
error-black = Đen
error-resignation = xin thua
error-time = hết giờ
error-agreement = thỏa thuận
error-forfeit = xử thua

## Errors: the server and its tables

error-not-now = bây giờ không làm được việc này
error-too-many = quá nhiều yêu cầu cùng lúc; hãy chờ một lát
error-no-such-game = không có ván này
error-unreadable-game = không đọc được ván này
error-table-stopped = bàn này đã ngừng
error-table-not-opened = không mở được bàn
error-tables-in-use = cả { $most } bàn đều đang dùng; hãy thử lại sau
error-database-stopped = cơ sở dữ liệu đã ngừng
error-disk-full = ổ đĩa của máy chủ đã đầy, không lưu thêm được
error-disk-failing = ổ đĩa của máy chủ bị hỏng hoặc đầy
error-database-damaged = cơ sở dữ liệu bị hỏng ({ $detail })
error-database-locked = không mở được cơ sở dữ liệu để ghi
error-database-failed = cơ sở dữ liệu gặp lỗi ({ $detail })
error-not-a-request = yêu cầu không hợp lệ ({ $detail }); hãy tải lại trang
error-hello-first = kết nối chưa được khởi tạo; hãy tải lại trang
error-banned = người quản trị đã cấm bạn
error-muted = người quản trị đã cấm bạn trò chuyện
error-club-closed = câu lạc bộ này là kín; hãy nhập mã tham gia
error-wrong-join-code = mã tham gia không đúng
error-name-claimed = tên này thuộc về một thành viên; hãy chọn tên khác hoặc đăng nhập
error-name-reserved = không thể đăng ký tên này
error-claimed-already = bạn đã đăng ký tên rồi
error-password-length = mật khẩu phải có từ { $least } đến { $most } ký tự
error-wrong-password = tên hoặc mật khẩu không đúng
error-no-such-member = chưa ai đăng ký tên này
error-in-rated-game = hãy chơi xong hoặc xin thua ván tính điểm trước; ván đó nằm trong Ván của tôi
error-two-sides = việc này cần một ván giữa hai bên
error-rated-bot = trong ván tính điểm, máy chỉ có thể là các cấp độ
error-rated-people = ván tính điểm cần đúng một người ở mỗi màn hình
error-rated-position = ván tính điểm không thể bắt đầu từ một thế cờ
error-members-only = hãy đăng ký tên trước, để giải đấu luôn là của bạn
error-no-such-tournament = không có giải đấu này
error-swiss-rounds = hệ Thụy Sĩ có từ 1 đến { $most } vòng
error-organiser-only = chỉ ban tổ chức mới làm được việc này
error-tournament-over = giải đấu đã kết thúc
error-name-entered = đã có người đăng ký với tên này
error-most-entries = một giải nhận tối đa { $most } suất
error-no-game-due = hiện bạn không có ván nào để chơi trên trang
error-no-such-code = không có bàn nào đang chờ với mã này
error-join-first = hãy vào một bàn trước
error-not-explained = chỉ xem được nước của máy trong ván đã xong
error-table-damaged = bàn đã lưu bị hỏng: { $why }
error-table-misfit = số ghế không khớp với trò chơi
error-table-newer = bàn đã lưu thuộc phiên bản { $version }; cần Folkplay mới hơn
error-seat-taken = ghế này đã có người
error-thinking-time = thời gian suy nghĩ là từ { $least } đến { $most } ms
error-clock = đồng hồ là từ { $least } đến { $most } ms
error-increment = thời gian cộng thêm là từ { $least } đến { $most } ms
error-seat-count = trò này có { $wanted } ghế, không phải { $given }
error-one-screen = bàn chơi trên một máy không có ghế trống
error-mid-game = chỉ bàn chơi trên một máy mới bắt đầu được từ giữa ván
error-too-much = lúc này không gửi được nhiều như vậy; hãy thử lại, hoặc dùng tệp nhỏ hơn
error-analysis-failed = việc phân tích gặp lỗi
error-most-moves = ở đây một ván có tối đa { $most } nước
error-main-line = nhánh chính của một ván chỉ được có tối đa { $most } nước
error-quota = khi viết đầy đủ, các ván chiếm hơn { $megabytes } MB và gấp { $times } lần cỡ tệp; hãy chia nhỏ tệp
error-sgf-nested = các biến lồng nhau chỉ được sâu tối đa { $most } tầng
error-sgf-parts = một ván chỉ được có tối đa { $most } thuộc tính và biến
error-name-length = tên phải có từ 1 đến { $most } ký tự trên một dòng
error-message-length = tin nhắn phải có từ 1 đến { $most } ký tự trên một dòng

## Errors: games, options and turns

error-unknown-game = không có trò chơi { $text }
error-unknown-player = không có người chơi { $text }
error-unknown-player-of = { $game } không có người chơi { $text }
error-unknown-format = { $game } không có định dạng { $text }
error-unknown-option = { $game } không có tùy chọn { $text }
error-no-choices = { $why }; không có gì để chọn
error-unknown-value = giá trị lạ cho { $option }: { $text }
error-number = { $option } là { $value }; hãy nhập số từ { $least } đến { $most }
error-option-empty = tùy chọn { $text } thiếu giá trị; hãy viết tên:khóa=giá-trị,khóa=giá-trị
error-option-twice = tùy chọn { $text } bị lặp
error-option-extra = tùy chọn { $text } vượt quá số cho phép
error-board-limit = bàn cờ { $size } vượt giới hạn; mỗi cạnh từ { $least } đến { $most }
error-not-a-size = { $text } không phải kích thước; hãy viết 15, hoặc RỘNGxCAO với mỗi cạnh từ { $least } đến { $most }
error-off-board = { $point } nằm ngoài bàn cờ, vốn từ 0,0 đến { $last }
error-off-board-from-1 = { $point } nằm ngoài bàn cờ, vốn từ 1,1 đến { $last }
error-off-board-from-a1 = { $point } nằm ngoài bàn cờ, vốn từ a1 đến { $last }
error-not-a-point = { $text } không phải tọa độ; hãy viết x,y như 7,7, hoặc h8
error-for-another = ghế { $seat } không thể đi thay ghế { $other }
error-over = ván đã kết thúc
error-ended = ván đã kết thúc do { $what }
error-no-such-winner = bên thắng là bên { $side }, nhưng ván này không có bên đó
error-deal-due = đến lúc chia bài
error-deal-due-first = đến lúc chia bài, chưa ai được đi
error-turn = đến lượt ghế { $due }, không phải ghế { $seat }
error-turn-of-two = đến lượt ghế { $due } hoặc { $other }, không phải ghế { $seat }
error-not-a-seat = { $text } không phải ghế; các ghế từ 1 đến { $seats }
error-no-move = ghế này không có nước nào để đi
error-other-game = người chơi này dành cho trò khác
error-no-passing = không được bỏ lượt

## Errors: files

error-no-such-file = không có tệp này
error-file-large = tệp lớn hơn { $size } MB; hãy chia nhỏ
error-file-long = tệp có hơn { $most } ván; hãy chia nhỏ
error-most-games = ở đây một tệp có tối đa { $most } ván
error-file-damaged = tệp gửi đến bị hỏng
error-no-ballots = không có khai cuộc nào của trò này để bốc thăm
error-other-ballots = danh sách này dành cho { $game }
error-file-binary = đây là tệp nhị phân, hoặc UTF-16 không có BOM; hãy lưu thành văn bản UTF-8
error-file-empty = tệp rỗng; các định dạng dùng được: { $formats }
error-file-unknown = tệp không có ván nào ở định dạng đã biết; các định dạng dùng được: { $formats }
error-file-no-game = tệp không có ván nào
error-not-a-record = không phải biên bản ván: { $why }
error-record-newer = biên bản thuộc phiên bản { $version }; cần Folkplay mới hơn
error-sgf-tag = SGF không chứa được thẻ tên { $text }
error-pdn-tag = PDN không chứa được thẻ tên { $text }
error-sgf-point = { $text } không phải tọa độ; hãy viết hai chữ cái, như cd
error-sgf-game = GM { $number } không phải { $what }, vốn là GM[{ $proper }]
error-five-in-a-row = cờ caro
error-sgf-deep = các biến lồng nhau quá { $most } cấp
error-sgf-too-deep = các biến lồng nhau quá { $most } cấp
error-sgf-open-tree = dấu '(' này không được đóng bằng ')'
error-sgf-open-value = dấu '[' này không được đóng bằng ']'
error-sgf-expected = cần '(' hoặc ')', nhưng gặp { $text }
error-sgf-expected-more = cần ';', một thuộc tính, '(' hoặc ')', nhưng gặp { $text }
error-sgf-value = { $text } cần một giá trị trong [ngoặc vuông]

## Errors: five in a row

error-gomoku-taken = { $point } đã có quân; hãy chọn ô trống
error-gomoku-no-choice = { $choice } là một lựa chọn khai cuộc, nhưng chưa đến lúc; hãy đánh vào một điểm
error-gomoku-choose = cần chọn màu; hãy viết { $one } hoặc { $other }
error-gomoku-choose-of-three = cần chọn màu; hãy viết { $one }, { $other } hoặc { $third }
error-gomoku-name = cần nêu số đề xuất; hãy nói từ name:1 đến name:8
error-gomoku-zone = quân này phải nằm trong ô { $side }x{ $side } quanh { $centre }
error-gomoku-same-offer = { $point } là cùng một đề xuất với { $other }
error-gomoku-keep = hãy giữ một trong các đề xuất: { $offers }
error-gomoku-renju-opening = khai cuộc { $opening } cần luật renju và bàn cờ từ { $least } trở lên
error-gomoku-lib = thư viện bị hỏng
error-gomoku-lib-large = thư viện có hơn { $most } nước đi
error-gomoku-rif = cơ sở dữ liệu bị hỏng: { $error }
error-no-explorer = trò chơi bài không có khai cuộc để tra cứu
error-gomoku-forbidden = { $point } là nước cấm của Đen ({ $what }); hãy chọn ô khác
error-gomoku-overline = quá năm quân
error-gomoku-double-four = bốn đôi
error-gomoku-double-three = ba đôi
error-gomoku-both-win = cả hai bên đều có hàng thắng
error-gomoku-position = thế cờ gồm các hàng 0, N và B nối bằng /, như 00N00/00B00/...
error-gomoku-rows = lưới có { $rows } hàng, không phải { $height }
error-gomoku-cells = hàng { $row } của lưới có { $cells } ô, không phải { $width }
error-gomoku-cell = hàng { $row } của lưới có { $text }; hãy viết 0 (trống), N (đen) hoặc B (trắng)
error-gomoku-side = { $text } không phải bên đi; hãy viết N hoặc B
error-gomoku-grid-mover = lưới không ghi được rằng { $what } đi; hãy chuyển sang sgf
error-gomoku-cannot-hold = { $format } không chứa được { $what }; hãy chuyển sang sgf
error-gomoku-pos-string = chuỗi pos
error-gomoku-pos-cannot-hold = chuỗi pos không chứa được { $what }; hãy chuyển sang sgf
error-gomoku-opening-list = danh sách khai cuộc
error-gomoku-set-up = thế cờ bày sẵn
error-gomoku-swap2 = nước bỏ lượt hay các lựa chọn khai cuộc
error-gomoku-no-moves = ván không có nước nào
error-gomoku-far-column = nước đi quá cột thứ 26
error-gomoku-offsets = { $text } không phải danh sách các cặp dx,dy
error-gomoku-offsets-misfit = { $text } không vừa bàn cờ cỡ { $size }
error-gomoku-offsets-short = danh sách khai cuộc cần ít nhất hai nước; hãy chuyển sang sgf
error-gomoku-psq-move = { $text } không phải nước đi; hãy viết x,y,ms
error-gomoku-late-set-up = quân bày sẵn phải có trước nước đầu tiên
error-gomoku-twice = { $what } đi hai lần, nhưng không được bỏ lượt; đến lượt { $due }

## Errors: draughts

error-draughts-not-a-move = { $text } không phải nước đi; hãy viết như 22-18, c3-d4 hoặc 13x15
error-draughts-not-a-square = { $text } không phải ô tối; hãy viết từ 1 đến { $last }, hoặc tên ô như c3
error-draughts-several = có nhiều cách ăn như vậy; hãy ghi đường đi: { $routes }
error-draughts-no-piece = { $what } không có quân ở { $square }
error-draughts-cannot-go = quân ở { $from } không đi được đến { $to }
error-draughts-wrong-way = không ăn theo đường đó được
error-draughts-most = bắt buộc phải ăn nhiều nhất, { $most } quân
error-draughts-go-on = phải ăn tiếp từ { $square }
error-draughts-compulsory = bắt buộc phải ăn quân
error-draughts-uncrowned = quân { $what } ở { $square } nằm trên hàng phong vua; hãy đổi thành vua
error-draughts-no-pieces = thế cờ không có quân nào
error-draughts-fen-part = { $text } không hợp lệ trong FEN; hãy viết như { $example }
error-draughts-two-pieces = ô { $square } có hai quân
error-draughts-range = khoảng { $text } bị ngược
error-draughts-position = { $text } không phải thế cờ; hãy viết FEN như W:W21,K22:B1,2, hoặc { $count } ký tự gồm P, D, p, d và -
error-draughts-which-variant = không ghi GameType, và hợp với nhiều biến thể: { $variants }; hãy nêu trò chơi, như draughts:variant={ $example }
error-draughts-no-variant = không hợp biến thể nào; theo biến thể { $variant }
error-draughts-unsupported = không hỗ trợ { $what }; Folkplay chơi 20 (quốc tế), 21 (Anh), 25 (Nga) và 26 (Brazil)
error-draughts-variant = biến thể { $text }
error-draughts-game-type = GameType { $text }
error-draughts-named-type = biến thể { $kind } (GameType { $number })
error-draughts-open-variation = một biến chưa đóng; hãy thêm )
error-draughts-open-comment = một chú thích chưa đóng; hãy thêm { "}" }
error-draughts-stray-bracket = dấu ) không đóng biến nào
error-draughts-tags = một ván có tối đa { $most } thẻ
error-draughts-words = một ván có tối đa { $most } từ
error-draughts-deep = các biến lồng nhau tối đa { $most } cấp
error-draughts-not-a-position = một thế cờ không chứa nước đi hay ván khác; hãy mở nó như một tệp
error-draughts-other-variant = thế cờ này thuộc luật { $stated }, không phải { $variant }; hãy chọn trò chơi, ví dụ draughts:variant={ $wanted }
error-draughts-no-fen = thế cờ không có thẻ FEN
error-draughts-not-a-tag = { $text } không phải thẻ; hãy viết [Name "giá trị"]

## Errors: Dots

error-dots-taken = { $point } đã có chấm; hãy chọn điểm trống
error-dots-in-base = { $point } nằm trong vòng vây; hãy chọn điểm trống
error-dots-counted = chỉ đếm điểm khi mọi người đồng ý dừng
error-dots-no-chains = luật { $rules } tự động bắt; đừng ghi chuỗi
error-dots-no-grounding = luật { $rules } không có tiếp đất; rules=russian thì có
error-dots-after-ground = không được có gì sau ground
error-dots-chain-short = chuỗi cần ít nhất bốn chấm
error-dots-chain-twice = chuỗi đi qua { $point } hai lần
error-dots-chain-jumps = chuỗi nhảy từ { $from } sang { $to }, hai điểm không kề nhau
error-dots-chain-crosses = chuỗi tự cắt giữa { $from } và { $to }
error-dots-chain-dead = chuỗi cần một chấm còn sống ở { $point }
error-dots-chain-colours = chuỗi có hai màu: chấm ở { $one } và { $other } khác nhau
error-dots-chain-empty = chuỗi không vây chấm nào của đối thủ
error-dots-chain-owner = chỉ chủ của chuỗi mới được tuyên bố nó
error-dots-chain-shares = chuỗi chỉ được chung một chấm với vòng vây cũ bên trong
error-dots-not-a-chain = { $text } không phải chuỗi; mỗi chấm viết hai chữ cái
error-dots-komi = komi là { $komi }; hãy nhập bội số của 0.5 từ { $least } đến { $most }
error-dots-km = KM là { $komi }; hãy viết bội số của 0.5 từ { $least } đến { $most }
error-dots-for-two = luật { $rules } dành cho hai người; { $seats } ghế cần rules=classic
error-dots-start = start={ $start } không vừa bàn cờ { $size }
error-dots-not-sgf = { $text } không phải SGF; hãy viết thế cờ như { $example }
error-dots-has-moves = thế cờ không chứa nước đi; hãy viết như { $example }
error-dots-colour = { $text } không phải B hay W
error-dots-set-up-twice = { $point } được bày hai lần
error-dots-late-set-up = chấm bày sẵn phải có trước nước đầu tiên
error-dots-erased = AE xóa chấm, nhưng chấm không bao giờ bị xóa
error-dots-undeclared = luật { $rules } tự động bắt, và chuỗi từ { $point } không tạo vòng vây; muốn tự tuyên bố bắt thì cần RU[polish], hoặc rules=polish nếu tệp không có RU
error-dots-pools-twice = các vùng đất này được ghi hai lần
error-dots-pools = vùng đất là các chuỗi, mỗi chuỗi sau một dấu chấm
error-dots-pool-colour = vùng đất từ { $point } thuộc màu kia
error-dots-two-colours = SGF chỉ có hai màu; hãy ghi ván { $seats } ghế bằng json
error-dots-unplayed = Folkplay không chơi { $rule }, trong đó { $what }
error-dots-penalised = vây chấm của chính mình bị phạt
error-dots-area = diện tích được tính điểm
error-dots-wall = biên là tường
error-dots-other-bases = vòng vây được tạo theo cách khác
error-dots-house = vòng trống cũng thành vòng vây

## Errors: Truco

error-truco-not-a-card = { $text } không phải lá bài; hãy viết một bậc trong 4567QJKA23 và một chất o, e, c hoặc p, như 7e
error-truco-not-a-move = { $text } không phải nước đi; hãy viết một lá bài (7e, 7e-down, card1), raise, accept, fold hoặc một lượt chia
error-truco-position = { $text } không phải thế bài; hãy viết hai điểm số từ 0 đến { $most } và ghế đi trước (1 đến { $seats }), như 10-4/2
error-truco-deal = một lượt chia gồm vira, rồi ba lá cho mỗi ghế: { $example }
error-truco-deal-due = đến lúc chia bài, ví dụ { $example }
error-truco-hands = một lượt chia cần { $seats } tay bài, không phải { $given }
error-truco-vira-first = lượt chia { $mode } bắt đầu bằng vira
error-truco-no-vira = { $mode } không có vira; hãy viết - thay vào
error-truco-short-deck = bộ bài { $mode } không có { $card }, chỉ có Q J K A 2 3
error-truco-card-twice = { $card } đã có trong lượt chia này, mà bộ bài chỉ có một lá
error-truco-choose-from = { $why }; ghế { $seat } có thể chọn: { $choices }
error-truco-no-raise = không có lời tố nào để đáp
error-truco-answer-first = phải trả lời trước khi đánh bài
error-truco-blind-up = ván không xem bài phải đánh ngửa
error-truco-blind-place = ván không xem bài chọn lá theo vị trí
error-truco-not-held = { $card } không có trên tay
error-truco-played = card{ $place } đã được đánh
error-truco-seen = lá đó đã thấy là { $card }
error-truco-unseen = { $mv } chỉ nói về một lá chưa thấy; hãy nêu lá cần đánh
error-truco-unjudged = không phân định được vòng này nếu lượt chia không nêu các lá ngửa
error-truco-hand-not-over = ván đang chơi chưa xong
error-truco-eleven = không ai được tố khi một bên chỉ cần một ván nữa là thắng
error-truco-no-reraise = tố lại đang bị tắt
error-truco-twelve = không có mức nào cao hơn mười hai
error-truco-raise-twice = một bên không được tố hai lần liền
error-truco-first-up = vòng đầu phải đánh ngửa
error-truco-one-down = mỗi vòng chỉ một người trong đội được úp bài

## Errors: Truco with envido

error-envido-muestra-flor = muestra cần flor=on
error-envido-no-duels = đấu tay đôi cần sáu ghế, và điểm của cả hai bên phải dưới tùy chọn duels
error-envido-not-a-move = { $text } không phải nước đi; hãy viết một lá bài (7e), raise, accept, fold, envido, real, falta, flor, contraflor, resto, deck hoặc một lượt chia
error-envido-not-said = { $text } không phải lời báo nút; hãy viết số nút, ok hoặc - cho từng ghế, như said:23,ok,-,26
error-envido-muestra-first = lượt chia bắt đầu bằng muestra
error-envido-no-muestra = trò này không có muestra; hãy viết - thay vào
error-envido-short-deck = bộ 38 lá không có { $card }
error-envido-flor-first = phải báo flor trước
error-envido-no-flor = không có flor để báo
error-envido-no-flors = lời này chỉ dùng để đáp flor của bên kia
error-envido-no-call = không có lời hô nào để đáp
error-envido-not-higher = không thể đáp { $last } bằng { $call }
error-envido-too-late = envido chỉ mở một lần, trước lá đầu của mình, khi chưa có flor và chưa ai theo lời tố nào
error-envido-four = không có mức nào cao hơn bốn
error-envido-answer-first = phải trả lời trước
error-envido-no-counts = không báo nút sau lời tố
error-envido-counts-unknown = cần số nút của các tay bài ẩn, như: accept said:23,ok
error-envido-counts-wrong = với các lá này thì không thể báo { $said }
error-envido-no-holding = không có tay bài nào khớp với những gì ghế { $seat } đã đánh và báo
error-envido-unseen = { $mv } nói về các lá chưa thấy, nên chỉ có thể nằm trong biên bản
