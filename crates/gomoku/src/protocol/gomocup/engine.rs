//! The engine's end: a manager's commands in, moves out.

use std::time::Duration;

use folkplay_core::{
    Analysis, Error, Limits, Line, Protocol, Record, Response, Result, SearchRequest, Spec,
};
use folkplay_text::quote;

use super::first_word;
use super::settings::Settings;
use super::swap2::Swap2Reply;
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
    Swap2,
}

const LISTS: [(&str, Purpose); 3] =
    [("BOARD", Purpose::Move), ("YXBOARD", Purpose::SetUp), ("SWAP2BOARD", Purpose::Swap2)];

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
    /// Until it is answered.
    swap2: Option<Swap2Reply>,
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
            swap2: None,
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
                _ if purpose == Purpose::Swap2 => (line, OWN),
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
        if purpose != Purpose::Swap2 {
            self.set_up(self.board.size(), stones);
            return Ok(if purpose == Purpose::Move { self.think(1) } else { Response::Silence });
        }
        let points: Vec<_> = stones.into_iter().map(|(point, _)| point).collect();
        let turn = Swap2Reply::after(
            &self.settings.game.clone().with(SIZE.name, self.board.size()),
            &points,
        )?;
        let mut query = self.query(turn.record());
        // Taking White leaves a move to make.
        query.limits.time = query.limits.time_limit().map(|time| time / 2);
        self.swap2 = Some(turn);
        Ok(query.into())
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
        let colour = if self.count().is_lt() { Stone::White } else { Stone::Black };
        let query = self.query(grid::record(&self.settings.game, &self.coloured(colour), colour));
        SearchRequest { limits: Limits { lines, is_analysis: lines > 1, ..query.limits }, ..query }
            .into()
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
        let mv = self.put(found.best_move(), OWN)?;
        let (depth, nodes, best) = (found.depth, found.nodes, found.best());
        let ranked = |(line, rank): (&Line<String>, usize)| {
            format!("MESSAGE ({rank}) {} | {}\n", line.outlook(), line.pv.join(" "))
        };
        let lines: String = found.lines.iter().zip(1..).map(ranked).collect();
        let lines = if found.lines.len() > 1 { &lines } else { "" };
        Ok(format!("MESSAGE depth {depth}, {nodes} nodes, {}\n{lines}{mv}", best.outlook()))
    }

    /// Also takes over the stones, for a manager that goes on with `TURN`.
    fn report_turn(&mut self, turn: &Swap2Reply) -> String {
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
        self.swap2.take_if(|_| held.is_some());
        held.map_or(response, Err).unwrap_or_else(|error| Response::Say(format!("ERROR {error}")))
    }

    fn follow_up(&mut self, found: &Analysis<String>, elapsed: Duration) -> Option<SearchRequest> {
        if let Some(turn) = &mut self.swap2
            && turn.play(found.best_move())
        {
            let record = turn.record();
            return Some(self.query(record));
        }
        let Limits { clock, increment, .. } = &mut self.settings.limits;
        *clock = clock.map(|left| left.saturating_sub(elapsed).saturating_add(*increment));
        None
    }

    fn answer(&mut self, found: Result<Analysis<String>>) -> String {
        let turn = self.swap2.take();
        let reply = found.and_then(|found| match turn {
            Some(turn) => Ok(self.report_turn(&turn)),
            None => self.report_move(&found),
        });
        reply.unwrap_or_else(|error| format!("ERROR {error}"))
    }
}
