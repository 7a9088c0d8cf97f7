//! Training: gradients, and the optimiser.
//!
//! A model's parameters are one vector of floats, which a [`Layout`] cuts into [`Table`]s. A layer
//! knows its tables, reads them in its forward pass, and adds to a [`Gradient`] in its backward one.

mod adamw;
mod check;
mod factorised;
mod gradient;
mod layout;
mod library;
pub mod loss;
mod matrix;
mod residual;
mod sequential;

pub use adamw::{AdamW, cosine_schedule};
pub use check::gradient_error;
pub use factorised::{Factorised, FactorisedPass};
pub use gradient::Gradient;
pub use layout::{Layout, StepOptions, Table};
pub use library::Layer;
pub use residual::{ResidualPass, ResidualTables};
pub use sequential::{Sequential, SequentialPass};
