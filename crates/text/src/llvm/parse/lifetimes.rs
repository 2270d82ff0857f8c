//! The lifetime markers from before LLVM 22, which also took a size.
//!
//! LLVM rewrites their calls as it loads the module. Its parser declares the new form in the turn of the old declaration,
//! and its reader only after all other upgrades. A declaration of the new form with a suffix that the reader has to
//! correct makes it take the parser's order, and is gone afterwards.

use foldhash::{HashMap, HashSet};
use irkit_model::Idx;
use irkit_model::llvm::*;

use super::Parser;
use crate::parsing::Result;

/// The most casts that are looked through. In unreachable code they can form a cycle.
const MOST_CASTS: usize = 64;

/// The name of the intrinsic, if a global declares an old marker.
fn old_marker(module: &Module, global: &Global) -> Option<&'static str> {
    let is_named = |name: &&str| module.str(global.name).starts_with(name.as_bytes());
    let name = ["llvm.lifetime.start", "llvm.lifetime.end"].into_iter().find(is_named)?;
    (module.types.signature(global.ty)?.parameters.len() == 2).then_some(name)
}

/// The type of the `alloca` that a pointer is a cast of. LLVM drops a marker on anything else.
fn slot_type(scope: Scope, body: &Body, pointer: ValueId) -> Option<TypeId> {
    let definition = |value| match value_kind(scope, value)? {
        ValueKind::Instruction(id) => Some(&body.instructions[id]),
        _ => None,
    };
    let source = |instruction: &&Instruction| match (instruction.opcode, body.operands(instruction)) {
        (Opcode::BitCast | Opcode::AddrSpaceCast | Opcode::GetElementPtr, &[source, ref indices @ ..]) => {
            definition(source).filter(|_| indices.iter().all(|&index| scope.integer(index) == Some(0)))
        }
        _ => None,
    };
    let first = std::iter::successors(definition(pointer), source).take(MOST_CASTS).last()?;
    (first.opcode == Opcode::Alloca).then_some(first.ty)
}

fn value_kind(scope: Scope, value: ValueId) -> Option<ValueKind> {
    matches!(value.home(), ValueHome::Local(_) | ValueHome::Module(_)).then(|| scope.value(value).kind)
}

/// For each old marker, the types of the slots that it is called on.
fn marked_slots(module: &Module) -> HashMap<GlobalId, Vec<TypeId>> {
    let markers = module.globals.iter().filter(|(_, global)| old_marker(module, global).is_some());
    let (mut slots, mut seen) = (HashMap::from_iter(markers.map(|(id, _)| (id, Vec::new()))), HashSet::default());
    if slots.is_empty() {
        return slots;
    }
    for body in module.globals.values().iter().filter_map(|global| global.body.as_deref()) {
        let scope = module.scope_of(body);
        for call in body.instructions.values().iter().filter(|instruction| instruction.opcode == Opcode::Call) {
            if let &[callee, _, pointer] = body.operands(call)
                && let Some(ValueKind::Global(marker)) = value_kind(scope, callee)
                && let Some(types) = slots.get_mut(&marker)
            {
                types.extend(slot_type(scope, body, pointer).filter(|&ty| seen.insert((marker, ty))));
            }
        }
    }
    slots
}

impl Parser<'_> {
    /// Declares the new forms of each old marker directly after it. This gives the later globals other ids.
    pub(super) fn declare_new_markers(&mut self) -> Result {
        let mut slots = marked_slots(&self.module);
        if slots.values().all(Vec::is_empty) {
            return Ok(());
        }
        let mut names =
            HashSet::from_iter(self.module.globals.values().iter().map(|it| self.module.str(it.name).to_vec()));
        let old_globals = std::mem::take(self.module.globals.values_mut());
        let (old_values, mut new_ids) = (self.module.store.values.len(), Vec::new());
        for (global, old_id) in old_globals.into_iter().zip((0..).map(GlobalId)) {
            let (marker, offset) = (old_marker(&self.module, &global).unwrap_or_default(), global.offset);
            new_ids.push(self.module.globals.push(global));
            for slot in slots.remove(&old_id).unwrap_or_default() {
                let name = format!("{marker}.new.{}", self.space_of(slot).0);
                if names.insert(name.clone().into()) {
                    let ty = self.new_signature(TypeId::VOID, [slot].into(), false, offset as usize)?;
                    self.module.add_function(&name, ty);
                }
            }
        }
        for value in &mut self.module.store.values[..old_values] {
            if let ValueKind::Global(id) = &mut value.kind {
                *id = new_ids[id.index()];
            }
        }
        Ok(())
    }
}
