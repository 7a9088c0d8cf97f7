//! What players agree on before the first move.

use folkplay_core::Setting;
use strum::VariantNames;

use super::Variant;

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

pub const OPTIONS: &[Setting] = &[VARIANT, DRAWS];
