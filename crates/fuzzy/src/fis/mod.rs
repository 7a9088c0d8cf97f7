//! MATLAB's `.fis` format.

mod expression;
mod fallback;
mod keywords;
mod read;
mod rows;
mod sections;
mod shapes;
mod singletons;
mod write;

pub use keywords::curve_name;
pub use read::read;
pub use write::write;
