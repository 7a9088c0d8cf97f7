use std::fmt;

/// A result whose error can be shown to a person.
pub type Result<T> = std::result::Result<T, Error>;

/// It prints as what went wrong, where, and what would be right. The wording may change.
#[derive(Clone, Debug)]
pub struct Error(pub(crate) folkplay_catalog::Error);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}
