//! Attributes, in today's spelling.

use indexmap::IndexSet;
use irkit_model::llvm::history::{current_attributes, lacks_type};
use irkit_model::llvm::*;
use irkit_model::{Idx, Limits};
use irkit_spec::llvm::{AllocKind, Capture, DenormalMode, FloatClass};

use super::{Piece, Printer, Text};

/// The attributes of a result or a parameter, and their text with a space in front.
struct SetText {
    target: AttributeTarget,
    attributes: Vec<Attribute>,
    /// Empty if the text depends on the type.
    text: Piece,
    /// The last type that all the attributes were found to suit.
    suited: Option<TypeId>,
}

/// What is printed for one list.
#[derive(Default)]
struct ListText {
    /// In the order of their targets.
    sets: Vec<SetText>,
    /// The number of the function's attributes, once they have been asked for.
    group: Option<Option<usize>>,
}

#[derive(Default)]
pub struct AttributeTexts {
    lists: Vec<Option<ListText>>,
    groups: IndexSet<Vec<u8>, foldhash::fast::RandomState>,
    /// For a group, what the comment above a function says.
    comments: foldhash::HashMap<usize, Text>,
}

impl Printer<'_> {
    /// Renders attributes, each with a space in front.
    fn render(&mut self, attributes: impl IntoIterator<Item = Attribute>, in_group: bool) -> Text {
        let mut text = Text::default();
        let is_known = |it: &Attribute| it.kind == AttributeKind::STRING || it.kind.definition().is_some();
        for Attribute { kind, value } in attributes.into_iter().filter(is_known) {
            text.put(" ");
            if kind != AttributeKind::STRING {
                text.named(kind.definition().map(|definition| definition.name), kind.0);
            }
            match value {
                AttributeValue::None => &mut text,
                AttributeValue::Integer(value) => integer_attribute(&mut text, kind, value, in_group, self.era),
                AttributeValue::Type(ty) => {
                    let ty = self.type_text(ty);
                    text.put("(").copy(&self.cache, ty).put(")")
                }
                AttributeValue::Range(range) => {
                    bounds(text.put("(i").number(range.bits).put(" "), &range, &self.limits).put(")")
                }
                AttributeValue::Ranges(ranges) => ranges
                    .iter()
                    .enumerate()
                    .fold(text.put("("), |text, (position, range)| {
                        bounds(text.comma(position).put("("), range, &self.limits).put(")")
                    })
                    .put(")"),
                AttributeValue::String { key, value } if value.is_empty() => text.quoted(self.module.str(key)),
                AttributeValue::String { key, value } => {
                    text.quoted(self.module.str(key)).put("=").quoted(self.module.str(value))
                }
            };
            if text.len() as u64 > self.cache_budget {
                break;
            }
        }
        if self.may_keep(text.len()) { text } else { Text::default() }
    }

    #[inline]
    fn list_text(&mut self, list: AttributeListId) -> &mut ListText {
        if self.attributes.lists.get(list.index()).is_none_or(Option::is_none) {
            self.new_list_text(list);
        }
        self.attributes.lists[list.index()].get_or_insert_default()
    }

    fn new_list_text(&mut self, list: AttributeListId) {
        let module = self.module;
        let mut groups: Vec<_> =
            module.attributes.groups_of(Some(list)).filter(|group| group.target != AttributeTarget::Function).collect();
        groups.sort_by_key(|group| group.target);
        let mut sets = Vec::new();
        for groups in groups.chunk_by(|left, right| left.target == right.target) {
            let attributes = current_attributes(module, groups.iter().flat_map(|group| &group.attributes), false);
            let text = if attributes.iter().any(lacks_type) {
                Text::default()
            } else {
                self.render(attributes.iter().cloned(), false)
            };
            sets.push(SetText {
                target: groups[0].target,
                attributes,
                text: self.cache.capture(|cache| cache.put(&text)),
                suited: None,
            });
            if self.failure.is_some() {
                break;
            }
        }
        self.attributes.lists.resize_with(module.attributes.lists.len(), || None);
        self.attributes.lists[list.index()] = Some(ListText { sets, group: None });
    }

    /// The attributes of a result or a parameter of type `ty`, without those that LLVM would drop for not suiting it.
    #[inline]
    pub(super) fn attributes_on(&mut self, list: Option<AttributeListId>, target: AttributeTarget, ty: TypeId) {
        let types = &self.module.types;
        let Some(sets) = list.map(|list| &mut self.list_text(list).sets) else { return };
        let Ok(set) = sets.binary_search_by_key(&target, |set| set.target).map(|index| &mut sets[index]) else {
            return;
        };
        if set.suited == Some(ty)
            || !set.text.is_empty() && set.attributes.iter().all(|attribute| attribute.suits(ty, types))
        {
            set.suited = Some(ty);
            let text = set.text;
            self.out.copy(&self.cache, text);
            return;
        }
        let mut attributes: Vec<_> =
            set.attributes.iter().filter(|attribute| attribute.suits(ty, types)).cloned().collect();
        for attribute in attributes.iter_mut().filter(|attribute| lacks_type(attribute)) {
            attribute.value = types.pointee(ty).map_or(AttributeValue::None, AttributeValue::Type);
        }
        let text = self.render(attributes, false);
        self.out.put(&text);
    }

    /// The number of the group that holds a list's function attributes, if it has any.
    #[inline]
    pub(super) fn group_number(&mut self, list: Option<AttributeListId>) -> Option<usize> {
        self.list_text(list?).group.unwrap_or_else(|| {
            let text = self.render(
                current_attributes(self.module, self.module.attributes.on(list, AttributeTarget::Function), true),
                true,
            );
            let number = (!text.is_empty()).then(|| self.attributes.groups.insert_full(text.to_vec()).0);
            *self.list_text(list?).group.insert(number)
        })
    }

    #[inline]
    pub(super) fn group_reference(&mut self, list: Option<AttributeListId>) {
        if let Some(number) = self.group_number(list) {
            self.out.put(" #").number(number);
        }
    }

    pub(super) fn attribute_comment(&mut self, list: Option<AttributeListId>) {
        let Some(group) = self.group_number(list) else { return };
        let text = self.attributes.comments.remove(&group).unwrap_or_else(|| {
            let attributes =
                current_attributes(self.module, self.module.attributes.on(list, AttributeTarget::Function), true);
            self.render(attributes.into_iter().filter(|attribute| attribute.kind != AttributeKind::STRING), false)
        });
        if !text.is_empty() {
            self.out.put("; Function Attrs:").put(&text).put("\n");
        }
        self.attributes.comments.insert(group, text);
    }

    pub(super) fn attribute_groups(&mut self) {
        self.out.put_if(!self.attributes.groups.is_empty(), "\n");
        for (number, text) in self.attributes.groups.iter().enumerate() {
            self.out.put("attributes #").number(number).put(" = {").put(text).put(" }\n");
        }
    }
}

pub fn bounds<'t>(text: &'t mut Text, range: &IntegerRange, limits: &Limits) -> &'t mut Text {
    text.wide(&range.lower, range.bits, true, limits).put(", ").wide(&range.upper, range.bits, true, limits)
}

/// What follows the name of an attribute that has an integer.
fn integer_attribute(text: &mut Text, kind: AttributeKind, value: u64, in_group: bool, era: Era) -> &mut Text {
    let (high, low) = (value >> 32, value as u32);
    match kind {
        AttributeKind::ALIGN if !in_group => text.put(" ").number(value),
        AttributeKind::UWTABLE => text.put_if(value == 1, "(sync)"),
        AttributeKind::ALLOCSIZE if low == u32::MAX => text.put("(").number(high).put(")"),
        AttributeKind::ALLOCSIZE | AttributeKind::VSCALE_RANGE => {
            text.put("(").number(high).put(",").number(low).put(")")
        }
        AttributeKind::ALLOCKIND => {
            text.put("(\"").bit_names(value, AllocKind::ALL.iter().map(|bit| (bit.0, bit.name())), ",").put("\")")
        }
        AttributeKind::NOFPCLASS => {
            text.put("(").bit_names(value, FloatClass::ALL.iter().map(|bits| (bits.0, bits.name())), " ").put(")")
        }
        AttributeKind::MEMORY => memory_effects(text.put("("), MemoryEffects::from_stored(value), era).put(")"),
        AttributeKind::DEAD_ON_RETURN if value == u64::MAX => text,
        AttributeKind::DENORMAL_FPENV => denormal_modes(text.put("("), value).put(")"),
        AttributeKind::CAPTURES => {
            let (other, result) = (value >> 4, value & 15);
            text.put("(");
            if other != 0 || result == 0 {
                captured(text, other).put_if(other != result, ", ");
            }
            if other != result {
                captured(text.put("ret: "), result);
            }
            text.put(")")
        }
        _ if in_group => text.put("=").number(value),
        _ => text.put("(").number(value).put(")"),
    }
}

fn captured(text: &mut Text, bits: u64) -> &mut Text {
    text.put_if(bits == 0, "none").bit_names(bits, Capture::ALL.iter().map(|bits| (bits.0, bits.name())), ", ")
}

fn memory_effects(text: &mut Text, effects: MemoryEffects, era: Era) -> &mut Text {
    let name = |location| effects.access(location).name().unwrap_or_default();
    let (start, other) = (text.len(), effects.access(MemoryLocation::OTHER));
    let mut exceptions = MemoryLocation::ALL.iter().filter(|&&location| effects.access(location) != other).peekable();
    text.put_if(other != MemoryAccess::NONE || exceptions.peek().is_none(), name(MemoryLocation::OTHER));
    let is_target_uniform = era >= since::TARGET_MEMORY
        && effects.access(MemoryLocation::TARGET_MEM0) == effects.access(MemoryLocation::TARGET_MEM1);
    for &location in exceptions {
        let label = match location {
            MemoryLocation::TARGET_MEM0 if is_target_uniform => "target_mem",
            MemoryLocation::TARGET_MEM1 if is_target_uniform => continue,
            _ => location.name().unwrap_or_default(),
        };
        text.comma(text.len() - start).put(label).put(": ").put(name(location));
    }
    text
}

/// The low four bits are for all types, and the next four for `float`. Each has the mode of outputs, then of inputs.
fn denormal_modes(text: &mut Text, value: u64) -> &mut Text {
    let put = |text: &mut Text, bits: u64| {
        let [output, input] = [bits & 3, bits >> 2].map(|mode| DenormalMode(mode as u8).name().unwrap_or_default());
        text.put(output).put_if(input != output, "|").put_if(input != output, input);
    };
    let (general, float) = (value & 15, value >> 4 & 15);
    if general != 0 || float == general {
        put(text, general);
    }
    if float != general {
        put(text.put_if(general != 0, ", ").put("float: "), float);
    }
    text
}
