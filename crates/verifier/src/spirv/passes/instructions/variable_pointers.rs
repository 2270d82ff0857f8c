//! Variable pointers: logical pointers that are chosen at run time.
//!
//! What a pointer may point to flows forward along copies, selections, calls and memory, so each fact crosses each
//! edge a bounded number of times.

use irkit_model::spirv::{Id, IdMap, Instruction, Op};
use irkit_spec::spirv::traits::Content;
use irkit_spec::spirv::{Capability, StorageClass};

use super::chains;
use crate::spirv::check::{Blame, Check, Reporter, Site, ensure, fail, rules};
use crate::spirv::facts::{Chain, Facts, Role, Type, sort};

/// Checks a use of a logical pointer by an instruction that cannot have every one.
pub fn pointer_use(facts: &Facts, site: &Site, id: Id) -> Check {
    let (op, storage) = (site.op, facts.type_of(id).storage);
    let fault = if !op.is_variable_pointer_user() {
        fail!(facts, INSTRUCTIONS_LOGICAL_POINTER, "{op} cannot use the logical pointer {id}", op, id)
    } else if !facts.has_variable_pointers(storage) {
        fail!(
            facts,
            INSTRUCTIONS_LOGICAL_POINTER,
            "{op} can use the logical pointer {id} only if variable pointers are enabled for {storage} storage",
            op,
            id,
            storage
        )
    } else {
        Ok(())
    };
    fault.see(facts.at(id), "defined here").help("--relax-logical-pointer allows this")
}

/// Checks an instruction whose result is a logical pointer.
#[inline]
pub(super) fn pointer_result(facts: &Facts, site: &Site) -> Check {
    let (op, storage) = (site.op, site.ty.storage);
    if op.is_pointer_source() || matches!(op, Op::Undef | Op::ConstantFunctionPointerINTEL) {
        return Ok(());
    }
    ensure!(
        facts,
        op.is_variable_pointer_source() || op == Op::Function,
        INSTRUCTIONS_LOGICAL_POINTER,
        "{op} cannot give a logical pointer",
        op
    )?;
    ensure!(
        facts,
        facts.has_variable_pointers(storage),
        INSTRUCTIONS_LOGICAL_POINTER,
        "{op} can give a logical pointer only if variable pointers are enabled for {storage} storage",
        op,
        storage
    )
}

/// What is known of one pointer, or of the pointers that a variable holds or a function returns.
#[derive(Clone, Copy, Default, PartialEq)]
struct Origin {
    variable_pointer: bool,
    /// One buffer or workgroup variable that it may point into.
    object: Id,
    several_objects: bool,
    /// An access chain that leads into a matrix, or [`Id::NONE`].
    into_matrix: Id,
    block_array: bool,
}

impl Origin {
    fn absorb(&mut self, other: Self) -> bool {
        let before = *self;
        let either = |own: Id, other: Id| if own == Id::NONE { other } else { own };
        self.object = either(self.object, other.object);
        self.several_objects |= other.several_objects || other.object != Id::NONE && other.object != self.object;
        self.into_matrix = either(self.into_matrix, other.into_matrix);
        self.variable_pointer |= other.variable_pointer;
        self.block_array |= other.block_array;
        *self != before
    }
}

fn is_block_array(facts: &Facts, ty: &Type) -> bool {
    ty.is_array() && facts.decorations.is_block(ty.element)
}

pub(super) fn check(facts: &Facts, reporter: &mut Reporter) {
    let mut origins = IdMap::<Origin>::for_module(facts.module);
    let (mut edges, mut pending, mut function) = (Vec::new(), Vec::new(), Id::NONE);
    for instruction in facts.module.instructions() {
        let id = instruction.result().unwrap_or_default();
        if instruction.op == Op::Function {
            function = id;
        }
        visit_flows(facts, instruction, function, |from, to| {
            edges.extend((facts.def(from).role.has(Role::POINTER)).then_some((from, to)));
        });
        if facts.def(id).role.has(Role::POINTER) {
            *origins.entry(id) = own_origin(facts, id, instruction);
            pending.push(id);
        }
    }
    sort(&mut edges, |(from, to)| [from.0, to.0]);
    while let Some(from) = pending.pop() {
        let first = edges.partition_point(|&(source, _)| source < from);
        for &(_, to) in edges[first..].iter().take_while(|&&(source, _)| source == from) {
            let mut origin = origins[from];
            // A variable that holds a variable pointer is not one itself, and a step into an array of blocks leaves it.
            origin.variable_pointer &= !facts.op(to).is_variable();
            origin.block_array &= !facts.op(to).is_access_chain();
            if origins.entry(to).absorb(origin) {
                pending.push(to);
            }
        }
    }
    for (at, instruction) in facts.instructions() {
        reporter.report(at, check_instruction(facts, &origins, instruction));
    }
}

fn own_origin(facts: &Facts, id: Id, instruction: Instruction) -> Origin {
    let op = instruction.op;
    let mut origin = Origin { variable_pointer: op.is_variable_pointer_source(), ..Origin::default() };
    if op.is_variable() {
        origin.block_array = is_block_array(facts, facts.variable_type(id));
        if matches!(facts.type_of(id).storage, StorageClass::StorageBuffer | StorageClass::Workgroup) {
            origin.object = id;
        }
    } else if op.is_access_chain() {
        let chain = Chain::new(facts, op, instruction.arguments());
        let mut indexes = chain.indexes.iter();
        let mut types = std::iter::successors(Some(chain.start), |ty| chains::step(facts, ty, Id(*indexes.next()?)));
        if types.any(|ty| ty.op == Op::TypeMatrix) {
            origin.into_matrix = id;
        }
    }
    origin
}

/// Calls `flow` with each value that `instruction` passes on, and where to.
fn visit_flows(facts: &Facts, instruction: Instruction, function: Id, mut flow: impl FnMut(Id, Id)) {
    let (op, id, operands) = (instruction.op, instruction.result().unwrap_or_default(), instruction.arguments());
    let [first, second]: [Id; 2] = instruction.fields();
    match op {
        Op::CopyObject | Op::Select | Op::Phi => operands.iter().for_each(|&value| flow(Id(value), id)),
        Op::Load if facts.def(id).role.has(Role::POINTER) => flow(first, id),
        Op::Store if facts.type_of(first).storage.is_invocation_local() && facts.type_of(second).is_pointer() => {
            flow(second, facts.root(first).typed);
        }
        Op::Variable => flow(second, id),
        Op::ReturnValue => flow(first, function),
        Op::FunctionCall => {
            flow(first, id);
            if let Some(callee) = facts.function_index(first) {
                let parameters = facts.parameters(&facts.outline.functions[callee]);
                operands[1..]
                    .iter()
                    .zip(parameters)
                    .for_each(|(&argument, (_, parameter))| flow(Id(argument), parameter));
            }
        }
        _ if op.is_access_chain() => flow(Chain::new(facts, op, operands).base, id),
        _ => {}
    }
}

fn check_instruction(facts: &Facts, origins: &IdMap<Origin>, instruction: Instruction) -> Check {
    let (op, id, [first, second]) =
        (instruction.op, instruction.result().unwrap_or_default(), instruction.fields::<[Id; 2]>());
    match op {
        Op::ArrayLength | Op::UntypedArrayLengthKHR => {
            let pointer = if op == Op::ArrayLength { first } else { second };
            ensure!(
                facts,
                !origins[pointer].variable_pointer,
                INSTRUCTIONS_LOGICAL_POINTER,
                "{op} cannot use the variable pointer {pointer}",
                op,
                pointer
            )?;
        }
        Op::Load | Op::Store
            if origins[first].variable_pointer && facts.type_of(first).op == Op::TypeUntypedPointerKHR =>
        {
            let moved = facts.type_of(if op == Op::Load { id } else { second });
            ensure!(
                facts,
                !moved.holds(Content::MATRIX),
                INSTRUCTIONS_LOGICAL_POINTER,
                "the variable pointer {first} cannot be used to access a matrix",
                first
            )?;
        }
        _ => {}
    }
    let (origin, pointer) = (origins[id], facts.type_of(id));
    if !origin.variable_pointer || op == Op::Function {
        return Ok(());
    }
    ensure!(
        facts,
        !origin.several_objects || !matches!(op, Op::Select | Op::Phi) || facts.has(Capability::VariablePointers),
        INSTRUCTIONS_LOGICAL_POINTER,
        "{op} chooses between pointers into different variables, which needs the capability VariablePointers",
        op
    )?;
    let (untyped, pointee) = (pointer.op == Op::TypeUntypedPointerKHR, facts.pointee(pointer));
    ensure!(
        facts,
        !(untyped && origin.block_array || is_block_array(facts, pointee)),
        INSTRUCTIONS_LOGICAL_POINTER,
        "a variable pointer cannot point to an array of blocks"
    )?;
    ensure!(
        facts,
        !pointee.holds(Content::MATRIX),
        INSTRUCTIONS_LOGICAL_POINTER,
        "a variable pointer cannot point to {pointee}, which holds a matrix",
        pointee
    )?;
    if origin.into_matrix != Id::NONE && (untyped || pointee.is_floats()) {
        let fault = fail!(facts, INSTRUCTIONS_LOGICAL_POINTER, "a variable pointer cannot point into a matrix");
        fault.see(facts.at(origin.into_matrix), "this leads into one")?;
    }
    Ok(())
}
