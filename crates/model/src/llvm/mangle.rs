//! The names of overloaded intrinsics.

use std::collections::BTreeMap;

use irkit_spec::llvm::{Intrinsic, IntrinsicDef, Pattern};

use super::*;

impl Module {
    /// The name under which an intrinsic is declared with the function type `ty`.
    pub fn intrinsic_name(&self, intrinsic: Intrinsic, definition: &IntrinsicDef, ty: TypeId) -> Vec<u8> {
        let (mut patterns, mut chosen) = (definition.signature(), BTreeMap::new());
        for part in self.types[ty].parts() {
            choose(&self.types, &mut patterns, Some(part), &mut chosen);
        }
        let mut name = [b"llvm.", intrinsic.name().as_bytes()].concat();
        for ty in chosen.into_values() {
            name.push(b'.');
            mangle(self, ty, &mut name);
        }
        name
    }
}

/// Takes the pattern of one type, and notes the overloaded types that it chooses. The verifier says whether it fits.
fn choose(types: &Types, patterns: &mut &[Pattern], ty: Option<TypeId>, chosen: &mut BTreeMap<u8, TypeId>) {
    let Some((&pattern, rest)) = patterns.split_first().filter(|(it, _)| !matches!(it, Pattern::End)) else { return };
    *patterns = rest;
    chosen.extend(pattern.chosen().zip(ty));
    for position in 0..pattern.part_count() {
        let part = |ty: TypeId| {
            if let Pattern::Struct(_) = pattern { types[ty].parts().nth(position) } else { Some(types.scalar(ty)) }
        };
        choose(types, patterns, ty.and_then(part), chosen);
    }
}

/// Appends a type as the name of an intrinsic spells it.
fn mangle(module: &Module, ty: TypeId, name: &mut Vec<u8>) {
    // Names for types can make one far larger than its text. LLVM renames a declaration whose name is wrong.
    const LONGEST: usize = 4096;
    let described = &module.types[ty];
    if let Some(identity) = described.identity() {
        return name.extend([b"s_", module.str(identity), b"s"].concat());
    }
    let (before, after) = match described {
        Type::Integer(bits) => (format!("i{bits}"), ""),
        Type::Byte(bits) => (format!("b{bits}"), ""),
        Type::Float(FloatKind::BFloat) => ("bf16".into(), ""),
        Type::Float(FloatKind::PpcFp128) => ("ppcf128".into(), ""),
        Type::Float(kind) => (format!("f{}", kind.bits()), ""),
        Type::Pointer { space, .. } => (format!("p{}", space.0), ""),
        Type::Array { length, .. } => (format!("a{length}"), ""),
        Type::Vector { length, scalable, .. } => (format!("{}v{length}", if *scalable { "nx" } else { "" }), ""),
        Type::Struct { .. } => ("sl_".into(), "s"),
        Type::Target { name, .. } => (format!("t{}", String::from_utf8_lossy(name)), "t"),
        Type::X86Amx => ("x86amx".into(), ""),
        Type::Metadata => ("Metadata".into(), ""),
        _ => ("isVoid".into(), ""),
    };
    name.extend(before.bytes());
    let is_target = matches!(described, Type::Target { .. });
    for part in described.parts() {
        if name.len() < LONGEST {
            name.extend(is_target.then_some(b'_'));
            mangle(module, part, name);
        }
    }
    if let Type::Target { integers, .. } = described {
        name.extend(integers.iter().flat_map(|integer| format!("_{integer}").into_bytes()));
    }
    name.extend(after.bytes());
}
