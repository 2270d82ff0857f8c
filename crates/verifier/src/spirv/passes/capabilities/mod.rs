//! The capabilities pass: the module declares what it uses, and its version and client allow what it declares.

mod declarations;
#[rustfmt::skip]
#[path = "generated/rows.rs"]
mod rows;

use std::fmt;

use irkit_model::spirv::Op;
use irkit_spec::spirv::{BuiltIn, Capability, Decoration, Entry, Extension, GroupOperation, Kind, Scope};

pub use self::declarations::module;
use crate::spirv::check::{Check, Site, alternatives, ensure, fail, rules};
use crate::spirv::facts::{Facts, Scopes};

/// Whether [`opcode`] or [`instruction`] can find a fault in an instruction that has no scopes.
pub const fn looks_at(op: Op) -> bool {
    !op.shape().is_always_there || rows::is_in_core(op.0 as u32)
}

/// Whether every version has it, and the module has the first of any capabilities that it needs.
#[inline(always)]
fn is_enabled(facts: &Facts, entry: &Entry) -> bool {
    entry.is_in_every_version() && entry.capabilities().first().is_none_or(|&first| facts.has(first))
}

#[inline]
pub fn opcode(facts: &Facts, op: Op) -> Check {
    op.entry().filter(|entry| !is_enabled(facts, entry)).map_or(Ok(()), |entry| gated_opcode(facts, op, entry))
}

#[inline(never)]
fn gated_opcode(facts: &Facts, op: Op, entry: &Entry) -> Check {
    ensure!(
        facts,
        !(op.is_sparse() && op.is_projective()),
        CAPABILITY_VERSION,
        "{op} is reserved, and no version has it",
        op
    )?;
    let by_ballot = facts.has_extension(Extension::SPV_AMD_shader_ballot) && entry.name().ends_with("NonUniformAMD");
    if !by_ballot {
        needs_any(facts, entry.capabilities(), format_args!("{op}"))?;
    }
    // The capability has a version of its own, which stands for its instructions.
    let by_capability = !entry.capabilities().is_empty() && op != Op::TerminateInvocation;
    check_not_removed(facts, entry, format_args!("{op}"))?;
    if by_capability { Ok(()) } else { check_introduced(facts, entry, format_args!("{op}")) }
}

#[inline(never)]
pub fn mask(facts: &Facts, op: Op, kind: Kind, mask: u32) -> Check {
    Kind::bits(mask).filter_map(|bit| kind.enumerant(bit)).try_for_each(|entry| enumerant(facts, op, kind, entry))
}

#[inline(always)]
pub fn enumerant(facts: &Facts, op: Op, kind: Kind, entry: &Entry) -> Check {
    let is_rounding = kind == Kind::Decoration && Decoration(entry.number) == Decoration::FPRoundingMode;
    if is_enabled(facts, entry) && !is_rounding { Ok(()) } else { gated_enumerant(facts, op, kind, entry) }
}

#[inline(never)]
fn gated_enumerant(facts: &Facts, op: Op, kind: Kind, entry: &Entry) -> Check {
    let needed: &[_] = match kind {
        // These three are declared in every `gl_PerVertex`, used or not.
        Kind::BuiltIn
            if matches!(BuiltIn(entry.number), BuiltIn::PointSize | BuiltIn::ClipDistance | BuiltIn::CullDistance) =>
        {
            &[]
        }
        Kind::Capability if matches!(op, Op::Capability | Op::ConditionalCapabilityINTEL) => &[],
        Kind::Decoration if Decoration(entry.number) == Decoration::FPRoundingMode && facts.vulkan => &[
            Capability::StorageBuffer16BitAccess,
            Capability::UniformAndStorageBuffer16BitAccess,
            Capability::StoragePushConstant16,
            Capability::StorageInputOutput16,
            Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR,
        ],
        Kind::GroupOperation
            if GroupOperation(entry.number) <= GroupOperation::ExclusiveScan
                && facts.has_extension(Extension::SPV_AMD_shader_ballot) =>
        {
            &[]
        }
        _ => entry.capabilities(),
    };
    let name = fmt::from_fn(|f| write!(f, "the {} {}", kind.name(), entry.name()));
    let what = format_args!("{name}");
    needs_any(facts, needed, what)?;
    check_not_removed(facts, entry, what)?;
    check_introduced(facts, entry, what)
}

#[inline]
fn needs_any(facts: &Facts, any: &[Capability], what: fmt::Arguments) -> Check {
    if any.is_empty() || any.iter().any(|&capability| facts.has(capability)) {
        return Ok(());
    }
    let capability = alternatives(any);
    fail!(
        facts,
        CAPABILITY_MISSING,
        "{what} needs the capability {capability}, which the module does not declare",
        what,
        capability
    )
}

#[inline]
fn check_not_removed(facts: &Facts, entry: &Entry, what: fmt::Arguments) -> Check {
    let (version, Some(last)) = (facts.version, entry.until()) else { return Ok(()) };
    ensure!(
        facts,
        version <= last,
        CAPABILITY_VERSION,
        "{what} was removed after SPIR-V {last}, but the module is {version}",
        what,
        last,
        version
    )
}

#[inline]
fn check_introduced(facts: &Facts, entry: &Entry, what: fmt::Arguments) -> Check {
    let (version, since, extensions) = (facts.version, entry.since(), entry.extensions());
    // An enumerant with neither a version nor an extension comes with its capability.
    let is_in_version = since.map_or(extensions.is_empty(), |first| first <= version);
    if is_in_version || extensions.iter().any(|&extension| facts.has_extension(extension)) {
        return Ok(());
    }
    let versions = since.map(|first| format!("SPIR-V {first}"));
    let ways = alternatives(versions.into_iter().chain(extensions.iter().map(Extension::to_string)));
    fail!(
        facts,
        CAPABILITY_VERSION,
        "{what} needs {ways}, but the module is {version} and lacks the extension",
        what,
        ways,
        version
    )
}

/// Checks what an instruction needs for some operands only.
#[inline]
pub fn instruction(facts: &Facts, site: &Site, scopes: Option<&Scopes>) -> Check {
    rows::core(site.op.0.into())(facts, site)?;
    scopes.map_or(Ok(()), |scopes| check_scopes(facts, scopes))
}

fn check_scopes(facts: &Facts, scopes: &Scopes) -> Check {
    for scope in scopes.memory.iter().filter_map(|&id| facts.int32(id)).map(Scope) {
        let needed = match scope {
            Scope::QueueFamily => Capability::VulkanMemoryModel,
            Scope::Device if facts.has(Capability::VulkanMemoryModel) => Capability::VulkanMemoryModelDeviceScope,
            _ => continue,
        };
        needs_any(facts, &[needed], format_args!("the memory scope {scope}"))?;
    }
    Ok(())
}
