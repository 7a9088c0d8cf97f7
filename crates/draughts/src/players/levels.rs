//! `level1` to `level7`: from counting the pieces after one move, up to `master`'s search.

use folkplay_core::{Analysis, Limits, Line, Player, Rng, Task};
use folkplay_search::levels::{self, Ladder, add_noise, cap_depth, cap_nodes};
use folkplay_search::score::win_chance;

use super::evaluation::SCALE;
use super::master::Master;
use super::textbook::Evaluation::{self, Material, Patterns};
use super::textbook::{Search, Textbook};
use crate::Draughts;
use crate::rules::{Move, Notated, Position, View, with_variant};
use crate::tablebase::Tablebases;

#[derive(Clone, Copy)]
pub enum Level {
    Shallow(Shallow),
    /// `master`'s search, with or without the built-in endgame tablebases.
    Engine {
        nodes: u64,
        has_tablebases: bool,
    },
}

/// Weighs every move by the textbook search.
#[derive(Clone, Copy)]
pub struct Shallow {
    nodes: u64,
    plies: u32,
    evaluation: Evaluation,
    /// The standard deviation of the noise on a move's logit. A man is about 1.25.
    noise: f64,
    /// The chance that it does not see what an enemy piece could capture.
    oversight: f64,
}

const fn shallow(
    nodes: u64,
    plies: u32,
    evaluation: Evaluation,
    noise: f64,
    oversight: f64,
) -> Level {
    Level::Shallow(Shallow { nodes, plies, evaluation, noise, oversight })
}

const LEVELS: [Level; levels::COUNT] = [
    shallow(200, 1, Material, 0.22, 0.09),
    shallow(400, 2, Material, 0.2, 0.045),
    shallow(800, 2, Patterns, 0.29, 0.02),
    shallow(3_000, 3, Patterns, 0.2, 0.005),
    Level::Engine { nodes: 700, has_tablebases: false },
    Level::Engine { nodes: 3_500, has_tablebases: false },
    Level::Engine { nodes: 40_000, has_tablebases: true },
];

impl Ladder<Draughts> for Level {
    fn at(index: usize) -> Self {
        LEVELS[index]
    }
}

impl Player<Draughts> for Level {
    fn think(&mut self, view: &View, task: Task<'_, Notated>) -> Analysis<Notated> {
        let game = &view.game;
        match *self {
            Self::Shallow(shallow) => {
                let found = shallow.think(game, Task::new(task.limits, task.watch, task.rng));
                found.map_lines(|line| game.notate(line))
            }
            Self::Engine { nodes, has_tablebases } => {
                let built_in = has_tablebases.then(|| Tablebases::built_in(game.variant));
                let tablebases = built_in.unwrap_or_else(Tablebases::none);
                let task = Task { limits: cap_nodes(task.limits, nodes), ..task };
                Master::with_patterns_alone(game.variant, tablebases).think(view, task)
            }
        }
    }
}

impl Shallow {
    fn think(&self, game: &Draughts, mut task: Task<'_, Move>) -> Analysis<Move> {
        let (wanted, mut rng) = (task.limits.lines.max(1), task.rng.fork());
        let limits = cap_depth(cap_nodes(task.limits, self.nodes), self.plies);
        let task = Task { limits: Limits { lines: usize::MAX, ..limits }, ..task };
        let search = Textbook { search: Search::AlphaBeta, evaluation: self.evaluation };
        let mut found = search.analyse(game, task);

        let seed = rng.bits();
        for line in found.lines.iter_mut().filter(|line| line.value < 1.0) {
            let after = game.position.after(line.pv[0]);
            if after.legal(game.variant).iter().all(|&it| self.overlooks(&after, it, seed)) {
                let lead = with_variant!(game.variant, V => -self.evaluation.of::<V>(&after));
                *line = Line::estimated(vec![line.pv[0]], win_chance(lead, SCALE));
            }
        }
        add_noise(&mut found.lines, self.noise, &mut rng);
        found.lines.truncate(wanted);
        found
    }

    /// Whether this reply is a capture that goes unseen. A piece is watched or not for the whole
    /// of one `seed`, and captures backwards or by a king are missed twice as often.
    fn overlooks(&self, position: &Position, reply: Move, seed: u64) -> bool {
        let is_forward =
            (reply.to.index() > reply.from.index()) == (position.mover.forward()[0] > 0);
        let is_plain = is_forward && position.kings & reply.from.bit() == 0;
        let attention = Rng::new(seed ^ reply.from.index() as u64).fraction();
        reply.is_capture() && attention < self.oversight * if is_plain { 1.0 } else { 2.0 }
    }
}

#[cfg(test)]
mod tests {
    use folkplay_core::{Game, Stopwatch};

    use super::*;

    /// What a level finds with each of a hundred seeds.
    fn answers(level: usize, position: &str) -> Vec<Analysis<Notated>> {
        let spec = "draughts:variant=brazilian".parse().unwrap();
        let (view, watch) =
            (Draughts::start(&spec, Some(position)).unwrap().view(None), Stopwatch::start());
        let task = |seed| Task::new(Limits::nodes(2_000), &watch, Rng::new(seed));
        (0..100).map(|seed| Level::at(level - 1).think(&view, task(seed))).collect()
    }

    fn times(level: usize, position: &str, mv: &str) -> usize {
        answers(level, position).iter().filter(|it| it.best_move().to_string() == mv).count()
    }

    #[test]
    fn every_level_takes_a_win_in_one() {
        for level in 1..=levels::COUNT {
            assert_eq!(times(level, "W:W11,12,29,30:B4", "12-8"), 100, "level{level}");
        }
    }

    #[test]
    fn only_a_beginner_steps_into_a_capture_and_more_often_a_backward_one() {
        let (forward, backward) = ("W:W22:B1,2,15", "W:W16:B1,2,15");
        let [plain, hidden] = [times(1, forward, "22-18"), times(1, backward, "16-11")];
        assert!(0 < plain && plain < hidden, "{plain} and {hidden}");
        assert_eq!(times(5, forward, "22-18") + times(5, backward, "16-11"), 0);
    }

    #[test]
    fn only_the_last_level_knows_the_endings() {
        let is_proven = |level| answers(level, "W:WK29:BK1")[0].best().proof.is_some();
        assert_eq!([is_proven(6), is_proven(7)], [false, true]);
    }
}
