//! What the threats on the board decide, and which moves they leave open.

use arrayvec::ArrayVec;

use super::classes::Threat;
use super::patterns::Shape;
use super::position::Position;
use crate::rules::Point;

/// The point itself, and at most ten cells on each of its lines.
pub type Defences = ArrayVec<Point, 41>;

impl Position {
    /// The plies in which the side to move wins by force, where the patterns show it with no search.
    #[inline]
    pub fn quick_win(&self) -> Option<usize> {
        let (own, other) = (self.to_move(), !self.to_move());
        if self.has(own, Threat::Five) {
            Some(1)
        } else if self.has(other, Threat::Five) {
            None
        } else if self.has(own, Threat::OpenFour) {
            Some(3)
        } else {
            let can_hit_back = self.has(other, Threat::Four) || self.has(other, Threat::OpenFour);
            (self.has(own, Threat::DoubleThree) && !can_hit_back).then_some(5)
        }
    }

    /// The threat that the side to move has to meet, if there is one.
    #[inline]
    pub fn danger(&self) -> Option<Threat> {
        [Threat::Five, Threat::OpenFour].into_iter().find(|&it| self.has(!self.to_move(), it))
    }

    /// Whether there is neither a win in sight nor a threat to meet.
    pub fn is_quiet(&self) -> bool {
        self.quick_win().is_none() && self.danger().is_none()
    }

    /// Calls `visit` with each move that meets the `danger`; with no danger, each near a stone.
    #[inline]
    pub fn visit_candidates(&self, danger: Option<Threat>, mut visit: impl FnMut(Point)) {
        let Some(danger) = danger else { return self.visit_empty(true, visit) };
        let defences = self.defences(danger);
        defences.iter().copied().for_each(&mut visit);
        if danger == Threat::OpenFour {
            self.fours().filter(|point| !defences.contains(point)).for_each(visit);
        }
    }

    /// The allowed moves that may spoil every point where the opponent would make this threat.
    /// Against a five in caro there can be several.
    pub fn defences(&self, danger: Threat) -> Defences {
        let mut points = self.points(!self.to_move(), danger).iter();
        let mut defences = points.next().map(|first| self.defences_of(first)).unwrap_or_default();
        for point in points {
            let also_needed = self.defences_of(point);
            defences.retain(|answer| also_needed.contains(answer));
        }
        defences.retain(|&mut answer| self.allows(answer));
        defences
    }

    /// The moves that take a point from the opponent or weaken its best shape there.
    fn defences_of(&self, point: Point) -> Defences {
        let attacker = !self.to_move();
        let shapes = self.shapes(point, attacker);
        let best = shapes.into_iter().filter(|&shape| shape != Shape::Foul).max();
        let mut defences = Defences::from_iter([point]);
        let lines = (0..4).filter(|&line| Some(shapes[line]) == best);
        // Two fives or two open fours cannot both be spoilt from a side; of two fours, one is enough.
        if best == Some(Shape::Four) || lines.clone().count() == 1 {
            lines.for_each(|line| defences.extend(self.blocks(point, line, attacker)));
        }
        defences
    }

    /// The points where the side to move would make a four, forbidden ones included.
    #[inline]
    pub fn fours(&self) -> impl Iterator<Item = Point> {
        let points = |threat| self.points(self.to_move(), threat).iter();
        points(Threat::OpenFour).chain(points(Threat::Four))
    }
}
