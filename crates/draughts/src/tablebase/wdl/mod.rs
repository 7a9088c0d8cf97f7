//! Win, draw and loss (WDL) tables, for six pieces on 8x8 and five on 10x10. They heed the variant's
//! own draw rules. They stay on the disk, and a cache has the blocks that were probed last.

#[cfg(feature = "train")]
pub mod build;
mod dtz;
mod file;
mod index;
#[cfg(feature = "train")]
mod subgame;
#[cfg(all(test, feature = "train"))]
pub mod tests;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};

use folkplay_core::{Error, Host, LargeFile, Result};

pub use self::dtz::Dtz;
use self::file::{BLOCK, COMPLETE};
use super::{Slice, Tablebases};
use crate::rules::{Fixed, Move, Position, Variant};

/// The blocks in the cache. They take 64 MiB.
const CACHED_BLOCKS: usize = 1 << 13;

pub struct WdlTables {
    variant: Variant,
    pieces: u32,
    /// By [`Slice::id`].
    slices: Vec<Option<SliceFile>>,
    cache: Vec<Mutex<Option<CachedBlock>>>,
}

/// Its slice's id and its number, and its values.
type CachedBlock = ((usize, usize), Vec<u8>);

struct SliceFile {
    file: Box<dyn LargeFile>,
    blocks: OnceLock<Result<Vec<u32>>>,
    is_damaged: AtomicBool,
}

fn remedy(variant: Variant) -> String {
    format!("`folkplay train draughts:variant={variant} tables` builds it again")
}

impl WdlTables {
    pub const fn most_pieces(variant: Variant) -> u32 {
        Tablebases::most_pieces(variant) + 1
    }

    /// Those in the data folder, if they are there.
    pub fn stored(variant: Variant, host: &dyn Host) -> Option<&'static Self> {
        static STORED: [OnceLock<Option<WdlTables>>; 4] = [const { OnceLock::new() }; 4];
        let name = Tablebases::file_name(variant, Self::most_pieces(variant));
        let open = || {
            let found = host.stored(&name)?;
            found.map(|file| Self::open(&file, variant, host)).transpose()
        };
        let warn = |error| {
            host.warn(&format!(
                "{name} in the data folder is not used: {error}; {}",
                remedy(variant)
            ))
        };
        STORED[variant as usize].get_or_init(|| open().map_err(warn).ok()?).as_ref()
    }

    /// `complete` is the file that the builder gives.
    pub fn open(complete: &[u8], variant: Variant, host: &dyn Host) -> Result<Self> {
        let pieces = match *COMPLETE.decode(complete)? {
            [code, pieces] if code == variant as u8 => {
                Self::most_pieces(variant).min(pieces.into())
            }
            _ => return Err(Error::syntax(format!("it is not for {variant} draughts"))),
        };
        let mut slices: Vec<_> = (0..Slice::IDS).map(|_| None).collect();
        for slice in Slice::all(pieces) {
            let name = file::name(variant, slice);
            let file =
                host.open(&name)?.ok_or_else(|| Error::syntax(format!("{name} is missing")))?;
            slices[slice.id()] =
                Some(SliceFile { file, blocks: OnceLock::new(), is_damaged: false.into() });
        }
        let cache = (0..CACHED_BLOCKS).map(|_| Mutex::default()).collect();
        Ok(Self { variant, pieces, slices, cache })
    }

    #[inline(always)]
    pub fn covers(&self, position: &Position) -> bool {
        position.occupied().count_ones() <= self.pieces && position.other != 0
    }

    /// The value of a position that they cover. `moves` is scratch space.
    pub fn value<V: Fixed>(&self, position: &Position, moves: &mut Vec<Move>) -> Option<Dtz> {
        Dtz::of::<V>(position, moves, &|position| {
            let (slice, number) = index::locate::<V>(position);
            self.read(slice, number)
        })
    }

    /// A slice that turns out to be damaged is told of, and has no values from then on.
    fn read(&self, slice: Slice, number: usize) -> Option<Dtz> {
        let (id, block) = (slice.id(), number / BLOCK);
        let slot = &self.cache[(block + 4099 * id) % CACHED_BLOCKS];
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if slot.as_ref().is_none_or(|(key, _)| *key != (id, block)) {
            let SliceFile { file, blocks, is_damaged } =
                self.slices[id].as_ref().filter(|it| !it.is_damaged.load(Relaxed))?;
            let blocks = blocks.get_or_init(|| file::blocks(&**file, self.variant, slice));
            let read =
                |starts: &Vec<u32>| file::read_block(&**file, starts[block]..starts[block + 1]);
            match blocks.as_ref().map_err(Error::clone).and_then(read) {
                Ok(values) => *slot = Some(((id, block), values)),
                Err(error) => {
                    if !is_damaged.swap(true, Relaxed) {
                        let (name, remedy) =
                            (file::name(self.variant, slice), remedy(self.variant));
                        file.warn(&format!(
                            "{name} in the data folder is not used: {error}; {remedy}"
                        ));
                    }
                    return None;
                }
            }
        }
        slot.as_ref()?.1.get(number % BLOCK).copied().filter(|&it| it != Dtz::UNUSED).map(Dtz)
    }
}
