//! One thread's state.

use arrayvec::ArrayVec;
use folkplay_search::driver::RootLine;
use folkplay_search::{EvalCache, NodeCounter, Score, TimeParams, TranspositionTable};

use super::movepick::MoveStack;
use super::nnue::Nnue;
use super::params::Params;
use super::position::Position;
use super::weights::Weights;
use crate::rules::Point;

pub const MAX_PLY: usize = 128;

const MAX_THREAT_DEPTH: i32 = 48;

pub type Pv = ArrayVec<Point, MAX_PLY>;

pub struct Searcher<'a> {
    pub params: Params,
    pub time_params: TimeParams,
    pub position: Position,
    pub nnue: Nnue<'a>,
    evals: EvalCache,
    pub tt: &'a TranspositionTable,
    pub counter: NodeCounter<'a>,
    pub moves: MoveStack,
    pub ply: usize,
    /// The triangular PV table: by ply, the best line from there.
    pub pvs: Vec<Pv>,
    /// The history heuristic (Schaeffer, 1983), by colour and point.
    pub history: Box<[[i16; Point::COUNT]; 2]>,
    /// Root moves that are not to be played, and those that already have a line of their own.
    pub excluded: Vec<Point>,
    /// The best root move of the search under way, with its score and line.
    pub root_best: Option<RootLine<Point>>,
    /// The greatest depth that a threat search is given.
    pub max_threat_depth: i32,
    /// The depth that the VCT search of the root has got to.
    pub vct_depth: i32,
    /// The node count at which that search must stop.
    pub vct_node_limit: u64,
    /// Whether the last iteration searched every line to the end.
    pub is_solved: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(
        params: Params,
        position: Position,
        weights: &'a Weights,
        tt: &'a TranspositionTable,
        counter: NodeCounter<'a>,
    ) -> Self {
        Self {
            nnue: Nnue::new(weights, &position),
            evals: EvalCache::default(),
            params,
            time_params: TimeParams::DEFAULT,
            position,
            tt,
            counter,
            moves: MoveStack::default(),
            ply: 0,
            pvs: vec![Pv::new(); MAX_PLY + 1],
            history: Box::new([[0; Point::COUNT]; 2]),
            excluded: Vec::new(),
            root_best: None,
            max_threat_depth: MAX_THREAT_DEPTH,
            vct_depth: params.vct_depth,
            vct_node_limit: u64::MAX,
            is_solved: false,
        }
    }

    #[inline]
    pub fn play(&mut self, point: Point) {
        self.counter.count();
        self.position.play(point);
        self.ply += 1;
    }

    #[inline]
    pub fn undo(&mut self) {
        self.position.undo();
        self.ply -= 1;
        self.nnue.pop_to(self.position.played().len());
    }

    #[inline]
    pub fn evaluate(&mut self) -> Score {
        self.evals.get_or(self.position.key(), || self.nnue.evaluate(&self.position))
    }

    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.counter.is_stopped() || self.counter.own_nodes() >= self.vct_node_limit
    }
}
