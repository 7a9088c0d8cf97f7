//! Self-play: one game of `master` against itself, with the visit counts of each search.

use folkplay_core::{Limits, Rng, Seat, Spec, Stopwatch};
use folkplay_search::Budget;

use crate::players::master::{Node, Root, Search, Weights};
use crate::rules::{Dots, Move, Options, Point, Rules, Size, Start};
use crate::train::boards::BoardOptions;

/// The share of the root's priors that is replaced by noise, for exploration.
const ROOT_NOISE: f32 = 0.2;
/// For this many plies the move is sampled in proportion to its visits (temperature 1).
const TEMPERATURE_PLIES: usize = 6;

/// A search's moves with their visits. The one played comes first.
pub type Visits = Vec<(Point, u16)>;

pub struct SelfPlayGame {
    side: u16,
    has_cross: bool,
    pub searches: Vec<Visits>,
}

impl SelfPlayGame {
    pub fn start(&self) -> Option<Dots> {
        let size = Size::new(self.side.into(), self.side.into()).ok()?;
        let start = if self.has_cross { Start::Cross } else { Start::Empty };
        let options =
            Options { rules: Rules::Classic, size, start, ..Options::read(&Spec::new("")).ok()? };
        Some(Dots::set_up(options, &start.setup(size, 2).ok()?))
    }

    /// As little-endian 16-bit numbers, each list after its length.
    pub fn write(&self) -> Vec<u8> {
        let mut numbers = vec![self.side, self.has_cross.into(), self.searches.len() as u16];
        for visits in &self.searches {
            numbers.push(visits.len() as u16);
            numbers.extend(visits.iter().flat_map(|&(point, count)| [point.index() as u16, count]));
        }
        numbers.into_iter().flat_map(u16::to_le_bytes).collect()
    }

    pub fn read_all(bytes: &[u8]) -> Vec<Self> {
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
        let mut next = || numbers.next();
        let mut game = || {
            let (side, has_cross, plies) = (next()?, next()? != 0, next()?);
            let mut visits = || {
                (0..next()?).map(|_| Some((Point::from_index(next()?.into()), next()?))).collect()
            };
            let searches = (0..plies).map(|_| visits()).collect::<Option<_>>()?;
            Some(Self { side, has_cross, searches })
        };
        std::iter::from_fn(&mut game).collect()
    }
}

/// Early rounds are on small boards, where even an untrained search finds something.
pub fn play(
    weights: &Weights,
    boards: BoardOptions,
    round: u64,
    nodes: u64,
    rng: &mut Rng,
) -> SelfPlayGame {
    let side = boards.side.unwrap_or_else(|| 8 + rng.below((2 * round as usize).min(8))) as u16;
    let has_cross = boards.start.map_or_else(|| rng.below(2) == 0, |start| start == Start::Cross);
    let mut played = SelfPlayGame { side, has_cross, searches: Vec::new() };
    let Some(mut game) = played.start() else { return played };
    let (limits, watch) = (Limits::nodes(nodes), Stopwatch::start());
    while is_contested(&game) {
        let root = Root::new(&game);
        let mut moves = root.ranked(&mut root.position.clone(), &weights.policy, usize::MAX);
        let noise: Vec<f32> = moves.iter().map(|_| rng.fraction().powi(8) as f32 + 1e-6).collect();
        let total: f32 = noise.iter().sum();
        for ((_, prior), noise) in moves.iter_mut().zip(noise) {
            *prior += ROOT_NOISE * (noise / total - *prior);
        }
        let search = Search::new(&root, weights, limits, Node::new(moves));
        let (_, tree) = search.run(&Budget::new(&limits, &watch), rng.fork(), &|_| {});
        let visited = tree.ranked().into_iter().filter(|edge| edge.stats.count > 0);
        let mut visits: Visits =
            visited.map(|edge| (edge.point, edge.stats.count as u16)).collect();
        if game.plies < TEMPERATURE_PLIES {
            let mut left = rng.below(nodes as usize) as i64;
            let drawn = visits.iter().position(|&(_, count)| {
                left -= i64::from(count);
                left < 0
            });
            visits.swap(0, drawn.unwrap_or(0));
        }
        game.apply(&Move::dot(visits[0].0));
        played.searches.push(visits);
    }
    played
}

/// Once nearly all dots are grounded, the moves that are left teach nothing.
fn is_contested(game: &Dots) -> bool {
    let size = game.options.size;
    let loose: usize = Seat::all(2).map(|seat| game.board.loose_dots(seat).len()).sum();
    game.end.is_none() && (loose > 0 || 2 * game.board.free_count() > size.width() * size.height())
}
