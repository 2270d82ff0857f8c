//! The layer below the module: blocks, abbreviations and records, with no meaning attached.

pub use irkit_spec::llvm::BlockCode;

/// The first four bytes of LLVM bitcode.
pub const MAGIC: [u8; 4] = *b"BC\xC0\xDE";
/// The first four bytes of the wrapper header.
pub const WRAPPER_MAGIC: [u8; 4] = 0x0B17_C0DE_u32.to_le_bytes();
/// The characters of [`Encoding::Char6`], by value.
pub const CHAR6: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

/// What starts each entry of a block: one of four fixed meanings, or the abbreviation of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AbbreviationId(pub u32);

impl AbbreviationId {
    /// The block ends.
    pub const END: Self = Self(0);
    /// A block begins.
    pub const ENTER: Self = Self(1);
    /// An abbreviation is defined.
    pub const DEFINE: Self = Self(2);
    /// A record without an abbreviation follows.
    pub const PLAIN: Self = Self(3);
    /// The first abbreviation of a block. Those that BLOCKINFO lends come before its own.
    pub const FIRST: Self = Self(4);
}

/// How an abbreviation stores an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Encoding {
    /// Not at all: it always has this value.
    Literal(u64),
    /// In this many bits.
    Fixed(u8),
    /// In chunks of this many bits, the highest of which says that more follow.
    Vbr(u8),
    /// As a count, then that many operands in the encoding that follows.
    Array,
    /// As a position in [`CHAR6`].
    Char6,
    /// As a count, then that many bytes between word boundaries.
    Blob,
}

/// The encoding of a record's code, then of each of its operands.
pub type Abbreviation = Vec<Encoding>;

/// A place where a stream is not in its shortest form. Readers accept these, and no known writer makes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    /// The VBR that starts here has this many chunks, more than it needs.
    Chunks(u32),
    /// The padding that starts here has these bits, which are not all zero.
    Padding(u32),
}

/// A block that the module layer keeps without knowing its meaning, such as a link-time summary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RawBlock {
    /// Its id.
    pub code: BlockCode,
    /// Its contents, in order.
    pub entries: Vec<RawEntry>,
}

/// A part of a [`RawBlock`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RawEntry {
    /// A block inside it.
    Block(RawBlock),
    /// A record.
    Record {
        /// Its code.
        code: u32,
        /// Its operands.
        operands: Vec<u64>,
        /// The bytes that end it.
        blob: Option<Vec<u8>>,
    },
}

impl RawBlock {
    /// The code and the operands of each record that stands directly in the block.
    pub fn records(&self) -> impl Iterator<Item = (u32, &[u64])> {
        self.entries.iter().filter_map(|entry| match entry {
            RawEntry::Record { code, operands, .. } => Some((*code, &operands[..])),
            RawEntry::Block(_) => None,
        })
    }
}

/// Undoes the rotation that stores a number's sign in its lowest bit.
#[inline]
pub fn decode_signed(operand: u64) -> i64 {
    match (operand >> 1, operand & 1) {
        (magnitude, 0) => magnitude as i64,
        (0, _) => i64::MIN,
        (magnitude, _) => -(magnitude as i64),
    }
}

/// Stores a number's sign in its lowest bit.
#[inline]
pub fn encode_signed(value: i64) -> u64 {
    value.unsigned_abs() << 1 | u64::from(value < 0)
}
