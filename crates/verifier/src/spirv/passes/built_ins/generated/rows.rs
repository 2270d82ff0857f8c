// Generated from spec/spirv/ by `cargo xtask codegen`. Do not edit.
#![allow(unused, clippy::all)]

use irkit_model::spirv::Id;
use irkit_spec::spirv::traits::{Content, Traits};
use irkit_spec::spirv::{Capability, Decoration, ExecutionMode, Extension, Kind, Version};

use crate::spirv::check::rows::{Aspect, At, Demand, Rows, Shown};
use crate::spirv::check::{Check, Site, rules};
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
4160 | 4161 | 4162 | 4163 | 4164 | 5374 | 5375 | 5376 | 5377 => f34,
4416 => f35,
4417 => f36,
4418 => f37,
4419 => f38,
4420 => f39,
4424 => f40,
4425 => f41,
4426 => f42,
4432 => f43,
4438 => f44,
4440 => f45,
4444 => f46,
4492 => f47,
4493 => f48,
4494 => f49,
5014 => f50,
5264 => f51,
5286 => f52,
5287 => f53,
5292 => f54,
5293 => f55,
5294 => f56,
5295 => f57,
5296 => f58,
5299 => f59,
5319 => f60,
5320 => f61,
5321 => f62,
5322 => f63,
5323 => f64,
5324 => f65,
5325 => f66,
5326 => f67,
5327 => f68,
5330 => f69,
5331 => f70,
5332 => f71,
5333 => f72,
5335 => f73,
5351 => f74,
5352 => f75,
6021 => f76,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_of(number: u32) -> bool {
matches!(number, 0 | 1 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 36 | 38 | 40 | 41 | 42 | 43 | 4160 | 4161 | 4162 | 4163 | 4164 | 4416 | 4417 | 4418 | 4419 | 4420 | 4424 | 4425 | 4426 | 4432 | 4438 | 4440 | 4444 | 4492 | 4493 | 4494 | 5014 | 5264 | 5286 | 5287 | 5292 | 5293 | 5294 | 5295 | 5296 | 5299 | 5319 | 5320 | 5321 | 5322 | 5323 | 5324 | 5325 | 5326 | 5327 | 5330 | 5331 | 5332 | 5333 | 5335 | 5351 | 5352 | 5374 | 5375 | 5376 | 5377 | 6021)
}

#[inline(never)]
fn f0(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { D0.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f1(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D1.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f2(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { D2.breach(facts, site, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D3.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f3(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { D4.breach(facts, site, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D5.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f4(facts: &Facts, site: &Site) -> Check {
D17.breach(facts, site, 0)?;
Ok(())
}

#[inline(never)]
fn f5(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D70.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f6(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D6.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f7(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D18.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f8(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D7.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f9(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D8.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f10(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { D21.breach(facts, site, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D22.breach(facts, site, 0)?; }
if !(((facts.length(type_0_).unwrap_or(0) as u32) == 4)) { D23.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f11(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { D24.breach(facts, site, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D25.breach(facts, site, 0)?; }
if !(((facts.length(type_0_).unwrap_or(0) as u32) == 2)) { D26.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f12(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D20.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f13(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D19.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f14(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { D27.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f15(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { D31.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f16(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D29.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f17(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D32.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f18(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { D35.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f19(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { D33.breach(facts, site, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D34.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f20(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D28.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f21(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D30.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f22(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D49.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f23(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D51.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f24(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D50.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f25(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D47.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f26(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D46.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f27(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D48.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f28(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D55.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f29(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D52.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f30(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D53.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f31(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D54.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f32(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D10.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f33(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D11.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f34(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D61.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f35(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { D56.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f36(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { D57.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f37(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { D58.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f38(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { D59.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f39(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { D60.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f40(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D13.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f41(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D12.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f42(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D14.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f43(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D9.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f44(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D16.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f45(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D15.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f46(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D42.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f47(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { D43.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f48(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D44.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f49(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { D45.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f50(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D40.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f51(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D41.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f52(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D36.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f53(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D37.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f54(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { D39.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f55(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D38.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f56(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { D83.breach(facts, site, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D84.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f57(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { D85.breach(facts, site, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { D86.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f58(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { D87.breach(facts, site, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D88.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f59(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D82.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f60(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D62.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f61(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D63.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f62(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D80.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f63(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D79.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f64(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D73.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f65(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D72.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f66(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D77.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f67(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D78.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f68(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D69.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f69(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::MATRIX.0)))) && ((type_0_.dim == 4)) && ((facts.ty(type_0_.element).dim == 3))))) { D74.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f70(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::MATRIX.0)))) && ((type_0_.dim == 4)) && ((facts.ty(type_0_.element).dim == 3))))) { D75.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f71(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D65.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f72(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D64.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f73(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 28))) { D66.breach(facts, site, 0)?; }
if !(((facts.length(type_0_).unwrap_or(0) as u32) == 3)) { D67.breach(facts, site, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D68.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f74(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D76.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f75(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D71.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f76(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D81.breach(facts, site, 0)?; }
}
Ok(())
}
static D0: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4321, row: ("spec/spirv/builtins.spec", 18), text: "`type` must be a 32-bit float vector of 4 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4317, row: ("spec/spirv/builtins.spec", 25), text: "`type` must be a 32-bit float", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D2: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4191, row: ("spec/spirv/builtins.spec", 32), text: "`type` must be an OpTypeArray", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D3: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4191, row: ("spec/spirv/builtins.spec", 32), text: "the element type of `type` must be a 32-bit float", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D4: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4200, row: ("spec/spirv/builtins.spec", 40), text: "`type` must be an OpTypeArray", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D5: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4200, row: ("spec/spirv/builtins.spec", 40), text: "the element type of `type` must be a 32-bit float", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D6: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4337, row: ("spec/spirv/builtins.spec", 48), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D7: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4276, row: ("spec/spirv/builtins.spec", 57), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D8: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4408, row: ("spec/spirv/builtins.spec", 67), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D9: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4486, row: ("spec/spirv/builtins.spec", 77), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D10: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4400, row: ("spec/spirv/builtins.spec", 84), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D11: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4265, row: ("spec/spirv/builtins.spec", 89), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D12: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4183, row: ("spec/spirv/builtins.spec", 94), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D13: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4186, row: ("spec/spirv/builtins.spec", 99), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D14: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4209, row: ("spec/spirv/builtins.spec", 104), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D15: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4403, row: ("spec/spirv/builtins.spec", 109), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D16: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4206, row: ("spec/spirv/builtins.spec", 114), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D17: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 0, row: ("spec/spirv/builtins.spec", 118), text: "Vulkan does not have this built-in", shown: &[], help: None, is_tolerated: false };
static D18: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4259, row: ("spec/spirv/builtins.spec", 122), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D19: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4310, row: ("spec/spirv/builtins.spec", 127), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D20: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4389, row: ("spec/spirv/builtins.spec", 132), text: "`type` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D21: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4393, row: ("spec/spirv/builtins.spec", 137), text: "`type` must be an OpTypeArray", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D22: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4393, row: ("spec/spirv/builtins.spec", 137), text: "the element type of `type` must be a 32-bit float", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D23: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4393, row: ("spec/spirv/builtins.spec", 137), text: "the length of `type` must be 4", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D24: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4397, row: ("spec/spirv/builtins.spec", 145), text: "`type` must be an OpTypeArray", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D25: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4397, row: ("spec/spirv/builtins.spec", 145), text: "the element type of `type` must be a 32-bit float", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D26: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4397, row: ("spec/spirv/builtins.spec", 145), text: "the length of `type` must be 2", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D27: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4212, row: ("spec/spirv/builtins.spec", 153), text: "`type` must be a 32-bit float vector of 4 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D28: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4215, row: ("spec/spirv/builtins.spec", 158), text: "`type` must be a 32-bit float", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D29: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4231, row: ("spec/spirv/builtins.spec", 164), text: "`type` must be a Boolean", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D30: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4241, row: ("spec/spirv/builtins.spec", 169), text: "`type` must be a Boolean", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D31: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4313, row: ("spec/spirv/builtins.spec", 174), text: "`type` must be a 32-bit float vector of 2 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D32: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4356, row: ("spec/spirv/builtins.spec", 179), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D33: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4359, row: ("spec/spirv/builtins.spec", 184), text: "`type` must be an OpTypeArray", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D34: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4359, row: ("spec/spirv/builtins.spec", 184), text: "the element type of `type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D35: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4362, row: ("spec/spirv/builtins.spec", 189), text: "`type` must be a 32-bit float vector of 2 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D36: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4156, row: ("spec/spirv/builtins.spec", 194), text: "`type` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D37: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4162, row: ("spec/spirv/builtins.spec", 199), text: "`type` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D38: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4219, row: ("spec/spirv/builtins.spec", 204), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D39: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4222, row: ("spec/spirv/builtins.spec", 209), text: "`type` must be a 32-bit integer vector of 2 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D40: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4225, row: ("spec/spirv/builtins.spec", 214), text: "`type` must be an integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D41: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4234, row: ("spec/spirv/builtins.spec", 219), text: "`type` must be a Boolean", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D42: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4492, row: ("spec/spirv/builtins.spec", 224), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D43: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 10628, row: ("spec/spirv/builtins.spec", 229), text: "`type` must be a 32-bit unsigned integer vector of 2 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D44: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 10631, row: ("spec/spirv/builtins.spec", 234), text: "`type` must be a 32-bit unsigned integer vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D45: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 10634, row: ("spec/spirv/builtins.spec", 239), text: "`type` must be a 32-bit unsigned integer vector of 2 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D46: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4238, row: ("spec/spirv/builtins.spec", 244), text: "`type` must be a 32-bit integer vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D47: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4283, row: ("spec/spirv/builtins.spec", 249), text: "`type` must be a 32-bit integer vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D48: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4286, row: ("spec/spirv/builtins.spec", 254), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D49: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4298, row: ("spec/spirv/builtins.spec", 259), text: "`type` must be a 32-bit integer vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D50: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4424, row: ("spec/spirv/builtins.spec", 264), text: "`type` must be a 32-bit integer vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D51: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4427, row: ("spec/spirv/builtins.spec", 269), text: "`type` must be a 32-bit integer vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D52: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4295, row: ("spec/spirv/builtins.spec", 273), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D53: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4369, row: ("spec/spirv/builtins.spec", 279), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D54: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4381, row: ("spec/spirv/builtins.spec", 285), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D55: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4383, row: ("spec/spirv/builtins.spec", 290), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D56: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4371, row: ("spec/spirv/builtins.spec", 295), text: "`type` must be a 32-bit integer vector of 4 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D57: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4373, row: ("spec/spirv/builtins.spec", 300), text: "`type` must be a 32-bit integer vector of 4 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D58: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4375, row: ("spec/spirv/builtins.spec", 305), text: "`type` must be a 32-bit integer vector of 4 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D59: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4377, row: ("spec/spirv/builtins.spec", 310), text: "`type` must be a 32-bit integer vector of 4 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D60: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4379, row: ("spec/spirv/builtins.spec", 315), text: "`type` must be a 32-bit integer vector of 4 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D61: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 0, row: ("spec/spirv/builtins.spec", 320), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D62: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4268, row: ("spec/spirv/builtins.spec", 327), text: "`type` must be a 32-bit integer vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D63: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4271, row: ("spec/spirv/builtins.spec", 332), text: "`type` must be a 32-bit integer vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D64: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4244, row: ("spec/spirv/builtins.spec", 337), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D65: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4247, row: ("spec/spirv/builtins.spec", 342), text: "`type` must be a 32-bit float", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D66: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 8749, row: ("spec/spirv/builtins.spec", 347), text: "`type` must be an OpTypeArray", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D67: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 8749, row: ("spec/spirv/builtins.spec", 347), text: "the length of `type` must be 3", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D68: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 8749, row: ("spec/spirv/builtins.spec", 347), text: "the element type of `type` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D69: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4253, row: ("spec/spirv/builtins.spec", 352), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D70: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4256, row: ("spec/spirv/builtins.spec", 357), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D71: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4347, row: ("spec/spirv/builtins.spec", 362), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D72: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4301, row: ("spec/spirv/builtins.spec", 367), text: "`type` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D73: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4304, row: ("spec/spirv/builtins.spec", 372), text: "`type` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D74: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4307, row: ("spec/spirv/builtins.spec", 377), text: "`type` must be a matrix of 4 columns of three 32-bit floats", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D75: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4436, row: ("spec/spirv/builtins.spec", 382), text: "`type` must be a matrix of 4 columns of three 32-bit floats", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D76: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4250, row: ("spec/spirv/builtins.spec", 387), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D77: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4353, row: ("spec/spirv/builtins.spec", 392), text: "`type` must be a 32-bit float", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D78: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4350, row: ("spec/spirv/builtins.spec", 397), text: "`type` must be a 32-bit float", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D79: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4430, row: ("spec/spirv/builtins.spec", 402), text: "`type` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D80: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 4433, row: ("spec/spirv/builtins.spec", 407), text: "`type` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D81: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 6737, row: ("spec/spirv/builtins.spec", 412), text: "`type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D82: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 7036, row: ("spec/spirv/builtins.spec", 417), text: "`type` must be a Boolean", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D83: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 7044, row: ("spec/spirv/builtins.spec", 424), text: "`type` must be an OpTypeArray", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D84: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 7044, row: ("spec/spirv/builtins.spec", 424), text: "the element type of `type` must be a 32-bit integer", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D85: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 7050, row: ("spec/spirv/builtins.spec", 430), text: "`type` must be an OpTypeArray", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D86: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 7050, row: ("spec/spirv/builtins.spec", 430), text: "the element type of `type` must be a 32-bit integer vector of 2 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D87: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 7056, row: ("spec/spirv/builtins.spec", 436), text: "`type` must be an OpTypeArray", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D88: Demand = Demand { rule: &rules::BUILT_IN_TYPE, vuid: 7056, row: ("spec/spirv/builtins.spec", 436), text: "the element type of `type` must be a 32-bit integer vector of 3 components", shown: &[Shown { name: "type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
