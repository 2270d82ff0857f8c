//! The irregular rules for the lists of units and subprograms.

use foldhash::HashMap;
use irkit_model::llvm::*;
use irkit_spec::llvm::DwarfTag;
use irkit_spec::llvm::check::KINDS_LOCAL;

use crate::llvm::check::*;
use crate::llvm::facts::{ListCheck, is_definition};

/// The scope of an entry of `retainedNodes`.
fn scope_of(cx: &Context, entry: Option<MetadataId>) -> Option<MetadataId> {
    let entity = cx.node_of(entry, NodeKind::GlobalVariableExpression).map_or(entry, |it| it.reference(Reference::Var));
    cx.node(entity)?.reference(Reference::Scope)
}

pub fn retained_nodes(cx: &Context, id: MetadataId, node: NodeRef) -> Check {
    let retained = cx.items(node.reference(Reference::RetainedNodes));
    let is_own =
        |scope| scope == Some(id) || cx.kind_of(scope).intersects(KINDS_LOCAL) && cx.subprogram_of(scope) == Some(id);
    if let Some(position) = retained.iter().position(|&entry| !is_own(scope_of(cx, entry))) {
        fail!(
            &cx.since(22),
            DEBUG_INFO_FIELD,
            "entry {position} of `retainedNodes` is not local to this subprogram",
            position
        )?;
    }
    let arguments = retained.iter().filter_map(|&entry| {
        let number = cx.node_of(entry, NodeKind::LocalVariable)?.number(Number::Arg) as u16;
        (number != 0).then_some((number, entry))
    });
    // Compilers list the arguments in order, which needs no table.
    if arguments.clone().is_sorted_by(|(earlier, _), (later, _)| earlier < later) {
        return Ok(());
    }
    let mut seen = HashMap::default();
    match arguments.into_iter().find(|&(number, entry)| !cx.is_same_node(*seen.entry(number).or_insert(entry), entry)) {
        Some((number, _)) => {
            fail!(&cx.since(23), DEBUG_INFO_FIELD, "two retained variables describe argument {number}", number)
        }
        None => Ok(()),
    }
}

fn is_enumeration(node: NodeRef) -> bool {
    node.kind == NodeKind::CompositeType
        && DwarfTag(node.number(Number::Tag) as u32 & 0xffff) == DwarfTag::ENUMERATION_TYPE
}

pub fn of_unit(cx: &Context, node: NodeRef) -> Check {
    let all_are = |field, is_right: fn(NodeRef) -> bool| {
        let check = |entries: &[Option<MetadataId>]| entries.iter().filter_map(|&entry| cx.node(entry)).all(is_right);
        cx.passes(node.reference(field), ListCheck::UnitField(field), check)
    };
    ensure!(
        cx,
        all_are(Reference::Enums, is_enumeration),
        DEBUG_INFO_FIELD,
        "`enums` of a DICompileUnit must be enumerations"
    )?;
    let fits = all_are(Reference::RetainedTypes, |it| it.kind != NodeKind::Subprogram || !is_definition(it));
    ensure!(cx, fits, DEBUG_INFO_FIELD, "`retainedTypes` of a DICompileUnit cannot hold the definition of a subprogram")
}
