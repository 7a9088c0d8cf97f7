//! What players agree on before the first deal.

use folkplay_cards::{Card, Cards, Deal, Stock, side_of};
use folkplay_core::{Error, Preset, Result, Rng, Seat, Setting, Side, Spec, message};

pub const NAME: &str = "envido";
/// The most that a match may be played to.
pub const MAX_TARGET: u8 = 99;
/// What a falta or a resto pays in a duel.
pub const FALTA_IN_A_DUEL: u8 = 6;
/// The aces of coins and of cups, which a deck of 38 lacks.
pub const FALSE_ACES: [Card; 2] = [Card::new(7, 0), Card::new(7, 2)];

pub const SEATS: Setting =
    Setting::one_of("seats", "One against one, pairs or trios", &["2", "4", "6"]);
const TO: Setting =
    Setting::open("to", "The points that win the match", &["30", "15", "18", "24", "40"]);
const FLOR: Setting =
    Setting::one_of("flor", "Whether three cards of a suit score", &["on", "off"]);
const MUESTRA: Setting = Setting::one_of(
    "muestra",
    "Whether a turned card makes five piezas; it needs flor",
    &["off", "on"],
);
const CARDS: Setting =
    Setting::one_of("cards", "The deck: 38 lacks the aces of coins and cups", &["40", "38"]);
const FALTA: Setting = Setting::one_of(
    "falta",
    "What falta pays: what the leader lacks, or early on the rest of the first half",
    &["leader", "half"],
);
const DUELS: Setting = Setting::open(
    "duels",
    "With six seats: below this score, every other hand is three duels",
    &["0", "15", "18", "20", "25"],
);
pub const OPTIONS: &[Setting] = &[SEATS, TO, FLOR, MUESTRA, CARDS, FALTA, DUELS];

pub const PRESETS: &[Preset] = &[
    Preset {
        name: "cego",
        title: "Truco cego",
        summary: "The gaúcho game: bet on your suit with envido and flor, then on the tricks",
        options: &[("to", "24"), ("duels", "18")],
    },
    Preset {
        name: "argentino",
        title: "Truco argentino",
        summary: "Envido, truco and the ace of swords: the first to thirty wins",
        options: &[("flor", "off"), ("duels", "25")],
    },
    Preset {
        name: "amostra",
        title: "Truco de amostra",
        summary: "The gaúcho game with a turned card, which makes five trumps",
        options: &[("muestra", "on"), ("cards", "38"), ("falta", "half"), ("duels", "15")],
    },
    Preset {
        name: "uruguayo",
        title: "Truco uruguayo",
        summary: "The muestra makes five piezas, and flor is never far: the first to forty wins",
        options: &[("to", "40"), ("muestra", "on"), ("falta", "half"), ("duels", "20")],
    },
    Preset {
        name: NAME,
        title: "Envido",
        summary: "Truco with envido and flor, by the rules of your own table",
        options: &[],
    },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    seats: u8,
    pub target: u8,
    pub has_flor: bool,
    pub has_muestra: bool,
    has_false_aces: bool,
    /// Whether an early falta only lifts its winner to half of the target.
    has_halves: bool,
    duels_below: u8,
}

impl Rules {
    pub fn from_spec(spec: &Spec) -> Result<Self> {
        let is = |setting, value: &str| Ok::<_, Error>(spec.choice::<String>(setting)? == value);
        let rules = Self {
            seats: spec.choice(&SEATS)?,
            target: spec.number(&TO, 1..=MAX_TARGET)?,
            has_flor: is(&FLOR, "on")?,
            has_muestra: is(&MUESTRA, "on")?,
            has_false_aces: is(&CARDS, "40")?,
            has_halves: is(&FALTA, "half")?,
            duels_below: spec.number(&DUELS, 0..=MAX_TARGET)?,
        };
        match rules.has_muestra && !rules.has_flor {
            true => Err(Error::usage(message!("envido-muestra-flor", "a muestra needs flor=on"))),
            false => Ok(rules),
        }
    }

    pub fn spec(self) -> Spec {
        let switch = |is_on| if is_on { "on" } else { "off" };
        Spec::new(NAME)
            .with(SEATS.name, self.seats)
            .with(TO.name, self.target)
            .with(FLOR.name, switch(self.has_flor))
            .with(MUESTRA.name, switch(self.has_muestra))
            .with(CARDS.name, self.deck().len())
            .with(FALTA.name, if self.has_halves { "half" } else { "leader" })
            .with(DUELS.name, self.duels_below)
    }

    pub fn seats(self) -> usize {
        self.seats.into()
    }

    pub fn deck(self) -> Cards {
        if self.has_false_aces { Cards::ALL } else { Cards::ALL - FALSE_ACES.into_iter().collect() }
    }

    pub fn deal(self, rng: &mut Rng) -> Deal {
        Deal::random(Stock::new(self.deck().iter()), self.seats(), self.has_muestra, rng)
    }

    pub fn allows_duels_at(self, score: [u8; 2]) -> bool {
        self.seats == 6 && score.iter().all(|&points| points < self.duels_below)
    }

    /// What a falta pays its winner, outside a duel.
    pub fn falta(self, score: [u8; 2], winner: Side) -> u8 {
        let (most, half) = (score[0].max(score[1]), self.target.div_ceil(2));
        match self.has_halves && most < half {
            true => half - score[winner.index()],
            false => self.target.saturating_sub(most),
        }
    }

    /// Whether these are the rules that have been solved: two-seat `argentino`, to any score.
    pub fn has_a_model(self) -> bool {
        self.seats == 2 && !self.has_flor && self.has_false_aces && !self.has_halves
    }

    /// The points that the mano's side lacks, and that the other does.
    pub fn lacking(self, score: [u8; 2], mano: Seat) -> [u8; 2] {
        [side_of(mano), side_of(mano).other()]
            .map(|it| self.target.saturating_sub(score[it.index()]))
    }

    /// The side that has won, if one has.
    pub fn winner(self, score: [u8; 2]) -> Option<Side> {
        score.iter().position(|&points| points >= self.target).map(Side::from_index)
    }
}
