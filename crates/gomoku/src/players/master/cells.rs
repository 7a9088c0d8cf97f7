//! What each empty point offers each colour, and the sets of points that make each threat.

use super::bitboard::Bitboard;
use super::classes::{ClassTable, PatternClass, ShapeCode, Threat};
use super::patterns::Pattern;
use crate::rules::{Point, Stone};

/// One point, for each colour. A taken point keeps what it had, ready for the undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
pub struct CellState {
    pub codes: [ShapeCode; 2],
    pub classes: [PatternClass; 2],
}

#[derive(Clone)]
pub struct CellStates {
    pub classes: [&'static ClassTable; 2],
    cells: [CellState; Point::COUNT],
    /// By colour and threat: the points that make it. The set for `Threat::None` means nothing.
    threats: [[Bitboard; Threat::COUNT]; 2],
}

impl CellStates {
    pub fn new(classes: [&'static ClassTable; 2]) -> Self {
        let threats = [const { [Bitboard::EMPTY; Threat::COUNT] }; 2];
        Self { classes, cells: [CellState::default(); Point::COUNT], threats }
    }

    #[inline]
    pub fn get(&self, point: Point) -> CellState {
        self.cells[point.index()]
    }

    #[inline]
    pub fn points(&self, stone: Stone, threat: Threat) -> &Bitboard {
        &self.threats[stone as usize][threat as usize]
    }

    /// Gives a point each colour's new pattern along one line, and returns its new classes.
    #[inline(always)]
    pub fn reshape(
        &mut self,
        point: Point,
        line: usize,
        patterns: [Pattern; 2],
    ) -> [PatternClass; 2] {
        let codes = ShapeCode::both_with(self.get(point).codes, line, patterns);
        let classes = [self.classes[0].of(codes[0]), self.classes[1].of(codes[1])];
        self.set(point, CellState { codes, classes });
        classes
    }

    #[inline(always)]
    pub fn set(&mut self, point: Point, new: CellState) {
        let old = std::mem::replace(&mut self.cells[point.index()], new);
        if !PatternClass::same_threats(old.classes, new.classes) {
            self.toggle_threats(point, old);
            self.toggle_threats(point, new);
        }
    }

    /// Takes a point out of the sets of threats, or puts it back.
    #[inline]
    pub fn toggle_threats(&mut self, point: Point, state: CellState) {
        for colour in 0..2 {
            self.threats[colour][state.classes[colour].threat() as usize].toggle(point);
        }
    }
}
