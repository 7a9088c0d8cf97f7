//! Ladder reading, as in Go: a run of threats, each of which leaves the defender one escape or
//! none.

use arrayvec::ArrayVec;
use folkplay_core::Seat;

use super::threats::{Threat, count_captures, for_new_closing_points};
use crate::rules::{Board, Point, ring};

/// Attacking moves in one reading: enough to follow a ladder across the largest board.
const MAX_NODES: u32 = 400;

type Threats = ArrayVec<Threat, 6>;

/// What a move threatens, in dots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LadderResult {
    /// With the next move.
    pub threatened: usize,
    /// In the end, however the defender answers.
    pub won: usize,
}

pub struct LadderReader<'a> {
    /// It is left as it was found.
    board: &'a mut Board,
    attacker: Seat,
    defender: Seat,
    nodes_left: u32,
    region: Vec<Point>,
}

impl<'a> LadderReader<'a> {
    pub fn new(board: &'a mut Board, attacker: Seat, defender: Seat) -> Self {
        Self { board, attacker, defender, nodes_left: 0, region: Vec::new() }
    }

    /// Reads the attacker's move on this free point.
    pub fn read_attack(&mut self, point: Point) -> LadderResult {
        self.nodes_left = MAX_NODES;
        self.attack(point, None)
    }

    /// What the attacker still wins if the defender tries to escape through this free point.
    pub fn read_escape(&mut self, exit: Point, threats: &[Threat]) -> usize {
        self.nodes_left = MAX_NODES;
        self.defend(exit, threats)
    }

    /// `prey` is the dot that a ladder under way must go on threatening.
    fn attack(&mut self, point: Point, prey: Option<Point>) -> LadderResult {
        let (attacker, cell) = (self.attacker, self.board.cell(point));
        if self.nodes_left == 0 || cell.house.is_some() || self.board.held(point, attacker) == 0 {
            return LadderResult::default();
        }
        self.nodes_left -= 1;
        self.board.play(point, attacker);
        let (mut threats, mut is_on_track) = (Threats::new(), prey.is_none());
        for_new_closing_points(self.board, point, attacker, |closing| {
            let holds_prey =
                |region: &[Point]| is_on_track |= prey.is_some_and(|it| region.contains(&it));
            let dots = count_captures(self.board, closing, attacker, &mut self.region, holds_prey);
            if dots > 0 && threats.iter().all(|known| known.point != closing) {
                _ = threats.try_push(Threat { point: closing, dots });
            }
        });
        let mut result = LadderResult::default();
        if let Some(worst) = threats.iter().max_by_key(|threat| threat.dots).filter(|_| is_on_track)
        {
            result = LadderResult { threatened: worst.dots, won: usize::MAX };
            for reply in self.counter_captures(point, prey).into_iter().chain([worst.point]) {
                if result.won > 0 {
                    result.won = result.won.min(self.defend(reply, &threats));
                }
            }
        }
        self.board.undo();
        result
    }

    /// Where the defender captures, near the last two dots.
    fn counter_captures(&mut self, attack: Point, prey: Option<Point>) -> ArrayVec<Point, 16> {
        let board = &*self.board;
        let dots = [attack].into_iter().chain(prey);
        let near = dots.flat_map(|dot| ring::around(dot, board.free_ring(dot)));
        let (defender, region) = (self.defender, &mut self.region);
        near.filter(|&point| count_captures(board, point, defender, region, |_| {}) > 0).collect()
    }

    fn defend(&mut self, reply: Point, threats: &[Threat]) -> usize {
        let (attacker, defender) = (self.attacker, self.defender);
        let before = self.board.score(defender);
        self.board.play(reply, defender);
        let lost = (self.board.score(defender) - before).max(0) as usize;
        let standing = threats.iter().filter(|threat| self.board.cell(threat.point).is_free());
        let taken = standing
            .map(|it| count_captures(self.board, it.point, attacker, &mut self.region, |_| {}))
            .max();
        let mut won = taken.unwrap_or(0);
        for next in ring::around(reply, self.board.free_ring(reply)) {
            if won == 0 && lost == 0 {
                won = self.attack(next, Some(reply)).won;
            }
        }
        self.board.undo();
        won.saturating_sub(lost)
    }
}
