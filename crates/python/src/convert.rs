//! Values and errors, between Rust and Python.

use std::time::Duration;

use folkplay_arena::TimeControl;
use folkplay_core::{ErrorKind, Limits};
use pyo3::create_exception;
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use serde::Serialize;

create_exception!(folkplay, Error, PyValueError, "Folkplay refuses something, and says why.");
create_exception!(folkplay, IllegalMoveError, Error, "A move or a position is against the rules.");

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for folkplay_core::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| match error.kind() {
            ErrorKind::Illegal => IllegalMoveError::new_err(error.to_string()),
            _ => Error::new_err(error.to_string()),
        })
    }
}

/// As lists, dictionaries, strings and numbers.
pub fn to_python<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let text = serde_json::to_string(value).map_err(|error| Error::new_err(error.to_string()))?;
    LOADS.import(py, "json", "loads")?.call1((text,))
}

pub fn seed_or_random(seed: Option<u64>) -> PyResult<u64> {
    seed.map_or_else(getrandom::u64, Ok).map_err(|error| PyOSError::new_err(error.to_string()))
}

pub fn time_control(
    time: Option<f64>,
    nodes: Option<u64>,
    depth: Option<u32>,
    threads: usize,
) -> PyResult<TimeControl> {
    const YEAR: f64 = 365.0 * 24.0 * 3600.0;
    if time.is_some_and(|it| !(0.0..=YEAR).contains(&it)) {
        return Err(Error::new_err("time is in seconds, from 0 up to a year"));
    }
    if nodes == Some(0) || depth == Some(0) || !(1..=Limits::MAX_THREADS).contains(&threads) {
        let most = Limits::MAX_THREADS;
        return Err(Error::new_err(format!(
            "nodes and depth are from 1, and threads from 1 to {most}"
        )));
    }
    let time = time.map(Duration::from_secs_f64);
    Ok(TimeControl { time, nodes, depth, helper_threads: threads - 1, ..TimeControl::default() })
}
