//! Move generation, and why a move is refused.

use folkplay_core::{Error, Message, Result, Seat, message};

use super::{Bitboard, Chain, Dots, Move, Point, Rules};

impl Dots {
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

    /// Refuses an illegal move. Records may hold some that a player may not choose, like `skip`.
    pub(crate) fn check(&self, mv: &Move) -> Result<()> {
        let rules = self.options.rules;
        if rules != Rules::Polish && !mv.chains().is_empty() {
            return Err(Error::illegal(message!(
                "dots-no-chains",
                "{rules} rules capture by themselves; write no chain",
                rules
            )));
        }
        match mv {
            Move::Ground if rules != Rules::Russian => Err(Error::illegal(message!(
                "dots-no-grounding",
                "{rules} rules have no grounding; rules=russian does",
                rules
            ))),
            Move::Ground => Ok(()),
            Move::Count(_) => mv.chains().iter().try_for_each(|it| it.owner(&self.board).map(drop)),
            Move::Play(Some(point), _) if !self.board.cell(*point).is_free() => {
                let why = if self.board.cell(*point).dot.is_some() {
                    message!("dots-taken", "{point} is taken; choose a free point", point)
                } else {
                    message!("dots-in-base", "{point} lies in a base; choose a free point", point)
                };
                Err(Error::illegal(why))
            }
            Move::Play(_, chains) if chains.is_empty() => Ok(()),
            Move::Play(dot, chains) => {
                let mut board = self.board.clone();
                dot.iter().for_each(|&point| board.put(point, self.mover));
                chains.iter().try_for_each(|chain| {
                    let seat = chain.captor(&board)?;
                    board.enclose(chain, seat);
                    Ok(())
                })
            }
        }
    }

    /// Why the mover may not declare these chains, which a record may still hold.
    pub(super) fn why_not_declare(&self, dot: Point, chains: &[Chain]) -> Option<Message> {
        let standing = self.bases.iter().filter(|base| self.is_standing(base));
        let mut older: Vec<&Chain> = standing.map(|base| &base.chain).collect();
        for chain in chains {
            let is_own =
                |point: Point| point == dot || self.board.cell(point).dot == Some(self.mover);
            if !is_own(chain[0]) {
                let why = message!("dots-chain-owner", "only the owner of a chain may declare it");
                return Some(why);
            }
            let (inside, dots): (_, Bitboard) = (chain.inside(), chain.iter().copied().collect());
            let is_swallowed = |base: &Chain| base.inside().points().any(|it| inside.contains(it));
            let shared = |base: &Chain| base.iter().filter(|&&dot| dots.contains(dot)).count();
            if older.iter().any(|base| shared(base) > 1 && is_swallowed(base)) {
                return Some(message!(
                    "dots-chain-shares",
                    "a chain may share only one dot with an older base inside it"
                ));
            }
            older.push(chain);
        }
        None
    }

    /// Plays a move for one of two seats, and returns what a record needs for that: a `skip` comes
    /// first if it was not the seat's turn. A refused move changes nothing.
    pub(crate) fn play_as(&mut self, seat: Seat, mv: Move) -> Result<Vec<Move>> {
        if self.end.is_some() {
            return Err(Error::illegal(message!("over", "the game is already over")));
        }
        let due = std::mem::replace(&mut self.mover, seat);
        let checked = self.check(&mv);
        self.mover = due;
        checked?;
        let moves: Vec<_> = (seat != due).then_some(Move::SKIP).into_iter().chain([mv]).collect();
        moves.iter().for_each(|mv| self.apply(mv));
        Ok(moves)
    }

    /// Reads and plays a move of a record, for the seat on turn.
    pub(crate) fn play_text(&mut self, text: &str) -> Result<Move> {
        let mv = Move::read(text, self.options.size)?;
        self.play_as(self.mover, mv.clone()).map(|_| mv)
    }
}
