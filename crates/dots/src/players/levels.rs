//! `level1` to `level7`: `master`'s search with no network, few playouts, few root moves and a weakened policy.

use folkplay_core::{Analysis, Player, Rng, Task};
use folkplay_nn::layers::softmax;
use folkplay_search::alphabeta;
use folkplay_search::levels::{self, Ladder, cap_nodes, rank, sample_noise};

use super::master::{Master, Root};
use super::textbook::{TextbookPosition, think_with};
use crate::rules::{Dots, Move, Point, View};

/// What a capture adds to a beginner's logit.
const CAPTURE_BONUS: f64 = 8.0;

#[derive(Clone, Copy)]
struct Skill {
    playouts: u64,
    /// How many root moves it searches. With one, the playouts only give the move a value.
    candidates: usize,
    /// From 0 to 1: the weight of the policy network, against that of [`beginner_logit`].
    policy_mix: f64,
    /// The scale of the noise added to each logit.
    noise: f64,
    /// Its budget with more than two seats, where it searches by alpha-beta.
    nodes: u64,
}

const fn skill(playouts: u64, candidates: usize, policy_mix: f64, noise: f64, nodes: u64) -> Skill {
    Skill { playouts, candidates, policy_mix, noise, nodes }
}

const SKILLS: [Skill; levels::COUNT] = [
    skill(48, 1, 0.13, 1.0, 12),
    skill(48, 1, 0.275, 1.0, 100),
    skill(48, 1, 0.43, 1.0, 1_000),
    skill(48, 1, 0.67, 0.95, 5_000),
    skill(48, 2, 0.95, 0.65, 25_000),
    skill(80, 6, 1.0, 0.3, 150_000),
    skill(400, 24, 1.0, 0.0, 1_000_000),
];

pub struct Level {
    skill: Skill,
    is_decided: bool,
}

impl Ladder<Dots> for Level {
    fn at(index: usize) -> Self {
        Self { skill: SKILLS[index], is_decided: false }
    }
}

impl Player<Dots> for Level {
    fn think(&mut self, view: &View, mut task: Task<'_, Move>) -> Analysis<Move> {
        let (game, skill, mut rng) = (&view.game, self.skill, task.rng.fork());
        if game.options.seats > 2 {
            let task = Task { limits: cap_nodes(task.limits, skill.nodes), ..task };
            let position = TextbookPosition::shuffled(game, &mut rng);
            return think_with(game, task, Dots::greedy_move, |task| alphabeta(position, task));
        }
        let task = Task { limits: cap_nodes(task.limits, skill.playouts), ..task };
        // A new one each time keeps no tree, so a level is the same in a match as at a table.
        let mut master = Master::with_playouts();
        let found =
            master.think_among(game, task, |root, moves| skill.shortlist(root, moves, &mut rng));
        self.is_decided = master.offers_to_stop();
        found
    }

    fn offers_to_stop(&self) -> bool {
        self.is_decided
    }
}

impl Skill {
    /// Keeps the best `candidates` moves by the blended logit, which also gives their new priors.
    fn shortlist(&self, root: &Root, moves: &mut Vec<(Point, f32)>, rng: &mut Rng) {
        for (point, score) in &mut *moves {
            let logit = libm::log(f64::from(score.max(f32::MIN_POSITIVE)));
            let blend =
                self.policy_mix * logit + (1.0 - self.policy_mix) * beginner_logit(root, *point);
            *score = (blend + self.noise * sample_noise(rng)) as f32;
        }
        rank(moves, |&(_, score)| score.into());
        moves.truncate(self.candidates);
        let mut priors: Vec<_> = moves.iter().map(|&(_, score)| score).collect();
        softmax(&mut priors);
        moves.iter_mut().zip(priors).for_each(|(mv, prior)| mv.1 = prior);
    }
}

/// A beginner takes what can be taken, and otherwise plays close to the last two dots.
fn beginner_logit(root: &Root, point: Point) -> f64 {
    let pos = &root.position;
    let is_capture = pos.threats(pos.mover).iter().any(|threat| threat.point == point);
    let steps = |dot: &Point| point.x().abs_diff(dot.x()) + point.y().abs_diff(dot.y());
    let dots = pos.recent.iter().filter(|&&dot| !pos.board.cell(dot).is_off_board());
    let distance = dots.map(steps).min().unwrap_or(steps(&pos.board.size().centre()));
    CAPTURE_BONUS * f64::from(u8::from(is_capture)) - 2.0 * libm::log(distance.max(1) as f64)
}

#[cfg(test)]
mod tests {
    use folkplay_core::Limits;

    use super::*;
    use crate::testing::{game, think};

    /// In how many of forty tries a level plays this move.
    fn times(level: usize, picture: &str, mv: &str) -> usize {
        let game = game("rules=classic", picture);
        let answers =
            (0..40).map(|seed| think(&mut Level::at(level - 1), &game, Limits::nodes(100), seed));
        answers.filter(|found| found.best_move().to_string() == mv).count()
    }

    #[test]
    fn a_beginner_takes_dots_but_seldom_saves_its_own() {
        let picture = format!(".XX........ XOO........ .XX........ {}", "........... ".repeat(8));
        let swapped = picture.replace('X', "x").replace('O', "X").replace('x', "O");
        assert!(times(1, &picture, "3,1") > 30);
        assert!(times(1, &swapped, "3,1") < 20);
    }

    #[test]
    fn a_beginner_knows_a_decided_game_and_offers_to_stop() {
        let mut level = Level::at(0);
        let won = game("rules=classic", ".XXX.. XOOOX. XOOOX. .XXX.. XXXXXX OOOOOO");
        assert!(think(&mut level, &won, Limits::nodes(100), 1).best().value > 0.9);
        assert!(level.offers_to_stop());
        let open = game("rules=classic", "...... ...... ..XO.. ..OX.. ...... ......");
        think(&mut level, &open, Limits::nodes(100), 1);
        assert!(!level.offers_to_stop());
    }
}
