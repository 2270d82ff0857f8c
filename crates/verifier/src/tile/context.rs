//! The analyses that every pass reads.

use foldhash::HashMap;
use irkit_model::tile::{Global, Identities, Module, StringId};
use irkit_model::{Diagnostic, Place};

use super::debug::Scopes;
use super::fault::Fault;
use super::types::Types;
use crate::{Pass, Settings};

pub(super) struct Context<'a> {
    pub(super) module: &'a Module,
    pub(super) settings: &'a Settings,
    pub(super) identities: Identities,
    pub(super) types: Types<'a>,
    /// `None` if debug info is not checked.
    pub(super) scopes: Option<Scopes>,
    /// The position of the first global of each name.
    globals: HashMap<StringId, usize>,
}

impl<'a> Context<'a> {
    pub(super) fn new(module: &'a Module, settings: &'a Settings) -> Self {
        let identities = Identities::of(module);
        let types = Types::new(module, &identities, &settings.limits);
        let scopes = settings.passes.contains(Pass::DebugInfo).then(|| Scopes::new(module, &identities));
        let names = module.globals.iter().enumerate().rev();
        let globals =
            names.filter_map(|(index, global)| Some((*identities.strings.get(global.name)?, index))).collect();
        Self { module, settings, identities, types, scopes, globals }
    }

    #[inline]
    pub(super) fn runs(&self, pass: Pass) -> bool {
        self.settings.passes.contains(pass)
    }

    pub(super) fn global(&self, name: StringId) -> Option<&'a Global> {
        Some(&self.module.globals[*self.globals.get(self.identities.strings.get(name)?)?])
    }

    /// The diagnostic for a fault of a global.
    #[cold]
    pub(super) fn at_global(&self, global: &Global, fault: &Fault) -> Diagnostic {
        let subject = format!("global `{}`", self.module.excerpt(global.name));
        fault.at(self.module.version, Place::at_offset(global.offset.into()), subject)
    }
}
