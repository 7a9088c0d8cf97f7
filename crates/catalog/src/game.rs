//! A game of any family.

use std::ops::Deref;

use folkplay_core::{
    Action, Ending, Error, GameResult, Ply, Reason, Record, Result, Rng, Seat, Spec, Turn, message,
};
use folkplay_text::{Place, quote};

use crate::GameKind;
use crate::any_game::{AnyGame, View};

/// Refuses a game, from a file or typed, that is far longer than any real one.
pub(crate) fn check_length(moves: usize) -> Result<()> {
    const MAX_MOVES: usize = 20_000;
    if moves > MAX_MOVES {
        let most = MAX_MOVES;
        let why = message!("main-line", "a game's main line may have {most} moves at most", most);
        return Err(Error::syntax(why));
    }
    Ok(())
}

/// A game in progress or finished. It adds the kind of game, and any ending off the board, to its
/// [`AnyGame`], whose questions it answers through `Deref`.
pub struct Game {
    kind: GameKind,
    position: Option<String>,
    pub(crate) history: Box<dyn AnyGame>,
    ending: Option<Ending>,
}

impl Game {
    pub(crate) fn new(kind: GameKind, position: Option<&str>, history: Box<dyn AnyGame>) -> Self {
        Self { kind, position: position.map(String::from), history, ending: None }
    }

    /// Replays a record's main line. An ending off the board is left to the caller, so that the
    /// last position can still be played on.
    pub fn replay(record: &Record) -> Result<Self> {
        let mut game = GameKind::from_spec(&record.game)?.start(record.position.as_deref())?;
        record.moves.iter().try_for_each(|step| game.play_numbered(&step.mv, step.place()))?;
        match record.ending.and_then(|ending| ending.winner) {
            Some(winner) if Seat::all(game.seats()).all(|seat| game.side(seat) != winner) => {
                Err(Error::illegal(message!(
                    "no-such-winner",
                    "the winner is side {side}, which this game lacks",
                    side = winner
                )))
            }
            _ => Ok(game),
        }
    }

    /// What is being played.
    pub fn kind(&self) -> &GameKind {
        &self.kind
    }

    /// The name that it was chosen by, with only the options that differ from that name's.
    pub fn short_spec(&self) -> Result<Spec> {
        self.spec_under(self.kind.preset().name)
    }

    /// The shorter of that and the spec under the name that fits it best.
    pub fn shortest_spec(&self) -> Result<Spec> {
        let usual = self.spec_under(self.kind.by_its_usual_name().preset().name)?;
        Ok(std::cmp::min_by_key(usual, self.short_spec()?, |spec| spec.options().count()))
    }

    fn spec_under(&self, name: &str) -> Result<Spec> {
        let (spec, usual) = (self.spec(), name.parse::<GameKind>()?.start(None)?.spec());
        let changed = spec.options().filter(|&(key, value)| usual.get(key) != Some(value));
        Ok(changed.fold(Spec::new(name), |spec, (key, value)| spec.with(key, value)))
    }

    /// The start, unless it is the usual one.
    pub fn position(&self) -> Option<&str> {
        self.position.as_deref()
    }

    /// What the game waits for.
    pub fn turn(&self) -> Turn {
        self.ending
            .map_or_else(|| self.history.turn_on_board(), |ending| Turn::Over(ending.outcome()))
    }

    /// How it ended, if not on the board.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// How it has ended for a seat, if it has.
    pub fn result_for(&self, seat: Seat) -> Option<GameResult> {
        let (outcome, reason) = (self.turn().outcome()?, self.ending.map(|it| it.reason));
        let (result, winner) = (outcome.value_for(self.side(seat)), outcome.winner());
        Some(GameResult { result, winner, reason })
    }

    /// Plays a move for the seat that it names, or else for the first seat due.
    pub fn play(&mut self, mv: &str) -> Result<()> {
        self.in_play()?.try_play(None, mv)
    }

    /// Plays a move for one seat.
    pub fn play_for(&mut self, seat: Seat, mv: &str) -> Result<()> {
        self.in_play()?.try_play(Some(seat), mv)
    }

    /// Plays a player's choice, and returns it in standard notation. It must be one of the seat's
    /// legal moves; a record may hold more, such as a move that loses by being forbidden.
    pub fn play_offered(&mut self, seat: Seat, mv: &str) -> Result<String> {
        self.in_play()?.play_offered(seat, mv)
    }

    /// Plays a seat's move by its [number](folkplay_core::Encoding), and says whether it was legal.
    #[must_use]
    pub fn play_action(&mut self, seat: Seat, action: Action) -> bool {
        self.ending.is_none() && self.history.play_action(seat, action)
    }

    /// Plays moves as a person would type them in a row. An error says which one was at fault.
    pub fn play_all(&mut self, moves: &str) -> Result<()> {
        let moves = (self.kind.info().split_moves)(moves);
        check_length(moves.len())?;
        moves.into_iter().try_for_each(|mv| self.play_numbered(mv, None))
    }

    /// Plays a move of a record. An error says which it was, and where it stood if that is known.
    pub fn play_numbered(&mut self, mv: &str, place: Option<Place>) -> Result<()> {
        self.play(mv).map_err(|error| {
            let number = self.move_number(self.plies());
            let number = number.trim_end_matches('.');
            error.within(message!("move", "move {number} ({mv})", number, mv = quote(mv))).at(place)
        })
    }

    fn in_play(&mut self) -> Result<&mut dyn AnyGame> {
        let Some(ending) = self.ending else { return Ok(self.history.as_mut()) };
        let what = ending.reason.message();
        Err(Error::illegal(message!("ended", "the game has ended by {what}", what)))
    }

    /// Deals at random, if a deal is due, and says whether it did.
    pub fn deal(&mut self, rng: &mut Rng) -> bool {
        self.ending.is_none() && self.history.deal(rng)
    }

    /// Ends the game off the board, unless it is over already.
    pub fn end(&mut self, ending: Ending) {
        if self.turn().outcome().is_none() {
            self.ending = Some(ending);
        }
    }

    /// Checks a file's stated ending against the board, and returns it if it stands. It gives
    /// way to an end on the board, but not to a draw that had to be claimed.
    pub(crate) fn apply_stated_ending(&mut self, stated: Ending) -> Option<Ending> {
        let Some(outcome) = self.turn().outcome() else { return Some(stated) };
        let was_unclaimed =
            self.history.turn_if_unclaimed().is_some() && stated.outcome() != outcome;
        self.ending = was_unclaimed.then_some(stated);
        self.ending
    }

    /// Ends the game against this seat. Of several other sides, the one in the lead wins.
    pub fn lose(&mut self, loser: Seat, reason: Reason) {
        self.end(Ending { winner: self.history.outcome_without(loser).winner(), reason });
    }

    /// Goes back to where only `plies` moves had been played.
    pub fn rewind(&mut self, plies: usize) {
        self.ending = None;
        self.history.rewind(plies);
    }

    /// The same game with every unknown card made up, so that it can be played on.
    pub fn determinized(&self, rng: &mut Rng) -> Result<Self> {
        self.with_plies(&self.history.determinized_plies(rng))
    }

    /// The game as a seat has seen it, so with no card that is hidden from it.
    pub fn as_seen_by(&self, seat: Seat) -> Result<Self> {
        if !self.has_secrets() {
            return Ok(self.clone());
        }
        Ok(Self { ending: self.ending, ..self.with_plies(&self.seen_by(Some(seat)))? })
    }

    fn with_plies(&self, plies: &[Ply<String>]) -> Result<Self> {
        let mut game = self.kind.start(self.position())?;
        plies.iter().try_for_each(|ply| game.play_numbered(&ply.mv, None))?;
        Ok(game)
    }

    /// The seats whose knowledge the record holds: one that saw all of it, or else everyone.
    pub fn known_seats(&self) -> Vec<Seat> {
        let (all, written) = (|| Seat::all(self.seats()), self.written());
        let whole: Vec<_> = all().filter(|&seat| self.seen_by(Some(seat)) == written).collect();
        if whole.is_empty() { all().collect() } else { whole }
    }

    /// Whether the record has all that `seat` has seen since the last deal. A spectator's does not.
    pub fn has_cards_of(&self, seat: Seat) -> bool {
        if !self.has_secrets() {
            return true;
        }
        let seen = self.seen_by(Some(seat));
        let deal = seen.iter().rposition(|ply| ply.seat.is_none()).unwrap_or(0);
        let is_same = |whole: Self| whole.seen_by(Some(seat))[deal..] == seen[deal..];
        self.determinized(&mut Rng::new(0)).is_ok_and(is_same)
    }

    /// Whether there are partners, and cards to signal of.
    pub fn has_signals(&self) -> bool {
        self.has_secrets() && self.seats() > 2
    }

    /// What a seat knows, with every true signal of its partners.
    pub fn view_with_signals(&self, seat: Seat) -> View {
        let mut view = self.view(Some(seat));
        for partner in
            Seat::all(self.seats()).filter(|&it| it != seat && self.side(it) == self.side(seat))
        {
            let gestures = self.view(Some(partner)).gestures().into_iter();
            gestures.filter(|it| it.is_true).for_each(|it| view.see_gesture(partner, it.name));
        }
        view
    }

    /// The whole game, secrets included.
    pub fn record(&self) -> Record {
        let moves = self.written().into_iter().map(|ply| ply.mv);
        Record { ending: self.ending, ..Record::new(self.spec(), self.position.clone(), moves) }
    }
}

impl Deref for Game {
    type Target = dyn AnyGame;

    fn deref(&self) -> &Self::Target {
        self.history.as_ref()
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        let (kind, position) = (self.kind.clone(), self.position.clone());
        Self { kind, position, history: self.history.duplicate(), ending: self.ending }
    }
}
