//! Rules about several instructions at once.

use irkit_model::spirv::{LiteralString, Op};
use irkit_spec::spirv::{Capability, Extension};

use super::variable_pointers;
use crate::spirv::check::{Blame, Reporter, fail, repeats, rules};
use crate::spirv::facts::Facts;

pub fn module(facts: &Facts, reporter: &mut Reporter) {
    if !facts.has_extension(Extension::SPV_VALIDATOR_ignore_type_decl_unique) {
        let types = facts.types[1..].iter().filter(|ty| !ty.op.is_repeatable_type());
        let forward = facts
            .declarations()
            .take_while(|_| !facts.forward_pointers.is_empty())
            .filter(|(_, ty)| ty.op == Op::TypeForwardPointer);
        let types = types.map(|ty| ((ty.op, ty.operands), facts.at(ty.id)));
        for (at, first) in repeats(types.chain(forward.map(|(at, ty)| ((ty.op, ty.words), at)))) {
            let fault = fail!(
                facts,
                INSTRUCTIONS_DUPLICATE_TYPE,
                "this {op} repeats an earlier one",
                op = facts.instruction(at).op
            );
            reporter.report(at, fault.see(first, "first declared here"));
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
    let all = |op| facts.instructions().filter(move |(_, instruction)| instruction.op == op);
    for (at, first) in repeats(all(Op::GraphConstantARM).map(|(at, constant)| (constant.fields::<u32>(), at))) {
        reporter.report(
            at,
            fail!(facts, INSTRUCTIONS_GRAPH, "two graph constants have the same number").see(first, "the other"),
        );
    }
    let names = all(Op::GraphEntryPointARM).map(|(at, entry)| (entry.fields::<(u32, LiteralString)>().1.bytes(), at));
    for (at, first) in repeats(names) {
        reporter.report(
            at,
            fail!(facts, INSTRUCTIONS_GRAPH, "two graph entry points have the same name").see(first, "the other"),
        );
    }
}
