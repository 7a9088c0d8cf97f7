//! The one error type that users see.

use std::fmt;

use folkplay_text::Place;

/// A result whose error can be shown to a person.
pub type Result<T> = std::result::Result<T, Error>;

/// What went wrong, where, and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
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
    /// See [`ErrorKind::Usage`].
    pub fn usage(message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Usage, message: message.into() }
    }

    /// See [`ErrorKind::Syntax`].
    pub fn syntax(message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Syntax, message: message.into() }
    }

    /// See [`ErrorKind::Illegal`].
    pub fn illegal(message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Illegal, message: message.into() }
    }

    /// See [`ErrorKind::Unavailable`].
    pub fn unavailable(message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Unavailable, message: message.into() }
    }

    /// See [`ErrorKind::Newer`].
    pub fn newer(what: &str, version: u64) -> Self {
        let message = format!("{what} is of version {version}, which needs a newer Folkplay");
        Self { kind: ErrorKind::Newer, message }
    }

    /// Says that there is no `what` called `name`, and lists those that exist.
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let name = folkplay_text::quote(name);
        Self::usage(match known.into_iter().collect::<Vec<_>>().join(", ").as_str() {
            "" => format!("unknown {what} {name}; there are none"),
            known => format!("unknown {what} {name}; choose from: {known}"),
        })
    }

    /// The kind of fault.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Puts what the error is about in front of it.
    #[must_use]
    pub fn within(self, context: impl fmt::Display) -> Self {
        Self { message: format!("{context}: {}", self.message), ..self }
    }

    /// Puts the place in front, if it is known.
    #[must_use]
    pub fn at(self, place: impl Into<Option<Place>>) -> Self {
        match place.into() {
            Some(place) => self.within(place),
            None => self,
        }
    }
}

impl From<folkplay_text::Error> for Error {
    fn from(error: folkplay_text::Error) -> Self {
        Self::syntax(error.to_string())
    }
}
