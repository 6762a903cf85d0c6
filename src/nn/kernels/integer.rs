//! Integer layers, written once over a few vector operations that each target supplies.
//!
//! Most ReLUs are silent, so a dense layer lists the inputs that fired and reads only their rows.
//! Every operation is exact, wraps or saturates alike everywhere, so all targets agree to the bit.

use super::spectral::{self, Blocks, Butterfly};
use crate::nn::matrix::Aligned;

/// Dense weights are fixed-point numbers with this many fractional bits.
pub const WEIGHT_BITS: i32 = 12;
/// Widths are multiples of this, so any layer fills vectors of up to 16 lanes.
pub const WIDTH_STEP: usize = 16;
/// The lanes of the widest vector, which serves only the layers that fill it.
const MOST_LANES: usize = 32;

/// A vector of `COUNT` 16-bit lanes.
///
/// # Safety
/// Every function needs the processor to have the implementation's instructions. Pointers need
/// not be aligned, and must be valid for `COUNT` lanes unless the function says otherwise.
pub(super) trait Lanes: Copy {
    const COUNT: usize;
    /// `COUNT` sums of 32 bits, in an order of the implementation's choosing.
    type Sums: Copy;

    unsafe fn load(from: *const i16) -> Self;
    unsafe fn store(self, to: *mut i16);
    unsafe fn wrapping_add(self, other: Self) -> Self;
    unsafe fn saturating_add(self, other: Self) -> Self;
    unsafe fn saturating_sub(self, other: Self) -> Self;
    unsafe fn wrapping_mul(self, factor: i16) -> Self;
    /// Each lane, or 0 if it is negative.
    unsafe fn relu(self) -> Self;
    /// Each lane's high byte, with its sign.
    unsafe fn high_bytes(self) -> Self;
    /// Two factors for `multiply_add`, read from two adjacent numbers.
    unsafe fn load_factors(from: *const i16) -> Self;
    unsafe fn splat_sums(value: i32) -> Self::Sums;
    /// Adds `first × one factor + second × the other` to each lane's sum, wrapping.
    unsafe fn multiply_add(
        sums: Self::Sums,
        first: Self,
        second: Self,
        factors: Self,
    ) -> Self::Sums;
    /// Drops `bits` bits, fewer than 32, from each sum, saturating.
    unsafe fn narrow(sums: Self::Sums, bits: i32) -> Self;
    /// Of the eight numbers at `from`, writes the positive ones to `values` and their positions,
    /// counted from `first`, to `positions`. Returns how many; may write junk up to eight.
    unsafe fn keep_positive(
        from: *const i16,
        first: u16,
        values: *mut i16,
        positions: *mut u16,
    ) -> usize;
}

/// For each mask of eight lanes, the byte shuffle that moves the set lanes to the front.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
pub(super) static FRONT_SHUFFLES: [[u8; 16]; 256] = {
    let mut shuffles = [[0; 16]; 256];
    let mut mask = 0;
    while mask < 256 {
        let (mut lane, mut kept) = (0, 0);
        while lane < 8 {
            if mask >> lane & 1 == 1 {
                shuffles[mask][2 * kept] = 2 * lane;
                shuffles[mask][2 * kept + 1] = 2 * lane + 1;
                kept += 1;
            }
            lane += 1;
        }
        mask += 1;
    }
    shuffles
};

/// A layer's weights, one row for each input, and its biases.
#[derive(Clone)]
pub struct Layer {
    weights: Aligned<i16>,
    biases: Aligned<i16>,
}

impl Layer {
    pub fn new(weights: &[i16], biases: &[i16]) -> Layer {
        assert!(
            biases.len().is_multiple_of(WIDTH_STEP) && weights.len().is_multiple_of(biases.len())
        );
        assert!((1..=usize::from(u16::MAX)).contains(&(weights.len() / biases.len())));
        Layer { weights: Aligned::from_slice(64, weights), biases: Aligned::from_slice(64, biases) }
    }

    pub fn width(&self) -> usize {
        self.biases.len()
    }

    fn inputs(&self) -> usize {
        self.weights.len() / self.width()
    }
}

/// A layer over one-hot inputs. Its speed is that of the cache, so a weight is a single byte: each
/// lane holds one from the first half of a row, plus 128, under one from the second half.
#[derive(Clone)]
pub struct OneHotLayer {
    pairs: Aligned<i16>,
    biases: Aligned<i16>,
    /// What a weight of 1 adds to a sum.
    step: i16,
}

impl OneHotLayer {
    pub fn new(weights: &[i8], step: i16, biases: &[i16]) -> OneHotLayer {
        let width = biases.len();
        assert!(width.is_multiple_of(2 * WIDTH_STEP) && weights.len().is_multiple_of(width));
        let halves = weights.chunks_exact(width).flat_map(|row| row.iter().zip(&row[width / 2..]));
        let pairs = halves.map(|(&low, &high)| 256 * i16::from(high) + (i16::from(low) + 128));
        let biases = Aligned::from_slice(64, biases);
        OneHotLayer { pairs: Aligned::from_iter(64, pairs), biases, step }
    }

    pub fn width(&self) -> usize {
        self.biases.len()
    }
}

/// The inputs that fired in each example of a batch, end to end.
#[derive(Default)]
pub struct Scratch {
    values: Vec<i16>,
    positions: Vec<u16>,
    ends: Vec<usize>,
}

/// The instructions that run the integer layers. Holding one proves that the processor has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
    /// Every such processor has it.
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon,
}

impl Backend {
    /// Every set of instructions that this processor has, the fastest last.
    pub fn all() -> Vec<Backend> {
        let sets = [
            (Instructions::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (
                Instructions::Avx2,
                is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt"),
            ),
            #[cfg(target_arch = "x86_64")]
            (
                Instructions::Avx512,
                is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni"),
            ),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            (Instructions::Simd128, true),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            (Instructions::Neon, true),
        ];
        // Each set needs those before it.
        sets.into_iter().map_while(|(set, is_there)| is_there.then_some(Backend(set))).collect()
    }

    pub fn fastest() -> Backend {
        Backend::all().pop().unwrap_or(Backend(Instructions::Portable))
    }

    /// Sets each row of `out` to the biases plus the `active` rows that its features name.
    pub(in crate::nn) fn sum_rows(
        self,
        layer: &OneHotLayer,
        features: &[u16],
        active: usize,
        out: &mut [i16],
    ) {
        let rows = layer.pairs.len() / (layer.width() / 2);
        assert!(usize::from(features.iter().fold(0, |most, &f| f.max(most))) < rows);
        self.run(Input::OneHot { layer, features, active }, out);
    }

    /// Sets each row of `out` to the layer's sums over the ReLU of a row of `sums`, plus that row
    /// itself if the layer is `residual`.
    pub(in crate::nn) fn dense(
        self,
        layer: &Layer,
        sums: &[i16],
        residual: bool,
        scratch: &mut Scratch,
        out: &mut [i16],
    ) {
        assert!(layer.inputs().is_multiple_of(WIDTH_STEP));
        assert!(!residual || layer.inputs() == layer.width());
        self.run(Input::Dense { layer, sums, residual, scratch }, out);
    }

    pub(super) fn run(self, input: Input, out: &mut [i16]) {
        // SAFETY: `all` found the instructions, and every caller has checked its input.
        unsafe {
            match self.0 {
                Instructions::Portable => run::<super::portable::Portable>(input, out),
                #[cfg(target_arch = "x86_64")]
                Instructions::Avx512 if input.width().is_multiple_of(MOST_LANES) => {
                    super::avx512::run(input, out);
                }
                #[cfg(target_arch = "x86_64")]
                Instructions::Avx2 | Instructions::Avx512 => super::avx2::run(input, out),
                #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
                Instructions::Simd128 => run::<super::simd128::Simd128>(input, out),
                #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
                Instructions::Neon => run::<super::neon::Neon>(input, out),
            }
        }
    }
}

pub(super) enum Input<'a> {
    OneHot { layer: &'a OneHotLayer, features: &'a [u16], active: usize },
    Dense { layer: &'a Layer, sums: &'a [i16], residual: bool, scratch: &'a mut Scratch },
    Blocks { blocks: &'a Blocks, spectra: &'a [i16] },
    Butterfly(Butterfly<'a>),
}

#[cfg(target_arch = "x86_64")]
impl Input<'_> {
    /// The lanes in a row of the work.
    fn width(&self) -> usize {
        match self {
            Input::OneHot { layer, .. } => layer.width() / 2,
            Input::Dense { layer, .. } => layer.width(),
            Input::Blocks { blocks, .. } => blocks.width,
            Input::Butterfly(butterfly) => butterfly.width,
        }
    }
}

/// Calls `$strip::<L, N>` across a layer's columns, each time with the widest `N` listed that fits.
macro_rules! by_strips {
    ($start:ident < $width:expr, [$($vectors:literal),+], $strip:ident $arguments:tt) => {{
        let mut $start = 0;
        $(while $start + $vectors * L::COUNT <= $width {
            $strip::<L, $vectors> $arguments;
            $start += $vectors * L::COUNT;
        })+
    }};
}

/// # Safety
/// The processor has `L`'s instructions, and `input` passes the checks in `Backend`'s methods.
#[inline(always)]
pub(super) unsafe fn run<L: Lanes>(input: Input, out: &mut [i16]) {
    // SAFETY: the caller's promises pass on, and `by_strips` stays within the layer's width.
    // A strip's sums and the work on them must fit the 16 registers of AVX2 and SSE.
    unsafe {
        match input {
            Input::OneHot { layer, features, active } => {
                by_strips!(
                    start < layer.width() / 2,
                    [6, 4, 2, 1],
                    one_hot_strip(start, layer, features, active, out)
                );
            }
            Input::Dense { layer, sums, residual, scratch } => {
                list_fired::<L>(sums, layer.inputs(), scratch);
                by_strips!(
                    start < layer.width(),
                    [4, 3, 2, 1],
                    dense_strip(start, layer, scratch, residual.then_some(sums), out)
                );
            }
            Input::Blocks { blocks, spectra } => spectral::multiply::<L>(blocks, spectra, out),
            Input::Butterfly(butterfly) => spectral::transform::<L>(butterfly, out),
        }
    }
}

/// # Safety
/// As `run`, and the `N` vectors from lane `start` lie within a row of pairs.
#[inline(always)]
unsafe fn one_hot_strip<L: Lanes, const N: usize>(
    start: usize,
    layer: &OneHotLayer,
    features: &[u16],
    active: usize,
    out: &mut [i16],
) {
    let half = layer.width() / 2;
    let offsets = [(active as i16).wrapping_mul(-128); MOST_LANES];
    for (features, out) in features.chunks_exact(active).zip(out.chunks_exact_mut(2 * half)) {
        // SAFETY: every feature names a row of the layer, and the strip lies within each row and
        // within each half of the biases and of `out`. No vector is wider than `MOST_LANES`.
        unsafe {
            let mut wholes = [L::load(offsets.as_ptr()); N];
            let mut highs = [L::load([0; MOST_LANES].as_ptr()); N];
            for &feature in features {
                let row = layer.pairs.as_ptr().add(start + usize::from(feature) * half);
                for i in 0..N {
                    let pairs = L::load(row.add(i * L::COUNT));
                    wholes[i] = wholes[i].wrapping_add(pairs);
                    highs[i] = highs[i].wrapping_add(pairs.high_bytes());
                }
            }
            for i in 0..N {
                // What is left of the whole lanes' sum, without the high bytes, is the low bytes'.
                let lows = wholes[i].wrapping_add(highs[i].wrapping_mul(-256));
                for (sums, column) in [(lows, start), (highs[i], half + start)] {
                    let column = column + i * L::COUNT;
                    let biases = L::load(layer.biases.as_ptr().add(column));
                    let sums = sums.wrapping_mul(layer.step).wrapping_add(biases);
                    sums.store(out.as_mut_ptr().add(column));
                }
            }
        }
    }
}

/// Lists each row's positive numbers, padded with a zero to an even count.
///
/// # Safety
/// As `run`. `width` is a multiple of eight.
#[inline(always)]
unsafe fn list_fired<L: Lanes>(sums: &[i16], width: usize, scratch: &mut Scratch) {
    let room = scratch.values.len().max(sums.len() + 8);
    scratch.values.resize(room, 0);
    scratch.positions.resize(room, 0);
    scratch.ends.clear();
    let (values, positions) = (scratch.values.as_mut_ptr(), scratch.positions.as_mut_ptr());
    let mut end = 0;
    for row in sums.chunks_exact(width) {
        // SAFETY: `end` never passes the count of numbers read, which is even after each row, and
        // both lists have eight places more than that.
        unsafe {
            for first in (0..width).step_by(8) {
                let from = row.as_ptr().add(first);
                end += L::keep_positive(from, first as u16, values.add(end), positions.add(end));
            }
            values.add(end).write(0);
            positions.add(end).write(0);
        }
        end += end % 2;
        scratch.ends.push(end);
    }
}

/// # Safety
/// As `run`. The `N` vectors from column `start` lie within the layer's width, and `fired` comes
/// from `list_fired` on this layer's inputs.
#[inline(always)]
unsafe fn dense_strip<L: Lanes, const N: usize>(
    start: usize,
    layer: &Layer,
    fired: &Scratch,
    residual: Option<&[i16]>,
    out: &mut [i16],
) {
    let width = layer.width();
    let mut at = 0;
    for (example, (&end, out)) in fired.ends.iter().zip(out.chunks_exact_mut(width)).enumerate() {
        // SAFETY: the lists hold whole pairs up to `end`, every position names a row of the layer,
        // and a residual input has a row of this width for each entry of `ends`.
        unsafe {
            let strip = layer.weights.as_ptr().add(start);
            let mut sums = [L::splat_sums(1 << (WEIGHT_BITS - 1)); N];
            while at < end {
                let factors = L::load_factors(fired.values.as_ptr().add(at));
                let first = strip.add(usize::from(*fired.positions.get_unchecked(at)) * width);
                let second = strip.add(usize::from(*fired.positions.get_unchecked(at + 1)) * width);
                for (i, sum) in sums.iter_mut().enumerate() {
                    let rows =
                        (L::load(first.add(i * L::COUNT)), L::load(second.add(i * L::COUNT)));
                    *sum = L::multiply_add(*sum, rows.0, rows.1, factors);
                }
                at += 2;
            }
            for (i, sum) in sums.into_iter().enumerate() {
                let column = start + i * L::COUNT;
                let mut total = L::narrow(sum, WEIGHT_BITS)
                    .saturating_add(L::load(layer.biases.as_ptr().add(column)));
                if let Some(input) = residual {
                    total =
                        total.saturating_add(L::load(input.as_ptr().add(example * width + column)));
                }
                total.store(out.as_mut_ptr().add(column));
            }
        }
    }
}
