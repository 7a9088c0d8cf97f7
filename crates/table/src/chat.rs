//! Talk at a table.

use folkplay_core::Result;

use crate::actions::not_now;
use crate::messages::Said;
use crate::setup::{check_line, check_name};
use crate::{Table, Token};

const LONGEST_LINE: usize = 200;
const LINES_KEPT: usize = 50;

impl Table {
    pub(crate) fn say(&mut self, who: Token, name: &str, text: &str) -> Result<()> {
        if !self.is_online() {
            return Err(not_now());
        }
        let sitter = self.seats_of(who).next().and_then(|seat| self.sitter(seat));
        let name = sitter.map_or(name, |sitter| &sitter.name);
        check_name(name)?;
        check_line("a message", text, LONGEST_LINE)?;
        let number = self.lasting.chat.last().map_or(1, |last| last.number.wrapping_add(1));
        let (name, text) = (name.trim().into(), text.trim().into());
        let said = Said { number, name, seated: sitter.is_some(), text };
        let chat = &mut self.lasting.chat;
        chat.push(said);
        chat.drain(..chat.len().saturating_sub(LINES_KEPT));
        Ok(())
    }
}
