//! Trains `master` from nothing by expert iteration (Anthony, Tian and Barber 2017). Each round
//! plays [`selfplay`] games, [`fit`]s the policy network and the playout policy to the visit
//! counts, and then tunes the playout policy by policy gradient, in [`reinforce`].

mod fit;
mod reinforce;
mod sample;
mod selfplay;
#[cfg(test)]
mod tests;

use folkplay_core::{Result, Setting, Spec, Trainer, TrainingContext};
use folkplay_lab::{Batches, FileHeader, rng_for};

use super::boards::BoardOptions;
use crate::players::master::Weights;
use crate::rules::Start;

const ROUNDS: Setting = Setting::open("rounds", "How often to play and fit", &["6"]);
const GAMES: Setting = Setting::open("games", "The games of a round", &["250"]);
const NODES: Setting = Setting::open("nodes", "The playouts a move", &["250"]);

pub const TRAINER: Trainer = Trainer {
    name: "patterns",
    about: "The priors and replies of master, fitted to self-play; use them with master:weights=FILE",
    options: &[ROUNDS, GAMES, NODES],
    runs_in_shards: true,
    run,
};

const HEADER: FileHeader = FileHeader { format: "dots games", version: 1 };
const GAMES_PER_BATCH: u64 = 10;
/// The features of larger games would take gigabytes to fit.
const MAX_SIDE: usize = 20;

fn run(game: &Spec, options: &Spec, context: &dyn TrainingContext) -> Result<()> {
    let rounds: u64 = options.number(&ROUNDS, 1..=1000)?;
    let games: u64 = options.number(&GAMES, 1..=1_000_000)?;
    let nodes: u64 = options.number(&NODES, 10..=60_000)?;
    let seed = context.seed();
    let boards = BoardOptions::read(game, 5..=MAX_SIDE, &[Start::Empty, Start::Cross])?;
    // Runs that differ in more than the number of rounds are stored apart.
    let side = boards.side.map(|side| format!("size-{side}-")).unwrap_or_default();
    let start = boards.start.map(|start| format!("start-{start}-")).unwrap_or_default();
    let folder = format!("dots/patterns-{side}{start}{games}-games-{nodes}-nodes-seed-{seed}");
    let batches = Batches { context, folder: &folder, header: HEADER, size: GAMES_PER_BATCH };

    let mut weights =
        Weights::new(fit::initial_policy(&mut rng_for(seed, &[0])), fit::initial_logits());
    for round in 1..=rounds {
        context.begin(&format!("Round {round} of {rounds}: games"), games);
        let game = |index| {
            selfplay::play(&weights, boards, round, nodes, &mut rng_for(seed, &[round, index]))
                .write()
        };
        if !batches.play(round, games, game)? {
            return Ok(());
        }
        let name = format!("{folder}/round-{round}.bin");
        if let Some(stored) = context.load(&name)?.and_then(|file| Weights::read(&file).ok()) {
            weights = stored;
            continue;
        }
        let mut window = Vec::new();
        for round in round / 2 + 1..=round {
            window.extend(selfplay::SelfPlayGame::read_all(&batches.load(round, games)?));
        }
        let mut rng = rng_for(seed, &[round]);
        let Weights { mut policy, mut logits, .. } = weights;
        let (samples, divergence) = fit::fit_policy(&mut policy, &mut window, &mut rng);
        fit::fit_playouts(&mut logits, &samples);
        weights = reinforce::improve(Weights::new(policy, logits), &window, &mut rng);
        context.save(&name, &weights.write())?;
        context.tell(&format!(
            "Round {round}: {} positions, divergence of the priors {divergence:.3}",
            samples.len()
        ));
    }
    context.save_result("dots/patterns.bin", &weights.write())
}
