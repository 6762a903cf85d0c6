//! A network's named matrices. Gradients and an optimiser's moments have the same form.

use std::ops::{Index, IndexMut};

use super::Matrix;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Weights {
    named: Vec<(String, Matrix)>,
}

impl Weights {
    /// Adds a matrix, and returns the index that finds it.
    pub fn push(&mut self, name: impl Into<String>, matrix: Matrix) -> usize {
        self.named.push((name.into(), matrix));
        self.named.len() - 1
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Matrix)> {
        self.named.iter().map(|(name, matrix)| (name.as_str(), matrix))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&str, &mut Matrix)> {
        self.named.iter_mut().map(|(name, matrix)| (name.as_str(), matrix))
    }

    pub fn get(&self, name: &str) -> Option<&Matrix> {
        self.iter().find(|(other, _)| *other == name).map(|(_, matrix)| matrix)
    }

    /// The matrices to which `rename` gives a name.
    #[must_use]
    pub fn select(&self, rename: impl Fn(&str) -> Option<&str>) -> Weights {
        let named = self.iter().filter_map(|(name, m)| Some((rename(name)?.into(), m.clone())));
        Weights { named: named.collect() }
    }

    pub fn parameters(&self) -> usize {
        self.iter().map(|(_, matrix)| matrix.values().len()).sum()
    }

    #[must_use]
    pub fn zeros_like(&self) -> Weights {
        let mut zeros = self.clone();
        zeros.clear();
        zeros
    }

    pub fn clear(&mut self) {
        self.iter_mut().for_each(|(_, matrix)| matrix.values_mut().fill(0.0));
    }

    pub fn values(&self) -> impl Iterator<Item = f32> {
        self.iter().flat_map(|(_, matrix)| matrix.values()).copied()
    }

    /// Shortens a gradient of this `length` to `limit`, if it is longer.
    pub fn clip(&mut self, length: f32, limit: f32) {
        if length > limit {
            let values = self.iter_mut().flat_map(|(_, matrix)| matrix.values_mut());
            values.for_each(|value| *value *= limit / length);
        }
    }

    /// Whether the names and shapes are the same, in the same order.
    pub fn is_shaped_like(&self, other: &Weights) -> bool {
        let outline = |(name, m): (&str, &Matrix)| (name.to_owned(), m.rows(), m.columns());
        self.iter().map(outline).eq(other.iter().map(outline))
    }
}

impl Index<usize> for Weights {
    type Output = Matrix;

    fn index(&self, index: usize) -> &Matrix {
        &self.named[index].1
    }
}

impl IndexMut<usize> for Weights {
    fn index_mut(&mut self, index: usize) -> &mut Matrix {
        &mut self.named[index].1
    }
}
