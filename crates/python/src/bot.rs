//! A Python function as a player.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use folkplay_catalog::{self as catalog, Bot, Choice, answer_json};
use folkplay_core::{GameResult, Rng, Seat};
use pyo3::prelude::*;
use pyo3::types::{PyMapping, PyString};

use crate::convert::{Error, IllegalMoveError, seed_or_random};
use crate::game::{Game, not_legal};

/// A request for one move. Its `game` holds only what the `seat` has seen. `time` is in seconds,
/// and the `seed` follows from the match's if that has one.
#[pyclass(module = "folkplay", frozen, get_all)]
pub struct Request {
    game: Py<Game>,
    seat: u8,
    legal: Vec<String>,
    time: Option<f64>,
    nodes: Option<u64>,
    depth: Option<u32>,
    seed: u64,
}

/// The first exception of a call's functions, or Ctrl-C. It stops the call, which then raises it.
#[derive(Clone, Default)]
pub struct Raised {
    error: Arc<OnceLock<PyErr>>,
    pub stop: Arc<AtomicBool>,
}

impl Raised {
    pub fn keep<T>(&self, result: PyResult<T>) -> folkplay_core::Result<T> {
        result.map_err(|error| {
            let _ = self.error.set(error);
            self.stop.store(true, Relaxed);
            folkplay_core::Error::unavailable("it raised an exception")
        })
    }

    pub fn check(&self, py: Python<'_>) -> PyResult<()> {
        self.error.get().map_or(Ok(()), |error| Err(error.clone_ref(py)))
    }
}

pub struct Function {
    function: Py<PyAny>,
    game_over: Option<Py<PyAny>>,
    raised: Raised,
}

impl Function {
    pub fn new(function: &Bound<'_, PyAny>, raised: &Raised) -> PyResult<Self> {
        if !function.is_callable() {
            return Err(Error::new_err(format!(
                "{} is neither a player's name nor a function",
                function.repr()?
            )));
        }
        let game_over = function.getattr_opt("game_over")?.map(Bound::unbind);
        Ok(Self { function: function.clone().unbind(), game_over, raised: raised.clone() })
    }

    fn call(&self, py: Python<'_>, request: catalog::Request) -> PyResult<Choice> {
        let catalog::Request { game, seat, limits, mut rng } = request;
        let request = Request {
            game: Py::new(py, Game::of(game.clone(), rng.bits()))?,
            seat: seat.number(),
            legal: game.view(Some(seat)).legal(),
            time: limits.move_time().map(|it| it.as_secs_f64()),
            nodes: limits.nodes,
            depth: limits.depth,
            // NumPy's old generator takes no more.
            seed: rng.bits() >> 32,
        };
        let read = |mv: &Bound<'_, PyAny>| {
            if let Ok(text) = mv.cast::<PyString>() {
                return Ok(text.to_string());
            }
            let why = || {
                Error::new_err(format!(
                    "a player must return a move, an action or a dict of their chances, not {mv:?}"
                ))
            };
            let action: i64 = mv.extract().map_err(|_| why())?;
            let text = action.try_into().ok().and_then(|it| game.move_of(seat, it));
            text.ok_or_else(|| IllegalMoveError::new_err(not_legal(&game, seat, action)))
        };
        let answer = self.function.bind(py).call1((request,))?;
        let Ok(policy) = answer.cast::<PyMapping>() else { return read(&answer).map(Choice::Move) };
        let mut chances = Vec::new();
        for item in policy.items()? {
            let (mv, chance): (Bound<'_, PyAny>, f64) = item.extract()?;
            if chance != 0.0 {
                chances.push((read(&mv)?, chance));
            }
        }
        Ok(Choice::Policy(chances))
    }
}

impl Bot for Function {
    fn choose(&mut self, request: catalog::Request) -> folkplay_core::Result<Choice> {
        self.raised.keep(Python::attach(|py| self.call(py, request)))
    }

    fn wants_results(&self) -> bool {
        self.game_over.is_some()
    }

    fn game_over(
        &mut self,
        game: catalog::Game,
        seat: Seat,
        _: GameResult,
    ) -> folkplay_core::Result<()> {
        let Some(method) = &self.game_over else { return Ok(()) };
        self.raised.keep(Python::attach(|py| {
            method.call1(py, (Game::of(game, 0), seat.number())).map(drop)
        }))
    }
}

/// The reply to a line of the json protocol.
#[pyfunction]
pub fn answer(function: &Bound<'_, PyAny>, line: &str) -> PyResult<String> {
    let (raised, mut rng) = (Raised::default(), Rng::new(seed_or_random(None)?));
    let reply = answer_json(line, &mut rng, &mut Function::new(function, &raised)?);
    raised.check(function.py()).map(|()| reply)
}
