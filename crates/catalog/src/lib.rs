//! The catalog: a spec string in, a game or a player out.
//!
//! Internal to Folkplay: this API may change in any release. `folkplay-games` is its public face.

mod agreement;
mod any_family;
mod any_game;
#[cfg(feature = "train")]
mod any_learner;
mod any_player;
mod bot;
mod catalog;
mod engine;
mod exploit;
#[cfg_attr(target_family = "wasm", path = "asset_files.rs")]
mod files;
mod game;
mod json_protocol;
mod json_record;
mod lessons;
mod player;
mod policy;
mod quota;
mod records;
mod replay_frames;
mod request;
mod results_record;
mod stored_move;

pub use any_game::{AnyGame, AnyView, View};
#[cfg(feature = "train")]
pub use any_learner::{AnyLearner, AnySamples, Samples};
pub use any_player::AnyPlayer;
pub use bot::{Bot, Choice};
pub use catalog::GameKind;
pub use engine::{Engine, EngineOutput};
#[cfg(not(target_family = "wasm"))]
pub use files::{use_data_folder, write_atomically};
pub use folkplay_core::{
    Analysis, Error, ErrorKind, Explanation, Limits, Outcome, Result, Rng, Seat, Side, Stopwatch,
    Task, Turn, Watch,
};
pub use game::Game;
pub use json_protocol::{KIND as JSON_PROTOCOL, answer_json};
pub use lessons::{Learning, LessonScope};
pub use player::Player;
pub use policy::{Chances, Measured, total_chance};
pub use quota::Quota;
pub use records::{Loaded, read_games, read_openings};
pub use replay_frames::Change;
pub use request::Request;
