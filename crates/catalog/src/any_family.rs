//! Type erasure for a family of games.

use std::any::Any;

use folkplay_core::{
    Case, Encoding, Error, Exploiter, Family, Game, History, Info, Player, PlayerInfo, Probe,
    Respond, Result, Spec, Watch, message,
};
use folkplay_text::quote;

use crate::any_game::AnyGame;
use crate::any_player::AnyPlayer;
use crate::files::FileHost;
use crate::policy::{Measured, no_policy, read_policy};

pub trait AnyFamily: Sync {
    fn info(&self) -> &Info;
    fn start(&self, spec: &Spec, position: Option<&str>) -> Result<Box<dyn AnyGame>>;
    fn players(&self) -> Vec<&PlayerInfo>;
    fn player(&self, spec: &Spec, game: &Spec, host: &FileHost) -> Result<Box<dyn AnyPlayer>>;
    fn cases(&self, game: &dyn AnyGame, chosen: Option<&str>) -> Result<Vec<Case>>;
    fn respond(&self, game: &crate::Game, measured: Measured<'_>, probe: &Probe<'_>)
    -> Result<f64>;
}

impl<G: Encoding> AnyFamily for Family<G> {
    fn info(&self) -> &Info {
        &self.info
    }

    fn start(&self, spec: &Spec, position: Option<&str>) -> Result<Box<dyn AnyGame>> {
        Ok(Box::new(History::new((self.start)(spec, position)?)))
    }

    fn players(&self) -> Vec<&PlayerInfo> {
        self.players.iter().map(|kind| &kind.info).collect()
    }

    fn player(&self, spec: &Spec, game: &Spec, host: &FileHost) -> Result<Box<dyn AnyPlayer>> {
        Ok(Box::new(build(self, spec, game, host)?))
    }

    fn cases(&self, game: &dyn AnyGame, chosen: Option<&str>) -> Result<Vec<Case>> {
        let (exploiter, game) = exploiter(self, game)?;
        (exploiter.cases)(game, chosen)
    }

    fn respond(
        &self,
        game: &crate::Game,
        measured: Measured<'_>,
        probe: &Probe<'_>,
    ) -> Result<f64> {
        let (exploiter, start) = exploiter(self, &**game)?;
        let (host, master) = (&FileHost::default(), self.players[0].info.name);
        let only_master = || Error::usage(format!("in this game only {master} can be measured"));
        match (measured, &exploiter.respond) {
            (Measured::Player(spec, limits), Respond::ToMaster(value)) => {
                let spec = Some(spec.parse::<Spec>()?).filter(|it| it.name() == master);
                let spec = spec.ok_or_else(only_master)?;
                // Building it checks its options.
                build(self, &spec, &start.spec(), host)?;
                value(start, (&spec, host, limits), probe)
            }
            (Measured::Policy(_), Respond::ToMaster(_)) => Err(only_master()),
            (Measured::Player(spec, limits), Respond::ToAnyPolicy { value, .. }) => {
                let mut player = build(self, &spec.parse()?, &start.spec(), host)?;
                let strategy = &mut |view: &G::View, watch: &dyn Watch| {
                    player.as_mut().policy(view, &limits, watch).ok_or_else(no_policy)
                };
                value(start, strategy, probe)
            }
            (Measured::Policy(ask), Respond::ToAnyPolicy { value, plies_to }) => {
                let strategy = &mut |view: &G::View, _: &dyn Watch| {
                    let mut history = History::new(start.clone());
                    plies_to(view).into_iter().for_each(|it| history.play_unchecked(it));
                    let (now, seat) = (history.now().clone(), probe.seat.other());
                    let seen =
                        crate::Game::new(game.kind().clone(), game.position(), Box::new(history));
                    read_policy(&now, seat, ask(&seen, seat)?)
                };
                value(start, strategy, probe)
            }
        }
    }
}

fn build<G: Game>(
    family: &Family<G>,
    spec: &Spec,
    game: &Spec,
    host: &FileHost,
) -> Result<Box<dyn Player<G>>> {
    let Some(kind) = family.players.iter().find(|kind| kind.info.name == spec.name()) else {
        let known = family.players.iter().map(|kind| kind.info.name);
        let (game, text) = (family.info.name, quote(spec.name()));
        let why = message!("unknown-player-of", "unknown {game} player {text}", game, text);
        return Err(Error::with_choices(why, known));
    };
    let is_first = kind.info.name == family.players[0].info.name;
    let is_tunable = |key: &str| is_first && family.info.tunables().any(|it| it.name() == key);
    spec.clone().without(is_tunable).allow(kind.info.options)?;
    (kind.build)(spec, game, host)
}

fn exploiter<'a, G: Game>(
    family: &'a Family<G>,
    game: &'a dyn AnyGame,
) -> Result<(&'a Exploiter<G>, &'a G)> {
    let game = (game as &dyn Any).downcast_ref().map(History::<G>::now);
    family.exploiter.as_ref().zip(game).ok_or_else(|| {
        let why =
            format!("{} has no hidden cards, so there is no mix to exploit", family.info.name);
        Error::usage(why)
    })
}
