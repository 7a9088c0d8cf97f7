//! What a player is, and the one that needs no knowledge.

use crate::{
    Analysis, Explanation, Game, Host, Lesson, Limits, Line, Result, Rng, SelfPlayMove, Setting,
    Spec, View, Watch,
};

/// Everything that a player is handed besides the view.
pub struct Task<'a, M> {
    /// When to stop.
    pub limits: Limits,
    /// The clock and the stop signal.
    pub watch: &'a dyn Watch,
    /// Its only source of randomness.
    pub rng: Rng,
    /// Told of the best answer so far, now and then.
    pub report: &'a dyn Fn(&Analysis<M>),
}

impl<'a, M> Task<'a, M> {
    /// A task whose progress nobody follows.
    pub fn new(limits: Limits, watch: &'a dyn Watch, rng: Rng) -> Self {
        Self { limits, watch, rng, report: &|_| {} }
    }

    /// Values a move that is already chosen, by searching the opponent's `reply`. So the analyses
    /// before and after the move agree. The game must go on after it.
    pub fn after(self, mv: M, reply: impl FnOnce(Task<'_, M>) -> Analysis<M>) -> Analysis<M>
    where
        M: Clone,
    {
        let Self { limits, watch, rng, report } = self;
        let depth = limits.depth.map(|depth| depth.saturating_sub(1));
        let report = &|found: &Analysis<M>| report(&found.preceded_by(mv.clone()));
        let limits = Limits { lines: 1, depth, ..limits };
        reply(Task { limits, watch, rng, report }).preceded_by(mv.clone())
    }
}

/// Something that chooses moves.
pub trait Player<G: Game>: Send {
    /// Chooses a move in a view that has at least one.
    fn think(&mut self, view: &G::View, task: Task<'_, G::Move>) -> Analysis<G::Move>;

    /// Chooses a move for a data set. An engine may search more cheaply than for play, explore,
    /// and end the game early.
    fn self_play(&mut self, view: &G::View, task: Task<'_, G::Move>) -> SelfPlayMove<G::Move> {
        let lines = if G::HAS_SECRETS { view.legal().len() } else { 1 };
        let limits = Limits { lines, ..task.limits };
        SelfPlayMove::searched(&self.think(view, Task { limits, ..task }))
    }

    /// The exact chance that [`think`](Self::think) chooses each move, if the player can tell.
    /// Moves that it never makes may be left out.
    fn policy(
        &mut self,
        _view: &G::View,
        _limits: &Limits,
        _watch: &dyn Watch,
    ) -> Option<Vec<(G::Move, f64)>> {
        None
    }

    /// Whether its endgame tables have this position, so that it knows the result of every move.
    fn has_tables_for(&self, _view: &G::View) -> bool {
        false
    }

    /// The moves that its opening book has here, each with how often it plays it.
    fn book_moves(&self, _view: &G::View) -> Vec<Line<G::Move>> {
        Vec::new()
    }

    /// About how many bytes it holds for its next move, such as a transposition table or a tree.
    /// `None` if it keeps nothing, so that a new player would play as well.
    fn kept_bytes(&self) -> Option<usize> {
        None
    }

    /// Shows it a game that is over. A player that learns gives all that it now remembers.
    fn learn(&mut self, _view: &G::View) -> Option<Vec<u8>> {
        None
    }

    /// Starts it from what [`learn`](Self::learn) gave after an earlier game against these opponents.
    fn recall(&mut self, _memory: &[u8]) {}

    /// Whether it keeps lessons from one run to the next, and so wants to be shown its games.
    fn keeps_lessons(&self) -> bool {
        false
    }

    /// Shows it the moves that it chose in a game that ended with this result for it, from 0 to 1.
    fn learn_from_game(
        &mut self,
        _turns: &[(&G::View, G::Move)],
        _result: f64,
        _watch: &dyn Watch,
    ) -> Option<Lesson> {
        None
    }

    /// Side 1's expected result while a deal is due, if the player has an opinion.
    fn static_value(&self, _view: &G::View) -> Option<f64> {
        None
    }

    /// On a board whose points are owned: who it expects to own each in the end, row by row. It is
    /// 1 where that is surely side 1, and -1 where it is surely side 2.
    fn ownership(&self, _view: &G::View) -> Option<Vec<f32>> {
        None
    }

    /// About how many nodes it searches in a second here, on one ordinary core. A review sets its
    /// limits by this, and so does not depend on the machine or its load.
    fn nodes_per_second(&self, _view: &G::View) -> Option<u64> {
        None
    }

    /// In a game won on points: a move that does better by force than the one made in `view`, and by
    /// how many points. `later` has the positions that followed, in order.
    fn tactical_loss(&self, _view: &G::View, _later: &[&G::View]) -> Option<(G::Move, f64)> {
        None
    }

    /// Whether it took the game for decided after its last move, and would gladly
    /// [stop](Game::agreed_stop) there.
    fn offers_to_stop(&self) -> bool {
        false
    }

    /// Why it chose its last move, if it can say. This gives away what its seat knew.
    fn explain(&self) -> Option<Explanation> {
        None
    }
}

/// A player that a family offers.
pub struct PlayerKind<G: Game> {
    /// Its description.
    pub info: PlayerInfo,
    /// Makes one from its options, for a game with these options.
    pub build: Build<G>,
}

type Build<G> = fn(&Spec, &Spec, &dyn Host) -> Result<Box<dyn Player<G>>>;

/// A player's description.
pub struct PlayerInfo {
    /// What one types.
    pub name: &'static str,
    /// The player in a line.
    pub about: &'static str,
    /// Its options.
    pub options: &'static [Setting],
}

/// Plays any legal move.
pub struct Random;

impl Random {
    /// Its entry in a family's list of players.
    pub const fn kind<G: Game>() -> PlayerKind<G> {
        let info = PlayerInfo { name: "random", about: "Any legal move", options: &[] };
        PlayerKind { info, build: |_, _, _| Ok(Box::new(Self)) }
    }
}

impl<G: Game> Player<G> for Random {
    fn think(&mut self, view: &G::View, mut task: Task<'_, G::Move>) -> Analysis<G::Move> {
        let mut legal = view.legal();
        let probability = G::HAS_SECRETS.then_some(1.0 / legal.len() as f64);
        let mut lines = Vec::with_capacity(1);
        while !legal.is_empty() && lines.len() < task.limits.lines.max(1) {
            let mv = legal.swap_remove(task.rng.below(legal.len()));
            lines.push(Line { probability, ..Line::estimated(vec![mv], 0.5) });
        }
        Analysis { lines, depth: 0, nodes: 1 }
    }

    fn policy(&mut self, view: &G::View, _: &Limits, _: &dyn Watch) -> Option<Vec<(G::Move, f64)>> {
        let legal = view.legal();
        let chance = 1.0 / legal.len() as f64;
        Some(legal.into_iter().map(|mv| (mv, chance)).collect())
    }
}
