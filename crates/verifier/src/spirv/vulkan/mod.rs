//! A module as Vulkan sees it: what it takes, gives and needs, whether a device has that, and whether stages fit.
//!
//! Only `shader` reads the verifier's facts.

mod describe;
mod fit;
mod interface;
mod measure;
mod needs;
mod pipeline;
mod reflection;
mod resources;
mod shader;
mod types;

pub use self::describe::describe;
pub use self::fit::check_device;
pub use self::pipeline::mismatches;
pub use self::shader::Shader;

/// What a module takes, gives and needs. [`reflect`](crate::spirv::reflect) makes it.
pub mod public {
    pub use irkit_spec::vulkan::{Key, Limit, Support};

    pub use super::reflection::*;
    pub use super::resources::DescriptorType;
    pub use super::types::{DataType, Member, Scalar, Struct};
}
