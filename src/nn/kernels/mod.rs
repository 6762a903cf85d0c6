//! The inner loops, and the only `unsafe` in the project.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod float;
mod integer;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod spectral;

pub use float::*;
pub use integer::{Backend, LOOKUPS, OneHotLayer, WEIGHT_LIMIT, WIDTH_STEP};
pub use spectral::{BLOCK_BITS, Blocks, Butterfly, EXAMPLE_STEP};

#[cfg(test)]
mod integer_tests;
#[cfg(test)]
mod tests;
