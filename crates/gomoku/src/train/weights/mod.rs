//! Fits `master`'s evaluation and order of moves to its own games, round after round.

mod adam;
mod fit;
mod sample;
mod selfplay;

use std::sync::Arc;

use folkplay_core::{Error, Result, Rng, Setting, Spec, Trainer, TrainingContext};
use folkplay_lab::{Batches, FileHeader, rng_for};

use self::fit::Fitter;
use self::selfplay::GameRecord;
use crate::Gomoku;
use crate::players::master::weights::Weights;
use crate::rules::{Rule, Stones};

const ROUNDS: Setting = Setting::open("rounds", "How often to play and fit", &["24"]);
const GAMES: Setting = Setting::open("games", "The games in a round", &["1500"]);
const NODES: Setting = Setting::open("nodes", "The search for each move", &["1000"]);
const FROM: Setting = Setting::one_of(
    "from",
    "Start from nothing, or from the built-in weights of a rule",
    &["nothing", "freestyle", "standard", "caro", "caro-exact", "renju"],
);

pub const TRAINER: Trainer = Trainer {
    name: "weights",
    about: "Master's evaluation and order of moves; use them with master:weights=FILE",
    options: &[ROUNDS, GAMES, NODES, FROM],
    runs_in_shards: true,
    run,
};

const GAMES_HEADER: FileHeader = FileHeader { format: "gomoku self-play", version: 1 };
/// A round learns from so many games for each that it plays.
const REUSE: usize = 3;
/// The passes over the later half of the games that end a run.
const LAST_PASSES: usize = 2;
const LEARNING_RATE: f32 = 0.003;

fn run(game: &Spec, options: &Spec, context: &dyn TrainingContext) -> Result<()> {
    let rounds: u64 = options.number(&ROUNDS, 1..=10_000)?;
    let games: u64 = options.number(&GAMES, 1..=1_000_000)?;
    let nodes: u64 = options.number(&NODES, 100..=10_000_000)?;
    let (from, seed): (String, _) = (options.choice(&FROM)?, context.seed());
    let start = Gomoku::start(game, None)?.stones().clone();
    let (rules, size) = (start.rules(), start.board().size());
    let folder = format!(
        "gomoku/weights-{}-{}-size-{size}-from-{from}-{games}x{nodes}-seed-{seed}",
        rules.rule,
        rules.number()
    );
    let batches = Batches { context, folder: &folder, header: GAMES_HEADER, size: 50 };

    let mut weights = match from.parse::<Rule>() {
        Ok(rule) => Arc::unwrap_or_clone(Weights::built_in(rule)),
        Err(_) => fit::initial_weights(&mut rng_for(seed, &[0])),
    };
    weights.0.resize(1 + usize::from(rules.rule == Rule::Renju), weights.0[0].clone());
    let mut played: Vec<GameRecord> = Vec::new();
    context.begin("Self-play", rounds * games);
    for round in 1..=rounds {
        let players = Arc::new(weights);
        let play =
            |index| selfplay::play(&start, &players, nodes, &mut rng_for(seed, &[round, index]));
        if !batches.play(round, games, play)? {
            return Ok(());
        }
        let new = selfplay::read(&start, &batches.load(round, games)?);
        let illegal = || Error::syntax(format!("the games in {folder} are not legal"));
        played.extend(new.ok_or_else(illegal)?);

        // Each round goes on from the last one's file, so a resumed run gives the same bytes.
        let name = format!("{folder}/round-{round}.bin");
        weights = match context.load(&name)?.and_then(|file| Weights::read(&file, rules.rule).ok())
        {
            Some(stored) => stored,
            None => {
                let (count, rng) = (REUSE * games as usize, &mut rng_for(seed, &[round]));
                let (file, losses) = fit(&players, &start, &played, count, rng);
                context.save(&name, &file)?;
                context.tell(&format!("Round {round}: {losses}"));
                Weights::read(&file, rules.rule)?
            }
        };
    }
    let count = LAST_PASSES * played.len().div_ceil(2);
    let (file, losses) = fit(&weights, &start, &played, count, &mut rng_for(seed, &[rounds + 1]));
    context.tell(&format!("Last fit: {losses}"));
    // The same weights in an earlier format are this run's result already.
    let name = super::file_name(game, "weights");
    let is_same =
        |old: &Vec<u8>| Weights::read(old, rules.rule).is_ok_and(|it| it.write(rules.rule) == file);
    let old = context.load(&name)?.filter(is_same);
    context.save_result(&name, &old.unwrap_or(file))
}

/// Learns from `count` games of the later half, and says how well it predicted them.
fn fit(
    weights: &Weights,
    start: &Stones,
    played: &[GameRecord],
    count: usize,
    rng: &mut Rng,
) -> (Vec<u8>, String) {
    /// The positions of so many games are shuffled together.
    const GAMES_AT_ONCE: usize = 400;
    const BATCH_SIZE: usize = 256;
    let recent: Vec<_> = played[played.len() / 2..].iter().collect();
    let mut games = Vec::new();
    while games.len() < count {
        let mut pass = recent.clone();
        rng.shuffle(&mut pass);
        games.extend(pass.into_iter().take(count - games.len()));
    }

    let (mut fitter, chunks) = (Fitter::new(weights), count.div_ceil(GAMES_AT_ONCE));
    for (done, games) in games.chunks(GAMES_AT_ONCE).enumerate() {
        let mut samples: Vec<_> = games.iter().flat_map(|game| sample::all(start, game)).collect();
        rng.shuffle(&mut samples);
        for (step, batch) in samples.chunks(BATCH_SIZE).enumerate() {
            let part = (step * BATCH_SIZE) as f32 / samples.len() as f32;
            fitter.learn(batch, LEARNING_RATE * (1.0 - (done as f32 + part) / chunks as f32));
        }
    }
    (fitter.weights().write(start.rules().rule), fitter.losses.to_string())
}
