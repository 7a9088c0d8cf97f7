//! Writing a review into a record.

use folkplay_catalog::Game;
use folkplay_core::{Record, Step, Tag, Tags};

use crate::results::{Judgement, Note};

/// Gives each fault its mark, a comment, and the better line as a variation. What the record says
/// already is kept.
pub fn annotate(record: &mut Record, game: &Game, notes: &[Note]) {
    let tag_names = &game.kind().info().tag_names;
    for note in notes {
        let (Some(step), Some(Judgement { best, played, better, fault: Some(fault), points, .. })) =
            (record.moves.get_mut(note.ply), &note.judgement)
        else {
            continue;
        };
        let Some(first) = better.first() else { continue };
        let is_mark = |tag: Tag<'_>| tag_names.faults.iter().any(|(name, _)| tag.name == *name);
        if !step.tags.iter().any(is_mark) {
            let (name, value) = tag_names.faults[*fault as usize];
            step.tags.prepend(Tags::of(name, value));
        }
        let (best, played, mv) = (100.0 * best, 100.0 * played, game.display_move(first));
        let lost = points.map(|points| format!(" It loses {points} points.")).unwrap_or_default();
        let comment =
            format!("{fault}: a win chance of {played:.0}%, where {mv} had {best:.0}%.{lost}");
        if !step.tags.iter().flat_map(Tag::values).any(|it| it.contains(&fault.to_string())) {
            step.tags.push(tag_names.comment, &comment);
        }
        if step.variations().iter().filter_map(|line| line.first()).all(|it| it.mv != *first) {
            step.add_variation(better.iter().map(|mv| Step::new(mv, None)).collect());
        }
    }
}
