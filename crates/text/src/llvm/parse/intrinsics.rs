//! The declarations of intrinsics, which a text may leave out.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use irkit_model::llvm::*;
use irkit_spec::llvm::Intrinsic;

use super::Parser;
use super::call::debug_intrinsic;
use super::lexer::Lexer;
use crate::parsing::Name;

impl Parser<'_> {
    /// Declares each intrinsic that is only ever called, with the types of its calls, and notes those of a later release.
    pub(super) fn declare_intrinsics(&mut self) {
        let mut undeclared = BTreeMap::new();
        for entry in self.globals.names.undefined() {
            if let Ok(Name::Text(name)) = Lexer::new(self.lexer.text, entry.offset as usize).name()
                && name.starts_with(b"llvm.")
            {
                undeclared.insert(name, (entry.value, entry.offset));
            }
        }
        let debug = std::mem::take(&mut self.globals.debug_declarations);
        let addresses =
            undeclared.values().map(|&(address, _)| address).chain(debug.iter().map(|(address, _)| *address));
        let uses = Uses::of(&self.module, addresses.collect());
        for (address, declaration) in debug {
            if uses.calls.contains_key(&address) || uses.others.contains(&address) {
                self.add_global(address, declaration);
            }
        }
        let mut callees = HashMap::default();
        for (name, (address, offset)) in undeclared {
            let types = uses.calls.get(&address).map_or(&[][..], Vec::as_slice);
            let is_gone = types.is_empty() && (debug_intrinsic(&name).is_some() || !self.locals.failed.is_empty());
            if uses.others.contains(&address) || !is_gone && !has_been_intrinsic(&name) {
                continue;
            }
            _ = self.globals.names.define(Name::Text(name.clone()), offset as usize, || address);
            for &ty in types {
                let name = self.name_with_types(&name, ty, types.len() > 1);
                callees.insert((address, ty), self.declare(name, ty, address, offset));
            }
        }
        if !callees.is_empty() {
            redirect_calls(&mut self.module, &callees);
        }
        let is_new =
            |name| Intrinsic::find(name, Era::BASELINE).is_none() && Intrinsic::find(name, Era::NEWEST).is_some();
        if self.module.functions().any(|function| is_new(self.module.str(function.global.name))) {
            self.is_spelled_since(Era::NEWEST);
        }
    }

    /// The address of the function with this name, which is declared unless the text has it.
    fn declare(&mut self, name: Vec<u8>, ty: TypeId, used_as: ValueId, offset: u32) -> ValueId {
        let (pointer, stored) = (self.module.scope().type_of(used_as), self.module.store.add_str(&name));
        let key = Name::Text(name.into());
        let create = || self.module.add_constant(pointer, Constant::Poison);
        let address = self.globals.names.mention(key.clone(), offset as usize, create);
        _ = self.globals.names.define(key, offset as usize, || address);
        if self.module.scope().global(address).is_none() {
            let space = self.space_of(pointer);
            self.add_global(
                address,
                Global { kind: GlobalKind::Function, name: stored, ty, space, offset, ..Global::default() },
            );
        }
        address
    }

    /// The name of an overloaded intrinsic for one function type, whatever types the text has put into it. A call that
    /// does not fit keeps its name, unless that is shared with other types.
    fn name_with_types(&self, name: &[u8], ty: TypeId, is_shared: bool) -> Vec<u8> {
        let (era, types) = (self.module.era, &self.module.types);
        let Some((intrinsic, definition)) = Intrinsic::find(name, era).and_then(|it| Some((it, it.definition(era)?)))
        else {
            return name.into();
        };
        let fits = types.signature(ty).is_some_and(|it| it.compare(types, definition.signature()).is_ok());
        let is_bare = name.ends_with(intrinsic.name().as_bytes());
        if fits || is_bare || is_shared { self.module.intrinsic_name(intrinsic, definition, ty) } else { name.into() }
    }
}

/// Whether some release has an intrinsic whose name this starts with.
fn has_been_intrinsic(name: &[u8]) -> bool {
    (Intrinsic::OLDEST_KNOWN.major..=Era::NEWEST.major)
        .rev()
        .any(|major| Intrinsic::find(name, Era::new(major, 0)).is_some())
}

/// How some globals are used.
#[derive(Default)]
struct Uses {
    /// The function types with which each is called, from the last call to the first.
    calls: HashMap<ValueId, Vec<TypeId>>,
    /// Those that are used in another way.
    others: HashSet<ValueId>,
}

impl Uses {
    fn of(module: &Module, addresses: HashSet<ValueId>) -> Self {
        let (mut uses, mut seen) = (Self::default(), HashSet::default());
        if addresses.is_empty() {
            return uses;
        }
        let bodies = module.globals.values().iter().rev().filter_map(|global| global.body.as_deref());
        let mut others = Vec::from_iter(super::held_values(module));
        for body in bodies.clone() {
            for instruction in body.instructions.values().iter().rev() {
                let mut operands = body.operands(instruction);
                if let Detail::Call(call) = instruction.detail
                    && let Some(&callee) = operands.split_off_first()
                    && addresses.contains(&callee)
                    && seen.insert((callee, call.ty))
                {
                    uses.calls.entry(callee).or_default().push(call.ty);
                }
                let bundled = body.bundles_of(instruction).iter().flat_map(|it| &body.store.operands[it.operands]);
                others.extend(operands.iter().chain(bundled).filter(|operand| addresses.contains(operand)));
            }
        }
        for store in bodies.map(|body| &body.store).chain([&module.store]) {
            others.extend(
                store.metadata.iter().filter_map(|it| if let Metadata::Value(id) = it { Some(id) } else { None }),
            );
        }
        uses.others = others.into_iter().filter(|value| addresses.contains(value)).collect();
        uses
    }
}

fn redirect_calls(module: &mut Module, callees: &HashMap<(ValueId, TypeId), ValueId>) {
    for body in module.globals.values_mut().iter_mut().filter_map(|global| global.body.as_deref_mut()) {
        for instruction in body.instructions.values() {
            if let (Detail::Call(call), [callee, ..]) =
                (instruction.detail, &mut body.store.operands[instruction.operands])
            {
                *callee = callees.get(&(*callee, call.ty)).copied().unwrap_or(*callee);
            }
        }
    }
}
