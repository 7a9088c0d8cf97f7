//! Between the start of a record and the dots that files and protocols list.

use folkplay_core::sgf::{COLOURS, letters, property};
use folkplay_core::{Record, Seat};
use folkplay_text::sgf::{Node, Property};
use strum::VariantArray;

use crate::Dots;
use crate::rules::start::{Setup, Start};
use crate::rules::{FIRST, Options, SECOND};

/// A record with no moves yet. Its spec names the start if it is a usual one.
pub fn record_from(options: Options, setup: &Setup) -> Record {
    let is_this = |usual: Setup| {
        (usual.mover, usual.dots.len()) == (setup.mover, setup.dots.len())
            && usual.dots.iter().all(|dot| setup.dots.contains(dot))
    };
    let usual = Start::VARIANTS.iter().find(|start| start.setup(setup.size, 2).is_ok_and(is_this));
    let position = usual.is_none().then(|| {
        let listed = setup.properties().into_iter().filter(|it| !it.values.is_empty());
        listed.map(|property| property.to_string()).collect()
    });
    let options = Options { size: setup.size, start: *usual.unwrap_or(&Start::Empty), ..options };
    Record::new(options.spec(), position, Vec::<String>::new())
}

/// The set-up of a game that has had no move.
pub fn setup_of(game: &Dots) -> Setup {
    let size = game.options.size;
    let dots = size.points().filter_map(|point| Some((point, game.board.cell(point).dot?)));
    Setup { size, dots: dots.collect(), mover: game.mover }
}

impl Setup {
    /// `AB`, `AW` and `PL`.
    pub(super) fn properties(&self) -> Node {
        let dots = |seat: Seat| {
            let own = self.dots.iter().filter(|&&(_, owner)| owner == seat);
            let name = format!("A{}", COLOURS[seat.index()]);
            Property::new(&name, own.map(|&(point, _)| letters(point)))
        };
        vec![dots(FIRST), dots(SECOND), property("PL", COLOURS[self.mover.index()])]
    }
}
