//! What the rows cannot say about `NonSemantic.Shader.DebugInfo` and `OpenCL.DebugInfo.100`.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{ExtSet, debug_info as set};

use crate::spirv::check::{Call, Check, Site, ensure, fail, rules};
use crate::spirv::facts::Facts;

const SIGNED: u32 = 4;
const UNSIGNED: u32 = 6;
const UNION: u32 = 2;

fn check_position(facts: &Facts, lines: &[u32], line: u32, column: u32) -> Check {
    if !lines.is_empty() && line != 0 {
        let Some(&end) = lines.get(line as usize - 1) else {
            return fail!(
                facts,
                INSTRUCTIONS_DEBUG_INFO,
                "line {line} is past the end of the source, which has {count}",
                line,
                count = lines.len()
            );
        };
        ensure!(
            facts,
            column <= end,
            INSTRUCTIONS_DEBUG_INFO,
            "column {column} is past the end of line {line}, which has {length}",
            column,
            line,
            length = end - 1
        )?;
    }
    Ok(())
}

pub(super) fn check(facts: &Facts, site: &Site) -> Check {
    let Some(&Call { import, op }) = site.call() else { return Ok(()) };
    // The two sets differ in whether a number is a literal or a constant.
    let by_id = import.set == ExtSet::ShaderDebugInfo;
    let number = |word: u32| if by_id { facts.int32(Id(word)).unwrap_or(0) } else { word };
    let position = |at: usize| match site.operands.get(at..at + 3) {
        Some(&[source, line, column]) => {
            check_position(facts, facts.line_ends(Id(source)), number(line), number(column))
        }
        _ => Ok(()),
    };
    match op {
        set::DebugLine => {
            let (source, range): (Id, [u32; 4]) = site.fields();
            let ([first_line, last_line, first_column, last_column], lines) =
                (range.map(number), facts.line_ends(source));
            ensure!(facts, first_line != 0, INSTRUCTIONS_DEBUG_INFO, "lines are counted from 1")?;
            ensure!(
                facts,
                (first_line, first_column) <= (last_line, last_column),
                INSTRUCTIONS_DEBUG_INFO,
                "the range {first_line}:{first_column} to {last_line}:{last_column} ends before it starts",
                first_line,
                first_column,
                last_line,
                last_column
            )?;
            check_position(facts, lines, last_line, last_column).and(check_position(
                facts,
                lines,
                first_line,
                first_column,
            ))
        }
        set::DebugLexicalBlock => position(0),
        set::DebugTypeTemplateParameter => position(3),
        set::DebugTypeEnum => {
            let mut enumerators =
                site.operands[8..].as_chunks().0.iter().map(|pair: &[u32; 2]| pair.map(|id| facts.op(Id(id))));
            ensure!(
                facts,
                enumerators.all(|pair| pair == [Op::Constant, Op::String]),
                INSTRUCTIONS_DEBUG_INFO,
                "each enumerator is an OpConstant, then an OpString"
            )?;
            position(2)
        }
        set::DebugTypedef
        | set::DebugTypeComposite
        | set::DebugTypeMember
        | set::DebugFunction
        | set::DebugFunctionDeclaration
        | set::DebugLocalVariable
        | set::DebugGlobalVariable => position(2),
        set::DebugTypeVector => {
            let count = number(site.operands[1]);
            ensure!(
                facts,
                matches!(count, 1..=4),
                INSTRUCTIONS_DEBUG_INFO,
                "a vector has 1 to 4 components, not {count}",
                count
            )
        }
        set::DebugTypeArray => {
            site.operands[1..].iter().try_for_each(|&count| check_array_size(facts, Id(count), by_id, number))
        }
        set::DebugTypeInheritance if !by_id => {
            let union =
                site.fields::<[Id; 2]>().iter().any(|&composite| facts.fields::<[u32; 4]>(composite)[3] >= UNION);
            ensure!(facts, !union, INSTRUCTIONS_DEBUG_INFO, "only classes and structures inherit, not unions")
        }
        set::DebugValue => site.operands[3..].iter().map(|&index| Id(index)).try_for_each(|index| {
            let integer = facts.op(index) == Op::Constant
                || variable_type(facts, index)
                    .is_some_and(|(_, encoding)| matches!(number(encoding), SIGNED | UNSIGNED));
            ensure!(
                facts,
                integer,
                INSTRUCTIONS_DEBUG_INFO,
                "the index {index} must be a constant or describe an integer variable",
                index
            )
        }),
        set::DebugFunctionDefinition => {
            let Some(function) = site.function else { return Ok(()) };
            ensure!(
                facts,
                site.block == function.blocks.start,
                INSTRUCTIONS_DEBUG_INFO,
                "DebugFunctionDefinition belongs in its function's first block"
            )?;
            let named = site.operand(1);
            ensure!(
                facts,
                facts.at(named) == function.start,
                INSTRUCTIONS_DEBUG_INFO,
                "DebugFunctionDefinition names {named}, but stands in another function",
                named
            )
        }
        _ => Ok(()),
    }
}

/// The size and encoding of the basic type of the variable that `id` describes.
fn variable_type(facts: &Facts, id: Id) -> Option<(Id, u32)> {
    let (_, set::DebugLocalVariable | set::DebugGlobalVariable, &[_, ty, ..]) = facts.extended(id)? else {
        return None;
    };
    let (_, set::DebugTypeBasic, &[_, size, encoding, ..]) = facts.extended(Id(ty))? else { return None };
    Some((Id(size), encoding))
}

fn check_array_size(facts: &Facts, count: Id, by_id: bool, number: impl Fn(u32) -> u32) -> Check {
    let (ty, from) = (facts.type_of(count), facts.op(count));
    let constant =
        from == Op::Constant && (by_id || facts.unsigned(count) != Some(0)) || by_id && from.is_spec_constant();
    let variable = variable_type(facts, count)
        .is_some_and(|(size, encoding)| number(encoding) == UNSIGNED && matches!(facts.unsigned(size), Some(32 | 64)));
    ensure!(
        facts,
        constant && (ty.is_int(32) || ty.is_int(64)) || variable,
        INSTRUCTIONS_DEBUG_INFO,
        "the array size {count} must be a 32- or 64-bit integer constant, or describe such an unsigned variable",
        count
    )
}
