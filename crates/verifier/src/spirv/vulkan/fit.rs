//! Whether a device has what a module needs.

use foldhash::{HashMap, HashSet};
use irkit_model::spirv::{Instruction, InstructionId, NumberType, Operand};
use irkit_model::{Diagnostic, Vuid};
use irkit_spec::spirv::{Capability, Entry, Kind};
use irkit_spec::vulkan::{Demand, Requirement, Support, rules};

use super::measure::Measures;
use super::needs::{Declared, EntryNeeds, Found, declared, of_declarations, of_functions};
use super::shader::{Shader, place, stage_name};
use crate::spirv::options::Device;

/// Reports each need that the device does not meet. A missing feature is reported where it is first needed.
pub fn check_device(shader: &Shader, device: &Device, report: &mut dyn FnMut(Diagnostic)) {
    let refused = Vec::from_iter(declared(shader).filter(|(_, it)| !it.supports().any(|support| device.has(support))));
    if !refused.is_empty() {
        let users = first_users(shader, &refused);
        refused.into_iter().for_each(|(at, declared)| report(refuse(at, declared, &users)));
    }

    let (mut reported, mut latest) = (Vec::new(), None);
    let note = &mut |found: Found| {
        if is_met(found, device) {
            return;
        }
        let follows_fault = found.requirement.follows && latest == Some(found.at);
        latest = Some(found.at);
        let is_limit =
            matches!(found.requirement.demand, Demand::AtMost(_) | Demand::AtLeast(_) | Demand::MultipleOf(_));
        let need = (std::ptr::from_ref(found.requirement), found.model);
        if !follows_fault && (is_limit || !reported.contains(&need)) {
            reported.extend((!is_limit).then_some(need));
            report(describe(found, device));
        }
    };
    let measures = Measures::new(shader);
    of_declarations(shader, &measures, note);
    of_functions(shader, &measures, note);
    let entry_needs = EntryNeeds::new(shader, &measures);
    shader.visit_entries(|entry, uses| entry_needs.find(entry, uses, note));
}

fn is_met(Found { requirement, amount, model, .. }: Found, device: &Device) -> bool {
    let is_demanded = requirement.condition.is_none_or(|condition| device.has(condition));
    !is_demanded
        || match requirement.demand {
            Demand::AnyOf(supports) => supports.iter().any(|&support| device.has(support)),
            Demand::AtMost(limit) => device.limit(limit).is_none_or(|most| amount <= most),
            Demand::AtLeast(limit) => device.limit(limit).is_none_or(|least| amount >= least),
            Demand::MultipleOf(limit) => {
                device.limit(limit).and_then(|unit| amount.checked_rem(unit)).is_none_or(|rest| rest == 0)
            }
            Demand::StageIn(key) => {
                model.and_then(stage_name).is_none_or(|stage| device.has(Support::Flag(key, stage)))
            }
        }
}

/// The end of a sentence that says what is missing.
fn lack(supports: &[Support]) -> String {
    let names = Vec::from_iter(supports.iter().map(Support::to_string));
    match &names[..] {
        [only] => format!("{only}, which the device lacks"),
        [most @ .., last] => format!("{} or {last}, and the device has none of them", most.join(", ")),
        [] => "something that no Vulkan device has".into(),
    }
}

#[cold]
fn describe(Found { requirement, at, amount, model }: Found, device: &Device) -> Diagnostic {
    let &Requirement { subject, vuid, demand, .. } = requirement;
    let (rule, message) = match demand {
        Demand::AnyOf([]) => (&rules::DEVICE_FEATURE, format!("no Vulkan device allows {subject}")),
        Demand::AnyOf(supports) => (&rules::DEVICE_FEATURE, format!("{subject} needs {}", lack(supports))),
        Demand::StageIn(key) => {
            let stage = Support::Flag(key, model.and_then(stage_name).unwrap_or_default());
            (&rules::DEVICE_FEATURE, format!("{subject} in this stage needs {}", lack(&[stage])))
        }
        Demand::MultipleOf(limit) => {
            let unit = device.limit(limit).unwrap_or_default();
            (
                &rules::DEVICE_LIMIT,
                format!("{subject} is {amount}, which is no multiple of the device's {limit} of {unit}"),
            )
        }
        Demand::AtMost(limit) | Demand::AtLeast(limit) => {
            let bound = device.limit(limit).unwrap_or_default();
            (&rules::DEVICE_LIMIT, format!("{subject} is {amount}, but the device's {limit} is {bound}"))
        }
    };
    let mut fault = Diagnostic::error(rule, place(at), message);
    fault.vuid = Some(Vuid(vuid));
    fault
}

#[cold]
fn refuse(at: InstructionId, declared: Declared, users: &HashMap<Capability, InstructionId>) -> Diagnostic {
    let supports = Vec::from_iter(declared.supports());
    let message = format!("{} needs {}", declared.subject(), lack(&supports));
    let user = if let Declared::Capability(capability) = declared { users.get(&capability) } else { None };
    let mut fault = Diagnostic::error(&rules::DEVICE_CAPABILITY, place(*user.unwrap_or(&at)), message);
    fault.vuid = Some(Vuid(if supports.is_empty() { declared.foreign_vuid() } else { declared.vuid() }));
    if user.is_some() { fault.with_related(place(at), "declared here") } else { fault }
}

/// For each of the capabilities, the first instruction that it is there for.
#[cold]
fn first_users(shader: &Shader, refused: &[(InstructionId, Declared)]) -> HashMap<Capability, InstructionId> {
    let as_capability =
        |&(_, declared): &(_, Declared)| if let Declared::Capability(it) = declared { Some(it) } else { None };
    let (mut wanted, mut users) = (HashSet::from_iter(refused.iter().filter_map(as_capability)), HashMap::default());
    for (at, instruction) in shader.module().range(InstructionId(0)..shader.module().end()) {
        if wanted.is_empty() {
            break;
        }
        visit_capabilities(shader, instruction, |capabilities| {
            users.extend(capabilities.iter().filter(|it| wanted.remove(it)).map(|&it| (it, at)));
        });
    }
    users
}

/// Calls `visit` with the capabilities that enable an instruction, and with those of each operand.
fn visit_capabilities(shader: &Shader, instruction: Instruction, mut visit: impl FnMut(&[Capability])) {
    visit(match NumberType::declared_by(instruction) {
        Some(NumberType::Int { width: 8, .. }) => &[Capability::Int8],
        Some(NumberType::Int { width: 16, .. }) => &[Capability::Int16],
        Some(NumberType::Int { width: 64, .. }) => &[Capability::Int64],
        Some(NumberType::Float { width: 16, encoding: None }) => &[Capability::Float16],
        Some(NumberType::Float { width: 64, .. }) => &[Capability::Float64],
        _ => instruction.op.entry().map_or(&[], Entry::capabilities),
    });
    _ = instruction.visit_operands(shader.lookup(), |_, operand| match operand {
        Operand::Enumerant(kind, entry) if kind != Kind::Capability => visit(entry.capabilities()),
        Operand::Mask(kind, mask) => {
            Kind::bits(mask).filter_map(|bit| kind.enumerant(bit)).for_each(|it| visit(it.capabilities()))
        }
        Operand::ExtOp(set, op) => set.instruction(op).into_iter().for_each(|it| visit(it.capabilities())),
        _ => {}
    });
}
