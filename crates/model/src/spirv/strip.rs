//! Taking debug information out of a module.

use irkit_spec::spirv::{Capability, ExtSet};

use super::{Definitions, Id, Instruction, InstructionId, Lookup, Module, Op, Operand, view};
use crate::Table;

/// What becomes of an instruction.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Kept,
    /// It goes, unless a kept instruction turns out to use it.
    Dropped,
}

impl Module<'_> {
    /// Removes names, source text, lines, and the instructions of the debug info sets. With them go the types,
    /// constants and extensions that only they needed.
    ///
    /// What another instruction still uses stays, such as the format string of a debug `printf`. Ids keep their numbers.
    pub fn strip_debug(&mut self) {
        let mut stripper = Stripper::new(self);
        stripper.drop_debug_information();
        stripper.keep_what_is_used();
        let mut fates = stripper.fates.values().to_vec().into_iter();
        self.retain(|_| fates.next() == Some(Fate::Kept));
        self.drop_idle_extensions();
    }

    fn drop_idle_extensions(&mut self) {
        let is_non_semantic = |it: Instruction| {
            it.view::<view::ExtInstImport>().is_some_and(|it| it.name().bytes().starts_with(b"NonSemantic."))
        };
        let has_non_semantic_set = self.instructions().any(is_non_semantic);
        let has_forward_references = self.instructions().any(|it| it.op == Op::ExtInstWithForwardRefsKHR);
        self.retain(|instruction| match instruction.op {
            Op::Extension => match &*view::Extension(instruction).name().bytes() {
                b"SPV_KHR_non_semantic_info" => has_non_semantic_set,
                b"SPV_KHR_relaxed_extended_instruction" => has_forward_references,
                b"SPV_INTEL_debug_module" => false,
                _ => true,
            },
            Op::Capability => view::Capability(instruction).capability() != Capability::DebugInfoModuleINTEL,
            _ => true,
        });
    }
}

struct Stripper<'a> {
    module: &'a Module<'a>,
    definitions: Definitions<'a>,
    fates: Table<InstructionId, Fate>,
    /// Whether any dropped instruction has a result, which a kept one might use.
    has_dropped_results: bool,
}

impl<'a> Stripper<'a> {
    fn new(module: &'a Module<'a>) -> Self {
        let fates = Table::from(vec![Fate::Kept; module.len()]);
        Self { module, definitions: Definitions::new(module), fates, has_dropped_results: false }
    }

    fn instructions(&self) -> impl Iterator<Item = (InstructionId, Instruction<'a>)> + use<'a> {
        self.module.numbered()
    }

    fn is_debug(&self, instruction: Instruction) -> bool {
        let is_debug_set = |import| {
            self.definitions.ext_set(import).is_some_and(|set| set.is_debug_info() || set == ExtSet::GraphDebugInfo)
        };
        match instruction.op {
            Op::ExtInstImport => instruction.result().is_some_and(is_debug_set),
            op => op.is_debug() || op.is_extended() && is_debug_set(view::ExtInst(instruction).set()),
        }
    }

    fn decorates_debug_information(&self, instruction: Instruction) -> bool {
        matches!(instruction.op, Op::Decorate | Op::DecorateId | Op::DecorateString)
            && self
                .definitions
                .definition(view::Decorate(instruction).target())
                .is_some_and(|target| self.is_debug(target))
    }

    /// Whether the next instruction holds more of this one's operands, and could not stand alone.
    fn is_continued(&self, at: InstructionId) -> bool {
        let continuations = [
            Op::TypeStructContinuedINTEL,
            Op::ConstantCompositeContinuedINTEL,
            Op::SpecConstantCompositeContinuedINTEL,
        ];
        self.module.get(InstructionId(at.0 + 1)).is_some_and(|next| continuations.contains(&next.op))
    }

    /// Drops each debug instruction, and the types and constants that it is made of.
    fn drop_debug_information(&mut self) {
        let mut pending = Vec::new();
        for (at, instruction) in self.instructions() {
            if !self.is_debug(instruction) && !self.decorates_debug_information(instruction) {
                continue;
            }
            self.fates[at] = Fate::Dropped;
            self.has_dropped_results |= instruction.op.shape().has_result;
            // A name or a line needs nothing of what it describes.
            if instruction.op.is_extended() {
                self.add_used(instruction, &mut pending);
            }
            while let Some(at) = pending.pop() {
                let is_declaration = |it: &Instruction| it.op.is_type() || it.op.is_constant() || it.op == Op::Undef;
                if let Some(declaration) = self.module.get(at).filter(is_declaration)
                    && self.fates[at] == Fate::Kept
                    && !self.is_continued(at)
                {
                    self.fates[at] = Fate::Dropped;
                    self.add_used(declaration, &mut pending);
                }
            }
        }
    }

    /// Takes back whatever a kept instruction uses. A decoration counts as a use, since it may give a constant a role.
    fn keep_what_is_used(&mut self) {
        if !self.has_dropped_results {
            return;
        }
        let mut pending = Vec::new();
        for (at, instruction) in self.instructions() {
            if self.fates[at] == Fate::Kept {
                self.add_used(instruction, &mut pending);
            }
            while let Some(at) = pending.pop() {
                if self.fates[at] == Fate::Dropped
                    && let Some(used) = self.module.get(at)
                {
                    self.fates[at] = Fate::Kept;
                    self.add_used(used, &mut pending);
                }
            }
        }
    }

    /// Adds the definition of each id that an instruction uses to a list.
    #[inline]
    fn add_used(&self, instruction: Instruction, list: &mut Vec<InstructionId>) {
        let decoded = instruction.visit_operands(&self.definitions, |_, operand| {
            if let Operand::ResultType(id) | Operand::Id(id) = operand {
                list.extend(self.definitions.position(id));
            }
        });
        // Any word that the grammar does not explain may be an id.
        if let Err(error) = decoded {
            list.extend(instruction.words[error.word..].iter().filter_map(|&word| self.definitions.position(Id(word))));
        }
    }
}
