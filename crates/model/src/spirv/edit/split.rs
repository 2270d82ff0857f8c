//! Splitting a block, such that its phis, its loop and its source lines stay right.

use super::uses::{Role, Use};
use super::{Editor, Result};
use crate::spirv::spec::{ExtSet, debug_info};
use crate::spirv::{Id, Instruction, InstructionId, Op, view};
use crate::{EditError, EditErrorKind};

impl Editor<'_, '_> {
    /// Moves an instruction and the rest of its block to a new block, to which the old one branches, and gives its label.
    ///
    /// Phis name the new block as their parent, and the header of a loop stays the header. The split cannot be before a
    /// phi or a variable. The verifier refuses one between an `OpSampledImage` and its user.
    pub fn split_block(&mut self, at: InstructionId) -> Result<Id> {
        let misplaced = |why: &str| EditError::new(EditErrorKind::Misplaced, format!("no block can start here: {why}"));
        let (draft, order) = (self.draft(), &self.draft().order);
        let old = self.block_of(self.cursor.existing(at)?).ok_or_else(|| misplaced("it is not in a block"))?;
        let must_stay = |it: Instruction| {
            let is_definition = it.ext_op(self) == Some((ExtSet::ShaderDebugInfo, debug_info::DebugFunctionDefinition));
            it.op == Op::Phi || it.op.is_variable() || is_definition
        };
        if draft.get(at).op == Op::Label || self.cursor.prologue(at).any(|(_, it)| must_stay(it)) {
            return Err(misplaced("what follows has to stay at the start of its block"));
        }
        let run = order.run(at);
        let end = self.cursor.end_of(run.head);
        let ending = Vec::from_iter(order.span(end, run.last).skip(1));
        let loop_merge = ending.first().copied().filter(|&merge| draft.get(merge).op == Op::LoopMerge);
        if let Some(merge) = loop_merge.map(|merge| view::LoopMerge(draft.get(merge))) {
            let mut targets = Vec::from_iter(ending.iter().flat_map(|&at| draft.get(at).successors(self)));
            targets.retain(|target| ![merge.merge_block(), merge.continue_target()].contains(target));
            targets.dedup();
            if targets.len() > 1 {
                return Err(misplaced("the branch of the loop's header would become a selection without a merge"));
            }
        }
        // A merge instruction and its branch stay together.
        let previous = if ending.contains(&at) { end } else { order.previous(at) };
        let follows_split = |it: &Use| draft.get(it.user).op == Op::Phi || Some(it.user) == loop_merge;
        let moved = Vec::from_iter(self.uses(old).filter(|it| it.role == Role::Operand && follows_split(it)));
        let debug_state = self.debug_state(previous);

        let draft = &mut self.cursor.draft;
        let new = draft.fresh_id()?;
        let branch = draft.insert(Instruction { op: Op::Branch, words: &[new.0] }, previous)?;
        let label = draft.insert(Instruction { op: Op::Label, words: &[new.0] }, branch)?;
        if let Some(merge) = loop_merge {
            draft.order.unlink(merge);
            draft.order.link(merge, Op::LoopMerge, previous);
        }
        self.redirect(&moved, new)?;
        self.globals().after = Some(label);
        for original in debug_state {
            let original = self.draft().get(original);
            let (op, ty, operands) = (original.op, original.result_type(), original.arguments().to_vec());
            // One that does not fit the grammar says nothing that could be lost.
            _ = self.cursor.insert(op, ty, operands);
        }
        Ok(new)
    }

    /// The instructions that give the line and the scope at a point of a block. They hold only to the end of the block.
    fn debug_state(&self, at: InstructionId) -> Vec<InstructionId> {
        let (draft, head) = (self.draft(), self.draft().order.run(at).head);
        let (mut line, mut debug_line, mut scope) = (None, None, None);
        let sets = [ExtSet::ShaderDebugInfo, ExtSet::OpenClDebugInfo];
        let has_scopes = sets.into_iter().any(|set| draft.import_of(set).is_some());
        for at in std::iter::successors(Some(at), |&at| Some(draft.order.previous(at))).take_while(|&at| at != head) {
            if (line.is_some() || !draft.has_lines) && (debug_line.is_some() && scope.is_some() || !has_scopes) {
                break;
            }
            match (draft.get(at).op, draft.get(at).ext_op(self).filter(|(set, _)| sets.contains(set))) {
                (Op::Line | Op::NoLine, _) => line = line.or(Some(at)),
                (_, Some((_, debug_info::DebugLine | debug_info::DebugNoLine))) => debug_line = debug_line.or(Some(at)),
                (_, Some((_, debug_info::DebugScope | debug_info::DebugNoScope))) => scope = scope.or(Some(at)),
                _ => {}
            }
        }
        [scope, debug_line, line].into_iter().flatten().collect()
    }
}
