//! Templates, and the importance that they give a move.

use folkplay_core::Rng;

use super::shape::Shape;
use crate::players::textbook::TextbookPosition;
use crate::rules::Point;

/// In hundredths, from `-MAX_IMPORTANCE` to `MAX_IMPORTANCE`.
pub type Importance = i32;
pub const MAX_IMPORTANCE: Importance = 100;
/// A move that no template matches gets a random importance, from 0 up to this.
pub const UNMATCHED: Importance = 5;

/// An importance as people write it, from -1 to 1.
pub fn fraction(importance: Importance) -> f64 {
    f64::from(importance) / f64::from(MAX_IMPORTANCE)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template {
    pub name: String,
    pub importance: Importance,
    pub shape: Shape,
}

#[derive(Clone, Copy)]
pub struct TemplateMatch {
    /// Of the template that counts for a move, if any does.
    pub index: Option<usize>,
    /// What is around the move, turned to fit that template.
    #[cfg_attr(not(feature = "train"), allow(dead_code))]
    pub seen: Shape,
}

/// Where several templates match, the first counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set(pub Vec<Template>);

impl Set {
    /// More would make matching outlast a short time limit on a large board.
    pub const MAX_TEMPLATES: usize = 2000;

    pub fn find(&self, position: &TextbookPosition, point: Point) -> TemplateMatch {
        let around = Shape::all_around(&position.board, point, position.mover);
        let found = self.0.iter().enumerate().find_map(|(index, template)| {
            let &seen = around.iter().find(|&&seen| template.shape.allows(seen))?;
            Some(TemplateMatch { index: Some(index), seen })
        });
        found.unwrap_or(TemplateMatch { index: None, seen: around[0] })
    }

    pub fn importance(
        &self,
        position: &TextbookPosition,
        point: Point,
        rng: &mut Rng,
    ) -> Importance {
        match self.find(position, point).index {
            Some(index) => self.0[index].importance,
            None => rng.below(UNMATCHED as usize + 1) as Importance,
        }
    }
}
