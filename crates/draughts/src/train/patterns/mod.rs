//! Trains `master`'s evaluation from nothing: each round plays games with the weights so far, and
//! fits new ones to the latest games.

mod fit;
mod selfplay;

use folkplay_core::{Error, Result, Setting, Spec, Trainer, TrainingContext};
use folkplay_lab::{Batches, FileHeader, rng_for};

use self::fit::fit;
use self::selfplay::Sample;
use crate::Draughts;
use crate::players::patterns::{Weights, feature_count};
use crate::rules::{Fixed, with_variant};

const ROUNDS: Setting = Setting::open("rounds", "How often to play and fit", &["8"]);
const GAMES: Setting =
    Setting::open("games", "Round 1's games; round N has N times as many", &["2000"]);
const NODES: Setting = Setting::open("nodes", "About how many nodes a move", &["1000"]);

pub const TRAINER: Trainer = Trainer {
    name: "patterns",
    about: "The evaluation of master, fitted to self-play; use it with master:weights=FILE",
    options: &[ROUNDS, GAMES, NODES],
    runs_in_shards: true,
    run: |game, options, context| {
        let Draughts { variant, draws, .. } = Draughts::start(game, None)?;
        if draws != variant.own_draws() {
            return Err(Error::usage("patterns are trained under the variant's own draw rules"));
        }
        with_variant!(variant, V => run::<V>(options, context))
    },
};

const HEADER: FileHeader = FileHeader { format: "draughts samples", version: 1 };
const GAMES_A_BATCH: u64 = 500;

fn run<V: Fixed>(options: &Spec, context: &dyn TrainingContext) -> Result<()> {
    let rounds: u64 = options.number(&ROUNDS, 1..=1000)?;
    let games: u64 = options.number(&GAMES, 1..=1_000_000)?;
    let nodes: u64 = options.number(&NODES, 10..=1_000_000)?;
    let (variant, seed) = (V::VARIANT, context.seed());
    let folder = format!("draughts/{variant}/patterns-{games}-games-{nodes}-nodes-seed-{seed}");
    let batches = Batches { context, folder: &folder, header: HEADER, size: GAMES_A_BATCH };

    let mut weights = Weights(vec![[0; 2]; feature_count(variant)]);
    for round in 1..=rounds {
        context.begin(&format!("Round {round} of {rounds}: games"), round * games);
        let game = |index| {
            let samples = selfplay::play::<V>(&weights, nodes, &mut rng_for(seed, &[round, index]));
            samples.into_iter().flat_map(|it| it.write::<V>()).collect()
        };
        if !batches.play(round, round * games, game)? {
            return Ok(());
        }

        let name = format!("{folder}/round-{round}.bin");
        let stored = context.load(&name)?.and_then(|file| Weights::read(&file).ok());
        if let Some((_, stored)) = stored.filter(|(fitted, _)| *fitted == variant) {
            weights = stored;
            continue;
        }
        // The first rounds were played too badly to keep.
        let mut samples = Vec::new();
        for round in round / 2 + 1..=round {
            let bytes = batches.load(round, round * games)?;
            samples.extend(bytes.as_chunks().0.iter().map(Sample::read::<V>));
        }
        let error;
        (weights, error) = fit::<V>(&mut samples, &mut rng_for(seed, &[round]));
        context.save(&name, &weights.write(variant))?;
        let count = samples.len();
        context.tell(&format!("Round {round}: {count} positions, mean squared error {error:.5}"));
    }
    context.save_result(&format!("draughts/{variant}-patterns.bin"), &weights.write(variant))
}
