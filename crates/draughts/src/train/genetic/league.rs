//! Fitness, from the results of games and nothing else.

use std::cmp::Reverse;

use folkplay_core::{Game, Limits, Rng, Stopwatch, Task, TrainingContext};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::players::genetic::Genome;
use crate::players::textbook::{Evaluation, Search, Textbook};
use crate::rules::Colour;
use crate::{Draughts, opening};

pub const BASELINE_GAMES: usize = 96;
/// Two for a win and one for a draw, in each of two games.
const POINTS_PER_PAIR: u32 = 4;
/// After so many plies a game is a draw. Without draw rules, kings can wander for far longer.
const LONGEST_GAME: usize = 400;

#[derive(Serialize, Deserialize)]
pub struct Individual {
    pub genome: Genome,
    /// Its score against its own generation, in thousandths.
    pub fitness: u32,
}

pub struct League<'a> {
    pub start: Draughts,
    pub depth: u32,
    pub context: &'a dyn TrainingContext,
}

impl League<'_> {
    /// Has each play so many games against rivals drawn by lot. The fittest come first.
    pub fn rank(&self, genomes: &[Genome], games: usize, rng: &mut Rng) -> Vec<Individual> {
        let mut order: Vec<usize> = (0..genomes.len()).collect();
        let mut pairs: Vec<[usize; 2]> = Vec::new();
        for _ in 0..games / 2 {
            rng.shuffle(&mut order);
            pairs.extend(order.as_chunks().0);
        }
        let meetings = pairs.iter().map(|pair| pair.map(|it| Evaluation::Evolved(genomes[it])));
        let mut points = vec![0; genomes.len()];
        for (&[one, other], won) in pairs.iter().zip(self.hold(meetings, rng)) {
            points[one] += won;
            points[other] += POINTS_PER_PAIR - won;
        }
        let individual = |(&genome, points)| Individual { genome, fitness: score(points, games) };
        let mut ranked: Vec<_> = genomes.iter().zip(points).map(individual).collect();
        ranked.sort_by_key(|individual| Reverse(individual.fitness));
        ranked
    }

    /// Their joint score, in thousandths, against an opponent that never changes.
    pub fn against_material(&self, genomes: &[Genome], rng: &mut Rng) -> u32 {
        let turns = genomes.iter().cycle().take(BASELINE_GAMES / 2);
        let meetings = turns.map(|&genome| [Evaluation::Evolved(genome), Evaluation::Material]);
        score(self.hold(meetings, rng).iter().sum(), BASELINE_GAMES)
    }

    /// The first player's points from each meeting. Each gets its own generator before any starts,
    /// so the threads change nothing.
    fn hold(&self, meetings: impl Iterator<Item = [Evaluation; 2]>, rng: &mut Rng) -> Vec<u32> {
        let meetings: Vec<_> = meetings.map(|players| (players, rng.fork())).collect();
        let meet = |([one, other], mut rng): ([Evaluation; 2], Rng)| {
            let game = self.opened(&mut rng);
            let first = self.play(game.clone(), [one, other], &mut rng);
            let second = 2 - self.play(game, [other, one], &mut rng);
            self.context.advance(2);
            first + second
        };
        meetings.into_par_iter().map(meet).collect()
    }

    fn opened(&self, rng: &mut Rng) -> Draughts {
        let mut game = self.start.clone();
        for text in opening::random(&game.spec(), rng) {
            game.play(game.read_move(None, &text).expect("an opening is legal").mv);
        }
        game
    }

    /// White's points from one game.
    fn play(&self, mut game: Draughts, by_colour: [Evaluation; 2], rng: &mut Rng) -> u32 {
        let players =
            by_colour.map(|evaluation| Textbook { search: Search::AlphaBeta, evaluation });
        let (limits, watch) =
            (Limits { depth: Some(self.depth), ..Limits::default() }, Stopwatch::start());
        for _ in 0..LONGEST_GAME {
            if let Some(outcome) = game.outcome() {
                return (2.0 * outcome.value_for(game.side_of(Colour::White))) as u32;
            }
            let task = Task::new(limits, &watch, rng.fork());
            game.play(*players[game.position.mover as usize].analyse(&game, task).best_move());
        }
        1
    }
}

fn score(points: u32, games: usize) -> u32 {
    1000 * points / (2 * games as u32)
}
