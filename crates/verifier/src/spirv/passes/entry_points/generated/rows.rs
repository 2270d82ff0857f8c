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
if !((matches!(facts.op(site.operand(1)).0, 54))) { D0.breach(facts, site, 0)?; }
}
{
if !((((facts.signature(site.operand(1)).members().len() as u32) <= 1)) || ((matches!(site.operand(0).0, 6)))) { D1.breach(facts, site, 0)?; }
}
{
if !(((matches!(type_1_.op.0, 19))) || !((facts.def(type_1_.id).role.has(Role::TYPE)))) { D2.breach(facts, site, 0)?; }
}
if ((facts.vulkan)) {
if ((facts.preamble.has_mode(site.operand(1), ExecutionMode(4490)))) {
if !((matches!(site.operand(0).0, 5))) { D3.breach(facts, site, 0)?; }
if !!((facts.preamble.has_mode(site.operand(1), ExecutionMode(17))) || (facts.preamble.has_mode(site.operand(1), ExecutionMode(38)))) { D4.breach(facts, site, 0)?; }
}
if !(!((facts.preamble.has_mode(site.operand(1), ExecutionMode(4489)))) || ((matches!(site.operand(0).0, 4)))) { D5.breach(facts, site, 0)?; }
if !(!((facts.has(Capability(4495)))) || ((matches!(site.operand(0).0, 5)) || (matches!(site.operand(0).0, 4)))) { D6.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f1(facts: &Facts, site: &Site) -> Check {
if !(!((matches!(site.operand(1).0, 37 | 38 | 39 | 5070 | 5071 | 5072 | 5073 | 5077 | 5102 | 6028 | 6031 | 6462))) || ((matches!(site.operand(1).0, 6031)) || (matches!(site.operand(1).0, 6462)))) { D7.breach(facts, site, 0)?; }
if !!((matches!(site.operand(1).0, 6031)) || (matches!(site.operand(1).0, 6462))) { D8.breach(facts, site, 0)?; }
if ((facts.vulkan)) {
if !!((matches!(site.operand(1).0, 8))) { D9.breach(facts, site, 0)?; }
if !!((matches!(site.operand(1).0, 6))) { D10.breach(facts, site, 0)?; }
if site.operand(1).0 == 4490 && let each = 2 + 0 {
if !((site.operand(each).0 == 0) || (site.operand(each).0.is_power_of_two())) { D11.breach(facts, site, each)?; }
}
if site.operand(1).0 == 4490 && let each = 2 + 1 {
if !((site.operand(each).0 == 0) || (site.operand(each).0.is_power_of_two())) { D12.breach(facts, site, each)?; }
}
if site.operand(1).0 == 26 && let each = 2 + 0 {
if !(!((facts.has(Capability(5283)))) || ((site.operand(each).0 >= 1))) { D13.breach(facts, site, each)?; }
}
if site.operand(1).0 == 5270 && let each = 2 + 0 {
if !(!((facts.has(Capability(5283)))) || ((site.operand(each).0 >= 1))) { D14.breach(facts, site, each)?; }
}
}
Ok(())
}

#[inline(never)]
fn f2(facts: &Facts, site: &Site) -> Check {
if !((matches!(site.operand(1).0, 37 | 38 | 39 | 5070 | 5071 | 5072 | 5073 | 5077 | 5102 | 6028 | 6031 | 6462))) { D15.breach(facts, site, 0)?; }
if site.operand(1).0 == 37 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { D16.breach(facts, site, each)?; }
}
if site.operand(1).0 == 38 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { D17.breach(facts, site, each)?; }
}
if site.operand(1).0 == 38 && let each = 2 + 1 {
if !((((facts.op(site.operand(each)).is_constant())))) { D17.breach(facts, site, each)?; }
}
if site.operand(1).0 == 38 && let each = 2 + 2 {
if !((((facts.op(site.operand(each)).is_constant())))) { D17.breach(facts, site, each)?; }
}
if site.operand(1).0 == 39 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { D18.breach(facts, site, each)?; }
}
if site.operand(1).0 == 39 && let each = 2 + 1 {
if !((((facts.op(site.operand(each)).is_constant())))) { D18.breach(facts, site, each)?; }
}
if site.operand(1).0 == 39 && let each = 2 + 2 {
if !((((facts.op(site.operand(each)).is_constant())))) { D18.breach(facts, site, each)?; }
}
if site.operand(1).0 == 5070 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { D19.breach(facts, site, each)?; }
}
if site.operand(1).0 == 5071 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { D20.breach(facts, site, each)?; }
}
if site.operand(1).0 == 5072 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { D21.breach(facts, site, each)?; }
}
if site.operand(1).0 == 5072 && let each = 2 + 1 {
if !((((facts.op(site.operand(each)).is_constant())))) { D21.breach(facts, site, each)?; }
}
if site.operand(1).0 == 5072 && let each = 2 + 2 {
if !((((facts.op(site.operand(each)).is_constant())))) { D21.breach(facts, site, each)?; }
}
if site.operand(1).0 == 5073 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { D22.breach(facts, site, each)?; }
}
if site.operand(1).0 == 5077 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { D23.breach(facts, site, each)?; }
}
if site.operand(1).0 == 5077 && let each = 2 + 1 {
if !((((facts.op(site.operand(each)).is_constant())))) { D23.breach(facts, site, each)?; }
}
if site.operand(1).0 == 5077 && let each = 2 + 2 {
if !((((facts.op(site.operand(each)).is_constant())))) { D23.breach(facts, site, each)?; }
}
if site.operand(1).0 == 5102 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { D24.breach(facts, site, each)?; }
}
if site.operand(1).0 == 5102 && let each = 2 + 1 {
if !((((facts.op(site.operand(each)).is_constant())))) { D24.breach(facts, site, each)?; }
}
if site.operand(1).0 == 6031 && let each = 2 + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { D25.breach(facts, site, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D26.breach(facts, site, each)?; }
}
if site.operand(1).0 == 6028 && let each = 2 + 0 {
if !((matches!(facts.op(site.operand(each)).0, 22))) { D27.breach(facts, site, each)?; }
}
if site.operand(1).0 == 6028 && let each = 2 + 1 {
if !!((facts.int32(site.operand(each)).map(i128::from).is_none())) { D28.breach(facts, site, each)?; }
if !((facts.int32(site.operand(each)).map(i128::from).is_none_or(|value| value < 524288))) { D29.breach(facts, site, each)?; }
if !!((facts.int32(site.operand(each)).map(i128::from).unwrap_or(0) & (16) != 0)) { D30.breach(facts, site, each)?; }
if !(!((facts.int32(site.operand(each)).map(i128::from).unwrap_or(0) & (262144) != 0)) || (((facts.int32(site.operand(each)).map(i128::from).unwrap_or(0) & (65536) != 0)) && ((facts.int32(site.operand(each)).map(i128::from).unwrap_or(0) & (131072) != 0)))) { D31.breach(facts, site, each)?; }
}
if !(!((matches!(site.operand(1).0, 6028))) || !((facts.preamble.has_mode(site.operand(0), ExecutionMode(31))) || (facts.preamble.has_mode(site.operand(0), ExecutionMode(4461))))) { D32.breach(facts, site, 0)?; }
if !(!(((facts.vulkan)) && ((matches!(site.operand(1).0, 38)))) || (((facts.options.environment.release() >= Version::new(1, 3))) || ((facts.options.allow_local_size_id)))) { D33.breach(facts, site, 0)?; }
Ok(())
}
static D0: Demand = Demand { rule: &rules::ENTRY_POINT_FUNCTION, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 5), text: "`entry point` must come from OpFunction", shown: &[Shown { name: "entry_point", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1: Demand = Demand { rule: &rules::ENTRY_POINT_FUNCTION, vuid: 4633, row: ("spec/spirv/signatures/modes.spec", 6), text: "only a kernel has parameters", shown: &[Shown { name: "entry_point", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "execution_model", at: At::Operand(0), aspect: Aspect::Literal(Kind::ExecutionModel) }], help: None, is_tolerated: false };
static D2: Demand = Demand { rule: &rules::ENTRY_POINT_FUNCTION, vuid: 4633, row: ("spec/spirv/signatures/modes.spec", 7), text: "an entry point returns nothing", shown: &[Shown { name: "entry_point", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D3: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 10688, row: ("spec/spirv/signatures/modes.spec", 13), text: "`model` must be GLCompute if the client is Vulkan and `entry point` has the mode TileShadingRateQCOM", shown: &[Shown { name: "model", at: At::Operand(0), aspect: Aspect::Literal(Kind::ExecutionModel) }], help: None, is_tolerated: false };
static D4: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 10692, row: ("spec/spirv/signatures/modes.spec", 14), text: "`entry point` must not have the mode LocalSize or the mode LocalSizeId if the client is Vulkan and `entry point` has the mode TileShadingRateQCOM", shown: &[], help: None, is_tolerated: false };
static D5: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 10687, row: ("spec/spirv/signatures/modes.spec", 15), text: "`model` must be Fragment if the client is Vulkan and `entry point` has the mode NonCoherentTileAttachmentReadQCOM", shown: &[Shown { name: "model", at: At::Operand(0), aspect: Aspect::Literal(Kind::ExecutionModel) }], help: None, is_tolerated: false };
static D6: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 10686, row: ("spec/spirv/signatures/modes.spec", 16), text: "`model` must be GLCompute or Fragment if the client is Vulkan and the module has the capability TileShadingQCOM", shown: &[Shown { name: "model", at: At::Operand(0), aspect: Aspect::Literal(Kind::ExecutionModel) }], help: None, is_tolerated: false };
static D7: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 18), text: "a mode that has ids as operands needs OpExecutionModeId", shown: &[Shown { name: "mode", at: At::Operand(1), aspect: Aspect::Literal(Kind::ExecutionMode) }], help: None, is_tolerated: false };
static D8: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 20), text: "this mode needs OpExecutionModeId", shown: &[Shown { name: "mode", at: At::Operand(1), aspect: Aspect::Literal(Kind::ExecutionMode) }], help: None, is_tolerated: true };
static D9: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 4653, row: ("spec/spirv/signatures/modes.spec", 22), text: "Vulkan does not have this mode", shown: &[Shown { name: "mode", at: At::Operand(1), aspect: Aspect::Literal(Kind::ExecutionMode) }], help: None, is_tolerated: false };
static D10: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 4654, row: ("spec/spirv/signatures/modes.spec", 23), text: "Vulkan does not have this mode", shown: &[Shown { name: "mode", at: At::Operand(1), aspect: Aspect::Literal(Kind::ExecutionMode) }], help: None, is_tolerated: false };
static D11: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 24), text: "`x rate` must be 0 or a power of two if the client is Vulkan", shown: &[Shown { name: "x_rate", at: At::Each, aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D12: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 24), text: "`y rate` must be 0 or a power of two if the client is Vulkan", shown: &[Shown { name: "y_rate", at: At::Each, aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D13: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 7330, row: ("spec/spirv/signatures/modes.spec", 25), text: "`OutputVertices` must be at least 1 if the client is Vulkan and the module has the capability MeshShadingEXT", shown: &[Shown { name: "OutputVertices", at: At::Each, aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D14: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 7331, row: ("spec/spirv/signatures/modes.spec", 26), text: "`OutputPrimitivesEXT` must be at least 1 if the client is Vulkan and the module has the capability MeshShadingEXT", shown: &[Shown { name: "OutputPrimitivesEXT", at: At::Each, aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D15: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 28), text: "a mode that has no ids as operands needs OpExecutionMode", shown: &[Shown { name: "mode", at: At::Operand(1), aspect: Aspect::Literal(Kind::ExecutionMode) }], help: None, is_tolerated: false };
static D16: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 29), text: "`SubgroupsPerWorkgroupId` must be a constant", shown: &[Shown { name: "SubgroupsPerWorkgroupId", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D17: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 29), text: "`LocalSizeId` must be a constant", shown: &[Shown { name: "LocalSizeId", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D18: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 29), text: "`LocalSizeHintId` must be a constant", shown: &[Shown { name: "LocalSizeHintId", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D19: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 29), text: "`IsApiEntryAMDX` must be a constant", shown: &[Shown { name: "IsApiEntryAMDX", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D20: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 29), text: "`MaxNodeRecursionAMDX` must be a constant", shown: &[Shown { name: "MaxNodeRecursionAMDX", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D21: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 29), text: "`StaticNumWorkgroupsAMDX` must be a constant", shown: &[Shown { name: "StaticNumWorkgroupsAMDX", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D22: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 29), text: "`ShaderIndexAMDX` must be a constant", shown: &[Shown { name: "ShaderIndexAMDX", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D23: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 29), text: "`MaxNumWorkgroupsAMDX` must be a constant", shown: &[Shown { name: "MaxNumWorkgroupsAMDX", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D24: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 29), text: "`SharesInputWithAMDX` must be a constant", shown: &[Shown { name: "SharesInputWithAMDX", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D25: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 30), text: "`OpacityMicromapIdKHR` must be a constant", shown: &[Shown { name: "OpacityMicromapIdKHR", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D26: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 30), text: "`OpacityMicromapIdKHR` must be a Boolean", shown: &[Shown { name: "OpacityMicromapIdKHR", at: At::Each, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D27: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 31), text: "`target type` must come from OpTypeFloat", shown: &[Shown { name: "target_type", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D28: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 32), text: "the value of `fast math mode` must not be unknown", shown: &[Shown { name: "fast_math_mode", at: At::Each, aspect: Aspect::Value(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D29: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 32), text: "the value of `fast math mode` must be below 524288", shown: &[Shown { name: "fast_math_mode", at: At::Each, aspect: Aspect::Value(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D30: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 32), text: "the value of `fast math mode` must not have Fast", shown: &[Shown { name: "fast_math_mode", at: At::Each, aspect: Aspect::Value(Kind::FPFastMathMode) }], help: None, is_tolerated: false };
static D31: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 32), text: "the value of `fast math mode` must have AllowContract and AllowReassoc if the value of `fast math mode` has AllowTransform", shown: &[Shown { name: "fast_math_mode", at: At::Each, aspect: Aspect::Value(Kind::FPFastMathMode) }], help: None, is_tolerated: false };
static D32: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 34), text: "`entry point` must not have the mode ContractionOff or the mode SignedZeroInfNanPreserve if `mode` is FPFastMathDefault", shown: &[], help: None, is_tolerated: false };
static D33: Demand = Demand { rule: &rules::ENTRY_POINT_MODE, vuid: 0, row: ("spec/spirv/signatures/modes.spec", 35), text: "Vulkan has LocalSizeId only from 1.3 on", shown: &[], help: Some("--allow-localsizeid allows this, for a device with the feature maintenance4"), is_tolerated: false };
