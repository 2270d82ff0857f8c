//! Attachments and named metadata.

mod flags;
mod profile;
mod shapes;
mod tbaa;
mod walk;

use irkit_model::Place;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::{self, AttachmentRule};

pub use self::shapes::{fits, ranges, shape};
pub use self::walk::Walk;
use super::context::{View, as_metadata, named_nodes};
use super::debug_info;
use super::fault::Outcome;
use super::function::{Function, Site};
use super::instructions::CallSite;
use crate::Pass;
use crate::message::alternatives;
use crate::sink::Sink;

pub fn module(view: &View, sink: &mut Sink) {
    let mut walk = Walk::default();
    for named in &view.module.named_metadata {
        let (name, place) = (view.module.str(named.name), Place::at_offset(named.offset.into()));
        if view.runs(Pass::DebugInfo) {
            view.report(sink, place, debug_info::named(view, name, &named.nodes));
        }
        if view.runs(Pass::Metadata) && view.era >= Era::new(3, 0) {
            view.report(sink, place, check_named(view, name, &named.nodes));
        }
        named.nodes.iter().for_each(|&node| walk.from(view, node, true, sink));
    }
    if view.runs(Pass::Metadata) {
        flags::check(view, sink);
    }
    if let Some((_, place)) = named_nodes(view.module, b"llvm.dbg.cu").next().filter(|_| view.runs(Pass::DebugInfo)) {
        view.report(sink, place, flags::debug_version(view));
    }
}

fn check_named(view: &View, name: &[u8], nodes: &[MetadataId]) -> Outcome {
    let row = check::NAMED_METADATA.iter().find(|row| row.0.as_bytes() == name);
    for (position, &node) in nodes.iter().enumerate() {
        ensure!(view.node(node).is_some(), METADATA_NAMED, "entry {position} of named metadata is no node");
        if let Some((name, item)) = row.filter(|(_, item)| !fits(view, None, Some(node), item)) {
            return Err(fault!(METADATA_NAMED, "entry {position} of !{name} must be {}", shapes::describe(item)));
        }
    }
    if name == b"llvm.errno.tbaa" {
        ensure!(since 22, !nodes.is_empty(), METADATA_NAMED, "!llvm.errno.tbaa cannot be empty");
        if let Err(reason) = nodes.iter().try_for_each(|&node| tbaa::tag(view, node)) {
            return Err(fault!(since 22, METADATA_NAMED, "in !llvm.errno.tbaa, {reason}"));
        }
    }
    Ok(())
}

/// Walks the nodes that a call is passed. Those of the debug intrinsics are left to the rules for debug records.
#[inline]
pub fn arguments(function: &Function, site: Site, walk: &mut Walk, sink: &mut Sink) {
    for node in site.operands.iter().copied().filter_map(as_metadata) {
        if function.intrinsic_name(site.instruction).is_none_or(|name| name.starts_with("dbg.")) {
            break;
        }
        walk.from(function, node, false, sink);
    }
}

#[inline(never)]
pub fn instruction(function: &Function, site: Site, walk: &mut Walk, sink: &mut Sink) {
    for &Attachment { kind, node } in &function.body.attachments[site.instruction.attachments] {
        let kind = FixedKind(kind.0);
        if function.runs(Pass::Metadata) && function.era >= Era::new(3, 0) {
            let since = || check::attachment_rules(kind).first().map_or(Era::OLDEST, |rule| rule.since);
            function.blame(sink, site.id, attachment(function, site, kind, node).map_err(|fault| fault.since(since())));
        }
        // A tag that leads to a location is malformed, and so is dropped unseen.
        let allows_locations =
            matches!(
                kind,
                FixedKind::TBAA | FixedKind::DBG | FixedKind::LLVM_LOOP | FixedKind::LLVM_MEM_PARALLEL_LOOP_ACCESS
            ) || function.node_of(node, NodeKind::Location).is_some_and(|node| repeats_location(function, site, node));
        walk.from(function, node, allows_locations, sink);
    }
}

/// LLVM has seen an instruction's own location before it looks at the other attachments.
fn repeats_location(function: &Function, site: Site, node: NodeRef) -> bool {
    let own = site.instruction.location.map(|id| function.body.locations[id]);
    own.is_some_and(|own| own.inlined_at == node.reference(Reference::InlinedAt))
}

fn attachment(function: &Function, site: Site, kind: FixedKind, node: MetadataId) -> Outcome {
    let (view, ty) = (&**function, site.instruction.ty);
    if view.scope.wrapped(node).is_some_and(|value| !view.is_constant(value)) {
        return Ok(());
    }
    let operands = require!(view.operands(node), METADATA_ATTACHMENT, "an attachment must be a node");
    let rules = check::attachment_rules(kind);
    for rule in rules {
        bearer(function, site, kind, rule).map_err(|fault| fault.since(rule.since))?;
    }
    rules.iter().try_for_each(|rule| shape(view, kind, node, rule))?;
    match kind {
        FixedKind::TBAA => tbaa::check(function, site, node),
        FixedKind::PROF => profile::check(function, site, node, operands),
        FixedKind::RANGE => ranges(view, kind, node, view.types.scalar(ty)),
        FixedKind::NOALIAS_ADDRSPACE => ranges(view, kind, node, TypeId::I32),
        FixedKind::FPMATH => {
            let value = if let &[operand] = operands { view.constant(operand) } else { None };
            let value = value.filter(|&value| view.types[view.type_of(value)] == Type::Float(FloatKind::Float));
            let is_positive = |bits: u64| (1..0x7f80_0000).contains(&bits);
            let fits = matches!(value.and_then(|it| view.scope.constant(it)), Some(Constant::Float(bits)) if is_positive(bits));
            ensure!(fits, METADATA_ATTACHMENT, "!fpmath must be one finite, positive float");
            Ok(())
        }
        FixedKind::ALIGN => {
            let bytes = operands.first().and_then(|&it| view.integer(it)).map_or(0, |it| it.0 as u64);
            ensure!(
                bytes.is_power_of_two() && bytes <= 1 << 32,
                METADATA_ATTACHMENT,
                "!align must be a power of two up to 4 GiB"
            );
            Ok(())
        }
        FixedKind::MMRA => {
            ensure!(view.node_of(node, NodeKind::Tuple).is_some(), METADATA_ATTACHMENT, "!mmra must be a tuple");
            let fits = CallSite::of(function, site).is_none_or(|call| call.memory() != MemoryEffects::NONE);
            ensure!(fits, METADATA_ATTACHMENT, "!mmra needs a call that may access memory");
            Ok(())
        }
        FixedKind::CAPTURES => {
            let fits = view.is(view.type_of(site.operands[1]), check::traits::POINTER);
            ensure!(fits, METADATA_ATTACHMENT, "!captures needs a store of a pointer");
            Ok(())
        }
        _ => Ok(()),
    }
}

fn bearer(function: &Function, site: Site, kind: FixedKind, rule: &AttachmentRule) -> Outcome {
    let (name, ty) = (|| kind.name().unwrap_or_default(), site.instruction.ty);
    let fits = rule.on.is_empty() || rule.on.contains(&site.instruction.opcode);
    ensure!(
        fits,
        METADATA_ATTACHMENT,
        "!{} can only be on {}",
        name(),
        alternatives(rule.on.iter().map(|it| it.name()))
    );
    if let Some(set) = rule.result.filter(|set| !function.is(ty, set.set)) {
        return Err(fault!(
            METADATA_ATTACHMENT,
            "!{} needs a result that is {}, not {}",
            name(),
            set.text,
            function.name_of(ty)
        ));
    }
    Ok(())
}
