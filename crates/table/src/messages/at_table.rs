//! What people do at a table, and what they see of it.

use super::{Badge, Pace, SeatSetup, SignalRule, TimeControl};

messages! {
    #[serde(tag = "type", rename_all = "lowercase")]
    pub enum Action {
        Move {
            #[serde(rename = "move")]
            mv: String,
            /// How many moves had been made when it was chosen. A stale move is ignored.
            plies: Option<usize>,
        },
        /// This, `Hint`, `Stop` and `Rematch` are put to the people at other screens first.
        Undo,
        Hint,
        /// Offers a draw or a count, or takes that offer.
        Stop,
        Resign,
        Rematch,
        Pause,
        Resume,
        /// Has an engine move now.
        Hurry,
        /// The screen has been handed over, so the next person's cards may be shown.
        Reveal,
        /// Asks for the reasons for one of the `explained` moves.
        Explain { ply: usize },
        Agree { to: Offer },
        Decline,
        /// Takes an open seat, or moves to it.
        Sit { seat: u8, name: String },
        /// Gives the seat up for good.
        Leave,
        /// The host takes a seat in the waiting room from whoever has it.
        Free { seat: u8 },
        /// One of the room's `claims`.
        Claim { what: Claim },
        /// Starts the game. Each open seat goes to the bot at its place in this list.
        Start { bots: Vec<SeatSetup> },
        /// One of the `gestures`. It is ignored if there has been another deal since.
        Signal { gesture: String, deal: usize },
        /// `name` is for a spectator.
        Say { name: String, text: String },
    }

    /// All that the page shows.
    pub struct Snapshot {
        /// The name that the game was chosen by, which picks its look.
        pub name: String,
        pub family: String,
        pub title: String,
        /// The full spec.
        pub game: String,
        /// The start, unless it is the usual one.
        pub position: Option<String>,
        /// Whether it began from a position or moves that someone chose.
        pub set_up: bool,
        pub timing: Timing,
        pub seats: Vec<SeatState>,
        /// Whose view this is; null for a spectator's.
        pub viewer: Option<u8>,
        /// The seat whose person must take the screen before their cards are shown.
        pub handover: Option<u8>,
        pub turn: Vec<u8>,
        /// The viewer's moves now.
        #[cfg_attr(test, ts(as = "Vec<String>"))]
        pub legal: Vec<smol_str::SmolStr>,
        pub moves: Vec<PlayedMove>,
        /// The family's own view type.
        #[cfg_attr(test, ts(type = "unknown"))]
        pub board: serde_json::Value,
        pub result: Option<GameResult>,
        /// The seat that resigned, where that is known.
        pub resigned: Option<u8>,
        pub hint: Option<String>,
        pub hinting: bool,
        /// This turn's offer to stop, and what has become of it.
        pub stop: Option<StopOffer>,
        /// What stopping now would give, in a game where that is a count and not a draw.
        pub count: Option<GameResult>,
        /// The indexes of the moves whose reasons can be asked for.
        pub explained: Vec<usize>,
        /// The last of those that was asked for.
        pub decision: Option<MoveExplanation>,
        pub paused: bool,
        /// The controls that apply now.
        pub offers: Vec<Offer>,
        /// Counts the games at this table, from 0.
        pub round: u32,
        /// How many of them were drawn.
        pub draws: u32,
        /// Null at a table for one screen.
        pub room: Option<RoomState>,
        /// At a table of the study: the volunteer's finished matches, and how many are hoped for.
        pub progress: Option<[u32; 2]>,
        pub rated: bool,
        /// The id of the tournament that the game is in.
        pub tournament: Option<String>,
        /// Null where nobody signals.
        pub signals: Option<SignalsState>,
        /// At a table that plays the best of three: each side's matches, this one included.
        pub queda: Option<[u8; 2]>,
    }

    pub struct SignalsState {
        pub rule: SignalRule,
        /// Counts the game's deals.
        pub deal: usize,
        /// Those of this hand.
        pub gestures: Vec<GestureOffer>,
        /// Those that the viewer has seen or made in it.
        pub seen: Vec<SeenSignal>,
    }

    pub struct GestureOffer {
        pub name: String,
        /// What it says, unless it is that its maker has one of the `cards`.
        pub meaning: String,
        pub cards: Vec<String>,
        /// Whether that is so of the viewer.
        pub is_true: bool,
    }

    pub struct SeenSignal {
        pub seat: u8,
        pub gesture: String,
    }

    /// As the table's `Setup` had them.
    pub struct Timing {
        pub think_ms: u32,
        pub pace: Pace,
        pub clock: Option<TimeControl>,
    }

    pub struct SeatState {
        pub name: String,
        pub player: Option<String>,
        pub side: u8,
        pub thinking: bool,
        /// Whether a person at this screen has it.
        pub yours: bool,
        pub presence: Presence,
        pub clock: Option<Countdown>,
        /// At this table.
        pub wins: u32,
        /// For a socket client: whether it has said that it is ready.
        pub ready: Option<bool>,
        /// The server adds it, at a table that is online or rated.
        pub badge: Option<Badge>,
    }

    #[derive(Copy)]
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Presence {
        Open,
        Here,
        /// A person who is not connected, or a bot that this server no longer offers. After the
        /// wait a bot stands in, or with two seats the opponent chooses.
        Away { wait: Option<Countdown> },
        StoodIn,
    }

    #[derive(Copy)]
    pub struct Countdown {
        /// What was left when this was sent.
        pub ms: u32,
        pub running: bool,
    }

    pub struct RoomState {
        /// Whether the game has yet to start.
        pub waiting: bool,
        pub public: bool,
        /// Whether this page opened the table, and has a seat.
        pub hosting: bool,
        pub spectators: usize,
        pub chat: Vec<ChatLine>,
        pub proposal: Option<ProposalState>,
        /// Whether a hint needs nobody's consent.
        pub hints: bool,
        /// What this page may choose, now that its opponent has been gone for the whole wait.
        pub claims: Vec<Claim>,
        /// How long the game's first move is waited for.
        pub call_off: Option<Countdown>,
        /// Whether the table is waiting again because that move never came.
        pub called_off: bool,
    }

    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    pub enum Claim {
        Win,
        Draw,
        /// To play on, against a stand-in.
        Bot,
    }

    pub struct ChatLine {
        /// Counts the lines at this table.
        pub number: u32,
        pub name: String,
        pub seated: bool,
        /// Whether the name has been claimed.
        #[serde(default)]
        pub member: bool,
        pub text: String,
    }

    pub struct ProposalState {
        pub what: Offer,
        pub by: u8,
        /// The seats that have yet to agree.
        pub awaited: Vec<u8>,
        pub declined_by: Option<u8>,
    }

    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    pub enum StopOffer {
        /// By the engines, for the person on turn to take or to play past.
        Made,
        Pending,
        /// Declined, as the game is still in its opening.
        Early,
        Declined,
    }

    pub struct MoveExplanation {
        pub ply: usize,
        /// The family's own type.
        #[cfg_attr(test, ts(type = "unknown"))]
        pub why: serde_json::Value,
    }

    pub struct PlayedMove {
        /// Null for a deal.
        pub seat: Option<u8>,
        #[serde(rename = "move")]
        pub mv: String,
        /// Whether a bot made it in a person's seat.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        pub stand_in: bool,
    }

    pub struct GameResult {
        /// A side; null for a draw.
        pub winner: Option<u8>,
        pub reason: Termination,
    }

    #[derive(Copy, strum::Display)]
    #[serde(rename_all = "lowercase")]
    #[strum(serialize_all = "lowercase")]
    pub enum Termination {
        Board,
        Resignation,
        Time,
        Agreement,
        Forfeit,
    }

    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    pub enum Offer {
        Undo,
        Hint,
        Stop,
        Resign,
        Rematch,
        Pause,
        Resume,
        Hurry,
    }
}
