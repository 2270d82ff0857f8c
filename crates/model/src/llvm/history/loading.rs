//! What LLVM changes in a module as it loads it, even in one that it wrote itself.

use super::steps::{self, Way};
use crate::llvm::{Body, GlobalId, Module, Source};
use crate::{Diagnostic, Limits};

impl Module {
    /// Makes the changes that the module's [reference](crate::llvm::Era::reference) makes outside function bodies as it
    /// loads it.
    ///
    /// The data layout gains what the target has since come to state, retired string attributes are respelled, and
    /// local imports move from the compile unit to their subprogram. In a module of that very release, each intrinsic
    /// gets the attributes of its definition. Those of other releases stay as they are.
    ///
    /// Once the lists that this has to search and copy exceed [`Limits::item_budget`], the rest stays as stored.
    pub fn upgrade_as_on_load(&mut self, limits: &Limits) {
        let mut budget = limits.item_budget(self.input_size);
        self.trust_summary();
        for way in steps::up(self) {
            if let Way::OnLoad(upgrade) = way {
                upgrade(self, &mut budget);
            }
        }
        self.mark_summarized();
    }
}

/// A module whose bodies have the changes that LLVM makes as it loads them.
pub struct Loaded<'a> {
    source: &'a dyn Source,
    upgrades: Vec<fn(&Module, &mut Body)>,
}

impl<'a> Loaded<'a> {
    /// Each body is changed as it is asked for, and the source stays as it is.
    pub fn new(source: &'a dyn Source) -> Self {
        let on_load = |way| if let Way::BodyOnLoad(upgrade) = way { Some(upgrade) } else { None };
        Self { source, upgrades: steps::up(source.module()).filter_map(on_load).collect() }
    }
}

impl Source for Loaded<'_> {
    fn module(&self) -> &Module {
        self.source.module()
    }

    fn body<'a>(&'a self, function: GlobalId, buffer: &'a mut Body) -> Result<&'a Body, Box<Diagnostic>> {
        if self.upgrades.is_empty() {
            return self.source.body(function, buffer);
        }
        *buffer = self.source.body(function, buffer)?.clone();
        self.upgrades.iter().for_each(|upgrade| upgrade(self.module(), buffer));
        Ok(buffer)
    }
}
