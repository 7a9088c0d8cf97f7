//! One position a line: a FEN, or the classic board string.

use folkplay_core::{Format, Record, Result, Spec};
use folkplay_text::{Place, lines};

use super::inference::{self, Clues, Fit, Mismatch, Source};
use crate::Draughts;
use crate::rules::{Position, Variant};

pub const FORMAT: Format = Format {
    name: "fen",
    recognises: |text| positions(text).next().is_some_and(|line| line.looks_right()),
    read: |text, given| inference::read_all(positions(text), given),
    write,
    omits: Some("the variant, the moves, tags and variations"),
    has_annotations: false,
};

struct FenLine<'a>(Place, &'a str);

fn positions(text: &str) -> impl Iterator<Item = FenLine<'_>> + Clone {
    let lines = lines(text).filter(|(_, line)| !line.starts_with(['#', '%']));
    lines.map(|(place, line)| FenLine(place, line))
}

impl FenLine<'_> {
    fn looks_right(&self) -> bool {
        let is_mover = |(mover, _): (&str, _)| ["W", "B", "w", "b", "?"].contains(&mover.trim());
        self.1.split_once(':').map_or_else(
            || Variant::ALL.iter().any(|&variant| Position::read(self.1, variant).is_ok()),
            is_mover,
        )
    }
}

impl Source for FenLine<'_> {
    fn read(&self, given: &Spec, usual: Option<Variant>) -> Result<Fit> {
        let Self(place, text) = *self;
        let attempt = |variant| match Position::read(text, variant) {
            Ok(position) => Ok(position.fen(variant)),
            Err(error) => Err(Mismatch { reached: 0, error: error.at(place) }),
        };
        let record =
            |variant, fen| Record::new(inference::spec(given, variant), Some(fen), [""; 0]);
        let clues = Clues { opening: None, fen: Some(text), has_two_points: false };
        inference::fit(inference::candidates(given, &clues)?, usual, place, attempt, record)
    }
}

fn write(record: &Record) -> Result<String> {
    let Draughts { variant, mut position, .. } =
        Draughts::start(&record.game, record.position.as_deref())?;
    for step in &record.moves {
        position = position.after(position.read_move(&step.mv, variant)?.mv);
    }
    Ok(position.fen(variant) + "\n")
}
