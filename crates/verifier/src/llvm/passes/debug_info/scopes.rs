//! The irregular rules for units, subprograms and blocks.

use foldhash::HashMap;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::KINDS_LOCAL;
use irkit_spec::llvm::{DebugFlag, EmissionKind, LanguageDialect};

use super::types::is_enumeration;
use crate::llvm::check::*;
use crate::llvm::facts::{ListCheck, is_definition};

/// The layouts of a subprogram from this one on are those of releases in which a unit listed its subprograms.
const LISTED_SUBPROGRAM: u8 = 2;

/// Code is not in the declaration of a subprogram.
#[inline]
pub fn holds_code(cx: &Context, scope: Option<MetadataId>) -> Check {
    let fits = cx.node_of(scope, NodeKind::Subprogram).is_none_or(is_definition);
    ensure!(&cx.since(5), fits, DEBUG_INFO_LOCATION, "the scope is the declaration of a subprogram, not its definition")
}

pub fn block(cx: &Context, node: NodeRef) -> Check {
    holds_code(cx, node.reference(Reference::Scope))?;
    // LLVM forgets a column that needs more than 16 bits.
    let has_column = (1..1 << 16).contains(&(node.number(Number::Column) as u32));
    let fits = !has_column || node.number(Number::Line) as u32 != 0;
    ensure!(cx, fits, DEBUG_INFO_FIELD, "a DILexicalBlock with a column needs a line")
}

pub fn subprogram(cx: &Context, id: MetadataId, node: NodeRef) -> Check {
    let (declaration, has_unit) = (node.reference(Reference::Declaration), node.reference(Reference::Unit).is_some());
    let fits = cx.node_of(declaration, NodeKind::Subprogram).is_none_or(|it| !is_definition(it));
    ensure!(cx, fits, DEBUG_INFO_FIELD, "`declaration` of a DISubprogram is itself a definition")?;
    let names_unit = cx.era >= Era::new(3, 9) && node.node.layout < LISTED_SUBPROGRAM;
    if is_definition(node) {
        ensure!(cx, has_unit || !names_unit, DEBUG_INFO_UNIT, "the definition of a subprogram needs a unit")?;
    } else {
        ensure!(cx, !has_unit || !names_unit, DEBUG_INFO_UNIT, "the declaration of a subprogram cannot have a unit")?;
        let describes_calls = node.number(Number::Flags) & u64::from(DebugFlag::ALL_CALLS_DESCRIBED.0) != 0;
        ensure!(cx, !describes_calls, DEBUG_INFO_TAG, "only a definition can describe all its calls")?;
        ensure!(&cx.since(17), declaration.is_none(), DEBUG_INFO_FIELD, "a declaration cannot have a `declaration`")?;
    }
    retained_nodes(cx, id, node)
}

/// The scope of an entry of `retainedNodes`.
fn scope_of(cx: &Context, entry: Option<MetadataId>) -> Option<MetadataId> {
    let entity = cx.node_of(entry, NodeKind::GlobalVariableExpression).map_or(entry, |it| it.reference(Reference::Var));
    cx.node(entity)?.reference(Reference::Scope)
}

fn retained_nodes(cx: &Context, id: MetadataId, node: NodeRef) -> Check {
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
    match arguments.into_iter().find(|&(number, entry)| *seen.entry(number).or_insert(entry) != entry) {
        Some((number, _)) => {
            fail!(&cx.since(23), DEBUG_INFO_FIELD, "two retained variables describe argument {number}", number)
        }
        None => Ok(()),
    }
}

pub fn unit(cx: &Context, id: MetadataId, node: NodeRef) -> Check {
    let file = cx.node_of(node.reference(Reference::File), NodeKind::File);
    let is_named =
        file.and_then(|it| cx.string(it.reference(Reference::Filename))).is_some_and(|name| !name.is_empty());
    ensure!(cx, is_named, DEBUG_INFO_FIELD, "the file of a DICompileUnit needs a name")?;
    let (kind, dialect) = (node.number(Number::EmissionKind) as u32, node.number(Number::Dialect) as u32);
    ensure!(cx, EmissionKind(kind).name().is_some(), DEBUG_INFO_FIELD, "{kind} is no emission kind", kind)?;
    ensure!(
        cx,
        dialect == 0 || LanguageDialect(dialect).name().is_some(),
        DEBUG_INFO_FIELD,
        "{dialect} is no dialect",
        dialect
    )?;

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
    ensure!(
        cx,
        fits,
        DEBUG_INFO_FIELD,
        "`retainedTypes` of a DICompileUnit cannot hold the definition of a subprogram"
    )?;
    ensure!(&cx.since(4), cx.units.contains(&id), DEBUG_INFO_UNIT, "!llvm.dbg.cu does not list this unit")
}
