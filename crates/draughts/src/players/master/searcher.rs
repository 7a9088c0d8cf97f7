//! One thread's state, with draw detection and tablebase probes.

use std::marker::PhantomData;
use std::sync::{Mutex, MutexGuard};

use folkplay_core::Proof;
use folkplay_search::driver::RootLine;
use folkplay_search::{EvalCache, NodeCounter, Score, TimeParams, TranspositionTable, score};

use super::history::{History, landing};
use super::params::Params;
use crate::Draughts;
use crate::cpu::with_bit_instructions;
use crate::players::evaluation::{Evaluator, Weights};
use crate::rules::{Counts, Draws, Fixed, Move, Position, Rule};
use crate::tablebase::wdl::WdlTables;
use crate::tablebase::{Dtm, Tablebases};

pub const MAX_PLY: usize = 160;

/// What all threads share.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub params: Params,
    pub time_params: TimeParams,
    pub weights: &'a Weights,
    pub tablebases: &'a Tablebases,
    pub wdl: Option<&'a WdlTables>,
    pub tt: &'a TranspositionTable,
    /// One for each thread.
    pub memories: &'a [Mutex<Memory>],
}

/// A thread's tables. Its evaluations are kept from one move to the next.
#[derive(Default)]
pub struct Memory {
    pub history: History,
    evals: EvalCache,
}

/// A position in the tree. The search is copy-make, so nothing is ever unmade.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    pub counts: Counts,
    /// The plies from the root.
    pub ply: usize,
    /// The [`landing`] of the move that led here.
    pub last_landing: u8,
}

#[derive(Clone)]
pub struct RootMove {
    pub line: RootLine<Move>,
    /// Tips the balance between moves that are about as good.
    pub bonus: Score,
    /// Its score by the WDL tables, if they cover the root.
    pub rank: Option<Score>,
}

pub struct Searcher<'a, V> {
    pub(super) game: &'a Draughts,
    pub(super) shared: Shared<'a>,
    pub(super) counter: NodeCounter<'a>,
    pub(super) memory: MutexGuard<'a, Memory>,
    evaluator: Evaluator<'a>,
    pub(super) draws: Draws,
    /// The moves of every node on the way here.
    pub(super) moves: Vec<Move>,
    /// For those that have been ranked.
    pub(super) ranks: Vec<i32>,
    /// The keys of the game's last positions, and then by ply those on the way here.
    keys: Vec<u64>,
    /// The triangular PV table: by ply, the best line from there.
    pub(super) pvs: Vec<Vec<Move>>,
    /// The best first.
    pub(super) root_moves: Vec<RootMove>,
    /// The last iteration's first moves and scores, each with what is proven of it.
    pub(super) proofs: Vec<((Move, Score), Option<Proof>)>,
    /// For how many iterations those have stayed the same.
    pub(super) stability: u32,
    variant: PhantomData<V>,
}

impl<'a, V: Fixed> Searcher<'a, V> {
    pub fn new(game: &'a Draughts, shared: Shared<'a>, counter: NodeCounter<'a>) -> Self {
        let free = shared.memories.iter().find_map(|it| it.try_lock().ok());
        let mut memory = free.expect("there is one for each thread");
        // Keeping the last move's history gains nothing.
        memory.history = History::default();
        let mut keys: Vec<u64> = game.earlier.iter().map(Position::key).collect();
        keys.resize(keys.len() + MAX_PLY + 1, game.position.key());
        Self {
            game,
            shared,
            counter,
            memory,
            evaluator: Evaluator::new(shared.weights),
            draws: game.draws,
            moves: Vec::with_capacity(1024),
            ranks: Vec::with_capacity(1024),
            keys,
            pvs: vec![Vec::new(); MAX_PLY + 2],
            root_moves: Vec::new(),
            proofs: Vec::new(),
            stability: 0,
            variant: PhantomData,
        }
    }

    /// Each recursive call goes through this.
    #[inline(always)]
    pub(super) fn with_bit_instructions(&mut self, body: impl FnOnce(&mut Self) -> Score) -> Score {
        with_bit_instructions(
            self.evaluator.level,
            #[inline(always)]
            move || body(self),
        )
    }

    pub(super) fn root(&self) -> Node {
        Node { position: self.game.position, counts: self.game.counts, ply: 0, last_landing: 0 }
    }

    #[inline(always)]
    pub(super) fn play(&mut self, node: &Node, mv: Move) -> Node {
        debug_assert!(node.position.own & mv.from.bit() != 0);
        self.counter.count();
        let counts = node.counts.after(&node.position, mv, self.draws, V::VARIANT);
        Node {
            position: node.position.after(mv),
            counts,
            ply: node.ply + 1,
            last_landing: landing(&mv),
        }
    }

    /// The mover's lead, in a position in which no capture is due.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, position: &Position) -> Score {
        self.memory.evals.get_or(position.key(), || self.evaluator.evaluate::<V>(position))
    }

    /// Notes the position's key, and says whether a draw rule applies or it has stood before. What
    /// can be repeated once can be repeated twice.
    #[inline(always)]
    pub(super) fn is_drawn(&mut self, node: &Node) -> bool {
        if node.position.kings == 0 {
            return false;
        }
        let (now, key) = (self.game.earlier.len() + node.ply, node.position.key());
        self.keys[now] = key;
        let mut earlier = (2..=node.counts.king_moves().min(now) / 2).map(|it| now - 2 * it);
        earlier.any(|it| self.keys[it] == key) || node.counts.expired(self.draws).is_some()
    }

    /// The tablebase score of a position in which no capture is due, and whether it can be relied
    /// on. It cannot if a running draw count would end the game first.
    #[inline(always)]
    pub(super) fn probe_tablebase(&self, node: &Node) -> Option<(Score, bool)> {
        let (Node { position, counts, ply, .. }, tablebases) = (node, self.shared.tablebases);
        let dtm = tablebases.covers(position).then(|| tablebases.quiet_value::<V>(position))??;
        let Some(plies) = dtm.plies() else { return Some((0, true)) };
        let (winner, sign) = if dtm.is_win() { (position.own, 1) } else { (position.other, -1) };
        let is_in_time = counts.running(self.draws).all(|(rule, counted, limit)| {
            let can_restart = rule == Rule::KingMoves && winner & !position.kings != 0;
            can_restart || usize::from(counted) + plies <= usize::from(limit)
        });
        let score =
            if is_in_time { score::win_in(ply + plies) } else { 8 + (255 - plies as Score) / 4 };
        Some((sign * score, is_in_time))
    }

    pub(super) fn tablebase_value(&mut self, position: &Position) -> Option<Dtm> {
        self.shared.tablebases.value::<V>(position, &mut self.moves)
    }

    /// Sets this ply's PV to `mv`, followed by the next ply's PV.
    pub(super) fn update_pv(&mut self, ply: usize, mv: Move) {
        let (earlier, later) = self.pvs.split_at_mut(ply + 1);
        earlier[ply].clear();
        earlier[ply].push(mv);
        earlier[ply].extend(&later[0]);
    }
}
