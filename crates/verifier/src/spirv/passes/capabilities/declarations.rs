//! The header, and the instructions that declare capabilities, extensions, imports and models.

use irkit_model::spirv::{Id, Instruction, InstructionId, LiteralString, Op};
use irkit_spec::spirv::{Capability, Client, Decoration, Environment, ExtSet, Extension, StorageClass, Version};

use crate::spirv::check::{Blame, Check, Reporter, ensure, fail, rules};
use crate::spirv::facts::{EntryPoint, Facts, Import, NOWHERE};

pub fn module(facts: &Facts, reporter: &mut Reporter) {
    reporter.report(NOWHERE, check_header(facts));
    let declares =
        |(_, instruction): &(InstructionId, Instruction)| !instruction.op.is_type() && !instruction.op.is_annotation();
    for (at, instruction) in facts.declarations().take_while(declares) {
        let checked = match instruction.op {
            Op::Capability => check_capability(facts, instruction.fields()),
            Op::ConditionalCapabilityINTEL => check_capability(facts, instruction.fields::<(Id, Capability)>().1),
            Op::Extension => check_extension(facts, instruction.fields()),
            Op::ExtInstImport => check_import(facts, instruction),
            Op::Name => break,
            _ => Ok(()),
        };
        reporter.report(at, checked);
    }
    if !facts.has(Capability::WorkgroupMemoryExplicitLayoutKHR) {
        for entry in &facts.preamble.entry_points {
            reporter.report(facts.at(entry.function), check_no_workgroup_block(facts, entry));
        }
    }
    if facts.has(Capability::BindlessTextureNV) && facts.preamble.handle_width == 0 {
        reporter.report(
            NOWHERE,
            fail!(
                facts,
                CAPABILITY_MODEL,
                "a module with BindlessTextureNV must have an OpSamplerImageAddressingModeNV"
            ),
        );
    }
}

fn check_header(facts: &Facts) -> Check {
    let (version, environment, latest) = (facts.version, facts.options.environment, Version::LATEST);
    if !version.is_known() {
        let word = format!("{:#010x}", version.0);
        return fail!(facts, BINARY_VERSION, "{word} is not the version word of SPIR-V 1.0 to {latest}", word, latest);
    }
    let newest = environment.version();
    ensure!(
        facts,
        version <= newest,
        BINARY_VERSION,
        "the module is SPIR-V {version}, but {environment} accepts at most {newest}",
        version,
        environment,
        newest
    )
    .help("--target-env chooses a later environment")
}

fn check_no_workgroup_block(facts: &Facts, entry: &EntryPoint) -> Check {
    let is_block = |variable| facts.decorations.has(facts.variable_type(variable).id, Decoration::Block);
    let mut listed = entry.interface.iter().map(|&id| Id(id));
    let any = listed.any(|id| facts.type_of(id).storage == StorageClass::Workgroup && is_block(id));
    ensure!(
        facts,
        !any,
        CAPABILITY_MISSING,
        "a Block in Workgroup storage needs the capability WorkgroupMemoryExplicitLayoutKHR"
    )
    .see(entry.at, "the entry point")
}

fn check_capability(facts: &Facts, capability: Capability) -> Check {
    let environment = facts.options.environment;
    let from = |major, minor| environment.release() >= Version::new(major, minor);
    let in_client = match environment.client() {
        Client::Universal | Client::OpenGl => true,
        Client::Vulkan => {
            capability.is_in_vulkan_1_0()
                || capability.is_in_vulkan_1_1() && from(1, 1)
                || capability.is_in_vulkan_1_2() && from(1, 2)
                || capability.is_in_vulkan_1_3() && from(1, 3)
                || capability.is_in_vulkan_1_4() && from(1, 4)
                // No list is kept for this environment, which mixes releases.
                || environment == Environment::VULKAN_1_1_SPV_1_4
        }
        client => {
            let images = capability.is_in_opencl_images() || capability == Capability::ImageReadWrite && from(2, 0);
            capability.is_in_opencl_1_2()
                || capability.is_in_opencl_2_0() && from(2, 0)
                || capability.is_in_opencl_2_2() && from(2, 2)
                || capability == Capability::Int64 && client == Client::OpenCl
                || images && facts.has(Capability::ImageBasic)
        }
    };
    let by_extension = capability
        .entry()
        .is_none_or(|entry| entry.extensions().iter().any(|&extension| facts.has_extension(extension)));
    ensure!(
        facts,
        in_client || by_extension,
        CAPABILITY_ENVIRONMENT,
        "{environment} does not have the capability {capability}, and no declared extension adds it",
        environment,
        capability
    )?;
    ensure!(
        facts,
        capability != Capability::CooperativeMatrixKHR || !facts.shader || facts.has(Capability::VulkanMemoryModel),
        CAPABILITY_MISSING,
        "a shader with {capability} must also declare VulkanMemoryModel",
        capability
    )
}

fn check_extension(facts: &Facts, name: LiteralString) -> Check {
    let since = Extension::named(name.bytes()).map_or(Version::new(1, 0), Extension::since);
    ensure!(
        facts,
        since <= facts.version,
        CAPABILITY_VERSION,
        "{name} needs SPIR-V {since}, but the module is {version}",
        name,
        since,
        version = facts.version
    )
}

fn check_import(facts: &Facts, instruction: Instruction) -> Check {
    let name: LiteralString = instruction.fields();
    let Some(Import { set, revision, .. }) = instruction.result().and_then(|id| facts.preamble.import(id)) else {
        return fail!(facts, CAPABILITY_IMPORT, "`{name}` is not a known extended instruction set", name);
    };
    ensure!(
        facts,
        !set.is_non_semantic() || facts.since(6) || facts.has_extension(Extension::SPV_KHR_non_semantic_info),
        CAPABILITY_IMPORT,
        "`{name}` needs SPIR-V 1.6 or SPV_KHR_non_semantic_info",
        name
    )?;
    let known = match set {
        ExtSet::ShaderDebugInfo => 100..=u32::MAX,
        ExtSet::GraphDebugInfo | ExtSet::ArmMlOperations | ExtSet::ClspvReflection => 1..=set.revision(),
        _ => return Ok(()),
    };
    if !revision.is_some_and(|revision| known.contains(&revision)) {
        let id = instruction.result();
        let calls = |call: Instruction| call.op.is_extended() && Some(call.fields()) == id;
        let can_search =
            || facts.work.allows(facts.module.len(), "the uses of an import", facts.at(id.unwrap_or_default()));
        if set == ExtSet::ClspvReflection && can_search() && !facts.module.instructions().any(calls) {
            return fail!(facts, CAPABILITY_UNUSED_IMPORT, "`{name}` does not end in a known revision", name);
        }
        fail!(facts, CAPABILITY_IMPORT, "`{name}` does not end in a known revision", name)?;
    }
    ensure!(
        facts,
        set != ExtSet::GraphDebugInfo || facts.has_extension(Extension::SPV_ARM_graph),
        CAPABILITY_IMPORT,
        "`{name}` needs SPV_ARM_graph",
        name
    )
}
