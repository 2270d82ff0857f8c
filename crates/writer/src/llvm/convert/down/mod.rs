//! Giving a module with today's forms those of an older release.

mod attributes;
mod constants;
mod debug_nodes;
mod debug_records;
mod formula;
mod globals;
mod instructions;
mod intrinsics;
mod kernels;
mod pointers;

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};
use irkit_model::llvm::*;
use irkit_model::{Diagnostic, Place};
use irkit_spec::llvm::rules;

use super::Converter;
use super::editor::Editor;

/// What is kept while a module moves down.
#[derive(Default)]
pub struct Descent {
    /// What has been left out, for the summary.
    dropped: BTreeSet<String>,
    /// Why the target cannot have a type, for each that it cannot.
    foreign_types: HashMap<TypeId, String>,
    layout: DataLayout,
    /// The types that are laid out differently under the target's data layout.
    moved_types: HashSet<TypeId>,
    /// The `DIExpression`s of the module that have lost an operation.
    emptied_expressions: HashSet<MetadataId>,
    intrinsics: intrinsics::Declarations,
    /// The results of the current body that other values stand in for.
    replaced: HashMap<ValueId, ValueId>,
}

impl Converter {
    /// The module has all its bodies in memory, and opaque pointers.
    pub(super) fn descend(&mut self) {
        self.find_foreign_types();
        self.lower_layout();
        self.descent.layout = self.module.stated_layout();
        self.lower_debug_info();
        self.lower_attributes();
        self.lower_module();
        self.annotate_kernels();
        let is_typed = self.target < since::OPAQUE_POINTERS;
        if is_typed {
            pointers::point_to_bytes(&mut self.module.types);
        }
        self.set_intrinsics_aside();
        self.edit_bodies(|editor| editor.lower_body());
        self.remove_old_intrinsics();
        if is_typed && self.faults.is_empty() {
            self.type_pointers();
        }
        (self.module.era, self.module.producer) = (self.target, Str::EMPTY);
        if !self.descent.dropped.is_empty() {
            let list = Vec::from_iter(std::mem::take(&mut self.descent.dropped)).join(", ");
            let message = format!("LLVM {} has no place for these, so they are dropped: {list}", self.target);
            self.warnings.push(Diagnostic::warning(&rules::CONVERT_DROPPED, Place::default(), message));
        }
    }

    fn edit_bodies(&mut self, edit: impl Fn(&mut Editor)) {
        for function in self.module.globals.ids() {
            if let Some(mut body) = self.module.globals[function].body.take() {
                edit(&mut Editor::new(self, function, &mut body));
                self.module.globals[function].body = Some(body);
            }
        }
    }

    /// The largest alignment that the target can read.
    fn largest_align(&self) -> Align {
        if self.lacks(14) { Align::of_bytes(1 << 29) } else { Align::MAX }
    }

    /// Whether the target is older than this release.
    fn lacks(&self, major: u8) -> bool {
        self.target.major < major
    }
}

impl Descent {
    fn drop(&mut self, what: &str) {
        if !self.dropped.contains(what) {
            self.dropped.insert(what.into());
        }
    }
}

impl Editor<'_> {
    /// Refuses the instruction that is being replaced.
    fn refuse_use(&mut self, what: &str) {
        self.refuse(|this| format!("uses {what}, which LLVM {} cannot express", this.target));
    }
}
