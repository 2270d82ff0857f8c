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
59 | 4418 => f0,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_core(number: u32) -> bool {
matches!(number, 59 | 4418)
}

#[inline]
pub const fn list(number: u32) -> Rows {
match number {
0 => f1,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_list(number: u32) -> bool {
matches!(number, 0)
}

#[inline]
pub const fn variable(number: u32) -> Rows {
match number {
0 => f2,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_variable(number: u32) -> bool {
matches!(number, 0)
}

#[inline(never)]
fn f0(facts: &Facts, site: &Site) -> Check {
let held_ = site.held(facts);
{
if !(!(((facts.vulkan)) && ((matches!(site.operand(0).0, 1 | 3)))) || !((held_.holds(Content::BUFFER_ADDRESS)))) { breach(facts, site, 0, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f1(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.op(site.operand(0)).is_variable())) { breach(facts, site, 1, 0)?; }
if !!((matches!(type_0_.storage.0, 7))) { breach(facts, site, 2, 0)?; }
}
{
if !(!((facts.version < Version::new(1, 4))) || ((matches!(type_0_.storage.0, 1 | 3)))) { breach(facts, site, 3, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f2(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
if ((facts.has(Capability(5283)))) {
{
if !(!(((matches!(site.operand(1).0, 5365))) && ((facts.decorations.has(site.operand(0), Decoration(5271))))) || ((matches!(type_0_.storage.0, 3)))) { breach(facts, site, 4, 0)?; }
}
{
if !(!(((matches!(site.operand(1).0, 4))) && ((facts.decorations.has(site.operand(0), Decoration(5271))))) || ((matches!(type_0_.storage.0, 1)))) { breach(facts, site, 5, 0)?; }
}
{
if !(!(((matches!(site.operand(1).0, 5365))) && ((matches!(type_0_.storage.0, 3))) && !((facts.decorations.has(site.operand(0), Decoration(11))))) || ((matches!(facts.variable_type(site.operand(0)).op.0, 28)))) { breach(facts, site, 6, 0)?; }
}
}
if ((matches!(type_0_.storage.0, 1 | 3))) {
if (((facts.decorations.has(facts.variable_type(site.operand(0)).id, Decoration(35)))) && ((facts.has(Capability(1)))) && !((facts.has(Capability(5266))))) {
{
if !((matches!(type_0_.storage.0, 3))) { breach(facts, site, 7, 0)?; }
}
if !((facts.has(Capability(53)))) { breach(facts, site, 8, 0)?; }
}
if ((facts.vulkan)) {
if ((facts.decorations.has(site.operand(0), Decoration(13)) || facts.decorations.has(site.operand(0), Decoration(14)) || facts.decorations.has(site.operand(0), Decoration(16)) || facts.decorations.has(site.operand(0), Decoration(17)))) {
{
if !(!((matches!(type_0_.storage.0, 1))) || (!((matches!(site.operand(1).0, 0))) && (((facts.preamble.models(site.operand(2)).iter().count() as u32) <= 1)))) { breach(facts, site, 9, 0)?; }
}
{
if !(!((matches!(type_0_.storage.0, 3))) || (!((matches!(site.operand(1).0, 4))) && (((facts.preamble.models(site.operand(2)).iter().count() as u32) <= 1)))) { breach(facts, site, 10, 0)?; }
}
}
{
if !(!(((matches!(site.operand(1).0, 4))) && ((matches!(type_0_.storage.0, 1))) && ((facts.variable_type(site.operand(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))) || (facts.variable_type(site.operand(0)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) || ((facts.decorations.has(site.operand(0), Decoration(14))))) { breach(facts, site, 11, 0)?; }
}
{
if !!((facts.variable_type(site.operand(0)).holds(Content::BFLOAT))) { breach(facts, site, 12, 0)?; }
}
{
if !!((facts.variable_type(site.operand(0)).holds(Content::FLOAT8)) || (facts.variable_type(site.operand(0)).holds(Content::MICROSCALING))) { breach(facts, site, 13, 0)?; }
}
}
}
if (((facts.decorations.has(site.operand(0), Decoration(31)))) && ((facts.vulkan)) && (((((matches!(facts.variable_type(site.operand(0)).op.0, 28))) || ((matches!(facts.variable_type(site.operand(0)).op.0, 29)))))) && (((((matches!(facts.element(facts.variable_type(site.operand(0))).op.0, 28))) || ((matches!(facts.element(facts.variable_type(site.operand(0))).op.0, 29))))))) {
{
if !(!((matches!(type_0_.storage.0, 1))) || (((matches!(site.operand(1).0, 1 | 2)) || (matches!(site.operand(1).0, 3))) || ((facts.decorations.has(site.operand(0), Decoration(5285)))))) { breach(facts, site, 14, 0)?; }
}
{
if !(!((matches!(type_0_.storage.0, 3))) || ((matches!(site.operand(1).0, 1)) || (matches!(site.operand(1).0, 5268)) || (matches!(site.operand(1).0, 5365)))) { breach(facts, site, 15, 0)?; }
}
}
{
if !(!(((facts.has(Capability(5255)))) && ((facts.vulkan)) && ((facts.decorations.has(site.operand(0), Decoration(5252))))) || ((matches!(site.operand(1).0, 0)) || (matches!(site.operand(1).0, 2)) || (matches!(site.operand(1).0, 3)))) { breach(facts, site, 16, 0)?; }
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
"heldspec/spirv/signatures/variables.specwhat the variable holds must not contain a PhysicalStorageBuffer pointer if the ",
"client is Vulkan and `storage class` is Input or Outputspec/spirv/interfaces.spec`variable` must come from OpVariable or",
" OpUntypedVariableKHRthe storage class of `variable` must not be Functionthe storage class of `variable` must be Input o",
"r Output if the version of SPIR-V is below 1.4the storage class of `variable` must be Output if the module has the capab",
"ility MeshShadingEXT and `model` is MeshEXT and `variable` has the decoration PerPrimitiveEXTthe storage class of `varia",
"ble` must be Input if the module has the capability MeshShadingEXT and `model` is Fragment and `variable` has the decora",
"tion PerPrimitiveEXTthe output of a mesh shader is an arraythe members of an input cannot have an Offsetthe members of a",
"n output have an Offset only for transform feedbackentry_pointthe inputs of a vertex shader are not interpolated, so the",
"y cannot be decorated for thatthe outputs of a fragment shader are not interpolated, so they cannot be decorated for tha",
"tintegers and 64-bit floats cannot be interpolated, so such a fragment input must be Flatthe content of `variable` must ",
"not contain a bfloat if the storage class of `variable` is Input or Output and the client is Vulkanthe content of `varia",
"ble` must not contain an 8-bit float or a microscaling float if the storage class of `variable` is Input or Output and t",
"he client is Vulkanan input with a Component cannot be an array of arraysan output with a Component cannot be an array o",
"f arraysthis stage cannot have ViewportRelativeNV",
),
shown: &[
Shown { name: Span(0, 4), at: At::Held, aspect: Aspect::Type },
Shown { name: Span(26, 34), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(26, 34), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(506, 511), at: At::Operand(1), aspect: Aspect::Literal(Kind::ExecutionModel) },
Shown { name: Span(891, 902), at: At::Operand(2), aspect: Aspect::Type }
],
demands: &[
// "spec/spirv/signatures/variables.spec", 71
Demand { rule: 114, vuid: 9557, file: Span(4, 40), line: 71, text: Span(40, 175), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 5
Demand { rule: 113, vuid: 0, file: Span(175, 201), line: 5, text: Span(201, 261), shown: Span(1, 2), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 5
Demand { rule: 113, vuid: 0, file: Span(175, 201), line: 5, text: Span(261, 313), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 6
Demand { rule: 113, vuid: 0, file: Span(175, 201), line: 6, text: Span(313, 406), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 10
Demand { rule: 114, vuid: 4336, file: Span(175, 201), line: 10, text: Span(406, 573), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 11
Demand { rule: 114, vuid: 0, file: Span(175, 201), line: 11, text: Span(573, 740), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 12
Demand { rule: 114, vuid: 0, file: Span(175, 201), line: 12, text: Span(740, 779), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 17
Demand { rule: 114, vuid: 12509, file: Span(175, 201), line: 17, text: Span(779, 824), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 18
Demand { rule: 114, vuid: 4716, file: Span(175, 201), line: 18, text: Span(824, 891), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 21
Demand { rule: 114, vuid: 6202, file: Span(175, 201), line: 21, text: Span(902, 990), shown: Span(3, 5), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 23
Demand { rule: 114, vuid: 6201, file: Span(175, 201), line: 23, text: Span(990, 1081), shown: Span(3, 5), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 25
Demand { rule: 114, vuid: 4744, file: Span(175, 201), line: 25, text: Span(1081, 1169), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 27
Demand { rule: 114, vuid: 10370, file: Span(175, 201), line: 27, text: Span(1169, 1299), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 28
Demand { rule: 114, vuid: 10823, file: Span(175, 201), line: 28, text: Span(1299, 1459), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 32
Demand { rule: 116, vuid: 10584, file: Span(175, 201), line: 32, text: Span(1459, 1513), shown: Span(3, 4), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 34
Demand { rule: 116, vuid: 10585, file: Span(175, 201), line: 34, text: Span(1513, 1568), shown: Span(3, 4), help: Span(0, 0) },
// "spec/spirv/interfaces.spec", 38
Demand { rule: 117, vuid: 4672, file: Span(175, 201), line: 38, text: Span(1568, 1609), shown: Span(3, 4), help: Span(0, 0) },
],
};
