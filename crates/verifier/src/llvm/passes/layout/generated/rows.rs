// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
#![allow(unused, unused_comparisons, clippy::all)]

use irkit_model::llvm::*;
use irkit_spec::llvm::check::*;
use irkit_spec::llvm::{ChecksumKind, DebugFlag, DwarfEncoding, DwarfTag, EmissionKind, LanguageDialect, MacroKind};

use crate::llvm::check::{Check, Context, describe, fits, rules};
use crate::llvm::facts::{CallSite, Site, as_metadata, excerpt, is_defined_elsewhere, is_definition};

#[inline]
pub fn linkage(cx: &Context, global: &Global) -> Check {
    if !(!(((global.is_declaration())) && ((global.linkage.current().name().is_some()))) || ((global.linkage.current() == Linkage::EXTERNAL) || (global.linkage.current() == Linkage::EXTERN_WEAK))) { cx.breach(&rules::GLOBAL_LINKAGE, const { &Row::at("spec/llvm/checks/globals.spec", 5) }, "a declaration cannot have {} linkage", &[("linkage", &global.linkage.current().name().map_or_else(|| global.linkage.current().0.to_string(), String::from))])?; }
    if !(!(((global.kind == GlobalKind::Variable)) && ((global.linkage.current() == Linkage::APPENDING))) || ((matches!(cx.types[global.ty], Type::Array { .. })))) { cx.breach(&rules::GLOBAL_LINKAGE, const { &Row::at("spec/llvm/checks/globals.spec", 7) }, "a variable that is no array cannot have {} linkage", &[("linkage", &global.linkage.current().name().map_or_else(|| global.linkage.current().0.to_string(), String::from))])?; }
    if !(!((global.kind == GlobalKind::Function)) || !((global.linkage.current() == Linkage::APPENDING) || (global.linkage.current() == Linkage::COMMON))) { cx.breach(&rules::GLOBAL_LINKAGE, const { &Row::at("spec/llvm/checks/globals.spec", 8) }, "a function cannot have {} linkage", &[("linkage", &global.linkage.current().name().map_or_else(|| global.linkage.current().0.to_string(), String::from))])?; }
    if !(!((global.kind == GlobalKind::Alias)) || !((global.linkage.current() == Linkage::APPENDING) || (global.linkage.current() == Linkage::COMMON) || (global.linkage.current() == Linkage::EXTERN_WEAK))) { cx.breach(&rules::GLOBAL_LINKAGE, const { &Row::at("spec/llvm/checks/globals.spec", 9) }, "an alias cannot have {} linkage", &[("linkage", &global.linkage.current().name().map_or_else(|| global.linkage.current().0.to_string(), String::from))])?; }
    if !(!((global.kind == GlobalKind::IFunc)) || !((global.linkage.current() == Linkage::APPENDING) || (global.linkage.current() == Linkage::COMMON) || (global.linkage.current() == Linkage::EXTERN_WEAK) || (global.linkage.current() == Linkage::AVAILABLE_EXTERNALLY))) { cx.breach(&rules::GLOBAL_LINKAGE, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/globals.spec", 10) } }, "an ifunc cannot have {} linkage", &[("linkage", &global.linkage.current().name().map_or_else(|| global.linkage.current().0.to_string(), String::from))])?; }
    if !(!(global.comdat.is_some()) || !((is_defined_elsewhere(global)))) { cx.breach(&rules::GLOBAL_COMDAT, const { &Row { since: Era::new(4, 0), ..Row::at("spec/llvm/checks/globals.spec", 12) } }, "a global that is defined elsewhere cannot be in a comdat", &[])?; }
    if (((global.dll_storage == DllStorage::DLLEXPORT)) && !((global.is_local()))) {
        if !!((global.visibility == Visibility::HIDDEN)) { cx.breach(&rules::GLOBAL_DLL_STORAGE, const { &Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/globals.spec", 16) } }, "dllexport cannot be hidden", &[])?; }
    }
    if (((global.dll_storage == DllStorage::DLLIMPORT)) && !((global.is_local()))) {
        if !((is_defined_elsewhere(global))) { cx.breach(&rules::GLOBAL_DLL_STORAGE, const { &Row::at("spec/llvm/checks/globals.spec", 18) }, "a global that is defined here cannot be dllimport", &[])?; }
        if !!((global.dso_local)) { cx.breach(&rules::GLOBAL_DLL_STORAGE, const { &Row::at("spec/llvm/checks/globals.spec", 19) }, "dllimport cannot be dso_local", &[])?; }
        if !!((global.visibility == Visibility::HIDDEN) || (global.visibility == Visibility::PROTECTED)) { cx.breach(&rules::GLOBAL_DLL_STORAGE, const { &Row { since: Era::new(7, 0), ..Row::at("spec/llvm/checks/globals.spec", 20) } }, "dllimport needs default visibility", &[])?; }
    }
    Ok(())
}

#[inline]
pub fn variable(cx: &Context, global: &Global, id: GlobalId) -> Check {
    if (global.initializer.is_some()) {
        if !global.initializer.map(|own| cx.type_of(own)).map(|own| own).is_some_and(|own| own == global.ty) { cx.breach(&rules::GLOBAL_VARIABLE, const { &Row::at("spec/llvm/checks/globals.spec", 24) }, "the initializer is {}, not {}", &[("initializer", &cx.name_of(global.initializer.map(|own| cx.type_of(own)).unwrap_or_default())), ("type", &cx.name_of(global.ty))])?; }
        if ((global.linkage.current() == Linkage::COMMON)) {
            if !(global.initializer.is_some_and(|own| cx.is_zero(own))) { cx.breach(&rules::GLOBAL_LINKAGE, const { &Row::at("spec/llvm/checks/globals.spec", 26) }, "a common variable must start as zero", &[])?; }
            if !!((global.is_constant)) { cx.breach(&rules::GLOBAL_LINKAGE, const { &Row::at("spec/llvm/checks/globals.spec", 27) }, "a common variable cannot be constant", &[])?; }
            if !(global.comdat.is_none()) { cx.breach(&rules::GLOBAL_COMDAT, const { &Row::at("spec/llvm/checks/globals.spec", 28) }, "a common variable cannot be in a comdat", &[])?; }
        }
        if !((cx.info(global.ty).traits.intersects(traits::SIZED))) { cx.breach(&rules::GLOBAL_VARIABLE, const { &Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/globals.spec", 29) } }, "{} has no size, so it cannot be initialized", &[("type", &cx.name_of(global.ty))])?; }
    }
    if !((global.code_model.name().is_some())) { cx.breach(&rules::GLOBAL_VARIABLE, const { &Row::at("spec/llvm/checks/globals.spec", 30) }, "{} is no code model", &[("code_model", &global.code_model.name().map_or_else(|| global.code_model.0.to_string(), String::from))])?; }
    if ((cx.info(global.ty).traits.intersects(traits::SCALABLE))) {
        if !!((cx.is(global.ty, SET_VECTOR))) { cx.breach(&rules::GLOBAL_VARIABLE, const { &Row { since: Era::new(9, 0), ..Row::at("spec/llvm/checks/globals.spec", 32) } }, "a variable cannot have the scalable type {}", &[("type", &cx.name_of(global.ty))])?; }
        if !((cx.is(global.ty, SET_VECTOR))) { cx.breach(&rules::GLOBAL_VARIABLE, const { &Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/globals.spec", 33) } }, "a variable cannot have the scalable type {}", &[("type", &cx.name_of(global.ty))])?; }
    }
    if !!((cx.info(global.ty).traits.intersects(traits::NOT_GLOBAL))) { cx.breach(&rules::GLOBAL_VARIABLE, const { &Row::at("spec/llvm/checks/globals.spec", 34) }, "the target does not allow {} in a variable", &[("type", &cx.name_of(global.ty))])?; }
    if const { Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/globals.spec", 35) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/globals.spec", 35) } }).excuse(super::variables::size(cx, global))?; }
    if ((cx.callees[id].is_some())) {
        if !(!(global.initializer.is_some()) || ((global.linkage.current() == Linkage::APPENDING))) { cx.breach(&rules::GLOBAL_RESERVED, const { &Row { since: Era::new(3, 0), ..Row::at("spec/llvm/checks/globals.spec", 37) } }, "{} must have appending linkage", &[("it", &cx.global_name(global))])?; }
        if const { Row { since: Era::new(3, 0), ..Row::at("spec/llvm/checks/globals.spec", 38) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(3, 0), ..Row::at("spec/llvm/checks/globals.spec", 38) } }).excuse(super::variables::reserved(cx, global))?; }
    }
    Ok(())
}

#[inline]
pub fn function(cx: &Context, global: &Global, id: GlobalId) -> Check {
    if !(!((cx.callees[id].is_some())) || ((global.is_declaration()))) { cx.breach(&rules::GLOBAL_FUNCTION, const { &Row::at("spec/llvm/checks/globals.spec", 41) }, "names that start with llvm. are for intrinsics, without a body", &[])?; }
    if !(!((global.is_declaration())) || (global.personality.is_none())) { cx.breach(&rules::GLOBAL_FUNCTION, const { &Row::at("spec/llvm/checks/globals.spec", 42) }, "a declaration cannot have a personality", &[])?; }
    if !((global.convention == Convention::CCC)) {
        if !(u64::from(global.convention.0) < 1024) { cx.breach(&rules::GLOBAL_CONVENTION, const { &Row::at("spec/llvm/checks/globals.spec", 44) }, "{} is too large for a calling convention", &[("convention", &global.convention.name().map_or_else(|| global.convention.0.to_string(), String::from))])?; }
        if ((global.convention == Convention::FASTCC) || (global.convention == Convention::COLDCC) || (global.convention == Convention::INTEL_OCL_BICC) || (global.convention == Convention::PTX_KERNEL) || (global.convention == Convention::PTX_DEVICE) || (global.convention == Convention::SPIR_KERNEL) || (global.convention == Convention::AMDGPU_KERNEL) || (global.convention == Convention::AMDGPU_CS_CHAIN) || (global.convention == Convention::AMDGPU_CS_CHAIN_PRESERVE) || (global.convention == Convention::AMDGPU_VS) || (global.convention == Convention::AMDGPU_HS) || (global.convention == Convention::AMDGPU_GS) || (global.convention == Convention::AMDGPU_PS) || (global.convention == Convention::AMDGPU_CS) || (global.convention == Convention::AMDGPU_GFX_WHOLE_WAVE)) {
            if !!(cx.types.signature(global.ty).is_some_and(|own| own.variadic)) { cx.breach(&rules::GLOBAL_CONVENTION, const { &Row::at("spec/llvm/checks/globals.spec", 47) }, "{} takes no variable arguments", &[("convention", &global.convention.name().map_or_else(|| global.convention.0.to_string(), String::from))])?; }
        }
        if ((global.convention == Convention::SPIR_KERNEL) || (global.convention == Convention::AMDGPU_KERNEL) || (global.convention == Convention::AMDGPU_CS_CHAIN) || (global.convention == Convention::AMDGPU_CS_CHAIN_PRESERVE)) {
            if !(cx.types.signature(global.ty).map(|own| own.result).is_some_and(|own| own == TypeId::VOID)) { cx.breach(&rules::GLOBAL_CONVENTION, const { &Row { since: Era::new(5, 0), ..Row::at("spec/llvm/checks/globals.spec", 49) } }, "a function with {} must return void", &[("convention", &global.convention.name().map_or_else(|| global.convention.0.to_string(), String::from))])?; }
        }
        if ((global.convention == Convention::SPIR_KERNEL) || (global.convention == Convention::AMDGPU_KERNEL) || (global.convention == Convention::AMDGPU_CS_CHAIN) || (global.convention == Convention::AMDGPU_CS_CHAIN_PRESERVE) || (global.convention == Convention::AMDGPU_VS) || (global.convention == Convention::AMDGPU_HS) || (global.convention == Convention::AMDGPU_GS) || (global.convention == Convention::AMDGPU_PS) || (global.convention == Convention::AMDGPU_CS)) {
            if !!((cx.positions_with(global, AttributeKind::SRET).next().is_some())) { cx.breach(&rules::GLOBAL_CONVENTION, const { &Row { since: Era::new(5, 0), ..Row::at("spec/llvm/checks/globals.spec", 52) } }, "{} does not allow sret", &[("convention", &global.convention.name().map_or_else(|| global.convention.0.to_string(), String::from))])?; }
            if !((global.convention == Convention::SPIR_KERNEL)) {
                if !!((cx.positions_with(global, AttributeKind::BYVAL).next().is_some()) || (cx.positions_with(global, AttributeKind::PREALLOCATED).next().is_some()) || (cx.positions_with(global, AttributeKind::INALLOCA).next().is_some())) { cx.breach(&rules::GLOBAL_CONVENTION, const { &Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/globals.spec", 54) } }, "{} passes no argument on the stack", &[("convention", &global.convention.name().map_or_else(|| global.convention.0.to_string(), String::from))])?; }
                if const { Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/globals.spec", 55) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/globals.spec", 55) } }).excuse(super::functions::references(cx, global))?; }
            }
        }
        if (((global.convention == Convention::X86_INTRCC)) && !((cx.module.has_typed_pointers)) && (cx.types.signature(global.ty).and_then(|own| own.parameters.first().copied()).is_some())) {
            if !((cx.positions_with(global, AttributeKind::BYVAL).any(|it| it == 0))) { cx.breach(&rules::GLOBAL_CONVENTION, const { &Row::at("spec/llvm/checks/globals.spec", 57) }, "the first parameter of {} must be byval", &[("convention", &global.convention.name().map_or_else(|| global.convention.0.to_string(), String::from))])?; }
        }
        if ((global.convention == Convention::AMDGPU_GFX_WHOLE_WAVE)) {
            if !((cx.types.signature(global.ty).and_then(|own| own.parameters.first().copied()).is_some_and(|own| cx.types[own] == Type::Integer(1))) && !((cx.positions_with(global, AttributeKind::INREG).any(|it| it == 0)))) { cx.breach(&rules::GLOBAL_CONVENTION, const { &Row::at("spec/llvm/checks/globals.spec", 59) }, "the first parameter of {} must be an i1 without inreg", &[("convention", &global.convention.name().map_or_else(|| global.convention.0.to_string(), String::from))])?; }
        }
    }
    Ok(())
}

#[inline]
pub fn alias(cx: &Context, global: &Global) -> Check {
    if !(global.initializer.is_some()) { cx.breach(&rules::GLOBAL_ALIAS, const { &Row::at("spec/llvm/checks/globals.spec", 63) }, "an alias needs an aliasee", &[])?; }
    if (global.initializer.is_some()) {
        if !global.initializer.map(|own| cx.type_of(own)).map(|own| own).is_some_and(|own| own == cx.module.pointer_to(global.ty, global.space)) { cx.breach(&rules::GLOBAL_ALIAS, const { &Row::at("spec/llvm/checks/globals.spec", 65) }, "the aliasee is {}, not {}", &[("initializer", &cx.name_of(global.initializer.map(|own| cx.type_of(own)).unwrap_or_default())), ("address", &cx.name_of(cx.module.pointer_to(global.ty, global.space)))])?; }
        if !((global.initializer.and_then(|own| cx.scope.global(own)).is_some()) || (global.initializer.is_some_and(|own| cx.scope.expression(own).is_some()))) { cx.breach(&rules::GLOBAL_ALIAS, const { &Row::at("spec/llvm/checks/globals.spec", 66) }, "the aliasee must be a global or a constant expression", &[])?; }
        if !(!((global.linkage.current() == Linkage::AVAILABLE_EXTERNALLY)) || (global.initializer.and_then(|own| cx.scope.global(own)).map(|own| own.linkage.current()).is_some_and(|own| own == Linkage::AVAILABLE_EXTERNALLY))) { cx.breach(&rules::GLOBAL_ALIAS, const { &Row::at("spec/llvm/checks/globals.spec", 68) }, "an available_externally alias needs an available_externally aliasee", &[])?; }
        if !(!(global.initializer.and_then(|own| cx.scope.global(own)).is_some_and(|own| own.kind == GlobalKind::Alias)) || !(global.initializer.and_then(|own| cx.scope.global(own)).is_some_and(|own| cx.is_interposable(own)))) { cx.breach(&rules::GLOBAL_ALIAS, const { &Row { from: Era::new(3, 5), ..Row::at("spec/llvm/checks/globals.spec", 70) } }, "the alias leads to {}, an alias that the linker may replace", &[("initializer.global", &global.initializer.and_then(|own| cx.scope.global(own)).map(|own| cx.global_name(own)).unwrap_or_default())])?; }
    }
    Ok(())
}

#[inline]
pub fn ifunc(cx: &Context, global: &Global) -> Check {
    if !(global.initializer.is_some()) { cx.breach(&rules::GLOBAL_IFUNC, const { &Row::at("spec/llvm/checks/globals.spec", 74) }, "an ifunc needs a resolver", &[])?; }
    if !(!(global.initializer.is_some()) || (global.initializer.map(|own| cx.without_aliases(own)).is_some_and(|own| cx.function_of(own).is_some()))) { cx.breach(&rules::GLOBAL_IFUNC, const { &Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/globals.spec", 75) } }, "the resolver is no function", &[])?; }
    if (global.initializer.map(|own| cx.without_aliases(own)).is_some_and(|own| cx.function_of(own).is_some())) {
        if !!(global.initializer.map(|own| cx.without_aliases(own)).and_then(|own| cx.scope.global(own)).is_some_and(|own| is_defined_elsewhere(own))) { cx.breach(&rules::GLOBAL_IFUNC, const { &Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/globals.spec", 77) } }, "the resolver is not defined here", &[])?; }
        if !(global.initializer.map(|own| cx.without_aliases(own)).and_then(|own| cx.scope.global(own)).and_then(|own| cx.types.signature(own.ty)).map(|own| own.result).is_some_and(|own| cx.is(own, SET_POINTER))) { cx.breach(&rules::GLOBAL_IFUNC, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/globals.spec", 78) } }, "the resolver does not return a pointer", &[])?; }
        if !global.initializer.map(|own| cx.type_of(own)).and_then(|own| cx.space(own)).is_some_and(|own| own == global.space) { cx.breach(&rules::GLOBAL_IFUNC, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/globals.spec", 79) } }, "the resolver is in another address space", &[])?; }
    }
    Ok(())
}
