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
        Irregular::Alignment => memory::alignment(typed),
        Irregular::Assumption => assume::check(typed),
        Irregular::UnpaddedView => memory::unpadded_view(typed),
        Irregular::Broadcast => shapes::broadcast(typed),
        Irregular::Concatenation => shapes::concatenation(typed),
        Irregular::Extraction => shapes::slice(typed, typed.get(Field::Source), typed.get(Field::Result)),
        Irregular::Format => format(typed.op),
        Irregular::Insertion => shapes::slice(typed, typed.get(Field::Result), typed.get(Field::Source)),
        Irregular::MatrixScales => shapes::matrix_scales(typed),
        Irregular::Multimem => memory::multimem(typed),
        Irregular::Permutation => shapes::permutation(typed),
        Irregular::Reduction => shapes::reduction(typed.op),
        Irregular::ViewIndices => memory::view_indices(typed),
    }
}

fn format(op: &Operation) -> Check {
    let Some(Content::String(id)) = op.spec.slot(Field::Message).and_then(|slot| op.content_at(slot)) else {
        return Ok(());
    };
    let Some(text) = op.context.facts.string(id) else { return Ok(()) };
    let Some(taken) = text.conversions else {
        return fail!(op, OPERAND_FORMAT, "the last conversion of the format is cut short");
    };
    let found = op.types(Field::Operands).count();
    ensure!(op, taken == found, OPERAND_FORMAT, "the format takes {taken} operands, not {found}", taken, found)
}
