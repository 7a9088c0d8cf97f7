//! An error, for the page to word.

use std::collections::BTreeMap;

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

impl ErrorMessage {
    /// The code of what went wrong, without the place or the choices round it.
    pub fn cause(&self) -> &str {
        match (self.code.as_str(), self.arguments.get("why")) {
            ("within" | "choose-from", Some(ErrorArgument::Message(why))) => why.cause(),
            (code, _) => code,
        }
    }
}
