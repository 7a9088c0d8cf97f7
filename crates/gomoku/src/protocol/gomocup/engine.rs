//! The engine's end: a manager's commands in, moves out.

use std::time::Duration;

use folkplay_core::{
    Analysis, Error, Limits, Line, Protocol, Record, Response, Result, SearchRequest, Spec,
};
use folkplay_text::quote;

use super::first_word;
use super::opening::{OpeningTurn, Step};
use super::root_moves::{Balance, RootMoves};
use super::settings::Settings;
use crate::formats::grid;
use crate::rules::{Board, Cell, Point, Rules, SIZE, Size, Stage, Stone, Stones};

/// The protocol tells own stones from the opponent's, not Black from White. Which colour the
/// engine has follows from the counts when it is asked to move.
const OWN: Cell = Cell::Black;
const OPPOSING: Cell = Cell::White;

/// What a list of stones is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Move,
    SetUp,
    Opening(Step),
    Block,
    Unblock,
}

const LISTS: [(&str, Purpose); 5] = [
    ("BOARD", Purpose::Move),
    ("YXBOARD", Purpose::SetUp),
    ("SWAP2BOARD", Purpose::Opening(Step::Swap2Board)),
    ("YXBLOCK", Purpose::Block),
    ("YXBLOCKUNDO", Purpose::Unblock),
];

/// The stones so far, or the first fault among them.
type Listed = Result<Vec<(Point, Cell)>>;

pub struct Gomocup {
    settings: Settings,
    board: Board,
    /// Whose stone came first, which tells the colours while the counts are level.
    first: Option<Cell>,
    /// Until `DONE`.
    listing: Option<(Purpose, Listed)>,
    /// After a command of Yixin's that is not obeyed: its lines may follow, up to a `DONE`.
    is_skipping: bool,
    /// The stones of the last list, in its order.
    listed: Vec<Point>,
    /// Until it is answered.
    turn: Option<OpeningTurn>,
    root_moves: RootMoves,
    /// How many lines the manager has asked to see.
    lines: usize,
    /// `INFO` is never answered, so its fault waits for a command that is.
    held: Option<Error>,
    is_to_forget: bool,
}

impl Gomocup {
    pub fn new(game: &Spec, limits: Limits) -> Result<Self> {
        Ok(Self {
            settings: Settings::new(game.clone(), limits),
            board: Board::new(game.value(&SIZE).parse()?),
            first: None,
            listing: None,
            is_skipping: false,
            listed: Vec::new(),
            turn: None,
            root_moves: RootMoves::default(),
            lines: 1,
            held: None,
            is_to_forget: false,
        })
    }

    fn obey(&mut self, command: &str, argument: &str) -> Result<Response> {
        let (word, ok) = (command.to_ascii_uppercase(), || Ok(Response::Say("OK".into())));
        let (is_yixin, was_skipping) =
            (word.starts_with("YX"), std::mem::take(&mut self.is_skipping));
        if is_yixin && self.settings.meet_yixin() {
            self.held = None;
        }
        if let Some(&(_, purpose)) = LISTS.iter().find(|(name, _)| *name == word) {
            self.listing = Some((purpose, Ok(Vec::new())));
            return Ok(Response::Silence);
        }
        match Step::of(&word, argument) {
            Some(step @ Step::Soosyrv(2.., _)) => {
                self.listing = Some((Purpose::Opening(step), Ok(Vec::new())));
                return Ok(Response::Silence);
            }
            Some(step) => return self.begin_turn(step),
            None => {}
        }
        match word.as_str() {
            "START" | "RECTSTART" => {
                let mut sides: Vec<_> =
                    argument.split([',', ' ']).filter(|side| !side.is_empty()).collect();
                // Only Yixin-Board sends `START WIDTH HEIGHT`, and its points are `row,column`.
                // Every rule is the same on the transposed board.
                if word == "START" && !argument.contains(',') {
                    sides.reverse();
                }
                self.set_up(sides.join("x").parse()?, []);
                self.settings.begin_game();
                ok()
            }
            "RESTART" => {
                self.set_up(self.board.size(), []);
                self.settings.begin_game();
                ok()
            }
            "BEGIN" => Ok(self.think(1)),
            "TURN" => {
                self.put(argument, OPPOSING)?;
                Ok(self.think(1))
            }
            "PLAY" => Ok(Response::Say(self.put(argument, OWN)?)),
            "TAKEBACK" => {
                let point = self.board.size().read_point(argument)?;
                match std::mem::replace(&mut self.board[point], Cell::Empty) {
                    Cell::Empty => Err(Error::illegal(format!("there is no stone on {point}"))),
                    _ => ok(),
                }
            }
            "INFO" => {
                let (key, value) = first_word(argument);
                let fault = self.settings.set(&key.to_ascii_lowercase(), value).err();
                self.held = self.held.take().or(fault);
                Ok(Response::Silence)
            }
            "ABOUT" => Ok(Response::Say(format!(
                r#"name="Folkplay", version="{}", author="The Folkplay authors", country="""#,
                env!("CARGO_PKG_VERSION")
            ))),
            "YXNBEST" => match argument.parse() {
                Ok(lines @ 1..) => Ok(self.think(lines)),
                _ => Err(Error::syntax(format!(
                    "YXNBEST {} is not a count of moves",
                    quote(argument)
                ))),
            },
            "YXBLOCKRESET" => {
                self.root_moves.blocked.clear();
                Ok(Response::Silence)
            }
            "YXBALANCEONE" | "YXBALANCETWO" => {
                let value = if argument.is_empty() { Ok(0) } else { argument.parse::<i16>() };
                let value = value
                    .map_err(|_| Error::syntax(format!("{} is not a value", quote(argument))))?;
                let is_pair = word.ends_with("TWO");
                self.root_moves.balance =
                    Some(Balance { value: value.into(), is_pair, first: None });
                let mut request = self.request(1);
                request.limits.time =
                    request.limits.time_limit().map(|it| it / (1 + u32::from(is_pair)));
                Ok(request.into())
            }
            "YXSHOWFORBID" => self.forbidden().map(Response::Say),
            "YXHASHCLEAR" => {
                self.is_to_forget = true;
                Ok(Response::Silence)
            }
            // A search has heard the one already, and the other only asks for messages.
            "YXSTOP" | "YXSHOWINFO" => Ok(Response::Silence),
            // The board sends a query after every move, and expects nothing without a database.
            _ if word.starts_with("YXQUERYDATABASE") => {
                self.is_skipping = true;
                Ok(Response::Silence)
            }
            _ if is_yixin => {
                self.is_skipping = true;
                Ok(Response::Say(format!("MESSAGE {} is not supported", quote(command))))
            }
            _ if was_skipping => {
                self.is_skipping = word != "DONE";
                Ok(Response::Silence)
            }
            _ => Ok(Response::Say(format!(
                "UNKNOWN {} is not a command; try START, BEGIN, TURN, BOARD, INFO or END",
                quote(command)
            ))),
        }
    }

    fn set_up(&mut self, size: Size, stones: impl IntoIterator<Item = (Point, Cell)>) {
        (self.board, self.first) = (Board::new(size), None);
        for (point, cell) in stones {
            self.board[point] = cell;
            self.first.get_or_insert(cell);
        }
    }

    fn put(&mut self, point: &str, cell: Cell) -> Result<String> {
        let point = self.board.size().read_point(point)?;
        self.board.check_empty(point, point)?;
        if self.board.stones().next().is_none() {
            self.first = Some(cell);
        }
        self.board[point] = cell;
        Ok(point.to_string())
    }

    fn list(&mut self, purpose: Purpose, listed: Listed, line: &str) -> Result<Response> {
        if line.eq_ignore_ascii_case("DONE") {
            return self.end_list(purpose, listed?);
        }
        let add = |mut stones: Vec<(Point, Cell)>| {
            let whose = line.rsplit_once(',').map(|(point, whose)| (point, whose.trim()));
            let (point, cell) = match whose {
                _ if ![Purpose::Move, Purpose::SetUp].contains(&purpose) => (line, OWN),
                Some((point, "1")) => (point, OWN),
                Some((point, "2")) => (point, OPPOSING),
                _ => {
                    let wanted = "write x,y,1 for the engine's or x,y,2 for the opponent's";
                    return Err(Error::syntax(format!("{} is not a stone; {wanted}", quote(line))));
                }
            };
            let point = self.board.size().read_point(point)?;
            if stones.iter().any(|&(taken, _)| taken == point) {
                return Err(Error::illegal(format!("{point} is listed twice")));
            }
            stones.push((point, cell));
            Ok(stones)
        };
        self.listing = Some((purpose, listed.and_then(add)));
        Ok(Response::Silence)
    }

    fn end_list(&mut self, purpose: Purpose, stones: Vec<(Point, Cell)>) -> Result<Response> {
        let points: Vec<_> = stones.iter().map(|&(point, _)| point).collect();
        match purpose {
            Purpose::Move | Purpose::SetUp => {
                self.listed = points;
                self.set_up(self.board.size(), stones);
            }
            Purpose::Opening(step) => {
                self.listed = points;
                return self.begin_turn(step);
            }
            Purpose::Block | Purpose::Unblock => {
                let blocked = &mut self.root_moves.blocked;
                blocked.retain(|point| !points.contains(point));
                blocked.extend(points.into_iter().filter(|_| purpose == Purpose::Block));
            }
        }
        Ok(if purpose == Purpose::Move { self.think(1) } else { Response::Silence })
    }

    fn begin_turn(&mut self, step: Step) -> Result<Response> {
        let game = self.settings.game.clone().with(SIZE.name, self.board.size());
        let turn = OpeningTurn::after(step, &game, &self.listed)?;
        Ok(self.go_on_with(turn).into())
    }

    fn go_on_with(&mut self, turn: OpeningTurn) -> SearchRequest {
        let mut query = self.query(turn.record());
        query.limits.time = query.limits.time_limit().map(|time| time.mul_f64(turn.share()));
        self.turn = Some(turn);
        query
    }

    /// The board in colours, if the engine has this one.
    fn coloured(&self, own: Stone) -> Board {
        let mut board = Board::new(self.board.size());
        for (point, stone) in self.board.stones() {
            board[point] = if OWN == stone.into() { own } else { !own }.into();
        }
        board
    }

    /// How the engine's stones compare in number with the opponent's.
    fn count(&self) -> std::cmp::Ordering {
        self.board.points_with(OWN).count().cmp(&self.board.points_with(OPPOSING).count())
    }

    fn think(&mut self, lines: usize) -> Response {
        self.request(lines).into()
    }

    /// For the engine's move, or for the answer to it if it has just put one to be balanced.
    fn request(&mut self, lines: usize) -> SearchRequest {
        let is_answer = self.root_moves.balance.as_ref().is_some_and(|it| it.first.is_some());
        let is_white = if is_answer { self.count().is_le() } else { self.count().is_lt() };
        let own = if is_white { Stone::White } else { Stone::Black };
        let to_move = if is_answer { !own } else { own };
        let query = self.query(grid::record(&self.settings.game, &self.coloured(own), to_move));
        self.lines = lines;
        let lines = self.root_moves.lines(lines);
        SearchRequest { limits: Limits { lines, is_analysis: lines > 1, ..query.limits }, ..query }
    }

    fn choose(&self, found: &Analysis<String>) -> Analysis<String> {
        let is_free = |point: &Point| !self.root_moves.blocked.contains(point);
        let centre = self.board.size().centre();
        let spare = self
            .board
            .points_with(Cell::Empty)
            .filter(is_free)
            .min_by_key(|it| it.distance(centre));
        let mut chosen = self.root_moves.choose(found, self.board.size(), spare);
        chosen.lines.truncate(self.lines);
        chosen
    }

    fn query(&mut self, record: Record) -> SearchRequest {
        let forget = std::mem::take(&mut self.is_to_forget);
        SearchRequest { record, seat: None, limits: self.settings.for_a_move(), seed: None, forget }
    }

    fn forbidden(&self) -> Result<String> {
        let is_white =
            self.count().is_lt() || (self.count().is_eq() && self.first == Some(OPPOSING));
        let board = self.coloured(if is_white { Stone::White } else { Stone::Black });
        let game = Stones::set_up(Rules::from_spec(&self.settings.game)?, board, Stone::Black)?;
        let points = game.forbidden().into_iter().map(|it| format!("{:02}{:02}", it.x(), it.y()));
        Ok(format!("FORBID {}.", points.collect::<String>()))
    }

    fn report_move(&mut self, found: &Analysis<String>) -> Result<String> {
        let found = &self.choose(found);
        let mv = match self.root_moves.balance.as_mut().and_then(|it| it.first.take()) {
            Some(first) => format!("{first} {}", self.put(found.best_move(), OPPOSING)?),
            None => self.put(found.best_move(), OWN)?,
        };
        let (depth, nodes, best) = (found.depth, found.nodes, found.best());
        let ranked = |(line, rank): (&Line<String>, usize)| {
            format!("MESSAGE ({rank}) {} | {}\n", line.outlook(), line.pv.join(" "))
        };
        let lines: String = found.lines.iter().zip(1..).map(ranked).collect();
        let lines = if found.lines.len() > 1 { &lines } else { "" };
        Ok(format!("MESSAGE depth {depth}, {nodes} nodes, {}\n{lines}{mv}", best.outlook()))
    }

    /// After `SWAP2BOARD` it also takes over the stones, for a manager that goes on with `TURN`.
    fn report_turn(&mut self, turn: &OpeningTurn) -> String {
        if turn.step != Step::Swap2Board {
            return turn.reply();
        }
        let is_own = |stone| matches!(turn.game.stage(), stage @ Stage::Settled { .. } if stage.holder(stone) == turn.seat);
        let stones = turn.game.stones().board().stones();
        let cell = |(point, stone)| (point, if is_own(stone) { OWN } else { OPPOSING });
        self.set_up(self.board.size(), stones.map(cell));
        self.first = Some(if is_own(Stone::Black) { OWN } else { OPPOSING });
        turn.reply()
    }
}

impl Protocol for Gomocup {
    fn receive(&mut self, line: &str) -> Response {
        let (command, argument) = first_word(line);
        let is_among = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(command));
        let starts_anew =
            is_among(&["START", "RECTSTART", "RESTART"]) || is_among(&LISTS.map(|(name, _)| name));
        let response = match self.listing.take() {
            _ if is_among(&["END"]) => return Response::Quit,
            // A list that has lost its `DONE` must not swallow the commands that follow.
            Some(_) if is_among(&["BEGIN", "TURN", "YXNBEST", "YXSHOWFORBID"]) => {
                Err(Error::syntax("BOARD had no DONE; send the whole BOARD again"))
            }
            Some((purpose, listed)) if !starts_anew => self.list(purpose, listed, line),
            _ => self.obey(command, argument),
        };
        let held = self.held.take_if(|_| response != Ok(Response::Silence));
        if held.is_some() {
            (self.turn, self.root_moves.balance) = (None, None);
        }
        held.map_or(response, Err).unwrap_or_else(|error| Response::Say(format!("ERROR {error}")))
    }

    fn follow_up(&mut self, found: &Analysis<String>, elapsed: Duration) -> Option<SearchRequest> {
        if let Some(turn) = self.turn.take_if(|turn| turn.play(found.best_move())) {
            return Some(self.go_on_with(turn));
        }
        if let Some(Balance { is_pair: true, first: None, .. }) = self.root_moves.balance {
            let first = self.put(self.choose(found).best_move(), OWN).ok();
            self.root_moves.balance.as_mut()?.first = first;
            return Some(self.request(1));
        }
        let Limits { clock, increment, .. } = &mut self.settings.limits;
        *clock = clock.map(|left| left.saturating_sub(elapsed).saturating_add(*increment));
        None
    }

    fn answer(&mut self, found: Result<Analysis<String>>) -> String {
        let turn = self.turn.take();
        let reply = found.and_then(|found| match turn {
            Some(turn) => Ok(self.report_turn(&turn)),
            None => self.report_move(&found),
        });
        self.root_moves.balance = None;
        reply.unwrap_or_else(|error| format!("ERROR {error}"))
    }
}
