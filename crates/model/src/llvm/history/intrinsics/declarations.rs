//! The attributes that LLVM gives an intrinsic as it loads its declaration.

use irkit_spec::llvm::{Intrinsic, IntrinsicAttribute, IntrinsicDef};

use crate::llvm::history::converter::spend;
use crate::llvm::*;

impl Module {
    pub(in crate::llvm::history) fn upgrade_declarations(&mut self, budget: &mut u64) {
        self.globals.ids().for_each(|id| self.upgrade_declaration(id, budget));
    }

    fn upgrade_declaration(&mut self, id: GlobalId, budget: &mut u64) {
        if self.globals[id].kind != GlobalKind::Function
            || self.globals[id].has_body
            || self.era != self.era.reference()
        {
            return;
        }
        let is_renamed = self.str(self.globals[id].name) == b"clang.arc.use";
        if is_renamed {
            let name = self.store.add_str("llvm.objc.clang.arc.use");
            let Global { kind, ty, space, .. } = self.globals[id];
            self.globals[id] = Global { name, kind, ty, space, ..Global::default() };
        }
        let intrinsic = Intrinsic::find(self.str(self.globals[id].name), self.era);
        let Some(defined) = intrinsic.and_then(|it| it.definition(self.era)).map(IntrinsicDef::attributes) else {
            return;
        };
        if !self
            .attributes
            .groups_of(self.globals[id].attributes)
            .all(|group| spend(budget, 1 + group.attributes.len()))
        {
            return;
        }
        // LLVM gives an intrinsic its attributes as it creates it, and both then and now only if its type is right.
        let is_stored = |entry: &IntrinsicAttribute| {
            // Sanitizers take this one away again.
            entry.kind == AttributeKind::MEMORY
                || self.attributes.get(self.globals[id].attributes, AttributeTarget::Function, entry.kind).is_some()
        };
        if !is_renamed && !defined.iter().filter(|it| it.target == AttributeTarget::Function).all(is_stored) {
            return;
        }
        let (types, ty, era) = (&self.types, self.globals[id].ty, self.era);
        let mut attribute = |&IntrinsicAttribute { target, kind, values }: &IntrinsicAttribute| {
            let described = types[ty].parts().nth(target.to_wire() as usize).map(|part| &types[types.scalar(part)]);
            let value = match (values, described) {
                (&[], _) => AttributeValue::None,
                (&[bits], _) if kind == AttributeKind::MEMORY => {
                    return Some(MemoryEffects::from_bits(bits).to_attribute(era));
                }
                (&[value], _) => AttributeValue::Integer(value as u64),
                (&[lower, upper], Some(&Type::Integer(bits))) if spend(budget, bits as usize / 64) => {
                    let (lower, upper) = (words(lower, bits), words(upper, bits));
                    AttributeValue::Range(Box::new(IntegerRange { bits, lower, upper }))
                }
                _ => return None,
            };
            Some(Attribute { kind, value })
        };
        let groups = defined.chunk_by(|first, second| first.target == second.target).map(|set| AttributeGroup {
            target: set[0].target,
            attributes: set.iter().filter_map(&mut attribute).collect(),
        });
        self.globals[id].attributes = Some(self.attributes.add(groups));
    }
}

fn words(value: i64, bits: u32) -> Box<[u64]> {
    std::iter::once(value as u64)
        .chain(std::iter::repeat_n(u64::MAX, if value < 0 { (bits as usize - 1) / 64 } else { 0 }))
        .collect()
}
