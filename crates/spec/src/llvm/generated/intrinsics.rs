// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
use super::{AttributeKind, IntrinsicAttribute};

pub static SETS: &[&[IntrinsicAttribute]] = &[
    &[IntrinsicAttribute { kind: AttributeKind::IMMARG, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::WRITEONLY, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::CAPTURES, values: &[0] }, IntrinsicAttribute { kind: AttributeKind::READONLY, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::READNONE, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::CAPTURES, values: &[0] }],
    &[IntrinsicAttribute { kind: AttributeKind::CAPTURES, values: &[0] }, IntrinsicAttribute { kind: AttributeKind::READNONE, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::CAPTURES, values: &[0] }, IntrinsicAttribute { kind: AttributeKind::WRITEONLY, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::CAPTURES, values: &[0] }, IntrinsicAttribute { kind: AttributeKind::NOALIAS, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WRITEONLY, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::CAPTURES, values: &[0] }, IntrinsicAttribute { kind: AttributeKind::NOALIAS, values: &[] }, IntrinsicAttribute { kind: AttributeKind::READONLY, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::RETURNED, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[-1, 2] }],
    &[IntrinsicAttribute { kind: AttributeKind::NONNULL, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::READONLY, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::IMMARG, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[0, 16] }],
    &[IntrinsicAttribute { kind: AttributeKind::IMMARG, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[0, 4] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NONNULL, values: &[] }, IntrinsicAttribute { kind: AttributeKind::ALIGN, values: &[4] }],
    &[IntrinsicAttribute { kind: AttributeKind::CAPTURES, values: &[0] }, IntrinsicAttribute { kind: AttributeKind::ALIGN, values: &[4] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }, IntrinsicAttribute { kind: AttributeKind::ALIGN, values: &[4] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[32, 65] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[0, 1024] }],
    &[IntrinsicAttribute { kind: AttributeKind::IMMARG, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[0, 3] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOALIAS, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WRITEONLY, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOALIAS, values: &[] }, IntrinsicAttribute { kind: AttributeKind::READONLY, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::IMMARG, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[128, 129] }],
    &[IntrinsicAttribute { kind: AttributeKind::IMMARG, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[0, 1] }],
    &[IntrinsicAttribute { kind: AttributeKind::IMMARG, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[0, 2] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[0, 1] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[0, 2147483647] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[0, 65535] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[1, 2147483648] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[1, 65536] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[0, 32] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[1, 1025] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[1, 65] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[0, 64] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNDEF, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[32, 33] }],
    &[IntrinsicAttribute { kind: AttributeKind::IMMARG, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[24, 257] }],
    &[IntrinsicAttribute { kind: AttributeKind::IMMARG, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[1, 3] }],
    &[IntrinsicAttribute { kind: AttributeKind::IMMARG, values: &[] }, IntrinsicAttribute { kind: AttributeKind::RANGE, values: &[0, 5] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::SPECULATABLE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000001] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000c] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::SPECULATABLE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCREATEUNDEFORPOISON, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000008] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOMERGE, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NODUPLICATE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000c] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000003] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000001] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NORETURN, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::STRICTFP, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000c] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000002] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000003] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000002] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::SPECULATABLE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000c] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000c] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NODUPLICATE, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000555] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000aaa] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000003] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000003] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000002] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000f] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000aaa] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NORETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::COLD, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000008] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000aaa] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NORETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::COLD, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000004] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000f] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCREATEUNDEFORPOISON, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000f] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000001] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::SPECULATABLE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000555] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000aaa] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NORETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCREATEUNDEFORPOISON, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000003] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000f] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000003] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000c] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000008] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NORETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::COLD, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000555] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000555] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::SPECULATABLE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000555] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCREATEUNDEFORPOISON, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::SPECULATABLE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000c] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::SPECULATABLE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCREATEUNDEFORPOISON, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000f] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000008] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000003] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000002] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000555] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000c] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000003] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000003] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000c] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NORETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000c] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000001] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000001] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000c] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000003] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000002] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000555] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000aaa] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000aaa] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000f] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000003] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000c] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000002] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOMERGE, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NODUPLICATE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000002] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::CONVERGENT, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000001] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::SPECULATABLE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000000] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOCALLBACK, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOSYNC, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NOFREE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000aaa] }],
    &[IntrinsicAttribute { kind: AttributeKind::NORETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000aaa] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::NODUPLICATE, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000aaa] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::WILLRETURN, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000003] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000f] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000c] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000f] }],
    &[IntrinsicAttribute { kind: AttributeKind::NORETURN, values: &[] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x100000000000002] }],
    &[IntrinsicAttribute { kind: AttributeKind::NOUNWIND, values: &[] }, IntrinsicAttribute { kind: AttributeKind::MEMORY, values: &[0x10000000000000c] }],
];

/// Pairs of a target and a set.
pub static LISTS: &[&[(u8, u16)]] = &[
    &[(255, 41)],
    &[(255, 75), (1, 0)],
    &[(255, 45)],
    &[(255, 50)],
    &[(255, 50), (4, 0)],
    &[(255, 41), (3, 0)],
    &[(255, 76)],
    &[(255, 47)],
    &[(255, 70)],
    &[(255, 63)],
    &[(255, 59), (1, 7)],
    &[(255, 77)],
    &[(255, 77), (4, 0)],
    &[(255, 42)],
    &[(255, 41), (2, 0)],
    &[(255, 59), (3, 5)],
    &[(255, 59), (4, 5)],
    &[(255, 59), (5, 5)],
    &[(255, 59), (6, 5)],
    &[(255, 41), (4, 0)],
    &[(255, 78), (1, 13), (2, 0), (3, 0), (4, 0), (5, 0)],
    &[(255, 78), (1, 13), (2, 0), (3, 0)],
    &[(255, 46)],
    &[(255, 43)],
    &[(255, 43), (1, 0)],
    &[(255, 43), (5, 0)],
    &[(255, 43), (7, 0)],
    &[(255, 43), (4, 0)],
    &[(255, 61), (1, 0)],
    &[(255, 43), (1, 0), (6, 0)],
    &[(255, 68), (3, 0)],
    &[(255, 68)],
    &[(255, 77), (1, 0), (3, 0)],
    &[(255, 77), (1, 0)],
    &[(255, 77), (3, 0)],
    &[(255, 46), (1, 0)],
    &[(255, 43), (1, 0), (3, 0)],
    &[(255, 64)],
    &[(255, 40)],
    &[(255, 41), (6, 0)],
    &[(255, 40), (3, 0)],
    &[(255, 40), (4, 0)],
    &[(255, 40), (4, 0), (5, 0)],
    &[(255, 40), (1, 0)],
    &[(255, 40), (2, 0)],
    &[(255, 41), (5, 0)],
    &[(255, 41), (4, 0), (5, 0)],
    &[(255, 58), (3, 0)],
    &[(255, 68), (2, 5), (4, 0)],
    &[(255, 68), (4, 0)],
    &[(255, 41), (1, 0)],
    &[(255, 40), (2, 0), (3, 0)],
    &[(255, 58), (3, 5)],
    &[(255, 59)],
    &[(255, 58), (4, 5)],
    &[(255, 58), (5, 5)],
    &[(255, 58), (6, 5)],
    &[(255, 41), (0, 1)],
    &[(255, 43), (0, 1)],
    &[(255, 43), (0, 1), (1, 0)],
    &[(255, 44), (4, 0)],
    &[(255, 44)],
    &[(255, 79)],
    &[(255, 80)],
    &[(255, 40), (0, 1)],
    &[(255, 81), (1, 3), (2, 7), (3, 0), (4, 0)],
    &[(255, 82), (1, 3), (2, 0)],
    &[(255, 83)],
    &[(255, 84), (1, 3), (2, 0)],
    &[(255, 85), (1, 7), (3, 0)],
    &[(255, 86), (5, 0)],
    &[(255, 44), (2, 0)],
    &[(255, 87), (3, 14)],
    &[(255, 44), (4, 15), (5, 0)],
    &[(255, 44), (3, 15)],
    &[(255, 44), (3, 0)],
    &[(255, 44), (5, 0)],
    &[(255, 44), (4, 15)],
    &[(255, 44), (5, 15)],
    &[(255, 40), (0, 16)],
    &[(255, 88), (2, 0)],
    &[(255, 89), (1, 17), (2, 0)],
    &[(255, 90)],
    &[(255, 91), (1, 5)],
    &[(255, 92)],
    &[(255, 93), (4, 0)],
    &[(255, 94)],
    &[(255, 95)],
    &[(255, 82), (1, 5)],
    &[(255, 93), (1, 5), (3, 0), (4, 0), (5, 0), (6, 0), (7, 0), (8, 0)],
    &[(255, 92), (2, 0)],
    &[(255, 93)],
    &[(255, 96)],
    &[(255, 46), (1, 0), (2, 0), (7, 0), (8, 0)],
    &[(255, 46), (1, 0), (2, 0), (5, 0), (6, 0)],
    &[(255, 46), (1, 0), (2, 0), (7, 0)],
    &[(255, 92), (3, 0)],
    &[(255, 65), (1, 5)],
    &[(255, 81), (1, 5), (2, 0)],
    &[(255, 93), (1, 5), (2, 5), (3, 0), (4, 0), (5, 0)],
    &[(255, 81), (1, 7), (2, 3), (3, 0), (4, 0)],
    &[(255, 97)],
    &[(255, 98), (1, 0)],
    &[(255, 93), (4, 0), (5, 0)],
    &[(255, 93), (5, 0), (6, 0)],
    &[(255, 93), (6, 0), (7, 0)],
    &[(255, 93), (7, 0), (8, 0)],
    &[(255, 93), (8, 0), (9, 0)],
    &[(255, 99)],
    &[(255, 63), (1, 0), (6, 0), (7, 0), (8, 0)],
    &[(255, 63), (1, 0), (7, 0), (8, 0), (9, 0)],
    &[(255, 63), (1, 0), (8, 0), (9, 0), (10, 0)],
    &[(255, 63), (1, 0), (9, 0), (10, 0), (11, 0)],
    &[(255, 63), (1, 0), (10, 0), (11, 0), (12, 0)],
    &[(255, 63), (1, 0), (11, 0), (12, 0), (13, 0)],
    &[(255, 55), (1, 0), (5, 0), (6, 0), (7, 0)],
    &[(255, 55), (1, 0), (6, 0), (7, 0), (8, 0)],
    &[(255, 55), (1, 0), (7, 0), (8, 0), (9, 0)],
    &[(255, 41), (1, 0), (4, 0), (5, 0)],
    &[(255, 63), (1, 0), (4, 0), (5, 0)],
    &[(255, 63), (1, 0), (5, 0), (6, 0)],
    &[(255, 63), (1, 0), (6, 0), (7, 0)],
    &[(255, 63), (1, 0), (7, 0), (8, 0)],
    &[(255, 100), (1, 0), (5, 0), (6, 0), (7, 0)],
    &[(255, 101), (1, 0), (5, 0), (6, 0), (7, 0)],
    &[(255, 100), (1, 0), (6, 0), (7, 0), (8, 0)],
    &[(255, 101), (1, 0), (6, 0), (7, 0), (8, 0)],
    &[(255, 100), (1, 0), (7, 0), (8, 0), (9, 0)],
    &[(255, 101), (1, 0), (7, 0), (8, 0), (9, 0)],
    &[(255, 100), (1, 0), (8, 0), (9, 0), (10, 0)],
    &[(255, 101), (1, 0), (8, 0), (9, 0), (10, 0)],
    &[(255, 100), (1, 0), (9, 0), (10, 0), (11, 0)],
    &[(255, 101), (1, 0), (9, 0), (10, 0), (11, 0)],
    &[(255, 100), (1, 0), (10, 0), (11, 0), (12, 0)],
    &[(255, 101), (1, 0), (10, 0), (11, 0), (12, 0)],
    &[(255, 100), (1, 0), (11, 0), (12, 0), (13, 0)],
    &[(255, 101), (1, 0), (11, 0), (12, 0), (13, 0)],
    &[(255, 47), (1, 0), (8, 0), (9, 0), (10, 0)],
    &[(255, 47), (1, 0), (9, 0), (10, 0), (11, 0)],
    &[(255, 47), (1, 0), (11, 0), (12, 0), (13, 0)],
    &[(255, 63), (1, 0), (12, 0), (13, 0), (14, 0)],
    &[(255, 47), (1, 0), (12, 0), (13, 0), (14, 0)],
    &[(255, 63), (1, 0), (14, 0), (15, 0), (16, 0)],
    &[(255, 47), (1, 0), (14, 0), (15, 0), (16, 0)],
    &[(255, 47), (1, 0), (10, 0), (11, 0), (12, 0)],
    &[(255, 63), (1, 0), (13, 0), (14, 0), (15, 0)],
    &[(255, 47), (1, 0), (13, 0), (14, 0), (15, 0)],
    &[(255, 63), (1, 0), (15, 0), (16, 0), (17, 0)],
    &[(255, 47), (1, 0), (15, 0), (16, 0), (17, 0)],
    &[(255, 63), (1, 0), (16, 0), (17, 0), (18, 0)],
    &[(255, 47), (1, 0), (16, 0), (17, 0), (18, 0)],
    &[(255, 47), (1, 0), (7, 0), (8, 0), (9, 0)],
    &[(255, 47), (1, 0), (6, 0), (7, 0), (8, 0)],
    &[(255, 63), (1, 0), (5, 0), (6, 0), (7, 0)],
    &[(255, 47), (1, 0), (5, 0), (6, 0), (7, 0)],
    &[(255, 64), (2, 0), (5, 0), (6, 0)],
    &[(255, 64), (2, 0), (6, 0), (7, 0)],
    &[(255, 64), (2, 0), (7, 0), (8, 0)],
    &[(255, 64), (2, 0), (8, 0), (9, 0)],
    &[(255, 40), (0, 18)],
    &[(255, 98), (2, 0)],
    &[(255, 102)],
    &[(255, 40), (1, 0), (2, 0), (3, 0)],
    &[(255, 40), (2, 0), (3, 0), (4, 0)],
    &[(255, 40), (3, 0), (4, 0)],
    &[(255, 40), (3, 0), (4, 0), (5, 0)],
    &[(255, 103)],
    &[(255, 104)],
    &[(255, 40), (1, 0), (2, 0)],
    &[(255, 77), (0, 1)],
    &[(255, 65), (1, 3), (2, 7), (3, 0), (4, 0), (5, 0)],
    &[(255, 44), (1, 4)],
    &[(255, 105)],
    &[(255, 87), (4, 0), (5, 0), (6, 0)],
    &[(255, 87), (4, 0), (5, 0), (6, 0), (8, 0)],
    &[(255, 92), (2, 0), (3, 0), (4, 0), (5, 0)],
    &[(255, 106)],
    &[(255, 92), (5, 0), (6, 0)],
    &[(255, 92), (3, 0), (4, 0)],
    &[(255, 92), (4, 0), (5, 0)],
    &[(255, 93), (5, 0)],
    &[(255, 93), (6, 0)],
    &[(255, 63), (4, 0)],
    &[(255, 93), (2, 5), (3, 0), (6, 0), (7, 0)],
    &[(255, 64), (5, 0)],
    &[(255, 65), (1, 5), (4, 0)],
    &[(255, 65), (2, 5), (5, 0)],
    &[(255, 65), (3, 5), (6, 0)],
    &[(255, 42), (1, 3), (4, 0)],
    &[(255, 65), (1, 3), (2, 7), (3, 0), (6, 0), (7, 0)],
    &[(255, 59), (2, 7), (5, 0)],
    &[(255, 42), (1, 3), (4, 0), (5, 0)],
    &[(255, 59), (2, 7), (5, 0), (6, 0)],
    &[(255, 63), (4, 0), (5, 0)],
    &[(255, 64), (5, 0), (6, 0)],
    &[(255, 98)],
    &[(255, 55)],
    &[(255, 68), (2, 0)],
    &[(255, 88)],
    &[(255, 70), (1, 0)],
    &[(255, 88), (0, 1)],
    &[(255, 81), (1, 5)],
    &[(255, 107), (1, 0)],
    &[(255, 108), (1, 0)],
    &[(255, 109)],
    &[(255, 110), (1, 0)],
    &[(255, 88), (1, 0)],
    &[(255, 98), (1, 0), (2, 0), (3, 0)],
    &[(255, 87), (5, 0), (6, 0)],
    &[(255, 111)],
    &[(255, 93), (7, 0)],
    &[(255, 63), (5, 0)],
    &[(255, 93), (2, 5), (3, 0), (7, 0), (8, 0)],
    &[(255, 64), (6, 0)],
    &[(255, 65), (1, 5), (5, 0)],
    &[(255, 65), (2, 5), (6, 0)],
    &[(255, 65), (3, 5), (7, 0)],
    &[(255, 42), (1, 3), (5, 0)],
    &[(255, 65), (1, 3), (2, 7), (3, 0), (7, 0), (8, 0)],
    &[(255, 59), (2, 7), (6, 0)],
    &[(255, 42), (1, 3), (5, 0), (6, 0)],
    &[(255, 59), (2, 7), (6, 0), (7, 0)],
    &[(255, 63), (5, 0), (6, 0)],
    &[(255, 64), (6, 0), (7, 0)],
    &[(255, 44), (1, 0), (3, 0), (6, 0)],
    &[(255, 112)],
    &[(255, 112), (1, 0), (3, 0), (7, 0), (8, 0)],
    &[(255, 112), (5, 0), (6, 0)],
    &[(255, 112), (1, 0), (3, 0), (7, 0), (8, 0), (9, 0)],
    &[(255, 112), (1, 0), (3, 0), (7, 0)],
    &[(255, 113), (5, 0)],
    &[(255, 113), (3, 0)],
    &[(255, 114)],
    &[(255, 92), (3, 0), (4, 0), (5, 0), (6, 0)],
    &[(255, 40), (0, 19)],
    &[(255, 79), (4, 0)],
    &[(255, 92), (1, 0), (3, 0), (5, 0), (7, 0), (8, 0)],
    &[(255, 79), (3, 0), (5, 0), (6, 0)],
    &[(255, 92), (1, 0), (3, 0), (5, 0)],
    &[(255, 79), (3, 0)],
    &[(255, 79), (1, 0), (3, 0), (6, 0)],
    &[(255, 79), (1, 0), (3, 0), (6, 0), (7, 0), (8, 0)],
    &[(255, 79), (1, 0), (3, 0), (5, 0), (7, 0), (8, 0), (10, 0), (11, 0), (13, 0), (14, 0)],
    &[(255, 79), (3, 0), (5, 0), (6, 0), (8, 0), (9, 0), (11, 0), (12, 0)],
    &[(255, 40), (0, 20)],
    &[(255, 115)],
    &[(255, 41), (1, 0), (2, 0)],
    &[(255, 41), (1, 0), (3, 0)],
    &[(255, 41), (1, 0), (4, 0)],
    &[(255, 41), (1, 0), (5, 0)],
    &[(255, 41), (1, 0), (6, 0)],
    &[(255, 45), (1, 0), (2, 0), (3, 0), (4, 0), (5, 0), (6, 0)],
    &[(255, 45), (1, 0), (2, 0)],
    &[(255, 45), (1, 0), (2, 0), (4, 0), (5, 0), (6, 0)],
    &[(255, 45), (1, 0), (2, 0), (5, 0)],
    &[(255, 45), (1, 0), (2, 0), (3, 0), (4, 0), (5, 0)],
    &[(255, 45), (1, 0), (2, 0), (3, 0)],
    &[(255, 59), (1, 5)],
    &[(255, 45), (1, 0)],
    &[(255, 45), (2, 0)],
    &[(255, 46), (1, 1)],
    &[(255, 93), (1, 5), (2, 0), (3, 0), (4, 0), (5, 0), (6, 0)],
    &[(255, 93), (2, 5), (3, 0), (4, 0), (5, 0), (6, 0), (7, 0)],
    &[(255, 50), (2, 0)],
    &[(255, 47), (2, 0)],
    &[(255, 47), (1, 0)],
    &[(255, 48)],
    &[(255, 49)],
    &[],
    &[(255, 45), (2, 2)],
    &[(255, 51), (1, 3)],
    &[(255, 52), (2, 3)],
    &[(255, 42), (2, 4), (3, 3)],
    &[(255, 50), (1, 5)],
    &[(255, 42), (1, 3)],
    &[(255, 116)],
    &[(255, 101)],
    &[(255, 50), (1, 0)],
    &[(255, 53)],
    &[(255, 54)],
    &[(255, 41), (1, 6)],
    &[(255, 41), (2, 0), (3, 0)],
    &[(1, 0), (2, 0), (4, 0), (5, 0)],
    &[(255, 56), (1, 7), (4, 0)],
    &[(1, 0), (2, 0), (4, 0)],
    &[(255, 57), (1, 0), (2, 0)],
    &[(255, 58)],
    &[(255, 42), (1, 5)],
    &[(255, 59), (2, 5)],
    &[(255, 60), (0, 1)],
    &[(255, 61)],
    &[(255, 52)],
    &[(255, 51), (2, 5), (3, 5)],
    &[(255, 117)],
    &[(255, 117), (2, 0)],
    &[(255, 117), (1, 0)],
    &[(255, 51), (1, 5)],
    &[(255, 41), (3, 0), (4, 0)],
    &[(255, 42), (2, 5), (3, 0)],
    &[(255, 42), (2, 5)],
    &[(255, 59), (2, 5), (3, 0)],
    &[(255, 118)],
    &[(255, 58), (4, 0)],
    &[(255, 64), (4, 0)],
    &[(255, 58), (1, 7), (2, 3)],
    &[(255, 58), (1, 7)],
    &[(255, 45), (3, 0)],
    &[(255, 45), (2, 0), (3, 0)],
    &[(255, 58), (1, 7), (2, 4), (3, 4)],
    &[(255, 58), (2, 0), (3, 5)],
    &[(255, 58), (1, 0), (2, 5)],
    &[(255, 60)],
    &[(255, 58), (1, 5)],
    &[(255, 45), (1, 0), (3, 0)],
    &[(255, 50), (3, 0)],
    &[(255, 42), (2, 0)],
    &[(255, 119), (3, 0)],
    &[(255, 119), (3, 0), (4, 0)],
    &[(255, 119)],
    &[(255, 51), (1, 5), (4, 0)],
    &[(255, 51), (1, 5), (5, 0)],
    &[(255, 62)],
    &[(255, 63), (1, 5)],
    &[(255, 42), (1, 5), (3, 0), (4, 0), (5, 0)],
    &[(255, 59), (2, 7), (4, 0), (5, 0), (6, 0)],
    &[(255, 65), (1, 8), (2, 9), (4, 0)],
    &[(255, 66), (1, 7), (2, 3), (4, 0)],
    &[(255, 65), (1, 7), (2, 3), (4, 0)],
    &[(255, 67), (1, 7), (4, 0)],
    &[(255, 120)],
    &[(255, 63), (1, 0)],
    &[(255, 51)],
    &[(255, 121)],
    &[(255, 58), (1, 3), (2, 0)],
    &[(255, 122), (1, 5)],
    &[(255, 123)],
    &[(255, 124), (1, 2), (3, 13), (7, 0), (8, 0)],
    &[(255, 124), (1, 2), (3, 13), (6, 0)],
    &[(255, 124), (1, 3), (4, 0)],
    &[(255, 124), (1, 2), (3, 13)],
    &[(255, 124), (1, 2), (2, 13), (5, 0)],
    &[(255, 101), (1, 2), (3, 13), (9, 0)],
    &[(255, 101), (1, 2), (3, 13), (11, 0)],
    &[(255, 101), (1, 2), (3, 13), (13, 0)],
    &[(255, 101), (1, 2), (3, 13), (10, 0)],
    &[(255, 101), (1, 2), (3, 13), (12, 0)],
    &[(255, 101), (1, 2), (3, 13), (6, 0)],
    &[(255, 101), (1, 2), (3, 13), (7, 0)],
    &[(255, 101), (1, 2), (3, 13), (8, 0)],
    &[(255, 101), (1, 2), (3, 13), (10, 0), (11, 0), (12, 21)],
    &[(255, 101), (1, 2), (3, 13), (12, 0), (13, 0), (14, 21)],
    &[(255, 101), (1, 2), (3, 13), (14, 0), (15, 0), (16, 21)],
    &[(255, 101), (1, 2), (3, 13), (11, 0), (12, 0), (13, 21)],
    &[(255, 101), (1, 2), (3, 13), (13, 0), (14, 0), (15, 21)],
    &[(255, 101), (1, 2), (3, 13), (7, 0), (8, 0), (9, 21)],
    &[(255, 101), (1, 2), (3, 13), (8, 0), (9, 0), (10, 21)],
    &[(255, 101), (1, 2), (3, 13), (9, 0), (10, 0), (11, 21)],
    &[(255, 101), (1, 13), (7, 0)],
    &[(255, 101), (1, 13), (9, 0)],
    &[(255, 101), (1, 13), (11, 0)],
    &[(255, 101), (1, 13), (8, 0)],
    &[(255, 101), (1, 13), (10, 0)],
    &[(255, 101), (1, 13), (4, 0)],
    &[(255, 101), (1, 13), (5, 0)],
    &[(255, 101), (1, 13), (6, 0)],
    &[(255, 101), (1, 13), (2, 13), (7, 0)],
    &[(255, 101), (1, 13), (2, 13), (8, 0)],
    &[(255, 101), (1, 13), (2, 13), (9, 0)],
    &[(255, 101), (1, 13), (2, 13), (5, 0)],
    &[(255, 101), (1, 13), (2, 13), (6, 0)],
    &[(255, 122), (1, 22), (2, 23)],
    &[(255, 70), (1, 5), (2, 0)],
    &[(255, 125)],
    &[(255, 126)],
    &[(255, 73)],
    &[(255, 122), (2, 24)],
    &[(255, 40), (1, 5)],
    &[(255, 69)],
    &[(255, 40), (0, 1), (1, 1)],
    &[(255, 127), (1, 3)],
    &[(255, 128), (1, 5)],
    &[(255, 129)],
    &[(255, 130)],
    &[(255, 131), (1, 7)],
    &[(255, 132)],
    &[(255, 127), (1, 5)],
    &[(255, 123), (1, 5)],
    &[(255, 133)],
    &[(255, 133), (14, 25)],
    &[(255, 133), (10, 15)],
    &[(255, 133), (8, 15)],
    &[(255, 133), (14, 26)],
    &[(255, 133), (12, 26)],
    &[(255, 133), (10, 26)],
    &[(255, 133), (12, 25)],
    &[(255, 134)],
    &[(255, 134), (1, 0)],
    &[(255, 58), (1, 3)],
    &[(255, 110), (0, 1)],
    &[(255, 40), (0, 27)],
    &[(255, 40), (0, 28)],
    &[(255, 40), (0, 29)],
    &[(255, 40), (0, 30)],
    &[(255, 40), (0, 31)],
    &[(255, 40), (0, 32)],
    &[(255, 40), (0, 33)],
    &[(255, 40), (0, 34)],
    &[(255, 40), (0, 35)],
    &[(255, 40), (0, 36)],
    &[(255, 134), (1, 37)],
    &[(255, 59), (1, 7), (3, 0)],
    &[(255, 135)],
    &[(255, 136)],
    &[(255, 137)],
    &[(255, 138), (1, 7)],
    &[(255, 138), (1, 5)],
    &[(255, 139), (1, 5)],
    &[(255, 139), (1, 5), (2, 0)],
    &[(255, 139), (1, 5), (2, 0), (3, 0)],
    &[(255, 58), (1, 2), (6, 15), (7, 38), (8, 15)],
    &[(255, 58), (1, 2), (7, 15), (8, 15)],
    &[(255, 58), (1, 2), (8, 38), (9, 15)],
    &[(255, 58), (1, 2), (6, 14), (7, 26), (8, 38), (9, 15)],
    &[(255, 58), (1, 2), (6, 14), (8, 26), (9, 15)],
    &[(255, 58), (1, 2), (7, 15), (8, 38), (9, 15)],
    &[(255, 58), (1, 2), (8, 15), (9, 15)],
    &[(255, 58), (1, 2), (9, 38), (10, 15)],
    &[(255, 58), (1, 2), (7, 14), (8, 26), (9, 38), (10, 15)],
    &[(255, 58), (1, 2), (7, 14), (9, 26), (10, 15)],
    &[(255, 58), (1, 2), (2, 13), (7, 15), (8, 38), (9, 15)],
    &[(255, 58), (1, 2), (2, 13), (7, 15), (8, 38), (9, 26)],
    &[(255, 58), (1, 2), (2, 13), (8, 15), (9, 15)],
    &[(255, 58), (1, 2), (2, 13), (8, 15), (9, 26)],
    &[(255, 58), (1, 2), (2, 13), (9, 38), (10, 15)],
    &[(255, 58), (1, 2), (2, 13), (7, 14), (8, 26), (9, 38), (10, 15)],
    &[(255, 58), (1, 2), (2, 13), (7, 14), (8, 26), (9, 38), (10, 26)],
    &[(255, 58), (1, 2), (2, 13), (7, 14), (9, 26), (10, 15)],
    &[(255, 58), (1, 2), (2, 13), (7, 14), (9, 26), (10, 26)],
    &[(255, 58), (1, 2), (2, 13), (6, 15), (7, 38), (8, 15)],
    &[(255, 58), (1, 2), (2, 13), (6, 15), (7, 38), (8, 26)],
    &[(255, 58), (1, 2), (2, 13), (7, 15), (8, 15)],
    &[(255, 58), (1, 2), (2, 13), (7, 15), (8, 26)],
    &[(255, 58), (1, 2), (2, 13), (8, 38), (9, 15)],
    &[(255, 58), (1, 2), (2, 13), (6, 14), (7, 26), (8, 38), (9, 15)],
    &[(255, 58), (1, 2), (2, 13), (6, 14), (7, 26), (8, 38), (9, 26)],
    &[(255, 58), (1, 2), (2, 13), (6, 14), (8, 26), (9, 15)],
    &[(255, 58), (1, 2), (2, 13), (6, 14), (8, 26), (9, 26)],
    &[(255, 58), (1, 2), (6, 15), (7, 15), (8, 15)],
    &[(255, 58), (1, 2), (7, 15), (8, 15), (9, 15)],
    &[(255, 58), (1, 2), (8, 15), (9, 15), (10, 15)],
    &[(255, 58), (1, 2), (2, 13), (7, 15), (8, 15), (9, 15)],
    &[(255, 58), (1, 2), (2, 13), (8, 15), (9, 15), (10, 15)],
    &[(255, 58), (1, 2), (2, 13), (6, 15), (7, 15), (8, 15)],
    &[(255, 140)],
    &[(255, 139), (1, 5), (3, 0)],
    &[(255, 139), (1, 5), (2, 0), (4, 0)],
    &[(255, 59), (1, 5), (2, 0)],
    &[(255, 59), (1, 5), (2, 14)],
    &[(255, 59), (1, 5), (2, 26)],
    &[(255, 59), (1, 5), (2, 21)],
    &[(255, 59), (1, 5), (2, 15)],
    &[(255, 59), (1, 5), (2, 39)],
    &[(255, 80), (1, 0)],
    &[(255, 128), (1, 3)],
    &[(255, 141), (1, 7)],
    &[(255, 45), (1, 10)],
    &[(255, 70), (3, 0)],
    &[(255, 52), (1, 5)],
    &[(255, 119), (3, 5)],
    &[(255, 142)],
    &[(255, 51), (1, 5), (2, 0)],
    &[(255, 41), (3, 0), (4, 0), (5, 0)],
    &[(255, 70), (1, 0), (2, 0)],
    &[(255, 143)],
    &[(255, 74)],
    &[(255, 68), (1, 3), (2, 0), (3, 0), (4, 0)],
    &[(255, 40), (1, 4)],
    &[(255, 50), (2, 0), (4, 0)],
    &[(255, 144)],
    &[(255, 145)],
    &[(255, 146)],
    &[(255, 146), (4, 0)],
    &[(255, 146), (3, 0)],
    &[(255, 41), (5, 0), (7, 0)],
    &[(255, 42), (2, 5), (5, 0)],
    &[(255, 64), (3, 5)],
    &[(255, 64), (4, 5)],
    &[(255, 64), (5, 5)],
    &[(255, 64), (6, 5)],
    &[(255, 64), (7, 5)],
    &[(255, 64), (8, 5)],
    &[(255, 64), (9, 5)],
    &[(255, 70), (1, 0), (7, 0)],
    &[(255, 69), (1, 0), (2, 0)],
    &[(255, 69), (1, 0)],
    &[(255, 69), (1, 0), (2, 0), (3, 0), (4, 0), (5, 0), (6, 0)],
    &[(255, 69), (1, 0), (2, 0), (4, 0)],
    &[(255, 69), (1, 0), (4, 0)],
    &[(255, 50), (1, 0), (2, 0), (3, 0)],
    &[(255, 69), (1, 0), (2, 0), (3, 0)],
    &[(255, 50), (1, 0), (3, 0)],
    &[(255, 69), (1, 0), (3, 0)],
    &[(255, 50), (1, 0), (4, 0)],
    &[(255, 50), (1, 0), (2, 0)],
    &[(255, 69), (1, 0), (2, 0), (3, 0), (5, 0), (6, 0)],
    &[(255, 70), (2, 5)],
    &[(255, 147), (2, 5)],
    &[(255, 70), (1, 0), (4, 0), (5, 0)],
    &[(255, 41), (3, 0), (5, 0)],
    &[(255, 41), (4, 0), (6, 0)],
    &[(255, 47), (2, 5)],
    &[(255, 47), (2, 5), (5, 0)],
    &[(255, 63), (2, 5)],
    &[(255, 63), (2, 5), (6, 0)],
    &[(255, 63), (2, 5), (5, 0)],
    &[(255, 63), (2, 5), (6, 0), (7, 0)],
    &[(255, 42), (2, 5), (4, 0)],
    &[(255, 42), (2, 5), (5, 0), (6, 0)],
    &[(255, 47), (2, 5), (4, 0)],
    &[(255, 47), (2, 5), (5, 0), (6, 0)],
    &[(255, 64), (2, 5)],
    &[(255, 64), (2, 5), (5, 0)],
    &[(255, 64), (2, 5), (6, 0)],
    &[(255, 59), (2, 5), (4, 0)],
    &[(255, 59), (2, 5), (5, 0)],
    &[(255, 148)],
    &[(255, 149)],
    &[(255, 50), (2, 0), (3, 0)],
    &[(255, 44), (0, 11)],
    &[(255, 71)],
    &[(255, 150), (1, 0), (2, 5)],
    &[(255, 116), (0, 1)],
    &[(255, 45), (3, 0), (4, 0)],
    &[(255, 41), (1, 10)],
    &[(255, 40), (0, 12), (1, 12)],
    &[(255, 72)],
    &[(255, 72), (1, 0)],
    &[(255, 151)],
    &[(255, 152), (1, 5)],
    &[(255, 153), (1, 3)],
    &[(255, 154)],
    &[(255, 40), (3, 0), (4, 0), (5, 0), (6, 0), (7, 0), (8, 0), (9, 0), (10, 0), (11, 0), (12, 0), (13, 0), (14, 0), (15, 0), (16, 0), (17, 0), (18, 0)],
    &[(255, 154), (1, 0)],
    &[(255, 41), (3, 0), (6, 0)],
    &[(255, 41), (2, 0), (5, 0)],
    &[(255, 41), (5, 0), (6, 0)],
    &[(255, 45), (5, 0)],
    &[(255, 51), (4, 0)],
    &[(255, 155)],
    &[(255, 156)],
    &[(255, 45), (1, 5)],
    &[(255, 45), (1, 5), (2, 5)],
    &[(255, 74), (1, 3)],
    &[(255, 74), (2, 3)],
];

/// The end of each name, its list, and whether it is overloaded.
pub static ENTRIES: &[(u32, u16, bool)] = &[
    (12, 0, false), (25, 1, false), (40, 0, false), (53, 2, false), (64, 0, false), (77, 0, false),
    (91, 0, false), (106, 0, false), (121, 0, false), (136, 0, false), (151, 0, false), (165, 0, false),
    (179, 0, false), (193, 0, false), (212, 0, false), (231, 0, false), (252, 0, false), (272, 0, false),
    (292, 0, true), (312, 0, true), (332, 0, true), (352, 0, true), (371, 0, false), (391, 0, false),
    (411, 0, false), (431, 0, false), (451, 0, false), (473, 0, false), (495, 0, false), (517, 0, false),
    (540, 0, false), (564, 0, false), (588, 0, false), (610, 0, false), (633, 0, false), (657, 0, false),
    (681, 0, false), (705, 3, false), (729, 3, false), (750, 3, false), (772, 4, false), (794, 4, false),
    (816, 4, false), (838, 4, false), (857, 3, false), (879, 3, false), (897, 5, false), (908, 6, false),
    (919, 6, false), (934, 0, false), (950, 0, true), (966, 0, true), (982, 0, true), (998, 0, true),
    (1013, 7, false), (1026, 7, false), (1042, 8, false), (1058, 8, false), (1069, 0, false), (1081, 7, false),
    (1092, 1, false), (1103, 8, false), (1117, 8, false), (1128, 6, false), (1141, 2, false), (1154, 6, false),
    (1167, 6, true), (1178, 9, false), (1190, 6, false), (1202, 6, true), (1225, 10, false), (1241, 0, true),
    (1259, 0, true), (1276, 0, true), (1294, 0, true), (1314, 0, false), (1334, 0, false), (1353, 0, false),
    (1369, 0, true), (1386, 0, true), (1404, 0, true), (1422, 0, true), (1440, 0, true), (1458, 0, true),
    (1476, 0, true), (1494, 0, true), (1513, 0, true), (1532, 0, true), (1551, 0, true), (1570, 0, true),
    (1589, 0, true), (1608, 0, true), (1627, 0, true), (1646, 0, true), (1665, 0, true), (1684, 0, true),
    (1703, 0, true), (1720, 0, true), (1739, 0, true), (1759, 0, true), (1779, 0, true), (1797, 0, true),
    (1815, 0, true), (1832, 0, true), (1851, 0, true), (1871, 0, true), (1891, 0, true), (1909, 0, true),
    (1927, 0, true), (1945, 0, true), (1964, 0, true), (1982, 0, true), (2001, 0, true), (2019, 0, true),
    (2037, 0, true), (2059, 11, true), (2081, 11, true), (2103, 11, true), (2126, 11, true), (2148, 11, true),
    (2175, 12, true), (2197, 11, true), (2224, 12, true), (2247, 11, true), (2275, 12, true), (2300, 11, true),
    (2330, 12, true), (2355, 11, true), (2385, 12, true), (2410, 11, true), (2440, 12, true), (2465, 11, true),
    (2495, 12, true), (2518, 11, true), (2546, 12, true), (2569, 0, true), (2588, 0, true), (2607, 0, true),
    (2626, 0, true), (2647, 0, true), (2668, 0, true), (2689, 0, true), (2710, 0, true), (2730, 0, true),
    (2750, 0, true), (2768, 13, true), (2786, 13, true), (2804, 13, true), (2820, 13, true), (2840, 13, true),
    (2857, 13, true), (2873, 13, true), (2893, 13, true), (2910, 13, true), (2926, 13, true), (2946, 13, true),
    (2963, 13, true), (2980, 0, true), (2998, 0, true), (3018, 0, false), (3037, 0, true), (3055, 14, true),
    (3074, 0, true), (3091, 0, true), (3110, 0, true), (3129, 0, true), (3147, 0, true), (3172, 0, true),
    (3198, 0, true), (3223, 0, true), (3240, 0, true), (3258, 0, true), (3275, 0, true), (3293, 0, true),
    (3310, 0, true), (3328, 0, true), (3346, 0, true), (3363, 0, true), (3381, 0, true), (3399, 0, true),
    (3417, 0, true), (3435, 0, true), (3453, 0, true), (3471, 0, true), (3491, 0, true), (3516, 0, true),
    (3542, 0, true), (3562, 0, true), (3590, 0, false), (3608, 0, true), (3629, 0, true), (3650, 0, true),
    (3671, 0, true), (3697, 0, true), (3724, 0, true), (3743, 0, true), (3763, 14, true), (3784, 14, true),
    (3802, 0, true), (3821, 0, true), (3840, 14, true), (3860, 14, true), (3878, 0, true), (3896, 0, true),
    (3915, 0, true), (3934, 0, true), (3952, 0, true), (3969, 0, true), (3987, 0, true), (4005, 15, true),
    (4023, 16, true), (4041, 17, true), (4057, 15, true), (4077, 16, true), (4093, 16, true), (4113, 17, true),
    (4129, 17, true), (4149, 18, true), (4167, 0, true), (4186, 0, true), (4203, 0, true), (4220, 0, true),
    (4237, 0, true), (4254, 0, true), (4271, 0, true), (4288, 0, true), (4305, 0, true), (4322, 0, true),
    (4339, 0, true), (4358, 0, true), (4377, 0, true), (4395, 0, true), (4412, 0, true), (4430, 0, true),
    (4448, 0, true), (4465, 0, true), (4483, 0, true), (4501, 0, true), (4518, 0, true), (4536, 0, true),
    (4554, 0, true), (4572, 0, true), (4590, 0, true), (4608, 0, true), (4627, 0, true), (4647, 14, true),
    (4665, 0, true), (4684, 14, true), (4702, 0, true), (4720, 0, true), (4739, 0, true), (4758, 0, true),
    (4776, 0, true), (4796, 0, true), (4814, 0, true), (4831, 0, true), (4849, 0, true), (4868, 0, true),
    (4887, 0, true), (4912, 0, true), (4936, 0, true), (4959, 0, true), (4984, 0, true), (5009, 0, true),
    (5033, 0, true), (5056, 0, true), (5079, 14, true), (5102, 14, true), (5124, 0, false), (5147, 14, true),
    (5170, 14, true), (5192, 0, false), (5216, 5, true), (5241, 5, true), (5266, 5, true), (5294, 19, true),
    (5320, 5, true), (5349, 19, true), (5366, 5, true), (5383, 5, true), (5399, 20, false), (5421, 21, false),
    (5433, 8, false), (5447, 8, false), (5459, 0, true), (5475, 8, false), (5491, 22, false), (5507, 8, false),
    (5521, 10, false), (5540, 10, false), (5557, 0, true), (5576, 0, false), (5613, 22, true), (5650, 22, true),
    (5680, 22, true), (5710, 22, true), (5736, 23, true), (5762, 23, true), (5788, 23, true), (5814, 23, true),
    (5840, 23, true), (5866, 23, true), (5883, 24, true), (5900, 24, true), (5922, 24, true), (5944, 24, true),
    (5961, 0, false), (5981, 0, true), (6001, 0, true), (6021, 0, true), (6041, 0, true), (6073, 25, true),
    (6105, 26, true), (6139, 23, true), (6173, 23, true), (6200, 23, true), (6227, 23, true), (6254, 25, true),
    (6281, 26, true), (6310, 23, true), (6339, 23, true), (6361, 23, true), (6383, 23, true), (6411, 27, true),
    (6439, 25, true), (6467, 26, true), (6497, 23, true), (6527, 23, true), (6557, 23, true), (6580, 23, true),
    (6603, 23, true), (6630, 25, true), (6657, 26, true), (6686, 23, true), (6715, 23, true), (6737, 23, true),
    (6759, 23, true), (6787, 27, true), (6815, 25, true), (6843, 26, true), (6873, 23, true), (6903, 23, true),
    (6933, 23, true), (6956, 23, true), (6979, 23, true), (7015, 25, false), (7051, 26, false), (7087, 25, false),
    (7123, 26, false), (7160, 23, false), (7197, 23, false), (7234, 23, false), (7271, 23, false), (7309, 23, false),
    (7347, 23, false), (7385, 23, false), (7423, 23, false), (7460, 27, false), (7497, 25, false), (7534, 26, false),
    (7572, 23, false), (7610, 23, false), (7649, 23, false), (7688, 23, false), (7720, 23, false), (7758, 27, false),
    (7796, 25, false), (7834, 26, false), (7873, 23, false), (7912, 23, false), (7952, 23, false), (7992, 23, false),
    (8025, 23, false), (8056, 28, true), (8087, 28, true), (8118, 28, true), (8149, 28, true), (8180, 28, true),
    (8211, 28, true), (8242, 28, true), (8273, 28, true), (8299, 24, false), (8325, 24, false), (8362, 25, false),
    (8400, 25, false), (8438, 25, false), (8469, 0, true), (8500, 0, true), (8524, 0, true), (8548, 0, true),
    (8571, 29, true), (8594, 29, true), (8627, 25, true), (8649, 8, false), (8678, 0, false), (8700, 30, false),
    (8721, 30, false), (8743, 30, false), (8764, 30, false), (8786, 30, false), (8807, 30, false), (8829, 30, false),
    (8850, 30, false), (8872, 30, false), (8893, 30, false), (8908, 31, false), (8926, 31, false), (8951, 32, true),
    (8979, 32, true), (9007, 32, true), (9032, 32, true), (9060, 32, true), (9088, 32, true), (9111, 33, true),
    (9132, 28, true), (9153, 28, true), (9174, 28, true), (9195, 28, true), (9221, 28, true), (9247, 28, true),
    (9273, 28, true), (9299, 28, true), (9320, 28, true), (9341, 28, true), (9362, 28, true), (9383, 28, true),
    (9409, 28, true), (9435, 28, true), (9461, 28, true), (9487, 28, true), (9503, 24, true), (9527, 24, true),
    (9548, 24, true), (9564, 24, true), (9588, 24, true), (9609, 24, true), (9633, 11, true), (9657, 11, true),
    (9679, 34, true), (9703, 11, true), (9727, 11, true), (9748, 34, true), (9770, 11, true), (9792, 11, true),
    (9815, 34, true), (9837, 34, true), (9860, 24, true), (9886, 24, true), (9912, 24, true), (9937, 24, true),
    (9961, 24, true), (9983, 24, true), (10008, 24, true), (10033, 24, true), (10053, 23, true), (10073, 23, true),
    (10105, 25, true), (10137, 26, true), (10169, 25, true), (10201, 26, true), (10235, 23, true), (10269, 23, true),
    (10303, 23, true), (10337, 23, true), (10364, 23, true), (10391, 23, true), (10418, 23, true), (10445, 23, true),
    (10467, 8, false), (10499, 27, true), (10531, 25, true), (10563, 26, true), (10597, 23, true), (10631, 23, true),
    (10665, 23, true), (10692, 23, true), (10719, 23, true), (10751, 27, true), (10783, 25, true), (10815, 26, true),
    (10849, 23, true), (10883, 23, true), (10917, 23, true), (10944, 23, true), (10971, 23, true), (10999, 27, true),
    (11027, 25, true), (11055, 26, true), (11085, 23, true), (11115, 23, true), (11145, 23, true), (11168, 23, true),
    (11191, 23, true), (11223, 27, true), (11255, 25, true), (11287, 26, true), (11321, 23, true), (11355, 23, true),
    (11389, 23, true), (11416, 23, true), (11443, 23, true), (11475, 27, true), (11507, 25, true), (11539, 26, true),
    (11573, 23, true), (11607, 23, true), (11641, 23, true), (11668, 23, true), (11695, 23, true), (11723, 27, true),
    (11751, 25, true), (11779, 26, true), (11809, 23, true), (11839, 23, true), (11869, 23, true), (11892, 23, true),
    (11915, 23, true), (11942, 28, true), (11969, 28, true), (11996, 28, true), (12023, 28, true), (12055, 28, true),
    (12087, 28, true), (12119, 28, true), (12151, 28, true), (12178, 28, true), (12205, 28, true), (12232, 28, true),
    (12259, 28, true), (12291, 28, true), (12323, 28, true), (12355, 28, true), (12387, 28, true), (12409, 24, true),
    (12431, 24, true), (12453, 24, true), (12475, 24, true), (12497, 30, false), (12518, 30, false), (12540, 30, false),
    (12561, 30, false), (12583, 30, false), (12604, 30, false), (12626, 30, false), (12647, 30, false), (12669, 30, false),
    (12690, 30, false), (12713, 29, true), (12728, 31, false), (12746, 31, false), (12783, 22, true), (12820, 22, true),
    (12850, 22, true), (12880, 22, true), (12906, 23, true), (12932, 23, true), (12958, 23, true), (12984, 23, true),
    (13010, 23, true), (13036, 23, true), (13069, 25, true), (13102, 26, true), (13137, 23, true), (13172, 23, true),
    (13205, 27, true), (13238, 25, true), (13271, 26, true), (13306, 23, true), (13341, 23, true), (13369, 28, true),
    (13397, 28, true), (13425, 28, true), (13453, 28, true), (13486, 28, true), (13519, 28, true), (13552, 28, true),
    (13585, 28, true), (13613, 28, true), (13641, 28, true), (13669, 28, true), (13697, 28, true), (13730, 28, true),
    (13763, 28, true), (13796, 28, true), (13829, 28, true), (13852, 24, true), (13875, 24, true), (13899, 29, true),
    (13933, 26, true), (13966, 25, true), (13999, 26, true), (14032, 26, true), (14064, 25, true), (14096, 26, true),
    (14128, 25, true), (14160, 26, true), (14194, 23, true), (14228, 23, true), (14262, 23, true), (14296, 23, true),
    (14323, 23, true), (14350, 23, true), (14377, 23, true), (14404, 23, true), (14436, 27, true), (14468, 25, true),
    (14500, 26, true), (14534, 23, true), (14568, 23, true), (14602, 23, true), (14629, 23, true), (14656, 23, true),
    (14688, 27, true), (14720, 25, true), (14752, 26, true), (14786, 23, true), (14820, 23, true), (14854, 23, true),
    (14881, 23, true), (14908, 23, true), (14936, 27, true), (14964, 25, true), (14992, 26, true), (15022, 23, true),
    (15052, 23, true), (15082, 23, true), (15105, 23, true), (15128, 23, true), (15160, 27, true), (15192, 25, true),
    (15224, 26, true), (15258, 23, true), (15292, 23, true), (15326, 23, true), (15353, 23, true), (15380, 23, true),
    (15412, 27, true), (15444, 25, true), (15476, 26, true), (15510, 23, true), (15544, 23, true), (15578, 23, true),
    (15605, 23, true), (15632, 23, true), (15660, 27, true), (15688, 25, true), (15716, 26, true), (15746, 23, true),
    (15776, 23, true), (15806, 23, true), (15829, 23, true), (15852, 23, true), (15879, 28, true), (15906, 28, true),
    (15933, 28, true), (15960, 28, true), (15992, 28, true), (16024, 28, true), (16056, 28, true), (16088, 28, true),
    (16115, 28, true), (16142, 28, true), (16169, 28, true), (16196, 28, true), (16228, 28, true), (16260, 28, true),
    (16292, 28, true), (16324, 28, true), (16346, 24, true), (16368, 24, true), (16390, 24, true), (16412, 24, true),
    (16445, 25, true), (16478, 26, true), (16513, 23, true), (16548, 23, true), (16576, 23, true), (16604, 23, true),
    (16637, 27, true), (16670, 25, true), (16703, 26, true), (16738, 23, true), (16773, 23, true), (16808, 23, true),
    (16836, 23, true), (16864, 23, true), (16892, 28, true), (16920, 28, true), (16948, 28, true), (16976, 28, true),
    (17009, 28, true), (17042, 28, true), (17075, 28, true), (17108, 28, true), (17136, 28, true), (17164, 28, true),
    (17192, 28, true), (17220, 28, true), (17253, 28, true), (17286, 28, true), (17319, 28, true), (17352, 28, true),
    (17375, 24, true), (17398, 24, true), (17422, 29, true), (17456, 26, true), (17479, 29, true), (17512, 25, true),
    (17545, 26, true), (17578, 26, true), (17603, 35, true), (17628, 35, true), (17651, 24, true), (17676, 36, true),
    (17701, 35, true), (17726, 35, true), (17748, 24, true), (17771, 22, true), (17794, 22, true), (17814, 35, true),
    (17838, 24, true), (17861, 24, true), (17883, 22, false), (17904, 22, false), (17920, 35, false), (17947, 22, false),
    (17974, 22, false), (18001, 22, false), (18028, 22, false), (18055, 22, false), (18082, 22, false), (18109, 22, false),
    (18136, 22, false), (18155, 35, false), (18168, 7, false), (18181, 2, false), (18195, 2, false), (18210, 2, false),
    (18221, 37, false), (18233, 10, false), (18246, 6, false), (18259, 6, true), (18271, 6, false), (18283, 6, true),
    (18295, 0, false), (18310, 38, true), (18327, 38, true), (18344, 38, true), (18359, 38, true), (18384, 0, true),
    (18409, 0, true), (18426, 38, true), (18444, 38, true), (18462, 38, true), (18478, 38, true), (18495, 38, true),
    (18511, 38, true), (18527, 38, true), (18543, 38, true), (18559, 38, true), (18575, 38, false), (18599, 19, false),
    (18623, 39, false), (18650, 19, false), (18677, 39, false), (18693, 38, false), (18717, 19, false), (18741, 39, false),
    (18767, 19, false), (18793, 39, false), (18811, 38, false), (18828, 38, false), (18843, 38, true), (18860, 38, true),
    (18877, 38, true), (18894, 38, true), (18910, 38, true), (18925, 38, true), (18942, 38, true), (18962, 38, true),
    (18978, 40, true), (18994, 38, true), (19012, 38, true), (19030, 38, true), (19059, 0, true), (19088, 0, true),
    (19108, 0, false), (19129, 0, false), (19146, 0, false), (19171, 19, false), (19190, 0, false), (19217, 19, false),
    (19236, 0, false), (19263, 19, false), (19282, 0, false), (19306, 19, false), (19325, 0, false), (19349, 19, false),
    (19367, 0, false), (19385, 38, true), (19400, 38, true), (19417, 38, true), (19434, 38, true), (19450, 38, true),
    (19468, 38, true), (19484, 38, true), (19502, 38, true), (19520, 38, true), (19539, 38, true), (19558, 38, true),
    (19573, 38, true), (19590, 38, true), (19607, 38, true), (19625, 40, true), (19641, 41, true), (19662, 42, true),
    (19680, 38, true), (19700, 38, true), (19718, 38, true), (19738, 38, true), (19753, 38, true), (19768, 38, true),
    (19791, 42, true), (19809, 41, true), (19826, 38, true), (19848, 38, true), (19865, 38, true), (19887, 38, true),
    (19904, 38, true), (19926, 38, true), (19943, 38, true), (19965, 38, true), (19982, 38, true), (20004, 38, true),
    (20026, 38, true), (20048, 38, true), (20070, 38, true), (20092, 38, true), (20109, 38, true), (20131, 38, true),
    (20147, 38, true), (20162, 38, true), (20178, 43, false), (20194, 43, false), (20210, 43, false), (20226, 38, true),
    (20246, 14, false), (20266, 14, false), (20286, 14, false), (20305, 14, false), (20321, 43, false), (20340, 38, true),
    (20371, 38, true), (20400, 38, true), (20415, 38, true), (20436, 44, true), (20453, 38, true), (20474, 38, true),
    (20489, 38, true), (20506, 38, true), (20523, 38, true), (20539, 38, true), (20556, 38, true), (20573, 38, true),
    (20590, 38, true), (20606, 38, true), (20624, 38, true), (20639, 40, true), (20655, 40, true), (20671, 0, true),
    (20689, 0, true), (20705, 0, true), (20722, 0, true), (20739, 0, true), (20755, 0, true), (20773, 0, true),
    (20790, 0, true), (20807, 0, true), (20825, 0, true), (20842, 0, true), (20859, 0, true), (20878, 0, true),
    (20895, 0, true), (20914, 0, true), (20931, 19, true), (20949, 0, true), (20977, 0, true), (21005, 0, true),
    (21022, 45, true), (21044, 46, true), (21062, 0, true), (21080, 0, true), (21098, 0, true), (21116, 0, true),
    (21134, 0, true), (21150, 0, true), (21177, 0, false), (21200, 0, false), (21223, 0, false), (21246, 0, false),
    (21269, 0, false), (21292, 0, false), (21315, 0, false), (21340, 0, true), (21359, 0, true), (21385, 0, true),
    (21410, 0, false), (21435, 0, false), (21455, 0, true), (21484, 0, false), (21509, 0, false), (21534, 0, false),
    (21562, 0, false), (21589, 0, false), (21616, 0, false), (21640, 0, false), (21666, 0, false), (21694, 0, false),
    (21712, 0, true), (21737, 0, false), (21762, 0, false), (21787, 0, false), (21812, 0, false), (21833, 0, true),
    (21854, 0, true), (21872, 0, true), (21897, 0, false), (21922, 0, false), (21947, 0, false), (21972, 0, false),
    (21993, 0, true), (22014, 0, true), (22030, 0, true), (22048, 0, true), (22065, 0, true), (22089, 19, true),
    (22108, 0, true), (22127, 0, true), (22145, 38, true), (22162, 0, true), (22178, 0, true), (22194, 0, true),
    (22220, 0, true), (22246, 0, true), (22264, 0, true), (22283, 0, true), (22302, 0, true), (22320, 0, true),
    (22348, 0, true), (22376, 0, true), (22396, 0, true), (22417, 0, true), (22438, 0, true), (22457, 0, true),
    (22477, 0, true), (22496, 0, true), (22513, 0, true), (22531, 0, true), (22548, 0, true), (22564, 0, true),
    (22590, 0, true), (22616, 0, true), (22634, 0, true), (22653, 0, true), (22672, 0, true), (22690, 0, true),
    (22718, 0, true), (22746, 0, true), (22766, 0, true), (22787, 0, true), (22808, 0, true), (22827, 0, true),
    (22847, 0, true), (22866, 0, true), (22883, 0, true), (22901, 0, true), (22918, 0, true), (22934, 0, true),
    (22955, 19, true), (22973, 0, true), (22991, 0, true), (23014, 19, true), (23032, 0, true), (23055, 19, true),
    (23071, 0, true), (23092, 19, true), (23110, 0, true), (23128, 0, true), (23151, 19, true), (23169, 0, true),
    (23192, 19, true), (23209, 0, true), (23225, 0, true), (23241, 0, true), (23262, 5, true), (23288, 0, true),
    (23314, 0, true), (23332, 0, true), (23351, 0, true), (23370, 0, true), (23387, 0, true), (23406, 0, true),
    (23422, 0, true), (23439, 0, true), (23456, 0, true), (23475, 0, true), (23492, 0, true), (23511, 0, true),
    (23528, 0, true), (23550, 11, true), (23572, 11, false), (23592, 11, true), (23615, 11, true), (23635, 11, true),
    (23658, 11, true), (23682, 11, true), (23706, 11, true), (23728, 11, true), (23750, 11, true), (23770, 11, true),
    (23793, 11, false), (23814, 11, true), (23835, 11, true), (23855, 11, true), (23880, 12, true), (23902, 11, true),
    (23929, 12, true), (23953, 11, true), (23982, 12, true), (24006, 11, true), (24035, 12, true), (24059, 11, true),
    (24088, 12, true), (24112, 11, true), (24141, 12, true), (24163, 11, true), (24190, 12, true), (24211, 11, true),
    (24231, 0, true), (24251, 0, true), (24269, 0, true), (24289, 0, true), (24309, 0, true), (24329, 0, true),
    (24349, 0, true), (24367, 0, true), (24388, 0, true), (24409, 0, true), (24427, 0, true), (24445, 0, true),
    (24466, 0, true), (24487, 0, true), (24505, 0, true), (24526, 0, true), (24547, 0, true), (24565, 0, true),
    (24586, 0, true), (24607, 0, true), (24625, 0, true), (24643, 0, true), (24664, 0, true), (24685, 0, true),
    (24703, 0, true), (24731, 0, true), (24759, 0, true), (24780, 0, true), (24801, 0, true), (24818, 0, true),
    (24834, 0, true), (24852, 0, true), (24869, 0, true), (24888, 5, true), (24908, 0, true), (24928, 0, true),
    (24947, 38, true), (24966, 38, true), (24983, 38, true), (24999, 38, true), (25016, 38, true), (25033, 38, true),
    (25050, 38, true), (25065, 13, true), (25087, 13, true), (25115, 13, true), (25151, 9, true), (25178, 13, true),
    (25211, 13, true), (25238, 13, true), (25271, 13, true), (25292, 13, true), (25313, 13, true), (25342, 13, true),
    (25379, 9, true), (25416, 13, true), (25433, 13, true), (25450, 13, true), (25468, 13, true), (25486, 13, true),
    (25506, 13, true), (25527, 13, true), (25547, 13, true), (25568, 13, true), (25588, 13, true), (25609, 13, true),
    (25626, 31, true), (25650, 31, true), (25680, 31, true), (25718, 31, true), (25747, 31, true), (25782, 31, true),
    (25811, 31, true), (25846, 31, true), (25863, 31, true), (25880, 13, true), (25904, 13, true), (25934, 13, true),
    (25972, 9, true), (26001, 13, true), (26024, 13, true), (26047, 13, true), (26062, 38, true), (26079, 38, true),
    (26099, 38, true), (26114, 38, true), (26131, 38, true), (26151, 38, true), (26173, 40, true), (26195, 40, true),
    (26220, 41, true), (26235, 38, true), (26252, 38, true), (26267, 38, true), (26287, 41, true), (26304, 38, true),
    (26319, 38, true), (26339, 41, true), (26356, 38, true), (26371, 38, true), (26386, 38, true), (26406, 40, true),
    (26423, 38, true), (26441, 38, true), (26457, 38, true), (26472, 38, true), (26490, 38, true), (26507, 38, true),
    (26522, 38, true), (26539, 38, true), (26555, 38, true), (26570, 38, true), (26587, 38, true), (26604, 38, true),
    (26619, 38, true), (26635, 14, true), (26654, 14, true), (26672, 38, true), (26697, 0, false), (26726, 44, true),
    (26760, 38, true), (26799, 40, true), (26838, 38, true), (26854, 38, true), (26879, 0, false), (26902, 38, true),
    (26925, 38, true), (26942, 38, true), (26957, 47, true), (26986, 48, true), (27023, 49, true), (27057, 48, true),
    (27091, 48, true), (27120, 48, true), (27157, 49, true), (27191, 48, true), (27225, 48, true), (27254, 48, true),
    (27291, 49, true), (27325, 48, true), (27359, 48, true), (27388, 48, true), (27425, 49, true), (27459, 48, true),
    (27493, 48, true), (27509, 0, true), (27530, 38, true), (27553, 38, true), (27575, 38, true), (27592, 50, true),
    (27613, 0, false), (27634, 0, false), (27655, 0, false), (27675, 0, false), (27694, 38, true), (27713, 38, true),
    (27732, 38, true), (27751, 38, true), (27767, 38, false), (27783, 38, true), (27800, 11, false), (27819, 11, false),
    (27838, 38, false), (27857, 38, false), (27876, 38, false), (27892, 38, true), (27908, 38, true), (27924, 38, true),
    (27940, 38, true), (27958, 44, true), (27976, 40, true), (27995, 38, true), (28014, 38, true), (28030, 38, true),
    (28048, 38, true), (28066, 38, true), (28082, 38, true), (28100, 38, true), (28118, 38, true), (28136, 38, true),
    (28154, 38, true), (28172, 38, true), (28191, 38, true), (28209, 38, true), (28226, 38, true), (28244, 38, true),
    (28262, 38, true), (28279, 38, true), (28296, 38, true), (28314, 38, true), (28342, 0, true), (28370, 0, true),
    (28387, 0, true), (28411, 0, false), (28435, 0, false), (28459, 0, false), (28483, 0, false), (28503, 0, true),
    (28523, 0, true), (28539, 38, true), (28557, 38, true), (28574, 38, true), (28590, 38, true), (28611, 41, true),
    (28635, 41, true), (28654, 38, true), (28669, 38, true), (28687, 0, true), (28705, 0, true), (28723, 22, false),
    (28740, 38, true), (28757, 44, true), (28774, 40, true), (28791, 38, true), (28810, 38, true), (28828, 38, true),
    (28843, 40, true), (28859, 38, false), (28878, 38, false), (28894, 38, true), (28920, 0, true), (28946, 0, true),
    (28964, 38, true), (28983, 0, true), (29002, 0, true), (29019, 38, true), (29037, 38, true), (29054, 38, true),
    (29070, 38, true), (29096, 0, true), (29122, 0, true), (29140, 38, true), (29159, 0, true), (29178, 0, true),
    (29195, 38, true), (29213, 38, true), (29230, 38, true), (29248, 38, true), (29271, 41, true), (29289, 38, true),
    (29312, 41, true), (29330, 38, true), (29353, 41, true), (29371, 38, true), (29394, 41, true), (29411, 38, true),
    (29428, 38, true), (29447, 38, true), (29465, 38, true), (29488, 40, true), (29506, 38, true), (29529, 40, true),
    (29547, 38, true), (29564, 38, true), (29581, 38, true), (29600, 38, true), (29620, 40, true), (29640, 0, true),
    (29660, 0, true), (29681, 0, true), (29702, 0, true), (29723, 0, true), (29744, 0, true), (29766, 0, true),
    (29788, 0, true), (29810, 51, false), (29832, 51, false), (29850, 51, true), (29872, 51, false), (29894, 51, false),
    (29912, 51, true), (29934, 51, false), (29956, 51, false), (29974, 38, true), (29996, 38, true), (30018, 38, true),
    (30036, 51, true), (30058, 51, false), (30080, 51, false), (30100, 38, true), (30125, 41, true), (30146, 38, true),
    (30166, 38, true), (30191, 41, true), (30211, 38, true), (30236, 41, true), (30257, 38, true), (30277, 38, true),
    (30302, 41, true), (30321, 38, true), (30345, 40, true), (30376, 0, true), (30407, 0, true), (30431, 0, true),
    (30455, 0, true), (30475, 38, true), (30500, 40, true), (30520, 38, true), (30545, 40, true), (30567, 51, false),
    (30589, 51, false), (30607, 51, true), (30629, 51, false), (30651, 51, false), (30669, 51, true), (30691, 51, false),
    (30713, 51, false), (30731, 38, true), (30753, 38, true), (30775, 38, true), (30793, 51, true), (30815, 51, false),
    (30837, 51, false), (30854, 38, true), (30882, 42, true), (30905, 41, true), (30925, 38, true), (30950, 41, true),
    (30970, 38, true), (30995, 41, true), (31015, 38, true), (31040, 40, true), (31058, 38, true), (31078, 38, true),
    (31099, 5, true), (31120, 45, true), (31142, 5, true), (31164, 45, true), (31184, 44, true), (31204, 40, true),
    (31226, 5, true), (31248, 45, true), (31271, 5, true), (31294, 45, true), (31315, 44, true), (31336, 40, true),
    (31353, 38, true), (31372, 38, true), (31390, 40, true), (31409, 44, true), (31428, 40, true), (31448, 44, true),
    (31468, 40, true), (31485, 38, true), (31504, 38, true), (31523, 38, true), (31541, 38, true), (31559, 38, true),
    (31577, 38, true), (31596, 38, true), (31615, 38, true), (31633, 38, true), (31648, 40, true), (31665, 38, true),
    (31692, 0, true), (31719, 0, true), (31738, 38, true), (31758, 0, true), (31778, 0, true), (31795, 40, true),
    (31812, 40, true), (31830, 44, true), (31848, 44, true), (31864, 40, true), (31882, 38, true), (31901, 38, true),
    (31919, 38, true), (31938, 38, true), (31956, 38, true), (31974, 38, true), (31989, 52, true), (32010, 53, true),
    (32031, 53, true), (32054, 53, true), (32083, 53, true), (32120, 37, true), (32148, 53, true), (32182, 53, true),
    (32210, 53, true), (32244, 53, true), (32261, 53, true), (32291, 53, true), (32329, 37, true), (32367, 53, true),
    (32384, 53, true), (32399, 54, true), (32415, 54, true), (32430, 55, true), (32446, 55, true), (32461, 56, true),
    (32477, 56, true), (32494, 52, true), (32517, 53, true), (32540, 53, true), (32565, 53, true), (32596, 53, true),
    (32635, 37, true), (32665, 53, true), (32680, 38, true), (32697, 38, true), (32715, 38, true), (32733, 38, true),
    (32749, 38, true), (32771, 41, true), (32791, 0, true), (32811, 0, true), (32830, 38, true), (32849, 38, true),
    (32867, 38, true), (32883, 38, true), (32899, 38, true), (32915, 38, true), (32930, 38, true), (32946, 38, true),
    (32962, 38, true), (32977, 38, true), (32993, 38, true), (33009, 38, true), (33029, 38, false), (33049, 38, false),
    (33069, 38, false), (33086, 38, true), (33102, 38, true), (33122, 38, false), (33142, 38, false), (33162, 38, false),
    (33179, 38, true), (33195, 38, true), (33213, 38, true), (33231, 38, true), (33247, 38, true), (33265, 38, true),
    (33283, 38, true), (33301, 38, true), (33319, 38, true), (33337, 38, true), (33355, 38, true), (33372, 38, true),
    (33390, 38, true), (33408, 38, true), (33426, 38, true), (33454, 0, true), (33482, 0, true), (33499, 0, true),
    (33523, 0, false), (33547, 0, false), (33571, 0, false), (33595, 0, false), (33615, 0, true), (33635, 0, true),
    (33651, 38, true), (33669, 38, true), (33686, 38, true), (33702, 38, true), (33723, 41, true), (33747, 41, true),
    (33766, 38, true), (33783, 38, true), (33800, 38, true), (33819, 38, true), (33837, 38, true), (33853, 38, true),
    (33879, 0, true), (33905, 0, true), (33923, 38, true), (33942, 0, true), (33961, 0, true), (33978, 38, true),
    (33996, 38, true), (34013, 38, true), (34029, 38, true), (34055, 0, true), (34081, 0, true), (34099, 38, true),
    (34118, 0, true), (34137, 0, true), (34154, 38, true), (34172, 38, true), (34189, 38, true), (34207, 38, true),
    (34230, 41, true), (34248, 38, true), (34271, 41, true), (34289, 38, true), (34312, 41, true), (34330, 38, true),
    (34353, 41, true), (34370, 38, true), (34387, 38, true), (34406, 38, true), (34424, 38, true), (34447, 40, true),
    (34465, 38, true), (34488, 40, true), (34505, 38, true), (34524, 38, true), (34544, 0, true), (34564, 0, true),
    (34585, 0, true), (34606, 0, true), (34628, 51, false), (34650, 51, false), (34668, 51, true), (34690, 51, false),
    (34712, 51, false), (34730, 51, true), (34752, 51, false), (34774, 51, false), (34792, 38, true), (34814, 38, true),
    (34836, 38, true), (34854, 51, true), (34876, 51, false), (34898, 51, false), (34920, 51, false), (34942, 51, false),
    (34960, 51, true), (34982, 51, false), (35004, 51, false), (35022, 51, true), (35044, 51, false), (35066, 51, false),
    (35084, 38, true), (35106, 38, true), (35128, 38, true), (35146, 51, true), (35168, 51, false), (35190, 51, false),
    (35208, 38, true), (35228, 38, true), (35249, 5, true), (35270, 45, true), (35292, 5, true), (35314, 45, true),
    (35334, 44, true), (35354, 40, true), (35371, 38, true), (35390, 38, true), (35409, 44, true), (35428, 40, true),
    (35445, 38, true), (35464, 38, true), (35483, 38, true), (35501, 38, true), (35519, 38, true), (35537, 38, true),
    (35555, 38, true), (35573, 38, true), (35590, 38, true), (35617, 0, true), (35644, 0, true), (35663, 38, true),
    (35683, 0, true), (35703, 0, true), (35720, 40, true), (35739, 38, true), (35756, 40, true), (35773, 38, true),
    (35795, 41, true), (35813, 44, true), (35831, 44, true), (35849, 38, true), (35867, 38, true), (35883, 40, true),
    (35901, 38, true), (35919, 38, true), (35937, 38, true), (35955, 38, true), (35975, 0, true), (35995, 0, true),
    (36014, 38, true), (36033, 38, true), (36049, 38, true), (36065, 38, true), (36081, 38, true), (36099, 0, true),
    (36117, 0, true), (36133, 38, true), (36153, 38, false), (36173, 38, false), (36193, 38, false), (36210, 38, true),
    (36226, 38, true), (36246, 38, false), (36266, 38, false), (36286, 38, false), (36303, 38, true), (36322, 0, true),
    (36341, 0, true), (36358, 38, true), (36375, 38, true), (36394, 38, true), (36417, 5, false), (36440, 5, false),
    (36463, 5, false), (36485, 5, false), (36507, 0, true), (36526, 38, true), (36549, 5, false), (36572, 5, false),
    (36595, 5, false), (36617, 5, false), (36639, 0, true), (36658, 38, true), (36681, 5, false), (36704, 5, false),
    (36727, 5, false), (36749, 5, false), (36771, 0, true), (36790, 38, true), (36813, 5, false), (36836, 5, false),
    (36859, 5, false), (36881, 5, false), (36903, 0, true), (36922, 38, true), (36945, 5, false), (36968, 5, false),
    (36991, 5, false), (37013, 5, false), (37035, 0, true), (37054, 38, true), (37077, 5, false), (37100, 5, false),
    (37123, 5, false), (37145, 5, false), (37167, 0, true), (37186, 38, true), (37209, 5, false), (37232, 5, false),
    (37255, 5, false), (37277, 5, false), (37299, 0, true), (37318, 38, true), (37341, 5, false), (37364, 5, false),
    (37387, 5, false), (37409, 5, false), (37431, 0, true), (37452, 38, true), (37473, 38, true), (37494, 38, true),
    (37515, 38, true), (37536, 38, true), (37557, 38, true), (37578, 38, true), (37599, 38, true), (37616, 22, false),
    (37631, 40, true), (37649, 0, true), (37667, 0, true), (37683, 38, true), (37703, 38, false), (37723, 38, false),
    (37743, 38, false), (37760, 38, true), (37776, 38, true), (37796, 38, false), (37816, 38, false), (37836, 38, false),
    (37853, 38, true), (37872, 0, true), (37891, 0, true), (37908, 38, true), (37925, 38, true), (37937, 5, true),
    (37949, 0, true), (37952, 44, true), (37956, 38, true), (37978, 0, true), (37995, 13, false), (38009, 57, true),
    (38028, 58, false), (38050, 58, false), (38074, 58, false), (38095, 58, false), (38116, 58, false), (38133, 59, false),
    (38151, 60, false), (38169, 60, false), (38187, 60, false), (38205, 60, false), (38233, 38, true), (38249, 38, false),
    (38270, 61, false), (38291, 61, false), (38304, 62, true), (38317, 60, true), (38338, 8, false), (38362, 8, false),
    (38387, 8, false), (38409, 63, true), (38421, 61, true), (38440, 64, false), (38459, 64, false), (38478, 64, false),
    (38515, 65, false), (38551, 65, false), (38587, 65, false), (38622, 65, false), (38646, 66, true), (38669, 66, true),
    (38692, 66, true), (38724, 67, false), (38753, 64, false), (38782, 64, false), (38811, 64, false), (38847, 67, false),
    (38880, 64, false), (38913, 64, false), (38946, 64, false), (38982, 68, true), (39018, 68, true), (39054, 68, true),
    (39091, 69, true), (39128, 69, true), (39165, 69, true), (39175, 61, true), (39190, 70, true), (39203, 61, false),
    (39216, 61, false), (39229, 61, false), (39242, 61, false), (39260, 71, false), (39278, 14, false), (39296, 14, false),
    (39314, 14, false), (39337, 14, false), (39358, 61, false), (39379, 61, false), (39400, 60, false), (39421, 61, false),
    (39442, 61, false), (39463, 71, false), (39484, 71, false), (39505, 61, false), (39526, 60, false), (39552, 60, false),
    (39569, 61, false), (39586, 61, false), (39606, 61, false), (39627, 61, false), (39648, 61, false), (39664, 61, false),
    (39694, 72, false), (39724, 72, false), (39753, 72, false), (39782, 72, false), (39811, 72, false), (39840, 72, false),
    (39869, 72, false), (39898, 72, false), (39927, 72, false), (39955, 72, false), (39983, 72, false), (40011, 72, false),
    (40039, 72, false), (40067, 72, false), (40095, 72, false), (40129, 61, false), (40163, 61, false), (40190, 73, false),
    (40217, 73, false), (40244, 74, false), (40271, 74, false), (40302, 75, false), (40333, 74, false), (40364, 75, false),
    (40395, 60, false), (40425, 60, false), (40455, 76, false), (40485, 75, false), (40515, 74, false), (40545, 75, false),
    (40575, 75, false), (40605, 74, false), (40635, 75, false), (40666, 77, false), (40696, 77, false), (40726, 78, false),
    (40757, 60, false), (40787, 60, false), (40817, 76, false), (40850, 61, false), (40882, 61, false), (40914, 61, false),
    (40947, 61, false), (40979, 61, false), (41011, 61, false), (41044, 61, false), (41077, 61, false), (41110, 61, false),
    (41142, 61, false), (41174, 61, false), (41206, 61, false), (41238, 61, false), (41270, 61, false), (41303, 61, false),
    (41335, 61, false), (41367, 61, false), (41398, 61, false), (41429, 61, false), (41461, 61, false), (41492, 61, false),
    (41523, 61, false), (41555, 61, false), (41586, 61, false), (41617, 61, false), (41648, 78, false), (41678, 78, false),
    (41708, 78, false), (41739, 78, false), (41769, 78, false), (41799, 78, false), (41833, 78, false), (41866, 78, false),
    (41899, 78, false), (41935, 61, false), (41970, 61, false), (42005, 61, false), (42041, 61, false), (42076, 61, false),
    (42111, 61, false), (42147, 61, false), (42182, 61, false), (42217, 61, false), (42253, 61, false), (42288, 61, false),
    (42323, 61, false), (42358, 61, false), (42392, 61, false), (42426, 61, false), (42461, 61, false), (42495, 61, false),
    (42529, 61, false), (42564, 61, false), (42598, 61, false), (42632, 61, false), (42654, 60, false), (42675, 77, false),
    (42696, 60, false), (42717, 60, false), (42738, 77, false), (42759, 60, false), (42785, 60, false), (42810, 61, false),
    (42834, 61, false), (42845, 0, true), (42863, 64, false), (42882, 79, false), (42898, 61, true), (42913, 61, true),
    (42929, 75, true), (42952, 61, false), (42975, 61, false), (42998, 61, false), (43021, 61, false), (43045, 80, true),
    (43061, 81, true), (43102, 82, false), (43141, 83, false), (43159, 84, false), (43184, 84, false), (43218, 85, false),
    (43252, 85, false), (43286, 85, false), (43309, 85, false), (43326, 81, true), (43347, 86, false), (43365, 87, false),
    (43386, 86, false), (43406, 86, false), (43436, 86, false), (43456, 86, false), (43480, 88, true), (43502, 88, true),
    (43524, 88, true), (43546, 88, true), (43567, 89, false), (43589, 89, false), (43606, 84, false), (43629, 88, true),
    (43651, 88, true), (43673, 88, true), (43695, 88, true), (43719, 80, true), (43736, 90, false), (43747, 91, true),
    (43760, 91, true), (43773, 92, false), (43783, 93, true), (43799, 94, true), (43813, 95, true), (43824, 61, true),
    (43835, 96, true), (43851, 61, false), (43863, 60, false), (43885, 61, false), (43905, 61, false), (43926, 60, false),
    (43948, 60, false), (43975, 97, true), (44002, 97, true), (44031, 66, true), (44059, 66, true), (44087, 66, true),
    (44107, 98, false), (44124, 61, false), (44139, 61, true), (44151, 61, true), (44169, 61, false), (44181, 61, true),
    (44197, 61, true), (44214, 61, true), (44243, 97, true), (44272, 97, true), (44308, 97, false), (44344, 65, false),
    (44379, 65, false), (44414, 65, false), (44448, 65, false), (44470, 99, false), (44501, 66, true), (44531, 66, true),
    (44561, 66, true), (44587, 88, true), (44612, 88, true), (44638, 88, true), (44664, 88, true), (44686, 98, false),
    (44725, 100, false), (44763, 100, false), (44801, 100, false), (44838, 100, false), (44860, 64, false), (44871, 96, true),
    (44880, 91, true), (44895, 101, true), (44910, 102, false), (44936, 103, true), (44967, 104, true), (44993, 104, true),
    (45024, 105, true), (45059, 106, true), (45089, 105, true), (45115, 105, true), (45143, 105, true), (45173, 103, true),
    (45208, 104, true), (45238, 104, true), (45273, 105, true), (45312, 106, true), (45346, 105, true), (45376, 105, true),
    (45408, 105, true), (45434, 103, true), (45465, 104, true), (45491, 104, true), (45522, 105, true), (45557, 106, true),
    (45587, 105, true), (45613, 105, true), (45641, 105, true), (45671, 104, true), (45706, 105, true), (45736, 105, true),
    (45771, 106, true), (45810, 107, true), (45844, 106, true), (45874, 106, true), (45906, 106, true), (45932, 103, true),
    (45963, 104, true), (45989, 104, true), (46020, 105, true), (46055, 106, true), (46085, 105, true), (46111, 105, true),
    (46139, 105, true), (46166, 103, true), (46198, 104, true), (46225, 104, true), (46257, 105, true), (46293, 106, true),
    (46324, 105, true), (46351, 105, true), (46380, 105, true), (46407, 103, true), (46439, 104, true), (46466, 104, true),
    (46498, 105, true), (46534, 106, true), (46565, 105, true), (46592, 105, true), (46621, 105, true), (46647, 103, true),
    (46678, 104, true), (46704, 104, true), (46735, 105, true), (46770, 106, true), (46800, 105, true), (46826, 105, true),
    (46854, 105, true), (46884, 103, true), (46919, 104, true), (46949, 104, true), (46984, 105, true), (47023, 106, true),
    (47057, 105, true), (47087, 105, true), (47119, 105, true), (47149, 103, true), (47184, 104, true), (47214, 104, true),
    (47249, 105, true), (47288, 106, true), (47322, 105, true), (47352, 105, true), (47384, 105, true), (47409, 103, true),
    (47439, 104, true), (47464, 104, true), (47494, 105, true), (47528, 106, true), (47557, 105, true), (47582, 105, true),
    (47609, 105, true), (47643, 103, true), (47682, 104, true), (47716, 104, true), (47755, 105, true), (47798, 106, true),
    (47836, 105, true), (47870, 105, true), (47906, 105, true), (47939, 103, true), (47977, 104, true), (48010, 104, true),
    (48048, 105, true), (48090, 106, true), (48127, 105, true), (48160, 105, true), (48195, 105, true), (48222, 103, true),
    (48254, 104, true), (48281, 104, true), (48313, 105, true), (48349, 106, true), (48380, 105, true), (48407, 105, true),
    (48436, 105, true), (48463, 103, true), (48495, 104, true), (48522, 104, true), (48554, 105, true), (48590, 106, true),
    (48621, 105, true), (48648, 105, true), (48677, 105, true), (48703, 103, true), (48734, 104, true), (48760, 104, true),
    (48791, 105, true), (48826, 106, true), (48856, 105, true), (48882, 105, true), (48910, 105, true), (48937, 103, true),
    (48969, 104, true), (48996, 104, true), (49028, 105, true), (49064, 106, true), (49095, 105, true), (49122, 105, true),
    (49151, 105, true), (49178, 103, true), (49210, 104, true), (49237, 104, true), (49269, 105, true), (49305, 106, true),
    (49336, 105, true), (49363, 105, true), (49392, 105, true), (49419, 103, true), (49451, 104, true), (49478, 104, true),
    (49510, 105, true), (49546, 106, true), (49577, 105, true), (49604, 105, true), (49633, 105, true), (49659, 103, true),
    (49690, 104, true), (49716, 104, true), (49747, 105, true), (49782, 106, true), (49812, 105, true), (49838, 105, true),
    (49866, 105, true), (49901, 108, false), (49931, 9, true), (49962, 108, false), (49985, 109, true), (50013, 110, true),
    (50038, 110, true), (50068, 111, true), (50096, 111, true), (50129, 112, true), (50159, 112, true), (50189, 112, true),
    (50224, 113, true), (50256, 113, true), (50283, 111, true), (50310, 111, true), (50342, 112, true), (50371, 112, true),
    (50396, 110, true), (50426, 111, true), (50453, 111, true), (50485, 112, true), (50515, 112, true), (50550, 113, true),
    (50582, 113, true), (50614, 113, true), (50651, 114, true), (50685, 114, true), (50714, 112, true), (50743, 112, true),
    (50777, 113, true), (50808, 113, true), (50836, 111, true), (50869, 112, true), (50899, 112, true), (50929, 112, true),
    (50964, 113, true), (50996, 113, true), (51023, 111, true), (51050, 111, true), (51082, 112, true), (51111, 112, true),
    (51140, 112, true), (51174, 113, true), (51205, 113, true), (51233, 110, true), (51266, 111, true), (51296, 111, true),
    (51326, 111, true), (51361, 112, true), (51393, 112, true), (51420, 111, true), (51452, 112, true), (51481, 112, true),
    (51507, 110, true), (51538, 111, true), (51566, 111, true), (51594, 111, true), (51627, 112, true), (51657, 112, true),
    (51682, 110, true), (51707, 110, true), (51737, 111, true), (51764, 111, true), (51791, 111, true), (51823, 112, true),
    (51852, 112, true), (51878, 109, true), (51909, 110, true), (51937, 110, true), (51965, 110, true), (51998, 111, true),
    (52028, 111, true), (52053, 110, true), (52083, 111, true), (52110, 111, true), (52132, 115, true), (52159, 116, true),
    (52181, 116, true), (52208, 117, true), (52230, 117, true), (52254, 117, true), (52280, 118, true), (52311, 118, true),
    (52337, 118, true), (52368, 118, true), (52403, 118, true), (52433, 118, true), (52459, 118, true), (52487, 118, true),
    (52507, 119, true), (52532, 120, true), (52552, 120, true), (52577, 121, true), (52606, 122, true), (52630, 121, true),
    (52650, 121, true), (52672, 121, true), (52696, 120, true), (52725, 121, true), (52749, 121, true), (52778, 122, true),
    (52802, 122, true), (52828, 122, true), (52862, 122, true), (52891, 121, true), (52927, 122, true), (52958, 121, true),
    (52980, 123, true), (53008, 124, true), (53035, 125, true), (53068, 126, true), (53090, 125, true), (53118, 126, true),
    (53145, 127, true), (53178, 128, true), (53200, 127, true), (53228, 128, true), (53252, 125, true), (53282, 126, true),
    (53311, 127, true), (53346, 128, true), (53370, 127, true), (53400, 128, true), (53429, 129, true), (53464, 130, true),
    (53488, 129, true), (53518, 130, true), (53545, 127, true), (53578, 128, true), (53610, 129, true), (53648, 130, true),
    (53675, 129, true), (53708, 130, true), (53740, 131, true), (53778, 132, true), (53805, 131, true), (53838, 132, true),
    (53867, 131, true), (53902, 132, true), (53931, 129, true), (53966, 130, true), (54000, 131, true), (54040, 132, true),
    (54069, 131, true), (54104, 132, true), (54138, 133, true), (54178, 134, true), (54207, 133, true), (54242, 134, true),
    (54273, 133, true), (54310, 134, true), (54336, 129, true), (54368, 130, true), (54394, 127, true), (54426, 128, true),
    (54457, 129, true), (54494, 130, true), (54520, 129, true), (54552, 130, true), (54583, 131, true), (54620, 132, true),
    (54646, 131, true), (54678, 132, true), (54706, 131, true), (54740, 132, true), (54764, 125, true), (54794, 126, true),
    (54823, 127, true), (54858, 128, true), (54882, 127, true), (54912, 128, true), (54941, 129, true), (54976, 130, true),
    (55000, 129, true), (55030, 130, true), (55056, 127, true), (55088, 128, true), (55119, 129, true), (55156, 130, true),
    (55182, 129, true), (55214, 130, true), (55245, 131, true), (55282, 132, true), (55308, 131, true), (55340, 132, true),
    (55369, 129, true), (55404, 130, true), (55438, 131, true), (55478, 132, true), (55507, 131, true), (55542, 132, true),
    (55576, 133, true), (55616, 134, true), (55645, 133, true), (55680, 134, true), (55711, 133, true), (55748, 134, true),
    (55779, 131, true), (55816, 132, true), (55852, 133, true), (55894, 134, true), (55925, 133, true), (55962, 134, true),
    (55998, 135, true), (56040, 136, true), (56071, 135, true), (56108, 136, true), (56141, 135, true), (56180, 136, true),
    (56208, 131, true), (56242, 132, true), (56270, 129, true), (56304, 130, true), (56337, 131, true), (56376, 132, true),
    (56404, 131, true), (56438, 132, true), (56471, 133, true), (56510, 134, true), (56538, 133, true), (56572, 134, true),
    (56602, 133, true), (56638, 134, true), (56665, 111, true), (56698, 137, true), (56730, 112, true), (56768, 138, true),
    (56795, 114, true), (56828, 139, true), (56860, 140, true), (56898, 141, true), (56925, 142, true), (56958, 143, true),
    (56988, 112, true), (57024, 138, true), (57059, 113, true), (57100, 144, true), (57130, 140, true), (57166, 141, true),
    (57201, 145, true), (57242, 146, true), (57272, 147, true), (57308, 148, true), (57340, 145, true), (57378, 146, true),
    (57410, 113, true), (57448, 144, true), (57485, 114, true), (57528, 139, true), (57560, 145, true), (57598, 146, true),
    (57635, 142, true), (57678, 143, true), (57710, 149, true), (57748, 150, true), (57782, 142, true), (57822, 143, true),
    (57851, 140, true), (57886, 141, true), (57915, 112, true), (57950, 138, true), (57984, 113, true), (58024, 144, true),
    (58053, 140, true), (58088, 141, true), (58122, 145, true), (58162, 146, true), (58191, 147, true), (58226, 148, true),
    (58257, 145, true), (58294, 146, true), (58321, 127, true), (58354, 128, true), (58386, 129, true), (58424, 130, true),
    (58451, 129, true), (58484, 130, true), (58516, 131, true), (58554, 132, true), (58581, 131, true), (58614, 132, true),
    (58643, 131, true), (58678, 132, true), (58707, 129, true), (58742, 130, true), (58776, 131, true), (58816, 132, true),
    (58845, 131, true), (58880, 132, true), (58914, 133, true), (58954, 134, true), (58983, 133, true), (59018, 134, true),
    (59049, 133, true), (59086, 134, true), (59112, 129, true), (59144, 130, true), (59170, 111, true), (59202, 137, true),
    (59233, 112, true), (59270, 138, true), (59296, 114, true), (59328, 139, true), (59359, 140, true), (59396, 141, true),
    (59422, 142, true), (59454, 143, true), (59483, 112, true), (59518, 138, true), (59552, 113, true), (59592, 144, true),
    (59621, 140, true), (59656, 141, true), (59690, 145, true), (59730, 146, true), (59759, 147, true), (59794, 148, true),
    (59825, 145, true), (59862, 146, true), (59893, 113, true), (59930, 144, true), (59966, 114, true), (60008, 139, true),
    (60039, 145, true), (60076, 146, true), (60112, 142, true), (60154, 143, true), (60185, 149, true), (60222, 150, true),
    (60255, 142, true), (60294, 143, true), (60322, 140, true), (60356, 141, true), (60384, 112, true), (60418, 138, true),
    (60451, 113, true), (60490, 144, true), (60518, 140, true), (60552, 141, true), (60585, 145, true), (60624, 146, true),
    (60652, 147, true), (60686, 148, true), (60716, 145, true), (60752, 146, true), (60778, 110, true), (60810, 151, true),
    (60841, 111, true), (60878, 137, true), (60904, 111, true), (60936, 137, true), (60967, 112, true), (61004, 138, true),
    (61030, 112, true), (61062, 138, true), (61090, 112, true), (61124, 138, true), (61152, 111, true), (61186, 137, true),
    (61219, 112, true), (61258, 138, true), (61286, 112, true), (61320, 138, true), (61353, 113, true), (61392, 144, true),
    (61420, 113, true), (61454, 144, true), (61484, 113, true), (61520, 144, true), (61547, 109, true), (61580, 152, true),
    (61612, 110, true), (61650, 151, true), (61677, 110, true), (61710, 151, true), (61742, 111, true), (61780, 137, true),
    (61807, 111, true), (61840, 137, true), (61869, 111, true), (61904, 137, true), (61933, 110, true), (61968, 151, true),
    (62002, 111, true), (62042, 137, true), (62071, 111, true), (62106, 137, true), (62140, 112, true), (62180, 138, true),
    (62209, 112, true), (62244, 138, true), (62275, 112, true), (62312, 138, true), (62338, 127, true), (62370, 128, true),
    (62401, 129, true), (62438, 130, true), (62464, 129, true), (62496, 130, true), (62527, 131, true), (62564, 132, true),
    (62590, 131, true), (62622, 132, true), (62650, 131, true), (62684, 132, true), (62709, 110, true), (62740, 151, true),
    (62770, 111, true), (62806, 137, true), (62831, 113, true), (62862, 144, true), (62892, 114, true), (62928, 139, true),
    (62953, 145, true), (62984, 146, true), (63012, 111, true), (63046, 137, true), (63079, 112, true), (63118, 138, true),
    (63146, 114, true), (63180, 139, true), (63213, 140, true), (63252, 141, true), (63280, 142, true), (63314, 143, true),
    (63344, 140, true), (63380, 141, true), (63410, 112, true), (63446, 138, true), (63481, 113, true), (63522, 144, true),
    (63552, 140, true), (63588, 141, true), (63623, 145, true), (63664, 146, true), (63694, 147, true), (63730, 148, true),
    (63762, 145, true), (63800, 146, true), (63827, 114, true), (63860, 139, true), (63887, 111, true), (63920, 137, true),
    (63952, 112, true), (63990, 138, true), (64017, 114, true), (64050, 139, true), (64082, 140, true), (64120, 141, true),
    (64147, 142, true), (64180, 143, true), (64209, 140, true), (64244, 141, true), (64269, 125, true), (64300, 126, true),
    (64330, 127, true), (64366, 128, true), (64391, 127, true), (64422, 128, true), (64452, 129, true), (64488, 130, true),
    (64513, 129, true), (64544, 130, true), (64571, 129, true), (64604, 130, true), (64631, 127, true), (64664, 128, true),
    (64696, 129, true), (64734, 130, true), (64761, 129, true), (64794, 130, true), (64826, 131, true), (64864, 132, true),
    (64891, 131, true), (64924, 132, true), (64953, 131, true), (64988, 132, true), (65012, 127, true), (65042, 128, true),
    (65066, 110, true), (65096, 151, true), (65125, 111, true), (65160, 137, true), (65184, 113, true), (65214, 144, true),
    (65243, 114, true), (65278, 139, true), (65302, 145, true), (65332, 146, true), (65359, 111, true), (65392, 137, true),
    (65424, 112, true), (65462, 138, true), (65489, 114, true), (65522, 139, true), (65554, 140, true), (65592, 141, true),
    (65619, 142, true), (65652, 143, true), (65681, 140, true), (65716, 141, true), (65745, 112, true), (65780, 138, true),
    (65814, 113, true), (65854, 144, true), (65883, 140, true), (65918, 141, true), (65952, 145, true), (65992, 146, true),
    (66021, 147, true), (66056, 148, true), (66087, 145, true), (66124, 146, true), (66150, 114, true), (66182, 139, true),
    (66208, 111, true), (66240, 137, true), (66271, 112, true), (66308, 138, true), (66334, 114, true), (66366, 139, true),
    (66397, 140, true), (66434, 141, true), (66460, 142, true), (66492, 143, true), (66520, 140, true), (66554, 141, true),
    (66578, 109, true), (66608, 152, true), (66637, 110, true), (66672, 151, true), (66696, 110, true), (66726, 151, true),
    (66755, 111, true), (66790, 137, true), (66814, 111, true), (66844, 137, true), (66870, 111, true), (66902, 137, true),
    (66928, 110, true), (66960, 151, true), (66991, 111, true), (67028, 137, true), (67054, 111, true), (67086, 137, true),
    (67117, 112, true), (67154, 138, true), (67180, 112, true), (67212, 138, true), (67240, 112, true), (67274, 138, true),
    (67299, 153, true), (67330, 154, true), (67360, 109, true), (67396, 152, true), (67421, 109, true), (67452, 152, true),
    (67482, 110, true), (67518, 151, true), (67543, 110, true), (67574, 151, true), (67601, 110, true), (67634, 151, true),
    (67661, 109, true), (67694, 152, true), (67726, 110, true), (67764, 151, true), (67791, 110, true), (67824, 151, true),
    (67856, 111, true), (67894, 137, true), (67921, 111, true), (67954, 137, true), (67983, 111, true), (68018, 137, true),
    (68042, 125, true), (68072, 126, true), (68101, 127, true), (68136, 128, true), (68160, 127, true), (68190, 128, true),
    (68219, 129, true), (68254, 130, true), (68278, 129, true), (68308, 130, true), (68334, 129, true), (68366, 130, true),
    (68387, 155, true), (68413, 156, true), (68434, 156, true), (68460, 157, true), (68490, 158, true), (68515, 157, true),
    (68536, 157, true), (68559, 157, true), (68584, 156, true), (68614, 157, true), (68639, 157, true), (68669, 158, true),
    (68694, 158, true), (68721, 158, true), (68747, 159, false), (68769, 159, false), (68785, 102, false), (68812, 160, false),
    (68834, 161, false), (68857, 38, false), (68884, 41, false), (68906, 38, false), (68932, 41, false), (68949, 162, false),
    (68965, 51, false), (68985, 163, false), (69010, 41, false), (69026, 164, false), (69046, 165, false), (69070, 41, false),
    (69091, 62, true), (69108, 61, false), (69124, 61, false), (69150, 159, false), (69161, 166, false), (69183, 167, true),
    (69203, 64, false), (69224, 168, false), (69235, 61, false), (69251, 169, false), (69269, 170, true), (69279, 61, true),
    (69295, 61, true), (69306, 91, true), (69329, 171, true), (69344, 172, false), (69359, 172, false), (69390, 173, false),
    (69417, 173, false), (69443, 173, false), (69470, 173, false), (69499, 173, false), (69531, 173, false), (69563, 173, false),
    (69591, 173, false), (69623, 173, false), (69655, 173, false), (69685, 173, false), (69711, 173, false), (69737, 173, false),
    (69765, 173, false), (69792, 173, false), (69821, 173, false), (69853, 173, false), (69885, 173, false), (69913, 173, false),
    (69945, 173, false), (69977, 173, false), (70003, 173, false), (70030, 173, false), (70056, 173, false), (70084, 173, false),
    (70111, 173, false), (70141, 173, false), (70167, 173, false), (70197, 173, false), (70223, 173, false), (70247, 173, false),
    (70272, 173, false), (70300, 173, false), (70324, 173, false), (70350, 173, false), (70374, 173, false), (70400, 173, false),
    (70427, 173, false), (70452, 173, false), (70479, 173, false), (70506, 173, false), (70533, 173, false), (70558, 173, false),
    (70583, 173, false), (70606, 173, false), (70644, 174, true), (70681, 174, true), (70695, 175, true), (70710, 90, true),
    (70732, 61, false), (70751, 61, false), (70765, 61, false), (70779, 61, true), (70793, 61, true), (70809, 61, false),
    (70825, 61, false), (70836, 176, false), (70858, 61, false), (70880, 61, false), (70902, 61, false), (70923, 84, false),
    (70943, 84, false), (70966, 84, false), (70984, 84, false), (71003, 84, false), (71020, 177, true), (71042, 178, false),
    (71063, 179, false), (71085, 178, false), (71102, 84, true), (71120, 177, true), (71142, 179, false), (71163, 60, false),
    (71184, 60, false), (71205, 60, false), (71226, 60, false), (71253, 8, false), (71268, 172, false), (71282, 0, false),
    (71303, 61, false), (71319, 79, false), (71348, 85, true), (71376, 180, true), (71404, 180, true), (71436, 181, true),
    (71473, 180, true), (71501, 180, true), (71530, 180, true), (71559, 180, true), (71588, 180, true), (71616, 180, true),
    (71643, 180, true), (71672, 180, true), (71701, 180, true), (71729, 180, true), (71767, 180, true), (71796, 180, true),
    (71825, 180, true), (71854, 180, true), (71882, 180, true), (71904, 182, true), (71933, 182, true), (71959, 183, false),
    (71982, 184, true), (72012, 184, true), (72045, 185, true), (72077, 186, true), (72109, 186, true), (72145, 187, true),
    (72186, 186, true), (72218, 186, true), (72251, 186, true), (72284, 186, true), (72317, 186, true), (72349, 186, true),
    (72380, 186, true), (72413, 186, true), (72446, 186, true), (72478, 186, true), (72520, 186, true), (72553, 186, true),
    (72586, 186, true), (72619, 186, true), (72651, 186, true), (72677, 188, true), (72710, 188, true), (72740, 189, false),
    (72767, 190, true), (72801, 190, true), (72828, 191, true), (72856, 192, true), (72879, 193, true), (72903, 194, true),
    (72913, 61, true), (72930, 61, false), (72950, 62, true), (72965, 84, true), (72986, 38, false), (72996, 61, true),
    (73012, 61, true), (73029, 61, false), (73045, 195, false), (73066, 195, false), (73087, 195, false), (73109, 102, false),
    (73132, 102, false), (73163, 102, false), (73190, 195, false), (73211, 102, false), (73232, 196, false), (73252, 5, true),
    (73281, 197, false), (73305, 195, false), (73324, 8, false), (73347, 8, false), (73365, 198, false), (73387, 198, false),
    (73408, 199, false), (73434, 195, false), (73466, 195, false), (73498, 200, false), (73512, 64, false), (73527, 199, false),
    (73548, 199, false), (73568, 198, false), (73584, 8, false), (73606, 199, false), (73618, 199, false), (73640, 201, true),
    (73657, 196, true), (73673, 202, false), (73693, 202, true), (73713, 203, false), (73729, 199, false), (73745, 199, false),
    (73768, 199, false), (73783, 199, false), (73797, 199, false), (73815, 204, false), (73834, 8, false), (73857, 199, false),
    (73879, 205, false), (73899, 206, false), (73918, 206, false), (73950, 204, false), (73970, 206, false), (73989, 206, false),
    (74010, 206, false), (74033, 206, false), (74055, 206, false), (74078, 205, false), (74094, 206, false), (74117, 195, false),
    (74129, 196, true), (74145, 61, false), (74159, 61, false), (74172, 61, false), (74192, 61, false), (74212, 61, false),
    (74223, 61, true), (74243, 102, false), (74269, 207, false), (74281, 60, false), (74293, 60, false), (74305, 60, false),
    (74324, 84, true), (74353, 84, true), (74365, 61, true), (74375, 61, true), (74410, 208, false), (74445, 208, false),
    (74480, 208, false), (74515, 208, false), (74546, 208, false), (74576, 208, false), (74607, 208, false), (74641, 208, false),
    (74675, 208, false), (74705, 208, false), (74739, 208, false), (74773, 208, false), (74804, 208, false), (74834, 208, false),
    (74865, 208, false), (74899, 208, false), (74933, 208, false), (74963, 208, false), (74997, 208, false), (75031, 208, false),
    (75065, 208, false), (75099, 208, false), (75133, 208, false), (75167, 208, false), (75197, 208, false), (75226, 208, false),
    (75255, 208, false), (75284, 208, false), (75298, 176, true), (75309, 61, true), (75326, 209, true), (75343, 209, true),
    (75375, 180, true), (75406, 181, true), (75437, 181, true), (75472, 210, true), (75512, 181, true), (75543, 181, true),
    (75575, 181, true), (75607, 181, true), (75639, 181, true), (75670, 181, true), (75700, 181, true), (75732, 181, true),
    (75764, 181, true), (75795, 181, true), (75836, 181, true), (75868, 181, true), (75900, 181, true), (75932, 181, true),
    (75963, 181, true), (75988, 211, true), (76020, 211, true), (76049, 212, false), (76075, 213, true), (76108, 213, true),
    (76144, 214, true), (76179, 215, true), (76214, 215, true), (76253, 216, true), (76297, 215, true), (76332, 215, true),
    (76368, 215, true), (76404, 215, true), (76440, 215, true), (76475, 215, true), (76509, 215, true), (76545, 215, true),
    (76581, 215, true), (76616, 215, true), (76661, 215, true), (76697, 215, true), (76733, 215, true), (76769, 215, true),
    (76804, 215, true), (76833, 217, true), (76869, 217, true), (76902, 218, false), (76932, 219, true), (76969, 219, true),
    (76999, 220, true), (77030, 221, true), (77056, 222, true), (77083, 223, true), (77096, 224, false), (77109, 224, false),
    (77141, 225, true), (77173, 226, true), (77208, 226, true), (77243, 227, true), (77278, 227, true), (77313, 227, true),
    (77348, 227, true), (77378, 225, true), (77408, 226, true), (77443, 227, true), (77478, 227, true), (77513, 227, true),
    (77548, 227, true), (77579, 225, true), (77613, 225, true), (77647, 225, true), (77677, 225, true), (77711, 225, true),
    (77745, 225, true), (77776, 226, true), (77806, 226, true), (77837, 228, true), (77867, 229, true), (77897, 229, true),
    (77927, 229, true), (77938, 61, true), (77963, 230, false), (77991, 231, false), (78019, 230, false), (78050, 231, false),
    (78067, 61, true), (78078, 61, true), (78090, 60, false), (78102, 60, false), (78114, 60, false), (78132, 232, false),
    (78149, 233, true), (78168, 195, false), (78182, 64, false), (78204, 90, true), (78226, 90, true), (78249, 90, true),
    (78272, 90, true), (78295, 90, true), (78318, 90, true), (78340, 90, true), (78362, 90, true), (78383, 90, true),
    (78405, 90, true), (78428, 90, true), (78451, 90, true), (78473, 90, true), (78492, 196, true), (78512, 234, false),
    (78542, 235, true), (78577, 235, true), (78607, 236, true), (78640, 236, true), (78673, 237, true), (78706, 237, true),
    (78739, 237, true), (78772, 237, true), (78800, 235, true), (78833, 235, true), (78861, 236, true), (78893, 237, true),
    (78925, 237, true), (78957, 237, true), (78989, 237, true), (79022, 237, true), (79055, 237, true), (79087, 238, true),
    (79120, 237, true), (79153, 237, true), (79182, 62, true), (79214, 62, true), (79246, 62, true), (79274, 62, true),
    (79306, 62, true), (79338, 62, true), (79367, 236, true), (79395, 236, true), (79422, 236, true), (79454, 237, true),
    (79486, 237, true), (79518, 237, true), (79550, 237, true), (79578, 239, true), (79606, 240, true), (79634, 240, true),
    (79662, 240, true), (79690, 241, true), (79728, 242, true), (79762, 243, true), (79802, 242, true), (79838, 243, true),
    (79859, 64, false), (79880, 64, false), (79901, 64, false), (79921, 244, false), (79941, 244, false), (79961, 244, false),
    (79971, 176, true), (79988, 245, false), (80003, 84, false), (80019, 84, true), (80029, 209, true), (80039, 23, true),
    (80055, 61, true), (80066, 246, false), (80078, 247, false), (80090, 246, false), (80103, 248, false), (80114, 247, false),
    (80126, 248, false), (80138, 247, false), (80151, 249, false), (80162, 248, false), (80174, 249, false), (80186, 248, false),
    (80199, 250, false), (80211, 246, true), (80224, 247, true), (80237, 246, false), (80261, 247, true), (80275, 247, false),
    (80300, 247, true), (80312, 247, true), (80325, 248, true), (80338, 247, false), (80362, 248, true), (80376, 248, false),
    (80401, 248, true), (80413, 248, true), (80426, 249, true), (80439, 248, false), (80463, 249, true), (80477, 249, false),
    (80502, 249, true), (80509, 251, false), (80517, 251, false), (80526, 2, false), (80533, 0, false), (80542, 0, false),
    (80553, 3, false), (80565, 3, false), (80578, 3, false), (80590, 3, false), (80600, 0, false), (80611, 0, false),
    (80622, 0, false), (80633, 0, false), (80643, 0, false), (80653, 0, false), (80660, 2, false), (80667, 2, false),
    (80674, 2, false), (80687, 9, false), (80706, 2, false), (80714, 2, false), (80721, 2, false), (80730, 2, true),
    (80740, 2, false), (80747, 252, false), (80755, 252, false), (80764, 252, false), (80772, 252, false), (80781, 2, true),
    (80791, 2, false), (80798, 253, false), (80806, 253, false), (80814, 254, false), (80823, 254, false), (80830, 255, false),
    (80838, 255, false), (80846, 256, false), (80855, 256, false), (80877, 0, true), (80899, 0, true), (80921, 0, true),
    (80934, 0, true), (80958, 0, true), (80970, 0, true), (80993, 0, true), (81015, 0, true), (81027, 0, false),
    (81049, 0, true), (81071, 0, true), (81093, 0, true), (81107, 0, true), (81121, 0, true), (81135, 0, true),
    (81149, 0, true), (81163, 0, true), (81177, 0, true), (81199, 0, true), (81210, 0, true), (81232, 0, true),
    (81255, 0, true), (81278, 0, true), (81290, 0, false), (81312, 0, true), (81325, 0, true), (81349, 0, true),
    (81364, 0, true), (81390, 0, true), (81404, 0, true), (81429, 0, true), (81441, 0, true), (81464, 0, true),
    (81486, 0, true), (81499, 0, true), (81523, 0, true), (81538, 0, true), (81564, 0, true), (81578, 0, true),
    (81603, 0, true), (81615, 0, true), (81638, 0, true), (81660, 0, true), (81683, 0, true), (81710, 0, true),
    (81738, 0, true), (81760, 0, true), (81782, 0, true), (81804, 0, true), (81826, 0, true), (81842, 0, true),
    (81858, 0, true), (81881, 0, true), (81904, 0, true), (81929, 0, true), (81952, 0, true), (81978, 0, true),
    (82001, 0, true), (82025, 0, true), (82049, 0, true), (82075, 0, true), (82101, 0, true), (82115, 0, false),
    (82130, 0, false), (82143, 0, false), (82157, 0, false), (82170, 0, false), (82184, 0, false), (82206, 0, true),
    (82220, 0, false), (82235, 0, false), (82248, 0, false), (82262, 0, false), (82275, 0, false), (82289, 0, false),
    (82302, 0, true), (82326, 0, true), (82338, 0, true), (82350, 0, true), (82373, 0, true), (82385, 0, true),
    (82398, 0, true), (82422, 0, true), (82436, 0, true), (82461, 0, true), (82473, 0, true), (82487, 0, true),
    (82512, 0, true), (82526, 0, true), (82551, 0, true), (82565, 0, false), (82579, 0, false), (82593, 0, false),
    (82606, 0, false), (82622, 0, true), (82649, 0, true), (82668, 0, true), (82698, 0, true), (82717, 0, true),
    (82736, 0, false), (82766, 0, false), (82784, 0, false), (82813, 0, false), (82826, 0, true), (82850, 0, true),
    (82863, 0, true), (82887, 0, true), (82900, 0, true), (82924, 0, true), (82937, 0, true), (82961, 0, true),
    (82974, 0, true), (82998, 0, true), (83012, 0, true), (83037, 0, true), (83050, 0, true), (83063, 0, true),
    (83076, 0, true), (83100, 0, true), (83114, 0, true), (83139, 0, true), (83152, 13, true), (83165, 13, true),
    (83189, 9, true), (83224, 9, true), (83251, 9, true), (83289, 9, true), (83315, 9, true), (83352, 9, true),
    (83376, 0, true), (83390, 0, true), (83416, 0, true), (83440, 0, true), (83454, 0, true), (83480, 0, true),
    (83505, 0, true), (83531, 0, true), (83546, 0, true), (83572, 0, true), (83588, 0, true), (83615, 0, true),
    (83639, 0, true), (83663, 0, true), (83675, 0, true), (83688, 0, true), (83701, 0, true), (83719, 0, true),
    (83734, 0, true), (83760, 0, true), (83775, 0, true), (83801, 0, true), (83817, 0, true), (83844, 0, true),
    (83859, 0, true), (83874, 0, true), (83900, 0, true), (83914, 0, true), (83939, 0, true), (83955, 0, true),
    (83982, 0, true), (83999, 0, true), (84027, 0, true), (84043, 0, true), (84060, 0, true), (84088, 0, true),
    (84106, 0, true), (84135, 0, true), (84156, 0, true), (84179, 0, true), (84193, 0, true), (84207, 0, true),
    (84232, 0, true), (84246, 0, true), (84271, 0, true), (84285, 0, true), (84310, 0, true), (84324, 0, true),
    (84349, 0, true), (84363, 0, true), (84388, 0, true), (84402, 0, true), (84427, 0, true), (84445, 0, true),
    (84474, 0, true), (84488, 0, true), (84505, 0, true), (84533, 0, true), (84545, 0, true), (84568, 0, true),
    (84587, 0, true), (84617, 0, true), (84636, 0, true), (84666, 0, true), (84679, 0, true), (84703, 0, true),
    (84720, 0, true), (84748, 0, true), (84761, 0, true), (84785, 0, true), (84797, 0, true), (84820, 0, true),
    (84832, 0, true), (84855, 0, true), (84868, 53, true), (84881, 53, true), (84906, 37, true), (84942, 37, true),
    (84970, 37, true), (85009, 37, true), (85036, 37, true), (85074, 37, true), (85086, 0, true), (85099, 0, false),
    (85112, 0, false), (85127, 0, false), (85141, 0, false), (85155, 0, true), (85171, 0, false), (85187, 0, false),
    (85202, 0, false), (85215, 0, true), (85229, 0, false), (85243, 0, false), (85257, 0, false), (85271, 0, false),
    (85287, 0, false), (85303, 0, false), (85319, 0, false), (85336, 0, false), (85354, 0, false), (85372, 0, false),
    (85386, 0, true), (85399, 0, true), (85413, 0, true), (85427, 0, true), (85442, 0, true), (85456, 0, true),
    (85470, 0, true), (85483, 0, true), (85497, 0, true), (85511, 0, true), (85524, 0, true), (85545, 0, true),
    (85565, 0, true), (85578, 0, true), (85593, 0, true), (85608, 0, true), (85627, 0, false), (85645, 0, true),
    (85664, 0, true), (85683, 0, true), (85701, 0, false), (85720, 0, true), (85739, 0, true), (85757, 0, false),
    (85772, 0, true), (85787, 0, true), (85802, 0, true), (85817, 0, true), (85832, 0, true), (85847, 0, true),
    (85862, 0, true), (85877, 0, true), (85892, 0, true), (85907, 0, true), (85920, 13, true), (85935, 13, true),
    (85950, 13, true), (85965, 13, true), (85978, 13, true), (85994, 13, true), (86011, 13, true), (86024, 13, true),
    (86040, 13, true), (86057, 13, true), (86070, 13, true), (86086, 13, true), (86103, 13, true), (86118, 0, true),
    (86132, 0, true), (86146, 0, true), (86161, 0, true), (86175, 0, true), (86189, 0, true), (86204, 0, true),
    (86219, 0, true), (86234, 0, true), (86248, 0, true), (86264, 0, true), (86280, 0, true), (86294, 0, true),
    (86310, 0, true), (86326, 0, true), (86341, 0, true), (86356, 0, true), (86371, 0, true), (86386, 0, true),
    (86400, 0, true), (86416, 0, true), (86432, 0, true), (86448, 0, true), (86465, 0, true), (86481, 0, true),
    (86495, 0, true), (86512, 0, true), (86529, 0, true), (86546, 0, true), (86565, 0, true), (86585, 0, true),
    (86604, 0, true), (86622, 0, true), (86640, 0, true), (86658, 0, true), (86677, 0, true), (86695, 0, true),
    (86712, 0, true), (86730, 0, true), (86747, 0, true), (86763, 0, true), (86778, 0, true), (86793, 0, true),
    (86809, 0, true), (86825, 0, true), (86842, 0, true), (86859, 0, true), (86876, 0, true), (86892, 0, true),
    (86908, 0, true), (86924, 0, true), (86942, 0, true), (86958, 0, true), (86974, 0, true), (86987, 53, true),
    (87002, 257, true), (87017, 257, true), (87032, 257, true), (87045, 53, true), (87062, 53, true), (87075, 53, true),
    (87092, 53, true), (87105, 53, true), (87122, 53, true), (87136, 0, false), (87150, 0, false), (87164, 0, false),
    (87178, 0, false), (87192, 0, false), (87206, 0, false), (87220, 0, false), (87234, 0, false), (87242, 0, false),
    (87252, 0, false), (87261, 0, false), (87269, 0, false), (87277, 0, false), (87285, 0, false), (87295, 0, false),
    (87304, 0, false), (87314, 7, false), (87323, 7, false), (87331, 7, false), (87338, 9, false), (87351, 7, false),
    (87362, 0, false), (87372, 0, false), (87381, 0, false), (87390, 0, false), (87401, 0, false), (87411, 0, false),
    (87421, 0, false), (87431, 0, false), (87440, 0, false), (87450, 0, false), (87460, 0, false), (87471, 0, false),
    (87481, 0, false), (87491, 0, false), (87501, 0, false), (87511, 0, false), (87520, 0, false), (87530, 0, false),
    (87540, 0, false), (87551, 0, false), (87560, 0, false), (87570, 0, false), (87580, 0, false), (87590, 0, false),
    (87600, 0, false), (87610, 0, false), (87620, 0, false), (87630, 0, false), (87639, 0, false), (87649, 0, false),
    (87658, 258, false), (87666, 0, false), (87676, 0, false), (87684, 7, false), (87694, 7, false), (87703, 7, false),
    (87710, 252, false), (87718, 252, false), (87727, 252, false), (87735, 252, false), (87744, 2, true), (87754, 2, false),
    (87763, 2, true), (87773, 2, false), (87784, 0, false), (87794, 0, false), (87804, 7, false), (87813, 7, false),
    (87821, 7, false), (87832, 0, false), (87842, 0, false), (87851, 0, false), (87860, 0, false), (87871, 0, false),
    (87881, 0, false), (87894, 2, false), (87905, 0, false), (87915, 0, false), (87924, 0, false), (87933, 0, false),
    (87944, 0, false), (87954, 0, false), (87963, 0, false), (87973, 0, false), (87981, 0, false), (87991, 0, false),
    (87999, 7, false), (88009, 7, false), (88018, 7, false), (88029, 0, false), (88039, 0, false), (88048, 0, true),
    (88058, 0, true), (88078, 259, false), (88082, 38, true), (88088, 260, false), (88092, 38, true), (88097, 38, true),
    (88107, 61, true), (88122, 3, false), (88133, 3, true), (88159, 261, true), (88186, 262, true), (88199, 9, false),
    (88212, 9, false), (88225, 9, false), (88240, 3, true), (88263, 3, false), (88286, 263, true), (88308, 3, false),
    (88318, 2, false), (88323, 61, true), (88344, 264, false), (88367, 265, false), (88393, 7, false), (88410, 266, true),
    (88422, 61, true), (88426, 61, true), (88437, 2, false), (88442, 61, true), (88461, 267, false), (88478, 0, true),
    (88493, 0, true), (88501, 61, true), (88511, 3, true), (88521, 2, false), (88538, 2, true), (88554, 2, false),
    (88569, 2, false), (88593, 2, false), (88619, 2, false), (88636, 266, false), (88659, 2, false), (88682, 268, false),
    (88707, 268, false), (88730, 268, false), (88740, 269, false), (88761, 269, false), (88773, 268, false), (88782, 270, false),
    (88790, 2, false), (88804, 2, false), (88820, 2, false), (88830, 3, false), (88839, 271, false), (88846, 272, false),
    (88859, 2, false), (88873, 2, false), (88892, 2, false), (88907, 3, false), (88916, 3, false), (88934, 3, false),
    (88953, 3, false), (88965, 273, false), (88976, 268, false), (88985, 266, false), (88994, 3, true), (89009, 274, false),
    (89021, 2, false), (89039, 266, true), (89058, 2, true), (89061, 61, true), (89065, 38, true), (89069, 44, true),
    (89074, 61, true), (89078, 44, true), (89088, 38, false), (89099, 38, false), (89108, 38, false), (89117, 38, false),
    (89126, 2, false), (89135, 0, false), (89141, 0, true), (89147, 0, true), (89158, 0, true), (89166, 0, true),
    (89179, 0, true), (89190, 0, true), (89203, 0, true), (89214, 0, true), (89224, 0, true), (89234, 7, false),
    (89241, 0, true), (89251, 0, false), (89258, 0, true), (89265, 0, true), (89284, 0, false), (89303, 0, false),
    (89310, 0, true), (89324, 0, true), (89340, 0, true), (89356, 0, true), (89387, 275, false), (89394, 0, true),
    (89405, 275, false), (89444, 276, false), (89451, 0, true), (89459, 0, true), (89467, 0, true), (89484, 0, true),
    (89491, 0, true), (89504, 276, true), (89513, 0, true), (89525, 0, true), (89535, 0, true), (89557, 2, true),
    (89584, 9, true), (89606, 0, true), (89635, 0, true), (89672, 0, true), (89701, 9, true), (89730, 9, true),
    (89759, 9, true), (89785, 9, true), (89813, 9, true), (89840, 0, false), (89867, 37, true), (89896, 37, true),
    (89921, 31, true), (89929, 0, true), (89940, 0, true), (89949, 0, true), (89956, 0, true), (89963, 0, true),
    (89977, 0, true), (89984, 0, true), (89999, 276, true), (90011, 275, false), (90032, 275, false), (90041, 0, true),
    (90048, 0, true), (90055, 0, true), (90079, 196, false), (90090, 196, false), (90101, 196, false), (90115, 196, false),
    (90137, 276, false), (90157, 196, false), (90178, 276, false), (90194, 196, true), (90212, 196, true), (90230, 196, true),
    (90248, 196, true), (90267, 196, true), (90286, 196, true), (90305, 196, true), (90317, 2, false), (90333, 3, false),
    (90352, 3, true), (90364, 0, false), (90377, 2, false), (90390, 2, false), (90406, 277, false), (90429, 2, false),
    (90444, 278, false), (90456, 3, false), (90470, 2, false), (90492, 2, false), (90505, 3, true), (90519, 2, false),
    (90522, 61, true), (90527, 61, true), (90531, 61, true), (90537, 0, true), (90560, 5, true), (90589, 279, true),
    (90618, 279, true), (90647, 279, true), (90677, 279, true), (90706, 279, true), (90734, 279, true), (90763, 279, true),
    (90791, 279, true), (90820, 279, true), (90849, 279, true), (90878, 279, true), (90908, 279, true), (90937, 279, true),
    (90967, 279, true), (90995, 279, true), (91024, 279, true), (91056, 279, true), (91086, 279, true), (91117, 279, true),
    (91148, 279, true), (91180, 279, true), (91209, 279, true), (91238, 279, true), (91268, 279, true), (91299, 279, true),
    (91331, 279, true), (91359, 279, true), (91389, 279, true), (91418, 279, true), (91448, 279, true), (91479, 279, true),
    (91511, 279, true), (91542, 279, true), (91574, 279, true), (91605, 279, true), (91639, 279, true), (91667, 279, true),
    (91696, 279, true), (91725, 279, true), (91755, 279, true), (91789, 279, true), (91817, 279, true), (91846, 279, true),
    (91877, 279, true), (91906, 279, true), (91934, 279, true), (91963, 279, true), (91993, 279, true), (92024, 279, true),
    (92055, 196, false), (92085, 196, false), (92114, 196, false), (92136, 44, true), (92159, 268, true), (92191, 280, true),
    (92225, 280, true), (92249, 281, true), (92271, 0, true), (92297, 282, true), (92327, 51, true), (92345, 268, false),
    (92372, 283, true), (92403, 23, false), (92426, 284, true), (92454, 284, false), (92475, 285, false), (92503, 0, true),
    (92542, 38, true), (92575, 286, true), (92613, 286, true), (92647, 286, true), (92681, 286, true), (92706, 38, true),
    (92729, 38, true), (92751, 40, true), (92779, 287, true), (92808, 288, true), (92840, 289, false), (92844, 61, true),
    (92852, 290, false), (92857, 61, true), (92860, 61, true), (92867, 61, true), (92877, 61, true), (92887, 61, true),
    (92900, 61, true), (92912, 50, true), (92917, 61, true), (92921, 61, true), (92925, 61, true), (92931, 291, false),
    (92937, 2, false), (92944, 292, false), (92964, 38, true), (92987, 7, true), (92996, 23, true), (93006, 23, true),
    (93018, 23, false), (93032, 0, false), (93047, 0, false), (93064, 0, false), (93078, 0, false), (93100, 0, false),
    (93122, 0, false), (93144, 0, false), (93166, 0, false), (93192, 0, false), (93218, 0, false), (93244, 0, false),
    (93270, 0, false), (93292, 0, false), (93314, 0, false), (93340, 0, false), (93366, 0, false), (93381, 14, false),
    (93396, 0, false), (93414, 0, false), (93431, 0, false), (93447, 0, false), (93461, 0, false), (93477, 14, false),
    (93492, 0, false), (93507, 0, false), (93522, 0, false), (93543, 0, false), (93564, 0, false), (93585, 0, false),
    (93606, 0, false), (93626, 246, false), (93645, 0, false), (93659, 0, false), (93674, 0, false), (93689, 0, false),
    (93705, 0, false), (93719, 0, false), (93734, 0, false), (93749, 0, false), (93765, 0, false), (93779, 0, false),
    (93794, 0, false), (93811, 0, false), (93825, 0, false), (93840, 0, false), (93853, 0, false), (93868, 14, false),
    (93882, 0, false), (93901, 0, false), (93915, 0, false), (93930, 0, false), (93945, 0, false), (93961, 0, false),
    (93977, 0, false), (93991, 0, false), (94013, 0, false), (94035, 0, false), (94057, 0, false), (94079, 0, false),
    (94105, 0, false), (94131, 0, false), (94157, 0, false), (94183, 0, false), (94205, 0, false), (94227, 0, false),
    (94253, 0, false), (94279, 0, false), (94294, 0, false), (94310, 50, false), (94327, 0, false), (94344, 0, false),
    (94362, 0, false), (94381, 0, false), (94398, 0, false), (94416, 0, false), (94434, 0, false), (94451, 0, false),
    (94469, 0, false), (94488, 0, false), (94503, 0, false), (94518, 0, false), (94533, 0, false), (94548, 0, false),
    (94562, 0, false), (94578, 14, false), (94594, 14, false), (94609, 0, false), (94625, 50, false), (94641, 50, false),
    (94657, 0, false), (94676, 0, false), (94692, 0, false), (94711, 0, false), (94731, 0, false), (94747, 0, false),
    (94764, 0, false), (94781, 0, false), (94799, 0, false), (94817, 0, false), (94833, 0, false), (94850, 0, false),
    (94866, 0, false), (94884, 0, false), (94901, 0, false), (94918, 0, false), (94936, 0, false), (94953, 0, false),
    (94971, 0, false), (94988, 0, false), (95006, 0, false), (95022, 0, false), (95040, 0, false), (95057, 0, false),
    (95075, 0, false), (95094, 0, false), (95112, 0, false), (95130, 0, false), (95149, 0, false), (95167, 0, false),
    (95185, 0, false), (95204, 0, false), (95220, 0, false), (95236, 0, false), (95252, 0, false), (95269, 0, false),
    (95286, 0, false), (95303, 0, false), (95319, 0, false), (95335, 0, false), (95351, 0, false), (95368, 0, false),
    (95385, 0, false), (95402, 0, false), (95418, 0, false), (95435, 0, false), (95454, 0, false), (95472, 0, false),
    (95489, 0, false), (95508, 0, false), (95526, 0, false), (95544, 0, false), (95566, 0, false), (95584, 0, false),
    (95606, 0, false), (95626, 0, false), (95642, 0, false), (95659, 0, false), (95676, 0, false), (95694, 0, false),
    (95712, 0, false), (95728, 0, false), (95745, 0, false), (95759, 0, false), (95774, 0, false), (95789, 0, false),
    (95804, 0, false), (95819, 0, false), (95835, 0, false), (95854, 0, false), (95874, 14, false), (95896, 0, false),
    (95913, 0, false), (95931, 14, false), (95948, 0, false), (95966, 14, false), (95984, 0, false), (96003, 14, false),
    (96020, 0, false), (96038, 14, false), (96055, 0, false), (96073, 14, false), (96091, 0, false), (96110, 14, false),
    (96130, 50, false), (96150, 14, false), (96170, 14, false), (96190, 0, false), (96209, 0, false), (96223, 0, false),
    (96238, 0, false), (96255, 0, false), (96273, 14, false), (96291, 0, false), (96310, 14, false), (96329, 14, false),
    (96352, 14, false), (96371, 0, false), (96394, 0, false), (96413, 0, false), (96435, 0, false), (96454, 14, false),
    (96472, 0, false), (96491, 14, false), (96511, 14, false), (96530, 14, false), (96549, 14, false), (96569, 14, false),
    (96588, 14, false), (96607, 14, false), (96627, 14, false), (96644, 0, false), (96662, 0, false), (96680, 0, false),
    (96697, 0, false), (96714, 0, false), (96732, 0, false), (96750, 0, false), (96767, 0, false), (96786, 0, false),
    (96811, 0, false), (96826, 14, false), (96847, 14, false), (96868, 0, false), (96884, 14, false), (96899, 0, false),
    (96913, 0, false), (96928, 0, false), (96943, 0, false), (96961, 0, false), (96980, 14, false), (96998, 0, false),
    (97014, 0, false), (97031, 14, false), (97048, 0, false), (97065, 14, false), (97083, 14, false), (97099, 0, false),
    (97116, 14, false), (97133, 0, false), (97150, 0, false), (97168, 14, false), (97186, 0, false), (97202, 0, false),
    (97219, 0, false), (97234, 0, false), (97248, 0, false), (97264, 281, false), (97280, 5, false), (97296, 14, false),
    (97310, 0, false), (97323, 0, false), (97337, 0, false), (97357, 0, false), (97373, 0, false), (97389, 0, false),
    (97407, 0, false), (97422, 0, false), (97436, 0, false), (97454, 0, false), (97473, 0, false), (97490, 0, false),
    (97508, 0, false), (97525, 0, false), (97543, 14, false), (97561, 0, false), (97580, 14, false), (97597, 0, false),
    (97615, 14, false), (97637, 0, false), (97663, 0, false), (97682, 0, false), (97702, 14, false), (97721, 0, false),
    (97738, 0, false), (97756, 0, false), (97772, 0, false), (97789, 0, false), (97809, 0, false), (97829, 0, false),
    (97849, 0, false), (97874, 0, false), (97895, 0, false), (97916, 0, false), (97942, 0, false), (97963, 0, false),
    (97989, 0, false), (98009, 0, false), (98034, 0, false), (98054, 0, false), (98079, 0, false), (98100, 0, false),
    (98121, 0, false), (98147, 0, false), (98168, 0, false), (98194, 0, false), (98214, 0, false), (98239, 0, false),
    (98260, 0, false), (98281, 0, false), (98302, 0, false), (98323, 0, false), (98343, 0, false), (98363, 0, false),
    (98379, 293, false), (98397, 294, false), (98415, 293, false), (98433, 293, false), (98451, 293, false), (98469, 293, false),
    (98487, 295, false), (98505, 295, false), (98521, 293, false), (98537, 293, false), (98556, 293, false), (98574, 293, false),
    (98592, 293, false), (98610, 293, false), (98626, 293, false), (98642, 293, false), (98660, 294, false), (98678, 293, false),
    (98696, 293, false), (98714, 293, false), (98732, 293, false), (98751, 293, false), (98770, 293, false), (98789, 293, false),
    (98805, 293, false), (98825, 293, false), (98844, 293, false), (98860, 293, false), (98880, 293, false), (98898, 295, false),
    (98916, 295, false), (98932, 293, false), (98948, 293, false), (98964, 293, false), (98980, 293, false), (99001, 9, false),
    (99022, 54, false), (99043, 52, false), (99064, 9, false), (99085, 54, false), (99106, 52, false), (99127, 9, false),
    (99148, 54, false), (99169, 52, false), (99190, 9, false), (99211, 54, false), (99232, 52, false), (99254, 9, false),
    (99276, 54, false), (99298, 52, false), (99320, 9, false), (99342, 54, false), (99364, 52, false), (99387, 296, false),
    (99410, 296, false), (99425, 0, false), (99441, 5, false), (99460, 0, false), (99479, 0, false), (99498, 0, false),
    (99517, 0, false), (99537, 0, false), (99557, 0, false), (99576, 0, false), (99595, 0, false), (99615, 0, false),
    (99635, 0, false), (99656, 0, false), (99677, 0, false), (99696, 0, false), (99715, 0, false), (99735, 0, false),
    (99755, 0, false), (99774, 0, false), (99793, 0, false), (99813, 0, false), (99833, 0, false), (99858, 0, false),
    (99883, 0, false), (99908, 0, false), (99929, 0, false), (99954, 0, false), (99979, 0, false), (100000, 0, false),
    (100021, 0, false), (100041, 0, false), (100062, 0, false), (100082, 0, false), (100097, 0, false), (100114, 5, false),
    (100131, 5, false), (100152, 0, false), (100173, 0, false), (100193, 0, false), (100213, 0, false), (100234, 0, false),
    (100255, 0, false), (100275, 0, false), (100295, 0, false), (100317, 0, false), (100339, 0, false), (100360, 0, false),
    (100381, 0, false), (100403, 0, false), (100425, 0, false), (100446, 0, false), (100467, 0, false), (100487, 0, false),
    (100507, 0, false), (100526, 0, false), (100545, 0, false), (100565, 0, false), (100585, 0, false), (100604, 0, false),
    (100623, 0, false), (100644, 0, false), (100665, 0, false), (100685, 0, false), (100705, 0, false), (100726, 0, false),
    (100747, 0, false), (100767, 0, false), (100787, 0, false), (100803, 0, false), (100827, 0, false), (100851, 0, false),
    (100875, 0, false), (100899, 0, false), (100923, 0, false), (100947, 0, false), (100971, 0, false), (100995, 0, false),
    (101023, 0, false), (101051, 0, false), (101079, 0, false), (101107, 0, false), (101135, 0, false), (101163, 0, false),
    (101191, 0, false), (101219, 0, false), (101239, 0, false), (101259, 0, false), (101279, 0, false), (101299, 0, false),
    (101319, 0, false), (101339, 0, false), (101359, 0, false), (101379, 0, false), (101403, 0, false), (101427, 0, false),
    (101451, 0, false), (101475, 0, false), (101499, 0, false), (101523, 0, false), (101547, 0, false), (101571, 0, false),
    (101599, 0, false), (101627, 0, false), (101655, 0, false), (101683, 0, false), (101711, 0, false), (101739, 0, false),
    (101767, 0, false), (101795, 0, false), (101819, 0, false), (101843, 0, false), (101867, 0, false), (101891, 0, false),
    (101915, 0, false), (101939, 0, false), (101963, 0, false), (101987, 0, false), (102011, 0, false), (102035, 0, false),
    (102059, 0, false), (102083, 0, false), (102107, 0, false), (102131, 0, false), (102155, 0, false), (102179, 0, false),
    (102207, 0, false), (102235, 0, false), (102263, 0, false), (102291, 0, false), (102319, 0, false), (102347, 0, false),
    (102375, 0, false), (102403, 0, false), (102420, 0, false), (102440, 0, false), (102464, 0, false), (102489, 0, false),
    (102514, 0, false), (102539, 0, false), (102564, 0, false), (102589, 0, false), (102614, 0, false), (102639, 0, false),
    (102664, 0, false), (102685, 0, false), (102706, 0, false), (102727, 0, false), (102748, 0, false), (102769, 0, false),
    (102790, 0, false), (102811, 0, false), (102832, 0, false), (102857, 0, false), (102882, 0, false), (102907, 0, false),
    (102932, 0, false), (102957, 0, false), (102982, 0, false), (103007, 0, false), (103032, 0, false), (103057, 0, false),
    (103082, 0, false), (103107, 0, false), (103132, 0, false), (103157, 0, false), (103182, 0, false), (103207, 0, false),
    (103232, 0, false), (103247, 0, false), (103264, 14, false), (103283, 0, false), (103308, 0, false), (103333, 0, false),
    (103358, 0, false), (103383, 0, false), (103408, 0, false), (103433, 0, false), (103458, 0, false), (103483, 0, false),
    (103504, 0, false), (103525, 0, false), (103546, 0, false), (103567, 0, false), (103588, 0, false), (103609, 0, false),
    (103630, 0, false), (103651, 0, false), (103676, 0, false), (103701, 0, false), (103726, 0, false), (103751, 0, false),
    (103776, 0, false), (103801, 0, false), (103826, 0, false), (103851, 0, false), (103869, 0, false), (103895, 0, false),
    (103921, 0, false), (103947, 0, false), (103973, 0, false), (103999, 0, false), (104025, 0, false), (104051, 0, false),
    (104077, 0, false), (104099, 0, false), (104121, 0, false), (104143, 0, false), (104165, 0, false), (104187, 0, false),
    (104209, 0, false), (104231, 0, false), (104253, 0, false), (104279, 0, false), (104305, 0, false), (104331, 0, false),
    (104357, 0, false), (104383, 0, false), (104409, 0, false), (104435, 0, false), (104461, 0, false), (104477, 0, false),
    (104493, 0, false), (104510, 5, false), (104527, 0, false), (104547, 0, false), (104567, 0, false), (104592, 0, false),
    (104617, 0, false), (104642, 0, false), (104667, 0, false), (104692, 0, false), (104717, 0, false), (104737, 0, false),
    (104757, 0, false), (104778, 0, false), (104799, 0, false), (104819, 0, false), (104839, 0, false), (104855, 0, false),
    (104873, 0, false), (104894, 0, false), (104915, 0, false), (104935, 0, false), (104955, 0, false), (104976, 0, false),
    (104997, 0, false), (105018, 0, false), (105039, 0, false), (105059, 0, false), (105083, 0, false), (105103, 0, false),
    (105127, 0, false), (105148, 0, false), (105169, 0, false), (105186, 0, false), (105204, 0, false), (105225, 0, false),
    (105247, 0, false), (105268, 0, false), (105290, 0, false), (105311, 0, false), (105333, 0, false), (105354, 0, false),
    (105376, 0, false), (105401, 0, false), (105422, 0, false), (105445, 0, false), (105464, 0, false), (105483, 0, false),
    (105502, 0, false), (105520, 0, false), (105539, 0, false), (105556, 0, false), (105574, 0, false), (105593, 0, false),
    (105613, 0, false), (105632, 0, false), (105652, 0, false), (105676, 0, false), (105697, 247, false), (105718, 5, false),
    (105742, 14, false), (105763, 50, false), (105784, 0, false), (105808, 0, false), (105825, 0, false), (105843, 0, false),
    (105859, 0, false), (105876, 0, false), (105892, 0, false), (105912, 0, false), (105929, 0, false), (105950, 0, false),
    (105975, 0, false), (106000, 0, false), (106021, 0, false), (106042, 0, false), (106067, 0, false), (106092, 0, false),
    (106113, 0, false), (106134, 0, false), (106152, 0, false), (106171, 0, false), (106188, 0, false), (106207, 0, false),
    (106226, 0, false), (106245, 0, false), (106263, 0, false), (106281, 0, false), (106299, 0, false), (106317, 0, false),
    (106336, 0, false), (106355, 0, false), (106374, 0, false), (106393, 0, false), (106413, 0, false), (106434, 0, false),
    (106452, 0, false), (106474, 0, false), (106493, 0, false), (106516, 0, false), (106534, 0, false), (106556, 0, false),
    (106575, 0, false), (106598, 0, false), (106614, 0, false), (106634, 0, false), (106652, 0, false), (106674, 0, false),
    (106693, 0, false), (106716, 0, false), (106734, 0, false), (106756, 0, false), (106775, 0, false), (106798, 0, false),
    (106820, 5, false), (106838, 14, false), (106860, 5, false), (106882, 5, false), (106904, 5, false), (106925, 5, false),
    (106948, 5, false), (106966, 14, false), (106988, 5, false), (107010, 5, false), (107032, 5, false), (107053, 5, false),
    (107075, 14, false), (107098, 5, false), (107117, 14, false), (107136, 14, false), (107154, 0, false), (107176, 0, false),
    (107198, 0, false), (107220, 0, false), (107241, 0, false), (107263, 0, false), (107281, 0, false), (107303, 0, false),
    (107325, 0, false), (107347, 0, false), (107368, 0, false), (107390, 0, false), (107409, 0, false), (107428, 0, false),
    (107446, 14, false), (107468, 5, false), (107490, 5, false), (107512, 5, false), (107533, 5, false), (107555, 14, false),
    (107588, 14, false), (107606, 14, false), (107628, 5, false), (107650, 5, false), (107672, 5, false), (107693, 5, false),
    (107715, 14, false), (107748, 14, false), (107773, 14, false), (107792, 14, false), (107811, 14, false), (107829, 0, false),
    (107851, 0, false), (107873, 0, false), (107895, 0, false), (107916, 0, false), (107938, 0, false), (107956, 0, false),
    (107978, 0, false), (108000, 0, false), (108022, 0, false), (108043, 0, false), (108065, 0, false), (108090, 0, false),
    (108109, 0, false), (108128, 0, false), (108143, 0, false), (108159, 0, false), (108173, 0, false), (108188, 0, false),
    (108202, 0, false), (108217, 0, false), (108231, 0, false), (108249, 0, false), (108264, 0, false), (108283, 14, false),
    (108302, 0, false), (108316, 0, false), (108331, 0, false), (108345, 0, false), (108360, 0, false), (108383, 0, false),
    (108402, 281, false), (108424, 0, false), (108444, 281, false), (108467, 0, false), (108484, 297, false), (108504, 0, false),
    (108522, 297, false), (108543, 0, false), (108564, 0, false), (108579, 0, false), (108597, 0, false), (108619, 0, false),
    (108641, 0, false), (108663, 0, false), (108684, 0, false), (108706, 0, false), (108724, 0, false), (108746, 0, false),
    (108768, 0, false), (108790, 0, false), (108811, 0, false), (108830, 0, false), (108849, 0, false), (108867, 14, false),
    (108889, 5, false), (108911, 5, false), (108933, 5, false), (108954, 5, false), (108977, 5, false), (108995, 14, false),
    (109017, 5, false), (109039, 5, false), (109061, 5, false), (109082, 5, false), (109105, 5, false), (109124, 14, false),
    (109143, 14, false), (109161, 0, false), (109183, 0, false), (109205, 0, false), (109227, 0, false), (109248, 0, false),
    (109270, 0, false), (109288, 0, false), (109310, 0, false), (109332, 0, false), (109354, 0, false), (109375, 0, false),
    (109394, 0, false), (109413, 0, false), (109428, 246, false), (109445, 0, false), (109463, 0, false), (109482, 14, false),
    (109501, 0, false), (109519, 0, false), (109537, 0, false), (109555, 0, false), (109573, 0, false), (109595, 37, false),
    (109617, 55, false), (109639, 54, false), (109661, 37, false), (109683, 55, false), (109705, 54, false), (109727, 37, false),
    (109749, 55, false), (109771, 54, false), (109793, 37, false), (109815, 55, false), (109837, 54, false), (109859, 37, false),
    (109881, 55, false), (109903, 54, false), (109927, 296, false), (109945, 0, false), (109964, 0, false), (109995, 297, false),
    (110026, 297, false), (110057, 297, false), (110088, 297, false), (110110, 14, false), (110132, 0, false), (110151, 14, false),
    (110170, 0, false), (110189, 5, false), (110208, 0, false), (110225, 0, false), (110244, 0, false), (110262, 0, false),
    (110283, 0, false), (110305, 0, false), (110322, 0, false), (110346, 0, false), (110364, 0, false), (110389, 0, false),
    (110406, 0, false), (110430, 0, false), (110448, 0, false), (110473, 0, false), (110492, 0, false), (110511, 0, false),
    (110531, 5, false), (110551, 0, false), (110568, 0, false), (110585, 0, false), (110604, 0, false), (110623, 0, false),
    (110642, 0, false), (110661, 0, false), (110678, 0, false), (110695, 0, false), (110713, 5, false), (110735, 247, false),
    (110757, 247, false), (110779, 247, false), (110801, 247, false), (110819, 14, false), (110838, 14, false), (110857, 0, false),
    (110875, 281, false), (110896, 0, false), (110915, 281, false), (110937, 0, false), (110952, 50, false), (110972, 14, false),
    (110992, 0, false), (111010, 5, false), (111029, 5, false), (111046, 5, false), (111067, 247, false), (111088, 247, false),
    (111105, 0, false), (111129, 296, false), (111147, 14, false), (111169, 247, false), (111191, 247, false), (111211, 5, false),
    (111235, 19, false), (111255, 0, false), (111276, 0, false), (111296, 0, false), (111316, 0, false), (111337, 0, false),
    (111357, 0, false), (111393, 14, false), (111414, 14, false), (111434, 0, false), (111464, 14, false), (111482, 14, false),
    (111504, 5, false), (111526, 5, false), (111548, 5, false), (111569, 5, false), (111592, 5, false), (111610, 14, false),
    (111632, 5, false), (111654, 5, false), (111676, 5, false), (111697, 5, false), (111720, 5, false), (111740, 0, false),
    (111763, 0, false), (111786, 0, false), (111805, 0, false), (111829, 0, false), (111849, 0, false), (111874, 0, false),
    (111900, 0, false), (111931, 0, false), (111944, 0, false), (111962, 0, false), (111975, 0, false), (111993, 0, false),
    (112012, 0, false), (112036, 0, false), (112055, 0, false), (112079, 0, false), (112098, 0, false), (112122, 0, false),
    (112141, 0, false), (112165, 0, false), (112186, 0, false), (112212, 0, false), (112231, 0, false), (112255, 0, false),
    (112273, 0, false), (112296, 0, false), (112316, 0, false), (112341, 0, false), (112364, 0, false), (112392, 0, false),
    (112417, 0, false), (112447, 0, false), (112471, 0, true), (112500, 0, true), (112519, 0, false), (112543, 0, false),
    (112563, 0, false), (112588, 0, false), (112607, 0, false), (112631, 0, false), (112650, 0, false), (112674, 0, false),
    (112696, 5, false), (112723, 5, false), (112749, 19, false), (112780, 19, false), (112802, 5, false), (112829, 5, false),
    (112855, 19, false), (112886, 19, false), (112911, 298, false), (112941, 298, false), (112966, 298, false), (112996, 298, false),
    (113022, 299, false), (113053, 299, false), (113081, 298, false), (113114, 298, false), (113142, 298, false), (113175, 298, false),
    (113204, 299, false), (113238, 299, false), (113265, 298, false), (113297, 298, false), (113324, 298, false), (113356, 298, false),
    (113384, 299, false), (113417, 299, false), (113441, 298, false), (113470, 298, false), (113494, 298, false), (113523, 298, false),
    (113548, 299, false), (113578, 299, false), (113604, 300, false), (113635, 300, false), (113661, 300, false), (113692, 300, false),
    (113719, 288, false), (113751, 288, false), (113776, 300, false), (113806, 300, false), (113831, 300, false), (113861, 300, false),
    (113887, 288, false), (113918, 288, false), (113943, 300, false), (113973, 300, false), (113998, 300, false), (114028, 300, false),
    (114054, 288, false), (114085, 288, false), (114111, 37, false), (114142, 37, false), (114170, 300, false), (114203, 300, false),
    (114231, 300, false), (114264, 300, false), (114293, 288, false), (114327, 288, false), (114356, 37, false), (114390, 37, false),
    (114417, 300, false), (114449, 300, false), (114476, 300, false), (114508, 300, false), (114536, 288, false), (114569, 288, false),
    (114597, 37, false), (114630, 37, false), (114654, 300, false), (114683, 300, false), (114707, 300, false), (114736, 300, false),
    (114761, 288, false), (114791, 288, false), (114816, 37, false), (114846, 37, false), (114864, 0, false), (114887, 0, false),
    (114905, 0, false), (114928, 0, false), (114951, 0, false), (114979, 0, false), (115004, 0, false), (115034, 0, false),
    (115059, 0, false), (115089, 0, false), (115112, 0, false), (115140, 0, false), (115158, 0, false), (115181, 0, false),
    (115197, 0, false), (115218, 0, false), (115238, 0, false), (115263, 0, false), (115283, 0, false), (115308, 0, false),
    (115329, 0, false), (115355, 0, false), (115376, 0, false), (115402, 0, false), (115422, 0, false), (115447, 0, false),
    (115463, 0, false), (115484, 0, false), (115504, 0, false), (115529, 0, false), (115545, 0, false), (115566, 0, false),
    (115586, 0, false), (115611, 0, false), (115629, 0, false), (115652, 0, false), (115673, 0, false), (115699, 0, false),
    (115720, 0, false), (115746, 0, false), (115766, 0, false), (115791, 0, false), (115815, 0, false), (115844, 0, false),
    (115864, 0, false), (115889, 0, false), (115913, 0, false), (115942, 0, false), (115960, 0, false), (115983, 0, false),
    (116004, 0, false), (116030, 0, false), (116051, 0, false), (116077, 0, false), (116098, 0, false), (116124, 0, false),
    (116140, 0, false), (116161, 0, false), (116180, 0, false), (116204, 0, false), (116222, 0, false), (116245, 0, false),
    (116262, 0, false), (116284, 0, false), (116303, 0, false), (116327, 0, false), (116349, 0, false), (116376, 0, false),
    (116396, 0, false), (116421, 0, false), (116442, 0, false), (116468, 0, false), (116491, 0, false), (116519, 0, false),
    (116538, 0, false), (116562, 0, false), (116581, 0, false), (116605, 0, false), (116621, 0, false), (116642, 0, false),
    (116661, 0, false), (116685, 0, false), (116703, 0, false), (116726, 0, false), (116743, 0, false), (116765, 0, false),
    (116784, 0, false), (116808, 0, false), (116830, 0, false), (116857, 0, false), (116874, 0, false), (116896, 0, false),
    (116917, 0, false), (116943, 0, false), (116961, 0, false), (116984, 0, false), (117006, 0, false), (117033, 0, false),
    (117053, 0, false), (117078, 0, false), (117101, 0, false), (117129, 0, false), (117153, 0, false), (117182, 0, false),
    (117202, 0, false), (117227, 0, false), (117250, 0, false), (117278, 0, false), (117296, 0, false), (117319, 0, false),
    (117341, 0, false), (117368, 0, false), (117388, 0, false), (117413, 0, false), (117436, 0, false), (117464, 0, false),
    (117480, 0, false), (117501, 0, false), (117520, 0, false), (117544, 0, false), (117562, 0, false), (117585, 0, false),
    (117602, 0, false), (117624, 0, false), (117643, 0, false), (117667, 0, false), (117689, 0, false), (117716, 0, false),
    (117734, 0, false), (117757, 0, false), (117775, 0, false), (117798, 0, false), (117817, 5, false), (117841, 5, false),
    (117856, 0, false), (117876, 0, false), (117895, 0, false), (117919, 0, false), (117942, 0, false), (117970, 0, false),
    (117988, 0, false), (118011, 0, false), (118033, 0, false), (118060, 0, false), (118079, 0, false), (118103, 0, false),
    (118121, 0, false), (118144, 0, false), (118162, 0, false), (118185, 0, false), (118207, 0, false), (118234, 0, false),
    (118250, 0, false), (118271, 0, false), (118291, 0, false), (118316, 0, false), (118333, 0, false), (118355, 0, false),
    (118371, 0, false), (118392, 0, false), (118412, 0, false), (118437, 0, false), (118454, 0, false), (118476, 0, false),
    (118496, 0, false), (118521, 0, false), (118537, 0, false), (118558, 0, false), (118578, 0, false), (118603, 0, false),
    (118626, 0, false), (118654, 0, false), (118674, 0, false), (118699, 0, false), (118723, 0, false), (118752, 0, false),
    (118773, 0, false), (118799, 0, false), (118816, 0, false), (118838, 0, false), (118863, 0, false), (118893, 0, false),
    (118915, 0, false), (118942, 0, false), (118967, 0, false), (118997, 0, false), (119019, 0, false), (119046, 0, false),
    (119072, 0, false), (119103, 0, false), (119126, 0, false), (119154, 0, false), (119179, 0, false), (119209, 0, false),
    (119231, 0, false), (119258, 0, false), (119274, 0, false), (119295, 0, false), (119315, 0, false), (119340, 0, false),
    (119357, 0, false), (119379, 0, false), (119402, 0, false), (119430, 0, false), (119450, 0, false), (119475, 0, false),
    (119499, 0, false), (119528, 0, false), (119549, 0, false), (119575, 0, false), (119592, 0, false), (119614, 0, false),
    (119632, 0, false), (119655, 0, false), (119676, 0, false), (119702, 0, false), (119721, 0, false), (119745, 0, false),
    (119761, 0, false), (119782, 0, false), (119801, 0, false), (119825, 0, false), (119841, 0, false), (119862, 0, false),
    (119881, 0, false), (119905, 0, false), (119922, 0, false), (119944, 0, false), (119964, 0, false), (119989, 0, false),
    (120006, 0, false), (120028, 0, false), (120048, 0, false), (120073, 0, false), (120090, 0, false), (120112, 0, false),
    (120132, 0, false), (120157, 0, false), (120173, 0, false), (120194, 0, false), (120213, 0, false), (120237, 0, false),
    (120253, 0, false), (120274, 0, false), (120290, 0, false), (120311, 0, false), (120330, 0, false), (120354, 0, false),
    (120378, 0, false), (120407, 0, false), (120431, 0, false), (120460, 0, false), (120481, 0, false), (120507, 0, false),
    (120532, 0, false), (120562, 0, false), (120583, 0, false), (120609, 0, false), (120633, 0, false), (120662, 0, false),
    (120686, 0, false), (120715, 0, false), (120739, 0, false), (120768, 0, false), (120792, 0, false), (120821, 0, false),
    (120847, 0, false), (120878, 0, false), (120904, 0, false), (120935, 0, false), (120959, 0, false), (120988, 0, false),
    (121012, 0, false), (121041, 0, false), (121062, 0, false), (121088, 0, false), (121109, 0, false), (121135, 0, false),
    (121155, 0, false), (121180, 0, false), (121201, 0, false), (121227, 0, false), (121248, 0, false), (121274, 0, false),
    (121294, 0, false), (121319, 0, false), (121339, 0, false), (121364, 0, false), (121385, 0, false), (121411, 0, false),
    (121431, 0, false), (121456, 0, false), (121477, 0, false), (121503, 0, false), (121524, 0, false), (121550, 0, false),
    (121571, 0, false), (121597, 0, false), (121618, 0, false), (121644, 0, false), (121665, 0, false), (121691, 0, false),
    (121712, 0, false), (121738, 0, false), (121759, 0, false), (121785, 0, false), (121806, 0, false), (121832, 0, false),
    (121854, 0, false), (121881, 0, false), (121903, 0, false), (121930, 0, false), (121944, 0, false), (121963, 0, false),
    (121978, 0, false), (121998, 0, false), (122015, 0, false), (122037, 0, false), (122056, 0, false), (122080, 0, false),
    (122097, 0, false), (122119, 0, false), (122138, 0, false), (122162, 0, false), (122179, 0, false), (122201, 0, false),
    (122223, 0, false), (122250, 0, false), (122276, 0, false), (122307, 0, false), (122326, 0, false), (122350, 0, false),
    (122373, 0, false), (122401, 0, false), (122423, 0, false), (122450, 0, false), (122476, 0, false), (122507, 0, false),
    (122525, 0, false), (122548, 0, false), (122570, 0, false), (122597, 0, false), (122618, 0, false), (122644, 0, false),
    (122669, 0, false), (122699, 0, false), (122720, 0, false), (122746, 0, false), (122771, 0, false), (122801, 0, false),
    (122821, 0, false), (122846, 0, false), (122870, 0, false), (122899, 0, false), (122922, 0, false), (122950, 0, false),
    (122977, 0, false), (123009, 0, false), (123031, 0, false), (123058, 0, false), (123084, 0, false), (123115, 0, false),
    (123136, 0, false), (123162, 0, false), (123187, 0, false), (123217, 0, false), (123235, 0, false), (123258, 0, false),
    (123280, 0, false), (123307, 0, false), (123322, 0, false), (123342, 0, false), (123361, 0, false), (123385, 0, false),
    (123403, 0, false), (123426, 0, false), (123445, 0, false), (123469, 0, false), (123484, 0, false), (123504, 0, false),
    (123523, 0, false), (123547, 0, false), (123565, 0, false), (123588, 0, false), (123607, 0, false), (123631, 0, false),
    (123647, 0, false), (123668, 0, false), (123688, 0, false), (123713, 0, false), (123732, 0, false), (123756, 0, false),
    (123776, 0, false), (123801, 0, false), (123817, 0, false), (123838, 0, false), (123858, 0, false), (123883, 0, false),
    (123902, 0, false), (123926, 0, false), (123946, 0, false), (123971, 0, false), (123986, 0, false), (124006, 0, false),
    (124025, 0, false), (124049, 0, false), (124067, 0, false), (124090, 0, false), (124109, 0, false), (124133, 0, false),
    (124152, 0, false), (124176, 0, false), (124195, 0, false), (124219, 0, false), (124238, 0, false), (124262, 0, false),
    (124281, 0, false), (124305, 0, false), (124324, 0, false), (124348, 0, false), (124367, 0, false), (124391, 0, false),
    (124410, 0, false), (124434, 0, false), (124453, 0, false), (124477, 0, false), (124496, 0, false), (124520, 0, false),
    (124549, 286, false), (124583, 286, false), (124603, 286, false), (124628, 286, false), (124649, 286, false), (124675, 286, false),
    (124696, 286, false), (124722, 286, false), (124744, 286, false), (124771, 286, false), (124791, 286, false), (124816, 286, false),
    (124837, 286, false), (124863, 286, false), (124878, 0, false), (124898, 0, false), (124917, 0, false), (124941, 0, false),
    (124959, 0, false), (124982, 0, false), (125001, 0, false), (125025, 0, false), (125041, 0, false), (125062, 0, false),
    (125082, 0, false), (125107, 0, false), (125126, 0, false), (125150, 0, false), (125170, 0, false), (125195, 0, false),
    (125210, 0, false), (125230, 0, false), (125249, 0, false), (125273, 0, false), (125291, 0, false), (125314, 0, false),
    (125333, 0, false), (125357, 0, false), (125373, 0, false), (125394, 0, false), (125414, 0, false), (125439, 0, false),
    (125458, 0, false), (125482, 0, false), (125502, 0, false), (125527, 0, false), (125543, 0, false), (125564, 0, false),
    (125584, 0, false), (125609, 0, false), (125628, 0, false), (125652, 0, false), (125672, 0, false), (125697, 0, false),
    (125713, 0, false), (125734, 0, false), (125754, 0, false), (125779, 0, false), (125798, 0, false), (125822, 0, false),
    (125842, 0, false), (125867, 0, false), (125883, 0, false), (125904, 0, false), (125924, 0, false), (125949, 0, false),
    (125968, 0, false), (125992, 0, false), (126012, 0, false), (126037, 0, false), (126053, 0, false), (126074, 0, false),
    (126094, 0, false), (126119, 0, false), (126138, 0, false), (126162, 0, false), (126182, 0, false), (126207, 0, false),
    (126222, 0, false), (126242, 0, false), (126261, 0, false), (126285, 0, false), (126303, 0, false), (126326, 0, false),
    (126345, 0, false), (126369, 0, false), (126389, 0, false), (126414, 0, false), (126436, 0, false), (126463, 0, false),
    (126485, 0, false), (126512, 0, false), (126532, 0, false), (126557, 0, false), (126577, 0, false), (126602, 0, false),
    (126621, 0, false), (126645, 0, false), (126665, 5, false), (126690, 5, false), (126706, 0, false), (126727, 0, false),
    (126743, 0, false), (126764, 0, false), (126781, 0, false), (126803, 0, false), (126819, 0, false), (126840, 0, false),
    (126857, 0, false), (126879, 0, false), (126895, 0, false), (126916, 0, false), (126934, 0, false), (126957, 0, false),
    (126978, 0, false), (127004, 0, false), (127028, 0, false), (127057, 0, false), (127082, 19, false), (127112, 19, false),
    (127131, 5, false), (127155, 5, false), (127173, 0, false), (127196, 0, false), (127217, 0, false), (127243, 0, false),
    (127267, 0, false), (127296, 0, false), (127321, 19, false), (127351, 19, false), (127370, 5, false), (127394, 5, false),
    (127419, 37, false), (127449, 37, false), (127476, 37, false), (127508, 37, false), (127534, 37, false), (127565, 37, false),
    (127589, 37, false), (127618, 37, false), (127636, 0, false), (127659, 0, false), (127677, 0, false), (127700, 0, false),
    (127718, 0, false), (127741, 0, false), (127757, 0, false), (127778, 0, false), (127794, 0, false), (127815, 0, false),
    (127832, 0, false), (127854, 0, false), (127871, 0, false), (127893, 0, false), (127909, 0, false), (127930, 0, false),
    (127950, 0, false), (127975, 0, false), (127993, 0, false), (128016, 0, false), (128034, 0, false), (128057, 0, false),
    (128075, 0, false), (128098, 0, false), (128114, 0, false), (128135, 0, false), (128151, 0, false), (128172, 0, false),
    (128189, 0, false), (128211, 0, false), (128228, 0, false), (128250, 0, false), (128266, 0, false), (128287, 0, false),
    (128305, 0, false), (128328, 0, false), (128350, 0, false), (128377, 0, false), (128396, 0, false), (128420, 0, false),
    (128438, 0, false), (128461, 0, false), (128483, 0, false), (128510, 0, false), (128529, 0, false), (128553, 0, false),
    (128570, 0, false), (128592, 0, false), (128613, 0, false), (128639, 0, false), (128659, 0, false), (128684, 0, false),
    (128702, 0, false), (128725, 0, false), (128747, 0, false), (128774, 0, false), (128796, 0, false), (128823, 0, false),
    (128845, 0, false), (128872, 0, false), (128893, 0, false), (128919, 0, false), (128944, 0, false), (128974, 0, false),
    (128995, 0, false), (129021, 0, false), (129046, 0, false), (129076, 0, false), (129096, 0, false), (129121, 0, false),
    (129144, 0, false), (129172, 0, false), (129199, 0, false), (129231, 0, false), (129251, 0, false), (129276, 0, false),
    (129299, 0, false), (129327, 0, false), (129354, 0, false), (129386, 0, false), (129411, 0, false), (129441, 0, false),
    (129464, 0, false), (129492, 0, false), (129513, 0, false), (129539, 0, false), (129562, 0, false), (129590, 0, false),
    (129611, 0, false), (129637, 0, false), (129658, 0, false), (129684, 0, false), (129709, 0, false), (129739, 0, false),
    (129760, 0, false), (129786, 0, false), (129811, 0, false), (129841, 0, false), (129862, 0, false), (129888, 0, false),
    (129906, 0, false), (129929, 0, false), (129951, 0, false), (129978, 0, false), (129997, 0, false), (130021, 0, false),
    (130044, 0, false), (130072, 0, false), (130089, 0, false), (130111, 0, false), (130132, 0, false), (130158, 0, false),
    (130177, 0, false), (130201, 0, false), (130223, 0, false), (130250, 0, false), (130266, 0, false), (130287, 0, false),
    (130307, 0, false), (130332, 0, false), (130355, 0, false), (130383, 0, false), (130402, 0, false), (130426, 0, false),
    (130444, 0, false), (130467, 0, false), (130485, 0, false), (130508, 0, false), (130530, 0, false), (130557, 0, false),
    (130574, 0, false), (130596, 0, false), (130617, 0, false), (130643, 0, false), (130663, 0, false), (130688, 0, false),
    (130707, 0, false), (130731, 0, false), (130754, 0, false), (130782, 0, false), (130802, 0, false), (130827, 0, false),
    (130851, 0, false), (130880, 0, false), (130897, 0, false), (130919, 0, false), (130940, 0, false), (130966, 0, false),
    (130984, 0, false), (131007, 0, false), (131029, 0, false), (131056, 0, false), (131075, 0, false), (131099, 0, false),
    (131117, 0, false), (131140, 0, false), (131162, 0, false), (131189, 0, false), (131207, 0, false), (131230, 0, false),
    (131252, 0, false), (131279, 0, false), (131298, 0, false), (131322, 0, false), (131345, 0, false), (131373, 0, false),
    (131391, 0, false), (131414, 0, false), (131439, 0, false), (131469, 0, false), (131491, 0, false), (131518, 0, false),
    (131545, 0, false), (131577, 0, false), (131600, 0, false), (131628, 0, false), (131651, 0, true), (131679, 0, true),
    (131696, 0, false), (131718, 0, false), (131739, 0, false), (131765, 0, false), (131783, 0, false), (131806, 0, false),
    (131828, 0, false), (131855, 0, false), (131872, 0, false), (131894, 0, false), (131915, 0, false), (131941, 0, false),
    (131959, 0, false), (131982, 0, false), (132004, 0, false), (132031, 0, false), (132049, 0, false), (132072, 0, false),
    (132094, 0, false), (132121, 0, false), (132140, 0, false), (132164, 0, false), (132187, 0, true), (132215, 0, true),
    (132238, 0, true), (132266, 0, true), (132281, 0, false), (132301, 0, false), (132318, 0, false), (132340, 0, false),
    (132357, 0, false), (132379, 0, false), (132397, 0, false), (132420, 0, false), (132437, 0, false), (132459, 0, false),
    (132482, 0, false), (132510, 0, false), (132535, 0, false), (132565, 0, false), (132590, 0, false), (132620, 0, false),
    (132643, 0, false), (132671, 0, false), (132691, 0, false), (132716, 0, false), (132736, 0, false), (132761, 0, false),
    (132776, 0, false), (132796, 0, false), (132810, 0, false), (132829, 0, false), (132847, 0, false), (132870, 0, false),
    (132888, 0, false), (132911, 0, false), (132933, 0, false), (132960, 0, false), (132983, 0, false), (133011, 0, false),
    (133029, 0, false), (133052, 0, false), (133070, 0, false), (133093, 0, false), (133115, 0, false), (133142, 0, false),
    (133165, 0, false), (133193, 0, false), (133214, 0, false), (133240, 0, false), (133260, 0, false), (133285, 0, false),
    (133305, 0, false), (133330, 0, false), (133350, 0, false), (133375, 0, false), (133393, 0, false), (133416, 0, false),
    (133439, 0, false), (133467, 0, false), (133494, 0, false), (133526, 0, false), (133545, 0, false), (133569, 0, false),
    (133592, 0, false), (133620, 0, false), (133640, 5, false), (133665, 5, false), (133689, 19, false), (133718, 19, false),
    (133738, 0, false), (133763, 0, false), (133787, 0, false), (133816, 0, false), (133834, 0, false), (133857, 0, false),
    (133879, 0, false), (133906, 0, false), (133924, 0, false), (133947, 0, false), (133969, 0, false), (133996, 0, false),
    (134018, 0, false), (134045, 0, false), (134071, 0, false), (134102, 0, false), (134121, 5, false), (134145, 5, false),
    (134168, 19, false), (134196, 19, false), (134215, 0, false), (134239, 0, false), (134262, 0, false), (134290, 0, false),
    (134305, 0, false), (134325, 0, false), (134341, 0, false), (134362, 0, false), (134381, 0, false), (134405, 0, false),
    (134425, 0, false), (134450, 0, false), (134471, 0, false), (134497, 0, false), (134518, 0, false), (134544, 0, false),
    (134563, 0, false), (134587, 0, false), (134607, 0, false), (134632, 0, false), (134651, 5, false), (134675, 5, false),
    (134698, 19, false), (134726, 19, false), (134743, 0, false), (134765, 0, false), (134783, 0, false), (134806, 0, false),
    (134825, 0, false), (134849, 0, false), (134866, 0, false), (134888, 0, false), (134902, 0, false), (134921, 0, false),
    (134942, 37, false), (134968, 37, false), (134993, 37, false), (135023, 37, false), (135045, 37, false), (135072, 37, false),
    (135094, 37, false), (135121, 37, false), (135147, 37, false), (135178, 37, false), (135201, 37, false), (135229, 37, false),
    (135250, 37, false), (135276, 37, false), (135301, 37, false), (135331, 37, false), (135353, 37, false), (135380, 37, false),
    (135394, 0, false), (135413, 0, false), (135431, 0, false), (135454, 0, false), (135472, 0, false), (135495, 0, false),
    (135514, 0, false), (135538, 0, false), (135556, 0, false), (135579, 0, false), (135598, 0, false), (135622, 0, false),
    (135642, 0, false), (135667, 0, false), (135686, 0, false), (135710, 0, false), (135729, 0, false), (135753, 0, false),
    (135771, 0, false), (135794, 0, false), (135812, 0, false), (135835, 0, false), (135856, 0, false), (135882, 0, false),
    (135903, 0, false), (135929, 0, false), (135951, 0, false), (135978, 0, false), (135998, 0, false), (136023, 0, false),
    (136047, 0, false), (136076, 0, false), (136096, 0, false), (136121, 0, false), (136145, 0, false), (136174, 0, false),
    (136192, 0, false), (136215, 0, false), (136236, 0, false), (136262, 0, false), (136283, 0, false), (136309, 0, false),
    (136331, 0, false), (136358, 0, false), (136379, 0, false), (136405, 0, false), (136421, 0, false), (136442, 0, false),
    (136461, 0, false), (136485, 0, false), (136503, 0, false), (136526, 0, false), (136543, 0, false), (136565, 0, false),
    (136584, 0, false), (136608, 0, false), (136630, 0, false), (136657, 0, false), (136677, 0, false), (136702, 0, false),
    (136723, 0, false), (136749, 0, false), (136765, 0, false), (136786, 0, false), (136805, 0, false), (136829, 0, false),
    (136847, 0, false), (136870, 0, false), (136887, 0, false), (136909, 0, false), (136928, 0, false), (136952, 0, false),
    (136974, 0, false), (137001, 0, false), (137018, 0, false), (137040, 0, false), (137058, 0, false), (137081, 0, false),
    (137101, 0, false), (137126, 0, false), (137149, 0, false), (137177, 0, false), (137201, 0, false), (137230, 0, false),
    (137250, 0, false), (137275, 0, false), (137298, 0, false), (137326, 0, false), (137344, 0, false), (137367, 0, false),
    (137387, 0, false), (137412, 0, false), (137435, 0, false), (137463, 0, false), (137479, 0, false), (137500, 0, false),
    (137519, 0, false), (137543, 0, false), (137561, 0, false), (137584, 0, false), (137601, 0, false), (137623, 0, false),
    (137642, 0, false), (137666, 0, false), (137688, 0, false), (137715, 0, false), (137731, 0, false), (137752, 0, false),
    (137769, 0, false), (137791, 0, false), (137812, 0, false), (137838, 0, false), (137857, 0, false), (137881, 0, false),
    (137904, 0, false), (137932, 0, false), (137950, 0, false), (137973, 0, false), (137995, 0, false), (138022, 0, false),
    (138041, 0, false), (138065, 0, false), (138084, 0, false), (138108, 0, false), (138128, 0, false), (138153, 0, false),
    (138173, 0, false), (138198, 0, false), (138218, 0, false), (138243, 0, false), (138263, 0, false), (138288, 0, false),
    (138303, 0, false), (138323, 0, false), (138337, 0, false), (138356, 0, false), (138370, 0, false), (138389, 0, false),
    (138408, 7, false), (138430, 7, false), (138448, 7, false), (138465, 7, false), (138483, 7, false), (138501, 7, false),
    (138519, 7, false), (138536, 301, false), (138554, 301, false), (138571, 301, false), (138590, 301, false), (138608, 301, false),
    (138625, 301, false), (138641, 302, false), (138657, 302, false), (138673, 302, false), (138690, 302, false), (138707, 302, false),
    (138723, 302, false), (138739, 303, false), (138755, 303, false), (138771, 303, false), (138789, 303, false), (138805, 303, false),
    (138829, 23, false), (138845, 7, false), (138860, 304, false), (138875, 305, false), (138897, 306, false), (138931, 307, false),
    (138967, 306, false), (139015, 307, false), (139034, 7, false), (139049, 308, false), (139067, 2, false), (139082, 2, false),
    (139101, 2, false), (139125, 2, false), (139150, 2, false), (139180, 2, false), (139199, 2, false), (139222, 2, false),
    (139235, 309, true), (139250, 310, true), (139261, 196, true), (139271, 71, true), (139294, 311, true), (139299, 61, true),
    (139311, 312, true), (139325, 312, true), (139331, 61, true), (139338, 61, true), (139351, 13, true), (139363, 0, false),
    (139374, 7, false), (139386, 5, false), (139389, 61, true), (139394, 61, true), (139398, 61, true), (139416, 2, false),
    (139434, 2, false), (139449, 258, false), (139466, 313, false), (139483, 313, false), (139499, 2, false), (139518, 2, false),
    (139537, 2, false), (139556, 2, false), (139575, 2, false), (139595, 2, false), (139615, 2, false), (139635, 2, false),
    (139655, 2, false), (139672, 258, false), (139689, 258, false), (139706, 259, false), (139723, 259, false), (139742, 306, false),
    (139761, 306, false), (139775, 258, false), (139794, 3, false), (139813, 3, false), (139832, 3, false), (139851, 3, false),
    (139865, 258, false), (139884, 2, false), (139903, 2, false), (139922, 2, false), (139941, 2, false), (139960, 2, false),
    (139979, 2, false), (139998, 2, false), (140017, 2, false), (140040, 3, false), (140065, 3, false), (140090, 3, false),
    (140115, 3, false), (140142, 3, false), (140169, 3, false), (140198, 3, false), (140229, 3, false), (140260, 3, false),
    (140289, 3, false), (140320, 3, false), (140351, 3, false), (140379, 3, false), (140409, 3, false), (140439, 3, false),
    (140467, 3, false), (140497, 3, false), (140527, 3, false), (140553, 3, false), (140579, 3, false), (140605, 3, false),
    (140633, 3, false), (140661, 3, false), (140689, 3, false), (140715, 3, false), (140743, 3, false), (140769, 3, false),
    (140795, 3, false), (140823, 3, false), (140851, 3, false), (140872, 3, false), (140893, 3, false), (140914, 3, false),
    (140935, 3, false), (140956, 3, false), (140976, 3, false), (140996, 3, false), (141016, 3, false), (141036, 3, false),
    (141056, 3, false), (141079, 3, false), (141103, 3, false), (141126, 3, false), (141150, 3, false), (141173, 3, false),
    (141197, 3, false), (141220, 3, false), (141244, 3, false), (141266, 3, false), (141288, 3, false), (141310, 3, false),
    (141332, 3, false), (141354, 3, false), (141377, 3, false), (141400, 3, false), (141423, 3, false), (141446, 3, false),
    (141470, 263, false), (141494, 263, false), (141518, 263, false), (141542, 263, false), (141569, 3, false), (141597, 3, false),
    (141627, 3, false), (141654, 3, false), (141682, 3, false), (141712, 3, false), (141739, 3, false), (141767, 3, false),
    (141797, 3, false), (141824, 3, false), (141852, 3, false), (141882, 3, false), (141909, 3, false), (141937, 3, false),
    (141967, 3, false), (141994, 3, false), (142022, 3, false), (142052, 3, false), (142079, 3, false), (142107, 3, false),
    (142137, 3, false), (142164, 3, false), (142192, 3, false), (142222, 3, false), (142244, 3, false), (142267, 263, false),
    (142290, 3, false), (142312, 3, false), (142335, 3, false), (142357, 3, false), (142380, 3, false), (142402, 3, false),
    (142425, 3, false), (142447, 3, false), (142470, 3, false), (142493, 3, false), (142517, 3, false), (142540, 3, false),
    (142564, 3, false), (142587, 3, false), (142611, 3, false), (142634, 3, false), (142658, 3, false), (142683, 3, false),
    (142708, 3, false), (142733, 3, false), (142758, 3, false), (142784, 263, false), (142810, 263, false), (142836, 263, false),
    (142862, 263, false), (142887, 3, false), (142912, 3, false), (142937, 3, false), (142962, 3, false), (142988, 263, false),
    (143014, 263, false), (143040, 263, false), (143066, 263, false), (143091, 3, false), (143117, 314, false), (143142, 3, false),
    (143167, 3, false), (143192, 3, false), (143217, 3, false), (143243, 263, false), (143269, 263, false), (143295, 263, false),
    (143321, 263, false), (143344, 263, false), (143367, 263, false), (143389, 3, false), (143411, 3, false), (143433, 3, false),
    (143455, 3, false), (143477, 3, false), (143499, 3, false), (143521, 3, false), (143543, 3, false), (143565, 3, false),
    (143588, 3, false), (143610, 3, false), (143633, 3, false), (143655, 3, false), (143678, 3, false), (143700, 3, false),
    (143723, 3, false), (143748, 3, false), (143775, 3, false), (143800, 3, false), (143827, 3, false), (143852, 3, false),
    (143879, 3, false), (143904, 3, false), (143931, 3, false), (143956, 3, false), (143983, 3, false), (144009, 314, false),
    (144035, 314, false), (144061, 314, false), (144087, 314, false), (144110, 3, false), (144133, 3, false), (144158, 3, false),
    (144183, 3, false), (144210, 3, false), (144237, 3, false), (144264, 3, false), (144291, 3, false), (144318, 3, false),
    (144345, 3, false), (144372, 3, false), (144399, 3, false), (144426, 3, false), (144453, 3, false), (144480, 3, false),
    (144507, 3, false), (144535, 3, false), (144563, 3, false), (144591, 3, false), (144619, 3, false), (144647, 3, false),
    (144675, 3, false), (144702, 3, false), (144729, 3, false), (144757, 3, false), (144785, 3, false), (144812, 3, false),
    (144839, 3, false), (144866, 3, false), (144893, 3, false), (144920, 3, false), (144947, 3, false), (144974, 3, false),
    (145001, 3, false), (145028, 3, false), (145055, 3, false), (145082, 3, false), (145109, 3, false), (145137, 3, false),
    (145165, 3, false), (145193, 3, false), (145221, 3, false), (145249, 3, false), (145277, 3, false), (145304, 3, false),
    (145331, 3, false), (145359, 3, false), (145387, 3, false), (145412, 3, false), (145437, 3, false), (145463, 3, false),
    (145489, 3, false), (145515, 3, false), (145541, 3, false), (145564, 3, false), (145587, 3, false), (145613, 3, false),
    (145640, 3, false), (145666, 3, false), (145692, 3, false), (145719, 3, false), (145746, 3, false), (145773, 3, false),
    (145797, 3, false), (145821, 3, false), (145845, 3, false), (145869, 3, false), (145892, 3, false), (145915, 3, false),
    (145939, 3, false), (145963, 3, false), (145986, 3, false), (146009, 3, false), (146033, 3, false), (146057, 3, false),
    (146081, 3, false), (146105, 3, false), (146128, 3, false), (146151, 3, false), (146176, 3, false), (146201, 3, false),
    (146226, 3, false), (146251, 3, false), (146276, 3, false), (146301, 3, false), (146327, 3, false), (146353, 3, false),
    (146377, 3, false), (146401, 3, false), (146427, 3, false), (146453, 3, false), (146480, 3, false), (146507, 3, false),
    (146533, 3, false), (146559, 3, false), (146585, 3, false), (146611, 3, false), (146636, 3, false), (146661, 3, false),
    (146687, 3, false), (146713, 3, false), (146737, 3, false), (146761, 3, false), (146786, 314, false), (146811, 314, false),
    (146835, 3, false), (146859, 3, false), (146882, 3, false), (146905, 3, false), (146931, 3, false), (146958, 3, false),
    (146984, 3, false), (147010, 3, false), (147037, 3, false), (147064, 3, false), (147091, 3, false), (147119, 3, false),
    (147147, 3, false), (147175, 3, false), (147204, 3, false), (147233, 3, false), (147262, 3, false), (147291, 3, false),
    (147320, 3, false), (147350, 3, false), (147380, 3, false), (147408, 3, false), (147436, 3, false), (147464, 3, false),
    (147493, 3, false), (147522, 3, false), (147550, 3, false), (147579, 3, false), (147607, 3, false), (147635, 3, false),
    (147664, 3, false), (147693, 3, false), (147722, 3, false), (147748, 3, false), (147776, 3, false), (147802, 3, false),
    (147830, 3, false), (147856, 3, false), (147884, 3, false), (147910, 3, false), (147938, 3, false), (147964, 3, false),
    (147992, 3, false), (148018, 3, false), (148046, 3, false), (148072, 3, false), (148100, 3, false), (148126, 3, false),
    (148154, 3, false), (148177, 3, false), (148200, 3, false), (148223, 3, false), (148246, 3, false), (148269, 3, false),
    (148292, 3, false), (148315, 3, false), (148338, 3, false), (148365, 314, false), (148392, 314, false), (148417, 314, false),
    (148442, 314, false), (148461, 315, false), (148481, 277, false), (148506, 315, false), (148531, 315, false), (148556, 315, false),
    (148581, 315, false), (148601, 13, false), (148624, 3, false), (148647, 3, false), (148670, 3, false), (148693, 3, false),
    (148721, 3, false), (148750, 3, false), (148781, 3, false), (148809, 3, false), (148838, 3, false), (148869, 3, false),
    (148897, 3, false), (148926, 3, false), (148957, 3, false), (148985, 3, false), (149014, 3, false), (149045, 3, false),
    (149073, 3, false), (149102, 3, false), (149133, 3, false), (149161, 3, false), (149190, 3, false), (149221, 3, false),
    (149249, 3, false), (149278, 3, false), (149309, 3, false), (149337, 3, false), (149366, 3, false), (149397, 3, false),
    (149419, 3, false), (149442, 3, false), (149464, 3, false), (149487, 3, false), (149509, 3, false), (149532, 3, false),
    (149554, 3, false), (149577, 3, false), (149600, 263, false), (149624, 263, false), (149647, 263, false), (149671, 263, false),
    (149694, 263, false), (149718, 263, false), (149741, 263, false), (149765, 263, false), (149787, 3, false), (149810, 3, false),
    (149832, 3, false), (149855, 3, false), (149877, 3, false), (149900, 3, false), (149922, 3, false), (149945, 3, false),
    (149968, 263, false), (149992, 263, false), (150015, 263, false), (150039, 263, false), (150062, 263, false), (150086, 263, false),
    (150109, 263, false), (150133, 263, false), (150155, 3, false), (150178, 3, false), (150200, 3, false), (150223, 3, false),
    (150245, 3, false), (150268, 3, false), (150290, 3, false), (150313, 3, false), (150338, 3, false), (150363, 3, false),
    (150388, 3, false), (150413, 3, false), (150438, 3, false), (150462, 3, false), (150485, 3, false), (150508, 3, false),
    (150531, 3, false), (150554, 3, false), (150576, 3, false), (150599, 3, false), (150621, 3, false), (150644, 3, false),
    (150666, 3, false), (150689, 3, false), (150711, 3, false), (150734, 3, false), (150756, 3, false), (150778, 3, false),
    (150800, 3, false), (150822, 3, false), (150849, 3, false), (150877, 3, false), (150907, 3, false), (150934, 3, false),
    (150962, 3, false), (150992, 3, false), (151019, 3, false), (151047, 3, false), (151077, 3, false), (151104, 3, false),
    (151132, 3, false), (151162, 3, false), (151189, 3, false), (151217, 3, false), (151247, 3, false), (151274, 3, false),
    (151302, 3, false), (151332, 3, false), (151359, 3, false), (151387, 3, false), (151417, 3, false), (151444, 3, false),
    (151472, 3, false), (151502, 3, false), (151524, 3, false), (151546, 3, false), (151568, 3, false), (151590, 3, false),
    (151612, 3, false), (151635, 263, false), (151656, 3, false), (151678, 263, false), (151700, 3, false), (151725, 3, false),
    (151750, 3, false), (151775, 3, false), (151800, 3, false), (151825, 3, false), (151850, 3, false), (151875, 3, false),
    (151900, 3, false), (151923, 3, false), (151946, 3, false), (151969, 3, false), (151992, 3, false), (152015, 3, false),
    (152039, 263, false), (152063, 314, false), (152087, 314, false), (152112, 3, false), (152137, 3, false), (152162, 3, false),
    (152187, 3, false), (152212, 3, false), (152237, 3, false), (152262, 3, false), (152287, 3, false), (152312, 263, false),
    (152339, 263, false), (152364, 263, false), (152391, 263, false), (152419, 263, false), (152448, 263, false), (152476, 263, false),
    (152505, 263, false), (152534, 263, false), (152563, 263, false), (152592, 263, false), (152621, 263, false), (152649, 3, false),
    (152677, 3, false), (152705, 3, false), (152733, 3, false), (152757, 277, false), (152781, 277, false), (152805, 277, false),
    (152829, 277, false), (152854, 3, false), (152879, 3, false), (152904, 3, false), (152929, 3, false), (152955, 3, false),
    (152981, 3, false), (153007, 3, false), (153033, 3, false), (153059, 3, false), (153082, 3, false), (153105, 3, false),
    (153128, 3, false), (153151, 3, false), (153175, 263, false), (153199, 263, false), (153223, 263, false), (153247, 263, false),
    (153270, 3, false), (153294, 3, false), (153317, 3, false), (153341, 3, false), (153364, 3, false), (153388, 3, false),
    (153411, 3, false), (153435, 3, false), (153457, 263, false), (153480, 263, false), (153502, 263, false), (153525, 263, false),
    (153547, 263, false), (153570, 263, false), (153592, 263, false), (153615, 263, false), (153637, 3, false), (153659, 3, false),
    (153681, 3, false), (153703, 3, false), (153726, 263, false), (153749, 263, false), (153772, 263, false), (153795, 263, false),
    (153818, 3, false), (153841, 3, false), (153864, 3, false), (153887, 3, false), (153912, 263, false), (153937, 314, false),
    (153962, 263, false), (153987, 263, false), (154013, 3, false), (154039, 3, false), (154065, 3, false), (154091, 3, false),
    (154113, 3, false), (154136, 3, false), (154158, 3, false), (154181, 3, false), (154203, 3, false), (154226, 3, false),
    (154248, 3, false), (154271, 3, false), (154294, 263, false), (154318, 263, false), (154341, 263, false), (154365, 263, false),
    (154388, 263, false), (154412, 263, false), (154435, 263, false), (154459, 263, false), (154481, 3, false), (154503, 3, false),
    (154525, 3, false), (154547, 3, false), (154570, 263, false), (154593, 263, false), (154616, 263, false), (154639, 263, false),
    (154666, 263, false), (154695, 263, false), (154722, 263, false), (154751, 263, false), (154778, 263, false), (154807, 263, false),
    (154829, 3, false), (154852, 3, false), (154874, 3, false), (154897, 3, false), (154919, 3, false), (154942, 3, false),
    (154964, 3, false), (154987, 3, false), (155010, 263, false), (155034, 263, false), (155057, 263, false), (155081, 263, false),
    (155104, 263, false), (155128, 263, false), (155151, 263, false), (155175, 263, false), (155197, 3, false), (155219, 3, false),
    (155241, 3, false), (155263, 3, false), (155286, 263, false), (155309, 263, false), (155332, 263, false), (155355, 263, false),
    (155380, 3, false), (155405, 3, false), (155430, 3, false), (155456, 314, false), (155482, 314, false), (155508, 314, false),
    (155534, 314, false), (155557, 3, false), (155580, 3, false), (155603, 3, false), (155626, 3, false), (155650, 263, false),
    (155674, 263, false), (155698, 263, false), (155722, 263, false), (155748, 3, false), (155774, 3, false), (155800, 3, false),
    (155827, 314, false), (155854, 314, false), (155881, 314, false), (155908, 314, false), (155930, 3, false), (155952, 3, false),
    (155974, 3, false), (155996, 3, false), (156019, 263, false), (156042, 263, false), (156065, 263, false), (156088, 263, false),
    (156113, 3, false), (156138, 3, false), (156163, 3, false), (156189, 314, false), (156215, 314, false), (156241, 314, false),
    (156267, 314, false), (156290, 3, false), (156313, 3, false), (156336, 3, false), (156359, 3, false), (156383, 263, false),
    (156407, 263, false), (156431, 263, false), (156455, 263, false), (156481, 3, false), (156507, 3, false), (156533, 3, false),
    (156560, 314, false), (156587, 314, false), (156614, 314, false), (156641, 314, false), (156667, 3, false), (156694, 3, false),
    (156720, 3, false), (156747, 3, false), (156773, 3, false), (156800, 3, false), (156827, 314, false), (156855, 314, false),
    (156882, 314, false), (156910, 314, false), (156937, 314, false), (156965, 314, false), (156992, 314, false), (157020, 314, false),
    (157047, 3, false), (157075, 3, false), (157102, 3, false), (157130, 3, false), (157157, 3, false), (157185, 3, false),
    (157213, 314, false), (157242, 314, false), (157270, 314, false), (157299, 314, false), (157327, 314, false), (157356, 314, false),
    (157384, 314, false), (157413, 314, false), (157439, 3, false), (157466, 3, false), (157492, 3, false), (157519, 3, false),
    (157545, 3, false), (157572, 3, false), (157599, 314, false), (157627, 314, false), (157654, 314, false), (157682, 314, false),
    (157709, 314, false), (157737, 314, false), (157764, 314, false), (157792, 314, false), (157819, 3, false), (157847, 3, false),
    (157874, 3, false), (157902, 3, false), (157929, 3, false), (157957, 3, false), (157985, 314, false), (158014, 314, false),
    (158042, 314, false), (158071, 314, false), (158099, 314, false), (158128, 314, false), (158156, 314, false), (158185, 314, false),
    (158208, 3, false), (158232, 3, false), (158255, 3, false), (158279, 3, false), (158302, 3, false), (158326, 3, false),
    (158349, 3, false), (158373, 3, false), (158392, 316, false), (158416, 317, false), (158440, 317, false), (158464, 317, false),
    (158488, 317, false), (158508, 318, false), (158530, 3, false), (158552, 3, false), (158574, 3, false), (158596, 3, false),
    (158618, 3, false), (158642, 263, false), (158666, 263, false), (158690, 263, false), (158714, 263, false), (158741, 3, false),
    (158769, 3, false), (158796, 3, false), (158824, 3, false), (158851, 3, false), (158879, 3, false), (158906, 3, false),
    (158934, 3, false), (158961, 3, false), (158989, 3, false), (159016, 3, false), (159044, 3, false), (159071, 3, false),
    (159099, 3, false), (159126, 3, false), (159154, 3, false), (159176, 3, false), (159199, 263, false), (159216, 259, false),
    (159233, 259, false), (159252, 3, false), (159271, 3, false), (159290, 3, false), (159309, 3, false), (159328, 3, false),
    (159346, 3, false), (159364, 3, false), (159382, 3, false), (159400, 3, false), (159418, 3, false), (159439, 3, false),
    (159461, 3, false), (159482, 3, false), (159504, 3, false), (159525, 3, false), (159547, 3, false), (159568, 3, false),
    (159590, 3, false), (159610, 3, false), (159630, 3, false), (159650, 3, false), (159670, 3, false), (159690, 3, false),
    (159711, 3, false), (159732, 3, false), (159753, 3, false), (159774, 3, false), (159796, 263, false), (159818, 263, false),
    (159840, 263, false), (159862, 263, false), (159887, 3, false), (159913, 3, false), (159941, 3, false), (159966, 3, false),
    (159992, 3, false), (160020, 3, false), (160045, 3, false), (160071, 3, false), (160099, 3, false), (160124, 3, false),
    (160150, 3, false), (160178, 3, false), (160203, 3, false), (160229, 3, false), (160257, 3, false), (160282, 3, false),
    (160308, 3, false), (160336, 3, false), (160361, 3, false), (160387, 3, false), (160415, 3, false), (160440, 3, false),
    (160466, 3, false), (160494, 3, false), (160514, 3, false), (160535, 263, false), (160556, 3, false), (160576, 3, false),
    (160597, 3, false), (160617, 3, false), (160638, 3, false), (160658, 3, false), (160679, 3, false), (160699, 3, false),
    (160720, 3, false), (160741, 3, false), (160763, 3, false), (160784, 3, false), (160806, 3, false), (160827, 3, false),
    (160849, 3, false), (160870, 3, false), (160892, 3, false), (160915, 3, false), (160938, 3, false), (160961, 3, false),
    (160984, 3, false), (161008, 263, false), (161032, 263, false), (161056, 263, false), (161080, 263, false), (161103, 3, false),
    (161126, 3, false), (161149, 3, false), (161172, 3, false), (161196, 263, false), (161220, 263, false), (161244, 263, false),
    (161268, 263, false), (161291, 3, false), (161315, 314, false), (161338, 3, false), (161361, 3, false), (161384, 3, false),
    (161407, 3, false), (161431, 263, false), (161455, 263, false), (161479, 263, false), (161503, 263, false), (161524, 263, false),
    (161545, 263, false), (161565, 3, false), (161585, 3, false), (161605, 3, false), (161625, 3, false), (161645, 3, false),
    (161665, 3, false), (161685, 3, false), (161705, 3, false), (161725, 3, false), (161746, 3, false), (161766, 3, false),
    (161787, 3, false), (161807, 3, false), (161828, 3, false), (161848, 3, false), (161869, 3, false), (161892, 3, false),
    (161917, 3, false), (161940, 3, false), (161965, 3, false), (161988, 3, false), (162013, 3, false), (162036, 3, false),
    (162061, 3, false), (162084, 3, false), (162109, 3, false), (162133, 314, false), (162157, 314, false), (162181, 314, false),
    (162205, 314, false), (162226, 3, false), (162247, 3, false), (162270, 3, false), (162293, 3, false), (162318, 3, false),
    (162343, 3, false), (162368, 3, false), (162393, 3, false), (162418, 3, false), (162443, 3, false), (162468, 3, false),
    (162493, 3, false), (162518, 3, false), (162543, 3, false), (162568, 3, false), (162593, 3, false), (162619, 3, false),
    (162645, 3, false), (162671, 3, false), (162697, 3, false), (162723, 3, false), (162749, 3, false), (162774, 3, false),
    (162799, 3, false), (162825, 3, false), (162851, 3, false), (162876, 3, false), (162901, 3, false), (162926, 3, false),
    (162951, 3, false), (162976, 3, false), (163001, 3, false), (163026, 3, false), (163051, 3, false), (163076, 3, false),
    (163101, 3, false), (163126, 3, false), (163151, 3, false), (163177, 3, false), (163203, 3, false), (163229, 3, false),
    (163255, 3, false), (163281, 3, false), (163307, 3, false), (163332, 3, false), (163357, 3, false), (163383, 3, false),
    (163409, 3, false), (163432, 3, false), (163455, 3, false), (163479, 3, false), (163503, 3, false), (163527, 3, false),
    (163551, 3, false), (163572, 3, false), (163593, 3, false), (163617, 3, false), (163642, 3, false), (163666, 3, false),
    (163690, 3, false), (163715, 3, false), (163740, 3, false), (163765, 3, false), (163787, 3, false), (163809, 3, false),
    (163831, 3, false), (163853, 3, false), (163874, 3, false), (163895, 3, false), (163917, 3, false), (163939, 3, false),
    (163960, 3, false), (163981, 3, false), (164003, 3, false), (164025, 3, false), (164047, 3, false), (164069, 3, false),
    (164090, 3, false), (164111, 3, false), (164134, 3, false), (164157, 3, false), (164180, 3, false), (164203, 3, false),
    (164226, 3, false), (164249, 3, false), (164273, 3, false), (164297, 3, false), (164319, 3, false), (164341, 3, false),
    (164365, 3, false), (164389, 3, false), (164414, 3, false), (164439, 3, false), (164463, 3, false), (164487, 3, false),
    (164511, 3, false), (164535, 3, false), (164558, 3, false), (164581, 3, false), (164605, 3, false), (164629, 3, false),
    (164651, 3, false), (164673, 3, false), (164696, 314, false), (164719, 314, false), (164741, 3, false), (164763, 3, false),
    (164784, 3, false), (164805, 3, false), (164829, 3, false), (164854, 3, false), (164878, 3, false), (164902, 3, false),
    (164927, 3, false), (164952, 3, false), (164977, 3, false), (165003, 3, false), (165029, 3, false), (165055, 3, false),
    (165082, 3, false), (165109, 3, false), (165136, 3, false), (165163, 3, false), (165190, 3, false), (165218, 3, false),
    (165246, 3, false), (165272, 3, false), (165298, 3, false), (165324, 3, false), (165351, 3, false), (165378, 3, false),
    (165404, 3, false), (165431, 3, false), (165457, 3, false), (165483, 3, false), (165510, 3, false), (165537, 3, false),
    (165564, 3, false), (165588, 3, false), (165614, 3, false), (165638, 3, false), (165664, 3, false), (165688, 3, false),
    (165714, 3, false), (165738, 3, false), (165764, 3, false), (165788, 3, false), (165814, 3, false), (165838, 3, false),
    (165864, 3, false), (165888, 3, false), (165914, 3, false), (165938, 3, false), (165964, 3, false), (165985, 3, false),
    (166006, 3, false), (166027, 3, false), (166048, 3, false), (166069, 3, false), (166090, 3, false), (166111, 3, false),
    (166132, 3, false), (166157, 314, false), (166182, 314, false), (166207, 314, false), (166232, 314, false), (166249, 315, false),
    (166267, 277, false), (166290, 315, false), (166313, 315, false), (166336, 315, false), (166359, 315, false), (166377, 13, false),
    (166398, 3, false), (166419, 3, false), (166440, 3, false), (166461, 3, false), (166487, 3, false), (166514, 3, false),
    (166543, 3, false), (166569, 3, false), (166596, 3, false), (166625, 3, false), (166651, 3, false), (166678, 3, false),
    (166707, 3, false), (166733, 3, false), (166760, 3, false), (166789, 3, false), (166815, 3, false), (166842, 3, false),
    (166871, 3, false), (166897, 3, false), (166924, 3, false), (166953, 3, false), (166979, 3, false), (167006, 3, false),
    (167035, 3, false), (167061, 3, false), (167088, 3, false), (167117, 3, false), (167137, 3, false), (167158, 3, false),
    (167178, 3, false), (167199, 3, false), (167219, 3, false), (167240, 3, false), (167260, 3, false), (167281, 3, false),
    (167302, 263, false), (167324, 263, false), (167345, 263, false), (167367, 263, false), (167388, 263, false), (167410, 263, false),
    (167431, 263, false), (167453, 263, false), (167473, 3, false), (167494, 3, false), (167514, 3, false), (167535, 3, false),
    (167555, 3, false), (167576, 3, false), (167596, 3, false), (167617, 3, false), (167638, 263, false), (167660, 263, false),
    (167681, 263, false), (167703, 263, false), (167724, 263, false), (167746, 263, false), (167767, 263, false), (167789, 263, false),
    (167809, 3, false), (167830, 3, false), (167850, 3, false), (167871, 3, false), (167891, 3, false), (167912, 3, false),
    (167932, 3, false), (167953, 3, false), (167976, 3, false), (167999, 3, false), (168022, 3, false), (168045, 3, false),
    (168068, 3, false), (168090, 3, false), (168111, 3, false), (168132, 3, false), (168153, 3, false), (168174, 3, false),
    (168194, 3, false), (168215, 3, false), (168235, 3, false), (168256, 3, false), (168276, 3, false), (168297, 3, false),
    (168317, 3, false), (168338, 3, false), (168358, 3, false), (168378, 3, false), (168398, 3, false), (168418, 3, false),
    (168443, 3, false), (168469, 3, false), (168497, 3, false), (168522, 3, false), (168548, 3, false), (168576, 3, false),
    (168601, 3, false), (168627, 3, false), (168655, 3, false), (168680, 3, false), (168706, 3, false), (168734, 3, false),
    (168759, 3, false), (168785, 3, false), (168813, 3, false), (168838, 3, false), (168864, 3, false), (168892, 3, false),
    (168917, 3, false), (168943, 3, false), (168971, 3, false), (168996, 3, false), (169022, 3, false), (169050, 3, false),
    (169070, 3, false), (169090, 3, false), (169110, 3, false), (169130, 3, false), (169150, 3, false), (169171, 263, false),
    (169190, 3, false), (169210, 263, false), (169230, 3, false), (169253, 3, false), (169276, 3, false), (169299, 3, false),
    (169322, 3, false), (169345, 3, false), (169368, 3, false), (169391, 3, false), (169414, 3, false), (169435, 3, false),
    (169456, 3, false), (169477, 3, false), (169498, 3, false), (169520, 314, false), (169543, 3, false), (169566, 3, false),
    (169589, 3, false), (169612, 3, false), (169635, 3, false), (169658, 3, false), (169681, 3, false), (169704, 3, false),
    (169730, 263, false), (169757, 263, false), (169783, 263, false), (169810, 263, false), (169836, 263, false), (169863, 263, false),
    (169889, 263, false), (169916, 263, false), (169942, 3, false), (169968, 3, false), (169994, 3, false), (170020, 3, false),
    (170042, 277, false), (170064, 277, false), (170086, 277, false), (170108, 277, false), (170131, 3, false), (170154, 3, false),
    (170177, 3, false), (170200, 3, false), (170224, 263, false), (170248, 263, false), (170272, 263, false), (170296, 263, false),
    (170317, 3, false), (170338, 3, false), (170359, 3, false), (170380, 3, false), (170402, 263, false), (170424, 263, false),
    (170446, 263, false), (170468, 263, false), (170489, 3, false), (170511, 3, false), (170532, 3, false), (170554, 3, false),
    (170575, 3, false), (170597, 3, false), (170618, 3, false), (170640, 3, false), (170660, 263, false), (170681, 263, false),
    (170701, 263, false), (170722, 263, false), (170742, 263, false), (170763, 263, false), (170783, 263, false), (170804, 263, false),
    (170824, 3, false), (170844, 3, false), (170864, 3, false), (170884, 3, false), (170905, 263, false), (170926, 263, false),
    (170947, 263, false), (170968, 263, false), (170989, 3, false), (171010, 3, false), (171031, 3, false), (171052, 3, false),
    (171075, 263, false), (171098, 314, false), (171121, 263, false), (171144, 263, false), (171168, 3, false), (171192, 3, false),
    (171216, 3, false), (171240, 3, false), (171260, 3, false), (171281, 3, false), (171301, 3, false), (171322, 3, false),
    (171342, 3, false), (171363, 3, false), (171383, 3, false), (171404, 3, false), (171425, 263, false), (171447, 263, false),
    (171468, 263, false), (171490, 263, false), (171511, 263, false), (171533, 263, false), (171554, 263, false), (171576, 263, false),
    (171596, 3, false), (171616, 3, false), (171636, 3, false), (171656, 3, false), (171677, 263, false), (171698, 263, false),
    (171719, 263, false), (171740, 263, false), (171765, 263, false), (171792, 263, false), (171817, 263, false), (171844, 263, false),
    (171869, 263, false), (171896, 263, false), (171916, 3, false), (171937, 3, false), (171957, 3, false), (171978, 3, false),
    (171998, 3, false), (172019, 3, false), (172039, 3, false), (172060, 3, false), (172081, 263, false), (172103, 263, false),
    (172124, 263, false), (172146, 263, false), (172167, 263, false), (172189, 263, false), (172210, 263, false), (172232, 263, false),
    (172252, 3, false), (172272, 3, false), (172292, 3, false), (172312, 3, false), (172333, 263, false), (172354, 263, false),
    (172375, 263, false), (172396, 263, false), (172419, 3, false), (172442, 3, false), (172465, 3, false), (172489, 314, false),
    (172513, 314, false), (172537, 314, false), (172561, 314, false), (172582, 3, false), (172603, 3, false), (172624, 3, false),
    (172645, 3, false), (172667, 263, false), (172689, 263, false), (172711, 263, false), (172733, 263, false), (172757, 3, false),
    (172781, 3, false), (172805, 3, false), (172830, 314, false), (172855, 314, false), (172880, 314, false), (172905, 314, false),
    (172925, 3, false), (172945, 3, false), (172965, 3, false), (172985, 3, false), (173006, 263, false), (173027, 263, false),
    (173048, 263, false), (173069, 263, false), (173092, 3, false), (173115, 3, false), (173138, 3, false), (173162, 314, false),
    (173186, 314, false), (173210, 314, false), (173234, 314, false), (173255, 3, false), (173276, 3, false), (173297, 3, false),
    (173318, 3, false), (173340, 263, false), (173362, 263, false), (173384, 263, false), (173406, 263, false), (173430, 3, false),
    (173454, 3, false), (173478, 3, false), (173503, 314, false), (173528, 314, false), (173553, 314, false), (173578, 314, false),
    (173602, 3, false), (173627, 3, false), (173651, 3, false), (173676, 3, false), (173700, 3, false), (173725, 3, false),
    (173750, 314, false), (173776, 314, false), (173801, 314, false), (173827, 314, false), (173852, 314, false), (173878, 314, false),
    (173903, 314, false), (173929, 314, false), (173954, 3, false), (173980, 3, false), (174005, 3, false), (174031, 3, false),
    (174056, 3, false), (174082, 3, false), (174108, 314, false), (174135, 314, false), (174161, 314, false), (174188, 314, false),
    (174214, 314, false), (174241, 314, false), (174267, 314, false), (174294, 314, false), (174318, 3, false), (174343, 3, false),
    (174367, 3, false), (174392, 3, false), (174416, 3, false), (174441, 3, false), (174466, 314, false), (174492, 314, false),
    (174517, 314, false), (174543, 314, false), (174568, 314, false), (174594, 314, false), (174619, 314, false), (174645, 314, false),
    (174670, 3, false), (174696, 3, false), (174721, 3, false), (174747, 3, false), (174772, 3, false), (174798, 3, false),
    (174824, 314, false), (174851, 314, false), (174877, 314, false), (174904, 314, false), (174930, 314, false), (174957, 314, false),
    (174983, 314, false), (175010, 314, false), (175031, 3, false), (175053, 3, false), (175074, 3, false), (175096, 3, false),
    (175117, 3, false), (175139, 3, false), (175160, 3, false), (175182, 3, false), (175199, 316, false), (175221, 317, false),
    (175243, 317, false), (175265, 317, false), (175287, 317, false), (175305, 318, false), (175325, 3, false), (175345, 3, false),
    (175365, 3, false), (175385, 3, false), (175405, 3, false), (175427, 263, false), (175449, 263, false), (175471, 263, false),
    (175493, 263, false), (175518, 3, false), (175544, 3, false), (175569, 3, false), (175595, 3, false), (175620, 3, false),
    (175646, 3, false), (175671, 3, false), (175697, 3, false), (175722, 3, false), (175748, 3, false), (175773, 3, false),
    (175799, 3, false), (175824, 3, false), (175850, 3, false), (175875, 3, false), (175901, 3, false), (175921, 3, false),
    (175942, 263, false), (175976, 319, true), (176010, 319, true), (176044, 320, true), (176078, 320, true), (176112, 320, true),
    (176146, 320, true), (176181, 319, true), (176216, 319, true), (176250, 319, true), (176284, 319, true), (176319, 319, true),
    (176354, 319, true), (176389, 319, true), (176424, 319, true), (176459, 319, true), (176494, 319, true), (176522, 320, true),
    (176550, 320, true), (176570, 258, false), (176590, 258, false), (176607, 258, false), (176621, 321, true), (176639, 321, true),
    (176663, 5, true), (176687, 5, true), (176692, 61, true), (176698, 61, true), (176718, 288, true), (176735, 322, true),
    (176748, 9, true), (176759, 287, true), (176773, 37, true), (176785, 288, true), (176809, 323, true), (176834, 324, true),
    (176849, 165, true), (176865, 51, true), (176872, 61, true), (176882, 61, true), (176888, 61, true), (176894, 325, true),
    (176925, 326, true), (176938, 325, true), (176945, 327, true), (176977, 326, true), (176983, 283, true), (177014, 328, true),
    (177027, 283, true), (177034, 61, true), (177044, 61, true), (177050, 61, true), (177064, 2, false), (177078, 2, false),
    (177091, 2, false), (177103, 3, false), (177115, 3, false), (177127, 3, false), (177139, 3, false), (177151, 3, false),
    (177165, 3, false), (177178, 2, false), (177191, 3, false), (177206, 3, false), (177220, 3, false), (177232, 3, false),
    (177245, 3, false), (177258, 3, false), (177271, 3, false), (177284, 3, false), (177297, 3, false), (177310, 3, false),
    (177323, 3, false), (177336, 3, false), (177349, 3, false), (177362, 3, false), (177375, 3, false), (177388, 3, false),
    (177398, 2, false), (177410, 2, false), (177422, 3, false), (177436, 2, false), (177450, 3, false), (177463, 3, false),
    (177478, 3, false), (177489, 3, false), (177500, 3, false), (177511, 3, false), (177522, 3, false), (177534, 263, false),
    (177546, 263, false), (177558, 263, false), (177570, 263, false), (177580, 2, false), (177590, 3, false), (177601, 263, false),
    (177612, 314, false), (177625, 3, false), (177638, 3, false), (177651, 3, false), (177664, 3, false), (177677, 3, false),
    (177690, 3, false), (177703, 3, false), (177716, 3, false), (177728, 3, false), (177740, 3, false), (177752, 3, false),
    (177764, 3, false), (177776, 3, false), (177788, 3, false), (177800, 3, false), (177812, 3, false), (177825, 3, false),
    (177838, 3, false), (177851, 3, false), (177864, 3, false), (177877, 3, false), (177890, 3, false), (177903, 3, false),
    (177916, 3, false), (177927, 314, false), (177938, 3, false), (177949, 3, false), (177960, 3, false), (177971, 3, false),
    (177983, 263, false), (177995, 263, false), (178007, 263, false), (178019, 263, false), (178031, 3, false), (178043, 3, false),
    (178055, 3, false), (178067, 3, false), (178080, 314, false), (178093, 314, false), (178106, 314, false), (178119, 314, false),
    (178131, 3, false), (178143, 3, false), (178155, 3, false), (178167, 3, false), (178180, 314, false), (178193, 314, false),
    (178206, 314, false), (178219, 314, false), (178230, 3, false), (178241, 3, false), (178253, 314, false), (178263, 3, false),
    (178274, 314, false), (178285, 3, false), (178296, 3, false), (178307, 3, false), (178318, 3, false), (178330, 263, false),
    (178342, 263, false), (178354, 263, false), (178366, 263, false), (178376, 3, false), (178386, 3, false), (178396, 3, false),
    (178406, 3, false), (178416, 3, false), (178429, 9, false), (178440, 3, false), (178452, 314, false), (178463, 3, false),
    (178474, 3, false), (178485, 3, false), (178496, 3, false), (178508, 263, false), (178520, 263, false), (178532, 263, false),
    (178544, 263, false), (178553, 3, false), (178562, 3, false), (178571, 3, false), (178580, 3, false), (178589, 3, false),
    (178599, 3, false), (178609, 3, false), (178619, 3, false), (178629, 3, false), (178640, 263, false), (178651, 263, false),
    (178662, 263, false), (178673, 263, false), (178684, 258, false), (178696, 3, false), (178708, 3, false), (178720, 3, false),
    (178732, 3, false), (178744, 3, false), (178756, 3, false), (178768, 3, false), (178780, 3, false), (178793, 263, false),
    (178806, 263, false), (178819, 263, false), (178832, 263, false), (178845, 263, false), (178858, 263, false), (178871, 263, false),
    (178884, 263, false), (178896, 3, false), (178908, 3, false), (178920, 3, false), (178932, 3, false), (178944, 3, false),
    (178956, 3, false), (178968, 3, false), (178980, 3, false), (178993, 263, false), (179006, 263, false), (179019, 263, false),
    (179032, 263, false), (179045, 263, false), (179058, 263, false), (179071, 263, false), (179084, 263, false), (179098, 2, false),
    (179112, 2, false), (179126, 2, false), (179143, 2, false), (179160, 2, false), (179177, 2, false), (179193, 2, false),
    (179209, 2, false), (179225, 2, false), (179240, 2, false), (179255, 2, false), (179270, 2, false), (179283, 3, false),
    (179296, 3, false), (179309, 3, false), (179322, 3, false), (179335, 3, false), (179348, 3, false), (179361, 3, false),
    (179374, 3, false), (179385, 258, false), (179397, 3, false), (179409, 3, false), (179421, 3, false), (179433, 3, false),
    (179445, 3, false), (179457, 3, false), (179469, 3, false), (179481, 3, false), (179490, 3, false), (179503, 3, false),
    (179516, 3, false), (179529, 3, false), (179542, 3, false), (179555, 3, false), (179568, 3, false), (179581, 3, false),
    (179595, 3, false), (179609, 3, false), (179623, 3, false), (179637, 3, false), (179651, 3, false), (179665, 3, false),
    (179681, 2, false), (179697, 2, false), (179714, 2, false), (179732, 2, false), (179747, 3, false), (179762, 3, false),
    (179776, 3, false), (179789, 3, false), (179805, 2, false), (179821, 2, false), (179838, 2, false), (179856, 2, false),
    (179871, 3, false), (179886, 3, false), (179900, 3, false), (179914, 3, false), (179928, 3, false), (179942, 3, false),
    (179956, 3, false), (179970, 3, false), (179984, 3, false), (179993, 2, false), (180004, 2, false), (180017, 2, false),
    (180031, 2, false), (180044, 2, false), (180055, 2, false), (180066, 3, false), (180077, 3, false), (180088, 3, false),
    (180099, 3, false), (180110, 3, false), (180121, 3, false), (180134, 3, false), (180147, 3, false), (180158, 3, false),
    (180169, 3, false), (180180, 3, false), (180191, 3, false), (180202, 3, false), (180213, 3, false), (180224, 3, false),
    (180235, 3, false), (180247, 3, false), (180259, 3, false), (180271, 3, false), (180283, 3, false), (180295, 3, false),
    (180307, 3, false), (180318, 3, false), (180329, 3, false), (180341, 3, false), (180353, 3, false), (180364, 3, false),
    (180375, 3, false), (180387, 3, false), (180399, 3, false), (180411, 3, false), (180423, 3, false), (180436, 3, false),
    (180449, 3, false), (180462, 3, false), (180475, 3, false), (180489, 3, false), (180503, 3, false), (180517, 3, false),
    (180531, 3, false), (180542, 3, false), (180553, 3, false), (180564, 3, false), (180575, 3, false), (180586, 3, false),
    (180597, 3, false), (180608, 3, false), (180619, 3, false), (180631, 3, false), (180643, 3, false), (180655, 3, false),
    (180667, 3, false), (180680, 3, false), (180693, 3, false), (180704, 3, false), (180715, 3, false), (180728, 3, false),
    (180741, 3, false), (180752, 3, false), (180763, 3, false), (180775, 3, false), (180787, 3, false), (180798, 3, false),
    (180809, 3, false), (180820, 3, false), (180831, 3, false), (180843, 3, false), (180855, 3, false), (180868, 3, false),
    (180881, 3, false), (180892, 3, false), (180903, 3, false), (180914, 3, false), (180925, 3, false), (180936, 3, false),
    (180947, 3, false), (180958, 3, false), (180969, 3, false), (180980, 3, false), (180991, 3, false), (181002, 3, false),
    (181013, 3, false), (181025, 3, false), (181037, 3, false), (181048, 3, false), (181059, 3, false), (181071, 3, false),
    (181083, 3, false), (181095, 3, false), (181107, 3, false), (181119, 3, false), (181131, 3, false), (181142, 3, false),
    (181153, 3, false), (181165, 3, false), (181177, 3, false), (181191, 3, false), (181205, 3, false), (181219, 3, false),
    (181233, 3, false), (181243, 3, false), (181253, 3, false), (181268, 3, false), (181283, 3, false), (181298, 3, false),
    (181313, 3, false), (181326, 3, false), (181339, 3, false), (181352, 3, false), (181365, 3, false), (181378, 3, false),
    (181391, 3, false), (181404, 3, false), (181417, 3, false), (181430, 3, false), (181443, 3, false), (181456, 3, false),
    (181469, 3, false), (181481, 3, false), (181493, 3, false), (181505, 3, false), (181517, 3, false), (181528, 3, false),
    (181539, 3, false), (181550, 3, false), (181561, 3, false), (181573, 3, false), (181585, 3, false), (181597, 3, false),
    (181609, 3, false), (181620, 3, false), (181631, 3, false), (181642, 3, false), (181653, 3, false), (181666, 3, false),
    (181679, 3, false), (181692, 3, false), (181705, 3, false), (181714, 329, false), (181726, 263, false), (181738, 263, false),
    (181750, 263, false), (181762, 263, false), (181771, 13, false), (181780, 13, false), (181789, 13, false), (181798, 13, false),
    (181807, 13, false), (181817, 277, false), (181827, 277, false), (181837, 277, false), (181847, 277, false), (181857, 13, false),
    (181867, 13, false), (181875, 13, false), (181883, 3, false), (181891, 13, false), (181900, 3, false), (181913, 3, false),
    (181926, 3, false), (181940, 3, false), (181954, 3, false), (181964, 3, false), (181976, 3, false), (181988, 3, false),
    (182000, 3, false), (182012, 3, false), (182028, 2, false), (182044, 2, false), (182061, 2, false), (182078, 2, false),
    (182090, 3, false), (182102, 3, false), (182114, 3, false), (182126, 3, false), (182138, 3, false), (182150, 3, false),
    (182162, 3, false), (182174, 3, false), (182186, 3, false), (182198, 3, false), (182210, 3, false), (182222, 3, false),
    (182235, 263, false), (182248, 263, false), (182261, 263, false), (182274, 263, false), (182287, 263, false), (182300, 263, false),
    (182313, 263, false), (182326, 263, false), (182338, 3, false), (182350, 3, false), (182362, 3, false), (182374, 3, false),
    (182386, 3, false), (182398, 3, false), (182410, 3, false), (182422, 3, false), (182434, 3, false), (182446, 3, false),
    (182458, 3, false), (182470, 3, false), (182483, 263, false), (182496, 263, false), (182509, 263, false), (182522, 263, false),
    (182535, 263, false), (182548, 263, false), (182561, 263, false), (182574, 263, false), (182586, 3, false), (182598, 3, false),
    (182610, 3, false), (182622, 3, false), (182634, 3, false), (182646, 3, false), (182658, 3, false), (182670, 3, false),
    (182681, 3, false), (182692, 3, false), (182701, 3, false), (182714, 3, false), (182727, 3, false), (182741, 3, false),
    (182755, 3, false), (182765, 3, false), (182777, 3, false), (182789, 3, false), (182801, 3, false), (182813, 3, false),
    (182824, 2, false), (182835, 2, false), (182847, 3, false), (182859, 3, false), (182872, 2, false), (182890, 2, false),
    (182908, 2, false), (182927, 2, false), (182946, 2, false), (182961, 2, false), (182975, 2, false), (182989, 2, false),
    (183002, 2, false), (183015, 3, false), (183028, 3, false), (183043, 3, false), (183061, 2, false), (183070, 3, false),
    (183080, 3, false), (183091, 3, false), (183102, 3, false), (183113, 3, false), (183124, 3, false), (183135, 3, false),
    (183146, 3, false), (183157, 3, false), (183168, 3, false), (183179, 3, false), (183190, 3, false), (183201, 3, false),
    (183212, 3, false), (183222, 3, false), (183233, 263, false), (183242, 3, false), (183252, 263, false), (183266, 3, false),
    (183278, 3, false), (183290, 3, false), (183302, 3, false), (183314, 3, false), (183326, 3, false), (183338, 3, false),
    (183350, 3, false), (183362, 3, false), (183373, 3, false), (183384, 3, false), (183395, 3, false), (183406, 3, false),
    (183418, 9, false), (183430, 9, false), (183447, 3, false), (183464, 3, false), (183483, 3, false), (183503, 3, false),
    (183522, 3, false), (183542, 3, false), (183560, 3, false), (183579, 3, false), (183597, 3, false), (183616, 3, false),
    (183632, 2, false), (183651, 314, false), (183672, 314, false), (183688, 3, false), (183705, 3, false), (183724, 2, false),
    (183744, 2, false), (183756, 314, false), (183771, 3, false), (183781, 330, false), (183793, 3, false), (183805, 3, false),
    (183817, 263, false), (183829, 263, false), (183841, 263, false), (183853, 263, false), (183865, 263, false), (183877, 263, false),
    (183889, 263, false), (183901, 263, false), (183911, 263, false), (183921, 263, false), (183931, 263, false), (183941, 3, false),
    (183953, 2, false), (183965, 2, false), (183979, 2, false), (183992, 2, false), (184004, 3, false), (184016, 3, false),
    (184030, 3, false), (184044, 3, false), (184057, 3, false), (184069, 3, false), (184081, 3, false), (184091, 3, false),
    (184101, 3, false), (184111, 3, false), (184121, 3, false), (184132, 314, false), (184143, 314, false), (184154, 314, false),
    (184165, 314, false), (184175, 3, false), (184185, 3, false), (184195, 3, false), (184205, 3, false), (184216, 263, false),
    (184227, 263, false), (184238, 263, false), (184249, 263, false), (184261, 3, false), (184273, 3, false), (184285, 3, false),
    (184297, 3, false), (184310, 263, false), (184323, 263, false), (184336, 263, false), (184349, 263, false), (184359, 3, false),
    (184369, 3, false), (184379, 3, false), (184389, 3, false), (184400, 263, false), (184411, 263, false), (184422, 263, false),
    (184433, 263, false), (184444, 3, false), (184455, 3, false), (184466, 3, false), (184477, 3, false), (184489, 263, false),
    (184501, 263, false), (184513, 263, false), (184525, 263, false), (184535, 3, false), (184545, 3, false), (184555, 3, false),
    (184565, 3, false), (184576, 263, false), (184587, 263, false), (184598, 263, false), (184609, 263, false), (184620, 3, false),
    (184631, 3, false), (184642, 3, false), (184653, 3, false), (184665, 263, false), (184677, 263, false), (184689, 263, false),
    (184701, 263, false), (184710, 331, false), (184719, 331, false), (184728, 331, false), (184737, 331, false), (184747, 331, false),
    (184757, 331, false), (184769, 3, false), (184783, 3, false), (184796, 2, false), (184809, 3, false), (184824, 3, false),
    (184838, 3, false), (184850, 3, false), (184863, 3, false), (184876, 3, false), (184889, 3, false), (184902, 3, false),
    (184915, 3, false), (184928, 3, false), (184941, 3, false), (184954, 3, false), (184969, 3, false), (184984, 3, false),
    (184999, 3, false), (185014, 3, false), (185029, 3, false), (185044, 3, false), (185059, 3, false), (185074, 3, false),
    (185086, 2, false), (185098, 3, false), (185112, 2, false), (185126, 3, false), (185139, 3, false), (185154, 3, false),
    (185165, 3, false), (185176, 3, false), (185187, 3, false), (185198, 3, false), (185210, 263, false), (185222, 263, false),
    (185234, 263, false), (185246, 263, false), (185257, 3, false), (185268, 3, false), (185279, 3, false), (185290, 3, false),
    (185300, 259, false), (185310, 3, false), (185321, 263, false), (185325, 38, true), (185334, 61, true), (185349, 332, false),
    (185362, 38, false), (185375, 38, false), (185392, 38, false), (185413, 38, false), (185430, 38, false), (185443, 38, false),
    (185456, 38, false), (185473, 38, false), (185494, 38, false), (185511, 38, false), (185524, 38, false), (185537, 38, false),
    (185554, 38, false), (185575, 38, false), (185592, 38, false), (185605, 38, false), (185618, 38, false), (185635, 38, false),
    (185656, 38, false), (185673, 38, false), (185707, 333, false), (185748, 333, false), (185773, 334, true), (185798, 334, true),
    (185823, 334, true), (185848, 334, true), (185873, 334, true), (185898, 334, true), (185923, 334, true), (185948, 334, true),
    (185973, 334, true), (185998, 334, true), (186024, 334, true), (186050, 334, true), (186075, 334, true), (186100, 334, true),
    (186125, 334, true), (186150, 334, true), (186175, 334, true), (186200, 334, true), (186224, 334, true), (186248, 334, true),
    (186273, 334, true), (186298, 334, true), (186316, 335, false), (186343, 335, false), (186378, 335, false), (186413, 335, false),
    (186456, 335, false), (186481, 335, false), (186514, 335, false), (186551, 335, false), (186580, 335, false), (186616, 335, false),
    (186654, 335, false), (186682, 335, false), (186712, 335, false), (186747, 335, false), (186784, 335, false), (186811, 335, false),
    (186840, 335, false), (186877, 335, false), (186916, 335, false), (186945, 335, false), (186976, 335, false), (187009, 335, false),
    (187044, 335, false), (187069, 335, false), (187096, 335, false), (187121, 38, false), (187156, 38, false), (187181, 38, false),
    (187216, 38, false), (187228, 38, false), (187244, 38, false), (187259, 38, false), (187273, 38, false), (187284, 38, false),
    (187295, 38, false), (187310, 38, false), (187366, 38, false), (187422, 38, false), (187478, 38, false), (187528, 38, false),
    (187587, 301, false), (187636, 301, false), (187655, 2, true), (187673, 2, true), (187690, 0, false), (187711, 0, false),
    (187742, 2, false), (187785, 336, false), (187824, 337, false), (187854, 338, false), (187894, 339, false), (187933, 340, false),
    (187981, 340, false), (188024, 341, false), (188067, 342, false), (188110, 343, false), (188159, 344, false), (188208, 342, false),
    (188257, 345, false), (188302, 344, false), (188347, 342, false), (188392, 345, false), (188433, 346, false), (188474, 347, false),
    (188515, 348, false), (188556, 341, false), (188597, 344, false), (188646, 344, false), (188685, 349, false), (188724, 350, false),
    (188763, 351, false), (188808, 352, false), (188853, 350, false), (188898, 353, false), (188939, 352, false), (188980, 350, false),
    (189021, 353, false), (189058, 354, false), (189095, 355, false), (189132, 356, false), (189169, 349, false), (189206, 352, false),
    (189251, 352, false), (189295, 357, false), (189339, 358, false), (189383, 359, false), (189433, 360, false), (189483, 358, false),
    (189533, 361, false), (189579, 360, false), (189625, 358, false), (189671, 361, false), (189713, 362, false), (189755, 363, false),
    (189797, 364, false), (189839, 357, false), (189881, 360, false), (189931, 360, false), (189977, 365, false), (190023, 366, false),
    (190069, 367, false), (190113, 368, false), (190157, 369, false), (190201, 365, false), (190245, 366, false), (190289, 367, false),
    (190335, 365, false), (190381, 366, false), (190427, 367, false), (190471, 368, false), (190515, 369, false), (190559, 365, false),
    (190603, 366, false), (190647, 367, false), (190693, 365, false), (190739, 366, false), (190785, 367, false), (190829, 368, false),
    (190873, 369, false), (190917, 365, false), (190961, 366, false), (191005, 367, false), (191051, 365, false), (191097, 366, false),
    (191143, 367, false), (191187, 368, false), (191231, 369, false), (191275, 365, false), (191319, 366, false), (191363, 367, false),
    (191409, 365, false), (191455, 366, false), (191501, 367, false), (191545, 368, false), (191589, 369, false), (191633, 365, false),
    (191677, 366, false), (191721, 367, false), (191767, 365, false), (191813, 366, false), (191859, 367, false), (191903, 368, false),
    (191947, 369, false), (191991, 365, false), (192035, 366, false), (192079, 367, false), (192124, 365, false), (192169, 366, false),
    (192214, 367, false), (192257, 368, false), (192300, 369, false), (192343, 365, false), (192386, 366, false), (192429, 367, false),
    (192475, 365, false), (192521, 366, false), (192567, 367, false), (192611, 368, false), (192655, 369, false), (192699, 365, false),
    (192743, 366, false), (192787, 367, false), (192826, 365, false), (192865, 366, false), (192904, 367, false), (192941, 368, false),
    (192978, 369, false), (193015, 365, false), (193052, 366, false), (193089, 367, false), (193135, 367, false), (193164, 258, false),
    (193198, 258, false), (193231, 370, false), (193266, 370, false), (193298, 370, false), (193332, 370, false), (193364, 370, false),
    (193398, 370, false), (193431, 370, false), (193466, 370, false), (193492, 2, false), (193521, 335, false), (193556, 335, false),
    (193598, 335, false), (193634, 335, false), (193656, 2, false), (193680, 258, false), (193691, 38, false), (193706, 38, false),
    (193717, 38, false), (193732, 38, false), (193743, 38, false), (193758, 38, false), (193769, 38, false), (193784, 38, false),
    (193795, 38, false), (193806, 38, false), (193817, 38, false), (193828, 38, false), (193839, 38, false), (193850, 38, false),
    (193862, 38, false), (193874, 38, false), (193886, 38, false), (193898, 38, false), (193910, 38, false), (193922, 38, false),
    (193934, 38, false), (193946, 38, false), (193959, 38, false), (193972, 38, false), (193985, 38, false), (193998, 38, false),
    (194013, 371, false), (194035, 371, false), (194052, 0, false), (194073, 0, false), (194086, 0, false), (194103, 0, false),
    (194116, 0, false), (194129, 0, false), (194146, 0, false), (194159, 0, false), (194172, 0, false), (194189, 0, false),
    (194202, 0, false), (194215, 0, false), (194232, 0, false), (194245, 0, false), (194258, 0, false), (194275, 0, false),
    (194298, 38, false), (194326, 38, false), (194349, 38, false), (194377, 38, false), (194400, 38, false), (194428, 38, false),
    (194451, 38, false), (194479, 38, false), (194502, 38, false), (194530, 38, false), (194545, 372, false), (194560, 0, true),
    (194579, 0, true), (194588, 373, false), (194611, 38, false), (194639, 38, false), (194662, 38, false), (194690, 38, false),
    (194704, 38, false), (194723, 38, false), (194752, 38, false), (194776, 38, false), (194790, 38, false), (194809, 38, false),
    (194838, 38, false), (194862, 38, false), (194875, 38, false), (194893, 38, false), (194921, 38, false), (194944, 38, false),
    (194957, 38, false), (194975, 38, false), (195003, 38, false), (195026, 38, false), (195037, 38, false), (195052, 38, false),
    (195063, 38, false), (195078, 38, false), (195089, 38, false), (195104, 38, false), (195115, 38, false), (195130, 38, false),
    (195141, 38, false), (195156, 38, false), (195168, 38, false), (195184, 38, false), (195196, 38, false), (195212, 38, false),
    (195224, 38, false), (195240, 38, false), (195252, 38, false), (195268, 38, false), (195282, 38, false), (195301, 38, false),
    (195330, 38, false), (195354, 38, false), (195369, 38, false), (195394, 38, false), (195408, 38, false), (195427, 38, false),
    (195456, 38, false), (195480, 38, false), (195492, 38, false), (195508, 38, false), (195520, 38, false), (195536, 38, false),
    (195548, 38, false), (195564, 38, false), (195576, 38, false), (195592, 38, false), (195605, 38, false), (195622, 38, false),
    (195635, 38, false), (195652, 38, false), (195665, 38, false), (195682, 38, false), (195695, 38, false), (195712, 38, false),
    (195750, 38, false), (195783, 38, false), (195821, 38, false), (195854, 38, false), (195892, 38, false), (195925, 38, false),
    (195963, 38, false), (195996, 38, false), (196034, 38, false), (196067, 38, false), (196076, 38, true), (196089, 38, true),
    (196149, 374, false), (196189, 374, false), (196211, 374, false), (196233, 374, false), (196262, 374, false), (196299, 374, false),
    (196332, 374, false), (196412, 374, false), (196488, 374, false), (196538, 375, false), (196584, 375, false), (196630, 375, false),
    (196676, 375, false), (196726, 374, false), (196772, 374, false), (196818, 374, false), (196864, 374, false), (196920, 374, false),
    (196941, 374, false), (196976, 38, false), (197006, 38, false), (197041, 38, false), (197071, 38, false), (197106, 38, false),
    (197136, 38, false), (197156, 38, false), (197181, 38, false), (197201, 38, false), (197226, 38, false), (197247, 38, false),
    (197278, 38, false), (197299, 38, false), (197330, 38, false), (197347, 38, false), (197369, 38, false), (197401, 38, false),
    (197428, 38, false), (197445, 38, false), (197467, 38, false), (197499, 38, false), (197526, 38, false), (197543, 38, false),
    (197565, 38, false), (197597, 38, false), (197624, 38, false), (197640, 38, false), (197661, 38, false), (197692, 38, false),
    (197718, 38, false), (197734, 38, false), (197755, 38, false), (197786, 38, false), (197812, 38, false), (197828, 38, false),
    (197849, 38, false), (197880, 38, false), (197906, 38, false), (197916, 44, true), (197926, 44, true), (197938, 38, false),
    (197950, 38, false), (197966, 38, false), (197979, 61, false), (197992, 38, false), (198009, 38, false), (198030, 38, false),
    (198047, 38, false), (198063, 38, false), (198081, 38, false), (198094, 61, false), (198107, 38, false), (198122, 38, false),
    (198139, 38, false), (198159, 38, false), (198181, 38, false), (198198, 38, false), (198217, 38, false), (198238, 38, false),
    (198263, 38, false), (198290, 38, false), (198314, 38, false), (198340, 38, false), (198364, 38, false), (198390, 38, false),
    (198411, 38, false), (198434, 38, false), (198459, 38, false), (198480, 38, false), (198503, 38, false), (198523, 38, false),
    (198545, 38, false), (198565, 38, false), (198587, 38, false), (198604, 38, false), (198623, 38, false), (198644, 38, false),
    (198657, 61, false), (198670, 38, false), (198687, 38, false), (198708, 38, false), (198725, 38, false), (198738, 61, false),
    (198751, 38, false), (198768, 38, false), (198789, 38, false), (198806, 38, false), (198820, 38, false), (198836, 38, false),
    (198847, 38, false), (198858, 38, false), (198871, 38, false), (198886, 38, false), (198904, 38, false), (198924, 38, false),
    (198939, 38, false), (198956, 38, false), (198975, 38, false), (198997, 38, false), (199021, 38, false), (199040, 38, false),
    (199061, 38, false), (199084, 38, false), (199118, 38, false), (199154, 38, false), (199185, 38, false), (199218, 38, false),
    (199253, 38, false), (199283, 38, false), (199315, 38, false), (199342, 38, false), (199371, 38, false), (199402, 38, false),
    (199420, 38, false), (199440, 38, false), (199455, 38, false), (199472, 38, false), (199491, 38, false), (199521, 38, false),
    (199553, 38, false), (199580, 38, false), (199609, 38, false), (199640, 38, false), (199666, 38, false), (199694, 38, false),
    (199717, 38, false), (199742, 38, false), (199769, 38, false), (199783, 38, false), (199799, 38, false), (199810, 38, false),
    (199821, 38, false), (199834, 38, false), (199849, 38, false), (199867, 38, false), (199887, 38, false), (199902, 38, false),
    (199919, 38, false), (199938, 38, false), (199960, 38, false), (199984, 38, false), (200003, 38, false), (200024, 38, false),
    (200047, 38, false), (200081, 38, false), (200117, 38, false), (200148, 38, false), (200181, 38, false), (200216, 38, false),
    (200246, 38, false), (200278, 38, false), (200305, 38, false), (200334, 38, false), (200365, 38, false), (200383, 38, false),
    (200403, 38, false), (200418, 38, false), (200435, 38, false), (200454, 38, false), (200484, 38, false), (200516, 38, false),
    (200543, 38, false), (200572, 38, false), (200603, 38, false), (200629, 38, false), (200657, 38, false), (200680, 38, false),
    (200705, 38, false), (200732, 38, false), (200740, 38, false), (200755, 38, true), (200770, 38, true), (200785, 376, false),
    (200815, 376, false), (200852, 377, false), (200876, 377, false), (200887, 38, false), (200898, 38, false), (200909, 38, false),
    (200920, 38, false), (200931, 38, false), (200942, 38, false), (200953, 38, false), (200964, 38, false), (200978, 40, false),
    (200992, 40, false), (201006, 40, false), (201020, 40, false), (201034, 38, false), (201048, 38, false), (201062, 38, false),
    (201076, 38, false), (201104, 378, true), (201128, 64, false), (201147, 376, false), (201167, 376, false), (201186, 376, false),
    (201206, 376, false), (201234, 376, false), (201254, 0, false), (201274, 0, false), (201294, 0, false), (201339, 379, true),
    (201397, 379, true), (201455, 379, true), (201500, 379, true), (201558, 379, true), (201616, 379, true), (201667, 379, true),
    (201718, 379, true), (201769, 379, true), (201820, 379, true), (201871, 379, true), (201922, 379, true), (201960, 379, true),
    (202004, 379, true), (202042, 379, true), (202086, 379, true), (202124, 379, true), (202168, 379, true), (202185, 380, true),
    (202202, 380, true), (202219, 380, true), (202236, 0, false), (202253, 0, false), (202274, 0, false), (202286, 38, false),
    (202298, 38, false), (202310, 38, false), (202322, 38, false), (202334, 38, false), (202346, 38, false), (202358, 38, false),
    (202370, 38, false), (202383, 38, false), (202392, 376, false), (202416, 376, false), (202440, 381, false), (202464, 381, false),
    (202487, 381, false), (202510, 381, false), (202530, 335, false), (202555, 335, false), (202626, 382, false), (202693, 382, false),
    (202760, 382, false), (202823, 382, false), (202886, 335, false), (202945, 335, false), (203004, 335, false), (203059, 335, false),
    (203095, 335, false), (203138, 335, false), (203199, 382, false), (203256, 382, false), (203313, 382, false), (203366, 382, false),
    (203419, 335, false), (203468, 335, false), (203517, 335, false), (203562, 335, false), (203594, 335, false), (203660, 382, false),
    (203722, 382, false), (203784, 382, false), (203842, 382, false), (203900, 335, false), (203954, 335, false), (204008, 335, false),
    (204058, 335, false), (204089, 335, false), (204127, 335, false), (204183, 382, false), (204235, 382, false), (204287, 382, false),
    (204335, 382, false), (204383, 335, false), (204427, 335, false), (204471, 335, false), (204511, 335, false), (204538, 335, false),
    (204591, 382, false), (204640, 382, false), (204689, 382, false), (204734, 382, false), (204785, 382, false), (204832, 382, false),
    (204879, 382, false), (204922, 382, false), (204940, 335, false), (204965, 335, false), (204984, 383, false), (205010, 383, false),
    (205037, 384, false), (205060, 335, false), (205122, 385, false), (205180, 385, false), (205234, 386, false), (205284, 386, false),
    (205339, 385, false), (205390, 385, false), (205437, 386, false), (205480, 386, false), (205510, 335, false), (205571, 385, false),
    (205628, 385, false), (205681, 386, false), (205730, 386, false), (205794, 385, false), (205854, 385, false), (205910, 386, false),
    (205962, 386, false), (206016, 385, false), (206066, 385, false), (206112, 386, false), (206154, 386, false), (206211, 385, false),
    (206264, 385, false), (206313, 386, false), (206358, 386, false), (206373, 374, false), (206387, 374, false), (206402, 374, false),
    (206440, 387, false), (206478, 387, false), (206515, 387, false), (206585, 387, false), (206655, 387, false), (206725, 387, false),
    (206795, 387, false), (206865, 387, false), (206935, 387, false), (207005, 387, false), (207075, 387, false), (207145, 387, false),
    (207215, 387, false), (207285, 387, false), (207355, 387, false), (207425, 387, false), (207495, 387, false), (207565, 387, false),
    (207635, 387, false), (207705, 387, false), (207775, 387, false), (207845, 387, false), (207915, 387, false), (207985, 387, false),
    (208055, 387, false), (208125, 387, false), (208195, 387, false), (208265, 387, false), (208344, 387, false), (208423, 387, false),
    (208502, 387, false), (208581, 387, false), (208660, 387, false), (208739, 387, false), (208818, 387, false), (208897, 387, false),
    (208976, 387, false), (209055, 387, false), (209134, 387, false), (209213, 387, false), (209292, 387, false), (209371, 387, false),
    (209450, 387, false), (209529, 387, false), (209608, 387, false), (209687, 387, false), (209766, 387, false), (209845, 387, false),
    (209924, 387, false), (210003, 387, false), (210082, 387, false), (210161, 387, false), (210240, 387, false), (210306, 387, false),
    (210381, 387, false), (210460, 387, false), (210539, 387, false), (210569, 387, false), (210612, 387, false), (210655, 387, false),
    (210698, 387, false), (210741, 387, false), (210774, 387, false), (210817, 387, false), (210860, 387, false), (210903, 387, false),
    (210946, 387, false), (210979, 387, false), (211008, 387, false), (211036, 387, false), (211067, 387, false), (211105, 387, false),
    (211146, 387, false), (211184, 387, false), (211225, 387, false), (211253, 387, false), (211284, 387, false), (211327, 387, false),
    (211370, 387, false), (211413, 387, false), (211456, 387, false), (211499, 387, false), (211542, 387, false), (211585, 387, false),
    (211628, 387, false), (211683, 387, false), (211738, 387, false), (211793, 387, false), (211848, 387, false), (211903, 387, false),
    (211958, 387, false), (212013, 387, false), (212068, 387, false), (212123, 387, false), (212178, 387, false), (212233, 387, false),
    (212288, 387, false), (212343, 387, false), (212398, 387, false), (212453, 387, false), (212508, 387, false), (212563, 387, false),
    (212618, 387, false), (212673, 387, false), (212728, 387, false), (212783, 387, false), (212838, 387, false), (212893, 387, false),
    (212948, 387, false), (213003, 387, false), (213058, 387, false), (213113, 387, false), (213168, 387, false), (213223, 387, false),
    (213278, 387, false), (213333, 387, false), (213388, 387, false), (213443, 387, false), (213498, 387, false), (213553, 387, false),
    (213608, 387, false), (213663, 387, false), (213718, 387, false), (213773, 387, false), (213828, 387, false), (213883, 387, false),
    (213938, 387, false), (213993, 387, false), (214048, 387, false), (214103, 387, false), (214158, 387, false), (214213, 387, false),
    (214268, 387, false), (214323, 387, false), (214378, 387, false), (214406, 387, false), (214437, 387, false), (214465, 387, false),
    (214496, 387, false), (214534, 387, false), (214575, 387, false), (214613, 387, false), (214654, 387, false), (214692, 387, false),
    (214733, 387, false), (214771, 387, false), (214812, 387, false), (214840, 387, false), (214871, 387, false), (214899, 387, false),
    (214930, 387, false), (214958, 387, false), (214987, 387, false), (215015, 387, false), (215046, 387, false), (215084, 387, false),
    (215125, 387, false), (215163, 387, false), (215204, 387, false), (215232, 387, false), (215263, 387, false), (215292, 387, false),
    (215324, 387, false), (215356, 387, false), (215384, 387, false), (215413, 387, false), (215440, 387, false), (215470, 387, false),
    (215507, 387, false), (215547, 387, false), (215584, 387, false), (215624, 387, false), (215651, 387, false), (215681, 387, false),
    (215708, 387, false), (215738, 387, false), (215775, 387, false), (215815, 387, false), (215852, 387, false), (215892, 387, false),
    (215919, 387, false), (215949, 387, false), (215980, 387, false), (216011, 387, false), (216042, 387, false), (216073, 387, false),
    (216104, 387, false), (216135, 387, false), (216166, 387, false), (216197, 387, false), (216228, 387, false), (216255, 387, false),
    (216286, 387, false), (216317, 387, false), (216348, 387, false), (216380, 388, false), (216415, 388, false), (216457, 388, false),
    (216502, 388, false), (216544, 388, false), (216589, 388, false), (216621, 388, false), (216656, 388, false), (216689, 389, false),
    (216725, 390, false), (216761, 389, false), (216794, 391, false), (216827, 391, false), (216863, 392, false), (216899, 391, false),
    (216930, 393, false), (216964, 393, false), (217005, 393, false), (217049, 393, false), (217090, 393, false), (217134, 393, false),
    (217165, 393, false), (217199, 393, false), (217245, 388, false), (217291, 388, false), (217337, 388, false), (217383, 388, false),
    (217414, 393, false), (217448, 393, false), (217479, 388, false), (217513, 388, false), (217554, 393, false), (217598, 393, false),
    (217639, 388, false), (217683, 388, false), (217724, 393, false), (217768, 393, false), (217809, 388, false), (217853, 388, false),
    (217884, 393, false), (217918, 393, false), (217949, 388, false), (217983, 388, false), (218015, 389, false), (218102, 388, false),
    (218198, 388, false), (218298, 388, false), (218398, 388, false), (218488, 388, false), (218578, 388, false), (218668, 388, false),
    (218758, 388, false), (218848, 388, false), (218938, 388, false), (219028, 388, false), (219118, 388, false), (219208, 388, false),
    (219298, 388, false), (219388, 388, false), (219478, 388, false), (219568, 388, false), (219658, 388, false), (219748, 388, false),
    (219838, 388, false), (219928, 388, false), (220018, 388, false), (220108, 388, false), (220198, 388, false), (220288, 388, false),
    (220378, 388, false), (220468, 388, false), (220558, 388, false), (220648, 388, false), (220747, 388, false), (220846, 388, false),
    (220945, 388, false), (221044, 388, false), (221143, 388, false), (221242, 388, false), (221341, 388, false), (221440, 388, false),
    (221539, 388, false), (221638, 388, false), (221737, 388, false), (221836, 388, false), (221935, 388, false), (222034, 388, false),
    (222133, 388, false), (222232, 388, false), (222331, 388, false), (222430, 388, false), (222529, 388, false), (222628, 388, false),
    (222727, 388, false), (222826, 388, false), (222925, 388, false), (223024, 388, false), (223123, 388, false), (223172, 388, false),
    (223224, 388, false), (223283, 388, false), (223345, 388, false), (223404, 388, false), (223466, 388, false), (223515, 388, false),
    (223567, 388, false), (223617, 389, false), (223670, 390, false), (223723, 389, false), (223773, 391, false), (223823, 391, false),
    (223876, 392, false), (223929, 391, false), (223977, 393, false), (224028, 393, false), (224086, 393, false), (224147, 393, false),
    (224205, 393, false), (224266, 393, false), (224314, 393, false), (224365, 393, false), (224428, 388, false), (224491, 388, false),
    (224554, 388, false), (224617, 388, false), (224692, 394, false), (224767, 394, false), (224842, 394, false), (224917, 394, false),
    (224992, 394, false), (225067, 394, false), (225142, 394, false), (225217, 394, false), (225292, 394, false), (225367, 394, false),
    (225442, 394, false), (225517, 394, false), (225592, 394, false), (225667, 394, false), (225742, 394, false), (225817, 394, false),
    (225892, 394, false), (225967, 394, false), (226042, 394, false), (226117, 394, false), (226192, 394, false), (226267, 394, false),
    (226342, 394, false), (226417, 394, false), (226492, 394, false), (226567, 388, false), (226642, 388, false), (226717, 388, false),
    (226792, 388, false), (226867, 388, false), (226942, 388, false), (227017, 388, false), (227092, 388, false), (227167, 388, false),
    (227242, 388, false), (227317, 388, false), (227392, 388, false), (227467, 388, false), (227542, 388, false), (227617, 388, false),
    (227692, 388, false), (227767, 388, false), (227842, 388, false), (227917, 388, false), (227992, 388, false), (228067, 388, false),
    (228142, 388, false), (228217, 388, false), (228292, 388, false), (228367, 388, false), (228415, 393, false), (228466, 393, false),
    (228514, 388, false), (228565, 388, false), (228623, 393, false), (228684, 393, false), (228742, 388, false), (228803, 388, false),
    (228861, 393, false), (228922, 393, false), (228980, 388, false), (229041, 388, false), (229089, 393, false), (229140, 393, false),
    (229188, 388, false), (229239, 388, false), (229288, 389, false), (229326, 387, false), (229364, 387, false), (229401, 387, false),
    (229417, 0, false), (229432, 0, false), (229445, 0, false), (229458, 0, false), (229471, 0, false), (229484, 0, true),
    (229497, 38, false), (229510, 38, false), (229527, 38, false), (229540, 38, false), (229553, 38, false), (229570, 38, false),
    (229583, 38, false), (229596, 38, false), (229613, 38, false), (229626, 38, false), (229639, 38, false), (229656, 38, false),
    (229668, 38, false), (229681, 38, false), (229693, 38, false), (229706, 38, false), (229718, 38, false), (229731, 38, false),
    (229745, 38, false), (229758, 38, false), (229772, 395, false), (229785, 38, false), (229800, 38, false), (229818, 396, false),
    (229834, 397, false), (229850, 397, false), (229873, 397, false), (229896, 397, false), (229930, 397, false), (229966, 397, false),
    (229988, 397, false), (230010, 397, false), (230033, 397, true), (230050, 397, false), (230059, 38, false), (230072, 38, false),
    (230085, 38, false), (230098, 38, false), (230111, 38, false), (230125, 38, false), (230138, 38, false), (230159, 0, false),
    (230180, 0, false), (230193, 0, false), (230206, 0, false), (230223, 0, false), (230236, 0, false), (230249, 0, false),
    (230266, 0, false), (230279, 0, false), (230292, 0, false), (230309, 0, false), (230322, 0, false), (230335, 0, false),
    (230352, 0, false), (230385, 64, false), (230409, 398, false), (230435, 398, false), (230469, 399, false), (230503, 400, false),
    (230537, 401, false), (230571, 401, false), (230605, 64, false), (230640, 399, false), (230675, 402, false), (230710, 403, false),
    (230745, 403, false), (230780, 64, false), (230810, 399, false), (230840, 400, false), (230870, 401, false), (230900, 401, false),
    (230926, 399, false), (230952, 400, false), (230978, 401, false), (231004, 401, false), (231040, 64, false), (231066, 64, false),
    (231092, 64, false), (231119, 64, false), (231146, 64, false), (231173, 64, false), (231200, 64, false), (231227, 64, false),
    (231254, 64, false), (231281, 64, false), (231308, 64, false), (231335, 64, false), (231362, 64, false), (231388, 64, false),
    (231415, 64, false), (231442, 64, false), (231469, 64, false), (231496, 64, false), (231523, 64, false), (231550, 64, false),
    (231577, 64, false), (231604, 64, false), (231631, 64, false), (231658, 64, false), (231684, 64, false), (231711, 64, false),
    (231738, 64, false), (231764, 64, false), (231790, 64, false), (231816, 64, false), (231842, 64, false), (231868, 64, false),
    (231894, 64, false), (231924, 398, false), (231957, 398, false), (231982, 64, false), (232007, 404, false), (232037, 64, false),
    (232067, 64, false), (232097, 64, false), (232127, 64, false), (232157, 64, false), (232188, 399, false), (232219, 402, false),
    (232250, 403, false), (232281, 403, false), (232308, 399, false), (232335, 402, false), (232362, 403, false), (232389, 403, false),
    (232413, 64, false), (232438, 399, false), (232463, 405, false), (232488, 405, false), (232513, 406, false), (232539, 64, false),
    (232561, 398, false), (232583, 398, false), (232605, 398, false), (232627, 398, false), (232650, 64, false), (232674, 399, false),
    (232698, 244, false), (232722, 244, false), (232746, 407, false), (232780, 64, false), (232805, 64, false), (232832, 408, false),
    (232851, 381, false), (232870, 381, false), (232890, 381, false), (232914, 381, false), (232938, 381, false), (232966, 381, false),
    (232986, 381, false), (233010, 381, false), (233034, 381, false), (233062, 381, false), (233081, 381, false), (233100, 381, false),
    (233118, 381, false), (233138, 381, false), (233158, 381, false), (233177, 381, false), (233189, 38, false), (233201, 38, false),
    (233213, 38, false), (233229, 38, false), (233248, 0, false), (233267, 0, false), (233290, 0, false), (233313, 0, false),
    (233323, 38, false), (233334, 38, false), (233344, 38, false), (233355, 38, false), (233367, 38, false), (233378, 38, false),
    (233393, 38, false), (233408, 38, false), (233427, 38, false), (233463, 409, false), (233499, 409, false), (233514, 38, false),
    (233528, 38, false), (233546, 381, false), (233565, 381, false), (233583, 381, false), (233602, 381, false), (233620, 381, false),
    (233639, 381, false), (233657, 381, false), (233676, 381, false), (233693, 381, false), (233711, 381, false), (233728, 381, false),
    (233746, 381, false), (233769, 381, false), (233793, 381, false), (233816, 381, false), (233840, 381, false), (233863, 381, false),
    (233887, 381, false), (233910, 381, false), (233934, 381, false), (233956, 381, false), (233979, 381, false), (234001, 381, false),
    (234024, 381, false), (234045, 381, false), (234067, 381, false), (234088, 381, false), (234110, 381, false), (234126, 381, false),
    (234143, 381, false), (234159, 381, false), (234176, 381, false), (234193, 0, false), (234214, 0, false), (234232, 0, false),
    (234254, 0, false), (234265, 0, false), (234279, 0, false), (234293, 0, false), (234311, 0, false), (234325, 0, false),
    (234339, 0, false), (234357, 0, false), (234371, 0, false), (234385, 0, false), (234403, 0, false), (234417, 0, false),
    (234431, 0, false), (234449, 0, false), (234461, 410, false), (234484, 410, false), (234528, 383, true), (234572, 383, true),
    (234616, 383, true), (234654, 383, true), (234698, 383, true), (234736, 383, true), (234780, 383, true), (234818, 383, true),
    (234862, 383, true), (234890, 108, false), (234917, 411, false), (234944, 108, false), (234972, 108, false), (234999, 411, false),
    (235026, 108, false), (235054, 108, false), (235081, 411, false), (235108, 108, false), (235135, 108, false), (235161, 411, false),
    (235187, 108, false), (235217, 108, false), (235246, 411, false), (235275, 108, false), (235305, 108, false), (235334, 411, false),
    (235363, 108, false), (235393, 108, false), (235422, 411, false), (235451, 108, false), (235480, 108, false), (235508, 411, false),
    (235536, 108, false), (235566, 108, false), (235595, 411, false), (235624, 108, false), (235654, 108, false), (235683, 411, false),
    (235712, 108, false), (235741, 108, false), (235769, 411, false), (235797, 108, false), (235819, 108, false), (235840, 411, false),
    (235861, 108, false), (235883, 108, false), (235904, 411, false), (235925, 108, false), (235947, 108, false), (235968, 411, false),
    (235989, 108, false), (236010, 108, false), (236030, 411, false), (236050, 108, false), (236074, 108, false), (236097, 411, false),
    (236120, 108, false), (236144, 108, false), (236167, 411, false), (236190, 108, false), (236214, 108, false), (236237, 411, false),
    (236260, 108, false), (236283, 108, false), (236305, 411, false), (236327, 108, false), (236351, 108, false), (236374, 411, false),
    (236397, 108, false), (236421, 108, false), (236444, 411, false), (236467, 108, false), (236490, 108, false), (236512, 411, false),
    (236534, 108, false), (236562, 108, false), (236589, 411, false), (236616, 108, false), (236644, 108, false), (236671, 411, false),
    (236698, 108, false), (236726, 108, false), (236753, 411, false), (236780, 108, false), (236807, 108, false), (236833, 411, false),
    (236859, 108, false), (236889, 108, false), (236918, 411, false), (236947, 108, false), (236977, 108, false), (237006, 411, false),
    (237035, 108, false), (237065, 108, false), (237094, 411, false), (237123, 108, false), (237152, 108, false), (237180, 411, false),
    (237208, 108, false), (237238, 108, false), (237267, 411, false), (237296, 108, false), (237326, 108, false), (237355, 411, false),
    (237384, 108, false), (237413, 108, false), (237441, 411, false), (237469, 108, false), (237491, 108, false), (237512, 411, false),
    (237533, 108, false), (237555, 108, false), (237576, 411, false), (237597, 108, false), (237619, 108, false), (237640, 411, false),
    (237661, 108, false), (237682, 108, false), (237702, 411, false), (237722, 108, false), (237746, 108, false), (237769, 411, false),
    (237792, 108, false), (237816, 108, false), (237839, 411, false), (237862, 108, false), (237886, 108, false), (237909, 411, false),
    (237932, 108, false), (237955, 108, false), (237977, 411, false), (237999, 108, false), (238023, 108, false), (238046, 411, false),
    (238069, 108, false), (238093, 108, false), (238116, 411, false), (238139, 108, false), (238162, 108, false), (238184, 411, false),
    (238206, 108, false), (238228, 108, false), (238249, 411, false), (238270, 108, false), (238292, 108, false), (238313, 411, false),
    (238334, 108, false), (238356, 108, false), (238377, 411, false), (238398, 108, false), (238419, 108, false), (238439, 411, false),
    (238459, 108, false), (238483, 108, false), (238506, 411, false), (238529, 108, false), (238553, 108, false), (238576, 411, false),
    (238599, 108, false), (238623, 108, false), (238646, 411, false), (238669, 108, false), (238692, 108, false), (238714, 411, false),
    (238736, 108, false), (238760, 108, false), (238783, 411, false), (238806, 108, false), (238830, 108, false), (238853, 411, false),
    (238876, 108, false), (238899, 108, false), (238921, 411, false), (238943, 108, false), (238962, 0, false), (238988, 0, false),
    (239010, 0, false), (239024, 0, false), (239039, 0, false), (239053, 0, false), (239083, 412, false), (239112, 413, false),
    (239141, 412, false), (239171, 412, false), (239200, 413, false), (239229, 412, false), (239259, 412, false), (239288, 413, false),
    (239317, 412, false), (239346, 412, false), (239374, 413, false), (239402, 412, false), (239434, 412, false), (239465, 413, false),
    (239496, 412, false), (239528, 412, false), (239559, 413, false), (239590, 412, false), (239622, 412, false), (239653, 413, false),
    (239684, 412, false), (239715, 412, false), (239745, 413, false), (239775, 412, false), (239807, 412, false), (239838, 413, false),
    (239869, 412, false), (239901, 412, false), (239932, 413, false), (239963, 412, false), (239994, 412, false), (240024, 413, false),
    (240054, 412, false), (240078, 412, false), (240101, 413, false), (240124, 412, false), (240148, 412, false), (240171, 413, false),
    (240194, 412, false), (240218, 412, false), (240241, 413, false), (240264, 412, false), (240287, 412, false), (240309, 413, false),
    (240331, 412, false), (240357, 412, false), (240382, 413, false), (240407, 412, false), (240433, 412, false), (240458, 413, false),
    (240483, 412, false), (240509, 412, false), (240534, 413, false), (240559, 412, false), (240584, 412, false), (240608, 413, false),
    (240632, 412, false), (240658, 412, false), (240683, 413, false), (240708, 412, false), (240734, 412, false), (240759, 413, false),
    (240784, 412, false), (240809, 412, false), (240833, 413, false), (240857, 412, false), (240887, 412, false), (240916, 413, false),
    (240945, 412, false), (240975, 412, false), (241004, 413, false), (241033, 412, false), (241063, 412, false), (241092, 413, false),
    (241121, 412, false), (241150, 412, false), (241178, 413, false), (241206, 412, false), (241238, 412, false), (241269, 413, false),
    (241300, 412, false), (241332, 412, false), (241363, 413, false), (241394, 412, false), (241426, 412, false), (241457, 413, false),
    (241488, 412, false), (241519, 412, false), (241549, 413, false), (241579, 412, false), (241611, 412, false), (241642, 413, false),
    (241673, 412, false), (241705, 412, false), (241736, 413, false), (241767, 412, false), (241798, 412, false), (241828, 413, false),
    (241858, 412, false), (241882, 412, false), (241905, 413, false), (241928, 412, false), (241952, 412, false), (241975, 413, false),
    (241998, 412, false), (242022, 412, false), (242045, 413, false), (242068, 412, false), (242091, 412, false), (242113, 413, false),
    (242135, 412, false), (242161, 412, false), (242186, 413, false), (242211, 412, false), (242237, 412, false), (242262, 413, false),
    (242287, 412, false), (242313, 412, false), (242338, 413, false), (242363, 412, false), (242388, 412, false), (242412, 413, false),
    (242436, 412, false), (242462, 412, false), (242487, 413, false), (242512, 412, false), (242538, 412, false), (242563, 413, false),
    (242588, 412, false), (242613, 412, false), (242637, 413, false), (242661, 412, false), (242685, 412, false), (242708, 413, false),
    (242731, 412, false), (242755, 412, false), (242778, 413, false), (242801, 412, false), (242825, 412, false), (242848, 413, false),
    (242871, 412, false), (242894, 412, false), (242916, 413, false), (242938, 412, false), (242964, 412, false), (242989, 413, false),
    (243014, 412, false), (243040, 412, false), (243065, 413, false), (243090, 412, false), (243116, 412, false), (243141, 413, false),
    (243166, 412, false), (243191, 412, false), (243215, 413, false), (243239, 412, false), (243265, 412, false), (243290, 413, false),
    (243315, 412, false), (243341, 412, false), (243366, 413, false), (243391, 412, false), (243416, 412, false), (243440, 413, false),
    (243464, 412, false), (243493, 413, false), (243522, 413, false), (243550, 413, false), (243581, 413, false), (243612, 413, false),
    (243642, 413, false), (243673, 413, false), (243704, 413, false), (243734, 413, false), (243757, 413, false), (243780, 413, false),
    (243802, 413, false), (243827, 413, false), (243852, 413, false), (243876, 413, false), (243901, 413, false), (243926, 413, false),
    (243950, 413, false), (243979, 413, false), (244008, 413, false), (244036, 413, false), (244067, 413, false), (244098, 413, false),
    (244128, 413, false), (244159, 413, false), (244190, 413, false), (244220, 413, false), (244243, 413, false), (244266, 413, false),
    (244288, 413, false), (244313, 413, false), (244338, 413, false), (244362, 413, false), (244387, 413, false), (244412, 413, false),
    (244436, 413, false), (244459, 413, false), (244482, 413, false), (244504, 413, false), (244529, 413, false), (244554, 413, false),
    (244578, 413, false), (244603, 413, false), (244628, 413, false), (244652, 413, false), (244674, 414, false), (244696, 414, false),
    (244725, 414, false), (244754, 414, false), (244777, 415, false), (244800, 415, false), (244826, 415, false), (244852, 415, false),
    (244885, 415, false), (244918, 415, false), (244948, 415, false), (244978, 415, false), (245016, 415, false), (245054, 415, false),
    (245092, 415, false), (245130, 415, false), (245158, 415, false), (245186, 415, false), (245224, 415, false), (245262, 415, false),
    (245300, 415, false), (245338, 415, false), (245366, 415, false), (245394, 415, false), (245438, 415, false), (245482, 415, false),
    (245526, 415, false), (245570, 415, false), (245604, 415, false), (245638, 415, false), (245674, 415, false), (245710, 415, false),
    (245746, 415, false), (245782, 415, false), (245808, 415, false), (245834, 415, false), (245884, 415, false), (245934, 415, false),
    (245984, 415, false), (246034, 415, false), (246074, 415, false), (246114, 415, false), (246164, 415, false), (246214, 415, false),
    (246264, 415, false), (246314, 415, false), (246354, 415, false), (246394, 415, false), (246418, 416, false), (246442, 416, false),
    (246478, 377, false), (246515, 377, false), (246541, 417, false), (246568, 417, false), (246594, 417, false), (246621, 417, false),
    (246647, 417, false), (246674, 417, false), (246700, 417, false), (246726, 417, false), (246753, 417, false), (246779, 417, false),
    (246806, 417, false), (246832, 417, false), (246858, 417, false), (246885, 418, false), (246914, 418, false), (246942, 418, false),
    (246969, 418, false), (246997, 418, false), (247024, 418, false), (247052, 418, false), (247079, 418, false), (247104, 417, false),
    (247131, 417, false), (247157, 417, false), (247182, 417, false), (247208, 417, false), (247233, 417, false), (247259, 417, false),
    (247284, 417, false), (247309, 417, false), (247336, 417, false), (247362, 417, false), (247387, 417, false), (247413, 417, false),
    (247438, 417, false), (247464, 417, false), (247489, 417, false), (247512, 419, false), (247559, 420, false), (247606, 420, false),
    (247646, 421, false), (247694, 421, false), (247746, 421, false), (247798, 421, false), (247842, 421, false), (247894, 421, false),
    (247925, 422, false), (247980, 423, false), (248035, 423, false), (248061, 424, false), (248111, 425, false), (248161, 425, false),
    (248204, 426, false), (248255, 426, false), (248310, 426, false), (248365, 426, false), (248412, 426, false), (248467, 426, false),
    (248501, 427, false), (248559, 428, false), (248617, 428, false), (248643, 429, false), (248676, 430, false), (248726, 431, false),
    (248783, 432, false), (248833, 431, false), (248890, 432, false), (248933, 433, false), (248984, 433, false), (249039, 433, false),
    (249094, 433, false), (249141, 433, false), (249196, 433, false), (249230, 434, false), (249271, 435, false), (249329, 436, false),
    (249394, 437, false), (249452, 436, false), (249517, 437, false), (249540, 438, false), (249570, 439, false), (249617, 440, false),
    (249671, 441, false), (249718, 440, false), (249772, 441, false), (249812, 442, false), (249860, 442, false), (249912, 442, false),
    (249964, 442, false), (250008, 442, false), (250060, 442, false), (250091, 443, false), (250129, 444, false), (250184, 445, false),
    (250246, 446, false), (250301, 445, false), (250363, 446, false), (250389, 447, false), (250429, 448, false), (250458, 448, false),
    (250501, 449, false), (250530, 450, false), (250573, 451, false), (250599, 452, false), (250639, 450, false), (250675, 453, false),
    (250711, 453, false), (250738, 416, false), (250765, 416, false), (250791, 454, false), (250818, 454, false), (250844, 454, false),
    (250871, 454, false), (250897, 454, false), (250924, 454, false), (250950, 454, false), (250976, 454, false), (251003, 454, false),
    (251029, 454, false), (251056, 454, false), (251082, 454, false), (251108, 454, false), (251135, 455, false), (251164, 455, false),
    (251192, 455, false), (251219, 455, false), (251247, 455, false), (251274, 455, false), (251302, 455, false), (251329, 455, false),
    (251354, 454, false), (251381, 454, false), (251407, 454, false), (251432, 454, false), (251458, 454, false), (251483, 454, false),
    (251509, 454, false), (251534, 454, false), (251559, 454, false), (251586, 454, false), (251612, 454, false), (251637, 454, false),
    (251663, 454, false), (251688, 454, false), (251714, 454, false), (251739, 454, false), (251759, 453, false), (251779, 453, false),
    (251809, 456, true), (251846, 456, true), (251877, 457, true), (251909, 458, true), (251946, 257, true), (251979, 456, true),
    (252015, 456, true), (252055, 459, true), (252082, 257, true), (252122, 460, true), (252157, 461, true), (252189, 108, false),
    (252221, 108, false), (252253, 108, false), (252286, 108, false), (252319, 108, false), (252352, 108, false), (252379, 108, false),
    (252406, 108, false), (252433, 108, false), (252460, 108, false), (252487, 108, false), (252514, 108, false), (252540, 108, false),
    (252566, 108, false), (252592, 108, false), (252619, 108, false), (252646, 108, false), (252673, 108, false), (252694, 108, false),
    (252715, 108, false), (252736, 108, false), (252757, 108, false), (252778, 108, false), (252799, 108, false), (252831, 108, false),
    (252863, 108, false), (252895, 108, false), (252928, 108, false), (252961, 108, false), (252994, 108, false), (253021, 108, false),
    (253048, 108, false), (253075, 108, false), (253102, 108, false), (253129, 108, false), (253156, 108, false), (253182, 108, false),
    (253208, 108, false), (253234, 108, false), (253261, 108, false), (253288, 108, false), (253315, 108, false), (253336, 108, false),
    (253357, 108, false), (253378, 108, false), (253399, 108, false), (253420, 108, false), (253441, 108, false), (253467, 108, false),
    (253493, 108, false), (253519, 108, false), (253546, 108, false), (253573, 108, false), (253600, 108, false), (253621, 108, false),
    (253642, 108, false), (253663, 108, false), (253684, 108, false), (253705, 108, false), (253726, 108, false), (253761, 108, false),
    (253796, 108, false), (253831, 108, false), (253860, 108, false), (253889, 108, false), (253918, 108, false), (253947, 108, false),
    (253976, 108, false), (254005, 108, false), (254028, 108, false), (254051, 108, false), (254074, 108, false), (254114, 108, false),
    (254154, 108, false), (254194, 108, false), (254235, 108, false), (254276, 108, false), (254317, 108, false), (254352, 108, false),
    (254387, 108, false), (254422, 108, false), (254457, 108, false), (254492, 108, false), (254527, 108, false), (254561, 108, false),
    (254595, 108, false), (254629, 108, false), (254664, 108, false), (254699, 108, false), (254734, 108, false), (254763, 108, false),
    (254792, 108, false), (254821, 108, false), (254850, 108, false), (254879, 108, false), (254908, 108, false), (254948, 108, false),
    (254988, 108, false), (255028, 108, false), (255069, 108, false), (255110, 108, false), (255151, 108, false), (255186, 108, false),
    (255221, 108, false), (255256, 108, false), (255291, 108, false), (255326, 108, false), (255361, 108, false), (255395, 108, false),
    (255429, 108, false), (255463, 108, false), (255498, 108, false), (255533, 108, false), (255568, 108, false), (255597, 108, false),
    (255626, 108, false), (255655, 108, false), (255684, 108, false), (255713, 108, false), (255742, 108, false), (255776, 108, false),
    (255810, 108, false), (255844, 108, false), (255879, 108, false), (255914, 108, false), (255949, 108, false), (255978, 108, false),
    (256007, 108, false), (256036, 108, false), (256065, 108, false), (256094, 108, false), (256123, 108, false), (256165, 108, false),
    (256207, 108, false), (256249, 108, false), (256292, 108, false), (256335, 108, false), (256378, 108, false), (256415, 108, false),
    (256452, 108, false), (256489, 108, false), (256525, 108, false), (256561, 108, false), (256597, 108, false), (256634, 108, false),
    (256671, 108, false), (256708, 108, false), (256739, 108, false), (256770, 108, false), (256801, 108, false), (256820, 38, true),
    (256848, 38, true), (256872, 108, false), (256896, 108, false), (256920, 108, false), (256944, 108, false), (256968, 108, false),
    (256992, 108, false), (257016, 108, false), (257040, 108, false), (257064, 108, false), (257088, 108, false), (257112, 108, false),
    (257136, 108, false), (257168, 108, false), (257200, 108, false), (257232, 108, false), (257264, 108, false), (257296, 108, false),
    (257328, 108, false), (257360, 108, false), (257392, 108, false), (257424, 108, false), (257456, 108, false), (257488, 108, false),
    (257520, 108, false), (257532, 38, false), (257544, 38, false), (257560, 38, false), (257579, 0, false), (257605, 0, false),
    (257627, 0, false), (257641, 0, false), (257656, 0, false), (257682, 0, false), (257702, 0, false), (257716, 0, false),
    (257738, 38, false), (257750, 38, false), (257762, 38, false), (257774, 38, false), (257786, 38, false), (257798, 38, false),
    (257810, 38, false), (257822, 38, false), (257834, 38, false), (257847, 38, false), (257860, 38, false), (257873, 38, false),
    (257886, 38, false), (257899, 38, false), (257912, 38, false), (257925, 38, false), (257938, 38, false), (257951, 381, false),
    (257969, 381, false), (257982, 381, false), (258000, 381, false), (258016, 381, false), (258037, 381, false), (258050, 381, false),
    (258068, 381, false), (258104, 63, false), (258133, 63, false), (258167, 462, false), (258202, 463, true), (258236, 463, true),
    (258269, 463, true), (258311, 463, true), (258352, 463, true), (258392, 463, true), (258432, 463, true), (258465, 463, true),
    (258500, 463, true), (258534, 463, true), (258567, 463, true), (258609, 463, true), (258650, 463, true), (258690, 463, true),
    (258730, 463, true), (258763, 463, true), (258798, 463, true), (258832, 463, true), (258865, 463, true), (258907, 463, true),
    (258948, 463, true), (258988, 463, true), (259028, 463, true), (259061, 463, true), (259096, 463, true), (259130, 463, true),
    (259163, 463, true), (259205, 463, true), (259246, 463, true), (259286, 463, true), (259326, 463, true), (259359, 463, true),
    (259393, 463, true), (259427, 463, true), (259461, 463, true), (259502, 463, true), (259543, 463, true), (259584, 463, true),
    (259618, 463, true), (259652, 463, true), (259686, 463, true), (259727, 463, true), (259768, 463, true), (259809, 463, true),
    (259845, 387, false), (259884, 387, false), (259933, 387, false), (259972, 387, false), (260021, 387, false), (260060, 387, false),
    (260109, 387, false), (260148, 387, false), (260197, 387, false), (260231, 387, false), (260275, 387, false), (260309, 387, false),
    (260353, 387, false), (260389, 387, false), (260428, 387, false), (260477, 387, false), (260516, 387, false), (260565, 387, false),
    (260604, 387, false), (260653, 387, false), (260692, 387, false), (260741, 387, false), (260775, 387, false), (260819, 387, false),
    (260853, 387, false), (260897, 387, false), (260933, 387, false), (260972, 387, false), (261021, 387, false), (261060, 387, false),
    (261109, 387, false), (261148, 387, false), (261197, 387, false), (261236, 387, false), (261285, 387, false), (261319, 387, false),
    (261363, 387, false), (261397, 387, false), (261441, 387, false), (261477, 387, false), (261516, 387, false), (261565, 387, false),
    (261604, 387, false), (261653, 387, false), (261692, 387, false), (261741, 387, false), (261780, 387, false), (261829, 387, false),
    (261863, 387, false), (261907, 387, false), (261941, 387, false), (261985, 387, false), (262020, 464, true), (262055, 464, true),
    (262090, 464, true), (262132, 464, true), (262174, 464, true), (262216, 464, true), (262251, 464, true), (262286, 464, true),
    (262321, 464, true), (262363, 464, true), (262405, 464, true), (262447, 464, true), (262488, 463, true), (262522, 463, true),
    (262563, 463, true), (262597, 463, true), (262638, 463, true), (262672, 463, true), (262713, 463, true), (262747, 463, true),
    (262780, 463, true), (262820, 463, true), (262853, 463, true), (262893, 463, true), (262928, 387, false), (262963, 387, false),
    (262998, 387, false), (263033, 387, false), (263067, 464, true), (263108, 464, true), (263142, 464, true), (263183, 464, true),
    (263217, 463, true), (263250, 463, true), (263282, 463, true), (263323, 463, true), (263363, 463, true), (263402, 463, true),
    (263441, 463, true), (263473, 463, true), (263507, 463, true), (263540, 463, true), (263572, 463, true), (263613, 463, true),
    (263653, 463, true), (263692, 463, true), (263731, 463, true), (263763, 463, true), (263797, 463, true), (263830, 463, true),
    (263862, 463, true), (263903, 463, true), (263943, 463, true), (263982, 463, true), (264021, 463, true), (264053, 463, true),
    (264087, 463, true), (264120, 463, true), (264152, 463, true), (264193, 463, true), (264233, 463, true), (264272, 463, true),
    (264311, 463, true), (264343, 463, true), (264376, 463, true), (264409, 463, true), (264442, 463, true), (264482, 463, true),
    (264522, 463, true), (264562, 463, true), (264595, 463, true), (264628, 463, true), (264661, 463, true), (264701, 463, true),
    (264741, 463, true), (264781, 463, true), (264816, 387, false), (264854, 387, false), (264902, 387, false), (264940, 387, false),
    (264988, 387, false), (265026, 387, false), (265074, 387, false), (265112, 387, false), (265160, 387, false), (265193, 387, false),
    (265236, 387, false), (265269, 387, false), (265312, 387, false), (265347, 387, false), (265385, 387, false), (265433, 387, false),
    (265471, 387, false), (265519, 387, false), (265557, 387, false), (265605, 387, false), (265643, 387, false), (265691, 387, false),
    (265724, 387, false), (265767, 387, false), (265800, 387, false), (265843, 387, false), (265878, 387, false), (265916, 387, false),
    (265964, 387, false), (266002, 387, false), (266050, 387, false), (266088, 387, false), (266136, 387, false), (266174, 387, false),
    (266222, 387, false), (266255, 387, false), (266298, 387, false), (266331, 387, false), (266374, 387, false), (266409, 387, false),
    (266447, 387, false), (266495, 387, false), (266533, 387, false), (266581, 387, false), (266619, 387, false), (266667, 387, false),
    (266705, 387, false), (266753, 387, false), (266786, 387, false), (266829, 387, false), (266862, 387, false), (266905, 387, false),
    (266939, 464, true), (266973, 464, true), (267007, 464, true), (267048, 464, true), (267089, 464, true), (267130, 464, true),
    (267164, 464, true), (267198, 464, true), (267232, 464, true), (267273, 464, true), (267314, 464, true), (267355, 464, true),
    (267389, 463, true), (267422, 463, true), (267454, 463, true), (267495, 463, true), (267535, 463, true), (267574, 463, true),
    (267613, 463, true), (267645, 463, true), (267679, 463, true), (267712, 463, true), (267744, 463, true), (267785, 463, true),
    (267825, 463, true), (267864, 463, true), (267903, 463, true), (267935, 463, true), (267969, 463, true), (268002, 463, true),
    (268034, 463, true), (268075, 463, true), (268115, 463, true), (268154, 463, true), (268193, 463, true), (268225, 463, true),
    (268259, 463, true), (268292, 463, true), (268324, 463, true), (268365, 463, true), (268405, 463, true), (268444, 463, true),
    (268483, 463, true), (268515, 463, true), (268548, 463, true), (268581, 463, true), (268614, 463, true), (268654, 463, true),
    (268694, 463, true), (268734, 463, true), (268767, 463, true), (268800, 463, true), (268833, 463, true), (268873, 463, true),
    (268913, 463, true), (268953, 463, true), (268988, 387, false), (269026, 387, false), (269074, 387, false), (269112, 387, false),
    (269160, 387, false), (269198, 387, false), (269246, 387, false), (269284, 387, false), (269332, 387, false), (269365, 387, false),
    (269408, 387, false), (269441, 387, false), (269484, 387, false), (269519, 387, false), (269557, 387, false), (269605, 387, false),
    (269643, 387, false), (269691, 387, false), (269729, 387, false), (269777, 387, false), (269815, 387, false), (269863, 387, false),
    (269896, 387, false), (269939, 387, false), (269972, 387, false), (270015, 387, false), (270050, 387, false), (270088, 387, false),
    (270136, 387, false), (270174, 387, false), (270222, 387, false), (270260, 387, false), (270308, 387, false), (270346, 387, false),
    (270394, 387, false), (270427, 387, false), (270470, 387, false), (270503, 387, false), (270546, 387, false), (270581, 387, false),
    (270619, 387, false), (270667, 387, false), (270705, 387, false), (270753, 387, false), (270791, 387, false), (270839, 387, false),
    (270877, 387, false), (270925, 387, false), (270958, 387, false), (271001, 387, false), (271034, 387, false), (271077, 387, false),
    (271111, 464, true), (271145, 464, true), (271179, 464, true), (271220, 464, true), (271261, 464, true), (271302, 464, true),
    (271336, 464, true), (271370, 464, true), (271404, 464, true), (271445, 464, true), (271486, 464, true), (271527, 464, true),
    (271559, 463, true), (271598, 463, true), (271630, 463, true), (271669, 463, true), (271702, 463, true), (271742, 463, true),
    (271775, 463, true), (271815, 463, true), (271857, 387, false), (271899, 387, false), (271933, 464, true), (271974, 464, true),
    (272008, 464, true), (272049, 464, true), (272080, 463, true), (272118, 463, true), (272156, 463, true), (272187, 463, true),
    (272218, 463, true), (272256, 463, true), (272294, 463, true), (272325, 463, true), (272357, 463, true), (272396, 463, true),
    (272428, 463, true), (272467, 463, true), (272499, 387, false), (272541, 387, false), (272573, 387, false), (272615, 387, false),
    (272648, 464, true), (272688, 464, true), (272721, 464, true), (272761, 464, true), (272792, 463, true), (272830, 463, true),
    (272861, 463, true), (272899, 463, true), (272930, 463, true), (272968, 463, true), (272999, 463, true), (273037, 463, true),
    (273068, 463, true), (273106, 463, true), (273137, 463, true), (273175, 463, true), (273207, 387, false), (273242, 387, false),
    (273277, 387, false), (273312, 387, false), (273347, 387, false), (273379, 387, false), (273414, 387, false), (273449, 387, false),
    (273484, 387, false), (273519, 387, false), (273551, 387, false), (273586, 387, false), (273621, 387, false), (273656, 387, false),
    (273691, 387, false), (273723, 387, false), (273758, 387, false), (273793, 387, false), (273828, 387, false), (273863, 387, false),
    (273895, 464, true), (273934, 464, true), (273966, 464, true), (274005, 464, true), (274020, 38, false), (274034, 38, false),
    (274068, 2, false), (274104, 2, false), (274137, 2, false), (274172, 2, false), (274188, 465, false), (274211, 2, false),
    (274235, 2, false), (274262, 465, false), (274295, 2, false), (274318, 23, false), (274336, 2, false), (274349, 2, false),
    (274365, 2, false), (274378, 2, false), (274391, 2, false), (274412, 2, false), (274425, 2, false), (274437, 2, false),
    (274448, 465, false), (274471, 465, false), (274493, 465, false), (274526, 465, false), (274560, 2, false), (274576, 2, false),
    (274595, 2, false), (274611, 2, false), (274625, 2, false), (274640, 2, false), (274654, 2, false), (274675, 2, false),
    (274697, 2, false), (274736, 2, false), (274746, 163, true), (274754, 7, false), (274757, 61, true), (274761, 61, true),
    (274770, 466, false), (274794, 0, false), (274804, 0, false), (274815, 0, false), (274841, 0, false), (274871, 0, false),
    (274898, 0, false), (274929, 0, false), (274956, 0, false), (274986, 0, false), (275012, 0, false), (275038, 0, false),
    (275064, 0, false), (275090, 0, false), (275114, 0, false), (275143, 281, false), (275172, 281, false), (275187, 2, false),
    (275205, 2, false), (275220, 2, false), (275237, 2, false), (275255, 2, false), (275271, 2, false), (275288, 13, false),
    (275305, 13, false), (275322, 13, false), (275338, 0, false), (275354, 0, false), (275369, 13, false), (275385, 13, false),
    (275403, 377, false), (275421, 377, false), (275440, 0, false), (275459, 0, false), (275478, 0, false), (275497, 0, false),
    (275516, 0, false), (275534, 53, false), (275552, 53, false), (275570, 53, false), (275586, 53, false), (275603, 53, false),
    (275622, 0, false), (275641, 0, false), (275660, 0, false), (275679, 0, false), (275698, 0, false), (275718, 0, false),
    (275738, 0, false), (275757, 0, false), (275776, 0, false), (275795, 0, false), (275814, 0, false), (275833, 0, false),
    (275852, 0, false), (275870, 0, false), (275888, 0, false), (275906, 0, false), (275924, 0, false), (275942, 0, false),
    (275960, 0, false), (275979, 0, false), (275998, 0, false), (276015, 14, false), (276034, 0, false), (276051, 14, false),
    (276069, 0, false), (276087, 0, false), (276105, 0, false), (276125, 0, false), (276144, 0, false), (276165, 0, false),
    (276185, 0, false), (276207, 0, false), (276227, 0, false), (276249, 0, false), (276269, 0, false), (276291, 0, false),
    (276311, 0, false), (276333, 0, false), (276353, 0, false), (276375, 0, false), (276395, 0, false), (276417, 0, false),
    (276437, 0, false), (276459, 0, false), (276479, 0, false), (276501, 0, false), (276521, 0, false), (276543, 0, false),
    (276563, 0, false), (276585, 0, false), (276605, 0, false), (276627, 0, false), (276647, 0, false), (276669, 0, false),
    (276689, 0, false), (276711, 0, false), (276731, 0, false), (276753, 0, false), (276773, 0, false), (276795, 0, false),
    (276815, 0, false), (276837, 0, false), (276857, 0, false), (276879, 0, false), (276899, 0, false), (276921, 0, false),
    (276940, 0, false), (276961, 0, false), (276980, 0, false), (277001, 0, false), (277020, 0, false), (277041, 0, false),
    (277061, 0, false), (277083, 0, false), (277103, 0, false), (277125, 0, false), (277145, 0, false), (277167, 0, false),
    (277186, 14, false), (277205, 14, false), (277224, 14, false), (277243, 14, false), (277261, 14, false), (277279, 14, false),
    (277297, 0, false), (277317, 0, false), (277336, 0, false), (277355, 0, false), (277374, 0, false), (277393, 0, false),
    (277412, 0, false), (277431, 0, false), (277452, 0, false), (277473, 0, false), (277494, 0, false), (277515, 0, false),
    (277536, 0, false), (277556, 0, false), (277577, 0, false), (277598, 0, false), (277620, 0, false), (277642, 0, false),
    (277664, 0, false), (277686, 0, false), (277708, 0, false), (277730, 0, false), (277752, 0, false), (277774, 0, false),
    (277796, 0, false), (277818, 0, false), (277840, 0, false), (277860, 0, false), (277880, 0, false), (277900, 0, false),
    (277920, 0, false), (277940, 0, false), (277960, 0, false), (277977, 0, false), (277993, 14, false), (278012, 0, false),
    (278031, 0, false), (278051, 0, false), (278071, 0, false), (278088, 5, false), (278107, 0, false), (278126, 0, false),
    (278145, 0, false), (278164, 0, false), (278184, 0, false), (278204, 0, false), (278221, 5, false), (278240, 0, false),
    (278259, 0, false), (278279, 0, false), (278299, 0, false), (278318, 0, false), (278337, 0, false), (278355, 0, false),
    (278373, 0, false), (278391, 0, false), (278409, 0, false), (278427, 0, false), (278445, 0, false), (278463, 0, false),
    (278481, 0, false), (278499, 0, false), (278520, 8, false), (278542, 8, false), (278560, 0, false), (278578, 0, false),
    (278596, 0, false), (278614, 0, false), (278632, 0, false), (278650, 0, false), (278668, 0, false), (278686, 0, false),
    (278704, 0, false), (278725, 0, false), (278745, 0, false), (278765, 0, false), (278785, 0, false), (278805, 8, false),
    (278825, 0, false), (278845, 0, false), (278865, 0, false), (278885, 8, false), (278904, 0, false), (278923, 0, false),
    (278942, 0, false), (278961, 0, false), (278980, 0, false), (278999, 0, false), (279018, 0, false), (279037, 0, false),
    (279056, 0, false), (279075, 0, false), (279094, 0, false), (279113, 0, false), (279132, 0, false), (279151, 0, false),
    (279170, 0, false), (279189, 0, false), (279208, 0, false), (279227, 0, false), (279246, 0, false), (279265, 0, false),
    (279285, 0, false), (279303, 0, false), (279320, 0, false), (279338, 0, false), (279355, 0, false), (279374, 8, false),
    (279393, 8, false), (279412, 8, false), (279431, 8, false), (279450, 8, false), (279469, 8, false), (279488, 8, false),
    (279507, 8, false), (279526, 8, false), (279545, 0, false), (279564, 0, false), (279583, 0, false), (279600, 0, false),
    (279617, 0, false), (279634, 0, false), (279651, 0, false), (279668, 0, false), (279684, 0, false), (279700, 0, false),
    (279718, 0, false), (279736, 0, false), (279752, 0, false), (279770, 0, false), (279788, 0, false), (279804, 0, false),
    (279822, 0, false), (279840, 0, false), (279861, 0, false), (279877, 0, false), (279892, 0, false), (279908, 0, false),
    (279926, 5, false), (279942, 0, false), (279958, 0, false), (279974, 0, false), (279990, 0, false), (280005, 0, false),
    (280022, 0, false), (280039, 0, false), (280056, 0, false), (280072, 0, false), (280090, 5, false), (280106, 0, false),
    (280122, 0, false), (280138, 0, false), (280154, 0, false), (280173, 0, false), (280194, 0, false), (280213, 0, false),
    (280234, 0, false), (280253, 0, false), (280274, 0, false), (280293, 0, false), (280314, 0, false), (280333, 0, false),
    (280352, 0, false), (280372, 0, false), (280392, 0, false), (280411, 0, false), (280430, 0, false), (280449, 0, false),
    (280468, 0, false), (280487, 0, false), (280506, 0, false), (280526, 8, false), (280546, 8, false), (280566, 8, false),
    (280586, 8, false), (280605, 8, false), (280624, 0, false), (280643, 0, false), (280662, 0, false), (280681, 0, false),
    (280700, 0, false), (280719, 0, false), (280738, 0, false), (280757, 0, false), (280769, 47, false), (280781, 47, false),
    (280801, 467, false), (280822, 468, false), (280844, 296, false), (280866, 296, false), (280889, 296, false), (280910, 296, false),
    (280932, 296, false), (280955, 296, false), (280977, 296, false), (280987, 5, false), (280999, 50, false), (281014, 0, false),
    (281028, 14, false), (281038, 5, false), (281050, 50, false), (281060, 0, false), (281070, 0, false), (281081, 0, false),
    (281091, 0, false), (281102, 0, false), (281112, 2, true), (281122, 0, false), (281130, 0, true), (281140, 0, false),
    (281149, 50, false), (281165, 296, false), (281176, 0, false), (281187, 0, false), (281205, 0, false), (281223, 0, false),
    (281241, 0, false), (281259, 0, false), (281286, 0, false), (281313, 0, false), (281321, 469, false), (281331, 469, false),
    (281342, 469, false), (281350, 2, false), (281358, 331, false), (281367, 331, false), (281377, 331, false), (281387, 331, false),
    (281395, 2, false), (281404, 2, false), (281415, 331, false), (281423, 296, false), (281441, 470, false), (281451, 296, false),
    (281471, 470, false), (281482, 296, false), (281491, 296, false), (281499, 2, false), (281508, 2, false), (281517, 0, false),
    (281527, 0, false), (281551, 0, false), (281560, 0, false), (281570, 0, false), (281579, 2, false), (281594, 0, false),
    (281609, 0, false), (281618, 0, false), (281627, 0, false), (281636, 0, false), (281646, 0, false), (281655, 0, false),
    (281665, 0, false), (281675, 0, false), (281685, 0, false), (281694, 469, false), (281711, 24, false), (281735, 0, false),
    (281744, 0, false), (281754, 0, false), (281763, 0, false), (281773, 0, false), (281783, 0, false), (281794, 0, false),
    (281804, 0, true), (281811, 0, false), (281819, 0, false), (281830, 0, false), (281842, 0, false), (281850, 0, false),
    (281859, 0, false), (281873, 2, false), (281888, 2, false), (281901, 2, false), (281914, 2, false), (281922, 2, false),
    (281936, 0, false), (281953, 2, false), (281971, 2, false), (281987, 2, false), (281996, 2, false), (282005, 291, false),
    (282014, 291, false), (282023, 291, false), (282033, 13, false), (282043, 13, false), (282053, 13, false), (282062, 291, false),
    (282072, 2, false), (282082, 0, false), (282093, 0, false), (282103, 0, false), (282112, 0, false), (282121, 0, false),
    (282130, 0, false), (282139, 469, false), (282148, 0, false), (282157, 265, true), (282166, 0, false), (282175, 0, false),
    (282184, 0, false), (282193, 0, false), (282213, 0, false), (282230, 0, false), (282253, 0, false), (282276, 53, false),
    (282288, 0, false), (282305, 0, false), (282323, 5, false), (282341, 14, false), (282354, 0, false), (282375, 0, false),
    (282398, 0, false), (282421, 0, false), (282444, 0, false), (282467, 0, false), (282487, 0, false), (282509, 0, false),
    (282531, 0, false), (282553, 0, false), (282575, 0, false), (282594, 0, false), (282615, 0, false), (282637, 0, false),
    (282659, 0, false), (282681, 0, false), (282703, 0, false), (282725, 0, false), (282743, 471, false), (282766, 0, false),
    (282791, 0, false), (282816, 0, false), (282841, 0, false), (282866, 0, false), (282888, 0, false), (282912, 0, false),
    (282936, 0, false), (282960, 0, false), (282984, 0, false), (283005, 0, false), (283028, 0, false), (283052, 0, false),
    (283072, 0, false), (283094, 0, false), (283116, 0, false), (283138, 0, false), (283160, 0, false), (283179, 0, false),
    (283200, 0, false), (283221, 0, false), (283242, 0, false), (283263, 0, false), (283281, 0, false), (283301, 0, false),
    (283321, 0, false), (283341, 0, false), (283361, 0, false), (283379, 0, false), (283399, 0, false), (283419, 0, false),
    (283439, 0, false), (283459, 0, false), (283478, 0, false), (283499, 0, false), (283519, 0, false), (283541, 0, false),
    (283559, 0, false), (283579, 0, false), (283597, 0, false), (283617, 0, false), (283638, 0, false), (283656, 0, false),
    (283676, 0, false), (283696, 0, false), (283716, 0, false), (283736, 0, false), (283753, 0, false), (283772, 0, false),
    (283791, 0, false), (283810, 0, false), (283829, 0, false), (283845, 0, false), (283863, 0, false), (283881, 0, false),
    (283899, 0, false), (283917, 0, false), (283933, 0, false), (283951, 0, false), (283969, 0, false), (283987, 0, false),
    (284005, 0, false), (284022, 0, false), (284041, 0, false), (284059, 0, false), (284079, 0, false), (284095, 0, false),
    (284113, 0, false), (284129, 0, false), (284147, 0, false), (284166, 0, false), (284181, 0, false), (284196, 0, false),
    (284213, 0, false), (284223, 199, false), (284233, 199, false), (284242, 199, false), (284252, 472, false), (284261, 2, false),
    (284270, 265, true), (284294, 0, false), (284303, 0, false), (284313, 0, false), (284322, 0, false), (284332, 0, false),
    (284351, 14, false), (284370, 0, false), (284389, 0, false), (284405, 14, false), (284414, 0, false), (284423, 0, false),
    (284434, 0, true), (284445, 469, false), (284455, 297, false), (284465, 297, false), (284474, 5, false), (284497, 0, false),
    (284521, 0, false), (284535, 2, false), (284550, 2, false), (284563, 2, false), (284576, 2, false), (284584, 0, false),
    (284594, 8, false), (284604, 8, false), (284629, 0, false), (284638, 473, false), (284647, 473, false), (284656, 37, false),
    (284665, 473, false), (284676, 474, false), (284687, 474, false), (284698, 474, false), (284707, 318, false), (284731, 0, false),
    (284739, 2, false), (284749, 2, false), (284761, 2, false), (284774, 2, false), (284786, 2, false), (284799, 2, false),
    (284809, 258, false), (284819, 2, false), (284826, 306, false), (284834, 258, false), (284845, 2, false), (284864, 14, true),
    (284872, 2, false), (284881, 2, false), (284893, 2, false), (284905, 2, false), (284916, 2, false), (284942, 0, false),
    (284949, 2, false), (284961, 2, false), (284970, 2, false), (284976, 306, false), (284997, 0, false), (285018, 0, false),
    (285042, 0, false), (285056, 13, false), (285073, 13, false), (285085, 13, false), (285098, 13, false), (285110, 13, false),
    (285124, 13, false), (285139, 13, false), (285152, 13, false), (285166, 13, false), (285180, 13, false), (285197, 13, false),
    (285212, 318, false), (285230, 318, false), (285243, 318, false), (285257, 318, false), (285270, 318, false), (285285, 318, false),
    (285301, 318, false), (285315, 318, false), (285330, 318, false), (285345, 318, false), (285363, 318, false), (285378, 0, false),
    (285393, 0, false), (285410, 0, false), (285429, 0, false), (285446, 0, false), (285465, 0, false), (285482, 0, false),
    (285501, 0, false), (285518, 0, false), (285537, 0, false), (285554, 0, false), (285573, 0, false), (285590, 0, false),
    (285609, 0, false), (285628, 0, false), (285644, 0, false), (285662, 0, false), (285680, 0, false), (285696, 0, false),
    (285714, 0, false), (285730, 0, false), (285746, 0, false), (285764, 0, false), (285782, 0, false), (285799, 0, false),
    (285816, 0, false), (285833, 0, false), (285850, 0, false), (285865, 0, false), (285880, 0, false), (285896, 0, false),
    (285912, 0, false), (285927, 0, false), (285942, 0, false), (285957, 0, false), (285972, 0, false), (285987, 0, false),
    (286001, 0, false), (286015, 0, false), (286028, 0, false), (286043, 0, false), (286061, 0, false), (286079, 0, false),
    (286095, 0, false), (286111, 0, false), (286126, 0, false), (286143, 0, false), (286160, 0, false), (286177, 14, false),
    (286194, 14, false), (286210, 0, false), (286226, 0, false), (286242, 0, false), (286258, 0, false), (286275, 0, false),
    (286292, 0, false), (286309, 0, false), (286326, 0, false), (286340, 19, false), (286359, 0, false), (286377, 0, false),
    (286395, 0, false), (286413, 0, false), (286431, 0, false), (286448, 0, false), (286462, 0, false), (286477, 19, false),
    (286493, 14, false), (286501, 475, true), (286528, 281, true), (286550, 476, false), (286578, 281, true), (286605, 14, true),
    (286624, 5, true), (286635, 23, false), (286649, 23, true), (286661, 263, false), (286674, 0, false), (286688, 477, false),
    (286700, 14, false), (286720, 0, false), (286733, 14, false), (286740, 61, true), (286756, 38, false), (286765, 38, false),
    (286773, 0, false), (286781, 0, false), (286790, 38, false), (286808, 478, false), (286828, 64, false), (286837, 7, false),
    (286857, 7, false), (286880, 64, false), (286903, 64, false), (286926, 64, false), (286948, 64, false), (286970, 64, false),
    (286992, 64, false), (287011, 64, false), (287030, 64, false), (287049, 64, false), (287065, 64, false), (287081, 64, false),
    (287097, 64, false), (287114, 244, false), (287131, 244, false), (287148, 244, false), (287170, 38, true), (287189, 38, true),
    (287213, 7, false), (287231, 91, false), (287239, 0, false), (287248, 0, false), (287256, 0, false), (287265, 0, false),
    (287273, 0, false), (287281, 0, false), (287290, 0, false), (287298, 0, false), (287311, 9, true), (287333, 377, true),
    (287349, 7, false), (287366, 7, false), (287376, 8, false), (287387, 23, false), (287399, 23, false), (287412, 50, false),
    (287416, 61, true), (287430, 40, false), (287445, 40, false), (287459, 40, false), (287474, 40, false), (287487, 38, false),
    (287501, 38, false), (287514, 38, false), (287528, 38, false), (287541, 38, false), (287556, 44, false), (287570, 38, false),
    (287581, 38, true), (287592, 38, true), (287604, 38, true), (287616, 38, true), (287633, 38, false), (287651, 38, false),
    (287669, 38, false), (287688, 38, false), (287705, 38, false), (287723, 38, false), (287740, 38, false), (287758, 38, false),
    (287776, 38, false), (287795, 38, false), (287817, 38, false), (287841, 51, false), (287863, 38, false), (287884, 38, false),
    (287909, 38, false), (287935, 38, false), (287959, 38, false), (287975, 479, false), (287991, 480, false), (288011, 481, false),
    (288032, 481, false), (288052, 481, false), (288073, 481, false), (288091, 481, false), (288110, 481, false), (288128, 481, false),
    (288147, 481, false), (288163, 480, false), (288183, 482, false), (288204, 482, false), (288224, 482, false), (288245, 482, false),
    (288263, 482, false), (288282, 482, false), (288300, 482, false), (288319, 482, false), (288345, 319, true), (288371, 320, true),
    (288397, 320, true), (288424, 319, true), (288450, 319, true), (288477, 319, true), (288504, 319, true), (288531, 319, true),
    (288551, 320, true), (288565, 377, false), (288579, 377, false), (288595, 377, false), (288605, 44, true), (288616, 40, true),
    (288629, 67, true), (288645, 67, true), (288662, 67, true), (288678, 67, true), (288695, 45, true), (288717, 39, true),
    (288735, 45, true), (288758, 39, true), (288775, 45, true), (288797, 39, true), (288820, 5, true), (288837, 19, true),
    (288859, 483, true), (288876, 19, true), (288898, 483, true), (288921, 0, true), (288934, 299, true), (288952, 484, true),
    (288966, 299, true), (288985, 484, true), (288996, 38, true), (289007, 8, false), (289027, 322, true), (289048, 485, true),
    (289068, 322, true), (289089, 486, true), (289109, 322, true), (289130, 487, true), (289150, 322, true), (289171, 488, true),
    (289191, 322, true), (289212, 489, true), (289232, 322, true), (289253, 490, true), (289273, 322, true), (289294, 491, true),
    (289315, 492, true), (289336, 492, true), (289357, 492, true), (289378, 492, true), (289393, 492, true), (289408, 492, true),
    (289423, 492, true), (289438, 492, true), (289453, 492, true), (289470, 493, true), (289488, 494, true), (289506, 494, true),
    (289522, 495, true), (289539, 496, true), (289557, 497, true), (289575, 497, true), (289591, 277, true), (289610, 494, true),
    (289627, 277, true), (289647, 494, true), (289664, 277, true), (289684, 494, true), (289699, 498, true), (289717, 499, true),
    (289733, 500, true), (289752, 501, true), (289769, 502, true), (289789, 497, true), (289806, 502, true), (289826, 497, true),
    (289842, 277, true), (289861, 494, true), (289878, 277, true), (289898, 494, true), (289915, 277, true), (289935, 494, true),
    (289950, 503, true), (289968, 493, true), (289984, 277, true), (290003, 494, true), (290020, 277, true), (290040, 494, true),
    (290057, 277, true), (290077, 494, true), (290094, 493, true), (290112, 494, true), (290130, 494, true), (290146, 504, true),
    (290163, 493, true), (290181, 494, true), (290199, 494, true), (290213, 0, true), (290232, 45, true), (290247, 0, true),
    (290267, 45, true), (290291, 19, true), (290320, 483, true), (290345, 19, true), (290375, 483, true), (290397, 45, true),
    (290412, 505, true), (290427, 505, true), (290442, 505, true), (290456, 505, true), (290477, 45, true), (290498, 45, true),
    (290521, 45, true), (290544, 45, true), (290566, 45, true), (290588, 45, true), (290611, 45, true), (290634, 45, true),
    (290649, 281, true), (290664, 281, true), (290680, 281, true), (290695, 506, true), (290710, 506, true), (290725, 506, true),
    (290739, 506, true), (290757, 8, false), (290774, 8, true), (290791, 8, true), (290808, 507, true), (290824, 38, false),
    (290840, 38, false), (290856, 38, false), (290872, 38, false), (290888, 38, false), (290905, 38, false), (290922, 38, false),
    (290938, 38, false), (290955, 38, false), (290972, 38, false), (290988, 38, false), (291005, 38, false), (291021, 38, false),
    (291038, 38, false), (291049, 38, false), (291060, 38, false), (291071, 40, false), (291082, 40, false), (291103, 322, true),
    (291125, 485, true), (291146, 322, true), (291168, 486, true), (291189, 322, true), (291211, 487, true), (291232, 322, true),
    (291254, 488, true), (291275, 322, true), (291297, 489, true), (291318, 322, true), (291340, 490, true), (291361, 322, true),
    (291383, 491, true), (291397, 45, true), (291416, 39, true), (291432, 45, true), (291453, 39, true), (291468, 45, true),
    (291488, 39, true), (291504, 45, true), (291525, 39, true), (291544, 44, true), (291562, 40, true), (291573, 38, true),
    (291584, 19, true), (291600, 483, true), (291612, 19, true), (291629, 483, true), (291639, 0, true), (291649, 0, true),
    (291664, 39, true), (291679, 19, true), (291694, 19, true), (291709, 19, true), (291724, 19, true), (291739, 19, true),
    (291754, 19, true), (291769, 19, true), (291784, 19, true), (291797, 5, true), (291810, 508, true), (291824, 19, true),
    (291834, 0, true), (291849, 39, true), (291860, 0, true), (291876, 39, true), (291887, 19, true), (291903, 483, true),
    (291915, 19, true), (291932, 483, true), (291943, 0, true), (291959, 45, true), (291971, 0, true), (291988, 45, true),
    (292000, 0, true), (292017, 39, true), (292030, 0, true), (292048, 39, true), (292058, 0, true), (292073, 45, true),
    (292088, 0, true), (292099, 0, true), (292115, 0, true), (292127, 0, true), (292144, 45, true), (292154, 0, true),
    (292169, 45, true), (292179, 0, true), (292194, 39, true), (292205, 0, true), (292221, 39, true), (292232, 19, true),
    (292248, 483, true), (292261, 0, true), (292279, 45, true), (292296, 5, true), (292318, 509, true), (292336, 5, true),
    (292359, 509, true), (292380, 0, true), (292406, 45, true), (292428, 0, true), (292455, 45, true), (292472, 5, true),
    (292494, 509, true), (292512, 5, true), (292535, 509, true), (292546, 19, true), (292562, 483, true), (292574, 0, true),
    (292591, 0, true), (292603, 509, true), (292620, 483, true), (292632, 509, true), (292649, 483, true), (292660, 0, true),
    (292676, 39, true), (292689, 0, true), (292700, 0, true), (292716, 39, true), (292728, 509, true), (292745, 483, true),
    (292757, 509, true), (292774, 483, true), (292785, 19, true), (292801, 483, true), (292815, 0, true), (292829, 0, true),
    (292843, 0, true), (292861, 5, true), (292883, 5, true), (292910, 509, true), (292933, 509, true), (292951, 5, true),
    (292973, 5, true), (293000, 509, true), (293023, 509, true), (293041, 5, true), (293064, 509, true), (293083, 5, true),
    (293107, 509, true), (293129, 0, true), (293156, 45, true), (293178, 0, true), (293205, 45, true), (293228, 0, true),
    (293256, 45, true), (293278, 5, true), (293304, 5, true), (293335, 509, true), (293362, 509, true), (293384, 5, true),
    (293410, 5, true), (293441, 509, true), (293468, 509, true), (293486, 5, true), (293509, 509, true), (293528, 5, true),
    (293552, 509, true), (293574, 5, true), (293601, 509, true), (293614, 509, true), (293632, 483, true), (293645, 509, true),
    (293663, 483, true), (293676, 509, true), (293694, 483, true), (293707, 509, true), (293725, 483, true), (293737, 19, true),
    (293754, 483, true), (293766, 5, true), (293783, 509, true), (293797, 0, true), (293816, 0, true), (293830, 0, true),
    (293849, 0, true), (293864, 19, true), (293884, 45, true), (293899, 19, true), (293919, 45, true), (293933, 0, true),
    (293952, 45, true), (293964, 19, true), (293981, 483, true), (293993, 0, true), (294010, 39, true), (294023, 0, true),
    (294041, 39, true), (294054, 0, true), (294072, 39, true), (294090, 0, true), (294113, 39, true), (294129, 0, true),
    (294150, 39, true), (294162, 5, true), (294179, 509, true), (294190, 19, true), (294206, 483, true), (294218, 19, true),
    (294235, 483, true), (294249, 19, true), (294268, 483, true), (294286, 0, true), (294308, 0, true), (294335, 45, true),
    (294358, 45, true), (294376, 0, true), (294399, 45, true), (294418, 0, true), (294442, 45, true), (294464, 0, true),
    (294491, 45, true), (294514, 0, true), (294542, 45, true), (294560, 5, true), (294583, 509, true), (294602, 5, true),
    (294626, 509, true), (294648, 0, true), (294675, 45, true), (294688, 509, true), (294706, 483, true), (294723, 509, true),
    (294745, 483, true), (294758, 509, true), (294776, 483, true), (294788, 19, true), (294805, 483, true), (294819, 509, true),
    (294838, 483, true), (294852, 509, true), (294871, 483, true), (294887, 19, true), (294908, 45, true), (294924, 19, true),
    (294945, 45, true), (294957, 19, true), (294974, 483, true), (294988, 19, true), (295007, 483, true), (295018, 45, true),
    (295032, 19, true), (295041, 0, true), (295055, 19, true), (295066, 0, true), (295082, 45, true), (295091, 299, true),
    (295105, 484, true), (295116, 510, true), (295132, 511, true), (295141, 287, true), (295153, 512, true), (295170, 513, true),
    (295184, 514, true), (295203, 515, true), (295217, 514, true), (295236, 515, true), (295250, 514, true), (295269, 515, true),
    (295283, 514, true), (295302, 515, true), (295316, 514, true), (295335, 515, true), (295349, 514, true), (295368, 515, true),
    (295382, 514, true), (295401, 515, true), (295411, 512, true), (295426, 513, true), (295438, 516, true), (295455, 517, true),
    (295469, 518, true), (295488, 519, true), (295500, 516, true), (295517, 517, true), (295531, 518, true), (295550, 519, true),
    (295562, 516, true), (295579, 517, true), (295593, 518, true), (295612, 519, true), (295624, 516, true), (295641, 517, true),
    (295655, 518, true), (295674, 519, true), (295686, 516, true), (295703, 517, true), (295717, 518, true), (295736, 519, true),
    (295748, 516, true), (295765, 517, true), (295779, 518, true), (295798, 519, true), (295810, 516, true), (295827, 517, true),
    (295841, 518, true), (295860, 519, true), (295873, 514, true), (295891, 515, true), (295904, 514, true), (295922, 515, true),
    (295935, 514, true), (295953, 515, true), (295966, 514, true), (295984, 515, true), (295997, 514, true), (296015, 515, true),
    (296028, 514, true), (296046, 515, true), (296059, 514, true), (296077, 515, true), (296089, 512, true), (296106, 513, true),
    (296120, 514, true), (296139, 515, true), (296153, 514, true), (296172, 515, true), (296186, 514, true), (296205, 515, true),
    (296219, 514, true), (296238, 515, true), (296252, 514, true), (296271, 515, true), (296285, 514, true), (296304, 515, true),
    (296318, 514, true), (296337, 515, true), (296348, 45, true), (296364, 39, true), (296375, 0, true), (296395, 0, true),
    (296406, 45, true), (296422, 39, true), (296433, 0, true), (296445, 0, true), (296455, 0, true), (296470, 39, true),
    (296481, 0, true), (296497, 39, true), (296508, 0, true), (296520, 0, true), (296531, 0, true), (296547, 0, true),
    (296558, 0, true), (296574, 0, true), (296585, 0, true), (296601, 0, true), (296612, 0, true), (296628, 0, true),
    (296639, 0, true), (296655, 0, true), (296666, 0, true), (296682, 0, true), (296692, 0, true), (296707, 39, true),
    (296718, 0, true), (296734, 39, true), (296746, 0, true), (296757, 0, true), (296767, 0, true), (296778, 0, true),
    (296789, 0, true), (296810, 0, true), (296821, 0, true), (296837, 0, true), (296848, 0, true), (296864, 0, true),
    (296875, 0, true), (296886, 0, true), (296902, 0, true), (296914, 0, true), (296931, 0, true), (296942, 0, true),
    (296958, 0, true), (296970, 0, true), (296987, 0, true), (296998, 0, true), (297014, 0, true), (297025, 0, true),
    (297041, 0, true), (297053, 0, true), (297070, 0, true), (297081, 0, true), (297097, 0, true), (297109, 0, true),
    (297126, 0, true), (297137, 0, true), (297153, 0, true), (297164, 0, true), (297180, 0, true), (297190, 0, true),
    (297205, 39, true), (297216, 0, true), (297232, 39, true), (297245, 0, true), (297263, 39, true), (297275, 0, true),
    (297292, 39, true), (297305, 0, true), (297318, 0, true), (297331, 0, true), (297344, 0, true), (297356, 0, true),
    (297367, 0, true), (297379, 19, true), (297396, 483, true), (297409, 19, true), (297427, 483, true), (297439, 45, true),
    (297456, 39, true), (297468, 45, true), (297485, 39, true), (297496, 0, true), (297512, 39, true), (297523, 0, true),
    (297539, 39, true), (297548, 0, true), (297562, 39, true), (297573, 45, true), (297589, 39, true), (297602, 45, true),
    (297620, 39, true), (297632, 45, true), (297649, 39, true), (297662, 45, true), (297680, 39, true), (297693, 0, true),
    (297711, 0, true), (297724, 0, true), (297742, 0, true), (297756, 0, true), (297775, 0, true), (297788, 0, true),
    (297806, 0, true), (297820, 0, true), (297839, 0, true), (297851, 0, true), (297868, 0, true), (297881, 0, true),
    (297899, 0, true), (297912, 0, true), (297930, 0, true), (297940, 0, true), (297955, 39, true), (297966, 0, true),
    (297982, 39, true), (297993, 0, true), (298009, 45, true), (298026, 0, true), (298048, 39, true), (298065, 0, true),
    (298087, 39, true), (298108, 0, true), (298134, 39, true), (298144, 0, true), (298159, 39, true), (298169, 0, true),
    (298184, 39, true), (298195, 0, true), (298211, 39, true), (298222, 0, true), (298238, 39, true), (298250, 0, true),
    (298267, 39, true), (298277, 0, true), (298286, 288, true), (298300, 288, true), (298313, 281, true), (298329, 246, true),
    (298340, 0, true), (298356, 45, true), (298369, 45, true), (298382, 45, true), (298395, 45, true), (298412, 0, true),
    (298434, 39, true), (298449, 0, true), (298469, 39, true), (298485, 45, true), (298506, 39, true), (298520, 45, true),
    (298539, 39, true), (298549, 0, true), (298564, 39, true), (298573, 288, true), (298584, 508, true), (298596, 0, true),
    (298607, 5, true), (298621, 19, true), (298635, 19, true), (298646, 19, true), (298662, 483, true), (298674, 520, true),
    (298691, 520, true), (298705, 521, true), (298724, 522, true), (298738, 521, true), (298757, 522, true), (298771, 521, true),
    (298790, 522, true), (298804, 521, true), (298823, 522, true), (298837, 521, true), (298856, 522, true), (298870, 521, true),
    (298889, 522, true), (298903, 521, true), (298922, 522, true), (298932, 0, true), (298947, 39, true), (298957, 0, true),
    (298972, 39, true), (298982, 520, true), (298997, 520, true), (299009, 523, true), (299026, 524, true), (299038, 523, true),
    (299055, 524, true), (299067, 523, true), (299084, 524, true), (299096, 523, true), (299113, 524, true), (299125, 523, true),
    (299142, 524, true), (299154, 523, true), (299171, 524, true), (299183, 523, true), (299200, 524, true), (299211, 19, true),
    (299227, 483, true), (299238, 19, true), (299254, 483, true), (299267, 521, true), (299285, 522, true), (299298, 521, true),
    (299316, 522, true), (299329, 521, true), (299347, 522, true), (299360, 521, true), (299378, 522, true), (299391, 521, true),
    (299409, 522, true), (299422, 521, true), (299440, 522, true), (299453, 521, true), (299471, 522, true), (299482, 0, true),
    (299498, 39, true), (299510, 0, true), (299527, 39, true), (299537, 0, true), (299552, 39, true), (299564, 520, true),
    (299581, 520, true), (299595, 521, true), (299614, 522, true), (299628, 521, true), (299647, 522, true), (299661, 521, true),
    (299680, 522, true), (299694, 521, true), (299713, 522, true), (299727, 521, true), (299746, 522, true), (299760, 521, true),
    (299779, 522, true), (299793, 521, true), (299812, 522, true), (299823, 0, true), (299839, 39, true), (299852, 0, true),
    (299870, 39, true), (299882, 0, true), (299899, 39, true), (299913, 0, true), (299932, 39, true), (299944, 45, true),
    (299961, 39, true), (299975, 45, true), (299994, 39, true), (300007, 45, true), (300025, 39, true), (300039, 45, true),
    (300058, 39, true), (300069, 0, true), (300085, 39, true), (300098, 0, true), (300116, 39, true), (300128, 0, true),
    (300145, 39, true), (300159, 0, true), (300178, 0, true), (300193, 0, true), (300213, 0, true), (300224, 0, true),
    (300240, 39, true), (300251, 0, true), (300267, 39, true), (300280, 0, true), (300298, 39, true), (300310, 0, true),
    (300327, 39, true), (300341, 0, true), (300360, 39, true), (300370, 0, true), (300385, 39, true), (300396, 0, true),
    (300412, 45, true), (300424, 38, true), (300436, 38, true), (300445, 38, true), (300450, 61, true), (300459, 61, true),
    (300469, 3, false), (300479, 3, false), (300488, 2, false), (300497, 3, false), (300506, 263, false), (300516, 318, false),
    (300533, 2, false), (300542, 2, false), (300553, 525, false), (300564, 526, false), (300583, 526, false), (300595, 526, false),
    (300603, 3, true), (300612, 2, false), (300622, 3, false), (300633, 3, false), (300643, 3, false), (300653, 3, false),
    (300663, 3, false), (300673, 3, false), (300682, 3, false), (300690, 3, false), (300700, 3, false), (300710, 3, false),
    (300720, 3, false), (300730, 3, false), (300741, 3, false), (300752, 3, false), (300763, 3, false), (300774, 3, false),
    (300785, 3, false), (300795, 3, false), (300806, 3, false), (300817, 3, false), (300828, 3, false), (300839, 3, false),
    (300850, 3, false), (300861, 3, false), (300870, 263, false), (300880, 3, false), (300890, 3, false), (300900, 3, false),
    (300910, 3, false), (300921, 3, false), (300932, 3, false), (300943, 3, false), (300954, 3, false), (300965, 3, false),
    (300975, 3, false), (300985, 3, false), (300997, 263, false), (301009, 263, false), (301018, 263, false), (301029, 314, false),
    (301040, 4, false), (301051, 4, false), (301062, 4, false), (301073, 4, false), (301083, 4, false), (301093, 314, false),
    (301104, 314, false), (301114, 314, false), (301125, 314, false), (301135, 314, false), (301146, 314, false), (301157, 314, false),
    (301169, 314, false), (301180, 314, false), (301192, 314, false), (301203, 314, false), (301215, 314, false), (301227, 3, false),
    (301239, 3, false), (301251, 3, false), (301264, 3, false), (301277, 3, false), (301289, 3, false), (301299, 3, false),
    (301310, 3, false), (301320, 3, false), (301331, 3, false), (301341, 3, false), (301352, 3, false), (301363, 3, false),
    (301375, 3, false), (301386, 3, false), (301398, 3, false), (301409, 3, false), (301421, 3, false), (301432, 3, false),
    (301444, 3, false), (301455, 3, false), (301467, 3, false), (301478, 3, false), (301490, 3, false), (301502, 3, false),
    (301515, 3, false), (301527, 3, false), (301540, 3, false), (301552, 3, false), (301565, 3, false), (301575, 527, false),
    (301585, 527, false), (301597, 314, false), (301609, 314, false), (301621, 314, false), (301633, 314, false), (301645, 263, false),
    (301657, 263, false), (301667, 3, false), (301677, 3, false), (301687, 3, false), (301697, 3, false), (301707, 3, false),
    (301718, 3, false), (301729, 3, false), (301740, 3, false), (301751, 3, false), (301761, 3, false), (301771, 3, false),
    (301781, 3, false), (301791, 3, false), (301802, 3, false), (301814, 3, false), (301825, 3, false), (301837, 3, false),
    (301848, 3, false), (301860, 3, false), (301869, 315, false), (301877, 13, false), (301886, 13, false), (301896, 3, false),
    (301906, 3, false), (301916, 3, false), (301926, 3, false), (301936, 3, false), (301946, 3, false), (301956, 3, false),
    (301966, 3, false), (301976, 3, false), (301987, 3, false), (301998, 3, false), (302009, 3, false), (302020, 3, false),
    (302031, 3, false), (302042, 3, false), (302053, 3, false), (302064, 3, false), (302075, 3, false), (302086, 3, false),
    (302097, 3, false), (302108, 3, false), (302119, 3, false), (302129, 3, false), (302139, 3, false), (302149, 3, false),
    (302159, 3, false), (302168, 3, false), (302177, 3, false), (302186, 3, false), (302195, 3, false), (302204, 3, false),
    (302213, 3, false), (302222, 3, false), (302231, 3, false), (302240, 3, false), (302250, 3, false), (302260, 3, false),
    (302270, 3, false), (302280, 3, false), (302290, 3, false), (302300, 3, false), (302310, 3, false), (302320, 3, false),
    (302330, 3, false), (302340, 3, false), (302350, 3, false), (302360, 3, false), (302370, 3, false), (302379, 3, false),
    (302388, 3, false), (302397, 3, false), (302406, 3, false), (302416, 4, false), (302425, 314, false), (302435, 3, false),
    (302446, 3, false), (302458, 3, false), (302469, 3, false), (302481, 3, false), (302492, 3, false), (302504, 3, false),
    (302514, 3, false), (302525, 3, false), (302535, 3, false), (302546, 3, false), (302556, 3, false), (302567, 3, false),
    (302579, 3, false), (302589, 3, false), (302600, 3, false), (302611, 3, false), (302622, 3, false), (302633, 3, false),
    (302644, 3, false), (302652, 3, false), (302661, 3, false), (302670, 314, false), (302680, 314, false), (302688, 3, false),
    (302697, 3, false), (302707, 3, false), (302716, 314, false), (302725, 3, false), (302735, 3, false), (302744, 318, false),
    (302755, 4, false), (302767, 4, false), (302778, 4, false), (302790, 4, false), (302801, 4, false), (302813, 4, false),
    (302825, 4, false), (302838, 4, false), (302850, 4, false), (302863, 4, false), (302875, 4, false), (302888, 4, false),
    (302898, 318, false), (302909, 3, false), (302920, 3, false), (302931, 3, false), (302943, 3, false), (302955, 3, false),
    (302967, 3, false), (302977, 3, false), (302988, 3, false), (302999, 3, false), (303009, 3, false), (303020, 3, false),
    (303031, 3, false), (303039, 3, false), (303049, 3, false), (303059, 3, false), (303069, 3, false), (303079, 3, false),
    (303089, 3, false), (303099, 3, false), (303109, 3, false), (303120, 3, false), (303131, 3, false), (303142, 3, false),
    (303153, 3, false), (303164, 3, false), (303175, 3, false), (303186, 3, false), (303197, 3, false), (303208, 3, false),
    (303216, 61, true), (303234, 61, true), (303238, 528, true), (303246, 5, true), (303258, 5, true), (303273, 3, false),
    (303286, 3, false), (303299, 529, false), (303310, 529, false), (303319, 23, true), (303329, 23, true), (303348, 321, true),
    (303360, 23, false), (303370, 23, false), (303373, 61, true), (303379, 38, true), (303387, 38, true), (303391, 38, true),
    (303395, 61, true), (303399, 61, true), (303407, 40, true), (303419, 40, true), (303437, 61, true), (303446, 0, true),
    (303453, 0, true), (303463, 258, true), (303479, 259, true), (303486, 0, true), (303516, 259, true), (303537, 2, true),
    (303569, 2, true), (303584, 2, true), (303603, 306, true), (303618, 2, true), (303628, 2, false), (303639, 2, true),
    (303650, 2, true), (303669, 2, true), (303678, 0, true), (303685, 0, true), (303699, 0, true), (303711, 0, true),
    (303718, 0, true), (303732, 0, true), (303744, 0, true), (303755, 0, true), (303766, 7, false), (303778, 0, true),
    (303798, 0, false), (303818, 0, false), (303828, 2, true), (303842, 2, true), (303854, 2, true), (303869, 0, true),
    (303877, 0, true), (303892, 0, true), (303909, 0, true), (303926, 0, true), (303958, 275, false), (303966, 0, true),
    (303976, 0, true), (304008, 57, true), (304015, 258, true), (304032, 275, true), (304047, 275, true), (304059, 275, true),
    (304099, 276, false), (304114, 2, true), (304128, 2, false), (304141, 2, true), (304152, 2, true), (304161, 0, true),
    (304170, 0, true), (304180, 0, true), (304188, 0, true), (304204, 530, true), (304222, 530, true), (304230, 307, true),
    (304244, 2, false), (304254, 0, true), (304267, 0, true), (304284, 531, false), (304302, 275, true), (304313, 306, true),
    (304340, 0, true), (304351, 0, true), (304362, 0, true), (304373, 0, true), (304410, 0, true), (304455, 0, true),
    (304483, 9, true), (304506, 0, true), (304536, 0, true), (304574, 0, true), (304603, 7, true), (304631, 0, false),
    (304661, 7, true), (304687, 31, true), (304696, 0, true), (304708, 0, true), (304718, 0, true), (304726, 0, true),
    (304745, 259, true), (304753, 0, true), (304767, 0, true), (304775, 0, true), (304784, 532, true), (304799, 531, false),
    (304831, 531, false), (304852, 531, false), (304869, 531, false), (304879, 2, true), (304892, 275, true), (304914, 275, true),
    (304932, 2, true), (304942, 0, true), (304950, 0, true), (304959, 2, false), (304977, 0, true), (304992, 2, false),
    (305008, 2, true), (305020, 2, false), (305045, 196, false), (305057, 196, false), (305069, 196, false), (305084, 196, false),
    (305107, 276, false), (305129, 276, false), (305146, 196, true), (305165, 196, true), (305184, 196, true), (305203, 196, true),
    (305223, 196, true), (305243, 196, true), (305261, 275, true), (305265, 61, true), (305273, 533, true), (305281, 38, true),
    (305289, 61, true), (305307, 61, true), (305319, 7, true), (305329, 7, false), (305343, 7, false), (305355, 7, true),
    (305364, 7, true), (305385, 321, true), (305395, 0, true), (305416, 38, true), (305440, 2, false), (305443, 38, true),
    (305447, 38, true), (305471, 321, true), (305497, 321, true), (305511, 0, true), (305530, 534, true), (305534, 535, false),
    (305539, 61, true), (305556, 0, false), (305582, 0, false), (305591, 38, false), (305599, 61, true), (305617, 61, true),
    (305626, 536, false), (305630, 528, true), (305638, 5, true), (305650, 5, true), (305654, 61, true), (305658, 61, true),
    (305666, 40, true), (305678, 40, true), (305696, 61, true), (305704, 38, true), (305712, 61, true), (305730, 61, true),
    (305737, 7, true), (305743, 7, true), (305751, 7, true), (305765, 23, true), (305779, 3, false), (305793, 3, false),
    (305807, 3, false), (305821, 3, false), (305841, 3, false), (305861, 3, false), (305875, 377, false), (305887, 377, false),
    (305901, 377, false), (305916, 377, false), (305935, 3, false), (305954, 3, false), (305967, 3, false), (305981, 3, false),
    (305995, 3, false), (306009, 3, false), (306023, 3, false), (306037, 3, false), (306051, 3, false), (306065, 3, false),
    (306078, 3, false), (306091, 3, false), (306105, 3, false), (306119, 3, false), (306132, 3, false), (306145, 3, false),
    (306160, 9, false), (306175, 9, false), (306189, 3, false), (306204, 537, false), (306221, 537, false), (306240, 3, false),
    (306257, 3, false), (306275, 3, false), (306294, 3, false), (306311, 3, false), (306329, 3, false), (306348, 3, false),
    (306365, 3, false), (306383, 3, false), (306402, 3, false), (306419, 3, false), (306437, 3, false), (306455, 3, false),
    (306471, 3, false), (306488, 3, false), (306506, 3, false), (306522, 3, false), (306539, 3, false), (306556, 3, false),
    (306571, 3, false), (306587, 3, false), (306604, 3, false), (306619, 3, false), (306635, 3, false), (306652, 3, false),
    (306671, 3, false), (306689, 3, false), (306706, 3, false), (306725, 3, false), (306743, 3, false), (306762, 3, false),
    (306779, 3, false), (306797, 3, false), (306816, 3, false), (306833, 3, false), (306851, 3, false), (306870, 3, false),
    (306887, 3, false), (306905, 3, false), (306924, 3, false), (306941, 3, false), (306959, 3, false), (306976, 3, false),
    (306994, 3, false), (307013, 3, false), (307030, 3, false), (307048, 3, false), (307069, 3, false), (307088, 3, false),
    (307108, 3, false), (307126, 3, false), (307142, 3, false), (307159, 3, false), (307177, 3, false), (307193, 3, false),
    (307210, 3, false), (307229, 3, false), (307246, 3, false), (307264, 3, false), (307283, 3, false), (307300, 3, false),
    (307318, 3, false), (307337, 3, false), (307354, 3, false), (307372, 3, false), (307391, 3, false), (307408, 3, false),
    (307426, 3, false), (307446, 3, false), (307464, 3, false), (307483, 3, false), (307503, 3, false), (307521, 3, false),
    (307540, 3, false), (307560, 3, false), (307578, 3, false), (307597, 3, false), (307616, 3, false), (307633, 3, false),
    (307651, 3, false), (307670, 3, false), (307687, 3, false), (307705, 3, false), (307724, 3, false), (307741, 3, false),
    (307759, 3, false), (307778, 3, false), (307795, 3, false), (307813, 3, false), (307829, 3, false), (307845, 3, false),
    (307864, 3, false), (307882, 3, false), (307904, 3, false), (307925, 3, false), (307944, 3, false), (307962, 3, false),
    (307984, 3, false), (308005, 3, false), (308024, 3, false), (308042, 3, false), (308064, 3, false), (308085, 3, false),
    (308104, 3, false), (308122, 3, false), (308144, 3, false), (308165, 3, false), (308185, 3, false), (308206, 3, false),
    (308229, 3, false), (308253, 3, false), (308273, 3, false), (308294, 3, false), (308317, 3, false), (308341, 3, false),
    (308361, 3, false), (308382, 3, false), (308405, 3, false), (308429, 3, false), (308449, 3, false), (308470, 3, false),
    (308493, 3, false), (308517, 3, false), (308537, 3, false), (308558, 3, false), (308581, 3, false), (308605, 3, false),
    (308626, 3, false), (308648, 3, false), (308668, 3, false), (308689, 3, false), (308712, 3, false), (308736, 3, false),
    (308757, 3, false), (308779, 3, false), (308798, 3, false), (308816, 3, false), (308838, 3, false), (308859, 3, false),
    (308879, 3, false), (308898, 3, false), (308917, 3, false), (308935, 3, false), (308957, 3, false), (308978, 3, false),
    (308998, 3, false), (309017, 3, false), (309037, 3, false), (309058, 3, false), (309081, 3, false), (309105, 3, false),
    (309125, 3, false), (309146, 3, false), (309169, 3, false), (309193, 3, false), (309213, 3, false), (309234, 3, false),
    (309257, 3, false), (309281, 3, false), (309301, 3, false), (309322, 3, false), (309345, 3, false), (309369, 3, false),
    (309389, 3, false), (309410, 3, false), (309433, 3, false), (309457, 3, false), (309478, 3, false), (309500, 3, false),
    (309520, 3, false), (309541, 3, false), (309564, 3, false), (309588, 3, false), (309609, 3, false), (309631, 3, false),
    (309650, 3, false), (309668, 3, false), (309690, 3, false), (309711, 3, false), (309730, 3, false), (309748, 3, false),
    (309770, 3, false), (309791, 3, false), (309810, 3, false), (309828, 3, false), (309850, 3, false), (309871, 3, false),
    (309890, 3, false), (309908, 3, false), (309930, 3, false), (309951, 3, false), (309971, 3, false), (309992, 3, false),
    (310015, 3, false), (310039, 3, false), (310059, 3, false), (310080, 3, false), (310103, 3, false), (310127, 3, false),
    (310147, 3, false), (310168, 3, false), (310191, 3, false), (310215, 3, false), (310235, 3, false), (310256, 3, false),
    (310279, 3, false), (310303, 3, false), (310323, 3, false), (310344, 3, false), (310367, 3, false), (310391, 3, false),
    (310412, 3, false), (310434, 3, false), (310454, 3, false), (310475, 3, false), (310498, 3, false), (310522, 3, false),
    (310543, 3, false), (310565, 3, false), (310584, 3, false), (310602, 3, false), (310624, 3, false), (310645, 3, false),
    (310665, 3, false), (310684, 3, false), (310703, 3, false), (310721, 3, false), (310743, 3, false), (310764, 3, false),
    (310784, 3, false), (310803, 3, false), (310823, 3, false), (310844, 3, false), (310867, 3, false), (310891, 3, false),
    (310911, 3, false), (310932, 3, false), (310955, 3, false), (310979, 3, false), (310999, 3, false), (311020, 3, false),
    (311043, 3, false), (311067, 3, false), (311087, 3, false), (311108, 3, false), (311131, 3, false), (311155, 3, false),
    (311175, 3, false), (311196, 3, false), (311219, 3, false), (311243, 3, false), (311264, 3, false), (311286, 3, false),
    (311306, 3, false), (311327, 3, false), (311350, 3, false), (311374, 3, false), (311395, 3, false), (311417, 3, false),
    (311437, 3, false), (311455, 3, false), (311474, 3, false), (311494, 3, false), (311512, 3, false), (311531, 3, false),
    (311551, 3, false), (311569, 3, false), (311588, 3, false), (311607, 3, false), (311624, 3, false), (311642, 3, false),
    (311661, 3, false), (311678, 3, false), (311696, 3, false), (311717, 3, false), (311736, 3, false), (311756, 3, false),
    (311777, 3, false), (311796, 3, false), (311816, 3, false), (311837, 3, false), (311856, 3, false), (311876, 3, false),
    (311897, 3, false), (311916, 3, false), (311936, 3, false), (311957, 3, false), (311976, 3, false), (311996, 3, false),
    (312017, 3, false), (312036, 3, false), (312056, 3, false), (312075, 3, false), (312092, 3, false), (312110, 3, false),
    (312129, 3, false), (312146, 3, false), (312164, 3, false), (312181, 3, false), (312196, 3, false), (312212, 3, false),
    (312229, 3, false), (312248, 3, false), (312266, 3, false), (312283, 3, false), (312302, 3, false), (312320, 3, false),
    (312339, 3, false), (312356, 3, false), (312374, 3, false), (312393, 3, false), (312410, 3, false), (312428, 3, false),
    (312447, 3, false), (312464, 3, false), (312482, 3, false), (312501, 3, false), (312518, 3, false), (312536, 3, false),
    (312553, 3, false), (312568, 3, false), (312584, 3, false), (312601, 3, false), (312616, 3, false), (312632, 3, false),
    (312650, 3, false), (312666, 3, false), (312683, 3, false), (312701, 3, false), (312721, 3, false), (312740, 3, false),
    (312758, 3, false), (312778, 3, false), (312797, 3, false), (312812, 3, false), (312828, 3, false), (312845, 3, false),
    (312863, 3, false), (312883, 3, false), (312904, 3, false), (312918, 3, false), (312933, 3, false), (312949, 3, false),
    (312966, 3, false), (312982, 3, false), (312999, 3, false), (313017, 3, false), (313033, 3, false), (313050, 3, false),
    (313068, 3, false), (313084, 3, false), (313101, 3, false), (313119, 3, false), (313135, 3, false), (313152, 3, false),
    (313170, 3, false), (313186, 3, false), (313203, 3, false), (313221, 3, false), (313237, 3, false), (313254, 3, false),
    (313272, 3, false), (313288, 3, false), (313305, 3, false), (313323, 3, false), (313339, 3, false), (313356, 3, false),
    (313374, 3, false), (313390, 3, false), (313407, 3, false), (313426, 3, false), (313443, 3, false), (313461, 3, false),
    (313480, 3, false), (313497, 3, false), (313515, 3, false), (313534, 3, false), (313551, 3, false), (313569, 3, false),
    (313588, 3, false), (313605, 3, false), (313623, 3, false), (313641, 3, false), (313657, 3, false), (313674, 3, false),
    (313692, 3, false), (313708, 3, false), (313725, 3, false), (313738, 377, false), (313751, 3, false), (313764, 3, false),
    (313774, 377, false), (313788, 3, false), (313803, 377, false), (313820, 3, false), (313839, 3, false), (313857, 3, false),
    (313874, 3, false), (313893, 3, false), (313911, 3, false), (313930, 3, false), (313951, 3, false), (313971, 3, false),
    (313990, 3, false), (314011, 3, false), (314031, 3, false), (314050, 3, false), (314071, 3, false), (314091, 3, false),
    (314110, 3, false), (314131, 3, false), (314151, 3, false), (314168, 3, false), (314187, 3, false), (314205, 3, false),
    (314222, 3, false), (314241, 3, false), (314259, 3, false), (314276, 3, false), (314295, 3, false), (314313, 3, false),
    (314330, 3, false), (314349, 3, false), (314367, 3, false), (314382, 3, false), (314399, 3, false), (314415, 3, false),
    (314430, 3, false), (314447, 3, false), (314463, 3, false), (314478, 3, false), (314495, 3, false), (314511, 3, false),
    (314526, 3, false), (314543, 3, false), (314559, 3, false), (314574, 3, false), (314591, 3, false), (314607, 3, false),
    (314622, 3, false), (314639, 3, false), (314655, 3, false), (314669, 3, false), (314685, 3, false), (314700, 3, false),
    (314717, 3, false), (314736, 3, false), (314754, 3, false), (314771, 3, false), (314790, 3, false), (314808, 3, false),
    (314827, 3, false), (314848, 3, false), (314868, 3, false), (314887, 3, false), (314908, 3, false), (314928, 3, false),
    (314947, 3, false), (314968, 3, false), (314988, 3, false), (315007, 3, false), (315028, 3, false), (315048, 3, false),
    (315065, 3, false), (315084, 3, false), (315102, 3, false), (315119, 3, false), (315138, 3, false), (315156, 3, false),
    (315173, 3, false), (315192, 3, false), (315210, 3, false), (315227, 3, false), (315246, 3, false), (315264, 3, false),
    (315279, 3, false), (315295, 3, false), (315312, 3, false), (315328, 3, false), (315345, 3, false), (315361, 3, false),
    (315378, 3, false), (315394, 3, false), (315412, 3, false), (315429, 3, false), (315447, 3, false), (315467, 3, false),
    (315486, 3, false), (315502, 3, false), (315519, 3, false), (315535, 3, false), (315552, 3, false), (315570, 3, false),
    (315590, 3, false), (315609, 3, false), (315629, 3, false), (315651, 3, false), (315672, 3, false), (315690, 3, false),
    (315710, 3, false), (315729, 3, false), (315749, 3, false), (315771, 3, false), (315792, 3, false), (315810, 3, false),
    (315830, 3, false), (315849, 3, false), (315869, 3, false), (315891, 3, false), (315912, 3, false), (315930, 3, false),
    (315950, 3, false), (315969, 3, false), (315989, 3, false), (316011, 3, false), (316032, 3, false), (316049, 3, false),
    (316068, 3, false), (316086, 3, false), (316103, 3, false), (316122, 3, false), (316140, 3, false), (316157, 3, false),
    (316176, 3, false), (316194, 3, false), (316213, 3, false), (316234, 3, false), (316254, 3, false), (316273, 3, false),
    (316294, 3, false), (316314, 3, false), (316333, 3, false), (316354, 3, false), (316374, 3, false), (316393, 3, false),
    (316414, 3, false), (316434, 3, false), (316453, 3, false), (316474, 3, false), (316494, 3, false), (316513, 3, false),
    (316534, 3, false), (316554, 3, false), (316571, 3, false), (316590, 3, false), (316608, 3, false), (316625, 3, false),
    (316644, 3, false), (316662, 3, false), (316679, 3, false), (316698, 3, false), (316716, 3, false), (316733, 3, false),
    (316752, 3, false), (316770, 3, false), (316787, 3, false), (316806, 3, false), (316824, 3, false), (316841, 3, false),
    (316860, 3, false), (316878, 3, false), (316893, 3, false), (316910, 3, false), (316926, 3, false), (316941, 3, false),
    (316958, 3, false), (316974, 3, false), (316989, 3, false), (317006, 3, false), (317025, 3, false), (317043, 3, false),
    (317060, 3, false), (317079, 3, false), (317097, 3, false), (317114, 3, false), (317133, 3, false), (317151, 3, false),
    (317168, 3, false), (317187, 3, false), (317205, 3, false), (317222, 3, false), (317241, 3, false), (317259, 3, false),
    (317276, 3, false), (317295, 3, false), (317313, 3, false), (317330, 3, false), (317349, 3, false), (317367, 3, false),
    (317384, 3, false), (317403, 3, false), (317421, 3, false), (317438, 3, false), (317457, 3, false), (317475, 3, false),
    (317492, 3, false), (317511, 3, false), (317529, 3, false), (317546, 3, false), (317565, 3, false), (317583, 3, false),
    (317600, 3, false), (317619, 3, false), (317637, 3, false), (317655, 3, false), (317675, 3, false), (317694, 3, false),
    (317712, 3, false), (317732, 3, false), (317751, 3, false), (317769, 3, false), (317789, 3, false), (317808, 3, false),
    (317826, 3, false), (317846, 3, false), (317865, 3, false), (317883, 3, false), (317903, 3, false), (317922, 3, false),
    (317940, 3, false), (317960, 3, false), (317979, 3, false), (317996, 3, false), (318015, 3, false), (318033, 3, false),
    (318050, 3, false), (318069, 3, false), (318087, 3, false), (318104, 3, false), (318123, 3, false), (318141, 3, false),
    (318158, 3, false), (318177, 3, false), (318195, 3, false), (318212, 3, false), (318231, 3, false), (318249, 3, false),
    (318266, 3, false), (318285, 3, false), (318303, 3, false), (318320, 3, false), (318339, 3, false), (318357, 3, false),
    (318374, 3, false), (318393, 3, false), (318411, 3, false), (318428, 3, false), (318446, 3, false), (318466, 3, false),
    (318487, 3, false), (318504, 3, false), (318522, 3, false), (318542, 3, false), (318563, 3, false), (318580, 3, false),
    (318598, 3, false), (318618, 3, false), (318639, 3, false), (318656, 3, false), (318674, 3, false), (318694, 3, false),
    (318715, 3, false), (318732, 3, false), (318750, 3, false), (318770, 3, false), (318791, 3, false), (318809, 3, false),
    (318828, 3, false), (318845, 3, false), (318863, 3, false), (318883, 3, false), (318904, 3, false), (318922, 3, false),
    (318941, 3, false), (318957, 3, false), (318973, 3, false), (318990, 3, false), (319008, 3, false), (319028, 3, false),
    (319049, 3, false), (319066, 3, false), (319084, 3, false), (319104, 3, false), (319125, 3, false), (319142, 3, false),
    (319160, 3, false), (319180, 3, false), (319201, 3, false), (319218, 3, false), (319236, 3, false), (319256, 3, false),
    (319277, 3, false), (319294, 3, false), (319312, 3, false), (319332, 3, false), (319353, 3, false), (319371, 3, false),
    (319390, 3, false), (319407, 3, false), (319425, 3, false), (319445, 3, false), (319466, 3, false), (319484, 3, false),
    (319503, 3, false), (319520, 3, false), (319538, 3, false), (319558, 3, false), (319579, 3, false), (319596, 3, false),
    (319614, 3, false), (319634, 3, false), (319655, 3, false), (319672, 3, false), (319690, 3, false), (319710, 3, false),
    (319731, 3, false), (319748, 3, false), (319766, 3, false), (319786, 3, false), (319807, 3, false), (319824, 3, false),
    (319842, 3, false), (319862, 3, false), (319883, 3, false), (319901, 3, false), (319920, 3, false), (319937, 3, false),
    (319955, 3, false), (319975, 3, false), (319996, 3, false), (320014, 3, false), (320033, 3, false), (320050, 3, false),
    (320068, 3, false), (320088, 3, false), (320109, 3, false), (320126, 3, false), (320144, 3, false), (320164, 3, false),
    (320185, 3, false), (320202, 3, false), (320220, 3, false), (320240, 3, false), (320261, 3, false), (320278, 3, false),
    (320296, 3, false), (320316, 3, false), (320337, 3, false), (320354, 3, false), (320372, 3, false), (320392, 3, false),
    (320413, 3, false), (320431, 3, false), (320450, 3, false), (320467, 3, false), (320485, 3, false), (320505, 3, false),
    (320526, 3, false), (320544, 3, false), (320563, 3, false), (320581, 3, false), (320601, 3, false), (320620, 3, false),
    (320638, 3, false), (320658, 3, false), (320677, 3, false), (320695, 3, false), (320715, 3, false), (320734, 3, false),
    (320752, 3, false), (320772, 3, false), (320791, 3, false), (320809, 3, false), (320829, 3, false), (320848, 3, false),
    (320866, 3, false), (320886, 3, false), (320905, 3, false), (320922, 3, false), (320941, 3, false), (320959, 3, false),
    (320976, 3, false), (320995, 3, false), (321013, 3, false), (321030, 3, false), (321049, 3, false), (321067, 3, false),
    (321084, 3, false), (321103, 3, false), (321121, 3, false), (321140, 3, false), (321161, 3, false), (321181, 3, false),
    (321200, 3, false), (321221, 3, false), (321241, 3, false), (321260, 3, false), (321281, 3, false), (321301, 3, false),
    (321320, 3, false), (321341, 3, false), (321361, 3, false), (321380, 3, false), (321401, 3, false), (321421, 3, false),
    (321440, 3, false), (321461, 3, false), (321481, 3, false), (321500, 3, false), (321521, 3, false), (321541, 3, false),
    (321560, 3, false), (321581, 3, false), (321601, 3, false), (321620, 3, false), (321641, 3, false), (321661, 3, false),
    (321680, 3, false), (321701, 3, false), (321721, 3, false), (321740, 3, false), (321761, 3, false), (321781, 3, false),
    (321800, 3, false), (321821, 3, false), (321841, 3, false), (321861, 3, false), (321882, 3, false), (321902, 3, false),
    (321923, 3, false), (321943, 3, false), (321964, 3, false), (321984, 3, false), (322005, 3, false), (322025, 3, false),
    (322046, 3, false), (322066, 3, false), (322087, 3, false), (322107, 3, false), (322128, 3, false), (322148, 3, false),
    (322169, 3, false), (322186, 3, false), (322204, 3, false), (322221, 3, false), (322239, 3, false), (322256, 3, false),
    (322275, 3, false), (322293, 3, false), (322310, 3, false), (322329, 3, false), (322347, 3, false), (322364, 3, false),
    (322383, 3, false), (322401, 3, false), (322418, 3, false), (322437, 3, false), (322455, 3, false), (322471, 3, false),
    (322488, 3, false), (322504, 3, false), (322521, 3, false), (322536, 9, false), (322552, 9, false), (322569, 9, false),
    (322585, 9, false), (322603, 9, false), (322622, 9, false), (322642, 9, false), (322661, 9, false), (322681, 9, false),
    (322702, 9, false), (322724, 9, false), (322745, 9, false), (322763, 9, false), (322782, 9, false), (322802, 9, false),
    (322821, 9, false), (322841, 9, false), (322862, 9, false), (322884, 9, false), (322905, 9, false), (322922, 9, false),
    (322940, 9, false), (322959, 9, false), (322977, 9, false), (322993, 9, false), (323010, 9, false), (323028, 9, false),
    (323045, 9, false), (323063, 9, false), (323082, 9, false), (323102, 9, false), (323121, 9, false), (323135, 9, false),
    (323150, 9, false), (323166, 9, false), (323183, 9, false), (323201, 9, false), (323220, 9, false), (323239, 9, false),
    (323259, 9, false), (323280, 9, false), (323302, 9, false), (323321, 9, false), (323341, 9, false), (323362, 9, false),
    (323384, 9, false), (323401, 9, false), (323419, 9, false), (323438, 9, false), (323458, 9, false), (323475, 9, false),
    (323493, 9, false), (323512, 9, false), (323532, 9, false), (323548, 9, false), (323565, 9, false), (323580, 9, false),
    (323596, 9, false), (323613, 9, false), (323631, 9, false), (323650, 9, false), (323670, 9, false), (323687, 9, false),
    (323705, 9, false), (323719, 3, false), (323735, 3, false), (323750, 3, false), (323767, 3, false), (323786, 3, false),
    (323804, 3, false), (323821, 3, false), (323840, 3, false), (323858, 3, false), (323877, 3, false), (323898, 3, false),
    (323918, 3, false), (323937, 3, false), (323958, 3, false), (323978, 3, false), (323997, 3, false), (324018, 3, false),
    (324038, 3, false), (324057, 3, false), (324078, 3, false), (324098, 3, false), (324115, 3, false), (324134, 3, false),
    (324152, 3, false), (324169, 3, false), (324188, 3, false), (324206, 3, false), (324225, 3, false), (324246, 3, false),
    (324266, 3, false), (324285, 3, false), (324306, 3, false), (324326, 3, false), (324345, 3, false), (324366, 3, false),
    (324386, 3, false), (324405, 3, false), (324426, 3, false), (324446, 3, false), (324462, 3, false), (324479, 3, false),
    (324495, 3, false), (324512, 3, false), (324529, 3, false), (324547, 3, false), (324564, 3, false), (324582, 3, false),
    (324599, 3, false), (324618, 3, false), (324636, 3, false), (324653, 3, false), (324672, 3, false), (324690, 3, false),
    (324708, 3, false), (324727, 3, false), (324745, 3, false), (324764, 3, false), (324783, 3, false), (324804, 3, false),
    (324824, 3, false), (324843, 3, false), (324864, 3, false), (324884, 3, false), (324903, 3, false), (324924, 3, false),
    (324944, 3, false), (324963, 3, false), (324984, 3, false), (325004, 3, false), (325021, 3, false), (325040, 3, false),
    (325058, 3, false), (325075, 3, false), (325094, 3, false), (325112, 3, false), (325129, 3, false), (325148, 3, false),
    (325166, 3, false), (325183, 3, false), (325202, 3, false), (325220, 3, false), (325234, 3, false), (325250, 3, false),
    (325265, 3, false), (325279, 3, false), (325295, 3, false), (325310, 3, false), (325324, 3, false), (325340, 3, false),
    (325355, 3, false), (325370, 3, false), (325387, 3, false), (325403, 3, false), (325418, 3, false), (325434, 3, false),
    (325449, 3, false), (325465, 3, false), (325480, 3, false), (325496, 3, false), (325516, 3, false), (325537, 3, false),
    (325557, 3, false), (325578, 3, false), (325600, 3, false), (325623, 3, false), (325645, 3, false), (325668, 3, false),
    (325690, 3, false), (325713, 3, false), (325735, 3, false), (325758, 3, false), (325778, 3, false), (325799, 3, false),
    (325819, 3, false), (325840, 3, false), (325862, 3, false), (325885, 3, false), (325907, 3, false), (325930, 3, false),
    (325952, 3, false), (325975, 3, false), (325997, 3, false), (326020, 3, false), (326034, 3, false), (326049, 3, false),
    (326066, 3, false), (326084, 3, false), (326104, 3, false), (326125, 3, false), (326142, 3, false), (326160, 3, false),
    (326180, 3, false), (326201, 3, false), (326216, 3, false), (326232, 3, false), (326247, 474, false), (326263, 474, false),
    (326279, 474, false), (326296, 474, false), (326314, 474, false), (326333, 474, false), (326353, 474, false), (326374, 474, false),
    (326392, 474, false), (326411, 474, false), (326428, 474, false), (326446, 474, false), (326465, 474, false), (326485, 474, false),
    (326502, 474, false), (326520, 474, false), (326536, 474, false), (326553, 474, false), (326571, 474, false), (326590, 474, false),
    (326610, 474, false), (326631, 474, false), (326649, 474, false), (326668, 474, false), (326681, 3, false), (326695, 3, false),
    (326711, 3, false), (326729, 3, false), (326746, 3, false), (326762, 3, false), (326779, 3, false), (326795, 3, false),
    (326813, 3, false), (326830, 3, false), (326846, 3, false), (326864, 3, false), (326881, 3, false), (326899, 3, false),
    (326919, 3, false), (326938, 3, false), (326956, 3, false), (326976, 3, false), (326995, 3, false), (327013, 3, false),
    (327033, 3, false), (327052, 3, false), (327070, 3, false), (327090, 3, false), (327109, 3, false), (327124, 3, false),
    (327141, 3, false), (327157, 3, false), (327172, 3, false), (327189, 3, false), (327205, 3, false), (327221, 3, false),
    (327239, 3, false), (327256, 3, false), (327272, 3, false), (327290, 3, false), (327307, 3, false), (327325, 3, false),
    (327345, 3, false), (327364, 3, false), (327382, 3, false), (327402, 3, false), (327421, 3, false), (327439, 3, false),
    (327459, 3, false), (327478, 3, false), (327496, 3, false), (327516, 3, false), (327535, 3, false), (327550, 3, false),
    (327567, 3, false), (327583, 3, false), (327598, 3, false), (327615, 3, false), (327631, 3, false), (327645, 474, false),
    (327660, 474, false), (327676, 474, false), (327693, 474, false), (327711, 474, false), (327730, 474, false), (327750, 474, false),
    (327771, 474, false), (327789, 474, false), (327808, 474, false), (327823, 474, false), (327839, 474, false), (327856, 474, false),
    (327874, 474, false), (327893, 474, false), (327913, 474, false), (327934, 474, false), (327956, 474, false), (327975, 474, false),
    (327995, 474, false), (328012, 474, false), (328030, 474, false), (328049, 474, false), (328069, 474, false), (328086, 474, false),
    (328104, 474, false), (328120, 474, false), (328137, 474, false), (328155, 474, false), (328174, 474, false), (328190, 474, false),
    (328207, 474, false), (328222, 474, false), (328238, 474, false), (328255, 474, false), (328273, 474, false), (328292, 474, false),
    (328312, 474, false), (328333, 474, false), (328355, 474, false), (328374, 474, false), (328394, 474, false), (328411, 474, false),
    (328429, 474, false), (328448, 474, false), (328468, 474, false), (328485, 474, false), (328503, 474, false), (328520, 3, false),
    (328539, 3, false), (328557, 3, false), (328574, 3, false), (328593, 3, false), (328611, 3, false), (328630, 3, false),
    (328651, 3, false), (328671, 3, false), (328690, 3, false), (328711, 3, false), (328731, 3, false), (328750, 3, false),
    (328771, 3, false), (328791, 3, false), (328810, 3, false), (328831, 3, false), (328851, 3, false), (328868, 3, false),
    (328887, 3, false), (328905, 3, false), (328922, 3, false), (328941, 3, false), (328959, 3, false), (328976, 3, false),
    (328995, 3, false), (329013, 3, false), (329030, 3, false), (329049, 3, false), (329067, 3, false), (329082, 3, false),
    (329098, 3, false), (329115, 3, false), (329133, 3, false), (329150, 3, false), (329168, 3, false), (329183, 3, false),
    (329200, 3, false), (329216, 3, false), (329231, 3, false), (329248, 3, false), (329264, 3, false), (329278, 3, false),
    (329292, 3, false), (329312, 38, true), (329332, 38, true), (329352, 38, true), (329372, 38, true), (329392, 38, true),
    (329412, 38, true), (329432, 38, true), (329446, 44, true), (329459, 40, true), (329477, 38, true), (329495, 38, true),
    (329513, 38, true), (329531, 38, true), (329549, 38, true), (329567, 38, true), (329585, 38, true), (329610, 38, true),
    (329636, 0, true), (329653, 38, true), (329670, 38, true), (329688, 38, true), (329706, 38, true), (329728, 38, true),
    (329746, 38, true), (329768, 38, true), (329786, 38, true), (329803, 38, true), (329819, 38, true), (329837, 38, true),
    (329855, 38, true), (329873, 38, true), (329891, 38, true), (329908, 38, true), (329922, 38, true), (329940, 40, true),
    (329959, 40, true), (329965, 38, true), (329971, 38, true), (329977, 38, true), (329984, 38, true), (329997, 38, true),
    (330005, 38, true), (330012, 38, true), (330023, 38, true), (330030, 44, true), (330038, 38, true), (330045, 44, true),
    (330057, 44, true), (330064, 38, true), (330071, 38, true), (330078, 38, true), (330085, 38, true), (330093, 38, true),
    (330099, 38, true), (330106, 38, true), (330116, 38, true), (330123, 38, true), (330131, 38, true), (330140, 38, true),
    (330149, 38, true), (330159, 38, true), (330166, 38, true), (330173, 38, true), (330180, 38, true), (330187, 38, true),
    (330196, 9, true), (330203, 38, true), (330214, 38, true), (330227, 44, true), (330236, 38, true), (330243, 287, true),
    (330253, 287, true), (330261, 38, true), (330268, 38, true), (330278, 38, true), (330287, 38, true), (330295, 38, true),
    (330305, 38, true), (330314, 38, true), (330320, 38, true), (330332, 38, true), (330337, 38, true), (330348, 38, true),
    (330361, 38, true), (330374, 38, true), (330388, 38, true), (330402, 38, true), (330420, 38, true), (330434, 38, true),
    (330452, 38, true), (330466, 38, true), (330479, 38, true), (330491, 38, true), (330505, 38, true), (330519, 38, true),
    (330533, 38, true), (330547, 38, true), (330560, 38, true), (330567, 38, true), (330575, 38, true), (330587, 38, true),
    (330601, 38, true), (330612, 38, true), (330622, 7, true), (330629, 0, true), (330638, 38, true), (330645, 38, true),
    (330651, 38, true), (330660, 38, true), (330667, 38, true), (330674, 38, true), (330681, 38, true), (330688, 0, true),
    (330699, 38, true), (330707, 288, true), (330713, 38, true), (330721, 38, true), (330732, 38, true), (330739, 0, true),
    (330748, 38, true), (330755, 38, true), (330762, 38, true), (330769, 0, true), (330780, 38, true), (330786, 38, true),
    (330793, 38, true), (330799, 38, true), (330811, 38, true), (330823, 38, true), (330841, 38, true), (330853, 38, true),
    (330867, 38, true), (330877, 199, false), (330885, 38, false), (330912, 38, true), (330941, 38, true), (330964, 38, false),
    (330983, 8, false), (331001, 8, false), (331022, 14, false), (331038, 13, false), (331047, 0, false), (331072, 538, false),
    (331097, 539, false), (331122, 539, false), (331138, 7, true), (331154, 9, true), (331172, 38, true), (331192, 38, true),
    (331201, 38, true), (331210, 38, true), (331233, 38, false), (331253, 0, false), (331276, 0, false), (331297, 0, false),
    (331314, 0, false), (331334, 0, false), (331352, 0, false), (331370, 0, false), (331401, 38, false), (331440, 38, false),
    (331475, 38, false), (331498, 38, true), (331515, 38, true), (331531, 38, true), (331547, 38, true), (331565, 38, true),
    (331592, 38, false), (331612, 38, false), (331637, 38, false), (331667, 38, false), (331694, 38, false), (331726, 38, false),
    (331749, 38, false), (331761, 540, false), (331773, 541, false), (331789, 38, false), (331806, 318, false), (331818, 38, false),
    (331833, 7, false), (331855, 7, false), (331880, 7, false), (331903, 7, false), (331924, 9, false), (331948, 9, false),
    (331970, 9, false), (331992, 7, false), (332017, 7, false), (332040, 7, false), (332061, 37, false), (332085, 37, false),
    (332107, 37, false), (332122, 9, false), (332132, 542, false), (332146, 38, true), (332159, 9, false), (332172, 38, true),
    (332198, 38, true), (332226, 38, true), (332243, 3, true), (332262, 3, true), (332276, 374, true), (332286, 331, false),
    (332296, 331, false), (332306, 331, false), (332316, 331, false), (332331, 0, false), (332346, 0, false), (332361, 2, false),
    (332376, 2, false), (332395, 2, false), (332414, 2, false), (332429, 2, false), (332444, 2, false), (332463, 2, false),
    (332482, 2, false), (332498, 0, false), (332518, 0, false), (332538, 0, false), (332558, 0, false), (332582, 0, false),
    (332606, 0, false), (332622, 0, false), (332642, 0, false), (332662, 0, false), (332682, 0, false), (332706, 0, false),
    (332730, 0, false), (332746, 0, false), (332771, 14, false), (332780, 331, false), (332789, 331, false), (332806, 306, true),
    (332823, 306, true), (332837, 259, true), (332854, 2, true), (332868, 259, true), (332885, 2, true), (332899, 259, true),
    (332916, 2, true), (332932, 306, true), (332949, 306, true), (332966, 306, true), (332987, 0, false), (333008, 0, false),
    (333029, 0, false), (333050, 0, false), (333068, 5, false), (333086, 5, false), (333108, 0, false), (333129, 0, false),
    (333150, 0, false), (333172, 0, false), (333194, 0, false), (333211, 5, false), (333230, 0, false), (333249, 0, false),
    (333268, 0, false), (333287, 0, false), (333305, 9, false), (333324, 13, false), (333347, 13, false), (333366, 13, false),
    (333389, 13, false), (333409, 331, false), (333433, 331, false), (333453, 331, false), (333477, 331, false), (333495, 0, false),
    (333513, 0, false), (333531, 0, false), (333549, 0, false), (333570, 0, false), (333591, 0, false), (333609, 0, false),
    (333629, 0, false), (333647, 0, false), (333665, 0, false), (333685, 14, false), (333705, 14, false), (333725, 0, false),
    (333746, 0, false), (333771, 0, false), (333792, 0, false), (333817, 0, false), (333834, 0, false), (333855, 0, false),
    (333872, 0, false), (333893, 0, false), (333912, 0, false), (333935, 0, false), (333954, 0, false), (333977, 0, false),
    (333994, 0, false), (334015, 0, false), (334032, 0, false), (334053, 0, false), (334069, 377, false), (334087, 377, false),
    (334113, 14, false), (334139, 14, false), (334165, 14, false), (334195, 0, false), (334225, 0, false), (334255, 0, false),
    (334286, 14, false), (334317, 14, false), (334348, 14, false), (334375, 0, false), (334402, 0, false), (334429, 0, false),
    (334459, 14, false), (334489, 14, false), (334519, 14, false), (334551, 14, false), (334583, 14, false), (334615, 14, false),
    (334644, 0, false), (334673, 0, false), (334702, 0, false), (334732, 0, false), (334762, 0, false), (334792, 0, false),
    (334822, 0, false), (334852, 0, false), (334882, 45, false), (334914, 0, false), (334946, 0, false), (334978, 0, false),
    (335011, 0, false), (335044, 0, false), (335077, 0, false), (335109, 0, false), (335141, 0, false), (335173, 0, false),
    (335206, 0, false), (335239, 0, false), (335272, 0, false), (335300, 0, false), (335328, 0, false), (335356, 0, false),
    (335384, 0, false), (335412, 0, false), (335440, 0, false), (335469, 0, false), (335498, 0, false), (335527, 0, false),
    (335555, 0, false), (335583, 0, false), (335611, 0, false), (335640, 0, false), (335669, 0, false), (335698, 0, false),
    (335726, 0, false), (335754, 0, false), (335782, 19, false), (335811, 0, false), (335840, 0, false), (335869, 19, false),
    (335897, 0, false), (335925, 0, false), (335953, 19, false), (335982, 0, false), (336011, 0, false), (336040, 19, false),
    (336070, 0, false), (336100, 0, false), (336136, 19, false), (336166, 0, false), (336196, 0, false), (336232, 19, false),
    (336263, 0, false), (336294, 0, false), (336331, 19, false), (336362, 0, false), (336393, 0, false), (336430, 19, false),
    (336459, 0, false), (336488, 0, false), (336517, 19, false), (336547, 0, false), (336577, 0, false), (336607, 19, false),
    (336637, 0, false), (336667, 0, false), (336703, 19, false), (336732, 0, false), (336761, 0, false), (336790, 19, false),
    (336820, 0, false), (336850, 0, false), (336880, 19, false), (336910, 0, false), (336940, 0, false), (336976, 19, false),
    (337007, 0, false), (337038, 0, false), (337075, 19, false), (337106, 0, false), (337137, 0, false), (337174, 19, false),
    (337204, 543, false), (337231, 5, false), (337258, 5, false), (337288, 543, false), (337315, 5, false), (337342, 5, false),
    (337372, 543, false), (337399, 5, false), (337426, 5, false), (337456, 543, false), (337486, 543, false), (337516, 543, false),
    (337537, 0, false), (337558, 0, false), (337579, 0, false), (337598, 5, false), (337617, 5, false), (337636, 5, false),
    (337658, 0, false), (337680, 0, false), (337702, 0, false), (337724, 0, false), (337746, 0, false), (337769, 0, false),
    (337793, 0, false), (337817, 0, false), (337841, 0, false), (337866, 0, false), (337891, 0, false), (337916, 0, false),
    (337940, 0, false), (337964, 0, false), (337988, 0, false), (338013, 0, false), (338038, 0, false), (338063, 0, false),
    (338088, 0, false), (338113, 0, false), (338138, 0, false), (338164, 0, false), (338190, 0, false), (338216, 0, false),
    (338242, 0, false), (338268, 0, false), (338294, 0, false), (338321, 0, false), (338348, 0, false), (338375, 0, false),
    (338396, 14, false), (338419, 14, false), (338441, 14, false), (338465, 14, false), (338486, 14, false), (338509, 14, false),
    (338531, 14, false), (338555, 14, false), (338576, 0, false), (338597, 0, false), (338618, 0, false), (338639, 0, false),
    (338660, 0, false), (338681, 0, false), (338707, 0, false), (338733, 0, false), (338759, 0, false), (338785, 0, false),
    (338811, 0, false), (338837, 0, false), (338863, 0, false), (338889, 0, false), (338915, 0, false), (338941, 0, false),
    (338967, 0, false), (338993, 0, false), (339019, 0, false), (339045, 0, false), (339071, 0, false), (339097, 0, false),
    (339123, 0, false), (339150, 0, false), (339177, 0, false), (339204, 0, false), (339231, 0, false), (339258, 0, false),
    (339285, 0, false), (339312, 0, false), (339339, 0, false), (339366, 0, false), (339393, 0, false), (339420, 0, false),
    (339447, 0, false), (339474, 0, false), (339501, 0, false), (339528, 0, false), (339555, 0, false), (339582, 0, false),
    (339609, 0, false), (339630, 0, false), (339651, 0, false), (339672, 0, false), (339693, 0, false), (339714, 0, false),
    (339735, 0, false), (339759, 5, false), (339783, 5, false), (339807, 5, false), (339829, 5, false), (339851, 5, false),
    (339873, 5, false), (339895, 5, false), (339917, 5, false), (339939, 5, false), (339959, 9, false), (339979, 9, false),
    (339999, 9, false), (340019, 9, false), (340039, 9, false), (340059, 9, false), (340079, 9, false), (340099, 9, false),
    (340119, 9, false), (340139, 9, false), (340159, 9, false), (340179, 9, false), (340201, 5, false), (340222, 0, false),
    (340243, 0, false), (340264, 0, false), (340286, 0, false), (340309, 0, false), (340331, 0, false), (340354, 0, false),
    (340376, 0, false), (340399, 0, false), (340421, 0, false), (340444, 0, false), (340466, 0, false), (340489, 0, false),
    (340511, 0, false), (340534, 0, false), (340555, 0, false), (340576, 0, false), (340597, 0, false), (340616, 211, false),
    (340639, 211, false), (340659, 211, false), (340683, 211, false), (340703, 211, false), (340727, 211, false), (340746, 211, false),
    (340769, 211, false), (340788, 211, false), (340811, 211, false), (340831, 211, false), (340855, 211, false), (340875, 211, false),
    (340899, 211, false), (340918, 211, false), (340941, 211, false), (340960, 13, false), (340983, 13, false), (341002, 13, false),
    (341025, 13, false), (341045, 331, false), (341069, 331, false), (341089, 331, false), (341113, 331, false), (341129, 5, false),
    (341146, 0, false), (341163, 0, false), (341180, 0, false), (341197, 0, false), (341212, 0, false), (341227, 0, false),
    (341244, 0, false), (341258, 0, false), (341273, 0, false), (341289, 0, false), (341306, 0, false), (341322, 0, false),
    (341338, 0, false), (341355, 0, false), (341371, 0, false), (341391, 0, false), (341408, 0, false), (341425, 0, false),
    (341444, 0, false), (341460, 0, false), (341477, 0, false), (341493, 0, false), (341509, 0, false), (341525, 0, false),
    (341541, 0, false), (341557, 0, false), (341572, 0, false), (341587, 0, false), (341602, 0, false), (341618, 0, false),
    (341634, 0, false), (341650, 0, false), (341666, 0, false), (341686, 0, false), (341702, 0, false), (341722, 0, false),
    (341737, 0, false), (341752, 0, false), (341768, 0, false), (341784, 0, false), (341800, 0, false), (341820, 0, false),
    (341835, 0, false), (341850, 0, false), (341865, 0, false), (341881, 0, false), (341897, 0, false), (341913, 0, false),
    (341929, 0, false), (341949, 0, false), (341965, 0, false), (341985, 0, false), (342006, 0, false), (342027, 0, false),
    (342049, 0, false), (342071, 0, false), (342092, 0, false), (342113, 0, false), (342135, 0, false), (342157, 0, false),
    (342178, 0, false), (342199, 0, false), (342221, 0, false), (342243, 0, false), (342264, 0, false), (342285, 0, false),
    (342307, 0, false), (342329, 0, false), (342350, 0, false), (342371, 0, false), (342393, 0, false), (342415, 0, false),
    (342436, 0, false), (342457, 0, false), (342479, 0, false), (342501, 0, false), (342522, 5, false), (342543, 5, false),
    (342569, 0, false), (342595, 0, false), (342621, 0, false), (342647, 0, false), (342673, 0, false), (342699, 0, false),
    (342724, 0, false), (342749, 0, false), (342774, 0, false), (342799, 0, false), (342824, 0, false), (342849, 0, false),
    (342870, 5, false), (342891, 5, false), (342912, 5, false), (342932, 14, false), (342954, 14, false), (342975, 14, false),
    (342998, 14, false), (343018, 14, false), (343040, 14, false), (343061, 14, false), (343084, 14, false), (343104, 5, false),
    (343126, 5, false), (343148, 5, false), (343171, 5, false), (343194, 5, false), (343217, 5, false), (343238, 5, false),
    (343259, 5, false), (343284, 14, false), (343309, 14, false), (343334, 14, false), (343359, 14, false), (343384, 14, false),
    (343409, 14, false), (343434, 211, false), (343459, 211, false), (343484, 211, false), (343509, 211, false), (343534, 211, false),
    (343559, 211, false), (343584, 211, false), (343609, 211, false), (343634, 211, false), (343659, 211, false), (343684, 211, false),
    (343709, 211, false), (343734, 211, false), (343759, 211, false), (343784, 211, false), (343809, 211, false), (343834, 211, false),
    (343859, 211, false), (343884, 211, false), (343909, 211, false), (343934, 211, false), (343959, 211, false), (343984, 211, false),
    (344009, 211, false), (344026, 0, false), (344043, 0, false), (344060, 0, false), (344077, 0, false), (344096, 0, false),
    (344115, 0, false), (344134, 0, false), (344153, 0, false), (344172, 0, false), (344191, 0, false), (344210, 0, false),
    (344229, 0, false), (344257, 45, false), (344285, 45, false), (344311, 5, false), (344337, 5, false), (344363, 508, false),
    (344389, 5, false), (344415, 5, false), (344441, 508, false), (344463, 508, false), (344485, 508, false), (344509, 0, true),
    (344537, 0, false), (344565, 19, false), (344589, 0, false), (344617, 19, false), (344645, 0, false), (344673, 0, false),
    (344701, 19, false), (344730, 0, false), (344759, 0, false), (344788, 19, false), (344817, 0, false), (344846, 0, false),
    (344875, 19, false), (344903, 0, false), (344931, 0, false), (344959, 19, false), (344987, 19, false), (345015, 0, false),
    (345043, 0, false), (345071, 19, false), (345100, 0, false), (345129, 0, false), (345158, 19, false), (345187, 0, false),
    (345216, 0, false), (345245, 19, false), (345273, 0, false), (345303, 45, false), (345333, 45, false), (345362, 0, false),
    (345391, 19, false), (345420, 0, false), (345449, 0, false), (345478, 19, false), (345508, 0, false), (345538, 0, false),
    (345568, 19, false), (345598, 0, false), (345628, 0, false), (345658, 19, false), (345687, 19, false), (345716, 0, false),
    (345745, 0, false), (345774, 19, false), (345804, 0, false), (345834, 0, false), (345864, 19, false), (345894, 0, false),
    (345924, 0, false), (345954, 19, false), (345983, 0, false), (346011, 45, false), (346039, 45, false), (346061, 0, true),
    (346092, 19, false), (346123, 19, false), (346154, 509, false), (346185, 19, false), (346216, 19, false), (346247, 509, false),
    (346274, 509, false), (346301, 509, false), (346327, 14, false), (346353, 14, false), (346383, 211, false), (346413, 211, false),
    (346443, 211, false), (346473, 211, false), (346503, 211, false), (346533, 211, false), (346563, 211, false), (346593, 211, false),
    (346623, 211, false), (346653, 211, false), (346683, 211, false), (346713, 211, false), (346743, 211, false), (346773, 211, false),
    (346803, 211, false), (346833, 211, false), (346863, 211, false), (346893, 211, false), (346923, 211, false), (346953, 211, false),
    (346983, 211, false), (347013, 211, false), (347043, 211, false), (347073, 211, false), (347102, 0, false), (347131, 0, false),
    (347160, 19, false), (347189, 0, false), (347218, 0, false), (347247, 19, false), (347272, 45, false), (347297, 45, false),
    (347327, 14, false), (347357, 14, false), (347387, 544, false), (347417, 14, false), (347447, 14, false), (347477, 544, false),
    (347503, 543, false), (347529, 543, false), (347557, 45, false), (347585, 45, false), (347613, 45, false), (347641, 45, false),
    (347669, 45, false), (347697, 45, false), (347724, 0, false), (347751, 0, false), (347778, 0, false), (347809, 286, false),
    (347840, 286, false), (347871, 286, false), (347898, 0, false), (347925, 0, false), (347952, 0, false), (347983, 286, false),
    (348014, 286, false), (348045, 286, false), (348072, 0, false), (348099, 0, false), (348126, 0, false), (348157, 286, false),
    (348188, 286, false), (348219, 286, false), (348246, 0, false), (348277, 286, false), (348308, 286, false), (348339, 286, false),
    (348366, 0, false), (348393, 0, false), (348420, 0, false), (348451, 286, false), (348482, 286, false), (348513, 286, false),
    (348540, 0, false), (348571, 286, false), (348602, 286, false), (348633, 286, false), (348661, 0, false), (348689, 0, false),
    (348717, 0, false), (348749, 286, false), (348781, 286, false), (348813, 286, false), (348841, 0, false), (348869, 0, false),
    (348897, 0, false), (348929, 286, false), (348961, 286, false), (348993, 286, false), (349021, 0, false), (349049, 0, false),
    (349077, 0, false), (349109, 286, false), (349141, 286, false), (349173, 286, false), (349201, 0, false), (349229, 0, false),
    (349257, 0, false), (349289, 286, false), (349321, 286, false), (349353, 286, false), (349381, 0, false), (349409, 0, false),
    (349437, 0, false), (349469, 286, false), (349501, 286, false), (349533, 286, false), (349561, 0, false), (349589, 0, false),
    (349617, 0, false), (349649, 286, false), (349681, 286, false), (349713, 286, false), (349742, 0, false), (349771, 0, false),
    (349800, 0, false), (349833, 286, false), (349866, 286, false), (349899, 286, false), (349928, 0, false), (349957, 0, false),
    (349986, 0, false), (350019, 286, false), (350052, 286, false), (350085, 286, false), (350114, 0, false), (350143, 0, false),
    (350172, 0, false), (350205, 286, false), (350238, 286, false), (350271, 286, false), (350300, 0, false), (350329, 0, false),
    (350358, 0, false), (350391, 286, false), (350424, 286, false), (350457, 286, false), (350486, 0, false), (350515, 0, false),
    (350544, 0, false), (350577, 286, false), (350610, 286, false), (350643, 286, false), (350672, 0, false), (350701, 0, false),
    (350730, 0, false), (350763, 286, false), (350796, 286, false), (350829, 286, false), (350857, 5, false), (350885, 5, false),
    (350913, 543, false), (350941, 5, false), (350969, 5, false), (350997, 543, false), (351021, 545, false), (351045, 545, false),
    (351074, 14, false), (351103, 14, false), (351132, 544, false), (351161, 14, false), (351190, 14, false), (351219, 544, false),
    (351244, 545, false), (351269, 545, false), (351300, 14, false), (351331, 14, false), (351362, 544, false), (351393, 14, false),
    (351424, 14, false), (351455, 544, false), (351482, 545, false), (351509, 545, false), (351538, 0, false), (351567, 0, false),
    (351596, 45, false), (351625, 0, false), (351654, 0, false), (351683, 45, false), (351708, 45, false), (351733, 45, false),
    (351764, 546, false), (351795, 546, false), (351826, 546, false), (351857, 546, false), (351888, 546, false), (351919, 546, false),
    (351950, 546, false), (351981, 546, false), (352011, 546, false), (352041, 546, false), (352071, 546, false), (352101, 546, false),
    (352131, 546, false), (352161, 546, false), (352191, 546, false), (352221, 546, false), (352251, 546, false), (352281, 546, false),
    (352311, 546, false), (352341, 546, false), (352371, 546, false), (352401, 546, false), (352431, 546, false), (352461, 546, false),
    (352484, 45, false), (352507, 45, false), (352535, 45, false), (352563, 45, false), (352592, 19, false), (352621, 14, false),
    (352650, 14, false), (352679, 14, false), (352711, 19, false), (352743, 19, false), (352775, 509, false), (352807, 19, false),
    (352839, 19, false), (352871, 509, false), (352899, 509, false), (352927, 509, false), (352948, 5, false), (352969, 5, false),
    (352990, 5, false), (353011, 5, false), (353032, 5, false), (353053, 5, false), (353076, 0, false), (353099, 0, false),
    (353122, 0, false), (353145, 0, false), (353166, 0, false), (353187, 0, false), (353212, 0, false), (353237, 0, false),
    (353262, 0, false), (353287, 0, false), (353312, 0, false), (353337, 0, false), (353362, 0, false), (353387, 0, false),
    (353412, 0, false), (353437, 0, false), (353462, 0, false), (353487, 0, false), (353512, 0, false), (353535, 0, false),
    (353560, 0, false), (353582, 0, false), (353605, 0, false), (353634, 0, false), (353663, 0, false), (353692, 0, false),
    (353714, 0, false), (353736, 0, false), (353757, 0, false), (353778, 0, false), (353799, 0, false), (353821, 0, false),
    (353843, 0, false), (353865, 0, false), (353887, 0, false), (353909, 0, false), (353931, 0, false), (353953, 0, false),
    (353975, 0, false), (353996, 0, false), (354017, 0, false), (354038, 0, false), (354059, 0, false), (354080, 0, false),
    (354102, 0, false), (354124, 0, false), (354146, 0, false), (354168, 0, false), (354190, 0, false), (354212, 0, false),
    (354234, 0, false), (354256, 0, false), (354278, 0, false), (354300, 0, false), (354322, 0, false), (354344, 0, false),
    (354365, 0, false), (354386, 0, false), (354407, 0, false), (354429, 0, false), (354451, 0, false), (354473, 0, false),
    (354495, 0, false), (354517, 0, false), (354539, 0, false), (354561, 0, false), (354583, 0, false), (354608, 19, false),
    (354633, 19, false), (354658, 19, false), (354683, 19, false), (354708, 19, false), (354733, 19, false), (354756, 0, false),
    (354779, 0, false), (354802, 0, false), (354825, 0, false), (354848, 0, false), (354871, 0, false), (354890, 0, false),
    (354909, 0, false), (354934, 0, false), (354959, 0, false), (354984, 0, false), (355009, 0, false), (355034, 0, false),
    (355059, 0, false), (355080, 0, false), (355101, 0, false), (355127, 546, false), (355153, 546, false), (355179, 546, false),
    (355205, 546, false), (355231, 546, false), (355257, 546, false), (355283, 546, false), (355309, 546, false), (355334, 546, false),
    (355359, 546, false), (355384, 546, false), (355409, 546, false), (355434, 546, false), (355459, 546, false), (355484, 546, false),
    (355509, 546, false), (355534, 546, false), (355559, 546, false), (355584, 546, false), (355609, 546, false), (355634, 546, false),
    (355659, 546, false), (355684, 546, false), (355709, 546, false), (355732, 14, true), (355754, 14, false), (355776, 14, false),
    (355797, 5, false), (355818, 5, false), (355841, 14, true), (355860, 297, false), (355879, 297, false), (355901, 14, false),
    (355923, 14, false), (355946, 14, false), (355969, 14, false), (355991, 14, false), (356013, 14, false), (356036, 14, false),
    (356059, 14, false), (356080, 19, false), (356101, 19, false), (356125, 19, false), (356149, 19, false), (356176, 19, false),
    (356203, 19, false), (356232, 0, false), (356261, 0, false), (356290, 0, false), (356319, 0, false), (356348, 0, false),
    (356377, 0, false), (356400, 0, false), (356423, 0, false), (356446, 0, false), (356470, 0, false), (356494, 0, false),
    (356518, 0, false), (356541, 0, false), (356564, 0, false), (356587, 0, false), (356611, 0, false), (356635, 0, false),
    (356659, 0, false), (356686, 0, false), (356713, 0, false), (356740, 0, false), (356768, 0, false), (356796, 0, false),
    (356824, 0, false), (356852, 0, false), (356880, 0, false), (356908, 0, false), (356936, 0, false), (356964, 0, false),
    (356992, 0, false), (357019, 0, false), (357046, 0, false), (357073, 0, false), (357101, 0, false), (357129, 0, false),
    (357157, 0, false), (357185, 0, false), (357213, 0, false), (357240, 0, false), (357267, 0, false), (357294, 0, false),
    (357321, 0, false), (357348, 0, false), (357375, 0, false), (357402, 0, false), (357429, 0, false), (357456, 0, false),
    (357488, 0, false), (357520, 0, false), (357552, 0, false), (357583, 0, false), (357614, 0, false), (357641, 0, false),
    (357668, 0, false), (357695, 0, false), (357731, 0, false), (357756, 5, false), (357781, 5, false), (357810, 14, false),
    (357839, 14, false), (357868, 14, false), (357900, 45, false), (357930, 5, false), (357960, 5, false), (357990, 508, false),
    (358016, 508, false), (358048, 45, false), (358078, 14, false), (358111, 0, false), (358144, 0, false), (358177, 19, false),
    (358206, 45, false), (358240, 14, false), (358274, 14, false), (358308, 544, false), (358338, 543, false), (358370, 45, false),
    (358402, 45, false), (358434, 45, false), (358464, 0, false), (358494, 0, false), (358524, 0, false), (358550, 0, false),
    (358583, 14, false), (358616, 14, false), (358649, 544, false), (358678, 545, false), (358713, 14, false), (358748, 14, false),
    (358783, 544, false), (358814, 545, false), (358846, 0, false), (358878, 0, false), (358910, 0, false), (358938, 0, false),
    (358971, 0, false), (359004, 0, false), (359037, 45, false), (359066, 45, false), (359093, 45, false), (359125, 45, false),
    (359158, 0, false), (359191, 0, false), (359224, 0, false), (359257, 19, false), (359290, 0, false), (359323, 0, false),
    (359356, 19, false), (359389, 0, false), (359422, 0, false), (359455, 19, false), (359489, 0, false), (359523, 0, false),
    (359557, 19, false), (359590, 0, false), (359623, 0, false), (359656, 19, false), (359690, 0, false), (359724, 0, false),
    (359758, 19, false), (359792, 0, false), (359826, 0, false), (359860, 19, false), (359893, 0, false), (359926, 0, false),
    (359959, 19, false), (359991, 0, false), (360023, 0, false), (360055, 19, false), (360089, 0, false), (360123, 0, false),
    (360157, 19, false), (360190, 0, false), (360223, 0, false), (360258, 45, false), (360293, 45, false), (360328, 45, false),
    (360363, 45, false), (360397, 0, false), (360431, 0, false), (360465, 19, false), (360499, 0, false), (360533, 0, false),
    (360567, 19, false), (360602, 0, false), (360637, 0, false), (360672, 19, false), (360707, 0, false), (360742, 0, false),
    (360777, 19, false), (360811, 0, false), (360845, 0, false), (360879, 19, false), (360912, 0, false), (360945, 0, false),
    (360978, 19, false), (361012, 0, false), (361046, 0, false), (361080, 0, false), (361115, 0, false), (361150, 0, false),
    (361185, 45, false), (361216, 45, false), (361250, 0, false), (361284, 0, false), (361318, 45, false), (361348, 45, false),
    (361382, 0, false), (361416, 0, false), (361450, 45, false), (361480, 45, false), (361513, 0, false), (361546, 0, false),
    (361579, 45, false), (361608, 45, false), (361644, 0, false), (361680, 0, false), (361716, 45, false), (361748, 45, false),
    (361783, 0, false), (361818, 0, false), (361853, 45, false), (361884, 45, false), (361909, 0, false), (361934, 0, false),
    (361959, 5, false), (361984, 0, false), (362009, 0, false), (362034, 5, false), (362059, 5, false), (362085, 14, false),
    (362110, 5, false), (362133, 297, false), (362159, 14, false), (362185, 14, false), (362212, 14, false), (362239, 14, false),
    (362263, 5, false), (362289, 5, false), (362316, 14, false), (362343, 14, false), (362371, 14, false), (362399, 14, false),
    (362424, 5, false), (362451, 5, false), (362476, 19, false), (362504, 19, false), (362535, 0, false), (362566, 0, false),
    (362597, 19, false), (362607, 331, false), (362617, 331, false), (362633, 0, false), (362649, 0, false), (362664, 0, false),
    (362679, 0, false), (362694, 0, false), (362709, 0, false), (362724, 0, false), (362739, 0, false), (362762, 0, true),
    (362785, 0, true), (362797, 2, false), (362811, 2, false), (362823, 2, false), (362831, 2, false), (362839, 2, false),
    (362849, 2, false), (362864, 547, false), (362879, 547, false), (362896, 2, false), (362913, 2, false), (362929, 2, false),
    (362945, 2, false), (362955, 2, false), (362966, 2, false), (362984, 2, false), (363002, 2, false), (363021, 2, false),
    (363040, 2, false), (363060, 0, false), (363084, 0, false), (363104, 0, false), (363128, 0, false), (363139, 2, false),
    (363152, 2, false), (363162, 2, false), (363174, 2, false), (363185, 2, false), (363196, 2, false), (363203, 258, false),
    (363214, 2, false), (363227, 2, false), (363249, 2, false), (363259, 2, false), (363272, 2, false), (363284, 306, false),
    (363296, 306, false), (363308, 306, false), (363320, 306, false), (363332, 2, false), (363348, 2, false), (363364, 2, false),
    (363380, 0, false), (363396, 0, false), (363412, 0, false), (363426, 0, false), (363440, 0, false), (363454, 0, false),
    (363468, 0, false), (363483, 0, false), (363498, 0, false), (363514, 0, false), (363530, 0, false), (363547, 5, false),
    (363559, 0, false), (363572, 0, false), (363586, 0, false), (363600, 0, false), (363616, 0, false), (363632, 0, false),
    (363648, 0, false), (363664, 0, false), (363680, 0, false), (363696, 0, false), (363711, 14, false), (363726, 5, false),
    (363742, 0, false), (363757, 0, false), (363772, 0, false), (363787, 0, false), (363802, 0, false), (363818, 0, false),
    (363833, 0, false), (363849, 0, false), (363864, 0, false), (363880, 0, false), (363891, 0, false), (363906, 0, false),
    (363920, 0, false), (363934, 0, false), (363948, 0, false), (363963, 0, false), (363978, 0, false), (363993, 0, false),
    (364007, 0, false), (364021, 0, false), (364036, 0, false), (364051, 0, false), (364065, 0, false), (364079, 0, false),
    (364093, 0, false), (364108, 0, false), (364123, 0, false), (364138, 0, false), (364152, 0, false), (364166, 0, false),
    (364180, 0, false), (364194, 0, false), (364209, 0, false), (364224, 0, false), (364240, 0, false), (364256, 0, false),
    (364273, 0, false), (364290, 0, false), (364307, 0, false), (364324, 0, false), (364341, 0, false), (364358, 0, false),
    (364370, 0, false), (364382, 2, false), (364395, 2, false), (364406, 329, false), (364417, 329, false), (364428, 329, false),
    (364439, 329, false), (364449, 2, false), (364462, 5, false), (364479, 5, false), (364496, 5, false), (364510, 2, false),
    (364523, 2, false), (364536, 2, false), (364551, 2, false), (364566, 2, false), (364581, 2, false), (364596, 2, false),
    (364605, 2, false), (364615, 2, false), (364624, 2, false), (364633, 2, false), (364646, 2, false), (364659, 2, false),
    (364672, 2, false), (364685, 2, false), (364698, 2, false), (364711, 2, false), (364721, 2, false), (364731, 2, false),
    (364740, 2, false), (364750, 2, false), (364762, 2, false), (364777, 2, false), (364792, 2, false), (364809, 2, false),
    (364821, 3, false), (364833, 2, false), (364846, 2, false), (364858, 2, false), (364870, 0, false), (364882, 0, false),
    (364895, 0, false), (364908, 5, false), (364922, 0, false), (364936, 0, false), (364951, 0, false), (364961, 2, false),
    (364975, 5, false), (364989, 5, false), (365006, 0, false), (365023, 0, false), (365040, 0, false), (365057, 0, false),
    (365074, 0, false), (365092, 0, false), (365108, 0, false), (365124, 0, false), (365140, 0, false), (365156, 0, false),
    (365172, 0, false), (365190, 0, false), (365207, 0, false), (365224, 0, false), (365241, 0, false), (365260, 0, false),
    (365275, 377, false), (365289, 0, false), (365303, 0, false), (365317, 0, false), (365331, 0, false), (365348, 0, false),
    (365363, 14, false), (365377, 0, false), (365391, 0, false), (365407, 0, false), (365423, 0, false), (365437, 2, false),
    (365452, 548, false), (365470, 0, false), (365488, 0, false), (365506, 0, false), (365524, 0, false), (365542, 0, false),
    (365561, 0, false), (365577, 2, false), (365592, 5, false), (365607, 5, false), (365625, 0, false), (365643, 0, false),
    (365661, 0, false), (365679, 0, false), (365697, 0, false), (365716, 0, false), (365733, 0, false), (365750, 0, false),
    (365767, 0, false), (365784, 0, false), (365803, 0, false), (365820, 0, false), (365838, 0, false), (365856, 0, false),
    (365874, 0, false), (365894, 0, false), (365909, 2, false), (365929, 2, false), (365944, 0, false), (365959, 0, false),
    (365974, 2, false), (365989, 0, false), (366004, 0, false), (366022, 0, false), (366043, 0, false), (366064, 0, false),
    (366085, 0, false), (366099, 2, false), (366114, 0, false), (366129, 0, false), (366146, 0, false), (366167, 0, false),
    (366183, 0, false), (366200, 0, false), (366216, 0, false), (366231, 0, false), (366246, 0, false), (366261, 0, false),
    (366277, 0, false), (366293, 0, false), (366309, 0, false), (366324, 0, false), (366339, 0, false), (366355, 0, false),
    (366371, 0, false), (366386, 0, false), (366401, 0, false), (366416, 0, false), (366432, 0, false), (366448, 0, false),
    (366464, 0, false), (366483, 0, false), (366502, 0, false), (366521, 0, false), (366540, 0, false), (366559, 0, false),
    (366579, 0, false), (366597, 0, false), (366615, 0, false), (366631, 0, false), (366647, 0, false), (366663, 0, false),
    (366679, 0, false), (366694, 9, false), (366710, 2, false), (366724, 2, false), (366742, 0, false), (366760, 0, false),
    (366774, 5, false), (366788, 5, false), (366806, 5, false), (366823, 5, false), (366841, 0, false), (366859, 0, false),
    (366879, 0, false), (366895, 0, false), (366913, 0, false), (366929, 0, false), (366947, 14, false), (366965, 14, false),
    (366983, 5, false), (367001, 5, false), (367022, 0, false), (367043, 0, false), (367063, 0, false), (367084, 0, false),
    (367106, 45, false), (367129, 45, false), (367152, 45, false), (367175, 45, false), (367198, 45, false), (367221, 45, false),
    (367243, 45, false), (367265, 5, false), (367288, 5, false), (367311, 5, false), (367334, 5, false), (367357, 5, false),
    (367380, 5, false), (367402, 5, false), (367417, 0, false), (367433, 281, false), (367450, 0, false), (367468, 297, false),
    (367484, 0, false), (367500, 0, false), (367516, 0, false), (367533, 0, false), (367554, 0, false), (367572, 0, false),
    (367594, 0, false), (367611, 0, false), (367632, 0, false), (367649, 0, false), (367670, 0, false), (367688, 0, false),
    (367710, 0, false), (367727, 0, false), (367748, 0, false), (367769, 0, false), (367794, 0, false), (367814, 0, false),
    (367838, 0, false), (367855, 0, false), (367876, 0, false), (367893, 0, false), (367914, 0, false), (367931, 0, false),
    (367952, 0, false), (367969, 0, false), (367990, 0, false), (368003, 2, false), (368011, 2, false), (368027, 0, false),
    (368043, 0, false), (368061, 14, false), (368079, 14, false), (368095, 256, false), (368120, 2, false), (368136, 256, false),
    (368161, 2, false), (368176, 258, false), (368200, 2, false), (368216, 252, false), (368235, 258, false), (368263, 2, false),
    (368283, 252, false), (368302, 258, false), (368330, 2, false), (368350, 252, false), (368367, 258, false), (368393, 2, false),
    (368411, 252, false), (368428, 258, false), (368454, 2, false), (368472, 252, false), (368485, 256, false), (368507, 2, false),
    (368519, 256, false), (368540, 2, false), (368553, 256, false), (368575, 2, false), (368586, 256, false), (368606, 2, false),
    (368617, 256, false), (368637, 2, false), (368648, 256, false), (368668, 2, false), (368679, 256, false), (368699, 2, false),
    (368712, 256, false), (368734, 2, false), (368747, 256, false), (368769, 2, false), (368781, 256, false), (368802, 2, false),
    (368812, 2, false), (368827, 258, false), (368851, 2, false), (368868, 258, false), (368894, 2, false), (368913, 258, false),
    (368941, 2, false), (368958, 258, false), (368984, 2, false), (368998, 258, false), (369021, 2, false), (369036, 252, false),
    (369051, 2, false), (369067, 258, false), (369092, 2, false), (369104, 258, false), (369125, 2, false), (369140, 256, false),
    (369164, 2, false), (369174, 2, false), (369186, 2, false), (369196, 2, false), (369206, 549, false), (369216, 549, false),
    (369237, 13, false), (369258, 13, false), (369277, 13, false), (369296, 13, false), (369317, 13, false), (369338, 13, false),
    (369357, 13, false), (369376, 13, false), (369397, 13, false), (369418, 13, false), (369437, 13, false), (369456, 13, false),
    (369476, 0, false), (369496, 0, false), (369513, 14, false), (369530, 14, false), (369555, 5, false), (369580, 5, false),
    (369605, 5, false), (369627, 5, false), (369649, 5, false), (369671, 5, false), (369689, 0, false), (369707, 0, false),
    (369725, 0, false), (369740, 0, false), (369755, 0, false), (369771, 0, false), (369783, 0, false), (369795, 0, false),
    (369808, 19, false), (369823, 0, false), (369838, 0, false), (369853, 0, false), (369869, 0, false), (369885, 0, false),
    (369901, 0, false), (369911, 2, false), (369923, 2, false), (369938, 2, false), (369953, 2, false), (369968, 2, false),
    (369983, 2, false), (369993, 2, false), (370002, 2, false), (370011, 2, false), (370021, 2, false), (370031, 2, false),
    (370041, 258, false), (370051, 2, false), (370059, 2, false), (370069, 2, false), (370085, 0, false), (370105, 0, false),
    (370121, 0, false), (370141, 0, false), (370157, 0, false), (370173, 0, false), (370191, 19, false), (370213, 19, false),
    (370231, 19, false), (370253, 19, false), (370269, 0, false), (370285, 0, false), (370301, 0, false), (370317, 0, false),
    (370334, 0, false), (370351, 0, false), (370368, 0, false), (370385, 0, false), (370402, 0, false), (370419, 0, false),
    (370435, 0, false), (370451, 0, false), (370467, 0, false), (370483, 0, false), (370499, 0, false), (370515, 0, false),
    (370532, 0, false), (370549, 0, false), (370566, 0, false), (370584, 0, false), (370602, 0, false), (370619, 0, false),
    (370636, 0, false), (370652, 0, false), (370668, 0, false), (370686, 0, false), (370703, 0, false), (370717, 0, false),
    (370731, 0, false), (370745, 0, false), (370759, 0, false), (370773, 0, false), (370787, 0, false), (370801, 0, false),
    (370815, 0, false), (370829, 0, false), (370842, 2, false), (370852, 2, false), (370864, 2, false), (370875, 2, false),
    (370888, 2, false), (370897, 2, false), (370908, 2, false), (370918, 2, false), (370930, 2, false), (370942, 2, false),
    (370956, 2, false), (370966, 2, false), (370978, 2, false), (370988, 2, false), (371001, 2, false), (371010, 2, false),
    (371022, 3, false), (371038, 2, false), (371049, 550, true), (371059, 2, false), (371070, 550, true), (371081, 2, false),
    (371092, 3, false), (371102, 3, false), (371111, 550, true), (371120, 550, true), (371131, 550, true), (371142, 550, true),
    (371153, 2, false), (371164, 2, false), (371175, 3, false), (371186, 2, false), (371196, 2, true), (371207, 550, true),
    (371218, 550, true), (371226, 550, true), (371236, 550, true), (371248, 550, true), (371260, 550, true), (371272, 550, true),
    (371284, 550, true), (371296, 550, true), (371307, 550, true), (371316, 550, true), (371327, 550, true), (371338, 550, true),
    (371347, 550, true), (371358, 550, true), (371370, 550, true), (371380, 550, true), (371390, 550, true), (371400, 550, true),
    (371412, 551, true), (371422, 550, true), (371433, 550, true), (371444, 2, false), (371456, 550, true), (371467, 550, true),
    (371479, 551, true), (371490, 2, false), (371501, 550, true), (371511, 550, true), (371521, 3, false), (371532, 2, false),
    (371543, 550, true), (371555, 550, true), (371568, 550, true), (371583, 329, false), (371593, 3, false), (371609, 552, false),
    (371624, 553, false),
];

/// The names after `llvm.`, in order.
pub static NAMES: &str = "\
aarch64.addg\
aarch64.break\
aarch64.chkfeat\
aarch64.clrex\
aarch64.cls\
aarch64.cls64\
aarch64.crc32b\
aarch64.crc32cb\
aarch64.crc32ch\
aarch64.crc32cw\
aarch64.crc32cx\
aarch64.crc32h\
aarch64.crc32w\
aarch64.crc32x\
aarch64.crypto.aesd\
aarch64.crypto.aese\
aarch64.crypto.aesimc\
aarch64.crypto.aesmc\
aarch64.crypto.bcaxs\
aarch64.crypto.bcaxu\
aarch64.crypto.eor3s\
aarch64.crypto.eor3u\
aarch64.crypto.rax1\
aarch64.crypto.sha1c\
aarch64.crypto.sha1h\
aarch64.crypto.sha1m\
aarch64.crypto.sha1p\
aarch64.crypto.sha1su0\
aarch64.crypto.sha1su1\
aarch64.crypto.sha256h\
aarch64.crypto.sha256h2\
aarch64.crypto.sha256su0\
aarch64.crypto.sha256su1\
aarch64.crypto.sha512h\
aarch64.crypto.sha512h2\
aarch64.crypto.sha512su0\
aarch64.crypto.sha512su1\
aarch64.crypto.sm3partw1\
aarch64.crypto.sm3partw2\
aarch64.crypto.sm3ss1\
aarch64.crypto.sm3tt1a\
aarch64.crypto.sm3tt1b\
aarch64.crypto.sm3tt2a\
aarch64.crypto.sm3tt2b\
aarch64.crypto.sm4e\
aarch64.crypto.sm4ekey\
aarch64.crypto.xar\
aarch64.dmb\
aarch64.dsb\
aarch64.fjcvtzs\
aarch64.frint32x\
aarch64.frint32z\
aarch64.frint64x\
aarch64.frint64z\
aarch64.gcspopm\
aarch64.gcsss\
aarch64.get.fpcr\
aarch64.get.fpsr\
aarch64.gmi\
aarch64.hint\
aarch64.hlt\
aarch64.irg\
aarch64.irg.sp\
aarch64.isb\
aarch64.ld64b\
aarch64.ldaxp\
aarch64.ldaxr\
aarch64.ldg\
aarch64.ldxp\
aarch64.ldxr\
aarch64.mops.memset.tag\
aarch64.neon.abs\
aarch64.neon.addhn\
aarch64.neon.addp\
aarch64.neon.bfdot\
aarch64.neon.bfmlalb\
aarch64.neon.bfmlalt\
aarch64.neon.bfmmla\
aarch64.neon.cls\
aarch64.neon.fabd\
aarch64.neon.facge\
aarch64.neon.facgt\
aarch64.neon.faddp\
aarch64.neon.faddv\
aarch64.neon.famax\
aarch64.neon.famin\
aarch64.neon.fcvtas\
aarch64.neon.fcvtau\
aarch64.neon.fcvtms\
aarch64.neon.fcvtmu\
aarch64.neon.fcvtns\
aarch64.neon.fcvtnu\
aarch64.neon.fcvtps\
aarch64.neon.fcvtpu\
aarch64.neon.fcvtxn\
aarch64.neon.fcvtzs\
aarch64.neon.fcvtzu\
aarch64.neon.fmax\
aarch64.neon.fmaxnm\
aarch64.neon.fmaxnmp\
aarch64.neon.fmaxnmv\
aarch64.neon.fmaxp\
aarch64.neon.fmaxv\
aarch64.neon.fmin\
aarch64.neon.fminnm\
aarch64.neon.fminnmp\
aarch64.neon.fminnmv\
aarch64.neon.fminp\
aarch64.neon.fminv\
aarch64.neon.fmlal\
aarch64.neon.fmlal2\
aarch64.neon.fmlsl\
aarch64.neon.fmlsl2\
aarch64.neon.fmmla\
aarch64.neon.fmulx\
aarch64.neon.fp8.cvtl1\
aarch64.neon.fp8.cvtl2\
aarch64.neon.fp8.fcvtn\
aarch64.neon.fp8.fcvtn2\
aarch64.neon.fp8.fdot2\
aarch64.neon.fp8.fdot2.lane\
aarch64.neon.fp8.fdot4\
aarch64.neon.fp8.fdot4.lane\
aarch64.neon.fp8.fmlalb\
aarch64.neon.fp8.fmlalb.lane\
aarch64.neon.fp8.fmlallbb\
aarch64.neon.fp8.fmlallbb.lane\
aarch64.neon.fp8.fmlallbt\
aarch64.neon.fp8.fmlallbt.lane\
aarch64.neon.fp8.fmlalltb\
aarch64.neon.fp8.fmlalltb.lane\
aarch64.neon.fp8.fmlalltt\
aarch64.neon.fp8.fmlalltt.lane\
aarch64.neon.fp8.fmlalt\
aarch64.neon.fp8.fmlalt.lane\
aarch64.neon.fp8.fscale\
aarch64.neon.frecpe\
aarch64.neon.frecps\
aarch64.neon.frecpx\
aarch64.neon.frint32x\
aarch64.neon.frint32z\
aarch64.neon.frint64x\
aarch64.neon.frint64z\
aarch64.neon.frsqrte\
aarch64.neon.frsqrts\
aarch64.neon.ld1x2\
aarch64.neon.ld1x3\
aarch64.neon.ld1x4\
aarch64.neon.ld2\
aarch64.neon.ld2lane\
aarch64.neon.ld2r\
aarch64.neon.ld3\
aarch64.neon.ld3lane\
aarch64.neon.ld3r\
aarch64.neon.ld4\
aarch64.neon.ld4lane\
aarch64.neon.ld4r\
aarch64.neon.pmul\
aarch64.neon.pmull\
aarch64.neon.pmull64\
aarch64.neon.raddhn\
aarch64.neon.rshrn\
aarch64.neon.rsubhn\
aarch64.neon.sabd\
aarch64.neon.saddlp\
aarch64.neon.saddlv\
aarch64.neon.saddv\
aarch64.neon.scalar.sqxtn\
aarch64.neon.scalar.sqxtun\
aarch64.neon.scalar.uqxtn\
aarch64.neon.sdot\
aarch64.neon.shadd\
aarch64.neon.shll\
aarch64.neon.shsub\
aarch64.neon.smax\
aarch64.neon.smaxp\
aarch64.neon.smaxv\
aarch64.neon.smin\
aarch64.neon.sminp\
aarch64.neon.sminv\
aarch64.neon.smmla\
aarch64.neon.smull\
aarch64.neon.sqabs\
aarch64.neon.sqadd\
aarch64.neon.sqdmulh\
aarch64.neon.sqdmulh.lane\
aarch64.neon.sqdmulh.laneq\
aarch64.neon.sqdmull\
aarch64.neon.sqdmulls.scalar\
aarch64.neon.sqneg\
aarch64.neon.sqrdmlah\
aarch64.neon.sqrdmlsh\
aarch64.neon.sqrdmulh\
aarch64.neon.sqrdmulh.lane\
aarch64.neon.sqrdmulh.laneq\
aarch64.neon.sqrshl\
aarch64.neon.sqrshrn\
aarch64.neon.sqrshrun\
aarch64.neon.sqshl\
aarch64.neon.sqshlu\
aarch64.neon.sqshrn\
aarch64.neon.sqshrun\
aarch64.neon.sqsub\
aarch64.neon.sqxtn\
aarch64.neon.sqxtun\
aarch64.neon.srhadd\
aarch64.neon.srshl\
aarch64.neon.sshl\
aarch64.neon.sshll\
aarch64.neon.st1x2\
aarch64.neon.st1x3\
aarch64.neon.st1x4\
aarch64.neon.st2\
aarch64.neon.st2lane\
aarch64.neon.st3\
aarch64.neon.st3lane\
aarch64.neon.st4\
aarch64.neon.st4lane\
aarch64.neon.subhn\
aarch64.neon.suqadd\
aarch64.neon.tbl1\
aarch64.neon.tbl2\
aarch64.neon.tbl3\
aarch64.neon.tbl4\
aarch64.neon.tbx1\
aarch64.neon.tbx2\
aarch64.neon.tbx3\
aarch64.neon.tbx4\
aarch64.neon.uabd\
aarch64.neon.uaddlp\
aarch64.neon.uaddlv\
aarch64.neon.uaddv\
aarch64.neon.udot\
aarch64.neon.uhadd\
aarch64.neon.uhsub\
aarch64.neon.umax\
aarch64.neon.umaxp\
aarch64.neon.umaxv\
aarch64.neon.umin\
aarch64.neon.uminp\
aarch64.neon.uminv\
aarch64.neon.ummla\
aarch64.neon.umull\
aarch64.neon.uqadd\
aarch64.neon.uqrshl\
aarch64.neon.uqrshrn\
aarch64.neon.uqshl\
aarch64.neon.uqshrn\
aarch64.neon.uqsub\
aarch64.neon.uqxtn\
aarch64.neon.urecpe\
aarch64.neon.urhadd\
aarch64.neon.urshl\
aarch64.neon.ursqrte\
aarch64.neon.usdot\
aarch64.neon.ushl\
aarch64.neon.ushll\
aarch64.neon.usmmla\
aarch64.neon.usqadd\
aarch64.neon.vcadd.rot270\
aarch64.neon.vcadd.rot90\
aarch64.neon.vcmla.rot0\
aarch64.neon.vcmla.rot180\
aarch64.neon.vcmla.rot270\
aarch64.neon.vcmla.rot90\
aarch64.neon.vcopy.lane\
aarch64.neon.vcvtfp2fxs\
aarch64.neon.vcvtfp2fxu\
aarch64.neon.vcvtfp2hf\
aarch64.neon.vcvtfxs2fp\
aarch64.neon.vcvtfxu2fp\
aarch64.neon.vcvthf2fp\
aarch64.neon.vluti2.lane\
aarch64.neon.vluti2.laneq\
aarch64.neon.vluti4q.lane\
aarch64.neon.vluti4q.lane.x2\
aarch64.neon.vluti4q.laneq\
aarch64.neon.vluti4q.laneq.x2\
aarch64.neon.vsli\
aarch64.neon.vsri\
aarch64.prefetch\
aarch64.range.prefetch\
aarch64.rndr\
aarch64.rndrrs\
aarch64.sdiv\
aarch64.set.fpcr\
aarch64.set.fpmr\
aarch64.set.fpsr\
aarch64.settag\
aarch64.settag.zero\
aarch64.sisd.fabd\
aarch64.sisd.fcvtxn\
aarch64.sme.add.write.single.za.vg1x2\
aarch64.sme.add.write.single.za.vg1x4\
aarch64.sme.add.write.za.vg1x2\
aarch64.sme.add.write.za.vg1x4\
aarch64.sme.add.za16.vg1x2\
aarch64.sme.add.za16.vg1x4\
aarch64.sme.add.za32.vg1x2\
aarch64.sme.add.za32.vg1x4\
aarch64.sme.add.za64.vg1x2\
aarch64.sme.add.za64.vg1x4\
aarch64.sme.addha\
aarch64.sme.addva\
aarch64.sme.bmopa.za32\
aarch64.sme.bmops.za32\
aarch64.sme.cntsd\
aarch64.sme.famax.x2\
aarch64.sme.famax.x4\
aarch64.sme.famin.x2\
aarch64.sme.famin.x4\
aarch64.sme.fdot.lane.za32.vg1x2\
aarch64.sme.fdot.lane.za32.vg1x4\
aarch64.sme.fdot.single.za32.vg1x2\
aarch64.sme.fdot.single.za32.vg1x4\
aarch64.sme.fdot.za32.vg1x2\
aarch64.sme.fdot.za32.vg1x4\
aarch64.sme.fmla.lane.vg1x2\
aarch64.sme.fmla.lane.vg1x4\
aarch64.sme.fmla.single.vg1x2\
aarch64.sme.fmla.single.vg1x4\
aarch64.sme.fmla.vg1x2\
aarch64.sme.fmla.vg1x4\
aarch64.sme.fmlal.lane.vg2x1\
aarch64.sme.fmlal.lane.vg2x2\
aarch64.sme.fmlal.lane.vg2x4\
aarch64.sme.fmlal.single.vg2x1\
aarch64.sme.fmlal.single.vg2x2\
aarch64.sme.fmlal.single.vg2x4\
aarch64.sme.fmlal.vg2x2\
aarch64.sme.fmlal.vg2x4\
aarch64.sme.fmls.lane.vg1x2\
aarch64.sme.fmls.lane.vg1x4\
aarch64.sme.fmls.single.vg1x2\
aarch64.sme.fmls.single.vg1x4\
aarch64.sme.fmls.vg1x2\
aarch64.sme.fmls.vg1x4\
aarch64.sme.fmlsl.lane.vg2x1\
aarch64.sme.fmlsl.lane.vg2x2\
aarch64.sme.fmlsl.lane.vg2x4\
aarch64.sme.fmlsl.single.vg2x1\
aarch64.sme.fmlsl.single.vg2x2\
aarch64.sme.fmlsl.single.vg2x4\
aarch64.sme.fmlsl.vg2x2\
aarch64.sme.fmlsl.vg2x4\
aarch64.sme.fp8.fdot.lane.za16.vg1x2\
aarch64.sme.fp8.fdot.lane.za16.vg1x4\
aarch64.sme.fp8.fdot.lane.za32.vg1x2\
aarch64.sme.fp8.fdot.lane.za32.vg1x4\
aarch64.sme.fp8.fdot.multi.za16.vg1x2\
aarch64.sme.fp8.fdot.multi.za16.vg1x4\
aarch64.sme.fp8.fdot.multi.za32.vg1x2\
aarch64.sme.fp8.fdot.multi.za32.vg1x4\
aarch64.sme.fp8.fdot.single.za16.vg1x2\
aarch64.sme.fp8.fdot.single.za16.vg1x4\
aarch64.sme.fp8.fdot.single.za32.vg1x2\
aarch64.sme.fp8.fdot.single.za32.vg1x4\
aarch64.sme.fp8.fmlal.lane.za16.vg2x1\
aarch64.sme.fp8.fmlal.lane.za16.vg2x2\
aarch64.sme.fp8.fmlal.lane.za16.vg2x4\
aarch64.sme.fp8.fmlal.multi.za16.vg2x2\
aarch64.sme.fp8.fmlal.multi.za16.vg2x4\
aarch64.sme.fp8.fmlal.single.za16.vg2x2\
aarch64.sme.fp8.fmlal.single.za16.vg2x4\
aarch64.sme.fp8.fmlal.za16.vg2x1\
aarch64.sme.fp8.fmlall.lane.za32.vg4x1\
aarch64.sme.fp8.fmlall.lane.za32.vg4x2\
aarch64.sme.fp8.fmlall.lane.za32.vg4x4\
aarch64.sme.fp8.fmlall.multi.za32.vg4x2\
aarch64.sme.fp8.fmlall.multi.za32.vg4x4\
aarch64.sme.fp8.fmlall.single.za32.vg4x2\
aarch64.sme.fp8.fmlall.single.za32.vg4x4\
aarch64.sme.fp8.fmlall.za32.vg4x1\
aarch64.sme.fp8.fmop4a.za16.1x1\
aarch64.sme.fp8.fmop4a.za16.1x2\
aarch64.sme.fp8.fmop4a.za16.2x1\
aarch64.sme.fp8.fmop4a.za16.2x2\
aarch64.sme.fp8.fmop4a.za32.1x1\
aarch64.sme.fp8.fmop4a.za32.1x2\
aarch64.sme.fp8.fmop4a.za32.2x1\
aarch64.sme.fp8.fmop4a.za32.2x2\
aarch64.sme.fp8.fmopa.za16\
aarch64.sme.fp8.fmopa.za32\
aarch64.sme.fp8.fvdot.lane.za16.vg1x2\
aarch64.sme.fp8.fvdotb.lane.za32.vg1x4\
aarch64.sme.fp8.fvdott.lane.za32.vg1x4\
aarch64.sme.fp8.scale.single.x2\
aarch64.sme.fp8.scale.single.x4\
aarch64.sme.fp8.scale.x2\
aarch64.sme.fp8.scale.x4\
aarch64.sme.ftmopa.za16\
aarch64.sme.ftmopa.za32\
aarch64.sme.fvdot.lane.za32.vg1x2\
aarch64.sme.get.tpidr2\
aarch64.sme.in.streaming.mode\
aarch64.sme.ld1b.horiz\
aarch64.sme.ld1b.vert\
aarch64.sme.ld1d.horiz\
aarch64.sme.ld1d.vert\
aarch64.sme.ld1h.horiz\
aarch64.sme.ld1h.vert\
aarch64.sme.ld1q.horiz\
aarch64.sme.ld1q.vert\
aarch64.sme.ld1w.horiz\
aarch64.sme.ld1w.vert\
aarch64.sme.ldr\
aarch64.sme.ldr.zt\
aarch64.sme.luti2.lane.zt\
aarch64.sme.luti2.lane.zt.x2\
aarch64.sme.luti2.lane.zt.x4\
aarch64.sme.luti4.lane.zt\
aarch64.sme.luti4.lane.zt.x2\
aarch64.sme.luti4.lane.zt.x4\
aarch64.sme.luti4.zt.x4\
aarch64.sme.mop4a.1x1\
aarch64.sme.mop4a.1x2\
aarch64.sme.mop4a.2x1\
aarch64.sme.mop4a.2x2\
aarch64.sme.mop4a.wide.1x1\
aarch64.sme.mop4a.wide.1x2\
aarch64.sme.mop4a.wide.2x1\
aarch64.sme.mop4a.wide.2x2\
aarch64.sme.mop4s.1x1\
aarch64.sme.mop4s.1x2\
aarch64.sme.mop4s.2x1\
aarch64.sme.mop4s.2x2\
aarch64.sme.mop4s.wide.1x1\
aarch64.sme.mop4s.wide.1x2\
aarch64.sme.mop4s.wide.2x1\
aarch64.sme.mop4s.wide.2x2\
aarch64.sme.mopa\
aarch64.sme.mopa.nonwide\
aarch64.sme.mopa.wide\
aarch64.sme.mops\
aarch64.sme.mops.nonwide\
aarch64.sme.mops.wide\
aarch64.sme.read.hor.vg2\
aarch64.sme.read.hor.vg4\
aarch64.sme.read.horiz\
aarch64.sme.read.ver.vg2\
aarch64.sme.read.ver.vg4\
aarch64.sme.read.vert\
aarch64.sme.read.vg1x2\
aarch64.sme.read.vg1x4\
aarch64.sme.readq.horiz\
aarch64.sme.readq.vert\
aarch64.sme.readz.horiz\
aarch64.sme.readz.horiz.x2\
aarch64.sme.readz.horiz.x4\
aarch64.sme.readz.q.horiz\
aarch64.sme.readz.q.vert\
aarch64.sme.readz.vert\
aarch64.sme.readz.vert.x2\
aarch64.sme.readz.vert.x4\
aarch64.sme.readz.x2\
aarch64.sme.readz.x4\
aarch64.sme.sdot.lane.za32.vg1x2\
aarch64.sme.sdot.lane.za32.vg1x4\
aarch64.sme.sdot.lane.za64.vg1x2\
aarch64.sme.sdot.lane.za64.vg1x4\
aarch64.sme.sdot.single.za32.vg1x2\
aarch64.sme.sdot.single.za32.vg1x4\
aarch64.sme.sdot.single.za64.vg1x2\
aarch64.sme.sdot.single.za64.vg1x4\
aarch64.sme.sdot.za32.vg1x2\
aarch64.sme.sdot.za32.vg1x4\
aarch64.sme.sdot.za64.vg1x2\
aarch64.sme.sdot.za64.vg1x4\
aarch64.sme.set.tpidr2\
aarch64.sme.smla.za32.lane.vg4x1\
aarch64.sme.smla.za32.lane.vg4x2\
aarch64.sme.smla.za32.lane.vg4x4\
aarch64.sme.smla.za32.single.vg4x1\
aarch64.sme.smla.za32.single.vg4x2\
aarch64.sme.smla.za32.single.vg4x4\
aarch64.sme.smla.za32.vg4x2\
aarch64.sme.smla.za32.vg4x4\
aarch64.sme.smla.za64.lane.vg4x1\
aarch64.sme.smla.za64.lane.vg4x2\
aarch64.sme.smla.za64.lane.vg4x4\
aarch64.sme.smla.za64.single.vg4x1\
aarch64.sme.smla.za64.single.vg4x2\
aarch64.sme.smla.za64.single.vg4x4\
aarch64.sme.smla.za64.vg4x2\
aarch64.sme.smla.za64.vg4x4\
aarch64.sme.smlal.lane.vg2x1\
aarch64.sme.smlal.lane.vg2x2\
aarch64.sme.smlal.lane.vg2x4\
aarch64.sme.smlal.single.vg2x1\
aarch64.sme.smlal.single.vg2x2\
aarch64.sme.smlal.single.vg2x4\
aarch64.sme.smlal.vg2x2\
aarch64.sme.smlal.vg2x4\
aarch64.sme.smls.za32.lane.vg4x1\
aarch64.sme.smls.za32.lane.vg4x2\
aarch64.sme.smls.za32.lane.vg4x4\
aarch64.sme.smls.za32.single.vg4x1\
aarch64.sme.smls.za32.single.vg4x2\
aarch64.sme.smls.za32.single.vg4x4\
aarch64.sme.smls.za32.vg4x2\
aarch64.sme.smls.za32.vg4x4\
aarch64.sme.smls.za64.lane.vg4x1\
aarch64.sme.smls.za64.lane.vg4x2\
aarch64.sme.smls.za64.lane.vg4x4\
aarch64.sme.smls.za64.single.vg4x1\
aarch64.sme.smls.za64.single.vg4x2\
aarch64.sme.smls.za64.single.vg4x4\
aarch64.sme.smls.za64.vg4x2\
aarch64.sme.smls.za64.vg4x4\
aarch64.sme.smlsl.lane.vg2x1\
aarch64.sme.smlsl.lane.vg2x2\
aarch64.sme.smlsl.lane.vg2x4\
aarch64.sme.smlsl.single.vg2x1\
aarch64.sme.smlsl.single.vg2x2\
aarch64.sme.smlsl.single.vg2x4\
aarch64.sme.smlsl.vg2x2\
aarch64.sme.smlsl.vg2x4\
aarch64.sme.smop4a.wide.1x1\
aarch64.sme.smop4a.wide.1x2\
aarch64.sme.smop4a.wide.2x1\
aarch64.sme.smop4a.wide.2x2\
aarch64.sme.smop4a.za64.wide.1x1\
aarch64.sme.smop4a.za64.wide.1x2\
aarch64.sme.smop4a.za64.wide.2x1\
aarch64.sme.smop4a.za64.wide.2x2\
aarch64.sme.smop4s.wide.1x1\
aarch64.sme.smop4s.wide.1x2\
aarch64.sme.smop4s.wide.2x1\
aarch64.sme.smop4s.wide.2x2\
aarch64.sme.smop4s.za64.wide.1x1\
aarch64.sme.smop4s.za64.wide.1x2\
aarch64.sme.smop4s.za64.wide.2x1\
aarch64.sme.smop4s.za64.wide.2x2\
aarch64.sme.smopa.wide\
aarch64.sme.smopa.za32\
aarch64.sme.smops.wide\
aarch64.sme.smops.za32\
aarch64.sme.st1b.horiz\
aarch64.sme.st1b.vert\
aarch64.sme.st1d.horiz\
aarch64.sme.st1d.vert\
aarch64.sme.st1h.horiz\
aarch64.sme.st1h.vert\
aarch64.sme.st1q.horiz\
aarch64.sme.st1q.vert\
aarch64.sme.st1w.horiz\
aarch64.sme.st1w.vert\
aarch64.sme.stmopa.za32\
aarch64.sme.str\
aarch64.sme.str.zt\
aarch64.sme.sub.write.single.za.vg1x2\
aarch64.sme.sub.write.single.za.vg1x4\
aarch64.sme.sub.write.za.vg1x2\
aarch64.sme.sub.write.za.vg1x4\
aarch64.sme.sub.za16.vg1x2\
aarch64.sme.sub.za16.vg1x4\
aarch64.sme.sub.za32.vg1x2\
aarch64.sme.sub.za32.vg1x4\
aarch64.sme.sub.za64.vg1x2\
aarch64.sme.sub.za64.vg1x4\
aarch64.sme.sudot.lane.za32.vg1x2\
aarch64.sme.sudot.lane.za32.vg1x4\
aarch64.sme.sudot.single.za32.vg1x2\
aarch64.sme.sudot.single.za32.vg1x4\
aarch64.sme.sumla.za32.lane.vg4x1\
aarch64.sme.sumla.za32.lane.vg4x2\
aarch64.sme.sumla.za32.lane.vg4x4\
aarch64.sme.sumla.za32.single.vg4x2\
aarch64.sme.sumla.za32.single.vg4x4\
aarch64.sme.sumop4a.wide.1x1\
aarch64.sme.sumop4a.wide.1x2\
aarch64.sme.sumop4a.wide.2x1\
aarch64.sme.sumop4a.wide.2x2\
aarch64.sme.sumop4a.za64.wide.1x1\
aarch64.sme.sumop4a.za64.wide.1x2\
aarch64.sme.sumop4a.za64.wide.2x1\
aarch64.sme.sumop4a.za64.wide.2x2\
aarch64.sme.sumop4s.wide.1x1\
aarch64.sme.sumop4s.wide.1x2\
aarch64.sme.sumop4s.wide.2x1\
aarch64.sme.sumop4s.wide.2x2\
aarch64.sme.sumop4s.za64.wide.1x1\
aarch64.sme.sumop4s.za64.wide.1x2\
aarch64.sme.sumop4s.za64.wide.2x1\
aarch64.sme.sumop4s.za64.wide.2x2\
aarch64.sme.sumopa.wide\
aarch64.sme.sumops.wide\
aarch64.sme.sutmopa.za32\
aarch64.sme.suvdot.lane.za32.vg1x4\
aarch64.sme.svdot.lane.za32.vg1x2\
aarch64.sme.svdot.lane.za32.vg1x4\
aarch64.sme.svdot.lane.za64.vg1x4\
aarch64.sme.udot.lane.za32.vg1x2\
aarch64.sme.udot.lane.za32.vg1x4\
aarch64.sme.udot.lane.za64.vg1x2\
aarch64.sme.udot.lane.za64.vg1x4\
aarch64.sme.udot.single.za32.vg1x2\
aarch64.sme.udot.single.za32.vg1x4\
aarch64.sme.udot.single.za64.vg1x2\
aarch64.sme.udot.single.za64.vg1x4\
aarch64.sme.udot.za32.vg1x2\
aarch64.sme.udot.za32.vg1x4\
aarch64.sme.udot.za64.vg1x2\
aarch64.sme.udot.za64.vg1x4\
aarch64.sme.umla.za32.lane.vg4x1\
aarch64.sme.umla.za32.lane.vg4x2\
aarch64.sme.umla.za32.lane.vg4x4\
aarch64.sme.umla.za32.single.vg4x1\
aarch64.sme.umla.za32.single.vg4x2\
aarch64.sme.umla.za32.single.vg4x4\
aarch64.sme.umla.za32.vg4x2\
aarch64.sme.umla.za32.vg4x4\
aarch64.sme.umla.za64.lane.vg4x1\
aarch64.sme.umla.za64.lane.vg4x2\
aarch64.sme.umla.za64.lane.vg4x4\
aarch64.sme.umla.za64.single.vg4x1\
aarch64.sme.umla.za64.single.vg4x2\
aarch64.sme.umla.za64.single.vg4x4\
aarch64.sme.umla.za64.vg4x2\
aarch64.sme.umla.za64.vg4x4\
aarch64.sme.umlal.lane.vg2x1\
aarch64.sme.umlal.lane.vg2x2\
aarch64.sme.umlal.lane.vg2x4\
aarch64.sme.umlal.single.vg2x1\
aarch64.sme.umlal.single.vg2x2\
aarch64.sme.umlal.single.vg2x4\
aarch64.sme.umlal.vg2x2\
aarch64.sme.umlal.vg2x4\
aarch64.sme.umls.za32.lane.vg4x1\
aarch64.sme.umls.za32.lane.vg4x2\
aarch64.sme.umls.za32.lane.vg4x4\
aarch64.sme.umls.za32.single.vg4x1\
aarch64.sme.umls.za32.single.vg4x2\
aarch64.sme.umls.za32.single.vg4x4\
aarch64.sme.umls.za32.vg4x2\
aarch64.sme.umls.za32.vg4x4\
aarch64.sme.umls.za64.lane.vg4x1\
aarch64.sme.umls.za64.lane.vg4x2\
aarch64.sme.umls.za64.lane.vg4x4\
aarch64.sme.umls.za64.single.vg4x1\
aarch64.sme.umls.za64.single.vg4x2\
aarch64.sme.umls.za64.single.vg4x4\
aarch64.sme.umls.za64.vg4x2\
aarch64.sme.umls.za64.vg4x4\
aarch64.sme.umlsl.lane.vg2x1\
aarch64.sme.umlsl.lane.vg2x2\
aarch64.sme.umlsl.lane.vg2x4\
aarch64.sme.umlsl.single.vg2x1\
aarch64.sme.umlsl.single.vg2x2\
aarch64.sme.umlsl.single.vg2x4\
aarch64.sme.umlsl.vg2x2\
aarch64.sme.umlsl.vg2x4\
aarch64.sme.umop4a.wide.1x1\
aarch64.sme.umop4a.wide.1x2\
aarch64.sme.umop4a.wide.2x1\
aarch64.sme.umop4a.wide.2x2\
aarch64.sme.umop4a.za64.wide.1x1\
aarch64.sme.umop4a.za64.wide.1x2\
aarch64.sme.umop4a.za64.wide.2x1\
aarch64.sme.umop4a.za64.wide.2x2\
aarch64.sme.umop4s.wide.1x1\
aarch64.sme.umop4s.wide.1x2\
aarch64.sme.umop4s.wide.2x1\
aarch64.sme.umop4s.wide.2x2\
aarch64.sme.umop4s.za64.wide.1x1\
aarch64.sme.umop4s.za64.wide.1x2\
aarch64.sme.umop4s.za64.wide.2x1\
aarch64.sme.umop4s.za64.wide.2x2\
aarch64.sme.umopa.wide\
aarch64.sme.umopa.za32\
aarch64.sme.umops.wide\
aarch64.sme.umops.za32\
aarch64.sme.usdot.lane.za32.vg1x2\
aarch64.sme.usdot.lane.za32.vg1x4\
aarch64.sme.usdot.single.za32.vg1x2\
aarch64.sme.usdot.single.za32.vg1x4\
aarch64.sme.usdot.za32.vg1x2\
aarch64.sme.usdot.za32.vg1x4\
aarch64.sme.usmla.za32.lane.vg4x1\
aarch64.sme.usmla.za32.lane.vg4x2\
aarch64.sme.usmla.za32.lane.vg4x4\
aarch64.sme.usmla.za32.single.vg4x1\
aarch64.sme.usmla.za32.single.vg4x2\
aarch64.sme.usmla.za32.single.vg4x4\
aarch64.sme.usmla.za32.vg4x2\
aarch64.sme.usmla.za32.vg4x4\
aarch64.sme.usmop4a.wide.1x1\
aarch64.sme.usmop4a.wide.1x2\
aarch64.sme.usmop4a.wide.2x1\
aarch64.sme.usmop4a.wide.2x2\
aarch64.sme.usmop4a.za64.wide.1x1\
aarch64.sme.usmop4a.za64.wide.1x2\
aarch64.sme.usmop4a.za64.wide.2x1\
aarch64.sme.usmop4a.za64.wide.2x2\
aarch64.sme.usmop4s.wide.1x1\
aarch64.sme.usmop4s.wide.1x2\
aarch64.sme.usmop4s.wide.2x1\
aarch64.sme.usmop4s.wide.2x2\
aarch64.sme.usmop4s.za64.wide.1x1\
aarch64.sme.usmop4s.za64.wide.1x2\
aarch64.sme.usmop4s.za64.wide.2x1\
aarch64.sme.usmop4s.za64.wide.2x2\
aarch64.sme.usmopa.wide\
aarch64.sme.usmops.wide\
aarch64.sme.ustmopa.za32\
aarch64.sme.usvdot.lane.za32.vg1x4\
aarch64.sme.utmopa.za32\
aarch64.sme.uvdot.lane.za32.vg1x2\
aarch64.sme.uvdot.lane.za32.vg1x4\
aarch64.sme.uvdot.lane.za64.vg1x4\
aarch64.sme.write.hor.vg2\
aarch64.sme.write.hor.vg4\
aarch64.sme.write.horiz\
aarch64.sme.write.lane.zt\
aarch64.sme.write.ver.vg2\
aarch64.sme.write.ver.vg4\
aarch64.sme.write.vert\
aarch64.sme.write.vg1x2\
aarch64.sme.write.vg1x4\
aarch64.sme.write.zt\
aarch64.sme.writeq.horiz\
aarch64.sme.writeq.vert\
aarch64.sme.za.disable\
aarch64.sme.za.enable\
aarch64.sme.zero\
aarch64.sme.zero.za64.vg1x2\
aarch64.sme.zero.za64.vg1x4\
aarch64.sme.zero.za64.vg2x1\
aarch64.sme.zero.za64.vg2x2\
aarch64.sme.zero.za64.vg2x4\
aarch64.sme.zero.za64.vg4x1\
aarch64.sme.zero.za64.vg4x2\
aarch64.sme.zero.za64.vg4x4\
aarch64.sme.zero.zt\
aarch64.space\
aarch64.st64b\
aarch64.st64bv\
aarch64.st64bv0\
aarch64.stg\
aarch64.stgp\
aarch64.stlxp\
aarch64.stlxr\
aarch64.stxp\
aarch64.stxr\
aarch64.subp\
aarch64.sve.abs\
aarch64.sve.adclb\
aarch64.sve.adclt\
aarch64.sve.add\
aarch64.sve.add.single.x2\
aarch64.sve.add.single.x4\
aarch64.sve.add.u\
aarch64.sve.addhnb\
aarch64.sve.addhnt\
aarch64.sve.addp\
aarch64.sve.addqv\
aarch64.sve.adrb\
aarch64.sve.adrd\
aarch64.sve.adrh\
aarch64.sve.adrw\
aarch64.sve.aesd\
aarch64.sve.aesd.lane.x2\
aarch64.sve.aesd.lane.x4\
aarch64.sve.aesdimc.lane.x2\
aarch64.sve.aesdimc.lane.x4\
aarch64.sve.aese\
aarch64.sve.aese.lane.x2\
aarch64.sve.aese.lane.x4\
aarch64.sve.aesemc.lane.x2\
aarch64.sve.aesemc.lane.x4\
aarch64.sve.aesimc\
aarch64.sve.aesmc\
aarch64.sve.and\
aarch64.sve.and.u\
aarch64.sve.and.z\
aarch64.sve.andqv\
aarch64.sve.andv\
aarch64.sve.asr\
aarch64.sve.asr.u\
aarch64.sve.asr.wide\
aarch64.sve.asrd\
aarch64.sve.bcax\
aarch64.sve.bdep.x\
aarch64.sve.bext.x\
aarch64.sve.bfclamp.single.x2\
aarch64.sve.bfclamp.single.x4\
aarch64.sve.bfcvt.x2\
aarch64.sve.bfcvtn.x2\
aarch64.sve.bfdot\
aarch64.sve.bfdot.lane.v2\
aarch64.sve.bfmlalb\
aarch64.sve.bfmlalb.lane.v2\
aarch64.sve.bfmlalt\
aarch64.sve.bfmlalt.lane.v2\
aarch64.sve.bfmlslb\
aarch64.sve.bfmlslb.lane\
aarch64.sve.bfmlslt\
aarch64.sve.bfmlslt.lane\
aarch64.sve.bfmmla\
aarch64.sve.bgrp.x\
aarch64.sve.bic\
aarch64.sve.bic.u\
aarch64.sve.bic.z\
aarch64.sve.brka\
aarch64.sve.brka.z\
aarch64.sve.brkb\
aarch64.sve.brkb.z\
aarch64.sve.brkn.z\
aarch64.sve.brkpa.z\
aarch64.sve.brkpb.z\
aarch64.sve.bsl\
aarch64.sve.bsl1n\
aarch64.sve.bsl2n\
aarch64.sve.cadd.x\
aarch64.sve.cdot\
aarch64.sve.cdot.lane\
aarch64.sve.clasta\
aarch64.sve.clasta.n\
aarch64.sve.clastb\
aarch64.sve.clastb.n\
aarch64.sve.cls\
aarch64.sve.clz\
aarch64.sve.cmla.lane.x\
aarch64.sve.cmla.x\
aarch64.sve.cmpeq\
aarch64.sve.cmpeq.wide\
aarch64.sve.cmpge\
aarch64.sve.cmpge.wide\
aarch64.sve.cmpgt\
aarch64.sve.cmpgt.wide\
aarch64.sve.cmphi\
aarch64.sve.cmphi.wide\
aarch64.sve.cmphs\
aarch64.sve.cmphs.wide\
aarch64.sve.cmple.wide\
aarch64.sve.cmplo.wide\
aarch64.sve.cmpls.wide\
aarch64.sve.cmplt.wide\
aarch64.sve.cmpne\
aarch64.sve.cmpne.wide\
aarch64.sve.cnot\
aarch64.sve.cnt\
aarch64.sve.cntb\
aarch64.sve.cntd\
aarch64.sve.cnth\
aarch64.sve.cntp\
aarch64.sve.cntp.c16\
aarch64.sve.cntp.c32\
aarch64.sve.cntp.c64\
aarch64.sve.cntp.c8\
aarch64.sve.cntw\
aarch64.sve.compact\
aarch64.sve.convert.from.svbool\
aarch64.sve.convert.to.svbool\
aarch64.sve.dup\
aarch64.sve.dup.laneq\
aarch64.sve.dup.x\
aarch64.sve.dupq.lane\
aarch64.sve.eor\
aarch64.sve.eor.u\
aarch64.sve.eor.z\
aarch64.sve.eor3\
aarch64.sve.eorbt\
aarch64.sve.eorqv\
aarch64.sve.eortb\
aarch64.sve.eorv\
aarch64.sve.expand\
aarch64.sve.ext\
aarch64.sve.extq\
aarch64.sve.fabd\
aarch64.sve.fabd.u\
aarch64.sve.fabs\
aarch64.sve.facge\
aarch64.sve.facgt\
aarch64.sve.fadd\
aarch64.sve.fadd.u\
aarch64.sve.fadda\
aarch64.sve.faddp\
aarch64.sve.faddqv\
aarch64.sve.faddv\
aarch64.sve.famax\
aarch64.sve.famax.u\
aarch64.sve.famin\
aarch64.sve.famin.u\
aarch64.sve.fcadd\
aarch64.sve.fclamp\
aarch64.sve.fclamp.single.x2\
aarch64.sve.fclamp.single.x4\
aarch64.sve.fcmla\
aarch64.sve.fcmla.lane\
aarch64.sve.fcmpeq\
aarch64.sve.fcmpge\
aarch64.sve.fcmpgt\
aarch64.sve.fcmpne\
aarch64.sve.fcmpuo\
aarch64.sve.fcvt\
aarch64.sve.fcvt.bf16f32.v2\
aarch64.sve.fcvt.f16f32\
aarch64.sve.fcvt.f16f64\
aarch64.sve.fcvt.f32f16\
aarch64.sve.fcvt.f32f64\
aarch64.sve.fcvt.f64f16\
aarch64.sve.fcvt.f64f32\
aarch64.sve.fcvt.widen.x2\
aarch64.sve.fcvt.x2\
aarch64.sve.fcvtl.widen.x2\
aarch64.sve.fcvtlt.f32f16\
aarch64.sve.fcvtlt.f64f32\
aarch64.sve.fcvtn.x2\
aarch64.sve.fcvtnt.bf16f32.v2\
aarch64.sve.fcvtnt.f16f32\
aarch64.sve.fcvtnt.f32f64\
aarch64.sve.fcvtnt.z.bf16f32\
aarch64.sve.fcvtnt.z.f16f32\
aarch64.sve.fcvtnt.z.f32f64\
aarch64.sve.fcvtx.f32f64\
aarch64.sve.fcvtxnt.f32f64\
aarch64.sve.fcvtxnt.z.f32f64\
aarch64.sve.fcvtzs\
aarch64.sve.fcvtzs.i32f16\
aarch64.sve.fcvtzs.i32f64\
aarch64.sve.fcvtzs.i64f16\
aarch64.sve.fcvtzs.i64f32\
aarch64.sve.fcvtzs.x2\
aarch64.sve.fcvtzs.x4\
aarch64.sve.fcvtzu\
aarch64.sve.fcvtzu.i32f16\
aarch64.sve.fcvtzu.i32f64\
aarch64.sve.fcvtzu.i64f16\
aarch64.sve.fcvtzu.i64f32\
aarch64.sve.fcvtzu.x2\
aarch64.sve.fcvtzu.x4\
aarch64.sve.fdiv\
aarch64.sve.fdiv.u\
aarch64.sve.fdivr\
aarch64.sve.fdot.lane.x2\
aarch64.sve.fdot.x2\
aarch64.sve.fexpa.x\
aarch64.sve.firstp\
aarch64.sve.flogb\
aarch64.sve.fmad\
aarch64.sve.fmax\
aarch64.sve.fmax.single.x2\
aarch64.sve.fmax.single.x4\
aarch64.sve.fmax.u\
aarch64.sve.fmax.x2\
aarch64.sve.fmax.x4\
aarch64.sve.fmaxnm\
aarch64.sve.fmaxnm.single.x2\
aarch64.sve.fmaxnm.single.x4\
aarch64.sve.fmaxnm.u\
aarch64.sve.fmaxnm.x2\
aarch64.sve.fmaxnm.x4\
aarch64.sve.fmaxnmp\
aarch64.sve.fmaxnmqv\
aarch64.sve.fmaxnmv\
aarch64.sve.fmaxp\
aarch64.sve.fmaxqv\
aarch64.sve.fmaxv\
aarch64.sve.fmin\
aarch64.sve.fmin.single.x2\
aarch64.sve.fmin.single.x4\
aarch64.sve.fmin.u\
aarch64.sve.fmin.x2\
aarch64.sve.fmin.x4\
aarch64.sve.fminnm\
aarch64.sve.fminnm.single.x2\
aarch64.sve.fminnm.single.x4\
aarch64.sve.fminnm.u\
aarch64.sve.fminnm.x2\
aarch64.sve.fminnm.x4\
aarch64.sve.fminnmp\
aarch64.sve.fminnmqv\
aarch64.sve.fminnmv\
aarch64.sve.fminp\
aarch64.sve.fminqv\
aarch64.sve.fminv\
aarch64.sve.fmla\
aarch64.sve.fmla.lane\
aarch64.sve.fmla.u\
aarch64.sve.fmlalb\
aarch64.sve.fmlalb.lane\
aarch64.sve.fmlalt\
aarch64.sve.fmlalt.lane\
aarch64.sve.fmls\
aarch64.sve.fmls.lane\
aarch64.sve.fmls.u\
aarch64.sve.fmlslb\
aarch64.sve.fmlslb.lane\
aarch64.sve.fmlslt\
aarch64.sve.fmlslt.lane\
aarch64.sve.fmmla\
aarch64.sve.fmsb\
aarch64.sve.fmul\
aarch64.sve.fmul.lane\
aarch64.sve.fmul.single.x2\
aarch64.sve.fmul.single.x4\
aarch64.sve.fmul.u\
aarch64.sve.fmul.x2\
aarch64.sve.fmul.x4\
aarch64.sve.fmulx\
aarch64.sve.fmulx.u\
aarch64.sve.fneg\
aarch64.sve.fnmad\
aarch64.sve.fnmla\
aarch64.sve.fnmla.u\
aarch64.sve.fnmls\
aarch64.sve.fnmls.u\
aarch64.sve.fnmsb\
aarch64.sve.fp8.cvt.x2\
aarch64.sve.fp8.cvt.x4\
aarch64.sve.fp8.cvt1\
aarch64.sve.fp8.cvt1.x2\
aarch64.sve.fp8.cvt2\
aarch64.sve.fp8.cvt2.x2\
aarch64.sve.fp8.cvtl1.x2\
aarch64.sve.fp8.cvtl2.x2\
aarch64.sve.fp8.cvtlt1\
aarch64.sve.fp8.cvtlt2\
aarch64.sve.fp8.cvtn\
aarch64.sve.fp8.cvtn.x4\
aarch64.sve.fp8.cvtnb\
aarch64.sve.fp8.cvtnt\
aarch64.sve.fp8.fdot\
aarch64.sve.fp8.fdot.lane\
aarch64.sve.fp8.fmlalb\
aarch64.sve.fp8.fmlalb.lane\
aarch64.sve.fp8.fmlallbb\
aarch64.sve.fp8.fmlallbb.lane\
aarch64.sve.fp8.fmlallbt\
aarch64.sve.fp8.fmlallbt.lane\
aarch64.sve.fp8.fmlalltb\
aarch64.sve.fp8.fmlalltb.lane\
aarch64.sve.fp8.fmlalltt\
aarch64.sve.fp8.fmlalltt.lane\
aarch64.sve.fp8.fmlalt\
aarch64.sve.fp8.fmlalt.lane\
aarch64.sve.fp8.fmmla\
aarch64.sve.frecpe.x\
aarch64.sve.frecps.x\
aarch64.sve.frecpx\
aarch64.sve.frint32x\
aarch64.sve.frint32z\
aarch64.sve.frint64x\
aarch64.sve.frint64z\
aarch64.sve.frinta\
aarch64.sve.frinta.x2\
aarch64.sve.frinta.x4\
aarch64.sve.frinti\
aarch64.sve.frintm\
aarch64.sve.frintm.x2\
aarch64.sve.frintm.x4\
aarch64.sve.frintn\
aarch64.sve.frintn.x2\
aarch64.sve.frintn.x4\
aarch64.sve.frintp\
aarch64.sve.frintp.x2\
aarch64.sve.frintp.x4\
aarch64.sve.frintx\
aarch64.sve.frintz\
aarch64.sve.frsqrte.x\
aarch64.sve.frsqrts.x\
aarch64.sve.fscale\
aarch64.sve.fscale.single.x2\
aarch64.sve.fscale.single.x4\
aarch64.sve.fscale.x2\
aarch64.sve.fscale.x4\
aarch64.sve.fsqrt\
aarch64.sve.fsub\
aarch64.sve.fsub.u\
aarch64.sve.fsubr\
aarch64.sve.ftmad.x\
aarch64.sve.ftsmul.x\
aarch64.sve.ftssel.x\
aarch64.sve.histcnt\
aarch64.sve.histseg\
aarch64.sve.index\
aarch64.sve.insr\
aarch64.sve.lasta\
aarch64.sve.lastb\
aarch64.sve.lastp\
aarch64.sve.ld1\
aarch64.sve.ld1.gather\
aarch64.sve.ld1.gather.index\
aarch64.sve.ld1.gather.scalar.offset\
aarch64.sve.ld1.gather.sxtw\
aarch64.sve.ld1.gather.sxtw.index\
aarch64.sve.ld1.gather.uxtw\
aarch64.sve.ld1.gather.uxtw.index\
aarch64.sve.ld1.pn.x2\
aarch64.sve.ld1.pn.x4\
aarch64.sve.ld1q.gather.index\
aarch64.sve.ld1q.gather.scalar.offset\
aarch64.sve.ld1q.gather.vector.offset\
aarch64.sve.ld1ro\
aarch64.sve.ld1rq\
aarch64.sve.ld1udq\
aarch64.sve.ld1uwq\
aarch64.sve.ld2.sret\
aarch64.sve.ld2q.sret\
aarch64.sve.ld3.sret\
aarch64.sve.ld3q.sret\
aarch64.sve.ld4.sret\
aarch64.sve.ld4q.sret\
aarch64.sve.ldff1\
aarch64.sve.ldff1.gather\
aarch64.sve.ldff1.gather.index\
aarch64.sve.ldff1.gather.scalar.offset\
aarch64.sve.ldff1.gather.sxtw\
aarch64.sve.ldff1.gather.sxtw.index\
aarch64.sve.ldff1.gather.uxtw\
aarch64.sve.ldff1.gather.uxtw.index\
aarch64.sve.ldnf1\
aarch64.sve.ldnt1\
aarch64.sve.ldnt1.gather\
aarch64.sve.ldnt1.gather.index\
aarch64.sve.ldnt1.gather.scalar.offset\
aarch64.sve.ldnt1.gather.uxtw\
aarch64.sve.ldnt1.pn.x2\
aarch64.sve.ldnt1.pn.x4\
aarch64.sve.lsl\
aarch64.sve.lsl.u\
aarch64.sve.lsl.wide\
aarch64.sve.lsr\
aarch64.sve.lsr.u\
aarch64.sve.lsr.wide\
aarch64.sve.luti2.lane\
aarch64.sve.luti4.lane\
aarch64.sve.luti4.lane.x2\
aarch64.sve.mad\
aarch64.sve.match\
aarch64.sve.mla\
aarch64.sve.mla.lane\
aarch64.sve.mla.u\
aarch64.sve.mls\
aarch64.sve.mls.lane\
aarch64.sve.mls.u\
aarch64.sve.msb\
aarch64.sve.mul\
aarch64.sve.mul.lane\
aarch64.sve.mul.u\
aarch64.sve.nand.z\
aarch64.sve.nbsl\
aarch64.sve.neg\
aarch64.sve.nmatch\
aarch64.sve.nor.z\
aarch64.sve.not\
aarch64.sve.orn.z\
aarch64.sve.orqv\
aarch64.sve.orr\
aarch64.sve.orr.u\
aarch64.sve.orr.z\
aarch64.sve.orv\
aarch64.sve.pext\
aarch64.sve.pext.x2\
aarch64.sve.pfirst\
aarch64.sve.pmlal.pair.x2\
aarch64.sve.pmov.to.pred.lane\
aarch64.sve.pmov.to.pred.lane.zero\
aarch64.sve.pmov.to.vector.lane.merging\
aarch64.sve.pmov.to.vector.lane.zeroing\
aarch64.sve.pmul\
aarch64.sve.pmull.pair.x2\
aarch64.sve.pmullb.pair\
aarch64.sve.pmullt.pair\
aarch64.sve.pnext\
aarch64.sve.prf\
aarch64.sve.prfb.gather.index\
aarch64.sve.prfb.gather.scalar.offset\
aarch64.sve.prfb.gather.sxtw.index\
aarch64.sve.prfb.gather.uxtw.index\
aarch64.sve.prfd.gather.index\
aarch64.sve.prfd.gather.scalar.offset\
aarch64.sve.prfd.gather.sxtw.index\
aarch64.sve.prfd.gather.uxtw.index\
aarch64.sve.prfh.gather.index\
aarch64.sve.prfh.gather.scalar.offset\
aarch64.sve.prfh.gather.sxtw.index\
aarch64.sve.prfh.gather.uxtw.index\
aarch64.sve.prfw.gather.index\
aarch64.sve.prfw.gather.scalar.offset\
aarch64.sve.prfw.gather.sxtw.index\
aarch64.sve.prfw.gather.uxtw.index\
aarch64.sve.psel\
aarch64.sve.ptest.any\
aarch64.sve.ptest.first\
aarch64.sve.ptest.last\
aarch64.sve.ptrue\
aarch64.sve.ptrue.c16\
aarch64.sve.ptrue.c32\
aarch64.sve.ptrue.c64\
aarch64.sve.ptrue.c8\
aarch64.sve.punpkhi\
aarch64.sve.punpklo\
aarch64.sve.raddhnb\
aarch64.sve.raddhnt\
aarch64.sve.rax1\
aarch64.sve.rbit\
aarch64.sve.rdffr\
aarch64.sve.rdffr.z\
aarch64.sve.rev.b16\
aarch64.sve.rev.b32\
aarch64.sve.rev.b64\
aarch64.sve.revb\
aarch64.sve.revd\
aarch64.sve.revh\
aarch64.sve.revw\
aarch64.sve.rshrnb\
aarch64.sve.rshrnt\
aarch64.sve.rsubhnb\
aarch64.sve.rsubhnt\
aarch64.sve.saba\
aarch64.sve.sabalb\
aarch64.sve.sabalt\
aarch64.sve.sabd\
aarch64.sve.sabd.u\
aarch64.sve.sabdlb\
aarch64.sve.sabdlt\
aarch64.sve.sadalp\
aarch64.sve.saddlb\
aarch64.sve.saddlbt\
aarch64.sve.saddlt\
aarch64.sve.saddv\
aarch64.sve.saddwb\
aarch64.sve.saddwt\
aarch64.sve.sbclb\
aarch64.sve.sbclt\
aarch64.sve.sclamp\
aarch64.sve.sclamp.single.x2\
aarch64.sve.sclamp.single.x4\
aarch64.sve.scvtf\
aarch64.sve.scvtf.f16i32\
aarch64.sve.scvtf.f16i64\
aarch64.sve.scvtf.f32i64\
aarch64.sve.scvtf.f64i32\
aarch64.sve.scvtf.x2\
aarch64.sve.scvtf.x4\
aarch64.sve.sdiv\
aarch64.sve.sdiv.u\
aarch64.sve.sdivr\
aarch64.sve.sdot\
aarch64.sve.sdot.lane\
aarch64.sve.sdot.lane.x2\
aarch64.sve.sdot.x2\
aarch64.sve.sel\
aarch64.sve.sel.x2\
aarch64.sve.sel.x4\
aarch64.sve.setffr\
aarch64.sve.shadd\
aarch64.sve.shrnb\
aarch64.sve.shrnt\
aarch64.sve.shsub\
aarch64.sve.shsub.u\
aarch64.sve.shsubr\
aarch64.sve.sli\
aarch64.sve.sm4e\
aarch64.sve.sm4ekey\
aarch64.sve.smax\
aarch64.sve.smax.single.x2\
aarch64.sve.smax.single.x4\
aarch64.sve.smax.u\
aarch64.sve.smax.x2\
aarch64.sve.smax.x4\
aarch64.sve.smaxp\
aarch64.sve.smaxqv\
aarch64.sve.smaxv\
aarch64.sve.smin\
aarch64.sve.smin.single.x2\
aarch64.sve.smin.single.x4\
aarch64.sve.smin.u\
aarch64.sve.smin.x2\
aarch64.sve.smin.x4\
aarch64.sve.sminp\
aarch64.sve.sminqv\
aarch64.sve.sminv\
aarch64.sve.smlalb\
aarch64.sve.smlalb.lane\
aarch64.sve.smlalt\
aarch64.sve.smlalt.lane\
aarch64.sve.smlslb\
aarch64.sve.smlslb.lane\
aarch64.sve.smlslt\
aarch64.sve.smlslt.lane\
aarch64.sve.smmla\
aarch64.sve.smulh\
aarch64.sve.smulh.u\
aarch64.sve.smullb\
aarch64.sve.smullb.lane\
aarch64.sve.smullt\
aarch64.sve.smullt.lane\
aarch64.sve.splice\
aarch64.sve.sqabs\
aarch64.sve.sqadd\
aarch64.sve.sqadd.x\
aarch64.sve.sqcadd.x\
aarch64.sve.sqcvt.x2\
aarch64.sve.sqcvt.x4\
aarch64.sve.sqcvtn.x2\
aarch64.sve.sqcvtn.x4\
aarch64.sve.sqcvtu.x2\
aarch64.sve.sqcvtu.x4\
aarch64.sve.sqcvtun.x2\
aarch64.sve.sqcvtun.x4\
aarch64.sve.sqdecb.n32\
aarch64.sve.sqdecb.n64\
aarch64.sve.sqdecd\
aarch64.sve.sqdecd.n32\
aarch64.sve.sqdecd.n64\
aarch64.sve.sqdech\
aarch64.sve.sqdech.n32\
aarch64.sve.sqdech.n64\
aarch64.sve.sqdecp\
aarch64.sve.sqdecp.n32\
aarch64.sve.sqdecp.n64\
aarch64.sve.sqdecw\
aarch64.sve.sqdecw.n32\
aarch64.sve.sqdecw.n64\
aarch64.sve.sqdmlalb\
aarch64.sve.sqdmlalb.lane\
aarch64.sve.sqdmlalbt\
aarch64.sve.sqdmlalt\
aarch64.sve.sqdmlalt.lane\
aarch64.sve.sqdmlslb\
aarch64.sve.sqdmlslb.lane\
aarch64.sve.sqdmlslbt\
aarch64.sve.sqdmlslt\
aarch64.sve.sqdmlslt.lane\
aarch64.sve.sqdmulh\
aarch64.sve.sqdmulh.lane\
aarch64.sve.sqdmulh.single.vgx2\
aarch64.sve.sqdmulh.single.vgx4\
aarch64.sve.sqdmulh.vgx2\
aarch64.sve.sqdmulh.vgx4\
aarch64.sve.sqdmullb\
aarch64.sve.sqdmullb.lane\
aarch64.sve.sqdmullt\
aarch64.sve.sqdmullt.lane\
aarch64.sve.sqincb.n32\
aarch64.sve.sqincb.n64\
aarch64.sve.sqincd\
aarch64.sve.sqincd.n32\
aarch64.sve.sqincd.n64\
aarch64.sve.sqinch\
aarch64.sve.sqinch.n32\
aarch64.sve.sqinch.n64\
aarch64.sve.sqincp\
aarch64.sve.sqincp.n32\
aarch64.sve.sqincp.n64\
aarch64.sve.sqincw\
aarch64.sve.sqincw.n32\
aarch64.sve.sqincw.n64\
aarch64.sve.sqneg\
aarch64.sve.sqrdcmlah.lane.x\
aarch64.sve.sqrdcmlah.x\
aarch64.sve.sqrdmlah\
aarch64.sve.sqrdmlah.lane\
aarch64.sve.sqrdmlsh\
aarch64.sve.sqrdmlsh.lane\
aarch64.sve.sqrdmulh\
aarch64.sve.sqrdmulh.lane\
aarch64.sve.sqrshl\
aarch64.sve.sqrshl.u\
aarch64.sve.sqrshr.x2\
aarch64.sve.sqrshr.x4\
aarch64.sve.sqrshrn.x2\
aarch64.sve.sqrshrn.x4\
aarch64.sve.sqrshrnb\
aarch64.sve.sqrshrnt\
aarch64.sve.sqrshru.x2\
aarch64.sve.sqrshru.x4\
aarch64.sve.sqrshrun.x2\
aarch64.sve.sqrshrun.x4\
aarch64.sve.sqrshrunb\
aarch64.sve.sqrshrunt\
aarch64.sve.sqshl\
aarch64.sve.sqshl.u\
aarch64.sve.sqshlu\
aarch64.sve.sqshrnb\
aarch64.sve.sqshrnt\
aarch64.sve.sqshrunb\
aarch64.sve.sqshrunt\
aarch64.sve.sqsub\
aarch64.sve.sqsub.u\
aarch64.sve.sqsub.x\
aarch64.sve.sqsubr\
aarch64.sve.sqxtnb\
aarch64.sve.sqxtnt\
aarch64.sve.sqxtunb\
aarch64.sve.sqxtunt\
aarch64.sve.srhadd\
aarch64.sve.sri\
aarch64.sve.srshl\
aarch64.sve.srshl.single.x2\
aarch64.sve.srshl.single.x4\
aarch64.sve.srshl.u\
aarch64.sve.srshl.x2\
aarch64.sve.srshl.x4\
aarch64.sve.srshr\
aarch64.sve.srsra\
aarch64.sve.sshllb\
aarch64.sve.sshllt\
aarch64.sve.ssra\
aarch64.sve.ssublb\
aarch64.sve.ssublbt\
aarch64.sve.ssublt\
aarch64.sve.ssubltb\
aarch64.sve.ssubwb\
aarch64.sve.ssubwt\
aarch64.sve.st1\
aarch64.sve.st1.pn.x2\
aarch64.sve.st1.pn.x4\
aarch64.sve.st1.scatter\
aarch64.sve.st1.scatter.index\
aarch64.sve.st1.scatter.scalar.offset\
aarch64.sve.st1.scatter.sxtw\
aarch64.sve.st1.scatter.sxtw.index\
aarch64.sve.st1.scatter.uxtw\
aarch64.sve.st1.scatter.uxtw.index\
aarch64.sve.st1dq\
aarch64.sve.st1q.scatter.index\
aarch64.sve.st1q.scatter.scalar.offset\
aarch64.sve.st1q.scatter.vector.offset\
aarch64.sve.st1wq\
aarch64.sve.st2\
aarch64.sve.st2q\
aarch64.sve.st3\
aarch64.sve.st3q\
aarch64.sve.st4\
aarch64.sve.st4q\
aarch64.sve.stnt1\
aarch64.sve.stnt1.pn.x2\
aarch64.sve.stnt1.pn.x4\
aarch64.sve.stnt1.scatter\
aarch64.sve.stnt1.scatter.index\
aarch64.sve.stnt1.scatter.scalar.offset\
aarch64.sve.stnt1.scatter.uxtw\
aarch64.sve.sub\
aarch64.sve.sub.u\
aarch64.sve.subhnb\
aarch64.sve.subhnt\
aarch64.sve.subr\
aarch64.sve.sudot.lane\
aarch64.sve.sunpk.x2\
aarch64.sve.sunpk.x4\
aarch64.sve.sunpkhi\
aarch64.sve.sunpklo\
aarch64.sve.suqadd\
aarch64.sve.sxtb\
aarch64.sve.sxth\
aarch64.sve.sxtw\
aarch64.sve.tbl\
aarch64.sve.tbl2\
aarch64.sve.tblq\
aarch64.sve.tbx\
aarch64.sve.tbxq\
aarch64.sve.trn1\
aarch64.sve.trn1.b16\
aarch64.sve.trn1.b32\
aarch64.sve.trn1.b64\
aarch64.sve.trn1q\
aarch64.sve.trn2\
aarch64.sve.trn2.b16\
aarch64.sve.trn2.b32\
aarch64.sve.trn2.b64\
aarch64.sve.trn2q\
aarch64.sve.uaba\
aarch64.sve.uabalb\
aarch64.sve.uabalt\
aarch64.sve.uabd\
aarch64.sve.uabd.u\
aarch64.sve.uabdlb\
aarch64.sve.uabdlt\
aarch64.sve.uadalp\
aarch64.sve.uaddlb\
aarch64.sve.uaddlt\
aarch64.sve.uaddv\
aarch64.sve.uaddwb\
aarch64.sve.uaddwt\
aarch64.sve.uclamp\
aarch64.sve.uclamp.single.x2\
aarch64.sve.uclamp.single.x4\
aarch64.sve.ucvtf\
aarch64.sve.ucvtf.f16i32\
aarch64.sve.ucvtf.f16i64\
aarch64.sve.ucvtf.f32i64\
aarch64.sve.ucvtf.f64i32\
aarch64.sve.ucvtf.x2\
aarch64.sve.ucvtf.x4\
aarch64.sve.udiv\
aarch64.sve.udiv.u\
aarch64.sve.udivr\
aarch64.sve.udot\
aarch64.sve.udot.lane\
aarch64.sve.udot.lane.x2\
aarch64.sve.udot.x2\
aarch64.sve.uhadd\
aarch64.sve.uhsub\
aarch64.sve.uhsub.u\
aarch64.sve.uhsubr\
aarch64.sve.umax\
aarch64.sve.umax.single.x2\
aarch64.sve.umax.single.x4\
aarch64.sve.umax.u\
aarch64.sve.umax.x2\
aarch64.sve.umax.x4\
aarch64.sve.umaxp\
aarch64.sve.umaxqv\
aarch64.sve.umaxv\
aarch64.sve.umin\
aarch64.sve.umin.single.x2\
aarch64.sve.umin.single.x4\
aarch64.sve.umin.u\
aarch64.sve.umin.x2\
aarch64.sve.umin.x4\
aarch64.sve.uminp\
aarch64.sve.uminqv\
aarch64.sve.uminv\
aarch64.sve.umlalb\
aarch64.sve.umlalb.lane\
aarch64.sve.umlalt\
aarch64.sve.umlalt.lane\
aarch64.sve.umlslb\
aarch64.sve.umlslb.lane\
aarch64.sve.umlslt\
aarch64.sve.umlslt.lane\
aarch64.sve.ummla\
aarch64.sve.umulh\
aarch64.sve.umulh.u\
aarch64.sve.umullb\
aarch64.sve.umullb.lane\
aarch64.sve.umullt\
aarch64.sve.umullt.lane\
aarch64.sve.uqadd\
aarch64.sve.uqadd.x\
aarch64.sve.uqcvt.x2\
aarch64.sve.uqcvt.x4\
aarch64.sve.uqcvtn.x2\
aarch64.sve.uqcvtn.x4\
aarch64.sve.uqdecb.n32\
aarch64.sve.uqdecb.n64\
aarch64.sve.uqdecd\
aarch64.sve.uqdecd.n32\
aarch64.sve.uqdecd.n64\
aarch64.sve.uqdech\
aarch64.sve.uqdech.n32\
aarch64.sve.uqdech.n64\
aarch64.sve.uqdecp\
aarch64.sve.uqdecp.n32\
aarch64.sve.uqdecp.n64\
aarch64.sve.uqdecw\
aarch64.sve.uqdecw.n32\
aarch64.sve.uqdecw.n64\
aarch64.sve.uqincb.n32\
aarch64.sve.uqincb.n64\
aarch64.sve.uqincd\
aarch64.sve.uqincd.n32\
aarch64.sve.uqincd.n64\
aarch64.sve.uqinch\
aarch64.sve.uqinch.n32\
aarch64.sve.uqinch.n64\
aarch64.sve.uqincp\
aarch64.sve.uqincp.n32\
aarch64.sve.uqincp.n64\
aarch64.sve.uqincw\
aarch64.sve.uqincw.n32\
aarch64.sve.uqincw.n64\
aarch64.sve.uqrshl\
aarch64.sve.uqrshl.u\
aarch64.sve.uqrshr.x2\
aarch64.sve.uqrshr.x4\
aarch64.sve.uqrshrn.x2\
aarch64.sve.uqrshrn.x4\
aarch64.sve.uqrshrnb\
aarch64.sve.uqrshrnt\
aarch64.sve.uqshl\
aarch64.sve.uqshl.u\
aarch64.sve.uqshrnb\
aarch64.sve.uqshrnt\
aarch64.sve.uqsub\
aarch64.sve.uqsub.u\
aarch64.sve.uqsub.x\
aarch64.sve.uqsubr\
aarch64.sve.uqxtnb\
aarch64.sve.uqxtnt\
aarch64.sve.urecpe\
aarch64.sve.urhadd\
aarch64.sve.urshl\
aarch64.sve.urshl.single.x2\
aarch64.sve.urshl.single.x4\
aarch64.sve.urshl.u\
aarch64.sve.urshl.x2\
aarch64.sve.urshl.x4\
aarch64.sve.urshr\
aarch64.sve.ursqrte\
aarch64.sve.ursra\
aarch64.sve.usdot\
aarch64.sve.usdot.lane\
aarch64.sve.ushllb\
aarch64.sve.ushllt\
aarch64.sve.usmmla\
aarch64.sve.usqadd\
aarch64.sve.usra\
aarch64.sve.usublb\
aarch64.sve.usublt\
aarch64.sve.usubwb\
aarch64.sve.usubwt\
aarch64.sve.uunpk.x2\
aarch64.sve.uunpk.x4\
aarch64.sve.uunpkhi\
aarch64.sve.uunpklo\
aarch64.sve.uxtb\
aarch64.sve.uxth\
aarch64.sve.uxtw\
aarch64.sve.uzp.x2\
aarch64.sve.uzp.x4\
aarch64.sve.uzp1\
aarch64.sve.uzp1.b16\
aarch64.sve.uzp1.b32\
aarch64.sve.uzp1.b64\
aarch64.sve.uzp1q\
aarch64.sve.uzp2\
aarch64.sve.uzp2.b16\
aarch64.sve.uzp2.b32\
aarch64.sve.uzp2.b64\
aarch64.sve.uzp2q\
aarch64.sve.uzpq.x2\
aarch64.sve.uzpq.x4\
aarch64.sve.uzpq1\
aarch64.sve.uzpq2\
aarch64.sve.whilege\
aarch64.sve.whilege.c16\
aarch64.sve.whilege.c32\
aarch64.sve.whilege.c64\
aarch64.sve.whilege.c8\
aarch64.sve.whilege.x2\
aarch64.sve.whilegt\
aarch64.sve.whilegt.c16\
aarch64.sve.whilegt.c32\
aarch64.sve.whilegt.c64\
aarch64.sve.whilegt.c8\
aarch64.sve.whilegt.x2\
aarch64.sve.whilehi\
aarch64.sve.whilehi.c16\
aarch64.sve.whilehi.c32\
aarch64.sve.whilehi.c64\
aarch64.sve.whilehi.c8\
aarch64.sve.whilehi.x2\
aarch64.sve.whilehs\
aarch64.sve.whilehs.c16\
aarch64.sve.whilehs.c32\
aarch64.sve.whilehs.c64\
aarch64.sve.whilehs.c8\
aarch64.sve.whilehs.x2\
aarch64.sve.whilele\
aarch64.sve.whilele.c16\
aarch64.sve.whilele.c32\
aarch64.sve.whilele.c64\
aarch64.sve.whilele.c8\
aarch64.sve.whilele.x2\
aarch64.sve.whilelo\
aarch64.sve.whilelo.c16\
aarch64.sve.whilelo.c32\
aarch64.sve.whilelo.c64\
aarch64.sve.whilelo.c8\
aarch64.sve.whilelo.x2\
aarch64.sve.whilels\
aarch64.sve.whilels.c16\
aarch64.sve.whilels.c32\
aarch64.sve.whilels.c64\
aarch64.sve.whilels.c8\
aarch64.sve.whilels.x2\
aarch64.sve.whilelt\
aarch64.sve.whilelt.c16\
aarch64.sve.whilelt.c32\
aarch64.sve.whilelt.c64\
aarch64.sve.whilelt.c8\
aarch64.sve.whilelt.x2\
aarch64.sve.whilerw.b\
aarch64.sve.whilerw.d\
aarch64.sve.whilerw.h\
aarch64.sve.whilerw.s\
aarch64.sve.whilewr.b\
aarch64.sve.whilewr.d\
aarch64.sve.whilewr.h\
aarch64.sve.whilewr.s\
aarch64.sve.wrffr\
aarch64.sve.xar\
aarch64.sve.zip.x2\
aarch64.sve.zip.x4\
aarch64.sve.zip1\
aarch64.sve.zip1.b16\
aarch64.sve.zip1.b32\
aarch64.sve.zip1.b64\
aarch64.sve.zip1q\
aarch64.sve.zip2\
aarch64.sve.zip2.b16\
aarch64.sve.zip2.b32\
aarch64.sve.zip2.b64\
aarch64.sve.zip2q\
aarch64.sve.zipq.x2\
aarch64.sve.zipq.x4\
aarch64.sve.zipq1\
aarch64.sve.zipq2\
aarch64.tagp\
aarch64.udiv\
abs\
acos\
addressofreturnaddress\
adjust.trampoline\
alloc.token.id\
allow.runtime.check\
allow.sanitize.address\
allow.sanitize.hwaddress\
allow.sanitize.memory\
allow.sanitize.thread\
allow.ubsan.check\
amdgcn.add.max.i32\
amdgcn.add.max.u32\
amdgcn.add.min.i32\
amdgcn.add.min.u32\
amdgcn.addrspacecast.nonnull\
amdgcn.alignbyte\
amdgcn.ashr.pk.i8.i32\
amdgcn.ashr.pk.u8.i32\
amdgcn.ballot\
amdgcn.bitop3\
amdgcn.buffer.wbinvl1\
amdgcn.buffer.wbinvl1.sc\
amdgcn.buffer.wbinvl1.vol\
amdgcn.call.whole.wave\
amdgcn.class\
amdgcn.cluster.id.x\
amdgcn.cluster.id.y\
amdgcn.cluster.id.z\
amdgcn.cluster.load.async.to.lds.b128\
amdgcn.cluster.load.async.to.lds.b32\
amdgcn.cluster.load.async.to.lds.b64\
amdgcn.cluster.load.async.to.lds.b8\
amdgcn.cluster.load.b128\
amdgcn.cluster.load.b32\
amdgcn.cluster.load.b64\
amdgcn.cluster.workgroup.flat.id\
amdgcn.cluster.workgroup.id.x\
amdgcn.cluster.workgroup.id.y\
amdgcn.cluster.workgroup.id.z\
amdgcn.cluster.workgroup.max.flat.id\
amdgcn.cluster.workgroup.max.id.x\
amdgcn.cluster.workgroup.max.id.y\
amdgcn.cluster.workgroup.max.id.z\
amdgcn.cooperative.atomic.load.16x8B\
amdgcn.cooperative.atomic.load.32x4B\
amdgcn.cooperative.atomic.load.8x16B\
amdgcn.cooperative.atomic.store.16x8B\
amdgcn.cooperative.atomic.store.32x4B\
amdgcn.cooperative.atomic.store.8x16B\
amdgcn.cos\
amdgcn.cs.chain\
amdgcn.cubeid\
amdgcn.cubema\
amdgcn.cubesc\
amdgcn.cubetc\
amdgcn.cvt.f16.bf8\
amdgcn.cvt.f16.fp8\
amdgcn.cvt.f32.bf8\
amdgcn.cvt.f32.fp8\
amdgcn.cvt.f32.fp8.e5m3\
amdgcn.cvt.off.f32.i4\
amdgcn.cvt.pk.bf8.f16\
amdgcn.cvt.pk.bf8.f32\
amdgcn.cvt.pk.f16.bf8\
amdgcn.cvt.pk.f16.fp8\
amdgcn.cvt.pk.f32.bf8\
amdgcn.cvt.pk.f32.fp8\
amdgcn.cvt.pk.fp8.f16\
amdgcn.cvt.pk.fp8.f32\
amdgcn.cvt.pk.fp8.f32.e5m3\
amdgcn.cvt.pk.i16\
amdgcn.cvt.pk.u16\
amdgcn.cvt.pk.u8.f32\
amdgcn.cvt.pknorm.i16\
amdgcn.cvt.pknorm.u16\
amdgcn.cvt.pkrtz\
amdgcn.cvt.scale.pk16.bf16.bf6\
amdgcn.cvt.scale.pk16.bf16.fp6\
amdgcn.cvt.scale.pk16.f16.bf6\
amdgcn.cvt.scale.pk16.f16.fp6\
amdgcn.cvt.scale.pk16.f32.bf6\
amdgcn.cvt.scale.pk16.f32.fp6\
amdgcn.cvt.scale.pk8.bf16.bf8\
amdgcn.cvt.scale.pk8.bf16.fp4\
amdgcn.cvt.scale.pk8.bf16.fp8\
amdgcn.cvt.scale.pk8.f16.bf8\
amdgcn.cvt.scale.pk8.f16.fp4\
amdgcn.cvt.scale.pk8.f16.fp8\
amdgcn.cvt.scale.pk8.f32.bf8\
amdgcn.cvt.scale.pk8.f32.fp4\
amdgcn.cvt.scale.pk8.f32.fp8\
amdgcn.cvt.scalef32.2xpk16.bf6.f32\
amdgcn.cvt.scalef32.2xpk16.fp6.f32\
amdgcn.cvt.scalef32.f16.bf8\
amdgcn.cvt.scalef32.f16.fp8\
amdgcn.cvt.scalef32.f32.bf8\
amdgcn.cvt.scalef32.f32.fp8\
amdgcn.cvt.scalef32.pk.bf16.bf8\
amdgcn.cvt.scalef32.pk.bf16.fp4\
amdgcn.cvt.scalef32.pk.bf16.fp8\
amdgcn.cvt.scalef32.pk.bf8.bf16\
amdgcn.cvt.scalef32.pk.bf8.f16\
amdgcn.cvt.scalef32.pk.bf8.f32\
amdgcn.cvt.scalef32.pk.f16.bf8\
amdgcn.cvt.scalef32.pk.f16.fp4\
amdgcn.cvt.scalef32.pk.f16.fp8\
amdgcn.cvt.scalef32.pk.f32.bf8\
amdgcn.cvt.scalef32.pk.f32.fp4\
amdgcn.cvt.scalef32.pk.f32.fp8\
amdgcn.cvt.scalef32.pk.fp4.bf16\
amdgcn.cvt.scalef32.pk.fp4.f16\
amdgcn.cvt.scalef32.pk.fp4.f32\
amdgcn.cvt.scalef32.pk.fp8.bf16\
amdgcn.cvt.scalef32.pk.fp8.f16\
amdgcn.cvt.scalef32.pk.fp8.f32\
amdgcn.cvt.scalef32.pk16.bf6.bf16\
amdgcn.cvt.scalef32.pk16.bf6.f16\
amdgcn.cvt.scalef32.pk16.bf6.f32\
amdgcn.cvt.scalef32.pk16.fp6.bf16\
amdgcn.cvt.scalef32.pk16.fp6.f16\
amdgcn.cvt.scalef32.pk16.fp6.f32\
amdgcn.cvt.scalef32.pk32.bf16.bf6\
amdgcn.cvt.scalef32.pk32.bf16.fp6\
amdgcn.cvt.scalef32.pk32.bf6.bf16\
amdgcn.cvt.scalef32.pk32.bf6.f16\
amdgcn.cvt.scalef32.pk32.f16.bf6\
amdgcn.cvt.scalef32.pk32.f16.fp6\
amdgcn.cvt.scalef32.pk32.f32.bf6\
amdgcn.cvt.scalef32.pk32.f32.fp6\
amdgcn.cvt.scalef32.pk32.fp6.bf16\
amdgcn.cvt.scalef32.pk32.fp6.f16\
amdgcn.cvt.scalef32.pk8.bf8.bf16\
amdgcn.cvt.scalef32.pk8.bf8.f16\
amdgcn.cvt.scalef32.pk8.bf8.f32\
amdgcn.cvt.scalef32.pk8.fp4.bf16\
amdgcn.cvt.scalef32.pk8.fp4.f16\
amdgcn.cvt.scalef32.pk8.fp4.f32\
amdgcn.cvt.scalef32.pk8.fp8.bf16\
amdgcn.cvt.scalef32.pk8.fp8.f16\
amdgcn.cvt.scalef32.pk8.fp8.f32\
amdgcn.cvt.scalef32.sr.bf8.bf16\
amdgcn.cvt.scalef32.sr.bf8.f16\
amdgcn.cvt.scalef32.sr.bf8.f32\
amdgcn.cvt.scalef32.sr.fp8.bf16\
amdgcn.cvt.scalef32.sr.fp8.f16\
amdgcn.cvt.scalef32.sr.fp8.f32\
amdgcn.cvt.scalef32.sr.pk.fp4.bf16\
amdgcn.cvt.scalef32.sr.pk.fp4.f16\
amdgcn.cvt.scalef32.sr.pk.fp4.f32\
amdgcn.cvt.scalef32.sr.pk16.bf6.bf16\
amdgcn.cvt.scalef32.sr.pk16.bf6.f16\
amdgcn.cvt.scalef32.sr.pk16.bf6.f32\
amdgcn.cvt.scalef32.sr.pk16.fp6.bf16\
amdgcn.cvt.scalef32.sr.pk16.fp6.f16\
amdgcn.cvt.scalef32.sr.pk16.fp6.f32\
amdgcn.cvt.scalef32.sr.pk32.bf6.bf16\
amdgcn.cvt.scalef32.sr.pk32.bf6.f16\
amdgcn.cvt.scalef32.sr.pk32.bf6.f32\
amdgcn.cvt.scalef32.sr.pk32.fp6.bf16\
amdgcn.cvt.scalef32.sr.pk32.fp6.f16\
amdgcn.cvt.scalef32.sr.pk32.fp6.f32\
amdgcn.cvt.scalef32.sr.pk8.bf8.bf16\
amdgcn.cvt.scalef32.sr.pk8.bf8.f16\
amdgcn.cvt.scalef32.sr.pk8.bf8.f32\
amdgcn.cvt.scalef32.sr.pk8.fp4.bf16\
amdgcn.cvt.scalef32.sr.pk8.fp4.f16\
amdgcn.cvt.scalef32.sr.pk8.fp4.f32\
amdgcn.cvt.scalef32.sr.pk8.fp8.bf16\
amdgcn.cvt.scalef32.sr.pk8.fp8.f16\
amdgcn.cvt.scalef32.sr.pk8.fp8.f32\
amdgcn.cvt.sr.bf16.f32\
amdgcn.cvt.sr.bf8.f16\
amdgcn.cvt.sr.bf8.f32\
amdgcn.cvt.sr.f16.f32\
amdgcn.cvt.sr.fp8.f16\
amdgcn.cvt.sr.fp8.f32\
amdgcn.cvt.sr.fp8.f32.e5m3\
amdgcn.cvt.sr.pk.bf16.f32\
amdgcn.cvt.sr.pk.f16.f32\
amdgcn.dead\
amdgcn.dispatch.id\
amdgcn.dispatch.ptr\
amdgcn.div.fixup\
amdgcn.div.fmas\
amdgcn.div.scale\
amdgcn.dot4.f32.bf8.bf8\
amdgcn.dot4.f32.bf8.fp8\
amdgcn.dot4.f32.fp8.bf8\
amdgcn.dot4.f32.fp8.fp8\
amdgcn.ds.add.gs.reg.rtn\
amdgcn.ds.append\
amdgcn.ds.atomic.async.barrier.arrive.b64\
amdgcn.ds.atomic.barrier.arrive.rtn.b64\
amdgcn.ds.bpermute\
amdgcn.ds.bpermute.fi.b32\
amdgcn.ds.bvh.stack.push4.pop1.rtn\
amdgcn.ds.bvh.stack.push8.pop1.rtn\
amdgcn.ds.bvh.stack.push8.pop2.rtn\
amdgcn.ds.bvh.stack.rtn\
amdgcn.ds.consume\
amdgcn.ds.gws.barrier\
amdgcn.ds.gws.init\
amdgcn.ds.gws.sema.br\
amdgcn.ds.gws.sema.p\
amdgcn.ds.gws.sema.release.all\
amdgcn.ds.gws.sema.v\
amdgcn.ds.load.tr16.b128\
amdgcn.ds.load.tr4.b64\
amdgcn.ds.load.tr6.b96\
amdgcn.ds.load.tr8.b64\
amdgcn.ds.ordered.add\
amdgcn.ds.ordered.swap\
amdgcn.ds.permute\
amdgcn.ds.read.tr16.b64\
amdgcn.ds.read.tr4.b64\
amdgcn.ds.read.tr6.b96\
amdgcn.ds.read.tr8.b64\
amdgcn.ds.sub.gs.reg.rtn\
amdgcn.ds.swizzle\
amdgcn.else\
amdgcn.end.cf\
amdgcn.endpgm\
amdgcn.exp\
amdgcn.exp.compr\
amdgcn.exp.row\
amdgcn.exp2\
amdgcn.fcmp\
amdgcn.fdiv.fast\
amdgcn.fdot2\
amdgcn.fdot2.bf16.bf16\
amdgcn.fdot2.f16.f16\
amdgcn.fdot2.f32.bf16\
amdgcn.fdot2c.f32.bf16\
amdgcn.flat.atomic.fmax.num\
amdgcn.flat.atomic.fmin.num\
amdgcn.flat.load.monitor.b128\
amdgcn.flat.load.monitor.b32\
amdgcn.flat.load.monitor.b64\
amdgcn.flat.prefetch\
amdgcn.fma.legacy\
amdgcn.fmad.ftz\
amdgcn.fmed3\
amdgcn.fmul.legacy\
amdgcn.fract\
amdgcn.frexp.exp\
amdgcn.frexp.mant\
amdgcn.global.atomic.fmax.num\
amdgcn.global.atomic.fmin.num\
amdgcn.global.atomic.ordered.add.b64\
amdgcn.global.load.async.to.lds.b128\
amdgcn.global.load.async.to.lds.b32\
amdgcn.global.load.async.to.lds.b64\
amdgcn.global.load.async.to.lds.b8\
amdgcn.global.load.lds\
amdgcn.global.load.monitor.b128\
amdgcn.global.load.monitor.b32\
amdgcn.global.load.monitor.b64\
amdgcn.global.load.tr.b128\
amdgcn.global.load.tr.b64\
amdgcn.global.load.tr4.b64\
amdgcn.global.load.tr6.b96\
amdgcn.global.prefetch\
amdgcn.global.store.async.from.lds.b128\
amdgcn.global.store.async.from.lds.b32\
amdgcn.global.store.async.from.lds.b64\
amdgcn.global.store.async.from.lds.b8\
amdgcn.groupstaticsize\
amdgcn.icmp\
amdgcn.if\
amdgcn.if.break\
amdgcn.iglp.opt\
amdgcn.image.atomic.add.1d\
amdgcn.image.atomic.add.1darray\
amdgcn.image.atomic.add.2d\
amdgcn.image.atomic.add.2darray\
amdgcn.image.atomic.add.2darraymsaa\
amdgcn.image.atomic.add.2dmsaa\
amdgcn.image.atomic.add.3d\
amdgcn.image.atomic.add.cube\
amdgcn.image.atomic.add.flt.1d\
amdgcn.image.atomic.add.flt.1darray\
amdgcn.image.atomic.add.flt.2d\
amdgcn.image.atomic.add.flt.2darray\
amdgcn.image.atomic.add.flt.2darraymsaa\
amdgcn.image.atomic.add.flt.2dmsaa\
amdgcn.image.atomic.add.flt.3d\
amdgcn.image.atomic.add.flt.cube\
amdgcn.image.atomic.and.1d\
amdgcn.image.atomic.and.1darray\
amdgcn.image.atomic.and.2d\
amdgcn.image.atomic.and.2darray\
amdgcn.image.atomic.and.2darraymsaa\
amdgcn.image.atomic.and.2dmsaa\
amdgcn.image.atomic.and.3d\
amdgcn.image.atomic.and.cube\
amdgcn.image.atomic.cmpswap.1d\
amdgcn.image.atomic.cmpswap.1darray\
amdgcn.image.atomic.cmpswap.2d\
amdgcn.image.atomic.cmpswap.2darray\
amdgcn.image.atomic.cmpswap.2darraymsaa\
amdgcn.image.atomic.cmpswap.2dmsaa\
amdgcn.image.atomic.cmpswap.3d\
amdgcn.image.atomic.cmpswap.cube\
amdgcn.image.atomic.dec.1d\
amdgcn.image.atomic.dec.1darray\
amdgcn.image.atomic.dec.2d\
amdgcn.image.atomic.dec.2darray\
amdgcn.image.atomic.dec.2darraymsaa\
amdgcn.image.atomic.dec.2dmsaa\
amdgcn.image.atomic.dec.3d\
amdgcn.image.atomic.dec.cube\
amdgcn.image.atomic.fmax.1d\
amdgcn.image.atomic.fmax.1darray\
amdgcn.image.atomic.fmax.2d\
amdgcn.image.atomic.fmax.2darray\
amdgcn.image.atomic.fmax.2darraymsaa\
amdgcn.image.atomic.fmax.2dmsaa\
amdgcn.image.atomic.fmax.3d\
amdgcn.image.atomic.fmax.cube\
amdgcn.image.atomic.fmin.1d\
amdgcn.image.atomic.fmin.1darray\
amdgcn.image.atomic.fmin.2d\
amdgcn.image.atomic.fmin.2darray\
amdgcn.image.atomic.fmin.2darraymsaa\
amdgcn.image.atomic.fmin.2dmsaa\
amdgcn.image.atomic.fmin.3d\
amdgcn.image.atomic.fmin.cube\
amdgcn.image.atomic.inc.1d\
amdgcn.image.atomic.inc.1darray\
amdgcn.image.atomic.inc.2d\
amdgcn.image.atomic.inc.2darray\
amdgcn.image.atomic.inc.2darraymsaa\
amdgcn.image.atomic.inc.2dmsaa\
amdgcn.image.atomic.inc.3d\
amdgcn.image.atomic.inc.cube\
amdgcn.image.atomic.max.flt.1d\
amdgcn.image.atomic.max.flt.1darray\
amdgcn.image.atomic.max.flt.2d\
amdgcn.image.atomic.max.flt.2darray\
amdgcn.image.atomic.max.flt.2darraymsaa\
amdgcn.image.atomic.max.flt.2dmsaa\
amdgcn.image.atomic.max.flt.3d\
amdgcn.image.atomic.max.flt.cube\
amdgcn.image.atomic.min.flt.1d\
amdgcn.image.atomic.min.flt.1darray\
amdgcn.image.atomic.min.flt.2d\
amdgcn.image.atomic.min.flt.2darray\
amdgcn.image.atomic.min.flt.2darraymsaa\
amdgcn.image.atomic.min.flt.2dmsaa\
amdgcn.image.atomic.min.flt.3d\
amdgcn.image.atomic.min.flt.cube\
amdgcn.image.atomic.or.1d\
amdgcn.image.atomic.or.1darray\
amdgcn.image.atomic.or.2d\
amdgcn.image.atomic.or.2darray\
amdgcn.image.atomic.or.2darraymsaa\
amdgcn.image.atomic.or.2dmsaa\
amdgcn.image.atomic.or.3d\
amdgcn.image.atomic.or.cube\
amdgcn.image.atomic.pk.add.bf16.1d\
amdgcn.image.atomic.pk.add.bf16.1darray\
amdgcn.image.atomic.pk.add.bf16.2d\
amdgcn.image.atomic.pk.add.bf16.2darray\
amdgcn.image.atomic.pk.add.bf16.2darraymsaa\
amdgcn.image.atomic.pk.add.bf16.2dmsaa\
amdgcn.image.atomic.pk.add.bf16.3d\
amdgcn.image.atomic.pk.add.bf16.cube\
amdgcn.image.atomic.pk.add.f16.1d\
amdgcn.image.atomic.pk.add.f16.1darray\
amdgcn.image.atomic.pk.add.f16.2d\
amdgcn.image.atomic.pk.add.f16.2darray\
amdgcn.image.atomic.pk.add.f16.2darraymsaa\
amdgcn.image.atomic.pk.add.f16.2dmsaa\
amdgcn.image.atomic.pk.add.f16.3d\
amdgcn.image.atomic.pk.add.f16.cube\
amdgcn.image.atomic.smax.1d\
amdgcn.image.atomic.smax.1darray\
amdgcn.image.atomic.smax.2d\
amdgcn.image.atomic.smax.2darray\
amdgcn.image.atomic.smax.2darraymsaa\
amdgcn.image.atomic.smax.2dmsaa\
amdgcn.image.atomic.smax.3d\
amdgcn.image.atomic.smax.cube\
amdgcn.image.atomic.smin.1d\
amdgcn.image.atomic.smin.1darray\
amdgcn.image.atomic.smin.2d\
amdgcn.image.atomic.smin.2darray\
amdgcn.image.atomic.smin.2darraymsaa\
amdgcn.image.atomic.smin.2dmsaa\
amdgcn.image.atomic.smin.3d\
amdgcn.image.atomic.smin.cube\
amdgcn.image.atomic.sub.1d\
amdgcn.image.atomic.sub.1darray\
amdgcn.image.atomic.sub.2d\
amdgcn.image.atomic.sub.2darray\
amdgcn.image.atomic.sub.2darraymsaa\
amdgcn.image.atomic.sub.2dmsaa\
amdgcn.image.atomic.sub.3d\
amdgcn.image.atomic.sub.cube\
amdgcn.image.atomic.swap.1d\
amdgcn.image.atomic.swap.1darray\
amdgcn.image.atomic.swap.2d\
amdgcn.image.atomic.swap.2darray\
amdgcn.image.atomic.swap.2darraymsaa\
amdgcn.image.atomic.swap.2dmsaa\
amdgcn.image.atomic.swap.3d\
amdgcn.image.atomic.swap.cube\
amdgcn.image.atomic.umax.1d\
amdgcn.image.atomic.umax.1darray\
amdgcn.image.atomic.umax.2d\
amdgcn.image.atomic.umax.2darray\
amdgcn.image.atomic.umax.2darraymsaa\
amdgcn.image.atomic.umax.2dmsaa\
amdgcn.image.atomic.umax.3d\
amdgcn.image.atomic.umax.cube\
amdgcn.image.atomic.umin.1d\
amdgcn.image.atomic.umin.1darray\
amdgcn.image.atomic.umin.2d\
amdgcn.image.atomic.umin.2darray\
amdgcn.image.atomic.umin.2darraymsaa\
amdgcn.image.atomic.umin.2dmsaa\
amdgcn.image.atomic.umin.3d\
amdgcn.image.atomic.umin.cube\
amdgcn.image.atomic.xor.1d\
amdgcn.image.atomic.xor.1darray\
amdgcn.image.atomic.xor.2d\
amdgcn.image.atomic.xor.2darray\
amdgcn.image.atomic.xor.2darraymsaa\
amdgcn.image.atomic.xor.2dmsaa\
amdgcn.image.atomic.xor.3d\
amdgcn.image.atomic.xor.cube\
amdgcn.image.bvh.dual.intersect.ray\
amdgcn.image.bvh.intersect.ray\
amdgcn.image.bvh8.intersect.ray\
amdgcn.image.gather4.2d\
amdgcn.image.gather4.2darray\
amdgcn.image.gather4.b.2d\
amdgcn.image.gather4.b.2darray\
amdgcn.image.gather4.b.cl.2d\
amdgcn.image.gather4.b.cl.2darray\
amdgcn.image.gather4.b.cl.cube\
amdgcn.image.gather4.b.cl.o.2d\
amdgcn.image.gather4.b.cl.o.2darray\
amdgcn.image.gather4.b.cl.o.cube\
amdgcn.image.gather4.b.cube\
amdgcn.image.gather4.b.o.2d\
amdgcn.image.gather4.b.o.2darray\
amdgcn.image.gather4.b.o.cube\
amdgcn.image.gather4.c.2d\
amdgcn.image.gather4.c.2darray\
amdgcn.image.gather4.c.b.2d\
amdgcn.image.gather4.c.b.2darray\
amdgcn.image.gather4.c.b.cl.2d\
amdgcn.image.gather4.c.b.cl.2darray\
amdgcn.image.gather4.c.b.cl.cube\
amdgcn.image.gather4.c.b.cl.o.2d\
amdgcn.image.gather4.c.b.cl.o.2darray\
amdgcn.image.gather4.c.b.cl.o.cube\
amdgcn.image.gather4.c.b.cube\
amdgcn.image.gather4.c.b.o.2d\
amdgcn.image.gather4.c.b.o.2darray\
amdgcn.image.gather4.c.b.o.cube\
amdgcn.image.gather4.c.cl.2d\
amdgcn.image.gather4.c.cl.2darray\
amdgcn.image.gather4.c.cl.cube\
amdgcn.image.gather4.c.cl.o.2d\
amdgcn.image.gather4.c.cl.o.2darray\
amdgcn.image.gather4.c.cl.o.cube\
amdgcn.image.gather4.c.cube\
amdgcn.image.gather4.c.l.2d\
amdgcn.image.gather4.c.l.2darray\
amdgcn.image.gather4.c.l.cube\
amdgcn.image.gather4.c.l.o.2d\
amdgcn.image.gather4.c.l.o.2darray\
amdgcn.image.gather4.c.l.o.cube\
amdgcn.image.gather4.c.lz.2d\
amdgcn.image.gather4.c.lz.2darray\
amdgcn.image.gather4.c.lz.cube\
amdgcn.image.gather4.c.lz.o.2d\
amdgcn.image.gather4.c.lz.o.2darray\
amdgcn.image.gather4.c.lz.o.cube\
amdgcn.image.gather4.c.o.2d\
amdgcn.image.gather4.c.o.2darray\
amdgcn.image.gather4.c.o.cube\
amdgcn.image.gather4.cl.2d\
amdgcn.image.gather4.cl.2darray\
amdgcn.image.gather4.cl.cube\
amdgcn.image.gather4.cl.o.2d\
amdgcn.image.gather4.cl.o.2darray\
amdgcn.image.gather4.cl.o.cube\
amdgcn.image.gather4.cube\
amdgcn.image.gather4.l.2d\
amdgcn.image.gather4.l.2darray\
amdgcn.image.gather4.l.cube\
amdgcn.image.gather4.l.o.2d\
amdgcn.image.gather4.l.o.2darray\
amdgcn.image.gather4.l.o.cube\
amdgcn.image.gather4.lz.2d\
amdgcn.image.gather4.lz.2darray\
amdgcn.image.gather4.lz.cube\
amdgcn.image.gather4.lz.o.2d\
amdgcn.image.gather4.lz.o.2darray\
amdgcn.image.gather4.lz.o.cube\
amdgcn.image.gather4.o.2d\
amdgcn.image.gather4.o.2darray\
amdgcn.image.gather4.o.cube\
amdgcn.image.getlod.1d\
amdgcn.image.getlod.1darray\
amdgcn.image.getlod.2d\
amdgcn.image.getlod.2darray\
amdgcn.image.getlod.3d\
amdgcn.image.getlod.cube\
amdgcn.image.getresinfo.1d\
amdgcn.image.getresinfo.1darray\
amdgcn.image.getresinfo.2d\
amdgcn.image.getresinfo.2darray\
amdgcn.image.getresinfo.2darraymsaa\
amdgcn.image.getresinfo.2dmsaa\
amdgcn.image.getresinfo.3d\
amdgcn.image.getresinfo.cube\
amdgcn.image.load.1d\
amdgcn.image.load.1darray\
amdgcn.image.load.2d\
amdgcn.image.load.2darray\
amdgcn.image.load.2darraymsaa\
amdgcn.image.load.2dmsaa\
amdgcn.image.load.3d\
amdgcn.image.load.cube\
amdgcn.image.load.mip.1d\
amdgcn.image.load.mip.1darray\
amdgcn.image.load.mip.2d\
amdgcn.image.load.mip.2darray\
amdgcn.image.load.mip.3d\
amdgcn.image.load.mip.cube\
amdgcn.image.msaa.load.2darraymsaa\
amdgcn.image.msaa.load.2dmsaa\
amdgcn.image.msaa.load.x.2darraymsaa\
amdgcn.image.msaa.load.x.2dmsaa\
amdgcn.image.sample.1d\
amdgcn.image.sample.1d.nortn\
amdgcn.image.sample.1darray\
amdgcn.image.sample.1darray.nortn\
amdgcn.image.sample.2d\
amdgcn.image.sample.2d.nortn\
amdgcn.image.sample.2darray\
amdgcn.image.sample.2darray.nortn\
amdgcn.image.sample.3d\
amdgcn.image.sample.3d.nortn\
amdgcn.image.sample.b.1d\
amdgcn.image.sample.b.1d.nortn\
amdgcn.image.sample.b.1darray\
amdgcn.image.sample.b.1darray.nortn\
amdgcn.image.sample.b.2d\
amdgcn.image.sample.b.2d.nortn\
amdgcn.image.sample.b.2darray\
amdgcn.image.sample.b.2darray.nortn\
amdgcn.image.sample.b.3d\
amdgcn.image.sample.b.3d.nortn\
amdgcn.image.sample.b.cl.1d\
amdgcn.image.sample.b.cl.1d.nortn\
amdgcn.image.sample.b.cl.1darray\
amdgcn.image.sample.b.cl.1darray.nortn\
amdgcn.image.sample.b.cl.2d\
amdgcn.image.sample.b.cl.2d.nortn\
amdgcn.image.sample.b.cl.2darray\
amdgcn.image.sample.b.cl.2darray.nortn\
amdgcn.image.sample.b.cl.3d\
amdgcn.image.sample.b.cl.3d.nortn\
amdgcn.image.sample.b.cl.cube\
amdgcn.image.sample.b.cl.cube.nortn\
amdgcn.image.sample.b.cl.o.1d\
amdgcn.image.sample.b.cl.o.1d.nortn\
amdgcn.image.sample.b.cl.o.1darray\
amdgcn.image.sample.b.cl.o.1darray.nortn\
amdgcn.image.sample.b.cl.o.2d\
amdgcn.image.sample.b.cl.o.2d.nortn\
amdgcn.image.sample.b.cl.o.2darray\
amdgcn.image.sample.b.cl.o.2darray.nortn\
amdgcn.image.sample.b.cl.o.3d\
amdgcn.image.sample.b.cl.o.3d.nortn\
amdgcn.image.sample.b.cl.o.cube\
amdgcn.image.sample.b.cl.o.cube.nortn\
amdgcn.image.sample.b.cube\
amdgcn.image.sample.b.cube.nortn\
amdgcn.image.sample.b.o.1d\
amdgcn.image.sample.b.o.1d.nortn\
amdgcn.image.sample.b.o.1darray\
amdgcn.image.sample.b.o.1darray.nortn\
amdgcn.image.sample.b.o.2d\
amdgcn.image.sample.b.o.2d.nortn\
amdgcn.image.sample.b.o.2darray\
amdgcn.image.sample.b.o.2darray.nortn\
amdgcn.image.sample.b.o.3d\
amdgcn.image.sample.b.o.3d.nortn\
amdgcn.image.sample.b.o.cube\
amdgcn.image.sample.b.o.cube.nortn\
amdgcn.image.sample.c.1d\
amdgcn.image.sample.c.1d.nortn\
amdgcn.image.sample.c.1darray\
amdgcn.image.sample.c.1darray.nortn\
amdgcn.image.sample.c.2d\
amdgcn.image.sample.c.2d.nortn\
amdgcn.image.sample.c.2darray\
amdgcn.image.sample.c.2darray.nortn\
amdgcn.image.sample.c.3d\
amdgcn.image.sample.c.3d.nortn\
amdgcn.image.sample.c.b.1d\
amdgcn.image.sample.c.b.1d.nortn\
amdgcn.image.sample.c.b.1darray\
amdgcn.image.sample.c.b.1darray.nortn\
amdgcn.image.sample.c.b.2d\
amdgcn.image.sample.c.b.2d.nortn\
amdgcn.image.sample.c.b.2darray\
amdgcn.image.sample.c.b.2darray.nortn\
amdgcn.image.sample.c.b.3d\
amdgcn.image.sample.c.b.3d.nortn\
amdgcn.image.sample.c.b.cl.1d\
amdgcn.image.sample.c.b.cl.1d.nortn\
amdgcn.image.sample.c.b.cl.1darray\
amdgcn.image.sample.c.b.cl.1darray.nortn\
amdgcn.image.sample.c.b.cl.2d\
amdgcn.image.sample.c.b.cl.2d.nortn\
amdgcn.image.sample.c.b.cl.2darray\
amdgcn.image.sample.c.b.cl.2darray.nortn\
amdgcn.image.sample.c.b.cl.3d\
amdgcn.image.sample.c.b.cl.3d.nortn\
amdgcn.image.sample.c.b.cl.cube\
amdgcn.image.sample.c.b.cl.cube.nortn\
amdgcn.image.sample.c.b.cl.o.1d\
amdgcn.image.sample.c.b.cl.o.1d.nortn\
amdgcn.image.sample.c.b.cl.o.1darray\
amdgcn.image.sample.c.b.cl.o.1darray.nortn\
amdgcn.image.sample.c.b.cl.o.2d\
amdgcn.image.sample.c.b.cl.o.2d.nortn\
amdgcn.image.sample.c.b.cl.o.2darray\
amdgcn.image.sample.c.b.cl.o.2darray.nortn\
amdgcn.image.sample.c.b.cl.o.3d\
amdgcn.image.sample.c.b.cl.o.3d.nortn\
amdgcn.image.sample.c.b.cl.o.cube\
amdgcn.image.sample.c.b.cl.o.cube.nortn\
amdgcn.image.sample.c.b.cube\
amdgcn.image.sample.c.b.cube.nortn\
amdgcn.image.sample.c.b.o.1d\
amdgcn.image.sample.c.b.o.1d.nortn\
amdgcn.image.sample.c.b.o.1darray\
amdgcn.image.sample.c.b.o.1darray.nortn\
amdgcn.image.sample.c.b.o.2d\
amdgcn.image.sample.c.b.o.2d.nortn\
amdgcn.image.sample.c.b.o.2darray\
amdgcn.image.sample.c.b.o.2darray.nortn\
amdgcn.image.sample.c.b.o.3d\
amdgcn.image.sample.c.b.o.3d.nortn\
amdgcn.image.sample.c.b.o.cube\
amdgcn.image.sample.c.b.o.cube.nortn\
amdgcn.image.sample.c.cd.1d\
amdgcn.image.sample.c.cd.1d.nortn\
amdgcn.image.sample.c.cd.1darray\
amdgcn.image.sample.c.cd.1darray.nortn\
amdgcn.image.sample.c.cd.2d\
amdgcn.image.sample.c.cd.2d.nortn\
amdgcn.image.sample.c.cd.2darray\
amdgcn.image.sample.c.cd.2darray.nortn\
amdgcn.image.sample.c.cd.3d\
amdgcn.image.sample.c.cd.3d.nortn\
amdgcn.image.sample.c.cd.cl.1d\
amdgcn.image.sample.c.cd.cl.1d.nortn\
amdgcn.image.sample.c.cd.cl.1darray\
amdgcn.image.sample.c.cd.cl.1darray.nortn\
amdgcn.image.sample.c.cd.cl.2d\
amdgcn.image.sample.c.cd.cl.2d.nortn\
amdgcn.image.sample.c.cd.cl.2darray\
amdgcn.image.sample.c.cd.cl.2darray.nortn\
amdgcn.image.sample.c.cd.cl.3d\
amdgcn.image.sample.c.cd.cl.3d.nortn\
amdgcn.image.sample.c.cd.cl.cube\
amdgcn.image.sample.c.cd.cl.cube.nortn\
amdgcn.image.sample.c.cd.cl.o.1d\
amdgcn.image.sample.c.cd.cl.o.1d.nortn\
amdgcn.image.sample.c.cd.cl.o.1darray\
amdgcn.image.sample.c.cd.cl.o.1darray.nortn\
amdgcn.image.sample.c.cd.cl.o.2d\
amdgcn.image.sample.c.cd.cl.o.2d.nortn\
amdgcn.image.sample.c.cd.cl.o.2darray\
amdgcn.image.sample.c.cd.cl.o.2darray.nortn\
amdgcn.image.sample.c.cd.cl.o.3d\
amdgcn.image.sample.c.cd.cl.o.3d.nortn\
amdgcn.image.sample.c.cd.cl.o.cube\
amdgcn.image.sample.c.cd.cl.o.cube.nortn\
amdgcn.image.sample.c.cd.cube\
amdgcn.image.sample.c.cd.cube.nortn\
amdgcn.image.sample.c.cd.o.1d\
amdgcn.image.sample.c.cd.o.1d.nortn\
amdgcn.image.sample.c.cd.o.1darray\
amdgcn.image.sample.c.cd.o.1darray.nortn\
amdgcn.image.sample.c.cd.o.2d\
amdgcn.image.sample.c.cd.o.2d.nortn\
amdgcn.image.sample.c.cd.o.2darray\
amdgcn.image.sample.c.cd.o.2darray.nortn\
amdgcn.image.sample.c.cd.o.3d\
amdgcn.image.sample.c.cd.o.3d.nortn\
amdgcn.image.sample.c.cd.o.cube\
amdgcn.image.sample.c.cd.o.cube.nortn\
amdgcn.image.sample.c.cl.1d\
amdgcn.image.sample.c.cl.1d.nortn\
amdgcn.image.sample.c.cl.1darray\
amdgcn.image.sample.c.cl.1darray.nortn\
amdgcn.image.sample.c.cl.2d\
amdgcn.image.sample.c.cl.2d.nortn\
amdgcn.image.sample.c.cl.2darray\
amdgcn.image.sample.c.cl.2darray.nortn\
amdgcn.image.sample.c.cl.3d\
amdgcn.image.sample.c.cl.3d.nortn\
amdgcn.image.sample.c.cl.cube\
amdgcn.image.sample.c.cl.cube.nortn\
amdgcn.image.sample.c.cl.o.1d\
amdgcn.image.sample.c.cl.o.1d.nortn\
amdgcn.image.sample.c.cl.o.1darray\
amdgcn.image.sample.c.cl.o.1darray.nortn\
amdgcn.image.sample.c.cl.o.2d\
amdgcn.image.sample.c.cl.o.2d.nortn\
amdgcn.image.sample.c.cl.o.2darray\
amdgcn.image.sample.c.cl.o.2darray.nortn\
amdgcn.image.sample.c.cl.o.3d\
amdgcn.image.sample.c.cl.o.3d.nortn\
amdgcn.image.sample.c.cl.o.cube\
amdgcn.image.sample.c.cl.o.cube.nortn\
amdgcn.image.sample.c.cube\
amdgcn.image.sample.c.cube.nortn\
amdgcn.image.sample.c.d.1d\
amdgcn.image.sample.c.d.1d.nortn\
amdgcn.image.sample.c.d.1darray\
amdgcn.image.sample.c.d.1darray.nortn\
amdgcn.image.sample.c.d.2d\
amdgcn.image.sample.c.d.2d.nortn\
amdgcn.image.sample.c.d.2darray\
amdgcn.image.sample.c.d.2darray.nortn\
amdgcn.image.sample.c.d.3d\
amdgcn.image.sample.c.d.3d.nortn\
amdgcn.image.sample.c.d.cl.1d\
amdgcn.image.sample.c.d.cl.1d.nortn\
amdgcn.image.sample.c.d.cl.1darray\
amdgcn.image.sample.c.d.cl.1darray.nortn\
amdgcn.image.sample.c.d.cl.2d\
amdgcn.image.sample.c.d.cl.2d.nortn\
amdgcn.image.sample.c.d.cl.2darray\
amdgcn.image.sample.c.d.cl.2darray.nortn\
amdgcn.image.sample.c.d.cl.3d\
amdgcn.image.sample.c.d.cl.3d.nortn\
amdgcn.image.sample.c.d.cl.cube\
amdgcn.image.sample.c.d.cl.cube.nortn\
amdgcn.image.sample.c.d.cl.o.1d\
amdgcn.image.sample.c.d.cl.o.1d.nortn\
amdgcn.image.sample.c.d.cl.o.1darray\
amdgcn.image.sample.c.d.cl.o.1darray.nortn\
amdgcn.image.sample.c.d.cl.o.2d\
amdgcn.image.sample.c.d.cl.o.2d.nortn\
amdgcn.image.sample.c.d.cl.o.2darray\
amdgcn.image.sample.c.d.cl.o.2darray.nortn\
amdgcn.image.sample.c.d.cl.o.3d\
amdgcn.image.sample.c.d.cl.o.3d.nortn\
amdgcn.image.sample.c.d.cl.o.cube\
amdgcn.image.sample.c.d.cl.o.cube.nortn\
amdgcn.image.sample.c.d.cube\
amdgcn.image.sample.c.d.cube.nortn\
amdgcn.image.sample.c.d.o.1d\
amdgcn.image.sample.c.d.o.1d.nortn\
amdgcn.image.sample.c.d.o.1darray\
amdgcn.image.sample.c.d.o.1darray.nortn\
amdgcn.image.sample.c.d.o.2d\
amdgcn.image.sample.c.d.o.2d.nortn\
amdgcn.image.sample.c.d.o.2darray\
amdgcn.image.sample.c.d.o.2darray.nortn\
amdgcn.image.sample.c.d.o.3d\
amdgcn.image.sample.c.d.o.3d.nortn\
amdgcn.image.sample.c.d.o.cube\
amdgcn.image.sample.c.d.o.cube.nortn\
amdgcn.image.sample.c.l.1d\
amdgcn.image.sample.c.l.1d.nortn\
amdgcn.image.sample.c.l.1darray\
amdgcn.image.sample.c.l.1darray.nortn\
amdgcn.image.sample.c.l.2d\
amdgcn.image.sample.c.l.2d.nortn\
amdgcn.image.sample.c.l.2darray\
amdgcn.image.sample.c.l.2darray.nortn\
amdgcn.image.sample.c.l.3d\
amdgcn.image.sample.c.l.3d.nortn\
amdgcn.image.sample.c.l.cube\
amdgcn.image.sample.c.l.cube.nortn\
amdgcn.image.sample.c.l.o.1d\
amdgcn.image.sample.c.l.o.1d.nortn\
amdgcn.image.sample.c.l.o.1darray\
amdgcn.image.sample.c.l.o.1darray.nortn\
amdgcn.image.sample.c.l.o.2d\
amdgcn.image.sample.c.l.o.2d.nortn\
amdgcn.image.sample.c.l.o.2darray\
amdgcn.image.sample.c.l.o.2darray.nortn\
amdgcn.image.sample.c.l.o.3d\
amdgcn.image.sample.c.l.o.3d.nortn\
amdgcn.image.sample.c.l.o.cube\
amdgcn.image.sample.c.l.o.cube.nortn\
amdgcn.image.sample.c.lz.1d\
amdgcn.image.sample.c.lz.1d.nortn\
amdgcn.image.sample.c.lz.1darray\
amdgcn.image.sample.c.lz.1darray.nortn\
amdgcn.image.sample.c.lz.2d\
amdgcn.image.sample.c.lz.2d.nortn\
amdgcn.image.sample.c.lz.2darray\
amdgcn.image.sample.c.lz.2darray.nortn\
amdgcn.image.sample.c.lz.3d\
amdgcn.image.sample.c.lz.3d.nortn\
amdgcn.image.sample.c.lz.cube\
amdgcn.image.sample.c.lz.cube.nortn\
amdgcn.image.sample.c.lz.o.1d\
amdgcn.image.sample.c.lz.o.1d.nortn\
amdgcn.image.sample.c.lz.o.1darray\
amdgcn.image.sample.c.lz.o.1darray.nortn\
amdgcn.image.sample.c.lz.o.2d\
amdgcn.image.sample.c.lz.o.2d.nortn\
amdgcn.image.sample.c.lz.o.2darray\
amdgcn.image.sample.c.lz.o.2darray.nortn\
amdgcn.image.sample.c.lz.o.3d\
amdgcn.image.sample.c.lz.o.3d.nortn\
amdgcn.image.sample.c.lz.o.cube\
amdgcn.image.sample.c.lz.o.cube.nortn\
amdgcn.image.sample.c.o.1d\
amdgcn.image.sample.c.o.1d.nortn\
amdgcn.image.sample.c.o.1darray\
amdgcn.image.sample.c.o.1darray.nortn\
amdgcn.image.sample.c.o.2d\
amdgcn.image.sample.c.o.2d.nortn\
amdgcn.image.sample.c.o.2darray\
amdgcn.image.sample.c.o.2darray.nortn\
amdgcn.image.sample.c.o.3d\
amdgcn.image.sample.c.o.3d.nortn\
amdgcn.image.sample.c.o.cube\
amdgcn.image.sample.c.o.cube.nortn\
amdgcn.image.sample.cd.1d\
amdgcn.image.sample.cd.1d.nortn\
amdgcn.image.sample.cd.1darray\
amdgcn.image.sample.cd.1darray.nortn\
amdgcn.image.sample.cd.2d\
amdgcn.image.sample.cd.2d.nortn\
amdgcn.image.sample.cd.2darray\
amdgcn.image.sample.cd.2darray.nortn\
amdgcn.image.sample.cd.3d\
amdgcn.image.sample.cd.3d.nortn\
amdgcn.image.sample.cd.cl.1d\
amdgcn.image.sample.cd.cl.1d.nortn\
amdgcn.image.sample.cd.cl.1darray\
amdgcn.image.sample.cd.cl.1darray.nortn\
amdgcn.image.sample.cd.cl.2d\
amdgcn.image.sample.cd.cl.2d.nortn\
amdgcn.image.sample.cd.cl.2darray\
amdgcn.image.sample.cd.cl.2darray.nortn\
amdgcn.image.sample.cd.cl.3d\
amdgcn.image.sample.cd.cl.3d.nortn\
amdgcn.image.sample.cd.cl.cube\
amdgcn.image.sample.cd.cl.cube.nortn\
amdgcn.image.sample.cd.cl.o.1d\
amdgcn.image.sample.cd.cl.o.1d.nortn\
amdgcn.image.sample.cd.cl.o.1darray\
amdgcn.image.sample.cd.cl.o.1darray.nortn\
amdgcn.image.sample.cd.cl.o.2d\
amdgcn.image.sample.cd.cl.o.2d.nortn\
amdgcn.image.sample.cd.cl.o.2darray\
amdgcn.image.sample.cd.cl.o.2darray.nortn\
amdgcn.image.sample.cd.cl.o.3d\
amdgcn.image.sample.cd.cl.o.3d.nortn\
amdgcn.image.sample.cd.cl.o.cube\
amdgcn.image.sample.cd.cl.o.cube.nortn\
amdgcn.image.sample.cd.cube\
amdgcn.image.sample.cd.cube.nortn\
amdgcn.image.sample.cd.o.1d\
amdgcn.image.sample.cd.o.1d.nortn\
amdgcn.image.sample.cd.o.1darray\
amdgcn.image.sample.cd.o.1darray.nortn\
amdgcn.image.sample.cd.o.2d\
amdgcn.image.sample.cd.o.2d.nortn\
amdgcn.image.sample.cd.o.2darray\
amdgcn.image.sample.cd.o.2darray.nortn\
amdgcn.image.sample.cd.o.3d\
amdgcn.image.sample.cd.o.3d.nortn\
amdgcn.image.sample.cd.o.cube\
amdgcn.image.sample.cd.o.cube.nortn\
amdgcn.image.sample.cl.1d\
amdgcn.image.sample.cl.1d.nortn\
amdgcn.image.sample.cl.1darray\
amdgcn.image.sample.cl.1darray.nortn\
amdgcn.image.sample.cl.2d\
amdgcn.image.sample.cl.2d.nortn\
amdgcn.image.sample.cl.2darray\
amdgcn.image.sample.cl.2darray.nortn\
amdgcn.image.sample.cl.3d\
amdgcn.image.sample.cl.3d.nortn\
amdgcn.image.sample.cl.cube\
amdgcn.image.sample.cl.cube.nortn\
amdgcn.image.sample.cl.o.1d\
amdgcn.image.sample.cl.o.1d.nortn\
amdgcn.image.sample.cl.o.1darray\
amdgcn.image.sample.cl.o.1darray.nortn\
amdgcn.image.sample.cl.o.2d\
amdgcn.image.sample.cl.o.2d.nortn\
amdgcn.image.sample.cl.o.2darray\
amdgcn.image.sample.cl.o.2darray.nortn\
amdgcn.image.sample.cl.o.3d\
amdgcn.image.sample.cl.o.3d.nortn\
amdgcn.image.sample.cl.o.cube\
amdgcn.image.sample.cl.o.cube.nortn\
amdgcn.image.sample.cube\
amdgcn.image.sample.cube.nortn\
amdgcn.image.sample.d.1d\
amdgcn.image.sample.d.1d.nortn\
amdgcn.image.sample.d.1darray\
amdgcn.image.sample.d.1darray.nortn\
amdgcn.image.sample.d.2d\
amdgcn.image.sample.d.2d.nortn\
amdgcn.image.sample.d.2darray\
amdgcn.image.sample.d.2darray.nortn\
amdgcn.image.sample.d.3d\
amdgcn.image.sample.d.3d.nortn\
amdgcn.image.sample.d.cl.1d\
amdgcn.image.sample.d.cl.1d.nortn\
amdgcn.image.sample.d.cl.1darray\
amdgcn.image.sample.d.cl.1darray.nortn\
amdgcn.image.sample.d.cl.2d\
amdgcn.image.sample.d.cl.2d.nortn\
amdgcn.image.sample.d.cl.2darray\
amdgcn.image.sample.d.cl.2darray.nortn\
amdgcn.image.sample.d.cl.3d\
amdgcn.image.sample.d.cl.3d.nortn\
amdgcn.image.sample.d.cl.cube\
amdgcn.image.sample.d.cl.cube.nortn\
amdgcn.image.sample.d.cl.o.1d\
amdgcn.image.sample.d.cl.o.1d.nortn\
amdgcn.image.sample.d.cl.o.1darray\
amdgcn.image.sample.d.cl.o.1darray.nortn\
amdgcn.image.sample.d.cl.o.2d\
amdgcn.image.sample.d.cl.o.2d.nortn\
amdgcn.image.sample.d.cl.o.2darray\
amdgcn.image.sample.d.cl.o.2darray.nortn\
amdgcn.image.sample.d.cl.o.3d\
amdgcn.image.sample.d.cl.o.3d.nortn\
amdgcn.image.sample.d.cl.o.cube\
amdgcn.image.sample.d.cl.o.cube.nortn\
amdgcn.image.sample.d.cube\
amdgcn.image.sample.d.cube.nortn\
amdgcn.image.sample.d.o.1d\
amdgcn.image.sample.d.o.1d.nortn\
amdgcn.image.sample.d.o.1darray\
amdgcn.image.sample.d.o.1darray.nortn\
amdgcn.image.sample.d.o.2d\
amdgcn.image.sample.d.o.2d.nortn\
amdgcn.image.sample.d.o.2darray\
amdgcn.image.sample.d.o.2darray.nortn\
amdgcn.image.sample.d.o.3d\
amdgcn.image.sample.d.o.3d.nortn\
amdgcn.image.sample.d.o.cube\
amdgcn.image.sample.d.o.cube.nortn\
amdgcn.image.sample.l.1d\
amdgcn.image.sample.l.1d.nortn\
amdgcn.image.sample.l.1darray\
amdgcn.image.sample.l.1darray.nortn\
amdgcn.image.sample.l.2d\
amdgcn.image.sample.l.2d.nortn\
amdgcn.image.sample.l.2darray\
amdgcn.image.sample.l.2darray.nortn\
amdgcn.image.sample.l.3d\
amdgcn.image.sample.l.3d.nortn\
amdgcn.image.sample.l.cube\
amdgcn.image.sample.l.cube.nortn\
amdgcn.image.sample.l.o.1d\
amdgcn.image.sample.l.o.1d.nortn\
amdgcn.image.sample.l.o.1darray\
amdgcn.image.sample.l.o.1darray.nortn\
amdgcn.image.sample.l.o.2d\
amdgcn.image.sample.l.o.2d.nortn\
amdgcn.image.sample.l.o.2darray\
amdgcn.image.sample.l.o.2darray.nortn\
amdgcn.image.sample.l.o.3d\
amdgcn.image.sample.l.o.3d.nortn\
amdgcn.image.sample.l.o.cube\
amdgcn.image.sample.l.o.cube.nortn\
amdgcn.image.sample.lz.1d\
amdgcn.image.sample.lz.1d.nortn\
amdgcn.image.sample.lz.1darray\
amdgcn.image.sample.lz.1darray.nortn\
amdgcn.image.sample.lz.2d\
amdgcn.image.sample.lz.2d.nortn\
amdgcn.image.sample.lz.2darray\
amdgcn.image.sample.lz.2darray.nortn\
amdgcn.image.sample.lz.3d\
amdgcn.image.sample.lz.3d.nortn\
amdgcn.image.sample.lz.cube\
amdgcn.image.sample.lz.cube.nortn\
amdgcn.image.sample.lz.o.1d\
amdgcn.image.sample.lz.o.1d.nortn\
amdgcn.image.sample.lz.o.1darray\
amdgcn.image.sample.lz.o.1darray.nortn\
amdgcn.image.sample.lz.o.2d\
amdgcn.image.sample.lz.o.2d.nortn\
amdgcn.image.sample.lz.o.2darray\
amdgcn.image.sample.lz.o.2darray.nortn\
amdgcn.image.sample.lz.o.3d\
amdgcn.image.sample.lz.o.3d.nortn\
amdgcn.image.sample.lz.o.cube\
amdgcn.image.sample.lz.o.cube.nortn\
amdgcn.image.sample.o.1d\
amdgcn.image.sample.o.1d.nortn\
amdgcn.image.sample.o.1darray\
amdgcn.image.sample.o.1darray.nortn\
amdgcn.image.sample.o.2d\
amdgcn.image.sample.o.2d.nortn\
amdgcn.image.sample.o.2darray\
amdgcn.image.sample.o.2darray.nortn\
amdgcn.image.sample.o.3d\
amdgcn.image.sample.o.3d.nortn\
amdgcn.image.sample.o.cube\
amdgcn.image.sample.o.cube.nortn\
amdgcn.image.store.1d\
amdgcn.image.store.1darray\
amdgcn.image.store.2d\
amdgcn.image.store.2darray\
amdgcn.image.store.2darraymsaa\
amdgcn.image.store.2dmsaa\
amdgcn.image.store.3d\
amdgcn.image.store.cube\
amdgcn.image.store.mip.1d\
amdgcn.image.store.mip.1darray\
amdgcn.image.store.mip.2d\
amdgcn.image.store.mip.2darray\
amdgcn.image.store.mip.3d\
amdgcn.image.store.mip.cube\
amdgcn.implicit.buffer.ptr\
amdgcn.implicitarg.ptr\
amdgcn.init.exec\
amdgcn.init.exec.from.input\
amdgcn.init.whole.wave\
amdgcn.interp.inreg.p10\
amdgcn.interp.inreg.p10.f16\
amdgcn.interp.inreg.p2\
amdgcn.interp.inreg.p2.f16\
amdgcn.interp.mov\
amdgcn.interp.p1\
amdgcn.interp.p1.f16\
amdgcn.interp.p10.rtz.f16\
amdgcn.interp.p2\
amdgcn.interp.p2.f16\
amdgcn.interp.p2.rtz.f16\
amdgcn.inverse.ballot\
amdgcn.is.private\
amdgcn.is.shared\
amdgcn.kernarg.segment.ptr\
amdgcn.kill\
amdgcn.lds.direct.load\
amdgcn.lds.kernel.id\
amdgcn.lds.param.load\
amdgcn.lerp\
amdgcn.live.mask\
amdgcn.load.to.lds\
amdgcn.log\
amdgcn.log.clamp\
amdgcn.loop\
amdgcn.make.buffer.rsrc\
amdgcn.mbcnt.hi\
amdgcn.mbcnt.lo\
amdgcn.mfma.f32.16x16x16bf16.1k\
amdgcn.mfma.f32.16x16x16f16\
amdgcn.mfma.f32.16x16x1f32\
amdgcn.mfma.f32.16x16x2bf16\
amdgcn.mfma.f32.16x16x32.bf16\
amdgcn.mfma.f32.16x16x32.bf8.bf8\
amdgcn.mfma.f32.16x16x32.bf8.fp8\
amdgcn.mfma.f32.16x16x32.f16\
amdgcn.mfma.f32.16x16x32.fp8.bf8\
amdgcn.mfma.f32.16x16x32.fp8.fp8\
amdgcn.mfma.f32.16x16x4bf16.1k\
amdgcn.mfma.f32.16x16x4f16\
amdgcn.mfma.f32.16x16x4f32\
amdgcn.mfma.f32.16x16x8.xf32\
amdgcn.mfma.f32.16x16x8bf16\
amdgcn.mfma.f32.32x32x16.bf16\
amdgcn.mfma.f32.32x32x16.bf8.bf8\
amdgcn.mfma.f32.32x32x16.bf8.fp8\
amdgcn.mfma.f32.32x32x16.f16\
amdgcn.mfma.f32.32x32x16.fp8.bf8\
amdgcn.mfma.f32.32x32x16.fp8.fp8\
amdgcn.mfma.f32.32x32x1f32\
amdgcn.mfma.f32.32x32x2bf16\
amdgcn.mfma.f32.32x32x2f32\
amdgcn.mfma.f32.32x32x4.xf32\
amdgcn.mfma.f32.32x32x4bf16\
amdgcn.mfma.f32.32x32x4bf16.1k\
amdgcn.mfma.f32.32x32x4f16\
amdgcn.mfma.f32.32x32x8bf16.1k\
amdgcn.mfma.f32.32x32x8f16\
amdgcn.mfma.f32.4x4x1f32\
amdgcn.mfma.f32.4x4x2bf16\
amdgcn.mfma.f32.4x4x4bf16.1k\
amdgcn.mfma.f32.4x4x4f16\
amdgcn.mfma.f64.16x16x4f64\
amdgcn.mfma.f64.4x4x4f64\
amdgcn.mfma.i32.16x16x16i8\
amdgcn.mfma.i32.16x16x32.i8\
amdgcn.mfma.i32.16x16x4i8\
amdgcn.mfma.i32.16x16x64.i8\
amdgcn.mfma.i32.32x32x16.i8\
amdgcn.mfma.i32.32x32x32.i8\
amdgcn.mfma.i32.32x32x4i8\
amdgcn.mfma.i32.32x32x8i8\
amdgcn.mfma.i32.4x4x4i8\
amdgcn.mfma.scale.f32.16x16x128.f8f6f4\
amdgcn.mfma.scale.f32.32x32x64.f8f6f4\
amdgcn.mov.dpp\
amdgcn.mov.dpp8\
amdgcn.mqsad.pk.u16.u8\
amdgcn.mqsad.u32.u8\
amdgcn.msad.u8\
amdgcn.mul.i24\
amdgcn.mul.u24\
amdgcn.mulhi.i24\
amdgcn.mulhi.u24\
amdgcn.perm\
amdgcn.perm.pk16.b4.u4\
amdgcn.perm.pk16.b6.u4\
amdgcn.perm.pk16.b8.u4\
amdgcn.permlane.bcast\
amdgcn.permlane.down\
amdgcn.permlane.idx.gen\
amdgcn.permlane.up\
amdgcn.permlane.xor\
amdgcn.permlane16\
amdgcn.permlane16.swap\
amdgcn.permlane16.var\
amdgcn.permlane32.swap\
amdgcn.permlane64\
amdgcn.permlanex16\
amdgcn.permlanex16.var\
amdgcn.pk.add.max.i16\
amdgcn.pk.add.max.u16\
amdgcn.pk.add.min.i16\
amdgcn.pk.add.min.u16\
amdgcn.pops.exiting.wave.id\
amdgcn.prng.b32\
amdgcn.ps.live\
amdgcn.qsad.pk.u16.u8\
amdgcn.queue.ptr\
amdgcn.raw.atomic.buffer.load\
amdgcn.raw.buffer.atomic.add\
amdgcn.raw.buffer.atomic.and\
amdgcn.raw.buffer.atomic.cmpswap\
amdgcn.raw.buffer.atomic.cond.sub.u32\
amdgcn.raw.buffer.atomic.dec\
amdgcn.raw.buffer.atomic.fadd\
amdgcn.raw.buffer.atomic.fmax\
amdgcn.raw.buffer.atomic.fmin\
amdgcn.raw.buffer.atomic.inc\
amdgcn.raw.buffer.atomic.or\
amdgcn.raw.buffer.atomic.smax\
amdgcn.raw.buffer.atomic.smin\
amdgcn.raw.buffer.atomic.sub\
amdgcn.raw.buffer.atomic.sub.clamp.u32\
amdgcn.raw.buffer.atomic.swap\
amdgcn.raw.buffer.atomic.umax\
amdgcn.raw.buffer.atomic.umin\
amdgcn.raw.buffer.atomic.xor\
amdgcn.raw.buffer.load\
amdgcn.raw.buffer.load.format\
amdgcn.raw.buffer.load.lds\
amdgcn.raw.buffer.store\
amdgcn.raw.buffer.store.format\
amdgcn.raw.ptr.atomic.buffer.load\
amdgcn.raw.ptr.buffer.atomic.add\
amdgcn.raw.ptr.buffer.atomic.and\
amdgcn.raw.ptr.buffer.atomic.cmpswap\
amdgcn.raw.ptr.buffer.atomic.cond.sub.u32\
amdgcn.raw.ptr.buffer.atomic.dec\
amdgcn.raw.ptr.buffer.atomic.fadd\
amdgcn.raw.ptr.buffer.atomic.fmax\
amdgcn.raw.ptr.buffer.atomic.fmin\
amdgcn.raw.ptr.buffer.atomic.inc\
amdgcn.raw.ptr.buffer.atomic.or\
amdgcn.raw.ptr.buffer.atomic.smax\
amdgcn.raw.ptr.buffer.atomic.smin\
amdgcn.raw.ptr.buffer.atomic.sub\
amdgcn.raw.ptr.buffer.atomic.sub.clamp.u32\
amdgcn.raw.ptr.buffer.atomic.swap\
amdgcn.raw.ptr.buffer.atomic.umax\
amdgcn.raw.ptr.buffer.atomic.umin\
amdgcn.raw.ptr.buffer.atomic.xor\
amdgcn.raw.ptr.buffer.load\
amdgcn.raw.ptr.buffer.load.format\
amdgcn.raw.ptr.buffer.load.lds\
amdgcn.raw.ptr.buffer.store\
amdgcn.raw.ptr.buffer.store.format\
amdgcn.raw.ptr.tbuffer.load\
amdgcn.raw.ptr.tbuffer.store\
amdgcn.raw.tbuffer.load\
amdgcn.raw.tbuffer.store\
amdgcn.rcp\
amdgcn.rcp.legacy\
amdgcn.readfirstlane\
amdgcn.readlane\
amdgcn.reloc.constant\
amdgcn.rsq\
amdgcn.rsq.clamp\
amdgcn.rsq.legacy\
amdgcn.s.barrier\
amdgcn.s.barrier.init\
amdgcn.s.barrier.join\
amdgcn.s.barrier.leave\
amdgcn.s.barrier.signal\
amdgcn.s.barrier.signal.isfirst\
amdgcn.s.barrier.signal.var\
amdgcn.s.barrier.wait\
amdgcn.s.bitreplicate\
amdgcn.s.buffer.load\
amdgcn.s.buffer.prefetch.data\
amdgcn.s.cluster.barrier\
amdgcn.s.dcache.inv\
amdgcn.s.dcache.inv.vol\
amdgcn.s.dcache.wb\
amdgcn.s.dcache.wb.vol\
amdgcn.s.decperflevel\
amdgcn.s.get.barrier.state\
amdgcn.s.get.named.barrier.state\
amdgcn.s.get.waveid.in.workgroup\
amdgcn.s.getpc\
amdgcn.s.getreg\
amdgcn.s.incperflevel\
amdgcn.s.memrealtime\
amdgcn.s.memtime\
amdgcn.s.monitor.sleep\
amdgcn.s.nop\
amdgcn.s.prefetch.data\
amdgcn.s.quadmask\
amdgcn.s.sendmsg\
amdgcn.s.sendmsg.rtn\
amdgcn.s.sendmsghalt\
amdgcn.s.sethalt\
amdgcn.s.setprio\
amdgcn.s.setprio.inc.wg\
amdgcn.s.setreg\
amdgcn.s.sleep\
amdgcn.s.sleep.var\
amdgcn.s.ttracedata\
amdgcn.s.ttracedata.imm\
amdgcn.s.wait.asynccnt\
amdgcn.s.wait.bvhcnt\
amdgcn.s.wait.dscnt\
amdgcn.s.wait.event.export.ready\
amdgcn.s.wait.expcnt\
amdgcn.s.wait.kmcnt\
amdgcn.s.wait.loadcnt\
amdgcn.s.wait.samplecnt\
amdgcn.s.wait.storecnt\
amdgcn.s.wait.tensorcnt\
amdgcn.s.waitcnt\
amdgcn.s.wakeup.barrier\
amdgcn.s.wqm\
amdgcn.sad.hi.u8\
amdgcn.sad.u16\
amdgcn.sad.u8\
amdgcn.sat.pk4.i4.i8\
amdgcn.sat.pk4.u4.u8\
amdgcn.sbfe\
amdgcn.sched.barrier\
amdgcn.sched.group.barrier\
amdgcn.sdot2\
amdgcn.sdot4\
amdgcn.sdot8\
amdgcn.set.inactive\
amdgcn.set.inactive.chain.arg\
amdgcn.sffbh\
amdgcn.sin\
amdgcn.smfmac.f32.16x16x128.bf8.bf8\
amdgcn.smfmac.f32.16x16x128.bf8.fp8\
amdgcn.smfmac.f32.16x16x128.fp8.bf8\
amdgcn.smfmac.f32.16x16x128.fp8.fp8\
amdgcn.smfmac.f32.16x16x32.bf16\
amdgcn.smfmac.f32.16x16x32.f16\
amdgcn.smfmac.f32.16x16x64.bf16\
amdgcn.smfmac.f32.16x16x64.bf8.bf8\
amdgcn.smfmac.f32.16x16x64.bf8.fp8\
amdgcn.smfmac.f32.16x16x64.f16\
amdgcn.smfmac.f32.16x16x64.fp8.bf8\
amdgcn.smfmac.f32.16x16x64.fp8.fp8\
amdgcn.smfmac.f32.32x32x16.bf16\
amdgcn.smfmac.f32.32x32x16.f16\
amdgcn.smfmac.f32.32x32x32.bf16\
amdgcn.smfmac.f32.32x32x32.bf8.bf8\
amdgcn.smfmac.f32.32x32x32.bf8.fp8\
amdgcn.smfmac.f32.32x32x32.f16\
amdgcn.smfmac.f32.32x32x32.fp8.bf8\
amdgcn.smfmac.f32.32x32x32.fp8.fp8\
amdgcn.smfmac.f32.32x32x64.bf8.bf8\
amdgcn.smfmac.f32.32x32x64.bf8.fp8\
amdgcn.smfmac.f32.32x32x64.fp8.bf8\
amdgcn.smfmac.f32.32x32x64.fp8.fp8\
amdgcn.smfmac.i32.16x16x128.i8\
amdgcn.smfmac.i32.16x16x64.i8\
amdgcn.smfmac.i32.32x32x32.i8\
amdgcn.smfmac.i32.32x32x64.i8\
amdgcn.softwqm\
amdgcn.sqrt\
amdgcn.strict.wqm\
amdgcn.strict.wwm\
amdgcn.struct.atomic.buffer.load\
amdgcn.struct.buffer.atomic.add\
amdgcn.struct.buffer.atomic.and\
amdgcn.struct.buffer.atomic.cmpswap\
amdgcn.struct.buffer.atomic.cond.sub.u32\
amdgcn.struct.buffer.atomic.dec\
amdgcn.struct.buffer.atomic.fadd\
amdgcn.struct.buffer.atomic.fmax\
amdgcn.struct.buffer.atomic.fmin\
amdgcn.struct.buffer.atomic.inc\
amdgcn.struct.buffer.atomic.or\
amdgcn.struct.buffer.atomic.smax\
amdgcn.struct.buffer.atomic.smin\
amdgcn.struct.buffer.atomic.sub\
amdgcn.struct.buffer.atomic.sub.clamp.u32\
amdgcn.struct.buffer.atomic.swap\
amdgcn.struct.buffer.atomic.umax\
amdgcn.struct.buffer.atomic.umin\
amdgcn.struct.buffer.atomic.xor\
amdgcn.struct.buffer.load\
amdgcn.struct.buffer.load.format\
amdgcn.struct.buffer.load.lds\
amdgcn.struct.buffer.store\
amdgcn.struct.buffer.store.format\
amdgcn.struct.ptr.atomic.buffer.load\
amdgcn.struct.ptr.buffer.atomic.add\
amdgcn.struct.ptr.buffer.atomic.and\
amdgcn.struct.ptr.buffer.atomic.cmpswap\
amdgcn.struct.ptr.buffer.atomic.cond.sub.u32\
amdgcn.struct.ptr.buffer.atomic.dec\
amdgcn.struct.ptr.buffer.atomic.fadd\
amdgcn.struct.ptr.buffer.atomic.fmax\
amdgcn.struct.ptr.buffer.atomic.fmin\
amdgcn.struct.ptr.buffer.atomic.inc\
amdgcn.struct.ptr.buffer.atomic.or\
amdgcn.struct.ptr.buffer.atomic.smax\
amdgcn.struct.ptr.buffer.atomic.smin\
amdgcn.struct.ptr.buffer.atomic.sub\
amdgcn.struct.ptr.buffer.atomic.sub.clamp.u32\
amdgcn.struct.ptr.buffer.atomic.swap\
amdgcn.struct.ptr.buffer.atomic.umax\
amdgcn.struct.ptr.buffer.atomic.umin\
amdgcn.struct.ptr.buffer.atomic.xor\
amdgcn.struct.ptr.buffer.load\
amdgcn.struct.ptr.buffer.load.format\
amdgcn.struct.ptr.buffer.load.lds\
amdgcn.struct.ptr.buffer.store\
amdgcn.struct.ptr.buffer.store.format\
amdgcn.struct.ptr.tbuffer.load\
amdgcn.struct.ptr.tbuffer.store\
amdgcn.struct.tbuffer.load\
amdgcn.struct.tbuffer.store\
amdgcn.sudot4\
amdgcn.sudot8\
amdgcn.swmmac.bf16.16x16x32.bf16\
amdgcn.swmmac.bf16.16x16x64.bf16\
amdgcn.swmmac.bf16f32.16x16x64.bf16\
amdgcn.swmmac.f16.16x16x128.bf8.bf8\
amdgcn.swmmac.f16.16x16x128.bf8.fp8\
amdgcn.swmmac.f16.16x16x128.fp8.bf8\
amdgcn.swmmac.f16.16x16x128.fp8.fp8\
amdgcn.swmmac.f16.16x16x32.f16\
amdgcn.swmmac.f16.16x16x64.f16\
amdgcn.swmmac.f32.16x16x128.bf8.bf8\
amdgcn.swmmac.f32.16x16x128.bf8.fp8\
amdgcn.swmmac.f32.16x16x128.fp8.bf8\
amdgcn.swmmac.f32.16x16x128.fp8.fp8\
amdgcn.swmmac.f32.16x16x32.bf16\
amdgcn.swmmac.f32.16x16x32.bf8.bf8\
amdgcn.swmmac.f32.16x16x32.bf8.fp8\
amdgcn.swmmac.f32.16x16x32.f16\
amdgcn.swmmac.f32.16x16x32.fp8.bf8\
amdgcn.swmmac.f32.16x16x32.fp8.fp8\
amdgcn.swmmac.f32.16x16x64.bf16\
amdgcn.swmmac.f32.16x16x64.f16\
amdgcn.swmmac.i32.16x16x128.iu8\
amdgcn.swmmac.i32.16x16x32.iu4\
amdgcn.swmmac.i32.16x16x32.iu8\
amdgcn.swmmac.i32.16x16x64.iu4\
amdgcn.tanh\
amdgcn.tensor.load.to.lds\
amdgcn.tensor.load.to.lds.d2\
amdgcn.tensor.store.from.lds\
amdgcn.tensor.store.from.lds.d2\
amdgcn.trig.preop\
amdgcn.ubfe\
amdgcn.udot2\
amdgcn.udot4\
amdgcn.udot8\
amdgcn.unreachable\
amdgcn.update.dpp\
amdgcn.wave.barrier\
amdgcn.wave.id\
amdgcn.wave.reduce.add\
amdgcn.wave.reduce.and\
amdgcn.wave.reduce.fadd\
amdgcn.wave.reduce.fmax\
amdgcn.wave.reduce.fmin\
amdgcn.wave.reduce.fsub\
amdgcn.wave.reduce.max\
amdgcn.wave.reduce.min\
amdgcn.wave.reduce.or\
amdgcn.wave.reduce.sub\
amdgcn.wave.reduce.umax\
amdgcn.wave.reduce.umin\
amdgcn.wave.reduce.xor\
amdgcn.wave.shuffle\
amdgcn.wavefrontsize\
amdgcn.wmma.bf16.16x16x16.bf16\
amdgcn.wmma.bf16.16x16x16.bf16.tied\
amdgcn.wmma.bf16.16x16x32.bf16\
amdgcn.wmma.bf16f32.16x16x32.bf16\
amdgcn.wmma.f16.16x16x128.bf8.bf8\
amdgcn.wmma.f16.16x16x128.bf8.fp8\
amdgcn.wmma.f16.16x16x128.fp8.bf8\
amdgcn.wmma.f16.16x16x128.fp8.fp8\
amdgcn.wmma.f16.16x16x16.f16\
amdgcn.wmma.f16.16x16x16.f16.tied\
amdgcn.wmma.f16.16x16x32.f16\
amdgcn.wmma.f16.16x16x64.bf8.bf8\
amdgcn.wmma.f16.16x16x64.bf8.fp8\
amdgcn.wmma.f16.16x16x64.fp8.bf8\
amdgcn.wmma.f16.16x16x64.fp8.fp8\
amdgcn.wmma.f32.16x16x128.bf8.bf8\
amdgcn.wmma.f32.16x16x128.bf8.fp8\
amdgcn.wmma.f32.16x16x128.f8f6f4\
amdgcn.wmma.f32.16x16x128.fp8.bf8\
amdgcn.wmma.f32.16x16x128.fp8.fp8\
amdgcn.wmma.f32.16x16x16.bf16\
amdgcn.wmma.f32.16x16x16.bf8.bf8\
amdgcn.wmma.f32.16x16x16.bf8.fp8\
amdgcn.wmma.f32.16x16x16.f16\
amdgcn.wmma.f32.16x16x16.fp8.bf8\
amdgcn.wmma.f32.16x16x16.fp8.fp8\
amdgcn.wmma.f32.16x16x32.bf16\
amdgcn.wmma.f32.16x16x32.f16\
amdgcn.wmma.f32.16x16x4.f32\
amdgcn.wmma.f32.16x16x64.bf8.bf8\
amdgcn.wmma.f32.16x16x64.bf8.fp8\
amdgcn.wmma.f32.16x16x64.fp8.bf8\
amdgcn.wmma.f32.16x16x64.fp8.fp8\
amdgcn.wmma.f32.32x16x128.f4\
amdgcn.wmma.i32.16x16x16.iu4\
amdgcn.wmma.i32.16x16x16.iu8\
amdgcn.wmma.i32.16x16x32.iu4\
amdgcn.wmma.i32.16x16x64.iu8\
amdgcn.wmma.scale.f32.16x16x128.f8f6f4\
amdgcn.wmma.scale.f32.32x16x128.f4\
amdgcn.wmma.scale16.f32.16x16x128.f8f6f4\
amdgcn.wmma.scale16.f32.32x16x128.f4\
amdgcn.workgroup.id.x\
amdgcn.workgroup.id.y\
amdgcn.workgroup.id.z\
amdgcn.workitem.id.x\
amdgcn.workitem.id.y\
amdgcn.workitem.id.z\
amdgcn.wqm\
amdgcn.wqm.demote\
amdgcn.wqm.vote\
amdgcn.writelane\
amdgcn.wwm\
annotation\
arithmetic.fence\
arm.cde.cx1\
arm.cde.cx1a\
arm.cde.cx1d\
arm.cde.cx1da\
arm.cde.cx2\
arm.cde.cx2a\
arm.cde.cx2d\
arm.cde.cx2da\
arm.cde.cx3\
arm.cde.cx3a\
arm.cde.cx3d\
arm.cde.cx3da\
arm.cde.vcx1\
arm.cde.vcx1a\
arm.cde.vcx1q\
arm.cde.vcx1q.predicated\
arm.cde.vcx1qa\
arm.cde.vcx1qa.predicated\
arm.cde.vcx2\
arm.cde.vcx2a\
arm.cde.vcx2q\
arm.cde.vcx2q.predicated\
arm.cde.vcx2qa\
arm.cde.vcx2qa.predicated\
arm.cde.vcx3\
arm.cde.vcx3a\
arm.cde.vcx3q\
arm.cde.vcx3q.predicated\
arm.cde.vcx3qa\
arm.cde.vcx3qa.predicated\
arm.cdp\
arm.cdp2\
arm.clrex\
arm.cls\
arm.cls64\
arm.cmse.tt\
arm.cmse.tta\
arm.cmse.ttat\
arm.cmse.ttt\
arm.crc32b\
arm.crc32cb\
arm.crc32ch\
arm.crc32cw\
arm.crc32h\
arm.crc32w\
arm.dbg\
arm.dmb\
arm.dsb\
arm.get.fpscr\
arm.gnu.eabi.mcount\
arm.hint\
arm.isb\
arm.ldaex\
arm.ldaexd\
arm.ldc\
arm.ldc2\
arm.ldc2l\
arm.ldcl\
arm.ldrex\
arm.ldrexd\
arm.mcr\
arm.mcr2\
arm.mcrr\
arm.mcrr2\
arm.mrc\
arm.mrc2\
arm.mrrc\
arm.mrrc2\
arm.mve.abd.predicated\
arm.mve.abs.predicated\
arm.mve.add.predicated\
arm.mve.addlv\
arm.mve.addlv.predicated\
arm.mve.addv\
arm.mve.addv.predicated\
arm.mve.and.predicated\
arm.mve.asrl\
arm.mve.bic.predicated\
arm.mve.cls.predicated\
arm.mve.clz.predicated\
arm.mve.cmp.eq\
arm.mve.cmp.ge\
arm.mve.cmp.gt\
arm.mve.cmp.le\
arm.mve.cmp.lt\
arm.mve.cmp.ne\
arm.mve.eor.predicated\
arm.mve.fma\
arm.mve.fma.predicated\
arm.mve.hadd.predicated\
arm.mve.hsub.predicated\
arm.mve.lsll\
arm.mve.max.predicated\
arm.mve.maxav\
arm.mve.maxav.predicated\
arm.mve.maxnmav\
arm.mve.maxnmav.predicated\
arm.mve.maxnmv\
arm.mve.maxnmv.predicated\
arm.mve.maxv\
arm.mve.maxv.predicated\
arm.mve.min.predicated\
arm.mve.minav\
arm.mve.minav.predicated\
arm.mve.minnmav\
arm.mve.minnmav.predicated\
arm.mve.minnmv\
arm.mve.minnmv.predicated\
arm.mve.minv\
arm.mve.minv.predicated\
arm.mve.mul.predicated\
arm.mve.mulh.predicated\
arm.mve.mull.int.predicated\
arm.mve.mull.poly.predicated\
arm.mve.mvn.predicated\
arm.mve.neg.predicated\
arm.mve.orn.predicated\
arm.mve.orr.predicated\
arm.mve.pred.i2v\
arm.mve.pred.v2i\
arm.mve.qabs.predicated\
arm.mve.qadd.predicated\
arm.mve.qdmulh.predicated\
arm.mve.qneg.predicated\
arm.mve.qrdmulh.predicated\
arm.mve.qsub.predicated\
arm.mve.rhadd.predicated\
arm.mve.rmulh.predicated\
arm.mve.shl.imm.predicated\
arm.mve.shr.imm.predicated\
arm.mve.sqrshr\
arm.mve.sqrshrl\
arm.mve.sqshl\
arm.mve.sqshll\
arm.mve.srshr\
arm.mve.srshrl\
arm.mve.sub.predicated\
arm.mve.uqrshl\
arm.mve.uqrshll\
arm.mve.uqshl\
arm.mve.uqshll\
arm.mve.urshr\
arm.mve.urshrl\
arm.mve.vabav\
arm.mve.vabav.predicated\
arm.mve.vabd\
arm.mve.vadc\
arm.mve.vadc.predicated\
arm.mve.vadd\
arm.mve.vbrsr\
arm.mve.vbrsr.predicated\
arm.mve.vcaddq\
arm.mve.vcaddq.predicated\
arm.mve.vcls\
arm.mve.vcmlaq\
arm.mve.vcmlaq.predicated\
arm.mve.vcmulq\
arm.mve.vcmulq.predicated\
arm.mve.vctp16\
arm.mve.vctp32\
arm.mve.vctp64\
arm.mve.vctp8\
arm.mve.vcvt.fix\
arm.mve.vcvt.fix.predicated\
arm.mve.vcvt.fp.int\
arm.mve.vcvt.fp.int.predicated\
arm.mve.vcvt.int.fp\
arm.mve.vcvt.narrow\
arm.mve.vcvt.narrow.predicated\
arm.mve.vcvt.widen\
arm.mve.vcvt.widen.predicated\
arm.mve.vcvta\
arm.mve.vcvta.predicated\
arm.mve.vcvtm\
arm.mve.vcvtm.predicated\
arm.mve.vcvtn\
arm.mve.vcvtn.predicated\
arm.mve.vcvtp\
arm.mve.vcvtp.predicated\
arm.mve.vddup\
arm.mve.vddup.predicated\
arm.mve.vdwdup\
arm.mve.vdwdup.predicated\
arm.mve.vhadd\
arm.mve.vhsub\
arm.mve.vidup\
arm.mve.vidup.predicated\
arm.mve.viwdup\
arm.mve.viwdup.predicated\
arm.mve.vld2q\
arm.mve.vld4q\
arm.mve.vldr.gather.base\
arm.mve.vldr.gather.base.predicated\
arm.mve.vldr.gather.base.wb\
arm.mve.vldr.gather.base.wb.predicated\
arm.mve.vldr.gather.offset\
arm.mve.vldr.gather.offset.predicated\
arm.mve.vmaxa.predicated\
arm.mve.vmaxnm\
arm.mve.vmaxnma.predicated\
arm.mve.vmina.predicated\
arm.mve.vminnm\
arm.mve.vminnma.predicated\
arm.mve.vmla.n.predicated\
arm.mve.vmlas.n.predicated\
arm.mve.vmldava\
arm.mve.vmldava.predicated\
arm.mve.vmlldava\
arm.mve.vmlldava.predicated\
arm.mve.vmovl.predicated\
arm.mve.vmovn.predicated\
arm.mve.vmul\
arm.mve.vmulh\
arm.mve.vmull\
arm.mve.vmull.poly\
arm.mve.vqdmlad\
arm.mve.vqdmlad.predicated\
arm.mve.vqdmlah\
arm.mve.vqdmlah.predicated\
arm.mve.vqdmlash\
arm.mve.vqdmlash.predicated\
arm.mve.vqdmulh\
arm.mve.vqdmull\
arm.mve.vqdmull.predicated\
arm.mve.vqmovn\
arm.mve.vqmovn.predicated\
arm.mve.vqrdmlah\
arm.mve.vqrdmlah.predicated\
arm.mve.vqrdmlash\
arm.mve.vqrdmlash.predicated\
arm.mve.vqrdmulh\
arm.mve.vqshl.imm\
arm.mve.vqshl.imm.predicated\
arm.mve.vqshlu.imm\
arm.mve.vqshlu.imm.predicated\
arm.mve.vreinterpretq\
arm.mve.vrev.predicated\
arm.mve.vrhadd\
arm.mve.vrinta\
arm.mve.vrinta.predicated\
arm.mve.vrintm\
arm.mve.vrintm.predicated\
arm.mve.vrintn\
arm.mve.vrintn.predicated\
arm.mve.vrintp\
arm.mve.vrintp.predicated\
arm.mve.vrintx\
arm.mve.vrintx.predicated\
arm.mve.vrintz\
arm.mve.vrintz.predicated\
arm.mve.vrmlldavha\
arm.mve.vrmlldavha.predicated\
arm.mve.vrmulh\
arm.mve.vrshr.imm\
arm.mve.vrshr.imm.predicated\
arm.mve.vsbc\
arm.mve.vsbc.predicated\
arm.mve.vshl.scalar\
arm.mve.vshl.scalar.predicated\
arm.mve.vshl.vector\
arm.mve.vshl.vector.predicated\
arm.mve.vshlc\
arm.mve.vshlc.predicated\
arm.mve.vshll.imm\
arm.mve.vshll.imm.predicated\
arm.mve.vshrn\
arm.mve.vshrn.predicated\
arm.mve.vsli\
arm.mve.vsli.predicated\
arm.mve.vsri\
arm.mve.vsri.predicated\
arm.mve.vst2q\
arm.mve.vst4q\
arm.mve.vstr.scatter.base\
arm.mve.vstr.scatter.base.predicated\
arm.mve.vstr.scatter.base.wb\
arm.mve.vstr.scatter.base.wb.predicated\
arm.mve.vstr.scatter.offset\
arm.mve.vstr.scatter.offset.predicated\
arm.mve.vsub\
arm.neon.aesd\
arm.neon.aese\
arm.neon.aesimc\
arm.neon.aesmc\
arm.neon.bfdot\
arm.neon.bfmlalb\
arm.neon.bfmlalt\
arm.neon.bfmmla\
arm.neon.sdot\
arm.neon.sha1c\
arm.neon.sha1h\
arm.neon.sha1m\
arm.neon.sha1p\
arm.neon.sha1su0\
arm.neon.sha1su1\
arm.neon.sha256h\
arm.neon.sha256h2\
arm.neon.sha256su0\
arm.neon.sha256su1\
arm.neon.smmla\
arm.neon.udot\
arm.neon.ummla\
arm.neon.usdot\
arm.neon.usmmla\
arm.neon.vabds\
arm.neon.vabdu\
arm.neon.vabs\
arm.neon.vacge\
arm.neon.vacgt\
arm.neon.vbsl\
arm.neon.vcadd.rot270\
arm.neon.vcadd.rot90\
arm.neon.vcls\
arm.neon.vcvtas\
arm.neon.vcvtau\
arm.neon.vcvtbfp2bf\
arm.neon.vcvtfp2bf\
arm.neon.vcvtfp2fxs\
arm.neon.vcvtfp2fxu\
arm.neon.vcvtfp2hf\
arm.neon.vcvtfxs2fp\
arm.neon.vcvtfxu2fp\
arm.neon.vcvthf2fp\
arm.neon.vcvtms\
arm.neon.vcvtmu\
arm.neon.vcvtns\
arm.neon.vcvtnu\
arm.neon.vcvtps\
arm.neon.vcvtpu\
arm.neon.vhadds\
arm.neon.vhaddu\
arm.neon.vhsubs\
arm.neon.vhsubu\
arm.neon.vld1\
arm.neon.vld1x2\
arm.neon.vld1x3\
arm.neon.vld1x4\
arm.neon.vld2\
arm.neon.vld2dup\
arm.neon.vld2lane\
arm.neon.vld3\
arm.neon.vld3dup\
arm.neon.vld3lane\
arm.neon.vld4\
arm.neon.vld4dup\
arm.neon.vld4lane\
arm.neon.vmaxnm\
arm.neon.vmaxs\
arm.neon.vmaxu\
arm.neon.vminnm\
arm.neon.vmins\
arm.neon.vminu\
arm.neon.vmullp\
arm.neon.vmulls\
arm.neon.vmullu\
arm.neon.vmulp\
arm.neon.vpadals\
arm.neon.vpadalu\
arm.neon.vpadd\
arm.neon.vpaddls\
arm.neon.vpaddlu\
arm.neon.vpmaxs\
arm.neon.vpmaxu\
arm.neon.vpmins\
arm.neon.vpminu\
arm.neon.vqabs\
arm.neon.vqdmulh\
arm.neon.vqdmull\
arm.neon.vqmovns\
arm.neon.vqmovnsu\
arm.neon.vqmovnu\
arm.neon.vqneg\
arm.neon.vqrdmlah\
arm.neon.vqrdmlsh\
arm.neon.vqrdmulh\
arm.neon.vqrshiftns\
arm.neon.vqrshiftnsu\
arm.neon.vqrshiftnu\
arm.neon.vqrshifts\
arm.neon.vqrshiftu\
arm.neon.vqshiftns\
arm.neon.vqshiftnsu\
arm.neon.vqshiftnu\
arm.neon.vqshifts\
arm.neon.vqshiftsu\
arm.neon.vqshiftu\
arm.neon.vraddhn\
arm.neon.vrecpe\
arm.neon.vrecps\
arm.neon.vrhadds\
arm.neon.vrhaddu\
arm.neon.vrshiftn\
arm.neon.vrshifts\
arm.neon.vrshiftu\
arm.neon.vrsqrte\
arm.neon.vrsqrts\
arm.neon.vrsubhn\
arm.neon.vshiftins\
arm.neon.vshifts\
arm.neon.vshiftu\
arm.neon.vst1\
arm.neon.vst1x2\
arm.neon.vst1x3\
arm.neon.vst1x4\
arm.neon.vst2\
arm.neon.vst2lane\
arm.neon.vst3\
arm.neon.vst3lane\
arm.neon.vst4\
arm.neon.vst4lane\
arm.neon.vtbl1\
arm.neon.vtbl2\
arm.neon.vtbl3\
arm.neon.vtbl4\
arm.neon.vtbx1\
arm.neon.vtbx2\
arm.neon.vtbx3\
arm.neon.vtbx4\
arm.qadd\
arm.qadd16\
arm.qadd8\
arm.qasx\
arm.qsax\
arm.qsub\
arm.qsub16\
arm.qsub8\
arm.sadd16\
arm.sadd8\
arm.sasx\
arm.sel\
arm.set.fpscr\
arm.shadd16\
arm.shadd8\
arm.shasx\
arm.shsax\
arm.shsub16\
arm.shsub8\
arm.smlabb\
arm.smlabt\
arm.smlad\
arm.smladx\
arm.smlald\
arm.smlaldx\
arm.smlatb\
arm.smlatt\
arm.smlawb\
arm.smlawt\
arm.smlsd\
arm.smlsdx\
arm.smlsld\
arm.smlsldx\
arm.smuad\
arm.smuadx\
arm.smulbb\
arm.smulbt\
arm.smultb\
arm.smultt\
arm.smulwb\
arm.smulwt\
arm.smusd\
arm.smusdx\
arm.space\
arm.ssat\
arm.ssat16\
arm.ssax\
arm.ssub16\
arm.ssub8\
arm.stc\
arm.stc2\
arm.stc2l\
arm.stcl\
arm.stlex\
arm.stlexd\
arm.strex\
arm.strexd\
arm.sxtab16\
arm.sxtb16\
arm.uadd16\
arm.uadd8\
arm.uasx\
arm.uhadd16\
arm.uhadd8\
arm.uhasx\
arm.uhsax\
arm.uhsub16\
arm.uhsub8\
arm.undefined\
arm.uqadd16\
arm.uqadd8\
arm.uqasx\
arm.uqsax\
arm.uqsub16\
arm.uqsub8\
arm.usad8\
arm.usada8\
arm.usat\
arm.usat16\
arm.usax\
arm.usub16\
arm.usub8\
arm.uxtab16\
arm.uxtb16\
arm.vcvtr\
arm.vcvtru\
asan.check.memaccess\
asin\
assume\
atan\
atan2\
bitreverse\
bpf.btf.type.id\
bpf.compare\
bpf.getelementptr.and.load\
bpf.getelementptr.and.store\
bpf.load.byte\
bpf.load.half\
bpf.load.word\
bpf.passthrough\
bpf.preserve.enum.value\
bpf.preserve.field.info\
bpf.preserve.type.info\
bpf.pseudo\
bswap\
call.preallocated.arg\
call.preallocated.setup\
call.preallocated.teardown\
callbr.landingpad\
canonicalize\
ceil\
clear_cache\
clmul\
codeview.annotation\
convert.from.fp16\
convert.to.fp16\
copysign\
coro.align\
coro.alloc\
coro.alloca.alloc\
coro.alloca.free\
coro.alloca.get\
coro.async.context.alloc\
coro.async.context.dealloc\
coro.async.resume\
coro.async.size.replace\
coro.await.suspend.bool\
coro.await.suspend.handle\
coro.await.suspend.void\
coro.begin\
coro.begin.custom.abi\
coro.destroy\
coro.done\
coro.end\
coro.end.async\
coro.end.results\
coro.frame\
coro.free\
coro.id\
coro.id.async\
coro.id.retcon\
coro.id.retcon.once\
coro.is_in_ramp\
coro.noop\
coro.prepare.async\
coro.prepare.retcon\
coro.promise\
coro.resume\
coro.save\
coro.size\
coro.subfn.addr\
coro.suspend\
coro.suspend.async\
coro.suspend.retcon\
cos\
cosh\
ctlz\
ctpop\
cttz\
dbg.assign\
dbg.declare\
dbg.label\
dbg.value\
debugtrap\
donothing\
dx.all\
dx.any\
dx.asdouble\
dx.cross\
dx.ddx.coarse\
dx.ddx.fine\
dx.ddy.coarse\
dx.ddy.fine\
dx.degrees\
dx.discard\
dx.dot2\
dx.dot2add\
dx.dot3\
dx.dot4\
dx.dot4add.i8packed\
dx.dot4add.u8packed\
dx.fdot\
dx.firstbitlow\
dx.firstbitshigh\
dx.firstbituhigh\
dx.flattened.thread.id.in.group\
dx.frac\
dx.group.id\
dx.group.memory.barrier.with.group.sync\
dx.imad\
dx.isinf\
dx.isnan\
dx.legacyf16tof32\
dx.lerp\
dx.load.input\
dx.nclamp\
dx.normalize\
dx.radians\
dx.resource.casthandle\
dx.resource.getdimensions.x\
dx.resource.getpointer\
dx.resource.handlefrombinding\
dx.resource.handlefromimplicitbinding\
dx.resource.load.cbufferrow.2\
dx.resource.load.cbufferrow.4\
dx.resource.load.cbufferrow.8\
dx.resource.load.rawbuffer\
dx.resource.load.typedbuffer\
dx.resource.nonuniformindex\
dx.resource.store.rawbuffer\
dx.resource.store.typedbuffer\
dx.resource.updatecounter\
dx.rsqrt\
dx.saturate\
dx.sclamp\
dx.sdot\
dx.sign\
dx.splitdouble\
dx.step\
dx.store.output\
dx.thread.id\
dx.thread.id.in.group\
dx.uclamp\
dx.udot\
dx.umad\
dx.wave.active.countbits\
dx.wave.all\
dx.wave.any\
dx.wave.ballot\
dx.wave.get.lane.count\
dx.wave.getlaneindex\
dx.wave.is.first.lane\
dx.wave.readlane\
dx.wave.reduce.max\
dx.wave.reduce.min\
dx.wave.reduce.sum\
dx.wave.reduce.umax\
dx.wave.reduce.umin\
dx.wave.reduce.usum\
eh.dwarf.cfa\
eh.exceptioncode\
eh.exceptionpointer\
eh.recoverfp\
eh.return.i32\
eh.return.i64\
eh.sjlj.callsite\
eh.sjlj.functioncontext\
eh.sjlj.longjmp\
eh.sjlj.lsda\
eh.sjlj.setjmp\
eh.sjlj.setup.dispatch\
eh.typeid.for\
eh.unwind.init\
exp\
exp10\
exp2\
expect\
expect.with.probability\
experimental.constrained.acos\
experimental.constrained.asin\
experimental.constrained.atan\
experimental.constrained.atan2\
experimental.constrained.ceil\
experimental.constrained.cos\
experimental.constrained.cosh\
experimental.constrained.exp\
experimental.constrained.exp2\
experimental.constrained.fadd\
experimental.constrained.fcmp\
experimental.constrained.fcmps\
experimental.constrained.fdiv\
experimental.constrained.floor\
experimental.constrained.fma\
experimental.constrained.fmul\
experimental.constrained.fmuladd\
experimental.constrained.fpext\
experimental.constrained.fptosi\
experimental.constrained.fptoui\
experimental.constrained.fptrunc\
experimental.constrained.frem\
experimental.constrained.fsub\
experimental.constrained.ldexp\
experimental.constrained.llrint\
experimental.constrained.llround\
experimental.constrained.log\
experimental.constrained.log10\
experimental.constrained.log2\
experimental.constrained.lrint\
experimental.constrained.lround\
experimental.constrained.maximum\
experimental.constrained.maxnum\
experimental.constrained.minimum\
experimental.constrained.minnum\
experimental.constrained.nearbyint\
experimental.constrained.pow\
experimental.constrained.powi\
experimental.constrained.rint\
experimental.constrained.round\
experimental.constrained.roundeven\
experimental.constrained.sin\
experimental.constrained.sinh\
experimental.constrained.sitofp\
experimental.constrained.sqrt\
experimental.constrained.tan\
experimental.constrained.tanh\
experimental.constrained.trunc\
experimental.constrained.uitofp\
experimental.convergence.anchor\
experimental.convergence.entry\
experimental.convergence.loop\
experimental.cttz.elts\
experimental.deoptimize\
experimental.gc.get.pointer.base\
experimental.gc.get.pointer.offset\
experimental.gc.relocate\
experimental.gc.result\
experimental.gc.statepoint\
experimental.get.vector.length\
experimental.guard\
experimental.memset.pattern\
experimental.noalias.scope.decl\
experimental.patchpoint\
experimental.patchpoint.void\
experimental.stackmap\
experimental.vector.compress\
experimental.vector.extract.last.active\
experimental.vector.histogram.add\
experimental.vector.histogram.uadd.sat\
experimental.vector.histogram.umax\
experimental.vector.histogram.umin\
experimental.vector.match\
experimental.vp.reverse\
experimental.vp.splice\
experimental.vp.strided.load\
experimental.vp.strided.store\
experimental.widenable.condition\
fabs\
fake.use\
floor\
fma\
fmuladd\
fptosi.sat\
fptoui.sat\
fptrunc.round\
frameaddress\
frexp\
fshl\
fshr\
gcread\
gcroot\
gcwrite\
get.active.lane.mask\
get.dynamic.area.offset\
get.fpenv\
get.fpmode\
get.rounding\
hexagon.A2.abs\
hexagon.A2.absp\
hexagon.A2.abssat\
hexagon.A2.add\
hexagon.A2.addh.h16.hh\
hexagon.A2.addh.h16.hl\
hexagon.A2.addh.h16.lh\
hexagon.A2.addh.h16.ll\
hexagon.A2.addh.h16.sat.hh\
hexagon.A2.addh.h16.sat.hl\
hexagon.A2.addh.h16.sat.lh\
hexagon.A2.addh.h16.sat.ll\
hexagon.A2.addh.l16.hl\
hexagon.A2.addh.l16.ll\
hexagon.A2.addh.l16.sat.hl\
hexagon.A2.addh.l16.sat.ll\
hexagon.A2.addi\
hexagon.A2.addp\
hexagon.A2.addpsat\
hexagon.A2.addsat\
hexagon.A2.addsp\
hexagon.A2.and\
hexagon.A2.andir\
hexagon.A2.andp\
hexagon.A2.aslh\
hexagon.A2.asrh\
hexagon.A2.combine.hh\
hexagon.A2.combine.hl\
hexagon.A2.combine.lh\
hexagon.A2.combine.ll\
hexagon.A2.combineii\
hexagon.A2.combinew\
hexagon.A2.max\
hexagon.A2.maxp\
hexagon.A2.maxu\
hexagon.A2.maxup\
hexagon.A2.min\
hexagon.A2.minp\
hexagon.A2.minu\
hexagon.A2.minup\
hexagon.A2.neg\
hexagon.A2.negp\
hexagon.A2.negsat\
hexagon.A2.not\
hexagon.A2.notp\
hexagon.A2.or\
hexagon.A2.orir\
hexagon.A2.orp\
hexagon.A2.roundsat\
hexagon.A2.sat\
hexagon.A2.satb\
hexagon.A2.sath\
hexagon.A2.satub\
hexagon.A2.satuh\
hexagon.A2.sub\
hexagon.A2.subh.h16.hh\
hexagon.A2.subh.h16.hl\
hexagon.A2.subh.h16.lh\
hexagon.A2.subh.h16.ll\
hexagon.A2.subh.h16.sat.hh\
hexagon.A2.subh.h16.sat.hl\
hexagon.A2.subh.h16.sat.lh\
hexagon.A2.subh.h16.sat.ll\
hexagon.A2.subh.l16.hl\
hexagon.A2.subh.l16.ll\
hexagon.A2.subh.l16.sat.hl\
hexagon.A2.subh.l16.sat.ll\
hexagon.A2.subp\
hexagon.A2.subri\
hexagon.A2.subsat\
hexagon.A2.svaddh\
hexagon.A2.svaddhs\
hexagon.A2.svadduhs\
hexagon.A2.svavgh\
hexagon.A2.svavghs\
hexagon.A2.svnavgh\
hexagon.A2.svsubh\
hexagon.A2.svsubhs\
hexagon.A2.svsubuhs\
hexagon.A2.swiz\
hexagon.A2.sxtb\
hexagon.A2.sxth\
hexagon.A2.sxtw\
hexagon.A2.tfr\
hexagon.A2.tfrih\
hexagon.A2.tfril\
hexagon.A2.tfrp\
hexagon.A2.tfrpi\
hexagon.A2.tfrsi\
hexagon.A2.vabsh\
hexagon.A2.vabshsat\
hexagon.A2.vabsw\
hexagon.A2.vabswsat\
hexagon.A2.vaddb.map\
hexagon.A2.vaddh\
hexagon.A2.vaddhs\
hexagon.A2.vaddub\
hexagon.A2.vaddubs\
hexagon.A2.vadduhs\
hexagon.A2.vaddw\
hexagon.A2.vaddws\
hexagon.A2.vavgh\
hexagon.A2.vavghcr\
hexagon.A2.vavghr\
hexagon.A2.vavgub\
hexagon.A2.vavgubr\
hexagon.A2.vavguh\
hexagon.A2.vavguhr\
hexagon.A2.vavguw\
hexagon.A2.vavguwr\
hexagon.A2.vavgw\
hexagon.A2.vavgwcr\
hexagon.A2.vavgwr\
hexagon.A2.vcmpbeq\
hexagon.A2.vcmpbgtu\
hexagon.A2.vcmpheq\
hexagon.A2.vcmphgt\
hexagon.A2.vcmphgtu\
hexagon.A2.vcmpweq\
hexagon.A2.vcmpwgt\
hexagon.A2.vcmpwgtu\
hexagon.A2.vconj\
hexagon.A2.vmaxb\
hexagon.A2.vmaxh\
hexagon.A2.vmaxub\
hexagon.A2.vmaxuh\
hexagon.A2.vmaxuw\
hexagon.A2.vmaxw\
hexagon.A2.vminb\
hexagon.A2.vminh\
hexagon.A2.vminub\
hexagon.A2.vminuh\
hexagon.A2.vminuw\
hexagon.A2.vminw\
hexagon.A2.vnavgh\
hexagon.A2.vnavghcr\
hexagon.A2.vnavghr\
hexagon.A2.vnavgw\
hexagon.A2.vnavgwcr\
hexagon.A2.vnavgwr\
hexagon.A2.vraddub\
hexagon.A2.vraddub.acc\
hexagon.A2.vrsadub\
hexagon.A2.vrsadub.acc\
hexagon.A2.vsubb.map\
hexagon.A2.vsubh\
hexagon.A2.vsubhs\
hexagon.A2.vsubub\
hexagon.A2.vsububs\
hexagon.A2.vsubuhs\
hexagon.A2.vsubw\
hexagon.A2.vsubws\
hexagon.A2.xor\
hexagon.A2.xorp\
hexagon.A2.zxtb\
hexagon.A2.zxth\
hexagon.A4.andn\
hexagon.A4.andnp\
hexagon.A4.bitsplit\
hexagon.A4.bitspliti\
hexagon.A4.boundscheck\
hexagon.A4.cmpbeq\
hexagon.A4.cmpbeqi\
hexagon.A4.cmpbgt\
hexagon.A4.cmpbgti\
hexagon.A4.cmpbgtu\
hexagon.A4.cmpbgtui\
hexagon.A4.cmpheq\
hexagon.A4.cmpheqi\
hexagon.A4.cmphgt\
hexagon.A4.cmphgti\
hexagon.A4.cmphgtu\
hexagon.A4.cmphgtui\
hexagon.A4.combineir\
hexagon.A4.combineri\
hexagon.A4.cround.ri\
hexagon.A4.cround.rr\
hexagon.A4.modwrapu\
hexagon.A4.orn\
hexagon.A4.ornp\
hexagon.A4.rcmpeq\
hexagon.A4.rcmpeqi\
hexagon.A4.rcmpneq\
hexagon.A4.rcmpneqi\
hexagon.A4.round.ri\
hexagon.A4.round.ri.sat\
hexagon.A4.round.rr\
hexagon.A4.round.rr.sat\
hexagon.A4.tlbmatch\
hexagon.A4.vcmpbeq.any\
hexagon.A4.vcmpbeqi\
hexagon.A4.vcmpbgt\
hexagon.A4.vcmpbgti\
hexagon.A4.vcmpbgtui\
hexagon.A4.vcmpheqi\
hexagon.A4.vcmphgti\
hexagon.A4.vcmphgtui\
hexagon.A4.vcmpweqi\
hexagon.A4.vcmpwgti\
hexagon.A4.vcmpwgtui\
hexagon.A4.vrmaxh\
hexagon.A4.vrmaxuh\
hexagon.A4.vrmaxuw\
hexagon.A4.vrmaxw\
hexagon.A4.vrminh\
hexagon.A4.vrminuh\
hexagon.A4.vrminuw\
hexagon.A4.vrminw\
hexagon.A5.vaddhubs\
hexagon.A6.vcmpbeq.notany\
hexagon.A7.clip\
hexagon.A7.croundd.ri\
hexagon.A7.croundd.rr\
hexagon.A7.vclip\
hexagon.C2.all8\
hexagon.C2.and\
hexagon.C2.andn\
hexagon.C2.any8\
hexagon.C2.bitsclr\
hexagon.C2.bitsclri\
hexagon.C2.bitsset\
hexagon.C2.cmpeq\
hexagon.C2.cmpeqi\
hexagon.C2.cmpeqp\
hexagon.C2.cmpgei\
hexagon.C2.cmpgeui\
hexagon.C2.cmpgt\
hexagon.C2.cmpgti\
hexagon.C2.cmpgtp\
hexagon.C2.cmpgtu\
hexagon.C2.cmpgtui\
hexagon.C2.cmpgtup\
hexagon.C2.cmplt\
hexagon.C2.cmpltu\
hexagon.C2.mask\
hexagon.C2.mux\
hexagon.C2.muxii\
hexagon.C2.muxir\
hexagon.C2.muxri\
hexagon.C2.not\
hexagon.C2.or\
hexagon.C2.orn\
hexagon.C2.pxfer.map\
hexagon.C2.tfrpr\
hexagon.C2.tfrrp\
hexagon.C2.vitpack\
hexagon.C2.vmux\
hexagon.C2.xor\
hexagon.C4.and.and\
hexagon.C4.and.andn\
hexagon.C4.and.or\
hexagon.C4.and.orn\
hexagon.C4.cmplte\
hexagon.C4.cmpltei\
hexagon.C4.cmplteu\
hexagon.C4.cmplteui\
hexagon.C4.cmpneq\
hexagon.C4.cmpneqi\
hexagon.C4.fastcorner9\
hexagon.C4.fastcorner9.not\
hexagon.C4.nbitsclr\
hexagon.C4.nbitsclri\
hexagon.C4.nbitsset\
hexagon.C4.or.and\
hexagon.C4.or.andn\
hexagon.C4.or.or\
hexagon.C4.or.orn\
hexagon.F2.conv.d2df\
hexagon.F2.conv.d2sf\
hexagon.F2.conv.df2d\
hexagon.F2.conv.df2d.chop\
hexagon.F2.conv.df2sf\
hexagon.F2.conv.df2ud\
hexagon.F2.conv.df2ud.chop\
hexagon.F2.conv.df2uw\
hexagon.F2.conv.df2uw.chop\
hexagon.F2.conv.df2w\
hexagon.F2.conv.df2w.chop\
hexagon.F2.conv.sf2d\
hexagon.F2.conv.sf2d.chop\
hexagon.F2.conv.sf2df\
hexagon.F2.conv.sf2ud\
hexagon.F2.conv.sf2ud.chop\
hexagon.F2.conv.sf2uw\
hexagon.F2.conv.sf2uw.chop\
hexagon.F2.conv.sf2w\
hexagon.F2.conv.sf2w.chop\
hexagon.F2.conv.ud2df\
hexagon.F2.conv.ud2sf\
hexagon.F2.conv.uw2df\
hexagon.F2.conv.uw2sf\
hexagon.F2.conv.w2df\
hexagon.F2.conv.w2sf\
hexagon.F2.dfadd\
hexagon.F2.dfclass\
hexagon.F2.dfcmpeq\
hexagon.F2.dfcmpge\
hexagon.F2.dfcmpgt\
hexagon.F2.dfcmpuo\
hexagon.F2.dfimm.n\
hexagon.F2.dfimm.p\
hexagon.F2.dfmax\
hexagon.F2.dfmin\
hexagon.F2.dfmpyfix\
hexagon.F2.dfmpyhh\
hexagon.F2.dfmpylh\
hexagon.F2.dfmpyll\
hexagon.F2.dfsub\
hexagon.F2.sfadd\
hexagon.F2.sfclass\
hexagon.F2.sfcmpeq\
hexagon.F2.sfcmpge\
hexagon.F2.sfcmpgt\
hexagon.F2.sfcmpuo\
hexagon.F2.sffixupd\
hexagon.F2.sffixupn\
hexagon.F2.sffixupr\
hexagon.F2.sffma\
hexagon.F2.sffma.lib\
hexagon.F2.sffma.sc\
hexagon.F2.sffms\
hexagon.F2.sffms.lib\
hexagon.F2.sfimm.n\
hexagon.F2.sfimm.p\
hexagon.F2.sfmax\
hexagon.F2.sfmin\
hexagon.F2.sfmpy\
hexagon.F2.sfsub\
hexagon.L2.loadrb.pbr\
hexagon.L2.loadrb.pci\
hexagon.L2.loadrb.pcr\
hexagon.L2.loadrd.pbr\
hexagon.L2.loadrd.pci\
hexagon.L2.loadrd.pcr\
hexagon.L2.loadrh.pbr\
hexagon.L2.loadrh.pci\
hexagon.L2.loadrh.pcr\
hexagon.L2.loadri.pbr\
hexagon.L2.loadri.pci\
hexagon.L2.loadri.pcr\
hexagon.L2.loadrub.pbr\
hexagon.L2.loadrub.pci\
hexagon.L2.loadrub.pcr\
hexagon.L2.loadruh.pbr\
hexagon.L2.loadruh.pci\
hexagon.L2.loadruh.pcr\
hexagon.L2.loadw.locked\
hexagon.L4.loadd.locked\
hexagon.M2.acci\
hexagon.M2.accii\
hexagon.M2.cmaci.s0\
hexagon.M2.cmacr.s0\
hexagon.M2.cmacs.s0\
hexagon.M2.cmacs.s1\
hexagon.M2.cmacsc.s0\
hexagon.M2.cmacsc.s1\
hexagon.M2.cmpyi.s0\
hexagon.M2.cmpyr.s0\
hexagon.M2.cmpyrs.s0\
hexagon.M2.cmpyrs.s1\
hexagon.M2.cmpyrsc.s0\
hexagon.M2.cmpyrsc.s1\
hexagon.M2.cmpys.s0\
hexagon.M2.cmpys.s1\
hexagon.M2.cmpysc.s0\
hexagon.M2.cmpysc.s1\
hexagon.M2.cnacs.s0\
hexagon.M2.cnacs.s1\
hexagon.M2.cnacsc.s0\
hexagon.M2.cnacsc.s1\
hexagon.M2.dpmpyss.acc.s0\
hexagon.M2.dpmpyss.nac.s0\
hexagon.M2.dpmpyss.rnd.s0\
hexagon.M2.dpmpyss.s0\
hexagon.M2.dpmpyuu.acc.s0\
hexagon.M2.dpmpyuu.nac.s0\
hexagon.M2.dpmpyuu.s0\
hexagon.M2.hmmpyh.rs1\
hexagon.M2.hmmpyh.s1\
hexagon.M2.hmmpyl.rs1\
hexagon.M2.hmmpyl.s1\
hexagon.M2.maci\
hexagon.M2.macsin\
hexagon.M2.macsip\
hexagon.M2.mmachs.rs0\
hexagon.M2.mmachs.rs1\
hexagon.M2.mmachs.s0\
hexagon.M2.mmachs.s1\
hexagon.M2.mmacls.rs0\
hexagon.M2.mmacls.rs1\
hexagon.M2.mmacls.s0\
hexagon.M2.mmacls.s1\
hexagon.M2.mmacuhs.rs0\
hexagon.M2.mmacuhs.rs1\
hexagon.M2.mmacuhs.s0\
hexagon.M2.mmacuhs.s1\
hexagon.M2.mmaculs.rs0\
hexagon.M2.mmaculs.rs1\
hexagon.M2.mmaculs.s0\
hexagon.M2.mmaculs.s1\
hexagon.M2.mmpyh.rs0\
hexagon.M2.mmpyh.rs1\
hexagon.M2.mmpyh.s0\
hexagon.M2.mmpyh.s1\
hexagon.M2.mmpyl.rs0\
hexagon.M2.mmpyl.rs1\
hexagon.M2.mmpyl.s0\
hexagon.M2.mmpyl.s1\
hexagon.M2.mmpyuh.rs0\
hexagon.M2.mmpyuh.rs1\
hexagon.M2.mmpyuh.s0\
hexagon.M2.mmpyuh.s1\
hexagon.M2.mmpyul.rs0\
hexagon.M2.mmpyul.rs1\
hexagon.M2.mmpyul.s0\
hexagon.M2.mmpyul.s1\
hexagon.M2.mnaci\
hexagon.M2.mpy.acc.hh.s0\
hexagon.M2.mpy.acc.hh.s1\
hexagon.M2.mpy.acc.hl.s0\
hexagon.M2.mpy.acc.hl.s1\
hexagon.M2.mpy.acc.lh.s0\
hexagon.M2.mpy.acc.lh.s1\
hexagon.M2.mpy.acc.ll.s0\
hexagon.M2.mpy.acc.ll.s1\
hexagon.M2.mpy.acc.sat.hh.s0\
hexagon.M2.mpy.acc.sat.hh.s1\
hexagon.M2.mpy.acc.sat.hl.s0\
hexagon.M2.mpy.acc.sat.hl.s1\
hexagon.M2.mpy.acc.sat.lh.s0\
hexagon.M2.mpy.acc.sat.lh.s1\
hexagon.M2.mpy.acc.sat.ll.s0\
hexagon.M2.mpy.acc.sat.ll.s1\
hexagon.M2.mpy.hh.s0\
hexagon.M2.mpy.hh.s1\
hexagon.M2.mpy.hl.s0\
hexagon.M2.mpy.hl.s1\
hexagon.M2.mpy.lh.s0\
hexagon.M2.mpy.lh.s1\
hexagon.M2.mpy.ll.s0\
hexagon.M2.mpy.ll.s1\
hexagon.M2.mpy.nac.hh.s0\
hexagon.M2.mpy.nac.hh.s1\
hexagon.M2.mpy.nac.hl.s0\
hexagon.M2.mpy.nac.hl.s1\
hexagon.M2.mpy.nac.lh.s0\
hexagon.M2.mpy.nac.lh.s1\
hexagon.M2.mpy.nac.ll.s0\
hexagon.M2.mpy.nac.ll.s1\
hexagon.M2.mpy.nac.sat.hh.s0\
hexagon.M2.mpy.nac.sat.hh.s1\
hexagon.M2.mpy.nac.sat.hl.s0\
hexagon.M2.mpy.nac.sat.hl.s1\
hexagon.M2.mpy.nac.sat.lh.s0\
hexagon.M2.mpy.nac.sat.lh.s1\
hexagon.M2.mpy.nac.sat.ll.s0\
hexagon.M2.mpy.nac.sat.ll.s1\
hexagon.M2.mpy.rnd.hh.s0\
hexagon.M2.mpy.rnd.hh.s1\
hexagon.M2.mpy.rnd.hl.s0\
hexagon.M2.mpy.rnd.hl.s1\
hexagon.M2.mpy.rnd.lh.s0\
hexagon.M2.mpy.rnd.lh.s1\
hexagon.M2.mpy.rnd.ll.s0\
hexagon.M2.mpy.rnd.ll.s1\
hexagon.M2.mpy.sat.hh.s0\
hexagon.M2.mpy.sat.hh.s1\
hexagon.M2.mpy.sat.hl.s0\
hexagon.M2.mpy.sat.hl.s1\
hexagon.M2.mpy.sat.lh.s0\
hexagon.M2.mpy.sat.lh.s1\
hexagon.M2.mpy.sat.ll.s0\
hexagon.M2.mpy.sat.ll.s1\
hexagon.M2.mpy.sat.rnd.hh.s0\
hexagon.M2.mpy.sat.rnd.hh.s1\
hexagon.M2.mpy.sat.rnd.hl.s0\
hexagon.M2.mpy.sat.rnd.hl.s1\
hexagon.M2.mpy.sat.rnd.lh.s0\
hexagon.M2.mpy.sat.rnd.lh.s1\
hexagon.M2.mpy.sat.rnd.ll.s0\
hexagon.M2.mpy.sat.rnd.ll.s1\
hexagon.M2.mpy.up\
hexagon.M2.mpy.up.s1\
hexagon.M2.mpy.up.s1.sat\
hexagon.M2.mpyd.acc.hh.s0\
hexagon.M2.mpyd.acc.hh.s1\
hexagon.M2.mpyd.acc.hl.s0\
hexagon.M2.mpyd.acc.hl.s1\
hexagon.M2.mpyd.acc.lh.s0\
hexagon.M2.mpyd.acc.lh.s1\
hexagon.M2.mpyd.acc.ll.s0\
hexagon.M2.mpyd.acc.ll.s1\
hexagon.M2.mpyd.hh.s0\
hexagon.M2.mpyd.hh.s1\
hexagon.M2.mpyd.hl.s0\
hexagon.M2.mpyd.hl.s1\
hexagon.M2.mpyd.lh.s0\
hexagon.M2.mpyd.lh.s1\
hexagon.M2.mpyd.ll.s0\
hexagon.M2.mpyd.ll.s1\
hexagon.M2.mpyd.nac.hh.s0\
hexagon.M2.mpyd.nac.hh.s1\
hexagon.M2.mpyd.nac.hl.s0\
hexagon.M2.mpyd.nac.hl.s1\
hexagon.M2.mpyd.nac.lh.s0\
hexagon.M2.mpyd.nac.lh.s1\
hexagon.M2.mpyd.nac.ll.s0\
hexagon.M2.mpyd.nac.ll.s1\
hexagon.M2.mpyd.rnd.hh.s0\
hexagon.M2.mpyd.rnd.hh.s1\
hexagon.M2.mpyd.rnd.hl.s0\
hexagon.M2.mpyd.rnd.hl.s1\
hexagon.M2.mpyd.rnd.lh.s0\
hexagon.M2.mpyd.rnd.lh.s1\
hexagon.M2.mpyd.rnd.ll.s0\
hexagon.M2.mpyd.rnd.ll.s1\
hexagon.M2.mpyi\
hexagon.M2.mpysmi\
hexagon.M2.mpysu.up\
hexagon.M2.mpyu.acc.hh.s0\
hexagon.M2.mpyu.acc.hh.s1\
hexagon.M2.mpyu.acc.hl.s0\
hexagon.M2.mpyu.acc.hl.s1\
hexagon.M2.mpyu.acc.lh.s0\
hexagon.M2.mpyu.acc.lh.s1\
hexagon.M2.mpyu.acc.ll.s0\
hexagon.M2.mpyu.acc.ll.s1\
hexagon.M2.mpyu.hh.s0\
hexagon.M2.mpyu.hh.s1\
hexagon.M2.mpyu.hl.s0\
hexagon.M2.mpyu.hl.s1\
hexagon.M2.mpyu.lh.s0\
hexagon.M2.mpyu.lh.s1\
hexagon.M2.mpyu.ll.s0\
hexagon.M2.mpyu.ll.s1\
hexagon.M2.mpyu.nac.hh.s0\
hexagon.M2.mpyu.nac.hh.s1\
hexagon.M2.mpyu.nac.hl.s0\
hexagon.M2.mpyu.nac.hl.s1\
hexagon.M2.mpyu.nac.lh.s0\
hexagon.M2.mpyu.nac.lh.s1\
hexagon.M2.mpyu.nac.ll.s0\
hexagon.M2.mpyu.nac.ll.s1\
hexagon.M2.mpyu.up\
hexagon.M2.mpyud.acc.hh.s0\
hexagon.M2.mpyud.acc.hh.s1\
hexagon.M2.mpyud.acc.hl.s0\
hexagon.M2.mpyud.acc.hl.s1\
hexagon.M2.mpyud.acc.lh.s0\
hexagon.M2.mpyud.acc.lh.s1\
hexagon.M2.mpyud.acc.ll.s0\
hexagon.M2.mpyud.acc.ll.s1\
hexagon.M2.mpyud.hh.s0\
hexagon.M2.mpyud.hh.s1\
hexagon.M2.mpyud.hl.s0\
hexagon.M2.mpyud.hl.s1\
hexagon.M2.mpyud.lh.s0\
hexagon.M2.mpyud.lh.s1\
hexagon.M2.mpyud.ll.s0\
hexagon.M2.mpyud.ll.s1\
hexagon.M2.mpyud.nac.hh.s0\
hexagon.M2.mpyud.nac.hh.s1\
hexagon.M2.mpyud.nac.hl.s0\
hexagon.M2.mpyud.nac.hl.s1\
hexagon.M2.mpyud.nac.lh.s0\
hexagon.M2.mpyud.nac.lh.s1\
hexagon.M2.mpyud.nac.ll.s0\
hexagon.M2.mpyud.nac.ll.s1\
hexagon.M2.mpyui\
hexagon.M2.nacci\
hexagon.M2.naccii\
hexagon.M2.subacc\
hexagon.M2.vabsdiffh\
hexagon.M2.vabsdiffw\
hexagon.M2.vcmac.s0.sat.i\
hexagon.M2.vcmac.s0.sat.r\
hexagon.M2.vcmpy.s0.sat.i\
hexagon.M2.vcmpy.s0.sat.r\
hexagon.M2.vcmpy.s1.sat.i\
hexagon.M2.vcmpy.s1.sat.r\
hexagon.M2.vdmacs.s0\
hexagon.M2.vdmacs.s1\
hexagon.M2.vdmpyrs.s0\
hexagon.M2.vdmpyrs.s1\
hexagon.M2.vdmpys.s0\
hexagon.M2.vdmpys.s1\
hexagon.M2.vmac2\
hexagon.M2.vmac2es\
hexagon.M2.vmac2es.s0\
hexagon.M2.vmac2es.s1\
hexagon.M2.vmac2s.s0\
hexagon.M2.vmac2s.s1\
hexagon.M2.vmac2su.s0\
hexagon.M2.vmac2su.s1\
hexagon.M2.vmpy2es.s0\
hexagon.M2.vmpy2es.s1\
hexagon.M2.vmpy2s.s0\
hexagon.M2.vmpy2s.s0pack\
hexagon.M2.vmpy2s.s1\
hexagon.M2.vmpy2s.s1pack\
hexagon.M2.vmpy2su.s0\
hexagon.M2.vmpy2su.s1\
hexagon.M2.vraddh\
hexagon.M2.vradduh\
hexagon.M2.vrcmaci.s0\
hexagon.M2.vrcmaci.s0c\
hexagon.M2.vrcmacr.s0\
hexagon.M2.vrcmacr.s0c\
hexagon.M2.vrcmpyi.s0\
hexagon.M2.vrcmpyi.s0c\
hexagon.M2.vrcmpyr.s0\
hexagon.M2.vrcmpyr.s0c\
hexagon.M2.vrcmpys.acc.s1\
hexagon.M2.vrcmpys.s1\
hexagon.M2.vrcmpys.s1rp\
hexagon.M2.vrmac.s0\
hexagon.M2.vrmpy.s0\
hexagon.M2.xor.xacc\
hexagon.M4.and.and\
hexagon.M4.and.andn\
hexagon.M4.and.or\
hexagon.M4.and.xor\
hexagon.M4.cmpyi.wh\
hexagon.M4.cmpyi.whc\
hexagon.M4.cmpyr.wh\
hexagon.M4.cmpyr.whc\
hexagon.M4.mac.up.s1.sat\
hexagon.M4.mpyri.addi\
hexagon.M4.mpyri.addr\
hexagon.M4.mpyri.addr.u2\
hexagon.M4.mpyrr.addi\
hexagon.M4.mpyrr.addr\
hexagon.M4.nac.up.s1.sat\
hexagon.M4.or.and\
hexagon.M4.or.andn\
hexagon.M4.or.or\
hexagon.M4.or.xor\
hexagon.M4.pmpyw\
hexagon.M4.pmpyw.acc\
hexagon.M4.vpmpyh\
hexagon.M4.vpmpyh.acc\
hexagon.M4.vrmpyeh.acc.s0\
hexagon.M4.vrmpyeh.acc.s1\
hexagon.M4.vrmpyeh.s0\
hexagon.M4.vrmpyeh.s1\
hexagon.M4.vrmpyoh.acc.s0\
hexagon.M4.vrmpyoh.acc.s1\
hexagon.M4.vrmpyoh.s0\
hexagon.M4.vrmpyoh.s1\
hexagon.M4.xor.and\
hexagon.M4.xor.andn\
hexagon.M4.xor.or\
hexagon.M4.xor.xacc\
hexagon.M5.vdmacbsu\
hexagon.M5.vdmpybsu\
hexagon.M5.vmacbsu\
hexagon.M5.vmacbuu\
hexagon.M5.vmpybsu\
hexagon.M5.vmpybuu\
hexagon.M5.vrmacbsu\
hexagon.M5.vrmacbuu\
hexagon.M5.vrmpybsu\
hexagon.M5.vrmpybuu\
hexagon.M6.vabsdiffb\
hexagon.M6.vabsdiffub\
hexagon.M7.dcmpyiw\
hexagon.M7.dcmpyiw.acc\
hexagon.M7.dcmpyiwc\
hexagon.M7.dcmpyiwc.acc\
hexagon.M7.dcmpyrw\
hexagon.M7.dcmpyrw.acc\
hexagon.M7.dcmpyrwc\
hexagon.M7.dcmpyrwc.acc\
hexagon.M7.vdmpy\
hexagon.M7.vdmpy.acc\
hexagon.M7.wcmpyiw\
hexagon.M7.wcmpyiw.rnd\
hexagon.M7.wcmpyiwc\
hexagon.M7.wcmpyiwc.rnd\
hexagon.M7.wcmpyrw\
hexagon.M7.wcmpyrw.rnd\
hexagon.M7.wcmpyrwc\
hexagon.M7.wcmpyrwc.rnd\
hexagon.S2.addasl.rrri\
hexagon.S2.asl.i.p\
hexagon.S2.asl.i.p.acc\
hexagon.S2.asl.i.p.and\
hexagon.S2.asl.i.p.nac\
hexagon.S2.asl.i.p.or\
hexagon.S2.asl.i.p.xacc\
hexagon.S2.asl.i.r\
hexagon.S2.asl.i.r.acc\
hexagon.S2.asl.i.r.and\
hexagon.S2.asl.i.r.nac\
hexagon.S2.asl.i.r.or\
hexagon.S2.asl.i.r.sat\
hexagon.S2.asl.i.r.xacc\
hexagon.S2.asl.i.vh\
hexagon.S2.asl.i.vw\
hexagon.S2.asl.r.p\
hexagon.S2.asl.r.p.acc\
hexagon.S2.asl.r.p.and\
hexagon.S2.asl.r.p.nac\
hexagon.S2.asl.r.p.or\
hexagon.S2.asl.r.p.xor\
hexagon.S2.asl.r.r\
hexagon.S2.asl.r.r.acc\
hexagon.S2.asl.r.r.and\
hexagon.S2.asl.r.r.nac\
hexagon.S2.asl.r.r.or\
hexagon.S2.asl.r.r.sat\
hexagon.S2.asl.r.vh\
hexagon.S2.asl.r.vw\
hexagon.S2.asr.i.p\
hexagon.S2.asr.i.p.acc\
hexagon.S2.asr.i.p.and\
hexagon.S2.asr.i.p.nac\
hexagon.S2.asr.i.p.or\
hexagon.S2.asr.i.p.rnd\
hexagon.S2.asr.i.p.rnd.goodsyntax\
hexagon.S2.asr.i.r\
hexagon.S2.asr.i.r.acc\
hexagon.S2.asr.i.r.and\
hexagon.S2.asr.i.r.nac\
hexagon.S2.asr.i.r.or\
hexagon.S2.asr.i.r.rnd\
hexagon.S2.asr.i.r.rnd.goodsyntax\
hexagon.S2.asr.i.svw.trun\
hexagon.S2.asr.i.vh\
hexagon.S2.asr.i.vw\
hexagon.S2.asr.r.p\
hexagon.S2.asr.r.p.acc\
hexagon.S2.asr.r.p.and\
hexagon.S2.asr.r.p.nac\
hexagon.S2.asr.r.p.or\
hexagon.S2.asr.r.p.xor\
hexagon.S2.asr.r.r\
hexagon.S2.asr.r.r.acc\
hexagon.S2.asr.r.r.and\
hexagon.S2.asr.r.r.nac\
hexagon.S2.asr.r.r.or\
hexagon.S2.asr.r.r.sat\
hexagon.S2.asr.r.svw.trun\
hexagon.S2.asr.r.vh\
hexagon.S2.asr.r.vw\
hexagon.S2.brev\
hexagon.S2.brevp\
hexagon.S2.cl0\
hexagon.S2.cl0p\
hexagon.S2.cl1\
hexagon.S2.cl1p\
hexagon.S2.clb\
hexagon.S2.clbnorm\
hexagon.S2.clbp\
hexagon.S2.clrbit.i\
hexagon.S2.clrbit.r\
hexagon.S2.ct0\
hexagon.S2.ct0p\
hexagon.S2.ct1\
hexagon.S2.ct1p\
hexagon.S2.deinterleave\
hexagon.S2.extractu\
hexagon.S2.extractu.rp\
hexagon.S2.extractup\
hexagon.S2.extractup.rp\
hexagon.S2.insert\
hexagon.S2.insert.rp\
hexagon.S2.insertp\
hexagon.S2.insertp.rp\
hexagon.S2.interleave\
hexagon.S2.lfsp\
hexagon.S2.lsl.r.p\
hexagon.S2.lsl.r.p.acc\
hexagon.S2.lsl.r.p.and\
hexagon.S2.lsl.r.p.nac\
hexagon.S2.lsl.r.p.or\
hexagon.S2.lsl.r.p.xor\
hexagon.S2.lsl.r.r\
hexagon.S2.lsl.r.r.acc\
hexagon.S2.lsl.r.r.and\
hexagon.S2.lsl.r.r.nac\
hexagon.S2.lsl.r.r.or\
hexagon.S2.lsl.r.vh\
hexagon.S2.lsl.r.vw\
hexagon.S2.lsr.i.p\
hexagon.S2.lsr.i.p.acc\
hexagon.S2.lsr.i.p.and\
hexagon.S2.lsr.i.p.nac\
hexagon.S2.lsr.i.p.or\
hexagon.S2.lsr.i.p.xacc\
hexagon.S2.lsr.i.r\
hexagon.S2.lsr.i.r.acc\
hexagon.S2.lsr.i.r.and\
hexagon.S2.lsr.i.r.nac\
hexagon.S2.lsr.i.r.or\
hexagon.S2.lsr.i.r.xacc\
hexagon.S2.lsr.i.vh\
hexagon.S2.lsr.i.vw\
hexagon.S2.lsr.r.p\
hexagon.S2.lsr.r.p.acc\
hexagon.S2.lsr.r.p.and\
hexagon.S2.lsr.r.p.nac\
hexagon.S2.lsr.r.p.or\
hexagon.S2.lsr.r.p.xor\
hexagon.S2.lsr.r.r\
hexagon.S2.lsr.r.r.acc\
hexagon.S2.lsr.r.r.and\
hexagon.S2.lsr.r.r.nac\
hexagon.S2.lsr.r.r.or\
hexagon.S2.lsr.r.vh\
hexagon.S2.lsr.r.vw\
hexagon.S2.mask\
hexagon.S2.packhl\
hexagon.S2.parityp\
hexagon.S2.setbit.i\
hexagon.S2.setbit.r\
hexagon.S2.shuffeb\
hexagon.S2.shuffeh\
hexagon.S2.shuffob\
hexagon.S2.shuffoh\
hexagon.S2.storerb.pbr\
hexagon.S2.storerb.pci\
hexagon.S2.storerb.pcr\
hexagon.S2.storerd.pbr\
hexagon.S2.storerd.pci\
hexagon.S2.storerd.pcr\
hexagon.S2.storerf.pbr\
hexagon.S2.storerf.pci\
hexagon.S2.storerf.pcr\
hexagon.S2.storerh.pbr\
hexagon.S2.storerh.pci\
hexagon.S2.storerh.pcr\
hexagon.S2.storeri.pbr\
hexagon.S2.storeri.pci\
hexagon.S2.storeri.pcr\
hexagon.S2.storew.locked\
hexagon.S2.svsathb\
hexagon.S2.svsathub\
hexagon.S2.tableidxb.goodsyntax\
hexagon.S2.tableidxd.goodsyntax\
hexagon.S2.tableidxh.goodsyntax\
hexagon.S2.tableidxw.goodsyntax\
hexagon.S2.togglebit.i\
hexagon.S2.togglebit.r\
hexagon.S2.tstbit.i\
hexagon.S2.tstbit.r\
hexagon.S2.valignib\
hexagon.S2.valignrb\
hexagon.S2.vcnegh\
hexagon.S2.vcrotate\
hexagon.S2.vrcnegh\
hexagon.S2.vrndpackwh\
hexagon.S2.vrndpackwhs\
hexagon.S2.vsathb\
hexagon.S2.vsathb.nopack\
hexagon.S2.vsathub\
hexagon.S2.vsathub.nopack\
hexagon.S2.vsatwh\
hexagon.S2.vsatwh.nopack\
hexagon.S2.vsatwuh\
hexagon.S2.vsatwuh.nopack\
hexagon.S2.vsplatrb\
hexagon.S2.vsplatrh\
hexagon.S2.vspliceib\
hexagon.S2.vsplicerb\
hexagon.S2.vsxtbh\
hexagon.S2.vsxthw\
hexagon.S2.vtrunehb\
hexagon.S2.vtrunewh\
hexagon.S2.vtrunohb\
hexagon.S2.vtrunowh\
hexagon.S2.vzxtbh\
hexagon.S2.vzxthw\
hexagon.S4.addaddi\
hexagon.S4.addi.asl.ri\
hexagon.S4.addi.lsr.ri\
hexagon.S4.andi.asl.ri\
hexagon.S4.andi.lsr.ri\
hexagon.S4.clbaddi\
hexagon.S4.clbpaddi\
hexagon.S4.clbpnorm\
hexagon.S4.extract\
hexagon.S4.extract.rp\
hexagon.S4.extractp\
hexagon.S4.extractp.rp\
hexagon.S4.lsli\
hexagon.S4.ntstbit.i\
hexagon.S4.ntstbit.r\
hexagon.S4.or.andi\
hexagon.S4.or.andix\
hexagon.S4.or.ori\
hexagon.S4.ori.asl.ri\
hexagon.S4.ori.lsr.ri\
hexagon.S4.parity\
hexagon.S4.stored.locked\
hexagon.S4.subaddi\
hexagon.S4.subi.asl.ri\
hexagon.S4.subi.lsr.ri\
hexagon.S4.vrcrotate\
hexagon.S4.vrcrotate.acc\
hexagon.S4.vxaddsubh\
hexagon.S4.vxaddsubhr\
hexagon.S4.vxaddsubw\
hexagon.S4.vxsubaddh\
hexagon.S4.vxsubaddhr\
hexagon.S4.vxsubaddw\
hexagon.S5.asrhub.rnd.sat.goodsyntax\
hexagon.S5.asrhub.sat\
hexagon.S5.popcountp\
hexagon.S5.vasrhrnd.goodsyntax\
hexagon.S6.rol.i.p\
hexagon.S6.rol.i.p.acc\
hexagon.S6.rol.i.p.and\
hexagon.S6.rol.i.p.nac\
hexagon.S6.rol.i.p.or\
hexagon.S6.rol.i.p.xacc\
hexagon.S6.rol.i.r\
hexagon.S6.rol.i.r.acc\
hexagon.S6.rol.i.r.and\
hexagon.S6.rol.i.r.nac\
hexagon.S6.rol.i.r.or\
hexagon.S6.rol.i.r.xacc\
hexagon.S6.vsplatrbp\
hexagon.S6.vtrunehb.ppp\
hexagon.S6.vtrunohb.ppp\
hexagon.V6.extractw\
hexagon.V6.extractw.128B\
hexagon.V6.get.qfext\
hexagon.V6.get.qfext.128B\
hexagon.V6.get.qfext.oracc\
hexagon.V6.get.qfext.oracc.128B\
hexagon.V6.hi\
hexagon.V6.hi.128B\
hexagon.V6.lo\
hexagon.V6.lo.128B\
hexagon.V6.lvsplatb\
hexagon.V6.lvsplatb.128B\
hexagon.V6.lvsplath\
hexagon.V6.lvsplath.128B\
hexagon.V6.lvsplatw\
hexagon.V6.lvsplatw.128B\
hexagon.V6.pred.and\
hexagon.V6.pred.and.128B\
hexagon.V6.pred.and.n\
hexagon.V6.pred.and.n.128B\
hexagon.V6.pred.not\
hexagon.V6.pred.not.128B\
hexagon.V6.pred.or\
hexagon.V6.pred.or.128B\
hexagon.V6.pred.or.n\
hexagon.V6.pred.or.n.128B\
hexagon.V6.pred.scalar2\
hexagon.V6.pred.scalar2.128B\
hexagon.V6.pred.scalar2v2\
hexagon.V6.pred.scalar2v2.128B\
hexagon.V6.pred.typecast\
hexagon.V6.pred.typecast.128B\
hexagon.V6.pred.xor\
hexagon.V6.pred.xor.128B\
hexagon.V6.set.qfext\
hexagon.V6.set.qfext.128B\
hexagon.V6.shuffeqh\
hexagon.V6.shuffeqh.128B\
hexagon.V6.shuffeqw\
hexagon.V6.shuffeqw.128B\
hexagon.V6.v6mpyhubs10\
hexagon.V6.v6mpyhubs10.128B\
hexagon.V6.v6mpyhubs10.vxx\
hexagon.V6.v6mpyhubs10.vxx.128B\
hexagon.V6.v6mpyvubs10\
hexagon.V6.v6mpyvubs10.128B\
hexagon.V6.v6mpyvubs10.vxx\
hexagon.V6.v6mpyvubs10.vxx.128B\
hexagon.V6.vL32b.npred.ai\
hexagon.V6.vL32b.npred.ai.128B\
hexagon.V6.vL32b.npred.pi\
hexagon.V6.vL32b.npred.pi.128B\
hexagon.V6.vL32b.npred.ppu\
hexagon.V6.vL32b.npred.ppu.128B\
hexagon.V6.vL32b.nt.npred.ai\
hexagon.V6.vL32b.nt.npred.ai.128B\
hexagon.V6.vL32b.nt.npred.pi\
hexagon.V6.vL32b.nt.npred.pi.128B\
hexagon.V6.vL32b.nt.npred.ppu\
hexagon.V6.vL32b.nt.npred.ppu.128B\
hexagon.V6.vL32b.nt.pred.ai\
hexagon.V6.vL32b.nt.pred.ai.128B\
hexagon.V6.vL32b.nt.pred.pi\
hexagon.V6.vL32b.nt.pred.pi.128B\
hexagon.V6.vL32b.nt.pred.ppu\
hexagon.V6.vL32b.nt.pred.ppu.128B\
hexagon.V6.vL32b.pred.ai\
hexagon.V6.vL32b.pred.ai.128B\
hexagon.V6.vL32b.pred.pi\
hexagon.V6.vL32b.pred.pi.128B\
hexagon.V6.vL32b.pred.ppu\
hexagon.V6.vL32b.pred.ppu.128B\
hexagon.V6.vS32Ub.npred.ai\
hexagon.V6.vS32Ub.npred.ai.128B\
hexagon.V6.vS32Ub.npred.pi\
hexagon.V6.vS32Ub.npred.pi.128B\
hexagon.V6.vS32Ub.npred.ppu\
hexagon.V6.vS32Ub.npred.ppu.128B\
hexagon.V6.vS32Ub.pred.ai\
hexagon.V6.vS32Ub.pred.ai.128B\
hexagon.V6.vS32Ub.pred.pi\
hexagon.V6.vS32Ub.pred.pi.128B\
hexagon.V6.vS32Ub.pred.ppu\
hexagon.V6.vS32Ub.pred.ppu.128B\
hexagon.V6.vS32b.npred.ai\
hexagon.V6.vS32b.npred.ai.128B\
hexagon.V6.vS32b.npred.pi\
hexagon.V6.vS32b.npred.pi.128B\
hexagon.V6.vS32b.npred.ppu\
hexagon.V6.vS32b.npred.ppu.128B\
hexagon.V6.vS32b.nqpred.ai\
hexagon.V6.vS32b.nqpred.ai.128B\
hexagon.V6.vS32b.nt.npred.ai\
hexagon.V6.vS32b.nt.npred.ai.128B\
hexagon.V6.vS32b.nt.npred.pi\
hexagon.V6.vS32b.nt.npred.pi.128B\
hexagon.V6.vS32b.nt.npred.ppu\
hexagon.V6.vS32b.nt.npred.ppu.128B\
hexagon.V6.vS32b.nt.nqpred.ai\
hexagon.V6.vS32b.nt.nqpred.ai.128B\
hexagon.V6.vS32b.nt.pred.ai\
hexagon.V6.vS32b.nt.pred.ai.128B\
hexagon.V6.vS32b.nt.pred.pi\
hexagon.V6.vS32b.nt.pred.pi.128B\
hexagon.V6.vS32b.nt.pred.ppu\
hexagon.V6.vS32b.nt.pred.ppu.128B\
hexagon.V6.vS32b.nt.qpred.ai\
hexagon.V6.vS32b.nt.qpred.ai.128B\
hexagon.V6.vS32b.pred.ai\
hexagon.V6.vS32b.pred.ai.128B\
hexagon.V6.vS32b.pred.pi\
hexagon.V6.vS32b.pred.pi.128B\
hexagon.V6.vS32b.pred.ppu\
hexagon.V6.vS32b.pred.ppu.128B\
hexagon.V6.vS32b.qpred.ai\
hexagon.V6.vS32b.qpred.ai.128B\
hexagon.V6.vabs.f8\
hexagon.V6.vabs.f8.128B\
hexagon.V6.vabs.hf\
hexagon.V6.vabs.hf.128B\
hexagon.V6.vabs.qf16.hf\
hexagon.V6.vabs.qf16.hf.128B\
hexagon.V6.vabs.qf16.qf16\
hexagon.V6.vabs.qf16.qf16.128B\
hexagon.V6.vabs.qf32.qf32\
hexagon.V6.vabs.qf32.qf32.128B\
hexagon.V6.vabs.qf32.sf\
hexagon.V6.vabs.qf32.sf.128B\
hexagon.V6.vabs.sf\
hexagon.V6.vabs.sf.128B\
hexagon.V6.vabsb\
hexagon.V6.vabsb.128B\
hexagon.V6.vabsb.sat\
hexagon.V6.vabsb.sat.128B\
hexagon.V6.vabsdiffh\
hexagon.V6.vabsdiffh.128B\
hexagon.V6.vabsdiffub\
hexagon.V6.vabsdiffub.128B\
hexagon.V6.vabsdiffuh\
hexagon.V6.vabsdiffuh.128B\
hexagon.V6.vabsdiffw\
hexagon.V6.vabsdiffw.128B\
hexagon.V6.vabsh\
hexagon.V6.vabsh.128B\
hexagon.V6.vabsh.sat\
hexagon.V6.vabsh.sat.128B\
hexagon.V6.vabsw\
hexagon.V6.vabsw.128B\
hexagon.V6.vabsw.sat\
hexagon.V6.vabsw.sat.128B\
hexagon.V6.vadd.hf\
hexagon.V6.vadd.hf.128B\
hexagon.V6.vadd.hf.f8\
hexagon.V6.vadd.hf.f8.128B\
hexagon.V6.vadd.hf.hf\
hexagon.V6.vadd.hf.hf.128B\
hexagon.V6.vadd.qf16\
hexagon.V6.vadd.qf16.128B\
hexagon.V6.vadd.qf16.mix\
hexagon.V6.vadd.qf16.mix.128B\
hexagon.V6.vadd.qf32\
hexagon.V6.vadd.qf32.128B\
hexagon.V6.vadd.qf32.mix\
hexagon.V6.vadd.qf32.mix.128B\
hexagon.V6.vadd.sf\
hexagon.V6.vadd.sf.128B\
hexagon.V6.vadd.sf.bf\
hexagon.V6.vadd.sf.bf.128B\
hexagon.V6.vadd.sf.hf\
hexagon.V6.vadd.sf.hf.128B\
hexagon.V6.vadd.sf.sf\
hexagon.V6.vadd.sf.sf.128B\
hexagon.V6.vaddb\
hexagon.V6.vaddb.128B\
hexagon.V6.vaddb.dv\
hexagon.V6.vaddb.dv.128B\
hexagon.V6.vaddbnq\
hexagon.V6.vaddbnq.128B\
hexagon.V6.vaddbq\
hexagon.V6.vaddbq.128B\
hexagon.V6.vaddbsat\
hexagon.V6.vaddbsat.128B\
hexagon.V6.vaddbsat.dv\
hexagon.V6.vaddbsat.dv.128B\
hexagon.V6.vaddcarry\
hexagon.V6.vaddcarry.128B\
hexagon.V6.vaddcarryo\
hexagon.V6.vaddcarryo.128B\
hexagon.V6.vaddcarrysat\
hexagon.V6.vaddcarrysat.128B\
hexagon.V6.vaddclbh\
hexagon.V6.vaddclbh.128B\
hexagon.V6.vaddclbw\
hexagon.V6.vaddclbw.128B\
hexagon.V6.vaddh\
hexagon.V6.vaddh.128B\
hexagon.V6.vaddh.dv\
hexagon.V6.vaddh.dv.128B\
hexagon.V6.vaddhnq\
hexagon.V6.vaddhnq.128B\
hexagon.V6.vaddhq\
hexagon.V6.vaddhq.128B\
hexagon.V6.vaddhsat\
hexagon.V6.vaddhsat.128B\
hexagon.V6.vaddhsat.dv\
hexagon.V6.vaddhsat.dv.128B\
hexagon.V6.vaddhw\
hexagon.V6.vaddhw.128B\
hexagon.V6.vaddhw.acc\
hexagon.V6.vaddhw.acc.128B\
hexagon.V6.vaddubh\
hexagon.V6.vaddubh.128B\
hexagon.V6.vaddubh.acc\
hexagon.V6.vaddubh.acc.128B\
hexagon.V6.vaddubsat\
hexagon.V6.vaddubsat.128B\
hexagon.V6.vaddubsat.dv\
hexagon.V6.vaddubsat.dv.128B\
hexagon.V6.vaddububb.sat\
hexagon.V6.vaddububb.sat.128B\
hexagon.V6.vadduhsat\
hexagon.V6.vadduhsat.128B\
hexagon.V6.vadduhsat.dv\
hexagon.V6.vadduhsat.dv.128B\
hexagon.V6.vadduhw\
hexagon.V6.vadduhw.128B\
hexagon.V6.vadduhw.acc\
hexagon.V6.vadduhw.acc.128B\
hexagon.V6.vadduwsat\
hexagon.V6.vadduwsat.128B\
hexagon.V6.vadduwsat.dv\
hexagon.V6.vadduwsat.dv.128B\
hexagon.V6.vaddw\
hexagon.V6.vaddw.128B\
hexagon.V6.vaddw.dv\
hexagon.V6.vaddw.dv.128B\
hexagon.V6.vaddwnq\
hexagon.V6.vaddwnq.128B\
hexagon.V6.vaddwq\
hexagon.V6.vaddwq.128B\
hexagon.V6.vaddwsat\
hexagon.V6.vaddwsat.128B\
hexagon.V6.vaddwsat.dv\
hexagon.V6.vaddwsat.dv.128B\
hexagon.V6.valign4\
hexagon.V6.valign4.128B\
hexagon.V6.valignb\
hexagon.V6.valignb.128B\
hexagon.V6.valignbi\
hexagon.V6.valignbi.128B\
hexagon.V6.vand\
hexagon.V6.vand.128B\
hexagon.V6.vandnqrt\
hexagon.V6.vandnqrt.128B\
hexagon.V6.vandnqrt.acc\
hexagon.V6.vandnqrt.acc.128B\
hexagon.V6.vandqrt\
hexagon.V6.vandqrt.128B\
hexagon.V6.vandqrt.acc\
hexagon.V6.vandqrt.acc.128B\
hexagon.V6.vandvnqv\
hexagon.V6.vandvnqv.128B\
hexagon.V6.vandvqv\
hexagon.V6.vandvqv.128B\
hexagon.V6.vandvrt\
hexagon.V6.vandvrt.128B\
hexagon.V6.vandvrt.acc\
hexagon.V6.vandvrt.acc.128B\
hexagon.V6.vaslh\
hexagon.V6.vaslh.128B\
hexagon.V6.vaslh.acc\
hexagon.V6.vaslh.acc.128B\
hexagon.V6.vaslhv\
hexagon.V6.vaslhv.128B\
hexagon.V6.vaslw\
hexagon.V6.vaslw.128B\
hexagon.V6.vaslw.acc\
hexagon.V6.vaslw.acc.128B\
hexagon.V6.vaslwv\
hexagon.V6.vaslwv.128B\
hexagon.V6.vasr.into\
hexagon.V6.vasr.into.128B\
hexagon.V6.vasrh\
hexagon.V6.vasrh.128B\
hexagon.V6.vasrh.acc\
hexagon.V6.vasrh.acc.128B\
hexagon.V6.vasrhbrndsat\
hexagon.V6.vasrhbrndsat.128B\
hexagon.V6.vasrhbsat\
hexagon.V6.vasrhbsat.128B\
hexagon.V6.vasrhubrndsat\
hexagon.V6.vasrhubrndsat.128B\
hexagon.V6.vasrhubsat\
hexagon.V6.vasrhubsat.128B\
hexagon.V6.vasrhv\
hexagon.V6.vasrhv.128B\
hexagon.V6.vasruhubrndsat\
hexagon.V6.vasruhubrndsat.128B\
hexagon.V6.vasruhubsat\
hexagon.V6.vasruhubsat.128B\
hexagon.V6.vasruwuhrndsat\
hexagon.V6.vasruwuhrndsat.128B\
hexagon.V6.vasruwuhsat\
hexagon.V6.vasruwuhsat.128B\
hexagon.V6.vasrvuhubrndsat\
hexagon.V6.vasrvuhubrndsat.128B\
hexagon.V6.vasrvuhubsat\
hexagon.V6.vasrvuhubsat.128B\
hexagon.V6.vasrvwuhrndsat\
hexagon.V6.vasrvwuhrndsat.128B\
hexagon.V6.vasrvwuhsat\
hexagon.V6.vasrvwuhsat.128B\
hexagon.V6.vasrw\
hexagon.V6.vasrw.128B\
hexagon.V6.vasrw.acc\
hexagon.V6.vasrw.acc.128B\
hexagon.V6.vasrwh\
hexagon.V6.vasrwh.128B\
hexagon.V6.vasrwhrndsat\
hexagon.V6.vasrwhrndsat.128B\
hexagon.V6.vasrwhsat\
hexagon.V6.vasrwhsat.128B\
hexagon.V6.vasrwuhrndsat\
hexagon.V6.vasrwuhrndsat.128B\
hexagon.V6.vasrwuhsat\
hexagon.V6.vasrwuhsat.128B\
hexagon.V6.vasrwv\
hexagon.V6.vasrwv.128B\
hexagon.V6.vassign\
hexagon.V6.vassign.128B\
hexagon.V6.vassign.fp\
hexagon.V6.vassign.fp.128B\
hexagon.V6.vassignp\
hexagon.V6.vassignp.128B\
hexagon.V6.vavgb\
hexagon.V6.vavgb.128B\
hexagon.V6.vavgbrnd\
hexagon.V6.vavgbrnd.128B\
hexagon.V6.vavgh\
hexagon.V6.vavgh.128B\
hexagon.V6.vavghrnd\
hexagon.V6.vavghrnd.128B\
hexagon.V6.vavgub\
hexagon.V6.vavgub.128B\
hexagon.V6.vavgubrnd\
hexagon.V6.vavgubrnd.128B\
hexagon.V6.vavguh\
hexagon.V6.vavguh.128B\
hexagon.V6.vavguhrnd\
hexagon.V6.vavguhrnd.128B\
hexagon.V6.vavguw\
hexagon.V6.vavguw.128B\
hexagon.V6.vavguwrnd\
hexagon.V6.vavguwrnd.128B\
hexagon.V6.vavgw\
hexagon.V6.vavgw.128B\
hexagon.V6.vavgwrnd\
hexagon.V6.vavgwrnd.128B\
hexagon.V6.vcl0h\
hexagon.V6.vcl0h.128B\
hexagon.V6.vcl0w\
hexagon.V6.vcl0w.128B\
hexagon.V6.vcombine\
hexagon.V6.vcombine.128B\
hexagon.V6.vconv.bf.qf32\
hexagon.V6.vconv.bf.qf32.128B\
hexagon.V6.vconv.f8.qf16\
hexagon.V6.vconv.f8.qf16.128B\
hexagon.V6.vconv.h.hf\
hexagon.V6.vconv.h.hf.128B\
hexagon.V6.vconv.h.hf.rnd\
hexagon.V6.vconv.h.hf.rnd.128B\
hexagon.V6.vconv.hf.h\
hexagon.V6.vconv.hf.h.128B\
hexagon.V6.vconv.hf.qf16\
hexagon.V6.vconv.hf.qf16.128B\
hexagon.V6.vconv.hf.qf32\
hexagon.V6.vconv.hf.qf32.128B\
hexagon.V6.vconv.qf16.f8\
hexagon.V6.vconv.qf16.f8.128B\
hexagon.V6.vconv.qf16.hf\
hexagon.V6.vconv.qf16.hf.128B\
hexagon.V6.vconv.qf16.qf16\
hexagon.V6.vconv.qf16.qf16.128B\
hexagon.V6.vconv.qf32.qf32\
hexagon.V6.vconv.qf32.qf32.128B\
hexagon.V6.vconv.qf32.sf\
hexagon.V6.vconv.qf32.sf.128B\
hexagon.V6.vconv.sf.qf32\
hexagon.V6.vconv.sf.qf32.128B\
hexagon.V6.vconv.sf.w\
hexagon.V6.vconv.sf.w.128B\
hexagon.V6.vconv.w.sf\
hexagon.V6.vconv.w.sf.128B\
hexagon.V6.vcvt.b.hf\
hexagon.V6.vcvt.b.hf.128B\
hexagon.V6.vcvt.bf.sf\
hexagon.V6.vcvt.bf.sf.128B\
hexagon.V6.vcvt.f8.hf\
hexagon.V6.vcvt.f8.hf.128B\
hexagon.V6.vcvt.h.hf\
hexagon.V6.vcvt.h.hf.128B\
hexagon.V6.vcvt.hf.b\
hexagon.V6.vcvt.hf.b.128B\
hexagon.V6.vcvt.hf.f8\
hexagon.V6.vcvt.hf.f8.128B\
hexagon.V6.vcvt.hf.h\
hexagon.V6.vcvt.hf.h.128B\
hexagon.V6.vcvt.hf.sf\
hexagon.V6.vcvt.hf.sf.128B\
hexagon.V6.vcvt.hf.ub\
hexagon.V6.vcvt.hf.ub.128B\
hexagon.V6.vcvt.hf.uh\
hexagon.V6.vcvt.hf.uh.128B\
hexagon.V6.vcvt.sf.hf\
hexagon.V6.vcvt.sf.hf.128B\
hexagon.V6.vcvt.ub.hf\
hexagon.V6.vcvt.ub.hf.128B\
hexagon.V6.vcvt.uh.hf\
hexagon.V6.vcvt.uh.hf.128B\
hexagon.V6.vcvt2.b.hf\
hexagon.V6.vcvt2.b.hf.128B\
hexagon.V6.vcvt2.hf.b\
hexagon.V6.vcvt2.hf.b.128B\
hexagon.V6.vcvt2.hf.ub\
hexagon.V6.vcvt2.hf.ub.128B\
hexagon.V6.vcvt2.ub.hf\
hexagon.V6.vcvt2.ub.hf.128B\
hexagon.V6.vd0\
hexagon.V6.vd0.128B\
hexagon.V6.vdd0\
hexagon.V6.vdd0.128B\
hexagon.V6.vdealb\
hexagon.V6.vdealb.128B\
hexagon.V6.vdealb4w\
hexagon.V6.vdealb4w.128B\
hexagon.V6.vdealh\
hexagon.V6.vdealh.128B\
hexagon.V6.vdealvdd\
hexagon.V6.vdealvdd.128B\
hexagon.V6.vdelta\
hexagon.V6.vdelta.128B\
hexagon.V6.vdmpy.sf.hf\
hexagon.V6.vdmpy.sf.hf.128B\
hexagon.V6.vdmpy.sf.hf.acc\
hexagon.V6.vdmpy.sf.hf.acc.128B\
hexagon.V6.vdmpybus\
hexagon.V6.vdmpybus.128B\
hexagon.V6.vdmpybus.acc\
hexagon.V6.vdmpybus.acc.128B\
hexagon.V6.vdmpybus.dv\
hexagon.V6.vdmpybus.dv.128B\
hexagon.V6.vdmpybus.dv.acc\
hexagon.V6.vdmpybus.dv.acc.128B\
hexagon.V6.vdmpyhb\
hexagon.V6.vdmpyhb.128B\
hexagon.V6.vdmpyhb.acc\
hexagon.V6.vdmpyhb.acc.128B\
hexagon.V6.vdmpyhb.dv\
hexagon.V6.vdmpyhb.dv.128B\
hexagon.V6.vdmpyhb.dv.acc\
hexagon.V6.vdmpyhb.dv.acc.128B\
hexagon.V6.vdmpyhisat\
hexagon.V6.vdmpyhisat.128B\
hexagon.V6.vdmpyhisat.acc\
hexagon.V6.vdmpyhisat.acc.128B\
hexagon.V6.vdmpyhsat\
hexagon.V6.vdmpyhsat.128B\
hexagon.V6.vdmpyhsat.acc\
hexagon.V6.vdmpyhsat.acc.128B\
hexagon.V6.vdmpyhsuisat\
hexagon.V6.vdmpyhsuisat.128B\
hexagon.V6.vdmpyhsuisat.acc\
hexagon.V6.vdmpyhsuisat.acc.128B\
hexagon.V6.vdmpyhsusat\
hexagon.V6.vdmpyhsusat.128B\
hexagon.V6.vdmpyhsusat.acc\
hexagon.V6.vdmpyhsusat.acc.128B\
hexagon.V6.vdmpyhvsat\
hexagon.V6.vdmpyhvsat.128B\
hexagon.V6.vdmpyhvsat.acc\
hexagon.V6.vdmpyhvsat.acc.128B\
hexagon.V6.vdsaduh\
hexagon.V6.vdsaduh.128B\
hexagon.V6.vdsaduh.acc\
hexagon.V6.vdsaduh.acc.128B\
hexagon.V6.veqb\
hexagon.V6.veqb.128B\
hexagon.V6.veqb.and\
hexagon.V6.veqb.and.128B\
hexagon.V6.veqb.or\
hexagon.V6.veqb.or.128B\
hexagon.V6.veqb.xor\
hexagon.V6.veqb.xor.128B\
hexagon.V6.veqh\
hexagon.V6.veqh.128B\
hexagon.V6.veqh.and\
hexagon.V6.veqh.and.128B\
hexagon.V6.veqh.or\
hexagon.V6.veqh.or.128B\
hexagon.V6.veqh.xor\
hexagon.V6.veqh.xor.128B\
hexagon.V6.veqhf\
hexagon.V6.veqhf.128B\
hexagon.V6.veqhf.and\
hexagon.V6.veqhf.and.128B\
hexagon.V6.veqhf.or\
hexagon.V6.veqhf.or.128B\
hexagon.V6.veqhf.xor\
hexagon.V6.veqhf.xor.128B\
hexagon.V6.veqsf\
hexagon.V6.veqsf.128B\
hexagon.V6.veqsf.and\
hexagon.V6.veqsf.and.128B\
hexagon.V6.veqsf.or\
hexagon.V6.veqsf.or.128B\
hexagon.V6.veqsf.xor\
hexagon.V6.veqsf.xor.128B\
hexagon.V6.veqw\
hexagon.V6.veqw.128B\
hexagon.V6.veqw.and\
hexagon.V6.veqw.and.128B\
hexagon.V6.veqw.or\
hexagon.V6.veqw.or.128B\
hexagon.V6.veqw.xor\
hexagon.V6.veqw.xor.128B\
hexagon.V6.vfmax.f8\
hexagon.V6.vfmax.f8.128B\
hexagon.V6.vfmax.hf\
hexagon.V6.vfmax.hf.128B\
hexagon.V6.vfmax.sf\
hexagon.V6.vfmax.sf.128B\
hexagon.V6.vfmin.f8\
hexagon.V6.vfmin.f8.128B\
hexagon.V6.vfmin.hf\
hexagon.V6.vfmin.hf.128B\
hexagon.V6.vfmin.sf\
hexagon.V6.vfmin.sf.128B\
hexagon.V6.vfneg.f8\
hexagon.V6.vfneg.f8.128B\
hexagon.V6.vfneg.hf\
hexagon.V6.vfneg.hf.128B\
hexagon.V6.vfneg.sf\
hexagon.V6.vfneg.sf.128B\
hexagon.V6.vgather.vscattermh\
hexagon.V6.vgather.vscattermh.128B\
hexagon.V6.vgathermh\
hexagon.V6.vgathermh.128B\
hexagon.V6.vgathermhq\
hexagon.V6.vgathermhq.128B\
hexagon.V6.vgathermhw\
hexagon.V6.vgathermhw.128B\
hexagon.V6.vgathermhwq\
hexagon.V6.vgathermhwq.128B\
hexagon.V6.vgathermw\
hexagon.V6.vgathermw.128B\
hexagon.V6.vgathermwq\
hexagon.V6.vgathermwq.128B\
hexagon.V6.vgtb\
hexagon.V6.vgtb.128B\
hexagon.V6.vgtb.and\
hexagon.V6.vgtb.and.128B\
hexagon.V6.vgtb.or\
hexagon.V6.vgtb.or.128B\
hexagon.V6.vgtb.xor\
hexagon.V6.vgtb.xor.128B\
hexagon.V6.vgtbf\
hexagon.V6.vgtbf.128B\
hexagon.V6.vgtbf.and\
hexagon.V6.vgtbf.and.128B\
hexagon.V6.vgtbf.or\
hexagon.V6.vgtbf.or.128B\
hexagon.V6.vgtbf.xor\
hexagon.V6.vgtbf.xor.128B\
hexagon.V6.vgth\
hexagon.V6.vgth.128B\
hexagon.V6.vgth.and\
hexagon.V6.vgth.and.128B\
hexagon.V6.vgth.or\
hexagon.V6.vgth.or.128B\
hexagon.V6.vgth.xor\
hexagon.V6.vgth.xor.128B\
hexagon.V6.vgthf\
hexagon.V6.vgthf.128B\
hexagon.V6.vgthf.and\
hexagon.V6.vgthf.and.128B\
hexagon.V6.vgthf.or\
hexagon.V6.vgthf.or.128B\
hexagon.V6.vgthf.xor\
hexagon.V6.vgthf.xor.128B\
hexagon.V6.vgtsf\
hexagon.V6.vgtsf.128B\
hexagon.V6.vgtsf.and\
hexagon.V6.vgtsf.and.128B\
hexagon.V6.vgtsf.or\
hexagon.V6.vgtsf.or.128B\
hexagon.V6.vgtsf.xor\
hexagon.V6.vgtsf.xor.128B\
hexagon.V6.vgtub\
hexagon.V6.vgtub.128B\
hexagon.V6.vgtub.and\
hexagon.V6.vgtub.and.128B\
hexagon.V6.vgtub.or\
hexagon.V6.vgtub.or.128B\
hexagon.V6.vgtub.xor\
hexagon.V6.vgtub.xor.128B\
hexagon.V6.vgtuh\
hexagon.V6.vgtuh.128B\
hexagon.V6.vgtuh.and\
hexagon.V6.vgtuh.and.128B\
hexagon.V6.vgtuh.or\
hexagon.V6.vgtuh.or.128B\
hexagon.V6.vgtuh.xor\
hexagon.V6.vgtuh.xor.128B\
hexagon.V6.vgtuw\
hexagon.V6.vgtuw.128B\
hexagon.V6.vgtuw.and\
hexagon.V6.vgtuw.and.128B\
hexagon.V6.vgtuw.or\
hexagon.V6.vgtuw.or.128B\
hexagon.V6.vgtuw.xor\
hexagon.V6.vgtuw.xor.128B\
hexagon.V6.vgtw\
hexagon.V6.vgtw.128B\
hexagon.V6.vgtw.and\
hexagon.V6.vgtw.and.128B\
hexagon.V6.vgtw.or\
hexagon.V6.vgtw.or.128B\
hexagon.V6.vgtw.xor\
hexagon.V6.vgtw.xor.128B\
hexagon.V6.vilog2.hf\
hexagon.V6.vilog2.hf.128B\
hexagon.V6.vilog2.qf16\
hexagon.V6.vilog2.qf16.128B\
hexagon.V6.vilog2.qf32\
hexagon.V6.vilog2.qf32.128B\
hexagon.V6.vilog2.sf\
hexagon.V6.vilog2.sf.128B\
hexagon.V6.vinsertwr\
hexagon.V6.vinsertwr.128B\
hexagon.V6.vlalignb\
hexagon.V6.vlalignb.128B\
hexagon.V6.vlalignbi\
hexagon.V6.vlalignbi.128B\
hexagon.V6.vlsrb\
hexagon.V6.vlsrb.128B\
hexagon.V6.vlsrh\
hexagon.V6.vlsrh.128B\
hexagon.V6.vlsrhv\
hexagon.V6.vlsrhv.128B\
hexagon.V6.vlsrw\
hexagon.V6.vlsrw.128B\
hexagon.V6.vlsrwv\
hexagon.V6.vlsrwv.128B\
hexagon.V6.vlut4\
hexagon.V6.vlut4.128B\
hexagon.V6.vlutvvb\
hexagon.V6.vlutvvb.128B\
hexagon.V6.vlutvvb.nm\
hexagon.V6.vlutvvb.nm.128B\
hexagon.V6.vlutvvb.oracc\
hexagon.V6.vlutvvb.oracc.128B\
hexagon.V6.vlutvvb.oracci\
hexagon.V6.vlutvvb.oracci.128B\
hexagon.V6.vlutvvbi\
hexagon.V6.vlutvvbi.128B\
hexagon.V6.vlutvwh\
hexagon.V6.vlutvwh.128B\
hexagon.V6.vlutvwh.nm\
hexagon.V6.vlutvwh.nm.128B\
hexagon.V6.vlutvwh.oracc\
hexagon.V6.vlutvwh.oracc.128B\
hexagon.V6.vlutvwh.oracci\
hexagon.V6.vlutvwh.oracci.128B\
hexagon.V6.vlutvwhi\
hexagon.V6.vlutvwhi.128B\
hexagon.V6.vmaskedstorenq\
hexagon.V6.vmaskedstorenq.128B\
hexagon.V6.vmaskedstorentnq\
hexagon.V6.vmaskedstorentnq.128B\
hexagon.V6.vmaskedstorentq\
hexagon.V6.vmaskedstorentq.128B\
hexagon.V6.vmaskedstoreq\
hexagon.V6.vmaskedstoreq.128B\
hexagon.V6.vmax.bf\
hexagon.V6.vmax.bf.128B\
hexagon.V6.vmax.hf\
hexagon.V6.vmax.hf.128B\
hexagon.V6.vmax.sf\
hexagon.V6.vmax.sf.128B\
hexagon.V6.vmaxb\
hexagon.V6.vmaxb.128B\
hexagon.V6.vmaxh\
hexagon.V6.vmaxh.128B\
hexagon.V6.vmaxub\
hexagon.V6.vmaxub.128B\
hexagon.V6.vmaxuh\
hexagon.V6.vmaxuh.128B\
hexagon.V6.vmaxw\
hexagon.V6.vmaxw.128B\
hexagon.V6.vmerge.qf\
hexagon.V6.vmerge.qf.128B\
hexagon.V6.vmin.bf\
hexagon.V6.vmin.bf.128B\
hexagon.V6.vmin.hf\
hexagon.V6.vmin.hf.128B\
hexagon.V6.vmin.sf\
hexagon.V6.vmin.sf.128B\
hexagon.V6.vminb\
hexagon.V6.vminb.128B\
hexagon.V6.vminh\
hexagon.V6.vminh.128B\
hexagon.V6.vminub\
hexagon.V6.vminub.128B\
hexagon.V6.vminuh\
hexagon.V6.vminuh.128B\
hexagon.V6.vminw\
hexagon.V6.vminw.128B\
hexagon.V6.vmpabus\
hexagon.V6.vmpabus.128B\
hexagon.V6.vmpabus.acc\
hexagon.V6.vmpabus.acc.128B\
hexagon.V6.vmpabusv\
hexagon.V6.vmpabusv.128B\
hexagon.V6.vmpabuu\
hexagon.V6.vmpabuu.128B\
hexagon.V6.vmpabuu.acc\
hexagon.V6.vmpabuu.acc.128B\
hexagon.V6.vmpabuuv\
hexagon.V6.vmpabuuv.128B\
hexagon.V6.vmpahb\
hexagon.V6.vmpahb.128B\
hexagon.V6.vmpahb.acc\
hexagon.V6.vmpahb.acc.128B\
hexagon.V6.vmpahhsat\
hexagon.V6.vmpahhsat.128B\
hexagon.V6.vmpauhb\
hexagon.V6.vmpauhb.128B\
hexagon.V6.vmpauhb.acc\
hexagon.V6.vmpauhb.acc.128B\
hexagon.V6.vmpauhuhsat\
hexagon.V6.vmpauhuhsat.128B\
hexagon.V6.vmpsuhuhsat\
hexagon.V6.vmpsuhuhsat.128B\
hexagon.V6.vmpy.hf.f8\
hexagon.V6.vmpy.hf.f8.128B\
hexagon.V6.vmpy.hf.f8.acc\
hexagon.V6.vmpy.hf.f8.acc.128B\
hexagon.V6.vmpy.hf.hf\
hexagon.V6.vmpy.hf.hf.128B\
hexagon.V6.vmpy.hf.hf.acc\
hexagon.V6.vmpy.hf.hf.acc.128B\
hexagon.V6.vmpy.qf16\
hexagon.V6.vmpy.qf16.128B\
hexagon.V6.vmpy.qf16.hf\
hexagon.V6.vmpy.qf16.hf.128B\
hexagon.V6.vmpy.qf16.mix.hf\
hexagon.V6.vmpy.qf16.mix.hf.128B\
hexagon.V6.vmpy.qf32\
hexagon.V6.vmpy.qf32.128B\
hexagon.V6.vmpy.qf32.hf\
hexagon.V6.vmpy.qf32.hf.128B\
hexagon.V6.vmpy.qf32.mix.hf\
hexagon.V6.vmpy.qf32.mix.hf.128B\
hexagon.V6.vmpy.qf32.qf16\
hexagon.V6.vmpy.qf32.qf16.128B\
hexagon.V6.vmpy.qf32.sf\
hexagon.V6.vmpy.qf32.sf.128B\
hexagon.V6.vmpy.rt.hf\
hexagon.V6.vmpy.rt.hf.128B\
hexagon.V6.vmpy.rt.qf16\
hexagon.V6.vmpy.rt.qf16.128B\
hexagon.V6.vmpy.rt.sf\
hexagon.V6.vmpy.rt.sf.128B\
hexagon.V6.vmpy.sf.bf\
hexagon.V6.vmpy.sf.bf.128B\
hexagon.V6.vmpy.sf.bf.acc\
hexagon.V6.vmpy.sf.bf.acc.128B\
hexagon.V6.vmpy.sf.hf\
hexagon.V6.vmpy.sf.hf.128B\
hexagon.V6.vmpy.sf.hf.acc\
hexagon.V6.vmpy.sf.hf.acc.128B\
hexagon.V6.vmpy.sf.sf\
hexagon.V6.vmpy.sf.sf.128B\
hexagon.V6.vmpybus\
hexagon.V6.vmpybus.128B\
hexagon.V6.vmpybus.acc\
hexagon.V6.vmpybus.acc.128B\
hexagon.V6.vmpybusv\
hexagon.V6.vmpybusv.128B\
hexagon.V6.vmpybusv.acc\
hexagon.V6.vmpybusv.acc.128B\
hexagon.V6.vmpybv\
hexagon.V6.vmpybv.128B\
hexagon.V6.vmpybv.acc\
hexagon.V6.vmpybv.acc.128B\
hexagon.V6.vmpyewuh\
hexagon.V6.vmpyewuh.128B\
hexagon.V6.vmpyewuh.64\
hexagon.V6.vmpyewuh.64.128B\
hexagon.V6.vmpyh\
hexagon.V6.vmpyh.128B\
hexagon.V6.vmpyh.acc\
hexagon.V6.vmpyh.acc.128B\
hexagon.V6.vmpyhsat.acc\
hexagon.V6.vmpyhsat.acc.128B\
hexagon.V6.vmpyhsrs\
hexagon.V6.vmpyhsrs.128B\
hexagon.V6.vmpyhss\
hexagon.V6.vmpyhss.128B\
hexagon.V6.vmpyhus\
hexagon.V6.vmpyhus.128B\
hexagon.V6.vmpyhus.acc\
hexagon.V6.vmpyhus.acc.128B\
hexagon.V6.vmpyhv\
hexagon.V6.vmpyhv.128B\
hexagon.V6.vmpyhv.acc\
hexagon.V6.vmpyhv.acc.128B\
hexagon.V6.vmpyhvsrs\
hexagon.V6.vmpyhvsrs.128B\
hexagon.V6.vmpyieoh\
hexagon.V6.vmpyieoh.128B\
hexagon.V6.vmpyiewh.acc\
hexagon.V6.vmpyiewh.acc.128B\
hexagon.V6.vmpyiewuh\
hexagon.V6.vmpyiewuh.128B\
hexagon.V6.vmpyiewuh.acc\
hexagon.V6.vmpyiewuh.acc.128B\
hexagon.V6.vmpyih\
hexagon.V6.vmpyih.128B\
hexagon.V6.vmpyih.acc\
hexagon.V6.vmpyih.acc.128B\
hexagon.V6.vmpyihb\
hexagon.V6.vmpyihb.128B\
hexagon.V6.vmpyihb.acc\
hexagon.V6.vmpyihb.acc.128B\
hexagon.V6.vmpyiowh\
hexagon.V6.vmpyiowh.128B\
hexagon.V6.vmpyiwb\
hexagon.V6.vmpyiwb.128B\
hexagon.V6.vmpyiwb.acc\
hexagon.V6.vmpyiwb.acc.128B\
hexagon.V6.vmpyiwh\
hexagon.V6.vmpyiwh.128B\
hexagon.V6.vmpyiwh.acc\
hexagon.V6.vmpyiwh.acc.128B\
hexagon.V6.vmpyiwub\
hexagon.V6.vmpyiwub.128B\
hexagon.V6.vmpyiwub.acc\
hexagon.V6.vmpyiwub.acc.128B\
hexagon.V6.vmpyowh\
hexagon.V6.vmpyowh.128B\
hexagon.V6.vmpyowh.64.acc\
hexagon.V6.vmpyowh.64.acc.128B\
hexagon.V6.vmpyowh.rnd\
hexagon.V6.vmpyowh.rnd.128B\
hexagon.V6.vmpyowh.rnd.sacc\
hexagon.V6.vmpyowh.rnd.sacc.128B\
hexagon.V6.vmpyowh.sacc\
hexagon.V6.vmpyowh.sacc.128B\
hexagon.V6.vmpyss.parts\
hexagon.V6.vmpyss.parts.128B\
hexagon.V6.vmpyub\
hexagon.V6.vmpyub.128B\
hexagon.V6.vmpyub.acc\
hexagon.V6.vmpyub.acc.128B\
hexagon.V6.vmpyubv\
hexagon.V6.vmpyubv.128B\
hexagon.V6.vmpyubv.acc\
hexagon.V6.vmpyubv.acc.128B\
hexagon.V6.vmpyuh\
hexagon.V6.vmpyuh.128B\
hexagon.V6.vmpyuh.acc\
hexagon.V6.vmpyuh.acc.128B\
hexagon.V6.vmpyuhe\
hexagon.V6.vmpyuhe.128B\
hexagon.V6.vmpyuhe.acc\
hexagon.V6.vmpyuhe.acc.128B\
hexagon.V6.vmpyuhv\
hexagon.V6.vmpyuhv.128B\
hexagon.V6.vmpyuhv.acc\
hexagon.V6.vmpyuhv.acc.128B\
hexagon.V6.vmpyuhvs\
hexagon.V6.vmpyuhvs.128B\
hexagon.V6.vmpyus.parts\
hexagon.V6.vmpyus.parts.128B\
hexagon.V6.vmpyuu.parts\
hexagon.V6.vmpyuu.parts.128B\
hexagon.V6.vmux\
hexagon.V6.vmux.128B\
hexagon.V6.vnavgb\
hexagon.V6.vnavgb.128B\
hexagon.V6.vnavgh\
hexagon.V6.vnavgh.128B\
hexagon.V6.vnavgub\
hexagon.V6.vnavgub.128B\
hexagon.V6.vnavgw\
hexagon.V6.vnavgw.128B\
hexagon.V6.vneg.qf16.hf\
hexagon.V6.vneg.qf16.hf.128B\
hexagon.V6.vneg.qf16.qf16\
hexagon.V6.vneg.qf16.qf16.128B\
hexagon.V6.vneg.qf32.qf32\
hexagon.V6.vneg.qf32.qf32.128B\
hexagon.V6.vneg.qf32.sf\
hexagon.V6.vneg.qf32.sf.128B\
hexagon.V6.vnormamth\
hexagon.V6.vnormamth.128B\
hexagon.V6.vnormamtw\
hexagon.V6.vnormamtw.128B\
hexagon.V6.vnot\
hexagon.V6.vnot.128B\
hexagon.V6.vor\
hexagon.V6.vor.128B\
hexagon.V6.vpackeb\
hexagon.V6.vpackeb.128B\
hexagon.V6.vpackeh\
hexagon.V6.vpackeh.128B\
hexagon.V6.vpackhb.sat\
hexagon.V6.vpackhb.sat.128B\
hexagon.V6.vpackhub.sat\
hexagon.V6.vpackhub.sat.128B\
hexagon.V6.vpackob\
hexagon.V6.vpackob.128B\
hexagon.V6.vpackoh\
hexagon.V6.vpackoh.128B\
hexagon.V6.vpackwh.sat\
hexagon.V6.vpackwh.sat.128B\
hexagon.V6.vpackwuh.sat\
hexagon.V6.vpackwuh.sat.128B\
hexagon.V6.vpopcounth\
hexagon.V6.vpopcounth.128B\
hexagon.V6.vprefixqb\
hexagon.V6.vprefixqb.128B\
hexagon.V6.vprefixqh\
hexagon.V6.vprefixqh.128B\
hexagon.V6.vprefixqw\
hexagon.V6.vprefixqw.128B\
hexagon.V6.vrdelta\
hexagon.V6.vrdelta.128B\
hexagon.V6.vrmpybub.rtt\
hexagon.V6.vrmpybub.rtt.128B\
hexagon.V6.vrmpybub.rtt.acc\
hexagon.V6.vrmpybub.rtt.acc.128B\
hexagon.V6.vrmpybus\
hexagon.V6.vrmpybus.128B\
hexagon.V6.vrmpybus.acc\
hexagon.V6.vrmpybus.acc.128B\
hexagon.V6.vrmpybusi\
hexagon.V6.vrmpybusi.128B\
hexagon.V6.vrmpybusi.acc\
hexagon.V6.vrmpybusi.acc.128B\
hexagon.V6.vrmpybusv\
hexagon.V6.vrmpybusv.128B\
hexagon.V6.vrmpybusv.acc\
hexagon.V6.vrmpybusv.acc.128B\
hexagon.V6.vrmpybv\
hexagon.V6.vrmpybv.128B\
hexagon.V6.vrmpybv.acc\
hexagon.V6.vrmpybv.acc.128B\
hexagon.V6.vrmpyub\
hexagon.V6.vrmpyub.128B\
hexagon.V6.vrmpyub.acc\
hexagon.V6.vrmpyub.acc.128B\
hexagon.V6.vrmpyub.rtt\
hexagon.V6.vrmpyub.rtt.128B\
hexagon.V6.vrmpyub.rtt.acc\
hexagon.V6.vrmpyub.rtt.acc.128B\
hexagon.V6.vrmpyubi\
hexagon.V6.vrmpyubi.128B\
hexagon.V6.vrmpyubi.acc\
hexagon.V6.vrmpyubi.acc.128B\
hexagon.V6.vrmpyubv\
hexagon.V6.vrmpyubv.128B\
hexagon.V6.vrmpyubv.acc\
hexagon.V6.vrmpyubv.acc.128B\
hexagon.V6.vror\
hexagon.V6.vror.128B\
hexagon.V6.vrotr\
hexagon.V6.vrotr.128B\
hexagon.V6.vroundhb\
hexagon.V6.vroundhb.128B\
hexagon.V6.vroundhub\
hexagon.V6.vroundhub.128B\
hexagon.V6.vrounduhub\
hexagon.V6.vrounduhub.128B\
hexagon.V6.vrounduwuh\
hexagon.V6.vrounduwuh.128B\
hexagon.V6.vroundwh\
hexagon.V6.vroundwh.128B\
hexagon.V6.vroundwuh\
hexagon.V6.vroundwuh.128B\
hexagon.V6.vrsadubi\
hexagon.V6.vrsadubi.128B\
hexagon.V6.vrsadubi.acc\
hexagon.V6.vrsadubi.acc.128B\
hexagon.V6.vsatdw\
hexagon.V6.vsatdw.128B\
hexagon.V6.vsathub\
hexagon.V6.vsathub.128B\
hexagon.V6.vsatuwuh\
hexagon.V6.vsatuwuh.128B\
hexagon.V6.vsatwh\
hexagon.V6.vsatwh.128B\
hexagon.V6.vsb\
hexagon.V6.vsb.128B\
hexagon.V6.vscattermh\
hexagon.V6.vscattermh.128B\
hexagon.V6.vscattermh.add\
hexagon.V6.vscattermh.add.128B\
hexagon.V6.vscattermhq\
hexagon.V6.vscattermhq.128B\
hexagon.V6.vscattermhw\
hexagon.V6.vscattermhw.128B\
hexagon.V6.vscattermhw.add\
hexagon.V6.vscattermhw.add.128B\
hexagon.V6.vscattermhwq\
hexagon.V6.vscattermhwq.128B\
hexagon.V6.vscattermw\
hexagon.V6.vscattermw.128B\
hexagon.V6.vscattermw.add\
hexagon.V6.vscattermw.add.128B\
hexagon.V6.vscattermwq\
hexagon.V6.vscattermwq.128B\
hexagon.V6.vsh\
hexagon.V6.vsh.128B\
hexagon.V6.vshufeh\
hexagon.V6.vshufeh.128B\
hexagon.V6.vshuffb\
hexagon.V6.vshuffb.128B\
hexagon.V6.vshuffeb\
hexagon.V6.vshuffeb.128B\
hexagon.V6.vshuffh\
hexagon.V6.vshuffh.128B\
hexagon.V6.vshuffob\
hexagon.V6.vshuffob.128B\
hexagon.V6.vshuffvdd\
hexagon.V6.vshuffvdd.128B\
hexagon.V6.vshufoeb\
hexagon.V6.vshufoeb.128B\
hexagon.V6.vshufoeh\
hexagon.V6.vshufoeh.128B\
hexagon.V6.vshufoh\
hexagon.V6.vshufoh.128B\
hexagon.V6.vsub.hf\
hexagon.V6.vsub.hf.128B\
hexagon.V6.vsub.hf.f8\
hexagon.V6.vsub.hf.f8.128B\
hexagon.V6.vsub.hf.hf\
hexagon.V6.vsub.hf.hf.128B\
hexagon.V6.vsub.hf.mix\
hexagon.V6.vsub.hf.mix.128B\
hexagon.V6.vsub.qf16\
hexagon.V6.vsub.qf16.128B\
hexagon.V6.vsub.qf16.mix\
hexagon.V6.vsub.qf16.mix.128B\
hexagon.V6.vsub.qf32\
hexagon.V6.vsub.qf32.128B\
hexagon.V6.vsub.qf32.mix\
hexagon.V6.vsub.qf32.mix.128B\
hexagon.V6.vsub.sf\
hexagon.V6.vsub.sf.128B\
hexagon.V6.vsub.sf.bf\
hexagon.V6.vsub.sf.bf.128B\
hexagon.V6.vsub.sf.hf\
hexagon.V6.vsub.sf.hf.128B\
hexagon.V6.vsub.sf.mix\
hexagon.V6.vsub.sf.mix.128B\
hexagon.V6.vsub.sf.sf\
hexagon.V6.vsub.sf.sf.128B\
hexagon.V6.vsubb\
hexagon.V6.vsubb.128B\
hexagon.V6.vsubb.dv\
hexagon.V6.vsubb.dv.128B\
hexagon.V6.vsubbnq\
hexagon.V6.vsubbnq.128B\
hexagon.V6.vsubbq\
hexagon.V6.vsubbq.128B\
hexagon.V6.vsubbsat\
hexagon.V6.vsubbsat.128B\
hexagon.V6.vsubbsat.dv\
hexagon.V6.vsubbsat.dv.128B\
hexagon.V6.vsubcarry\
hexagon.V6.vsubcarry.128B\
hexagon.V6.vsubcarryo\
hexagon.V6.vsubcarryo.128B\
hexagon.V6.vsubh\
hexagon.V6.vsubh.128B\
hexagon.V6.vsubh.dv\
hexagon.V6.vsubh.dv.128B\
hexagon.V6.vsubhnq\
hexagon.V6.vsubhnq.128B\
hexagon.V6.vsubhq\
hexagon.V6.vsubhq.128B\
hexagon.V6.vsubhsat\
hexagon.V6.vsubhsat.128B\
hexagon.V6.vsubhsat.dv\
hexagon.V6.vsubhsat.dv.128B\
hexagon.V6.vsubhw\
hexagon.V6.vsubhw.128B\
hexagon.V6.vsububh\
hexagon.V6.vsububh.128B\
hexagon.V6.vsububsat\
hexagon.V6.vsububsat.128B\
hexagon.V6.vsububsat.dv\
hexagon.V6.vsububsat.dv.128B\
hexagon.V6.vsubububb.sat\
hexagon.V6.vsubububb.sat.128B\
hexagon.V6.vsubuhsat\
hexagon.V6.vsubuhsat.128B\
hexagon.V6.vsubuhsat.dv\
hexagon.V6.vsubuhsat.dv.128B\
hexagon.V6.vsubuhw\
hexagon.V6.vsubuhw.128B\
hexagon.V6.vsubuwsat\
hexagon.V6.vsubuwsat.128B\
hexagon.V6.vsubuwsat.dv\
hexagon.V6.vsubuwsat.dv.128B\
hexagon.V6.vsubw\
hexagon.V6.vsubw.128B\
hexagon.V6.vsubw.dv\
hexagon.V6.vsubw.dv.128B\
hexagon.V6.vsubwnq\
hexagon.V6.vsubwnq.128B\
hexagon.V6.vsubwq\
hexagon.V6.vsubwq.128B\
hexagon.V6.vsubwsat\
hexagon.V6.vsubwsat.128B\
hexagon.V6.vsubwsat.dv\
hexagon.V6.vsubwsat.dv.128B\
hexagon.V6.vswap\
hexagon.V6.vswap.128B\
hexagon.V6.vtmpyb\
hexagon.V6.vtmpyb.128B\
hexagon.V6.vtmpyb.acc\
hexagon.V6.vtmpyb.acc.128B\
hexagon.V6.vtmpybus\
hexagon.V6.vtmpybus.128B\
hexagon.V6.vtmpybus.acc\
hexagon.V6.vtmpybus.acc.128B\
hexagon.V6.vtmpyhb\
hexagon.V6.vtmpyhb.128B\
hexagon.V6.vtmpyhb.acc\
hexagon.V6.vtmpyhb.acc.128B\
hexagon.V6.vunpackb\
hexagon.V6.vunpackb.128B\
hexagon.V6.vunpackh\
hexagon.V6.vunpackh.128B\
hexagon.V6.vunpackob\
hexagon.V6.vunpackob.128B\
hexagon.V6.vunpackoh\
hexagon.V6.vunpackoh.128B\
hexagon.V6.vunpackub\
hexagon.V6.vunpackub.128B\
hexagon.V6.vunpackuh\
hexagon.V6.vunpackuh.128B\
hexagon.V6.vxor\
hexagon.V6.vxor.128B\
hexagon.V6.vzb\
hexagon.V6.vzb.128B\
hexagon.V6.vzh\
hexagon.V6.vzh.128B\
hexagon.Y2.dccleana\
hexagon.Y2.dccleaninva\
hexagon.Y2.dcfetch\
hexagon.Y2.dcinva\
hexagon.Y2.dczeroa\
hexagon.Y4.l2fetch\
hexagon.Y5.l2fetch\
hexagon.Y6.dmlink\
hexagon.Y6.dmpause\
hexagon.Y6.dmpoll\
hexagon.Y6.dmresume\
hexagon.Y6.dmstart\
hexagon.Y6.dmwait\
hexagon.circ.ldb\
hexagon.circ.ldd\
hexagon.circ.ldh\
hexagon.circ.ldub\
hexagon.circ.lduh\
hexagon.circ.ldw\
hexagon.circ.stb\
hexagon.circ.std\
hexagon.circ.sth\
hexagon.circ.sthhi\
hexagon.circ.stw\
hexagon.instrprof.custom\
hexagon.prefetch\
hexagon.vmemcpy\
hexagon.vmemset\
hwasan.check.memaccess\
hwasan.check.memaccess.fixedshadow\
hwasan.check.memaccess.shortgranules\
hwasan.check.memaccess.shortgranules.fixedshadow\
icall.branch.funnel\
init.trampoline\
instrprof.callsite\
instrprof.cover\
instrprof.increment\
instrprof.increment.step\
instrprof.mcdc.parameters\
instrprof.mcdc.tvbitmap.update\
instrprof.timestamp\
instrprof.value.profile\
invariant.end\
invariant.start\
is.constant\
is.fpclass\
launder.invariant.group\
ldexp\
lifetime.end\
lifetime.start\
llrint\
llround\
load.relative\
localaddress\
localescape\
localrecover\
log\
log10\
log2\
loongarch.asrtgt.d\
loongarch.asrtle.d\
loongarch.break\
loongarch.cacop.d\
loongarch.cacop.w\
loongarch.cpucfg\
loongarch.crc.w.b.w\
loongarch.crc.w.d.w\
loongarch.crc.w.h.w\
loongarch.crc.w.w.w\
loongarch.crcc.w.b.w\
loongarch.crcc.w.d.w\
loongarch.crcc.w.h.w\
loongarch.crcc.w.w.w\
loongarch.csrrd.d\
loongarch.csrrd.w\
loongarch.csrwr.d\
loongarch.csrwr.w\
loongarch.csrxchg.d\
loongarch.csrxchg.w\
loongarch.dbar\
loongarch.frecipe.d\
loongarch.frecipe.s\
loongarch.frsqrte.d\
loongarch.frsqrte.s\
loongarch.ibar\
loongarch.iocsrrd.b\
loongarch.iocsrrd.d\
loongarch.iocsrrd.h\
loongarch.iocsrrd.w\
loongarch.iocsrwr.b\
loongarch.iocsrwr.d\
loongarch.iocsrwr.h\
loongarch.iocsrwr.w\
loongarch.lasx.cast.128\
loongarch.lasx.cast.128.d\
loongarch.lasx.cast.128.s\
loongarch.lasx.concat.128\
loongarch.lasx.concat.128.d\
loongarch.lasx.concat.128.s\
loongarch.lasx.extract.128.hi\
loongarch.lasx.extract.128.hi.d\
loongarch.lasx.extract.128.hi.s\
loongarch.lasx.extract.128.lo\
loongarch.lasx.extract.128.lo.d\
loongarch.lasx.extract.128.lo.s\
loongarch.lasx.insert.128.hi\
loongarch.lasx.insert.128.hi.d\
loongarch.lasx.insert.128.hi.s\
loongarch.lasx.insert.128.lo\
loongarch.lasx.insert.128.lo.d\
loongarch.lasx.insert.128.lo.s\
loongarch.lasx.vext2xv.d.b\
loongarch.lasx.vext2xv.d.h\
loongarch.lasx.vext2xv.d.w\
loongarch.lasx.vext2xv.du.bu\
loongarch.lasx.vext2xv.du.hu\
loongarch.lasx.vext2xv.du.wu\
loongarch.lasx.vext2xv.h.b\
loongarch.lasx.vext2xv.hu.bu\
loongarch.lasx.vext2xv.w.b\
loongarch.lasx.vext2xv.w.h\
loongarch.lasx.vext2xv.wu.bu\
loongarch.lasx.vext2xv.wu.hu\
loongarch.lasx.xbnz.b\
loongarch.lasx.xbnz.d\
loongarch.lasx.xbnz.h\
loongarch.lasx.xbnz.v\
loongarch.lasx.xbnz.w\
loongarch.lasx.xbz.b\
loongarch.lasx.xbz.d\
loongarch.lasx.xbz.h\
loongarch.lasx.xbz.v\
loongarch.lasx.xbz.w\
loongarch.lasx.xvabsd.b\
loongarch.lasx.xvabsd.bu\
loongarch.lasx.xvabsd.d\
loongarch.lasx.xvabsd.du\
loongarch.lasx.xvabsd.h\
loongarch.lasx.xvabsd.hu\
loongarch.lasx.xvabsd.w\
loongarch.lasx.xvabsd.wu\
loongarch.lasx.xvadd.b\
loongarch.lasx.xvadd.d\
loongarch.lasx.xvadd.h\
loongarch.lasx.xvadd.q\
loongarch.lasx.xvadd.w\
loongarch.lasx.xvadda.b\
loongarch.lasx.xvadda.d\
loongarch.lasx.xvadda.h\
loongarch.lasx.xvadda.w\
loongarch.lasx.xvaddi.bu\
loongarch.lasx.xvaddi.du\
loongarch.lasx.xvaddi.hu\
loongarch.lasx.xvaddi.wu\
loongarch.lasx.xvaddwev.d.w\
loongarch.lasx.xvaddwev.d.wu\
loongarch.lasx.xvaddwev.d.wu.w\
loongarch.lasx.xvaddwev.h.b\
loongarch.lasx.xvaddwev.h.bu\
loongarch.lasx.xvaddwev.h.bu.b\
loongarch.lasx.xvaddwev.q.d\
loongarch.lasx.xvaddwev.q.du\
loongarch.lasx.xvaddwev.q.du.d\
loongarch.lasx.xvaddwev.w.h\
loongarch.lasx.xvaddwev.w.hu\
loongarch.lasx.xvaddwev.w.hu.h\
loongarch.lasx.xvaddwod.d.w\
loongarch.lasx.xvaddwod.d.wu\
loongarch.lasx.xvaddwod.d.wu.w\
loongarch.lasx.xvaddwod.h.b\
loongarch.lasx.xvaddwod.h.bu\
loongarch.lasx.xvaddwod.h.bu.b\
loongarch.lasx.xvaddwod.q.d\
loongarch.lasx.xvaddwod.q.du\
loongarch.lasx.xvaddwod.q.du.d\
loongarch.lasx.xvaddwod.w.h\
loongarch.lasx.xvaddwod.w.hu\
loongarch.lasx.xvaddwod.w.hu.h\
loongarch.lasx.xvand.v\
loongarch.lasx.xvandi.b\
loongarch.lasx.xvandn.v\
loongarch.lasx.xvavg.b\
loongarch.lasx.xvavg.bu\
loongarch.lasx.xvavg.d\
loongarch.lasx.xvavg.du\
loongarch.lasx.xvavg.h\
loongarch.lasx.xvavg.hu\
loongarch.lasx.xvavg.w\
loongarch.lasx.xvavg.wu\
loongarch.lasx.xvavgr.b\
loongarch.lasx.xvavgr.bu\
loongarch.lasx.xvavgr.d\
loongarch.lasx.xvavgr.du\
loongarch.lasx.xvavgr.h\
loongarch.lasx.xvavgr.hu\
loongarch.lasx.xvavgr.w\
loongarch.lasx.xvavgr.wu\
loongarch.lasx.xvbitclr.b\
loongarch.lasx.xvbitclr.d\
loongarch.lasx.xvbitclr.h\
loongarch.lasx.xvbitclr.w\
loongarch.lasx.xvbitclri.b\
loongarch.lasx.xvbitclri.d\
loongarch.lasx.xvbitclri.h\
loongarch.lasx.xvbitclri.w\
loongarch.lasx.xvbitrev.b\
loongarch.lasx.xvbitrev.d\
loongarch.lasx.xvbitrev.h\
loongarch.lasx.xvbitrev.w\
loongarch.lasx.xvbitrevi.b\
loongarch.lasx.xvbitrevi.d\
loongarch.lasx.xvbitrevi.h\
loongarch.lasx.xvbitrevi.w\
loongarch.lasx.xvbitsel.v\
loongarch.lasx.xvbitseli.b\
loongarch.lasx.xvbitset.b\
loongarch.lasx.xvbitset.d\
loongarch.lasx.xvbitset.h\
loongarch.lasx.xvbitset.w\
loongarch.lasx.xvbitseti.b\
loongarch.lasx.xvbitseti.d\
loongarch.lasx.xvbitseti.h\
loongarch.lasx.xvbitseti.w\
loongarch.lasx.xvbsll.v\
loongarch.lasx.xvbsrl.v\
loongarch.lasx.xvclo.b\
loongarch.lasx.xvclo.d\
loongarch.lasx.xvclo.h\
loongarch.lasx.xvclo.w\
loongarch.lasx.xvclz.b\
loongarch.lasx.xvclz.d\
loongarch.lasx.xvclz.h\
loongarch.lasx.xvclz.w\
loongarch.lasx.xvdiv.b\
loongarch.lasx.xvdiv.bu\
loongarch.lasx.xvdiv.d\
loongarch.lasx.xvdiv.du\
loongarch.lasx.xvdiv.h\
loongarch.lasx.xvdiv.hu\
loongarch.lasx.xvdiv.w\
loongarch.lasx.xvdiv.wu\
loongarch.lasx.xvexth.d.w\
loongarch.lasx.xvexth.du.wu\
loongarch.lasx.xvexth.h.b\
loongarch.lasx.xvexth.hu.bu\
loongarch.lasx.xvexth.q.d\
loongarch.lasx.xvexth.qu.du\
loongarch.lasx.xvexth.w.h\
loongarch.lasx.xvexth.wu.hu\
loongarch.lasx.xvextl.q.d\
loongarch.lasx.xvextl.qu.du\
loongarch.lasx.xvextrins.b\
loongarch.lasx.xvextrins.d\
loongarch.lasx.xvextrins.h\
loongarch.lasx.xvextrins.w\
loongarch.lasx.xvfadd.d\
loongarch.lasx.xvfadd.s\
loongarch.lasx.xvfclass.d\
loongarch.lasx.xvfclass.s\
loongarch.lasx.xvfcmp.caf.d\
loongarch.lasx.xvfcmp.caf.s\
loongarch.lasx.xvfcmp.ceq.d\
loongarch.lasx.xvfcmp.ceq.s\
loongarch.lasx.xvfcmp.cle.d\
loongarch.lasx.xvfcmp.cle.s\
loongarch.lasx.xvfcmp.clt.d\
loongarch.lasx.xvfcmp.clt.s\
loongarch.lasx.xvfcmp.cne.d\
loongarch.lasx.xvfcmp.cne.s\
loongarch.lasx.xvfcmp.cor.d\
loongarch.lasx.xvfcmp.cor.s\
loongarch.lasx.xvfcmp.cueq.d\
loongarch.lasx.xvfcmp.cueq.s\
loongarch.lasx.xvfcmp.cule.d\
loongarch.lasx.xvfcmp.cule.s\
loongarch.lasx.xvfcmp.cult.d\
loongarch.lasx.xvfcmp.cult.s\
loongarch.lasx.xvfcmp.cun.d\
loongarch.lasx.xvfcmp.cun.s\
loongarch.lasx.xvfcmp.cune.d\
loongarch.lasx.xvfcmp.cune.s\
loongarch.lasx.xvfcmp.saf.d\
loongarch.lasx.xvfcmp.saf.s\
loongarch.lasx.xvfcmp.seq.d\
loongarch.lasx.xvfcmp.seq.s\
loongarch.lasx.xvfcmp.sle.d\
loongarch.lasx.xvfcmp.sle.s\
loongarch.lasx.xvfcmp.slt.d\
loongarch.lasx.xvfcmp.slt.s\
loongarch.lasx.xvfcmp.sne.d\
loongarch.lasx.xvfcmp.sne.s\
loongarch.lasx.xvfcmp.sor.d\
loongarch.lasx.xvfcmp.sor.s\
loongarch.lasx.xvfcmp.sueq.d\
loongarch.lasx.xvfcmp.sueq.s\
loongarch.lasx.xvfcmp.sule.d\
loongarch.lasx.xvfcmp.sule.s\
loongarch.lasx.xvfcmp.sult.d\
loongarch.lasx.xvfcmp.sult.s\
loongarch.lasx.xvfcmp.sun.d\
loongarch.lasx.xvfcmp.sun.s\
loongarch.lasx.xvfcmp.sune.d\
loongarch.lasx.xvfcmp.sune.s\
loongarch.lasx.xvfcvt.h.s\
loongarch.lasx.xvfcvt.s.d\
loongarch.lasx.xvfcvth.d.s\
loongarch.lasx.xvfcvth.s.h\
loongarch.lasx.xvfcvtl.d.s\
loongarch.lasx.xvfcvtl.s.h\
loongarch.lasx.xvfdiv.d\
loongarch.lasx.xvfdiv.s\
loongarch.lasx.xvffint.d.l\
loongarch.lasx.xvffint.d.lu\
loongarch.lasx.xvffint.s.l\
loongarch.lasx.xvffint.s.w\
loongarch.lasx.xvffint.s.wu\
loongarch.lasx.xvffinth.d.w\
loongarch.lasx.xvffintl.d.w\
loongarch.lasx.xvflogb.d\
loongarch.lasx.xvflogb.s\
loongarch.lasx.xvfmadd.d\
loongarch.lasx.xvfmadd.s\
loongarch.lasx.xvfmax.d\
loongarch.lasx.xvfmax.s\
loongarch.lasx.xvfmaxa.d\
loongarch.lasx.xvfmaxa.s\
loongarch.lasx.xvfmin.d\
loongarch.lasx.xvfmin.s\
loongarch.lasx.xvfmina.d\
loongarch.lasx.xvfmina.s\
loongarch.lasx.xvfmsub.d\
loongarch.lasx.xvfmsub.s\
loongarch.lasx.xvfmul.d\
loongarch.lasx.xvfmul.s\
loongarch.lasx.xvfnmadd.d\
loongarch.lasx.xvfnmadd.s\
loongarch.lasx.xvfnmsub.d\
loongarch.lasx.xvfnmsub.s\
loongarch.lasx.xvfrecip.d\
loongarch.lasx.xvfrecip.s\
loongarch.lasx.xvfrecipe.d\
loongarch.lasx.xvfrecipe.s\
loongarch.lasx.xvfrint.d\
loongarch.lasx.xvfrint.s\
loongarch.lasx.xvfrintrm.d\
loongarch.lasx.xvfrintrm.s\
loongarch.lasx.xvfrintrne.d\
loongarch.lasx.xvfrintrne.s\
loongarch.lasx.xvfrintrp.d\
loongarch.lasx.xvfrintrp.s\
loongarch.lasx.xvfrintrz.d\
loongarch.lasx.xvfrintrz.s\
loongarch.lasx.xvfrsqrt.d\
loongarch.lasx.xvfrsqrt.s\
loongarch.lasx.xvfrsqrte.d\
loongarch.lasx.xvfrsqrte.s\
loongarch.lasx.xvfrstp.b\
loongarch.lasx.xvfrstp.h\
loongarch.lasx.xvfrstpi.b\
loongarch.lasx.xvfrstpi.h\
loongarch.lasx.xvfsqrt.d\
loongarch.lasx.xvfsqrt.s\
loongarch.lasx.xvfsub.d\
loongarch.lasx.xvfsub.s\
loongarch.lasx.xvftint.l.d\
loongarch.lasx.xvftint.lu.d\
loongarch.lasx.xvftint.w.d\
loongarch.lasx.xvftint.w.s\
loongarch.lasx.xvftint.wu.s\
loongarch.lasx.xvftinth.l.s\
loongarch.lasx.xvftintl.l.s\
loongarch.lasx.xvftintrm.l.d\
loongarch.lasx.xvftintrm.w.d\
loongarch.lasx.xvftintrm.w.s\
loongarch.lasx.xvftintrmh.l.s\
loongarch.lasx.xvftintrml.l.s\
loongarch.lasx.xvftintrne.l.d\
loongarch.lasx.xvftintrne.w.d\
loongarch.lasx.xvftintrne.w.s\
loongarch.lasx.xvftintrneh.l.s\
loongarch.lasx.xvftintrnel.l.s\
loongarch.lasx.xvftintrp.l.d\
loongarch.lasx.xvftintrp.w.d\
loongarch.lasx.xvftintrp.w.s\
loongarch.lasx.xvftintrph.l.s\
loongarch.lasx.xvftintrpl.l.s\
loongarch.lasx.xvftintrz.l.d\
loongarch.lasx.xvftintrz.lu.d\
loongarch.lasx.xvftintrz.w.d\
loongarch.lasx.xvftintrz.w.s\
loongarch.lasx.xvftintrz.wu.s\
loongarch.lasx.xvftintrzh.l.s\
loongarch.lasx.xvftintrzl.l.s\
loongarch.lasx.xvhaddw.d.w\
loongarch.lasx.xvhaddw.du.wu\
loongarch.lasx.xvhaddw.h.b\
loongarch.lasx.xvhaddw.hu.bu\
loongarch.lasx.xvhaddw.q.d\
loongarch.lasx.xvhaddw.qu.du\
loongarch.lasx.xvhaddw.w.h\
loongarch.lasx.xvhaddw.wu.hu\
loongarch.lasx.xvhsubw.d.w\
loongarch.lasx.xvhsubw.du.wu\
loongarch.lasx.xvhsubw.h.b\
loongarch.lasx.xvhsubw.hu.bu\
loongarch.lasx.xvhsubw.q.d\
loongarch.lasx.xvhsubw.qu.du\
loongarch.lasx.xvhsubw.w.h\
loongarch.lasx.xvhsubw.wu.hu\
loongarch.lasx.xvilvh.b\
loongarch.lasx.xvilvh.d\
loongarch.lasx.xvilvh.h\
loongarch.lasx.xvilvh.w\
loongarch.lasx.xvilvl.b\
loongarch.lasx.xvilvl.d\
loongarch.lasx.xvilvl.h\
loongarch.lasx.xvilvl.w\
loongarch.lasx.xvinsgr2vr.d\
loongarch.lasx.xvinsgr2vr.w\
loongarch.lasx.xvinsve0.d\
loongarch.lasx.xvinsve0.w\
loongarch.lasx.xvld\
loongarch.lasx.xvldi\
loongarch.lasx.xvldrepl.b\
loongarch.lasx.xvldrepl.d\
loongarch.lasx.xvldrepl.h\
loongarch.lasx.xvldrepl.w\
loongarch.lasx.xvldx\
loongarch.lasx.xvmadd.b\
loongarch.lasx.xvmadd.d\
loongarch.lasx.xvmadd.h\
loongarch.lasx.xvmadd.w\
loongarch.lasx.xvmaddwev.d.w\
loongarch.lasx.xvmaddwev.d.wu\
loongarch.lasx.xvmaddwev.d.wu.w\
loongarch.lasx.xvmaddwev.h.b\
loongarch.lasx.xvmaddwev.h.bu\
loongarch.lasx.xvmaddwev.h.bu.b\
loongarch.lasx.xvmaddwev.q.d\
loongarch.lasx.xvmaddwev.q.du\
loongarch.lasx.xvmaddwev.q.du.d\
loongarch.lasx.xvmaddwev.w.h\
loongarch.lasx.xvmaddwev.w.hu\
loongarch.lasx.xvmaddwev.w.hu.h\
loongarch.lasx.xvmaddwod.d.w\
loongarch.lasx.xvmaddwod.d.wu\
loongarch.lasx.xvmaddwod.d.wu.w\
loongarch.lasx.xvmaddwod.h.b\
loongarch.lasx.xvmaddwod.h.bu\
loongarch.lasx.xvmaddwod.h.bu.b\
loongarch.lasx.xvmaddwod.q.d\
loongarch.lasx.xvmaddwod.q.du\
loongarch.lasx.xvmaddwod.q.du.d\
loongarch.lasx.xvmaddwod.w.h\
loongarch.lasx.xvmaddwod.w.hu\
loongarch.lasx.xvmaddwod.w.hu.h\
loongarch.lasx.xvmax.b\
loongarch.lasx.xvmax.bu\
loongarch.lasx.xvmax.d\
loongarch.lasx.xvmax.du\
loongarch.lasx.xvmax.h\
loongarch.lasx.xvmax.hu\
loongarch.lasx.xvmax.w\
loongarch.lasx.xvmax.wu\
loongarch.lasx.xvmaxi.b\
loongarch.lasx.xvmaxi.bu\
loongarch.lasx.xvmaxi.d\
loongarch.lasx.xvmaxi.du\
loongarch.lasx.xvmaxi.h\
loongarch.lasx.xvmaxi.hu\
loongarch.lasx.xvmaxi.w\
loongarch.lasx.xvmaxi.wu\
loongarch.lasx.xvmin.b\
loongarch.lasx.xvmin.bu\
loongarch.lasx.xvmin.d\
loongarch.lasx.xvmin.du\
loongarch.lasx.xvmin.h\
loongarch.lasx.xvmin.hu\
loongarch.lasx.xvmin.w\
loongarch.lasx.xvmin.wu\
loongarch.lasx.xvmini.b\
loongarch.lasx.xvmini.bu\
loongarch.lasx.xvmini.d\
loongarch.lasx.xvmini.du\
loongarch.lasx.xvmini.h\
loongarch.lasx.xvmini.hu\
loongarch.lasx.xvmini.w\
loongarch.lasx.xvmini.wu\
loongarch.lasx.xvmod.b\
loongarch.lasx.xvmod.bu\
loongarch.lasx.xvmod.d\
loongarch.lasx.xvmod.du\
loongarch.lasx.xvmod.h\
loongarch.lasx.xvmod.hu\
loongarch.lasx.xvmod.w\
loongarch.lasx.xvmod.wu\
loongarch.lasx.xvmskgez.b\
loongarch.lasx.xvmskltz.b\
loongarch.lasx.xvmskltz.d\
loongarch.lasx.xvmskltz.h\
loongarch.lasx.xvmskltz.w\
loongarch.lasx.xvmsknz.b\
loongarch.lasx.xvmsub.b\
loongarch.lasx.xvmsub.d\
loongarch.lasx.xvmsub.h\
loongarch.lasx.xvmsub.w\
loongarch.lasx.xvmuh.b\
loongarch.lasx.xvmuh.bu\
loongarch.lasx.xvmuh.d\
loongarch.lasx.xvmuh.du\
loongarch.lasx.xvmuh.h\
loongarch.lasx.xvmuh.hu\
loongarch.lasx.xvmuh.w\
loongarch.lasx.xvmuh.wu\
loongarch.lasx.xvmul.b\
loongarch.lasx.xvmul.d\
loongarch.lasx.xvmul.h\
loongarch.lasx.xvmul.w\
loongarch.lasx.xvmulwev.d.w\
loongarch.lasx.xvmulwev.d.wu\
loongarch.lasx.xvmulwev.d.wu.w\
loongarch.lasx.xvmulwev.h.b\
loongarch.lasx.xvmulwev.h.bu\
loongarch.lasx.xvmulwev.h.bu.b\
loongarch.lasx.xvmulwev.q.d\
loongarch.lasx.xvmulwev.q.du\
loongarch.lasx.xvmulwev.q.du.d\
loongarch.lasx.xvmulwev.w.h\
loongarch.lasx.xvmulwev.w.hu\
loongarch.lasx.xvmulwev.w.hu.h\
loongarch.lasx.xvmulwod.d.w\
loongarch.lasx.xvmulwod.d.wu\
loongarch.lasx.xvmulwod.d.wu.w\
loongarch.lasx.xvmulwod.h.b\
loongarch.lasx.xvmulwod.h.bu\
loongarch.lasx.xvmulwod.h.bu.b\
loongarch.lasx.xvmulwod.q.d\
loongarch.lasx.xvmulwod.q.du\
loongarch.lasx.xvmulwod.q.du.d\
loongarch.lasx.xvmulwod.w.h\
loongarch.lasx.xvmulwod.w.hu\
loongarch.lasx.xvmulwod.w.hu.h\
loongarch.lasx.xvneg.b\
loongarch.lasx.xvneg.d\
loongarch.lasx.xvneg.h\
loongarch.lasx.xvneg.w\
loongarch.lasx.xvnor.v\
loongarch.lasx.xvnori.b\
loongarch.lasx.xvor.v\
loongarch.lasx.xvori.b\
loongarch.lasx.xvorn.v\
loongarch.lasx.xvpackev.b\
loongarch.lasx.xvpackev.d\
loongarch.lasx.xvpackev.h\
loongarch.lasx.xvpackev.w\
loongarch.lasx.xvpackod.b\
loongarch.lasx.xvpackod.d\
loongarch.lasx.xvpackod.h\
loongarch.lasx.xvpackod.w\
loongarch.lasx.xvpcnt.b\
loongarch.lasx.xvpcnt.d\
loongarch.lasx.xvpcnt.h\
loongarch.lasx.xvpcnt.w\
loongarch.lasx.xvperm.w\
loongarch.lasx.xvpermi.d\
loongarch.lasx.xvpermi.q\
loongarch.lasx.xvpermi.w\
loongarch.lasx.xvpickev.b\
loongarch.lasx.xvpickev.d\
loongarch.lasx.xvpickev.h\
loongarch.lasx.xvpickev.w\
loongarch.lasx.xvpickod.b\
loongarch.lasx.xvpickod.d\
loongarch.lasx.xvpickod.h\
loongarch.lasx.xvpickod.w\
loongarch.lasx.xvpickve.d\
loongarch.lasx.xvpickve.d.f\
loongarch.lasx.xvpickve.w\
loongarch.lasx.xvpickve.w.f\
loongarch.lasx.xvpickve2gr.d\
loongarch.lasx.xvpickve2gr.du\
loongarch.lasx.xvpickve2gr.w\
loongarch.lasx.xvpickve2gr.wu\
loongarch.lasx.xvrepl128vei.b\
loongarch.lasx.xvrepl128vei.d\
loongarch.lasx.xvrepl128vei.h\
loongarch.lasx.xvrepl128vei.w\
loongarch.lasx.xvreplgr2vr.b\
loongarch.lasx.xvreplgr2vr.d\
loongarch.lasx.xvreplgr2vr.h\
loongarch.lasx.xvreplgr2vr.w\
loongarch.lasx.xvrepli.b\
loongarch.lasx.xvrepli.d\
loongarch.lasx.xvrepli.h\
loongarch.lasx.xvrepli.w\
loongarch.lasx.xvreplve.b\
loongarch.lasx.xvreplve.d\
loongarch.lasx.xvreplve.h\
loongarch.lasx.xvreplve.w\
loongarch.lasx.xvreplve0.b\
loongarch.lasx.xvreplve0.d\
loongarch.lasx.xvreplve0.h\
loongarch.lasx.xvreplve0.q\
loongarch.lasx.xvreplve0.w\
loongarch.lasx.xvrotr.b\
loongarch.lasx.xvrotr.d\
loongarch.lasx.xvrotr.h\
loongarch.lasx.xvrotr.w\
loongarch.lasx.xvrotri.b\
loongarch.lasx.xvrotri.d\
loongarch.lasx.xvrotri.h\
loongarch.lasx.xvrotri.w\
loongarch.lasx.xvsadd.b\
loongarch.lasx.xvsadd.bu\
loongarch.lasx.xvsadd.d\
loongarch.lasx.xvsadd.du\
loongarch.lasx.xvsadd.h\
loongarch.lasx.xvsadd.hu\
loongarch.lasx.xvsadd.w\
loongarch.lasx.xvsadd.wu\
loongarch.lasx.xvsat.b\
loongarch.lasx.xvsat.bu\
loongarch.lasx.xvsat.d\
loongarch.lasx.xvsat.du\
loongarch.lasx.xvsat.h\
loongarch.lasx.xvsat.hu\
loongarch.lasx.xvsat.w\
loongarch.lasx.xvsat.wu\
loongarch.lasx.xvseq.b\
loongarch.lasx.xvseq.d\
loongarch.lasx.xvseq.h\
loongarch.lasx.xvseq.w\
loongarch.lasx.xvseqi.b\
loongarch.lasx.xvseqi.d\
loongarch.lasx.xvseqi.h\
loongarch.lasx.xvseqi.w\
loongarch.lasx.xvshuf.b\
loongarch.lasx.xvshuf.d\
loongarch.lasx.xvshuf.h\
loongarch.lasx.xvshuf.w\
loongarch.lasx.xvshuf4i.b\
loongarch.lasx.xvshuf4i.d\
loongarch.lasx.xvshuf4i.h\
loongarch.lasx.xvshuf4i.w\
loongarch.lasx.xvsigncov.b\
loongarch.lasx.xvsigncov.d\
loongarch.lasx.xvsigncov.h\
loongarch.lasx.xvsigncov.w\
loongarch.lasx.xvsle.b\
loongarch.lasx.xvsle.bu\
loongarch.lasx.xvsle.d\
loongarch.lasx.xvsle.du\
loongarch.lasx.xvsle.h\
loongarch.lasx.xvsle.hu\
loongarch.lasx.xvsle.w\
loongarch.lasx.xvsle.wu\
loongarch.lasx.xvslei.b\
loongarch.lasx.xvslei.bu\
loongarch.lasx.xvslei.d\
loongarch.lasx.xvslei.du\
loongarch.lasx.xvslei.h\
loongarch.lasx.xvslei.hu\
loongarch.lasx.xvslei.w\
loongarch.lasx.xvslei.wu\
loongarch.lasx.xvsll.b\
loongarch.lasx.xvsll.d\
loongarch.lasx.xvsll.h\
loongarch.lasx.xvsll.w\
loongarch.lasx.xvslli.b\
loongarch.lasx.xvslli.d\
loongarch.lasx.xvslli.h\
loongarch.lasx.xvslli.w\
loongarch.lasx.xvsllwil.d.w\
loongarch.lasx.xvsllwil.du.wu\
loongarch.lasx.xvsllwil.h.b\
loongarch.lasx.xvsllwil.hu.bu\
loongarch.lasx.xvsllwil.w.h\
loongarch.lasx.xvsllwil.wu.hu\
loongarch.lasx.xvslt.b\
loongarch.lasx.xvslt.bu\
loongarch.lasx.xvslt.d\
loongarch.lasx.xvslt.du\
loongarch.lasx.xvslt.h\
loongarch.lasx.xvslt.hu\
loongarch.lasx.xvslt.w\
loongarch.lasx.xvslt.wu\
loongarch.lasx.xvslti.b\
loongarch.lasx.xvslti.bu\
loongarch.lasx.xvslti.d\
loongarch.lasx.xvslti.du\
loongarch.lasx.xvslti.h\
loongarch.lasx.xvslti.hu\
loongarch.lasx.xvslti.w\
loongarch.lasx.xvslti.wu\
loongarch.lasx.xvsra.b\
loongarch.lasx.xvsra.d\
loongarch.lasx.xvsra.h\
loongarch.lasx.xvsra.w\
loongarch.lasx.xvsrai.b\
loongarch.lasx.xvsrai.d\
loongarch.lasx.xvsrai.h\
loongarch.lasx.xvsrai.w\
loongarch.lasx.xvsran.b.h\
loongarch.lasx.xvsran.h.w\
loongarch.lasx.xvsran.w.d\
loongarch.lasx.xvsrani.b.h\
loongarch.lasx.xvsrani.d.q\
loongarch.lasx.xvsrani.h.w\
loongarch.lasx.xvsrani.w.d\
loongarch.lasx.xvsrar.b\
loongarch.lasx.xvsrar.d\
loongarch.lasx.xvsrar.h\
loongarch.lasx.xvsrar.w\
loongarch.lasx.xvsrari.b\
loongarch.lasx.xvsrari.d\
loongarch.lasx.xvsrari.h\
loongarch.lasx.xvsrari.w\
loongarch.lasx.xvsrarn.b.h\
loongarch.lasx.xvsrarn.h.w\
loongarch.lasx.xvsrarn.w.d\
loongarch.lasx.xvsrarni.b.h\
loongarch.lasx.xvsrarni.d.q\
loongarch.lasx.xvsrarni.h.w\
loongarch.lasx.xvsrarni.w.d\
loongarch.lasx.xvsrl.b\
loongarch.lasx.xvsrl.d\
loongarch.lasx.xvsrl.h\
loongarch.lasx.xvsrl.w\
loongarch.lasx.xvsrli.b\
loongarch.lasx.xvsrli.d\
loongarch.lasx.xvsrli.h\
loongarch.lasx.xvsrli.w\
loongarch.lasx.xvsrln.b.h\
loongarch.lasx.xvsrln.h.w\
loongarch.lasx.xvsrln.w.d\
loongarch.lasx.xvsrlni.b.h\
loongarch.lasx.xvsrlni.d.q\
loongarch.lasx.xvsrlni.h.w\
loongarch.lasx.xvsrlni.w.d\
loongarch.lasx.xvsrlr.b\
loongarch.lasx.xvsrlr.d\
loongarch.lasx.xvsrlr.h\
loongarch.lasx.xvsrlr.w\
loongarch.lasx.xvsrlri.b\
loongarch.lasx.xvsrlri.d\
loongarch.lasx.xvsrlri.h\
loongarch.lasx.xvsrlri.w\
loongarch.lasx.xvsrlrn.b.h\
loongarch.lasx.xvsrlrn.h.w\
loongarch.lasx.xvsrlrn.w.d\
loongarch.lasx.xvsrlrni.b.h\
loongarch.lasx.xvsrlrni.d.q\
loongarch.lasx.xvsrlrni.h.w\
loongarch.lasx.xvsrlrni.w.d\
loongarch.lasx.xvssran.b.h\
loongarch.lasx.xvssran.bu.h\
loongarch.lasx.xvssran.h.w\
loongarch.lasx.xvssran.hu.w\
loongarch.lasx.xvssran.w.d\
loongarch.lasx.xvssran.wu.d\
loongarch.lasx.xvssrani.b.h\
loongarch.lasx.xvssrani.bu.h\
loongarch.lasx.xvssrani.d.q\
loongarch.lasx.xvssrani.du.q\
loongarch.lasx.xvssrani.h.w\
loongarch.lasx.xvssrani.hu.w\
loongarch.lasx.xvssrani.w.d\
loongarch.lasx.xvssrani.wu.d\
loongarch.lasx.xvssrarn.b.h\
loongarch.lasx.xvssrarn.bu.h\
loongarch.lasx.xvssrarn.h.w\
loongarch.lasx.xvssrarn.hu.w\
loongarch.lasx.xvssrarn.w.d\
loongarch.lasx.xvssrarn.wu.d\
loongarch.lasx.xvssrarni.b.h\
loongarch.lasx.xvssrarni.bu.h\
loongarch.lasx.xvssrarni.d.q\
loongarch.lasx.xvssrarni.du.q\
loongarch.lasx.xvssrarni.h.w\
loongarch.lasx.xvssrarni.hu.w\
loongarch.lasx.xvssrarni.w.d\
loongarch.lasx.xvssrarni.wu.d\
loongarch.lasx.xvssrln.b.h\
loongarch.lasx.xvssrln.bu.h\
loongarch.lasx.xvssrln.h.w\
loongarch.lasx.xvssrln.hu.w\
loongarch.lasx.xvssrln.w.d\
loongarch.lasx.xvssrln.wu.d\
loongarch.lasx.xvssrlni.b.h\
loongarch.lasx.xvssrlni.bu.h\
loongarch.lasx.xvssrlni.d.q\
loongarch.lasx.xvssrlni.du.q\
loongarch.lasx.xvssrlni.h.w\
loongarch.lasx.xvssrlni.hu.w\
loongarch.lasx.xvssrlni.w.d\
loongarch.lasx.xvssrlni.wu.d\
loongarch.lasx.xvssrlrn.b.h\
loongarch.lasx.xvssrlrn.bu.h\
loongarch.lasx.xvssrlrn.h.w\
loongarch.lasx.xvssrlrn.hu.w\
loongarch.lasx.xvssrlrn.w.d\
loongarch.lasx.xvssrlrn.wu.d\
loongarch.lasx.xvssrlrni.b.h\
loongarch.lasx.xvssrlrni.bu.h\
loongarch.lasx.xvssrlrni.d.q\
loongarch.lasx.xvssrlrni.du.q\
loongarch.lasx.xvssrlrni.h.w\
loongarch.lasx.xvssrlrni.hu.w\
loongarch.lasx.xvssrlrni.w.d\
loongarch.lasx.xvssrlrni.wu.d\
loongarch.lasx.xvssub.b\
loongarch.lasx.xvssub.bu\
loongarch.lasx.xvssub.d\
loongarch.lasx.xvssub.du\
loongarch.lasx.xvssub.h\
loongarch.lasx.xvssub.hu\
loongarch.lasx.xvssub.w\
loongarch.lasx.xvssub.wu\
loongarch.lasx.xvst\
loongarch.lasx.xvstelm.b\
loongarch.lasx.xvstelm.d\
loongarch.lasx.xvstelm.h\
loongarch.lasx.xvstelm.w\
loongarch.lasx.xvstx\
loongarch.lasx.xvsub.b\
loongarch.lasx.xvsub.d\
loongarch.lasx.xvsub.h\
loongarch.lasx.xvsub.q\
loongarch.lasx.xvsub.w\
loongarch.lasx.xvsubi.bu\
loongarch.lasx.xvsubi.du\
loongarch.lasx.xvsubi.hu\
loongarch.lasx.xvsubi.wu\
loongarch.lasx.xvsubwev.d.w\
loongarch.lasx.xvsubwev.d.wu\
loongarch.lasx.xvsubwev.h.b\
loongarch.lasx.xvsubwev.h.bu\
loongarch.lasx.xvsubwev.q.d\
loongarch.lasx.xvsubwev.q.du\
loongarch.lasx.xvsubwev.w.h\
loongarch.lasx.xvsubwev.w.hu\
loongarch.lasx.xvsubwod.d.w\
loongarch.lasx.xvsubwod.d.wu\
loongarch.lasx.xvsubwod.h.b\
loongarch.lasx.xvsubwod.h.bu\
loongarch.lasx.xvsubwod.q.d\
loongarch.lasx.xvsubwod.q.du\
loongarch.lasx.xvsubwod.w.h\
loongarch.lasx.xvsubwod.w.hu\
loongarch.lasx.xvxor.v\
loongarch.lasx.xvxori.b\
loongarch.lddir.d\
loongarch.ldpte.d\
loongarch.lsx.bnz.b\
loongarch.lsx.bnz.d\
loongarch.lsx.bnz.h\
loongarch.lsx.bnz.v\
loongarch.lsx.bnz.w\
loongarch.lsx.bz.b\
loongarch.lsx.bz.d\
loongarch.lsx.bz.h\
loongarch.lsx.bz.v\
loongarch.lsx.bz.w\
loongarch.lsx.vabsd.b\
loongarch.lsx.vabsd.bu\
loongarch.lsx.vabsd.d\
loongarch.lsx.vabsd.du\
loongarch.lsx.vabsd.h\
loongarch.lsx.vabsd.hu\
loongarch.lsx.vabsd.w\
loongarch.lsx.vabsd.wu\
loongarch.lsx.vadd.b\
loongarch.lsx.vadd.d\
loongarch.lsx.vadd.h\
loongarch.lsx.vadd.q\
loongarch.lsx.vadd.w\
loongarch.lsx.vadda.b\
loongarch.lsx.vadda.d\
loongarch.lsx.vadda.h\
loongarch.lsx.vadda.w\
loongarch.lsx.vaddi.bu\
loongarch.lsx.vaddi.du\
loongarch.lsx.vaddi.hu\
loongarch.lsx.vaddi.wu\
loongarch.lsx.vaddwev.d.w\
loongarch.lsx.vaddwev.d.wu\
loongarch.lsx.vaddwev.d.wu.w\
loongarch.lsx.vaddwev.h.b\
loongarch.lsx.vaddwev.h.bu\
loongarch.lsx.vaddwev.h.bu.b\
loongarch.lsx.vaddwev.q.d\
loongarch.lsx.vaddwev.q.du\
loongarch.lsx.vaddwev.q.du.d\
loongarch.lsx.vaddwev.w.h\
loongarch.lsx.vaddwev.w.hu\
loongarch.lsx.vaddwev.w.hu.h\
loongarch.lsx.vaddwod.d.w\
loongarch.lsx.vaddwod.d.wu\
loongarch.lsx.vaddwod.d.wu.w\
loongarch.lsx.vaddwod.h.b\
loongarch.lsx.vaddwod.h.bu\
loongarch.lsx.vaddwod.h.bu.b\
loongarch.lsx.vaddwod.q.d\
loongarch.lsx.vaddwod.q.du\
loongarch.lsx.vaddwod.q.du.d\
loongarch.lsx.vaddwod.w.h\
loongarch.lsx.vaddwod.w.hu\
loongarch.lsx.vaddwod.w.hu.h\
loongarch.lsx.vand.v\
loongarch.lsx.vandi.b\
loongarch.lsx.vandn.v\
loongarch.lsx.vavg.b\
loongarch.lsx.vavg.bu\
loongarch.lsx.vavg.d\
loongarch.lsx.vavg.du\
loongarch.lsx.vavg.h\
loongarch.lsx.vavg.hu\
loongarch.lsx.vavg.w\
loongarch.lsx.vavg.wu\
loongarch.lsx.vavgr.b\
loongarch.lsx.vavgr.bu\
loongarch.lsx.vavgr.d\
loongarch.lsx.vavgr.du\
loongarch.lsx.vavgr.h\
loongarch.lsx.vavgr.hu\
loongarch.lsx.vavgr.w\
loongarch.lsx.vavgr.wu\
loongarch.lsx.vbitclr.b\
loongarch.lsx.vbitclr.d\
loongarch.lsx.vbitclr.h\
loongarch.lsx.vbitclr.w\
loongarch.lsx.vbitclri.b\
loongarch.lsx.vbitclri.d\
loongarch.lsx.vbitclri.h\
loongarch.lsx.vbitclri.w\
loongarch.lsx.vbitrev.b\
loongarch.lsx.vbitrev.d\
loongarch.lsx.vbitrev.h\
loongarch.lsx.vbitrev.w\
loongarch.lsx.vbitrevi.b\
loongarch.lsx.vbitrevi.d\
loongarch.lsx.vbitrevi.h\
loongarch.lsx.vbitrevi.w\
loongarch.lsx.vbitsel.v\
loongarch.lsx.vbitseli.b\
loongarch.lsx.vbitset.b\
loongarch.lsx.vbitset.d\
loongarch.lsx.vbitset.h\
loongarch.lsx.vbitset.w\
loongarch.lsx.vbitseti.b\
loongarch.lsx.vbitseti.d\
loongarch.lsx.vbitseti.h\
loongarch.lsx.vbitseti.w\
loongarch.lsx.vbsll.v\
loongarch.lsx.vbsrl.v\
loongarch.lsx.vclo.b\
loongarch.lsx.vclo.d\
loongarch.lsx.vclo.h\
loongarch.lsx.vclo.w\
loongarch.lsx.vclz.b\
loongarch.lsx.vclz.d\
loongarch.lsx.vclz.h\
loongarch.lsx.vclz.w\
loongarch.lsx.vdiv.b\
loongarch.lsx.vdiv.bu\
loongarch.lsx.vdiv.d\
loongarch.lsx.vdiv.du\
loongarch.lsx.vdiv.h\
loongarch.lsx.vdiv.hu\
loongarch.lsx.vdiv.w\
loongarch.lsx.vdiv.wu\
loongarch.lsx.vexth.d.w\
loongarch.lsx.vexth.du.wu\
loongarch.lsx.vexth.h.b\
loongarch.lsx.vexth.hu.bu\
loongarch.lsx.vexth.q.d\
loongarch.lsx.vexth.qu.du\
loongarch.lsx.vexth.w.h\
loongarch.lsx.vexth.wu.hu\
loongarch.lsx.vextl.q.d\
loongarch.lsx.vextl.qu.du\
loongarch.lsx.vextrins.b\
loongarch.lsx.vextrins.d\
loongarch.lsx.vextrins.h\
loongarch.lsx.vextrins.w\
loongarch.lsx.vfadd.d\
loongarch.lsx.vfadd.s\
loongarch.lsx.vfclass.d\
loongarch.lsx.vfclass.s\
loongarch.lsx.vfcmp.caf.d\
loongarch.lsx.vfcmp.caf.s\
loongarch.lsx.vfcmp.ceq.d\
loongarch.lsx.vfcmp.ceq.s\
loongarch.lsx.vfcmp.cle.d\
loongarch.lsx.vfcmp.cle.s\
loongarch.lsx.vfcmp.clt.d\
loongarch.lsx.vfcmp.clt.s\
loongarch.lsx.vfcmp.cne.d\
loongarch.lsx.vfcmp.cne.s\
loongarch.lsx.vfcmp.cor.d\
loongarch.lsx.vfcmp.cor.s\
loongarch.lsx.vfcmp.cueq.d\
loongarch.lsx.vfcmp.cueq.s\
loongarch.lsx.vfcmp.cule.d\
loongarch.lsx.vfcmp.cule.s\
loongarch.lsx.vfcmp.cult.d\
loongarch.lsx.vfcmp.cult.s\
loongarch.lsx.vfcmp.cun.d\
loongarch.lsx.vfcmp.cun.s\
loongarch.lsx.vfcmp.cune.d\
loongarch.lsx.vfcmp.cune.s\
loongarch.lsx.vfcmp.saf.d\
loongarch.lsx.vfcmp.saf.s\
loongarch.lsx.vfcmp.seq.d\
loongarch.lsx.vfcmp.seq.s\
loongarch.lsx.vfcmp.sle.d\
loongarch.lsx.vfcmp.sle.s\
loongarch.lsx.vfcmp.slt.d\
loongarch.lsx.vfcmp.slt.s\
loongarch.lsx.vfcmp.sne.d\
loongarch.lsx.vfcmp.sne.s\
loongarch.lsx.vfcmp.sor.d\
loongarch.lsx.vfcmp.sor.s\
loongarch.lsx.vfcmp.sueq.d\
loongarch.lsx.vfcmp.sueq.s\
loongarch.lsx.vfcmp.sule.d\
loongarch.lsx.vfcmp.sule.s\
loongarch.lsx.vfcmp.sult.d\
loongarch.lsx.vfcmp.sult.s\
loongarch.lsx.vfcmp.sun.d\
loongarch.lsx.vfcmp.sun.s\
loongarch.lsx.vfcmp.sune.d\
loongarch.lsx.vfcmp.sune.s\
loongarch.lsx.vfcvt.h.s\
loongarch.lsx.vfcvt.s.d\
loongarch.lsx.vfcvth.d.s\
loongarch.lsx.vfcvth.s.h\
loongarch.lsx.vfcvtl.d.s\
loongarch.lsx.vfcvtl.s.h\
loongarch.lsx.vfdiv.d\
loongarch.lsx.vfdiv.s\
loongarch.lsx.vffint.d.l\
loongarch.lsx.vffint.d.lu\
loongarch.lsx.vffint.s.l\
loongarch.lsx.vffint.s.w\
loongarch.lsx.vffint.s.wu\
loongarch.lsx.vffinth.d.w\
loongarch.lsx.vffintl.d.w\
loongarch.lsx.vflogb.d\
loongarch.lsx.vflogb.s\
loongarch.lsx.vfmadd.d\
loongarch.lsx.vfmadd.s\
loongarch.lsx.vfmax.d\
loongarch.lsx.vfmax.s\
loongarch.lsx.vfmaxa.d\
loongarch.lsx.vfmaxa.s\
loongarch.lsx.vfmin.d\
loongarch.lsx.vfmin.s\
loongarch.lsx.vfmina.d\
loongarch.lsx.vfmina.s\
loongarch.lsx.vfmsub.d\
loongarch.lsx.vfmsub.s\
loongarch.lsx.vfmul.d\
loongarch.lsx.vfmul.s\
loongarch.lsx.vfnmadd.d\
loongarch.lsx.vfnmadd.s\
loongarch.lsx.vfnmsub.d\
loongarch.lsx.vfnmsub.s\
loongarch.lsx.vfrecip.d\
loongarch.lsx.vfrecip.s\
loongarch.lsx.vfrecipe.d\
loongarch.lsx.vfrecipe.s\
loongarch.lsx.vfrint.d\
loongarch.lsx.vfrint.s\
loongarch.lsx.vfrintrm.d\
loongarch.lsx.vfrintrm.s\
loongarch.lsx.vfrintrne.d\
loongarch.lsx.vfrintrne.s\
loongarch.lsx.vfrintrp.d\
loongarch.lsx.vfrintrp.s\
loongarch.lsx.vfrintrz.d\
loongarch.lsx.vfrintrz.s\
loongarch.lsx.vfrsqrt.d\
loongarch.lsx.vfrsqrt.s\
loongarch.lsx.vfrsqrte.d\
loongarch.lsx.vfrsqrte.s\
loongarch.lsx.vfrstp.b\
loongarch.lsx.vfrstp.h\
loongarch.lsx.vfrstpi.b\
loongarch.lsx.vfrstpi.h\
loongarch.lsx.vfsqrt.d\
loongarch.lsx.vfsqrt.s\
loongarch.lsx.vfsub.d\
loongarch.lsx.vfsub.s\
loongarch.lsx.vftint.l.d\
loongarch.lsx.vftint.lu.d\
loongarch.lsx.vftint.w.d\
loongarch.lsx.vftint.w.s\
loongarch.lsx.vftint.wu.s\
loongarch.lsx.vftinth.l.s\
loongarch.lsx.vftintl.l.s\
loongarch.lsx.vftintrm.l.d\
loongarch.lsx.vftintrm.w.d\
loongarch.lsx.vftintrm.w.s\
loongarch.lsx.vftintrmh.l.s\
loongarch.lsx.vftintrml.l.s\
loongarch.lsx.vftintrne.l.d\
loongarch.lsx.vftintrne.w.d\
loongarch.lsx.vftintrne.w.s\
loongarch.lsx.vftintrneh.l.s\
loongarch.lsx.vftintrnel.l.s\
loongarch.lsx.vftintrp.l.d\
loongarch.lsx.vftintrp.w.d\
loongarch.lsx.vftintrp.w.s\
loongarch.lsx.vftintrph.l.s\
loongarch.lsx.vftintrpl.l.s\
loongarch.lsx.vftintrz.l.d\
loongarch.lsx.vftintrz.lu.d\
loongarch.lsx.vftintrz.w.d\
loongarch.lsx.vftintrz.w.s\
loongarch.lsx.vftintrz.wu.s\
loongarch.lsx.vftintrzh.l.s\
loongarch.lsx.vftintrzl.l.s\
loongarch.lsx.vhaddw.d.w\
loongarch.lsx.vhaddw.du.wu\
loongarch.lsx.vhaddw.h.b\
loongarch.lsx.vhaddw.hu.bu\
loongarch.lsx.vhaddw.q.d\
loongarch.lsx.vhaddw.qu.du\
loongarch.lsx.vhaddw.w.h\
loongarch.lsx.vhaddw.wu.hu\
loongarch.lsx.vhsubw.d.w\
loongarch.lsx.vhsubw.du.wu\
loongarch.lsx.vhsubw.h.b\
loongarch.lsx.vhsubw.hu.bu\
loongarch.lsx.vhsubw.q.d\
loongarch.lsx.vhsubw.qu.du\
loongarch.lsx.vhsubw.w.h\
loongarch.lsx.vhsubw.wu.hu\
loongarch.lsx.vilvh.b\
loongarch.lsx.vilvh.d\
loongarch.lsx.vilvh.h\
loongarch.lsx.vilvh.w\
loongarch.lsx.vilvl.b\
loongarch.lsx.vilvl.d\
loongarch.lsx.vilvl.h\
loongarch.lsx.vilvl.w\
loongarch.lsx.vinsgr2vr.b\
loongarch.lsx.vinsgr2vr.d\
loongarch.lsx.vinsgr2vr.h\
loongarch.lsx.vinsgr2vr.w\
loongarch.lsx.vld\
loongarch.lsx.vldi\
loongarch.lsx.vldrepl.b\
loongarch.lsx.vldrepl.d\
loongarch.lsx.vldrepl.h\
loongarch.lsx.vldrepl.w\
loongarch.lsx.vldx\
loongarch.lsx.vmadd.b\
loongarch.lsx.vmadd.d\
loongarch.lsx.vmadd.h\
loongarch.lsx.vmadd.w\
loongarch.lsx.vmaddwev.d.w\
loongarch.lsx.vmaddwev.d.wu\
loongarch.lsx.vmaddwev.d.wu.w\
loongarch.lsx.vmaddwev.h.b\
loongarch.lsx.vmaddwev.h.bu\
loongarch.lsx.vmaddwev.h.bu.b\
loongarch.lsx.vmaddwev.q.d\
loongarch.lsx.vmaddwev.q.du\
loongarch.lsx.vmaddwev.q.du.d\
loongarch.lsx.vmaddwev.w.h\
loongarch.lsx.vmaddwev.w.hu\
loongarch.lsx.vmaddwev.w.hu.h\
loongarch.lsx.vmaddwod.d.w\
loongarch.lsx.vmaddwod.d.wu\
loongarch.lsx.vmaddwod.d.wu.w\
loongarch.lsx.vmaddwod.h.b\
loongarch.lsx.vmaddwod.h.bu\
loongarch.lsx.vmaddwod.h.bu.b\
loongarch.lsx.vmaddwod.q.d\
loongarch.lsx.vmaddwod.q.du\
loongarch.lsx.vmaddwod.q.du.d\
loongarch.lsx.vmaddwod.w.h\
loongarch.lsx.vmaddwod.w.hu\
loongarch.lsx.vmaddwod.w.hu.h\
loongarch.lsx.vmax.b\
loongarch.lsx.vmax.bu\
loongarch.lsx.vmax.d\
loongarch.lsx.vmax.du\
loongarch.lsx.vmax.h\
loongarch.lsx.vmax.hu\
loongarch.lsx.vmax.w\
loongarch.lsx.vmax.wu\
loongarch.lsx.vmaxi.b\
loongarch.lsx.vmaxi.bu\
loongarch.lsx.vmaxi.d\
loongarch.lsx.vmaxi.du\
loongarch.lsx.vmaxi.h\
loongarch.lsx.vmaxi.hu\
loongarch.lsx.vmaxi.w\
loongarch.lsx.vmaxi.wu\
loongarch.lsx.vmin.b\
loongarch.lsx.vmin.bu\
loongarch.lsx.vmin.d\
loongarch.lsx.vmin.du\
loongarch.lsx.vmin.h\
loongarch.lsx.vmin.hu\
loongarch.lsx.vmin.w\
loongarch.lsx.vmin.wu\
loongarch.lsx.vmini.b\
loongarch.lsx.vmini.bu\
loongarch.lsx.vmini.d\
loongarch.lsx.vmini.du\
loongarch.lsx.vmini.h\
loongarch.lsx.vmini.hu\
loongarch.lsx.vmini.w\
loongarch.lsx.vmini.wu\
loongarch.lsx.vmod.b\
loongarch.lsx.vmod.bu\
loongarch.lsx.vmod.d\
loongarch.lsx.vmod.du\
loongarch.lsx.vmod.h\
loongarch.lsx.vmod.hu\
loongarch.lsx.vmod.w\
loongarch.lsx.vmod.wu\
loongarch.lsx.vmskgez.b\
loongarch.lsx.vmskltz.b\
loongarch.lsx.vmskltz.d\
loongarch.lsx.vmskltz.h\
loongarch.lsx.vmskltz.w\
loongarch.lsx.vmsknz.b\
loongarch.lsx.vmsub.b\
loongarch.lsx.vmsub.d\
loongarch.lsx.vmsub.h\
loongarch.lsx.vmsub.w\
loongarch.lsx.vmuh.b\
loongarch.lsx.vmuh.bu\
loongarch.lsx.vmuh.d\
loongarch.lsx.vmuh.du\
loongarch.lsx.vmuh.h\
loongarch.lsx.vmuh.hu\
loongarch.lsx.vmuh.w\
loongarch.lsx.vmuh.wu\
loongarch.lsx.vmul.b\
loongarch.lsx.vmul.d\
loongarch.lsx.vmul.h\
loongarch.lsx.vmul.w\
loongarch.lsx.vmulwev.d.w\
loongarch.lsx.vmulwev.d.wu\
loongarch.lsx.vmulwev.d.wu.w\
loongarch.lsx.vmulwev.h.b\
loongarch.lsx.vmulwev.h.bu\
loongarch.lsx.vmulwev.h.bu.b\
loongarch.lsx.vmulwev.q.d\
loongarch.lsx.vmulwev.q.du\
loongarch.lsx.vmulwev.q.du.d\
loongarch.lsx.vmulwev.w.h\
loongarch.lsx.vmulwev.w.hu\
loongarch.lsx.vmulwev.w.hu.h\
loongarch.lsx.vmulwod.d.w\
loongarch.lsx.vmulwod.d.wu\
loongarch.lsx.vmulwod.d.wu.w\
loongarch.lsx.vmulwod.h.b\
loongarch.lsx.vmulwod.h.bu\
loongarch.lsx.vmulwod.h.bu.b\
loongarch.lsx.vmulwod.q.d\
loongarch.lsx.vmulwod.q.du\
loongarch.lsx.vmulwod.q.du.d\
loongarch.lsx.vmulwod.w.h\
loongarch.lsx.vmulwod.w.hu\
loongarch.lsx.vmulwod.w.hu.h\
loongarch.lsx.vneg.b\
loongarch.lsx.vneg.d\
loongarch.lsx.vneg.h\
loongarch.lsx.vneg.w\
loongarch.lsx.vnor.v\
loongarch.lsx.vnori.b\
loongarch.lsx.vor.v\
loongarch.lsx.vori.b\
loongarch.lsx.vorn.v\
loongarch.lsx.vpackev.b\
loongarch.lsx.vpackev.d\
loongarch.lsx.vpackev.h\
loongarch.lsx.vpackev.w\
loongarch.lsx.vpackod.b\
loongarch.lsx.vpackod.d\
loongarch.lsx.vpackod.h\
loongarch.lsx.vpackod.w\
loongarch.lsx.vpcnt.b\
loongarch.lsx.vpcnt.d\
loongarch.lsx.vpcnt.h\
loongarch.lsx.vpcnt.w\
loongarch.lsx.vpermi.w\
loongarch.lsx.vpickev.b\
loongarch.lsx.vpickev.d\
loongarch.lsx.vpickev.h\
loongarch.lsx.vpickev.w\
loongarch.lsx.vpickod.b\
loongarch.lsx.vpickod.d\
loongarch.lsx.vpickod.h\
loongarch.lsx.vpickod.w\
loongarch.lsx.vpickve2gr.b\
loongarch.lsx.vpickve2gr.bu\
loongarch.lsx.vpickve2gr.d\
loongarch.lsx.vpickve2gr.du\
loongarch.lsx.vpickve2gr.h\
loongarch.lsx.vpickve2gr.hu\
loongarch.lsx.vpickve2gr.w\
loongarch.lsx.vpickve2gr.wu\
loongarch.lsx.vreplgr2vr.b\
loongarch.lsx.vreplgr2vr.d\
loongarch.lsx.vreplgr2vr.h\
loongarch.lsx.vreplgr2vr.w\
loongarch.lsx.vrepli.b\
loongarch.lsx.vrepli.d\
loongarch.lsx.vrepli.h\
loongarch.lsx.vrepli.w\
loongarch.lsx.vreplve.b\
loongarch.lsx.vreplve.d\
loongarch.lsx.vreplve.h\
loongarch.lsx.vreplve.w\
loongarch.lsx.vreplvei.b\
loongarch.lsx.vreplvei.d\
loongarch.lsx.vreplvei.h\
loongarch.lsx.vreplvei.w\
loongarch.lsx.vrotr.b\
loongarch.lsx.vrotr.d\
loongarch.lsx.vrotr.h\
loongarch.lsx.vrotr.w\
loongarch.lsx.vrotri.b\
loongarch.lsx.vrotri.d\
loongarch.lsx.vrotri.h\
loongarch.lsx.vrotri.w\
loongarch.lsx.vsadd.b\
loongarch.lsx.vsadd.bu\
loongarch.lsx.vsadd.d\
loongarch.lsx.vsadd.du\
loongarch.lsx.vsadd.h\
loongarch.lsx.vsadd.hu\
loongarch.lsx.vsadd.w\
loongarch.lsx.vsadd.wu\
loongarch.lsx.vsat.b\
loongarch.lsx.vsat.bu\
loongarch.lsx.vsat.d\
loongarch.lsx.vsat.du\
loongarch.lsx.vsat.h\
loongarch.lsx.vsat.hu\
loongarch.lsx.vsat.w\
loongarch.lsx.vsat.wu\
loongarch.lsx.vseq.b\
loongarch.lsx.vseq.d\
loongarch.lsx.vseq.h\
loongarch.lsx.vseq.w\
loongarch.lsx.vseqi.b\
loongarch.lsx.vseqi.d\
loongarch.lsx.vseqi.h\
loongarch.lsx.vseqi.w\
loongarch.lsx.vshuf.b\
loongarch.lsx.vshuf.d\
loongarch.lsx.vshuf.h\
loongarch.lsx.vshuf.w\
loongarch.lsx.vshuf4i.b\
loongarch.lsx.vshuf4i.d\
loongarch.lsx.vshuf4i.h\
loongarch.lsx.vshuf4i.w\
loongarch.lsx.vsigncov.b\
loongarch.lsx.vsigncov.d\
loongarch.lsx.vsigncov.h\
loongarch.lsx.vsigncov.w\
loongarch.lsx.vsle.b\
loongarch.lsx.vsle.bu\
loongarch.lsx.vsle.d\
loongarch.lsx.vsle.du\
loongarch.lsx.vsle.h\
loongarch.lsx.vsle.hu\
loongarch.lsx.vsle.w\
loongarch.lsx.vsle.wu\
loongarch.lsx.vslei.b\
loongarch.lsx.vslei.bu\
loongarch.lsx.vslei.d\
loongarch.lsx.vslei.du\
loongarch.lsx.vslei.h\
loongarch.lsx.vslei.hu\
loongarch.lsx.vslei.w\
loongarch.lsx.vslei.wu\
loongarch.lsx.vsll.b\
loongarch.lsx.vsll.d\
loongarch.lsx.vsll.h\
loongarch.lsx.vsll.w\
loongarch.lsx.vslli.b\
loongarch.lsx.vslli.d\
loongarch.lsx.vslli.h\
loongarch.lsx.vslli.w\
loongarch.lsx.vsllwil.d.w\
loongarch.lsx.vsllwil.du.wu\
loongarch.lsx.vsllwil.h.b\
loongarch.lsx.vsllwil.hu.bu\
loongarch.lsx.vsllwil.w.h\
loongarch.lsx.vsllwil.wu.hu\
loongarch.lsx.vslt.b\
loongarch.lsx.vslt.bu\
loongarch.lsx.vslt.d\
loongarch.lsx.vslt.du\
loongarch.lsx.vslt.h\
loongarch.lsx.vslt.hu\
loongarch.lsx.vslt.w\
loongarch.lsx.vslt.wu\
loongarch.lsx.vslti.b\
loongarch.lsx.vslti.bu\
loongarch.lsx.vslti.d\
loongarch.lsx.vslti.du\
loongarch.lsx.vslti.h\
loongarch.lsx.vslti.hu\
loongarch.lsx.vslti.w\
loongarch.lsx.vslti.wu\
loongarch.lsx.vsra.b\
loongarch.lsx.vsra.d\
loongarch.lsx.vsra.h\
loongarch.lsx.vsra.w\
loongarch.lsx.vsrai.b\
loongarch.lsx.vsrai.d\
loongarch.lsx.vsrai.h\
loongarch.lsx.vsrai.w\
loongarch.lsx.vsran.b.h\
loongarch.lsx.vsran.h.w\
loongarch.lsx.vsran.w.d\
loongarch.lsx.vsrani.b.h\
loongarch.lsx.vsrani.d.q\
loongarch.lsx.vsrani.h.w\
loongarch.lsx.vsrani.w.d\
loongarch.lsx.vsrar.b\
loongarch.lsx.vsrar.d\
loongarch.lsx.vsrar.h\
loongarch.lsx.vsrar.w\
loongarch.lsx.vsrari.b\
loongarch.lsx.vsrari.d\
loongarch.lsx.vsrari.h\
loongarch.lsx.vsrari.w\
loongarch.lsx.vsrarn.b.h\
loongarch.lsx.vsrarn.h.w\
loongarch.lsx.vsrarn.w.d\
loongarch.lsx.vsrarni.b.h\
loongarch.lsx.vsrarni.d.q\
loongarch.lsx.vsrarni.h.w\
loongarch.lsx.vsrarni.w.d\
loongarch.lsx.vsrl.b\
loongarch.lsx.vsrl.d\
loongarch.lsx.vsrl.h\
loongarch.lsx.vsrl.w\
loongarch.lsx.vsrli.b\
loongarch.lsx.vsrli.d\
loongarch.lsx.vsrli.h\
loongarch.lsx.vsrli.w\
loongarch.lsx.vsrln.b.h\
loongarch.lsx.vsrln.h.w\
loongarch.lsx.vsrln.w.d\
loongarch.lsx.vsrlni.b.h\
loongarch.lsx.vsrlni.d.q\
loongarch.lsx.vsrlni.h.w\
loongarch.lsx.vsrlni.w.d\
loongarch.lsx.vsrlr.b\
loongarch.lsx.vsrlr.d\
loongarch.lsx.vsrlr.h\
loongarch.lsx.vsrlr.w\
loongarch.lsx.vsrlri.b\
loongarch.lsx.vsrlri.d\
loongarch.lsx.vsrlri.h\
loongarch.lsx.vsrlri.w\
loongarch.lsx.vsrlrn.b.h\
loongarch.lsx.vsrlrn.h.w\
loongarch.lsx.vsrlrn.w.d\
loongarch.lsx.vsrlrni.b.h\
loongarch.lsx.vsrlrni.d.q\
loongarch.lsx.vsrlrni.h.w\
loongarch.lsx.vsrlrni.w.d\
loongarch.lsx.vssran.b.h\
loongarch.lsx.vssran.bu.h\
loongarch.lsx.vssran.h.w\
loongarch.lsx.vssran.hu.w\
loongarch.lsx.vssran.w.d\
loongarch.lsx.vssran.wu.d\
loongarch.lsx.vssrani.b.h\
loongarch.lsx.vssrani.bu.h\
loongarch.lsx.vssrani.d.q\
loongarch.lsx.vssrani.du.q\
loongarch.lsx.vssrani.h.w\
loongarch.lsx.vssrani.hu.w\
loongarch.lsx.vssrani.w.d\
loongarch.lsx.vssrani.wu.d\
loongarch.lsx.vssrarn.b.h\
loongarch.lsx.vssrarn.bu.h\
loongarch.lsx.vssrarn.h.w\
loongarch.lsx.vssrarn.hu.w\
loongarch.lsx.vssrarn.w.d\
loongarch.lsx.vssrarn.wu.d\
loongarch.lsx.vssrarni.b.h\
loongarch.lsx.vssrarni.bu.h\
loongarch.lsx.vssrarni.d.q\
loongarch.lsx.vssrarni.du.q\
loongarch.lsx.vssrarni.h.w\
loongarch.lsx.vssrarni.hu.w\
loongarch.lsx.vssrarni.w.d\
loongarch.lsx.vssrarni.wu.d\
loongarch.lsx.vssrln.b.h\
loongarch.lsx.vssrln.bu.h\
loongarch.lsx.vssrln.h.w\
loongarch.lsx.vssrln.hu.w\
loongarch.lsx.vssrln.w.d\
loongarch.lsx.vssrln.wu.d\
loongarch.lsx.vssrlni.b.h\
loongarch.lsx.vssrlni.bu.h\
loongarch.lsx.vssrlni.d.q\
loongarch.lsx.vssrlni.du.q\
loongarch.lsx.vssrlni.h.w\
loongarch.lsx.vssrlni.hu.w\
loongarch.lsx.vssrlni.w.d\
loongarch.lsx.vssrlni.wu.d\
loongarch.lsx.vssrlrn.b.h\
loongarch.lsx.vssrlrn.bu.h\
loongarch.lsx.vssrlrn.h.w\
loongarch.lsx.vssrlrn.hu.w\
loongarch.lsx.vssrlrn.w.d\
loongarch.lsx.vssrlrn.wu.d\
loongarch.lsx.vssrlrni.b.h\
loongarch.lsx.vssrlrni.bu.h\
loongarch.lsx.vssrlrni.d.q\
loongarch.lsx.vssrlrni.du.q\
loongarch.lsx.vssrlrni.h.w\
loongarch.lsx.vssrlrni.hu.w\
loongarch.lsx.vssrlrni.w.d\
loongarch.lsx.vssrlrni.wu.d\
loongarch.lsx.vssub.b\
loongarch.lsx.vssub.bu\
loongarch.lsx.vssub.d\
loongarch.lsx.vssub.du\
loongarch.lsx.vssub.h\
loongarch.lsx.vssub.hu\
loongarch.lsx.vssub.w\
loongarch.lsx.vssub.wu\
loongarch.lsx.vst\
loongarch.lsx.vstelm.b\
loongarch.lsx.vstelm.d\
loongarch.lsx.vstelm.h\
loongarch.lsx.vstelm.w\
loongarch.lsx.vstx\
loongarch.lsx.vsub.b\
loongarch.lsx.vsub.d\
loongarch.lsx.vsub.h\
loongarch.lsx.vsub.q\
loongarch.lsx.vsub.w\
loongarch.lsx.vsubi.bu\
loongarch.lsx.vsubi.du\
loongarch.lsx.vsubi.hu\
loongarch.lsx.vsubi.wu\
loongarch.lsx.vsubwev.d.w\
loongarch.lsx.vsubwev.d.wu\
loongarch.lsx.vsubwev.h.b\
loongarch.lsx.vsubwev.h.bu\
loongarch.lsx.vsubwev.q.d\
loongarch.lsx.vsubwev.q.du\
loongarch.lsx.vsubwev.w.h\
loongarch.lsx.vsubwev.w.hu\
loongarch.lsx.vsubwod.d.w\
loongarch.lsx.vsubwod.d.wu\
loongarch.lsx.vsubwod.h.b\
loongarch.lsx.vsubwod.h.bu\
loongarch.lsx.vsubwod.q.d\
loongarch.lsx.vsubwod.q.du\
loongarch.lsx.vsubwod.w.h\
loongarch.lsx.vsubwod.w.hu\
loongarch.lsx.vxor.v\
loongarch.lsx.vxori.b\
loongarch.masked.atomicrmw.add.i32\
loongarch.masked.atomicrmw.add.i64\
loongarch.masked.atomicrmw.max.i32\
loongarch.masked.atomicrmw.max.i64\
loongarch.masked.atomicrmw.min.i32\
loongarch.masked.atomicrmw.min.i64\
loongarch.masked.atomicrmw.nand.i32\
loongarch.masked.atomicrmw.nand.i64\
loongarch.masked.atomicrmw.sub.i32\
loongarch.masked.atomicrmw.sub.i64\
loongarch.masked.atomicrmw.umax.i32\
loongarch.masked.atomicrmw.umax.i64\
loongarch.masked.atomicrmw.umin.i32\
loongarch.masked.atomicrmw.umin.i64\
loongarch.masked.atomicrmw.xchg.i32\
loongarch.masked.atomicrmw.xchg.i64\
loongarch.masked.cmpxchg.i32\
loongarch.masked.cmpxchg.i64\
loongarch.movfcsr2gr\
loongarch.movgr2fcsr\
loongarch.syscall\
loop.decrement\
loop.decrement.reg\
loop.dependence.raw.mask\
loop.dependence.war.mask\
lrint\
lround\
masked.compressstore\
masked.expandload\
masked.gather\
masked.load\
masked.scatter\
masked.store\
matrix.column.major.load\
matrix.column.major.store\
matrix.multiply\
matrix.transpose\
maximum\
maximumnum\
maxnum\
memcpy\
memcpy.element.unordered.atomic\
memcpy.inline\
memmove\
memmove.element.unordered.atomic\
memset\
memset.element.unordered.atomic\
memset.inline\
minimum\
minimumnum\
minnum\
mips.absq.s.ph\
mips.absq.s.qb\
mips.absq.s.w\
mips.add.a.b\
mips.add.a.d\
mips.add.a.h\
mips.add.a.w\
mips.addq.ph\
mips.addq.s.ph\
mips.addq.s.w\
mips.addqh.ph\
mips.addqh.r.ph\
mips.addqh.r.w\
mips.addqh.w\
mips.adds.a.b\
mips.adds.a.d\
mips.adds.a.h\
mips.adds.a.w\
mips.adds.s.b\
mips.adds.s.d\
mips.adds.s.h\
mips.adds.s.w\
mips.adds.u.b\
mips.adds.u.d\
mips.adds.u.h\
mips.adds.u.w\
mips.addsc\
mips.addu.ph\
mips.addu.qb\
mips.addu.s.ph\
mips.addu.s.qb\
mips.adduh.qb\
mips.adduh.r.qb\
mips.addv.b\
mips.addv.d\
mips.addv.h\
mips.addv.w\
mips.addvi.b\
mips.addvi.d\
mips.addvi.h\
mips.addvi.w\
mips.addwc\
mips.and.v\
mips.andi.b\
mips.append\
mips.asub.s.b\
mips.asub.s.d\
mips.asub.s.h\
mips.asub.s.w\
mips.asub.u.b\
mips.asub.u.d\
mips.asub.u.h\
mips.asub.u.w\
mips.ave.s.b\
mips.ave.s.d\
mips.ave.s.h\
mips.ave.s.w\
mips.ave.u.b\
mips.ave.u.d\
mips.ave.u.h\
mips.ave.u.w\
mips.aver.s.b\
mips.aver.s.d\
mips.aver.s.h\
mips.aver.s.w\
mips.aver.u.b\
mips.aver.u.d\
mips.aver.u.h\
mips.aver.u.w\
mips.balign\
mips.bclr.b\
mips.bclr.d\
mips.bclr.h\
mips.bclr.w\
mips.bclri.b\
mips.bclri.d\
mips.bclri.h\
mips.bclri.w\
mips.binsl.b\
mips.binsl.d\
mips.binsl.h\
mips.binsl.w\
mips.binsli.b\
mips.binsli.d\
mips.binsli.h\
mips.binsli.w\
mips.binsr.b\
mips.binsr.d\
mips.binsr.h\
mips.binsr.w\
mips.binsri.b\
mips.binsri.d\
mips.binsri.h\
mips.binsri.w\
mips.bitrev\
mips.bmnz.v\
mips.bmnzi.b\
mips.bmz.v\
mips.bmzi.b\
mips.bneg.b\
mips.bneg.d\
mips.bneg.h\
mips.bneg.w\
mips.bnegi.b\
mips.bnegi.d\
mips.bnegi.h\
mips.bnegi.w\
mips.bnz.b\
mips.bnz.d\
mips.bnz.h\
mips.bnz.v\
mips.bnz.w\
mips.bposge32\
mips.bsel.v\
mips.bseli.b\
mips.bset.b\
mips.bset.d\
mips.bset.h\
mips.bset.w\
mips.bseti.b\
mips.bseti.d\
mips.bseti.h\
mips.bseti.w\
mips.bz.b\
mips.bz.d\
mips.bz.h\
mips.bz.v\
mips.bz.w\
mips.ceq.b\
mips.ceq.d\
mips.ceq.h\
mips.ceq.w\
mips.ceqi.b\
mips.ceqi.d\
mips.ceqi.h\
mips.ceqi.w\
mips.cfcmsa\
mips.cle.s.b\
mips.cle.s.d\
mips.cle.s.h\
mips.cle.s.w\
mips.cle.u.b\
mips.cle.u.d\
mips.cle.u.h\
mips.cle.u.w\
mips.clei.s.b\
mips.clei.s.d\
mips.clei.s.h\
mips.clei.s.w\
mips.clei.u.b\
mips.clei.u.d\
mips.clei.u.h\
mips.clei.u.w\
mips.clt.s.b\
mips.clt.s.d\
mips.clt.s.h\
mips.clt.s.w\
mips.clt.u.b\
mips.clt.u.d\
mips.clt.u.h\
mips.clt.u.w\
mips.clti.s.b\
mips.clti.s.d\
mips.clti.s.h\
mips.clti.s.w\
mips.clti.u.b\
mips.clti.u.d\
mips.clti.u.h\
mips.clti.u.w\
mips.cmp.eq.ph\
mips.cmp.le.ph\
mips.cmp.lt.ph\
mips.cmpgdu.eq.qb\
mips.cmpgdu.le.qb\
mips.cmpgdu.lt.qb\
mips.cmpgu.eq.qb\
mips.cmpgu.le.qb\
mips.cmpgu.lt.qb\
mips.cmpu.eq.qb\
mips.cmpu.le.qb\
mips.cmpu.lt.qb\
mips.copy.s.b\
mips.copy.s.d\
mips.copy.s.h\
mips.copy.s.w\
mips.copy.u.b\
mips.copy.u.d\
mips.copy.u.h\
mips.copy.u.w\
mips.ctcmsa\
mips.div.s.b\
mips.div.s.d\
mips.div.s.h\
mips.div.s.w\
mips.div.u.b\
mips.div.u.d\
mips.div.u.h\
mips.div.u.w\
mips.dlsa\
mips.dotp.s.d\
mips.dotp.s.h\
mips.dotp.s.w\
mips.dotp.u.d\
mips.dotp.u.h\
mips.dotp.u.w\
mips.dpa.w.ph\
mips.dpadd.s.d\
mips.dpadd.s.h\
mips.dpadd.s.w\
mips.dpadd.u.d\
mips.dpadd.u.h\
mips.dpadd.u.w\
mips.dpaq.s.w.ph\
mips.dpaq.sa.l.w\
mips.dpaqx.s.w.ph\
mips.dpaqx.sa.w.ph\
mips.dpau.h.qbl\
mips.dpau.h.qbr\
mips.dpax.w.ph\
mips.dps.w.ph\
mips.dpsq.s.w.ph\
mips.dpsq.sa.l.w\
mips.dpsqx.s.w.ph\
mips.dpsqx.sa.w.ph\
mips.dpsu.h.qbl\
mips.dpsu.h.qbr\
mips.dpsub.s.d\
mips.dpsub.s.h\
mips.dpsub.s.w\
mips.dpsub.u.d\
mips.dpsub.u.h\
mips.dpsub.u.w\
mips.dpsx.w.ph\
mips.extp\
mips.extpdp\
mips.extr.r.w\
mips.extr.rs.w\
mips.extr.s.h\
mips.extr.w\
mips.fadd.d\
mips.fadd.w\
mips.fcaf.d\
mips.fcaf.w\
mips.fceq.d\
mips.fceq.w\
mips.fclass.d\
mips.fclass.w\
mips.fcle.d\
mips.fcle.w\
mips.fclt.d\
mips.fclt.w\
mips.fcne.d\
mips.fcne.w\
mips.fcor.d\
mips.fcor.w\
mips.fcueq.d\
mips.fcueq.w\
mips.fcule.d\
mips.fcule.w\
mips.fcult.d\
mips.fcult.w\
mips.fcun.d\
mips.fcun.w\
mips.fcune.d\
mips.fcune.w\
mips.fdiv.d\
mips.fdiv.w\
mips.fexdo.h\
mips.fexdo.w\
mips.fexp2.d\
mips.fexp2.w\
mips.fexupl.d\
mips.fexupl.w\
mips.fexupr.d\
mips.fexupr.w\
mips.ffint.s.d\
mips.ffint.s.w\
mips.ffint.u.d\
mips.ffint.u.w\
mips.ffql.d\
mips.ffql.w\
mips.ffqr.d\
mips.ffqr.w\
mips.fill.b\
mips.fill.d\
mips.fill.h\
mips.fill.w\
mips.flog2.d\
mips.flog2.w\
mips.fmadd.d\
mips.fmadd.w\
mips.fmax.a.d\
mips.fmax.a.w\
mips.fmax.d\
mips.fmax.w\
mips.fmin.a.d\
mips.fmin.a.w\
mips.fmin.d\
mips.fmin.w\
mips.fmsub.d\
mips.fmsub.w\
mips.fmul.d\
mips.fmul.w\
mips.frcp.d\
mips.frcp.w\
mips.frint.d\
mips.frint.w\
mips.frsqrt.d\
mips.frsqrt.w\
mips.fsaf.d\
mips.fsaf.w\
mips.fseq.d\
mips.fseq.w\
mips.fsle.d\
mips.fsle.w\
mips.fslt.d\
mips.fslt.w\
mips.fsne.d\
mips.fsne.w\
mips.fsor.d\
mips.fsor.w\
mips.fsqrt.d\
mips.fsqrt.w\
mips.fsub.d\
mips.fsub.w\
mips.fsueq.d\
mips.fsueq.w\
mips.fsule.d\
mips.fsule.w\
mips.fsult.d\
mips.fsult.w\
mips.fsun.d\
mips.fsun.w\
mips.fsune.d\
mips.fsune.w\
mips.ftint.s.d\
mips.ftint.s.w\
mips.ftint.u.d\
mips.ftint.u.w\
mips.ftq.h\
mips.ftq.w\
mips.ftrunc.s.d\
mips.ftrunc.s.w\
mips.ftrunc.u.d\
mips.ftrunc.u.w\
mips.hadd.s.d\
mips.hadd.s.h\
mips.hadd.s.w\
mips.hadd.u.d\
mips.hadd.u.h\
mips.hadd.u.w\
mips.hsub.s.d\
mips.hsub.s.h\
mips.hsub.s.w\
mips.hsub.u.d\
mips.hsub.u.h\
mips.hsub.u.w\
mips.ilvev.b\
mips.ilvev.d\
mips.ilvev.h\
mips.ilvev.w\
mips.ilvl.b\
mips.ilvl.d\
mips.ilvl.h\
mips.ilvl.w\
mips.ilvod.b\
mips.ilvod.d\
mips.ilvod.h\
mips.ilvod.w\
mips.ilvr.b\
mips.ilvr.d\
mips.ilvr.h\
mips.ilvr.w\
mips.insert.b\
mips.insert.d\
mips.insert.h\
mips.insert.w\
mips.insv\
mips.insve.b\
mips.insve.d\
mips.insve.h\
mips.insve.w\
mips.lbux\
mips.ld.b\
mips.ld.d\
mips.ld.h\
mips.ld.w\
mips.ldi.b\
mips.ldi.d\
mips.ldi.h\
mips.ldi.w\
mips.ldr.d\
mips.ldr.w\
mips.lhx\
mips.lsa\
mips.lwx\
mips.madd\
mips.madd.q.h\
mips.madd.q.w\
mips.maddr.q.h\
mips.maddr.q.w\
mips.maddu\
mips.maddv.b\
mips.maddv.d\
mips.maddv.h\
mips.maddv.w\
mips.maq.s.w.phl\
mips.maq.s.w.phr\
mips.maq.sa.w.phl\
mips.maq.sa.w.phr\
mips.max.a.b\
mips.max.a.d\
mips.max.a.h\
mips.max.a.w\
mips.max.s.b\
mips.max.s.d\
mips.max.s.h\
mips.max.s.w\
mips.max.u.b\
mips.max.u.d\
mips.max.u.h\
mips.max.u.w\
mips.maxi.s.b\
mips.maxi.s.d\
mips.maxi.s.h\
mips.maxi.s.w\
mips.maxi.u.b\
mips.maxi.u.d\
mips.maxi.u.h\
mips.maxi.u.w\
mips.min.a.b\
mips.min.a.d\
mips.min.a.h\
mips.min.a.w\
mips.min.s.b\
mips.min.s.d\
mips.min.s.h\
mips.min.s.w\
mips.min.u.b\
mips.min.u.d\
mips.min.u.h\
mips.min.u.w\
mips.mini.s.b\
mips.mini.s.d\
mips.mini.s.h\
mips.mini.s.w\
mips.mini.u.b\
mips.mini.u.d\
mips.mini.u.h\
mips.mini.u.w\
mips.mod.s.b\
mips.mod.s.d\
mips.mod.s.h\
mips.mod.s.w\
mips.mod.u.b\
mips.mod.u.d\
mips.mod.u.h\
mips.mod.u.w\
mips.modsub\
mips.move.v\
mips.msub\
mips.msub.q.h\
mips.msub.q.w\
mips.msubr.q.h\
mips.msubr.q.w\
mips.msubu\
mips.msubv.b\
mips.msubv.d\
mips.msubv.h\
mips.msubv.w\
mips.mthlip\
mips.mul.ph\
mips.mul.q.h\
mips.mul.q.w\
mips.mul.s.ph\
mips.muleq.s.w.phl\
mips.muleq.s.w.phr\
mips.muleu.s.ph.qbl\
mips.muleu.s.ph.qbr\
mips.mulq.rs.ph\
mips.mulq.rs.w\
mips.mulq.s.ph\
mips.mulq.s.w\
mips.mulr.q.h\
mips.mulr.q.w\
mips.mulsa.w.ph\
mips.mulsaq.s.w.ph\
mips.mult\
mips.multu\
mips.mulv.b\
mips.mulv.d\
mips.mulv.h\
mips.mulv.w\
mips.nloc.b\
mips.nloc.d\
mips.nloc.h\
mips.nloc.w\
mips.nlzc.b\
mips.nlzc.d\
mips.nlzc.h\
mips.nlzc.w\
mips.nor.v\
mips.nori.b\
mips.or.v\
mips.ori.b\
mips.packrl.ph\
mips.pckev.b\
mips.pckev.d\
mips.pckev.h\
mips.pckev.w\
mips.pckod.b\
mips.pckod.d\
mips.pckod.h\
mips.pckod.w\
mips.pcnt.b\
mips.pcnt.d\
mips.pcnt.h\
mips.pcnt.w\
mips.pick.ph\
mips.pick.qb\
mips.preceq.w.phl\
mips.preceq.w.phr\
mips.precequ.ph.qbl\
mips.precequ.ph.qbla\
mips.precequ.ph.qbr\
mips.precequ.ph.qbra\
mips.preceu.ph.qbl\
mips.preceu.ph.qbla\
mips.preceu.ph.qbr\
mips.preceu.ph.qbra\
mips.precr.qb.ph\
mips.precr.sra.ph.w\
mips.precr.sra.r.ph.w\
mips.precrq.ph.w\
mips.precrq.qb.ph\
mips.precrq.rs.ph.w\
mips.precrqu.s.qb.ph\
mips.prepend\
mips.raddu.w.qb\
mips.rddsp\
mips.repl.ph\
mips.repl.qb\
mips.sat.s.b\
mips.sat.s.d\
mips.sat.s.h\
mips.sat.s.w\
mips.sat.u.b\
mips.sat.u.d\
mips.sat.u.h\
mips.sat.u.w\
mips.shf.b\
mips.shf.h\
mips.shf.w\
mips.shilo\
mips.shll.ph\
mips.shll.qb\
mips.shll.s.ph\
mips.shll.s.w\
mips.shra.ph\
mips.shra.qb\
mips.shra.r.ph\
mips.shra.r.qb\
mips.shra.r.w\
mips.shrl.ph\
mips.shrl.qb\
mips.sld.b\
mips.sld.d\
mips.sld.h\
mips.sld.w\
mips.sldi.b\
mips.sldi.d\
mips.sldi.h\
mips.sldi.w\
mips.sll.b\
mips.sll.d\
mips.sll.h\
mips.sll.w\
mips.slli.b\
mips.slli.d\
mips.slli.h\
mips.slli.w\
mips.splat.b\
mips.splat.d\
mips.splat.h\
mips.splat.w\
mips.splati.b\
mips.splati.d\
mips.splati.h\
mips.splati.w\
mips.sra.b\
mips.sra.d\
mips.sra.h\
mips.sra.w\
mips.srai.b\
mips.srai.d\
mips.srai.h\
mips.srai.w\
mips.srar.b\
mips.srar.d\
mips.srar.h\
mips.srar.w\
mips.srari.b\
mips.srari.d\
mips.srari.h\
mips.srari.w\
mips.srl.b\
mips.srl.d\
mips.srl.h\
mips.srl.w\
mips.srli.b\
mips.srli.d\
mips.srli.h\
mips.srli.w\
mips.srlr.b\
mips.srlr.d\
mips.srlr.h\
mips.srlr.w\
mips.srlri.b\
mips.srlri.d\
mips.srlri.h\
mips.srlri.w\
mips.st.b\
mips.st.d\
mips.st.h\
mips.st.w\
mips.str.d\
mips.str.w\
mips.subq.ph\
mips.subq.s.ph\
mips.subq.s.w\
mips.subqh.ph\
mips.subqh.r.ph\
mips.subqh.r.w\
mips.subqh.w\
mips.subs.s.b\
mips.subs.s.d\
mips.subs.s.h\
mips.subs.s.w\
mips.subs.u.b\
mips.subs.u.d\
mips.subs.u.h\
mips.subs.u.w\
mips.subsus.u.b\
mips.subsus.u.d\
mips.subsus.u.h\
mips.subsus.u.w\
mips.subsuu.s.b\
mips.subsuu.s.d\
mips.subsuu.s.h\
mips.subsuu.s.w\
mips.subu.ph\
mips.subu.qb\
mips.subu.s.ph\
mips.subu.s.qb\
mips.subuh.qb\
mips.subuh.r.qb\
mips.subv.b\
mips.subv.d\
mips.subv.h\
mips.subv.w\
mips.subvi.b\
mips.subvi.d\
mips.subvi.h\
mips.subvi.w\
mips.vshf.b\
mips.vshf.d\
mips.vshf.h\
mips.vshf.w\
mips.wrdsp\
mips.xor.v\
mips.xori.b\
modf\
nearbyint\
nvvm.activemask\
nvvm.add.rm.d\
nvvm.add.rm.f\
nvvm.add.rm.ftz.f\
nvvm.add.rm.ftz.sat.f\
nvvm.add.rm.sat.f\
nvvm.add.rn.d\
nvvm.add.rn.f\
nvvm.add.rn.ftz.f\
nvvm.add.rn.ftz.sat.f\
nvvm.add.rn.sat.f\
nvvm.add.rp.d\
nvvm.add.rp.f\
nvvm.add.rp.ftz.f\
nvvm.add.rp.ftz.sat.f\
nvvm.add.rp.sat.f\
nvvm.add.rz.d\
nvvm.add.rz.f\
nvvm.add.rz.ftz.f\
nvvm.add.rz.ftz.sat.f\
nvvm.add.rz.sat.f\
nvvm.applypriority.L2.evict.normal\
nvvm.applypriority.global.L2.evict.normal\
nvvm.atomic.add.gen.f.cta\
nvvm.atomic.add.gen.f.sys\
nvvm.atomic.add.gen.i.cta\
nvvm.atomic.add.gen.i.sys\
nvvm.atomic.and.gen.i.cta\
nvvm.atomic.and.gen.i.sys\
nvvm.atomic.cas.gen.i.cta\
nvvm.atomic.cas.gen.i.sys\
nvvm.atomic.dec.gen.i.cta\
nvvm.atomic.dec.gen.i.sys\
nvvm.atomic.exch.gen.i.cta\
nvvm.atomic.exch.gen.i.sys\
nvvm.atomic.inc.gen.i.cta\
nvvm.atomic.inc.gen.i.sys\
nvvm.atomic.max.gen.i.cta\
nvvm.atomic.max.gen.i.sys\
nvvm.atomic.min.gen.i.cta\
nvvm.atomic.min.gen.i.sys\
nvvm.atomic.or.gen.i.cta\
nvvm.atomic.or.gen.i.sys\
nvvm.atomic.xor.gen.i.cta\
nvvm.atomic.xor.gen.i.sys\
nvvm.bar.warp.sync\
nvvm.barrier.cluster.arrive\
nvvm.barrier.cluster.arrive.aligned\
nvvm.barrier.cluster.arrive.relaxed\
nvvm.barrier.cluster.arrive.relaxed.aligned\
nvvm.barrier.cluster.wait\
nvvm.barrier.cluster.wait.aligned\
nvvm.barrier.cta.arrive.aligned.count\
nvvm.barrier.cta.arrive.count\
nvvm.barrier.cta.red.and.aligned.all\
nvvm.barrier.cta.red.and.aligned.count\
nvvm.barrier.cta.red.and.all\
nvvm.barrier.cta.red.and.count\
nvvm.barrier.cta.red.or.aligned.all\
nvvm.barrier.cta.red.or.aligned.count\
nvvm.barrier.cta.red.or.all\
nvvm.barrier.cta.red.or.count\
nvvm.barrier.cta.red.popc.aligned.all\
nvvm.barrier.cta.red.popc.aligned.count\
nvvm.barrier.cta.red.popc.all\
nvvm.barrier.cta.red.popc.count\
nvvm.barrier.cta.sync.aligned.all\
nvvm.barrier.cta.sync.aligned.count\
nvvm.barrier.cta.sync.all\
nvvm.barrier.cta.sync.count\
nvvm.bf16x2.to.ue8m0x2.rp\
nvvm.bf16x2.to.ue8m0x2.rp.satfinite\
nvvm.bf16x2.to.ue8m0x2.rz\
nvvm.bf16x2.to.ue8m0x2.rz.satfinite\
nvvm.bf2h.rn\
nvvm.bf2h.rn.ftz\
nvvm.bmsk.clamp\
nvvm.bmsk.wrap\
nvvm.ceil.d\
nvvm.ceil.f\
nvvm.ceil.ftz.f\
nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.x\
nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y\
nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.z\
nvvm.clusterlaunchcontrol.query_cancel.is_canceled\
nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared\
nvvm.clusterlaunchcontrol.try_cancel.async.shared\
nvvm.compiler.error\
nvvm.compiler.warn\
nvvm.cos.approx.f\
nvvm.cos.approx.ftz.f\
nvvm.cp.async.bulk.commit.group\
nvvm.cp.async.bulk.global.to.shared.cluster\
nvvm.cp.async.bulk.global.to.shared.cta\
nvvm.cp.async.bulk.prefetch.L2\
nvvm.cp.async.bulk.shared.cta.to.cluster\
nvvm.cp.async.bulk.shared.cta.to.global\
nvvm.cp.async.bulk.shared.cta.to.global.bytemask\
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.3d\
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.4d\
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.5d\
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.3d\
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.4d\
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.5d\
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.3d\
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.4d\
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.5d\
nvvm.cp.async.bulk.tensor.g2s.cta.tile.1d\
nvvm.cp.async.bulk.tensor.g2s.cta.tile.2d\
nvvm.cp.async.bulk.tensor.g2s.cta.tile.3d\
nvvm.cp.async.bulk.tensor.g2s.cta.tile.4d\
nvvm.cp.async.bulk.tensor.g2s.cta.tile.5d\
nvvm.cp.async.bulk.tensor.g2s.cta.tile.gather4.2d\
nvvm.cp.async.bulk.tensor.g2s.im2col.3d\
nvvm.cp.async.bulk.tensor.g2s.im2col.4d\
nvvm.cp.async.bulk.tensor.g2s.im2col.5d\
nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.3d\
nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.4d\
nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.5d\
nvvm.cp.async.bulk.tensor.g2s.im2col.w.3d\
nvvm.cp.async.bulk.tensor.g2s.im2col.w.4d\
nvvm.cp.async.bulk.tensor.g2s.im2col.w.5d\
nvvm.cp.async.bulk.tensor.g2s.tile.1d\
nvvm.cp.async.bulk.tensor.g2s.tile.2d\
nvvm.cp.async.bulk.tensor.g2s.tile.3d\
nvvm.cp.async.bulk.tensor.g2s.tile.4d\
nvvm.cp.async.bulk.tensor.g2s.tile.5d\
nvvm.cp.async.bulk.tensor.g2s.tile.gather4.2d\
nvvm.cp.async.bulk.tensor.prefetch.im2col.3d\
nvvm.cp.async.bulk.tensor.prefetch.im2col.4d\
nvvm.cp.async.bulk.tensor.prefetch.im2col.5d\
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d\
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.4d\
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d\
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d\
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.4d\
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.5d\
nvvm.cp.async.bulk.tensor.prefetch.tile.1d\
nvvm.cp.async.bulk.tensor.prefetch.tile.2d\
nvvm.cp.async.bulk.tensor.prefetch.tile.3d\
nvvm.cp.async.bulk.tensor.prefetch.tile.4d\
nvvm.cp.async.bulk.tensor.prefetch.tile.5d\
nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d\
nvvm.cp.async.bulk.tensor.reduce.add.im2col.3d\
nvvm.cp.async.bulk.tensor.reduce.add.im2col.4d\
nvvm.cp.async.bulk.tensor.reduce.add.im2col.5d\
nvvm.cp.async.bulk.tensor.reduce.add.tile.1d\
nvvm.cp.async.bulk.tensor.reduce.add.tile.2d\
nvvm.cp.async.bulk.tensor.reduce.add.tile.3d\
nvvm.cp.async.bulk.tensor.reduce.add.tile.4d\
nvvm.cp.async.bulk.tensor.reduce.add.tile.5d\
nvvm.cp.async.bulk.tensor.reduce.and.im2col.3d\
nvvm.cp.async.bulk.tensor.reduce.and.im2col.4d\
nvvm.cp.async.bulk.tensor.reduce.and.im2col.5d\
nvvm.cp.async.bulk.tensor.reduce.and.tile.1d\
nvvm.cp.async.bulk.tensor.reduce.and.tile.2d\
nvvm.cp.async.bulk.tensor.reduce.and.tile.3d\
nvvm.cp.async.bulk.tensor.reduce.and.tile.4d\
nvvm.cp.async.bulk.tensor.reduce.and.tile.5d\
nvvm.cp.async.bulk.tensor.reduce.dec.im2col.3d\
nvvm.cp.async.bulk.tensor.reduce.dec.im2col.4d\
nvvm.cp.async.bulk.tensor.reduce.dec.im2col.5d\
nvvm.cp.async.bulk.tensor.reduce.dec.tile.1d\
nvvm.cp.async.bulk.tensor.reduce.dec.tile.2d\
nvvm.cp.async.bulk.tensor.reduce.dec.tile.3d\
nvvm.cp.async.bulk.tensor.reduce.dec.tile.4d\
nvvm.cp.async.bulk.tensor.reduce.dec.tile.5d\
nvvm.cp.async.bulk.tensor.reduce.inc.im2col.3d\
nvvm.cp.async.bulk.tensor.reduce.inc.im2col.4d\
nvvm.cp.async.bulk.tensor.reduce.inc.im2col.5d\
nvvm.cp.async.bulk.tensor.reduce.inc.tile.1d\
nvvm.cp.async.bulk.tensor.reduce.inc.tile.2d\
nvvm.cp.async.bulk.tensor.reduce.inc.tile.3d\
nvvm.cp.async.bulk.tensor.reduce.inc.tile.4d\
nvvm.cp.async.bulk.tensor.reduce.inc.tile.5d\
nvvm.cp.async.bulk.tensor.reduce.max.im2col.3d\
nvvm.cp.async.bulk.tensor.reduce.max.im2col.4d\
nvvm.cp.async.bulk.tensor.reduce.max.im2col.5d\
nvvm.cp.async.bulk.tensor.reduce.max.tile.1d\
nvvm.cp.async.bulk.tensor.reduce.max.tile.2d\
nvvm.cp.async.bulk.tensor.reduce.max.tile.3d\
nvvm.cp.async.bulk.tensor.reduce.max.tile.4d\
nvvm.cp.async.bulk.tensor.reduce.max.tile.5d\
nvvm.cp.async.bulk.tensor.reduce.min.im2col.3d\
nvvm.cp.async.bulk.tensor.reduce.min.im2col.4d\
nvvm.cp.async.bulk.tensor.reduce.min.im2col.5d\
nvvm.cp.async.bulk.tensor.reduce.min.tile.1d\
nvvm.cp.async.bulk.tensor.reduce.min.tile.2d\
nvvm.cp.async.bulk.tensor.reduce.min.tile.3d\
nvvm.cp.async.bulk.tensor.reduce.min.tile.4d\
nvvm.cp.async.bulk.tensor.reduce.min.tile.5d\
nvvm.cp.async.bulk.tensor.reduce.or.im2col.3d\
nvvm.cp.async.bulk.tensor.reduce.or.im2col.4d\
nvvm.cp.async.bulk.tensor.reduce.or.im2col.5d\
nvvm.cp.async.bulk.tensor.reduce.or.tile.1d\
nvvm.cp.async.bulk.tensor.reduce.or.tile.2d\
nvvm.cp.async.bulk.tensor.reduce.or.tile.3d\
nvvm.cp.async.bulk.tensor.reduce.or.tile.4d\
nvvm.cp.async.bulk.tensor.reduce.or.tile.5d\
nvvm.cp.async.bulk.tensor.reduce.xor.im2col.3d\
nvvm.cp.async.bulk.tensor.reduce.xor.im2col.4d\
nvvm.cp.async.bulk.tensor.reduce.xor.im2col.5d\
nvvm.cp.async.bulk.tensor.reduce.xor.tile.1d\
nvvm.cp.async.bulk.tensor.reduce.xor.tile.2d\
nvvm.cp.async.bulk.tensor.reduce.xor.tile.3d\
nvvm.cp.async.bulk.tensor.reduce.xor.tile.4d\
nvvm.cp.async.bulk.tensor.reduce.xor.tile.5d\
nvvm.cp.async.bulk.tensor.s2g.im2col.3d\
nvvm.cp.async.bulk.tensor.s2g.im2col.4d\
nvvm.cp.async.bulk.tensor.s2g.im2col.5d\
nvvm.cp.async.bulk.tensor.s2g.tile.1d\
nvvm.cp.async.bulk.tensor.s2g.tile.2d\
nvvm.cp.async.bulk.tensor.s2g.tile.3d\
nvvm.cp.async.bulk.tensor.s2g.tile.4d\
nvvm.cp.async.bulk.tensor.s2g.tile.5d\
nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d\
nvvm.cp.async.bulk.wait.group\
nvvm.cp.async.bulk.wait.group.read\
nvvm.cp.async.ca.shared.global.16\
nvvm.cp.async.ca.shared.global.16.s\
nvvm.cp.async.ca.shared.global.4\
nvvm.cp.async.ca.shared.global.4.s\
nvvm.cp.async.ca.shared.global.8\
nvvm.cp.async.ca.shared.global.8.s\
nvvm.cp.async.cg.shared.global.16\
nvvm.cp.async.cg.shared.global.16.s\
nvvm.cp.async.commit.group\
nvvm.cp.async.mbarrier.arrive\
nvvm.cp.async.mbarrier.arrive.noinc\
nvvm.cp.async.mbarrier.arrive.noinc.shared\
nvvm.cp.async.mbarrier.arrive.shared\
nvvm.cp.async.wait.all\
nvvm.cp.async.wait.group\
nvvm.d2f.rm\
nvvm.d2f.rm.ftz\
nvvm.d2f.rn\
nvvm.d2f.rn.ftz\
nvvm.d2f.rp\
nvvm.d2f.rp.ftz\
nvvm.d2f.rz\
nvvm.d2f.rz.ftz\
nvvm.d2i.hi\
nvvm.d2i.lo\
nvvm.d2i.rm\
nvvm.d2i.rn\
nvvm.d2i.rp\
nvvm.d2i.rz\
nvvm.d2ll.rm\
nvvm.d2ll.rn\
nvvm.d2ll.rp\
nvvm.d2ll.rz\
nvvm.d2ui.rm\
nvvm.d2ui.rn\
nvvm.d2ui.rp\
nvvm.d2ui.rz\
nvvm.d2ull.rm\
nvvm.d2ull.rn\
nvvm.d2ull.rp\
nvvm.d2ull.rz\
nvvm.discard.L2\
nvvm.discard.global.L2\
nvvm.div.approx.f\
nvvm.div.approx.ftz.f\
nvvm.div.full\
nvvm.div.full.ftz\
nvvm.div.rm.d\
nvvm.div.rm.f\
nvvm.div.rm.ftz.f\
nvvm.div.rn.d\
nvvm.div.rn.f\
nvvm.div.rn.ftz.f\
nvvm.div.rp.d\
nvvm.div.rp.f\
nvvm.div.rp.ftz.f\
nvvm.div.rz.d\
nvvm.div.rz.f\
nvvm.div.rz.ftz.f\
nvvm.e2m1x2.to.f16x2.rn\
nvvm.e2m1x2.to.f16x2.rn.relu\
nvvm.e2m3x2.to.f16x2.rn\
nvvm.e2m3x2.to.f16x2.rn.relu\
nvvm.e3m2x2.to.f16x2.rn\
nvvm.e3m2x2.to.f16x2.rn.relu\
nvvm.e4m3x2.to.f16x2.rn\
nvvm.e4m3x2.to.f16x2.rn.relu\
nvvm.e5m2x2.to.f16x2.rn\
nvvm.e5m2x2.to.f16x2.rn.relu\
nvvm.elect.sync\
nvvm.ex2.approx\
nvvm.ex2.approx.ftz\
nvvm.exit\
nvvm.f16x2.to.e4m3x2.rn\
nvvm.f16x2.to.e4m3x2.rn.relu\
nvvm.f16x2.to.e5m2x2.rn\
nvvm.f16x2.to.e5m2x2.rn.relu\
nvvm.f2bf16.rn\
nvvm.f2bf16.rn.relu\
nvvm.f2bf16.rn.relu.satfinite\
nvvm.f2bf16.rn.satfinite\
nvvm.f2bf16.rz\
nvvm.f2bf16.rz.relu\
nvvm.f2bf16.rz.relu.satfinite\
nvvm.f2bf16.rz.satfinite\
nvvm.f2f16.rn\
nvvm.f2f16.rn.relu\
nvvm.f2f16.rn.relu.satfinite\
nvvm.f2f16.rn.satfinite\
nvvm.f2f16.rz\
nvvm.f2f16.rz.relu\
nvvm.f2f16.rz.relu.satfinite\
nvvm.f2f16.rz.satfinite\
nvvm.f2h.rn\
nvvm.f2h.rn.ftz\
nvvm.f2i.rm\
nvvm.f2i.rm.ftz\
nvvm.f2i.rn\
nvvm.f2i.rn.ftz\
nvvm.f2i.rp\
nvvm.f2i.rp.ftz\
nvvm.f2i.rz\
nvvm.f2i.rz.ftz\
nvvm.f2ll.rm\
nvvm.f2ll.rm.ftz\
nvvm.f2ll.rn\
nvvm.f2ll.rn.ftz\
nvvm.f2ll.rp\
nvvm.f2ll.rp.ftz\
nvvm.f2ll.rz\
nvvm.f2ll.rz.ftz\
nvvm.f2tf32.rn\
nvvm.f2tf32.rn.relu\
nvvm.f2tf32.rn.relu.satfinite\
nvvm.f2tf32.rn.satfinite\
nvvm.f2tf32.rna\
nvvm.f2tf32.rna.satfinite\
nvvm.f2tf32.rz\
nvvm.f2tf32.rz.relu\
nvvm.f2tf32.rz.relu.satfinite\
nvvm.f2tf32.rz.satfinite\
nvvm.f2ui.rm\
nvvm.f2ui.rm.ftz\
nvvm.f2ui.rn\
nvvm.f2ui.rn.ftz\
nvvm.f2ui.rp\
nvvm.f2ui.rp.ftz\
nvvm.f2ui.rz\
nvvm.f2ui.rz.ftz\
nvvm.f2ull.rm\
nvvm.f2ull.rm.ftz\
nvvm.f2ull.rn\
nvvm.f2ull.rn.ftz\
nvvm.f2ull.rp\
nvvm.f2ull.rp.ftz\
nvvm.f2ull.rz\
nvvm.f2ull.rz.ftz\
nvvm.f32x4.to.e2m1x4.rs.relu.satfinite\
nvvm.f32x4.to.e2m1x4.rs.satfinite\
nvvm.f32x4.to.e2m3x4.rs.relu.satfinite\
nvvm.f32x4.to.e2m3x4.rs.satfinite\
nvvm.f32x4.to.e3m2x4.rs.relu.satfinite\
nvvm.f32x4.to.e3m2x4.rs.satfinite\
nvvm.f32x4.to.e4m3x4.rs.relu.satfinite\
nvvm.f32x4.to.e4m3x4.rs.satfinite\
nvvm.f32x4.to.e5m2x4.rs.relu.satfinite\
nvvm.f32x4.to.e5m2x4.rs.satfinite\
nvvm.fabs\
nvvm.fabs.ftz\
nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster\
nvvm.fence.mbarrier_init.release.cluster\
nvvm.fence.proxy.alias\
nvvm.fence.proxy.async\
nvvm.fence.proxy.async.global\
nvvm.fence.proxy.async.shared_cluster\
nvvm.fence.proxy.async.shared_cta\
nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster\
nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster\
nvvm.fence.proxy.tensormap_generic.acquire.cluster\
nvvm.fence.proxy.tensormap_generic.acquire.cta\
nvvm.fence.proxy.tensormap_generic.acquire.gpu\
nvvm.fence.proxy.tensormap_generic.acquire.sys\
nvvm.fence.proxy.tensormap_generic.release.cluster\
nvvm.fence.proxy.tensormap_generic.release.cta\
nvvm.fence.proxy.tensormap_generic.release.gpu\
nvvm.fence.proxy.tensormap_generic.release.sys\
nvvm.fence.release.sync_restrict.space.cta.scope.cluster\
nvvm.fence.sc.cluster\
nvvm.ff.to.e2m1x2.rn.relu.satfinite\
nvvm.ff.to.e2m1x2.rn.satfinite\
nvvm.ff.to.e2m3x2.rn.relu.satfinite\
nvvm.ff.to.e2m3x2.rn.satfinite\
nvvm.ff.to.e3m2x2.rn.relu.satfinite\
nvvm.ff.to.e3m2x2.rn.satfinite\
nvvm.ff.to.e4m3x2.rn\
nvvm.ff.to.e4m3x2.rn.relu\
nvvm.ff.to.e5m2x2.rn\
nvvm.ff.to.e5m2x2.rn.relu\
nvvm.ff.to.ue8m0x2.rp\
nvvm.ff.to.ue8m0x2.rp.satfinite\
nvvm.ff.to.ue8m0x2.rz\
nvvm.ff.to.ue8m0x2.rz.satfinite\
nvvm.ff2bf16x2.rn\
nvvm.ff2bf16x2.rn.relu\
nvvm.ff2bf16x2.rn.relu.satfinite\
nvvm.ff2bf16x2.rn.satfinite\
nvvm.ff2bf16x2.rs\
nvvm.ff2bf16x2.rs.relu\
nvvm.ff2bf16x2.rs.relu.satfinite\
nvvm.ff2bf16x2.rs.satfinite\
nvvm.ff2bf16x2.rz\
nvvm.ff2bf16x2.rz.relu\
nvvm.ff2bf16x2.rz.relu.satfinite\
nvvm.ff2bf16x2.rz.satfinite\
nvvm.ff2f16x2.rn\
nvvm.ff2f16x2.rn.relu\
nvvm.ff2f16x2.rn.relu.satfinite\
nvvm.ff2f16x2.rn.satfinite\
nvvm.ff2f16x2.rs\
nvvm.ff2f16x2.rs.relu\
nvvm.ff2f16x2.rs.relu.satfinite\
nvvm.ff2f16x2.rs.satfinite\
nvvm.ff2f16x2.rz\
nvvm.ff2f16x2.rz.relu\
nvvm.ff2f16x2.rz.relu.satfinite\
nvvm.ff2f16x2.rz.satfinite\
nvvm.flo.s\
nvvm.flo.u\
nvvm.floor.d\
nvvm.floor.f\
nvvm.floor.ftz.f\
nvvm.fma.rm.d\
nvvm.fma.rm.f\
nvvm.fma.rm.ftz.f\
nvvm.fma.rm.ftz.sat.f\
nvvm.fma.rm.sat.f\
nvvm.fma.rn.bf16\
nvvm.fma.rn.bf16x2\
nvvm.fma.rn.d\
nvvm.fma.rn.f\
nvvm.fma.rn.f16\
nvvm.fma.rn.f16x2\
nvvm.fma.rn.ftz.bf16\
nvvm.fma.rn.ftz.bf16x2\
nvvm.fma.rn.ftz.f\
nvvm.fma.rn.ftz.f16\
nvvm.fma.rn.ftz.f16x2\
nvvm.fma.rn.ftz.relu.bf16\
nvvm.fma.rn.ftz.relu.bf16x2\
nvvm.fma.rn.ftz.relu.f16\
nvvm.fma.rn.ftz.relu.f16x2\
nvvm.fma.rn.ftz.sat.bf16\
nvvm.fma.rn.ftz.sat.bf16x2\
nvvm.fma.rn.ftz.sat.f\
nvvm.fma.rn.ftz.sat.f16\
nvvm.fma.rn.ftz.sat.f16x2\
nvvm.fma.rn.relu.bf16\
nvvm.fma.rn.relu.bf16x2\
nvvm.fma.rn.relu.f16\
nvvm.fma.rn.relu.f16x2\
nvvm.fma.rn.sat.bf16\
nvvm.fma.rn.sat.bf16x2\
nvvm.fma.rn.sat.f\
nvvm.fma.rn.sat.f16\
nvvm.fma.rn.sat.f16x2\
nvvm.fma.rp.d\
nvvm.fma.rp.f\
nvvm.fma.rp.ftz.f\
nvvm.fma.rp.ftz.sat.f\
nvvm.fma.rp.sat.f\
nvvm.fma.rz.d\
nvvm.fma.rz.f\
nvvm.fma.rz.ftz.f\
nvvm.fma.rz.ftz.sat.f\
nvvm.fma.rz.sat.f\
nvvm.fmax.bf16\
nvvm.fmax.bf16x2\
nvvm.fmax.d\
nvvm.fmax.f\
nvvm.fmax.f16\
nvvm.fmax.f16x2\
nvvm.fmax.ftz.bf16\
nvvm.fmax.ftz.bf16x2\
nvvm.fmax.ftz.f\
nvvm.fmax.ftz.f16\
nvvm.fmax.ftz.f16x2\
nvvm.fmax.ftz.nan.bf16\
nvvm.fmax.ftz.nan.bf16x2\
nvvm.fmax.ftz.nan.f\
nvvm.fmax.ftz.nan.f16\
nvvm.fmax.ftz.nan.f16x2\
nvvm.fmax.ftz.nan.xorsign.abs.bf16\
nvvm.fmax.ftz.nan.xorsign.abs.bf16x2\
nvvm.fmax.ftz.nan.xorsign.abs.f\
nvvm.fmax.ftz.nan.xorsign.abs.f16\
nvvm.fmax.ftz.nan.xorsign.abs.f16x2\
nvvm.fmax.ftz.xorsign.abs.bf16\
nvvm.fmax.ftz.xorsign.abs.bf16x2\
nvvm.fmax.ftz.xorsign.abs.f\
nvvm.fmax.ftz.xorsign.abs.f16\
nvvm.fmax.ftz.xorsign.abs.f16x2\
nvvm.fmax.nan.bf16\
nvvm.fmax.nan.bf16x2\
nvvm.fmax.nan.f\
nvvm.fmax.nan.f16\
nvvm.fmax.nan.f16x2\
nvvm.fmax.nan.xorsign.abs.bf16\
nvvm.fmax.nan.xorsign.abs.bf16x2\
nvvm.fmax.nan.xorsign.abs.f\
nvvm.fmax.nan.xorsign.abs.f16\
nvvm.fmax.nan.xorsign.abs.f16x2\
nvvm.fmax.xorsign.abs.bf16\
nvvm.fmax.xorsign.abs.bf16x2\
nvvm.fmax.xorsign.abs.f\
nvvm.fmax.xorsign.abs.f16\
nvvm.fmax.xorsign.abs.f16x2\
nvvm.fmin.bf16\
nvvm.fmin.bf16x2\
nvvm.fmin.d\
nvvm.fmin.f\
nvvm.fmin.f16\
nvvm.fmin.f16x2\
nvvm.fmin.ftz.bf16\
nvvm.fmin.ftz.bf16x2\
nvvm.fmin.ftz.f\
nvvm.fmin.ftz.f16\
nvvm.fmin.ftz.f16x2\
nvvm.fmin.ftz.nan.bf16\
nvvm.fmin.ftz.nan.bf16x2\
nvvm.fmin.ftz.nan.f\
nvvm.fmin.ftz.nan.f16\
nvvm.fmin.ftz.nan.f16x2\
nvvm.fmin.ftz.nan.xorsign.abs.bf16\
nvvm.fmin.ftz.nan.xorsign.abs.bf16x2\
nvvm.fmin.ftz.nan.xorsign.abs.f\
nvvm.fmin.ftz.nan.xorsign.abs.f16\
nvvm.fmin.ftz.nan.xorsign.abs.f16x2\
nvvm.fmin.ftz.xorsign.abs.bf16\
nvvm.fmin.ftz.xorsign.abs.bf16x2\
nvvm.fmin.ftz.xorsign.abs.f\
nvvm.fmin.ftz.xorsign.abs.f16\
nvvm.fmin.ftz.xorsign.abs.f16x2\
nvvm.fmin.nan.bf16\
nvvm.fmin.nan.bf16x2\
nvvm.fmin.nan.f\
nvvm.fmin.nan.f16\
nvvm.fmin.nan.f16x2\
nvvm.fmin.nan.xorsign.abs.bf16\
nvvm.fmin.nan.xorsign.abs.bf16x2\
nvvm.fmin.nan.xorsign.abs.f\
nvvm.fmin.nan.xorsign.abs.f16\
nvvm.fmin.nan.xorsign.abs.f16x2\
nvvm.fmin.xorsign.abs.bf16\
nvvm.fmin.xorsign.abs.bf16x2\
nvvm.fmin.xorsign.abs.f\
nvvm.fmin.xorsign.abs.f16\
nvvm.fmin.xorsign.abs.f16x2\
nvvm.fns\
nvvm.fshl.clamp\
nvvm.fshr.clamp\
nvvm.getctarank\
nvvm.getctarank.shared.cluster\
nvvm.griddepcontrol.launch.dependents\
nvvm.griddepcontrol.wait\
nvvm.i2d.rm\
nvvm.i2d.rn\
nvvm.i2d.rp\
nvvm.i2d.rz\
nvvm.i2f.rm\
nvvm.i2f.rn\
nvvm.i2f.rp\
nvvm.i2f.rz\
nvvm.idp2a.s.s\
nvvm.idp2a.s.u\
nvvm.idp2a.u.s\
nvvm.idp2a.u.u\
nvvm.idp4a.s.s\
nvvm.idp4a.s.u\
nvvm.idp4a.u.s\
nvvm.idp4a.u.u\
nvvm.internal.addrspace.wrap\
nvvm.is_explicit_cluster\
nvvm.isspacep.const\
nvvm.isspacep.global\
nvvm.isspacep.local\
nvvm.isspacep.shared\
nvvm.isspacep.shared.cluster\
nvvm.istypep.sampler\
nvvm.istypep.surface\
nvvm.istypep.texture\
nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8\
nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64\
nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32\
nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8\
nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64\
nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32\
nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64\
nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32\
nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64\
nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32\
nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64\
nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32\
nvvm.ldmatrix.sync.aligned.m8n8.x1.b16\
nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16\
nvvm.ldmatrix.sync.aligned.m8n8.x2.b16\
nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16\
nvvm.ldmatrix.sync.aligned.m8n8.x4.b16\
nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16\
nvvm.ldu.global.f\
nvvm.ldu.global.i\
nvvm.ldu.global.p\
nvvm.lg2.approx.d\
nvvm.lg2.approx.f\
nvvm.lg2.approx.ftz.f\
nvvm.ll2d.rm\
nvvm.ll2d.rn\
nvvm.ll2d.rp\
nvvm.ll2d.rz\
nvvm.ll2f.rm\
nvvm.ll2f.rn\
nvvm.ll2f.rp\
nvvm.ll2f.rz\
nvvm.lohi.i2d\
nvvm.mapa\
nvvm.mapa.shared.cluster\
nvvm.match.all.sync.i32p\
nvvm.match.all.sync.i64p\
nvvm.match.any.sync.i32\
nvvm.match.any.sync.i64\
nvvm.mbarrier.arrive\
nvvm.mbarrier.arrive.drop\
nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cluster\
nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta\
nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cluster\
nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cta\
nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cluster\
nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cta\
nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster\
nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cta\
nvvm.mbarrier.arrive.drop.noComplete\
nvvm.mbarrier.arrive.drop.noComplete.shared\
nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cluster\
nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cta\
nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cluster\
nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cta\
nvvm.mbarrier.arrive.drop.scope.cluster.space.cluster\
nvvm.mbarrier.arrive.drop.scope.cluster.space.cta\
nvvm.mbarrier.arrive.drop.scope.cta.space.cluster\
nvvm.mbarrier.arrive.drop.scope.cta.space.cta\
nvvm.mbarrier.arrive.drop.shared\
nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cluster\
nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta\
nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cluster\
nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cta\
nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cluster\
nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cta\
nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cluster\
nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta\
nvvm.mbarrier.arrive.noComplete\
nvvm.mbarrier.arrive.noComplete.shared\
nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cluster\
nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cta\
nvvm.mbarrier.arrive.relaxed.scope.cta.space.cluster\
nvvm.mbarrier.arrive.relaxed.scope.cta.space.cta\
nvvm.mbarrier.arrive.scope.cluster.space.cluster\
nvvm.mbarrier.arrive.scope.cluster.space.cta\
nvvm.mbarrier.arrive.scope.cta.space.cluster\
nvvm.mbarrier.arrive.scope.cta.space.cta\
nvvm.mbarrier.arrive.shared\
nvvm.mbarrier.complete.tx.scope.cluster.space.cluster\
nvvm.mbarrier.complete.tx.scope.cluster.space.cta\
nvvm.mbarrier.complete.tx.scope.cta.space.cluster\
nvvm.mbarrier.complete.tx.scope.cta.space.cta\
nvvm.mbarrier.expect.tx.scope.cluster.space.cluster\
nvvm.mbarrier.expect.tx.scope.cluster.space.cta\
nvvm.mbarrier.expect.tx.scope.cta.space.cluster\
nvvm.mbarrier.expect.tx.scope.cta.space.cta\
nvvm.mbarrier.init\
nvvm.mbarrier.init.shared\
nvvm.mbarrier.inval\
nvvm.mbarrier.inval.shared\
nvvm.mbarrier.pending.count\
nvvm.mbarrier.test.wait\
nvvm.mbarrier.test.wait.parity.relaxed.scope.cluster.space.cta\
nvvm.mbarrier.test.wait.parity.relaxed.scope.cta.space.cta\
nvvm.mbarrier.test.wait.parity.scope.cluster.space.cta\
nvvm.mbarrier.test.wait.parity.scope.cta.space.cta\
nvvm.mbarrier.test.wait.relaxed.scope.cluster.space.cta\
nvvm.mbarrier.test.wait.relaxed.scope.cta.space.cta\
nvvm.mbarrier.test.wait.scope.cluster.space.cta\
nvvm.mbarrier.test.wait.scope.cta.space.cta\
nvvm.mbarrier.test.wait.shared\
nvvm.mbarrier.try.wait.parity.relaxed.scope.cluster.space.cta\
nvvm.mbarrier.try.wait.parity.relaxed.scope.cta.space.cta\
nvvm.mbarrier.try.wait.parity.scope.cluster.space.cta\
nvvm.mbarrier.try.wait.parity.scope.cta.space.cta\
nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cluster.space.cta\
nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cta.space.cta\
nvvm.mbarrier.try.wait.parity.tl.scope.cluster.space.cta\
nvvm.mbarrier.try.wait.parity.tl.scope.cta.space.cta\
nvvm.mbarrier.try.wait.relaxed.scope.cluster.space.cta\
nvvm.mbarrier.try.wait.relaxed.scope.cta.space.cta\
nvvm.mbarrier.try.wait.scope.cluster.space.cta\
nvvm.mbarrier.try.wait.scope.cta.space.cta\
nvvm.mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta\
nvvm.mbarrier.try.wait.tl.relaxed.scope.cta.space.cta\
nvvm.mbarrier.try.wait.tl.scope.cluster.space.cta\
nvvm.mbarrier.try.wait.tl.scope.cta.space.cta\
nvvm.membar.cta\
nvvm.membar.gl\
nvvm.membar.sys\
nvvm.mma.and.popc.m16n8k128.row.col.b1\
nvvm.mma.and.popc.m16n8k256.row.col.b1\
nvvm.mma.and.popc.m8n8k128.row.col.b1\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0\
nvvm.mma.block.scale.m16n8k64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0\
nvvm.mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0\
nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0\
nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3\
nvvm.mma.m16n8k16.row.col.bf16\
nvvm.mma.m16n8k16.row.col.f16.e4m3.e4m3.f16\
nvvm.mma.m16n8k16.row.col.f16.e4m3.e5m2.f16\
nvvm.mma.m16n8k16.row.col.f16.e5m2.e4m3.f16\
nvvm.mma.m16n8k16.row.col.f16.e5m2.e5m2.f16\
nvvm.mma.m16n8k16.row.col.f16.f16\
nvvm.mma.m16n8k16.row.col.f32.e4m3.e4m3.f32\
nvvm.mma.m16n8k16.row.col.f32.e4m3.e5m2.f32\
nvvm.mma.m16n8k16.row.col.f32.e5m2.e4m3.f32\
nvvm.mma.m16n8k16.row.col.f32.e5m2.e5m2.f32\
nvvm.mma.m16n8k16.row.col.f32.f32\
nvvm.mma.m16n8k16.row.col.f64\
nvvm.mma.m16n8k16.row.col.s8\
nvvm.mma.m16n8k16.row.col.s8.u8\
nvvm.mma.m16n8k16.row.col.satfinite.s8\
nvvm.mma.m16n8k16.row.col.satfinite.s8.u8\
nvvm.mma.m16n8k16.row.col.satfinite.u8\
nvvm.mma.m16n8k16.row.col.satfinite.u8.s8\
nvvm.mma.m16n8k16.row.col.u8\
nvvm.mma.m16n8k16.row.col.u8.s8\
nvvm.mma.m16n8k32.row.col.f16.e4m3.e4m3.f16\
nvvm.mma.m16n8k32.row.col.f16.e4m3.e5m2.f16\
nvvm.mma.m16n8k32.row.col.f16.e5m2.e4m3.f16\
nvvm.mma.m16n8k32.row.col.f16.e5m2.e5m2.f16\
nvvm.mma.m16n8k32.row.col.f32.e4m3.e4m3.f32\
nvvm.mma.m16n8k32.row.col.f32.e4m3.e5m2.f32\
nvvm.mma.m16n8k32.row.col.f32.e5m2.e4m3.f32\
nvvm.mma.m16n8k32.row.col.f32.e5m2.e5m2.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32\
nvvm.mma.m16n8k32.row.col.s4\
nvvm.mma.m16n8k32.row.col.s4.u4\
nvvm.mma.m16n8k32.row.col.s8\
nvvm.mma.m16n8k32.row.col.s8.u8\
nvvm.mma.m16n8k32.row.col.satfinite.s4\
nvvm.mma.m16n8k32.row.col.satfinite.s4.u4\
nvvm.mma.m16n8k32.row.col.satfinite.s8\
nvvm.mma.m16n8k32.row.col.satfinite.s8.u8\
nvvm.mma.m16n8k32.row.col.satfinite.u4\
nvvm.mma.m16n8k32.row.col.satfinite.u4.s4\
nvvm.mma.m16n8k32.row.col.satfinite.u8\
nvvm.mma.m16n8k32.row.col.satfinite.u8.s8\
nvvm.mma.m16n8k32.row.col.u4\
nvvm.mma.m16n8k32.row.col.u4.s4\
nvvm.mma.m16n8k32.row.col.u8\
nvvm.mma.m16n8k32.row.col.u8.s8\
nvvm.mma.m16n8k4.row.col.f64\
nvvm.mma.m16n8k4.row.col.tf32\
nvvm.mma.m16n8k64.row.col.s4\
nvvm.mma.m16n8k64.row.col.s4.u4\
nvvm.mma.m16n8k64.row.col.satfinite.s4\
nvvm.mma.m16n8k64.row.col.satfinite.s4.u4\
nvvm.mma.m16n8k64.row.col.satfinite.u4\
nvvm.mma.m16n8k64.row.col.satfinite.u4.s4\
nvvm.mma.m16n8k64.row.col.u4\
nvvm.mma.m16n8k64.row.col.u4.s4\
nvvm.mma.m16n8k8.row.col.bf16\
nvvm.mma.m16n8k8.row.col.f16.f16\
nvvm.mma.m16n8k8.row.col.f32.f32\
nvvm.mma.m16n8k8.row.col.f64\
nvvm.mma.m16n8k8.row.col.tf32\
nvvm.mma.m8n8k16.row.col.s8\
nvvm.mma.m8n8k16.row.col.s8.u8\
nvvm.mma.m8n8k16.row.col.satfinite.s8\
nvvm.mma.m8n8k16.row.col.satfinite.s8.u8\
nvvm.mma.m8n8k16.row.col.satfinite.u8\
nvvm.mma.m8n8k16.row.col.satfinite.u8.s8\
nvvm.mma.m8n8k16.row.col.u8\
nvvm.mma.m8n8k16.row.col.u8.s8\
nvvm.mma.m8n8k32.row.col.s4\
nvvm.mma.m8n8k32.row.col.s4.u4\
nvvm.mma.m8n8k32.row.col.satfinite.s4\
nvvm.mma.m8n8k32.row.col.satfinite.s4.u4\
nvvm.mma.m8n8k32.row.col.satfinite.u4\
nvvm.mma.m8n8k32.row.col.satfinite.u4.s4\
nvvm.mma.m8n8k32.row.col.u4\
nvvm.mma.m8n8k32.row.col.u4.s4\
nvvm.mma.m8n8k4.col.col.f16.f16\
nvvm.mma.m8n8k4.col.col.f32.f16\
nvvm.mma.m8n8k4.col.col.f32.f32\
nvvm.mma.m8n8k4.col.row.f16.f16\
nvvm.mma.m8n8k4.col.row.f32.f16\
nvvm.mma.m8n8k4.col.row.f32.f32\
nvvm.mma.m8n8k4.row.col.f16.f16\
nvvm.mma.m8n8k4.row.col.f32.f16\
nvvm.mma.m8n8k4.row.col.f32.f32\
nvvm.mma.m8n8k4.row.col.f64\
nvvm.mma.m8n8k4.row.row.f16.f16\
nvvm.mma.m8n8k4.row.row.f32.f16\
nvvm.mma.m8n8k4.row.row.f32.f32\
nvvm.mma.sp.m16n8k128.row.col.s4\
nvvm.mma.sp.m16n8k128.row.col.s4.u4\
nvvm.mma.sp.m16n8k128.row.col.satfinite.s4\
nvvm.mma.sp.m16n8k128.row.col.satfinite.s4.u4\
nvvm.mma.sp.m16n8k128.row.col.satfinite.u4\
nvvm.mma.sp.m16n8k128.row.col.satfinite.u4.s4\
nvvm.mma.sp.m16n8k128.row.col.u4\
nvvm.mma.sp.m16n8k128.row.col.u4.s4\
nvvm.mma.sp.m16n8k16.row.col.bf16\
nvvm.mma.sp.m16n8k16.row.col.f16.f16\
nvvm.mma.sp.m16n8k16.row.col.f32.f32\
nvvm.mma.sp.m16n8k16.row.col.tf32\
nvvm.mma.sp.m16n8k32.row.col.bf16\
nvvm.mma.sp.m16n8k32.row.col.f16.f16\
nvvm.mma.sp.m16n8k32.row.col.f32.f32\
nvvm.mma.sp.m16n8k32.row.col.s8\
nvvm.mma.sp.m16n8k32.row.col.s8.u8\
nvvm.mma.sp.m16n8k32.row.col.satfinite.s8\
nvvm.mma.sp.m16n8k32.row.col.satfinite.s8.u8\
nvvm.mma.sp.m16n8k32.row.col.satfinite.u8\
nvvm.mma.sp.m16n8k32.row.col.satfinite.u8.s8\
nvvm.mma.sp.m16n8k32.row.col.u8\
nvvm.mma.sp.m16n8k32.row.col.u8.s8\
nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e4m3.f32\
nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32\
nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e4m3.f32\
nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e5m2.f32\
nvvm.mma.sp.m16n8k64.row.col.s4\
nvvm.mma.sp.m16n8k64.row.col.s4.u4\
nvvm.mma.sp.m16n8k64.row.col.s8\
nvvm.mma.sp.m16n8k64.row.col.s8.u8\
nvvm.mma.sp.m16n8k64.row.col.satfinite.s4\
nvvm.mma.sp.m16n8k64.row.col.satfinite.s4.u4\
nvvm.mma.sp.m16n8k64.row.col.satfinite.s8\
nvvm.mma.sp.m16n8k64.row.col.satfinite.s8.u8\
nvvm.mma.sp.m16n8k64.row.col.satfinite.u4\
nvvm.mma.sp.m16n8k64.row.col.satfinite.u4.s4\
nvvm.mma.sp.m16n8k64.row.col.satfinite.u8\
nvvm.mma.sp.m16n8k64.row.col.satfinite.u8.s8\
nvvm.mma.sp.m16n8k64.row.col.u4\
nvvm.mma.sp.m16n8k64.row.col.u4.s4\
nvvm.mma.sp.m16n8k64.row.col.u8\
nvvm.mma.sp.m16n8k64.row.col.u8.s8\
nvvm.mma.sp.m16n8k8.row.col.tf32\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4.u4\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4.u4\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4.s4\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4.s4\
nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.bf16\
nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16\
nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f32.f32\
nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.tf32\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.bf16\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f16.f16\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f32.f32\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8.u8\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8.u8\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8.s8\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8.s8\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e5m2.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e4m3.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e5m2.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4.u4\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8.u8\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4.u4\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8.u8\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4.s4\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8.s8\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4.s4\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8.s8\
nvvm.mma.sp.ordered.metadata.m16n8k8.row.col.tf32\
nvvm.mma.xor.popc.m16n8k128.row.col.b1\
nvvm.mma.xor.popc.m16n8k256.row.col.b1\
nvvm.mma.xor.popc.m8n8k128.row.col.b1\
nvvm.move.double\
nvvm.move.float\
nvvm.move.i16\
nvvm.move.i32\
nvvm.move.i64\
nvvm.move.ptr\
nvvm.mul.rm.d\
nvvm.mul.rm.f\
nvvm.mul.rm.ftz.f\
nvvm.mul.rn.d\
nvvm.mul.rn.f\
nvvm.mul.rn.ftz.f\
nvvm.mul.rp.d\
nvvm.mul.rp.f\
nvvm.mul.rp.ftz.f\
nvvm.mul.rz.d\
nvvm.mul.rz.f\
nvvm.mul.rz.ftz.f\
nvvm.mul24.i\
nvvm.mul24.ui\
nvvm.mulhi.i\
nvvm.mulhi.ll\
nvvm.mulhi.s\
nvvm.mulhi.ui\
nvvm.mulhi.ull\
nvvm.mulhi.us\
nvvm.nanosleep\
nvvm.neg.bf16\
nvvm.neg.bf16x2\
nvvm.pm.event.mask\
nvvm.prefetch.L1\
nvvm.prefetch.L2\
nvvm.prefetch.global.L1\
nvvm.prefetch.global.L2\
nvvm.prefetch.global.L2.evict.last\
nvvm.prefetch.global.L2.evict.normal\
nvvm.prefetch.local.L1\
nvvm.prefetch.local.L2\
nvvm.prefetch.tensormap\
nvvm.prefetchu.L1\
nvvm.prmt\
nvvm.prmt.b4e\
nvvm.prmt.ecl\
nvvm.prmt.ecr\
nvvm.prmt.f4e\
nvvm.prmt.rc16\
nvvm.prmt.rc8\
nvvm.rcp.approx.ftz.d\
nvvm.rcp.approx.ftz.f\
nvvm.rcp.rm.d\
nvvm.rcp.rm.f\
nvvm.rcp.rm.ftz.f\
nvvm.rcp.rn.d\
nvvm.rcp.rn.f\
nvvm.rcp.rn.ftz.f\
nvvm.rcp.rp.d\
nvvm.rcp.rp.f\
nvvm.rcp.rp.ftz.f\
nvvm.rcp.rz.d\
nvvm.rcp.rz.f\
nvvm.rcp.rz.ftz.f\
nvvm.read.ptx.sreg.aggr_smem_size\
nvvm.read.ptx.sreg.clock\
nvvm.read.ptx.sreg.clock64\
nvvm.read.ptx.sreg.cluster.ctaid.w\
nvvm.read.ptx.sreg.cluster.ctaid.x\
nvvm.read.ptx.sreg.cluster.ctaid.y\
nvvm.read.ptx.sreg.cluster.ctaid.z\
nvvm.read.ptx.sreg.cluster.ctarank\
nvvm.read.ptx.sreg.cluster.nctaid.w\
nvvm.read.ptx.sreg.cluster.nctaid.x\
nvvm.read.ptx.sreg.cluster.nctaid.y\
nvvm.read.ptx.sreg.cluster.nctaid.z\
nvvm.read.ptx.sreg.cluster.nctarank\
nvvm.read.ptx.sreg.clusterid.w\
nvvm.read.ptx.sreg.clusterid.x\
nvvm.read.ptx.sreg.clusterid.y\
nvvm.read.ptx.sreg.clusterid.z\
nvvm.read.ptx.sreg.ctaid.w\
nvvm.read.ptx.sreg.ctaid.x\
nvvm.read.ptx.sreg.ctaid.y\
nvvm.read.ptx.sreg.ctaid.z\
nvvm.read.ptx.sreg.dynamic_smem_size\
nvvm.read.ptx.sreg.envreg0\
nvvm.read.ptx.sreg.envreg1\
nvvm.read.ptx.sreg.envreg10\
nvvm.read.ptx.sreg.envreg11\
nvvm.read.ptx.sreg.envreg12\
nvvm.read.ptx.sreg.envreg13\
nvvm.read.ptx.sreg.envreg14\
nvvm.read.ptx.sreg.envreg15\
nvvm.read.ptx.sreg.envreg16\
nvvm.read.ptx.sreg.envreg17\
nvvm.read.ptx.sreg.envreg18\
nvvm.read.ptx.sreg.envreg19\
nvvm.read.ptx.sreg.envreg2\
nvvm.read.ptx.sreg.envreg20\
nvvm.read.ptx.sreg.envreg21\
nvvm.read.ptx.sreg.envreg22\
nvvm.read.ptx.sreg.envreg23\
nvvm.read.ptx.sreg.envreg24\
nvvm.read.ptx.sreg.envreg25\
nvvm.read.ptx.sreg.envreg26\
nvvm.read.ptx.sreg.envreg27\
nvvm.read.ptx.sreg.envreg28\
nvvm.read.ptx.sreg.envreg29\
nvvm.read.ptx.sreg.envreg3\
nvvm.read.ptx.sreg.envreg30\
nvvm.read.ptx.sreg.envreg31\
nvvm.read.ptx.sreg.envreg4\
nvvm.read.ptx.sreg.envreg5\
nvvm.read.ptx.sreg.envreg6\
nvvm.read.ptx.sreg.envreg7\
nvvm.read.ptx.sreg.envreg8\
nvvm.read.ptx.sreg.envreg9\
nvvm.read.ptx.sreg.globaltimer\
nvvm.read.ptx.sreg.globaltimer.lo\
nvvm.read.ptx.sreg.gridid\
nvvm.read.ptx.sreg.laneid\
nvvm.read.ptx.sreg.lanemask.eq\
nvvm.read.ptx.sreg.lanemask.ge\
nvvm.read.ptx.sreg.lanemask.gt\
nvvm.read.ptx.sreg.lanemask.le\
nvvm.read.ptx.sreg.lanemask.lt\
nvvm.read.ptx.sreg.nclusterid.w\
nvvm.read.ptx.sreg.nclusterid.x\
nvvm.read.ptx.sreg.nclusterid.y\
nvvm.read.ptx.sreg.nclusterid.z\
nvvm.read.ptx.sreg.nctaid.w\
nvvm.read.ptx.sreg.nctaid.x\
nvvm.read.ptx.sreg.nctaid.y\
nvvm.read.ptx.sreg.nctaid.z\
nvvm.read.ptx.sreg.nsmid\
nvvm.read.ptx.sreg.ntid.w\
nvvm.read.ptx.sreg.ntid.x\
nvvm.read.ptx.sreg.ntid.y\
nvvm.read.ptx.sreg.ntid.z\
nvvm.read.ptx.sreg.nwarpid\
nvvm.read.ptx.sreg.pm0\
nvvm.read.ptx.sreg.pm1\
nvvm.read.ptx.sreg.pm2\
nvvm.read.ptx.sreg.pm3\
nvvm.read.ptx.sreg.smid\
nvvm.read.ptx.sreg.tid.w\
nvvm.read.ptx.sreg.tid.x\
nvvm.read.ptx.sreg.tid.y\
nvvm.read.ptx.sreg.tid.z\
nvvm.read.ptx.sreg.total_smem_size\
nvvm.read.ptx.sreg.warpid\
nvvm.read.ptx.sreg.warpsize\
nvvm.redux.sync.add\
nvvm.redux.sync.and\
nvvm.redux.sync.fmax\
nvvm.redux.sync.fmax.NaN\
nvvm.redux.sync.fmax.abs\
nvvm.redux.sync.fmax.abs.NaN\
nvvm.redux.sync.fmin\
nvvm.redux.sync.fmin.NaN\
nvvm.redux.sync.fmin.abs\
nvvm.redux.sync.fmin.abs.NaN\
nvvm.redux.sync.max\
nvvm.redux.sync.min\
nvvm.redux.sync.or\
nvvm.redux.sync.umax\
nvvm.redux.sync.umin\
nvvm.redux.sync.xor\
nvvm.reflect\
nvvm.round.d\
nvvm.round.f\
nvvm.round.ftz.f\
nvvm.rsqrt.approx.d\
nvvm.rsqrt.approx.f\
nvvm.rsqrt.approx.ftz.d\
nvvm.rsqrt.approx.ftz.f\
nvvm.sad.i\
nvvm.sad.ll\
nvvm.sad.s\
nvvm.sad.ui\
nvvm.sad.ull\
nvvm.sad.us\
nvvm.saturate.d\
nvvm.saturate.f\
nvvm.saturate.ftz.f\
nvvm.setmaxnreg.dec.sync.aligned.u32\
nvvm.setmaxnreg.inc.sync.aligned.u32\
nvvm.sext.clamp\
nvvm.sext.wrap\
nvvm.shfl.bfly.f32\
nvvm.shfl.bfly.f32p\
nvvm.shfl.bfly.i32\
nvvm.shfl.bfly.i32p\
nvvm.shfl.down.f32\
nvvm.shfl.down.f32p\
nvvm.shfl.down.i32\
nvvm.shfl.down.i32p\
nvvm.shfl.idx.f32\
nvvm.shfl.idx.f32p\
nvvm.shfl.idx.i32\
nvvm.shfl.idx.i32p\
nvvm.shfl.sync.bfly.f32\
nvvm.shfl.sync.bfly.f32p\
nvvm.shfl.sync.bfly.i32\
nvvm.shfl.sync.bfly.i32p\
nvvm.shfl.sync.down.f32\
nvvm.shfl.sync.down.f32p\
nvvm.shfl.sync.down.i32\
nvvm.shfl.sync.down.i32p\
nvvm.shfl.sync.idx.f32\
nvvm.shfl.sync.idx.f32p\
nvvm.shfl.sync.idx.i32\
nvvm.shfl.sync.idx.i32p\
nvvm.shfl.sync.up.f32\
nvvm.shfl.sync.up.f32p\
nvvm.shfl.sync.up.i32\
nvvm.shfl.sync.up.i32p\
nvvm.shfl.up.f32\
nvvm.shfl.up.f32p\
nvvm.shfl.up.i32\
nvvm.shfl.up.i32p\
nvvm.sin.approx.f\
nvvm.sin.approx.ftz.f\
nvvm.sqrt.approx.f\
nvvm.sqrt.approx.ftz.f\
nvvm.sqrt.f\
nvvm.sqrt.rm.d\
nvvm.sqrt.rm.f\
nvvm.sqrt.rm.ftz.f\
nvvm.sqrt.rn.d\
nvvm.sqrt.rn.f\
nvvm.sqrt.rn.ftz.f\
nvvm.sqrt.rp.d\
nvvm.sqrt.rp.f\
nvvm.sqrt.rp.ftz.f\
nvvm.sqrt.rz.d\
nvvm.sqrt.rz.f\
nvvm.sqrt.rz.ftz.f\
nvvm.st.bulk\
nvvm.st.bulk.shared.cta\
nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8\
nvvm.stmatrix.sync.aligned.m16n8.x2.trans.b8\
nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8\
nvvm.stmatrix.sync.aligned.m8n8.x1.b16\
nvvm.stmatrix.sync.aligned.m8n8.x1.trans.b16\
nvvm.stmatrix.sync.aligned.m8n8.x2.b16\
nvvm.stmatrix.sync.aligned.m8n8.x2.trans.b16\
nvvm.stmatrix.sync.aligned.m8n8.x4.b16\
nvvm.stmatrix.sync.aligned.m8n8.x4.trans.b16\
nvvm.suld.1d.array.i16.clamp\
nvvm.suld.1d.array.i16.trap\
nvvm.suld.1d.array.i16.zero\
nvvm.suld.1d.array.i32.clamp\
nvvm.suld.1d.array.i32.trap\
nvvm.suld.1d.array.i32.zero\
nvvm.suld.1d.array.i64.clamp\
nvvm.suld.1d.array.i64.trap\
nvvm.suld.1d.array.i64.zero\
nvvm.suld.1d.array.i8.clamp\
nvvm.suld.1d.array.i8.trap\
nvvm.suld.1d.array.i8.zero\
nvvm.suld.1d.array.v2i16.clamp\
nvvm.suld.1d.array.v2i16.trap\
nvvm.suld.1d.array.v2i16.zero\
nvvm.suld.1d.array.v2i32.clamp\
nvvm.suld.1d.array.v2i32.trap\
nvvm.suld.1d.array.v2i32.zero\
nvvm.suld.1d.array.v2i64.clamp\
nvvm.suld.1d.array.v2i64.trap\
nvvm.suld.1d.array.v2i64.zero\
nvvm.suld.1d.array.v2i8.clamp\
nvvm.suld.1d.array.v2i8.trap\
nvvm.suld.1d.array.v2i8.zero\
nvvm.suld.1d.array.v4i16.clamp\
nvvm.suld.1d.array.v4i16.trap\
nvvm.suld.1d.array.v4i16.zero\
nvvm.suld.1d.array.v4i32.clamp\
nvvm.suld.1d.array.v4i32.trap\
nvvm.suld.1d.array.v4i32.zero\
nvvm.suld.1d.array.v4i8.clamp\
nvvm.suld.1d.array.v4i8.trap\
nvvm.suld.1d.array.v4i8.zero\
nvvm.suld.1d.i16.clamp\
nvvm.suld.1d.i16.trap\
nvvm.suld.1d.i16.zero\
nvvm.suld.1d.i32.clamp\
nvvm.suld.1d.i32.trap\
nvvm.suld.1d.i32.zero\
nvvm.suld.1d.i64.clamp\
nvvm.suld.1d.i64.trap\
nvvm.suld.1d.i64.zero\
nvvm.suld.1d.i8.clamp\
nvvm.suld.1d.i8.trap\
nvvm.suld.1d.i8.zero\
nvvm.suld.1d.v2i16.clamp\
nvvm.suld.1d.v2i16.trap\
nvvm.suld.1d.v2i16.zero\
nvvm.suld.1d.v2i32.clamp\
nvvm.suld.1d.v2i32.trap\
nvvm.suld.1d.v2i32.zero\
nvvm.suld.1d.v2i64.clamp\
nvvm.suld.1d.v2i64.trap\
nvvm.suld.1d.v2i64.zero\
nvvm.suld.1d.v2i8.clamp\
nvvm.suld.1d.v2i8.trap\
nvvm.suld.1d.v2i8.zero\
nvvm.suld.1d.v4i16.clamp\
nvvm.suld.1d.v4i16.trap\
nvvm.suld.1d.v4i16.zero\
nvvm.suld.1d.v4i32.clamp\
nvvm.suld.1d.v4i32.trap\
nvvm.suld.1d.v4i32.zero\
nvvm.suld.1d.v4i8.clamp\
nvvm.suld.1d.v4i8.trap\
nvvm.suld.1d.v4i8.zero\
nvvm.suld.2d.array.i16.clamp\
nvvm.suld.2d.array.i16.trap\
nvvm.suld.2d.array.i16.zero\
nvvm.suld.2d.array.i32.clamp\
nvvm.suld.2d.array.i32.trap\
nvvm.suld.2d.array.i32.zero\
nvvm.suld.2d.array.i64.clamp\
nvvm.suld.2d.array.i64.trap\
nvvm.suld.2d.array.i64.zero\
nvvm.suld.2d.array.i8.clamp\
nvvm.suld.2d.array.i8.trap\
nvvm.suld.2d.array.i8.zero\
nvvm.suld.2d.array.v2i16.clamp\
nvvm.suld.2d.array.v2i16.trap\
nvvm.suld.2d.array.v2i16.zero\
nvvm.suld.2d.array.v2i32.clamp\
nvvm.suld.2d.array.v2i32.trap\
nvvm.suld.2d.array.v2i32.zero\
nvvm.suld.2d.array.v2i64.clamp\
nvvm.suld.2d.array.v2i64.trap\
nvvm.suld.2d.array.v2i64.zero\
nvvm.suld.2d.array.v2i8.clamp\
nvvm.suld.2d.array.v2i8.trap\
nvvm.suld.2d.array.v2i8.zero\
nvvm.suld.2d.array.v4i16.clamp\
nvvm.suld.2d.array.v4i16.trap\
nvvm.suld.2d.array.v4i16.zero\
nvvm.suld.2d.array.v4i32.clamp\
nvvm.suld.2d.array.v4i32.trap\
nvvm.suld.2d.array.v4i32.zero\
nvvm.suld.2d.array.v4i8.clamp\
nvvm.suld.2d.array.v4i8.trap\
nvvm.suld.2d.array.v4i8.zero\
nvvm.suld.2d.i16.clamp\
nvvm.suld.2d.i16.trap\
nvvm.suld.2d.i16.zero\
nvvm.suld.2d.i32.clamp\
nvvm.suld.2d.i32.trap\
nvvm.suld.2d.i32.zero\
nvvm.suld.2d.i64.clamp\
nvvm.suld.2d.i64.trap\
nvvm.suld.2d.i64.zero\
nvvm.suld.2d.i8.clamp\
nvvm.suld.2d.i8.trap\
nvvm.suld.2d.i8.zero\
nvvm.suld.2d.v2i16.clamp\
nvvm.suld.2d.v2i16.trap\
nvvm.suld.2d.v2i16.zero\
nvvm.suld.2d.v2i32.clamp\
nvvm.suld.2d.v2i32.trap\
nvvm.suld.2d.v2i32.zero\
nvvm.suld.2d.v2i64.clamp\
nvvm.suld.2d.v2i64.trap\
nvvm.suld.2d.v2i64.zero\
nvvm.suld.2d.v2i8.clamp\
nvvm.suld.2d.v2i8.trap\
nvvm.suld.2d.v2i8.zero\
nvvm.suld.2d.v4i16.clamp\
nvvm.suld.2d.v4i16.trap\
nvvm.suld.2d.v4i16.zero\
nvvm.suld.2d.v4i32.clamp\
nvvm.suld.2d.v4i32.trap\
nvvm.suld.2d.v4i32.zero\
nvvm.suld.2d.v4i8.clamp\
nvvm.suld.2d.v4i8.trap\
nvvm.suld.2d.v4i8.zero\
nvvm.suld.3d.i16.clamp\
nvvm.suld.3d.i16.trap\
nvvm.suld.3d.i16.zero\
nvvm.suld.3d.i32.clamp\
nvvm.suld.3d.i32.trap\
nvvm.suld.3d.i32.zero\
nvvm.suld.3d.i64.clamp\
nvvm.suld.3d.i64.trap\
nvvm.suld.3d.i64.zero\
nvvm.suld.3d.i8.clamp\
nvvm.suld.3d.i8.trap\
nvvm.suld.3d.i8.zero\
nvvm.suld.3d.v2i16.clamp\
nvvm.suld.3d.v2i16.trap\
nvvm.suld.3d.v2i16.zero\
nvvm.suld.3d.v2i32.clamp\
nvvm.suld.3d.v2i32.trap\
nvvm.suld.3d.v2i32.zero\
nvvm.suld.3d.v2i64.clamp\
nvvm.suld.3d.v2i64.trap\
nvvm.suld.3d.v2i64.zero\
nvvm.suld.3d.v2i8.clamp\
nvvm.suld.3d.v2i8.trap\
nvvm.suld.3d.v2i8.zero\
nvvm.suld.3d.v4i16.clamp\
nvvm.suld.3d.v4i16.trap\
nvvm.suld.3d.v4i16.zero\
nvvm.suld.3d.v4i32.clamp\
nvvm.suld.3d.v4i32.trap\
nvvm.suld.3d.v4i32.zero\
nvvm.suld.3d.v4i8.clamp\
nvvm.suld.3d.v4i8.trap\
nvvm.suld.3d.v4i8.zero\
nvvm.suq.array.size\
nvvm.suq.channel.data.type\
nvvm.suq.channel.order\
nvvm.suq.depth\
nvvm.suq.height\
nvvm.suq.width\
nvvm.sust.b.1d.array.i16.clamp\
nvvm.sust.b.1d.array.i16.trap\
nvvm.sust.b.1d.array.i16.zero\
nvvm.sust.b.1d.array.i32.clamp\
nvvm.sust.b.1d.array.i32.trap\
nvvm.sust.b.1d.array.i32.zero\
nvvm.sust.b.1d.array.i64.clamp\
nvvm.sust.b.1d.array.i64.trap\
nvvm.sust.b.1d.array.i64.zero\
nvvm.sust.b.1d.array.i8.clamp\
nvvm.sust.b.1d.array.i8.trap\
nvvm.sust.b.1d.array.i8.zero\
nvvm.sust.b.1d.array.v2i16.clamp\
nvvm.sust.b.1d.array.v2i16.trap\
nvvm.sust.b.1d.array.v2i16.zero\
nvvm.sust.b.1d.array.v2i32.clamp\
nvvm.sust.b.1d.array.v2i32.trap\
nvvm.sust.b.1d.array.v2i32.zero\
nvvm.sust.b.1d.array.v2i64.clamp\
nvvm.sust.b.1d.array.v2i64.trap\
nvvm.sust.b.1d.array.v2i64.zero\
nvvm.sust.b.1d.array.v2i8.clamp\
nvvm.sust.b.1d.array.v2i8.trap\
nvvm.sust.b.1d.array.v2i8.zero\
nvvm.sust.b.1d.array.v4i16.clamp\
nvvm.sust.b.1d.array.v4i16.trap\
nvvm.sust.b.1d.array.v4i16.zero\
nvvm.sust.b.1d.array.v4i32.clamp\
nvvm.sust.b.1d.array.v4i32.trap\
nvvm.sust.b.1d.array.v4i32.zero\
nvvm.sust.b.1d.array.v4i8.clamp\
nvvm.sust.b.1d.array.v4i8.trap\
nvvm.sust.b.1d.array.v4i8.zero\
nvvm.sust.b.1d.i16.clamp\
nvvm.sust.b.1d.i16.trap\
nvvm.sust.b.1d.i16.zero\
nvvm.sust.b.1d.i32.clamp\
nvvm.sust.b.1d.i32.trap\
nvvm.sust.b.1d.i32.zero\
nvvm.sust.b.1d.i64.clamp\
nvvm.sust.b.1d.i64.trap\
nvvm.sust.b.1d.i64.zero\
nvvm.sust.b.1d.i8.clamp\
nvvm.sust.b.1d.i8.trap\
nvvm.sust.b.1d.i8.zero\
nvvm.sust.b.1d.v2i16.clamp\
nvvm.sust.b.1d.v2i16.trap\
nvvm.sust.b.1d.v2i16.zero\
nvvm.sust.b.1d.v2i32.clamp\
nvvm.sust.b.1d.v2i32.trap\
nvvm.sust.b.1d.v2i32.zero\
nvvm.sust.b.1d.v2i64.clamp\
nvvm.sust.b.1d.v2i64.trap\
nvvm.sust.b.1d.v2i64.zero\
nvvm.sust.b.1d.v2i8.clamp\
nvvm.sust.b.1d.v2i8.trap\
nvvm.sust.b.1d.v2i8.zero\
nvvm.sust.b.1d.v4i16.clamp\
nvvm.sust.b.1d.v4i16.trap\
nvvm.sust.b.1d.v4i16.zero\
nvvm.sust.b.1d.v4i32.clamp\
nvvm.sust.b.1d.v4i32.trap\
nvvm.sust.b.1d.v4i32.zero\
nvvm.sust.b.1d.v4i8.clamp\
nvvm.sust.b.1d.v4i8.trap\
nvvm.sust.b.1d.v4i8.zero\
nvvm.sust.b.2d.array.i16.clamp\
nvvm.sust.b.2d.array.i16.trap\
nvvm.sust.b.2d.array.i16.zero\
nvvm.sust.b.2d.array.i32.clamp\
nvvm.sust.b.2d.array.i32.trap\
nvvm.sust.b.2d.array.i32.zero\
nvvm.sust.b.2d.array.i64.clamp\
nvvm.sust.b.2d.array.i64.trap\
nvvm.sust.b.2d.array.i64.zero\
nvvm.sust.b.2d.array.i8.clamp\
nvvm.sust.b.2d.array.i8.trap\
nvvm.sust.b.2d.array.i8.zero\
nvvm.sust.b.2d.array.v2i16.clamp\
nvvm.sust.b.2d.array.v2i16.trap\
nvvm.sust.b.2d.array.v2i16.zero\
nvvm.sust.b.2d.array.v2i32.clamp\
nvvm.sust.b.2d.array.v2i32.trap\
nvvm.sust.b.2d.array.v2i32.zero\
nvvm.sust.b.2d.array.v2i64.clamp\
nvvm.sust.b.2d.array.v2i64.trap\
nvvm.sust.b.2d.array.v2i64.zero\
nvvm.sust.b.2d.array.v2i8.clamp\
nvvm.sust.b.2d.array.v2i8.trap\
nvvm.sust.b.2d.array.v2i8.zero\
nvvm.sust.b.2d.array.v4i16.clamp\
nvvm.sust.b.2d.array.v4i16.trap\
nvvm.sust.b.2d.array.v4i16.zero\
nvvm.sust.b.2d.array.v4i32.clamp\
nvvm.sust.b.2d.array.v4i32.trap\
nvvm.sust.b.2d.array.v4i32.zero\
nvvm.sust.b.2d.array.v4i8.clamp\
nvvm.sust.b.2d.array.v4i8.trap\
nvvm.sust.b.2d.array.v4i8.zero\
nvvm.sust.b.2d.i16.clamp\
nvvm.sust.b.2d.i16.trap\
nvvm.sust.b.2d.i16.zero\
nvvm.sust.b.2d.i32.clamp\
nvvm.sust.b.2d.i32.trap\
nvvm.sust.b.2d.i32.zero\
nvvm.sust.b.2d.i64.clamp\
nvvm.sust.b.2d.i64.trap\
nvvm.sust.b.2d.i64.zero\
nvvm.sust.b.2d.i8.clamp\
nvvm.sust.b.2d.i8.trap\
nvvm.sust.b.2d.i8.zero\
nvvm.sust.b.2d.v2i16.clamp\
nvvm.sust.b.2d.v2i16.trap\
nvvm.sust.b.2d.v2i16.zero\
nvvm.sust.b.2d.v2i32.clamp\
nvvm.sust.b.2d.v2i32.trap\
nvvm.sust.b.2d.v2i32.zero\
nvvm.sust.b.2d.v2i64.clamp\
nvvm.sust.b.2d.v2i64.trap\
nvvm.sust.b.2d.v2i64.zero\
nvvm.sust.b.2d.v2i8.clamp\
nvvm.sust.b.2d.v2i8.trap\
nvvm.sust.b.2d.v2i8.zero\
nvvm.sust.b.2d.v4i16.clamp\
nvvm.sust.b.2d.v4i16.trap\
nvvm.sust.b.2d.v4i16.zero\
nvvm.sust.b.2d.v4i32.clamp\
nvvm.sust.b.2d.v4i32.trap\
nvvm.sust.b.2d.v4i32.zero\
nvvm.sust.b.2d.v4i8.clamp\
nvvm.sust.b.2d.v4i8.trap\
nvvm.sust.b.2d.v4i8.zero\
nvvm.sust.b.3d.i16.clamp\
nvvm.sust.b.3d.i16.trap\
nvvm.sust.b.3d.i16.zero\
nvvm.sust.b.3d.i32.clamp\
nvvm.sust.b.3d.i32.trap\
nvvm.sust.b.3d.i32.zero\
nvvm.sust.b.3d.i64.clamp\
nvvm.sust.b.3d.i64.trap\
nvvm.sust.b.3d.i64.zero\
nvvm.sust.b.3d.i8.clamp\
nvvm.sust.b.3d.i8.trap\
nvvm.sust.b.3d.i8.zero\
nvvm.sust.b.3d.v2i16.clamp\
nvvm.sust.b.3d.v2i16.trap\
nvvm.sust.b.3d.v2i16.zero\
nvvm.sust.b.3d.v2i32.clamp\
nvvm.sust.b.3d.v2i32.trap\
nvvm.sust.b.3d.v2i32.zero\
nvvm.sust.b.3d.v2i64.clamp\
nvvm.sust.b.3d.v2i64.trap\
nvvm.sust.b.3d.v2i64.zero\
nvvm.sust.b.3d.v2i8.clamp\
nvvm.sust.b.3d.v2i8.trap\
nvvm.sust.b.3d.v2i8.zero\
nvvm.sust.b.3d.v4i16.clamp\
nvvm.sust.b.3d.v4i16.trap\
nvvm.sust.b.3d.v4i16.zero\
nvvm.sust.b.3d.v4i32.clamp\
nvvm.sust.b.3d.v4i32.trap\
nvvm.sust.b.3d.v4i32.zero\
nvvm.sust.b.3d.v4i8.clamp\
nvvm.sust.b.3d.v4i8.trap\
nvvm.sust.b.3d.v4i8.zero\
nvvm.sust.p.1d.array.i16.trap\
nvvm.sust.p.1d.array.i32.trap\
nvvm.sust.p.1d.array.i8.trap\
nvvm.sust.p.1d.array.v2i16.trap\
nvvm.sust.p.1d.array.v2i32.trap\
nvvm.sust.p.1d.array.v2i8.trap\
nvvm.sust.p.1d.array.v4i16.trap\
nvvm.sust.p.1d.array.v4i32.trap\
nvvm.sust.p.1d.array.v4i8.trap\
nvvm.sust.p.1d.i16.trap\
nvvm.sust.p.1d.i32.trap\
nvvm.sust.p.1d.i8.trap\
nvvm.sust.p.1d.v2i16.trap\
nvvm.sust.p.1d.v2i32.trap\
nvvm.sust.p.1d.v2i8.trap\
nvvm.sust.p.1d.v4i16.trap\
nvvm.sust.p.1d.v4i32.trap\
nvvm.sust.p.1d.v4i8.trap\
nvvm.sust.p.2d.array.i16.trap\
nvvm.sust.p.2d.array.i32.trap\
nvvm.sust.p.2d.array.i8.trap\
nvvm.sust.p.2d.array.v2i16.trap\
nvvm.sust.p.2d.array.v2i32.trap\
nvvm.sust.p.2d.array.v2i8.trap\
nvvm.sust.p.2d.array.v4i16.trap\
nvvm.sust.p.2d.array.v4i32.trap\
nvvm.sust.p.2d.array.v4i8.trap\
nvvm.sust.p.2d.i16.trap\
nvvm.sust.p.2d.i32.trap\
nvvm.sust.p.2d.i8.trap\
nvvm.sust.p.2d.v2i16.trap\
nvvm.sust.p.2d.v2i32.trap\
nvvm.sust.p.2d.v2i8.trap\
nvvm.sust.p.2d.v4i16.trap\
nvvm.sust.p.2d.v4i32.trap\
nvvm.sust.p.2d.v4i8.trap\
nvvm.sust.p.3d.i16.trap\
nvvm.sust.p.3d.i32.trap\
nvvm.sust.p.3d.i8.trap\
nvvm.sust.p.3d.v2i16.trap\
nvvm.sust.p.3d.v2i32.trap\
nvvm.sust.p.3d.v2i8.trap\
nvvm.sust.p.3d.v4i16.trap\
nvvm.sust.p.3d.v4i32.trap\
nvvm.sust.p.3d.v4i8.trap\
nvvm.tcgen05.alloc.cg1\
nvvm.tcgen05.alloc.cg2\
nvvm.tcgen05.alloc.shared.cg1\
nvvm.tcgen05.alloc.shared.cg2\
nvvm.tcgen05.commit.cg1\
nvvm.tcgen05.commit.cg2\
nvvm.tcgen05.commit.mc.cg1\
nvvm.tcgen05.commit.mc.cg2\
nvvm.tcgen05.commit.mc.shared.cg1\
nvvm.tcgen05.commit.mc.shared.cg2\
nvvm.tcgen05.commit.shared.cg1\
nvvm.tcgen05.commit.shared.cg2\
nvvm.tcgen05.cp.128x128b.b4x16_p64.cg1\
nvvm.tcgen05.cp.128x128b.b4x16_p64.cg2\
nvvm.tcgen05.cp.128x128b.b6x16_p32.cg1\
nvvm.tcgen05.cp.128x128b.b6x16_p32.cg2\
nvvm.tcgen05.cp.128x128b.cg1\
nvvm.tcgen05.cp.128x128b.cg2\
nvvm.tcgen05.cp.128x256b.b4x16_p64.cg1\
nvvm.tcgen05.cp.128x256b.b4x16_p64.cg2\
nvvm.tcgen05.cp.128x256b.b6x16_p32.cg1\
nvvm.tcgen05.cp.128x256b.b6x16_p32.cg2\
nvvm.tcgen05.cp.128x256b.cg1\
nvvm.tcgen05.cp.128x256b.cg2\
nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg1\
nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg2\
nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg1\
nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg2\
nvvm.tcgen05.cp.32x128b_warpx4.cg1\
nvvm.tcgen05.cp.32x128b_warpx4.cg2\
nvvm.tcgen05.cp.4x256b.b4x16_p64.cg1\
nvvm.tcgen05.cp.4x256b.b4x16_p64.cg2\
nvvm.tcgen05.cp.4x256b.b6x16_p32.cg1\
nvvm.tcgen05.cp.4x256b.b6x16_p32.cg2\
nvvm.tcgen05.cp.4x256b.cg1\
nvvm.tcgen05.cp.4x256b.cg2\
nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg1\
nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg2\
nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg1\
nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg2\
nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg1\
nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg2\
nvvm.tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg1\
nvvm.tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg2\
nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg1\
nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg2\
nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg1\
nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg2\
nvvm.tcgen05.dealloc.cg1\
nvvm.tcgen05.dealloc.cg2\
nvvm.tcgen05.fence.after.thread.sync\
nvvm.tcgen05.fence.before.thread.sync\
nvvm.tcgen05.ld.16x128b.x1\
nvvm.tcgen05.ld.16x128b.x16\
nvvm.tcgen05.ld.16x128b.x2\
nvvm.tcgen05.ld.16x128b.x32\
nvvm.tcgen05.ld.16x128b.x4\
nvvm.tcgen05.ld.16x128b.x64\
nvvm.tcgen05.ld.16x128b.x8\
nvvm.tcgen05.ld.16x256b.x1\
nvvm.tcgen05.ld.16x256b.x16\
nvvm.tcgen05.ld.16x256b.x2\
nvvm.tcgen05.ld.16x256b.x32\
nvvm.tcgen05.ld.16x256b.x4\
nvvm.tcgen05.ld.16x256b.x8\
nvvm.tcgen05.ld.16x32bx2.x1\
nvvm.tcgen05.ld.16x32bx2.x128\
nvvm.tcgen05.ld.16x32bx2.x16\
nvvm.tcgen05.ld.16x32bx2.x2\
nvvm.tcgen05.ld.16x32bx2.x32\
nvvm.tcgen05.ld.16x32bx2.x4\
nvvm.tcgen05.ld.16x32bx2.x64\
nvvm.tcgen05.ld.16x32bx2.x8\
nvvm.tcgen05.ld.16x64b.x1\
nvvm.tcgen05.ld.16x64b.x128\
nvvm.tcgen05.ld.16x64b.x16\
nvvm.tcgen05.ld.16x64b.x2\
nvvm.tcgen05.ld.16x64b.x32\
nvvm.tcgen05.ld.16x64b.x4\
nvvm.tcgen05.ld.16x64b.x64\
nvvm.tcgen05.ld.16x64b.x8\
nvvm.tcgen05.ld.32x32b.x1\
nvvm.tcgen05.ld.32x32b.x128\
nvvm.tcgen05.ld.32x32b.x16\
nvvm.tcgen05.ld.32x32b.x2\
nvvm.tcgen05.ld.32x32b.x32\
nvvm.tcgen05.ld.32x32b.x4\
nvvm.tcgen05.ld.32x32b.x64\
nvvm.tcgen05.ld.32x32b.x8\
nvvm.tcgen05.mma.shared\
nvvm.tcgen05.mma.shared.disable_output_lane.cg1\
nvvm.tcgen05.mma.shared.disable_output_lane.cg2\
nvvm.tcgen05.mma.shared.mxf4.block_scale\
nvvm.tcgen05.mma.shared.mxf4.block_scale.block32\
nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16\
nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block32\
nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale\
nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale.block32\
nvvm.tcgen05.mma.shared.scale_d\
nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg1\
nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg2\
nvvm.tcgen05.mma.sp.shared\
nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1\
nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg2\
nvvm.tcgen05.mma.sp.shared.mxf4.block_scale\
nvvm.tcgen05.mma.sp.shared.mxf4.block_scale.block32\
nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16\
nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block32\
nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale\
nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale.block32\
nvvm.tcgen05.mma.sp.shared.scale_d\
nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg1\
nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg2\
nvvm.tcgen05.mma.sp.tensor\
nvvm.tcgen05.mma.sp.tensor.ashift\
nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1\
nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1.ashift\
nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2\
nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift\
nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale\
nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale.block32\
nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block16\
nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block32\
nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale\
nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale.block32\
nvvm.tcgen05.mma.sp.tensor.scale_d\
nvvm.tcgen05.mma.sp.tensor.scale_d.ashift\
nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1\
nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1.ashift\
nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2\
nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift\
nvvm.tcgen05.mma.tensor\
nvvm.tcgen05.mma.tensor.ashift\
nvvm.tcgen05.mma.tensor.disable_output_lane.cg1\
nvvm.tcgen05.mma.tensor.disable_output_lane.cg1.ashift\
nvvm.tcgen05.mma.tensor.disable_output_lane.cg2\
nvvm.tcgen05.mma.tensor.disable_output_lane.cg2.ashift\
nvvm.tcgen05.mma.tensor.mxf4.block_scale\
nvvm.tcgen05.mma.tensor.mxf4.block_scale.block32\
nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block16\
nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block32\
nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale\
nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale.block32\
nvvm.tcgen05.mma.tensor.scale_d\
nvvm.tcgen05.mma.tensor.scale_d.ashift\
nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1\
nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1.ashift\
nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2\
nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift\
nvvm.tcgen05.mma.ws.shared\
nvvm.tcgen05.mma.ws.shared.zero_col_mask\
nvvm.tcgen05.mma.ws.sp.shared\
nvvm.tcgen05.mma.ws.sp.shared.zero_col_mask\
nvvm.tcgen05.mma.ws.sp.tensor\
nvvm.tcgen05.mma.ws.sp.tensor.zero_col_mask\
nvvm.tcgen05.mma.ws.tensor\
nvvm.tcgen05.mma.ws.tensor.zero_col_mask\
nvvm.tcgen05.relinq.alloc.permit.cg1\
nvvm.tcgen05.relinq.alloc.permit.cg2\
nvvm.tcgen05.shift.down.cg1\
nvvm.tcgen05.shift.down.cg2\
nvvm.tcgen05.st.16x128b.x1\
nvvm.tcgen05.st.16x128b.x16\
nvvm.tcgen05.st.16x128b.x2\
nvvm.tcgen05.st.16x128b.x32\
nvvm.tcgen05.st.16x128b.x4\
nvvm.tcgen05.st.16x128b.x64\
nvvm.tcgen05.st.16x128b.x8\
nvvm.tcgen05.st.16x256b.x1\
nvvm.tcgen05.st.16x256b.x16\
nvvm.tcgen05.st.16x256b.x2\
nvvm.tcgen05.st.16x256b.x32\
nvvm.tcgen05.st.16x256b.x4\
nvvm.tcgen05.st.16x256b.x8\
nvvm.tcgen05.st.16x32bx2.x1\
nvvm.tcgen05.st.16x32bx2.x128\
nvvm.tcgen05.st.16x32bx2.x16\
nvvm.tcgen05.st.16x32bx2.x2\
nvvm.tcgen05.st.16x32bx2.x32\
nvvm.tcgen05.st.16x32bx2.x4\
nvvm.tcgen05.st.16x32bx2.x64\
nvvm.tcgen05.st.16x32bx2.x8\
nvvm.tcgen05.st.16x64b.x1\
nvvm.tcgen05.st.16x64b.x128\
nvvm.tcgen05.st.16x64b.x16\
nvvm.tcgen05.st.16x64b.x2\
nvvm.tcgen05.st.16x64b.x32\
nvvm.tcgen05.st.16x64b.x4\
nvvm.tcgen05.st.16x64b.x64\
nvvm.tcgen05.st.16x64b.x8\
nvvm.tcgen05.st.32x32b.x1\
nvvm.tcgen05.st.32x32b.x128\
nvvm.tcgen05.st.32x32b.x16\
nvvm.tcgen05.st.32x32b.x2\
nvvm.tcgen05.st.32x32b.x32\
nvvm.tcgen05.st.32x32b.x4\
nvvm.tcgen05.st.32x32b.x64\
nvvm.tcgen05.st.32x32b.x8\
nvvm.tcgen05.wait.ld\
nvvm.tcgen05.wait.st\
nvvm.tensormap.replace.box.dim\
nvvm.tensormap.replace.element.stride\
nvvm.tensormap.replace.elemtype\
nvvm.tensormap.replace.fill.mode\
nvvm.tensormap.replace.global.address\
nvvm.tensormap.replace.global.dim\
nvvm.tensormap.replace.global.stride\
nvvm.tensormap.replace.interleave.layout\
nvvm.tensormap.replace.rank\
nvvm.tensormap.replace.swizzle.atomicity\
nvvm.tensormap.replace.swizzle.mode\
nvvm.tex.1d.array.grad.v4f32.f32\
nvvm.tex.1d.array.grad.v4s32.f32\
nvvm.tex.1d.array.grad.v4u32.f32\
nvvm.tex.1d.array.level.v4f32.f32\
nvvm.tex.1d.array.level.v4s32.f32\
nvvm.tex.1d.array.level.v4u32.f32\
nvvm.tex.1d.array.v4f32.f32\
nvvm.tex.1d.array.v4f32.s32\
nvvm.tex.1d.array.v4s32.f32\
nvvm.tex.1d.array.v4s32.s32\
nvvm.tex.1d.array.v4u32.f32\
nvvm.tex.1d.array.v4u32.s32\
nvvm.tex.1d.grad.v4f32.f32\
nvvm.tex.1d.grad.v4s32.f32\
nvvm.tex.1d.grad.v4u32.f32\
nvvm.tex.1d.level.v4f32.f32\
nvvm.tex.1d.level.v4s32.f32\
nvvm.tex.1d.level.v4u32.f32\
nvvm.tex.1d.v4f32.f32\
nvvm.tex.1d.v4f32.s32\
nvvm.tex.1d.v4s32.f32\
nvvm.tex.1d.v4s32.s32\
nvvm.tex.1d.v4u32.f32\
nvvm.tex.1d.v4u32.s32\
nvvm.tex.2d.array.grad.v4f32.f32\
nvvm.tex.2d.array.grad.v4s32.f32\
nvvm.tex.2d.array.grad.v4u32.f32\
nvvm.tex.2d.array.level.v4f32.f32\
nvvm.tex.2d.array.level.v4s32.f32\
nvvm.tex.2d.array.level.v4u32.f32\
nvvm.tex.2d.array.v4f32.f32\
nvvm.tex.2d.array.v4f32.s32\
nvvm.tex.2d.array.v4s32.f32\
nvvm.tex.2d.array.v4s32.s32\
nvvm.tex.2d.array.v4u32.f32\
nvvm.tex.2d.array.v4u32.s32\
nvvm.tex.2d.grad.v4f32.f32\
nvvm.tex.2d.grad.v4s32.f32\
nvvm.tex.2d.grad.v4u32.f32\
nvvm.tex.2d.level.v4f32.f32\
nvvm.tex.2d.level.v4s32.f32\
nvvm.tex.2d.level.v4u32.f32\
nvvm.tex.2d.v4f32.f32\
nvvm.tex.2d.v4f32.s32\
nvvm.tex.2d.v4s32.f32\
nvvm.tex.2d.v4s32.s32\
nvvm.tex.2d.v4u32.f32\
nvvm.tex.2d.v4u32.s32\
nvvm.tex.3d.grad.v4f32.f32\
nvvm.tex.3d.grad.v4s32.f32\
nvvm.tex.3d.grad.v4u32.f32\
nvvm.tex.3d.level.v4f32.f32\
nvvm.tex.3d.level.v4s32.f32\
nvvm.tex.3d.level.v4u32.f32\
nvvm.tex.3d.v4f32.f32\
nvvm.tex.3d.v4f32.s32\
nvvm.tex.3d.v4s32.f32\
nvvm.tex.3d.v4s32.s32\
nvvm.tex.3d.v4u32.f32\
nvvm.tex.3d.v4u32.s32\
nvvm.tex.cube.array.level.v4f32.f32\
nvvm.tex.cube.array.level.v4s32.f32\
nvvm.tex.cube.array.level.v4u32.f32\
nvvm.tex.cube.array.v4f32.f32\
nvvm.tex.cube.array.v4s32.f32\
nvvm.tex.cube.array.v4u32.f32\
nvvm.tex.cube.level.v4f32.f32\
nvvm.tex.cube.level.v4s32.f32\
nvvm.tex.cube.level.v4u32.f32\
nvvm.tex.cube.v4f32.f32\
nvvm.tex.cube.v4s32.f32\
nvvm.tex.cube.v4u32.f32\
nvvm.tex.unified.1d.array.grad.v4f32.f32\
nvvm.tex.unified.1d.array.grad.v4s32.f32\
nvvm.tex.unified.1d.array.grad.v4u32.f32\
nvvm.tex.unified.1d.array.level.v4f32.f32\
nvvm.tex.unified.1d.array.level.v4s32.f32\
nvvm.tex.unified.1d.array.level.v4u32.f32\
nvvm.tex.unified.1d.array.v4f32.f32\
nvvm.tex.unified.1d.array.v4f32.s32\
nvvm.tex.unified.1d.array.v4s32.f32\
nvvm.tex.unified.1d.array.v4s32.s32\
nvvm.tex.unified.1d.array.v4u32.f32\
nvvm.tex.unified.1d.array.v4u32.s32\
nvvm.tex.unified.1d.grad.v4f32.f32\
nvvm.tex.unified.1d.grad.v4s32.f32\
nvvm.tex.unified.1d.grad.v4u32.f32\
nvvm.tex.unified.1d.level.v4f32.f32\
nvvm.tex.unified.1d.level.v4s32.f32\
nvvm.tex.unified.1d.level.v4u32.f32\
nvvm.tex.unified.1d.v4f32.f32\
nvvm.tex.unified.1d.v4f32.s32\
nvvm.tex.unified.1d.v4s32.f32\
nvvm.tex.unified.1d.v4s32.s32\
nvvm.tex.unified.1d.v4u32.f32\
nvvm.tex.unified.1d.v4u32.s32\
nvvm.tex.unified.2d.array.grad.v4f32.f32\
nvvm.tex.unified.2d.array.grad.v4s32.f32\
nvvm.tex.unified.2d.array.grad.v4u32.f32\
nvvm.tex.unified.2d.array.level.v4f32.f32\
nvvm.tex.unified.2d.array.level.v4s32.f32\
nvvm.tex.unified.2d.array.level.v4u32.f32\
nvvm.tex.unified.2d.array.v4f32.f32\
nvvm.tex.unified.2d.array.v4f32.s32\
nvvm.tex.unified.2d.array.v4s32.f32\
nvvm.tex.unified.2d.array.v4s32.s32\
nvvm.tex.unified.2d.array.v4u32.f32\
nvvm.tex.unified.2d.array.v4u32.s32\
nvvm.tex.unified.2d.grad.v4f32.f32\
nvvm.tex.unified.2d.grad.v4s32.f32\
nvvm.tex.unified.2d.grad.v4u32.f32\
nvvm.tex.unified.2d.level.v4f32.f32\
nvvm.tex.unified.2d.level.v4s32.f32\
nvvm.tex.unified.2d.level.v4u32.f32\
nvvm.tex.unified.2d.v4f32.f32\
nvvm.tex.unified.2d.v4f32.s32\
nvvm.tex.unified.2d.v4s32.f32\
nvvm.tex.unified.2d.v4s32.s32\
nvvm.tex.unified.2d.v4u32.f32\
nvvm.tex.unified.2d.v4u32.s32\
nvvm.tex.unified.3d.grad.v4f32.f32\
nvvm.tex.unified.3d.grad.v4s32.f32\
nvvm.tex.unified.3d.grad.v4u32.f32\
nvvm.tex.unified.3d.level.v4f32.f32\
nvvm.tex.unified.3d.level.v4s32.f32\
nvvm.tex.unified.3d.level.v4u32.f32\
nvvm.tex.unified.3d.v4f32.f32\
nvvm.tex.unified.3d.v4f32.s32\
nvvm.tex.unified.3d.v4s32.f32\
nvvm.tex.unified.3d.v4s32.s32\
nvvm.tex.unified.3d.v4u32.f32\
nvvm.tex.unified.3d.v4u32.s32\
nvvm.tex.unified.cube.array.grad.v4f32.f32\
nvvm.tex.unified.cube.array.grad.v4s32.f32\
nvvm.tex.unified.cube.array.grad.v4u32.f32\
nvvm.tex.unified.cube.array.level.v4f32.f32\
nvvm.tex.unified.cube.array.level.v4s32.f32\
nvvm.tex.unified.cube.array.level.v4u32.f32\
nvvm.tex.unified.cube.array.v4f32.f32\
nvvm.tex.unified.cube.array.v4s32.f32\
nvvm.tex.unified.cube.array.v4u32.f32\
nvvm.tex.unified.cube.grad.v4f32.f32\
nvvm.tex.unified.cube.grad.v4s32.f32\
nvvm.tex.unified.cube.grad.v4u32.f32\
nvvm.tex.unified.cube.level.v4f32.f32\
nvvm.tex.unified.cube.level.v4s32.f32\
nvvm.tex.unified.cube.level.v4u32.f32\
nvvm.tex.unified.cube.v4f32.f32\
nvvm.tex.unified.cube.v4s32.f32\
nvvm.tex.unified.cube.v4u32.f32\
nvvm.texsurf.handle\
nvvm.texsurf.handle.internal\
nvvm.tld4.a.2d.v4f32.f32\
nvvm.tld4.a.2d.v4s32.f32\
nvvm.tld4.a.2d.v4u32.f32\
nvvm.tld4.b.2d.v4f32.f32\
nvvm.tld4.b.2d.v4s32.f32\
nvvm.tld4.b.2d.v4u32.f32\
nvvm.tld4.g.2d.v4f32.f32\
nvvm.tld4.g.2d.v4s32.f32\
nvvm.tld4.g.2d.v4u32.f32\
nvvm.tld4.r.2d.v4f32.f32\
nvvm.tld4.r.2d.v4s32.f32\
nvvm.tld4.r.2d.v4u32.f32\
nvvm.tld4.unified.a.2d.v4f32.f32\
nvvm.tld4.unified.a.2d.v4s32.f32\
nvvm.tld4.unified.a.2d.v4u32.f32\
nvvm.tld4.unified.b.2d.v4f32.f32\
nvvm.tld4.unified.b.2d.v4s32.f32\
nvvm.tld4.unified.b.2d.v4u32.f32\
nvvm.tld4.unified.g.2d.v4f32.f32\
nvvm.tld4.unified.g.2d.v4s32.f32\
nvvm.tld4.unified.g.2d.v4u32.f32\
nvvm.tld4.unified.r.2d.v4f32.f32\
nvvm.tld4.unified.r.2d.v4s32.f32\
nvvm.tld4.unified.r.2d.v4u32.f32\
nvvm.trunc.d\
nvvm.trunc.f\
nvvm.trunc.ftz.f\
nvvm.txq.array.size\
nvvm.txq.channel.data.type\
nvvm.txq.channel.order\
nvvm.txq.depth\
nvvm.txq.height\
nvvm.txq.num.mipmap.levels\
nvvm.txq.num.samples\
nvvm.txq.width\
nvvm.ue8m0x2.to.bf16x2\
nvvm.ui2d.rm\
nvvm.ui2d.rn\
nvvm.ui2d.rp\
nvvm.ui2d.rz\
nvvm.ui2f.rm\
nvvm.ui2f.rn\
nvvm.ui2f.rp\
nvvm.ui2f.rz\
nvvm.ull2d.rm\
nvvm.ull2d.rn\
nvvm.ull2d.rp\
nvvm.ull2d.rz\
nvvm.ull2f.rm\
nvvm.ull2f.rn\
nvvm.ull2f.rp\
nvvm.ull2f.rz\
nvvm.vote.all\
nvvm.vote.all.sync\
nvvm.vote.any\
nvvm.vote.any.sync\
nvvm.vote.ballot\
nvvm.vote.ballot.sync\
nvvm.vote.uni\
nvvm.vote.uni.sync\
nvvm.wgmma.commit_group.sync.aligned\
nvvm.wgmma.fence.sync.aligned\
nvvm.wgmma.wait_group.sync.aligned\
nvvm.wmma.m16n16k16.load.a.col.bf16\
nvvm.wmma.m16n16k16.load.a.col.f16\
nvvm.wmma.m16n16k16.load.a.col.s8\
nvvm.wmma.m16n16k16.load.a.col.stride.bf16\
nvvm.wmma.m16n16k16.load.a.col.stride.f16\
nvvm.wmma.m16n16k16.load.a.col.stride.s8\
nvvm.wmma.m16n16k16.load.a.col.stride.u8\
nvvm.wmma.m16n16k16.load.a.col.u8\
nvvm.wmma.m16n16k16.load.a.row.bf16\
nvvm.wmma.m16n16k16.load.a.row.f16\
nvvm.wmma.m16n16k16.load.a.row.s8\
nvvm.wmma.m16n16k16.load.a.row.stride.bf16\
nvvm.wmma.m16n16k16.load.a.row.stride.f16\
nvvm.wmma.m16n16k16.load.a.row.stride.s8\
nvvm.wmma.m16n16k16.load.a.row.stride.u8\
nvvm.wmma.m16n16k16.load.a.row.u8\
nvvm.wmma.m16n16k16.load.b.col.bf16\
nvvm.wmma.m16n16k16.load.b.col.f16\
nvvm.wmma.m16n16k16.load.b.col.s8\
nvvm.wmma.m16n16k16.load.b.col.stride.bf16\
nvvm.wmma.m16n16k16.load.b.col.stride.f16\
nvvm.wmma.m16n16k16.load.b.col.stride.s8\
nvvm.wmma.m16n16k16.load.b.col.stride.u8\
nvvm.wmma.m16n16k16.load.b.col.u8\
nvvm.wmma.m16n16k16.load.b.row.bf16\
nvvm.wmma.m16n16k16.load.b.row.f16\
nvvm.wmma.m16n16k16.load.b.row.s8\
nvvm.wmma.m16n16k16.load.b.row.stride.bf16\
nvvm.wmma.m16n16k16.load.b.row.stride.f16\
nvvm.wmma.m16n16k16.load.b.row.stride.s8\
nvvm.wmma.m16n16k16.load.b.row.stride.u8\
nvvm.wmma.m16n16k16.load.b.row.u8\
nvvm.wmma.m16n16k16.load.c.col.f16\
nvvm.wmma.m16n16k16.load.c.col.f32\
nvvm.wmma.m16n16k16.load.c.col.s32\
nvvm.wmma.m16n16k16.load.c.col.stride.f16\
nvvm.wmma.m16n16k16.load.c.col.stride.f32\
nvvm.wmma.m16n16k16.load.c.col.stride.s32\
nvvm.wmma.m16n16k16.load.c.row.f16\
nvvm.wmma.m16n16k16.load.c.row.f32\
nvvm.wmma.m16n16k16.load.c.row.s32\
nvvm.wmma.m16n16k16.load.c.row.stride.f16\
nvvm.wmma.m16n16k16.load.c.row.stride.f32\
nvvm.wmma.m16n16k16.load.c.row.stride.s32\
nvvm.wmma.m16n16k16.mma.col.col.bf16\
nvvm.wmma.m16n16k16.mma.col.col.f16.f16\
nvvm.wmma.m16n16k16.mma.col.col.f16.f16.satfinite\
nvvm.wmma.m16n16k16.mma.col.col.f16.f32\
nvvm.wmma.m16n16k16.mma.col.col.f16.f32.satfinite\
nvvm.wmma.m16n16k16.mma.col.col.f32.f16\
nvvm.wmma.m16n16k16.mma.col.col.f32.f16.satfinite\
nvvm.wmma.m16n16k16.mma.col.col.f32.f32\
nvvm.wmma.m16n16k16.mma.col.col.f32.f32.satfinite\
nvvm.wmma.m16n16k16.mma.col.col.s8\
nvvm.wmma.m16n16k16.mma.col.col.s8.satfinite\
nvvm.wmma.m16n16k16.mma.col.col.u8\
nvvm.wmma.m16n16k16.mma.col.col.u8.satfinite\
nvvm.wmma.m16n16k16.mma.col.row.bf16\
nvvm.wmma.m16n16k16.mma.col.row.f16.f16\
nvvm.wmma.m16n16k16.mma.col.row.f16.f16.satfinite\
nvvm.wmma.m16n16k16.mma.col.row.f16.f32\
nvvm.wmma.m16n16k16.mma.col.row.f16.f32.satfinite\
nvvm.wmma.m16n16k16.mma.col.row.f32.f16\
nvvm.wmma.m16n16k16.mma.col.row.f32.f16.satfinite\
nvvm.wmma.m16n16k16.mma.col.row.f32.f32\
nvvm.wmma.m16n16k16.mma.col.row.f32.f32.satfinite\
nvvm.wmma.m16n16k16.mma.col.row.s8\
nvvm.wmma.m16n16k16.mma.col.row.s8.satfinite\
nvvm.wmma.m16n16k16.mma.col.row.u8\
nvvm.wmma.m16n16k16.mma.col.row.u8.satfinite\
nvvm.wmma.m16n16k16.mma.row.col.bf16\
nvvm.wmma.m16n16k16.mma.row.col.f16.f16\
nvvm.wmma.m16n16k16.mma.row.col.f16.f16.satfinite\
nvvm.wmma.m16n16k16.mma.row.col.f16.f32\
nvvm.wmma.m16n16k16.mma.row.col.f16.f32.satfinite\
nvvm.wmma.m16n16k16.mma.row.col.f32.f16\
nvvm.wmma.m16n16k16.mma.row.col.f32.f16.satfinite\
nvvm.wmma.m16n16k16.mma.row.col.f32.f32\
nvvm.wmma.m16n16k16.mma.row.col.f32.f32.satfinite\
nvvm.wmma.m16n16k16.mma.row.col.s8\
nvvm.wmma.m16n16k16.mma.row.col.s8.satfinite\
nvvm.wmma.m16n16k16.mma.row.col.u8\
nvvm.wmma.m16n16k16.mma.row.col.u8.satfinite\
nvvm.wmma.m16n16k16.mma.row.row.bf16\
nvvm.wmma.m16n16k16.mma.row.row.f16.f16\
nvvm.wmma.m16n16k16.mma.row.row.f16.f16.satfinite\
nvvm.wmma.m16n16k16.mma.row.row.f16.f32\
nvvm.wmma.m16n16k16.mma.row.row.f16.f32.satfinite\
nvvm.wmma.m16n16k16.mma.row.row.f32.f16\
nvvm.wmma.m16n16k16.mma.row.row.f32.f16.satfinite\
nvvm.wmma.m16n16k16.mma.row.row.f32.f32\
nvvm.wmma.m16n16k16.mma.row.row.f32.f32.satfinite\
nvvm.wmma.m16n16k16.mma.row.row.s8\
nvvm.wmma.m16n16k16.mma.row.row.s8.satfinite\
nvvm.wmma.m16n16k16.mma.row.row.u8\
nvvm.wmma.m16n16k16.mma.row.row.u8.satfinite\
nvvm.wmma.m16n16k16.store.d.col.f16\
nvvm.wmma.m16n16k16.store.d.col.f32\
nvvm.wmma.m16n16k16.store.d.col.s32\
nvvm.wmma.m16n16k16.store.d.col.stride.f16\
nvvm.wmma.m16n16k16.store.d.col.stride.f32\
nvvm.wmma.m16n16k16.store.d.col.stride.s32\
nvvm.wmma.m16n16k16.store.d.row.f16\
nvvm.wmma.m16n16k16.store.d.row.f32\
nvvm.wmma.m16n16k16.store.d.row.s32\
nvvm.wmma.m16n16k16.store.d.row.stride.f16\
nvvm.wmma.m16n16k16.store.d.row.stride.f32\
nvvm.wmma.m16n16k16.store.d.row.stride.s32\
nvvm.wmma.m16n16k8.load.a.col.stride.tf32\
nvvm.wmma.m16n16k8.load.a.col.tf32\
nvvm.wmma.m16n16k8.load.a.row.stride.tf32\
nvvm.wmma.m16n16k8.load.a.row.tf32\
nvvm.wmma.m16n16k8.load.b.col.stride.tf32\
nvvm.wmma.m16n16k8.load.b.col.tf32\
nvvm.wmma.m16n16k8.load.b.row.stride.tf32\
nvvm.wmma.m16n16k8.load.b.row.tf32\
nvvm.wmma.m16n16k8.load.c.col.f32\
nvvm.wmma.m16n16k8.load.c.col.stride.f32\
nvvm.wmma.m16n16k8.load.c.row.f32\
nvvm.wmma.m16n16k8.load.c.row.stride.f32\
nvvm.wmma.m16n16k8.mma.col.col.tf32\
nvvm.wmma.m16n16k8.mma.col.row.tf32\
nvvm.wmma.m16n16k8.mma.row.col.tf32\
nvvm.wmma.m16n16k8.mma.row.row.tf32\
nvvm.wmma.m16n16k8.store.d.col.f32\
nvvm.wmma.m16n16k8.store.d.col.stride.f32\
nvvm.wmma.m16n16k8.store.d.row.f32\
nvvm.wmma.m16n16k8.store.d.row.stride.f32\
nvvm.wmma.m32n8k16.load.a.col.bf16\
nvvm.wmma.m32n8k16.load.a.col.f16\
nvvm.wmma.m32n8k16.load.a.col.s8\
nvvm.wmma.m32n8k16.load.a.col.stride.bf16\
nvvm.wmma.m32n8k16.load.a.col.stride.f16\
nvvm.wmma.m32n8k16.load.a.col.stride.s8\
nvvm.wmma.m32n8k16.load.a.col.stride.u8\
nvvm.wmma.m32n8k16.load.a.col.u8\
nvvm.wmma.m32n8k16.load.a.row.bf16\
nvvm.wmma.m32n8k16.load.a.row.f16\
nvvm.wmma.m32n8k16.load.a.row.s8\
nvvm.wmma.m32n8k16.load.a.row.stride.bf16\
nvvm.wmma.m32n8k16.load.a.row.stride.f16\
nvvm.wmma.m32n8k16.load.a.row.stride.s8\
nvvm.wmma.m32n8k16.load.a.row.stride.u8\
nvvm.wmma.m32n8k16.load.a.row.u8\
nvvm.wmma.m32n8k16.load.b.col.bf16\
nvvm.wmma.m32n8k16.load.b.col.f16\
nvvm.wmma.m32n8k16.load.b.col.s8\
nvvm.wmma.m32n8k16.load.b.col.stride.bf16\
nvvm.wmma.m32n8k16.load.b.col.stride.f16\
nvvm.wmma.m32n8k16.load.b.col.stride.s8\
nvvm.wmma.m32n8k16.load.b.col.stride.u8\
nvvm.wmma.m32n8k16.load.b.col.u8\
nvvm.wmma.m32n8k16.load.b.row.bf16\
nvvm.wmma.m32n8k16.load.b.row.f16\
nvvm.wmma.m32n8k16.load.b.row.s8\
nvvm.wmma.m32n8k16.load.b.row.stride.bf16\
nvvm.wmma.m32n8k16.load.b.row.stride.f16\
nvvm.wmma.m32n8k16.load.b.row.stride.s8\
nvvm.wmma.m32n8k16.load.b.row.stride.u8\
nvvm.wmma.m32n8k16.load.b.row.u8\
nvvm.wmma.m32n8k16.load.c.col.f16\
nvvm.wmma.m32n8k16.load.c.col.f32\
nvvm.wmma.m32n8k16.load.c.col.s32\
nvvm.wmma.m32n8k16.load.c.col.stride.f16\
nvvm.wmma.m32n8k16.load.c.col.stride.f32\
nvvm.wmma.m32n8k16.load.c.col.stride.s32\
nvvm.wmma.m32n8k16.load.c.row.f16\
nvvm.wmma.m32n8k16.load.c.row.f32\
nvvm.wmma.m32n8k16.load.c.row.s32\
nvvm.wmma.m32n8k16.load.c.row.stride.f16\
nvvm.wmma.m32n8k16.load.c.row.stride.f32\
nvvm.wmma.m32n8k16.load.c.row.stride.s32\
nvvm.wmma.m32n8k16.mma.col.col.bf16\
nvvm.wmma.m32n8k16.mma.col.col.f16.f16\
nvvm.wmma.m32n8k16.mma.col.col.f16.f16.satfinite\
nvvm.wmma.m32n8k16.mma.col.col.f16.f32\
nvvm.wmma.m32n8k16.mma.col.col.f16.f32.satfinite\
nvvm.wmma.m32n8k16.mma.col.col.f32.f16\
nvvm.wmma.m32n8k16.mma.col.col.f32.f16.satfinite\
nvvm.wmma.m32n8k16.mma.col.col.f32.f32\
nvvm.wmma.m32n8k16.mma.col.col.f32.f32.satfinite\
nvvm.wmma.m32n8k16.mma.col.col.s8\
nvvm.wmma.m32n8k16.mma.col.col.s8.satfinite\
nvvm.wmma.m32n8k16.mma.col.col.u8\
nvvm.wmma.m32n8k16.mma.col.col.u8.satfinite\
nvvm.wmma.m32n8k16.mma.col.row.bf16\
nvvm.wmma.m32n8k16.mma.col.row.f16.f16\
nvvm.wmma.m32n8k16.mma.col.row.f16.f16.satfinite\
nvvm.wmma.m32n8k16.mma.col.row.f16.f32\
nvvm.wmma.m32n8k16.mma.col.row.f16.f32.satfinite\
nvvm.wmma.m32n8k16.mma.col.row.f32.f16\
nvvm.wmma.m32n8k16.mma.col.row.f32.f16.satfinite\
nvvm.wmma.m32n8k16.mma.col.row.f32.f32\
nvvm.wmma.m32n8k16.mma.col.row.f32.f32.satfinite\
nvvm.wmma.m32n8k16.mma.col.row.s8\
nvvm.wmma.m32n8k16.mma.col.row.s8.satfinite\
nvvm.wmma.m32n8k16.mma.col.row.u8\
nvvm.wmma.m32n8k16.mma.col.row.u8.satfinite\
nvvm.wmma.m32n8k16.mma.row.col.bf16\
nvvm.wmma.m32n8k16.mma.row.col.f16.f16\
nvvm.wmma.m32n8k16.mma.row.col.f16.f16.satfinite\
nvvm.wmma.m32n8k16.mma.row.col.f16.f32\
nvvm.wmma.m32n8k16.mma.row.col.f16.f32.satfinite\
nvvm.wmma.m32n8k16.mma.row.col.f32.f16\
nvvm.wmma.m32n8k16.mma.row.col.f32.f16.satfinite\
nvvm.wmma.m32n8k16.mma.row.col.f32.f32\
nvvm.wmma.m32n8k16.mma.row.col.f32.f32.satfinite\
nvvm.wmma.m32n8k16.mma.row.col.s8\
nvvm.wmma.m32n8k16.mma.row.col.s8.satfinite\
nvvm.wmma.m32n8k16.mma.row.col.u8\
nvvm.wmma.m32n8k16.mma.row.col.u8.satfinite\
nvvm.wmma.m32n8k16.mma.row.row.bf16\
nvvm.wmma.m32n8k16.mma.row.row.f16.f16\
nvvm.wmma.m32n8k16.mma.row.row.f16.f16.satfinite\
nvvm.wmma.m32n8k16.mma.row.row.f16.f32\
nvvm.wmma.m32n8k16.mma.row.row.f16.f32.satfinite\
nvvm.wmma.m32n8k16.mma.row.row.f32.f16\
nvvm.wmma.m32n8k16.mma.row.row.f32.f16.satfinite\
nvvm.wmma.m32n8k16.mma.row.row.f32.f32\
nvvm.wmma.m32n8k16.mma.row.row.f32.f32.satfinite\
nvvm.wmma.m32n8k16.mma.row.row.s8\
nvvm.wmma.m32n8k16.mma.row.row.s8.satfinite\
nvvm.wmma.m32n8k16.mma.row.row.u8\
nvvm.wmma.m32n8k16.mma.row.row.u8.satfinite\
nvvm.wmma.m32n8k16.store.d.col.f16\
nvvm.wmma.m32n8k16.store.d.col.f32\
nvvm.wmma.m32n8k16.store.d.col.s32\
nvvm.wmma.m32n8k16.store.d.col.stride.f16\
nvvm.wmma.m32n8k16.store.d.col.stride.f32\
nvvm.wmma.m32n8k16.store.d.col.stride.s32\
nvvm.wmma.m32n8k16.store.d.row.f16\
nvvm.wmma.m32n8k16.store.d.row.f32\
nvvm.wmma.m32n8k16.store.d.row.s32\
nvvm.wmma.m32n8k16.store.d.row.stride.f16\
nvvm.wmma.m32n8k16.store.d.row.stride.f32\
nvvm.wmma.m32n8k16.store.d.row.stride.s32\
nvvm.wmma.m8n32k16.load.a.col.bf16\
nvvm.wmma.m8n32k16.load.a.col.f16\
nvvm.wmma.m8n32k16.load.a.col.s8\
nvvm.wmma.m8n32k16.load.a.col.stride.bf16\
nvvm.wmma.m8n32k16.load.a.col.stride.f16\
nvvm.wmma.m8n32k16.load.a.col.stride.s8\
nvvm.wmma.m8n32k16.load.a.col.stride.u8\
nvvm.wmma.m8n32k16.load.a.col.u8\
nvvm.wmma.m8n32k16.load.a.row.bf16\
nvvm.wmma.m8n32k16.load.a.row.f16\
nvvm.wmma.m8n32k16.load.a.row.s8\
nvvm.wmma.m8n32k16.load.a.row.stride.bf16\
nvvm.wmma.m8n32k16.load.a.row.stride.f16\
nvvm.wmma.m8n32k16.load.a.row.stride.s8\
nvvm.wmma.m8n32k16.load.a.row.stride.u8\
nvvm.wmma.m8n32k16.load.a.row.u8\
nvvm.wmma.m8n32k16.load.b.col.bf16\
nvvm.wmma.m8n32k16.load.b.col.f16\
nvvm.wmma.m8n32k16.load.b.col.s8\
nvvm.wmma.m8n32k16.load.b.col.stride.bf16\
nvvm.wmma.m8n32k16.load.b.col.stride.f16\
nvvm.wmma.m8n32k16.load.b.col.stride.s8\
nvvm.wmma.m8n32k16.load.b.col.stride.u8\
nvvm.wmma.m8n32k16.load.b.col.u8\
nvvm.wmma.m8n32k16.load.b.row.bf16\
nvvm.wmma.m8n32k16.load.b.row.f16\
nvvm.wmma.m8n32k16.load.b.row.s8\
nvvm.wmma.m8n32k16.load.b.row.stride.bf16\
nvvm.wmma.m8n32k16.load.b.row.stride.f16\
nvvm.wmma.m8n32k16.load.b.row.stride.s8\
nvvm.wmma.m8n32k16.load.b.row.stride.u8\
nvvm.wmma.m8n32k16.load.b.row.u8\
nvvm.wmma.m8n32k16.load.c.col.f16\
nvvm.wmma.m8n32k16.load.c.col.f32\
nvvm.wmma.m8n32k16.load.c.col.s32\
nvvm.wmma.m8n32k16.load.c.col.stride.f16\
nvvm.wmma.m8n32k16.load.c.col.stride.f32\
nvvm.wmma.m8n32k16.load.c.col.stride.s32\
nvvm.wmma.m8n32k16.load.c.row.f16\
nvvm.wmma.m8n32k16.load.c.row.f32\
nvvm.wmma.m8n32k16.load.c.row.s32\
nvvm.wmma.m8n32k16.load.c.row.stride.f16\
nvvm.wmma.m8n32k16.load.c.row.stride.f32\
nvvm.wmma.m8n32k16.load.c.row.stride.s32\
nvvm.wmma.m8n32k16.mma.col.col.bf16\
nvvm.wmma.m8n32k16.mma.col.col.f16.f16\
nvvm.wmma.m8n32k16.mma.col.col.f16.f16.satfinite\
nvvm.wmma.m8n32k16.mma.col.col.f16.f32\
nvvm.wmma.m8n32k16.mma.col.col.f16.f32.satfinite\
nvvm.wmma.m8n32k16.mma.col.col.f32.f16\
nvvm.wmma.m8n32k16.mma.col.col.f32.f16.satfinite\
nvvm.wmma.m8n32k16.mma.col.col.f32.f32\
nvvm.wmma.m8n32k16.mma.col.col.f32.f32.satfinite\
nvvm.wmma.m8n32k16.mma.col.col.s8\
nvvm.wmma.m8n32k16.mma.col.col.s8.satfinite\
nvvm.wmma.m8n32k16.mma.col.col.u8\
nvvm.wmma.m8n32k16.mma.col.col.u8.satfinite\
nvvm.wmma.m8n32k16.mma.col.row.bf16\
nvvm.wmma.m8n32k16.mma.col.row.f16.f16\
nvvm.wmma.m8n32k16.mma.col.row.f16.f16.satfinite\
nvvm.wmma.m8n32k16.mma.col.row.f16.f32\
nvvm.wmma.m8n32k16.mma.col.row.f16.f32.satfinite\
nvvm.wmma.m8n32k16.mma.col.row.f32.f16\
nvvm.wmma.m8n32k16.mma.col.row.f32.f16.satfinite\
nvvm.wmma.m8n32k16.mma.col.row.f32.f32\
nvvm.wmma.m8n32k16.mma.col.row.f32.f32.satfinite\
nvvm.wmma.m8n32k16.mma.col.row.s8\
nvvm.wmma.m8n32k16.mma.col.row.s8.satfinite\
nvvm.wmma.m8n32k16.mma.col.row.u8\
nvvm.wmma.m8n32k16.mma.col.row.u8.satfinite\
nvvm.wmma.m8n32k16.mma.row.col.bf16\
nvvm.wmma.m8n32k16.mma.row.col.f16.f16\
nvvm.wmma.m8n32k16.mma.row.col.f16.f16.satfinite\
nvvm.wmma.m8n32k16.mma.row.col.f16.f32\
nvvm.wmma.m8n32k16.mma.row.col.f16.f32.satfinite\
nvvm.wmma.m8n32k16.mma.row.col.f32.f16\
nvvm.wmma.m8n32k16.mma.row.col.f32.f16.satfinite\
nvvm.wmma.m8n32k16.mma.row.col.f32.f32\
nvvm.wmma.m8n32k16.mma.row.col.f32.f32.satfinite\
nvvm.wmma.m8n32k16.mma.row.col.s8\
nvvm.wmma.m8n32k16.mma.row.col.s8.satfinite\
nvvm.wmma.m8n32k16.mma.row.col.u8\
nvvm.wmma.m8n32k16.mma.row.col.u8.satfinite\
nvvm.wmma.m8n32k16.mma.row.row.bf16\
nvvm.wmma.m8n32k16.mma.row.row.f16.f16\
nvvm.wmma.m8n32k16.mma.row.row.f16.f16.satfinite\
nvvm.wmma.m8n32k16.mma.row.row.f16.f32\
nvvm.wmma.m8n32k16.mma.row.row.f16.f32.satfinite\
nvvm.wmma.m8n32k16.mma.row.row.f32.f16\
nvvm.wmma.m8n32k16.mma.row.row.f32.f16.satfinite\
nvvm.wmma.m8n32k16.mma.row.row.f32.f32\
nvvm.wmma.m8n32k16.mma.row.row.f32.f32.satfinite\
nvvm.wmma.m8n32k16.mma.row.row.s8\
nvvm.wmma.m8n32k16.mma.row.row.s8.satfinite\
nvvm.wmma.m8n32k16.mma.row.row.u8\
nvvm.wmma.m8n32k16.mma.row.row.u8.satfinite\
nvvm.wmma.m8n32k16.store.d.col.f16\
nvvm.wmma.m8n32k16.store.d.col.f32\
nvvm.wmma.m8n32k16.store.d.col.s32\
nvvm.wmma.m8n32k16.store.d.col.stride.f16\
nvvm.wmma.m8n32k16.store.d.col.stride.f32\
nvvm.wmma.m8n32k16.store.d.col.stride.s32\
nvvm.wmma.m8n32k16.store.d.row.f16\
nvvm.wmma.m8n32k16.store.d.row.f32\
nvvm.wmma.m8n32k16.store.d.row.s32\
nvvm.wmma.m8n32k16.store.d.row.stride.f16\
nvvm.wmma.m8n32k16.store.d.row.stride.f32\
nvvm.wmma.m8n32k16.store.d.row.stride.s32\
nvvm.wmma.m8n8k128.load.a.row.b1\
nvvm.wmma.m8n8k128.load.a.row.stride.b1\
nvvm.wmma.m8n8k128.load.b.col.b1\
nvvm.wmma.m8n8k128.load.b.col.stride.b1\
nvvm.wmma.m8n8k128.load.c.col.s32\
nvvm.wmma.m8n8k128.load.c.col.stride.s32\
nvvm.wmma.m8n8k128.load.c.row.s32\
nvvm.wmma.m8n8k128.load.c.row.stride.s32\
nvvm.wmma.m8n8k128.mma.and.popc.row.col.b1\
nvvm.wmma.m8n8k128.mma.xor.popc.row.col.b1\
nvvm.wmma.m8n8k128.store.d.col.s32\
nvvm.wmma.m8n8k128.store.d.col.stride.s32\
nvvm.wmma.m8n8k128.store.d.row.s32\
nvvm.wmma.m8n8k128.store.d.row.stride.s32\
nvvm.wmma.m8n8k32.load.a.row.s4\
nvvm.wmma.m8n8k32.load.a.row.stride.s4\
nvvm.wmma.m8n8k32.load.a.row.stride.u4\
nvvm.wmma.m8n8k32.load.a.row.u4\
nvvm.wmma.m8n8k32.load.b.col.s4\
nvvm.wmma.m8n8k32.load.b.col.stride.s4\
nvvm.wmma.m8n8k32.load.b.col.stride.u4\
nvvm.wmma.m8n8k32.load.b.col.u4\
nvvm.wmma.m8n8k32.load.c.col.s32\
nvvm.wmma.m8n8k32.load.c.col.stride.s32\
nvvm.wmma.m8n8k32.load.c.row.s32\
nvvm.wmma.m8n8k32.load.c.row.stride.s32\
nvvm.wmma.m8n8k32.mma.row.col.s4\
nvvm.wmma.m8n8k32.mma.row.col.s4.satfinite\
nvvm.wmma.m8n8k32.mma.row.col.u4\
nvvm.wmma.m8n8k32.mma.row.col.u4.satfinite\
nvvm.wmma.m8n8k32.store.d.col.s32\
nvvm.wmma.m8n8k32.store.d.col.stride.s32\
nvvm.wmma.m8n8k32.store.d.row.s32\
nvvm.wmma.m8n8k32.store.d.row.stride.s32\
nvvm.wmma.m8n8k4.load.a.col.f64\
nvvm.wmma.m8n8k4.load.a.col.stride.f64\
nvvm.wmma.m8n8k4.load.a.row.f64\
nvvm.wmma.m8n8k4.load.a.row.stride.f64\
nvvm.wmma.m8n8k4.load.b.col.f64\
nvvm.wmma.m8n8k4.load.b.col.stride.f64\
nvvm.wmma.m8n8k4.load.b.row.f64\
nvvm.wmma.m8n8k4.load.b.row.stride.f64\
nvvm.wmma.m8n8k4.load.c.col.f64\
nvvm.wmma.m8n8k4.load.c.col.stride.f64\
nvvm.wmma.m8n8k4.load.c.row.f64\
nvvm.wmma.m8n8k4.load.c.row.stride.f64\
nvvm.wmma.m8n8k4.mma.col.col.f64\
nvvm.wmma.m8n8k4.mma.col.col.rm.f64\
nvvm.wmma.m8n8k4.mma.col.col.rn.f64\
nvvm.wmma.m8n8k4.mma.col.col.rp.f64\
nvvm.wmma.m8n8k4.mma.col.col.rz.f64\
nvvm.wmma.m8n8k4.mma.col.row.f64\
nvvm.wmma.m8n8k4.mma.col.row.rm.f64\
nvvm.wmma.m8n8k4.mma.col.row.rn.f64\
nvvm.wmma.m8n8k4.mma.col.row.rp.f64\
nvvm.wmma.m8n8k4.mma.col.row.rz.f64\
nvvm.wmma.m8n8k4.mma.row.col.f64\
nvvm.wmma.m8n8k4.mma.row.col.rm.f64\
nvvm.wmma.m8n8k4.mma.row.col.rn.f64\
nvvm.wmma.m8n8k4.mma.row.col.rp.f64\
nvvm.wmma.m8n8k4.mma.row.col.rz.f64\
nvvm.wmma.m8n8k4.mma.row.row.f64\
nvvm.wmma.m8n8k4.mma.row.row.rm.f64\
nvvm.wmma.m8n8k4.mma.row.row.rn.f64\
nvvm.wmma.m8n8k4.mma.row.row.rp.f64\
nvvm.wmma.m8n8k4.mma.row.row.rz.f64\
nvvm.wmma.m8n8k4.store.d.col.f64\
nvvm.wmma.m8n8k4.store.d.col.stride.f64\
nvvm.wmma.m8n8k4.store.d.row.f64\
nvvm.wmma.m8n8k4.store.d.row.stride.f64\
nvvm.zext.clamp\
nvvm.zext.wrap\
objc.arc.annotation.bottomup.bbend\
objc.arc.annotation.bottomup.bbstart\
objc.arc.annotation.topdown.bbend\
objc.arc.annotation.topdown.bbstart\
objc.autorelease\
objc.autoreleasePoolPop\
objc.autoreleasePoolPush\
objc.autoreleaseReturnValue\
objc.claimAutoreleasedReturnValue\
objc.clang.arc.noop.use\
objc.clang.arc.use\
objc.copyWeak\
objc.destroyWeak\
objc.initWeak\
objc.loadWeak\
objc.loadWeakRetained\
objc.moveWeak\
objc.release\
objc.retain\
objc.retain.autorelease\
objc.retainAutorelease\
objc.retainAutoreleaseReturnValue\
objc.retainAutoreleasedReturnValue\
objc.retainBlock\
objc.retainedObject\
objc.storeStrong\
objc.storeWeak\
objc.sync.enter\
objc.sync.exit\
objc.unretainedObject\
objc.unretainedPointer\
objc.unsafeClaimAutoreleasedReturnValue\
objectsize\
pcmarker\
pow\
powi\
ppc.addex\
ppc.addf128.round.to.odd\
ppc.addg6s\
ppc.addg6sd\
ppc.altivec.crypto.vcipher\
ppc.altivec.crypto.vcipherlast\
ppc.altivec.crypto.vncipher\
ppc.altivec.crypto.vncipherlast\
ppc.altivec.crypto.vpermxor\
ppc.altivec.crypto.vpermxor.be\
ppc.altivec.crypto.vpmsumb\
ppc.altivec.crypto.vpmsumd\
ppc.altivec.crypto.vpmsumh\
ppc.altivec.crypto.vpmsumw\
ppc.altivec.crypto.vsbox\
ppc.altivec.crypto.vshasigmad\
ppc.altivec.crypto.vshasigmaw\
ppc.altivec.dss\
ppc.altivec.dssall\
ppc.altivec.dst\
ppc.altivec.dstst\
ppc.altivec.dststt\
ppc.altivec.dstt\
ppc.altivec.lvebx\
ppc.altivec.lvehx\
ppc.altivec.lvewx\
ppc.altivec.lvsl\
ppc.altivec.lvsr\
ppc.altivec.lvx\
ppc.altivec.lvxl\
ppc.altivec.mfvscr\
ppc.altivec.mtvscr\
ppc.altivec.mtvsrbm\
ppc.altivec.mtvsrdm\
ppc.altivec.mtvsrhm\
ppc.altivec.mtvsrqm\
ppc.altivec.mtvsrwm\
ppc.altivec.stvebx\
ppc.altivec.stvehx\
ppc.altivec.stvewx\
ppc.altivec.stvx\
ppc.altivec.stvxl\
ppc.altivec.vabsdub\
ppc.altivec.vabsduh\
ppc.altivec.vabsduw\
ppc.altivec.vaddcuq\
ppc.altivec.vaddcuw\
ppc.altivec.vaddecuq\
ppc.altivec.vaddeuqm\
ppc.altivec.vaddsbs\
ppc.altivec.vaddshs\
ppc.altivec.vaddsws\
ppc.altivec.vaddubs\
ppc.altivec.vadduhs\
ppc.altivec.vadduws\
ppc.altivec.vavgsb\
ppc.altivec.vavgsh\
ppc.altivec.vavgsw\
ppc.altivec.vavgub\
ppc.altivec.vavguh\
ppc.altivec.vavguw\
ppc.altivec.vbpermd\
ppc.altivec.vbpermq\
ppc.altivec.vcfsx\
ppc.altivec.vcfuged\
ppc.altivec.vcfux\
ppc.altivec.vclrlb\
ppc.altivec.vclrrb\
ppc.altivec.vclzdm\
ppc.altivec.vclzlsbb\
ppc.altivec.vcmpbfp\
ppc.altivec.vcmpbfp.p\
ppc.altivec.vcmpeqfp\
ppc.altivec.vcmpeqfp.p\
ppc.altivec.vcmpequb\
ppc.altivec.vcmpequb.p\
ppc.altivec.vcmpequd\
ppc.altivec.vcmpequd.p\
ppc.altivec.vcmpequh\
ppc.altivec.vcmpequh.p\
ppc.altivec.vcmpequq\
ppc.altivec.vcmpequq.p\
ppc.altivec.vcmpequw\
ppc.altivec.vcmpequw.p\
ppc.altivec.vcmpgefp\
ppc.altivec.vcmpgefp.p\
ppc.altivec.vcmpgtfp\
ppc.altivec.vcmpgtfp.p\
ppc.altivec.vcmpgtsb\
ppc.altivec.vcmpgtsb.p\
ppc.altivec.vcmpgtsd\
ppc.altivec.vcmpgtsd.p\
ppc.altivec.vcmpgtsh\
ppc.altivec.vcmpgtsh.p\
ppc.altivec.vcmpgtsq\
ppc.altivec.vcmpgtsq.p\
ppc.altivec.vcmpgtsw\
ppc.altivec.vcmpgtsw.p\
ppc.altivec.vcmpgtub\
ppc.altivec.vcmpgtub.p\
ppc.altivec.vcmpgtud\
ppc.altivec.vcmpgtud.p\
ppc.altivec.vcmpgtuh\
ppc.altivec.vcmpgtuh.p\
ppc.altivec.vcmpgtuq\
ppc.altivec.vcmpgtuq.p\
ppc.altivec.vcmpgtuw\
ppc.altivec.vcmpgtuw.p\
ppc.altivec.vcmpneb\
ppc.altivec.vcmpneb.p\
ppc.altivec.vcmpneh\
ppc.altivec.vcmpneh.p\
ppc.altivec.vcmpnew\
ppc.altivec.vcmpnew.p\
ppc.altivec.vcmpnezb\
ppc.altivec.vcmpnezb.p\
ppc.altivec.vcmpnezh\
ppc.altivec.vcmpnezh.p\
ppc.altivec.vcmpnezw\
ppc.altivec.vcmpnezw.p\
ppc.altivec.vcntmbb\
ppc.altivec.vcntmbd\
ppc.altivec.vcntmbh\
ppc.altivec.vcntmbw\
ppc.altivec.vctsxs\
ppc.altivec.vctuxs\
ppc.altivec.vctzdm\
ppc.altivec.vctzlsbb\
ppc.altivec.vdivesd\
ppc.altivec.vdivesq\
ppc.altivec.vdivesw\
ppc.altivec.vdiveud\
ppc.altivec.vdiveuq\
ppc.altivec.vdiveuw\
ppc.altivec.vexpandbm\
ppc.altivec.vexpanddm\
ppc.altivec.vexpandhm\
ppc.altivec.vexpandqm\
ppc.altivec.vexpandwm\
ppc.altivec.vexptefp\
ppc.altivec.vextddvlx\
ppc.altivec.vextddvrx\
ppc.altivec.vextdubvlx\
ppc.altivec.vextdubvrx\
ppc.altivec.vextduhvlx\
ppc.altivec.vextduhvrx\
ppc.altivec.vextduwvlx\
ppc.altivec.vextduwvrx\
ppc.altivec.vextractbm\
ppc.altivec.vextractdm\
ppc.altivec.vextracthm\
ppc.altivec.vextractqm\
ppc.altivec.vextractwm\
ppc.altivec.vextsb2d\
ppc.altivec.vextsb2w\
ppc.altivec.vextsd2q\
ppc.altivec.vextsh2d\
ppc.altivec.vextsh2w\
ppc.altivec.vextsw2d\
ppc.altivec.vgbbd\
ppc.altivec.vgnb\
ppc.altivec.vinsblx\
ppc.altivec.vinsbrx\
ppc.altivec.vinsbvlx\
ppc.altivec.vinsbvrx\
ppc.altivec.vinsd\
ppc.altivec.vinsdlx\
ppc.altivec.vinsdrx\
ppc.altivec.vinshlx\
ppc.altivec.vinshrx\
ppc.altivec.vinshvlx\
ppc.altivec.vinshvrx\
ppc.altivec.vinsw\
ppc.altivec.vinswlx\
ppc.altivec.vinswrx\
ppc.altivec.vinswvlx\
ppc.altivec.vinswvrx\
ppc.altivec.vlogefp\
ppc.altivec.vmaddfp\
ppc.altivec.vmaxfp\
ppc.altivec.vmaxsb\
ppc.altivec.vmaxsd\
ppc.altivec.vmaxsh\
ppc.altivec.vmaxsw\
ppc.altivec.vmaxub\
ppc.altivec.vmaxud\
ppc.altivec.vmaxuh\
ppc.altivec.vmaxuw\
ppc.altivec.vmhaddshs\
ppc.altivec.vmhraddshs\
ppc.altivec.vminfp\
ppc.altivec.vminsb\
ppc.altivec.vminsd\
ppc.altivec.vminsh\
ppc.altivec.vminsw\
ppc.altivec.vminub\
ppc.altivec.vminud\
ppc.altivec.vminuh\
ppc.altivec.vminuw\
ppc.altivec.vmladduhm\
ppc.altivec.vmsumcud\
ppc.altivec.vmsummbm\
ppc.altivec.vmsumshm\
ppc.altivec.vmsumshs\
ppc.altivec.vmsumubm\
ppc.altivec.vmsumudm\
ppc.altivec.vmsumuhm\
ppc.altivec.vmsumuhs\
ppc.altivec.vmulesb\
ppc.altivec.vmulesd\
ppc.altivec.vmulesh\
ppc.altivec.vmulesw\
ppc.altivec.vmuleub\
ppc.altivec.vmuleud\
ppc.altivec.vmuleuh\
ppc.altivec.vmuleuw\
ppc.altivec.vmulhsd\
ppc.altivec.vmulhsw\
ppc.altivec.vmulhud\
ppc.altivec.vmulhuw\
ppc.altivec.vmulosb\
ppc.altivec.vmulosd\
ppc.altivec.vmulosh\
ppc.altivec.vmulosw\
ppc.altivec.vmuloub\
ppc.altivec.vmuloud\
ppc.altivec.vmulouh\
ppc.altivec.vmulouw\
ppc.altivec.vnmsubfp\
ppc.altivec.vpdepd\
ppc.altivec.vperm\
ppc.altivec.vpextd\
ppc.altivec.vpkpx\
ppc.altivec.vpksdss\
ppc.altivec.vpksdus\
ppc.altivec.vpkshss\
ppc.altivec.vpkshus\
ppc.altivec.vpkswss\
ppc.altivec.vpkswus\
ppc.altivec.vpkudus\
ppc.altivec.vpkuhus\
ppc.altivec.vpkuwus\
ppc.altivec.vprtybd\
ppc.altivec.vprtybq\
ppc.altivec.vprtybw\
ppc.altivec.vrefp\
ppc.altivec.vrfim\
ppc.altivec.vrfin\
ppc.altivec.vrfip\
ppc.altivec.vrfiz\
ppc.altivec.vrlb\
ppc.altivec.vrld\
ppc.altivec.vrldmi\
ppc.altivec.vrldnm\
ppc.altivec.vrlh\
ppc.altivec.vrlqmi\
ppc.altivec.vrlqnm\
ppc.altivec.vrlw\
ppc.altivec.vrlwmi\
ppc.altivec.vrlwnm\
ppc.altivec.vrsqrtefp\
ppc.altivec.vsel\
ppc.altivec.vsl\
ppc.altivec.vslb\
ppc.altivec.vsldbi\
ppc.altivec.vslh\
ppc.altivec.vslo\
ppc.altivec.vslv\
ppc.altivec.vslw\
ppc.altivec.vsr\
ppc.altivec.vsrab\
ppc.altivec.vsrah\
ppc.altivec.vsraw\
ppc.altivec.vsrb\
ppc.altivec.vsrdbi\
ppc.altivec.vsrh\
ppc.altivec.vsro\
ppc.altivec.vsrv\
ppc.altivec.vsrw\
ppc.altivec.vstribl\
ppc.altivec.vstribl.p\
ppc.altivec.vstribr\
ppc.altivec.vstribr.p\
ppc.altivec.vstrihl\
ppc.altivec.vstrihl.p\
ppc.altivec.vstrihr\
ppc.altivec.vstrihr.p\
ppc.altivec.vsubcuq\
ppc.altivec.vsubcuw\
ppc.altivec.vsubecuq\
ppc.altivec.vsubeuqm\
ppc.altivec.vsubsbs\
ppc.altivec.vsubshs\
ppc.altivec.vsubsws\
ppc.altivec.vsububs\
ppc.altivec.vsubuhs\
ppc.altivec.vsubuws\
ppc.altivec.vsum2sws\
ppc.altivec.vsum4sbs\
ppc.altivec.vsum4shs\
ppc.altivec.vsum4ubs\
ppc.altivec.vsumsws\
ppc.altivec.vupkhpx\
ppc.altivec.vupkhsb\
ppc.altivec.vupkhsh\
ppc.altivec.vupkhsw\
ppc.altivec.vupklpx\
ppc.altivec.vupklsb\
ppc.altivec.vupklsh\
ppc.altivec.vupklsw\
ppc.amo.ldat\
ppc.amo.lwat\
ppc.atomic.load.i128\
ppc.atomic.store.i128\
ppc.atomicrmw.add.i128\
ppc.atomicrmw.and.i128\
ppc.atomicrmw.nand.i128\
ppc.atomicrmw.or.i128\
ppc.atomicrmw.sub.i128\
ppc.atomicrmw.xchg.i128\
ppc.atomicrmw.xor.i128\
ppc.bcdadd\
ppc.bcdadd.p\
ppc.bcdcopysign\
ppc.bcdsetsign\
ppc.bcdsub\
ppc.bcdsub.p\
ppc.bpermd\
ppc.cbcdtd\
ppc.cbcdtdd\
ppc.cdtbcd\
ppc.cdtbcdd\
ppc.cfence\
ppc.cfuged\
ppc.cmpb\
ppc.cmpeqb\
ppc.cmprb\
ppc.cmpxchg.i128\
ppc.cntlzdm\
ppc.cnttzdm\
ppc.compare.exp.eq\
ppc.compare.exp.gt\
ppc.compare.exp.lt\
ppc.compare.exp.uo\
ppc.convert.f128.to.ppcf128\
ppc.convert.ppcf128.to.f128\
ppc.darn\
ppc.darn32\
ppc.darnraw\
ppc.dcba\
ppc.dcbf\
ppc.dcbfl\
ppc.dcbflp\
ppc.dcbfps\
ppc.dcbi\
ppc.dcbst\
ppc.dcbstps\
ppc.dcbt\
ppc.dcbt.with.hint\
ppc.dcbtst\
ppc.dcbtst.with.hint\
ppc.dcbtstt\
ppc.dcbtt\
ppc.dcbz\
ppc.dcbzl\
ppc.divde\
ppc.divdeu\
ppc.divf128.round.to.odd\
ppc.divwe\
ppc.divweu\
ppc.eieio\
ppc.extract.exp\
ppc.extract.sig\
ppc.fcfid\
ppc.fcfud\
ppc.fctid\
ppc.fctidz\
ppc.fctiw\
ppc.fctiwz\
ppc.fctudz\
ppc.fctuwz\
ppc.fence\
ppc.fixed.addr.ld\
ppc.fmaf128.round.to.odd\
ppc.fmsub\
ppc.fmsubs\
ppc.fnabs\
ppc.fnabss\
ppc.fnmadd\
ppc.fnmadds\
ppc.fnmsub\
ppc.fre\
ppc.fres\
ppc.frsqrte\
ppc.frsqrtes\
ppc.fsel\
ppc.fsels\
ppc.get.texasr\
ppc.get.texasru\
ppc.get.tfhar\
ppc.get.tfiar\
ppc.icbt\
ppc.insert.exp\
ppc.iospace.eieio\
ppc.iospace.lwsync\
ppc.iospace.sync\
ppc.isync\
ppc.lbarx\
ppc.ldarx\
ppc.lharx\
ppc.load2r\
ppc.load4r\
ppc.load8r\
ppc.lwarx\
ppc.lwsync\
ppc.maddhd\
ppc.maddhdu\
ppc.maddld\
ppc.maxfe\
ppc.maxfl\
ppc.maxfs\
ppc.mffsl\
ppc.mfmsr\
ppc.mfspr\
ppc.mftbu\
ppc.minfe\
ppc.minfl\
ppc.minfs\
ppc.mma.assemble.acc\
ppc.mma.build.dmr\
ppc.mma.disassemble.acc\
ppc.mma.disassemble.dmr\
ppc.mma.dmmr\
ppc.mma.dmsetdmrz\
ppc.mma.dmsha2hash\
ppc.mma.dmsha3hash\
ppc.mma.dmxor\
ppc.mma.dmxvbf16gerx2\
ppc.mma.dmxvbf16gerx2nn\
ppc.mma.dmxvbf16gerx2np\
ppc.mma.dmxvbf16gerx2pn\
ppc.mma.dmxvbf16gerx2pp\
ppc.mma.dmxvf16gerx2\
ppc.mma.dmxvf16gerx2nn\
ppc.mma.dmxvf16gerx2np\
ppc.mma.dmxvf16gerx2pn\
ppc.mma.dmxvf16gerx2pp\
ppc.mma.dmxvi8gerx4\
ppc.mma.dmxvi8gerx4pp\
ppc.mma.dmxvi8gerx4spp\
ppc.mma.dmxxextfdmr256\
ppc.mma.dmxxextfdmr512\
ppc.mma.dmxxinstdmr256\
ppc.mma.dmxxinstdmr512\
ppc.mma.dmxxshapad\
ppc.mma.pmdmxvbf16gerx2\
ppc.mma.pmdmxvbf16gerx2nn\
ppc.mma.pmdmxvbf16gerx2np\
ppc.mma.pmdmxvbf16gerx2pn\
ppc.mma.pmdmxvbf16gerx2pp\
ppc.mma.pmdmxvf16gerx2\
ppc.mma.pmdmxvf16gerx2nn\
ppc.mma.pmdmxvf16gerx2np\
ppc.mma.pmdmxvf16gerx2pn\
ppc.mma.pmdmxvf16gerx2pp\
ppc.mma.pmdmxvi8gerx4\
ppc.mma.pmdmxvi8gerx4pp\
ppc.mma.pmdmxvi8gerx4spp\
ppc.mma.pmxvbf16ger2\
ppc.mma.pmxvbf16ger2nn\
ppc.mma.pmxvbf16ger2np\
ppc.mma.pmxvbf16ger2pn\
ppc.mma.pmxvbf16ger2pp\
ppc.mma.pmxvf16ger2\
ppc.mma.pmxvf16ger2nn\
ppc.mma.pmxvf16ger2np\
ppc.mma.pmxvf16ger2pn\
ppc.mma.pmxvf16ger2pp\
ppc.mma.pmxvf32ger\
ppc.mma.pmxvf32gernn\
ppc.mma.pmxvf32gernp\
ppc.mma.pmxvf32gerpn\
ppc.mma.pmxvf32gerpp\
ppc.mma.pmxvf64ger\
ppc.mma.pmxvf64gernn\
ppc.mma.pmxvf64gernp\
ppc.mma.pmxvf64gerpn\
ppc.mma.pmxvf64gerpp\
ppc.mma.pmxvi16ger2\
ppc.mma.pmxvi16ger2pp\
ppc.mma.pmxvi16ger2s\
ppc.mma.pmxvi16ger2spp\
ppc.mma.pmxvi4ger8\
ppc.mma.pmxvi4ger8pp\
ppc.mma.pmxvi8ger4\
ppc.mma.pmxvi8ger4pp\
ppc.mma.pmxvi8ger4spp\
ppc.mma.xvbf16ger2\
ppc.mma.xvbf16ger2nn\
ppc.mma.xvbf16ger2np\
ppc.mma.xvbf16ger2pn\
ppc.mma.xvbf16ger2pp\
ppc.mma.xvf16ger2\
ppc.mma.xvf16ger2nn\
ppc.mma.xvf16ger2np\
ppc.mma.xvf16ger2pn\
ppc.mma.xvf16ger2pp\
ppc.mma.xvf32ger\
ppc.mma.xvf32gernn\
ppc.mma.xvf32gernp\
ppc.mma.xvf32gerpn\
ppc.mma.xvf32gerpp\
ppc.mma.xvf64ger\
ppc.mma.xvf64gernn\
ppc.mma.xvf64gernp\
ppc.mma.xvf64gerpn\
ppc.mma.xvf64gerpp\
ppc.mma.xvi16ger2\
ppc.mma.xvi16ger2pp\
ppc.mma.xvi16ger2s\
ppc.mma.xvi16ger2spp\
ppc.mma.xvi4ger8\
ppc.mma.xvi4ger8pp\
ppc.mma.xvi8ger4\
ppc.mma.xvi8ger4pp\
ppc.mma.xvi8ger4spp\
ppc.mma.xxmfacc\
ppc.mma.xxmtacc\
ppc.mma.xxsetaccz\
ppc.mtfsb0\
ppc.mtfsb1\
ppc.mtfsf\
ppc.mtfsfi\
ppc.mtmsr\
ppc.mtspr\
ppc.mulf128.round.to.odd\
ppc.mulhd\
ppc.mulhdu\
ppc.mulhw\
ppc.mulhwu\
ppc.national2packed\
ppc.pack.longdouble\
ppc.packed2national\
ppc.packed2zoned\
ppc.pdepd\
ppc.pextd\
ppc.popcntb\
ppc.readflm\
ppc.rldimi\
ppc.rlwimi\
ppc.rlwnm\
ppc.scalar.extract.expq\
ppc.scalar.insert.exp.qp\
ppc.set.texasr\
ppc.set.texasru\
ppc.set.tfhar\
ppc.set.tfiar\
ppc.setb\
ppc.setflm\
ppc.setrnd\
ppc.sqrtf128.round.to.odd\
ppc.stbcx\
ppc.stdcx\
ppc.stfiw\
ppc.sthcx\
ppc.store2r\
ppc.store4r\
ppc.store8r\
ppc.stwcx\
ppc.subf128.round.to.odd\
ppc.sync\
ppc.tabort\
ppc.tabortdc\
ppc.tabortdci\
ppc.tabortwc\
ppc.tabortwci\
ppc.tbegin\
ppc.tcheck\
ppc.tdw\
ppc.tend\
ppc.tendall\
ppc.test.data.class\
ppc.trap\
ppc.trapd\
ppc.trechkpt\
ppc.treclaim\
ppc.tresume\
ppc.truncf128.round.to.odd\
ppc.tsr\
ppc.tsuspend\
ppc.ttest\
ppc.tw\
ppc.unpack.longdouble\
ppc.vsx.assemble.pair\
ppc.vsx.disassemble.pair\
ppc.vsx.lxvd2x\
ppc.vsx.lxvd2x.be\
ppc.vsx.lxvl\
ppc.vsx.lxvll\
ppc.vsx.lxvp\
ppc.vsx.lxvprl\
ppc.vsx.lxvprll\
ppc.vsx.lxvrl\
ppc.vsx.lxvrll\
ppc.vsx.lxvw4x\
ppc.vsx.lxvw4x.be\
ppc.vsx.stxvd2x\
ppc.vsx.stxvd2x.be\
ppc.vsx.stxvl\
ppc.vsx.stxvll\
ppc.vsx.stxvp\
ppc.vsx.stxvprl\
ppc.vsx.stxvprll\
ppc.vsx.stxvrl\
ppc.vsx.stxvrll\
ppc.vsx.stxvw4x\
ppc.vsx.stxvw4x.be\
ppc.vsx.xsmaxdp\
ppc.vsx.xsmindp\
ppc.vsx.xvcmpeqdp\
ppc.vsx.xvcmpeqdp.p\
ppc.vsx.xvcmpeqsp\
ppc.vsx.xvcmpeqsp.p\
ppc.vsx.xvcmpgedp\
ppc.vsx.xvcmpgedp.p\
ppc.vsx.xvcmpgesp\
ppc.vsx.xvcmpgesp.p\
ppc.vsx.xvcmpgtdp\
ppc.vsx.xvcmpgtdp.p\
ppc.vsx.xvcmpgtsp\
ppc.vsx.xvcmpgtsp.p\
ppc.vsx.xvcvbf16spn\
ppc.vsx.xvcvdpsp\
ppc.vsx.xvcvdpsxws\
ppc.vsx.xvcvdpuxws\
ppc.vsx.xvcvhpsp\
ppc.vsx.xvcvspbf16\
ppc.vsx.xvcvspdp\
ppc.vsx.xvcvsphp\
ppc.vsx.xvcvspsxds\
ppc.vsx.xvcvspuxds\
ppc.vsx.xvcvsxdsp\
ppc.vsx.xvcvsxwdp\
ppc.vsx.xvcvuxdsp\
ppc.vsx.xvcvuxwdp\
ppc.vsx.xvdivdp\
ppc.vsx.xvdivsp\
ppc.vsx.xviexpdp\
ppc.vsx.xviexpsp\
ppc.vsx.xvmaxdp\
ppc.vsx.xvmaxsp\
ppc.vsx.xvmindp\
ppc.vsx.xvminsp\
ppc.vsx.xvrdpip\
ppc.vsx.xvredp\
ppc.vsx.xvresp\
ppc.vsx.xvrlw\
ppc.vsx.xvrspip\
ppc.vsx.xvrsqrtedp\
ppc.vsx.xvrsqrtesp\
ppc.vsx.xvtdivdp\
ppc.vsx.xvtdivsp\
ppc.vsx.xvtlsbb\
ppc.vsx.xvtsqrtdp\
ppc.vsx.xvtsqrtsp\
ppc.vsx.xvtstdcdp\
ppc.vsx.xvtstdcsp\
ppc.vsx.xvxexpdp\
ppc.vsx.xvxexpsp\
ppc.vsx.xvxsigdp\
ppc.vsx.xvxsigsp\
ppc.vsx.xxblendvb\
ppc.vsx.xxblendvd\
ppc.vsx.xxblendvh\
ppc.vsx.xxblendvw\
ppc.vsx.xxeval\
ppc.vsx.xxextractuw\
ppc.vsx.xxgenpcvbm\
ppc.vsx.xxgenpcvdm\
ppc.vsx.xxgenpcvhm\
ppc.vsx.xxgenpcvwm\
ppc.vsx.xxinsertw\
ppc.vsx.xxleqv\
ppc.vsx.xxpermx\
ppc.zoned2packed\
prefetch\
preserve.array.access.index\
preserve.static.offset\
preserve.struct.access.index\
preserve.union.access.index\
protected.field.ptr\
pseudoprobe\
ptr.annotation\
ptrauth.auth\
ptrauth.blend\
ptrauth.resign\
ptrauth.sign\
ptrauth.sign.generic\
ptrauth.strip\
ptrmask\
public.type.test\
r600.cube\
r600.ddx\
r600.ddy\
r600.dot4\
r600.group.barrier\
r600.implicitarg.ptr\
r600.kill\
r600.rat.store.typed\
r600.read.global.size.x\
r600.read.global.size.y\
r600.read.global.size.z\
r600.read.local.size.x\
r600.read.local.size.y\
r600.read.local.size.z\
r600.read.ngroups.x\
r600.read.ngroups.y\
r600.read.ngroups.z\
r600.read.tgid.x\
r600.read.tgid.y\
r600.read.tgid.z\
r600.read.tidig.x\
r600.read.tidig.y\
r600.read.tidig.z\
r600.recipsqrt.clamped\
r600.recipsqrt.ieee\
r600.store.stream.output\
r600.store.swizzle\
r600.tex\
r600.texc\
r600.txb\
r600.txbc\
r600.txf\
r600.txl\
r600.txlc\
r600.txq\
read_register\
read_volatile_register\
readcyclecounter\
readsteadycounter\
reloc.none\
reset.fpenv\
reset.fpmode\
returnaddress\
rint\
riscv.aes32dsi\
riscv.aes32dsmi\
riscv.aes32esi\
riscv.aes32esmi\
riscv.aes64ds\
riscv.aes64dsm\
riscv.aes64es\
riscv.aes64esm\
riscv.aes64im\
riscv.aes64ks1i\
riscv.aes64ks2\
riscv.brev8\
riscv.clmul\
riscv.clmulh\
riscv.clmulr\
riscv.cv.alu.addN\
riscv.cv.alu.addRN\
riscv.cv.alu.adduN\
riscv.cv.alu.adduRN\
riscv.cv.alu.clip\
riscv.cv.alu.clipu\
riscv.cv.alu.subN\
riscv.cv.alu.subRN\
riscv.cv.alu.subuN\
riscv.cv.alu.subuRN\
riscv.cv.bitmanip.bclr\
riscv.cv.bitmanip.bitrev\
riscv.cv.bitmanip.bset\
riscv.cv.bitmanip.clb\
riscv.cv.bitmanip.extract\
riscv.cv.bitmanip.extractu\
riscv.cv.bitmanip.insert\
riscv.cv.elw.elw\
riscv.cv.mac.mac\
riscv.cv.mac.machhsN\
riscv.cv.mac.machhsRN\
riscv.cv.mac.machhuN\
riscv.cv.mac.machhuRN\
riscv.cv.mac.macsN\
riscv.cv.mac.macsRN\
riscv.cv.mac.macuN\
riscv.cv.mac.macuRN\
riscv.cv.mac.msu\
riscv.cv.mac.mulhhsN\
riscv.cv.mac.mulhhsRN\
riscv.cv.mac.mulhhuN\
riscv.cv.mac.mulhhuRN\
riscv.cv.mac.mulsN\
riscv.cv.mac.mulsRN\
riscv.cv.mac.muluN\
riscv.cv.mac.muluRN\
riscv.masked.atomicrmw.add\
riscv.masked.atomicrmw.max\
riscv.masked.atomicrmw.min\
riscv.masked.atomicrmw.nand\
riscv.masked.atomicrmw.sub\
riscv.masked.atomicrmw.umax\
riscv.masked.atomicrmw.umin\
riscv.masked.atomicrmw.xchg\
riscv.masked.cmpxchg\
riscv.mips.ehb\
riscv.mips.ihb\
riscv.mips.pause\
riscv.mopr\
riscv.moprr\
riscv.nds.ffb\
riscv.nds.ffmism\
riscv.nds.ffzmism\
riscv.nds.flmism\
riscv.nds.vd4dots\
riscv.nds.vd4dots.mask\
riscv.nds.vd4dotsu\
riscv.nds.vd4dotsu.mask\
riscv.nds.vd4dotu\
riscv.nds.vd4dotu.mask\
riscv.nds.vfncvt.bf16.s\
riscv.nds.vfpmadb\
riscv.nds.vfpmadb.mask\
riscv.nds.vfpmadt\
riscv.nds.vfpmadt.mask\
riscv.nds.vfwcvt.s.bf16\
riscv.nds.vln\
riscv.nds.vln.mask\
riscv.nds.vlnu\
riscv.nds.vlnu.mask\
riscv.orc.b\
riscv.pause\
riscv.seg2.load.mask\
riscv.seg2.store.mask\
riscv.seg3.load.mask\
riscv.seg3.store.mask\
riscv.seg4.load.mask\
riscv.seg4.store.mask\
riscv.seg5.load.mask\
riscv.seg5.store.mask\
riscv.seg6.load.mask\
riscv.seg6.store.mask\
riscv.seg7.load.mask\
riscv.seg7.store.mask\
riscv.seg8.load.mask\
riscv.seg8.store.mask\
riscv.sf.mm.e4m3.e4m3\
riscv.sf.mm.e4m3.e5m2\
riscv.sf.mm.e5m2.e4m3\
riscv.sf.mm.e5m2.e5m2\
riscv.sf.mm.f.f\
riscv.sf.mm.s.s\
riscv.sf.mm.s.u\
riscv.sf.mm.u.s\
riscv.sf.mm.u.u\
riscv.sf.vc.fv.se\
riscv.sf.vc.fvv.se\
riscv.sf.vc.fvw.se\
riscv.sf.vc.i.se\
riscv.sf.vc.iv.se\
riscv.sf.vc.ivv.se\
riscv.sf.vc.ivw.se\
riscv.sf.vc.v.fv\
riscv.sf.vc.v.fv.se\
riscv.sf.vc.v.fvv\
riscv.sf.vc.v.fvv.se\
riscv.sf.vc.v.fvw\
riscv.sf.vc.v.fvw.se\
riscv.sf.vc.v.i\
riscv.sf.vc.v.i.se\
riscv.sf.vc.v.iv\
riscv.sf.vc.v.iv.se\
riscv.sf.vc.v.ivv\
riscv.sf.vc.v.ivv.se\
riscv.sf.vc.v.ivw\
riscv.sf.vc.v.ivw.se\
riscv.sf.vc.v.vv\
riscv.sf.vc.v.vv.se\
riscv.sf.vc.v.vvv\
riscv.sf.vc.v.vvv.se\
riscv.sf.vc.v.vvw\
riscv.sf.vc.v.vvw.se\
riscv.sf.vc.v.x\
riscv.sf.vc.v.x.se\
riscv.sf.vc.v.xv\
riscv.sf.vc.v.xv.se\
riscv.sf.vc.v.xvv\
riscv.sf.vc.v.xvv.se\
riscv.sf.vc.v.xvw\
riscv.sf.vc.v.xvw.se\
riscv.sf.vc.vv.se\
riscv.sf.vc.vvv.se\
riscv.sf.vc.vvw.se\
riscv.sf.vc.x.se\
riscv.sf.vc.xv.se\
riscv.sf.vc.xvv.se\
riscv.sf.vc.xvw.se\
riscv.sf.vfexp\
riscv.sf.vfexp.mask\
riscv.sf.vfexpa\
riscv.sf.vfexpa.mask\
riscv.sf.vfnrclip.x.f.qf\
riscv.sf.vfnrclip.x.f.qf.mask\
riscv.sf.vfnrclip.xu.f.qf\
riscv.sf.vfnrclip.xu.f.qf.mask\
riscv.sf.vfwmacc.4x4x4\
riscv.sf.vlte16\
riscv.sf.vlte32\
riscv.sf.vlte64\
riscv.sf.vlte8\
riscv.sf.vqmacc.2x8x2\
riscv.sf.vqmacc.4x8x4\
riscv.sf.vqmaccsu.2x8x2\
riscv.sf.vqmaccsu.4x8x4\
riscv.sf.vqmaccu.2x8x2\
riscv.sf.vqmaccu.4x8x4\
riscv.sf.vqmaccus.2x8x2\
riscv.sf.vqmaccus.4x8x4\
riscv.sf.vsettk\
riscv.sf.vsettm\
riscv.sf.vsettnt\
riscv.sf.vste16\
riscv.sf.vste32\
riscv.sf.vste64\
riscv.sf.vste8\
riscv.sf.vtdiscard\
riscv.sf.vtmv.t.v\
riscv.sf.vtmv.v.t\
riscv.sf.vtzero.t\
riscv.sha256sig0\
riscv.sha256sig1\
riscv.sha256sum0\
riscv.sha256sum1\
riscv.sha512sig0\
riscv.sha512sig0h\
riscv.sha512sig0l\
riscv.sha512sig1\
riscv.sha512sig1h\
riscv.sha512sig1l\
riscv.sha512sum0\
riscv.sha512sum0r\
riscv.sha512sum1\
riscv.sha512sum1r\
riscv.sm3p0\
riscv.sm3p1\
riscv.sm4ed\
riscv.sm4ks\
riscv.sseg2.load.mask\
riscv.sseg2.store.mask\
riscv.sseg3.load.mask\
riscv.sseg3.store.mask\
riscv.sseg4.load.mask\
riscv.sseg4.store.mask\
riscv.sseg5.load.mask\
riscv.sseg5.store.mask\
riscv.sseg6.load.mask\
riscv.sseg6.store.mask\
riscv.sseg7.load.mask\
riscv.sseg7.store.mask\
riscv.sseg8.load.mask\
riscv.sseg8.store.mask\
riscv.th.vmaqa\
riscv.th.vmaqa.mask\
riscv.th.vmaqasu\
riscv.th.vmaqasu.mask\
riscv.th.vmaqau\
riscv.th.vmaqau.mask\
riscv.th.vmaqaus\
riscv.th.vmaqaus.mask\
riscv.tuple.extract\
riscv.tuple.insert\
riscv.unzip\
riscv.vaadd\
riscv.vaadd.mask\
riscv.vaaddu\
riscv.vaaddu.mask\
riscv.vadc\
riscv.vadd\
riscv.vadd.mask\
riscv.vaesdf.vs\
riscv.vaesdf.vv\
riscv.vaesdm.vs\
riscv.vaesdm.vv\
riscv.vaesef.vs\
riscv.vaesef.vv\
riscv.vaesem.vs\
riscv.vaesem.vv\
riscv.vaeskf1\
riscv.vaeskf2\
riscv.vaesz.vs\
riscv.vand\
riscv.vand.mask\
riscv.vandn\
riscv.vandn.mask\
riscv.vasub\
riscv.vasub.mask\
riscv.vasubu\
riscv.vasubu.mask\
riscv.vbrev\
riscv.vbrev.mask\
riscv.vbrev8\
riscv.vbrev8.mask\
riscv.vclmul\
riscv.vclmul.mask\
riscv.vclmulh\
riscv.vclmulh.mask\
riscv.vclz\
riscv.vclz.mask\
riscv.vcompress\
riscv.vcpop\
riscv.vcpop.mask\
riscv.vcpopv\
riscv.vcpopv.mask\
riscv.vctz\
riscv.vctz.mask\
riscv.vdiv\
riscv.vdiv.mask\
riscv.vdivu\
riscv.vdivu.mask\
riscv.vfadd\
riscv.vfadd.mask\
riscv.vfclass\
riscv.vfclass.mask\
riscv.vfcvt.f.x.v\
riscv.vfcvt.f.x.v.mask\
riscv.vfcvt.f.xu.v\
riscv.vfcvt.f.xu.v.mask\
riscv.vfcvt.rtz.x.f.v\
riscv.vfcvt.rtz.x.f.v.mask\
riscv.vfcvt.rtz.xu.f.v\
riscv.vfcvt.rtz.xu.f.v.mask\
riscv.vfcvt.x.f.v\
riscv.vfcvt.x.f.v.mask\
riscv.vfcvt.xu.f.v\
riscv.vfcvt.xu.f.v.mask\
riscv.vfdiv\
riscv.vfdiv.mask\
riscv.vfirst\
riscv.vfirst.mask\
riscv.vfmacc\
riscv.vfmacc.mask\
riscv.vfmadd\
riscv.vfmadd.mask\
riscv.vfmax\
riscv.vfmax.mask\
riscv.vfmerge\
riscv.vfmin\
riscv.vfmin.mask\
riscv.vfmsac\
riscv.vfmsac.mask\
riscv.vfmsub\
riscv.vfmsub.mask\
riscv.vfmul\
riscv.vfmul.mask\
riscv.vfmv.f.s\
riscv.vfmv.s.f\
riscv.vfmv.v.f\
riscv.vfncvt.f.f.q\
riscv.vfncvt.f.f.q.alt\
riscv.vfncvt.f.f.q.alt.mask\
riscv.vfncvt.f.f.q.mask\
riscv.vfncvt.f.f.w\
riscv.vfncvt.f.f.w.alt\
riscv.vfncvt.f.f.w.alt.mask\
riscv.vfncvt.f.f.w.mask\
riscv.vfncvt.f.x.w\
riscv.vfncvt.f.x.w.mask\
riscv.vfncvt.f.xu.w\
riscv.vfncvt.f.xu.w.mask\
riscv.vfncvt.rod.f.f.w\
riscv.vfncvt.rod.f.f.w.mask\
riscv.vfncvt.rtz.x.f.w\
riscv.vfncvt.rtz.x.f.w.mask\
riscv.vfncvt.rtz.xu.f.w\
riscv.vfncvt.rtz.xu.f.w.mask\
riscv.vfncvt.sat.f.f.q\
riscv.vfncvt.sat.f.f.q.alt\
riscv.vfncvt.sat.f.f.q.alt.mask\
riscv.vfncvt.sat.f.f.q.mask\
riscv.vfncvt.sat.f.f.w\
riscv.vfncvt.sat.f.f.w.alt\
riscv.vfncvt.sat.f.f.w.alt.mask\
riscv.vfncvt.sat.f.f.w.mask\
riscv.vfncvt.x.f.w\
riscv.vfncvt.x.f.w.mask\
riscv.vfncvt.xu.f.w\
riscv.vfncvt.xu.f.w.mask\
riscv.vfncvtbf16.f.f.w\
riscv.vfncvtbf16.f.f.w.mask\
riscv.vfnmacc\
riscv.vfnmacc.mask\
riscv.vfnmadd\
riscv.vfnmadd.mask\
riscv.vfnmsac\
riscv.vfnmsac.mask\
riscv.vfnmsub\
riscv.vfnmsub.mask\
riscv.vfrdiv\
riscv.vfrdiv.mask\
riscv.vfrec7\
riscv.vfrec7.mask\
riscv.vfredmax\
riscv.vfredmax.mask\
riscv.vfredmin\
riscv.vfredmin.mask\
riscv.vfredosum\
riscv.vfredosum.mask\
riscv.vfredusum\
riscv.vfredusum.mask\
riscv.vfrsqrt7\
riscv.vfrsqrt7.mask\
riscv.vfrsub\
riscv.vfrsub.mask\
riscv.vfsgnj\
riscv.vfsgnj.mask\
riscv.vfsgnjn\
riscv.vfsgnjn.mask\
riscv.vfsgnjx\
riscv.vfsgnjx.mask\
riscv.vfslide1down\
riscv.vfslide1down.mask\
riscv.vfslide1up\
riscv.vfslide1up.mask\
riscv.vfsqrt\
riscv.vfsqrt.mask\
riscv.vfsub\
riscv.vfsub.mask\
riscv.vfwadd\
riscv.vfwadd.mask\
riscv.vfwadd.w\
riscv.vfwadd.w.mask\
riscv.vfwcvt.f.f.v\
riscv.vfwcvt.f.f.v.alt\
riscv.vfwcvt.f.f.v.alt.mask\
riscv.vfwcvt.f.f.v.mask\
riscv.vfwcvt.f.x.v\
riscv.vfwcvt.f.x.v.mask\
riscv.vfwcvt.f.xu.v\
riscv.vfwcvt.f.xu.v.mask\
riscv.vfwcvt.rtz.x.f.v\
riscv.vfwcvt.rtz.x.f.v.mask\
riscv.vfwcvt.rtz.xu.f.v\
riscv.vfwcvt.rtz.xu.f.v.mask\
riscv.vfwcvt.x.f.v\
riscv.vfwcvt.x.f.v.mask\
riscv.vfwcvt.xu.f.v\
riscv.vfwcvt.xu.f.v.mask\
riscv.vfwcvtbf16.f.f.v\
riscv.vfwcvtbf16.f.f.v.mask\
riscv.vfwmacc\
riscv.vfwmacc.mask\
riscv.vfwmaccbf16\
riscv.vfwmaccbf16.mask\
riscv.vfwmsac\
riscv.vfwmsac.mask\
riscv.vfwmul\
riscv.vfwmul.mask\
riscv.vfwnmacc\
riscv.vfwnmacc.mask\
riscv.vfwnmsac\
riscv.vfwnmsac.mask\
riscv.vfwredosum\
riscv.vfwredosum.mask\
riscv.vfwredusum\
riscv.vfwredusum.mask\
riscv.vfwsub\
riscv.vfwsub.mask\
riscv.vfwsub.w\
riscv.vfwsub.w.mask\
riscv.vghsh\
riscv.vgmul.vv\
riscv.vid\
riscv.vid.mask\
riscv.viota\
riscv.viota.mask\
riscv.vle\
riscv.vle.mask\
riscv.vleff\
riscv.vleff.mask\
riscv.vlm\
riscv.vloxei\
riscv.vloxei.mask\
riscv.vloxseg2\
riscv.vloxseg2.mask\
riscv.vloxseg3\
riscv.vloxseg3.mask\
riscv.vloxseg4\
riscv.vloxseg4.mask\
riscv.vloxseg5\
riscv.vloxseg5.mask\
riscv.vloxseg6\
riscv.vloxseg6.mask\
riscv.vloxseg7\
riscv.vloxseg7.mask\
riscv.vloxseg8\
riscv.vloxseg8.mask\
riscv.vlse\
riscv.vlse.mask\
riscv.vlseg2\
riscv.vlseg2.mask\
riscv.vlseg2ff\
riscv.vlseg2ff.mask\
riscv.vlseg3\
riscv.vlseg3.mask\
riscv.vlseg3ff\
riscv.vlseg3ff.mask\
riscv.vlseg4\
riscv.vlseg4.mask\
riscv.vlseg4ff\
riscv.vlseg4ff.mask\
riscv.vlseg5\
riscv.vlseg5.mask\
riscv.vlseg5ff\
riscv.vlseg5ff.mask\
riscv.vlseg6\
riscv.vlseg6.mask\
riscv.vlseg6ff\
riscv.vlseg6ff.mask\
riscv.vlseg7\
riscv.vlseg7.mask\
riscv.vlseg7ff\
riscv.vlseg7ff.mask\
riscv.vlseg8\
riscv.vlseg8.mask\
riscv.vlseg8ff\
riscv.vlseg8ff.mask\
riscv.vlsseg2\
riscv.vlsseg2.mask\
riscv.vlsseg3\
riscv.vlsseg3.mask\
riscv.vlsseg4\
riscv.vlsseg4.mask\
riscv.vlsseg5\
riscv.vlsseg5.mask\
riscv.vlsseg6\
riscv.vlsseg6.mask\
riscv.vlsseg7\
riscv.vlsseg7.mask\
riscv.vlsseg8\
riscv.vlsseg8.mask\
riscv.vluxei\
riscv.vluxei.mask\
riscv.vluxseg2\
riscv.vluxseg2.mask\
riscv.vluxseg3\
riscv.vluxseg3.mask\
riscv.vluxseg4\
riscv.vluxseg4.mask\
riscv.vluxseg5\
riscv.vluxseg5.mask\
riscv.vluxseg6\
riscv.vluxseg6.mask\
riscv.vluxseg7\
riscv.vluxseg7.mask\
riscv.vluxseg8\
riscv.vluxseg8.mask\
riscv.vmacc\
riscv.vmacc.mask\
riscv.vmadc\
riscv.vmadc.carry.in\
riscv.vmadd\
riscv.vmadd.mask\
riscv.vmand\
riscv.vmandn\
riscv.vmax\
riscv.vmax.mask\
riscv.vmaxu\
riscv.vmaxu.mask\
riscv.vmclr\
riscv.vmerge\
riscv.vmfeq\
riscv.vmfeq.mask\
riscv.vmfge\
riscv.vmfge.mask\
riscv.vmfgt\
riscv.vmfgt.mask\
riscv.vmfle\
riscv.vmfle.mask\
riscv.vmflt\
riscv.vmflt.mask\
riscv.vmfne\
riscv.vmfne.mask\
riscv.vmin\
riscv.vmin.mask\
riscv.vminu\
riscv.vminu.mask\
riscv.vmnand\
riscv.vmnor\
riscv.vmor\
riscv.vmorn\
riscv.vmsbc\
riscv.vmsbc.borrow.in\
riscv.vmsbf\
riscv.vmsbf.mask\
riscv.vmseq\
riscv.vmseq.mask\
riscv.vmset\
riscv.vmsge\
riscv.vmsge.mask\
riscv.vmsgeu\
riscv.vmsgeu.mask\
riscv.vmsgt\
riscv.vmsgt.mask\
riscv.vmsgtu\
riscv.vmsgtu.mask\
riscv.vmsif\
riscv.vmsif.mask\
riscv.vmsle\
riscv.vmsle.mask\
riscv.vmsleu\
riscv.vmsleu.mask\
riscv.vmslt\
riscv.vmslt.mask\
riscv.vmsltu\
riscv.vmsltu.mask\
riscv.vmsne\
riscv.vmsne.mask\
riscv.vmsof\
riscv.vmsof.mask\
riscv.vmul\
riscv.vmul.mask\
riscv.vmulh\
riscv.vmulh.mask\
riscv.vmulhsu\
riscv.vmulhsu.mask\
riscv.vmulhu\
riscv.vmulhu.mask\
riscv.vmv.s.x\
riscv.vmv.v.v\
riscv.vmv.v.x\
riscv.vmv.x.s\
riscv.vmxnor\
riscv.vmxor\
riscv.vnclip\
riscv.vnclip.mask\
riscv.vnclipu\
riscv.vnclipu.mask\
riscv.vnmsac\
riscv.vnmsac.mask\
riscv.vnmsub\
riscv.vnmsub.mask\
riscv.vnsra\
riscv.vnsra.mask\
riscv.vnsrl\
riscv.vnsrl.mask\
riscv.vor\
riscv.vor.mask\
riscv.vqdot\
riscv.vqdot.mask\
riscv.vqdotsu\
riscv.vqdotsu.mask\
riscv.vqdotu\
riscv.vqdotu.mask\
riscv.vqdotus\
riscv.vqdotus.mask\
riscv.vredand\
riscv.vredand.mask\
riscv.vredmax\
riscv.vredmax.mask\
riscv.vredmaxu\
riscv.vredmaxu.mask\
riscv.vredmin\
riscv.vredmin.mask\
riscv.vredminu\
riscv.vredminu.mask\
riscv.vredor\
riscv.vredor.mask\
riscv.vredsum\
riscv.vredsum.mask\
riscv.vredxor\
riscv.vredxor.mask\
riscv.vrem\
riscv.vrem.mask\
riscv.vremu\
riscv.vremu.mask\
riscv.vrev8\
riscv.vrev8.mask\
riscv.vrgather.vv\
riscv.vrgather.vv.mask\
riscv.vrgather.vx\
riscv.vrgather.vx.mask\
riscv.vrgatherei16.vv\
riscv.vrgatherei16.vv.mask\
riscv.vrol\
riscv.vrol.mask\
riscv.vror\
riscv.vror.mask\
riscv.vrsub\
riscv.vrsub.mask\
riscv.vsadd\
riscv.vsadd.mask\
riscv.vsaddu\
riscv.vsaddu.mask\
riscv.vsbc\
riscv.vse\
riscv.vse.mask\
riscv.vsetvli\
riscv.vsetvlimax\
riscv.vsext\
riscv.vsext.mask\
riscv.vsha2ch\
riscv.vsha2cl\
riscv.vsha2ms\
riscv.vslide1down\
riscv.vslide1down.mask\
riscv.vslide1up\
riscv.vslide1up.mask\
riscv.vslidedown\
riscv.vslidedown.mask\
riscv.vslideup\
riscv.vslideup.mask\
riscv.vsll\
riscv.vsll.mask\
riscv.vsm\
riscv.vsm3c\
riscv.vsm3me\
riscv.vsm4k\
riscv.vsm4r.vs\
riscv.vsm4r.vv\
riscv.vsmul\
riscv.vsmul.mask\
riscv.vsoxei\
riscv.vsoxei.mask\
riscv.vsoxseg2\
riscv.vsoxseg2.mask\
riscv.vsoxseg3\
riscv.vsoxseg3.mask\
riscv.vsoxseg4\
riscv.vsoxseg4.mask\
riscv.vsoxseg5\
riscv.vsoxseg5.mask\
riscv.vsoxseg6\
riscv.vsoxseg6.mask\
riscv.vsoxseg7\
riscv.vsoxseg7.mask\
riscv.vsoxseg8\
riscv.vsoxseg8.mask\
riscv.vsra\
riscv.vsra.mask\
riscv.vsrl\
riscv.vsrl.mask\
riscv.vsse\
riscv.vsse.mask\
riscv.vsseg2\
riscv.vsseg2.mask\
riscv.vsseg3\
riscv.vsseg3.mask\
riscv.vsseg4\
riscv.vsseg4.mask\
riscv.vsseg5\
riscv.vsseg5.mask\
riscv.vsseg6\
riscv.vsseg6.mask\
riscv.vsseg7\
riscv.vsseg7.mask\
riscv.vsseg8\
riscv.vsseg8.mask\
riscv.vssra\
riscv.vssra.mask\
riscv.vssrl\
riscv.vssrl.mask\
riscv.vssseg2\
riscv.vssseg2.mask\
riscv.vssseg3\
riscv.vssseg3.mask\
riscv.vssseg4\
riscv.vssseg4.mask\
riscv.vssseg5\
riscv.vssseg5.mask\
riscv.vssseg6\
riscv.vssseg6.mask\
riscv.vssseg7\
riscv.vssseg7.mask\
riscv.vssseg8\
riscv.vssseg8.mask\
riscv.vssub\
riscv.vssub.mask\
riscv.vssubu\
riscv.vssubu.mask\
riscv.vsub\
riscv.vsub.mask\
riscv.vsuxei\
riscv.vsuxei.mask\
riscv.vsuxseg2\
riscv.vsuxseg2.mask\
riscv.vsuxseg3\
riscv.vsuxseg3.mask\
riscv.vsuxseg4\
riscv.vsuxseg4.mask\
riscv.vsuxseg5\
riscv.vsuxseg5.mask\
riscv.vsuxseg6\
riscv.vsuxseg6.mask\
riscv.vsuxseg7\
riscv.vsuxseg7.mask\
riscv.vsuxseg8\
riscv.vsuxseg8.mask\
riscv.vwadd\
riscv.vwadd.mask\
riscv.vwadd.w\
riscv.vwadd.w.mask\
riscv.vwaddu\
riscv.vwaddu.mask\
riscv.vwaddu.w\
riscv.vwaddu.w.mask\
riscv.vwmacc\
riscv.vwmacc.mask\
riscv.vwmaccsu\
riscv.vwmaccsu.mask\
riscv.vwmaccu\
riscv.vwmaccu.mask\
riscv.vwmaccus\
riscv.vwmaccus.mask\
riscv.vwmul\
riscv.vwmul.mask\
riscv.vwmulsu\
riscv.vwmulsu.mask\
riscv.vwmulu\
riscv.vwmulu.mask\
riscv.vwredsum\
riscv.vwredsum.mask\
riscv.vwredsumu\
riscv.vwredsumu.mask\
riscv.vwsll\
riscv.vwsll.mask\
riscv.vwsub\
riscv.vwsub.mask\
riscv.vwsub.w\
riscv.vwsub.w.mask\
riscv.vwsubu\
riscv.vwsubu.mask\
riscv.vwsubu.w\
riscv.vwsubu.w.mask\
riscv.vxor\
riscv.vxor.mask\
riscv.vzext\
riscv.vzext.mask\
riscv.xperm4\
riscv.xperm8\
riscv.zip\
round\
roundeven\
s390.bdepg\
s390.bextg\
s390.efpc\
s390.etnd\
s390.lcbb\
s390.ntstg\
s390.ppa.txassist\
s390.sfpc\
s390.tabort\
s390.tbegin\
s390.tbegin.nofloat\
s390.tbeginc\
s390.tdc\
s390.tend\
s390.vaccb\
s390.vacccq\
s390.vaccf\
s390.vaccg\
s390.vacch\
s390.vaccq\
s390.vacq\
s390.vaq\
s390.vavgb\
s390.vavgf\
s390.vavgg\
s390.vavgh\
s390.vavglb\
s390.vavglf\
s390.vavglg\
s390.vavglh\
s390.vavglq\
s390.vavgq\
s390.vbperm\
s390.vceqbs\
s390.vceqfs\
s390.vceqgs\
s390.vceqhs\
s390.vceqqs\
s390.vcfn\
s390.vchbs\
s390.vchfs\
s390.vchgs\
s390.vchhs\
s390.vchlbs\
s390.vchlfs\
s390.vchlgs\
s390.vchlhs\
s390.vchlqs\
s390.vchqs\
s390.vcksm\
s390.vclfnhs\
s390.vclfnls\
s390.vcnf\
s390.vcrnfs\
s390.verimb\
s390.verimf\
s390.verimg\
s390.verimh\
s390.veval\
s390.vfaeb\
s390.vfaebs\
s390.vfaef\
s390.vfaefs\
s390.vfaeh\
s390.vfaehs\
s390.vfaezb\
s390.vfaezbs\
s390.vfaezf\
s390.vfaezfs\
s390.vfaezh\
s390.vfaezhs\
s390.vfcedbs\
s390.vfcesbs\
s390.vfchdbs\
s390.vfchedbs\
s390.vfchesbs\
s390.vfchsbs\
s390.vfeeb\
s390.vfeebs\
s390.vfeef\
s390.vfeefs\
s390.vfeeh\
s390.vfeehs\
s390.vfeezb\
s390.vfeezbs\
s390.vfeezf\
s390.vfeezfs\
s390.vfeezh\
s390.vfeezhs\
s390.vfeneb\
s390.vfenebs\
s390.vfenef\
s390.vfenefs\
s390.vfeneh\
s390.vfenehs\
s390.vfenezb\
s390.vfenezbs\
s390.vfenezf\
s390.vfenezfs\
s390.vfenezh\
s390.vfenezhs\
s390.vfidb\
s390.vfisb\
s390.vfmaxdb\
s390.vfmaxsb\
s390.vfmindb\
s390.vfminsb\
s390.vftcidb\
s390.vftcisb\
s390.vgemb\
s390.vgemf\
s390.vgemg\
s390.vgemh\
s390.vgemq\
s390.vgfmab\
s390.vgfmaf\
s390.vgfmag\
s390.vgfmah\
s390.vgfmb\
s390.vgfmf\
s390.vgfmg\
s390.vgfmh\
s390.vistrb\
s390.vistrbs\
s390.vistrf\
s390.vistrfs\
s390.vistrh\
s390.vistrhs\
s390.vlbb\
s390.vll\
s390.vlrl\
s390.vmaeb\
s390.vmaef\
s390.vmaeg\
s390.vmaeh\
s390.vmahb\
s390.vmahf\
s390.vmahg\
s390.vmahh\
s390.vmahq\
s390.vmaleb\
s390.vmalef\
s390.vmaleg\
s390.vmaleh\
s390.vmalhb\
s390.vmalhf\
s390.vmalhg\
s390.vmalhh\
s390.vmalhq\
s390.vmalob\
s390.vmalof\
s390.vmalog\
s390.vmaloh\
s390.vmaob\
s390.vmaof\
s390.vmaog\
s390.vmaoh\
s390.vmeb\
s390.vmef\
s390.vmeg\
s390.vmeh\
s390.vmhb\
s390.vmhf\
s390.vmhg\
s390.vmhh\
s390.vmhq\
s390.vmleb\
s390.vmlef\
s390.vmleg\
s390.vmleh\
s390.vmlhb\
s390.vmlhf\
s390.vmlhg\
s390.vmlhh\
s390.vmlhq\
s390.vmlob\
s390.vmlof\
s390.vmlog\
s390.vmloh\
s390.vmob\
s390.vmof\
s390.vmog\
s390.vmoh\
s390.vmslg\
s390.vpdi\
s390.vperm\
s390.vpklsf\
s390.vpklsfs\
s390.vpklsg\
s390.vpklsgs\
s390.vpklsh\
s390.vpklshs\
s390.vpksf\
s390.vpksfs\
s390.vpksg\
s390.vpksgs\
s390.vpksh\
s390.vpkshs\
s390.vsbcbiq\
s390.vsbiq\
s390.vscbib\
s390.vscbif\
s390.vscbig\
s390.vscbih\
s390.vscbiq\
s390.vsl\
s390.vslb\
s390.vsld\
s390.vsldb\
s390.vsq\
s390.vsra\
s390.vsrab\
s390.vsrd\
s390.vsrl\
s390.vsrlb\
s390.vstl\
s390.vstrcb\
s390.vstrcbs\
s390.vstrcf\
s390.vstrcfs\
s390.vstrch\
s390.vstrchs\
s390.vstrczb\
s390.vstrczbs\
s390.vstrczf\
s390.vstrczfs\
s390.vstrczh\
s390.vstrczhs\
s390.vstrl\
s390.vstrsb\
s390.vstrsf\
s390.vstrsh\
s390.vstrszb\
s390.vstrszf\
s390.vstrszh\
s390.vsumb\
s390.vsumgf\
s390.vsumgh\
s390.vsumh\
s390.vsumqf\
s390.vsumqg\
s390.vtm\
s390.vuphb\
s390.vuphf\
s390.vuphg\
s390.vuphh\
s390.vuplb\
s390.vuplf\
s390.vuplg\
s390.vuplhb\
s390.vuplhf\
s390.vuplhg\
s390.vuplhh\
s390.vuplhw\
s390.vupllb\
s390.vupllf\
s390.vupllg\
s390.vupllh\
sadd.sat\
sadd.with.overflow\
scmp\
sdiv.fix\
sdiv.fix.sat\
seh.scope.begin\
seh.scope.end\
seh.try.begin\
seh.try.end\
set.fpenv\
set.fpmode\
set.loop.iterations\
set.rounding\
sideeffect\
sin\
sincos\
sincospi\
sinh\
smax\
smin\
smul.fix\
smul.fix.sat\
smul.with.overflow\
sponentry\
spv.all\
spv.alloca\
spv.alloca.array\
spv.any\
spv.assign.aliasing.decoration\
spv.assign.decoration\
spv.assign.fpmaxerror.decoration\
spv.assign.name\
spv.assign.ptr.type\
spv.assign.type\
spv.assume\
spv.bitcast\
spv.cmpxchg\
spv.const.composite\
spv.cross\
spv.ddx\
spv.ddx.coarse\
spv.ddx.fine\
spv.ddy\
spv.ddy.coarse\
spv.ddy.fine\
spv.degrees\
spv.discard\
spv.distance\
spv.dot4add.i8packed\
spv.dot4add.u8packed\
spv.expect\
spv.extractelt\
spv.extractv\
spv.faceforward\
spv.fdot\
spv.firstbitlow\
spv.firstbitshigh\
spv.firstbituhigh\
spv.flattened.thread.id.in.group\
spv.frac\
spv.fwidth\
spv.generic.cast.to.ptr.explicit\
spv.gep\
spv.global.offset\
spv.global.size\
spv.group.id\
spv.group.memory.barrier.with.group.sync\
spv.init.global\
spv.inline.asm\
spv.insertelt\
spv.insertv\
spv.isinf\
spv.isnan\
spv.length\
spv.lerp\
spv.lifetime.end\
spv.lifetime.start\
spv.load\
spv.loop.merge\
spv.nclamp\
spv.normalize\
spv.num.subgroups\
spv.num.workgroups\
spv.ptrcast\
spv.pushconstant.getpointer\
spv.radians\
spv.reflect\
spv.refract\
spv.resource.counterhandlefrombinding\
spv.resource.counterhandlefromimplicitbinding\
spv.resource.getdimensions.x\
spv.resource.getpointer\
spv.resource.handlefrombinding\
spv.resource.handlefromimplicitbinding\
spv.resource.load.typedbuffer\
spv.resource.nonuniformindex\
spv.resource.store.typedbuffer\
spv.resource.updatecounter\
spv.rsqrt\
spv.saturate\
spv.sclamp\
spv.sdot\
spv.selection.merge\
spv.sign\
spv.smoothstep\
spv.step\
spv.store\
spv.subgroup.id\
spv.subgroup.local.invocation.id\
spv.subgroup.max.size\
spv.subgroup.size\
spv.switch\
spv.thread.id\
spv.thread.id.in.group\
spv.track.constant\
spv.uclamp\
spv.udot\
spv.undef\
spv.unpackhalf2x16\
spv.unreachable\
spv.unref.global\
spv.value.md\
spv.wave.active.countbits\
spv.wave.all\
spv.wave.any\
spv.wave.ballot\
spv.wave.get.lane.count\
spv.wave.is.first.lane\
spv.wave.readlane\
spv.wave.reduce.max\
spv.wave.reduce.min\
spv.wave.reduce.sum\
spv.wave.reduce.umax\
spv.wave.reduce.umin\
spv.workgroup.size\
sqrt\
ssa.copy\
sshl.sat\
ssub.sat\
ssub.with.overflow\
stackaddress\
stackguard\
stackprotector\
stackrestore\
stacksave\
start.loop.iterations\
stepvector\
strip.invariant.group\
swift.async.context.addr\
tan\
tanh\
test.set.loop.iterations\
test.start.loop.iterations\
thread.pointer\
threadlocal.address\
trap\
trunc\
type.checked.load\
type.checked.load.relative\
type.test\
uadd.sat\
uadd.with.overflow\
ubsantrap\
ucmp\
udiv.fix\
udiv.fix.sat\
umax\
umin\
umul.fix\
umul.fix.sat\
umul.with.overflow\
ushl.sat\
usub.sat\
usub.with.overflow\
va_copy\
va_end\
va_start\
var.annotation\
ve.vl.andm.MMM\
ve.vl.andm.mmm\
ve.vl.eqvm.MMM\
ve.vl.eqvm.mmm\
ve.vl.extract.vm512l\
ve.vl.extract.vm512u\
ve.vl.fencec.s\
ve.vl.fencei\
ve.vl.fencem.s\
ve.vl.fidcr.sss\
ve.vl.insert.vm512l\
ve.vl.insert.vm512u\
ve.vl.lcr.sss\
ve.vl.lsv.vvss\
ve.vl.lvm.MMss\
ve.vl.lvm.mmss\
ve.vl.lvsd.svs\
ve.vl.lvsl.svs\
ve.vl.lvss.svs\
ve.vl.lzvm.sml\
ve.vl.negm.MM\
ve.vl.negm.mm\
ve.vl.nndm.MMM\
ve.vl.nndm.mmm\
ve.vl.orm.MMM\
ve.vl.orm.mmm\
ve.vl.pack.f32a\
ve.vl.pack.f32p\
ve.vl.pcvm.sml\
ve.vl.pfchv.ssl\
ve.vl.pfchvnc.ssl\
ve.vl.pvadds.vsvMvl\
ve.vl.pvadds.vsvl\
ve.vl.pvadds.vsvvl\
ve.vl.pvadds.vvvMvl\
ve.vl.pvadds.vvvl\
ve.vl.pvadds.vvvvl\
ve.vl.pvaddu.vsvMvl\
ve.vl.pvaddu.vsvl\
ve.vl.pvaddu.vsvvl\
ve.vl.pvaddu.vvvMvl\
ve.vl.pvaddu.vvvl\
ve.vl.pvaddu.vvvvl\
ve.vl.pvand.vsvMvl\
ve.vl.pvand.vsvl\
ve.vl.pvand.vsvvl\
ve.vl.pvand.vvvMvl\
ve.vl.pvand.vvvl\
ve.vl.pvand.vvvvl\
ve.vl.pvbrd.vsMvl\
ve.vl.pvbrd.vsl\
ve.vl.pvbrd.vsvl\
ve.vl.pvbrv.vvMvl\
ve.vl.pvbrv.vvl\
ve.vl.pvbrv.vvvl\
ve.vl.pvbrvlo.vvl\
ve.vl.pvbrvlo.vvmvl\
ve.vl.pvbrvlo.vvvl\
ve.vl.pvbrvup.vvl\
ve.vl.pvbrvup.vvmvl\
ve.vl.pvbrvup.vvvl\
ve.vl.pvcmps.vsvMvl\
ve.vl.pvcmps.vsvl\
ve.vl.pvcmps.vsvvl\
ve.vl.pvcmps.vvvMvl\
ve.vl.pvcmps.vvvl\
ve.vl.pvcmps.vvvvl\
ve.vl.pvcmpu.vsvMvl\
ve.vl.pvcmpu.vsvl\
ve.vl.pvcmpu.vsvvl\
ve.vl.pvcmpu.vvvMvl\
ve.vl.pvcmpu.vvvl\
ve.vl.pvcmpu.vvvvl\
ve.vl.pvcvtsw.vvl\
ve.vl.pvcvtsw.vvvl\
ve.vl.pvcvtws.vvMvl\
ve.vl.pvcvtws.vvl\
ve.vl.pvcvtws.vvvl\
ve.vl.pvcvtwsrz.vvMvl\
ve.vl.pvcvtwsrz.vvl\
ve.vl.pvcvtwsrz.vvvl\
ve.vl.pveqv.vsvMvl\
ve.vl.pveqv.vsvl\
ve.vl.pveqv.vsvvl\
ve.vl.pveqv.vvvMvl\
ve.vl.pveqv.vvvl\
ve.vl.pveqv.vvvvl\
ve.vl.pvfadd.vsvMvl\
ve.vl.pvfadd.vsvl\
ve.vl.pvfadd.vsvvl\
ve.vl.pvfadd.vvvMvl\
ve.vl.pvfadd.vvvl\
ve.vl.pvfadd.vvvvl\
ve.vl.pvfcmp.vsvMvl\
ve.vl.pvfcmp.vsvl\
ve.vl.pvfcmp.vsvvl\
ve.vl.pvfcmp.vvvMvl\
ve.vl.pvfcmp.vvvl\
ve.vl.pvfcmp.vvvvl\
ve.vl.pvfmad.vsvvMvl\
ve.vl.pvfmad.vsvvl\
ve.vl.pvfmad.vsvvvl\
ve.vl.pvfmad.vvsvMvl\
ve.vl.pvfmad.vvsvl\
ve.vl.pvfmad.vvsvvl\
ve.vl.pvfmad.vvvvMvl\
ve.vl.pvfmad.vvvvl\
ve.vl.pvfmad.vvvvvl\
ve.vl.pvfmax.vsvMvl\
ve.vl.pvfmax.vsvl\
ve.vl.pvfmax.vsvvl\
ve.vl.pvfmax.vvvMvl\
ve.vl.pvfmax.vvvl\
ve.vl.pvfmax.vvvvl\
ve.vl.pvfmin.vsvMvl\
ve.vl.pvfmin.vsvl\
ve.vl.pvfmin.vsvvl\
ve.vl.pvfmin.vvvMvl\
ve.vl.pvfmin.vvvl\
ve.vl.pvfmin.vvvvl\
ve.vl.pvfmkaf.Ml\
ve.vl.pvfmkat.Ml\
ve.vl.pvfmkseq.MvMl\
ve.vl.pvfmkseq.Mvl\
ve.vl.pvfmkseqnan.MvMl\
ve.vl.pvfmkseqnan.Mvl\
ve.vl.pvfmksge.MvMl\
ve.vl.pvfmksge.Mvl\
ve.vl.pvfmksgenan.MvMl\
ve.vl.pvfmksgenan.Mvl\
ve.vl.pvfmksgt.MvMl\
ve.vl.pvfmksgt.Mvl\
ve.vl.pvfmksgtnan.MvMl\
ve.vl.pvfmksgtnan.Mvl\
ve.vl.pvfmksle.MvMl\
ve.vl.pvfmksle.Mvl\
ve.vl.pvfmkslenan.MvMl\
ve.vl.pvfmkslenan.Mvl\
ve.vl.pvfmksloeq.mvl\
ve.vl.pvfmksloeq.mvml\
ve.vl.pvfmksloeqnan.mvl\
ve.vl.pvfmksloeqnan.mvml\
ve.vl.pvfmksloge.mvl\
ve.vl.pvfmksloge.mvml\
ve.vl.pvfmkslogenan.mvl\
ve.vl.pvfmkslogenan.mvml\
ve.vl.pvfmkslogt.mvl\
ve.vl.pvfmkslogt.mvml\
ve.vl.pvfmkslogtnan.mvl\
ve.vl.pvfmkslogtnan.mvml\
ve.vl.pvfmkslole.mvl\
ve.vl.pvfmkslole.mvml\
ve.vl.pvfmkslolenan.mvl\
ve.vl.pvfmkslolenan.mvml\
ve.vl.pvfmkslolt.mvl\
ve.vl.pvfmkslolt.mvml\
ve.vl.pvfmksloltnan.mvl\
ve.vl.pvfmksloltnan.mvml\
ve.vl.pvfmkslonan.mvl\
ve.vl.pvfmkslonan.mvml\
ve.vl.pvfmkslone.mvl\
ve.vl.pvfmkslone.mvml\
ve.vl.pvfmkslonenan.mvl\
ve.vl.pvfmkslonenan.mvml\
ve.vl.pvfmkslonum.mvl\
ve.vl.pvfmkslonum.mvml\
ve.vl.pvfmkslt.MvMl\
ve.vl.pvfmkslt.Mvl\
ve.vl.pvfmksltnan.MvMl\
ve.vl.pvfmksltnan.Mvl\
ve.vl.pvfmksnan.MvMl\
ve.vl.pvfmksnan.Mvl\
ve.vl.pvfmksne.MvMl\
ve.vl.pvfmksne.Mvl\
ve.vl.pvfmksnenan.MvMl\
ve.vl.pvfmksnenan.Mvl\
ve.vl.pvfmksnum.MvMl\
ve.vl.pvfmksnum.Mvl\
ve.vl.pvfmksupeq.mvl\
ve.vl.pvfmksupeq.mvml\
ve.vl.pvfmksupeqnan.mvl\
ve.vl.pvfmksupeqnan.mvml\
ve.vl.pvfmksupge.mvl\
ve.vl.pvfmksupge.mvml\
ve.vl.pvfmksupgenan.mvl\
ve.vl.pvfmksupgenan.mvml\
ve.vl.pvfmksupgt.mvl\
ve.vl.pvfmksupgt.mvml\
ve.vl.pvfmksupgtnan.mvl\
ve.vl.pvfmksupgtnan.mvml\
ve.vl.pvfmksuple.mvl\
ve.vl.pvfmksuple.mvml\
ve.vl.pvfmksuplenan.mvl\
ve.vl.pvfmksuplenan.mvml\
ve.vl.pvfmksuplt.mvl\
ve.vl.pvfmksuplt.mvml\
ve.vl.pvfmksupltnan.mvl\
ve.vl.pvfmksupltnan.mvml\
ve.vl.pvfmksupnan.mvl\
ve.vl.pvfmksupnan.mvml\
ve.vl.pvfmksupne.mvl\
ve.vl.pvfmksupne.mvml\
ve.vl.pvfmksupnenan.mvl\
ve.vl.pvfmksupnenan.mvml\
ve.vl.pvfmksupnum.mvl\
ve.vl.pvfmksupnum.mvml\
ve.vl.pvfmkweq.MvMl\
ve.vl.pvfmkweq.Mvl\
ve.vl.pvfmkweqnan.MvMl\
ve.vl.pvfmkweqnan.Mvl\
ve.vl.pvfmkwge.MvMl\
ve.vl.pvfmkwge.Mvl\
ve.vl.pvfmkwgenan.MvMl\
ve.vl.pvfmkwgenan.Mvl\
ve.vl.pvfmkwgt.MvMl\
ve.vl.pvfmkwgt.Mvl\
ve.vl.pvfmkwgtnan.MvMl\
ve.vl.pvfmkwgtnan.Mvl\
ve.vl.pvfmkwle.MvMl\
ve.vl.pvfmkwle.Mvl\
ve.vl.pvfmkwlenan.MvMl\
ve.vl.pvfmkwlenan.Mvl\
ve.vl.pvfmkwloeq.mvl\
ve.vl.pvfmkwloeq.mvml\
ve.vl.pvfmkwloeqnan.mvl\
ve.vl.pvfmkwloeqnan.mvml\
ve.vl.pvfmkwloge.mvl\
ve.vl.pvfmkwloge.mvml\
ve.vl.pvfmkwlogenan.mvl\
ve.vl.pvfmkwlogenan.mvml\
ve.vl.pvfmkwlogt.mvl\
ve.vl.pvfmkwlogt.mvml\
ve.vl.pvfmkwlogtnan.mvl\
ve.vl.pvfmkwlogtnan.mvml\
ve.vl.pvfmkwlole.mvl\
ve.vl.pvfmkwlole.mvml\
ve.vl.pvfmkwlolenan.mvl\
ve.vl.pvfmkwlolenan.mvml\
ve.vl.pvfmkwlolt.mvl\
ve.vl.pvfmkwlolt.mvml\
ve.vl.pvfmkwloltnan.mvl\
ve.vl.pvfmkwloltnan.mvml\
ve.vl.pvfmkwlonan.mvl\
ve.vl.pvfmkwlonan.mvml\
ve.vl.pvfmkwlone.mvl\
ve.vl.pvfmkwlone.mvml\
ve.vl.pvfmkwlonenan.mvl\
ve.vl.pvfmkwlonenan.mvml\
ve.vl.pvfmkwlonum.mvl\
ve.vl.pvfmkwlonum.mvml\
ve.vl.pvfmkwlt.MvMl\
ve.vl.pvfmkwlt.Mvl\
ve.vl.pvfmkwltnan.MvMl\
ve.vl.pvfmkwltnan.Mvl\
ve.vl.pvfmkwnan.MvMl\
ve.vl.pvfmkwnan.Mvl\
ve.vl.pvfmkwne.MvMl\
ve.vl.pvfmkwne.Mvl\
ve.vl.pvfmkwnenan.MvMl\
ve.vl.pvfmkwnenan.Mvl\
ve.vl.pvfmkwnum.MvMl\
ve.vl.pvfmkwnum.Mvl\
ve.vl.pvfmkwupeq.mvl\
ve.vl.pvfmkwupeq.mvml\
ve.vl.pvfmkwupeqnan.mvl\
ve.vl.pvfmkwupeqnan.mvml\
ve.vl.pvfmkwupge.mvl\
ve.vl.pvfmkwupge.mvml\
ve.vl.pvfmkwupgenan.mvl\
ve.vl.pvfmkwupgenan.mvml\
ve.vl.pvfmkwupgt.mvl\
ve.vl.pvfmkwupgt.mvml\
ve.vl.pvfmkwupgtnan.mvl\
ve.vl.pvfmkwupgtnan.mvml\
ve.vl.pvfmkwuple.mvl\
ve.vl.pvfmkwuple.mvml\
ve.vl.pvfmkwuplenan.mvl\
ve.vl.pvfmkwuplenan.mvml\
ve.vl.pvfmkwuplt.mvl\
ve.vl.pvfmkwuplt.mvml\
ve.vl.pvfmkwupltnan.mvl\
ve.vl.pvfmkwupltnan.mvml\
ve.vl.pvfmkwupnan.mvl\
ve.vl.pvfmkwupnan.mvml\
ve.vl.pvfmkwupne.mvl\
ve.vl.pvfmkwupne.mvml\
ve.vl.pvfmkwupnenan.mvl\
ve.vl.pvfmkwupnenan.mvml\
ve.vl.pvfmkwupnum.mvl\
ve.vl.pvfmkwupnum.mvml\
ve.vl.pvfmsb.vsvvMvl\
ve.vl.pvfmsb.vsvvl\
ve.vl.pvfmsb.vsvvvl\
ve.vl.pvfmsb.vvsvMvl\
ve.vl.pvfmsb.vvsvl\
ve.vl.pvfmsb.vvsvvl\
ve.vl.pvfmsb.vvvvMvl\
ve.vl.pvfmsb.vvvvl\
ve.vl.pvfmsb.vvvvvl\
ve.vl.pvfmul.vsvMvl\
ve.vl.pvfmul.vsvl\
ve.vl.pvfmul.vsvvl\
ve.vl.pvfmul.vvvMvl\
ve.vl.pvfmul.vvvl\
ve.vl.pvfmul.vvvvl\
ve.vl.pvfnmad.vsvvMvl\
ve.vl.pvfnmad.vsvvl\
ve.vl.pvfnmad.vsvvvl\
ve.vl.pvfnmad.vvsvMvl\
ve.vl.pvfnmad.vvsvl\
ve.vl.pvfnmad.vvsvvl\
ve.vl.pvfnmad.vvvvMvl\
ve.vl.pvfnmad.vvvvl\
ve.vl.pvfnmad.vvvvvl\
ve.vl.pvfnmsb.vsvvMvl\
ve.vl.pvfnmsb.vsvvl\
ve.vl.pvfnmsb.vsvvvl\
ve.vl.pvfnmsb.vvsvMvl\
ve.vl.pvfnmsb.vvsvl\
ve.vl.pvfnmsb.vvsvvl\
ve.vl.pvfnmsb.vvvvMvl\
ve.vl.pvfnmsb.vvvvl\
ve.vl.pvfnmsb.vvvvvl\
ve.vl.pvfsub.vsvMvl\
ve.vl.pvfsub.vsvl\
ve.vl.pvfsub.vsvvl\
ve.vl.pvfsub.vvvMvl\
ve.vl.pvfsub.vvvl\
ve.vl.pvfsub.vvvvl\
ve.vl.pvldz.vvMvl\
ve.vl.pvldz.vvl\
ve.vl.pvldz.vvvl\
ve.vl.pvldzlo.vvl\
ve.vl.pvldzlo.vvmvl\
ve.vl.pvldzlo.vvvl\
ve.vl.pvldzup.vvl\
ve.vl.pvldzup.vvmvl\
ve.vl.pvldzup.vvvl\
ve.vl.pvmaxs.vsvMvl\
ve.vl.pvmaxs.vsvl\
ve.vl.pvmaxs.vsvvl\
ve.vl.pvmaxs.vvvMvl\
ve.vl.pvmaxs.vvvl\
ve.vl.pvmaxs.vvvvl\
ve.vl.pvmins.vsvMvl\
ve.vl.pvmins.vsvl\
ve.vl.pvmins.vsvvl\
ve.vl.pvmins.vvvMvl\
ve.vl.pvmins.vvvl\
ve.vl.pvmins.vvvvl\
ve.vl.pvor.vsvMvl\
ve.vl.pvor.vsvl\
ve.vl.pvor.vsvvl\
ve.vl.pvor.vvvMvl\
ve.vl.pvor.vvvl\
ve.vl.pvor.vvvvl\
ve.vl.pvpcnt.vvMvl\
ve.vl.pvpcnt.vvl\
ve.vl.pvpcnt.vvvl\
ve.vl.pvpcntlo.vvl\
ve.vl.pvpcntlo.vvmvl\
ve.vl.pvpcntlo.vvvl\
ve.vl.pvpcntup.vvl\
ve.vl.pvpcntup.vvmvl\
ve.vl.pvpcntup.vvvl\
ve.vl.pvrcp.vvl\
ve.vl.pvrcp.vvvl\
ve.vl.pvrsqrt.vvl\
ve.vl.pvrsqrt.vvvl\
ve.vl.pvrsqrtnex.vvl\
ve.vl.pvrsqrtnex.vvvl\
ve.vl.pvseq.vl\
ve.vl.pvseq.vvl\
ve.vl.pvseqlo.vl\
ve.vl.pvseqlo.vvl\
ve.vl.pvsequp.vl\
ve.vl.pvsequp.vvl\
ve.vl.pvsla.vvsMvl\
ve.vl.pvsla.vvsl\
ve.vl.pvsla.vvsvl\
ve.vl.pvsla.vvvMvl\
ve.vl.pvsla.vvvl\
ve.vl.pvsla.vvvvl\
ve.vl.pvsll.vvsMvl\
ve.vl.pvsll.vvsl\
ve.vl.pvsll.vvsvl\
ve.vl.pvsll.vvvMvl\
ve.vl.pvsll.vvvl\
ve.vl.pvsll.vvvvl\
ve.vl.pvsra.vvsMvl\
ve.vl.pvsra.vvsl\
ve.vl.pvsra.vvsvl\
ve.vl.pvsra.vvvMvl\
ve.vl.pvsra.vvvl\
ve.vl.pvsra.vvvvl\
ve.vl.pvsrl.vvsMvl\
ve.vl.pvsrl.vvsl\
ve.vl.pvsrl.vvsvl\
ve.vl.pvsrl.vvvMvl\
ve.vl.pvsrl.vvvl\
ve.vl.pvsrl.vvvvl\
ve.vl.pvsubs.vsvMvl\
ve.vl.pvsubs.vsvl\
ve.vl.pvsubs.vsvvl\
ve.vl.pvsubs.vvvMvl\
ve.vl.pvsubs.vvvl\
ve.vl.pvsubs.vvvvl\
ve.vl.pvsubu.vsvMvl\
ve.vl.pvsubu.vsvl\
ve.vl.pvsubu.vsvvl\
ve.vl.pvsubu.vvvMvl\
ve.vl.pvsubu.vvvl\
ve.vl.pvsubu.vvvvl\
ve.vl.pvxor.vsvMvl\
ve.vl.pvxor.vsvl\
ve.vl.pvxor.vsvvl\
ve.vl.pvxor.vvvMvl\
ve.vl.pvxor.vvvl\
ve.vl.pvxor.vvvvl\
ve.vl.scr.sss\
ve.vl.svm.sMs\
ve.vl.svm.sms\
ve.vl.svob\
ve.vl.tovm.sml\
ve.vl.tscr.ssss\
ve.vl.vaddsl.vsvl\
ve.vl.vaddsl.vsvmvl\
ve.vl.vaddsl.vsvvl\
ve.vl.vaddsl.vvvl\
ve.vl.vaddsl.vvvmvl\
ve.vl.vaddsl.vvvvl\
ve.vl.vaddswsx.vsvl\
ve.vl.vaddswsx.vsvmvl\
ve.vl.vaddswsx.vsvvl\
ve.vl.vaddswsx.vvvl\
ve.vl.vaddswsx.vvvmvl\
ve.vl.vaddswsx.vvvvl\
ve.vl.vaddswzx.vsvl\
ve.vl.vaddswzx.vsvmvl\
ve.vl.vaddswzx.vsvvl\
ve.vl.vaddswzx.vvvl\
ve.vl.vaddswzx.vvvmvl\
ve.vl.vaddswzx.vvvvl\
ve.vl.vaddul.vsvl\
ve.vl.vaddul.vsvmvl\
ve.vl.vaddul.vsvvl\
ve.vl.vaddul.vvvl\
ve.vl.vaddul.vvvmvl\
ve.vl.vaddul.vvvvl\
ve.vl.vadduw.vsvl\
ve.vl.vadduw.vsvmvl\
ve.vl.vadduw.vsvvl\
ve.vl.vadduw.vvvl\
ve.vl.vadduw.vvvmvl\
ve.vl.vadduw.vvvvl\
ve.vl.vand.vsvl\
ve.vl.vand.vsvmvl\
ve.vl.vand.vsvvl\
ve.vl.vand.vvvl\
ve.vl.vand.vvvmvl\
ve.vl.vand.vvvvl\
ve.vl.vbrdd.vsl\
ve.vl.vbrdd.vsmvl\
ve.vl.vbrdd.vsvl\
ve.vl.vbrdl.vsl\
ve.vl.vbrdl.vsmvl\
ve.vl.vbrdl.vsvl\
ve.vl.vbrds.vsl\
ve.vl.vbrds.vsmvl\
ve.vl.vbrds.vsvl\
ve.vl.vbrdw.vsl\
ve.vl.vbrdw.vsmvl\
ve.vl.vbrdw.vsvl\
ve.vl.vbrv.vvl\
ve.vl.vbrv.vvmvl\
ve.vl.vbrv.vvvl\
ve.vl.vcmpsl.vsvl\
ve.vl.vcmpsl.vsvmvl\
ve.vl.vcmpsl.vsvvl\
ve.vl.vcmpsl.vvvl\
ve.vl.vcmpsl.vvvmvl\
ve.vl.vcmpsl.vvvvl\
ve.vl.vcmpswsx.vsvl\
ve.vl.vcmpswsx.vsvmvl\
ve.vl.vcmpswsx.vsvvl\
ve.vl.vcmpswsx.vvvl\
ve.vl.vcmpswsx.vvvmvl\
ve.vl.vcmpswsx.vvvvl\
ve.vl.vcmpswzx.vsvl\
ve.vl.vcmpswzx.vsvmvl\
ve.vl.vcmpswzx.vsvvl\
ve.vl.vcmpswzx.vvvl\
ve.vl.vcmpswzx.vvvmvl\
ve.vl.vcmpswzx.vvvvl\
ve.vl.vcmpul.vsvl\
ve.vl.vcmpul.vsvmvl\
ve.vl.vcmpul.vsvvl\
ve.vl.vcmpul.vvvl\
ve.vl.vcmpul.vvvmvl\
ve.vl.vcmpul.vvvvl\
ve.vl.vcmpuw.vsvl\
ve.vl.vcmpuw.vsvmvl\
ve.vl.vcmpuw.vsvvl\
ve.vl.vcmpuw.vvvl\
ve.vl.vcmpuw.vvvmvl\
ve.vl.vcmpuw.vvvvl\
ve.vl.vcp.vvmvl\
ve.vl.vcvtdl.vvl\
ve.vl.vcvtdl.vvvl\
ve.vl.vcvtds.vvl\
ve.vl.vcvtds.vvvl\
ve.vl.vcvtdw.vvl\
ve.vl.vcvtdw.vvvl\
ve.vl.vcvtld.vvl\
ve.vl.vcvtld.vvmvl\
ve.vl.vcvtld.vvvl\
ve.vl.vcvtldrz.vvl\
ve.vl.vcvtldrz.vvmvl\
ve.vl.vcvtldrz.vvvl\
ve.vl.vcvtsd.vvl\
ve.vl.vcvtsd.vvvl\
ve.vl.vcvtsw.vvl\
ve.vl.vcvtsw.vvvl\
ve.vl.vcvtwdsx.vvl\
ve.vl.vcvtwdsx.vvmvl\
ve.vl.vcvtwdsx.vvvl\
ve.vl.vcvtwdsxrz.vvl\
ve.vl.vcvtwdsxrz.vvmvl\
ve.vl.vcvtwdsxrz.vvvl\
ve.vl.vcvtwdzx.vvl\
ve.vl.vcvtwdzx.vvmvl\
ve.vl.vcvtwdzx.vvvl\
ve.vl.vcvtwdzxrz.vvl\
ve.vl.vcvtwdzxrz.vvmvl\
ve.vl.vcvtwdzxrz.vvvl\
ve.vl.vcvtwssx.vvl\
ve.vl.vcvtwssx.vvmvl\
ve.vl.vcvtwssx.vvvl\
ve.vl.vcvtwssxrz.vvl\
ve.vl.vcvtwssxrz.vvmvl\
ve.vl.vcvtwssxrz.vvvl\
ve.vl.vcvtwszx.vvl\
ve.vl.vcvtwszx.vvmvl\
ve.vl.vcvtwszx.vvvl\
ve.vl.vcvtwszxrz.vvl\
ve.vl.vcvtwszxrz.vvmvl\
ve.vl.vcvtwszxrz.vvvl\
ve.vl.vdivsl.vsvl\
ve.vl.vdivsl.vsvmvl\
ve.vl.vdivsl.vsvvl\
ve.vl.vdivsl.vvsl\
ve.vl.vdivsl.vvsmvl\
ve.vl.vdivsl.vvsvl\
ve.vl.vdivsl.vvvl\
ve.vl.vdivsl.vvvmvl\
ve.vl.vdivsl.vvvvl\
ve.vl.vdivswsx.vsvl\
ve.vl.vdivswsx.vsvmvl\
ve.vl.vdivswsx.vsvvl\
ve.vl.vdivswsx.vvsl\
ve.vl.vdivswsx.vvsmvl\
ve.vl.vdivswsx.vvsvl\
ve.vl.vdivswsx.vvvl\
ve.vl.vdivswsx.vvvmvl\
ve.vl.vdivswsx.vvvvl\
ve.vl.vdivswzx.vsvl\
ve.vl.vdivswzx.vsvmvl\
ve.vl.vdivswzx.vsvvl\
ve.vl.vdivswzx.vvsl\
ve.vl.vdivswzx.vvsmvl\
ve.vl.vdivswzx.vvsvl\
ve.vl.vdivswzx.vvvl\
ve.vl.vdivswzx.vvvmvl\
ve.vl.vdivswzx.vvvvl\
ve.vl.vdivul.vsvl\
ve.vl.vdivul.vsvmvl\
ve.vl.vdivul.vsvvl\
ve.vl.vdivul.vvsl\
ve.vl.vdivul.vvsmvl\
ve.vl.vdivul.vvsvl\
ve.vl.vdivul.vvvl\
ve.vl.vdivul.vvvmvl\
ve.vl.vdivul.vvvvl\
ve.vl.vdivuw.vsvl\
ve.vl.vdivuw.vsvmvl\
ve.vl.vdivuw.vsvvl\
ve.vl.vdivuw.vvsl\
ve.vl.vdivuw.vvsmvl\
ve.vl.vdivuw.vvsvl\
ve.vl.vdivuw.vvvl\
ve.vl.vdivuw.vvvmvl\
ve.vl.vdivuw.vvvvl\
ve.vl.veqv.vsvl\
ve.vl.veqv.vsvmvl\
ve.vl.veqv.vsvvl\
ve.vl.veqv.vvvl\
ve.vl.veqv.vvvmvl\
ve.vl.veqv.vvvvl\
ve.vl.vex.vvmvl\
ve.vl.vfaddd.vsvl\
ve.vl.vfaddd.vsvmvl\
ve.vl.vfaddd.vsvvl\
ve.vl.vfaddd.vvvl\
ve.vl.vfaddd.vvvmvl\
ve.vl.vfaddd.vvvvl\
ve.vl.vfadds.vsvl\
ve.vl.vfadds.vsvmvl\
ve.vl.vfadds.vsvvl\
ve.vl.vfadds.vvvl\
ve.vl.vfadds.vvvmvl\
ve.vl.vfadds.vvvvl\
ve.vl.vfcmpd.vsvl\
ve.vl.vfcmpd.vsvmvl\
ve.vl.vfcmpd.vsvvl\
ve.vl.vfcmpd.vvvl\
ve.vl.vfcmpd.vvvmvl\
ve.vl.vfcmpd.vvvvl\
ve.vl.vfcmps.vsvl\
ve.vl.vfcmps.vsvmvl\
ve.vl.vfcmps.vsvvl\
ve.vl.vfcmps.vvvl\
ve.vl.vfcmps.vvvmvl\
ve.vl.vfcmps.vvvvl\
ve.vl.vfdivd.vsvl\
ve.vl.vfdivd.vsvmvl\
ve.vl.vfdivd.vsvvl\
ve.vl.vfdivd.vvvl\
ve.vl.vfdivd.vvvmvl\
ve.vl.vfdivd.vvvvl\
ve.vl.vfdivs.vsvl\
ve.vl.vfdivs.vsvmvl\
ve.vl.vfdivs.vsvvl\
ve.vl.vfdivs.vvvl\
ve.vl.vfdivs.vvvmvl\
ve.vl.vfdivs.vvvvl\
ve.vl.vfmadd.vsvvl\
ve.vl.vfmadd.vsvvmvl\
ve.vl.vfmadd.vsvvvl\
ve.vl.vfmadd.vvsvl\
ve.vl.vfmadd.vvsvmvl\
ve.vl.vfmadd.vvsvvl\
ve.vl.vfmadd.vvvvl\
ve.vl.vfmadd.vvvvmvl\
ve.vl.vfmadd.vvvvvl\
ve.vl.vfmads.vsvvl\
ve.vl.vfmads.vsvvmvl\
ve.vl.vfmads.vsvvvl\
ve.vl.vfmads.vvsvl\
ve.vl.vfmads.vvsvmvl\
ve.vl.vfmads.vvsvvl\
ve.vl.vfmads.vvvvl\
ve.vl.vfmads.vvvvmvl\
ve.vl.vfmads.vvvvvl\
ve.vl.vfmaxd.vsvl\
ve.vl.vfmaxd.vsvmvl\
ve.vl.vfmaxd.vsvvl\
ve.vl.vfmaxd.vvvl\
ve.vl.vfmaxd.vvvmvl\
ve.vl.vfmaxd.vvvvl\
ve.vl.vfmaxs.vsvl\
ve.vl.vfmaxs.vsvmvl\
ve.vl.vfmaxs.vsvvl\
ve.vl.vfmaxs.vvvl\
ve.vl.vfmaxs.vvvmvl\
ve.vl.vfmaxs.vvvvl\
ve.vl.vfmind.vsvl\
ve.vl.vfmind.vsvmvl\
ve.vl.vfmind.vsvvl\
ve.vl.vfmind.vvvl\
ve.vl.vfmind.vvvmvl\
ve.vl.vfmind.vvvvl\
ve.vl.vfmins.vsvl\
ve.vl.vfmins.vsvmvl\
ve.vl.vfmins.vsvvl\
ve.vl.vfmins.vvvl\
ve.vl.vfmins.vvvmvl\
ve.vl.vfmins.vvvvl\
ve.vl.vfmkdeq.mvl\
ve.vl.vfmkdeq.mvml\
ve.vl.vfmkdeqnan.mvl\
ve.vl.vfmkdeqnan.mvml\
ve.vl.vfmkdge.mvl\
ve.vl.vfmkdge.mvml\
ve.vl.vfmkdgenan.mvl\
ve.vl.vfmkdgenan.mvml\
ve.vl.vfmkdgt.mvl\
ve.vl.vfmkdgt.mvml\
ve.vl.vfmkdgtnan.mvl\
ve.vl.vfmkdgtnan.mvml\
ve.vl.vfmkdle.mvl\
ve.vl.vfmkdle.mvml\
ve.vl.vfmkdlenan.mvl\
ve.vl.vfmkdlenan.mvml\
ve.vl.vfmkdlt.mvl\
ve.vl.vfmkdlt.mvml\
ve.vl.vfmkdltnan.mvl\
ve.vl.vfmkdltnan.mvml\
ve.vl.vfmkdnan.mvl\
ve.vl.vfmkdnan.mvml\
ve.vl.vfmkdne.mvl\
ve.vl.vfmkdne.mvml\
ve.vl.vfmkdnenan.mvl\
ve.vl.vfmkdnenan.mvml\
ve.vl.vfmkdnum.mvl\
ve.vl.vfmkdnum.mvml\
ve.vl.vfmklaf.ml\
ve.vl.vfmklat.ml\
ve.vl.vfmkleq.mvl\
ve.vl.vfmkleq.mvml\
ve.vl.vfmkleqnan.mvl\
ve.vl.vfmkleqnan.mvml\
ve.vl.vfmklge.mvl\
ve.vl.vfmklge.mvml\
ve.vl.vfmklgenan.mvl\
ve.vl.vfmklgenan.mvml\
ve.vl.vfmklgt.mvl\
ve.vl.vfmklgt.mvml\
ve.vl.vfmklgtnan.mvl\
ve.vl.vfmklgtnan.mvml\
ve.vl.vfmklle.mvl\
ve.vl.vfmklle.mvml\
ve.vl.vfmkllenan.mvl\
ve.vl.vfmkllenan.mvml\
ve.vl.vfmkllt.mvl\
ve.vl.vfmkllt.mvml\
ve.vl.vfmklltnan.mvl\
ve.vl.vfmklltnan.mvml\
ve.vl.vfmklnan.mvl\
ve.vl.vfmklnan.mvml\
ve.vl.vfmklne.mvl\
ve.vl.vfmklne.mvml\
ve.vl.vfmklnenan.mvl\
ve.vl.vfmklnenan.mvml\
ve.vl.vfmklnum.mvl\
ve.vl.vfmklnum.mvml\
ve.vl.vfmkseq.mvl\
ve.vl.vfmkseq.mvml\
ve.vl.vfmkseqnan.mvl\
ve.vl.vfmkseqnan.mvml\
ve.vl.vfmksge.mvl\
ve.vl.vfmksge.mvml\
ve.vl.vfmksgenan.mvl\
ve.vl.vfmksgenan.mvml\
ve.vl.vfmksgt.mvl\
ve.vl.vfmksgt.mvml\
ve.vl.vfmksgtnan.mvl\
ve.vl.vfmksgtnan.mvml\
ve.vl.vfmksle.mvl\
ve.vl.vfmksle.mvml\
ve.vl.vfmkslenan.mvl\
ve.vl.vfmkslenan.mvml\
ve.vl.vfmkslt.mvl\
ve.vl.vfmkslt.mvml\
ve.vl.vfmksltnan.mvl\
ve.vl.vfmksltnan.mvml\
ve.vl.vfmksnan.mvl\
ve.vl.vfmksnan.mvml\
ve.vl.vfmksne.mvl\
ve.vl.vfmksne.mvml\
ve.vl.vfmksnenan.mvl\
ve.vl.vfmksnenan.mvml\
ve.vl.vfmksnum.mvl\
ve.vl.vfmksnum.mvml\
ve.vl.vfmkweq.mvl\
ve.vl.vfmkweq.mvml\
ve.vl.vfmkweqnan.mvl\
ve.vl.vfmkweqnan.mvml\
ve.vl.vfmkwge.mvl\
ve.vl.vfmkwge.mvml\
ve.vl.vfmkwgenan.mvl\
ve.vl.vfmkwgenan.mvml\
ve.vl.vfmkwgt.mvl\
ve.vl.vfmkwgt.mvml\
ve.vl.vfmkwgtnan.mvl\
ve.vl.vfmkwgtnan.mvml\
ve.vl.vfmkwle.mvl\
ve.vl.vfmkwle.mvml\
ve.vl.vfmkwlenan.mvl\
ve.vl.vfmkwlenan.mvml\
ve.vl.vfmkwlt.mvl\
ve.vl.vfmkwlt.mvml\
ve.vl.vfmkwltnan.mvl\
ve.vl.vfmkwltnan.mvml\
ve.vl.vfmkwnan.mvl\
ve.vl.vfmkwnan.mvml\
ve.vl.vfmkwne.mvl\
ve.vl.vfmkwne.mvml\
ve.vl.vfmkwnenan.mvl\
ve.vl.vfmkwnenan.mvml\
ve.vl.vfmkwnum.mvl\
ve.vl.vfmkwnum.mvml\
ve.vl.vfmsbd.vsvvl\
ve.vl.vfmsbd.vsvvmvl\
ve.vl.vfmsbd.vsvvvl\
ve.vl.vfmsbd.vvsvl\
ve.vl.vfmsbd.vvsvmvl\
ve.vl.vfmsbd.vvsvvl\
ve.vl.vfmsbd.vvvvl\
ve.vl.vfmsbd.vvvvmvl\
ve.vl.vfmsbd.vvvvvl\
ve.vl.vfmsbs.vsvvl\
ve.vl.vfmsbs.vsvvmvl\
ve.vl.vfmsbs.vsvvvl\
ve.vl.vfmsbs.vvsvl\
ve.vl.vfmsbs.vvsvmvl\
ve.vl.vfmsbs.vvsvvl\
ve.vl.vfmsbs.vvvvl\
ve.vl.vfmsbs.vvvvmvl\
ve.vl.vfmsbs.vvvvvl\
ve.vl.vfmuld.vsvl\
ve.vl.vfmuld.vsvmvl\
ve.vl.vfmuld.vsvvl\
ve.vl.vfmuld.vvvl\
ve.vl.vfmuld.vvvmvl\
ve.vl.vfmuld.vvvvl\
ve.vl.vfmuls.vsvl\
ve.vl.vfmuls.vsvmvl\
ve.vl.vfmuls.vsvvl\
ve.vl.vfmuls.vvvl\
ve.vl.vfmuls.vvvmvl\
ve.vl.vfmuls.vvvvl\
ve.vl.vfnmadd.vsvvl\
ve.vl.vfnmadd.vsvvmvl\
ve.vl.vfnmadd.vsvvvl\
ve.vl.vfnmadd.vvsvl\
ve.vl.vfnmadd.vvsvmvl\
ve.vl.vfnmadd.vvsvvl\
ve.vl.vfnmadd.vvvvl\
ve.vl.vfnmadd.vvvvmvl\
ve.vl.vfnmadd.vvvvvl\
ve.vl.vfnmads.vsvvl\
ve.vl.vfnmads.vsvvmvl\
ve.vl.vfnmads.vsvvvl\
ve.vl.vfnmads.vvsvl\
ve.vl.vfnmads.vvsvmvl\
ve.vl.vfnmads.vvsvvl\
ve.vl.vfnmads.vvvvl\
ve.vl.vfnmads.vvvvmvl\
ve.vl.vfnmads.vvvvvl\
ve.vl.vfnmsbd.vsvvl\
ve.vl.vfnmsbd.vsvvmvl\
ve.vl.vfnmsbd.vsvvvl\
ve.vl.vfnmsbd.vvsvl\
ve.vl.vfnmsbd.vvsvmvl\
ve.vl.vfnmsbd.vvsvvl\
ve.vl.vfnmsbd.vvvvl\
ve.vl.vfnmsbd.vvvvmvl\
ve.vl.vfnmsbd.vvvvvl\
ve.vl.vfnmsbs.vsvvl\
ve.vl.vfnmsbs.vsvvmvl\
ve.vl.vfnmsbs.vsvvvl\
ve.vl.vfnmsbs.vvsvl\
ve.vl.vfnmsbs.vvsvmvl\
ve.vl.vfnmsbs.vvsvvl\
ve.vl.vfnmsbs.vvvvl\
ve.vl.vfnmsbs.vvvvmvl\
ve.vl.vfnmsbs.vvvvvl\
ve.vl.vfrmaxdfst.vvl\
ve.vl.vfrmaxdfst.vvvl\
ve.vl.vfrmaxdlst.vvl\
ve.vl.vfrmaxdlst.vvvl\
ve.vl.vfrmaxsfst.vvl\
ve.vl.vfrmaxsfst.vvvl\
ve.vl.vfrmaxslst.vvl\
ve.vl.vfrmaxslst.vvvl\
ve.vl.vfrmindfst.vvl\
ve.vl.vfrmindfst.vvvl\
ve.vl.vfrmindlst.vvl\
ve.vl.vfrmindlst.vvvl\
ve.vl.vfrminsfst.vvl\
ve.vl.vfrminsfst.vvvl\
ve.vl.vfrminslst.vvl\
ve.vl.vfrminslst.vvvl\
ve.vl.vfsqrtd.vvl\
ve.vl.vfsqrtd.vvvl\
ve.vl.vfsqrts.vvl\
ve.vl.vfsqrts.vvvl\
ve.vl.vfsubd.vsvl\
ve.vl.vfsubd.vsvmvl\
ve.vl.vfsubd.vsvvl\
ve.vl.vfsubd.vvvl\
ve.vl.vfsubd.vvvmvl\
ve.vl.vfsubd.vvvvl\
ve.vl.vfsubs.vsvl\
ve.vl.vfsubs.vsvmvl\
ve.vl.vfsubs.vsvvl\
ve.vl.vfsubs.vvvl\
ve.vl.vfsubs.vvvmvl\
ve.vl.vfsubs.vvvvl\
ve.vl.vfsumd.vvl\
ve.vl.vfsumd.vvml\
ve.vl.vfsums.vvl\
ve.vl.vfsums.vvml\
ve.vl.vgt.vvssl\
ve.vl.vgt.vvssml\
ve.vl.vgt.vvssmvl\
ve.vl.vgt.vvssvl\
ve.vl.vgtlsx.vvssl\
ve.vl.vgtlsx.vvssml\
ve.vl.vgtlsx.vvssmvl\
ve.vl.vgtlsx.vvssvl\
ve.vl.vgtlsxnc.vvssl\
ve.vl.vgtlsxnc.vvssml\
ve.vl.vgtlsxnc.vvssmvl\
ve.vl.vgtlsxnc.vvssvl\
ve.vl.vgtlzx.vvssl\
ve.vl.vgtlzx.vvssml\
ve.vl.vgtlzx.vvssmvl\
ve.vl.vgtlzx.vvssvl\
ve.vl.vgtlzxnc.vvssl\
ve.vl.vgtlzxnc.vvssml\
ve.vl.vgtlzxnc.vvssmvl\
ve.vl.vgtlzxnc.vvssvl\
ve.vl.vgtnc.vvssl\
ve.vl.vgtnc.vvssml\
ve.vl.vgtnc.vvssmvl\
ve.vl.vgtnc.vvssvl\
ve.vl.vgtu.vvssl\
ve.vl.vgtu.vvssml\
ve.vl.vgtu.vvssmvl\
ve.vl.vgtu.vvssvl\
ve.vl.vgtunc.vvssl\
ve.vl.vgtunc.vvssml\
ve.vl.vgtunc.vvssmvl\
ve.vl.vgtunc.vvssvl\
ve.vl.vld.vssl\
ve.vl.vld.vssvl\
ve.vl.vld2d.vssl\
ve.vl.vld2d.vssvl\
ve.vl.vld2dnc.vssl\
ve.vl.vld2dnc.vssvl\
ve.vl.vldl2dsx.vssl\
ve.vl.vldl2dsx.vssvl\
ve.vl.vldl2dsxnc.vssl\
ve.vl.vldl2dsxnc.vssvl\
ve.vl.vldl2dzx.vssl\
ve.vl.vldl2dzx.vssvl\
ve.vl.vldl2dzxnc.vssl\
ve.vl.vldl2dzxnc.vssvl\
ve.vl.vldlsx.vssl\
ve.vl.vldlsx.vssvl\
ve.vl.vldlsxnc.vssl\
ve.vl.vldlsxnc.vssvl\
ve.vl.vldlzx.vssl\
ve.vl.vldlzx.vssvl\
ve.vl.vldlzxnc.vssl\
ve.vl.vldlzxnc.vssvl\
ve.vl.vldnc.vssl\
ve.vl.vldnc.vssvl\
ve.vl.vldu.vssl\
ve.vl.vldu.vssvl\
ve.vl.vldu2d.vssl\
ve.vl.vldu2d.vssvl\
ve.vl.vldu2dnc.vssl\
ve.vl.vldu2dnc.vssvl\
ve.vl.vldunc.vssl\
ve.vl.vldunc.vssvl\
ve.vl.vldz.vvl\
ve.vl.vldz.vvmvl\
ve.vl.vldz.vvvl\
ve.vl.vmaxsl.vsvl\
ve.vl.vmaxsl.vsvmvl\
ve.vl.vmaxsl.vsvvl\
ve.vl.vmaxsl.vvvl\
ve.vl.vmaxsl.vvvmvl\
ve.vl.vmaxsl.vvvvl\
ve.vl.vmaxswsx.vsvl\
ve.vl.vmaxswsx.vsvmvl\
ve.vl.vmaxswsx.vsvvl\
ve.vl.vmaxswsx.vvvl\
ve.vl.vmaxswsx.vvvmvl\
ve.vl.vmaxswsx.vvvvl\
ve.vl.vmaxswzx.vsvl\
ve.vl.vmaxswzx.vsvmvl\
ve.vl.vmaxswzx.vsvvl\
ve.vl.vmaxswzx.vvvl\
ve.vl.vmaxswzx.vvvmvl\
ve.vl.vmaxswzx.vvvvl\
ve.vl.vminsl.vsvl\
ve.vl.vminsl.vsvmvl\
ve.vl.vminsl.vsvvl\
ve.vl.vminsl.vvvl\
ve.vl.vminsl.vvvmvl\
ve.vl.vminsl.vvvvl\
ve.vl.vminswsx.vsvl\
ve.vl.vminswsx.vsvmvl\
ve.vl.vminswsx.vsvvl\
ve.vl.vminswsx.vvvl\
ve.vl.vminswsx.vvvmvl\
ve.vl.vminswsx.vvvvl\
ve.vl.vminswzx.vsvl\
ve.vl.vminswzx.vsvmvl\
ve.vl.vminswzx.vsvvl\
ve.vl.vminswzx.vvvl\
ve.vl.vminswzx.vvvmvl\
ve.vl.vminswzx.vvvvl\
ve.vl.vmrg.vsvml\
ve.vl.vmrg.vsvmvl\
ve.vl.vmrg.vvvml\
ve.vl.vmrg.vvvmvl\
ve.vl.vmrgw.vsvMl\
ve.vl.vmrgw.vsvMvl\
ve.vl.vmrgw.vvvMl\
ve.vl.vmrgw.vvvMvl\
ve.vl.vmulsl.vsvl\
ve.vl.vmulsl.vsvmvl\
ve.vl.vmulsl.vsvvl\
ve.vl.vmulsl.vvvl\
ve.vl.vmulsl.vvvmvl\
ve.vl.vmulsl.vvvvl\
ve.vl.vmulslw.vsvl\
ve.vl.vmulslw.vsvvl\
ve.vl.vmulslw.vvvl\
ve.vl.vmulslw.vvvvl\
ve.vl.vmulswsx.vsvl\
ve.vl.vmulswsx.vsvmvl\
ve.vl.vmulswsx.vsvvl\
ve.vl.vmulswsx.vvvl\
ve.vl.vmulswsx.vvvmvl\
ve.vl.vmulswsx.vvvvl\
ve.vl.vmulswzx.vsvl\
ve.vl.vmulswzx.vsvmvl\
ve.vl.vmulswzx.vsvvl\
ve.vl.vmulswzx.vvvl\
ve.vl.vmulswzx.vvvmvl\
ve.vl.vmulswzx.vvvvl\
ve.vl.vmulul.vsvl\
ve.vl.vmulul.vsvmvl\
ve.vl.vmulul.vsvvl\
ve.vl.vmulul.vvvl\
ve.vl.vmulul.vvvmvl\
ve.vl.vmulul.vvvvl\
ve.vl.vmuluw.vsvl\
ve.vl.vmuluw.vsvmvl\
ve.vl.vmuluw.vsvvl\
ve.vl.vmuluw.vvvl\
ve.vl.vmuluw.vvvmvl\
ve.vl.vmuluw.vvvvl\
ve.vl.vmv.vsvl\
ve.vl.vmv.vsvmvl\
ve.vl.vmv.vsvvl\
ve.vl.vor.vsvl\
ve.vl.vor.vsvmvl\
ve.vl.vor.vsvvl\
ve.vl.vor.vvvl\
ve.vl.vor.vvvmvl\
ve.vl.vor.vvvvl\
ve.vl.vpcnt.vvl\
ve.vl.vpcnt.vvmvl\
ve.vl.vpcnt.vvvl\
ve.vl.vrand.vvl\
ve.vl.vrand.vvml\
ve.vl.vrcpd.vvl\
ve.vl.vrcpd.vvvl\
ve.vl.vrcps.vvl\
ve.vl.vrcps.vvvl\
ve.vl.vrmaxslfst.vvl\
ve.vl.vrmaxslfst.vvvl\
ve.vl.vrmaxsllst.vvl\
ve.vl.vrmaxsllst.vvvl\
ve.vl.vrmaxswfstsx.vvl\
ve.vl.vrmaxswfstsx.vvvl\
ve.vl.vrmaxswfstzx.vvl\
ve.vl.vrmaxswfstzx.vvvl\
ve.vl.vrmaxswlstsx.vvl\
ve.vl.vrmaxswlstsx.vvvl\
ve.vl.vrmaxswlstzx.vvl\
ve.vl.vrmaxswlstzx.vvvl\
ve.vl.vrminslfst.vvl\
ve.vl.vrminslfst.vvvl\
ve.vl.vrminsllst.vvl\
ve.vl.vrminsllst.vvvl\
ve.vl.vrminswfstsx.vvl\
ve.vl.vrminswfstsx.vvvl\
ve.vl.vrminswfstzx.vvl\
ve.vl.vrminswfstzx.vvvl\
ve.vl.vrminswlstsx.vvl\
ve.vl.vrminswlstsx.vvvl\
ve.vl.vrminswlstzx.vvl\
ve.vl.vrminswlstzx.vvvl\
ve.vl.vror.vvl\
ve.vl.vror.vvml\
ve.vl.vrsqrtd.vvl\
ve.vl.vrsqrtd.vvvl\
ve.vl.vrsqrtdnex.vvl\
ve.vl.vrsqrtdnex.vvvl\
ve.vl.vrsqrts.vvl\
ve.vl.vrsqrts.vvvl\
ve.vl.vrsqrtsnex.vvl\
ve.vl.vrsqrtsnex.vvvl\
ve.vl.vrxor.vvl\
ve.vl.vrxor.vvml\
ve.vl.vsc.vvssl\
ve.vl.vsc.vvssml\
ve.vl.vscl.vvssl\
ve.vl.vscl.vvssml\
ve.vl.vsclnc.vvssl\
ve.vl.vsclnc.vvssml\
ve.vl.vsclncot.vvssl\
ve.vl.vsclncot.vvssml\
ve.vl.vsclot.vvssl\
ve.vl.vsclot.vvssml\
ve.vl.vscnc.vvssl\
ve.vl.vscnc.vvssml\
ve.vl.vscncot.vvssl\
ve.vl.vscncot.vvssml\
ve.vl.vscot.vvssl\
ve.vl.vscot.vvssml\
ve.vl.vscu.vvssl\
ve.vl.vscu.vvssml\
ve.vl.vscunc.vvssl\
ve.vl.vscunc.vvssml\
ve.vl.vscuncot.vvssl\
ve.vl.vscuncot.vvssml\
ve.vl.vscuot.vvssl\
ve.vl.vscuot.vvssml\
ve.vl.vseq.vl\
ve.vl.vseq.vvl\
ve.vl.vsfa.vvssl\
ve.vl.vsfa.vvssmvl\
ve.vl.vsfa.vvssvl\
ve.vl.vshf.vvvsl\
ve.vl.vshf.vvvsvl\
ve.vl.vslal.vvsl\
ve.vl.vslal.vvsmvl\
ve.vl.vslal.vvsvl\
ve.vl.vslal.vvvl\
ve.vl.vslal.vvvmvl\
ve.vl.vslal.vvvvl\
ve.vl.vslawsx.vvsl\
ve.vl.vslawsx.vvsmvl\
ve.vl.vslawsx.vvsvl\
ve.vl.vslawsx.vvvl\
ve.vl.vslawsx.vvvmvl\
ve.vl.vslawsx.vvvvl\
ve.vl.vslawzx.vvsl\
ve.vl.vslawzx.vvsmvl\
ve.vl.vslawzx.vvsvl\
ve.vl.vslawzx.vvvl\
ve.vl.vslawzx.vvvmvl\
ve.vl.vslawzx.vvvvl\
ve.vl.vsll.vvsl\
ve.vl.vsll.vvsmvl\
ve.vl.vsll.vvsvl\
ve.vl.vsll.vvvl\
ve.vl.vsll.vvvmvl\
ve.vl.vsll.vvvvl\
ve.vl.vsral.vvsl\
ve.vl.vsral.vvsmvl\
ve.vl.vsral.vvsvl\
ve.vl.vsral.vvvl\
ve.vl.vsral.vvvmvl\
ve.vl.vsral.vvvvl\
ve.vl.vsrawsx.vvsl\
ve.vl.vsrawsx.vvsmvl\
ve.vl.vsrawsx.vvsvl\
ve.vl.vsrawsx.vvvl\
ve.vl.vsrawsx.vvvmvl\
ve.vl.vsrawsx.vvvvl\
ve.vl.vsrawzx.vvsl\
ve.vl.vsrawzx.vvsmvl\
ve.vl.vsrawzx.vvsvl\
ve.vl.vsrawzx.vvvl\
ve.vl.vsrawzx.vvvmvl\
ve.vl.vsrawzx.vvvvl\
ve.vl.vsrl.vvsl\
ve.vl.vsrl.vvsmvl\
ve.vl.vsrl.vvsvl\
ve.vl.vsrl.vvvl\
ve.vl.vsrl.vvvmvl\
ve.vl.vsrl.vvvvl\
ve.vl.vst.vssl\
ve.vl.vst.vssml\
ve.vl.vst2d.vssl\
ve.vl.vst2d.vssml\
ve.vl.vst2dnc.vssl\
ve.vl.vst2dnc.vssml\
ve.vl.vst2dncot.vssl\
ve.vl.vst2dncot.vssml\
ve.vl.vst2dot.vssl\
ve.vl.vst2dot.vssml\
ve.vl.vstl.vssl\
ve.vl.vstl.vssml\
ve.vl.vstl2d.vssl\
ve.vl.vstl2d.vssml\
ve.vl.vstl2dnc.vssl\
ve.vl.vstl2dnc.vssml\
ve.vl.vstl2dncot.vssl\
ve.vl.vstl2dncot.vssml\
ve.vl.vstl2dot.vssl\
ve.vl.vstl2dot.vssml\
ve.vl.vstlnc.vssl\
ve.vl.vstlnc.vssml\
ve.vl.vstlncot.vssl\
ve.vl.vstlncot.vssml\
ve.vl.vstlot.vssl\
ve.vl.vstlot.vssml\
ve.vl.vstnc.vssl\
ve.vl.vstnc.vssml\
ve.vl.vstncot.vssl\
ve.vl.vstncot.vssml\
ve.vl.vstot.vssl\
ve.vl.vstot.vssml\
ve.vl.vstu.vssl\
ve.vl.vstu.vssml\
ve.vl.vstu2d.vssl\
ve.vl.vstu2d.vssml\
ve.vl.vstu2dnc.vssl\
ve.vl.vstu2dnc.vssml\
ve.vl.vstu2dncot.vssl\
ve.vl.vstu2dncot.vssml\
ve.vl.vstu2dot.vssl\
ve.vl.vstu2dot.vssml\
ve.vl.vstunc.vssl\
ve.vl.vstunc.vssml\
ve.vl.vstuncot.vssl\
ve.vl.vstuncot.vssml\
ve.vl.vstuot.vssl\
ve.vl.vstuot.vssml\
ve.vl.vsubsl.vsvl\
ve.vl.vsubsl.vsvmvl\
ve.vl.vsubsl.vsvvl\
ve.vl.vsubsl.vvvl\
ve.vl.vsubsl.vvvmvl\
ve.vl.vsubsl.vvvvl\
ve.vl.vsubswsx.vsvl\
ve.vl.vsubswsx.vsvmvl\
ve.vl.vsubswsx.vsvvl\
ve.vl.vsubswsx.vvvl\
ve.vl.vsubswsx.vvvmvl\
ve.vl.vsubswsx.vvvvl\
ve.vl.vsubswzx.vsvl\
ve.vl.vsubswzx.vsvmvl\
ve.vl.vsubswzx.vsvvl\
ve.vl.vsubswzx.vvvl\
ve.vl.vsubswzx.vvvmvl\
ve.vl.vsubswzx.vvvvl\
ve.vl.vsubul.vsvl\
ve.vl.vsubul.vsvmvl\
ve.vl.vsubul.vsvvl\
ve.vl.vsubul.vvvl\
ve.vl.vsubul.vvvmvl\
ve.vl.vsubul.vvvvl\
ve.vl.vsubuw.vsvl\
ve.vl.vsubuw.vsvmvl\
ve.vl.vsubuw.vsvvl\
ve.vl.vsubuw.vvvl\
ve.vl.vsubuw.vvvmvl\
ve.vl.vsubuw.vvvvl\
ve.vl.vsuml.vvl\
ve.vl.vsuml.vvml\
ve.vl.vsumwsx.vvl\
ve.vl.vsumwsx.vvml\
ve.vl.vsumwzx.vvl\
ve.vl.vsumwzx.vvml\
ve.vl.vxor.vsvl\
ve.vl.vxor.vsvmvl\
ve.vl.vxor.vsvvl\
ve.vl.vxor.vvvl\
ve.vl.vxor.vvvmvl\
ve.vl.vxor.vvvvl\
ve.vl.xorm.MMM\
ve.vl.xorm.mmm\
vector.deinterleave2\
vector.deinterleave3\
vector.deinterleave4\
vector.deinterleave5\
vector.deinterleave6\
vector.deinterleave7\
vector.deinterleave8\
vector.extract\
vector.insert\
vector.interleave2\
vector.interleave3\
vector.interleave4\
vector.interleave5\
vector.interleave6\
vector.interleave7\
vector.interleave8\
vector.partial.reduce.add\
vector.partial.reduce.fadd\
vector.reduce.add\
vector.reduce.and\
vector.reduce.fadd\
vector.reduce.fmax\
vector.reduce.fmaximum\
vector.reduce.fmin\
vector.reduce.fminimum\
vector.reduce.fmul\
vector.reduce.mul\
vector.reduce.or\
vector.reduce.smax\
vector.reduce.smin\
vector.reduce.umax\
vector.reduce.umin\
vector.reduce.xor\
vector.reverse\
vector.splice.left\
vector.splice.right\
vp.abs\
vp.add\
vp.and\
vp.ashr\
vp.bitreverse\
vp.bswap\
vp.ceil\
vp.copysign\
vp.ctlz\
vp.ctpop\
vp.cttz\
vp.cttz.elts\
vp.fabs\
vp.fadd\
vp.fcmp\
vp.fdiv\
vp.floor\
vp.fma\
vp.fmul\
vp.fmuladd\
vp.fneg\
vp.fpext\
vp.fptosi\
vp.fptoui\
vp.fptrunc\
vp.frem\
vp.fshl\
vp.fshr\
vp.fsub\
vp.gather\
vp.icmp\
vp.inttoptr\
vp.is.fpclass\
vp.llrint\
vp.load\
vp.load.ff\
vp.lrint\
vp.lshr\
vp.maximum\
vp.maxnum\
vp.merge\
vp.minimum\
vp.minnum\
vp.mul\
vp.nearbyint\
vp.or\
vp.ptrtoint\
vp.reduce.add\
vp.reduce.and\
vp.reduce.fadd\
vp.reduce.fmax\
vp.reduce.fmaximum\
vp.reduce.fmin\
vp.reduce.fminimum\
vp.reduce.fmul\
vp.reduce.mul\
vp.reduce.or\
vp.reduce.smax\
vp.reduce.smin\
vp.reduce.umax\
vp.reduce.umin\
vp.reduce.xor\
vp.rint\
vp.round\
vp.roundeven\
vp.roundtozero\
vp.sadd.sat\
vp.scatter\
vp.sdiv\
vp.select\
vp.sext\
vp.shl\
vp.sitofp\
vp.smax\
vp.smin\
vp.sqrt\
vp.srem\
vp.ssub.sat\
vp.store\
vp.sub\
vp.trunc\
vp.uadd.sat\
vp.udiv\
vp.uitofp\
vp.umax\
vp.umin\
vp.urem\
vp.usub.sat\
vp.xor\
vp.zext\
vscale\
wasm.alltrue\
wasm.anytrue\
wasm.avgr.unsigned\
wasm.bitmask\
wasm.bitselect\
wasm.catch\
wasm.dot\
wasm.extadd.pairwise.signed\
wasm.extadd.pairwise.unsigned\
wasm.extract.lane.f16x8\
wasm.get.ehselector\
wasm.get.exception\
wasm.landingpad.index\
wasm.loadf16.f32\
wasm.lsda\
wasm.memory.atomic.notify\
wasm.memory.atomic.wait32\
wasm.memory.atomic.wait64\
wasm.memory.grow\
wasm.memory.size\
wasm.narrow.signed\
wasm.narrow.unsigned\
wasm.pmax\
wasm.pmin\
wasm.q15mulr.sat.signed\
wasm.ref.is_null.exn\
wasm.ref.is_null.extern\
wasm.ref.is_null.func\
wasm.ref.null.exn\
wasm.ref.null.extern\
wasm.ref.null.func\
wasm.ref.test.func\
wasm.relaxed.dot.bf16x8.add.f32\
wasm.relaxed.dot.i8x16.i7x16.add.signed\
wasm.relaxed.dot.i8x16.i7x16.signed\
wasm.relaxed.laneselect\
wasm.relaxed.madd\
wasm.relaxed.max\
wasm.relaxed.min\
wasm.relaxed.nmadd\
wasm.relaxed.q15mulr.signed\
wasm.relaxed.swizzle\
wasm.relaxed.trunc.signed\
wasm.relaxed.trunc.signed.zero\
wasm.relaxed.trunc.unsigned\
wasm.relaxed.trunc.unsigned.zero\
wasm.replace.lane.f16x8\
wasm.rethrow\
wasm.shuffle\
wasm.splat.f16x8\
wasm.storef16.f32\
wasm.swizzle\
wasm.table.copy\
wasm.table.fill.exnref\
wasm.table.fill.externref\
wasm.table.fill.funcref\
wasm.table.get.exnref\
wasm.table.get.externref\
wasm.table.get.funcref\
wasm.table.grow.exnref\
wasm.table.grow.externref\
wasm.table.grow.funcref\
wasm.table.set.exnref\
wasm.table.set.externref\
wasm.table.set.funcref\
wasm.table.size\
wasm.throw\
wasm.tls.align\
wasm.tls.base\
wasm.tls.size\
wasm.trunc.saturate.signed\
wasm.trunc.saturate.unsigned\
wasm.trunc.signed\
wasm.trunc.unsigned\
write_register\
x86.aadd32\
x86.aadd64\
x86.aand32\
x86.aand64\
x86.addcarry.32\
x86.addcarry.64\
x86.aesdec128kl\
x86.aesdec256kl\
x86.aesdecwide128kl\
x86.aesdecwide256kl\
x86.aesenc128kl\
x86.aesenc256kl\
x86.aesencwide128kl\
x86.aesencwide256kl\
x86.aesni.aesdec\
x86.aesni.aesdec.256\
x86.aesni.aesdec.512\
x86.aesni.aesdeclast\
x86.aesni.aesdeclast.256\
x86.aesni.aesdeclast.512\
x86.aesni.aesenc\
x86.aesni.aesenc.256\
x86.aesni.aesenc.512\
x86.aesni.aesenclast\
x86.aesni.aesenclast.256\
x86.aesni.aesenclast.512\
x86.aesni.aesimc\
x86.aesni.aeskeygenassist\
x86.aor32\
x86.aor64\
x86.atomic.add.cc\
x86.atomic.and.cc\
x86.atomic.btc\
x86.atomic.btc.rm\
x86.atomic.btr\
x86.atomic.btr.rm\
x86.atomic.bts\
x86.atomic.bts.rm\
x86.atomic.or.cc\
x86.atomic.sub.cc\
x86.atomic.xor.cc\
x86.avx.addsub.pd.256\
x86.avx.addsub.ps.256\
x86.avx.blendv.pd.256\
x86.avx.blendv.ps.256\
x86.avx.cmp.pd.256\
x86.avx.cmp.ps.256\
x86.avx.cvt.pd2.ps.256\
x86.avx.cvt.pd2dq.256\
x86.avx.cvt.ps2dq.256\
x86.avx.cvtt.pd2dq.256\
x86.avx.cvtt.ps2dq.256\
x86.avx.dp.ps.256\
x86.avx.hadd.pd.256\
x86.avx.hadd.ps.256\
x86.avx.hsub.pd.256\
x86.avx.hsub.ps.256\
x86.avx.ldu.dq.256\
x86.avx.maskload.pd\
x86.avx.maskload.pd.256\
x86.avx.maskload.ps\
x86.avx.maskload.ps.256\
x86.avx.maskstore.pd\
x86.avx.maskstore.pd.256\
x86.avx.maskstore.ps\
x86.avx.maskstore.ps.256\
x86.avx.max.pd.256\
x86.avx.max.ps.256\
x86.avx.min.pd.256\
x86.avx.min.ps.256\
x86.avx.movmsk.pd.256\
x86.avx.movmsk.ps.256\
x86.avx.ptestc.256\
x86.avx.ptestnzc.256\
x86.avx.ptestz.256\
x86.avx.rcp.ps.256\
x86.avx.round.pd.256\
x86.avx.round.ps.256\
x86.avx.rsqrt.ps.256\
x86.avx.vpermilvar.pd\
x86.avx.vpermilvar.pd.256\
x86.avx.vpermilvar.ps\
x86.avx.vpermilvar.ps.256\
x86.avx.vtestc.pd\
x86.avx.vtestc.pd.256\
x86.avx.vtestc.ps\
x86.avx.vtestc.ps.256\
x86.avx.vtestnzc.pd\
x86.avx.vtestnzc.pd.256\
x86.avx.vtestnzc.ps\
x86.avx.vtestnzc.ps.256\
x86.avx.vtestz.pd\
x86.avx.vtestz.pd.256\
x86.avx.vtestz.ps\
x86.avx.vtestz.ps.256\
x86.avx.vzeroall\
x86.avx.vzeroupper\
x86.avx10.fpclass.bf16.128\
x86.avx10.fpclass.bf16.256\
x86.avx10.fpclass.bf16.512\
x86.avx10.mask.getexp.bf16.128\
x86.avx10.mask.getexp.bf16.256\
x86.avx10.mask.getexp.bf16.512\
x86.avx10.mask.getmant.bf16.128\
x86.avx10.mask.getmant.bf16.256\
x86.avx10.mask.getmant.bf16.512\
x86.avx10.mask.rcp.bf16.128\
x86.avx10.mask.rcp.bf16.256\
x86.avx10.mask.rcp.bf16.512\
x86.avx10.mask.reduce.bf16.128\
x86.avx10.mask.reduce.bf16.256\
x86.avx10.mask.reduce.bf16.512\
x86.avx10.mask.rndscale.bf16.128\
x86.avx10.mask.rndscale.bf16.256\
x86.avx10.mask.rndscale.bf16.512\
x86.avx10.mask.rsqrt.bf16.128\
x86.avx10.mask.rsqrt.bf16.256\
x86.avx10.mask.rsqrt.bf16.512\
x86.avx10.mask.scalef.bf16.128\
x86.avx10.mask.scalef.bf16.256\
x86.avx10.mask.scalef.bf16.512\
x86.avx10.mask.vcvt2ps2phx.128\
x86.avx10.mask.vcvt2ps2phx.256\
x86.avx10.mask.vcvt2ps2phx.512\
x86.avx10.mask.vcvtbiasph2bf8128\
x86.avx10.mask.vcvtbiasph2bf8256\
x86.avx10.mask.vcvtbiasph2bf8512\
x86.avx10.mask.vcvtbiasph2bf8s128\
x86.avx10.mask.vcvtbiasph2bf8s256\
x86.avx10.mask.vcvtbiasph2bf8s512\
x86.avx10.mask.vcvtbiasph2hf8128\
x86.avx10.mask.vcvtbiasph2hf8256\
x86.avx10.mask.vcvtbiasph2hf8512\
x86.avx10.mask.vcvtbiasph2hf8s128\
x86.avx10.mask.vcvtbiasph2hf8s256\
x86.avx10.mask.vcvtbiasph2hf8s512\
x86.avx10.mask.vcvthf82ph128\
x86.avx10.mask.vcvthf82ph256\
x86.avx10.mask.vcvthf82ph512\
x86.avx10.mask.vcvtph2bf8128\
x86.avx10.mask.vcvtph2bf8256\
x86.avx10.mask.vcvtph2bf8512\
x86.avx10.mask.vcvtph2bf8s128\
x86.avx10.mask.vcvtph2bf8s256\
x86.avx10.mask.vcvtph2bf8s512\
x86.avx10.mask.vcvtph2hf8128\
x86.avx10.mask.vcvtph2hf8256\
x86.avx10.mask.vcvtph2hf8512\
x86.avx10.mask.vcvtph2hf8s128\
x86.avx10.mask.vcvtph2hf8s256\
x86.avx10.mask.vcvtph2hf8s512\
x86.avx10.mask.vcvtph2ibs128\
x86.avx10.mask.vcvtph2ibs256\
x86.avx10.mask.vcvtph2ibs512\
x86.avx10.mask.vcvtph2iubs128\
x86.avx10.mask.vcvtph2iubs256\
x86.avx10.mask.vcvtph2iubs512\
x86.avx10.mask.vcvtps2ibs128\
x86.avx10.mask.vcvtps2ibs256\
x86.avx10.mask.vcvtps2ibs512\
x86.avx10.mask.vcvtps2iubs128\
x86.avx10.mask.vcvtps2iubs256\
x86.avx10.mask.vcvtps2iubs512\
x86.avx10.mask.vcvttpd2dqs.128\
x86.avx10.mask.vcvttpd2dqs.256\
x86.avx10.mask.vcvttpd2dqs.round.512\
x86.avx10.mask.vcvttpd2qqs.128\
x86.avx10.mask.vcvttpd2qqs.256\
x86.avx10.mask.vcvttpd2qqs.round.512\
x86.avx10.mask.vcvttpd2udqs.128\
x86.avx10.mask.vcvttpd2udqs.256\
x86.avx10.mask.vcvttpd2udqs.round.512\
x86.avx10.mask.vcvttpd2uqqs.128\
x86.avx10.mask.vcvttpd2uqqs.256\
x86.avx10.mask.vcvttpd2uqqs.round.512\
x86.avx10.mask.vcvttph2ibs128\
x86.avx10.mask.vcvttph2ibs256\
x86.avx10.mask.vcvttph2ibs512\
x86.avx10.mask.vcvttph2iubs128\
x86.avx10.mask.vcvttph2iubs256\
x86.avx10.mask.vcvttph2iubs512\
x86.avx10.mask.vcvttps2dqs.128\
x86.avx10.mask.vcvttps2dqs.256\
x86.avx10.mask.vcvttps2dqs.round.512\
x86.avx10.mask.vcvttps2ibs128\
x86.avx10.mask.vcvttps2ibs256\
x86.avx10.mask.vcvttps2ibs512\
x86.avx10.mask.vcvttps2iubs128\
x86.avx10.mask.vcvttps2iubs256\
x86.avx10.mask.vcvttps2iubs512\
x86.avx10.mask.vcvttps2qqs.128\
x86.avx10.mask.vcvttps2qqs.256\
x86.avx10.mask.vcvttps2qqs.round.512\
x86.avx10.mask.vcvttps2udqs.128\
x86.avx10.mask.vcvttps2udqs.256\
x86.avx10.mask.vcvttps2udqs.round.512\
x86.avx10.mask.vcvttps2uqqs.128\
x86.avx10.mask.vcvttps2uqqs.256\
x86.avx10.mask.vcvttps2uqqs.round.512\
x86.avx10.mask.vminmaxpd.round\
x86.avx10.mask.vminmaxpd128\
x86.avx10.mask.vminmaxpd256\
x86.avx10.mask.vminmaxph.round\
x86.avx10.mask.vminmaxph128\
x86.avx10.mask.vminmaxph256\
x86.avx10.mask.vminmaxps.round\
x86.avx10.mask.vminmaxps128\
x86.avx10.mask.vminmaxps256\
x86.avx10.mask.vminmaxsd.round\
x86.avx10.mask.vminmaxsh.round\
x86.avx10.mask.vminmaxss.round\
x86.avx10.vaddbf16128\
x86.avx10.vaddbf16256\
x86.avx10.vaddbf16512\
x86.avx10.vaddpd256\
x86.avx10.vaddph256\
x86.avx10.vaddps256\
x86.avx10.vcomisbf16eq\
x86.avx10.vcomisbf16ge\
x86.avx10.vcomisbf16gt\
x86.avx10.vcomisbf16le\
x86.avx10.vcomisbf16lt\
x86.avx10.vcomisbf16neq\
x86.avx10.vcvt2ph2bf8128\
x86.avx10.vcvt2ph2bf8256\
x86.avx10.vcvt2ph2bf8512\
x86.avx10.vcvt2ph2bf8s128\
x86.avx10.vcvt2ph2bf8s256\
x86.avx10.vcvt2ph2bf8s512\
x86.avx10.vcvt2ph2hf8128\
x86.avx10.vcvt2ph2hf8256\
x86.avx10.vcvt2ph2hf8512\
x86.avx10.vcvt2ph2hf8s128\
x86.avx10.vcvt2ph2hf8s256\
x86.avx10.vcvt2ph2hf8s512\
x86.avx10.vcvtbf162ibs128\
x86.avx10.vcvtbf162ibs256\
x86.avx10.vcvtbf162ibs512\
x86.avx10.vcvtbf162iubs128\
x86.avx10.vcvtbf162iubs256\
x86.avx10.vcvtbf162iubs512\
x86.avx10.vcvttbf162ibs128\
x86.avx10.vcvttbf162ibs256\
x86.avx10.vcvttbf162ibs512\
x86.avx10.vcvttbf162iubs128\
x86.avx10.vcvttbf162iubs256\
x86.avx10.vcvttbf162iubs512\
x86.avx10.vcvttsd2sis\
x86.avx10.vcvttsd2sis64\
x86.avx10.vcvttsd2usis\
x86.avx10.vcvttsd2usis64\
x86.avx10.vcvttss2sis\
x86.avx10.vcvttss2sis64\
x86.avx10.vcvttss2usis\
x86.avx10.vcvttss2usis64\
x86.avx10.vdivbf16128\
x86.avx10.vdivbf16256\
x86.avx10.vdivbf16512\
x86.avx10.vdpphps.128\
x86.avx10.vdpphps.256\
x86.avx10.vdpphps.512\
x86.avx10.vfmadd132bf16128\
x86.avx10.vfmadd132bf16256\
x86.avx10.vfmadd132bf16512\
x86.avx10.vfmadd213bf16128\
x86.avx10.vfmadd213bf16256\
x86.avx10.vfmadd231bf16128\
x86.avx10.vfmadd231bf16256\
x86.avx10.vfmadd231bf16512\
x86.avx10.vfmsub132bf16128\
x86.avx10.vfmsub132bf16256\
x86.avx10.vfmsub132bf16512\
x86.avx10.vfmsub213bf16128\
x86.avx10.vfmsub213bf16256\
x86.avx10.vfmsub213bf16512\
x86.avx10.vfmsub231bf16128\
x86.avx10.vfmsub231bf16256\
x86.avx10.vfmsub231bf16512\
x86.avx10.vfnmadd132bf16128\
x86.avx10.vfnmadd132bf16256\
x86.avx10.vfnmadd132bf16512\
x86.avx10.vfnmadd213bf16128\
x86.avx10.vfnmadd213bf16256\
x86.avx10.vfnmadd213bf16512\
x86.avx10.vfnmadd231bf16128\
x86.avx10.vfnmadd231bf16256\
x86.avx10.vfnmadd231bf16512\
x86.avx10.vfnmsub132bf16128\
x86.avx10.vfnmsub132bf16256\
x86.avx10.vfnmsub132bf16512\
x86.avx10.vfnmsub213bf16128\
x86.avx10.vfnmsub213bf16256\
x86.avx10.vfnmsub213bf16512\
x86.avx10.vfnmsub231bf16128\
x86.avx10.vfnmsub231bf16256\
x86.avx10.vfnmsub231bf16512\
x86.avx10.vmaxbf16128\
x86.avx10.vmaxbf16256\
x86.avx10.vmaxbf16512\
x86.avx10.vminbf16128\
x86.avx10.vminbf16256\
x86.avx10.vminbf16512\
x86.avx10.vminmaxbf16128\
x86.avx10.vminmaxbf16256\
x86.avx10.vminmaxbf16512\
x86.avx10.vminmaxpd128\
x86.avx10.vminmaxpd256\
x86.avx10.vminmaxph128\
x86.avx10.vminmaxph256\
x86.avx10.vminmaxps128\
x86.avx10.vminmaxps256\
x86.avx10.vmovrsb128\
x86.avx10.vmovrsb256\
x86.avx10.vmovrsb512\
x86.avx10.vmovrsd128\
x86.avx10.vmovrsd256\
x86.avx10.vmovrsd512\
x86.avx10.vmovrsq128\
x86.avx10.vmovrsq256\
x86.avx10.vmovrsq512\
x86.avx10.vmovrsw128\
x86.avx10.vmovrsw256\
x86.avx10.vmovrsw512\
x86.avx10.vmpsadbw.512\
x86.avx10.vmulbf16128\
x86.avx10.vmulbf16256\
x86.avx10.vmulbf16512\
x86.avx10.vpdpbssd.512\
x86.avx10.vpdpbssds.512\
x86.avx10.vpdpbsud.512\
x86.avx10.vpdpbsuds.512\
x86.avx10.vpdpbuud.512\
x86.avx10.vpdpbuuds.512\
x86.avx10.vpdpwsud.512\
x86.avx10.vpdpwsuds.512\
x86.avx10.vpdpwusd.512\
x86.avx10.vpdpwusds.512\
x86.avx10.vpdpwuud.512\
x86.avx10.vpdpwuuds.512\
x86.avx10.vsubbf16128\
x86.avx10.vsubbf16256\
x86.avx10.vsubbf16512\
x86.avx2.gather.d.d\
x86.avx2.gather.d.d.256\
x86.avx2.gather.d.pd\
x86.avx2.gather.d.pd.256\
x86.avx2.gather.d.ps\
x86.avx2.gather.d.ps.256\
x86.avx2.gather.d.q\
x86.avx2.gather.d.q.256\
x86.avx2.gather.q.d\
x86.avx2.gather.q.d.256\
x86.avx2.gather.q.pd\
x86.avx2.gather.q.pd.256\
x86.avx2.gather.q.ps\
x86.avx2.gather.q.ps.256\
x86.avx2.gather.q.q\
x86.avx2.gather.q.q.256\
x86.avx2.maskload.d\
x86.avx2.maskload.d.256\
x86.avx2.maskload.q\
x86.avx2.maskload.q.256\
x86.avx2.maskstore.d\
x86.avx2.maskstore.d.256\
x86.avx2.maskstore.q\
x86.avx2.maskstore.q.256\
x86.avx2.mpsadbw\
x86.avx2.packssdw\
x86.avx2.packsswb\
x86.avx2.packusdw\
x86.avx2.packuswb\
x86.avx2.pavg.b\
x86.avx2.pavg.w\
x86.avx2.pblendvb\
x86.avx2.permd\
x86.avx2.permps\
x86.avx2.phadd.d\
x86.avx2.phadd.sw\
x86.avx2.phadd.w\
x86.avx2.phsub.d\
x86.avx2.phsub.sw\
x86.avx2.phsub.w\
x86.avx2.pmadd.ub.sw\
x86.avx2.pmadd.wd\
x86.avx2.pmovmskb\
x86.avx2.pmul.hr.sw\
x86.avx2.pmulh.w\
x86.avx2.pmulhu.w\
x86.avx2.psad.bw\
x86.avx2.pshuf.b\
x86.avx2.psign.b\
x86.avx2.psign.d\
x86.avx2.psign.w\
x86.avx2.psll.d\
x86.avx2.psll.q\
x86.avx2.psll.w\
x86.avx2.pslli.d\
x86.avx2.pslli.q\
x86.avx2.pslli.w\
x86.avx2.psllv.d\
x86.avx2.psllv.d.256\
x86.avx2.psllv.q\
x86.avx2.psllv.q.256\
x86.avx2.psra.d\
x86.avx2.psra.w\
x86.avx2.psrai.d\
x86.avx2.psrai.w\
x86.avx2.psrav.d\
x86.avx2.psrav.d.256\
x86.avx2.psrl.d\
x86.avx2.psrl.q\
x86.avx2.psrl.w\
x86.avx2.psrli.d\
x86.avx2.psrli.q\
x86.avx2.psrli.w\
x86.avx2.psrlv.d\
x86.avx2.psrlv.d.256\
x86.avx2.psrlv.q\
x86.avx2.psrlv.q.256\
x86.avx2.vpdpbssd.128\
x86.avx2.vpdpbssd.256\
x86.avx2.vpdpbssds.128\
x86.avx2.vpdpbssds.256\
x86.avx2.vpdpbsud.128\
x86.avx2.vpdpbsud.256\
x86.avx2.vpdpbsuds.128\
x86.avx2.vpdpbsuds.256\
x86.avx2.vpdpbuud.128\
x86.avx2.vpdpbuud.256\
x86.avx2.vpdpbuuds.128\
x86.avx2.vpdpbuuds.256\
x86.avx2.vpdpwsud.128\
x86.avx2.vpdpwsud.256\
x86.avx2.vpdpwsuds.128\
x86.avx2.vpdpwsuds.256\
x86.avx2.vpdpwusd.128\
x86.avx2.vpdpwusd.256\
x86.avx2.vpdpwusds.128\
x86.avx2.vpdpwusds.256\
x86.avx2.vpdpwuud.128\
x86.avx2.vpdpwuud.256\
x86.avx2.vpdpwuuds.128\
x86.avx2.vpdpwuuds.256\
x86.avx512.add.pd.512\
x86.avx512.add.ps.512\
x86.avx512.broadcastmb.128\
x86.avx512.broadcastmb.256\
x86.avx512.broadcastmb.512\
x86.avx512.broadcastmw.128\
x86.avx512.broadcastmw.256\
x86.avx512.broadcastmw.512\
x86.avx512.conflict.d.128\
x86.avx512.conflict.d.256\
x86.avx512.conflict.d.512\
x86.avx512.conflict.q.128\
x86.avx512.conflict.q.256\
x86.avx512.conflict.q.512\
x86.avx512.cvtsi2sd64\
x86.avx512.cvtsi2ss32\
x86.avx512.cvtsi2ss64\
x86.avx512.cvttsd2si\
x86.avx512.cvttsd2si64\
x86.avx512.cvttsd2usi\
x86.avx512.cvttsd2usi64\
x86.avx512.cvttss2si\
x86.avx512.cvttss2si64\
x86.avx512.cvttss2usi\
x86.avx512.cvttss2usi64\
x86.avx512.cvtusi2ss\
x86.avx512.cvtusi642sd\
x86.avx512.cvtusi642ss\
x86.avx512.dbpsadbw.128\
x86.avx512.dbpsadbw.256\
x86.avx512.dbpsadbw.512\
x86.avx512.div.pd.512\
x86.avx512.div.ps.512\
x86.avx512.fpclass.pd.128\
x86.avx512.fpclass.pd.256\
x86.avx512.fpclass.pd.512\
x86.avx512.fpclass.ps.128\
x86.avx512.fpclass.ps.256\
x86.avx512.fpclass.ps.512\
x86.avx512.gather.dpd.512\
x86.avx512.gather.dpi.512\
x86.avx512.gather.dpq.512\
x86.avx512.gather.dps.512\
x86.avx512.gather.qpd.512\
x86.avx512.gather.qpi.512\
x86.avx512.gather.qpq.512\
x86.avx512.gather.qps.512\
x86.avx512.gather3div2.df\
x86.avx512.gather3div2.di\
x86.avx512.gather3div4.df\
x86.avx512.gather3div4.di\
x86.avx512.gather3div4.sf\
x86.avx512.gather3div4.si\
x86.avx512.gather3div8.sf\
x86.avx512.gather3div8.si\
x86.avx512.gather3siv2.df\
x86.avx512.gather3siv2.di\
x86.avx512.gather3siv4.df\
x86.avx512.gather3siv4.di\
x86.avx512.gather3siv4.sf\
x86.avx512.gather3siv4.si\
x86.avx512.gather3siv8.sf\
x86.avx512.gather3siv8.si\
x86.avx512.kadd.b\
x86.avx512.kadd.d\
x86.avx512.kadd.q\
x86.avx512.kadd.w\
x86.avx512.ktestc.b\
x86.avx512.ktestc.d\
x86.avx512.ktestc.q\
x86.avx512.ktestc.w\
x86.avx512.ktestz.b\
x86.avx512.ktestz.d\
x86.avx512.ktestz.q\
x86.avx512.ktestz.w\
x86.avx512.mask.add.sd.round\
x86.avx512.mask.add.ss.round\
x86.avx512.mask.cmp.pd.128\
x86.avx512.mask.cmp.pd.256\
x86.avx512.mask.cmp.pd.512\
x86.avx512.mask.cmp.ps.128\
x86.avx512.mask.cmp.ps.256\
x86.avx512.mask.cmp.ps.512\
x86.avx512.mask.cmp.sd\
x86.avx512.mask.cmp.ss\
x86.avx512.mask.compress\
x86.avx512.mask.cvtpd2dq.128\
x86.avx512.mask.cvtpd2dq.512\
x86.avx512.mask.cvtpd2ps\
x86.avx512.mask.cvtpd2ps.512\
x86.avx512.mask.cvtpd2qq.128\
x86.avx512.mask.cvtpd2qq.256\
x86.avx512.mask.cvtpd2qq.512\
x86.avx512.mask.cvtpd2udq.128\
x86.avx512.mask.cvtpd2udq.256\
x86.avx512.mask.cvtpd2udq.512\
x86.avx512.mask.cvtpd2uqq.128\
x86.avx512.mask.cvtpd2uqq.256\
x86.avx512.mask.cvtpd2uqq.512\
x86.avx512.mask.cvtps2dq.128\
x86.avx512.mask.cvtps2dq.256\
x86.avx512.mask.cvtps2dq.512\
x86.avx512.mask.cvtps2pd.512\
x86.avx512.mask.cvtps2qq.128\
x86.avx512.mask.cvtps2qq.256\
x86.avx512.mask.cvtps2qq.512\
x86.avx512.mask.cvtps2udq.128\
x86.avx512.mask.cvtps2udq.256\
x86.avx512.mask.cvtps2udq.512\
x86.avx512.mask.cvtps2uqq.128\
x86.avx512.mask.cvtps2uqq.256\
x86.avx512.mask.cvtps2uqq.512\
x86.avx512.mask.cvtqq2ps.128\
x86.avx512.mask.cvtsd2ss.round\
x86.avx512.mask.cvtss2sd.round\
x86.avx512.mask.cvttpd2dq.128\
x86.avx512.mask.cvttpd2dq.512\
x86.avx512.mask.cvttpd2qq.128\
x86.avx512.mask.cvttpd2qq.256\
x86.avx512.mask.cvttpd2qq.512\
x86.avx512.mask.cvttpd2udq.128\
x86.avx512.mask.cvttpd2udq.256\
x86.avx512.mask.cvttpd2udq.512\
x86.avx512.mask.cvttpd2uqq.128\
x86.avx512.mask.cvttpd2uqq.256\
x86.avx512.mask.cvttpd2uqq.512\
x86.avx512.mask.cvttps2dq.512\
x86.avx512.mask.cvttps2qq.128\
x86.avx512.mask.cvttps2qq.256\
x86.avx512.mask.cvttps2qq.512\
x86.avx512.mask.cvttps2udq.128\
x86.avx512.mask.cvttps2udq.256\
x86.avx512.mask.cvttps2udq.512\
x86.avx512.mask.cvttps2uqq.128\
x86.avx512.mask.cvttps2uqq.256\
x86.avx512.mask.cvttps2uqq.512\
x86.avx512.mask.cvtuqq2ps.128\
x86.avx512.mask.div.sd.round\
x86.avx512.mask.div.ss.round\
x86.avx512.mask.expand\
x86.avx512.mask.fixupimm.pd.128\
x86.avx512.mask.fixupimm.pd.256\
x86.avx512.mask.fixupimm.pd.512\
x86.avx512.mask.fixupimm.ps.128\
x86.avx512.mask.fixupimm.ps.256\
x86.avx512.mask.fixupimm.ps.512\
x86.avx512.mask.fixupimm.sd\
x86.avx512.mask.fixupimm.ss\
x86.avx512.mask.fpclass.sd\
x86.avx512.mask.fpclass.ss\
x86.avx512.mask.gather.dpd.512\
x86.avx512.mask.gather.dpi.512\
x86.avx512.mask.gather.dpq.512\
x86.avx512.mask.gather.dps.512\
x86.avx512.mask.gather.qpd.512\
x86.avx512.mask.gather.qpi.512\
x86.avx512.mask.gather.qpq.512\
x86.avx512.mask.gather.qps.512\
x86.avx512.mask.gather3div2.df\
x86.avx512.mask.gather3div2.di\
x86.avx512.mask.gather3div4.df\
x86.avx512.mask.gather3div4.di\
x86.avx512.mask.gather3div4.sf\
x86.avx512.mask.gather3div4.si\
x86.avx512.mask.gather3div8.sf\
x86.avx512.mask.gather3div8.si\
x86.avx512.mask.gather3siv2.df\
x86.avx512.mask.gather3siv2.di\
x86.avx512.mask.gather3siv4.df\
x86.avx512.mask.gather3siv4.di\
x86.avx512.mask.gather3siv4.sf\
x86.avx512.mask.gather3siv4.si\
x86.avx512.mask.gather3siv8.sf\
x86.avx512.mask.gather3siv8.si\
x86.avx512.mask.getexp.pd.128\
x86.avx512.mask.getexp.pd.256\
x86.avx512.mask.getexp.pd.512\
x86.avx512.mask.getexp.ps.128\
x86.avx512.mask.getexp.ps.256\
x86.avx512.mask.getexp.ps.512\
x86.avx512.mask.getexp.sd\
x86.avx512.mask.getexp.ss\
x86.avx512.mask.getmant.pd.128\
x86.avx512.mask.getmant.pd.256\
x86.avx512.mask.getmant.pd.512\
x86.avx512.mask.getmant.ps.128\
x86.avx512.mask.getmant.ps.256\
x86.avx512.mask.getmant.ps.512\
x86.avx512.mask.getmant.sd\
x86.avx512.mask.getmant.ss\
x86.avx512.mask.max.sd.round\
x86.avx512.mask.max.ss.round\
x86.avx512.mask.min.sd.round\
x86.avx512.mask.min.ss.round\
x86.avx512.mask.mul.sd.round\
x86.avx512.mask.mul.ss.round\
x86.avx512.mask.pmov.db.128\
x86.avx512.mask.pmov.db.256\
x86.avx512.mask.pmov.db.512\
x86.avx512.mask.pmov.db.mem.128\
x86.avx512.mask.pmov.db.mem.256\
x86.avx512.mask.pmov.db.mem.512\
x86.avx512.mask.pmov.dw.128\
x86.avx512.mask.pmov.dw.256\
x86.avx512.mask.pmov.dw.512\
x86.avx512.mask.pmov.dw.mem.128\
x86.avx512.mask.pmov.dw.mem.256\
x86.avx512.mask.pmov.dw.mem.512\
x86.avx512.mask.pmov.qb.128\
x86.avx512.mask.pmov.qb.256\
x86.avx512.mask.pmov.qb.512\
x86.avx512.mask.pmov.qb.mem.128\
x86.avx512.mask.pmov.qb.mem.256\
x86.avx512.mask.pmov.qb.mem.512\
x86.avx512.mask.pmov.qd.128\
x86.avx512.mask.pmov.qd.mem.128\
x86.avx512.mask.pmov.qd.mem.256\
x86.avx512.mask.pmov.qd.mem.512\
x86.avx512.mask.pmov.qw.128\
x86.avx512.mask.pmov.qw.256\
x86.avx512.mask.pmov.qw.512\
x86.avx512.mask.pmov.qw.mem.128\
x86.avx512.mask.pmov.qw.mem.256\
x86.avx512.mask.pmov.qw.mem.512\
x86.avx512.mask.pmov.wb.128\
x86.avx512.mask.pmov.wb.mem.128\
x86.avx512.mask.pmov.wb.mem.256\
x86.avx512.mask.pmov.wb.mem.512\
x86.avx512.mask.pmovs.db.128\
x86.avx512.mask.pmovs.db.256\
x86.avx512.mask.pmovs.db.512\
x86.avx512.mask.pmovs.db.mem.128\
x86.avx512.mask.pmovs.db.mem.256\
x86.avx512.mask.pmovs.db.mem.512\
x86.avx512.mask.pmovs.dw.128\
x86.avx512.mask.pmovs.dw.256\
x86.avx512.mask.pmovs.dw.512\
x86.avx512.mask.pmovs.dw.mem.128\
x86.avx512.mask.pmovs.dw.mem.256\
x86.avx512.mask.pmovs.dw.mem.512\
x86.avx512.mask.pmovs.qb.128\
x86.avx512.mask.pmovs.qb.256\
x86.avx512.mask.pmovs.qb.512\
x86.avx512.mask.pmovs.qb.mem.128\
x86.avx512.mask.pmovs.qb.mem.256\
x86.avx512.mask.pmovs.qb.mem.512\
x86.avx512.mask.pmovs.qd.128\
x86.avx512.mask.pmovs.qd.256\
x86.avx512.mask.pmovs.qd.512\
x86.avx512.mask.pmovs.qd.mem.128\
x86.avx512.mask.pmovs.qd.mem.256\
x86.avx512.mask.pmovs.qd.mem.512\
x86.avx512.mask.pmovs.qw.128\
x86.avx512.mask.pmovs.qw.256\
x86.avx512.mask.pmovs.qw.512\
x86.avx512.mask.pmovs.qw.mem.128\
x86.avx512.mask.pmovs.qw.mem.256\
x86.avx512.mask.pmovs.qw.mem.512\
x86.avx512.mask.pmovs.wb.128\
x86.avx512.mask.pmovs.wb.256\
x86.avx512.mask.pmovs.wb.512\
x86.avx512.mask.pmovs.wb.mem.128\
x86.avx512.mask.pmovs.wb.mem.256\
x86.avx512.mask.pmovs.wb.mem.512\
x86.avx512.mask.pmovus.db.128\
x86.avx512.mask.pmovus.db.256\
x86.avx512.mask.pmovus.db.512\
x86.avx512.mask.pmovus.db.mem.128\
x86.avx512.mask.pmovus.db.mem.256\
x86.avx512.mask.pmovus.db.mem.512\
x86.avx512.mask.pmovus.dw.128\
x86.avx512.mask.pmovus.dw.256\
x86.avx512.mask.pmovus.dw.512\
x86.avx512.mask.pmovus.dw.mem.128\
x86.avx512.mask.pmovus.dw.mem.256\
x86.avx512.mask.pmovus.dw.mem.512\
x86.avx512.mask.pmovus.qb.128\
x86.avx512.mask.pmovus.qb.256\
x86.avx512.mask.pmovus.qb.512\
x86.avx512.mask.pmovus.qb.mem.128\
x86.avx512.mask.pmovus.qb.mem.256\
x86.avx512.mask.pmovus.qb.mem.512\
x86.avx512.mask.pmovus.qd.128\
x86.avx512.mask.pmovus.qd.256\
x86.avx512.mask.pmovus.qd.512\
x86.avx512.mask.pmovus.qd.mem.128\
x86.avx512.mask.pmovus.qd.mem.256\
x86.avx512.mask.pmovus.qd.mem.512\
x86.avx512.mask.pmovus.qw.128\
x86.avx512.mask.pmovus.qw.256\
x86.avx512.mask.pmovus.qw.512\
x86.avx512.mask.pmovus.qw.mem.128\
x86.avx512.mask.pmovus.qw.mem.256\
x86.avx512.mask.pmovus.qw.mem.512\
x86.avx512.mask.pmovus.wb.128\
x86.avx512.mask.pmovus.wb.256\
x86.avx512.mask.pmovus.wb.512\
x86.avx512.mask.pmovus.wb.mem.128\
x86.avx512.mask.pmovus.wb.mem.256\
x86.avx512.mask.pmovus.wb.mem.512\
x86.avx512.mask.range.pd.128\
x86.avx512.mask.range.pd.256\
x86.avx512.mask.range.pd.512\
x86.avx512.mask.range.ps.128\
x86.avx512.mask.range.ps.256\
x86.avx512.mask.range.ps.512\
x86.avx512.mask.range.sd\
x86.avx512.mask.range.ss\
x86.avx512.mask.reduce.pd.128\
x86.avx512.mask.reduce.pd.256\
x86.avx512.mask.reduce.pd.512\
x86.avx512.mask.reduce.ps.128\
x86.avx512.mask.reduce.ps.256\
x86.avx512.mask.reduce.ps.512\
x86.avx512.mask.reduce.sd\
x86.avx512.mask.reduce.ss\
x86.avx512.mask.rndscale.pd.128\
x86.avx512.mask.rndscale.pd.256\
x86.avx512.mask.rndscale.pd.512\
x86.avx512.mask.rndscale.ps.128\
x86.avx512.mask.rndscale.ps.256\
x86.avx512.mask.rndscale.ps.512\
x86.avx512.mask.rndscale.sd\
x86.avx512.mask.rndscale.ss\
x86.avx512.mask.scalef.pd.128\
x86.avx512.mask.scalef.pd.256\
x86.avx512.mask.scalef.pd.512\
x86.avx512.mask.scalef.ps.128\
x86.avx512.mask.scalef.ps.256\
x86.avx512.mask.scalef.ps.512\
x86.avx512.mask.scalef.sd\
x86.avx512.mask.scalef.ss\
x86.avx512.mask.scatter.dpd.512\
x86.avx512.mask.scatter.dpi.512\
x86.avx512.mask.scatter.dpq.512\
x86.avx512.mask.scatter.dps.512\
x86.avx512.mask.scatter.qpd.512\
x86.avx512.mask.scatter.qpi.512\
x86.avx512.mask.scatter.qpq.512\
x86.avx512.mask.scatter.qps.512\
x86.avx512.mask.scatterdiv2.df\
x86.avx512.mask.scatterdiv2.di\
x86.avx512.mask.scatterdiv4.df\
x86.avx512.mask.scatterdiv4.di\
x86.avx512.mask.scatterdiv4.sf\
x86.avx512.mask.scatterdiv4.si\
x86.avx512.mask.scatterdiv8.sf\
x86.avx512.mask.scatterdiv8.si\
x86.avx512.mask.scattersiv2.df\
x86.avx512.mask.scattersiv2.di\
x86.avx512.mask.scattersiv4.df\
x86.avx512.mask.scattersiv4.di\
x86.avx512.mask.scattersiv4.sf\
x86.avx512.mask.scattersiv4.si\
x86.avx512.mask.scattersiv8.sf\
x86.avx512.mask.scattersiv8.si\
x86.avx512.mask.sqrt.sd\
x86.avx512.mask.sqrt.ss\
x86.avx512.mask.sub.sd.round\
x86.avx512.mask.sub.ss.round\
x86.avx512.mask.vcvtph2ps.512\
x86.avx512.mask.vcvtps2ph.128\
x86.avx512.mask.vcvtps2ph.256\
x86.avx512.mask.vcvtps2ph.512\
x86.avx512.maskz.fixupimm.pd.128\
x86.avx512.maskz.fixupimm.pd.256\
x86.avx512.maskz.fixupimm.pd.512\
x86.avx512.maskz.fixupimm.ps.128\
x86.avx512.maskz.fixupimm.ps.256\
x86.avx512.maskz.fixupimm.ps.512\
x86.avx512.maskz.fixupimm.sd\
x86.avx512.maskz.fixupimm.ss\
x86.avx512.max.pd.512\
x86.avx512.max.ps.512\
x86.avx512.min.pd.512\
x86.avx512.min.ps.512\
x86.avx512.mul.pd.512\
x86.avx512.mul.ps.512\
x86.avx512.packssdw.512\
x86.avx512.packsswb.512\
x86.avx512.packusdw.512\
x86.avx512.packuswb.512\
x86.avx512.pavg.b.512\
x86.avx512.pavg.w.512\
x86.avx512.permvar.df.256\
x86.avx512.permvar.df.512\
x86.avx512.permvar.di.256\
x86.avx512.permvar.di.512\
x86.avx512.permvar.hi.128\
x86.avx512.permvar.hi.256\
x86.avx512.permvar.hi.512\
x86.avx512.permvar.qi.128\
x86.avx512.permvar.qi.256\
x86.avx512.permvar.qi.512\
x86.avx512.permvar.sf.512\
x86.avx512.permvar.si.512\
x86.avx512.pmaddubs.w.512\
x86.avx512.pmaddw.d.512\
x86.avx512.pmul.hr.sw.512\
x86.avx512.pmulh.w.512\
x86.avx512.pmulhu.w.512\
x86.avx512.pmultishift.qb.128\
x86.avx512.pmultishift.qb.256\
x86.avx512.pmultishift.qb.512\
x86.avx512.psad.bw.512\
x86.avx512.pshuf.b.512\
x86.avx512.psll.d.512\
x86.avx512.psll.q.512\
x86.avx512.psll.w.512\
x86.avx512.pslli.d.512\
x86.avx512.pslli.q.512\
x86.avx512.pslli.w.512\
x86.avx512.psllv.d.512\
x86.avx512.psllv.q.512\
x86.avx512.psllv.w.128\
x86.avx512.psllv.w.256\
x86.avx512.psllv.w.512\
x86.avx512.psra.d.512\
x86.avx512.psra.q.128\
x86.avx512.psra.q.256\
x86.avx512.psra.q.512\
x86.avx512.psra.w.512\
x86.avx512.psrai.d.512\
x86.avx512.psrai.q.128\
x86.avx512.psrai.q.256\
x86.avx512.psrai.q.512\
x86.avx512.psrai.w.512\
x86.avx512.psrav.d.512\
x86.avx512.psrav.q.128\
x86.avx512.psrav.q.256\
x86.avx512.psrav.q.512\
x86.avx512.psrav.w.128\
x86.avx512.psrav.w.256\
x86.avx512.psrav.w.512\
x86.avx512.psrl.d.512\
x86.avx512.psrl.q.512\
x86.avx512.psrl.w.512\
x86.avx512.psrli.d.512\
x86.avx512.psrli.q.512\
x86.avx512.psrli.w.512\
x86.avx512.psrlv.d.512\
x86.avx512.psrlv.q.512\
x86.avx512.psrlv.w.128\
x86.avx512.psrlv.w.256\
x86.avx512.psrlv.w.512\
x86.avx512.pternlog.d.128\
x86.avx512.pternlog.d.256\
x86.avx512.pternlog.d.512\
x86.avx512.pternlog.q.128\
x86.avx512.pternlog.q.256\
x86.avx512.pternlog.q.512\
x86.avx512.rcp14.pd.128\
x86.avx512.rcp14.pd.256\
x86.avx512.rcp14.pd.512\
x86.avx512.rcp14.ps.128\
x86.avx512.rcp14.ps.256\
x86.avx512.rcp14.ps.512\
x86.avx512.rcp14.sd\
x86.avx512.rcp14.ss\
x86.avx512.rsqrt14.pd.128\
x86.avx512.rsqrt14.pd.256\
x86.avx512.rsqrt14.pd.512\
x86.avx512.rsqrt14.ps.128\
x86.avx512.rsqrt14.ps.256\
x86.avx512.rsqrt14.ps.512\
x86.avx512.rsqrt14.sd\
x86.avx512.rsqrt14.ss\
x86.avx512.scatter.dpd.512\
x86.avx512.scatter.dpi.512\
x86.avx512.scatter.dpq.512\
x86.avx512.scatter.dps.512\
x86.avx512.scatter.qpd.512\
x86.avx512.scatter.qpi.512\
x86.avx512.scatter.qpq.512\
x86.avx512.scatter.qps.512\
x86.avx512.scatterdiv2.df\
x86.avx512.scatterdiv2.di\
x86.avx512.scatterdiv4.df\
x86.avx512.scatterdiv4.di\
x86.avx512.scatterdiv4.sf\
x86.avx512.scatterdiv4.si\
x86.avx512.scatterdiv8.sf\
x86.avx512.scatterdiv8.si\
x86.avx512.scattersiv2.df\
x86.avx512.scattersiv2.di\
x86.avx512.scattersiv4.df\
x86.avx512.scattersiv4.di\
x86.avx512.scattersiv4.sf\
x86.avx512.scattersiv4.si\
x86.avx512.scattersiv8.sf\
x86.avx512.scattersiv8.si\
x86.avx512.sitofp.round\
x86.avx512.sqrt.pd.512\
x86.avx512.sqrt.ps.512\
x86.avx512.sub.pd.512\
x86.avx512.sub.ps.512\
x86.avx512.uitofp.round\
x86.avx512.vcomi.sd\
x86.avx512.vcomi.ss\
x86.avx512.vcvtsd2si32\
x86.avx512.vcvtsd2si64\
x86.avx512.vcvtsd2usi32\
x86.avx512.vcvtsd2usi64\
x86.avx512.vcvtss2si32\
x86.avx512.vcvtss2si64\
x86.avx512.vcvtss2usi32\
x86.avx512.vcvtss2usi64\
x86.avx512.vfmadd.f32\
x86.avx512.vfmadd.f64\
x86.avx512.vfmadd.pd.512\
x86.avx512.vfmadd.ps.512\
x86.avx512.vfmaddsub.pd.512\
x86.avx512.vfmaddsub.ps.512\
x86.avx512.vp2intersect.d.128\
x86.avx512.vp2intersect.d.256\
x86.avx512.vp2intersect.d.512\
x86.avx512.vp2intersect.q.128\
x86.avx512.vp2intersect.q.256\
x86.avx512.vp2intersect.q.512\
x86.avx512.vpdpbusd.128\
x86.avx512.vpdpbusd.256\
x86.avx512.vpdpbusd.512\
x86.avx512.vpdpbusds.128\
x86.avx512.vpdpbusds.256\
x86.avx512.vpdpbusds.512\
x86.avx512.vpdpwssd.128\
x86.avx512.vpdpwssd.256\
x86.avx512.vpdpwssd.512\
x86.avx512.vpdpwssds.128\
x86.avx512.vpdpwssds.256\
x86.avx512.vpdpwssds.512\
x86.avx512.vpermi2var.d.128\
x86.avx512.vpermi2var.d.256\
x86.avx512.vpermi2var.d.512\
x86.avx512.vpermi2var.hi.128\
x86.avx512.vpermi2var.hi.256\
x86.avx512.vpermi2var.hi.512\
x86.avx512.vpermi2var.pd.128\
x86.avx512.vpermi2var.pd.256\
x86.avx512.vpermi2var.pd.512\
x86.avx512.vpermi2var.ps.128\
x86.avx512.vpermi2var.ps.256\
x86.avx512.vpermi2var.ps.512\
x86.avx512.vpermi2var.q.128\
x86.avx512.vpermi2var.q.256\
x86.avx512.vpermi2var.q.512\
x86.avx512.vpermi2var.qi.128\
x86.avx512.vpermi2var.qi.256\
x86.avx512.vpermi2var.qi.512\
x86.avx512.vpermilvar.pd.512\
x86.avx512.vpermilvar.ps.512\
x86.avx512.vpmadd52h.uq.128\
x86.avx512.vpmadd52h.uq.256\
x86.avx512.vpmadd52h.uq.512\
x86.avx512.vpmadd52l.uq.128\
x86.avx512.vpmadd52l.uq.256\
x86.avx512.vpmadd52l.uq.512\
x86.avx512.vpshufbitqmb.128\
x86.avx512.vpshufbitqmb.256\
x86.avx512.vpshufbitqmb.512\
x86.avx512bf16.cvtne2ps2bf16.128\
x86.avx512bf16.cvtne2ps2bf16.256\
x86.avx512bf16.cvtne2ps2bf16.512\
x86.avx512bf16.cvtneps2bf16.256\
x86.avx512bf16.cvtneps2bf16.512\
x86.avx512bf16.dpbf16ps.128\
x86.avx512bf16.dpbf16ps.256\
x86.avx512bf16.dpbf16ps.512\
x86.avx512bf16.mask.cvtneps2bf16.128\
x86.avx512fp16.add.ph.512\
x86.avx512fp16.div.ph.512\
x86.avx512fp16.fpclass.ph.128\
x86.avx512fp16.fpclass.ph.256\
x86.avx512fp16.fpclass.ph.512\
x86.avx512fp16.mask.add.sh.round\
x86.avx512fp16.mask.cmp.ph.128\
x86.avx512fp16.mask.cmp.ph.256\
x86.avx512fp16.mask.cmp.ph.512\
x86.avx512fp16.mask.cmp.sh\
x86.avx512fp16.mask.div.sh.round\
x86.avx512fp16.mask.fpclass.sh\
x86.avx512fp16.mask.getexp.ph.128\
x86.avx512fp16.mask.getexp.ph.256\
x86.avx512fp16.mask.getexp.ph.512\
x86.avx512fp16.mask.getexp.sh\
x86.avx512fp16.mask.getmant.ph.128\
x86.avx512fp16.mask.getmant.ph.256\
x86.avx512fp16.mask.getmant.ph.512\
x86.avx512fp16.mask.getmant.sh\
x86.avx512fp16.mask.max.sh.round\
x86.avx512fp16.mask.min.sh.round\
x86.avx512fp16.mask.mul.sh.round\
x86.avx512fp16.mask.rcp.ph.128\
x86.avx512fp16.mask.rcp.ph.256\
x86.avx512fp16.mask.rcp.ph.512\
x86.avx512fp16.mask.rcp.sh\
x86.avx512fp16.mask.reduce.ph.128\
x86.avx512fp16.mask.reduce.ph.256\
x86.avx512fp16.mask.reduce.ph.512\
x86.avx512fp16.mask.reduce.sh\
x86.avx512fp16.mask.rndscale.ph.128\
x86.avx512fp16.mask.rndscale.ph.256\
x86.avx512fp16.mask.rndscale.ph.512\
x86.avx512fp16.mask.rndscale.sh\
x86.avx512fp16.mask.rsqrt.ph.128\
x86.avx512fp16.mask.rsqrt.ph.256\
x86.avx512fp16.mask.rsqrt.ph.512\
x86.avx512fp16.mask.rsqrt.sh\
x86.avx512fp16.mask.scalef.ph.128\
x86.avx512fp16.mask.scalef.ph.256\
x86.avx512fp16.mask.scalef.ph.512\
x86.avx512fp16.mask.scalef.sh\
x86.avx512fp16.mask.sqrt.sh\
x86.avx512fp16.mask.sub.sh.round\
x86.avx512fp16.mask.vcvtdq2ph.128\
x86.avx512fp16.mask.vcvtpd2ph.128\
x86.avx512fp16.mask.vcvtpd2ph.256\
x86.avx512fp16.mask.vcvtpd2ph.512\
x86.avx512fp16.mask.vcvtph2dq.128\
x86.avx512fp16.mask.vcvtph2dq.256\
x86.avx512fp16.mask.vcvtph2dq.512\
x86.avx512fp16.mask.vcvtph2pd.128\
x86.avx512fp16.mask.vcvtph2pd.256\
x86.avx512fp16.mask.vcvtph2pd.512\
x86.avx512fp16.mask.vcvtph2psx.128\
x86.avx512fp16.mask.vcvtph2psx.256\
x86.avx512fp16.mask.vcvtph2psx.512\
x86.avx512fp16.mask.vcvtph2qq.128\
x86.avx512fp16.mask.vcvtph2qq.256\
x86.avx512fp16.mask.vcvtph2qq.512\
x86.avx512fp16.mask.vcvtph2udq.128\
x86.avx512fp16.mask.vcvtph2udq.256\
x86.avx512fp16.mask.vcvtph2udq.512\
x86.avx512fp16.mask.vcvtph2uqq.128\
x86.avx512fp16.mask.vcvtph2uqq.256\
x86.avx512fp16.mask.vcvtph2uqq.512\
x86.avx512fp16.mask.vcvtph2uw.128\
x86.avx512fp16.mask.vcvtph2uw.256\
x86.avx512fp16.mask.vcvtph2uw.512\
x86.avx512fp16.mask.vcvtph2w.128\
x86.avx512fp16.mask.vcvtph2w.256\
x86.avx512fp16.mask.vcvtph2w.512\
x86.avx512fp16.mask.vcvtps2phx.128\
x86.avx512fp16.mask.vcvtps2phx.256\
x86.avx512fp16.mask.vcvtps2phx.512\
x86.avx512fp16.mask.vcvtqq2ph.128\
x86.avx512fp16.mask.vcvtqq2ph.256\
x86.avx512fp16.mask.vcvtsd2sh.round\
x86.avx512fp16.mask.vcvtsh2sd.round\
x86.avx512fp16.mask.vcvtsh2ss.round\
x86.avx512fp16.mask.vcvtss2sh.round\
x86.avx512fp16.mask.vcvttph2dq.128\
x86.avx512fp16.mask.vcvttph2dq.256\
x86.avx512fp16.mask.vcvttph2dq.512\
x86.avx512fp16.mask.vcvttph2qq.128\
x86.avx512fp16.mask.vcvttph2qq.256\
x86.avx512fp16.mask.vcvttph2qq.512\
x86.avx512fp16.mask.vcvttph2udq.128\
x86.avx512fp16.mask.vcvttph2udq.256\
x86.avx512fp16.mask.vcvttph2udq.512\
x86.avx512fp16.mask.vcvttph2uqq.128\
x86.avx512fp16.mask.vcvttph2uqq.256\
x86.avx512fp16.mask.vcvttph2uqq.512\
x86.avx512fp16.mask.vcvttph2uw.128\
x86.avx512fp16.mask.vcvttph2uw.256\
x86.avx512fp16.mask.vcvttph2uw.512\
x86.avx512fp16.mask.vcvttph2w.128\
x86.avx512fp16.mask.vcvttph2w.256\
x86.avx512fp16.mask.vcvttph2w.512\
x86.avx512fp16.mask.vcvtudq2ph.128\
x86.avx512fp16.mask.vcvtuqq2ph.128\
x86.avx512fp16.mask.vcvtuqq2ph.256\
x86.avx512fp16.mask.vfcmadd.cph.128\
x86.avx512fp16.mask.vfcmadd.cph.256\
x86.avx512fp16.mask.vfcmadd.cph.512\
x86.avx512fp16.mask.vfcmadd.csh\
x86.avx512fp16.mask.vfcmul.cph.128\
x86.avx512fp16.mask.vfcmul.cph.256\
x86.avx512fp16.mask.vfcmul.cph.512\
x86.avx512fp16.mask.vfcmul.csh\
x86.avx512fp16.mask.vfmadd.cph.128\
x86.avx512fp16.mask.vfmadd.cph.256\
x86.avx512fp16.mask.vfmadd.cph.512\
x86.avx512fp16.mask.vfmadd.csh\
x86.avx512fp16.mask.vfmul.cph.128\
x86.avx512fp16.mask.vfmul.cph.256\
x86.avx512fp16.mask.vfmul.cph.512\
x86.avx512fp16.mask.vfmul.csh\
x86.avx512fp16.maskz.vfcmadd.cph.128\
x86.avx512fp16.maskz.vfcmadd.cph.256\
x86.avx512fp16.maskz.vfcmadd.cph.512\
x86.avx512fp16.maskz.vfcmadd.csh\
x86.avx512fp16.maskz.vfmadd.cph.128\
x86.avx512fp16.maskz.vfmadd.cph.256\
x86.avx512fp16.maskz.vfmadd.cph.512\
x86.avx512fp16.maskz.vfmadd.csh\
x86.avx512fp16.max.ph.128\
x86.avx512fp16.max.ph.256\
x86.avx512fp16.max.ph.512\
x86.avx512fp16.min.ph.128\
x86.avx512fp16.min.ph.256\
x86.avx512fp16.min.ph.512\
x86.avx512fp16.mul.ph.512\
x86.avx512fp16.sqrt.ph.512\
x86.avx512fp16.sub.ph.512\
x86.avx512fp16.vcomi.sh\
x86.avx512fp16.vcvtsh2si32\
x86.avx512fp16.vcvtsh2si64\
x86.avx512fp16.vcvtsh2usi32\
x86.avx512fp16.vcvtsh2usi64\
x86.avx512fp16.vcvtsi2sh\
x86.avx512fp16.vcvtsi642sh\
x86.avx512fp16.vcvttsh2si32\
x86.avx512fp16.vcvttsh2si64\
x86.avx512fp16.vcvttsh2usi32\
x86.avx512fp16.vcvttsh2usi64\
x86.avx512fp16.vcvtusi2sh\
x86.avx512fp16.vcvtusi642sh\
x86.avx512fp16.vfmadd.f16\
x86.avx512fp16.vfmadd.ph.512\
x86.avx512fp16.vfmaddsub.ph.128\
x86.avx512fp16.vfmaddsub.ph.256\
x86.avx512fp16.vfmaddsub.ph.512\
x86.axor32\
x86.axor64\
x86.bmi.bextr.32\
x86.bmi.bextr.64\
x86.bmi.bzhi.32\
x86.bmi.bzhi.64\
x86.bmi.pdep.32\
x86.bmi.pdep.64\
x86.bmi.pext.32\
x86.bmi.pext.64\
x86.cast.tile.to.vector\
x86.cast.vector.to.tile\
x86.cldemote\
x86.clflushopt\
x86.clrssbsy\
x86.clui\
x86.clwb\
x86.clzero\
x86.cmpccxadd32\
x86.cmpccxadd64\
x86.directstore32\
x86.directstore64\
x86.encodekey128\
x86.encodekey256\
x86.enqcmd\
x86.enqcmds\
x86.flags.read.u32\
x86.flags.read.u64\
x86.flags.write.u32\
x86.flags.write.u64\
x86.fma.vfmaddsub.pd\
x86.fma.vfmaddsub.pd.256\
x86.fma.vfmaddsub.ps\
x86.fma.vfmaddsub.ps.256\
x86.fxrstor\
x86.fxrstor64\
x86.fxsave\
x86.fxsave64\
x86.incsspd\
x86.incsspq\
x86.int\
x86.invpcid\
x86.ldtilecfg\
x86.ldtilecfg.internal\
x86.llwpcb\
x86.loadiwkey\
x86.lwpins32\
x86.lwpins64\
x86.lwpval32\
x86.lwpval64\
x86.mmx.emms\
x86.mmx.maskmovq\
x86.mmx.movnt.dq\
x86.mmx.packssdw\
x86.mmx.packsswb\
x86.mmx.packuswb\
x86.mmx.padd.b\
x86.mmx.padd.d\
x86.mmx.padd.q\
x86.mmx.padd.w\
x86.mmx.padds.b\
x86.mmx.padds.w\
x86.mmx.paddus.b\
x86.mmx.paddus.w\
x86.mmx.palignr.b\
x86.mmx.pand\
x86.mmx.pandn\
x86.mmx.pavg.b\
x86.mmx.pavg.w\
x86.mmx.pcmpeq.b\
x86.mmx.pcmpeq.d\
x86.mmx.pcmpeq.w\
x86.mmx.pcmpgt.b\
x86.mmx.pcmpgt.d\
x86.mmx.pcmpgt.w\
x86.mmx.pextr.w\
x86.mmx.pinsr.w\
x86.mmx.pmadd.wd\
x86.mmx.pmaxs.w\
x86.mmx.pmaxu.b\
x86.mmx.pmins.w\
x86.mmx.pminu.b\
x86.mmx.pmovmskb\
x86.mmx.pmulh.w\
x86.mmx.pmulhu.w\
x86.mmx.pmull.w\
x86.mmx.pmulu.dq\
x86.mmx.por\
x86.mmx.psad.bw\
x86.mmx.psll.d\
x86.mmx.psll.q\
x86.mmx.psll.w\
x86.mmx.pslli.d\
x86.mmx.pslli.q\
x86.mmx.pslli.w\
x86.mmx.psra.d\
x86.mmx.psra.w\
x86.mmx.psrai.d\
x86.mmx.psrai.w\
x86.mmx.psrl.d\
x86.mmx.psrl.q\
x86.mmx.psrl.w\
x86.mmx.psrli.d\
x86.mmx.psrli.q\
x86.mmx.psrli.w\
x86.mmx.psub.b\
x86.mmx.psub.d\
x86.mmx.psub.q\
x86.mmx.psub.w\
x86.mmx.psubs.b\
x86.mmx.psubs.w\
x86.mmx.psubus.b\
x86.mmx.psubus.w\
x86.mmx.punpckhbw\
x86.mmx.punpckhdq\
x86.mmx.punpckhwd\
x86.mmx.punpcklbw\
x86.mmx.punpckldq\
x86.mmx.punpcklwd\
x86.mmx.pxor\
x86.monitorx\
x86.movdir64b\
x86.movrsdi\
x86.movrshi\
x86.movrsqi\
x86.movrssi\
x86.mwaitx\
x86.pclmulqdq\
x86.pclmulqdq.256\
x86.pclmulqdq.512\
x86.prefetchrs\
x86.ptwrite32\
x86.ptwrite64\
x86.rdfsbase.32\
x86.rdfsbase.64\
x86.rdgsbase.32\
x86.rdgsbase.64\
x86.rdpid\
x86.rdpkru\
x86.rdpmc\
x86.rdpru\
x86.rdrand.16\
x86.rdrand.32\
x86.rdrand.64\
x86.rdseed.16\
x86.rdseed.32\
x86.rdseed.64\
x86.rdsspd\
x86.rdsspq\
x86.rdtsc\
x86.rdtscp\
x86.rstorssp\
x86.saveprevssp\
x86.seh.ehguard\
x86.seh.ehregnode\
x86.seh.lsda\
x86.senduipi\
x86.serialize\
x86.setssbsy\
x86.sha1msg1\
x86.sha1msg2\
x86.sha1nexte\
x86.sha1rnds4\
x86.sha256msg1\
x86.sha256msg2\
x86.sha256rnds2\
x86.slwpcb\
x86.sse.cmp.ps\
x86.sse.cmp.ss\
x86.sse.comieq.ss\
x86.sse.comige.ss\
x86.sse.comigt.ss\
x86.sse.comile.ss\
x86.sse.comilt.ss\
x86.sse.comineq.ss\
x86.sse.cvtpd2pi\
x86.sse.cvtpi2pd\
x86.sse.cvtpi2ps\
x86.sse.cvtps2pi\
x86.sse.cvtss2si\
x86.sse.cvtss2si64\
x86.sse.cvttpd2pi\
x86.sse.cvttps2pi\
x86.sse.cvttss2si\
x86.sse.cvttss2si64\
x86.sse.ldmxcsr\
x86.sse.max.ps\
x86.sse.max.ss\
x86.sse.min.ps\
x86.sse.min.ss\
x86.sse.movmsk.ps\
x86.sse.pshuf.w\
x86.sse.rcp.ps\
x86.sse.rcp.ss\
x86.sse.rsqrt.ps\
x86.sse.rsqrt.ss\
x86.sse.sfence\
x86.sse.stmxcsr\
x86.sse.ucomieq.ss\
x86.sse.ucomige.ss\
x86.sse.ucomigt.ss\
x86.sse.ucomile.ss\
x86.sse.ucomilt.ss\
x86.sse.ucomineq.ss\
x86.sse2.clflush\
x86.sse2.cmp.pd\
x86.sse2.cmp.sd\
x86.sse2.comieq.sd\
x86.sse2.comige.sd\
x86.sse2.comigt.sd\
x86.sse2.comile.sd\
x86.sse2.comilt.sd\
x86.sse2.comineq.sd\
x86.sse2.cvtpd2dq\
x86.sse2.cvtpd2ps\
x86.sse2.cvtps2dq\
x86.sse2.cvtsd2si\
x86.sse2.cvtsd2si64\
x86.sse2.cvtsd2ss\
x86.sse2.cvttpd2dq\
x86.sse2.cvttps2dq\
x86.sse2.cvttsd2si\
x86.sse2.cvttsd2si64\
x86.sse2.lfence\
x86.sse2.maskmov.dqu\
x86.sse2.max.pd\
x86.sse2.max.sd\
x86.sse2.mfence\
x86.sse2.min.pd\
x86.sse2.min.sd\
x86.sse2.movmsk.pd\
x86.sse2.packssdw.128\
x86.sse2.packsswb.128\
x86.sse2.packuswb.128\
x86.sse2.pause\
x86.sse2.pavg.b\
x86.sse2.pavg.w\
x86.sse2.pmadd.wd\
x86.sse2.pmovmskb.128\
x86.sse2.pmulh.w\
x86.sse2.pmulhu.w\
x86.sse2.psad.bw\
x86.sse2.psll.d\
x86.sse2.psll.q\
x86.sse2.psll.w\
x86.sse2.pslli.d\
x86.sse2.pslli.q\
x86.sse2.pslli.w\
x86.sse2.psra.d\
x86.sse2.psra.w\
x86.sse2.psrai.d\
x86.sse2.psrai.w\
x86.sse2.psrl.d\
x86.sse2.psrl.q\
x86.sse2.psrl.w\
x86.sse2.psrli.d\
x86.sse2.psrli.q\
x86.sse2.psrli.w\
x86.sse2.ucomieq.sd\
x86.sse2.ucomige.sd\
x86.sse2.ucomigt.sd\
x86.sse2.ucomile.sd\
x86.sse2.ucomilt.sd\
x86.sse2.ucomineq.sd\
x86.sse3.addsub.pd\
x86.sse3.addsub.ps\
x86.sse3.hadd.pd\
x86.sse3.hadd.ps\
x86.sse3.hsub.pd\
x86.sse3.hsub.ps\
x86.sse3.ldu.dq\
x86.sse3.monitor\
x86.sse3.mwait\
x86.sse41.blendvpd\
x86.sse41.blendvps\
x86.sse41.dppd\
x86.sse41.dpps\
x86.sse41.insertps\
x86.sse41.mpsadbw\
x86.sse41.packusdw\
x86.sse41.pblendvb\
x86.sse41.phminposuw\
x86.sse41.ptestc\
x86.sse41.ptestnzc\
x86.sse41.ptestz\
x86.sse41.round.pd\
x86.sse41.round.ps\
x86.sse41.round.sd\
x86.sse41.round.ss\
x86.sse42.crc32.32.16\
x86.sse42.crc32.32.32\
x86.sse42.crc32.32.8\
x86.sse42.crc32.64.64\
x86.sse42.pcmpestri128\
x86.sse42.pcmpestria128\
x86.sse42.pcmpestric128\
x86.sse42.pcmpestrio128\
x86.sse42.pcmpestris128\
x86.sse42.pcmpestriz128\
x86.sse42.pcmpestrm128\
x86.sse42.pcmpistri128\
x86.sse42.pcmpistria128\
x86.sse42.pcmpistric128\
x86.sse42.pcmpistrio128\
x86.sse42.pcmpistris128\
x86.sse42.pcmpistriz128\
x86.sse42.pcmpistrm128\
x86.sse4a.extrq\
x86.sse4a.extrqi\
x86.sse4a.insertq\
x86.sse4a.insertqi\
x86.ssse3.pabs.b\
x86.ssse3.pabs.d\
x86.ssse3.pabs.w\
x86.ssse3.phadd.d\
x86.ssse3.phadd.d.128\
x86.ssse3.phadd.sw\
x86.ssse3.phadd.sw.128\
x86.ssse3.phadd.w\
x86.ssse3.phadd.w.128\
x86.ssse3.phsub.d\
x86.ssse3.phsub.d.128\
x86.ssse3.phsub.sw\
x86.ssse3.phsub.sw.128\
x86.ssse3.phsub.w\
x86.ssse3.phsub.w.128\
x86.ssse3.pmadd.ub.sw\
x86.ssse3.pmadd.ub.sw.128\
x86.ssse3.pmul.hr.sw\
x86.ssse3.pmul.hr.sw.128\
x86.ssse3.pshuf.b\
x86.ssse3.pshuf.b.128\
x86.ssse3.psign.b\
x86.ssse3.psign.b.128\
x86.ssse3.psign.d\
x86.ssse3.psign.d.128\
x86.ssse3.psign.w\
x86.ssse3.psign.w.128\
x86.sttilecfg\
x86.stui\
x86.subborrow.32\
x86.subborrow.64\
x86.tbm.bextri.u32\
x86.tbm.bextri.u64\
x86.tcmmimfp16ps\
x86.tcmmimfp16ps.internal\
x86.tcmmrlfp16ps\
x86.tcmmrlfp16ps.internal\
x86.tcvtrowd2ps\
x86.tcvtrowd2ps.internal\
x86.tcvtrowd2psi\
x86.tcvtrowps2bf16h\
x86.tcvtrowps2bf16h.internal\
x86.tcvtrowps2bf16hi\
x86.tcvtrowps2bf16l\
x86.tcvtrowps2bf16l.internal\
x86.tcvtrowps2bf16li\
x86.tcvtrowps2phh\
x86.tcvtrowps2phh.internal\
x86.tcvtrowps2phhi\
x86.tcvtrowps2phl\
x86.tcvtrowps2phl.internal\
x86.tcvtrowps2phli\
x86.tdpbf16ps\
x86.tdpbf16ps.internal\
x86.tdpbf8ps\
x86.tdpbf8ps.internal\
x86.tdpbhf8ps\
x86.tdpbhf8ps.internal\
x86.tdpbssd\
x86.tdpbssd.internal\
x86.tdpbsud\
x86.tdpbsud.internal\
x86.tdpbusd\
x86.tdpbusd.internal\
x86.tdpbuud\
x86.tdpbuud.internal\
x86.tdpfp16ps\
x86.tdpfp16ps.internal\
x86.tdphbf8ps\
x86.tdphbf8ps.internal\
x86.tdphf8ps\
x86.tdphf8ps.internal\
x86.testui\
x86.tileloadd64\
x86.tileloadd64.internal\
x86.tileloaddrs64\
x86.tileloaddrs64.internal\
x86.tileloaddrst164\
x86.tileloaddrst164.internal\
x86.tileloaddt164\
x86.tileloaddt164.internal\
x86.tilemovrow\
x86.tilemovrow.internal\
x86.tilemovrowi\
x86.tilerelease\
x86.tilestored64\
x86.tilestored64.internal\
x86.tilezero\
x86.tilezero.internal\
x86.tmmultf32ps\
x86.tmmultf32ps.internal\
x86.tpause\
x86.umonitor\
x86.umwait\
x86.urdmsr\
x86.uwrmsr\
x86.vbcstnebf162ps128\
x86.vbcstnebf162ps256\
x86.vbcstnesh2ps128\
x86.vbcstnesh2ps256\
x86.vcvtneebf162ps128\
x86.vcvtneebf162ps256\
x86.vcvtneeph2ps128\
x86.vcvtneeph2ps256\
x86.vcvtneobf162ps128\
x86.vcvtneobf162ps256\
x86.vcvtneoph2ps128\
x86.vcvtneoph2ps256\
x86.vcvtneps2bf16128\
x86.vcvtneps2bf16256\
x86.vcvtps2ph.128\
x86.vcvtps2ph.256\
x86.vgf2p8affineinvqb.128\
x86.vgf2p8affineinvqb.256\
x86.vgf2p8affineinvqb.512\
x86.vgf2p8affineqb.128\
x86.vgf2p8affineqb.256\
x86.vgf2p8affineqb.512\
x86.vgf2p8mulb.128\
x86.vgf2p8mulb.256\
x86.vgf2p8mulb.512\
x86.vsha512msg1\
x86.vsha512msg2\
x86.vsha512rnds2\
x86.vsm3msg1\
x86.vsm3msg2\
x86.vsm3rnds2\
x86.vsm4key4128\
x86.vsm4key4256\
x86.vsm4key4512\
x86.vsm4rnds4128\
x86.vsm4rnds4256\
x86.vsm4rnds4512\
x86.wbinvd\
x86.wbnoinvd\
x86.wrfsbase.32\
x86.wrfsbase.64\
x86.wrgsbase.32\
x86.wrgsbase.64\
x86.wrpkru\
x86.wrssd\
x86.wrssq\
x86.wrussd\
x86.wrussq\
x86.xabort\
x86.xbegin\
x86.xend\
x86.xgetbv\
x86.xop.vfrcz.pd\
x86.xop.vfrcz.pd.256\
x86.xop.vfrcz.ps\
x86.xop.vfrcz.ps.256\
x86.xop.vfrcz.sd\
x86.xop.vfrcz.ss\
x86.xop.vpermil2pd\
x86.xop.vpermil2pd.256\
x86.xop.vpermil2ps\
x86.xop.vpermil2ps.256\
x86.xop.vphaddbd\
x86.xop.vphaddbq\
x86.xop.vphaddbw\
x86.xop.vphadddq\
x86.xop.vphaddubd\
x86.xop.vphaddubq\
x86.xop.vphaddubw\
x86.xop.vphaddudq\
x86.xop.vphadduwd\
x86.xop.vphadduwq\
x86.xop.vphaddwd\
x86.xop.vphaddwq\
x86.xop.vphsubbw\
x86.xop.vphsubdq\
x86.xop.vphsubwd\
x86.xop.vpmacsdd\
x86.xop.vpmacsdqh\
x86.xop.vpmacsdql\
x86.xop.vpmacssdd\
x86.xop.vpmacssdqh\
x86.xop.vpmacssdql\
x86.xop.vpmacsswd\
x86.xop.vpmacssww\
x86.xop.vpmacswd\
x86.xop.vpmacsww\
x86.xop.vpmadcsswd\
x86.xop.vpmadcswd\
x86.xop.vpperm\
x86.xop.vpshab\
x86.xop.vpshad\
x86.xop.vpshaq\
x86.xop.vpshaw\
x86.xop.vpshlb\
x86.xop.vpshld\
x86.xop.vpshlq\
x86.xop.vpshlw\
x86.xresldtrk\
x86.xrstor\
x86.xrstor64\
x86.xrstors\
x86.xrstors64\
x86.xsave\
x86.xsave64\
x86.xsavec\
x86.xsavec64\
x86.xsaveopt\
x86.xsaveopt64\
x86.xsaves\
x86.xsaves64\
x86.xsetbv\
x86.xsusldtrk\
x86.xtest\
xcore.bitrev\
xcore.checkevent\
xcore.chkct\
xcore.clre\
xcore.clrpt\
xcore.clrsr\
xcore.crc32\
xcore.crc8\
xcore.edu\
xcore.eeu\
xcore.endin\
xcore.freer\
xcore.geted\
xcore.getet\
xcore.getid\
xcore.getps\
xcore.getr\
xcore.getst\
xcore.getts\
xcore.in\
xcore.inct\
xcore.initcp\
xcore.initdp\
xcore.initlr\
xcore.initpc\
xcore.initsp\
xcore.inshr\
xcore.int\
xcore.mjoin\
xcore.msync\
xcore.out\
xcore.outct\
xcore.outshr\
xcore.outt\
xcore.peek\
xcore.setc\
xcore.setclk\
xcore.setd\
xcore.setev\
xcore.setps\
xcore.setpsc\
xcore.setpt\
xcore.setrdy\
xcore.setsr\
xcore.settw\
xcore.setv\
xcore.sext\
xcore.ssync\
xcore.syncr\
xcore.testct\
xcore.testwct\
xcore.waitevent\
xcore.zext\
xray.customevent\
xray.typedevent\
";
