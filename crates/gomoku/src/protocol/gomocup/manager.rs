//! The manager's end: asking another program for moves.

use std::collections::VecDeque;
use std::fmt::Write as _;
use std::time::Duration;

use folkplay_core::{EngineReply, Error, Manager, MoveRequest, Result, Spec};
use folkplay_text::quote;

use super::{first_word, is_point, opening};
use crate::rules::{Gomoku, Move, OPENING, Opening, SIZE, Stage, Stone, Stones};

/// What an engine is told when only nodes or depth limit it: Gomocup's own time a move.
const LONG_TURN: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct GomocupManager {
    /// How many plies of this game the engine knows, once it has been asked for one.
    known: Option<usize>,
    /// Whether it has been sent `SWAP2BOARD`, and has not yet answered.
    is_opening: bool,
    /// The rest of that answer.
    promised: VecDeque<String>,
    /// Whether it may still answer the last request with `SUGGEST`.
    may_suggest: bool,
}

impl Manager for GomocupManager {
    fn begin(&mut self, game: &Spec) -> Option<String> {
        *self = Self::default();
        Some(match game.value(&SIZE).split_once('x') {
            Some((width, height)) => format!("RECTSTART {width},{height}\n"),
            None => format!("START {}\n", game.value(&SIZE)),
        })
    }

    fn queued_move(&mut self) -> Option<String> {
        self.promised.pop_front()
    }

    fn ask(&mut self, ask: &MoveRequest<'_>) -> Result<String> {
        if ask.game.choice(&OPENING).is_ok_and(Opening::is_renjus) {
            return Err(Error::usage(
                "gomocup has no passing, and none of renju's openings; use json",
            ));
        }
        self.may_suggest = true;
        let known = self.known.replace(ask.moves.len() + 1);
        let left = ask.limits.clock.map_or(i32::MAX as u128, |left| left.as_millis());
        let time_left = format!("INFO time_left {left}\n");
        if let Some(last) = ask.moves.last().filter(|_| known == Some(ask.moves.len() - 1)) {
            return Ok(format!("{time_left}TURN {last}\n"));
        }
        let start = Gomoku::start(ask.game, ask.position)?;
        let mut now = start.clone();
        let moves = ask.moves.iter().map(|mv| now.replay(mv)).collect::<Result<Vec<_>>>()?;
        let stones = moves.iter().filter(|mv| matches!(mv, Move::Place(_))).map(Move::to_string);
        let (stones, start): (Vec<_>, _) = (stones.collect(), start.stones());
        self.is_opening = !matches!(now.stage(), Stage::Settled { .. });
        let board = if self.is_opening {
            self.known = None;
            stones.iter().fold("SWAP2BOARD\n".to_string(), |text, stone| text + stone + "\n")
                + "DONE\n"
        } else {
            whole_board(start, stones, now.stones().to_move())
        };
        Ok(settings(ask, start) + &time_left + &board)
    }

    fn read_reply(&mut self, line: &str) -> EngineReply {
        if let Some(moves) = opening::read_reply(line).filter(|_| self.is_opening) {
            self.promised = moves.into();
            return self
                .queued_move()
                .map_or(EngineReply::Ignored, |mv| EngineReply::Move { mv, nodes: None });
        }
        let (word, point) = first_word(line);
        // The engine's board has not changed yet. Its reply to `PLAY` is its move.
        if word.eq_ignore_ascii_case("SUGGEST") && is_point(point) && self.may_suggest {
            self.may_suggest = false;
            return EngineReply::Question(format!(
                "PLAY {}\n",
                point.replace(char::is_whitespace, "")
            ));
        }
        match line.to_ascii_uppercase() {
            _ if is_point(line) => EngineReply::Move { mv: line.into(), nodes: None },
            word if word == "OK" => EngineReply::Ready,
            word if word.starts_with("ERROR")
                || (self.is_opening && word.starts_with("UNKNOWN")) =>
            {
                EngineReply::Refusal(format!("it answered {}", quote(line)))
            }
            _ => EngineReply::Ignored,
        }
    }

    fn quit_command(&self) -> &'static str {
        "END\n"
    }
}

fn settings(ask: &MoveRequest<'_>, start: &Stones) -> String {
    let limits = ask.limits;
    let ms = |time: Duration| time.as_millis() as u64;
    let settings = [
        ("timeout_turn", Some(ms(limits.time.or(limits.clock).unwrap_or(LONG_TURN)))),
        ("timeout_match", Some(limits.clock.map_or(0, ms))),
        ("max_memory", Some(limits.memory.unwrap_or(0))),
        ("game_type", Some(1)),
        ("rule", Some(start.rules().rule.code().into())),
        ("max_node", limits.nodes),
        ("max_depth", limits.depth.map(u64::from)),
        ("thread_num", Some(limits.threads as u64)),
    ];
    settings
        .into_iter()
        .filter_map(|(key, value)| Some(format!("INFO {key} {}\n", value?)))
        .collect()
}

/// The stones in playing order, as renju engines need them. Set-up stones take turns.
fn whole_board(start: &Stones, moves: Vec<String>, own: Stone) -> String {
    let set_up = |stone| {
        start.board().points_with(stone).enumerate().map(move |(rank, point)| (rank, stone, point))
    };
    let mut set_up: Vec<_> = Stone::BOTH.into_iter().flat_map(set_up).collect();
    set_up.sort_by_key(|&(rank, ..)| rank);
    if set_up.is_empty() && moves.is_empty() {
        return "BEGIN\n".into();
    }
    let movers = [start.to_move(), !start.to_move()].into_iter().cycle();
    let set_up = set_up.into_iter().map(|(_, stone, point)| (stone, point.to_string()));
    let mut text = String::from("BOARD\n");
    for (stone, point) in set_up.chain(movers.zip(moves)) {
        let _ = writeln!(text, "{point},{}", if stone == own { 1 } else { 2 });
    }
    text + "DONE\n"
}

#[cfg(test)]
mod tests {
    use folkplay_core::{Limits, Seat};

    use super::*;

    #[test]
    fn the_first_request_has_the_board_and_later_ones_the_last_move() {
        let (game, mut manager): (Spec, _) =
            ("gomoku:rules=renju,size=9x7".parse().unwrap(), GomocupManager::default());
        assert_eq!(manager.begin(&game).unwrap(), "RECTSTART 9,7\n");
        let mut ask = |moves: &str| {
            manager.ask(&MoveRequest {
                game: &game,
                position: None,
                seat: Seat::from_index(1),
                moves: moves.split(' ').map(String::from).collect(),
                legal: &Vec::new,
                view: &Default::default,
                limits: Limits { clock: Some(Duration::from_secs(9)), ..Limits::default() },
                seed: None,
            })
        };
        let first = ask("1,1 2,2 3,3").unwrap();
        assert!(first.contains("INFO timeout_match 9000\n") && first.contains("INFO rule 4\n"));
        assert!(first.ends_with("BOARD\n1,1,2\n2,2,1\n3,3,2\nDONE\n"));
        assert_eq!(ask("1,1 2,2 3,3 4,4 5,5").unwrap(), "INFO time_left 9000\nTURN 5,5\n");
    }
}
