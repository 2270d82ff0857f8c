//! SPIR-V, LLVM and CUDA Tile IR modules in memory, with builders, editors and a typed view of each instruction.
//!
//! Each format has a model of its own, which is shaped like that format. The crates `irkit-reader`, `irkit-writer`,
//! `irkit-verifier` and `irkit-text` read, write, verify and print these models.
//!
//! ```
//! # #[cfg(feature = "llvm")] {
//! use irkit_model::llvm::{Module, Opcode, TypeId};
//!
//! let mut module = Module::new("square");
//! let square = module.add_function("square", module.function_type(TypeId::I32, &[TypeId::I32], false));
//! let mut body = module.define(square);
//! let x = body.argument(0).unwrap();
//! let product = body.mul(x, x);
//! body.ret(Some(product));
//! body.finish().unwrap();
//!
//! let opcodes: Vec<_> = module.functions().flat_map(|it| it.instructions()).map(|it| it.opcode).collect();
//! assert_eq!(opcodes, [Opcode::Mul, Opcode::Ret]);
//! # }
//! ```
//!
//! The formats share [`Diagnostic`] for faults, [`Limits`] for the work that a module may cause, and [`Graph`] and
//! [`Dominators`] for control flow.
//!
//! The modules `spirv`, `llvm` and `tile` are behind features of those names, which are all on by default.
//! So is the feature `edit`, which adds SPIR-V's editor, its builder method for each instruction, and the views of its
//! extended sets.

#![forbid(unsafe_code)]

#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(feature = "tile")]
pub mod tile;

mod diagnostic;
mod edit;
mod format;
pub mod graph;
mod limits;
#[cfg_attr(not(feature = "spirv"), allow(dead_code))]
mod literal;
mod table;

pub use diagnostic::{Diagnostic, Mention, Place, Related, Severity, SourceLocation, Value, Vuid, excerpt};
pub use edit::{EditError, EditErrorKind, Position};
pub use format::Format;
pub use graph::{Dominators, Graph};
pub use irkit_spec::{Level, Origin, Rule};
pub use limits::{Limit, Limits};
pub use literal::Literal;
pub use table::{Idx, Pool, Span, Table};
