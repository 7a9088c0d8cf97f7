//! The ladder reader: a run of threats, each of which leaves the defender one way out or none.

use arrayvec::ArrayVec;
use folkplay_core::Seat;

use super::threats::{Threat, for_new_closers, free_ring, probe};
use crate::rules::{Board, Point, ring};

/// Enough to follow a ladder across the largest board.
const MOST_MOVES: u32 = 400;

type Threats = ArrayVec<Threat, 6>;

/// What a move threatens, in dots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// With the next move.
    pub threatened: usize,
    /// In the end, however the defender answers.
    pub won: usize,
}

pub struct Ladders<'a> {
    /// It is left as it was found.
    board: &'a mut Board,
    attacker: Seat,
    moves_left: u32,
    region: Vec<Point>,
}

impl<'a> Ladders<'a> {
    pub fn new(board: &'a mut Board, attacker: Seat) -> Self {
        Self { board, attacker, moves_left: 0, region: Vec::new() }
    }

    /// Reads the attacker's move on this free point.
    pub fn start(&mut self, point: Point) -> Reading {
        self.moves_left = MOST_MOVES;
        self.attack(point, None)
    }

    /// What the attacker still wins if the defender runs out through this free point.
    pub fn chase(&mut self, exit: Point, threats: &[Threat]) -> usize {
        self.moves_left = MOST_MOVES;
        self.defend(exit, threats)
    }

    /// `prey` is the dot that a ladder under way must go on threatening.
    fn attack(&mut self, point: Point, prey: Option<Point>) -> Reading {
        let (attacker, cell) = (self.attacker, self.board.cell(point));
        if self.moves_left == 0 || cell.house.is_some() || self.board.held(point, attacker) == 0 {
            return Reading::default();
        }
        self.moves_left -= 1;
        self.board.play(point, attacker);
        let (mut threats, mut is_on_track) = (Threats::new(), prey.is_none());
        for_new_closers(self.board, point, attacker, |closer| {
            let holds_prey =
                |region: &[Point]| is_on_track |= prey.is_some_and(|it| region.contains(&it));
            let dots = probe(self.board, closer, attacker, &mut self.region, holds_prey);
            if dots > 0 && threats.iter().all(|known| known.point != closer) {
                _ = threats.try_push(Threat { point: closer, dots });
            }
        });
        let mut reading = Reading::default();
        if let Some(worst) = threats.iter().max_by_key(|threat| threat.dots).filter(|_| is_on_track)
        {
            reading = Reading { threatened: worst.dots, won: usize::MAX };
            for answer in self.counter_captures(point, prey).into_iter().chain([worst.point]) {
                if reading.won > 0 {
                    reading.won = reading.won.min(self.defend(answer, &threats));
                }
            }
        }
        self.board.undo();
        reading
    }

    /// Where the defender captures, near the last two dots.
    fn counter_captures(&mut self, attack: Point, prey: Option<Point>) -> ArrayVec<Point, 16> {
        let board = &*self.board;
        let near = [attack]
            .into_iter()
            .chain(prey)
            .flat_map(|dot| ring::around(dot, free_ring(board, dot)));
        near.filter(|&point| {
            probe(board, point, self.attacker.other(), &mut self.region, |_| {}) > 0
        })
        .collect()
    }

    fn defend(&mut self, answer: Point, threats: &[Threat]) -> usize {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        let before = self.board.score(defender);
        self.board.play(answer, defender);
        let lost = (self.board.score(defender) - before).max(0) as usize;
        let standing = threats.iter().filter(|threat| self.board.cell(threat.point).is_free());
        let taken = standing
            .map(|it| probe(self.board, it.point, attacker, &mut self.region, |_| {}))
            .max();
        let mut won = taken.unwrap_or(0);
        for next in ring::around(answer, free_ring(self.board, answer)) {
            if won == 0 && lost == 0 {
                won = self.attack(next, Some(answer)).won;
            }
        }
        self.board.undo();
        won.saturating_sub(lost)
    }
}
