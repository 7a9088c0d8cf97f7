//! Answering the queries of the analysis board and the review. Nothing is kept between them.

mod position;
#[cfg(test)]
mod tests;

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use folkplay_analysis::{Import, Note, Review, advise, annotate, import};
use folkplay_catalog::{Game, Kind};
use folkplay_core::{Error, Limits, Record, Result, Rng, Watch, message};

pub use self::position::{Exhibit, entry};
use crate::messages::{Answer, Query};

const LONGEST_THOUGHT: Duration = Duration::from_secs(30);

/// A query being answered, in steps that are short enough to take turns with other work.
pub struct Inquiry {
    stage: Stage,
    rng: Rng,
}

enum Stage {
    Asked(Query),
    Advising(Game, Duration),
    Reviewing(Box<Review>),
}

/// What the next step of an inquiry needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Next to nothing, and somebody is waiting for it.
    Glance,
    /// An engine.
    Thought,
    /// As long as a file takes.
    Paperwork,
}

impl Inquiry {
    /// Nothing is done until the first step.
    pub fn new(query: Query, rng: Rng) -> Self {
        Self { stage: Stage::Asked(query), rng }
    }

    /// What the next step needs.
    pub fn effort(&self) -> Effort {
        match self.stage {
            Stage::Asked(Query::Look { .. } | Query::Review { .. }) => Effort::Glance,
            Stage::Asked(Query::Read { .. } | Query::Write { .. }) => Effort::Paperwork,
            Stage::Advising(..) | Stage::Reviewing(_) => Effort::Thought,
        }
    }

    /// Takes a step, thinking for no longer than `most`, and gives what is left to do.
    pub fn step(
        self,
        watch: &dyn Watch,
        most: Option<Duration>,
        tell: &dyn Fn(Answer),
    ) -> Option<Self> {
        let Self { stage, mut rng } = self;
        let next = stage.step(watch, most.unwrap_or(LONGEST_THOUGHT), &mut rng, tell);
        let refuse = |error: &Error| tell(Answer::Refused { error: error.into() });
        Some(Self { stage: next.inspect_err(refuse).ok()??, rng })
    }
}

impl Stage {
    fn step(
        self,
        watch: &dyn Watch,
        most: Duration,
        rng: &mut Rng,
        tell: &dyn Fn(Answer),
    ) -> Result<Option<Self>> {
        match self {
            Self::Asked(Query::Look { spot, think_ms }) => {
                let (game, time) = (spot.game()?, Duration::from_millis(think_ms.into()));
                tell(position::position(&game));
                return Ok((!time.is_zero()).then_some(Self::Advising(game, time)));
            }
            Self::Asked(Query::Review { spot, from }) => {
                let review = Review::new(spot.game()?, from, Limits::default(), rng.fork())?;
                return Ok(Some(Self::Reviewing(Box::new(review))));
            }
            Self::Asked(Query::Read { game, file }) => tell(read(&game.parse()?, file)?),
            Self::Asked(Query::Write { record, notes, format }) => {
                tell(write(record, &notes, &format)?);
            }
            Self::Advising(game, time) => {
                let tell = |advice| tell(Answer::Advice { advice });
                tell(advise(&game, time.min(most), watch, rng.fork(), &tell)?);
            }
            Self::Reviewing(mut review) => {
                if !review.is_complete() {
                    if let Some(note) = review.advance(watch, Some(most))? {
                        tell(Answer::Note { note: note.clone() });
                    }
                    return Ok(Some(Self::Reviewing(review)));
                }
                tell(Answer::Accounts { accounts: review.accounts() });
            }
        }
        Ok(None)
    }
}

fn read(kind: &Kind, file: String) -> Result<Answer> {
    let bytes = BASE64_STANDARD
        .decode(file)
        .map_err(|_| Error::syntax(message!("file-damaged", "the file came damaged")))?;
    let Import { games, faults } = import(&bytes, kind, entry)?;
    Ok(Answer::Games { games, faults: faults.iter().map(Into::into).collect() })
}

fn write(mut record: Record, notes: &[Note], format: &str) -> Result<Answer> {
    let game = Game::replay(&record)?;
    annotate(&mut record, &game, notes);
    let (kind, format) = (game.kind(), game.kind().format(format)?);
    let text = (format.write)(&Record { game: game.spec(), ..record })?;
    Ok(Answer::File { name: format!("{}.{}", kind.preset().name, format.name), text })
}
