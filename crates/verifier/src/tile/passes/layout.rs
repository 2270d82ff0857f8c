//! The layout pass: the header, versions, flags, the fields of operations, and terminators.

use irkit_model::Place;
use irkit_model::tile::encoding::{Form, Spelling};
use irkit_model::tile::{Block, OpId, OpRef, TypeId, TypeKind};
use irkit_spec::tile::{EnumSpec, FieldSpec, MAGIC, SectionKind, Version, Visibility};

use crate::tile::check::{
    Check, Content, Context, OLDEST_JUDGE, Operation, Reporter, Site, Subject, ensure, fail, rules,
};

pub fn module(context: &Context, reporter: &mut Reporter) {
    let module = context.module;
    let header = Subject::Part("header", Place::at_offset(MAGIC.len() as u64 + 2));
    reporter.report_on(header, context.since(Version::V13_5, check_tag(context)));
    for spelling in &module.encoding.spellings {
        check_spelling(context, spelling, Place::at_offset(spelling.offset.into()), reporter);
    }
    for global in &module.globals {
        reporter.report_on(Subject::Global(global), check_value(context, &Visibility::SPEC, global.visibility.0));
    }
}

fn check_tag(context: &Context) -> Check {
    let (reserved, preview) = (context.module.tag & !1, context.module.tag & 1);
    let bits = format_args!("{reserved:#x}");
    ensure!(context, reserved == 0, LAYOUT_FLAGS, "the reserved bits {bits} of the tag are set", bits)?;
    ensure!(context, preview == 0, LAYOUT_PREVIEW, "the file is marked as preview content")
}

/// Most unusual spellings are fine.
fn check_spelling(context: &Context, spelling: &Spelling, place: Place, reporter: &mut Reporter) {
    let whole = ensure!(
        context,
        !spelling.overflows(),
        LAYOUT_VARINT,
        "at byte {offset}, it is read without its bits past the 64th, so an f64 loses its sign",
        offset = spelling.offset
    );
    reporter.report_on(Subject::Part("varint", place), whole);
    let reserved = spelling.form == Form::Predicate && spelling.has_reserved_flags();
    let plain = ensure!(context, !reserved, LAYOUT_FLAGS, "reserved flags are set");
    reporter.report_on(Subject::Part("predicate", place), context.since(Version::V13_5, plain));
}

/// A value of an enumeration must be known to the release that judges the file, and should be in the file's version.
fn check_value(context: &Context, values: &EnumSpec, value: u32) -> Check {
    let Some(&(name, since)) = values.values.get(value as usize) else { return Ok(()) };
    if since <= context.module.version {
        return Ok(());
    }
    let check = check_version(context, &format_args!("the {} `{name}`", values.name), since);
    if since <= OLDEST_JUDGE { context.since(Version::V13_5, check) } else { check }
}

#[inline]
fn check_version(context: &Context, what: &dyn std::fmt::Display, since: Version) -> Check {
    let (what, own) = (format_args!("{what}"), context.module.version);
    let fits = since <= own;
    ensure!(context, fits, LAYOUT_VERSION, "{what} needs version {since}, but the file has {own}", what, since, own)
}

pub fn ty(context: &Context, id: TypeId) -> Check {
    let Some(ty) = context.module.ty(id) else { return Ok(()) };
    check_version(context, &ty.kind, ty.kind.spec().since)?;
    if ty.inner().is_none() {
        return Ok(());
    }
    ty.choices().try_for_each(|(values, value)| check_value(context, values, value))?;
    context.since(Version::V13_5, check_type_encoding(context, id, ty.kind))
}

fn check_type_encoding(context: &Context, id: TypeId, kind: TypeKind) -> Check {
    let (module, spellings) = (context.module, &context.module.encoding.spellings);
    let extended = kind == TypeKind::Tile && context.facts.extended_types.contains(&id);
    ensure!(context, !extended, LAYOUT_PREVIEW, "bytes follow the shape, as they do in preview content")?;
    let flags = (module.entry_place(SectionKind::Types, id.0).offset + 1, Form::Flags(1));
    let found = spellings.binary_search_by_key(&flags, |each| (each.offset.into(), each.form));
    let reserved = found.is_ok_and(|index| spellings[index].has_reserved_flags());
    ensure!(context, !reserved, LAYOUT_FLAGS, "reserved flags are set")
}

pub fn function(site: &Site, reporter: &mut Reporter) {
    let (context, reserved) = (site.context, site.function.reserved_flags);
    let fits = reserved == 0 || context.module.version < Version::V13_4;
    let flags = format_args!("{reserved:#x}");
    reporter.report(ensure!(site, fits, LAYOUT_FLAGS, "the reserved flags {flags} are set", flags));
    for spelling in &site.body.spellings {
        let ops_before = site.body.ops.values().partition_point(|op| op.offset <= spelling.offset);
        let holder = ops_before.checked_sub(1).map(|op| site.place(OpId(op as u32)));
        check_spelling(context, spelling, holder.unwrap_or(context.module.place(site.id)), reporter);
    }
}

pub fn block(site: &Site, block: &Block) -> Check {
    ensure!(site, !block.ops.is_empty(), LAYOUT_TERMINATOR, "a block is empty, so it has no terminator")
}

#[inline(always)]
pub fn op(context: &Context, op: OpRef, misfit: Option<&FieldSpec>, block: &Block, reporter: &mut Reporter) {
    if let Some(field) = misfit {
        reporter.report(check_field(context, field));
    }
    reporter.report(check_version(context, &"it", op.spec.since));
    reporter.report(ensure!(context, !op.spec.preview, LAYOUT_PREVIEW, "it is preview content"));
    reporter.report(check_place(context, op, op.end() == block.ops.end));
}

/// An operation that was read from a file has no such field.
#[cold]
fn check_field(context: &Context, &FieldSpec { name, since, .. }: &FieldSpec) -> Check {
    match since <= context.module.version {
        true => fail!(context, LAYOUT_FIELD, "`{name}` is missing", name),
        false => check_version(context, &format_args!("`{name}`"), since),
    }
}

#[inline]
fn check_place(context: &Context, op: OpRef, is_last: bool) -> Check {
    let exits = op.spec.exit.is_some();
    ensure!(context, is_last || !exits, LAYOUT_TERMINATOR, "it is a terminator, but its block goes on")?;
    ensure!(context, !is_last || exits, LAYOUT_TERMINATOR, "it ends a block, but it is not a terminator")?;
    for slot in op.spec.regions() {
        let (FieldSpec { name, optional, .. }, count) = (&op.spec.fields[slot], op.blocks_at(slot).len());
        let fits = count == 1 || (count == 0 && *optional);
        ensure!(context, fits, LAYOUT_REGION, "its `{name}` region has {count} blocks instead of one", name, count)?;
    }
    Ok(())
}

#[inline]
pub fn content(op: &Operation, content: Content) -> Check {
    if let Content::Choice(values, value) = content { check_value(op.context, values, value) } else { Ok(()) }
}
