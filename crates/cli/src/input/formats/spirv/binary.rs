//! A file as a binary module, even if it is assembly text, and the way back to it.

use std::borrow::Cow;

use irkit_model::spirv::{Id, Module};
use irkit_model::{Diagnostic, Format, Place, Value};
use irkit_text::spirv::{AssembleOptions, Disassembler, SourceMap, assemble_mapped, stated_version};
use irkit_verifier::spirv::Environment;

use crate::input::formats::driver::{Failure, Outcome};
use crate::input::lines::{Lines, syntax_fault};

/// Whether a file that is known to be SPIR-V is assembly text.
pub fn is_text(file: &[u8]) -> bool {
    Format::detect(file).is_none()
}

pub struct Binary<'a> {
    file: &'a [u8],
    pub bytes: Cow<'a, [u8]>,
    /// Set if the file is assembly text.
    map: Option<SourceMap>,
}

impl<'a> Binary<'a> {
    /// Assembly text that states no version gets the newest of `environment`.
    pub fn new(file: &'a [u8], environment: Environment) -> Result<Self, Box<Diagnostic>> {
        if !is_text(file) {
            return Ok(Self { file, bytes: file.into(), map: None });
        }
        let version = stated_version(file).or(Some(environment.version()));
        let assembled = assemble_mapped(file, &AssembleOptions { version, ..AssembleOptions::default() });
        let (words, map) = assembled.map_err(|error| syntax_fault(file, error.offset, error.message))?;
        Ok(Self { file, bytes: bytemuck::cast_slice(&words).to_vec().into(), map: Some(map) })
    }

    /// Runs `work` on a file, and points its failure into the file.
    pub fn with<T>(file: &'a [u8], work: impl FnOnce(&Self) -> Outcome<T>) -> Outcome<T> {
        let binary = Self::new(file, Environment::default())?;
        let mut result = work(&binary);
        if let Err(Failure::Invalid(diagnostics)) = &mut result {
            binary.relocate(diagnostics);
        }
        result
    }

    pub fn module(&self) -> Outcome<Module<'_>> {
        Ok(irkit_reader::spirv::read(&self.bytes)?)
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
            // The text has names of its own for the ids.
            diagnostic.respell(|value| match value {
                Value::Id(id) | Value::Type(id) => map.name(Id(id)).map(|name| format!("%{name}")),
                _ => None,
            });
            if diagnostic.place.instruction.is_some() {
                diagnostic.source = Some(lines.line(diagnostic.place.offset as usize));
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
