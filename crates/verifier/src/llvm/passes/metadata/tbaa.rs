//! Type-based alias analysis. LLVM's reader checks these rules, and drops all tags if one is broken.

use irkit_model::llvm::*;

use crate::llvm::check::*;
use crate::llvm::facts::{Form, ListCheck, Operands, Search, Site, View};

/// Its error is the reason why a tag is malformed.
type Verdict<T = ()> = Result<T, &'static str>;

fn demand(condition: bool, reason: &'static str) -> Verdict {
    if condition { Ok(()) } else { Err(reason) }
}

pub fn check(cx: &Context, site: Site, node: MetadataId) -> Check {
    use Opcode::*;
    let is_access = matches!(site.opcode(), Load | Store | Call | VaArg | AtomicRmw | CmpXchg);
    match demand(is_access, "this instruction cannot have a TBAA tag").and_then(|()| tag_of_any_age(cx, node)) {
        Ok(()) => Ok(()),
        Err(reason) => fail!(cx, REPAIRED_ON_LOAD_TBAA, "{reason}, so LLVM drops every !tbaa of the module", reason),
    }
}

fn tag_of_any_age(view: &View, node: MetadataId) -> Verdict {
    if view.mark(node).has(Form::TbaaTag) {
        return Ok(());
    }
    match view.operands(node).unwrap_or_default() {
        // The oldest tags are just a scalar type, perhaps with a flag for constant memory.
        operands @ &[first, ..] if operands.len() < 3 || view.operands(first).is_none() => {
            let scalar = if operands.len() == 3 { &operands[..2] } else { operands };
            demand(is_scalar(view, scalar), "the TBAA tag names no scalar type")?;
        }
        _ => tag(view, node)?,
    }
    view.mark(node).set(Form::TbaaTag);
    Ok(())
}

/// The parent of a type that is just a name and a parent.
fn scalar_parent(view: &View, operands: Operands) -> Option<MetadataId> {
    match *operands {
        [name, parent] => view.string(name).and(parent),
        [name, parent, offset] if view.integer(offset)?.0 == 0 => view.string(name).and(parent),
        _ => None,
    }
}

/// A type and its parents, up to one that is no scalar or is known to be one.
fn lineage(view: &View, ty: MetadataId) -> impl Iterator<Item = MetadataId> {
    view.chain(Search::Scopes, ty, |ty| {
        scalar_parent(view, view.operands(ty).filter(|_| !view.mark(ty).has(Form::TbaaScalar))?)
    })
}

/// Whether a type is a name and a parent, and so on up to a root.
fn is_scalar(view: &View, operands: Operands) -> bool {
    let last = scalar_parent(view, operands).and_then(|parent| lineage(view, parent).last());
    last.is_some_and(|ty| view.mark(ty).has(Form::TbaaScalar) || matches!(view.operands(ty), Some([] | [_])))
}

pub fn tag(view: &View, node: MetadataId) -> Verdict {
    const MALFORMED: &str = "the TBAA tag is not a base type, an access type and an offset";
    let &[mut base, access, offset, ref rest @ ..] = view.operands(node).unwrap_or_default() else {
        return Err(MALFORMED);
    };
    let access_type = view.operands(base).and(view.operands(access)).ok_or(MALFORMED)?;
    let (offset, offset_type) = view.integer(offset).ok_or(MALFORMED)?;
    // In the newer format, a type starts with its parent and has sizes.
    let is_sized = access_type.len() >= 3 && view.operands(access_type[0]).is_some();
    let format = if is_sized { Format::Sized } else { Format::Plain };
    let (size, flag) = rest.split_at_checked(is_sized.into()).ok_or(MALFORMED)?;
    demand(size.iter().all(|&size| view.integer(size).is_some()), "the size in the TBAA tag is no integer")?;
    let is_flag = |&flag| view.constant(flag).is_some_and(|it| matches!(view.scope.unsigned(it), Some(0 | 1)));
    demand(flag.len() < 2 && flag.iter().all(is_flag), "the TBAA tag does not end in one flag of 0 or 1")?;
    demand(is_sized || is_scalar(view, access_type), "the access type is no scalar TBAA type")?;

    let is_usual = !is_sized && offset_type == TypeId::I64;
    let (mut offset, mut is_found, mut trail) = (offset as u64, false, view.trail(Search::Scopes, base));
    while let Some(operands @ [_, _, ..]) = view.operands(base).filter(|_| !(is_sized && is_found)) {
        is_found |= view.is_same_node(base, access);
        let is_outside = offset == 0 || base != access && !is_scalar(view, operands);
        demand(is_outside, "the offset points into a scalar TBAA type")?;
        if is_found && is_usual && base.is_some_and(|ty| view.mark(ty).has(Form::TbaaScalar)) {
            break;
        }
        let field = field_at(view, base, offset, offset_type, format)?;
        (base, offset) = (field.ty, offset - field.start);
        demand(is_sized && is_found || trail.goes_on(base), "the TBAA types form a cycle")?;
    }
    demand(is_found, "the access type is not at that offset of the base type")?;
    if let Some(access) = access.filter(|_| is_usual) {
        // Each parent is found before its child is marked.
        let scalars = lineage(view, access).filter(|&ty| view.operands(ty).is_some_and(|it| it.len() > 1));
        scalars.for_each(|ty| view.mark(ty).set(Form::TbaaScalar));
    }
    Ok(())
}

/// How a TBAA type is written.
#[derive(Clone, Copy)]
enum Format {
    /// A name, then a type and an offset for each field.
    Plain,
    /// A parent, a size and a name, then a type, an offset and a size for each field.
    Sized,
}

struct Field {
    ty: Option<MetadataId>,
    start: u64,
}

/// The field of the type `base` that holds an offset.
fn field_at(view: &View, base: Option<MetadataId>, offset: u64, offset_type: TypeId, format: Format) -> Verdict<Field> {
    const MALFORMED: &str = "a TBAA type is not a name with fields at ascending offsets";
    let operands = view.operands(base).unwrap_or_default();
    if let [_, parent] = *operands {
        return demand(is_scalar(view, operands), MALFORMED).map(|()| Field { ty: parent, start: 0 });
    }
    let ((head, fields), width, is_headed) = match format {
        Format::Plain => (operands.split_at(1), 2, view.string(operands[0]).is_some()),
        Format::Sized => (operands.split_at(3), 3, view.integer(operands[1]).is_some()),
    };
    demand(is_headed && fields.len().is_multiple_of(width), MALFORMED)?;
    if fields.is_empty() {
        return Ok(Field { ty: head[0], start: 0 });
    }
    let start_type = |field: Operands| view.integer(field[1]).map(|(_, ty)| ty);
    let start = |field: Operands| view.integer(field[1]).map_or(0, |(start, _)| start as u64);
    let are_sound = view.passes(base, ListCheck::TbaaFields(width), |_| {
        let is_sound = |field: Operands| {
            let has_size = field[2..].iter().all(|&size| view.integer(size).is_some());
            view.operands(field[0]).is_some() && start_type(field) == start_type(fields) && has_size
        };
        fields.chunks(width).all(is_sound) && fields.chunks(width).map(start).is_sorted()
    });
    demand(are_sound && start_type(fields) == Some(offset_type), MALFORMED)?;
    let starts_by = |field: Operands| start(field) <= offset;
    let count = match format {
        Format::Plain => fields.as_chunks::<2>().0.partition_point(|field| starts_by(field)),
        Format::Sized => fields.as_chunks::<3>().0.partition_point(|field| starts_by(field)),
    };
    let field =
        &fields[width * count.checked_sub(1).ok_or("the offset lies before the first field of a TBAA type")?..];
    Ok(Field { ty: field[0], start: start(field) })
}
