//! MLIR's generic form of an operation: `"cuda_tile.name"(operands) <{attributes}> (regions) : (types) -> (types)`.

use irkit_model::tile::{Arg, ValueId};
use irkit_spec::tile::FieldKind;
use irkit_spec::tile::rules::TEXT_SYNTAX;

use super::Parser;
use super::ops::Draft;
use crate::parsing::{Marks, Result, fault};

/// The attributes that NVIDIA's definition calls by another name than the rows do.
const NVIDIA_NAMES: [(&str, &str); 10] = [
    ("comparison_predicate", "comparison"),
    ("comparison_ordering", "nan_order"),
    ("rounding_mode", "rounding"),
    ("memory_ordering_semantics", "order"),
    ("memory_scope", "scope"),
    ("signedness_lhs", "lhs_signedness"),
    ("signedness_rhs", "rhs_signedness"),
    ("optimization_hints", "hints"),
    ("unsignedCmp", "unsigned"),
    ("str", "message"),
];

impl Parser<'_> {
    /// What follows the name.
    pub(super) fn generic_op(&mut self, draft: &mut Draft) -> Result {
        let (start, mut segments) = (self.lexer.at, None);
        self.lexer.expect(b'(')?;
        let operands = self.list(b')', Self::value)?;
        if self.lexer.eat(b'<') {
            self.generic_attributes(draft, &mut segments)?;
            self.lexer.expect(b'>')?;
        }
        let (mut slots, mut continues) = (draft.spec.regions(), self.lexer.eat(b'('));
        while continues {
            let slot = slots.next().ok_or_else(|| self.lexer.expected("no more regions"))?;
            if !self.lexer.eat_phrase("{}") {
                let region = self.region(Vec::new(), None, &mut draft.implied)?;
                self.body.set(draft.id, slot, region);
            }
            continues = self.lexer.continues(b')')?;
        }
        if self.lexer.next == b'{' {
            self.generic_attributes(draft, &mut segments)?;
        }
        self.lexer.expect_phrase(": (")?;
        for (position, &operand) in operands.iter().enumerate() {
            if position > 0 {
                self.lexer.expect(b',')?;
            }
            self.expect_type_of(operand)?;
        }
        self.lexer.expect_phrase(") ->")?;
        let results = self.type_list()?;
        let is_list = draft.spec.results().any(|slot| draft.spec.fields[slot].list);
        if !self.share_out(draft, &operands, segments) || !is_list && results.len() != draft.spec.results().len() {
            let message =
                format!("`{}` cannot have {} operands and {} results", draft.spec.name, operands.len(), results.len());
            return Err(fault(&TEXT_SYNTAX, start, message));
        }
        draft.results.iter_mut().zip(&results).for_each(|(slot, &ty)| *slot = Some(ty));
        draft.listed_results = Some(results);
        Ok(())
    }

    /// Gives each slot its operands, and says whether that worked out. Without `segments`, those that are left over go
    /// to the first slot that can take them.
    fn share_out(&mut self, draft: &Draft, mut operands: &[ValueId], segments: Option<Vec<i64>>) -> bool {
        let rows = &draft.spec.fields[draft.spec.operands()];
        let required = rows.iter().filter(|row| !row.list && !row.optional).count();
        let mut spare = operands.len().saturating_sub(required);
        for (position, (slot, row)) in draft.spec.operands().zip(rows).enumerate() {
            let count = match &segments {
                Some(segments) => segments.get(position).map_or(usize::MAX, |&count| count as usize),
                None if row.list => std::mem::take(&mut spare),
                None if row.optional => {
                    let count = spare.min(1);
                    spare -= count;
                    count
                }
                None => 1,
            };
            let arg = match operands.split_off(..count) {
                Some(values) if row.list => self.body.list(values.iter().copied()),
                Some(&[value]) => Arg::Value(value),
                Some([]) if row.optional => Arg::Absent,
                _ => return false,
            };
            self.body.set(draft.id, slot, arg);
        }
        operands.is_empty()
    }

    fn generic_attributes(&mut self, draft: &mut Draft, segments: &mut Option<Vec<i64>>) -> Result {
        self.lexer.expect(b'{')?;
        let attribute = |parser: &mut Self| {
            let (before, key) = (parser.lexer, parser.lexer.identifier()?);
            if *key == *b"operandSegmentSizes" {
                parser.lexer.expect_phrase("= array<i32:")?;
                return parser.list(b'>', |parser| parser.lexer.decimal()).map(|sizes| *segments = Some(sizes));
            }
            let name =
                NVIDIA_NAMES.iter().find(|name| name.0.as_bytes() == &*key).map_or(&*key, |name| name.1.as_bytes());
            let slot = draft.spec.attributes().find(|&slot| draft.spec.fields[slot].name.as_bytes() == name);
            let slot = slot.ok_or_else(|| before.expected(&format!("an attribute of `{}`", draft.spec.name)))?;
            parser.generic_attribute(draft, slot)
        };
        self.list(b'}', attribute).map(drop)
    }

    /// What follows the name of an attribute.
    fn generic_attribute(&mut self, draft: &mut Draft, slot: usize) -> Result {
        let kind = draft.spec.fields[slot].kind;
        if let FieldKind::Flag = kind {
            self.body.set(draft.id, slot, Arg::Set);
            return Ok(());
        }
        self.lexer.expect(b'=')?;
        match kind {
            FieldKind::Enum(..) if self.lexer.eat_qualifier(b'#') => {
                self.lexer.identifier()?;
                self.lexer.expect(b'<')?;
                self.attribute_field(draft, slot)?;
                return self.lexer.expect(b'>');
            }
            FieldKind::Enum(..) => {
                let value = self.lexer.integer(32)? as u32;
                self.body.set(draft.id, slot, Arg::Enum(value));
            }
            _ => self.attribute_field(draft, slot)?,
        }
        if self.lexer.eat(b':') {
            self.number_kind()?;
        }
        Ok(())
    }
}
