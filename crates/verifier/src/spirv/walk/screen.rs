//! Picks out the few instructions whose operands need to be decoded and looked at one by one.

use std::ops::Range;

use irkit_model::spirv::{Id, InstructionId, LiteralString, Lookup, Op};
use irkit_spec::spirv::{Detail, ExtOp, ExtSet, PlainForm, Quantifier};

use crate::spirv::check::Site;
use crate::spirv::facts::{Def, Facts, Role};
use crate::spirv::passes::id::Expectation;

/// What makes an id plain within one block.
pub struct Screen<'a> {
    pub facts: &'a Facts<'a>,
    pub defs: &'a [Def],
    /// The earlier functions.
    pub elsewhere: Range<InstructionId>,
    /// The earlier blocks of the function but the first.
    pub between: Range<InstructionId>,
    /// The end of the function.
    pub end: InstructionId,
    /// The roles that the recorder must see.
    pub noted: Role,
}

impl Screen<'_> {
    /// The positions of the ids among `words`, if those have the plain form of their opcode.
    #[inline(always)]
    pub fn ids(&self, site: &Site, words: &[u32], form: &PlainForm, expected: Expectation) -> Option<Range<usize>> {
        let has_length = (form.fewest.into()..=form.most.into()).contains(&words.len());
        let has_form = match form.detail {
            Detail::Enumerant { at, bare, with_literal } if let Some(&value) = words.get(usize::from(at)) => {
                let bit = 1u64.unbounded_shl(value);
                let has_literal = with_literal & bit != 0 && words.len() == usize::from(at) + 2;
                self.facts.shader && (has_literal || has_length && bare & bit != 0)
            }
            _ if !has_length => false,
            Detail::None | Detail::Enumerant { .. } => true,
            Detail::String(at) => {
                let rest = &words[at.into()..];
                LiteralString::starting(rest).is_some_and(|string| string.0.len() == rest.len())
            }
            Detail::Number => matches!(site.ty.op, Op::TypeInt | Op::TypeFloat) && site.ty.width <= 32,
            Detail::Pairs => words.len().is_multiple_of(2),
            Detail::Call => self.passes_call(site, expected),
        };
        has_form.then_some(words.len().min(form.first_id.into())..words.len().min(form.ids_end.into()))
    }

    /// The two sets that shaders use most have only ids as operands.
    fn passes_call(&self, site: &Site, expected: Expectation) -> bool {
        let (import, op, ids): (Id, ExtOp, &[u32]) = site.fields();
        let Some(set) = self.facts.ext_set(import) else { return false };
        let has_length = set.instruction(op).is_some_and(|entry| match set {
            ExtSet::Glsl => entry.operands().len() == ids.len(),
            ExtSet::ShaderDebugInfo => {
                entry.operands().get(ids.len()).is_none_or(|it| it.quantifier != Quantifier::One)
            }
            _ => false,
        });
        has_length && self.passes(ids, expected.for_set(set))
    }

    /// Whether each id is plainly fine.
    #[inline(always)]
    pub fn passes(&self, ids: &[u32], expected: Expectation) -> bool {
        let (roles, horizon) = (expected.watched.or(self.noted), expected.horizon.min(self.end));
        let is_plain = |def: &Def| {
            !def.role.has(roles) && def.at < horizon && !is_in(def.at, &self.between) && !is_in(def.at, &self.elsewhere)
        };
        ids.iter().all(|&id| self.defs.get(id as usize).is_some_and(is_plain))
    }
}

/// Like `contains`, with one comparison.
#[inline(always)]
pub fn is_in(at: InstructionId, range: &Range<InstructionId>) -> bool {
    at.0.wrapping_sub(range.start.0) < range.end.0 - range.start.0
}
