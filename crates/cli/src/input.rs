//! Reading the files that a command names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;
use folkplay_catalog::{Error, Kind, Loaded};
use folkplay_text::MAX_FILE_BYTES;

use crate::output::warn;

/// The games of a file, each with its error if it cannot be read.
pub fn read_file(
    path: &Path,
    game: Option<&str>,
) -> anyhow::Result<impl Iterator<Item = Result<Loaded, String>> + use<>> {
    let kind: Option<Kind> = game.map(str::parse).transpose()?;
    let name = path.display().to_string();
    let bytes = read_bytes(path)?;
    let games = folkplay_catalog::read_games(&bytes, kind.as_ref()).context(name.clone())?;
    let mut has_warned = false;
    Ok(games.zip(1..).map(move |(loaded, number): (Result<Loaded, Error>, u64)| {
        let loaded = loaded.map_err(|error| format!("{name}: game {number}: {error}"))?;
        if !loaded.assumed.is_empty() && !std::mem::replace(&mut has_warned, true) {
            let assumed = loaded.assumed.join(",");
            warn(format_args!(
                "warning: assuming {assumed} for {name}; name a GAME to change that"
            ));
        }
        Ok(loaded)
    }))
}

/// Reads one byte past the limit at most, which is enough to refuse the file.
pub fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
