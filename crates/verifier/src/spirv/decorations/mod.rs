//! The decorations pass: the annotation instructions, what each decoration may be on, and what must be decorated.

mod annotations;
mod required;
mod targets;

use irkit_model::spirv::Op;
use irkit_spec::spirv::constraints::CONFLICTS;

pub(super) use self::targets::check_fast_math;

use super::analysis::{Applied, Facts, NOWHERE, Usage};
use super::fault::Check;
use super::reporter::Reporter;

pub(super) fn check(facts: &Facts, usage: &Usage, reporter: &mut Reporter) {
    for (at, instruction) in facts.declarations() {
        if instruction.op.is_annotation() {
            reporter.check(at, annotations::check(facts, instruction));
        } else if instruction.op.is_type() {
            break;
        }
    }
    for same_target in facts.decorations.all.chunk_by(|a, b| a.target == b.target) {
        let target = facts.def(same_target[0].target);
        if target.at == NOWHERE {
            continue;
        }
        let mut previous = None;
        for applied in same_target {
            let checked = if target.op == Op::DecorationGroup { Ok(()) } else { targets::check(facts, applied) };
            let checked = checked.and_then(|()| check_conflicts(facts, applied, previous, same_target.len()));
            reporter.check(applied.at, checked.map_err(|fault| fault.see(target.at, "the target")));
            previous = Some(applied);
        }
    }
    required::check(facts, usage, reporter);
}

fn check_conflicts(facts: &Facts, applied: &Applied, previous: Option<&Applied>, on_target: usize) -> Check {
    let Applied { target, decoration, member, .. } = *applied;
    let subject = || member.map_or(target.to_string(), |member| format!("member {member} of {target}"));
    // Strings and ids can differ from one use to the next.
    let literal = |applied: &Applied| {
        matches!(facts.instruction(applied.at).op, Op::Decorate | Op::MemberDecorate | Op::MemberDecorateIdEXT)
    };
    if let Some(first) = previous.filter(|first| (first.decoration, first.member) == (decoration, member))
        && !decoration.is_repeatable()
        && !applied.by_group
        && literal(applied)
        && literal(first)
    {
        return Err(
            fault!(DECORATION_CONFLICT, "{} is decorated {decoration} twice", subject()).see(first.at, "first here")
        );
    }
    for (_, other) in CONFLICTS.iter().filter(|&&(own, _)| on_target > 1 && own == decoration) {
        if let Some(found) = facts.decorations.on_member(target, member, *other) {
            return Err(fault!(DECORATION_CONFLICT, "{} cannot be both {decoration} and {other}", subject())
                .see(found.at, "the other"));
        }
    }
    Ok(())
}
