//! Accounts, ratings and quick pairing.

use super::{ErrorMessage, TournamentAction, TournamentListing, TournamentSetup};

messages! {
    /// Who the server takes a page for.
    pub struct Me {
        /// Null for a guest.
        pub name: Option<String>,
        pub barred: Option<Barred>,
    }

    /// Why a page may do next to nothing.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Barred {
        Banned,
        JoinCode,
        /// Its secret was a guest's, who has claimed a name since.
        Claimed,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum ClubRequest {
        Claim { name: String, password: String },
        SignIn { name: String, password: String },
        SignOut,
        /// Signs every other device out.
        ChangePassword { old: String, new: String },
        Admit { code: String },
        Download,
        /// A guest has no password to give.
        Delete { password: String },
        /// Null for one's own.
        Profile { name: Option<String> },
        /// Null for the game that is played most.
        Leaderboard { game: Option<String> },
        /// Waits for a rated game, until the page goes elsewhere. `name` is for a guest.
        Seek { game: String, name: String },
        /// Those that one organises or has entered.
        Tournaments,
        Organise { setup: TournamentSetup },
        Tournament { id: String, action: TournamentAction },
        /// Leads to the table of one's next game.
        Play { id: String },
        Export { id: String, what: TournamentExport },
    }

    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    pub enum TournamentExport {
        Standings,
        Results,
        Games,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum ClubAnswer {
        Done,
        /// The secret to say hello with from now on.
        Session { token: String },
        Profile { profile: Profile },
        /// `games` are all those that have ratings.
        Leaderboard { games: Vec<String>, game: Option<String>, players: Vec<RatedPlayer> },
        /// `level` is the player that is nearest to one's rating.
        Seeking { level: String },
        Tournaments { tournaments: Vec<TournamentListing> },
        /// Of a new tournament, or of a table.
        Id { id: String },
        File { name: String, text: String },
        Refused { error: ErrorMessage },
    }

    #[derive(Copy)]
    pub struct ShownRating {
        pub rating: i32,
        pub provisional: bool,
    }

    pub struct Badge {
        /// The name that its person has claimed; null for a guest or a bot.
        pub member: Option<String>,
        /// At a rated table.
        pub rating: Option<ShownRating>,
        /// What this game has added to that.
        pub change: Option<i32>,
    }

    pub struct RatedPlayer {
        /// A claimed name, or a level's.
        pub name: String,
        pub is_level: bool,
        pub rating: ShownRating,
        pub games: u32,
    }

    pub struct Profile {
        /// Null for a guest's own.
        pub name: Option<String>,
        pub ratings: Vec<ProfileRating>,
    }

    pub struct ProfileRating {
        pub game: String,
        pub rating: ShownRating,
        pub wins: u32,
        pub draws: u32,
        pub losses: u32,
        /// The time and the rating after each of the latest games, oldest first.
        pub history: Vec<(u32, i32)>,
    }
}
