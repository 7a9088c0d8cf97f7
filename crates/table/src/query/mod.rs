//! Answering the queries of the analysis board and the review. Nothing is kept between them.

mod position;
#[cfg(test)]
mod tests;

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use folkplay_analysis::{
    EXPLORED_PLIES, Import, Note, Review, advise, annotate, import, short_keys,
};
use folkplay_catalog::{Game, GameKind};
use folkplay_core::{Error, Limits, Record, Result, Rng, Watch, message};

pub use self::position::{ReviewedGame, imported_game};
use crate::messages::{Answer, Capacity, ImportedGame, Query, SearchSettings};

const MAX_REVIEW_STEP: Duration = Duration::from_secs(30);

/// A query being answered, in steps that are short enough to take turns with other work.
pub struct QueryJob {
    stage: QueryStage,
    capacity: Capacity,
    rng: Rng,
}

enum QueryStage {
    Asked(Query),
    Searching(Game, Limits),
    Reviewing(Box<Review>),
}

/// The kind of work in a query's next step. The server queues each kind apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    /// Setting up a position. It is quick, and somebody is waiting for it.
    Board,
    /// An engine's search, on so many threads.
    Search(usize),
    /// Reading or writing a file, which cannot be cut short.
    File,
}

impl QueryJob {
    /// Nothing is done until the first step.
    pub fn new(query: Query, capacity: Capacity, rng: Rng) -> Self {
        Self { stage: QueryStage::Asked(query), capacity, rng }
    }

    /// What the next step needs.
    pub fn workload(&self) -> Workload {
        match self.stage {
            QueryStage::Asked(
                Query::Look { .. } | Query::Explore { .. } | Query::Review { .. },
            ) => Workload::Board,
            QueryStage::Asked(Query::Read { .. } | Query::Write { .. }) => Workload::File,
            QueryStage::Searching(_, limits) => Workload::Search(limits.threads),
            QueryStage::Reviewing(_) => Workload::Search(1),
        }
    }

    /// Runs one step, searching for no longer than `most`. Returns itself unless it is finished.
    pub fn step(
        self,
        watch: &dyn Watch,
        most: Option<Duration>,
        report: &dyn Fn(Answer),
    ) -> Option<Self> {
        let Self { stage, capacity, mut rng } = self;
        let next = stage.step(watch, most, capacity, &mut rng, report);
        let refuse = |error: &Error| report(Answer::Refused { error: error.message().into() });
        Some(Self { stage: next.inspect_err(refuse).ok()??, capacity, rng })
    }
}

impl QueryStage {
    fn step(
        self,
        watch: &dyn Watch,
        most: Option<Duration>,
        capacity: Capacity,
        rng: &mut Rng,
        report: &dyn Fn(Answer),
    ) -> Result<Option<Self>> {
        match self {
            Self::Asked(Query::Look { spot, search }) => {
                let game = spot.game()?;
                report(position::position(&game, capacity));
                return Ok(search.map(|it| Self::Searching(game, limits(it, capacity))));
            }
            Self::Asked(Query::Explore { spot }) => report(position::keys(&spot.game()?)?),
            Self::Asked(Query::Review { spot, from }) => {
                let review = Review::new(spot.game()?, from, Limits::default(), rng.fork())?;
                return Ok(Some(Self::Reviewing(Box::new(review))));
            }
            Self::Asked(Query::Read { game, file }) => report(read(&game.parse()?, &file)?),
            Self::Asked(Query::Write { games, format }) => report(write(games, &format)?),
            Self::Searching(game, limits) => {
                let limits = Limits { time: limits.time.into_iter().chain(most).min(), ..limits };
                let report = |advice| report(Answer::Advice { advice });
                report(advise(&game, limits, watch, rng.fork(), &report)?);
            }
            Self::Reviewing(mut review) => {
                if !review.is_complete() {
                    if let Some(note) = review.advance(watch, most.or(Some(MAX_REVIEW_STEP)))? {
                        report(Answer::Note { note: note.clone() });
                    }
                    return Ok(Some(Self::Reviewing(review)));
                }
                report(Answer::Accounts { accounts: review.summaries() });
            }
        }
        Ok(None)
    }
}

fn limits(
    SearchSettings { ms, lines, threads, hash_mb }: SearchSettings,
    most: Capacity,
) -> Limits {
    Limits {
        time: ms.map(|ms| Duration::from_millis(ms.into())),
        // With no limit at all, a player would take its default time.
        nodes: ms.is_none().then_some(u64::MAX),
        threads: threads.clamp(1, most.threads),
        hash: Some(u64::from(hash_mb.min(most.hash_mb).max(1)) << 20),
        lines: lines.max(1),
        ..Limits::default()
    }
}

/// A file that the page has sent.
pub(crate) fn decode(file: &str) -> Result<Vec<u8>> {
    let damaged = |_| Error::syntax(message!("file-damaged", "the file came damaged"));
    BASE64_STANDARD.decode(file).map_err(damaged)
}

fn read(kind: &GameKind, file: &str) -> Result<Answer> {
    /// The keys take under six bytes a ply, and do not count against the file's quota.
    #[derive(serde::Serialize)]
    struct Keyed(ImportedGame, #[serde(skip)] String);

    let keep = |record, game: &Game| {
        let keys = short_keys(game).into_iter().take(EXPLORED_PLIES + 1).flat_map(u32::to_le_bytes);
        Keyed(imported_game(record, game), BASE64_STANDARD.encode(keys.collect::<Vec<_>>()))
    };
    let Import { games, errors } = import(&decode(file)?, kind, keep)?;
    let (games, keys) = games.into_iter().map(|Keyed(game, keys)| (game, keys)).unzip();
    Ok(Answer::Games { games, keys, faults: errors.iter().map(|it| it.message().into()).collect() })
}

fn write(games: Vec<(Record, Vec<Note>)>, format: &str) -> Result<Answer> {
    let (mut name, mut text) = (String::new(), String::new());
    for (mut record, notes) in games {
        let game = Game::replay(&record)?;
        annotate(&mut record, &game, &notes);
        let (kind, format) = (game.kind(), game.kind().format(format)?);
        text += &(format.write)(&Record { game: game.spec(), ..record })?;
        name = format!("{}.{}", kind.preset().name, format.name);
    }
    Ok(Answer::File { name, text })
}
