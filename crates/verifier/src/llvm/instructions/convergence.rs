//! Convergence control tokens.

use irkit_model::Idx;
use irkit_model::llvm::*;

use super::call::CallSite;
use crate::llvm::fault::{Outcome, ensure};
use crate::llvm::function::Function;
use crate::sink::Sink;

/// `entry`, `anchor` or `loop`, for a call that makes a token.
fn control(function: &Function, instruction: &Instruction) -> Option<&'static str> {
    function.intrinsic_name(instruction)?.strip_prefix("experimental.convergence.")
}

fn token(call: &CallSite) -> Option<ValueId> {
    call.bundle("convergencectrl")?.first().copied()
}

/// Checks a function that makes or uses a token.
pub fn check(function: &Function, sink: &mut Sink) {
    let mut last_convergent = None;
    for call in function.sites().filter_map(|site| CallSite::of(function, site)) {
        function.blame(sink, call.site.id, check_call(&call, last_convergent == Some(call.site.block)));
        if call.is(AttributeKind::CONVERGENT) {
            last_convergent = Some(call.site.block);
        }
    }
    nesting(function, sink);
}

fn check_call(call: &CallSite, follows_convergent: bool) -> Outcome {
    let (function, token) = (call.function, token(call));
    let is_made = |token| function.definition(token).is_some_and(|it| control(function, it).is_some());
    ensure!(token.is_none_or(is_made), CALL_CONVERGENCE, "the token does not come from a convergence intrinsic");
    let Some(kind) = control(function, call.site.instruction) else {
        let fits = token.is_some() || !call.is(AttributeKind::CONVERGENT);
        ensure!(fits, CALL_CONVERGENCE, "this function uses convergence tokens, so each convergent call needs one");
        return Ok(());
    };
    ensure!(
        token.is_some() == (kind == "loop"),
        CALL_CONVERGENCE,
        "of the convergence intrinsics, just loop takes a token"
    );
    ensure!(
        kind == "anchor" || !follows_convergent,
        CALL_CONVERGENCE,
        "{kind} must be the first convergent call of its block"
    );
    let is_convergent = function.attributes.of(function.global.attributes).function.has(AttributeKind::CONVERGENT);
    let fits = kind != "entry" || is_convergent && call.site.block == BlockId(0);
    ensure!(fits, CALL_CONVERGENCE, "entry must be in the entry block of a convergent function");
    Ok(())
}

/// The use of a token ends the regions of all later ones, and only `loop` brings one into a loop.
fn nesting(function: &Function, sink: &mut Sink) {
    let (flow, body) = (function.flow, function.body);
    // Open regions form a tree: each token has the one that was open when it was made.
    let mut outer: Vec<Option<InstructionId>> = vec![None; body.instructions.len()];
    let mut open_after: Vec<Option<InstructionId>> = vec![None; body.block_ends.len()];
    for block in flow.reverse_postorder() {
        let mut open = flow.immediate_dominator(block).and_then(|dominator| open_after[dominator.index()]);
        let is_header = flow.predecessors(block).any(|from| flow.dominates(block, from));
        let sites = body.block_range(block).map(|index| function.site(InstructionId::from_index(index)));
        for call in sites.filter_map(|site| CallSite::of(function, site)) {
            let kind = control(function, call.site.instruction);
            if let Some(ValueKind::Instruction(maker)) = token(&call).map(|token| function.scope.value(token).kind) {
                let regions = std::iter::successors(open, |region| outer[region.index()]);
                let depth = regions.take(function.depth_limit()).position(|region| region == maker);
                let enters_loop = is_header && flow.block_of(maker) != block;
                function.blame(sink, call.site.id, check_use(depth.is_some(), enters_loop && kind != Some("loop")));
                open = depth.and(Some(maker)).or(open);
            }
            if kind.is_some() {
                outer[call.site.id.index()] = open.replace(call.site.id);
            }
        }
        open_after[block.index()] = open;
    }
}

fn check_use(is_open: bool, enters_loop: bool) -> Outcome {
    ensure!(is_open, CALL_CONVERGENCE, "the region of this token has ended, or never began");
    ensure!(
        !enters_loop,
        CALL_CONVERGENCE,
        "only llvm.experimental.convergence.loop can use a token from outside its loop"
    );
    Ok(())
}
