//! The state of a game: how it starts, how a move changes it, and how it is scored.

use folkplay_core::{Outcome, Result, Seat, Side, Spec};

use super::{
    Board, Chain, Count, FIRST, Margin, Move, Options, Point, Rules, SECOND, Setup, Start,
};

/// A position, with its bases and how it ended.
#[derive(Clone)]
pub struct Dots {
    pub(crate) options: Options,
    pub(crate) board: Board,
    pub(crate) mover: Seat,
    /// In the order made, including those captured since.
    pub(crate) bases: Vec<Base>,
    pub(crate) last: Option<Point>,
    pub(crate) before_last: Option<Point>,
    pub(crate) plies: usize,
    pub(crate) end: Option<End>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Base {
    pub seat: Seat,
    pub chain: Chain,
    /// How many moves had been made once it closed.
    pub ply: usize,
}

impl Base {
    fn new(seat: Seat, chain: &[Point], ply: usize) -> Self {
        Self { seat, chain: chain.to_vec().into(), ply }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// No point is free.
    Full,
    /// By the seat on turn.
    Grounded,
    /// With the count, under Polish rules.
    Agreed(Option<Count>),
}

impl Dots {
    /// The game that `spec` names. A set-up `position` replaces its start, and may bring a size.
    pub(crate) fn start(spec: &Spec, position: Option<&str>) -> Result<Self> {
        let options = Options::read(spec)?;
        Ok(match position {
            Some(text) => {
                let setup = Setup::read(text, options)?;
                Self::set_up(Options { size: setup.size, start: Start::Empty, ..options }, &setup)
            }
            None => Self::set_up(options, &options.start.setup(options.size, options.seats)?),
        })
    }

    pub(crate) fn set_up(options: Options, setup: &Setup) -> Self {
        let (mut board, mut bases) = (Board::new(setup.size, options.values), Vec::new());
        setup.dots.iter().for_each(|&(point, seat)| board.put(point, seat));
        for chain in &setup.bases {
            // An edit may have broken the chain, or taken off what it had captured.
            let Ok(seat) = chain.captor(&board) else { continue };
            board.enclose(chain, seat);
            bases.push(Base::new(seat, chain, 0));
        }
        // A standard start encloses nothing, so only a custom one can have captures to make.
        let is_custom = options.start == Start::Empty && !setup.dots.is_empty();
        if options.rules != Rules::Polish && is_custom {
            board.resolve_captures(|seat, chain| bases.push(Base::new(seat, chain, 0)));
        }
        board.commit();
        let end = (board.free_count() == 0).then_some(End::Full);
        let mover = setup.mover;
        Self { options, board, mover, bases, last: None, before_last: None, plies: 0, end }
    }

    /// Whether its chain has not been captured.
    pub(crate) fn is_standing(&self, base: &Base) -> bool {
        self.board.cell(base.chain[0]).holder == Some(base.seat)
    }

    /// Plays a move that [`Dots::check`] passes, in an unfinished game.
    pub(crate) fn apply(&mut self, mv: &Move) {
        self.plies += 1;
        let Self { board, bases, mover, plies, .. } = self;
        let mut keep = |seat, chain: &[Point]| bases.push(Base::new(seat, chain, *plies));
        match mv {
            Move::Ground => self.end = Some(End::Grounded),
            Move::Count(pools) => self.end = Some(End::Agreed(self.count(pools.as_deref()))),
            Move::Play(dot, chains) => {
                match (*dot, self.options.rules) {
                    (Some(point), Rules::Polish) => board.put(point, *mover),
                    (Some(point), _) => board.play_with(point, *mover, &mut keep),
                    (None, _) => {}
                }
                for chain in chains {
                    let seat = board.cell(chain[0]).dot.unwrap_or(*mover);
                    board.enclose(chain, seat);
                    keep(seat, chain);
                }
                board.commit();
                self.end = (board.free_count() == 0).then_some(End::Full);
                if dot.is_some() {
                    (self.last, self.before_last) = (*dot, self.last);
                }
                self.mover = self.options.next(self.mover);
            }
        }
    }

    /// The Polish count with these pools, or else with the largest.
    pub(crate) fn count(&self, pools: Option<&[Chain]>) -> Option<Count> {
        let owned = |pool: &Chain| Some((self.board.cell(pool[0]).dot?, pool.clone()));
        let pools =
            || pools.map_or_else(|| self.board.pools(), |it| it.iter().filter_map(owned).collect());
        (self.options.rules == Rules::Polish).then(|| self.board.count(pools(), self.mover))
    }

    /// By seat: the points for captured dots.
    pub(crate) fn scores(&self) -> Vec<i32> {
        match &self.end {
            Some(End::Agreed(Some(count))) => count.dots.into(),
            _ => Seat::all(self.options.seats).map(|seat| self.board.score(seat)).collect(),
        }
    }

    /// By seat: the final score with komi, if the game ends so. Only the differences matter.
    fn totals(&self, end: &End) -> Vec<Margin> {
        let points = match end {
            End::Grounded => vec![self.board.lead_after_grounding(self.mover), 0],
            End::Agreed(Some(count)) => vec![count.lead, 0],
            End::Full | End::Agreed(None) => self.scores(),
        };
        let mut totals: Vec<Margin> = points.into_iter().map(|points| Margin(2 * points)).collect();
        totals[SECOND.index()].0 += self.options.komi.0;
        totals
    }

    /// The first seat's lead over the best of the others, if the game ends so.
    pub(crate) fn margin(&self, end: &End) -> Margin {
        let totals = self.totals(end);
        Margin(totals[FIRST.index()].0 - totals[1..].iter().max().map_or(0, |it| it.0))
    }

    /// Who leads alone among these seats, if the game ends so.
    pub(super) fn outcome(&self, end: &End, seats: impl Iterator<Item = Seat>) -> Outcome {
        let totals = self.totals(end);
        outcome_by_score(seats.map(|seat| (seat, totals[seat.index()].0)))
    }
}

/// The seat with the highest total wins, unless another has as much.
pub fn outcome_by_score(totals: impl Iterator<Item = (Seat, i32)>) -> Outcome {
    let (mut outcome, mut highest) = (Outcome::Drawn, i32::MIN);
    for (seat, total) in totals {
        if total >= highest {
            let alone = Outcome::Won(Side::from_index(seat.index()));
            (outcome, highest) = (if total > highest { alone } else { Outcome::Drawn }, total);
        }
    }
    outcome
}
