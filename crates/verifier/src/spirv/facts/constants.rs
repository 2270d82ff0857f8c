//! The values of integer constants. A specialization constant has none yet.

use irkit_model::spirv::{Id, InstructionId, Op};
use irkit_spec::spirv::ExecutionMode;

use super::{EntryPoint, Facts, NOWHERE};
use crate::spirv::options::DescriptorLayout;

impl Facts<'_> {
    /// The bits of an integer constant of at most 64 bits.
    #[inline]
    pub fn unsigned(&self, id: Id) -> Option<u64> {
        let def = self.def(id);
        if !def.op.is_constant() || self.types[def.slot as usize].op != Op::TypeInt {
            return None;
        }
        match (def.op, self.instruction(def.at).words) {
            (Op::Constant, &[_, _, low]) => Some(low.into()),
            (Op::Constant, &[_, _, low, high]) => Some(u64::from(high) << 32 | u64::from(low)),
            (Op::ConstantNull, _) => Some(0),
            (Op::ConstantSizeOfEXT, &[_, _, ty]) => {
                self.descriptor_layout(self.op(Id(ty))).map(|layout| layout.size.into()).filter(|&size| size > 0)
            }
            _ => None,
        }
    }

    /// Whether `id` is a constant of a signed type, and below 0.
    #[inline]
    pub fn is_negative(&self, id: Id) -> bool {
        let ty = self.type_of(id);
        ty.is_signed() && self.unsigned(id).is_some_and(|value| value >> if ty.width > 32 { 63 } else { 31 } != 0)
    }

    /// The value of an integer constant, with its sign.
    pub fn value(&self, id: Id) -> Option<i128> {
        let (bits, is_wide) = (self.unsigned(id)?, self.type_of(id).width > 32);
        let wrap = if is_wide { 1 << 64 } else { 1 << 32 };
        Some(if self.is_negative(id) { i128::from(bits) % wrap - wrap } else { bits.into() })
    }

    /// The entry point whose local size is the last to be known, and the position from which on it is.
    pub fn sized_last(&self) -> Option<(&EntryPoint<'_>, InstructionId)> {
        let mode = |entry: &EntryPoint, mode| self.preamble.mode(entry.function, mode);
        let sized_from = |entry: &EntryPoint| match mode(entry, ExecutionMode::LocalSizeId) {
            Some(mode) => mode.operands.iter().take(3).map(|&size| self.at(Id(size))).max().unwrap_or_default(),
            None => mode(entry, ExecutionMode::LocalSize).map_or(NOWHERE, |_| InstructionId(0)),
        };
        let entries = &self.preamble.entry_points;
        let last = || (0..entries.len()).max_by_key(|&index| sized_from(&entries[index]));
        self.lazy().sized_last.get_or_init(last).map(|index| (&entries[index], sized_from(&entries[index])))
    }

    /// The value of a 32-bit integer constant.
    pub fn int32(&self, id: Id) -> Option<u32> {
        self.unsigned(id).filter(|_| self.type_of(id).width == 32).map(|value| value as u32)
    }

    /// Whether both ids are known 32-bit integers, and differ.
    pub fn differ(&self, a: Id, b: Id) -> bool {
        self.int32(a).zip(self.int32(b)).is_some_and(|(a, b)| a != b)
    }

    /// What the caller says about descriptors of the type that `op` declares.
    pub fn descriptor_layout(&self, op: Op) -> Option<DescriptorLayout> {
        match op {
            Op::TypeBufferEXT | Op::TypeAccelerationStructureKHR => self.options.buffer_descriptor_layout,
            Op::TypeImage => self.options.image_descriptor_layout,
            Op::TypeSampler => self.options.sampler_descriptor_layout,
            Op::TypeTensorARM => self.options.tensor_descriptor_layout,
            _ => None,
        }
    }
}
