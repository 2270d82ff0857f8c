//! What each entry point needs, beyond what its whole module does.

use irkit_model::spirv::{Id, InstructionId, Op};
use irkit_spec::spirv::{Capability, Decoration, ExecutionMode, ExecutionModel, Scope, StorageClass};
use irkit_spec::vulkan::occasions;

use super::interface::Interface;
use super::modes::of_modes;
use super::occasion::{Note, Occasion};
use super::resources::of_resources;
use super::vendors::can_be_node;
use crate::spirv::vulkan::interface::ports;
use crate::spirv::vulkan::measure::{Measure, Measures};
use crate::spirv::vulkan::resources::Resource;
use crate::spirv::vulkan::shader::{Entry, Shader, Use};

/// What the entry points of a module have in common.
pub struct EntryNeeds<'a> {
    shader: &'a Shader<'a>,
    measures: &'a Measures<'a>,
    size_constant: Option<Id>,
    has_workgroup_matrices: bool,
    has_subgroup_matrices: bool,
    /// An instruction that emits to another stream than the first such instruction does.
    second_stream: Option<InstructionId>,
}

impl<'a> EntryNeeds<'a> {
    pub fn new(shader: &'a Shader<'a>, measures: &'a Measures<'a>) -> Self {
        let has_matrices = |scope: Scope| {
            let mut matrices = shader.types().filter(|(_, it)| it.op == Op::TypeCooperativeMatrixKHR);
            shader.has(Capability::CooperativeMatrixKHR)
                && matrices.any(|(_, it)| shader.integer(it.fields::<[Id; 2]>()[1]) == Some(scope.0.into()))
        };
        let (has_workgroup_matrices, has_subgroup_matrices) =
            (has_matrices(Scope::Workgroup), has_matrices(Scope::Subgroup));
        let second_stream = shader.has(Capability::GeometryStreams).then(|| second_stream(shader)).flatten();
        Self {
            shader,
            measures,
            size_constant: shader.workgroup_size_constant(),
            has_workgroup_matrices,
            has_subgroup_matrices,
            second_stream,
        }
    }

    pub fn workgroup_size(&self, entry: Entry) -> Option<([u32; 3], InstructionId)> {
        self.shader.workgroup_size(entry, self.size_constant)
    }

    pub fn find(&self, entry: Entry<'a>, uses: &[Use], note: Note) {
        let (shader, measures) = (self.shader, self.measures);
        let occasion = Occasion { model: Some(entry.model), ..Occasion::at(entry.at) };
        occasion.meet(occasions::ENTRY_POINT, note);
        if shader.has(Capability::GraphARM) {
            occasion.meet(occasions::GRAPH_IN_SHADER, note);
        }
        if shader.has(Capability::TileShadingQCOM) {
            occasion.meet(occasions::TILE_SHADING, note);
        }
        if let Some(at) = self.second_stream.filter(|_| entry.model == ExecutionModel::Geometry)
            && shader.mode(entry, ExecutionMode::OutputPoints).is_none()
        {
            occasion.moved(at).meet(occasions::STREAMS_OF_LINES, note);
        }
        of_modes(shader, entry, occasion, note);
        let interface = Interface { shader, measures, entry, ports: ports(shader, measures, entry), occasion };
        interface.needs(note);
        if let Some((size, at)) = self.workgroup_size(entry) {
            self.workgroup(size, occasion.moved(at), note);
            self.memory(&interface, uses, note);
        }

        let variables = uses.iter().map(|&(variable, _)| variable);
        for variable in variables.clone().filter(|&variable| shader.storage(variable) == StorageClass::PushConstant) {
            let size = measures.laid_out(shader.content(variable));
            occasion.moved(shader.at(variable)).amounting_to(size).meet(occasions::PUSH_CONSTANT_SIZE, note);
        }
        for variable in variables.clone().filter(|&it| shader.storage(it) == StorageClass::NodePayloadAMDX) {
            self.node_payload(entry, variable, note);
        }
        let resources = variables.filter_map(|variable| Resource::of(shader, measures, variable)).collect();
        let color_outputs = interface.ports.iter().filter(|port| port.is_output && port.location.is_some()).count();
        of_resources(shader, resources, color_outputs as u64, occasion, note);
    }

    fn node_payload(&self, entry: Entry, variable: Id, note: Note) {
        let shader = self.shader;
        let occasion = Occasion { model: Some(entry.model), ..Occasion::at(shader.at(variable)) };
        if !can_be_node(entry.model) {
            occasion.meet(occasions::PAYLOAD_OUTSIDE_NODE, note);
        }
        let content = shader.content(variable);
        let array = shader.definition(content);
        let payload = if array.op == Op::TypeNodePayloadArrayAMDX { array.fields() } else { content };
        occasion.amounting_to(self.measures.of(payload).packed_size).meet(occasions::NODE_PAYLOAD, note);
    }

    fn workgroup(&self, size: [u32; 3], occasion: Occasion, note: Note) {
        let by_axis = [occasions::WORKGROUP_X, occasions::WORKGROUP_Y, occasions::WORKGROUP_Z];
        size.into_iter()
            .zip(by_axis)
            .for_each(|(size, requirements)| occasion.amounting_to(size).meet(requirements, note));
        let invocations = occasion.amounting_to(size.map(u128::from).into_iter().product::<u128>());
        invocations.meet(occasions::INVOCATIONS, note);
        if self.has_subgroup_matrices {
            occasion.amounting_to(size[0]).meet(occasions::SUBGROUP_MATRIX_SIZE, note);
        }
        if self.has_workgroup_matrices {
            occasion.amounting_to(size[0]).meet(occasions::WORKGROUP_MATRIX_SIZE, note);
            invocations.meet(occasions::WORKGROUP_MATRIX_INVOCATIONS, note);
        }
    }

    /// Shared memory, the payload of a task, and the outputs of a mesh.
    fn memory(&self, interface: &Interface, uses: &[Use], note: Note) {
        let (shader, measures) = (self.shader, self.measures);
        let size_in = |storage| {
            let variables = uses.iter().map(|&(variable, _)| variable).filter(|&it| shader.storage(it) == storage);
            let (blocks, others): (Vec<_>, Vec<_>) =
                variables.clone().map(|it| shader.content(it)).partition(|&ty| shader.is(ty, Decoration::Block));
            // Blocks lie over each other.
            let blocks = blocks.into_iter().map(|ty| measures.laid_out(ty)).max().unwrap_or(0);
            let others = others.into_iter().map(|ty| measures.of(ty)).fold(Measure::default(), Measure::followed_by);
            let largest = variables.max_by_key(|&it| measures.of(shader.content(it)).size);
            (blocks.saturating_add(others.size), largest.map(|it| shader.at(it)))
        };
        let (shared, shared_at) = size_in(StorageClass::Workgroup);
        let (payload, payload_at) = size_in(StorageClass::TaskPayloadWorkgroupEXT);
        let occasion = interface.occasion;
        if let Some(at) = shared_at {
            let occasion = occasion.moved(at).amounting_to(shared);
            occasion.meet(occasions::SHARED_MEMORY, note);
            if self.has_workgroup_matrices {
                occasion.meet(occasions::SHARED_MEMORY_WITH_MATRICES, note);
            }
            if shader.has(Capability::SplitBarrierEXT) {
                occasion.meet(occasions::SHARED_MEMORY_WITH_SPLIT_BARRIERS, note);
            }
        }
        let outputs = interface.mesh_output_size();
        occasion.amounting_to(outputs).meet(occasions::OUTPUT_MEMORY, note);
        if let Some(at) = payload_at {
            let with_payload = |size: u64| occasion.moved(at).amounting_to(size.saturating_add(payload));
            with_payload(0).meet(occasions::PAYLOAD, note);
            with_payload(shared).meet(occasions::PAYLOAD_AND_SHARED_MEMORY, note);
            with_payload(outputs).meet(occasions::PAYLOAD_AND_OUTPUT_MEMORY, note);
        }
    }
}

fn second_stream(shader: &Shader) -> Option<InstructionId> {
    let all = shader.module().range(InstructionId(0)..shader.module().end());
    let mut streams =
        all.filter(|(_, it)| it.op == Op::EmitStreamVertex).map(|(at, it)| (at, shader.integer(it.fields())));
    let (_, first) = streams.next()?;
    streams.find(|&(_, stream)| stream != first).map(|(at, _)| at)
}
