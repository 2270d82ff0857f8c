//! The patterns that describe the type of an intrinsic.

/// What an overloaded type may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Any type.
    Type,
    /// An integer or a vector of them.
    Integers,
    /// A float or a vector of them.
    Floats,
    /// An integer.
    Integer,
    /// A float.
    Float,
    /// A pointer.
    Pointer,
    /// Any vector.
    Vector,
    /// A vector of integers.
    IntegerVector,
    /// A vector of floats.
    FloatVector,
    /// A vector of pointers.
    PointerVector,
}

/// A piece of an intrinsic's signature, in prefix order. A `u8` that comes first numbers an overloaded type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The end of the signature.
    End,
    /// Further arguments of any type.
    Variadic,
    /// `void`
    Void,
    /// `token`
    Token,
    /// `metadata`
    Metadata,
    /// `x86_mmx`, or `<1 x i64>`.
    Mmx,
    /// `x86_amx`
    Amx,
    /// `target("aarch64.svcount")`
    Svcount,
    /// `target("wasm.externref")`
    Externref,
    /// `target("wasm.funcref")`
    Funcref,
    /// `half`
    Half,
    /// `bfloat`
    Bfloat,
    /// `float`
    Float,
    /// `double`
    Double,
    /// `fp128`
    Fp128,
    /// `ppc_fp128`
    PpcFp128,
    /// An integer of this many bits.
    Int(u16),
    /// A pointer into this address space.
    Ptr(u16),
    /// The same, and if it is typed, to the next pattern.
    Typed(u16),
    /// A vector of this length, with elements of the next pattern.
    Vector(u16),
    /// The same, but scalable.
    Scalable(u16),
    /// A literal structure with this many fields, whose patterns follow.
    Struct(u16),
    /// Chooses a type.
    Any(u8, Choice),
    /// Chooses the first: a pointer, and if it is typed, to the element of the second.
    ElementPointer(u8, u8),
    /// Chooses the first: a vector of such pointers that is as long as the second.
    ElementPointers(u8, u8),
    /// A pointer into address space 0, and if it is typed, to the chosen type.
    PointerTo(u8),
    /// The same, to the element of the chosen vector.
    PointerToElement(u8),
    /// The chosen type.
    Same(u8),
    /// With scalars twice as wide.
    Wider(u8),
    /// With scalars half as wide.
    Narrower(u8),
    /// With its length divided by the second number.
    Part(u8, u8),
    /// Its length multiplied and its width divided by the second number.
    Split(u8, u8),
    /// The next pattern, in a vector of the same length if it is a vector.
    Shaped(u8),
    /// The element of the chosen vector.
    Element(u8),
    /// A vector of integers of the same width.
    Integers(u8),
}

impl Pattern {
    /// How many types follow as its parts.
    pub fn part_count(self) -> usize {
        match self {
            Self::Vector(_) | Self::Scalable(_) | Self::Shaped(_) | Self::Typed(_) => 1,
            Self::Struct(count) => count.into(),
            _ => 0,
        }
    }

    /// The overloaded type that it chooses, if it chooses one.
    pub fn chosen(self) -> Option<u8> {
        match self {
            Self::Any(number, _) | Self::ElementPointer(number, _) | Self::ElementPointers(number, _) => Some(number),
            _ => None,
        }
    }
}
