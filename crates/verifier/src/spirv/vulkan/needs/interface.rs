//! What the inputs and outputs of an entry point need.

use std::collections::BTreeMap;

use irkit_model::spirv::Id;
use irkit_spec::spirv::{BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel as Model};
use irkit_spec::vulkan::occasions;

use super::occasion::{Note, Occasion};
use crate::spirv::vulkan::interface::Port;
use crate::spirv::vulkan::measure::Measures;
use crate::spirv::vulkan::shader::{Entry, Shader};

pub struct Interface<'a> {
    pub shader: &'a Shader<'a>,
    pub measures: &'a Measures<'a>,
    pub entry: Entry<'a>,
    pub ports: Vec<Port>,
    pub occasion: Occasion,
}

impl Interface<'_> {
    pub fn needs(&self, note: Note) {
        let has_patches = matches!(self.entry.model, Model::TessellationControl | Model::TessellationEvaluation);
        let is_patch = |port: &Port| has_patches && port.has(self.shader, Decoration::Patch);
        for (is_output, by_location, by_component) in [
            (false, occasions::INPUT_LOCATIONS, occasions::INPUT_COMPONENTS),
            (true, occasions::OUTPUT_LOCATIONS, occasions::OUTPUT_COMPONENTS),
        ] {
            let ports = self.ports.iter().filter(|port| port.is_output == is_output);
            if let Some((end, last)) = self.end(ports.clone().filter(|port| !is_patch(port))) {
                let built_ins = ports.clone().filter(|port| port.built_in.is_some() && self.counts_built_ins());
                let total = built_ins.fold(end, |sum, port| sum.saturating_add(self.measures.of(port.ty).components));
                self.at(last).amounting_to(end.div_ceil(4)).meet(by_location, note);
                self.at(last).amounting_to(total).meet(by_component, note);
            }
            if let Some((end, last)) = self.end(ports.clone().filter(|port| is_patch(port))) {
                self.at(last).amounting_to(end).meet(occasions::PATCH_COMPONENTS, note);
            }
            self.built_ins(ports, note);
        }
        if self.shader.has(Capability::TransformFeedback) {
            self.feedback(note);
        }
    }

    fn at(&self, variable: Id) -> Occasion {
        self.occasion.moved(self.shader.at(variable))
    }

    /// Built-ins share the room of the others, except between the stages of tessellation and in a mesh.
    fn counts_built_ins(&self) -> bool {
        matches!(self.entry.model, Model::Vertex | Model::Geometry | Model::Fragment)
    }

    /// The component after the last that any of the ports takes, and the variable that takes it.
    fn end<'p>(&self, ports: impl Iterator<Item = &'p Port>) -> Option<(u64, Id)> {
        let end = |port: &Port| {
            let (start, measure) = (u64::from(port.location?) * 4, self.measures.of(port.ty));
            let length = match measure.locations {
                1 => measure.components + u64::from(port.decoration(self.shader, Decoration::Component).unwrap_or(0)),
                locations => locations.saturating_mul(4),
            };
            Some((start.saturating_add(length), port.variable))
        };
        ports.filter_map(end).max()
    }

    fn built_ins<'p>(&self, ports: impl Iterator<Item = &'p Port>, note: Note) {
        let mut distances = 0u64;
        for (port, built_in) in ports.filter_map(|port| Some((port, port.built_in?))) {
            let length = self.measures.of(port.ty).count;
            let here = self.at(port.variable).amounting_to(length);
            match built_in {
                BuiltIn::PrimitiveShadingRateKHR => here.meet(occasions::SHADING_RATE, note),
                BuiltIn::FullyCoveredEXT => {
                    let modes = self.shader.modes(self.entry).map(|mode| Occasion { mode: Some(mode.mode), ..here });
                    modes.for_each(|occasion| occasion.meet(occasions::COVERAGE_AFTER_DEPTH, note));
                }
                BuiltIn::SampleMask => here.meet(occasions::SAMPLE_MASK_WORDS, note),
                // Compilers declare both arrays in every block, and the capability only if one is used.
                BuiltIn::ClipDistance if self.shader.has(Capability::ClipDistance) => {
                    distances = distances.saturating_add(length);
                    here.meet(occasions::CLIP_DISTANCES, note);
                    here.amounting_to(distances).meet(occasions::ALL_DISTANCES, note);
                }
                BuiltIn::CullDistance if self.shader.has(Capability::CullDistance) => {
                    distances = distances.saturating_add(length);
                    here.meet(occasions::CULL_DISTANCES, note);
                    here.amounting_to(distances).meet(occasions::ALL_DISTANCES, note);
                }
                _ => {}
            }
        }
    }

    fn feedback(&self, note: Note) {
        let mut buffers = BTreeMap::<(u32, u32), u64>::new();
        for port in self.ports.iter().filter(|port| port.is_output) {
            let decoration = |decoration| port.decoration(self.shader, decoration);
            let Some((buffer, offset)) = decoration(Decoration::XfbBuffer).zip(decoration(Decoration::Offset)) else {
                continue;
            };
            let end = self.measures.of(port.ty).packed_size.saturating_add(offset.into());
            self.at(port.variable).amounting_to(end).meet(occasions::FEEDBACK_BUFFER_SIZE, note);
            let size = buffers.entry((decoration(Decoration::Stream).unwrap_or(0), buffer)).or_default();
            *size = end.max(*size);
        }
        for stream in Vec::from_iter(buffers).chunk_by(|((one, _), _), ((other, _), _)| one == other) {
            let size = stream.iter().fold(0u64, |sum, &(_, size)| sum.saturating_add(size));
            self.occasion.amounting_to(size).meet(occasions::FEEDBACK_STREAM_SIZE, note);
        }
    }

    /// The bytes of a mesh's outputs, before the device rounds the counts of vertices and primitives up.
    pub fn mesh_output_size(&self) -> u64 {
        let count =
            |mode| self.shader.mode(self.entry, mode).and_then(|mode| mode.operands.first().copied()).unwrap_or(0);
        let (vertices, primitives) = (count(ExecutionMode::OutputVertices), count(ExecutionMode::OutputPrimitivesEXT));
        let size = |port: &Port| match port.built_in {
            Some(
                BuiltIn::PrimitivePointIndicesEXT
                | BuiltIn::PrimitiveLineIndicesEXT
                | BuiltIn::PrimitiveTriangleIndicesEXT,
            ) => 0,
            // Only a location that no other output shares is sure to count.
            _ if port.decoration(self.shader, Decoration::Component).is_some_and(|component| component > 0) => 0,
            built_in => {
                let measure = self.measures.of(port.ty);
                let scalars = if built_in.is_some() { measure.components } else { measure.locations.saturating_mul(4) };
                let count = if port.has(self.shader, Decoration::PerPrimitiveEXT) { primitives } else { vertices };
                scalars.saturating_mul(4 * u64::from(count))
            }
        };
        self.ports.iter().filter(|port| port.is_output).map(size).fold(0, u64::saturating_add)
    }
}
