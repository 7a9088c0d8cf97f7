//! SGF, as Dots sites and programs write it. Tags, comments and variations are kept.

mod dialect;
mod ending;
mod moves;
mod read;
#[cfg(test)]
mod tests;
mod value;
mod write;

pub use dialect::GAME;
use folkplay_core::Format;

pub const FORMAT: Format = Format {
    name: "sgf",
    recognises: folkplay_text::sgf::is_sgf,
    read: read::read,
    write: write::write,
    omits: Some("games of three or four seats"),
    has_annotations: true,
};
