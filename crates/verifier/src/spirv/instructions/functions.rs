//! Functions, calls and returns.

use irkit_model::spirv::{Id, InstructionId, Op};
use irkit_spec::spirv::{Capability, StorageClass};

use super::{Likeness, composites};
use crate::spirv::analysis::{Facts, Type};
use crate::spirv::fault::Check;
use crate::spirv::layout::Function;
use crate::spirv::sweep::Site;

pub(super) fn parameters<'a>(
    facts: &'a Facts,
    function: &Function,
) -> impl Iterator<Item = (InstructionId, Id)> + use<'a> {
    let header = facts
        .module
        .range(function.start..function.end)
        .take_while(|&(at, instruction)| instruction.op != Op::Label && facts.work.allows(1, "parameters", at));
    header
        .filter(|(_, instruction)| instruction.op == Op::FunctionParameter)
        .map(|(at, parameter)| (at, parameter.result().unwrap_or_default()))
}

/// The `OpTypeFunction` of the function `id`.
#[inline]
pub(super) fn signature<'a>(facts: &'a Facts, id: Id) -> &'a Type<'a> {
    facts.ty(facts.fields::<(u32, Id)>(id).1)
}

pub(super) fn function(facts: &Facts, site: &Site) -> Check {
    let signature = facts.ty(site.fields::<(u32, Id)>().1);
    for ((at, id), index) in site.function.into_iter().flat_map(|function| parameters(facts, function)).zip(1..) {
        let (found, expected) = (facts.type_of(id), facts.ty(signature.member(index)));
        let fault = match signature.members().len() {
            count if index >= count => {
                fault!(INSTRUCTIONS_FUNCTION, "the function's type has only {} parameter(s)", count.saturating_sub(1))
            }
            _ if found.id != expected.id => fault!(
                INSTRUCTIONS_FUNCTION,
                "the parameter has the type {found}, but the function's type says {expected}"
            ),
            _ => continue,
        };
        return Err(fault.at(at).see(facts.at(signature.id), "the function's type"));
    }
    Ok(())
}

pub(super) fn call(facts: &Facts, site: &Site) -> Check {
    let (callee, arguments): (Id, &[u32]) = site.fields();
    // A callee without a function type has been reported where it is defined.
    let Some((_, expected)) = signature(facts, callee).members().split_first() else { return Ok(()) };
    ensure!(
        arguments.len() == expected.len(),
        INSTRUCTIONS_FUNCTION,
        "{callee} takes {} argument(s), but {} are given",
        expected.len(),
        arguments.len()
    );
    for (index, (&argument, &expected)) in arguments.iter().zip(expected).enumerate() {
        let (argument, expected) = (Id(argument), facts.ty(Id(expected)));
        let found = facts.type_of(argument);
        if found.id != expected.id {
            site.look_beyond_signature();
        }
        ensure!(
            found.id == expected.id || facts.options.before_hlsl_legalization && pointees_match(facts, found, expected),
            INSTRUCTIONS_FUNCTION,
            "argument {index} of {callee} must have the type {expected}, but {argument} has {found}"
        );
        let storage = expected.storage;
        if facts.strict_pointers && expected.is_pointer() && storage != StorageClass::PhysicalStorageBuffer {
            let passable = storage.is_passable()
                || storage == StorageClass::StorageBuffer && facts.has(Capability::VariablePointersStorageBuffer);
            ensure!(
                passable,
                INSTRUCTIONS_LOGICAL_POINTER,
                "{argument} points into {storage} storage, so it cannot be an argument"
            );
            let from = facts.op(argument);
            ensure!(
                from.is_variable()
                    || from == Op::FunctionParameter
                    || storage == StorageClass::UniformConstant
                    || facts.has_variable_pointers(storage),
                INSTRUCTIONS_LOGICAL_POINTER,
                "a pointer argument must be a variable or a parameter, but {argument} comes from {from}"
            );
        }
    }
    Ok(())
}

/// HLSL front ends pass a pointer to a decorated type for one to its plain twin.
fn pointees_match(facts: &Facts, argument: &Type, parameter: &Type) -> bool {
    (argument.op, parameter.op) == (Op::TypePointer, Op::TypePointer)
        && Likeness::Decorations.holds(facts, argument, parameter)
        && composites::types_match(facts, argument.element, parameter.element, Likeness::Decorations)
}

pub(super) fn ret(facts: &Facts, site: &Site) -> Check {
    let Some(function) = site.function else { return Ok(()) };
    let expected = facts.ty(facts.instruction(function.start).result_type().unwrap_or_default());
    let fault = match site.fields::<Option<Id>>() {
        _ if expected.op == Op::Nop => return Ok(()),
        None if expected.op != Op::TypeVoid => {
            fault!(INSTRUCTIONS_FUNCTION, "the function returns {expected}, so it needs OpReturnValue")
        }
        Some(value) if facts.type_of(value).id != expected.id => {
            fault!(
                INSTRUCTIONS_FUNCTION,
                "the function returns {expected}, but {value} has the type {}",
                facts.type_of(value)
            )
        }
        _ => return Ok(()),
    };
    Err(fault.see(function.start, "the function"))
}
