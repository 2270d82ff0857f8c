// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
use irkit_spec::llvm::{GlobalConstant, GlobalNumber, GlobalText};

use super::*;

/// A variable, function, alias or ifunc. A field that its kind does not have is at its default.
#[derive(Clone, Debug, Default, Hash)]
pub struct Global {
    /// What it is.
    pub kind: GlobalKind,
    /// Its name.
    pub name: Str,
    /// The type of what it holds, or its function type.
    pub ty: TypeId,
    /// Its address space.
    pub space: AddressSpace,
    /// Its linkage as stored, which may be a retired one: see [`Linkage::current`].
    pub linkage: Linkage,
    /// Its visibility.
    pub visibility: Visibility,
    /// Its DLL storage class.
    pub dll_storage: DllStorage,
    /// Its thread-local model.
    pub thread_local: ThreadLocal,
    /// Whether its address matters.
    pub unnamed_addr: UnnamedAddr,
    /// Whether it is stored as `dso_local`.
    pub dso_local: bool,
    /// Its alignment.
    pub align: Align,
    /// The alignment that a function should have if it is large enough.
    pub preferred_align: Align,
    /// Its section.
    pub section: Str,
    /// Its partition.
    pub partition: Str,
    /// Its comdat.
    pub comdat: Option<ComdatId>,
    /// Its attributes.
    pub attributes: Option<AttributeListId>,
    /// Its attachments. Those of a defined function are in its body.
    pub attachments: Vec<Attachment>,
    /// The initializer of a variable, the aliasee of an alias, or the resolver of an ifunc.
    pub initializer: Option<ValueId>,
    /// Whether a variable is `constant`.
    pub is_constant: bool,
    /// Whether a variable is `externally_initialized`.
    pub is_externally_initialized: bool,
    /// What a variable asks of the sanitizers.
    pub sanitizers: Sanitizer,
    /// The code model of a variable.
    pub code_model: CodeModel,
    /// The calling convention of a function.
    pub convention: Convention,
    /// The garbage collector of a function.
    pub gc: Str,
    /// The prefix data of a function.
    pub prefix: Option<ValueId>,
    /// The prologue data of a function.
    pub prologue: Option<ValueId>,
    /// The personality of a function.
    pub personality: Option<ValueId>,
    /// The hash by which ThinLTO knows it, if the module lists one.
    pub guid: Guid,
    /// Whether a function is defined, be its body in memory or not.
    pub has_body: bool,
    /// The body of a function, while it is in memory.
    pub body: Option<Box<Body>>,
    /// Where its record starts, in bytes.
    pub offset: u32,
}

impl Global {
    /// A field as its record stores it.
    #[inline]
    pub fn number(&self, field: GlobalNumber) -> u64 {
        match field {
            GlobalNumber::Linkage => self.linkage.0.into(),
            GlobalNumber::Visibility => self.visibility.0.into(),
            GlobalNumber::DllStorage => self.dll_storage.0.into(),
            GlobalNumber::ThreadLocal => self.thread_local.0.into(),
            GlobalNumber::UnnamedAddr => self.unnamed_addr.0.into(),
            GlobalNumber::DsoLocal => self.dso_local.into(),
            GlobalNumber::Align => self.align.0.into(),
            GlobalNumber::PreferredAlign => self.preferred_align.0.into(),
            GlobalNumber::IsExternallyInitialized => self.is_externally_initialized.into(),
            GlobalNumber::Sanitizers => self.sanitizers.0.into(),
            GlobalNumber::CodeModel => self.code_model.0.into(),
            GlobalNumber::Convention => self.convention.0.into(),
        }
    }

    /// Sets a field to what a record stores, unless the field cannot hold that.
    #[inline]
    pub fn set_number(&mut self, field: GlobalNumber, stored: u64) -> Option<()> {
        match field {
            GlobalNumber::Linkage => stored.try_into().ok().map(|it| self.linkage = Linkage(it)),
            GlobalNumber::Visibility => stored.try_into().ok().map(|it| self.visibility = Visibility(it)),
            GlobalNumber::DllStorage => stored.try_into().ok().map(|it| self.dll_storage = DllStorage(it)),
            GlobalNumber::ThreadLocal => stored.try_into().ok().map(|it| self.thread_local = ThreadLocal(it)),
            GlobalNumber::UnnamedAddr => stored.try_into().ok().map(|it| self.unnamed_addr = UnnamedAddr(it)),
            GlobalNumber::DsoLocal => { self.dso_local = stored != 0; Some(()) },
            GlobalNumber::Align => Align::from_stored(stored).map(|it| self.align = it),
            GlobalNumber::PreferredAlign => Align::from_stored(stored).map(|it| self.preferred_align = it),
            GlobalNumber::IsExternallyInitialized => { self.is_externally_initialized = stored != 0; Some(()) },
            GlobalNumber::Sanitizers => stored.try_into().ok().map(|it| self.sanitizers = Sanitizer(it)),
            GlobalNumber::CodeModel => stored.try_into().ok().map(|it| self.code_model = CodeModel(it)),
            GlobalNumber::Convention => stored.try_into().ok().map(|it| self.convention = Convention(it)),
        }
    }

    /// Whether a field is a number, or has a value that has a name.
    #[inline]
    pub fn is_known(&self, field: GlobalNumber) -> bool {
        match field {
            GlobalNumber::Linkage => self.linkage.name().is_some(),
            GlobalNumber::Visibility => self.visibility.name().is_some(),
            GlobalNumber::DllStorage => self.dll_storage.name().is_some(),
            GlobalNumber::ThreadLocal => self.thread_local.name().is_some(),
            GlobalNumber::UnnamedAddr => self.unnamed_addr.name().is_some(),
            GlobalNumber::DsoLocal => true,
            GlobalNumber::Align => true,
            GlobalNumber::PreferredAlign => true,
            GlobalNumber::IsExternallyInitialized => true,
            GlobalNumber::Sanitizers => Sanitizer::ALL.iter().fold(self.sanitizers.0, |rest, bits| rest & !bits.0) == 0,
            GlobalNumber::CodeModel => self.code_model.name().is_some(),
            GlobalNumber::Convention => self.convention.name().is_some(),
        }
    }

    /// A field that holds a `Str`.
    #[inline]
    pub fn text(&self, field: GlobalText) -> Str {
        match field {
            GlobalText::Section => self.section,
            GlobalText::Partition => self.partition,
            GlobalText::Gc => self.gc,
        }
    }

    /// The same field, to be changed.
    #[inline]
    pub fn text_mut(&mut self, field: GlobalText) -> &mut Str {
        match field {
            GlobalText::Section => &mut self.section,
            GlobalText::Partition => &mut self.partition,
            GlobalText::Gc => &mut self.gc,
        }
    }

    /// A field that holds a `Option<ValueId>`.
    #[inline]
    pub fn constant(&self, field: GlobalConstant) -> Option<ValueId> {
        match field {
            GlobalConstant::Initializer => self.initializer,
            GlobalConstant::Prefix => self.prefix,
            GlobalConstant::Prologue => self.prologue,
            GlobalConstant::Personality => self.personality,
        }
    }

    /// The same field, to be changed.
    #[inline]
    pub fn constant_mut(&mut self, field: GlobalConstant) -> &mut Option<ValueId> {
        match field {
            GlobalConstant::Initializer => &mut self.initializer,
            GlobalConstant::Prefix => &mut self.prefix,
            GlobalConstant::Prologue => &mut self.prologue,
            GlobalConstant::Personality => &mut self.personality,
        }
    }

    /// Whether each field that its kind does not have is at its default.
    #[inline]
    pub fn has_only_own_fields(&self) -> bool {
        match self.kind {
            GlobalKind::Variable => self.preferred_align == Align::default() && self.convention == Convention::default() && self.gc.is_empty() && self.prefix.is_none() && self.prologue.is_none() && self.personality.is_none() && !self.has_body,
            GlobalKind::Function => self.thread_local == ThreadLocal::default() && self.initializer.is_none() && !self.is_constant && !self.is_externally_initialized && self.sanitizers == Sanitizer::default() && self.code_model == CodeModel::default(),
            GlobalKind::Alias => self.align == Align::default() && self.preferred_align == Align::default() && self.section.is_empty() && self.comdat.is_none() && self.attributes.is_none() && !self.is_constant && !self.is_externally_initialized && self.sanitizers == Sanitizer::default() && self.code_model == CodeModel::default() && self.convention == Convention::default() && self.gc.is_empty() && self.prefix.is_none() && self.prologue.is_none() && self.personality.is_none() && !self.has_body,
            GlobalKind::IFunc => self.dll_storage == DllStorage::default() && self.thread_local == ThreadLocal::default() && self.unnamed_addr == UnnamedAddr::default() && self.align == Align::default() && self.preferred_align == Align::default() && self.section.is_empty() && self.comdat.is_none() && self.attributes.is_none() && !self.is_constant && !self.is_externally_initialized && self.sanitizers == Sanitizer::default() && self.code_model == CodeModel::default() && self.convention == Convention::default() && self.gc.is_empty() && self.prefix.is_none() && self.prologue.is_none() && self.personality.is_none() && !self.has_body,
        }
    }
}
