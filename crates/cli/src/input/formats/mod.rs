//! The table of formats. Each answers the questions of [`Driver`] in a module of its own.

mod driver;
#[cfg(feature = "llvm")]
mod llvm;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(any(feature = "llvm", feature = "tile"))]
mod text;
#[cfg(feature = "tile")]
mod tile;

pub use driver::{Driver, Encoded, Failure, Findings, Payload, Position, Rewritten};
use irkit_model::Format;

static DRIVERS: &[&dyn Driver] = &[
    #[cfg(feature = "spirv")]
    &spirv::Spirv,
    #[cfg(feature = "llvm")]
    &llvm::Llvm,
    #[cfg(feature = "tile")]
    &tile::Tile,
];

/// The drivers of assembly text.
static TEXT_DRIVERS: &[&dyn Driver] = &[
    #[cfg(feature = "spirv")]
    &spirv::Spirv,
    #[cfg(feature = "llvm")]
    &text::TextDriver::<llvm::LlvmText>::beside(&llvm::Llvm),
    #[cfg(feature = "tile")]
    &text::TextDriver::<tile::TileText>::beside(&tile::Tile),
];

/// The driver of a format's text, if this build has it.
pub fn text_driver(format: Format) -> Option<&'static dyn Driver> {
    TEXT_DRIVERS.iter().copied().find(|driver| driver.format() == format)
}

/// The driver of a format, if this build has it.
pub fn driver(format: Format) -> Option<&'static dyn Driver> {
    DRIVERS.iter().copied().find(|driver| driver.format() == format)
}

/// The format whose assembly text starts like this.
pub fn of_text(start: &[u8]) -> Option<Format> {
    TEXT_DRIVERS.iter().find(|driver| driver.is_text(start)).map(|driver| driver.format())
}

/// Whether a file is an LLVM bitstream that holds something other than IR, such as a precompiled header.
pub fn is_other_bitstream(start: &[u8]) -> bool {
    std::cfg_select! {
        feature = "llvm" => Format::detect(start).is_none() && llvm::starts_like_bitstream(start),
        _ => {
            _ = start;
            false
        }
    }
}
