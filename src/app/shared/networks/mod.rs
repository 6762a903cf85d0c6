//! The networks that the user has trained or uploaded.

#[cfg(feature = "web")]
pub mod database;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kept {
    /// The key that it is stored under.
    pub id: String,
    pub name: String,
    pub summary: String,
    /// Milliseconds since 1970.
    pub saved: f64,
    /// False if the browser would not store it, so that it lasts only as long as the tab.
    pub is_stored: bool,
}
