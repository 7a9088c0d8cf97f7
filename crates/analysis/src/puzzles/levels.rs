//! What the levels do for puzzles: they make the mistakes, and show how hard each is to punish.

use folkplay_catalog::{Game, GameKind};
use folkplay_core::{Limits, Result, Rng};

use super::think;

const LEVELS: usize = 7;
const TRIES: usize = 3;
/// The rating of a puzzle that every level solves, and what each level that fails adds to it.
const EASIEST: f64 = 600.0;
const STEP: f64 = 250.0;
/// For each move after the first, since a person must see further than a level does.
const LENGTH: f64 = 40.0;
/// Few games on a large board have anything left to find by then.
const MAX_PLIES: usize = 200;

/// A level keeps to its own nodes.
fn unlimited() -> Limits {
    Limits::nodes(u32::MAX.into())
}

/// A game between two of the middle levels, from a random opening.
pub fn game_between_levels(kind: &GameKind, rng: &mut Rng) -> Result<Game> {
    let mut game = kind.start(None)?;
    let opening = kind.info().random_opening.map(|propose| propose(&game.spec(), rng));
    opening.iter().flatten().try_for_each(|mv| game.play(mv))?;
    let level = |_| kind.player(&format!("level{}", 2 + rng.below(4)));
    let mut players = (0..game.seats()).map(level).collect::<Result<Vec<_>>>()?;
    while game.turn().outcome().is_none() && game.plies() < MAX_PLIES {
        let Some(seat) = game.turn().first() else {
            game.deal(rng);
            continue;
        };
        let found = think(&mut players[seat.index()], &game, unlimited(), rng)?;
        game.play(found.best_move())?;
    }
    Ok(game)
}

/// `None` if the first level always solves it, so that it is no puzzle.
pub fn rating(game: &Game, solution: &[String], rng: &mut Rng) -> Result<Option<u32>> {
    let mut failures = 0;
    for level in 1..=LEVELS {
        for _ in 0..TRIES {
            failures += usize::from(!solves(game, level, solution, rng)?);
        }
        if failures == 0 {
            return Ok(None);
        }
    }
    let rating =
        EASIEST + STEP * failures as f64 / TRIES as f64 + LENGTH * (solution.len() / 2) as f64;
    Ok(Some(rating.round() as u32))
}

fn solves(game: &Game, level: usize, solution: &[String], rng: &mut Rng) -> Result<bool> {
    let (mut player, mut game) = (game.kind().player(&format!("level{level}"))?, game.clone());
    for pair in solution.chunks(2) {
        if *think(&mut player, &game, unlimited(), rng)?.best_move() != pair[0] {
            return Ok(false);
        }
        pair.iter().try_for_each(|mv| game.play(mv))?;
    }
    Ok(true)
}
