//! The inputs and outputs of an entry point, with each block taken apart.

use irkit_model::spirv::Id;
use irkit_spec::spirv::{BuiltIn, Decoration, ExecutionModel as Model, StorageClass};

use super::measure::Measures;
use super::shader::{Entry, Shader};

/// An input or output variable, or a member of one that is a struct.
#[derive(Clone, Copy)]
pub struct Port {
    pub variable: Id,
    pub is_output: bool,
    /// The struct, and the index within it.
    pub member: Option<(Id, u32)>,
    /// Its type, without the array that has an element for each vertex or primitive.
    pub ty: Id,
    pub location: Option<u32>,
    pub built_in: Option<BuiltIn>,
}

impl Port {
    /// The operand of a decoration on the member, or else on the variable.
    pub fn decoration(self, shader: &Shader, decoration: Decoration) -> Option<u32> {
        let own = self.member.and_then(|(parent, index)| shader.decoration(parent, Some(index), decoration));
        own.or_else(|| shader.decoration(self.variable, None, decoration))
    }

    pub fn has(self, shader: &Shader, decoration: Decoration) -> bool {
        self.decoration(shader, decoration).is_some()
    }
}

/// In order of the variables' ids.
pub fn ports(shader: &Shader, measures: &Measures, entry: Entry) -> Vec<Port> {
    let is_port = |&variable: &Id| matches!(shader.storage(variable), StorageClass::Input | StorageClass::Output);
    let mut variables = Vec::from_iter(entry.interface.iter().map(|&word| Id(word)).filter(is_port));
    // Before SPIR-V 1.4, a variable may be listed twice.
    variables.sort_unstable();
    variables.dedup();
    let mut ports = Vec::with_capacity(variables.len() + 4);
    for variable in variables {
        let is_output = shader.storage(variable) == StorageClass::Output;
        let built_in = shader.decoration(variable, None, Decoration::BuiltIn).map(BuiltIn);
        let mut location = shader.decoration(variable, None, Decoration::Location);
        let ty = shader.content(variable);
        let ty = shader.element(ty).filter(|_| is_arrayed(shader, entry.model, variable, built_in)).unwrap_or(ty);
        let members = shader.members(ty);
        if members.len() == 0 {
            ports.push(Port { variable, is_output, member: None, ty, location, built_in });
        } else if shader.allows(members.len(), "the members of inputs and outputs", entry.at) {
            for (index, member) in members {
                let decoration = |decoration| shader.decoration(ty, Some(index), decoration);
                let built_in = decoration(Decoration::BuiltIn).map(BuiltIn);
                location = decoration(Decoration::Location).or(location);
                ports.push(Port { variable, is_output, member: Some((ty, index)), ty: member, location, built_in });
                let taken = u32::try_from(measures.of(member).locations).unwrap_or(u32::MAX);
                location = location.map(|location| location.saturating_add(taken));
            }
        }
    }
    ports
}

/// Whether a variable's outermost array has an element for each vertex or primitive.
fn is_arrayed(shader: &Shader, model: Model, variable: Id, built_in: Option<BuiltIn>) -> bool {
    let is_output = shader.storage(variable) == StorageClass::Output;
    let is_patch = || {
        let block = shader.element(shader.content(variable)).unwrap_or_default();
        let is_level = matches!(built_in, Some(BuiltIn::TessLevelInner | BuiltIn::TessLevelOuter));
        is_level || shader.is(variable, Decoration::Patch) || shader.count(block, Decoration::Patch) > 0
    };
    match model {
        Model::TessellationControl => !is_patch(),
        Model::TessellationEvaluation => !is_output && !is_patch(),
        Model::Geometry => !is_output,
        Model::MeshEXT | Model::MeshNV => is_output,
        Model::Fragment => shader.is(variable, Decoration::PerVertexKHR),
        _ => false,
    }
}
