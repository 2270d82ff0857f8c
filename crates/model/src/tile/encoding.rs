//! What the format leaves to the producer, recorded so that an untouched module is written back byte for byte.
//!
//! A writer follows a record only where it still fits the module, so none of this can make an edited module wrong.

use std::ops::Range;

use irkit_spec::tile::SectionKind;

/// The layout of a file. The default is the canonical one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Encoding {
    /// The sections, in the order of the file.
    pub sections: Vec<Section>,
    /// For each kind of section, the layout of its table if it has one.
    pub tables: [TableLayout; SectionKind::ALL.len()],
    /// The unusual spellings outside function bodies, sorted.
    pub spellings: Vec<Spelling>,
    /// The size of the file.
    pub size: u32,
}

impl Encoding {
    /// The section of this kind that counts.
    pub fn section(&self, kind: SectionKind) -> Option<&Section> {
        self.sections.iter().rfind(|section| section.kind == kind)
    }
}

/// The layout of a section.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    /// Its kind.
    pub kind: SectionKind,
    /// Its alignment, if it states one.
    pub alignment: Option<u64>,
    /// Where its header stood.
    pub offset: u32,
    /// Where its payload stood.
    pub payload: Range<u32>,
    /// The payload, if a later section of the same kind hides it.
    pub hidden: Option<Box<[u8]>>,
}

impl Section {
    /// A section with the canonical layout.
    pub fn new(kind: SectionKind) -> Self {
        let alignment = Some(kind.spec().alignment).filter(|&alignment| alignment > 1);
        Self { kind, alignment, offset: 0, payload: 0..0, hidden: None }
    }
}

/// Where the entries of a table stood.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableLayout {
    /// Where the data stood in the file.
    pub data: Range<u32>,
    /// Where each entry starts in the data.
    pub starts: Vec<u64>,
    /// The data, if the entries do not lie in it one after the other.
    pub tangled: Option<Box<[u8]>>,
}

impl TableLayout {
    /// Where an entry stood in the file.
    pub fn offset_of(&self, index: usize) -> u32 {
        let start = self.starts.get(index).map_or(u64::MAX, |&start| start);
        self.data.start + start.min(self.data.len() as u64) as u32
    }

    /// The part of the data that is an entry, unless it ends before its start or after the data.
    pub fn range_of(&self, index: usize) -> Option<Range<usize>> {
        let size = self.data.len() as u64;
        let (start, end) = (*self.starts.get(index)?, self.starts.get(index + 1).map_or(size, |&end| end));
        (start <= end && end <= size).then_some(start as usize..end as usize)
    }

    /// The part of the data that is a string. One without a proper end runs to the end of the data.
    pub fn string_range_of(&self, index: usize) -> Range<usize> {
        self.range_of(index).unwrap_or((self.offset_of(index) - self.data.start) as usize..self.data.len())
    }
}

/// Bytes that mean the same as the usual ones, such as a varint that is longer than it need be.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spelling {
    /// Where they stood.
    pub offset: u32,
    /// How they are read.
    pub form: Form,
    /// What they mean.
    pub value: u64,
    /// The bytes.
    pub bytes: Box<[u8]>,
}

impl Spelling {
    /// Whether this is a varint whose bits past the 64th are lost in reading.
    pub fn overflows(&self) -> bool {
        !matches!(self.form, Form::Padding | Form::Spare) && matches!(self.bytes.get(9), Some(2..))
    }

    /// Whether these are flags that have bits set besides those that count.
    pub fn has_reserved_flags(&self) -> bool {
        let all = self.bytes.iter().rfold(0, |all: u64, byte| all << 7 | u64::from(byte & 0x7F));
        matches!(self.form, Form::Flags(_) | Form::Predicate) && all != self.value
    }
}

/// A way to read bytes as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// A varint.
    Varint,
    /// A varint of which the low 32 bits count.
    Low32,
    /// A varint that stands for `u32::MAX` if it is larger.
    Index,
    /// Eight bytes that stand for `u32::MAX` if they are larger.
    WideIndex,
    /// A varint whose low 8 bits are a tag. In the debug section, each unknown tag stands for 0.
    Tag,
    /// A varint of which only these bits count.
    Flags(u32),
    /// A varint that is true unless it is 0.
    VarintBool,
    /// A byte that is true unless it is 0.
    Bool,
    /// A varint whose low two bits say which numbers a predicate has.
    Predicate,
    /// Padding, which stands for its length.
    Padding,
    /// Spare bytes at the end of a section (0) or of an entry of a table (its index plus 1).
    Spare,
}
