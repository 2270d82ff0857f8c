//! A module whose bodies are read on demand.

use irkit_model::llvm::bitstream::BlockCode;
use irkit_model::llvm::{Body, Era, Global, GlobalId, Module, Source, Type, since};
use irkit_model::{Diagnostic, Limits, Table};
use irkit_spec::llvm::rules;

use super::bitstream::{BlockInfo, Entry, Record, Stream};
use super::body::BodyReader;
use super::error::{Error, Result};
use super::module::ModuleReader;
use super::operands::Tables;
use super::{ModuleEntry, Options, metadata};

/// Where a function's block is.
#[derive(Clone, Copy, Debug, Default)]
struct BodyPlace {
    /// The position in bits of its header, or zero if there is no body.
    header: u64,
    size: u32,
    /// Where the function's own record is, which shows that the id has not come to name another.
    declaration: u32,
    /// The number of its first local metadata.
    first_metadata: usize,
}

/// A module without its bodies, and the input from which each can be read. Several threads may read bodies at once.
#[derive(Debug)]
pub struct LazyModule<'a> {
    /// The module. Entries may be changed and added, but bodies that are still to be read count on none being removed.
    pub module: Module,
    bytes: &'a [u8],
    base: u64,
    limits: Limits,
    info: BlockInfo,
    tables: Tables,
    places: Table<GlobalId, BodyPlace>,
    block_sizes: Vec<(BlockCode, u64)>,
}

impl<'a> ModuleEntry<'a> {
    /// Reads everything but the function bodies.
    pub fn open(self, options: &Options) -> Result<LazyModule<'a>> {
        let Self { bytes, base, mut stream, producer, string_table, size } = self;
        let mut reader = ModuleReader::new(&producer, string_table.unwrap_or_default(), size, options);
        reader.read(&mut stream).map_err(|error| error.in_release(Era::of_producer(&producer)))?;
        let ModuleReader { module, tables, bodies, mut block_sizes, .. } = reader;
        block_sizes.extend(string_table.map(|table| (BlockCode::STRING_TABLE, table.len().min(size) as u64)));
        let defined = module.globals.values().iter().filter(|global| global.has_body).count();
        if defined != bodies.len() {
            return Err(Error::structure(format!(
                "the module defines {defined} functions and has {} bodies",
                bodies.len()
            ))
            .at(stream.offset()));
        }
        check_sharing(&module, &options.limits)?;
        let mut bodies = bodies.into_iter();
        let place = |global: &Global| {
            let (header, size) = global.has_body.then(|| bodies.next()).flatten().unwrap_or_default();
            let header = if options.symbols_only { 0 } else { header };
            BodyPlace { header, size, declaration: global.offset, first_metadata: tables.metadata }
        };
        let places = module.globals.values().iter().map(place).collect();
        let mut lazy = LazyModule {
            module,
            bytes,
            base,
            limits: options.limits,
            info: stream.block_info(),
            tables,
            places,
            block_sizes,
        };
        if lazy.tables.is_2x
            && lazy.module.era < since::NUMBERED_LOCATIONS
            && lazy.tables.types.iter().any(|&ty| lazy.module.types[ty] == Type::Metadata)
        {
            lazy.number_27_metadata()?;
        }
        if !options.symbols_only {
            lazy.module.mark_summarized();
        }
        Ok(lazy)
    }
}

/// For a few bytes each, one long function type could give every body its arguments, and one long string every global
/// its name.
fn check_sharing(module: &Module, limits: &Limits) -> Result<()> {
    let globals = module.globals.values().iter();
    let signatures =
        globals.clone().filter(|global| global.has_body).filter_map(|function| module.types.signature(function.ty));
    let arguments = signatures.map(|signature| signature.parameters.len() as u64).sum::<u64>();
    let names = globals.flat_map(|global| [global.name, global.partition]);
    let letters = names
        .chain(module.comdats.values().iter().map(|comdat| comdat.name))
        .map(|name| name.len() as u64)
        .sum::<u64>();
    let budget = limits.item_budget(module.input_size);
    if arguments > budget {
        Err(Error::limit("the functions have far more arguments than the file has bytes"))
    } else if letters > budget {
        Err(Error::limit("the names of the globals add up to far more than the file has bytes"))
    } else {
        Ok(())
    }
}

impl<'a> LazyModule<'a> {
    fn stream(&self, place: BodyPlace) -> Result<Stream<'a>> {
        Stream::inside(self.bytes, self.base, &self.limits, place.header, &self.info)
    }

    /// LLVM 2.7 numbers local metadata on from one body to the next, so there each body's has to be counted.
    fn number_27_metadata(&mut self) -> Result<()> {
        let (mut next, mut record) = (self.tables.metadata, Record::default());
        for function in self.places.ids() {
            self.places[function].first_metadata = next;
            if self.places[function].header == 0 {
                continue;
            }
            let mut stream = self.stream(self.places[function])?;
            while stream.depth() > 0 {
                match stream.step(&mut record)? {
                    Entry::Enter(BlockCode::METADATA) => stream.for_each_record(&mut record, |record, _| {
                        next += usize::from(metadata::is_27_node(record.code));
                        Ok(())
                    })?,
                    Entry::Enter(_) => stream.skip_block(),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn place(&self, function: GlobalId) -> Option<BodyPlace> {
        let global = self.module.globals.get(function)?;
        self.places.get(function).copied().filter(|place| place.header != 0 && place.declaration == global.offset)
    }

    /// Whether the module still has all that the numbers in its bodies may name.
    fn is_whole(&self) -> bool {
        let Module { store, attributes, .. } = &self.module;
        store.values.len() >= self.tables.values
            && store.metadata.len() >= self.tables.metadata
            && attributes.lists.len() >= self.tables.attribute_lists
    }

    /// The size in bytes of a function's body in the input, or 0 if it has none there.
    pub fn body_size(&self, function: GlobalId) -> u32 {
        self.places.get(function).map_or(0, |place| place.size)
    }

    /// The size in bytes of each run of blocks of one kind in the module, and then of its string table.
    pub fn block_sizes(&self) -> &[(BlockCode, u64)] {
        &self.block_sizes
    }

    /// Reads the body of a defined function into `body`, whose memory is reused.
    pub fn read_body(&self, function: GlobalId, body: &mut Body) -> Result<()> {
        let place = self.place(function).ok_or_else(|| Error::structure("the input has no body for this global"))?;
        if !self.is_whole() {
            return Err(Error::of(&rules::READ_MODEL, "the module has lost entries that its bodies may refer to"));
        }
        let reader = BodyReader::new(&self.module, &self.tables, body, place.first_metadata);
        let outcome = reader.read(&mut self.stream(place)?, &self.module.globals[function]);
        outcome.map_err(|error| error.in_release(Some(self.module.era)))
    }

    /// Reads the body of a defined function into the module, unless it is there. Set it to `None` to drop it again.
    pub fn load(&mut self, function: GlobalId) -> Result<&mut Body> {
        if self.module.globals.get(function).is_none_or(|global| global.body.is_none()) {
            let mut body = Box::default();
            self.read_body(function, &mut body)?;
            self.module.set_loaded_body(function, body);
        }
        Ok(self.module.globals[function].body.get_or_insert_default())
    }

    /// Reads every body into the module.
    pub fn load_all(mut self) -> Result<Module> {
        // Each body is read into one buffer and then copied, since a copy has no spare room.
        let mut buffer = Body::default();
        for function in self.module.globals.ids() {
            if self.module.globals[function].has_body && self.module.globals[function].body.is_none() {
                self.read_body(function, &mut buffer)?;
                self.module.set_loaded_body(function, Box::new(buffer.clone()));
            }
        }
        Ok(self.module)
    }
}

impl AsMut<Module> for LazyModule<'_> {
    fn as_mut(&mut self) -> &mut Module {
        &mut self.module
    }
}

impl Source for LazyModule<'_> {
    fn module(&self) -> &Module {
        &self.module
    }

    fn body<'a>(&'a self, function: GlobalId, buffer: &'a mut Body) -> std::result::Result<&'a Body, Box<Diagnostic>> {
        match self.module.globals.get(function).and_then(|global| global.body.as_ref()) {
            Some(_) => self.module.body(function, buffer),
            None => Ok(self.read_body(function, buffer).map(|()| &*buffer)?),
        }
    }
}
