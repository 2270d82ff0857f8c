//! The one parser of conditions. What their names mean is up to each format.

use std::fmt;

/// A name, and the fields that lead on from it: `source.pointee`. A number is a name without fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub name: String,
    pub fields: Vec<String>,
}

/// A statement about one or two paths.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Test {
    /// `PATH is A, B or C`. A name that stands alone is short for `it is NAME`.
    Is(Path, Vec<String>),
    /// `PATH has A, B or C`.
    Has(Path, Vec<String>),
    /// `PATH == PATH`, with one of [`COMPARISONS`].
    Compare(Path, &'static str, Path),
}

/// Tests of the type `T`, joined by logic. A format [resolves](Self::resolve) the parsed tests into its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition<T = Test> {
    Test(T),
    Not(Box<Self>),
    And(Vec<Self>),
    Or(Vec<Self>),
    /// `if PREMISE then DEMAND`.
    If(Box<Self>, Box<Self>),
}

const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
const KEYWORDS: [&str; 11] = ["if", "then", "and", "or", "not", "is", "has", "no", "(", ")", ","];

impl Path {
    fn new(word: &str) -> Self {
        if word.starts_with(|first: char| first.is_ascii_digit()) {
            return Self { name: word.to_owned(), fields: Vec::new() };
        }
        let mut parts = word.split('.').map(str::to_owned);
        Self { name: parts.next().unwrap_or_default(), fields: parts.collect() }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.fields.iter().try_for_each(|field| write!(f, ".{field}"))
    }
}

impl Condition {
    pub fn parse(text: &str) -> Result<Self, String> {
        let spaced = text.replace('(', " ( ").replace(')', " ) ").replace(',', " , ");
        let tokens = Vec::from_iter(spaced.split_whitespace());
        let mut parser = Parser { tokens: &tokens };
        let condition = parser.condition()?;
        match parser.tokens.first() {
            Some(token) => Err(format!("expected the end of the condition, but found `{token}`")),
            None => Ok(condition),
        }
    }
}

impl<T> Condition<T> {
    /// Replaces each test by what it stands for.
    pub fn resolve<U>(&self, meaning: &dyn Fn(&T) -> anyhow::Result<Condition<U>>) -> anyhow::Result<Condition<U>> {
        let one = |part: &Self| part.resolve(meaning).map(Box::new);
        let all = |parts: &[Self]| parts.iter().map(|part| part.resolve(meaning)).collect::<anyhow::Result<_>>();
        Ok(match self {
            Self::Test(test) => meaning(test)?,
            Self::Not(part) => Condition::Not(one(part)?),
            Self::And(parts) => Condition::And(all(parts)?),
            Self::Or(parts) => Condition::Or(all(parts)?),
            Self::If(premise, demand) => Condition::If(one(premise)?, one(demand)?),
        })
    }

    /// The parts that must all hold.
    pub fn conjuncts(&self) -> Vec<&Self> {
        match self {
            Self::And(parts) => parts.iter().flat_map(Self::conjuncts).collect(),
            _ => vec![self],
        }
    }
}

struct Parser<'a> {
    tokens: &'a [&'a str],
}

type Parsed<T = Condition> = Result<T, String>;

impl<'a> Parser<'a> {
    fn eat(&mut self, token: &str) -> bool {
        let found = self.tokens.first() == Some(&token);
        self.tokens = &self.tokens[usize::from(found)..];
        found
    }

    fn expected(&self, what: &str) -> String {
        match self.tokens.first() {
            Some(token) => format!("expected {what}, but found `{token}`"),
            None => format!("expected {what}, but the row ends"),
        }
    }

    fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    fn name(&mut self) -> Parsed<&'a str> {
        let name = self.tokens.first().filter(|token| is_name(token)).ok_or_else(|| self.expected("a name"))?;
        self.tokens = &self.tokens[1..];
        Ok(name)
    }

    fn condition(&mut self) -> Parsed {
        if !self.eat("if") {
            return self.disjunction();
        }
        let premise = self.disjunction()?;
        self.expect("then")?;
        Ok(Condition::If(premise.into(), self.condition()?.into()))
    }

    fn disjunction(&mut self) -> Parsed {
        let mut parts = vec![self.conjunction()?];
        while self.eat("or") || self.eat(",") {
            parts.push(self.conjunction()?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { Condition::Or(parts) })
    }

    fn conjunction(&mut self) -> Parsed {
        let mut parts = vec![self.term()?];
        while self.eat("and") {
            parts.push(self.term()?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { Condition::And(parts) })
    }

    fn term(&mut self) -> Parsed {
        if self.eat("not") {
            return Ok(Condition::Not(self.term()?.into()));
        }
        if self.eat("(") {
            let inner = self.condition()?;
            self.expect(")")?;
            return Ok(inner);
        }
        let first = self.name()?;
        if let Some(comparison) = COMPARISONS.into_iter().find(|comparison| self.eat(comparison)) {
            return Ok(Condition::Test(Test::Compare(Path::new(first), comparison, Path::new(self.name()?))));
        }
        let (negated, test) = if self.eat("is") {
            (self.eat("not"), Test::Is(Path::new(first), self.names()?))
        } else if self.eat("has") {
            (self.eat("no"), Test::Has(Path::new(first), self.names()?))
        } else {
            (false, Test::Is(Path::new("it"), vec![first.to_owned()]))
        };
        Ok(if negated { Condition::Not(Condition::Test(test).into()) } else { Condition::Test(test) })
    }

    /// The list after `is` or `has`. It ends before a name that starts a test of its own.
    fn names(&mut self) -> Parsed<Vec<String>> {
        let mut names = vec![self.name()?.to_owned()];
        while let ["," | "or", name, after @ ..] = self.tokens
            && is_name(name)
            && !after.first().is_some_and(|next| ["is", "has"].contains(next) || COMPARISONS.contains(next))
        {
            names.push((*name).to_owned());
            self.tokens = after;
        }
        Ok(names)
    }
}

fn is_name(token: &str) -> bool {
    !KEYWORDS.contains(&token) && !COMPARISONS.contains(&token)
}

#[test]
fn conditions_group_as_english_does() {
    let same = |short, long| assert_eq!(Condition::parse(short).unwrap(), Condition::parse(long).unwrap());
    same("a or b and not c", "(it is a) or ((it is b) and (not it is c))");
    same("x is not A, B or C or y.z == 1.4", "(not (x is A, B, C)) or (y.z == 1.4)");
    same("if a and b then if c then x has no D", "if (a and b) then (if c then not x has D)");
    let error = |text| Condition::parse(text).unwrap_err();
    assert_eq!(error("if a is b c is d"), "expected `then`, but found `c`");
    assert_eq!(error("(a or"), "expected a name, but the row ends");
    assert_eq!(error("a iss b"), "expected the end of the condition, but found `iss`");
}
