//! Intrinsics whose rules depend on where they stand in their function.

use irkit_model::Idx;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::WORDS_FUNCLET_PERSONALITIES;
use irkit_spec::llvm::check::traits::POINTER;

use super::super::state::State;
use crate::llvm::check::*;
use crate::llvm::facts::{CallSite, Function, Search, Site};

pub fn callbr_pad(cx: &Context, call: &CallSite) -> Check {
    let Site { function, block, id, .. } = call.site;
    let from = function.flow.only_predecessor(block).map(|from| function.terminator(from).opcode());
    let targets = function.definition(cx, call.arguments[0]).map_or(&[][..], Site::targets);
    let is_indirect = cx.list(Search::Targets, targets).iter().skip(1).any(|&target| target == block);
    let fits = from == Some(Opcode::CallBr) && is_indirect && function.body.block_range(block).start == id.index();
    ensure!(
        cx,
        fits,
        INTRINSIC_CONTEXT,
        "{name} must open an indirect target that only its callbr leads to",
        name = call.name()
    )
}

pub fn escape(cx: &Context, call: &CallSite) -> Check {
    let function = call.site.function;
    let is_first = cx.links().escapes.insert(function.id, call.arguments.len()).is_none();
    let fits = is_first && call.site.block == BlockId(0);
    ensure!(cx, fits, INTRINSIC_CONTEXT, "llvm.localescape can be called only once, in the entry block")?;
    let is_static = |slot: Site| {
        let is_fixed = slot.view().is_some_and(|alloca: view::Alloca| cx.scope.integer(alloca.count()).is_some());
        is_fixed && slot.block == BlockId(0) && !slot.has(Flags::INALLOCA)
    };
    for (position, &argument) in call.arguments.iter().enumerate() {
        let is_null = call.info(position).is(POINTER) && cx.is_zero(argument);
        let fits = is_null || function.definition(cx, cx.without_casts(argument)).is_some_and(is_static);
        ensure!(
            cx,
            fits,
            INTRINSIC_ARGUMENT,
            "argument {position} must be an alloca of fixed size in the entry block",
            position
        )?;
    }
    Ok(())
}

pub fn recover(cx: &Context, call: &CallSite) -> Check {
    let Some((parent, _)) = cx.function_of(cx.without_casts(call.arguments[0])).filter(|(_, it)| it.has_body) else {
        return fail!(cx, INTRINSIC_ARGUMENT, "llvm.localrecover needs a function that is defined here");
    };
    cx.links().recoveries.push(Recovery { parent, index: call.number(2), place: cx.place() });
    Ok(())
}

pub fn deoptimize(cx: &Context, call: &CallSite) -> Check {
    let ret = call.site.next().filter(|next| next.opcode() == Opcode::Ret);
    let fits = ret.is_some_and(|ret| ret.operands == call.site.instruction.result().as_slice());
    ensure!(cx, fits, INTRINSIC_CONTEXT, "{name} must be followed by a ret of its result", name = call.name())
}

/// An intrinsic that becomes a call of a runtime.
pub fn runtime_call(cx: &Context, call: &CallSite, state: &mut State) -> Check {
    let Site { function, block, .. } = call.site;
    let fits = call.bundle("funclet").is_some()
        || !state.in_funclet.get_or_insert_with(|| blocks_in_funclets(cx, function))[block.index()];
    ensure!(
        &cx.since(17),
        fits,
        INTRINSIC_CONTEXT,
        "inside a funclet, {name} needs a \"funclet\" bundle",
        name = call.name()
    )
}

fn blocks_in_funclets(cx: &Context, function: &Function) -> Vec<bool> {
    let mut is_inside = vec![false; function.body.blocks().len()];
    let personality = function.global.personality.and_then(|it| cx.scope.global(cx.without_casts(it)));
    let name = personality.map_or(&[][..], |global| cx.module.str(global.name));
    // ARM64EC puts a `#` before the name.
    if !WORDS_FUNCLET_PERSONALITIES.matches(name.strip_prefix(b"#").unwrap_or(name)) {
        return is_inside;
    }
    let head = |block| function.head(block).opcode();
    let parent = |pad| function.definition(cx, pad)?.operands.first().copied();
    let opens_funclet = |&block: &BlockId| matches!(head(block), Opcode::CatchPad | Opcode::CleanupPad);
    let mut pending = Vec::from_iter(function.flow.reverse_postorder().filter(opens_funclet));
    while let Some(block) = pending.pop() {
        let last = function.terminator(block);
        // A catchret goes on in the parent of its catchswitch.
        let returns_outside = last.view().is_some_and(|leave: view::CatchRet| {
            parent(leave.pad()).and_then(parent).is_none_or(|outer| cx.is_constant(outer))
        });
        if !std::mem::replace(&mut is_inside[block.index()], true) && !returns_outside {
            pending.extend(last.targets().iter().filter(|&&target| head(target) != Opcode::CatchSwitch));
        }
    }
    is_inside
}
