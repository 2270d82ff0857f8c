//! The flags of `spirv-val`, `spirv-dis` and `spirv-as`.
//!
//! The groups have plain comments, because clap would show a doc comment as the summary of the command.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::output::Audience;
use crate::model::spirv::{SpecId, SpecValue};
use crate::text::spirv::{AssembleOptions, PrintOptions};
use crate::verifier::Settings;
use crate::verifier::spirv::{DescriptorLayout, Environment, Options, UniversalLimits};

fn environment() -> impl TypedValueParser<Value = Environment> {
    PossibleValuesParser::new(Environment::ALL.iter().map(|environment| environment.name()))
        .map(|name| Environment::named(&name).unwrap_or_default())
}

fn descriptor_layout(text: &str) -> Result<DescriptorLayout, &'static str> {
    let positive = |text: &str| text.parse().ok().filter(|&number| number > 0);
    let layout = text.split_once(':').and_then(|(size, alignment)| positive(size).zip(positive(alignment)));
    layout
        .map(|(size, alignment)| DescriptorLayout { size, alignment })
        .ok_or("expected two positive numbers, as in 16:8")
}

pub fn specialization(text: &str) -> Result<(SpecId, SpecValue), &'static str> {
    let setting = text
        .split_once('=')
        .and_then(|(id, value)| Some((SpecId(id.trim().parse().ok()?), value.trim().parse().ok()?)));
    setting.ok_or("expected a SpecId, then a number, true or false, as in 3=64")
}

// The flags of `spirv-val`, and `--specialize`.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "SPIR-V")]
pub struct SpirvVerifyFlags {
    /// Apply the rules of this environment [default: spv1.6]
    #[arg(long, value_name = "ENV", value_parser = environment())]
    pub target_env: Option<Environment>,
    /// Set a specialization constant, leave the rest at their defaults, and check the folded module too
    #[arg(long, value_name = "ID=VALUE", value_parser = specialization, value_delimiter = ',')]
    pub specialize: Vec<(SpecId, SpecValue)>,
    /// Let variables hold pointers, and functions return them, under logical addressing
    #[arg(long)]
    relax_logical_pointer: bool,
    /// Assume VK_KHR_relaxed_block_layout, as Vulkan 1.1 and later do
    #[arg(long)]
    relax_block_layout: bool,
    /// Assume VK_KHR_uniform_buffer_standard_layout
    #[arg(long)]
    uniform_buffer_standard_layout: bool,
    /// Assume VK_EXT_scalar_block_layout
    #[arg(long)]
    scalar_block_layout: bool,
    /// Apply the scalar layout rules to Workgroup blocks
    #[arg(long)]
    workgroup_scalar_block_layout: bool,
    /// Accept any offsets and strides
    #[arg(long)]
    skip_block_layout: bool,
    /// Let a struct be stored as another struct of the same layout
    #[arg(long)]
    relax_struct_store: bool,
    /// Accept LocalSizeId before Vulkan 1.3
    #[arg(long)]
    allow_localsizeid: bool,
    /// Accept an Offset operand on every image instruction under Vulkan
    #[arg(long)]
    allow_offset_texture_operand: bool,
    /// Accept bit field instructions on any width under Vulkan
    #[arg(long)]
    allow_vulkan_32_bit_bitwise: bool,
    /// Accept what an HLSL front end emits before legalization
    #[arg(long)]
    before_hlsl_legalization: bool,
    /// The layout of buffer and acceleration structure descriptors in a heap
    #[arg(long, value_name = "SIZE:ALIGN", value_parser = descriptor_layout)]
    buffer_descriptor_layout: Option<DescriptorLayout>,
    /// The layout of image and sampled image descriptors in a heap
    #[arg(long, value_name = "SIZE:ALIGN", value_parser = descriptor_layout)]
    image_descriptor_layout: Option<DescriptorLayout>,
    /// The layout of sampler descriptors in a heap
    #[arg(long, value_name = "SIZE:ALIGN", value_parser = descriptor_layout)]
    sampler_descriptor_layout: Option<DescriptorLayout>,
    /// The layout of tensor descriptors in a heap
    #[arg(long, value_name = "SIZE:ALIGN", value_parser = descriptor_layout)]
    tensor_descriptor_layout: Option<DescriptorLayout>,
    /// The most members of a struct
    #[arg(long, value_name = "N")]
    max_struct_members: Option<u32>,
    /// The most levels of structs within structs
    #[arg(long, value_name = "N")]
    max_struct_depth: Option<u32>,
    /// The most variables in Function storage
    #[arg(long, value_name = "N")]
    max_local_variables: Option<u32>,
    /// The most variables in other storage
    #[arg(long, value_name = "N")]
    max_global_variables: Option<u32>,
    /// The most cases of a switch
    #[arg(long, value_name = "N")]
    max_switch_branches: Option<u32>,
    /// The most parameters of a function
    #[arg(long, value_name = "N")]
    max_function_args: Option<u32>,
    /// The most levels of structured control flow
    #[arg(long, value_name = "N")]
    max_control_flow_nesting_depth: Option<u32>,
    /// The most indexes of an access chain
    #[arg(long, value_name = "N")]
    max_access_chain_indexes: Option<u32>,
    /// The greatest id bound
    #[arg(long, value_name = "N")]
    max_id_bound: Option<u32>,
}

impl SpirvVerifyFlags {
    pub fn options(&self) -> Options {
        let default = UniversalLimits::default();
        Options {
            settings: Settings::default(),
            device: None,
            environment: self.target_env.unwrap_or_default(),
            limits: UniversalLimits {
                struct_members: self.max_struct_members.unwrap_or(default.struct_members),
                struct_depth: self.max_struct_depth.unwrap_or(default.struct_depth),
                local_variables: self.max_local_variables.unwrap_or(default.local_variables),
                global_variables: self.max_global_variables.unwrap_or(default.global_variables),
                switch_branches: self.max_switch_branches.unwrap_or(default.switch_branches),
                function_args: self.max_function_args.unwrap_or(default.function_args),
                control_flow_nesting_depth: self
                    .max_control_flow_nesting_depth
                    .unwrap_or(default.control_flow_nesting_depth),
                access_chain_indexes: self.max_access_chain_indexes.unwrap_or(default.access_chain_indexes),
                id_bound: self.max_id_bound.unwrap_or(default.id_bound),
            },
            as_spirv_val: false,
            without_warnings: false,
            relax_logical_pointer: self.relax_logical_pointer,
            relax_block_layout: self.relax_block_layout,
            uniform_buffer_standard_layout: self.uniform_buffer_standard_layout,
            scalar_block_layout: self.scalar_block_layout,
            workgroup_scalar_block_layout: self.workgroup_scalar_block_layout,
            skip_block_layout: self.skip_block_layout,
            relax_struct_store: self.relax_struct_store,
            allow_local_size_id: self.allow_localsizeid,
            allow_offset_texture_operand: self.allow_offset_texture_operand,
            allow_vulkan_32_bit_bitwise: self.allow_vulkan_32_bit_bitwise,
            before_hlsl_legalization: self.before_hlsl_legalization,
            buffer_descriptor_layout: self.buffer_descriptor_layout,
            image_descriptor_layout: self.image_descriptor_layout,
            sampler_descriptor_layout: self.sampler_descriptor_layout,
            tensor_descriptor_layout: self.tensor_descriptor_layout,
        }
    }
}

// The flags of `spirv-dis`.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "SPIR-V")]
pub struct SpirvPrintFlags {
    /// Use colour even if the output is no terminal
    #[arg(long, overrides_with = "no_color")]
    color: bool,
    /// Use no colour
    #[arg(long)]
    no_color: bool,
    /// Start every line at the margin
    #[arg(long)]
    no_indent: bool,
    /// Leave out the header's comments
    #[arg(long)]
    no_header: bool,
    /// Call ids by number instead of by friendly names
    #[arg(long)]
    raw_id: bool,
    /// Indent blocks by their depth in structured control flow
    #[arg(long)]
    nested_indent: bool,
    /// Print blocks in the order of structured control flow
    #[arg(long)]
    reorder_blocks: bool,
    /// End each line with its byte offset
    #[arg(long)]
    offsets: bool,
    /// Add section headings, and repeat decorations beside their targets
    #[arg(long)]
    comment: bool,
    /// Print instructions with unknown opcodes or enumerants as OpUnknown, instead of failing
    #[arg(long)]
    handle_unknown_opcodes: bool,
}

impl SpirvPrintFlags {
    pub fn options(&self, audience: Audience) -> PrintOptions {
        PrintOptions {
            no_header: self.no_header,
            no_indent: self.no_indent,
            raw_ids: self.raw_id,
            nested_indent: self.nested_indent,
            reorder_blocks: self.reorder_blocks,
            offsets: self.offsets,
            comments: self.comment,
            handle_unknown_opcodes: self.handle_unknown_opcodes,
            color: !self.no_color && (audience.wants_color || self.color && !audience.is_named_file),
            escape_controls: audience.is_terminal,
            ..PrintOptions::default()
        }
    }
}

// The flags of `spirv-as`.
#[derive(Args, Clone, Debug, Default)]
pub struct SpirvAssembleFlags {
    /// Write the newest version that this environment accepts [default: the text's "; Version:" comment, or spv1.6]
    #[arg(long, value_name = "ENV", value_parser = environment())]
    target_env: Option<Environment>,
    /// Let ids that are written as numbers keep them
    #[arg(long)]
    preserve_numeric_ids: bool,
}

impl SpirvAssembleFlags {
    pub fn options(&self) -> AssembleOptions {
        let version = self.target_env.map(Environment::version);
        AssembleOptions { version, preserve_numeric_ids: self.preserve_numeric_ids, ..AssembleOptions::default() }
    }
}
