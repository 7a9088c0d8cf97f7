//! The classic experiment: volunteers of three levels against one player.

mod results;
mod subject;
mod trial;

use std::sync::Arc;

use folkplay_catalog::GameKind;
use folkplay_core::{Result, Rng};

pub use self::results::findings;
pub use self::trial::{Trial, TrialOutcome, trial};
pub use crate::config::GOAL;
use crate::config::{Enrolled, Permissions};
use crate::messages::{Access, Enrolment, SeatSetup, Setup, Subject};
use crate::settings::ServerSettings;
use crate::table::Table;
use crate::token::Token;

impl Enrolment {
    /// Opens a table with the volunteer in the first seat, and the player in all the others. The
    /// volunteer has `done` matches of this study already.
    pub fn open(
        self,
        host: Token,
        done: u32,
        settings: Arc<ServerSettings>,
        mut rng: Rng,
    ) -> Result<Table> {
        let Self { game, player, name, level } = self;
        let count = game.parse::<GameKind>()?.start(None)?.seats();
        let player = Subject::parse(&game, &player)?.player;
        let bot = |number| SeatSetup {
            name: if count == 2 { "Bot".into() } else { format!("Bot {number}") },
            player: Some(player.clone()),
        };
        let seats = [SeatSetup { name, player: None }].into_iter().chain((1..count).map(bot));
        let setup = Setup::new(game, seats.map(Some).collect(), Access::Screen);
        let (game, mut state) = setup.check(host, &settings, &mut rng)?;
        (state.config.study, state.config.permissions) =
            (Some(Enrolled { level, done, void: 0 }), Permissions::STRICT);
        Ok(Table::new(game, state, settings, rng))
    }
}
