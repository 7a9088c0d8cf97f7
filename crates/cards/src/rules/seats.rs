//! Where the players sit.

use folkplay_core::{Seat, Side};

/// The sides alternate round the table.
pub fn side_of(seat: Seat) -> Side {
    Side::from_index(seat.index() % 2)
}

/// The seat that plays `places` after this one, which is at most one round.
#[inline]
pub fn seat_after(seat: Seat, places: usize, seats: usize) -> Seat {
    let index = seat.index() + places;
    Seat::from_index(if index < seats { index } else { index - seats })
}

/// How many places after `seat` the other one plays.
#[inline]
pub fn places_after(seat: Seat, other: Seat, seats: usize) -> usize {
    seat_after(other, seats - seat.index(), seats).index()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatSet(u8);

impl SeatSet {
    pub const NONE: Self = Self(0);

    pub fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 == 1
    }

    pub fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat.index();
    }

    pub fn remove(&mut self, seat: Seat) {
        self.0 &= !(1 << seat.index());
    }

    #[must_use]
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    #[must_use]
    pub fn on(self, side: Side) -> Self {
        Self(self.0 & 0b01_0101 << side.index())
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its seats in playing order, from `first` on.
    pub fn starting_at(self, first: Seat) -> impl Iterator<Item = Seat> + Clone {
        let mut bits = self.0.rotate_right(first.index() as u32);
        std::iter::from_fn(move || {
            let places = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(Seat::from_index((first.index() + places) % u8::BITS as usize))
        })
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.index()))
    }
}
