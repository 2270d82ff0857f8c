//! The globals of older releases.

use crate::llvm::history::converter::Converter;
use crate::llvm::*;

impl Converter {
    pub fn lower_module(&mut self) {
        if !std::mem::take(&mut self.module.kept).is_empty() {
            self.descent.drop("the summary for ThinLTO");
        }
        (self.module.hash, self.module.use_list_orders) = (None, Vec::new());
        self.module.globals.ids().for_each(|id| self.lower_global(id));
    }

    pub fn lower_module_constants(&mut self) {
        let mut store = std::mem::take(&mut self.module.store);
        let foreign = self.lower_constants(&mut store, ValueId::module);
        self.module.store = store;
        // A global that has such a constant has mostly been named already.
        if let Some(what) = foreign.filter(|_| self.faults.is_empty()) {
            self.refuse(0, |this| format!("a constant uses {what}, which LLVM {} cannot express", this.target));
        }
    }

    fn lower_global(&mut self, id: GlobalId) {
        let global = &self.module.globals[id];
        let is_intrinsic = self.module.str(global.name).starts_with(b"llvm.") && global.kind == GlobalKind::Function;
        let foreign = match self.foreign_attribute(global.attributes) {
            // Its calls are judged, which have source lines.
            _ if is_intrinsic => None,
            Some(name) => Some(name.into()),
            None if global.convention.since() > self.target => global.convention.name().map(Into::into),
            None if global.align > self.largest_align() => Some("so large an alignment".into()),
            None if global.dll_storage == DllStorage::DLLIMPORT
                && global.linkage == Linkage::EXTERN_WEAK
                && self.lacks(11) =>
            {
                Some("dllimport with extern_weak".into())
            }
            None if !global.partition.is_empty() && self.lacks(9) => Some("a partition".into()),
            None if global.code_model != Default::default() && self.lacks(18) => Some("a code model".into()),
            None if global.kind == GlobalKind::Function && global.space.0 != 0 && self.lacks(8) => {
                Some("an address space".into())
            }
            None if global.kind == GlobalKind::IFunc && self.target < since::OPAQUE_POINTERS && global.space.0 != 0 => {
                Some("an address space".into())
            }
            None => self.foreign_in_memory(global.ty),
        };
        if let Some(what) = foreign {
            self.refuse(global.offset, |this| {
                format!("{} uses {what}, which LLVM {} cannot express", this.module.describe(id), this.target)
            });
        }
        let (era, mut attachments) = (self.target, std::mem::take(&mut self.module.globals[id].attachments));
        // A declaration has debug info only for the sake of the calls of it.
        let loses_subprogram = self.lacks(10) && self.module.globals[id].kind == GlobalKind::Function;
        attachments.retain(|it| !(loses_subprogram && it.kind == FixedKind::DBG.into()) && self.keeps(it.kind));
        let global = &mut self.module.globals[id];
        global.attachments = attachments;
        // The symbol of a comdat had to be in the symbol table.
        if era.major < 9 && global.comdat.is_some() && global.linkage.current() == Linkage::PRIVATE {
            global.linkage = Linkage::INTERNAL;
        }
        global.dso_local &= era.major >= 6;
        if era.major < 23 && std::mem::take(&mut global.preferred_align) != Align::NONE {
            self.descent.drop("prefalign");
        }
        if era.major < 15 && std::mem::take(&mut global.sanitizers) != Sanitizer::default() {
            self.descent.drop("what globals ask of sanitizers");
        }
    }
}
