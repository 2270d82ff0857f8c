//! `spv_validator_options`

use irkit::verifier::spirv::{DescriptorLayout, Environment, Options, UniversalLimits};

use crate::boundary::{InOut, Owned};

/// The fields lie as in libspirv, because its optimizer copies and reads the options that a program gives it.
#[derive(Default)]
#[repr(C)]
pub struct ValidatorOptions {
    /// In the order of `spv_validator_limit`.
    limits: [u32; 9],
    relax_struct_store: bool,
    relax_logical_pointer: bool,
    relax_block_layout: bool,
    uniform_buffer_standard_layout: bool,
    scalar_block_layout: bool,
    workgroup_scalar_block_layout: bool,
    skip_block_layout: bool,
    allow_local_size_id: bool,
    allow_offset_texture_operand: bool,
    allow_vulkan_32_bit_bitwise: bool,
    before_hlsl_legalization: bool,
    pub friendly_names: bool,
    buffer_descriptor: Layout,
    image_descriptor: Layout,
    sampler_descriptor: Layout,
    tensor_descriptor: Layout,
}

/// A size of 0 says that the layout is not known.
#[derive(Clone, Copy)]
#[repr(C)]
struct Layout {
    size: u32,
    alignment: u32,
}

impl Default for Layout {
    fn default() -> Self {
        Self { size: 0, alignment: 1 }
    }
}

impl Layout {
    fn known(self) -> Option<DescriptorLayout> {
        (self.size > 0).then_some(DescriptorLayout { size: self.size, alignment: self.alignment.max(1) })
    }
}

fn in_order(limits: &mut UniversalLimits) -> [&mut u32; 9] {
    [
        &mut limits.struct_members,
        &mut limits.struct_depth,
        &mut limits.local_variables,
        &mut limits.global_variables,
        &mut limits.switch_branches,
        &mut limits.function_args,
        &mut limits.control_flow_nesting_depth,
        &mut limits.access_chain_indexes,
        &mut limits.id_bound,
    ]
}

impl ValidatorOptions {
    pub fn new() -> Self {
        let limits = in_order(&mut UniversalLimits::default()).map(|limit| *limit);
        Self { limits, friendly_names: true, ..Self::default() }
    }

    pub fn for_environment(&self, environment: Environment) -> Options {
        let mut options = Options::from(environment);
        for (limit, value) in in_order(&mut options.limits).into_iter().zip(self.limits) {
            *limit = value;
        }
        options.relax_struct_store = self.relax_struct_store;
        options.relax_logical_pointer = self.relax_logical_pointer;
        options.relax_block_layout = self.relax_block_layout;
        options.uniform_buffer_standard_layout = self.uniform_buffer_standard_layout;
        options.scalar_block_layout = self.scalar_block_layout;
        options.workgroup_scalar_block_layout = self.workgroup_scalar_block_layout;
        options.skip_block_layout = self.skip_block_layout;
        options.allow_local_size_id = self.allow_local_size_id;
        options.allow_offset_texture_operand = self.allow_offset_texture_operand;
        options.allow_vulkan_32_bit_bitwise = self.allow_vulkan_32_bit_bitwise;
        options.before_hlsl_legalization = self.before_hlsl_legalization;
        options.buffer_descriptor_layout = self.buffer_descriptor.known();
        options.image_descriptor_layout = self.image_descriptor.known();
        options.sampler_descriptor_layout = self.sampler_descriptor.known();
        options.tensor_descriptor_layout = self.tensor_descriptor.known();
        options
    }
}

#[unsafe(export_name = symbol!("spvValidatorOptionsCreate"))]
extern "C" fn create() -> *mut ValidatorOptions {
    Box::into_raw(Box::new(ValidatorOptions::new()))
}

#[unsafe(export_name = symbol!("spvValidatorOptionsDestroy"))]
extern "C" fn destroy(_options: Owned<ValidatorOptions>) {}

#[unsafe(export_name = symbol!("spvValidatorOptionsSetUniversalLimit"))]
extern "C" fn set_limit(mut options: InOut<ValidatorOptions>, which: u32, value: u32) {
    if let Some(limit) = options.get("options").ok().and_then(|options| options.limits.get_mut(which as usize)) {
        *limit = value;
    }
}

/// Exports a function for each switch, which sets the fields that follow its name.
macro_rules! switches {
    ($($name:literal: $($field:ident),+;)*) => {$(
        const _: () = {
            #[unsafe(export_name = symbol!($name))]
            extern "C" fn set(mut options: InOut<ValidatorOptions>, value: bool) {
                if let Ok(options) = options.get("options") {
                    $(options.$field = value;)+
                }
            }
        };
    )*};
}

switches! {
    "spvValidatorOptionsSetRelaxStoreStruct": relax_struct_store;
    "spvValidatorOptionsSetRelaxLogicalPointer": relax_logical_pointer;
    "spvValidatorOptionsSetRelaxBlockLayout": relax_block_layout;
    "spvValidatorOptionsSetUniformBufferStandardLayout": uniform_buffer_standard_layout;
    "spvValidatorOptionsSetScalarBlockLayout": scalar_block_layout;
    "spvValidatorOptionsSetWorkgroupScalarBlockLayout": workgroup_scalar_block_layout;
    "spvValidatorOptionsSetSkipBlockLayout": skip_block_layout;
    "spvValidatorOptionsSetAllowLocalSizeId": allow_local_size_id;
    "spvValidatorOptionsSetAllowOffsetTextureOperand": allow_offset_texture_operand;
    "spvValidatorOptionsSetAllowVulkan32BitBitwise": allow_vulkan_32_bit_bitwise;
    "spvValidatorOptionsSetBeforeHlslLegalization": before_hlsl_legalization, relax_logical_pointer;
    "spvValidatorOptionsSetFriendlyNames": friendly_names;
}

/// Exports a function that sets the layout of each kind of descriptor.
macro_rules! layouts {
    ($($name:literal: $field:ident;)*) => {$(
        const _: () = {
            #[unsafe(export_name = symbol!($name))]
            extern "C" fn set(mut options: InOut<ValidatorOptions>, size: u32, alignment: u32) {
                if let Ok(options) = options.get("options") {
                    options.$field = Layout { size, alignment };
                }
            }
        };
    )*};
}

layouts! {
    "spvValidatorOptionsSetBufferDescriptorLayout": buffer_descriptor;
    "spvValidatorOptionsSetImageDescriptorLayout": image_descriptor;
    "spvValidatorOptionsSetSamplerDescriptorLayout": sampler_descriptor;
    "spvValidatorOptionsSetTensorDescriptorLayout": tensor_descriptor;
}
