//! The metadata of globals.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::global_rule;

use crate::Pass;
use crate::llvm::context::View;
use crate::llvm::debug_info;
use crate::llvm::fault::Outcome;
use crate::llvm::metadata::{self, Walk};
use crate::sink::Sink;

pub fn attachments(view: &View, id: GlobalId, attachments: &[Attachment], walk: &mut Walk, sink: &mut Sink) {
    let (global, place) = (&view.module.globals[id], view.global_place(id));
    let mut seen = 0u64;
    for &Attachment { kind, node } in attachments {
        let kind = FixedKind(kind.0);
        let bit = 1u64.checked_shl(kind.0).unwrap_or(0);
        let is_repeat = seen & bit != 0;
        seen |= bit;
        if kind == FixedKind::DBG && view.runs(Pass::DebugInfo) {
            view.report(sink, place, debug_info::global(view, id, node, is_repeat));
        } else if view.runs(Pass::Metadata) {
            let since = || global_rule(kind).map_or(Era::OLDEST, |rule| rule.since);
            view.report(sink, place, check(view, id, kind, node, is_repeat).map_err(|fault| fault.since(since())));
        }
        // LLVM does not look into the other attachments of a variable.
        if global.kind != GlobalKind::Variable || kind == FixedKind::DBG {
            let is_declaration = global.kind == GlobalKind::Function && !global.has_body;
            walk.from(view, node, kind == FixedKind::DBG || is_declaration, sink);
        }
    }
}

fn check(view: &View, id: GlobalId, kind: FixedKind, node: MetadataId, is_repeat: bool) -> Outcome {
    let global = &view.module.globals[id];
    let operands = require!(view.operands(node), METADATA_ATTACHMENT, "an attachment must be a node");
    let is_variable = global.kind == GlobalKind::Variable;
    let name = kind.name().unwrap_or_default();
    match kind {
        FixedKind::PROF if is_variable => return Ok(()),
        FixedKind::KCFI_TYPE if global.kind != GlobalKind::Function => return Ok(()),
        FixedKind::PROF | FixedKind::KCFI_TYPE => {
            ensure!(!is_repeat || !global.has_body, METADATA_ATTACHMENT, "a function has at most one !{name}");
            ensure!(global.has_body || kind != FixedKind::PROF, METADATA_PROFILE, "only a definition can have !prof");
        }
        FixedKind::ABSOLUTE_SYMBOL => {
            let address = view.types.intern(Type::Integer(view.layout.pointer(global.space).bits));
            return metadata::ranges(view, kind, node, address).map_err(|fault| fault.since(Era::new(17, 0)));
        }
        FixedKind::IMPLICIT_REF => {
            ensure!(!global.is_declaration(), METADATA_ATTACHMENT, "only a definition can have !{name}");
        }
        _ => {}
    }
    let Some(rule) = global_rule(kind) else { return Ok(()) };
    metadata::shape(view, kind, node, rule)?;
    if let (FixedKind::ASSOCIATED | FixedKind::IMPLICIT_REF, &[operand]) = (kind, operands) {
        let target = view.constant(operand).map(|value| view.scope.value(view.without_aliases(value)).kind);
        ensure!(target != Some(ValueKind::Global(id)), METADATA_ATTACHMENT, "!{name} names the global itself");
    }
    Ok(())
}
