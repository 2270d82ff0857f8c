//! The capabilities pass: the module declares what it uses, and its version and client allow what it declares.

mod declarations;

use std::fmt::Display;

use irkit_model::spirv::{InstructionId, Op, Operand};
use irkit_spec::spirv::{BuiltIn, Capability, Decoration, Entry, Extension, GroupOperation, Kind};

pub(super) use self::declarations::check_module;
use super::analysis::Facts;
use super::fault::Check;
use super::reporter::Reporter;
use crate::Pass;
use crate::message::alternatives;

pub(super) fn check_opcode(facts: &Facts, op: Op) -> Check {
    let Some(entry) = op.entry() else { return Ok(()) };
    ensure!(!(op.is_sparse() && op.is_projective()), CAPABILITY_VERSION, "{op} is reserved, and no version has it");
    let by_ballot = entry.name().ends_with("NonUniformAMD") && facts.has_extension(Extension::SPV_AMD_shader_ballot);
    if !by_ballot {
        check_capabilities(facts, entry.capabilities(), &op)?;
    }
    // The capability has a version of its own, which stands for its instructions.
    let by_capability = !entry.capabilities().is_empty() && op != Op::TerminateInvocation;
    check_version(facts, entry, by_capability, &op)
}

/// Checks an enumerant, or each bit of a mask.
#[inline(never)]
pub(super) fn report_operand(facts: &Facts, at: InstructionId, op: Op, operand: Operand, reporter: &mut Reporter) {
    let checked = match operand {
        _ if !facts.runs(Pass::Capabilities) => Ok(()),
        Operand::Enumerant(kind, entry) => check_enumerant(facts, op, kind, entry),
        Operand::Mask(kind, mask) => Kind::bits(mask)
            .filter_map(|bit| kind.enumerant(bit))
            .try_for_each(|entry| check_enumerant(facts, op, kind, entry)),
        _ => Ok(()),
    };
    if let Err(fault) = checked {
        reporter.report_always(fault.at(at));
    }
}

const STORAGE_16: &[Capability] = &[
    Capability::StorageBuffer16BitAccess,
    Capability::UniformAndStorageBuffer16BitAccess,
    Capability::StoragePushConstant16,
    Capability::StorageInputOutput16,
    Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR,
];

pub(super) fn has_16_bit_storage(facts: &Facts) -> bool {
    STORAGE_16.iter().any(|&capability| facts.has(capability))
}

#[inline]
fn check_enumerant(facts: &Facts, op: Op, kind: Kind, entry: &Entry) -> Check {
    let needed = match kind {
        // These three are declared in every `gl_PerVertex`, used or not.
        Kind::BuiltIn
            if matches!(BuiltIn(entry.number), BuiltIn::PointSize | BuiltIn::ClipDistance | BuiltIn::CullDistance) =>
        {
            &[]
        }
        Kind::Capability if matches!(op, Op::Capability | Op::ConditionalCapabilityINTEL) => &[],
        Kind::Decoration if Decoration(entry.number) == Decoration::FPRoundingMode && facts.vulkan => STORAGE_16,
        Kind::GroupOperation
            if GroupOperation(entry.number) <= GroupOperation::ExclusiveScan
                && facts.has_extension(Extension::SPV_AMD_shader_ballot) =>
        {
            &[]
        }
        _ => entry.capabilities(),
    };
    let subject = std::fmt::from_fn(|f| write!(f, "the {} {}", kind.name(), entry.name()));
    check_capabilities(facts, needed, &subject)?;
    check_version(facts, entry, false, &subject)
}

#[inline]
fn check_capabilities(facts: &Facts, any: &[Capability], subject: &dyn Display) -> Check {
    let enabled = any.is_empty() || any.iter().any(|&capability| facts.has(capability));
    ensure!(
        enabled,
        CAPABILITY_MISSING,
        "{subject} needs the capability {}, which the module does not declare",
        alternatives(any)
    );
    Ok(())
}

#[inline]
fn check_version(facts: &Facts, entry: &Entry, waived: bool, subject: &dyn Display) -> Check {
    let version = facts.version;
    if let Some(last) = entry.until() {
        ensure!(
            version <= last,
            CAPABILITY_VERSION,
            "{subject} was removed after SPIR-V {last}, but the module is {version}"
        );
    }
    if waived || entry.since().is_some_and(|first| first <= version) {
        return Ok(());
    }
    let extensions = entry.extensions();
    if extensions.iter().any(|&extension| facts.has_extension(extension)) {
        return Ok(());
    }
    let ways = entry
        .since()
        .map(|first| format!("SPIR-V {first}"))
        .into_iter()
        .chain(extensions.iter().map(Extension::to_string));
    match alternatives(ways) {
        // Such an enumerant comes with its capability.
        ways if ways.is_empty() => Ok(()),
        ways => Err(fault!(
            CAPABILITY_VERSION,
            "{subject} needs {ways}, but the module is {version} and lacks the extension"
        )),
    }
}
