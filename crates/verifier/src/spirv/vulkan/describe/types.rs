//! The names of a module, and its types as trees.

use std::sync::Arc;

use foldhash::HashMap;
use irkit_model::spirv::{Id, Instruction, InstructionId, LiteralString, NumberType, Op};
use irkit_model::{Limits, excerpt};
use irkit_spec::spirv::Decoration;

use crate::spirv::vulkan::measure::Measures;
use crate::spirv::vulkan::shader::Shader;
use crate::spirv::vulkan::types::{DataType, Member, Scalar, Struct};

/// A type, which shares its parts with others.
#[derive(Clone)]
struct Tree {
    ty: DataType,
    /// How much there is to walk through, if each shared part is visited every time.
    weight: usize,
    depth: u32,
}

/// A member is stored and listed, so it costs more than a step of a walk.
const MEMBER_WEIGHT: usize = 8;
const LEAF: Tree = Tree { ty: DataType::Opaque, weight: 1, depth: 0 };

pub struct Types<'a> {
    shader: &'a Shader<'a>,
    measures: &'a Measures<'a>,
    names: HashMap<(Id, Option<u32>), (InstructionId, LiteralString<'a>)>,
    /// By the index of each type.
    trees: Vec<Tree>,
    most_depth: u32,
}

impl<'a> Types<'a> {
    pub fn new(shader: &'a Shader<'a>, measures: &'a Measures<'a>, limits: &Limits) -> Self {
        let mut names = HashMap::default();
        for (at, instruction) in shader.declarations() {
            let (target, member, name) = match instruction.op {
                Op::Name => (instruction.fields(), None, instruction.fields::<(Id, _)>().1),
                Op::MemberName => instruction.fields(),
                _ => continue,
            };
            names.insert((target, member), (at, name));
        }
        let mut types = Self { shader, measures, names, trees: Vec::new(), most_depth: limits.nesting_depth };
        for (id, declaration) in shader.types() {
            let tree = types.build(id, declaration);
            types.trees.push(tree);
        }
        types
    }

    pub fn name(&self, target: Id, member: Option<u32>) -> String {
        let name =
            self.names.get(&(target, member)).filter(|(at, name)| self.shader.allows(name.0.len(), "names", *at));
        name.map(|(_, name)| excerpt(&name.bytes(), Limits::QUOTED_LINE).into()).unwrap_or_default()
    }

    /// A type that is to be part of the reflection, whose size it counts towards.
    pub fn shown(&self, ty: Id) -> DataType {
        let tree = self.tree(ty);
        let allows = |steps| self.shader.allows(steps, "the members of nested blocks", self.shader.at(ty));
        // A budget lets the step that overdraws it pass, and this one may be of any size.
        let is_allowed = allows(tree.weight.min(u32::MAX as usize)) && allows(1);
        if is_allowed { tree.ty } else { DataType::Opaque }
    }

    pub fn scalar(&self, ty: Id) -> Scalar {
        match self.shader.number(ty) {
            Some(NumberType::Int { width, signed: true }) => Scalar::Int(width),
            Some(NumberType::Int { width, signed: false }) => Scalar::Uint(width),
            Some(NumberType::Float { width, encoding: None }) => Scalar::Float(width),
            Some(NumberType::Float { width, .. }) => Scalar::OtherFloat(width),
            None => Scalar::Bool,
        }
    }

    fn tree(&self, ty: Id) -> Tree {
        // A pointer that is declared ahead is the only later type that a valid one can name.
        self.trees.get(self.shader.type_index(ty)).cloned().unwrap_or(Tree { ty: DataType::Address, ..LEAF })
    }

    fn build(&self, id: Id, declaration: Instruction) -> Tree {
        let shader = self.shader;
        let length = |ty| shader.length(ty).unwrap_or(0) as u32;
        let ty = match declaration.op {
            Op::TypeBool | Op::TypeInt | Op::TypeFloat => DataType::Scalar(self.scalar(id)),
            Op::TypeVector | Op::TypeVectorIdEXT => DataType::Vector { scalar: self.scalar(id), length: length(id) },
            Op::TypeMatrix => {
                DataType::Matrix { scalar: self.scalar(id), columns: length(id), rows: length(declaration.fields()) }
            }
            Op::TypePointer | Op::TypeUntypedPointerKHR => DataType::Address,
            Op::TypeArray | Op::TypeRuntimeArray => {
                let element = self.tree(declaration.fields());
                let stride = shader.decoration(id, None, Decoration::ArrayStride);
                let ty = DataType::Array { element: Arc::new(element.ty), length: shader.length(id), stride };
                return self.around(Tree { ty, ..element });
            }
            Op::TypeStruct => return self.around(self.build_struct(id)),
            _ => DataType::Opaque,
        };
        Tree { ty, ..LEAF }
    }

    /// Counts one more level. Beyond the limit, a tree would overflow the stack of whoever walks or drops it.
    fn around(&self, tree: Tree) -> Tree {
        match tree.depth < self.most_depth {
            true => Tree { weight: tree.weight.saturating_add(1), depth: tree.depth + 1, ..tree },
            false => Tree { weight: usize::MAX, ..LEAF },
        }
    }

    fn build_struct(&self, id: Id) -> Tree {
        let (mut weight, mut depth) = (0usize, 0);
        let members = self.shader.members(id).map(|(index, ty)| {
            let (tree, name) = (self.tree(ty), self.name(id, Some(index)));
            weight = weight.saturating_add(tree.weight).saturating_add(MEMBER_WEIGHT + name.len() / 4);
            depth = depth.max(tree.depth);
            let decoration = |decoration| self.shader.decoration(id, Some(index), decoration);
            Member {
                name,
                ty: tree.ty,
                offset: decoration(Decoration::Offset),
                size: self.measures.of_member(id, index, ty),
                matrix_stride: decoration(Decoration::MatrixStride),
                is_row_major: decoration(Decoration::RowMajor).is_some(),
            }
        });
        let mut members = Vec::from_iter(members);
        end_each_before_the_next(&mut members);
        let ty =
            DataType::Struct(Arc::new(Struct { name: self.name(id, None), size: self.measures.laid_out(id), members }));
        Tree { ty, weight, depth }
    }
}

/// Under the scalar rules, a member may start in the padding that ends an array or a matrix.
fn end_each_before_the_next(members: &mut [Member]) {
    let mut starts = Vec::from_iter(members.iter().filter_map(|member| member.offset));
    starts.sort_unstable();
    for member in members {
        let Some(offset) = member.offset else { continue };
        if let Some(next) = starts.get(starts.partition_point(|&start| start <= offset)) {
            member.size = member.size.min((next - offset).into());
        }
    }
}
