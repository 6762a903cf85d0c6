//! Sixteen lanes on AVX2.
// Each function's body is its contract in `Lanes`, spelled in intrinsics.
#![allow(unsafe_op_in_unsafe_fn)]

use std::arch::x86_64::*;

use super::integer::{self, FRONT_SHUFFLES, Input, Lanes};

/// # Safety
/// As `integer::run`.
#[target_feature(enable = "avx2,popcnt")]
pub(super) unsafe fn run(input: Input, out: &mut [i16]) {
    integer::run::<Avx2>(input, out);
}

#[derive(Clone, Copy)]
pub(super) struct Avx2(__m256i);

impl Lanes for Avx2 {
    const COUNT: usize = 16;
    /// Unpacking shuffles lanes within each half of a register, and packing puts them back.
    type Sums = [__m256i; 2];

    #[inline(always)]
    unsafe fn load(from: *const i16) -> Self {
        Avx2(_mm256_loadu_si256(from.cast()))
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut i16) {
        _mm256_storeu_si256(to.cast(), self.0);
    }

    #[inline(always)]
    unsafe fn wrapping_add(self, other: Self) -> Self {
        Avx2(_mm256_add_epi16(self.0, other.0))
    }

    #[inline(always)]
    unsafe fn saturating_add(self, other: Self) -> Self {
        Avx2(_mm256_adds_epi16(self.0, other.0))
    }

    #[inline(always)]
    unsafe fn saturating_sub(self, other: Self) -> Self {
        Avx2(_mm256_subs_epi16(self.0, other.0))
    }

    #[inline(always)]
    unsafe fn relu(self) -> Self {
        Avx2(_mm256_max_epi16(self.0, _mm256_setzero_si256()))
    }

    #[inline(always)]
    unsafe fn wrapping_mul(self, factor: i16) -> Self {
        Avx2(_mm256_mullo_epi16(self.0, _mm256_set1_epi16(factor)))
    }

    #[inline(always)]
    unsafe fn high_bytes(self) -> Self {
        Avx2(_mm256_srai_epi16::<8>(self.0))
    }

    #[inline(always)]
    unsafe fn load_factors(from: *const i16) -> Self {
        Avx2(_mm256_set1_epi32(from.cast::<i32>().read_unaligned()))
    }

    #[inline(always)]
    unsafe fn splat_sums(value: i32) -> Self::Sums {
        [_mm256_set1_epi32(value); 2]
    }

    #[inline(always)]
    unsafe fn multiply_add(
        sums: Self::Sums,
        first: Self,
        second: Self,
        factors: Self,
    ) -> Self::Sums {
        let low = _mm256_madd_epi16(_mm256_unpacklo_epi16(first.0, second.0), factors.0);
        let high = _mm256_madd_epi16(_mm256_unpackhi_epi16(first.0, second.0), factors.0);
        [_mm256_add_epi32(sums[0], low), _mm256_add_epi32(sums[1], high)]
    }

    #[inline(always)]
    unsafe fn narrow([low, high]: Self::Sums, bits: i32) -> Self {
        let bits = _mm_cvtsi32_si128(bits);
        Avx2(_mm256_packs_epi32(_mm256_sra_epi32(low, bits), _mm256_sra_epi32(high, bits)))
    }

    #[inline(always)]
    unsafe fn keep_positive(
        from: *const i16,
        first: u16,
        values: *mut i16,
        positions: *mut u16,
    ) -> usize {
        let (lanes, zero) = (_mm_loadu_si128(from.cast()), _mm_setzero_si128());
        let mask = _mm_movemask_epi8(_mm_packs_epi16(_mm_cmpgt_epi16(lanes, zero), zero)) as u8;
        let shuffle = _mm_loadu_si128(FRONT_SHUFFLES[usize::from(mask)].as_ptr().cast());
        _mm_storeu_si128(values.cast(), _mm_shuffle_epi8(lanes, shuffle));
        // A shuffle's high byte is twice its lane plus one.
        let kept = _mm_add_epi16(_mm_srli_epi16::<9>(shuffle), _mm_set1_epi16(first as i16));
        _mm_storeu_si128(positions.cast(), kept);
        mask.count_ones() as usize
    }
}
