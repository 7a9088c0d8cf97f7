//! The moves of a file, each played as it is read.

use folkplay_core::sgf::{COLOURS, Reader, letters};
use folkplay_core::{Ending, Error, Reason, Result, Seat, Side, Step, message};
use folkplay_text::quote;
use folkplay_text::sgf::Property;

use super::dialect::{POOLS, Program};
use super::value;
use crate::rules::{Chain, Dots, FIRST, Move, Rules, SECOND};

/// The state while one line of a file is replayed.
#[derive(Clone)]
pub struct MoveReader {
    /// The final count is not played on it, since its pools may come in several properties.
    pub game: Dots,
    pub program: Program,
    /// Whether an empty move passes, even under Russian rules.
    has_passes: bool,
    /// The line and column of the last property before the main line's first move.
    header_end: Option<(usize, usize)>,
    /// How many moves the file has had.
    moves: usize,
    /// By seat, once they are listed.
    pools: [Option<Vec<Chain>>; 2],
    pub resignation: Option<Ending>,
    /// Who has grounded, where a file shows that by the other's moves alone.
    pub grounder: Option<Seat>,
}

/// Whose move this is, if it is one.
pub fn seat_of(property: &Property<'_>) -> Option<Seat> {
    COLOURS.iter().position(|colour| property.name == *colour).map(Seat::from_index)
}

fn place_of(property: &Property<'_>) -> (usize, usize) {
    (property.place().line, property.place().column)
}

impl MoveReader {
    pub fn new(game: Dots, program: Program, has_passes: bool, header: &[Property<'_>]) -> Self {
        let header_end = header.last().map(place_of);
        let (moves, pools, resignation, grounder) = Default::default();
        Self { game, program, has_passes, header_end, moves, pools, resignation, grounder }
    }

    fn read_move(
        &mut self,
        seat: Seat,
        property: &Property<'_>,
        steps: &mut Vec<Step>,
    ) -> Result<()> {
        if self.program == Program::Playdots {
            // Playdots records no grounding, only the extra dots that then capture what was given
            // up.
            let is_no_turn = property.values().nth(1).is_some() || property.value().is_empty();
            self.grounder = (is_no_turn || seat != self.game.mover).then(|| seat.other());
        }
        for value in property.values() {
            self.moves += 1;
            let moves = self.play(seat, value.trim()).map_err(|error| {
                let written = quote(&format!("{}[{value}]", property.name));
                error.within(message!(
                    "move",
                    "move {number} ({mv})",
                    number = self.moves,
                    mv = written
                ))
            })?;
            steps.extend(moves.iter().map(|mv| Step::new(mv, Some(property.place()))));
        }
        Ok(())
    }

    fn play(&mut self, seat: Seat, value: &str) -> Result<Vec<Move>> {
        if self.has_ended() {
            return Err(Error::illegal(message!("over", "the game is already over")));
        }
        if value.eq_ignore_ascii_case("resign") {
            let winner = Some(Side::from_index(seat.other().index()));
            self.resignation = Some(Ending { winner, reason: Reason::Resignation });
            return Ok(Vec::new());
        }
        let (dot, mut chains) = value::read(value, self.game.options.size)?;
        let rules = self.game.options.rules;
        if dot.is_none() && chains.is_empty() {
            let grounds = rules == Rules::Russian && !self.has_passes;
            if grounds && self.program != Program::Playdots {
                return self.game.play_as(seat, Move::Ground);
            }
            // A pass shows in the colour of the next move.
            return Ok(Vec::new());
        }
        if rules == Rules::Polish {
            // A chain listed after one around it would find nothing left to capture.
            chains.sort_by_cached_key(Chain::area);
            return self.game.play_as(seat, Move::Play(dot, chains));
        }
        let moves = dot.map(|point| self.game.play_as(seat, Move::dot(point))).transpose()?;
        chains.iter().try_for_each(|chain| self.check_captured(chain))?;
        Ok(moves.unwrap_or_default())
    }

    /// Under automatic capture, a written chain must surround only what its owner holds.
    fn check_captured(&self, chain: &Chain) -> Result<()> {
        let (board, rules) = (&self.game.board, self.game.options.rules);
        let owner = chain.owner(board);
        let is_base =
            |owner| chain.inside().points().all(|it| board.cell(it).holder == Some(owner));
        if owner.is_ok_and(is_base) {
            return Ok(());
        }
        Err(Error::illegal(message!(
            "dots-undeclared",
            "{rules} rules capture by themselves, and make no base of the chain \
             from {point}; declared captures need RU[polish], or rules=polish for a file with no RU",
            rules,
            point = letters(chain[0])
        )))
    }

    /// Makes a count the last step, with one seat's pools added to any that the other has listed.
    fn read_pools(
        &mut self,
        seat: Seat,
        property: &Property<'_>,
        steps: &mut Vec<Step>,
    ) -> Result<()> {
        let Dots { options, board, end: None, .. } = &self.game else { return Ok(()) };
        if self.pools[seat.index()].is_some() {
            let why = message!("dots-pools-twice", "these pools are listed twice");
            return Err(Error::syntax(why));
        }
        let earlier = steps.pop_if(|_| self.pools[seat.other().index()].is_some());
        let pools = self.pools[seat.index()].insert(Vec::new());
        for value in property.values() {
            let (None, chains) = value::read(&value, options.size)? else {
                let why = message!("dots-pools", "pools are chains, each after a full stop");
                return Err(Error::syntax(why));
            };
            pools.extend(chains);
        }
        for pool in pools {
            if pool.owner(board)? != seat {
                let dot = letters(pool[0]);
                return Err(Error::illegal(message!(
                    "dots-pool-colour",
                    "the pool from {point} is of the other colour",
                    point = dot
                )));
            }
        }
        let pools = || self.pools.iter().flatten().flatten().cloned().collect();
        let mv = Move::Count((options.rules == Rules::Polish).then(pools)).to_string();
        let mut step = earlier.unwrap_or_else(|| Step::new("", Some(property.place())));
        step.mv = mv.into();
        steps.push(step);
        Ok(())
    }

    /// Whether the line has ended in a way that its game does not show.
    pub fn has_ended(&self) -> bool {
        self.pools.iter().any(Option::is_some) || self.resignation.is_some()
    }

    /// zagram tells of grounding in a comment.
    fn read_comment(&mut self, comment: &str) {
        let has_stopped =
            |seat: &Seat| comment.contains(&format!("{} pressed STOP", COLOURS[seat.index()]));
        self.grounder = self.grounder.or([FIRST, SECOND].into_iter().find(has_stopped));
    }
}

impl Reader for MoveReader {
    /// A clone holds a whole board.
    const MAX_DEPTH: usize = 100;

    fn is_move(property: &Property<'_>) -> bool {
        seat_of(property).is_some()
    }

    fn read(&mut self, property: &Property<'_>, steps: &mut Vec<Step>) -> Result<bool> {
        if let Some(seat) = seat_of(property) {
            return self.read_move(seat, property, steps).map(|()| true);
        }
        if let Some(seat) = POOLS.iter().position(|name| property.name == *name) {
            let read = self.read_pools(Seat::from_index(seat), property, steps);
            return read.map(|()| true).map_err(|error| error.within(&property.name));
        }
        match property.name.as_str() {
            "AB" | "AW" if Some(place_of(property)) > self.header_end => {
                let why =
                    message!("dots-late-set-up", "set-up dots must come before the first move");
                return Err(Error::illegal(why));
            }
            "AE" => {
                let why = message!("dots-erased", "AE takes dots away, but a dot never leaves");
                return Err(Error::illegal(why));
            }
            "C" => self.read_comment(&property.value()),
            _ => {}
        }
        Ok(false)
    }
}
