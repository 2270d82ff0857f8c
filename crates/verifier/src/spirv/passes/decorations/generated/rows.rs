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
13 | 14 | 16 | 17 => f16,
15 | 19 | 20 | 21 | 23 | 24 | 25 | 29 | 36 | 37 | 5271 | 5355 | 5356 => f17,
18 | 22 => f18,
26 | 27 => f19,
30 => f20,
31 => f21,
32 => f22,
33 | 34 => f23,
39 => f24,
43 => f25,
4469 | 4470 => f26,
5124 => f27,
5145 => f28,
5285 => f29,
5440 => f30,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_of(number: u32) -> bool {
matches!(number, 0 | 1 | 2 | 3 | 6 | 8 | 9 | 10 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 26 | 27 | 29 | 30 | 31 | 32 | 33 | 34 | 36 | 37 | 39 | 43 | 4469 | 4470 | 5124 | 5145 | 5271 | 5285 | 5355 | 5356 | 5440)
}

#[inline(never)]
fn f0(facts: &Facts, site: &Site) -> Check {
let held_ = site.held(facts);
if !(!((site.operands.len() > 1)) || !((facts.decorations.is_imported(site.id)))) { breach(facts, site, 18, 0)?; }
if ((facts.vulkan)) {
if (!((matches!(site.operand(0).0, 0))) && ((facts.is_in_descriptor_heap(site.id)))) {
if !!((matches!(facts.decorations.built_in(site.id).map_or(u32::MAX, u32::from), 5122))) { breach(facts, site, 19, 0)?; }
breach(facts, site, 20, 0)?;
}
{
if !(!((matches!(site.operand(0).0, 2))) || (!((matches!(facts.without_array(held_).op.0, 30))) || ((((facts.decorations.has(facts.without_array(held_).id, Decoration(2))) || (facts.decorations.has(facts.without_array(held_).id, Decoration(3)))))))) { breach(facts, site, 21, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 12)) || (matches!(site.operand(0).0, 9))) || (!((matches!(facts.without_array(held_).op.0, 30))) || ((facts.decorations.has(facts.without_array(held_).id, Decoration(2)))))) { breach(facts, site, 22, 0)?; }
}
if !(!((matches!(site.operand(0).0, 4172))) || ((facts.decorations.has(site.id, Decoration(30))))) { breach(facts, site, 23, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f1(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
if !!((matches!(site.operand(1).0, 27 | 46 | 47 | 5019 | 5020 | 5091 | 5098 | 5100 | 5124 | 5125 | 5634 | 5914 | 5915))) { breach(facts, site, 0, 0)?; }
if !(!((matches!(site.operand(1).0, 4 | 5 | 7 | 5125))) || ((matches!(facts.op(site.operand(0)).0, 73)))) { breach(facts, site, 2, 0)?; }
if !((matches!(facts.op(site.operand(0)).0, 73))) {
if site.operand(1).0 == 11 && let each = 2 + 0 {
if !(!(((matches!(site.operand(each).0, 25))) && ((facts.has(Capability(1))))) || ((((facts.op(site.operand(0)).is_constant()))))) { breach(facts, site, 7, each)?; }
}
if site.operand(1).0 == 11 && let each = 2 + 0 {
if !(!(!((matches!(site.operand(each).0, 25))) || !((facts.has(Capability(1))))) || ((facts.op(site.operand(0)).is_variable()))) { breach(facts, site, 8, each)?; }
}
}
if !((matches!(facts.op(site.operand(0)).0, 73))) {
if site.operand(1).0 == 40 && let each = 2 + 0 {
if !(!((site.operand(each).0 & (262144) != 0)) || (((site.operand(each).0 & (65536) != 0)) && ((site.operand(each).0 & (131072) != 0)))) { breach(facts, site, 10, each)?; }
}
}
if site.operand(1).0 == 44 && let each = 2 + 0 {
if !((site.operand(each).0.is_power_of_two())) { breach(facts, site, 24, each)?; }
}
if ((matches!(site.operand(1).0, 0))) {
{
if !(((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((facts.ty(type_0_.innermost).width != 64))) { breach(facts, site, 25, 0)?; }
if !(((facts.variable_type(site.operand(0)).fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((facts.ty(facts.variable_type(site.operand(0)).innermost).width != 64))) { breach(facts, site, 25, 0)?; }
}
}
if (((matches!(site.operand(1).0, 5252))) && ((facts.vulkan))) {
{
if !((matches!(facts.decorations.built_in(site.operand(0)).map_or(u32::MAX, u32::from), 9))) { breach(facts, site, 26, 0)?; }
}
}
if (((facts.opencl)) && ((matches!(facts.op(site.operand(0)).0, 59)))) {
if site.operand(1).0 == 11 && let each = 2 + 0 {
if !(!(((matches!(site.operand(each).0, 31)) || (matches!(site.operand(each).0, 33)) || (matches!(site.operand(each).0, 8 | 27 | 28 | 41)) || (matches!(site.operand(each).0, 25 | 32)) || (matches!(site.operand(each).0, 24)) || (matches!(site.operand(each).0, 26))) && !((matches!(site.operand(each).0, 41)))) || (((facts.variable_type(site.operand(0)).dim == 3)) && ((((((facts.ty(facts.variable_type(site.operand(0)).component).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((facts.ty(facts.variable_type(site.operand(0)).component).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))))) { breach(facts, site, 27, each)?; }
}
if site.operand(1).0 == 11 && let each = 2 + 0 {
if !(!((matches!(site.operand(each).0, 34)) || (matches!(site.operand(each).0, 29))) || ((((((facts.variable_type(site.operand(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((facts.variable_type(site.operand(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2)))))))) { breach(facts, site, 28, each)?; }
}
if site.operand(1).0 == 11 && let each = 2 + 0 {
if !(!((matches!(site.operand(each).0, 30)) || (matches!(site.operand(each).0, 36 | 37)) || (matches!(site.operand(each).0, 38 | 39)) || (matches!(site.operand(each).0, 40)) || (matches!(site.operand(each).0, 41))) || ((facts.variable_type(site.operand(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))))) { breach(facts, site, 29, each)?; }
}
if site.operand(1).0 == 11 && let each = 2 + 0 {
if !(!((matches!(site.operand(each).0, 4416 | 4417 | 4418 | 4419 | 4420))) || ((facts.variable_type(site.operand(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0))))) { breach(facts, site, 30, each)?; }
}
}
Ok(())
}

#[inline(never)]
fn f2(facts: &Facts, site: &Site) -> Check {
if !!((matches!(site.operand(2).0, 1 | 2 | 3 | 6 | 8 | 9 | 10 | 20 | 22 | 26 | 27 | 28 | 32 | 33 | 34 | 38 | 39 | 40 | 41 | 42 | 43 | 44 | 45 | 46 | 47 | 4469 | 4470 | 5124 | 5300 | 5355 | 5356 | 5634))) { breach(facts, site, 3, 0)?; }
super::annotations::member(facts, site)?;
Ok(())
}

#[inline(never)]
fn f3(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 73))) { breach(facts, site, 16, 0)?; }
}
for each in 1..site.operands.len() {
if !!((matches!(facts.op(site.operand(each)).0, 73))) { breach(facts, site, 17, each)?; }
}
super::annotations::group_targets(facts, site)?;
Ok(())
}

#[inline(never)]
fn f4(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 73))) { breach(facts, site, 16, 0)?; }
}
super::annotations::group_members(facts, site)?;
Ok(())
}

#[inline(never)]
fn f5(facts: &Facts, site: &Site) -> Check {
if !((matches!(site.operand(1).0, 27 | 46 | 47 | 5019 | 5020 | 5091 | 5098 | 5100 | 5124 | 5125 | 5634 | 5914 | 5915))) { breach(facts, site, 1, 0)?; }
if !(!((matches!(site.operand(1).0, 4 | 5 | 7 | 5125))) || ((matches!(facts.op(site.operand(0)).0, 73)))) { breach(facts, site, 2, 0)?; }
if site.operand(1).0 == 5124 && let each = 2 + 0 {
if !!((((facts.value(site.operand(each)).eq(&Some(0)))))) { breach(facts, site, 11, each)?; }
}
if site.operand(1).0 == 5124 && let each = 2 + 0 {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { breach(facts, site, 12, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 13, each)?; }
}
if site.operand(1).0 == 5125 && let each = 2 + 0 {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { breach(facts, site, 14, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 15, each)?; }
}
super::annotations::id_operands(facts, site)?;
Ok(())
}

#[inline(never)]
fn f6(facts: &Facts, site: &Site) -> Check {
let held_ = site.held(facts);
if ((facts.vulkan)) {
if (!((matches!(site.operand(0).0, 0))) && ((facts.is_in_descriptor_heap(site.id)))) {
if !!((matches!(facts.decorations.built_in(site.id).map_or(u32::MAX, u32::from), 5122))) { breach(facts, site, 19, 0)?; }
breach(facts, site, 20, 0)?;
}
{
if !(!((matches!(site.operand(0).0, 2))) || (!((matches!(facts.without_array(held_).op.0, 30))) || ((((facts.decorations.has(facts.without_array(held_).id, Decoration(2))) || (facts.decorations.has(facts.without_array(held_).id, Decoration(3)))))))) { breach(facts, site, 21, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 12)) || (matches!(site.operand(0).0, 9))) || (!((matches!(facts.without_array(held_).op.0, 30))) || ((facts.decorations.has(facts.without_array(held_).id, Decoration(2)))))) { breach(facts, site, 22, 0)?; }
}
if !(!((matches!(site.operand(0).0, 4172))) || ((facts.decorations.has(site.id, Decoration(30))))) { breach(facts, site, 23, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f7(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
if !!((matches!(site.operand(2).0, 1 | 2 | 3 | 6 | 8 | 9 | 10 | 20 | 22 | 26 | 27 | 28 | 32 | 33 | 34 | 38 | 39 | 40 | 41 | 42 | 43 | 44 | 45 | 46 | 47 | 4469 | 4470 | 5124 | 5300 | 5355 | 5356 | 5634))) { breach(facts, site, 3, 0)?; }
if !((matches!(site.operand(2).0, 5125))) { breach(facts, site, 4, 0)?; }
{
if !((type_0_.holds(Content::DESCRIPTOR))) { breach(facts, site, 9, 0)?; }
}
if site.operand(2).0 == 5124 && let each = 3 + 0 {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { breach(facts, site, 12, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 13, each)?; }
}
if site.operand(2).0 == 5125 && let each = 3 + 0 {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { breach(facts, site, 14, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 15, each)?; }
}
super::annotations::member(facts, site)?;
super::annotations::id_operands(facts, site)?;
Ok(())
}

#[inline(never)]
fn f8(facts: &Facts, site: &Site) -> Check {
if !((matches!(site.operand(1).0, 41 | 5607 | 5635 | 5636 | 5826 | 5834))) { breach(facts, site, 5, 0)?; }
Ok(())
}

#[inline(never)]
fn f9(facts: &Facts, site: &Site) -> Check {
if !((matches!(site.operand(2).0, 41 | 5607 | 5635 | 5636 | 5826 | 5834))) { breach(facts, site, 6, 0)?; }
Ok(())
}

#[inline(never)]
fn f10(facts: &Facts, site: &Site) -> Check {
{
if !!((facts.def(site.operand(0)).role.has(Role::TYPE))) { breach(facts, site, 50, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f11(facts: &Facts, site: &Site) -> Check {
{
if !(((matches!(facts.op(site.operand(0)).0, 48))) || ((matches!(facts.op(site.operand(0)).0, 49))) || ((matches!(facts.op(site.operand(0)).0, 50))) || ((matches!(facts.op(site.operand(0)).0, 5148)))) { breach(facts, site, 31, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f12(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 30))) { breach(facts, site, 33, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f13(facts: &Facts, site: &Site) -> Check {
{
if !(((matches!(facts.op(site.operand(0)).0, 28))) || ((matches!(facts.op(site.operand(0)).0, 29))) || ((matches!(facts.op(site.operand(0)).0, 32))) || ((matches!(facts.op(site.operand(0)).0, 4417)))) { breach(facts, site, 34, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f14(facts: &Facts, site: &Site) -> Check {
if !!((facts.vulkan)) { breach(facts, site, 32, 0)?; }
{
if !((matches!(facts.op(site.operand(0)).0, 30))) { breach(facts, site, 33, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f15(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((facts.op(site.operand(0)).is_variable())) || ((matches!(facts.op(site.operand(0)).0, 55))) || ((matches!(facts.op(site.operand(0)).0, 5398))) || ((matches!(facts.op(site.operand(0)).0, 5119)))) { breach(facts, site, 37, 0)?; }
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 38, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f16(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
f15(facts, site)?;
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 1 | 3)))) { breach(facts, site, 46, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f17(facts: &Facts, site: &Site) -> Check {
f15(facts, site)?;
Ok(())
}

#[inline(never)]
fn f18(facts: &Facts, site: &Site) -> Check {
{
if !((facts.op(site.operand(0)).is_variable())) { breach(facts, site, 39, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f19(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((!((facts.def(site.operand(0)).role.has(Role::TYPE))))) { breach(facts, site, 51, 0)?; }
if !!((matches!(type_0_.op.0, 19))) { breach(facts, site, 52, 0)?; }
if !!((matches!(facts.op(site.operand(0)).0, 248)) || (matches!(facts.op(site.operand(0)).0, 7)) || (matches!(facts.op(site.operand(0)).0, 11))) { breach(facts, site, 53, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f20(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.op(site.operand(0)).is_variable())) { breach(facts, site, 39, 0)?; }
}
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 1)) || (matches!(type_0_.storage.0, 3)) || (matches!(type_0_.storage.0, 5338 | 5342)) || (matches!(type_0_.storage.0, 5339)) || (matches!(type_0_.storage.0, 5328 | 5329)) || (matches!(type_0_.storage.0, 5343)) || (matches!(type_0_.storage.0, 5385 | 5411)) || (matches!(type_0_.storage.0, 4172)))) { breach(facts, site, 40, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 59))) { breach(facts, site, 41, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f21(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
f15(facts, site)?;
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 1)) || (matches!(type_0_.storage.0, 3)) || (matches!(type_0_.storage.0, 5338 | 5342)) || (matches!(type_0_.storage.0, 5339)) || (matches!(type_0_.storage.0, 5328 | 5329)) || (matches!(type_0_.storage.0, 5343)) || (matches!(type_0_.storage.0, 5385 | 5411)) || (matches!(type_0_.storage.0, 4172)))) { breach(facts, site, 40, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(0)).0, 55))) || (((matches!(facts.op(site.operand(0)).0, 59))) && ((matches!(type_0_.storage.0, 1 | 3))))) { breach(facts, site, 42, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f22(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.op(site.operand(0)).is_variable())) { breach(facts, site, 39, 0)?; }
}
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 3)))) { breach(facts, site, 43, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f23(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.op(site.operand(0)).is_variable())) { breach(facts, site, 39, 0)?; }
}
{
if !(!((facts.vulkan)) || (((((matches!(type_0_.op.0, 4417))))) || ((matches!(type_0_.storage.0, 0 | 2 | 12)) || (matches!(type_0_.storage.0, 4491))))) { breach(facts, site, 44, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f24(facts: &Facts, site: &Site) -> Check {
{
if !(!((facts.has(Capability(1)))) || ((matches!(facts.op(site.operand(0)).0, 115)))) { breach(facts, site, 55, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f25(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.op(site.operand(0)).is_variable())) { breach(facts, site, 39, 0)?; }
}
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 0)))) { breach(facts, site, 45, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f26(facts: &Facts, site: &Site) -> Check {
{
if !(((matches!(facts.op(site.operand(0)).0, 128))) || ((matches!(facts.op(site.operand(0)).0, 130))) || ((matches!(facts.op(site.operand(0)).0, 132))) || ((matches!(facts.op(site.operand(0)).0, 196))) || ((matches!(facts.op(site.operand(0)).0, 126))) || ((facts.op(site.operand(0)).is_extended()))) { breach(facts, site, 54, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f27(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((matches!(facts.op(site.operand(0)).0, 28))) || ((matches!(facts.op(site.operand(0)).0, 29)))) { breach(facts, site, 35, 0)?; }
if !((type_0_.holds(Content::DESCRIPTOR))) { breach(facts, site, 36, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f28(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((matches!(facts.op(site.operand(0)).0, 28))) || ((matches!(facts.op(site.operand(0)).0, 29)))) { breach(facts, site, 48, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_8.0 | Traits::SCALAR.0)))) { breach(facts, site, 49, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f29(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(!((facts.vulkan)) || (((!((facts.def(site.operand(0)).role.has(Role::TYPE))))) && ((matches!(type_0_.storage.0, 1))))) { breach(facts, site, 47, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f30(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((facts.op(site.operand(0)).is_numeric_conversion())) || ((matches!(facts.op(site.operand(0)).0, 5293)))) { breach(facts, site, 56, 0)?; }
if !((matches!(type_0_.op.0, 4456))) { breach(facts, site, 57, 0)?; }
}
Ok(())
}

#[cold]
#[inline(never)]
fn breach(facts: &Facts, site: &Site, index: u32, each: usize) -> Check {
TABLE.breach(facts, site, index as usize, each)
}

static TABLE: Table = Table {
text: concat!(
"decorationspec/spirv/signatures/annotations.speca decoration that has ids as operands needs OpDecorateIda decoration tha",
"t has no ids as operands needs OpDecoratetargetthis decoration is only for the members of a structthis decoration cannot",
" be applied to a member`decoration` must be OffsetIdEXTa decoration that takes no string has no effect in this form`targ",
"et` must be a constant if `target` does not come from OpDecorationGroup and `BuiltIn` is WorkgroupSize and the module ha",
"s the capability Shaderthis built-in must be a variablestructure_type`structure type` must contain a descriptorFPFastMat",
"hMode`FPFastMathMode` must have AllowContract and AllowReassoc if `target` does not come from OpDecorationGroup and `FPF",
"astMathMode` has AllowTransformArrayStrideIdEXT`ArrayStrideIdEXT` must not be the constant 0`ArrayStrideIdEXT` must be a",
" value`ArrayStrideIdEXT` must be a 32-bit integer`OffsetIdEXT` must be a value`OffsetIdEXT` must be a 32-bit integerdeco",
"ration_group`decoration group` must come from OpDecorationGrouptargets`targets` must not come from OpDecorationGroupdecl",
"aredan imported variable cannot have an initializera sampler heap is in UniformConstant storagea resource heap is in Uni",
"formConstant storagehelda struct in Uniform storage must be decorated Block or BufferBlocka struct in StorageBuffer or P",
"ushConstant storage must be decorated Blockwhat is declared must have the decoration Location if the client is Vulkan an",
"d `storage class` is TileImageEXTAlignment`Alignment` must be a power of twoRelaxedPrecision is not for 64-bit numbersth",
"e built-in of `target` must be Layer if `decoration` is ViewportRelativeNV and the client is Vulkanthis built-in is a ve",
"ctor of three integers as wide as a pointerthe content of `target` must be an integer as wide as a physical pointer if t",
"he client is OpenCL and `target` comes from OpVariable and `BuiltIn` is GlobalLinearId or LocalInvocationIndexthe conten",
"t of `target` must be a 32-bit integer if the client is OpenCL and `target` comes from OpVariable and `BuiltIn` is WorkD",
"im, SubgroupSize or SubgroupMaxSize, NumSubgroups or NumEnqueuedSubgroups, SubgroupId or SubgroupLocalInvocationIdthe co",
"ntent of `target` must be a 32-bit integer vector of 4 components if the client is OpenCL and `target` comes from OpVari",
"able and `BuiltIn` is SubgroupEqMask, SubgroupGeMask, SubgroupGtMask, SubgroupLeMask or SubgroupLtMaskspec/spirv/decorat",
"ions.spec`target` must come from OpSpecConstantTrue, OpSpecConstantFalse, OpSpecConstant or OpSpecConstantDataKHRthe cli",
"ent must not be Vulkan`target` must come from OpTypeStruct`target` must come from OpTypeArray, OpTypeRuntimeArray, OpTyp",
"ePointer or OpTypeUntypedPointerKHR`target` must come from OpTypeArray or OpTypeRuntimeArray`target` must contain a desc",
"riptor`target` must come from OpVariable or OpUntypedVariableKHR, OpFunctionParameter, OpRawAccessChainNV or OpBufferPoi",
"nterEXT`target` must be a pointerunder Vulkan, it is only for inputs, outputs, tile images and the storage of ray tracin",
"g`target` must come from OpFunctionParameter, or `target` must come from OpVariable and the storage class of `target` mu",
"st be Input or Outputthe storage class of `target` must be Output if the client is Vulkan`target` must be an untyped poi",
"nter, or the storage class of `target` must be UniformConstant, Uniform or StorageBuffer or TileAttachmentQCOM if the cl",
"ient is Vulkanthe storage class of `target` must be UniformConstant if the client is Vulkanthe storage class of `target`",
" must be Input or Output if the client is Vulkan`target` must be a value and the storage class of `target` must be Input",
" if the client is Vulkanthe element type of `target` must be an 8-bit integer`target` must not be a type`target` must no",
"t be an OpTypeVoid`target` must not come from OpLabel, OpString or OpExtInstImport`target` must come from OpIAdd, OpISub",
", OpIMul, OpShiftLeftLogical, OpSNegate or OpExtInst or OpExtInstWithForwardRefsKHR`target` must come from OpFConvert if",
" the module has the capability Shader`target` must come from OpConvertFToU, OpConvertFToS, OpConvertSToF, OpConvertUToF,",
" OpUConvert, OpSConvert or OpFConvert or OpCooperativeMatrixConvertUseEXT`target` must be an OpTypeCooperativeMatrixKHR",
),
shown: &[
Shown { name: Span(0, 10), at: At::Operand(1), aspect: Aspect::Literal(Kind::Decoration) },
Shown { name: Span(161, 167), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(0, 10), at: At::Operand(2), aspect: Aspect::Literal(Kind::Decoration) },
Shown { name: Span(535, 549), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(591, 605), at: At::Each, aspect: Aspect::Literal(Kind::FPFastMathMode) },
Shown { name: Span(751, 767), at: At::Each, aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(751, 767), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(751, 767), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(284, 295), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(284, 295), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(956, 972), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(1023, 1030), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(1076, 1084), at: At::Declared, aspect: Aspect::Origin },
Shown { name: Span(1076, 1084), at: At::Declared, aspect: Aspect::Type },
Shown { name: Span(1220, 1224), at: At::Held, aspect: Aspect::Type },
Shown { name: Span(1473, 1482), at: At::Each, aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(161, 167), at: At::Operand(0), aspect: Aspect::Type }
],
demands: &[
// "spec/spirv/signatures/annotations.spec", 5
Demand { rule: 90, vuid: 0, file: Span(10, 48), line: 5, text: Span(48, 104), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 7
Demand { rule: 90, vuid: 0, file: Span(10, 48), line: 7, text: Span(104, 161), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 9
Demand { rule: 90, vuid: 0, file: Span(10, 48), line: 9, text: Span(167, 218), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 11
Demand { rule: 90, vuid: 0, file: Span(10, 48), line: 11, text: Span(218, 263), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 14
Demand { rule: 90, vuid: 0, file: Span(10, 48), line: 14, text: Span(263, 295), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 18
Demand { rule: 91, vuid: 0, file: Span(10, 48), line: 18, text: Span(295, 355), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 18
Demand { rule: 91, vuid: 0, file: Span(10, 48), line: 18, text: Span(295, 355), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 23
Demand { rule: 89, vuid: 0, file: Span(10, 48), line: 23, text: Span(355, 503), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 24
Demand { rule: 89, vuid: 0, file: Span(10, 48), line: 24, text: Span(503, 535), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 26
Demand { rule: 89, vuid: 0, file: Span(10, 48), line: 26, text: Span(549, 591), shown: Span(3, 4), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 31
Demand { rule: 96, vuid: 0, file: Span(10, 48), line: 31, text: Span(605, 751), shown: Span(4, 5), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 33
Demand { rule: 96, vuid: 0, file: Span(10, 48), line: 33, text: Span(767, 812), shown: Span(5, 6), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 35
Demand { rule: 96, vuid: 0, file: Span(10, 48), line: 35, text: Span(812, 846), shown: Span(6, 7), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 35
Demand { rule: 96, vuid: 0, file: Span(10, 48), line: 35, text: Span(846, 889), shown: Span(7, 8), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 35
Demand { rule: 96, vuid: 0, file: Span(10, 48), line: 35, text: Span(889, 918), shown: Span(8, 9), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 35
Demand { rule: 96, vuid: 0, file: Span(10, 48), line: 35, text: Span(918, 956), shown: Span(9, 10), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 40
Demand { rule: 94, vuid: 0, file: Span(10, 48), line: 40, text: Span(972, 1023), shown: Span(10, 11), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 42
Demand { rule: 94, vuid: 0, file: Span(10, 48), line: 42, text: Span(1030, 1076), shown: Span(11, 12), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 49
Demand { rule: 97, vuid: 0, file: Span(10, 48), line: 49, text: Span(1084, 1131), shown: Span(12, 13), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 55
Demand { rule: 98, vuid: 11239, file: Span(10, 48), line: 55, text: Span(1131, 1175), shown: Span(13, 14), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 56
Demand { rule: 98, vuid: 11241, file: Span(10, 48), line: 56, text: Span(1175, 1220), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 58
Demand { rule: 98, vuid: 6676, file: Span(10, 48), line: 58, text: Span(1224, 1290), shown: Span(14, 15), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 60
Demand { rule: 98, vuid: 6675, file: Span(10, 48), line: 60, text: Span(1290, 1363), shown: Span(14, 15), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 62
Demand { rule: 98, vuid: 8723, file: Span(10, 48), line: 62, text: Span(1363, 1473), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 66
Demand { rule: 92, vuid: 0, file: Span(10, 48), line: 66, text: Span(1482, 1516), shown: Span(15, 16), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 68
Demand { rule: 92, vuid: 0, file: Span(10, 48), line: 68, text: Span(1516, 1558), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 71
Demand { rule: 92, vuid: 4672, file: Span(10, 48), line: 71, text: Span(1558, 1659), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 76
Demand { rule: 93, vuid: 0, file: Span(10, 48), line: 76, text: Span(1659, 1723), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 79
Demand { rule: 93, vuid: 0, file: Span(10, 48), line: 79, text: Span(1723, 1910), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 80
Demand { rule: 93, vuid: 0, file: Span(10, 48), line: 80, text: Span(1910, 2154), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/signatures/annotations.spec", 81
Demand { rule: 93, vuid: 0, file: Span(10, 48), line: 81, text: Span(2154, 2382), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 6
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 6, text: Span(2409, 2513), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 8
Demand { rule: 89, vuid: 4669, file: Span(2382, 2409), line: 8, text: Span(2513, 2542), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 10
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 10, text: Span(2542, 2578), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 12
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 12, text: Span(2578, 2675), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 14
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 14, text: Span(2675, 2732), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 14
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 14, text: Span(2732, 2766), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 17
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 17, text: Span(2766, 2887), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 17
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 17, text: Span(2887, 2913), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 19
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 19, text: Span(2766, 2824), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 21
Demand { rule: 89, vuid: 6672, file: Span(2382, 2409), line: 21, text: Span(2913, 3001), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 25
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 25, text: Span(2766, 2800), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 27
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 27, text: Span(3001, 3141), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 29
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 29, text: Span(3141, 3209), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 31
Demand { rule: 89, vuid: 6491, file: Span(2382, 2409), line: 31, text: Span(3209, 3374), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 33
Demand { rule: 89, vuid: 6678, file: Span(2382, 2409), line: 33, text: Span(3374, 3451), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 35
Demand { rule: 89, vuid: 4670, file: Span(2382, 2409), line: 35, text: Span(3451, 3528), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 37
Demand { rule: 89, vuid: 6777, file: Span(2382, 2409), line: 37, text: Span(3528, 3624), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 39
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 39, text: Span(2675, 2732), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 39
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 39, text: Span(3624, 3677), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 41
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 41, text: Span(3677, 3704), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 43
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 43, text: Span(3528, 3552), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 43
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 43, text: Span(3704, 3738), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 43
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 43, text: Span(3738, 3802), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 45
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 45, text: Span(3802, 3923), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 47
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 47, text: Span(3923, 3997), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 49
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 49, text: Span(3997, 4153), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/decorations.spec", 49
Demand { rule: 89, vuid: 0, file: Span(2382, 2409), line: 49, text: Span(4153, 4199), shown: Span(16, 17), help: Span(0, 0) },
],
};
