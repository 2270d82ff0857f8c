//! The module block.

use foldhash::HashMap;
use indexmap::IndexSet;
use irkit_model::llvm::bitstream::{BlockCode, RawBlock, RawEntry};
use irkit_model::llvm::*;
use irkit_spec::llvm::{
    AttributeCode, AttributeForm as Form, GLOBAL_LAYOUTS, GlobalField, MetadataCode, ModuleCode, SummaryCode,
};

use super::Writer;
use super::store::push_range;
use crate::llvm::Result;

impl Writer {
    /// Writes what stands between the attributes and the first body.
    pub(super) fn before_bodies(&mut self, module: &Module) -> Result<()> {
        self.number_attribute_types(module);
        let texts = [
            (ModuleCode::TRIPLE, module.triple),
            (ModuleCode::DATA_LAYOUT, module.data_layout),
            (ModuleCode::ASM, module.inline_asm),
            (ModuleCode::SOURCE_FILENAME, module.source_filename),
        ];
        let libraries = module.dependent_libraries.iter().map(|&library| (ModuleCode::DEPENDENT_LIBRARY, library));
        texts
            .into_iter()
            .chain(libraries)
            .filter(|(_, text)| !text.is_empty())
            .for_each(|(code, text)| self.out.record(code.0, module.str(text)));
        for comdat in module.comdats.values() {
            self.push_name(module.str(comdat.name));
            self.record.push(comdat.selection.0.into());
            self.flush(ModuleCode::COMDAT.0);
        }
        self.globals(module);
        let constants = std::mem::take(&mut self.numbers.module.constant_order);
        self.constants(module.scope(), &constants)?;
        self.module_metadata(module);
        self.use_list_orders(&module.use_list_orders);
        self.out.block(BlockCode::BUNDLE_TAGS, module.bundle_tags.values().iter().map(|&tag| (1, module.str(tag))));
        self.out.block(BlockCode::SYNC_SCOPES, module.sync_scopes.values().iter().map(|&scope| (1, module.str(scope))));
        Ok(())
    }

    pub(super) fn after_bodies(&mut self, module: &Module) {
        for block in &module.kept {
            let is_summary = matches!(block.code, BlockCode::SUMMARY | BlockCode::FULL_LTO_SUMMARY);
            let moved = is_summary.then(|| self.move_summary_strings(module, block.clone()));
            self.out.raw(moved.as_ref().unwrap_or(block));
        }
        module.hash.into_iter().for_each(|hash| self.out.record(ModuleCode::HASH.0, &hash));
    }

    pub(super) fn number_attribute_types(&mut self, module: &Module) {
        for attribute in module.attributes.groups.values().iter().flat_map(|group| &group.attributes) {
            if let AttributeValue::Type(ty) = attribute.value {
                self.types.of(module, ty);
            }
        }
    }

    pub(super) fn attributes(&mut self, module: &Module) {
        let groups = || module.attributes.groups.iter().filter(|(_, group)| !group.attributes.is_empty());
        if groups().next().is_some() {
            self.out.enter(BlockCode::ATTRIBUTE_GROUPS);
            for (id, group) in groups() {
                self.record.extend([id.0 + 1, group.target.to_wire()].map(u64::from));
                group.attributes.iter().for_each(|attribute| self.push_attribute(module, attribute));
                self.flush(AttributeCode::GROUP.0);
            }
            self.out.end();
        }
        let numbers = |list: &Vec<AttributeGroupId>| {
            list.iter()
                .filter(|&&id| !module.attributes.groups[id].attributes.is_empty())
                .map(|id| id.0 + 1)
                .collect::<Vec<_>>()
        };
        self.out.block(
            BlockCode::ATTRIBUTE_LISTS,
            module.attributes.lists.values().iter().map(|list| (AttributeCode::LIST.0, numbers(list))),
        );
    }

    fn push_attribute(&mut self, module: &Module, attribute: &Attribute) {
        let kind = attribute.kind.0.into();
        match attribute.value {
            AttributeValue::None => self.record.extend([Form::FLAG.0, kind]),
            AttributeValue::Integer(value) => self.record.extend([Form::INTEGER.0, kind, value]),
            AttributeValue::Type(ty) => self.record.extend([Form::TYPE.0, kind, self.types.of(module, ty)]),
            AttributeValue::Range(ref range) => {
                self.record.extend([Form::RANGE.0, kind, range.bits.into()]);
                push_range(&mut self.record, range);
            }
            AttributeValue::Ranges(ref ranges) => {
                self.record.extend([
                    Form::RANGES.0,
                    kind,
                    ranges.len() as u64,
                    ranges.first().map_or(64, |range| range.bits.into()),
                ]);
                ranges.iter().for_each(|range| push_range(&mut self.record, range));
            }
            AttributeValue::String { key, value } => {
                self.record.push(if value.is_empty() { Form::KEY.0 } else { Form::KEY_AND_VALUE.0 });
                for text in std::iter::once(key).chain(Some(value).filter(|value| !value.is_empty())) {
                    self.push_bytes(module.str(text));
                    self.record.push(0);
                }
            }
        }
    }

    fn push_name(&mut self, name: &[u8]) {
        self.record.extend(self.strings.add(name));
    }

    /// Writes each distinct name that globals have in a field, and gives the position of each, plus one.
    fn name_table(&mut self, module: &Module, code: ModuleCode, field: impl Fn(&Global) -> Str) -> HashMap<Str, u64> {
        let (mut names, mut positions) = (IndexSet::<_>::default(), HashMap::default());
        for name in module.globals.values().iter().map(field).filter(|name| !name.is_empty()) {
            positions.entry(name).or_insert_with(|| names.insert_full(module.str(name)).0 as u64 + 1);
        }
        names.iter().for_each(|name| self.out.record(code.0, name));
        positions
    }

    fn globals(&mut self, module: &Module) {
        let sections = self.name_table(module, ModuleCode::SECTION_NAME, |global| global.section);
        let collectors = self.name_table(module, ModuleCode::GC_NAME, |global| global.gc);
        let place = |positions: &HashMap<Str, u64>, name: Str| positions.get(&name).copied().unwrap_or(0);
        // A function without the field would be in the address space that the data layout gives to programs.
        let needs_spaces = module.layout_space(b'P').0 != 0;
        for global in module.globals.values() {
            let Some(layout) = GLOBAL_LAYOUTS.iter().find(|layout| layout.kind == global.kind) else { continue };
            self.push_name(module.str(global.name));
            let mut length = 0;
            for (position, &field) in layout.fields.iter().enumerate() {
                match field {
                    GlobalField::Partition => self.push_name(module.str(global.partition)),
                    GlobalField::Section => self.record.push(place(&sections, global.section)),
                    GlobalField::Gc => self.record.push(place(&collectors, global.gc)),
                    _ => {
                        let operand = self.global_field(module, field, global);
                        self.record.push(operand);
                    }
                }
                let is_needed = field == GlobalField::AddressSpace && needs_spaces;
                if position < layout.required || is_needed || self.record.last() != Some(&0) {
                    length = self.record.len();
                }
            }
            self.record.truncate(length);
            self.flush(layout.code.0);
        }
    }

    fn global_field(&mut self, module: &Module, field: GlobalField, global: &Global) -> u64 {
        let optional = |number: Option<u32>| number.map_or(0, |number| u64::from(number) + 1);
        let value = |value: Option<ValueId>| optional(value.map(|value| self.numbers.value(value)));
        match field {
            GlobalField::Type | GlobalField::FunctionType | GlobalField::PointerType => {
                self.types.of(module, global.ty)
            }
            GlobalField::VariableBits => u64::from(global.space.0) << 2 | 2 | u64::from(global.is_constant),
            GlobalField::Initializer => value(global.initializer),
            GlobalField::Target => value(global.initializer).wrapping_sub(1),
            GlobalField::Prologue => value(global.prologue),
            GlobalField::Prefix => value(global.prefix),
            GlobalField::Personality => value(global.personality),
            GlobalField::Declaration => (!global.has_body).into(),
            GlobalField::Linkage => global.linkage.0.into(),
            GlobalField::Align => global.align.0.into(),
            GlobalField::Visibility => global.visibility.0.into(),
            GlobalField::ThreadLocal => global.thread_local.0.into(),
            GlobalField::UnnamedAddr => global.unnamed_addr.0.into(),
            GlobalField::ExternallyInitialized => global.is_externally_initialized.into(),
            GlobalField::DllStorage => global.current_dll_storage().0.into(),
            GlobalField::Comdat => optional(global.comdat.map(|comdat| comdat.0)),
            GlobalField::Attributes => optional(global.attributes.map(|list| list.0)),
            GlobalField::DsoLocal => global.dso_local.into(),
            GlobalField::Sanitizer => global.sanitizers.into(),
            GlobalField::CodeModel => global.code_model.0.into(),
            GlobalField::Convention => global.convention.0.into(),
            GlobalField::AddressSpace => global.space.0.into(),
            GlobalField::Partition | GlobalField::Section | GlobalField::Gc => 0,
        }
    }

    fn module_metadata(&mut self, module: &Module) {
        let order = std::mem::take(&mut self.numbers.module.metadata_order);
        if order.is_empty() && module.named_metadata.is_empty() {
            return;
        }
        self.out.enter(BlockCode::METADATA);
        self.metadata(module.scope(), &order);
        for named in &module.named_metadata {
            self.out.record(MetadataCode::NAME.0, module.str(named.name));
            self.record.extend(named.nodes.iter().map(|&node| self.numbers.metadata(node)));
            self.flush(MetadataCode::NAMED.0);
        }
        for (id, global) in module.globals.iter().filter(|(_, global)| !global.attachments.is_empty()) {
            self.record.push(id.0.into());
            self.push_attachments(&global.attachments);
            self.flush(MetadataCode::GLOBAL_ATTACHMENT.0);
        }
        self.out.end();
    }

    /// Makes the names in a summary point into the new string table.
    fn move_summary_strings(&mut self, module: &Module, mut summary: RawBlock) -> RawBlock {
        // Once the names add up to more than the whole input, they overlap, and one copy of the old table serves all the rest.
        let (mut left, mut copy) = (module.input_size.max(module.string_table.len()), None);
        for entry in &mut summary.entries {
            let RawEntry::Record { code, operands, .. } = entry else { continue };
            for position in string_positions(SummaryCode(*code), operands) {
                let Some(pair) = operands[position..].first_chunk_mut::<2>() else { continue };
                let text = module.string_table.slice(pair[0] as usize, pair[1] as usize).unwrap_or_default();
                left = left.saturating_sub(text.len());
                *pair = if left > 0 || text.is_empty() {
                    self.strings.add(module.str(text))
                } else {
                    let [start, _] = *copy.get_or_insert_with(|| self.strings.add(module.str(module.string_table)));
                    [start + pair[0], pair[1]]
                };
            }
        }
        summary
    }
}

/// Where a record of a summary has an offset and a size in the string table.
fn string_positions(code: SummaryCode, operands: &[u64]) -> Vec<usize> {
    match code {
        SummaryCode::CFI_DEFINITIONS | SummaryCode::CFI_DECLARATIONS => (0..operands.len()).step_by(2).collect(),
        SummaryCode::TYPE_ID_VTABLES => vec![0],
        SummaryCode::TYPE_ID => {
            // After eight fixed operands, each resolution has an offset, a kind, a name and a list of argument lists.
            let (mut positions, mut next) = (vec![0], 8);
            while let Some(&[_, _, _, _, lists]) = operands.get(next..).and_then(<[u64]>::first_chunk) {
                positions.push(next + 2);
                let skip = |at: usize, _| at.checked_add(*operands.get(at)? as usize)?.checked_add(5);
                next = (0..lists).try_fold(next + 5, skip).unwrap_or(usize::MAX);
            }
            positions
        }
        _ => Vec::new(),
    }
}
