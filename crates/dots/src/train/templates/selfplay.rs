//! Self-play: the training games of a round, and the test games that measure its progress.

use folkplay_core::{Analysis, Game, Limits, Rng, Seat, Stopwatch, Task};

use super::fit::Sample;
use crate::opening;
use crate::players::templates::formula::{lead_after, search};
use crate::players::templates::set::{Importance, Set, TemplateMatch};
use crate::players::textbook::TextbookPosition;
use crate::rules::{Dots, FIRST, Move, Point, SECOND};

/// ε-exploration: the share of its turns on which the learner explores.
const EPSILON: f64 = 0.5;
/// When exploring, each importance gets noise below this, so that lesser templates get tried.
const IMPORTANCE_NOISE: usize = 40;
/// The discount of a reward, for each ply.
const DISCOUNT: f64 = 0.97;
/// Rewards are clipped to this many dots, since a lead of one wins.
const MAX_REWARD: i32 = 3;

/// Plays a game against an earlier set, which never explores: against an opponent that sometimes
/// plays its second choice, a set learns to make empty threats.
pub fn training_game(start: &Dots, set: &Set, earlier: &Set, rng: &mut Rng) -> Vec<Sample> {
    let (mut game, learner) = (random_opening(start, rng), [FIRST, SECOND][rng.below(2)]);
    let lead = |game: &Dots| game.board.lead_of(learner);
    let mut plies = Vec::new();
    while game.end.is_none() {
        let root = TextbookPosition::new(&game);
        let (point, sample) = if game.mover != learner {
            (choose(&root, earlier, rng), None)
        } else if rng.fraction() < EPSILON {
            explore(&root, set, rng)
        } else {
            (choose(&root, set, rng), None)
        };
        let before = lead(&game);
        game.apply(&Move::dot(point));
        plies.push((sample, (lead(&game) - before).clamp(-MAX_REWARD, MAX_REWARD)));
    }

    let (mut samples, mut reward) = (Vec::new(), 0.0);
    for (sample, gain) in plies.into_iter().rev() {
        reward = f64::from(gain) + DISCOUNT * reward;
        samples.extend(sample.map(|[played, rejected]| Sample { played, rejected, reward }));
    }
    samples
}

/// If the two best moves differ only in importance, picks one at random, so that the rewards that
/// follow are an unbiased comparison. Returns the move, and the matches of it and of the other.
fn explore(
    root: &TextbookPosition,
    set: &Set,
    rng: &mut Rng,
) -> (Point, Option<[TemplateMatch; 2]>) {
    let found = think(root, 2, rng, |point, rng| {
        set.importance(root, point, rng) + rng.below(IMPORTANCE_NOISE) as Importance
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
pub fn play_pair(start: &Dots, set: &Set, opponent: &Set, rng: &mut Rng) -> f64 {
    let opening = random_opening(start, rng);
    let result = |seat: Seat| {
        let mut game = opening.clone();
        loop {
            if let Some(outcome) = game.turn().outcome() {
                return outcome.value_for(game.side(seat));
            }
            let set = if game.mover == seat { set } else { opponent };
            game.apply(&Move::dot(choose(&TextbookPosition::new(&game), set, rng)));
        }
    };
    [FIRST, SECOND].map(result).iter().sum()
}

fn random_opening(start: &Dots, rng: &mut Rng) -> Dots {
    let mut game = start.clone();
    for text in opening::random(&game.spec(), rng) {
        game.apply(&game.read_move(None, &text).expect("an opening is legal"));
    }
    game
}

fn choose(root: &TextbookPosition, set: &Set, rng: &mut Rng) -> Point {
    *think(root, 1, rng, |point, rng| set.importance(root, point, rng)).best_move()
}

fn think(
    root: &TextbookPosition,
    lines: usize,
    rng: &mut Rng,
    importance: impl Fn(Point, &mut Rng) -> Importance,
) -> Analysis<Point> {
    let (limits, watch) = (Limits { lines, ..Limits::default() }, Stopwatch::start());
    search(root, Task::new(limits, &watch, rng.fork()), importance)
}
