//! The verifier's facts, in the terms that the rest of this folder asks for them.

use std::cell::OnceCell;
use std::ops::Range;

use irkit_model::Place;
use irkit_model::spirv::{Definitions, Id, Instruction, InstructionId, Lookup, Module, NumberType, Op};
use irkit_spec::spirv::{BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel, StorageClass};

use crate::spirv::facts::{EntryPoint, Facts, Usage, sort};

/// A module with its facts. It answers for any id, even in an invalid module.
pub struct Shader<'a> {
    facts: &'a Facts<'a>,
    usage: &'a Usage,
    /// What each specialization constant that is computed from others comes to, in order of id.
    folded: OnceCell<Vec<(Id, i64)>>,
}

/// An `OpEntryPoint`.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub at: InstructionId,
    pub model: ExecutionModel,
    pub function: Id,
    pub interface: &'a [u32],
}

/// An execution mode.
#[derive(Clone, Copy)]
pub struct Mode<'a> {
    pub at: InstructionId,
    pub mode: ExecutionMode,
    pub operands: &'a [u32],
}

/// A global variable, and an instruction that uses it.
pub type Use = (Id, InstructionId);

/// A decoration on an id or on one of its members.
#[derive(Clone, Copy)]
pub struct Decorated {
    pub at: InstructionId,
    pub target: Id,
    pub decoration: Decoration,
    /// Its first operand, or 0.
    pub value: u32,
}

impl<'a> Shader<'a> {
    pub fn new(facts: &'a Facts<'a>, usage: &'a Usage) -> Self {
        Self { facts, usage, folded: OnceCell::new() }
    }

    pub fn module(&self) -> &'a Module<'a> {
        self.facts.module
    }

    pub fn lookup(&self) -> &impl Lookup {
        self.facts
    }

    pub fn has(&self, capability: Capability) -> bool {
        self.facts.has(capability)
    }

    /// Whether `steps` more may be taken through `what`. If not, the module will be refused.
    pub fn allows(&self, steps: usize, what: &'static str, at: InstructionId) -> bool {
        self.facts.work.allows(steps, what, at)
    }

    /// The instructions before the first function.
    pub fn declarations(&self) -> impl Iterator<Item = (InstructionId, Instruction<'a>)> + use<'a> {
        self.facts.declarations()
    }

    /// The instructions of each function, and the kinds of entry point that reach it.
    pub fn functions(
        &self,
    ) -> impl Iterator<Item = (Range<InstructionId>, impl Iterator<Item = ExecutionModel> + Clone)> {
        self.facts.outline.functions.iter().enumerate().map(|(index, function)| {
            (function.start..function.end, self.usage.entry_points(self.facts, index).map(|entry| entry.model))
        })
    }

    /// Each entry point, with the global variables that it uses.
    pub fn visit_entries(&self, mut visit: impl FnMut(Entry<'a>, &[Use])) {
        let entry =
            |it: &EntryPoint<'a>| Entry { at: it.at, model: it.model, function: it.function, interface: it.interface };
        self.usage.visit_variables(self.facts, &|_| true, &mut |each, uses| visit(entry(each), uses));
    }

    pub fn modes(&self, entry: Entry) -> impl Iterator<Item = Mode<'a>> + Clone + use<'a> {
        let modes = self.facts.preamble.modes_of(entry.function);
        let modes = if self.allows(modes.len(), "execution modes", entry.at) { modes } else { &[] };
        modes.iter().map(|mode| Mode { at: mode.at, mode: mode.mode, operands: mode.operands })
    }

    pub fn mode(&self, entry: Entry, wanted: ExecutionMode) -> Option<Mode<'a>> {
        self.modes(entry).find(|mode| mode.mode == wanted)
    }

    /// The global variables, in file order.
    pub fn variables(&self) -> impl Iterator<Item = Id> + use<'a> {
        self.facts.globals.iter().copied()
    }

    /// The types in file order, after one that stands for none. [`Self::type_index`] gives the position of each.
    pub fn types(&self) -> impl ExactSizeIterator<Item = (Id, Instruction<'a>)> {
        self.facts.types.iter().map(|ty| (ty.id, self.definition(ty.id)))
    }

    pub fn type_index(&self, ty: Id) -> usize {
        self.facts.def(ty).slot as usize
    }

    pub fn at(&self, id: Id) -> InstructionId {
        self.facts.at(id)
    }

    pub fn definition(&self, id: Id) -> Instruction<'a> {
        self.facts.instruction(self.at(id))
    }

    pub fn type_of(&self, value: Id) -> Id {
        self.facts.type_of(value).id
    }

    /// Where a pointer points to.
    pub fn storage(&self, pointer: Id) -> StorageClass {
        self.facts.type_of(pointer).storage
    }

    /// The type that a variable holds.
    pub fn content(&self, variable: Id) -> Id {
        self.facts.variable_type(variable).id
    }

    /// The element of an array, if the type is one.
    pub fn element(&self, ty: Id) -> Option<Id> {
        Some(self.facts.ty(ty)).filter(|ty| ty.is_array()).map(|ty| ty.element)
    }

    /// The number that a scalar, vector or matrix is made of.
    pub fn number(&self, ty: Id) -> Option<NumberType> {
        let ty = self.facts.ty(ty);
        NumberType::declared_by(self.definition(if ty.is_array() { Id::NONE } else { ty.component }))
    }

    /// The members of a struct. Any other type has none.
    pub fn members(&self, ty: Id) -> impl ExactSizeIterator<Item = (u32, Id)> + DoubleEndedIterator + use<'a> {
        let declaration = self.definition(ty);
        let members = if declaration.op == Op::TypeStruct { declaration.arguments() } else { &[] };
        members.iter().enumerate().map(|(index, &member)| (index as u32, Id(member)))
    }

    pub fn decorations(&self) -> impl Iterator<Item = Decorated> + use<'a> {
        let all = self.facts.decorations.all.iter();
        all.map(|it| Decorated { at: it.at, target: it.target, decoration: it.decoration, value: it.value() })
    }

    /// The first operand of a decoration on an id or its member, or 0 if it has no operand.
    pub fn decoration(&self, target: Id, member: Option<u32>, decoration: Decoration) -> Option<u32> {
        self.facts.decorations.on_member(target, member, decoration).map(|applied| applied.value())
    }

    pub fn is(&self, target: Id, decoration: Decoration) -> bool {
        self.decoration(target, None, decoration).is_some()
    }

    /// How many times an id and its members have a decoration.
    pub fn count(&self, target: Id, decoration: Decoration) -> usize {
        self.facts.decorations.find(target, decoration).len()
    }

    /// The value of an integer constant. A specialization constant has its default.
    pub fn integer(&self, id: Id) -> Option<i64> {
        let constant = self.definition(id);
        if constant.op != Op::SpecConstantOp {
            return literal(constant, self.facts);
        }
        let folded = self.folded.get_or_init(|| self.fold());
        Some(folded[folded.binary_search_by_key(&id, |&(id, _)| id).ok()?].1)
    }

    #[cold]
    fn fold(&self) -> Vec<(Id, i64)> {
        let Ok(specialized) = self.module().specialize(&[], &self.facts.options.settings.limits) else {
            return Vec::new();
        };
        let definitions = Definitions::new(&specialized.module);
        let computed =
            self.declarations().filter(|(_, it)| it.op == Op::SpecConstantOp).filter_map(|(_, it)| it.result());
        let mut folded =
            Vec::from_iter(computed.filter_map(|id| Some((id, literal(definitions.definition(id)?, &definitions)?))));
        sort(&mut folded, |(id, _)| [id.0]);
        folded
    }

    /// The constituents of a composite constant, or else the id itself.
    pub fn constituents(&self, id: Id) -> impl Iterator<Item = Id> + use<'a> {
        let constant = self.definition(id);
        let is_composite = matches!(constant.op, Op::ConstantComposite | Op::SpecConstantComposite);
        let parts = if is_composite { constant.arguments() } else { &[] };
        parts.iter().map(|&part| Id(part)).chain((!is_composite).then_some(id))
    }

    /// The length of an array that has one, or of a vector.
    pub fn length(&self, ty: Id) -> Option<u64> {
        let declaration = self.definition(ty);
        let (_, length): (Id, u32) = declaration.fields();
        match declaration.op {
            Op::TypeVector | Op::TypeMatrix => Some(length.into()),
            Op::TypeArray | Op::TypeVectorIdEXT => self.integer(Id(length))?.try_into().ok(),
            _ => None,
        }
    }

    /// The constant that gives every entry point its workgroup size, if there is one.
    pub fn workgroup_size_constant(&self) -> Option<Id> {
        let is_size =
            |it: &Decorated| it.decoration == Decoration::BuiltIn && BuiltIn(it.value) == BuiltIn::WorkgroupSize;
        self.decorations().filter(is_size).map(|it| it.target).find(|&id| self.definition(id).op.is_constant())
    }

    /// The size of an entry point's workgroup, and what states it. `constant` is [`Self::workgroup_size_constant`].
    pub fn workgroup_size(&self, entry: Entry, constant: Option<Id>) -> Option<([u32; 3], InstructionId)> {
        use ExecutionModel as Model;
        matches!(
            entry.model,
            Model::GLCompute | Model::Kernel | Model::TaskEXT | Model::MeshEXT | Model::TaskNV | Model::MeshNV
        )
        .then_some(())?;
        let evaluate = |ids: [Id; 3]| {
            let [x, y, z] = ids.map(|id| self.integer(id).map(|size| size as u32));
            Some([x?, y?, z?])
        };
        if let Some(constant) = constant {
            return Some((evaluate(self.definition(constant).fields())?, self.at(constant)));
        }
        self.modes(entry).find_map(|Mode { at, mode, operands }| match (mode, operands) {
            (ExecutionMode::LocalSize, &[x, y, z]) => Some(([x, y, z], at)),
            (ExecutionMode::LocalSizeId, &[x, y, z]) => Some((evaluate([x, y, z].map(Id))?, at)),
            _ => None,
        })
    }
}

fn literal(constant: Instruction, lookup: &impl Lookup) -> Option<i64> {
    let NumberType::Int { signed, .. } = lookup.number_type(constant.result_type()?)? else { return None };
    match (constant.op, constant.arguments()) {
        (Op::ConstantNull, _) => Some(0),
        (Op::Constant | Op::SpecConstant, &[word]) if signed => Some(word.cast_signed().into()),
        (Op::Constant | Op::SpecConstant, &[word]) => Some(word.into()),
        (Op::Constant | Op::SpecConstant, &[low, high]) => Some((u64::from(high) << 32 | u64::from(low)).cast_signed()),
        _ => None,
    }
}

/// The name of the `VkShaderStageFlagBits` for a kind of entry point.
pub fn stage_name(model: ExecutionModel) -> Option<&'static str> {
    Some(match model {
        ExecutionModel::Vertex => "VK_SHADER_STAGE_VERTEX_BIT",
        ExecutionModel::TessellationControl => "VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT",
        ExecutionModel::TessellationEvaluation => "VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT",
        ExecutionModel::Geometry => "VK_SHADER_STAGE_GEOMETRY_BIT",
        ExecutionModel::Fragment => "VK_SHADER_STAGE_FRAGMENT_BIT",
        ExecutionModel::GLCompute => "VK_SHADER_STAGE_COMPUTE_BIT",
        ExecutionModel::TaskEXT | ExecutionModel::TaskNV => "VK_SHADER_STAGE_TASK_BIT_EXT",
        ExecutionModel::MeshEXT | ExecutionModel::MeshNV => "VK_SHADER_STAGE_MESH_BIT_EXT",
        ExecutionModel::RayGenerationKHR => "VK_SHADER_STAGE_RAYGEN_BIT_KHR",
        ExecutionModel::AnyHitKHR => "VK_SHADER_STAGE_ANY_HIT_BIT_KHR",
        ExecutionModel::ClosestHitKHR => "VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR",
        ExecutionModel::MissKHR => "VK_SHADER_STAGE_MISS_BIT_KHR",
        ExecutionModel::IntersectionKHR => "VK_SHADER_STAGE_INTERSECTION_BIT_KHR",
        ExecutionModel::CallableKHR => "VK_SHADER_STAGE_CALLABLE_BIT_KHR",
        _ => return None,
    })
}

/// The place of an instruction. Its offset is filled in once a report is final.
pub fn place(at: InstructionId) -> Place {
    Place { offset: 0, function: None, instruction: at.0.wrapping_add(1).try_into().ok() }
}
