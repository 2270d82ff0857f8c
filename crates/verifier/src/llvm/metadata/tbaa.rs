//! Type-based alias analysis. LLVM's reader checks these rules, and drops all tags if one is broken.

use irkit_model::llvm::*;

use crate::llvm::analysis::Form;
use crate::llvm::context::View;
use crate::llvm::fault::Outcome;
use crate::llvm::function::{Function, Site};

type Operands<'a> = &'a [Option<MetadataId>];
type Verdict<T = ()> = Result<T, &'static str>;

fn demand(condition: bool, reason: &'static str) -> Verdict {
    if condition { Ok(()) } else { Err(reason) }
}

pub fn check(function: &Function, site: Site, node: MetadataId) -> Outcome {
    use Opcode::*;
    let is_access = matches!(site.instruction.opcode, Load | Store | Call | VaArg | AtomicRmw | CmpXchg);
    let verdict = demand(is_access, "this instruction cannot have a TBAA tag").and_then(|()| {
        function.mark(node).once(Form::TbaaTag, || match function.operands(node).unwrap_or_default() {
            // The oldest tags are just a scalar type, perhaps with a flag for constant memory.
            operands @ &[first, ..] if operands.len() < 3 || function.operands(first).is_none() => {
                let scalar = if operands.len() == 3 { &operands[..2] } else { operands };
                demand(is_scalar(function, scalar), "the TBAA tag names no scalar type")
            }
            _ => tag(function, node),
        })
    });
    verdict.map_err(|reason| fault!(REPAIRED_ON_LOAD_TBAA, "{reason}, so LLVM drops every !tbaa of the module"))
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
    view.budget.chain(ty, |ty| scalar_parent(view, view.operands(ty).filter(|_| !view.mark(ty).has(Form::TbaaScalar))?))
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
    let (size, flag) = rest.split_at_checked(is_sized.into()).ok_or(MALFORMED)?;
    demand(size.iter().all(|&size| view.integer(size).is_some()), "the size in the TBAA tag is no integer")?;
    let is_flag = |&flag| view.constant(flag).is_some_and(|it| matches!(view.scope.unsigned(it), Some(0 | 1)));
    demand(flag.len() < 2 && flag.iter().all(is_flag), "the TBAA tag does not end in one flag of 0 or 1")?;
    demand(is_sized || is_scalar(view, access_type), "the access type is no scalar TBAA type")?;

    let is_usual = !is_sized && offset_type == TypeId::I64;
    let (mut offset, mut is_found, mut trail) = (offset as u64, false, view.budget.trail(base));
    while let Some(operands @ [_, _, ..]) = view.operands(base).filter(|_| !(is_sized && is_found)) {
        is_found |= base == access;
        let is_outside = offset == 0 || base != access && !is_scalar(view, operands);
        demand(is_outside, "the offset points into a scalar TBAA type")?;
        if is_found && is_usual && base.is_some_and(|ty| view.mark(ty).has(Form::TbaaScalar)) {
            break;
        }
        let (field, start) = field_at(view, operands, offset, offset_type, is_sized)?;
        (base, offset) = (field, offset - start);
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

/// The field of a type that holds an offset, and where it starts.
fn field_at(
    view: &View,
    operands: Operands,
    offset: u64,
    ty: TypeId,
    is_sized: bool,
) -> Verdict<(Option<MetadataId>, u64)> {
    const MALFORMED: &str = "a TBAA type is not a name with fields at ascending offsets";
    if let [_, parent] = *operands {
        return demand(is_scalar(view, operands), MALFORMED).map(|()| (parent, 0));
    }
    demand(view.budget.spend(operands.len()), MALFORMED)?;
    let (head, fields) = operands.split_at(if is_sized { 3 } else { 1 });
    let fields = fields.chunks_exact(if is_sized { 3 } else { 2 });
    let is_headed = if is_sized { view.integer(head[1]).is_some() } else { view.string(head[0]).is_some() };
    demand(is_headed && fields.remainder().is_empty(), MALFORMED)?;
    let (mut found, mut previous) = ((fields.len() == 0).then_some((head[0], 0)), 0);
    for field in fields {
        let start = view.integer(field[1]).filter(|start| start.1 == ty).ok_or(MALFORMED)?.0 as u64;
        let has_size = field[2..].iter().all(|&size| view.integer(size).is_some());
        demand(view.operands(field[0]).is_some() && has_size && start >= previous, MALFORMED)?;
        previous = start;
        found = (start <= offset).then_some((field[0], start)).or(found);
    }
    found.ok_or("the offset lies before the first field of a TBAA type")
}
