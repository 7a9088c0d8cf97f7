//! The engine's end: a manager's commands in, moves out.

use std::time::Duration;

use folkplay_core::{Analysis, Error, Limits, Protocol, Query, Response, Result, Spec};
use folkplay_text::quote;

use crate::formats::grid;
use crate::rules::{Board, Cell, RULES, Rules, SIZE, Size, Stone};

/// The protocol tells own stones from the opponent's, not Black from White. Which colour the
/// engine has follows from the counts when it is asked to move.
const OWN: Cell = Cell::Black;
const OPPOSING: Cell = Cell::White;

pub struct Gomocup {
    game: Spec,
    limits: Limits,
    board: Board,
    /// Between `BOARD` and `DONE`: the stones so far, or the first fault among them.
    listing: Option<Result<Board>>,
    /// `INFO` is never answered, so its fault waits for a command that is.
    held: Option<Error>,
    has_match_clock: bool,
}

impl Gomocup {
    pub fn new(game: &Spec, limits: Limits) -> Result<Self> {
        let board = Board::new(game.value(&SIZE).parse()?);
        Ok(Self {
            game: game.clone(),
            limits,
            board,
            listing: None,
            held: None,
            has_match_clock: true,
        })
    }

    fn obey(&mut self, command: &str, argument: &str) -> Result<Response> {
        let ok = || Ok(Response::Say("OK".into()));
        match command.to_ascii_uppercase().as_str() {
            "START" | "RECTSTART" => {
                let sides: Vec<_> =
                    argument.split([',', ' ']).filter(|side| !side.is_empty()).collect();
                self.board = Board::new(sides.join("x").parse::<Size>()?);
                ok()
            }
            "RESTART" => {
                self.board = Board::new(self.board.size());
                ok()
            }
            "BEGIN" => Ok(self.think()),
            "TURN" => {
                self.put(argument, OPPOSING)?;
                Ok(self.think())
            }
            "PLAY" => Ok(Response::Say(self.put(argument, OWN)?)),
            "TAKEBACK" => {
                let point = self.board.size().read_point(argument)?;
                match std::mem::replace(&mut self.board[point], Cell::Empty) {
                    Cell::Empty => Err(Error::illegal(format!("there is no stone on {point}"))),
                    _ => ok(),
                }
            }
            "BOARD" => {
                self.listing = Some(Ok(Board::new(self.board.size())));
                Ok(Response::Silence)
            }
            "INFO" => {
                let (key, value) = first_word(argument);
                let fault = self.set(&key.to_ascii_lowercase(), value).err();
                self.held = self.held.take().or(fault);
                Ok(Response::Silence)
            }
            "ABOUT" => Ok(Response::Say(format!(
                r#"name="Folkplay", version="{}", author="The Folkplay authors", country="""#,
                env!("CARGO_PKG_VERSION")
            ))),
            _ => Ok(Response::Say(format!(
                "UNKNOWN {} is not a command; try START, BEGIN, TURN, BOARD, INFO or END",
                quote(command)
            ))),
        }
    }

    fn put(&mut self, point: &str, cell: Cell) -> Result<String> {
        let point = self.board.read_empty_point(point)?;
        self.board[point] = cell;
        Ok(point.to_string())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let refuse =
            |wanted: &str| Error::syntax(format!("INFO {key} is {}; give {wanted}", quote(value)));
        // The time left can be negative.
        let number =
            || value.parse::<i64>().map(|n| n.max(0) as u64).map_err(|_| refuse("a number"));
        let limit = || number().map(|number| Some(number).filter(|&number| number > 0));
        match key {
            "timeout_turn" => self.limits.time = Some(Duration::from_millis(number()?)),
            "timeout_match" => {
                self.limits.clock = limit()?.map(Duration::from_millis);
                self.has_match_clock = self.limits.clock.is_some();
            }
            "time_left" if self.has_match_clock => {
                let left = Some(number()?).filter(|&ms| ms < i32::MAX as u64);
                self.limits.clock = left.map(Duration::from_millis);
            }
            "max_memory" => self.limits.memory = limit()?,
            "max_node" => self.limits.nodes = limit()?,
            "max_depth" => self.limits.depth = limit()?.map(|depth| depth.min(1000) as u32),
            "thread_num" => {
                self.limits.threads = number()?.clamp(1, Limits::MAX_THREADS as u64) as usize
            }
            "rule" => {
                let rules = value.parse().ok().and_then(Rules::from_code).ok_or_else(|| {
                    refuse("0 (freestyle), 1 (standard), 4 (renju), 8 or 9 (caro)")
                })?;
                self.game = self.game.clone().with(RULES.name, rules);
            }
            _ => {}
        }
        Ok(())
    }

    fn list(&mut self, listing: Result<Board>, line: &str) -> Result<Response> {
        if line.eq_ignore_ascii_case("DONE") {
            self.board = listing?;
            return Ok(self.think());
        }
        self.listing = Some(listing.and_then(|mut board| {
            let (point, cell) = match line
                .rsplit_once(',')
                .map(|(point, whose)| (point, whose.trim()))
            {
                Some((point, "1")) => (point, OWN),
                Some((point, "2")) => (point, OPPOSING),
                _ => {
                    let wanted = "write x,y,1 for the engine's or x,y,2 for the opponent's";
                    return Err(Error::syntax(format!("{} is not a stone; {wanted}", quote(line))));
                }
            };
            let point = board.read_empty_point(point)?;
            board[point] = cell;
            Ok(board)
        }));
        Ok(Response::Silence)
    }

    fn think(&self) -> Response {
        let [own, opposing] = [OWN, OPPOSING].map(|cell| self.board.points_with(cell).count());
        let colour = if own < opposing { Stone::White } else { Stone::Black };
        let mut board = Board::new(self.board.size());
        for (point, stone) in self.board.stones() {
            board[point] = if OWN == stone.into() { colour } else { !colour }.into();
        }
        let record = grid::record(&self.game, &board, colour);
        Response::from(Query { record, seat: None, limits: self.limits, seed: None, forget: false })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

impl Protocol for Gomocup {
    fn receive(&mut self, line: &str) -> Response {
        let (command, argument) = first_word(line);
        let is_among = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(command));
        let response = match self.listing.take() {
            _ if is_among(&["END"]) => return Response::Quit,
            // A list that has lost its `DONE` must not swallow the commands that follow.
            Some(_) if is_among(&["BEGIN", "TURN"]) => {
                Err(Error::syntax("BOARD had no DONE; send the whole BOARD again"))
            }
            Some(listing) if !is_among(&["START", "RECTSTART", "RESTART", "BOARD"]) => {
                self.list(listing, line)
            }
            _ => self.obey(command, argument),
        };
        let held = self.held.take_if(|_| response != Ok(Response::Silence));
        held.map_or(response, Err).unwrap_or_else(|error| Response::Say(format!("ERROR {error}")))
    }

    fn answer(&mut self, found: Result<Analysis<String>>) -> String {
        let reply = found.and_then(|analysis| {
            let mv = self.put(analysis.best_move(), OWN)?;
            let (depth, nodes, best) = (analysis.depth, analysis.nodes, analysis.best());
            Ok(format!("MESSAGE depth {depth}, {nodes} nodes, {}\n{mv}", best.outlook()))
        });
        reply.unwrap_or_else(|error| format!("ERROR {error}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The responses to `;`-separated lines, without the silences.
    fn talk(lines: &str) -> Vec<Response> {
        let mut engine = Gomocup::new(&Spec::new("gomoku"), Limits::default()).unwrap();
        let responses = lines.split(';').map(|line| engine.receive(line));
        responses.filter(|response| *response != Response::Silence).collect()
    }

    fn last_query(lines: &str) -> Query {
        match talk(lines).pop() {
            Some(Response::Think(query)) => *query,
            other => panic!("{other:?}"),
        }
    }

    fn first_words(lines: &str) -> Vec<String> {
        let word = |response| match response {
            Response::Say(text) => first_word(&text).0.to_string(),
            Response::Think(_) => "think".into(),
            other => format!("{other:?}"),
        };
        talk(lines).into_iter().map(word).collect()
    }

    #[test]
    fn the_engine_is_white_when_it_has_fewer_stones() {
        let query = last_query("start 6 5;info rule 4;board;0,0,2;1,0,1;2,0,2;done");
        assert_eq!(query.record.game.to_string(), "gomoku:rules=renju,size=6x5");
        assert_eq!(query.record.position.unwrap(), "NBN000/000000/000000/000000/000000");
    }

    #[test]
    fn limits_follow_info() {
        let limits = |info: &str| last_query(&format!("{info};BEGIN")).limits;
        assert_eq!(limits("INFO timeout_turn 0").time, Some(Duration::ZERO));
        assert_eq!(limits("INFO time_left -5").clock, Some(Duration::ZERO));
        assert_eq!(limits("INFO time_left 2147483647").clock, None);
        assert_eq!(limits("INFO timeout_match 0;INFO time_left 9").clock, None);
        assert_eq!(limits("INFO max_memory 0;INFO colour blue").memory, None);
    }

    #[test]
    fn a_bad_line_gets_one_answer_and_the_engine_carries_on() {
        let lines =
            "START 4;RECTSTART 9,5;TURN 9,0;TAKEBACK 0,0;HELLO;BOARD;0,0,3;x;DONE;BEGIN;END";
        let expected = ["ERROR", "OK", "ERROR", "ERROR", "UNKNOWN", "ERROR", "think", "Quit"];
        assert_eq!(first_words(lines), expected);
    }

    #[test]
    fn a_list_without_its_end_gives_way_to_the_next_command() {
        let lines = "BOARD;1,1,1;START 9;BOARD;1,1,1;TURN 2,2;BOARD;1,1,1;BOARD;1,1,2;DONE";
        assert_eq!(first_words(lines), ["OK", "ERROR", "think"]);
    }

    #[test]
    fn a_refused_setting_is_reported_with_the_next_answer() {
        assert_eq!(first_words("INFO rule 2;INFO max_node 5;BEGIN;BEGIN"), ["ERROR", "think"]);
    }

    #[test]
    fn takeback_frees_a_point() {
        assert_eq!(
            first_words("PLAY 1,1;TURN 1,1;TAKEBACK 1,1;TURN 1,1"),
            ["1,1", "ERROR", "OK", "think"]
        );
    }
}
