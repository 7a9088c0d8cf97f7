//! A position of self-play, as the fitting sees it.

use super::selfplay::Visits;
use crate::players::master::Root;
use crate::players::master::features::describe;
use crate::players::master::replies::{NO_REPLY, SLOTS, answers, class_anywhere, is_safe, tactics};
use crate::rules::{Dots, Point, ring};

/// The power to which visits are raised: a short search spreads them more than it should.
const SHARPNESS: f32 = 1.3;

pub struct Example {
    /// The candidates' features, end to end.
    pub features: Vec<u16>,
    /// By candidate: where its features end.
    pub ends: Vec<u32>,
    /// By candidate: its share of the visits.
    pub shares: Vec<f32>,
    /// The playout's replies here.
    pub replies: Vec<Classed>,
    /// The safe moves that are no reply.
    pub others: Vec<Classed>,
}

/// A candidate, with the slot of one of its classes.
#[derive(Clone, Copy)]
pub struct Classed {
    pub slot: u16,
    pub candidate: u16,
}

impl Example {
    pub fn new(game: &Dots, visits: &Visits) -> Self {
        let root = Root::new(game);
        let (mut field, points) = (root.field.clone(), root.candidates(&root.field));
        let (mut features, mut ends) = (Vec::new(), Vec::new());
        describe(&mut field, &points, |found| {
            features.extend(found);
            ends.push(features.len() as u32);
        });

        // A first visit shows only that a move was tried.
        let weight = |&(_, count): &(Point, u16)| libm::powf(f32::from(count - 1), SHARPNESS);
        let total = visits.iter().map(weight).sum::<f32>().max(1.0);
        let share = |&point: &Point| {
            visits.iter().find(|it| it.0 == point).map_or(0.0, |it| weight(it) / total)
        };

        let classed = |(point, class): (Point, usize)| {
            let candidate = points.iter().position(|&it| it == point)? as u16;
            (class != NO_REPLY).then_some(Classed { slot: SLOTS[class], candidate })
        };
        let answers = ring::around(field.recent[0], u8::MAX).zip(answers(&field));
        let replies: Vec<_> = answers.chain(tactics(&field)).filter_map(classed).collect();
        let safe = points.iter().filter(|&&point| is_safe(&field, point));
        let others = safe
            .filter_map(|&point| classed((point, class_anywhere(&field, point))))
            .filter(|other| replies.iter().all(|reply| reply.candidate != other.candidate))
            .collect();
        Self { features, ends, shares: points.iter().map(share).collect(), replies, others }
    }

    pub fn share(&self, classed: &Classed) -> f32 {
        self.shares[usize::from(classed.candidate)]
    }
}
