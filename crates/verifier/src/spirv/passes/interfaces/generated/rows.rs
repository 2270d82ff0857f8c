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
59 | 4418 => f0,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_core(number: u32) -> bool {
matches!(number, 59 | 4418)
}

#[inline]
pub const fn interface_list(number: u32) -> Rows {
match number {
0 => f1,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_interface_list(number: u32) -> bool {
matches!(number, 0)
}

#[inline]
pub const fn interface_variable(number: u32) -> Rows {
match number {
0 => f2,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_interface_variable(number: u32) -> bool {
matches!(number, 0)
}

#[inline(never)]
fn f0(facts: &Facts, site: &Site) -> Check {
let held_ = site.held(facts);
{
if !(!(((facts.vulkan)) && ((matches!(site.operand(0).0, 1 | 3)))) || !((held_.holds(Content::BUFFER_ADDRESS)))) { D0.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f1(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.op(site.operand(0)).is_variable())) { D1.breach(facts, site, 0)?; }
if !!((matches!(type_0_.storage.0, 7))) { D2.breach(facts, site, 0)?; }
}
{
if !(!((facts.version < Version::new(1, 4))) || ((matches!(type_0_.storage.0, 1 | 3)))) { D3.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f2(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
if ((facts.has(Capability(5283)))) {
{
if !(!(((matches!(site.operand(1).0, 5365))) && ((facts.decorations.has(site.operand(0), Decoration(5271))))) || ((matches!(type_0_.storage.0, 3)))) { D4.breach(facts, site, 0)?; }
}
{
if !(!(((matches!(site.operand(1).0, 4))) && ((facts.decorations.has(site.operand(0), Decoration(5271))))) || ((matches!(type_0_.storage.0, 1)))) { D5.breach(facts, site, 0)?; }
}
{
if !(!(((matches!(site.operand(1).0, 5365))) && ((matches!(type_0_.storage.0, 3))) && !((facts.decorations.has(site.operand(0), Decoration(11))))) || ((matches!(facts.variable_type(site.operand(0)).op.0, 28)))) { D6.breach(facts, site, 0)?; }
}
}
if ((matches!(type_0_.storage.0, 1 | 3))) {
if (((facts.decorations.has(facts.variable_type(site.operand(0)).id, Decoration(35)))) && ((facts.has(Capability(1)))) && !((facts.has(Capability(5266))))) {
{
if !((matches!(type_0_.storage.0, 3))) { D7.breach(facts, site, 0)?; }
}
if !((facts.has(Capability(53)))) { D8.breach(facts, site, 0)?; }
}
if ((facts.vulkan)) {
if ((facts.decorations.has(site.operand(0), Decoration(13)) || facts.decorations.has(site.operand(0), Decoration(14)) || facts.decorations.has(site.operand(0), Decoration(16)) || facts.decorations.has(site.operand(0), Decoration(17)))) {
{
if !(!((matches!(type_0_.storage.0, 1))) || (!((matches!(site.operand(1).0, 0))) && (((facts.preamble.models(site.operand(2)).iter().count() as u32) <= 1)))) { D9.breach(facts, site, 0)?; }
}
{
if !(!((matches!(type_0_.storage.0, 3))) || (!((matches!(site.operand(1).0, 4))) && (((facts.preamble.models(site.operand(2)).iter().count() as u32) <= 1)))) { D10.breach(facts, site, 0)?; }
}
}
{
if !(!(((matches!(site.operand(1).0, 4))) && ((matches!(type_0_.storage.0, 1))) && ((facts.variable_type(site.operand(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))) || (facts.variable_type(site.operand(0)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) || ((facts.decorations.has(site.operand(0), Decoration(14))))) { D11.breach(facts, site, 0)?; }
}
{
if !!((facts.variable_type(site.operand(0)).holds(Content::BFLOAT))) { D12.breach(facts, site, 0)?; }
}
{
if !!((facts.variable_type(site.operand(0)).holds(Content::FLOAT8)) || (facts.variable_type(site.operand(0)).holds(Content::MICROSCALING))) { D13.breach(facts, site, 0)?; }
}
}
}
Ok(())
}
static D0: Demand = Demand { rule: &rules::INTERFACE_VARIABLE, vuid: 9557, row: ("spec/spirv/signatures/variables.spec", 71), text: "what the variable holds must not contain a PhysicalStorageBuffer pointer if the client is Vulkan and `storage class` is Input or Output", shown: &[Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1: Demand = Demand { rule: &rules::INTERFACE_LIST, vuid: 0, row: ("spec/spirv/interfaces.spec", 5), text: "`variable` must come from OpVariable or OpUntypedVariableKHR", shown: &[Shown { name: "variable", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D2: Demand = Demand { rule: &rules::INTERFACE_LIST, vuid: 0, row: ("spec/spirv/interfaces.spec", 5), text: "the storage class of `variable` must not be Function", shown: &[Shown { name: "variable", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D3: Demand = Demand { rule: &rules::INTERFACE_LIST, vuid: 0, row: ("spec/spirv/interfaces.spec", 6), text: "the storage class of `variable` must be Input or Output if the version of SPIR-V is below 1.4", shown: &[Shown { name: "variable", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D4: Demand = Demand { rule: &rules::INTERFACE_VARIABLE, vuid: 4336, row: ("spec/spirv/interfaces.spec", 10), text: "the storage class of `variable` must be Output if the module has the capability MeshShadingEXT and `model` is MeshEXT and `variable` has the decoration PerPrimitiveEXT", shown: &[Shown { name: "variable", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D5: Demand = Demand { rule: &rules::INTERFACE_VARIABLE, vuid: 0, row: ("spec/spirv/interfaces.spec", 11), text: "the storage class of `variable` must be Input if the module has the capability MeshShadingEXT and `model` is Fragment and `variable` has the decoration PerPrimitiveEXT", shown: &[Shown { name: "variable", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D6: Demand = Demand { rule: &rules::INTERFACE_VARIABLE, vuid: 0, row: ("spec/spirv/interfaces.spec", 12), text: "the output of a mesh shader is an array", shown: &[Shown { name: "variable", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D7: Demand = Demand { rule: &rules::INTERFACE_VARIABLE, vuid: 12509, row: ("spec/spirv/interfaces.spec", 17), text: "the members of an input cannot have an Offset", shown: &[Shown { name: "variable", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D8: Demand = Demand { rule: &rules::INTERFACE_VARIABLE, vuid: 4716, row: ("spec/spirv/interfaces.spec", 18), text: "the members of an output have an Offset only for transform feedback", shown: &[], help: None, is_tolerated: false };
static D9: Demand = Demand { rule: &rules::INTERFACE_VARIABLE, vuid: 6202, row: ("spec/spirv/interfaces.spec", 21), text: "the inputs of a vertex shader are not interpolated, so they cannot be decorated for that", shown: &[Shown { name: "model", at: At::Operand(1), aspect: Aspect::Literal(Kind::ExecutionModel) }, Shown { name: "entry_point", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D10: Demand = Demand { rule: &rules::INTERFACE_VARIABLE, vuid: 6201, row: ("spec/spirv/interfaces.spec", 23), text: "the outputs of a fragment shader are not interpolated, so they cannot be decorated for that", shown: &[Shown { name: "model", at: At::Operand(1), aspect: Aspect::Literal(Kind::ExecutionModel) }, Shown { name: "entry_point", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D11: Demand = Demand { rule: &rules::INTERFACE_VARIABLE, vuid: 4744, row: ("spec/spirv/interfaces.spec", 25), text: "integers and 64-bit floats cannot be interpolated, so such a fragment input must be Flat", shown: &[], help: None, is_tolerated: false };
static D12: Demand = Demand { rule: &rules::INTERFACE_VARIABLE, vuid: 10370, row: ("spec/spirv/interfaces.spec", 27), text: "the content of `variable` must not contain a bfloat if the storage class of `variable` is Input or Output and the client is Vulkan", shown: &[Shown { name: "variable", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D13: Demand = Demand { rule: &rules::INTERFACE_VARIABLE, vuid: 10823, row: ("spec/spirv/interfaces.spec", 28), text: "the content of `variable` must not contain an 8-bit float or a microscaling float if the storage class of `variable` is Input or Output and the client is Vulkan", shown: &[Shown { name: "variable", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
