//! What is on offer, and asking for a table.

messages! {
    pub struct CatalogGame {
        pub name: String,
        pub family: String,
        pub title: String,
        pub summary: String,
        pub options: Vec<CatalogOption>,
        /// The first is the default.
        pub players: Vec<CatalogPlayer>,
    }

    pub struct CatalogOption {
        pub name: String,
        pub about: String,
        pub default: String,
        pub choices: Vec<String>,
        /// Whether other values may be typed.
        pub open: bool,
    }

    pub struct CatalogPlayer {
        pub name: String,
        pub about: String,
        pub options: Vec<CatalogOption>,
    }

    pub struct Setup {
        /// A spec, such as `caro:size=20`.
        pub game: String,
        pub position: Option<String>,
        /// Moves that have been made already. Only for one screen, as they may name anyone's cards.
        #[serde(default)]
        pub moves: Vec<String>,
        /// People here share the asker's screen. Null leaves a seat open for someone else.
        pub seats: Vec<Option<SeatSetup>>,
        /// An engine's time for a move.
        pub think_ms: u32,
        pub pace: Pace,
        pub access: Access,
        pub clock: Option<TimeControl>,
        /// In place of `position`.
        #[serde(default)]
        pub ballots: Option<Ballots>,
        /// It then has no hints, takebacks or stand-ins.
        #[serde(default)]
        pub rated: bool,
        /// It matters only in a game of cards with partners.
        #[serde(default)]
        pub signals: SignalRule,
        /// Whether a game of cards is played as the best of three matches.
        #[serde(default)]
        pub queda: bool,
    }

    #[derive(Copy, Default)]
    #[serde(rename_all = "lowercase")]
    pub enum SignalRule {
        #[default]
        Off,
        Partners,
        /// Now and then an opponent sees one too.
        Caught,
    }

    /// Where a table draws its openings from. Each is played twice, with the colours swapped.
    #[serde(tag = "type", rename_all = "lowercase")]
    pub enum Ballots {
        /// The strongest player's book, whose lines are level.
        Level,
        /// A file of openings, in base64.
        List { file: String },
    }

    pub struct SeatSetup {
        pub name: String,
        /// A player's spec, or a bot's name; null for a person.
        pub player: Option<String>,
    }

    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    pub enum Pace {
        Relaxed,
        Normal,
        Brisk,
        Instant,
    }

    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    pub enum Access {
        /// For the people at one screen.
        Screen,
        /// Found by its link or its code.
        Private,
        /// In the lobby too.
        Public,
    }

    #[derive(Copy)]
    pub struct TimeControl {
        pub start_ms: u32,
        pub increment_ms: u32,
    }

    /// A volunteer asks for a match of the study.
    pub struct Enrolment {
        pub game: String,
        pub player: String,
        pub name: String,
        pub level: VolunteerLevel,
    }

    /// As a volunteer states it.
    #[derive(Copy, Eq, PartialOrd, Ord, strum::Display)]
    #[serde(rename_all = "lowercase")]
    #[strum(serialize_all = "lowercase")]
    pub enum VolunteerLevel {
        Beginner,
        Intermediate,
        Advanced,
    }
}
