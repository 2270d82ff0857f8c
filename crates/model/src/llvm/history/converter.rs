//! What is kept while a module moves to another release.

use foldhash::{HashMap, HashSet};
use irkit_spec::llvm::{Replacement, rules};

use super::state::{Descent, Pointees};
use crate::llvm::*;
use crate::{Diagnostic, Limits, Place};

/// A converted module, and what was left out of it.
#[derive(Debug)]
pub struct Conversion {
    /// The module. It may hold constants and metadata that nothing uses any more.
    pub module: Module,
    /// One warning for each kind of thing that was dropped.
    pub warnings: Vec<Diagnostic>,
}

#[derive(Default)]
pub struct Converter {
    pub module: Module,
    pub target: Era,
    /// The address of each global that has a name, once one has been asked for.
    pub symbols: HashMap<Vec<u8>, ValueId>,
    /// The declarations of retired intrinsics, with their names, which they have given up.
    pub retired: HashMap<GlobalId, (Str, Replacement)>,
    /// The aliases whose uses have gone to the declarations behind them.
    pub dissolved: HashSet<GlobalId>,
    pub pointees: Pointees,
    pub descent: Descent,
    /// The width of a pointer, once it has been asked for.
    pub pointer_bits: Option<u32>,
    /// How many more items may be made by copying others.
    pub budget: u64,
    pub limits: Limits,
    pub faults: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

impl Converter {
    pub fn new(mut module: Module, target: Era, &limits: &Limits) -> Self {
        module.trust_summary();
        Self { budget: limits.item_budget(module.input_size), module, target, limits, ..Self::default() }
    }

    pub fn finish(self) -> Result<Conversion, Vec<Diagnostic>> {
        let Self { module, mut faults, warnings, .. } = self;
        faults.sort_by_key(|fault| fault.place.offset);
        if faults.is_empty() { Ok(Conversion { module, warnings }) } else { Err(faults) }
    }

    pub fn refuse(&mut self, offset: u32, message: impl FnOnce(&Self) -> String) -> Option<&mut Diagnostic> {
        (self.faults.len() < self.limits.diagnostics.max(1) as usize).then(|| {
            let fault = Diagnostic::error(&rules::CONVERT_UNSUPPORTED, Place::at_offset(offset.into()), message(self));
            self.faults.push_mut(fault)
        })
    }

    pub fn strip_debug(&mut self) {
        self.faults.extend(self.module.strip_debug().err().map(|malformed| *malformed));
    }

    pub fn warn(&mut self, offset: u32, message: &str) {
        if !self.warnings.iter().any(|warning| warning.message == message) {
            self.warnings.push(Diagnostic::warning(&rules::CONVERT_DROPPED, Place::at_offset(offset.into()), message));
        }
    }

    /// Whether there is room for this many more items. If not, the module is refused.
    pub fn spend(&mut self, items: usize, offset: u32) -> bool {
        let left = self.budget.checked_sub(items as u64);
        if left.is_none() && self.faults.is_empty() {
            let message = "the converted module would be too large for the size of its file";
            self.faults.push(Diagnostic::error(&rules::READ_LIMIT, Place::at_offset(offset.into()), message));
        }
        self.budget = left.unwrap_or(0);
        left.is_some()
    }

    /// Changes what a type of the table is.
    pub fn replace_type(&mut self, id: TypeId, new: Type) {
        self.descent.replaced_types.push((id, self.module.types[id].clone()));
        self.module.types.replace(id, new);
    }

    /// The largest alignment that the target can read.
    pub fn largest_align(&self) -> Align {
        if self.lacks(14) { Align::of_bytes(1 << 29) } else { Align::MAX }
    }

    /// Whether the target is older than this release.
    pub fn lacks(&self, major: u8) -> bool {
        self.target.major < major
    }
}

/// Takes items from a budget, and tells whether any is left.
pub fn spend(budget: &mut u64, items: usize) -> bool {
    *budget = budget.saturating_sub(items as u64);
    *budget > 0
}
