//! Aliases and ifuncs.

use foldhash::HashMap;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::POINTER;

use super::linkage::is_defined_elsewhere;
use crate::llvm::check::*;

/// How far the search of a constant has come.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Open,
    Done,
}

/// The constants that aliases lead to.
#[derive(Default)]
pub struct Aliases(HashMap<ValueId, Progress>);

impl Aliases {
    pub fn check(&mut self, cx: &Context, alias: &Global) -> Check {
        let Some(aliasee) = alias.initializer else { return fail!(cx, GLOBAL_ALIAS, "an alias needs an aliasee") };
        let (found, wanted) = (cx.type_of(aliasee), cx.module.pointer_to(alias.ty, alias.space));
        let (fits, found, wanted) = (found == wanted, cx.name_of(found), cx.name_of(wanted));
        ensure!(cx, fits, GLOBAL_ALIAS, "the aliasee is {found}, not {wanted}", found, wanted)?;
        let target = cx.scope.global(aliasee);
        let is_address = target.is_some() || cx.scope.expression(aliasee).is_some();
        ensure!(cx, is_address, GLOBAL_ALIAS, "the aliasee must be a global or a constant expression")?;
        let is_copy = alias.linkage == Linkage::AVAILABLE_EXTERNALLY;
        let fits = !is_copy || target.is_some_and(|target| target.linkage == alias.linkage);
        ensure!(cx, fits, GLOBAL_ALIAS, "an available_externally alias needs an available_externally aliasee")?;
        if let Some(target) = target.filter(|it| it.kind == GlobalKind::Alias && cx.is_interposable(it))
            && cx.era >= since::COMDATS
        {
            let name = cx.global_name(target);
            fail!(cx, GLOBAL_ALIAS, "the alias leads to {name}, an alias that the linker may replace", name)?;
        }
        let mut steps = vec![(aliasee, Progress::Open)];
        let check = self.search(cx, alias, &mut steps);
        // What lay on the way to a fault is not reported again.
        self.0.extend(steps.into_iter().filter(|&(_, progress)| progress == Progress::Done));
        check
    }

    /// Each step takes a constant to the progress that it names.
    fn search(&mut self, cx: &Context, alias: &Global, steps: &mut Vec<(ValueId, Progress)>) -> Check {
        while let Some((value, progress)) = steps.pop() {
            let global = cx.scope.global(value);
            if let Some(global) = global.filter(|it| is_defined_elsewhere(it) && cx.era >= since::COMDATS)
                && alias.linkage != Linkage::AVAILABLE_EXTERNALLY
            {
                let name = cx.global_name(global);
                return fail!(cx, GLOBAL_ALIAS, "the alias leads to {name}, which is not defined here", name);
            }
            match (self.0.get(&value), progress) {
                (Some(Progress::Done), _) => {}
                (Some(Progress::Open), Progress::Open) => {
                    return fail!(cx, GLOBAL_ALIAS, "the aliases that this one leads to form a cycle");
                }
                (_, Progress::Done) => _ = self.0.insert(value, progress),
                (None, Progress::Open) => {
                    self.0.insert(value, progress);
                    steps.push((value, Progress::Done));
                    let constant = cx.scope.constant(value);
                    let parts = constant.iter().flat_map(|constant| cx.module.store.operands_of(constant)).copied();
                    let aliasee = global.filter(|it| it.kind == GlobalKind::Alias).and_then(|it| it.initializer);
                    steps.extend(parts.chain(aliasee).map(|part| (part, Progress::Open)));
                }
            }
        }
        Ok(())
    }
}

pub fn ifunc(cx: &Context, ifunc: &Global) -> Check {
    let Some(value) = ifunc.initializer else { return fail!(cx, GLOBAL_IFUNC, "an ifunc needs a resolver") };
    let Some((_, resolver)) = cx.function_of(cx.without_aliases(value)) else {
        return fail!(&cx.since(14), GLOBAL_IFUNC, "the resolver is no function");
    };
    ensure!(&cx.since(16), !is_defined_elsewhere(resolver), GLOBAL_IFUNC, "the resolver is not defined here")?;
    let returns_pointer = cx.types.signature(resolver.ty).is_some_and(|it| cx.is(it.result, POINTER));
    ensure!(&cx.since(15), returns_pointer, GLOBAL_IFUNC, "the resolver does not return a pointer")?;
    let is_alike = cx.space(cx.type_of(value)) == Some(ifunc.space);
    ensure!(&cx.since(15), is_alike, GLOBAL_IFUNC, "the resolver is in another address space")
}
