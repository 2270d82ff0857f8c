//! What the rows cannot say about the annotation instructions.

use foldhash::HashSet;
use irkit_model::spirv::{Id, Op};

use crate::spirv::check::{Check, Site, ensure, rules};
use crate::spirv::facts::Facts;

pub(super) fn member(facts: &Facts, site: &Site) -> Check {
    check_member(facts, site.operand(0), site.operand(1).0)
}

pub(super) fn group_members(facts: &Facts, site: &Site) -> Check {
    let (_, pairs): (Id, &[u32]) = site.fields();
    pairs.as_chunks().0.iter().try_for_each(|&[target, member]| check_member(facts, Id(target), member))
}

pub(super) fn group_targets(facts: &Facts, site: &Site) -> Check {
    let (mut seen, mut targets) = (HashSet::default(), site.operands.iter().skip(1).map(|&target| Id(target)));
    targets.try_for_each(|target| {
        ensure!(facts, seen.insert(target), DECORATION_GROUP, "{target} is listed twice", target)
    })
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

pub(super) fn id_operands(facts: &Facts, site: &Site) -> Check {
    let (target, first) = (site.operand(0), if site.op == Op::DecorateId { 2 } else { 3 });
    site.operands.iter().skip(first).map(|&id| Id(id)).try_for_each(|id| {
        let is_earlier = facts.at(id) < facts.at(target);
        ensure!(
            facts,
            is_earlier,
            DECORATION_VALUE,
            "the operand {id} must be defined before the target {target}",
            id,
            target
        )
    })
}
