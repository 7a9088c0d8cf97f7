//! Holdings (multisets of up to three classes): their indices, their combos, and card removal.

use std::ops::{Add, Mul, Sub};
use std::sync::LazyLock;

use super::classes::{Deck, MAX_CLASSES};

/// How many holdings of a size so many classes make, counting some that no deck can deal. They are
/// the first rows of those that more classes make.
#[inline(always)]
pub const fn count(classes: usize, size: usize) -> usize {
    [1, classes, classes * (classes + 1) / 2, classes * (classes + 1) * (classes + 2) / 6][size]
}

/// The row of a holding, whose classes are in rising order.
pub fn row(classes: &[u8]) -> usize {
    let term = |(place, &class): (usize, &u8)| {
        let class = usize::from(class);
        [class, class * (class + 1) / 2, class * (class + 1) * (class + 2) / 6][place]
    };
    classes.iter().enumerate().map(term).sum()
}

/// The number of card combinations in the deck that make a holding.
pub fn combos(mut deck: Deck, holding: &[u8]) -> f32 {
    let draw = |(place, &class): (usize, &u8)| {
        let drawn = holding[..=place].iter().filter(|&&other| other == class).count();
        let left = deck[usize::from(class)];
        deck[usize::from(class)] -= 1.0;
        left.max(0.0) / drawn as f32
    };
    holding.iter().enumerate().map(draw).product()
}

/// One card of a holding.
#[derive(Clone, Copy, Default)]
pub struct HeldCard {
    pub class: usize,
    /// The row of the other cards.
    pub rest: usize,
    /// How many of the other cards are of the same class.
    pub twins: f32,
    /// One over the number of cards of this class.
    pub share: f32,
}

/// The cards of every holding of a size, row by row, weakest first.
#[inline(always)]
pub fn cards_of(classes: usize, size: usize) -> std::slice::ChunksExact<'static, HeldCard> {
    static CARDS: LazyLock<[Vec<HeldCard>; 3]> = LazyLock::new(|| [1, 2, 3].map(list_cards));
    CARDS[size - 1][..size * count(classes, size)].chunks_exact(size)
}

/// Every holding of a size, in the order of their rows.
pub fn all(classes: usize, size: usize) -> Vec<Vec<u8>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let smaller = all(classes, size - 1);
    let topped = |top: u8| {
        let below = smaller.iter().filter(move |rest| rest.iter().all(|&class| class <= top));
        below.map(move |rest| [rest.as_slice(), &[top]].concat())
    };
    (0..classes as u8).flat_map(topped).collect()
}

fn list_cards(size: usize) -> Vec<HeldCard> {
    let card = |holding: &[u8], place: usize| {
        let mut rest = holding.to_vec();
        let class = rest.remove(place);
        let twins = rest.iter().filter(|&&other| other == class).count() as f32;
        HeldCard { class: class.into(), rest: row(&rest), twins, share: 1.0 / (twins + 1.0) }
    };
    all(MAX_CLASSES, size)
        .iter()
        .flat_map(|holding| (0..size).map(|place| card(holding, place)))
        .collect()
}

/// One number, or one for each lane.
pub trait Number:
    Copy + From<f32> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
}

impl<T: Copy + From<f32> + Add<Output = T> + Sub<Output = T> + Mul<Output = T>> Number for T {}

/// The buffer that [`opponent_reach`] needs.
pub const BUFFER_SIZE: usize = 1 + MAX_CLASSES + count(MAX_CLASSES, 2);

/// Card removal. For each holding of `own` cards: the sum of `reach` over all the hands of `other`
/// cards that the rest of `deck` can deal.
///
/// By inclusion–exclusion: all hands, less those with one of our cards, plus those with two, less
/// those with three. This is linear in the holdings, not quadratic (as in Johanson et al., 2011).
#[inline(always)]
pub fn opponent_reach<T: Number>(
    deck: &[T],
    [own, other]: [usize; 2],
    reach: &[T],
    out: &mut [T],
    buffer: &mut [T],
) {
    let classes = deck.len();
    let (none, buffer) = buffer.split_at_mut(1);
    let (one, buffer) = buffer.split_at_mut(classes);
    let two = &mut buffer[..count(classes, 2)];
    // By size: the reach of the hands that hold a given set of cards.
    let mut holding = [none, one, two];
    for size in (1..=other).rev() {
        let (smaller, larger) = holding.split_at_mut(size);
        let (smaller, larger) =
            (&mut *smaller[size - 1], if size == other { reach } else { &*larger[0] });
        let orders = 1.0 / (other - size + 1) as f32;
        smaller.fill(T::from(0.0));
        for (cards, &reach) in cards_of(classes, size).zip(larger) {
            for card in cards {
                let combos =
                    (deck[card.class] - T::from(card.twins)) * T::from(card.share * orders);
                smaller[card.rest] = smaller[card.rest] + combos * reach;
            }
        }
    }
    // Back up again, each size becoming the alternating sum over its subsets.
    for size in 1..=own {
        let (smaller, larger) = holding.split_at_mut(size);
        let (sign, orders) = ([1.0, -1.0][size % 2], 1.0 / (own - size + 1) as f32);
        for (row, cards) in cards_of(classes, size).enumerate() {
            let mut sum = T::from(0.0);
            for card in cards {
                sum = sum + smaller[size - 1][card.rest];
            }
            sum = sum * T::from(orders);
            if size <= other {
                sum = sum + T::from(sign) * if size == other { reach[row] } else { larger[0][row] };
            }
            if size == own { out[row] = sum } else { larger[0][row] = sum }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_in_order() {
        for (classes, size) in
            [9, 13, 14].into_iter().flat_map(|it| (0..4).map(move |size| (it, size)))
        {
            assert!(all(classes, size).iter().map(|it| row(it)).eq(0..count(classes, size)));
        }
    }

    #[test]
    fn opponent_reach_is_the_sum_over_every_pair_of_hands() {
        let deck = [3.0, 4.0, 4.0, 2.0, 4.0, 0.0, 4.0, 4.0, 4.0, 1.0, 0.0, 1.0, 1.0, 1.0];
        for [own, other] in [[3, 3], [2, 3], [3, 2], [2, 2], [1, 2], [2, 1]] {
            let reach: Vec<f32> = (0..count(14, other)).map(|row| (row * 7 % 11) as f32).collect();
            let mut found = vec![0.0; count(14, own)];
            opponent_reach(&deck, [own, other], &reach, &mut found, &mut [0.0; BUFFER_SIZE]);
            let (ours, theirs) = (all(14, own), all(14, other));
            for (holding, found) in ours.iter().zip(found).filter(|it| combos(deck, it.0) > 0.0) {
                let mut left = deck;
                holding.iter().for_each(|&class| left[usize::from(class)] -= 1.0);
                let wanted: f32 =
                    theirs.iter().zip(&reach).map(|(it, r)| combos(left, it) * r).sum();
                assert!((found / wanted - 1.0).abs() < 1e-4, "{holding:?}: {found} {wanted}");
            }
        }
    }
}
