//! The layout pass: the header, versions, flags, the fields of operations, and terminators.

use irkit_model::tile::encoding::Spelling;
use irkit_model::tile::{Module, OpRef};
use irkit_model::{Diagnostic, Place};
use irkit_spec::tile::{MAGIC, rules};

use super::context::{Context, Outcome, ensure};
use super::walk::Walk;
use crate::sink::Sink;

pub(super) fn module(context: &Context, sink: &mut Sink) {
    let module = context.module;
    if let Err(fault) = header(module) {
        sink.push(fault.at(module.version, Place::at_offset(MAGIC.len() as u64 + 2), "header"));
    }
    for spelling in module.encoding.spellings.iter().filter(|spelling| spelling.overflows()) {
        sink.push(overflow(spelling, Place::at_offset(spelling.offset.into())));
    }
}

fn header(module: &Module) -> Outcome {
    ensure!(strict module.tag & !1 == 0, LAYOUT_FLAGS, "the reserved bits {:#x} of the tag are set", module.tag & !1);
    ensure!(strict module.tag == 0, LAYOUT_PREVIEW, "the file is marked as preview content");
    Ok(())
}

fn overflow(spelling: &Spelling, place: Place) -> Diagnostic {
    let message = format!(
        "the varint at byte {} has bits past the 64th, and is read without them; if it is an f64, its sign is lost",
        spelling.offset
    );
    Diagnostic::warning(&rules::LAYOUT_VARINT, place, message)
}

pub(super) fn function(walk: &mut Walk) {
    let flags = || {
        let reserved = walk.function.reserved_flags;
        ensure!(reserved == 0, LAYOUT_FLAGS, "the reserved flags {reserved:#x} are set");
        Ok(())
    };
    walk.check(None, flags());
    for spelling in walk.body.spellings.iter().filter(|spelling| spelling.overflows()) {
        walk.report_at(spelling.offset, |place| overflow(spelling, place));
    }
}

/// The other passes look only at operations that pass this. Those that were read from a file always do.
#[inline]
pub(super) fn fields(context: &Context, op: OpRef) -> Outcome {
    let version = context.module.version;
    for (slot, row) in op.spec.fields.iter().enumerate() {
        if row.since <= version {
            ensure!(op.is_well_formed(slot), LAYOUT_FIELD, "`{}` is missing, or of the wrong kind", row.name);
        } else {
            let (name, since) = (row.name, row.since);
            ensure!(op.is_default(slot), LAYOUT_VERSION, "`{name}` needs version {since}, but the file has {version}");
        }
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
