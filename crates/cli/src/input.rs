//! Reading the files that a command names.

use std::fs::File;
use std::io::{self, Read};
use std::mem::replace;
use std::path::Path;

use anyhow::Context;
use folkplay_catalog::{Error, GameKind, Loaded, read_games};
use folkplay_text::MAX_FILE_BYTES;

use crate::output::warn;

/// The games of a file, each with its error if it cannot be read.
pub fn read_file(
    path: &Path,
    game: Option<&str>,
) -> anyhow::Result<impl Iterator<Item = Result<Loaded, String>> + use<>> {
    GameFile::open(path, game)?.games()
}

/// A file whose games can be gone through more than once, even if it is standard input.
pub struct GameFile {
    name: String,
    bytes: Vec<u8>,
    kind: Option<GameKind>,
    has_warned: bool,
}

impl GameFile {
    pub fn open(path: &Path, game: Option<&str>) -> anyhow::Result<Self> {
        let (name, kind) = (path.display().to_string(), game.map(str::parse).transpose()?);
        Ok(Self { name, bytes: read_bytes(path)?, kind, has_warned: false })
    }

    /// Only the first pass warns of what is assumed.
    pub fn games(
        &mut self,
    ) -> anyhow::Result<impl Iterator<Item = Result<Loaded, String>> + use<>> {
        let (name, mut has_warned) = (self.name.clone(), replace(&mut self.has_warned, true));
        let games = read_games(&self.bytes, self.kind.as_ref()).context(name.clone())?;
        Ok(games.zip(1..).map(move |(loaded, number): (Result<Loaded, Error>, u64)| {
            let loaded = loaded.map_err(|error| format!("{name}: game {number}: {error}"))?;
            if !loaded.assumed.is_empty() && !replace(&mut has_warned, true) {
                let assumed = loaded.assumed.join(",");
                warn(format_args!(
                    "warning: assuming {assumed} for {name}; name a GAME to change that"
                ));
            }
            Ok(loaded)
        }))
    }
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
