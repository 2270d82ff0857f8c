//! What LLVM makes of a global whose name starts with `llvm.`.

use std::ops::Range;

use irkit_model::llvm::*;
use irkit_spec::llvm::check::{self, FormerRule};
use irkit_spec::llvm::{Intrinsic, IntrinsicAttribute, IntrinsicDef};

/// How the type of a declaration compares with the intrinsic's definition.
#[derive(Clone, Copy)]
pub enum Match {
    Fits,
    /// It is a form that the intrinsic had once.
    Former(&'static FormerRule),
    /// The intrinsic is unknown, or so is the release whose definition counts.
    Unjudged,
    /// With the first release that is sure to refuse it.
    Wrong(Mismatch, Era),
}

/// An `immarg` parameter.
pub struct Immediate {
    pub position: usize,
    /// The values that it may have. They wrap around if the end is not above the start.
    pub range: Option<Range<i64>>,
}

pub struct Callee {
    pub intrinsic: Option<Intrinsic>,
    /// The name of the intrinsic, after `llvm.` and without any types.
    pub name: Option<&'static str>,
    pub signature: Match,
    /// The first release that is sure to apply its rules. One that lacks the intrinsic sees an ordinary function.
    pub since: Era,
    /// The rest is known only if the signature fits.
    attributes: &'static [IntrinsicAttribute],
    /// The positions of the `intrinsic` rows that name it.
    pub rules: Vec<u64>,
    pub immediates: Vec<Immediate>,
    pub needs_funclet: bool,
    pub takes_amx: bool,
}

impl Callee {
    pub fn of(module: &Module, global: &Global) -> Option<Box<Self>> {
        let name = module.str(global.name);
        let is_reserved =
            || matches!(name, b"llvm.used" | b"llvm.compiler.used" | b"llvm.global_ctors" | b"llvm.global_dtors");
        let signature = module.types.signature(global.ty).filter(|_| global.kind == GlobalKind::Function);
        if !name.starts_with(b"llvm.") || signature.is_none() && !is_reserved() {
            return None;
        }
        let loader = module.era.reference();
        let intrinsic = signature.and_then(|_| Intrinsic::find(name, loader).or_else(|| renamed(name, loader)));
        let mut callee = Self {
            intrinsic,
            name: intrinsic.map(Intrinsic::name),
            signature: Match::Unjudged,
            since: Era::OLDEST,
            attributes: &[],
            rules: vec![],
            immediates: vec![],
            needs_funclet: false,
            takes_amx: false,
        };
        match (signature, intrinsic) {
            (Some(signature), Some(intrinsic)) => callee.define(module, name, intrinsic, signature),
            (Some(signature), None) => callee.define_retired(module, name, signature),
            (None, _) => {}
        }
        Some(Box::new(callee))
    }

    /// An intrinsic that only older releases have keeps its rows.
    fn define_retired(&mut self, module: &Module, name: &[u8], signature: Signature) {
        if let Some((own, Ok(()))) = in_own_release(module, name, signature) {
            (self.name, self.rules) = (Some(own.name()), rules_of(own));
        }
    }

    fn define(&mut self, module: &Module, name: &[u8], intrinsic: Intrinsic, signature: Signature) {
        let loader = module.era.reference();
        let Some(definition) = intrinsic.definition(loader) else { return };
        if let Err(mismatch) = signature.compare(&module.types, definition.signature()) {
            self.signature = as_older(module, name, intrinsic, signature, mismatch);
            return;
        }
        if (Intrinsic::OLDEST_KNOWN..loader).contains(&module.era) && !module.has_foreign_producer() {
            match in_own_release(module, name, signature) {
                None => self.since = loader,
                Some((_, Err(mismatch))) if !check::BACKPORTED_INTRINSICS.contains(intrinsic) => {
                    self.signature = Match::Wrong(mismatch, Era::OLDEST);
                    return;
                }
                Some(_) => {}
            }
        }
        self.signature = Match::Fits;
        self.rules = rules_of(intrinsic);
        self.takes_amx = signature.parameters.iter().any(|&ty| module.types[ty] == Type::X86Amx);
        self.needs_funclet = check::RUNTIME_INTRINSICS.contains(intrinsic);
        self.attributes = definition.attributes();
        for attribute in self.attributes.iter().filter(|it| it.kind == AttributeKind::IMMARG) {
            let AttributeTarget::Parameter(position) = attribute.target else { continue };
            let range = self.values(attribute.target, AttributeKind::RANGE).map(|range| range[0]..range[1]);
            self.immediates.push(Immediate { position: position as usize, range });
        }
    }

    /// Whether it is declared as the release that loads the module defines it.
    #[inline]
    pub fn fits(&self) -> bool {
        matches!(self.signature, Match::Fits)
    }

    /// The numbers of an attribute that the definition gives to the function.
    pub fn attribute(&self, kind: AttributeKind) -> Option<&'static [i64]> {
        self.values(AttributeTarget::Function, kind)
    }

    fn values(&self, target: AttributeTarget, kind: AttributeKind) -> Option<&'static [i64]> {
        Some(self.attributes.iter().find(|it| it.target == target && it.kind == kind)?.values)
    }
}

fn rules_of(intrinsic: Intrinsic) -> Vec<u64> {
    (0..).zip(check::INTRINSICS).filter(|(_, names)| names.contains(intrinsic)).map(|(position, _)| position).collect()
}

/// The intrinsic that the module's own release takes a declaration for, and whether its signature fits there.
fn in_own_release(module: &Module, name: &[u8], signature: Signature) -> Option<(Intrinsic, Result<(), Mismatch>)> {
    let own = Intrinsic::find(name, module.era)?;
    Some((own, signature.compare(&module.types, own.definition(module.era)?.signature())))
}

fn renamed(name: &[u8], loader: Era) -> Option<Intrinsic> {
    let name = name.strip_prefix(b"llvm.")?;
    let (_, new) = check::RENAMED_INTRINSICS.iter().find(|(old, _)| name.starts_with(old.as_bytes()))?;
    Intrinsic::find(format!("llvm.{new}").as_bytes(), loader)
}

/// Judges a declaration that does not fit the definition of the release that loads the module.
fn as_older(module: &Module, name: &[u8], intrinsic: Intrinsic, signature: Signature, mismatch: Mismatch) -> Match {
    let (era, loader) = (module.era, module.era.reference());
    let is_former = |row: &&FormerRule| {
        row.before.is_none_or(|end| era < end)
            && row.names.contains(intrinsic)
            && signature.compare(&module.types, row.signature).is_ok()
    };
    if let Some(row) = check::FORMER_INTRINSICS.iter().find(is_former) {
        return Match::Former(row);
    }
    let fits = |definition: &IntrinsicDef| signature.compare(&module.types, definition.signature()).is_ok();
    // A producer that names no release may follow any.
    let is_undated = module.has_foreign_producer();
    let was_allowed = in_own_release(module, name, signature).is_none_or(|(_, outcome)| outcome.is_ok())
        || is_undated && intrinsic.history().iter().any(fits)
        || (is_undated || era < Intrinsic::OLDEST_KNOWN) && check::CHANGED_EARLY_INTRINSICS.contains(intrinsic);
    match was_allowed {
        false => Match::Wrong(mismatch, Era::OLDEST),
        // No later release reads a file of 2.x.
        true if era < since::NAMED_STRUCTS || era == loader => Match::Unjudged,
        true => Match::Wrong(mismatch, loader),
    }
}
