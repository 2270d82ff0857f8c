//! Verifying a module, and quoting what its diagnostics are about.

use irkit_model::llvm::*;
use irkit_model::{Diagnostic, Place};
use irkit_reader::llvm as reader;
use irkit_text::llvm::Quoter;
use irkit_verifier::Report;

use super::open;
use crate::formats::{Member, Quote, VerifyOptions};

pub fn verify(member: &Member, options: &VerifyOptions) -> Report {
    let settings = options.settings();
    match open(member, &reader::Options { limits: settings.limits, ..Default::default() }) {
        Ok(lazy) => irkit_verifier::llvm::verify(&lazy, &settings),
        Err(error) => Diagnostic::from(error).into(),
    }
}

pub fn quote(member: &Member, places: &[Place]) -> Vec<Option<Quote>> {
    let Ok(lazy) = open(member, &reader::Options::default()) else { return Vec::new() };
    let (mut quoter, mut buffer, mut quotes) = (Quoter::new(&lazy), Body::default(), Vec::new());
    for places in places.chunk_by(|a, b| a.function == b.function) {
        let global = places[0].function.map(GlobalId).filter(|&id| lazy.module.globals.get(id).is_some());
        let within = global.and_then(|id| Some((id, lazy.body(id, &mut buffer).ok()?)));
        quotes.extend(places.iter().map(|place| {
            let is_here = |offset: u32| offset != 0 && place.offset == u64::from(offset);
            if let Some(id) =
                global.filter(|&id| place.instruction.is_none() && is_here(lazy.module.globals[id].offset))
            {
                return Some(Quote { text: quoter.global(id), function: None });
            }
            let text = match (within, place.instruction) {
                (Some(within @ (_, body)), Some(number)) => {
                    let id = InstructionId(number.get() - 1);
                    match body.debug_records[body.instructions.get(id)?.debug_records]
                        .iter()
                        .find(|it| is_here(it.offset))
                    {
                        Some(record) => quoter.debug_record(within, record),
                        None => quoter.instruction(within, id),
                    }
                }
                _ => {
                    let store = within.map_or(&lazy.module.store, |(_, body)| &body.store);
                    let index = store
                        .metadata
                        .iter()
                        .position(|it| matches!(it, Metadata::Node(node) if is_here(node.offset)))?;
                    quoter.metadata(
                        within,
                        if within.is_some() { MetadataId::local(index) } else { MetadataId::module(index) },
                    )
                }
            };
            Some(Quote { text, function: global.map(|id| quoter.global_name(id)) })
        }));
    }
    quotes
}
