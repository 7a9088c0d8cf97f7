//! Answering the queries of the analysis board and the review. Nothing is kept between them.

mod position;
#[cfg(test)]
mod tests;

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use folkplay_analysis::{Import, Note, Review, advise, annotate, import};
use folkplay_catalog::{Game, GameKind};
use folkplay_core::{Error, Limits, Record, Result, Rng, Watch, message};

pub use self::position::{ReviewedGame, imported_game};
use crate::messages::{Answer, Query};

const MAX_SEARCH_TIME: Duration = Duration::from_secs(30);

/// A query being answered, in steps that are short enough to take turns with other work.
pub struct QueryJob {
    stage: QueryStage,
    rng: Rng,
}

enum QueryStage {
    Asked(Query),
    Searching(Game, Duration),
    Reviewing(Box<Review>),
}

/// The kind of work in a query's next step. The server queues each kind apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    /// Setting up a position. It is quick, and somebody is waiting for it.
    Board,
    /// An engine's search.
    Search,
    /// Reading or writing a file, which cannot be cut short.
    File,
}

impl QueryJob {
    /// Nothing is done until the first step.
    pub fn new(query: Query, rng: Rng) -> Self {
        Self { stage: QueryStage::Asked(query), rng }
    }

    /// What the next step needs.
    pub fn workload(&self) -> Workload {
        match self.stage {
            QueryStage::Asked(Query::Look { .. } | Query::Review { .. }) => Workload::Board,
            QueryStage::Asked(Query::Read { .. } | Query::Write { .. }) => Workload::File,
            QueryStage::Searching(..) | QueryStage::Reviewing(_) => Workload::Search,
        }
    }

    /// Runs one step, searching for no longer than `most`. Returns itself unless it is finished.
    pub fn step(
        self,
        watch: &dyn Watch,
        most: Option<Duration>,
        report: &dyn Fn(Answer),
    ) -> Option<Self> {
        let Self { stage, mut rng } = self;
        let next = stage.step(watch, most.unwrap_or(MAX_SEARCH_TIME), &mut rng, report);
        let refuse = |error: &Error| report(Answer::Refused { error: error.message().into() });
        Some(Self { stage: next.inspect_err(refuse).ok()??, rng })
    }
}

impl QueryStage {
    fn step(
        self,
        watch: &dyn Watch,
        most: Duration,
        rng: &mut Rng,
        report: &dyn Fn(Answer),
    ) -> Result<Option<Self>> {
        match self {
            Self::Asked(Query::Look { spot, think_ms }) => {
                let (game, time) = (spot.game()?, Duration::from_millis(think_ms.into()));
                report(position::position(&game));
                return Ok((!time.is_zero()).then_some(Self::Searching(game, time)));
            }
            Self::Asked(Query::Review { spot, from }) => {
                let review = Review::new(spot.game()?, from, Limits::default(), rng.fork())?;
                return Ok(Some(Self::Reviewing(Box::new(review))));
            }
            Self::Asked(Query::Read { game, file }) => report(read(&game.parse()?, file)?),
            Self::Asked(Query::Write { record, notes, format }) => {
                report(write(record, &notes, &format)?);
            }
            Self::Searching(game, time) => {
                let report = |advice| report(Answer::Advice { advice });
                report(advise(&game, time.min(most), watch, rng.fork(), &report)?);
            }
            Self::Reviewing(mut review) => {
                if !review.is_complete() {
                    if let Some(note) = review.advance(watch, Some(most))? {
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

fn read(kind: &GameKind, file: String) -> Result<Answer> {
    let bytes = BASE64_STANDARD
        .decode(file)
        .map_err(|_| Error::syntax(message!("file-damaged", "the file came damaged")))?;
    let Import { games, errors } = import(&bytes, kind, imported_game)?;
    Ok(Answer::Games { games, faults: errors.iter().map(|it| it.message().into()).collect() })
}

fn write(mut record: Record, notes: &[Note], format: &str) -> Result<Answer> {
    let game = Game::replay(&record)?;
    annotate(&mut record, &game, notes);
    let (kind, format) = (game.kind(), game.kind().format(format)?);
    let text = (format.write)(&Record { game: game.spec(), ..record })?;
    Ok(Answer::File { name: format!("{}.{}", kind.preset().name, format.name), text })
}
