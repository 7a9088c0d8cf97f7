//! A club's rules: names, ratings, quick pairing and tournaments. It does no I/O; the server stores
//! what it decides.
//!
//! Internal to Folkplay: this API may change in any release.

pub mod names;
pub mod rating;
pub mod seeks;
pub mod tournament;
