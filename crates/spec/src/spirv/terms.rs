//! Regular rules as data: what an operand must be. `spec/spirv/terms.spec` explains their text form.

use super::{Capability, Decoration, ExtOp, Extension, Op, StorageClass, Version};
use crate::Rule;

/// The outline of a type, as one bit each for its components, their width and its shape.
///
/// A pattern sets several bits of each part, and a type fits if it has no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traits(pub u32);

/// Kinds of type that another can have inside it, as bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Content(pub u32);

macro_rules! bits {
    ($name:ident { $($(#[$doc:meta])* $bit:ident = $shift:literal,)* }) => {
        impl $name {
            $($(#[$doc])* pub const $bit: Self = Self(1 << $shift);)*

            /// The bits of both.
            #[must_use]
            pub const fn or(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            /// Whether the two share a bit.
            #[inline]
            pub const fn has(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }
        }
    };
}

bits!(Traits {
    /** Booleans. */ BOOL = 0,
    /** Integers with a signedness of 0. */ UNSIGNED = 1,
    /** Other integers. */ SIGNED = 2,
    /** IEEE 754 floats. */ IEEE = 3,
    /** `BFloat16KHR` floats. */ BFLOAT = 4,
    /** Floats of 8 bits or fewer. */ MINIFLOAT = 5,
    /** Pointers. */ POINTER = 6,
    /** Components of any other kind, or none. */ NO_COMPONENT = 7,
    /** 8 bits. */ WIDTH_8 = 8,
    /** 16 bits. */ WIDTH_16 = 9,
    /** 32 bits. */ WIDTH_32 = 10,
    /** 64 bits. */ WIDTH_64 = 11,
    /** Any other width. */ WIDTH_OTHER = 12,
    /** One component, not in a vector. */ SCALAR = 13,
    /** A vector of 2. */ VECTOR_2 = 14,
    /** A vector of 3. */ VECTOR_3 = 15,
    /** A vector of 4. */ VECTOR_4 = 16,
    /** A vector of 8. */ VECTOR_8 = 17,
    /** A vector of 16. */ VECTOR_16 = 18,
    /** A vector of another or an unknown length. */ VECTOR_OTHER = 19,
    /** A matrix. */ MATRIX = 20,
    /** An `OpTypeCooperativeMatrixNV`. */ COOPERATIVE_NV = 21,
    /** An `OpTypeCooperativeMatrixKHR`. */ COOPERATIVE_KHR = 22,
    /** Any other type. */ NO_SHAPE = 23,
});

bits!(Content {
    /** An 8- or 16-bit type for which the module has no arithmetic capability. */ SMALL = 0,
    /** A 16-bit one of those. */ SMALL_16 = 1,
    /** An 8-bit one of those. */ SMALL_8 = 2,
    /** A `BFloat16KHR` float. */ BFLOAT = 3,
    /** An E4M3 or E5M2 float. */ FLOAT8 = 4,
    /** A microscaling float. */ MICROSCALING = 5,
    /** A float of fewer than 8 bits. */ SUB_BYTE = 6,
    /** An opaque type that a Vulkan struct cannot have. */ OPAQUE = 7,
    /** An image, a sampler or an acceleration structure. */ RESOURCE = 8,
    /** A type that a descriptor heap can hold. */ DESCRIPTOR = 9,
    /** A cooperative matrix. */ COOPERATIVE_MATRIX = 10,
    /** A vector whose length is an id. */ VECTOR_ID = 11,
    /** A vector whose length is a specialization constant. */ SPECIALIZED_VECTOR = 12,
    /** A vector of more than four components. */ LONG_VECTOR = 13,
    /** A typed `PhysicalStorageBuffer` pointer. */ BUFFER_ADDRESS = 14,
    /** A Boolean. This and the following do not count behind a pointer. */ BOOL = 20,
    /** A Boolean outside the blocks of built-ins. */ USER_BOOL = 21,
    /** A runtime array. */ RUNTIME_ARRAY = 22,
    /** A `Block` or `BufferBlock` struct. */ BLOCK = 23,
    /** A matrix. */ MATRIX = 24,
    /** A logical pointer. */ LOGICAL_POINTER = 25,
    /** A logical pointer that the module's capabilities do not make variable. */ FIXED_POINTER = 26,
    /** A type that has no null value. */ NO_NULL = 27,
});

impl Content {
    /// The kinds that also count behind a pointer.
    pub const BEHIND_POINTERS: Self = Self(Self::BOOL.0 - 1);
}

/// Whose type a test looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The operand that the clause is about.
    Itself,
    /// The result.
    Result,
    /// An operand, counted from 0 after the result.
    Operand(u8),
}

/// A step from a type to one of its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The scalar of a vector or matrix, the element of an array, or else the type itself.
    Component,
    /// The element, column or image type.
    Element,
    /// What a typed pointer points to.
    Pointee,
    /// The first member, or a function's return type.
    First,
    /// The second member.
    Second,
}

/// A type that is reached from an instruction.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    /// Where it starts.
    pub subject: Subject,
    /// The steps from there.
    pub steps: [Option<Step>; 2],
}

/// A number that a type has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Its id.
    Type,
    /// The number of components: 1 for a scalar, 0 if unknown.
    Dim,
    /// The bits of one component.
    Width,
    /// The bits of all components.
    Bits,
    /// The rows of a matrix.
    Rows,
    /// The columns of a matrix.
    Columns,
    /// The length of an array.
    Length,
    /// The number of members.
    Members,
    /// The storage class of a pointer.
    Storage,
    /// The access qualifier of a pipe.
    Access,
    /// Not of a type: the word of a literal operand.
    Literal,
}

/// Something that holds for a whole module under the caller's options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// The client is Vulkan.
    Vulkan,
    /// The client is OpenCL.
    Opencl,
    /// The addressing model is `Logical`.
    Logical,
    /// The addressing model is `Physical32`.
    Physical32,
    /// The addressing model is `Physical64`.
    Physical64,
    /// The addressing model is `PhysicalStorageBuffer64`.
    BufferAddresses,
    /// HLSL legalization has yet to run.
    BeforeLegalization,
    /// The rules for logical pointers are relaxed.
    RelaxedPointers,
    /// Bit field instructions may have any width.
    AnyBitwiseWidth,
}

/// One question about the type at a [`Path`], about the id at its start, or about the module.
#[derive(Clone, Copy, Debug)]
pub enum Test {
    /// The type fits the pattern.
    Fits(Traits),
    /// The type is declared by one of these.
    DeclaredBy(&'static [Op]),
    /// The type is a pointer into one of these.
    PointsInto(&'static [StorageClass]),
    /// The type has such a part.
    Holds(Content),
    /// A measure of the type equals a number.
    Measures(Measure, u32),
    /// A measure of the type equals a measure of another.
    Matches(Measure, Path, Measure),
    /// The id is defined by one of these.
    DefinedBy(&'static [Op]),
    /// The id is a constant.
    Constant,
    /// The id is a type.
    Type,
    /// The id is the result of one of these instructions of the same extended set.
    Calls(&'static [ExtOp]),
    /// The id has this decoration.
    Decorated(Decoration),
    /// If the id is a known integer, it lies between these, inclusive.
    Within(u32, u32),
    /// The module declares this capability.
    Capability(Capability),
    /// The module declares this extension.
    Extension(Extension),
    /// The module has at least this version.
    Since(Version),
    /// The extended set was imported with at least this revision.
    Revision(u32),
    /// The setting holds.
    Setting(Setting),
}

impl Test {
    /// Whether the answer for one module follows from the types of the operands and the opcodes that define them.
    pub fn follows_from_types(self) -> bool {
        match self {
            Self::Measures(measure, _) => measure != Measure::Literal,
            Self::Matches(own, _, other) => own != Measure::Literal && other != Measure::Literal,
            Self::Fits(_) | Self::DeclaredBy(_) | Self::PointsInto(_) | Self::Holds(_) | Self::Type => true,
            Self::Capability(_) | Self::Extension(_) | Self::Since(_) | Self::Setting(_) => true,
            Self::DefinedBy(_) | Self::Constant | Self::Revision(_) => true,
            Self::Calls(_) | Self::Decorated(_) | Self::Within(..) => false,
        }
    }
}

/// A [`Test`] with the answer that it must give.
#[derive(Clone, Copy, Debug)]
pub struct Atom {
    /// What it looks at.
    pub path: Path,
    /// The question.
    pub test: Test,
    /// The answer.
    pub expected: bool,
}

/// Tests of which at least one must hold.
#[derive(Debug)]
pub struct Clause {
    /// The tests.
    pub any: &'static [Atom],
    /// The demand in words, with `{}` for the operand.
    pub text: &'static str,
    /// Its number in the Vulkan specification.
    pub vuid: super::VuidNumber,
}

/// A clause, applied to one operand or to the result.
#[derive(Clone, Copy, Debug)]
pub struct Constraint {
    /// The result or an operand. An optional operand that is absent satisfies every clause.
    pub subject: Subject,
    /// Whether the clause applies to all following operands too.
    pub repeats: bool,
    /// The clause.
    pub clause: &'static Clause,
    /// The rule that it belongs to.
    pub rule: &'static Rule,
}
