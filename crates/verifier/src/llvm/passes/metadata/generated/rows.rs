// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
#![allow(unused, unused_comparisons, clippy::all)]

use irkit_model::llvm::*;
use irkit_spec::llvm::check::*;
use irkit_spec::llvm::{ChecksumKind, DebugFlag, DwarfEncoding, DwarfTag, EmissionKind, LanguageDialect, MacroKind};

use crate::llvm::check::{Check, Context, describe, fits, rules};
use crate::llvm::facts::{CallSite, Site, as_metadata, excerpt, is_defined_elsewhere, is_definition};

#[inline]
pub fn attachment(cx: &Context, instruction: Site, kind: &[u8], node: MetadataId) -> Check {
    match kind {
        b"tbaa" => {
            if const { Row::at("spec/llvm/checks/metadata.spec", 111) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/metadata.spec", 111) }).excuse(super::tbaa::check(cx, instruction, node))?; }
        }
        b"prof" => {
            if const { Row { since: Era::new(10, 0), ..Row::at("spec/llvm/checks/metadata.spec", 113) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(10, 0), ..Row::at("spec/llvm/checks/metadata.spec", 113) } }).excuse(super::profile::check(cx, instruction, node))?; }
        }
        b"fpmath" => {
            if !((cx.is(instruction.instruction.ty, SET_FLOATS))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { before: Some(Era::new(23, 0)), ..Row::at("spec/llvm/checks/metadata.spec", 115) } }, "!{} needs a result that is a float or a vector of them, not {}", &[("kind", &excerpt(kind)), ("result", &cx.name_of(instruction.instruction.ty))])?; }
            if !((cx.is(instruction.instruction.ty, SET_FLOAT_HOLDER))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 116) } }, "!{} needs a result that is made of floats, not {}", &[("kind", &excerpt(kind)), ("result", &cx.name_of(instruction.instruction.ty))])?; }
            if const { Row::at("spec/llvm/checks/metadata.spec", 117) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/metadata.spec", 117) }).excuse(super::attachments::accuracy(cx, node))?; }
        }
        b"range" => {
            if !((instruction.opcode() == Opcode::Load) || (instruction.opcode() == Opcode::Call) || (instruction.opcode() == Opcode::Invoke)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row::at("spec/llvm/checks/metadata.spec", 119) }, "!{} can only be on load, call or invoke", &[("kind", &excerpt(kind))])?; }
            if const { Row::at("spec/llvm/checks/metadata.spec", 120) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/metadata.spec", 120) }).excuse(super::ranges::of_values(cx, node, cx.types.scalar(instruction.instruction.ty)))?; }
        }
        b"nofpclass" => {
            if !((instruction.opcode() == Opcode::Load)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 122) } }, "!{} can only be on load", &[("kind", &excerpt(kind))])?; }
            if !((cx.is(instruction.instruction.ty, SET_FLOAT_HOLDER))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 122) } }, "!{} needs a result that is made of floats, not {}", &[("kind", &excerpt(kind)), ("result", &cx.name_of(instruction.instruction.ty))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_CLASS_MASK)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 122) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_CLASS_MASK)))])?; }
        }
        b"noalias.addrspace" => {
            if !((instruction.opcode() == Opcode::Load) || (instruction.opcode() == Opcode::Store) || (instruction.opcode() == Opcode::AtomicRmw) || (instruction.opcode() == Opcode::CmpXchg) || (instruction.opcode() == Opcode::Call)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/metadata.spec", 124) } }, "!{} can only be on load, store, atomicrmw, cmpxchg or call", &[("kind", &excerpt(kind))])?; }
            if const { Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/metadata.spec", 125) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/metadata.spec", 125) } }).excuse(super::ranges::of_spaces(cx, node))?; }
        }
        b"invariant.group" => {
            if !((instruction.opcode() == Opcode::Load) || (instruction.opcode() == Opcode::Store)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/metadata.spec", 127) } }, "!{} can only be on load or store", &[("kind", &excerpt(kind))])?; }
        }
        b"invariant.load" => {
            if !(((instruction.opcode() == Opcode::Load)) || (((instruction.opcode() == Opcode::Call)) && (CallSite::of(cx, instruction).is_some_and(|own| own.callee.is_some())) && !(CallSite::of(cx, instruction).is_some_and(|own| own.may_write_memory())))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 129) } }, "!{} can only be on a load, or an intrinsic that writes nothing", &[("kind", &excerpt(kind))])?; }
        }
        b"nonnull" => {
            if !((instruction.opcode() == Opcode::Load)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row::at("spec/llvm/checks/metadata.spec", 132) }, "!{} can only be on load", &[("kind", &excerpt(kind))])?; }
            if !((cx.is(instruction.instruction.ty, SET_POINTER))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row::at("spec/llvm/checks/metadata.spec", 132) }, "!{} needs a result that is a pointer, not {}", &[("kind", &excerpt(kind)), ("result", &cx.name_of(instruction.instruction.ty))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_EMPTY)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/metadata.spec", 133) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_EMPTY)))])?; }
        }
        b"noundef" => {
            if !((instruction.opcode() == Opcode::Load)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 135) } }, "!{} can only be on load", &[("kind", &excerpt(kind))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_EMPTY)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 135) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_EMPTY)))])?; }
        }
        b"dereferenceable" | b"dereferenceable_or_null" => {
            if !((instruction.opcode() == Opcode::Load) || (instruction.opcode() == Opcode::IntToPtr)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row::at("spec/llvm/checks/metadata.spec", 137) }, "!{} can only be on load or inttoptr", &[("kind", &excerpt(kind))])?; }
            if !((cx.is(instruction.instruction.ty, SET_POINTER))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row::at("spec/llvm/checks/metadata.spec", 137) }, "!{} needs a result that is a pointer, not {}", &[("kind", &excerpt(kind)), ("result", &cx.name_of(instruction.instruction.ty))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_ONE_I64)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row::at("spec/llvm/checks/metadata.spec", 137) }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_ONE_I64)))])?; }
        }
        b"align" => {
            if !((instruction.opcode() == Opcode::Load)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row::at("spec/llvm/checks/metadata.spec", 139) }, "!{} can only be on load", &[("kind", &excerpt(kind))])?; }
            if !((cx.is(instruction.instruction.ty, SET_POINTER))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row::at("spec/llvm/checks/metadata.spec", 139) }, "!{} needs a result that is a pointer, not {}", &[("kind", &excerpt(kind)), ("result", &cx.name_of(instruction.instruction.ty))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_ONE_I64)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row::at("spec/llvm/checks/metadata.spec", 139) }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_ONE_I64)))])?; }
            if !((cx.node(Some(node)).and_then(|own| own.references.first().copied()).and_then(|own| cx.unsigned(own)).is_some_and(|own| own.is_power_of_two())) && cx.node(Some(node)).and_then(|own| own.references.first().copied()).and_then(|own| cx.unsigned(own)).is_some_and(|own| own <= 4294967296)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row::at("spec/llvm/checks/metadata.spec", 140) }, "!{} must be a power of two up to 4 GiB", &[("kind", &excerpt(kind))])?; }
        }
        b"nofree" => {
            if !((instruction.opcode() == Opcode::IntToPtr)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 142) } }, "!{} can only be on inttoptr", &[("kind", &excerpt(kind))])?; }
            if !((cx.is(instruction.instruction.ty, SET_POINTER))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 142) } }, "!{} needs a result that is a pointer, not {}", &[("kind", &excerpt(kind)), ("result", &cx.name_of(instruction.instruction.ty))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_EMPTY)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 142) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_EMPTY)))])?; }
        }
        b"noalias" | b"alias.scope" => {
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_SCOPES)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/metadata.spec", 144) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_SCOPES)))])?; }
        }
        b"llvm.access.group" => {
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_GROUPS)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/metadata.spec", 146) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_GROUPS)))])?; }
        }
        b"memprof" => {
            if !((instruction.opcode() == Opcode::Call) || (instruction.opcode() == Opcode::Invoke) || (instruction.opcode() == Opcode::CallBr)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/metadata.spec", 148) } }, "!{} can only be on call, invoke or callbr", &[("kind", &excerpt(kind))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_EARLY_ALLOCATIONS)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(15, 0), before: Some(Era::new(20, 0)), ..Row::at("spec/llvm/checks/metadata.spec", 149) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_EARLY_ALLOCATIONS)))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_ALLOCATIONS)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { from: Era::new(20, 0), ..Row::at("spec/llvm/checks/metadata.spec", 150) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_ALLOCATIONS)))])?; }
            if !((instruction.attachments().iter().any(|it| it.kind == FixedKind::CALLSITE.into()))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 151) } }, "!{} needs a !callsite beside it", &[("kind", &excerpt(kind))])?; }
        }
        b"callsite" => {
            if !((instruction.opcode() == Opcode::Call) || (instruction.opcode() == Opcode::Invoke) || (instruction.opcode() == Opcode::CallBr)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/metadata.spec", 153) } }, "!{} can only be on call, invoke or callbr", &[("kind", &excerpt(kind))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_STACK)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/metadata.spec", 153) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_STACK)))])?; }
        }
        b"callee_type" => {
            if !((instruction.opcode() == Opcode::Call) || (instruction.opcode() == Opcode::Invoke) || (instruction.opcode() == Opcode::CallBr)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 155) } }, "!{} can only be on call, invoke or callbr", &[("kind", &excerpt(kind))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_OFFSET_TYPES)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(22, 0), before: Some(Era::new(23, 0)), ..Row::at("spec/llvm/checks/metadata.spec", 156) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_OFFSET_TYPES)))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_CALLEE_TYPES)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 157) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_CALLEE_TYPES)))])?; }
        }
        b"mmra" => {
            if !((instruction.opcode() == Opcode::Load) || (instruction.opcode() == Opcode::Store) || (instruction.opcode() == Opcode::AtomicRmw) || (instruction.opcode() == Opcode::CmpXchg) || (instruction.opcode() == Opcode::Fence) || (instruction.opcode() == Opcode::Call) || (instruction.opcode() == Opcode::Invoke) || (instruction.opcode() == Opcode::CallBr)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/metadata.spec", 159) } }, "!{} can only be on load, store, atomicrmw, cmpxchg, fence, call, invoke or callbr", &[("kind", &excerpt(kind))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_TAG))) || (fits(cx, Some(node), &Item::Tuple(&SHAPE_TAGS)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/metadata.spec", 159) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Either(&Item::Tuple(&SHAPE_TAG), &Item::Tuple(&SHAPE_TAGS))))])?; }
            if !((cx.kind_of(Some(node)).intersects(Kinds::node(NodeKind::Tuple)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/metadata.spec", 160) } }, "!{} must be a tuple", &[("kind", &excerpt(kind))])?; }
            if !!(CallSite::of(cx, instruction).is_some_and(|own| own.memory() == MemoryEffects::NONE)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/metadata.spec", 161) } }, "!{} needs a call that may access memory", &[("kind", &excerpt(kind))])?; }
        }
        b"annotation" => {
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_ANNOTATIONS)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/metadata.spec", 163) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_ANNOTATIONS)))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_STRINGS)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(12, 0), before: Some(Era::new(17, 0)), ..Row::at("spec/llvm/checks/metadata.spec", 164) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_STRINGS)))])?; }
        }
        b"captures" => {
            if !((instruction.opcode() == Opcode::Store)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 166) } }, "!{} can only be on store", &[("kind", &excerpt(kind))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_CAPTURES)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 166) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_CAPTURES)))])?; }
            if !(instruction.operands.get(1).copied().map(|own| cx.type_of(own)).is_some_and(|own| cx.is(own, SET_POINTER))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 167) } }, "!{} needs a store of a pointer", &[("kind", &excerpt(kind))])?; }
        }
        b"alloc_token" => {
            if !((instruction.opcode() == Opcode::Call) || (instruction.opcode() == Opcode::Invoke) || (instruction.opcode() == Opcode::CallBr)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 169) } }, "!{} can only be on call, invoke or callbr", &[("kind", &excerpt(kind))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_TOKEN)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 169) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_TOKEN)))])?; }
        }
        b"inline_history" => {
            if !((instruction.opcode() == Opcode::Call) || (instruction.opcode() == Opcode::Invoke) || (instruction.opcode() == Opcode::CallBr)) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 171) } }, "!{} can only be on call, invoke or callbr", &[("kind", &excerpt(kind))])?; }
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_FUNCTIONS)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 171) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_FUNCTIONS)))])?; }
        }
        b"mem.cache_hint" => {
            if const { Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 173) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 173) } }).excuse(super::attachments::cache_hints(cx, instruction, node))?; }
        }
        b"amdgpu.expected.active.lanes" => {
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_ONE_I32)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 175) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_ONE_I32)))])?; }
        }
        _ => {}
    }
    Ok(())
}

#[inline]
pub fn global(cx: &Context, global: &Global, id: GlobalId, kind: &[u8], node: MetadataId, count: u64) -> Check {
    match kind {
        b"associated" => {
            if (count == 1) {
                if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_ONE_POINTER)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/metadata.spec", 180) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_ONE_POINTER)))])?; }
                if const { Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/metadata.spec", 181) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/metadata.spec", 181) } }).excuse(super::globals::other_global(cx, id, kind, node))?; }
            }
        }
        b"implicit.ref" => {
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_ONE_POINTER)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 183) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_ONE_POINTER)))])?; }
            if const { Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 184) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 184) } }).excuse(super::globals::other_global(cx, id, kind, node))?; }
            if !!((global.is_declaration())) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 185) } }, "only a definition can have !{}", &[("kind", &excerpt(kind))])?; }
        }
        b"absolute_symbol" => {
            if (count == 1) {
                if const { Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/metadata.spec", 188) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/metadata.spec", 188) } }).excuse(super::ranges::of_addresses(cx, node, global.space))?; }
            }
        }
        b"elf_section_properties" => {
            if (count == 1) {
                if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_TWO_INTS)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 191) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_TWO_INTS)))])?; }
            }
        }
        b"kcfi_type" => {
            if ((global.kind == GlobalKind::Function)) {
                if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_ONE_I32)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/metadata.spec", 194) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_ONE_I32)))])?; }
                if !((count == 1) || ((global.is_declaration()))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/metadata.spec", 195) } }, "a function has at most one !{}", &[("kind", &excerpt(kind))])?; }
            }
        }
        b"prof" => {
            if !!((global.kind == GlobalKind::IFunc)) { cx.breach(&rules::METADATA_PROFILE, const { &Row::at("spec/llvm/checks/metadata.spec", 197) }, "an ifunc cannot have !{}", &[("kind", &excerpt(kind))])?; }
            if ((global.kind == GlobalKind::Function)) {
                if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_ENTRY_COUNT))) || (fits(cx, Some(node), &Item::Tuple(&SHAPE_UNKNOWN_PROFILE)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row::at("spec/llvm/checks/metadata.spec", 199) }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Either(&Item::Tuple(&SHAPE_ENTRY_COUNT), &Item::Tuple(&SHAPE_UNKNOWN_PROFILE))))])?; }
                if !!((global.is_declaration())) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row::at("spec/llvm/checks/metadata.spec", 200) }, "only a definition can have !{}", &[("kind", &excerpt(kind))])?; }
                if !(count == 1) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row::at("spec/llvm/checks/metadata.spec", 201) }, "a function has at most one !{}", &[("kind", &excerpt(kind))])?; }
            }
        }
        b"reqd_work_group_size" => {
            if ((global.kind == GlobalKind::Function)) {
                if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_THREE_INTS)))) { cx.breach(&rules::METADATA_ATTACHMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 204) } }, "!{} must be {}", &[("kind", &excerpt(kind)), ("form", &describe(&Item::Tuple(&SHAPE_THREE_INTS)))])?; }
                if const { Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 205) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 205) } }).excuse(super::globals::work_group_size(cx, global, node))?; }
            }
        }
        _ => {}
    }
    Ok(())
}

#[inline]
pub fn named(cx: &Context, name: &[u8], position: u64, node: MetadataId) -> Check {
    match name {
        b"llvm.ident" | b"llvm.commandline" => {
            if !((fits(cx, Some(node), &Item::Tuple(&SHAPE_ONE_STRING)))) { cx.breach(&rules::METADATA_NAMED, const { &Row::at("spec/llvm/checks/metadata.spec", 208) }, "entry {} of !{} must be {}", &[("position", &position), ("name", &excerpt(name)), ("form", &describe(&Item::Tuple(&SHAPE_ONE_STRING)))])?; }
        }
        _ => {}
    }
    Ok(())
}

#[inline]
pub fn flag(cx: &Context, name: &[u8], behaviour: Option<MetadataId>, value: Option<MetadataId>) -> Check {
    match name {
        b"wchar_size" | b"SemanticInterposition" => {
            if !((fits(cx, value, &Item::Int))) { cx.breach(&rules::METADATA_MODULE_FLAG, const { &Row::at("spec/llvm/checks/metadata.spec", 211) }, "the value of \"{}\" must be {}", &[("name", &excerpt(name)), ("form", &describe(&Item::Int))])?; }
        }
        b"CG Profile" => {
            if !((fits(cx, value, &Item::Tuple(&SHAPE_CALL_GRAPH)))) { cx.breach(&rules::METADATA_MODULE_FLAG, const { &Row::at("spec/llvm/checks/metadata.spec", 213) }, "the value of \"{}\" must be {}", &[("name", &excerpt(name)), ("form", &describe(&Item::Tuple(&SHAPE_CALL_GRAPH)))])?; }
        }
        b"aarch64-elf-pauthabi-platform" | b"aarch64-elf-pauthabi-version" => {
            if !((fits(cx, value, &Item::Int))) { cx.breach(&rules::METADATA_MODULE_FLAG, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 215) } }, "the value of \"{}\" must be {}", &[("name", &excerpt(name)), ("form", &describe(&Item::Int))])?; }
        }
        b"ptrauth-init-fini" | b"ptrauth-init-fini-address-discrimination" => {
            if !((fits(cx, value, &RANGE_BIT))) { cx.breach(&rules::METADATA_MODULE_FLAG, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 217) } }, "the value of \"{}\" must be {}", &[("name", &excerpt(name)), ("form", &describe(&RANGE_BIT))])?; }
        }
        b"amdgpu.buffer.oob.mode" | b"amdgpu.tbuffer.oob.mode" => {
            if !((fits(cx, behaviour, &RANGE_MAX_BEHAVIOUR))) { cx.breach(&rules::METADATA_MODULE_FLAG, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 219) } }, "the behaviour of \"{}\" must be {}", &[("name", &excerpt(name)), ("form", &describe(&RANGE_MAX_BEHAVIOUR))])?; }
            if !((fits(cx, value, &RANGE_BOUNDS_MODE))) { cx.breach(&rules::METADATA_MODULE_FLAG, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 219) } }, "the value of \"{}\" must be {}", &[("name", &excerpt(name)), ("form", &describe(&RANGE_BOUNDS_MODE))])?; }
        }
        _ => {}
    }
    Ok(())
}
