//! Matches and exploitability, for built-in players, programs and functions alike.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use folkplay_arena::{
    Conditions, Entrant, Exploit, Openings, Plan, Source, SubmissionOptions, Tally, TimeControl,
};
use folkplay_catalog::GameKind;
use pyo3::prelude::*;

use crate::bot::{Function, Raised};
use crate::convert::{Error, OrRaise, time_control, to_python};
use crate::player::{Player, use_data_folder};

/// A player's spec, a `Player`, or a function.
fn entrant(
    player: &Bound<'_, PyAny>,
    kind: &GameKind,
    limits: TimeControl,
    raised: &Raised,
) -> PyResult<Entrant> {
    use_data_folder();
    if let Ok(player) = player.cast::<Player>() {
        return Ok(Entrant::new(&player.get().spec, limits));
    }
    if let Ok(spec) = player.extract::<&str>() {
        let options = SubmissionOptions { kind, protocol: "json", is_sandboxed: true };
        return Entrant::new(spec, limits).with_named_submission(options).or_raise();
    }
    let name = player.getattr("__name__").or_else(|_| player.get_type().getattr("__name__"))?;
    let mut entrant = Entrant::new(name.extract()?, limits);
    entrant.source = Source::Function(Arc::new(Mutex::new(Function::new(player, raised)?)));
    Ok(entrant)
}

/// As the command's defaults.
fn conditions(raised: &Raised, margin: Duration) -> Conditions {
    let (startup, hang_after) = (Duration::from_secs(10), Duration::from_secs(60));
    Conditions {
        margin,
        startup,
        hang_after,
        stop: Arc::clone(&raised.stop),
        ..Conditions::default()
    }
}

/// Works on another thread, while this one looks out for Ctrl-C.
fn interruptibly<T: Send>(
    py: Python<'_>,
    raised: &Raised,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    let result = py.detach(|| {
        std::thread::scope(|scope| {
            let (running, ended) = channel::<()>();
            let worker = scope.spawn(move || (work(), drop(running)).0);
            while ended.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
                let _ = raised.keep(Python::attach(|py| py.check_signals()));
            }
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    });
    raised.check(py).map(|()| result)
}

type Limits = (Option<f64>, Option<u64>, Option<u32>);

#[pyfunction]
#[allow(clippy::too_many_arguments)]
pub fn play_match<'py>(
    py: Python<'py>,
    game: &str,
    position: Option<&str>,
    players: Vec<Bound<'py, PyAny>>,
    games: u32,
    limits: Limits,
    margin: f64,
    seed: Option<u64>,
    concurrency: usize,
) -> PyResult<Bound<'py, PyAny>> {
    let (raised, limits) = (Raised::default(), time_control(limits.0, limits.1, limits.2, 1)?);
    let start = game.parse().and_then(|kind: GameKind| kind.start(position)).or_raise()?;
    let entrants = players
        .iter()
        .map(|it| entrant(it, start.kind(), limits, &raised))
        .collect::<PyResult<_>>()?;
    let openings = if position.is_some() { Openings::None } else { Openings::Generated };
    let plan = Plan::new(start, entrants, false, games, openings, seed).or_raise()?;
    let conditions =
        conditions(&raised, time_control(Some(margin), None, None, 1)?.time.unwrap_or_default());
    let mut tally = Tally::new(&plan.header(None));
    interruptibly(py, &raised, || {
        folkplay_arena::run(&plan, &conditions, concurrency, &mut tally, None, &|_, _| {})
    })??;
    to_python(py, &tally.summary())
}

#[pyfunction]
pub fn exploit<'py>(
    game: &str,
    position: Option<&str>,
    player: &Bound<'py, PyAny>,
    vira: Option<&str>,
    limits: Limits,
) -> PyResult<Bound<'py, PyAny>> {
    let (raised, limits) = (Raised::default(), time_control(limits.0, limits.1, limits.2, 1)?);
    let game = &game.parse().and_then(|kind: GameKind| kind.start(position)).or_raise()?;
    let (entrant, cases) =
        (&entrant(player, game.kind(), limits, &raised)?, &game.cases(vira).or_raise()?);
    // Threads would only wait for the interpreter.
    let threads = usize::from(matches!(entrant.source, Source::Function(_)));
    let conditions = &conditions(&raised, Duration::ZERO);
    let exploit = Exploit { game, entrant, cases, conditions, progress: &|_, _, _| {} };
    // A thread that stays attached keeps its Python state, which is slow to make for each call.
    let attached = |thread: rayon::ThreadBuilder| Python::attach(|py| py.detach(|| thread.run()));
    let run = || {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        pool.build_scoped(attached, |pool| exploit.run_in(pool))
    };
    let found = interruptibly(player.py(), &raised, run)?;
    to_python(player.py(), &found.map_err(|it| Error::new_err(it.to_string()))?.or_raise()?)
}
