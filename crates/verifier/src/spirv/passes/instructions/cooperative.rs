//! Cooperative matrices and vectors, whose sizes are ids. Sizes that are yet to be specialized match any other.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::traits::Traits;
use irkit_spec::spirv::{
    Capability, CooperativeMatrixReduce as Reduce, CooperativeMatrixUse as Use, Decoration, Scope,
};

use crate::spirv::check::{Check, Site, ensure, fail, rules};
use crate::spirv::facts::{EntryPoint, Facts, Type};

/// The operands of a cooperative matrix type.
#[derive(Clone, Copy)]
pub(super) struct Matrix {
    pub scope: Id,
    pub rows: Id,
    pub columns: Id,
    usage: Id,
}

impl Matrix {
    pub fn of(ty: &Type) -> Self {
        let [_, scope, rows, columns, usage] = ty.fields();
        Self { scope, rows, columns, usage }
    }

    fn usage(self, facts: &Facts) -> Option<Use> {
        facts.int32(self.usage).map(Use)
    }
}

fn agree(facts: &Facts, what: &str, source: Id, result: Id) -> Check {
    let (Some(first), Some(other)) = (facts.int32(source), facts.int32(result)) else { return Ok(()) };
    ensure!(
        facts,
        first == other,
        INSTRUCTIONS_COOPERATIVE,
        "{what} must agree, but one is {first} and another is {other}",
        what,
        first,
        other
    )
}

pub(super) fn matrix_type(facts: &Facts, site: &Site) -> Check {
    let is_wide = facts.unsigned(site.operand(1)) == Some(Scope::Workgroup.0.into());
    match facts.sized_last().filter(|&(_, sized_from)| is_wide && sized_from >= site.at) {
        Some((EntryPoint { name, .. }, _)) => {
            fail!(
                facts,
                INSTRUCTIONS_COOPERATIVE,
                "a Workgroup matrix needs the local size of the entry point `{name}` to be defined before it",
                name
            )
        }
        None => Ok(()),
    }
}

/// Whether `source` has the sizes of the result. A conversion may also transpose it and change its use.
fn check_shape(facts: &Facts, site: &Site, source: &Type, conversion: bool) -> Check {
    ensure!(
        facts,
        source.op == site.ty.op,
        INSTRUCTIONS_COOPERATIVE,
        "the operand {source} and the result {result} must be the same kind of type",
        source,
        result = site.ty
    )?;
    if source.op == Op::TypeVectorIdEXT {
        return agree(facts, "the lengths of the vectors", source.operand(1), site.ty.operand(1));
    }
    let (from, to) = (Matrix::of(source), Matrix::of(site.ty));
    let transposed = site.op == Op::CooperativeMatrixTransposeNV
        || conversion && facts.decorations.has(site.id, Decoration::CooperativeMatrixTransposeEXT);
    let (rows, columns) = if transposed { (from.columns, from.rows) } else { (from.rows, from.columns) };
    agree(facts, "the scopes of the matrices", from.scope, to.scope)?;
    agree(facts, "the rows of the result and their source", rows, to.rows)?;
    agree(facts, "the columns of the result and their source", columns, to.columns)?;
    if source.op == Op::TypeCooperativeMatrixNV {
        return Ok(());
    }
    let extended = facts.has(Capability::CooperativeMatrixConversionsEXT);
    let accumulates = |usage: Option<Use>| usage.is_none_or(|usage| usage == Use::MatrixAccumulatorKHR);
    let multiplies = |usage: Option<Use>| usage.is_none_or(|usage| matches!(usage, Use::MatrixAKHR | Use::MatrixBKHR));
    let (before, after) = (from.usage(facts), to.usage(facts));
    let (forward, backward) = (accumulates(before) && multiplies(after), multiplies(before) && accumulates(after));
    let changes = from.usage != to.usage
        && (forward && (extended || facts.has(Capability::CooperativeMatrixConversionsNV)) || backward && extended);
    let allowed = match site.op {
        Op::CooperativeMatrixTransposeNV => changes && forward && after != Some(Use::MatrixAKHR),
        _ if transposed && extended => changes && forward,
        Op::CooperativeMatrixConvertUseEXT => changes,
        _ => !facts.differ(from.usage, to.usage) || conversion && changes,
    };
    let name = |usage: Option<Use>| usage.map_or("an unknown one".to_owned(), |usage| usage.to_string());
    let (op, before, after) = (site.op, name(before), name(after));
    ensure!(
        facts,
        allowed,
        INSTRUCTIONS_COOPERATIVE,
        "{op} cannot turn the use {before} into {after}",
        op,
        before,
        after
    )
}

fn is_cooperative(ty: &Type) -> bool {
    ty.op == Op::TypeVectorIdEXT || ty.is_cooperative_matrix()
}

#[inline(always)]
pub(super) fn elementwise(facts: &Facts, site: &Site) -> Check {
    let is_sized_by_id = matches!(site.ty.op, Op::TypeVectorIdEXT | Op::TypeCooperativeMatrixKHR);
    if is_sized_by_id { check_elements(facts, site) } else { Ok(()) }
}

fn check_elements(facts: &Facts, site: &Site) -> Check {
    let integers = |ty: &Type| ty.traits.has(Traits::SIGNED.or(Traits::UNSIGNED));
    site.operands.iter().map(|&id| facts.type_of(Id(id))).try_for_each(|operand| {
        ensure!(
            facts,
            integers(operand) == integers(site.ty),
            INSTRUCTIONS_ARITHMETIC,
            "the operand {operand} does not have the components of the result {result}",
            operand,
            result = site.ty
        )?;
        check_shape(facts, site, operand, false)
    })
}

pub(super) fn conversion(facts: &Facts, site: &Site) -> Check {
    let source = facts.type_of(site.fields());
    if is_cooperative(source) || is_cooperative(site.ty) { check_shape(facts, site, source, true) } else { Ok(()) }
}

pub(super) fn bitcast(facts: &Facts, site: &Site) -> Check {
    let sized =
        |ty: &Type| ty.is_cooperative_matrix() || ty.op == Op::TypeVectorIdEXT && !facts.has(Capability::LongVectorEXT);
    let source = facts.type_of(site.fields());
    if sized(source) || sized(site.ty) { check_shape(facts, site, source, false) } else { Ok(()) }
}

pub(super) fn change_use(facts: &Facts, site: &Site) -> Check {
    check_shape(facts, site, facts.type_of(site.fields()), true)
}

pub(super) fn reduce(facts: &Facts, site: &Site) -> Check {
    let (matrix, how): (Id, u32) = site.fields();
    let (from, to) = (Matrix::of(facts.type_of(matrix)), Matrix::of(site.ty));
    let halves = |whole, half| {
        facts.int32(whole).zip(facts.int32(half)).is_none_or(|(whole, half)| u64::from(whole) == 2 * u64::from(half))
    };
    let fits = Reduce(how) != Reduce::CooperativeMatrixReduce2x2
        || halves(from.rows, to.rows) && halves(from.columns, to.columns);
    ensure!(facts, fits, INSTRUCTIONS_COOPERATIVE, "a 2x2 reduction halves the rows and the columns")
}

pub(super) fn per_element(facts: &Facts, site: &Site) -> Check {
    let ([_, function], extras): ([Id; 2], &[u32]) = site.fields();
    let given =
        extras.iter().map(|&id| facts.type_of(Id(id)).id).map(|ty| if ty == site.ty.id { site.ty.element } else { ty });
    let fits = match facts.signature(function).members() {
        [_, row, column, rest @ ..] => {
            [row, column].iter().all(|&&ty| facts.ty(Id(ty)).is_int(32))
                && rest.iter().map(|&ty| Id(ty)).eq([site.ty.element].into_iter().chain(given))
                && rest.iter().all(|&ty| !facts.ty(Id(ty)).is_cooperative_matrix())
        }
        _ => false,
    };
    ensure!(
        facts,
        fits,
        INSTRUCTIONS_COOPERATIVE,
        "{function} must take a 32-bit row and column, a component, and one parameter for each further operand",
        function
    )
}

/// Between a matrix and the array that one invocation holds of it, either as components or as packed words.
pub(super) fn array_conversion(facts: &Facts, site: &Site) -> Check {
    let source = facts.type_of(site.fields());
    let (ty, array) = if site.op == Op::CompositeConstructCoopMatQCOM { (site.ty, source) } else { (source, site.ty) };
    let (matrix, component, element) = (Matrix::of(ty), facts.ty(ty.element), facts.ty(array.element));
    ensure!(
        facts,
        facts.unsigned(matrix.scope).is_none_or(|scope| scope == Scope::Subgroup.0.into()),
        INSTRUCTIONS_COOPERATIVE,
        "the matrix must have the scope Subgroup"
    )?;
    let (same, words) = (element.id == component.id, element.is_int(32) && !element.is_signed());
    ensure!(
        facts,
        same || words,
        INSTRUCTIONS_COOPERATIVE,
        "the array must hold {component} or 32-bit unsigned integers, not {element}",
        component,
        element
    )?;
    let (line, integer_width) = match matrix.usage(facts) {
        Some(Use::MatrixAKHR) => (matrix.columns, 8),
        Some(Use::MatrixBKHR) => (matrix.rows, 8),
        Some(Use::MatrixAccumulatorKHR) => (matrix.columns, 32),
        _ => return fail!(facts, INSTRUCTIONS_COOPERATIVE, "the matrix must have a known use"),
    };
    let supported =
        component.is_int(integer_width) || component.traits.has(Traits::IEEE) && matches!(component.width, 16 | 32);
    ensure!(
        facts,
        supported,
        INSTRUCTIONS_COOPERATIVE,
        "this matrix must hold {integer_width}-bit integers or 16- or 32-bit floats, not {component}",
        integer_width,
        component
    )?;
    let operand_bits = (integer_width == 8).then_some(256);
    let line_bits = facts.unsigned(line).map(|count| count.saturating_mul(component.width.into()));
    ensure!(
        facts,
        operand_bits.zip(line_bits).is_none_or(|(wanted, found)| wanted == found),
        INSTRUCTIONS_COOPERATIVE,
        "a line of an A or B matrix must have 256 bits"
    )?;
    if let Some((length, bits)) = facts.length(array).zip(line_bits.or(operand_bits)) {
        ensure!(
            facts,
            length.saturating_mul(element.width.into()) == bits,
            INSTRUCTIONS_COOPERATIVE,
            "a line of the matrix has {bits} bits, but the array has {length} x {element}",
            bits,
            length,
            element
        )?;
    }
    Ok(())
}
