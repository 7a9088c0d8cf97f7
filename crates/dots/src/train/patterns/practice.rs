//! Sharpens the playouts by letting them play themselves. A search often has no need of a reply that
//! a playout cannot do without, so imitating the search leaves them too careless.

use folkplay_core::Rng;
use rayon::prelude::*;

use super::selfplay::Played;
use crate::players::master::playout::{Choice, Playout};
use crate::players::master::replies::{SLOTS, anywhere_slots};
use crate::players::master::{Root, Weights, reward};
use crate::rules::{FIRST, Move};

const STEPS: usize = 6;
/// A step is so many pieces of work, of so many positions, with so many playouts from each.
const PIECES: usize = 8;
const POSITIONS: usize = 250;
const PLAYOUTS: usize = 24;
/// How far a logit moves for a gain of 1 in reward.
const SHARPNESS: f32 = 12.0;
/// Keeps a rarely seen class where it is.
const DOUBT: f32 = 300.0;

/// Of one slot: how its being taken varied with the reward, and how much it varied at all.
#[derive(Clone, Copy, Default)]
struct Evidence {
    covariance: f32,
    variance: f32,
}

/// Moves each logit away from the imitated one by what its moves gain over the others.
pub fn practise(imitated: Weights, games: &[Played], rng: &mut Rng) -> Weights {
    let (start, mut weights) = (imitated.logits.clone(), imitated);
    for step in 0..STEPS {
        let rngs: Vec<Rng> = (0..PIECES).map(|_| rng.fork()).collect();
        let pieces: Vec<_> = rngs.into_par_iter().map(|rng| gather(&weights, games, rng)).collect();
        let mut logits = weights.logits;
        for (slot, logit) in logits.iter_mut().enumerate() {
            let sum = |part: fn(Evidence) -> f32| {
                pieces.iter().map(|piece| part(piece[slot])).sum::<f32>()
            };
            let gain = sum(|it| it.covariance) / (sum(|it| it.variance) + DOUBT);
            *logit += (start[slot] + SHARPNESS * gain - *logit) / (2.0 + step as f32 / 2.0);
            if anywhere_slots().contains(&slot) {
                // A move that is always taken would teach nothing more.
                *logit = logit.min(-0.05);
            }
        }
        weights = Weights::new(weights.priors, logits);
    }
    weights
}

fn gather(weights: &Weights, games: &[Played], mut rng: Rng) -> Vec<Evidence> {
    let mut evidence = vec![Evidence::default(); weights.logits.len()];
    let (mut playout, mut choices) = (Playout::default(), Vec::<Choice>::new());
    for _ in 0..POSITIONS {
        let Some((played, mut game)) = rng.pick(games).and_then(|it| Some((it, it.start()?)))
        else {
            continue;
        };
        let plies = rng.below(played.searches.len());
        played.searches[..plies].iter().for_each(|visits| game.apply(&Move::dot(visits[0].0)));
        let root = Root::new(&game);
        let (mut field, mut usual) = (root.field.clone(), root.field.board.lead() as f32);
        for count in 1..=PLAYOUTS {
            field.clone_from(&root.field);
            let margin = playout.run(&mut field, &root, weights, &mut rng, |it| choices.push(it));
            let surprise = reward(margin - usual);
            usual += (margin - usual) / (count + 1) as f32;
            for Choice { seat, class, chance, is_taken } in choices.drain(..) {
                let slot = &mut evidence[usize::from(SLOTS[class])];
                slot.covariance += (f32::from(is_taken) - chance)
                    * if seat == FIRST { surprise } else { -surprise };
                slot.variance += chance * (1.0 - chance);
            }
        }
    }
    evidence
}
