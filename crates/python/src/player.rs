//! `Player`.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread::ThreadId;
use std::time::{Duration, Instant};

use folkplay_catalog::{self as catalog, GameKind};
use folkplay_core::{Analysis, Limits, Rng, Seat, Spec, Task, Watch};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyType};
use serde_json::json;

use crate::convert::{OrRaise, seed_or_random, time_control, to_python};
use crate::game::Game;

/// One of Folkplay's players, such as `Player("master")` or `Player("alphabeta:near=2")`.
///
/// It sees only what its seat does. `time` is in seconds, and with no limit it takes one.
#[pyclass(module = "folkplay", frozen)]
pub struct Player {
    pub spec: String,
    seed: Option<u64>,
    state: Mutex<State>,
}

struct State {
    rng: Rng,
    /// The player that was made for the last game's options.
    made: Option<(Spec, catalog::Player)>,
}

/// A clock that Ctrl-C stops.
struct SignalWatch {
    started: Instant,
    caller: ThreadId,
    /// Looking takes the interpreter's lock, so it is done once in a tenth of a second.
    periods: AtomicU64,
    raised: OnceLock<PyErr>,
}

impl Watch for SignalWatch {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn stopped(&self) -> bool {
        // Only the thread that called is Python's.
        let periods = (self.elapsed().as_millis() / 100) as u64;
        if std::thread::current().id() == self.caller
            && self.periods.swap(periods, Relaxed) < periods
            && let Err(error) = Python::attach(|py| py.check_signals())
        {
            let _ = self.raised.set(error);
        }
        self.raised.get().is_some()
    }
}

/// Not on import, since the command may name another.
pub fn use_data_folder() {
    folkplay::usual_data_folder().into_iter().for_each(catalog::use_data_folder);
}

impl Player {
    /// Asks the player about a seat's view, outside the interpreter's lock.
    fn ask<T: Send>(
        &self,
        game: &Bound<'_, Game>,
        seat: Option<i64>,
        question: impl FnOnce(
            &mut catalog::Player,
            &catalog::View,
            &dyn Watch,
            Rng,
        ) -> folkplay_core::Result<T>
        + Send,
    ) -> PyResult<T> {
        let (kind, view) = {
            let game = game.try_borrow()?;
            let seat: Seat = game.mover(seat)?;
            (game.game.kind().clone(), game.game.view(Some(seat)))
        };
        game.py().detach(|| {
            let State { rng, made } =
                &mut *self.state.lock().unwrap_or_else(PoisonError::into_inner);
            let (_, player) = match made {
                Some(made) if made.0 == *kind.stated() => made,
                _ => made.insert((kind.stated().clone(), kind.player(&self.spec).or_raise()?)),
            };
            let (started, caller) = (Instant::now(), std::thread::current().id());
            let watch = SignalWatch { started, caller, periods: 0.into(), raised: OnceLock::new() };
            let answer = question(player, &view, &watch, rng.fork());
            watch.raised.into_inner().map_or_else(|| answer.or_raise(), Err)
        })
    }

    fn think(
        &self,
        game: &Bound<'_, Game>,
        seat: Option<i64>,
        limits: Limits,
    ) -> PyResult<Analysis<String>> {
        self.ask(game, seat, |player, view, watch, rng| {
            player.think(view, Task::new(limits, watch, rng))
        })
    }
}

#[pymethods]
impl Player {
    #[new]
    #[pyo3(signature = (player, seed=None))]
    fn new(player: String, seed: Option<u64>) -> PyResult<Self> {
        use_data_folder();
        let name = player.parse::<Spec>().or_raise()?.name().to_string();
        let mut names: Vec<_> =
            GameKind::all().iter().flat_map(GameKind::players).map(|it| it.name).collect();
        if !names.contains(&name.as_str()) {
            names.sort_unstable();
            names.dedup();
            return Err(folkplay_core::Error::unknown("player", &name, names)).or_raise();
        }
        let state = Mutex::new(State { rng: Rng::new(seed_or_random(seed)?), made: None });
        Ok(Self { spec: player, seed, state })
    }

    /// The move that it would play. The game stays as it is.
    #[pyo3(signature = (game, seat=None, *, time=None, nodes=None, depth=None, threads=1))]
    fn choose(
        &self,
        game: &Bound<'_, Game>,
        seat: Option<i64>,
        time: Option<f64>,
        nodes: Option<u64>,
        depth: Option<u32>,
        threads: usize,
    ) -> PyResult<String> {
        let limits = time_control(time, nodes, depth, threads)?.limits();
        Ok(self.think(game, seat, limits)?.best_move().clone())
    }

    /// Its best lines, each with the `move`, the mover's expected result as `value`, the `pv`, and
    /// `proven` if that result is certain.
    #[pyo3(signature = (game, seat=None, *, lines=1, time=None, nodes=None, depth=None, threads=1))]
    #[allow(clippy::too_many_arguments)]
    fn analyze<'py>(
        &self,
        game: &Bound<'py, Game>,
        seat: Option<i64>,
        lines: usize,
        time: Option<f64>,
        nodes: Option<u64>,
        depth: Option<u32>,
        threads: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        let limits = time_control(time, nodes, depth, threads)?.limits().for_analysis(lines.max(1));
        let lines = self.think(game, seat, limits)?.lines.into_iter().map(|line| {
            json!({ "move": line.pv[0], "value": line.value, "pv": line.pv, "proven": line.proof.map(|it| it.verdict) })
        });
        to_python(game.py(), &lines.collect::<Vec<_>>())
    }

    /// The chance that it plays each move, if it can tell.
    #[pyo3(signature = (game, seat=None, *, time=None, nodes=None))]
    fn policy<'py>(
        &self,
        game: &Bound<'py, Game>,
        seat: Option<i64>,
        time: Option<f64>,
        nodes: Option<u64>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let limits = time_control(time, nodes, None, 1)?.limits();
        self.ask(game, seat, |player, view, watch, _| player.policy(view, &limits, watch))?
            .into_py_dict(game.py())
    }

    fn __repr__(&self) -> String {
        format!("Player({:?})", self.spec)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, Option<u64>)) {
        (py.get_type::<Self>(), (self.spec.clone(), self.seed))
    }
}
