//! Folkplay's games and players, for your own programs. To write a player, see [`Bot`].
//!
//! Games, players and moves are named by text, as on the command line: `folkplay list` has them all.
//! Seats and sides count from 1.
//!
//! ```
//! use folkplay_games::{Game, Limits, Player};
//!
//! let mut game = Game::new("caro:size=20")?;
//! game.play("9,9")?;
//!
//! let mut master = Player::new("master", &game)?;
//! let choice = master.choose(&game.view(2)?, Limits::nodes(1000))?;
//! game.play(&choice.mv)?;
//! assert_eq!(game.turn(), [1]);
//! # Ok::<(), folkplay_games::Error>(())
//! ```
//!
//! What is written against this crate keeps working in later releases. None of its types comes
//! from Folkplay's internal crates, so those are free to change.

#![deny(missing_docs)]

mod bot;
mod error;
mod game;
mod player;

pub use bot::{Bot, Request, run_bot};
pub use error::{Error, Result};
pub use game::{Game, View};
pub use player::{Choice, Limits, Player};
