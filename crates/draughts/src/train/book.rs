//! Draughts, for the builder of opening books.

use folkplay_core::{Ending, Outcome, Record, Result, Side, Spec, Task, Trainer};
use folkplay_lab::FileHeader;
use folkplay_lab::book::build::{Opening, trainer};

use crate::Draughts;
use crate::players::book;
use crate::players::master::Master;
use crate::rules::{Move, VARIANT, with_variant};
use crate::tablebase::Tablebases;

pub const TRAINER: Trainer = trainer::<Draughts>();

impl Opening for Draughts {
    type Move = Move;

    const HEADER: FileHeader = book::HEADER;
    const SEARCHES: FileHeader = FileHeader { format: "draughts book searches", version: 1 };
    /// About a twentieth of a man.
    const GOOD_ODDS: f64 = 0.94;

    fn start(game: &Spec) -> Result<Self> {
        Self::start(game, None)
    }

    fn file_name(game: &Spec) -> String {
        format!("draughts/{}-book.bin", game.value(&VARIANT).to_lowercase())
    }

    fn folder(&self) -> String {
        format!("draughts/{}", self.variant)
    }

    fn describe(&self) -> String {
        format!("{} draughts, from the usual start", self.variant)
    }

    fn key(&self) -> u64 {
        book::position_key(&self.position, self.variant)
    }

    fn key_of(&self, mv: Move) -> u64 {
        book::move_key(&self.position, mv, self.variant)
    }

    fn moves(&self) -> Vec<(u64, Move)> {
        if self.end().is_some() { Vec::new() } else { book::moves(&self.position, self.variant) }
    }

    /// Those that offer no capture.
    fn plausible_moves(&self) -> Vec<Move> {
        let mut moves = self.position.legal(self.variant);
        with_variant!(self.variant, V => moves.retain(|&mv| !self.position.after(mv).must_capture::<V>()));
        moves
    }

    fn mover(&self) -> Side {
        self.side_of(self.position.mover)
    }

    fn play(&mut self, mv: Move) {
        self.play(mv);
    }

    fn search(&self, task: Task<'_, Move>) -> Vec<(Move, f64)> {
        let found = Master::with(self.variant, Tablebases::built_in(self.variant)).run(self, task);
        found.lines.iter().map(|line| (line.pv[0], line.value)).collect()
    }

    fn finished_game(&self, record: &Record) -> Option<(Vec<Move>, Outcome)> {
        let game = Self::start(&record.game, record.position.as_deref()).ok();
        let mut game = game.filter(|game| game.key() == self.key())?;
        let mut moves = Vec::new();
        for step in &record.moves {
            let mv = game.position.read_move(&step.mv, game.variant).ok()?.mv;
            game.play(mv);
            moves.push(mv);
        }
        Some((moves, record.ending.map(Ending::outcome).or(game.outcome())?))
    }
}

#[cfg(test)]
mod tests {
    use folkplay_core::Method;
    use folkplay_lab::MemoryStore;

    use super::*;
    use crate::rules::Variant;

    #[test]
    fn a_book_from_self_play_resumes_and_is_for_its_variant_alone() {
        let (store, Method::Own(run)) = (MemoryStore::default(), TRAINER.method) else {
            unreachable!()
        };
        let specs = ["draughts:variant=brazilian", "book:games=4,plies=3,nodes=500"]
            .map(|it| it.parse().unwrap());
        let build = || {
            run(&specs[0], &specs[1], &store).unwrap();
            (store.take_saves(), store.files()["draughts/brazilian-book.bin"].clone())
        };
        let (searches, file) = build();
        assert!(searches >= 3 && build() == (0, file.clone()));
        assert!(book::read(&file, Variant::Brazilian).unwrap().0.len() >= searches);
        assert!(book::read(&file, Variant::Russian).is_err());
    }
}
