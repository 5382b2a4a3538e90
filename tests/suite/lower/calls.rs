//! Calls that match a rule, derived from its pattern.

use std::fmt::{self, Display, Write};

use dxil_lowering::{Error, Module, Options, Target};
use dxil_ops::model::{Body, FastMath, Param};
use dxil_ops::{Rule, Scalar, ShaderModel, Stage, Table};

/// Every lettered type, odd widths on both sides of 32, and one that is too wide for any rule.
const SCALARS: [Scalar; 11] = [
    Scalar::F16,
    Scalar::F32,
    Scalar::F64,
    Scalar::I1,
    Scalar::I8,
    Scalar::I16,
    Scalar::I32,
    Scalar::I64,
    Scalar::Int(7),
    Scalar::Int(33),
    Scalar::Int(128),
];

#[derive(Clone, Copy, PartialEq)]
pub struct Type {
    pub scalar: Scalar,
    pub lanes: Option<usize>,
}

impl From<Scalar> for Type {
    fn from(scalar: Scalar) -> Self {
        Self { scalar, lanes: None }
    }
}

impl Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.lanes, self.scalar) {
            (Some(lanes), scalar) => write!(f, "<{lanes} x {}>", Type::from(scalar)),
            (None, Scalar::F16) => f.write_str("half"),
            (None, Scalar::F32) => f.write_str("float"),
            (None, Scalar::F64) => f.write_str("double"),
            (None, integer) => write!(f, "{integer}"),
        }
    }
}

/// An operand's type, and its value if it is constant.
pub type Arg = (Type, Option<i64>);

#[derive(Clone)]
pub struct Call {
    pub name: &'static str,
    pub args: Vec<Arg>,
    /// Several results form a struct.
    pub results: Vec<Type>,
    pub target: Target,
    /// The fast-math flags, each with a space after it.
    pub flags: String,
}

/// The choices of `T` and `U` that make a difference to `rule`, legal or not.
pub fn variables(rule: &Rule) -> impl Iterator<Item = [Scalar; 2]> {
    let takes_numbers = matches!(rule.body(), Body::Steps(_))
        && !rule.params().iter().any(|param| matches!(param, Param::Whole(_)));
    let count = if takes_numbers { SCALARS.len() } else { 0 };
    let choices = move |index| {
        SCALARS.into_iter().take(if index < rule.variables().len() { count } else { count.min(1) })
    };
    choices(0).flat_map(move |t| choices(1).map(move |u| [t, u]))
}

pub fn allows(rule: &Rule, variables: [Scalar; 2]) -> bool {
    rule.variables().iter().zip(variables).all(|(set, scalar)| set.contains(scalar))
}

impl Call {
    /// A call in which each operand that may be a vector has `lanes`, and each free constant is 1.
    pub fn new(table: &Table, rule: &Rule, variables: [Scalar; 2], lanes: Option<usize>) -> Self {
        let name = rule.name();
        let t = variables[0];
        let arg = |(index, param): (usize, &Param)| match *param {
            Param::Value(ty) if index == 0 && rule.call().contains("(start, ") => {
                (ty.resolve(variables).into(), None)
            }
            Param::Value(ty) => (Type { scalar: ty.resolve(variables), lanes }, None),
            Param::Lanes(count, ty) => {
                let lanes = (count > 1).then_some(count.into());
                (Type { scalar: ty.resolve(variables), lanes }, None)
            }
            Param::Constant(ty) => (ty.resolve(variables).into(), Some(1)),
            // A pattern gives these no type, but LLVM does.
            Param::Equal(value) if name == "llvm.is.fpclass" || !t.is_float() => {
                (Scalar::I32.into(), Some(value))
            }
            Param::Equal(value) => (t.into(), Some(value)),
            Param::Ignored if !name.starts_with("llvm.expect") => (Scalar::I1.into(), Some(0)),
            Param::Whole(_) => unreachable!("such a rule has no variables to try"),
            Param::Ignored => (if index == 1 { t } else { Scalar::F64 }.into(), Some(0)),
        };
        let args: Vec<_> = rule.params().iter().enumerate().map(arg).collect();
        let has = |test: fn(&Param) -> bool| rule.params().iter().any(test);
        let has_vectors = has(|param| matches!(param, Param::Value(_)));
        let result = |output: &dxil_ops::model::Output| Type {
            scalar: output.ty().unwrap().resolve(variables),
            lanes: lanes.filter(|_| has_vectors && output.has_lanes()),
        };
        let mut results: Vec<_> = rule.results().iter().map(result).collect();
        if results.len() > 1 && has(|param| matches!(param, Param::Lanes(..))) {
            results = vec![Type { lanes: Some(results.len()), ..results[0] }];
        }
        let op = rule.direct().and_then(|opcode| table.get(opcode));
        let stage = op.and_then(|op| op.stages().iter().next()).unwrap_or(Stage::Pixel);
        let minor = rule.before().map_or(10, |end| end.minor() - 1);
        let target = Target::new(stage, ShaderModel::new(6, minor));
        let flags = FastMath::SPELLINGS.iter().filter(|flag| rule.needs().contains(&flag.1));
        // Only a call with a float result can have any.
        let flags = flags.filter(|_| t.is_float()).map(|flag| format!("{} ", flag.0)).collect();
        Self { name, args, results, target, flags }
    }

    pub fn inputs(&self) -> Vec<Scalar> {
        slots(self.args.iter().filter(|arg| arg.1.is_none()).map(|arg| arg.0))
    }

    pub fn outputs(&self) -> Vec<Scalar> {
        slots(self.results.iter().copied())
    }

    fn result(&self) -> String {
        match &self.results[..] {
            [] => "void".into(),
            [only] => only.to_string(),
            all => format!("{{ {} }}", list(all.iter())),
        }
    }

    /// LLVM declares its own intrinsics.
    pub fn declaration(&self) -> String {
        if self.name.starts_with("llvm.") {
            return String::new();
        }
        let params = list(self.args.iter().map(|arg| arg.0));
        format!("declare {} @{}({params})\n", self.result(), self.name)
    }

    /// A function that reads the inputs from `%in`, makes the call and writes the outputs to
    /// `%out`. Each scalar takes 64 bits there.
    pub fn function(&self, name: &str) -> String {
        let mut text = format!("define void @{name}(ptr %in, ptr %out) {{\n");
        let mut count = 0;
        let mut emit = |code: String| {
            count += 1;
            if code.starts_with("store") || code.starts_with("call void") {
                writeln!(text, "  {code}").unwrap();
            } else {
                writeln!(text, "  %v{count} = {code}").unwrap();
            }
            format!("%v{count}")
        };
        let mut slots = 0..;
        let mut args = Vec::new();
        for &(ty, constant) in &self.args {
            let scalar = Type::from(ty.scalar);
            let bits = ty.scalar.bits();
            let mut value = String::from("poison");
            for lane in 0..ty.lanes.unwrap_or(1) {
                let element = match constant {
                    Some(number) if ty.scalar.is_float() => format!("{number}.0"),
                    Some(number) => number.to_string(),
                    None => {
                        let slot = slots.next().unwrap();
                        let at = emit(format!("getelementptr i64, ptr %in, i32 {slot}"));
                        let word = emit(format!("load i64, ptr {at}"));
                        let word = emit(resize(&word, 64, bits));
                        emit(format!("bitcast i{bits} {word} to {scalar}"))
                    }
                };
                value = match ty.lanes {
                    Some(_) => {
                        emit(format!("insertelement {ty} {value}, {scalar} {element}, i32 {lane}"))
                    }
                    None => element,
                };
            }
            args.push(format!("{ty} {value}"));
        }
        let result = self.result();
        let mut slot = 0..;
        let whole =
            emit(format!("call {}{result} @{}({})", self.flags, self.name, args.join(", ")));
        for (index, ty) in self.results.iter().enumerate() {
            let part = match self.results.len() {
                1 => whole.clone(),
                _ => emit(format!("extractvalue {result} {whole}, {index}")),
            };
            for (lane, slot) in (0..ty.lanes.unwrap_or(1)).zip(slot.by_ref()) {
                let value = match ty.lanes {
                    Some(_) => emit(format!("extractelement {ty} {part}, i32 {lane}")),
                    None => part.clone(),
                };
                let scalar = Type::from(ty.scalar);
                let bits = ty.scalar.bits();
                let word = emit(format!("bitcast {scalar} {value} to i{bits}"));
                let word = emit(resize(&word, bits, 64));
                let at = emit(format!("getelementptr i64, ptr %out, i32 {slot}"));
                emit(format!("store i64 {word}, ptr {at}"));
            }
        }
        text + "  ret void\n}\n"
    }
}

impl Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let args = self.args.iter().map(|(ty, constant)| match constant {
            Some(number) => format!("{ty} {number}"),
            None => ty.to_string(),
        });
        write!(
            f,
            "{}{} @{}({}) on {}",
            self.flags,
            self.result(),
            self.name,
            list(args),
            self.target
        )
    }
}

fn slots(types: impl Iterator<Item = Type>) -> Vec<Scalar> {
    types.flat_map(|ty| vec![ty.scalar; ty.lanes.unwrap_or(1)]).collect()
}

fn list(items: impl Iterator<Item = impl Display>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn resize(value: &str, from: u8, to: u8) -> String {
    let cast = ["trunc", "bitcast", "zext"][(to.cmp(&from) as i8 + 1) as usize];
    format!("{cast} i{from} {value} to i{to}")
}

pub fn lower(text: &str, table: &'static Table, target: Target) -> Result<String, Error> {
    let mut module = Module::parse("call.ll", text)?;
    module.lower(&Options::new().table(table).target(target))?;
    Ok(module.to_string())
}
