//! The checks of one instruction that its signature may spare.

use irkit_model::spirv::{Instruction, Operand};
use irkit_spec::spirv::rules;

use super::Site;
use super::plan::Plan;
use super::uses::{Position, Uses};
use crate::Pass;
use crate::spirv::analysis::{Facts, Role};
use crate::spirv::fault::Check;
use crate::spirv::reporter::Reporter;
use crate::spirv::terms::Scope;
use crate::spirv::{capabilities, id, instructions};

/// Decodes the instruction, and checks the kind of each id and the availability of each enumerant.
///
/// An error means that no rule can be applied, and tells whether the result is sound all the same.
#[inline(always)]
pub(super) fn operands(
    facts: &Facts,
    plan: &Plan,
    site: &Site,
    instruction: Instruction,
    (uses, position): (&mut Uses, &Position),
    reporter: &mut Reporter,
) -> Result<(), bool> {
    let (Site { at, op, .. }, results) = (*site, instruction.words.len() - site.operands.len());
    let mut ids = Check::Ok(());
    let decoded = instruction.visit_operands(
        facts,
        #[inline(always)]
        |word, operand| match operand {
            Operand::Id(id) => {
                let def = facts.def(id);
                if word >= usize::from(plan.brief.first_operand) + usize::from(plan.brief.ids) {
                    // The signature took this one for a literal.
                    site.look_beyond_signature();
                    uses.follow(facts, position, (at, op), id, reporter);
                }
                if def.at >= at || def.role.has(plan.watched) {
                    id::check_use(facts, site, word - results, id, plan.watched, &mut ids, reporter);
                }
            }
            Operand::ResultType(id) => {
                let def = facts.def(id);
                if def.at >= at || def.role.and(Role::TYPE.or(Role::FUNCTION_TYPE)) != Role::TYPE {
                    id::check_result_type(facts, site, id, plan.watched, &mut ids);
                }
            }
            Operand::Mask(_, 0) => {}
            Operand::Enumerant(..) | Operand::Mask(..) => {
                capabilities::report_operand(facts, at, op, operand, reporter)
            }
            _ => {}
        },
    );
    if let Err(error) = decoded {
        return Err(
            !reporter.report_operands(instruction, fault!(BINARY_OPERANDS, "{op} cannot be decoded: {error}").at(at))
        );
    }
    if !plan.available
        && let Err(fault) = capabilities::check_opcode(facts, op)
    {
        reporter.report_always(fault.at(at));
    }
    ids.map_err(|fault| !(facts.runs(Pass::Id) && reporter.report_operands(instruction, fault.at(at))))
}

/// Applies the instructions pass, or if the signature is `known` what that leaves. Tells whether the result is sound.
#[inline(always)]
pub(super) fn rules(facts: &Facts, plan: &Plan, site: &Site, known: bool, reporter: &mut Reporter) -> bool {
    let (rows, irregular) =
        if known { (&plan.undecided.rows[..], plan.undecided.irregular) } else { (plan.rows, plan.irregular) };
    let operands = if plan.import.is_some() { site.fields::<(u32, u32, _)>().2 } else { site.operands };
    let scope = Scope { facts, result: site.ty, operands, import: plan.import };
    let rows = if rows.is_empty() { Ok(()) } else { scope.check(rows, plan.entry) };
    if let Err(fault) = rows.and_then(|()| irregular.map_or(Ok(()), |check| check(facts, site))) {
        let malformed = fault.0.rule == &rules::INSTRUCTIONS_TYPE_OPERAND && !facts.options.settings.allows(&fault.0);
        reporter.report(fault.at(site.at));
        return !malformed;
    }
    if !known && site.ty.value_role.has(Role::POINTER) && facts.runs(Pass::Instructions) {
        reporter.check(site.at, instructions::check_pointer_result(facts, site));
    }
    true
}
