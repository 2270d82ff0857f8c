//! Variables: what each storage class can hold.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::terms::Content;
use irkit_spec::spirv::{Capability, Decoration, Dim, StorageClass};

use super::chains::is_in_descriptor_heap;
use super::image_types::Image;
use crate::spirv::analysis::{Facts, Type};
use crate::spirv::fault::Check;
use crate::spirv::sweep::Site;

struct Variable<'a> {
    facts: &'a Facts<'a>,
    id: Id,
    storage: StorageClass,
    /// What it holds.
    ty: &'a Type<'a>,
}

pub(super) fn variable(facts: &Facts, site: &Site) -> Check {
    let (storage, rest): (StorageClass, &[u32]) = site.fields();
    let untyped = site.op == Op::UntypedVariableKHR;
    let ty = if untyped { facts.variable_type(site.id) } else { facts.pointee(site.ty) };
    let this = Variable { facts, id: site.id, storage, ty };
    if untyped && rest.is_empty() {
        ensure!(
            !storage.is_invocation_local() && storage != StorageClass::Workgroup,
            INSTRUCTIONS_VARIABLE,
            "a variable in {storage} storage must state its data type"
        );
        ensure!(
            !facts.vulkan || storage == StorageClass::UniformConstant && is_in_descriptor_heap(facts, site.id),
            INSTRUCTIONS_VARIABLE[if storage == StorageClass::UniformConstant { 11347 } else { 11167 }],
            "under Vulkan, only a descriptor heap can be a variable without a data type"
        );
    }
    if let Some(&initializer) = rest.get(usize::from(untyped)) {
        this.initializer(Id(initializer))?;
    }
    this.placement(site)?;
    // Most variables are plain locals, which every further rule allows.
    if storage == StorageClass::Function
        && !ty.holds(Content::SMALL.or(Content::LOGICAL_POINTER).or(Content::RUNTIME_ARRAY).or(Content::SUB_BYTE))
    {
        return Ok(());
    }
    site.look_beyond_signature();
    this.contents()?;
    if facts.vulkan && ty.op != Op::Nop {
        this.vulkan_resource()?;
        this.vulkan_vectors()?;
        this.vulkan_runtime_array()?;
    }
    if facts.shader {
        this.narrow_types()?;
    }
    this.tile_storage()
}

impl Variable<'_> {
    fn initializer(&self, value: Id) -> Check {
        let Self { facts, storage, ty, .. } = *self;
        let (from, found) = (facts.op(value), facts.type_of(value));
        let global = from.is_variable() && found.storage != StorageClass::Function;
        ensure!(
            from.is_constant() || global,
            INSTRUCTIONS_VARIABLE,
            "an initializer is a constant or a global variable, but {value} comes from {from}"
        );
        ensure!(
            found.id == ty.id,
            INSTRUCTIONS_VARIABLE,
            "the variable holds {ty}, but its initializer {value} has the type {found}"
        );
        if facts.vulkan && storage == StorageClass::Workgroup {
            ensure!(
                from == Op::ConstantNull,
                INSTRUCTIONS_VARIABLE[4734],
                "under Vulkan, only OpConstantNull can initialize {storage} storage"
            );
        } else if facts.vulkan {
            let allowed = storage.is_invocation_local() || storage == StorageClass::Output;
            ensure!(
                allowed,
                INSTRUCTIONS_VARIABLE[4651],
                "under Vulkan, a variable in {storage} storage cannot have an initializer"
            );
        }
        ensure!(
            !storage.is_uninitialized(),
            INSTRUCTIONS_VARIABLE,
            "a variable in {storage} storage cannot have an initializer"
        );
        Ok(())
    }

    #[inline]
    fn placement(&self, site: &Site) -> Check {
        let Self { facts, id, storage, ty } = *self;
        if ty.holds(Content::BOOL) && storage.is_interface() {
            let built_in = !ty.holds(Content::USER_BOOL) || facts.decorations.has(id, Decoration::BuiltIn);
            ensure!(built_in, INSTRUCTIONS_VARIABLE[7290], "only a built-in can hold a Boolean in {storage} storage");
        } else if ty.holds(Content::BOOL) {
            ensure!(
                storage.is_internal(),
                INSTRUCTIONS_VARIABLE,
                "a Boolean has no size, so {storage} storage cannot hold one"
            );
        }
        ensure!(!facts.vulkan || storage.is_vulkan(), INSTRUCTIONS_VARIABLE[4643], "Vulkan has no {storage} storage");
        ensure!(
            !matches!(storage, StorageClass::Generic | StorageClass::PhysicalStorageBuffer),
            INSTRUCTIONS_VARIABLE,
            "a variable cannot be in {storage} storage"
        );
        match (site.function, storage) {
            (None, StorageClass::Function) => {
                return Err(fault!(
                    INSTRUCTIONS_VARIABLE,
                    "a variable outside functions cannot be in Function storage"
                ));
            }
            (Some(_), _) => ensure!(
                storage == StorageClass::Function,
                INSTRUCTIONS_VARIABLE,
                "a variable in a function must be in Function storage, not {storage}"
            ),
            (None, _) => {}
        }
        ensure!(
            storage == site.ty.storage,
            INSTRUCTIONS_VARIABLE,
            "the variable is in {storage} storage, but has the type {}",
            site.ty
        );
        Ok(())
    }

    fn contents(&self) -> Check {
        let Self { facts, storage, ty, .. } = *self;
        let local = storage.is_invocation_local();
        if facts.strict_pointers && ty.holds(Content::LOGICAL_POINTER) {
            ensure!(
                !ty.holds(Content::FIXED_POINTER),
                INSTRUCTIONS_LOGICAL_POINTER,
                "a variable can hold a logical pointer only if variable pointers are enabled for what that points to"
            );
            ensure!(
                local,
                INSTRUCTIONS_LOGICAL_POINTER,
                "only Function and Private storage can hold a logical pointer, not {storage}"
            );
        }
        ensure!(
            local || !ty.holds(Content::COOPERATIVE_MATRIX),
            INSTRUCTIONS_VARIABLE,
            "only Function and Private storage can hold a cooperative matrix, not {storage}"
        );
        Ok(())
    }

    fn vulkan_resource(&self) -> Check {
        let Self { facts, id, storage, ty } = *self;
        let element = facts.without_array(ty).op;
        match storage {
            StorageClass::PushConstant => ensure!(
                ty.op == Op::TypeStruct,
                INSTRUCTIONS_VARIABLE[6808],
                "{storage} storage holds a struct, not {ty}"
            ),
            StorageClass::Uniform | StorageClass::StorageBuffer => {
                ensure!(
                    element == Op::TypeStruct,
                    INSTRUCTIONS_VARIABLE[6807],
                    "{storage} storage holds a struct or an array of structs, not {ty}"
                );
            }
            StorageClass::UniformConstant => ensure!(
                matches!(
                    element,
                    Op::TypeImage
                        | Op::TypeSampler
                        | Op::TypeSampledImage
                        | Op::TypeTensorARM
                        | Op::TypeAccelerationStructureKHR
                ),
                INSTRUCTIONS_VARIABLE[4655],
                "{storage} storage holds images, samplers, tensors or acceleration structures, not {ty}"
            ),
            _ => {}
        }
        let invariant = || [id, ty.id].iter().any(|&id| facts.decorations.has(id, Decoration::Invariant));
        ensure!(
            storage.is_interface() || !invariant(),
            INSTRUCTIONS_VARIABLE[4677],
            "only inputs and outputs can be Invariant, not {storage} storage"
        );
        Ok(())
    }

    fn vulkan_vectors(&self) -> Check {
        let Self { facts, storage, ty, .. } = *self;
        let (local, buffer) =
            (storage.is_invocation_local(), storage.is_laid_out() || storage == StorageClass::ShaderRecordBufferKHR);
        if !facts.has(Capability::LongVectorEXT) {
            ensure!(
                local || !ty.holds(Content::VECTOR_ID),
                INSTRUCTIONS_VARIABLE,
                "only Function and Private storage can hold a cooperative vector, not {storage}"
            );
            return Ok(());
        }
        let workgroup = storage == StorageClass::Workgroup;
        ensure!(
            local || buffer || workgroup || !ty.holds(Content::LONG_VECTOR),
            INSTRUCTIONS_VARIABLE[12297],
            "{storage} storage cannot hold a vector of more than 4 components"
        );
        let laid_out = buffer || workgroup && facts.decorations.has(ty.id, Decoration::Block);
        ensure!(
            !laid_out || !ty.holds(Content::SPECIALIZED_VECTOR),
            INSTRUCTIONS_VARIABLE[12294],
            "a block cannot hold a vector whose length is a specialization constant"
        );
        Ok(())
    }

    fn vulkan_runtime_array(&self) -> Check {
        let Self { facts, storage, ty, .. } = *self;
        if ty.op == Op::TypeRuntimeArray {
            let descriptors = facts.has(Capability::RuntimeDescriptorArray) && storage.is_descriptor();
            ensure!(
                descriptors,
                INSTRUCTIONS_VARIABLE[4680],
                "a variable can be a runtime array only of descriptors, and with the capability RuntimeDescriptorArray"
            );
        } else if ty.members().last().is_some_and(|&last| facts.op(Id(last)) == Op::TypeRuntimeArray) {
            let buffer = storage == StorageClass::Uniform
                || storage == StorageClass::StorageBuffer && facts.decorations.has(ty.id, Decoration::Block);
            ensure!(
                buffer,
                INSTRUCTIONS_VARIABLE[4680],
                "a struct that ends in a runtime array must be a buffer's block, but is in {storage} storage"
            );
        }
        Ok(())
    }

    /// Without the arithmetic capability, an 8- or 16-bit type needs the one for its storage class.
    fn narrow_types(&self) -> Check {
        let Self { facts, mut storage, mut ty, .. } = *self;
        let content = ty.content;
        while content.has(Content::SMALL.or(Content::SUB_BYTE))
            && ty.op == Op::TypePointer
            && facts.work.allows(1, "pointers to pointers", facts.at(self.id))
        {
            (storage, ty) = (ty.storage, facts.pointee(ty));
        }
        for (narrow, width) in [(Content::SMALL_16, 16), (Content::SMALL_8, 8)] {
            let buffer_block = || facts.decorations.has(facts.without_array(ty).id, Decoration::BufferBlock);
            let stored = || {
                can_store(facts, storage, width)
                    || storage == StorageClass::Uniform
                        && buffer_block()
                        && can_store(facts, StorageClass::StorageBuffer, width)
            };
            ensure!(
                !content.has(narrow) || stored(),
                INSTRUCTIONS_VARIABLE,
                "no declared capability lets {storage} storage hold a {width}-bit type"
            );
        }
        ensure!(
            storage.is_invocation_local() || !content.has(Content::SUB_BYTE),
            INSTRUCTIONS_VARIABLE,
            "only Function and Private storage can hold a float of under 8 bits, not {storage}"
        );
        Ok(())
    }

    fn tile_storage(&self) -> Check {
        let Self { facts, id, storage, ty } = *self;
        if storage == StorageClass::TileImageEXT {
            let ty = facts.ty(ty.innermost);
            let tile_image = ty.op == Op::TypeImage && Image::of(facts, ty).dim == Dim::TileImageDataEXT;
            ensure!(
                tile_image,
                INSTRUCTIONS_VARIABLE[8724],
                "{storage} storage holds images of the dimension TileImageDataEXT, not {ty}"
            );
        } else if storage == StorageClass::TileAttachmentQCOM {
            ensure!(
                facts.has(Capability::TileShadingQCOM),
                INSTRUCTIONS_VARIABLE[10689],
                "{storage} storage needs the capability TileShadingQCOM"
            );
            if let Some(image) = (ty.op == Op::TypeImage).then(|| Image::of(facts, ty)) {
                ensure!(
                    image.dim == Dim::Dim2D,
                    INSTRUCTIONS_VARIABLE[10693],
                    "a tile attachment is 2D, not {}",
                    image.dim
                );
                ensure!(
                    matches!(image.sampled, 1 | 2),
                    INSTRUCTIONS_VARIABLE[10694],
                    "a tile attachment is a sampled or a storage image"
                );
            }
            let has = |decoration| facts.decorations.has(id, decoration);
            ensure!(
                has(Decoration::DescriptorSet) && has(Decoration::Binding),
                INSTRUCTIONS_VARIABLE[10695],
                "a tile attachment needs a DescriptorSet and a Binding"
            );
            ensure!(
                !has(Decoration::Component),
                INSTRUCTIONS_VARIABLE[10696],
                "a tile attachment cannot have a Component"
            );
        }
        Ok(())
    }
}

/// Whether the module has the capability to keep `width`-bit values, 8 or 16, in `storage`.
pub(super) fn can_store(facts: &Facts, storage: StorageClass, width: u32) -> bool {
    let (narrow, wide) = match storage {
        StorageClass::StorageBuffer | StorageClass::PhysicalStorageBuffer => {
            (Some(Capability::StorageBuffer8BitAccess), Capability::StorageBuffer16BitAccess)
        }
        StorageClass::Uniform => {
            (Some(Capability::UniformAndStorageBuffer8BitAccess), Capability::UniformAndStorageBuffer16BitAccess)
        }
        StorageClass::PushConstant => (Some(Capability::StoragePushConstant8), Capability::StoragePushConstant16),
        StorageClass::Workgroup => (
            Some(Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR),
            Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR,
        ),
        StorageClass::Input | StorageClass::Output => (None, Capability::StorageInputOutput16),
        _ => return false,
    };
    if width == 8 { narrow } else { Some(wide) }.is_some_and(|capability| facts.has(capability))
}
