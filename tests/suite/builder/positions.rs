//! Positions in the user's own source, in errors, warnings and debug information.

use std::process::Command;

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Error, Options};
use regex_lite::Regex;

use super::{finish, start, words};
use crate::support::{run, tool};

const TEXT: &str =
    "fn main() {\n  let é = cos(1);\n  loop { store(); }\n}\nfn half(x) { return sin(x); }\n";

/// A function that moves the builder to a word of [`TEXT`].
fn source(b: &Builder) -> impl Fn(&str) + Copy {
    let file = b.source("sky.wgsl", TEXT);
    move |word| b.at(file, TEXT.find(word).unwrap())
}

#[track_caller]
fn assert_at(error: &Error, file: &str, position: (usize, usize)) {
    let problem = &error.diagnostics()[0];
    assert_eq!((problem.file(), problem.position()), (Some(file), Some(position)), "{error}");
    assert!(!error.to_string().contains(file!()), "{error}");
}

#[test]
fn a_mistake_at_a_call_quotes_the_users_line() {
    let b = start("cs_6_0");
    source(&b)("cos");
    b.dx().cos(b.constant(Type::I32, 1));
    let error = b.finish().unwrap_err();
    assert_at(&error, "sky.wgsl", (2, 11));
    assert!(error.to_string().contains("let é = cos(1);"), "{error}");
}

#[test]
fn so_does_one_that_a_pass_or_the_validator_finds() {
    let mistakes: [fn(&Builder); 3] = [
        |b| b.repeat(b.dx().thread_id(0), Unroll::Full, |i| _ = b.dx().wave_read_lane_first(i)),
        |b| {
            b.store(
                b.bytes(
                    b.bind("r", Resource::raw_buffer(), 0),
                    0,
                    b.strided_array(Type::I32, 2, 4),
                ),
                Value::ZERO,
            )
        },
        |b| _ = b.dx().buffer_update_counter(b.bind("r", Resource::raw_buffer(), 0), 1),
    ];
    for mistake in mistakes {
        let b = start("cs_6_0");
        let at = source(&b);
        at("loop");
        mistake(&b);
        at("half");
        b.ret(());
        b.check().unwrap();
        assert_at(&b.finish().unwrap_err(), "sky.wgsl", (3, 3));
    }
}

#[test]
fn faults_of_the_entry_point_and_of_resources_have_their_lines() {
    let b = Builder::new("cs_6_0".parse().unwrap());
    let at = source(&b);
    at("main");
    b.threads([1, 1, 65]);
    at("cos");
    b.bind("one", Resource::raw_buffer(), 0);
    at("loop");
    b.bind("other", Resource::raw_buffer(), 0);
    b.ret(());
    let error = b.finish().unwrap_err();
    let places = error.diagnostics().iter().map(|it| it.file().zip(it.position()));
    assert_eq!(
        Vec::from_iter(places),
        [(1, 4), (3, 3)].map(|at| Some(("sky.wgsl", at))),
        "{error}"
    );
}

#[test]
fn lines_without_text_and_the_users_own_messages() {
    let b = start("cs_6_0");
    b.at_line("sea.glsl", 70, 5);
    b.fail("no such thing");
    assert_eq!(b.finish().unwrap_err().to_string(), "error: sea.glsl:70:5: no such thing");

    let b = start("cs_6_0");
    b.at(b.source("short.wgsl", "é\nx"), usize::MAX);
    b.warn("past the end");
    b.ret(());
    let compiled = b.compile().unwrap();
    assert_eq!(compiled.warnings()[0].position(), Some((2, 2)));
}

fn shader(debug_info: bool) -> Container {
    let b =
        Builder::with_options("cs_6_6".parse().unwrap(), &Options::new().debug_info(debug_info));
    b.threads([1, 1, 1]);
    let word = words(&b);
    let at = source(&b);
    at("half");
    let half = b.function([Type::F32], Type::F32, |x| {
        at("sin");
        b.ret(b.dx().sin(x[0]));
    });
    b.name_function(half, "half");

    at("main");
    let x = b.bitcast(b.load(word(0.into())), Type::F32);
    at("cos");
    let x = b.call(half, [b.dx().cos(x)]);
    at("loop");
    let x = b.inlined("library", || {
        b.at_line("library.wgsl", 40, 2);
        b.dx().tan(x)
    });
    let x = b.dx().exp(x);
    b.at_line("other.wgsl", 9, 1);
    b.store(word(0.into()), b.bitcast(x, Type::I32));
    finish(b)
}

#[test]
fn debug_information_has_the_users_lines() {
    let container = shader(true);
    let plain = shader(false);
    assert!(plain.part(b"ILDB").is_none());
    assert_eq!(container.part(b"DXIL").unwrap().data(), plain.part(b"DXIL").unwrap().data());

    let Some(dxc) = tool("dxc") else { return };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, container.as_bytes()).unwrap();
    let text = run(Command::new(dxc).arg("-dumpbin").arg(file.path())).success();
    let find = |pattern: &str| {
        let found = Regex::new(pattern).unwrap().captures(&text).map(|it| it[1].to_owned());
        found.unwrap_or_else(|| panic!("{text}\nlacks {pattern}"))
    };
    let node = |name: String| find(&format!("\n{name} = (.*)"));
    let field = |node: &str, name: &str| {
        let found = Regex::new(&format!(r"{name}: ([^,)]*)")).unwrap().captures(node);
        found.map(|it| it[1].to_owned())
    };
    let describe = |location: &str| {
        let scope = node(field(location, "scope").unwrap());
        let file = field(&node(field(&scope, "file").unwrap()), "filename").unwrap();
        let [line, column] = ["line", "column"].map(|name| field(location, name).unwrap());
        format!("{} {file}:{line}:{column}", field(&scope, "name").unwrap_or_default())
    };

    let expected = [
        ("Cos", r#""main" "sky.wgsl":2:11"#),
        ("Sin", r#""half" "sky.wgsl":5:21, "main" "sky.wgsl":2:11"#),
        ("Tan", r#""library" "library.wgsl":40:2, "main" "sky.wgsl":3:3"#),
        ("Exp", r#""main" "sky.wgsl":3:3"#),
        ("RawBufferStore", r#" "other.wgsl":9:1"#),
    ];
    for (op, frames) in expected {
        let first = node(find(&format!(r"!dbg (!\d+).*; {op}\(")));
        let locations = std::iter::successors(Some(first), |it| field(it, "inlinedAt").map(node));
        assert_eq!(Vec::from_iter(locations.map(|it| describe(&it))).join(", "), frames);
    }
    assert!(node(find(r"!dx.source.contents = !\{(!\d+)")).contains("return sin(x);"));
}

#[test]
fn debug_information_falls_back_on_the_lines_of_the_program() {
    let b = Builder::with_options("cs_6_0".parse().unwrap(), &Options::new().debug_info(true));
    b.threads([1, 1, 1]);
    b.store(words(&b)(0.into()), 1);
    let container = finish(b);
    assert!(container.part(b"ILDB").is_some() && container.part(b"ILDN").is_some());
}
