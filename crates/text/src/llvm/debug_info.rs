//! The fields of debug-info nodes, as `spec/llvm/metadata.spec` lists them.

use irkit_model::Limits;
use irkit_model::llvm::bitstream::decode_signed;
use irkit_model::llvm::*;
use irkit_spec::llvm::{
    ChecksumKind, DebugFlag, DwarfEncoding, DwarfLanguage, DwarfLanguageName, DwarfOperation as Op, FixedPointKind,
    SubprogramFlag, TextField, TextFormat,
};

use super::{Printer, Text};

/// In a compile unit's language, says that it is a name with a version.
pub const VERSIONED_LANGUAGE: u64 = 1 << 63;

impl Printer<'_> {
    /// What follows the `=` in the definition of a node.
    pub(super) fn node(&mut self, scope: Scope, node: NodeRef) -> &mut Text {
        // Old files did not mark these, and today's parser insists.
        let is_definition = node.kind == NodeKind::CompileUnit
            || node.number(Number::SpFlags) & u64::from(SubprogramFlag::DEFINITION.0) != 0;
        self.out.put_if(node.node.distinct || is_definition, "distinct ").put("!");
        if node.kind == NodeKind::Tuple {
            return self.metadata_list(scope, node.references.iter().copied());
        }
        let definition = node.kind.definition();
        self.out.put(definition.name).put("(");
        let mut shown = 0;
        for field in definition.text {
            let reference = field.reference.and_then(|slot| node.references[usize::from(slot)]);
            let number = field.number.map_or(0, |slot| node.numbers[usize::from(slot)]);
            if reference.is_some() || field.omitted != Some(number) || is_shown_at_zero(node, field) {
                shown += usize::from(self.field(scope, node, field, (reference, number), shown).is_some());
            }
        }
        self.out.put(")")
    }

    /// Prints a field with its label, unless its value turns out to be one that is left out.
    #[inline]
    fn field(
        &mut self,
        scope: Scope,
        node: NodeRef,
        field: &TextField,
        (reference, number): (Option<MetadataId>, u64),
        position: usize,
    ) -> Option<()> {
        let constant = || scope.wrapped(reference?);
        let string =
            |reference: Option<MetadataId>| reference.and_then(|reference| scope.string(reference)).unwrap_or_default();
        let is_left_out = match field.format {
            TextFormat::String => field.omitted.is_some() && string(reference).is_empty(),
            TextFormat::Size => constant().and_then(|value| scope.unsigned(value)) == Some(0),
            TextFormat::Checksum => node.reference(Reference::Checksum).is_none(),
            _ => false,
        };
        let label = match field.format {
            _ if is_left_out => return None,
            TextFormat::Language if number & VERSIONED_LANGUAGE != 0 => "sourceLanguageName: ",
            TextFormat::Scale if is_rational(node) => "numerator: ",
            _ => field.label,
        };
        let (out, limits) = (self.out.comma(position).put(label), &self.limits);
        match field.format {
            TextFormat::Node => self.nullable(scope, reference),
            TextFormat::String | TextFormat::PresentString => out.quoted(string(reference)),
            TextFormat::Number | TextFormat::VirtualIndex => out.number(number),
            TextFormat::Signed => out.number(number as i32),
            TextFormat::LessOne => out.number(number - 1),
            TextFormat::Bool => out.put(if number != 0 { "true" } else { "false" }),
            TextFormat::Named(name, _) => out.named(name(number as u32), number),
            TextFormat::Flags => debug_flags(out, number),
            TextFormat::SubprogramFlags => out.put_if(number == 0, "0").bit_names(
                number,
                SubprogramFlag::ALL.iter().map(|flag| (flag.0, flag.name())),
                " | ",
            ),
            TextFormat::Size | TextFormat::Bound => match (
                reference,
                constant().and_then(|value| scope.integer(value).zip(scope.unsigned(value))),
                field.format,
            ) {
                (None, _, TextFormat::Size) => out.number(number),
                (None, ..) => out.number(stored_bound(node, field).unwrap_or(number as i64)),
                (_, Some((_, unsigned)), TextFormat::Size) => out.number(unsigned),
                (_, Some((signed, _)), _) => out.number(signed),
                (Some(other), None, _) => self.metadata(scope, other),
            },
            TextFormat::GenericBound => match reference.and_then(|bound| signed_constant(scope.node(bound)?)) {
                Some(value) => out.number(value),
                None => self.nullable(scope, reference),
            },
            TextFormat::Rest => self.metadata_list(scope, node.other_references().iter().copied()),
            TextFormat::Enumerator if node.node.layout == 0 => {
                wide(out, node.other_numbers(), node.number(Number::BitWidth), number == 0, limits)
            }
            TextFormat::Enumerator => {
                out.wide(&[node.stored_bound(Number::Value).unwrap_or(0) as u64], 64, number == 0, limits)
            }
            TextFormat::Scale if is_rational(node) => fraction(out, node, limits),
            TextFormat::Scale => out.number(number as i32),
            TextFormat::Checksum => out
                .named(ChecksumKind(number as u32).name(), number)
                .put(", checksum: ")
                .quoted(string(node.reference(Reference::Checksum))),
            TextFormat::PointerAuth => {
                out.retract(label.len());
                pointer_auth(out, label, number)
            }
            TextFormat::Language if number & VERSIONED_LANGUAGE == 0 => {
                out.named(DwarfLanguage(number as u32).name(), number)
            }
            TextFormat::Language => match (
                out.named(DwarfLanguageName(number as u32).name(), number as u32),
                node.number(Number::LanguageVersion),
            ) {
                (out, 0) => out,
                (out, version) => out.put(", sourceLanguageVersion: ").number(version),
            },
        };
        Some(())
    }
}

#[inline]
fn is_shown_at_zero(node: NodeRef, field: &TextField) -> bool {
    match field.format {
        TextFormat::Enumerator | TextFormat::Language => true,
        TextFormat::Rest => !node.other_references().is_empty(),
        TextFormat::VirtualIndex => node.number(Number::SpFlags) & 3 != 0,
        TextFormat::Scale => is_rational(node),
        TextFormat::Bound => stored_bound(node, field).is_some(),
        _ => false,
    }
}

fn stored_bound(node: NodeRef, field: &TextField) -> Option<i64> {
    node.stored_bound(node.kind.definition().numbers[usize::from(field.number?)])
}

fn is_rational(node: NodeRef) -> bool {
    node.number(Number::Kind) == FixedPointKind::RATIONAL.0.into()
}

fn wide<'t>(out: &'t mut Text, stored: &[u64], bits: u64, is_signed: bool, limits: &Limits) -> &'t mut Text {
    out.wide(
        &stored.iter().map(|&word| decode_signed(word) as u64).collect::<Vec<_>>(),
        bits.clamp(1, 1 << 24) as u32,
        is_signed,
        limits,
    )
}

/// Each of the two integers follows a word with its count of words and its width.
fn fraction<'t>(out: &'t mut Text, node: NodeRef, limits: &Limits) -> &'t mut Text {
    let (mut words, is_signed) =
        (node.other_numbers(), node.number(Number::Encoding) == DwarfEncoding::SIGNED_FIXED.0.into());
    ["", ", denominator: "].into_iter().fold(out, |out, label| {
        let shape = words.split_off_first().copied().unwrap_or(0);
        wide(
            out.put(label),
            words.split_off(..(shape >> 32) as usize).unwrap_or_default(),
            shape & 0xffff_ffff,
            is_signed,
            limits,
        )
    })
}

fn pointer_auth<'t>(out: &'t mut Text, key_label: &str, bits: u64) -> &'t mut Text {
    let flag = |bit: u32| if bits >> bit & 1 == 1 { "true" } else { "false" };
    let (key, discriminator) = (bits & 15, bits >> 5 & 0xffff);
    if key != 0 {
        out.put(key_label).number(key).put(", ");
    }
    out.put("ptrAuthIsAddressDiscriminated: ").put(flag(4));
    if discriminator != 0 {
        out.put(", ptrAuthExtraDiscriminator: ").number(discriminator);
    }
    out.put(", ptrAuthIsaPointer: ").put(flag(21)).put(", ptrAuthAuthenticatesNullValues: ").put(flag(22))
}

/// Access and inheritance are numbers of two bits, which are named before the single bits.
fn debug_flags(out: &mut Text, bits: u64) -> &mut Text {
    let numbers = [DebugFlag::PUBLIC, DebugFlag::VIRTUAL_INHERITANCE].map(|mask| DebugFlag(bits as u32 & mask.0));
    let remainders = std::iter::successors(Some(bits as u32), |rest| rest.checked_sub(1).map(|less| rest & less));
    let singles = remainders.map(|rest| DebugFlag(rest.isolate_lowest_one())).filter(|flag| flag.name().is_some());
    out.bit_names(
        bits,
        numbers.into_iter().chain([DebugFlag::INDIRECT_VIRTUAL_BASE]).chain(singles).map(|flag| (flag.0, flag.name())),
        " | ",
    )
}

fn signed_constant(node: NodeRef) -> Option<i64> {
    let is = |element: u64, operation: Op| element == operation.0.into();
    match *node.other_numbers() {
        [first, value, ref rest @ ..] if node.kind == NodeKind::Expression && is(first, Op::CONSTS) => match *rest {
            [] => Some(value as i64),
            [last] | [last, _, _, _] => is(last, Op::STACK_VALUE).then_some(value as i64),
            _ => None,
        },
        _ => None,
    }
}

/// An expression by the names of its operations, or as plain numbers if it is not well formed.
pub fn expression<'t>(out: &'t mut Text, node: NodeRef) -> &'t mut Text {
    let elements = node.expression_elements();
    out.put("!DIExpression(");
    if !is_well_formed_expression(&elements) {
        return elements
            .iter()
            .enumerate()
            .fold(out, |out, (position, &element)| out.comma(position).number(element))
            .put(")");
    }
    for (position, (operation, arguments)) in expression_operations(&elements).enumerate() {
        out.comma(position).named(operation.name(), operation.0);
        for (position, &argument) in arguments.iter().enumerate() {
            out.put(", ").named(
                DwarfEncoding(argument as u32).name().filter(|_| operation == Op::LLVM_CONVERT && position == 1),
                argument,
            );
        }
    }
    out.put(")")
}
