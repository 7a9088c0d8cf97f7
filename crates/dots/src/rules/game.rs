//! A game of Dots.

use folkplay_core::{Game, Message, MovesLeft, Outcome, Ply, Result, Seat, Spec, Turn, message};
use serde::Serialize;

use super::start::{Setup, Start};
use super::{Board, Chain, Count, Margin, Move, Options, Point, Rules};

/// A position, with its bases and how it ended.
#[derive(Clone)]
pub struct Dots {
    pub(crate) options: Options,
    pub(crate) board: Board,
    pub(crate) mover: Seat,
    /// In the order made, those since captured among them.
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
            bases.push(Base { seat, chain: chain.clone(), ply: 0 });
        }
        // No usual start closes anything.
        if options.rules != Rules::Polish && options.start == Start::Empty && !setup.dots.is_empty()
        {
            board.resolve_captures(|seat, chain| {
                bases.push(Base { seat, chain: chain.to_vec().into(), ply: 0 })
            });
        }
        board.commit();
        let end = (board.free_count() == 0).then_some(End::Full);
        Self {
            options,
            board,
            mover: setup.mover,
            bases,
            last: None,
            before_last: None,
            plies: 0,
            end,
        }
    }

    /// Whether its chain has not been captured.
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

    fn moves_left(&self) -> MovesLeft {
        // A side that will not stop can have every point played.
        let most = self.board.free_count().div_ceil(self.options.seats);
        MovesLeft { likely: most, most }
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

    fn bar_to_choosing(&self, _: Seat, mv: &Move) -> Option<Message> {
        match mv {
            Move::Play(None, _) => Some(message!("no-passing", "there is no passing")),
            Move::Play(Some(dot), chains) => self.why_not_declare(*dot, chains),
            Move::Count(_) => {
                Some(message!("dots-counted", "the game is counted only when all agree to stop"))
            }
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
