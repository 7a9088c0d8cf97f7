//! What a game and a player are. Nothing here knows any particular game.
//!
//! Internal to Folkplay: this API may change in any release.

mod analysis;
pub mod data;
mod encoding;
mod error;
mod exploit;
mod family;
mod game;
pub mod grid;
mod history;
mod host;
mod limits;
mod player;
mod protocol;
mod record;
mod rng;
mod seat;
mod selfplay;
pub mod sgf;
mod spec;
mod step;
mod tags;
mod tunable;
pub mod zobrist;

pub use analysis::{Analysis, Explanation, Line, Proof, Verdict};
pub use encoding::{Action, Encoding};
pub use error::{Error, ErrorKind, Result};
pub use exploit::{Case, Exploiter, Master, Probe, Respond, Strategy};
pub use family::{Family, Format, Info, Method, Preset, ProtocolKind, Reader, Records, Trainer};
pub use folkplay_text::{Message, message};
pub use game::{Game, Gesture, Ply, Turn, View};
pub use history::History;
pub use host::{Host, LargeFile, Lesson, Progress, TrainingContext};
pub use limits::{Limits, MovesLeft, Stopwatch, Watch};
pub use player::{Player, PlayerInfo, PlayerKind, Random, Task};
pub use protocol::{
    EngineReply, GameResult, Manager, MoveRequest, Protocol, Response, SearchRequest, Signal,
};
pub use record::{Ending, Reason, Record, TagNames};
pub use rng::Rng;
pub use seat::{MAX_SEATS, Outcome, Seat, Seats, Side};
pub use selfplay::{Policy, SelfPlayGame, SelfPlayMove, SelfPlayPly, StoredMove, StoredSearch};
pub use spec::{Setting, Spec};
pub use step::{Step, Variation};
pub use tags::{Tag, Tags};
pub use tunable::Tunable;
