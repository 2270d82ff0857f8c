//! The annotation instructions themselves.

use foldhash::HashSet;
use irkit_model::spirv::{Id, Instruction, Op};
use irkit_spec::spirv::traits::Content;
use irkit_spec::spirv::{Decoration, Kind};

use crate::spirv::check::{Check, ensure, fail, rules, tolerated};
use crate::spirv::facts::Facts;

pub(super) fn check(facts: &Facts, instruction: Instruction) -> Check {
    let op = instruction.op;
    match op {
        Op::Decorate | Op::DecorateId => {
            let (target, decoration, operands): (Id, Decoration, &[u32]) = instruction.fields();
            let (by_id, group) = (op == Op::DecorateId, facts.op(target) == Op::DecorationGroup);
            ensure!(
                facts,
                decoration.is_by_id() == by_id,
                DECORATION_FORM,
                "{decoration} needs {which}",
                decoration,
                which = if by_id { "OpDecorate" } else { "OpDecorateId" }
            )?;
            ensure!(
                facts,
                group || !decoration.is_member_only(),
                DECORATION_FORM,
                "{decoration} is only for the members of a struct",
                decoration
            )?;
            if by_id { check_id_operands(facts, target, decoration, operands) } else { Ok(()) }
        }
        Op::MemberDecorate | Op::MemberDecorateIdEXT => {
            let (target, member, decoration, operands): (Id, u32, Decoration, &[u32]) = instruction.fields();
            check_member(facts, target, member)?;
            ensure!(
                facts,
                !decoration.is_never_member(),
                DECORATION_FORM,
                "{decoration} cannot be applied to a member",
                decoration
            )?;
            if op == Op::MemberDecorate {
                return Ok(());
            }
            ensure!(
                facts,
                decoration == Decoration::OffsetIdEXT,
                DECORATION_FORM,
                "{op} is only for OffsetIdEXT, not {decoration}",
                op,
                decoration
            )?;
            ensure!(
                facts,
                facts.ty(target).holds(Content::DESCRIPTOR),
                DECORATION_TARGET,
                "{decoration} is only for structs that hold a descriptor",
                decoration
            )?;
            check_id_operands(facts, target, decoration, operands)
        }
        Op::DecorateString => check_string_form(facts, op, instruction.fields::<(Id, Decoration)>().1),
        Op::MemberDecorateString => check_string_form(facts, op, instruction.fields::<(Id, u32, Decoration)>().2),
        Op::GroupDecorate | Op::GroupMemberDecorate => {
            let (group, targets): (Id, &[u32]) = instruction.fields();
            ensure!(
                facts,
                facts.op(group) == Op::DecorationGroup,
                DECORATION_GROUP,
                "{op} needs a decoration group, but {group} comes from {from}",
                op,
                group,
                from = facts.op(group)
            )?;
            if op == Op::GroupMemberDecorate {
                return targets
                    .as_chunks()
                    .0
                    .iter()
                    .try_for_each(|&[target, member]| check_member(facts, Id(target), member));
            }
            let mut seen = HashSet::default();
            targets.iter().map(|&target| Id(target)).try_for_each(|target| {
                ensure!(
                    facts,
                    facts.op(target) != Op::DecorationGroup,
                    DECORATION_GROUP,
                    "a group cannot be applied to the group {target}",
                    target
                )?;
                ensure!(facts, seen.insert(target), DECORATION_GROUP, "{target} is listed twice", target)
            })
        }
        _ => Ok(()),
    }
}

fn check_string_form(facts: &Facts, op: Op, decoration: Decoration) -> Check {
    let first = Kind::Decoration.enumerant(decoration.0).and_then(|entry| entry.operands().first());
    if first.is_some_and(|operand| operand.kind == Kind::LiteralString) {
        return Ok(());
    }
    tolerated(fail!(facts, DECORATION_FORM, "{decoration} takes no string, so {op} does not apply it", decoration, op))
}

#[inline]
fn check_member(facts: &Facts, target: Id, member: u32) -> Check {
    ensure!(
        facts,
        facts.op(target) == Op::TypeStruct,
        DECORATION_TARGET,
        "only a struct type has members to decorate, but {target} comes from {from}",
        target,
        from = facts.op(target)
    )?;
    let count = facts.ty(target).members().len();
    ensure!(
        facts,
        (member as usize) < count,
        DECORATION_TARGET,
        "member {member} is decorated, but {target} has only {count}",
        member,
        target,
        count
    )
}

fn check_id_operands(facts: &Facts, target: Id, decoration: Decoration, operands: &[u32]) -> Check {
    operands.iter().map(|&id| Id(id)).try_for_each(|id| {
        ensure!(
            facts,
            facts.at(id) < facts.at(target),
            DECORATION_VALUE,
            "the operand {id} of {decoration} must be defined before the target {target}",
            id,
            decoration,
            target
        )?;
        if matches!(decoration, Decoration::ArrayStrideIdEXT | Decoration::OffsetIdEXT) {
            ensure!(
                facts,
                facts.type_of(id).is_int(32),
                DECORATION_VALUE,
                "{decoration} needs a 32-bit integer, but {id} has the type {ty}",
                decoration,
                id,
                ty = facts.type_of(id)
            )?;
            ensure!(
                facts,
                decoration == Decoration::OffsetIdEXT || facts.unsigned(id) != Some(0),
                DECORATION_VALUE,
                "a stride cannot be 0"
            )?;
        }
        Ok(())
    })
}
