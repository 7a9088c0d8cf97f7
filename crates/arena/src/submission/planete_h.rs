//! A hand-in for the Planète H course: the package `planeteH_2.ia` alone. Folkplay has its own
//! implementation of the classes that it expects.

use std::path::Path;

use folkplay_text::quote;

use super::files::{Files, ends_in};
use super::project::Program;
use super::{file_name, java};

pub const PROTOCOL: &str = "planete-h";
pub const PLAYER: &str = "planeteH_2.ia.JoueurArtificiel";
const PACKAGE: [&str; 2] = ["planeteH_2", "ia"];
const ZIP: &str = "tp2.zip";

macro_rules! classes {
    ($($name:literal),*) => {
        [$((concat!("planeteH_2/", $name, ".java"), include_str!(concat!("../../java/planeteH_2/", $name, ".java")))),*]
    };
}

/// The sources of the package `planeteH_2`, each with its path.
pub const COURSE_CLASSES: [(&str, &str); 5] =
    classes!("Grille", "GrilleVerificateur", "Joueur", "Position", "Service");

/// If it is such a hand-in: its program, and the rules for handing in that it breaks.
pub fn program(files: &Files) -> Option<(Program, Vec<String>)> {
    let all = files.sources("java");
    let is_player = |&&(path, text): &&(&Path, &str)| {
        path.ends_with("JoueurArtificiel.java") && java::package(text) == PACKAGE
    };
    let player = *all.iter().find(is_player)?;
    let is_ours = |path: &Path| {
        COURSE_CLASSES.iter().any(|(own, _)| own.ends_with(&format!("/{}", file_name(path))))
    };
    let own: Vec<_> = all
        .iter()
        .copied()
        .filter(|&(path, text)| java::package(text) != PACKAGE[..1] || !is_ours(path))
        .collect();
    let mut sources = java::needed(&own, player);
    sources.by_path.extend(COURSE_CLASSES.map(|(path, text)| (path.into(), text.into())));

    let outside =
        all.iter().find(|(_, text)| !java::package(text).starts_with(&PACKAGE)).map(|it| it.0);
    let compiled = files.by_path.keys().find(|path| ends_in(path, &["class", "jar"]));
    let stray = outside.or(compiled.map(|it| it.as_path())).map(|path| {
        format!("it holds {}, not the sources of planeteH_2.ia alone", quote(&file_name(path)))
    });
    // The outermost name may be the lecturer's doing.
    let misnamed = files
        .inner_zips
        .last()
        .filter(|_| !files.inner_zips.iter().any(|it| it.eq_ignore_ascii_case(ZIP)));
    let misnamed = misnamed.map(|name| format!("its zip is {}, not {ZIP}", quote(name)));
    let program = Program::Java { sources, main_class: "planeteH_2.Service".into() };
    Some((program, stray.into_iter().chain(misnamed).collect()))
}
