//! Swap2: laying stones that leave neither colour better, and picking the better colour.

use folkplay_core::{Analysis, Limits, Line, Rng, Task};

use super::PointSearch;
use crate::rules::{Cell, Move, Point, Stone, Stones};

/// Successive halving: how many points each round tries for the last stone.
const ROUNDS: [usize; 4] = [32, 12, 5, 2];

/// The empty points within so many cells of a stone, in random order.
fn nearby(game: &Stones, cells: usize, rng: &mut Rng) -> Vec<Point> {
    let stones: Vec<_> = game.board().stones().map(|(point, _)| point).collect();
    // Away from the middle, Black's lead is small enough to be evened out.
    let is_fit = |point: &Point| match stones[..] {
        [] => (1..=4).contains(&game.board().size().depth(*point)),
        _ => stones.iter().any(|&stone| point.distance(stone) <= cells),
    };
    let mut points: Vec<_> = game.board().points_with(Cell::Empty).filter(is_fit).collect();
    rng.shuffle(&mut points);
    points
}

/// Any stone but the last, which is the one that evens the game.
pub fn random_stone(game: &Stones, rng: &mut Rng) -> Analysis<Point> {
    let lines = vec![Line::estimated(vec![nearby(game, 2, rng)[0]], 0.5)];
    Analysis { lines, depth: 0, nodes: 0 }
}

/// The last stone before the other seat chooses.
pub fn balancing_stone(
    search: &mut dyn PointSearch,
    game: &Stones,
    mut task: Task<'_, Point>,
) -> Analysis<Point> {
    let (limits, time) = (task.limits, task.limits.time_limit());
    let untried = |point| Line::estimated(vec![point], 0.0);
    let lines = nearby(game, 4, &mut task.rng).into_iter().map(untried).collect();
    let mut found = Analysis { lines, depth: 0, nodes: 0 };
    for (round, count) in ROUNDS.into_iter().enumerate() {
        found.lines.truncate(count);
        for (index, line) in found.lines.iter_mut().enumerate() {
            let shares = (count * ROUNDS.len()) as u32;
            let time = time.map(|time| time / shares * (round * count + index + 1) as u32);
            let is_late = time.is_some_and(|time| task.watch.elapsed() >= time);
            if task.watch.stopped() || is_late {
                continue;
            }
            let nodes = limits.nodes.map(|nodes| (nodes / u64::from(shares)).max(1));
            let limits = Limits { time, clock: None, nodes, lines: 1, ..limits };
            let mut after = game.clone();
            after.place(line.pv[0]);
            let reply = search.think(&after, &[], Task::new(limits, task.watch, task.rng.fork()));
            line.value = reply.best().value.min(1.0 - reply.best().value);
            (found.depth, found.nodes) = (reply.depth, found.nodes + reply.nodes);
        }
        found.lines.sort_by(|a, b| b.value.total_cmp(&a.value));
    }
    found.lines.truncate(limits.lines.max(1));
    found
}

/// Takes the better colour. Adding two stones could at best leave a level game, so it never does.
pub fn choose(
    search: &mut dyn PointSearch,
    game: &Stones,
    task: Task<'_, Point>,
) -> Analysis<Move> {
    let wanted = task.limits.lines.max(1);
    let found =
        search.think(game, &[], Task { limits: Limits { lines: 1, ..task.limits }, ..task });
    let line = |stone: Stone| {
        let stones = found.best().pv.iter().map(|&point| Move::Place(point));
        let value = found.best().value;
        let value = if stone == game.to_move() { value } else { 1.0 - value };
        Line::estimated([Move::Take(stone)].into_iter().chain(stones).collect(), value)
    };
    let mut lines = Vec::from(Stone::BOTH.map(line));
    lines.sort_by(|a, b| b.value.total_cmp(&a.value));
    lines.truncate(wanted);
    Analysis { lines, depth: found.depth, nodes: found.nodes }
}
