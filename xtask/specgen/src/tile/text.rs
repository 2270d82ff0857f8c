//! Turns a text template into the pieces that the printer runs through.

use anyhow::Result;

use super::{camel, slice};
use crate::rows::Row;

/// The variants of `irkit_spec::tile::Custom`.
const CUSTOM: [&str; 8] =
    ["arguments", "carried", "index_types", "induction", "position", "shape", "strides", "view_sources"];

struct Compiler<'a> {
    row: &'a Row,
    fields: &'a [&'a str],
    rest: &'a str,
}

pub fn compile(row: &Row, template: &str, fields: &[&str]) -> Result<String> {
    Ok(slice(Compiler { row, fields, rest: template }.pieces()?.0))
}

impl<'a> Compiler<'a> {
    /// The pieces up to the end of the current group, and the first field that they mention.
    fn pieces(&mut self) -> Result<(Vec<String>, Option<usize>)> {
        let (mut pieces, mut first, mut text) = (Vec::new(), None, String::new());
        loop {
            let escapes = [("#cuda_tile", "#cuda_tile"), ("@(", "{"), ("@)", "}")];
            if let Some((escape, meaning)) = escapes.iter().find(|escape| self.rest.starts_with(escape.0)) {
                text.push_str(meaning);
                self.rest = &self.rest[escape.len()..];
                continue;
            }
            let sigil = self.next().unwrap_or('}');
            if !"{}$#^@".contains(sigil) {
                text.push(sigil);
                continue;
            }
            if !text.is_empty() {
                pieces.push(format!("Piece::Text({:?})", std::mem::take(&mut text)));
            }
            match sigil {
                '}' => return Ok((pieces, first)),
                '{' => pieces.extend(self.group()?),
                '@' => pieces.push(format!("Piece::Custom(Custom::{})", camel(self.custom()?))),
                _ => {
                    let field = self.field()?;
                    first.get_or_insert(field);
                    let piece = [('$', "Field"), ('#', "Types")].iter().find(|piece| piece.0 == sigil);
                    pieces.push(format!("Piece::{}({field})", piece.map_or("FirstType", |piece| piece.1)));
                }
            }
        }
    }

    fn group(&mut self) -> Result<Vec<String>> {
        let (present, mut named) = (!self.rest.starts_with('!'), None);
        if self.rest.starts_with(['?', '!']) {
            self.next();
            named = Some(self.field()?);
            self.next();
        }
        let (mut pieces, first) = self.pieces()?;
        let field = named.or(first).ok_or_else(|| self.row.error("a group mentions no field"))?;
        pieces.insert(0, format!("Piece::Group {{ field: {field}, present: {present}, len: {} }}", pieces.len()));
        Ok(pieces)
    }

    fn next(&mut self) -> Option<char> {
        let character = self.rest.chars().next()?;
        self.rest = &self.rest[character.len_utf8()..];
        Some(character)
    }

    fn name(&mut self) -> &'a str {
        let end = self.rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(self.rest.len());
        let name;
        (name, self.rest) = self.rest.split_at(end);
        name
    }

    fn custom(&mut self) -> Result<&'a str> {
        self.row.one_of(self.name(), &CUSTOM)
    }

    fn field(&mut self) -> Result<usize> {
        let name = self.name();
        let position = self.fields.iter().position(|&field| field == name);
        position.ok_or_else(|| self.row.error(format!("there is no field `{name}`")))
    }
}
