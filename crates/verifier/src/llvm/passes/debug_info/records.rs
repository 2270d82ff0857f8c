//! Debug records, and the calls of `llvm.dbg.*` that LLVM reads as such.

use irkit_model::llvm::*;
use irkit_spec::llvm::DebugFlag;
use irkit_spec::llvm::check::Kinds;
use irkit_spec::llvm::check::traits::{INTEGER, POINTER};

use super::expressions;
use super::state::State;
use crate::llvm::check::*;
use crate::llvm::facts::{CallSite, Cursor, Function, Search, Site, as_metadata};

/// A record with its location taken apart.
struct Record {
    subject: MetadataId,
    kind: DebugRecordKind,
    location: Location,
}

/// The records that stand before an instruction.
#[inline(never)]
pub fn stored(cx: &Context, site: Site, state: &mut State) {
    state.has_record = true;
    for (position, record) in site.function.body.debug_records[site.instruction.debug_records].iter().enumerate() {
        cx.cursor.set(Cursor::Record(site.id, position));
        let DebugRecord { location, subject, kind, .. } = *record;
        cx.report(match cx.scope.location(location) {
            _ if site.opcode() == Opcode::Phi => fail!(cx, DEBUG_INFO_RECORD, "a record cannot stand before a phi"),
            Some(location) => check(cx, site.function, &Record { subject, kind, location }, state),
            None => {
                fail!(cx, DEBUG_INFO_RECORD, "the location of the record is {found}", found = cx.describe(location))
            }
        });
    }
    cx.enter(site);
}

/// `name` is what follows `llvm.dbg.`.
#[inline(never)]
pub fn intrinsic(cx: &Context, call: &CallSite, name: &[u8], state: &mut State) -> Check {
    let Some((subject, kind)) = as_record(call, name) else { return Ok(()) };
    state.has_call = true;
    match call.site.location() {
        Some(&location) => check(cx, call.site.function, &Record { subject, kind, location }, state),
        None => fail!(cx, DEBUG_INFO_RECORD, "a call of a debug intrinsic needs a !dbg location"),
    }
}

/// The subject and the kind of the record that a call stands for.
fn as_record(call: &CallSite, name: &[u8]) -> Option<(MetadataId, DebugRecordKind)> {
    let mut nodes = call.arguments.iter().copied().filter_map(as_metadata);
    let first = nodes.next()?;
    if name == b"label" {
        return Some((first, DebugRecordKind::Label));
    }
    let subject = nodes.next()?;
    let value = DebugOperand { value: first, expression: nodes.next()? };
    let kind = match name {
        b"value" | b"addr" => DebugRecordKind::Value(value),
        b"declare" => DebugRecordKind::Declare(value),
        b"assign" => {
            let id = nodes.next()?;
            DebugRecordKind::Assign {
                value,
                id,
                address: DebugOperand { value: nodes.next()?, expression: nodes.next()? },
            }
        }
        _ => return None,
    };
    Some((subject, kind))
}

fn check(cx: &Context, function: &Function, record: &Record, state: &mut State) -> Check {
    match record.kind {
        DebugRecordKind::Label => subject(cx, record, NodeKind::Label),
        DebugRecordKind::Value(value) | DebugRecordKind::DeclareValue(value) => {
            variable(cx, function, record, value, state)
        }
        DebugRecordKind::Declare(address) => {
            variable(cx, function, record, address, state)?;
            let Some(ty) = cx.scope.wrapped(address.value).map(|value| cx.type_of(value)) else { return Ok(()) };
            ensure!(
                &cx.since(22),
                cx.is(ty, POINTER | INTEGER),
                DEBUG_INFO_RECORD,
                "{ty} is no address",
                ty = cx.name_of(ty)
            )
        }
        DebugRecordKind::Assign { value, id, address } => {
            is_node(cx, id, NodeKind::AssignID)?;
            is_operand(cx, address, Kinds::NONE)?;
            if !id.is_local() {
                cx.links().owners.push(Owner { node: id, place: cx.place(), is_attached: false });
            }
            variable(cx, function, record, value, state)
        }
    }
}

fn variable(cx: &Context, function: &Function, record: &Record, operand: DebugOperand, state: &mut State) -> Check {
    is_operand(cx, operand, Kinds::node(NodeKind::ArgList))?;
    subject(cx, record, NodeKind::LocalVariable)?;
    let (Some(variable), Some(expression)) = (cx.node(record.subject), cx.node(operand.expression)) else {
        return Ok(());
    };
    let number = variable.number(Number::Arg) as u16;
    if number != 0 && record.location.inlined_at.is_none() && function.subprogram.is_some() {
        let earlier = state.arguments.insert(number, record.subject);
        let is_alone = earlier.is_none() || cx.is_same_node(earlier, Some(record.subject));
        ensure!(&cx.since(5), is_alone, DEBUG_INFO_RECORD, "two variables describe argument {number}", number)?;
    }
    if cx.list(Search::Nodes, expression.other_numbers()).is_empty() {
        return Ok(());
    }
    let elements = expression.expression_elements();
    if variable.number(Number::Flags) & u64::from(DebugFlag::ARTIFICIAL.0) == 0 {
        expressions::fragment(cx, variable, &elements)?;
    }
    expressions::entry_value(cx, function, &elements, cx.scope.wrapped(operand.value))
}

#[inline]
fn is_node(cx: &Context, id: MetadataId, kind: NodeKind) -> Check {
    let fits = cx.node_of(id, kind).is_some();
    ensure!(cx, fits, DEBUG_INFO_RECORD, "the record has {found} in place of a {kind}", found = cx.describe(id), kind)
}

/// `others` is what may stand for the value besides one value, or the empty node that is left of one.
#[inline]
fn is_operand(cx: &Context, DebugOperand { value, expression }: DebugOperand, others: Kinds) -> Check {
    let fits =
        cx.kind_of(Some(value)).intersects(Kinds::VALUE | Kinds::CONSTANT | others) || cx.operands(value) == Some(&[]);
    ensure!(cx, fits, DEBUG_INFO_RECORD, "the record has {found} in place of a value", found = cx.describe(value))?;
    is_node(cx, expression, NodeKind::Expression)
}

fn subject(cx: &Context, record: &Record, kind: NodeKind) -> Check {
    is_node(cx, record.subject, kind)?;
    let (declared, used) =
        (cx.node(record.subject).and_then(|it| it.reference(Reference::Scope)), record.location.scope);
    let fits = declared == used || cx.subprogram_of(declared).zip(cx.subprogram_of(used)).is_none_or(|(a, b)| a == b);
    ensure!(cx, fits, DEBUG_INFO_RECORD, "the {kind} is in another subprogram than the location", kind)
}
