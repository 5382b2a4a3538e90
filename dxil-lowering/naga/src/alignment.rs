//! WGSL's offsets for structs that hold a struct with `@align`.
//!
//! In WGSL a struct is as aligned as its most aligned member. naga forgets a member's `@align` once
//! it has placed that member, and so may put the struct too early in another. Its module keeps
//! neither `@align` nor `@size`, so they are taken from the text.

use std::collections::HashMap;
use std::fmt::Write;

use dxil_lowering::{Error, Result};
use naga::front::wgsl::parse_str;
use naga::proc::{IndexableLength, Layouter};
use naga::valid::MAX_TYPE_SIZE;
use naga::{Expression, Handle, Module, Override, Type, TypeInner};

use crate::source::located;

/// Keeps the names that we declare apart from those in the text.
const PREFIX: &str = "dxil_naga_attribute";

/// The values of `@align` and `@size`, by the names that [`key`] gives.
type Stated = HashMap<String, u64>;

#[derive(Clone, Copy)]
struct Layout {
    size: u64,
    alignment: u64,
}

/// Moves the members of `module`, which naga has read from `text`, to where WGSL has them.
pub fn correct(module: &mut Module, file: &str, text: &str) -> Result<()> {
    // The validator reports a type that has no layout.
    let mut layouter = Layouter::default();
    if !nests_aligned_struct(module, text) || layouter.update(module.to_ctx()).is_err() {
        return Ok(());
    }
    let stated = evaluate_attributes(module, file, text)?;

    let mut layouts = Vec::new();
    for handle in Vec::from_iter(module.types.iter().map(|(handle, _)| handle)) {
        let mut ty = module.types[handle].clone();
        let layout = lay_out(module, handle, &mut ty.inner, &layouts, &stated).unwrap_or(Layout {
            size: layouter[handle].size.into(),
            alignment: layouter[handle].alignment.round_up(1).into(),
        });
        if layout.size > MAX_TYPE_SIZE.into() {
            let message = format!("with its padding, a type has more than {MAX_TYPE_SIZE} bytes");
            return Err(located(message, file, text, module.types.get_span(handle)));
        }

        layouts.push(layout);
        if ty != module.types[handle] {
            module.types.replace(handle, ty);
        }
    }
    Ok(())
}

/// Places the parts of an array or of a declared struct. `layouts` are those of the earlier types.
fn lay_out(
    module: &Module,
    handle: Handle<Type>,
    inner: &mut TypeInner,
    layouts: &[Layout],
    stated: &Stated,
) -> Option<Layout> {
    match inner {
        TypeInner::Array { base, size, stride } => {
            let Layout { size: element, alignment } = layouts[base.index()];
            let step = element.next_multiple_of(alignment);
            let count = match size.resolve(module.to_ctx()) {
                Ok(IndexableLength::Known(count)) => count,
                _ => 1,
            };
            *stride = step as u32;
            Some(Layout { size: step * u64::from(count), alignment })
        }
        TypeInner::Struct { members, span } if module.types.get_span(handle).is_defined() => {
            let mut end: u64 = 0;
            let mut most_aligned = 1;
            for (position, member) in members.iter_mut().enumerate() {
                let attribute = |name| stated.get(&key(name, handle, position)).copied();
                let natural = layouts[member.ty.index()];
                let alignment = attribute("align").unwrap_or(natural.alignment);
                let offset = end.next_multiple_of(alignment);

                member.offset = offset as u32;
                end = offset + attribute("size").unwrap_or(natural.size);
                most_aligned = most_aligned.max(alignment);
            }
            let size = end.next_multiple_of(most_aligned);
            *span = size as u32;
            Some(Layout { size, alignment: most_aligned })
        }
        _ => None,
    }
}

fn nests_aligned_struct(module: &Module, text: &str) -> bool {
    let mut holds_align = Vec::with_capacity(module.types.len());
    for (handle, ty) in module.types.iter() {
        holds_align.push(match &ty.inner {
            TypeInner::Array { base, .. } => holds_align[base.index()],
            TypeInner::Struct { members, .. } => {
                if members.iter().any(|member| holds_align[member.ty.index()]) {
                    return true;
                }
                declaration(module, handle, text).contains("align")
            }
            _ => false,
        });
    }
    false
}

/// An attribute takes any constant expression, so naga reads each as the default of an override.
/// Unlike a `const`, that stays in the module without the name of a type, which `text` may shadow.
fn evaluate_attributes(module: &Module, file: &str, text: &str) -> Result<Stated> {
    let mut overrides = String::new();
    let mut are_numbers = true;
    let structs =
        module.types.iter().filter(|(_, ty)| matches!(ty.inner, TypeInner::Struct { .. }));
    for (handle, _) in structs {
        // The only colons in a struct stand between a member's name and its type.
        let code = without_comments(declaration(module, handle, text));
        for (position, member) in code.split(':').enumerate() {
            for (name, argument) in member.split('@').skip(1).filter_map(layout_attribute) {
                are_numbers &= argument.parse::<u32>().is_ok();
                _ = write!(
                    overrides,
                    "override {} = ({argument}) + 0;",
                    key(name, handle, position)
                );
            }
        }
    }

    let fault = |reason: &str| {
        Error::from_message(format!("cannot evaluate `@align` and `@size`: {reason}")).in_file(file)
    };
    let declarations = if are_numbers { "" } else { text };
    let parsed = parse_str(&format!("{declarations}\n{overrides}"));
    let parsed = parsed.map_err(|error| fault(error.message()))?;

    let value = |stated: &Override| match parsed.global_expressions[stated.init?] {
        Expression::Literal(literal) => {
            Some((stated.name.clone()?, u32::try_from(literal).ok()?.into()))
        }
        _ => None,
    };
    let is_ours = |it: &&Override| it.name.as_ref().is_some_and(|name| name.starts_with(PREFIX));
    let values = parsed.overrides.iter().map(|(_, it)| it).filter(is_ours).map(value);
    values.collect::<Option<_>>().ok_or_else(|| fault("one is no whole number"))
}

/// The name and the argument, from what follows an `@` up to the next one or the colon.
fn layout_attribute(code: &str) -> Option<(&str, &str)> {
    let (name, rest) = code.split_once('(')?;
    let (argument, _) = rest.rsplit_once(')')?;
    let name = name.trim_matches(|it: char| !it.is_alphanumeric());
    let argument = argument.trim().trim_end_matches(',');
    matches!(name, "align" | "size").then_some((name, argument))
}

fn key(attribute: &str, owner: Handle<Type>, member: usize) -> String {
    format!("{PREFIX}_{attribute}_{}_{member}", owner.index())
}

/// Empty for a struct that WGSL declares itself.
fn declaration<'a>(module: &Module, handle: Handle<Type>, text: &'a str) -> &'a str {
    text.get(module.types.get_span(handle).to_range().unwrap_or_default()).unwrap_or_default()
}

fn without_comments(code: &str) -> String {
    let ends_line = |it: &char| matches!(it, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let mut kept = String::new();
    let mut depth = 0;
    let mut rest = code.chars().peekable();
    while let Some(character) = rest.next() {
        match character {
            '/' if rest.next_if_eq(&'*').is_some() => depth += 1,
            '*' if depth > 0 && rest.next_if_eq(&'/').is_some() => {
                depth -= 1;
                kept.push(' ');
            }
            _ if depth > 0 => {}
            '/' if rest.next_if_eq(&'/').is_some() => kept.extend(rest.find(ends_line)),
            _ => kept.push(character),
        }
    }
    kept
}
