//! The attachments and the module flags of older releases.

use irkit_spec::llvm::{FlagBehavior, NEWER_ATTACHMENTS};

use crate::Span;
use crate::llvm::history::converter::Converter;
use crate::llvm::*;

impl Converter {
    pub fn keeps(&mut self, kind: AttachmentKind) -> bool {
        let name = self.module.kind_name(kind);
        let row = NEWER_ATTACHMENTS.iter().find(|row| row.since > self.target && row.what.as_bytes() == name);
        row.inspect(|row| self.descent.drop(&format!("!{}", row.what))).is_none()
    }

    /// The attachments that are left of those of an instruction, or of a function.
    pub fn lower_attachments(
        &mut self,
        body: &mut Body,
        attachments: Span<Attachment>,
        &Instruction { opcode, ty, .. }: &Instruction,
    ) -> Span<Attachment> {
        let mut kept = body.attachments[attachments].to_vec();
        kept.retain_mut(|attachment| match FixedKind(attachment.kind.0) {
            FixedKind::PROF => self.lower_profile(body, attachment),
            FixedKind::RANGE => !self.lacks(17) || matches!(self.module.types[ty], Type::Integer(_)),
            FixedKind::DEREFERENCEABLE | FixedKind::DEREFERENCEABLE_OR_NULL => {
                !self.lacks(10) || opcode == Opcode::Load
            }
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

    pub fn lower_flags(&mut self) {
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
