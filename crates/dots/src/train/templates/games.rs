//! The games of a round: practice to learn from, and a match that shows the progress.

use folkplay_core::{Analysis, Game, Limits, Rng, Seat, Stopwatch, Task};

use super::learning::Toss;
use crate::opening;
use crate::players::templates::formula::{lead_after, search};
use crate::players::templates::set::{Importance, Match, Set};
use crate::players::textbook::Searched;
use crate::rules::{Dots, FIRST, Move, Point, SECOND};

/// The share of its turns on which the learner experiments.
const CURIOSITY: f64 = 0.5;
/// On those, an importance gains less than this by lot, so that lesser templates get tried.
const EXPLORATION: usize = 40;
/// A capture counts this much less for each ply that it comes after a move.
const DISCOUNT: f64 = 0.97;
/// No capture counts for more dots, since a game is won by one.
const LARGEST_REWARD: i32 = 3;

/// Plays a game against an earlier set. That one never experiments: against an opponent who
/// sometimes plays its second choice, a set learns to make empty threats.
pub fn practise(start: &Dots, set: &Set, earlier: &Set, rng: &mut Rng) -> Vec<Toss> {
    let (mut game, learner) = (opened(start, rng), [FIRST, SECOND][rng.below(2)]);
    let lead = |game: &Dots| game.board.score(learner) - game.board.score(learner.other());
    let mut plies = Vec::new();
    while game.end.is_none() {
        let root = Searched::new(&game);
        let (point, toss) = if game.mover != learner {
            (choose(&root, earlier, rng), None)
        } else if rng.fraction() < CURIOSITY {
            experiment(&root, set, rng)
        } else {
            (choose(&root, set, rng), None)
        };
        let before = lead(&game);
        game.apply(&Move::dot(point));
        plies.push((toss, (lead(&game) - before).clamp(-LARGEST_REWARD, LARGEST_REWARD)));
    }

    let (mut tosses, mut reward) = (Vec::new(), 0.0);
    for (toss, gain) in plies.into_iter().rev() {
        reward = f64::from(gain) + DISCOUNT * reward;
        tosses.extend(toss.map(|[played, passed_over]| Toss { played, passed_over, reward }));
    }
    tosses
}

/// Where the two best moves differ only in importance it tosses a coin, so that the captures that
/// follow are a fair test of the one against the other. Gives their matches, the move's first.
fn experiment(root: &Searched, set: &Set, rng: &mut Rng) -> (Point, Option<[Match; 2]>) {
    let found = think(root, 2, rng, |point, rng| {
        set.importance(root, point, rng) + rng.below(EXPLORATION) as Importance
    });
    match &found.lines[..] {
        [best, next] if lead_after(root, &best.pv) == lead_after(root, &next.pv) => {
            let mut pair = [best.pv[0], next.pv[0]];
            rng.shuffle(&mut pair);
            (pair[0], Some(pair.map(|point| set.find(root, point))))
        }
        _ => (*found.best_move(), None),
    }
}

/// The results for `set` of two games from one opening, one with each colour: from 0 to 2.
pub fn meet(start: &Dots, set: &Set, opponent: &Set, rng: &mut Rng) -> f64 {
    let opening = opened(start, rng);
    let result = |seat: Seat| {
        let mut game = opening.clone();
        loop {
            if let Some(outcome) = game.turn().outcome() {
                return outcome.value_for(game.side(seat));
            }
            let set = if game.mover == seat { set } else { opponent };
            game.apply(&Move::dot(choose(&Searched::new(&game), set, rng)));
        }
    };
    [FIRST, SECOND].map(result).iter().sum()
}

fn opened(start: &Dots, rng: &mut Rng) -> Dots {
    let mut game = start.clone();
    for text in opening::random(&game.spec(), rng) {
        game.apply(&game.read_move(None, &text).expect("an opening is legal"));
    }
    game
}

fn choose(root: &Searched, set: &Set, rng: &mut Rng) -> Point {
    *think(root, 1, rng, |point, rng| set.importance(root, point, rng)).best_move()
}

fn think(
    root: &Searched,
    lines: usize,
    rng: &mut Rng,
    importance: impl Fn(Point, &mut Rng) -> Importance,
) -> Analysis<Point> {
    let (limits, watch) = (Limits { lines, ..Limits::default() }, Stopwatch::start());
    search(root, Task::new(limits, &watch, rng.fork()), importance)
}
