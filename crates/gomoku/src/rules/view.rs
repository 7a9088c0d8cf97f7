//! The board as a player, the page and a terminal see it. Nothing is hidden.

use std::fmt;

use folkplay_core::{Game, Seat};
use serde::Serialize;

use super::{Cell, DIRECTIONS, Duty, Gomoku, Move, Point, Stage, Stone};

pub struct View {
    pub(crate) game: Gomoku,
    pub(super) seat: Option<Seat>,
}

/// Points are `x,y`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "gomoku.ts"))]
struct GomokuBoard {
    width: usize,
    height: usize,
    /// `.` is empty, `X` is Black, `O` is White.
    rows: Vec<String>,
    /// The colour of the next stone, as in `rows`.
    next: char,
    /// The seat that holds Black; none while Swap2 has not settled that.
    black: Option<u8>,
    /// In Swap2: the stones that the seat on turn has left to lay before a colour is chosen.
    to_lay: u8,
    /// What is due in one of renju's openings.
    duty: Option<OpeningDuty>,
    /// The fifth moves on offer, until one is kept.
    offered: Vec<String>,
    /// How many are still to be offered.
    to_offer: u8,
    last: Option<String>,
    /// The run that won, in order.
    winning: Vec<String>,
    /// The runs of five or more that do not win.
    failed: Vec<FailedRun>,
    /// The points that Black may not play in renju.
    forbidden: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "gomoku.ts"))]
#[serde(rename_all = "lowercase", tag = "kind")]
enum OpeningDuty {
    /// Within the central square of this side, if any.
    Lay {
        zone: Option<usize>,
    },
    Swap,
    Name,
    Offer,
    Keep,
}

impl From<Duty> for OpeningDuty {
    fn from(duty: Duty) -> Self {
        match duty {
            Duty::Lay(reach) => Self::Lay { zone: reach.checked_mul(2).map(|it| it + 1) },
            Duty::Swap | Duty::SwapOrTen => Self::Swap,
            Duty::Name => Self::Name,
            Duty::Offer => Self::Offer,
            Duty::Keep => Self::Keep,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "gomoku.ts"))]
pub(super) struct FailedRun {
    /// In order.
    pub points: Vec<String>,
    pub why: Flaw,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "gomoku.ts"))]
#[serde(rename_all = "lowercase")]
pub(super) enum Flaw {
    /// By a stone at each end.
    Blocked,
    /// At each end, and at one or both by the edge.
    Edge,
    /// It is longer than five.
    Overline,
}

fn symbol(cell: Cell) -> char {
    match cell {
        Cell::Black => 'X',
        Cell::White => 'O',
        Cell::Empty | Cell::Wall => '.',
    }
}

impl View {
    fn winning(&self) -> Vec<Point> {
        let (game, board) = (self.game.stones(), self.game.stones().board());
        let run = game.outcome().and_then(|_| {
            board.stones().find_map(|(point, stone)| board.winning_run(game.rules(), point, stone))
        });
        run.into_iter().flat_map(|run| run.points()).collect()
    }

    pub(super) fn failed(&self) -> Vec<FailedRun> {
        let (rules, board) = (self.game.stones().rules(), self.game.stones().board());
        let failure = |point, stone, direction| {
            let run = board.run(point, stone, direction);
            let wins = |closed| rules.wins(stone, run.length, closed);
            if run.first != point || run.length < 5 || wins(board.is_closed(rules, &run, stone)) {
                return None;
            }
            let why = match (wins(false), run.blocked_ends) {
                (false, _) => Flaw::Overline,
                (true, 2) => Flaw::Blocked,
                (true, _) => Flaw::Edge,
            };
            Some(FailedRun { points: run.points().map(|it| it.to_string()).collect(), why })
        };
        let runs =
            board.stones().flat_map(|(at, stone)| DIRECTIONS.map(|it| failure(at, stone, it)));
        runs.flatten().collect()
    }
}

impl folkplay_core::View for View {
    type Move = Move;

    fn legal(&self) -> Vec<Move> {
        if self.seat == self.game.turn().first() { self.game.legal() } else { Vec::new() }
    }

    fn board(&self) -> impl Serialize {
        let (stones, stage) = (self.game.stones(), self.game.stage());
        let (board, size) = (stones.board(), stones.board().size());
        let row = |y| (0..size.width()).map(|x| symbol(board[Point::new(x, y)])).collect();
        let written = |points: Vec<Point>| points.iter().map(Point::to_string).collect();
        GomokuBoard {
            width: size.width(),
            height: size.height(),
            rows: (0..size.height()).map(row).collect(),
            next: symbol(stones.to_move().into()),
            black: match stage {
                Stage::Renju { black, .. } | Stage::Settled { black } => Some(black.number()),
                Stage::Laying { .. } | Stage::Choosing { .. } => None,
            },
            duty: stage.duty().map(Into::into),
            offered: written(self.game.offered.clone()),
            to_offer: stage.offers(),
            to_lay: if let Stage::Laying { left, .. } = stage { left } else { 0 },
            last: stones.last().map(|point| point.to_string()),
            winning: written(self.winning()),
            failed: self.failed(),
            forbidden: written(stones.forbidden()),
        }
    }
}

/// The first row is at the bottom, as in books. Points are labelled as `h8` while the letters last,
/// and as `x,y` on wider boards.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stones = self.game.stones();
        let (board, size) = (stones.board(), stones.board().size());
        let lettered = size.is_lettered();
        let forbidden = stones.forbidden();
        for y in (0..size.height()).rev() {
            let mut row = format!("{:>2} ", y + usize::from(lettered));
            for point in (0..size.width()).map(|x| Point::new(x, y)) {
                let mark = match symbol(board[point]) {
                    _ if forbidden.contains(&point) => '#',
                    _ if self.game.offered.contains(&point) => '5',
                    mark => mark,
                };
                let is_last = stones.last() == Some(point);
                row.extend(if is_last { ['(', mark, ')'] } else { [' ', mark, ' '] });
            }
            writeln!(f, "{}", row.trim_end())?;
        }
        let mut columns = String::from("   ");
        for x in 0..size.width() {
            let letter = Point::letter(x).filter(|_| lettered);
            columns += &format!("{:>2} ", letter.map_or(x.to_string(), String::from));
        }
        f.write_str(columns.trim_end())?;
        match self.game.stage() {
            Stage::Laying { seat, left } => {
                write!(f, "\nSwap2: seat {seat} lays a {} stone ({left} to go)", stones.to_move())
            }
            stage @ Stage::Choosing { seat } => {
                let choices: Vec<_> = stage.choices().iter().map(Move::to_string).collect();
                write!(
                    f,
                    "\nSwap2: seat {seat} says {}; White (O) is to move",
                    choices.join(" or ")
                )
            }
            stage @ Stage::Renju { duties, black, offers } => {
                let duty = match duties[0].1.into() {
                    OpeningDuty::Lay { zone: Some(side) } => {
                        format!("lays a {} stone in the central {side}x{side}", stones.to_move())
                    }
                    OpeningDuty::Lay { zone: None } => format!("lays a {} stone", stones.to_move()),
                    OpeningDuty::Swap => "takes a colour".into(),
                    OpeningDuty::Name => "names how many fifth moves Black offers".into(),
                    OpeningDuty::Offer => format!("offers a fifth move ({offers} to go)"),
                    OpeningDuty::Keep => "keeps one of the fifth moves".into(),
                };
                let seat = stage.due(stones.to_move());
                write!(f, "\nSeat {black} has Black (X) for now; seat {seat} {duty}")
            }
            stage if stage == Stage::FREE => Ok(()),
            stage => write!(f, "\nSeat {} has Black (X)", stage.holder(Stone::Black)),
        }
    }
}
