//! The line of the user's program behind an instruction, from `OpLine` and from the debug info sets.

use std::borrow::Cow;
use std::num::NonZeroU32;
use std::ops::Range;
use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};
use irkit_spec::spirv::{ExtSet, debug_info as number};

use super::view::{self, debug_info};
use super::{Id, Instruction, InstructionId, Lookup, Module, Op};
use crate::{Limits, SourceLocation, excerpt};

/// A place in the file whose name is the `OpString` `file`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Spot {
    file: Id,
    line: u32,
    column: u32,
}

/// What the debug information of a module says.
#[derive(Clone, Debug, Default)]
pub(super) struct Sources {
    /// Each instruction from which another place holds, in order.
    changes: Vec<(InstructionId, Option<Spot>)>,
    /// Where each global variable and each `DebugTypeMember` is declared.
    declarations: HashMap<Id, Spot>,
    /// The `DebugTypeComposite` of each struct.
    composites: HashMap<Id, InstructionId>,
    files: HashMap<Id, File>,
}

/// The text of an embedded file.
#[derive(Clone, Debug, Default)]
struct File {
    /// The instructions that hold it.
    pieces: Vec<InstructionId>,
    lines: OnceLock<Lines>,
}

#[derive(Clone, Debug)]
struct Lines {
    text: Vec<u8>,
    by_number: HashMap<u32, Range<usize>>,
}

impl Module<'_> {
    /// The line that an instruction was compiled from, if the module has debug information for it. For a global
    /// variable and its decorations, that is its declaration.
    ///
    /// The first call after a change sweeps the module.
    pub fn source_place(&self, at: InstructionId) -> Option<SourceLocation> {
        let (sources, instruction) = (self.sources(), self.get(at)?);
        let subject = instruction.target().filter(|_| instruction.op.is_annotation()).or(instruction.result());
        let declared = subject.and_then(|id| sources.declarations.get(&id).copied());
        let passed = &sources.changes[..sources.changes.partition_point(|&(from, _)| from <= at)];
        self.locate(declared.or_else(|| passed.last()?.1)?)
    }

    /// The line that declares a member of a struct, if the module has debug information for it.
    pub fn member_source_place(&self, structure: Id, member: u32) -> Option<SourceLocation> {
        let sources = self.sources();
        let composite = debug_info::DebugTypeComposite(self.get(*sources.composites.get(&structure)?)?);
        self.locate(*sources.declarations.get(&composite.members().nth(member as usize)?)?)
    }

    fn sources(&self) -> &Sources {
        self.derived().sources.get_or_init(|| Box::new(Sweep::run(self)))
    }

    fn locate(&self, Spot { file, line, column }: Spot) -> Option<SourceLocation> {
        let name = self.string(file).filter(|name| !name.is_empty() && line > 0)?;
        let name = excerpt(&name, Limits::QUOTED_LINE).into_owned();
        let text = self.sources().files.get(&file).and_then(|file| {
            let pieces = file.pieces.iter().filter_map(|&at| text_in(self.get(at)?));
            let lines = file.lines.get_or_init(|| Lines::new(Vec::from_iter(pieces).concat(), &name));
            let text = &lines.text[lines.by_number.get(&line)?.clone()];
            Some(excerpt(text.trim_ascii_end(), Limits::QUOTED_LINE).into())
        });
        Some(SourceLocation { file: name, directory: None, line, column: NonZeroU32::new(column), text })
    }

    fn string(&self, id: Id) -> Option<Cow<'_, [u8]>> {
        Some(self.definition(id)?.view::<view::String>()?.string().bytes())
    }
}

fn text_in(instruction: Instruction<'_>) -> Option<Cow<'_, [u8]>> {
    match instruction.op {
        Op::String => Some(view::String(instruction).string().bytes()),
        Op::Source => Some(view::Source(instruction).source()?.bytes()),
        Op::SourceContinued => Some(view::SourceContinued(instruction).continued_source().bytes()),
        _ => None,
    }
}

/// What a sweep over the module knows at one instruction.
struct Sweep<'a> {
    module: &'a Module<'a>,
    sources: Sources,
    /// The strings that continue a text. Naming one again and again must not multiply it.
    spent: HashSet<Id>,
    /// The file that a continuation belongs to.
    latest: Id,
    /// What `OpLine` has said for the current block.
    line: Option<Spot>,
    /// What `DebugLine` has said for it, which counts first.
    debug_line: Option<Spot>,
    /// Each `DebugTypeComposite` by its name. Nothing else ties it to its struct.
    composites: HashMap<Cow<'a, [u8]>, InstructionId>,
}

impl<'a> Sweep<'a> {
    fn run(module: &'a Module<'a>) -> Sources {
        // Every place names its file by a string.
        if !module.opcodes_from(InstructionId(0)).any(|op| op == Op::String) {
            return Sources::default();
        }
        let (sources, spent, composites) = Default::default();
        let mut sweep = Self { module, sources, spent, latest: Id::NONE, line: None, debug_line: None, composites };
        for (at, instruction) in module.numbered() {
            sweep.follow(at, instruction);
            let (spot, changes) = (sweep.debug_line.or(sweep.line), &mut sweep.sources.changes);
            if changes.last().is_none_or(|&(_, last)| last != spot) {
                changes.push((at, spot));
            }
            if instruction.op.is_terminator() || instruction.op == Op::FunctionEnd {
                (sweep.line, sweep.debug_line) = (None, None);
            }
        }
        let names = module.instructions().filter_map(|it| it.view::<view::Name>());
        let named = names.filter_map(|it| Some((it.target(), *sweep.composites.get(&it.name().bytes())?)));
        Sources { composites: named.collect(), ..sweep.sources }
    }

    fn follow(&mut self, at: InstructionId, instruction: Instruction<'a>) {
        match instruction.op {
            Op::Line => {
                let line = view::Line(instruction);
                self.line = Some(Spot { file: line.file(), line: line.line(), column: line.column() });
            }
            Op::NoLine => self.line = None,
            Op::Source => self.start_file(view::Source(instruction).file().unwrap_or_default(), Some(at)),
            Op::SourceContinued => self.sources.files.entry(self.latest).or_default().pieces.push(at),
            _ => _ = self.follow_debug_info(at, instruction),
        }
    }

    fn start_file(&mut self, file: Id, text: Option<InstructionId>) {
        self.latest = file;
        let has_text = |&at: &InstructionId| self.module.get(at).and_then(text_in).is_some_and(|it| !it.is_empty());
        if let Some(first) = text.filter(has_text) {
            self.sources.files.insert(file, File { pieces: vec![first], ..File::default() });
        }
    }

    /// The two newer debug info sets number and order their common instructions alike.
    fn follow_debug_info(&mut self, at: InstructionId, instruction: Instruction<'a>) -> Option<()> {
        let module = self.module;
        let is_known = |(set, _): &(ExtSet, _)| matches!(set, ExtSet::ShaderDebugInfo | ExtSet::OpenClDebugInfo);
        let (set, op) = instruction.ext_op(module).filter(is_known)?;
        let spot = |source: Id, line: Id, column: Id| {
            // One set writes numbers as constants, and the other as literals.
            let number = |id: Id| match set {
                ExtSet::ShaderDebugInfo => {
                    let value = module.definition(id)?.view::<view::Constant>()?.value(module)?;
                    value.within(0, u32::MAX.into()).map(|number| number as u32)
                }
                _ => Some(id.0),
            };
            let file = debug_info::DebugSource(module.definition(source)?).file();
            Some(Spot { file, line: number(line)?, column: number(column)? })
        };
        match op {
            number::DebugSource => {
                let source = debug_info::DebugSource(instruction);
                self.start_file(source.file(), source.text().and_then(|text| module.position(text)));
            }
            number::DebugSourceContinued => {
                let text = debug_info::DebugSourceContinued(instruction).text();
                let piece = module.position(text).filter(|_| self.spent.insert(text))?;
                self.sources.files.entry(self.latest).or_default().pieces.push(piece);
            }
            number::DebugLine => {
                let line = debug_info::DebugLine(instruction);
                self.debug_line = spot(line.source(), line.line_start(), line.column_start());
            }
            number::DebugNoLine => self.debug_line = None,
            number::DebugTypeMember => {
                let it = debug_info::DebugTypeMember(instruction);
                self.sources.declarations.insert(it.result(), spot(it.source(), it.line(), it.column())?);
            }
            number::DebugGlobalVariable => {
                let it = debug_info::DebugGlobalVariable(instruction);
                self.sources.declarations.insert(it.variable(), spot(it.source(), it.line(), it.column())?);
            }
            number::DebugTypeComposite => {
                self.composites.insert(module.string(debug_info::DebugTypeComposite(instruction).name())?, at);
            }
            _ => {}
        }
        Some(())
    }
}

impl Lines {
    /// Counts lines as a preprocessor would: glslang puts its own lines and a `#line 1` before the source.
    fn new(text: Vec<u8>, file: &str) -> Self {
        let (mut number, mut in_file, mut start, mut by_number) = (1u32, true, 0, HashMap::default());
        for line in text.split(|&byte| byte == b'\n') {
            let range = start..start + line.len();
            start = range.end + 1;
            let directive = line.trim_ascii().strip_prefix(b"#line").and_then(|rest| str::from_utf8(rest).ok());
            let directive = directive.map(|rest| rest.trim_start().split_once(' ').unwrap_or((rest.trim_start(), "")));
            if let Some((Ok(next), name)) = directive.map(|(next, name)| (next.parse(), name.trim())) {
                number = next;
                in_file = name.strip_prefix('"').map_or(in_file, |name| name.strip_suffix('"') == Some(file));
                continue;
            }
            by_number.extend(in_file.then_some((number, range)));
            number = number.saturating_add(1);
        }
        Self { text, by_number }
    }
}
