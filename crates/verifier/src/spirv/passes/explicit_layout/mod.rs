//! The explicit layout pass: Vulkan's offsets and strides, where they are required and where they are forbidden.

mod measure;
mod placement;

use foldhash::HashSet;
use irkit_model::spirv::{Id, Instruction, InstructionId, Op};
use irkit_spec::spirv::traits::Content;
use irkit_spec::spirv::{Capability, Decoration, StorageClass, Version};

use self::measure::{Layout, Packing};
use self::placement::Placer;
use crate::spirv::check::{Blame, Check, Reporter, ensure, fail, rules};
use crate::spirv::facts::{Facts, Type};

struct Checker<'a> {
    facts: &'a Facts<'a>,
    /// One for each layout so far.
    placers: Vec<Placer<'a>>,
    /// The types that have been searched for layout decorations.
    searched: HashSet<Id>,
}

pub fn module(facts: &Facts, reporter: &mut Reporter) {
    if !facts.vulkan {
        return;
    }
    let mut checker = Checker { facts, placers: Vec::new(), searched: HashSet::default() };
    let locals = facts.locals.iter().take_while(|_| facts.since(5));
    for &variable in facts.globals.iter().chain(locals).filter(|&&variable| facts.op(variable) == Op::Variable) {
        reporter.report(facts.at(variable), checker.variable(variable));
    }
    if facts.has(Capability::UntypedPointersKHR) || facts.types.iter().any(|ty| ty.holds(Content::BUFFER_ADDRESS)) {
        for (at, instruction) in facts.instructions() {
            reporter.report(at, checker.access(at, instruction));
        }
    }
}

impl<'a> Checker<'a> {
    fn variable(&mut self, variable: Id) -> Check {
        let facts = self.facts;
        let (storage, mut ty) = (facts.type_of(variable).storage, facts.variable_type(variable));
        if storage.is_descriptor() {
            ty = self.strip_descriptor_array(ty)?;
        }
        let block = storage == StorageClass::Workgroup && facts.decorations.has(ty.id, Decoration::Block);
        if storage.is_laid_out() || block {
            self.require(facts.at(variable), ty, storage)
        } else if self.forbids(storage) || storage == StorageClass::Workgroup {
            self.forbid(ty, storage)
        } else {
            Ok(())
        }
    }

    /// Memory that is reached without a typed variable.
    fn access(&mut self, at: InstructionId, instruction: Instruction) -> Check {
        let (facts, op, [first, second]) = (self.facts, instruction.op, instruction.fields::<[Id; 2]>());
        let result = facts.ty(instruction.result_type().unwrap_or_default());
        if result.op == Op::TypePointer
            && (result.storage == StorageClass::PhysicalStorageBuffer || op == Op::BufferPointerEXT)
        {
            return self.require(at, facts.pointee(result), result.storage);
        }
        let (pointer, mut ty) = match op {
            Op::UntypedVariableKHR => (result, facts.ty(second)),
            Op::UntypedArrayLengthKHR => (facts.type_of(second), facts.ty(first)),
            Op::Load => (facts.type_of(first), result),
            Op::Store => (facts.type_of(first), facts.type_of(second)),
            _ if op.is_untyped_chain() => (result, facts.ty(first)),
            _ => return Ok(()),
        };
        if pointer.op != Op::TypeUntypedPointerKHR || ty.op == Op::Nop {
            return Ok(());
        }
        if ty.is_array() && facts.decorations.is_block(ty.element) {
            ty = self.strip_descriptor_array(ty)?;
        }
        let workgroup = op == Op::UntypedVariableKHR && pointer.storage == StorageClass::Workgroup;
        ensure!(
            facts,
            !workgroup || facts.decorations.has(ty.id, Decoration::Block),
            EXPLICIT_LAYOUT_MISSING[10684],
            "an untyped Workgroup variable must hold a Block, not {ty}",
            ty
        )?;
        self.require(at, ty, pointer.storage)
    }

    fn strip_descriptor_array(&self, ty: &'a Type<'a>) -> Check<&'a Type<'a>> {
        let (facts, id) = (self.facts, ty.id);
        if ty.is_array() && facts.decorations.has_stride(id) {
            fail!(
                facts,
                EXPLICIT_LAYOUT_FORBIDDEN[10684],
                "{id} is an array of descriptors, so it cannot have a stride",
                id
            )?;
        }
        Ok(self.facts.without_array(ty))
    }

    fn require(&mut self, user: InstructionId, ty: &'a Type<'a>, storage: StorageClass) -> Check {
        let options = self.facts.options;
        let packing = match storage {
            _ if options.skip_block_layout => return Ok(()),
            StorageClass::Workgroup if options.workgroup_scalar_block_layout => Packing::Scalar,
            StorageClass::Workgroup => Packing::Base,
            _ if options.scalar_block_layout => Packing::Scalar,
            StorageClass::Uniform
                if !options.uniform_buffer_standard_layout
                    && !self.facts.decorations.has(ty.id, Decoration::BufferBlock) =>
            {
                Packing::Extended
            }
            _ => Packing::Base,
        };
        let relaxed = options.relax_block_layout || options.environment.release() > Version::new(1, 0);
        let layout = Layout { packing, relaxed };
        let index = self.placers.iter().position(|placer| placer.layout() == layout).unwrap_or_else(|| {
            self.placers.push(Placer::new(self.facts, layout));
            self.placers.len() - 1
        });
        let checked = self.placers[index].check(ty);
        if checked.is_ok() {
            return checked;
        }
        let part = format!("used here, in {storage} storage, under the {} rules", packing.name());
        checked.see(user, &part).amend(|fault| fault.help = self.remedy(ty, storage, layout))
    }

    /// The mildest flag that would allow a type which breaks the rules of `layout`.
    fn remedy(&self, ty: &'a Type<'a>, storage: StorageClass, layout: Layout) -> Option<String> {
        let scalar = match storage {
            StorageClass::Workgroup => {
                ("workgroup-scalar-block-layout", "workgroupMemoryExplicitLayoutScalarBlockLayout")
            }
            _ => ("scalar-block-layout", "scalarBlockLayout"),
        };
        let remedies = [
            (Layout { relaxed: true, ..layout }, ("relax-block-layout", "VK_KHR_relaxed_block_layout")),
            (
                Layout { packing: Packing::Base, ..layout },
                ("uniform-buffer-standard-layout", "uniformBufferStandardLayout"),
            ),
            (Layout { packing: Packing::Scalar, ..layout }, scalar),
        ];
        let facts = self.facts;
        let can_try = || facts.work.allows(facts.types.len(), "faulty layouts", facts.at(ty.id));
        let allows = |other| other != layout && can_try() && Placer::new(facts, other).check(ty).is_ok();
        let (_, (flag, feature)) =
            remedies.into_iter().find(|&(other, _)| layout.packing != Packing::Scalar && allows(other))?;
        Some(format!("--{flag} allows this, for a device with {feature}"))
    }

    fn forbids(&self, storage: StorageClass) -> bool {
        storage == StorageClass::UniformConstant || storage.is_invocation_local() && self.facts.since(5)
    }

    fn forbid(&mut self, ty: &Type, storage: StorageClass) -> Check {
        let facts = self.facts;
        if !matches!(ty.op, Op::TypeStruct | Op::TypePointer) && !ty.is_array() || self.searched.contains(&ty.id) {
            return Ok(());
        }
        let mut pending = vec![ty.id];
        while let Some(ty) = pending.pop().map(|id| facts.ty(id)) {
            if ty.op == Op::TypePointer && !self.forbids(ty.storage) || !self.searched.insert(ty.id) {
                continue;
            }
            if let Some(applied) = facts.decorations.of(ty.id).iter().find(|applied| applied.decoration.is_layout()) {
                let fault = fail!(
                    facts,
                    EXPLICIT_LAYOUT_FORBIDDEN[10684],
                    "{storage} storage has no explicit layout, but {ty} is decorated {decoration}",
                    storage,
                    ty = ty.id,
                    decoration = applied.decoration
                );
                fault.see(applied.at, "decorated here")?;
            }
            pending.extend(ty.members().iter().map(|&member| Id(member)).chain([ty.element]));
        }
        Ok(())
    }
}
