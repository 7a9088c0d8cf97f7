//! Reading a results file into a tally.

use std::io::{BufRead, BufReader, Read};

use folkplay_core::{Error, Result};
use folkplay_text::Place;
use serde::Deserialize;

use super::format::{PlayedGame, ResultsHeader, VERSION};
use crate::{Entrant, Tally};

/// Far more than the longest game, or a header with the most players.
const MAX_LINE_BYTES: u64 = 16 << 20;
const HEADER_START: &str = r#"{"folkplay_results":"#;

/// Adds a file's games to a tally, which is started if there is none, and shows each new game to
/// `visit`. Returns the length of the whole lines; anything after them is a torn line.
pub fn read_results(
    source: impl Read,
    tally: &mut Option<Tally>,
    mut visit: impl FnMut(&PlayedGame, &Tally) -> Result<()>,
) -> Result<u64> {
    let (mut source, mut line) = (BufReader::new(source), Vec::new());
    let (mut length, mut has_header) = (0, false);
    for place in (1..).map(Place::line) {
        line.clear();
        let read = source.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line);
        let read = read.map_err(|error| Error::syntax(error.to_string()).at(place))? as u64;
        let text = String::from_utf8_lossy(&line);
        let text = text.trim_start_matches('\u{feff}').trim();
        let is_header = text.starts_with(HEADER_START);
        // A line is torn if a kill cut it short. The caller may truncate it, so a first line counts
        // as torn only if it starts like our header.
        let is_torn = !line.ends_with(b"\n")
            && read < MAX_LINE_BYTES
            && (has_header || is_header || HEADER_START.starts_with(text))
            && serde_json::from_str::<serde::de::IgnoredAny>(text).is_err();
        if is_torn {
            break;
        }
        length += read;
        match tally.as_mut().filter(|_| has_header) {
            _ if text.is_empty() => {}
            _ if is_header => {
                let header = read_header(text).map_err(|error| error.at(place))?;
                let tally = tally.get_or_insert_with(|| Tally::new(&header));
                tally.enter(&header).map_err(|error| error.at(place))?;
                has_header = true;
            }
            Some(tally) => {
                let played = read_game(text).map_err(|error| error.at(place))?;
                if tally.add(&played) {
                    visit(&played, tally).map_err(|error| error.at(place))?;
                }
            }
            None => {
                return Err(Error::syntax("this is not a file that `folkplay match --out` wrote"));
            }
        }
    }
    Ok(length)
}

fn read_header(text: &str) -> Result<ResultsHeader> {
    #[derive(Deserialize)]
    struct Versioned {
        folkplay_results: u32,
    }
    let damaged =
        |error: serde_json::Error| Error::syntax(format!("the header is damaged: {error}"));
    let version = serde_json::from_str::<Versioned>(text).map_err(damaged)?.folkplay_results;
    if version > VERSION {
        return Err(Error::newer("the file", version.into()));
    }
    let header: ResultsHeader = serde_json::from_str(text).map_err(damaged)?;
    let players = &header.config.players;
    let names: std::collections::BTreeSet<_> = players.iter().map(|player| &player.name).collect();
    if names.len() != players.len() || !(2..=Entrant::MAX_COUNT).contains(&names.len()) {
        return Err(Error::syntax("the header is damaged: it needs two or more distinct players"));
    }
    Ok(header)
}

fn read_game(text: &str) -> Result<PlayedGame> {
    let damaged = |why: String| {
        Error::syntax(format!("the game is damaged ({why}); delete its line to go on without it"))
    };
    let played: PlayedGame =
        serde_json::from_str(text).map_err(|error| damaged(error.to_string()))?;
    match played.winner {
        Some(side) if side.index() > 1 => Err(damaged(format!("there is no side {side}"))),
        None if played.forfeit.is_some() => Err(damaged("a forfeit has no winner".into())),
        _ => Ok(played),
    }
}
