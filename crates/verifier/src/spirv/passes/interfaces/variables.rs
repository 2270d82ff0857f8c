//! The built-ins among the inputs and outputs.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{BuiltIn, Decoration, StorageClass};

use crate::spirv::check::{Blame, Check, ensure, fail, rules};
use crate::spirv::facts::Facts;

pub(super) fn check_built_ins(facts: &Facts, listed: &[Id]) -> Check {
    let (mut seen, mut blocks) = (Vec::new(), [0; 2]);
    for &variable in listed {
        let (storage, ty, at) = (facts.type_of(variable).storage, facts.variable_type(variable), facts.at(variable));
        let block = ty.op == Op::TypeStruct;
        let built_ins = facts.decorations.find(if block { ty.id } else { variable }, Decoration::BuiltIn);
        if built_ins.is_empty() || !facts.work.allows(built_ins.len(), "blocks of built-ins", at) {
            continue;
        }
        let mut names = built_ins
            .iter()
            .map(|applied| BuiltIn(applied.value()))
            .filter(|it| facts.vulkan && storage.is_interface() && it.entry().is_some());
        if let Some(repeated) = names.find(|&built_in| !insert(&mut seen, (storage, built_in))) {
            let vuid = if storage == StorageClass::Input { 9658 } else { 9659 };
            fail!(
                facts,
                INTERFACE_VARIABLE[vuid],
                "the entry point has the built-in {repeated} twice in {storage} storage",
                repeated,
                storage
            )
            .at(at)?;
        }
        let has = |decoration| facts.decorations.has(variable, decoration);
        if facts.vulkan && (has(Decoration::Location) || has(Decoration::Component)) {
            fail!(
                facts,
                INTERFACE_VARIABLE[4915],
                "the built-in {variable} cannot have a Location or a Component",
                variable
            )
            .at(at)?;
        }
        if block && !facts.decorations.has(ty.id, Decoration::Block) {
            fail!(facts, INTERFACE_VARIABLE[4919], "{ty} has built-in members, so it must be decorated Block", ty)
                .at(facts.at(ty.id))?;
        }
        if block && storage.is_interface() {
            let count = &mut blocks[usize::from(storage == StorageClass::Output)];
            *count += 1;
            ensure!(
                facts,
                *count == 1,
                INTERFACE_VARIABLE,
                "an entry point has at most one block of built-ins in {storage} storage",
                storage
            )?;
        }
    }
    Ok(())
}

pub(super) fn check_relative_layer(facts: &Facts, listed: &[Id]) -> Check {
    let Some(&layer) = listed.iter().find(|&&id| facts.decorations.has(id, Decoration::ViewportRelativeNV)) else {
        return Ok(());
    };
    let holders = listed.iter().flat_map(|&id| [id, facts.without_array(facts.variable_type(id)).id]);
    let built_ins = holders.flat_map(|id| facts.decorations.find(id, Decoration::BuiltIn));
    let mut built_ins = built_ins.take_while(|it| facts.work.allows(1, "blocks of built-ins", it.at));
    let has_viewport =
        built_ins.any(|it| matches!(BuiltIn(it.value()), BuiltIn::ViewportIndex | BuiltIn::ViewportMaskNV));
    ensure!(
        facts,
        has_viewport,
        INTERFACE_VIEWPORT[4673],
        "{layer} is relative to the viewport, but the entry point has no ViewportIndex or ViewportMaskNV",
        layer
    )
    .at(facts.at(layer))
}

/// Tells whether `item` is new. There are too few built-ins for a hash table to pay.
fn insert<T: PartialEq>(seen: &mut Vec<T>, item: T) -> bool {
    let is_new = !seen.contains(&item);
    seen.extend(is_new.then_some(item));
    is_new
}
