//! What only a reader of the report needs: offsets, names and source lines. A valid module pays for none of it.

use foldhash::HashMap;
use irkit_model::spirv::spelling::Names;
use irkit_model::spirv::{Id, InstructionId, LiteralString, Module, Op};
use irkit_model::{Diagnostic, Limit, Limits, Value, excerpt};

use super::check::rules;
use super::facts::{Excess, Facts, sort};
use crate::Report;
use crate::fault::Located;

pub fn finish(facts: &Facts, mut report: Report) -> Report {
    if let Some(Excess { what, at }) = facts.work.excess() {
        // What was found by then depends on the order of the work, so it is left out.
        let message = format!("checking {what} would take far more work than the module's size accounts for");
        let mut refusal = Diagnostic::error(&rules::BINARY_TOO_COMPLEX, at.place().unwrap_or_default(), message);
        refusal.help = Some(Limit::ItemsPerByte.help());
        report = refusal.into();
    }
    if !report.diagnostics.is_empty() {
        add_offsets(facts.module, &mut report.diagnostics);
        add_names(facts, &mut report.diagnostics);
        add_sources(facts.module, &mut report.diagnostics);
    }
    report
}

fn add_offsets(module: &Module, diagnostics: &mut [Diagnostic]) {
    let mut places = Vec::new();
    for Diagnostic { place, related, .. } in diagnostics {
        places.extend(related.iter_mut().map(|related| &mut related.place).chain([place]));
    }
    sort(&mut places, |place| [place.instruction.map_or(0, u32::from)]);
    let mut offsets = module.offsets().zip(1..).peekable();
    for place in places {
        let Some(number) = place.instruction else { continue };
        while offsets.next_if(|&(_, next)| next < number.get()).is_some() {}
        place.offset = offsets.peek().map_or(0, |&(offset, _)| offset);
    }
}

/// Ids get the names that the disassembly has for them.
fn add_names(facts: &Facts, diagnostics: &mut [Diagnostic]) {
    let is_named = |value| matches!(value, Value::Id(_) | Value::Type(_) | Value::Member { .. });
    if !diagnostics.iter().flat_map(|it| &it.mentions).any(|mention| is_named(mention.value)) {
        return;
    }
    let names = Names::friendly(facts.module, facts);
    let mut members = HashMap::default();
    for (_, instruction) in facts.declarations().filter(|(_, instruction)| instruction.op == Op::MemberName) {
        let (structure, index, name): (u32, u32, LiteralString) = instruction.fields();
        members.entry((structure, index)).or_insert(name);
    }
    let spell = |value| match value {
        Value::Id(id) | Value::Type(id) => Some(format!("%{}", String::from_utf8_lossy(names.get(Id(id))?))),
        Value::Member { of, index } => {
            let name = Some(members.get(&(of, index))?.bytes()).filter(|name| !name.is_empty())?;
            Some(format!("member {index} (`{}`)", excerpt(&name, Limits::QUOTED_NAME)))
        }
        _ => None,
    };
    diagnostics.iter_mut().for_each(|diagnostic| diagnostic.respell(spell));
}

/// A fault of a member lies where the member is declared.
fn add_sources(module: &Module, diagnostics: &mut [Diagnostic]) {
    for diagnostic in diagnostics {
        let Some(number) = diagnostic.place.instruction else { continue };
        let member = diagnostic.mentions.iter().find_map(|mention| match mention.value {
            Value::Member { of, index } => module.member_source_place(Id(of), index),
            _ => None,
        });
        diagnostic.source = member.or_else(|| module.source_place(InstructionId(number.get() - 1)));
    }
}
