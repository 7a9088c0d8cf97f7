//! Type erasure for games and views. This and `any_player` are where dynamic dispatch stops.

use std::any::Any;
use std::fmt::{Display, Write};
use std::mem::discriminant;

use folkplay_core::{
    Action, Encoding, Game, Gesture, History, Line, MovesLeft, Outcome, Ply, Result, Rng, Seat,
    Side, Spec, Turn,
};
use serde::Serialize;
use serde_json::Value;
use smol_str::{SmolStr, ToSmolStr};

/// A [`History`] of any game, with moves as text in the game's notation.
pub trait AnyGame: Any + Send + Sync {
    /// A copy.
    fn duplicate(&self) -> Box<dyn AnyGame>;
    /// The family's name with every option, as they turned out: a start may bring its own size.
    fn spec(&self) -> Spec;
    /// Whether seats know different things.
    fn has_secrets(&self) -> bool;
    /// Whether its players may agree to a draw.
    fn has_agreed_draws(&self) -> bool;
    /// How many seats there are.
    fn seats(&self) -> usize;
    /// The side that a seat plays for.
    fn side(&self, seat: Seat) -> Side;
    /// What the game waits for, if it has not been ended off the board.
    fn turn_on_board(&self) -> Turn;
    /// How many more moves a seat has to make, for sharing out its clock.
    fn moves_left(&self) -> MovesLeft;
    /// See [`Game::turn_if_unclaimed`].
    fn turn_if_unclaimed(&self) -> Option<Seat>;
    /// See [`Game::outcome_without`].
    fn outcome_without(&self, loser: Seat) -> Outcome;
    /// The result of a count now, in a game that is counted when all agree to stop.
    fn outcome_of_counting(&self) -> Option<Outcome>;
    /// Ends it with that count.
    fn count(&mut self);
    /// Whether it has ended by that count.
    fn is_counted(&self) -> bool;
    /// What `seat` knows, or with `None` what a spectator does.
    fn view(&self, seat: Option<Seat>) -> View;
    /// A view with every card that this game holds, for a replay.
    fn revealed_view(&self) -> View;
    /// An object with `score`, and whatever else this game reports.
    fn facts(&self) -> Value;
    /// How much there is to take in after the last move: 1 for a stone on a board.
    fn viewing_time(&self) -> u32;
    /// A move, from standard notation into the one that this game's players read.
    fn display_move(&self, mv: &str) -> String;
    /// The number that people give the move after `plies` others: `7`, or in draughts `4.` or `4...`.
    fn move_number(&self, plies: usize) -> String;
    /// How many ways there are to play `depth` plies from here.
    fn perft(&self, depth: u32) -> u64;
    /// How many moves have been made, deals included.
    fn plies(&self) -> usize;
    /// See [`Game::ballot`].
    fn ballot(&self) -> Option<String>;
    /// See [`Game::themes`].
    fn themes(&self, best: &Line<String>, second: &Line<String>) -> Vec<&'static str>;
    /// Who made the move after so many others, unless it was a deal.
    fn mover_at(&self, ply: usize) -> Option<Seat>;
    /// See [`History::position_keys`].
    fn position_keys(&self) -> Vec<u64>;
    /// See [`History::sides_on_turn`].
    fn sides_on_turn(&self) -> Vec<Option<Side>>;
    /// Each legal move, with the key of the position that it leads to.
    fn keyed_moves(&self) -> Vec<(String, u64)>;
    /// See [`History::try_play`].
    fn try_play(&mut self, seat: Option<Seat>, text: &str) -> Result<()>;
    /// See [`History::play_offered`].
    fn play_offered(&mut self, seat: Seat, text: &str) -> Result<String>;
    /// See [`History::deal`].
    fn deal(&mut self, rng: &mut Rng) -> bool;
    /// See [`History::rewind`].
    fn rewind(&mut self, plies: usize);
    /// Every move in full, secrets included.
    fn written(&self) -> Vec<Ply<String>>;
    /// The moves in one line, without their seats. Unlike `written`, it replays nothing.
    fn transcript(&self) -> String;
    /// See [`History::last_written`].
    fn last_move(&self) -> Option<String>;
    /// Every move as `seat` saw it, or with `None` as a spectator did.
    fn seen_by(&self, seat: Option<Seat>) -> Vec<Ply<String>>;
    /// See [`History::determinized_plies`].
    fn determinized_plies(&self, rng: &mut Rng) -> Vec<Ply<String>>;
    /// See [`Encoding::action_count`].
    fn action_count(&self) -> usize;
    /// The number of a seat's move, if it is legal and has one.
    fn action_of(&self, seat: Seat, text: &str) -> Option<Action>;
    /// Plays a seat's action, and says whether it was legal.
    fn play_action(&mut self, seat: Seat, action: Action) -> bool;
    /// The move that a seat's action stands for, if it is legal.
    fn move_of(&self, seat: Seat, action: Action) -> Option<String>;
    /// Marks a seat's legal actions, in a mask that has none marked.
    fn mask(&self, seat: Seat, mask: &mut [bool]);
    /// See [`Encoding::observation_shape`].
    fn observation_shape(&self) -> Vec<usize>;
    /// See [`Encoding::observe`].
    fn observe(&self, seat: Option<Seat>, tensor: &mut [f32]);
}

impl<G: Encoding> AnyGame for History<G> {
    fn duplicate(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn spec(&self) -> Spec {
        self.now().spec()
    }

    fn has_secrets(&self) -> bool {
        G::HAS_SECRETS
    }

    fn has_agreed_draws(&self) -> bool {
        G::HAS_AGREED_DRAWS
    }

    fn seats(&self) -> usize {
        self.now().seats()
    }

    fn side(&self, seat: Seat) -> Side {
        self.now().side(seat)
    }

    fn turn_on_board(&self) -> Turn {
        self.now().turn()
    }

    fn moves_left(&self) -> MovesLeft {
        self.now().moves_left()
    }

    fn turn_if_unclaimed(&self) -> Option<Seat> {
        self.now().turn_if_unclaimed()
    }

    fn outcome_without(&self, loser: Seat) -> Outcome {
        self.now().outcome_without(loser)
    }

    fn outcome_of_counting(&self) -> Option<Outcome> {
        let (ply, mut counted) = (counting_ply(self.now())?, self.now().clone());
        counted.play_unchecked(&ply);
        counted.turn().outcome()
    }

    fn count(&mut self) {
        if let Some(ply) = counting_ply(self.now()) {
            self.play_unchecked(ply);
        }
    }

    fn is_counted(&self) -> bool {
        // A record may say more of a count than that it was agreed.
        let last = self.plies().last().zip(self.now().agreed_stop());
        last.is_some_and(|(ply, stop)| discriminant(&ply.mv) == discriminant(&stop))
    }

    fn view(&self, seat: Option<Seat>) -> View {
        Box::new(self.now().view(seat))
    }

    fn revealed_view(&self) -> View {
        Box::new(self.now().revealed_view())
    }

    fn facts(&self) -> Value {
        to_json(self.now().facts())
    }

    fn viewing_time(&self) -> u32 {
        self.now().viewing_time()
    }

    fn display_move(&self, mv: &str) -> String {
        self.now().display_move(mv)
    }

    fn move_number(&self, plies: usize) -> String {
        History::move_number(self, plies)
    }

    fn perft(&self, depth: u32) -> u64 {
        self.now().perft(depth)
    }

    fn plies(&self) -> usize {
        self.plies().len()
    }

    fn ballot(&self) -> Option<String> {
        self.now().ballot()
    }

    fn themes(&self, best: &Line<String>, second: &Line<String>) -> Vec<&'static str> {
        // A search may look ahead by simpler rules, so a line is read as far as it can be played.
        let read = |line: &Line<String>| {
            let mut game = History::new(self.now().clone());
            let _ = line.pv.iter().try_for_each(|mv| game.try_play(None, mv));
            let pv = game.plies().iter().map(|ply| ply.mv.clone()).collect();
            Line { proof: line.proof, ..Line::estimated(pv, line.value) }
        };
        self.now().themes(&read(best), &read(second))
    }

    fn mover_at(&self, ply: usize) -> Option<Seat> {
        self.plies().get(ply)?.seat
    }

    fn position_keys(&self) -> Vec<u64> {
        self.position_keys()
    }

    fn sides_on_turn(&self) -> Vec<Option<Side>> {
        self.sides_on_turn()
    }

    fn keyed_moves(&self) -> Vec<(String, u64)> {
        let (game, seat) = (self.now(), self.now().turn().first());
        let keyed =
            |mv: G::Move| Some((mv.to_string(), game.position_keys(&[Ply { seat, mv }]).pop()?));
        folkplay_core::View::legal(&game.view(seat)).into_iter().filter_map(keyed).collect()
    }

    fn try_play(&mut self, seat: Option<Seat>, text: &str) -> Result<()> {
        self.try_play(seat, text)
    }

    fn play_offered(&mut self, seat: Seat, text: &str) -> Result<String> {
        self.play_offered(seat, text)
    }

    fn deal(&mut self, rng: &mut Rng) -> bool {
        self.deal(rng)
    }

    fn rewind(&mut self, plies: usize) {
        self.rewind(plies);
    }

    fn written(&self) -> Vec<Ply<String>> {
        self.written()
    }

    fn last_move(&self) -> Option<String> {
        self.last_written()
    }

    fn transcript(&self) -> String {
        let mut text = String::new();
        self.plies().iter().for_each(|ply| _ = write!(text, "{} ", ply.mv));
        text
    }

    fn seen_by(&self, seat: Option<Seat>) -> Vec<Ply<String>> {
        self.seen_by(seat)
    }

    fn determinized_plies(&self, rng: &mut Rng) -> Vec<Ply<String>> {
        self.determinized_plies(rng)
    }

    fn action_count(&self) -> usize {
        self.now().action_count()
    }

    fn action_of(&self, seat: Seat, text: &str) -> Option<Action> {
        self.now().action_of(&self.read(Some(seat), text).ok()?.mv)
    }

    fn play_action(&mut self, seat: Seat, action: Action) -> bool {
        let mv = legal_move(self.now(), seat, action);
        mv.map(|mv| self.play_unchecked(Ply { seat: Some(seat), mv })).is_some()
    }

    fn move_of(&self, seat: Seat, action: Action) -> Option<String> {
        legal_move(self.now(), seat, action).map(|mv| mv.to_string())
    }

    fn mask(&self, seat: Seat, mask: &mut [bool]) {
        if self.now().turn().seats().contains(&seat) {
            self.now().mask(seat, mask);
        }
    }

    fn observation_shape(&self) -> Vec<usize> {
        self.now().observation_shape()
    }

    fn observe(&self, seat: Option<Seat>, tensor: &mut [f32]) {
        G::observe(&self.now().view(seat), tensor);
    }
}

fn legal_move<G: Encoding>(game: &G, seat: Seat, action: Action) -> Option<G::Move> {
    game.turn().seats().contains(&seat).then(|| game.move_of(seat, action))?
}

fn counting_ply<G: Game>(game: &G) -> Option<Ply<G::Move>> {
    game.agreed_stop().map(|mv| Ply { seat: game.turn().first(), mv })
}

/// What one seat knows of a game. It prints as a picture for a terminal.
pub type View = Box<dyn AnyView>;

/// The [view](folkplay_core::View) of any game.
pub trait AnyView: Any + Display + Send + Sync {
    /// The seat's moves now; none unless it is due to act.
    fn legal(&self) -> Vec<String>;
    /// The same with no allocation for each, which on a large board is much of a server's work.
    fn legal_inline(&self) -> Vec<SmolStr>;
    /// The board, or the hand, table, score and stake, as data.
    fn board(&self) -> Value;
    /// See [`folkplay_core::View::gestures`].
    fn gestures(&self) -> Vec<Gesture>;
    /// See [`folkplay_core::View::see_gesture`].
    fn see_gesture(&mut self, maker: Seat, name: &str);
}

impl<V: folkplay_core::View<Move: Display>> AnyView for V {
    fn legal(&self) -> Vec<String> {
        folkplay_core::View::legal(self).iter().map(ToString::to_string).collect()
    }

    fn legal_inline(&self) -> Vec<SmolStr> {
        folkplay_core::View::legal(self).iter().map(ToSmolStr::to_smolstr).collect()
    }

    fn board(&self) -> Value {
        to_json(folkplay_core::View::board(self))
    }

    fn gestures(&self) -> Vec<Gesture> {
        folkplay_core::View::gestures(self)
    }

    fn see_gesture(&mut self, maker: Seat, name: &str) {
        folkplay_core::View::see_gesture(self, maker, name);
    }
}

fn to_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("a game's data has only strings for keys")
}
