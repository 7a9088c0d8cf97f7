//! The position of a search: a board, with each seat's threats updated incrementally.

use arrayvec::ArrayVec;
use folkplay_core::Seat;

use super::polish::Undeclared;
use super::threats::{Threat, count_captures, for_new_closing_points};
use crate::rules::{Board, MAX_SEATS, Point};

/// Off every board, so it is never free.
pub const NO_POINT: Point = Point::from_index(Point::STRIDE + 1);

pub struct Position {
    /// As automatic capture has it.
    pub board: Board,
    /// Under Polish rules, the board as it really is. Playouts leave it behind.
    pub undeclared: Option<Undeclared>,
    pub mover: Seat,
    /// The last dot, and the one before.
    pub recent: [Point; 2],
    sides: ArrayVec<SeatThreats, MAX_SEATS>,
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
    pub fn new(board: Board, seats: usize, mover: Seat, recent: [Point; 2]) -> Self {
        debug_assert!(board.is_consistent());
        let mut region = Vec::new();
        let sides = Seat::all(seats).map(|seat| {
            let closing_points = Box::new([NO_POINT; Point::COUNT]);
            let mut side = SeatThreats { threats: ArrayVec::new(), closing_points };
            board.free_points().for_each(|point| side.update(&board, point, seat, &mut region));
            side
        });
        let sides = sides.collect();
        Self { board, undeclared: None, mover, recent, sides, region }
    }

    /// The board on which the moves are legal.
    #[inline]
    pub fn real_board(&self) -> &Board {
        self.undeclared.as_ref().map_or(&self.board, |it| &it.board)
    }

    /// Whether this point is free only because the capture around it has not been declared.
    #[inline]
    pub fn is_pool(&self, point: Point) -> bool {
        self.board.cell(point).holder.is_some() && self.real_board().cell(point).is_free()
    }

    /// The seat that moved last.
    #[inline]
    pub fn rival(&self) -> Seat {
        Seat::from_index(self.mover.index().checked_sub(1).unwrap_or(self.sides.len() - 1))
    }

    /// Every seat but this one.
    #[inline]
    pub fn others(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        (0..self.sides.len() - 1)
            .map(move |it| Seat::from_index(it + usize::from(it >= seat.index())))
    }

    #[inline]
    pub fn threats(&self, seat: Seat) -> &[Threat] {
        &self.sides[seat.index()].threats
    }

    /// Where another seat could at once capture a dot that `seat` put here, as in a self-atari.
    #[inline]
    pub fn trap(&self, point: Point, seat: Seat) -> Option<Point> {
        self.trap_with_seat(point, seat).map(|(closing, _)| closing)
    }

    #[inline]
    fn trap_with_seat(&self, point: Point, seat: Seat) -> Option<(Point, Seat)> {
        let closing =
            |other: Seat| (self.sides[other.index()].closing_points[point.index()], other);
        self.others(seat).map(closing).find(|&(closing, _)| self.board.cell(closing).is_free())
    }

    /// Plays with automatic capture.
    #[inline]
    pub fn play(&mut self, point: Point) {
        let (seat, free, scores) = (self.mover, self.board.free_count(), self.board.scores());
        let trap = self.trap_with_seat(point, seat);
        let Self { board, sides, region, .. } = self;
        board.play(point, seat);
        // A quiet move only removes the threats on its point. A capture may change any of them.
        if board.scores() == scores && board.free_count() + 1 == free {
            for side in &mut *sides {
                if let Some(at) = side.threats.iter().position(|threat| threat.point == point) {
                    side.threats.swap_remove(at);
                }
            }
        } else {
            for (side, seat) in sides.iter_mut().zip(Seat::all(MAX_SEATS)) {
                for threat in side.threats.take().iter().filter(|it| board.cell(it.point).is_free())
                {
                    side.update(board, threat.point, seat, region);
                }
            }
        }
        let own = &mut sides[seat.index()];
        for_new_closing_points(board, point, seat, |closing| {
            own.update(board, closing, seat, region)
        });
        if let Some((closing, other)) = trap.filter(|it| board.cell(it.0).is_free()) {
            sides[other.index()].update(board, closing, other, region);
        }
        let next = Some(seat.index() + 1).filter(|&it| it < sides.len()).unwrap_or(0);
        (self.mover, self.recent) = (Seat::from_index(next), [point, self.recent[0]]);
        debug_assert!(
            self.threats(self.mover).iter().all(|it| self.board.cell(it.point).is_free())
        );
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        let (board, undeclared) = (self.board.clone(), self.undeclared.clone());
        Self { board, undeclared, sides: self.sides.clone(), region: Vec::new(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.board.clone_from(&source.board);
        if let Some((own, source)) = self.undeclared.as_mut().zip(source.undeclared.as_ref()) {
            own.board.clone_from(&source.board);
            own.is_threatened = source.is_threatened;
        }
        let rows = Point::new(0, 0).index()..Point::new(0, source.board.size().height()).index();
        for (side, source) in self.sides.iter_mut().zip(&source.sides) {
            side.threats.clone_from(&source.threats);
            side.closing_points[rows.clone()].copy_from_slice(&source.closing_points[rows.clone()]);
        }
        (self.mover, self.recent) = (source.mover, source.recent);
    }
}
