//! The rules that are the same in every Truco.

mod board;
mod card;
mod deal;
mod event;
mod refusal;
mod seats;
mod signals;
mod tricks;

pub use board::{PlayView, TrickView, write_hand};
pub use card::{Card, Cards, name};
pub use deal::{Deal, Holding, Stock};
pub use event::Event;
pub use refusal::{deal_is_due, hand_is_not_over, not_held, raised_twice, refusal};
pub use seats::{SeatSet, places_after, seat_after, side_of};
pub use signals::{Meaning, SeenSignals, Signals};
pub use tricks::{hand_winner, read_position, trick_winner};
