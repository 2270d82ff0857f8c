//! The abbreviations of canonical bitcode, and a writer that picks one for each record.

use irkit_model::llvm::bitstream::Encoding::{Array, Blob, Char6, Fixed, Literal, Vbr};
use irkit_model::llvm::bitstream::{AbbreviationId, BlockCode, Encoding, RawBlock, RawEntry};
use irkit_spec::llvm::*;

use crate::llvm::bits::{BitWriter, fits};

/// The blocks that come once for each function, and so take their abbreviations from BLOCKINFO.
const BORROWERS: [BlockCode; 5] =
    [BlockCode::FUNCTION, BlockCode::CONSTANTS, BlockCode::VALUE_NAMES, BlockCode::METADATA, BlockCode::ATTACHMENTS];

/// The abbreviations of a block, each as a code and the encodings of the operands. The first that fits is used.
fn abbreviations(block: BlockCode, type_bits: u8) -> Vec<(u32, Vec<Encoding>)> {
    let (ty, value, bit) = (Fixed(type_bits), Vbr(6), Fixed(1));
    let texts = |code: u32, lead: &[Encoding]| {
        [Char6, Fixed(7), Fixed(8)].map(|letter| (code, [lead, &[Array, letter]].concat()))
    };
    let list = |code: u32| (code, vec![Array, value]);
    match block {
        BlockCode::FUNCTION => [
            (FunctionCode::LOAD, vec![value, ty, Vbr(4), bit]),
            (FunctionCode::STORE, vec![value, value, Vbr(4), bit]),
            (FunctionCode::UNARY, vec![value, Literal(0)]),
            (FunctionCode::BINARY, vec![value, value, Fixed(4)]),
            (FunctionCode::BINARY, vec![value, value, Fixed(4), Vbr(4)]),
            (FunctionCode::CAST, vec![value, ty, Fixed(4)]),
            (FunctionCode::CAST, vec![value, ty, Fixed(4), Vbr(3)]),
            (FunctionCode::COMPARE, vec![value, value, Fixed(6)]),
            (FunctionCode::COMPARE, vec![value, value, Fixed(6), Vbr(4)]),
            (FunctionCode::SELECT, vec![value, value, value]),
            (FunctionCode::EXTRACTELEMENT, vec![value, value]),
            (FunctionCode::INSERTELEMENT, vec![value, value, value]),
            (FunctionCode::SHUFFLEVECTOR, vec![value, value, value]),
            (FunctionCode::RET, vec![]),
            (FunctionCode::RET, vec![value]),
            (FunctionCode::BR, vec![value]),
            (FunctionCode::BR, vec![value, value, value]),
            (FunctionCode::UNREACHABLE, vec![]),
            (FunctionCode::GEP, vec![Fixed(3), ty, Array, value]),
            (FunctionCode::CALL, vec![value, Fixed(18), Array, value]),
            (FunctionCode::ALLOCA, vec![ty, ty, Vbr(8), Fixed(7)]),
            (FunctionCode::LOCATION, vec![value, value, value, value]),
            (FunctionCode::LOCATION_AGAIN, vec![]),
            (FunctionCode::SIMPLE_DBG_VALUE, vec![Vbr(7), Vbr(7), Vbr(7), value]),
            (FunctionCode::DBG_VALUE, vec![Vbr(7); 4]),
            (FunctionCode::DBG_DECLARE, vec![Vbr(7); 4]),
            (FunctionCode::BLOCK_COUNT, vec![value]),
        ]
        .map(|(code, encodings)| (code.0, encodings))
        .into(),
        BlockCode::CONSTANTS => {
            let numbers = [
                (ConstantCode::SET_TYPE.0, vec![ty]),
                (ConstantCode::INTEGER.0, vec![Vbr(8)]),
                (ConstantCode::NULL.0, vec![]),
            ];
            let others = [
                list(ConstantCode::AGGREGATE.0),
                (ConstantCode::CAST.0, vec![Fixed(4), ty, Vbr(8)]),
                (ConstantCode::STRING.0, vec![Array, Fixed(8)]),
            ];
            [numbers, others, texts(ConstantCode::C_STRING.0, &[])].concat()
        }
        BlockCode::VALUE_NAMES => [texts(NameCode::VALUE.0, &[Vbr(8)]), texts(NameCode::BLOCK.0, &[Vbr(8)])].concat(),
        BlockCode::METADATA => vec![
            (MetadataCode::STRINGS.0, vec![value, value, Blob]),
            (MetadataCode::VALUE.0, vec![ty, Vbr(8)]),
            (MetadataCode::NAME.0, vec![Array, Fixed(8)]),
            (NodeKind::Location.definition().code, vec![bit, value, Vbr(8), value, value, bit, Vbr(3), Fixed(3)]),
        ],
        BlockCode::ATTACHMENTS => vec![list(MetadataCode::ATTACHMENT.0)],
        BlockCode::TYPES => {
            let lists = [TypeCode::FUNCTION, TypeCode::LITERAL_STRUCT, TypeCode::NAMED_STRUCT]
                .map(|code| (code.0, vec![bit, Array, ty]));
            [lists, texts(TypeCode::STRUCT_NAME.0, &[])].concat()
        }
        BlockCode::ATTRIBUTE_GROUPS => vec![(AttributeCode::GROUP.0, vec![value, value, Array, Vbr(8)])],
        BlockCode::SUMMARY | BlockCode::FULL_LTO_SUMMARY => {
            let kinds =
                [SummaryCode::PROFILED_FUNCTION, SummaryCode::COMBINED_PROFILED_FUNCTION, SummaryCode::VARIABLE];
            kinds
                .map(|code| list(code.0))
                .into_iter()
                .chain([(SummaryCode::VALUE_GUID.0, vec![value, Fixed(32), Fixed(32)])])
                .collect()
        }
        BlockCode::STRING_TABLE => vec![(1, vec![Blob])],
        _ => Vec::new(),
    }
}

/// Writes blocks and records, and chooses their abbreviations.
pub struct BlockWriter {
    pub bits: BitWriter<'static>,
    type_bits: u8,
    /// The abbreviations of each block that has been used, and whether BLOCKINFO lends them.
    known: Vec<(BlockCode, Vec<Vec<Encoding>>, bool)>,
    /// The places in `known` of the open blocks.
    open: Vec<usize>,
}

impl BlockWriter {
    pub fn new(capacity: usize) -> Self {
        Self { bits: BitWriter::new(capacity, &[]), type_bits: 0, known: Vec::new(), open: Vec::new() }
    }

    fn place(&mut self, block: BlockCode) -> usize {
        self.known.iter().position(|known| known.0 == block).unwrap_or_else(|| {
            let with_code = |(code, encodings): (u32, Vec<Encoding>)| [vec![Literal(code.into())], encodings].concat();
            self.known.push((block, abbreviations(block, self.type_bits).into_iter().map(with_code).collect(), false));
            self.known.len() - 1
        })
    }

    /// Enters the block of a module with about this many types. It lends abbreviations if it `has_bodies`.
    pub fn enter_module(&mut self, types: usize, has_bodies: bool) {
        (self.type_bits, self.known) = (types.ilog2() as u8 + 1, Vec::new());
        self.enter(BlockCode::MODULE);
        self.record(ModuleCode::VERSION.0, &[2u8]);
        self.bits.enter(BlockCode::BLOCKINFO, 2);
        for block in BORROWERS.into_iter().filter(|_| has_bodies) {
            let place = self.place(block);
            self.bits.plain(BlockInfoCode::SET_BLOCK.0, &[block.0]);
            self.known[place].1.iter().for_each(|abbreviation| self.bits.define(abbreviation));
            self.known[place].2 = true;
        }
        self.bits.end();
    }

    pub fn enter(&mut self, block: BlockCode) {
        let place = self.place(block);
        let (_, abbreviations, is_lent) = &self.known[place];
        self.bits.enter(block, (abbreviations.len() as u32 + AbbreviationId::PLAIN.0).ilog2() + 1);
        abbreviations.iter().filter(|_| !is_lent).for_each(|abbreviation| self.bits.define(abbreviation));
        self.open.push(place);
    }

    pub fn end(&mut self) {
        self.bits.end();
        self.open.pop();
    }

    /// Writes a block of these records, unless there are none.
    pub fn block<R: AsRef<[T]>, T: Copy + Into<u64>>(
        &mut self,
        block: BlockCode,
        records: impl IntoIterator<Item = (u32, R)>,
    ) {
        let mut records = records.into_iter().peekable();
        if records.peek().is_some() {
            self.enter(block);
            records.for_each(|(code, operands)| self.record(code, operands.as_ref()));
            self.end();
        }
    }

    #[inline]
    pub fn record<T: Copy + Into<u64>>(&mut self, code: u32, operands: &[T]) {
        self.record_with_blob(code, operands, None);
    }

    /// A record has a blob only where an abbreviation of its block calls for one.
    pub fn record_with_blob<T: Copy + Into<u64>>(&mut self, code: u32, operands: &[T], blob: Option<&[u8]>) {
        let known = self.open.last().map_or(&[][..], |&place| &self.known[place].1);
        let is_fit = |abbreviation: &[Encoding]| {
            abbreviation[0] == Literal(code.into()) && (blob.is_some() || fits(&abbreviation[1..], operands))
        };
        match known.iter().zip(AbbreviationId::FIRST.0..).find(|(abbreviation, _)| is_fit(abbreviation)) {
            Some((abbreviation, id)) => {
                self.bits.abbreviated(AbbreviationId(id), abbreviation, code, operands, blob);
            }
            None => self.bits.plain(code, operands),
        }
    }

    /// Writes a block that was kept without being understood. Each blob gets an abbreviation of its own.
    pub fn raw(&mut self, block: &RawBlock) {
        let blobs =
            block.entries.iter().filter(|entry| matches!(entry, RawEntry::Record { blob: Some(_), .. })).count();
        let is_known = blobs == 0 && matches!(block.code, BlockCode::SUMMARY | BlockCode::FULL_LTO_SUMMARY);
        let lent = self.known.iter().find(|known| known.0 == block.code && known.2).map_or(0, |known| known.1.len());
        let mut next = AbbreviationId(AbbreviationId::FIRST.0 + lent as u32);
        if is_known {
            self.enter(block.code)
        } else {
            self.bits.enter(block.code, (next.0 + blobs as u32).ilog2() + 1)
        }
        for entry in &block.entries {
            match entry {
                RawEntry::Block(inner) => self.raw(inner),
                RawEntry::Record { code, operands, blob: None } if is_known => self.record(*code, operands),
                RawEntry::Record { code, operands, blob: None } => self.bits.plain(*code, operands),
                RawEntry::Record { code, operands, blob } => {
                    let abbreviation = [vec![Vbr(6); operands.len() + 1], vec![Blob]].concat();
                    self.bits.define(&abbreviation);
                    self.bits.abbreviated(next, &abbreviation, *code, operands, blob.as_deref());
                    next.0 += 1;
                }
            }
        }
        if is_known { self.end() } else { self.bits.end() }
    }
}
