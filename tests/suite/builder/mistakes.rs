//! Each mistake is an error that says what is wrong, at the line that made it.

use dxil_lowering::builder::*;
use dxil_lowering::{ShaderModel, Stage, Target};

use super::start;

/// Checks that each line's code fails with its words, at that line.
macro_rules! refused {
    ($profile:literal, $b:ident; $($words:literal: $code:expr;)*) => {$({
        let $b = start($profile);
        _ = $code;
        if $b.is_open() {
            $b.ret(());
        }
        let error = $b.finish().expect_err($words);
        assert!(error.to_string().contains($words), "{error}\nlacks: {}", $words);
        let problem = &error.diagnostics()[0];
        assert_eq!(problem.file(), Some(file!()), "{error}");
        let line = include_str!("mistakes.rs").lines().nth(problem.position().unwrap().0 - 1).unwrap();
        assert!(line.contains($words), "{error}\nis blamed on: {line}");
    })*};
}

fn int(b: &Builder) -> Value {
    b.dx().wave_get_lane_index()
}

fn float(b: &Builder) -> Value {
    b.convert_signed(int(b), Type::F32)
}

fn truth(b: &Builder) -> Value {
    b.dx().wave_is_first_lane()
}

fn raw(b: &Builder) -> Value {
    b.bind("raw", Resource::raw_buffer(), 0)
}

fn image(b: &Builder, kind: TextureKind) -> Value {
    b.bind("image", Resource::texture(kind, Format::F32), 0)
}

#[test]
#[rustfmt::skip]
fn ops() {
    refused! { "vs_6_0", b;
        "operand `value`: `Cos` has no overload `i32`": b.dx().cos(int(&b));
        "operand `b` of `FMax` must be float, not i32": b.dx().fmax(float(&b), int(&b));
        "operand `lane` of `WaveReadLaneAt` must be i32, which `0.5` is not": b.dx().wave_read_lane_at(int(&b), 0.5);
        "`ThreadId` is not allowed in the vertex stage": b.dx().thread_id(0);
        "`WaveMatch` needs shader model 6.5, not 6.0": b.dx().wave_match(int(&b));
        "did you mean `Cos`?": b.op("cos", &[], [float(&b)]);
        "`Cos` takes 1 operands, not 2": b.op("Cos", &[], [float(&b); 2]);
        "do not imply its overload": b.op("TempRegLoad", &[], [int(&b)]);
        "operand `op` of `WaveActiveBit` must be a `WaveBitOpKind`": b.op("WaveActiveBit", &[], [int(&b), 9.into()]);
        "operand `barrierMode` of `Barrier` must be a constant": b.op("Barrier", &[], [int(&b)]);
        "`TextureLoad` on this resource must be float": b.dx().texture_load(Type::I32, image(&b, TextureKind::Texture1D), 0, 0, 0, 0, 0, 0, 0);
        "did you mean `llvm.sqrt`?": b.intrinsic("llvm.sqr", Type::F32, [float(&b)]);
        "no rule lowers": b.intrinsic("llvm.sin", Type::I32, [int(&b)]);
        "`llvm.dx.load.input` is not for a builder": b.intrinsic("llvm.dx.load.input", Type::VOID, [int(&b)]);
    }
}

#[test]
#[rustfmt::skip]
fn types_and_numbers() {
    refused! { "cs_6_0", b;
        "`add`: `right` must be i32, not float": b.add(int(&b), float(&b));
        "must be i32, which `4294967296` is not": b.add(int(&b), 1u64 << 32);
        "must be float, which `16777217` is not": b.add(float(&b), 16_777_217);
        "must be float, which `1e39` is not": b.add(float(&b), 1e39);
        "must be i1, which `1` is not": b.and(truth(&b), 1);
        "the operands must be integers, not float": b.udiv(float(&b), 2);
        "the operands must be floats, not i32": b.compare(Compare::Flt, int(&b), 2);
        "the operands must be numbers, not i1": b.add(truth(&b), true);
        "this divides by zero": b.urem(b.vector([int(&b); 2]), b.vector([1, 0]));
        "compare the number with zero": b.convert_signed(int(&b), Type::BOOL);
        "i32 cannot become double": b.bitcast(int(&b), Type::F64);
        "i32 cannot become <2 x float>": b.convert_signed(int(&b), Type::F32.vector(2));
        "a 16-bit type needs shader model 6.2": b.constant(Type::F16, 1);
        "nothing here says what type": b.neg(Value::UNDEF);
        "must be scalars or vectors, not void": b.add((), ());
        "a vector has 1 to 1024 lanes, not 0": b.constant(Type::F32.vector(0), 0);
        "the lanes of a vector must be scalars": b.constant(Type::F32.vector(2).vector(2), 0);
        "a type holds 1 to": b.array(b.array(Type::F32, u16::MAX.into()), u32::MAX);
        "nests less than": (0..100).fold(Type::F32, |ty, _| b.array(ty, 1));
        "`S` exists already": [Type::F32, Type::I32].map(|field| b.structure("S", &[field]));
        "part 1 must be i32, not float": b.vector([int(&b), float(&b)]);
        "has 3 members, not 2": b.composite(Type::F32.vector(3), [1, 2]);
        "the index 2 is not below 2": b.extract(b.vector([1, 2]), 2);
        "the index 1 is not below 1": b.swizzle(int(&b), &[1]);
        "must be a constant here": b.extract(b.constant(b.structure("S", &[Type::F32]), Value::ZERO), int(&b));
        "the stride 8 is within the 12 bytes": b.strided_array(Type::F32.vector(3), 2, 8);
        "the offset 6 is no multiple of 4": b.structure_at("S", &[(0, Type::F32), (6, Type::F32)]);
        "the offset 0 is within the 8 bytes": b.structure_at("S", &[(4, Type::F32), (0, Type::F32)]);
        "needs `strided_array` or `structure_at`": b.bytes(raw(&b), 0, b.array(Type::F32, 2));
        "is converted from 32 bits": { b.minimum_precision(); b.bytes(raw(&b), 0, Type::F16) };
        "36 bytes at the offset 0 do not fit in 32": b.bytes(b.bind("c", Resource::constant_buffer(32), 0), 0, b.strided_array(Type::F32, 3, 16));
        "argument 0 is another sort of resource": b.call(b.function([b.resource_type(Resource::sampler())], Type::VOID, |_| b.ret(())), [raw(&b)]);
        "only a variable, or bytes of a buffer, has an address": b.address(b.texel(image(&b, TextureKind::Texture1D), 0));
        "must be a number, vector, array or struct": b.select(truth(&b), raw(&b), raw(&b));
    }
}

#[test]
#[rustfmt::skip]
fn things_of_another_builder_or_function() {
    let other = start("cs_6_0");
    let function = other.function([], Type::VOID, |_| other.ret(()));
    let array = other.bind_array("all", Resource::sampler(), 0, None);
    refused! { "cs_6_0", b;
        "the value belongs to another builder": b.add(int(&b), int(&other));
        "the type belongs to another builder": b.local(other.array(Type::I32, 2), Value::ZERO);
        "the block belongs to another builder": b.jump(other.current_block());
        "the place belongs to another builder": b.load(other.shared(Type::I32));
        "the function belongs to another builder": b.call(function, []);
        "the array belongs to another builder": b.handle(array, 0, Uniformity::Uniform);
        "`left` is a value of another function": { let x = int(&b); b.function([], Type::I32, |_| b.ret(b.add(x, 1))) };
        "the variable is a value of another function": { let x = b.local(Type::I32, 0); b.function([], Type::I32, |_| b.ret(b.load(x))) };
        "the block belongs to another function": { let outer = b.block(); b.function([], Type::VOID, |_| b.enter(outer)) };
    }
}

#[test]
#[rustfmt::skip]
fn control_flow() {
    refused! { "cs_6_0", b;
        "not computed on every path": { let mut x = 0.into(); b.if_then(truth(&b), || x = int(&b)); b.add(x, 1) };
        "it uses a value that is not computed": { let mut x = None; b.if_then(truth(&b), || x = Some(b.local(Type::I32, 1))); b.load(x.unwrap()) };
        "the block that was made here has no end": b.jump(b.block());
        "made here has no end": b.function([], Type::VOID, |_| {});
        "the current block has ended already": { b.ret(()); b.ret(()) };
        "the result must be void, which `1` is not": b.ret(1);
        "the result must be i32, which `()` is not": b.function([], Type::I32, |_| b.ret(()));
        "takes 1 arguments, not 0": b.call(b.function([Type::I32], Type::I32, |x| b.ret(x[0])), []);
        "the condition must be i1, not i32": b.if_then(int(&b), || {});
        "the condition cannot be undefined": b.if_then(Value::UNDEF, || {});
        "0 incoming values, but 2 edges": { b.if_then(truth(&b), || {}); b.phi(Type::I32) };
        "is no phi": b.incoming(int(&b), 1, b.current_block());
        "the case 1 is repeated": { let end = b.block(); b.switch(int(&b), [(1, end), (1, end)], end); b.enter(end) };
        "nothing may branch to the entry block": b.jump(b.current_block());
        "the count must be i32, not float": b.repeat(float(&b), Unroll::Auto, |_| {});
        "unroll": b.repeat(int(&b), Unroll::Full, |i| _ = b.dx().wave_read_lane_first(i));
        "at least one copy": b.repeat(4, Unroll::Count(0), |_| {});
    }
}

#[test]
#[rustfmt::skip]
fn places_and_resources() {
    use TextureKind::*;
    let (plain, sampler) = (Sampling::new(), |b: &Builder| b.bind("s", Resource::sampler(), 0));
    refused! { "ps_6_0", b;
        "the value must be i32, not float": b.store(b.local(Type::I32, 0), float(&b));
        "`initial` must be a constant": b.global(Type::I32, int(&b));
        "the index 4 is not below 4": b.member(b.local(b.array(Type::I32, 4), Value::ZERO), 4);
        "in no shared variable or writable resource": b.atomic(AtomicOpKind::Add, b.local(Type::I32, 0), 1);
        "must be a pointer, not i32": b.pointee(int(&b));
        "the resource is not writable": b.store(b.bytes(raw(&b), 0, Type::I32), 1);
        "the offset 2 is no multiple of 4": b.bytes(raw(&b), 2, Type::I32);
        "8 bytes at the offset 12 do not fit in 16": b.bytes(b.bind("c", Resource::constant_buffer(16), 0), 12, Type::F32.vector(2));
        "must be a scalar or vector of numbers, not i1": b.bytes(raw(&b), 0, Type::BOOL);
        "this is not for a RawBuffer": b.field(raw(&b), 0, 0, Type::I32);
        "not the handle of a known resource": b.texel(int(&b), 0);
        "a Sampler cannot be writable": b.bind("s", Resource::sampler().writable(), 0);
        "cannot have a counter": b.bind("r", Resource::raw_buffer().with_counter(), 0);
        "runs past the last": b.bind_array("r", Resource::raw_buffer(), u32::MAX - 1, Some(5));
        "the index 3 is not below 3": b.handle(b.bind_array("r", Resource::raw_buffer(), 4, Some(3)), 3, Uniformity::Uniform);
        "needs shader model 6.6": b.heap(Resource::sampler(), 0, Uniformity::Uniform);
        "the coordinates must be <2 x i32>, not i32": b.load(b.texel(image(&b, Texture2D), int(&b)));
        "needs `texel_at`": b.texel(image(&b, Texture2DMS), 0);
        "a cube takes no offset": b.sample(image(&b, TextureCube), sampler(&b), 0, plain.offset(1));
        "`SampleLevel` takes no clamp": b.sample(image(&b, Texture2D), sampler(&b), 0, plain.level(1).clamp(2));
        "gathering takes no bias": b.gather(image(&b, Texture2D), sampler(&b), 0, 0, plain.bias(1));
        "the sampler that it needs": b.dx().discard(b.dx().is_nan(b.sample(image(&b, Texture2D), sampler(&b), 0, plain.compare(1))));
    }
}

#[test]
#[rustfmt::skip]
fn signatures() {
    refused! { "ps_6_0", b;
        "did you mean `SV_Target`?": b.output("SV_Targt", Format::F32);
        "is not allowed in this signature": b.input("SV_VertexID", Format::U32);
        "`a1` is declared already": [Semantic::new("A").rows(2), "a1".into()].map(|name| b.input(name, Format::F32));
        "no room left": (0..33).for_each(|n| _ = b.input(Semantic::new(format!("A{n}")), Format::F32.vector(4)));
        "a format has 1 to 4 lanes": b.input("A", Format::F32.vector(5));
        "cannot hold 64-bit numbers": b.input("A", Format::F64);
        "is not interpolated here": b.output(Semantic::new("SV_Target").interpolation(Interpolation::Flat), Format::F32);
        "`SV_Coverage` must be a `uint`": b.input("SV_Coverage", Format::F32);
        "an input cannot be written": b.store(b.input("A", Format::F32), 1);
        "an output cannot be read": b.load(b.output("SV_Target", Format::F32));
        "nothing is stored to the output `SV_Target`": b.output("SV_Target", Format::F32);
        "node shaders, not for ps_6_0": b.threads([1, 1, 1]);
    }
}

fn record(b: &Builder) -> Type {
    b.structure("Record", &[Type::I32, Type::F32])
}

/// Makes the shader a mesh shader, and gives it back.
fn mesh(b: &Builder) -> &Builder {
    b.threads([1, 1, 1]);
    b.mesh(Topology::Lines, 2, 1);
    b.dx().set_mesh_output_counts(2, 1);
    b
}

fn hull(b: &Builder) -> &Builder {
    b.hull(Hull::new(Domain::Isoline, 2, 2));
    b
}

/// Adds an entry that runs `code`.
fn with_entry<T>(b: &Builder, stage: Stage, code: impl FnOnce() -> T) {
    b.entry(stage.name(), stage, || {
        code();
        b.ret(());
    });
}

fn with_node<T>(b: &Builder, node: Node, code: impl FnOnce() -> T) {
    with_entry(b, Stage::Node, || {
        b.threads([1, 1, 1]);
        b.node(node);
        code()
    });
}

#[test]
#[rustfmt::skip]
fn stages() {
    refused! { "gs_6_0", b;
        "the geometry shader has no primitives yet": b.input("A", Format::F32);
        "1 to 32 control points, not 33": b.geometry(Primitive::Patch(33), Topology::Points, 1);
        "has this already": [0, 1].map(|n| b.geometry(Primitive::Point, Topology::Points, n));
        "the index 2 is not below 2": { b.geometry(Primitive::Line, Topology::Points, 1); b.member(b.input("A", Format::F32), 2) };
        "has no such stream": b.output(Semantic::new("A").stream(4), Format::F32);
        "names stream 1": { b.geometry(Primitive::Line, Topology::Points, 1); b.dx().emit_stream(1) };
        "this is for hull or domain shaders": b.patch_constant("A", Format::F32);
        "this is for libraries": b.entry("other", Stage::Miss, || ());
    }
    refused! { "hs_6_0", b;
        "1 to 32 output control points": b.hull(Hull::new(Domain::Quad, 4, 0));
        "cannot store a control point": hull(&b).patch_constant_function(|| { b.store(b.output("A", Format::F32), 1); b.ret(()) });
        "for a hull shader's patch-constant function": { hull(&b).patch_constant_function(|| b.ret(())); b.store(b.patch_constant(Semantic::new("SV_TessFactor").rows(2), Format::F32), Value::ZERO) };
    }
    refused! { "ds_6_0", b;
        "must be one to three `float`s": b.input("SV_DomainLocation", Format::U32);
        "an input cannot be written": { b.domain(Domain::Quad, 4); b.store(b.patch_constant("A", Format::F32), 1) };
        "not the control-point output": { b.domain(Domain::Quad, 4); b.output_patch(b.output("A", Format::F32)) };
    }
    refused! { "ms_6_5", b;
        "sets 3 vertices, but the entry declares at most 2": { b.threads([1; 3]); b.mesh(Topology::Lines, 2, 1); b.dx().set_mesh_output_counts(3, 1) };
        "sets 2 primitives": { b.threads([1; 3]); b.dx().set_mesh_output_counts(2, b.add(1, 1)); b.mesh(Topology::Lines, 2, 1) };
        "lines or triangles": b.mesh(Topology::Points, 1, 1);
        "0 to 256 vertices, not 257": b.mesh(Topology::Lines, 257, 1);
        "must be a struct, not i32": b.payload(Type::I32);
        "0 to 16384 bytes of payload, not 20000": b.payload(b.structure("P", &[b.array(Type::I32, 5000)]));
        "this can only be read": b.store(b.member(mesh(&b).payload(record(&b)), 0), 1);
        "nothing is stored to the output `A`": mesh(&b).primitive_output("A", Format::F32);
        "is not allowed in this signature": mesh(&b).primitive_output("SV_Position", Format::F32.vector(4));
    }
    refused! { "as_6_5", b;
        "must be a struct, not i32": b.dx().dispatch_mesh(1, 1, 1, b.address(b.shared(Type::I32)));
        "must be a whole variable": { b.threads([1; 3]); b.dx().dispatch_mesh(1, 1, 1, b.address(b.member(b.shared(b.array(record(&b), 2)), 1))) };
    }
    refused! { "vs_6_0", b;
        "no room left": b.output(Semantic::new("SV_ClipDistance").rows(9), Format::F32.vector(2));
        "stored to the output `SV_ClipDistance1`": b.store(b.member(b.output(Semantic::new("SV_ClipDistance").rows(6), Format::F32), 0), 1);
        "0 to 8 clip and cull distances, not 9": b.output(Semantic::new("SV_ClipDistance").rows(9), Format::F32);
    }
}

#[test]
#[rustfmt::skip]
fn libraries() {
    refused! { "lib_6_5", b;
        "belongs to an entry point": b.input("A", Format::F32);
        "is in no function": b.dx().wave_get_lane_index();
        "needs shader model 6.8": b.entry("a", Stage::Node, || ());
        "has no payload": b.entry("a", Stage::Miss, || b.ret(()));
        "has no attributes": b.entry("a", Stage::AnyHit, || { b.payload(record(&b)); b.ret(()) });
        "has a function `a` already": [0, 1].map(|_| b.entry("a", Stage::RayGeneration, || b.ret(())));
        "not for a miss shader": with_entry(&b, Stage::Miss, || b.attributes(record(&b)));
        "is not allowed in the miss stage": with_entry(&b, Stage::Miss, || b.dx().ignore_hit());
        "have 36 bytes": with_entry(&b, Stage::AnyHit, || b.attributes(b.structure("A", &[b.array(Type::F32, 9)])));
        "can only be read": with_entry(&b, Stage::AnyHit, || { b.payload(record(&b)); b.store(b.attributes(record(&b)), Value::ZERO) });
        "what another entry point is handed": with_entry(&b, Stage::Miss, || { let own = b.payload(record(&b)); with_entry(&b, Stage::RayGeneration, || b.store(own, Value::ZERO)) });
        "reaches this input or output of `vertex`": with_entry(&b, Stage::Vertex, || { let own = b.input("A", Format::F32); with_entry(&b, Stage::Pixel, || b.load(own)) });
        "a handle cannot pass": b.import("f", [Type::HANDLE], Type::VOID);
        "that of an op or an intrinsic": b.import("sinf", [Type::F32], Type::F32);
        "is no name": b.subobject("a", Subobject::triangle_hit_group(Some("a\0b"), None));
        "is no name": b.subobject("a", Subobject::procedural_hit_group(None, None, ""));
        "is no name": b.subobject("a", Subobject::association("b", &[""]));
        "declares `a` twice": [1, 2].map(|depth| b.subobject("a", Subobject::pipeline_config(depth)));
        "is no closesthit shader": { with_entry(&b, Stage::RayGeneration, || ()); b.subobject("a", Subobject::triangle_hit_group(None, Some("raygeneration"))) };
        "0 to 31 levels": b.subobject("a", Subobject::pipeline_config(32));
        "the header": b.subobject("a", Subobject::global_root_signature(&[1]));
    }
    refused! { "lib_6_8", b;
        "no way to be launched yet": with_entry(&b, Stage::Node, || b.node_input(Records::empty()));
        "groups along an axis, not 0": b.node(Node::broadcasting([0, 1, 1]));
        "only a coalescing node takes several": with_node(&b, Node::thread(), || b.node_input(Records::of(record(&b)).max(2)));
        "a dispatch grid must be": with_node(&b, Node::thread(), || b.node_input(Records::of(record(&b)).dispatch_grid(1)));
        "can only be read": with_node(&b, Node::thread(), || b.store(b.record(b.node_input(Records::of(record(&b))), 0), Value::ZERO));
        "the index 1 is not below 1": with_node(&b, Node::thread(), || b.record(b.node_input(Records::of(record(&b))), 1));
        "no group of several": with_node(&b, Node::thread(), || b.threads([2, 1, 1]));
        "0 to 2 records of this output, not 3": with_node(&b, Node::thread(), || b.thread_records(b.node_output("a", 0, Records::of(record(&b)).max(2)), 3));
        "never completed": with_node(&b, Node::thread(), || b.store(b.record(b.thread_records(b.node_output("a", 0, Records::of(record(&b)).max(1)), 1), 0), Value::ZERO));
        "only counted": with_node(&b, Node::thread(), || b.thread_records(b.node_output("a", 0, Records::empty()), 1));
        "the output is no array": with_node(&b, Node::thread(), || b.node_at(b.node_output("a", 0, Records::empty()), 0));
    }
}

#[test]
fn a_fault_of_each_lane_is_told_once() {
    let b = start("ms_6_5");
    b.threads([1, 1, 1]);
    b.mesh(Topology::Lines, 2, 1);
    b.store(b.member(b.output("A", Format::F32.vector(4)), 0), Value::ZERO);
    b.ret(());
    assert_eq!(b.finish().unwrap_err().diagnostics().len(), 1);
}

#[test]
fn an_edit_refuses_to_write_debug_information() {
    let options = dxil_lowering::Options::new().debug_info(true);
    let error = Builder::edit(&super::finish(start("cs_6_0")), &options).err().unwrap();
    assert!(error.to_string().contains("cannot write debug information"), "{error}");
}

#[test]
fn shaders_that_cannot_be_finished() {
    let target = |stage, minor| Target::new(stage, ShaderModel::new(6, minor));
    let cases = [
        (target(Stage::Compute, 0), "no thread-group size"),
        (target(Stage::Geometry, 0), "has no primitives"),
        (target(Stage::Hull, 0), "has no domain"),
        (target(Stage::Domain, 0), "has no domain"),
        (target(Stage::Mesh, 5), "has no topology"),
        (target(Stage::Amplification, 5), "no thread-group size"),
        (target(Stage::Library, 8), "has no entry point, export or subobject"),
        (target(Stage::Pixel, 99), "there is no profile"),
        (target(Stage::Miss, 6), "there is no profile"),
    ];
    for (target, words) in cases {
        let b = Builder::new(target);
        b.ret(());
        assert!(b.finish().unwrap_err().to_string().contains(words), "{target}");
    }
}

#[test]
fn the_first_mistake_is_kept_and_later_calls_do_nothing() {
    let b = start("cs_6_0");
    let wrong = b.dx().cos(int(&b));
    let first = b.check().unwrap_err().to_string();
    let code = b.to_string();
    let function = b.function([Type::I32; 2], Type::I32, |x| b.ret(b.add(x[1], wrong)));
    b.repeat(b.call(function, [wrong]), Unroll::Full, |i| b.store(b.local(b.type_of(i), i), i));
    assert_eq!(b.to_string(), code);
    assert_eq!(b.finish().unwrap_err().to_string(), first);
}
