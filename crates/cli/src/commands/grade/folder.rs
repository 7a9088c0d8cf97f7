//! What `grade --out` writes: `marks.csv`, a page for each bot in `feedback`, and in `graded` what
//! lets a later run keep their marks.

use std::fs;
use std::path::Path;

use anyhow::Context;
use folkplay_arena::{Entrant, Grade, Grader, is_page};
use folkplay_catalog::Error;
use folkplay_lab::fingerprint;
use serde::{Deserialize, Serialize};

use crate::args::arena::named_files;
use crate::input::read_bytes;
use crate::output_files::{Output, Outputs, Replaces};

const VERSION: u64 = 1;
/// File systems allow 255 bytes.
const LONGEST_NAME: usize = 60;

pub struct OutFolder {
    marks: Output,
    /// `marks.csv` as it was written, which tells whether it has been edited since.
    copy: Output,
    bots: Vec<BotFiles>,
}

struct BotFiles {
    page: Output,
    stored: Output,
    /// Of the bot and of how it is graded.
    fingerprint: String,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    folkplay_grade: u64,
    fingerprint: String,
    grade: serde_json::Value,
}

impl OutFolder {
    pub fn claim(
        folder: &Path,
        bots: &[Entrant],
        grader: &Grader,
        submissions: Option<&Path>,
        outputs: &mut Outputs,
    ) -> anyhow::Result<Self> {
        let absolute = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path));
        if let Some(submissions) = submissions
            && absolute(folder)?.starts_with(absolute(submissions)?)
        {
            Err(Error::usage(
                "--out is inside --submissions, and would pass for one; name another folder",
            ))?;
        }
        for part in ["feedback", "graded"].map(|it| folder.join(it)) {
            fs::create_dir_all(&part).with_context(|| format!("cannot make {}", part.display()))?;
        }
        let copy = outputs.claim(&folder.join("graded/marks.csv"), Replaces::Anything)?;
        let written = fs::read(copy.path()).unwrap_or_default();
        let marks = outputs.claim(&folder.join("marks.csv"), Replaces::Exactly(&written))?;
        let mut names = Vec::new();
        let claim = |bot: &Entrant| {
            let name = file_name(&bot.name, &mut names);
            let page = outputs.claim(
                &folder.join(format!("feedback/{name}.html")),
                Replaces::Starting(is_page),
            )?;
            let stored =
                outputs.claim(&folder.join(format!("graded/{name}.json")), Replaces::Anything)?;
            let files = named_files(bot).filter(|it| bot.submission().is_none() && it.is_file());
            let files: Vec<_> =
                files.map(|it| read_bytes(&it).ok().map(|bytes| fingerprint(&bytes))).collect();
            let fingerprint =
                fingerprint(format!("{} {files:?}", grader.fingerprint(bot)).as_bytes());
            Ok(BotFiles { page, stored, fingerprint: format!("{fingerprint:016x}") })
        };
        Ok(Self { marks, copy, bots: bots.iter().map(claim).collect::<anyhow::Result<_>>()? })
    }

    /// The marks that an earlier run gave this very bot, in the same way.
    pub fn stored(&self, bot: usize) -> anyhow::Result<Option<Grade>> {
        let BotFiles { page, stored, fingerprint } = &self.bots[bot];
        let file = fs::read(stored.path()).unwrap_or_default();
        Ok(match serde_json::from_slice::<Stored>(&file) {
            Ok(Stored { folkplay_grade: version, .. }) if version > VERSION => {
                Err(Error::newer(&stored.path().display().to_string(), version))?
            }
            Ok(it) if it.fingerprint == *fingerprint && page.path().exists() => {
                serde_json::from_value(it.grade).ok()
            }
            _ => None,
        })
    }

    pub fn store(&self, bot: usize, grade: &Grade, html: &str) -> anyhow::Result<()> {
        let BotFiles { page, stored, fingerprint } = &self.bots[bot];
        let (fingerprint, grade) = (fingerprint.clone(), serde_json::to_value(grade)?);
        page.write(html)?;
        stored.write(serde_json::to_vec(&Stored { folkplay_grade: VERSION, fingerprint, grade })?)
    }

    pub fn write_marks(&self, csv: &str) -> anyhow::Result<()> {
        self.marks.write(csv)?;
        self.copy.write(csv)
    }
}

/// A name that is safe for a file, and that differs from those `taken` in more than its case.
fn file_name(name: &str, taken: &mut Vec<String>) -> String {
    let safe = |it: char| if it.is_alphanumeric() || " -()".contains(it) { it } else { '_' };
    let name: String = name.chars().take(LONGEST_NAME).map(safe).collect();
    let mut names =
        std::iter::once(name.clone()).chain((2..).map(|number| format!("{name} ({number})")));
    let name = names.find(|it| !taken.contains(&it.to_lowercase())).unwrap_or_default();
    taken.push(name.to_lowercase());
    name
}
