//! A file as a binary module, however it is spelled, and the way back to it.

use std::borrow::Cow;

use irkit_model::spirv::{Id, InstructionId, Module};
use irkit_model::{Diagnostic, Place, SourceLocation};
use irkit_reader::spirv::Stream;
use irkit_text::spirv::{AssembleOptions, Disassembler, PrintOptions, SourceMap, assemble_mapped, stated_version};
use irkit_verifier::spirv::Environment;

use super::inspect;
use super::text::{self, Lines, Spelling};
use crate::Failure;
use crate::formats::Quote;

pub struct Input<'a> {
    file: &'a [u8],
    pub binary: Cow<'a, [u8]>,
    /// Set if the file is assembly text.
    map: Option<SourceMap>,
}

impl<'a> Input<'a> {
    /// Assembly text that states no version gets the newest of `environment`.
    pub fn new(file: &'a [u8], environment: Option<Environment>) -> Result<Self, Box<Diagnostic>> {
        let (binary, map) = match Spelling::of(file) {
            Spelling::Binary => (file.into(), None),
            Spelling::Hex => (text::from_hex(file)?.into(), None),
            Spelling::Assembly => {
                let version = stated_version(file).or(environment.map(Environment::version));
                let assembled = assemble_mapped(file, &AssembleOptions { version, ..AssembleOptions::default() });
                let (words, map) = assembled.map_err(|error| text::fault(file, error.offset, error.message))?;
                (bytemuck::cast_slice(&words).to_vec().into(), Some(map))
            }
        };
        Ok(Self { file, binary, map })
    }

    /// Runs `work` on a file, and points its failure into the file.
    pub fn with<T>(file: &'a [u8], work: impl FnOnce(&Self) -> Result<T, Failure>) -> Result<T, Failure> {
        let input = Self::new(file, None)?;
        let mut result = work(&input);
        if let Err(Failure::Invalid(diagnostics)) = &mut result {
            input.relocate(diagnostics);
        }
        result
    }

    pub fn module(&self) -> Result<Module<'_>, Failure> {
        irkit_reader::spirv::read(&self.binary).map_err(Failure::invalid)
    }

    /// Makes diagnostics about the binary module point into the assembly text, if that is what the file is.
    pub fn relocate(&self, diagnostics: &mut [Diagnostic]) {
        let Some(map) = self.map.as_ref().filter(|_| !diagnostics.is_empty()) else { return };
        let lines = Lines::new(self.file);
        for diagnostic in diagnostics {
            for place in diagnostic.related.iter_mut().map(|related| &mut related.place).chain([&mut diagnostic.place])
            {
                self.relocate_place(place);
            }
            // The numbers of a text's ids are nowhere to be seen, so even scripts need its names.
            rename_ids(diagnostic, &|id| map.name(id).map(Into::into));
            if diagnostic.place.instruction.is_some() {
                diagnostic.source = Some(lines.locate(diagnostic.place.offset as usize, false));
            }
        }
    }

    pub fn relocate_place(&self, place: &mut Place) {
        if let Some(map) = &self.map {
            place.offset = map.text_offset(place.offset).unwrap_or(0) as u64;
        }
    }

    /// What an id is called: by the text, or else by `disassembler`.
    pub fn name(&self, id: Id, disassembler: &Disassembler) -> String {
        self.map.as_ref().and_then(|map| map.name(id)).map_or_else(|| disassembler.name(id), Into::into)
    }
}

/// Calls `work` with as much of a binary or hexadecimal module as can be read.
fn with_disassembler<T>(file: &[u8], work: impl FnOnce(&Module, &Disassembler) -> T) -> Option<T> {
    let input = (Spelling::of(file) != Spelling::Assembly).then(|| Input::new(file, None))?.ok()?;
    let (module, _) = Stream::new(&input.binary).ok()?.into_module();
    Some(work(&module, &Disassembler::new(&module, &PrintOptions::default())))
}

pub fn quote(file: &[u8], places: &[Place]) -> Vec<Option<Quote>> {
    let from_binary = with_disassembler(file, |module, disassembler| {
        let (functions, name_of) = (inspect::functions(module), inspect::function_names(module));
        let quote = |place: &Place| {
            let at = InstructionId(place.instruction?.get() - 1);
            let function = functions[..functions.partition_point(|it| it.instructions.start < at)].last();
            let function = function.filter(|it| it.instructions.contains(&at)).map(|it| name_of(it.id));
            Some(Quote { text: disassembler.instruction(module.get(at)?), function })
        };
        places.iter().map(quote).collect()
    });
    from_binary.unwrap_or_default()
}

pub fn lines(file: &[u8], places: &[Place]) -> Vec<Option<SourceLocation>> {
    let Some(lines) = (Spelling::of(file) == Spelling::Assembly).then(|| Lines::new(file)) else { return Vec::new() };
    places.iter().map(|place| place.instruction.map(|_| lines.locate(place.offset as usize, false))).collect()
}

pub fn use_friendly_names(file: &[u8], diagnostics: &mut [Diagnostic]) {
    with_disassembler(file, |_, disassembler| {
        diagnostics.iter_mut().for_each(|diagnostic| rename_ids(diagnostic, &|id| Some(disassembler.name(id))));
    });
}

/// Replaces each `%12` in the messages of a diagnostic.
fn rename_ids(diagnostic: &mut Diagnostic, name: &dyn Fn(Id) -> Option<String>) {
    for message in diagnostic.related.iter_mut().map(|related| &mut related.message).chain([&mut diagnostic.message]) {
        let pieces = message.split('%').enumerate().map(|(index, piece)| {
            let (word, rest) =
                piece.split_at(piece.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(piece.len()));
            word.parse()
                .ok()
                .filter(|_| index > 0)
                .and_then(|id| name(Id(id)))
                .map_or_else(|| piece.into(), |name| name + rest)
        });
        *message = pieces.collect::<Vec<String>>().join("%");
    }
}
