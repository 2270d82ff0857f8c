//! Verifying a module, and quoting what its diagnostics are about.

use std::collections::BTreeMap;

use irkit_model::llvm::*;
use irkit_model::{Diagnostic, Place};
use irkit_text::llvm::Quoter;
use irkit_verifier::Report;

use super::open::open;
use crate::input::formats::driver::{Encoded, Findings, Payload};
use crate::options::VerifyOptions;
use crate::verdict::Quote;

pub fn verify(module: &Encoded, VerifyOptions { settings, release, .. }: &VerifyOptions) -> Findings {
    match open(&Encoded { limits: settings.limits, ..*module }) {
        Ok(lazy) => {
            let report = irkit_verifier::llvm::verify_for(&lazy, release.unwrap_or(lazy.module.era), settings);
            Findings { report, payloads: payloads(&lazy.module) }
        }
        Err(error) => Report::from(Diagnostic::from(error)).into(),
    }
}

/// The code for devices that will become the section `.llvm.offloading` once the module is compiled.
fn payloads(module: &Module) -> Vec<Payload> {
    let variables = module.globals.values().iter().filter(|global| module.str(global.section) == b".llvm.offloading");
    // Any number of variables may share one initializer.
    let mut seen = std::collections::HashSet::new();
    let payload = |variable: &Global| {
        let initializer = variable.initializer.filter(|&value| seen.insert(value))?;
        let Constant::Bytes(bytes) = module.scope().constant(initializer)? else { return None };
        Some(Payload { name: format!("@{}", module.excerpt(variable.name)), bytes: module.str(bytes).to_vec() })
    };
    variables.filter_map(payload).collect()
}

pub fn quote(module: &Encoded, mut places: Vec<Place>) -> BTreeMap<Place, Quote> {
    let mut quotes = BTreeMap::new();
    let Ok(lazy) = open(module) else { return quotes };
    let mut quoter = Quoter::new(&lazy);
    let mut buffer = Body::default();
    places.sort_by_key(|place| place.function);
    for places in places.chunk_by(|a, b| a.function == b.function) {
        let global = places[0].function.map(GlobalId).filter(|&id| lazy.module.globals.get(id).is_some());
        let within = global.and_then(|id| Some((id, lazy.body(id, &mut buffer).ok()?)));
        for &place in places {
            let is_declaration =
                |&id: &GlobalId| place.instruction.is_none() && is_at(place, lazy.module.globals[id].offset);
            if let Some(id) = global.filter(is_declaration) {
                quotes.insert(place, Quote::Printed { text: quoter.global(id), function: None });
            } else if let Some(text) = text_at(place, &lazy.module, within, &mut quoter) {
                quotes.insert(place, Quote::Printed { text, function: global.map(|id| quoter.global_name(id)) });
            }
        }
    }
    quotes
}

/// What was not read from a file has the offset 0.
fn is_at(place: Place, offset: u32) -> bool {
    offset != 0 && place.offset == u64::from(offset)
}

/// The instruction, debug record or metadata node at a place.
fn text_at(place: Place, module: &Module, within: Option<(GlobalId, &Body)>, quoter: &mut Quoter) -> Option<String> {
    if let Some((within @ (_, body), number)) = within.zip(place.instruction) {
        let id = InstructionId(number.get() - 1);
        let records = &body.debug_records[body.instructions.get(id)?.debug_records];
        return Some(match records.iter().find(|record| is_at(place, record.offset)) {
            Some(record) => quoter.debug_record(within, record),
            None => quoter.instruction(within, id),
        });
    }
    let store = within.map_or(&module.store, |(_, body)| &body.store);
    let index = store.metadata.iter().position(|it| matches!(it, Metadata::Node(node) if is_at(place, node.offset)))?;
    let id = if within.is_some() { MetadataId::local(index) } else { MetadataId::module(index) };
    Some(quoter.metadata(within, id))
}
