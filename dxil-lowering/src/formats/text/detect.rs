//! Tells what kind of text a file holds, before it is parsed.

use super::lexer::{Kind, Lexer};
use crate::error::{Error, Result};
use crate::formats::file_kind::FileKind;
use crate::ir::Dialect;

/// A triple decides, and so does anything that LLVM 3.7 lacks. Failing both, typed pointers mean
/// DXIL. Compilers write the triple first, so this seldom reads far.
pub(super) fn dialect(text: &str) -> Dialect {
    let mut lexer = Lexer::new(text);
    let mut guess = Dialect::Modern;
    loop {
        let token = lexer.next();
        match (token.kind, token.text) {
            (Kind::Word, "triple") => match [lexer.next(), lexer.next()][1].bytes().as_ref() {
                b"dxil-ms-dx" => return Dialect::Dxil,
                triple if triple.starts_with(b"dxil") => return Dialect::Modern,
                _ => {}
            },
            (Kind::Word, "ptr" | "poison" | "splat" | "noundef" | "fneg" | "freeze") => {
                return Dialect::Modern;
            }
            (Kind::Global, name) if name.starts_with("@llvm.dx.") => return Dialect::Modern,
            (Kind::Mark(b'*'), _) => guess = Dialect::Dxil,
            (Kind::End, _) => return guess,
            _ => {}
        }
    }
}

/// Names the files that are most often given in place of LLVM text.
pub(super) fn refuse_other_formats(name: &str, text: &str) -> Result<()> {
    let first = Lexer::new(text).next();
    let starts_as_ir = match first.kind {
        Kind::Word => matches!(
            first.text,
            "source_filename" | "target" | "define" | "declare" | "attributes" | "module"
        ),
        Kind::Local | Kind::Global | Kind::Comdat | Kind::End => true,
        kind => matches!(kind, Kind::MetadataName | Kind::MetadataNumber),
    };
    if starts_as_ir {
        return Ok(());
    }
    let kind = FileKind::of(text).or(name.ends_with(".hlsl").then_some(FileKind::Hlsl));
    let (what, help) = match kind.filter(|&kind| kind != FileKind::LlvmText) {
        Some(kind) => (kind.to_string(), kind.help()),
        None if text.contains('\0') => ("binary data".into(), "give a `.ll` file, in UTF-8"),
        None => return Ok(()),
    };
    Err(Error::new(format!("this is {what}, not LLVM text")).help(help))
}
