//! Which decorations each id and member has, with groups expanded.

use std::ops::Range;

use foldhash::HashMap;
use irkit_model::spirv::{Id, Instruction, InstructionId, Op};
use irkit_spec::spirv::{BuiltIn, Decoration};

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

impl Applied<'_> {
    /// The first operand, or 0.
    pub fn value(&self) -> u32 {
        self.operands.first().copied().unwrap_or(0)
    }
}

#[derive(Default)]
pub struct Decorations<'a> {
    /// In order of target, decoration, member and position.
    pub all: Vec<Applied<'a>>,
    group_uses: Vec<(InstructionId, Instruction<'a>)>,
    /// Where the decorations of each target are in `all`.
    ranges: HashMap<Id, Range<u32>>,
}

impl<'a> Decorations<'a> {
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
        self.all.sort_by_key(|applied| {
            (u64::from(applied.target.0) << 32 | u64::from(applied.decoration.0), applied.member)
        });
        let mut end = 0;
        let targets = self.all.chunk_by(|a, b| a.target == b.target);
        self.ranges.reserve(targets.clone().count());
        let ranges = targets.map(|same| {
            end += same.len() as u32;
            (same[0].target, end - same.len() as u32..end)
        });
        self.ranges.extend(ranges);
    }

    #[inline]
    fn range<K: Ord>(&self, target: Id, wanted: K, key: impl Fn(&Applied) -> K) -> &[Applied<'a>] {
        let all = self.of(target);
        let rest = &all[all.partition_point(|applied| key(applied) < wanted)..];
        if rest.first().is_none_or(|first| key(first) != wanted) {
            return &[];
        }
        &rest[..rest.partition_point(|applied| key(applied) == wanted)]
    }

    /// Everything on `target` and its members.
    pub fn of(&self, target: Id) -> &[Applied<'a>] {
        self.ranges.get(&target).map_or(&[], |range| &self.all[range.start as usize..range.end as usize])
    }

    /// One decoration on `target`, then on its members.
    pub fn find(&self, target: Id, decoration: Decoration) -> &[Applied<'a>] {
        self.range(target, decoration, |applied| applied.decoration)
    }

    /// Whether `target` or one of its members has the decoration.
    pub fn has(&self, target: Id, decoration: Decoration) -> bool {
        !self.find(target, decoration).is_empty()
    }

    pub fn value(&self, target: Id, decoration: Decoration) -> Option<u32> {
        self.find(target, decoration).first().map(Applied::value)
    }

    pub fn on_member(&self, target: Id, member: Option<u32>, decoration: Decoration) -> Option<&Applied<'a>> {
        self.range(target, (decoration, member), |applied| (applied.decoration, applied.member)).first()
    }

    pub fn built_in(&self, target: Id) -> Option<BuiltIn> {
        self.value(target, Decoration::BuiltIn).map(BuiltIn)
    }

    pub fn is_block(&self, target: Id) -> bool {
        self.has(target, Decoration::Block) || self.has(target, Decoration::BufferBlock)
    }
}
