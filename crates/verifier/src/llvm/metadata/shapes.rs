//! The one checker of the shapes in `spec/llvm/checks/metadata.spec`, and ranges.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::POINTER;
use irkit_spec::llvm::check::{AttachmentRule, Item, Shape};

use crate::llvm::analysis::{Form, Integer};
use crate::llvm::context::View;
use crate::llvm::fault::Outcome;

/// Whether an operand of `parent` is such an item. The depth is that of the rows.
pub fn fits(view: &View, parent: Option<MetadataId>, id: Option<MetadataId>, item: &Item) -> bool {
    match *item {
        Item::Any => true,
        Item::Node => view.operands(id).is_some(),
        Item::Null => id.is_none(),
        Item::Itself => id == parent,
        Item::String => view.string(id).is_some(),
        Item::Name => view.string(id).is_some_and(|text| !text.is_empty()),
        Item::Suffix(end) => view.string(id).is_some_and(|text| text.ends_with(end.as_bytes())),
        Item::Words(words) => words.iter().any(|word| view.string(id) == Some(word.as_bytes())),
        Item::Int => view.integer(id).is_some(),
        Item::Natural => view.constant(id).and_then(|it| view.exact_integer(it)) >= Some(Integer::from(0)),
        Item::Bits(bits) => view.integer(id).is_some_and(|(_, ty)| view.types[ty] == Type::Integer(bits)),
        Item::Zero => view.constant(id).and_then(|it| view.exact_integer(it)) == Some(Integer::from(0)),
        Item::Constant => view.constant(id).is_some(),
        Item::Pointer => view.constant(id).is_some_and(|value| view.is(view.type_of(value), POINTER)),
        Item::Function => view.constant(id).is_some_and(|value| view.function_of(view.without_casts(value)).is_some()),
        Item::Group => id.and_then(|id| view.node(id)).is_some_and(|it| it.node.distinct && it.references.is_empty()),
        Item::Either(first, second) => fits(view, parent, id, first) || fits(view, parent, id, second),
        Item::Tuple(shape) => id.is_some_and(|id| {
            view.mark(id).once(Form::Shape(shape), || is_shaped(view, id, shape).then_some(()).ok_or(())).is_ok()
        }),
    }
}

fn is_shaped(view: &View, id: MetadataId, shape: &Shape) -> bool {
    let Some(operands) = view.operands(id).filter(|operands| operands.len() >= shape.required) else { return false };
    let item = |position| shape.items.get(position).or(shape.rest.as_ref());
    let mut operands = view.budget.list(operands).iter().enumerate();
    operands.all(|(position, &operand)| item(position).is_some_and(|item| fits(view, Some(id), operand, item)))
}

pub fn describe(item: &Item) -> String {
    match item {
        Item::Either(first, second) => format!("{}, or else {}", describe(first), describe(second)),
        Item::Tuple(shape) => shape.text.into(),
        Item::Int => "an integer".into(),
        Item::Natural => "an integer that is not negative".into(),
        _ => "a node".into(),
    }
}

pub fn shape(view: &View, kind: FixedKind, node: MetadataId, rule: &AttachmentRule) -> Outcome {
    if fits(view, None, Some(node), &rule.shape) {
        return Ok(());
    }
    Err(fault!(METADATA_ATTACHMENT, "!{} must be {}", kind.name().unwrap_or_default(), describe(&rule.shape))
        .since(rule.since))
}

/// Checks pairs of bounds of the type `ty`.
pub fn ranges(view: &View, kind: FixedKind, node: MetadataId, ty: TypeId) -> Outcome {
    let (name, operands) = (kind.name().unwrap_or_default(), view.operands(node).unwrap_or_default());
    let (pairs @ [_, ..], []) = operands.as_chunks::<2>() else {
        return Err(fault!(METADATA_RANGE, "!{name} must be pairs of bounds"));
    };
    let bound = |id| view.exact_integer(view.constant(id).filter(|&value| view.type_of(value) == ty)?);
    if view.mark(node).has(Form::Ranges) && bound(pairs[0][0]).is_some() {
        return Ok(());
    }
    let (mut first, mut previous) = (None, None);
    for (position, &[low, high]) in view.budget.list(pairs).iter().enumerate() {
        let (range, ty) = (bound(low).zip(bound(high)), view.name_of(ty));
        let range = require!(range, METADATA_RANGE, "the bounds of !{name} must be constants of {ty}");
        let is_everything = kind == FixedKind::ABSOLUTE_SYMBOL && range.0 == Integer::from(-1);
        ensure!(range.0 != range.1 || is_everything, METADATA_RANGE, "the bounds of range {position} are equal");
        if let Some(previous) = previous.replace(range) {
            let wraps_around = position + 1 == pairs.len() && first.is_some_and(|first| touch(first, range));
            let is_apart = !touch(previous, range) && !wraps_around;
            ensure!(is_apart, METADATA_RANGE, "range {position} overlaps or adjoins another");
            ensure!(range.0 > previous.0, METADATA_RANGE, "range {position} starts before the one before it");
        }
        first.get_or_insert(range);
    }
    if first.is_some_and(|(low, high)| low != high) {
        view.mark(node).set(Form::Ranges);
    }
    Ok(())
}

/// Whether two ranges overlap or adjoin. One that does not ascend wraps around.
fn touch(first: (Integer, Integer), second: (Integer, Integer)) -> bool {
    let reaches = |(low, high): (Integer, Integer), point| {
        if low < high { low <= point && point <= high } else { low <= point || point <= high }
    };
    reaches(first, second.0) || reaches(second, first.0)
}
