//! What language a submission is in, and which of its files is the program.

use std::path::{Path, PathBuf};

use folkplay_catalog::GameKind;
use folkplay_text::quote;

use super::files::{Files, SOURCES};
use super::{java, planete_h};

/// A submission's files, and what to do with them.
pub struct Project {
    pub files: Files,
    /// The folder among them that it runs in.
    pub folder: PathBuf,
    pub program: Program,
    /// If it is not the usual one.
    pub protocol: Option<&'static str>,
    /// The rules for handing in that it breaks.
    pub faults: Vec<String>,
}

pub enum Program {
    /// The sources are a tree of packages of their own.
    Java {
        sources: Files,
        main_class: String,
    },
    Python(PathBuf),
    /// The package in its folder.
    Cargo,
    Rust(PathBuf),
}

impl Project {
    /// A script that draws a report's plots may stand beside anything, so Python is tried last. A
    /// language in which nothing reads input gives way to one in which something does.
    pub fn of(files: Files, kind: &GameKind) -> Result<Self, String> {
        if let Some((program, faults)) = planete_h::program(&files) {
            let protocol =
                kind.protocol(planete_h::PROTOCOL).map_err(|_| "it is written for Planète H")?;
            let (folder, protocol) = (PathBuf::new(), Some(protocol.name));
            return Ok(Self { files, folder, program, protocol, faults });
        }
        let name = |path: &Path| path.file_name().unwrap_or_default().into();
        let is_manifest = |(path, _): &(&Path, &str)| path.ends_with("Cargo.toml");
        let (path, program) = if let Some((path, _)) =
            files.sources("toml").into_iter().find(is_manifest)
        {
            (path, Program::Cargo)
        } else if let Some((path, text)) = main_file(&files, "java", java::has_main)? {
            (path, java::program(&files.sources("java"), text, path))
        } else if let Some((path, _)) = main_file(&files, "rs", |text| text.contains("fn main"))? {
            (path, Program::Rust(name(path)))
        } else if let Some((path, _)) = main_file(&files, "py", |_| true)? {
            (path, Program::Python(name(path)))
        } else if !files.sources("java").is_empty() {
            return Err(format!("no class has a main method, and none is {}", planete_h::PLAYER));
        } else {
            return Err(files.lack());
        };
        let mut folder: PathBuf = path.parent().unwrap_or(path).into();
        if matches!(program, Program::Java { .. }) {
            folder = folder.iter().take_while(|&it| it != "src").collect();
        }
        Ok(Self { files, folder, program, protocol: None, faults: Vec::new() })
    }
}

fn reads_input(source: &str) -> bool {
    ["stdin", "input(", "run_bot", "System.in"].iter().any(|it| source.contains(it))
}

/// Of the sources that could be the program, one that reads its input and is named `bot` or `main`.
/// Failing that, the only one that reads it, then one of those names, and then the only one.
fn main_file<'a>(
    files: &'a Files,
    ending: &str,
    can_run: fn(&str) -> bool,
) -> Result<Option<(&'a Path, &'a str)>, String> {
    let speaks = |ending| files.sources(ending).iter().any(|(_, text)| reads_input(text));
    if !speaks(ending) && SOURCES.into_iter().any(speaks) {
        return Ok(None);
    }
    let mut sources = files.sources(ending);
    sources.retain(|(_, text)| can_run(text));
    let named = |name: &str| {
        sources
            .iter()
            .find(|(path, _)| path.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(name)))
    };
    let reads_input = |(_, text): &&(&Path, &str)| reads_input(text);
    let readers: Vec<_> = sources.iter().filter(reads_input).collect();
    let names = ["bot", "main", "__main__"].into_iter().filter_map(named);
    let chosen =
        names.clone().find(reads_input).or(readers.first().copied().filter(|_| readers.len() == 1));
    match (chosen.or(names.clone().next()), &sources[..]) {
        (Some(&chosen), _) | (_, &[chosen]) => Ok(Some(chosen)),
        (_, []) => Ok(None),
        (_, [(one, _), (other, _), ..]) => {
            let [one, other] = [one, other].map(|it| quote(&super::file_name(it)));
            let name = if ending == "java" { "Bot" } else { "bot" };
            Err(format!("both {one} and {other} could be the program; name it {name}.{ending}"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn program(files: &[(&str, &str)]) -> String {
        let mut all = Files::default();
        all.by_path.extend(files.iter().map(|&(path, text)| (path.into(), text.into())));
        let Project { folder, program, .. } = match Project::of(all, &"caro".parse().unwrap()) {
            Ok(project) => project,
            Err(why) => return why,
        };
        match program {
            Program::Java { sources, main_class } => {
                format!("{main_class} {:?}", sources.by_path.keys())
            }
            Program::Python(path) | Program::Rust(path) => folder.join(path).display().to_string(),
            Program::Cargo => format!("cargo in {}", folder.display()),
        }
    }

    #[test]
    fn the_program_is_found_among_stray_files() {
        let main = "class Game { public static void main(String[] all) { new Node(); } }";
        for (files, found) in [
            (&[("a/b/player.py", ""), ("report.pdf", "")][..], "a/b/player.py"),
            (&[("plots.py", ""), ("tp/ia.py", "sys.stdin"), ("tp/main.py", "test()")], "tp/ia.py"),
            (&[("old/bot.py", "stdin"), ("bot.py", "stdin"), ("b.py", "stdin")], "bot.py"),
            (
                &[("a.py", "stdin"), ("b.py", "stdin")],
                "both 'a.py' and 'b.py' could be the program; name it bot.py",
            ),
            (&[("bot.py", "stdin"), ("examples/Game.java", main)], "bot.py"),
            (&[("x/Cargo.toml", ""), ("x/src/main.rs", "fn main"), ("plots.py", "")], "cargo in x"),
            (
                &[
                    ("x/Game.java", main),
                    ("Parts.java", "class Node {}"),
                    ("GameTest.java", "class GameTest { Game"),
                    ("plots.py", ""),
                ],
                r#"Game ["Game.java", "Parts.java"]"#,
            ),
            (
                &[("tp.rar", "")],
                "no source can be unpacked from 'tp.rar'; hand in a zip of the sources",
            ),
        ] {
            assert_eq!(program(files), found);
        }
    }
}
