//! Functions, calls and returns.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{Capability, StorageClass};

use crate::spirv::check::{Blame, Check, Site, ensure, fail, rules};
use crate::spirv::facts::{Facts, Likeness, Type};

pub(super) fn function(facts: &Facts, site: &Site) -> Check {
    let signature = facts.ty(site.fields::<(u32, Id)>().1);
    for ((at, id), index) in site.function.into_iter().flat_map(|function| facts.parameters(function)).zip(1..) {
        let (found, expected) = (facts.type_of(id), facts.ty(signature.member(index)));
        let fault = match signature.members().len() {
            count if index >= count => {
                fail!(
                    facts,
                    INSTRUCTIONS_FUNCTION,
                    "the function's type has only {count} parameter(s)",
                    count = count.saturating_sub(1)
                )
            }
            _ if found.id != expected.id => fail!(
                facts,
                INSTRUCTIONS_FUNCTION,
                "the parameter has the type {found}, but the function's type says {expected}",
                found,
                expected
            ),
            _ => continue,
        };
        fault.at(at).see(facts.at(signature.id), "the function's type")?;
    }
    Ok(())
}

pub(super) fn call(facts: &Facts, site: &Site) -> Check {
    let (callee, arguments): (Id, &[u32]) = site.fields();
    // A callee without a function type has been reported where it is defined.
    let Some((_, expected)) = facts.signature(callee).members().split_first() else { return Ok(()) };
    ensure!(
        facts,
        arguments.len() == expected.len(),
        INSTRUCTIONS_FUNCTION,
        "{callee} takes {count} argument(s), but {other} are given",
        callee,
        count = expected.len(),
        other = arguments.len()
    )?;
    for (index, (&argument, &expected)) in arguments.iter().zip(expected).enumerate() {
        let (argument, expected) = (Id(argument), facts.ty(Id(expected)));
        let found = facts.type_of(argument);
        ensure!(
            facts,
            found.id == expected.id || facts.options.before_hlsl_legalization && pointees_match(facts, found, expected),
            INSTRUCTIONS_FUNCTION,
            "argument {index} of {callee} must have the type {expected}, but {argument} has {found}",
            index,
            callee,
            expected,
            argument,
            found
        )?;
        let storage = expected.storage;
        if facts.strict_pointers && expected.is_pointer() && storage != StorageClass::PhysicalStorageBuffer {
            let passable = storage.is_passable()
                || storage == StorageClass::StorageBuffer && facts.has(Capability::VariablePointersStorageBuffer);
            ensure!(
                facts,
                passable,
                INSTRUCTIONS_LOGICAL_POINTER,
                "{argument} points into {storage} storage, so it cannot be an argument",
                argument,
                storage
            )?;
            let from = facts.op(argument);
            ensure!(
                facts,
                from.is_variable()
                    || from == Op::FunctionParameter
                    || storage == StorageClass::UniformConstant
                    || facts.has_variable_pointers(storage),
                INSTRUCTIONS_LOGICAL_POINTER,
                "a pointer argument must be a variable or a parameter, but {argument} comes from {from}",
                argument,
                from
            )?;
        }
    }
    Ok(())
}

/// HLSL front ends pass a pointer to a decorated type for one to its plain twin.
fn pointees_match(facts: &Facts, argument: &Type, parameter: &Type) -> bool {
    (argument.op, parameter.op) == (Op::TypePointer, Op::TypePointer)
        && Likeness::Decorations.holds(facts, argument, parameter)
        && facts.types_match(argument.element, parameter.element, Likeness::Decorations)
}

pub(super) fn ret(facts: &Facts, site: &Site) -> Check {
    let Some(function) = site.function else { return Ok(()) };
    let expected = facts.ty(facts.instruction(function.start).result_type().unwrap_or_default());
    let fault = match site.fields::<Option<Id>>() {
        _ if expected.op == Op::Nop => return Ok(()),
        None if expected.op != Op::TypeVoid => {
            fail!(facts, INSTRUCTIONS_FUNCTION, "the function returns {expected}, so it needs OpReturnValue", expected)
        }
        Some(value) if facts.type_of(value).id != expected.id => {
            fail!(
                facts,
                INSTRUCTIONS_FUNCTION,
                "the function returns {expected}, but {value} has the type {ty}",
                expected,
                value,
                ty = facts.type_of(value)
            )
        }
        _ => return Ok(()),
    };
    fault.see(function.start, "the function")
}
