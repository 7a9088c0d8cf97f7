//! A message for a person, as a code with arguments.

use std::borrow::Cow;
use std::fmt::{self, Display};

/// Makes a [`Message`] from its code, its wording for the terminal, and its arguments.
///
/// The page translates it as `error-CODE` in `web/locales/`. An argument is anything that can be
/// displayed, or another message.
///
/// ```
/// let point = "h8";
/// let message = folkplay_text::message!("taken", "{point} is seat {seat}'s", point, seat = 1 + 1);
/// assert_eq!((message.code(), message.text()), ("taken", "h8 is seat 2's"));
/// ```
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($code:literal, $text:literal $(,)?) => {
        $crate::Message::new($code, format_args!(concat!($text)), Vec::new())
    };
    ($code:literal, $text:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        let [$($name),+] = [$($crate::Argument::from(&$crate::message!(@value $name $($value)?))),+];
        // `concat!` keeps the wording from capturing a variable that is not an argument.
        $crate::Message::new(
            $code,
            format_args!(concat!($text), $($name = $name.text()),+),
            vec![$((stringify!($name), $name.clone())),+],
        )
    }};
}

/// See [`message!`]. A plain string is a message too, for what only a terminal shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    code: &'static str,
    text: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

/// A value in a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The same in every language.
    Text(String),
    /// A nested message, which is translated too.
    Message(Message),
}

impl Message {
    /// For [`message!`]. With no arguments it allocates nothing, so rules may use it in a search.
    #[inline]
    pub fn new(
        code: &'static str,
        text: fmt::Arguments<'_>,
        arguments: Vec<(&'static str, Argument)>,
    ) -> Self {
        let text = text.as_str().map_or_else(|| text.to_string().into(), Cow::Borrowed);
        Self { code, text, arguments }
    }

    /// Its identifier, which is the same in every language.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// Its values, by name.
    pub fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }

    /// Its wording for the terminal.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl<T: Into<String>> From<T> for Message {
    fn from(text: T) -> Self {
        message!("untranslated", "{error}", error = text.into())
    }
}

impl Argument {
    /// Its wording for the terminal.
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Message(message) => message.text(),
        }
    }
}

// Neither type implements `Display`, so that a message is never flattened by this conversion.
impl<T: Display> From<T> for Argument {
    fn from(value: T) -> Self {
        Self::Text(value.to_string())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<&Message> for Argument {
    fn from(message: &Message) -> Self {
        message.clone().into()
    }
}

impl From<&Argument> for Argument {
    fn from(argument: &Argument) -> Self {
        argument.clone()
    }
}
