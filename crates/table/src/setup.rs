//! Checking what is asked for, and opening a table.

use std::ops::RangeInclusive;
use std::sync::Arc;

use folkplay_catalog::{Game, GameKind};
use folkplay_core::{Error, Limits, Message, Result, Rng, Seat, message};

use crate::clock::Clock;
use crate::config::{PairingId, Permissions, TableConfig};
use crate::messages::{Access, GamePosition, Pace, SeatSetup, Setup, SignalRule};
use crate::occupant::Occupant;
use crate::rated;
use crate::round::Round;
use crate::saved::SavedState;
use crate::seating::Seating;
use crate::settings::ServerSettings;
use crate::state::TableState;
use crate::table::Table;
use crate::token::Token;

const MAX_MOVES: usize = 5000;
const THINK_MS: RangeInclusive<u32> = 10..=30_000;
const CLOCK_MS: RangeInclusive<u32> = 1_000..=3 * 3_600_000;
const INCREMENT_MS: RangeInclusive<u32> = 0..=180_000;

impl GamePosition {
    pub(crate) fn game(&self) -> Result<Game> {
        let most = MAX_MOVES;
        if self.moves.len() > most {
            let why = message!("most-moves", "a game here may have up to {most} moves", most);
            return Err(Error::usage(why));
        }
        let position = self.position.as_deref().filter(|text| !text.trim().is_empty());
        let mut game = self.game.parse::<GameKind>()?.start(position)?;
        self.moves.iter().try_for_each(|mv| game.play_numbered(mv, None))?;
        Ok(game)
    }
}

impl Setup {
    /// A casual game from its usual start, with no clock.
    pub fn new(game: String, seats: Vec<Option<SeatSetup>>, access: Access) -> Self {
        Self {
            game,
            position: None,
            moves: Vec::new(),
            seats,
            think_ms: rated::THINK_MS,
            pace: Pace::Normal,
            access,
            clock: None,
            ballots: None,
            rated: false,
            signals: SignalRule::Partners,
            queda: false,
        }
    }

    /// Opens a table whose open seats are kept for these people, in order. It starts once they are
    /// all there.
    pub fn open_for(
        self,
        people: &[(Token, String)],
        pairing: Option<PairingId>,
        settings: Arc<ServerSettings>,
        mut rng: Rng,
    ) -> Result<Table> {
        let (game, mut state) = self.check(Token::FORGOTTEN, &settings, &mut rng)?;
        rated::check_two_sides(&game)?;
        for ((who, name), seat) in people.iter().zip(1..) {
            state.seating.sit(*who, seat, name)?;
        }
        if pairing.is_some() {
            (state.config.pairing, state.config.permissions) = (pairing, Permissions::STRICT);
            state.clock.start();
        }
        Ok(Table::new(game, state, settings, rng))
    }

    /// Opens a table as `host` asks, who may use only the players that the server offers.
    pub fn open(self, host: Token, settings: Arc<ServerSettings>, mut rng: Rng) -> Result<Table> {
        let (game, state) = self.check(host, &settings, &mut rng)?;
        Ok(Table::new(game, state, settings, rng))
    }

    pub(crate) fn check(
        self,
        host: Token,
        settings: &ServerSettings,
        rng: &mut Rng,
    ) -> Result<(Game, SavedState)> {
        let Self { game, position, moves, seats, think_ms, access, clock, ballots, .. } = self;
        check_time(think_ms, THINK_MS, |least, most| {
            message!("thinking-time", "the thinking time is from {least} to {most} ms", least, most)
        })?;
        if let Some(clock) = clock {
            check_time(clock.start_ms, CLOCK_MS, |least, most| {
                message!("clock", "a clock is from {least} to {most} ms", least, most)
            })?;
            check_time(clock.increment_ms, INCREMENT_MS, |least, most| {
                message!("increment", "the increment is from {least} to {most} ms", least, most)
            })?;
        }
        let round = Round::first(!moves.is_empty());
        if round.is_set_up() && access != Access::Screen {
            let why = message!("mid-game", "only a table for one screen can start in mid-game");
            return Err(Error::usage(why));
        }
        let ballots =
            ballots.map(|it| it.draw(&game.parse()?, rng)).transpose()?.unwrap_or_default();
        let is_set_up = round.is_set_up() || position.is_some();
        let position = ballots.first().cloned().or(position);
        let game = GamePosition { game, position, moves }.game()?.determinized(rng)?;
        if seats.len() != game.seats() {
            let (wanted, given) = (game.seats(), seats.len());
            let why =
                message!("seat-count", "this game has {wanted} seats, not {given}", wanted, given);
            return Err(Error::usage(why));
        }
        seats.iter().flatten().try_for_each(|seat| settings.check_seat(game.kind(), seat))?;
        if access == Access::Screen && seats.contains(&None) {
            let why = message!("one-screen", "a table for one screen has no open seats");
            return Err(Error::usage(why));
        }
        let mut config =
            TableConfig { ballots, ..TableConfig::casual(access, think_ms, self.pace) };
        config.signals = if game.has_signals() { self.signals } else { SignalRule::Off };
        config.is_queda = self.queda && game.has_secrets();
        if self.rated {
            rated::check_setup(&game, is_set_up, &seats)?;
            (config.is_rated, config.permissions) = (true, Permissions::STRICT);
            config.think_ms = rated::THINK_MS;
        }
        let seats = seats.into_iter().map(|seat| Some(Occupant::of(seat?, host, false))).collect();
        Ok((game, SavedState::new(config, Seating::new(host, seats), round, Clock::new(clock))))
    }
}

/// Opens a table for the person at this machine's keyboard, who may name any of our players.
pub fn open_local(
    game: Game,
    (host, own): (Token, Seat),
    rival: &str,
    limits: Limits,
    rng: Rng,
) -> Result<Table> {
    game.kind().player(rival)?;
    let mut state = unnamed_table(game, host, |seat| (seat != own).then(|| rival.into()), rng);
    state.engines.set_limits(limits);
    Ok(Table { state })
}

/// A table for one screen, with no names and no waiting. A seat with no `player` is the host's.
pub(crate) fn unnamed_table(
    game: Game,
    host: Token,
    player: impl Fn(Seat) -> Option<String>,
    rng: Rng,
) -> TableState {
    let occupant =
        |seat| Occupant::of(SeatSetup { name: "".into(), player: player(seat) }, host, false);
    let seating = Seating::new(host, Seat::all(game.seats()).map(occupant).map(Some).collect());
    let config = TableConfig::casual(Access::Screen, 0, Pace::Instant);
    let saved = SavedState::new(config, seating, Round::default(), Clock::new(None));
    TableState::new(game, saved, ServerSettings::local().into(), rng)
}

fn check_time(ms: u32, range: RangeInclusive<u32>, why: fn(u32, u32) -> Message) -> Result<()> {
    let refuse = || Error::usage(why(*range.start(), *range.end()));
    range.contains(&ms).then_some(()).ok_or_else(refuse)
}
