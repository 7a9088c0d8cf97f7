//! The layout of every trained file: a line that names its format and version, the contents, and a
//! CRC-32 of both.

use folkplay_core::{Error, Result};

/// The format and version of a kind of trained file.
pub struct FileHeader {
    /// What it holds, such as `draughts tables`.
    pub format: &'static str,
    /// The version that this build reads and writes.
    pub version: u32,
}

impl FileHeader {
    /// What its files start with in any version.
    pub fn name(&self) -> String {
        format!("Folkplay {} ", self.format)
    }

    /// What its files start with.
    pub fn first_line(&self) -> String {
        format!("{}{}\n", self.name(), self.version)
    }

    pub(crate) fn starts(&self, file: &[u8]) -> bool {
        file.starts_with(self.first_line().as_bytes())
    }

    /// The file for these contents.
    pub fn encode(&self, contents: &[u8]) -> Vec<u8> {
        let mut file = [self.first_line().as_bytes(), contents].concat();
        file.extend(crc32fast::hash(&file).to_le_bytes());
        file
    }

    /// The contents of a file that is whole, and of this format and version.
    pub fn decode<'a>(&self, file: &'a [u8]) -> Result<&'a [u8]> {
        let whole = file.split_last_chunk().filter(|(body, sum)| {
            crc32fast::hash(body) == u32::from_le_bytes(**sum) && body.starts_with(b"Folkplay ")
        });
        let Some((body, _)) = whole else {
            let format = self.format;
            return Err(Error::syntax(format!("it is damaged, cut short, or not {format} at all")));
        };
        body.strip_prefix(self.first_line().as_bytes()).ok_or_else(|| {
            let found = body.split(|&byte| byte == b'\n').next().unwrap_or_default();
            let found = String::from_utf8_lossy(&found[..found.len().min(60)]);
            let version = found.strip_prefix(&self.name());
            match version.and_then(|it| it.parse().ok()) {
                Some(version) if version > u64::from(self.version) => Error::newer("it", version),
                _ => Error::syntax(format!(
                    "it is {found:?}, not {:?}",
                    self.first_line().trim_end()
                )),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: FileHeader = FileHeader { format: "notes", version: 1 };

    #[test]
    fn any_cut_or_changed_byte_is_noticed() {
        let file = HEADER.encode(b"contents");
        assert_eq!(HEADER.decode(&file).unwrap(), b"contents");
        for at in 0..file.len() {
            let mut changed = file.clone();
            changed[at] ^= 4;
            assert!(HEADER.decode(&changed).is_err() && HEADER.decode(&file[..at]).is_err());
        }
    }

    #[test]
    fn a_newer_version_and_another_format_are_told_apart() {
        let refusal = |other: FileHeader| HEADER.decode(&other.encode(b"")).unwrap_err();
        assert_eq!(refusal(FileHeader { version: 2, ..HEADER }), Error::newer("it", 2));
        let other = refusal(FileHeader { format: "songs", ..HEADER }).to_string();
        assert_eq!(other, r#"it is "Folkplay songs 1", not "Folkplay notes 1""#);
    }
}
