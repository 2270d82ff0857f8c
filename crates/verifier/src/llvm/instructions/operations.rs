//! The rules that instructions share with constant expressions.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::for_each_operation_term;
use irkit_spec::llvm::check::traits::*;

use super::terms::Operands;
use crate::llvm::analysis::Facts;
use crate::llvm::context::View;
use crate::llvm::fault::Outcome;

#[derive(Clone, Copy)]
pub struct Operation<'a> {
    pub opcode: Opcode,
    /// The type of its result.
    pub ty: TypeId,
    pub operands: &'a [ValueId],
    pub detail: &'a Detail,
}

#[inline(always)]
pub fn operation(view: &View, Operation { opcode, ty, operands, detail }: Operation) -> Outcome {
    let (values, naming) = (Operands { result: ty, values: operands }, |position| operand_name(opcode, position));
    for_each_operation_term(
        opcode,
        #[inline(always)]
        |rule, term| values.check_one(view, term, rule, &naming),
    )?;
    match (opcode, detail) {
        (_, &Detail::Source(source)) => address(view, source, operands),
        (_, &Detail::Compare(predicate)) => {
            let fits = predicate.name().is_some() && (predicate < Predicate::EQ) == (opcode == Opcode::FCmp);
            ensure!(fits, INSTRUCTION_TYPE, "{} is no predicate of {}", predicate.0, opcode.name());
            Ok(())
        }
        (Opcode::BitCast | Opcode::AddrSpaceCast | Opcode::PtrToAddr, _) => {
            cast(view, opcode, view.type_of(operands[0]), ty)
        }
        (Opcode::Select, _) => {
            let (value, condition) = (view.type_of(operands[0]), view.type_of(operands[2]));
            let fits = condition == TypeId::I1 || view.facts(condition).is_shaped_like(view.facts(value));
            ensure!(
                fits,
                INSTRUCTION_TYPE,
                "{} cannot choose between {}",
                view.name_of(condition),
                view.name_of(value)
            );
            Ok(())
        }
        (Opcode::ShuffleVector, _) => shuffle(view, view.type_of(operands[0]), operands[2]),
        _ => Ok(()),
    }
}

/// What the text calls an operand, whose position there is not always that in the model.
#[cold]
fn operand_name(opcode: Opcode, position: Option<usize>) -> String {
    let role = match (opcode, position) {
        (_, None) => "result",
        (Opcode::Load | Opcode::Store | Opcode::CmpXchg | Opcode::AtomicRmw | Opcode::GetElementPtr, Some(0)) => {
            "address"
        }
        (Opcode::Store, _) => "value",
        (Opcode::Br, _) | (Opcode::Select, Some(2)) => "condition",
        (Opcode::Select, Some(0)) => "value for true",
        (Opcode::Select, _) => "value for false",
        (Opcode::Call | Opcode::Invoke | Opcode::CallBr, _) => "callee",
        (Opcode::Alloca | Opcode::Malloc, _) => "count",
        (_, Some(0)) => "first operand",
        (_, Some(1)) => "second operand",
        _ => "third operand",
    };
    format!("the {role} of {}", opcode.name())
}

fn cast(view: &View, opcode: Opcode, source: TypeId, target: TypeId) -> Outcome {
    let (from, to) = (view.facts(source), view.facts(target));
    let reason = match (opcode, view.space(source), view.space(target)) {
        (Opcode::AddrSpaceCast, from, to) if from == to => "the address space stays the same",
        (Opcode::PtrToAddr, Some(space), _) if view.layout.pointer(space).index_bits != to.bits => {
            "the result must be as wide as an address"
        }
        (Opcode::AddrSpaceCast | Opcode::PtrToAddr, ..) => return Ok(()),
        // Between address spaces, LLVM still reads it as a cast through an integer.
        (_, Some(first), Some(second)) if first != second && from.lanes == 0 && to.lanes == 0 => return Ok(()),
        (_, Some(first), Some(second)) if first == second => {
            let is_single = |facts: Facts| facts.lanes <= 1 && !facts.is(SCALABLE);
            if from.is_shaped_like(to) || is_single(from) && is_single(to) {
                return Ok(());
            }
            "their lengths differ"
        }
        (_, Some(_), _) | (_, _, Some(_)) if from.is(BYTES) || to.is(BYTES) => return Ok(()),
        (_, Some(_), _) | (_, _, Some(_)) => "a pointer only becomes a pointer of its address space",
        _ if [source, target].iter().any(|&ty| is_opaque_to_casts(&view.types[ty])) => {
            "only scalars and vectors are cast"
        }
        _ if from.total_bits() != to.total_bits() || from.is(SCALABLE) != to.is(SCALABLE) => "their sizes differ",
        _ => return Ok(()),
    };
    let (name, source, target) = (opcode.name(), view.name_of(source), view.name_of(target));
    Err(fault!(INSTRUCTION_CAST, "{name} cannot turn {source} into {target}: {reason}"))
}

fn is_opaque_to_casts(ty: &Type) -> bool {
    matches!(ty, Type::Struct { .. } | Type::Array { .. } | Type::Opaque { .. } | Type::Void | Type::Function { .. })
}

fn address(view: &View, source: TypeId, operands: &[ValueId]) -> Outcome {
    let (name, facts, base) = (view.name_of(source), view.facts(source), view.type_of(operands[0]));
    super::memory::pointee(view, view.types.scalar(base), source)?;
    ensure!(since 4, facts.is(SIZED), INSTRUCTION_INDEX, "getelementptr cannot step over {name}, which has no size");
    let is_scalable = facts.is(SCALABLE) && matches!(view.types[source], Type::Struct { .. });
    ensure!(!is_scalable, INSTRUCTION_INDEX, "getelementptr cannot index the scalable structure {name}");
    let (mut shape, mut current) = (view.facts(base), None);
    for (position, &index) in operands[1..].iter().enumerate() {
        let ty = view.type_of(index);
        let facts = view.facts(ty);
        let is_integer = facts.is(INTEGER | INTEGER_VECTOR);
        ensure!(is_integer, INSTRUCTION_INDEX, "index {position} must be an integer, not {}", view.name_of(ty));
        if facts.lanes != 0 {
            let fits = shape.lanes == 0 || facts.is_shaped_like(shape);
            ensure!(fits, INSTRUCTION_INDEX, "index {position} has {} elements, not {}", facts.lanes, shape.lanes);
            shape = facts;
        }
        current = Some(match current.map(|whole| (whole, &view.types[whole])) {
            None => source,
            Some((_, &(Type::Array { element, .. } | Type::Vector { element, .. }))) => element,
            Some((whole, _)) => {
                let is_field_number = facts.bits == 32 && !facts.is(SCALABLE);
                let field = splat(view, index).filter(|_| is_field_number).and_then(|it| view.types.member(whole, it));
                require!(
                    field,
                    INSTRUCTION_INDEX,
                    "index {position} is no i32 constant for a field of {}",
                    view.name_of(whole)
                )
            }
        });
    }
    Ok(())
}

/// The value of an `i32` constant, or of every element of a vector of them.
#[inline]
fn splat(view: &View, value: ValueId) -> Option<u64> {
    let store = view.scope.store_of(value);
    match view.scope.constant(value)? {
        Constant::Null => Some(0),
        Constant::Integer(number) => Some((number as u32).into()),
        Constant::Data(data) => store.numbers[data]
            .first()
            .copied()
            .filter(|first| view.budget.list(&store.numbers[data]).iter().all(|it| it == first)),
        Constant::Aggregate(members) => {
            let first = view.scope.unsigned(*store.operands[members].first()?);
            first.filter(|_| {
                view.budget.list(&store.operands[members]).iter().all(|&it| view.scope.unsigned(it) == first)
            })
        }
        _ => None,
    }
}

fn shuffle(view: &View, source: TypeId, mask: ValueId) -> Outcome {
    let (from, facts, store) = (view.facts(source), view.facts(view.type_of(mask)), view.scope.store_of(mask));
    let fits = facts.bits == 32 && from.is(SCALABLE) == facts.is(SCALABLE);
    ensure!(fits, INSTRUCTION_INDEX, "{} is no mask for {}", view.name_of(view.type_of(mask)), view.name_of(source));
    let count = if !from.is(SCALABLE) { 2 * u64::from(from.lanes) } else { 1 };
    // LLVM reads -1 as an undefined element.
    let selects = |index: u64| index < count || index as u32 == u32::MAX;
    let is_in_range = match view.scope.constant(mask) {
        Some(Constant::Null | Constant::Undef | Constant::Poison) => true,
        Some(Constant::Integer(index)) => selects(index as u64),
        Some(Constant::Data(indices)) => view.budget.list(&store.numbers[indices]).iter().all(|&index| selects(index)),
        Some(Constant::Aggregate(members)) => view
            .budget
            .list(&store.operands[members])
            .iter()
            .all(|&it| view.is_undefined(it) || view.scope.unsigned(it).is_some_and(selects)),
        _ => false,
    };
    ensure!(is_in_range, INSTRUCTION_INDEX, "each element of the mask must be a constant below {count}");
    Ok(())
}
