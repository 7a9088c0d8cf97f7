mod dots;
mod leaving;
mod lessons;
mod online;
mod player_cache;
mod rated;
mod screen;
mod secrets;
mod setup;
mod signals;
mod storing;
mod study;
mod time;

use std::sync::Arc;
use std::time::Duration;

use folkplay_core::{Limits, Result, Rng, Stopwatch};

use crate::messages::*;
use crate::{Effect, Event, Job, PlayerCache, ServerSettings, Table, Token, archive};

const PERSON: &str = "";
const OPEN: &str = "?";

/// She opens every table.
const ANA: Token = Token(0xa11a_0000_0000_0000_0000_0000_0000_0001);
const RUI: Token = Token(0xa11a_0000_0000_0000_0000_0000_0000_0002);
const WATCHER: Token = Token(0xa11a_0000_0000_0000_0000_0000_0000_0003);

fn file(format: &str, players: &[&str]) -> Export {
    let players = players.iter().map(|&name| name.into()).collect();
    Export { format: format.into(), players, stand_in: "Robô".into() }
}

fn setup(game: &str, players: &[&str]) -> Setup {
    let occupant = |(&player, number): (&&str, u8)| {
        let (name, is_open) = (format!("Name {number}"), player == OPEN);
        (!is_open).then(|| SeatSetup { name, player: (player != PERSON).then(|| player.into()) })
    };
    Setup {
        ballots: None,
        rated: false,
        signals: SignalRule::Off,
        queda: false,
        game: game.into(),
        position: None,
        moves: Vec::new(),
        seats: players.iter().zip(1..).map(occupant).collect(),
        think_ms: 100,
        pace: Pace::Normal,
        access: if players.contains(&OPEN) { Access::Public } else { Access::Screen },
        clock: None,
    }
}

const fn won_by(side: u8, reason: Termination) -> Option<GameResult> {
    Some(GameResult { winner: Some(side), reason })
}

fn open(setup: Setup) -> Result<Table> {
    setup.open(ANA, Arc::default(), Rng::new(1))
}

/// A table with a host that does everything at once, and whose time passes only when told to.
struct Hosted {
    table: Table,
    effect: Effect,
    now: Duration,
    dealer: Rng,
    cache: Arc<PlayerCache>,
}

impl Hosted {
    fn new(game: &str, moves: &str, players: &[&str]) -> Self {
        Self::set_up(game, None, moves, players)
    }

    fn set_up(game: &str, position: Option<&str>, moves: &str, players: &[&str]) -> Self {
        let position = position.map(String::from);
        let setup = Setup { position, ..setup(game, players) };
        let (mut game, state) =
            setup.check(ANA, &ServerSettings::default(), &mut Rng::new(1)).unwrap();
        game.play_all(moves).unwrap();
        Self::of(Table::new(game, state, Arc::default(), Rng::new(1)))
    }

    fn of(mut table: Table) -> Self {
        table.state.engines.set_limits(Limits::nodes(300));
        let (dealer, cache) = (Rng::new(2), Arc::new(PlayerCache::new(u64::MAX)));
        let mut hosted = Self { table, effect: Effect::Idle, now: Duration::ZERO, dealer, cache };
        hosted.set_present(&[ANA]);
        hosted
    }

    /// Rui has the first open seat, and someone is watching.
    fn with_rui(mut self) -> Self {
        let open = self.seen().seats.iter().position(|it| it.presence == Presence::Open);
        self.set_present(&[ANA, RUI, WATCHER]);
        self.by(RUI, Action::Sit { seat: open.unwrap() as u8 + 1, name: "Rui".into() });
        self
    }

    fn set_present(&mut self, present: &[Token]) {
        let effect = self.table.set_present(present, self.now);
        effect.into_iter().for_each(|effect| self.effect = effect);
    }

    fn try_to_handle(&mut self, event: Event) -> Result<()> {
        self.table.handle(event, self.now)?.into_iter().for_each(|effect| self.effect = effect);
        Ok(())
    }

    fn handle(&mut self, event: Event) {
        self.try_to_handle(event).unwrap();
    }

    /// Carries out the current effect, and returns the event that it leads to.
    fn next_event(&mut self) -> Option<Event> {
        match std::mem::replace(&mut self.effect, Effect::Idle) {
            Effect::Idle | Effect::Hurry => None,
            Effect::Think(job) => Some(job.run(&self.cache, &Stopwatch::start())),
            Effect::Wake(ticket, _) => Some(Event::Woke(ticket, self.dealer.fork())),
        }
    }

    /// Takes the current job, without running it.
    fn job(&mut self) -> Job {
        match std::mem::replace(&mut self.effect, Effect::Idle) {
            Effect::Think(job) => *job,
            _ => panic!("nobody is thinking"),
        }
    }

    fn seen(&self) -> Snapshot {
        self.table.snapshot(ANA)
    }

    fn settle(&mut self) -> Snapshot {
        while let Some(event) = self.next_event() {
            self.handle(event);
        }
        self.seen()
    }

    fn attempt(&mut self, who: Token, action: Action) -> Result<()> {
        self.try_to_handle(Event::Act(who, action))
    }

    fn start(&mut self, action: Action) -> &mut Self {
        self.attempt(ANA, action).unwrap();
        self
    }

    fn by(&mut self, who: Token, action: Action) -> Snapshot {
        self.attempt(who, action).unwrap();
        self.settle();
        self.table.snapshot(who)
    }

    fn act(&mut self, action: Action) -> Snapshot {
        self.by(ANA, action)
    }

    fn move_now(&self, mv: &str) -> Action {
        Action::Move { mv: mv.into(), plies: Some(self.seen().moves.len()) }
    }

    fn play(&mut self, mv: &str) -> Snapshot {
        self.act(self.move_now(mv))
    }

    fn play_by(&mut self, who: Token, mv: &str) -> Snapshot {
        self.by(who, self.move_now(mv))
    }
}
