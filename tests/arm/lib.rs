//! The project's own integer kernels and their tests, with the little that they import.
#![cfg(test)]
#![allow(dead_code)]

#[path = "../../src/random.rs"]
mod random;

#[path = "../../src/nn"]
mod nn {
    mod matrix {
        pub type Aligned<T> = aligned_vec::AVec<T, aligned_vec::ConstAlign<64>>;
    }

    mod kernels {
        mod integer;
        mod integer_tests;
        mod neon;
        mod portable;
        mod spectral;

        #[test]
        fn neon_is_what_runs() {
            assert_eq!(format!("{:?}", integer::Backend::fastest()), "Backend(Neon)");
        }
    }
}
