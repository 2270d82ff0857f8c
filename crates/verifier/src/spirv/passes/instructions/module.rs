//! Rules about several instructions at once.

use irkit_model::spirv::{LiteralString, Op};
use irkit_spec::spirv::{AddressingModel, Capability, Decoration, Extension};

use super::{chains, variable_pointers};
use crate::spirv::check::{Blame, Reporter, fail, repeats, rules};
use crate::spirv::facts::Facts;

pub fn module(facts: &Facts, reporter: &mut Reporter) {
    if !facts.has_extension(Extension::SPV_VALIDATOR_ignore_type_decl_unique) {
        let types = facts.types[1..].iter().filter(|ty| !ty.op.is_repeatable_type());
        let mut repeated = repeats(types.map(|ty| ((ty.op, ty.operands), facts.at(ty.id))));
        if !facts.forward_pointers.is_empty() {
            let forward = facts.declarations().filter(|(_, it)| it.op == Op::TypeForwardPointer);
            repeated.extend(repeats(forward.map(|(at, it)| ((it.op, it.words), at))));
        }
        for (at, first) in repeated {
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
    let has_addresses = facts.vulkan && facts.preamble.addressing == AddressingModel::PhysicalStorageBuffer64;
    if has_addresses && facts.decorations.all.iter().any(|applied| applied.decoration == Decoration::RowMajor) {
        chains::check_row_major_uses(facts, reporter);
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
