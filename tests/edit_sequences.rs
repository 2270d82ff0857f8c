//! Random sequences of edits, which shrink, for the properties of each format's editor.

use std::fmt::Debug;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use quickcheck::{Arbitrary, Gen, Testable};

/// The kinds of edit of one format.
pub trait Kind: Copy + Debug + PartialEq + Send + 'static {
    /// Those that keep a valid module valid.
    const RIGHT: &[Self];
    /// Those that are made with any arguments.
    const WRONG: &[Self];
}

/// A choice among things that are known only when the edit is made.
#[derive(Clone, Copy, Debug)]
pub struct Pick(pub u16);

impl Pick {
    /// One of the items, if there are any.
    pub fn of<T>(self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items = Vec::from_iter(items);
        (!items.is_empty()).then(|| items.swap_remove(usize::from(self.0) % items.len()))
    }

    /// A number that is mostly below `bound`, and now and then far from it.
    pub fn near(self, bound: u32) -> u32 {
        match u32::from(self.0) {
            pick @ ..62_000 => pick % bound.saturating_add(2),
            pick if pick % 2 == 0 => u32::MAX - pick % 3,
            pick => pick << (pick % 17),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Edit<K> {
    pub kind: K,
    pub picks: [Pick; 4],
}

impl<K: Kind> Arbitrary for Edit<K> {
    fn arbitrary(g: &mut Gen) -> Self {
        let kinds = if u8::arbitrary(g) % 3 == 0 { K::WRONG } else { K::RIGHT };
        let picks = [(); 4].map(|()| Pick((u64::arbitrary(g) % 65_521) as u16));
        Self { kind: *g.choose(kinds).unwrap(), picks }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let (kind, [a, b, c, d]) = (self.kind, self.picks.map(|pick| pick.0));
        Box::new((a, b, c, d).shrink().map(move |picks| Self { kind, picks: <[u16; 4]>::from(picks).map(Pick) }))
    }
}

#[derive(Clone, Debug)]
pub struct Sequence<K> {
    /// The module to start from.
    pub start: Pick,
    pub edits: Vec<Edit<K>>,
}

impl<K: Kind> Sequence<K> {
    pub fn is_right(&self) -> bool {
        self.edits.iter().all(|edit| K::RIGHT.contains(&edit.kind))
    }
}

impl<K: Kind> Arbitrary for Sequence<K> {
    fn arbitrary(g: &mut Gen) -> Self {
        let mut edits = Vec::from_iter((0..=u8::arbitrary(g) % 16).map(|_| Edit::arbitrary(g)));
        if u8::arbitrary(g) % 4 == 0 {
            edits.retain(|edit| K::RIGHT.contains(&edit.kind));
        }
        Self { start: Pick(u16::arbitrary(g)), edits }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let start = self.start;
        Box::new(self.edits.shrink().map(move |edits| Self { start, edits }))
    }
}

/// Checks a property on a few sequences, or on as many as `IRKIT_EDIT_SEQUENCES` says.
pub fn check(property: impl Testable) {
    let count = std::env::var("IRKIT_EDIT_SEQUENCES").map_or(500, |count| count.parse().unwrap());
    let mut runner = quickcheck::QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(count).max_tests(count);
    runner.quickcheck(property);
}

/// Keeps one in 32 of the valid files in the folder `IRKIT_EDIT_SAMPLES`, for the reference to judge.
pub fn keep_sample(file: &[u8], extension: &str) {
    let Some(folder) = std::env::var_os("IRKIT_EDIT_SAMPLES") else { return };
    let mut hasher = DefaultHasher::new();
    file.hash(&mut hasher);
    if hasher.finish().is_multiple_of(32) {
        std::fs::write(Path::new(&folder).join(format!("{:016x}.{extension}", hasher.finish())), file).unwrap();
    }
}

/// The number of lines of a function in the source of an example.
pub fn lines_of(function: &str, source: &str) -> usize {
    let start = source.find(&format!("pub fn {function}(")).unwrap();
    source[start..].lines().position(|line| line == "}").unwrap() + 1
}
