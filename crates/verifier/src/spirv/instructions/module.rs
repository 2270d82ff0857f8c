//! Rules about several instructions at once.

use foldhash::HashMap;
use irkit_model::spirv::{InstructionId, LiteralString, Op};
use irkit_spec::spirv::{Capability, Extension};

use super::variable_pointers;
use crate::spirv::analysis::{Facts, NOWHERE, Usage};
use crate::spirv::reporter::Reporter;

pub fn check_module(facts: &Facts, usage: &Usage, reporter: &mut Reporter) {
    if !facts.has_extension(Extension::SPV_VALIDATOR_ignore_type_decl_unique) {
        let types = facts.types[1..].iter().filter(|ty| !ty.op.is_repeatable_type());
        let forward = facts
            .declarations()
            .take_while(|_| !facts.forward_pointers.is_empty())
            .filter(|(_, ty)| ty.op == Op::TypeForwardPointer);
        let types = types.map(|ty| ((ty.op, ty.operands), facts.at(ty.id)));
        for (at, first) in repeats(types.chain(forward.map(|(at, ty)| ((ty.op, ty.words), at)))) {
            let fault = fault!(INSTRUCTIONS_DUPLICATE_TYPE, "this {} repeats an earlier one", facts.instruction(at).op);
            reporter.report(fault.at(at).see(first, "first declared here"));
        }
    }

    let limits = &facts.options.limits;
    let mut locals = usage.summaries.iter().flat_map(|summary| &summary.variables);
    let too_many = [
        (facts.globals.get(limits.global_variables as usize), limits.global_variables, "global"),
        (locals.nth(limits.local_variables as usize), limits.local_variables, "local"),
    ];
    for (first, limit, which) in too_many {
        if let Some(&first) = first {
            reporter.report(
                fault!(LIMIT_UNIVERSAL, "the module has more than {limit} {which} variables").at(facts.at(first)),
            );
        }
    }

    if facts.has(Capability::GraphARM) {
        check_graph_names(facts, reporter);
    }
    if facts.strict_pointers && facts.has(Capability::VariablePointersStorageBuffer) {
        variable_pointers::check(facts, reporter);
    }
}

fn check_graph_names(facts: &Facts, reporter: &mut Reporter) {
    let all = |op| {
        facts.module.range(InstructionId(0)..facts.module.end()).filter(move |(_, instruction)| instruction.op == op)
    };
    for (at, first) in repeats(all(Op::GraphConstantARM).map(|(at, constant)| (constant.fields::<u32>(), at))) {
        reporter.report(
            fault!(INSTRUCTIONS_GRAPH, "two graph constants have the same number").at(at).see(first, "the other"),
        );
    }
    let names = all(Op::GraphEntryPointARM).map(|(at, entry)| (entry.fields::<(u32, LiteralString)>().1.bytes(), at));
    for (at, first) in repeats(names) {
        reporter.report(
            fault!(INSTRUCTIONS_GRAPH, "two graph entry points have the same name").at(at).see(first, "the other"),
        );
    }
    if all(Op::GraphEntryPointARM).next().is_none() {
        reporter.report(
            fault!(ENTRY_POINT_MISSING, "a module with GraphARM must have an OpGraphEntryPointARM").at(NOWHERE),
        );
    }
}

/// The position of each key that came before, with the position of its first.
pub fn repeats<K: Eq + std::hash::Hash>(
    keys: impl Iterator<Item = (K, InstructionId)>,
) -> impl Iterator<Item = (InstructionId, InstructionId)> {
    let mut seen = HashMap::default();
    keys.map(move |(key, at)| (at, *seen.entry(key).or_insert(at))).filter(|(at, first)| at != first)
}
