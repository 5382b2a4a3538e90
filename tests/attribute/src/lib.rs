//! The `#[test]` of `tests/suite`, whose own harness can ignore a test that is already running.

use proc_macro::{TokenStream, TokenTree};

/// Hands a function to `tests/suite/harness.rs`. An `#[ignore]` below it has its usual meaning.
#[proc_macro_attribute]
pub fn test(_arguments: TokenStream, mut function: TokenStream) -> TokenStream {
    let mut tokens = function.clone().into_iter();
    let before_name: Vec<_> = tokens.by_ref().take_while(|token| !is_word(token, "fn")).collect();
    let name = tokens.next().expect("a test is a function");
    let is_ignored = before_name.iter().any(is_ignore_attribute);

    let entry = format!(
        "inventory::submit!(crate::harness::Test {{
            module: module_path!(),
            name: stringify!({name}),
            is_ignored: {is_ignored},
            run: || std::process::Termination::report({name}()),
        }});"
    );
    function.extend(entry.parse::<TokenStream>().expect("valid Rust"));
    function
}

fn is_ignore_attribute(token: &TokenTree) -> bool {
    let TokenTree::Group(brackets) = token else { return false };
    brackets.stream().into_iter().next().is_some_and(|first| is_word(&first, "ignore"))
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(found) if found.to_string() == word)
}
