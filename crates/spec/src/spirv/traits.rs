//! The outline and the contents of a type, as bits that the rows of `spec/spirv/` test.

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
    /** A type that has no null value. */ NONNULL = 27,
    /** An array whose length is a specialization constant. */ SPECIALIZED_ARRAY = 28,
});

impl Content {
    /// The kinds that also count behind a pointer.
    pub const BEHIND_POINTERS: Self = Self(Self::BOOL.0 - 1);
}

impl Traits {
    /// Every width.
    pub const ANY_WIDTH: Self = Self(Self::SCALAR.0 - Self::WIDTH_8.0);
    /// Every length of a vector.
    pub const ANY_VECTOR: Self = Self(Self::MATRIX.0 - Self::VECTOR_2.0);
}
