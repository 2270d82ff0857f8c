//! Metadata blocks, from the typed nodes of 2.6 to today's debug info.

use irkit_model::Span;
use irkit_model::llvm::*;
use irkit_spec::llvm::{MetadataCode as Code, NodeLayout, Rest, Slot};

use super::bitstream::{Cursor, Record, Stream};
use super::error::{Error, Result};
use super::operands::{Ids, Operands, Tables, string};

/// What only the module's metadata blocks hold. The numbers are resolved once the module has been read.
#[derive(Default)]
pub struct ModuleMetadata {
    pub named: Vec<NamedMetadata>,
    pub kinds: Vec<(u64, Vec<u8>)>,
    /// The operands and the offset of each record that attaches metadata to a global.
    pub attachments: Vec<(Vec<u64>, u32)>,
}

pub struct MetadataReader<'r> {
    pub tables: &'r Tables,
    pub store: &'r mut Store,
    pub ids: &'r mut Ids,
    pub module: &'r mut ModuleMetadata,
    pub era: &'r mut Era,
    pub unknown_record: &'r mut Option<UnknownRecord>,
    pub offset: u32,
}

/// Whether a record of a 2.x body is a node in the form of 2.7, which numbers them on from one body to the next.
pub fn is_27_node(code: u32) -> bool {
    matches!(Code(code), Code::TUPLE_2_6 | Code::LOCAL_TUPLE_2_7)
}

impl MetadataReader<'_> {
    pub fn read<'a>(mut self, stream: &mut Stream<'a>, record: &mut Record<'a>) -> Result<()> {
        let mut name = None;
        stream.for_each_record(record, |record, offset| {
            self.offset = offset;
            if let Some(name) = name.take() {
                return self.named(name, record);
            }
            let is_local = self.ids.metadata.is_local();
            let (code, operands) = (self.current_code(Code(record.code), is_local), &record.operands[..]);
            let metadata = match code {
                Code::OLD_STRING => Metadata::String(string(self.store, operands)),
                Code::STRINGS => return self.strings(Operands(operands), record.blob.unwrap_or_default()),
                Code::VALUE => match *operands {
                    [ty, value] if !matches!(self.tables.ty(ty)?, TypeId::VOID | TypeId::METADATA) => {
                        Metadata::Value(self.ids.values.value(value, offset)?)
                    }
                    _ => return Err(Error::record("metadata wraps something that is no value")),
                },
                Code::TUPLE | Code::DISTINCT_TUPLE => {
                    self.list(NodeKind::Tuple, code == Code::DISTINCT_TUPLE, operands, 0)?
                }
                Code::ARGUMENT_LIST => self.list(NodeKind::ArgList, false, operands, 1)?,
                Code::TYPED_TUPLE | Code::TYPED_LOCAL_TUPLE => {
                    self.typed_tuple(operands, code == Code::TYPED_LOCAL_TUPLE)?
                }
                Code::NAME if !is_local => {
                    name = Some(string(self.store, operands));
                    return Ok(());
                }
                Code::KIND => {
                    let mut operands = Operands(operands);
                    self.module
                        .kinds
                        .push((operands.next()?, operands.rest().iter().map(|&byte| byte as u8).collect()));
                    return Ok(());
                }
                Code::GLOBAL_ATTACHMENT => {
                    self.module.attachments.push((operands.to_vec(), offset));
                    return Ok(());
                }
                Code::INDEX | Code::INDEX_OFFSET => return Ok(()),
                Code(code) => match NodeKind::of_record(code) {
                    Some(kind) => self.node(kind, operands)?,
                    None => {
                        UnknownRecord::note(self.unknown_record, offset, "a kind of metadata");
                        // LLVM gives it no number. In a newer release it is most likely a node, which has one.
                        if !self.tables.is_newer {
                            return Ok(());
                        }
                        self.list(NodeKind::Tuple, false, &[], 0)?
                    }
                },
            };
            self.store.metadata.push(metadata);
            Ok(())
        })?;
        name.map_or(Ok(()), |_| Err(Error::record("named metadata has a name and no list")))
    }

    /// The code that a record would have today. Notes the era that it shows.
    #[inline]
    fn current_code(&mut self, code: Code, is_local: bool) -> Code {
        let (code, era) = match code {
            _ if *self.era >= since::EXPLICIT_TYPES && !self.tables.is_2x => return code,
            Code::TUPLE_2_6 if self.tables.is_2x => (Code::TYPED_TUPLE, Era::OLDEST),
            Code::LOCAL_TUPLE_2_7 if self.tables.is_2x && is_local => (Code::TYPED_LOCAL_TUPLE, since::LOCAL_METADATA),
            Code::NAME_2_6 if self.tables.is_2x => (Code::NAME, Era::OLDEST),
            Code::KIND_2_6 if self.tables.is_2x => (Code::KIND, Era::OLDEST),
            Code::OLD_STRING => (code, Era::OLDEST),
            Code::NAME | Code::KIND => (code, since::LOCAL_METADATA),
            Code::TYPED_TUPLE | Code::TYPED_LOCAL_TUPLE => (code, since::NUMBERED_LOCATIONS),
            Code(..12) => (code, since::UNTYPED_METADATA),
            _ => (code, since::EXPLICIT_TYPES),
        };
        *self.era = era.max(*self.era);
        code
    }

    fn named(&mut self, name: Str, record: &Record) -> Result<()> {
        let is_old = Code(record.code) != Code::NAMED;
        if is_old && !self.tables.is_2x {
            return Err(Error::record("named metadata has a name and no list"));
        }
        // 2.7 allows null here, and like 2.6 gives the list a number of its own.
        let numbers = record.operands.iter().filter(|&&number| !is_old || number != u32::MAX.into());
        let nodes =
            numbers.map(|&number| self.ids.metadata.metadata(number, self.offset)).collect::<Result<Vec<_>>>()?;
        if is_old {
            let node = self.store.new_tuple(nodes.iter().copied().map(Some));
            self.store.metadata.push(Metadata::Node(node));
        }
        self.module.named.push(NamedMetadata { name, nodes, offset: self.offset });
        Ok(())
    }

    /// The blob holds the lengths as a small bitstream, and then the bytes.
    fn strings(&mut self, mut operands: Operands, blob: &[u8]) -> Result<()> {
        let malformed = || Error::record("the metadata strings do not fit their blob");
        let count = operands.next()?;
        let (lengths, text) = blob.split_at_checked(operands.narrow("offset")?).ok_or_else(malformed)?;
        let (mut lengths, text, mut start) = (Cursor::new(lengths), self.store.add_str(text), 0);
        for _ in 0..count {
            let length = lengths.vbr(6) as usize;
            let string = text.slice(start, length).filter(|_| !lengths.is_overrun()).ok_or_else(malformed)?;
            self.store.metadata.push(Metadata::String(string));
            start += length;
        }
        Ok(())
    }

    fn references(&mut self, operands: &[u64], bias: u64) -> Result<()> {
        for operand in operands {
            let reference = self.ids.metadata.nullable(operand.saturating_add(bias), self.offset)?;
            self.store.references.push(reference);
        }
        Ok(())
    }

    fn list_since(&self, start: usize, kind: NodeKind, distinct: bool) -> Metadata {
        Metadata::Node(Node {
            kind,
            distinct,
            layout: 0,
            references: self.store.references.since(start),
            numbers: Span::EMPTY,
            offset: self.offset,
        })
    }

    fn list(&mut self, kind: NodeKind, distinct: bool, operands: &[u64], bias: u64) -> Result<Metadata> {
        let start = self.store.references.len();
        self.references(operands, bias)?;
        Ok(self.list_since(start, kind, distinct))
    }

    /// Before 3.6 each operand has a type, and a local value is passed to a call in a node of its own.
    fn typed_tuple(&mut self, operands: &[u64], is_local: bool) -> Result<Metadata> {
        let (pairs, []) = operands.as_chunks() else {
            return Err(Error::record("an operand of a metadata node lacks its type"));
        };
        let start = self.store.references.len();
        for &[ty, number] in pairs {
            let reference = match self.tables.ty(ty)? {
                TypeId::VOID => None,
                TypeId::METADATA => Some(self.ids.metadata.metadata(number, self.offset)?),
                _ if is_local && pairs.len() == 1 => {
                    return self.ids.values.value(number, self.offset).map(Metadata::Value);
                }
                _ => {
                    self.ids.unwrapped.push((self.store.references.len(), self.ids.values.value(number, self.offset)?));
                    None
                }
            };
            self.store.references.push(reference);
        }
        Ok(self.list_since(start, NodeKind::Tuple, false))
    }

    /// Puts operands in their slots, and returns those that are left over.
    #[inline(always)]
    fn fill<'o>(&mut self, node: &Node, slots: &[Slot], operands: &'o [u64]) -> Result<&'o [u64]> {
        let (references, numbers) =
            (&mut self.store.references[node.references], &mut self.store.numbers[node.numbers]);
        for (&slot, &operand) in slots.iter().zip(operands) {
            match slot {
                Slot::Reference(slot) => {
                    references[usize::from(slot)] = self.ids.metadata.nullable(operand, self.offset)?
                }
                Slot::Number(slot) => numbers[usize::from(slot)] = operand,
                Slot::Required(slot) => {
                    references[usize::from(slot)] = Some(self.ids.metadata.metadata(operand, self.offset)?)
                }
                Slot::Bits(slot, shift, width) => numbers[usize::from(slot)] |= (operand & ((1 << width) - 1)) << shift,
                Slot::Unused => {}
            }
        }
        Ok(operands.get(slots.len()..).unwrap_or_default())
    }

    #[inline]
    fn node(&mut self, kind: NodeKind, record: &[u64]) -> Result<Metadata> {
        let definition = kind.definition();
        let (&header, operands) = record.split_first().unwrap_or((&0, &[]));
        let has_header = |layout: &NodeLayout| header & layout.mask == layout.header && layout.min <= record.len();
        let fits = |layout: &NodeLayout| has_header(layout) && record.len() <= layout.max;
        let longer = || definition.layouts.iter().position(has_header).filter(|_| self.tables.is_newer);
        let Some(index) = definition.layouts.iter().position(fits).or_else(longer) else {
            return Err(Error::record(format!(
                "no release wrote a {} with header {header} and {} operands",
                definition.name,
                record.len()
            )));
        };
        let layout = &definition.layouts[index];
        let (first_reference, first_number) = (self.store.references.len(), self.store.numbers.len());
        let node = self.store.new_node(kind);
        if let Some(slot) = layout.header_bit {
            self.store.numbers[node.numbers][usize::from(slot)] = header >> 1 & 1;
        }
        let mut rest = self.fill(&node, layout.slots, operands)?;
        match layout.rest {
            Rest::None | Rest::Ignored => {}
            Rest::References => self.references(std::mem::take(&mut rest), 0)?,
            Rest::Numbers => self.store.numbers.values_mut().extend_from_slice(std::mem::take(&mut rest)),
            Rest::Fraction => {
                let mut operands = Operands(rest);
                for _ in ["numerator", "denominator"] {
                    let shape = operands.next()?;
                    self.store.numbers.add([shape].iter().chain(operands.take(shape >> 32)?).copied());
                }
                rest = self.fill(&node, layout.last_slots, operands.rest())?;
            }
        }
        // Zig gives a `DISubrange` the operands of the newest layout under the header of the oldest.
        if layout.rest != Rest::Ignored && rest.iter().any(|&operand| operand != 0) {
            UnknownRecord::note(self.unknown_record, self.offset, "a field of a debug-info node");
        }
        let (references, numbers) =
            (self.store.references.since(first_reference), self.store.numbers.since(first_number));
        Ok(Metadata::Node(Node {
            kind,
            distinct: header & 1 != 0,
            layout: index as u8,
            references,
            numbers,
            offset: self.offset,
        }))
    }
}

/// The attachments of a record that lists pairs of a kind and a node.
pub fn attachments<'r>(
    pairs: &'r [[u64; 2]],
    tables: &'r Tables,
    ids: &'r mut Ids,
    offset: u32,
) -> impl Iterator<Item = Result<Attachment>> + 'r {
    pairs.iter().map(move |&[kind, node]| {
        Ok(Attachment { kind: tables.kind(kind)?, node: ids.metadata.metadata(node, offset)? })
    })
}
