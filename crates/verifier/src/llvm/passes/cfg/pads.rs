//! Where pads stand, and which edges lead to them.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::POINTER;

use crate::llvm::check::*;
use crate::llvm::facts::{FUNCLET_PADS, Site};

/// `exception` is the type of the exception, as the first landingpad or resume has it.
pub fn check(cx: &Context, site: Site, exception: &mut Option<TypeId>) -> Check {
    let (function, opcode) = (site.function, site.opcode());
    if let (Opcode::CatchRet | Opcode::CleanupRet, &[left]) = (opcode, site.operands) {
        let pad = if opcode == Opcode::CatchRet { Opcode::CatchPad } else { Opcode::CleanupPad };
        ensure!(cx, cx.is_from(left, &[pad]), CFG_PAD, "{opcode} must leave a {pad}", opcode, pad)?;
    }
    if let Some(target) = site.unwind_target().filter(|_| cx.era >= since::NAMED_STRUCTS) {
        let head = function.head(target).opcode();
        let fits = FUNCLET_PADS.contains(&head) || head == Opcode::LandingPad && opcode == Opcode::Invoke;
        ensure!(cx, fits, CFG_UNWIND_EDGE, "{opcode} cannot unwind to a block that starts with {head}", opcode, head)?;
    }
    if matches!(opcode, Opcode::Invoke | Opcode::CatchRet | Opcode::CleanupRet) {
        return Ok(());
    }
    // In the first releases with landing pads, each names the personality itself.
    let has_personality = function.global.personality.is_some() || cx.era < since::IDENTIFICATION;
    ensure!(cx, has_personality, CFG_PAD, "{opcode} needs a function with a personality", opcode)?;
    if let Opcode::LandingPad | Opcode::Resume = opcode {
        let ty = site.view().map_or(site.instruction.ty, |resume: view::Resume| cx.type_of(resume.exception()));
        let first = *exception.get_or_insert(ty);
        let (fits, found, wanted) = (ty == first, cx.name_of(ty), cx.name_of(first));
        ensure!(&cx.since(4), fits, CFG_PAD, "the exception is {found} here, but {wanted} earlier", found, wanted)?;
    }
    if opcode == Opcode::Resume {
        return Ok(());
    }
    if function.head(site.block).id != site.id {
        return fail!(cx, CFG_PAD, "only phis can stand before {opcode} in its block", opcode);
    }
    ensure!(cx, site.block != BlockId(0), CFG_PAD, "{opcode} cannot be in the entry block", opcode)?;
    if opcode == Opcode::LandingPad { clauses(cx, site) } else { funclet_pad(cx, site) }?;
    function.flow.predecessors(site.block).try_for_each(|from| edge(cx, function.terminator(from), site))
}

fn clauses(cx: &Context, site: Site) -> Check {
    let has_purpose = !site.operands.is_empty() || site.has(Flags::CLEANUP);
    ensure!(cx, has_purpose, CFG_PAD, "a landingpad needs a clause, or to be a cleanup")?;
    for (position, &clause) in site.operands.iter().enumerate() {
        let fits = match cx.types[cx.type_of(clause)] {
            Type::Array { .. } => matches!(cx.scope.constant(clause), Some(Constant::Aggregate(_) | Constant::Null)),
            _ => cx.is(cx.type_of(clause), POINTER),
        };
        ensure!(cx, fits, CFG_PAD, "clause {position} must catch a pointer, or filter by a constant array", position)?;
    }
    Ok(())
}

fn funclet_pad(cx: &Context, site: Site) -> Check {
    let (opcode, &[parent, ref arguments @ ..]) = (site.opcode(), site.operands) else { return Ok(()) };
    let is_none = cx.type_of(parent) == TypeId::TOKEN && cx.is_zero(parent);
    let fits = match opcode {
        Opcode::CatchPad => cx.is_from(parent, &[Opcode::CatchSwitch]),
        _ => is_none || cx.is_from(parent, &[Opcode::CatchPad, Opcode::CleanupPad]),
    };
    ensure!(cx, fits, CFG_PAD, "{opcode} cannot be within this value", opcode)?;
    let repeats_parent = opcode == Opcode::CleanupPad && !is_none && arguments.contains(&parent);
    ensure!(cx, !repeats_parent, CFG_PAD, "a cleanuppad cannot take its parent as an argument")?;
    if opcode == Opcode::CatchSwitch {
        let handlers = &site.targets()[..site.targets().len() - usize::from(site.unwind_target().is_some())];
        let is_catch = |&block: &BlockId| site.function.head(block).opcode() == Opcode::CatchPad;
        let fits = !handlers.is_empty() && handlers.iter().all(is_catch);
        ensure!(cx, fits, CFG_PAD, "a catchswitch needs handlers, each of which starts with a catchpad")?;
    }
    Ok(())
}

fn edge(cx: &Context, from: Site, pad: Site) -> Check {
    let (opcode, unwinds) = (pad.opcode(), from.unwind_target() == Some(pad.block));
    let (fits, way) = match from.opcode() {
        _ if let Some(catch) = pad.view::<view::CatchPad>() => {
            (from.instruction.result() == Some(catch.parent()) && !unwinds, "as a handler of its catchswitch")
        }
        _ if let Some(invoke) = from.view::<view::Invoke>() => {
            (unwinds && invoke.normal() != pad.block, "by unwinding")
        }
        _ => (unwinds, "by unwinding"),
    };
    ensure!(cx, fits, CFG_UNWIND_EDGE, "{opcode} can only be reached {way}", opcode, way)
        .see(cx.place_of(from.id), "reached from here")
}
