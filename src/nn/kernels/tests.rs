use super::*;
use crate::nn::Matrix;
use crate::random::{Purpose, stream};

fn assert_close(actual: &Matrix, expected: impl Fn(usize, usize) -> f32) {
    for (i, value) in actual.values().iter().enumerate() {
        let expected = expected(i / actual.columns(), i % actual.columns());
        assert!((value - expected).abs() < 1e-4, "{value} is not {expected}");
    }
}

#[test]
fn products_match_a_naive_loop() {
    let mut random = stream(Purpose::Weights, 3, 0);
    let [a, b] = [(); 2].map(|()| Matrix::uniform(7, 19, 1.0, &mut random));
    let mut out = Matrix::default();
    out.set_product(a.view(), b.transposed());
    assert_close(&out, |i, j| (0..19).map(|k| a.row(i)[k] * b.row(j)[k]).sum());
    out.set_product(a.transposed(), b.view());
    out.add_product(crate::nn::View::new(a.values(), 19).transposed(), b.view());
    assert_close(&out, |i, j| (0..7).map(|k| 2.0 * a.row(k)[i] * b.row(k)[j]).sum());
}

#[test]
fn gather_and_scatter_match_a_one_hot_product() {
    let mut random = stream(Purpose::Weights, 4, 0);
    let [table, bias, errors] = [9, 1, 2].map(|rows| Matrix::uniform(rows, 150, 1.0, &mut random));
    let features = [0, 8, 3, 3, 3, 5];
    let count = |example: usize, row: usize| {
        features[3 * example..][..3].iter().filter(|&&f| f as usize == row).count() as f32
    };
    let mut sums = Matrix::zeros(2, 150);
    gather(&table, &bias, &features, 3, sums.values_mut());
    assert_close(&sums, |i, j| {
        bias.row(0)[j] + (0..9).map(|k| count(i, k) * table.row(k)[j]).sum::<f32>()
    });
    let mut gradient = Matrix::zeros(9, 150);
    scatter(&mut gradient, &features, 3, errors.values());
    assert_close(&gradient, |k, j| (0..2).map(|i| count(i, k) * errors.row(i)[j]).sum());
}
