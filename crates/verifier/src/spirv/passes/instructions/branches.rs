//! The literals of branches.

use foldhash::HashSet;
use irkit_model::spirv::Id;

use super::constants;
use crate::spirv::check::{Check, Site, ensure, rules};
use crate::spirv::facts::Facts;

/// The literal and the target of each case of a switch.
fn cases_of<'a>(facts: &Facts, site: &Site<'a>) -> impl Iterator<Item = (&'a [u32], Id)> + use<'a> {
    let ([selector, _], cases): ([Id; 2], &[u32]) = site.fields();
    let words = facts.type_of(selector).width.div_ceil(32).max(1) as usize;
    cases.chunks_exact(words + 1).map(move |case| (&case[..words], Id(case[words])))
}

pub(super) fn cases(facts: &Facts, site: &Site) -> Check {
    let ty = facts.type_of(site.operand(0));
    cases_of(facts, site).try_for_each(|(literal, _)| constants::literal(facts, ty, literal))
}

pub(super) fn distinct_cases(facts: &Facts, site: &Site) -> Check {
    let mut seen = HashSet::default();
    cases_of(facts, site).try_for_each(|(literal, target)| {
        ensure!(
            facts,
            seen.insert(literal),
            INSTRUCTIONS_CONTRADICTION,
            "the case that goes to {target} repeats the literal of an earlier one",
            target
        )
    })
}

pub(super) fn weights(facts: &Facts, site: &Site) -> Check {
    let &[_, _, _, taken, not_taken] = site.operands else { return Ok(()) };
    let has_sum = taken.checked_add(not_taken).is_some_and(|sum| sum != 0);
    ensure!(
        facts,
        has_sum,
        INSTRUCTIONS_CONTRADICTION,
        "the weights of a branch must add up to between 1 and 4294967295"
    )
}
