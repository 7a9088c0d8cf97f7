//! The position of a search: a board of two seats, with their threats updated incrementally.

use arrayvec::ArrayVec;
use folkplay_core::Seat;

use super::threats::{Threat, count_captures, for_new_closing_points};
use crate::rules::{Board, FIRST, Point, SECOND};

/// Off every board, so it is never free.
pub const NO_POINT: Point = Point::from_index(Point::STRIDE + 1);

pub struct Position {
    pub board: Board,
    pub mover: Seat,
    /// The last dot, and the one before.
    pub recent: [Point; 2],
    sides: [SeatThreats; 2],
    region: Vec<Point>,
}

/// One seat's threats. A capture elsewhere can leave them stale, which costs a playout one poor
/// move and is much faster than recomputing them.
#[derive(Clone)]
struct SeatThreats {
    threats: ArrayVec<Threat, 24>,
    /// For each point: where the seat could play to close the smallest region around it.
    closing_points: Box<[Point; Point::COUNT]>,
}

impl SeatThreats {
    #[inline(never)]
    fn update(&mut self, board: &Board, closing: Point, seat: Seat, region: &mut Vec<Point>) {
        let closing_points = &mut self.closing_points;
        let dots = count_captures(board, closing, seat, region, |region| {
            let outer = closing_points[closing.index()];
            for point in region {
                let known = &mut closing_points[point.index()];
                if *known == outer || !board.cell(*known).is_free() {
                    *known = closing;
                }
            }
        });
        if dots > 0 {
            self.threats.retain(|threat| threat.point != closing);
            // A threat that does not fit is dropped. The rules do not depend on this list.
            _ = self.threats.try_push(Threat { point: closing, dots });
        }
    }
}

impl Position {
    pub fn new(board: Board, mover: Seat, recent: [Point; 2]) -> Self {
        debug_assert!(board.is_consistent());
        let mut region = Vec::new();
        let sides = [FIRST, SECOND].map(|seat| {
            let closing_points = Box::new([NO_POINT; Point::COUNT]);
            let mut side = SeatThreats { threats: ArrayVec::new(), closing_points };
            board.free_points().for_each(|point| side.update(&board, point, seat, &mut region));
            side
        });
        Self { board, mover, recent, sides, region }
    }

    #[inline]
    pub fn threats(&self, seat: Seat) -> &[Threat] {
        &self.sides[seat.index() & 1].threats
    }

    /// Where the opponent could at once capture a dot that `seat` put here, as in a self-atari.
    #[inline]
    pub fn trap(&self, point: Point, seat: Seat) -> Option<Point> {
        let closing = self.sides[seat.other().index() & 1].closing_points[point.index()];
        self.board.cell(closing).is_free().then_some(closing)
    }

    #[inline]
    pub fn play(&mut self, point: Point) {
        let (seat, other) = (self.mover, self.mover.other());
        let (trap, free) = (self.trap(point, seat), self.board.free_count());
        let Self { board, sides, region, .. } = self;
        let lead = board.lead();
        board.play(point, seat);
        // A quiet move only removes the threats on its point. A capture may change any of them.
        if board.lead() == lead && board.free_count() + 1 == free {
            for side in &mut *sides {
                if let Some(at) = side.threats.iter().position(|threat| threat.point == point) {
                    side.threats.swap_remove(at);
                }
            }
        } else {
            for (side, seat) in sides.iter_mut().zip([FIRST, SECOND]) {
                for threat in side.threats.take().iter().filter(|it| board.cell(it.point).is_free())
                {
                    side.update(board, threat.point, seat, region);
                }
            }
        }
        let own = &mut sides[seat.index() & 1];
        for_new_closing_points(board, point, seat, |closing| {
            own.update(board, closing, seat, region)
        });
        if let Some(closing) = trap.filter(|&closing| board.cell(closing).is_free()) {
            sides[other.index() & 1].update(board, closing, other, region);
        }
        (self.mover, self.recent) = (other, [point, self.recent[0]]);
        debug_assert!(self.threats(other).iter().all(|it| self.board.cell(it.point).is_free()));
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        Self { board: self.board.clone(), sides: self.sides.clone(), region: Vec::new(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.board.clone_from(&source.board);
        let rows = Point::new(0, 0).index()..Point::new(0, source.board.size().height()).index();
        for (side, source) in self.sides.iter_mut().zip(&source.sides) {
            side.threats.clone_from(&source.threats);
            side.closing_points[rows.clone()].copy_from_slice(&source.closing_points[rows.clone()]);
        }
        (self.mover, self.recent) = (source.mover, source.recent);
    }
}
