//! Convergence control tokens.

use foldhash::HashSet;
use irkit_model::Idx;
use irkit_model::llvm::*;

use super::call::CallSite;
use crate::llvm::fault::{Outcome, ensure, require};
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

/// The call that made a token, or `None` for the function itself.
type Region = Option<InstructionId>;

/// The use of a token ends the regions of all later ones, and only `loop` brings one into a loop.
fn nesting(function: &Function, sink: &mut Sink) {
    let (flow, body) = (function.flow, function.body);
    // Open regions form a tree: each token has the one that was open when it was made.
    let mut outer: Vec<Region> = vec![None; body.instructions.len()];
    let mut open_after: Vec<Option<Region>> = vec![None; body.block_ends.len()];
    for block in flow.reverse_postorder() {
        // A region is open if it is so on each edge but those that lead back.
        let edges = flow.predecessors(block).filter_map(|from| open_after[from.index()]);
        let common = edges.reduce(|first, second| {
            let around_first = HashSet::from_iter(around(function, &outer, first).take_while(|_| first != second));
            around(function, &outer, second).find(|region| first == second || around_first.contains(region))
        });
        let mut open = around(function, &outer, common.flatten()).find(|&it| flow.dominates(flow.block_of(it), block));
        let sites = body.block_range(block).map(|index| function.site(InstructionId::from_index(index)));
        for call in sites.filter_map(|site| CallSite::of(function, site)) {
            if let Some(ValueKind::Instruction(maker)) = token(&call).map(|token| function.scope.value(token).kind) {
                let region = around(function, &outer, open).find(|&region| region == maker);
                function.blame(sink, call.site.id, check_use(&call, region.map(|maker| flow.block_of(maker))));
                open = region.or(open);
            }
            if control(function, call.site.instruction).is_some() {
                outer[call.site.id.index()] = open.replace(call.site.id);
            }
        }
        open_after[block.index()] = Some(open);
    }
}

/// A region and those around it.
fn around(function: &Function, outer: &[Region], region: Region) -> impl Iterator<Item = InstructionId> {
    region.into_iter().flat_map(|region| function.budget.chain(region, |region| outer[region.index()]))
}

/// `home` is the block that made the token, if its region is open.
fn check_use(call: &CallSite, home: Option<BlockId>) -> Outcome {
    let (function, block) = (call.function, call.site.block);
    let home = require!(home, CALL_CONVERGENCE, "the region of this token has ended, or never began");
    if home == block || function.budget.is_spent() {
        return Ok(());
    }
    let before =
        reach(block, |to| function.flow.predecessors(to).filter(|&it| it != home && function.flow.is_reachable(it)));
    function.budget.spend(before.len());
    let cycle = reach(block, |from| function.body.successors(from).iter().copied().filter(|it| before.contains(it)));
    let is_loop = control(function, call.site.instruction) == Some("loop");
    ensure!(
        cycle.is_empty() || is_loop,
        CALL_CONVERGENCE,
        "only llvm.experimental.convergence.loop can use a token from outside its loop"
    );
    let is_head = cycle.iter().all(|&member| function.flow.dominates(block, member));
    ensure!(is_head, CALL_CONVERGENCE, "a token must enter a loop in the block that dominates all of it");
    Ok(())
}

/// The blocks that are one or more steps from `start`.
fn reach<I: Iterator<Item = BlockId>>(start: BlockId, step: impl Fn(BlockId) -> I) -> HashSet<BlockId> {
    let (mut reached, mut stack) = (HashSet::default(), vec![start]);
    while let Some(block) = stack.pop() {
        stack.extend(step(block).filter(|&next| reached.insert(next)));
    }
    reached
}
