//! Diagnostics for people, in the manner of rustc.

use std::fmt::Write;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use anstream::adapter::strip_str;
use irkit_model::{Diagnostic, Limits, Place, Severity, SourceLocation, excerpt};

use crate::formats::{Driver, Member, Quote};
use crate::judge::Verdict;
use crate::printable;

/// Lines come cut already, so the width has room for the longest and its margin.
fn renderer(color: bool) -> Renderer {
    if color { Renderer::styled() } else { Renderer::plain() }.term_width(Limits::QUOTED_LINE + 20)
}

/// A message that concerns no place in a module.
pub fn message(level: Level, text: &str, color: bool) -> String {
    renderer(color).render(&[Group::with_title(level.primary_title(printable(text)))]) + "\n"
}

pub fn verdict(path: &Path, verdict: &Verdict, color: bool) -> String {
    let mut text = String::new();
    for (member, report) in verdict.modules.iter().filter(|(_, report)| !report.diagnostics.is_empty()) {
        text += &diagnostics(path, verdict.driver, member, report.diagnostics.clone(), color);
        if report.truncated {
            let note = format!("{} has more faults than these", super::title(path, member));
            text += &message(Level::NOTE, &note, color);
        }
    }
    text
}

pub fn diagnostics(
    path: &Path,
    driver: Option<&dyn Driver>,
    member: &Member,
    mut diagnostics: Vec<Diagnostic>,
    color: bool,
) -> String {
    let places = diagnostics.iter().flat_map(|it| [it.place].into_iter().chain(it.related.iter().map(|it| it.place)));
    let places: Vec<_> = places.collect();
    let mut quotes = driver.map_or_else(Vec::new, |driver| driver.quote(member, &places)).into_iter();
    let mut lines = driver.map_or_else(Vec::new, |driver| driver.lines(member, &places)).into_iter();
    driver.inspect(|driver| driver.use_friendly_names(member, &mut diagnostics));

    let (title, mut text) = (super::title(path, member), String::new());
    for diagnostic in &diagnostics {
        let level = if diagnostic.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let mut show = |place| match (lines.next().flatten(), quotes.next().flatten()) {
            (Some(line), _) => vec![source_line(&title, &line)],
            (None, quote) => in_module(&title, member, place, quote),
        };
        let own = show(diagnostic.place);
        let mut group = Group::with_title(level.primary_title(one_line(&diagnostic.message)).id(diagnostic.rule.id));
        // A source with no file name is the input itself, which then needs no second showing.
        if diagnostic.source.as_ref().is_none_or(|source| !source.file.is_empty()) {
            group = group.elements(own);
        }
        group = group.elements(diagnostic.source.as_ref().map(|source| source_line(&title, source)));
        group = group.elements(diagnostic.vuid.map(|vuid| Level::NOTE.message(vuid.0)));
        let related = diagnostic
            .related
            .iter()
            .map(|related| Level::NOTE.secondary_title(one_line(&related.message)).elements(show(related.place)));
        let rendered = renderer(color).render(&[group].into_iter().chain(related).collect::<Vec<_>>());
        // An instruction's origin is no `file:line:column`, so it stands apart and leaves its snippet an empty one.
        let is_empty_origin = |line: &str| strip_str(line).to_string().trim() == ":::";
        text.extend(rendered.lines().filter(|line| !is_empty_origin(line)).flat_map(|line| [line, "\n"]));
        text.push('\n');
    }
    text
}

fn one_line(text: &str) -> String {
    printable(&excerpt(text.as_bytes(), Limits::QUOTED_LINE))
}

fn in_module(title: &str, member: &Member, place: Place, quote: Option<Quote>) -> Vec<Element<'static>> {
    let mut origin = format!("{}, byte {}", printable(title), member.offset + place.offset);
    if let Some(function) = quote.as_ref().and_then(|quote| quote.function.as_ref()) {
        _ = write!(origin, ", in {}", printable(&excerpt(function.as_bytes(), Limits::QUOTED_NAME)));
    }
    match (quote, place.instruction) {
        (Some(quote), Some(number)) => {
            let text = one_line(&quote.text);
            let mark = AnnotationKind::Primary.span(0..text.len());
            vec![
                Origin::path(origin).into(),
                Snippet::source(text).line_start(number.get() as usize).annotation(mark).into(),
            ]
        }
        (Some(quote), None) => {
            vec![Origin::path(origin).into(), Level::NOTE.no_name().message(one_line(&quote.text)).into()]
        }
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
