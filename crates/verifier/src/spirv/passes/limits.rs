//! The limits pass: the universal limits of the specification, or those that the caller set.

use irkit_model::spirv::Op;

use crate::spirv::check::{Blame, Check, Reporter, Site, ensure, rules};
use crate::spirv::facts::{Chain, Facts, Flow, NOWHERE, Shape, Type};

/// `flag` is what raises the limit.
#[inline]
fn at_most(facts: &Facts, count: usize, limit: u32, what: &str, flag: &str) -> Check {
    ensure!(
        facts,
        count <= limit as usize,
        LIMIT_UNIVERSAL,
        "{what} is {count}, but at most {limit} is allowed",
        what,
        count,
        limit
    )
    .amend(|fault| fault.help = Some(format!("--max-{flag} raises this limit")))
}

pub fn module(facts: &Facts, reporter: &mut Reporter) {
    let limits = &facts.options.limits;
    let bound = facts.module.header.bound as usize;
    reporter.report(NOWHERE, at_most(facts, bound, limits.id_bound, "the id bound", "id-bound"));
    for (variables, limit, what, flag) in [
        (&facts.globals, limits.global_variables, "the number of global variables", "global-variables"),
        (&facts.locals, limits.local_variables, "the number of local variables", "local-variables"),
    ] {
        if let Some(&first) = variables.get(limit as usize) {
            reporter.report(facts.at(first), at_most(facts, variables.len(), limit, what, flag));
        }
    }
    for ty in facts.types.iter().filter(|ty| matches!(ty.op, Op::TypeStruct | Op::TypeFunction)) {
        reporter.report(facts.at(ty.id), check_type(facts, ty));
    }
}

fn check_type(facts: &Facts, ty: &Type) -> Check {
    let (limits, count) = (&facts.options.limits, ty.members().len());
    if ty.op == Op::TypeFunction {
        return at_most(
            facts,
            count.saturating_sub(1),
            limits.function_args,
            "the number of parameters",
            "function-args",
        );
    }
    at_most(facts, count, limits.struct_members, "the number of members", "struct-members")?;
    // The structs around the first one that is too deep are no new fault.
    let depth = if ty.struct_depth - 1 == limits.struct_depth { ty.struct_depth as usize } else { 0 };
    at_most(facts, depth, limits.struct_depth, "the nesting of structs", "struct-depth")
}

pub fn function(facts: &Facts, flow: &Flow, reporter: &mut Reporter) {
    let (constructs, limit) = (&flow.constructs, facts.options.limits.control_flow_nesting_depth);
    if flow.shape != Shape::Graph || constructs.all.len() <= limit as usize {
        return;
    }
    let depth = |node| constructs.all[constructs.positions[node].middle].depth;
    if let Some(node) = constructs.in_order().find(|&node| depth(node) > limit) {
        let checked =
            at_most(facts, depth(node) as usize, limit, "the nesting of control flow", "control-flow-nesting-depth");
        reporter.report(flow.block(node).start, checked);
    }
}

#[inline]
pub fn instruction(facts: &Facts, site: &Site) -> Check {
    let limits = &facts.options.limits;
    if site.op == Op::Switch {
        let words = facts.type_of(site.operand(0)).width.div_ceil(32).max(1) as usize + 1;
        at_most(
            facts,
            (site.operands.len() - 2) / words,
            limits.switch_branches,
            "the number of cases",
            "switch-branches",
        )
    } else if site.operands.len() > limits.access_chain_indexes as usize && site.op.is_access_chain() {
        let count = Chain::new(facts, site.op, site.operands).indexes.len();
        at_most(facts, count, limits.access_chain_indexes, "the number of indexes", "access-chain-indexes")
    } else {
        Ok(())
    }
}
