//! Each debug-info node: the rows of `spec/llvm/checks/debug-info.spec`, then the irregular rules.

use std::sync::OnceLock;

use irkit_model::llvm::*;
use irkit_spec::llvm::check::{
    AnyOf, FieldRule, KINDS_ANYTHING, KINDS_BASIC, KINDS_LOCAL, KINDS_TYPE, Kinds, node_rule,
};
use irkit_spec::llvm::{
    ChecksumKind, DebugFlag, DwarfEncoding, DwarfOperation, DwarfTag, EmissionKind, FixedPointKind, MacroKind,
    TextFormat,
};

use super::{describe, is_definition, kind_of, list, subprogram_of};
use crate::llvm::context::View;
use crate::llvm::fault::Outcome;

fn tag(node: NodeRef) -> DwarfTag {
    DwarfTag(node.number(Number::Tag) as u32 & 0xffff)
}

fn tag_name(tag: DwarfTag) -> String {
    tag.name().map_or_else(|| format!("the tag {}", tag.0), Into::into)
}

fn has_flags(node: NodeRef, flags: &[DebugFlag]) -> bool {
    let bits = node.number(Number::Flags);
    flags.iter().all(|flag| bits & u64::from(flag.0) != 0)
}

/// For each slot of a kind of node, what it may hold without any of its rows having more to say.
#[inline]
pub fn plain_kinds(kind: NodeKind) -> &'static [Kinds] {
    static SLOTS: [OnceLock<Vec<Kinds>>; Kinds::NODES] = [const { OnceLock::new() }; _];
    SLOTS[kind as usize].get_or_init(|| {
        let mut slots = vec![KINDS_ANYTHING | Kinds::NULL; kind.definition().references.len()];
        for (_, slot) in name_slots(kind) {
            slots[slot] = Kinds::STRING | Kinds::NULL;
        }
        for rule in node_rule(kind).fields {
            let Some(slot) = kind.reference_slot(rule.field) else { continue };
            let has_more = rule.items.is_some() || rule.only.is_some();
            slots[slot] = slots[slot] & rule.kinds.set & if has_more { Kinds::NULL } else { rule.kinds.set };
        }
        slots
    })
}

/// The label and the slot of each field that holds a string.
fn name_slots(kind: NodeKind) -> impl Iterator<Item = (&'static str, usize)> {
    let fields = kind.definition().text.iter();
    let names = fields.filter(|field| matches!(field.format, TextFormat::String | TextFormat::PresentString));
    names.filter_map(|field| Some((field.label.trim_end_matches(": "), field.reference?.into())))
}

/// `suspects` has a bit for each slot that holds something other than its [`plain_kinds`].
pub fn node(view: &View, id: MetadataId, node: NodeRef, suspects: u32) -> Outcome {
    let (rule, name) = (node_rule(node.kind), node.kind.definition().name);
    let fits = rule.tags.is_empty() || rule.tags.contains(&tag(node));
    ensure!(fits, DEBUG_INFO_TAG, "a {name} cannot have {}", tag_name(tag(node)));
    if suspects == 0 {
        return irregular(view, id, node);
    }
    let mut unexplained = suspects;
    for rule in rule.fields {
        if let Some(slot) = node.kind.reference_slot(rule.field).filter(|slot| suspects >> slot & 1 != 0) {
            unexplained &= !(1 << slot);
            field(view, node, rule, node.references[slot]).map_err(|fault| fault.since(rule.since))?;
        }
    }
    irregular(view, id, node)?;
    if unexplained != 0
        && let Some((label, slot)) = name_slots(node.kind).find(|(_, slot)| unexplained >> slot & 1 != 0)
    {
        let found = describe(view, node.references[slot]);
        return Err(fault!(UNCHECKED_NAME, "`{label}` of a {name} is {found}, which LLVM will read as a string"));
    }
    Ok(())
}

fn irregular(view: &View, id: MetadataId, node: NodeRef) -> Outcome {
    let name = node.kind.definition().name;
    let has = |field| node.reference(field).is_some();
    let is_named = |field| view.string(node.reference(field)).is_some_and(|text| !text.is_empty());
    let number = |field| node.number(field) as u32;
    let (holds, demand) = match node.kind {
        NodeKind::Location | NodeKind::LexicalBlockFile => return code_scope(view, node.reference(Reference::Scope)),
        NodeKind::LexicalBlock => {
            code_scope(view, node.reference(Reference::Scope))?;
            (number(Number::Line) != 0 || !(1..1 << 16).contains(&number(Number::Column)), "with a column needs a line")
        }
        NodeKind::DerivedType => return derived_type(view, node),
        NodeKind::CompositeType => return composite_type(view, node),
        NodeKind::SubroutineType => return reference_flags(node),
        NodeKind::Subprogram => return subprogram(view, id, node),
        NodeKind::CompileUnit => return unit(view, id, node),
        NodeKind::File => return checksum(view, node),
        NodeKind::Expression => {
            let is_valid = is_well_formed_expression(&node.expression_elements());
            ensure!(
                is_valid,
                DEBUG_INFO_EXPRESSION,
                "the expression has an unknown, misplaced or incomplete operation"
            );
            return Ok(());
        }
        NodeKind::GlobalVariableExpression => {
            let variable = view.node_of(node.reference(Reference::Var), NodeKind::GlobalVariable);
            let parts = variable.zip(view.node_of(node.reference(Reference::Expr), NodeKind::Expression));
            return parts
                .filter(|(_, it)| view.budget.spend(it.numbers.len()))
                .map_or(Ok(()), |(variable, it)| fragment(view, variable, &it.expression_elements()));
        }
        NodeKind::Subrange | NodeKind::GenericSubrange => {
            let count =
                view.integer(node.reference(Reference::Count)).map_or(node.number(Number::Count) as i64, |it| it.0);
            ensure!(count >= -1, DEBUG_INFO_FIELD, "the count of a {name} cannot be {count}");
            (!has(Reference::Count) || !has(Reference::UpperBound), "has a count or an upper bound, but not both")
        }
        NodeKind::FixedPointType => {
            let is_fixed = matches!(
                DwarfEncoding(number(Number::Encoding)),
                DwarfEncoding::SIGNED_FIXED | DwarfEncoding::UNSIGNED_FIXED
            );
            let kind = FixedPointKind(number(Number::Kind));
            let is_scaled = match kind {
                FixedPointKind::RATIONAL => number(Number::Factor) == 0,
                _ => kind.name().is_some() && are_zero(node.other_numbers()),
            };
            (is_fixed && is_scaled, "needs a fixed-point encoding, and one way to scale")
        }
        NodeKind::Generic => (tag(node).0 != 0, "needs a tag"),
        NodeKind::GlobalVariable => (
            has(Reference::Type) || number(Number::IsDefinition) == 0 || view.era < Era::new(5, 0),
            "that is a definition needs a type",
        ),
        NodeKind::Module => (is_named(Reference::Name), "needs a name"),
        NodeKind::Macro => {
            let is_known = matches!(MacroKind(number(Number::MacroKind)), MacroKind::DEFINE | MacroKind::UNDEF);
            (is_known && is_named(Reference::Name), "defines or undefines a name")
        }
        NodeKind::MacroFile => (MacroKind(number(Number::MacroKind)) == MacroKind::START_FILE, "must start a file"),
        NodeKind::AssignID => (node.node.distinct, "must be distinct"),
        _ => return Ok(()),
    };
    ensure!(holds, DEBUG_INFO_FIELD, "a {name} {demand}");
    Ok(())
}

/// Whether wide integers are all zero. Each has the count of its words in the upper half of a word before them.
fn are_zero(mut words: &[u64]) -> bool {
    let mut integers = std::iter::from_fn(|| {
        let count = *words.split_off_first()? >> 32;
        words.split_off(..words.len().min(count as usize))
    });
    integers.all(|words| words.iter().all(|&word| word == 0))
}

fn field(view: &View, node: NodeRef, rule: &FieldRule, value: Option<MetadataId>) -> Outcome {
    if view.era < rule.from || rule.before.is_some_and(|end| view.era >= end) {
        return Ok(());
    }
    // Before 3.9, a type could be named by its identifier.
    let names = if view.era < Era::new(3, 9) { Kinds::STRING } else { Kinds::NONE };
    let is_among = |id, kinds: AnyOf<Kinds>| kind_of(view, id).intersects(kinds.set | names);
    let (name, kind) = (rule.name, node.kind.definition().name);
    ensure!(
        is_among(value, rule.kinds),
        DEBUG_INFO_FIELD,
        "`{name}` of a {kind} must be {}, not {}",
        rule.kinds.text,
        describe(view, value)
    );
    if let Some(only) = rule.only.filter(|&only| only != tag(node)) {
        return Err(fault!(DEBUG_INFO_TAG, "only {} can have `{name}`", tag_name(only)));
    }
    let Some(kinds) = rule.items else { return Ok(()) };
    let items = list(view, value);
    if let Some(position) = items.iter().position(|&item| !is_among(item, kinds)) {
        let found = describe(view, items[position]);
        return Err(fault!(
            DEBUG_INFO_FIELD,
            "entry {position} of `{name}` of a {kind} must be {}, not {found}",
            kinds.text
        ));
    }
    Ok(())
}

/// Code is not in the declaration of a subprogram.
#[inline]
pub fn code_scope(view: &View, scope: Option<MetadataId>) -> Outcome {
    let fits = view.node_of(scope, NodeKind::Subprogram).is_none_or(is_definition);
    ensure!(since 5, fits, DEBUG_INFO_LOCATION, "the scope is the declaration of a subprogram, not its definition");
    Ok(())
}

fn reference_flags(node: NodeRef) -> Outcome {
    let conflicts = has_flags(node, &[DebugFlag::LVALUE_REFERENCE, DebugFlag::RVALUE_REFERENCE])
        || has_flags(node, &[DebugFlag::TYPE_PASS_BY_VALUE, DebugFlag::TYPE_PASS_BY_REFERENCE]);
    ensure!(!conflicts, DEBUG_INFO_TAG, "the flags for references, or for passing, contradict each other");
    Ok(())
}

fn derived_type(view: &View, node: NodeRef) -> Outcome {
    let (tag, extra) = (tag(node), node.reference(Reference::ExtraData));
    let is_static = tag != DwarfTag::VARIABLE || has_flags(node, &[DebugFlag::STATIC_MEMBER]);
    ensure!(is_static, DEBUG_INFO_TAG, "a DIDerivedType with DW_TAG_variable must be a static member");
    let is_pointer = matches!(tag, DwarfTag::POINTER_TYPE | DwarfTag::REFERENCE_TYPE | DwarfTag::RVALUE_REFERENCE_TYPE);
    ensure!(
        is_pointer || node.number(Number::AddressSpacePlusOne) == 0,
        DEBUG_INFO_TAG,
        "only pointers and references have an address space"
    );
    if extra.is_some() && view.era >= Era::new(3, 9) {
        let is = |kinds| kind_of(view, extra).intersects(kinds);
        let (found, name) = (|| describe(view, extra), || tag_name(tag));
        let fits = tag != DwarfTag::PTR_TO_MEMBER_TYPE || is(KINDS_TYPE);
        ensure!(fits, DEBUG_INFO_FIELD, "`extraData` of {} must be a type, not {}", name(), found());
        let fits = match tag {
            DwarfTag::TEMPLATE_ALIAS => is(Kinds::node(NodeKind::Tuple)),
            DwarfTag::INHERITANCE | DwarfTag::MEMBER | DwarfTag::VARIABLE => {
                is(Kinds::CONSTANT | Kinds::STRING | Kinds::node(NodeKind::ObjCProperty))
                    || matches!(view.node_of(extra, NodeKind::Tuple).map(|it| it.references), Some(&[it]) if view.constant(it).is_some())
            }
            _ => true,
        };
        ensure!(since 22, fits, DEBUG_INFO_FIELD, "`extraData` of {} cannot be {}", name(), found());
    }
    if tag == DwarfTag::SET_TYPE
        && let Some(base) = node.reference(Reference::BaseType).and_then(|it| view.node(it))
    {
        use DwarfEncoding as E;
        let is_discrete = matches!(
            E(base.number(Number::Encoding) as u32),
            E::UNSIGNED | E::SIGNED | E::UNSIGNED_CHAR | E::SIGNED_CHAR | E::BOOLEAN
        );
        let fits = base.kind == NodeKind::SubrangeType
            || is_enumeration(base)
            || KINDS_BASIC.intersects(Kinds::node(base.kind)) && is_discrete;
        ensure!(fits, DEBUG_INFO_FIELD, "a set must be of an enumeration, a subrange, or a discrete basic type");
    }
    Ok(())
}

fn is_enumeration(node: NodeRef) -> bool {
    node.kind == NodeKind::CompositeType && tag(node) == DwarfTag::ENUMERATION_TYPE
}

fn composite_type(view: &View, node: NodeRef) -> Outcome {
    reference_flags(node)?;
    ensure!(since 10, !has_flags(node, &[DebugFlag::RESERVED_BIT4]), DEBUG_INFO_TAG, "the flag for block byref structures is retired");
    if has_flags(node, &[DebugFlag::VECTOR]) {
        let subranges = Kinds::node(NodeKind::Subrange) | Kinds::node(NodeKind::SubrangeType);
        let fits = matches!(view.operands(node.reference(Reference::Elements)), Some(&[it]) if kind_of(view, it).intersects(subranges));
        ensure!(since 7, fits, DEBUG_INFO_FIELD, "the elements of a vector type must be one subrange");
    }
    let fits = tag(node) != DwarfTag::ARRAY_TYPE || node.reference(Reference::BaseType).is_some();
    ensure!(since 17, fits, DEBUG_INFO_FIELD, "an array type needs a base type");
    Ok(())
}

fn subprogram(view: &View, id: MetadataId, node: NodeRef) -> Outcome {
    let declaration = node.reference(Reference::Declaration);
    reference_flags(node)?;
    let fits = view.node_of(declaration, NodeKind::Subprogram).is_none_or(|it| !is_definition(it));
    ensure!(fits, DEBUG_INFO_FIELD, "`declaration` of a DISubprogram is itself a definition");
    // Before 3.9, a unit listed its subprograms.
    if view.era >= Era::new(3, 9) && node.node.layout < 2 {
        let has_unit = node.reference(Reference::Unit).is_some();
        ensure!(has_unit || !is_definition(node), DEBUG_INFO_UNIT, "the definition of a subprogram needs a unit");
        ensure!(
            !has_unit || is_definition(node),
            DEBUG_INFO_UNIT,
            "the declaration of a subprogram cannot have a unit"
        );
    }
    if !is_definition(node) {
        ensure!(
            !has_flags(node, &[DebugFlag::ALL_CALLS_DESCRIBED]),
            DEBUG_INFO_TAG,
            "only a definition can describe all its calls"
        );
        ensure!(since 17, declaration.is_none(), DEBUG_INFO_FIELD, "a declaration cannot have a `declaration`");
    }
    let fits = node.reference(Reference::File).is_some() || node.number(Number::Line) as u32 == 0;
    ensure!(since 5, fits, DEBUG_INFO_FIELD, "a DISubprogram with a line needs a file");
    for (position, &retained) in list(view, node.reference(Reference::RetainedNodes)).iter().enumerate() {
        let wrapper = view.node_of(retained, NodeKind::GlobalVariableExpression);
        let entity = wrapper.map_or(retained, |wrapper| wrapper.reference(Reference::Var));
        let scope = view.node(entity).and_then(|entity| entity.reference(Reference::Scope));
        let fits = kind_of(view, scope).intersects(KINDS_LOCAL) && subprogram_of(view, scope) == Some(id);
        ensure!(since 22, fits, DEBUG_INFO_FIELD, "entry {position} of `retainedNodes` is not local to this subprogram");
    }
    Ok(())
}

fn unit(view: &View, id: MetadataId, node: NodeRef) -> Outcome {
    let file = view.node_of(node.reference(Reference::File), NodeKind::File);
    let is_named = file.and_then(|it| view.string(it.reference(Reference::Filename))).is_some_and(|it| !it.is_empty());
    ensure!(is_named, DEBUG_INFO_FIELD, "the file of a DICompileUnit needs a name");
    let kind = node.number(Number::EmissionKind) as u32;
    ensure!(EmissionKind(kind).name().is_some(), DEBUG_INFO_FIELD, "{kind} is no emission kind");
    let list = |field| list(view, node.reference(field)).iter().filter_map(|&it| view.node(it?));
    ensure!(
        list(Reference::Enums).all(is_enumeration),
        DEBUG_INFO_FIELD,
        "`enums` of a DICompileUnit must be enumerations"
    );
    let fits = list(Reference::RetainedTypes).all(|it| it.kind != NodeKind::Subprogram || !is_definition(it));
    ensure!(fits, DEBUG_INFO_FIELD, "`retainedTypes` of a DICompileUnit cannot hold the definition of a subprogram");
    ensure!(since 4, view.units.contains(&id), DEBUG_INFO_UNIT, "!llvm.dbg.cu does not list this unit");
    Ok(())
}

fn checksum(view: &View, node: NodeRef) -> Outcome {
    let Some(digits) = view.string(node.reference(Reference::Checksum)) else { return Ok(()) };
    let length = match ChecksumKind(node.number(Number::ChecksumKind) as u32) {
        ChecksumKind(0) => return Ok(()),
        ChecksumKind::MD5 => 32,
        ChecksumKind::SHA1 => 40,
        ChecksumKind::SHA256 => 64,
        ChecksumKind(kind) => return Err(fault!(DEBUG_INFO_FIELD, "{kind} is no kind of checksum")),
    };
    let fits = digits.len() == length && digits.iter().all(u8::is_ascii_hexdigit);
    ensure!(since 7, fits, DEBUG_INFO_FIELD, "the checksum must be {length} hexadecimal digits");
    Ok(())
}

/// A fragment at the end of an expression is a proper part of the variable.
pub fn fragment(view: &View, variable: NodeRef, elements: &[u64]) -> Outcome {
    let found = expression_operations(elements).find(|(operation, _)| *operation == DwarfOperation::LLVM_FRAGMENT);
    let (Some((_, &[offset, size])), Some(ty)) = (found, variable.reference(Reference::Type)) else { return Ok(()) };
    let base = |ty| view.node_of(ty, NodeKind::DerivedType)?.reference(Reference::BaseType);
    let bits =
        |ty: NodeRef| view.integer(ty.reference(Reference::Size)).map_or(ty.number(Number::Size), |it| it.0 as u64);
    let mut sizes = view.budget.chain(ty, base).filter_map(|ty| view.node(ty)).map(bits);
    let Some(whole) = sizes.find(|&bits| bits != 0) else { return Ok(()) };
    let fits = u64::from((offset as u32).wrapping_add(size as u32)) <= whole && u64::from(size as u32) != whole;
    ensure!(
        fits,
        DEBUG_INFO_EXPRESSION,
        "{size} bits from {offset} on are no proper part of a variable of {whole} bits"
    );
    Ok(())
}
