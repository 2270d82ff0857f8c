//! Applies the rows of `spec/llvm/checks/debug-info.spec`.

use irkit_model::llvm::*;
use irkit_spec::llvm::DwarfTag;
use irkit_spec::llvm::check::{AnyOf, Kinds, NodeField, NodeRule, NodeTest, STRING_SLOTS, for_each_node_rule};

use crate::llvm::check::*;
use crate::llvm::facts::ListCheck;

/// A node with the kind of each of its references.
#[derive(Clone, Copy)]
struct Subject<'a> {
    node: NodeRef<'a>,
    kinds: &'a [Kinds],
}

pub fn check(cx: &Context, node: NodeRef, kinds: &[Kinds]) -> Check {
    let subject = Subject { node, kinds };
    for_each_node_rule(
        node.kind,
        #[inline(always)]
        |rule| {
            let is_exempt = rule.premise.is_some_and(|(premise, _)| !subject.passes(cx, premise));
            if is_exempt || subject.passes(cx, rule.demand) { Ok(()) } else { subject.fail(cx, rule) }
        },
    )
}

/// LLVM takes what stands for a name without a look at it.
#[inline]
pub fn names(cx: &Context, node: NodeRef, kinds: &[Kinds]) -> Check {
    let mut slots = STRING_SLOTS[node.kind as usize];
    while let Some(slot) = slots.lowest_one().map(|slot| slot as usize) {
        slots &= slots - 1;
        if kinds.get(slot).is_some_and(|kind| !kind.intersects(Kinds::STRING | Kinds::NULL)) {
            let field = node.kind.definition().text.iter().find(|field| field.reference == Some(slot as u8));
            let (label, found) =
                (field.map_or("", |it| it.label.trim_end_matches(": ")), cx.describe(node.references[slot]));
            fail!(
                cx,
                UNCHECKED_NAME,
                "`{label}` of a {kind} is {found}, which LLVM will read as a string",
                label,
                kind = node.kind,
                found
            )?;
        }
    }
    Ok(())
}

impl Subject<'_> {
    #[inline(always)]
    fn number(self, field: NodeField) -> u32 {
        self.node.numbers.get(field.slot).map_or(0, |&number| number as u32)
    }

    #[inline(always)]
    fn reference(self, field: NodeField) -> Option<MetadataId> {
        self.node.references.get(field.slot).copied().flatten()
    }

    fn tag(self, field: NodeField) -> DwarfTag {
        DwarfTag(self.number(field) & 0xffff)
    }

    #[inline(always)]
    fn passes(self, cx: &Context, test: NodeTest) -> bool {
        match test {
            NodeTest::Holds(field, wanted) => self.kinds.get(field.slot).unwrap_or(&Kinds::NULL).intersects(wanted.set),
            NodeTest::Items(field, wanted) => self.reference(field).is_none_or(|list| are_among(cx, list, wanted)),
            NodeTest::Tag(field, tags) => tags.contains(&self.tag(field)),
            NodeTest::Flag(field, flag) => self.number(field) & flag.0 != 0,
            NodeTest::NoFlag(field, flag) => self.number(field) & flag.0 == 0,
            NodeTest::Set(field) => self.number(field) != 0,
        }
    }

    #[cold]
    #[inline(never)]
    fn fail(self, cx: &Context, rule: &NodeRule) -> Check {
        let (judge, kind) = (&cx.row(&rule.row), self.node.kind);
        match (rule.demand, rule.premise) {
            (NodeTest::Holds(field, _), _) if is_identifier(cx, self.reference(field)) => Ok(()),
            (_, Some((_, demand))) => fail!(judge, DEBUG_INFO_FIELD, "a {kind} {demand}", kind, demand),
            (NodeTest::Holds(field, wanted), _) => {
                let fault = mismatch(cx, self.reference(field), wanted);
                fail!(judge, DEBUG_INFO_FIELD, "`{field}` of a {kind} {fault}", field = field.name, kind, fault)
            }
            (NodeTest::Items(field, wanted), _) => {
                let items = cx.items(self.reference(field));
                let Some(position) = items.iter().position(|&item| !is_among(cx, item, wanted)) else { return Ok(()) };
                let (field, fault) = (field.name, mismatch(cx, items[position], wanted));
                fail!(
                    judge,
                    DEBUG_INFO_FIELD,
                    "entry {position} of `{field}` of a {kind} {fault}",
                    position,
                    field,
                    kind,
                    fault
                )
            }
            (NodeTest::Tag(field, _), _) => {
                let tag = self.tag(field);
                let tag = tag.name().map_or_else(|| format!("the tag {}", tag.0), Into::into);
                fail!(judge, DEBUG_INFO_TAG, "a {kind} cannot have {tag}", kind, tag)
            }
            (NodeTest::Flag(_, flag), _) => {
                fail!(judge, DEBUG_INFO_TAG, "a {kind} needs {flag}", kind, flag = flag.name().unwrap_or_default())
            }
            (NodeTest::NoFlag(_, flag), _) => fail!(
                judge,
                DEBUG_INFO_TAG,
                "a {kind} cannot have {flag}",
                kind,
                flag = flag.name().unwrap_or_default()
            ),
            (NodeTest::Set(field), _) => {
                fail!(judge, DEBUG_INFO_FIELD, "`{field}` of a {kind} cannot be 0", field = field.name, kind)
            }
        }
    }
}

fn mismatch(cx: &Context, id: Option<MetadataId>, wanted: AnyOf<Kinds>) -> String {
    // A row with `is not` allows even a value of a function, which no other does.
    let is_exclusion = wanted.set.intersects(Kinds::VALUE);
    let found = cx.describe(id);
    if is_exclusion { format!("cannot be {found}") } else { format!("must be {}, not {found}", wanted.text) }
}

/// Before 3.9, a type could be named by its identifier.
fn is_identifier(cx: &Context, id: Option<MetadataId>) -> bool {
    cx.era < Era::new(3, 9) && cx.string(id).is_some()
}

fn is_among(cx: &Context, id: Option<MetadataId>, wanted: AnyOf<Kinds>) -> bool {
    cx.kind_of(id).intersects(wanted.set) || is_identifier(cx, id)
}

fn are_among(cx: &Context, list: MetadataId, wanted: AnyOf<Kinds>) -> bool {
    let all_are = |items: &[Option<MetadataId>]| items.iter().all(|&item| is_among(cx, item, wanted));
    cx.passes(Some(list), ListCheck::Kinds(wanted.set), all_are)
}
