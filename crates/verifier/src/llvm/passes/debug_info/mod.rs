//! Debug info: its nodes, and how globals and instructions use them.

mod expressions;
mod lists;
mod locations;
mod nodes;
mod records;
#[rustfmt::skip]
#[path = "generated/rows.rs"]
mod rows;
mod state;
mod types;

use foldhash::HashMap;
use irkit_model::Place;
use irkit_model::llvm::*;

pub use self::nodes::check as node;
pub use self::state::State;
use crate::llvm::check::*;
use crate::llvm::facts::{CallSite, Function, Search, Site, as_metadata, excerpt};

pub fn module(cx: &Context) {
    for (id, global) in cx.module.globals.iter() {
        described(cx, id, &global.attachments);
    }
    for list in &cx.module.named_metadata {
        cx.look_at(Place::at_offset(list.offset.into()));
        cx.report(named(cx, cx.module.str(list.name), &list.nodes));
    }
}

pub fn function(cx: &Context, function: &Function) {
    described(cx, function.id, function.attachments());
}

/// The `!dbg` attachments of a global.
fn described(cx: &Context, id: GlobalId, attachments: &[Attachment]) {
    let global = &cx.module.globals[id];
    for (count, &Attachment { node, .. }) in (1..).zip(attachments.iter().filter(|it| it.kind == FixedKind::DBG.into()))
    {
        cx.look_at(cx.global_place(id));
        cx.report(rows::described(cx, global, node, count));
        if global.has_body && count == 1 && !node.is_local() && cx.node_of(node, NodeKind::Subprogram).is_some() {
            cx.links().owners.push(Owner { node, place: cx.place(), is_attached: true });
        }
    }
}

fn named(cx: &Context, name: &[u8], nodes: &[MetadataId]) -> Check {
    let is_units = name == b"llvm.dbg.cu";
    if is_units && !nodes.is_empty() {
        let is_kept = cx.unsigned(cx.module.flag(b"Debug Info Version")) == Some(3);
        ensure!(
            cx,
            is_kept,
            REPAIRED_ON_LOAD_DEBUG_INFO,
            "\"Debug Info Version\" is not 3, so LLVM 22 drops all debug info"
        )?;
    }
    if cx.era < since::EXPLICIT_TYPES || !name.starts_with(b"llvm.dbg.") {
        return Ok(());
    }
    if !is_units {
        return fail!(&cx.since(5), DEBUG_INFO_UNIT, "!{name} is no known list of debug info", name = excerpt(name));
    }
    for (position, &node) in nodes.iter().enumerate() {
        let is_unit = cx.node_of(node, NodeKind::CompileUnit).is_some();
        ensure!(
            cx,
            is_unit,
            DEBUG_INFO_UNIT,
            "entry {position} of !llvm.dbg.cu is {found}",
            position,
            found = cx.describe(node)
        )?;
    }
    Ok(())
}

#[inline(always)]
pub fn instruction(cx: &Context, site: Site, state: &mut State) {
    if let Some(location) = site.location() {
        locations::check(cx, site.function, location, state);
    }
    if !site.instruction.debug_records.is_empty() {
        records::stored(cx, site, state);
    }
}

pub fn call(cx: &Context, call: &CallSite, state: &mut State) -> Check {
    let Some((id, callee)) = cx.function_of(call.called) else { return Ok(()) };
    if call.callee.is_some() {
        return match cx.module.str(callee.name).strip_prefix(b"llvm.dbg.") {
            Some(name) => records::intrinsic(cx, call, name, state),
            None => {
                call.arguments.iter().copied().filter_map(as_metadata).try_for_each(|node| passed_on(cx, call, node))
            }
        };
    }
    let lacks_location = call.site.location().is_none() && call.site.function.subprogram.is_some();
    if lacks_location && call.target.is_some() && callee.has_body && !cx.is_interposable(callee) {
        cx.links().unlocated_calls.push((id, cx.place()));
    }
    Ok(())
}

/// A node that is passed to an intrinsic other than those of debug info.
fn passed_on(cx: &Context, call: &CallSite, node: MetadataId) -> Check {
    let attached = Attachment { kind: FixedKind::DIASSIGN_ID.into(), node };
    let has_it =
        |instruction: &Instruction| call.site.function.body.attachments[instruction.attachments].contains(&attached);
    let is_attached =
        || cx.list(Search::Instructions, call.site.function.body.instructions.values()).iter().any(has_it);
    let fits = cx.node_of(node, NodeKind::AssignID).is_none() || !is_attached();
    ensure!(cx, fits, DEBUG_INFO_ATTACHMENT, "only llvm.dbg.assign can take a DIAssignID that is attached")
}

pub fn attachment(cx: &Context, site: Site, &Attachment { kind, node }: &Attachment) -> Check {
    match FixedKind(kind.0) {
        FixedKind::LLVM_LOOP if cx.era >= since::EXPLICIT_TYPES => {
            let mut ends = cx.items(node).iter().skip(1).filter(|&&it| cx.node_of(it, NodeKind::Location).is_some());
            cx.since(9).excuse(ends.try_for_each(|&location| locations::belongs(cx, site.function, location)))
        }
        FixedKind::DIASSIGN_ID => {
            let assigns = matches!(site.opcode(), Opcode::Alloca | Opcode::Store)
                || cx.intrinsic_name(site.instruction).is_some();
            ensure!(cx, assigns, DEBUG_INFO_ATTACHMENT, "!DIAssignID can only be on alloca, store or an intrinsic")?;
            if !node.is_local() {
                cx.links().owners.push(Owner { node, place: cx.place(), is_attached: true });
            }
            Ok(())
        }
        _ => Ok(()),
    }
}

pub fn links(cx: &Context, links: &Links) {
    let mut attached = HashMap::<MetadataId, Place>::default();
    for owner in links.owners.iter().filter(|owner| owner.is_attached) {
        attached.entry(owner.node).and_modify(|first| *first = owner.place.min(*first)).or_insert(owner.place);
    }
    for &Owner { node, place, .. } in &links.owners {
        if let Some(&first) = attached.get(&node).filter(|first| first.function != place.function) {
            cx.look_at(place);
            let check =
                fail!(cx, DEBUG_INFO_ATTACHMENT, "{node} belongs to another function", node = cx.describe(node));
            cx.report(cx.since(5).excuse(check.see(first, "attached here")));
        }
    }
    for &(callee, place) in &links.unlocated_calls {
        let is_described = links.outlines.get(&callee).is_some_and(|outline| outline.has_subprogram);
        cx.look_at(place);
        cx.report(ensure!(
            &cx.since(4),
            !is_described,
            DEBUG_INFO_LOCATION,
            "a call that could be inlined needs a !dbg location"
        ));
    }
    if let (Some(&caller), Some(&other)) =
        (links.functions_with_debug_calls.iter().min(), links.functions_with_records.iter().min())
    {
        cx.look_at(cx.global_place(caller));
        let check = fail!(cx, DEBUG_INFO_RECORD, "a module with debug records cannot also call llvm.dbg.*");
        cx.report(check.see(cx.global_place(other), "this function has a record"));
    }
}
