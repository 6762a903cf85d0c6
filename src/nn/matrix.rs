//! A row-major matrix of `f32`.

use aligned_vec::{AVec, ConstAlign};
use rand::{Rng, RngExt};

use super::kernels;

/// Storage starts on a cache line, so that vector loads never straddle two.
pub type Aligned<T> = AVec<T, ConstAlign<64>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    rows: usize,
    columns: usize,
    values: Aligned<f32>,
}

/// A borrowed matrix, perhaps transposed, as a factor of a product.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) values: &'a [f32],
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) transposed: bool,
}

impl<'a> View<'a> {
    /// Reads `values` as rows of `columns` numbers.
    pub fn new(values: &'a [f32], columns: usize) -> View<'a> {
        View {
            values,
            rows: values.len().checked_div(columns).unwrap_or(0),
            columns,
            transposed: false,
        }
    }

    #[must_use]
    pub fn transposed(self) -> View<'a> {
        View { rows: self.columns, columns: self.rows, transposed: !self.transposed, ..self }
    }
}

impl Default for Matrix {
    fn default() -> Matrix {
        Matrix::zeros(0, 0)
    }
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Matrix {
        Matrix::from_fn(rows, columns, || 0.0)
    }

    pub fn from_fn(rows: usize, columns: usize, value: impl FnMut() -> f32) -> Matrix {
        let values = Aligned::from_iter(64, std::iter::repeat_with(value).take(rows * columns));
        Matrix { rows, columns, values }
    }

    /// Values drawn evenly from `-limit` to `limit`.
    pub fn uniform(rows: usize, columns: usize, limit: f32, random: &mut impl Rng) -> Matrix {
        Matrix::from_fn(rows, columns, || limit * random.random_range(-1.0..1.0f32))
    }

    /// Xavier-uniform weights for a layer of `rows` inputs and `columns` outputs.
    pub fn xavier(rows: usize, columns: usize, random: &mut impl Rng) -> Matrix {
        Matrix::uniform(rows, columns, (6.0 / (rows + columns) as f32).sqrt(), random)
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    #[inline]
    pub fn values(&self) -> &[f32] {
        &self.values
    }

    #[inline]
    pub fn values_mut(&mut self) -> &mut [f32] {
        &mut self.values
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.columns..][..self.columns]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[row * self.columns..][..self.columns]
    }

    /// Changes the shape and reuses the storage. Values keep their places in memory; new ones are 0.
    pub fn reshape(&mut self, rows: usize, columns: usize) {
        self.values.resize(rows * columns, 0.0);
        (self.rows, self.columns) = (rows, columns);
    }

    pub fn view(&self) -> View<'_> {
        View { values: &self.values, rows: self.rows, columns: self.columns, transposed: false }
    }

    pub fn transposed(&self) -> View<'_> {
        self.view().transposed()
    }

    /// Becomes `left × right`, in whatever shape that has.
    pub fn set_product(&mut self, left: View, right: View) {
        self.reshape(left.rows, right.columns);
        kernels::product(&mut self.values, false, left, right);
    }

    pub fn add_product(&mut self, left: View, right: View) {
        kernels::product(&mut self.values, true, left, right);
    }

    /// Takes from each row the mean of its run of `run` rows.
    ///
    /// This is for the gradient of one-hot inputs. A fact's rows moving together only do what the
    /// bias does; left to it, Adam moves every fact so at once, and silences most ReLUs for good.
    pub fn centre_rows(&mut self, run: usize) {
        for rows in self.values.chunks_exact_mut(run * self.columns) {
            let mut means = vec![0.0; self.columns];
            for row in rows.chunks_exact(self.columns) {
                let terms = means.iter_mut().zip(row);
                terms.for_each(|(mean, value)| *mean += value * (1.0 / run as f32));
            }
            for row in rows.chunks_exact_mut(self.columns) {
                row.iter_mut().zip(&means).for_each(|(value, mean)| *value -= mean);
            }
        }
    }

    /// Adds `factor × other`.
    pub fn add_scaled(&mut self, factor: f32, other: &Matrix) {
        assert_eq!(self.values.len(), other.values.len());
        kernels::add_scaled(&mut self.values, factor, &other.values);
    }

    /// Adds a one-row matrix to every row, as a bias is.
    pub fn add_to_rows(&mut self, bias: &Matrix) {
        assert_eq!(self.columns, bias.values.len());
        kernels::add_to_rows(&mut self.values, &bias.values);
    }

    /// Adds every row of `other` to this one-row matrix, as a bias's gradient is.
    pub fn add_rows_of(&mut self, other: &Matrix) {
        assert_eq!(self.values.len(), other.columns);
        kernels::add_rows(&mut self.values, &other.values);
    }
}
