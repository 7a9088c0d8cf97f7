//! Draughts as a [`Game`].

use folkplay_core::{
    Game, Line, Message, MovesLeft, Outcome, Ply, Result, Seat, Spec, Turn, message,
};
use serde::Serialize;

use super::{DRAWS, Draughts, NAME, Notated, Position, VARIANT, View, with_variant};

impl Game for Draughts {
    type Move = Notated;
    type View = View;
    const HAS_AGREED_DRAWS: bool = true;

    fn spec(&self) -> Spec {
        Spec::new(NAME).with(VARIANT.name, self.variant).with(DRAWS.name, self.draws)
    }

    fn seats(&self) -> usize {
        2
    }

    fn moves_left(&self) -> MovesLeft {
        // Kings can go on for long after the last exchange.
        let likely = 16 + self.position.occupied().count_ones() as usize / 2;
        MovesLeft { likely, most: 4 * likely }
    }

    fn turn(&self) -> Turn {
        self.outcome().map_or_else(|| Turn::of(self.variant.seat(self.position.mover)), Turn::Over)
    }

    fn turn_if_unclaimed(&self) -> Option<Seat> {
        (self.outcome() == Some(Outcome::Drawn)).then(|| self.variant.seat(self.position.mover))
    }

    fn view(&self, seat: Option<Seat>) -> View {
        View { game: self.clone(), seat }
    }

    fn read_move(&self, _: Option<Seat>, text: &str) -> Result<Notated> {
        self.position.read_move(text, self.variant)
    }

    fn why_not_offered(&self, _: Seat, _: &Notated) -> Option<Message> {
        self.end().map(|_| message!("over", "the game is already over"))
    }

    fn play_unchecked(&mut self, ply: &Ply<Notated>) {
        self.play(ply.mv.mv);
    }

    /// Turning the board round and swapping the colours is its only symmetry.
    fn position_keys(&self, plies: &[Ply<Notated>]) -> Vec<u64> {
        let after = |position: &mut Position, ply: &Ply<Notated>| {
            *position = position.after(ply.mv.mv);
            Some(*position)
        };
        let positions =
            std::iter::once(self.position).chain(plies.iter().scan(self.position, after));
        positions.map(|position| position.as_white(self.variant).key()).collect()
    }

    fn ballot(&self) -> Option<String> {
        Some(self.position.fen(self.variant))
    }

    /// A combination gives a piece up at once, and takes some back by force.
    fn themes(&self, best: &Line<Notated>, _: &Line<Notated>) -> Vec<&'static str> {
        let is_forcing = |pair: &&[Notated]| pair.iter().any(|it| it.mv.is_capture());
        let pairs: Vec<_> = best.pv.chunks(2).take_while(is_forcing).collect();
        let taken = |it: &Notated| it.mv.captured.count_ones();
        let offers = pairs.iter().filter(|it| it.get(1).is_some_and(|reply| taken(reply) > 0));
        let (offers, most) = (offers.count(), pairs.iter().map(|it| taken(&it[0])).max());
        let kings = |it: &Position| (it.kings & it.pieces(self.position.mover)).count_ones();
        let end = pairs.concat().iter().fold(self.position, |position, it| position.after(it.mv));
        let is_combination = best.pv.first().is_some_and(|it| taken(it) == 0) && most > Some(0);
        let themes = [
            ("combination", true),
            ("sacrifices", offers > 1),
            ("long-capture", most > Some(2)),
            ("crowning", kings(&end) > kings(&self.position)),
            ("saving", best.value < 0.7),
            ("endgame", self.position.occupied().count_ones() <= 10),
        ];
        themes.iter().filter(|it| is_combination && it.1).map(|it| it.0).collect()
    }

    fn facts(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Facts {
            /// The pieces that each side has left.
            score: [u32; 2],
            fen: String,
        }
        let first = self.variant.first_mover();
        let score = [first, !first].map(|colour| self.position.pieces(colour).count_ones());
        Facts { score, fen: self.position.fen(self.variant) }
    }

    fn viewing_time(&self) -> u32 {
        1 + self.last.map_or(0, |(_, mv)| mv.captured.count_ones())
    }

    fn display_move(&self, mv: &str) -> String {
        let Ok(path) = self.variant.read_path(mv) else { return mv.into() };
        let names: Vec<_> = path.iter().map(|&square| self.variant.name(square)).collect();
        names.join(if mv.contains('x') { "x" } else { "-" })
    }

    /// As in PDN. A set-up position may begin with the second move of a pair.
    fn move_number(&self, plies: usize) -> String {
        let ply = plies + self.variant.seat(self.position.mover).index();
        format!("{}{}", ply / 2 + 1, [".", "..."][ply % 2])
    }

    /// Draws play no part in it.
    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            _ => with_variant!(self.variant, V => self.position.perft::<V>(depth, &mut Vec::new())),
        }
    }
}
