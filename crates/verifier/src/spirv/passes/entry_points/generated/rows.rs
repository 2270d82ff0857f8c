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
15 => f0,
16 => f1,
331 => f2,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_core(number: u32) -> bool {
matches!(number, 15 | 16 | 331)
}

#[inline(never)]
fn f0(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(1)).0, 54))) { breach(facts, site, 0, 0)?; }
}
{
if !((((facts.signature(site.operand(1)).members().len() as u32) <= 1)) || ((matches!(site.operand(0).0, 6)))) { breach(facts, site, 1, 0)?; }
}
{
if !(((matches!(type_1_.op.0, 19))) || !((facts.def(type_1_.id).role.has(Role::TYPE)))) { breach(facts, site, 2, 0)?; }
}
if ((facts.vulkan)) {
if ((facts.preamble.has_mode(site.operand(1), ExecutionMode(4490)))) {
if !((matches!(site.operand(0).0, 5))) { breach(facts, site, 3, 0)?; }
if !!((facts.preamble.has_mode(site.operand(1), ExecutionMode(17))) || (facts.preamble.has_mode(site.operand(1), ExecutionMode(38)))) { breach(facts, site, 4, 0)?; }
}
if !(!((facts.preamble.has_mode(site.operand(1), ExecutionMode(4489)))) || ((matches!(site.operand(0).0, 4)))) { breach(facts, site, 5, 0)?; }
if !(!((facts.has(Capability(4495)))) || ((matches!(site.operand(0).0, 5)) || (matches!(site.operand(0).0, 4)))) { breach(facts, site, 6, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f1(facts: &Facts, site: &Site) -> Check {
if !(!((matches!(site.operand(1).0, 37 | 38 | 39 | 5070 | 5071 | 5072 | 5073 | 5077 | 5102 | 6028 | 6031 | 6462))) || ((matches!(site.operand(1).0, 6031)) || (matches!(site.operand(1).0, 6462)))) { breach(facts, site, 7, 0)?; }
if ((facts.vulkan)) {
if !!((matches!(site.operand(1).0, 8))) { breach(facts, site, 8, 0)?; }
if !!((matches!(site.operand(1).0, 6))) { breach(facts, site, 9, 0)?; }
if site.operand(1).0 == 4490 && let each = 2 + 0 {
if !((site.operand(each).0 == 0) || (site.operand(each).0.is_power_of_two())) { breach(facts, site, 10, each)?; }
}
if site.operand(1).0 == 4490 && let each = 2 + 1 {
if !((site.operand(each).0 == 0) || (site.operand(each).0.is_power_of_two())) { breach(facts, site, 11, each)?; }
}
if site.operand(1).0 == 26 && let each = 2 + 0 {
if !(!((facts.has(Capability(5283)))) || ((site.operand(each).0 >= 1))) { breach(facts, site, 12, each)?; }
}
if site.operand(1).0 == 5270 && let each = 2 + 0 {
if !(!((facts.has(Capability(5283)))) || ((site.operand(each).0 >= 1))) { breach(facts, site, 13, each)?; }
}
}
if !!((matches!(site.operand(1).0, 37 | 38 | 39 | 5070 | 5071 | 5072 | 5073 | 5077 | 5102 | 6028 | 6031 | 6462))) { breach(facts, site, 33, 0)?; }
super::modes::float_controls(facts, site)?;
Ok(())
}

#[inline(never)]
fn f2(facts: &Facts, site: &Site) -> Check {
if !((matches!(site.operand(1).0, 37 | 38 | 39 | 5070 | 5071 | 5072 | 5073 | 5077 | 5102 | 6028 | 6031 | 6462))) { breach(facts, site, 14, 0)?; }
if site.operand(1).0 == 37 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 15, each)?; }
}
if site.operand(1).0 == 38 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 16, each)?; }
}
if site.operand(1).0 == 38 && let each = 2 + 1 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 16, each)?; }
}
if site.operand(1).0 == 38 && let each = 2 + 2 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 16, each)?; }
}
if site.operand(1).0 == 39 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 17, each)?; }
}
if site.operand(1).0 == 39 && let each = 2 + 1 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 17, each)?; }
}
if site.operand(1).0 == 39 && let each = 2 + 2 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 17, each)?; }
}
if site.operand(1).0 == 5070 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 18, each)?; }
}
if site.operand(1).0 == 5071 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 19, each)?; }
}
if site.operand(1).0 == 5072 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 20, each)?; }
}
if site.operand(1).0 == 5072 && let each = 2 + 1 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 20, each)?; }
}
if site.operand(1).0 == 5072 && let each = 2 + 2 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 20, each)?; }
}
if site.operand(1).0 == 5073 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 21, each)?; }
}
if site.operand(1).0 == 5077 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 22, each)?; }
}
if site.operand(1).0 == 5077 && let each = 2 + 1 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 22, each)?; }
}
if site.operand(1).0 == 5077 && let each = 2 + 2 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 22, each)?; }
}
if site.operand(1).0 == 5102 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 23, each)?; }
}
if site.operand(1).0 == 5102 && let each = 2 + 1 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 23, each)?; }
}
if site.operand(1).0 == 6031 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 24, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 25, each)?; }
}
if site.operand(1).0 == 6028 && let each = 2 + 0 {
if !((matches!(facts.op(site.operand(each)).0, 22))) { breach(facts, site, 26, each)?; }
}
if site.operand(1).0 == 6028 && let each = 2 + 1 {
if !!((facts.int32(site.operand(each)).map(i128::from).is_none())) { breach(facts, site, 27, each)?; }
if !((facts.int32(site.operand(each)).map(i128::from).is_none_or(|value| value < 524288))) { breach(facts, site, 28, each)?; }
if !!((facts.int32(site.operand(each)).map(i128::from).unwrap_or(0) & (16) != 0)) { breach(facts, site, 29, each)?; }
if !(!((facts.int32(site.operand(each)).map(i128::from).unwrap_or(0) & (262144) != 0)) || (((facts.int32(site.operand(each)).map(i128::from).unwrap_or(0) & (65536) != 0)) && ((facts.int32(site.operand(each)).map(i128::from).unwrap_or(0) & (131072) != 0)))) { breach(facts, site, 30, each)?; }
}
if !(!((matches!(site.operand(1).0, 6028))) || !((facts.preamble.has_mode(site.operand(0), ExecutionMode(31))) || (facts.preamble.has_mode(site.operand(0), ExecutionMode(4461))))) { breach(facts, site, 31, 0)?; }
if !(!(((facts.vulkan)) && ((matches!(site.operand(1).0, 38)))) || (((facts.options.environment.release() >= Version::new(1, 3))) || ((facts.options.allow_local_size_id)))) { breach(facts, site, 32, 0)?; }
Ok(())
}

#[cold]
#[inline(never)]
fn breach(facts: &Facts, site: &Site, index: u32, each: usize) -> Check {
TABLE.breach(facts, site, index as usize, each)
}

static TABLE: Table = Table {
text: concat!(
"entry_pointspec/spirv/signatures/modes.spec`entry point` must come from OpFunctionexecution_modelonly a kernel has param",
"etersan entry point returns nothing`model` must be GLCompute if the client is Vulkan and `entry point` has the mode Tile",
"ShadingRateQCOM`entry point` must not have the mode LocalSize or the mode LocalSizeId if the client is Vulkan and `entry",
" point` has the mode TileShadingRateQCOM`model` must be Fragment if the client is Vulkan and `entry point` has the mode ",
"NonCoherentTileAttachmentReadQCOM`model` must be GLCompute or Fragment if the client is Vulkan and the module has the ca",
"pability TileShadingQCOMa mode that has ids as operands needs OpExecutionModeIdVulkan does not have this modex_rate`x ra",
"te` must be 0 or a power of two if the client is Vulkany_rate`y rate` must be 0 or a power of two if the client is Vulka",
"nOutputVertices`OutputVertices` must be at least 1 if the client is Vulkan and the module has the capability MeshShading",
"EXTOutputPrimitivesEXT`OutputPrimitivesEXT` must be at least 1 if the client is Vulkan and the module has the capability",
" MeshShadingEXTa mode that has no ids as operands needs OpExecutionModeSubgroupsPerWorkgroupId`SubgroupsPerWorkgroupId` ",
"must be a constant`LocalSizeId` must be a constantLocalSizeHintId`LocalSizeHintId` must be a constantIsApiEntryAMDX`IsAp",
"iEntryAMDX` must be a constantMaxNodeRecursionAMDX`MaxNodeRecursionAMDX` must be a constantStaticNumWorkgroupsAMDX`Stati",
"cNumWorkgroupsAMDX` must be a constantShaderIndexAMDX`ShaderIndexAMDX` must be a constantMaxNumWorkgroupsAMDX`MaxNumWork",
"groupsAMDX` must be a constantSharesInputWithAMDX`SharesInputWithAMDX` must be a constantOpacityMicromapIdKHR`OpacityMic",
"romapIdKHR` must be a constant`OpacityMicromapIdKHR` must be a Booleantarget_type`target type` must come from OpTypeFloa",
"tfast_math_modethe value of `fast math mode` must not be unknownthe value of `fast math mode` must be below 524288the va",
"lue of `fast math mode` must not have Fastthe value of `fast math mode` must have AllowContract and AllowReassoc if the ",
"value of `fast math mode` has AllowTransform`entry point` must not have the mode ContractionOff or the mode SignedZeroIn",
"fNanPreserve if `mode` is FPFastMathDefaultVulkan has LocalSizeId only from 1.3 on--allow-localsizeid allows this, for a",
" device with the feature maintenance4",
),
shown: &[
Shown { name: Span(0, 11), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(0, 11), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(82, 97), at: At::Operand(0), aspect: Aspect::Literal(Kind::ExecutionModel) },
Shown { name: Span(92, 97), at: At::Operand(0), aspect: Aspect::Literal(Kind::ExecutionModel) },
Shown { name: Span(33, 37), at: At::Operand(1), aspect: Aspect::Literal(Kind::ExecutionMode) },
Shown { name: Span(709, 715), at: At::Each, aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(775, 781), at: At::Each, aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(841, 855), at: At::Each, aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(963, 982), at: At::Each, aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(1151, 1174), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(314, 325), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(1250, 1265), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(1301, 1315), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(1350, 1370), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(1411, 1434), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(1478, 1493), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(1529, 1549), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(1590, 1609), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(1649, 1669), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(1649, 1669), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(1750, 1761), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(1801, 1815), at: At::Each, aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(1801, 1815), at: At::Each, aspect: Aspect::Value(Kind::FPFastMathMode) }
],
demands: &[
// "spec/spirv/signatures/modes.spec", 5
Demand { rule: 104, vuid: 0, file: Span(11, 43), line: 5, text: Span(43, 82), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 6
Demand { rule: 104, vuid: 4633, file: Span(11, 43), line: 6, text: Span(97, 125), shown: Span(1, 3), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 7
Demand { rule: 104, vuid: 4633, file: Span(11, 43), line: 7, text: Span(125, 155), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 13
Demand { rule: 105, vuid: 10688, file: Span(11, 43), line: 13, text: Span(155, 255), shown: Span(3, 4), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 14
Demand { rule: 105, vuid: 10692, file: Span(11, 43), line: 14, text: Span(255, 400), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 15
Demand { rule: 105, vuid: 10687, file: Span(11, 43), line: 15, text: Span(400, 513), shown: Span(3, 4), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 16
Demand { rule: 105, vuid: 10686, file: Span(11, 43), line: 16, text: Span(513, 624), shown: Span(3, 4), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 18
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 18, text: Span(624, 679), shown: Span(4, 5), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 21
Demand { rule: 105, vuid: 4653, file: Span(11, 43), line: 21, text: Span(679, 709), shown: Span(4, 5), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 22
Demand { rule: 105, vuid: 4654, file: Span(11, 43), line: 22, text: Span(679, 709), shown: Span(4, 5), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 23
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 23, text: Span(715, 775), shown: Span(5, 6), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 23
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 23, text: Span(781, 841), shown: Span(6, 7), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 24
Demand { rule: 105, vuid: 7330, file: Span(11, 43), line: 24, text: Span(855, 963), shown: Span(7, 8), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 25
Demand { rule: 105, vuid: 7331, file: Span(11, 43), line: 25, text: Span(982, 1095), shown: Span(8, 9), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 27
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 27, text: Span(1095, 1151), shown: Span(4, 5), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 28
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 28, text: Span(1174, 1218), shown: Span(9, 10), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 28
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 28, text: Span(1218, 1250), shown: Span(10, 11), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 28
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 28, text: Span(1265, 1301), shown: Span(11, 12), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 28
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 28, text: Span(1315, 1350), shown: Span(12, 13), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 28
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 28, text: Span(1370, 1411), shown: Span(13, 14), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 28
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 28, text: Span(1434, 1478), shown: Span(14, 15), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 28
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 28, text: Span(1493, 1529), shown: Span(15, 16), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 28
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 28, text: Span(1549, 1590), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 28
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 28, text: Span(1609, 1649), shown: Span(17, 18), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 29
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 29, text: Span(1669, 1710), shown: Span(18, 19), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 29
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 29, text: Span(1710, 1750), shown: Span(19, 20), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 30
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 30, text: Span(1761, 1801), shown: Span(20, 21), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 31
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 31, text: Span(1815, 1864), shown: Span(21, 22), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 31
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 31, text: Span(1864, 1914), shown: Span(21, 22), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 31
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 31, text: Span(1914, 1962), shown: Span(22, 23), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 31
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 31, text: Span(1962, 2084), shown: Span(22, 23), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 33
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 33, text: Span(2084, 2203), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/modes.spec", 34
Demand { rule: 105, vuid: 0, file: Span(11, 43), line: 34, text: Span(2203, 2242), shown: Span(0, 0), help: Span(2242, 2317) },
// "spec/spirv/signatures/modes.spec", 39
Demand { rule: 106, vuid: 0, file: Span(11, 43), line: 39, text: Span(624, 679), shown: Span(4, 5), help: Span(0, 0) },
],
};
