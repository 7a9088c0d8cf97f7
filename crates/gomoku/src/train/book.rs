//! Five in a row, for the builder of opening books.

use std::collections::BTreeSet;

use folkplay_core::{Ending, Outcome, Record, Result, Side, Spec, Task, Trainer};
use folkplay_lab::FileHeader;
use folkplay_lab::book::build::{Opening, trainer};

use crate::Gomoku;
use crate::players::master::Master;
use crate::players::{PointSearch, book};
use crate::rules::{Move, Point, Stone, Stones};
use crate::zobrist::SymmetricKeys;

pub const TRAINER: Trainer = trainer::<Stones>();

impl Opening for Stones {
    type Move = Point;

    const HEADER: FileHeader = book::HEADER;
    const SEARCHES: FileHeader = FileHeader { format: "gomoku book searches", version: 1 };
    const GOOD_ODDS: f64 = 0.75;

    fn start(game: &Spec) -> Result<Self> {
        Ok(Gomoku::start(game, None)?.stones().clone())
    }

    fn file_name(game: &Spec) -> String {
        super::file_name(game, "book")
    }

    fn folder(&self) -> String {
        "gomoku".into()
    }

    fn describe(&self) -> String {
        format!("{} on size {}, from an empty board", self.rules().rule, self.board().size())
    }

    fn key(&self) -> u64 {
        SymmetricKeys::new(self).position()
    }

    fn key_of(&self, point: Point) -> u64 {
        SymmetricKeys::new(self).mv(point)
    }

    fn moves(&self) -> Vec<(u64, Point)> {
        if self.outcome().is_some() { Vec::new() } else { book::moves(self, &[]) }
    }

    fn plausible_moves(&self) -> Vec<Point> {
        let is_beside_a_stone = |a: &Point| self.board().stones().any(|(b, _)| a.distance(b) == 1);
        self.legal().into_iter().filter(is_beside_a_stone).collect()
    }

    fn mover(&self) -> Side {
        self.to_move().side()
    }

    fn play(&mut self, point: Point) {
        self.place(point);
    }

    fn search(&self, task: Task<'_, Point>) -> Vec<(Point, f64)> {
        let (keys, mut seen, mut alike) = (SymmetricKeys::new(self), BTreeSet::new(), self.legal());
        alike.retain(|&point| !seen.insert(keys.after(point)));
        let found = Master::default().think(self, &alike, task);
        found.lines.iter().map(|line| (line.pv[0], line.value)).collect()
    }

    /// The result is by colour, whichever seat took it.
    fn finished_game(&self, record: &Record) -> Option<(Vec<Point>, Outcome)> {
        let game = Gomoku::start(&record.game, record.position.as_deref()).ok();
        let (mut game, mut stones) =
            (game.filter(|it| it.stones().key() == self.key())?, Vec::new());
        for step in &record.moves {
            if let Move::Place(point) = game.replay(&step.mv).ok()? {
                stones.push(point);
            }
        }
        let outcome = game.outcome().or(record.ending.map(Ending::outcome))?;
        let black = game.stage().holder(Stone::Black).index();
        let colour = |seat: usize| Stone::BOTH[usize::from(seat != black)].side();
        Some((stones, outcome.winner().map_or(outcome, |side| Outcome::Won(colour(side.index())))))
    }
}
