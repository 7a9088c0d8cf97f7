//! A game of Dots.

use folkplay_core::{Error, Game, Outcome, Ply, Result, Seat, Side, Spec, Turn};
use serde::Serialize;

use super::start::{Setup, Start};
use super::{Area, Board, Chain, Count, FIRST, Margin, Move, Options, Point, Rules, SECOND};

/// A position, with its bases and how it ended.
#[derive(Clone)]
pub struct Dots {
    pub(crate) options: Options,
    pub(crate) board: Board,
    pub(crate) mover: Seat,
    /// In the order made, those since captured among them.
    pub(crate) bases: Vec<Base>,
    pub(crate) last: Option<Point>,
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
                let setup = Setup::read(text, options.size)?;
                Self::set_up(Options { size: setup.size, start: Start::Empty, ..options }, &setup)
            }
            None => Self::set_up(options, &options.start.setup(options.size, options.seats)?),
        })
    }

    pub(crate) fn set_up(options: Options, setup: &Setup) -> Self {
        let (mut board, mut bases) = (Board::new(setup.size, options.values), Vec::new());
        setup.dots.iter().for_each(|&(point, seat)| board.put(point, seat));
        // No usual start closes anything.
        if options.rules != Rules::Polish && options.start == Start::Empty && !setup.dots.is_empty()
        {
            board.settle(|seat, chain| {
                bases.push(Base { seat, chain: chain.to_vec().into(), ply: 0 })
            });
        }
        board.commit();
        let end = (board.free_count() == 0).then_some(End::Full);
        Self { options, board, mover: setup.mover, bases, last: None, plies: 0, end }
    }

    /// Refuses a move that no record may hold.
    pub(crate) fn check(&self, mv: &Move) -> Result<()> {
        let rules = self.options.rules;
        if rules != Rules::Polish && !mv.chains().is_empty() {
            return Err(Error::illegal(format!(
                "{rules} rules capture by themselves; write no chain"
            )));
        }
        match mv {
            Move::Ground if rules != Rules::Russian => {
                Err(Error::illegal(format!("{rules} rules have no grounding; rules=russian does")))
            }
            Move::Ground => Ok(()),
            Move::Count(_) => mv.chains().iter().try_for_each(|it| it.owner(&self.board).map(drop)),
            Move::Play(Some(point), _) if !self.board.cell(*point).is_free() => {
                let why = if self.board.cell(*point).dot.is_some() {
                    "is taken"
                } else {
                    "lies in a base"
                };
                Err(Error::illegal(format!("{point} {why}; choose a free point")))
            }
            Move::Play(_, chains) if chains.is_empty() => Ok(()),
            Move::Play(dot, chains) => {
                let mut board = self.board.clone();
                dot.iter().for_each(|&point| board.put(point, self.mover));
                chains.iter().try_for_each(|chain| {
                    let seat = chain.owner(&board)?;
                    let is_prey = |point| board.cell(point).live_dot().is_some_and(|it| it != seat);
                    if !chain.inside().points().any(is_prey) {
                        return Err(Error::illegal("the chain surrounds no enemy dot to capture"));
                    }
                    board.enclose(chain, seat);
                    Ok(())
                })
            }
        }
    }

    /// Why the mover may not declare these chains, which a record may still hold.
    fn bar_to_declaring(&self, dot: Point, chains: &[Chain]) -> Option<String> {
        let mut older: Vec<&Chain> = self.standing_bases().map(|base| &base.chain).collect();
        for chain in chains {
            let is_own =
                |point: Point| point == dot || self.board.cell(point).dot == Some(self.mover);
            if !is_own(chain[0]) {
                return Some("only the owner of a chain may declare it".into());
            }
            let (inside, dots): (_, Area) = (chain.inside(), chain.iter().copied().collect());
            let is_swallowed = |base: &Chain| base.inside().points().any(|it| inside.contains(it));
            let shared = |base: &Chain| base.iter().filter(|&&dot| dots.contains(dot)).count();
            if older.iter().any(|base| shared(base) > 1 && is_swallowed(base)) {
                return Some("a chain may share only one dot with an older base inside it".into());
            }
            older.push(chain);
        }
        None
    }

    /// The bases whose chains have not been captured.
    pub(crate) fn standing_bases(&self) -> impl Iterator<Item = &Base> {
        self.bases.iter().filter(|base| self.is_standing(base))
    }

    pub(crate) fn is_standing(&self, base: &Base) -> bool {
        self.board.cell(base.chain[0]).holder == Some(base.seat)
    }

    /// Plays a move that [`Dots::check`] passes, in an unfinished game.
    pub(crate) fn apply(&mut self, mv: &Move) {
        self.plies += 1;
        let Self { board, bases, mover, plies, .. } = self;
        let mut keep = |seat, chain: &[Point]| {
            bases.push(Base { seat, chain: chain.to_vec().into(), ply: *plies })
        };
        match mv {
            Move::Ground => self.end = Some(End::Grounded),
            Move::Count(pools) => self.end = Some(End::Agreed(self.count(pools.as_deref()))),
            Move::Play(dot, chains) => {
                match (*dot, self.options.rules) {
                    (Some(point), Rules::Polish) => board.put(point, *mover),
                    (Some(point), _) => board.play_telling(point, *mover, &mut keep),
                    (None, _) => {}
                }
                for chain in chains {
                    let seat = board.cell(chain[0]).dot.unwrap_or(*mover);
                    board.enclose(chain, seat);
                    keep(seat, chain);
                }
                board.commit();
                self.end = (board.free_count() == 0).then_some(End::Full);
                (self.last, self.mover) = (dot.or(self.last), self.options.next(self.mover));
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

    /// By seat: what decides the game if it ends so. Only the differences mean anything.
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
    fn outcome(&self, end: &End, seats: impl Iterator<Item = Seat>) -> Outcome {
        let totals = self.totals(end);
        leader(seats.map(|seat| (seat, totals[seat.index()].0)))
    }

    /// Each free point; under Polish rules, again with all that can then be captured.
    pub(crate) fn legal(&self) -> Vec<Move> {
        if self.end.is_some() {
            return Vec::new();
        }
        let mut moves: Vec<Move> = self.board.free_points().map(Move::dot).collect();
        match self.options.rules {
            Rules::Classic => {}
            Rules::Russian => moves.push(Move::Ground),
            Rules::Polish => {
                let pending = self.board.captures(self.mover);
                for point in self.board.free_points() {
                    let closes = !self.board.closed_by(point, self.mover).is_empty();
                    let chains = if closes { self.captures_after(point) } else { pending.clone() };
                    moves.extend((!chains.is_empty()).then_some(Move::Play(Some(point), chains)));
                }
            }
        }
        moves
    }

    fn captures_after(&self, point: Point) -> Vec<Chain> {
        let mut board = self.board.clone();
        board.put(point, self.mover);
        board.captures(self.mover)
    }

    /// The move that puts a dot here and captures all that it can.
    pub(crate) fn greedy_move(&self, point: Point) -> Move {
        match self.options.rules {
            Rules::Polish => Move::Play(Some(point), self.captures_after(point)),
            Rules::Classic | Rules::Russian => Move::dot(point),
        }
    }
}

/// The seat with the highest total wins, unless another has as much.
pub fn leader(totals: impl Iterator<Item = (Seat, i32)>) -> Outcome {
    let (mut outcome, mut highest) = (Outcome::Drawn, i32::MIN);
    for (seat, total) in totals {
        if total >= highest {
            let alone = Outcome::Won(Side::from_index(seat.index()));
            (outcome, highest) = (if total > highest { alone } else { Outcome::Drawn }, total);
        }
    }
    outcome
}

impl Game for Dots {
    type Move = Move;
    type View = super::View;

    fn spec(&self) -> Spec {
        self.options.spec()
    }

    fn seats(&self) -> usize {
        self.options.seats
    }

    fn turn(&self) -> Turn {
        let over = |end| Turn::Over(self.outcome(end, Seat::all(self.seats())));
        self.end.as_ref().map_or_else(|| Turn::of(self.mover), over)
    }

    fn view(&self, seat: Option<Seat>) -> Self::View {
        Self::View { game: self.clone(), seat }
    }

    fn read_move(&self, _: Option<Seat>, text: &str) -> Result<Move> {
        Move::read(text, self.options.size).and_then(|mv| self.check(&mv).map(|()| mv))
    }

    fn bar_to_choosing(&self, _: Seat, mv: &Move) -> Option<String> {
        match mv {
            Move::Play(None, _) => Some("there is no passing".into()),
            Move::Play(Some(dot), chains) => self.bar_to_declaring(*dot, chains),
            Move::Count(_) => Some("the game is counted only when all agree to stop".into()),
            Move::Ground => None,
        }
    }

    fn play_unchecked(&mut self, ply: &Ply<Move>) {
        self.apply(&ply.mv);
    }

    fn agreed_stop(&self) -> Option<Move> {
        Some(Move::Count(None))
    }

    fn outcome_without(&self, loser: Seat) -> Outcome {
        self.outcome(&End::Agreed(None), Seat::all(self.seats()).filter(|&seat| seat != loser))
    }

    fn facts(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Facts {
            score: Vec<i32>,
            #[serde(skip_serializing_if = "Option::is_none")]
            margin: Option<Margin>,
        }
        Facts { score: self.scores(), margin: self.end.as_ref().map(|end| self.margin(end)) }
    }
}
