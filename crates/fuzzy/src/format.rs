//! Reading and writing either format.

use crate::error::{Error, Result, bail};
use crate::limits::FILE_BYTES;
use crate::{System, fcl, fis};

/// A file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// MATLAB's `.fis`.
    Fis,
    /// The Fuzzy Control Language of IEC 61131-7, with jFuzzyLogic's additions.
    Fcl,
}

/// A system as the text of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The file.
    pub text: String,
    /// What had to be said another way to keep the values. The file has them as comments.
    pub notes: Vec<String>,
}

impl System {
    /// Reads a `.fis` or FCL file, in UTF-8, UTF-16 or a legacy code page.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > FILE_BYTES {
            bail!("the file is over the limit of {} MB", FILE_BYTES >> 20);
        }
        let text =
            folkplay_text::decode(bytes).map_err(|error| Error::new(error.message.text()))?;
        let system = match detect(&text) {
            Some(Format::Fis) => fis::read(&text),
            Some(Format::Fcl) => fcl::read(&text),
            None if text.trim().is_empty() => bail!("the file is empty"),
            None => {
                bail!("the file has neither [System], as .fis does, nor FCL's FUNCTION_BLOCK")
            }
        };
        system.map_err(|error| error.quoting(&text))
    }

    /// Writes a file that gives the same values, or says what the format cannot express.
    ///
    /// ```
    /// use folkplay_fuzzy::{Format, System};
    /// # let bytes = include_bytes!("../examples/tipper.fis");
    /// let written = System::read(bytes)?.write(Format::Fcl)?;
    /// assert!(written.text.contains("RULE 2 : IF service IS fair THEN tip IS usual;"));
    /// assert!(written.notes.is_empty());
    /// # Ok::<(), folkplay_fuzzy::Error>(())
    /// ```
    pub fn write(&self, format: Format) -> Result<Written> {
        let mut notes = Vec::new();
        let (name, comment, body) = match format {
            Format::Fis => (".fis", "%", fis::write(self.clone(), &mut notes)),
            Format::Fcl => ("FCL", "//", fcl::write(self.clone(), &mut notes)),
        };
        let body = body.map_err(|error| Error::new(format!("{name} cannot express {error}")))?;
        let comments: String = notes.iter().map(|note| format!("{comment} {note}\n")).collect();
        let text = comments + &body;
        // Saying something another way can take a system past a limit.
        if let Err(error) = Self::read(text.as_bytes()) {
            bail!("as {name}, the system could not be read back: {error}");
        }
        Ok(Written { text, notes })
    }

    /// The text that [`write`](Self::write) gives for [`Format::Fis`].
    pub fn to_fis(&self) -> Result<String> {
        Ok(self.write(Format::Fis)?.text)
    }

    /// The text that [`write`](Self::write) gives for [`Format::Fcl`].
    pub fn to_fcl(&self) -> Result<String> {
        Ok(self.write(Format::Fcl)?.text)
    }
}

/// Goes by the line that opens a system or, failing that, by a mention anywhere.
fn detect(text: &str) -> Option<Format> {
    const OPENINGS: [(&str, Format); 4] = [
        ("[system]", Format::Fis),
        ("function_block", Format::Fcl),
        ("[input1]", Format::Fis),
        ("var_input", Format::Fcl),
    ];
    let text = text.to_ascii_lowercase().replace([' ', '\t'], "");
    let opening = |line: &str| OPENINGS.iter().find(|(opening, _)| line.starts_with(opening));
    let mention = || OPENINGS.iter().find(|(opening, _)| text.contains(opening));
    text.lines().find_map(opening).or_else(mention).map(|&(_, format)| format)
}
