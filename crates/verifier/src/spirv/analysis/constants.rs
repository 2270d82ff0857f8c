//! The values of integer constants. A specialization constant has none yet.

use irkit_model::spirv::{Id, Op};

use super::Facts;
use crate::spirv::DescriptorLayout;

impl Facts<'_> {
    /// The bits of an integer constant of at most 64 bits.
    #[inline]
    pub fn unsigned(&self, id: Id) -> Option<u64> {
        if self.type_of(id).op != Op::TypeInt {
            return None;
        }
        match (self.op(id), self.fields::<&[u32]>(id)) {
            (Op::Constant, &[low]) => Some(low.into()),
            (Op::Constant, &[low, high]) => Some(u64::from(high) << 32 | u64::from(low)),
            (Op::ConstantNull, _) => Some(0),
            (Op::ConstantSizeOfEXT, &[ty]) => {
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
