//! What passes ask about each type, and the rules of types themselves.
//!
//! A type that breaks a rule is a fault only where it is used.

use foldhash::{HashMap, HashSet};
use irkit_model::tile::encoding::Form;
use irkit_model::tile::{Identities, Module, Type, TypeId};
use irkit_model::{Diagnostic, Limits, Severity, Table};
use irkit_spec::tile::{Class, DYNAMIC, EnumSpec, MAX_TILE_ELEMENTS, Padding, PtrAttr, SectionKind, TypeKind, Version};

use super::context::Context;
use super::fault::{Fault, OLDEST_JUDGE, Outcome};
use crate::Pass;
use crate::fault::alternatives;
use crate::sink::Sink;

/// A type without errors. For a view, the shape and the element are those of its tiles.
#[derive(Clone, Copy)]
pub(super) struct TypeInfo<'a> {
    pub(super) ty: &'a Type,
    /// The same for all equal types.
    pub(super) id: TypeId,
    pub(super) class: Class,
    /// The element type, or the type itself if it has none.
    pub(super) element: TypeKind,
    pub(super) element_id: TypeId,
    /// What the elements point to.
    pub(super) pointee: Option<TypeKind>,
    /// The mark of the pointers, or of the tensor view.
    pub(super) mark: Option<PtrAttr>,
    /// The same for all equal shapes.
    pub(super) shape_id: u32,
    /// The number of elements of a tile.
    pub(super) count: u64,
}

impl<'a> TypeInfo<'a> {
    pub(super) fn shape(&self) -> &'a [i64] {
        &self.ty.shape
    }

    pub(super) fn rank(&self) -> usize {
        self.ty.shape.len()
    }

    pub(super) fn bits(&self) -> u32 {
        self.element.spec().bits
    }

    pub(super) fn is_tile(&self) -> bool {
        self.ty.kind == TypeKind::Tile
    }
}

pub(super) struct Types<'a> {
    infos: Table<TypeId, Option<TypeInfo<'a>>>,
    /// For each type, its own fault or that of a part, as a position in `faults`.
    blame: Table<TypeId, Option<u32>>,
    faults: Vec<(TypeId, Box<Fault>)>,
    /// The types whose entries have spare bytes.
    extended: HashSet<TypeId>,
}

impl<'a> Types<'a> {
    pub(super) fn new(module: &'a Module, identities: &Identities, limits: &Limits) -> Self {
        let count = module.types.len();
        let data = &module.encoding.tables[SectionKind::Types as usize].data;
        let spare = module.encoding.spellings.iter().filter(|it| it.form == Form::Spare && data.contains(&it.offset));
        let extended = spare.map(|it| TypeId((it.value as u32).wrapping_sub(1))).collect();
        let mut types =
            Self { extended, infos: vec![None; count].into(), blame: vec![None; count].into(), faults: Vec::new() };
        let mut shapes = HashMap::with_capacity_and_hasher(count, Default::default());
        for &id in identities.types.order() {
            let children = || module.ty(id).into_iter().flat_map(Type::children);
            let inherited = |child| types.blame.get(child).copied().flatten();
            if let Some(blame) = children().filter(|&child| types.get(child).is_none()).find_map(inherited) {
                types.blame[id] = Some(blame);
                continue;
            }
            types.blame[id] = children().find_map(inherited);
            if let Err(fault) = types.check(module, id, limits) {
                let severity = fault.severity(module.version);
                types.blame[id] = Some(types.faults.len() as u32);
                types.faults.push((id, fault));
                if severity == Severity::Error {
                    continue;
                }
            }
            if let (Some(ty), Ok(same)) = (module.ty(id), identities.types.get(id)) {
                let next = shapes.len() as u32;
                types.infos[id] = Some(types.describe(ty, same, *shapes.entry(&ty.shape).or_insert(next)));
            }
        }
        types
    }

    /// A type, unless it has an error.
    #[inline]
    pub(super) fn get(&self, id: TypeId) -> Option<&TypeInfo<'a>> {
        self.infos.get(id)?.as_ref()
    }

    /// Whether there is nothing to say about a use of the type.
    #[inline]
    pub(super) fn is_clean(&self, id: TypeId) -> bool {
        matches!(self.blame.get(id), Some(None))
    }

    /// The diagnostic for a use of a type that is not clean, if its pass is running. `at` places a fault.
    #[cold]
    pub(super) fn blame(&self, context: &Context, id: TypeId, at: impl Fn(&Fault) -> Diagnostic) -> Option<Diagnostic> {
        let Some(&blame) = self.blame.get(id) else {
            let fault = fault!(ID_INDEX, "there is no type {}", id.0);
            return context.runs(Pass::Id).then(|| at(&fault));
        };
        let (culprit, fault) = &self.faults[blame? as usize];
        let pass = match fault.diagnostic.rule.id.split('/').nth(1) {
            Some("layout") => Pass::Layout,
            Some("id") => Pass::Id,
            _ => Pass::Instructions,
        };
        let module = context.module;
        let name = module.ty(*culprit).map_or(culprit.0.to_string(), |_| module.type_excerpt(*culprit));
        let mut fault = fault.clone();
        fault.diagnostic.message.insert_str(0, &format!("in type {name}, "));
        let definition = module.entry_place(SectionKind::Types, culprit.0);
        context.runs(pass).then(|| at(&fault).with_related(definition, "the type is defined here"))
    }

    pub(super) fn report_globals(&self, context: &Context, sink: &mut Sink) {
        for global in context.module.globals.iter().filter(|global| !self.is_clean(global.ty)) {
            let diagnostic = self.blame(context, global.ty, |fault| context.at_global(global, fault));
            diagnostic.into_iter().for_each(|diagnostic| sink.push(diagnostic));
        }
    }

    fn describe(&self, ty: &'a Type, id: TypeId, shape_id: u32) -> TypeInfo<'a> {
        let inner = ty.inner().and_then(|inner| self.get(inner));
        let (element, element_id, pointee) = match inner {
            Some(inner) if ty.kind != TypeKind::Ptr => (inner.element, inner.element_id, inner.pointee),
            _ => (ty.kind, id, inner.map(|inner| inner.element)),
        };
        let mark = ty.ptr_attr.or(inner.and_then(|inner| inner.mark));
        let class = Class::of(ty.kind, element, ty.shape.is_empty(), mark == Some(PtrAttr::MULTICAST));
        TypeInfo { ty, id, class, element, element_id, pointee, mark, shape_id, count: ty.element_count().unwrap_or(0) }
    }

    /// The rules of a type whose parts have no fault. Those that only 13.5 has come last.
    fn check(&self, module: &Module, id: TypeId, limits: &Limits) -> Outcome {
        let ty = module.types[id].as_ref().map_err(|malformed| fault!(ID_INDEX, "{}", malformed.reason))?;
        for child in ty.children() {
            ensure!(module.types.get(child).is_some(), ID_INDEX, "there is no type {}", child.0);
            ensure!(self.get(child).is_some(), ID_INDEX, "the type contains itself");
        }
        let (kind, spec, version) = (ty.kind, ty.kind.spec(), module.version);
        ensure!(
            spec.since <= version,
            LAYOUT_VERSION,
            "{kind} needs version {}, but the file has {version}",
            spec.since
        );
        let Some(inner) = ty.inner().and_then(|inner| self.get(inner)) else { return Ok(()) };
        let allowed = spec.inner;
        ensure!(allowed.contains(inner.ty.kind), TYPE_ELEMENT, "a {kind} must be of {}", alternatives(allowed.iter()));
        let (rank, limit) = (ty.shape.len(), limits.nesting_depth);
        ensure!(rank <= limit as usize, LIMIT_EXCEEDED, "the rank is {rank}, and the limit is {limit}");
        ty.padding.map_or(Ok(()), |value| known_value(&Padding::SPEC, value.0, version))?;
        ty.ptr_attr.map_or(Ok(()), |value| known_value(&PtrAttr::SPEC, value.0, version))?;
        match kind {
            TypeKind::Ptr => {}
            TypeKind::Tile => tile(ty, inner.element)?,
            TypeKind::TensorView => tensor_view(ty)?,
            _ => view(ty, inner)?,
        }
        let many_nibble_pointers = kind == TypeKind::Tile && rank > 0 && inner.pointee == Some(TypeKind::F4E2M1FN);
        ensure!(since V13_5, !many_nibble_pointers, TYPE_ELEMENT, "a tile of pointers to f4E2M1FN must have rank 0");
        let extended = kind == TypeKind::Tile && self.extended.contains(&id);
        ensure!(since V13_5, !extended, LAYOUT_PREVIEW, "bytes follow the shape, as they do in preview content");
        ensure!(since V13_5, !has_reserved_flags(module, id), LAYOUT_FLAGS, "reserved flags are set");
        Ok(())
    }
}

/// A value of an enumeration must be known to the release that judges the file, and should be in the file's version.
pub(super) fn known_value(values: &EnumSpec, value: u32, version: Version) -> Outcome {
    let known = values.values.get(value as usize);
    let unknown = || fault!(ATTRIBUTE_ENUM, "there is no {} {value}", values.name);
    let &(name, since) = known.ok_or_else(unknown)?;
    if since > version {
        let fault =
            fault!(LAYOUT_VERSION, "the {} `{name}` needs version {since}, but the file has {version}", values.name);
        return Err(if since <= OLDEST_JUDGE { fault.since(Version::V13_5) } else { fault });
    }
    Ok(())
}

fn has_reserved_flags(module: &Module, id: TypeId) -> bool {
    let (spellings, offset) = (&module.encoding.spellings, module.entry_place(SectionKind::Types, id.0).offset + 1);
    let found = spellings.binary_search_by_key(&(offset, Form::Flags(1)), |each| (each.offset.into(), each.form));
    found.is_ok_and(|index| spellings[index].has_reserved_flags())
}

fn tile(ty: &Type, element: TypeKind) -> Outcome {
    for &side in &ty.shape {
        ensure!(side > 0 && side.count_ones() == 1, TYPE_TILE, "the side {side} is not a power of two");
    }
    let count = ty.element_count().unwrap_or(u64::MAX);
    ensure!(count <= MAX_TILE_ELEMENTS, TYPE_TILE, "a tile has more than {MAX_TILE_ELEMENTS} elements");
    ensure!(element != TypeKind::F4E2M1FN || count > 1, TYPE_TILE, "a tile of {element} has an odd number of elements");
    Ok(())
}

fn tensor_view(ty: &Type) -> Outcome {
    let (rank, strides) = (ty.shape.len(), ty.strides.len());
    ensure!(rank == strides, TYPE_TENSOR_VIEW, "there are {rank} sizes but {strides} strides");
    for &size in ty.shape.iter().chain(&ty.strides) {
        ensure!(size > 0 || size == DYNAMIC, TYPE_TENSOR_VIEW, "the size or stride {size} is not positive");
    }
    Ok(())
}

fn view(ty: &Type, tensor: &TypeInfo) -> Outcome {
    let rank = ty.shape.len();
    ensure!(rank > 0, TYPE_VIEW, "the tiles of a view cannot have rank 0");
    ensure!(rank == tensor.rank(), TYPE_VIEW, "the tiles have rank {rank}, but the tensor has rank {}", tensor.rank());
    tile(ty, tensor.element)?;
    if ty.kind == TypeKind::GatherScatterView {
        ensure!((ty.sparse_dim as usize) < rank, TYPE_VIEW, "there is no dimension {}", ty.sparse_dim);
    } else {
        ensure!(is_permutation(&ty.dim_map, rank), TYPE_VIEW, "the map must name each of the {rank} dimensions once");
    }
    if ty.kind == TypeKind::StridedView {
        let fit = ty.strides.len() == rank && ty.strides.iter().all(|&stride| stride > 0);
        ensure!(fit, TYPE_VIEW, "there must be {rank} positive traversal strides");
    }
    let fits = tensor.element.is_float() || ty.padding.is_none_or(|padding| padding == Padding::ZERO);
    ensure!(fits, TYPE_VIEW, "integers can only be padded with zero");
    Ok(())
}

/// Whether the list holds each of `0..rank` once.
pub(super) fn is_permutation(list: &[i64], rank: usize) -> bool {
    let mut seen = vec![false; rank];
    let mut is_new = |index| seen.get_mut(index).is_some_and(|seen: &mut bool| !std::mem::replace(seen, true));
    list.len() == rank && list.iter().all(|&index| usize::try_from(index).is_ok_and(&mut is_new))
}
