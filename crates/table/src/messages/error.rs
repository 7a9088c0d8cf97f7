//! An error, for the page to word.

use std::collections::BTreeMap;

use folkplay_core::Error;
use folkplay_text::{Argument, Message};

messages! {
    /// The page words it as `error-CODE`.
    pub struct ErrorMessage {
        pub code: String,
        pub arguments: BTreeMap<String, ErrorArgument>,
    }

    #[serde(untagged)]
    pub enum ErrorArgument {
        Text(String),
        Message(ErrorMessage),
    }
}

impl From<&Message> for ErrorMessage {
    fn from(message: &Message) -> Self {
        let argument = |(name, value): &(&str, Argument)| {
            let value = match value {
                Argument::Text(text) => ErrorArgument::Text(text.clone()),
                Argument::Message(message) => ErrorArgument::Message(message.into()),
            };
            (name.to_string(), value)
        };
        let arguments = message.arguments().iter().map(argument).collect();
        Self { code: message.code().into(), arguments }
    }
}

impl From<&Error> for ErrorMessage {
    fn from(error: &Error) -> Self {
        error.message().into()
    }
}
