//! A position as the network sees it, with what is to be learned from it.

use folkplay_core::{Rng, Seat};
use folkplay_lab::{Label, TrainingPly};

use crate::players::master::network::inputs;
use crate::players::master::playout::Playout;
use crate::players::master::polish::pool_owner;
use crate::players::master::root::position_of;
use crate::players::master::{Root, Weights};
use crate::rules::{Cell, Dots, FIRST, Margin, Move, Rules, Size};

/// The share of a game's positions that one pass over it takes. They are much alike, so this mixes
/// more games into the memory that there is.
const KEPT: f64 = 0.25;
/// A larger board gives fewer still, or it would take most of the time.
const USUAL_AREA: f64 = 300.0;
/// The playouts that finish a game which stopped early.
const PLAYOUTS: i8 = 8;
/// A point's targets are in these parts of 1.
pub const TARGET_UNIT: i8 = 2 * PLAYOUTS;

/// How a point ends up, for one seat.
#[derive(Clone, Copy, Default)]
pub struct Target {
    pub owner: i8,
    /// What it adds to the lead.
    pub gain: i8,
}

pub struct Sample {
    pub size: Size,
    /// For each point in reading order: its inputs, and then a zero.
    inputs: Box<[u8]>,
    pub targets: Box<[Target]>,
    /// The numbers of the free points.
    pub moves: Box<[u16]>,
    /// Indexes among the moves, with their probabilities.
    pub policy: Box<[(usize, f32)]>,
    /// The mover's, with komi.
    pub lead: f32,
    pub value: f32,
}

/// Some of a game's positions.
///
/// A Polish game that is played out ends with both seats filling pools, and only the one with fewer
/// free points loses dots there. No point can tell that from what is near it, so each is taught the
/// half that a count would give it. The sum is the same.
pub fn some(start: &Dots, plies: &[TrainingPly<Move>], rng: &mut Rng) -> Vec<Sample> {
    let (mut game, mut last, mut samples) = (start.clone(), start.clone(), Vec::new());
    let mut fills = Vec::new();
    for TrainingPly { ply, .. } in plies {
        fills.push(filled_pool_point(&last, &ply.mv));
        last.apply(&ply.mv);
    }
    let (played_out, area) = (ending(&last, rng), start.options.size.area() as f64);
    let mut ending = played_out.clone();
    for &(number, owner) in fills.iter().flatten() {
        if ending[number].owner.signum() == owner {
            ending[number].gain = owner * (TARGET_UNIT / 2);
        }
    }
    for (TrainingPly { ply, label }, fill) in plies.iter().zip(fills) {
        if let Some(label) =
            label.as_ref().filter(|_| rng.fraction() < KEPT * (USUAL_AREA / area).min(1.0))
        {
            samples.push(Sample::new(&game, label, &ending, rng.below(8)));
        }
        game.apply(&ply.mv);
        fill.into_iter().for_each(|(number, _)| ending[number] = played_out[number]);
    }
    samples
}

/// If the move is a dot in a pool: the number of its point, and the sign of the pool's owner.
fn filled_pool_point(game: &Dots, mv: &Move) -> Option<(usize, i8)> {
    let (Rules::Polish, &Move::Play(Some(point), _)) = (game.options.rules, mv) else {
        return None;
    };
    let owner = pool_owner(&position_of(game), point)?;
    Some((game.options.size.number(point), sign(Some(owner))))
}

fn sign(seat: Option<Seat>) -> i8 {
    seat.map_or(0, |seat| if seat == FIRST { 1 } else { -1 })
}

/// What a point's captured dot adds to the first seat's lead.
fn score(cell: Cell) -> i8 {
    sign(cell.holder.filter(|&holder| cell.dot.is_some_and(|dot| dot != holder)))
}

/// Each point's targets for the first seat, were the game played on from its `last` position.
pub fn ending(last: &Dots, rng: &mut Rng) -> Vec<Target> {
    let (root, weights, size) = (Root::new(last), Weights::built_in(), last.options.size);
    let (mut targets, mut pos) = (vec![Target::default(); size.area()], root.position.clone());
    for _ in 0..PLAYOUTS {
        pos.clone_from(&root.position);
        Playout::default().run(&mut pos, &root, &weights, rng, |_| {});
        for (target, point) in targets.iter_mut().zip(size.points()) {
            let cell = pos.board.cell(point);
            let is_counted = pos.undeclared.is_some() && last.board.cell(point).is_free();
            target.owner += 2 * sign(cell.holder.or(cell.house));
            target.gain += 2 * score(cell) + sign(pool_owner(&pos, point).filter(|_| is_counted));
        }
    }
    targets
}

impl Sample {
    pub fn new(game: &Dots, label: &Label, ending: &[Target], symmetry: usize) -> Self {
        let (size, own, mut pos) = (game.options.size, sign(Some(game.mover)), position_of(game));
        let image = |point| size.number(size.symmetries(point)[symmetry]);
        let (mut all, mut targets) = (vec![Default::default(); size.area()], ending.to_vec());
        inputs::extract(&mut pos, game.options.rules, |point, inputs| all[image(point)] = *inputs);
        let listed = |inputs: &[u8]| inputs.iter().position(|&it| it == 0).unwrap_or_default();
        let mut inputs = Vec::new();
        all.iter().for_each(|it: &[u8; _]| inputs.extend(&it[..=listed(it)]));
        for (point, Target { owner, gain }) in size.points().zip(ending) {
            let gain = gain - TARGET_UNIT * score(pos.board.cell(point));
            targets[image(point)] = Target { owner: own * owner, gain: own * gain };
        }

        let free: Vec<_> = game.board.free_points().collect();
        let index = |&(action, share): &(u32, f32)| {
            Some((free.binary_search(&size.numbered(action as usize)?).ok()?, share))
        };
        let mut policy: Box<[_]> = label.policy.iter().filter_map(index).collect();
        let total: f32 = policy.iter().map(|&(_, share)| share).sum();
        policy.iter_mut().for_each(|(_, share)| *share /= total);
        let lead = Margin::after_komi(pos.board.lead(), game.options.komi).seen_by(game.mover);
        Self {
            size,
            inputs: inputs.into(),
            targets: targets.into(),
            moves: free.into_iter().map(|point| image(point) as u16).collect(),
            policy,
            lead: lead.points() as f32,
            value: label.value,
        }
    }

    /// Each point's inputs.
    pub fn inputs(&self) -> impl Iterator<Item = &[u8]> {
        self.inputs.split(|&input| input == 0).take(self.size.area())
    }

    pub fn heap_bytes(&self) -> usize {
        let words = self.targets.len() + self.moves.len();
        self.inputs.len() + 2 * words + size_of_val(&*self.policy)
    }
}
