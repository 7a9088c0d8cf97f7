//! The games of a match's results file, as records. The arena writes that file.

use folkplay_core::{Ending, Reason, Record, Records, Side, Spec, Step};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::json_record::broken;

#[derive(Deserialize)]
struct Header {
    #[serde(rename = "folkplay_results")]
    _version: IgnoredAny,
    #[serde(rename = "match")]
    terms: Terms,
}

#[derive(Deserialize)]
struct Terms {
    game: Spec,
    position: Option<String>,
}

#[derive(Deserialize)]
struct PlayedGame {
    winner: Option<Side>,
    forfeit: Option<IgnoredAny>,
    position: Option<String>,
    moves: Vec<Step>,
}

/// `None` if the text is not such a file.
pub fn read(text: &str) -> Option<Records<'_>> {
    let mut lines = folkplay_text::lines(text).map(|(_, line)| line);
    let Header { terms, .. } = serde_json::from_str(lines.next()?).ok()?;
    Some(Box::new(lines.map(move |line| {
        let PlayedGame { winner, forfeit, position, moves } =
            serde_json::from_str(line).map_err(broken)?;
        // An ending on the board takes the place of this one.
        let reason = match (winner, forfeit) {
            (_, Some(_)) => Reason::Forfeit,
            (Some(_), None) => Reason::Resignation,
            (None, None) => Reason::Agreement,
        };
        let start = position.or_else(|| terms.position.clone());
        let bare = Record::new(terms.game.clone(), start, None::<String>);
        Ok(Record { moves, ending: Some(Ending { winner, reason }), ..bare })
    })))
}
