//! The stages between the vertex and the pixel shader, against DXC's for the same HLSL.

use dxil_lowering::builder::*;

use super::against_dxc::assert_serves_as_dxc;
use super::{finish, instructions, listing, start};

const FLOAT4: Format = Format::F32.vector(4);

fn uint(b: &Builder, semantic: &str) -> Value {
    b.load(b.input(semantic, Format::U32))
}

fn float(b: &Builder, uint: Value) -> Value {
    b.convert_unsigned(uint, Type::F32)
}

/// What the indices lead to, from `whole` inwards.
pub(super) fn at<const N: usize>(b: &Builder, whole: Place, path: [Value; N]) -> Place {
    path.into_iter().fold(whole, |place, index| b.member(place, index))
}

#[test]
pub(super) fn each_primitive_of_a_geometry_shader() {
    for (input, keyword, vertices, output, stream) in [
        (Primitive::Line, "line", 2, Topology::Lines, "Line"),
        (Primitive::Triangle, "triangle", 3, Topology::Points, "Point"),
        (Primitive::LineWithAdjacency, "lineadj", 4, Topology::Triangles, "Triangle"),
        (Primitive::TriangleWithAdjacency, "triangleadj", 6, Topology::Lines, "Line"),
        (Primitive::Patch(5), "", 5, Topology::Points, "Point"),
    ] {
        let b = start("gs_6_0");
        b.geometry(input, output, 3);
        let last = b.load(b.member(b.input("SV_Position", FLOAT4), vertices - 1));
        b.store(b.output("SV_Position", FLOAT4), last);
        b.dx().emit_stream(0);
        let parameter = match keyword {
            "" => format!("InputPatch<V, {vertices}> v"),
            _ => format!("{keyword} V v[{vertices}]"),
        };
        let hlsl = format!(
            "struct V {{ float4 p : SV_Position; }};
            [maxvertexcount(3)] void main({parameter}, inout {stream}Stream<V> s) {{ s.Append(v[{vertices} - 1]); }}"
        );
        assert_serves_as_dxc(&finish(b), &hlsl);
    }
}

#[test]
pub(super) fn streams_instances_and_views() {
    let b = start("gs_6_1");
    b.geometry(Primitive::Triangle, Topology::Points, 4);
    b.instances(3);
    let positions = b.input("SV_Position", FLOAT4);
    let weights = b.input(Semantic::new("W").rows(2), Format::F32);
    let [primitive, instance, view] =
        ["SV_PrimitiveID", "SV_GSInstanceID", "SV_ViewID"].map(|name| uint(&b, name));

    b.store(b.output("SV_Position", FLOAT4), b.load(b.member(positions, instance)));
    b.store(b.output("W", Format::F32), float(&b, view));
    b.store(b.output("SV_RenderTargetArrayIndex", Format::U32), view);
    b.dx().emit_stream(0);
    let second = |name| Semantic::new(name).stream(1);
    b.store(b.output(second("W"), Format::F32), b.load(at(&b, weights, [2.into(), primitive])));
    b.store(b.output(second("SV_PrimitiveID"), Format::U32), primitive);
    b.dx().emit_stream(1);
    b.dx().cut_stream(1);

    let hlsl = "struct V { float4 p : SV_Position; float w[2] : W; };
        struct A { float4 p : SV_Position; float w : W; uint layer : SV_RenderTargetArrayIndex; };
        struct B { float w : W; uint id : SV_PrimitiveID; };
        [maxvertexcount(4)] [instance(3)]
        void main(triangle V v[3], uint primitive : SV_PrimitiveID, uint instance : SV_GSInstanceID,
                  uint view : SV_ViewID, inout PointStream<A> first, inout PointStream<B> second) {
            A a = { v[instance].p, view, view }; first.Append(a);
            B b = { v[2].w[primitive], primitive }; second.Append(b); second.RestartStrip();
        }";
    assert_serves_as_dxc(&finish(b), hlsl);
}

/// Each domain with its name in HLSL, and its numbers of factors along the edges and inside.
const DOMAINS: [(Domain, &str, u32, u32); 3] = [
    (Domain::Isoline, "isoline", 2, 0),
    (Domain::Triangle, "tri", 3, 1),
    (Domain::Quad, "quad", 4, 2),
];

/// Declares the patch constants, and gives them with their struct in HLSL.
fn patch_constants(b: &Builder, edges: u32, inside: u32) -> (Vec<(Place, u32)>, String) {
    let mut places = Vec::new();
    let mut fields = String::new();
    let all = [("A", 1), ("SV_TessFactor", edges), ("SV_InsideTessFactor", inside), ("B", 3)];
    for (name, rows) in all.into_iter().filter(|&(_, rows)| rows > 0) {
        fields += &format!("float f{}[{rows}] : {name};", places.len());
        places.push((b.patch_constant(Semantic::new(name).rows(rows), Format::F32), rows));
    }
    (places, format!("struct C {{ {fields} }}; struct V {{ float2 a : A; uint b : B; }};"))
}

#[test]
pub(super) fn hull_shaders() {
    use {Partitioning::*, TessellatorOutput::*};
    let ways = [
        (PowerOfTwo, "pow2", Lines, "line"),
        (FractionalEven, "fractional_even", CounterclockwiseTriangles, "triangle_ccw"),
        (Integer, "integer", Points, "point"),
    ];
    for ((domain, name, edges, inside), (partitioning, rounding, output, topology)) in
        DOMAINS.into_iter().zip(ways)
    {
        let b = start("hs_6_1");
        b.hull(Hull::new(domain, 4, 6).partitioning(partitioning).output(output).max_factor(15.0));
        let points = b.input("A", Format::F32.vector(2));
        b.input("B", Format::U32);
        let outputs = b.output("A", Format::F32.vector(2));
        b.store(outputs, b.load(b.member(points, b.and(uint(&b, "SV_OutputControlPointID"), 3))));
        b.store(b.output("B", Format::U32), uint(&b, "SV_ViewID"));

        let (constants, structs) = patch_constants(&b, edges, inside);
        b.patch_constant_function(|| {
            let own = b.load(at(&b, b.output_patch(outputs), [5.into(), 1.into()]));
            let given = b.load(at(&b, points, [uint(&b, "SV_PrimitiveID"), 0.into()]));
            for &(constant, rows) in &constants {
                (0..rows).for_each(|row| b.store(b.member(constant, row), b.add(own, given)));
            }
            b.ret(());
        });
        let hlsl = format!(
            r#"{structs}
            C patch(InputPatch<V, 4> given, OutputPatch<V, 6> own, uint id : SV_PrimitiveID) {{
                return (C)(own[5].a.y + given[id].a.x);
            }}
            [domain("{name}")] [partitioning("{rounding}")] [outputtopology("{topology}")]
            [outputcontrolpoints(6)] [patchconstantfunc("patch")] [maxtessfactor(15.0)]
            V main(InputPatch<V, 4> given, uint id : SV_OutputControlPointID, uint view : SV_ViewID) {{
                V v = {{ given[id & 3].a, view }};
                return v;
            }}"#
        );
        let shader = finish(b);
        let numbers =
            [4, 6, domain as u32, partitioning as u32, output as u32].map(|n| format!("i32 {n}, "));
        assert!(listing(&shader).contains(&(numbers.concat() + "float 1.5")));
        assert_serves_as_dxc(&shader, &hlsl);
    }
}

#[test]
pub(super) fn domain_shaders() {
    for (domain, name, edges, inside) in DOMAINS {
        let b = start("ds_6_1");
        b.domain(domain, 6);
        let (constants, structs) = patch_constants(&b, edges, inside);
        let points = b.input("A", Format::F32.vector(2));
        b.input("B", Format::U32);
        let lanes = if domain == Domain::Triangle { 3 } else { 2 };
        let location = b.member(b.input("SV_DomainLocation", Format::F32.vector(lanes)), 1);
        let id = uint(&b, "SV_PrimitiveID");

        let factor = b.mul(b.load(b.member(constants[1].0, id)), b.load(location));
        let view = float(&b, uint(&b, "SV_ViewID"));
        b.store(
            b.output("SV_Position", FLOAT4),
            b.vector([b.load(b.member(points, id)), factor, view]),
        );
        let hlsl = format!(
            r#"{structs} [domain("{name}")]
            float4 main(C c, OutputPatch<V, 6> v, float{lanes} at : SV_DomainLocation, uint id : SV_PrimitiveID,
                        uint view : SV_ViewID) : SV_Position {{ return float4(v[id].a, c.f1[id] * at.y, view); }}"#
        );
        assert_serves_as_dxc(&finish(b), &hlsl);
    }
}

const PAYLOAD: &str = "struct Inner { float2 uv; bool2 flags; };
    struct Payload { float3 colour; Inner inner[2]; uint ids[100]; double wide; };";

fn payload_type(b: &Builder) -> Type {
    let inner = b.structure("Inner", &[Type::F32.vector(2), Type::BOOL.vector(2)]);
    let fields = [Type::F32.vector(3), b.array(inner, 2), b.array(Type::I32, 100), Type::F64];
    b.structure("Payload", &fields)
}

#[test]
pub(super) fn a_mesh_of_lines_with_every_kind_of_output() {
    let b = start("ms_6_5");
    b.threads([2, 2, 1]);
    b.mesh(Topology::Lines, 8, 4);
    let payload = b.payload(payload_type(&b));
    let thread = uint(&b, "SV_GroupIndex");
    let view = uint(&b, "SV_ViewID");
    let store = |output, value| b.store(b.member(output, thread), value);
    b.dx().set_mesh_output_counts(8, 4);

    // The payload serves in any function.
    let inner = b.function(
        [Type::I32],
        b.type_of(b.load(at(&b, payload, [1.into(), 0.into()]))),
        |index| {
            b.ret(b.load(at(&b, payload, [1.into(), index[0]])));
        },
    );
    let inner = b.call(inner, [thread]);
    store(b.output("SV_Position", FLOAT4), b.vector([b.load(b.member(payload, 0)), 1.0.into()]));
    let centroid = Semantic::new("UV").interpolation(Interpolation::Centroid);
    store(b.output(centroid, Format::F32.vector(2)), b.mul(b.extract(inner, 0), float(&b, view)));
    store(b.output("SV_ClipDistance", Format::F32), b.load(at(&b, payload, [0.into(), thread])));
    store(b.primitive_output("SV_CullPrimitive", Format::BOOL), b.extract(b.extract(inner, 1), 1));
    store(
        b.primitive_output("TINT", Format::F32),
        b.convert_signed(b.load(b.member(payload, 3)), Type::F32),
    );
    store(
        b.primitive_output("SV_PrimitiveID", Format::U32),
        b.load(at(&b, payload, [2.into(), thread])),
    );
    store(b.primitive_output("SV_RenderTargetArrayIndex", Format::U32), view);
    b.dx().emit_indices(thread, thread, 7, 0);

    let hlsl = r#"struct V { float4 p : SV_Position; centroid float2 uv : UV; float clip : SV_ClipDistance; };
        struct P { bool cull : SV_CullPrimitive; float tint : TINT; uint id : SV_PrimitiveID;
                   uint layer : SV_RenderTargetArrayIndex; };
        [outputtopology("line")] [numthreads(2, 2, 1)]
        void main(uint t : SV_GroupIndex, uint view : SV_ViewID, in payload Payload given,
                  out vertices V v[8], out primitives P p[4], out indices uint2 ends[4]) {
            SetMeshOutputCounts(8, 4);
            v[t].p = float4(given.colour, 1); v[t].uv = given.inner[t].uv * view; v[t].clip = given.colour[t];
            p[t].cull = given.inner[t].flags.y; p[t].tint = (float)given.wide; p[t].id = given.ids[t];
            p[t].layer = view;
            ends[t] = uint2(t, 7);
        }"#;
    let shader = finish(b);
    let text = listing(&shader);
    assert!(text.contains("%struct.Inner = type { [2 x float], [2 x i32] }"), "{text}");
    let is_second_flag =
        |line: &str| line.contains("i32 0, i32 1, i32 %") && line.ends_with("i32 1, i32 1");
    assert!(text.lines().any(is_second_flag), "{text}");
    assert_serves_as_dxc(&shader, &[PAYLOAD, hlsl].concat());
}

#[test]
pub(super) fn payloads_of_a_thread_and_of_a_group() {
    for storage in ["", "static", "groupshared"] {
        let b = start("as_6_6");
        b.threads([4, 1, 1]);
        let ty = payload_type(&b);
        let payload = match storage {
            "" => b.local(ty, Value::UNDEF),
            "static" => b.global(ty, Value::ZERO),
            _ => b.shared(ty),
        };
        let thread = uint(&b, "SV_GroupIndex");
        b.store(payload, Value::ZERO);
        b.store(at(&b, payload, [1.into(), thread, 1.into(), 0.into()]), true);
        b.store(at(&b, payload, [2.into(), thread]), thread);
        b.dx().dispatch_mesh(1, 2, 3, b.address(payload));

        let declaration = format!("{storage} Payload p;");
        let [outside, inside] =
            if storage == "groupshared" { [&*declaration, ""] } else { ["", &declaration] };
        let hlsl = format!(
            "{PAYLOAD} {outside} [numthreads(4, 1, 1)] void main(uint t : SV_GroupIndex) {{
                {inside} p = (Payload)0; p.inner[t].flags.x = true; p.ids[t] = t; DispatchMesh(1, 2, 3, p);
            }}"
        );
        assert_serves_as_dxc(&finish(b), &hlsl);
    }
}

#[test]
pub(super) fn long_arrays_of_distances_become_vectors() {
    let distances = |name, rows| Semantic::new(name).rows(rows);
    let b = start("vs_6_0");
    let given = b.load(b.input(distances("A", 5), Format::F32));
    b.store(b.output(distances("SV_CullDistance", 3), Format::F32), Value::ZERO);
    b.store(b.output(distances("SV_ClipDistance", 5), Format::F32), given);
    let hlsl = "void main(float a[5] : A, out float3 cull : SV_CullDistance, out float4 first : SV_ClipDistance0,
                          out float last : SV_ClipDistance1) { cull = 0; first = float4(a[0], a[1], a[2], a[3]); last = a[4]; }";
    assert_serves_as_dxc(&finish(b), hlsl);

    // With an index that varies, on both sides.
    let b = start("gs_6_0");
    b.geometry(Primitive::Point, Topology::Points, 1);
    let given = b.member(b.input(distances("SV_ClipDistance", 6), Format::F32), 0);
    let index = uint(&b, "SV_PrimitiveID");
    let output = b.output(distances("SV_ClipDistance", 6), Format::F32);
    b.store(b.member(output, index), b.load(b.member(given, index)));
    b.dx().emit_stream(0);
    let shader = finish(b);
    let text = listing(&shader);
    for (id, column) in [(0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (1, 1)] {
        for call in ["loadInput.f32(i32 4", "storeOutput.f32(i32 5"] {
            assert_eq!(
                text.matches(&format!("{call}, i32 {id}, i32 0, i8 {column},")).count(),
                1,
                "{text}"
            );
        }
    }
}

#[test]
pub(super) fn a_payload_that_starts_as_zero() {
    let b = start("as_6_5");
    b.threads([8, 1, 1]);
    let payload = b.zeroed_shared(payload_type(&b));
    b.atomic(AtomicOpKind::Add, at(&b, payload, [2.into(), 99.into()]), 1);
    b.dx().dispatch_mesh(1, 1, 1, b.address(payload));
    let shader = finish(b);
    let text = listing(&shader);
    let (before, after) = text.split_once("call void @dx.op.barrier").unwrap();
    assert!(before.contains("store double 0.0") && after.contains("atomicrmw add"), "{text}");

    let hlsl = "groupshared Payload p; [numthreads(8, 1, 1)] void main() {
        p = (Payload)0; GroupMemoryBarrierWithGroupSync(); InterlockedAdd(p.ids[99], 1); DispatchMesh(1, 1, 1, p);
    }";
    assert_serves_as_dxc(&shader, &[PAYLOAD, hlsl].concat());
}

#[test]
pub(super) fn narrow_outputs_and_payloads() {
    for (prefix, suffix) in [("min16", ""), ("", "16_t")] {
        let b = start("ms_6_5");
        if suffix.is_empty() {
            b.minimum_precision();
        }
        b.threads([1, 1, 1]);
        b.mesh(Topology::Triangles, 1, 1);
        b.dx().set_mesh_output_counts(1, 1);
        let fields = [Type::F16.vector(3), Type::I16, Type::I32];
        let payload = b.payload(b.structure("Payload", &fields));
        let [half, short, word] = [0, 1, 2].map(|field| b.load(b.member(payload, field)));
        let store = |output, value| b.store(b.member(output, 0), value);
        store(b.output("A", Format::F16.vector(3)), half);
        store(b.output("B", Format::F32), float(&b, word));
        store(b.primitive_output("C", Format::I16), short);
        store(b.primitive_output("D", Format::U16), short);
        store(b.primitive_output("E", Format::U32), word);

        let [float, int, uint] = ["float", "int", "uint"].map(|ty| format!("{prefix}{ty}{suffix}"));
        let hlsl = format!(
            r#"struct Payload {{ {float}3 h; {int} s; uint w; }};
            struct V {{ {float}3 a : A; float b : B; }}; struct P {{ {int} c : C; {uint} d : D; uint e : E; }};
            [outputtopology("triangle")] [numthreads(1, 1, 1)]
            void main(in payload Payload given, out vertices V v[1], out primitives P p[1], out indices uint3 i[1]) {{
                SetMeshOutputCounts(1, 1);
                v[0].a = given.h; v[0].b = given.w; p[0].c = given.s; p[0].d = given.s; p[0].e = given.w;
            }}"#
        );
        assert_serves_as_dxc(&finish(b), &hlsl);
    }
}

#[test]
fn a_patch_constant_function_starts_with_fresh_globals() {
    let b = start("hs_6_0");
    b.hull(Hull::new(Domain::Isoline, 1, 1));
    let count = b.global(Type::F32, 3.0);
    let next = b.function([], Type::F32, |_| {
        b.store(count, b.add(b.load(count), 1.0));
        b.ret(b.load(count));
    });
    b.store(b.output("A", Format::F32), b.call(next, []));
    let factors = b.patch_constant(Semantic::new("SV_TessFactor").rows(2), Format::F32);
    b.patch_constant_function(|| {
        (0..2).for_each(|row| b.store(b.member(factors, row), b.call(next, [])));
        b.ret(());
    });
    let text = listing(&finish(b));
    let stores = ["5, i32 0, i32 0, i8 0, float 4.0", "106, i32 0, i32 1, i8 0, float 5.0"];
    assert!(stores.iter().all(|store| text.contains(store)), "{text}");
}

#[test]
fn a_shared_payload_behind_a_parameter_is_read_after_the_group_has_written() {
    let b = start("as_6_5");
    b.threads([8, 1, 1]);
    let ty = b.structure("Payload", &[b.array(Type::I32, 8)]);
    let dispatch = b.function([b.pointer(ty)], Type::VOID, |payload| {
        b.dx().dispatch_mesh(1, 1, 1, payload[0]);
        b.ret(());
    });
    let payload = b.shared(ty);
    let thread = uint(&b, "SV_GroupIndex");
    b.store(at(&b, payload, [0.into(), thread]), thread);
    b.call(dispatch, [b.address(payload)]);
    let text = listing(&finish(b));
    let (before, after) = text.split_once("call void @dx.op.barrier").unwrap();
    assert!(before.contains("store") && !before.contains("= load"), "{text}");
    assert_eq!(after.matches("load i32, i32 addrspace(3)*").count(), 8, "{text}");
}

#[test]
fn long_payloads_are_copied_by_loops_or_read_in_place() {
    let long = |b: &Builder| b.structure("Payload", &[b.array(Type::F32.vector(2), 2000)]);
    let b = start("as_6_5");
    b.threads([1, 1, 1]);
    let payload = b.local(long(&b), Value::ZERO);
    b.store(at(&b, payload, [0.into(), uint(&b, "SV_GroupID"), 1.into()]), 1.0);
    b.dx().dispatch_mesh(1, 1, 1, b.address(payload));
    assert!(instructions(&finish(b)) < 300);

    let b = start("ms_6_5");
    b.threads([1, 1, 1]);
    b.mesh(Topology::Lines, 1, 1);
    let pairs = b.extract(b.load(b.payload(long(&b))), 0);
    b.dx().set_mesh_output_counts(1, 1);
    let output = b.member(b.output("A", Format::F32.vector(2)), 0);
    b.store(output, b.extract(pairs, uint(&b, "SV_GroupID")));
    assert!(instructions(&finish(b)) < 12);
}
