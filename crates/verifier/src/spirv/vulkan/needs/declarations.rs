//! What capabilities, extensions, types, decorations and global variables need.

use irkit_model::spirv::{Id, Instruction, InstructionId, LiteralString, NumberType, Op, Operand};
use irkit_model::{Limits, excerpt};
use irkit_spec::spirv::{Capability, Decoration, FPFastMathMode, ImageFormat, Scope, StorageClass};
use irkit_spec::vulkan::{Support, occasions, vuid};

use super::occasion::{Note, Occasion};
use crate::spirv::vulkan::measure::Measures;
use crate::spirv::vulkan::resources::{DescriptorType, Resource};
use crate::spirv::vulkan::shader::{Decorated, Shader};

/// A capability or an extension that a module declares.
#[derive(Clone, Copy)]
pub enum Declared<'a> {
    Capability(Capability),
    Extension(LiteralString<'a>),
}

impl Declared<'_> {
    /// Any one of these lets a module declare it.
    pub fn supports(self) -> impl Iterator<Item = Support> {
        let (of_capability, of_extension) = match self {
            Self::Capability(capability) => (Some(Support::of_capability(capability)), &[][..]),
            Self::Extension(name) => (None, Support::of_extension(&name.bytes())),
        };
        of_capability.into_iter().flatten().flatten().chain(of_extension).copied()
    }

    pub fn subject(self) -> String {
        match self {
            Self::Capability(capability) => format!("the capability {capability}"),
            Self::Extension(name) => format!("the extension {}", excerpt(&name.bytes(), Limits::QUOTED_NAME)),
        }
    }

    /// The VUID for one that the device does not support.
    pub fn vuid(self) -> &'static str {
        match self {
            Self::Capability(_) => vuid::UNSUPPORTED_CAPABILITY,
            Self::Extension(_) => vuid::UNSUPPORTED_EXTENSION,
        }
    }

    /// The VUID for one that no device supports.
    pub fn foreign_vuid(self) -> &'static str {
        match self {
            Self::Capability(_) => vuid::FOREIGN_CAPABILITY,
            Self::Extension(_) => vuid::FOREIGN_EXTENSION,
        }
    }
}

pub fn declared<'a>(shader: &Shader<'a>) -> impl Iterator<Item = (InstructionId, Declared<'a>)> + use<'a> {
    let start = shader.declarations().take_while(|(_, instruction)| instruction.op != Op::MemoryModel);
    start.filter_map(|(at, instruction)| match instruction.op {
        Op::Capability => Some((at, Declared::Capability(instruction.fields()))),
        Op::Extension => Some((at, Declared::Extension(instruction.fields()))),
        _ => None,
    })
}

pub fn of_declarations(shader: &Shader, measures: &Measures, note: Note) {
    let is_interpolation = |it: &(_, Declared)| matches!(it.1, Declared::Capability(Capability::InterpolationFunction));
    if let Some((at, _)) = declared(shader).find(is_interpolation) {
        Occasion::at(at).meet(occasions::INTERPOLATION_FUNCTION, note);
    }
    shader.types().for_each(|(id, declaration)| of_type(shader, id, declaration, note));
    shader.decorations().for_each(|decorated| of_decoration(shader, decorated, note));
    shader.variables().for_each(|variable| of_variable(shader, measures, variable, note));
    if let Some((at, instruction)) = shader.declarations().find(|(_, it)| it.op == Op::ExtInstWithForwardRefsKHR) {
        Occasion { op: Some(instruction.op), ..Occasion::at(at) }.meet(occasions::INSTRUCTION, note);
    }
}

fn of_type(shader: &Shader, id: Id, declaration: Instruction, note: Note) {
    let occasion = Occasion::at(shader.at(id));
    match declaration.op {
        Op::TypeVector | Op::TypeVectorIdEXT if let Some(length @ 5..) = shader.length(id) => {
            let is_long = shader.has(Capability::LongVectorEXT);
            let requirements = if is_long { occasions::VECTOR_LENGTH } else { occasions::COOPERATIVE_VECTOR_LENGTH };
            occasion.amounting_to(length).meet(requirements, note);
        }
        // Only graphs have other tensors, and a module with both is refused for its capability.
        Op::TypeTensorARM if !shader.has(Capability::GraphARM) => match declaration.arguments().len() {
            ..2 => occasion.meet(occasions::RANKLESS_TENSOR, note),
            2 => {}
            _ => occasion.meet(occasions::SHAPED_TENSOR, note),
        },
        Op::TypeCooperativeMatrixKHR => {
            let [_, scope, rows, columns] = declaration.fields::<[Id; 4]>().map(|id| shader.integer(id).unwrap_or(0));
            if scope == Scope::Workgroup.0.into() {
                occasion.meet(occasions::WORKGROUP_MATRIX, note);
            }
            occasion.amounting_to(rows.max(columns)).meet(occasions::MATRIX_DIMENSION, note);
        }
        _ => {}
    }
}

/// Whether fast-math flags leave signed zeros, infinities or NaNs as they are.
pub(super) fn keeps_special_values(flags: u32) -> bool {
    let all = FPFastMathMode::NSZ | FPFastMathMode::NotInf | FPFastMathMode::NotNaN;
    flags & all.0 != all.0
}

fn of_decoration(shader: &Shader, Decorated { at, target, decoration, value }: Decorated, note: Note) {
    let occasion = Occasion::at(at).amounting_to(value);
    match decoration {
        Decoration::Stream => occasion.amounting_to(u64::from(value) + 1).meet(occasions::STREAM, note),
        Decoration::XfbStride => occasion.meet(occasions::FEEDBACK_STRIDE, note),
        Decoration::FPFastMathMode if keeps_special_values(value) => {
            let instruction = shader.definition(target);
            if shader.allows(instruction.words.len(), "the operands of decorated instructions", at) {
                _ = instruction.visit_operands(shader.lookup(), |_, operand| {
                    let (Operand::Result(id) | Operand::Id(id)) = operand else { return };
                    if let Some(NumberType::Float { width, .. }) = shader.number(shader.type_of(id)) {
                        Occasion::at(shader.at(target)).of_width(width).meet(occasions::EXACT_OPERATION, note);
                    }
                });
            }
        }
        _ => {}
    }
}

fn of_variable(shader: &Shader, measures: &Measures, variable: Id, note: Note) {
    let (declaration, content) = (shader.definition(variable), measures.of(shader.content(variable)));
    let storage = shader.storage(variable);
    let occasion = Occasion::at(shader.at(variable));
    if content.has_8_bits || content.has_16_bits {
        let storage = match storage {
            StorageClass::Uniform if shader.is(content.innermost, Decoration::BufferBlock) => {
                Some(StorageClass::StorageBuffer)
            }
            StorageClass::Workgroup if !shader.is(content.innermost, Decoration::Block) => None,
            storage => Some(storage),
        };
        for width in [content.has_8_bits.then_some(8), content.has_16_bits.then_some(16)].into_iter().flatten() {
            Occasion { storage, ..occasion }.of_width(width).meet(occasions::HOLDING, note);
        }
    }
    let initializer = if declaration.op == Op::Variable { 1 } else { 2 };
    if storage == StorageClass::Workgroup && declaration.arguments().len() > initializer {
        occasion.meet(occasions::ZERO_INITIALIZED_WORKGROUP, note);
    }
    let Some(resource) = Resource::of(shader, measures, variable) else { return };
    let is_unsized = |(_, member)| shader.definition(member).op == Op::TypeRuntimeArray;
    match resource.descriptor_type {
        DescriptorType::UniformBuffer if shader.members(resource.ty).next_back().is_some_and(is_unsized) => {
            occasion.meet(occasions::UNSIZED_UNIFORM_BUFFER, note);
        }
        DescriptorType::InputAttachment if !shader.is(variable, Decoration::InputAttachmentIndex) => {
            let is_array = shader.content(variable) != resource.ty;
            occasion.meet(
                if is_array { occasions::UNNUMBERED_ATTACHMENTS } else { occasions::UNNUMBERED_ATTACHMENT },
                note,
            );
        }
        _ if resource.image_format(shader) == Some(ImageFormat::Unknown) => {
            if resource.is_writable(shader) {
                occasion.meet(occasions::WRITE_WITHOUT_FORMAT, note);
            }
            if !shader.is(variable, Decoration::NonReadable) {
                occasion.meet(occasions::READ_WITHOUT_FORMAT, note);
            }
        }
        _ => {}
    }
}
