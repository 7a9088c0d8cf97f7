//! The games of a `VectorEnv`. They are stepped on a pool of threads, into arrays that Python owns.

use folkplay_catalog::{Game, GameKind};
use folkplay_core::{Action, Outcome, Rng, Seat, Turn};
use folkplay_lab::rng_for;
use numpy::{Element, PyReadonlyArray1, PyReadwriteArrayDyn};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::convert::{Error, IllegalMoveError, OrRaise};
use crate::game::not_legal;

/// Fewer games than this are not worth another thread.
const GAMES_PER_TASK: usize = 32;

#[pyclass]
pub struct Games {
    slots: Vec<Slot>,
    /// Its own, since a global one would hang in a forked process.
    pool: rayon::ThreadPool,
}

struct Slot {
    game: Game,
    dealer: Rng,
    seat: Seat,
    /// Kept, so that a step can be refused before any game has moved.
    mask: Vec<bool>,
}

type Array<'py, T> = PyReadwriteArrayDyn<'py, T>;
/// As the fields of `Step`.
type Arrays<'py> =
    (Array<'py, f32>, Array<'py, bool>, Array<'py, i64>, Array<'py, f32>, Array<'py, bool>);

/// An array's rows, one for each game.
fn rows<'a, T: Element + Send>(
    array: &'a mut Array<'_, T>,
    games: usize,
) -> PyResult<rayon::slice::ChunksExactMut<'a, T>> {
    let all = array.as_slice_mut()?;
    let length = all.len() / games;
    Ok(all.par_chunks_exact_mut(length))
}

impl Slot {
    /// Deals until a seat is to move. If the game is over, it starts another, and gives the outcome.
    fn advance(&mut self) -> Option<Outcome> {
        let mut ended = None;
        self.seat = loop {
            match self.game.turn() {
                Turn::Seats(due) => break due[0],
                Turn::Deal => _ = self.game.deal(&mut self.dealer),
                Turn::Over(outcome) => {
                    ended = Some(outcome);
                    self.game.rewind(0);
                }
            }
        };
        self.mask.fill(false);
        self.game.mask(self.seat, &mut self.mask);
        ended
    }
}

impl Games {
    /// Changes each game, and writes down what its next mover sees.
    fn write(
        &mut self,
        py: Python<'_>,
        mut arrays: Arrays<'_>,
        change: impl Fn(usize, &mut Slot) + Sync,
    ) -> PyResult<()> {
        let (Self { slots, pool }, (observations, masks, seats, rewards, done)) =
            (self, &mut arrays);
        let count = slots.len();
        let all = (
            slots,
            rows(observations, count)?,
            rows(masks, count)?,
            rows(seats, count)?,
            rows(rewards, count)?,
            rows(done, count)?,
        );
        let write = || {
            let all = all.into_par_iter().enumerate().with_min_len(GAMES_PER_TASK);
            all.for_each(|(index, (slot, observation, mask, seat, rewards, done))| {
                change(index, slot);
                let ended = slot.advance();
                observation.fill(0.0);
                slot.game.observe(Some(slot.seat), observation);
                mask.copy_from_slice(&slot.mask);
                (seat[0], done[0]) = (slot.seat.number().into(), ended.is_some());
                for (seat, reward) in Seat::all(rewards.len()).zip(rewards) {
                    *reward = ended
                        .map_or(0.0, |it| 2.0 * it.value_for(slot.game.side(seat)) as f32 - 1.0);
                }
            });
        };
        py.detach(|| pool.install(write));
        Ok(())
    }
}

#[pymethods]
impl Games {
    #[new]
    fn new(game: &str, position: Option<&str>, count: usize, threads: usize) -> PyResult<Self> {
        let game = game.parse().and_then(|kind: GameKind| kind.start(position)).or_raise()?;
        if game.turn().outcome().is_some() {
            return Err(IllegalMoveError::new_err("the game is already over in that position"));
        }
        let (seat, mask) = (Seat::from_index(0), vec![false; game.action_count()]);
        let slot = |_| Slot { game: game.clone(), dealer: Rng::new(0), seat, mask: mask.clone() };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        Ok(Self {
            slots: (0..count).map(slot).collect(),
            pool: pool.map_err(|it| Error::new_err(it.to_string()))?,
        })
    }

    fn reset(&mut self, py: Python<'_>, seed: u64, arrays: Arrays<'_>) -> PyResult<()> {
        self.write(py, arrays, |index, slot| {
            slot.game.rewind(0);
            slot.dealer = rng_for(seed, &[index as u64]);
        })
    }

    fn step(
        &mut self,
        py: Python<'_>,
        actions: PyReadonlyArray1<'_, i64>,
        arrays: Arrays<'_>,
    ) -> PyResult<()> {
        let actions = actions.as_slice()?.to_vec();
        for (index, (slot, &action)) in self.slots.iter().zip(&actions).enumerate() {
            if slot.mask.get(action as usize) != Some(&true) {
                let why = if slot.mask.contains(&true) {
                    not_legal(&slot.game, slot.seat, action)
                } else {
                    "call reset first".into()
                };
                return Err(IllegalMoveError::new_err(format!("game {index}: {why}")));
            }
        }
        self.write(py, arrays, |index, slot| {
            _ = slot.game.play_action(slot.seat, actions[index] as Action)
        })
    }
}
