//! Diagnostics for people, in the manner of rustc.

use std::fmt::Write;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use irkit_model::{Diagnostic, Limits, Place, Severity, SourceLocation, excerpt};

use super::names::{printable, title};
use crate::verdict::{self, ModuleVerdict, Quote, Verdict};

/// Whether text has colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// No colour.
    #[default]
    Plain,
    /// With the escape sequences of a terminal.
    Colored,
}

/// Each fault with what stands at its places. A verdict without any gives no text.
pub fn text(verdict: &Verdict, style: Style) -> String {
    let renderer = if style == Style::Colored { Renderer::styled() } else { Renderer::plain() };
    // Lines come cut already, so the width has room for the longest and its margin.
    let renderer = renderer.term_width(Limits::QUOTED_LINE + 20);
    let mut text = String::new();
    for module in verdict.modules.iter().filter(|module| !module.report.diagnostics.is_empty()) {
        let title = title(&verdict.path, module.member.as_deref());
        for diagnostic in &module.report.diagnostics {
            let rendered = renderer.render(&groups(&title, module, diagnostic));
            text.extend(rendered.lines().filter(|line| !is_empty_origin(line)).flat_map(|line| [line, "\n"]));
            text.push('\n');
        }
        if module.report.truncated {
            let note = printable(&format!("{title} has more faults than these"));
            text += &renderer.render(&[Group::with_title(Level::NOTE.primary_title(note))]);
            text.push('\n');
        }
    }
    text
}

/// An instruction's origin is no `file:line:column`, so it stands apart and leaves its snippet an empty one.
fn is_empty_origin(line: &str) -> bool {
    // A colour starts with the escape character and ends with `m`.
    let mut pieces = line.split('\x1b');
    let start = pieces.next().unwrap_or_default();
    let shown = pieces.filter_map(|piece| Some(piece.split_once('m')?.1));
    [start].into_iter().chain(shown).map(str::trim).filter(|piece| !piece.is_empty()).eq([":::"])
}

/// The fault itself, and then each related place.
fn groups(title: &str, module: &ModuleVerdict, diagnostic: &Diagnostic) -> Vec<Group<'static>> {
    let level = if diagnostic.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
    let mut group = Group::with_title(level.primary_title(one_line(&diagnostic.message)).id(diagnostic.rule.id));
    // A source with no file name is the input itself, which then needs no second showing.
    if diagnostic.source.as_ref().is_none_or(|source| !source.file.is_empty()) {
        group = group.elements(at_place(title, module, diagnostic.place));
    }
    group = group.elements(diagnostic.source.as_ref().map(|source| source_line(title, source)));
    group = group.elements(diagnostic.vuid.map(|vuid| Level::NOTE.message(vuid.0)));
    group = group.elements(diagnostic.help.as_ref().map(|help| Level::HELP.message(one_line(help))));
    let related = diagnostic.related.iter().map(|related| {
        Level::NOTE.secondary_title(one_line(&related.message)).elements(at_place(title, module, related.place))
    });
    [group].into_iter().chain(related).collect()
}

fn one_line(text: &str) -> String {
    printable(&excerpt(text.as_bytes(), Limits::QUOTED_LINE))
}

fn at_place(title: &str, module: &ModuleVerdict, place: Place) -> Vec<Element<'static>> {
    let mut origin = match module.origin {
        verdict::Origin::Stored(start) => format!("{}, byte {}", printable(title), start + place.offset),
        verdict::Origin::Packed(_) => format!("{}, byte {} once unpacked", printable(title), place.offset),
    };
    let text = match module.quotes.get(&place) {
        Some(Quote::Line(line)) => return vec![source_line(title, line)],
        Some(Quote::Printed { text, function }) => {
            if let Some(function) = function {
                _ = write!(origin, ", in {}", printable(&excerpt(function.as_bytes(), Limits::QUOTED_NAME)));
            }
            Some(one_line(text))
        }
        None => None,
    };
    match (text, place.instruction) {
        (Some(text), Some(number)) => {
            let mark = AnnotationKind::Primary.span(0..text.len());
            let snippet = Snippet::source(text).line_start(number.get() as usize).annotation(mark);
            vec![Origin::path(origin).into(), snippet.into()]
        }
        (Some(text), None) => vec![Origin::path(origin).into(), Level::NOTE.no_name().message(text).into()],
        (None, Some(number)) => vec![Origin::path(format!("{origin}, instruction {number}")).into()],
        (None, None) => vec![Origin::path(origin).into()],
    }
}

fn source_line(title: &str, source: &SourceLocation) -> Element<'static> {
    let file = one_line(if source.file.is_empty() { title } else { &source.file });
    let column = source.column.map(|column| column.get() as usize);
    let Some(text) = &source.text else {
        let origin = Origin::path(file).line(source.line as usize);
        return column.into_iter().fold(origin, Origin::char_column).into();
    };
    let shown = printable(text.trim_end());
    // With a column, mark the word there; without one, the whole statement.
    let start = column.and_then(|column| text.trim_end().char_indices().nth(column - 1));
    let span = match start.map(|(start, _)| printable(&text[..start]).len()) {
        Some(start) => start..shown[start..].find([' ', '\t']).map_or(shown.len(), |length| start + length.max(1)),
        None => shown.len() - shown.trim_start().len()..shown.len(),
    };
    Snippet::source(shown)
        .path(file)
        .line_start(source.line as usize)
        .annotation(AnnotationKind::Primary.span(span))
        .into()
}
