//! Lossless card abstraction (Gilpin and Sandholm, 2007). In the tricks, cards of equal strength play
//! alike and form a *class*.

pub const MAX_CLASSES: usize = 14;

/// How many cards of each class are left.
pub type Deck = [f32; MAX_CLASSES];

/// An action as both players see it, with a face-up card reduced to its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PublicAction {
    Hide,
    Play(u8),
    Raise,
    Accept,
    Fold,
}
