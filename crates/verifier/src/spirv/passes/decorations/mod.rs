//! The decorations pass: the annotation instructions, what each decoration may be on, and what must be decorated.

mod annotations;
mod required;
#[rustfmt::skip]
#[path = "generated/rows.rs"]
mod rows;
mod targets;

use irkit_model::spirv::Op;
use irkit_spec::spirv::constraints::conflict_of;

use crate::message::Mentioned;
use crate::spirv::check::{Blame, Check, Member, Reporter, fail, rules};
use crate::spirv::facts::{Applied, Facts, NOWHERE, Usage};

pub fn module(facts: &Facts, usage: &Usage, reporter: &mut Reporter) {
    for (at, instruction) in facts.module.range(facts.preamble.annotations.clone()) {
        if instruction.op.is_annotation() {
            reporter.report_rows(at, rows::core);
        }
    }
    for &variable in &facts.globals {
        reporter.report_rows(facts.at(variable), rows::core);
    }
    for same_target in facts.decorations.all.chunk_by(|a, b| a.target == b.target) {
        let target = facts.def(same_target[0].target);
        if target.at == NOWHERE {
            continue;
        }
        let mut previous = None;
        for applied in same_target {
            let checked = if target.op == Op::DecorationGroup { Ok(()) } else { targets::check(facts, applied) };
            let checked = checked.and_then(|()| check_conflicts(facts, applied, previous));
            reporter.report(applied.at, checked.see(target.at, "the target"));
            previous = Some(applied);
        }
    }
    required::check(facts, usage, reporter);
}

fn check_conflicts(facts: &Facts, applied: &Applied, previous: Option<&Applied>) -> Check {
    let Applied { target, decoration, member, .. } = *applied;
    let (by_index, whole) = (member.map(|index| Member { of: target, index }), &target);
    let subject: &dyn Mentioned = if let Some(member) = &by_index { member } else { whole };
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
        fail!(facts, DECORATION_CONFLICT, "{subject} is decorated {decoration} twice", subject, decoration)
            .see(first.at, "first here")?;
    }
    let other = conflict_of(decoration).and_then(|other| facts.decorations.on_member(target, member, other));
    let Some(&Applied { decoration: other, at, .. }) = other else { return Ok(()) };
    fail!(facts, DECORATION_CONFLICT, "{subject} cannot be both {decoration} and {other}", subject, decoration, other)
        .see(at, "the other")
}
