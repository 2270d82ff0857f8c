//! Debug records, and the calls of `llvm.dbg.*` that LLVM reads as such.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::Kinds;
use irkit_spec::llvm::check::traits::{INTEGER, POINTER};
use irkit_spec::llvm::{DebugFlag, DwarfOperation};

use super::{State, describe, kind_of, nodes, subprogram_of};
use crate::llvm::context::as_metadata;
use crate::llvm::fault::Outcome;
use crate::llvm::function::{Function, Site};
use crate::llvm::links::Link;
use crate::llvm::metadata::Walk;
use crate::sink::Sink;

/// A record with its location taken apart.
struct Record {
    subject: MetadataId,
    kind: DebugRecordKind,
    location: Location,
}

#[inline(never)]
pub fn stored(
    function: &Function,
    site: Site,
    record: &DebugRecord,
    state: &mut State,
    walk: &mut Walk,
    sink: &mut Sink,
) {
    let DebugRecord { location, subject, kind, offset } = *record;
    walk.from(function, location, true, sink);
    let node = function.node_of(location, NodeKind::Location);
    let parts = node.map(|node| Location {
        scope: node.reference(Reference::Scope),
        inlined_at: node.reference(Reference::InlinedAt),
        line: node.number(Number::Line) as u32,
        column: node.number(Number::Column) as u32,
        ..Location::default()
    });
    let outcome = match parts {
        _ if site.instruction.opcode == Opcode::Phi => {
            Err(fault!(DEBUG_INFO_RECORD, "a record cannot stand before a phi"))
        }
        Some(location) => check(function, site, &Record { subject, kind, location }, state, walk, sink),
        None => Err(fault!(DEBUG_INFO_RECORD, "the location of the record is {}", describe(function, Some(location)))),
    };
    if let Err(fault) = outcome {
        let mut diagnostic = function.diagnostic(site.id, *fault);
        diagnostic.place.offset = offset.into();
        diagnostic.source = parts.and_then(|location| super::source(function, location, diagnostic.severity));
        sink.push(diagnostic);
    }
}

#[inline(never)]
pub fn intrinsic(function: &Function, site: Site, name: &[u8], state: &mut State, walk: &mut Walk, sink: &mut Sink) {
    let mut arguments = site.operands.iter().copied().filter_map(as_metadata);
    let mut parts = || {
        let first = arguments.next()?;
        if name == b"label" {
            return Some((first, DebugRecordKind::Label));
        }
        let (subject, value) = (arguments.next()?, DebugOperand { value: first, expression: arguments.next()? });
        let kind = match name {
            b"value" | b"addr" => DebugRecordKind::Value(value),
            b"declare" => DebugRecordKind::Declare(value),
            b"assign" => {
                let id = arguments.next()?;
                DebugRecordKind::Assign {
                    value,
                    id,
                    address: DebugOperand { value: arguments.next()?, expression: arguments.next()? },
                }
            }
            _ => return None,
        };
        Some((subject, kind))
    };
    let Some((subject, kind)) = parts() else { return };
    state.has_call = true;
    let outcome = match site.instruction.location.map(|id| function.body.locations[id]) {
        Some(location) => check(function, site, &Record { subject, kind, location }, state, walk, sink),
        None => Err(fault!(DEBUG_INFO_RECORD, "a call of a debug intrinsic needs a !dbg location")),
    };
    function.blame(sink, site.id, outcome);
}

fn check(
    function: &Function,
    site: Site,
    record: &Record,
    state: &mut State,
    walk: &mut Walk,
    sink: &mut Sink,
) -> Outcome {
    let mut expect = |id: MetadataId, kind: NodeKind| -> Outcome<NodeRef> {
        let (name, found) = (kind.definition().name, || describe(function, Some(id)));
        let node =
            require!(function.node_of(id, kind), DEBUG_INFO_RECORD, "the record has {} in place of a {name}", found());
        // LLVM does not look into the label of a record.
        if kind != NodeKind::Label {
            walk.from(function, id, true, sink);
        }
        Ok(node)
    };
    let operand = match record.kind {
        DebugRecordKind::Label => return same_subprogram(function, expect(record.subject, NodeKind::Label)?, record),
        DebugRecordKind::Value(it) | DebugRecordKind::Declare(it) | DebugRecordKind::DeclareValue(it) => it,
        DebugRecordKind::Assign { value, id, address } => {
            expect(id, NodeKind::AssignID)?;
            expect(address.expression, NodeKind::Expression)?;
            holds_value(function, address.value, Kinds::NONE)?;
            if !id.is_local() {
                function.links.add(Link::Owned { node: id, is_attached: false, place: function.place(site.id) });
            }
            value
        }
    };
    holds_value(function, operand.value, Kinds::node(NodeKind::ArgList))?;
    let (variable, expression) =
        (expect(record.subject, NodeKind::LocalVariable)?, expect(operand.expression, NodeKind::Expression)?);
    same_subprogram(function, variable, record)?;
    let value = function.scope.wrapped(operand.value);
    if let (DebugRecordKind::Declare(_), Some(address)) = (record.kind, value) {
        let ty = function.type_of(address);
        ensure!(since 22, function.is(ty, POINTER | INTEGER), DEBUG_INFO_RECORD, "{} is no address", function.name_of(ty));
    }
    let number = variable.number(Number::Arg) as u16;
    if number != 0 && record.location.inlined_at.is_none() && function.subprogram.is_some() {
        let is_alone = state.arguments.insert(number, record.subject).is_none_or(|other| other == record.subject);
        ensure!(since 5, is_alone, DEBUG_INFO_RECORD, "two variables describe argument {number}");
    }
    if function.budget.list(expression.other_numbers()).is_empty() {
        return Ok(());
    }
    let elements = expression.expression_elements();
    if variable.number(Number::Flags) & u64::from(DebugFlag::ARTIFICIAL.0) == 0 {
        nodes::fragment(function, variable, &elements)?;
    }
    entry_value(function, &elements, value)
}

/// A value that was optimised away leaves an empty node.
fn holds_value(function: &Function, id: MetadataId, others: Kinds) -> Outcome {
    let fits = kind_of(function, Some(id)).intersects(Kinds::VALUE | Kinds::CONSTANT | others)
        || function.operands(id) == Some(&[]);
    ensure!(fits, DEBUG_INFO_RECORD, "the record has {} in place of a value", describe(function, Some(id)));
    Ok(())
}

fn same_subprogram(function: &Function, subject: NodeRef, record: &Record) -> Outcome {
    let (declared, used) = (subject.reference(Reference::Scope), record.location.scope);
    let fits = declared == used
        || subprogram_of(function, declared).zip(subprogram_of(function, used)).is_none_or(|(a, b)| a == b);
    ensure!(
        fits,
        DEBUG_INFO_RECORD,
        "the {} is in another subprogram than the location",
        subject.kind.definition().name
    );
    Ok(())
}

fn entry_value(function: &Function, elements: &[u64], value: Option<ValueId>) -> Outcome {
    let elements = elements.strip_prefix(&[DwarfOperation::LLVM_ARG.0.into(), 0]).unwrap_or(elements);
    if elements.first() != Some(&DwarfOperation::LLVM_ENTRY_VALUE.0.into()) {
        return Ok(());
    }
    let is_context = |value| function.argument_has(value, AttributeKind::SWIFTASYNC) == Some(true);
    let fits = value.is_some_and(|value| function.is_undefined(value) || is_context(value));
    ensure!(since 12, fits, DEBUG_INFO_EXPRESSION, "only a swiftasync argument has an entry value");
    Ok(())
}
