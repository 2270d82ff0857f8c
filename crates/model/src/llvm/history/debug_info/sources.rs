//! Embedded source. Older releases demand it of all the files of a unit, or of none.

use crate::llvm::history::converter::Converter;
use crate::llvm::*;

/// From this release on, some files of a unit may embed their source and others not.
const MIXED_SOURCES: u8 = 18;

/// The files of a store, by whether they embed their source.
struct Files {
    with: Vec<Node>,
    without: Vec<Node>,
}

impl Files {
    fn of(store: &Store) -> Self {
        let files = store.metadata.iter().filter_map(|metadata| match *metadata {
            Metadata::Node(node) if node.kind == NodeKind::File => Some(node),
            _ => None,
        });
        let (with, without) = files.partition(|file| store.node(file).reference(Reference::Source).is_some());
        Self { with, without }
    }
}

fn set_sources(store: &mut Store, files: &[Node], source: Option<MetadataId>) {
    for file in files {
        if let Some(field) = store.reference_mut(file, Reference::Source) {
            *field = source;
        }
    }
}

impl Converter {
    /// Takes the source out of each file of the module if any has none.
    pub(super) fn unify_sources(&mut self) {
        if !self.lacks(MIXED_SOURCES) {
            return;
        }
        let Files { with, without } = Files::of(&self.module.store);
        self.descent.embeds_sources = !with.is_empty() && without.is_empty();
        if !with.is_empty() && !without.is_empty() {
            self.descent.drop("embedded source");
            set_sources(&mut self.module.store, &with, None);
        }
    }

    /// Lets the files that only one body names follow those of the module, which may be written already.
    pub(super) fn unify_local_sources(&mut self, store: &mut Store) {
        if !self.lacks(MIXED_SOURCES) {
            return;
        }
        let Files { with, without } = Files::of(store);
        if self.descent.embeds_sources && !without.is_empty() {
            // An empty string would count as none.
            let (blank, text) = (MetadataId::local(store.metadata.len()), store.add_str("\n"));
            store.metadata.push(Metadata::String(text));
            set_sources(store, &without, Some(blank));
        } else if !self.descent.embeds_sources && !with.is_empty() {
            self.descent.drop("embedded source");
            set_sources(store, &with, None);
        }
    }
}
