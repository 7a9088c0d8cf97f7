//! The board, the moves, the draws, and how they are written.

mod captures;
mod draws;
mod fen;
mod game;
mod moves;
mod notation;
mod position;
mod square;
#[cfg(test)]
mod tests;
mod variant;
mod view;

use folkplay_core::Setting;
use strum::VariantNames;

pub use draws::{Counts, Draws, Rule};
pub use game::Draughts;
pub use notation::{Notated, split_moves};
pub use position::{Colour, Move, Position};
pub use square::{Bits, Square, shift, squares};
pub(crate) use variant::with_variant;
pub use variant::{Fixed, Variant, fixed};
pub use view::View;

pub const NAME: &str = "draughts";

pub const VARIANT: Setting = Setting {
    name: "variant",
    about: "The board, and how pieces move and capture",
    choices: Variant::VARIANTS,
    open: false,
};

pub const DRAWS: Setting = Setting {
    name: "draws",
    about: "Whose draw rules apply: the variant's own, a federation's, or only repetition",
    choices: &["own", "cbjd", "fmjd64", "fmjd", "wcdf", "none"],
    open: false,
};
