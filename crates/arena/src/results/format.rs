//! The two kinds of line in a results file.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use folkplay_core::{Reason, Record, Side, Spec};
use serde::{Deserialize, Serialize};

use crate::referee::{Effort, FinishedGame, resignation};
use crate::{Forfeit, MatchConfig, Shard, Sprt};

pub const VERSION: u32 = 1;

/// Describes the match that the games below it belong to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResultsHeader {
    pub(crate) folkplay_results: u32,
    /// The name that the game was asked for by.
    pub(crate) name: String,
    /// The match.
    #[serde(rename = "match")]
    pub config: MatchConfig,
    pub(crate) sprt: Option<Sprt>,
    /// The games that each pairing was to play, if the file says.
    #[serde(default)]
    pub(crate) games: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) shard: Option<Shard>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) secret_seed: Option<u64>,
    /// A file from version 0.1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
}

/// What decides how Folkplay's own players play, besides their names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// The program's version and checksum.
    pub build: String,
    /// Their specs, with each file's checksum in place of its path.
    pub players: Vec<String>,
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedGame {
    /// Its place in the match, from 0. Who played follows from it.
    pub index: u64,
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why the loser forfeited, if it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// Whether the loser gave up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    resigned: bool,
    pub(crate) plies: usize,
    /// How many of the plies are the opening.
    pub(crate) opening: usize,
    /// By side.
    pub(crate) effort: [Effort; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    moves: Vec<String>,
    /// Replaces `moves` when there is no file to write them to.
    #[serde(skip)]
    moves_hash: Option<u64>,
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

impl PlayedGame {
    /// Writing the moves out takes as long as random play does, so it is done only for a file.
    pub(crate) fn new(
        index: u64,
        opening: usize,
        finished: FinishedGame,
        with_moves: bool,
    ) -> Self {
        let FinishedGame { game, forfeit, efforts } = finished;
        let record = with_moves.then(|| game.record());
        let (position, steps) =
            record.map(|record| (record.position, record.moves)).unwrap_or_default();
        Self {
            index,
            winner: game.turn().outcome().and_then(|outcome| outcome.winner()),
            forfeit,
            resigned: game.ending().is_some_and(|ending| ending.reason == Reason::Resignation),
            plies: game.plies(),
            opening,
            effort: efforts,
            position,
            moves: steps.into_iter().map(|step| step.mv.into()).collect(),
            // Deals differ from round to round, so within one match such games cannot repeat.
            moves_hash: (!with_moves && game.plies() > 0 && !game.has_secrets())
                .then(|| hash((game.position(), game.transcript()))),
        }
    }

    /// The same for two games between these `sides` only if they went alike, move for move. A game
    /// that never began has none.
    pub(crate) fn fingerprint(&self, sides: [usize; 2]) -> Option<u64> {
        let written = || (!self.moves.is_empty()).then(|| hash((&self.position, &self.moves)));
        let moves = self.moves_hash.or_else(written)?;
        Some(hash((moves, sides, self.winner.map(Side::index))))
    }

    /// The game as a record, with its players' names.
    pub(crate) fn record(&self, game: &Spec, names: [&str; 2]) -> Record {
        let ending = self.winner.and_then(|winner| match &self.forfeit {
            Some(forfeit) => Some(forfeit.ending(winner)),
            None => self.resigned.then(|| resignation(winner)),
        });
        let players = names.map(String::from).into();
        Record { ending, players, ..Record::new(game.clone(), self.position.clone(), &self.moves) }
    }
}
