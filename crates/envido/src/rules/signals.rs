//! The customary signals, without a muestra and with one.

use folkplay_cards::{Cards, Meaning, Signals};

use super::{FALSE_ACES, Hand, MAX_COUNT};

const TWO: u8 = 8;
const THREE: u8 = 9;

impl Hand {
    /// There are none without partners, as in a duel.
    pub fn signals(&self) -> Signals {
        if self.players.len() == 2 {
            return Signals::default();
        }
        let (trumps, deck) = (self.ranking.trumps(), self.rules.deck());
        let holds =
            |places: &[usize]| Meaning::Holds(places.iter().map(|&it| trumps[it]).collect());
        if self.rules.has_muestra {
            let gestures = [
                ("brows", holds(&[8])),
                ("kiss", holds(&[7])),
                ("nose", holds(&[6])),
                ("wink-right", holds(&[5])),
                ("wink-left", holds(&[4])),
                ("mouth-side", holds(&[3, 2, 1])),
            ];
            return Signals::new(deck, gestures);
        }
        let gestures = [
            ("brows", holds(&[3])),
            ("wink", holds(&[2])),
            ("mouth-right", holds(&[1])),
            ("mouth-left", holds(&[0])),
            ("lip", Meaning::Number("three", Cards::of_rank(THREE), 1..=3)),
            ("kiss", Meaning::Number("two", Cards::of_rank(TWO), 1..=3)),
            ("open-mouth", Meaning::Holds(FALSE_ACES.into_iter().collect())),
            ("nose", Meaning::Count("high-count", 30..=MAX_COUNT)),
            ("tilt", Meaning::Count("fair-count", 27..=29)),
        ];
        Signals::new(deck, gestures)
    }
}
