//! Taking the steps from one release to another.

use std::mem::{swap, take};

use irkit_spec::llvm::rules;

use super::converter::{Conversion, Converter};
use super::pointers::up::{OpaqueTypes, make_opaque};
use super::rewriter::Rewriter;
use super::steps::{self, SETTLED, Way};
use crate::llvm::*;
use crate::{Diagnostic, Limits, Place};

type Result<T> = std::result::Result<T, Vec<Diagnostic>>;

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
pub fn convert_to(module: Module, target: Era, limits: &Limits) -> Result<Conversion> {
    module.check_with_bodies(limits).map_err(alone)?;
    whole(module, target, limits)
}

/// Whether the target loads the module as it is.
pub fn is_converted(module: &Module, target: Era) -> bool {
    match target < Era::BASELINE {
        true => OLDEST_TARGET <= target && since::NAMED_STRUCTS < module.era && module.era <= target,
        false => module.era == target && !module.has_typed_pointers,
    }
}

/// A part of a module that [`convert_source`] has converted. It gives either `Whole`, or the other three in order.
#[derive(Debug)]
pub enum Progress<'a> {
    /// The module with all its bodies.
    Whole(&'a Module),
    /// The module, which still has its old types and may gain attributes. The table says what each type has become.
    Start(&'a Module, OpaqueTypes),
    /// The body of a function of the module.
    Body(&'a Module, GlobalId, &'a Body),
    /// The module, once all bodies are done.
    End(&'a Module),
}

/// Does what [`convert_to`] does for a module whose bodies may be in memory or not, and hands on each finished part.
/// Of a module from 3.8 on, it holds only one body at a time, unless the target is older than its reference.
///
/// This uses the module up. On success its globals are the converted ones, and the warnings are given.
pub fn convert_source(
    source: &mut (impl Source + AsMut<Module>),
    target: Era,
    limits: &Limits,
    mut receive: impl FnMut(Progress) -> std::result::Result<(), Box<Diagnostic>>,
) -> Result<Vec<Diagnostic>> {
    let module = source.module();
    module.check_with_bodies(limits).map_err(alone)?;
    let defined = Vec::from_iter(module.functions().filter(|it| it.global.has_body).map(|it| it.id));
    let (mut buffer, mut receive) = (Body::default(), |progress: Progress| receive(progress).map_err(alone));
    let conversion = if module.era < SETTLED || target < module.era.reference() {
        for function in defined {
            fetch(source, function, &mut buffer)?;
            source.as_mut().globals[function].body = Some(Box::new(buffer.clone()));
        }
        let conversion = whole(take(source.as_mut()), target, limits)?;
        receive(Progress::Whole(&conversion.module))?;
        conversion
    } else {
        let ways = steps::up(module);
        let mut converter = Converter::new(take(source.as_mut()), target, limits);
        converter.start_up(ways.clone());
        receive(Progress::Start(&converter.module, OpaqueTypes::of(&converter.module.types)))?;
        for function in defined {
            // The source needs its module back to read a body.
            swap(source.as_mut(), &mut converter.module);
            fetch(source, function, &mut buffer)?;
            swap(source.as_mut(), &mut converter.module);
            Rewriter::new(&mut converter, function, &mut buffer).take_ways(ways.clone());
            receive(Progress::Body(&converter.module, function, &buffer))?;
        }
        converter.end(ways);
        receive(Progress::End(&converter.module))?;
        converter.finish()?
    };
    *source.as_mut() = conversion.module;
    Ok(conversion.warnings)
}

#[expect(clippy::boxed_local, reason = "this adapts the errors of a source")]
fn alone(fault: Box<Diagnostic>) -> Vec<Diagnostic> {
    vec![*fault]
}

/// Moves or reads a body into `buffer`.
fn fetch(source: &mut (impl Source + AsMut<Module>), function: GlobalId, buffer: &mut Body) -> Result<()> {
    match source.as_mut().globals[function].body.take() {
        Some(body) => *buffer = *body,
        None => _ = source.body(function, buffer).map_err(alone)?,
    }
    Ok(())
}

fn whole(module: Module, target: Era, limits: &Limits) -> Result<Conversion> {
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
    (converter.module.era, converter.module.producer) = (target, Str::EMPTY);
    if !converter.descent.dropped.is_empty() {
        let list = Vec::from_iter(take(&mut converter.descent.dropped)).join(", ");
        let message = format!("LLVM {target} has no place for these, so they are dropped: {list}");
        converter.warnings.push(Diagnostic::warning(&rules::CONVERT_DROPPED, Place::default(), message));
    }
    converter.finish()
}

impl Converter {
    fn start_up(&mut self, ways: impl Iterator<Item = Way>) {
        if !(self.module.era.max(Era::BASELINE)..=Era::NEWEST).contains(&self.target) {
            self.refuse(0, |this| format!("a module of LLVM {} cannot become one of {}", this.module.era, this.target));
        }
        self.start(ways);
    }

    fn start(&mut self, ways: impl Iterator<Item = Way>) {
        let mut loading_budget = self.budget;
        for way in ways {
            match way {
                Way::OnLoad(change) => change(&mut self.module, &mut loading_budget),
                Way::First(change) => change(self),
                _ => {}
            }
        }
    }

    fn end(&mut self, ways: impl Iterator<Item = Way>) {
        for way in ways {
            if let Way::Last(change) = way {
                change(self);
            }
        }
    }
}

impl Rewriter<'_> {
    fn take_ways(&mut self, ways: impl Iterator<Item = Way>) {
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
