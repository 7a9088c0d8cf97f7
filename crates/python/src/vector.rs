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
    is_reset: bool,
}

struct Slot {
    game: Game,
    dealer: Rng,
    seat: Seat,
}

type Array<'py, T> = PyReadwriteArrayDyn<'py, T>;
/// As the fields of `Step`. The masks come with nothing marked.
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
        ended
    }
}

/// Plays an action in each game, or in none. The error is the first game whose action is not legal.
fn play(slots: &mut [Slot], actions: &[i64]) -> Result<(), usize> {
    let play = |(slot, &action): (&mut Slot, &i64)| {
        Action::try_from(action).is_ok_and(|action| slot.game.play_action(slot.seat, action))
    };
    let all = slots.par_iter_mut().zip(actions).with_min_len(GAMES_PER_TASK);
    let played: Vec<bool> = all.map(play).collect();
    let Some(refused) = played.iter().position(|&it| !it) else { return Ok(()) };
    for (slot, _) in slots.iter_mut().zip(played).filter(|&(_, was_played)| was_played) {
        slot.game.rewind(slot.game.plies() - 1);
    }
    Err(refused)
}

impl Games {
    /// Changes the games, and unless that fails, writes down what each one's next mover sees.
    fn write(
        &mut self,
        py: Python<'_>,
        mut arrays: Arrays<'_>,
        change: impl FnOnce(&mut [Slot]) -> PyResult<()> + Send,
    ) -> PyResult<()> {
        let (Self { slots, pool, .. }, (observations, masks, seats, rewards, done)) =
            (self, &mut arrays);
        let count = slots.len();
        let rows = (
            rows(observations, count)?,
            rows(masks, count)?,
            rows(seats, count)?,
            rows(rewards, count)?,
            rows(done, count)?,
        );
        let write = || {
            change(slots)?;
            let all = slots.par_iter_mut().zip(rows).with_min_len(GAMES_PER_TASK);
            all.for_each(|(slot, (observation, mask, seat, rewards, done))| {
                let ended = slot.advance();
                observation.fill(0.0);
                slot.game.observe(Some(slot.seat), observation);
                slot.game.mask(slot.seat, mask);
                (seat[0], done[0]) = (slot.seat.number().into(), ended.is_some());
                for (seat, reward) in Seat::all(rewards.len()).zip(rewards) {
                    *reward = ended
                        .map_or(0.0, |it| 2.0 * it.value_for(slot.game.side(seat)) as f32 - 1.0);
                }
            });
            Ok(())
        };
        py.detach(|| pool.install(write))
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
        let slot = |_| Slot { game: game.clone(), dealer: Rng::new(0), seat: Seat::from_index(0) };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        Ok(Self {
            slots: (0..count).map(slot).collect(),
            pool: pool.map_err(|it| Error::new_err(it.to_string()))?,
            is_reset: false,
        })
    }

    fn reset(&mut self, py: Python<'_>, seed: u64, arrays: Arrays<'_>) -> PyResult<()> {
        self.is_reset = true;
        self.write(py, arrays, |slots| {
            for (slot, index) in slots.iter_mut().zip(0..) {
                slot.game.rewind(0);
                slot.dealer = rng_for(seed, &[index]);
            }
            Ok(())
        })
    }

    fn step(
        &mut self,
        py: Python<'_>,
        actions: PyReadonlyArray1<'_, i64>,
        arrays: Arrays<'_>,
    ) -> PyResult<()> {
        if !self.is_reset {
            return Err(IllegalMoveError::new_err("call reset first"));
        }
        let actions = actions.as_slice()?.to_vec();
        self.write(py, arrays, |slots| {
            play(slots, &actions).map_err(|index| {
                let why = not_legal(&slots[index].game, slots[index].seat, actions[index]);
                IllegalMoveError::new_err(format!("game {index}: {why}"))
            })
        })
    }
}
