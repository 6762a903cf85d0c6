//! Checks a backward pass against finite differences.

use super::Weights;

/// The largest gap between `gradient` and the slope of `loss`, over every weight. A gap is relative
/// to the slope where that is above 1.
pub fn worst_gradient_error(
    weights: &Weights,
    gradient: &Weights,
    mut loss: impl FnMut(&Weights) -> f32,
) -> f32 {
    let mut nudged = weights.clone();
    let mut worst = 0.0f32;
    for (matrix, (_, claimed)) in gradient.iter().enumerate() {
        for (index, claimed) in claimed.values().iter().enumerate() {
            let original = weights[matrix].values()[index];
            // A long step may cross a ReLU's kink and a short one drowns in rounding: take the best.
            let gaps = [1e-2, 2e-3, 4e-4].map(|step| {
                let [below, above] = [-step, step].map(|offset| {
                    nudged[matrix].values_mut()[index] = original + offset;
                    loss(&nudged)
                });
                let slope = (above - below) / (2.0 * step);
                (slope - claimed).abs() / slope.abs().max(1.0)
            });
            nudged[matrix].values_mut()[index] = original;
            worst = worst.max(gaps.into_iter().fold(f32::INFINITY, f32::min));
        }
    }
    worst
}
