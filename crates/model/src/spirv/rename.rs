//! Giving the ids in a message their names.

use super::Id;
use crate::Diagnostic;

/// Replaces each `%12` in the messages of a diagnostic, if `name` knows the id.
pub fn rename_ids(diagnostic: &mut Diagnostic, name: &dyn Fn(Id) -> Option<String>) {
    for message in diagnostic.related.iter_mut().map(|related| &mut related.message).chain([&mut diagnostic.message]) {
        let pieces = message.split('%').enumerate().map(|(index, piece)| {
            let (word, rest) =
                piece.split_at(piece.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(piece.len()));
            word.parse()
                .ok()
                .filter(|_| index > 0)
                .and_then(|id| name(Id(id)))
                .map_or_else(|| piece.into(), |name| name + rest)
        });
        *message = pieces.collect::<Vec<String>>().join("%");
    }
}
