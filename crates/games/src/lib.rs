//! Folkplay's catalog: a spec string in, a game or a player out. To write your own player, see [`Bot`].
//!
//! ```
//! use folkplay_games::{Kind, Limits, Rng, Stopwatch, Task};
//!
//! let caro: Kind = "caro:size=20".parse()?;
//! let mut game = caro.start(None)?;
//! game.play("9,9")?;
//!
//! let view = game.view(game.turn().first());
//! let watch = Stopwatch::start();
//! let task = Task::new(Limits::nodes(1000), &watch, Rng::new(1));
//! let analysis = caro.player("master")?.think(&view, task)?;
//! game.play(analysis.best_move())?;
//! assert_eq!(game.plies(), 2);
//! # Ok::<(), folkplay_games::Error>(())
//! ```

mod agreement;
mod bot;
mod catalog;
mod engine;
mod erased;
mod exploit;
mod files;
mod film;
mod game;
mod json_protocol;
mod json_record;
mod player;
mod records;

pub use bot::{Bot, Request, run_bot};
pub use catalog::Kind;
pub use engine::{Engine, Reply};
pub use files::use_data_folder;
pub use film::Change;
pub use folkplay_core::{
    Analysis, Error, ErrorKind, Explanation, Limits, Outcome, Result, Rng, Seat, Side, Stopwatch,
    Task, Turn, Watch,
};
pub use game::{Game, View};
pub use player::Player;
pub use records::{Loaded, read_games, read_openings};
