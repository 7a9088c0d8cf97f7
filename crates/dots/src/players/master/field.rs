//! A board of two seats that keeps track of their threats.

use arrayvec::ArrayVec;
use folkplay_core::Seat;

use super::threats::{Threat, for_new_closers, probe};
use crate::rules::{Board, FIRST, Point, SECOND};

/// Off every board, so it is never free.
pub const NOWHERE: Point = Point::from_index(Point::STRIDE + 1);

pub struct Field {
    pub board: Board,
    pub mover: Seat,
    /// The last dot, and the one before.
    pub recent: [Point; 2],
    sides: [Prospects; 2],
    region: Vec<Point>,
}

/// What one seat could close. A capture elsewhere can leave this out of date, which costs a playout
/// one poor move and saves much time.
#[derive(Clone)]
struct Prospects {
    threats: ArrayVec<Threat, 24>,
    /// For each point, where the seat could close the smallest region around it.
    closers: Box<[Point; Point::COUNT]>,
}

impl Prospects {
    #[inline(never)]
    fn examine(&mut self, board: &Board, closer: Point, seat: Seat, region: &mut Vec<Point>) {
        let closers = &mut self.closers;
        let dots = probe(board, closer, seat, region, |region| {
            let outer = closers[closer.index()];
            for point in region {
                let known = &mut closers[point.index()];
                if *known == outer || !board.cell(*known).is_free() {
                    *known = closer;
                }
            }
        });
        if dots > 0 {
            self.threats.retain(|threat| threat.point != closer);
            // A threat that does not fit is lost to the playouts alone.
            _ = self.threats.try_push(Threat { point: closer, dots });
        }
    }
}

impl Field {
    pub fn new(board: Board, mover: Seat, recent: [Point; 2]) -> Self {
        let mut region = Vec::new();
        let sides = [FIRST, SECOND].map(|seat| {
            let closers = Box::new([NOWHERE; Point::COUNT]);
            let mut side = Prospects { threats: ArrayVec::new(), closers };
            board.free_points().for_each(|point| side.examine(&board, point, seat, &mut region));
            side
        });
        Self { board, mover, recent, sides, region }
    }

    #[inline]
    pub fn threats(&self, seat: Seat) -> &[Threat] {
        &self.sides[seat.index() & 1].threats
    }

    /// Where the rival of `seat` could at once capture a dot that it put on this point.
    #[inline]
    pub fn trap(&self, point: Point, seat: Seat) -> Option<Point> {
        let closer = self.sides[seat.other().index() & 1].closers[point.index()];
        self.board.cell(closer).is_free().then_some(closer)
    }

    #[inline]
    pub fn play(&mut self, point: Point) {
        let (seat, other) = (self.mover, self.mover.other());
        let (trap, free) = (self.trap(point, seat), self.board.free_count());
        let Self { board, sides, region, .. } = self;
        let lead = board.lead();
        board.play(point, seat);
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
                    side.examine(board, threat.point, seat, region);
                }
            }
        }
        let own = &mut sides[seat.index() & 1];
        for_new_closers(board, point, seat, |closer| own.examine(board, closer, seat, region));
        if let Some(closer) = trap.filter(|&closer| board.cell(closer).is_free()) {
            sides[other.index() & 1].examine(board, closer, other, region);
        }
        (self.mover, self.recent) = (other, [point, self.recent[0]]);
    }
}

impl Clone for Field {
    fn clone(&self) -> Self {
        Self { board: self.board.clone(), sides: self.sides.clone(), region: Vec::new(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.board.clone_from(&source.board);
        let rows = Point::new(0, 0).index()..Point::new(0, source.board.size().height()).index();
        for (side, source) in self.sides.iter_mut().zip(&source.sides) {
            side.threats.clone_from(&source.threats);
            side.closers[rows.clone()].copy_from_slice(&source.closers[rows.clone()]);
        }
        (self.mover, self.recent) = (source.mover, source.recent);
    }
}
