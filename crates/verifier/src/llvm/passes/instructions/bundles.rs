//! The operand bundles that LLVM knows.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::POINTER;
use irkit_spec::llvm::check::{BUNDLES, BundleRule};

use crate::llvm::check::*;
use crate::llvm::facts::{ATTACHED_CALL, CallSite};

pub fn check(cx: &Context, call: &CallSite) {
    let mut counts = vec![0; BUNDLES.len()];
    for (tag, operands) in call.site.bundles(cx) {
        let Some(index) = BUNDLES.iter().position(|rule| rule.tag.as_bytes() == tag) else { continue };
        let (rule, tag) = (&BUNDLES[index], BUNDLES[index].tag);
        if operands.is_empty() && tag == ATTACHED_CALL && cx.era >= Era::new(15, 0) {
            cx.report(fail!(cx, REPAIRED_ON_LOAD_BUNDLE, "the \"{tag}\" bundle is empty, so LLVM drops it", tag));
            continue;
        }
        counts[index] += 1;
        cx.report(cx.irregular(&rule.row, || bundle(cx, call, rule, operands, counts[index])));
    }
}

/// `count` is how many bundles with its tag the call has had so far.
fn bundle(cx: &Context, call: &CallSite, rule: &BundleRule, operands: &[ValueId], count: usize) -> Check {
    let tag = rule.tag;
    ensure!(cx, count == 1, CALL_BUNDLE, "a call has at most one \"{tag}\" bundle", tag)?;
    Terms::check_bundle(cx, &rules::CALL_BUNDLE, rule, operands)?;
    match tag {
        "ptrauth" => {
            ensure!(cx, call.target.is_none(), CALL_BUNDLE, "a direct call cannot have a \"{tag}\" bundle", tag)
        }
        ATTACHED_CALL => attached_call(cx, call, operands[0]),
        _ => Ok(()),
    }
}

fn attached_call(cx: &Context, call: &CallSite, attached: ValueId) -> Check {
    let fits = call.result().is(POINTER) || call.signature.result == TypeId::VOID && call.is(AttributeKind::NORETURN);
    ensure!(cx, fits, CALL_BUNDLE, "a call with an attached call must return a pointer, or never return")?;
    let name = cx.function_of(attached).map_or(&[][..], |(_, global)| cx.module.str(global.name));
    let action = name.strip_prefix(b"llvm.objc.").or(name.strip_prefix(b"objc_"));
    let action = action.and_then(|name| name.strip_suffix(b"AutoreleasedReturnValue"));
    let fits = matches!(action, Some(b"retain" | b"claim" | b"unsafeClaim"));
    ensure!(cx, fits, CALL_BUNDLE, "the attached call must retain or claim an autoreleased return value")
}
