//! Each debug-info node: its rows, and then its irregular rules.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::Kinds;
use irkit_spec::llvm::{ChecksumKind, MacroKind};

use super::{expressions, rows, scopes, types};
use crate::llvm::check::*;

/// `kinds` has the kind of each reference of the node.
#[inline]
pub fn check(cx: &Context, id: MetadataId, node: NodeRef, kinds: &[Kinds]) -> Check {
    rows::check(cx, node, kinds)?;
    irregular(cx, id, node)?;
    rows::names(cx, node, kinds)
}

fn irregular(cx: &Context, id: MetadataId, node: NodeRef) -> Check {
    let demand = |holds, need: &str| ensure!(cx, holds, DEBUG_INFO_FIELD, "a {kind} {need}", kind = node.kind, need);
    let is_named = || cx.string(node.reference(Reference::Name)).is_some_and(|name| !name.is_empty());
    let macro_kind = || MacroKind(node.number(Number::MacroKind) as u32);
    match node.kind {
        NodeKind::Location | NodeKind::LexicalBlockFile => scopes::holds_code(cx, node.reference(Reference::Scope)),
        NodeKind::LexicalBlock => scopes::block(cx, node),
        NodeKind::Subprogram => scopes::subprogram(cx, id, node),
        NodeKind::CompileUnit => scopes::unit(cx, id, node),
        NodeKind::DerivedType => types::derived(cx, node),
        NodeKind::CompositeType => types::composite(cx, node),
        NodeKind::FixedPointType => types::fixed_point(cx, node),
        NodeKind::Subrange | NodeKind::GenericSubrange => types::subrange(cx, node),
        NodeKind::Expression => expressions::check(cx, node),
        NodeKind::GlobalVariableExpression => expressions::global_variable(cx, node),
        NodeKind::File => checksum(cx, node),
        NodeKind::Generic => demand(node.number(Number::Tag) as u16 != 0, "needs a tag"),
        NodeKind::Module => demand(is_named(), "needs a name"),
        NodeKind::Macro => demand(
            matches!(macro_kind(), MacroKind::DEFINE | MacroKind::UNDEF) && is_named(),
            "defines or undefines a name",
        ),
        NodeKind::MacroFile => demand(macro_kind() == MacroKind::START_FILE, "must start a file"),
        NodeKind::AssignID => demand(node.node.distinct, "must be distinct"),
        _ => Ok(()),
    }
}

fn checksum(cx: &Context, file: NodeRef) -> Check {
    let Some(digits) = cx.string(file.reference(Reference::Checksum)) else { return Ok(()) };
    let length = match ChecksumKind(file.number(Number::ChecksumKind) as u32) {
        ChecksumKind(0) => return Ok(()),
        ChecksumKind::MD5 => 32usize,
        ChecksumKind::SHA1 => 40,
        ChecksumKind::SHA256 => 64,
        ChecksumKind(kind) => return fail!(cx, DEBUG_INFO_FIELD, "{kind} is no kind of checksum", kind),
    };
    let fits = digits.len() == length && digits.iter().all(u8::is_ascii_hexdigit);
    ensure!(&cx.since(7), fits, DEBUG_INFO_FIELD, "the checksum must be {length} hexadecimal digits", length)
}
