//! The module, and the edits that every other edit is made of.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use super::definitions::Index;
use super::source::Sources;
use super::{Generator, Id, Instruction, Op, Version};
use crate::{EditError, EditErrorKind, Idx, index_type};

index_type! {
    /// The position of an instruction in its module, counted from 0.
    pub InstructionId
}

/// The order of the bytes within each word of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ByteOrder {
    /// Least significant first, as nearly every producer writes.
    #[default]
    Little,
    /// Most significant first.
    Big,
}

/// The first five words of a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// The byte order that the magic number shows.
    pub byte_order: ByteOrder,
    /// The version of SPIR-V.
    pub version: Version,
    /// The tool that wrote the module.
    pub generator: Generator,
    /// Every id is below this.
    pub bound: u32,
    /// Reserved, and 0 in practice.
    pub schema: u32,
}

impl Header {
    /// The first word of every module.
    pub const MAGIC: u32 = 0x0723_0203;
    /// The length of a header in words.
    pub const WORDS: usize = 5;

    /// The header of an empty module.
    pub fn new(version: Version) -> Self {
        Self { byte_order: ByteOrder::Little, version, generator: Generator(0), bound: 1, schema: 0 }
    }
}

/// An instruction as a module stores it: its opcode, and where the pool has its words.
#[derive(Clone, Copy, Debug)]
struct Record {
    /// The position in the pool of the first word after the opcode's.
    start: u32,
    /// The number of words after the opcode's. At most 65,534.
    len: u16,
    op: Op,
}

/// What is worked out on first use, and forgotten when the module changes.
#[derive(Clone, Debug, Default)]
pub(super) struct Derived {
    pub definitions: OnceLock<Index>,
    pub sources: OnceLock<Box<Sources>>,
}

/// A SPIR-V module. It borrows its words from the input until an edit needs to change them.
#[derive(Clone, Debug)]
pub struct Module<'a> {
    /// The header.
    pub header: Header,
    pool: Cow<'a, [u32]>,
    records: Vec<Record>,
    /// It is boxed so that the compiler may take the other fields of a shared module to be constant.
    derived: Box<Derived>,
}

impl<'a> Module<'a> {
    /// A module with no instruction.
    pub fn new(header: Header) -> Self {
        Self { header, pool: Cow::Owned(Vec::new()), records: Vec::new(), derived: Box::default() }
    }

    /// The module of a file's words, for readers. `next` gets the words from each instruction on, and gives its opcode
    /// and how many words follow the first. The module ends where it gives none, or more words than there are.
    #[inline]
    pub fn split(header: Header, pool: Cow<'a, [u32]>, mut next: impl FnMut(&[u32]) -> Option<(Op, u16)>) -> Self {
        let words = &pool[..pool.len().min(u32::MAX as usize)];
        // Real instructions average four words. Room that stays unused is never touched.
        let mut records = Vec::with_capacity(words.len() / 3);
        let mut rest = words.get(Header::WORDS..).unwrap_or_default();
        while let Some((op, len)) = next(rest).filter(|&(_, len)| len < u16::MAX)
            && let Some(later) = rest.get(1 + usize::from(len)..)
        {
            records.push(Record { start: (words.len() - rest.len()) as u32 + 1, len, op });
            rest = later;
        }
        Self { header, pool, records, derived: Box::default() }
    }

    /// The same module, free of the input.
    pub fn into_owned(self) -> Module<'static> {
        let Self { header, pool, records, derived } = self;
        Module { header, pool: Cow::Owned(pool.into_owned()), records, derived }
    }

    /// The number of instructions.
    #[inline]
    pub fn len(&self) -> usize {
        self.records.len()
    }

    /// The number of words that the written module has.
    pub fn word_count(&self) -> usize {
        Header::WORDS + self.len() + self.records.iter().map(|record| usize::from(record.len)).sum::<usize>()
    }

    /// Whether there is no instruction.
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    /// The instruction at a position, if there is one.
    #[inline]
    pub fn get(&self, at: InstructionId) -> Option<Instruction<'_>> {
        self.records.get(at.index()).map(|record| view(&self.pool, record))
    }

    /// Every instruction, in order.
    #[inline]
    pub fn instructions(&self) -> impl DoubleEndedIterator<Item = Instruction<'_>> + ExactSizeIterator + Clone {
        self.numbered().map(|(_, instruction)| instruction)
    }

    /// Every instruction with its position, in order.
    #[inline]
    pub fn numbered(
        &self,
    ) -> impl DoubleEndedIterator<Item = (InstructionId, Instruction<'_>)> + ExactSizeIterator + Clone {
        self.range(InstructionId(0)..self.end())
    }

    /// The instructions at some positions, each with its own. A range that reaches past [`Self::end`] has none.
    #[inline]
    pub fn range(
        &self,
        range: Range<InstructionId>,
    ) -> impl DoubleEndedIterator<Item = (InstructionId, Instruction<'_>)> + ExactSizeIterator + Clone {
        let (pool, records) =
            (&*self.pool, self.records.get(range.start.index()..range.end.index()).unwrap_or_default());
        (range.start.0..range.end.0).zip(records).map(move |(at, record)| (InstructionId(at), view(pool, record)))
    }

    /// The opcodes from a position on. Looking for an instruction is quicker by these.
    #[inline]
    pub fn opcodes_from(&self, start: InstructionId) -> impl ExactSizeIterator<Item = Op> {
        self.records.get(start.index()..).unwrap_or_default().iter().map(|record| record.op)
    }

    /// The position after the last instruction.
    #[inline]
    pub fn end(&self) -> InstructionId {
        InstructionId::from_index(self.len())
    }

    /// The byte offset that each instruction has in the written module, and last the module's length.
    pub fn offsets(&self) -> impl Iterator<Item = u64> {
        let lengths = self.records.iter().map(|record| u64::from(record.len) + 1);
        [Header::WORDS as u64].into_iter().chain(lengths).scan(0, |offset, words| {
            *offset += 4 * words;
            Some(*offset)
        })
    }

    /// An id that the module does not use yet. The bound grows to cover it.
    pub fn fresh_id(&mut self) -> Id {
        let id = self.header.bound.max(1);
        self.header.bound = id.saturating_add(1);
        Id(id)
    }

    /// Appends an instruction.
    pub fn push(&mut self, instruction: Instruction) -> Result<InstructionId, EditError> {
        let record = self.store(instruction)?;
        self.records.push(record);
        Ok(InstructionId::from_index(self.len() - 1))
    }

    /// Puts `replacement` in the place of the instructions in `range`. Either may be empty.
    pub fn splice<'b>(
        &mut self,
        range: Range<InstructionId>,
        replacement: impl IntoIterator<Item = Instruction<'b>>,
    ) -> Result<(), EditError> {
        if range.start > range.end || range.end > self.end() {
            let message = format!("the module has no instructions {}..{}", range.start.0, range.end.0);
            return Err(EditError::new(EditErrorKind::NotFound, message));
        }
        self.forget();
        let records: Result<Vec<_>, _> = replacement.into_iter().map(|instruction| self.store(instruction)).collect();
        self.records.splice(range.start.index()..range.end.index(), records?);
        Ok(())
    }

    /// Removes the instructions for which `keep` is false.
    pub fn retain(&mut self, mut keep: impl FnMut(Instruction) -> bool) {
        self.forget();
        self.records.retain(|record| keep(view(&self.pool, record)));
    }

    /// The [words](Instruction::words) of an instruction, to change them in place.
    pub fn words_mut(&mut self, at: InstructionId) -> Option<&mut [u32]> {
        self.forget();
        let record = self.records.get(at.index())?;
        Some(&mut self.pool.to_mut()[record.start as usize..][..record.len.into()])
    }

    /// Puts an instruction in the place of the one at `at`.
    #[cfg(feature = "edit")]
    pub(super) fn replace(&mut self, at: InstructionId, instruction: Instruction) -> Result<(), EditError> {
        let (old, len) = (self.records[at.index()], instruction.words.len());
        if len > old.len.into() {
            self.records[at.index()] = self.store(instruction)?;
        } else {
            self.forget();
            self.pool.to_mut()[old.start as usize..][..len].copy_from_slice(instruction.words);
            self.records[at.index()] = Record { len: len as u16, op: instruction.op, ..old };
        }
        Ok(())
    }

    /// Keeps the instructions at these positions, in this order.
    pub(super) fn reorder(&mut self, order: impl Iterator<Item = InstructionId>) {
        self.forget();
        self.records = order.map(|at| self.records[at.index()]).collect();
    }

    /// Appends an instruction of no operands, which always fits.
    pub(super) fn push_nop(&mut self) -> InstructionId {
        self.forget();
        self.records.push(Record { start: 0, len: 0, op: Op::Nop });
        InstructionId::from_index(self.len() - 1)
    }

    pub(super) fn derived(&self) -> &Derived {
        &self.derived
    }

    #[inline]
    fn forget(&mut self) {
        self.derived.definitions.take();
        self.derived.sources.take();
    }

    fn store(&mut self, Instruction { op, words }: Instruction) -> Result<Record, EditError> {
        let too_large = |message| EditError::new(EditErrorKind::TooLarge, message);
        let count =
            u16::try_from(words.len() + 1).map_err(|_| too_large("an instruction holds at most 65535 words"))?;
        let start = u32::try_from(self.pool.len()).map_err(|_| too_large("a module holds at most 4294967295 words"))?;
        self.forget();
        self.pool.to_mut().extend_from_slice(words);
        Ok(Record { start, len: count - 1, op })
    }
}

impl Eq for Module<'_> {}

impl PartialEq for Module<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.header == other.header && self.instructions().eq(other.instructions())
    }
}

#[inline]
fn view<'a>(pool: &'a [u32], record: &Record) -> Instruction<'a> {
    let start = record.start as usize;
    Instruction { op: record.op, words: &pool[start..start + usize::from(record.len)] }
}
