//! Moving a module of any era to another release.
//!
//! It first moves up to its reference release. From there, `down` takes it to an older target.

mod attributes;
mod down;
mod editor;
mod exceptions;
mod globals;
mod instructions;
mod intrinsics;
mod metadata;
mod stream;
mod types;

use foldhash::{HashMap, HashSet};
use irkit_model::llvm::*;
use irkit_model::{Diagnostic, Limits, Place};
use irkit_spec::llvm::{Replacement, rules};

pub use self::stream::{ConvertedFile, write_converted, write_converted_to};
pub(super) use self::types::OpaqueTypes;

/// From this release on, no instruction is replaced, and so converting a body changes no global.
const SETTLED: Era = since::IDENTIFICATION;
/// The first release with landing pads, and the first whose bitcode LLVM still reads.
const LLVM_3: Era = since::NAMED_STRUCTS;

/// The oldest release that a module can be converted to.
pub const OLDEST_TARGET: Era = since::STRING_TABLE;

/// A converted module, and what was left out of it.
#[derive(Debug)]
pub struct Conversion {
    /// The module. It may hold constants and metadata that nothing uses any more: see [`super::Options`].
    pub module: Module,
    /// One warning for each kind of thing that was dropped.
    pub warnings: Vec<Diagnostic>,
}

/// Gives a module the forms of its [reference release](Era::reference), as [`convert_to`] does.
pub fn convert(module: Module, limits: &Limits) -> Result<Conversion, Vec<Diagnostic>> {
    let target = module.era.reference();
    convert_to(module, target, limits)
}

/// Gives a module, whose bodies are all in memory, the forms that the target reads.
///
/// Pointers become opaque, and attributes, linkages and instructions get today's forms. Intrinsics and debug info that
/// LLVM upgrades as it loads them are left to it. Debug info from 2.x is dropped. If anything else has no form
/// today, the error names each such thing, up to [`Limits::diagnostics`].
///
/// For an older target, what has an older spelling gets it, and what only helps the optimizer or the debugger is dropped
/// with a warning. A target before LLVM 22 loads the modules of its predecessors from 3.1 on, so those stay as they are.
pub fn convert_to(module: Module, target: Era, limits: &Limits) -> Result<Conversion, Vec<Diagnostic>> {
    module.check_with_bodies(limits).map_err(|malformed| vec![*malformed])?;
    convert_checked(module, target, limits)
}

fn convert_checked(module: Module, target: Era, limits: &Limits) -> Result<Conversion, Vec<Diagnostic>> {
    if is_converted(&module, target) {
        return Ok(Conversion { module, warnings: Vec::new() });
    }
    let reference = module.era.reference();
    if (OLDEST_TARGET..reference).contains(&target) {
        let Conversion { module, warnings } = convert_checked(module, reference, limits)?;
        let mut converter = Converter { warnings, ..Converter::new(module, target, limits) };
        converter.descend();
        return converter.finish();
    }
    let mut converter = Converter::new(module, target, limits);
    converter.before_bodies();
    for id in converter.module.globals.ids() {
        if let Some(mut body) = converter.module.globals[id].body.take() {
            converter.body(id, &mut body);
            converter.module.globals[id].body = Some(body);
        }
    }
    converter.after_bodies();
    let Conversion { mut module, warnings } = converter.finish()?;
    types::make_opaque(&mut module);
    (module.era, module.producer) = (target, Str::EMPTY);
    Ok(Conversion { module, warnings })
}

fn is_converted(module: &Module, target: Era) -> bool {
    match target < Era::BASELINE {
        true => OLDEST_TARGET <= target && LLVM_3 < module.era && module.era <= target,
        false => module.era == target && !module.has_typed_pointers,
    }
}

#[derive(Default)]
struct Converter {
    module: Module,
    target: Era,
    /// The address of each global that has a name, once one has been asked for.
    symbols: HashMap<Vec<u8>, ValueId>,
    /// The declarations of retired intrinsics, with their names, which they have given up.
    retired: HashMap<GlobalId, (Str, Replacement)>,
    /// The aliases whose uses have gone to the declarations behind them.
    dissolved: HashSet<GlobalId>,
    pointees: attributes::Pointees,
    descent: down::Descent,
    /// The width of a pointer, once it has been asked for.
    pointer_bits: Option<u32>,
    /// How many more items may be made by copying others.
    budget: u64,
    limits: Limits,
    faults: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl Converter {
    fn new(module: Module, target: Era, &limits: &Limits) -> Self {
        Self { budget: limits.item_budget(module.input_size), module, target, limits, ..Self::default() }
    }

    fn before_bodies(&mut self) {
        if !(self.module.era.max(Era::BASELINE)..=Era::NEWEST).contains(&self.target) {
            self.refuse(0, |this| format!("a module of LLVM {} cannot become one of {}", this.module.era, this.target));
        }
        if self.module.era <= LLVM_3 {
            types::tidy_layout(&mut self.module);
        }
        self.module.upgrade_as_on_load(&self.limits);
        self.refuse_types();
        if self.module.era < LLVM_3 {
            self.drop_debug_info();
            self.separate_function_attributes();
        }
        // Only its records show the era of such a file, and those of 3.0 may also be from before its release.
        if self.module.era <= LLVM_3 {
            self.find_retired_intrinsics();
        }
        if self.module.era < since::COMDATS {
            self.dissolve_aliases();
        }
        self.respell_attributes();
        self.module_metadata();
        self.module.globals.ids().for_each(|id| self.global(id));
    }

    fn after_bodies(&mut self) {
        self.drop_untyped_attributes();
        self.refuse_initializers();
        if self.module.era < LLVM_3 || !self.retired.is_empty() || !self.dissolved.is_empty() {
            self.remove_leftovers();
        }
    }

    fn finish(self) -> Result<Conversion, Vec<Diagnostic>> {
        let Self { module, mut faults, warnings, .. } = self;
        faults.sort_by_key(|fault| fault.place.offset);
        if faults.is_empty() { Ok(Conversion { module, warnings }) } else { Err(faults) }
    }

    fn refuse(&mut self, offset: u32, message: impl FnOnce(&Self) -> String) -> Option<&mut Diagnostic> {
        (self.faults.len() < self.limits.diagnostics.max(1) as usize).then(|| {
            let fault = Diagnostic::error(&rules::CONVERT_UNSUPPORTED, Place::at_offset(offset.into()), message(self));
            self.faults.push_mut(fault)
        })
    }

    fn strip_debug(&mut self) {
        self.faults.extend(self.module.strip_debug().err().map(|malformed| *malformed));
    }

    fn warn(&mut self, offset: u32, message: &str) {
        if !self.warnings.iter().any(|warning| warning.message == message) {
            self.warnings.push(Diagnostic::warning(&rules::CONVERT_DROPPED, Place::at_offset(offset.into()), message));
        }
    }

    /// Whether there is room for this many more items. If not, the module is refused.
    fn spend(&mut self, items: usize, offset: u32) -> bool {
        let left = self.budget.checked_sub(items as u64);
        if left.is_none() && self.faults.is_empty() {
            let message = "the converted module would be too large for the size of its file";
            self.faults.push(Diagnostic::error(&rules::READ_LIMIT, Place::at_offset(offset.into()), message));
        }
        self.budget = left.unwrap_or(0);
        left.is_some()
    }
}
