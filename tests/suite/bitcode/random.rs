//! Seeded, well-formed DXIL text that uses every kind of type, constant and instruction.
//!
//! It is no valid shader; it only has the metadata of one, so that it can be put in a container.

use std::fmt::{self, Display, Formatter};

use fastrand::Rng;

#[derive(Clone, PartialEq)]
enum Type {
    Int(u32),
    Float(&'static str),
    Pointer(Box<Type>, u32),
    Array(Box<Type>, usize),
    Vector(Box<Type>, usize),
    /// Its spelling, which is a name or a list, and its fields.
    Struct(String, Vec<Type>),
}
use Type::{Array, Float, Int, Pointer, Struct, Vector};

impl Display for Type {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Int(bits) => write!(f, "i{bits}"),
            Float(name) => f.write_str(name),
            Pointer(to, space) => write!(f, "{to} addrspace({space})*"),
            Array(element, count) => write!(f, "[{count} x {element}]"),
            Vector(lane, count) => write!(f, "<{count} x {lane}>"),
            Struct(spelling, _) => f.write_str(spelling),
        }
    }
}

impl Type {
    fn pointer(&self, space: u32) -> Self {
        Pointer(self.clone().into(), space)
    }

    fn members(&self) -> Vec<Type> {
        match self {
            Array(member, count) | Vector(member, count) => vec![(**member).clone(); *count],
            Struct(_, fields) => fields.clone(),
            _ => Vec::new(),
        }
    }
}

fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

const FRAME: &str = r#"
target triple = "dxil-ms-dx"
@anchor = external global [4 x i32]
define void @main() {
  ret void
}
!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 8}
!2 = !{!"cs", i32 6, i32 0}
!3 = !{void ()* @main, !"main", null, null, !4}
!4 = !{i32 4, !5}
!5 = !{i32 1, i32 1, i32 1}
"#;

/// The numbers of the random metadata nodes.
const NODES: std::ops::Range<usize> = 6..14;

pub fn module(seed: u64) -> String {
    let (text, structs, values, functions) = Default::default();
    let mut random =
        Generator { rng: Rng::with_seed(seed), names: 0, text, structs, values, functions };
    (0..3).for_each(|_| random.named_struct());
    random.text += FRAME;
    (0..4).for_each(|_| random.global());
    (0..4).for_each(|_| random.function());
    NODES.for_each(|number| random.node(number));
    random.text + &format!("!random = !{{{}}}\n", list(NODES.map(|number| format!("!{number}"))))
}

struct Generator {
    rng: Rng,
    names: usize,
    text: String,
    structs: Vec<Type>,
    /// The globals, and then what the code being made may use.
    values: Vec<(Type, String)>,
    /// The convention, result, name and parameters of each.
    functions: Vec<(&'static str, Type, String, Vec<Type>)>,
}

impl Generator {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        self.rng.choice(choices).unwrap().clone()
    }

    /// One of the alternatives between bars.
    fn either(&mut self, choices: &'static str) -> &'static str {
        self.pick(&choices.split('|').collect::<Vec<_>>())
    }

    fn several<T>(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.rng.usize(..=most)).map(|_| make(self)).collect()
    }

    /// The stems need six, seven and eight bits for each character.
    fn name(&mut self, sigil: &str) -> String {
        self.names += 1;
        format!("{sigil}\"{}{}\"", self.either(r"v|a.B_|\01?f@@ |größe"), self.names)
    }

    fn int(&mut self) -> Type {
        Int(self.pick(&[1, 8, 16, 32, 32, 33, 64, 100]))
    }

    fn float(&mut self) -> Type {
        Float(self.either("half|float|double"))
    }

    fn scalar(&mut self) -> Type {
        if self.rng.bool() { self.int() } else { self.float() }
    }

    fn ty(&mut self, depth: u32) -> Type {
        match self.rng.u32(..if depth == 0 { 1 } else { 7 }) {
            1 => self.ty(depth - 1).pointer(self.pick(&[0, 3])),
            2 => Array(self.ty(depth - 1).into(), self.rng.usize(1..4)),
            3 => Vector(self.scalar().into(), self.rng.usize(1..5)),
            4 => self.literal_struct(depth),
            5 if !self.structs.is_empty() => self.pick(&self.structs.clone()),
            _ => self.scalar(),
        }
    }

    fn literal_struct(&mut self, depth: u32) -> Type {
        let fields = self.several(3, |random| random.ty(depth - 1));
        let braced = format!("{{ {} }}", list(&fields));
        Struct(if self.rng.bool() { format!("<{braced}>") } else { braced }, fields)
    }

    /// Each points to itself, which no table of types can list in order.
    fn named_struct(&mut self) {
        let name = self.name("%");
        let mut fields = self.several(3, |random| random.ty(1));
        fields.push(Struct(name.clone(), Vec::new()).pointer(0));
        self.text += &format!("{name} = type {{ {} }}\n", list(&fields));
        self.structs.push(Struct(name, fields));
    }

    fn constant(&mut self, ty: &Type) -> String {
        let bits = self.rng.u128(..) >> self.rng.u32(..128);
        match (ty, self.rng.u32(..10)) {
            (_, 0) => "undef".into(),
            (_, 1) => "zeroinitializer".into(),
            (Int(32), 2) => {
                let operation = self.either("add nsw|mul nuw|xor|lshr exact");
                format!("{operation} (i32 ptrtoint ([4 x i32]* @anchor to i32), i32 3)")
            }
            (Int(width), 3) => (i128::MIN >> (128 - width)).to_string(),
            (Int(width), _) => ((bits << (128 - width)) as i128 >> (128 - width)).to_string(),
            (Float("half"), _) => format!("0xH{:04X}", self.rng.u16(..)),
            // A conversion would change the payload of a NaN.
            (Float("float"), _) => {
                format!(
                    "0x{:016X}",
                    f64::from(f32::from_bits(self.rng.u32(..) & !(1 << 23))).to_bits()
                )
            }
            (Float(_), _) => format!("0x{:016X}", self.rng.u64(..)),
            (Pointer(to, 0), _) if **to == Int(32) => {
                "getelementptr inbounds ([4 x i32], [4 x i32]* @anchor, i32 0, i32 2)".into()
            }
            (Pointer(..), 2..6) => format!("inttoptr (i32 {} to {ty})", self.rng.u16(1..)),
            (Pointer(..), _) => "null".into(),
            _ => {
                let members = ty.members();
                let members = list(members.iter().map(|ty| format!("{ty} {}", self.constant(ty))));
                match ty {
                    Array(..) => format!("[{members}]"),
                    Vector(..) => format!("<{members}>"),
                    Struct(spelling, _) if spelling.starts_with('<') => {
                        format!("<{{ {members} }}>")
                    }
                    _ => format!("{{ {members} }}"),
                }
            }
        }
    }

    fn value(&mut self, ty: &Type) -> String {
        let known: Vec<_> = self.values.iter().filter(|value| value.0 == *ty).collect();
        match known.get(self.rng.usize(..=known.len())) {
            Some((_, name)) => name.clone(),
            None => self.constant(ty),
        }
    }

    fn typed(&mut self, ty: &Type) -> String {
        format!("{ty} {}", self.value(ty))
    }

    fn global(&mut self) {
        let name = self.name("@");
        let ty = self.ty(2);
        let space = self.pick(&[0, 3]);
        let linkage =
            self.either("|internal|private unnamed_addr|weak_odr hidden|linkonce protected");
        let kind = self.either("global|constant|externally_initialized global");
        let initializer = self.constant(&ty);
        let placement = self.either(r#"|, align 1|, align 4096|, section "s", align 16"#);
        self.text += &format!(
            "{name} = {linkage} addrspace({space}) {kind} {ty} {initializer}{placement}\n"
        );
        self.values.push((ty.pointer(space), name));
    }

    fn node(&mut self, number: usize) {
        let items = self.several(4, |random| match (random.rng.u32(..4), random.ty(1)) {
            (0, _) => random.either(r#"null|!""|!"text"|!"\00\FF\0A""#).into(),
            (1, _) => format!("!{}", random.rng.usize(NODES)),
            (_, ty) => random.typed(&ty),
        });
        // The first item keeps LLVM from merging two nodes; it makes one that names itself distinct.
        let distinct = if items.contains(&format!("!{number}")) {
            "distinct"
        } else {
            self.either("|distinct")
        };
        self.text += &format!(
            "!{number} = {distinct} !{{{}}}\n",
            list([format!("i32 {number}")].into_iter().chain(items))
        );
    }

    fn attributes(&mut self) -> &'static str {
        self.either(r#"|nounwind|nounwind readnone|noduplicate "a" "b"="c""#)
    }

    fn function(&mut self) {
        let convention = self.either("|fastcc");
        let result = self.ty(1);
        let name = self.name("@");
        let globals = self.values.len();
        let types = self.several(3, |random| random.ty(1));
        let params = list(types.iter().map(|ty| {
            let attributes = match ty {
                Pointer(..) => self.either("|noalias nocapture|align 8|dereferenceable(12)"),
                Int(_) => self.either("|zeroext|signext"),
                _ => "",
            };
            let name = self.name("%");
            self.values.push((ty.clone(), name.clone()));
            format!("{ty} {attributes} {name}")
        }));
        let header = format!("{convention} {result} {name}({params}) {}", self.attributes());
        self.functions.push((convention, result.clone(), name, types));
        let text = match self.rng.u32(..4) {
            0 => format!("declare {header}\n"),
            _ => format!("define {header} {{\n{}}}\n", self.body(&result)),
        };
        self.text += &text;
        self.values.truncate(globals);
    }

    /// Blocks run in a row, each perhaps with a way back to itself, so all earlier values dominate. They
    /// are laid out in another order, so that values are used before they are defined.
    fn body(&mut self, result: &Type) -> String {
        let labels: Vec<String> = (0..self.rng.usize(1..6)).map(|_| self.name("")).collect();
        let mut blocks = Vec::new();
        for (position, label) in labels.iter().enumerate() {
            let phi = self.name("%");
            let ty = self.ty(1);
            let mut edges = Vec::new();
            if position > 0 {
                edges.push(format!("[ {}, %{} ]", self.value(&ty), labels[position - 1]));
                self.values.push((ty.clone(), phi.clone()));
            }
            let code = self.several(12, Self::statement).concat();
            let (terminator, ways_back) = match (labels.get(position + 1), self.rng.u32(..3)) {
                (None, 0) => ("unreachable".into(), 0),
                (None, _) => (format!("ret {}", self.typed(result)), 0),
                (Some(next), 0) if position > 0 => {
                    (format!("br {}, label %{label}, label %{next}", self.typed(&Int(1))), 1)
                }
                (Some(next), 1) if position > 0 => {
                    let cases = format!("i16 0, label %{label} i16 -7, label %{label}");
                    (format!("switch {}, label %{next} [ {cases} ]", self.typed(&Int(16))), 2)
                }
                (Some(next), _) => (format!("br label %{next}"), 0),
            };
            edges.extend(vec![format!("[ {}, %{label} ]", self.value(&ty)); ways_back]);
            let phi = if position > 0 {
                format!("  {phi} = phi {ty} {}\n", list(edges))
            } else {
                String::new()
            };
            blocks.push(format!("{label}:\n{phi}{code}  {terminator}\n"));
        }
        self.rng.shuffle(&mut blocks[1..]);
        blocks.concat()
    }

    fn statement(&mut self) -> String {
        let (result, text) = match self.rng.u32(..4) {
            0 => self.memory(),
            1 => self.members(),
            _ => self.computation(),
        };
        let attachment = match self.either("||||tbaa.struct|dx.precise|other") {
            "" => String::new(),
            kind => format!(", !{kind} !{}", self.rng.usize(NODES)),
        };
        let Some(ty) = result else { return format!("  {text}{attachment}\n") };
        let name = self.name("%");
        self.values.push((ty, name.clone()));
        format!("  {name} = {text}{attachment}\n")
    }

    fn computation(&mut self) -> (Option<Type>, String) {
        let int = self.int();
        let float = self.float();
        let any = self.ty(1);
        let fast = self.either("|fast|nnan|ninf nsz|nnan ninf nsz arcp");
        let (result, operation, ty) = match self.rng.u32(..7) {
            0 => {
                let plain = "add|add nuw nsw|sub nsw|mul nuw|udiv exact|sdiv|urem|srem|shl nsw|lshr|ashr exact|and|or|xor";
                (int.clone(), self.either(plain).into(), int)
            }
            1 => (
                float.clone(),
                format!("{} {fast}", self.either("fadd|fsub|fmul|fdiv|frem")),
                float,
            ),
            2 => (
                Int(1),
                format!("icmp {}", self.either("eq|ne|ugt|uge|ult|ule|sgt|sge|slt|sle")),
                int,
            ),
            3 => {
                let predicate = self
                    .either("false|oeq|ogt|oge|olt|ole|one|ord|uno|ueq|ugt|uge|ult|ule|une|true");
                (Int(1), format!("fcmp {fast} {predicate}"), float)
            }
            4 => {
                let operands = list([&Int(1), &any, &any].map(|ty| self.typed(ty)));
                return (Some(any), format!("select {operands}"));
            }
            5 => return self.cast(int, float),
            _ => {
                let (convention, result, name, params) = self.pick(&self.functions.clone());
                let tail = self.either("|tail");
                let args = list(params.iter().map(|ty| self.typed(ty)));
                let call = format!(
                    "{tail} call {convention} {result} {name}({args}) {}",
                    self.attributes()
                );
                return (Some(result), call);
            }
        };
        (Some(result), format!("{operation} {}, {}", self.typed(&ty), self.value(&ty)))
    }

    fn cast(&mut self, int: Type, float: Type) -> (Option<Type>, String) {
        let pointer = Int(32).pointer(0);
        let (operations, from, to) = self.pick(&[
            ("trunc", Int(128), int.clone()),
            ("zext|sext", int.clone(), Int(128)),
            ("fptoui|fptosi", float.clone(), int.clone()),
            ("uitofp|sitofp", int.clone(), float),
            ("fptrunc", Float("double"), Float("half")),
            ("fpext", Float("half"), Float("float")),
            ("ptrtoint", pointer.clone(), int.clone()),
            ("inttoptr", int, pointer.clone()),
            ("bitcast", Float("float"), Int(32)),
            ("addrspacecast", pointer, Int(32).pointer(3)),
        ]);
        let text = format!("{} {} to {to}", self.either(operations), self.typed(&from));
        (Some(to), text)
    }

    fn members(&mut self) -> (Option<Type>, String) {
        let lane = self.scalar();
        let inner = self.ty(1);
        let vector = Vector(lane.clone().into(), 2);
        let aggregate = Array(Array(inner.clone().into(), 2).into(), 3);
        let (result, operation, types, rest) = self.pick(&[
            (lane.clone(), "extractelement", vec![&vector, &Int(32)], ""),
            (vector.clone(), "insertelement", vec![&vector, &lane, &Int(64)], ""),
            (
                Vector(lane.clone().into(), 3),
                "shufflevector",
                vec![&vector, &vector],
                ", <3 x i32> <i32 3, i32 undef, i32 0>",
            ),
            (inner.clone(), "extractvalue", vec![&aggregate], ", 2, 1"),
            (aggregate.clone(), "insertvalue", vec![&aggregate, &inner], ", 1, 0"),
        ]);
        (
            Some(result),
            format!("{operation} {}{rest}", list(types.into_iter().map(|ty| self.typed(ty)))),
        )
    }

    fn memory(&mut self) -> (Option<Type>, String) {
        let ty = self.ty(2);
        let space = self.pick(&[0, 3]);
        let volatile = self.either("|volatile");
        let pointer = self.typed(&ty.pointer(space));
        let value = self.typed(&ty);
        let align = self.either("|, align 4");
        let (cell, word) = (self.typed(&Int(32).pointer(space)), self.typed(&Int(32)));
        let atomic =
            format!("{} {}", self.either("|singlethread"), self.either("monotonic|seq_cst"));
        match self.rng.u32(..9) {
            0 => (
                Some(ty.pointer(0)),
                format!("alloca {ty}{}{align}", self.either("|, i32 5|, i64 1")),
            ),
            1 => (Some(ty.clone()), format!("load {volatile} {ty}, {pointer}{align}")),
            2 => (None, format!("store {volatile} {value}, {pointer}{align}")),
            3 => (Some(Int(32)), format!("load atomic {volatile} i32, {cell} {atomic}, align 4")),
            4 => (None, format!("store atomic {volatile} {word}, {cell} {atomic}, align 4")),
            5 => {
                let operation = self.either("xchg|add|sub|and|nand|or|xor|max|min|umax|umin");
                (Some(Int(32)), format!("atomicrmw {volatile} {operation} {cell}, {word} {atomic}"))
            }
            6 => {
                let operands = format!("{volatile} {cell}, {word}, {}", self.typed(&Int(32)));
                let result = Struct("{ i32, i1 }".into(), vec![Int(32), Int(1)]);
                (
                    Some(result),
                    format!("cmpxchg {} {operands} {atomic} monotonic", self.either("|weak")),
                )
            }
            7 => (None, format!("fence {}", self.either("acquire|release|singlethread acq_rel"))),
            _ => {
                let text =
                    format!("getelementptr {} {ty}, {pointer}, {word}", self.either("|inbounds"));
                match ty.members().into_iter().enumerate().next_back() {
                    Some((index, member)) => {
                        (Some(member.pointer(space)), format!("{text}, i32 {index}"))
                    }
                    None => (Some(ty.pointer(space)), text),
                }
            }
        }
    }
}
