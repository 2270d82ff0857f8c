//! What the instructions of some vendors' extensions need.

use irkit_model::spirv::{Id, Instruction, Op};
use irkit_spec::spirv::{ComponentType, CooperativeVectorMatrixLayout, Dim, ExecutionModel, StorageClass};
use irkit_spec::vulkan::occasions;

use super::occasion::{Note, Occasion};
use crate::spirv::vulkan::shader::Shader;

/// `models` has the kinds of entry point that reach the instruction.
pub(super) fn of_instruction(
    shader: &Shader,
    here: Occasion,
    instruction: Instruction,
    models: &[ExecutionModel],
    note: Note,
) {
    match instruction.op {
        Op::ImageSampleWeightedQCOM
        | Op::ImageBoxFilterQCOM
        | Op::ImageBlockMatchSSDQCOM
        | Op::ImageBlockMatchSADQCOM
        | Op::ImageBlockMatchWindowSSDQCOM
        | Op::ImageBlockMatchWindowSADQCOM
        | Op::ImageBlockMatchGatherSSDQCOM
        | Op::ImageBlockMatchGatherSADQCOM => image_processing(shader, here, instruction, note),
        Op::CooperativeVectorMatrixMulNV | Op::CooperativeVectorMatrixMulAddNV => {
            matrix_layout(shader, here, instruction, note)
        }
        Op::AllocateNodePayloadsAMDX
        | Op::EnqueueNodePayloadsAMDX
        | Op::FinishWritingNodePayloadAMDX
        | Op::NodePayloadArrayLengthAMDX
        | Op::IsNodePayloadValidAMDX
            if !models.iter().copied().all(can_be_node) =>
        {
            here.meet(occasions::ENQUEUE_OUTSIDE_NODE, note)
        }
        _ => {}
    }
}

/// Whether a kind of entry point can be a node of an execution graph.
pub(super) fn can_be_node(model: ExecutionModel) -> bool {
    matches!(model, ExecutionModel::GLCompute | ExecutionModel::MeshEXT)
}

fn image_processing(shader: &Shader, here: Occasion, instruction: Instruction, note: Note) {
    let [first, _, third] = instruction.fields();
    let here = Occasion { op: Some(instruction.op), ..here };
    let images = if instruction.op == Op::ImageBoxFilterQCOM { &[first][..] } else { &[first, third] };
    if images.iter().any(|&image| is_tile_attachment(shader, image)) {
        here.meet(occasions::TILE_PROCESSING, note);
    }
    let fits = match instruction.op {
        Op::ImageBoxFilterQCOM => true,
        // The weights of a separable filter are layers of one dimension.
        Op::ImageSampleWeightedQCOM => matches!(plain_shape(shader, third), Some((Dim::Dim1D | Dim::Dim2D, true))),
        _ => images.iter().all(|&image| plain_shape(shader, image) == Some((Dim::Dim2D, false))),
    };
    if !fits {
        here.meet(occasions::UNFIT_PROCESSED_IMAGE, note);
    }
}

/// The dimensions of a sampled image and whether it has layers, unless it holds depths or several samples.
fn plain_shape(shader: &Shader, sampled: Id) -> Option<(Dim, bool)> {
    let image: Id = shader.definition(shader.type_of(sampled)).fields();
    let (_, dim, [depth, arrayed, multisampled, usage]): (Id, Dim, [u32; 4]) = shader.definition(image).fields();
    (depth == 0 && multisampled == 0 && usage == 1).then_some((dim, arrayed == 1))
}

fn is_tile_attachment(shader: &Shader, sampled: Id) -> bool {
    let mut source = shader.definition(sampled);
    if source.op == Op::SampledImage {
        source = shader.definition(source.fields());
    }
    source.op == Op::Load && shader.storage(source.fields()) == StorageClass::TileAttachmentQCOM
}

fn matrix_layout(shader: &Shader, here: Occasion, instruction: Instruction, note: Note) {
    let operands: [Id; 11] = instruction.fields();
    let value = |index: usize| u32::try_from(shader.integer(operands[index])?).ok();
    // A bias takes three operands before the layout.
    let layout = value(if instruction.op == Op::CooperativeVectorMatrixMulNV { 7 } else { 10 });
    if let Some(ComponentType::FloatE4M3NV | ComponentType::FloatE5M2NV) = value(4).map(ComponentType)
        && let Some(CooperativeVectorMatrixLayout::RowMajorNV | CooperativeVectorMatrixLayout::ColumnMajorNV) =
            layout.map(CooperativeVectorMatrixLayout)
    {
        here.meet(occasions::PLAIN_MATRIX_OF_SMALL_FLOATS, note);
    }
}
