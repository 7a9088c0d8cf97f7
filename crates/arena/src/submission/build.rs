//! Builds a submission once, and gives each of its processes a new copy of its files. So no process
//! can leave anything for another.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant, SystemTime};

use folkplay_core::{Error, ProtocolKind};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::SubmissionOptions;
use super::files::{Files, MAX_BYTES};
use super::project::{Program, Project};
use super::toolchain::{JAVA, PYTHON, RUST, Toolchain};
use crate::external::{Monitor, ProcessGroup, Sandbox};

const BUILD_TIME: Duration = Duration::from_secs(300);
const BUILD_MEMORY: u64 = 4_000_000_000;
/// Of a compiler's messages.
const CHARACTERS_SHOWN: usize = 400;
/// Its collector runs on the program's time, and leaves most of the heap to what is kept.
const JAVA_OPTIONS: [&str; 6] = [
    "-XX:+UseSerialGC",
    "-XX:NewRatio=7",
    "-XX:-UsePerfData",
    "-Xlog:disable",
    "-XX:+DisplayVMOutputToStderr",
    "-Dfile.encoding=UTF-8",
];

/// A command line.
type Words = Vec<OsString>;

macro_rules! words {
    ($($word:expr),*) => { vec![$(OsString::from(&$word)),*] };
}

/// A submission on the disk: its `files`, and the `output` of its build.
pub struct Build {
    pub protocol: &'static ProtocolKind,
    pub faults: Vec<String>,
    root: TempDir,
    /// Within its files.
    folder: PathBuf,
    program: Program,
    toolchain: &'static Toolchain,
    is_sandboxed: bool,
    /// What runs it, once it is built.
    built: OnceLock<Result<Words, String>>,
}

/// The folder that one process runs in. Dropping it deletes it.
pub struct WorkFolder {
    folder: TempDir,
    sandbox: Option<Sandbox>,
    at_start: Listing,
}

/// Each file and folder, with its size and when it was changed.
type Listing = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

fn temporary_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("folkplay-").tempdir()
}

impl Build {
    pub fn new(project: Project, options: SubmissionOptions<'_>) -> folkplay_core::Result<Self> {
        let Project { files, folder, program, protocol, faults } = project;
        let toolchain = match program {
            Program::Java { .. } => &JAVA,
            Program::Python(_) => &PYTHON,
            Program::Cargo | Program::Rust(_) => &RUST,
        };
        let toolchain = toolchain.as_ref().map_err(Error::clone)?;
        let protocol = options.kind.protocol(protocol.unwrap_or(options.protocol))?;
        let root = temporary_folder()
            .map_err(|it| Error::unavailable(format!("cannot make a temporary folder: {it}")))?;
        let built = OnceLock::new();
        if let Err(error) = files.write(&root.path().join("files")) {
            let _ = built.set(Err(format!("it cannot be unpacked: {error}")));
        }
        Ok(Self {
            protocol,
            faults,
            root,
            folder,
            program,
            toolchain,
            is_sandboxed: options.is_sandboxed,
            built,
        })
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn program(&self) -> Result<&Words, String> {
        let build = || self.build().map_err(|error| format!("it does not build: {error}"));
        self.built.get_or_init(build).as_ref().map_err(String::clone)
    }

    fn build(&self) -> io::Result<Words> {
        let (program, output) = (&self.toolchain.program, self.path("output"));
        fs::create_dir(&output)?;
        match &self.program {
            Program::Java { sources, main_class } => {
                sources.write(&output)?;
                let mut javac = words![
                    program.with_file_name("javac"),
                    "-encoding",
                    "UTF-8",
                    "-nowarn",
                    "-proc:none",
                    "-d",
                    output
                ];
                javac.extend(
                    JAVA_OPTIONS
                        .iter()
                        .chain(&["-XX:TieredStopAtLevel=1"])
                        .map(|it| format!("-J{it}").into()),
                );
                javac.extend(sources.by_path.keys().map(|it| output.join(it).into()));
                self.run_tool(&javac)?;
                let options = JAVA_OPTIONS.iter().map(OsString::from);
                Ok([program.into()]
                    .into_iter()
                    .chain(options)
                    .chain(words!["-cp", output, main_class])
                    .collect())
            }
            Program::Python(file) => {
                let file = Path::new(".").join(file);
                self.run_tool(&words![program, "-I", "-m", "py_compile", file])?;
                Ok(words![program, "-B", "-u", file])
            }
            Program::Cargo => {
                let cargo = program.with_file_name("cargo");
                self.run_tool(&words![
                    cargo,
                    "build",
                    "--release",
                    "--offline",
                    "--quiet",
                    "--message-format=short",
                    "--target-dir",
                    output
                ])?;
                executable(&output)
            }
            Program::Rust(file) => {
                let (file, binary) = (Path::new(".").join(file), output.join("bot"));
                self.run_tool(&words![
                    program,
                    "-O",
                    "--edition=2021",
                    "--crate-name=bot",
                    "-Awarnings",
                    "--error-format=short",
                    "-o",
                    binary,
                    file
                ])?;
                executable(&output)
            }
        }
    }

    /// A build script is the student's code, so a tool runs in the sandbox too.
    fn run_tool(&self, words: &Words) -> io::Result<()> {
        let (files, output, log) = (self.path("files"), self.path("output"), self.path("log"));
        let mut command = self.command_in(&files.join(&self.folder), &output, words);
        let messages = File::create(&log)?;
        command.stdin(Stdio::null()).stdout(messages.try_clone()?).stderr(messages);
        let mut group =
            ProcessGroup::spawn(&mut command, self.sandbox(vec![files, output]).as_ref())?;
        let (monitor, started) =
            (Monitor::start(&group, Some(BUILD_MEMORY), false)?, Instant::now());
        let status = loop {
            match group.child.try_wait()? {
                Some(status) => break status,
                None if started.elapsed() > BUILD_TIME => {
                    return Err(io::Error::other(format!("it took over {BUILD_TIME:?}")));
                }
                None => std::thread::sleep(Duration::from_millis(5)),
            }
        };
        match monitor.passed_limit() {
            Some(bytes) => Err(io::Error::other(format!("it took over {} MB", bytes / 1_000_000))),
            None if status.success() => Ok(()),
            None => Err(io::Error::other(self.first_error(&log)?)),
        }
    }

    /// The start of a tool's messages, on one line and without this machine's paths.
    fn first_error(&self, log: &Path) -> io::Result<String> {
        let mut bytes = Vec::new();
        File::open(log)?.take(1 << 20).read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes)
            .replace(&format!("{}/", self.path("output").display()), "");
        let lines = text
            .lines()
            .filter(|line| !line.contains("warning: ") && !line.trim_start().starts_with('^'));
        let words: Vec<_> = lines.flat_map(str::split_whitespace).collect();
        Ok(words.join(" ").chars().take(CHARACTERS_SHOWN).collect())
    }

    pub fn command(&self) -> Result<(Command, WorkFolder), String> {
        let (words, files) = (self.program()?, Files::copy_of(&self.path("files"))?);
        let copy = || -> io::Result<TempDir> {
            let folder = temporary_folder()?;
            files.write(folder.path())?;
            fs::create_dir_all(folder.path().join(&self.folder)).map(|()| folder)
        };
        let folder = copy().map_err(|error| format!("its files cannot be copied: {error}"))?;
        let command = self.command_in(&folder.path().join(&self.folder), folder.path(), words);
        let (sandbox, at_start) = (self.sandbox(vec![folder.path().into()]), list(folder.path()));
        Ok((command, WorkFolder { folder, sandbox, at_start }))
    }

    fn sandbox(&self, writable: Vec<PathBuf>) -> Option<Sandbox> {
        let readable = [&self.toolchain.paths[..], &[self.path("output")]].concat();
        self.is_sandboxed.then_some(Sandbox { readable, writable })
    }

    /// The lecturer's environment may hold secrets, so on Unix it gets one of its own.
    fn command_in(&self, folder: &Path, home: &Path, words: &Words) -> Command {
        let mut command = Command::new(if cfg!(unix) { "/bin/sh".as_ref() } else { &*words[0] });
        if cfg!(unix) {
            let limits = format!(r#"ulimit -c 0; ulimit -f {}; exec "$0" "$@""#, MAX_BYTES / 512);
            let tools = self.toolchain.program.parent().unwrap_or(home).display();
            command.arg("-c").arg(limits).arg(&words[0]).env_clear();
            command.env("PATH", format!("{tools}:/usr/bin:/bin")).env("LANG", "C.UTF-8");
            command.envs([("HOME", home), ("TMPDIR", home)]);
        }
        // Numerical libraries would start a thread for each core.
        command.envs(
            ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"].map(|it| (it, "1")),
        );
        command.args(&words[1..]).current_dir(folder);
        command
    }
}

/// The program that a Rust build has made: the one named `bot`, or else the first.
fn executable(output: &Path) -> io::Result<Words> {
    let entries = WalkDir::new(output).max_depth(2).sort_by_file_name().into_iter().flatten();
    let is_program = |it: &PathBuf| {
        it.extension().unwrap_or_default() == std::env::consts::EXE_EXTENSION
            && !super::file_name(it).starts_with('.')
    };
    let programs =
        entries.filter(|it| it.file_type().is_file()).map(|it| it.into_path()).filter(is_program);
    let program = programs.min_by_key(|it| it.file_stem().is_none_or(|name| name != "bot"));
    let program = program.ok_or_else(|| io::Error::other("it makes no program"))?;
    // In the sandbox, a linker cannot change a file's mode.
    #[cfg(unix)]
    fs::set_permissions(&program, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(words![program])
}

fn list(folder: &Path) -> Listing {
    let entries = WalkDir::new(folder).into_iter().flatten();
    let state = |it: fs::Metadata| (it.len(), it.modified().ok());
    entries
        .filter_map(|it| {
            Some((it.path().strip_prefix(folder).ok()?.into(), state(it.metadata().ok()?)))
        })
        .collect()
}

impl WorkFolder {
    pub fn sandbox(&self) -> Option<&Sandbox> {
        self.sandbox.as_ref()
    }

    /// A file that has been written since it was made, if there is one.
    pub fn first_change(&self) -> Option<String> {
        let now = list(self.folder.path());
        let changed = now.iter().filter(|&(path, state)| self.at_start.get(path) != Some(state));
        let (path, _) = changed.max_by_key(|(path, _)| path.iter().count())?;
        Some(if self.folder.path().join(path).is_dir() {
            "a temporary file".into()
        } else {
            folkplay_text::quote(&super::file_name(path))
        })
    }
}
