//! The built-in outputs of mesh shaders, which have an element for each primitive.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::stages::BuiltInExtra as Extra;
use irkit_spec::spirv::{BuiltIn, Decoration, ExecutionMode, ExecutionModel};

use super::Declared;
use crate::spirv::check::{Blame, Check, Reporter, ensure, fail, rules};
use crate::spirv::facts::{EntryPoint, Facts};

/// The variable, and the block that it is an array of.
fn holders(facts: &Facts, variable: Id) -> [Id; 2] {
    [variable, facts.without_array(facts.variable_type(variable)).id]
}

pub(super) fn check(declared: &Declared, extra: &Extra, entry: &EntryPoint) -> Check {
    let Declared { facts, name, applied, ty, .. } = *declared;
    let (target, primitives) =
        (applied.target, u64::from(facts.preamble.mode_value(entry.function, ExecutionMode::OutputPrimitivesEXT)));
    let mut interface = entry
        .interface
        .iter()
        .map(|&id| Id(id))
        .take_while(|_| facts.work.allows(1, "the interface of a mesh shader", entry.at));
    let variable = interface.find(|&variable| holders(facts, variable).contains(&target));
    let check_length = |length: Option<u64>, vuid: u16| {
        ensure!(
            facts,
            length == Some(primitives),
            BUILT_IN_TYPE[vuid],
            "{name} needs an element for each of the {primitives} primitives of `{other}`",
            name,
            primitives,
            other = entry.name
        )
    };
    match *extra {
        Extra::PerPrimitive { ty: type_vuid, length, block_length, decoration } => {
            let array = ty.op == Op::TypeArray;
            let (element, expected) =
                (facts.without_array(ty), if name == BuiltIn::CullPrimitiveEXT { Op::TypeBool } else { Op::TypeInt });
            let placed =
                if array { facts.length(ty).is_some() } else { facts.decorations.has(target, Decoration::Block) };
            ensure!(
                facts,
                placed && element.op == expected,
                BUILT_IN_TYPE[type_vuid.0],
                "in a mesh shader, {name} is an array of {expected} or such a member of a block, not {ty}",
                name,
                expected,
                ty
            )?;
            ensure!(
                facts,
                facts.decorations.has(target, Decoration::PerPrimitiveEXT),
                BUILT_IN_DECLARATION[decoration.0],
                "in a mesh shader, {name} must be decorated PerPrimitiveEXT",
                name
            )?;
            variable.map_or(Ok(()), |variable| {
                check_length(facts.length(facts.variable_type(variable)), if array { length.0 } else { block_length.0 })
            })
        }
        Extra::Indices { mode, has_mode, length } if variable.is_some() => {
            ensure!(
                facts,
                facts.preamble.has_mode(entry.function, mode),
                BUILT_IN_DECLARATION[has_mode.0],
                "`{other}` uses {name}, so it needs the mode {mode}",
                other = entry.name,
                name,
                mode
            )?;
            check_length(facts.length(ty).or(Some(primitives)), length.0)
        }
        _ => Ok(()),
    }
}

/// The older mesh stage has one array with each index of each primitive.
pub(super) fn check_flat_indices(declared: &Declared, entry: &EntryPoint) -> Check {
    let Declared { facts, name, ty, .. } = *declared;
    let primitives = facts.preamble.mode_value(entry.function, ExecutionMode::OutputPrimitivesEXT);
    let kinds = [
        (ExecutionMode::OutputPoints, 1, 4342),
        (ExecutionMode::OutputLinesEXT, 2, 4343),
        (ExecutionMode::OutputTrianglesEXT, 3, 4344),
    ];
    for (mode, vertices, vuid) in kinds.into_iter().filter(|&(mode, ..)| facts.preamble.has_mode(entry.function, mode))
    {
        let count = vertices * u64::from(primitives);
        let fits = facts.length(ty).is_none_or(|length| length == count);
        ensure!(declared, fits, BUILT_IN_TYPE[vuid], "with {mode}, {name} needs {count} elements", mode, name, count)?;
    }
    Ok(())
}

pub(super) fn check_culling(facts: &Facts, reporter: &mut Reporter) {
    let meshes = facts
        .preamble
        .entry_points
        .iter()
        .filter(|entry| matches!(entry.model, ExecutionModel::MeshEXT | ExecutionModel::MeshNV));
    for entry in meshes {
        let holders = entry.interface.iter().flat_map(|&variable| holders(facts, Id(variable)));
        let built_ins = holders
            .flat_map(|holder| facts.decorations.find(holder, Decoration::BuiltIn))
            .take_while(|_| facts.work.allows(1, "blocks of built-ins", entry.at));
        if let Some(second) = built_ins.filter(|applied| BuiltIn(applied.value()) == BuiltIn::CullPrimitiveEXT).nth(1) {
            let fault = fail!(
                facts,
                BUILT_IN_DECLARATION[10591],
                "`{name}` has CullPrimitiveEXT more than once",
                name = entry.name
            );
            reporter.report(facts.at(second.target), fault.see(entry.at, "the entry point"));
        }
    }
}
