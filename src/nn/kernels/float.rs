//! The `f32` loops of training. `multiversion` compiles each for several instruction sets.

use multiversion::multiversion;

use crate::nn::{Activation, Matrix, View};

/// Sets `out`, or adds to it, the row-major product `left × right`.
pub fn product(out: &mut [f32], add: bool, left: View, right: View) {
    assert_eq!(left.columns, right.rows, "the factors do not fit each other");
    assert_eq!(out.len(), left.rows * right.columns, "the product does not fit its place");
    let strides = |view: View| {
        assert!(view.values.len() >= view.rows * view.columns);
        if view.transposed { (view.rows as isize, 1) } else { (1, view.columns as isize) }
    };
    let ((left_column, left_row), (right_column, right_row)) = (strides(left), strides(right));
    // SAFETY: the assertions keep every (row, column) of all three matrices inside its slice, and
    // `out` is borrowed exclusively, so it overlaps neither factor.
    unsafe {
        #[rustfmt::skip]
        gemm::gemm(
            left.rows, right.columns, left.columns,
            out.as_mut_ptr(), 1, right.columns as isize, add,
            left.values.as_ptr(), left_column, left_row,
            right.values.as_ptr(), right_column, right_row,
            1.0, 1.0, false, false, false, gemm::Parallelism::None,
        );
    }
}

#[inline(always)]
fn add(sums: &mut [f32], values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn add_scaled(sums: &mut [f32], factor: f32, values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn add_to_rows(rows: &mut [f32], row: &[f32]) {
    for sums in rows.chunks_exact_mut(row.len()) {
        add(sums, row);
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn add_rows(sums: &mut [f32], rows: &[f32]) {
    for row in rows.chunks_exact(sums.len()) {
        add(sums, row);
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn activate(activation: Activation, sums: &[f32], out: &mut [f32]) {
    let pairs = out.iter_mut().zip(sums);
    match activation {
        Activation::Relu => pairs.for_each(|(out, &sum)| *out = if sum < 0.0 { 0.0 } else { sum }),
        Activation::Sigmoid => {
            pairs.for_each(|(out, sum)| *out = 1.0 / (1.0 + (-sum).clamp(-30.0, 30.0).exp()));
        }
    }
}

/// Carries `errors`, plus a constant `cost`, back through the activation that gave `outputs`.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn deactivate(activation: Activation, outputs: &[f32], cost: f32, errors: &mut [f32]) {
    let pairs = errors.iter_mut().zip(outputs);
    match activation {
        Activation::Relu => {
            pairs.for_each(|(e, &out)| *e = if out > 0.0 { *e + cost } else { 0.0 })
        }
        Activation::Sigmoid => pairs.for_each(|(e, out)| *e = (*e + cost) * out * (1.0 - out)),
    }
}

/// Calls `$strip::<N>` across `$width` columns, each time with the widest `N` that fits: few enough
/// to stay in registers, and to keep that strip of a table in cache for the whole batch.
macro_rules! by_strips {
    ($start:ident < $width:expr, $strip:ident $arguments:tt) => {
        by_strips!($start < $width, [64, 48, 32, 16, 4, 1], $strip $arguments)
    };
    ($start:ident < $width:expr, [$($columns:literal),+], $strip:ident $arguments:tt) => {{
        let mut $start = 0;
        let widest = if cfg!(target_arch = "wasm32") { 32 } else { 64 };
        $(while $columns <= widest && $width - $start >= $columns {
            $strip::<$columns> $arguments;
            $start += $columns;
        })+
    }};
}

/// Sets each row of `out` to `bias` plus the `active` rows of `table` that its features name.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn gather(table: &Matrix, bias: &Matrix, features: &[u16], active: usize, out: &mut [f32]) {
    by_strips!(start < table.columns(), gather_strip(start, table, bias, features, active, out));
}

#[inline(always)]
fn gather_strip<const N: usize>(
    start: usize,
    table: &Matrix,
    bias: &Matrix,
    features: &[u16],
    active: usize,
    out: &mut [f32],
) {
    let (width, rows) = (table.columns(), &table.values()[start..]);
    let biases = bias.values()[start..].as_chunks::<N>().0[0];
    for (features, out) in features.chunks_exact(active).zip(out.chunks_exact_mut(width)) {
        let mut sums = biases;
        for &feature in features {
            add(&mut sums, &rows[feature as usize * width..][..N]);
        }
        out[start..][..N].copy_from_slice(&sums);
    }
}

/// The reverse of `gather`: adds each row of `errors` to the rows of `table` that its features name.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn scatter(table: &mut Matrix, features: &[u16], active: usize, errors: &[f32]) {
    by_strips!(start < table.columns(), scatter_strip(start, table, features, active, errors));
}

#[inline(always)]
fn scatter_strip<const N: usize>(
    start: usize,
    table: &mut Matrix,
    features: &[u16],
    active: usize,
    errors: &[f32],
) {
    let width = table.columns();
    let rows = &mut table.values_mut()[start..];
    for (features, errors) in features.chunks_exact(active).zip(errors.chunks_exact(width)) {
        let errors = errors[start..].as_chunks::<N>().0[0];
        for &feature in features {
            add(&mut rows[feature as usize * width..][..N], &errors);
        }
    }
}

/// Replaces `planes` equal runs of `values`, 8 or 16 of them, with `scale` times their
/// Walsh-Hadamard transform. Done twice, the transform multiplies by `planes`.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn hadamard(values: &mut [f32], planes: usize, scale: f32) {
    let size = values.len() / planes;
    let (first, second) = values.split_at_mut(planes / 2 * size);
    if planes == 16 {
        for quarter in [&mut *first, &mut *second] {
            let (first, second) = quarter.split_at_mut(4 * size);
            butterflies(first, size);
            butterflies(second, size);
        }
        let ((a, b), (c, d)) = (first.split_at_mut(4 * size), second.split_at_mut(4 * size));
        radix_four(a, b, c, d, scale);
    } else {
        assert_eq!(planes, 8);
        butterflies(first, size);
        butterflies(second, size);
        for (a, b) in first.iter_mut().zip(second) {
            (*a, *b) = (scale * (*a + *b), scale * (*a - *b));
        }
    }
}

/// The transform of four planes of `size` numbers.
#[inline(always)]
fn butterflies(values: &mut [f32], size: usize) {
    let (first, second) = values.split_at_mut(2 * size);
    let ((a, b), (c, d)) = (first.split_at_mut(size), second.split_at_mut(size));
    radix_four(a, b, c, d, 1.0);
}

#[inline(always)]
fn radix_four(a: &mut [f32], b: &mut [f32], c: &mut [f32], d: &mut [f32], scale: f32) {
    for (((a, b), c), d) in a.iter_mut().zip(b).zip(c).zip(d) {
        let (sums, gaps) = ([*a + *b, *c + *d], [*a - *b, *c - *d]);
        (*a, *c) = (scale * (sums[0] + sums[1]), scale * (sums[0] - sums[1]));
        (*b, *d) = (scale * (gaps[0] + gaps[1]), scale * (gaps[0] - gaps[1]));
    }
}
