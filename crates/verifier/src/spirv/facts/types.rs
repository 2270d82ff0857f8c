//! Everything about a type that a check may ask, worked out once from the types that it is made of.

use irkit_model::spirv::{Fields, Id, Op};
use irkit_spec::spirv::traits::{Content, Traits};
use irkit_spec::spirv::{AccessQualifier, Capability, Decoration, Dim, FPEncoding, ImageFormat, StorageClass};

use super::{Facts, Role};

const NO_STORAGE: StorageClass = StorageClass(u32::MAX);
const SCALAR_BITS: u32 = Traits::SCALAR.0 - 1;

#[derive(Clone, Copy)]
pub struct Type<'a> {
    pub id: Id,
    pub op: Op,
    /// The roles of a value of this type.
    pub value_role: Role,
    pub traits: Traits,
    pub content: Content,
    /// The element, column, pointee, sampled type or image type.
    pub element: Id,
    /// The scalar of a vector or matrix, the element of an array or tensor, or else the type itself.
    pub component: Id,
    /// What is left without any level of arrays.
    pub innermost: Id,
    /// The bits of one component.
    pub width: u32,
    /// 1 for a scalar, the length of a vector, the columns of a matrix, and otherwise 0.
    pub dim: u32,
    pub storage: StorageClass,
    /// The bytes of the largest scalar inside.
    pub largest_scalar: u32,
    /// How deep structs nest directly.
    pub struct_depth: u32,
    /// The operands after the result.
    pub operands: &'a [u32],
}

impl<'a> Type<'a> {
    pub const NONE: Self = Self {
        id: Id::NONE,
        op: Op::Nop,
        value_role: Role::NONE,
        traits: Traits::NO_COMPONENT.or(Traits::WIDTH_OTHER).or(Traits::NO_SHAPE),
        content: Content(0),
        element: Id::NONE,
        component: Id::NONE,
        innermost: Id::NONE,
        width: 0,
        dim: 0,
        storage: NO_STORAGE,
        largest_scalar: 0,
        struct_depth: 0,
        operands: &[],
    };

    #[inline]
    pub fn fields<F: Fields<'a>>(&self) -> F {
        F::take(&mut { self.operands })
    }

    #[inline]
    pub fn holds(&self, content: Content) -> bool {
        self.content.has(content)
    }

    /// Whether its components, their width and its shape are among those of the pattern.
    #[inline]
    pub fn fits(&self, pattern: Traits) -> bool {
        self.traits.0 & !pattern.0 == 0
    }

    pub fn is_pointer(&self) -> bool {
        self.storage != NO_STORAGE
    }

    pub fn is_vector(&self) -> bool {
        self.traits.has(Traits::ANY_VECTOR)
    }

    pub fn is_array(&self) -> bool {
        matches!(self.op, Op::TypeArray | Op::TypeRuntimeArray)
    }

    pub fn is_cooperative_matrix(&self) -> bool {
        self.traits.has(Traits::COOPERATIVE_NV.or(Traits::COOPERATIVE_KHR))
    }

    /// Whether it is an integer scalar or vector.
    pub fn is_ints(&self) -> bool {
        self.traits.has(Traits::UNSIGNED.or(Traits::SIGNED)) && self.is_scalar_or_vector()
    }

    /// Whether it is a float scalar or vector.
    pub fn is_floats(&self) -> bool {
        self.traits.has(Traits::IEEE.or(Traits::BFLOAT).or(Traits::MINIFLOAT)) && self.is_scalar_or_vector()
    }

    fn is_scalar_or_vector(&self) -> bool {
        self.traits.has(Traits::ANY_VECTOR.or(Traits::SCALAR))
    }

    pub fn is_int(&self, width: u32) -> bool {
        self.op == Op::TypeInt && self.width == width
    }

    pub fn is_signed(&self) -> bool {
        self.traits.has(Traits::SIGNED)
    }

    /// The members of a struct, or a function's return and parameter types.
    pub fn members(&self) -> &'a [u32] {
        if matches!(self.op, Op::TypeStruct | Op::TypeFunction) { self.operands } else { &[] }
    }

    /// The operand at a position, or [`Id::NONE`].
    pub fn operand(&self, position: usize) -> Id {
        self.operands.get(position).map_or(Id::NONE, |&id| Id(id))
    }

    pub fn member(&self, index: usize) -> Id {
        self.members().get(index).map_or(Id::NONE, |&member| Id(member))
    }

    pub fn last_member(&self) -> Id {
        self.members().last().map_or(Id::NONE, |&member| Id(member))
    }
}

/// The operands of an `OpTypeImage`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Image {
    pub texel: Id,
    pub dim: Dim,
    pub depth: u32,
    pub arrayed: u32,
    pub multisampled: u32,
    /// 1 with a sampler, 2 without, 0 if only known at run time.
    pub sampled: u32,
    pub format: ImageFormat,
    pub access: Option<AccessQualifier>,
}

impl Image {
    /// The components of a coordinate within one layer.
    pub fn plane(&self) -> u32 {
        match self.dim {
            Dim::Dim1D | Dim::Buffer => 1,
            Dim::Dim3D | Dim::Cube => 3,
            _ => 2,
        }
    }

    /// The components of a coordinate with its layer.
    pub fn axes(&self) -> u32 {
        self.plane().saturating_add(self.arrayed)
    }
}

fn when(condition: bool, content: Content) -> Content {
    if condition { content } else { Content(0) }
}

impl<'a> Facts<'a> {
    /// What a typed pointer points to.
    #[inline]
    pub fn pointee(&self, pointer: &Type) -> &Type<'a> {
        if pointer.op == Op::TypePointer { self.ty(pointer.element) } else { self.no_type() }
    }

    /// The element, column or image type.
    #[inline]
    pub fn element(&self, ty: &Type) -> &Type<'a> {
        if ty.is_pointer() { self.no_type() } else { self.ty(ty.element) }
    }

    /// The image of an image type, or of a sampled image or pointer to one. For any other type, every operand is 0.
    #[inline]
    pub fn image(&self, ty: &Type) -> Image {
        let image = if matches!(ty.op, Op::TypeSampledImage | Op::TypePointer) { self.ty(ty.element) } else { ty };
        let image = if image.op == Op::TypeImage { image } else { self.no_type() };
        let (texel, dim, depth, arrayed, multisampled, sampled, format, access) = image.fields();
        Image { texel, dim, depth, arrayed, multisampled, sampled, format, access }
    }

    /// The element of an array, or else the type itself.
    pub fn without_array<'b>(&'b self, ty: &'b Type<'a>) -> &'b Type<'a> {
        if ty.is_array() { self.ty(ty.element) } else { ty }
    }

    /// The length of an array, unless it is not known yet.
    pub fn length(&self, array: &Type) -> Option<u64> {
        self.unsigned(array.operand(1)).filter(|_| array.op == Op::TypeArray)
    }

    pub(super) fn add_type(&mut self, id: Id, op: Op, operands: &'a [u32]) {
        self.types.push(self.analyze_type(id, op, operands));
    }

    #[inline(always)]
    fn analyze_type(&self, id: Id, op: Op, operands: &'a [u32]) -> Type<'a> {
        let forward = &self.forward_pointers;
        let mut ty = Type { id, op, operands, component: id, innermost: id, ..Type::NONE };
        let [first, second]: [Id; 2] = ty.fields();
        // Only earlier types count as parts, so no walk from whole to part can cycle.
        let part =
            |id: Id| Some(self.def(id)).filter(|def| def.role.has(Role::TYPE)).map_or(0, |def| def.slot as usize);
        let part = |id: Id| &self.types[part(id)];
        // A pointer that is declared ahead stands for itself, with no more than its storage class.
        let declared = |id: Id, part: &Type| match forward.is_empty() {
            false if let Some(&(_, storage)) = forward.get(&id) => (id, self.pointer_content(Op::TypePointer, storage)),
            _ => (part.id, part.content),
        };
        let inner = part(first);
        match op {
            Op::TypeBool | Op::TypeInt | Op::TypeFloat => self.analyze_scalar(&mut ty),
            Op::TypeVector
            | Op::TypeVectorIdEXT
            | Op::TypeMatrix
            | Op::TypeCooperativeMatrixNV
            | Op::TypeCooperativeMatrixKHR => {
                ty = Type { element: inner.id, component: inner.component, content: inner.content, ..ty };
                (ty.width, ty.largest_scalar) = (inner.width, inner.largest_scalar);
                self.analyze_shape(&mut ty, inner, second);
            }
            Op::TypeArray | Op::TypeRuntimeArray | Op::TypeNodePayloadArrayAMDX | Op::TypeTensorARM => {
                let (element, content) = declared(first, inner);
                ty = Type { element, component: element, content, largest_scalar: inner.largest_scalar, ..ty };
                if ty.is_array() {
                    ty.innermost = if inner.is_array() { inner.innermost } else { element };
                }
                let shapeless = op == Op::TypeTensorARM && operands.len() < 3;
                ty.content = (ty.content.or(when(op == Op::TypeRuntimeArray, Content::RUNTIME_ARRAY)))
                    .or(when(shapeless || !matches!(op, Op::TypeArray | Op::TypeTensorARM), Content::NONNULL));
                let is_specialized = op == Op::TypeArray && self.op(second).is_spec_constant();
                ty.content = ty.content.or(when(is_specialized, Content::SPECIALIZED_ARRAY));
                if op == Op::TypeTensorARM {
                    ty.content.0 &= Content::NONNULL.0;
                }
            }
            Op::TypeStruct | Op::TypeFunction => {
                for (id, member) in operands.iter().map(|&id| (Id(id), part(Id(id)))) {
                    ty.content = ty.content.or(declared(id, member).1);
                    ty.largest_scalar = ty.largest_scalar.max(member.largest_scalar);
                    ty.struct_depth = ty.struct_depth.max(member.struct_depth);
                }
                if op == Op::TypeFunction {
                    ty.content = Content(ty.content.0 & Content::BEHIND_POINTERS.0).or(Content::NONNULL);
                } else {
                    ty.struct_depth += 1;
                    ty.content = ty.content.or(when(self.decorations.is_block(id), Content::BLOCK));
                }
            }
            Op::TypePointer | Op::TypeUntypedPointerKHR => {
                let (element, content) = declared(second, part(second));
                ty = Type { storage: StorageClass(first.0), element, width: 64, largest_scalar: 8, ..ty };
                ty.traits = Traits::POINTER.or(Traits::WIDTH_64).or(Traits::SCALAR);
                let behind = Content(content.0 & Content::BEHIND_POINTERS.0);
                ty.content = self.pointer_content(op, ty.storage).or(when(!forward.contains_key(&id), behind));
                let is_logical = self.strict_pointers && ty.storage != StorageClass::PhysicalStorageBuffer;
                let is_staged = ty.storage == StorageClass::HitAttributeKHR
                    || ty.storage == StorageClass::Output && self.has(Capability::MeshShadingEXT);
                ty.value_role = Role::POINTER.when(is_logical).or(Role::STAGED.when(is_staged));
            }
            Op::TypeImage | Op::TypeSampledImage => {
                ty = Type { element: inner.id, content: inner.content.or(Content::NONNULL), ..ty };
            }
            Op::TypeEvent | Op::TypeDeviceEvent | Op::TypeReserveId | Op::TypeQueue => {}
            _ => ty.content = Content::NONNULL,
        }
        if op.is_opaque_type() || op.is_descriptor_type() {
            ty.content = ty.content.or(self.opaque_content(op));
        }
        if ty.holds(Content::USER_BOOL) && self.decorations.has(id, Decoration::BuiltIn) {
            ty.content.0 &= !Content::USER_BOOL.0;
        }
        ty.value_role = ty.value_role.or(Role::SMALL.when(self.shader && ty.holds(Content::SMALL) && !ty.is_pointer()));
        ty
    }

    fn opaque_content(&self, op: Op) -> Content {
        let handle = matches!(op, Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage);
        let storable = self.has(Capability::BindlessTextureNV) && handle
            || self.has(Capability::DescriptorHeapEXT) && op.is_descriptor_type();
        (when(op.is_opaque_type() && !storable, Content::OPAQUE))
            .or(when(handle || op == Op::TypeAccelerationStructureKHR, Content::RESOURCE))
            .or(when(op.is_descriptor_type(), Content::DESCRIPTOR))
    }

    fn analyze_scalar(&self, ty: &mut Type) {
        let (width, second): (u32, Option<u32>) = ty.fields();
        let small = |capability, content: Content| when(!self.has(capability), content.or(Content::SMALL));
        let (class, content) = match (ty.op, second.map(FPEncoding)) {
            (Op::TypeBool, _) => (Traits::BOOL, Content::BOOL.or(Content::USER_BOOL)),
            (Op::TypeInt, _) => (
                if second == Some(0) { Traits::UNSIGNED } else { Traits::SIGNED },
                when(width == 8, small(Capability::Int8, Content::SMALL_8))
                    .or(when(width == 16, small(Capability::Int16, Content::SMALL_16))),
            ),
            (_, None) => (Traits::IEEE, when(width == 16, small(Capability::Float16, Content::SMALL_16))),
            (_, Some(FPEncoding::BFloat16KHR)) => (Traits::BFLOAT, Content::BFLOAT),
            (_, Some(FPEncoding::Float8E4M3EXT | FPEncoding::Float8E5M2EXT)) => (Traits::MINIFLOAT, Content::FLOAT8),
            _ => (Traits::MINIFLOAT, Content::MICROSCALING.or(when(width < 8, Content::SUB_BYTE))),
        };
        let width_bit = match width {
            8 => Traits::WIDTH_8,
            16 => Traits::WIDTH_16,
            32 => Traits::WIDTH_32,
            64 => Traits::WIDTH_64,
            _ => Traits::WIDTH_OTHER,
        };
        ty.width = if ty.op == Op::TypeBool { 1 } else { width };
        (ty.traits, ty.content, ty.dim, ty.largest_scalar) =
            (class.or(width_bit).or(Traits::SCALAR), content, 1, width / 8);
    }

    fn analyze_shape(&self, ty: &mut Type, inner: &Type, size: Id) {
        let (dim, content) = match ty.op {
            Op::TypeVector => (size.0, when(size.0 > 4, Content::LONG_VECTOR)),
            Op::TypeMatrix => (size.0, Content::MATRIX),
            Op::TypeVectorIdEXT => {
                let dim = self.unsigned(size).unwrap_or(0) as u32;
                let specialized = when(self.op(size).is_spec_constant(), Content::SPECIALIZED_VECTOR);
                (dim, Content::VECTOR_ID.or(when(dim > 4, Content::LONG_VECTOR)).or(specialized))
            }
            _ => (0, Content::COOPERATIVE_MATRIX),
        };
        let shape = match (ty.op, dim) {
            (Op::TypeMatrix, _) => Traits::MATRIX,
            (Op::TypeCooperativeMatrixNV, _) => Traits::COOPERATIVE_NV,
            (Op::TypeCooperativeMatrixKHR, _) => Traits::COOPERATIVE_KHR,
            (_, 2) => Traits::VECTOR_2,
            (_, 3) => Traits::VECTOR_3,
            (_, 4) => Traits::VECTOR_4,
            (_, 8) => Traits::VECTOR_8,
            (_, 16) => Traits::VECTOR_16,
            _ => Traits::VECTOR_OTHER,
        };
        (ty.dim, ty.content, ty.traits) = (dim, ty.content.or(content), Traits(inner.traits.0 & SCALAR_BITS).or(shape));
    }

    fn pointer_content(&self, op: Op, storage: StorageClass) -> Content {
        match storage {
            StorageClass::PhysicalStorageBuffer => {
                Content::NONNULL.or(when(op == Op::TypePointer, Content::BUFFER_ADDRESS))
            }
            _ => Content::LOGICAL_POINTER.or(when(!self.has_variable_pointers(storage), Content::FIXED_POINTER)),
        }
    }

    /// Whether the module may have variable pointers into `storage`.
    pub fn has_variable_pointers(&self, storage: StorageClass) -> bool {
        match storage {
            StorageClass::StorageBuffer => self.has(Capability::VariablePointersStorageBuffer),
            StorageClass::Workgroup => self.has(Capability::VariablePointers),
            _ => false,
        }
    }
}
