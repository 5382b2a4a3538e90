//! The two ways into the generator: the macro and a build script.

use std::path::{Path, PathBuf};
use std::{env, fs};

use dxil_ops_model::Table;
use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{LitStr, Token};

use super::{callback, items, released};
use crate::read::{Error, Files, read_as};

/// A RON file, named as in its crate.
struct Source {
    name: String,
    path: PathBuf,
    text: String,
}

fn file_error(name: &Path, message: String, hint: &str) -> Error {
    Error::new(&name.to_string_lossy(), "", 0, message, hint.into())
}

fn load(name: &Path) -> Result<Source, Error> {
    let path = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(name);
    let bytes = fs::read(&path).map_err(|error| {
        file_error(
            name,
            format!("cannot read {}: {error}", path.display()),
            "name it from the crate's root",
        )
    })?;
    Ok(Source { name: name.display().to_string(), path, text: decode(&bytes) })
}

/// UTF-16 after its byte-order mark, and otherwise UTF-8.
fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into(),
    };
    let units: Vec<_> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16_lossy(&units)
}

fn read_sources(
    how: Files,
    sources: &[Source],
    base: Option<&'static Table>,
) -> Result<&'static Table, Error> {
    let files: Vec<_> = sources.iter().map(|file| (&*file.name, &*file.text)).collect();
    read_as(how, &files, base)
}

/// For a build script: reads RON files, named from the crate's root, and writes their Rust to
/// `output` in `OUT_DIR`. Cargo runs the script again when one of them changes.
///
/// `built_in` is `&dxil_ops::TABLE`, which the files extend unless they say `standalone: true`.
///
/// The crate gets the items that `dxil_ops::table!` defines by
/// `include!(concat!(env!("OUT_DIR"), "/ops.rs"));`.
///
/// ```no_run
/// fn main() -> Result<(), dxil_ops_codegen::Error> {
///     dxil_ops_codegen::generate(&["ops.ron"], &dxil_ops::TABLE, "ops.rs")
/// }
/// ```
pub fn generate(
    files: &[impl AsRef<Path>],
    built_in: &'static Table,
    output: impl AsRef<Path>,
) -> Result<(), Error> {
    let sources = files.iter().map(|name| load(name.as_ref())).collect::<Result<Vec<_>, _>>()?;
    for source in &sources {
        // Debug formatting would add quotes, and a line break would start another instruction.
        println!("cargo::rerun-if-changed={}", source.name.replace('\n', " "));
    }
    let table = read_sources(Files::Stacked, &sources, Some(built_in))?;
    let failure = |message| file_error(output.as_ref(), message, "call `generate` from build.rs");
    let folder = env::var_os("OUT_DIR").ok_or_else(|| failure("OUT_DIR is not set".into()))?;
    fs::write(Path::new(&folder).join(&output), items(table).to_string())
        .map_err(|error| failure(format!("cannot write the file: {error}")))
}

syn::custom_keyword!(built_in);

/// The macro's input: `"a.ron", "b.ron"`, after `built_in;` if they are the built-in table.
struct Arguments {
    is_built_in: bool,
    files: Punctuated<LitStr, Token![,]>,
}

impl Parse for Arguments {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let is_built_in = input.parse::<Option<built_in>>()?.is_some();
        input.parse::<Option<Token![;]>>()?;
        Ok(Self { is_built_in, files: Punctuated::parse_terminated(input)? })
    }
}

/// The body of both `table!` macros. The files extend `base`.
#[doc(hidden)]
pub fn expand(input: TokenStream, base: Option<&'static Table>) -> TokenStream {
    let expansion = syn::parse2(input).and_then(|arguments: Arguments| {
        let span = arguments.files.first().map_or_else(Span::call_site, LitStr::span);
        expand_files(&arguments, base).map_err(|error| syn::Error::new(span, error))
    });
    expansion.unwrap_or_else(syn::Error::into_compile_error)
}

fn expand_files(arguments: &Arguments, base: Option<&'static Table>) -> Result<TokenStream, Error> {
    let sources = arguments.files.iter().map(|name| load(name.value().as_ref()));
    let sources = sources.collect::<Result<Vec<_>, _>>()?;
    let how = if arguments.is_built_in { Files::Parts } else { Files::Stacked };
    let table = read_sources(how, &sources, base)?;

    let items = items(table);
    let methods = arguments.is_built_in.then(|| callback::for_each_op(&released(table)));
    // Cargo rebuilds after an edit only to a file that the compiler has opened.
    let paths = sources.iter().map(|source| source.path.to_string_lossy());
    Ok(quote! {
        #items
        #methods
        #(const _: &[u8] = ::core::include_bytes!(#paths);)*
    })
}
