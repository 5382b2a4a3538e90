//! Arithmetic on integers of every width, and on floats.

use super::program::Program;

pub fn bits(ty: &str) -> u32 {
    match ty {
        "float" => 32,
        "double" => 64,
        _ => ty[1..].parse().unwrap(),
    }
}

impl Program {
    pub fn integer_type(&mut self) -> String {
        let widest = if self.is_narrow { 32 } else { 128 };
        let usual = self.pick(&[1, 8, 16, 32, 32, 64, 64, 65, 128]).min(widest);
        let width = if self.random.bool() { usual } else { self.random.u32(1..=widest) };
        format!("i{width}")
    }

    pub fn float_type(&mut self) -> String {
        if self.is_narrow || self.random.bool() { "float" } else { "double" }.to_owned()
    }

    /// Some value of the scalar type `ty`.
    pub fn number(&mut self, ty: &str) -> String {
        let width = bits(ty);
        if !ty.starts_with('i') {
            let integer = self.number(&format!("i{width}"));
            return self.value(format!("bitcast i{width} {integer} to {ty}"));
        }
        if self.random.u8(..6) == 0 {
            let any = self.random.u128(..);
            let constant = self.pick(&[0, 1, u128::MAX, 1 << (width - 1), any, any]);
            return (constant & u128::MAX >> (128 - width)).to_string();
        }
        let recent = self.values[self.values.len().saturating_sub(12)..].to_vec();
        let (from, value) = self.pick(&recent);
        let value = self.resize(&from, &value, ty);
        if width <= bits(&from) || self.random.bool() {
            return value;
        }
        // Widening alone would leave the upper words dull.
        let raised = self.value(format!("shl {ty} {value}, {}", width - bits(&from)));
        self.value(format!("xor {ty} {raised}, {value}"))
    }

    /// Some integer from 0 up to a power of two.
    pub fn below(&mut self, ty: &str, bound: u32) -> String {
        let any = self.number(ty);
        self.value(format!("and {ty} {any}, {}", bound - 1))
    }

    fn resize(&mut self, from: &str, value: &str, to: &str) -> String {
        let width = bits(from);
        let integer = self.value(format!("bitcast {from} {value} to i{width}"));
        let op = match width.cmp(&bits(to)) {
            std::cmp::Ordering::Less => self.pick(&["zext", "sext"]),
            std::cmp::Ordering::Equal => return integer,
            std::cmp::Ordering::Greater => "trunc",
        };
        self.value(format!("{op} i{width} {integer} to {to}"))
    }

    pub fn words_of(&mut self, ty: &str, value: &str) -> Vec<String> {
        let integer = format!("i{}", bits(ty));
        let value = self.value(format!("bitcast {ty} {value} to {integer}"));
        let word = |first_bit| {
            let lowered = self.value(format!("lshr {integer} {value}, {first_bit}"));
            self.resize(&integer, &lowered, "i32")
        };
        (0..bits(ty)).step_by(32).map(word).collect()
    }

    pub fn compute(&mut self) {
        match self.random.u8(..10) {
            0 | 1 => self.compute_floats(),
            2 | 3 => self.call_intrinsic(),
            4 => self.compute_wide_sum(),
            _ => self.compute_integers(),
        }
    }

    fn compute_integers(&mut self) {
        let ty = self.integer_type();
        let (a, b) = (self.number(&ty), self.number(&ty));
        let op = self.pick(&[
            "add", "sub", "mul", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "udiv", "urem",
            "sdiv", "srem", "icmp", "icmp", "freeze",
        ]);
        let result = match op {
            "shl" | "lshr" | "ashr" => {
                let by = self.value(format!("urem {ty} {b}, {}", bits(&ty)));
                self.value(format!("{op} {ty} {a}, {by}"))
            }
            "udiv" | "urem" | "sdiv" | "srem" if bits(&ty) > 1 => {
                // Neither 0 nor -1.
                let next = self.value(format!("add {ty} {b}, 1"));
                let is_safe = self.value(format!("icmp ugt {ty} {next}, 1"));
                let divisor = self.value(format!("select i1 {is_safe}, {ty} {b}, {ty} 1"));
                self.value(format!("{op} {ty} {a}, {divisor}"))
            }
            "add" | "sub" | "mul" | "and" | "or" | "xor" => {
                self.value(format!("{op} {ty} {a}, {b}"))
            }
            "freeze" => self.value(format!("freeze {ty} {a}")),
            _ => {
                let predicate = self
                    .pick(&["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"]);
                let holds = self.value(format!("icmp {predicate} {ty} {a}, {b}"));
                self.keep("i1", holds.clone());
                self.value(format!("select i1 {holds}, {ty} {a}, {ty} {b}"))
            }
        };
        self.keep(&ty, result);
    }

    /// What an optimiser makes of a sum over a loop: a product in a few more bits, halved.
    fn compute_wide_sum(&mut self) {
        let ty = if self.is_narrow || self.random.bool() { "i32" } else { "i64" };
        let extra = self.random.u32(1..4);
        let wide = format!("i{}", bits(ty) + extra);
        let [a, b] = [(); 2].map(|()| {
            let factor = self.number(ty);
            self.resize(ty, &factor, &wide)
        });
        let product = self.value(format!("mul {wide} {a}, {b}"));
        let halved = self.value(format!("lshr {wide} {product}, {extra}"));
        let result = self.resize(&wide, &halved, ty);
        self.keep(ty, result);
    }

    fn call_intrinsic(&mut self) {
        let ty = self.native_type();
        let [a, b, c] = [(); 3].map(|()| format!("{ty} {}", self.number(&ty)));
        let name = self.pick(&[
            "smin",
            "smax",
            "umin",
            "umax",
            "uadd.sat",
            "usub.sat",
            "sadd.sat",
            "ssub.sat",
            "abs",
            "ctlz",
            "cttz",
            "ctpop",
            "bitreverse",
            "bswap",
            "fshl",
            "fshr",
            "uadd.with.overflow",
            "sadd.with.overflow",
            "usub.with.overflow",
            "ssub.with.overflow",
            "umul.with.overflow",
            "smul.with.overflow",
        ]);
        let args = match name {
            "bswap" if ![16, 32, 64].contains(&bits(&ty)) => return,
            "abs" | "ctlz" | "cttz" => format!("{a}, i1 false"),
            "ctpop" | "bitreverse" | "bswap" => a,
            "fshl" | "fshr" => format!("{a}, {b}, {c}"),
            _ => format!("{a}, {b}"),
        };
        if !name.ends_with("overflow") {
            let result = self.value(format!("call {ty} @llvm.{name}.{ty}({args})"));
            return self.keep(&ty, result);
        }
        let pair = self.value(format!("call {{ {ty}, i1 }} @llvm.{name}.{ty}({args})"));
        for (position, member) in [ty.as_str(), "i1"].into_iter().enumerate() {
            let part = self.value(format!("extractvalue {{ {ty}, i1 }} {pair}, {position}"));
            self.keep(member, part);
        }
    }

    fn compute_floats(&mut self) {
        let ty = self.float_type();
        let [a, b] = [(); 2].map(|()| self.float(&ty));
        let op = self
            .pick(&["fadd", "fsub", "fmul", "fdiv", "fneg", "fcmp", "fptosi", "fptoui", "fptrunc"]);
        let result = match op {
            "fneg" => self.value(format!("fneg {ty} {a}")),
            "fcmp" => {
                let predicate = self
                    .pick(&["oeq", "one", "olt", "ole", "ord", "uno", "ueq", "une", "ugt", "uge"]);
                let holds = self.value(format!("fcmp {predicate} {ty} {a}, {b}"));
                return self.keep("i1", holds);
            }
            "fptosi" | "fptoui" => {
                let integer = self.native_type();
                let limit = 2f64.powi(bits(&integer) as i32 - 1);
                let least = if op == "fptosi" { -limit } else { 0.0 };
                let above = self.value(format!("fcmp oge {ty} {a}, {least:.1}"));
                let below = self.value(format!("fcmp olt {ty} {a}, {limit:.1}"));
                let fits = self.value(format!("and i1 {above}, {below}"));
                let a = self.value(format!("select i1 {fits}, {ty} {a}, {ty} 0.0"));
                let result = self.value(format!("{op} {ty} {a} to {integer}"));
                return self.keep(&integer, result);
            }
            "fptrunc" if ty == "float" => a,
            "fptrunc" => {
                let single = self.value(format!("fptrunc double {a} to float"));
                self.value(format!("fpext float {single} to double"))
            }
            _ => self.value(format!("{op} {ty} {a}, {b}")),
        };
        // Which NaN arithmetic gives is up to the machine.
        let is_nan = self.value(format!("fcmp uno {ty} {result}, 0.0"));
        let result = self.value(format!("select i1 {is_nan}, {ty} 1.0, {ty} {result}"));
        self.keep(&ty, result);
    }

    fn float(&mut self, ty: &str) -> String {
        if self.random.bool() {
            return self.number(ty);
        }
        let integer = self.native_type();
        let value = self.number(&integer);
        let op = self.pick(&["sitofp", "uitofp"]);
        self.value(format!("{op} {integer} {value} to {ty}"))
    }

    /// Conversions and intrinsics take integers of up to 64 bits.
    fn native_type(&mut self) -> String {
        format!("i{}", bits(&self.integer_type()).min(64))
    }
}
