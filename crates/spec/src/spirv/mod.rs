//! SPIR-V 1.0 to 1.6, with its extensions and extended instruction sets.
//!
//! Wire values are open newtypes with the specification's spelling, so a value that the tables do not know can still
//! be read, printed and written.
//!
//! ```
//! use irkit_spec::spirv::{Capability, Op};
//!
//! let kill = Op::Kill.entry().unwrap();
//! assert_eq!((kill.name(), kill.capabilities()), ("Kill", &[Capability::Shader][..]));
//! ```

#[macro_use]
mod kind;
#[rustfmt::skip]
#[path = "generated/constraints.rs"]
pub mod constraints;
mod entry;
mod environment;
mod form;
#[rustfmt::skip]
#[path = "generated/forms.rs"]
mod forms;
#[rustfmt::skip]
#[path = "generated/names.rs"]
mod names;
mod op;
#[rustfmt::skip]
#[path = "generated/rules.rs"]
pub mod rules;

mod section;
mod set;
pub mod stages;
#[rustfmt::skip]
#[path = "generated/tables.rs"]
mod tables;
pub mod traits;

pub use entry::{Entry, OperandDef, Quantifier};
pub use environment::{Client, Environment, Generator, UnknownEnvironment, Version, VuidNumber};
pub use form::{Detail, PlainForm};
pub use kind::{Category, FromWord};
pub use names::*;
pub use op::{Op, OpShape, Tail};
pub use section::Section;
pub use set::ExtOp;
