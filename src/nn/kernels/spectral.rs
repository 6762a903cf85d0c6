//! The integer layers of an equivariant network: a Walsh-Hadamard transform over each example's
//! images, and a small dense product for each frequency.
//!
//! An example's numbers lie together: the channels of one image or frequency, then of the next.

use super::integer::{Backend, Input, Lanes};
use crate::nn::matrix::Aligned;

/// A block's weights are fixed-point numbers with this many fractional bits.
pub const BLOCK_BITS: i32 = 14;
/// Examples are multiplied this many at a time, so that they share each load of the weights.
pub const EXAMPLE_STEP: usize = 4;

/// A matrix for each of the first so many frequencies.
#[derive(Clone)]
pub struct Blocks {
    /// In the order of their use: for each block and each vector of columns, two vectors for each
    /// two inputs, interleaved as `Lanes::multiply_add` takes them.
    weights: Aligned<i16>,
    backend: Backend,
    /// The frequencies of an example.
    images: usize,
    inputs: usize,
    pub(super) width: usize,
}

impl Blocks {
    /// `weights` has a row for each input.
    pub fn new(
        backend: Backend,
        weights: &[i16],
        images: usize,
        inputs: usize,
        width: usize,
    ) -> Blocks {
        assert!(inputs.is_multiple_of(2) && width == backend.padded(width));
        assert!(weights.len().is_multiple_of(inputs * width));
        let lanes = backend.lanes(width);
        let interleaved = (0..weights.len()).map(|at| {
            let (strip, row, lane) = (at / lanes / inputs, at / lanes % inputs, at % lanes);
            let (block, start) = (strip * lanes / width, strip * lanes % width);
            let column = start + lane / 8 * 8 + row % 2 * 4 + lane % 8 / 2;
            weights[(block * inputs + row / 2 * 2 + lane % 2) * width + column]
        });
        let weights = Aligned::from_iter(64, interleaved);
        let blocks = Blocks { weights, backend, images, inputs, width };
        assert!((1..=images).contains(&blocks.count()));
        blocks
    }

    fn count(&self) -> usize {
        self.weights.len() / (self.inputs * self.width)
    }

    /// The numbers that the blocks give for one example.
    pub fn outputs(&self) -> usize {
        self.count() * self.width
    }

    /// Sets `out` to each example's spectrum times the blocks.
    pub(in crate::nn) fn multiply(&self, spectra: &[i16], out: &mut [i16]) {
        let examples = out.len() / self.outputs();
        assert!(examples.is_multiple_of(EXAMPLE_STEP));
        assert!(spectra.len() == examples * self.images * self.inputs);
        self.backend.run(Input::Blocks { blocks: self, spectra }, out);
    }
}

/// The work between two products.
pub struct Butterfly<'a> {
    /// 8 or 16.
    pub images: usize,
    pub width: usize,
    /// A product to transform back, and a bias for each channel. Together they become the sums.
    pub incoming: Option<(&'a [i16], &'a [i16])>,
    /// Whether what comes in is added to the sums, and does not replace them.
    pub residual: bool,
    /// Where to leave the transform of the sums' ReLU.
    pub spectra: Option<&'a mut [i16]>,
}

impl Backend {
    pub(in crate::nn) fn butterfly(self, work: Butterfly, sums: &mut [i16]) {
        assert!(matches!(work.images, 8 | 16) && work.width == self.padded(work.width));
        assert!(sums.len().is_multiple_of(work.images * work.width));
        assert!(work.incoming.is_none_or(|(product, biases)| {
            product.len() == sums.len() && biases.len() == work.width
        }));
        assert!(work.spectra.as_ref().is_none_or(|spectra| spectra.len() == sums.len()));
        self.run(Input::Butterfly(work), sums);
    }
}

/// # Safety
/// The processor has `L`'s instructions, and the slices pass the checks in `Blocks::multiply`.
#[inline(always)]
pub(super) unsafe fn multiply<L: Lanes>(blocks: &Blocks, spectra: &[i16], out: &mut [i16]) {
    let Blocks { images, inputs, width, .. } = *blocks;
    debug_assert!(width.is_multiple_of(L::COUNT));
    let (input_stride, output_stride) = (images * inputs, blocks.outputs());
    for block in 0..blocks.count() {
        for column in (0..width).step_by(L::COUNT) {
            for first in (0..out.len() / output_stride).step_by(EXAMPLE_STEP) {
                // SAFETY: the block, the even number of rows, the vector of columns and the whole
                // step of examples each lie within their slices, by the checks and the loops' bounds.
                unsafe {
                    let mut rows = blocks.weights.as_ptr().add((block * width + column) * inputs);
                    let mut factors: [*const i16; EXAMPLE_STEP] = std::array::from_fn(|example| {
                        spectra.as_ptr().add((first + example) * input_stride + block * inputs)
                    });
                    let mut sums = [L::splat_sums(1 << (BLOCK_BITS - 1)); EXAMPLE_STEP];
                    for _ in 0..inputs / 2 {
                        let (first, second) = (L::load(rows), L::load(rows.add(L::COUNT)));
                        for (sum, from) in sums.iter_mut().zip(factors) {
                            *sum = L::multiply_add(*sum, first, second, L::load_factors(from));
                        }
                        (rows, factors) = (rows.add(2 * L::COUNT), factors.map(|from| from.add(2)));
                    }
                    let to = out.as_mut_ptr().add(first * output_stride + block * width + column);
                    for (example, sum) in sums.into_iter().enumerate() {
                        L::narrow(sum, BLOCK_BITS).store(to.add(example * output_stride));
                    }
                }
            }
        }
    }
}

/// # Safety
/// The processor has `L`'s instructions, and the slices pass the checks in `butterfly`.
#[inline(always)]
pub(super) unsafe fn transform<L: Lanes>(work: Butterfly, sums: &mut [i16]) {
    // SAFETY: the caller's promises pass on, and the count of images is one of these two.
    unsafe {
        match work.images {
            8 => transform_images::<L, 8>(work, sums),
            _ => transform_images::<L, 16>(work, sums),
        }
    }
}

/// # Safety
/// As `transform`, with `N` images.
#[inline(always)]
unsafe fn transform_images<L: Lanes, const N: usize>(mut work: Butterfly, sums: &mut [i16]) {
    let width = work.width;
    debug_assert!(width.is_multiple_of(L::COUNT));
    for example in (0..sums.len()).step_by(N * width) {
        for column in (0..width).step_by(L::COUNT) {
            let at = |image: usize| example + column + image * width;
            // SAFETY: the product and the spectra are as long as the sums, which hold whole examples,
            // and a vector from `column` lies within one image's channels and within the biases.
            unsafe {
                let sums = sums.as_mut_ptr();
                let from = work.incoming.map_or(sums.cast_const(), |(product, _)| product.as_ptr());
                let mut lanes = [L::load(from); N];
                for (image, lane) in lanes.iter_mut().enumerate() {
                    *lane = L::load(from.add(at(image)));
                }
                if let Some((_, biases)) = work.incoming {
                    // The first frequency reaches every image alike, as a bias does.
                    lanes[0] = lanes[0].saturating_add(L::load(biases.as_ptr().add(column)));
                    hadamard(&mut lanes);
                    if work.residual {
                        for (image, lane) in lanes.iter_mut().enumerate() {
                            *lane = lane.saturating_add(L::load(sums.add(at(image))));
                        }
                    }
                    for (image, lane) in lanes.iter().enumerate() {
                        lane.store(sums.add(at(image)));
                    }
                }
                if let Some(spectra) = &mut work.spectra {
                    for lane in &mut lanes {
                        *lane = lane.relu();
                    }
                    hadamard(&mut lanes);
                    for (image, lane) in lanes.iter().enumerate() {
                        lane.store(spectra.as_mut_ptr().add(at(image)));
                    }
                }
            }
        }
    }
}

/// # Safety
/// The processor has `L`'s instructions.
#[inline(always)]
unsafe fn hadamard<L: Lanes, const N: usize>(lanes: &mut [L; N]) {
    /// Spelt out for each bit, so that the loops unroll and the lanes stay in registers.
    macro_rules! stages {
        ($($bit:literal),+) => {$(
            for low in 0..N {
                if $bit < N && low & $bit == 0 {
                    let (a, b) = (lanes[low], lanes[low | $bit]);
                    // SAFETY: the caller's promise passes on.
                    (lanes[low], lanes[low | $bit]) = unsafe { (a.saturating_add(b), a.saturating_sub(b)) };
                }
            }
        )+};
    }
    stages!(1, 2, 4, 8);
}
