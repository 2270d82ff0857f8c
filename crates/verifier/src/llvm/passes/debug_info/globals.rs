//! The `!dbg` attachments of globals.

use irkit_model::llvm::*;

use crate::llvm::check::*;
use crate::llvm::facts::is_definition;

/// The layout of a `DIGlobalVariable` of 3.9 and early 4.0, which LLVM wraps in an expression as it loads it.
const UNWRAPPED_VARIABLE: u8 = 2;

pub fn check(cx: &Context, id: GlobalId, attachments: &[Attachment]) {
    let global = &cx.module.globals[id];
    for (earlier, attachment) in attachments.iter().filter(|it| it.kind == FixedKind::DBG.into()).enumerate() {
        cx.look_at(cx.global_place(id));
        let is_repeat = earlier != 0 && global.has_body;
        cx.report(ensure!(cx, !is_repeat, DEBUG_INFO_ATTACHMENT, "a function has at most one !dbg"));
        if !is_repeat {
            cx.report(suits(cx, global, attachment.node));
        }
    }
}

fn suits(cx: &Context, global: &Global, attached: MetadataId) -> Check {
    let found = || cx.describe(attached);
    let Some(node) = cx.node(attached) else {
        return fail!(cx, DEBUG_INFO_ATTACHMENT, "!dbg cannot be {found}", found = found());
    };
    let is_subprogram = node.kind == NodeKind::Subprogram;
    let is_distinct = node.node.distinct || is_subprogram && is_definition(node);
    match global.kind {
        GlobalKind::Variable => {
            let fits = node.kind == NodeKind::GlobalVariableExpression
                || node.kind == NodeKind::GlobalVariable && node.node.layout == UNWRAPPED_VARIABLE;
            ensure!(
                cx,
                fits,
                DEBUG_INFO_ATTACHMENT,
                "!dbg of a variable must be a DIGlobalVariableExpression, not {found}",
                found = found()
            )
        }
        GlobalKind::Function if global.has_body => {
            ensure!(
                cx,
                is_subprogram,
                DEBUG_INFO_ATTACHMENT,
                "!dbg of a function must be a DISubprogram, not {found}",
                found = found()
            )?;
            if !attached.is_local() {
                cx.links().owners.push(Owner { node: attached, place: cx.place(), is_attached: true });
            }
            ensure!(
                &cx.since(13),
                is_distinct,
                DEBUG_INFO_ATTACHMENT,
                "the subprogram of a definition must be distinct"
            )
        }
        GlobalKind::Function => {
            ensure!(cx, !is_distinct, DEBUG_INFO_ATTACHMENT, "the subprogram of a declaration cannot be distinct")
        }
        GlobalKind::Alias | GlobalKind::IFunc => {
            fail!(cx, DEBUG_INFO_ATTACHMENT, "an alias or an ifunc cannot have !dbg")
        }
    }
}
