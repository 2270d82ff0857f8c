//! What each function uses, and which entry points reach it.

use foldhash::HashSet;
use irkit_model::Idx;
use irkit_model::graph::{Dominators, Graph, Node};
use irkit_model::spirv::Id;
use irkit_spec::spirv::ExecutionModel;
use irkit_spec::spirv::stages::Models;

use super::{EntryPoint, Facts, Summary, Use, sort};

pub struct Usage {
    pub summaries: Vec<Summary>,
    /// Pairs of a function and an entry point that reaches it, in order. One entry point stands for all of its kind.
    reached: Vec<(u32, u32)>,
}

/// All that a function can tell of the entry points that reach it. Thousands of them come in a few kinds.
fn kind_of<'a>(facts: &Facts<'a>, entry: &EntryPoint<'a>) -> impl Ord + use<'a> {
    let is_mesh = entry.model == ExecutionModel::MeshEXT;
    let modes = facts.preamble.modes_of(entry.function).iter();
    let modes = modes.take_while(|_| facts.work.allows(1, "execution modes", entry.at));
    let modes = Vec::from_iter(modes.map(|mode| (mode.mode, is_mesh.then_some(mode.operands))));
    (entry.model, modes, is_mesh.then_some(entry.interface))
}

impl Usage {
    pub fn new(facts: &Facts, summaries: Vec<Summary>) -> Self {
        let entries = &facts.preamble.entry_points;
        let kind = |&entry: &u32| kind_of(facts, &entries[entry as usize]);
        let mut order = Vec::from_iter(0..entries.len() as u32);
        order.sort_by_cached_key(kind);

        let (mut reached, mut last_kind) = (Vec::with_capacity(summaries.len()), vec![usize::MAX; summaries.len()]);
        for (kind, alike) in order.chunk_by(|a, b| kind(a) == kind(b)).enumerate() {
            let mut is_new = |function: u32| std::mem::replace(&mut last_kind[function as usize], kind) != kind;
            let root = |&entry: &u32| Some((facts.function_index(entries[entry as usize].function)? as u32, entry));
            let mut next = reached.len();
            reached.extend(alike.iter().filter_map(root).filter(|&(function, _)| is_new(function)));
            while let Some(&(function, entry)) = reached.get(next) {
                let callees = &summaries[function as usize].callees;
                if facts.work.allows(callees.len(), "the calls that entry points share", entries[entry as usize].at) {
                    reached.extend(callees.iter().filter(|&&callee| is_new(callee)).map(|&callee| (callee, entry)));
                }
                next += 1;
            }
        }
        sort(&mut reached, |&(function, entry)| [function, entry]);
        Self { summaries, reached }
    }

    /// Of each kind of entry point that reaches the function with this index, one that does.
    pub fn entry_points<'a, 'b>(
        &self,
        facts: &'a Facts<'b>,
        function: usize,
    ) -> impl ExactSizeIterator<Item = &'a EntryPoint<'b>> + Clone {
        let rest = &self.reached[self.reached.partition_point(|&(other, _)| (other as usize) < function)..];
        let own = &rest[..rest.partition_point(|&(other, _)| other as usize == function)];
        own.iter().map(|&(_, entry)| &facts.preamble.entry_points[entry as usize])
    }

    /// The models of the entry points that reach the function with this index.
    pub fn models(&self, facts: &Facts, function: usize) -> Models {
        self.entry_points(facts, function).fold(Models::default(), |models, entry| models.or(Models::of(entry.model)))
    }

    /// The `wanted` global variables that any entry point uses, in order.
    pub fn variables(&self, facts: &Facts, wanted: &dyn Fn(Id) -> bool) -> Vec<Use> {
        let mut uses = Vec::new();
        for same in self.reached.chunk_by(|a, b| a.0 == b.0) {
            uses.extend_from_slice(&self.summaries[same[0].0 as usize].globals);
        }
        variables_among(facts, uses, wanted)
    }

    /// Calls `visit` with each entry point, and the `wanted` global variables that it uses, in order.
    pub fn visit_variables<'a>(
        &self,
        facts: &'a Facts<'a>,
        wanted: &dyn Fn(Id) -> bool,
        visit: &mut dyn FnMut(&'a EntryPoint<'a>, &[Use]),
    ) {
        if let [only] = &facts.preamble.entry_points[..] {
            return visit(only, &self.variables(facts, wanted));
        }
        let lists = self.variables_by_entry_point(facts, wanted);
        for entry in &facts.preamble.entry_points {
            let uses = facts.function_index(entry.function).map_or(&[][..], |function| &lists[function]);
            if facts.work.allows(uses.len(), "the variables that entry points share", entry.at) {
                visit(entry, uses);
            }
        }
    }

    /// By the index of an entry point's function, the `wanted` global variables that it uses, in order.
    ///
    /// A function that only one caller dominates is searched as part of that caller. Each other function keeps its
    /// list for all that call it, so no function is searched twice.
    fn variables_by_entry_point(&self, facts: &Facts, wanted: &dyn Fn(Id) -> bool) -> Vec<Vec<Use>> {
        let count = self.summaries.len();
        let (mut lists, mut searched_for) = (vec![None::<Vec<Use>>; count], vec![usize::MAX; count]);
        for head in self.heads(facts) {
            let (mut found, mut pending) = (Vec::new(), Vec::new());
            let mut next = Some(head);
            let at = facts.outline.functions[head].start;
            while let Some(function) = next.take().or_else(|| pending.pop()) {
                let (uses, callees) = match &lists[function] {
                    Some(list) => (list, &[][..]),
                    None => (&self.summaries[function].globals, &self.summaries[function].callees[..]),
                };
                if facts.work.allows(uses.len() + callees.len(), "the variables that entry points share", at) {
                    found.extend_from_slice(uses);
                    let is_new = |&callee: &usize| std::mem::replace(&mut searched_for[callee], head) != head;
                    pending.extend(callees.iter().map(|&callee| callee as usize).filter(is_new));
                }
            }
            lists[head] = Some(variables_among(facts, found, wanted));
        }
        lists.into_iter().map(Option::unwrap_or_default).collect()
    }

    /// The functions that entry points reach and that no other function dominates, callees first.
    fn heads(&self, facts: &Facts) -> Vec<usize> {
        let entries = facts.preamble.entry_points.iter().filter_map(|entry| facts.function_index(entry.function));
        let (mut calls, mut callers, mut dominators) = (Graph::default(), Graph::default(), Dominators::default());
        for summary in &self.summaries {
            calls.push(summary.callees.iter().map(|&callee| Node(callee)));
        }
        let root = calls.push(entries.map(Node::from_index));
        callers.reverse_of(&calls);
        dominators.compute(&calls, &callers, root);
        let heads = dominators.postorder().iter().filter(|&&node| dominators.immediate(node) == Some(root));
        heads.map(|node| node.index()).collect()
    }
}

/// The `wanted` variables that `uses` name, each once. A constant or an initializer can name one too.
fn variables_among(facts: &Facts, mut uses: Vec<Use>, wanted: &dyn Fn(Id) -> bool) -> Vec<Use> {
    let is_value = |id: Id| facts.type_of(id).id != Id::NONE;
    let (mut indirect, mut next) = (HashSet::default(), 0);
    while let Some(&(whole, at)) = uses.get(next) {
        let parts = facts
            .parts_of(whole)
            .take_while(|_| is_value(whole) && facts.work.allows(1, "the variables in constants", at));
        uses.extend(parts.filter(|&part| is_value(part) && indirect.insert(part)).map(|part| (part, at)));
        next += 1;
    }
    uses.retain(|&(id, _)| facts.op(id).is_variable() && wanted(id));
    sort(&mut uses, |(id, at)| [id.0, at.0]);
    uses.dedup_by_key(|&mut (id, _)| id);
    uses
}
