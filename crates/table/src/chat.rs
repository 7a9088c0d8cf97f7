//! Talk at a table.

use folkplay_core::{Result, message};
use serde::{Deserialize, Serialize};

use crate::messages::ChatLine;
use crate::text::{check_line, check_name};

const MAX_LINE_LENGTH: usize = 200;
const LINES_KEPT: usize = 50;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chat(Vec<ChatLine>);

impl Chat {
    pub fn lines(&self) -> &[ChatLine] {
        &self.0
    }

    pub fn forget(&mut self, name: &str) {
        self.0.retain(|line| line.name != name);
    }

    pub fn say(&mut self, name: &str, seated: bool, member: bool, text: &str) -> Result<()> {
        check_name(name)?;
        check_line(text, MAX_LINE_LENGTH, |most| {
            message!("message-length", "a message must be 1 to {most} characters on one line", most)
        })?;
        let number = self.0.last().map_or(1, |last| last.number.wrapping_add(1));
        let (name, text) = (name.trim().into(), text.trim().into());
        self.0.push(ChatLine { number, name, seated, member, text });
        self.0.drain(..self.0.len().saturating_sub(LINES_KEPT));
        Ok(())
    }
}
