//! Building a module from nothing.

use std::ops::{Deref, DerefMut};

use super::{Cursor, Result};
use crate::spirv::{Encoder, Header, Id, Instruction, Module, Op, Operands, Version};
use crate::{EditError, EditErrorKind};

/// Makes a module from instructions in any order of sections.
///
/// It is a [`Cursor`], so it has a method for each instruction. Its own methods take any opcode with any operands, and
/// leave their errors to [`Self::finish`].
///
/// ```
/// use irkit_model::spirv::{Builder, Op, Version};
///
/// let mut builder = Builder::new(Version::new(1, 3));
/// let float = builder.ty(Op::TypeFloat, 32);
/// let half = builder.constant(Op::Constant, float, 0.5);
/// builder.add(Op::Name, (half, "half"));
/// assert_eq!(builder.ty(Op::TypeFloat, 32), float);
///
/// let order: Vec<Op> = builder.finish()?.instructions().map(|instruction| instruction.op).collect();
/// assert_eq!(order, [Op::Name, Op::TypeFloat, Op::Constant]);
/// # Ok::<(), irkit_model::EditError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Builder {
    cursor: Cursor,
    /// The first error of a method that cannot return one.
    outcome: Result<()>,
}

/// Whether an equal instruction that is there already will do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reuse {
    Yes,
    No,
}

impl Builder {
    /// A builder of an empty module.
    pub fn new(version: Version) -> Self {
        Self { cursor: Cursor::new(Module::new(Header::new(version))), outcome: Ok(()) }
    }

    /// Adds an instruction exactly as given, result type and result included.
    pub fn add(&mut self, op: Op, operands: impl Operands) {
        self.attempt(&operands, |cursor, encoder| cursor.place(Instruction { op, words: &encoder.words }));
    }

    /// Adds an instruction that has a result and no result type, and gives the result. A struct that is made this way
    /// is distinct from all others.
    pub fn define(&mut self, op: Op, operands: impl Operands) -> Id {
        self.with_result(op, None, &operands, Reuse::No)
    }

    /// Adds an instruction that has a result of the type `ty`, and gives the result.
    pub fn value(&mut self, op: Op, ty: Id, operands: impl Operands) -> Id {
        self.with_result(op, Some(ty), &operands, Reuse::No)
    }

    /// The type with this opcode and these operands, which is added the first time.
    pub fn ty(&mut self, op: Op, operands: impl Operands) -> Id {
        self.with_result(op, None, &operands, Reuse::Yes)
    }

    /// The constant with this opcode, type and operands, which is added the first time. A specialization constant is
    /// added each time.
    ///
    /// A number takes the encoding of the type, and must be a float for a float type. Words in a slice stay as they are.
    pub fn constant(&mut self, op: Op, ty: Id, operands: impl Operands) -> Id {
        self.with_result(op, Some(ty), &operands, if op.is_spec_constant() { Reuse::No } else { Reuse::Yes })
    }

    /// The import of an extended instruction set, which is added the first time.
    pub fn import(&mut self, name: &str) -> Id {
        self.with_result(Op::ExtInstImport, None, &name, Reuse::Yes)
    }

    /// The module, or the first error of the methods above.
    pub fn finish(mut self) -> Result<Module<'static>> {
        self.outcome.map(|()| self.cursor.draft.finish())
    }

    fn with_result(&mut self, op: Op, ty: Option<Id>, operands: &dyn Operands, reuse: Reuse) -> Id {
        let result = self.attempt(&(ty, Id::NONE, operands), |cursor, encoder| {
            if op.entry().is_some() && (!op.shape().has_result || op.shape().has_type != ty.is_some()) {
                let wanted = if ty.is_some() { "with" } else { "without" };
                return Err(EditError::new(EditErrorKind::Operands, format!("{op} has no result {wanted} a type")));
            }
            cursor.encode_number(op, encoder)?;
            let equal =
                (reuse == Reuse::Yes).then(|| cursor.draft.find_equal(Instruction { op, words: &encoder.words }));
            if let Some(known) = equal.flatten().and_then(|at| cursor.draft.get(at).result()) {
                return Ok(known);
            }
            let result = cursor.draft.fresh_id()?;
            encoder.words[usize::from(ty.is_some())] = result.0;
            let at = cursor.place(Instruction { op, words: &encoder.words })?;
            if reuse == Reuse::Yes {
                cursor.draft.share(at);
            }
            Ok(result)
        });
        result.unwrap_or_default()
    }

    /// Encodes the operands for `step`, and keeps its error.
    fn attempt<T>(
        &mut self,
        operands: &dyn Operands,
        step: impl FnOnce(&mut Cursor, &mut Encoder) -> Result<T>,
    ) -> Option<T> {
        let mut encoder = std::mem::take(&mut self.cursor.encoder);
        encoder.clear();
        operands.encode(&mut encoder);
        let outcome = encoder.check_strings().and_then(|()| step(&mut self.cursor, &mut encoder));
        self.cursor.encoder = encoder;
        if let (Ok(()), Err(error)) = (&self.outcome, &outcome) {
            self.outcome = Err(error.clone());
        }
        outcome.ok()
    }
}

impl Deref for Builder {
    type Target = Cursor;

    fn deref(&self) -> &Cursor {
        &self.cursor
    }
}

impl DerefMut for Builder {
    fn deref_mut(&mut self) -> &mut Cursor {
        &mut self.cursor
    }
}
