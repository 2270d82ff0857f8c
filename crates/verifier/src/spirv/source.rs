//! The line of the user's program behind each diagnostic, from `OpLine` and from the debug info sets.

use std::borrow::Cow;
use std::num::NonZeroU32;

use foldhash::{HashMap, HashSet};
use irkit_model::spirv::{Id, Instruction, InstructionId, LiteralString, Lookup, Op};
use irkit_model::{Diagnostic, Limits, SourceLocation, Value, excerpt};
use irkit_spec::spirv::{ExtOp, ExtSet, debug_info};

use super::facts::Facts;

/// A position in the file whose name is the `OpString` `file`.
#[derive(Clone, Copy)]
struct Position {
    file: Id,
    line: u32,
    column: u32,
}

/// What a sweep over the module knows at one instruction.
struct Tracker<'a> {
    facts: &'a Facts<'a>,
    /// The pieces of each embedded file's text.
    texts: HashMap<Id, Vec<Cow<'a, [u8]>>>,
    /// The strings that are part of a text. Naming one again and again must not multiply it.
    spent: HashSet<Id>,
    /// The file that a continuation belongs to.
    latest: Id,
    /// What `OpLine` and `DebugLine` have said for the current block.
    lines: [Option<Position>; 2],
    /// Where debug info says that a global variable is declared.
    globals: HashMap<Id, Position>,
    /// The `OpName` of each struct.
    names: HashMap<Id, Cow<'a, [u8]>>,
    /// The members of each `DebugTypeComposite`, by its name. Nothing else ties it to its struct.
    composites: HashMap<Cow<'a, [u8]>, &'a [u32]>,
    /// Where each `DebugTypeMember` is declared.
    members: HashMap<Id, Position>,
}

/// Fills in [`Diagnostic::source`] where the module's debug information gives a line.
pub fn locate(facts: &Facts, diagnostics: &mut [Diagnostic]) {
    let module = facts.module;
    let number = |diagnostic: &Diagnostic| diagnostic.place.instruction.map(|number| InstructionId(number.get() - 1));
    let mut wanted: HashMap<_, Option<Position>> = diagnostics.iter().filter_map(number).map(|at| (at, None)).collect();
    let has_lines = |it: Instruction| it.op == Op::Line || it.op == Op::String;
    if wanted.is_empty() || !module.instructions().any(has_lines) {
        return;
    }
    let mut tracker = Tracker {
        facts,
        texts: HashMap::default(),
        spent: HashSet::default(),
        latest: Id::NONE,
        lines: [None; 2],
        globals: HashMap::default(),
        names: HashMap::default(),
        composites: HashMap::default(),
        members: HashMap::default(),
    };
    for (at, instruction) in module.range(InstructionId(0)..module.end()) {
        tracker.follow(instruction);
        if let Some(position) = wanted.get_mut(&at) {
            *position = tracker.lines[1].or(tracker.lines[0]);
        }
        if instruction.op.is_terminator() || instruction.op == Op::FunctionEnd {
            tracker.lines = [None; 2];
        }
    }

    let mut files = HashMap::default();
    for diagnostic in diagnostics {
        let Some((at, instruction)) = number(diagnostic).and_then(|at| Some((at, module.get(at)?))) else { continue };
        let subject = if instruction.op.is_annotation() { Some(instruction.fields()) } else { instruction.result() };
        let member = diagnostic.mentions.iter().find_map(|mention| tracker.member(mention.value));
        let position = member.or_else(|| tracker.globals.get(&subject?).copied()).or(wanted[&at]);
        let Some(Position { file, line, column }) = position.filter(|position| position.line > 0) else { continue };
        let Some(name) = tracker.string(file).filter(|name| !name.is_empty()) else { continue };
        let name = excerpt(&name, Limits::QUOTED_LINE).into_owned();
        let text = files.entry(file).or_insert_with(|| tracker.texts.get(&file).map(|pieces| pieces.concat()));
        let text = text.as_deref().and_then(|text| find_line(text, &name, line));
        diagnostic.source =
            Some(SourceLocation { file: name, directory: None, line, column: NonZeroU32::new(column), text });
    }
}

impl<'a> Tracker<'a> {
    fn string(&self, id: Id) -> Option<Cow<'a, [u8]>> {
        let string = self.facts.definition(id).filter(|string| string.op == Op::String)?;
        Some(string.fields::<LiteralString>().bytes())
    }

    fn member(&self, value: Value) -> Option<Position> {
        let Value::Member { of, index } = value else { return None };
        let members = self.composites.get(self.names.get(&Id(of))?)?;
        self.members.get(&Id(*members.get(index as usize)?)).copied()
    }

    fn follow(&mut self, instruction: Instruction<'a>) {
        match instruction.op {
            Op::Line => {
                let (file, line, column) = instruction.fields();
                self.lines[0] = Some(Position { file, line, column });
            }
            Op::Name if self.facts.op(instruction.fields()) == Op::TypeStruct => {
                let (structure, name): (Id, LiteralString) = instruction.fields();
                self.names.insert(structure, name.bytes());
            }
            Op::NoLine => self.lines[0] = None,
            Op::Source => {
                let (_language, _version, file, text): (u32, u32, Id, LiteralString) = instruction.fields();
                self.start_file(file, Some(text.bytes()));
            }
            Op::SourceContinued => {
                self.texts.entry(self.latest).or_default().push(instruction.fields::<LiteralString>().bytes())
            }
            op if op.is_extended() => _ = self.follow_debug_info(instruction),
            _ => {}
        }
    }

    fn start_file(&mut self, file: Id, text: Option<Cow<'a, [u8]>>) {
        self.latest = file;
        self.texts.extend(text.filter(|text| !text.is_empty()).map(|text| (file, vec![text])));
    }

    /// The two newer debug info sets number their common instructions alike.
    fn follow_debug_info(&mut self, instruction: Instruction<'a>) -> Option<()> {
        let (import, op, operands): (Id, ExtOp, [Id; 8]) = instruction.fields();
        let set = self
            .facts
            .ext_set(import)
            .filter(|set| matches!(set, ExtSet::ShaderDebugInfo | ExtSet::OpenClDebugInfo))?;
        let position = |source: Id, line: Id, column: Id| {
            // One set writes numbers as constants, and the other as literals.
            let number = |id: Id| match set {
                ExtSet::ShaderDebugInfo => {
                    self.facts.definition(id).filter(|it| it.op == Op::Constant).map(|it| it.fields())
                }
                _ => Some(id.0),
            };
            let (_import, _op, file): (Id, ExtOp, Id) = self.facts.definition(source)?.fields();
            Some(Position { file, line: number(line)?, column: number(column)? })
        };
        match (op, operands) {
            (debug_info::DebugSource, [file, text, ..]) => self.start_file(file, self.string(text)),
            (debug_info::DebugSourceContinued, [text, ..]) => {
                let text = self.string(text).filter(|_| self.spent.insert(text))?;
                self.texts.entry(self.latest).or_default().push(text);
            }
            (debug_info::DebugLine, [source, line, _, column, ..]) => self.lines[1] = position(source, line, column),
            (debug_info::DebugTypeMember, [_, _, source, line, column, ..]) => {
                self.members.insert(instruction.result()?, position(source, line, column)?);
            }
            (debug_info::DebugTypeComposite, [name, ..]) => {
                let (_, members): ([u32; 11], _) = instruction.fields();
                self.composites.insert(self.string(name)?, members);
            }
            (debug_info::DebugNoLine, _) => self.lines[1] = None,
            (debug_info::DebugGlobalVariable, [_, _, source, line, column, _, _, variable]) => {
                self.globals.insert(variable, position(source, line, column)?);
            }
            _ => {}
        }
        Some(())
    }
}

/// The text of a line, counted as a preprocessor would: glslang puts its own lines and a `#line 1` before the source.
fn find_line(text: &[u8], file: &str, wanted: u32) -> Option<String> {
    let (mut number, mut in_file, mut found) = (1u32, true, None);
    for line in text.split(|&byte| byte == b'\n') {
        let directive = line.trim_ascii().strip_prefix(b"#line").and_then(|rest| str::from_utf8(rest).ok());
        let directive = directive.map(|rest| rest.trim_start().split_once(' ').unwrap_or((rest.trim_start(), "")));
        if let Some((Ok(next), name)) = directive.map(|(next, name)| (next.parse(), name.trim())) {
            number = next;
            in_file = name.strip_prefix('"').map_or(in_file, |name| name.strip_suffix('"') == Some(file));
            continue;
        }
        if in_file && number == wanted {
            found = Some(line);
        }
        number = number.saturating_add(1);
    }
    found.map(|line| excerpt(line.trim_ascii_end(), Limits::QUOTED_LINE).into())
}
