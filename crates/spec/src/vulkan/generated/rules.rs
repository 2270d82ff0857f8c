// Generated from spec/vulkan/ by `cargo xtask codegen`. Do not edit.
//! Every rule that a module can break.

use crate::*;

/// `vulkan/device/capability`
pub static DEVICE_CAPABILITY: Rule = Rule { id: "vulkan/device/capability", meaning: "The device supports each capability and extension that a module declares.", clause: "Vulkan, SPIR-V Environment, Capabilities", level: Level::Error, pass: None, once: false };
/// `vulkan/device/feature`
pub static DEVICE_FEATURE: Rule = Rule { id: "vulkan/device/feature", meaning: "The device has the features that a module's types, instructions and modes need.", clause: "Vulkan, Runtime SPIR-V Validation", level: Level::Error, pass: None, once: false };
/// `vulkan/device/limit`
pub static DEVICE_LIMIT: Rule = Rule { id: "vulkan/device/limit", meaning: "A module stays within the device's limits.", clause: "Vulkan, Limits", level: Level::Error, pass: None, once: false };
/// `vulkan/pipeline/stages`
pub static PIPELINE_STAGES: Rule = Rule { id: "vulkan/pipeline/stages", meaning: "A pipeline has each graphics stage at most once, and only stages that go together.", clause: "Vulkan, Graphics Pipelines", level: Level::Error, pass: None, once: false };
/// `vulkan/pipeline/interface`
pub static PIPELINE_INTERFACE: Rule = Rule { id: "vulkan/pipeline/interface", meaning: "Each input has an output of the stage before it, at the same location and with the same type.", clause: "Vulkan, Interface Matching", level: Level::Error, pass: None, once: false };
/// `vulkan/pipeline/descriptor`
pub static PIPELINE_DESCRIPTOR: Rule = Rule { id: "vulkan/pipeline/descriptor", meaning: "Stages that share a binding agree on the type of its descriptor, and on the members of its block.", clause: "Vulkan, Shader Resource Interface", level: Level::Error, pass: None, once: false };
/// `vulkan/pipeline/descriptor-count`
pub static PIPELINE_DESCRIPTOR_COUNT: Rule = Rule { id: "vulkan/pipeline/descriptor-count", meaning: "Stages that share a binding agree on the number of its descriptors.", clause: "Vulkan, Shader Resource Interface", level: Level::Warning, pass: None, once: false };
/// `vulkan/pipeline/push-constant`
pub static PIPELINE_PUSH_CONSTANT: Rule = Rule { id: "vulkan/pipeline/push-constant", meaning: "Stages that share bytes of push constants agree on what those hold.", clause: "Vulkan, Push Constant Interface", level: Level::Error, pass: None, once: false };

/// Every rule, by group.
pub static ALL: &[&Rule] = &[
    &DEVICE_CAPABILITY,
    &DEVICE_FEATURE,
    &DEVICE_LIMIT,
    &PIPELINE_STAGES,
    &PIPELINE_INTERFACE,
    &PIPELINE_DESCRIPTOR,
    &PIPELINE_DESCRIPTOR_COUNT,
    &PIPELINE_PUSH_CONSTANT,
];
