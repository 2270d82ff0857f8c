//! The interfaces pass: the variables that each entry point lists and uses.

mod feedback;
mod locations;
#[rustfmt::skip]
#[path = "generated/rows.rs"]
mod rows;
mod variables;

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{Capability, Decoration, StorageClass};

use crate::spirv::check::rows::Rows;
use crate::spirv::check::{About, Blame, Check, Reporter, Site, ensure, fail, rules};
use crate::spirv::facts::{EntryPoint, Facts, NOWHERE, Usage, sort};

pub fn module(facts: &Facts, usage: &Usage, reporter: &mut Reporter) {
    let mut locations = locations::Locations::new(facts);
    let mut sizes = None;
    let matters =
        |storage: StorageClass| facts.since(4) || storage.is_interface() || storage == StorageClass::PushConstant;
    usage.visit_variables(facts, &|variable| matters(facts.type_of(variable).storage), &mut |entry, used| {
        let mut listed: Vec<_> = entry.interface.iter().map(|&id| Id(id)).collect();
        sort(&mut listed, |id| [id.0]);
        let mut report = |at, check: Check| reporter.report(at, check.see(entry.at, "the entry point"));
        for id in listed.chunk_by(|a, b| a == b).filter(|same| same.len() > 1).map(|same| same[0]) {
            let vuid = match facts.type_of(id).storage {
                _ if facts.since(4) => 0,
                _ if facts.decorations.built_in(facts.variable_type(id).id).is_none()
                    && (!facts.vulkan || facts.decorations.built_in(id).is_none()) =>
                {
                    continue;
                }
                StorageClass::Input => 9658,
                _ => 9659,
            };
            report(
                facts.at(id),
                fail!(facts, INTERFACE_LIST[vuid], "`{name}` lists {id} twice", name = entry.name, id),
            );
        }
        listed.dedup();
        for &(variable, at) in used {
            let needed = facts.since(4) || facts.type_of(variable).storage.is_interface();
            if needed && listed.binary_search(&variable).is_err() {
                let fault = fail!(
                    facts,
                    INTERFACE_LIST,
                    "`{name}` uses {variable}, but does not list it in its interface",
                    name = entry.name,
                    variable
                );
                report(facts.at(variable), fault.see(at, "used here"));
            }
        }
        listed
            .retain(|&id| facts.at(id) != NOWHERE && report(facts.at(id), check_rows(facts, entry, id, rows::list(0))));
        sort(&mut listed, |&id| [facts.at(id).0]);
        let function = facts.at(entry.function);
        let one_constant = facts.vulkan && !facts.has(Capability::PushConstantBanksNV);
        let if_used = |storage| (storage == StorageClass::PushConstant && one_constant).then_some(6674);
        let if_listed = |storage| match storage {
            StorageClass::TaskPayloadWorkgroupEXT => Some(0),
            StorageClass::PushConstant => one_constant.then_some(6673),
            StorageClass::IncomingRayPayloadKHR => facts.vulkan.then_some(4700),
            StorageClass::HitAttributeKHR => facts.vulkan.then_some(4702),
            StorageClass::IncomingCallableDataKHR => facts.vulkan.then_some(4706),
            _ => None,
        };
        let singletons = check_singletons(facts, entry, used.iter().map(|&(id, _)| id), if_used);
        report(function, singletons.and_then(|()| check_singletons(facts, entry, listed.iter().copied(), if_listed)));
        report(function, check_workgroup_blocks(facts, &listed));
        report(function, variables::check_built_ins(facts, &listed));
        for &variable in &listed {
            report(facts.at(variable), check_rows(facts, entry, variable, rows::variable(0)));
        }
        if facts.vulkan && !entry.conditional {
            report(entry.at, locations.check(entry, &listed));
            report(entry.at, locations.check_interpolation());
            if facts.has(Capability::ShaderViewportMaskNV) {
                report(entry.at, variables::check_relative_layer(facts, &listed));
            }
            if facts.has(Capability::TransformFeedback) {
                report(entry.at, feedback::check(facts, sizes.get_or_insert_with(|| feedback::sizes(facts)), &listed));
            }
        }
    });
    // The rows of a variable are about buffer addresses.
    if facts.has(Capability::PhysicalStorageBufferAddresses) {
        for &variable in &facts.globals {
            reporter.report_rows(facts.at(variable), rows::core);
        }
    }
}

fn check_rows(facts: &Facts, entry: &EntryPoint, variable: Id, rows: Rows) -> Check {
    rows(facts, &Site::about(facts, About::Interface(entry), entry.at, &[variable.0, entry.model.0, entry.function.0]))
}

/// Checks that `variables` have at most one in each storage class for which `vuid_of` gives a number.
fn check_singletons(
    facts: &Facts,
    entry: &EntryPoint,
    variables: impl Iterator<Item = Id>,
    vuid_of: impl Fn(StorageClass) -> Option<u16>,
) -> Check {
    let mut firsts = Vec::new();
    for (second, storage) in variables.map(|id| (id, facts.type_of(id).storage)) {
        let Some(vuid) = vuid_of(storage) else { continue };
        match firsts.iter().find(|&&(_, other)| other == storage) {
            None => firsts.push((second, storage)),
            Some(&(first, _)) => fail!(
                facts,
                INTERFACE_LIST[vuid],
                "`{name}` has both {first} and {second} in {storage} storage, but can have only one",
                name = entry.name,
                first,
                second,
                storage
            )
            .at(facts.at(second))
            .see(facts.at(first), "the other")?,
        }
    }
    Ok(())
}

/// Blocks in `Workgroup` storage all start at the same address.
fn check_workgroup_blocks(facts: &Facts, listed: &[Id]) -> Check {
    let (mut all, mut blocks, mut aliased) = (0, 0, 0);
    for &variable in listed.iter().filter(|&&id| facts.type_of(id).storage == StorageClass::Workgroup) {
        let block = facts.decorations.has(facts.variable_type(variable).id, Decoration::Block);
        if !block && facts.shader && facts.op(variable) == Op::UntypedVariableKHR {
            fail!(
                facts,
                INTERFACE_VARIABLE,
                "in a shader, the untyped Workgroup variable {variable} must hold a Block",
                variable
            )
            .at(facts.at(variable))?;
        }
        (all, blocks, aliased) = (
            all + 1,
            blocks + u32::from(block),
            aliased + u32::from(facts.decorations.has(variable, Decoration::Aliased)),
        );
    }
    if blocks > 0 && !facts.has(Capability::UntypedPointersKHR) {
        ensure!(
            facts,
            blocks == all,
            INTERFACE_VARIABLE,
            "{blocks} of the {all} Workgroup variables are blocks, but all or none must be",
            blocks,
            all
        )?;
        ensure!(
            facts,
            blocks == 1 || aliased == blocks,
            INTERFACE_VARIABLE,
            "several Workgroup blocks overlap, so each must be decorated Aliased"
        )?;
    }
    Ok(())
}
