//! The lobby, past games and the study.

use super::{GameResult, Snapshot, TimeControl, VolunteerLevel};

messages! {
    /// A public table.
    pub struct Listing {
        pub id: String,
        pub family: String,
        pub title: String,
        /// The full spec.
        pub game: String,
        /// By seat; null for an open one.
        pub names: Vec<Option<String>>,
        pub clock: Option<TimeControl>,
        pub rated: bool,
        pub waiting: bool,
    }

    pub struct GameId {
        pub table: String,
        pub round: u32,
    }

    pub struct PastGame {
        pub id: GameId,
        /// In seconds since 1970.
        pub started: u32,
        /// Whether it is still the game on its table.
        pub current: bool,
        pub title: String,
        /// By side.
        pub teams: Vec<Vec<Member>>,
        /// The asker's, unless they played for several, or a bot played for them.
        pub side: Option<u8>,
        pub plies: usize,
        pub result: Option<GameResult>,
        pub formats: Vec<String>,
        /// For the explorer, so only of a finished game with no cards.
        #[cfg_attr(test, ts(type = "unknown"))]
        pub record: Option<folkplay_core::Record>,
        /// Null for a finished game, which stays, and for one that must be played or resigned.
        pub removal: Option<Removal>,
    }

    /// What it means to remove an unfinished game from one's list. None of these ends a game, and
    /// one that is finished later is listed again.
    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    pub enum Removal {
        /// It is nobody else's, so it is deleted.
        Delete,
        /// Others are waiting for it to start, and the seat is given up.
        Vacate,
        /// The others keep it, and the person is absent from it.
        Leave,
        /// It stays in the study's results.
        Abandon,
    }

    pub struct Member {
        pub name: String,
        /// The name that `--bot` gave to its player.
        pub bot: Option<String>,
        /// Whether a bot made any of their moves.
        pub stood_in: bool,
    }

    /// A file to write. Its words come from the page, which knows the reader's language.
    pub struct Export {
        pub format: String,
        /// By side.
        pub players: Vec<String>,
        /// The comment on each move that a stand-in made.
        pub stand_in: String,
    }

    /// A game as the asker saw it.
    pub struct GameReplay {
        /// At the end.
        pub table: Snapshot,
        /// The board at the start.
        #[cfg_attr(test, ts(type = "unknown"))]
        pub start: serde_json::Value,
        /// For each ply, the values to set in the board, each at a path of keys and indexes.
        #[cfg_attr(test, ts(type = "Array<Array<[Array<string | number>, unknown]>>"))]
        pub changes: Vec<Vec<folkplay_catalog::Change>>,
    }

    /// What a study is of. Both specs have only the options that differ from the usual.
    #[derive(Eq, PartialOrd, Ord)]
    pub struct Subject {
        pub game: String,
        pub title: String,
        pub player: String,
    }

    pub struct StudyResult {
        pub subject: Subject,
        pub levels: Vec<LevelTally>,
    }

    /// One volunteer's part in a study.
    pub struct Participation {
        pub subject: Subject,
        /// The finished matches, and how many are hoped for.
        pub done: u32,
        pub goal: u32,
        /// The table of a match that has been begun.
        pub unfinished: Option<String>,
    }

    /// Wins and losses are the volunteers'.
    pub struct LevelTally {
        pub level: VolunteerLevel,
        pub volunteers: u32,
        pub wins: Proportion,
        pub losses: Proportion,
        pub draws: u32,
        pub abandoned: u32,
        /// Those in which the program failed.
        pub void: u32,
    }

    /// A count, as a share of the finished matches, with its 95% interval.
    pub struct Proportion {
        pub count: u32,
        pub share: f64,
        pub low: f64,
        pub high: f64,
    }
}
