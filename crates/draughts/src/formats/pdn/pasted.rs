//! A position as people paste it: with its tag, the tags around that, or quotes.

use folkplay_core::{Error, Result, message};

use super::games::Games;
use super::tags;
use super::tokens::TokenKind;
use crate::rules::Variant;

/// The FEN or the board string within a text.
pub fn bare_position(text: &str, variant: Variant) -> Result<&str> {
    let text = trim(text.find('[').map_or(Ok(text), |at| fen_tag(&text[at..], variant))?);
    // What is left of `FEN "..."`, `FEN: ...` or `/FEN "..."/`.
    let named = text.split_at_checked(3).filter(|(name, _)| name.eq_ignore_ascii_case(tags::FEN));
    Ok(named.map_or(text, |(_, rest)| trim(rest.trim_start().trim_start_matches([':', '=']))))
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’`./]".contains(c))
}

fn fen_tag(text: &str, variant: Variant) -> Result<&str> {
    let mut games = Games::new(text);
    let Some(game) = games.next() else { return Ok(text) };
    game.check()?;
    if games.next().is_some() || game.text.iter().any(|token| token.kind == TokenKind::Move) {
        return Err(Error::syntax(message!(
            "draughts-not-a-position",
            "a position holds no moves and no other game; read it as a file"
        )));
    }
    match tags::variant(game.tag(tags::GAME_TYPE), game.tag(tags::VARIANT))? {
        Some(stated) if stated != variant => Err(Error::illegal(message!(
            "draughts-other-variant",
            "the position is of {stated} draughts, not {variant}; \
             name the GAME, as in draughts:variant={wanted}",
            stated,
            variant,
            wanted = stated
        ))),
        _ => game.tag(tags::FEN).ok_or_else(|| {
            Error::syntax(message!("draughts-no-fen", "the position has no FEN tag"))
        }),
    }
}
