//! A SPIR-V module: a header, one pool of operand words, and one vector of instructions.
//!
//! The model holds any sequence of instructions, valid or not. [`Instruction::visit_operands`] gives the words their
//! meaning, with the help of [`Definitions`].

mod builder;
mod definitions;
mod id;
mod instruction;
mod module;
mod operand;
mod specialize;
pub mod spelling;
mod strip;

pub use builder::{Builder, Operands};
pub use definitions::Definitions;
pub use id::{Id, IdMap};
pub use instruction::{Fields, Instruction, LiteralString};
pub use irkit_spec::spirv as spec;
pub use irkit_spec::spirv::{Generator, Op, Version};
pub use module::{ByteOrder, Header, InstructionId, Module, Record, TooLong};
pub use operand::{Lookup, NumberType, Operand, OperandError, OperandFault};
pub use specialize::{ParseSpecValueError, SpecId, SpecValue, SpecializeError, Specialized};
