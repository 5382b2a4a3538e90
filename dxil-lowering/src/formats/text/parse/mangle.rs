//! Names for an intrinsic that is called at several types.

use crate::ir::{FunctionId, Id, Module, Type, TypeId, Types};

/// A name for type `ty` beside `holder`, the same intrinsic at another type. The types in which the
/// two differ are the overloaded ones, so they make the suffix.
pub(super) fn rename(module: &Module, holder: FunctionId, ty: TypeId) -> String {
    let types = &module.types;
    let taken = module.function_name(holder);
    let mut name = without_suffix(taken).to_owned();
    let mut others = types.parts(module.functions[holder].ty);
    let mut overloads: Vec<_> =
        types.parts(ty).filter(|&part| others.next() != Some(part)).collect();
    overloads.dedup();
    for overload in overloads {
        name.push('.');
        mangle(&mut name, types, overload);
    }
    // Only a name that is free or right is tried, so the search ends.
    match module.find_function(&name) {
        Some(other) if module.functions[other].ty != ty => format!("{taken}.{}", ty.index()),
        _ => name,
    }
}

/// Strips the likes of `.f32`, `.v4i16` and `.p0`.
fn without_suffix(name: &str) -> &str {
    let digit = |c: char| c.is_ascii_digit();
    let is_type = |part: &str| {
        let lane = part.strip_prefix('v').map_or(part, |rest| rest.trim_start_matches(digit));
        lane.strip_prefix(['i', 'f', 'p']).is_some_and(|bits| bits.parse::<u32>().is_ok())
    };
    let suffix: usize =
        name.rsplit('.').take_while(|part| is_type(part)).map(|part| part.len() + 1).sum();
    &name[..name.len() - suffix]
}

fn mangle(name: &mut String, types: &Types, ty: TypeId) {
    let (open, between, close) = match &types[ty] {
        Type::Void => ("isVoid".to_owned(), "", String::new()),
        Type::Int(bits) => (format!("i{bits}"), "", String::new()),
        Type::Half | Type::Float | Type::Double => {
            (format!("f{}", types.bits(ty).unwrap_or(0)), "", String::new())
        }
        Type::Pointer { space, .. } => (format!("p{space}"), "", String::new()),
        Type::Array(_, count) => (format!("a{count}"), "", String::new()),
        Type::Vector(_, count) => (format!("v{count}"), "", String::new()),
        Type::Struct(_) => ("sl_".to_owned(), "", "s".to_owned()),
        Type::Target { name, ints, .. } => (
            format!("t{name}"),
            "_",
            ints.iter().map(|int| format!("_{int}")).chain(["t".into()]).collect(),
        ),
        _ => return name.extend(["s_", types.struct_name(ty).unwrap_or(""), "s"]),
    };
    name.push_str(&open);
    for part in types.parts(ty) {
        name.push_str(between);
        mangle(name, types, part);
    }
    name.push_str(&close);
}
