//! How ids and literal numbers are spelled. Assembly text and the verifier's messages share it, so they agree.

mod float;
mod names;
pub mod number;

pub use self::float::Layout;
pub use self::names::Names;
