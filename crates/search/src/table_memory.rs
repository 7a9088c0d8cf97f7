//! The memory of a transposition table: zeroed words that cost nothing until they are touched.

pub use self::system::Words;

/// Random probes of a large table mostly miss the TLB, so on Linux it asks for huge pages.
#[cfg(target_os = "linux")]
mod system {
    use std::sync::atomic::AtomicU64;

    use memmap2::{Advice, MmapMut};
    use self_cell::{MutBorrow, self_cell};
    use zerocopy::FromBytes;

    /// A smaller table is for a search too short to wait for the system to find huge pages.
    const MIN_HUGE_BYTES: usize = 16 << 20;

    type Slice<'a> = &'a [AtomicU64];

    self_cell!(
        pub struct Words {
            owner: MutBorrow<MmapMut>,
            #[covariant]
            dependent: Slice,
        }
    );

    impl Words {
        pub fn zeroed(count: usize) -> Option<Self> {
            let map = MmapMut::map_anon(count.checked_mul(size_of::<u64>())?).ok()?;
            if map.len() >= MIN_HUGE_BYTES {
                _ = map.advise(Advice::HugePage);
            }
            Self::try_new(MutBorrow::new(map), |map| {
                <[AtomicU64]>::mut_from_bytes(map.borrow_mut()).map(|it| &*it).map_err(drop)
            })
            .ok()
        }

        #[inline(always)]
        pub fn get(&self) -> &[AtomicU64] {
            self.borrow_dependent()
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::sync::atomic::AtomicU64;

    pub struct Words(Box<[AtomicU64]>);

    impl Words {
        pub fn zeroed(count: usize) -> Option<Self> {
            bytemuck::try_zeroed_slice_box(count).ok().map(Self)
        }

        #[inline(always)]
        pub fn get(&self) -> &[AtomicU64] {
            &self.0
        }
    }
}
