//! What a round's games teach: which importances to move, and which templates to add.

use std::collections::BTreeMap;

use crate::players::templates::set::{Importance, MOST_IMPORTANT, Match, Set, Template, UNMATCHED};
use crate::players::templates::shape::{CELLS, Contents, Shape};

/// The change in an importance for each standard deviation of evidence.
const STEP: f64 = 3.0;
/// The evidence for a new template, in standard deviations: high, as it is the best of many.
const CONVINCING: f64 = 3.0;

/// A choice between two moves that a coin made.
pub struct Toss {
    pub played: Match,
    pub passed_over: Match,
    /// The dots that the mover went on to capture, less those lost, discounted.
    pub reward: f64,
}

/// The rewards after moves of some kind were played, less those after they were passed over.
#[derive(Clone, Copy, Default)]
struct Evidence {
    sum: f64,
    squares: f64,
}

impl Evidence {
    fn add(&mut self, reward: f64) {
        self.sum += reward;
        self.squares += reward * reward;
    }

    /// In standard deviations of what the coin alone would give.
    fn strength(self) -> f64 {
        self.sum / (self.squares + 1.0).sqrt()
    }

    fn adjust(self, importance: Importance) -> Importance {
        let change = (STEP * self.strength()).round() as Importance;
        (importance + change).clamp(-MOST_IMPORTANT, MOST_IMPORTANT)
    }
}

/// The evidence on one template.
#[derive(Clone, Default)]
struct Record {
    whole: Evidence,
    /// On only those of its moves that had these contents in this cell.
    parts: BTreeMap<(usize, Contents), Evidence>,
}

impl Record {
    fn add(&mut self, seen: Shape, reward: f64) {
        self.whole.add(reward);
        (0..CELLS)
            .for_each(|cell| self.parts.entry((cell, seen.get(cell))).or_default().add(reward));
    }

    /// The special case of a shape that fared most unlike the whole, if that looks like no accident.
    fn exception(&self, shape: Shape) -> Option<(Shape, Evidence)> {
        let contrast = |(&(cell, contents), part): (_, &Evidence)| {
            let share = part.squares / (self.whole.squares + 1.0);
            let beyond_its_share = Evidence {
                sum: part.sum - share * self.whole.sum,
                squares: part.squares * (1.0 - share),
            };
            (shape.with(cell, contents), beyond_its_share)
        };
        let weight = |(_, evidence): &(Shape, Evidence)| evidence.strength().abs();
        let convincing = self.parts.iter().map(contrast).filter(|it| weight(it) >= CONVINCING);
        convincing.max_by(|one, other| weight(one).total_cmp(&weight(other)))
    }
}

/// The set after it has learned from these tosses.
pub fn learn(set: &Set, tosses: &[Toss]) -> Set {
    // The moves that nothing matches are one more template, for as long as this takes.
    let rest = Template { name: "new".into(), importance: UNMATCHED / 2, shape: Shape::ANY };
    let mut records = vec![Record::default(); set.0.len() + 1];
    for &Toss { played, passed_over, reward } in tosses {
        for (found, reward) in [(played, reward), (passed_over, -reward)] {
            records[found.index.unwrap_or(set.0.len())].add(found.seen, reward);
        }
    }

    let (mut learned, mut count) = (Vec::new(), set.0.len());
    for (template, record) in set.0.iter().chain([&rest]).zip(records) {
        let importance = record.whole.adjust(template.importance);
        if count < Set::MOST_TEMPLATES
            && let Some((shape, evidence)) = record.exception(template.shape)
        {
            count += 1;
            let family = template.name.split('/').next().unwrap_or_default();
            // Just before its parent, it takes moves from no other template.
            let name = format!("{family}/{count}");
            learned.push(Template { name, importance: evidence.adjust(importance), shape });
        }
        learned.push(Template { importance, ..template.clone() });
    }
    learned.pop();
    Set(learned)
}
