//! The Train page: its worker's service, its state and its views.

pub mod service;
pub mod setup;
pub mod store;
#[cfg(feature = "web")]
pub mod views;
