//! `!llvm.module.flags`

use foldhash::HashMap;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::{Item, SHAPE_REQUIREMENT};

use super::rows;
use crate::llvm::check::*;
use crate::llvm::facts::{Search, excerpt, named_nodes};

// How the linker merges two flags of one name.
const ERROR: u64 = 1;
const REQUIRE: u64 = 3;
const APPEND: u64 = 5;
const APPEND_UNIQUE: u64 = 6;
const MAX: u64 = 7;
const MIN: u64 = 8;

#[derive(Default)]
struct Seen<'a> {
    values: HashMap<&'a [u8], Option<MetadataId>>,
    /// Nodes with the name of a flag and the value that it must have.
    requirements: Vec<MetadataId>,
}

pub fn check(cx: &Context) {
    let mut seen = Seen::default();
    for (node, place) in named_nodes(cx.module, b"llvm.module.flags") {
        cx.look_at(place);
        cx.report(flag(cx, node, &mut seen));
    }
    cx.report(requirements(cx, &seen));
    cx.report(pointer_authentication(cx, &seen));
}

fn flag<'a>(cx: &Context<'a>, node: MetadataId, seen: &mut Seen<'a>) -> Check {
    let [behaviour, key, value] = cx.operands(node).and_then(|parts| parts.try_into().ok()).unwrap_or([None; 3]);
    let (Some(merge), Some(key)) = (cx.unsigned(behaviour), cx.string(key)) else {
        return fail!(cx, METADATA_MODULE_FLAG, "a module flag must be a behaviour, a name and a value");
    };
    let (key, name) = (cx.list(Search::Names, key), excerpt(key));
    let last = if cx.era >= Era::new(15, 0) { MIN } else { MAX };
    ensure!(
        cx,
        (ERROR..=last).contains(&merge),
        METADATA_MODULE_FLAG,
        "\"{name}\" has the unknown behaviour {merge}",
        name,
        merge
    )?;
    let mergeable = match as_loaded(key, merge) {
        MIN => Item::Natural,
        MAX => Item::Int,
        REQUIRE => Item::Tuple(&SHAPE_REQUIREMENT),
        APPEND | APPEND_UNIQUE => Item::Node,
        _ => Item::Any,
    };
    let is_mergeable = fits(cx, value, &mergeable);
    ensure!(
        cx,
        is_mergeable,
        METADATA_MODULE_FLAG,
        "to be merged, the value of \"{name}\" must be {form}",
        name,
        form = describe(&mergeable)
    )?;
    rows::flag(cx, key, behaviour, value)?;
    if merge == REQUIRE {
        seen.requirements.extend(value);
        return Ok(());
    }
    ensure!(
        cx,
        seen.values.insert(key, value).is_none(),
        METADATA_MODULE_FLAG,
        "two module flags are named \"{name}\"",
        name
    )
}

/// LLVM changes how some flags are merged.
fn as_loaded(key: &[u8], merge: u64) -> u64 {
    match (key, merge) {
        (b"PIC Level", ERROR | MAX) | (b"branch-target-enforcement", ERROR) => MIN,
        (_, ERROR) if key.starts_with(b"sign-return-address") => MIN,
        (b"PIE Level", ERROR) => MAX,
        _ => merge,
    }
}

fn requirements(cx: &Context, seen: &Seen) -> Check {
    for &requirement in &seen.requirements {
        let Some(&[key, wanted]) = cx.operands(requirement) else { continue };
        let key = cx.list(Search::Names, cx.string(key).unwrap_or_default());
        // Old files wrap a constant anew for each use.
        let is_same = |&found: &Option<MetadataId>| {
            found == wanted || cx.constant(found).is_some_and(|value| Some(value) == cx.constant(wanted))
        };
        let is_met = seen.values.get(key).is_some_and(is_same);
        ensure!(
            cx,
            is_met,
            METADATA_MODULE_FLAG,
            "\"{name}\" lacks the value that a flag requires",
            name = excerpt(key)
        )?;
    }
    Ok(())
}

fn pointer_authentication(cx: &Context, seen: &Seen) -> Check {
    let number = |key: &str| cx.unsigned(*seen.values.get(key.as_bytes())?);
    // Before LLVM 23, this value stood for a missing flag.
    let has = |key| number(key).is_some_and(|value| value != u64::MAX || cx.era > Era::BASELINE);
    let fits = has("aarch64-elf-pauthabi-platform") == has("aarch64-elf-pauthabi-version");
    ensure!(
        &cx.since(19),
        fits,
        METADATA_MODULE_FLAG,
        "the platform and the version of the pauth ABI need each other"
    )?;
    let fits = number("ptrauth-init-fini-address-discrimination") != Some(1) || number("ptrauth-init-fini") == Some(1);
    ensure!(&cx.since(23), fits, METADATA_MODULE_FLAG, "address discrimination needs \"ptrauth-init-fini\"")
}
