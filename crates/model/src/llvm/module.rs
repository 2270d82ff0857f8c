//! The module.

use super::bitstream::RawBlock;
use super::*;
use crate::{Limits, Table, excerpt};

/// Assembly outside any function.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ModuleAsm {
    /// Its lines.
    pub text: Str,
    /// Since LLVM 23, how it is to be assembled: pairs of a name such as `target_cpu` and a value.
    pub properties: Vec<(Str, Str)>,
}

/// An LLVM module. Every [`Str`] in it, and in its types, attributes and globals, is in its store.
///
/// [`Self::edit`] changes it. Its fields can be set too: whatever takes a module first [checks](Self::check)
/// that they fit together.
#[derive(Clone, Debug, Default)]
pub struct Module {
    /// The release that the producer names. Without a producer it is the oldest that could have written the module's
    /// records, and with one that is not LLVM it is a recent release that can read them.
    pub era: Era,
    /// What wrote it. Files before 3.8 do not say.
    pub producer: Str,
    /// The name of its source file.
    pub source_filename: Str,
    /// The target triple.
    pub triple: Str,
    /// The data layout.
    pub data_layout: Str,
    /// Assembly outside any function.
    pub inline_asm: Vec<ModuleAsm>,
    /// The libraries that it needs, before 3.3.
    pub dependent_libraries: Vec<Str>,
    /// Whether its pointer types name a pointee, as they did before LLVM 15.
    pub has_typed_pointers: bool,
    /// Its types.
    pub types: Types,
    /// The names that a 2.x module gives to types of any kind. A structure also carries its first name itself.
    pub type_names: Vec<(TypeId, Str)>,
    /// Its attributes.
    pub attributes: Attributes,
    /// Its comdats.
    pub comdats: Table<ComdatId, Comdat>,
    /// Its globals.
    pub globals: Table<GlobalId, Global>,
    /// The addresses of its globals, its constants and its metadata.
    pub store: Store,
    /// Its named metadata.
    pub named_metadata: Vec<NamedMetadata>,
    /// The names of the attachment kinds that follow the fixed ones.
    pub custom_kinds: Vec<Str>,
    /// The tags of operand bundles.
    pub bundle_tags: Table<BundleTag, Str>,
    /// The names of synchronisation scopes, if the module has any but the first two.
    pub sync_scopes: Table<SyncScope, Str>,
    /// The orders of use lists.
    pub use_list_orders: Vec<UseListOrder>,
    /// The hash by which ThinLTO knows the module. It and the summaries in `kept` count only
    /// [until the module changes](Self::has_outdated_summary).
    pub hash: Option<[u32; 5]>,
    /// What the module was when those described it.
    pub summarized: Option<Summarized>,
    /// Link-time summaries, and blocks of unknown meaning.
    pub kept: Vec<RawBlock>,
    /// The first record outside the bodies that was not understood. The module cannot be written from its meaning
    /// until this is cleared.
    pub unknown_record: Option<UnknownRecord>,
    /// The string table of the file, into which records of a summary point.
    pub string_table: Str,
    /// The size in bytes of the bitcode that it was read from, by which limits scale.
    pub input_size: usize,
}

impl Module {
    /// The bytes of a name or a string of the module.
    #[inline]
    pub fn str(&self, text: Str) -> &[u8] {
        self.store.bytes.list(text)
    }

    /// The start of a name or a string of the module, as text for a message.
    pub fn excerpt(&self, text: Str) -> std::borrow::Cow<'_, str> {
        excerpt(self.str(text), Limits::QUOTED_NAME)
    }

    /// A global as a message names it: by its name with the `@`, or else by its number.
    pub fn describe(&self, id: GlobalId) -> String {
        match self.globals.get(id).filter(|global| !global.name.is_empty()) {
            Some(global) => format!("@{}", self.excerpt(global.name)),
            None => format!("global {}", id.0),
        }
    }

    /// Whether the producer is something other than a release of LLVM, so that `era` is a guess.
    pub fn has_foreign_producer(&self) -> bool {
        !self.producer.is_empty() && Era::of_producer(self.str(self.producer)).is_none()
    }

    /// All the assembly outside functions, without the properties of its blocks.
    pub fn joined_asm(&self) -> Vec<u8> {
        let mut joined = Vec::new();
        for block in &self.inline_asm {
            joined.extend(joined.last().is_some_and(|&last| last != b'\n').then_some(b'\n'));
            joined.extend_from_slice(self.str(block.text));
        }
        joined
    }

    /// The first global of this name. This searches them all.
    pub fn find(&self, name: impl AsRef<[u8]>) -> Option<GlobalId> {
        self.globals.iter().find(|(_, global)| self.str(global.name) == name.as_ref()).map(|(id, _)| id)
    }

    /// The value of the first module flag of this name.
    pub fn flag(&self, name: impl AsRef<[u8]>) -> Option<MetadataId> {
        let scope = self.scope();
        let lists = self.named_metadata.iter().filter(|named| self.str(named.name) == b"llvm.module.flags");
        lists.flat_map(|named| &named.nodes).find_map(|&node| match *scope.node(node)?.references {
            [_, Some(key), value] if scope.string(key) == Some(name.as_ref()) => value,
            _ => None,
        })
    }

    /// A pointer of the sort that the module uses.
    #[inline]
    pub fn pointer_to(&self, pointee: TypeId, space: AddressSpace) -> TypeId {
        self.types.pointer(self.has_typed_pointers.then_some(pointee), space)
    }

    /// Adds a global, and the value that is its address.
    pub fn add_global(&mut self, global: Global) -> (GlobalId, ValueId) {
        let ty = self.pointer_to(global.ty, global.space);
        let id = self.globals.push(global);
        (id, self.add_value(ty, ValueKind::Global(id)))
    }

    /// Removes the globals that are not to be kept, and numbers the others anew. Their addresses become `replacement`.
    ///
    /// This looks at every value of the module, and at no use. [`Editor::remove_global`] does the reverse.
    pub fn retain_globals(&mut self, is_kept: impl Fn(GlobalId) -> bool, replacement: ValueKind) {
        let old = std::mem::take(self.globals.values_mut()).into_iter().zip((0..).map(GlobalId));
        let ids =
            Table::<GlobalId, _>::from_iter(old.map(|(global, id)| is_kept(id).then(|| self.globals.push(global))));
        for value in &mut self.store.values {
            if let ValueKind::Global(id) = value.kind {
                value.kind = ids.get(id).copied().flatten().map_or(replacement, ValueKind::Global);
            }
        }
    }

    /// Adds a value to the module's store.
    #[inline]
    pub fn add_value(&mut self, ty: TypeId, kind: ValueKind) -> ValueId {
        self.store.values.push(Value { ty, kind });
        ValueId::module(self.store.values.len() - 1)
    }

    /// Adds metadata to the module's store.
    #[inline]
    pub fn add_metadata(&mut self, metadata: Metadata) -> MetadataId {
        self.store.metadata.push(metadata);
        MetadataId::module(self.store.metadata.len() - 1)
    }

    /// The name of an attachment kind.
    pub fn kind_name(&self, kind: AttachmentKind) -> &[u8] {
        match FixedKind(kind.0).name() {
            Some(name) => name.as_bytes(),
            None => self.custom_kinds.get(kind.0 as usize - FixedKind::ALL.len()).map_or(&[], |&name| self.str(name)),
        }
    }

    /// The name of a synchronisation scope. That of the default one is empty.
    pub fn sync_scope_name(&self, scope: SyncScope) -> &[u8] {
        match (self.sync_scopes.get(scope), scope) {
            (Some(&name), _) => self.str(name),
            (None, SyncScope::SINGLE_THREAD) => b"singlethread",
            (None, _) => b"",
        }
    }
}
