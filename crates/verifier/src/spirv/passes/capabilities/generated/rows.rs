// Generated from spec/spirv/ by `cargo xtask codegen`. Do not edit.
#![allow(unused, clippy::all)]

use irkit_model::spirv::Id;
use irkit_spec::spirv::traits::{Content, Traits};
use irkit_spec::spirv::{Capability, Decoration, ExecutionMode, Extension, Kind, Version};

use crate::spirv::check::rows::{Aspect, At, Demand, Rows, Shown};
use crate::spirv::check::{Check, Site, rules};
use crate::spirv::facts::{Facts, Role};

#[inline]
pub const fn core(number: u32) -> Rows {
match number {
14 => f0,
21 => f1,
22 => f2,
25 => f3,
98 | 320 => f4,
99 => f5,
224 | 227 | 228 | 229 | 232 | 233 | 234 | 235 | 236 | 237 | 238 | 239 | 240 | 241 | 242 | 318 | 319 | 329 | 5614 | 5615 | 6035 | 6142 | 6143 => f6,
225 => f7,
230 | 231 => f8,
4417 => f9,
4445 => f10,
4450 | 4451 | 4452 | 4453 | 4454 | 4455 => f11,
4457 => f12,
4458 => f13,
4473 => f14,
4545 => f15,
5397 => f16,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_core(number: u32) -> bool {
matches!(number, 14 | 21 | 22 | 25 | 98 | 99 | 224 | 225 | 227 | 228 | 229 | 230 | 231 | 232 | 233 | 234 | 235 | 236 | 237 | 238 | 239 | 240 | 241 | 242 | 318 | 319 | 320 | 329 | 4417 | 4445 | 4450 | 4451 | 4452 | 4453 | 4454 | 4455 | 4457 | 4458 | 4473 | 4545 | 5397 | 5614 | 5615 | 6035 | 6142 | 6143)
}

#[inline(never)]
fn f0(facts: &Facts, site: &Site) -> Check {
if !(!((facts.has(Capability(5345)))) || ((matches!(site.operand(1).0, 3)))) { D30.breach(facts, site, 0)?; }
if ((facts.opencl)) {
if !((matches!(site.operand(0).0, 1)) || (matches!(site.operand(0).0, 2))) { D31.breach(facts, site, 0)?; }
if !((matches!(site.operand(1).0, 2))) { D32.breach(facts, site, 0)?; }
}
if !(!((facts.vulkan)) || !((matches!(site.operand(0).0, 1)) || (matches!(site.operand(0).0, 2)))) { D33.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f1(facts: &Facts, site: &Site) -> Check {
if !(!((site.operand(0).0 == 4)) || ((facts.has(Capability(5112))) || (facts.has(Capability(5844))))) { D0.breach(facts, site, 0)?; }
if !(!((site.operand(0).0 == 8)) || ((facts.has(Capability(39))) || (facts.has(Capability(4448))) || (facts.has(Capability(4450))) || (facts.has(Capability(4429))))) { D1.breach(facts, site, 0)?; }
if !(!((site.operand(0).0 == 16)) || ((facts.has(Capability(22))) || (facts.has(Capability(4430)) || facts.has(Capability(4433)) || facts.has(Capability(4434)) || facts.has(Capability(4435)) || facts.has(Capability(4436))))) { D2.breach(facts, site, 0)?; }
if !(!((site.operand(0).0 == 64)) || ((facts.has(Capability(11))))) { D3.breach(facts, site, 0)?; }
if !(!!((site.operand(0).0 == 0) || (site.operand(0).0 == 4) || (site.operand(0).0 == 8) || (site.operand(0).0 == 16) || (site.operand(0).0 == 32) || (site.operand(0).0 == 64)) || ((facts.has(Capability(5844))))) { D4.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f2(facts: &Facts, site: &Site) -> Check {
if !((site.operands.len() > 1)) {
if !(!((site.operand(0).0 == 16)) || ((facts.has(Capability(9))) || (facts.has(Capability(8))) || (facts.has(Capability(4430)) || facts.has(Capability(4433)) || facts.has(Capability(4434)) || facts.has(Capability(4435)) || facts.has(Capability(4436))) || (facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float)) || (facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float_fetch)))) { D5.breach(facts, site, 0)?; }
if !(!((site.operand(0).0 == 64)) || ((facts.has(Capability(10))))) { D6.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f3(facts: &Facts, site: &Site) -> Check {
if !(!(((site.operand(4).0 == 1)) && ((site.operand(5).0 == 2)) && !((matches!(site.operand(1).0, 6)) || (matches!(site.operand(1).0, 4173)))) || ((facts.has(Capability(27))))) { D9.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f4(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
if ((image_0_.sampled == 2)) {
if !(!((matches!(image_0_.dim.0, 0))) || ((facts.has(Capability(44))))) { D10.breach(facts, site, 0)?; }
if !(!((matches!(image_0_.dim.0, 4))) || ((facts.has(Capability(36))))) { D11.breach(facts, site, 0)?; }
if !(!((matches!(image_0_.dim.0, 5))) || ((facts.has(Capability(47))))) { D12.breach(facts, site, 0)?; }
if !(!(((image_0_.arrayed == 1)) && ((matches!(image_0_.dim.0, 3)))) || ((facts.has(Capability(34))))) { D13.breach(facts, site, 0)?; }
if !(!(((image_0_.arrayed == 1)) && ((image_0_.multisampled == 1))) || ((facts.has(Capability(48))))) { D14.breach(facts, site, 0)?; }
}
if !(!(((facts.vulkan)) && ((image_0_.sampled == 2)) && ((matches!(image_0_.format.0, 0))) && !((matches!(image_0_.dim.0, 6)))) || ((facts.has(Capability(55))))) { D15.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f5(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
if ((image_0_.sampled == 2)) {
if !(!((matches!(image_0_.dim.0, 0))) || ((facts.has(Capability(44))))) { D10.breach(facts, site, 0)?; }
if !(!((matches!(image_0_.dim.0, 4))) || ((facts.has(Capability(36))))) { D11.breach(facts, site, 0)?; }
if !(!((matches!(image_0_.dim.0, 5))) || ((facts.has(Capability(47))))) { D12.breach(facts, site, 0)?; }
if !(!(((image_0_.arrayed == 1)) && ((matches!(image_0_.dim.0, 3)))) || ((facts.has(Capability(34))))) { D13.breach(facts, site, 0)?; }
if !(!(((image_0_.arrayed == 1)) && ((image_0_.multisampled == 1))) || ((facts.has(Capability(48))))) { D14.breach(facts, site, 0)?; }
}
if !(!(((facts.vulkan)) && ((image_0_.sampled == 2)) && ((matches!(image_0_.format.0, 0)))) || ((facts.has(Capability(56))))) { D16.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f6(facts: &Facts, site: &Site) -> Check {
{
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (64) != 0)) || ((facts.has(Capability(1))))) { D24.breach(facts, site, 0)?; }
}
{
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4096) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (8192) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16384) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (32768) != 0)) || ((facts.has(Capability(5345))))) { D25.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f7(facts: &Facts, site: &Site) -> Check {
{
if !(!((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (64) != 0)) || ((facts.has(Capability(1))))) { D24.breach(facts, site, 0)?; }
}
{
if !(!((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (4096) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (8192) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (16384) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (32768) != 0)) || ((facts.has(Capability(5345))))) { D25.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f8(facts: &Facts, site: &Site) -> Check {
{
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (64) != 0)) || ((facts.has(Capability(1))))) { D26.breach(facts, site, 0)?; }
}
{
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (64) != 0)) || ((facts.has(Capability(1))))) { D27.breach(facts, site, 0)?; }
}
{
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4096) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (8192) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16384) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (32768) != 0)) || ((facts.has(Capability(5345))))) { D28.breach(facts, site, 0)?; }
}
{
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (4096) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (8192) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (16384) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (32768) != 0)) || ((facts.has(Capability(5345))))) { D29.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f9(facts: &Facts, site: &Site) -> Check {
if ((facts.vulkan)) {
if !(!((matches!(site.operand(0).0, 4))) || ((facts.has(Capability(4428))))) { D7.breach(facts, site, 0)?; }
if !(!((matches!(site.operand(0).0, 0)) || (matches!(site.operand(0).0, 11))) || ((facts.has(Capability(5128))))) { D8.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f10(facts: &Facts, site: &Site) -> Check {
if !(!((facts.value(site.operand(1)).unwrap_or(0) & (1024) != 0)) || ((facts.has(Capability(5381))))) { D22.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f11(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
if !(!((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(6018))))) { D17.breach(facts, site, 0)?; }
if !(!((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_8.0 | Traits::VECTOR_4.0)))) || ((facts.has(Capability(6017))) || (facts.has(Capability(6016))))) { D18.breach(facts, site, 0)?; }
if !(!(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_8.0 | Traits::VECTOR_4.0))))) || ((facts.has(Capability(6016))))) { D19.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f12(facts: &Facts, site: &Site) -> Check {
if !(!((((facts.value(site.operand(1)).is_some_and(|value| matches!(value, 4202 | 4203)))))) || ((facts.has(Capability(4201))))) { D23.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f13(facts: &Facts, site: &Site) -> Check {
if !(!((((facts.value(site.operand(2)).is_some_and(|value| matches!(value, 4202 | 4203)))))) || ((facts.has(Capability(4201))))) { D23.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f14(facts: &Facts, site: &Site) -> Check {
if !(!((facts.value(site.operand(2)).unwrap_or(0) & (1024) != 0)) || ((facts.has(Capability(5381))))) { D22.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f15(facts: &Facts, site: &Site) -> Check {
if !(!((facts.value(site.operand(3)).eq(&Some(0)))) || ((facts.has(Capability(4543))))) { D20.breach(facts, site, 0)?; }
if !(!!((facts.value(site.operand(3)).eq(&Some(0))) || (facts.value(site.operand(3)).is_none())) || ((facts.has(Capability(4544))))) { D21.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f16(facts: &Facts, site: &Site) -> Check {
if !((site.operand(0).0 == 32) || (site.operand(0).0 == 64)) { D34.breach(facts, site, 0)?; }
Ok(())
}
static D0: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 5), text: "the module must have the capability Int4TypeINTEL or the capability ArbitraryPrecisionIntegersALTERA if `width` is 4", shown: &[], help: None, is_tolerated: false };
static D1: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 6), text: "the module must have the capability Int8, the capability StorageBuffer8BitAccess, the capability StoragePushConstant8 or the capability WorkgroupMemoryExplicitLayout8BitAccessKHR if `width` is 8", shown: &[], help: None, is_tolerated: false };
static D2: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 8), text: "a 16-bit integer needs the capability Int16, or one for 16-bit storage", shown: &[], help: None, is_tolerated: false };
static D3: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 10), text: "the module must have the capability Int64 if `width` is 64", shown: &[], help: None, is_tolerated: false };
static D4: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 11), text: "the module must have the capability ArbitraryPrecisionIntegersALTERA if `width` is not 0, 4, 8, 16, 32 or 64", shown: &[], help: None, is_tolerated: false };
static D5: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 14), text: "a 16-bit float needs the capability Float16, or one for 16-bit storage", shown: &[], help: None, is_tolerated: false };
static D6: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 16), text: "a 64-bit float needs the capability Float64", shown: &[], help: None, is_tolerated: false };
static D7: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 19), text: "the module must have the capability WorkgroupMemoryExplicitLayoutKHR if the client is Vulkan and `storage class` is Workgroup", shown: &[], help: None, is_tolerated: false };
static D8: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 20), text: "the module must have the capability DescriptorHeapEXT if the client is Vulkan and `storage class` is UniformConstant or Image", shown: &[], help: None, is_tolerated: false };
static D9: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 22), text: "a multisampled storage image needs the capability StorageImageMultisample", shown: &[], help: None, is_tolerated: false };
static D10: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 26), text: "the module must have the capability Image1D if `Sampled` of `image` is 2 and the dimension of `image` is 1D", shown: &[], help: None, is_tolerated: false };
static D11: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 27), text: "the module must have the capability ImageRect if `Sampled` of `image` is 2 and the dimension of `image` is Rect", shown: &[], help: None, is_tolerated: false };
static D12: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 28), text: "the module must have the capability ImageBuffer if `Sampled` of `image` is 2 and the dimension of `image` is Buffer", shown: &[], help: None, is_tolerated: false };
static D13: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 29), text: "the module must have the capability ImageCubeArray if `Sampled` of `image` is 2 and `Arrayed` of `image` is 1 and the dimension of `image` is Cube", shown: &[], help: None, is_tolerated: false };
static D14: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 30), text: "the module must have the capability ImageMSArray if `Sampled` of `image` is 2 and `Arrayed` of `image` is 1 and `MS` of `image` is 1", shown: &[], help: None, is_tolerated: false };
static D15: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 32), text: "reading an image without a format needs the capability StorageImageReadWithoutFormat", shown: &[], help: None, is_tolerated: false };
static D16: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 35), text: "writing an image without a format needs the capability StorageImageWriteWithoutFormat", shown: &[], help: None, is_tolerated: false };
static D17: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 38), text: "the module must have the capability DotProductInput4x8BitPacked if `vector` is a 32-bit integer", shown: &[], help: None, is_tolerated: false };
static D18: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 39), text: "the module must have the capability DotProductInput4x8Bit or the capability DotProductInputAll if `vector` is an 8-bit integer vector of 4 components", shown: &[], help: None, is_tolerated: false };
static D19: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 40), text: "the module must have the capability DotProductInputAll if `vector` is an integer vector and `vector` is not an 8-bit integer vector of 4 components", shown: &[], help: None, is_tolerated: false };
static D20: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 42), text: "the module must have the capability ImageGatherLinearQCOM if the value of `mode` is 0", shown: &[], help: None, is_tolerated: false };
static D21: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 43), text: "the module must have the capability ImageGatherExtendedModesQCOM if the value of `mode` is not 0 or unknown", shown: &[], help: None, is_tolerated: false };
static D22: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 45), text: "the module must have the capability RayTracingOpacityMicromapKHR if the value of `ray flags` has ForceOpacityMicromap2StateKHR", shown: &[], help: None, is_tolerated: false };
static D23: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 47), text: "the module must have the capability CooperativeMatrixLayoutsARM if `memory layout` is a blocked layout", shown: &[], help: None, is_tolerated: false };
static D24: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 49), text: "the module must have the capability Shader if the value of `semantics` has UniformMemory", shown: &[], help: None, is_tolerated: false };
static D25: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 50), text: "the module must have the capability VulkanMemoryModel if the value of `semantics` has OutputMemory, MakeAvailable, MakeVisible or Volatile", shown: &[], help: None, is_tolerated: false };
static D26: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 49), text: "the module must have the capability Shader if the value of `equal` has UniformMemory", shown: &[], help: None, is_tolerated: false };
static D27: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 49), text: "the module must have the capability Shader if the value of `unequal` has UniformMemory", shown: &[], help: None, is_tolerated: false };
static D28: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 50), text: "the module must have the capability VulkanMemoryModel if the value of `equal` has OutputMemory, MakeAvailable, MakeVisible or Volatile", shown: &[], help: None, is_tolerated: false };
static D29: Demand = Demand { rule: &rules::CAPABILITY_MISSING, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 50), text: "the module must have the capability VulkanMemoryModel if the value of `unequal` has OutputMemory, MakeAvailable, MakeVisible or Volatile", shown: &[], help: None, is_tolerated: false };
static D30: Demand = Demand { rule: &rules::CAPABILITY_MODEL, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 54), text: "`memory` must be Vulkan if the module has the capability VulkanMemoryModel", shown: &[Shown { name: "memory", at: At::Operand(1), aspect: Aspect::Literal(Kind::MemoryModel) }], help: None, is_tolerated: false };
static D31: Demand = Demand { rule: &rules::CAPABILITY_MODEL, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 56), text: "`addresses` must be Physical32 or Physical64 if the client is OpenCL", shown: &[Shown { name: "addresses", at: At::Operand(0), aspect: Aspect::Literal(Kind::AddressingModel) }], help: None, is_tolerated: false };
static D32: Demand = Demand { rule: &rules::CAPABILITY_MODEL, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 56), text: "`memory` must be OpenCL if the client is OpenCL", shown: &[Shown { name: "memory", at: At::Operand(1), aspect: Aspect::Literal(Kind::MemoryModel) }], help: None, is_tolerated: false };
static D33: Demand = Demand { rule: &rules::CAPABILITY_MODEL, vuid: 4635, row: ("spec/spirv/signatures/capabilities.spec", 57), text: "Vulkan needs Logical or PhysicalStorageBuffer64 addressing", shown: &[Shown { name: "addresses", at: At::Operand(0), aspect: Aspect::Literal(Kind::AddressingModel) }], help: None, is_tolerated: false };
static D34: Demand = Demand { rule: &rules::CAPABILITY_MODEL, vuid: 0, row: ("spec/spirv/signatures/capabilities.spec", 60), text: "`bit width` must be 32 or 64", shown: &[Shown { name: "bit_width", at: At::Operand(0), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
