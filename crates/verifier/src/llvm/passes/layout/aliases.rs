//! What aliases lead to.

use foldhash::HashMap;
use irkit_model::llvm::*;

use super::rows;
use crate::llvm::check::*;
use crate::llvm::facts::is_defined_elsewhere;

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
        rows::alias(cx, alias)?;
        let mut steps = Vec::from_iter(alias.initializer.map(|aliasee| (aliasee, Progress::Open)));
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
