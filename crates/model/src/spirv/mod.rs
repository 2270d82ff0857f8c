//! A SPIR-V module: a header, one pool of operand words, and one vector of instructions.
//!
//! The model holds any sequence of instructions, valid or not. A [`view`] names the operands of one, and
//! [`Instruction::visit_operands`] decodes those of any. A [`Builder`] makes a module, and `Module::edit` changes one.

#[macro_use]
mod encode;

mod definitions;
mod edit;
#[cfg(feature = "edit")]
#[rustfmt::skip]
#[path = "generated/methods.rs"]
pub mod extended;
mod id;
mod instruction;
mod literal;
mod module;
mod operand;
mod source;
mod specialize;
pub mod spelling;
mod strip;
#[rustfmt::skip]
#[path = "generated/typed.rs"]
pub mod typed;
#[rustfmt::skip]
#[path = "generated/view.rs"]
pub mod view;
mod viewing;
mod walk;

pub use crate::{EditError, EditErrorKind, Literal, Position};
pub use definitions::Definitions;
#[cfg(feature = "edit")]
pub use edit::Editor;
pub use edit::{Builder, Cursor};
pub use encode::{Encoder, Operands};
pub use id::{Id, IdMap};
pub use instruction::{Fields, Instruction, List, LiteralString};
pub use irkit_spec::spirv as spec;
pub use irkit_spec::spirv::{Generator, Op, Version};
pub use module::{ByteOrder, Header, InstructionId, Module};
pub use operand::{Lookup, NumberType, Operand, OperandError, OperandFault};
pub use specialize::{ParseSpecValueError, SpecId, SpecValue, SpecializeError, Specialized};
pub use viewing::{ExtView, View};
pub use walk::{BlockRef, FunctionRef};
