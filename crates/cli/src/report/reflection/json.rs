//! A reflection as JSON, with Vulkan's names wherever it has one.

use irkit_model::spirv::SpecValue;
use irkit_verifier::spirv::reflection::*;
use serde_json::Value;

use super::writer::Object;
use crate::report::json::harmless_line;

/// A reflection as one line of JSON, with its line feed. The object has a `path` if one is given.
pub fn reflection_json(reflection: &Reflection, path: Option<&str>) -> String {
    let mut text = Vec::new();
    Object::write(&mut text, |out| {
        out.optional("path", path);
        out.list("entry_points", &reflection.entry_points, entry_point);
        out.list("bindings", &reflection.bindings, binding);
        out.list("push_constants", &reflection.push_constants, push_constants);
        out.list("specialization_constants", &reflection.specialization_constants, constant);
    });
    harmless_line(&text)
}

fn entry_point(entry: &EntryPoint, out: &mut Object) {
    out.value("name", entry.name.as_str());
    out.value("execution_model", entry.model.to_string());
    out.value("stage", entry.stage());
    out.value("workgroup_size", entry.workgroup_size);
    out.list("inputs", &entry.inputs, variable);
    out.list("outputs", &entry.outputs, variable);
    out.list("bindings", &entry.bindings, binding);
    out.list("push_constants", entry.push_constants.as_slice(), push_constants);
    out.list("needs", &entry.needs, need);
}

fn variable(variable: &Variable, out: &mut Object) {
    out.value("name", variable.name.as_str());
    out.value("type", variable.ty.to_string());
    out.optional("format", variable.ty.format());
    out.optional("location", variable.location);
    out.optional("component", variable.location.map(|_| variable.component));
    out.optional("index", Some(variable.index).filter(|&index| index > 0));
    out.optional("built_in", variable.built_in.map(|built_in| built_in.to_string()));
    out.optional("per", (variable.rate != Rate::Vertex).then(|| variable.rate.name()));
    inner_members(&variable.ty, out);
}

fn binding(binding: &Binding, out: &mut Object) {
    out.value("set", binding.set);
    out.value("binding", binding.binding);
    out.value("name", binding.name.as_str());
    out.value("count", binding.count.unwrap_or(0));
    out.value("descriptor_type", binding.descriptor_type.name());
    out.value("writable", binding.is_writable);
    out.optional("image_format", binding.image_format.map(|format| format.to_string()));
    out.optional("input_attachment_index", binding.input_attachment_index);
    binding.block.iter().for_each(|layout| out.object("block", &**layout, block));
}

fn push_constants(constants: &PushConstants, out: &mut Object) {
    out.value("name", constants.name.as_str());
    out.value("offset", constants.offset);
    out.value("size", constants.size);
    out.object("block", &*constants.block, block);
}

fn block(block: &Struct, out: &mut Object) {
    out.value("name", block.name.as_str());
    out.value("size", block.size);
    out.list("members", &block.members, member);
}

fn member(member: &Member, out: &mut Object) {
    out.value("name", member.name.as_str());
    out.value("type", member.ty.to_string());
    out.optional("offset", member.offset);
    out.value("size", member.size);
    if let DataType::Array { length, stride, .. } = member.ty {
        out.value("count", length.unwrap_or(0));
        out.optional("array_stride", stride);
    }
    out.optional("matrix_stride", member.matrix_stride);
    out.optional("row_major", member.matrix_stride.map(|_| member.is_row_major));
    inner_members(&member.ty, out);
}

fn inner_members(ty: &DataType, out: &mut Object) {
    ty.innermost_struct().into_iter().for_each(|inner| out.list("members", &inner.members, member));
}

fn constant(constant: &SpecializationConstant, out: &mut Object) {
    let default = constant.default.map(|default| match default {
        SpecValue::Bool(value) => value.into(),
        SpecValue::Int(value) => i64::try_from(value).map_or((value as u64).into(), Value::from),
        SpecValue::Float(value) => value.into(),
    });
    out.value("id", constant.id.0);
    out.value("name", constant.name.as_str());
    out.value("type", constant.ty.to_string());
    out.value("default", default);
}

fn need(need: &Need, out: &mut Object) {
    match &need.wanted {
        Wanted::AnyOf(supports) => out.value("any_of", Vec::from_iter(supports.iter().map(Support::to_string))),
        Wanted::AtLeast(limit, amount) | Wanted::AtMost(limit, amount) => {
            out.value("limit", limit.to_string());
            out.value(if let Wanted::AtLeast(..) = need.wanted { "at_least" } else { "at_most" }, *amount);
        }
    }
    out.value("for", need.subject.as_str());
}
