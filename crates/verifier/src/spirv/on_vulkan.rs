//! The entry points for engines: a device as the target, reflection, and whole pipelines.

use std::sync::Arc;

use irkit_model::Diagnostic;
use irkit_model::spirv::Module;
use irkit_spec::spirv::{Client, Version};
use irkit_spec::vulkan::Key;

use super::vulkan::public::Reflection;
use super::{DescriptorLayout, Device, Options, verify_and, vulkan};
use crate::{Pass, Passes, Report, Settings};

impl Options {
    /// Targets a device. It sets the environment, turns on each relaxation that the device has a feature for, and fills in
    /// the layouts of descriptors.
    pub fn set_device(&mut self, device: impl Into<Arc<Device>>) {
        let device = device.into();
        self.environment = device.environment();
        self.relax_block_layout |= device.has_named("VK_KHR_relaxed_block_layout");
        self.uniform_buffer_standard_layout |= device.has_named("uniformBufferStandardLayout");
        self.scalar_block_layout |= device.has_named("scalarBlockLayout");
        self.workgroup_scalar_block_layout |= device.has_named("workgroupMemoryExplicitLayoutScalarBlockLayout");
        self.allow_offset_texture_operand |= device.has_named("maintenance8");
        self.allow_vulkan_32_bit_bitwise |= device.has_named("maintenance9");
        for (layout, kind) in [
            (&mut self.sampler_descriptor_layout, "sampler"),
            (&mut self.image_descriptor_layout, "image"),
            (&mut self.buffer_descriptor_layout, "buffer"),
            (&mut self.tensor_descriptor_layout, "tensor"),
        ] {
            let number = |name| {
                device
                    .limit(Key::named(&format!("{kind}Descriptor{name}"))?.into())?
                    .try_into()
                    .ok()
                    .filter(|&it| it > 0)
            };
            *layout =
                layout.or_else(|| Some(DescriptorLayout { size: number("Size")?, alignment: number("Alignment")? }));
        }
        // The device's own rule for this one names the feature.
        self.allow_local_size_id = true;
        self.device = Some(device);
    }
}

/// What a module takes, gives and needs.
///
/// It fails only if the module's structure or ids are at fault, so it needs no target environment.
///
/// ```
/// # use irkit_verifier::{Report, Settings, spirv::reflect};
/// # fn layout(module: &irkit_model::spirv::Module) -> Result<(), Report> {
/// for binding in reflect(module, &Settings::default())?.bindings {
///     println!("{}.{}: {}", binding.set, binding.binding, binding.descriptor_type.name());
/// }
/// # Ok(()) }
/// ```
pub fn reflect(module: &Module, settings: &Settings) -> Result<Reflection, Report> {
    let (report, reflection) =
        verify_and(module, &structure_only(settings), |shader, _| vulkan::describe(shader, &settings.limits));
    if report.is_valid() { Ok(reflection) } else { Err(report) }
}

fn structure_only(settings: &Settings) -> Options {
    let settings = Settings { passes: Passes::only([Pass::Layout, Pass::Id]), ..settings.clone() };
    Options { settings, before_hlsl_legalization: true, ..Options::default() }
}

/// Checks that the entry points of these modules fit together as one pipeline, and gives a report for each module.
///
/// A mismatch is in the reports of both its sides. The modules themselves are for [`verify`](super::verify) to judge. If
/// one cannot be [reflected](reflect), its report says why, and nothing is compared.
pub fn verify_pipeline(modules: &[&Module], options: &Options) -> Vec<Report> {
    let outcomes = Vec::from_iter(modules.iter().map(|module| reflect(module, &options.settings)));
    if outcomes.iter().any(Result::is_err) {
        return outcomes.into_iter().map(|outcome| outcome.err().unwrap_or_default()).collect();
    }
    let environment = options.environment;
    let has_maintenance4 = match &options.device {
        Some(device) => device.has_named("maintenance4"),
        None => environment.client() != Client::Vulkan || environment.release() >= Version::new(1, 3),
    };
    let faults = vulkan::mismatches(&Vec::from_iter(outcomes.into_iter().flatten()), has_maintenance4);
    modules.iter().zip(faults).map(|(module, faults)| finish(module, faults, &options.settings)).collect()
}

/// A report of faults that were found elsewhere, with their offsets and source lines.
fn finish(module: &Module, faults: Vec<Diagnostic>, settings: &Settings) -> Report {
    if faults.is_empty() {
        return Report::default();
    }
    verify_and(module, &structure_only(settings), |_, sink| faults.into_iter().for_each(|fault| sink.push(fault))).0
}
