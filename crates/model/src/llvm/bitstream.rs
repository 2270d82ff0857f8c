//! The layer below the module: blocks, abbreviations and records, with no meaning attached.

pub use irkit_spec::llvm::BlockCode;

use crate::{Pool, Span, Table, index_type};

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

/// A whole bitstream with everything that its encoding leaves free, so that it can be written back bit for bit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree {
    /// The header in front of the stream, on Apple targets.
    pub wrapper: Option<Wrapper>,
    /// The first four bytes.
    pub magic: [u8; 4],
    /// The blocks and what is in them, in the order of the file.
    pub entries: Table<EntryId, TreeEntry>,
    /// The abbreviations that entries define.
    pub abbreviations: Table<DefinitionId, Abbreviation>,
    /// The operands of records where all fit 32 bits.
    pub operands: Pool<u32>,
    /// The records that have a wider operand or a blob.
    pub large_records: Table<LargeRecordId, LargeRecord>,
    /// The records whose operands measure the stream, in the order of those records.
    pub links: Vec<Link>,
    /// Where the stream is not in its shortest form, by position in bits.
    pub quirks: Vec<(u64, Quirk)>,
    /// The bytes after the last block.
    pub tail: Vec<u8>,
}

/// What the wrapper header says besides the offset and the size of the stream.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wrapper {
    /// Its version, which is 0.
    pub version: u32,
    /// The Mach-O number of the processor.
    pub processor: u32,
    /// The bytes between the header and the stream.
    pub gap: Vec<u8>,
    /// The bytes after the stream.
    pub padding: Vec<u8>,
}

index_type! {
    /// An entry of a [`Tree`].
    pub EntryId
}

index_type! {
    /// An abbreviation of a [`Tree`].
    pub DefinitionId
}

index_type! {
    /// A large record of a [`Tree`].
    pub LargeRecordId
}

/// An entry of a [`Tree`]. What stands between an `Enter` and its `End` are the children of that block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeEntry {
    /// A block begins.
    Enter {
        /// Its id.
        code: BlockCode,
        /// The width of the ids inside it.
        id_width: u8,
    },
    /// The innermost block ends.
    End,
    /// An abbreviation is defined.
    Define(DefinitionId),
    /// A record with small operands.
    Record {
        /// The [`AbbreviationId`] that it is written with.
        abbreviation: u16,
        /// Its code.
        code: u32,
        /// Its operands.
        operands: Span<u32>,
    },
    /// Any other record.
    Large(LargeRecordId),
}

/// A record that does not fit [`TreeEntry::Record`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LargeRecord {
    /// What it is written with.
    pub abbreviation: AbbreviationId,
    /// Its code.
    pub code: u32,
    /// Its operands.
    pub operands: Vec<u64>,
    /// The bytes that end it.
    pub blob: Option<Vec<u8>>,
}

/// Says that operands of a record are distances in the stream. The tree holds zeros for them, and the writer measures.
///
/// Links reach only the entries of the two outermost levels of blocks, and none inside a function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The record.
    pub record: EntryId,
    /// The entry from whose start they count.
    pub origin: EntryId,
    /// What they measure.
    pub measure: Measure,
}

/// What a [`Link`] measures. Where the target comes later, the operands are the last of their record and 32 bits wide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The words up to an entry, plus one: the offset of a function or of the table of names.
    Words {
        /// The operand that has it.
        operand: usize,
        /// The entry.
        target: EntryId,
    },
    /// The bits up to an entry, in two operands, the low half first: the offset of the metadata index.
    Bits(EntryId),
    /// The bits from each of these earlier entries to the next, one in each operand: the metadata index.
    Steps(Vec<EntryId>),
}

/// A block that the module layer keeps without knowing its meaning, such as a link-time summary.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RawBlock {
    /// Its id.
    pub code: BlockCode,
    /// Its contents, in order.
    pub entries: Vec<RawEntry>,
}

/// A part of a [`RawBlock`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
