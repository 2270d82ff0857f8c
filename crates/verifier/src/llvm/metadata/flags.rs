//! `!llvm.module.flags`

use foldhash::HashMap;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::{Item, MODULE_FLAGS, SHAPE_REQUIREMENT};

use super::shapes::{describe, fits};
use crate::llvm::context::{View, named_nodes};
use crate::llvm::fault::{Outcome, excerpt};
use crate::sink::Sink;

// How the linker merges two flags of one name.
const ERROR: i64 = 1;
const REQUIRE: i64 = 3;
const APPEND: i64 = 5;
const APPEND_UNIQUE: i64 = 6;
const MAX: i64 = 7;
const MIN: i64 = 8;

type Values<'a> = HashMap<&'a [u8], Option<MetadataId>>;

pub fn check(view: &View, sink: &mut Sink) {
    let (mut values, mut requirements, mut last) = (Values::default(), Vec::new(), None);
    for (node, place) in named_nodes(view.module, b"llvm.module.flags") {
        let outcome = flag(view, node, &mut values).map(|requirement| requirements.extend(requirement));
        view.report(sink, *last.insert(place), outcome);
    }
    if let Some(place) = last {
        view.report(sink, place, together(view, &values, &requirements));
    }
}

/// Checks a flag, and returns what it requires of another.
fn flag<'a>(view: &View<'a>, node: MetadataId, values: &mut Values<'a>) -> Outcome<Option<MetadataId>> {
    let parts = view.operands(node).and_then(|it| <[_; 3]>::try_from(it).ok());
    let parts = parts.and_then(|[behaviour, name, value]| {
        Some((view.integer(behaviour)?.0, view.budget.list(view.string(name)?), value))
    });
    let (behaviour, key, value) =
        require!(parts, METADATA_MODULE_FLAG, "a module flag must be a behaviour, a name and a value");
    let name = excerpt(key);
    ensure!(
        (ERROR..=MIN).contains(&behaviour),
        METADATA_MODULE_FLAG,
        "\"{name}\" has the unknown behaviour {behaviour}"
    );
    // LLVM changes how these are merged.
    let behaviour = match (key, behaviour) {
        (b"PIC Level", ERROR | MAX) | (b"branch-target-enforcement", ERROR) => MIN,
        (_, ERROR) if key.starts_with(b"sign-return-address") => MIN,
        (b"PIE Level", ERROR) => MAX,
        _ => behaviour,
    };
    let merged = match behaviour {
        MIN => Item::Natural,
        MAX => Item::Int,
        REQUIRE => Item::Tuple(&SHAPE_REQUIREMENT),
        APPEND | APPEND_UNIQUE => Item::Node,
        _ => Item::Any,
    };
    let named = MODULE_FLAGS.iter().filter(|row| row.0.as_bytes() == key).map(|row| &row.1);
    for item in [&merged].into_iter().chain(named) {
        ensure!(
            fits(view, None, value, item),
            METADATA_MODULE_FLAG,
            "the value of \"{name}\" must be {}",
            describe(item)
        );
    }
    if behaviour == REQUIRE {
        return Ok(value);
    }
    ensure!(values.insert(key, value).is_none(), METADATA_MODULE_FLAG, "two module flags are named \"{name}\"");
    Ok(None)
}

fn together(view: &View, values: &Values, requirements: &[MetadataId]) -> Outcome {
    for requirement in requirements.iter().filter_map(|&node| view.operands(node)) {
        let (key, wanted) = (view.budget.list(view.string(requirement[0]).unwrap_or_default()), requirement[1]);
        // Old files wrap a constant anew for each use.
        let is_same = |&found: &Option<MetadataId>| {
            found == wanted || view.constant(found).is_some_and(|it| Some(it) == view.constant(wanted))
        };
        ensure!(
            values.get(key).is_some_and(is_same),
            METADATA_MODULE_FLAG,
            "\"{}\" lacks the value that a flag requires",
            excerpt(key)
        );
    }
    let has = |key: &str| values.get(key.as_bytes()).is_some_and(|&value| view.integer(value).is_some());
    let fits = has("aarch64-elf-pauthabi-platform") == has("aarch64-elf-pauthabi-version");
    ensure!(since 19, fits, METADATA_MODULE_FLAG, "the platform and the version of the pauth ABI need each other");
    Ok(())
}

pub fn debug_version(view: &View) -> Outcome {
    let is_current = |(node, _)| {
        matches!(view.operands(node), Some(&[_, name, value])
            if view.string(name) == Some(b"Debug Info Version") && view.integer(value).is_some_and(|it| it.0 == 3))
    };
    let is_kept = named_nodes(view.module, b"llvm.module.flags").any(is_current);
    ensure!(is_kept, REPAIRED_ON_LOAD_DEBUG_INFO, "\"Debug Info Version\" is not 3, so LLVM 22 drops all debug info");
    Ok(())
}
