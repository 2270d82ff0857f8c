//! What a module takes, gives and needs. Names are empty if the module has none, and are cut after 4,096 bytes.

use std::sync::Arc;

use irkit_model::spirv::{InstructionId, SpecId, SpecValue};
use irkit_spec::spirv::{BuiltIn, ExecutionModel, ImageFormat};
use irkit_spec::vulkan::{Limit, Support};

use super::resources::DescriptorType;
use super::shader::stage_name;
use super::types::{DataType, Scalar, Struct};

/// What a module takes, gives and needs. Sizes are those that specialization constants give by default.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reflection {
    /// Its entry points, in file order.
    pub entry_points: Vec<EntryPoint>,
    /// Every descriptor, used or not, in order of set and binding.
    pub bindings: Vec<Binding>,
    /// Every block of push constants, used or not.
    pub push_constants: Vec<PushConstants>,
    /// The constants that a pipeline can set, in order of id.
    pub specialization_constants: Vec<SpecializationConstant>,
}

/// An entry point.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EntryPoint {
    /// The name that a pipeline calls it by.
    pub name: String,
    /// Its stage.
    pub model: ExecutionModel,
    /// The invocations of a workgroup in x, y and z, if it has workgroups.
    pub workgroup_size: Option<[u32; 3]>,
    /// Its inputs in order of location, and then the built-ins. Each member of a struct or a block counts as one.
    pub inputs: Vec<Variable>,
    /// Its outputs, likewise.
    pub outputs: Vec<Variable>,
    /// The descriptors that it uses, in order of set and binding.
    pub bindings: Vec<Binding>,
    /// The push constants that it uses.
    pub push_constants: Option<PushConstants>,
    /// What a task shader hands to a mesh shader.
    pub payload: Option<Variable>,
    /// What a device must have to run it.
    pub needs: Vec<Need>,
    /// Its `OpEntryPoint`.
    pub declaration: InstructionId,
}

impl EntryPoint {
    /// Vulkan's name for its stage, such as `VK_SHADER_STAGE_VERTEX_BIT`. An OpenCL kernel has none.
    pub fn stage(&self) -> Option<&'static str> {
        stage_name(self.model)
    }
}

/// An input or an output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variable {
    /// Its name. That of a member follows its variable's, as in `vertex.normal`.
    pub name: String,
    /// Its type, without the array that has an element for each vertex or primitive.
    pub ty: DataType,
    /// Its first location, unless it is a built-in.
    pub location: Option<u32>,
    /// Its first component within that.
    pub component: u32,
    /// For the output of a fragment shader, which source of blending it is.
    pub index: u32,
    /// Which built-in it is.
    pub built_in: Option<BuiltIn>,
    /// What it has one value for.
    pub rate: Rate,
    /// Whether it is a member of a struct or a block.
    pub is_member: bool,
    /// Its `OpVariable`.
    pub declaration: InstructionId,
}

/// What an input or an output has one value for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rate {
    /// Each vertex or fragment.
    Vertex,
    /// Each patch of tessellation.
    Patch,
    /// Each primitive of a mesh.
    Primitive,
}

impl Rate {
    /// `vertex`, `patch` or `primitive`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Vertex => "vertex",
            Self::Patch => "patch",
            Self::Primitive => "primitive",
        }
    }
}

/// A variable that descriptors stand behind. Several may share a binding.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Binding {
    /// The descriptor set.
    pub set: u32,
    /// The binding within it.
    pub binding: u32,
    /// The variable's name.
    pub name: String,
    /// The type of its descriptors.
    pub descriptor_type: DescriptorType,
    /// How many descriptors it has, unless it is an array without a length.
    pub count: Option<u32>,
    /// Whether the shader may write to it.
    pub is_writable: bool,
    /// The format of a storage image or texel buffer, if the shader states one.
    pub image_format: Option<ImageFormat>,
    /// The `InputAttachmentIndex` of an input attachment.
    pub input_attachment_index: Option<u32>,
    /// The layout of a buffer.
    pub block: Option<Arc<Struct>>,
    /// Its `OpVariable`.
    pub declaration: InstructionId,
}

/// A block of push constants.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PushConstants {
    /// The variable's name.
    pub name: String,
    /// The `offset` of the least `VkPushConstantRange` that covers the members.
    pub offset: u32,
    /// The `size` of that range.
    pub size: u64,
    /// Its layout.
    pub block: Arc<Struct>,
    /// Its `OpVariable`.
    pub declaration: InstructionId,
}

/// A constant that a pipeline can set.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpecializationConstant {
    /// Its `constantID`.
    pub id: SpecId,
    /// Its name.
    pub name: String,
    /// Its type.
    pub ty: Scalar,
    /// Its default, unless it is a float in an encoding other than IEEE 754's.
    pub default: Option<SpecValue>,
}

/// Something that a device must have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Need {
    /// What it is.
    pub wanted: Wanted,
    /// What has the need, as a noun phrase.
    pub subject: String,
    /// The first instruction that has it. For a limit, the one that asks the most.
    pub instruction: InstructionId,
}

/// What a [`Need`] asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Any one of these features, extensions and versions. If there is none, no device will do.
    AnyOf(Vec<Support>),
    /// A limit that is at least this.
    AtLeast(Limit, i64),
    /// A limit that is at most this, such as the least texel offset.
    AtMost(Limit, i64),
}
