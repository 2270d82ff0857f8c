//! SPIR-V assembly text, as `spirv-dis` writes it and `spirv-as` reads it.
//!
//! ```
//! use irkit_text::spirv::{AssembleOptions, assemble};
//!
//! let words = assemble("OpCapability Shader", &AssembleOptions::default())?;
//! assert_eq!(words[5..], [0x0002_0011, 1]);
//! # Ok::<(), irkit_text::spirv::AssembleError>(())
//! ```

mod assemble;
mod print;
mod versions;

pub use assemble::{AssembleError, AssembleOptions, SourceMap, assemble, assemble_mapped, is_assembly, stated_version};
pub use print::{Damage, Disassembler, PrintOptions, dump, print, print_part};
