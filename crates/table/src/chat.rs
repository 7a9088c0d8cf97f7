//! Talk at a table.

use std::collections::BTreeSet;

use folkplay_core::{Result, message};
use serde::{Deserialize, Serialize};

use crate::messages::ChatLine;
use crate::seating::Seating;
use crate::text::{check_line, check_name};
use crate::token::Token;

const MAX_LINE_LENGTH: usize = 200;
const LINES_KEPT: usize = 50;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chat(Vec<Said>);

#[derive(Clone, Serialize, Deserialize)]
struct Said {
    #[serde(flatten)]
    line: ChatLine,
    /// Version 1 stored none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    by: Option<Token>,
}

impl Said {
    fn is_by(&self, who: Token, seating: &Seating) -> bool {
        let is_named = |seat| seating.occupant(seat).is_some_and(|it| it.name == self.line.name);
        self.by.map_or_else(|| seating.seats_of(who).any(is_named), |by| by == who)
    }
}

impl Chat {
    pub fn lines(&self) -> Vec<ChatLine> {
        self.0.iter().map(|it| it.line.clone()).collect()
    }

    pub fn speakers(&self) -> Vec<Token> {
        let distinct: BTreeSet<_> = self.0.iter().filter_map(|it| Some(it.by?.0)).collect();
        distinct.into_iter().map(Token).collect()
    }

    pub fn said_by(&self, who: Token, seating: &Seating) -> Vec<String> {
        self.0.iter().filter(|it| it.is_by(who, seating)).map(|it| it.line.text.clone()).collect()
    }

    pub fn forget(&mut self, who: Token, seating: &Seating) {
        self.0.retain(|it| !it.is_by(who, seating));
    }

    pub fn say(
        &mut self,
        who: Token,
        name: &str,
        seated: bool,
        member: bool,
        text: &str,
    ) -> Result<()> {
        check_name(name)?;
        check_line(text, MAX_LINE_LENGTH, |most| {
            message!("message-length", "a message must be 1 to {most} characters on one line", most)
        })?;
        let number = self.0.last().map_or(1, |last| last.line.number.wrapping_add(1));
        let (name, text) = (name.trim().into(), text.trim().into());
        self.0.push(Said { line: ChatLine { number, name, seated, member, text }, by: Some(who) });
        self.0.drain(..self.0.len().saturating_sub(LINES_KEPT));
        Ok(())
    }
}
