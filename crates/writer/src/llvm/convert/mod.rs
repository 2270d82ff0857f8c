//! Moving a module of any era to LLVM 22.

mod attributes;
mod editor;
mod exceptions;
mod globals;
mod instructions;
mod intrinsics;
mod metadata;
mod types;

use foldhash::HashMap;
use irkit_model::llvm::*;
use irkit_model::{Diagnostic, Limits, Place};
use irkit_spec::llvm::{Replacement, rules};

/// The first release with landing pads, and the first whose bitcode LLVM still reads.
const LLVM_3: Era = Era::new(3, 0);

/// A module of LLVM 22, and what was left out of it.
#[derive(Debug)]
pub struct Conversion {
    /// The module. It may hold constants and metadata that nothing uses any more: see [`super::Options`].
    pub module: Module,
    /// One warning for each kind of thing that was dropped.
    pub warnings: Vec<Diagnostic>,
}

/// Gives a module, whose bodies are all in memory, the forms that LLVM 22 reads.
///
/// Pointers become opaque, and attributes, linkages and instructions get today's forms. Intrinsics and debug info that
/// LLVM 22 upgrades as it loads them are left to it. Debug info from 2.x is dropped. If anything else has no form
/// today, the error names each such thing, up to [`Limits::diagnostics`].
pub fn convert(mut module: Module, limits: &Limits) -> Result<Conversion, Vec<Diagnostic>> {
    if module.era >= Era::CURRENT && !module.has_typed_pointers {
        return Ok(Conversion { module, warnings: Vec::new() });
    }
    if module.era <= LLVM_3 {
        types::tidy_layout(&mut module);
    }
    module.upgrade_as_on_load();
    let mut converter = Converter {
        budget: limits.item_budget(module.input_size),
        limit: limits.diagnostics.max(1) as usize,
        module,
        symbols: HashMap::default(),
        retired: HashMap::default(),
        typed_lists: HashMap::default(),
        faults: Vec::new(),
        warnings: Vec::new(),
    };
    converter.run();
    let Converter { mut module, mut faults, warnings, .. } = converter;
    if !faults.is_empty() {
        faults.sort_by_key(|fault| fault.place.offset);
        return Err(faults);
    }
    types::make_opaque(&mut module);
    (module.era, module.producer) = (Era::CURRENT, Str::EMPTY);
    Ok(Conversion { module, warnings })
}

struct Converter {
    module: Module,
    /// The address of each global that has a name, once one has been asked for.
    symbols: HashMap<Vec<u8>, ValueId>,
    /// The declarations of retired intrinsics, with their names, which they have given up.
    retired: HashMap<GlobalId, (Str, Replacement)>,
    /// Each attribute list that had to state pointees, by the old list and those.
    typed_lists: HashMap<(Option<AttributeListId>, Vec<attributes::Pointee>), AttributeListId>,
    /// How many more items may be made by copying others.
    budget: u64,
    limit: usize,
    faults: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl Converter {
    fn run(&mut self) {
        let is_2x = self.module.era < LLVM_3;
        self.refuse_types();
        if is_2x {
            self.drop_debug_info();
            self.separate_function_attributes();
        }
        // Only its records show the era of such a file, and those of 3.0 may also be from before its release.
        if self.module.era <= LLVM_3 {
            self.find_retired_intrinsics();
        }
        let aliases = if self.module.era < Era::new(3, 5) { self.dissolve_aliases() } else { Default::default() };
        self.respell_attributes();
        self.module_metadata();
        for id in self.module.globals.ids() {
            self.global(id);
            if let Some(mut body) = self.module.globals[id].body.take() {
                self.body(id, &mut body);
                body.era = Era::CURRENT;
                self.module.globals[id].body = Some(body);
            }
        }
        self.drop_untyped_attributes();
        self.refuse_initializers();
        if is_2x || !self.retired.is_empty() || !aliases.is_empty() {
            self.remove_leftovers(&aliases);
        }
    }

    fn refuse(&mut self, offset: u32, message: impl FnOnce(&Self) -> String) {
        if self.faults.len() < self.limit {
            self.faults.push(Diagnostic::error(
                &rules::CONVERT_UNSUPPORTED,
                Place::at_offset(offset.into()),
                message(self),
            ));
        }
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

    /// The start of a name, for a message.
    fn excerpt(&self, name: Str) -> String {
        let name = self.module.str(name);
        String::from_utf8_lossy(&name[..name.len().min(200)]).into_owned()
    }

    fn global_name(&self, id: GlobalId) -> String {
        match self.module.globals[id].name {
            name if name.is_empty() => format!("global {}", id.0),
            name => format!("@{}", self.excerpt(name)),
        }
    }
}
