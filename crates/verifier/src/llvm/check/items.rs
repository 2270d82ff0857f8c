//! The one checker of the items and shapes in `spec/llvm/checks/metadata.spec`.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::POINTER;
use irkit_spec::llvm::check::{Item, Shape};

use crate::llvm::facts::{Form, Integer, View};

/// Whether metadata is such an item.
pub fn fits(view: &View, id: Option<MetadataId>, item: &Item) -> bool {
    fits_in(view, None, id, item)
}

/// The depth of the recursion is that of the rows.
fn fits_in(view: &View, parent: Option<MetadataId>, id: Option<MetadataId>, item: &Item) -> bool {
    match *item {
        Item::Any => true,
        Item::Node => view.operands(id).is_some(),
        Item::Null => id.is_none(),
        Item::Itself => id == parent,
        Item::String => view.string(id).is_some(),
        Item::Name => view.string(id).is_some_and(|text| !text.is_empty()),
        Item::Words(words) => view.string(id).is_some_and(|text| words.matches(text)),
        Item::Int => view.integer(id).is_some(),
        Item::Natural => view.constant(id).and_then(|it| view.exact_integer(it)) >= Some(Integer::from(0)),
        Item::Bits(bits) => view.integer(id).is_some_and(|(_, ty)| view.types[ty] == Type::Integer(bits)),
        Item::Within(low, high, _) => view.unsigned(id).is_some_and(|number| (low..=high).contains(&number)),
        Item::Constant => view.constant(id).is_some(),
        Item::Pointer => view.constant(id).is_some_and(|value| view.is(view.type_of(value), POINTER)),
        Item::Function => view.constant(id).and_then(|value| view.function_of(view.without_aliases(value))).is_some(),
        Item::Group => view.node(id).is_some_and(|it| it.node.distinct && it.references.is_empty()),
        Item::Either(first, second) => fits_in(view, parent, id, first) || fits_in(view, parent, id, second),
        Item::Both(first, second) => fits_in(view, parent, id, first) && fits_in(view, parent, id, second),
        Item::Tuple(shape) => id.is_some_and(|id| view.mark(id).has(Form::Shape(shape)) || is_shaped(view, id, shape)),
    }
}

fn is_shaped(view: &View, id: MetadataId, shape: &'static Shape) -> bool {
    let item = |position| shape.items.get(position).or(shape.rest.as_ref());
    let fits = |(position, &operand)| item(position).is_some_and(|item| fits_in(view, Some(id), operand, item));
    let is_long_enough = view.operands(id).is_some_and(|operands| operands.len() >= shape.required);
    let is_shaped = is_long_enough && view.items(id).iter().enumerate().all(fits);
    if is_shaped {
        view.mark(id).set(Form::Shape(shape));
    }
    is_shaped
}

/// An item that a rule demands, for a message.
pub fn describe(item: &Item) -> String {
    match *item {
        Item::Either(first, second) => format!("{}, or else {}", describe(first), describe(second)),
        Item::Tuple(&Shape { text, .. }) | Item::Within(_, _, text) => text.into(),
        Item::Int => "an integer".into(),
        Item::Natural => "an integer that is not negative".into(),
        _ => "a node".into(),
    }
}
