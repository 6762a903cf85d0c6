use super::*;
use crate::nn::{cross_entropy, worst_gradient_error};
use crate::random::{Purpose, stream};

#[test]
fn gradients_match_finite_differences() {
    let ring = || Stencil::sage(9, |node| vec![node, (node + 1) % 9, (node + 4) % 9]);
    let window = |width| Stencil::window(3, width);
    for stencils in [[window(3), window(3), window(1)], [ring(), ring(), ring()]] {
        let shape =
            Convolutional { layers: stencils.into_iter().zip([3, 4, 2]).collect(), outputs: 5 };
        let mut random = stream(Purpose::Weights, 1, 0);
        let mut weights = shape.initial_weights(&mut random);
        for (_, matrix) in weights.iter_mut() {
            matrix.add_scaled(
                1.0,
                &Matrix::uniform(matrix.rows(), matrix.columns(), 0.2, &mut random),
            );
        }
        // Channels held well on or well off keep the differences clear of ReLU's kink.
        for layer in 0..3 {
            let biases = weights[PARTS * layer + BIAS].values_mut();
            biases.iter_mut().zip([4.0, -9.0, 4.0, 4.0]).for_each(|(bias, by)| *bias += by);
        }
        let inputs = Matrix::uniform(3, 9, 1.0, &mut random);
        let loss = |weights: &Weights, batch: &mut Batch| {
            shape.forward(weights, inputs.values(), None, batch);
            (0..3).map(|row| cross_entropy(batch.outputs.row_mut(row), row, 1.0)).sum()
        };
        let (mut batch, mut gradient) = (Batch::default(), weights.zeros_like());
        loss(&weights, &mut batch);
        shape.backward(&weights, &mut batch, &mut gradient);
        assert!(gradient[0].values().iter().any(|slope| slope.abs() > 0.05));
        let error = worst_gradient_error(&weights, &gradient, |weights| loss(weights, &mut batch));
        assert!(error < 5e-3, "{error}");
    }
}

#[test]
fn a_window_is_padded_with_zeros() {
    let mut next = 0.0;
    let image = Matrix::from_fn(4, 1, || {
        next += 1.0;
        next
    });
    let mut taps = Matrix::default();
    Stencil::window(2, 3).gather(&image, &mut taps);
    assert_eq!(taps.row(1), [0.0, 0.0, 0.0, 1.0, 2.0, 0.0, 3.0, 4.0, 0.0]);
}
