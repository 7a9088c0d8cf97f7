//! Training a [policy network](crate::players::network). Self-play supplies the decisions, and the
//! network as it is at each step values their actions.

mod model;
mod policy_gradient;

use folkplay_core::{Method, Setting, Trainer};
use folkplay_lab::recipe::{self, Recipe};

pub use self::model::{Model, WIDTH};
pub use self::policy_gradient::{add_hand_strength, at_logits};

pub const STEPS: Setting =
    Setting::open("steps", "About how many times 128 hands a round plays", &["500"]);

pub const OPTIONS: [Setting; 7] = [
    recipe::rounds(&["80"]),
    STEPS,
    recipe::from(&["nothing", "built-in"]),
    WIDTH,
    recipe::rate(&["0.002"]),
    recipe::batch(&["128"]),
    recipe::MEMORY,
];

pub const fn trainer(name: &'static str, options: &'static [Setting]) -> Trainer {
    let about = "The policy network for this many seats; use it with master:weights=FILE";
    Trainer { name, about, options, runs_in_shards: true, method: Method::Pipeline }
}

/// What a seat should do depends on how the others play now, so old games would mislead.
pub fn learn_on_policy(recipe: &mut Recipe) {
    (recipe.player, recipe.growth, recipe.window, recipe.fit.part) = ("policy", 0.02, 0.0, 32);
    recipe.is_on_policy = true;
}
