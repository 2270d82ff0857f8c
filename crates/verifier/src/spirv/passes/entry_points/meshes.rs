//! What a mesh shader must do first, and what must be the same in each of its views.
//!
//! Both rules are about what happens when the shader runs. These checks find the breaches that one function shows.

use foldhash::HashSet;
use irkit_model::Idx;
use irkit_model::graph::Node;
use irkit_model::spirv::{Id, Instruction, InstructionId, Op};
use irkit_spec::spirv::{BuiltIn, ExecutionModel, StorageClass};

use crate::spirv::check::{Blame, Check, Reporter, fail, rules};
use crate::spirv::facts::{Chain, Facts, Flow, Function, Shape, Usage};

pub(super) fn check(facts: &Facts, usage: &Usage, reporter: &mut Reporter) {
    let is_view = |variable| facts.decorations.built_in(variable) == Some(BuiltIn::ViewIndex);
    for (index, function) in facts.outline.functions.iter().enumerate() {
        if facts.preamble.models(facts.function_id(function)).contains(ExecutionModel::MeshEXT) {
            reporter.report(function.start, check_order(facts, function));
        }
        let uses_view = usage.summaries[index].globals.iter().any(|&(id, _)| is_view(id));
        if uses_view && usage.models(facts, index).contains(ExecutionModel::MeshEXT) {
            let mut dependent = HashSet::default();
            for (at, instruction) in facts.module.range(function.start..function.end) {
                reporter.report(at, check_dependence(facts, instruction, &dependent));
                let mut depends = instruction.op == Op::Load && is_view(instruction.fields());
                facts.visit_ids(instruction, |id| depends |= dependent.contains(&id));
                dependent.extend(instruction.result().filter(|_| depends && instruction.op != Op::FunctionCall));
            }
        }
    }
}

/// `dependent` has the values that are computed from the view.
fn check_dependence(facts: &Facts, instruction: Instruction, dependent: &HashSet<Id>) -> Check {
    let (op, operands) = (instruction.op, instruction.arguments());
    let (what, vuid, operands) = if op == Op::SetMeshOutputsEXT {
        ("a count of outputs", 7108, operands)
    } else if op.is_access_chain() {
        let Chain { base, indexes, .. } = Chain::new(facts, op, operands);
        match (facts.decorations.built_in(base), facts.type_of(base).storage) {
            (Some(name), _) if name.is_mesh_indices() => ("an index into the primitives", 7109, indexes),
            (_, StorageClass::Workgroup | StorageClass::Private) => {
                ("an index into Workgroup or Private storage", 7111, indexes)
            }
            _ => return Ok(()),
        }
    } else {
        return Ok(());
    };
    let Some(id) = operands.iter().map(|&id| Id(id)).find(|id| dependent.contains(id)) else { return Ok(()) };
    fail!(facts, ENTRY_POINT_MESH_OUTPUT[vuid], "{what} cannot depend on ViewIndex, but {id} does", what, id)
        .see(facts.at(id), "defined here")
}

/// Looks for a write that no path reaches with the counts set. Any call may set them.
fn check_order(facts: &Facts, function: &Function) -> Check {
    let may_set = |op: Op| matches!(op, Op::SetMeshOutputsEXT | Op::FunctionCall);
    let blocks = facts.outline.blocks_of(function);
    let mut flow = Flow::default();
    flow.build(facts, function);
    let mut is_set = vec![false; blocks.len()];
    if flow.shape == Shape::Graph {
        let sets = |node: &Node| facts.module.range(blocks[node.index()].clone()).any(|(_, it)| may_set(it.op));
        let mut pending = Vec::from_iter(flow.graph.nodes().filter(sets));
        while let Some(node) = pending.pop() {
            let successors = flow.graph.successors(node).iter();
            pending.extend(successors.filter(|next| !std::mem::replace(&mut is_set[next.index()], true)));
        }
    }
    let writes = |(_, it): &(InstructionId, Instruction)| {
        matches!(it.op, Op::Store | Op::CopyMemory) && facts.type_of(it.fields()).storage == StorageClass::Output
    };
    for ((block, index), is_set) in blocks.iter().zip(function.blocks.clone()).zip(is_set) {
        let mut early = facts.module.range(block.clone()).take_while(|(_, it)| !may_set(it.op));
        if !is_set
            && flow.is_reached(index)
            && let Some((at, _)) = early.find(writes)
        {
            fail!(facts, ENTRY_POINT_MESH_OUTPUT[7106], "an output is written before OpSetMeshOutputsEXT is called")
                .at(at)?;
        }
    }
    Ok(())
}
