//! A training sample: one position of self-play, with its policy target.

use super::selfplay::{SelfPlayGame, Visits};
use crate::players::master::Root;
use crate::players::master::features::extract;
use crate::players::master::patterns::{
    NO_REPLY, SLOTS, global_class, is_safe, local_classes, tactical_moves,
};
use crate::rules::{Dots, Move, Point, ring};

/// Sharpens the target, since a short search spreads its visits too evenly.
const VISIT_EXPONENT: f32 = 1.3;

pub struct Sample {
    /// The candidates' features, end to end.
    pub features: Vec<u16>,
    /// By candidate: where its features end.
    pub ends: Vec<u32>,
    /// By candidate: its share of the visits.
    pub targets: Vec<f32>,
    /// The playout policy's replies here.
    pub replies: Vec<MoveClass>,
    /// The safe global moves that are not also replies.
    pub others: Vec<MoveClass>,
}

/// A candidate, with the slot of one of its classes.
#[derive(Clone, Copy)]
pub struct MoveClass {
    pub slot: u16,
    pub candidate: u16,
}

impl Sample {
    /// One for each position of the game.
    pub fn all_of(played: &SelfPlayGame) -> Vec<Self> {
        let Some(mut game) = played.start() else { return Vec::new() };
        let sample = |visits: &Visits| {
            let sample = Self::new(&game, visits);
            game.apply(&Move::dot(visits[0].0));
            sample
        };
        played.searches.iter().map(sample).collect()
    }

    fn new(game: &Dots, visits: &Visits) -> Self {
        let root = Root::new(game);
        let (mut pos, points) = (root.position.clone(), root.candidates(&root.position));
        let (mut features, mut ends) = (Vec::new(), Vec::new());
        extract(&mut pos, &points, |found| {
            features.extend(found);
            ends.push(features.len() as u32);
        });

        // A first visit shows only that a move was tried.
        let weight = |&(_, count): &(Point, u16)| libm::powf(f32::from(count - 1), VISIT_EXPONENT);
        let total = visits.iter().map(weight).sum::<f32>().max(1.0);
        let target = |&point: &Point| {
            visits.iter().find(|it| it.0 == point).map_or(0.0, |it| weight(it) / total)
        };

        let class_of = |(point, class): (Point, usize)| {
            let candidate = points.iter().position(|&it| it == point)? as u16;
            (class != NO_REPLY).then_some(MoveClass { slot: SLOTS[class], candidate })
        };
        let local = ring::around(pos.recent[0], u8::MAX).zip(local_classes(&pos));
        let replies: Vec<_> = local.chain(tactical_moves(&pos)).filter_map(class_of).collect();
        let safe = points.iter().filter(|&&point| is_safe(&pos, point));
        let others = safe
            .filter_map(|&point| class_of((point, global_class(&pos, point))))
            .filter(|other| replies.iter().all(|reply| reply.candidate != other.candidate))
            .collect();
        Self { features, ends, targets: points.iter().map(target).collect(), replies, others }
    }

    pub fn target(&self, class: &MoveClass) -> f32 {
        self.targets[usize::from(class.candidate)]
    }
}
