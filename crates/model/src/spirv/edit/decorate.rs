//! Setting decorations.

use super::{Editor, Result};
use crate::spirv::spec::{self, Kind};
use crate::spirv::{Encoder, Id, Instruction, Op, typed, view};
use crate::{EditError, EditErrorKind};

impl Editor<'_, '_> {
    /// Sets a decoration, in the place of any of the same kind that the target has.
    pub fn decorate(&mut self, target: Id, decoration: typed::Decoration) -> Result<()> {
        self.set_decoration(target, None, &decoration)
    }

    /// Like [`Self::decorate`], for a member of a struct.
    pub fn decorate_member(&mut self, structure: Id, member: u32, decoration: typed::Decoration) -> Result<()> {
        let members = view::TypeStruct(self.draft().get(self.cursor.find(structure, Op::TypeStruct)?)).member_types();
        if member as usize >= members.count() {
            return Err(EditError::new(EditErrorKind::NotFound, format!("{structure} has no member {member}")));
        }
        self.set_decoration(structure, Some(member), &decoration)
    }

    fn set_decoration(&mut self, target: Id, member: Option<u32>, decoration: &typed::Decoration) -> Result<()> {
        self.defined(target)?;
        let (kind, mut replaced) = (decoration.kind(), Vec::new());
        for at in self.annotations(target) {
            let annotation = self.draft().get(at);
            if decorated_part(annotation) == Some((member, kind)) {
                replaced.push(at);
            } else if let Some(group) = group_of(annotation, target, member)
                && self.annotations(group).iter().any(|&at| decorated_part(self.draft().get(at)) == Some((None, kind)))
            {
                let message = format!("{target} has its {kind} from the group {group}, so decorate that");
                return Err(EditError::new(EditErrorKind::Duplicate, message));
            }
        }
        let op = decorating_op(kind, member);
        let operands = (target, member, decoration);
        match replaced.split_first() {
            Some((&first, others)) if self.draft().get(first).op == op => {
                let mut encoder = Encoder::default();
                self.cursor.encode(op, &[&operands], &mut encoder)?;
                self.cursor.draft.rewrite(first, &encoder.words)?;
                others.iter().for_each(|&at| self.cursor.draft.remove(at));
            }
            _ => {
                self.globals().make(op, &[&operands])?;
                replaced.iter().for_each(|&at| self.cursor.draft.remove(at));
            }
        }
        Ok(())
    }
}

/// The member that an annotation decorates, if any, and the decoration.
fn decorated_part(annotation: Instruction) -> Option<(Option<u32>, spec::Decoration)> {
    match annotation.op {
        Op::Decorate | Op::DecorateId | Op::DecorateString => {
            Some((None, view::Decorate(annotation).decoration().kind()))
        }
        Op::MemberDecorate | Op::MemberDecorateIdEXT | Op::MemberDecorateString => {
            let it = view::MemberDecorate(annotation);
            Some((Some(it.member()), it.decoration().kind()))
        }
        _ => None,
    }
}

/// The group that an annotation of `target` applies to it, or to that member of it.
fn group_of(annotation: Instruction, target: Id, member: Option<u32>) -> Option<Id> {
    let Some(member) = member else { return Some(annotation.view::<view::GroupDecorate>()?.decoration_group()) };
    let it = annotation.view::<view::GroupMemberDecorate>()?;
    it.targets().any(|listed| listed == (target, member)).then(|| it.decoration_group())
}

fn decorating_op(kind: spec::Decoration, member: Option<u32>) -> Op {
    let parameters = kind.entry().map_or(&[][..], spec::Entry::operands);
    let (for_id, for_member) = match parameters.last().map(|parameter| parameter.kind) {
        Some(Kind::IdRef | Kind::IdScope) => (Op::DecorateId, Op::MemberDecorateIdEXT),
        Some(_) if parameters.iter().all(|it| it.kind == Kind::LiteralString) => {
            (Op::DecorateString, Op::MemberDecorateString)
        }
        _ => (Op::Decorate, Op::MemberDecorate),
    };
    if member.is_some() { for_member } else { for_id }
}
