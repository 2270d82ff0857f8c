//! The bodies of a module, in order, each with the names of what is in it.
//!
//! Nodes and groups of attributes get their numbers as they are first used, so one thread has to print the functions.
//! Reading a body and naming its values depend on no other body, and further threads do that ahead of it.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use irkit_model::Diagnostic;
use irkit_model::llvm::{Body, GlobalId, Source};

use super::locals::Locals;

/// So many helpers prepare bodies faster than one thread prints them.
const MOST_HELPERS: usize = 2;
/// Waking a thread takes as long as reading a small body, so this many are handed over at once.
const BATCH: usize = 32;
/// How many batches each helper is asked for in advance.
const BATCHES_AHEAD: usize = 3;

type Result<T> = std::result::Result<T, Box<Diagnostic>>;

/// One function of a batch. Its memory serves a later function too.
#[derive(Default)]
struct Slot {
    function: GlobalId,
    body: Body,
    locals: Locals,
    fault: Option<Box<Diagnostic>>,
}

impl Slot {
    fn fill(&mut self, source: &dyn Source) -> Result<()> {
        let buffer = &raw const self.body;
        let body = source.body(self.function, &mut self.body)?;
        self.locals.enter(body);
        if !std::ptr::eq(body, buffer) {
            self.body = body.clone();
        }
        Ok(())
    }
}

/// A thread that fills each batch that it gets, and ends when this is dropped.
struct Helper {
    orders: Sender<Vec<Slot>>,
    filled: Receiver<Vec<Slot>>,
}

impl Helper {
    /// Gives nothing if the system has no thread to spare.
    fn start<'scope>(threads: &'scope thread::Scope<'scope, '_>, source: &'scope dyn Source) -> Option<Self> {
        let (orders, incoming) = channel::<Vec<Slot>>();
        let (outgoing, filled) = channel();
        let work = move || {
            for mut batch in incoming {
                for slot in &mut batch {
                    slot.fault = slot.fill(source).err();
                }
                if outgoing.send(batch).is_err() {
                    break;
                }
            }
        };
        thread::Builder::new().spawn_scoped(threads, work).ok()?;
        Some(Self { orders, filled })
    }
}

/// Gives the body of each defined function in turn.
pub struct Bodies<'a> {
    source: &'a dyn Source,
    buffer: Body,
    /// The one whose batch is due next comes first.
    helpers: VecDeque<Helper>,
    /// The defined functions that no helper has been asked for yet.
    unordered: std::vec::IntoIter<GlobalId>,
    batch: Vec<Slot>,
    /// How many slots of the batch have been given out.
    taken: usize,
}

impl<'a> Bodies<'a> {
    /// `count` includes the calling thread.
    pub fn new(source: &'a dyn Source, threads: &'a thread::Scope<'a, '_>, count: NonZeroUsize) -> Self {
        let defined = source.module().functions().filter(|function| function.global.has_body);
        let mut unordered = Vec::from_iter(defined.map(|function| function.id)).into_iter();
        let wanted = (count.get() - 1).min(MOST_HELPERS).min(unordered.len() / BATCH);
        let helpers = VecDeque::from_iter((0..wanted).filter_map(|_| Helper::start(threads, source)));
        for _ in 0..BATCHES_AHEAD {
            helpers.iter().for_each(|helper| order(helper, Vec::new(), &mut unordered));
        }
        Self { source, buffer: Body::default(), helpers, unordered, batch: Vec::new(), taken: 0 }
    }

    /// The body of `function`, which has to be the next defined one. `locals` gets its names.
    pub fn next(&mut self, function: GlobalId, locals: &mut Locals) -> Result<&Body> {
        if self.taken == self.batch.len() {
            self.receive();
        }
        let Some(slot) = self.batch.get_mut(self.taken) else {
            let body = self.source.body(function, &mut self.buffer)?;
            locals.enter(body);
            return Ok(body);
        };
        self.taken += 1;
        std::mem::swap(locals, &mut slot.locals);
        slot.fault.take().map_or(Ok(&slot.body), Err)
    }

    /// Trades the spent batch for the next one, if there are helpers.
    fn receive(&mut self) {
        let Some(helper) = self.helpers.pop_front() else { return };
        order(&helper, std::mem::take(&mut self.batch), &mut self.unordered);
        self.batch = helper.filled.recv().expect("a helper ends early only by a panic of its own");
        self.taken = 0;
        self.helpers.push_back(helper);
    }
}

/// Asks a helper for the next functions, in the memory of `batch`.
fn order(helper: &Helper, mut batch: Vec<Slot>, functions: &mut std::vec::IntoIter<GlobalId>) {
    batch.resize_with(functions.len().min(BATCH), Slot::default);
    for (slot, function) in batch.iter_mut().zip(functions) {
        slot.function = function;
    }
    _ = helper.orders.send(batch);
}
