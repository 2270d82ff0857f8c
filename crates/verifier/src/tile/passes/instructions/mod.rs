//! The instruction pass: types, and the operands and results of each operation, judged by its rows.

mod assume;
mod memory;
mod rows;
mod shapes;
mod typed;
mod types;

use irkit_model::tile::Field;
use irkit_spec::tile::{Check as Irregular, OpRule};

use self::typed::Typed;
pub use self::types::ty;
use crate::tile::check::{Blame, Check, Content, Operation, Reporter, ensure, fail, rules};

pub fn op(op: &Operation, reporter: &mut Reporter) {
    let Some(typed) = Typed::new(op, reporter) else { return };
    for (rule, origin) in op.spec.rules {
        let check = match rule {
            OpRule::Check(check) => irregular(&typed, *check),
            row => rows::check(&typed, row, *origin).amend(|fault| fault.origin = Some(*origin)),
        };
        // What is wrong after a fault of types or shapes would only follow from that.
        let ends = check.is_err() && !matches!(rule, OpRule::Need(..));
        reporter.report(check);
        if ends {
            break;
        }
    }
}

fn irregular(typed: &Typed, check: Irregular) -> Check {
    match check {
        Irregular::Allocation => memory::allocation(typed),
        Irregular::Assumption => assume::check(typed),
        Irregular::AtomicView => memory::atomic_view(typed),
        Irregular::Broadcast => shapes::broadcast(typed),
        Irregular::Concatenation => shapes::concatenation(typed),
        Irregular::Extraction => shapes::slice(typed, typed.get(Field::Source), typed.get(Field::Result)),
        Irregular::Format => format(typed.op),
        Irregular::Insertion => shapes::slice(typed, typed.get(Field::Result), typed.get(Field::Source)),
        Irregular::Iota => shapes::iota(typed),
        Irregular::Join => memory::join(typed.op),
        Irregular::MatrixProduct => shapes::matrix_product(typed),
        Irregular::MatrixScales => shapes::matrix_scales(typed),
        Irregular::Multimem => memory::multimem(typed),
        Irregular::Packing => shapes::packing(typed),
        Irregular::Permutation => shapes::permutation(typed),
        Irregular::Reduction => shapes::reduction(typed.op),
        Irregular::ResultPerDimension => typed.one_per_dimension(Field::Results, "results", typed.get(Field::Source)),
        Irregular::TensorView => memory::tensor_view(typed),
        Irregular::ViewIndices => memory::view_indices(typed),
        Irregular::ViewedTensor => memory::viewed_tensor(typed),
    }
}

fn format(op: &Operation) -> Check {
    let Some(Content::String(id)) = op.spec.slot(Field::Message).and_then(|slot| op.content_at(slot)) else {
        return Ok(());
    };
    let found = op.count(Field::Operands);
    match op.context.facts.string(id).map_or(Some(found), |text| text.conversions) {
        None => fail!(op, OPERAND_FORMAT, "the last conversion of the format is cut short"),
        Some(taken) => {
            ensure!(
                op,
                taken == found,
                OPERAND_FORMAT,
                "the format takes {taken} operands, but there are {found}",
                taken,
                found
            )
        }
    }
}
