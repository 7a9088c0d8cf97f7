//! Fits a set to the samples of a round: adjusts each importance, and splits off special cases.

use std::collections::BTreeMap;

use crate::players::templates::set::{
    Importance, MAX_IMPORTANCE, Set, Template, TemplateMatch, UNMATCHED,
};
use crate::players::templates::shape::{CELLS, Contents, Shape};

/// The change in an importance for each unit of its z-score.
const LEARNING_RATE: f64 = 3.0;
/// The z-score that a new template needs. It is high, as the best of many splits is tested.
const MIN_Z_SCORE: f64 = 3.0;

/// A random choice between two moves, and its return.
pub struct Sample {
    pub played: TemplateMatch,
    pub rejected: TemplateMatch,
    /// The dots that the mover went on to capture, less those lost, discounted.
    pub reward: f64,
}

/// The rewards after moves of some kind were played, less those after they were rejected.
#[derive(Clone, Copy, Default)]
struct RewardStats {
    sum: f64,
    squares: f64,
}

impl RewardStats {
    fn add(&mut self, reward: f64) {
        self.sum += reward;
        self.squares += reward * reward;
    }

    /// The sum, in standard deviations of what chance alone would give.
    fn z_score(self) -> f64 {
        self.sum / (self.squares + 1.0).sqrt()
    }

    fn adjust(self, importance: Importance) -> Importance {
        let change = (LEARNING_RATE * self.z_score()).round() as Importance;
        (importance + change).clamp(-MAX_IMPORTANCE, MAX_IMPORTANCE)
    }
}

/// The rewards of one template.
#[derive(Clone, Default)]
struct TemplateStats {
    whole: RewardStats,
    /// On only those of its moves that had these contents in this cell.
    parts: BTreeMap<(usize, Contents), RewardStats>,
}

impl TemplateStats {
    fn add(&mut self, seen: Shape, reward: f64) {
        self.whole.add(reward);
        (0..CELLS)
            .for_each(|cell| self.parts.entry((cell, seen.get(cell))).or_default().add(reward));
    }

    /// The special case of a shape whose rewards differ most from the whole, if significantly.
    fn best_split(&self, shape: Shape) -> Option<(Shape, RewardStats)> {
        let contrast = |(&(cell, contents), part): (_, &RewardStats)| {
            let share = part.squares / (self.whole.squares + 1.0);
            let residual = RewardStats {
                sum: part.sum - share * self.whole.sum,
                squares: part.squares * (1.0 - share),
            };
            (shape.with(cell, contents), residual)
        };
        let weight = |(_, stats): &(Shape, RewardStats)| stats.z_score().abs();
        let significant = self.parts.iter().map(contrast).filter(|it| weight(it) >= MIN_Z_SCORE);
        significant.max_by(|one, other| weight(one).total_cmp(&weight(other)))
    }
}

/// The set after it has learned from these samples.
pub fn learn(set: &Set, samples: &[Sample]) -> Set {
    // The moves that no template matches count as one more template, which is dropped at the end.
    let rest = Template { name: "new".into(), importance: UNMATCHED / 2, shape: Shape::ANY };
    let mut all_stats = vec![TemplateStats::default(); set.0.len() + 1];
    for &Sample { played, rejected, reward } in samples {
        for (found, reward) in [(played, reward), (rejected, -reward)] {
            all_stats[found.index.unwrap_or(set.0.len())].add(found.seen, reward);
        }
    }

    let (mut learned, mut count) = (Vec::new(), set.0.len());
    for (template, own) in set.0.iter().chain([&rest]).zip(all_stats) {
        let importance = own.whole.adjust(template.importance);
        if count < Set::MAX_TEMPLATES
            && let Some((shape, stats)) = own.best_split(template.shape)
        {
            count += 1;
            let family = template.name.split('/').next().unwrap_or_default();
            // Just before its parent, it takes moves from no other template.
            let name = format!("{family}/{count}");
            learned.push(Template { name, importance: stats.adjust(importance), shape });
        }
        learned.push(Template { importance, ..template.clone() });
    }
    learned.pop();
    Set(learned)
}
