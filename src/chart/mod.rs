//! Line charts as SVG, the same for files and for the page.

mod axis;
mod svg;

pub use axis::{Axis, Scale};

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: String,
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    /// Shown in the legend, unless it is empty.
    pub name: String,
    pub points: Vec<(f64, f64)>,
}

impl Chart {
    /// Named lines of the percentage solved, over a range of difficulties.
    pub fn solve_rates(
        title: String,
        lines: impl IntoIterator<Item = (String, Vec<(f64, f64)>)>,
        (easiest, hardest): (usize, usize),
    ) -> Chart {
        let axis = |label, range| Axis { label, range, scale: Scale::Whole };
        let x = axis("Quarter turns in the muddle", (easiest as f64, hardest as f64));
        let series = lines.into_iter().map(|(name, points)| Series { name, points }).collect();
        Chart { title, x, y: axis("Solved (%)", (0.0, 100.0)), series }
    }
}

#[cfg(test)]
mod tests;
