//! A body that is being changed. Its operations keep their ids, and their order is kept aside until it is finished.

use super::Result;
use crate::tile::body::no_such_op;
use crate::tile::{Arg, Block, BlockId, Body, DebugId, OpId, OpRef, RegionId, ValueId};
use crate::{EditError, EditErrorKind, Idx, Span, Table, index_type};

index_type! {
    /// A position in [`Draft::chains`]. The first is the function's own block.
    pub ChainId
}
index_type! {
    /// A position in [`Draft::uses`].
    UseId
}

/// The operations that stand in one block.
#[derive(Clone, Copy, Debug, Default)]
struct Chain {
    first: Option<OpId>,
    last: Option<OpId>,
}

/// A point between two operations of a block.
#[derive(Clone, Copy, Debug, Default)]
pub struct Point {
    pub chain: ChainId,
    pub after: Option<OpId>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Link {
    /// Where the operation stands, unless it was erased.
    point: Option<Point>,
    next: Option<OpId>,
    location: DebugId,
}

#[derive(Debug, Default)]
pub struct Draft {
    /// The ranges of its blocks are empty until [`Self::finish`].
    pub body: Body,
    /// The location of the function.
    pub location: DebugId,
    /// Whether anything was changed.
    pub is_touched: bool,
    links: Table<OpId, Link>,
    chains: Table<ChainId, Chain>,
    /// The chain of the first block of each region. Those of its other blocks follow.
    regions: Table<RegionId, ChainId>,
    /// For each value, its latest use. A use stays listed when its operation changes, so each is checked when read.
    latest_uses: Table<ValueId, Option<UseId>>,
    uses: Table<UseId, (OpId, Option<UseId>)>,
}

impl Draft {
    /// `body` has passed its check. `locate` gives the location of an operation, or else of the function.
    pub fn new(mut body: Body, locate: impl Fn(Option<OpId>) -> DebugId) -> Self {
        let links = body.ops.ids().map(|op| Link { location: locate(Some(op)), ..Link::default() }).collect();
        let mut draft = Self { location: locate(None), links, ..Self::default() };
        let top = draft.chains.push(Chain::default());
        for blocks in body.regions.values() {
            draft.regions.push(draft.chains.next_id());
            blocks.iter().for_each(|_| _ = draft.chains.push(Chain::default()));
        }
        let mut pending = vec![(top, body.top())];
        while let Some((chain, block)) = pending.pop() {
            for op in body.ops_of(&block) {
                draft.link(op.id, Point { chain, after: draft.chains[chain].last });
                pending.extend(draft.chains_of(op).zip(op.blocks().cloned()));
            }
        }
        body.regions.values_mut().iter_mut().flatten().for_each(|block| block.ops = OpId(0)..OpId(0));
        draft.body = body;
        draft.body.ops.ids().for_each(|op| draft.note_uses(op));
        draft
    }

    /// The body with its operations in order, and the location of the function followed by that of each.
    pub fn finish(mut self) -> (Body, Vec<DebugId>) {
        enum Step {
            Ops(Option<OpId>),
            Enter(RegionId, usize),
            Leave(RegionId, usize),
        }
        let (mut ops, mut locations) = (Table::default(), vec![self.location]);
        let mut pending = vec![Step::Ops(self.chains[ChainId(0)].first)];
        while let Some(step) = pending.pop() {
            match step {
                Step::Ops(None) => {}
                Step::Ops(Some(id)) => {
                    ops.push(self.body.ops[id]);
                    locations.push(self.links[id].location);
                    pending.push(Step::Ops(self.links[id].next));
                    for region in regions_of(self.body.op(id)).rev() {
                        pending
                            .extend((0..self.body.regions[region].len()).rev().map(|index| Step::Enter(region, index)));
                    }
                }
                Step::Enter(region, index) => {
                    self.body.regions[region][index].ops.start = ops.next_id();
                    let chain = self.chains[ChainId::from_index(self.regions[region].index() + index)];
                    pending.extend([Step::Leave(region, index), Step::Ops(chain.first)]);
                }
                Step::Leave(region, index) => self.body.regions[region][index].ops.end = ops.next_id(),
            }
        }
        self.body.ops = ops;
        if self.is_touched {
            self.body.spellings.clear();
        }
        (self.body, locations)
    }

    /// An operation, unless it was erased.
    pub fn op(&self, id: OpId) -> Result<OpRef<'_>> {
        self.before(id).map(|_| self.body.op(id))
    }

    /// The point before an operation.
    pub fn before(&self, id: OpId) -> Result<Point> {
        self.links.get(id).and_then(|link| link.point).ok_or_else(|| no_such_op(id))
    }

    /// The point at the end of a block, or before its terminator.
    pub fn end(&self, chain: ChainId) -> Point {
        let last = self.chains[chain].last;
        let terminator = last.filter(|&op| self.body.op(op).spec.exit.is_some());
        terminator.and_then(|op| self.links[op].point).unwrap_or(Point { chain, after: last })
    }

    pub fn chain(&self, block: BlockId) -> Result<ChainId> {
        let BlockId::Of(op, index) = block else { return Ok(ChainId(0)) };
        let missing = || EditError::new(EditErrorKind::NotFound, format!("operation {} has no block {index}", op.0));
        self.chains_of(self.op(op)?).nth(index as usize).ok_or_else(missing)
    }

    pub fn ops_in(&self, chain: ChainId) -> impl Iterator<Item = OpId> {
        std::iter::successors(self.chains[chain].first, |&op| self.links[op].next)
    }

    /// The operations of some blocks, and those in their regions at any depth.
    pub fn all_in(&self, chains: impl IntoIterator<Item = ChainId>) -> Vec<OpId> {
        let (mut pending, mut all) = (Vec::from_iter(chains), Vec::new());
        while let Some(chain) = pending.pop() {
            for op in self.ops_in(chain) {
                all.push(op);
                pending.extend(self.chains_of(self.body.op(op)));
            }
        }
        all
    }

    /// An operation, and those in its regions.
    pub fn extent(&self, id: OpId) -> Vec<OpId> {
        let mut all = self.all_in(self.chains_of(self.body.op(id)));
        all.push(id);
        all
    }

    /// The location that an operation at a point starts out with: that of a neighbour, or else of the function.
    pub fn location_at(&self, point: Point) -> DebugId {
        point.after.or(self.chains[point.chain].first).map_or(self.location, |op| self.links[op].location)
    }

    /// Puts the operation that was just added to the body at a point.
    pub fn place(&mut self, id: OpId, point: Point, location: DebugId) {
        self.links.push(Link { location, ..Link::default() });
        self.link(id, point);
        self.is_touched = true;
    }

    /// Adds a region of one empty block, and gives the start of that.
    pub fn add_region(&mut self, arguments: Span<ValueId>) -> (RegionId, Point) {
        let chain = self.chains.push(Chain::default());
        self.regions.push(chain);
        (self.body.regions.push(vec![Block { arguments, ops: OpId(0)..OpId(0) }]), Point { chain, after: None })
    }

    /// Removes an operation with its regions.
    pub fn erase(&mut self, id: OpId) {
        let Link { point: Some(point), next, .. } = self.links[id] else { return };
        self.join(point, next);
        self.extent(id).into_iter().for_each(|op| self.links[op].point = None);
        self.is_touched = true;
    }

    /// The operations that use a value. One may come more than once.
    pub fn users(&self, value: ValueId) -> impl Iterator<Item = OpId> {
        let listed = std::iter::successors(self.latest_uses.get(value).copied().flatten(), |&id| self.uses[id].1);
        let still_uses = move |&user: &OpId| self.op(user).is_ok_and(|op| op.operands().any(|it| it == value));
        listed.map(|id| self.uses[id].0).filter(still_uses)
    }

    /// Lists the uses of a value anew, as those of `users`.
    pub fn reset_users(&mut self, value: ValueId, users: &[OpId]) {
        self.latest_uses.get_mut(value).map(Option::take);
        users.iter().for_each(|&user| self.note_use(user, value));
    }

    pub fn note_use(&mut self, user: OpId, value: ValueId) {
        self.latest_uses.values_mut().resize(self.body.types.len(), None);
        if let Some(latest) = self.latest_uses.get_mut(value)
            && latest.is_none_or(|latest| self.uses[latest].0 != user)
        {
            *latest = Some(self.uses.push((user, *latest)));
        }
    }

    fn note_uses(&mut self, user: OpId) {
        for slot in self.body.op(user).spec.operands() {
            for index in 0..self.body.op(user).values_at(slot).len() {
                self.note_use(user, self.body.op(user).values_at(slot)[index]);
            }
        }
    }

    fn chains_of(&self, op: OpRef) -> impl Iterator<Item = ChainId> {
        regions_of(op)
            .flat_map(move |region| (self.regions[region].0..).take(op.body.regions[region].len()))
            .map(ChainId)
    }

    fn link(&mut self, id: OpId, point: Point) {
        let next = point.after.map_or(self.chains[point.chain].first, |after| self.links[after].next);
        self.join(point, Some(id));
        self.join(Point { after: Some(id), ..point }, next);
    }

    /// Makes `next` the operation that follows a point.
    fn join(&mut self, point: Point, next: Option<OpId>) {
        match point.after {
            Some(after) => self.links[after].next = next,
            None => self.chains[point.chain].first = next,
        }
        match next {
            Some(next) => self.links[next].point = Some(point),
            None => self.chains[point.chain].last = point.after,
        }
    }
}

/// The regions that have a block.
fn regions_of(op: OpRef) -> impl DoubleEndedIterator<Item = RegionId> {
    let slots = op.spec.regions().filter(move |&slot| !op.blocks_at(slot).is_empty());
    slots.filter_map(move |slot| if let Arg::Region(id) = op.arg_at(slot) { Some(id) } else { None })
}
