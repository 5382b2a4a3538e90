//! Every generated method, at every overload, against the table and against DXC's listings.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use dxil_lowering::builder::*;
use dxil_ops::{Memory, Op, Scalar, TABLE};

use super::{listing, start};
use crate::container::corpus::check_each;
use crate::support::inputs;

/// An argument for each operand in turn.
struct Arguments<'a> {
    operands: std::slice::Iter<'a, dxil_ops::Operand>,
    /// Of the overload's type.
    typed: Value,
}

impl Arguments<'_> {
    fn value(&mut self) -> Value {
        if self.operands.next().unwrap().ty().variable().is_some() {
            self.typed
        } else {
            Value::ZERO
        }
    }

    fn plain<T: Default>(&mut self) -> T {
        self.operands.next();
        T::default()
    }
}

macro_rules! argument {
    ($args:ident value) => {
        $args.value()
    };
    ($args:ident flags $ty:ident) => {
        $args.plain::<$ty>()
    };
    ($args:ident constant $ty:ident) => {
        $args.plain::<$ty>()
    };
    ($args:ident named $ty:ident) => {{
        $args.operands.next();
        <$ty as Named>::any()
    }};
}

trait Named {
    fn any() -> Self;
}

macro_rules! named {
    ($any:expr; $($ty:ty),*) => { $(impl Named for $ty { fn any() -> Self { $any } })* };
}
named!(Self::default(); BarrierMode, BarrierSemanticFlags, MemoryTypeFlags, RayFlags, RayQueryFlags);
named!(0.try_into().unwrap(); AtomicOpKind, PackMode, QuadOpKind, QuadVoteOpKind, ResourceClass, SignedOpKind,
    UnpackMode, WaveBitOpKind, WaveMultiPrefixOpKind, WaveOpKind);

macro_rules! call {
    (inferred $b:ident $ty:ident $name:ident($($arg:expr),*)) => { $b.dx().$name($($arg),*) };
    (explicit $b:ident $ty:ident $name:ident($($arg:expr),*)) => { $b.dx().$name($ty, $($arg),*) };
}

type Method = fn(&Builder, Type, &mut Arguments);

macro_rules! methods {
    ($(#[doc = $doc:literal] $code:ident fn $name:ident($($operand:ident: $kind:ident $($ty:ident)?),*)
        $overload:ident -> $result:ident;)*) => {
        const METHODS: &[(OpCode, Method)] = &[$((OpCode::$code, |b, _ty, _args| {
            call!($overload b _ty $name($(argument!(_args $kind $($ty)?)),*));
        })),*];
    };
}
dxil_ops::for_each_op!(methods);

/// An overload: its suffix in names, and its type in text.
#[derive(Clone, Default)]
struct Overload(String, String);

fn spell(scalar: &str) -> String {
    let floats = [("f16", "half"), ("f32", "float"), ("f64", "double")];
    floats
        .iter()
        .find(|pair| pair.0 == scalar)
        .map_or(scalar.replace('u', "i"), |pair| pair.1.into())
}

/// What the table's name for a type means in text, worked out apart from the library.
fn in_text(ty: &str, Overload(suffix, own): &Overload) -> String {
    let dx = |name: &str| format!("%dx.types.{name}");
    match ty {
        "T" | "Udt" | "Object" => own.clone(),
        "Element<T>" => spell(suffix.trim_start_matches("v2")),
        "Lanes<i1>" | "Lanes<i32>" => ty[6..ty.len() - 1].into(),
        "ResRet<T>" => dx(&format!("ResRet.{suffix}")),
        "CBufRet<T>" => {
            dx(&format!("CBufRet.{suffix}{}", if suffix.ends_with("16") { ".8" } else { "" }))
        }
        "Four<T>" => dx(&format!("four{suffix}")),
        "Ptr<f32>" => "ptr".into(),
        "WithCarry" => dx("i32c"),
        "TwoI32" | "FourI32" | "SplitDouble" => dx(&ty.to_lowercase()),
        _ if ty.starts_with(char::is_uppercase) => dx(ty),
        _ => spell(ty),
    }
}

/// The declaration that the table implies, as `declarations` gives one.
fn expected(op: &Op, overload: &Overload) -> (String, String) {
    let name = [op.function(), &overload.0].join(".").trim_end_matches('.').to_owned();
    let operands = op.operands().iter().map(|operand| in_text(&operand.ty().to_string(), overload));
    let params: Vec<String> = ["i32".to_owned()].into_iter().chain(operands).collect();
    let memory = match op.memory() {
        Memory::Pure => "readnone",
        Memory::Read => "readonly",
        Memory::Arguments => "argmemonly",
        Memory::NoDuplicate => "noduplicate",
        Memory::NoReturn => "noreturn",
        _ => "",
    };
    let result = in_text(&op.result().to_string(), overload);
    (name, format!("{result} ({}) {memory}", params.join(", ")))
}

/// The ops' declarations in `text` by name, each with its attribute in DXIL's spelling; and the ops' structs.
fn declarations(text: &str) -> BTreeMap<String, String> {
    let attributes = |group: &str| {
        let list =
            text.lines().find_map(|line| line.strip_prefix(&format!("attributes {group} = ")));
        let list =
            list.unwrap().replace("memory(none)", "readnone").replace("memory(read)", "readonly");
        assert!(list.contains("nounwind"), "{list}");
        let list = list.replace("memory(argmem: readwrite)", "argmemonly");
        list.split(' ')
            .filter(|word| !["{", "}", "nounwind", "convergent"].contains(word))
            .collect::<String>()
    };
    let function = |line: &str| {
        let (result, rest) = line.strip_prefix("declare ")?.split_once(" @dx.op.")?;
        let (name, _) = rest.split_once('(')?;
        let (_, group) = rest.rsplit_once(' ')?;
        let params = &rest[name.len()..rest.len() - group.len()];
        Some((format!("dx.op.{name}"), format!("{result} {params}{}", attributes(group))))
    };
    let structure = |line: &str| {
        let (name, fields) =
            line.split_once(" = type ").filter(|_| line.starts_with("%dx.types."))?;
        Some((name.to_owned(), fields.replace("i8*", "ptr")))
    };
    text.lines().filter_map(|line| function(line).or_else(|| structure(line))).collect()
}

/// Calls each method at each scalar overload, or at one other if it has none, in a library of its own.
fn call_all() -> Vec<(&'static Op, Overload, String)> {
    let mut all = Vec::new();
    for &(code, method) in METHODS {
        let (op, allowed) = (code.op(), code.op().overloads().first());
        let scalars: Vec<_> =
            allowed.iter().flat_map(|allowed| allowed.scalars().iter()).map(Some).collect();
        for scalar in if scalars.is_empty() { vec![None] } else { scalars } {
            let b = start("lib_6_9");
            let (record, named) =
                (b.structure("S", &[Type::I32]), |a: &str, b: &str| Overload(a.into(), b.into()));
            let of = |scalar: Scalar| (scalar.to_string(), spell(&scalar.to_string()));
            let (ty, overload) = match (scalar, allowed) {
                (Some(scalar), _) => (scalar.into(), named(&of(scalar).0, &of(scalar).1)),
                (_, None) => (Type::I32, Overload::default()),
                (_, Some(allowed)) if allowed.user_type() => {
                    (b.pointer(record), named("struct.S", "ptr"))
                }
                (_, Some(allowed)) if allowed.object() => (record, named("S", "%S")),
                (_, Some(allowed)) => {
                    let lane = allowed.vectors().iter().next().unwrap();
                    (
                        Type::from(lane).vector(2),
                        named(&format!("v2{lane}"), &format!("<2 x {}>", of(lane).1)),
                    )
                }
            };
            let typed = match overload.1 == "ptr" {
                true => b.address(b.local(record, Value::ZERO)),
                false => b.constant(ty, Value::ZERO),
            };
            method(&b, ty, &mut Arguments { operands: op.operands().iter(), typed });
            b.check().unwrap();
            // What a pointer points to is for the passes to read.
            let marks = ["elementtype(%struct.S)", "readonly", "addrspace(6)"];
            let text = marks
                .iter()
                .fold(b.to_string(), |text, mark| text.replace(&format!(" {mark}"), ""));
            all.push((op, overload, text));
        }
    }
    all
}

#[test]
fn each_method_declares_what_the_table_says() {
    let released: BTreeSet<_> =
        TABLE.ops().filter(|op| !op.is_experimental()).map(Op::opcode).collect();
    assert_eq!(released, METHODS.iter().map(|&(code, _)| code.into()).collect());
    let all = call_all();
    for (op, overload, text) in &all {
        let (name, declaration) = expected(op, overload);
        assert_eq!(declarations(text).get(&name), Some(&declaration), "{text}");
        assert!(text.contains(&format!("@{name}(i32 {}", op.opcode())), "{text}");
    }
    println!("{} methods, {} overloads", METHODS.len(), all.len());
}

#[test]
fn declarations_equal_those_of_dxc() {
    let ours: BTreeMap<_, _> =
        call_all().iter().flat_map(|(_, _, text)| declarations(text)).collect();
    let compared = Mutex::new(BTreeSet::new());
    let compare = |text: &str| {
        // A builder has only native 16-bit types, of which a row of a constant buffer holds eight.
        let is_minimum =
            |theirs: &str| theirs.contains("CBufRet.f16 ") || theirs.contains("CBufRet.i16 ");
        for (name, theirs) in
            declarations(text).into_iter().filter(|(_, theirs)| !is_minimum(theirs))
        {
            if let Some(declaration) = ours.get(&name) {
                assert_eq!(declaration, &theirs, "{name}");
                compared.lock().unwrap().insert(name);
            }
        }
        true
    };
    for path in inputs("corpus/dxc", ".ll") {
        compare(&std::fs::read_to_string(path).unwrap());
    }
    check_each("declare ops as we do", |_, container| compare(&listing(container)));
    let compared = compared.into_inner().unwrap();
    let functions = compared.iter().filter(|name| name.starts_with("dx.op.")).count();
    println!("{functions} declarations, {} structs", compared.len() - functions);
    assert!(functions > 150, "{functions}");
}
