//! The abbreviations of canonical bitcode, and a writer that picks one for each record.

use std::ops::Range;

use irkit_model::llvm::bitstream::Encoding::{Array, Blob, Char6, Fixed, Literal, Vbr};
use irkit_model::llvm::bitstream::{AbbreviationId, BlockCode, Encoding, RawBlock, RawEntry};
use irkit_spec::llvm::*;

use crate::llvm::bits::{BitWriter, fits};

/// The blocks that come once for each function, and so take their abbreviations from BLOCKINFO.
const BORROWERS: [BlockCode; 5] =
    [BlockCode::FUNCTION, BlockCode::CONSTANTS, BlockCode::VALUE_NAMES, BlockCode::METADATA, BlockCode::ATTACHMENTS];

/// The abbreviations of a block, each as a code and the encodings of the operands. Those of one code stand together,
/// and the first that fits is used.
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
        BlockCode::MODULE => {
            let strings = [ModuleCode::TRIPLE, ModuleCode::DATA_LAYOUT, ModuleCode::ASM, ModuleCode::SOURCE_FILENAME];
            let others = [(ModuleCode::HASH.0, vec![Fixed(32); 5]), (ModuleCode::NAMES_OFFSET.0, vec![Fixed(32)])];
            strings.map(|code| (code.0, vec![Array, Fixed(7)])).into_iter().chain(others).collect()
        }
        BlockCode::MODULE_PATHS => {
            [&texts(PathCode::PATH.0, &[value])[..], &[(PathCode::HASH.0, vec![Fixed(32); 5])]].concat()
        }
        BlockCode::STRING_TABLE => vec![(1, vec![Blob])],
        _ => Vec::new(),
    }
}

struct Choice {
    abbreviation: Vec<Encoding>,
    /// The number of operands, if that is fixed.
    length: Option<usize>,
    id: Option<AbbreviationId>,
}

/// The abbreviations of one kind of block. Each is defined only if it is used, and numbered in the order of that.
struct Menu {
    block: BlockCode,
    choices: Vec<Choice>,
    /// For each code, the positions of its choices.
    by_code: Vec<Range<usize>>,
    used: Vec<usize>,
}

impl Menu {
    fn new(block: BlockCode, type_bits: u8) -> Self {
        let mut menu = Self { block, choices: Vec::new(), by_code: Vec::new(), used: Vec::new() };
        for (position, (code, encodings)) in abbreviations(block, type_bits).into_iter().enumerate() {
            menu.by_code.resize(menu.by_code.len().max(code as usize + 1), 0..0);
            let positions = &mut menu.by_code[code as usize];
            *positions = position - positions.len()..position + 1;
            let length = (!matches!(encodings[..], [.., Array, _] | [.., Blob])).then_some(encodings.len());
            menu.choices.push(Choice {
                abbreviation: [vec![Literal(code.into())], encodings].concat(),
                length,
                id: None,
            });
        }
        menu
    }

    fn is_lent(&self) -> bool {
        BORROWERS.contains(&self.block)
    }

    fn id(&mut self, position: usize, bits: &mut BitWriter) -> AbbreviationId {
        self.choices[position].id.unwrap_or_else(|| {
            if !self.is_lent() {
                bits.define(&self.choices[position].abbreviation);
            }
            self.used.push(position);
            *self.choices[position].id.insert(AbbreviationId(AbbreviationId::PLAIN.0 + self.used.len() as u32))
        })
    }
}

/// Writes blocks and records, and chooses their abbreviations.
#[derive(Default)]
pub struct BlockWriter {
    pub bits: BitWriter<'static>,
    type_bits: u8,
    menus: Vec<Menu>,
    /// The places in `menus` of the open blocks.
    open: Vec<usize>,
}

impl BlockWriter {
    pub fn new(capacity: usize) -> Self {
        Self { bits: BitWriter::new(capacity, &[]), type_bits: 0, menus: Vec::new(), open: Vec::new() }
    }

    fn place(&mut self, block: BlockCode) -> usize {
        self.menus.iter().position(|menu| menu.block == block).unwrap_or_else(|| {
            self.menus.push(Menu::new(block, self.type_bits));
            self.menus.len() - 1
        })
    }

    /// Enters the block of a module with about this many types.
    pub fn enter_module(&mut self, types: usize) {
        (self.type_bits, self.menus) = (types.ilog2() as u8 + 1, Vec::new());
        self.enter(BlockCode::MODULE);
    }

    /// Writes the BLOCKINFO that belongs in front of the blocks so far.
    pub fn lend(&mut self) {
        self.bits.enter(BlockCode::BLOCKINFO, 2);
        for menu in self.menus.iter().filter(|menu| menu.is_lent() && !menu.used.is_empty()) {
            self.bits.plain(BlockInfoCode::SET_BLOCK.0, &[menu.block.0]);
            menu.used.iter().for_each(|&position| self.bits.define(&menu.choices[position].abbreviation));
        }
        self.bits.end();
    }

    /// Writes a record of one word that is to be patched, and returns the position of that in bits.
    pub fn reserve_word(&mut self, code: u32) -> u64 {
        self.record(code, &[0u8]);
        self.bits.position() - 32
    }

    pub fn enter(&mut self, block: BlockCode) {
        let place = self.place(block);
        let menu = &mut self.menus[place];
        if !menu.is_lent() {
            menu.used.drain(..).for_each(|position| menu.choices[position].id = None);
        }
        self.bits.enter(block, (menu.choices.len() as u32 + AbbreviationId::PLAIN.0).ilog2() + 1);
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
        let Some(menu) = self.open.last().map(|&place| &mut self.menus[place]) else { return };
        for position in menu.by_code.get(code as usize).cloned().unwrap_or_default() {
            let Choice { ref abbreviation, length, id } = menu.choices[position];
            let id = match id {
                _ if length.is_some_and(|length| length != operands.len()) => continue,
                Some(id) => id,
                None if blob.is_some() || fits(&abbreviation[1..], operands) => menu.id(position, &mut self.bits),
                None => continue,
            };
            if self.bits.abbreviated(id, &menu.choices[position].abbreviation, code, operands, blob).is_some() {
                return;
            }
        }
        self.bits.plain(code, operands);
    }

    /// Writes a block that was kept without being understood. Each blob gets an abbreviation of its own.
    pub fn raw(&mut self, block: &RawBlock) {
        // It lent abbreviations that are gone, and would take away those that are lent now.
        if block.code == BlockCode::BLOCKINFO {
            return;
        }
        let blobs =
            block.entries.iter().filter(|entry| matches!(entry, RawEntry::Record { blob: Some(_), .. })).count();
        let is_known = blobs == 0
            && matches!(block.code, BlockCode::MODULE_PATHS | BlockCode::SUMMARY | BlockCode::FULL_LTO_SUMMARY);
        // The ids of these follow whatever is lent to the block, so that has to be settled now.
        let lent = BORROWERS.contains(&block.code).then(|| self.place(block.code)).map_or(0, |place| {
            let menu = &mut self.menus[place];
            (0..menu.choices.len()).map(|position| menu.id(position, &mut self.bits)).count()
        });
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
