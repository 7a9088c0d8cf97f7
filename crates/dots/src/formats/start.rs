//! Between the start of a record and the dots that files and protocols list.

use folkplay_core::sgf::{COLOURS, letters};
use folkplay_core::{Record, Seat, Tags};
use folkplay_text::sgf::write_property;
use strum::VariantArray;

use crate::rules::{Dots, Options, Setup, Start};

/// A record with no moves yet. Its spec names the start if it is a usual one.
pub fn record_from(options: Options, setup: &Setup) -> Record {
    let is_this = |usual: Setup| {
        (usual.mover, usual.dots.len()) == (setup.mover, setup.dots.len())
            && usual.dots.iter().all(|dot| setup.dots.contains(dot))
    };
    let usual = Start::VARIANTS.iter().find(|start| start.setup(setup.size, 2).is_ok_and(is_this));
    let position = usual.is_none().then(|| {
        let (mut text, properties) = (String::new(), setup.properties());
        let listed = properties.iter().filter(|it| it.values().next().is_some());
        listed.for_each(|it| write_property(&mut text, it.name, it.values()));
        text
    });
    let options = Options { size: setup.size, start: *usual.unwrap_or(&Start::Empty), ..options };
    Record::new(options.spec(), position, Vec::<String>::new())
}

/// The dots and the mover of a game that has had no move.
pub fn setup_of(game: &Dots) -> Setup {
    let size = game.options.size;
    let dots = size.points().filter_map(|point| Some((point, game.board.cell(point).dot?)));
    Setup { mover: game.mover, ..Setup::new(size, dots.collect()) }
}

impl Setup {
    /// `AB`, `AW`, `AC` and `PL`.
    pub(super) fn properties(&self) -> Tags {
        let mut properties = Tags::default();
        for (seat, colour) in Seat::all(2).zip(COLOURS) {
            let own = self.dots.iter().filter(|&&(_, owner)| owner == seat);
            properties.push_list(&format!("A{colour}"), own.map(|&(point, _)| letters(point)));
        }
        if !self.bases.is_empty() {
            let chains = self.bases.iter().map(|chain| chain.iter().copied().map(letters));
            properties.push_list(Self::BASES, chains.map(String::from_iter));
        }
        properties.push("PL", COLOURS[self.mover.index()]);
        properties
    }
}
