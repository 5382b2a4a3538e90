//! The control flow of a random program. It has no undefined behaviour, and returns a hash of much
//! of what it computes.

use std::fmt::{Display, Write};

use super::memory::Pointer;

pub struct Program {
    pub random: fastrand::Rng,
    pub seed: u64,
    pub is_narrow: bool,
    pub globals: String,
    code: String,
    names: u32,
    block: String,
    /// What dominates the end of the code: numbers with their types, and pointers.
    pub values: Vec<(String, String)>,
    pub pointers: Vec<Pointer>,
}

impl Program {
    /// `i32 @pSEED()`, which owns the raw buffer's bytes from `raw_start` on.
    pub fn generate(seed: u64, is_narrow: bool, raw_start: u64) -> String {
        let mut program = Self {
            random: fastrand::Rng::with_seed(seed),
            seed,
            is_narrow,
            globals: String::new(),
            code: "entry:\n%hash = alloca i32\nstore i32 0, ptr %hash\n".to_owned(),
            names: 0,
            block: "%entry".to_owned(),
            values: Vec::new(),
            pointers: Vec::new(),
        };
        for input in 0..8 {
            let value = program.value(format!("call i32 @read(i32 {input})"));
            program.values.push(("i32".to_owned(), value));
        }
        program.declare_variables(raw_start);
        program.statements(14, 0);
        for pointer in program.pointers.clone().into_iter().take(3) {
            program.hash_memory(&pointer);
        }
        let hash = program.value("load i32, ptr %hash");
        format!(
            "{}define internal i32 @p{seed}() {{\n{}ret i32 {hash}\n}}\n",
            program.globals, program.code
        )
    }

    pub fn name(&mut self) -> String {
        self.names += 1;
        format!("%v{}", self.names)
    }

    pub fn line(&mut self, instruction: impl Display) {
        writeln!(self.code, "{instruction}").unwrap();
    }

    pub fn value(&mut self, instruction: impl Display) -> String {
        let name = self.name();
        self.line(format!("{name} = {instruction}"));
        name
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.random.usize(..items.len())].clone()
    }

    /// Offers `value` to later statements, and adds it to the hash.
    pub fn keep(&mut self, ty: &str, value: String) {
        for word in self.words_of(ty, &value) {
            let old = self.value("load i32, ptr %hash");
            let spread = self.value(format!("mul i32 {old}, 16777619"));
            let new = self.value(format!("add i32 {spread}, {word}"));
            self.line(format!("store i32 {new}, ptr %hash"));
        }
        self.values.push((ty.to_owned(), value));
    }

    fn start_block(&mut self, label: &str) {
        self.line(format!("{}:", &label[1..]));
        self.block = label.to_owned();
    }

    fn statements(&mut self, count: u32, depth: u32) {
        for _ in 0..count {
            match self.random.u32(..20) {
                0 if depth < 3 => self.branch(depth),
                1 | 2 if depth < 2 => self.repeat(depth),
                3..=10 => self.use_memory(),
                _ => self.compute(),
            }
        }
    }

    /// Runs `inner`, and forgets what it defines.
    fn scope<T>(&mut self, inner: impl FnOnce(&mut Self) -> T) -> T {
        let values = self.values.len();
        let pointers = self.pointers.len();
        let result = inner(self);
        self.values.truncate(values);
        self.pointers.truncate(pointers);
        result
    }

    /// A switch with three arms, each of which gives a number and a pointer.
    fn branch(&mut self, depth: u32) {
        let [first, second, third, after] = [(); 4].map(|()| self.name());
        let (chooser, ty) = (self.integer_type(), self.integer_type());
        let choice = self.number(&chooser);
        let choice =
            self.value(format!("and {chooser} {choice}, {}", if chooser == "i1" { 1 } else { 3 }));
        self.line(format!("switch {chooser} {choice}, label {first} [{chooser} 0, label {second} {chooser} 1, label {third}]"));

        let arms = [first, second, third].map(|label| {
            self.scope(|program| {
                program.start_block(&label);
                program.statements(2, depth + 1);
                let results = (program.number(&ty), program.pointer(), program.block.clone());
                program.line(format!("br label {after}"));
                results
            })
        });
        self.start_block(&after);
        let numbers = arms.each_ref().map(|(number, _, block)| format!("[{number}, {block}]"));
        let pointers =
            arms.each_ref().map(|(_, pointer, block)| format!("[{}, {block}]", pointer.name));
        let number = self.value(format!("phi {ty} {}", numbers.join(", ")));
        let pointer = self.value(format!("phi ptr {}", pointers.join(", ")));
        self.pointers.push(Pointer::any_of(pointer, arms.iter().map(|(_, pointer, _)| pointer)));
        self.keep(&ty, number);
    }

    /// Up to four trips, which hand on a number and a pointer.
    fn repeat(&mut self, depth: u32) {
        let [head, latch, after, count, next_count] = [(); 5].map(|()| self.name());
        let [number, next_number, pointer, next_pointer] = [(); 4].map(|()| self.name());
        let ty = self.integer_type();
        let is_unrolled = self.random.u8(..4) == 0;
        let last = if is_unrolled { "2".to_owned() } else { self.below("i32", 4) };
        let first_number = self.number(&ty);
        let first_pointer = self.pointer();
        let before = self.block.clone();
        self.line(format!("br label {head}"));

        self.start_block(&head);
        self.line(format!("{count} = phi i32 [0, {before}], [{next_count}, {latch}]"));
        self.line(format!(
            "{number} = phi {ty} [{first_number}, {before}], [{next_number}, {latch}]"
        ));
        self.line(format!(
            "{pointer} = phi ptr [{}, {before}], [{next_pointer}, {latch}]",
            first_pointer.name
        ));
        self.values.extend([("i32".to_owned(), count.clone()), (ty.clone(), number.clone())]);

        // The pointer walks, or goes to a slot of this trip's own, or to any other variable.
        let step = self.pick(&[1, 2, 3, 4]).min(first_pointer.room / 32);
        let carried = Pointer { name: pointer.clone(), room: 16, align: 1 };
        let next = match self.random.u8(..3) {
            0 => self.local_variable().name,
            1 => self.pointer().name,
            _ => self.value(format!("getelementptr i8, ptr {pointer}, i32 {step}")),
        };
        self.pointers.push(carried);
        self.statements(4, depth + 1);
        let addend = self.number(&ty);
        self.line(format!("br label {latch}"));

        self.start_block(&latch);
        self.line(format!("{next_number} = add {ty} {number}, {addend}"));
        self.line(format!("{next_pointer} = getelementptr i8, ptr {next}, i32 0"));
        self.line(format!("{next_count} = add i32 {count}, 1"));
        let more = self.value(format!("icmp ult i32 {count}, {last}"));
        let hint = if is_unrolled { ", !llvm.loop !{!0}" } else { "" };
        self.line(format!("br i1 {more}, label {head}, label {after}{hint}"));
        self.start_block(&after);
        self.keep(&ty, next_number);
    }
}
