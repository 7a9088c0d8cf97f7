//! A submission's files, read into memory. No link is followed and no path leads outside.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use folkplay_lab::fingerprint;
use folkplay_text::quote;
use walkdir::WalkDir;
use zip::ZipArchive;

pub const MAX_BYTES: u64 = 200_000_000;
const MAX_FILES: usize = 10_000;
/// Zips within zips.
const MAX_DEPTH: usize = 3;

pub const SOURCES: [&str; 3] = ["java", "py", "rs"];
const OTHER_ARCHIVES: [&str; 6] = ["7z", "rar", "tar", "gz", "tgz", "xz"];
/// What systems and tools leave in a folder.
const LITTER: [&str; 10] = [
    "__MACOSX",
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
    ".git",
    "__pycache__",
    ".venv",
    "venv",
    "node_modules",
    ".ipynb_checkpoints",
];

#[derive(Default)]
pub struct Files {
    pub by_path: BTreeMap<PathBuf, Vec<u8>>,
    /// The names of the zips that were found among them, and unpacked.
    pub inner_zips: Vec<String>,
    /// What has been read, those zips included.
    read: (usize, u64),
}

pub fn is_litter(name: &str) -> bool {
    LITTER.contains(&name) || name.starts_with("._")
}

/// Cargo's and Maven's `target` can be larger than all the rest.
fn is_left_out(path: &Path) -> bool {
    let is_output = |name| name == "target" && !path.iter().any(|it| it == "src" || it == "vendor");
    path.iter().any(|name| is_litter(&name.to_string_lossy()) || is_output(name))
}

pub fn ends_in(path: impl AsRef<Path>, endings: &[&str]) -> bool {
    path.as_ref()
        .extension()
        .is_some_and(|found| endings.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

pub fn has_known_ending(name: impl AsRef<Path> + Copy) -> bool {
    ends_in(name, &["zip"]) || ends_in(name, &SOURCES) || ends_in(name, &OTHER_ARCHIVES)
}

pub fn is_submission(path: &Path) -> bool {
    path.is_dir() || has_known_ending(path)
}

/// Reads a zip, a folder or one file, with each source in UTF-8.
pub fn read(path: &Path) -> Result<Files, String> {
    let (mut files, name) = (Files::default(), Path::new(path.file_name().unwrap_or_default()));
    if path.is_dir() {
        files.add_folder(path, 0)?;
    } else if ends_in(path, &["zip"]) {
        files.add_zip(
            File::open(path).map_err(|it| unreadable(name, it))?,
            name,
            Path::new(""),
            1,
        )?;
    } else {
        files.add(name.into(), File::open(path), 0)?;
    }
    for (_, bytes) in files
        .by_path
        .iter_mut()
        .filter(|(path, it)| ends_in(path, &SOURCES) && !names_its_encoding(it))
    {
        if let Ok(text) = folkplay_text::decode(bytes) {
            *bytes = text.into_bytes();
        }
    }
    Ok(files)
}

/// As Python's `# coding: cp1252` does.
fn names_its_encoding(source: &[u8]) -> bool {
    let mut lines = source.split(|&byte| byte == b'\n').take(2).map(String::from_utf8_lossy);
    lines.any(|line| {
        let names_one = line.contains("coding:") || line.contains("coding=");
        line.starts_with('#') && names_one && !line.to_lowercase().contains("utf")
    })
}

fn unreadable(path: &Path, error: impl std::fmt::Display) -> String {
    format!("{} cannot be read: {error}", quote(&path.to_string_lossy()))
}

impl Files {
    /// A folder's files as they are.
    pub fn copy_of(folder: &Path) -> Result<Self, String> {
        let mut files = Self::default();
        files.add_folder(folder, MAX_DEPTH).map(|()| files)
    }

    fn add_folder(&mut self, folder: &Path, depth: usize) -> Result<(), String> {
        let within = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_path_buf();
        let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|it| !is_left_out(&within(it.path()))) {
            let entry = entry.map_err(|error| {
                unreadable(
                    &within(error.path().unwrap_or(folder)),
                    error.io_error().map_or(io::ErrorKind::Other, io::Error::kind),
                )
            })?;
            if entry.file_type().is_file() {
                self.add(within(entry.path()), File::open(entry.path()), depth)?;
            }
        }
        Ok(())
    }

    fn add_zip(
        &mut self,
        zip: impl Read + io::Seek,
        name: &Path,
        folder: &Path,
        depth: usize,
    ) -> Result<(), String> {
        let mut zip = ZipArchive::new(zip).map_err(|error| unreadable(name, error))?;
        for index in 0..zip.len() {
            let file = zip.by_index(index).map_err(|error| unreadable(name, error))?;
            let path = file.mangled_name().map_err(|error| unreadable(name, error))?;
            if file.is_file() && path.file_name().is_some() && !is_left_out(&path) {
                self.add(folder.join(path), Ok(file), depth)?;
            }
        }
        Ok(())
    }

    /// A zip's own word on its sizes is not taken.
    fn add(
        &mut self,
        path: PathBuf,
        file: io::Result<impl Read>,
        depth: usize,
    ) -> Result<(), String> {
        let (mut bytes, room) = (Vec::new(), MAX_BYTES - self.read.1);
        file.and_then(|it| it.take(room + 1).read_to_end(&mut bytes))
            .map_err(|it| unreadable(&path, it))?;
        self.read = (self.read.0 + 1, self.read.1 + bytes.len() as u64);
        if self.read.0 > MAX_FILES || self.read.1 > MAX_BYTES {
            return Err(format!("it holds over {MAX_FILES} files or {} MB", MAX_BYTES / 1_000_000));
        }
        // A stray zip, or one of a bot's own data, may be anything.
        if depth < MAX_DEPTH && ends_in(&path, &["zip"]) && holds_sources(&bytes) {
            self.inner_zips.push(super::file_name(&path));
            return self.add_zip(Cursor::new(bytes), &path, &path, depth + 1);
        }
        self.by_path.insert(path, bytes);
        Ok(())
    }

    /// Those with this ending, the least nested first, each with its text.
    pub fn sources(&self, ending: &str) -> Vec<(&Path, &str)> {
        let own = self.by_path.iter().filter(|(path, _)| ends_in(path, &[ending]));
        let mut sources: Vec<_> = own
            .map(|(path, it)| (path.as_path(), str::from_utf8(it).unwrap_or_default()))
            .collect();
        sources.sort_by_key(|(path, _)| path.iter().count());
        sources
    }

    /// Why there is nothing to build.
    pub fn lack(&self) -> String {
        match self.by_path.keys().find(|it| ends_in(it, &OTHER_ARCHIVES) || ends_in(it, &["zip"])) {
            Some(path) => format!(
                "no source can be unpacked from {}; hand in a zip of the sources",
                quote(&super::file_name(path))
            ),
            None => "it holds no source in Java, Python or Rust".into(),
        }
    }

    pub fn fingerprint(&self) -> u64 {
        let parts: Vec<_> = self.by_path.iter().map(|(path, it)| (path, fingerprint(it))).collect();
        fingerprint(format!("{parts:?} {:?}", self.inner_zips).as_bytes())
    }

    pub fn write(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        for (path, bytes) in self.by_path.iter().map(|(path, it)| (folder.join(path), it)) {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)?;
        }
        Ok(())
    }
}

fn holds_sources(zip: &[u8]) -> bool {
    let Ok(mut zip) = ZipArchive::new(Cursor::new(zip)) else { return false };
    let name = |index| zip.by_index_raw(index).ok()?.mangled_name().ok();
    (0..MAX_FILES).map_while(name).any(|it| ends_in(&it, &SOURCES) || ends_in(&it, &["zip"]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_declaration_names_an_encoding() {
        assert!(names_its_encoding(b"#!/usr/bin/python\n# -*- coding: cp1252 -*-"));
        assert!(!names_its_encoding(b"# By Zo\xe9, with a simple encoding of the board"));
    }
}
