//! Prints and parses the assembly text of SPIR-V, LLVM IR and CUDA Tile IR, in the syntax of each format's own tools.
//!
//! Each format has a function `print`, which takes a module of the crate `irkit-model` and fails with an [`Error`]. It
//! writes in large pieces, so its destination needs no buffer. The way back is `parse` for LLVM IR and Tile IR, and
//! `assemble` for SPIR-V.
//!
//! ```
//! # #[cfg(feature = "llvm")] {
//! let source = "define i32 @twice(i32 %x) { %y = add i32 %x, %x  ret i32 %y }";
//! let module = irkit_text::llvm::parse(source, &Default::default()).unwrap();
//!
//! let mut text = Vec::new();
//! irkit_text::llvm::print(&module, &Default::default(), &mut text).unwrap();
//! assert!(String::from_utf8(text).unwrap().contains("  %y = add i32 %x, %x\n  ret i32 %y\n"));
//! # }
//! ```
//!
//! The modules `spirv`, `llvm` and `tile` are behind features of those names, which are all on by default.

#![forbid(unsafe_code)]

#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(feature = "tile")]
pub mod tile;

#[doc(hidden)]
pub mod buffer;
mod error;
#[cfg(any(feature = "llvm", feature = "tile"))]
mod parsing;

pub use error::{Error, TOO_LARGE};
#[cfg(any(feature = "llvm", feature = "tile"))]
pub use parsing::{ParseError, SyntaxError};
