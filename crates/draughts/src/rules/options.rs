//! What players agree on before the first move.

use folkplay_core::Setting;
use strum::VariantNames;

use super::Variant;

pub const VARIANT: Setting =
    Setting::one_of("variant", "The board, and how pieces move and capture", Variant::VARIANTS);

pub const DRAWS: Setting = Setting::one_of(
    "draws",
    "Whose draw rules apply: the variant's own, a federation's, or only repetition",
    &["own", "cbjd", "fmjd64", "fmjd", "wcdf", "none"],
);

pub const OPTIONS: &[Setting] = &[VARIANT, DRAWS];
