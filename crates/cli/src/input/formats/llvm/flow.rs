//! `irkit cfg` for bitcode.

use std::cell::LazyCell;
use std::num::NonZeroU32;
use std::sync::{Mutex, PoisonError};

use irkit_model::llvm::{Body, FunctionRef, GlobalId, Module, Source};
use irkit_model::{Diagnostic, Place, Table, excerpt};
use irkit_text::llvm::{BlockNames, Quoter};
use irkit_verifier::Settings;

use super::open::listed_bytes;
use crate::views::{Block, Flow, FlowGraph};

/// A source that notes the control flow of the bodies that the verifier asks for, so that none is decoded twice.
struct Tracer<'a> {
    source: &'a dyn Source,
    traces: Mutex<(Table<GlobalId, Option<FlowGraph>>, BlockNames)>,
}

impl Source for Tracer<'_> {
    fn module(&self) -> &Module {
        self.source.module()
    }

    fn body<'a>(&'a self, function: GlobalId, buffer: &'a mut Body) -> Result<&'a Body, Box<Diagnostic>> {
        let body = self.source.body(function, buffer)?;
        let (graphs, names) = &mut *self.traces.lock().unwrap_or_else(PoisonError::into_inner);
        graphs[function].iter_mut().for_each(|graph| fill(graph, function, body, names));
        Ok(body)
    }
}

pub fn trace(source: &dyn Source, settings: &Settings, wanted: &dyn Fn(&str) -> bool) -> Result<Flow, Box<Diagnostic>> {
    let (module, mut quoter) = (source.module(), LazyCell::new(|| Quoter::new(source)));
    let (mut graphs, most) = (Table::from(vec![None; module.globals.len()]), listed_bytes(module));
    for FunctionRef { id, global: function, .. } in module.functions().filter(|it| it.global.has_body) {
        let name = match module.str(function.name) {
            [] => quoter.global_name(id),
            name => excerpt(name, most).into_owned(),
        };
        graphs[id] = wanted(&name).then(|| FlowGraph { name, ..FlowGraph::default() });
    }
    let tracer = Tracer { source, traces: Mutex::new((graphs, BlockNames::default())) };
    let report = irkit_verifier::llvm::verify(&tracer, settings);

    let (mut graphs, mut names) = tracer.traces.into_inner().unwrap_or_else(PoisonError::into_inner);
    let mut functions = Vec::new();
    for FunctionRef { id, .. } in module.functions() {
        let Some(mut graph) = graphs[id].take() else { continue };
        // The verifier may have stopped early, or have found that the body cannot be read.
        if graph.blocks.is_empty() {
            fill(&mut graph, id, source.body(id, &mut Body::default())?, &mut names);
        }
        functions.push(graph);
    }
    Ok(Flow { functions, report })
}

/// Gives a graph the blocks of its body, unless it has them.
fn fill(graph: &mut FlowGraph, function: GlobalId, body: &Body, names: &mut BlockNames) {
    if !graph.blocks.is_empty() {
        return;
    }
    let place = |position: usize, instruction| {
        let offset = body.instructions.values().get(position).map_or(0, |instruction| instruction.offset);
        Place { offset: offset.into(), function: Some(function.0), instruction: NonZeroU32::new(instruction) }
    };
    body.fill_flow(&mut graph.successors);
    graph.blocks.extend(body.blocks().zip(names.of(body)).map(|(block, label)| {
        let range = body.block_range(block);
        let places = place(range.start, 0)..=place(range.end.saturating_sub(1), u32::MAX);
        Block { label: label.into_owned(), places, structure: Vec::new() }
    }));
}
