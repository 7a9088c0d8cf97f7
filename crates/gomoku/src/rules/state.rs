//! The state of a game: the stones, and the seats that play them.

use folkplay_core::{Error, Game, Outcome, Ply, Result, Side, Spec, message};

use super::{
    Board, Duty, Move, OPENING, Opening, Point, Rule, Rules, SIZE, Size, Stage, Stone, Stones,
    equivalent_points, position_text,
};

/// Taraguchi's largest zone.
const LEAST_RENJU_SIDE: usize = 9;
/// A player may pass once the opening's six stones are down.
const STONES_BEFORE_A_PASS: usize = 6;

/// A position, and who holds which colour.
#[derive(Clone, Debug)]
pub struct Gomoku {
    pub(super) stones: Stones,
    pub(super) stage: Stage,
    pub(super) opening: Opening,
    /// The fifth moves on offer, until one is kept.
    pub(super) offered: Vec<Point>,
    /// How many of the latest moves were passes. Two draw the game.
    pub(super) passes: u8,
}

impl From<Stones> for Gomoku {
    fn from(stones: Stones) -> Self {
        Self { stones, stage: Stage::FREE, opening: Opening::Free, offered: Vec::new(), passes: 0 }
    }
}

impl Gomoku {
    /// The game that `spec` names. A set-up `position` brings its own size, and has no opening.
    pub(crate) fn start(spec: &Spec, position: Option<&str>) -> Result<Self> {
        let (rules, size): (_, Size) = (Rules::from_spec(spec)?, spec.value(&SIZE).parse()?);
        let opening: Opening = spec.choice(&OPENING)?;
        let is_small = size.width().min(size.height()) < LEAST_RENJU_SIDE && position.is_none();
        if opening.is_renjus() && (rules.rule != Rule::Renju || is_small) {
            return Err(Error::usage(message!(
                "gomoku-renju-opening",
                "the opening {opening} needs renju's rules, and a board of {least} or more",
                opening,
                least = LEAST_RENJU_SIDE
            )));
        }
        let (board, to_move) = match position {
            Some(position) => position_text::read_position(position)?,
            None => (Board::new(size), Stone::Black),
        };
        let stage = position.map_or(Stage::first(opening), |_| Stage::FREE);
        Ok(Self { stage, opening, ..Stones::set_up(rules, board, to_move)?.into() })
    }

    pub(crate) fn stones(&self) -> &Stones {
        &self.stones
    }

    pub(crate) fn stage(&self) -> Stage {
        self.stage
    }

    /// The result, by seat.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if self.passes > 1 {
            return Some(Outcome::Drawn);
        }
        let side = |colour: Side| self.side(self.stage.holder(Stone::BOTH[colour.index()]));
        Some(self.stones.outcome()?.winner().map(side).map_or(Outcome::Drawn, Outcome::Won))
    }

    pub(crate) fn offered(&self) -> &[Point] {
        &self.offered
    }

    /// Whether the last move was a pass, so that another would draw.
    pub(crate) fn follows_a_pass(&self) -> bool {
        self.passes > 0
    }

    pub(crate) fn may_pass(&self) -> bool {
        self.opening.is_renjus()
            && matches!(self.stage, Stage::Settled { .. })
            && self.stones.board().stones().nth(STONES_BEFORE_A_PASS - 1).is_some()
    }

    /// The move that a player makes by naming an empty point, unless the opening bars that point.
    pub(super) fn move_on(&self, point: Point) -> Result<Move> {
        let (board, size) = (self.stones.board(), self.stones.board().size());
        let why = match self.stage.duty() {
            Some(Duty::Lay(reach)) if point.distance(size.centre()) > reach => message!(
                "gomoku-zone",
                "this stone must lie in the {side}x{side} square around {centre}",
                side = 2 * reach + 1,
                centre = size.name(size.centre())
            ),
            Some(Duty::Offer) => {
                let is_offered = |it: &Point| self.offered.contains(it);
                let Some(other) = equivalent_points(board, point).into_iter().find(is_offered)
                else {
                    return Ok(Move::Offer(point));
                };
                let (point, other) = (size.name(point), size.name(other));
                message!("gomoku-same-offer", "{point} is the same offer as {other}", point, other)
            }
            Some(Duty::Keep) if !self.offered.contains(&point) => {
                let offers = Vec::from_iter(self.offered.iter().map(|&it| size.name(it))).join(" ");
                message!("gomoku-keep", "keep one of the offers: {offers}", offers)
            }
            _ => return Ok(Move::Place(point)),
        };
        Err(Error::illegal(why))
    }

    pub(crate) fn legal(&self) -> Vec<Move> {
        if self.passes > 1 || !self.stage.choices().is_empty() {
            return self.stage.choices().to_vec();
        }
        let points = self.stones.legal().into_iter();
        if self.may_pass() && self.stones.outcome().is_none() {
            let allowed = points.filter(|&point| self.stones.foul(point).is_none());
            return allowed.map(Move::Place).chain([Move::Pass]).collect();
        }
        points.filter_map(|point| self.move_on(point).ok()).collect()
    }

    /// Reads and plays a move of a record.
    pub(crate) fn replay(&mut self, text: &str) -> Result<Move> {
        let mv = self.read_move(None, text)?;
        self.play_unchecked(&Ply { seat: None, mv });
        Ok(mv)
    }
}
