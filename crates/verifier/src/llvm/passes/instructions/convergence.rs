//! Convergence control tokens.

use foldhash::HashSet;
use irkit_model::Idx;
use irkit_model::llvm::*;

use crate::llvm::check::*;
use crate::llvm::facts::{CallSite, Function, Search};

/// `entry`, `anchor` or `loop`, for a call that makes a token.
fn control(cx: &Context, instruction: &Instruction) -> Option<&'static str> {
    cx.intrinsic_name(instruction)?.strip_prefix("experimental.convergence.")
}

fn token(call: &CallSite) -> Option<ValueId> {
    call.bundle("convergencectrl")?.first().copied()
}

/// Checks a function that makes or uses a token.
pub fn check(cx: &Context, function: &Function) {
    let mut last_convergent = None;
    for call in function.sites().filter_map(|site| CallSite::of(cx, site)) {
        cx.enter(call.site);
        cx.report(check_call(cx, &call, last_convergent));
        if call.is(AttributeKind::CONVERGENT) {
            last_convergent = Some(call.site.block);
        }
    }
    nesting(cx, function);
}

/// `last_convergent` is the block of the last convergent call before this one.
fn check_call(cx: &Context, call: &CallSite, last_convergent: Option<BlockId>) -> Check {
    let (site, token) = (call.site, token(call));
    let is_made = token.is_none_or(|token| cx.definition(token).is_some_and(|it| control(cx, it).is_some()));
    ensure!(cx, is_made, CALL_CONVERGENCE, "the token does not come from a convergence intrinsic")?;
    let Some(kind) = control(cx, site.instruction) else {
        let fits = token.is_some() || !call.is(AttributeKind::CONVERGENT);
        return ensure!(cx, fits, CALL_CONVERGENCE, "this function uses tokens, so each convergent call needs one");
    };
    let fits = token.is_some() == (kind == "loop");
    ensure!(cx, fits, CALL_CONVERGENCE, "of the convergence intrinsics, just loop takes a token")?;
    let fits = kind == "anchor" || last_convergent != Some(site.block);
    ensure!(cx, fits, CALL_CONVERGENCE, "{kind} must be the first convergent call of its block", kind)?;
    let is_convergent = cx.attributes.of(site.function.global.attributes).function.has(AttributeKind::CONVERGENT);
    let fits = kind != "entry" || is_convergent && site.block == BlockId(0);
    ensure!(cx, fits, CALL_CONVERGENCE, "entry must be in the entry block of a convergent function")
}

/// The code that a token governs.
#[derive(Clone, Copy)]
struct Region {
    token: Option<ValueId>,
    home: BlockId,
    /// The position of the region that was open when this one began, which is less than its own.
    outer: Option<usize>,
}

/// The use of a token ends the regions of all later ones, and only `loop` brings one into a loop.
fn nesting(cx: &Context, function: &Function) {
    let (flow, body) = (function.flow, function.body);
    let (mut regions, mut searched) = (Vec::<Region>::new(), HashSet::default());
    // For each block that has been seen, the innermost region that is open at its end.
    let mut open_after: Vec<Option<Option<usize>>> = vec![None; body.blocks().len()];
    let find = |regions: &[Region], innermost: Option<usize>, is_it: &dyn Fn(Region) -> bool| {
        cx.chain(Search::Tokens, innermost?, |position| regions[position].outer)
            .find(|&position| is_it(regions[position]))
    };
    for block in flow.reverse_postorder() {
        // A region is open if it is so on each edge but those that lead back.
        let edges = flow.predecessors(block).filter_map(|from| open_after[from.index()]);
        let common = edges.reduce(|first, second| {
            let outward =
                |(a, b): (Option<usize>, _)| (a != b).then(|| (a.min(b), a.max(b).and_then(|it| regions[it].outer)));
            cx.chain(Search::Tokens, (first, second), outward).last()?.0
        });
        let mut open = find(&regions, common.flatten(), &|region| flow.dominates(region.home, block));
        let sites = body.block_range(block).map(|index| function.site(InstructionId::from_index(index)));
        for call in sites.filter_map(|site| CallSite::of(cx, site)) {
            if let Some(token) = token(&call).filter(|&token| cx.definition(token).is_some()) {
                let found = find(&regions, open, &|region| region.token == Some(token));
                cx.enter(call.site);
                cx.report(check_use(cx, &call, found.map(|it| regions[it].home), &mut searched));
                open = found.or(open);
            }
            if control(cx, call.site.instruction).is_some() {
                let outer = open.replace(regions.len());
                regions.push(Region { token: call.site.instruction.result(), home: block, outer });
            }
        }
        open_after[block.index()] = Some(open);
    }
}

/// `home` is the block that made the token, if its region is open. `searched` has, for each home, the blocks that lead
/// to an earlier use without passing it.
fn check_use(
    cx: &Context,
    call: &CallSite,
    home: Option<BlockId>,
    searched: &mut HashSet<(BlockId, BlockId)>,
) -> Check {
    let (body, flow, block) = (call.site.function.body, call.site.function.flow, call.site.block);
    let Some(home) = home else {
        return fail!(cx, CALL_CONVERGENCE, "the region of this token has ended, or never began");
    };
    if home == block || cx.unpaid.get().is_some() {
        return Ok(());
    }
    // If this block does not lead to an earlier use, it shares no cycle with one that does.
    let is_new = !searched.contains(&(home, block));
    let may_share = |&it: &BlockId| it != home && flow.is_reachable(it) && !(is_new && searched.contains(&(home, it)));
    let before = reach(block, |to| flow.predecessors(to).filter(may_share));
    cx.afford(Search::Tokens, before.len());
    searched.extend(before.iter().map(|&it| (home, it)));
    let cycle = reach(block, |from| body.successors(from).iter().copied().filter(|it| before.contains(it)));
    let fits = cycle.is_empty() || control(cx, call.site.instruction) == Some("loop");
    ensure!(
        cx,
        fits,
        CALL_CONVERGENCE,
        "only llvm.experimental.convergence.loop can use a token from outside its loop"
    )?;
    let is_head = cycle.iter().all(|&member| flow.dominates(block, member));
    ensure!(cx, is_head, CALL_CONVERGENCE, "a token must enter a loop in the block that dominates all of it")
}

/// The blocks that are one or more steps from `start`.
fn reach<I: Iterator<Item = BlockId>>(start: BlockId, step: impl Fn(BlockId) -> I) -> HashSet<BlockId> {
    let (mut reached, mut stack) = (HashSet::default(), vec![start]);
    while let Some(block) = stack.pop() {
        stack.extend(step(block).filter(|&next| reached.insert(next)));
    }
    reached
}
