//! Says in English what a condition demands, so that a row needs no message of its own.

use super::vocabulary::Atom;
use crate::rows::condition::Condition;

#[derive(Clone)]
pub struct Statement {
    pub subject: String,
    pub verb: Verb,
    pub object: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verb {
    Be,
    Have,
    Contain,
    ComeFrom,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    /// "`x` must be a float".
    Demand,
    /// "`x` is a float".
    Premise,
}

/// `a`, `a or b`, or `a, b or c`.
pub fn either(items: impl IntoIterator<Item = String>) -> String {
    let mut items = Vec::from_iter(items);
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} or {last}", items.join(", ")) }
}

pub fn say(condition: &Condition<Atom>, mood: Mood) -> String {
    phrase(condition, mood, false).text()
}

/// A clause, split where what follows it can share its start.
struct Phrase {
    /// The subject and the verb. It is empty if the clause has several.
    start: String,
    rest: String,
}

impl Phrase {
    fn text(&self) -> String {
        format!("{}{}", self.start, self.rest)
    }
}

fn phrase(condition: &Condition<Atom>, mood: Mood, negated: bool) -> Phrase {
    let (parts, is_choice) = match condition {
        Condition::Test(Atom { statement, .. }) => {
            let start = format!("{} {} ", statement.subject, conjugate(statement.verb, mood, negated));
            return Phrase { start, rest: statement.object.clone() };
        }
        Condition::Not(part) => return phrase(part, mood, !negated),
        Condition::If(premise, demand) => {
            let rest = format!("{} if {}", phrase(demand, mood, negated).text(), say(premise, Mood::Premise));
            return Phrase { start: String::new(), rest };
        }
        Condition::And(parts) => (parts, false),
        Condition::Or(parts) => (parts, true),
    };
    // "Must not be A or B" keeps the word that joins the tests. Whole clauses swap it when they are negated.
    let (within, between) = (if is_choice { "or" } else { "and" }, if is_choice != negated { "or" } else { "and" });
    let phrases = Vec::from_iter(parts.iter().map(|part| phrase(part, mood, negated)));
    let merge = |same: &[Phrase]| {
        let rests = same.iter().map(|phrase| phrase.rest.clone());
        let rest = if is_choice { either(rests) } else { Vec::from_iter(rests).join(&format!(" {within} ")) };
        Phrase { start: same[0].start.clone(), rest }
    };
    let mut merged = Vec::from_iter(phrases.chunk_by(|a, b| a.start == b.start && !a.start.is_empty()).map(merge));
    if merged.len() == 1 {
        return merged.remove(0);
    }
    let joint = if between == "or" { ", or " } else { " and " };
    Phrase { start: String::new(), rest: Vec::from_iter(merged.iter().map(Phrase::text)).join(joint) }
}

fn conjugate(verb: Verb, mood: Mood, negated: bool) -> String {
    let (plain, third_person) = match verb {
        Verb::Be => ("be", "is"),
        Verb::Have => ("have", "has"),
        Verb::Contain => ("contain", "contains"),
        Verb::ComeFrom => ("come from", "comes from"),
    };
    match (mood, negated) {
        (Mood::Demand, false) => format!("must {plain}"),
        (Mood::Demand, true) => format!("must not {plain}"),
        (Mood::Premise, false) => third_person.to_owned(),
        (Mood::Premise, true) if verb == Verb::Be => "is not".to_owned(),
        (Mood::Premise, true) => format!("does not {plain}"),
    }
}
