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
59 => f0,
71 => f1,
72 => f2,
74 => f3,
75 => f4,
332 => f5,
4418 => f6,
5127 => f7,
5632 => f8,
5633 => f9,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_core(number: u32) -> bool {
matches!(number, 59 | 71 | 72 | 74 | 75 | 332 | 4418 | 5127 | 5632 | 5633)
}

#[inline]
pub const fn of(number: u32) -> Rows {
match number {
0 => f10,
1 => f11,
2 | 3 | 10 => f12,
6 => f13,
8 | 9 => f14,
13 | 14 | 16 | 17 => f15,
15 | 19 | 20 | 21 | 23 | 24 | 25 | 29 | 36 | 37 | 5271 | 5355 | 5356 => f16,
18 | 22 => f17,
26 | 27 => f18,
30 => f19,
31 => f20,
32 => f21,
33 | 34 => f22,
39 => f23,
43 => f24,
4469 | 4470 => f25,
5124 => f26,
5145 => f27,
5285 => f28,
5440 => f29,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_of(number: u32) -> bool {
matches!(number, 0 | 1 | 2 | 3 | 6 | 8 | 9 | 10 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 26 | 27 | 29 | 30 | 31 | 32 | 33 | 34 | 36 | 37 | 39 | 43 | 4469 | 4470 | 5124 | 5145 | 5271 | 5285 | 5355 | 5356 | 5440)
}

#[inline(never)]
fn f0(facts: &Facts, site: &Site) -> Check {
let held_ = site.held(facts);
if !(!((site.operands.len() > 1)) || !((facts.decorations.is_imported(site.id)))) { D18.breach(facts, site, 0)?; }
if ((facts.vulkan)) {
if (!((matches!(site.operand(0).0, 0))) && ((facts.is_in_descriptor_heap(site.id)))) {
if !!((matches!(facts.decorations.built_in(site.id).map_or(u32::MAX, u32::from), 5122))) { D19.breach(facts, site, 0)?; }
D20.breach(facts, site, 0)?;
}
{
if !(!((matches!(site.operand(0).0, 2))) || (!((matches!(facts.without_array(held_).op.0, 30))) || ((((facts.decorations.has(facts.without_array(held_).id, Decoration(2))) || (facts.decorations.has(facts.without_array(held_).id, Decoration(3)))))))) { D21.breach(facts, site, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 12)) || (matches!(site.operand(0).0, 9))) || (!((matches!(facts.without_array(held_).op.0, 30))) || ((facts.decorations.has(facts.without_array(held_).id, Decoration(2)))))) { D22.breach(facts, site, 0)?; }
}
if !(!((matches!(site.operand(0).0, 4172))) || ((facts.decorations.has(site.id, Decoration(30))))) { D23.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f1(facts: &Facts, site: &Site) -> Check {
if !!((matches!(site.operand(1).0, 27 | 46 | 47 | 5019 | 5020 | 5091 | 5098 | 5100 | 5124 | 5125 | 5634 | 5914 | 5915))) { D0.breach(facts, site, 0)?; }
if !(!((matches!(site.operand(1).0, 4 | 5 | 7 | 5125))) || ((matches!(facts.op(site.operand(0)).0, 73)))) { D2.breach(facts, site, 0)?; }
if !((matches!(facts.op(site.operand(0)).0, 73))) {
if site.operand(1).0 == 11 && let each = 2 + 0 {
if !(!(((matches!(site.operand(each).0, 25))) && ((facts.has(Capability(1))))) || ((((facts.op(site.operand(0)).is_constant()))))) { D7.breach(facts, site, each)?; }
}
if site.operand(1).0 == 11 && let each = 2 + 0 {
if !(!(!((matches!(site.operand(each).0, 25))) || !((facts.has(Capability(1))))) || ((facts.op(site.operand(0)).is_variable()))) { D8.breach(facts, site, each)?; }
}
}
if !((matches!(facts.op(site.operand(0)).0, 73))) {
if site.operand(1).0 == 40 && let each = 2 + 0 {
if !(!((site.operand(each).0 & (262144) != 0)) || (((site.operand(each).0 & (65536) != 0)) && ((site.operand(each).0 & (131072) != 0)))) { D10.breach(facts, site, each)?; }
}
}
Ok(())
}

#[inline(never)]
fn f2(facts: &Facts, site: &Site) -> Check {
if !!((matches!(site.operand(2).0, 1 | 2 | 3 | 6 | 8 | 9 | 10 | 20 | 22 | 26 | 27 | 28 | 32 | 33 | 34 | 38 | 39 | 40 | 41 | 42 | 43 | 44 | 45 | 46 | 47 | 4469 | 4470 | 5124 | 5300 | 5355 | 5356 | 5634))) { D3.breach(facts, site, 0)?; }
super::annotations::member(facts, site)?;
Ok(())
}

#[inline(never)]
fn f3(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 73))) { D16.breach(facts, site, 0)?; }
}
for each in 1..site.operands.len() {
if !!((matches!(facts.op(site.operand(each)).0, 73))) { D17.breach(facts, site, each)?; }
}
super::annotations::group_targets(facts, site)?;
Ok(())
}

#[inline(never)]
fn f4(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 73))) { D16.breach(facts, site, 0)?; }
}
super::annotations::group_members(facts, site)?;
Ok(())
}

#[inline(never)]
fn f5(facts: &Facts, site: &Site) -> Check {
if !((matches!(site.operand(1).0, 27 | 46 | 47 | 5019 | 5020 | 5091 | 5098 | 5100 | 5124 | 5125 | 5634 | 5914 | 5915))) { D1.breach(facts, site, 0)?; }
if !(!((matches!(site.operand(1).0, 4 | 5 | 7 | 5125))) || ((matches!(facts.op(site.operand(0)).0, 73)))) { D2.breach(facts, site, 0)?; }
if site.operand(1).0 == 5124 && let each = 2 + 0 {
if !!((((facts.value(site.operand(each)).eq(&Some(0)))))) { D11.breach(facts, site, each)?; }
}
if site.operand(1).0 == 5124 && let each = 2 + 0 {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { D12.breach(facts, site, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D13.breach(facts, site, each)?; }
}
if site.operand(1).0 == 5125 && let each = 2 + 0 {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { D14.breach(facts, site, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D15.breach(facts, site, each)?; }
}
super::annotations::id_operands(facts, site)?;
Ok(())
}

#[inline(never)]
fn f6(facts: &Facts, site: &Site) -> Check {
let held_ = site.held(facts);
if ((facts.vulkan)) {
if (!((matches!(site.operand(0).0, 0))) && ((facts.is_in_descriptor_heap(site.id)))) {
if !!((matches!(facts.decorations.built_in(site.id).map_or(u32::MAX, u32::from), 5122))) { D19.breach(facts, site, 0)?; }
D20.breach(facts, site, 0)?;
}
{
if !(!((matches!(site.operand(0).0, 2))) || (!((matches!(facts.without_array(held_).op.0, 30))) || ((((facts.decorations.has(facts.without_array(held_).id, Decoration(2))) || (facts.decorations.has(facts.without_array(held_).id, Decoration(3)))))))) { D21.breach(facts, site, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 12)) || (matches!(site.operand(0).0, 9))) || (!((matches!(facts.without_array(held_).op.0, 30))) || ((facts.decorations.has(facts.without_array(held_).id, Decoration(2)))))) { D22.breach(facts, site, 0)?; }
}
if !(!((matches!(site.operand(0).0, 4172))) || ((facts.decorations.has(site.id, Decoration(30))))) { D23.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f7(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
if !!((matches!(site.operand(2).0, 1 | 2 | 3 | 6 | 8 | 9 | 10 | 20 | 22 | 26 | 27 | 28 | 32 | 33 | 34 | 38 | 39 | 40 | 41 | 42 | 43 | 44 | 45 | 46 | 47 | 4469 | 4470 | 5124 | 5300 | 5355 | 5356 | 5634))) { D3.breach(facts, site, 0)?; }
if !((matches!(site.operand(2).0, 5125))) { D4.breach(facts, site, 0)?; }
{
if !((type_0_.holds(Content::DESCRIPTOR))) { D9.breach(facts, site, 0)?; }
}
if site.operand(2).0 == 5124 && let each = 3 + 0 {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { D12.breach(facts, site, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D13.breach(facts, site, each)?; }
}
if site.operand(2).0 == 5125 && let each = 3 + 0 {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { D14.breach(facts, site, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D15.breach(facts, site, each)?; }
}
super::annotations::member(facts, site)?;
super::annotations::id_operands(facts, site)?;
Ok(())
}

#[inline(never)]
fn f8(facts: &Facts, site: &Site) -> Check {
if !((matches!(site.operand(1).0, 41 | 5607 | 5635 | 5636 | 5826 | 5834))) { D5.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f9(facts: &Facts, site: &Site) -> Check {
if !((matches!(site.operand(2).0, 41 | 5607 | 5635 | 5636 | 5826 | 5834))) { D6.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f10(facts: &Facts, site: &Site) -> Check {
{
if !!((facts.def(site.operand(0)).role.has(Role::TYPE))) { D43.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f11(facts: &Facts, site: &Site) -> Check {
{
if !(((matches!(facts.op(site.operand(0)).0, 48))) || ((matches!(facts.op(site.operand(0)).0, 49))) || ((matches!(facts.op(site.operand(0)).0, 50))) || ((matches!(facts.op(site.operand(0)).0, 5148)))) { D24.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f12(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 30))) { D26.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f13(facts: &Facts, site: &Site) -> Check {
{
if !(((matches!(facts.op(site.operand(0)).0, 28))) || ((matches!(facts.op(site.operand(0)).0, 29))) || ((matches!(facts.op(site.operand(0)).0, 32))) || ((matches!(facts.op(site.operand(0)).0, 4417)))) { D27.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f14(facts: &Facts, site: &Site) -> Check {
if !!((facts.vulkan)) { D25.breach(facts, site, 0)?; }
{
if !((matches!(facts.op(site.operand(0)).0, 30))) { D26.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f15(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((facts.op(site.operand(0)).is_variable())) || ((matches!(facts.op(site.operand(0)).0, 55))) || ((matches!(facts.op(site.operand(0)).0, 5398))) || ((matches!(facts.op(site.operand(0)).0, 5119)))) { D30.breach(facts, site, 0)?; }
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D31.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 1 | 3)))) { D39.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f16(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((facts.op(site.operand(0)).is_variable())) || ((matches!(facts.op(site.operand(0)).0, 55))) || ((matches!(facts.op(site.operand(0)).0, 5398))) || ((matches!(facts.op(site.operand(0)).0, 5119)))) { D30.breach(facts, site, 0)?; }
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D31.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f17(facts: &Facts, site: &Site) -> Check {
{
if !((facts.op(site.operand(0)).is_variable())) { D32.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f18(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((!((facts.def(site.operand(0)).role.has(Role::TYPE))))) { D44.breach(facts, site, 0)?; }
if !!((matches!(type_0_.op.0, 19))) { D45.breach(facts, site, 0)?; }
if !!((matches!(facts.op(site.operand(0)).0, 248)) || (matches!(facts.op(site.operand(0)).0, 7)) || (matches!(facts.op(site.operand(0)).0, 11))) { D46.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f19(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.op(site.operand(0)).is_variable())) { D32.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 1)) || (matches!(type_0_.storage.0, 3)) || (matches!(type_0_.storage.0, 5338 | 5342)) || (matches!(type_0_.storage.0, 5339)) || (matches!(type_0_.storage.0, 5328 | 5329)) || (matches!(type_0_.storage.0, 5343)) || (matches!(type_0_.storage.0, 5385 | 5411)) || (matches!(type_0_.storage.0, 4172)))) { D33.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 59))) { D34.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f20(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((facts.op(site.operand(0)).is_variable())) || ((matches!(facts.op(site.operand(0)).0, 55))) || ((matches!(facts.op(site.operand(0)).0, 5398))) || ((matches!(facts.op(site.operand(0)).0, 5119)))) { D30.breach(facts, site, 0)?; }
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D31.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 1)) || (matches!(type_0_.storage.0, 3)) || (matches!(type_0_.storage.0, 5338 | 5342)) || (matches!(type_0_.storage.0, 5339)) || (matches!(type_0_.storage.0, 5328 | 5329)) || (matches!(type_0_.storage.0, 5343)) || (matches!(type_0_.storage.0, 5385 | 5411)) || (matches!(type_0_.storage.0, 4172)))) { D33.breach(facts, site, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(0)).0, 55))) || (((matches!(facts.op(site.operand(0)).0, 59))) && ((matches!(type_0_.storage.0, 1 | 3))))) { D35.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f21(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.op(site.operand(0)).is_variable())) { D32.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 3)))) { D36.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f22(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.op(site.operand(0)).is_variable())) { D32.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || (((((matches!(type_0_.op.0, 4417))))) || ((matches!(type_0_.storage.0, 0 | 2 | 12)) || (matches!(type_0_.storage.0, 4491))))) { D37.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f23(facts: &Facts, site: &Site) -> Check {
{
if !(!((facts.has(Capability(1)))) || ((matches!(facts.op(site.operand(0)).0, 115)))) { D48.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f24(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.op(site.operand(0)).is_variable())) { D32.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 0)))) { D38.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f25(facts: &Facts, site: &Site) -> Check {
{
if !(((matches!(facts.op(site.operand(0)).0, 128))) || ((matches!(facts.op(site.operand(0)).0, 130))) || ((matches!(facts.op(site.operand(0)).0, 132))) || ((matches!(facts.op(site.operand(0)).0, 196))) || ((matches!(facts.op(site.operand(0)).0, 126))) || ((facts.op(site.operand(0)).is_extended()))) { D47.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f26(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((matches!(facts.op(site.operand(0)).0, 28))) || ((matches!(facts.op(site.operand(0)).0, 29)))) { D28.breach(facts, site, 0)?; }
if !((type_0_.holds(Content::DESCRIPTOR))) { D29.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f27(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((matches!(facts.op(site.operand(0)).0, 28))) || ((matches!(facts.op(site.operand(0)).0, 29)))) { D41.breach(facts, site, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_8.0 | Traits::SCALAR.0)))) { D42.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f28(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(!((facts.vulkan)) || (((!((facts.def(site.operand(0)).role.has(Role::TYPE))))) && ((matches!(type_0_.storage.0, 1))))) { D40.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f29(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((facts.op(site.operand(0)).is_numeric_conversion())) || ((matches!(facts.op(site.operand(0)).0, 5293)))) { D49.breach(facts, site, 0)?; }
if !((matches!(type_0_.op.0, 4456))) { D50.breach(facts, site, 0)?; }
}
Ok(())
}
static D0: Demand = Demand { rule: &rules::DECORATION_FORM, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 5), text: "a decoration that has ids as operands needs OpDecorateId", shown: &[Shown { name: "decoration", at: At::Operand(1), aspect: Aspect::Literal(Kind::Decoration) }], help: None, is_tolerated: false };
static D1: Demand = Demand { rule: &rules::DECORATION_FORM, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 7), text: "a decoration that has no ids as operands needs OpDecorate", shown: &[Shown { name: "decoration", at: At::Operand(1), aspect: Aspect::Literal(Kind::Decoration) }], help: None, is_tolerated: false };
static D2: Demand = Demand { rule: &rules::DECORATION_FORM, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 9), text: "this decoration is only for the members of a struct", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D3: Demand = Demand { rule: &rules::DECORATION_FORM, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 11), text: "this decoration cannot be applied to a member", shown: &[Shown { name: "decoration", at: At::Operand(2), aspect: Aspect::Literal(Kind::Decoration) }], help: None, is_tolerated: false };
static D4: Demand = Demand { rule: &rules::DECORATION_FORM, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 14), text: "`decoration` must be OffsetIdEXT", shown: &[Shown { name: "decoration", at: At::Operand(2), aspect: Aspect::Literal(Kind::Decoration) }], help: None, is_tolerated: false };
static D5: Demand = Demand { rule: &rules::DECORATION_FORM, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 16), text: "a decoration that takes no string has no effect in this form", shown: &[Shown { name: "decoration", at: At::Operand(1), aspect: Aspect::Literal(Kind::Decoration) }], help: None, is_tolerated: true };
static D6: Demand = Demand { rule: &rules::DECORATION_FORM, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 16), text: "a decoration that takes no string has no effect in this form", shown: &[Shown { name: "decoration", at: At::Operand(2), aspect: Aspect::Literal(Kind::Decoration) }], help: None, is_tolerated: true };
static D7: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 21), text: "`target` must be a constant if `target` does not come from OpDecorationGroup and `BuiltIn` is WorkgroupSize and the module has the capability Shader", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D8: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 22), text: "this built-in must be a variable", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D9: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 24), text: "`structure type` must contain a descriptor", shown: &[Shown { name: "structure_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D10: Demand = Demand { rule: &rules::DECORATION_VALUE, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 29), text: "`FPFastMathMode` must have AllowContract and AllowReassoc if `target` does not come from OpDecorationGroup and `FPFastMathMode` has AllowTransform", shown: &[Shown { name: "FPFastMathMode", at: At::Each, aspect: Aspect::Literal(Kind::FPFastMathMode) }], help: None, is_tolerated: false };
static D11: Demand = Demand { rule: &rules::DECORATION_VALUE, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 31), text: "`ArrayStrideIdEXT` must not be the constant 0", shown: &[Shown { name: "ArrayStrideIdEXT", at: At::Each, aspect: Aspect::Value(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D12: Demand = Demand { rule: &rules::DECORATION_VALUE, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 33), text: "`ArrayStrideIdEXT` must be a value", shown: &[Shown { name: "ArrayStrideIdEXT", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D13: Demand = Demand { rule: &rules::DECORATION_VALUE, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 33), text: "`ArrayStrideIdEXT` must be a 32-bit integer", shown: &[Shown { name: "ArrayStrideIdEXT", at: At::Each, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D14: Demand = Demand { rule: &rules::DECORATION_VALUE, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 33), text: "`OffsetIdEXT` must be a value", shown: &[Shown { name: "OffsetIdEXT", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D15: Demand = Demand { rule: &rules::DECORATION_VALUE, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 33), text: "`OffsetIdEXT` must be a 32-bit integer", shown: &[Shown { name: "OffsetIdEXT", at: At::Each, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D16: Demand = Demand { rule: &rules::DECORATION_GROUP, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 38), text: "`decoration group` must come from OpDecorationGroup", shown: &[Shown { name: "decoration_group", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D17: Demand = Demand { rule: &rules::DECORATION_GROUP, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 40), text: "`targets` must not come from OpDecorationGroup", shown: &[Shown { name: "targets", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D18: Demand = Demand { rule: &rules::DECORATION_LINKAGE, vuid: 0, row: ("spec/spirv/signatures/annotations.spec", 47), text: "an imported variable cannot have an initializer", shown: &[Shown { name: "declared", at: At::Declared, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D19: Demand = Demand { rule: &rules::DECORATION_RESOURCE, vuid: 11239, row: ("spec/spirv/signatures/annotations.spec", 53), text: "a sampler heap is in UniformConstant storage", shown: &[Shown { name: "declared", at: At::Declared, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D20: Demand = Demand { rule: &rules::DECORATION_RESOURCE, vuid: 11241, row: ("spec/spirv/signatures/annotations.spec", 54), text: "a resource heap is in UniformConstant storage", shown: &[], help: None, is_tolerated: false };
static D21: Demand = Demand { rule: &rules::DECORATION_RESOURCE, vuid: 6676, row: ("spec/spirv/signatures/annotations.spec", 56), text: "a struct in Uniform storage must be decorated Block or BufferBlock", shown: &[Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D22: Demand = Demand { rule: &rules::DECORATION_RESOURCE, vuid: 6675, row: ("spec/spirv/signatures/annotations.spec", 58), text: "a struct in StorageBuffer or PushConstant storage must be decorated Block", shown: &[Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D23: Demand = Demand { rule: &rules::DECORATION_RESOURCE, vuid: 8723, row: ("spec/spirv/signatures/annotations.spec", 60), text: "what is declared must have the decoration Location if the client is Vulkan and `storage class` is TileImageEXT", shown: &[], help: None, is_tolerated: false };
static D24: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 6), text: "`target` must come from OpSpecConstantTrue, OpSpecConstantFalse, OpSpecConstant or OpSpecConstantDataKHR", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D25: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 4669, row: ("spec/spirv/decorations.spec", 8), text: "the client must not be Vulkan", shown: &[], help: None, is_tolerated: false };
static D26: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 10), text: "`target` must come from OpTypeStruct", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D27: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 12), text: "`target` must come from OpTypeArray, OpTypeRuntimeArray, OpTypePointer or OpTypeUntypedPointerKHR", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D28: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 14), text: "`target` must come from OpTypeArray or OpTypeRuntimeArray", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D29: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 14), text: "`target` must contain a descriptor", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D30: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 17), text: "`target` must come from OpVariable or OpUntypedVariableKHR, OpFunctionParameter, OpRawAccessChainNV or OpBufferPointerEXT", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D31: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 17), text: "`target` must be a pointer", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D32: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 19), text: "`target` must come from OpVariable or OpUntypedVariableKHR", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D33: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 6672, row: ("spec/spirv/decorations.spec", 21), text: "under Vulkan, it is only for inputs, outputs, tile images and the storage of ray tracing", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D34: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 25), text: "`target` must come from OpVariable", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D35: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 27), text: "`target` must come from OpFunctionParameter, or `target` must come from OpVariable and the storage class of `target` must be Input or Output", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D36: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 29), text: "the storage class of `target` must be Output if the client is Vulkan", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D37: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 6491, row: ("spec/spirv/decorations.spec", 31), text: "`target` must be an untyped pointer, or the storage class of `target` must be UniformConstant, Uniform or StorageBuffer or TileAttachmentQCOM if the client is Vulkan", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D38: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 6678, row: ("spec/spirv/decorations.spec", 33), text: "the storage class of `target` must be UniformConstant if the client is Vulkan", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D39: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 4670, row: ("spec/spirv/decorations.spec", 35), text: "the storage class of `target` must be Input or Output if the client is Vulkan", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D40: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 6777, row: ("spec/spirv/decorations.spec", 37), text: "`target` must be a value and the storage class of `target` must be Input if the client is Vulkan", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D41: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 39), text: "`target` must come from OpTypeArray or OpTypeRuntimeArray", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D42: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 39), text: "the element type of `target` must be an 8-bit integer", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D43: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 41), text: "`target` must not be a type", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D44: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 43), text: "`target` must be a value", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D45: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 43), text: "`target` must not be an OpTypeVoid", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D46: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 43), text: "`target` must not come from OpLabel, OpString or OpExtInstImport", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D47: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 45), text: "`target` must come from OpIAdd, OpISub, OpIMul, OpShiftLeftLogical, OpSNegate or OpExtInst or OpExtInstWithForwardRefsKHR", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D48: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 47), text: "`target` must come from OpFConvert if the module has the capability Shader", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D49: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 49), text: "`target` must come from OpConvertFToU, OpConvertFToS, OpConvertSToF, OpConvertUToF, OpUConvert, OpSConvert or OpFConvert or OpCooperativeMatrixConvertUseEXT", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D50: Demand = Demand { rule: &rules::DECORATION_TARGET, vuid: 0, row: ("spec/spirv/decorations.spec", 49), text: "`target` must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
