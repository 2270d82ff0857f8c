//! What one function uses and does, gathered while the walk has its instructions at hand.

use irkit_model::spirv::{Fields, Id, InstructionId, Lookup, Op};
use irkit_spec::spirv::constraints::{limit_of_op, limit_of_storage, limits};
use irkit_spec::spirv::stages::Limit;
use irkit_spec::spirv::{Dim, ExtOp, ExtSet, Extension, MemoryModel, Scope, StorageClass, glsl};

use super::{Facts, Scopes, sort};

/// A global, and an instruction that uses it.
pub type Use = (Id, InstructionId);

#[derive(Default)]
pub struct Summary {
    /// The functions that it calls, by index, each once.
    pub callees: Vec<u32>,
    /// The tracked globals that it uses, in order, each with its first use.
    pub globals: Vec<Use>,
    /// What it does that only some entry points may, each with the first instruction that does.
    pub limits: Vec<(&'static Limit, InstructionId)>,
    /// Its `OpSetMeshOutputsEXT` instructions.
    pub mesh_outputs: Vec<InstructionId>,
}

pub struct Recorder {
    summary: Summary,
    /// Some of the globals so far, by their last bits. It keeps most repeats out of the summary.
    recent: [Id; 64],
    /// The limits so far, as bits.
    limits: u64,
}

impl Default for Recorder {
    fn default() -> Self {
        Self { summary: Summary::default(), recent: [Id::NONE; _], limits: 0 }
    }
}

impl Recorder {
    #[inline(always)]
    pub fn global(&mut self, id: Id, at: InstructionId) {
        if std::mem::replace(&mut self.recent[id.0 as usize % 64], id) != id {
            self.summary.globals.push((id, at));
        }
    }

    /// Whether it must see each instruction with this opcode. It must also see those with a staged operand.
    pub const fn notes(op: Op) -> bool {
        limit_of_op(op).is_some() || matches!(op, Op::FunctionCall | Op::ImageRead)
    }

    #[inline]
    pub fn instruction(
        &mut self,
        facts: &Facts,
        at: InstructionId,
        op: Op,
        mut operands: &[u32],
        scopes: Option<&Scopes>,
    ) {
        scopes.into_iter().for_each(|scopes| self.scopes(facts, at, op, scopes));
        let (first, second): (Id, u32) = Fields::take(&mut operands);
        let ty = facts.type_of(first);
        limit_of_op(op).into_iter().for_each(|limit| self.limit(limit, at));
        match op {
            Op::FunctionCall => self.summary.callees.extend(facts.function_index(first).map(|index| index as u32)),
            Op::SetMeshOutputsEXT => self.summary.mesh_outputs.push(at),
            Op::Load | Op::PredicatedLoadINTEL if ty.storage == StorageClass::Output => {
                self.limit(&limits::OUTPUT_READ, at)
            }
            Op::Store if ty.storage == StorageClass::HitAttributeKHR => self.limit(&limits::HIT_ATTRIBUTE_WRITE, at),
            Op::ControlBarrier if !facts.since(3) => self.limit(&limits::OLD_BARRIER, at),
            Op::ImageRead if facts.image(ty).dim == Dim::SubpassData => self.limit(&limits::SUBPASS, at),
            _ if op.is_derivative() && facts.has_extension(Extension::SPV_KHR_compute_shader_derivatives) => {
                self.limit(&limits::DERIVATIVE_GROUP, at)
            }
            _ if op.is_extended()
                && matches!(
                    ExtOp(second),
                    glsl::InterpolateAtCentroid | glsl::InterpolateAtSample | glsl::InterpolateAtOffset
                )
                && facts.ext_set(first) == Some(ExtSet::Glsl) =>
            {
                self.limit(&limits::FRAGMENT, at)
            }
            _ => {}
        }
    }

    fn scopes(&mut self, facts: &Facts, at: InstructionId, op: Op, scopes: &Scopes) {
        let value = |id| facts.int32(id).map(Scope);
        if scopes.execution.and_then(value) == Some(Scope::Workgroup) {
            self.limit(&limits::WORKGROUP_EXECUTION, at);
            if op == Op::ControlBarrier {
                self.limit(&limits::WIDE_BARRIER, at);
            }
        }
        for scope in scopes.memory.iter().filter_map(|&id| value(id)) {
            if scope == Scope::ShaderCallKHR {
                self.limit(&limits::SHADER_CALL_MEMORY, at);
            } else if scope == Scope::Workgroup {
                self.limit(&limits::WORKGROUP_MEMORY, at);
                if facts.preamble.memory_model == MemoryModel::GLSL450 {
                    self.limit(&limits::GLSL_WORKGROUP_MEMORY, at);
                }
            }
        }
    }

    fn limit(&mut self, limit: &'static Limit, at: InstructionId) {
        if self.limits & 1 << limit.index == 0 {
            self.limits |= 1 << limit.index;
            self.summary.limits.push((limit, at));
        }
    }

    /// Gives the summary of the function, and is ready for the next.
    pub fn finish(&mut self, facts: &Facts) -> Summary {
        let mut globals = std::mem::take(&mut self.summary.globals);
        sort(&mut globals, |(id, _)| [id.0]);
        globals.dedup_by_key(|&mut (id, _)| id);
        for &(id, at) in &globals {
            self.recent[id.0 as usize % 64] = Id::NONE;
            if matches!(facts.op(id), Op::TypePointer | Op::Variable) {
                limit_of_storage(facts.ty(id).storage).into_iter().for_each(|limit| self.limit(limit, at));
            }
        }
        self.limits = 0;
        sort(&mut self.summary.callees, |&callee| [callee]);
        self.summary.callees.dedup();
        Summary { globals, ..std::mem::take(&mut self.summary) }
    }
}
