//! The data layouts of older releases.

use irkit_spec::llvm::NEWER_LAYOUT_ENTRIES;

use crate::llvm::history::converter::Converter;
use crate::llvm::*;

impl Converter {
    /// Gives the module the data layout that its target had, and notes the types which that moves.
    pub fn lower_layout(&mut self) {
        self.drop_layout_entries();
        self.descent.layout = self.module.stated_layout();
        if self.lacks(14) && self.descent.layout.pointers().any(|pointer| !pointer.bits.is_multiple_of(8)) {
            self.refuse(0, |this| format!("a pointer has a part of a byte, which LLVM {} cannot express", this.target));
        }
    }

    fn drop_layout_entries(&mut self) {
        let (module, processor) = (&self.module, self.module.target().processor.as_bytes());
        let rows =
            NEWER_LAYOUT_ENTRIES.iter().filter(|row| row.since > self.target && row.what.processors.matches(processor));
        let is_known = |entry: &&str| !rows.clone().any(|row| row.what.entry.matches(entry.as_bytes()));
        let stored = String::from_utf8_lossy(module.str(module.data_layout));
        let text = Vec::from_iter(DataLayout::entries(&stored).filter(is_known)).join("-");
        if text == stored {
            return;
        }
        let (new, old) = (module.stated_layout(), DataLayout::parse_leniently(text.as_bytes()).0);
        let [new, old] = [&new, &old].map(|layout| Sizes::new(&module.types, layout));
        let moved = &mut self.descent.moved_types;
        for ty in module.types.parts_first() {
            let holds_moved = !matches!(module.types[ty], Type::Function { .. })
                && module.types[ty].parts().any(|it| moved.contains(&it));
            let keeps_size = new.of(ty).map(|size| size.bytes) == old.of(ty).map(|size| size.bytes);
            if holds_moved || !keeps_size || !new.field_offsets(ty).eq(old.field_offsets(ty)) {
                moved.insert(ty);
            }
        }
        self.module.data_layout = self.module.store.add_str(text);
    }
}
