//! The globals, the attachments and the module flags of older releases.

use irkit_model::Span;
use irkit_model::llvm::*;
use irkit_spec::llvm::{FlagBehavior, NEWER_ATTACHMENTS};

use super::Converter;

impl Converter {
    pub(super) fn lower_module(&mut self) {
        if !std::mem::take(&mut self.module.kept).is_empty() {
            self.descent.drop("the summary for ThinLTO");
        }
        (self.module.hash, self.module.use_list_orders) = (None, Vec::new());
        self.module.globals.ids().for_each(|id| self.lower_global(id));
        self.lower_flags();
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

    fn keeps(&mut self, kind: AttachmentKind) -> bool {
        let name = self.module.kind_name(kind);
        let row = NEWER_ATTACHMENTS.iter().find(|row| row.since > self.target && row.what.as_bytes() == name);
        row.inspect(|row| self.descent.drop(&format!("!{}", row.what))).is_none()
    }

    /// The attachments that are left of those of an instruction of the type `ty`, or of a function.
    pub(super) fn lower_attachments(
        &mut self,
        body: &mut Body,
        attachments: Span<Attachment>,
        ty: TypeId,
    ) -> Span<Attachment> {
        let mut kept = body.attachments[attachments].to_vec();
        kept.retain_mut(|attachment| match FixedKind(attachment.kind.0) {
            FixedKind::PROF => self.lower_profile(body, attachment),
            FixedKind::RANGE => !self.lacks(17) || matches!(self.module.types[ty], Type::Integer(_)),
            _ => self.keeps(attachment.kind),
        });
        if kept == body.attachments[attachments] { attachments } else { body.attachments.add(kept) }
    }

    /// Gives a profile its older form, and tells whether it has one.
    fn lower_profile(&mut self, body: &mut Body, attachment: &mut Attachment) -> bool {
        let scope = self.module.scope_of(body);
        let Some(&[Some(name), Some(second), ref rest @ ..]) = scope.node(attachment.node).map(|node| node.references)
        else {
            return true;
        };
        match scope.string(name) {
            Some(b"unknown") => !self.lacks(22),
            // The string tells where the weights come from.
            Some(b"branch_weights") if self.lacks(19) && scope.string(second).is_some() => {
                let operands = [&[Some(name)], rest].concat();
                let tuple = body.store.new_tuple(operands);
                attachment.node = body.add_metadata(Metadata::Node(tuple));
                true
            }
            _ => true,
        }
    }

    fn lower_flags(&mut self) {
        let module = &self.module;
        let lists = module.named_metadata.iter().filter(|named| module.str(named.name) == b"llvm.module.flags");
        for flag in Vec::from_iter(lists.flat_map(|named| named.nodes.iter().copied())) {
            let scope = self.module.scope();
            let Some(&[Some(behaviour), Some(key), Some(value)]) = scope.node(flag).map(|node| node.references) else {
                continue;
            };
            let [old_behaviour, old_value] = [behaviour, value].map(|id| scope.integer(scope.wrapped(id)?));
            let key = scope.string(key).unwrap_or_default();
            let behaviour = match (key, old_behaviour.map(|number| FlagBehavior(number as u32))) {
                (b"PIC Level", Some(FlagBehavior::MIN)) if self.lacks(16) => Some(FlagBehavior::MAX.0.into()),
                (_, Some(FlagBehavior::MIN)) if self.lacks(15) => Some(FlagBehavior::ERROR.0.into()),
                _ => None,
            };
            let value = match (key, old_value) {
                (b"Dwarf Version", Some(5..)) if self.lacks(11) => Some(4),
                (b"uwtable", Some(2)) if self.lacks(15) => Some(1),
                (b"frame-pointer", Some(3)) if self.lacks(19) => Some(1),
                (b"frame-pointer", Some(4)) if self.lacks(22) => Some(1),
                (b"debug-info-assignment-tracking", _) if self.target < since::DEBUG_RECORDS => Some(0),
                _ => None,
            };
            let Metadata::Node(node) = self.module.store.metadata[flag.index()] else { continue };
            for (position, number) in [(0, behaviour), (2, value)] {
                if let Some(number) = number {
                    let constant = self.module.add_integer(TypeId::I32, number);
                    self.module.store.references[node.references][position] =
                        Some(self.module.add_metadata(Metadata::Value(constant)));
                }
            }
        }
    }
}
