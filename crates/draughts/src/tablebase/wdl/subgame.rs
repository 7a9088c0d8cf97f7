//! Retrograde analysis of all the positions that have the same men. Only king moves lead from one
//! to another, and every other move leads to a position that is solved.

use std::marker::PhantomData;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::{Dtz, index};
use crate::rules::{Bits, Colour, Counts, Fixed, Move, Position, squares};
use crate::tablebase::slice::placings;
use crate::tablebase::{CountCheck, Slice, Tablebases};

/// Positions here have White to move. A *side* is 0 for the slice, and 1 for the one with the other
/// side to move, whose board is turned round.
pub struct Subgame<'a, V> {
    slices: [Slice; 2],
    /// By [`Slice::id`].
    values: &'a [Vec<AtomicU8>],
    short_endings: &'a Tablebases,
    count_check: CountCheck<'a>,
    /// By side: the men, the first of their numbers, and what is known of each placing of the kings.
    men: [Position; 2],
    firsts: [usize; 2],
    states: [Vec<State>; 2],
    /// By distance: the positions whose predecessors have yet to be told, and whether each is won.
    /// The last is for the cursed.
    queues: Vec<Vec<(Placing, bool)>>,
    /// Those with a cursed win, unless a king move turns out to be better.
    cursed_wins: Vec<Placing>,
    moves: Vec<Move>,
    variant: PhantomData<V>,
}

#[derive(Clone, Copy)]
struct State {
    /// The moves that are not yet known to lose, or 0 once the value is final.
    open: u8,
    /// Whether one of the moves that restart the count is only a cursed loss.
    is_blessed: bool,
    has_capture: bool,
}

/// One of the positions.
#[derive(Clone, Copy)]
struct Placing {
    side: usize,
    kings: Bits,
    other_kings: Bits,
}

impl<'a, V: Fixed> Subgame<'a, V> {
    pub fn new(slice: Slice, values: &'a [Vec<AtomicU8>], short_endings: &'a Tablebases) -> Self {
        Self {
            slices: [slice, slice.passed()],
            values,
            short_endings,
            count_check: CountCheck::new(short_endings, V::VARIANT.own_draws()),
            men: [Position::start(V::VARIANT); 2],
            firsts: [0; 2],
            states: Default::default(),
            queues: vec![Vec::new(); Self::limit() + 2],
            cursed_wins: Vec::new(),
            moves: Vec::new(),
            variant: PhantomData,
        }
    }

    #[inline(always)]
    fn limit() -> usize {
        V::VARIANT.own_draws().king_move_limit()
    }

    #[inline(always)]
    pub fn solve(&mut self, men: &Position) {
        self.men = [*men, men.passed().as_white(V::VARIANT)];
        let mut waiting = 0;
        for side in 0..2 {
            let (slice, men) = (self.slices[side], self.men[side]);
            self.firsts[side] = index::of_men::<V>(&men) * index::king_placings(slice, V::VARIANT);
            self.states[side].clear();
            for kings in placings(men.empty::<V>(), slice.0[1]) {
                for other_kings in placings(men.empty::<V>() ^ kings, slice.0[3]) {
                    waiting += usize::from(self.start(Placing { side, kings, other_kings }));
                }
            }
        }
        for plies in 0..self.queues.len() {
            while plies > Self::limit()
                && let Some(placing) = self.cursed_wins.pop()
            {
                let number = index::of_kings::<V>(&self.position(placing));
                if self.states[placing.side][number].open > 0 {
                    self.settle(placing, number, Dtz::new(true, Dtz::CURSED));
                }
            }
            while waiting > 0
                && let Some((placing, is_won)) = self.queues[plies].pop()
            {
                self.tell_predecessors(placing, is_won, plies);
            }
            self.queues[plies].clear();
        }
    }

    #[inline(always)]
    fn position(&self, Placing { side, kings, other_kings }: Placing) -> Position {
        let men = &self.men[side];
        Position::new(men.own | kings, men.other | other_kings, kings | other_kings, Colour::White)
    }

    /// Finds what the next position's captures or men's moves are worth, and says whether its value
    /// waits for its king moves.
    #[inline(always)]
    fn start(&mut self, placing: Placing) -> bool {
        let (position, values) = (self.position(placing), self.values);
        // With Black to move, no position after a move needs turning.
        let [own, other, kings] = [position.own, position.other, position.kings];
        let turn = |bits| V::VARIANT.turned(bits);
        let turned = Position {
            own: turn(own),
            other: turn(other),
            kings: turn(kings),
            mover: Colour::Black,
        };
        let has_capture = turned.must_capture::<V>();
        match has_capture {
            true => turned.captures::<V>(&mut self.moves),
            false => turned.men_steps::<V>(&mut self.moves),
        }
        let solved = |position: &Position| {
            let (slice, number) = index::locate::<V>(position);
            Some(Dtz(values[slice.id()][number].load(Relaxed)))
        };
        let best =
            Dtz::best_zeroing::<V>(&turned, 0, &mut self.moves, &solved).unwrap_or(Dtz::DRAW);

        let is_final = has_capture || best == Dtz::new(true, 1);
        let king_moves = if is_final { 0 } else { position.count_king_steps::<V>() as u8 };
        // A way out that does not lose stays open for good.
        let open = if king_moves > 0 { king_moves + u8::from(best.rank() >= 0) } else { 0 };
        let (states, is_cursed) =
            (&mut self.states[placing.side], best.plies() == Some(Dtz::CURSED));
        let number = states.len();
        states.push(State { open, is_blessed: is_cursed, has_capture });
        self.cursed_wins.extend((open > 0 && best.is_win()).then_some(placing));
        self.store(placing.side, number, Dtz::DRAW);
        if open == 0 && best != Dtz::DRAW {
            self.settle(placing, number, best);
        }
        open > 0
    }

    #[inline(always)]
    fn store(&self, side: usize, number: usize, value: Dtz) {
        if !self.states[side][number].has_capture {
            self.values[self.slices[side].id()][self.firsts[side] + number].store(value.0, Relaxed);
        }
    }

    /// Makes a win or a loss final.
    #[inline(always)]
    fn settle(&mut self, placing: Placing, number: usize, value: Dtz) {
        let is_in_time = |&plies: &usize| plies <= Self::limit() && !self.is_cut_short(placing);
        let plies = value.plies().filter(is_in_time).unwrap_or(Dtz::CURSED);
        self.states[placing.side][number].open = 0;
        self.store(placing.side, number, Dtz::new(value.is_win(), plies.max(Dtz::NEAR)));
        self.queues[plies.min(Self::limit() + 1)].push((placing, value.is_win()));
    }

    #[inline(always)]
    fn is_cut_short(&mut self, placing: Placing) -> bool {
        let position = self.position(placing);
        let counts = || Counts::new(&position, V::VARIANT.own_draws(), V::VARIANT);
        self.short_endings.covers(&position)
            && self.count_check.is_cut_short::<V>(&position, counts(), &mut || true)
    }

    /// Takes back each king move that leads to a position, whose distance is so many `plies`.
    #[inline(always)]
    fn tell_predecessors(&mut self, placing: Placing, is_won: bool, plies: usize) {
        let (side, turn) = (1 - placing.side, |bits| V::VARIANT.turned(bits));
        let (kings, other_kings) = (turn(placing.other_kings), turn(placing.kings));
        let now = self.position(Placing { side, kings, other_kings });
        for king in squares(kings) {
            for origin in squares(now.reach::<V>(king)) {
                let earlier =
                    Placing { side, kings: kings ^ king.bit() ^ origin.bit(), other_kings };
                let number = index::of_kings::<V>(&self.position(earlier));
                let state = &mut self.states[side][number];
                if state.open == 1 || (state.open > 0 && !is_won) {
                    let is_blessed = state.is_blessed && is_won;
                    let plies = if is_blessed { Dtz::CURSED } else { plies + 1 };
                    self.settle(earlier, number, Dtz::new(!is_won, plies));
                } else {
                    state.open = state.open.saturating_sub(1);
                }
            }
        }
    }
}
