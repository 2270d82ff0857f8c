//! The control flow pass: what goes into a region, what comes out of it, and where terminators may stand.

use irkit_model::tile::{Block, Field, OpRef, Opcode, ValueId};
use irkit_spec::tile::Exit;

use super::fault::Outcome;
use super::types::TypeInfo;
use super::walk::Walk;
use crate::fault::alternatives;

pub(super) fn is_reduction(opcode: Opcode) -> bool {
    matches!(opcode, Opcode::Reduce | Opcode::Scan)
}

#[inline]
pub(super) fn op(walk: &mut Walk, op: OpRef) {
    if let Some(exit) = &op.spec.exit {
        terminator(walk, op, exit);
    } else if !op.spec.regions().is_empty() {
        walk.check(Some(op.id), results(walk, op));
        walk.check(Some(op.id), op.blocks().try_for_each(|block| arguments(walk, op, block)));
    }
    if let Some(reduction) = walk.reduction.filter(|_| !op.spec.pure) {
        let fault =
            fault!(CFG_EFFECT, "it may have effects, so it cannot stand in `{}`", walk.body.ops[reduction].opcode);
        walk.report_with(op.id, &fault, reduction, "the reduction is here");
    }
}

/// Whether two lists have the same length and types that agree. Types with errors agree with any.
fn agree(walk: &Walk, found: &[ValueId], expected: &[ValueId], test: impl Fn(&TypeInfo, &TypeInfo) -> bool) -> bool {
    let agree = |(&found, &expected)| walk.info(found).zip(walk.info(expected)).is_none_or(|(a, b)| test(a, b));
    found.len() == expected.len() && found.iter().zip(expected).all(agree)
}

fn same_type(found: &TypeInfo, expected: &TypeInfo) -> bool {
    found.id == expected.id
}

fn tile_of_same_element(found: &TypeInfo, expected: &TypeInfo) -> bool {
    found.is_tile() && found.element_id == expected.element_id
}

#[cold]
fn types(walk: &Walk, values: &[ValueId]) -> String {
    const SHOWN: usize = 8;
    let text = |&value| walk.info(value).map_or("?".into(), |info| walk.text(info));
    let more = (values.len() > SHOWN).then(|| format!("and {} more", values.len() - SHOWN));
    format!("({})", Vec::from_iter(values.iter().take(SHOWN).map(text).chain(more)).join(", "))
}

fn results(walk: &Walk, op: OpRef) -> Outcome {
    if is_reduction(op.opcode) {
        return Ok(());
    }
    let (results, carried) = (op.values(Field::Results), op.values(Field::Operands));
    for info in results.iter().chain(carried).filter_map(|&value| walk.info(value)) {
        ensure!(!info.ty.kind.is_view(), CFG_VIEW, "it carries or gives the view {}", walk.text(info));
    }
    match op.opcode {
        Opcode::If => ensure!(results.is_empty() || op.blocks().count() > 1, CFG_ELSE, "it has results, but no else"),
        Opcode::For => ensure!(
            agree(walk, results, carried, same_type),
            CFG_CARRIED,
            "it gives {}, but it carries {}",
            types(walk, results),
            types(walk, carried)
        ),
        _ => {}
    }
    Ok(())
}

fn arguments(walk: &Walk, op: OpRef, block: &Block) -> Outcome {
    let (found, operands) = (&op.body.values[block.arguments], op.values(Field::Operands));
    if is_reduction(op.opcode) {
        let scalar = |found: &TypeInfo, operand: &TypeInfo| tile_of_same_element(found, operand) && found.rank() == 0;
        let pair = |(pair, &operand)| agree(walk, pair, &[operand; 2], scalar);
        ensure!(
            found.len() == operands.len() * 2 && found.chunks(2).zip(operands).all(pair),
            CFG_ARGUMENTS,
            "its block takes {}, not two single elements of each of {}",
            types(walk, found),
            types(walk, operands)
        );
        return Ok(());
    }
    let induction = op.values(Field::Lower);
    let fit = found.split_at_checked(induction.len()).is_some_and(|(first, rest)| {
        agree(walk, first, induction, same_type) && agree(walk, rest, operands, same_type)
    });
    let expected = || types(walk, &[induction, operands].concat());
    ensure!(fit, CFG_ARGUMENTS, "its block takes {}, but it passes in {}", types(walk, found), expected());
    Ok(())
}

fn terminator(walk: &mut Walk, op: OpRef, exit: &Exit) {
    let parents = walk.scratch.parents.iter().rev().map(|&parent| walk.body.op(parent));
    let left = { parents }.find(|parent| !exit.through.contains(&parent.opcode));
    let check = || {
        let fits = left.map_or(exit.targets.is_empty(), |left| exit.targets.contains(&left.opcode));
        let place = || left.map_or("the function's own block".into(), |left| format!("`{}`", left.opcode));
        let targets = || match exit.targets {
            [] => "the function".into(),
            targets => alternatives(targets.iter().map(|target| format!("`{target}`"))),
        };
        ensure!(fits, CFG_PARENT, "it must leave {}, but it stands in {}", targets(), place());
        carried(walk, op, left)
    };
    match (check(), left) {
        (Err(fault), Some(left)) => walk.report_with(op.id, &fault, left.id, "it stands in this operation"),
        (outcome, _) => walk.check(Some(op.id), outcome),
    }
}

fn carried(walk: &Walk, op: OpRef, left: Option<OpRef>) -> Outcome {
    let found = op.values(Field::Operands);
    let Some(left) = left else {
        ensure!(found.is_empty(), CFG_CARRIED, "it passes on {}, but an entry returns nothing", types(walk, found));
        return Ok(());
    };
    let reduces = is_reduction(left.opcode);
    let expected = left.values(if reduces || op.opcode == Opcode::Continue { Field::Operands } else { Field::Results });
    ensure!(
        agree(walk, found, expected, if reduces { tile_of_same_element } else { same_type }),
        CFG_CARRIED,
        "it passes on {}, but `{}` expects {}{}",
        types(walk, found),
        left.opcode,
        if reduces { "the elements of " } else { "" },
        types(walk, expected)
    );
    Ok(())
}
