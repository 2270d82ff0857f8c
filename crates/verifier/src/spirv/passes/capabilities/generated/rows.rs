// Generated from spec/spirv/ by `cargo xtask codegen`. Do not edit.
#![allow(unused, clippy::all)]

use irkit_model::spirv::Id;
use irkit_spec::spirv::traits::{Content, Traits};
use irkit_spec::spirv::{Capability, Decoration, Extension, Kind, Version};

use crate::spirv::check::rows::{Aspect, At, Demand, Rows, Shown};
use crate::spirv::check::{Check, Site, rules};
use crate::spirv::facts::{Facts, Role};

#[inline]
pub const fn core(number: u32) -> Rows {
match number {
21 => f0,
22 => f1,
25 => f2,
98 | 320 => f3,
99 => f4,
4417 => f5,
4445 | 4457 | 4458 | 4473 | 4545 => f6,
4450 | 4451 | 4452 | 4453 | 4454 | 4455 => f7,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_core(number: u32) -> bool {
matches!(number, 21 | 22 | 25 | 98 | 99 | 320 | 4417 | 4445 | 4450 | 4451 | 4452 | 4453 | 4454 | 4455 | 4457 | 4458 | 4473 | 4545)
}

#[inline(never)]
fn f0(facts: &Facts, site: &Site) -> Check {
if !(!((site.operand(0).0 == 4)) || ((facts.has(Capability(5112))) || (facts.has(Capability(5844))))) { D0.breach(facts, site, 0)?; }
if !(!((site.operand(0).0 == 8)) || ((facts.has(Capability(39))) || (facts.has(Capability(4448))) || (facts.has(Capability(4450))) || (facts.has(Capability(4429))))) { D1.breach(facts, site, 0)?; }
if !(!((site.operand(0).0 == 16)) || ((facts.has(Capability(22))) || (facts.has(Capability(4430)) || facts.has(Capability(4433)) || facts.has(Capability(4434)) || facts.has(Capability(4435)) || facts.has(Capability(4436))))) { D2.breach(facts, site, 0)?; }
if !(!((site.operand(0).0 == 64)) || ((facts.has(Capability(11))))) { D3.breach(facts, site, 0)?; }
if !(!!((site.operand(0).0 == 0) || (site.operand(0).0 == 4) || (site.operand(0).0 == 8) || (site.operand(0).0 == 16) || (site.operand(0).0 == 32) || (site.operand(0).0 == 64)) || ((facts.has(Capability(5844))))) { D4.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f1(facts: &Facts, site: &Site) -> Check {
if !((site.operands.len() > 1)) {
if !(!((site.operand(0).0 == 16)) || ((facts.has(Capability(9))) || (facts.has(Capability(8))) || (facts.has(Capability(4430)) || facts.has(Capability(4433)) || facts.has(Capability(4434)) || facts.has(Capability(4435)) || facts.has(Capability(4436))) || (facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float)) || (facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float_fetch)))) { D5.breach(facts, site, 0)?; }
if !(!((site.operand(0).0 == 64)) || ((facts.has(Capability(10))))) { D6.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f2(facts: &Facts, site: &Site) -> Check {
if !(!(((site.operand(4).0 == 1)) && ((site.operand(5).0 == 2)) && !((matches!(site.operand(1).0, 6)) || (matches!(site.operand(1).0, 4173)))) || ((facts.has(Capability(27))))) { D9.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f3(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
if ((facts.image(type_0_).sampled == 2)) {
if !(!((matches!(facts.image(type_0_).dim.0, 0))) || ((facts.has(Capability(44))))) { D10.breach(facts, site, 0)?; }
if !(!((matches!(facts.image(type_0_).dim.0, 4))) || ((facts.has(Capability(36))))) { D11.breach(facts, site, 0)?; }
if !(!((matches!(facts.image(type_0_).dim.0, 5))) || ((facts.has(Capability(47))))) { D12.breach(facts, site, 0)?; }
if !(!(((facts.image(type_0_).arrayed == 1)) && ((matches!(facts.image(type_0_).dim.0, 3)))) || ((facts.has(Capability(34))))) { D13.breach(facts, site, 0)?; }
if !(!(((facts.image(type_0_).arrayed == 1)) && ((facts.image(type_0_).multisampled == 1))) || ((facts.has(Capability(48))))) { D14.breach(facts, site, 0)?; }
}
if !(!(((facts.vulkan)) && ((facts.image(type_0_).sampled == 2)) && ((matches!(facts.image(type_0_).format.0, 0))) && !((matches!(facts.image(type_0_).dim.0, 6)))) || ((facts.has(Capability(55))))) { D15.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f4(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
if ((facts.image(type_0_).sampled == 2)) {
if !(!((matches!(facts.image(type_0_).dim.0, 0))) || ((facts.has(Capability(44))))) { D10.breach(facts, site, 0)?; }
if !(!((matches!(facts.image(type_0_).dim.0, 4))) || ((facts.has(Capability(36))))) { D11.breach(facts, site, 0)?; }
if !(!((matches!(facts.image(type_0_).dim.0, 5))) || ((facts.has(Capability(47))))) { D12.breach(facts, site, 0)?; }
if !(!(((facts.image(type_0_).arrayed == 1)) && ((matches!(facts.image(type_0_).dim.0, 3)))) || ((facts.has(Capability(34))))) { D13.breach(facts, site, 0)?; }
if !(!(((facts.image(type_0_).arrayed == 1)) && ((facts.image(type_0_).multisampled == 1))) || ((facts.has(Capability(48))))) { D14.breach(facts, site, 0)?; }
}
if !(!(((facts.vulkan)) && ((facts.image(type_0_).sampled == 2)) && ((matches!(facts.image(type_0_).format.0, 0)))) || ((facts.has(Capability(56))))) { D16.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f5(facts: &Facts, site: &Site) -> Check {
if ((facts.vulkan)) {
if !(!((matches!(site.operand(0).0, 4))) || ((facts.has(Capability(4428))))) { D7.breach(facts, site, 0)?; }
if !(!((matches!(site.operand(0).0, 0)) || (matches!(site.operand(0).0, 11))) || ((facts.has(Capability(5128))))) { D8.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f6(facts: &Facts, site: &Site) -> Check {
super::constant_operand(facts, site)?;
Ok(())
}

#[inline(never)]
fn f7(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
if !(!((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(6018))))) { D17.breach(facts, site, 0)?; }
if !(!((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_8.0 | Traits::VECTOR_4.0)))) || ((facts.has(Capability(6017))) || (facts.has(Capability(6016))))) { D18.breach(facts, site, 0)?; }
if !(!(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_8.0 | Traits::VECTOR_4.0))))) || ((facts.has(Capability(6016))))) { D19.breach(facts, site, 0)?; }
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
