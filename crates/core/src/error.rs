//! The one error type that users see.

use folkplay_text::{Argument, Message, Place, message, quote};

/// A result whose error can be shown to a person.
pub type Result<T> = std::result::Result<T, Error>;

/// What went wrong, where, and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message.text())]
pub struct Error {
    kind: ErrorKind,
    message: Box<Message>,
}

/// The kinds of fault that a caller may want to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// No such game, option, player, format or protocol.
    Usage,
    /// Text that is not a move, a position or a record.
    Syntax,
    /// Well written, but against the rules.
    Illegal,
    /// A fair request that cannot be met now: no room, or storage that fails.
    Unavailable,
    /// Stored by a later release. It is not damaged, and must be left as it is.
    Newer,
}

impl Error {
    /// An error that the page may show needs a [`message!`]; one for a terminal may be a string.
    pub fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self { kind, message: Box::new(message.into()) }
    }

    /// See [`ErrorKind::Usage`].
    pub fn usage(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Usage, message)
    }

    /// See [`ErrorKind::Syntax`].
    pub fn syntax(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Syntax, message)
    }

    /// See [`ErrorKind::Illegal`].
    pub fn illegal(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Illegal, message)
    }

    /// See [`ErrorKind::Unavailable`].
    pub fn unavailable(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Unavailable, message)
    }

    /// See [`ErrorKind::Newer`].
    pub fn newer(what: &str, version: u64) -> Self {
        let why = format!("{what} is of version {version}, which needs a newer Folkplay");
        Self::new(ErrorKind::Newer, why)
    }

    /// Says, for a terminal, that there is no `what` called `name`, and lists those that exist.
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::with_choices(format!("unknown {what} {}", quote(name)).into(), known)
    }

    /// Refuses a name, and lists those that exist.
    pub fn with_choices<'a>(why: Message, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::usage(match known.into_iter().collect::<Vec<_>>().join(", ").as_str() {
            "" => message!("no-choices", "{why}; there are none", why),
            choices => message!("choose-from", "{why}; choose from: {choices}", why, choices),
        })
    }

    /// The kind of fault.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Its code and arguments.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// The same, as a fault of the text that led to it.
    #[must_use]
    pub fn into_syntax(self) -> Self {
        Self { kind: ErrorKind::Syntax, ..self }
    }

    /// Puts what the error is about in front of it.
    #[must_use]
    pub fn within(self, context: impl Into<Argument>) -> Self {
        let (what, why): (Argument, _) = (context.into(), *self.message);
        Self::new(self.kind, message!("within", "{what}: {why}", what, why))
    }

    /// Puts the place in front, if it is known.
    #[must_use]
    pub fn at(self, place: impl Into<Option<Place>>) -> Self {
        match place.into() {
            Some(place) => self.within(place.message()),
            None => self,
        }
    }
}

impl From<folkplay_text::Error> for Error {
    fn from(error: folkplay_text::Error) -> Self {
        Self::syntax(error.message).at(error.place)
    }
}
