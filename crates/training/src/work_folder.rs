//! A folder of stored work. It lists the builds that have worked in it, so that a changed engine or
//! learner never takes up another's work in silence.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

use folkplay_core::{Progress, Result};

use crate::files::{self, failure};

const BUILDS: &str = "folkplay-builds.txt";

static CODE: OnceLock<PathBuf> = OnceLock::new();

/// Names the file that holds Folkplay's code, where that is a library and not the running program.
pub fn use_code_file(path: PathBuf) {
    CODE.get_or_init(|| path);
}

/// Any change to the code or to the built-in data changes the program's checksum.
pub static BUILD: LazyLock<String> = LazyLock::new(|| {
    let checksum = || -> std::io::Result<u32> {
        let path = CODE.get().cloned().map_or_else(std::env::current_exe, Ok)?;
        let (mut program, mut hasher) = (fs::File::open(path)?, crc32fast::Hasher::new());
        let mut buffer = vec![0; 1 << 16];
        while let count @ 1.. = std::io::Read::read(&mut program, &mut buffer)? {
            hasher.update(&buffer[..count]);
        }
        Ok(hasher.finalize())
    };
    format!("{} {:08x}", env!("CARGO_PKG_VERSION"), checksum().unwrap_or_default())
});

/// Makes the folder, and tells if another build's work is in it, with the `remedy`. To `restart`,
/// an old one is first moved aside.
pub fn open_work_folder(
    folder: &Path,
    restart: bool,
    remedy: &str,
    progress: &dyn Progress,
) -> Result<()> {
    if restart && folder.exists() {
        let mut names = (1_u64..).map(|number| folder.with_extension(format!("old-{number}")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(folder, &aside).map_err(|error| failure("move", folder, error))?;
        progress.tell(&format!("The earlier work is now in {}.", aside.display()));
    }
    let has_work = fs::read_dir(folder).is_ok_and(|mut entries| {
        entries.any(|entry| {
            entry.is_ok_and(|it| {
                it.path().extension().is_some_and(|it| it == "bin" || it == "games")
            })
        })
    });
    let mut builds = match files::read(&folder.join(BUILDS))? {
        Some(file) => String::from_utf8_lossy(&file).into_owned(),
        None => "unknown\n".repeat(has_work.into()),
    };
    if builds.lines().any(|build| build != *BUILD) {
        progress.tell(&format!(
            "note: another build of Folkplay, whose engine or learner may differ, did work in {}. That work is kept; {remedy}.",
            folder.display()
        ));
    }
    if builds.lines().all(|build| build != *BUILD) {
        builds += &format!("{}\n", *BUILD);
        files::write(&folder.join(BUILDS), builds.as_bytes())?;
    }
    Ok(())
}
