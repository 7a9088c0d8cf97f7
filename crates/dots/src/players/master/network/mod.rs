//! The value and policy network: a [residual network](folkplay_nn::residual) over the board's
//! [`inputs`].
//!
//! Each point predicts what it will add to the mover's lead, and how much doubt it adds. The win
//! chance follows from their sums, so it means the same on a board of any size.

pub mod inputs;

use std::sync::{Arc, LazyLock};

use folkplay_core::{Error, Result, trained};
use folkplay_lab::{Description, FileHeader};
use folkplay_nn::layers::{sigmoid, softmax};
use folkplay_nn::quantised::{BLOCK, from_bytes};
use folkplay_nn::residual::{Activations, Grid, OUTPUTS, Residual, Shape};

use super::position::Position;
use super::tree::Value;
use crate::rules::{FIRST, Margin, Options, Point, Rules, Size};

/// Little-endian 16-bit numbers: the network's tables in order.
pub const HEADER: FileHeader = FileHeader { format: "dots network", version: 1 };
pub const MAX_WIDTH: usize = 256;
pub const MAX_BLOCKS: usize = 40;

/// A point's outputs. This one is the policy logit of a dot there.
pub const POLICY: usize = 0;
/// The logit of the mover's holding it in the end.
pub const OWNER: usize = 1;
/// What it will add to the mover's lead.
pub const GAIN: usize = 2;
/// What it adds to the win chance besides, in the same unit.
pub const ADVANTAGE: usize = 3;
/// Its square is what it adds to the variance of the lead.
pub const DOUBT: usize = 4;

/// The sums of the outputs, over the points that are not [settled](inputs::is_settled).
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub gain: f32,
    advantage: f32,
    variance: f32,
}

impl Totals {
    #[inline]
    pub fn add(&mut self, outputs: &[f32; OUTPUTS]) {
        self.gain += outputs[GAIN];
        self.advantage += outputs[ADVANTAGE];
        self.variance += outputs[DOUBT] * outputs[DOUBT];
    }

    /// The change in the lead that is worth odds of e to 1.
    pub fn spread(self) -> f32 {
        const MIN_VARIANCE: f32 = 0.02;
        (MIN_VARIANCE + self.variance).sqrt()
    }

    /// Of the win chance, for a mover who has this `lead` now.
    pub fn logit(self, lead: f32) -> f32 {
        (lead + self.gain + self.advantage) / self.spread()
    }
}

pub struct Network(pub Residual);

pub fn built_in_file() -> &'static [u8] {
    trained!("dots", "network.bin")
}

pub fn grid(size: Size) -> Grid {
    Grid { width: size.width(), height: size.height() }
}

impl Network {
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::read(built_in_file()).expect("a test reads the built-in network"))
        });
        BUILT_IN.clone()
    }

    pub fn read(file: &[u8]) -> Result<Self> {
        let (description, bytes) =
            Description::decode(&HEADER, file, |_, _| unreachable!("this is the first version"))?;
        let is_width = |it: usize| it.is_multiple_of(BLOCK) && (BLOCK..=MAX_WIDTH).contains(&it);
        let shape = Shape {
            inputs: description.size("inputs", |it| it == inputs::COUNT)?,
            width: description.size("width", is_width)?,
            blocks: description.size("blocks", |it| it <= MAX_BLOCKS)?,
        };
        let network = Residual::read(shape, from_bytes(&bytes).collect());
        network.map(Self).ok_or_else(|| Error::syntax("it has too many weights, or too few"))
    }

    /// It shows the network the board under one of the eight symmetries.
    pub fn evaluator(&self, options: Options, symmetry: usize) -> Evaluator<'_> {
        let (size, mut images) = (options.size, vec![Point::new(0, 0); Point::COUNT]);
        size.points().for_each(|it| images[it.index()] = size.symmetries(it)[symmetry]);
        let activations = [(); 2].map(|()| Activations::new(&self.0, grid(size)));
        Evaluator { options, images, activations, open: Vec::new() }
    }

    /// Who will own each point, row by row: from 1 for the first seat to -1 for the second. It is
    /// the mean over the symmetries.
    pub fn ownership(&self, options: Options, pos: &mut Position) -> Vec<f32> {
        const SYMMETRIES: usize = 8;
        let sign = if pos.mover == FIRST { 1.0 } else { -1.0 };
        let mut owners = vec![0.0; options.size.area()];
        for symmetry in 0..SYMMETRIES {
            let mut evaluator = self.evaluator(options, symmetry);
            evaluator.evaluate(pos);
            for (owner, point) in owners.iter_mut().zip(options.size.points()) {
                let chance = sigmoid(evaluator.outputs(pos, point)[OWNER]);
                *owner += sign * (2.0 * chance - 1.0) / SYMMETRIES as f32;
            }
        }
        owners
    }
}

/// Evaluates one position after another, and is quickest if each is like the last.
pub struct Evaluator<'a> {
    options: Options,
    /// Where the network sees each point.
    images: Vec<Point>,
    /// By the seat to move.
    activations: [Activations<'a>; 2],
    /// The points of the last position that are not settled.
    open: Vec<Point>,
}

impl Evaluator<'_> {
    #[inline]
    fn outputs(&self, pos: &Position, point: Point) -> &[f32; OUTPUTS] {
        let image = self.images[point.index()];
        self.activations[pos.mover.index() % 2].outputs(image.x(), image.y())
    }

    /// What the position is worth to the mover, and whether the game ends here.
    pub fn evaluate(&mut self, pos: &mut Position) -> (Value, bool) {
        let (options, mover) = (self.options, pos.mover);
        let margin =
            |lead: i32| Margin::after_komi(lead, options.komi).seen_by(mover).points() as f32;
        if pos.real_board().free_count() == 0 {
            return (Value::of(margin(pos.real_board().lead())), true);
        }
        let activations = &mut self.activations[mover.index() % 2];
        self.open.clear();
        let loose = inputs::extract(pos, options.rules, |point, inputs| {
            let image = self.images[point.index()];
            activations.set(image.x(), image.y(), inputs);
            self.open.extend((!inputs::is_settled(inputs)).then_some(point));
        });
        activations.update();
        let mut totals = Totals::default();
        self.open.iter().for_each(|&point| totals.add(self.outputs(pos, point)));

        // Where a lost dot costs its owner too, the network's gains are worth that much more.
        let (lead, worth) = (margin(pos.board.lead()), (1 + options.values.penalty) as f32);
        let mut chance = sigmoid(totals.logit(lead / worth));
        let may_ground = options.rules == Rules::Russian && lead >= loose as f32;
        let grounded = may_ground.then(|| margin(pos.board.lead_after_grounding(mover)));
        grounded.into_iter().for_each(|margin| chance = chance.max(Value::of(margin).chance));
        (Value { chance, margin: lead + worth * totals.gain }, grounded > Some(0.0))
    }

    /// The best `width` moves of the position just evaluated, each with its prior, best first.
    pub fn ranked(&self, pos: &Position, width: usize) -> Vec<(Point, f32)> {
        let free = pos.real_board().free_points();
        let mut moves: Vec<_> = free.map(|it| (it, self.outputs(pos, it)[POLICY])).collect();
        let order = |a: &(Point, f32), b: &(Point, f32)| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0));
        if width < moves.len() {
            moves.select_nth_unstable_by(width, order);
            moves.truncate(width);
        }
        moves.sort_unstable_by(order);
        let mut priors: Vec<_> = moves.iter().map(|&(_, logit)| logit).collect();
        softmax(&mut priors);
        moves.into_iter().map(|(point, _)| point).zip(priors).collect()
    }
}
