//! What each node of a layer reads. A convolution and a GraphSAGE layer differ in nothing else.

use multiversion::multiversion;

use super::Matrix;

/// Each node has the same number of taps, and a tap is the mean of some nodes (zero if of none).
#[derive(Clone, Debug)]
pub struct Stencil {
    nodes: usize,
    /// Node by node, tap by tap.
    sources: Vec<Vec<usize>>,
}

impl Stencil {
    /// A `width` × `width` window on a square image, padded with zeros.
    pub fn window(side: usize, width: usize) -> Stencil {
        let moved = |at: usize, by: usize| (at + by).checked_sub(width / 2).filter(|&at| at < side);
        let source = |node: usize, tap: usize| {
            Some(moved(node / side, tap / width)? * side + moved(node % side, tap % width)?)
        };
        let taps = |node| (0..width * width).map(move |tap| Vec::from_iter(source(node, tap)));
        Stencil { nodes: side * side, sources: (0..side * side).flat_map(taps).collect() }
    }

    /// GraphSAGE's two taps: the mean over a node's neighbours, and the node itself.
    pub fn sage(nodes: usize, neighbours: impl Fn(usize) -> Vec<usize>) -> Stencil {
        Stencil {
            nodes,
            sources: (0..nodes).flat_map(|node| [neighbours(node), vec![node]]).collect(),
        }
    }

    pub fn nodes(&self) -> usize {
        self.nodes
    }

    pub fn taps(&self) -> usize {
        self.sources.len() / self.nodes
    }

    /// Lays each node's taps side by side. `input` has a row for each node of each example.
    pub fn gather(&self, input: &Matrix, taps: &mut Matrix) {
        taps.reshape(input.rows(), self.taps() * input.columns());
        taps.values_mut().fill(0.0);
        accumulate(self, input.columns(), false, input.values(), taps.values_mut());
    }

    /// The backward pass of `gather`.
    pub fn scatter(&self, taps: &Matrix, input: &mut Matrix) {
        input.reshape(taps.rows(), taps.columns() / self.taps());
        input.values_mut().fill(0.0);
        accumulate(self, input.columns(), true, taps.values(), input.values_mut());
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn accumulate(stencil: &Stencil, channels: usize, backward: bool, from: &[f32], to: &mut [f32]) {
    let (nodes, taps) = (stencil.nodes, stencil.sources.len());
    for example in 0..from.len().min(to.len()) / (nodes * channels) {
        for (tap, sources) in stencil.sources.iter().enumerate() {
            let share = 1.0 / sources.len() as f32;
            for source in sources {
                let (node, tap) = (example * nodes + source, example * taps + tap);
                let (read, write) = if backward { (tap, node) } else { (node, tap) };
                let sums = &mut to[write * channels..][..channels];
                for (sum, value) in sums.iter_mut().zip(&from[read * channels..]) {
                    *sum += share * value;
                }
            }
        }
    }
}
