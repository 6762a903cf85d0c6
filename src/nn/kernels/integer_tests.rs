//! Every backend against a naive loop. `tests/arm` runs these for NEON too.

use rand::RngExt;

use super::integer::*;
use super::spectral::*;
use crate::random::{Purpose, Random, stream};

fn numbers(count: usize, limit: i16, random: &mut Random) -> Vec<i16> {
    (0..count).map(|_| random.random_range(-limit..=limit)).collect()
}

/// Those whose vectors fill the width.
fn backends_for(width: usize) -> Vec<Backend> {
    let backends: Vec<_> =
        Backend::all().into_iter().filter(|it| it.padded(width) == width).collect();
    assert!(!backends.is_empty());
    backends
}

#[test]
fn row_sums_match_a_naive_loop() {
    let mut random = stream(Purpose::Weights, 1, 0);
    for width in [32, 96, 128, 192, 416] {
        let weights: Vec<i8> =
            (0..30 * width).map(|_| random.random_range(-WEIGHT_LIMIT..WEIGHT_LIMIT)).collect();
        let biases = numbers(width, i16::MAX, &mut random);
        let features: Vec<u16> = (0..21).map(|_| random.random_range(0..30)).collect();
        let images: Vec<[u16; LOOKUPS]> =
            (0..30).map(|_| std::array::from_fn(|_| random.random_range(0..30))).collect();
        let expected: Vec<i16> = (0..3 * LOOKUPS * width)
            .map(|i| {
                let rows = features[i / width / LOOKUPS * 7..][..7].iter();
                rows.fold(biases[i % width], |sum, &f| {
                    let row = usize::from(images[usize::from(f)][i / width % LOOKUPS]);
                    sum.wrapping_add(2 * i16::from(weights[row * width + i % width]))
                })
            })
            .collect();
        for backend in Backend::all() {
            let mut out = vec![0; expected.len()];
            backend.sum_rows(&OneHotLayer::new(&weights, &biases, &images), &features, 7, &mut out);
            assert_eq!(out, expected, "{backend:?} at width {width}");
        }
    }
}

#[test]
fn block_products_match_a_naive_loop_even_when_they_overflow() {
    let mut random = stream(Purpose::Weights, 3, 0);
    let shapes =
        [(8, 8, 16, 16), (16, 16, 96, 32), (16, 1, 32, 48), (8, 8, 32, 64), (16, 16, 32, 8)];
    for ((images, count, inputs, width), limit) in
        shapes.into_iter().flat_map(|shape| [(shape, 2000), (shape, i16::MAX)])
    {
        let weights = numbers(count * inputs * width, limit, &mut random);
        let spectra = numbers(2 * EXAMPLE_STEP * images * inputs, limit, &mut random);
        let expected: Vec<i16> = (0..2 * EXAMPLE_STEP * count * width)
            .map(|i| {
                let (example, block, column) = (i / width / count, i / width % count, i % width);
                let sum = (0..inputs).fold(1i32 << (BLOCK_BITS - 1), |sum, k| {
                    let input = i32::from(spectra[(example * images + block) * inputs + k]);
                    sum.wrapping_add(
                        input * i32::from(weights[(block * inputs + k) * width + column]),
                    )
                });
                (sum >> BLOCK_BITS).clamp(-32768, 32767) as i16
            })
            .collect();
        for backend in backends_for(width) {
            let mut out = vec![0; expected.len()];
            Blocks::new(backend, &weights, images, inputs, width).multiply(&spectra, &mut out);
            assert_eq!(out, expected, "{backend:?} at {inputs} by {width}");
        }
    }
}

#[test]
fn butterflies_match_the_transform_by_its_definition() {
    let mut random = stream(Purpose::Weights, 4, 0);
    for (images, width, residual) in
        [(8, 16, false), (16, 48, true), (16, 64, false), (16, 8, false)]
    {
        let size = 3 * images * width;
        let transform = |values: &[i16], i: usize| -> i16 {
            let own = i / width % images;
            let sign = |other: usize| 1 - 2 * ((own & other).count_ones() % 2) as i16;
            (0..images).map(|other| sign(other) * values[i - own * width + other * width]).sum()
        };
        let [product, before, biases] = [size, size, width].map(|n| numbers(n, 100, &mut random));
        let sum = |i| transform(&product, i) + biases[i % width] + i16::from(residual) * before[i];
        let sums: Vec<i16> = (0..size).map(sum).collect();
        let rectified: Vec<i16> = sums.iter().map(|&sum| sum.max(0)).collect();
        let spectra: Vec<i16> = (0..size).map(|i| transform(&rectified, i)).collect();
        let run = |backend: Backend, product: &[i16]| {
            let (mut sums, mut out) = (before.clone(), vec![0; size]);
            let incoming = Some((product, &biases[..]));
            let work = Butterfly { images, width, incoming, residual, spectra: Some(&mut out) };
            backend.butterfly(work, &mut sums);
            (sums, out)
        };
        let huge = numbers(size, i16::MAX, &mut random);
        for backend in backends_for(width) {
            assert_eq!(run(backend, &product), (sums.clone(), spectra.clone()), "{backend:?}");
            assert_eq!(run(backend, &huge), run(Backend::all()[0], &huge), "{backend:?}");
        }
    }
}
