//! The module block.

use irkit_model::llvm::bitstream::{BlockCode, RawBlock, RawEntry};
use irkit_model::llvm::*;
use irkit_spec::llvm::{ModuleCode, SummaryCode, UseListCode};

use super::Writer;
use super::numbering::UNUSED;
use crate::llvm::Result;

impl Writer {
    /// Writes what stands between the attributes and the first body.
    pub(super) fn before_bodies(&mut self, module: &Module) -> Result<()> {
        self.number_attribute_types(module);
        self.text(ModuleCode::TRIPLE, module.str(module.triple));
        self.text(ModuleCode::DATA_LAYOUT, module.str(module.data_layout));
        self.assembly(module);
        self.text(ModuleCode::SOURCE_FILENAME, module.str(module.source_filename));
        for &library in &module.dependent_libraries {
            self.text(ModuleCode::DEPENDENT_LIBRARY, module.str(library));
        }
        self.globals(module);
        if self.has_late_names(module) {
            self.names_offset = Some(self.out.reserve_word(ModuleCode::NAMES_OFFSET.0));
        }
        let constants = std::mem::take(&mut self.numbers.module.constant_order);
        self.constants(module.scope(), &constants)?;
        self.module_metadata(module)?;
        if self.era < since::STRING_TABLE && self.names_offset.is_none() {
            self.early_names(module);
        }
        self.use_list_orders(&module.use_list_orders);
        self.out.block(BlockCode::BUNDLE_TAGS, module.bundle_tags.values().iter().map(|&tag| (1, module.str(tag))));
        self.out.block(BlockCode::SYNC_SCOPES, module.sync_scopes.values().iter().map(|&scope| (1, module.str(scope))));
        Ok(())
    }

    fn text(&mut self, code: ModuleCode, text: &[u8]) {
        if !text.is_empty() {
            self.out.record(code.0, text);
        }
    }

    fn assembly(&mut self, module: &Module) {
        // In an older release, each record would replace the one before it.
        if self.era < since::ASM_BLOCKS && module.inline_asm.iter().all(|block| block.properties.is_empty()) {
            return self.text(ModuleCode::ASM, &module.joined_asm());
        }
        for block in &module.inline_asm {
            for &(name, value) in &block.properties {
                self.text(ModuleCode::ASM_PROPERTY, &[module.str(name), module.str(value)].join(&0));
            }
            self.out.record(ModuleCode::ASM.0, module.str(block.text));
        }
    }

    pub(super) fn use_list_orders(&mut self, orders: &[UseListOrder]) {
        let records = orders.iter().filter_map(|order| {
            let is_block = matches!(order.value.home(), ValueHome::Block(_));
            let code = if is_block { UseListCode::BLOCK } else { UseListCode::VALUE };
            let number = Some(self.numbers.value(order.value)).filter(|&number| number != UNUSED)?;
            Some((code.0, [&order.positions[..], &[number]].concat()))
        });
        self.out.block(BlockCode::USE_LISTS, records);
    }

    pub(super) fn kept_blocks(&mut self, module: &Module) {
        let is_outdated = self.has_outdated_summary;
        for block in module.kept.iter().filter(|block| !(is_outdated && block.is_summary())) {
            let has_strings = block.is_summary() && self.era >= since::STRING_TABLE;
            let moved = has_strings.then(|| self.move_summary_strings(module, block.clone()));
            self.out.raw(moved.as_ref().unwrap_or(block));
        }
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
