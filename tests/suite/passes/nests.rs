//! Random loop nests, written as a front end would: every variable is an alloca.
//!
//! They have breaks, continues, returns, switches, short-circuit conditions, counters that are read
//! after their loop, and tests at the top or the bottom. The argument of each `@wave` call names
//! that call and the trip of each loop around it in the source.

use std::fmt::Write;

use fastrand::Rng;

const DEPTH: usize = 4;
const VARIABLES: usize = 3;

/// What a nest is like.
#[derive(Clone, Copy, Default)]
pub struct Style {
    /// Every loop must, and can, be unrolled fully.
    pub all_unroll: bool,
    /// Convergence tokens tie each `@wave` call to the loop around it.
    pub tokens: bool,
}

pub fn generate(seed: u64, style: Style) -> String {
    let mut rng = Rng::with_seed(seed);
    let is_modern = rng.bool() || style.tokens;
    let (pointer, triple) = if is_modern { ("ptr", "dxil") } else { ("i32*", "dxil-ms-dx") };
    let (text, hints, loops, tokens) = Default::default();
    let mut nest = Nest { rng, style, pointer, text, hints, loops, tokens, names: 0, budget: 14 };
    nest.add_token("entry");
    let variables = (0..VARIABLES).map(|n| format!("%v{n}"));
    for (n, variable) in variables.chain((0..DEPTH).map(|n| format!("%i{n}"))).enumerate() {
        nest.line(format!("{variable} = alloca i32"));
        let start =
            if n < VARIABLES { nest.op(format!("lshr i32 %x, {}", 7 * n)) } else { "0".into() };
        nest.store(&start, &variable);
    }
    nest.a_loop(0);
    nest.statements(0);
    nest.ret();
    let Nest { text, hints, .. } = nest;
    format!(
        "target triple = \"{triple}\"\ndeclare void @wave(i32)\n\
         define i32 @main(i32 %x, {pointer} %out) {{\nentry:\n{text}}}\n{hints}\
         !0 = !{{!\"llvm.loop.unroll.full\"}}\n!1 = !{{!\"llvm.loop.unroll.enable\"}}\n\
         !2 = !{{!\"llvm.loop.unroll.count\", i32 2}}\n!3 = !{{!\"llvm.loop.unroll.count\", i32 3}}\n\
         !4 = !{{!\"llvm.loop.unroll.disable\"}}\n!5 = !{{!\"llvm.loop.mustprogress\"}}\n"
    )
}

struct Nest {
    rng: Rng,
    style: Style,
    pointer: &'static str,
    text: String,
    hints: String,
    /// Where `continue` and `break` go in each open loop.
    loops: Vec<[String; 2]>,
    /// That of the function, and of each open loop.
    tokens: Vec<String>,
    names: usize,
    /// The loops, conditionals and switches that may still be added.
    budget: usize,
}

impl Nest {
    fn line(&mut self, line: String) {
        writeln!(self.text, "  {line}").unwrap();
    }

    fn number(&mut self) -> usize {
        self.names += 1;
        self.names + 10
    }

    fn labels<const N: usize>(&mut self) -> [String; N] {
        std::array::from_fn(|_| format!("b{}", self.number()))
    }

    fn start(&mut self, label: &str) {
        writeln!(self.text, "{label}:").unwrap();
    }

    fn jump(&mut self, to: &str) {
        self.line(format!("br label %{to}"));
    }

    fn op(&mut self, op: String) -> String {
        let name = format!("%t{}", self.number());
        self.line(format!("{name} = {op}"));
        name
    }

    fn add_token(&mut self, kind: &str) {
        if self.style.tokens {
            let token = format!("%token{}", self.text.len());
            let call = format!("call token @llvm.experimental.convergence.{kind}()");
            self.line(format!("{token} = {call}{}", self.bundle()));
            self.tokens.push(token);
        }
    }

    fn bundle(&self) -> String {
        let bundle = |token| format!(" [ \"convergencectrl\"(token {token}) ]");
        self.tokens.last().map(bundle).unwrap_or_default()
    }

    fn load(&mut self, slot: &str) -> String {
        self.op(format!("load i32, {} {slot}", self.pointer))
    }

    fn store(&mut self, value: &str, slot: &str) {
        self.line(format!("store i32 {value}, {} {slot}", self.pointer));
    }

    fn variable(&mut self) -> String {
        format!("%v{}", self.rng.usize(..VARIABLES))
    }

    fn expression(&mut self) -> String {
        let first = self.variable();
        let counter = format!("%i{}", self.rng.usize(..DEPTH));
        let second = if self.rng.bool() { counter } else { self.variable() };
        let (first, second, factor) = (self.load(&first), self.load(&second), self.rng.u8(..) | 1);
        let product = self.op(format!("mul i32 {first}, {factor}"));
        let op = self.rng.usize(..3);
        self.op(format!("{} i32 {product}, {second}", ["add", "sub", "xor"][op]))
    }

    /// A number from 0 to 3, which now and then is known once the loops are unrolled.
    fn small(&mut self) -> String {
        if self.rng.u8(..5) == 0 {
            let counter = self.rng.usize(..DEPTH);
            return self.load(&format!("%i{counter}"));
        }
        let value = self.expression();
        let shift = self.rng.u8(..12);
        let shifted = self.op(format!("lshr i32 {value}, {shift}"));
        self.op(format!("and i32 {shifted}, 3"))
    }

    fn branch(&mut self, yes: &str, no: &str) {
        let value = self.small();
        let wanted = self.rng.u8(..3);
        let test = self.op(format!("icmp eq i32 {value}, {wanted}"));
        let [more] = self.labels();
        let form = self.rng.u8(..8);
        let (if_true, if_false) = match form {
            0 => (&*more, no),
            1 => (yes, &*more),
            _ => (yes, no),
        };
        self.line(format!("br i1 {test}, label %{if_true}, label %{if_false}"));
        if form < 2 {
            self.start(&more);
            self.branch(yes, no);
        }
    }

    fn ret(&mut self) {
        let value = self.expression();
        self.line(format!("ret i32 {value}"));
    }

    fn statements(&mut self, depth: usize) {
        for _ in 0..self.rng.usize(..4) {
            let choice = self.rng.usize(..if self.budget > 0 && depth < 7 { 10 } else { 4 });
            self.budget -= usize::from(choice >= 4);
            match choice {
                0..3 => {
                    let value = self.expression();
                    let slot = if choice == 0 { "%out".into() } else { self.variable() };
                    self.store(&value, &slot);
                }
                3 => self.wave(),
                4..7 if self.loops.len() < DEPTH => self.a_loop(depth + 1),
                4..9 => self.conditional(depth + 1),
                _ => self.switch(depth + 1),
            }
        }
    }

    fn wave(&mut self) {
        let mut identity = self.number().to_string();
        for level in 0..self.loops.len() {
            let shifted = self.op(format!("mul i32 {identity}, 8"));
            let trip = self.load(&format!("%i{level}"));
            identity = self.op(format!("add i32 {shifted}, {trip}"));
        }
        let shifted = self.op(format!("mul i32 {identity}, 8"));
        let level = self.loops.len();
        let identity = self.op(format!("add i32 {shifted}, {level}"));
        self.line(format!("call void @wave(i32 {identity}){}", self.bundle()));
    }

    /// A block that may end in `continue`, `break` or `return` instead of going on to `next`.
    fn arm(&mut self, label: &str, next: &str, depth: usize) {
        self.start(label);
        self.statements(depth);
        match (self.rng.u8(..9), self.loops.last().cloned()) {
            (0, Some([to, _])) | (1..4, Some([_, to])) => self.jump(&to),
            (4, _) => self.ret(),
            _ => self.jump(next),
        }
    }

    fn conditional(&mut self, depth: usize) {
        let [yes, no, end] = self.labels();
        self.branch(&yes, &no);
        self.arm(&yes, &end, depth);
        self.start(&no);
        if self.rng.u8(..3) == 0 {
            self.statements(depth);
        }
        self.jump(&end);
        self.start(&end);
    }

    fn switch(&mut self, depth: usize) {
        let [first, second, end] = self.labels();
        let value = self.small();
        let out = self.loops.last().filter(|_| self.rng.bool()).map_or(&end, |[_, out]| out);
        let cases = [(0, &first), (1, &second), (2, out), (5, out)];
        let cases = cases.map(|(value, to)| format!("\n    i32 {value}, label %{to}")).concat();
        self.line(format!("switch i32 {value}, label %{end} [{cases}\n  ]"));
        let falls_to = if self.rng.bool() { &second } else { &end };
        self.arm(&first, falls_to, depth);
        self.arm(&second, &end, depth);
        self.start(&end);
    }

    fn a_loop(&mut self, depth: usize) {
        let [top, body, step, end] = self.labels();
        let level = self.loops.len();
        let counter = format!("%i{level}");
        let list = self.number();
        let mut hint = self.rng.usize(..if self.style.all_unroll { 1 } else { 6 });
        let bound = match self.rng.u8(..4) {
            0 if level > 0 => self.load(&format!("%i{}", level - 1)),
            1 if !self.style.all_unroll => self.small(),
            _ => self.rng.u8(1..4).to_string(),
        };
        if !self.style.all_unroll && bound.starts_with('%') {
            hint = hint.max(1);
        }
        writeln!(self.hints, "!{list} = distinct !{{!{list}, !{hint}}}").unwrap();
        let test = |nest: &mut Self, hints: &str| {
            let trip = nest.load(&counter);
            let more = nest.op(format!("icmp slt i32 {trip}, {bound}"));
            if nest.rng.u8(..4) == 0 {
                // `while (more && any || more)`, which enters the body from two tests.
                let [second] = nest.labels();
                let any = nest.small();
                let any = nest.op(format!("icmp eq i32 {any}, 0"));
                let both = nest.op(format!("and i1 {more}, {any}"));
                nest.line(format!("br i1 {both}, label %{body}, label %{second}"));
                nest.start(&second);
            }
            nest.line(format!("br i1 {more}, label %{body}, label %{end}{hints}"));
        };
        let tests_first = self.rng.bool();
        let hints = format!(", !llvm.loop !{list}");
        self.store("0", &counter);
        self.jump(if tests_first { &top } else { &body });
        self.start(if tests_first { &top } else { &body });
        self.add_token("loop");
        if tests_first {
            test(self, "");
            self.start(&body);
        }
        self.loops.push([step.clone(), end.clone()]);
        self.statements(depth);
        self.statements(depth);
        self.loops.pop();
        self.tokens.pop();
        self.jump(&step);
        self.start(&step);
        let trip = self.load(&counter);
        let next = self.op(format!("add i32 {trip}, 1"));
        self.store(&next, &counter);
        if tests_first {
            self.jump(&format!("{top}{hints}"))
        } else {
            test(self, &hints)
        }
        self.start(&end);
    }
}
