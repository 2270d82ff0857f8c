//! Modules in memory, and what the formats share: ids, diagnostics, limits and graph algorithms.
//!
//! Each format has a model of its own, shaped like the format. There is no universal IR.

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
