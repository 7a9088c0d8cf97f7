//! The dots that stand before the first move: a usual start, or SGF set-up text.

use folkplay_core::sgf::{letters, read_points};
use folkplay_core::{Error, Result, Seat, message};
use folkplay_text::sgf::{self, Property};
use folkplay_text::{Place, quote};

use super::{Bitboard, Chain, FIRST, Options, Point, SECOND, Size, Start};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    /// Each point at most once.
    pub dots: Vec<(Point, Seat)>,
    /// The chains of the bases that stand, in the order made.
    pub bases: Vec<Chain>,
    pub mover: Seat,
}

impl Start {
    /// Round each cross the seats take a dot in turn, for as long as all can.
    pub fn setup(self, size: Size, seats: usize) -> Result<Setup> {
        let (width, height) = (size.width(), size.height());
        let (x, y) = (width.div_ceil(2) - 1, height / 2 - 1);
        let (left, top) =
            if (width, height) == (39, 32) { (11, 10) } else { (width / 3 - 1, height / 3 - 1) };
        let (right, bottom) = (width - 2 - left, height - 2 - top);
        // The top left of each cross, and whose dot stands there.
        let crosses: &[(usize, usize, usize)] = match self {
            Self::Empty => &[],
            Self::Cross => &[(x, y, 0)],
            Self::DoubleCross if width > 3 => &[(x - 1, y, 0), (x + 1, y, 1)],
            Self::FourCrosses if right > left + 2 && bottom > top + 2 => {
                &[(left, top, 0), (right, top, 0), (left, bottom, 0), (right, bottom, 0)]
            }
            _ => {
                return Err(Error::usage(message!(
                    "dots-start",
                    "start={start} does not fit a board of {size}",
                    start = self,
                    size
                )));
            }
        };
        let cross = |&(x, y, first): &(usize, usize, usize)| {
            let points =
                [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)].into_iter().take(4 - 4 % seats);
            points
                .zip(first..)
                .map(|((x, y), turn)| (Point::new(x, y), Seat::from_index(turn % seats)))
        };
        Ok(Setup::new(size, crosses.iter().flat_map(cross).collect()))
    }
}

impl Setup {
    /// Folkplay's own property, for `bases`.
    pub const BASES: &str = "AC";
    /// By seat: the property that lists its dots. The last two are Folkplay's own.
    const DOTS: [&str; 4] = ["AB", "AW", "AT", "AF"];

    /// With no bases, and the first seat to move.
    pub fn new(size: Size, dots: Vec<(Point, Seat)>) -> Self {
        Self { size, dots, bases: Vec::new(), mover: FIRST }
    }

    /// Reads `SZ[10]AB[cc][dd]AW[cd]PL[W]`, bare or as a game of one node. `SZ` is optional.
    pub fn read(text: &str, options: Options) -> Result<Self> {
        let text = text.trim();
        let game = if text.starts_with('(') {
            text.into()
        } else {
            format!("(;{})", text.trim_start_matches(';'))
        };
        let example = "SZ[10]AB[cc][dd]AW[cd]PL[W]";
        let tree = sgf::parse(&game).next().and_then(std::result::Result::ok);
        let tree = tree.ok_or_else(|| {
            Error::syntax(message!(
                "dots-not-sgf",
                "{text} is not SGF; write set-up text such as {example}",
                text = quote(text),
                example
            ))
        })?;
        let (properties, has_branches) =
            (tree.main_line(), tree.root().children().next().is_some());
        if has_branches || properties.iter().any(|it| matches!(&*it.name, "B" | "W")) {
            return Err(Error::syntax(message!(
                "dots-has-moves",
                "a position holds no moves; write set-up text such as {example}",
                example
            )));
        }
        // The places are of the text as wrapped, so they would mislead.
        Self::from_properties(properties, options, |_| None)
    }

    /// Reads `SZ`, each seat's dots, `AC` and `PL`, and passes over the rest. An error has its `place`.
    pub fn from_properties(
        properties: &[Property<'_>],
        Options { size, seats, .. }: Options,
        place: fn(&Property<'_>) -> Option<Place>,
    ) -> Result<Self> {
        let mut setup = Self::new(size, Vec::new());
        let (sizes, others): (Vec<_>, Vec<_>) = properties.iter().partition(|it| it.name == "SZ");
        let mut taken = Bitboard::EMPTY;
        for property in sizes.into_iter().chain(others) {
            let added = setup.add(property, seats, &mut taken);
            added.map_err(|error| error.within(&property.name).at(place(property)))?;
        }
        Ok(setup)
    }

    fn add(&mut self, property: &Property<'_>, seats: usize, taken: &mut Bitboard) -> Result<()> {
        let value = &*property.value();
        let seat = match &*property.name {
            "SZ" => {
                let size = value.replace(':', "x").parse();
                return size.map(|size| self.size = size).map_err(Error::into_syntax);
            }
            Self::BASES => {
                for chain in property.values().filter(|it| !it.trim().is_empty()) {
                    self.bases.push(Chain::from_letters(chain.trim(), self.size)?);
                }
                return Ok(());
            }
            "PL" => {
                self.mover = match value {
                    "B" | "b" | "1" => FIRST,
                    "W" | "w" | "2" => SECOND,
                    "3" if seats > 2 => Seat::from_index(2),
                    "4" if seats > 3 => Seat::from_index(3),
                    _ => {
                        let why =
                            message!("dots-colour", "{text} is not B or W", text = quote(value));
                        return Err(Error::syntax(why));
                    }
                };
                return Ok(());
            }
            name => match Self::DOTS[..seats].iter().position(|&it| it == name) {
                Some(index) => Seat::from_index(index),
                None => return Ok(()),
            },
        };
        for value in property.values().filter(|it| !it.trim().is_empty()) {
            for point in read_points(value.trim(), self.size)? {
                if !taken.insert(point) {
                    let point = letters(point);
                    let why = message!("dots-set-up-twice", "{point} is set up twice", point);
                    return Err(Error::illegal(why));
                }
                self.dots.push((point, seat));
            }
        }
        Ok(())
    }
}
