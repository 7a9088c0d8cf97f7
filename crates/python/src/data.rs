//! A data set's searched positions, replayed into arrays that Python owns.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Mutex;
use std::vec::IntoIter;

use folkplay_catalog::{Game, GameKind};
use folkplay_core::{
    Error, Outcome, Progress, Result, SelfPlayGame, SelfPlayPly, Side, StoredMove,
};
use folkplay_training::{Chunk, DataSet};
use numpy::PyReadwriteArrayDyn;
use pyo3::prelude::*;

use crate::convert::OrRaise;

#[pyclass]
pub struct DataReader {
    #[pyo3(get)]
    game: String,
    #[pyo3(get)]
    positions: u64,
    #[pyo3(get)]
    warnings: Vec<String>,
    kind: GameKind,
    chunks: IntoIter<Chunk>,
    games: IntoIter<SelfPlayGame>,
    /// The game that is being replayed, and how many have been.
    replay: Option<Replay>,
    begun: i64,
}

struct Replay {
    game: Game,
    plies: IntoIter<SelfPlayPly>,
    outcome: Outcome,
}

#[derive(Default)]
struct Warnings(Mutex<Vec<String>>);

impl Progress for Warnings {
    fn begin(&self, _: &str, _: u64) {}

    fn advance(&self, _: u64) {}

    fn tell(&self, text: &str) {
        self.0
            .lock()
            .into_iter()
            .for_each(|mut all| all.push(text.trim_start_matches("warning: ").into()));
    }
}

type Array<'py, T> = PyReadwriteArrayDyn<'py, T>;
/// As the fields of `Data`.
type Arrays<'py> = (
    Array<'py, f32>,
    Array<'py, bool>,
    Array<'py, f32>,
    Array<'py, f32>,
    Array<'py, f32>,
    Array<'py, i64>,
    Array<'py, i64>,
    Array<'py, i64>,
);

impl DataReader {
    fn open(folders: &[PathBuf], wanted: Option<&str>) -> Result<Self> {
        let warnings = Warnings::default();
        let mut data = DataSet::open(folders, &warnings)?;
        let found: BTreeSet<_> = data.0.iter().map(|chunk| chunk.game().to_string()).collect();
        let game = wanted
            .map(|it| it.parse().map(|kind: GameKind| kind.spec().to_string()))
            .transpose()?;
        let game = match game.or(found.first().filter(|_| found.len() == 1).cloned()) {
            Some(game) if found.contains(&game) => game,
            _ if found.is_empty() => return Err(Error::usage("there is no data set there")),
            _ => {
                return Err(Error::usage(format!(
                    "name one game that the data set has: {}",
                    Vec::from_iter(found).join("; ")
                )));
            }
        };
        data.0.retain(|chunk| chunk.game().to_string() == game);
        let (kind, positions, warnings) =
            (game.parse()?, data.positions(), warnings.0.into_inner().unwrap_or_default());
        Ok(Self {
            game,
            positions,
            warnings,
            kind,
            chunks: data.0.into_iter(),
            games: IntoIter::default(),
            replay: None,
            begun: 0,
        })
    }

    /// Shows `visit` the next position that was searched, with its ply. False if none is left.
    fn next(
        &mut self,
        visit: impl FnOnce(&Replay, &SelfPlayPly, i64) -> Option<()>,
    ) -> Result<bool> {
        loop {
            if let Some(replay) = &mut self.replay
                && let Some(ply) = replay.plies.next()
            {
                if ply.search.is_some() {
                    visit(replay, &ply, self.begun - 1)
                        .ok_or_else(|| Error::syntax("a game has a search that cannot be"))?;
                    return replay.game.play_stored(&ply.mv).map(|()| true);
                }
                replay.game.play_stored(&ply.mv)?;
            } else if let Some(SelfPlayGame { position, plies, winner, .. }) = self.games.next() {
                let won =
                    winner.checked_sub(1).map(|side| Outcome::Won(Side::from_index(side.into())));
                let (game, outcome) =
                    (self.kind.start(position.as_deref())?, won.unwrap_or(Outcome::Drawn));
                (self.replay, self.begun) =
                    (Some(Replay { game, plies: plies.into_iter(), outcome }), self.begun + 1);
            } else if let Some(chunk) = self.chunks.next() {
                self.games = chunk.read()?.into_iter();
            } else {
                return Ok(false);
            }
        }
    }
}

#[pymethods]
impl DataReader {
    #[new]
    fn new(py: Python<'_>, folders: Vec<PathBuf>, game: Option<&str>) -> PyResult<Self> {
        py.detach(|| Self::open(&folders, game)).or_raise()
    }

    /// Writes the next positions into arrays of zeros.
    fn fill(&mut self, py: Python<'_>, mut arrays: Arrays<'_>) -> PyResult<()> {
        let (observations, masks, policies, values, results, actions, seats, games) = &mut arrays;
        let (observations, masks, policies) =
            (observations.as_slice_mut()?, masks.as_slice_mut()?, policies.as_slice_mut()?);
        let (values, results) = (values.as_slice_mut()?, results.as_slice_mut()?);
        let (actions, seats, games) =
            (actions.as_slice_mut()?, seats.as_slice_mut()?, games.as_slice_mut()?);
        let count = values.len();
        let fill = |row: usize| {
            self.next(|Replay { game, outcome, .. }, ply, number| {
                let (seat, size, width) =
                    (game.turn().first()?, observations.len() / count, masks.len() / count);
                (game.observation_shape().iter().product::<usize>() == size).then_some(())?;
                game.observe(Some(seat), &mut observations[row * size..][..size]);
                game.mask(seat, &mut masks[row * width..][..width]);
                for (action, share) in ply.policy() {
                    *policies[row * width..][..width].get_mut(action as usize)? += share;
                }
                let action = match &ply.mv {
                    StoredMove::Action(action) => Some(*action),
                    StoredMove::Text(text) => game.action_of(seat, text),
                };
                (values[row], results[row]) =
                    (ply.value()?, outcome.value_for(game.side(seat)) as f32);
                (actions[row], seats[row], games[row]) =
                    (action.map_or(-1, i64::from), seat.number().into(), number);
                Some(())
            })?
            .then_some(())
            .ok_or_else(|| Error::syntax("the data set has fewer positions than it says"))
        };
        py.detach(|| (0..count).try_for_each(fill)).or_raise()
    }
}
