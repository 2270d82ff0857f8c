//! How messages speak of ids, types and enumerants. Names take the place of numbers once the report is final.

use irkit_model::spirv::{Id, LiteralString, Op, OperandError};
use irkit_model::{Limits, Value, excerpt};
use irkit_spec::spirv::traits::Traits;
use irkit_spec::spirv::{self as spec};

use crate::message::{Mentioned, Message, mentioned};
use crate::spirv::facts::Type;

/// A member of a struct.
#[derive(Clone, Copy)]
pub struct Member {
    pub of: Id,
    pub index: u32,
}

mentioned!(Id: |id| Value::Id(id.0));
mentioned!(Op, OperandError, spec::Version, spec::Environment, spec::Capability, spec::AddressingModel: |_| Value::Text);
mentioned!(spec::MemoryModel, spec::ExecutionModel, spec::ExecutionMode, spec::StorageClass, spec::Scope: |_| Value::Text);
mentioned!(spec::Decoration, spec::BuiltIn, spec::FPFastMathMode, spec::FPRoundingMode, spec::Dim: |_| Value::Text);
mentioned!(spec::ImageFormat, spec::ImageOperands, spec::MemoryAccess, spec::MemorySemantics: |_| Value::Text);
mentioned!(spec::LoopControl, spec::RawAccessChainOperands, spec::TensorOperands: |_| Value::Text);
mentioned!(spec::CooperativeMatrixUse, spec::CooperativeMatrixReduce, spec::CooperativeMatrixLayout: |_| Value::Text);
mentioned!(spec::TensorAddressingOperands: |_| Value::Text);

impl Mentioned for LiteralString<'_> {
    fn add_to(&self, message: &Message, name: &'static str) {
        message.add(name, Value::Text, &excerpt(&self.bytes(), Limits::QUOTED_NAME));
    }
}

impl Mentioned for Member {
    fn add_to(&self, message: &Message, name: &'static str) {
        let Self { of, index } = *self;
        message.add(name, Value::Member { of: of.0, index }, &format_args!("member {index}"));
        message.write(format_args!(" of "));
        message.add("struct", Value::Type(of.0), &of);
    }
}

impl Mentioned for Type<'_> {
    fn add_to(&self, message: &Message, name: &'static str) {
        let Self { id, op, dim, width, storage, element, component, traits, .. } = *self;
        if op == Op::Nop {
            return message.write(format_args!("no type"));
        }
        let numbers =
            [(Traits::UNSIGNED, "unsigned integer"), (Traits::SIGNED, "signed integer"), (Traits::BFLOAT, "bfloat")];
        let number = numbers.iter().find(|(bit, _)| traits.has(*bit)).map_or("float", |(_, name)| name);
        let scalar = if traits.has(Traits::BOOL) { "Boolean".to_owned() } else { format!("{width}-bit {number}") };
        let (outline, part) = match op {
            Op::TypeBool | Op::TypeInt | Op::TypeFloat => (scalar, None),
            Op::TypeVector if traits.has(Traits::POINTER.or(Traits::NO_COMPONENT)) => {
                (format!("vector of {dim} x "), Some(component))
            }
            Op::TypeVector => (format!("vector of {dim} x {scalar}"), None),
            Op::TypeMatrix => (format!("matrix of {dim} x "), Some(element)),
            Op::TypePointer => (format!("{storage} pointer to "), Some(element)),
            Op::TypeArray | Op::TypeRuntimeArray => ("array of ".to_owned(), Some(element)),
            _ => (op.to_string(), None),
        };
        message.add(name, Value::Type(id.0), &id);
        message.write(format_args!(" ({outline}"));
        part.iter().for_each(|part| message.add("part", Value::Type(part.0), part));
        message.write(format_args!(")"));
    }
}
