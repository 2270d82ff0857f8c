//! Aliases and ifuncs.

use foldhash::HashMap;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::POINTER;

use super::is_defined_elsewhere;
use crate::llvm::context::{View, is_interposable};
use crate::llvm::fault::Outcome;

/// The constants that aliases lead to: `false` while one is being searched, `true` once it is found sound.
#[derive(Default)]
pub struct Aliases(HashMap<ValueId, bool>);

impl Aliases {
    pub fn check(&mut self, view: &View, id: GlobalId, alias: &Global) -> Outcome {
        let aliasee = require!(alias.initializer, GLOBAL_ALIAS, "an alias needs an aliasee");
        let (found, wanted) = (view.type_of(aliasee), view.module.pointer_to(alias.ty, alias.space));
        ensure!(found == wanted, GLOBAL_ALIAS, "the aliasee is {}, not {}", view.name_of(found), view.name_of(wanted));
        let target = view.scope.global(aliasee);
        let is_address = target.is_some() || view.scope.expression(aliasee).is_some();
        ensure!(is_address, GLOBAL_ALIAS, "the aliasee must be a global or a constant expression");
        if alias.linkage == Linkage::AVAILABLE_EXTERNALLY {
            let is_alike = target.is_some_and(|target| target.linkage == alias.linkage);
            ensure!(is_alike, GLOBAL_ALIAS, "an available_externally alias needs an available_externally aliasee");
            let is_itself = view.scope.value(aliasee).kind == ValueKind::Global(id);
            ensure!(!is_itself, GLOBAL_ALIAS, "the alias leads back to itself");
            return Ok(());
        }
        let mut stack = vec![(aliasee, false)];
        let outcome = self.search(view, &mut stack);
        // What lay on the way to a fault is not reported again.
        self.0.extend(stack.into_iter().filter(|entry| entry.1));
        outcome
    }

    fn search(&mut self, view: &View, stack: &mut Vec<(ValueId, bool)>) -> Outcome {
        while let Some((value, is_done)) = stack.pop() {
            match self.0.get(&value) {
                Some(true) => continue,
                Some(false) => ensure!(is_done, GLOBAL_ALIAS, "the aliases that this one leads to form a cycle"),
                None => stack.push((value, true)),
            }
            self.0.insert(value, is_done);
            let open = |&part: &ValueId| (part, false);
            match &view.scope.value(value).kind {
                _ if is_done => {}
                ValueKind::Global(id) => stack.extend(target(view, &view.module.globals[*id])?.iter().map(open)),
                ValueKind::Constant(constant) => stack.extend(view.module.store.operands_of(constant).iter().map(open)),
                _ => {}
            }
        }
        Ok(())
    }
}

/// Checks a global that an alias leads to, and returns where that one leads.
fn target(view: &View, global: &Global) -> Outcome<Option<ValueId>> {
    let name = || view.global_name(global);
    if view.era >= Era::new(3, 5) {
        ensure!(
            !is_defined_elsewhere(global),
            GLOBAL_ALIAS,
            "the alias leads to {}, which is not defined here",
            name()
        );
        let is_replaceable = global.kind == GlobalKind::Alias && is_interposable(global);
        ensure!(!is_replaceable, GLOBAL_ALIAS, "the alias leads to {}, an alias that the linker may replace", name());
    }
    Ok(global.initializer.filter(|_| global.kind == GlobalKind::Alias))
}

pub fn ifunc(view: &View, ifunc: &Global) -> Outcome {
    let value = require!(ifunc.initializer, GLOBAL_IFUNC, "an ifunc needs a resolver");
    let resolver = view.function_of(view.without_aliases(value));
    let (_, resolver) = require!(resolver, since 14, GLOBAL_IFUNC, "the resolver is no function");
    ensure!(since 16, !is_defined_elsewhere(resolver), GLOBAL_IFUNC, "the resolver is not defined here");
    let returns_pointer = view.types.signature(resolver.ty).is_some_and(|it| view.is(it.result, POINTER));
    ensure!(since 15, returns_pointer, GLOBAL_IFUNC, "the resolver does not return a pointer");
    let is_alike = view.space(view.type_of(value)) == Some(ifunc.space);
    ensure!(since 15, is_alike, GLOBAL_IFUNC, "the resolver is in another address space");
    Ok(())
}
