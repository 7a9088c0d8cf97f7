//! A data set: folders of *chunks*, which are small files of whole games. Each says what it holds,
//! so data sets are merged by copying files, and read one file at a time.

use std::path::{Path, PathBuf};

use folkplay_core::{Error, Progress, Result, SelfPlayGame, Spec};
use folkplay_lab::FileHeader;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::files::{self, failure};

const HEADER: FileHeader = FileHeader { format: "games", version: 1 };
const EXTENSION: &str = "games";
/// The most that a chunk's games take once they are inflated.
const MAX_BYTES: usize = 1 << 30;

/// Who played a chunk's games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub game: Spec,
    /// Its files are named by their fingerprints.
    pub player: String,
    pub limits: String,
    pub seed: u64,
    /// The index of the first game in its run.
    pub first: u64,
}

/// A chunk's line of JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chunk {
    #[serde(skip)]
    pub(crate) path: PathBuf,
    #[serde(flatten)]
    pub(crate) source: Source,
    /// How many games it has.
    pub games: u64,
    /// How many of their positions were searched.
    pub positions: u64,
    /// What they take once they are inflated.
    pub(crate) bytes: usize,
}

impl Chunk {
    pub(crate) fn path(folder: &Path, run: u64, index: u64) -> PathBuf {
        folder.join(format!("{run:016x}-{index:06}.{EXTENSION}"))
    }

    pub(crate) fn write(path: PathBuf, source: Source, games: &[SelfPlayGame]) -> Result<Self> {
        let encoded: Vec<_> =
            games.iter().map(|game| postcard::to_stdvec(game).expect("it has no maps")).collect();
        let bytes = postcard::to_stdvec(&encoded).expect("it has no maps");
        let positions = games.iter().map(positions).sum();
        let chunk = Self { path, source, games: games.len() as u64, positions, bytes: bytes.len() };
        let line = serde_json::to_vec(&chunk).expect("its keys are strings");
        files::write(
            &chunk.path,
            &HEADER.encode(&[&line[..], b"\n", &compress_to_vec(&bytes, 6)].concat()),
        )?;
        Ok(chunk)
    }

    fn split<'a>(path: &Path, file: &'a [u8]) -> Result<(Self, &'a [u8])> {
        let mut parts = HEADER.decode(file)?.splitn(2, |&byte| byte == b'\n');
        let chunk: Option<Self> = parts.next().and_then(|line| serde_json::from_slice(line).ok());
        let (chunk, games) = chunk
            .zip(parts.next())
            .ok_or_else(|| Error::syntax("it does not say what it holds"))?;
        Ok((Self { path: path.into(), ..chunk }, games))
    }

    /// `None` if it is missing or damaged.
    pub(crate) fn open(path: &Path) -> Result<Option<Self>> {
        files::read_work(path, |file| Ok(Self::split(path, &file)?.0))
    }

    /// Its games, each still encoded.
    pub(crate) fn encoded_games(&self) -> Result<Vec<Vec<u8>>> {
        let file = files::read(&self.path)?.unwrap_or_default();
        let (_, deflated) = Self::split(&self.path, &file).map_err(|error| self.fault(error))?;
        let bytes = decompress_to_vec_with_limit(deflated, self.bytes.min(MAX_BYTES))
            .map_err(|error| self.fault(error))?;
        postcard::from_bytes(&bytes).map_err(|error| self.fault(error))
    }

    /// What its games are of.
    pub fn game(&self) -> &Spec {
        &self.source.game
    }

    /// Reads its games.
    pub fn read(&self) -> Result<Vec<SelfPlayGame>> {
        self.encoded_games()?.iter().map(|game| self.decode(game)).collect()
    }

    pub(crate) fn decode(&self, game: &[u8]) -> Result<SelfPlayGame> {
        postcard::from_bytes(game).map_err(|error| self.fault(error))
    }

    pub(crate) fn fault(&self, error: impl std::fmt::Display) -> Error {
        failure("use", &self.path, error)
    }
}

/// How many of a game's positions were searched.
pub fn positions(game: &SelfPlayGame) -> u64 {
    game.plies.iter().filter(|ply| ply.search.is_some()).count() as u64
}

/// Some chunks, in an order that does not depend on where they are kept.
#[derive(Default)]
pub struct DataSet(pub Vec<Chunk>);

impl DataSet {
    /// The chunks in these folders and below them. A damaged one is told of and left out, and
    /// copies of one count once.
    pub fn open(folders: &[PathBuf], progress: &dyn Progress) -> Result<Self> {
        let mut chunks = Vec::new();
        for (folder, entry) in folders.iter().flat_map(|it| {
            WalkDir::new(it).follow_links(true).into_iter().map(move |entry| (it, entry))
        }) {
            let path = entry
                .map_err(|error| {
                    failure(
                        "read",
                        folder,
                        error
                            .into_io_error()
                            .unwrap_or_else(|| std::io::Error::other("its links form a loop")),
                    )
                })?
                .into_path();
            if path.is_file() && path.extension().is_some_and(|it| it == EXTENSION) {
                match Chunk::open(&path)? {
                    Some(chunk) => chunks.push(chunk),
                    None => progress
                        .tell(&format!("warning: {} is damaged, and is left out", path.display())),
                }
            }
        }
        chunks.sort_by(|a, b| (a.path.file_name(), b.games).cmp(&(b.path.file_name(), a.games)));
        chunks.dedup_by(|a, b| a.path.file_name() == b.path.file_name());
        Ok(Self(chunks))
    }

    /// How many games it has.
    pub fn games(&self) -> u64 {
        self.0.iter().fold(0, |sum, chunk| sum.saturating_add(chunk.games))
    }

    /// How many searched positions.
    pub fn positions(&self) -> u64 {
        self.0.iter().fold(0, |sum, chunk| sum.saturating_add(chunk.positions))
    }
}
