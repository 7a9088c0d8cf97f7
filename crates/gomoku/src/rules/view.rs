//! The board as a player, the page and a terminal see it. Nothing is hidden.

use std::fmt;

use folkplay_core::Seat;
use serde::Serialize;

use super::{Cell, Gomoku, Point};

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
    /// `.` is empty, `X` is seat 1 (Black), `O` is seat 2.
    rows: Vec<String>,
    last: Option<String>,
    /// The run that won, in order.
    winning: Vec<String>,
    /// The points that Black may not play in renju.
    forbidden: Vec<String>,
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
        let (game, board) = (&self.game, self.game.board());
        let run = game.outcome().and_then(|_| {
            board.stones().find_map(|(point, stone)| board.winning_run(game.rules(), point, stone))
        });
        run.into_iter().flat_map(|run| run.points()).collect()
    }
}

impl folkplay_core::View for View {
    type Move = Point;

    fn legal(&self) -> Vec<Point> {
        if self.seat == Some(self.game.to_move().seat()) { self.game.legal() } else { Vec::new() }
    }

    fn board(&self) -> impl Serialize {
        let (board, size) = (self.game.board(), self.game.board().size());
        let row = |y| (0..size.width()).map(|x| symbol(board[Point::new(x, y)])).collect();
        let written = |points: Vec<Point>| points.iter().map(Point::to_string).collect();
        GomokuBoard {
            width: size.width(),
            height: size.height(),
            rows: (0..size.height()).map(row).collect(),
            last: self.game.last().map(|point| point.to_string()),
            winning: written(self.winning()),
            forbidden: written(self.game.forbidden()),
        }
    }
}

/// Labelled as `h8` while the letters last, and as `x,y` on wider boards.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (board, size) = (self.game.board(), self.game.board().size());
        let lettered = Point::letter(size.width() - 1).is_some();
        let forbidden = self.game.forbidden();
        let mut header = String::from("   ");
        for x in 0..size.width() {
            let letter = Point::letter(x).filter(|_| lettered);
            header += &format!("{:>2} ", letter.map_or(x.to_string(), String::from));
        }
        f.write_str(header.trim_end())?;
        for y in 0..size.height() {
            let mut row = format!("{:>2} ", y + usize::from(lettered));
            for point in (0..size.width()).map(|x| Point::new(x, y)) {
                let mark = if forbidden.contains(&point) { '#' } else { symbol(board[point]) };
                let is_last = self.game.last() == Some(point);
                row.extend(if is_last { ['(', mark, ')'] } else { [' ', mark, ' '] });
            }
            write!(f, "\n{}", row.trim_end())?;
        }
        Ok(())
    }
}
