//! Bitcode put together record by record, for what no tool of today writes.

use irkit_model::llvm::bitstream::*;

pub enum Item {
    Block(u32, Vec<Item>),
    Record(u32, Vec<u64>),
}

pub fn block(code: u32, items: impl IntoIterator<Item = Item>) -> Item {
    Item::Block(code, items.into_iter().collect())
}

pub fn record(code: u32, operands: &[u64]) -> Item {
    Item::Record(code, operands.to_vec())
}

/// A record of some numbers and then a string.
pub fn text(code: u32, numbers: &[u64], text: &str) -> Item {
    Item::Record(code, numbers.iter().copied().chain(text.bytes().map(u64::from)).collect())
}

/// A file of one module block.
pub fn module(items: impl IntoIterator<Item = Item>) -> Vec<u8> {
    stream([block(8, items)])
}

/// A file of any blocks.
pub fn stream(blocks: impl IntoIterator<Item = Item>) -> Vec<u8> {
    let mut tree = Tree { magic: MAGIC, ..Tree::default() };
    blocks.into_iter().for_each(|block| add(&mut tree, block));
    irkit_writer::llvm::write_tree(&tree).unwrap()
}

fn add(tree: &mut Tree, item: Item) {
    let last = match item {
        Item::Block(code, items) => {
            tree.entries.push(TreeEntry::Enter { code: BlockCode(code), id_width: 3 });
            items.into_iter().for_each(|item| add(tree, item));
            TreeEntry::End
        }
        Item::Record(code, operands) => TreeEntry::Large(tree.large_records.push(LargeRecord {
            abbreviation: AbbreviationId::PLAIN,
            code,
            operands,
            blob: None,
        })),
    };
    tree.entries.push(last);
}
