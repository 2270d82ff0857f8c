//! Values that may be used only in certain ways.

use foldhash::{HashMap, HashSet};
use irkit_model::llvm::*;

use crate::llvm::check::*;
use crate::llvm::facts::{CallSite, Function, Site};

pub fn check(cx: &Context, function: &Function) {
    let (list, parameters) = (function.global.attributes, function.signature.parameters);
    let errors = HashSet::from_iter(cx.parameters_with(list, parameters, AttributeKind::SWIFTERROR));
    let is_naked = cx.attributes.of(list).function.has(AttributeKind::NAKED);
    let mut served_calls = HashMap::default();
    let mut check_use = |site: Site, position: usize, value: ValueId| match cx.scope.value(value).kind {
        ValueKind::Argument(index) => {
            ensure!(&cx.since(20), !is_naked, INSTRUCTION_ARGUMENT, "a naked function cannot use its arguments")?;
            if errors.contains(&(index as usize)) { swift_error(cx, site, position) } else { Ok(()) }
        }
        ValueKind::Instruction(id) => match cx.intrinsic_name(function.site(id).instruction) {
            Some("experimental.gc.statepoint") => statepoint(cx, site, position),
            Some("call.preallocated.setup") => preallocation(cx, site, function.site(id), &mut served_calls),
            _ if function.site(id).has(Flags::SWIFTERROR) => swift_error(cx, site, position),
            _ => Ok(()),
        },
        _ => Ok(()),
    };
    for site in function.sites() {
        let used = site.operands.iter().chain(site.bundles(cx).flat_map(|(_, operands)| operands));
        cx.enter(site);
        cx.report(used.enumerate().try_for_each(|(position, &value)| check_use(site, position, value)));
    }
}

fn swift_error(cx: &Context, site: Site, position: usize) -> Check {
    let fits = match site.opcode() {
        Opcode::Load => true,
        Opcode::Store => site.view().map(view::Store::pointer).as_ref() == site.operands.get(position),
        Opcode::Call | Opcode::Invoke if !(1..site.operands.len()).contains(&position) => true,
        Opcode::Call | Opcode::Invoke => {
            CallSite::of(cx, site).is_some_and(|call| call.has(position - 1, AttributeKind::SWIFTERROR))
        }
        _ => false,
    };
    ensure!(cx, fits, INSTRUCTION_ARGUMENT, "a swifterror value can only be loaded, stored to, or passed as swifterror")
}

fn statepoint(cx: &Context, site: Site, position: usize) -> Check {
    let name = cx.intrinsic_name(site.instruction);
    let fits = position == 1 && matches!(name, Some("experimental.gc.result" | "experimental.gc.relocate"));
    ensure!(cx, fits, INTRINSIC_STATEPOINT, "only gc.result and gc.relocate can use the token of a statepoint")
}

/// `served` has the first call that each setup has served.
fn preallocation(cx: &Context, site: Site, setup: Site, served: &mut HashMap<InstructionId, InstructionId>) -> Check {
    let Some(call) = CallSite::of(cx, site) else {
        return fail!(cx, INTRINSIC_CONTEXT, "only calls can use a preallocation");
    };
    let integer = |site: Site, position: usize| cx.scope.integer(*site.operands.get(position)?);
    let count = integer(setup, 1).unwrap_or(0);
    match call.intrinsic() {
        "call.preallocated.teardown" => Ok(()),
        "call.preallocated.arg" => {
            let fits = integer(site, 2).is_some_and(|index| (0..count).contains(&index));
            ensure!(
                cx,
                fits,
                INTRINSIC_ARGUMENT,
                "the index must be a constant below the {count} that were set up",
                count
            )
        }
        _ => {
            let is_first = *served.entry(setup.id).or_insert(site.id) == site.id;
            ensure!(cx, is_first, INTRINSIC_CONTEXT, "a preallocation serves only one call")?;
            let found = HashSet::from_iter(call.with(AttributeKind::PREALLOCATED)).len() as i64;
            let fits = found == count && found != 0;
            ensure!(
                cx,
                fits,
                INTRINSIC_CONTEXT,
                "{found} arguments are preallocated, but {count} were set up",
                found,
                count
            )?;
            let is_bundled =
                call.bundle("preallocated").and_then(|it| it.first().copied()) == setup.instruction.result();
            ensure!(cx, is_bundled, INTRINSIC_CONTEXT, "a call takes its preallocation in a \"preallocated\" bundle")
        }
    }
}
