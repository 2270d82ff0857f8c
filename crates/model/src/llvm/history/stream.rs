//! Converting a module while only one of its bodies is in memory.

use std::mem::{replace, swap, take};

use super::convert::{OLDEST_TARGET, Result, alone, is_converted, whole};
use super::converter::{Conversion, Converter};
use super::debug_info::down::has_foreign_node;
use super::pointers::down::point_to_bytes;
use super::pointers::up::OpaqueTypes;
use super::rewriter::Rewriter;
use super::steps::{self, SETTLED};
use crate::llvm::*;
use crate::{Diagnostic, Limits, Table};

/// A part of a module that [`convert_source`] has converted. It gives either `Whole`, or the other three in order.
#[derive(Debug)]
pub enum Progress<'a> {
    /// The module with all its bodies.
    Whole(&'a Module),
    /// The module, which may yet gain types and attributes. If it keeps its old types, the table has their new forms.
    Start(&'a Module, Option<Box<OpaqueTypes>>),
    /// The body of a function of the module.
    Body(&'a Module, GlobalId, &'a Body),
    /// The module, once all bodies are done.
    End(&'a Module),
}

/// Does what [`convert_to`](super::convert_to) does for a module whose bodies may be in memory or not, and hands on
/// each finished part.
///
/// It holds only one body at a time, unless the module is from before 3.8, goes both up and down, or loses all its debug
/// info. This uses the module up. On success its globals are the converted ones, and the warnings are given.
pub fn convert_source(
    source: &mut (impl Source + AsMut<Module>),
    target: Era,
    limits: &Limits,
    mut receive: impl FnMut(Progress) -> std::result::Result<(), Box<Diagnostic>>,
) -> Result<Vec<Diagnostic>> {
    let module = source.module();
    module.check_with_bodies(limits).map_err(alone)?;
    let (reference, receive) = (module.era.reference(), &mut |progress: Progress| receive(progress).map_err(alone));
    let only_descends = is_converted(module, reference) && (OLDEST_TARGET..reference).contains(&target);
    let conversion = if SETTLED <= module.era && reference <= target {
        ascend(source, target, limits, receive)
    } else if only_descends && !has_foreign_node(&module.store, target) {
        descend(source, target, limits, receive)
    } else {
        load_and_convert(source, target, limits, receive)
    }?;
    *source.as_mut() = conversion.module;
    Ok(conversion.warnings)
}

type Receiver<'a> = &'a mut dyn FnMut(Progress) -> Result<()>;

fn defined(module: &Module) -> Vec<GlobalId> {
    module.functions().filter(|function| function.global.has_body).map(|function| function.id).collect()
}

/// Moves or reads a body into `buffer`.
fn fetch(source: &mut (impl Source + AsMut<Module>), function: GlobalId, buffer: &mut Body) -> Result<()> {
    match source.as_mut().globals[function].body.take() {
        Some(body) => *buffer = *body,
        None => _ = source.body(function, buffer).map_err(alone)?,
    }
    Ok(())
}

fn load_and_convert(
    source: &mut (impl Source + AsMut<Module>),
    target: Era,
    limits: &Limits,
    receive: Receiver,
) -> Result<Conversion> {
    let mut buffer = Body::default();
    source.as_mut().trust_summary();
    for function in defined(source.module()) {
        fetch(source, function, &mut buffer)?;
        source.as_mut().globals[function].body = Some(Box::new(buffer.clone()));
    }
    let conversion = whole(take(source.as_mut()), target, limits)?;
    receive(Progress::Whole(&conversion.module))?;
    Ok(conversion)
}

fn ascend(
    source: &mut (impl Source + AsMut<Module>),
    target: Era,
    limits: &Limits,
    receive: Receiver,
) -> Result<Conversion> {
    let (ways, mut body) = (steps::up(source.module()), Body::default());
    let mut converter = Converter::new(take(source.as_mut()), target, limits);
    converter.start_up(ways.clone());
    receive(Progress::Start(&converter.module, Some(Box::new(OpaqueTypes::of(&converter.module.types)))))?;
    for function in defined(&converter.module) {
        // The source needs its module back to read a body.
        swap(source.as_mut(), &mut converter.module);
        fetch(source, function, &mut body)?;
        swap(source.as_mut(), &mut converter.module);
        Rewriter::new(&mut converter, function, &mut body).take_ways(ways.clone());
        converter.hand_on(receive, |module| Progress::Body(module, function, &body))?;
    }
    converter.end(ways);
    converter.hand_on(receive, Progress::End)?;
    converter.finish()
}

fn descend(
    source: &mut (impl Source + AsMut<Module>),
    target: Era,
    limits: &Limits,
    receive: Receiver,
) -> Result<Conversion> {
    let (ways, mut body, stored) = (steps::down(target), Body::default(), defined(source.module()));
    let mut converter = Converter::new(take(source.as_mut()), target, limits);
    let mut other_side = OtherSide::of(&mut converter.module);
    converter.start(ways.clone());
    converter.hand_on(receive, |module| Progress::Start(module, None))?;
    let global_count = converter.module.globals.len();
    for (old, function) in stored.into_iter().zip(defined(&converter.module)) {
        let type_count = converter.module.types.len();
        other_side.exchange(&mut converter);
        swap(source.as_mut(), &mut converter.module);
        fetch(source, old, &mut body)?;
        swap(source.as_mut(), &mut converter.module);
        other_side.exchange(&mut converter);
        // The reader adds the types of results that the file does not list.
        if converter.module.has_typed_pointers {
            point_to_bytes(&mut converter, type_count);
        }
        let mut rewriter = Rewriter::new(&mut converter, function, &mut body);
        rewriter.take_ways(ways.clone());
        if rewriter.converter.module.globals.len() > global_count && rewriter.converter.faults.is_empty() {
            rewriter.refuse(|_| "calls an intrinsic with another type than it is declared with".into());
        }
        converter.hand_on(receive, |module| Progress::Body(module, function, &body))?;
    }
    converter.end(ways);
    converter.hand_on(receive, Progress::End)?;
    converter.finish_descent()
}

/// The bodies are read with the module as it was, and converted with what it has become. This is the one not in use.
struct OtherSide {
    globals: Table<GlobalId, Global>,
    has_typed_pointers: bool,
}

impl OtherSide {
    /// Takes the bodies that are in memory along.
    fn of(module: &mut Module) -> Self {
        let copy = |global: &mut Global| {
            let body = global.body.take();
            Global { body, ..global.clone() }
        };
        Self { globals: module.globals.values_mut().iter_mut().map(copy).collect(), has_typed_pointers: false }
    }

    fn exchange(&mut self, converter: &mut Converter) {
        let module = &mut converter.module;
        swap(&mut module.globals, &mut self.globals);
        swap(&mut module.has_typed_pointers, &mut self.has_typed_pointers);
        for (id, other) in &mut converter.descent.replaced_types {
            let current = module.types[*id].clone();
            module.types.replace(*id, replace(other, current));
        }
    }
}

impl Converter {
    /// After a refusal no file is written, and the rest is only looked at for more.
    fn hand_on<'a>(&'a self, receive: Receiver, part: impl FnOnce(&'a Module) -> Progress<'a>) -> Result<()> {
        if self.faults.is_empty() { receive(part(&self.module)) } else { Ok(()) }
    }
}
