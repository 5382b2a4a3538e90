//! Lists of passes, as LLVM's `opt` and DXC's `dxopt` spell them.

use std::fmt::{self, Debug, Display, Formatter};
use std::str::FromStr;

use super::Context;
use super::registry::{ADD_TOKENS, Choice, PASSES, Pass, Setting};
use crate::error::{Diagnostic, Error, Result, closest};
use crate::ir::Module;
use crate::options::Options;
use crate::transform::legalize::declare_resources;
use crate::validate::structure;

/// Describing a shader takes this list out of the module.
const ROOT_SIGNATURES: &str = "dx.rootsignatures";

/// The brackets of LLVM's pipelines. Every pass here takes a whole module, so they only group.
const GROUPS: [&str; 4] = ["module(", "cgscc(", "function(", "loop("];

/// Single passes to run in order, each with its options.
///
/// Commas separate passes. Options follow their pass as `pass,Option=1` or `pass<Option=1>`.
///
/// ```
/// use dxil_lowering::{Module, Options, Passes};
///
/// let text = "define i32 @f() {\n  %sum = add i32 2, 3\n  ret i32 %sum\n}";
/// let mut module = Module::parse("f.ll", text)?;
/// let passes: Passes = "simplify,loop-unroll,StructurizeLoopExits=1".parse()?;
/// let warnings = passes.run(&mut module, &Options::new())?;
/// assert!(warnings.is_empty() && module.to_string().contains("ret i32 5"));
/// # Ok::<(), dxil_lowering::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Passes(Vec<(&'static Pass, Vec<(&'static Setting, Choice)>)>);

impl Passes {
    /// Checks that `module` is well-formed, runs the passes on it, and returns their warnings.
    /// After an error, the module may be partly transformed.
    pub fn run(&self, module: &mut Module, options: &Options) -> Result<Vec<Diagnostic>> {
        structure(module)?;

        let dialect = module.dialect;
        let root_signatures = module.metadata.named.get(ROOT_SIGNATURES).cloned();
        let mut context = Context::new(std::mem::replace(module, Module::new(dialect)), options);
        // The order of the blocks tells of the source only until a pass changes it.
        let unrolls = self.0.iter().any(|(pass, _)| pass.unrolls());
        let result = context.run(unrolls.then_some(&ADD_TOKENS).as_slice()).and_then(|()| {
            self.0.iter().try_for_each(|(pass, chosen)| {
                context.chosen.clone_from(chosen);
                context.run(&[pass])
            })
        });
        *module = context.module;
        result?;

        // What the passes of a compile know of the shader goes back into the text.
        if let Some(mut shader) = context.shader {
            structure(module)?;
            if module.is_dxil() {
                shader.write(module);
            } else {
                declare_resources(module, &mut shader.resources);
                shader.write_resources(module);
                let list = root_signatures.map(|list| (ROOT_SIGNATURES.to_owned(), list));
                module.metadata.named.extend(list);
            }
        }
        Ok(context.warnings)
    }

    /// Every pass and option with its description, laid out for people to read.
    pub fn catalogue() -> impl Display {
        fmt::from_fn(|f| {
            for pass in PASSES {
                writeln!(f, "{:<32}{}", pass.name, pass.description)?;
                for setting in pass.settings {
                    let usage = format!("{}={}", setting.name, setting.default);
                    writeln!(f, "    {usage:<30}{}", setting.description)?;
                }
            }
            Ok(())
        })
    }

    /// Takes a pass, or an option of the latest one.
    fn add(&mut self, word: &str) -> Result<()> {
        let name = word.split('=').next().unwrap_or(word);
        let latest = self.0.last().map_or(&[][..], |(pass, _)| pass.settings);
        let is_pass = PASSES.iter().any(|pass| pass.name == name);
        let names = PASSES.iter().map(|pass| pass.name).chain(latest.iter().map(|it| it.name));
        let meant = if is_pass { None } else { closest(name, names) };
        if name != word || latest.iter().any(|it| it.name == name || Some(it.name) == meant) {
            return self.set(word);
        }
        let pass = PASSES.iter().find(|pass| pass.name == name).ok_or_else(|| {
            let names = PASSES.iter().map(|pass| pass.name).collect();
            unknown(format!("there is no pass `{name}`"), name, "passes", names)
        })?;
        self.0.push((*pass, Vec::new()));
        Ok(())
    }

    fn set(&mut self, word: &str) -> Result<()> {
        let (name, value) = word.split_once('=').map_or((word, None), |(a, b)| (a, Some(b)));
        let Some((pass, chosen)) = self.0.last_mut() else {
            return Err(Error::new(format!("the option `{name}` follows no pass")));
        };
        let setting =
            pass.settings.iter().find(|setting| setting.name == name).ok_or_else(|| {
                let names = pass.settings.iter().map(|setting| setting.name).collect();
                unknown(format!("`{}` has no option `{name}`", pass.name), name, "options", names)
            })?;
        let choice = match (setting.default, value) {
            (Choice::Flag(_), None | Some("1" | "true")) => Ok(Choice::Flag(true)),
            (Choice::Flag(_), Some("0" | "false")) => Ok(Choice::Flag(false)),
            (Choice::Flag(_), _) => Err("0 or 1"),
            (Choice::Number(_), text) => {
                text.and_then(|text| text.parse().ok()).map(Choice::Number).ok_or("a whole number")
            }
        };
        let wrong = |expected| Error::new(format!("`{word}` is wrong: `{name}` takes {expected}"));
        chosen.push((setting, choice.map_err(wrong)?));
        Ok(())
    }
}

fn unknown(message: String, word: &str, kind: &str, names: Vec<&str>) -> Error {
    let guess = closest(word, names.iter().copied()).map(|name| format!("did you mean `{name}`? "));
    let known = match &names[..] {
        [] => format!("it has no {kind}"),
        _ => format!("the {kind} are {}", names.join(", ")),
    };
    Error::new(message).help(guess.unwrap_or_default() + &known)
}

impl FromStr for Passes {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self> {
        if list.matches('(').count() != list.matches(')').count() {
            return Err(Error::new(format!("the brackets in `{list}` do not match")));
        }
        let mut passes = Self::default();
        let items = list.split_inclusive('(').flat_map(|piece| piece.split([',', ')']));
        for item in items.map(str::trim).filter(|item| !item.is_empty() && !GROUPS.contains(item)) {
            let bracketed = item.strip_suffix('>').and_then(|item| item.split_once('<'));
            let (word, settings) = bracketed.unwrap_or((item, ""));
            passes.add(word)?;
            settings.split_terminator(';').try_for_each(|setting| passes.set(setting))?;
        }
        Ok(passes)
    }
}

impl Debug for Passes {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_list().entries(self.0.iter().map(|(pass, _)| pass.name)).finish()
    }
}

impl Display for Choice {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Flag(flag) => write!(f, "{}", u8::from(flag)),
            Self::Number(number) => write!(f, "{number}"),
        }
    }
}

impl Module {
    /// Replaces the target triple, as in `dxil-pc-shadermodel6.6-compute`.
    pub fn set_triple(&mut self, triple: impl Into<String>) {
        self.triple = Some(triple.into());
    }
}
