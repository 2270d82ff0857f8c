//! The types of inputs, outputs and the members of blocks.

use std::fmt;
use std::sync::Arc;

/// What a number or a Boolean is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    /// A Boolean, which has no width.
    Bool,
    /// A signed integer of this many bits.
    Int(u32),
    /// An unsigned integer of this many bits.
    Uint(u32),
    /// An IEEE 754 float of this many bits.
    Float(u32),
    /// A float of this many bits in another encoding, such as bfloat16.
    OtherFloat(u32),
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool => f.write_str("bool"),
            Self::Int(bits) => write!(f, "i{bits}"),
            Self::Uint(bits) => write!(f, "u{bits}"),
            Self::Float(bits) => write!(f, "f{bits}"),
            Self::OtherFloat(bits) => write!(f, "encoded f{bits}"),
        }
    }
}

/// A type. It displays in the manner of WGSL: `vec3<f32>`, `mat4x4<f32>`, `array<u32, 8>`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DataType {
    /// A number or a Boolean.
    Scalar(Scalar),
    /// A vector.
    Vector {
        /// What it is made of.
        scalar: Scalar,
        /// How many of those.
        length: u32,
    },
    /// A matrix.
    Matrix {
        /// What it is made of.
        scalar: Scalar,
        /// The number of its columns.
        columns: u32,
        /// The length of each.
        rows: u32,
    },
    /// An array.
    Array {
        /// What it is made of.
        element: Arc<DataType>,
        /// How many of those, unless only the buffer's size tells.
        length: Option<u64>,
        /// The bytes from one to the next, if the array is laid out.
        stride: Option<u32>,
    },
    /// A struct.
    Struct(Arc<Struct>),
    /// The 64-bit address of a buffer.
    Address,
    /// An image, a sampler or another handle.
    Opaque,
}

impl DataType {
    /// The struct that it is, or that its arrays hold.
    pub fn innermost_struct(&self) -> Option<&Struct> {
        match self {
            Self::Struct(inner) => Some(inner),
            Self::Array { element, .. } => element.innermost_struct(),
            _ => None,
        }
    }

    /// The name of the `VkFormat` that has a scalar or a vector, or one of those in a matrix or an array, unchanged.
    pub fn format(&self) -> Option<String> {
        let (scalar, length) = match *self {
            Self::Scalar(scalar) => (scalar, 1),
            Self::Vector { scalar, length } | Self::Matrix { scalar, rows: length, .. } => (scalar, length),
            Self::Array { ref element, .. } => return element.format(),
            _ => return None,
        };
        let (bits, kind) = match scalar {
            Scalar::Int(bits @ (8 | 16 | 32 | 64)) => (bits, "SINT"),
            Scalar::Uint(bits @ (8 | 16 | 32 | 64)) => (bits, "UINT"),
            Scalar::Float(bits @ (16 | 32 | 64)) => (bits, "SFLOAT"),
            _ => return None,
        };
        let channels =
            String::from_iter("RGBA".get(..length as usize)?.chars().map(|channel| format!("{channel}{bits}")));
        Some(format!("VK_FORMAT_{channels}_{kind}"))
    }
}

impl fmt::Display for DataType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scalar(scalar) => write!(f, "{scalar}"),
            Self::Vector { scalar, length } => write!(f, "vec{length}<{scalar}>"),
            Self::Matrix { scalar, columns, rows } => write!(f, "mat{columns}x{rows}<{scalar}>"),
            Self::Array { element, length: Some(length), .. } => write!(f, "array<{element}, {length}>"),
            Self::Array { element, .. } => write!(f, "array<{element}>"),
            Self::Struct(fields) if fields.name.is_empty() => f.write_str("struct"),
            Self::Struct(fields) => write!(f, "struct {}", fields.name),
            Self::Address => f.write_str("address"),
            Self::Opaque => f.write_str("opaque"),
        }
    }
}

/// A struct or a block.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Struct {
    /// The name of its type, which is empty if the module has none.
    pub name: String,
    /// The bytes up to the end of its last member. An array without a length counts as empty.
    pub size: u64,
    /// Its members, in the order of their declaration.
    pub members: Vec<Member>,
}

/// A member of a [`Struct`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member {
    /// Its name, which is empty if the module has none.
    pub name: String,
    /// Its type.
    pub ty: DataType,
    /// The bytes from the start of the struct, if that is laid out.
    pub offset: Option<u32>,
    /// Its bytes, with the padding within each element, column or row, but no further than the next member.
    pub size: u64,
    /// The bytes from one column or row of its matrices to the next.
    pub matrix_stride: Option<u32>,
    /// Whether its matrices are stored row by row.
    pub is_row_major: bool,
}
