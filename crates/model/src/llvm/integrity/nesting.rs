//! How deep entries of a table are made of each other.

const UNSEEN: u32 = 0;
const OPEN: u32 = u32::MAX;

/// The greatest depth of any entry, which is 1 for one without parts. There is none if an entry contains itself.
///
/// `parts_of` gives positions below `count`. Only the `roots` and their parts are looked at.
pub fn depth<P: Iterator<Item = usize>>(
    count: usize,
    roots: impl Iterator<Item = usize>,
    parts_of: impl Fn(usize) -> P,
) -> Option<u32> {
    let (mut depths, mut path, mut greatest) = (Vec::new(), Vec::new(), 0);
    for root in roots {
        depths.resize(count, UNSEEN);
        if depths[root] == UNSEEN {
            depths[root] = OPEN;
            path.push((root, parts_of(root)));
        }
        while let Some((whole, parts)) = path.last_mut() {
            let Some(part) = parts.find(|&part| matches!(depths[part], UNSEEN | OPEN)) else {
                depths[*whole] = 1 + parts_of(*whole).map(|part| depths[part]).max().unwrap_or(0);
                greatest = greatest.max(depths[*whole]);
                path.pop();
                continue;
            };
            if std::mem::replace(&mut depths[part], OPEN) == OPEN {
                return None;
            }
            path.push((part, parts_of(part)));
        }
    }
    Some(greatest)
}
