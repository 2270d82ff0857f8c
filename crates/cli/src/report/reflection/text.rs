//! A reflection as a listing.

use irkit_text::buffer::Text;
use irkit_verifier::spirv::reflection::*;

/// A reflection as a listing, each line of which is indented.
pub fn reflection_text(reflection: &Reflection) -> String {
    let mut out = Text::default();
    reflection.entry_points.iter().for_each(|entry| entry_point(entry, &mut out));
    for binding in &reflection.bindings {
        let kind = binding.descriptor_type.name().trim_start_matches("VK_DESCRIPTOR_TYPE_");
        write!(out, "  set {} binding {}: {kind}", binding.set, binding.binding);
        match binding.count {
            Some(1) => {}
            Some(count) => _ = write!(out, "[{count}]"),
            None => _ = out.put("[]"),
        }
        // A block without a variable's name still has that of its type.
        let unnamed = binding.block.as_ref().filter(|_| binding.name.is_empty());
        end_with_name(unnamed.map_or(&binding.name, |block| &block.name), &mut out);
        binding.block.iter().for_each(|block| members(block, 4, &mut out));
    }
    for constants in &reflection.push_constants {
        write!(out, "  push constants: {} bytes at offset {}", constants.size, constants.offset);
        end_with_name(&constants.name, &mut out);
        members(&constants.block, 4, &mut out);
    }
    for constant in &reflection.specialization_constants {
        write!(out, "  specialization constant {}: {}", constant.id.0, constant.ty);
        constant.default.iter().for_each(|default| _ = write!(out, " = {default}"));
        end_with_name(&constant.name, &mut out);
    }
    out.to_string_lossy()
}

fn end_with_name(name: &str, out: &mut Text) {
    out.put_if(!name.is_empty(), "  ").printable(name).put("\n");
}

fn entry_point(entry: &EntryPoint, out: &mut Text) {
    write!(out, "  {} entry point", entry.model);
    end_with_name(&entry.name, out);
    if let Some([x, y, z]) = entry.workgroup_size {
        writeln!(out, "    workgroup: {x} x {y} x {z}");
    }
    for (direction, variables) in [("input", &entry.inputs), ("output", &entry.outputs)] {
        for variable in variables {
            match (variable.built_in, variable.location, variable.component) {
                (Some(built_in), ..) => write!(out, "    {direction} {built_in}: "),
                (None, Some(location), 0) => write!(out, "    {direction} {location}: "),
                (None, Some(location), component) => write!(out, "    {direction} {location}.{component}: "),
                (None, None, _) => write!(out, "    {direction}: "),
            };
            out.printable(variable.ty.to_string());
            end_with_name(&variable.name, out);
        }
    }
    let bindings = entry.bindings.iter().map(|it| format!("{}.{}", it.set, it.binding));
    let used = Vec::from_iter(bindings.chain(entry.push_constants.iter().map(|_| "push constants".into())));
    if !used.is_empty() {
        writeln!(out, "    uses: {}", used.join(", "));
    }
    for need in &entry.needs {
        match &need.wanted {
            Wanted::AnyOf(supports) if supports.is_empty() => {
                out.put("    no device has ").printable(&need.subject).put("\n")
            }
            Wanted::AnyOf(supports) => {
                writeln!(out, "    needs {}", Vec::from_iter(supports.iter().map(Support::to_string)).join(" or "))
            }
            Wanted::AtLeast(limit, amount) => writeln!(out, "    needs {limit} >= {amount}"),
            Wanted::AtMost(limit, amount) => writeln!(out, "    needs {limit} <= {amount}"),
        };
    }
}

fn members(block: &Struct, indent: usize, out: &mut Text) {
    for member in &block.members {
        write!(out.spaces(indent), "{:>5} +{:<5} ", member.offset.unwrap_or(0), member.size)
            .printable(member.ty.to_string());
        end_with_name(&member.name, out);
        member.ty.innermost_struct().into_iter().for_each(|inner| members(inner, indent + 2, out));
    }
}
