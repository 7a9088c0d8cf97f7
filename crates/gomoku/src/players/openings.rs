//! The openings: laying stones that leave neither colour better, picking the better colour, and
//! renju's offers. Each is valued by a search that plays on with no more choices.

use folkplay_core::{Analysis, Limits, Line, Rng, Task};

use super::PointSearch;
use crate::rules::{Cell, Duty, Gomoku, Move, Point, Stage, Stone, Stones, equivalent_points};

/// Successive halving: how many points each round tries.
const ROUNDS: [usize; 4] = [32, 12, 5, 2];

/// The move for a stage that is not settled.
pub fn think(
    search: &mut dyn PointSearch,
    game: &Gomoku,
    mut task: Task<'_, Point>,
) -> Analysis<Move> {
    let (stones, stage, wanted) = (game.stones(), game.stage(), task.limits.lines.max(1));
    let place = |&point: &Point| Move::Place(point);
    // A stone that the same seat follows with another may be any.
    let is_followed = match stage {
        Stage::Laying { left, .. } => left > 1,
        Stage::Renju { duties: [(_, Duty::Lay(reach)), (_, next), ..], .. } => {
            *reach == 0 || matches!(next, Duty::Lay(_))
        }
        _ => false,
    };
    let mut found = match (stage, stage.duty()) {
        _ if is_followed => {
            let lines = vec![Line::estimated(vec![place(&nearby(game, 2, &mut task.rng)[0])], 0.5)];
            Analysis { lines, depth: 0, nodes: 0 }
        }
        (Stage::Laying { .. }, _) | (_, Some(Duty::Lay(_))) => {
            let points = nearby(game, 4, &mut task.rng);
            best_after(search, stones, points, |reply| reply.min(1.0 - reply), task).map(place)
        }
        (_, Some(Duty::Keep)) => {
            best_after(search, stones, legal_points(game), |reply| reply, task).map(place)
        }
        (_, Some(Duty::Offer)) => offer(search, game, task).map(|&point| Move::Offer(point)),
        (_, Some(Duty::Name)) => name(search, stones, task),
        (_, Some(Duty::SwapOrTen)) => swap_or_ten(search, stones, task),
        _ => choose(search, stones, stage.offers().max(1).into(), task),
    };
    found.lines.sort_by(|a, b| b.value.total_cmp(&a.value));
    found.lines.truncate(wanted);
    found
}

fn legal_points(game: &Gomoku) -> Vec<Point> {
    let point = |mv| if let Move::Place(it) | Move::Offer(it) = mv { Some(it) } else { None };
    game.legal().into_iter().filter_map(point).collect()
}

/// The legal points within so many cells of a stone, in random order. Never empty.
fn nearby(game: &Gomoku, cells: usize, rng: &mut Rng) -> Vec<Point> {
    let board = game.stones().board();
    let stones: Vec<_> = board.stones().map(|(point, _)| point).collect();
    // Away from the middle, Black's lead is small enough to be evened out.
    let is_fit = |point: &Point| match stones[..] {
        [] => (1..=4).contains(&board.size().depth(*point)),
        _ => stones.iter().any(|&stone| point.distance(stone) <= cells),
    };
    let (fit, others): (Vec<_>, _) = legal_points(game).into_iter().partition(is_fit);
    let mut points = if fit.is_empty() { others } else { fit };
    rng.shuffle(&mut points);
    points
}

/// The best of these points, by what each is `worth` for the value of the best reply to it.
fn best_after(
    search: &mut dyn PointSearch,
    game: &Stones,
    points: Vec<Point>,
    worth: fn(f64) -> f64,
    mut task: Task<'_, Point>,
) -> Analysis<Point> {
    let (limits, time) = (task.limits, task.limits.time_limit());
    let lines = points.into_iter().map(|point| Line::estimated(vec![point], 0.0)).collect();
    let mut found = Analysis { lines, depth: 0, nodes: 0 };
    for (round, count) in ROUNDS.into_iter().enumerate() {
        found.lines.truncate(count);
        let count = found.lines.len();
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
            line.value = worth(reply.best().value);
            (found.depth, found.nodes) = (reply.depth, found.nodes + reply.nodes);
        }
        found.lines.sort_by(|a, b| b.value.total_cmp(&a.value));
    }
    found
}

/// The mover's best moves, no two of which are the same offer. It may find fewer than `count`.
fn best_offers(
    search: &mut dyn PointSearch,
    game: &Stones,
    count: usize,
    task: Task<'_, Point>,
) -> Analysis<Point> {
    let is_repeat =
        |&point: &Point| equivalent_points(game.board(), point).iter().any(|&it| it < point);
    let repeats: Vec<_> =
        game.board().points_with(Cell::Empty).filter(|it| count > 1 && is_repeat(it)).collect();
    search.think(game, &repeats, Task { limits: Limits { lines: count, ..task.limits }, ..task })
}

/// White keeps the worst of Black's offers.
fn worst(offers: &Analysis<Point>, count: usize) -> &Line<Point> {
    &offers.lines[count.min(offers.lines.len()) - 1]
}

fn with_lines(
    found: &Analysis<Point>,
    lines: impl IntoIterator<Item = Line<Move>>,
) -> Analysis<Move> {
    Analysis { lines: lines.into_iter().collect(), depth: found.depth, nodes: found.nodes }
}

/// Takes the better colour. Adding two stones could at best leave a level game, so it never does.
fn choose(
    search: &mut dyn PointSearch,
    game: &Stones,
    offers: usize,
    task: Task<'_, Point>,
) -> Analysis<Move> {
    let found = best_offers(search, game, offers, task);
    let value = worst(&found, offers).value;
    let line = |stone| {
        Line::estimated(
            vec![Move::Take(stone)],
            if stone == game.to_move() { value } else { 1.0 - value },
        )
    };
    with_lines(&found, Stone::BOTH.map(line))
}

/// The other seat may swap, so the best number leaves the most level game.
fn name(search: &mut dyn PointSearch, game: &Stones, task: Task<'_, Point>) -> Analysis<Move> {
    let found = best_offers(search, game, 8, task);
    let line = |count: u8| {
        let value = worst(&found, count.into()).value;
        Line::estimated(vec![Move::Name(count)], value.min(1.0 - value))
    };
    with_lines(&found, (1..=8).map(line))
}

/// Whoever lays the fifth stone must then let the other swap, and can at best make the game level.
fn swap_or_ten(
    search: &mut dyn PointSearch,
    game: &Stones,
    task: Task<'_, Point>,
) -> Analysis<Move> {
    let found = best_offers(search, game, 10, task);
    let level = found.lines.iter().map(|it| it.value.min(1.0 - it.value)).fold(0.0, f64::max);
    let values = [
        (Move::Take(Stone::White), 1.0 - found.best().value.min(0.5)),
        (Move::Take(Stone::Black), level),
        (Move::Name(10), worst(&found, 10).value),
    ];
    with_lines(&found, values.map(|(mv, value)| Line::estimated(vec![mv], value)))
}

/// The best fifth move that is not yet on offer.
fn offer(
    search: &mut dyn PointSearch,
    game: &Gomoku,
    mut task: Task<'_, Point>,
) -> Analysis<Point> {
    let (legal, spare) = (legal_points(game), nearby(game, 2, &mut task.rng)[0]);
    let count = game.offered().len() + usize::from(game.stage().offers());
    let mut found = best_offers(search, game.stones(), count, task);
    let value = worst(&found, count).value;
    found.lines.retain(|line| legal.contains(&line.pv[0]));
    found.lines.extend(found.lines.is_empty().then(|| Line::estimated(vec![spare], value)));
    for line in &mut found.lines {
        // The game goes on from the offer that White keeps.
        *line = Line::estimated(vec![line.pv[0]], value);
    }
    found
}
