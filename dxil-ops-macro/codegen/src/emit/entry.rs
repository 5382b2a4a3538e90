//! The two ways into the generator: the macro and a build script.

use std::path::{Path, PathBuf};
use std::{env, fs};

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Ident, LitStr, Token};

use super::{callback, items, released};
use crate::model::Table;
use crate::read::{Error, read};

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
    let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
    Ok(Source { name: name.display().to_string(), path, text })
}

fn read_sources(sources: &[Source], base: Option<&'static Table>) -> Result<&'static Table, Error> {
    let files: Vec<_> = sources.iter().map(|file| (&*file.name, &*file.text)).collect();
    read(&files, base)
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
    let table = read_sources(&sources, Some(built_in))?;
    let failure = |message| file_error(output.as_ref(), message, "call `generate` from build.rs");
    let folder = env::var_os("OUT_DIR").ok_or_else(|| failure("OUT_DIR is not set".into()))?;
    fs::write(Path::new(&folder).join(&output), items(table).to_string())
        .map_err(|error| failure(format!("cannot write the file: {error}")))
}

/// What the macro's files are to the built-in table.
enum Role {
    /// They are the built-in table.
    BuiltIn,
    /// They may extend it, and these are its texts: a macro cannot depend on the crate that uses it.
    Extends(Vec<String>),
}

/// The body of `dxil_ops_macro::table!`.
#[doc(hidden)]
pub fn expand(input: TokenStream) -> TokenStream {
    let expansion = arguments.parse2(input).and_then(|(role, names)| {
        let span = names.first().map_or_else(Span::call_site, LitStr::span);
        expand_files(&role, &names).map_err(|error| syn::Error::new(span, error))
    });
    expansion.unwrap_or_else(syn::Error::into_compile_error)
}

/// `"a.ron", "b.ron"`, perhaps after `built_in;` or `extends "text", "text";`.
fn arguments(input: ParseStream<'_>) -> syn::Result<(Role, Vec<LitStr>)> {
    let role = match input.parse::<Option<Ident>>()? {
        None => Role::Extends(Vec::new()),
        Some(word) if word == "built_in" => Role::BuiltIn,
        Some(_) => {
            let texts = Punctuated::<LitStr, Token![,]>::parse_separated_nonempty(input)?;
            Role::Extends(texts.iter().map(LitStr::value).collect())
        }
    };
    input.parse::<Option<Token![;]>>()?;
    let names = Punctuated::<LitStr, Token![,]>::parse_terminated(input)?;
    Ok((role, names.into_iter().collect()))
}

fn expand_files(role: &Role, names: &[LitStr]) -> Result<TokenStream, Error> {
    let sources = names.iter().map(|name| load(name.value().as_ref()));
    let sources = sources.collect::<Result<Vec<_>, _>>()?;
    let base = match role {
        Role::Extends(texts) if !texts.is_empty() => {
            let files: Vec<_> = texts.iter().map(|text| ("the built-in table", &**text)).collect();
            Some(read(&files, None)?)
        }
        _ => None,
    };
    let table = read_sources(&sources, base)?;
    let paths = sources.iter().map(|source| source.path.to_string_lossy());
    let mut output = items(table);
    // Cargo rebuilds after an edit only to a file that the compiler has opened.
    output.extend(quote!(#(const _: &[u8] = ::core::include_bytes!(#paths);)*));
    if let Role::BuiltIn = role {
        let texts = sources.iter().map(|source| &source.text);
        output.extend(callback::for_each_op(&released(table)));
        output.extend(quote! {
            #[doc(hidden)]
            #[macro_export]
            macro_rules! __extend {
                ($($files:tt)*) => { ::dxil_ops::__table! { extends #(#texts),*; $($files)* } };
            }
        });
    }
    Ok(output)
}
