//! Writing files without destroying any. Every output is claimed first, and then written whole.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use folkplay_catalog::{Error, write_atomically};
use same_file::Handle;

/// Enough of a file's start to tell what made it.
const HEAD_BYTES: u64 = 4096;

#[derive(clap::Args, Clone, Copy)]
pub struct ForceArgs {
    /// Replace a file that holds something else
    #[arg(long)]
    pub force: bool,
}

/// The files of one call.
pub struct Outputs {
    force: bool,
    /// Each with what it is to the call.
    taken: Vec<(PathBuf, &'static str)>,
}

/// A file that may be written.
pub struct Output(PathBuf);

/// What an output may replace without `--force`, besides an empty file.
#[derive(Clone, Copy)]
pub enum Replaces<'a> {
    Nothing,
    /// A file with just these bytes.
    Exactly(&'a [u8]),
    /// A file whose start passes this test.
    Starting(fn(&[u8]) -> bool),
    /// The caller knows that the file is its own, or only appends to it.
    Anything,
}

impl ForceArgs {
    /// For a call that reads these files, of which `-` is standard input.
    pub fn outputs(self, inputs: impl IntoIterator<Item = impl Into<PathBuf>>) -> Outputs {
        let taken = inputs.into_iter().map(|path| (path.into(), "an input")).collect();
        Outputs { force: self.force, taken }
    }
}

impl Outputs {
    /// Checks a path. A command does so before its work, which a refusal would waste.
    pub fn claim(&mut self, path: &Path, replaces: Replaces<'_>) -> anyhow::Result<Output> {
        let name = path.display();
        ensure!(!path.is_dir(), "cannot write {name}: it is a folder");
        // A device or a pipe holds nothing to lose.
        if path.exists() && !path.is_file() {
            return Ok(Output(path.into()));
        }
        let place =
            resolve(path).with_context(|| format!("cannot write {name}: no such folder"))?;
        if let Some((_, role)) = self.taken.iter().find(|(other, _)| is_same(&place, other)) {
            Err(Error::usage(format!("{name} is also {role} of this command; name another file")))?;
        }
        let is_free = || replaces.allows(&place).with_context(|| format!("cannot read {name}"));
        if !self.force && !is_free()? {
            Err(Error::usage(format!(
                "{name} has other contents; move it or write elsewhere, or give --force"
            )))?;
        }
        self.taken.push((place, "another output"));
        Ok(Output(path.into()))
    }

    /// The same, for an output that need not be asked for.
    pub fn claim_if_named(
        &mut self,
        path: &Option<PathBuf>,
        replaces: Replaces<'_>,
    ) -> anyhow::Result<Option<Output>> {
        path.as_ref().map(|path| self.claim(path, replaces)).transpose()
    }
}

impl Output {
    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn write(&self, bytes: impl AsRef<[u8]>) -> anyhow::Result<()> {
        write_atomically(&self.0, bytes.as_ref())
            .with_context(|| format!("cannot write {}", self.0.display()))
    }
}

impl Replaces<'_> {
    fn allows(self, path: &Path) -> io::Result<bool> {
        let length = path.metadata().map_or(0, |file| file.len());
        Ok(match self {
            _ if length == 0 => true,
            Self::Nothing => false,
            Self::Exactly(bytes) => length == bytes.len() as u64 && fs::read(path)? == bytes,
            Self::Starting(is_ours) => {
                let mut head = Vec::new();
                File::open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
                is_ours(&head)
            }
            Self::Anything => true,
        })
    }
}

/// The one name of a file that need not exist yet, in a folder that does.
fn resolve(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok().or_else(|| {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    })
}

/// Opening a pipe could wait for ever, so only files are compared by their handles.
fn is_same(place: &Path, other: &Path) -> bool {
    let handle = |path: &Path| match path == Path::new("-") {
        true => Handle::stdin().ok(),
        false => path.is_file().then(|| Handle::from_path(path).ok())?,
    };
    resolve(other).is_some_and(|other| other == place)
        || handle(place).is_some_and(|own| Some(own) == handle(other))
}
