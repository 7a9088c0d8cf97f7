//! Who takes part.

use std::fmt;
use std::sync::{Arc, Mutex};

use folkplay_catalog::{Bot, GameKind};
use folkplay_core::{Error, Result, Spec};
use folkplay_text::quote;
use serde::{Deserialize, Serialize};

use crate::external::SharedUsage;
use crate::{Submission, TimeControl};

/// A player under a name, with its limits.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entrant {
    /// What reports call it.
    pub name: String,
    /// A player's spec, `PROTOCOL:COMMAND`, or what identifies another source.
    pub player: String,
    /// Its time control.
    pub limits: TimeControl,
    /// What plays.
    #[serde(skip)]
    pub source: Source,
    /// The other columns of its row in a roster, by name.
    #[serde(skip)]
    pub(crate) columns: Vec<(String, String)>,
    /// Where its use of the machine is added up, if it is a program that is being graded.
    #[serde(skip)]
    pub(crate) usage: Option<SharedUsage>,
}

/// Where an entrant's moves come from.
#[derive(Clone, Default)]
pub enum Source {
    /// The built-in player or the command that [`Entrant::player`] names.
    #[default]
    Spec,
    /// A function in this process.
    Function(Arc<Mutex<dyn Bot + Send>>),
    /// A student's sources.
    Submission(Arc<Submission>),
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").finish_non_exhaustive()
    }
}

/// By what a results file holds.
impl PartialEq for Entrant {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.player, self.limits) == (&other.name, &other.player, other.limits)
    }
}

impl Eq for Entrant {}

impl Entrant {
    /// Enough for any class, and few enough for a cross table.
    pub(crate) const MAX_COUNT: usize = 1000;

    /// An entrant named after its spec.
    pub fn new(player: &str, limits: TimeControl) -> Self {
        Self { name: player.trim().into(), player: player.trim().into(), limits, ..Self::default() }
    }

    /// The same entrant, played by a submission. Unless it has a name of its own, it takes that one's.
    #[must_use]
    pub fn with_submission(self, submission: Submission) -> Self {
        let name = if self.name == self.player { submission.name().into() } else { self.name };
        let (player, source) = (submission.identity(), Source::Submission(Arc::new(submission)));
        Self { name, player, source, ..self }
    }

    /// The same entrant, with its submission opened if its player is `submission:PATH`.
    pub fn with_named_submission(self, options: crate::SubmissionOptions<'_>) -> Result<Self> {
        let Some(path) = self.player.strip_prefix("submission:") else { return Ok(self) };
        Submission::open(path.as_ref(), options).map(|it| self.with_submission(it))
    }

    /// Its submission, if it is one.
    pub fn submission(&self) -> Option<&Submission> {
        if let Source::Submission(submission) = &self.source { Some(submission) } else { None }
    }

    /// Whether it runs as another process.
    pub fn is_program(&self, kind: &GameKind) -> bool {
        self.submission().is_some() || kind.program(&self.player).is_some()
    }

    /// Applies `2:time=1s,name=old` to the entrant that it names by number or by name.
    pub fn apply_override(entrants: &mut [Self], text: &str) -> Result<()> {
        let spec: Spec = text.parse()?;
        let by_number = spec.name().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let by_name = || entrants.iter().position(|it| it.name.to_lowercase() == spec.name());
        let count = entrants.len();
        let entrant = by_number.or_else(by_name).and_then(|index| entrants.get_mut(index));
        let refuse = |why: &str| {
            let wanted =
                format!("a number from 1 to {count} and settings, as in 2:time=1s,name=old");
            Error::usage(format!("{} {why}; write {wanted}", quote(text)))
        };
        let entrant = entrant.ok_or_else(|| refuse("names no player"))?;
        if spec.options().next().is_none() {
            return Err(refuse("sets nothing"));
        }
        let keys = TimeControl::KEYS.into_iter().chain(["name"]);
        for (key, value) in spec.options() {
            match key {
                "name" if value.is_empty() => return Err(refuse("gives an empty name")),
                "name" => entrant.name = value.into(),
                _ if TimeControl::KEYS.contains(&key) => entrant.limits.set(key, value)?,
                _ => return Err(Error::unknown("setting", key, keys)),
            }
        }
        Ok(())
    }

    /// Checks the players, gives each a default time limit, and makes names distinct and printable.
    pub fn validate(entrants: &mut [Self], kind: &GameKind) -> Result<()> {
        if entrants.len() > Self::MAX_COUNT {
            return Err(Error::usage(format!("there can be at most {} players", Self::MAX_COUNT)));
        }
        for index in 0..entrants.len() {
            let (earlier, [entrant, ..]) = entrants.split_at_mut(index) else { break };
            if matches!(entrant.source, Source::Spec) && !entrant.is_program(kind) {
                entrant.check_built_in(kind).map_err(|error| entrant.add_name(error))?;
            }
            entrant.limits = entrant.limits.or_default_time();
            let name = entrant.name.replace(char::is_control, " ");
            let numbered = (2..).map(|number| format!("{name} ({number})"));
            let mut names = std::iter::once(name.clone()).chain(numbered);
            entrant.name =
                names.find(|name| earlier.iter().all(|it| it.name != *name)).unwrap_or_default();
        }
        Ok(())
    }

    /// The name is checked first, so that a command is not mistaken for options.
    fn check_built_in(&self, kind: &GameKind) -> Result<()> {
        let name = self.player.split(':').next().unwrap_or_default().trim();
        if kind.players().iter().any(|it| it.name.eq_ignore_ascii_case(name)) {
            return kind.player(&self.player).map(drop);
        }
        let own = kind.players().into_iter().map(|it| it.name.to_string());
        let form = |port: Option<u16>| port.map_or("COMMAND", |_| "HOST:PORT");
        let programs = kind.protocols().map(|it| format!("{}:{}", it.name, form(it.port)));
        let choices: Vec<_> = own.chain(programs).chain(["submission:PATH".into()]).collect();
        let what = format!("{} player", kind.info().name);
        Err(Error::unknown(&what, name, choices.iter().map(String::as_str)))
    }

    /// Adds the entrant's name to an error, so that its row in a roster can be found.
    fn add_name(&self, error: Error) -> Error {
        if self.name == self.player { error } else { error.within(quote(&self.name)) }
    }
}
