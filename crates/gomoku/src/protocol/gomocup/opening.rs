//! A seat's turn in an opening, as `SWAP2BOARD` and Yixin-Board's steps ask for it.

use folkplay_core::{Error, Game, Record, Result, Seat, Spec};

use crate::rules::{Gomoku, Move, OPENING, Opening, Point, RULES, Rule, Stage, Stone};

const SWAP: &str = "SWAP";
const BLACK: Move = Move::Take(Stone::Black);
const WHITE: Move = Move::Take(Stone::White);

/// What asks for a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Swap2Board,
    /// Yixin-Board's, from 1.
    Swap2(u8),
    /// The same, and the number of offers if it states one.
    Soosyrv(u8, u8),
}

impl Step {
    /// The step that one of Yixin-Board's commands names, in capitals.
    pub fn of(command: &str, argument: &str) -> Option<Self> {
        let number = |name, last| {
            command.strip_prefix(name)?.parse().ok().filter(|it| (1..=last).contains(it))
        };
        let soosyrv =
            number("YXSOOSORVSTEP", 6).map(|it| Self::Soosyrv(it, argument.parse().unwrap_or(0)));
        soosyrv.or(number("YXSWAP2STEP", 3).map(Self::Swap2))
    }

    /// The moves before the turn. Who swapped earlier makes no difference to it.
    fn moves_before(self, stones: &[Point]) -> Result<Vec<Move>> {
        let place = |range: std::ops::Range<usize>| {
            stones[range].iter().copied().map(Move::Place).collect::<Vec<_>>()
        };
        let four = || [place(0..3), vec![WHITE], place(3..4)].concat();
        Ok(match (self, stones.len()) {
            (Self::Swap2Board, 0) | (Self::Swap2(1) | Self::Soosyrv(1, _), _) => Vec::new(),
            (Self::Swap2Board | Self::Swap2(2) | Self::Soosyrv(2, _), 3) => place(0..3),
            (Self::Swap2Board | Self::Swap2(3), 5) => {
                [place(0..3), vec![Move::AddTwo], place(3..5)].concat()
            }
            (Self::Soosyrv(3, _), 3) => [place(0..3), vec![WHITE]].concat(),
            (Self::Soosyrv(4, count), 4) => [four(), vec![Move::Name(count)]].concat(),
            (Self::Soosyrv(5, count), 4) => [four(), vec![Move::Name(count), BLACK]].concat(),
            (Self::Soosyrv(6, _), count @ 5..=12) => {
                [four(), vec![Move::Name(count as u8 - 4), BLACK], place(4..count)].concat()
            }
            (Self::Swap2Board, count) => {
                return Err(Error::illegal(format!(
                    "SWAP2BOARD has {count} stones, not 0, 3 or 5"
                )));
            }
            (_, count) => {
                return Err(Error::illegal(format!("this step cannot follow {count} stones")));
            }
        })
    }
}

/// The engine's turn, made move by move.
pub struct OpeningTurn {
    pub game: Gomoku,
    pub seat: Seat,
    pub step: Step,
    moves: Vec<Move>,
    /// How many of the moves came before the turn.
    given: usize,
}

impl OpeningTurn {
    /// The turn that follows these stones.
    pub fn after(step: Step, game: &Spec, stones: &[Point]) -> Result<Self> {
        let game = match step {
            Step::Soosyrv(..) => {
                game.clone().with(RULES.name, Rule::Renju).with(OPENING.name, Opening::Soosyrv8)
            }
            _ => game.clone().with(OPENING.name, Opening::Swap2),
        };
        let (moves, mut game) = (step.moves_before(stones)?, Gomoku::start(&game, None)?);
        moves.iter().try_for_each(|mv| game.replay(&mv.to_string()).map(drop))?;
        let seat = game.stage().due(game.stones().to_move());
        Ok(Self { game, seat, step, given: moves.len(), moves })
    }

    pub fn record(&self) -> Record {
        Record::new(self.game.spec(), None, self.moves.iter().map(Move::to_string))
    }

    /// The share of the turn's time that may have run once the next move is made.
    pub fn share(&self) -> f64 {
        let made = self.moves.len() - self.given;
        let searches = match self.step {
            Step::Soosyrv(5, count) => count.into(),
            // Taking White leaves a move to make, and the fourth stone a number to name.
            Step::Swap2Board | Step::Soosyrv(3, _) => 2,
            _ => 1,
        };
        ((made + 1) as f64 / f64::from(searches)).min(1.0)
    }

    /// Makes a move, and says whether the turn goes on. Yixin-Board asks again after a choice.
    pub fn play(&mut self, mv: &str) -> bool {
        let Ok(mv) = self.game.replay(mv) else { return false };
        self.moves.push(mv);
        let is_answered =
            matches!(mv, Move::Take(_)) || matches!(self.game.stage(), Stage::Settled { .. });
        self.game.turn().first() == Some(self.seat)
            && (self.step == Step::Swap2Board || !is_answered)
    }

    pub fn reply(&self) -> String {
        let (before, made) = self.moves.split_at(self.given);
        let point =
            |mv: &Move| if let Move::Place(it) | Move::Offer(it) = *mv { Some(it) } else { None };
        let points = made.iter().filter_map(point);
        let at = |point: Point| format!("{} {}", point.x(), point.y());
        let answer = |is_yes: bool| if is_yes { "YES" } else { "NO" };
        let lines: Vec<String> = match (self.step, made) {
            (Step::Swap2Board, [BLACK]) => return SWAP.into(),
            (Step::Swap2Board, _) => {
                return Vec::from_iter(points.map(|it| it.to_string())).join(" ");
            }
            (Step::Swap2(step), &[taken @ Move::Take(_)]) => {
                vec![format!("SWAP{} {}", step - 1, answer(taken == BLACK))]
            }
            (Step::Soosyrv(2, _), &[taken]) => vec![format!("SWAP1 {}", answer(taken == BLACK))],
            (Step::Soosyrv(3, _), &[Move::Place(point), Move::Name(count)]) => {
                vec![format!("MOVE4 {} {count}", at(point))]
            }
            (Step::Soosyrv(4, _), &[taken]) => vec![format!("SWAP2 {}", answer(taken == WHITE))],
            (Step::Soosyrv(5, _), _) => {
                let words =
                    ["REFRESH".into()].into_iter().chain(points.map(at)).chain(["DONE".into()]);
                words.map(|it| format!("MOVE5 {it}")).collect()
            }
            (Step::Soosyrv(6, _), _) => points.map(|it| format!("MOVE5C {}", at(it))).collect(),
            _ => {
                let numbers = 1 + before.iter().filter_map(point).count()..;
                points.zip(numbers).map(|(it, number)| format!("MOVE{number} {}", at(it))).collect()
            }
        };
        let name = if let Step::Soosyrv(..) = self.step { "SOOSORV" } else { "SWAP2" };
        Vec::from_iter(lines.iter().map(|line| format!("MESSAGE {name} {line}"))).join("\n")
    }
}

/// The moves that an engine's line stands for, if it is a reply to `SWAP2BOARD`.
pub fn read_reply(line: &str) -> Option<Vec<String>> {
    let line = line.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let points: Vec<_> = line.split_whitespace().map(String::from).collect();
    let choice = match points.len() {
        _ if line.eq_ignore_ascii_case(SWAP) => {
            return Some(vec![BLACK.to_string()]);
        }
        _ if !points.iter().all(|point| super::is_point(point)) => return None,
        1 => Some(WHITE),
        2 => Some(Move::AddTwo),
        _ => None,
    };
    Some(choice.iter().map(Move::to_string).chain(points).collect())
}
