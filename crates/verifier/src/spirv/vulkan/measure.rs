//! How much room each type takes: in an interface, in shared memory, and as its decorations lay it out.

use std::cell::OnceCell;

use irkit_model::spirv::{Id, Instruction, NumberType, Op};
use irkit_spec::spirv::Decoration;

use super::shader::Shader;

#[derive(Clone, Copy, Default)]
pub struct Measure {
    pub locations: u64,
    /// The 32-bit components that its scalars take in an interface.
    pub components: u64,
    /// In bytes, under the standard rules for storage buffers.
    pub size: u64,
    pub alignment: u64,
    /// The bytes of its scalars alone.
    pub packed_size: u64,
    pub has_8_bits: bool,
    pub has_16_bits: bool,
    /// The type within all arrays around it, or else itself.
    pub innermost: Id,
    /// How many of those it holds. An array without a length holds none.
    pub count: u64,
}

impl Measure {
    fn scalar(bits: u32) -> Self {
        let size = u64::from(bits.div_ceil(8).max(1));
        let (has_8_bits, has_16_bits) = (bits == 8, bits == 16);
        Self {
            locations: 1,
            components: size.div_ceil(4),
            size,
            alignment: size,
            packed_size: size,
            has_8_bits,
            has_16_bits,
            ..Self::default()
        }
    }

    /// That many in a row, each aligned.
    fn repeated(self, count: u64) -> Self {
        Self {
            locations: self.locations.saturating_mul(count),
            components: self.components.saturating_mul(count),
            size: aligned(self.size, self.alignment).saturating_mul(count),
            packed_size: self.packed_size.saturating_mul(count),
            count: self.count.saturating_mul(count),
            ..self
        }
    }

    /// This, and then `next` at its first aligned offset.
    pub fn followed_by(self, next: Self) -> Self {
        Self {
            locations: self.locations.saturating_add(next.locations),
            components: self.components.saturating_add(next.components),
            size: aligned(self.size, next.alignment).saturating_add(next.size),
            alignment: self.alignment.max(next.alignment),
            packed_size: self.packed_size.saturating_add(next.packed_size),
            has_8_bits: self.has_8_bits || next.has_8_bits,
            has_16_bits: self.has_16_bits || next.has_16_bits,
            ..self
        }
    }
}

fn aligned(size: u64, alignment: u64) -> u64 {
    size.checked_next_multiple_of(alignment).unwrap_or(size)
}

/// The measures of all types. Each follows from those of earlier types, so nothing recurses.
pub struct Measures<'a> {
    shader: &'a Shader<'a>,
    table: Vec<Measure>,
    laid_out: OnceCell<Vec<u64>>,
}

impl<'a> Measures<'a> {
    pub fn new(shader: &'a Shader<'a>) -> Self {
        let mut measures = Self { shader, table: Vec::with_capacity(shader.types().len()), laid_out: OnceCell::new() };
        for (id, declaration) in shader.types() {
            let measure = measures.measure(id, declaration);
            let is_array = shader.element(id).is_some();
            measures.table.push(if is_array { measure } else { Measure { innermost: id, count: 1, ..measure } });
        }
        measures
    }

    pub fn of(&self, ty: Id) -> Measure {
        // A pointer that is declared ahead is the only later type that a valid one can name.
        self.table.get(self.shader.type_index(ty)).copied().unwrap_or_else(|| Measure::scalar(64))
    }

    pub fn has_small_types(&self) -> bool {
        self.table.iter().any(|measure| measure.has_8_bits || measure.has_16_bits)
    }

    fn measure(&self, id: Id, declaration: Instruction) -> Measure {
        let repeated = || self.of(declaration.fields()).repeated(self.shader.length(id).unwrap_or(0));
        match declaration.op {
            Op::TypeBool => Measure::scalar(32),
            Op::TypeInt | Op::TypeFloat => {
                Measure::scalar(NumberType::declared_by(declaration).map_or(32, NumberType::width))
            }
            Op::TypePointer | Op::TypeUntypedPointerKHR => Measure::scalar(64),
            Op::TypeVector | Op::TypeVectorIdEXT => {
                let vector = repeated();
                let alignment = vector.alignment * if vector.count > 2 { 4 } else { vector.count };
                Measure { locations: vector.components.div_ceil(4), alignment, ..vector }
            }
            Op::TypeMatrix | Op::TypeArray | Op::TypeRuntimeArray => repeated(),
            Op::TypeStruct => {
                let members = self.shader.members(id).map(|(_, member)| self.of(member));
                let whole = members.fold(Measure::default(), Measure::followed_by);
                Measure { size: aligned(whole.size, whole.alignment), ..whole }
            }
            _ => Measure::default(),
        }
    }

    /// The bytes of a type as its offsets and strides lay it out. A struct ends with its last member.
    pub fn laid_out(&self, ty: Id) -> u64 {
        self.sizes()[self.shader.type_index(ty)]
    }

    /// The bytes of a member of a struct, which states how its matrices are stored.
    pub fn of_member(&self, parent: Id, index: u32, ty: Id) -> u64 {
        self.member_size(self.sizes(), parent, index, ty)
    }

    fn sizes(&self) -> &[u64] {
        self.laid_out.get_or_init(|| {
            let mut sizes = Vec::with_capacity(self.table.len());
            for (id, declaration) in self.shader.types() {
                let end = |(index, ty)| {
                    let offset = self.shader.decoration(id, Some(index), Decoration::Offset)?;
                    Some(self.member_size(&sizes, id, index, ty).saturating_add(offset.into()))
                };
                let size = match declaration.op {
                    Op::TypeStruct => self.shader.members(id).filter_map(end).max(),
                    Op::TypeArray => self
                        .shader
                        .decoration(id, None, Decoration::ArrayStride)
                        .map(|stride| self.shader.length(id).unwrap_or(0).saturating_mul(stride.into())),
                    _ => None,
                };
                sizes.push(size.unwrap_or(self.of(id).size));
            }
            sizes
        })
    }

    fn member_size(&self, sizes: &[u64], parent: Id, index: u32, ty: Id) -> u64 {
        let decoration = |decoration| self.shader.decoration(parent, Some(index), decoration);
        let declaration = self.shader.definition(ty);
        if declaration.op == Op::TypeMatrix
            && let Some(stride) = decoration(Decoration::MatrixStride)
        {
            let counted = if decoration(Decoration::RowMajor).is_some() { declaration.fields() } else { ty };
            return self.shader.length(counted).unwrap_or(0).saturating_mul(stride.into());
        }
        sizes.get(self.shader.type_index(ty)).copied().unwrap_or_else(|| self.of(ty).size)
    }
}
