//! Attributes, and the groups and lists that hold them.

use foldhash::HashMap;
use irkit_model::Table;
use irkit_model::llvm::*;
use irkit_spec::llvm::rules::{TEXT_SYNTAX, TEXT_TYPE};
use irkit_spec::llvm::{AllocKind, AttributeShape, Capture, DenormalMode, FloatClass};

use super::Parser;
use super::lexer::Lexer;
use crate::parsing::{Integer, Marks, Result, Unique, fault};

#[derive(Default)]
pub struct Attributes {
    /// The attributes of the target that is being read.
    set: Vec<Attribute>,
    /// The groups of the list that is being read, and the numbers after its `#`s.
    list: Vec<AttributeGroupId>,
    numbers: Vec<u32>,
    groups: Unique<AttributeGroupId>,
    lists: Unique<AttributeListId>,
    /// For each list, the numbered groups that are still to be merged into it.
    waiting: Table<AttributeListId, Vec<u32>>,
    numbered: HashMap<u32, Vec<Attribute>>,
}

/// Where attributes stand.
#[derive(Clone, Copy, PartialEq)]
enum Context {
    Value,
    Function,
    Group,
}

impl Parser<'_> {
    pub(super) fn begin_attribute_list(&mut self) {
        self.attributes.list.clear();
        self.attributes.numbers.clear();
    }

    /// Reads the attributes of a result or a parameter into the current list.
    #[inline(always)]
    pub(super) fn value_attributes(&mut self, target: AttributeTarget) -> Result {
        if self.lexer.word.is_empty() && self.lexer.next != b'"' {
            return Ok(());
        }
        self.attribute_set(Context::Value)?;
        self.add_set_to_list(target);
        Ok(())
    }

    /// Reads the attributes of a call or a global, which end its list. An `align` among those of a function is its own.
    #[inline]
    pub(super) fn end_attribute_list(&mut self, align: Option<&mut Align>) -> Result<Option<AttributeListId>> {
        self.attribute_set(Context::Function)?;
        if let Some(align) = align {
            *align = take_alignment(&mut self.attributes.set).unwrap_or(*align);
        }
        self.add_set_to_list(AttributeTarget::Function);
        let Attributes { list, numbers, lists, waiting, .. } = &mut self.attributes;
        if list.is_empty() && numbers.is_empty() {
            return Ok(None);
        }
        let stored = &mut self.module.attributes.lists;
        Ok(Some(lists.find((&*list, &*numbers), |id| (&stored[id], &waiting[id])).unwrap_or_else(|digest| {
            waiting.push(numbers.clone());
            lists.insert(digest, stored.push(list.clone()))
        })))
    }

    #[inline]
    fn add_set_to_list(&mut self, target: AttributeTarget) {
        if !self.attributes.set.is_empty() {
            let group = self.group_of_set(target);
            self.attributes.list.push(group);
        }
    }

    fn group_of_set(&mut self, target: AttributeTarget) -> AttributeGroupId {
        let Attributes { set, groups, .. } = &mut self.attributes;
        let bytes = &self.module.store.bytes;
        let key = |attribute: &Attribute| match attribute.value {
            AttributeValue::String { key, .. } => (attribute.kind, &bytes[key]),
            _ => (attribute.kind, &[][..]),
        };
        // Of two that are alike, the later one counts.
        if set.len() > 1 {
            set.reverse();
            set.sort_by(|first, second| key(first).cmp(&key(second)));
            set.dedup_by(|first, second| key(first) == key(second));
        }
        let stored = &mut self.module.attributes.groups;
        let found = groups.find((target, &*set), |id| (stored[id].target, &stored[id].attributes));
        found.unwrap_or_else(|digest| {
            groups.insert(digest, stored.push(AttributeGroup { target, attributes: set.clone() }))
        })
    }

    /// `attributes #N = { ... }`
    pub(super) fn attribute_group(&mut self) -> Result {
        self.lexer.skip_word();
        let number = self.group_number()?;
        self.lexer.expect(b'=')?;
        self.lexer.expect(b'{')?;
        self.attribute_set(Context::Group)?;
        if self.attributes.set.is_empty() || !self.lexer.eat(b'}') {
            return Err(self.lexer.expected("an attribute"));
        }
        self.attributes.numbered.entry(number).or_default().append(&mut self.attributes.set);
        Ok(())
    }

    fn at_group_number(&self) -> bool {
        self.lexer.next == b'#' && self.lexer.byte(self.lexer.at + 1).is_ascii_digit()
    }

    fn group_number(&mut self) -> Result<u32> {
        if !self.at_group_number() {
            return Err(self.lexer.expected("the number of a group, such as `#0`"));
        }
        self.lexer.eat(b'#');
        self.lexer.u32()
    }

    fn attribute_set(&mut self, context: Context) -> Result {
        self.attributes.set.clear();
        let mut allowed = None;
        loop {
            let attribute = if let Some(kind) = self.lexer.eat_known(AttributeKind::from_name) {
                Attribute { kind, value: self.attribute_value(kind, context)? }
            } else if self.lexer.next == b'"' {
                self.string_attribute()?
            } else if context == Context::Function && self.at_group_number() {
                let number = self.group_number()?;
                self.attributes.numbers.push(number);
                continue;
            } else {
                break;
            };
            match attribute.kind {
                AttributeKind::NOCAPTURE => self
                    .attributes
                    .set
                    .push(Attribute { kind: AttributeKind::CAPTURES, value: AttributeValue::Integer(0) }),
                // `memory` has taken the place of these on functions.
                kind if context != Context::Value
                    && kind != AttributeKind::MEMORY
                    && let Some(effects) = MemoryEffects::of_attribute(&attribute) =>
                {
                    allowed = Some(effects & allowed.unwrap_or(MemoryEffects::ANY))
                }
                _ => self.attributes.set.push(attribute),
            }
        }
        self.attributes.set.extend(allowed.map(|effects| effects.to_attribute(Era::BASELINE)));
        Ok(())
    }

    fn string_attribute(&mut self) -> Result<Attribute> {
        let key = self.lexer.string()?;
        let value = if self.lexer.eat(b'=') { self.lexer.string()? } else { Default::default() };
        let value = AttributeValue::String { key: self.shared_str(&key), value: self.shared_str(&value) };
        Ok(Attribute { kind: AttributeKind::STRING, value })
    }

    #[inline]
    fn attribute_value(&mut self, kind: AttributeKind, context: Context) -> Result<AttributeValue> {
        let Some(definition) = kind.definition() else { return Ok(AttributeValue::None) };
        self.needs(definition.since);
        match definition.shape {
            AttributeShape::Flag => return Ok(AttributeValue::None),
            AttributeShape::Integer if kind == AttributeKind::DEAD_ON_RETURN && self.lexer.next != b'(' => {
                return Ok(AttributeValue::None);
            }
            AttributeShape::Integer => {
                self.needs(definition.valued_since);
                return self.integer_attribute(kind, context).map(AttributeValue::Integer);
            }
            _ => self.lexer.expect(b'(')?,
        }
        let value = match definition.shape {
            AttributeShape::Type => AttributeValue::Type(self.ty()?),
            AttributeShape::Range => AttributeValue::Range(self.range()?.into()),
            _ => {
                let mut ranges = vec![self.bounds_in_parentheses()?];
                while self.lexer.eat(b',') {
                    ranges.push(self.bounds_in_parentheses()?);
                }
                AttributeValue::Ranges(ranges.into())
            }
        };
        self.lexer.expect(b')')?;
        Ok(value)
    }

    /// `i32 1, 5`
    fn range(&mut self) -> Result<IntegerRange> {
        let (start, ty) = (self.lexer.at, self.ty()?);
        let Type::Integer(bits) = self.module.types[ty] else {
            return Err(fault(&TEXT_TYPE, start, format!("a range is of integers, not of {}", self.type_name(ty))));
        };
        self.spend(u64::from(bits / 32), start)?;
        let bound = |lexer: &mut Lexer| {
            let before = *lexer;
            let integer = Some(lexer.integer()?).filter(|integer| integer.fits(bits));
            let words = |integer: Integer| match bits {
                ..=64 => [((integer.wrapped() as i64) << (64 - bits) >> (64 - bits)) as u64].into(),
                _ => integer.words(bits).into(),
            };
            integer.map(words).ok_or_else(|| before.expected(&format!("an integer of {bits} bits")))
        };
        let lower: Box<[u64]> = bound(&mut self.lexer)?;
        self.lexer.expect(b',')?;
        let upper = bound(&mut self.lexer)?;
        if lower == upper && lower.iter().any(|&word| word != 0) {
            return Err(fault(&TEXT_SYNTAX, start, "the bounds of a range differ, unless both are 0"));
        }
        Ok(IntegerRange { bits, lower, upper })
    }

    /// `(0, 8)`
    pub(super) fn bounds_in_parentheses(&mut self) -> Result<IntegerRange> {
        let start = self.lexer.at;
        self.lexer.parenthesized(|lexer| {
            let lower = lexer.signed(64)?;
            lexer.expect(b',')?;
            match lexer.signed(64)? {
                upper if lower < upper => {
                    Ok(IntegerRange { bits: 64, lower: [lower as u64].into(), upper: [upper as u64].into() })
                }
                _ => Err(fault(&TEXT_SYNTAX, start, "the upper bound must be above the lower one")),
            }
        })
    }

    fn integer_attribute(&mut self, kind: AttributeKind, context: Context) -> Result<u64> {
        let lexer = &mut self.lexer;
        let bytes = |lexer: &mut Lexer| Ok(alignment(lexer)?.bytes().unwrap_or(1));
        match kind {
            AttributeKind::ALIGN | AttributeKind::ALIGNSTACK if context == Context::Group => {
                lexer.expect(b'=')?;
                bytes(lexer)
            }
            AttributeKind::ALIGN if lexer.next != b'(' => bytes(lexer),
            AttributeKind::ALIGN | AttributeKind::ALIGNSTACK => lexer.parenthesized(bytes),
            AttributeKind::UWTABLE if lexer.next != b'(' => Ok(2),
            AttributeKind::MEMORY => {
                let (effects, since) = lexer.parenthesized(memory_effects)?;
                self.is_spelled_since(since);
                match effects.to_attribute(Era::BASELINE).value {
                    AttributeValue::Integer(stored) => Ok(stored),
                    _ => Ok(0),
                }
            }
            _ => lexer.parenthesized(|lexer| integer_argument(lexer, kind)),
        }
    }

    /// Merges the numbered groups into the lists that name them. LLVM takes one that is not defined for empty.
    pub(super) fn finish_attributes(&mut self) -> Result {
        let (mut merged, mut alignments) = (HashMap::default(), HashMap::default());
        let waiting = std::mem::take(&mut self.attributes.waiting);
        for (id, numbers) in waiting.iter().filter(|(_, numbers)| !numbers.is_empty()) {
            let stored = &mut self.module.attributes;
            let own = stored.lists[id].pop_if(|group| stored.groups[*group].target == AttributeTarget::Function);
            let (group, align) = match merged.get(&(own, numbers)) {
                Some(&known) => known,
                None => *merged.entry((own, numbers)).or_insert(self.merge_groups(own, numbers)?),
            };
            self.module.attributes.lists[id].extend(group);
            alignments.extend(align.map(|align| (Some(id), align)));
        }
        for global in self.module.globals.values_mut().iter_mut().filter(|it| it.kind == GlobalKind::Function) {
            global.align = alignments.get(&global.attributes).copied().unwrap_or(global.align);
        }
        // Only now is the release known, on which the stored form of these depends.
        let era = self.module.era;
        for attribute in self.module.attributes.groups.values_mut().iter_mut().flat_map(|group| &mut group.attributes) {
            match (attribute.kind, &attribute.value) {
                (AttributeKind::MEMORY, &AttributeValue::Integer(stored)) => {
                    *attribute = MemoryEffects::from_stored(stored).to_attribute(era)
                }
                (AttributeKind::DEAD_ON_RETURN, AttributeValue::None)
                    if attribute.kind.definition().is_some_and(|it| era >= it.valued_since) =>
                {
                    attribute.value = AttributeValue::Integer(u64::MAX)
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn merge_groups(
        &mut self,
        own: Option<AttributeGroupId>,
        numbers: &[u32],
    ) -> Result<(Option<AttributeGroupId>, Option<Align>)> {
        self.attributes.set = own.map(|own| self.module.attributes.groups[own].attributes.clone()).unwrap_or_default();
        for number in numbers {
            self.spend(self.attributes.numbered.get(number).map_or(0, |group| group.len() as u64), 0)?;
            self.attributes.set.extend(self.attributes.numbered.get(number).into_iter().flatten().cloned());
        }
        let align = take_alignment(&mut self.attributes.set);
        Ok(((!self.attributes.set.is_empty()).then(|| self.group_of_set(AttributeTarget::Function)), align))
    }
}

fn take_alignment(set: &mut Vec<Attribute>) -> Option<Align> {
    match set.extract_if(.., |attribute| attribute.kind == AttributeKind::ALIGN).last()?.value {
        AttributeValue::Integer(bytes) => Some(Align::of_bytes(bytes)),
        _ => None,
    }
}

/// A number of bytes to align to.
#[inline]
pub fn alignment(lexer: &mut Lexer) -> Result<Align> {
    let before = *lexer;
    match lexer.unsigned(64)? {
        bytes if bytes.is_power_of_two() && Align::of_bytes(bytes) <= Align::MAX => Ok(Align::of_bytes(bytes)),
        _ => Err(before.expected("an alignment, which is a power of two up to 4294967296")),
    }
}

/// What stands between the parentheses of an attribute that is stored as an integer.
fn integer_argument(lexer: &mut Lexer, kind: AttributeKind) -> Result<u64> {
    let before = *lexer;
    match kind {
        AttributeKind::UWTABLE => lexer.known("`sync` or `async`", |word| match word {
            b"sync" => Some(1),
            b"async" => Some(2),
            _ => None,
        }),
        AttributeKind::ALLOCSIZE | AttributeKind::VSCALE_RANGE => {
            let first = lexer.u32()?;
            let absent = if kind == AttributeKind::ALLOCSIZE { u32::MAX } else { first };
            let second = if lexer.eat(b',') { lexer.u32()? } else { absent };
            if kind == AttributeKind::ALLOCSIZE && first == second {
                return Err(before.expected("two different parameters"));
            }
            Ok(u64::from(first) << 32 | u64::from(second))
        }
        AttributeKind::ALLOCKIND => {
            let add = |bits, name| Some(bits | u64::from(AllocKind::from_name(name)?.0));
            let bits = lexer.string()?.split(|&byte| byte == b',').try_fold(0, add);
            bits.ok_or_else(|| before.expected("kinds of allocation, such as \"alloc,zeroed\""))
        }
        AttributeKind::NOFPCLASS if !lexer.at_integer() => {
            let mut bits = lexer.known("a class of floats, such as `nan`", FloatClass::from_name)?.0;
            while let Some(class) = lexer.eat_known(FloatClass::from_name) {
                bits |= class.0;
            }
            Ok(bits.into())
        }
        AttributeKind::CAPTURES => captures(lexer),
        AttributeKind::DENORMAL_FPENV => denormal_modes(lexer),
        AttributeKind::DEAD_ON_RETURN => lexer.unsigned(64),
        _ => Some(lexer.unsigned(64)?).filter(|&value| value != 0).ok_or_else(|| before.expected("a number above 0")),
    }
}

/// The effects, and the first release that reads their spelling.
fn memory_effects(lexer: &mut Lexer) -> Result<(MemoryEffects, Era)> {
    let (mut effects, mut since, mut has_location) = (MemoryEffects::NONE, Era::OLDEST, false);
    loop {
        let location =
            lexer.eat_known(|word| MemoryLocation::from_name(word).filter(|&it| it != MemoryLocation::OTHER));
        let locations = match location {
            Some(_) => location.as_slice(),
            None if lexer.eat_word("target_mem") => {
                since = since::TARGET_MEMORY;
                &[MemoryLocation::TARGET_MEM0, MemoryLocation::TARGET_MEM1]
            }
            None if has_location => return Err(lexer.expected("a kind of memory, such as `argmem`")),
            None => MemoryLocation::ALL,
        };
        if locations.len() < MemoryLocation::ALL.len() {
            has_location = true;
            lexer.expect(b':')?;
        }
        let access = lexer.known("`none`, `read`, `write` or `readwrite`", MemoryAccess::from_name)?;
        effects = MemoryEffects::from_fn(|it| if locations.contains(&it) { access } else { effects.access(it) });
        if !lexer.eat(b',') {
            return Ok((effects, since));
        }
    }
}

/// What may be captured in any way, and then after `ret:` what may be through the result.
fn captures(lexer: &mut Lexer) -> Result<u64> {
    let components = |lexer: &mut Lexer| {
        if lexer.eat_word("none") {
            return Ok((0, lexer.eat(b',')));
        }
        let mut bits = 0;
        loop {
            bits |= u64::from(lexer.known("what is captured, such as `address`", Capture::from_name)?.0);
            let continues = lexer.eat(b',');
            if !continues || lexer.word == b"ret" {
                return Result::Ok((bits, continues));
            }
        }
    };
    let (other, continues) = if lexer.word == b"ret" { (0, true) } else { components(lexer)? };
    if !continues {
        return Ok(other << 4 | other);
    }
    lexer.expect_word("ret")?;
    lexer.expect(b':')?;
    match components(lexer)? {
        (result, false) => Ok(other << 4 | result),
        _ => Err(lexer.expected("the end of what is captured")),
    }
}

/// The modes of all types, and then after `float:` those of `float`.
fn denormal_modes(lexer: &mut Lexer) -> Result<u64> {
    let pair = |lexer: &mut Lexer| {
        let output = lexer.known("a mode, such as `ieee`", DenormalMode::from_name)?;
        let input =
            if lexer.eat(b'|') { lexer.known("a mode, such as `ieee`", DenormalMode::from_name)? } else { output };
        Result::Ok(u64::from(input.0 << 2 | output.0))
    };
    let has_general = lexer.word != b"float";
    let general = if has_general { pair(lexer)? } else { 0 };
    if has_general && !lexer.eat(b',') {
        return Ok(general << 4 | general);
    }
    lexer.expect_word("float")?;
    lexer.expect(b':')?;
    Ok(pair(lexer)? << 4 | general)
}
