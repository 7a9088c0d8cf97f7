//! The results file: JSON lines, a header and then one line for each finished game.
//!
//! A game is one write, so a kill can at worst tear the last line, and that game is played again.

mod file;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::{BufRead, BufReader, Read};

use folkplay_core::{Error, Reason, Record, Result, Side};
use folkplay_text::Place;
use serde::{Deserialize, Serialize};

pub use self::file::ResultsFile;
use crate::referee::{Effort, Finished, forfeit, resignation};
use crate::{Entrant, Fault, Plan, Shard, Sprt, Tally, Terms};

const VERSION: u32 = 1;
/// Far more than the longest game, or a header with the most players.
const MAX_LINE_BYTES: u64 = 16 << 20;
const HEADER_START: &str = r#"{"folkplay_results":"#;

/// What the games that follow it belong to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    folkplay_results: u32,
    /// The name that the game was asked for by.
    pub(crate) name: String,
    /// The match.
    #[serde(rename = "match")]
    pub terms: Terms,
    pub(crate) sprt: Option<Sprt>,
    /// The games that each pairing was to play, if the file says.
    #[serde(default)]
    pub(crate) games: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) shard: Option<Shard>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) secret_seed: Option<u64>,
}

impl Header {
    /// The header of a match about to be played.
    pub fn new(plan: &Plan, sprt: Option<Sprt>) -> Self {
        Self {
            folkplay_results: VERSION,
            name: plan.start().kind().preset().name.into(),
            terms: plan.terms().clone(),
            sprt,
            games: Some(plan.games),
            shard: Some(plan.shard).filter(|&shard| shard != Shard::ALL),
            secret_seed: plan.secret_seed,
        }
    }
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    /// Its place in the match, from 0. Who played follows from it.
    pub index: u64,
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why the loser forfeited, if it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Fault>,
    /// Whether the loser gave up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    resigned: bool,
    pub(crate) plies: usize,
    /// How many of the plies were given.
    pub(crate) opening: usize,
    /// By side.
    pub(crate) effort: [Effort; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    moves: Vec<String>,
    /// Stands in for moves that were not written out.
    #[serde(skip)]
    moves_hash: Option<u64>,
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

impl Played {
    /// Writing the moves out takes as long as random play does, so it is done only for a file.
    pub(crate) fn new(index: u64, opening: usize, finished: Finished, with_moves: bool) -> Self {
        let Finished { game, fault, efforts } = finished;
        let record = with_moves.then(|| game.record());
        let (position, steps) =
            record.map(|record| (record.position, record.moves)).unwrap_or_default();
        Self {
            index,
            winner: game.turn().outcome().and_then(|outcome| outcome.winner()),
            forfeit: fault,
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
    pub fn record(&self, tally: &Tally) -> Record {
        let ending = self.winner.and_then(|winner| match &self.forfeit {
            Some(fault) => Some(forfeit(winner, fault)),
            None => self.resigned.then(|| resignation(winner)),
        });
        let players = tally.names(self.index).map(String::from).into();
        Record {
            ending,
            players,
            ..Record::new(tally.game().clone(), self.position.clone(), &self.moves)
        }
    }
}

/// Adds a file's games to a tally, which is started if there is none, and shows each new game to
/// `visit`. Returns the length of the whole lines; anything after them is a torn line.
pub fn read_results(
    source: impl Read,
    tally: &mut Option<Tally>,
    mut visit: impl FnMut(&Played, &Tally) -> Result<()>,
) -> Result<u64> {
    let (mut source, mut line) = (BufReader::new(source), Vec::new());
    let (mut length, mut has_header) = (0, false);
    for place in (1..).map(Place::line) {
        line.clear();
        let read = source.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line);
        let read = read.map_err(|error| Error::syntax(error.to_string()).at(place))? as u64;
        let text = String::from_utf8_lossy(&line);
        let text = text.trim_start_matches('\u{feff}').trim();
        let is_header = text.starts_with(HEADER_START);
        // A torn header is forgiven only if it is ours, so that no other file is ever cut.
        let is_torn = !line.ends_with(b"\n")
            && read < MAX_LINE_BYTES
            && (has_header || is_header || HEADER_START.starts_with(text))
            && serde_json::from_str::<serde::de::IgnoredAny>(text).is_err();
        if is_torn {
            break;
        }
        length += read;
        match tally.as_mut().filter(|_| has_header) {
            _ if text.is_empty() => {}
            _ if is_header => {
                let header = read_header(text).map_err(|error| error.at(place))?;
                let tally = tally.get_or_insert_with(|| Tally::new(&header));
                tally.enter(&header).map_err(|error| error.at(place))?;
                has_header = true;
            }
            Some(tally) => {
                let played = read_game(text).map_err(|error| error.at(place))?;
                if tally.add(&played) {
                    visit(&played, tally).map_err(|error| error.at(place))?;
                }
            }
            None => {
                return Err(Error::syntax("this is not a file that `folkplay match --out` wrote"));
            }
        }
    }
    Ok(length)
}

fn read_header(text: &str) -> Result<Header> {
    #[derive(Deserialize)]
    struct Versioned {
        folkplay_results: u32,
    }
    let damaged =
        |error: serde_json::Error| Error::syntax(format!("the header is damaged: {error}"));
    let version = serde_json::from_str::<Versioned>(text).map_err(damaged)?.folkplay_results;
    if version > VERSION {
        return Err(Error::newer("the file", version.into()));
    }
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    let players = &header.terms.players;
    let names: std::collections::BTreeSet<_> = players.iter().map(|player| &player.name).collect();
    if names.len() != players.len() || !(2..=Entrant::MOST).contains(&names.len()) {
        return Err(Error::syntax("the header is damaged: it needs two or more distinct players"));
    }
    Ok(header)
}

fn read_game(text: &str) -> Result<Played> {
    let damaged = |why: String| {
        Error::syntax(format!("the game is damaged ({why}); delete its line to go on without it"))
    };
    let played: Played = serde_json::from_str(text).map_err(|error| damaged(error.to_string()))?;
    match played.winner {
        Some(side) if side.index() > 1 => Err(damaged(format!("there is no side {side}"))),
        None if played.forfeit.is_some() => Err(damaged("a forfeit has no winner".into())),
        _ => Ok(played),
    }
}
