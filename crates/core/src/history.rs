//! A game with the moves that led to it.

use std::borrow::Cow;
use std::sync::Arc;

use folkplay_text::quote;

use crate::{Error, Game, Ply, Result, Rng, Seat, Side, Turn, message};

/// The plies between two checkpoints, and so the most that an undo has to replay.
const CHECKPOINT_INTERVAL: usize = 32;

/// A start and the moves since. Undo, replay and what each seat has seen follow from these.
#[derive(Clone)]
pub struct History<G: Game> {
    start: G,
    plies: Vec<Ply<G::Move>>,
    /// The states after each `CHECKPOINT_INTERVAL` plies. Copies of a history share them.
    checkpoints: Vec<Arc<G>>,
    now: G,
}

impl<G: Game> History<G> {
    /// A game with no moves yet.
    pub fn new(start: G) -> Self {
        Self { now: start.clone(), start, plies: Vec::new(), checkpoints: Vec::new() }
    }

    /// The state after the last move.
    pub fn now(&self) -> &G {
        &self.now
    }

    /// See [`Game::move_number`].
    pub fn move_number(&self, plies: usize) -> String {
        self.start.move_number(plies)
    }

    /// See [`Game::position_keys`].
    pub fn position_keys(&self) -> Vec<u64> {
        self.start.position_keys(&self.plies)
    }

    /// See [`Game::sides_on_turn`].
    pub fn sides_on_turn(&self) -> Vec<Option<Side>> {
        self.start.sides_on_turn(&self.plies)
    }

    /// The moves so far.
    pub fn plies(&self) -> &[Ply<G::Move>] {
        &self.plies
    }

    /// Plays a move that is known to be legal.
    pub fn play_unchecked(&mut self, ply: Ply<G::Move>) {
        self.now.play_unchecked(&ply);
        self.plies.push(ply);
        if self.plies.len().is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(Arc::new(self.now.clone()));
        }
    }

    /// Reads and plays a move. It comes from `seat`, else from the seat that it names
    /// (`accept@4`), else from the first seat due.
    pub fn try_play(&mut self, seat: Option<Seat>, text: &str) -> Result<()> {
        let ply = self.read(seat, text)?;
        self.play_unchecked(ply);
        Ok(())
    }

    /// Plays a player's choice, which must be among the moves on offer, and returns it in standard
    /// notation.
    pub fn play_offered(&mut self, seat: Seat, text: &str) -> Result<String> {
        let ply = self.read(Some(seat), text)?;
        if let Some(why) = self.now.why_not_offered(seat, &ply.mv) {
            return Err(Error::illegal(why));
        }
        let written = ply.mv.to_string();
        self.play_unchecked(ply);
        Ok(written)
    }

    /// Reads and checks a move, which may name its seat, without playing it.
    pub fn read(&self, seat: Option<Seat>, text: &str) -> Result<Ply<G::Move>> {
        let (text, named) = self.split_seat(text.trim())?;
        let text = text.as_ref();
        if let Some((seat, other)) = seat.zip(named).filter(|(seat, named)| seat != named) {
            let why =
                message!("for-another", "seat {seat} cannot move for seat {other}", seat, other);
            return Err(Error::illegal(why));
        }
        let turn = Self::turn_in_a_record(&self.now);
        let seat = seat.or(named).or(turn.first());
        match (&turn, seat) {
            (_, Some(seat)) if self.now.is_out_of_turn(seat, text) => {}
            (Turn::Over(_), _) => {
                return Err(Error::illegal(message!("over", "the game is already over")));
            }
            (Turn::Deal, Some(_)) => {
                return Err(Error::illegal(message!("deal-due", "a deal is due")));
            }
            (Turn::Seats(due), Some(seat)) if !due.contains(&seat) => {
                return Err(Error::illegal(match due[..] {
                    [ref first @ .., other] if !first.is_empty() => message!(
                        "turn-of-two",
                        "it is the turn of seat {due} or {other}, not {seat}",
                        due = first.iter().map(Seat::to_string).collect::<Vec<_>>().join(", "),
                        other,
                        seat
                    ),
                    _ => message!(
                        "turn",
                        "it is the turn of seat {due}, not {seat}",
                        due = due[0],
                        seat
                    ),
                }));
            }
            _ => {}
        }
        Ok(Ply { seat, mv: self.now.read_move(seat, text)? })
    }

    fn turn_in_a_record(game: &G) -> Turn {
        match game.turn() {
            over @ Turn::Over(_) => game.turn_if_unclaimed().map_or(over, Turn::of),
            turn => turn,
        }
    }

    /// A seat is named at the end of a move's first word.
    fn split_seat<'a>(&self, text: &'a str) -> Result<(Cow<'a, str>, Option<Seat>)> {
        let Some((word, rest)) = text.split_once('@') else { return Ok((text.into(), None)) };
        let (number, rest) = first_word(rest.trim_start());
        let seats = self.now.seats();
        let seat = Seat::parse(number, seats).ok_or_else(|| {
            let text = quote(number);
            let why =
                message!("not-a-seat", "{text} is not a seat; they are 1 to {seats}", text, seats);
            Error::syntax(why)
        })?;
        Ok(([word, rest].concat().into(), Some(seat)))
    }

    /// Deals, if a deal is due, and says whether it did.
    pub fn deal(&mut self, rng: &mut Rng) -> bool {
        self.now.deal(rng).map(|mv| self.play_unchecked(Ply { seat: None, mv })).is_some()
    }

    /// Goes back to where only `plies` moves had been played.
    pub fn rewind(&mut self, plies: usize) {
        self.plies.truncate(plies);
        self.checkpoints.truncate(plies / CHECKPOINT_INTERVAL);
        self.now.clone_from(self.checkpoints.last().map_or(&self.start, Arc::as_ref));
        let since = &self.plies[self.checkpoints.len() * CHECKPOINT_INTERVAL..];
        since.iter().for_each(|ply| self.now.play_unchecked(ply));
    }

    /// Every move in full, as a record holds it.
    pub fn written(&self) -> Vec<Ply<String>> {
        self.write(&self.plies)
    }

    /// The last of those.
    pub fn last_written(&self) -> Option<String> {
        let last = self.plies.last()?;
        match G::HAS_SECRETS && last.seat.is_some() {
            true => self.written().pop().map(|ply| ply.mv),
            false => Some(last.mv.to_string()),
        }
    }

    /// Every move as `seat` saw it.
    pub fn seen_by(&self, seat: Option<Seat>) -> Vec<Ply<String>> {
        let mut seen = self.plies.clone();
        self.start.redact(&mut seen, seat);
        self.write(&seen)
    }

    /// Every move, with whatever the record does not tell made up.
    pub fn determinized_plies(&self, rng: &mut Rng) -> Vec<Ply<String>> {
        let mut plies = self.plies.clone();
        self.start.determinize(&mut plies, rng);
        self.write(&plies)
    }

    /// Names the seat only where the move did not come from the first one due.
    fn write(&self, shown: &[Ply<G::Move>]) -> Vec<Ply<String>> {
        // Only with cards are several seats ever due, so other games need not be replayed.
        if !G::HAS_SECRETS {
            return shown.iter().map(|it| Ply { seat: it.seat, mv: it.mv.to_string() }).collect();
        }
        let mut game = self.start.clone();
        let write = |(ply, shown): (&Ply<G::Move>, &Ply<G::Move>)| {
            let is_not_first = |&seat: &Seat| Some(seat) != Self::turn_in_a_record(&game).first();
            let mut mv = shown.mv.to_string();
            if let Some(seat) = ply.seat.filter(is_not_first).filter(|_| !mv.contains('@')) {
                mv.insert_str(first_word(&mv).0.len(), &format!("@{seat}"));
            }
            game.play_unchecked(ply);
            Ply { seat: ply.seat, mv }
        };
        self.plies.iter().zip(shown).map(write).collect()
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(' ').unwrap_or(text.len()))
}
