//! What the names before the `:` of a row stand for.

use super::checks::Target;
use super::paths::{Meaning, Slot, Thing, snake_case};
use super::vocabulary::Scope;

/// One thing that a subject stands for, after the code before its block: a loop, a test or nothing.
type Instance = (String, Thing);

pub fn instances(scope: &Scope, name: &str, target: &Target) -> Vec<Instance> {
    if !name.starts_with(char::is_lowercase) {
        return target.slots.iter().flat_map(|slot| parameters(scope, name, slot)).collect();
    }
    let is_named = |slot: &&Slot| slot.is_id() && (name == "operands" || slot.names.iter().any(|own| own == name));
    let operands = Vec::from_iter(target.slots.iter().filter(is_named).map(|slot| operand(name, slot)));
    let is_part = matches!(name, "declared" | "held") || matches!(name, "result" | "texel") && target.has_result;
    match Thing::named(name) {
        Some(thing) if is_part => vec![(String::new(), thing)],
        _ => operands,
    }
}

fn operand(name: &str, slot: &Slot) -> Instance {
    let (position, mut thing) = (slot.position, slot.thing(if name == "operands" { "operand" } else { name }));
    if name == "operands" {
        thing.noun = "each operand".into();
    }
    match slot.operand.quantifier {
        "One" => (String::new(), thing),
        "Optional" => (format!("if site.operands.len() > {position} "), thing),
        _ => (format!("for each in {position}..site.operands.len() "), at_each(thing)),
    }
}

/// The operands that an enumerant in `slot` calls for: all for `Enumerant`, and one for `Enumerant.name`.
fn parameters(scope: &Scope, name: &str, slot: &Slot) -> Vec<Instance> {
    let (pattern, wanted) = name.split_once('.').map_or((name, None), |(pattern, wanted)| (pattern, Some(wanted)));
    let (position, kind, mut instances) = (slot.position, &slot.operand.kind, Vec::new());
    for entry in scope.grammar.select(scope.grammar.enumerants(kind), scope.row, &[pattern]).into_iter().flatten() {
        let number = entry.number;
        for (index, operand) in entry.operands.iter().enumerate() {
            if wanted.is_some_and(|wanted| wanted != snake_case(&operand.name)) {
                continue;
            }
            let (is_given, first) = match scope.grammar.is_mask(kind) {
                true => (format!("& {number} != 0"), format!("site.parameters({position}, Kind::{kind}, {number})")),
                false => (format!("== {number}"), (position + 1).to_string()),
            };
            let header = format!("if site.operand({position}).0 {is_given} && let each = {first} + {index} ");
            let thing =
                Slot { names: Vec::new(), position, operand: operand.clone() }.thing(wanted.unwrap_or(&entry.name));
            instances.push((header, at_each(thing)));
        }
    }
    instances
}

/// The operand whose position the generated code has in `each`.
fn at_each(mut thing: Thing) -> Thing {
    thing.meaning = match thing.meaning {
        Meaning::Number { kind, .. } => Meaning::Number { code: "site.operand(each).0".into(), kind },
        _ => Meaning::Id { id: "site.operand(each)".into(), ty: "facts.ty(site.operand(each))".into() },
    };
    thing.start.iter_mut().for_each(|start| start.at = "At::Each".into());
    thing
}
