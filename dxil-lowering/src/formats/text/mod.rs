//! LLVM's text form, in both dialects: LLVM 22's, and DXIL's LLVM 3.7 with typed pointers.
//!
//! What is printed parses, and then prints the same again.

#[cfg(feature = "parser")]
mod detect;
#[cfg(feature = "parser")]
mod lexer;
mod numbers;
#[cfg(feature = "parser")]
mod parse;
mod print;
mod words;

use std::fmt::{self, Display, Formatter};
use std::io::{self, Write};

use crate::error::{Error, Result, Source};
use crate::ir::Module;
use crate::limits;
use crate::options::Options;

impl Module {
    /// Reads LLVM 22's text or DXIL's, whichever `text` is. Messages call the file `name`.
    ///
    /// Every name is resolved and every value has the type that its uses state. Whether the
    /// program is well formed beyond that is checked by whatever takes the module next.
    ///
    /// ```
    /// use dxil_lowering::Module;
    ///
    /// let module = Module::parse("one.ll", "define i32 @one() { ret i32 1 }")?;
    /// assert!(module.to_string().contains("{\n  ret i32 1\n}"));
    ///
    /// let error = Module::parse("x.ll", "define i32 @f() { ret i32 %x }").unwrap_err();
    /// assert_eq!(error.diagnostics()[0].position(), Some((1, 27)));
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    #[cfg(feature = "parser")]
    pub fn parse(name: &str, text: impl Into<String>) -> Result<Module> {
        Self::parse_string(name, text.into()).map_err(|error| error.in_file(name))
    }

    #[cfg(feature = "parser")]
    fn parse_string(name: &str, mut text: String) -> Result<Module> {
        if text.len() > limits::MAX_INPUT_BYTES {
            let limit = limits::MAX_INPUT_BYTES >> 20;
            return Err(Error::new(format!("the text is larger than the limit of {limit} MiB")));
        }
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        detect::refuse_other_formats(name, &text)?;
        let source = Source::new(name, text);
        let mut module = Module::new(detect::dialect(&source.text));
        module.source = Some(source.clone());
        parse::parse(module, &source.text)
    }

    /// The text that `Display` gives, with the comments on `dx.op` calls taken from the table in
    /// `options`.
    ///
    /// ```
    /// use dxil_lowering::{Module, Options};
    ///
    /// let text = r#"
    ///     target triple = "dxil-ms-dx"
    ///     declare float @dx.op.unary.f32(i32, float)
    ///     define float @f(float %x) {
    ///       %y = call float @dx.op.unary.f32(i32 12, float %x)
    ///       ret float %y
    ///     }"#;
    /// assert!(Module::parse("f.ll", text)?.to_text(&Options::new()).contains("; Cos(value)"));
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    pub fn to_text(&self, options: &Options) -> String {
        let mut text = Vec::new();
        self.write_text(options, &mut text).expect("a vector takes all");
        String::from_utf8(text).expect("the printer escapes what is not UTF-8")
    }

    /// Writes what [`to_text`](Self::to_text) gives, in large pieces, so `out` needs no buffer.
    ///
    /// ```
    /// use dxil_lowering::{Module, Options};
    ///
    /// let module = Module::parse("one.ll", "define i32 @one() { ret i32 1 }")?;
    /// let mut text = Vec::new();
    /// module.write_text(&Options::new(), &mut text)?;
    /// assert_eq!(text, module.to_string().as_bytes());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The first that `out` gives.
    pub fn write_text(&self, options: &Options, mut out: impl Write) -> io::Result<()> {
        print::print(self, options.table, &mut out)
    }
}

/// The module's text, in its own dialect.
impl Display for Module {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&self.to_text(&Options::new()))
    }
}
