//! Taking the steps from one release to another.

use std::mem::take;

use irkit_spec::llvm::rules;

use super::converter::{Conversion, Converter};
use super::pointers::up::make_opaque;
use super::rewriter::Rewriter;
use super::steps::{self, Way};
use crate::llvm::*;
use crate::{Diagnostic, Limits, Place};

pub type Result<T> = std::result::Result<T, Vec<Diagnostic>>;

/// The oldest release that a module can be converted to.
pub const OLDEST_TARGET: Era = since::STRING_TABLE;

/// Gives a module the forms of its [reference release](Era::reference), as [`convert_to`] does.
pub fn convert(module: Module, limits: &Limits) -> Result<Conversion> {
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
pub fn convert_to(mut module: Module, target: Era, limits: &Limits) -> Result<Conversion> {
    module.check_with_bodies(limits).map_err(alone)?;
    module.trust_summary();
    let mut conversion = whole(module, target, limits)?;
    conversion.module.mark_summarized();
    Ok(conversion)
}

/// Whether the target loads the module as it is.
pub fn is_converted(module: &Module, target: Era) -> bool {
    match target < Era::BASELINE {
        true => OLDEST_TARGET <= target && since::NAMED_STRUCTS < module.era && module.era <= target,
        false => module.era == target && !module.has_typed_pointers,
    }
}

pub fn alone(fault: Box<Diagnostic>) -> Vec<Diagnostic> {
    vec![*fault]
}

pub fn whole(module: Module, target: Era, limits: &Limits) -> Result<Conversion> {
    let reference = module.era.reference();
    if is_converted(&module, target) {
        Ok(Conversion { module, warnings: Vec::new() })
    } else if (OLDEST_TARGET..reference).contains(&target) {
        descend(whole(module, reference, limits)?, target, limits)
    } else {
        ascend(module, target, limits)
    }
}

fn ascend(module: Module, target: Era, limits: &Limits) -> Result<Conversion> {
    let ways = steps::up(&module);
    let mut converter = Converter::new(module, target, limits);
    converter.start_up(ways.clone());
    converter.edit_bodies(|rewriter| rewriter.take_ways(ways.clone()));
    converter.end(ways);
    let Conversion { mut module, warnings } = converter.finish()?;
    make_opaque(&mut module);
    (module.era, module.producer) = (target, Str::EMPTY);
    Ok(Conversion { module, warnings })
}

fn descend(Conversion { module, warnings }: Conversion, target: Era, limits: &Limits) -> Result<Conversion> {
    let (mut converter, ways) = (Converter { warnings, ..Converter::new(module, target, limits) }, steps::down(target));
    converter.start(ways.clone());
    converter.edit_bodies(|rewriter| rewriter.take_ways(ways.clone()));
    converter.end(ways);
    converter.finish_descent()
}

impl Converter {
    pub fn finish_descent(mut self) -> Result<Conversion> {
        (self.module.era, self.module.producer) = (self.target, Str::EMPTY);
        if !self.descent.dropped.is_empty() {
            let list = Vec::from_iter(take(&mut self.descent.dropped)).join(", ");
            let message = format!("LLVM {} has no place for these, so they are dropped: {list}", self.target);
            self.warnings.push(Diagnostic::warning(&rules::CONVERT_DROPPED, Place::default(), message));
        }
        self.finish()
    }

    pub fn start_up(&mut self, ways: impl Iterator<Item = Way>) {
        if !(self.module.era.max(Era::BASELINE)..=Era::NEWEST).contains(&self.target) {
            self.refuse(0, |this| format!("a module of LLVM {} cannot become one of {}", this.module.era, this.target));
        }
        self.start(ways);
    }

    pub fn start(&mut self, ways: impl Iterator<Item = Way>) {
        let mut loading_budget = self.budget;
        for way in ways {
            match way {
                Way::OnLoad(change) => change(&mut self.module, &mut loading_budget),
                Way::First(change) => change(self),
                _ => {}
            }
        }
    }

    pub fn end(&mut self, ways: impl Iterator<Item = Way>) {
        for way in ways {
            if let Way::Last(change) = way {
                change(self);
            }
        }
    }
}

impl Rewriter<'_> {
    pub fn take_ways(&mut self, ways: impl Iterator<Item = Way>) {
        let is_whole = |block| self.body.block(block).last().is_some_and(|last| last.opcode.is_terminator());
        if !self.body.blocks().all(is_whole) {
            return self.refuse(|_| "has a block without a terminator".into());
        }
        for way in ways {
            match way {
                Way::BodyOnLoad(change) => change(&self.converter.module, self.body),
                Way::Body(change) => change(self),
                _ => {}
            }
        }
        self.body.era = self.converter.target;
    }
}
