//! Instructions with their operands by name: one struct for each row of `spec/llvm/instructions.spec`.
//!
//! ```
//! use irkit_model::llvm::{Module, TypeId, view};
//!
//! let mut module = Module::new("reset");
//! let reset = module.add_function("reset", module.function_type(TypeId::VOID, &[TypeId::PTR], false));
//! let mut body = module.define(reset);
//! let (pointer, zero) = (body.argument(0).unwrap(), body.constant(TypeId::I32, 0));
//! body.store(zero, pointer);
//! body.ret(None);
//! body.finish()?;
//!
//! let mut instructions = module.functions().flat_map(|function| function.instructions());
//! let store = instructions.find_map(|instruction| instruction.view::<view::Store>()).unwrap();
//! assert_eq!((store.pointer(), store.value()), (pointer, zero));
//! # Ok::<(), irkit_model::EditError>(())
//! ```

#[rustfmt::skip]
#[path = "generated/view.rs"]
mod generated;

pub use self::generated::*;
use super::{Body, Detail, Instruction, ValueId};

/// A kind of instruction.
pub trait View<'a>: Sized {
    /// The instruction as one of this kind, if it has the opcode and the operands of that.
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self>;
}

impl Body {
    /// An instruction of this body with its operands by name, if it is of that kind.
    #[inline]
    pub fn view<'a, V: View<'a>>(&'a self, instruction: &Instruction) -> Option<V> {
        V::of(self, instruction)
    }
}

/// What `call`, `invoke` and `callbr` have in common.
#[derive(Clone, Copy, Debug)]
pub struct AnyCall<'a> {
    callee: ValueId,
    arguments: &'a [ValueId],
    call: super::Call,
}

impl<'a> View<'a> for AnyCall<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        let Detail::Call(call) = instruction.detail else { return None };
        let (&callee, arguments) = body.operands(instruction).split_first()?;
        Some(Self { callee, arguments, call })
    }
}

impl<'a> AnyCall<'a> {
    /// What it calls.
    pub fn callee(self) -> ValueId {
        self.callee
    }

    /// What it passes.
    pub fn arguments(self) -> &'a [ValueId] {
        self.arguments
    }

    /// How it calls.
    pub fn call(self) -> super::Call {
        self.call
    }
}
