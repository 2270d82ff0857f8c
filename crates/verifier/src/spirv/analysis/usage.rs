//! What each function uses, and which entry points reach it.

use irkit_model::spirv::{Id, InstructionId};
use irkit_spec::spirv::stages::Limit;

use super::{EntryPoint, Facts};
use crate::spirv::fault::Fault;

/// What the sweep over one function leaves for the passes over the whole module.
#[derive(Default)]
pub struct Summary {
    /// The functions that it calls, by index, each once.
    pub callees: Vec<u32>,
    /// The tracked globals that it uses, in order, each with its first use.
    pub globals: Vec<(Id, InstructionId)>,
    pub limits: Vec<(&'static Limit, InstructionId)>,
    /// Its `OpSetMeshOutputsEXT` instructions.
    pub mesh_outputs: Vec<InstructionId>,
    /// Its variables.
    pub variables: Vec<Id>,
    /// What is wrong with it if an entry point asks for maximal reconvergence.
    pub reconvergence: Option<Fault>,
}

pub struct Usage {
    pub summaries: Vec<Summary>,
    /// For each entry point, the functions that it reaches.
    pub reached: Vec<Vec<u32>>,
    /// For each function, the entry points that reach it.
    callers: Vec<Vec<u32>>,
}

impl Usage {
    pub fn new(facts: &Facts, summaries: Vec<Summary>) -> Self {
        let mut callers = vec![Vec::new(); summaries.len()];
        let mut reach = |(entry, index): (&EntryPoint, u32)| {
            let mut reached = Vec::from_iter(facts.function_index(entry.function).map(|function| function as u32));
            reached.iter().for_each(|&root| callers[root as usize].push(index));
            let mut next = 0;
            while let Some(summary) = reached.get(next).map(|&function| &summaries[function as usize]) {
                // This also pays for each later pass over the entry point's functions.
                if !facts.budget.spend(1 + summary.callees.len() + summary.globals.len()) {
                    break;
                }
                for &callee in &summary.callees {
                    if callers[callee as usize].last() != Some(&index) {
                        callers[callee as usize].push(index);
                        reached.push(callee);
                    }
                }
                next += 1;
            }
            reached
        };
        let reached = facts.preamble.entry_points.iter().zip(0..).map(&mut reach).collect();
        Self { summaries, reached, callers }
    }

    /// The entry points that reach the function with this index.
    pub fn entry_points<'a, 'b>(
        &self,
        facts: &'a Facts<'b>,
        function: usize,
    ) -> impl Iterator<Item = &'a EntryPoint<'b>> + Clone {
        self.callers[function].iter().map(|&entry| &facts.preamble.entry_points[entry as usize])
    }

    /// The global variables that the entry point with this index uses, in order, each with one use.
    pub fn variables(&self, facts: &Facts, entry: usize) -> Vec<(Id, InstructionId)> {
        let uses = self.reached[entry].iter().flat_map(|&function| &self.summaries[function as usize].globals);
        let mut found: Vec<_> = uses.copied().filter(|&(id, _)| facts.type_of(id).id != Id::NONE).collect();
        found.sort_unstable();
        found.dedup_by_key(|&mut (id, _)| id);
        // A constant or an initializer can name a variable too.
        let (direct, mut indirect, mut next) = (found.len(), foldhash::HashSet::default(), 0);
        while let Some(&(whole, at)) = found.get(next).filter(|_| facts.budget.spend(1)) {
            let values = facts.parts_of(whole).filter(|&part| facts.type_of(part).id != Id::NONE);
            found.extend(values.filter(|&part| indirect.insert(part)).map(|part| (part, at)));
            next += 1;
        }
        if found.len() > direct {
            found.sort_unstable();
            found.dedup_by_key(|&mut (id, _)| id);
        }
        found.retain(|&(id, _)| facts.op(id).is_variable());
        found
    }
}
