//! Trained data. A native build has it built in. Under WebAssembly the host hands it in by name, so
//! that a page fetches only what it plays.

use std::sync::OnceLock;

use crate::Spec;

/// A host's named bytes.
pub trait AssetStore: Sync {
    /// `None` if it has none under that name.
    fn get(&self, name: &str) -> Option<Vec<u8>>;

    /// Replaces what is under that name.
    fn put(&self, name: &str, bytes: &[u8]);
}

/// Set by a host that has no file system.
pub static ASSET_STORE: OnceLock<&'static dyn AssetStore> = OnceLock::new();

/// A family's trained files. Each is named `FAMILY/FILE`, after its place in the crate's `assets/`.
pub struct Data {
    /// Those that must be at hand before a player is made for a game with this full spec.
    pub needed: fn(&Spec) -> Vec<String>,
    /// Cuts up a file that is too large to wait for. One piece takes its name and its place, and
    /// players ask for the others as they go.
    pub cut: fn(&str, &[u8]) -> Vec<Piece>,
}

/// A name, and its bytes.
pub type Piece = (String, Vec<u8>);

/// A trained file, or a piece of one, if the host has handed it in.
pub fn asset(name: &str) -> Option<Vec<u8>> {
    ASSET_STORE.get()?.get(&format!("data/{name}"))
}

/// The bytes of a file in the calling crate's `assets/`, for as long as the program runs. Call it
/// once, and keep what is read from them.
#[macro_export]
macro_rules! trained {
    ($family:literal, $file:literal) => {{
        #[cfg(not(target_family = "wasm"))]
        let bytes: &'static [u8] =
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $file));
        #[cfg(target_family = "wasm")]
        let bytes: &'static [u8] = $crate::data::asset(concat!($family, "/", $file))
            .expect("the host hands in what is needed")
            .leak();
        bytes
    }};
}
