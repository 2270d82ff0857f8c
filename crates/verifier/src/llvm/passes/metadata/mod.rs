//! Attachments, named metadata, module flags and tuples.

mod attachments;
mod flags;
mod globals;
mod profile;
mod ranges;
#[rustfmt::skip]
#[path = "generated/rows.rs"]
mod rows;
mod tbaa;

use irkit_model::Place;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::Kinds;

use crate::llvm::check::*;
use crate::llvm::facts::{Function, Site};

/// Before this, no kind of attachment or named metadata had rules.
const FIRST_RULES: Era = Era::new(3, 0);

pub fn module(cx: &Context) {
    for (id, global) in cx.module.globals.iter().filter(|(_, global)| !global.attachments.is_empty()) {
        cx.look_at(cx.global_place(id));
        globals::check(cx, id, &global.attachments);
    }
    for list in cx.module.named_metadata.iter().filter(|_| cx.era >= FIRST_RULES) {
        cx.look_at(Place::at_offset(list.offset.into()));
        cx.report(named(cx, cx.module.str(list.name), &list.nodes));
    }
    flags::check(cx);
}

pub fn function(cx: &Context, function: &Function) {
    globals::check(cx, function.id, function.attachments());
}

fn named(cx: &Context, name: &[u8], nodes: &[MetadataId]) -> Check {
    for (position, &node) in nodes.iter().enumerate() {
        ensure!(
            cx,
            cx.node(node).is_some(),
            METADATA_NAMED,
            "entry {position} of named metadata is no node",
            position
        )?;
        rows::named(cx, name, position as u64, node)?;
    }
    if name == b"llvm.errno.tbaa" {
        ensure!(&cx.since(22), !nodes.is_empty(), METADATA_NAMED, "!llvm.errno.tbaa cannot be empty")?;
        if let Err(reason) = nodes.iter().try_for_each(|&node| tbaa::tag(cx, node)) {
            fail!(&cx.since(22), METADATA_NAMED, "in !llvm.errno.tbaa, {reason}", reason)?;
        }
    }
    Ok(())
}

pub fn attachment(cx: &Context, site: Site, attachment: &Attachment) -> Check {
    // LLVM skips an attachment that is a value of the function.
    if cx.era < FIRST_RULES || cx.kind_of(Some(attachment.node)) == Kinds::VALUE {
        return Ok(());
    }
    ensure!(cx, cx.node(attachment.node).is_some(), METADATA_ATTACHMENT, "an attachment must be a node")?;
    rows::attachment(cx, site, cx.module.kind_name(attachment.kind), attachment.node)
}

/// `operands` has the kind of each operand of a node.
pub fn without_locations(cx: &Context, operands: &[Kinds]) -> Check {
    let fits = !operands.contains(&Kinds::node(NodeKind::Location));
    ensure!(&cx.since(11), fits, METADATA_OPERAND, "only !dbg, !llvm.loop and named metadata can lead to a DILocation")
}

#[inline]
pub fn tuple(cx: &Context, node: NodeRef, operands: &[Kinds]) -> Check {
    let fits = !operands.contains(&Kinds::VALUE) || cx.era < Era::new(3, 6);
    ensure!(cx, fits, METADATA_OPERAND, "a node cannot hold a value of a function")?;
    if operands.first() == Some(&Kinds::STRING)
        && cx.string(node.references[0]) == Some(b"llvm.loop.estimated_trip_count")
    {
        let is_small = |count| cx.integer(count).is_some_and(|(_, ty)| cx.info(ty).bits <= 32);
        let fits = matches!(*node.references, [_, count] if is_small(count));
        ensure!(
            &cx.since(22),
            fits,
            METADATA_OPERAND,
            "an estimated trip count must be one integer of at most 32 bits"
        )?;
    }
    Ok(())
}
