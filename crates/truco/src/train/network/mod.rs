//! The `instinct` trainer: trains the policy network from random weights, by self-play.
//!
//! It is policy gradient (Williams, 1992) with entropy regularisation, which is annealed. Without
//! the entropy bonus, the rates of bluffing and calling would cycle and never settle.

mod fit;
mod selfplay;
#[cfg(test)]
mod tests;

use folkplay_core::{Result, Setting, Spec, Trainer, TrainingContext};
use folkplay_lab::rng_for;

use self::fit::Adam;
use self::selfplay::Variants;
use crate::players::inference::network::Weights;
use crate::rules::Rules;

const ROUNDS: Setting = Setting::open("rounds", "How often to play and save", &["80"]);
const STEPS: Setting = Setting::open("steps", "The batches of 128 hands in a round", &["500"]);

pub const TRAINER: Trainer = Trainer {
    name: "instinct",
    about: "The network with which master infers and plays, for every table of this many seats",
    options: &[ROUNDS, STEPS],
    runs_in_shards: false,
    run,
};

const BATCH_SIZE: u64 = 128;
/// Each of these falls from its first value to its last.
const LEARNING_RATE: [f64; 2] = [0.002, 0.00004];
const ENTROPY_BONUS: [f64; 2] = [0.02, 0.004];

fn run(game: &Spec, options: &Spec, context: &dyn TrainingContext) -> Result<()> {
    let rounds: u64 = options.number(&ROUNDS, 1..=100_000)?;
    let steps: u64 = options.number(&STEPS, 1..=100_000)?;
    let (seats, seed) = (Rules::from_spec(game)?.seats(), context.seed());
    let variants = Variants::new(seats)?;
    let folder = format!("truco/instinct-{seats}-seats-{rounds}x{steps}-seed-{seed}");

    // Every round starts from the last one's file, so a resumed run gives the same bytes.
    let mut file = fit::initial_weights(seats, &mut rng_for(seed, &[0])).write();
    context.begin("Self-play", rounds);
    for round in 1..=rounds {
        let name = format!("{folder}/round-{round}.bin");
        match context.load(&name)?.filter(|stored| Weights::read(seats, stored).is_ok()) {
            Some(stored) => file = stored,
            None => {
                let mut optimizer = Adam::new(Weights::read(seats, &file)?, seats);
                let mut rng = rng_for(seed, &[round]);
                let progress = (round - 1) as f64 / (rounds - 1).max(1) as f64;
                let rate = LEARNING_RATE[0] + (LEARNING_RATE[1] - LEARNING_RATE[0]) * progress;
                let bonus =
                    ENTROPY_BONUS[0] * libm::pow(ENTROPY_BONUS[1] / ENTROPY_BONUS[0], progress);
                for _ in 0..steps {
                    for _ in 0..BATCH_SIZE {
                        variants.play_hand(&mut optimizer, bonus as f32, &mut rng);
                    }
                    optimizer.step(rate as f32);
                }
                file = optimizer.weights.write();
                context.save(&name, &file)?;
            }
        }
        context.advance(1);
    }
    context.save_result(&format!("truco/instinct-{seats}.bin"), &file)
}
