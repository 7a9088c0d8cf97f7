//! SIMD: sixteen floats side by side, which the compiler turns into vector instructions.

use std::ops::{Add, AddAssign, Div, Mul, Sub};

use bytemuck::{Pod, Zeroable};

pub const LANES: usize = 16;

/// Compiles a block once for each instruction set, and runs the one for `simd`. Every path does
/// the same arithmetic in the same order, so all give the same bits.
#[macro_export]
macro_rules! vectorised {
    ($simd:expr, $block:expr) => {
        fearless_simd::dispatch!($simd, _ => $block)
    };
}
pub use vectorised;

#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Lanes(pub [f32; LANES]);

impl Lanes {
    pub const ZERO: Self = Self([0.0; LANES]);

    #[inline(always)]
    pub fn from_fn(lane: impl Fn(usize) -> f32) -> Self {
        let mut lanes = Self::ZERO;
        for index in 0..LANES {
            lanes.0[index] = lane(index);
        }
        lanes
    }

    /// `then` in the lanes that are above zero, and `otherwise` in the rest.
    #[inline(always)]
    pub fn if_positive(self, then: Self, otherwise: Self) -> Self {
        Self::from_fn(|lane| if self.0[lane] > 0.0 { then.0[lane] } else { otherwise.0[lane] })
    }

    #[inline(always)]
    pub fn positive_part(self) -> Self {
        self.if_positive(self, Self::ZERO)
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        (self - other).if_positive(self, other)
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.0.iter().fold(0, |bits, lane| bits | lane.to_bits()) == 0
    }

    /// The sixteen numbers that start anywhere in `floats`.
    #[inline(always)]
    pub fn read(floats: &[f32], at: usize) -> Self {
        let floats = &floats[at..at + LANES];
        Self::from_fn(|lane| floats[lane])
    }

    #[inline(always)]
    pub fn add_to(self, floats: &mut [f32], at: usize) {
        let sum = Self::read(floats, at) + self;
        floats[at..at + LANES].copy_from_slice(&sum.0);
    }
}

impl From<f32> for Lanes {
    #[inline(always)]
    fn from(number: f32) -> Self {
        Self([number; LANES])
    }
}

macro_rules! lane_by_lane {
    ($($name:ident $method:ident),*) => {$(
        impl<T: Into<Lanes>> $name<T> for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                let other = other.into();
                Self::from_fn(|lane| self.0[lane].$method(other.0[lane]))
            }
        }
    )*};
}
lane_by_lane!(Add add, Sub sub, Mul mul, Div div);

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

#[inline(always)]
pub fn floats(lanes: &[Lanes]) -> &[f32] {
    bytemuck::cast_slice(lanes)
}

#[inline(always)]
pub fn floats_mut(lanes: &mut [Lanes]) -> &mut [f32] {
    bytemuck::cast_slice_mut(lanes)
}

/// A stack allocator, handed down a recursion so that it needs no heap.
pub struct Stack<'a>(pub &'a mut [Lanes]);

impl<'a> Stack<'a> {
    /// Allocates vectors, without clearing them.
    pub fn take(&mut self, length: usize) -> &'a mut [Lanes] {
        self.0.split_off_mut(..length).expect("the stack fits the deepest line of the tree")
    }

    /// The free part, for a call whose allocations end when it returns.
    pub fn lend(&mut self) -> Stack<'_> {
        Stack(self.0)
    }
}
