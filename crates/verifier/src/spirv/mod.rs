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

#[macro_use]
mod fault;

mod analysis;
mod builtins;
mod capabilities;
mod cfg;
mod decorations;
mod dominance;
mod entry_points;
mod explicit_layout;
mod id;
mod instructions;
mod interfaces;
mod layout;
mod options;
mod reporter;
mod source;
mod sweep;
mod terms;

use irkit_model::spirv::Module;
pub use irkit_spec::spirv::Environment;
pub use options::{DescriptorLayout, Options, UniversalLimits};

use self::analysis::{Facts, Usage};
use self::reporter::Reporter;
use crate::sink::Sink;
use crate::{Pass, Report};

/// A pass that looks at the whole module, once every function has been swept.
type ModulePass = fn(&Facts, &Usage, &mut Reporter);

const MODULE_PASSES: [(Pass, ModulePass); 7] = [
    (Pass::Capabilities, capabilities::check_module),
    (Pass::Instructions, instructions::check_module),
    (Pass::Decorations, decorations::check),
    (Pass::ExplicitLayout, explicit_layout::check),
    (Pass::EntryPoints, entry_points::check),
    (Pass::Interfaces, interfaces::check),
    (Pass::BuiltIns, builtins::check),
];

/// Checks `module` against the SPIR-V specification and the rules of the target environment.
pub fn verify(module: &Module, options: &Options) -> Report {
    let mut sink = Sink::new(&options.settings);
    let facts = Facts::new(module, options, &mut sink);
    let (summaries, unsound) = sweep::run(&facts, &mut sink);
    let usage = Usage::new(&facts, summaries);
    let mut reporter = Reporter::new(&facts, &unsound, &mut sink);
    for (pass, check) in MODULE_PASSES {
        if facts.runs(pass) {
            check(&facts, &usage, &mut reporter);
        }
    }
    let mut report = reporter::finish(&facts, sink);
    source::locate(module, &mut report.diagnostics);
    report
}
