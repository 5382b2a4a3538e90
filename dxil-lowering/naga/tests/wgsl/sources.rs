//! The languages, overrides, errors, and what a container says of its source.

use std::path::Path;
use std::process::Command;

use dxil_naga::{Language, Options, Source};
use naga::ShaderStage;

use crate::support::*;

crate::tests! {
    errors_show_the_line: &[],
    only_a_comment_may_be_in_another_encoding: &[],
    an_entry_point_may_have_combining_marks: &[],
    calls_that_multiply_are_refused: &[],
    overrides_are_set_by_name_or_id: RUNNER,
    debug_information_has_the_lines_and_names: &[],
    glsl_and_spirv_give_values: RUNNER,
    a_name_tells_the_language: &[],
    outputs_have_names_of_their_own: &[],
    long_chains_fit_a_small_stack: &[],
    slow_the_example_embeds_its_shaders: &[],
}

fn errors_show_the_line() {
    let main = "@compute @workgroup_size(1) fn main()";
    let cases = [
        (format!("{main} {{\n  let x = 1 +; }}"), "2:14", "expected expression"),
        (format!("{main} {{\n  let x = nothing; }}"), "2:11", "`nothing`"),
        (format!("@group(0) @binding(0) var<storage> a: u32;\n{main} {{ a = 1; }}"), "2:", "a = 1"),
        (format!("\noverride gain: f32; {main} {{ _ = gain; }}"), "2:", "`gain` has no default"),
        (
            format!(
                "\n@group(0) @binding(0) @volatile var<storage, read_write> a: u32; {main} {{ a = 1; }}"
            ),
            "2:",
            "`@volatile` is not supported",
        ),
    ];
    for (text, place, message) in cases {
        let compiled =
            Source::wgsl("x.wgsl", &text).and_then(|it| it.compile("main", &Options::new()));
        let error = compiled.unwrap_err().to_string();
        let line = text.lines().nth(1).unwrap();
        for part in [&format!("x.wgsl:{place}"), message, line] {
            assert!(error.contains(part), "{error}");
        }
    }

    let error = source(&format!("{main} {{}}")).compile("mian", &Options::new()).unwrap_err();
    assert!(error.to_string().contains("no entry point `mian`; the file has `main`"));
}

fn only_a_comment_may_be_in_another_encoding() {
    let build = |start: &[u8]| {
        let text = [start, b"\n@compute @workgroup_size(1) fn main() {}"].concat();
        Source::new(Language::Wgsl, "x.wgsl", &text)?.compile("main", &Options::new())
    };
    let bytes = |start| build(start).unwrap().container().as_bytes().to_vec();
    assert_eq!(bytes(b"// caf\xe9"), bytes(b""));

    for start in [b"\nconst caf\xe9 = 1;", b"\nenable f1\xe96;   "] {
        let error = build(start).unwrap_err();
        assert_eq!(error.diagnostics()[0].position(), Some((2, 10)));
        assert!(error.to_string().contains("not UTF-8"), "{error}");
    }
}

fn an_entry_point_may_have_combining_marks() {
    let name = "cafe\u{301}";
    let source = source(&format!("@compute @workgroup_size(1) fn {name}() {{}}"));
    let code = listing(source.compile(name, &Options::new()).unwrap().container());
    assert!(code.contains(r"cafe\CC\81"), "{code}");
}

fn calls_that_multiply_are_refused() {
    let error = |levels: usize, calls: usize| {
        let function = |level: usize| {
            format!("fn f{}() {{ {} }}", level + 1, format!("f{level}();").repeat(calls))
        };
        let functions = String::from_iter((0..levels).map(function));
        let text = format!(
            "fn f0() {{}} {functions} @compute @workgroup_size(1) fn main() {{ f{levels}(); }}"
        );
        source(&text).compile("main", &Options::new()).unwrap_err().to_string()
    };
    assert!(error(40, 2).contains("with its calls inlined"));
    assert!(error(600, 1).contains("nest more than 512 deep"));
}

fn overrides_are_set_by_name_or_id() {
    let text = "
        @id(7) override first: u32; override second = 2 * first; override on = false; override threads = 1;
        @group(0) @binding(0) var<storage, read_write> out: array<u32>;
        var<workgroup> all: array<u32, second>;
        @compute @workgroup_size(threads) fn main(@builtin(local_invocation_index) i: u32) {
            all[99 + i] = first;
            out[i] = second + select(0, all[second - 1] * 100, on);
        }";
    let run = |options| dispatch(&compile(text, &options), &[buffer("u0", &[0, 0])]);
    assert_eq!(run(Options::new().set_override("7", 3.0)), [6, 0]);
    let all = Options::new()
        .set_override("first", 4.0)
        .set_override("on", 1.0)
        .set_override("threads", 2.0);
    assert_eq!(run(all), [408, 408]);

    let error =
        source(text).compile("main", &Options::new().set_override("third", 1.0)).unwrap_err();
    assert!(error.to_string().contains("there is no override `third`"));
}

fn debug_information_has_the_lines_and_names() {
    let text = "struct Camera { zoom: f32 }
        @group(0) @binding(0) var<uniform> camera: Camera;
        fn wobble(x: f32) -> f32 {
            return sin(x);
        }
        @fragment fn main() -> @location(0) f32 { return wobble(camera.zoom); }";
    let shader = compile(text, &Options::new().debug_info(true));
    let debug = shader.debug_module().unwrap().to_string();
    for part in ["\"test.wgsl\"", "name: \"wobble\"", "line: 4, column: 20"] {
        assert!(debug.contains(part), "{part} in {debug}");
    }

    let reflection = format!("{:?}", shader.reflection().unwrap());
    assert!(
        ["camera", "Camera", "zoom"].iter().all(|name| reflection.contains(name)),
        "{reflection}"
    );
}

fn glsl_and_spirv_give_values() {
    let glsl = "#version 450
        layout(local_size_x = 1) in;
        layout(set = 0, binding = 0) buffer Out { uint words[]; };
        void main() {
            mat3 m = inverse(mat3(1, 0, 0, words[0], 1, 0, 0, 0, 0.5));
            mat2 outer = outerProduct(vec2(1, 2), vec2(words[0], 5));
            switch (words[0]) { case 3: words[1] = 1; case 4: words[1] += 2; break; default: words[1] = 9; }
            words[2] = uint(m[2][2] - m[1][0]);
            words[3] = uint(outer[0][1]);
        }";
    let from_glsl =
        Source::new(Language::Glsl(ShaderStage::Compute), "x.comp", glsl.as_bytes()).unwrap();
    let options = naga::back::spv::Options::default();
    let words =
        naga::back::spv::write_vec(from_glsl.module(), from_glsl.info(), &options, None).unwrap();
    let bytes = Vec::from_iter(words.into_iter().flat_map(u32::to_le_bytes));
    let from_spirv = Source::new(Language::Spirv, "x.spv", &bytes).unwrap();

    for source in [from_glsl, from_spirv] {
        let shader = source.compile("main", &Options::new()).unwrap().into_container();
        assert_eq!(dispatch(&shader, &[buffer("u0", &[3, 0, 0, 0])]), [3, 3, 5, 6]);
    }
    assert!(Source::new(Language::Spirv, "x.spv", &bytes[..40]).is_err());
}

fn a_name_tells_the_language() {
    let fragment = Some(Language::Glsl(ShaderStage::Fragment));
    let names = ["a.WGSL", "a.frag", "a.frag.glsl", "a.frag.spv", "a.glsl", "a.wgsl.glsl", "a.ll"];
    let languages =
        [Some(Language::Wgsl), fragment, fragment, Some(Language::Spirv), None, None, None];
    assert_eq!(names.map(|name| Language::of(Path::new(name))), languages);
}

fn outputs_have_names_of_their_own() {
    let stems = |source: Source| source.output_stems();
    let text = "@vertex fn a() -> @builtin(position) vec4f { return vec4f(); } @fragment fn b() {}";
    assert_eq!(stems(source(text)), ["test.a", "test.b"]);
    assert_eq!(stems(source(&text.replace("fn b", "fn A"))), ["test.a", "test.A.2"]);

    let glsl = Source::new(
        Language::Glsl(ShaderStage::Fragment),
        "in/sky.frag",
        b"#version 450\nvoid main() {}",
    );
    assert_eq!(stems(glsl.unwrap()), ["sky.frag.main"]);

    let both = source(text);
    let mut module = both.module().clone();
    module.entry_points.iter_mut().for_each(|entry| entry.name = "main".into());
    let words =
        naga::back::spv::write_vec(&module, both.info(), &Default::default(), None).unwrap();
    let bytes = Vec::from_iter(words.into_iter().flat_map(u32::to_le_bytes));
    let spirv = Source::new(Language::Spirv, "sky.spv", &bytes).unwrap();
    assert_eq!(stems(spirv), ["sky.main.vertex", "sky.main.fragment"]);
}

fn long_chains_fit_a_small_stack() {
    let chains = |count: usize| {
        let tests = Vec::from_iter((0..count).map(|at| format!("if x == {at} {{ return k; }}")));
        let sum = vec!["min(x, k)"; 4 * count].join(" // and, also\n + ");
        [
            format!("{} return 0;", tests.join(" else ")),
            format!("return {sum};"),
            format!("return {}x;", "~".repeat(4 * count)),
            format!("return u32({}(x == k));", "!".repeat(4 * count)),
        ]
    };
    let build = |body: String| {
        let text = format!(
            "override k = 1u;
             @fragment fn main(@location(0) @interpolate(flat) x: u32) -> @location(0) u32 {{ {body} }}"
        );
        Source::wgsl("chain.wgsl", &text)?.compile("main", &Options::new()).map(drop)
    };
    let check = move || {
        for count in [2, 9, 200] {
            chains(count).into_iter().for_each(|body| build(body).unwrap());
        }
        for body in chains(5000) {
            assert!(build(body).unwrap_err().to_string().contains("is too long"));
        }
        // Statements that only follow each other are no chain.
        build("if x + 1 <= k - 1 {} ".repeat(5000) + "return 0;").unwrap();
    };
    // As much as a build script has on Windows.
    std::thread::Builder::new().stack_size(1 << 20).spawn(check).unwrap().join().unwrap();
}

fn slow_the_example_embeds_its_shaders() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--target-dir"]).arg(root().join("target"));
    let ran = cargo.current_dir(root().join("dxil-lowering/naga/examples/embed")).output().unwrap();
    let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    assert!(ran.status.success() && said.matches("DXBC").count() == 2, "{said}");
}
