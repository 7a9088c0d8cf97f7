//! Endgame tablebases: for every position with few pieces, who wins and in how many plies, if no
//! draw rule stops the game first. The [`wdl`] tables go one piece further.

mod counts;
mod dtm;
#[cfg(feature = "train")]
pub mod retrograde;
mod slice;
mod store;
#[cfg(all(test, feature = "train"))]
mod tests;
pub mod wdl;

use std::sync::OnceLock;

use folkplay_core::{Host, trained};

pub use self::counts::CountCheck;
pub use self::dtm::Dtm;
pub use self::slice::Slice;
pub use self::store::Tablebases;
use crate::rules::Variant;

impl Tablebases {
    /// The most pieces that `folkplay train` builds these for. More would not fit in memory.
    pub const fn most_pieces(variant: Variant) -> u32 {
        if variant.size() == 8 { 5 } else { 4 }
    }

    /// The name of the tablebases in the data folder.
    pub fn file_name(variant: Variant, pieces: u32) -> String {
        format!("draughts/{variant}/tables-{pieces}.bin")
    }

    /// Up to four pieces on 8x8, and three on 10x10.
    pub fn built_in(variant: Variant) -> &'static Self {
        static TABLES: [OnceLock<Tablebases>; 4] = [const { OnceLock::new() }; 4];
        let file = || match variant {
            Variant::International => trained!("draughts", "international-tables.bin"),
            Variant::Brazilian => trained!("draughts", "brazilian-tables.bin"),
            Variant::Russian => trained!("draughts", "russian-tables.bin"),
            Variant::English => trained!("draughts", "english-tables.bin"),
        };
        let read = || Self::read(file().into(), variant).expect("the built-in tables are whole");
        TABLES[variant as usize].get_or_init(read)
    }

    /// The larger ones in the data folder, if they are there and whole; else the built-in ones.
    pub fn largest(variant: Variant, host: &dyn Host) -> &'static Self {
        static STORED: [OnceLock<Option<Tablebases>>; 4] = [const { OnceLock::new() }; 4];
        let stored = STORED[variant as usize].get_or_init(|| {
            let name = Self::file_name(variant, Self::most_pieces(variant));
            let read = |file: Vec<u8>| Self::read(file.into(), variant);
            let found = host.stored(&name).and_then(|file| file.map(read).transpose());
            found.unwrap_or_else(|error| {
                host.warn(&format!(
                    "{name} in the data folder is not used: {error}; \
                     `folkplay train draughts:variant={variant} tables` builds it again"
                ));
                None
            })
        });
        stored.as_ref().unwrap_or_else(|| Self::built_in(variant))
    }
}
