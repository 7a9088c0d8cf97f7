//! A tally as text, JSON, CSV or a page.

mod html;
mod summary;
mod text;

pub use html::{HtmlReport, is_page, page_with};
pub use summary::Summary;
