// Generated from spec/spirv/ by `cargo xtask codegen`. Do not edit.
#![allow(unused, clippy::all)]

use irkit_model::spirv::Id;
use irkit_spec::spirv::traits::{Content, Traits};
use irkit_spec::spirv::{Capability, Decoration, ExecutionMode, Extension, Kind, Version};

use crate::spirv::check::rows::{Aspect, At, Demand, Rows, Shown, Span, Table};
use crate::spirv::check::{Check, Site};
use crate::spirv::facts::{Facts, Role};

#[inline]
pub const fn of(number: u32) -> Rows {
match number {
0 => f0,
1 => f1,
3 => f2,
4 => f3,
5 => f4,
6 => f5,
7 => f6,
8 => f7,
9 => f8,
10 => f9,
11 => f10,
12 => f11,
13 => f12,
14 => f13,
15 => f14,
16 => f15,
17 => f16,
18 => f17,
19 => f18,
20 => f19,
22 => f20,
23 => f21,
24 => f22,
25 => f23,
26 => f24,
27 => f25,
28 => f26,
29 => f27,
36 => f28,
38 => f29,
40 => f30,
41 => f31,
42 => f32,
43 => f33,
4160 => f34,
4161 => f35,
4162 => f36,
4163 => f37,
4164 => f38,
4416 => f39,
4417 => f40,
4418 => f41,
4419 => f42,
4420 => f43,
4424 => f44,
4425 => f45,
4426 => f46,
4432 => f47,
4438 => f48,
4440 => f49,
4444 => f50,
4492 => f51,
4493 => f52,
4494 => f53,
4992 => f54,
4993 => f55,
4994 => f56,
4995 => f57,
4996 => f58,
4997 => f59,
4998 => f60,
5014 => f61,
5073 => f62,
5253 => f63,
5257 | 5258 => f64,
5261 => f65,
5262 => f66,
5264 => f67,
5274 => f68,
5275 => f69,
5276 => f70,
5277 => f71,
5278 => f72,
5279 => f73,
5280 => f74,
5281 => f75,
5286 => f76,
5287 => f77,
5292 => f78,
5293 => f79,
5294 => f80,
5295 => f81,
5296 => f82,
5299 => f83,
5319 => f84,
5320 => f85,
5321 => f86,
5322 => f87,
5323 => f88,
5324 => f89,
5325 => f90,
5326 => f91,
5327 => f92,
5330 => f93,
5331 => f94,
5332 => f95,
5333 => f96,
5334 => f97,
5335 => f98,
5351 => f99,
5352 => f100,
5359 => f101,
5360 => f102,
5361 => f103,
5374 => f104,
5375 => f105,
5376 => f106,
5377 => f107,
5396 => f108,
5420 => f109,
5421 => f110,
5436 => f111,
6021 => f112,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_of(number: u32) -> bool {
matches!(number, 0 | 1 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 36 | 38 | 40 | 41 | 42 | 43 | 4160 | 4161 | 4162 | 4163 | 4164 | 4416 | 4417 | 4418 | 4419 | 4420 | 4424 | 4425 | 4426 | 4432 | 4438 | 4440 | 4444 | 4492 | 4493 | 4494 | 4992 | 4993 | 4994 | 4995 | 4996 | 4997 | 4998 | 5014 | 5073 | 5253 | 5257 | 5258 | 5261 | 5262 | 5264 | 5274 | 5275 | 5276 | 5277 | 5278 | 5279 | 5280 | 5281 | 5286 | 5287 | 5292 | 5293 | 5294 | 5295 | 5296 | 5299 | 5319 | 5320 | 5321 | 5322 | 5323 | 5324 | 5325 | 5326 | 5327 | 5330 | 5331 | 5332 | 5333 | 5334 | 5335 | 5351 | 5352 | 5359 | 5360 | 5361 | 5374 | 5375 | 5376 | 5377 | 5396 | 5420 | 5421 | 5436 | 6021)
}

#[inline(never)]
fn f0(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 0, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f1(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f2(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 2, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 3, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f3(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 4, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 5, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f4(facts: &Facts, site: &Site) -> Check {
breach(facts, site, 17, 0)?;
Ok(())
}

#[inline(never)]
fn f5(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 78, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f6(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 6, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f7(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 18, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f8(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 7, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f9(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 8, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f10(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 21, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 22, 0)?; }
if !(((facts.length(type_0_).unwrap_or(0) as u32) == 4)) { breach(facts, site, 23, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f11(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 24, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 25, 0)?; }
if !(((facts.length(type_0_).unwrap_or(0) as u32) == 2)) { breach(facts, site, 26, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f12(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 20, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f13(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 19, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f14(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 27, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f15(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 31, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f16(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 29, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f17(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 32, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f18(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 35, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f19(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 33, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 34, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f20(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 28, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f21(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 30, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f22(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 49, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f23(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 51, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f24(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 50, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f25(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 47, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f26(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 46, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f27(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 48, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f28(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 55, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f29(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 52, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f30(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 53, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f31(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 54, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f32(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 10, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f33(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 11, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f34(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 63, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f35(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 61, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f36(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 62, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f37(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 65, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f38(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 64, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f39(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 56, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f40(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 57, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f41(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 58, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f42(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 59, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f43(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 60, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f44(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 13, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f45(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 12, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f46(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 14, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f47(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 9, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f48(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 16, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f49(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 15, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f50(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 42, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f51(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 43, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f52(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 44, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f53(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 45, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f54(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 97, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f55(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) || ((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0))))) { breach(facts, site, 98, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f56(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 99, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f57(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 101, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f58(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 102, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f59(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 103, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f60(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 100, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f61(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 40, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f62(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 138, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f63(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 114, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 115, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f64(facts: &Facts, site: &Site) -> Check {
breach(facts, site, 139, 0)?;
Ok(())
}

#[inline(never)]
fn f65(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 112, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 113, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f66(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 116, 0)?; }
if !((facts.ty(type_0_.innermost).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 117, 0)?; }
}
{
if !(((facts.length(type_0_).unwrap_or(0) as u32) <= 32)) { breach(facts, site, 118, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f67(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 41, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f68(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 125, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f69(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 122, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f70(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 123, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 124, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f71(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 104, 0)?; }
if !((matches!(facts.element(type_0_).op.0, 28))) { breach(facts, site, 105, 0)?; }
if !((facts.element(facts.element(type_0_)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 106, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f72(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 107, 0)?; }
if !((matches!(facts.element(type_0_).op.0, 28))) { breach(facts, site, 108, 0)?; }
if !((facts.element(facts.element(type_0_)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 109, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f73(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 110, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 111, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f74(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 119, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f75(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 120, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 121, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f76(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 36, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f77(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 37, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f78(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 39, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f79(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 38, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f80(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 91, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 92, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f81(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 93, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 94, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f82(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 95, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 96, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f83(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 90, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f84(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 70, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f85(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 71, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f86(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 88, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f87(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 87, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f88(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 81, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f89(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 80, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f90(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 85, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f91(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 86, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f92(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 77, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f93(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::MATRIX.0)))) && ((type_0_.dim == 4)) && ((facts.ty(type_0_.element).dim == 3))))) { breach(facts, site, 82, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f94(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::MATRIX.0)))) && ((type_0_.dim == 4)) && ((facts.ty(type_0_.element).dim == 3))))) { breach(facts, site, 83, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f95(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 73, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f96(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 72, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f97(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 126, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f98(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 74, 0)?; }
if !(((facts.length(type_0_).unwrap_or(0) as u32) == 3)) { breach(facts, site, 75, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 76, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f99(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 84, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f100(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 79, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f101(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 127, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f102(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 128, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f103(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 129, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f104(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 66, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f105(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 67, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f106(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 68, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f107(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 69, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f108(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 131, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 132, 0)?; }
if !(((facts.length(type_0_).unwrap_or(0) as u32) == 2)) { breach(facts, site, 133, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f109(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 130, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f110(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 134, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 135, 0)?; }
if !(((facts.length(type_0_).unwrap_or(0) as u32) == 2)) { breach(facts, site, 136, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f111(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 137, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f112(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 89, 0)?; }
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
"typespec/spirv/builtins.spec`type` must be a 32-bit float vector of 4 components`type` must be an OpTypeArraythe element",
" type of `type` must be a 32-bit float`type` must be a 32-bit integerVulkan does not have this built-in`type` must be a ",
"32-bit float vector of 3 componentsthe length of `type` must be 4the length of `type` must be 2`type` must be a Boolean`",
"type` must be a 32-bit float vector of 2 componentsthe element type of `type` must be a 32-bit integer`type` must be a 3",
"2-bit integer vector of 2 components`type` must be an integer`type` must be a 32-bit unsigned integer vector of 2 compon",
"ents`type` must be a 32-bit unsigned integer vector of 3 components`type` must be a 32-bit integer vector of 3 component",
"s`type` must be a 32-bit integer vector of 4 componentsthe length of `type` must be 3the element type of `type` must be ",
"a 32-bit float vector of 3 components`type` must be a matrix of 4 columns of three 32-bit floatsthe element type of `typ",
"e` must be a 32-bit integer vector of 2 componentsthe element type of `type` must be a 32-bit integer vector of 3 compon",
"ents`type` must be a 32-bit float vector of 2 components or a 32-bit float vector of 3 componentsthe element type of `ty",
"pe` must be an OpTypeArraythe element type of the element type of `type` must be a 32-bit floatthe element type of `type",
"` must be a 32-bit float vector of 4 componentsthe innermost element type of `type` must be a 32-bit integerthe length o",
"f `type` must be at most 32",
),
shown: &[
Shown { name: Span(0, 4), at: At::Operand(0), aspect: Aspect::Type }
],
demands: &[
// "spec/spirv/builtins.spec", 19
Demand { rule: 119, vuid: 4321, file: Span(4, 28), line: 19, text: Span(28, 80), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 26
Demand { rule: 119, vuid: 4317, file: Span(4, 28), line: 26, text: Span(28, 57), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 33
Demand { rule: 119, vuid: 4191, file: Span(4, 28), line: 33, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 33
Demand { rule: 119, vuid: 4191, file: Span(4, 28), line: 33, text: Span(109, 158), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 41
Demand { rule: 119, vuid: 4200, file: Span(4, 28), line: 41, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 41
Demand { rule: 119, vuid: 4200, file: Span(4, 28), line: 41, text: Span(109, 158), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 49
Demand { rule: 119, vuid: 4337, file: Span(4, 28), line: 49, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 58
Demand { rule: 119, vuid: 4276, file: Span(4, 28), line: 58, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 68
Demand { rule: 119, vuid: 4408, file: Span(4, 28), line: 68, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 78
Demand { rule: 119, vuid: 4486, file: Span(4, 28), line: 78, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 85
Demand { rule: 119, vuid: 4400, file: Span(4, 28), line: 85, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 90
Demand { rule: 119, vuid: 4265, file: Span(4, 28), line: 90, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 95
Demand { rule: 119, vuid: 4183, file: Span(4, 28), line: 95, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 100
Demand { rule: 119, vuid: 4186, file: Span(4, 28), line: 100, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 105
Demand { rule: 119, vuid: 4209, file: Span(4, 28), line: 105, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 110
Demand { rule: 119, vuid: 4403, file: Span(4, 28), line: 110, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 115
Demand { rule: 119, vuid: 4206, file: Span(4, 28), line: 115, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 119
Demand { rule: 119, vuid: 4668, file: Span(4, 28), line: 119, text: Span(189, 223), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 123
Demand { rule: 119, vuid: 4259, file: Span(4, 28), line: 123, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 128
Demand { rule: 119, vuid: 4310, file: Span(4, 28), line: 128, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 133
Demand { rule: 119, vuid: 4389, file: Span(4, 28), line: 133, text: Span(223, 275), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 138
Demand { rule: 119, vuid: 4393, file: Span(4, 28), line: 138, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 138
Demand { rule: 119, vuid: 4393, file: Span(4, 28), line: 138, text: Span(109, 158), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 138
Demand { rule: 119, vuid: 4393, file: Span(4, 28), line: 138, text: Span(275, 305), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 146
Demand { rule: 119, vuid: 4397, file: Span(4, 28), line: 146, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 146
Demand { rule: 119, vuid: 4397, file: Span(4, 28), line: 146, text: Span(109, 158), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 146
Demand { rule: 119, vuid: 4397, file: Span(4, 28), line: 146, text: Span(305, 335), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 154
Demand { rule: 119, vuid: 4212, file: Span(4, 28), line: 154, text: Span(28, 80), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 159
Demand { rule: 119, vuid: 4215, file: Span(4, 28), line: 159, text: Span(28, 57), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 165
Demand { rule: 119, vuid: 4231, file: Span(4, 28), line: 165, text: Span(335, 359), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 170
Demand { rule: 119, vuid: 4241, file: Span(4, 28), line: 170, text: Span(335, 359), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 175
Demand { rule: 119, vuid: 4313, file: Span(4, 28), line: 175, text: Span(359, 411), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 180
Demand { rule: 119, vuid: 4356, file: Span(4, 28), line: 180, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 185
Demand { rule: 119, vuid: 4359, file: Span(4, 28), line: 185, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 185
Demand { rule: 119, vuid: 4359, file: Span(4, 28), line: 185, text: Span(411, 462), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 190
Demand { rule: 119, vuid: 4362, file: Span(4, 28), line: 190, text: Span(359, 411), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 195
Demand { rule: 119, vuid: 4156, file: Span(4, 28), line: 195, text: Span(223, 275), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 200
Demand { rule: 119, vuid: 4162, file: Span(4, 28), line: 200, text: Span(223, 275), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 205
Demand { rule: 119, vuid: 4219, file: Span(4, 28), line: 205, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 210
Demand { rule: 119, vuid: 4222, file: Span(4, 28), line: 210, text: Span(462, 516), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 215
Demand { rule: 119, vuid: 4225, file: Span(4, 28), line: 215, text: Span(516, 541), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 220
Demand { rule: 119, vuid: 4234, file: Span(4, 28), line: 220, text: Span(335, 359), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 225
Demand { rule: 119, vuid: 4492, file: Span(4, 28), line: 225, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 230
Demand { rule: 119, vuid: 10628, file: Span(4, 28), line: 230, text: Span(541, 604), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 235
Demand { rule: 119, vuid: 10631, file: Span(4, 28), line: 235, text: Span(604, 667), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 240
Demand { rule: 119, vuid: 10634, file: Span(4, 28), line: 240, text: Span(541, 604), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 245
Demand { rule: 119, vuid: 4238, file: Span(4, 28), line: 245, text: Span(667, 721), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 250
Demand { rule: 119, vuid: 4283, file: Span(4, 28), line: 250, text: Span(667, 721), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 255
Demand { rule: 119, vuid: 4286, file: Span(4, 28), line: 255, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 260
Demand { rule: 119, vuid: 4298, file: Span(4, 28), line: 260, text: Span(667, 721), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 265
Demand { rule: 119, vuid: 4424, file: Span(4, 28), line: 265, text: Span(667, 721), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 270
Demand { rule: 119, vuid: 4427, file: Span(4, 28), line: 270, text: Span(667, 721), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 274
Demand { rule: 119, vuid: 4295, file: Span(4, 28), line: 274, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 280
Demand { rule: 119, vuid: 4369, file: Span(4, 28), line: 280, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 286
Demand { rule: 119, vuid: 4381, file: Span(4, 28), line: 286, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 291
Demand { rule: 119, vuid: 4383, file: Span(4, 28), line: 291, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 296
Demand { rule: 119, vuid: 4371, file: Span(4, 28), line: 296, text: Span(721, 775), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 301
Demand { rule: 119, vuid: 4373, file: Span(4, 28), line: 301, text: Span(721, 775), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 306
Demand { rule: 119, vuid: 4375, file: Span(4, 28), line: 306, text: Span(721, 775), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 311
Demand { rule: 119, vuid: 4377, file: Span(4, 28), line: 311, text: Span(721, 775), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 316
Demand { rule: 119, vuid: 4379, file: Span(4, 28), line: 316, text: Span(721, 775), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 321
Demand { rule: 119, vuid: 7596, file: Span(4, 28), line: 321, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 325
Demand { rule: 119, vuid: 7598, file: Span(4, 28), line: 325, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 329
Demand { rule: 119, vuid: 7600, file: Span(4, 28), line: 329, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 333
Demand { rule: 119, vuid: 7602, file: Span(4, 28), line: 333, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 337
Demand { rule: 119, vuid: 7604, file: Span(4, 28), line: 337, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 341
Demand { rule: 119, vuid: 4419, file: Span(4, 28), line: 341, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 345
Demand { rule: 119, vuid: 4364, file: Span(4, 28), line: 345, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 349
Demand { rule: 119, vuid: 4421, file: Span(4, 28), line: 349, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 353
Demand { rule: 119, vuid: 4366, file: Span(4, 28), line: 353, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 360
Demand { rule: 119, vuid: 4268, file: Span(4, 28), line: 360, text: Span(667, 721), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 365
Demand { rule: 119, vuid: 4271, file: Span(4, 28), line: 365, text: Span(667, 721), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 370
Demand { rule: 119, vuid: 4244, file: Span(4, 28), line: 370, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 375
Demand { rule: 119, vuid: 4247, file: Span(4, 28), line: 375, text: Span(28, 57), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 380
Demand { rule: 119, vuid: 8749, file: Span(4, 28), line: 380, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 380
Demand { rule: 119, vuid: 8749, file: Span(4, 28), line: 380, text: Span(775, 805), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 380
Demand { rule: 119, vuid: 8749, file: Span(4, 28), line: 380, text: Span(805, 877), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 385
Demand { rule: 119, vuid: 4253, file: Span(4, 28), line: 385, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 390
Demand { rule: 119, vuid: 4256, file: Span(4, 28), line: 390, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 395
Demand { rule: 119, vuid: 4347, file: Span(4, 28), line: 395, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 400
Demand { rule: 119, vuid: 4301, file: Span(4, 28), line: 400, text: Span(223, 275), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 405
Demand { rule: 119, vuid: 4304, file: Span(4, 28), line: 405, text: Span(223, 275), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 410
Demand { rule: 119, vuid: 4307, file: Span(4, 28), line: 410, text: Span(877, 936), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 415
Demand { rule: 119, vuid: 4436, file: Span(4, 28), line: 415, text: Span(877, 936), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 420
Demand { rule: 119, vuid: 4250, file: Span(4, 28), line: 420, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 425
Demand { rule: 119, vuid: 4353, file: Span(4, 28), line: 425, text: Span(28, 57), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 430
Demand { rule: 119, vuid: 4350, file: Span(4, 28), line: 430, text: Span(28, 57), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 435
Demand { rule: 119, vuid: 4430, file: Span(4, 28), line: 435, text: Span(223, 275), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 440
Demand { rule: 119, vuid: 4433, file: Span(4, 28), line: 440, text: Span(223, 275), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 445
Demand { rule: 119, vuid: 6737, file: Span(4, 28), line: 445, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 450
Demand { rule: 119, vuid: 7036, file: Span(4, 28), line: 450, text: Span(335, 359), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 457
Demand { rule: 119, vuid: 7044, file: Span(4, 28), line: 457, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 457
Demand { rule: 119, vuid: 7044, file: Span(4, 28), line: 457, text: Span(411, 462), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 463
Demand { rule: 119, vuid: 7050, file: Span(4, 28), line: 463, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 463
Demand { rule: 119, vuid: 7050, file: Span(4, 28), line: 463, text: Span(936, 1010), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 469
Demand { rule: 119, vuid: 7056, file: Span(4, 28), line: 469, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 469
Demand { rule: 119, vuid: 7056, file: Span(4, 28), line: 469, text: Span(1010, 1084), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 476
Demand { rule: 123, vuid: 4159, file: Span(4, 28), line: 476, text: Span(359, 411), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 483
Demand { rule: 123, vuid: 4165, file: Span(4, 28), line: 483, text: Span(1084, 1177), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 489
Demand { rule: 123, vuid: 4168, file: Span(4, 28), line: 489, text: Span(359, 411), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 495
Demand { rule: 123, vuid: 4171, file: Span(4, 28), line: 495, text: Span(223, 275), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 501
Demand { rule: 123, vuid: 4174, file: Span(4, 28), line: 501, text: Span(359, 411), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 507
Demand { rule: 123, vuid: 4177, file: Span(4, 28), line: 507, text: Span(359, 411), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 513
Demand { rule: 123, vuid: 4180, file: Span(4, 28), line: 513, text: Span(359, 411), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 519
Demand { rule: 123, vuid: 4195, file: Span(4, 28), line: 519, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 519
Demand { rule: 123, vuid: 4195, file: Span(4, 28), line: 519, text: Span(1177, 1226), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 519
Demand { rule: 123, vuid: 4195, file: Span(4, 28), line: 519, text: Span(1226, 1295), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 527
Demand { rule: 123, vuid: 4204, file: Span(4, 28), line: 527, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 527
Demand { rule: 123, vuid: 4204, file: Span(4, 28), line: 527, text: Span(1177, 1226), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 527
Demand { rule: 123, vuid: 4204, file: Span(4, 28), line: 527, text: Span(1226, 1295), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 535
Demand { rule: 123, vuid: 4280, file: Span(4, 28), line: 535, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 535
Demand { rule: 123, vuid: 4280, file: Span(4, 28), line: 535, text: Span(411, 462), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 543
Demand { rule: 123, vuid: 0, file: Span(4, 28), line: 543, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 543
Demand { rule: 123, vuid: 0, file: Span(4, 28), line: 543, text: Span(1295, 1367), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 551
Demand { rule: 123, vuid: 4411, file: Span(4, 28), line: 551, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 551
Demand { rule: 123, vuid: 4411, file: Span(4, 28), line: 551, text: Span(411, 462), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 558
Demand { rule: 123, vuid: 4414, file: Span(4, 28), line: 558, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 558
Demand { rule: 123, vuid: 4414, file: Span(4, 28), line: 558, text: Span(1367, 1428), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 561
Demand { rule: 123, vuid: 4415, file: Span(4, 28), line: 561, text: Span(1428, 1467), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 566
Demand { rule: 123, vuid: 4289, file: Span(4, 28), line: 566, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 572
Demand { rule: 123, vuid: 4292, file: Span(4, 28), line: 572, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 572
Demand { rule: 123, vuid: 4292, file: Span(4, 28), line: 572, text: Span(411, 462), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 578
Demand { rule: 123, vuid: 4329, file: Span(4, 28), line: 578, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 584
Demand { rule: 123, vuid: 4340, file: Span(4, 28), line: 584, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 584
Demand { rule: 123, vuid: 4340, file: Span(4, 28), line: 584, text: Span(411, 462), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 590
Demand { rule: 123, vuid: 4386, file: Span(4, 28), line: 590, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 596
Demand { rule: 123, vuid: 4944, file: Span(4, 28), line: 596, text: Span(28, 57), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 602
Demand { rule: 123, vuid: 10515, file: Span(4, 28), line: 602, text: Span(335, 359), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 608
Demand { rule: 123, vuid: 10518, file: Span(4, 28), line: 608, text: Span(335, 359), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 614
Demand { rule: 123, vuid: 10521, file: Span(4, 28), line: 614, text: Span(223, 275), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 620
Demand { rule: 123, vuid: 10524, file: Span(4, 28), line: 620, text: Span(28, 57), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 626
Demand { rule: 123, vuid: 10527, file: Span(4, 28), line: 626, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 626
Demand { rule: 123, vuid: 10527, file: Span(4, 28), line: 626, text: Span(805, 877), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 626
Demand { rule: 123, vuid: 10527, file: Span(4, 28), line: 626, text: Span(305, 335), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 632
Demand { rule: 123, vuid: 10530, file: Span(4, 28), line: 632, text: Span(80, 109), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 632
Demand { rule: 123, vuid: 10530, file: Span(4, 28), line: 632, text: Span(109, 158), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 632
Demand { rule: 123, vuid: 10530, file: Span(4, 28), line: 632, text: Span(305, 335), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 638
Demand { rule: 123, vuid: 10533, file: Span(4, 28), line: 638, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 644
Demand { rule: 123, vuid: 9176, file: Span(4, 28), line: 644, text: Span(158, 189), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/builtins.spec", 649
Demand { rule: 123, vuid: 4668, file: Span(4, 28), line: 649, text: Span(189, 223), shown: Span(0, 0), help: Span(0, 0) },
],
};
