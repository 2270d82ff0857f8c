//! Finds what a module needs of a device. `spec/vulkan/needs.spec` says what each occasion demands.

mod declarations;
mod entry_points;
mod instructions;
mod interface;
mod modes;
mod occasion;
mod resources;
mod vendors;

pub use self::declarations::{Declared, declared, of_declarations};
pub use self::entry_points::EntryNeeds;
pub use self::instructions::of_functions;
pub use self::occasion::Found;
