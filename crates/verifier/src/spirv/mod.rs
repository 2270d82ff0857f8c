//! The SPIR-V verifier.
//!
//! ```
//! use irkit_model::spirv::{Header, Module, Version};
//! use irkit_verifier::spirv::{Environment, verify};
//!
//! let empty = Module::new(Header::new(Version::new(1, 0)));
//! let report = verify(&empty, &Environment::VULKAN_1_0.into());
//! assert!(report.errors().any(|error| error.rule.id == "spirv/layout/memory-model"));
//! ```

mod check;
mod facts;
mod on_vulkan;
mod options;
mod passes;
mod presentation;
mod vulkan;
mod walk;

use irkit_model::spirv::Module;
pub use irkit_spec::spirv::Environment;
pub use on_vulkan::{reflect, verify_pipeline};
pub use options::{DescriptorLayout, Device, DeviceValue, Options, UniversalLimits};
pub use vulkan::public as reflection;

use self::check::{Reporter, Unsound};
use self::facts::{Facts, Usage};
use self::passes::{built_ins, capabilities, cfg, decorations, entry_points, explicit_layout};
use self::passes::{id, instructions, interfaces, layout, limits};
use crate::sink::Sink;
use crate::{Pass, Report};

/// What a pass needs in order to check the module as a whole.
enum Needs {
    Facts(fn(&Facts, &mut Reporter)),
    /// What each function uses, and which entry points reach it.
    Usage(fn(&Facts, &Usage, &mut Reporter)),
    /// The pass sees only what the [walk] hands it.
    Nothing,
}

const PASSES: [(Pass, Needs); 12] = [
    (Pass::Layout, Needs::Facts(layout::module)),
    (Pass::Id, Needs::Facts(id::module)),
    (Pass::Limits, Needs::Facts(limits::module)),
    (Pass::Capabilities, Needs::Facts(capabilities::module)),
    (Pass::Instructions, Needs::Facts(instructions::module)),
    (Pass::Cfg, Needs::Usage(cfg::module)),
    (Pass::Dominance, Needs::Nothing),
    (Pass::Decorations, Needs::Usage(decorations::module)),
    (Pass::ExplicitLayout, Needs::Facts(explicit_layout::module)),
    (Pass::EntryPoints, Needs::Usage(entry_points::module)),
    (Pass::Interfaces, Needs::Usage(interfaces::module)),
    (Pass::BuiltIns, Needs::Usage(built_ins::module)),
];

/// Checks `module` against the SPIR-V specification and the rules of the target environment.
pub fn verify(module: &Module, options: &Options) -> Report {
    verify_and(module, options, |_, _| ()).0
}

/// Verifies a module, and lets `inspect` look at it and add faults while its facts are at hand.
fn verify_and<T>(
    module: &Module,
    options: &Options,
    inspect: impl FnOnce(&vulkan::Shader, &mut Sink) -> T,
) -> (Report, T) {
    let facts = Facts::new(module, options);
    let mut sink = Sink::new(&options.settings);
    let mut unsound = Unsound::new(&facts);
    let usage = Usage::new(&facts, walk::module(&facts, &mut unsound, &mut sink));
    let mut reporter = Reporter::new(&facts, &unsound, &mut sink);
    for (_, needs) in PASSES.iter().filter(|(pass, _)| options.settings.passes.contains(*pass)) {
        match needs {
            Needs::Facts(check) => check(&facts, &mut reporter),
            Needs::Usage(check) => check(&facts, &usage, &mut reporter),
            Needs::Nothing => {}
        }
    }
    let shader = vulkan::Shader::new(&facts, &usage);
    options.device.iter().for_each(|device| vulkan::check_device(&shader, device, &mut |fault| sink.push(fault)));
    let inspected = inspect(&shader, &mut sink);
    (presentation::finish(&facts, sink.finish()), inspected)
}
