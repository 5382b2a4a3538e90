//! Variables of every kind, and accesses to them at any type and place.

use std::fmt::Write;

use super::numbers::bits;
use super::program::Program;

/// Every variable has 64 bytes, and none of these types has padding.
const TYPES: [&str; 7] = [
    "[16 x i32]",
    "[64 x i8]",
    "[4 x <4 x float>]",
    "[8 x { i16, i16, float }]",
    "{ [5 x [3 x i32]], i32 }",
    "[8 x i64]",
    "[4 x { double, i32, i32 }]",
];

#[derive(Clone)]
pub struct Pointer {
    pub name: String,
    /// Bytes from here to the end of the variable: never less than 16.
    pub room: u32,
    pub align: u32,
}

impl Pointer {
    pub fn any_of<'a>(name: String, choices: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let room = choices.clone().map(|choice| choice.room).min().unwrap();
        Self { name, room, align: choices.map(|choice| choice.align).min().unwrap() }
    }
}

impl Program {
    pub fn declare_variables(&mut self, raw_start: u64) {
        for position in 0..3 {
            let global = format!("@g{}.{position}", self.seed);
            let words: Vec<String> =
                (0..16).map(|_| format!("i32 {}", self.random.u32(..))).collect();
            let contents = format!("global [16 x i32] [{}], align 16", words.join(", "));
            let name = match self.random.u8(..6) {
                0 => self.value(format!("call ptr @raw(i32 {raw_start})")),
                1 => {
                    writeln!(self.globals, "{global} = internal {contents}").unwrap();
                    global
                }
                2 => {
                    writeln!(self.globals, "{global} = internal addrspace(3) {contents}").unwrap();
                    format!("addrspacecast (ptr addrspace(3) {global} to ptr)")
                }
                _ => self.local_variable().name,
            };
            self.pointers.push(Pointer { name, room: 64, align: 16 });
        }
    }

    pub fn local_variable(&mut self) -> Pointer {
        let ty = self.pick(&TYPES[..if self.is_narrow { 5 } else { 7 }]);
        let name = self.value(format!("alloca {ty}, align 16"));
        let byte = self.number("i8");
        self.line(format!(
            "call void @llvm.memset.p0.i32(ptr {name}, i8 {byte}, i32 64, i1 false)"
        ));
        Pointer { name, room: 64, align: 16 }
    }

    pub fn pointer(&mut self) -> Pointer {
        let pointer = self.pick(&self.pointers.clone());
        if self.random.u8(..3) == 0 { pointer } else { self.moved(&pointer) }
    }

    /// `base` moved by a constant, by an index, or out of all bounds and back.
    fn moved(&mut self, base: &Pointer) -> Pointer {
        let (unit, size) = self.pick(&[
            ("i8", 1),
            ("i16", 2),
            ("i32", 4),
            ("i32", 4),
            ("[3 x i32]", 12),
            ("<4 x float>", 16),
        ]);
        let most = (base.room - 16) / size;
        let index_type = self.pick(&["i8", "i16", "i32", "i32", "i64"]);
        let mut flags = self.pick(&["", "inbounds", "inbounds nuw"]);
        let mut from = base.name.clone();

        let (mut index, most) = match self.random.bool() {
            true => (most.min(self.random.u32(..8)).to_string(), most),
            false => {
                let bound = 1 << (most + 1).ilog2();
                let narrow = self.below("i8", bound);
                let op = if index_type == "i8" { "bitcast" } else { "zext" };
                (self.value(format!("{op} i8 {narrow} to {index_type}")), bound - 1)
            }
        };
        if bits(index_type) >= 32 && self.random.u8(..4) == 0 {
            let far = self.pick(&[1 << 30, 400_000_000, 5]);
            from = self.value(format!("getelementptr {unit}, ptr {from}, {index_type} -{far}"));
            index = self.value(format!("add {index_type} {index}, {far}"));
            flags = "";
        }
        let name =
            self.value(format!("getelementptr {flags} {unit}, ptr {from}, {index_type} {index}"));
        Pointer {
            name,
            room: base.room - most * size,
            align: base.align.min(1 << size.trailing_zeros()),
        }
    }

    pub fn hash_memory(&mut self, pointer: &Pointer) {
        for word in 0..16 {
            let place =
                self.value(format!("getelementptr inbounds i32, ptr {}, i32 {word}", pointer.name));
            let value = self.value(format!("load i32, ptr {place}"));
            self.keep("i32", value);
        }
    }

    pub fn use_memory(&mut self) {
        let (first, second) = (self.pointer(), self.pointer());
        match self.random.u8(..10) {
            0..=5 => self.access(&first),
            6 => {
                let condition = self.number("i1");
                let name = self.value(format!(
                    "select i1 {condition}, ptr {}, ptr {}",
                    first.name, second.name
                ));
                self.pointers.push(Pointer::any_of(name, [first, second].iter()));
            }
            7 => self.compare(&first, &second),
            _ => self.copy(&first, &second),
        }
    }

    fn access(&mut self, pointer: &Pointer) {
        let widest = if self.is_narrow { 4 } else { 16 };
        let lane = match self.random.u8(..4) {
            0 => self.float_type(),
            1 => format!("i{}", 8 * self.random.u32(1..=widest)),
            _ => format!("i{}", 8 * self.pick(&[1, 2, 4, 4, 8]).min(widest)),
        };
        let is_vector = bits(&lane).is_power_of_two() && self.random.u8(..3) == 0;
        let lanes = self.random.u32(1..=128 / bits(&lane)).min(4);
        let ty = if is_vector { format!("<{lanes} x {lane}>") } else { lane.clone() };
        let place = format!("ptr {}, align {}", pointer.name, self.pick(&[1, pointer.align]));
        let volatile = self.pick(&["", "", "", "", "", "volatile"]);

        if self.random.bool() {
            let mut value = self.value(format!("load {volatile} {ty}, {place}"));
            if is_vector {
                let index = self.below("i32", 1 << lanes.ilog2());
                value = self.value(format!("extractelement {ty} {value}, i32 {index}"));
            }
            return self.keep(&lane, value);
        }
        let mut value = if is_vector { "zeroinitializer".to_owned() } else { self.number(&lane) };
        for index in (0..lanes).filter(|_| is_vector) {
            let number = self.number(&lane);
            value = self.value(format!("insertelement {ty} {value}, {lane} {number}, i32 {index}"));
        }
        self.line(format!("store {volatile} {ty} {value}, {place}"));
    }

    /// Only pointers into one variable have an order that both machines agree on.
    fn compare(&mut self, first: &Pointer, other: &Pointer) {
        let same = self.value(format!("icmp eq ptr {}, {}", first.name, other.name));
        self.keep("i1", same);

        let later = self.moved(first);
        let back = self.random.u32(..12);
        let earlier = self.value(format!("getelementptr i8, ptr {}, i32 -{back}", later.name));
        let predicate = self.pick(&["ult", "ule", "ugt", "uge", "slt", "sge", "ne"]);
        let holds = self.value(format!("icmp {predicate} ptr {earlier}, {}", first.name));
        self.keep("i1", holds);
    }

    fn copy(&mut self, to: &Pointer, from: &Pointer) {
        let room = to.room.min(from.room);
        let length = match self.random.u8(..3) {
            0 => self.below("i32", 16),
            1 => {
                let words = self.below("i32", 4);
                self.value(format!("shl i32 {words}, 2"))
            }
            _ => self.random.u32(..=room).to_string(),
        };
        let target = format!("ptr align {} {}", to.align, to.name);
        let source = format!("ptr align {} {}", from.align, from.name);
        match self.random.u8(..4) {
            0 => {
                let byte = self.number("i8");
                self.line(format!(
                    "call void @llvm.memset.p0.i32({target}, i8 {byte}, i32 {length}, i1 false)"
                ));
            }
            1 => {
                let copy = self.local_variable();
                let target = format!("ptr {}", copy.name);
                self.line(format!(
                    "call void @llvm.memcpy.p0.p0.i32({target}, {source}, i32 {length}, i1 false)"
                ));
                self.pointers.push(copy);
            }
            // An optimiser copies eight bytes as one integer, in a 32-bit shader too.
            2 => {
                let both = self.value(format!("load i64, ptr {}, align 1", from.name));
                self.line(format!("store i64 {both}, ptr {}, align 1", to.name));
            }
            _ => self.line(format!(
                "call void @llvm.memmove.p0.p0.i32({target}, {source}, i32 {length}, i1 false)"
            )),
        }
    }
}
