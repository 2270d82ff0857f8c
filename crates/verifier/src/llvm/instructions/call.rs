//! `call`, `invoke` and `callbr`.

use irkit_model::Rule;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;
use irkit_spec::llvm::check::{self, AttributeSet, BundleRule, Traits};
use irkit_spec::llvm::{AttributeKind as Kind, rules};

use super::terms::Operands;
use super::{State, asm, intrinsics, memory, tail};
use crate::Pass;
use crate::llvm::analysis::Callee;
use crate::llvm::decorations::{self, Bearer, parameters_with};
use crate::llvm::fault::{Fault, Outcome};
use crate::llvm::function::{Function, Site};
use crate::sink::Sink;

/// The tag of the bundle that names what Objective-C does with the result of a call.
pub const ATTACHED_CALL: &str = "clang.arc.attachedcall";

/// A call with what is known of its callee.
#[derive(Clone, Copy)]
pub struct CallSite<'a> {
    pub function: &'a Function<'a>,
    pub site: Site<'a>,
    pub call: Call,
    pub signature: Signature<'a>,
    pub arguments: &'a [ValueId],
    /// The function that it calls directly, with that function's own type.
    pub target: Option<&'a Global>,
    pub callee: Option<&'a Callee>,
}

impl<'a> CallSite<'a> {
    #[inline(always)]
    pub fn of(function: &'a Function<'a>, site: Site<'a>) -> Option<Self> {
        let Detail::Call(call) = site.instruction.detail else { return None };
        let (signature, target) = (function.types.signature(call.ty)?, function.function_of(site.operands[0]));
        let callee = target.and_then(|(id, _)| function.callees[id].as_deref());
        let target = target.map(|(_, global)| global).filter(|global| global.ty == call.ty);
        Some(Self { function, site, call, signature, arguments: &site.operands[1..], target, callee })
    }

    /// The attributes of the declaration, unless LLVM replaces them.
    #[inline]
    fn declared(&self) -> Option<AttributeListId> {
        self.target?.attributes.filter(|_| self.callee.is_none_or(|callee| !callee.fits()))
    }

    /// Whether the call or its callee has a function attribute.
    pub fn is(&self, kind: Kind) -> bool {
        self.function.attributes.of(self.call.attributes).function.has(kind) || self.callee_is(kind)
    }

    fn callee_is(&self, kind: Kind) -> bool {
        self.function.attributes.of(self.declared()).function.has(kind)
            || self.callee.is_some_and(|it| it.attribute(kind).is_some())
    }

    /// The positions to which the call or its callee gives an attribute, perhaps twice.
    pub fn with(&self, kind: Kind) -> impl Iterator<Item = usize> + use<'a> {
        let (function, parameters) = (self.function, self.signature.parameters);
        [self.call.attributes, self.declared()]
            .into_iter()
            .flat_map(move |list| parameters_with(function, list, parameters, kind))
    }

    pub fn has(&self, position: usize, kind: Kind) -> bool {
        self.attribute(position, kind).is_some() || self.with(kind).any(|found| found == position)
    }

    /// An attribute that the call itself gives to an argument that it suits.
    pub fn attribute(&self, position: usize, kind: Kind) -> Option<&'a AttributeValue> {
        let (module, ty) = (self.function.module, self.function.type_of(*self.arguments.get(position)?));
        let mut attributes = module
            .attributes
            .on(self.function.afford(self.call.attributes), AttributeTarget::Parameter(position as u32));
        attributes.find(|it| it.kind == kind && it.suits(ty, &module.types)).map(|attribute| &attribute.value)
    }

    /// The type that an argument points to: its `elementtype`, or else its pointee.
    pub fn element_type(&self, position: usize) -> Option<TypeId> {
        match self.attribute(position, Kind::ELEMENTTYPE) {
            Some(&AttributeValue::Type(ty)) => Some(ty),
            _ => self.function.types.pointee(self.function.type_of(*self.arguments.get(position)?)),
        }
    }

    /// What the call may do to memory.
    pub fn memory(&self) -> MemoryEffects {
        let own = decorations::memory(self.function, self.call.attributes);
        // A bundle may touch what the callee does not.
        if !self.call.bundles.is_empty() {
            return own;
        }
        match self.callee.and_then(|callee| callee.attribute(Kind::MEMORY)) {
            Some(&[defined]) => own & MemoryEffects::from_bits(defined),
            _ => own & decorations::memory(self.function, self.declared()),
        }
    }

    pub fn bundle(&self, tag: &str) -> Option<&'a [ValueId]> {
        self.function.bundle(self.site.instruction, tag)
    }
}

#[inline]
pub fn attributes(function: &Function, site: Site, call: Call, state: &mut State, sink: &mut Sink) {
    let Some(list) = call.attributes.filter(|_| function.runs(Pass::Decorations)) else { return };
    let bearer = match function.value(site.operands[0]).map(|callee| &callee.kind) {
        Some(&ValueKind::Global(id)) if function.callees[id].is_some() => Bearer::Intrinsic,
        Some(ValueKind::Constant(Constant::InlineAsm(_))) => Bearer::Asm,
        _ => Bearer::Plain,
    };
    let count = function.types.signature(call.ty).map_or(0, |signature| signature.parameters.len());
    let extra = site.operands.get(1 + count..).unwrap_or_default();
    let report = &mut |outcome| function.blame(sink, site.id, outcome);
    decorations::check(function, list, call.ty, extra, bearer, &mut state.passed, report);
}

#[inline(never)]
pub fn check(function: &Function, site: Site, call: Call, state: &mut State, sink: &mut Sink) -> Outcome {
    let Some(this) = &CallSite::of(function, site) else {
        return Err(fault!(CALL_SIGNATURE, "a call needs a function type"));
    };
    signature(this)?;
    let mut report = |outcome| function.blame(sink, site.id, outcome);
    let (own, declared) = (function.attributes.of(call.attributes), function.attributes.of(this.declared()));
    const PROMISES: AttributeSet =
        AttributeSet::of(&[Kind::INALLOCA, Kind::SWIFTERROR, Kind::IMMARG, Kind::PREALLOCATED]);
    const CLAIMS: AttributeSet = AttributeSet::of(&[Kind::SPECULATABLE, Kind::PREALLOCATED, Kind::JUMPTABLE]);
    if (own.parameters | declared.parameters).intersects(PROMISES) || own.function.intersects(CLAIMS) {
        report(promises(this));
    }
    if !call.bundles.is_empty() {
        state.has_convergence_token |= this.bundle("convergencectrl").is_some();
        bundles(this, &mut report);
    }
    if site.instruction.flags.contains(Flags::MUSTTAIL) {
        report(tail::check(this));
    }
    match (this.callee, function.scope.constant(site.operands[0])) {
        (Some(callee), _) => intrinsics::check(this, callee, state, &mut report),
        (_, Some(Constant::InlineAsm(id))) => report(asm::call(this, id)),
        _ => ensure!(site.instruction.opcode != Opcode::CallBr, CALL_ASM, "callbr must call inline assembly"),
    }
    Ok(())
}

#[inline]
fn signature(&CallSite { function, site, call, signature, arguments, target, callee }: &CallSite) -> Outcome {
    memory::pointee(function, function.type_of(site.operands[0]), call.ty)?;
    let (count, wanted) = (arguments.len(), signature.parameters.len());
    let fits = count == wanted || signature.variadic && count > wanted;
    ensure!(fits, CALL_SIGNATURE, "{count} arguments are passed to {}", function.name_of(call.ty));
    let mut traits = Traits::NONE;
    for (position, (&argument, &ty)) in arguments.iter().zip(signature.parameters).enumerate() {
        let (found, name) = (function.type_of(argument), function.name_of(ty));
        ensure!(found == ty, CALL_SIGNATURE, "argument {position} is {}, not {name}", function.name_of(found));
        traits |= function.facts(ty).traits;
    }
    if call.convention != Convention::CCC && site.instruction.opcode != Opcode::CallBr {
        let (is_callable, name) = (!check::UNCALLABLE_CONVENTIONS.contains(&call.convention), call.convention.name());
        ensure!(since 21, is_callable, GLOBAL_CONVENTION, "no call can have {}", name.unwrap_or_default());
    }
    let result = function.facts(signature.result).traits;
    if callee.is_none() {
        ensure!(
            !traits.intersects(METADATA | TOKEN_LIKE),
            CALL_SIGNATURE,
            "only an intrinsic can take metadata or a token"
        );
        let is_aligned = !(traits | result).intersects(OVERALIGNED);
        ensure!(since 15, is_aligned, CALL_SIGNATURE, "a call cannot pass a type that is aligned to more than 4 GiB");
        let fits = target.is_some() || !result.intersects(TOKEN_LIKE | AMX);
        ensure!(fits, CALL_SIGNATURE, "an indirect call cannot return {}", function.name_of(signature.result));
    }
    if (traits | result).intersects(VALUELESS) {
        [signature.result]
            .iter()
            .chain(signature.parameters)
            .filter(|&&ty| ty != TypeId::METADATA)
            .try_for_each(|&ty| super::is_value(function, ty))?;
    }
    super::math_flags(function, site.instruction)
}

/// The attributes that say something about the callee or about where an argument comes from.
fn promises(this: &CallSite) -> Outcome {
    let CallSite { function, site, call, arguments, signature, .. } = *this;
    let own = function.attributes.of(call.attributes).function;
    let declared = function.function_of(function.without_casts(site.operands[0])).and_then(|(_, it)| it.attributes);
    let fits = !own.has(Kind::SPECULATABLE)
        || this.callee_is(Kind::SPECULATABLE)
        || function.attributes.of(declared).function.has(Kind::SPECULATABLE);
    ensure!(fits, ATTRIBUTE_POSITION, "a call is speculatable only if its callee is");
    let fits =
        !own.has(Kind::PREALLOCATED) || function.intrinsic_name(site.instruction) == Some("call.preallocated.arg");
    ensure!(fits, ATTRIBUTE_POSITION, "only a call of llvm.call.preallocated.arg can be preallocated");
    ensure!(!own.has(Kind::JUMPTABLE), ATTRIBUTE_POSITION, "jumptable can only be on a function");

    let alloca = |position: usize| {
        let definition = function.definition(function.without_offsets(arguments[position]));
        definition.filter(|it| it.opcode == Opcode::Alloca).map(|it| it.flags)
    };
    for position in this.with(Kind::INALLOCA).filter(|position| position + 1 == arguments.len()) {
        let fits = alloca(position).is_none_or(|flags| flags.contains(Flags::INALLOCA));
        ensure!(fits, CALL_ARGUMENT, "argument {position} is inalloca, but its alloca is not");
    }
    for position in this.with(Kind::SWIFTERROR) {
        let is_passed_on = || function.argument_has(arguments[position], Kind::SWIFTERROR) == Some(true);
        let fits = alloca(position).map_or_else(is_passed_on, |flags| flags.contains(Flags::SWIFTERROR));
        ensure!(fits, CALL_ARGUMENT, "argument {position} must be a swifterror alloca or parameter");
    }
    if this.with(Kind::PREALLOCATED).next().is_some() {
        let fits = this.bundle("preallocated").is_some() != site.instruction.flags.contains(Flags::MUSTTAIL);
        ensure!(fits, CALL_ARGUMENT, "a preallocated argument needs either a preallocated bundle or musttail");
    }
    let Some(callee) = this.callee.filter(|callee| callee.fits() || callee.intrinsic.is_none()) else {
        return Ok(());
    };
    let declared =
        foldhash::HashSet::from_iter(parameters_with(function, this.declared(), signature.parameters, Kind::IMMARG));
    for position in this.with(Kind::IMMARG) {
        let is_declared = declared.contains(&position) || callee.immediates.iter().any(|it| it.0 == position);
        ensure!(since 22, is_declared, ATTRIBUTE_POSITION, "argument {position} is immarg, but its parameter is not");
        intrinsics::immediate(this, position, None)?;
    }
    Ok(())
}

fn bundles(this: &CallSite, report: &mut impl FnMut(Outcome)) {
    let mut seen = 0u32;
    for (tag, values) in this.function.bundles(this.site.instruction) {
        let Some(index) = check::BUNDLES.iter().position(|rule| rule.tag.as_bytes() == tag) else { continue };
        let rule = &check::BUNDLES[index];
        if values.is_empty() && rule.tag == ATTACHED_CALL {
            report(Err(fault!(REPAIRED_ON_LOAD_BUNDLE, "the \"{ATTACHED_CALL}\" bundle is empty, so LLVM drops it")));
            continue;
        }
        report(bundle(this, rule, values, seen & 1 << index != 0).map_err(|fault| fault.since(rule.since)));
        seen |= 1 << index;
    }
}

fn bundle(this: &CallSite, rule: &BundleRule, values: &[ValueId], is_repeat: bool) -> Outcome {
    let tag = rule.tag;
    if tag == ATTACHED_CALL {
        attached_call(this, values[0])?;
    }
    ensure!(!is_repeat, CALL_BUNDLE, "a call has at most one \"{tag}\" bundle");
    bundle_operands(this.function, rule, values, &rules::CALL_BUNDLE)?;
    ensure!(tag != "ptrauth" || this.target.is_none(), CALL_BUNDLE, "a direct call cannot have a \"{tag}\" bundle");
    Ok(())
}

pub fn bundle_operands(function: &Function, row: &BundleRule, values: &[ValueId], rule: &'static Rule) -> Outcome {
    let (tag, found, least, most) = (row.tag, values.len(), row.count.start(), row.count.end());
    if !row.count.contains(&found) {
        let wanted = if least == most { least.to_string() } else { format!("{least} to {most}") };
        return Err(Fault::new(rule, format_args!("the \"{tag}\" bundle has {found} operands, not {wanted}")));
    }
    let naming = |position: Option<usize>| format!("operand {} of the \"{tag}\" bundle", position.unwrap_or(0));
    Operands { result: TypeId::VOID, values }.check(function, row.terms, rule, &naming)
}

fn attached_call(this: &CallSite, attached: ValueId) -> Outcome {
    let (function, result) = (this.function, this.signature.result);
    let fits = function.is(result, POINTER) || result == TypeId::VOID && this.is(Kind::NORETURN);
    ensure!(fits, CALL_BUNDLE, "a call with an attached call must return a pointer, or never return");
    let name = function.function_of(attached).map_or(&[][..], |(_, global)| function.module.str(global.name));
    let action = name.strip_prefix(b"llvm.objc.").or(name.strip_prefix(b"objc_"));
    let action = action.and_then(|name| name.strip_suffix(b"AutoreleasedReturnValue"));
    let fits = matches!(action, Some(b"retain" | b"claim" | b"unsafeClaim"));
    ensure!(fits, CALL_BUNDLE, "the attached call must retain or claim an autoreleased return value");
    Ok(())
}
