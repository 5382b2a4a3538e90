//! Random HLSL with much control flow.

use std::fmt::{self, Display, Formatter};

use fastrand::Rng;

pub const VARIABLES: usize = 3;
/// No loop makes more trips.
pub const TRIPS: u32 = 3;
/// A switch is on a number below this.
pub const CASES: u32 = 6;

/// Two bits of a variable.
#[derive(Clone, Copy)]
pub struct Bits {
    pub variable: usize,
    pub shift: u32,
}

pub enum Condition {
    Below(Bits, u32),
    Flag,
    And(Box<[Condition; 2]>),
    Or(Box<[Condition; 2]>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    For,
    While,
    DoWhile,
}

#[derive(Clone, Copy)]
pub enum Wave {
    Sum,
    Max,
    Min,
    Count,
}

pub struct Case {
    /// `CASES` stands for `default`.
    pub labels: Vec<u32>,
    pub body: Vec<Statement>,
}

pub enum Statement {
    Mix {
        to: usize,
        from: usize,
        factor: u32,
    },
    SetFlag(Condition),
    Store(usize),
    Wave {
        to: usize,
        from: usize,
        op: Wave,
    },
    If(Condition, Vec<Statement>, Vec<Statement>),
    /// It goes on while it has trips left and the condition, if any, holds.
    Loop {
        form: Form,
        hint: &'static str,
        id: usize,
        more: Option<Condition>,
        body: Vec<Statement>,
    },
    Switch(usize, Vec<Case>),
    /// Of the program's helper, which has variables of its own.
    Call(usize),
    Break,
    Continue,
    Return,
}

pub struct Program {
    pub seed: u64,
    pub helper: Vec<Statement>,
    pub main: Vec<Statement>,
}

impl Program {
    pub fn generate(seed: u64) -> Self {
        let rng = Rng::with_seed(seed);
        let mut generator =
            Generator { rng, has_waves: !seed.is_multiple_of(3), has_calls: false, budget: 5 };
        let helper = generator.block(Place::default());

        generator.has_calls = true;
        generator.budget = 12;
        let mut main = Vec::new();
        while generator.budget > 4 {
            main.push(generator.statement(Place::default()));
        }
        Self { seed, helper, main }
    }
}

#[derive(Clone, Copy, Default)]
struct Place {
    depth: usize,
    loops: usize,
    can_break: bool,
}

struct Generator {
    rng: Rng,
    has_waves: bool,
    has_calls: bool,
    /// The loops, conditionals, switches and calls that may still be added.
    budget: usize,
}

impl Generator {
    fn variable(&mut self) -> usize {
        self.rng.usize(..VARIABLES)
    }

    fn condition(&mut self) -> Condition {
        match self.rng.u8(..12) {
            0 => Condition::And(Box::new([self.condition(), self.condition()])),
            1 => Condition::Or(Box::new([self.condition(), self.condition()])),
            2 | 3 => Condition::Flag,
            _ => {
                let bits = Bits { variable: self.variable(), shift: self.rng.u32(..16) };
                Condition::Below(bits, self.rng.u32(1..4))
            }
        }
    }

    fn block(&mut self, place: Place) -> Vec<Statement> {
        (0..self.rng.usize(1..4)).map(|_| self.statement(place)).collect()
    }

    /// A block that may end in a jump.
    fn arm(&mut self, place: Place) -> Vec<Statement> {
        let jump = match self.rng.u8(..10) {
            0..3 if place.can_break => Statement::Break,
            3 | 4 if place.loops > 0 => Statement::Continue,
            5 => Statement::Return,
            _ => return self.block(place),
        };
        let mut arm = if self.rng.bool() { self.block(place) } else { Vec::new() };
        arm.push(jump);
        arm
    }

    fn statement(&mut self, place: Place) -> Statement {
        let choice = self.rng.u8(..if self.budget > 0 && place.depth < 5 { 15 } else { 6 });
        self.budget -= usize::from(choice >= 6);
        let to = self.variable();
        let from = self.variable();
        let inner = Place { depth: place.depth + 1, ..place };
        match choice {
            0 => Statement::SetFlag(self.condition()),
            1 => Statement::Store(from),
            2 | 3 if self.has_waves => {
                let op = [Wave::Sum, Wave::Max, Wave::Min, Wave::Count][self.rng.usize(..4)];
                Statement::Wave { to, from, op }
            }
            2..6 => Statement::Mix { to, from, factor: self.rng.u32(1..100) | 1 },
            6..9 if place.loops < 3 => self.a_loop(inner),
            9 => self.switch(Place { can_break: true, ..inner }),
            10 if self.has_calls => Statement::Call(to),
            _ => {
                let condition = self.condition();
                let yes = self.arm(inner);
                let no = if self.rng.u8(..3) == 0 { self.arm(inner) } else { Vec::new() };
                Statement::If(condition, yes, no)
            }
        }
    }

    fn a_loop(&mut self, place: Place) -> Statement {
        let id = self.budget;
        let form = [Form::For, Form::For, Form::While, Form::DoWhile][self.rng.usize(..4)];
        let hint = ["", "", "[loop] ", "[unroll] "][self.rng.usize(..4)];
        let more = self.rng.bool().then(|| self.condition());
        let body = self.block(Place { loops: place.loops + 1, can_break: true, ..place });
        Statement::Loop { form, hint, id, more, body }
    }

    fn switch(&mut self, place: Place) -> Statement {
        let mut labels: Vec<_> = (0..=CASES).collect();
        self.rng.shuffle(&mut labels);

        let case = |_| {
            let labels = labels.split_off(labels.len() - self.rng.usize(1..3));
            let mut body = self.arm(place);
            if !body.last().is_some_and(Statement::is_jump) && self.rng.bool() {
                body.push(Statement::Break);
            }
            Case { labels, body }
        };
        let cases = (0..3).map(case).collect();
        Statement::Switch(self.variable(), cases)
    }
}

impl Statement {
    pub fn is_jump(&self) -> bool {
        matches!(self, Self::Break | Self::Continue | Self::Return)
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Below(Bits { variable, shift }, n) => {
                write!(f, "(v{variable} >> {shift} & 3) < {n}")
            }
            Self::Flag => write!(f, "flag"),
            Self::And(sides) => write!(f, "({} && {})", sides[0], sides[1]),
            Self::Or(sides) => write!(f, "({} || {})", sides[0], sides[1]),
        }
    }
}

/// Statements of the program with this seed.
struct Source<'a>(u64, &'a [Statement]);

const RESULT: &str = "v0 + v1 * 5 + v2 * 7";

impl Display for Source<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.1.iter().try_for_each(|statement| self.write(f, statement))
    }
}

impl Source<'_> {
    fn write(&self, f: &mut Formatter, statement: &Statement) -> fmt::Result {
        let seed = self.0;
        match statement {
            Statement::Mix { to, from, factor } => {
                writeln!(f, "v{to} = v{to} * {factor} + (v{from} >> 3);")
            }
            Statement::SetFlag(condition) => writeln!(f, "flag = !({condition});"),
            Statement::Store(from) => writeln!(f, "Out[at] = Out[at] * 31 + v{from};"),
            Statement::Wave { to, from, op } => {
                let names = ["ActiveSum", "ActiveMax", "ActiveMin", "ActiveCountBits"];
                writeln!(f, "v{to} = v{to} * 3 + Wave{}(v{from});", names[*op as usize])
            }
            Statement::If(condition, yes, no) => {
                write!(f, "if ({condition}) {{\n{}}}", Source(seed, yes))?;
                if no.is_empty() {
                    writeln!(f)
                } else {
                    writeln!(f, " else {{\n{}}}", Source(seed, no))
                }
            }
            Statement::Loop { form, hint, id, more, body } => {
                let more = more.as_ref().map_or(String::new(), |more| format!(" && {more}"));
                let body = format!("{{\nv0 += i{id};\n{}}}", Source(seed, body));
                let start = format!("uint i{id} = 0;");
                match form {
                    Form::For => {
                        writeln!(f, "{hint}for ({start} i{id} < {TRIPS}{more}; ++i{id}) {body}")
                    }
                    Form::While => {
                        writeln!(f, "{start} {hint}while (i{id}++ < {TRIPS}{more}) {body}")
                    }
                    Form::DoWhile => {
                        writeln!(f, "{start} {hint}do {body} while (++i{id} < {TRIPS}{more});")
                    }
                }
            }
            Statement::Switch(on, cases) => {
                writeln!(f, "switch (v{on} % {CASES}) {{")?;
                for Case { labels, body } in cases {
                    for &label in labels {
                        if label == CASES {
                            write!(f, "default: ")
                        } else {
                            write!(f, "case {label}: ")
                        }?;
                    }
                    writeln!(f, "{{\n{}}}", Source(seed, body))?;
                }
                writeln!(f, "}}")
            }
            Statement::Call(to) => writeln!(f, "v{to} ^= helper{seed}(at, v1, v2, v0);"),
            Statement::Break => writeln!(f, "break;"),
            Statement::Continue => writeln!(f, "continue;"),
            Statement::Return => writeln!(f, "return {RESULT};"),
        }
    }
}

/// The functions `helperSEED` and `mainSEED`.
impl Display for Program {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let seed = self.seed;
        for (name, body) in [("helper", &self.helper), ("main", &self.main)] {
            writeln!(f, "uint {name}{seed}(uint at, uint v0, uint v1, uint v2) {{")?;
            writeln!(f, "bool flag = v1 & 1;\n{}return ~({RESULT});\n}}", Source(seed, body))?;
        }
        Ok(())
    }
}
