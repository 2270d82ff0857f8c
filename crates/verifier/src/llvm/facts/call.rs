//! A call with what is known of its callee.

use irkit_model::llvm::*;

use super::{Callee, Site, TypeInfo, View};

/// The tag of the bundle that names what Objective-C does with the result of a call.
pub const ATTACHED_CALL: &str = "clang.arc.attachedcall";

pub struct CallSite<'a> {
    view: &'a View<'a>,
    pub site: Site<'a>,
    pub detail: Call,
    pub signature: Signature<'a>,
    /// The operand that it calls.
    pub called: ValueId,
    pub arguments: &'a [ValueId],
    /// The function that it calls directly, with that function's own type.
    pub target: Option<&'a Global>,
    /// What is known of the callee, if its name starts with `llvm.`.
    pub callee: Option<&'a Callee>,
}

impl<'a> CallSite<'a> {
    #[inline(always)]
    pub fn of(view: &'a View<'a>, site: Site<'a>) -> Option<Self> {
        let parts: view::AnyCall = site.view()?;
        let (detail, called) = (parts.call(), parts.callee());
        let (signature, function) = (view.types.signature(detail.ty)?, view.function_of(called));
        let callee = function.and_then(|(id, _)| view.facts.callees[id].as_deref());
        let target = function.map(|(_, global)| global).filter(|global| global.ty == detail.ty);
        Some(Self { view, site, detail, signature, called, arguments: parts.arguments(), target, callee })
    }

    /// The callee's name, for a message.
    pub fn name(&self) -> String {
        self.view.scope.global(self.called).map(|global| self.view.global_name(global)).unwrap_or_default()
    }

    /// The name of the intrinsic that it calls, after `llvm.` and without any types.
    #[inline]
    pub fn intrinsic(&self) -> &'static str {
        self.callee.and_then(|callee| callee.name).unwrap_or_default()
    }

    /// The first release that is sure to have the `immarg` parameters that the intrinsic has now. Those of targets
    /// change from release to release.
    pub fn immediates_since(&self) -> Era {
        let is_settled = self.intrinsic().starts_with("mem") || !self.intrinsic().contains('.');
        if is_settled { Era::new(9, 0) } else { self.view.era.reference() }
    }

    /// The value of an argument that is a constant integer, and otherwise 0.
    pub fn number(&self, position: usize) -> u64 {
        self.view.scope.unsigned(self.arguments[position]).unwrap_or(0)
    }

    pub fn type_of(&self, position: usize) -> TypeId {
        self.view.type_of(self.arguments[position])
    }

    pub fn info(&self, position: usize) -> TypeInfo {
        self.view.info(self.type_of(position))
    }

    pub fn result(&self) -> TypeInfo {
        self.view.info(self.signature.result)
    }

    /// The attributes of the declaration, unless LLVM replaces them.
    #[inline]
    pub fn declared(&self) -> Option<AttributeListId> {
        self.target?.attributes.filter(|_| self.callee.is_none_or(|callee| !callee.fits()))
    }

    /// Whether the call or its callee has a function attribute.
    pub fn is(&self, kind: AttributeKind) -> bool {
        self.view.attributes.of(self.detail.attributes).function.has(kind) || self.callee_is(kind)
    }

    pub fn callee_is(&self, kind: AttributeKind) -> bool {
        self.view.attributes.of(self.declared()).function.has(kind)
            || self.callee.is_some_and(|callee| callee.attribute(kind).is_some())
    }

    /// The positions of the arguments to which the call or its callee gives an attribute, perhaps twice.
    pub fn with(&self, kind: AttributeKind) -> impl Iterator<Item = usize> + use<'a> {
        let count = self.arguments.len().min(self.signature.parameters.len());
        let (view, parameters) = (self.view, &self.signature.parameters[..count]);
        let lists = [self.detail.attributes, self.declared()];
        lists.into_iter().flat_map(move |list| view.parameters_with(list, parameters, kind))
    }

    pub fn has(&self, position: usize, kind: AttributeKind) -> bool {
        self.attribute(position, kind).is_some() || self.with(kind).any(|found| found == position)
    }

    /// An attribute that the call itself gives to an argument that it suits.
    pub fn attribute(&self, position: usize, kind: AttributeKind) -> Option<&'a AttributeValue> {
        let (view, ty) = (self.view, self.view.type_of(*self.arguments.get(position)?));
        let mut attributes = view.attributes_on(self.detail.attributes, AttributeTarget::Parameter(position as u32));
        attributes.find(|it| it.kind == kind && it.suits(ty, view.types)).map(|attribute| &attribute.value)
    }

    pub fn alignment(&self, position: usize) -> Option<u64> {
        if let AttributeValue::Integer(bytes) = *self.attribute(position, AttributeKind::ALIGN)? {
            Some(bytes)
        } else {
            None
        }
    }

    pub fn result_has(&self, kind: AttributeKind) -> bool {
        self.view.attributes_on(self.detail.attributes, AttributeTarget::Result).any(|it| it.kind == kind)
    }

    /// The type that an argument points to: its `elementtype`, or else its pointee.
    pub fn element_type(&self, position: usize) -> Option<TypeId> {
        match self.attribute(position, AttributeKind::ELEMENTTYPE) {
            Some(&AttributeValue::Type(ty)) => Some(ty),
            _ => self.view.types.pointee(self.view.type_of(*self.arguments.get(position)?)),
        }
    }

    /// What the call may do to memory.
    pub fn memory(&self) -> MemoryEffects {
        let own = self.view.memory(self.detail.attributes);
        // A bundle may touch what the callee does not.
        if !self.detail.bundles.is_empty() {
            return own;
        }
        match self.callee.and_then(|callee| callee.attribute(AttributeKind::MEMORY)) {
            Some(&[defined]) => own & MemoryEffects::from_bits(defined),
            _ => own & self.view.memory(self.declared()),
        }
    }

    pub fn may_write_memory(&self) -> bool {
        let memory = self.memory();
        MemoryLocation::ALL.iter().any(|&location| memory.may_write(location))
    }

    pub fn bundle(&self, tag: &str) -> Option<&'a [ValueId]> {
        self.site.bundle(self.view, tag)
    }
}
