//! A reflection as JSON, with Vulkan's names wherever it has one.

use irkit_model::spirv::SpecValue;
use irkit_verifier::spirv::reflection::*;
use serde_json::Value;

/// A reflection as a JSON object. [`json_line`](crate::report::json_line) writes it.
pub fn reflection_json(reflection: &Reflection) -> Value {
    object([
        ("entry_points", reflection.entry_points.iter().map(entry_point).collect()),
        ("bindings", reflection.bindings.iter().map(binding).collect()),
        ("push_constants", reflection.push_constants.iter().map(push_constants).collect()),
        ("specialization_constants", reflection.specialization_constants.iter().map(constant).collect()),
    ])
}

/// Unlike `json!`, this takes its parts without copying them.
fn object<const N: usize>(members: [(&str, Value); N]) -> Value {
    Value::from_iter(members)
}

/// The same, without the members that are null.
fn sparse<const N: usize>(members: [(&str, Value); N]) -> Value {
    Value::from_iter(members.into_iter().filter(|(_, value)| !value.is_null()))
}

fn entry_point(entry: &EntryPoint) -> Value {
    object([
        ("name", entry.name.as_str().into()),
        ("execution_model", entry.model.to_string().into()),
        ("stage", entry.stage().into()),
        ("workgroup_size", entry.workgroup_size.into()),
        ("inputs", entry.inputs.iter().map(variable).collect()),
        ("outputs", entry.outputs.iter().map(variable).collect()),
        ("bindings", entry.bindings.iter().map(binding).collect()),
        ("push_constants", entry.push_constants.iter().map(push_constants).collect()),
        ("needs", entry.needs.iter().map(need).collect()),
    ])
}

fn variable(variable: &Variable) -> Value {
    sparse([
        ("name", variable.name.as_str().into()),
        ("type", variable.ty.to_string().into()),
        ("format", variable.ty.format().into()),
        ("location", variable.location.into()),
        ("component", variable.location.map(|_| variable.component).into()),
        ("index", Some(variable.index).filter(|&index| index > 0).into()),
        ("built_in", variable.built_in.map(|built_in| built_in.to_string()).into()),
        ("per", (variable.rate != Rate::Vertex).then(|| variable.rate.name()).into()),
        ("members", inner_members(&variable.ty)),
    ])
}

fn binding(binding: &Binding) -> Value {
    sparse([
        ("set", binding.set.into()),
        ("binding", binding.binding.into()),
        ("name", binding.name.as_str().into()),
        ("count", binding.count.unwrap_or(0).into()),
        ("descriptor_type", binding.descriptor_type.name().into()),
        ("writable", binding.is_writable.into()),
        ("image_format", binding.image_format.map(|format| format.to_string()).into()),
        ("input_attachment_index", binding.input_attachment_index.into()),
        ("block", binding.block.as_deref().map(block).into()),
    ])
}

fn push_constants(constants: &PushConstants) -> Value {
    object([
        ("name", constants.name.as_str().into()),
        ("offset", constants.offset.into()),
        ("size", constants.size.into()),
        ("block", block(&constants.block)),
    ])
}

fn block(block: &Struct) -> Value {
    let members = block.members.iter().map(member).collect();
    object([("name", block.name.as_str().into()), ("size", block.size.into()), ("members", members)])
}

fn member(member: &Member) -> Value {
    let (count, stride) = match member.ty {
        DataType::Array { length, stride, .. } => (Some(length.unwrap_or(0)), stride),
        _ => (None, None),
    };
    sparse([
        ("name", member.name.as_str().into()),
        ("type", member.ty.to_string().into()),
        ("offset", member.offset.into()),
        ("size", member.size.into()),
        ("count", count.into()),
        ("array_stride", stride.into()),
        ("matrix_stride", member.matrix_stride.into()),
        ("row_major", member.matrix_stride.map(|_| member.is_row_major).into()),
        ("members", inner_members(&member.ty)),
    ])
}

fn inner_members(ty: &DataType) -> Value {
    ty.innermost_struct().map_or(Value::Null, |inner| inner.members.iter().map(member).collect())
}

fn constant(constant: &SpecializationConstant) -> Value {
    let default = match constant.default {
        Some(SpecValue::Bool(value)) => value.into(),
        Some(SpecValue::Int(value)) => i64::try_from(value).map_or((value as u64).into(), Value::from),
        Some(SpecValue::Float(value)) => value.into(),
        None => Value::Null,
    };
    object([
        ("id", constant.id.0.into()),
        ("name", constant.name.as_str().into()),
        ("type", constant.ty.to_string().into()),
        ("default", default),
    ])
}

fn need(need: &Need) -> Value {
    let subject = ("for", need.subject.as_str().into());
    match &need.wanted {
        Wanted::AnyOf(supports) => object([("any_of", supports.iter().map(Support::to_string).collect()), subject]),
        Wanted::AtLeast(limit, amount) => {
            object([("limit", limit.to_string().into()), ("at_least", (*amount).into()), subject])
        }
        Wanted::AtMost(limit, amount) => {
            object([("limit", limit.to_string().into()), ("at_most", (*amount).into()), subject])
        }
    }
}
