//! Each change between releases, in the order in which its ways are taken.

use self::Made::{In, OverTime};
use self::Way::{Body as OnBody, BodyOnLoad, First, Last, OnLoad};
use super::converter::Converter;
use super::rewriter::Rewriter;
use super::{attributes, instructions, layout, metadata, pointers};
use crate::llvm::{Body, Era, Module, since};

struct Step {
    made: Made,
    up: &'static [Way],
    /// Only the changes after the oldest target have any.
    down: &'static [Way],
}

#[derive(Clone, Copy)]
enum Made {
    /// In this release.
    In(Era),
    /// In many, which the rows of `spec/llvm/` name.
    OverTime,
}

/// A part of a step, by when it is taken.
#[derive(Clone, Copy)]
pub enum Way {
    /// Before the bodies, also for the printer. It may spend from a budget of items.
    OnLoad(fn(&mut Module, &mut u64)),
    /// Before the bodies.
    First(fn(&mut Converter)),
    /// On each body, also for the printer.
    BodyOnLoad(fn(&Module, &mut Body)),
    /// On each body.
    Body(fn(&mut Rewriter)),
    /// After the bodies.
    Last(fn(&mut Converter)),
}

/// A file of 3.0 may also be from before its release.
const AFTER_3_0: Era = Era::new(3, 1);
/// Before this, only its records show the release of a file, and so it may hold what earlier releases wrote. From it on,
/// no instruction is replaced, and converting a body changes no global.
pub const SETTLED: Era = since::IDENTIFICATION;
const KERNEL_CONVENTION: Era = Era::new(20, 0);

#[rustfmt::skip]
const STEPS: &[Step] = &[
    Step { made: OverTime, up: &[First(Converter::refuse_types)], down: &[First(Converter::find_foreign_types)] },
    Step { made: In(AFTER_3_0), up: &[First(layout::up::tidy)], down: &[] },
    Step { made: OverTime, up: &[OnLoad(layout::up::complete)], down: &[First(Converter::lower_layout)] },
    Step { made: OverTime, up: &[OnLoad(attributes::up::respell_strings), OnLoad(Module::upgrade_declarations)], down: &[] },
    Step { made: OverTime, up: &[OnLoad(Module::move_local_imports)], down: &[First(Converter::lower_debug_info)] },
    Step {
        made: In(since::NAMED_STRUCTS),
        up: &[First(Converter::drop_debug_info), First(Converter::separate_function_attributes)],
        down: &[],
    },
    Step { made: In(AFTER_3_0), up: &[First(Converter::find_retired_intrinsics)], down: &[] },
    Step { made: In(since::COMDATS), up: &[First(Converter::dissolve_aliases)], down: &[] },
    Step { made: OverTime, up: &[First(Converter::respell_attributes)], down: &[First(Converter::lower_attributes)] },
    Step { made: OverTime, up: &[First(Converter::respell_linkages)], down: &[First(Converter::lower_module)] },
    Step { made: In(since::STRING_BLOB), up: &[First(metadata::up::rename_loop_hints)], down: &[] },
    Step { made: OverTime, up: &[First(Converter::wrap_listed_strings)], down: &[First(Converter::lower_flags)] },
    Step { made: OverTime, up: &[Last(Converter::refuse_initializers)], down: &[First(Converter::lower_module_constants)] },
    Step { made: In(KERNEL_CONVENTION), up: &[], down: &[First(Converter::annotate_kernels)] },
    Step { made: In(since::OPAQUE_POINTERS), up: &[], down: &[First(|it| pointers::down::point_to_bytes(it, 0))] },
    Step {
        made: OverTime,
        up: &[Last(Converter::remove_leftovers)],
        down: &[
            First(Converter::set_intrinsics_aside),
            First(Converter::declare_older_intrinsics),
            OnBody(|rewriter| rewriter.lower_body()),
        ],
    },
    Step {
        made: In(since::OPAQUE_POINTERS),
        up: &[
            First(Converter::state_declared_pointees),
            OnBody(|rewriter| rewriter.state_pointees()),
            Last(Converter::drop_untyped_attributes),
        ],
        down: &[
            First(Converter::type_pointers),
            OnBody(|rewriter| rewriter.type_pointers()),
            Last(Converter::leave_types_to_pointers),
        ],
    },
    Step {
        made: In(SETTLED),
        up: &[
            OnBody(metadata::up::warn_of_local_nodes),
            BodyOnLoad(metadata::up::empty_local_nodes),
            BodyOnLoad(instructions::loading::extract_results),
            OnBody(|rewriter| rewriter.hoist_personality()),
            OnBody(|rewriter| rewriter.replace_instructions()),
            BodyOnLoad(instructions::loading::give_pairs),
        ],
        down: &[],
    },
];

fn after(era: Era) -> impl Iterator<Item = &'static Step> + Clone {
    STEPS.iter().filter(move |step| !matches!(step.made, In(release) if release <= era))
}

/// The ways that lead a module up to its reference release.
pub fn up(module: &Module) -> impl Iterator<Item = Way> + Clone + use<> {
    // LLVM 15 and 16 could still write typed pointers.
    let typed = Era::new(since::OPAQUE_POINTERS.major - 1, 0);
    let era = if module.has_typed_pointers { module.era.min(typed) } else { module.era };
    after(era).flat_map(|step| step.up).copied()
}

/// The ways that lead from a reference release down to a target.
pub fn down(target: Era) -> impl Iterator<Item = Way> + Clone {
    after(target).flat_map(|step| step.down).copied()
}
