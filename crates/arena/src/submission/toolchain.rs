//! This machine's Java, Python and Rust. What is on the `PATH` may be a version manager's script,
//! which would not run in a sandbox, so each is asked where it really is.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use folkplay_core::{Error, Result};

pub struct Toolchain {
    /// `java`, `python3` or `rustc`. The other tools are beside it.
    pub program: PathBuf,
    /// What it must be able to read.
    pub paths: Vec<PathBuf>,
}

pub static JAVA: LazyLock<Result<Toolchain>> = LazyLock::new(|| {
    let said = ask("Java", "java", &["-XshowSettings:properties", "-version"])?;
    let home =
        said.lines().find_map(|line| line.trim().strip_prefix("java.home = ")).map(Path::new);
    let has_compiler = |home: &&Path| {
        home.join("bin/javac").with_extension(std::env::consts::EXE_EXTENSION).exists()
    };
    let home = home
        .filter(has_compiler)
        .ok_or_else(|| missing("Java", "javac", "it is not beside java"))?;
    // Linux distributions keep its settings apart.
    let is_javas = |it: &PathBuf| {
        ["java", "crypto-policies"].iter().any(|name| super::file_name(it).starts_with(name))
    };
    let settings = Path::new("/etc").read_dir().into_iter().flatten().flatten().map(|it| it.path());
    Ok(Toolchain {
        program: home.join("bin/java"),
        paths: settings.filter(is_javas).chain([home.into()]).collect(),
    })
});

pub static PYTHON: LazyLock<Result<Toolchain>> = LazyLock::new(|| {
    let script = "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";
    let said = ask("Python", "python3", &["-I", "-c", script])?;
    // A virtual environment may be the lecturer's project folder too.
    let parts = |prefix| ["bin", "lib", "lib64", "pyvenv.cfg"].map(|it| Path::new(prefix).join(it));
    let (program, paths) =
        (said.lines().next().unwrap_or_default(), said.lines().skip(1).take(2).flat_map(parts));
    Ok(Toolchain { program: program.into(), paths: paths.collect() })
});

pub static RUST: LazyLock<Result<Toolchain>> = LazyLock::new(|| {
    let said = ask("Rust", "rustc", &["--print", "sysroot"])?;
    let root = Path::new(said.lines().next().unwrap_or_default());
    Ok(Toolchain {
        program: root.join("bin/rustc"),
        paths: ["bin", "lib"].map(|it| root.join(it)).into(),
    })
});

/// What a tool prints, on its output and then on its standard error.
fn ask(language: &str, tool: &str, arguments: &[&str]) -> Result<String> {
    let output = Command::new(tool).args(arguments).stdin(Stdio::null()).output();
    let output = output.map_err(|error| missing(language, tool, error))?;
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if output.status.success() { Ok(said) } else { Err(missing(language, tool, said.trim())) }
}

fn missing(language: &str, tool: &str, why: impl std::fmt::Display) -> Error {
    Error::unavailable(format!(
        "a submission is in {language}, but {tool} cannot be run ({why}); install it"
    ))
}
