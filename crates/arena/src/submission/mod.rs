//! A student's sources as a player: unpacked, built once, and run in a sandbox.
//!
//! | Module | Job |
//! |---|---|
//! | [`files`] | Reads a zip or a folder, within limits |
//! | [`project`], [`java`], [`planete_h`] | Tell its language, and what to build and run |
//! | [`toolchain`] | Finds this machine's compilers and interpreters |
//! | [`build`] | Builds it, and gives each run a folder of its own |

mod build;
mod files;
mod java;
mod planete_h;
mod project;
mod toolchain;

use std::path::Path;
use std::process::Command;

use folkplay_catalog::GameKind;
use folkplay_core::{Error, ProtocolKind, Result};

use self::build::Build;
pub use self::build::WorkFolder;
pub use self::planete_h::COURSE_CLASSES;
use self::project::Project;
use crate::external::Sandbox;

/// What holds for all submissions.
#[derive(Clone, Copy)]
pub struct SubmissionOptions<'a> {
    /// What they play.
    pub kind: &'a GameKind,
    /// What they speak, unless they are written for Planète H's classes.
    pub protocol: &'a str,
    /// Whether they are confined.
    pub is_sandboxed: bool,
}

/// A zip, a folder or a source file.
pub struct Submission {
    file_name: String,
    fingerprint: u64,
    /// Or why it cannot play, for its author.
    build: std::result::Result<Build, String>,
}

impl Submission {
    /// Opens the submissions in a folder, in the order of their names. Also gives the names of the
    /// files there that are none.
    pub fn all_in(
        folder: &Path,
        options: SubmissionOptions<'_>,
    ) -> Result<(Vec<Self>, Vec<String>)> {
        let failed = |error| Error::syntax(format!("cannot read {}: {error}", folder.display()));
        let entries = folder.read_dir().and_then(|it| it.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<_> = entries.map_err(failed)?;
        paths.retain(|path| {
            !file_name(path).starts_with('.') && !files::is_litter(&file_name(path))
        });
        paths.sort();
        let (paths, others): (Vec<_>, _) =
            paths.into_iter().partition(|it| files::is_submission(it));
        let open = paths.iter().map(|path| Self::open(path, options));
        Ok((open.collect::<Result<_>>()?, others.iter().map(|it| file_name(it)).collect()))
    }

    /// Unpacks it. An error is the caller's or this machine's; a fault of its own shows when it plays.
    pub fn open(path: &Path, options: SubmissionOptions<'_>) -> Result<Self> {
        let failed = |error| Error::syntax(format!("cannot read {}: {error}", path.display()));
        let name = file_name(&std::path::absolute(path).map_err(failed)?);
        path.metadata().map_err(failed)?;
        if options.is_sandboxed {
            Sandbox::check().map_err(|why| {
                Error::unavailable(format!(
                    "submissions cannot be sandboxed here ({why}); give --no-sandbox to let them \
                     run with your files and your network"
                ))
            })?;
        }
        let files = files::read(path);
        let fingerprint = files.as_ref().map_or(0, files::Files::fingerprint);
        let build = match files.and_then(|files| Project::of(files, options.kind)) {
            Ok(project) => Ok(Build::new(project, options)?),
            Err(why) => Err(why),
        };
        Ok(Self { file_name: name, fingerprint, build })
    }

    /// Stands for a student who has handed nothing in.
    pub(crate) fn missing() -> Self {
        let build = Err("no submission has this name".into());
        Self { file_name: String::new(), fingerprint: 0, build }
    }

    /// The name of its zip, folder or file.
    pub fn file_name(&self) -> &str {
        &self.file_name
    }

    /// That, without the ending of a zip or a source file.
    pub fn name(&self) -> &str {
        let stem =
            self.file_name.rsplit_once('.').filter(|_| files::has_known_ending(&self.file_name));
        stem.map_or(&self.file_name, |(stem, _)| stem)
    }

    /// What results call it. It changes with its files.
    pub fn identity(&self) -> String {
        format!("submission:{} {:016x}", self.file_name, self.fingerprint)
    }

    /// Builds it, unless that has been tried. Gives the rules for handing in that it breaks, or why
    /// it cannot play.
    pub fn build(&self) -> std::result::Result<&[String], String> {
        let build = self.build.as_ref()?;
        build.program().map(|_| &build.faults[..])
    }

    pub(crate) fn protocol(&self) -> Option<&'static ProtocolKind> {
        self.build.as_ref().ok().map(|build| build.protocol)
    }

    /// What runs it, in a new copy of its files.
    pub(crate) fn command(&self) -> std::result::Result<(Command, WorkFolder), String> {
        self.build.as_ref()?.command()
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
