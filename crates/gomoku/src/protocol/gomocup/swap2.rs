//! `SWAP2BOARD`: one line for all that a seat does in its turn of the opening.

use folkplay_core::{Error, Game, Record, Result, Seat, Spec};

use crate::rules::{Gomoku, Move, OPENING, Point, Stone};

const SWAP: &str = "SWAP";

/// The engine's turn, made move by move.
pub struct Swap2Reply {
    pub game: Gomoku,
    pub seat: Seat,
    moves: Vec<Move>,
    /// How many of the moves came before the turn.
    given: usize,
}

impl Swap2Reply {
    /// The turn that follows these stones.
    pub fn after(game: &Spec, stones: &[Point]) -> Result<Self> {
        let mut moves: Vec<_> = stones.iter().copied().map(Move::Place).collect();
        match stones.len() {
            0 | 3 => {}
            5 => moves.insert(3, Move::AddTwo),
            count => {
                let why = format!("SWAP2BOARD has {count} stones, not 0, 3 or 5");
                return Err(Error::illegal(why));
            }
        }
        let mut game = Gomoku::start(&game.clone().with(OPENING.name, "swap2"), None)?;
        moves.iter().try_for_each(|mv| game.replay(&mv.to_string()).map(drop))?;
        let seat = game.stage().due(game.stones().to_move());
        Ok(Self { game, seat, given: moves.len(), moves })
    }

    pub fn record(&self) -> Record {
        Record::new(self.game.spec(), None, self.moves.iter().map(Move::to_string))
    }

    /// Makes a move, and says whether the turn goes on.
    pub fn play(&mut self, mv: &str) -> bool {
        let played = self.game.replay(mv).map(|mv| self.moves.push(mv));
        played.is_ok() && self.game.turn().first() == Some(self.seat)
    }

    pub fn reply(&self) -> String {
        let word = |mv: &Move| match mv {
            Move::Place(point) => Some(point.to_string()),
            Move::Take(Stone::Black) => Some(SWAP.into()),
            Move::Take(Stone::White) | Move::AddTwo => None,
        };
        self.moves[self.given..].iter().filter_map(word).collect::<Vec<_>>().join(" ")
    }
}

/// The moves that an engine's line stands for, if it is a reply to `SWAP2BOARD`.
pub fn read_reply(line: &str) -> Option<Vec<String>> {
    let line = line.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let points: Vec<_> = line.split_whitespace().map(String::from).collect();
    let choice = match points.len() {
        _ if line.eq_ignore_ascii_case(SWAP) => {
            return Some(vec![Move::Take(Stone::Black).to_string()]);
        }
        _ if !points.iter().all(|point| super::is_point(point)) => return None,
        1 => Some(Move::Take(Stone::White)),
        2 => Some(Move::AddTwo),
        _ => None,
    };
    Some(choice.iter().map(Move::to_string).chain(points).collect())
}
