//! The solved scores of two-seat manilha velha. They are a crate of their own, since a crate may
//! not pass 10 MB.
//!
//! Internal to Folkplay: this API may change in any release.

/// The model's file.
pub fn model() -> &'static [u8] {
    folkplay_core::trained!("truco-velha", "model.bin")
}
