//! What the caller can tell the SPIR-V verifier about the module's target.

mod device;

use std::sync::Arc;

use irkit_spec::spirv::Environment;

pub use self::device::{Device, DeviceValue};
use crate::Settings;

/// The target environment and its features. Most fields match a flag of `spirv-val`.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Passes, muted rules and threads.
    pub settings: Settings,
    /// Whose rules apply.
    pub environment: Environment,
    /// The device that must have what the module needs. [`Self::set_device`] also takes its version and layout rules.
    pub device: Option<Arc<Device>>,
    /// Gives the verdict of `spirv-val`: the breach of a rule that it lacks is only a warning.
    pub as_spirv_val: bool,
    /// Leaves out the warnings about the module, and the time that it takes to name their ids and source lines.
    pub without_warnings: bool,
    /// The universal limits.
    pub limits: UniversalLimits,
    /// Under logical addressing, variables may hold pointers and functions may return them.
    pub relax_logical_pointer: bool,
    /// `VK_KHR_relaxed_block_layout`, which Vulkan 1.1 and later always have.
    pub relax_block_layout: bool,
    /// `VK_KHR_uniform_buffer_standard_layout`.
    pub uniform_buffer_standard_layout: bool,
    /// `VK_EXT_scalar_block_layout`.
    pub scalar_block_layout: bool,
    /// The scalar rules for blocks in `Workgroup` storage.
    pub workgroup_scalar_block_layout: bool,
    /// Offsets and strides may have any value.
    pub skip_block_layout: bool,
    /// A struct may be stored through a pointer to another struct of the same layout.
    pub relax_struct_store: bool,
    /// `LocalSizeId` may be used before Vulkan 1.3.
    pub allow_local_size_id: bool,
    /// Under Vulkan, every image instruction may have an `Offset` operand.
    pub allow_offset_texture_operand: bool,
    /// Under Vulkan, the bit field instructions take integers of any width.
    pub allow_vulkan_32_bit_bitwise: bool,
    /// Accepts what an HLSL front end emits before legalization. Implies [`Self::relax_logical_pointer`].
    pub before_hlsl_legalization: bool,
    /// The layout of buffer and acceleration structure descriptors in a descriptor heap.
    pub buffer_descriptor_layout: Option<DescriptorLayout>,
    /// The layout of image and sampled image descriptors.
    pub image_descriptor_layout: Option<DescriptorLayout>,
    /// The layout of sampler descriptors.
    pub sampler_descriptor_layout: Option<DescriptorLayout>,
    /// The layout of tensor descriptors.
    pub tensor_descriptor_layout: Option<DescriptorLayout>,
}

impl From<Environment> for Options {
    fn from(environment: Environment) -> Self {
        Self { environment, ..Self::default() }
    }
}

/// The room that one descriptor takes in a descriptor heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DescriptorLayout {
    /// Its size in bytes.
    pub size: u32,
    /// Its alignment in bytes.
    pub alignment: u32,
}

/// The limits of section 2.17 of the specification, which are the defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UniversalLimits {
    /// Members of one struct.
    pub struct_members: u32,
    /// Levels of structs within structs.
    pub struct_depth: u32,
    /// Variables in `Function` storage.
    pub local_variables: u32,
    /// Variables in any other storage.
    pub global_variables: u32,
    /// Cases of one switch.
    pub switch_branches: u32,
    /// Parameters of one function.
    pub function_args: u32,
    /// Levels of structured control flow.
    pub control_flow_nesting_depth: u32,
    /// Indexes of one access chain.
    pub access_chain_indexes: u32,
    /// The bound in the header.
    pub id_bound: u32,
}

impl Default for UniversalLimits {
    fn default() -> Self {
        Self {
            struct_members: 16_383,
            struct_depth: 255,
            local_variables: 524_287,
            global_variables: 65_535,
            switch_branches: 16_383,
            function_args: 255,
            control_flow_nesting_depth: 1_023,
            access_chain_indexes: 255,
            id_bound: 4_194_303,
        }
    }
}
