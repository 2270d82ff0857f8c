//! Edits of a whole module.

use foldhash::HashMap;

use super::{Definitions, Id, Instruction, Lookup, Module, Op, Operand};

impl Module<'_> {
    /// Removes names, source text, lines, and the instructions of the debug info sets.
    ///
    /// What another instruction still uses stays, such as the format string of a debug `printf`. Ids keep their numbers.
    pub fn strip_debug(&mut self) {
        let definitions = Definitions::new(self);
        let is_debug_set = |import: Id| definitions.ext_set(import).is_some_and(|set| set.is_debug_info());
        let is_debug = |instruction: Instruction| match instruction.op {
            Op::ExtInstImport => instruction.result().is_some_and(is_debug_set),
            op => op.is_debug() || op.is_extended() && is_debug_set(instruction.fields()),
        };
        let mut keep: Vec<bool> = self.instructions().map(|instruction| !is_debug(instruction)).collect();
        let debug = self.instructions().enumerate().filter(|&(index, _)| !keep[index]);
        let mut unused: HashMap<Id, _> = debug.filter_map(|(index, it)| Some((it.result()?, (index, it)))).collect();

        let mut revived = Vec::new();
        for (index, instruction) in self.instructions().enumerate() {
            let mut user = (keep[index] && !unused.is_empty()).then_some(instruction);
            while let Some(instruction) = user {
                let mut revive = |id| revived.extend(unused.remove(&id));
                let decoded = instruction.visit_operands(&definitions, |_, operand| {
                    if let Operand::Id(id) = operand {
                        revive(id);
                    }
                });
                // Any word that the grammar does not explain may be an id.
                decoded
                    .err()
                    .iter()
                    .flat_map(|error| &instruction.words[error.word..])
                    .for_each(|&word| revive(Id(word)));
                user = revived.pop().map(|(index, instruction)| {
                    keep[index] = true;
                    instruction
                });
            }
        }
        let mut keep = keep.into_iter();
        self.retain(|_| keep.next().unwrap_or(true));
    }
}
