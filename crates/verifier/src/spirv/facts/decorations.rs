//! Which decorations each id and member has, with groups expanded.

use std::ops::Range;

use irkit_model::spirv::{Id, IdMap, Instruction, InstructionId, Module, Op};
use irkit_spec::spirv::{BuiltIn, Decoration, LinkageType};

use super::Work;

/// One decoration on one id or member.
#[derive(Clone, Copy)]
pub struct Applied<'a> {
    pub target: Id,
    pub decoration: Decoration,
    pub member: Option<u32>,
    pub operands: &'a [u32],
    /// The instruction that names the decoration.
    pub at: InstructionId,
    pub by_group: bool,
}

/// A number that orders by decoration, and then puts the target itself before its members.
#[inline]
fn order(decoration: Decoration, member: Option<u32>) -> u64 {
    u64::from(decoration.0) << 32 | u64::from(member.map_or(0, |index| index.saturating_add(1)))
}

impl Applied<'_> {
    #[inline]
    fn order(&self) -> u64 {
        order(self.decoration, self.member)
    }

    /// The first operand, or 0.
    pub fn value(&self) -> u32 {
        self.operands.first().copied().unwrap_or(0)
    }
}

pub struct Decorations<'a> {
    /// In order of target, decoration, member and position.
    pub all: Vec<Applied<'a>>,
    group_uses: Vec<(InstructionId, Instruction<'a>)>,
    /// The index into `targets`, whose first stands for every id without decorations.
    index: IdMap<u32>,
    targets: Vec<Target>,
}

#[derive(Clone, Default)]
struct Target {
    /// Where its decorations are in `all`.
    range: Range<u32>,
    /// The [bit] of each, so that most questions need no search.
    bits: u64,
}

/// The decorations of the extensions share the last bit.
#[inline]
fn bit(decoration: Decoration) -> u64 {
    1 << decoration.0.min(63)
}

impl<'a> Decorations<'a> {
    pub(super) fn new(module: &Module) -> Self {
        let all = Vec::with_capacity(16);
        Self { all, group_uses: Vec::new(), index: IdMap::for_module(module), targets: Vec::new() }
    }

    pub(super) fn add(&mut self, at: InstructionId, instruction: Instruction<'a>) {
        let (target, member, (decoration, operands)) = match instruction.op {
            Op::GroupDecorate | Op::GroupMemberDecorate => return self.group_uses.push((at, instruction)),
            // No rule depends on a string, and any other decoration has no effect in this form.
            Op::DecorateString | Op::MemberDecorateString => return,
            Op::MemberDecorate | Op::MemberDecorateIdEXT => instruction.fields(),
            _ => {
                let (target, rest) = instruction.fields();
                (target, None, rest)
            }
        };
        self.all.push(Applied { target, decoration, member, operands, at, by_group: false });
    }

    pub(super) fn finish(&mut self, work: &Work) {
        self.sort();
        let mut expanded = Vec::new();
        for (at, instruction) in std::mem::take(&mut self.group_uses) {
            let (group, targets): (Id, &[u32]) = instruction.fields();
            let decorations = self.of(group);
            for target in targets.chunks(1 + usize::from(instruction.op == Op::GroupMemberDecorate)) {
                // An expanded entry is stored, so it costs more than a step of a walk.
                if work.allows(decorations.len() * 4, "the decorations that groups expand to", at) {
                    let (target, member) = (Id(target[0]), target.get(1).copied());
                    expanded.extend(decorations.iter().map(|&applied| Applied {
                        target,
                        member,
                        by_group: true,
                        ..applied
                    }));
                }
            }
        }
        if !expanded.is_empty() {
            self.all.append(&mut expanded);
            self.sort();
        }
    }

    fn sort(&mut self) {
        // This list is long and comes in sorted runs, so it is worth a merge sort of its own.
        self.all.sort_by_key(|it| (u64::from(it.target.0) << 32 | u64::from(it.decoration.0), it.order() as u32));
        self.targets.clear();
        self.targets.reserve(self.all.len() + 1);
        self.targets.push(Target::default());
        let mut end = 0;
        for same in self.all.chunk_by(|a, b| a.target == b.target) {
            let start = end;
            end += same.len() as u32;
            *self.index.entry(same[0].target) = self.targets.len() as u32;
            self.targets
                .push(Target { range: start..end, bits: same.iter().fold(0, |bits, it| bits | bit(it.decoration)) });
        }
    }

    #[inline]
    fn may_have(&self, target: Id, decoration: Decoration) -> bool {
        self.targets[self.index[target] as usize].bits & bit(decoration) != 0
    }

    /// Everything on `target` and its members.
    #[inline]
    pub fn of(&self, target: Id) -> &[Applied<'a>] {
        let range = &self.targets[self.index[target] as usize].range;
        &self.all[range.start as usize..range.end as usize]
    }

    /// One decoration on `target`, then on its members.
    #[inline]
    pub fn find(&self, target: Id, decoration: Decoration) -> &[Applied<'a>] {
        if !self.may_have(target, decoration) {
            return &[];
        }
        let all = self.of(target);
        let rest = &all[all.partition_point(|applied| applied.decoration < decoration)..];
        &rest[..rest.partition_point(|applied| applied.decoration == decoration)]
    }

    /// Whether `target` or one of its members has the decoration.
    #[inline]
    pub fn has(&self, target: Id, decoration: Decoration) -> bool {
        self.may_have(target, decoration) && (decoration.0 < 63 || !self.find(target, decoration).is_empty())
    }

    pub fn value(&self, target: Id, decoration: Decoration) -> Option<u32> {
        self.find(target, decoration).first().map(Applied::value)
    }

    #[inline]
    pub fn on_member(&self, target: Id, member: Option<u32>, decoration: Decoration) -> Option<&Applied<'a>> {
        let all = self.may_have(target, decoration).then(|| self.of(target))?;
        let wanted = order(decoration, member);
        all.get(all.partition_point(|it| it.order() < wanted)).filter(|it| it.order() == wanted)
    }

    pub fn built_in(&self, target: Id) -> Option<BuiltIn> {
        self.value(target, Decoration::BuiltIn).map(BuiltIn)
    }

    pub fn is_imported(&self, target: Id) -> bool {
        self.find(target, Decoration::LinkageAttributes)
            .iter()
            .any(|it| it.operands.last() == Some(&LinkageType::Import.0))
    }

    pub fn has_stride(&self, target: Id) -> bool {
        self.has(target, Decoration::ArrayStride) || self.has(target, Decoration::ArrayStrideIdEXT)
    }

    #[inline]
    pub fn is_block(&self, target: Id) -> bool {
        self.has(target, Decoration::Block) || self.has(target, Decoration::BufferBlock)
    }
}
