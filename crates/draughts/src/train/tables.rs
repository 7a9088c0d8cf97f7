//! Builds the endgame tablebases.

use folkplay_core::{Method, Result, Setting, Spec, Trainer, TrainingContext};

use crate::rules::{Fixed, VARIANT, Variant, with_variant};
use crate::tablebase::wdl::{self, WdlTables};
use crate::tablebase::{Slice, Tablebases, retrograde};

const PIECES: Setting = Setting::one_of(
    "pieces",
    "The most pieces on the board: by default 6, or 5 on 10x10",
    &["most", "2", "3", "4", "5", "6"],
);

pub const TRAINER: Trainer = Trainer {
    name: "tables",
    about: "Endgame tables, which master then finds in the data folder",
    options: &[PIECES],
    runs_in_shards: false,
    method: Method::Own(run),
};

fn run(game: &Spec, options: &Spec, context: &dyn TrainingContext) -> Result<()> {
    let variant: Variant = game.choice(&VARIANT)?;
    let most = WdlTables::most_pieces(variant);
    let pieces =
        if options.value(&PIECES) == "most" { most } else { options.number(&PIECES, 2..=most)? };
    with_variant!(variant, V => build::<V>(pieces, context))
}

fn build<V: Fixed>(pieces: u32, context: &dyn TrainingContext) -> Result<()> {
    let name = |pieces| Tablebases::file_name(V::VARIANT, pieces);
    let distances = |pieces| {
        let total: usize = Slice::all(pieces).iter().map(|slice| slice.len(V::VARIANT)).sum();
        context.begin(&format!("Solving up to {pieces} pieces"), total as u64);
        retrograde::build::<V>(pieces, &|count| context.advance(count as u64))
    };
    if pieces < Tablebases::most_pieces(V::VARIANT) {
        context.tell("note: master takes only the two largest sizes from the data folder");
    }
    if pieces <= Tablebases::most_pieces(V::VARIANT) {
        return context.save_result(&name(pieces), &distances(pieces));
    }
    // The tables that resume come first.
    let four = distances(4);
    let short_endings = Tablebases::read(four.clone().into(), V::VARIANT)?;
    let complete = wdl::build::build::<V>(pieces, &short_endings, context)?;
    context.save_result(&name(pieces), &complete)?;
    context.save_result(&name(pieces - 1), &if pieces == 5 { four } else { distances(pieces - 1) })
}
