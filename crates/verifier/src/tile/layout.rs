//! The layout pass: the header, versions, flags, the fields of operations, and terminators.

use irkit_model::tile::encoding::{Form, Spelling};
use irkit_model::tile::{Module, OpRef};
use irkit_model::{Diagnostic, Place};
use irkit_spec::tile::{FieldSpec, MAGIC, Version, rules};

use super::context::Context;
use super::fault::Outcome;
use super::walk::Walk;
use crate::sink::Sink;

pub(super) fn module(context: &Context, sink: &mut Sink) {
    let module = context.module;
    if let Err(fault) = header(module) {
        sink.push(fault.at(module.version, Place::at_offset(MAGIC.len() as u64 + 2), "header"));
    }
    for spelling in &module.encoding.spellings {
        let place = Place::at_offset(spelling.offset.into());
        misspelling(module, spelling, place).for_each(|diagnostic| sink.push(diagnostic));
    }
}

fn header(module: &Module) -> Outcome {
    ensure!(since V13_5, module.tag & !1 == 0, LAYOUT_FLAGS, "the reserved bits {:#x} of the tag are set", module.tag & !1);
    ensure!(since V13_5, module.tag == 0, LAYOUT_PREVIEW, "the file is marked as preview content");
    Ok(())
}

/// What is wrong with an unusual spelling. Most are fine.
fn misspelling(module: &Module, spelling: &Spelling, place: Place) -> impl Iterator<Item = Diagnostic> {
    let overflow = spelling.overflows().then(|| {
        let offset = spelling.offset;
        let message =
            format!("the varint at byte {offset} is read without its bits past the 64th, so an f64 loses its sign");
        Diagnostic::warning(&rules::LAYOUT_VARINT, place, message)
    });
    let reserved = (spelling.form == Form::Predicate && spelling.has_reserved_flags())
        .then(|| fault!(since V13_5, LAYOUT_FLAGS, "reserved flags are set").at(module.version, place, "predicate"));
    overflow.into_iter().chain(reserved)
}

pub(super) fn function(walk: &mut Walk) {
    let flags = || {
        let reserved = walk.function.reserved_flags;
        let ignored = walk.context.module.version < Version::V13_4;
        ensure!(reserved == 0 || ignored, LAYOUT_FLAGS, "the reserved flags {reserved:#x} are set");
        Ok(())
    };
    walk.check(None, flags());
    for spelling in &walk.body.spellings {
        misspelling(walk.context.module, spelling, walk.place_at(spelling.offset))
            .for_each(|diagnostic| walk.sink.push(diagnostic));
    }
}

/// The other passes look only at operations that pass this. Those that were read from a file always do.
#[inline]
pub(super) fn fields(context: &Context, op: OpRef) -> Outcome {
    let version = context.module.version;
    if let Some(FieldSpec { name, since, .. }) = op.misfit(version) {
        ensure!(*since <= version, LAYOUT_VERSION, "`{name}` needs version {since}, but the file has {version}");
        return Err(fault!(LAYOUT_FIELD, "`{name}` is missing"));
    }
    Ok(())
}

#[inline]
pub(super) fn op(walk: &mut Walk, op: OpRef, last: bool) {
    let (spec, version) = (op.spec, walk.context.module.version);
    let available = || {
        ensure!(spec.since <= version, LAYOUT_VERSION, "it needs version {}, but the file has {version}", spec.since);
        ensure!(!spec.preview, LAYOUT_PREVIEW, "it is preview content");
        Ok(())
    };
    let placed = || {
        ensure!(last || spec.exit.is_none(), LAYOUT_TERMINATOR, "it is a terminator, but its block goes on");
        ensure!(!last || spec.exit.is_some(), LAYOUT_TERMINATOR, "it ends a block, but it is not a terminator");
        for slot in spec.regions() {
            let (row, count) = (&spec.fields[slot], op.blocks_at(slot).len());
            let fits = count == 1 || (count == 0 && row.optional);
            ensure!(fits, LAYOUT_REGION, "its `{}` region has {count} blocks instead of one", row.name);
        }
        Ok(())
    };
    walk.check(Some(op.id), available());
    walk.check(Some(op.id), placed());
}
