//! The analyses that every pass reads, and the faults that passes find.

use std::fmt::Display;

use foldhash::HashMap;
use irkit_model::tile::{Global, Identities, Module, StringId, Version};
use irkit_model::{Diagnostic, Place, Rule, Severity};

use super::debug::Scopes;
use super::types::Types;
use crate::{Pass, Settings};

/// The oldest release whose verdicts count: it judges every file up to its own version.
pub(super) const OLDEST_JUDGE: Version = Version::V13_4;

/// A broken rule that has no place yet.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub(super) rule: &'static Rule,
    pub(super) message: String,
    /// Whether only releases after [`OLDEST_JUDGE`] refuse it.
    pub(super) strict: bool,
}

pub(super) type Outcome<T = ()> = Result<T, Box<Fault>>;

impl Fault {
    #[cold]
    pub(super) fn new(rule: &'static Rule, message: impl Display, strict: bool) -> Box<Self> {
        Box::new(Self { rule, message: message.to_string(), strict })
    }

    pub(super) fn severity(&self, version: Version) -> Severity {
        if self.strict && version <= OLDEST_JUDGE { Severity::Warning } else { Severity::Error }
    }

    #[cold]
    pub(super) fn at(&self, version: Version, place: Place, subject: impl Display) -> Diagnostic {
        let message = format!("{subject}: {}", self.message);
        match self.severity(version) {
            Severity::Error => Diagnostic::error(self.rule, place, message),
            Severity::Warning => Diagnostic::warning(self.rule, place, message + "; the 13.5 tools refuse this"),
        }
    }
}

/// Returns a fault unless the condition holds. With `strict`, it is one that only 13.5 refuses.
macro_rules! ensure {
    (strict $condition:expr, $rule:ident, $($message:tt)+) => { ensure!(@true, $condition, $rule, $($message)+) };
    (@$strict:literal, $condition:expr, $rule:ident, $($message:tt)+) => {
        if !$condition {
            let rule = &irkit_spec::tile::rules::$rule;
            return Err($crate::tile::context::Fault::new(rule, format_args!($($message)+), $strict));
        }
    };
    ($condition:expr, $rule:ident, $($message:tt)+) => { ensure!(@false, $condition, $rule, $($message)+) };
}
pub(super) use ensure;

/// `a, b or c`.
pub(super) fn alternatives(items: impl IntoIterator<Item = impl Display>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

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
