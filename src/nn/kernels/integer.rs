//! Integer layers, written once over a few vector operations that each target supplies.
//!
//! Every operation is exact, wraps or saturates alike everywhere, so all targets agree to the bit.

use super::spectral::{self, Blocks, Butterfly};
use crate::nn::matrix::Aligned;

/// Hidden widths are multiples of this, so any such layer fills vectors of up to 16 lanes.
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
    /// Adds a weight times each of the two factors to each lane's sum, wrapping. For each eight
    /// lanes, `first` holds the pairs of weights of the first four, and `second` those of the rest.
    unsafe fn multiply_add(
        sums: Self::Sums,
        first: Self,
        second: Self,
        factors: Self,
    ) -> Self::Sums;
    /// Drops `bits` bits, fewer than 32, from each sum, saturating.
    unsafe fn narrow(sums: Self::Sums, bits: i32) -> Self;
}

/// The images of an example that a `OneHotLayer` sums in turn.
pub const LOOKUPS: usize = 4;

/// A `OneHotLayer`'s weights are at least minus this, and below it. The sum of two then fits a byte,
/// so rows are added in twos before their bytes are parted.
pub const WEIGHT_LIMIT: i8 = 64;

/// A layer over one-hot inputs, run on several images of each example. Its speed is that of the
/// cache, so the images share one table and a weight is a single byte: each lane holds one from the
/// first half of a row, plus `WEIGHT_LIMIT`, under one from the second half.
#[derive(Clone)]
pub struct OneHotLayer {
    pairs: Aligned<i16>,
    biases: Aligned<i16>,
    /// For each input, where the row of each of its images starts among the pairs, in bytes.
    starts: Vec<[u32; LOOKUPS]>,
}

impl OneHotLayer {
    /// `images` gives each input's row of `weights` in each image.
    pub fn new(weights: &[i8], biases: &[i16], images: &[[u16; LOOKUPS]]) -> OneHotLayer {
        let width = biases.len();
        assert!(width.is_multiple_of(2 * WIDTH_STEP) && weights.len().is_multiple_of(width));
        assert!(images.as_flattened().iter().all(|&row| usize::from(row) < weights.len() / width));
        assert!(weights.iter().all(|weight| (-WEIGHT_LIMIT..WEIGHT_LIMIT).contains(weight)));
        let halves = weights.chunks_exact(width).flat_map(|row| row.iter().zip(&row[width / 2..]));
        let pairs =
            halves.map(|(&low, &high)| 256 * i16::from(high) + i16::from(low + WEIGHT_LIMIT));
        let start = |row: u16| u32::from(row) * width as u32;
        OneHotLayer {
            pairs: Aligned::from_iter(64, pairs),
            biases: Aligned::from_slice(64, biases),
            starts: images.iter().map(|rows| rows.map(start)).collect(),
        }
    }

    /// Of one image's sums.
    pub fn width(&self) -> usize {
        self.biases.len()
    }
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
            (Instructions::Avx2, is_x86_feature_detected!("avx2")),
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

    /// `None` if this processor lacks it.
    #[cfg(feature = "internals")]
    pub fn avx2() -> Option<Backend> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Some(Backend(Instructions::Avx2));
        }
        None
    }

    pub fn fastest() -> Backend {
        Backend::all().pop().unwrap_or(Backend(Instructions::Portable))
    }

    /// For each `active` features and each of their images, sets a row of `out` to the biases plus
    /// twice the rows that they name. That makes up for the bit which the weights lack.
    pub(in crate::nn) fn sum_rows(
        self,
        layer: &OneHotLayer,
        features: &[u16],
        active: usize,
        out: &mut [i16],
    ) {
        // Looked up once, for all of the strips.
        let rows: Vec<_> = features.iter().map(|&it| layer.starts[usize::from(it)]).collect();
        self.run(Input::OneHot { layer, rows: &rows, active }, out);
    }

    /// The least width that holds so many numbers in whole vectors.
    pub(in crate::nn) fn padded(self, count: usize) -> usize {
        count.next_multiple_of(self.lanes(count))
    }

    /// The lanes of the vectors that work on rows of this width.
    #[cfg_attr(not(target_arch = "x86_64"), allow(clippy::match_single_binding))]
    pub(super) fn lanes(self, width: usize) -> usize {
        match (self.0, width % MOST_LANES) {
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx512, 0) => MOST_LANES,
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx2 | Instructions::Avx512, _) => WIDTH_STEP,
            _ => super::portable::Portable::COUNT,
        }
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
    OneHot { layer: &'a OneHotLayer, rows: &'a [[u32; LOOKUPS]], active: usize },
    Blocks { blocks: &'a Blocks, spectra: &'a [i16] },
    Butterfly(Butterfly<'a>),
}

#[cfg(target_arch = "x86_64")]
impl Input<'_> {
    /// The lanes in a row of the work.
    fn width(&self) -> usize {
        match self {
            Input::OneHot { layer, .. } => layer.width() / 2,
            Input::Blocks { blocks, .. } => blocks.width,
            Input::Butterfly(butterfly) => butterfly.width,
        }
    }
}

/// # Safety
/// The processor has `L`'s instructions, and `input` passes the checks in `Backend`'s methods.
#[inline(always)]
pub(super) unsafe fn run<L: Lanes>(input: Input, out: &mut [i16]) {
    // SAFETY: the caller's promises pass on, and each strip stays within the layer's width.
    unsafe {
        match input {
            // A strip is a cache line of each row, so that much of the table stays in the nearest cache.
            Input::OneHot { layer, rows, active } => {
                let half = layer.width() / 2;
                for start in (0..half).step_by(MOST_LANES) {
                    match (half - start).min(MOST_LANES) / L::COUNT {
                        1 => one_hot_strip::<L, 1>(start, layer, rows, active, out),
                        2 => one_hot_strip::<L, 2>(start, layer, rows, active, out),
                        _ => one_hot_strip::<L, 4>(start, layer, rows, active, out),
                    }
                }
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
    rows: &[[u32; LOOKUPS]],
    active: usize,
    out: &mut [i16],
) {
    let half = layer.width() / 2;
    let offsets = [(active as i16).wrapping_mul(-i16::from(WEIGHT_LIMIT)); MOST_LANES];
    let images = rows.chunks_exact(active).flat_map(|rows| [rows; LOOKUPS]).enumerate();
    for ((image, rows), out) in images.zip(out.chunks_exact_mut(2 * half)) {
        // SAFETY: `rows` has starts of rows of the layer, and the strip lies within each row and
        // within each half of the biases and of `out`. No vector is wider than `MOST_LANES`.
        unsafe {
            let mut wholes = [L::load(offsets.as_ptr()); N];
            let mut highs = [L::load([0; MOST_LANES].as_ptr()); N];
            let strip = layer.pairs.as_ptr().add(start);
            let row = |starts: &[u32; LOOKUPS]| strip.byte_add(starts[image % LOOKUPS] as usize);
            let (twos, odd) = rows.as_chunks();
            for [first, second] in twos {
                let (first, second) = (row(first), row(second));
                for i in 0..N {
                    let at = i * L::COUNT;
                    let pairs = L::load(first.add(at)).wrapping_add(L::load(second.add(at)));
                    wholes[i] = wholes[i].wrapping_add(pairs);
                    highs[i] = highs[i].wrapping_add(pairs.high_bytes());
                }
            }
            if let [last] = odd {
                for i in 0..N {
                    let pairs = L::load(row(last).add(i * L::COUNT));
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
                    sums.wrapping_add(sums)
                        .wrapping_add(biases)
                        .store(out.as_mut_ptr().add(column));
                }
            }
        }
    }
}
