//! The data-flow graphs of `SPV_ARM_graph`.

use foldhash::HashSet;
use irkit_model::spirv::{Id, Instruction, LiteralString, Op};
use irkit_spec::spirv::StorageClass;

use crate::spirv::check::{Blame, Check, Site, ensure, fail, rules};
use crate::spirv::facts::{Facts, Type};

/// The types of a graph's inputs and of its outputs.
fn ports_of<'a>(ty: &Type<'a>) -> (&'a [u32], &'a [u32]) {
    let (inputs, all): (u32, &[u32]) = ty.fields();
    all.split_at(all.len().min(inputs as usize))
}

pub(super) fn entry_point(facts: &Facts, site: &Site) -> Check {
    let (graph, _, interface): (Id, LiteralString, &[u32]) = site.fields();
    let (Op::TypeGraphARM, (_, types)) = (facts.type_of(graph).op, facts.type_of(graph).fields::<(u32, &[u32])>())
    else {
        return Ok(());
    };
    ensure!(
        facts,
        interface.len() == types.len(),
        INSTRUCTIONS_GRAPH,
        "{graph} has {count} inputs and outputs, but the interface lists {other}",
        graph,
        count = types.len(),
        other = interface.len()
    )?;
    for (variable, expected) in interface.iter().zip(types).map(|(&variable, &ty)| (Id(variable), facts.ty(Id(ty)))) {
        let pointer = facts.type_of(variable);
        if facts.op(variable) != Op::Variable
            || pointer.storage != StorageClass::UniformConstant
            || pointer.element != expected.id
        {
            let fault = fail!(
                facts,
                INSTRUCTIONS_GRAPH,
                "{variable} must be a UniformConstant variable that holds {expected}",
                variable,
                expected
            );
            fault.see(facts.at(variable), "defined here")?;
        }
    }
    Ok(())
}

/// Checks each input and output of a graph against the graph's type.
pub(super) fn ports(facts: &Facts, site: &Site) -> Check {
    let mut seen = HashSet::default();
    let ports = facts
        .module
        .range(facts.outline.graph(site.at))
        .filter(|(_, port)| matches!(port.op, Op::GraphInputARM | Op::GraphSetOutputARM));
    ports.into_iter().try_for_each(|(at, port)| check_port(facts, site.ty, port, &mut seen).at(at))
}

fn check_port(facts: &Facts, graph: &Type, port: Instruction, seen: &mut HashSet<(Op, u64, Option<u64>)>) -> Check {
    let (what, types, value, (index, element)): (_, _, _, (Id, Option<Id>)) = match port.result() {
        Some(result) => ("input", ports_of(graph).0, result, port.fields()),
        None => {
            let (value, indexes) = port.fields();
            ("output", ports_of(graph).1, value, indexes)
        }
    };
    let Some(index) = facts.unsigned(index) else { return Ok(()) };
    let Some(&expected) = types.get(index.try_into().unwrap_or(usize::MAX)) else {
        let count = types.len();
        return fail!(
            facts,
            INSTRUCTIONS_GRAPH,
            "the graph has {count} {what}(s), so there is no {what} {index}",
            count,
            what,
            index
        );
    };
    let (mut expected, position) = (facts.ty(Id(expected)), element.and_then(|element| facts.unsigned(element)));
    if element.is_some() {
        ensure!(
            facts,
            expected.is_array(),
            INSTRUCTIONS_GRAPH,
            "{what} {index} is not an array, so it has no elements",
            what,
            index
        )?;
        ensure!(
            facts,
            position.zip(facts.length(expected)).is_none_or(|(position, length)| position < length),
            INSTRUCTIONS_GRAPH,
            "the element is past the end of {what} {index}",
            what,
            index
        )?;
        expected = facts.ty(expected.element);
    }
    let found = facts.type_of(value);
    ensure!(
        facts,
        found.id == expected.id,
        INSTRUCTIONS_GRAPH,
        "{what} {index} has the type {expected}, but {value} has {found}",
        what,
        index,
        expected,
        value,
        found
    )?;
    if element.is_some() == position.is_some() {
        ensure!(
            facts,
            !seen.contains(&(port.op, index, None)) && seen.insert((port.op, index, position)),
            INSTRUCTIONS_GRAPH,
            "{what} {index} is named twice",
            what,
            index
        )?;
    }
    Ok(())
}
