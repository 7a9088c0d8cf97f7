//! `folkplay._native`: what the Python package in `python/` is built on. Its stub there has the types.

mod arena;
mod bot;
mod convert;
mod data;
mod game;
mod player;
mod vector;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use folkplay_catalog::GameKind;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::arena::{exploit, play_match};
    #[pymodule_export]
    use crate::bot::{Request, answer};
    #[pymodule_export]
    use crate::convert::{Error, IllegalMoveError};
    #[pymodule_export]
    use crate::data::DataReader;
    #[pymodule_export]
    use crate::game::{Game, read_games};
    #[pymodule_export]
    use crate::player::Player;
    #[pymodule_export]
    use crate::vector::Games;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The names of the games.
    #[pyfunction]
    fn games() -> Vec<&'static str> {
        GameKind::all().iter().map(|kind| kind.preset().name).collect()
    }

    #[pyfunction]
    fn main(
        py: Python<'_>,
        arguments: Vec<OsString>,
        launcher: Vec<OsString>,
        module: PathBuf,
    ) -> u8 {
        folkplay_training::use_code_file(module);
        py.detach(|| folkplay::main(arguments, &launcher))
    }
}
