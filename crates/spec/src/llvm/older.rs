//! What stands for a construct in a release that lacks it: the vocabulary of `spec/llvm/older.spec`.

use super::check::Names;
use super::{DwarfTag, Era, Opcode, Predicate};

/// Something that a release brought.
#[derive(Clone, Copy, Debug)]
pub struct Introduced<T> {
    /// What it is.
    pub what: T,
    /// The first release that has it.
    pub since: Era,
}

/// A string attribute, and how it was spelled before.
#[derive(Clone, Copy, Debug)]
pub struct Respelling {
    /// Its key and its value.
    pub new: [&'static str; 2],
    /// The key and the value that stood for it, if any did.
    pub old: Option<[&'static str; 2]>,
}

/// An entry of a data layout.
#[derive(Clone, Copy, Debug)]
pub struct LayoutEntry {
    /// The processors whose layouts have it.
    pub processors: Names,
    /// The entry.
    pub entry: Names,
}

/// The tag of a type in debug info.
#[derive(Clone, Copy, Debug)]
pub struct TypeTag {
    /// The tag.
    pub new: DwarfTag,
    /// The one that comes closest in older releases, if any does.
    pub old: Option<DwarfTag>,
}

/// What takes the place of the calls of some intrinsics.
#[derive(Debug)]
pub struct OlderIntrinsic {
    /// Which intrinsics.
    pub names: Names,
    /// The first release that needs no change. Without it, that is any which has the intrinsic.
    pub before: Option<Era>,
    /// What takes their place.
    pub form: OlderForm,
}

/// What takes the place of a call.
#[derive(Clone, Copy, Debug)]
pub enum OlderForm {
    /// Nothing.
    Dropped,
    /// The function of the same name in C's library.
    Library,
    /// Tests of the bits of a float.
    Classes,
    /// A call of an intrinsic.
    Call {
        /// Its name, unless that stays.
        name: Option<&'static str>,
        /// Its arguments, unless they stay.
        arguments: Option<&'static [OlderArgument]>,
    },
    /// Instructions.
    Formula(&'static [Step]),
    /// Instructions that combine the elements of a vector.
    Reduce(&'static [Step]),
}

/// An argument of an [`OlderForm::Call`].
#[derive(Clone, Copy, Debug)]
pub enum OlderArgument {
    /// The argument at this position.
    Kept(usize),
    /// An integer with this width and value.
    Integer(u32, i64),
    /// The least alignment of the arguments at these positions.
    Alignment(&'static [u32]),
}

/// A step of a formula, which takes its operands from a stack and leaves its result there.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// The argument at this position.
    Argument(usize),
    /// This number, with the type of the result.
    Number(i64),
    /// The width of the result's scalars, with the type of the result.
    Bits,
    /// A binary operation, a cast or a `select`.
    Operation(Opcode),
    /// A comparison of integers or of floats.
    Compare(Opcode, Predicate),
    /// A call of this intrinsic with so many operands.
    Call(&'static str, usize),
}
