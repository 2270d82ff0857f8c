//! A module whose bodies are read on demand.

use irkit_model::llvm::bitstream::BlockCode;
use irkit_model::llvm::{Body, Era, GlobalId, Module, Source, Type};
use irkit_model::{Diagnostic, Limits, Table};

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
}

impl<'a> ModuleEntry<'a> {
    /// Reads everything but the function bodies.
    pub fn open(self, options: &Options) -> Result<LazyModule<'a>> {
        let Self { bytes, base, mut stream, producer, string_table } = self;
        let mut reader = ModuleReader::new(&producer, string_table.unwrap_or_default(), options);
        reader.read(&mut stream)?;
        let ModuleReader { mut module, tables, bodies, .. } = reader;
        module.input_size = bytes.len();
        let defined = module.globals.values().iter().filter(|global| global.has_body).count();
        if defined != bodies.len() {
            return Err(Error::structure(format!(
                "the module defines {defined} functions and has {} bodies",
                bodies.len()
            ))
            .at(stream.offset()));
        }
        let mut headers = bodies.into_iter().filter(|_| !options.symbols_only);
        let place = |has_body: bool| BodyPlace {
            header: if has_body { headers.next().unwrap_or(0) } else { 0 },
            first_metadata: tables.metadata,
        };
        let places = module.globals.values().iter().map(|global| global.has_body).map(place).collect();
        let mut lazy =
            LazyModule { module, bytes, base, limits: options.limits, info: stream.block_info(), tables, places };
        if lazy.module.era <= Era::new(2, 7)
            && lazy.tables.types.iter().any(|&ty| lazy.module.types[ty] == Type::Metadata)
        {
            lazy.number_27_metadata()?;
        }
        Ok(lazy)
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
                match stream.next(&mut record)? {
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
        self.places.get(function).copied().filter(|place| place.header != 0)
    }

    /// The size in bytes of a function's body in the input.
    pub fn body_size(&self, function: GlobalId) -> Option<u64> {
        Some(self.stream(self.place(function)?).ok()?.remaining() / 8)
    }

    /// Reads the body of a defined function into `body`, whose memory is reused.
    pub fn read_body(&self, function: GlobalId, body: &mut Body) -> Result<()> {
        let place = self.place(function).ok_or_else(|| Error::structure("the input has no body for this global"))?;
        let reader = BodyReader::new(&self.module, &self.tables, body, place.first_metadata);
        reader.read(&mut self.stream(place)?, &self.module.globals[function], &self.limits)
    }

    /// Reads the body of a defined function into the module, unless it is there. Set it to `None` to drop it again.
    pub fn load(&mut self, function: GlobalId) -> Result<&mut Body> {
        let mut body = self.module.globals[function].body.take();
        if body.is_none() {
            self.read_body(function, body.insert(Box::default()))?;
        }
        Ok(self.module.globals[function].body.insert(body.unwrap_or_default()))
    }

    /// Reads every body into the module.
    pub fn load_all(mut self) -> Result<Module> {
        // The copy of a reused buffer has no spare room.
        let mut buffer = Body::default();
        for function in self.module.globals.ids() {
            if self.module.globals[function].has_body && self.module.globals[function].body.is_none() {
                self.read_body(function, &mut buffer)?;
                self.module.globals[function].body = Some(Box::new(buffer.clone()));
            }
        }
        Ok(self.module)
    }
}

impl Source for LazyModule<'_> {
    fn module(&self) -> &Module {
        &self.module
    }

    fn body<'a>(&'a self, function: GlobalId, buffer: &'a mut Body) -> std::result::Result<&'a Body, Box<Diagnostic>> {
        match &self.module.globals[function].body {
            Some(body) => Ok(body),
            None => Ok(self.read_body(function, buffer).map(|()| &*buffer)?),
        }
    }
}
