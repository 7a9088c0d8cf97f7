//! Bit instructions, chosen at run time.

use fearless_simd::Level;

/// Runs `body` with `popcnt`, `lzcnt` and BMI if the processor has them. That holds for all that is
/// inlined into it. `dispatch!` would compile it for four levels, and only two differ here.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub fn with_bit_instructions<T>(level: Level, body: impl FnOnce() -> T) -> T {
    #[inline(never)]
    fn plainly<T>(body: impl FnOnce() -> T) -> T {
        body()
    }

    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = level.as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, body);
    }
    plainly(body)
}
