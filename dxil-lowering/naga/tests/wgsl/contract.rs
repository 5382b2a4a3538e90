//! What wgpu-hal asks of a back end, beyond what the folders of shaders show.

use dxil_lowering::Container;
use dxil_naga::{Bindings, EntryPoint, Options, Source};
use naga::back::hlsl::{self, BindTarget, OffsetsBindTarget};
use naga::{ResourceBinding, ShaderStage};
use serde_json::Value;

use crate::corpus::interface;
use crate::reference::wgpu_options;
use crate::support::*;

crate::tests! {
    bindings_are_direct_by_default: &[],
    wgpus_scheme_is_that_of_its_layouts: &[],
    only_a_used_resource_needs_a_register: &[],
    the_lowest_model_is_chosen: &[],
    dynamic_offsets_and_immediates: RUNNER,
    indices_are_clamped: RUNNER,
    workgroup_counts_come_from_a_buffer: RUNNER,
    loops_that_may_not_end_count_down: &[],
    checks_can_be_turned_off: &[],
    an_invariant_position_is_precise: &[],
    depth_follows_the_early_test: &[],
    indices_of_resources_may_differ: &[],
    a_task_is_held_to_the_limits: &[],
    values_that_the_reference_gets_wrong: RUNNER,
    a_struct_is_as_aligned_as_its_members: RUNNER,
    an_attribute_may_name_what_the_text_shadows: RUNNER,
    a_bias_is_clamped: &[],
    flow_that_the_reference_gets_wrong: RUNNER,
    cases_have_their_values: &[SHARED, "clang-22", "opt-22", "prlimit"],
}

const OUT: &str = "@group(0) @binding(0) var<storage, read_write> out: array<u32>;";

fn compute(globals: &str, body: &str) -> String {
    format!("{OUT} {globals} @compute @workgroup_size(1) fn main() {{ {body} }}")
}

/// As `t3,1`, with the count of an array.
fn registers(container: &Container) -> String {
    let show = |it: &Value| {
        let count = if it["count"] == 1 { String::new() } else { format!("[{}]", it["count"]) };
        format!("{},{}{count}", it["register"].as_str().unwrap(), it["space"])
    };
    Vec::from_iter(summary(container)["resources"].as_array().unwrap().iter().map(show)).join(" ")
}

fn semantics(container: &Container) -> String {
    let summary = summary(container);
    let rows = summary["signatures"].as_array().unwrap().iter();
    let rows =
        rows.map(|it| format!("{} {}", it["semantic"], it["interpolation"]).replace('"', ""));
    Vec::from_iter(rows).join(", ")
}

const RESOURCES: &str = "
    enable wgpu_binding_array;
    @group(0) @binding(1) var images: binding_array<texture_2d<f32>, 4>;
    @group(0) @binding(2) var depth: texture_depth_2d;
    @group(0) @binding(3) var plain: sampler;
    @group(0) @binding(4) var compare: sampler_comparison;
    @group(2) @binding(5) var<uniform> tint: vec4f;
    @group(2) @binding(6) var<storage> words: array<u32>;
    var<immediate> pick: u32;
    @fragment fn main(@location(0) uv: vec2f, @location(1) @interpolate(flat) own: u32) -> @location(0) vec4f {
        let lit = textureSampleCompare(depth, compare, uv, f32(words[0]));
        return textureSample(images[pick], plain, uv) * tint * lit + textureSample(images[own], plain, uv);
    }";

fn bindings_are_direct_by_default() {
    let compiled = source(RESOURCES).compile("main", &Options::new()).unwrap();
    assert_eq!(registers(compiled.container()), "b5,2 b0,255 s3,0 s4,0 t1,254[4] t2,0 t6,2");
    let warning = "`images` would cover a later binding, so it is in space 254";
    assert_eq!(Vec::from_iter(compiled.warnings().iter().map(|it| it.message())), [warning]);

    let text = "@vertex fn main(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return vec4f(f32(i)); }";
    assert_eq!(registers(&compile(text, &Options::new())), "");
    assert_eq!(registers(&compile(text, &Options::new().bindings(Bindings::Wgpu))), "b0,0");
}

fn wgpus_scheme_is_that_of_its_layouts() {
    let ours = compile(RESOURCES, &Options::new().bindings(Bindings::Wgpu));
    assert_eq!(registers(&ours), "b1,1 b0,0 s0,0[2048] s2048,0[2048] t0,0[4] t4,0 t5,0 t6,0");

    let endless =
        compile(&RESOURCES.replace(", 4>", ">"), &Options::new().bindings(Bindings::Wgpu));
    assert!(registers(&endless).ends_with(r#"t0,254["unbounded"] t0,0 t1,0 t2,0"#));

    let source = source(RESOURCES);
    let options =
        hlsl::Options { shader_model: hlsl::ShaderModel::V6_0, ..wgpu_options(&source, 0) };
    assert_eq!(interface(&through_us(&source, 0, &options, None).unwrap()), interface(&ours));
}

fn only_a_used_resource_needs_a_register() {
    let source = source(&compute("@group(1) @binding(0) var<uniform> idle: u32;", "out[0] = 1;"));
    let mut options = wgpu_options(&source, 0);
    assert_eq!(registers(&through_us(&source, 0, &options, None).unwrap()), "u0,0");

    options.binding_map.clear();
    let error = through_us(&source, 0, &options, None).unwrap_err();
    assert_eq!(error.diagnostics()[0].message(), "the options give `out` no register");

    let error = Options::try_from(&hlsl::Options::default()).unwrap_err();
    assert_eq!(error.diagnostics()[0].message(), "shader model 5.1 has no DXIL, but DXBC");
}

fn the_lowest_model_is_chosen() {
    let wide = "var<workgroup> best: atomic<u64>;";
    let cases = [
        (compute("", "out[0] = dot4U8Packed(out[1], u32(u64(out[2]) << 3));"), "cs_6_0"),
        (format!("enable f16; {}", compute("fn idle(x: f16) {}", "")), "cs_6_0"),
        (format!("enable f16; {}", compute("", "out[0] = u32(f16(out[1]));")), "cs_6_2"),
        (format!("enable f16; {}", compute(wide, "atomicMax(&best, u64(f16(out[1])));")), "cs_6_6"),
        ("@fragment fn main(@builtin(view_index) view: u32) {}".into(), "ps_6_1"),
    ];
    for (text, target) in &cases {
        assert_eq!(summary(&compile(text, &Options::new()))["target"], *target, "{text}");
    }

    let options = Options::new().shader_model(dxil_naga::ShaderModel::new(6, 0));
    let error = source(&cases[2].0).compile("main", &options).unwrap_err().to_string();
    assert!(error.contains("6.2") && error.contains("test.wgsl:1:"), "{error}");
}

fn dynamic_offsets_and_immediates() {
    let source = source(&compute(
        "struct Inner { a: u32, b: u32 }
         struct Immediates { first: u32, inner: Inner, lanes: vec3u }
         var<immediate> given: Immediates;
         struct Counted { count: atomic<u32>, rest: array<u32> }
         @group(0) @binding(1) var<storage, read_write> counted: Counted;
         @group(0) @binding(2) var<uniform> rows: array<vec4u, 2>;",
        "out[0] = given.inner.a;
         out[1] = given.lanes[given.first];
         out[2] = given.lanes[given.first + 9];
         out[3] = atomicAdd(&counted.count, 1) + counted.rest[given.first];
         out[4] = arrayLength(&counted.rest);
         out[5] = rows[given.first + 1].y;",
    ));
    let mut options = wgpu_options(&source, 0);
    let mut change = |binding, change: fn(&mut BindTarget)| {
        change(options.binding_map.get_mut(&ResourceBinding { group: 0, binding }).unwrap());
    };
    change(0, |target| target.dynamic_storage_buffer_offsets_index = Some(0));
    change(1, |target| target.dynamic_storage_buffer_offsets_index = Some(1));
    change(2, |target| target.restrict_indexing = true);
    let offsets = OffsetsBindTarget { space: 1, register: 5, size: 2 };
    options.dynamic_storage_buffer_offsets_targets.insert(0, offsets);

    let buffers = [
        buffer("u0", &[0; 7]),
        buffer("u1", &[0, 0, 100, 20, 3]),
        buffer("b0", &[1, 10, 11, 12, 13, 14, 15, 16]),
        buffer("b1,space1", &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]),
        buffer("b5,space1", &[4, 8, 0, 0]),
    ];
    let shader = through_us(&source, 0, &options, None).unwrap();
    assert_eq!(dispatch(&shader, &buffers), [0, 10, 14, 15, 103, 4, 5]);
}

fn indices_are_clamped() {
    let text = compute(
        "var<private> own = array(1u, 2, 3); var<workgroup> all: array<u32, 3>;
         fn at(list: array<u32, 2>, index: i32) -> u32 { return list[index]; }",
        "let far = out[0];
         var local = mat2x2f(4, 5, 6, 7);
         all[far] = 8;
         out[1] = own[i32(far)];
         out[2] = all[2] + all[1];
         out[3] = u32(local[far][far]);
         out[4] = vec3(far, 9, 10)[far];
         out[5] = at(array(far, 11), -1) + at(array(far, 12), i32(far));",
    );
    let words = dispatch(&compile(&text, &Options::new()), &[buffer("u0", &[!4, 0, 0, 0, 0, 0])]);
    assert_eq!(words[1..], [3, 8, 7, 10, 23]);
}

fn workgroup_counts_come_from_a_buffer() {
    let text = format!(
        "{OUT} @compute @workgroup_size(1) fn main(@builtin(num_workgroups) n: vec3u) {{ out[0] = n.z; }}"
    );
    let compiled = source(&text).compile("main", &Options::new()).unwrap();
    assert!(compiled.warnings()[0].message().contains("b1 in space 255"));
    assert_eq!(
        dispatch(compiled.container(), &[buffer("u0", &[0]), buffer("b1,space255", &[2, 3, 4, 0])]),
        [4]
    );
}

fn counts_down(body: &str, options: &Options) -> bool {
    let text = listing(&compile(
        &compute("fn reset(p: ptr<function, u32>) { *p = out[9]; }", body),
        options,
    ));
    text.lines().filter(|line| line.contains("phi i32") && line.contains("[ -1,")).count() == 2
}

fn loops_that_may_not_end_count_down() {
    let may_not_end = [
        "loop { out[0]++; }",
        "while out[0] != 0 { out[1]++; }",
        "for (var i = 0u; i < out[0]; i++) { out[1]++; }",
        "for (var i = 0u; i < 900; i++) { i = out[i]; out[0]++; }",
        "for (var i = 0u; i < 900; i++) { reset(&i); out[0]++; }",
        "for (var i = out[1]; i <= 0xffffffff; i++) { out[0]++; }",
        "for (var i = out[1]; i < 0xffffffff; i += 2) { out[0]++; }",
        "for (var i = out[1]; i >= 0; i--) { out[0]++; }",
        "for (var i = out[1]; i < 900; i += 0) { out[0]++; }",
        "var i = out[1]; let first = i; for (; first < 900; i++) { out[0] += i; }",
        "var i = out[1]; let first = i; for (; i < 900; i = first + 1) { out[0] += i; }",
    ];
    for body in may_not_end {
        assert!(counts_down(body, &Options::new()), "{body}");
    }
    for body in [
        "for (var i = 0; i < 900; i++) { out[i]++; }",
        "for (var i = 900; i >= 0; i -= 2) { out[i]++; }",
    ] {
        assert!(!counts_down(body, &Options::new()), "{body}");
    }
    assert!(!counts_down(may_not_end[1], &Options::new().loop_bounds(false)));
}

fn checks_can_be_turned_off() {
    let text = format!(
        "enable wgpu_ray_query; {}",
        compute(
            "var<workgroup> all: array<u32, 9>; @group(0) @binding(1) var scene: acceleration_structure;",
            "all[out[0]] = 1; out[1] = all[out[2]];
             var query: ray_query;
             rayQueryInitialize(&query, scene, RayDesc(0, 1, 0, 1, vec3f(f32(out[3])), vec3f(1)));
             out[4] = u32(rayQueryProceed(&query));"
        )
    );
    let all = listing(&compile(&text, &Options::new()));
    let checks = [
        (Options::new().bounds_checks(false), "UMin"),
        (Options::new().zero_workgroup_memory(false), "Barrier"),
        (Options::new().ray_query_checks(false), "IsNaN"),
    ];
    for (options, op) in checks {
        assert!(all.contains(op), "{op}");
        assert!(!listing(&compile(&text, &options)).contains(op), "{op}");
    }
}

fn an_invariant_position_is_precise() {
    let text = "
        struct Out { @builtin(position) @invariant at: vec4f, @location(0) other: f32 }
        fn scaled(x: f32) -> f32 { return x / 3; }
        @vertex fn main(@location(0) a: f32) -> Out { return Out(vec4(scaled(a)), a - 5); }";
    assert!(listing(&compile(text, &Options::new())).contains("fdiv float"));
    assert!(
        !listing(&compile(&text.replace("@invariant", ""), &Options::new())).contains("fdiv float")
    );
}

fn depth_follows_the_early_test() {
    let build = |test: &str, multisampled| {
        let source = source(&format!(
            "@fragment @early_depth_test({test})
             fn main(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 {{ return at.z; }}"
        ));
        let entry = EntryPoint::new(ShaderStage::Fragment, "main").multisampled(multisampled);
        let compiled = dxil_naga::compile(source.module(), source.info(), &entry, &Options::new());
        semantics(compiled.unwrap().container())
    };
    let centroid = "SV_Position LinearNoperspectiveCentroid";
    assert_eq!(build("less_equal", false), format!("{centroid}, SV_DepthLessEqual Undefined"));
    assert_eq!(
        build("greater_equal", false),
        format!("{centroid}, SV_DepthGreaterEqual Undefined")
    );
    assert_eq!(build("less_equal", true), "SV_Position LinearNoperspective, SV_Depth Undefined");
    assert_eq!(build("unchanged", false), "SV_Position LinearNoperspective");
}

fn indices_of_resources_may_differ() {
    let text = listing(&compile(RESOURCES, &Options::new()));
    let differing =
        text.lines().filter(|line| line.contains("createHandle") && line.contains("i1 true"));
    assert_eq!(differing.count(), 1, "{text}");
}

fn a_task_is_held_to_the_limits() {
    let dispatched = |groups: &str| {
        let text = format!(
            "enable wgpu_mesh_shader; var<task_payload> payload: u32;
             @task @payload(payload) @workgroup_size(1)
             fn main() -> @builtin(mesh_task_size) vec3u {{ return vec3({groups}); }}"
        );
        listing(&compile(&text, &Options::new().bindings(Bindings::Wgpu)))
    };
    assert!(dispatched("2048, 1024, 2").contains("(i32 173, i32 2048, i32 1024, i32 2,"));
    assert!(dispatched("2048, 1024, 3").contains("(i32 173, i32 0, i32 0, i32 0,"));
    assert!(dispatched("1, 65536, 1").contains("(i32 173, i32 0, i32 0, i32 0,"));
}

fn flow_that_the_reference_gets_wrong() {
    let body = "var i = 0u; loop { let old = i; out[0]++; continuing { i++; break if old == 2; } }";
    assert_eq!(dispatch(&compile(&compute("", body), &Options::new()), &[buffer("u0", &[0])]), [3]);

    let text = format!(
        "{OUT} fn peers(key: u32) -> u32 {{
             loop {{ if subgroupBroadcastFirst(key) == key {{ return subgroupAdd(1u); }} }}
             return 0;
         }}
         @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {{
             out[i] = peers(out[i]);
         }}"
    );
    let keys = buffer("u0", &[5, 7, 5, 5]);
    assert_eq!(dispatch(&compile(&text, &Options::new()), &[keys]), [3, 1, 3, 3]);
}

fn values_that_the_reference_gets_wrong() {
    let text = compute(
        "struct Holder { turn: mat2x2f }
         @group(0) @binding(2) var<storage, read_write> sum: atomic<f32>;
         @group(0) @binding(1) var<storage, read_write> total: atomic<f32>;",
        "var holder: Holder;
         holder.turn[out[0]].y = 3;
         out[0] = u32(holder.turn[1].y);
         atomicAdd(&sum, 0.75);
         atomicSub(&sum, 0.25);
         out[1] = bitcast<u32>(atomicAdd(&total, atomicLoad(&sum)));
         out[2] = bitcast<u32>(atomicExchange(&total, 0));",
    );
    let [before, after] = [1.25, 1.75].map(f32::to_bits);
    let buffers = [buffer("u0", &[1, 0, 0]), buffer("u1", &[before]), buffer("u2", &[0])];
    assert_eq!(dispatch(&compile(&text, &Options::new()), &buffers), [3, before, after]);

    let text = "struct Holder { frame: mat2x4f }
        @group(0) @binding(0) var<storage, read_write> out: Holder;
        var<workgroup> held: Holder;
        @compute @workgroup_size(1) fn main() { held.frame[1] = vec4f(1, 2, 3, 4); out = held; }";
    let cells = [0.0, 0.0, 0.0, 0.0, 1.0, 2.0, 3.0, 4.0].map(f32::to_bits);
    assert_eq!(dispatch(&compile(text, &Options::new()), &[buffer("u0", &[9; 8])]), cells);
}

fn a_struct_is_as_aligned_as_its_members() {
    let text = "const WIDE = 8;
        struct Inner { /* @align(4): /* no */ @size(64) */ @ align(2 * (WIDE),) v: u32 }
        struct Middle { a: u32, // note: @align(64)
                        @size(20) inner: Inner, b: u32 }
        struct Outer { a: u32, all: array<Middle, 2>, b: u32, rest: array<Inner> }
        @group(0) @binding(0) var<storage, read_write> out: Outer;
        @group(0) @binding(1) var<uniform> given: Middle;
        @compute @workgroup_size(1) fn main() {
            out.all[1] = given;
            out.b = arrayLength(&out.rest);
            out.rest[1].v = 7;
        }";
    // Middle has its members at 0, 16 and 36 of 48 bytes, and Outer at 0, 16, 112 and 128.
    let mut expected = [0; 40];
    for (offset, value) in [(64, 100), (80, 104), (100, 109), (112, 2), (144, 7)] {
        expected[offset / 4] = value;
    }
    let buffers = [buffer("u0", &[0; 40]), buffer("b1", &Vec::from_iter(100..112))];
    assert_eq!(dispatch(&compile(text, &Options::new()), &buffers), expected);

    let text = "struct Inner { @align(1 << 29) v: u32 }
        struct Outer { a: u32, b: Inner, c: u32, d: Inner }";
    let error = Source::wgsl("x.wgsl", text).unwrap_err();
    assert!(error.to_string().contains("with its padding"), "{error}");
}

fn an_attribute_may_name_what_the_text_shadows() {
    let text = "alias u32 = i32; struct vec2u { y: i32, x: i32 } const EIGHT = vec2u(8, 16).y;
        override unset: i32;
        struct Inner { @align(EIGHT) @size(vec2u(12, 32).y) v: i32, w: i32 }
        struct Outer { a: i32, inner: Inner }
        @group(0) @binding(0) var<storage, read_write> out: Outer;
        @compute @workgroup_size(1) fn main() { out.inner = Inner(1, 2); }";
    let shader = compile(text, &Options::new());
    assert_eq!(dispatch(&shader, &[buffer("u0", &[0; 6])]), [0, 0, 1, 0, 0, 2]);
}

fn a_bias_is_clamped() {
    for (bias, clamped) in [("-20", "-1.600000e+01"), ("16", "0x402FFAE140000000")] {
        let text = format!(
            "@group(0) @binding(0) var image: texture_2d<f32>;
             @group(0) @binding(1) var plain: sampler;
             @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {{
                 var bias = f32({bias});
                 return textureSampleBias(image, plain, uv, bias);
             }}"
        );
        let code = listing(&compile(&text, &Options::new()));
        assert!(code.contains(&format!("float {clamped}, float undef)")), "{code}");
    }
}

/// The reference route gets the first of these wrong.
fn cases_have_their_values() {
    for name in ["f16_uniform", "wave_break"] {
        let path = root().join(SHARED).join("cases/wgsl").join(name);
        let read = |ending| std::fs::read_to_string(path.with_extension(ending)).unwrap();
        let case: Value = serde_json::from_str(&read("json")).unwrap();
        let compiled = Source::wgsl(name, &read("wgsl")).unwrap().compile("main", &Options::new());
        let run = run_on_cpu(compiled.unwrap().container(), &case).unwrap();
        let expected =
            case["buffers"].as_array().unwrap().iter().position(|it| it["expect"].is_array());
        let expected = expected.unwrap();
        assert_eq!(
            run.case["buffers"][expected]["expect"], case["buffers"][expected]["expect"],
            "{name}"
        );
    }
}
