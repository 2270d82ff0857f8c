//! What stands at the places of diagnostics.

use std::collections::BTreeMap;

use irkit_model::spirv::InstructionId;
use irkit_model::{Diagnostic, Place};
use irkit_reader::spirv::Stream;
use irkit_text::spirv::{Disassembler, PrintOptions};

use super::inspect;
use crate::input::formats::driver::places_of;
use crate::input::lines::Lines;
use crate::verdict::Quote;

/// Quotes as much of a binary module as can be read.
pub fn instructions(file: &[u8], diagnostics: &[Diagnostic]) -> BTreeMap<Place, Quote> {
    let Ok(stream) = Stream::new(file) else { return BTreeMap::new() };
    let (module, _) = stream.into_module();
    let disassembler = Disassembler::new(&module, &PrintOptions::default());
    let functions = Vec::from_iter(module.functions());
    let name_of = inspect::function_names(&module);
    let quote = |place: Place| {
        let at = InstructionId(place.instruction?.get() - 1);
        let function = functions[..functions.partition_point(|it| it.range().start < at)].last();
        let function = function.filter(|it| it.range().contains(&at)).map(|it| name_of(it.id()));
        Some((place, Quote::Printed { text: disassembler.instruction(module.get(at)?), function }))
    };
    places_of(diagnostics).into_iter().filter_map(quote).collect()
}

/// Quotes assembly text.
pub fn lines(text: &[u8], diagnostics: &[Diagnostic]) -> BTreeMap<Place, Quote> {
    let lines = Lines::new(text);
    let places = places_of(diagnostics).into_iter().filter(|place| place.instruction.is_some());
    places.map(|place| (place, Quote::Line(lines.line(place.offset as usize)))).collect()
}
