//! The attachments of globals.

use foldhash::HashMap;
use irkit_model::llvm::*;

use super::rows;
use crate::llvm::check::*;
use crate::llvm::facts::excerpt;

pub fn check(cx: &Context, id: GlobalId, attachments: &[Attachment]) {
    let mut counts = HashMap::default();
    for &Attachment { kind, node } in attachments.iter().filter(|it| it.kind != FixedKind::DBG.into()) {
        let count = *counts.entry(kind).and_modify(|count| *count += 1).or_insert(1);
        cx.report(match cx.node(node) {
            Some(_) => rows::global(cx, &cx.module.globals[id], id, cx.module.kind_name(kind), node, count),
            None => fail!(cx, METADATA_ATTACHMENT, "an attachment of a global must be a node"),
        });
    }
}

pub fn other_global(cx: &Context, id: GlobalId, kind: &[u8], node: MetadataId) -> Check {
    let named = cx.items(node).first().and_then(|&operand| cx.constant(operand));
    let target = named.map(|value| cx.scope.value(cx.without_aliases(value)).kind);
    ensure!(
        cx,
        target != Some(ValueKind::Global(id)),
        METADATA_ATTACHMENT,
        "!{kind} names the global itself",
        kind = excerpt(kind)
    )
}

pub fn work_group_size(cx: &Context, function: &Global, node: MetadataId) -> Check {
    let product = cx.items(node).iter().try_fold(1u64, |product, &size| product.checked_mul(cx.unsigned(size)?));
    let Some(product) = product else {
        return fail!(cx, METADATA_ATTACHMENT, "the product of !reqd_work_group_size must fit in 64 bits");
    };
    if !cx.target.is_amdgpu() {
        return Ok(());
    }
    let bounds = cx.string_attribute(function.attributes, "amdgpu-flat-work-group-size").unwrap_or_default();
    let mut bounds = bounds.split(|&byte| byte == b',').map(|bound| decimal(bound.trim_ascii()).map(u64::from));
    let fits = bounds.all(|bound| bound == Some(product));
    ensure!(cx, fits, METADATA_ATTACHMENT, "both bounds of \"amdgpu-flat-work-group-size\" must be {product}", product)
}
