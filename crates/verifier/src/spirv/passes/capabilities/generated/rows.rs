// Generated from spec/spirv/ by `cargo xtask codegen`. Do not edit.
#![allow(unused, clippy::all)]

use irkit_model::spirv::Id;
use irkit_spec::spirv::traits::{Content, Traits};
use irkit_spec::spirv::{Capability, Decoration, ExecutionMode, Extension, Kind, Version};

use crate::spirv::check::rows::{Aspect, At, Demand, Rows, Shown, Span, Table};
use crate::spirv::check::{Check, Site};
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
if !(!((facts.has(Capability(5345)))) || ((matches!(site.operand(1).0, 3)))) { breach(facts, site, 30, 0)?; }
if ((facts.opencl)) {
if !((matches!(site.operand(0).0, 1)) || (matches!(site.operand(0).0, 2))) { breach(facts, site, 31, 0)?; }
if !((matches!(site.operand(1).0, 2))) { breach(facts, site, 32, 0)?; }
}
if !(!((facts.vulkan)) || !((matches!(site.operand(0).0, 1)) || (matches!(site.operand(0).0, 2)))) { breach(facts, site, 33, 0)?; }
Ok(())
}

#[inline(never)]
fn f1(facts: &Facts, site: &Site) -> Check {
if !(!((site.operand(0).0 == 4)) || ((facts.has(Capability(5112))) || (facts.has(Capability(5844))))) { breach(facts, site, 0, 0)?; }
if !(!((site.operand(0).0 == 8)) || ((facts.has(Capability(39))) || (facts.has(Capability(4448))) || (facts.has(Capability(4450))) || (facts.has(Capability(4429))))) { breach(facts, site, 1, 0)?; }
if !(!((site.operand(0).0 == 16)) || ((facts.has(Capability(22))) || (facts.has(Capability(4430)) || facts.has(Capability(4433)) || facts.has(Capability(4434)) || facts.has(Capability(4435)) || facts.has(Capability(4436))))) { breach(facts, site, 2, 0)?; }
if !(!((site.operand(0).0 == 64)) || ((facts.has(Capability(11))))) { breach(facts, site, 3, 0)?; }
if !(!!((site.operand(0).0 == 0) || (site.operand(0).0 == 4) || (site.operand(0).0 == 8) || (site.operand(0).0 == 16) || (site.operand(0).0 == 32) || (site.operand(0).0 == 64)) || ((facts.has(Capability(5844))))) { breach(facts, site, 4, 0)?; }
Ok(())
}

#[inline(never)]
fn f2(facts: &Facts, site: &Site) -> Check {
if !((site.operands.len() > 1)) {
if !(!((site.operand(0).0 == 16)) || ((facts.has(Capability(9))) || (facts.has(Capability(8))) || (facts.has(Capability(4430)) || facts.has(Capability(4433)) || facts.has(Capability(4434)) || facts.has(Capability(4435)) || facts.has(Capability(4436))) || (facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float)) || (facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float_fetch)))) { breach(facts, site, 5, 0)?; }
if !(!((site.operand(0).0 == 64)) || ((facts.has(Capability(10))))) { breach(facts, site, 6, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f3(facts: &Facts, site: &Site) -> Check {
if !(!(((site.operand(4).0 == 1)) && ((site.operand(5).0 == 2)) && !((matches!(site.operand(1).0, 6)) || (matches!(site.operand(1).0, 4173)))) || ((facts.has(Capability(27))))) { breach(facts, site, 9, 0)?; }
if !(!(((matches!(site.operand(1).0, 3))) && ((site.operand(3).0 == 1)) && ((site.operand(5).0 == 1))) || ((facts.has(Capability(45))))) { breach(facts, site, 35, 0)?; }
Ok(())
}

#[inline(never)]
fn f4(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
if ((image_0_.sampled == 2)) {
if !(!((matches!(image_0_.dim.0, 0))) || ((facts.has(Capability(44))))) { breach(facts, site, 10, 0)?; }
if !(!((matches!(image_0_.dim.0, 4))) || ((facts.has(Capability(36))))) { breach(facts, site, 11, 0)?; }
if !(!((matches!(image_0_.dim.0, 5))) || ((facts.has(Capability(47))))) { breach(facts, site, 12, 0)?; }
if !(!(((image_0_.arrayed == 1)) && ((matches!(image_0_.dim.0, 3)))) || ((facts.has(Capability(34))))) { breach(facts, site, 13, 0)?; }
if !(!(((image_0_.arrayed == 1)) && ((image_0_.multisampled == 1))) || ((facts.has(Capability(48))))) { breach(facts, site, 14, 0)?; }
}
if !(!(((facts.vulkan)) && ((image_0_.sampled == 2)) && ((matches!(image_0_.format.0, 0))) && !((matches!(image_0_.dim.0, 6)))) || ((facts.has(Capability(55))))) { breach(facts, site, 15, 0)?; }
Ok(())
}

#[inline(never)]
fn f5(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
if ((image_0_.sampled == 2)) {
if !(!((matches!(image_0_.dim.0, 0))) || ((facts.has(Capability(44))))) { breach(facts, site, 10, 0)?; }
if !(!((matches!(image_0_.dim.0, 4))) || ((facts.has(Capability(36))))) { breach(facts, site, 11, 0)?; }
if !(!((matches!(image_0_.dim.0, 5))) || ((facts.has(Capability(47))))) { breach(facts, site, 12, 0)?; }
if !(!(((image_0_.arrayed == 1)) && ((matches!(image_0_.dim.0, 3)))) || ((facts.has(Capability(34))))) { breach(facts, site, 13, 0)?; }
if !(!(((image_0_.arrayed == 1)) && ((image_0_.multisampled == 1))) || ((facts.has(Capability(48))))) { breach(facts, site, 14, 0)?; }
}
if !(!(((facts.vulkan)) && ((image_0_.sampled == 2)) && ((matches!(image_0_.format.0, 0)))) || ((facts.has(Capability(56))))) { breach(facts, site, 16, 0)?; }
Ok(())
}

#[inline(never)]
fn f6(facts: &Facts, site: &Site) -> Check {
{
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (64) != 0)) || ((facts.has(Capability(1))))) { breach(facts, site, 24, 0)?; }
}
{
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4096) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (8192) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16384) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (32768) != 0)) || ((facts.has(Capability(5345))))) { breach(facts, site, 25, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f7(facts: &Facts, site: &Site) -> Check {
{
if !(!((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (64) != 0)) || ((facts.has(Capability(1))))) { breach(facts, site, 24, 0)?; }
}
{
if !(!((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (4096) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (8192) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (16384) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (32768) != 0)) || ((facts.has(Capability(5345))))) { breach(facts, site, 25, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f8(facts: &Facts, site: &Site) -> Check {
{
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (64) != 0)) || ((facts.has(Capability(1))))) { breach(facts, site, 26, 0)?; }
}
{
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (64) != 0)) || ((facts.has(Capability(1))))) { breach(facts, site, 27, 0)?; }
}
{
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4096) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (8192) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16384) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (32768) != 0)) || ((facts.has(Capability(5345))))) { breach(facts, site, 28, 0)?; }
}
{
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (4096) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (8192) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (16384) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (32768) != 0)) || ((facts.has(Capability(5345))))) { breach(facts, site, 29, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f9(facts: &Facts, site: &Site) -> Check {
if ((facts.vulkan)) {
if !(!((matches!(site.operand(0).0, 4))) || ((facts.has(Capability(4428))))) { breach(facts, site, 7, 0)?; }
if !(!((matches!(site.operand(0).0, 0)) || (matches!(site.operand(0).0, 11))) || ((facts.has(Capability(5128))))) { breach(facts, site, 8, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f10(facts: &Facts, site: &Site) -> Check {
if !(!((facts.value(site.operand(1)).unwrap_or(0) & (1024) != 0)) || ((facts.has(Capability(5381))))) { breach(facts, site, 22, 0)?; }
Ok(())
}

#[inline(never)]
fn f11(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
if !(!((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(6018))))) { breach(facts, site, 17, 0)?; }
if !(!((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_8.0 | Traits::VECTOR_4.0)))) || ((facts.has(Capability(6017))) || (facts.has(Capability(6016))))) { breach(facts, site, 18, 0)?; }
if !(!(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_8.0 | Traits::VECTOR_4.0))))) || ((facts.has(Capability(6016))))) { breach(facts, site, 19, 0)?; }
Ok(())
}

#[inline(never)]
fn f12(facts: &Facts, site: &Site) -> Check {
if !(!((((facts.value(site.operand(1)).is_some_and(|value| matches!(value, 4202 | 4203)))))) || ((facts.has(Capability(4201))))) { breach(facts, site, 23, 0)?; }
Ok(())
}

#[inline(never)]
fn f13(facts: &Facts, site: &Site) -> Check {
if !(!((((facts.value(site.operand(2)).is_some_and(|value| matches!(value, 4202 | 4203)))))) || ((facts.has(Capability(4201))))) { breach(facts, site, 23, 0)?; }
Ok(())
}

#[inline(never)]
fn f14(facts: &Facts, site: &Site) -> Check {
if !(!((facts.value(site.operand(2)).unwrap_or(0) & (1024) != 0)) || ((facts.has(Capability(5381))))) { breach(facts, site, 22, 0)?; }
Ok(())
}

#[inline(never)]
fn f15(facts: &Facts, site: &Site) -> Check {
if !(!((facts.value(site.operand(3)).eq(&Some(0)))) || ((facts.has(Capability(4543))))) { breach(facts, site, 20, 0)?; }
if !(!!((facts.value(site.operand(3)).eq(&Some(0))) || (facts.value(site.operand(3)).is_none())) || ((facts.has(Capability(4544))))) { breach(facts, site, 21, 0)?; }
Ok(())
}

#[inline(never)]
fn f16(facts: &Facts, site: &Site) -> Check {
if !((site.operand(0).0 == 32) || (site.operand(0).0 == 64)) { breach(facts, site, 34, 0)?; }
Ok(())
}

#[cold]
#[inline(never)]
fn breach(facts: &Facts, site: &Site, index: u32, each: usize) -> Check {
TABLE.breach(facts, site, index as usize, each)
}

static TABLE: Table = Table {
text: concat!(
"spec/spirv/signatures/capabilities.specthe module must have the capability Int4TypeINTEL or the capability ArbitraryPrec",
"isionIntegersALTERA if `width` is 4the module must have the capability Int8, the capability StorageBuffer8BitAccess, the",
" capability StoragePushConstant8 or the capability WorkgroupMemoryExplicitLayout8BitAccessKHR if `width` is 8a 16-bit in",
"teger needs the capability Int16, or one for 16-bit storagethe module must have the capability Int64 if `width` is 64the",
" module must have the capability ArbitraryPrecisionIntegersALTERA if `width` is not 0, 4, 8, 16, 32 or 64a 16-bit float ",
"needs the capability Float16, or one for 16-bit storagea 64-bit float needs the capability Float64the module must have t",
"he capability WorkgroupMemoryExplicitLayoutKHR if the client is Vulkan and `storage class` is Workgroupthe module must h",
"ave the capability DescriptorHeapEXT if the client is Vulkan and `storage class` is UniformConstant or Imagea multisampl",
"ed storage image needs the capability StorageImageMultisamplethe module must have the capability Image1D if `Sampled` of",
" `image` is 2 and the dimension of `image` is 1Dthe module must have the capability ImageRect if `Sampled` of `image` is",
" 2 and the dimension of `image` is Rectthe module must have the capability ImageBuffer if `Sampled` of `image` is 2 and ",
"the dimension of `image` is Bufferthe module must have the capability ImageCubeArray if `Sampled` of `image` is 2 and `A",
"rrayed` of `image` is 1 and the dimension of `image` is Cubethe module must have the capability ImageMSArray if `Sampled",
"` of `image` is 2 and `Arrayed` of `image` is 1 and `MS` of `image` is 1reading an image without a format needs the capa",
"bility StorageImageReadWithoutFormatwriting an image without a format needs the capability StorageImageWriteWithoutForma",
"tthe module must have the capability DotProductInput4x8BitPacked if `vector` is a 32-bit integerthe module must have the",
" capability DotProductInput4x8Bit or the capability DotProductInputAll if `vector` is an 8-bit integer vector of 4 compo",
"nentsthe module must have the capability DotProductInputAll if `vector` is an integer vector and `vector` is not an 8-bi",
"t integer vector of 4 componentsthe module must have the capability ImageGatherLinearQCOM if the value of `mode` is 0the",
" module must have the capability ImageGatherExtendedModesQCOM if the value of `mode` is not 0 or unknownthe module must ",
"have the capability RayTracingOpacityMicromapKHR if the value of `ray flags` has ForceOpacityMicromap2StateKHRthe module",
" must have the capability CooperativeMatrixLayoutsARM if `memory layout` is a blocked layoutthe module must have the cap",
"ability Shader if the value of `semantics` has UniformMemorythe module must have the capability VulkanMemoryModel if the",
" value of `semantics` has OutputMemory, MakeAvailable, MakeVisible or Volatilethe module must have the capability Shader",
" if the value of `equal` has UniformMemorythe module must have the capability Shader if the value of `unequal` has Unifo",
"rmMemorythe module must have the capability VulkanMemoryModel if the value of `equal` has OutputMemory, MakeAvailable, M",
"akeVisible or Volatilethe module must have the capability VulkanMemoryModel if the value of `unequal` has OutputMemory, ",
"MakeAvailable, MakeVisible or Volatile`memory` must be Vulkan if the module has the capability VulkanMemoryModeladdresse",
"s`addresses` must be Physical32 or Physical64 if the client is OpenCL`memory` must be OpenCL if the client is OpenCLVulk",
"an needs Logical or PhysicalStorageBuffer64 addressingbit_width`bit width` must be 32 or 64an array of cubes that is sam",
"pled needs the capability SampledCubeArray",
),
shown: &[
Shown { name: Span(2578, 2584), at: At::Operand(1), aspect: Aspect::Literal(Kind::MemoryModel) },
Shown { name: Span(3352, 3361), at: At::Operand(0), aspect: Aspect::Literal(Kind::AddressingModel) },
Shown { name: Span(3534, 3543), at: At::Operand(0), aspect: Aspect::Literal(Kind::LiteralInteger) }
],
demands: &[
// "spec/spirv/signatures/capabilities.spec", 5
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 5, text: Span(39, 155), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 6
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 6, text: Span(155, 349), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 8
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 8, text: Span(349, 419), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 10
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 10, text: Span(419, 477), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 11
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 11, text: Span(477, 585), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 14
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 14, text: Span(585, 655), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 16
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 16, text: Span(655, 698), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 19
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 19, text: Span(698, 823), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 20
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 20, text: Span(823, 948), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 22
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 22, text: Span(948, 1021), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 26
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 26, text: Span(1021, 1128), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 27
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 27, text: Span(1128, 1239), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 28
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 28, text: Span(1239, 1354), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 29
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 29, text: Span(1354, 1500), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 30
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 30, text: Span(1500, 1632), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 32
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 32, text: Span(1632, 1716), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 35
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 35, text: Span(1716, 1801), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 38
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 38, text: Span(1801, 1896), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 39
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 39, text: Span(1896, 2045), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 40
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 40, text: Span(2045, 2192), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 42
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 42, text: Span(2192, 2277), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 43
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 43, text: Span(2277, 2384), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 45
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 45, text: Span(2384, 2510), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 47
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 47, text: Span(2510, 2612), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 49
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 49, text: Span(2612, 2700), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 50
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 50, text: Span(2700, 2838), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 49
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 49, text: Span(2838, 2922), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 49
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 49, text: Span(2922, 3008), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 50
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 50, text: Span(3008, 3142), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 50
Demand { rule: 18, vuid: 0, file: Span(0, 39), line: 50, text: Span(3142, 3278), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 54
Demand { rule: 21, vuid: 0, file: Span(0, 39), line: 54, text: Span(3278, 3352), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 56
Demand { rule: 21, vuid: 0, file: Span(0, 39), line: 56, text: Span(3361, 3429), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 56
Demand { rule: 21, vuid: 0, file: Span(0, 39), line: 56, text: Span(3429, 3476), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 57
Demand { rule: 21, vuid: 4635, file: Span(0, 39), line: 57, text: Span(3476, 3534), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 60
Demand { rule: 21, vuid: 0, file: Span(0, 39), line: 60, text: Span(3543, 3571), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/signatures/capabilities.spec", 64
Demand { rule: 24, vuid: 0, file: Span(0, 39), line: 64, text: Span(3571, 3642), shown: Span(0, 0), help: Span(0, 0) },
],
};
