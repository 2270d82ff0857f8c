//! Type declarations.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::terms::Content;
use irkit_spec::spirv::{BuiltIn, Capability, Decoration, Extension, FPEncoding, StorageClass};

use crate::message::alternatives;
use crate::spirv::analysis::Facts;
use crate::spirv::capabilities::has_16_bit_storage;
use crate::spirv::fault::{Check, Fault};
use crate::spirv::sweep::Site;

fn needs_any(facts: &Facts, any: &[Capability], width: u32, what: &str) -> Check {
    let declared = any.iter().any(|&capability| facts.has(capability));
    ensure!(
        declared,
        CAPABILITY_MISSING,
        "a {width}-bit {what} needs the capability {}, which the module does not declare",
        alternatives(any)
    );
    Ok(())
}

pub(super) fn int(facts: &Facts, site: &Site) -> Check {
    let (width, signedness): (u32, u32) = site.fields();
    ensure!(width != 0, INSTRUCTIONS_TYPE, "an integer cannot have 0 bits");
    let sign = || {
        ensure!(signedness <= 1, INSTRUCTIONS_TYPE, "the signedness of an integer is 0 or 1, not {signedness}");
        Ok(())
    };
    let any: &[_] = match width {
        32 => {
            sign()?;
            ensure!(
                signedness == 0 || !facts.has(Capability::Kernel),
                INSTRUCTIONS_TYPE,
                "the integers of a kernel have the signedness 0"
            );
            return Ok(());
        }
        16 if has_16_bit_storage(facts) => return sign().map_err(Fault::tolerated),
        4 => &[Capability::Int4TypeINTEL, Capability::ArbitraryPrecisionIntegersINTEL],
        8 => &[
            Capability::Int8,
            Capability::StorageBuffer8BitAccess,
            Capability::StoragePushConstant8,
            Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR,
        ],
        16 => &[Capability::Int16],
        64 => &[Capability::Int64],
        _ => &[Capability::ArbitraryPrecisionIntegersINTEL],
    };
    needs_any(facts, any, width, "integer")?;
    sign().map_err(Fault::tolerated)
}

pub(super) fn float(facts: &Facts, site: &Site) -> Check {
    let (width, encoding): (u32, Option<FPEncoding>) = site.fields();
    if let Some(encoding) = encoding {
        let expected = match encoding {
            FPEncoding::BFloat16KHR => 16,
            FPEncoding::Float6E2M3EXT | FPEncoding::Float6E3M2EXT => 6,
            FPEncoding::Float4E2M1EXT => 4,
            _ => 8,
        };
        ensure!(width == expected, INSTRUCTIONS_TYPE, "{encoding} has {expected} bits, not {width}");
        return Ok(());
    }
    let by_extension = [Extension::SPV_AMD_gpu_shader_half_float, Extension::SPV_AMD_gpu_shader_half_float_fetch];
    match width {
        32 => Ok(()),
        16 if has_16_bit_storage(facts) || by_extension.iter().any(|&extension| facts.has_extension(extension)) => {
            Ok(())
        }
        16 => needs_any(facts, &[Capability::Float16, Capability::Float16Buffer], width, "float"),
        64 => needs_any(facts, &[Capability::Float64], width, "float"),
        _ => Err(fault!(INSTRUCTIONS_TYPE, "a float without an encoding has 16, 32 or 64 bits, not {width}")),
    }
}

pub(super) fn vector(facts: &Facts, site: &Site) -> Check {
    let (_, count): (Id, u32) = site.fields();
    let allowed = matches!(count, 2..=4)
        || count > 0 && facts.has(Capability::LongVectorEXT)
        || matches!(count, 8 | 16) && facts.has(Capability::Vector16);
    ensure!(
        allowed,
        INSTRUCTIONS_TYPE[12295],
        "a vector has 2 to 4 components, or 8 or 16 with the capability Vector16, not {count}"
    );
    Ok(())
}

pub(super) fn matrix(_: &Facts, site: &Site) -> Check {
    let (_, columns): (Id, u32) = site.fields();
    ensure!(matches!(columns, 2..=4), INSTRUCTIONS_TYPE, "a matrix has 2 to 4 columns, not {columns}");
    Ok(())
}

pub(super) fn array(facts: &Facts, site: &Site) -> Check {
    let ([element, length], decorations) = (site.fields::<[Id; 2]>(), &facts.decorations);
    let strided =
        || decorations.has(site.id, Decoration::ArrayStride) || decorations.has(site.id, Decoration::ArrayStrideIdEXT);
    ensure!(
        !(facts.shader && facts.op(element) == Op::TypeStruct && decorations.is_block(element) && strided()),
        INSTRUCTIONS_TYPE,
        "an array of the block {element} is an array of separate buffers, so it cannot have a stride"
    );
    ensure!(
        facts.unsigned(length) != Some(0) && !facts.is_negative(length),
        INSTRUCTIONS_TYPE,
        "the length {length} of an array must be at least 1"
    );
    Ok(())
}

pub(super) fn structure(facts: &Facts, site: &Site) -> Check {
    let (ty, limits, decorations) = (facts.ty(site.id), &facts.options.limits, &facts.decorations);
    let (count, block) = (site.operands.len(), decorations.is_block(site.id));
    ensure!(
        count <= limits.struct_members as usize,
        LIMIT_UNIVERSAL,
        "a struct has {count} members, but at most {} are allowed",
        limits.struct_members
    );
    // The structs around the first one that is too deep are no new fault.
    ensure!(
        u64::from(ty.struct_depth) != u64::from(limits.struct_depth) + 1,
        LIMIT_UNIVERSAL,
        "structs nest more than {} deep",
        limits.struct_depth
    );

    let built_ins = |id| {
        let all = decorations.find(id, Decoration::BuiltIn).iter();
        all.filter(|applied| {
            applied.member.is_some()
                && !matches!(BuiltIn(applied.value()), BuiltIn::ResourceHeapEXT | BuiltIn::SamplerHeapEXT)
        })
    };
    for (index, member) in site.operands.iter().map(|&member| facts.ty(Id(member))).enumerate() {
        ensure!(
            member.op != Op::TypeStruct || built_ins(member.id).next().is_none(),
            INSTRUCTIONS_TYPE,
            "member {index} is {}, a struct of built-ins, which cannot be inside another struct",
            member.id
        );
        if facts.vulkan && member.op == Op::TypeRuntimeArray {
            ensure!(
                index + 1 == count,
                INSTRUCTIONS_TYPE[4680],
                "member {index} is a runtime array, but is not the last"
            );
            ensure!(
                block,
                INSTRUCTIONS_TYPE[4680],
                "a struct that ends in a runtime array must be a Block or BufferBlock"
            );
        }
        ensure!(
            !block || !member.holds(Content::BLOCK),
            INSTRUCTIONS_TYPE,
            "member {index} of a block holds another block"
        );
    }
    let mut members: Vec<_> = built_ins(site.id).map(|applied| applied.member).collect();
    members.dedup();
    ensure!(
        members.is_empty() || members.len() == count,
        INSTRUCTIONS_TYPE,
        "{} of the {count} members are built-ins, but all or none must be",
        members.len()
    );
    ensure!(
        !facts.vulkan || facts.options.before_hlsl_legalization || !ty.holds(Content::OPAQUE),
        INSTRUCTIONS_TYPE[if facts.has(Capability::DescriptorHeapEXT) { 11482 } else { 4667 }],
        "under Vulkan, a struct cannot hold an image, a sampler or another opaque type"
    );
    Ok(())
}

pub(super) fn pointer(facts: &Facts, site: &Site) -> Check {
    let (op, storage) = (site.op, site.fields::<StorageClass>());
    if op == Op::TypeBufferEXT {
        ensure!(
            matches!(storage, StorageClass::Uniform | StorageClass::StorageBuffer),
            INSTRUCTIONS_TYPE,
            "{op} is in Uniform or StorageBuffer storage, not {storage}"
        );
    } else if facts.vulkan && op == Op::TypePointer {
        ensure!(storage.is_vulkan(), INSTRUCTIONS_TYPE[4643], "Vulkan has no {storage} storage");
    } else if facts.vulkan && !storage.is_laid_out() {
        let needed = match storage {
            StorageClass::Workgroup => Capability::WorkgroupMemoryExplicitLayoutKHR,
            StorageClass::UniformConstant | StorageClass::Image => Capability::DescriptorHeapEXT,
            _ => {
                return Err(fault!(
                    INSTRUCTIONS_TYPE[11417],
                    "Vulkan has no untyped pointers into {storage} storage, which has no explicit layout"
                ));
            }
        };
        ensure!(
            facts.has(needed),
            CAPABILITY_MISSING,
            "an untyped pointer into {storage} storage needs the capability {needed}"
        );
    }
    Ok(())
}

pub(super) fn function(facts: &Facts, site: &Site) -> Check {
    let (count, limit) = (site.operands.len() - 1, facts.options.limits.function_args);
    ensure!(
        count <= limit as usize,
        LIMIT_UNIVERSAL,
        "a function has {count} parameters, but at most {limit} are allowed"
    );
    Ok(())
}
