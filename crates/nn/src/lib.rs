//! Neural network layers of any width. Nothing here knows a game.
//!
//! | Module | Job |
//! |---|---|
//! | [`layers`] | Inference in floating point |
//! | [`quantised`] | Inference in 16-bit integers |
//! | [`residual`] | A convolutional network for boards, which is updated only near a change |
//! | `train` | Gradients and the optimiser, behind the feature of that name |
//!
//! Internal to Folkplay: this API may change in any release.

pub mod layers;
pub mod quantised;
pub mod residual;
#[cfg(feature = "train")]
pub mod train;
