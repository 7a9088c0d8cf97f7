//! What is known of the game on the table beyond its record: its place in the series, and who
//! really moved.

use folkplay_catalog::Game;
use folkplay_core::{Outcome, Seat, Side};
use serde::{Deserialize, Serialize};

const QUEDA_WINS: u8 = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Round {
    /// Counts the games at this table, from 0.
    number: u32,
    earlier_draws: u32,
    /// Whether it began from moves that someone chose.
    is_set_up: bool,
    /// Whether a person has moved in it.
    is_begun: bool,
    /// The moves that a bot chose in its own seat, by their indexes. Only these can teach it.
    #[serde(default)]
    bot_moves: Vec<usize>,
    /// The moves that a bot made in a person's seat, by their indexes.
    stand_in_moves: Vec<(usize, Seat)>,
    /// The game's ending names only the winning side.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigned: Option<Seat>,
    /// By side: the earlier matches that it has won in the queda under way.
    #[serde(default)]
    earlier_wins: [u8; 2],
    /// Whether it was started and then called off.
    #[serde(skip)]
    was_called_off: bool,
}

impl Round {
    pub fn first(is_set_up: bool) -> Self {
        Self { is_set_up, ..Self::default() }
    }

    /// The round after this one's `game`, which keeps the first `plies` of it.
    pub fn next(&self, game: &Game, plies: usize) -> Self {
        let mut next = Self {
            number: self.number.saturating_add(1),
            earlier_draws: self.draws(game),
            is_set_up: plies > 0,
            is_begun: plies > 0,
            ..self.clone()
        };
        next.rewind(plies);
        next
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn is_set_up(&self) -> bool {
        self.is_set_up
    }

    pub fn is_begun(&self) -> bool {
        self.is_begun
    }

    pub fn was_called_off(&self) -> bool {
        self.was_called_off
    }

    pub fn call_off(&mut self) {
        self.was_called_off = true;
        self.rewind(0);
    }

    pub fn note_person_move(&mut self) {
        (self.is_begun, self.was_called_off) = (true, false);
    }

    pub fn note_bot_move(&mut self, ply: usize) {
        self.bot_moves.push(ply);
    }

    pub fn bot_moves(&self) -> &[usize] {
        &self.bot_moves
    }

    pub fn note_stand_in_move(&mut self, ply: usize, seat: Seat) {
        self.stand_in_moves.push((ply, seat));
    }

    pub fn note_resignation(&mut self, seat: Seat) {
        self.resigned = Some(seat);
    }

    pub fn resigned(&self) -> Option<Seat> {
        self.resigned
    }

    pub fn rewind(&mut self, plies: usize) {
        self.resigned = None;
        self.bot_moves.retain(|&ply| ply < plies);
        self.stand_in_moves.retain(|&(ply, _)| ply < plies);
    }

    pub fn is_stand_in_move(&self, ply: usize) -> bool {
        self.stand_in_moves.binary_search_by_key(&ply, |&(ply, _)| ply).is_ok()
    }

    pub fn had_stand_in(&self, seat: Seat) -> bool {
        self.stand_in_moves.iter().any(|&(_, other)| other == seat)
    }

    /// Whether this seat's occupant has won the game. A win that a stand-in had a part in is not theirs.
    pub fn is_won_by(&self, seat: Seat, game: &Game) -> bool {
        game.turn().outcome() == Some(Outcome::Won(game.side(seat))) && !self.had_stand_in(seat)
    }

    /// By side: the matches that it has won in the queda, this game included.
    pub fn queda(&self, game: &Game) -> [u8; 2] {
        let winner = game.turn().outcome().and_then(Outcome::winner).map(Side::index);
        [0, 1].map(|side| self.earlier_wins[side].saturating_add((winner == Some(side)).into()))
    }

    /// Goes on with a queda that stood so, unless that has decided it.
    pub fn continue_queda(&mut self, wins: [u8; 2]) {
        self.earlier_wins = if wins.contains(&QUEDA_WINS) { [0; 2] } else { wins };
    }

    /// The draws at this table, this game included.
    pub fn draws(&self, game: &Game) -> u32 {
        self.earlier_draws.saturating_add((game.turn().outcome() == Some(Outcome::Drawn)).into())
    }
}
