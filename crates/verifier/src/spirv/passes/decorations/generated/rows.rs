// Generated from spec/spirv/ by `cargo xtask codegen`. Do not edit.
#![allow(unused, clippy::all)]

use irkit_model::spirv::Id;
use irkit_spec::spirv::traits::{Content, Traits};
use irkit_spec::spirv::{Capability, Decoration, Extension, Kind, Version};

use crate::spirv::check::rows::{Aspect, At, Demand, Rows, Shown};
use crate::spirv::check::{Check, Site, rules};
use crate::spirv::facts::{Facts, Role};

#[inline]
pub const fn of(number: u32) -> Rows {
match number {
0 => f0,
1 => f1,
2 | 3 | 10 => f2,
6 => f3,
8 | 9 => f4,
13 | 14 | 16 | 17 => f5,
15 | 19 | 20 | 21 | 23 | 24 | 25 | 29 | 36 | 37 | 5271 | 5355 | 5356 => f6,
18 | 22 => f7,
26 | 27 => f8,
30 => f9,
31 => f10,
32 => f11,
33 | 34 => f12,
39 => f13,
43 => f14,
4469 | 4470 => f15,
5124 => f16,
5145 => f17,
5285 => f18,
5440 => f19,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_of(number: u32) -> bool {
matches!(number, 0 | 1 | 2 | 3 | 6 | 8 | 9 | 10 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 26 | 27 | 29 | 30 | 31 | 32 | 33 | 34 | 36 | 37 | 39 | 43 | 4469 | 4470 | 5124 | 5145 | 5271 | 5285 | 5355 | 5356 | 5440)
}

#[inline(never)]
fn f0(facts: &Facts, site: &Site) -> Check {
{
if !!((facts.def(site.operand(0)).role.has(Role::TYPE))) { D19.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f1(facts: &Facts, site: &Site) -> Check {
{
if !(((matches!(facts.op(site.operand(0)).0, 48))) || ((matches!(facts.op(site.operand(0)).0, 49))) || ((matches!(facts.op(site.operand(0)).0, 50))) || ((matches!(facts.op(site.operand(0)).0, 5148)))) { D0.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f2(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 30))) { D2.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f3(facts: &Facts, site: &Site) -> Check {
{
if !(((matches!(facts.op(site.operand(0)).0, 28))) || ((matches!(facts.op(site.operand(0)).0, 29))) || ((matches!(facts.op(site.operand(0)).0, 32))) || ((matches!(facts.op(site.operand(0)).0, 4417)))) { D3.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f4(facts: &Facts, site: &Site) -> Check {
if !!((facts.vulkan)) { D1.breach(facts, site, 0)?; }
{
if !((matches!(facts.op(site.operand(0)).0, 30))) { D2.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f5(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((facts.op(site.operand(0)).is_variable())) || ((matches!(facts.op(site.operand(0)).0, 55))) || ((matches!(facts.op(site.operand(0)).0, 5398))) || ((matches!(facts.op(site.operand(0)).0, 5119)))) { D6.breach(facts, site, 0)?; }
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D7.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 1 | 3)))) { D15.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f6(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((facts.op(site.operand(0)).is_variable())) || ((matches!(facts.op(site.operand(0)).0, 55))) || ((matches!(facts.op(site.operand(0)).0, 5398))) || ((matches!(facts.op(site.operand(0)).0, 5119)))) { D6.breach(facts, site, 0)?; }
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D7.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f7(facts: &Facts, site: &Site) -> Check {
{
if !((facts.op(site.operand(0)).is_variable())) { D8.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f8(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((!((facts.def(site.operand(0)).role.has(Role::TYPE))))) { D20.breach(facts, site, 0)?; }
if !!((matches!(type_0_.op.0, 19))) { D21.breach(facts, site, 0)?; }
if !!((matches!(facts.op(site.operand(0)).0, 248)) || (matches!(facts.op(site.operand(0)).0, 7)) || (matches!(facts.op(site.operand(0)).0, 11))) { D22.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f9(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.op(site.operand(0)).is_variable())) { D8.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 1)) || (matches!(type_0_.storage.0, 3)) || (matches!(type_0_.storage.0, 5338 | 5342)) || (matches!(type_0_.storage.0, 5339)) || (matches!(type_0_.storage.0, 5328 | 5329)) || (matches!(type_0_.storage.0, 5343)) || (matches!(type_0_.storage.0, 5385 | 5411)) || (matches!(type_0_.storage.0, 4172)))) { D9.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 59))) { D10.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f10(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((facts.op(site.operand(0)).is_variable())) || ((matches!(facts.op(site.operand(0)).0, 55))) || ((matches!(facts.op(site.operand(0)).0, 5398))) || ((matches!(facts.op(site.operand(0)).0, 5119)))) { D6.breach(facts, site, 0)?; }
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D7.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 1)) || (matches!(type_0_.storage.0, 3)) || (matches!(type_0_.storage.0, 5338 | 5342)) || (matches!(type_0_.storage.0, 5339)) || (matches!(type_0_.storage.0, 5328 | 5329)) || (matches!(type_0_.storage.0, 5343)) || (matches!(type_0_.storage.0, 5385 | 5411)) || (matches!(type_0_.storage.0, 4172)))) { D9.breach(facts, site, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(0)).0, 55))) || (((matches!(facts.op(site.operand(0)).0, 59))) && ((matches!(type_0_.storage.0, 1 | 3))))) { D11.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f11(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.op(site.operand(0)).is_variable())) { D8.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 3)))) { D12.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f12(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.op(site.operand(0)).is_variable())) { D8.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || (((((matches!(type_0_.op.0, 4417))))) || ((matches!(type_0_.storage.0, 0 | 2 | 12)) || (matches!(type_0_.storage.0, 4491))))) { D13.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f13(facts: &Facts, site: &Site) -> Check {
{
if !(!((facts.has(Capability(1)))) || ((matches!(facts.op(site.operand(0)).0, 115)))) { D24.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f14(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.op(site.operand(0)).is_variable())) { D8.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 0)))) { D14.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f15(facts: &Facts, site: &Site) -> Check {
{
if !(((matches!(facts.op(site.operand(0)).0, 128))) || ((matches!(facts.op(site.operand(0)).0, 130))) || ((matches!(facts.op(site.operand(0)).0, 132))) || ((matches!(facts.op(site.operand(0)).0, 196))) || ((matches!(facts.op(site.operand(0)).0, 126))) || ((facts.op(site.operand(0)).is_extended()))) { D23.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f16(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((matches!(facts.op(site.operand(0)).0, 28))) || ((matches!(facts.op(site.operand(0)).0, 29)))) { D4.breach(facts, site, 0)?; }
if !((type_0_.holds(Content::DESCRIPTOR))) { D5.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f17(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((matches!(facts.op(site.operand(0)).0, 28))) || ((matches!(facts.op(site.operand(0)).0, 29)))) { D17.breach(facts, site, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_8.0 | Traits::SCALAR.0)))) { D18.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f18(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(!((facts.vulkan)) || (((!((facts.def(site.operand(0)).role.has(Role::TYPE))))) && ((matches!(type_0_.storage.0, 1))))) { D16.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f19(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((facts.op(site.operand(0)).is_numeric_conversion())) || ((matches!(facts.op(site.operand(0)).0, 5293)))) { D25.breach(facts, site, 0)?; }
if !((matches!(type_0_.op.0, 4456))) { D26.breach(facts, site, 0)?; }
}
Ok(())
}
static D0: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 6), text: "`target` must come from OpSpecConstantTrue, OpSpecConstantFalse, OpSpecConstant or OpSpecConstantDataKHR", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 4669, row: ("spec/spirv/decorations.spec", 8), text: "the client must not be Vulkan", shown: &[], help: None, is_tolerated: false };
static D2: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 10), text: "`target` must come from OpTypeStruct", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D3: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 12), text: "`target` must come from OpTypeArray, OpTypeRuntimeArray, OpTypePointer or OpTypeUntypedPointerKHR", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D4: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 14), text: "`target` must come from OpTypeArray or OpTypeRuntimeArray", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D5: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 14), text: "`target` must contain a descriptor", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D6: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 17), text: "`target` must come from OpVariable or OpUntypedVariableKHR, OpFunctionParameter, OpRawAccessChainNV or OpBufferPointerEXT", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D7: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 17), text: "`target` must be a pointer", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D8: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 19), text: "`target` must come from OpVariable or OpUntypedVariableKHR", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D9: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 6672, row: ("spec/spirv/decorations.spec", 21), text: "under Vulkan, it is only for inputs, outputs, tile images and the storage of ray tracing", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D10: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 25), text: "`target` must come from OpVariable", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D11: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 27), text: "`target` must come from OpFunctionParameter, or `target` must come from OpVariable and the storage class of `target` must be Input or Output", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D12: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 29), text: "the storage class of `target` must be Output if the client is Vulkan", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D13: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 6491, row: ("spec/spirv/decorations.spec", 31), text: "`target` must be an untyped pointer, or the storage class of `target` must be UniformConstant, Uniform or StorageBuffer or TileAttachmentQCOM if the client is Vulkan", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D14: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 6678, row: ("spec/spirv/decorations.spec", 33), text: "the storage class of `target` must be UniformConstant if the client is Vulkan", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D15: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 4670, row: ("spec/spirv/decorations.spec", 35), text: "the storage class of `target` must be Input or Output if the client is Vulkan", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D16: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 6777, row: ("spec/spirv/decorations.spec", 37), text: "`target` must be a value and the storage class of `target` must be Input if the client is Vulkan", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D17: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 39), text: "`target` must come from OpTypeArray or OpTypeRuntimeArray", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D18: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 39), text: "the element type of `target` must be an 8-bit integer", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D19: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 41), text: "`target` must not be a type", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D20: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 43), text: "`target` must be a value", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D21: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 43), text: "`target` must not be an OpTypeVoid", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D22: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 43), text: "`target` must not come from OpLabel, OpString or OpExtInstImport", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D23: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 45), text: "`target` must come from OpIAdd, OpISub, OpIMul, OpShiftLeftLogical, OpSNegate or OpExtInst or OpExtInstWithForwardRefsKHR", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D24: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 47), text: "`target` must come from OpFConvert if the module has the capability Shader", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D25: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 49), text: "`target` must come from OpConvertFToU, OpConvertFToS, OpConvertSToF, OpConvertUToF, OpUConvert, OpSConvert or OpFConvert or OpCooperativeMatrixConvertUseEXT", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D26: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 49), text: "`target` must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
