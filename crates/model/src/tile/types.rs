//! Types, and their text.

use std::fmt::{self, Display, Formatter};

use irkit_spec::tile::{DYNAMIC, EnumSpec, Padding, PtrAttr, TypeField, TypeKind};

use super::Module;
use crate::{Limits, excerpt, index_type};

index_type! {
    /// A position in [`Module::types`]. Equal types may have different ids: see [`Identities`](super::Identities).
    pub TypeId
}

/// A type. The row of its kind lists the fields that it uses; the others stay empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    /// Its kind.
    pub kind: TypeKind,
    /// The pointee, the element type, or the tensor view of a tile view.
    pub inner: TypeId,
    /// The shape of a tile, of a tensor view, or of a view's tiles.
    pub shape: Vec<i64>,
    /// The strides of a tensor view, or the traversal strides of a strided view.
    pub strides: Vec<i64>,
    /// For each dimension of a view's tiles, the dimension of its tensor view.
    pub dim_map: Vec<i64>,
    /// The dimension that a gather/scatter view gathers along.
    pub sparse_dim: u32,
    /// What a view gives outside its bounds.
    pub padding: Option<Padding>,
    /// The mark of a pointer or a tensor view.
    pub ptr_attr: Option<PtrAttr>,
    /// The parameters of a function.
    pub parameters: Vec<TypeId>,
    /// The results of a function.
    pub results: Vec<TypeId>,
}

impl Type {
    /// A type of this kind whose fields are empty.
    pub fn new(kind: TypeKind) -> Self {
        Self {
            kind,
            inner: TypeId(0),
            shape: Vec::new(),
            strides: Vec::new(),
            dim_map: Vec::new(),
            sparse_dim: 0,
            padding: None,
            ptr_attr: None,
            parameters: Vec::new(),
            results: Vec::new(),
        }
    }

    /// The inner type, if this kind has one.
    pub fn inner(&self) -> Option<TypeId> {
        self.kind.spec().since_of(TypeField::Inner).map(|_| self.inner)
    }

    /// The value of each enumeration in it, with the enumeration.
    pub fn choices(&self) -> impl Iterator<Item = (&'static EnumSpec, u32)> {
        let padding = self.padding.map(|value| (&Padding::SPEC, value.0));
        padding.into_iter().chain(self.ptr_attr.map(|value| (&PtrAttr::SPEC, value.0)))
    }

    /// The types that this one is made of.
    pub fn children(&self) -> impl Iterator<Item = TypeId> {
        self.inner().into_iter().chain(self.parameters.iter().chain(&self.results).copied())
    }

    pub(super) fn children_mut(&mut self) -> impl Iterator<Item = &mut TypeId> {
        self.inner().map(|_| &mut self.inner).into_iter().chain(&mut self.parameters).chain(&mut self.results)
    }

    /// The product of the shape, if no side is negative and it does not overflow.
    pub fn element_count(&self) -> Option<u64> {
        self.shape.iter().try_fold(1u64, |count, &side| count.checked_mul(side.try_into().ok()?))
    }
}

impl Module {
    /// The element type of a tile or a view, or else the type itself.
    pub fn element_of(&self, id: TypeId) -> TypeId {
        let inner = |&id: &TypeId| self.ty(id).filter(|ty| ty.kind != TypeKind::Ptr)?.inner();
        // The elements of a view of tiles are those of its tensor view.
        std::iter::successors(Some(id), inner).take(3).last().unwrap_or(id)
    }

    /// The text of a type. What lies deeper than `depth` is shown as `...`.
    ///
    /// Function types can double at each level, so write the text to something that can refuse more.
    pub fn type_text(&self, id: TypeId, depth: u32) -> impl Display {
        TypeText { module: self, id, depth }
    }

    /// The start of the text of a type, for a message.
    pub fn type_excerpt(&self, id: TypeId) -> String {
        const SHOWN_LEVELS: u32 = 8;
        struct Start(String);
        impl fmt::Write for Start {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                self.0.push_str(text);
                if self.0.len() <= Limits::QUOTED_NAME { Ok(()) } else { Err(fmt::Error) }
            }
        }
        let mut start = Start(String::new());
        match fmt::write(&mut start, format_args!("{}", self.type_text(id, SHOWN_LEVELS))) {
            Ok(()) => start.0,
            Err(fmt::Error) => excerpt(start.0.as_bytes(), Limits::QUOTED_NAME).into(),
        }
    }
}

#[derive(Clone, Copy)]
struct TypeText<'a> {
    module: &'a Module,
    id: TypeId,
    depth: u32,
}

fn sizes(sizes: &[i64], separator: &str) -> impl Display {
    fmt::from_fn(move |f| {
        sizes.iter().enumerate().try_for_each(|(index, size)| {
            f.write_str(if index == 0 { "" } else { separator })?;
            if *size == DYNAMIC { f.write_str("?") } else { size.fmt(f) }
        })
    })
}

fn choice(values: &EnumSpec, value: u32) -> impl Display {
    fmt::from_fn(move |f| match values.name_of(value) {
        Some(name) => f.write_str(name),
        None => value.fmt(f),
    })
}

impl TypeText<'_> {
    fn child(self, id: TypeId) -> Self {
        Self { id, depth: self.depth - 1, ..self }
    }

    /// Types in parentheses. There, those of the dialect carry its name.
    fn qualified(self, f: &mut Formatter<'_>, ids: &[TypeId], parentheses: bool) -> fmt::Result {
        f.write_str(if parentheses { "(" } else { "" })?;
        for (index, &id) in ids.iter().enumerate() {
            let builtin = |ty: &Type| ty.kind.spec().bits > 0 || ty.kind == TypeKind::Function;
            let dialect = if self.module.ty(id).is_none_or(builtin) { "" } else { "!cuda_tile." };
            write!(f, "{}{dialect}{}", if index == 0 { "" } else { ", " }, self.child(id))?;
        }
        f.write_str(if parentheses { ")" } else { "" })
    }
}

impl Display for TypeText<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(ty) = self.module.ty(self.id) else { return write!(f, "<<type {}>>", self.id.0) };
        if self.depth == 0 {
            return f.write_str("...");
        }
        let (kind, inner) = (ty.kind, self.child(ty.inner));
        let mark = ty.ptr_attr.map(|mark| choice(&PtrAttr::SPEC, mark.0));
        match kind {
            TypeKind::Function => {
                self.qualified(f, &ty.parameters, true)?;
                f.write_str(" -> ")?;
                let is_function = |&id| self.module.ty(id).is_some_and(|ty| ty.kind == TypeKind::Function);
                return self.qualified(f, &ty.results, !matches!(&ty.results[..], [only] if !is_function(only)));
            }
            TypeKind::Ptr => {
                write!(f, "{kind}<{inner}")?;
                mark.map_or(Ok(()), |mark| write!(f, ", <{mark}>"))?;
            }
            TypeKind::Tile | TypeKind::TensorView => {
                write!(f, "{kind}<{}{}{inner}", sizes(&ty.shape, "x"), if ty.shape.is_empty() { "" } else { "x" })?;
                if !ty.strides.is_empty() {
                    write!(f, ", strides=[{}]", sizes(&ty.strides, ","))?;
                }
                mark.map_or(Ok(()), |mark| write!(f, ", #cuda_tile.ptr_attr<{mark}>"))?;
            }
            _ if kind.is_view() => {
                write!(f, "{kind}<tile=({}), ", sizes(&ty.shape, "x"))?;
                if kind == TypeKind::StridedView {
                    write!(f, "traversal_strides=[{}], ", sizes(&ty.strides, ","))?;
                }
                ty.padding
                    .map_or(Ok(()), |value| write!(f, "padding_value = {}, ", choice(&Padding::SPEC, value.0)))?;
                inner.fmt(f)?;
                if kind == TypeKind::GatherScatterView {
                    write!(f, ", sparse_dim={}", ty.sparse_dim)?;
                } else if ty.dim_map.iter().zip(0..).any(|(&target, dimension)| target != dimension) {
                    write!(f, ", dim_map=[{}]", sizes(&ty.dim_map, ", "))?;
                }
            }
            _ => return kind.fmt(f),
        }
        f.write_str(">")
    }
}
