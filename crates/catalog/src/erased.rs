//! Where dynamic dispatch stops: every game's own types behind one set of trait objects.

use std::any::Any;
use std::fmt::{Display, Write};
use std::mem::discriminant;
use std::time::Duration;

use folkplay_core::{
    Analysis, Case, Error, Explanation, Exploiter, Family, Game, History, Info, Lesson, MovesLeft,
    Outcome, Player, PlayerInfo, Ply, Probe, Result, Rng, Seat, Side, Spec, Task, Turn, View,
    Watch, message,
};
use folkplay_text::quote;
use serde::Serialize;
use serde_json::Value;

use crate::files::Disk;

pub trait AnyFamily: Sync {
    fn info(&self) -> &Info;
    fn start(&self, spec: &Spec, position: Option<&str>) -> Result<Box<dyn AnyGame>>;
    fn players(&self) -> Vec<&PlayerInfo>;
    fn player(&self, spec: &Spec, game: &Spec, host: &Disk) -> Result<Box<dyn AnyPlayer>>;
    fn cases(&self, game: &dyn AnyGame, chosen: Option<&str>) -> Result<Vec<Case>>;
    fn respond(&self, game: &dyn AnyGame, player: &Spec, probe: &Probe<'_>) -> Result<f64>;
}

impl<G: Game> AnyFamily for Family<G> {
    fn info(&self) -> &Info {
        &self.info
    }

    fn start(&self, spec: &Spec, position: Option<&str>) -> Result<Box<dyn AnyGame>> {
        Ok(Box::new(History::new((self.start)(spec, position)?)))
    }

    fn players(&self) -> Vec<&PlayerInfo> {
        self.players.iter().map(|kind| &kind.info).collect()
    }

    fn player(&self, spec: &Spec, game: &Spec, host: &Disk) -> Result<Box<dyn AnyPlayer>> {
        Ok(Box::new(build(self, spec, game, host)?))
    }

    fn cases(&self, game: &dyn AnyGame, chosen: Option<&str>) -> Result<Vec<Case>> {
        let (exploiter, game) = exploiter(self, game)?;
        (exploiter.cases)(game, chosen)
    }

    fn respond(&self, game: &dyn AnyGame, player: &Spec, probe: &Probe<'_>) -> Result<f64> {
        let (exploiter, game) = exploiter(self, game)?;
        (exploiter.respond)(
            game,
            build(self, player, &game.spec(), &Disk::default())?.as_mut(),
            probe,
        )
    }
}

fn build<G: Game>(
    family: &Family<G>,
    spec: &Spec,
    game: &Spec,
    host: &Disk,
) -> Result<Box<dyn Player<G>>> {
    let Some(kind) = family.players.iter().find(|kind| kind.info.name == spec.name()) else {
        let known = family.players.iter().map(|kind| kind.info.name);
        let why = message!(
            "unknown-player-of",
            "unknown {game} player {text}",
            game = family.info.name,
            text = quote(spec.name())
        );
        return Err(Error::with_choices(why, known));
    };
    spec.allow(kind.info.options)?;
    (kind.build)(spec, game, host)
}

fn exploiter<'a, G: Game>(
    family: &'a Family<G>,
    game: &'a dyn AnyGame,
) -> Result<(&'a Exploiter<G>, &'a G)> {
    let game = (game as &dyn Any).downcast_ref().map(History::<G>::now);
    family.exploiter.as_ref().zip(game).ok_or_else(|| {
        Error::usage(format!(
            "{} has no hidden cards, so there is no mix to exploit",
            family.info.name
        ))
    })
}

/// What [`Game`] and [`History`] offer, with moves as text.
pub trait AnyGame: Any + Send + Sync {
    fn duplicate(&self) -> Box<dyn AnyGame>;
    fn spec(&self) -> Spec;
    fn has_secrets(&self) -> bool;
    fn has_agreed_draws(&self) -> bool;
    fn seats(&self) -> usize;
    fn side(&self, seat: Seat) -> Side;
    fn turn(&self) -> Turn;
    fn moves_left(&self) -> MovesLeft;
    fn turn_if_unclaimed(&self) -> Option<Seat>;
    fn outcome_without(&self, loser: Seat) -> Outcome;
    fn outcome_of_counting(&self) -> Option<Outcome>;
    fn count(&mut self);
    fn is_counted(&self) -> bool;
    fn view(&self, seat: Option<Seat>) -> Box<dyn AnyView>;
    fn exposed(&self) -> Box<dyn AnyView>;
    fn facts(&self) -> Value;
    fn beats(&self) -> u32;
    fn customary(&self, mv: &str) -> String;
    fn move_number(&self, plies: usize) -> String;
    fn perft(&self, depth: u32) -> u64;
    fn plies(&self) -> usize;
    fn try_play(&mut self, seat: Option<Seat>, text: &str) -> Result<()>;
    fn play_offered(&mut self, seat: Seat, text: &str) -> Result<String>;
    fn deal(&mut self, rng: &mut Rng) -> bool;
    fn rewind(&mut self, plies: usize);
    fn written(&self) -> Vec<Ply<String>>;
    fn transcript(&self) -> String;
    fn seen_by(&self, seat: Option<Seat>) -> Vec<Ply<String>>;
    fn supposed(&self, rng: &mut Rng) -> Vec<Ply<String>>;
}

impl<G: Game> AnyGame for History<G> {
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

    fn turn(&self) -> Turn {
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

    fn view(&self, seat: Option<Seat>) -> Box<dyn AnyView> {
        Box::new(self.now().view(seat))
    }

    fn exposed(&self) -> Box<dyn AnyView> {
        Box::new(self.now().exposed())
    }

    fn facts(&self) -> Value {
        to_json(self.now().facts())
    }

    fn beats(&self) -> u32 {
        self.now().beats()
    }

    fn customary(&self, mv: &str) -> String {
        self.now().customary(mv)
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

    fn transcript(&self) -> String {
        let mut text = String::new();
        self.plies().iter().for_each(|ply| _ = write!(text, "{} ", ply.mv));
        text
    }

    fn seen_by(&self, seat: Option<Seat>) -> Vec<Ply<String>> {
        self.seen_by(seat)
    }

    fn supposed(&self, rng: &mut Rng) -> Vec<Ply<String>> {
        self.supposed(rng)
    }
}

fn counting_ply<G: Game>(game: &G) -> Option<Ply<G::Move>> {
    game.agreed_stop().map(|mv| Ply { seat: game.turn().first(), mv })
}

pub trait AnyView: Any + Display + Send + Sync {
    fn legal(&self) -> Vec<String>;
    fn board(&self) -> Value;
}

impl<V: View<Move: Display>> AnyView for V {
    fn legal(&self) -> Vec<String> {
        View::legal(self).iter().map(ToString::to_string).collect()
    }

    fn board(&self) -> Value {
        to_json(View::board(self))
    }
}

pub trait AnyPlayer: Send {
    fn think(&mut self, view: &dyn AnyView, task: Task<'_, String>) -> Result<Analysis<String>>;
    fn prospects(&self, view: &dyn AnyView) -> Result<Option<f64>>;
    fn nodes_per_second(&self, view: &dyn AnyView) -> Option<u64>;
    fn tactical_loss(&self, view: &dyn AnyView, later: &[&dyn AnyView]) -> Option<(String, f64)>;
    fn kept_bytes(&self) -> Option<usize>;
    fn recall(&mut self, memory: &[u8]);
    fn learn(&mut self, view: &dyn AnyView) -> Option<Vec<u8>>;
    fn is_studious(&self) -> bool;
    fn study(&mut self, turns: &[(Box<dyn AnyView>, String)], result: f64) -> Option<Lesson>;
    fn offers_to_stop(&self) -> bool;
    fn explain(&self) -> Option<Explanation>;
}

impl<G: Game> AnyPlayer for Box<dyn Player<G>> {
    fn think(&mut self, view: &dyn AnyView, task: Task<'_, String>) -> Result<Analysis<String>> {
        let view = own_view::<G>(view)?;
        if View::legal(view).is_empty() {
            return Err(Error::illegal(message!("no-move", "this seat has no move to make")));
        }
        let Task { limits, watch, rng, report } = task;
        let report = |analysis: &Analysis<G::Move>| report(&analysis.map(ToString::to_string));
        let analysis = self.as_mut().think(view, Task { limits, watch, rng, report: &report });
        Ok(analysis.map(ToString::to_string))
    }

    fn prospects(&self, view: &dyn AnyView) -> Result<Option<f64>> {
        Ok(self.as_ref().prospects(own_view::<G>(view)?))
    }

    fn nodes_per_second(&self, view: &dyn AnyView) -> Option<u64> {
        self.as_ref().nodes_per_second(own_view::<G>(view).ok()?)
    }

    fn tactical_loss(&self, view: &dyn AnyView, later: &[&dyn AnyView]) -> Option<(String, f64)> {
        let later: Vec<_> = later.iter().flat_map(|&it| own_view::<G>(it)).collect();
        let (mv, points) = self.as_ref().tactical_loss(own_view::<G>(view).ok()?, &later)?;
        Some((mv.to_string(), points))
    }

    fn kept_bytes(&self) -> Option<usize> {
        self.as_ref().kept_bytes()
    }

    fn recall(&mut self, memory: &[u8]) {
        self.as_mut().recall(memory);
    }

    fn learn(&mut self, view: &dyn AnyView) -> Option<Vec<u8>> {
        self.as_mut().learn(own_view::<G>(view).ok()?)
    }

    fn is_studious(&self) -> bool {
        self.as_ref().is_studious()
    }

    fn study(&mut self, turns: &[(Box<dyn AnyView>, String)], result: f64) -> Option<Lesson> {
        let turns = turns.iter().filter_map(|(view, mv)| {
            let view = own_view::<G>(view.as_ref()).ok()?;
            Some((view, View::legal(view).into_iter().find(|legal| legal.to_string() == *mv)?))
        });
        self.as_mut().study(&turns.collect::<Vec<_>>(), result, &Timeless)
    }

    fn offers_to_stop(&self) -> bool {
        self.as_ref().offers_to_stop()
    }

    fn explain(&self) -> Option<Explanation> {
        self.as_ref().explain()
    }
}

/// Study is bounded by nodes, and there may be no clock to read.
struct Timeless;

impl Watch for Timeless {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn stopped(&self) -> bool {
        false
    }
}

fn own_view<G: Game>(view: &dyn AnyView) -> Result<&G::View> {
    (view as &dyn Any)
        .downcast_ref()
        .ok_or_else(|| Error::usage(message!("other-game", "this player is for another game")))
}

fn to_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("a game's data has only strings for keys")
}
