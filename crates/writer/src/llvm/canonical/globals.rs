//! Comdats, globals and their names, written as `spec/llvm/globals.spec` lays them out.

use foldhash::HashMap;
use indexmap::IndexSet;
use irkit_model::llvm::bitstream::BlockCode;
use irkit_model::llvm::*;
use irkit_spec::llvm::{GLOBAL_LAYOUTS, GlobalLayout, GlobalOperand, ModuleCode, NameCode};

use super::Writer;
use super::numbering::NumberedGlobal;

/// The position plus one of each name among the records with a code.
type Listed = HashMap<(ModuleCode, Str), u64>;

impl Writer {
    pub(super) fn globals(&mut self, module: &Module) {
        // Before that, the reader makes a comdat for each weak global.
        if self.era >= since::COMDATS {
            module.comdats.values().iter().for_each(|comdat| self.comdat(module, comdat));
        }
        let globals = Vec::from_iter(self.numbers.globals(module).into_iter().map(|it| it.global));
        let listed = self.list_names(module, &globals);
        let program_space = module.stated_layout().program_space;
        for global in &globals {
            if let Some(layout) = GlobalLayout::in_release(global.kind, self.era) {
                self.global(module, global, layout, &listed, program_space);
            }
        }
        if self.era >= since::STORED_GUIDS && globals.iter().any(|it| it.guid != Guid::default()) {
            let halves = |global: &Global| [global.guid.0 >> 32, global.guid.0 & u64::from(u32::MAX)];
            self.record.extend(globals.into_iter().flat_map(halves));
            self.flush(ModuleCode::GUIDS.0);
        }
    }

    fn push_table_string(&mut self, text: &[u8]) {
        self.record.extend(self.strings.add(text));
    }

    fn comdat(&mut self, module: &Module, comdat: &Comdat) {
        let name = module.str(comdat.name);
        if self.era >= since::STRING_TABLE {
            self.push_table_string(name);
            self.record.push(comdat.selection.0.into());
        } else {
            self.record.extend([comdat.selection.0.into(), name.len() as u64]);
            self.push_bytes(name);
        }
        self.flush(ModuleCode::COMDAT.0);
    }

    /// Writes each distinct name that globals refer to by position, such as those of sections.
    fn list_names(&mut self, module: &Module, globals: &[&Global]) -> Listed {
        let mut lists = Vec::new();
        for &(operand, _) in GLOBAL_LAYOUTS.iter().flat_map(|layout| layout.operands) {
            if let GlobalOperand::Listed(field, code) = operand
                && !lists.contains(&(field, code))
            {
                lists.push((field, code));
            }
        }
        let mut listed = Listed::default();
        for (field, code) in lists {
            let mut names = IndexSet::<_>::default();
            for name in globals.iter().map(|global| global.text(field)).filter(|it| !it.is_empty()) {
                listed.entry((code, name)).or_insert_with(|| names.insert_full(module.str(name)).0 as u64 + 1);
            }
            names.iter().for_each(|name| self.out.record(code.0, name));
        }
        listed
    }

    fn global(
        &mut self,
        module: &Module,
        global: &Global,
        layout: &GlobalLayout,
        listed: &Listed,
        program_space: AddressSpace,
    ) {
        if self.era >= since::STRING_TABLE {
            self.push_table_string(module.str(global.name));
        }
        let mut length = 0;
        for (position, &(operand, _)) in layout.operands.iter().enumerate() {
            match operand {
                GlobalOperand::InStringTable(field) => self.push_table_string(module.str(global.text(field))),
                _ => {
                    let stored = self.global_operand(module, global, operand, listed);
                    self.record.push(stored);
                }
            }
            // The record ends once the rest is zero, unless a reader would take the absent operand for something else.
            let is_needed = match operand {
                GlobalOperand::AddressSpace => program_space.0 != 0,
                GlobalOperand::Comdat => global.has_comdat_linkage() && self.era >= since::COMDATS,
                _ => false,
            };
            if position < layout.required || is_needed || self.record.last() != Some(&0) {
                length = self.record.len();
            }
        }
        self.record.truncate(length);
        self.flush(layout.code.0);
    }

    fn global_operand(&mut self, module: &Module, global: &Global, operand: GlobalOperand, listed: &Listed) -> u64 {
        let plus_one = |number: Option<u32>| number.map_or(0, |number| u64::from(number) + 1);
        let value = |value: Option<ValueId>| plus_one(value.map(|value| self.numbers.value(value)));
        let states_pointees = self.era >= since::EXPLICIT_TYPES;
        match operand {
            GlobalOperand::Number(field) => global.number(field),
            GlobalOperand::Constant(field) => value(global.constant(field)),
            GlobalOperand::Listed(field, code) => listed.get(&(code, global.text(field))).copied().unwrap_or(0),
            GlobalOperand::Type | GlobalOperand::FunctionType
                if states_pointees || global.kind == GlobalKind::IFunc =>
            {
                self.types.of(module, global.ty)
            }
            GlobalOperand::Type | GlobalOperand::FunctionType | GlobalOperand::PointerType => {
                self.types.of(module, module.types.pointer(Some(global.ty), global.space))
            }
            GlobalOperand::VariableBits if states_pointees => {
                u64::from(global.space.0) << 2 | 2 | u64::from(global.is_constant)
            }
            GlobalOperand::VariableBits => global.is_constant.into(),
            GlobalOperand::Target => value(global.initializer).wrapping_sub(1),
            GlobalOperand::Declaration => (!global.has_body).into(),
            GlobalOperand::Comdat => plus_one(global.comdat.map(|it| it.0).filter(|_| self.era >= since::COMDATS)),
            GlobalOperand::Attributes => plus_one(global.attributes.map(|list| list.0)),
            // Before that, it is in the type.
            GlobalOperand::AddressSpace if !states_pointees && global.kind == GlobalKind::Function => 0,
            GlobalOperand::AddressSpace => global.space.0.into(),
            GlobalOperand::InStringTable(_) => 0,
        }
    }

    /// Whether the names of the globals follow the bodies, with the offset of each body. A summary without a string
    /// table can be read only then.
    pub(super) fn has_late_names(&self, module: &Module) -> bool {
        let has_summary = module.kept.iter().any(|block| block.code == BlockCode::SUMMARY);
        has_summary && (since::IDENTIFICATION..since::STRING_TABLE).contains(&self.era)
    }

    pub(super) fn early_names(&mut self, module: &Module) {
        let named = self.numbers.globals(module).into_iter().filter(|it| !it.global.name.is_empty());
        let record = |it: NumberedGlobal| (NameCode::VALUE.0, name_record(&[it.number], module, it.global));
        self.out.block(BlockCode::VALUE_NAMES, named.map(record));
    }

    /// Writes the names after the bodies, and sets the word at the bit `position` to where they are. The bodies have
    /// moved by `front` bytes.
    pub(super) fn late_names(&mut self, module: &Module, position: u64, front: usize) {
        // Offsets count words from one before the identification block.
        let origin = self.origin;
        let word_of = |byte: usize| ((byte - origin) / 4 + 1) as u32;
        let start = word_of(self.out.bits.bytes().len());
        self.out.bits.patch(position, start);
        let bodies = HashMap::from_iter(self.body_starts.iter().map(|&(id, start)| (id, word_of(start + front))));
        self.out.bits.enter(BlockCode::VALUE_NAMES, 4);
        let named = self.numbers.globals(module).into_iter().filter(|it| !it.global.name.is_empty());
        for NumberedGlobal { id, number, global } in named {
            match bodies.get(&id) {
                Some(&word) => self.out.bits.plain(NameCode::FUNCTION.0, &name_record(&[number, word], module, global)),
                None => self.out.bits.plain(NameCode::VALUE.0, &name_record(&[number], module, global)),
            }
        }
        self.out.bits.end();
    }
}

fn name_record(head: &[u32], module: &Module, global: &Global) -> Vec<u32> {
    head.iter().copied().chain(module.str(global.name).iter().map(|&byte| byte.into())).collect()
}
