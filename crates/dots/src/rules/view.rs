//! The board as a player, the page and a terminal see it. Nothing is hidden.

use std::fmt;

use folkplay_core::Seat;
use serde::Serialize;

use super::{Bitboard, Cell, Count, Dots, End, Margin, Move, Point, Rules};

pub struct View {
    pub(crate) game: Dots,
    pub(super) seat: Option<Seat>,
}

macro_rules! data {
    ($($item:item)*) => {$(
        #[derive(Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "dots.ts"))]
        $item
    )*};
}

data! {
    /// Points are `x,y`. In a row, `.` is nobody's and a digit is a seat's.
    struct DotsBoard {
        width: usize,
        height: usize,
        rules: Rules,
        /// Whose dot stands on each point.
        dots: Vec<String>,
        /// The owner of the outermost base on each point, or else of the dot.
        holders: Vec<String>,
        /// Whose closed region each free point lies in.
        houses: Vec<String>,
        /// In the order made.
        bases: Vec<DotsBase>,
        last: Option<String>,
        /// By seat.
        score: Vec<i32>,
        /// For the second seat.
        komi: f64,
        /// Under Russian rules: what grounding would give the seat on turn, or gave it.
        grounding: Option<Grounding>,
        /// Under Polish rules: what stopping now would give, or gave.
        count: Option<DotsCount>,
        ending: Option<DotsEnding>,
        /// The first seat's, with komi: at the end, or else if all agreed to stop now.
        margin: f64,
    }

    struct DotsBase {
        seat: u8,
        chain: Vec<String>,
        /// How many moves had been made once it closed.
        ply: usize,
        /// Whether another seat has since captured it.
        covered: bool,
    }

    struct Grounding {
        seat: u8,
        /// That seat's, with komi.
        margin: f64,
        /// In rows: who would give up each dot by grounding, be it its own or its prisoner. Both
        /// seats are marked, so that little changes from move to move and a replay stays small.
        loose: Vec<String>,
    }

    struct DotsCount {
        pools: Vec<Pool>,
        /// By seat: its score once the pools are bases.
        dots: [i32; 2],
        /// By seat: the free points in its pools, worth a half each.
        free: [i32; 2],
    }

    struct Pool {
        seat: u8,
        chain: Vec<String>,
    }

    #[serde(rename_all = "lowercase")]
    enum DotsEnding {
        Full,
        Grounded,
        Agreed,
    }
}

fn point_names(points: &[Point]) -> Vec<String> {
    points.iter().map(Point::to_string).collect()
}

impl View {
    fn rows(&self, owner: impl Fn(Point) -> Option<Seat>) -> Vec<String> {
        let size = self.game.options.size;
        let symbol = |point| owner(point).map_or('.', |seat| char::from(b'0' + seat.number()));
        let row = |y| (0..size.width()).map(|x| symbol(Point::new(x, y))).collect();
        (0..size.height()).map(row).collect()
    }

    fn grounding(&self) -> Option<Grounding> {
        let game = &self.game;
        let applies =
            game.options.rules == Rules::Russian && matches!(game.end, None | Some(End::Grounded));
        let loose = || {
            let dots: Bitboard =
                Seat::all(2).flat_map(|seat| game.board.loose_dots(seat)).collect();
            self.rows(|point| game.board.cell(point).holder.filter(|_| dots.contains(point)))
        };
        applies.then(|| Grounding {
            seat: game.mover.number(),
            margin: game.margin(&End::Grounded).seen_by(game.mover).points(),
            loose: loose(),
        })
    }
}

impl From<&Count> for DotsCount {
    fn from(count: &Count) -> Self {
        let pools = count
            .pools
            .iter()
            .map(|(seat, it)| Pool { seat: seat.number(), chain: point_names(it) });
        Self { pools: pools.collect(), dots: count.dots, free: count.free }
    }
}

impl folkplay_core::View for View {
    type Move = Move;

    fn legal(&self) -> Vec<Move> {
        if self.seat == Some(self.game.mover) { self.game.legal() } else { Vec::new() }
    }

    fn board(&self) -> impl Serialize {
        let (game, board) = (&self.game, &self.game.board);
        let end = game.end.clone().unwrap_or_else(|| End::Agreed(game.count(None)));
        let count = if let End::Agreed(count) = &end { count.as_ref() } else { None };
        let pools: Vec<_> =
            count.iter().flat_map(|it| &it.pools).map(|(seat, it)| (*seat, it.inside())).collect();
        let pool = |point| pools.iter().find(|(_, inside)| inside.contains(point)).map(|it| it.0);
        let house = |point| {
            board.cell(point).house.or_else(|| pool(point).filter(|_| board.cell(point).is_free()))
        };
        let bases = game.bases.iter().map(|base| DotsBase {
            seat: base.seat.number(),
            chain: point_names(&base.chain),
            ply: base.ply,
            covered: !game.is_standing(base),
        });
        DotsBoard {
            width: board.size().width(),
            height: board.size().height(),
            rules: game.options.rules,
            dots: self.rows(|point| board.cell(point).dot),
            holders: self.rows(|point| board.cell(point).holder),
            houses: self.rows(house),
            bases: bases.collect(),
            last: game.last.map(|point| point.to_string()),
            score: game.scores(),
            komi: game.options.komi.points(),
            grounding: self.grounding(),
            count: count.map(DotsCount::from),
            ending: game.end.as_ref().map(|end| match end {
                End::Full => DotsEnding::Full,
                End::Grounded => DotsEnding::Grounded,
                End::Agreed(_) => DotsEnding::Agreed,
            }),
            margin: game.margin(&end).points(),
        }
    }
}

const MARKS: [char; 4] = ['X', 'O', 'V', 'Z'];

/// A captured dot is in lower case, and an empty point in a base is a comma.
pub fn symbol(cell: Cell) -> char {
    match (cell.dot, cell.holder) {
        (Some(owner), holder) if holder == Some(owner) => MARKS[owner.index()],
        (Some(owner), _) => MARKS[owner.index()].to_ascii_lowercase(),
        (None, Some(_)) => ',',
        (None, None) => '.',
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, size) = (&self.game, self.game.options.size);
        let header: String = (0..size.width()).map(|x| format!("{x:>2} ")).collect();
        write!(f, "   {}", header.trim_end())?;
        for y in 0..size.height() {
            let mut row = format!("{y:>2} ");
            for point in (0..size.width()).map(|x| Point::new(x, y)) {
                let mark = symbol(game.board.cell(point));
                let is_last = game.last == Some(point);
                row.extend(if is_last { ['(', mark, ')'] } else { [' ', mark, ' '] });
            }
            write!(f, "\n{}", row.trim_end())?;
        }
        let scores = MARKS.iter().zip(game.scores()).map(|(mark, score)| format!("{mark} {score}"));
        write!(f, "\n\nScore: {}", scores.collect::<Vec<_>>().join(", "))?;
        if game.options.komi != Margin(0) {
            write!(f, "; komi {} for O", game.options.komi)?;
        }
        match (&game.end, self.grounding()) {
            (Some(end), _) => write!(f, "\nMargin for X: {}", game.margin(end)),
            (None, Some(it)) => {
                write!(f, "\nMargin for {} by grounding: {}", MARKS[game.mover.index()], it.margin)
            }
            (None, None) => Ok(()),
        }
    }
}
