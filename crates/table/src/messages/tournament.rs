//! Tournaments. Entries, rounds and boards count from 0.

use super::TimeControl;

messages! {
    /// The server stores this.
    pub struct TournamentSetup {
        pub name: String,
        /// With four seats, the entries are pairs.
        pub game: String,
        /// Those of a Swiss; null for a round robin.
        pub rounds: Option<usize>,
        pub best_of_three: bool,
        pub clock: Option<TimeControl>,
        pub rated: bool,
        /// How long an opponent who has not come is waited for.
        pub no_show_seconds: u32,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum TournamentAction {
        /// `name` is for a guest. `partner` is an entry that lacks its second player.
        Enter { name: String, partner: Option<usize> },
        /// The organiser enters someone who plays over a real board.
        Add { names: Vec<String> },
        /// By the organiser, or for one's own entry. It forfeits a pairing that is still open.
        Withdraw { entry: usize },
        Rejoin { entry: usize },
        /// Does nothing if that round has been paired.
        Pair { round: usize },
        /// Null leaves the result to the games on the page.
        SetResult { round: usize, board: usize, result: Option<PairingResult> },
        Finish,
    }

    /// The server stores this.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum PairingResult {
        First,
        Draw,
        Second,
        FirstByForfeit,
        SecondByForfeit,
        BothForfeit,
    }

    pub struct TournamentListing {
        pub id: String,
        pub name: String,
        pub game: String,
        pub created: u32,
        pub is_over: bool,
    }

    pub struct TournamentView {
        pub id: String,
        pub setup: TournamentSetup,
        /// The players of a whole entry.
        pub team_size: usize,
        pub is_organiser: bool,
        /// The viewer's entry.
        pub own: Option<usize>,
        /// Whether the viewer has a game to play on the page.
        pub is_due: bool,
        /// The best first.
        pub standings: Vec<Standing>,
        pub rounds: Vec<RoundView>,
        /// Whether the next round can be paired.
        pub can_pair: bool,
        pub is_over: bool,
    }

    pub struct Standing {
        pub entry: usize,
        /// From 1. Entries that are level share one.
        pub rank: usize,
        pub players: Vec<EntrantView>,
        pub is_withdrawn: bool,
        pub points: f64,
        /// Null in a round robin, where it says nothing.
        pub buchholz: Option<f64>,
        pub sonneborn_berger: f64,
        /// Those that were played.
        pub wins: usize,
    }

    pub struct EntrantView {
        pub name: String,
        pub is_guest: bool,
    }

    pub struct RoundView {
        pub pairings: Vec<PairingView>,
        pub byes: Vec<usize>,
    }

    pub struct PairingView {
        /// The first has the first seat, in the first game.
        pub entries: [usize; 2],
        pub result: Option<PairingResult>,
        /// Of its games on the page.
        pub tables: Vec<String>,
        /// What each entry has scored in those.
        pub score: [f64; 2],
    }
}

impl PairingResult {
    /// By the pairing's entries.
    pub fn points(self) -> [f64; 2] {
        match self {
            Self::First | Self::FirstByForfeit => [1.0, 0.0],
            Self::Draw => [0.5, 0.5],
            Self::Second | Self::SecondByForfeit => [0.0, 1.0],
            Self::BothForfeit => [0.0, 0.0],
        }
    }

    pub fn is_played(self) -> bool {
        matches!(self, Self::First | Self::Draw | Self::Second)
    }
}
