//! What the instructions of functions need.

use irkit_model::spirv::{Id, Instruction, NumberType, Op, Operand};
use irkit_spec::spirv::{
    ComponentType, Decoration, ExecutionModel, ImageFormat, ImageOperands, Kind, LoopControl, Scope, StorageClass,
};
use irkit_spec::vulkan::occasions;

use super::occasion::{Note, Occasion};
use super::vendors;
use crate::spirv::vulkan::measure::Measures;
use crate::spirv::vulkan::shader::Shader;

pub fn of_functions(shader: &Shader, measures: &Measures, note: Note) {
    let mut finder = Finder { shader, measures, has_small_types: measures.has_small_types(), models: Vec::new(), note };
    for (instructions, models) in shader.functions() {
        finder.models.clear();
        for model in models {
            if !finder.models.contains(&model) {
                finder.models.push(model);
            }
        }
        for (at, instruction) in shader.module().range(instructions) {
            finder.instruction(Occasion::at(at), instruction);
        }
    }
}

struct Finder<'a, 'b> {
    shader: &'a Shader<'a>,
    measures: &'a Measures<'a>,
    has_small_types: bool,
    /// The kinds of entry point that reach the current function.
    models: Vec<ExecutionModel>,
    note: Note<'b>,
}

impl Finder<'_, '_> {
    #[inline(always)]
    fn instruction(&mut self, here: Occasion, instruction: Instruction) {
        match instruction.op {
            Op::Load | Op::Store if self.has_small_types => self.access(here, instruction),
            Op::ImageTexelPointer => self.uncommon(here, instruction),
            Op::LoopMerge => self.wait_queues(here, instruction),
            // Nearly all instructions are among the first of the specification, and need nothing.
            op if op < Op::ImageSampleImplicitLod || (Op::ConvertFToU..Op::EmitStreamVertex).contains(&op) => {}
            op if (Op::Phi..=Op::Unreachable).contains(&op) => {}
            _ => self.uncommon(here, instruction),
        }
    }

    fn uncommon(&mut self, here: Occasion, instruction: Instruction) {
        let (shader, op) = (self.shader, instruction.op);
        let [first, second, third]: [Id; 3] = instruction.fields();
        match op {
            Op::MemoryBarrier => self.memory_scope(here, first),
            Op::ControlBarrier | Op::ControlBarrierArriveEXT | Op::ControlBarrierWaitEXT => {
                self.memory_scope(here, second)
            }
            Op::ReadClockKHR => match self.scope(first) {
                Some(Scope::Subgroup) => here.meet(occasions::SUBGROUP_CLOCK, self.note),
                Some(Scope::Device) => here.meet(occasions::DEVICE_CLOCK, self.note),
                _ => {}
            },
            Op::EmitStreamVertex | Op::EndStreamPrimitive => {
                let stream = shader.integer(first).unwrap_or(0);
                here.amounting_to(stream.saturating_add(1)).meet(occasions::EMITTED_STREAM, self.note);
            }
            Op::EmitMeshTasksEXT => self.mesh_groups(here, [first, second, third].map(|id| shader.integer(id))),
            Op::ImageTexelPointer if shader.storage(first) == StorageClass::TileAttachmentQCOM => {
                here.meet(occasions::TILE_ATOMIC, self.note);
            }
            _ if op.is_atomic() => self.atomic(here, instruction),
            _ if op.is_subgroup() => self.subgroup(here, instruction, self.scope(first)),
            Op::GroupNonUniformPartitionEXT => self.subgroup(here, instruction, Some(Scope::Subgroup)),
            _ if op.is_implicit_lod() || op.is_explicit_lod() || op.is_gather() => self.offsets(here, instruction),
            Op::ImageWrite => self.texel(here, first, third),
            Op::ImageFetch | Op::ImageSparseFetch => self.offsets(here, instruction),
            _ => {
                self.listed(here, instruction);
                vendors::of_instruction(shader, here, instruction, &self.models, self.note);
            }
        }
    }

    /// An instruction that the rows may name.
    fn listed(&mut self, here: Occasion, instruction: Instruction) {
        if !occasions::INSTRUCTION.iter().any(|requirement| requirement.scope.ops.contains(&instruction.op)) {
            return;
        }
        let result = instruction.result_type().unwrap_or_default();
        let operands: [Id; 6] = instruction.fields();
        let width = match instruction.op {
            Op::CooperativeVectorReduceSumAccumulateNV => {
                self.shader.number(self.shader.type_of(operands[2])).map(NumberType::width)
            }
            Op::CooperativeVectorOuterProductAccumulateNV => {
                match self.shader.integer(operands[5]).map(|it| ComponentType(it as u32)) {
                    Some(ComponentType::Float16NV) => Some(16),
                    Some(ComponentType::Float32NV) => Some(32),
                    _ => None,
                }
            }
            _ => self.shader.number(result).map(NumberType::width),
        };
        let here = Occasion { op: Some(instruction.op), width, ..here };
        for &model in &self.models {
            Occasion { model: Some(model), ..here }.meet(occasions::INSTRUCTION, self.note);
        }
        let data = match instruction.op {
            Op::TensorReadARM => self.measures.of(result),
            Op::TensorWriteARM => self.measures.of(self.shader.type_of(operands[2])),
            _ => return,
        };
        here.amounting_to(data.count).meet(occasions::TENSOR_ACCESS_LENGTH, self.note);
        here.amounting_to(data.packed_size).meet(occasions::TENSOR_ACCESS_SIZE, self.note);
    }

    fn texel(&mut self, here: Occasion, image: Id, texel: Id) {
        let (_, format): ([u32; 6], ImageFormat) = self.shader.definition(self.shader.type_of(image)).fields();
        // The name of a format starts with its channels.
        let channels = match format.entry().map_or("", |entry| entry.name()) {
            "R11fG11fB10f" => 3,
            name if name.starts_with("Rgb") => 4,
            name if name.starts_with("Rg") => 2,
            _ => 1,
        };
        if self.shader.length(self.shader.type_of(texel)).unwrap_or(1) < channels {
            here.meet(occasions::SHORT_TEXEL, self.note);
        }
    }

    fn wait_queues(&mut self, here: Occasion, instruction: Instruction) {
        let (_, control, literals): ([Id; 2], LoopControl, &[u32]) = instruction.fields();
        // No later control has an operand.
        if let Some(&count) = literals.last().filter(|_| control.has(LoopControl::MultipleWaitQueuesQCOM)) {
            here.amounting_to(count).meet(occasions::WAIT_QUEUES, self.note);
        }
    }

    fn scope(&self, id: Id) -> Option<Scope> {
        Some(Scope(self.shader.integer(id)?.try_into().ok()?))
    }

    fn memory_scope(&mut self, here: Occasion, scope: Id) {
        match self.scope(scope) {
            Some(Scope::Device) => here.meet(occasions::DEVICE_SCOPE, self.note),
            Some(Scope::QueueFamily) => here.meet(occasions::QUEUE_FAMILY_SCOPE, self.note),
            _ => {}
        }
    }

    /// The type that a load, a store or an atomic moves.
    fn moved_type(&self, instruction: Instruction) -> Id {
        let stored = if instruction.op == Op::Store { 1 } else { 3 };
        instruction.result_type().unwrap_or_else(|| self.shader.type_of(instruction.fields::<[Id; 4]>()[stored]))
    }

    /// An access that is no whole number of words.
    fn access(&mut self, here: Occasion, instruction: Instruction) {
        let width = match self.measures.of(self.moved_type(instruction)).packed_size % 4 {
            0 => return,
            2 => 16,
            _ => 8,
        };
        let (shader, pointer) = (self.shader, instruction.fields());
        let storage = match shader.storage(pointer) {
            // Shared memory has a layout only in blocks, and a typed pointer into one was checked with its variable.
            StorageClass::Workgroup if shader.definition(shader.type_of(pointer)).op == Op::TypePointer => return,
            StorageClass::Uniform if self.is_in_buffer_block(here, pointer) => StorageClass::StorageBuffer,
            storage => storage,
        };
        Occasion { storage: Some(storage), ..here }.of_width(width).meet(occasions::ACCESSING, self.note);
    }

    fn is_in_buffer_block(&self, here: Occasion, mut pointer: Id) -> bool {
        let shader = self.shader;
        while shader.definition(pointer).op.is_access_chain() && shader.allows(1, "chains of pointers", here.at) {
            pointer = shader.definition(pointer).fields();
        }
        shader.is(self.measures.of(shader.content(pointer)).innermost, Decoration::BufferBlock)
    }

    fn atomic(&mut self, here: Occasion, instruction: Instruction) {
        let (pointer, scope) = instruction.fields();
        self.memory_scope(here, scope);
        if self.has_small_types {
            self.access(here, instruction);
        }
        let ty = self.moved_type(instruction);
        let here = Occasion { storage: Some(self.shader.storage(pointer)), ..here };
        match self.shader.number(ty) {
            Some(_) if self.shader.length(ty).is_some() => here.meet(occasions::VECTOR_ATOMIC, self.note),
            Some(NumberType::Int { width, .. }) => here.of_width(width).meet(occasions::INTEGER_ATOMIC, self.note),
            Some(NumberType::Float { width, .. }) => {
                let requirements = match instruction.op {
                    Op::AtomicFAddEXT => occasions::FLOAT_ADD,
                    Op::AtomicFMinEXT | Op::AtomicFMaxEXT => occasions::FLOAT_EXTREMUM,
                    _ => occasions::FLOAT_EXCHANGE,
                };
                here.meet(occasions::FLOAT_ATOMIC, self.note);
                here.of_width(width).meet(requirements, self.note);
            }
            None => {}
        }
    }

    fn subgroup(&mut self, here: Occasion, instruction: Instruction, scope: Option<Scope>) {
        let (shader, op) = (self.shader, instruction.op);
        let is_quad = matches!(op, Op::GroupNonUniformQuadBroadcast | Op::GroupNonUniformQuadSwap);
        for &model in &self.models {
            let here = Occasion { model: Some(model), ..here };
            if scope == Some(Scope::Subgroup) {
                here.meet(occasions::SUBGROUP_STAGE, self.note);
            }
            if is_quad && !matches!(model, ExecutionModel::Fragment | ExecutionModel::GLCompute) {
                here.meet(occasions::QUAD_STAGE, self.note);
            }
        }
        let [_, value, index]: [Id; 3] = instruction.fields();
        let ty =
            if op == Op::GroupNonUniformAllEqual { Some(shader.type_of(value)) } else { instruction.result_type() };
        if let Some(NumberType::Int { width: 8 | 16 | 64, .. } | NumberType::Float { width: 16, .. }) =
            ty.and_then(|ty| shader.number(ty))
        {
            here.meet(occasions::SUBGROUP_TYPE, self.note);
        }
        let is_dynamic = !shader.definition(index).op.is_constant();
        match op {
            Op::GroupNonUniformBroadcast if is_dynamic => here.meet(occasions::DYNAMIC_BROADCAST, self.note),
            Op::GroupNonUniformQuadBroadcast if is_dynamic => here.meet(occasions::DYNAMIC_QUAD_BROADCAST, self.note),
            Op::GroupNonUniformRotateKHR if instruction.arguments().len() > 3 => {
                here.meet(occasions::CLUSTERED_ROTATION, self.note)
            }
            _ => {}
        }
    }

    fn mesh_groups(&mut self, here: Occasion, counts: [Option<i64>; 3]) {
        let by_axis = [occasions::MESH_GROUPS_X, occasions::MESH_GROUPS_Y, occasions::MESH_GROUPS_Z];
        for (count, requirements) in counts.into_iter().zip(by_axis) {
            count.into_iter().for_each(|count| here.amounting_to(count).meet(requirements, self.note));
        }
        if let [Some(x), Some(y), Some(z)] = counts {
            here.amounting_to(x.saturating_mul(y).saturating_mul(z)).meet(occasions::MESH_GROUPS, self.note);
        }
    }

    /// The constant offsets of an instruction that samples, fetches or gathers.
    fn offsets(&mut self, here: Occasion, instruction: Instruction) {
        let shader = self.shader;
        let mut found = None;
        _ = instruction.visit_operands(shader.lookup(), |position, operand| {
            if let Operand::Mask(Kind::ImageOperands, mask) = operand {
                found = Some((ImageOperands(mask), position + 1));
            }
        });
        let offsets = ImageOperands::ConstOffset | ImageOperands::Offset | ImageOperands::ConstOffsets;
        let Some((mask, start)) = found.filter(|(mask, _)| mask.has(offsets)) else { return };
        // Only these three come before an offset, and a gradient has two operands.
        let before = [ImageOperands::Bias, ImageOperands::Lod, ImageOperands::Grad, ImageOperands::Grad];
        let Some(&offset) = instruction.words.get(start + before.iter().filter(|&&it| mask.has(it)).count()) else {
            return;
        };
        let requirements = match instruction.op.is_gather() {
            true => [occasions::LEAST_GATHER_OFFSET, occasions::GREATEST_GATHER_OFFSET],
            false => [occasions::LEAST_TEXEL_OFFSET, occasions::GREATEST_TEXEL_OFFSET],
        };
        let components = shader.constituents(Id(offset)).take(4).flat_map(|part| shader.constituents(part).take(4));
        for amount in components.filter_map(|component| shader.integer(component)) {
            // An offset is signed, whatever its type says.
            requirements.into_iter().for_each(|it| here.amounting_to(amount as i32).meet(it, self.note));
        }
    }
}
