//! A tally as text, JSON, CSV or a page.

mod html;
mod summary;
mod text;

pub use html::HtmlReport;
pub use summary::Summary;
