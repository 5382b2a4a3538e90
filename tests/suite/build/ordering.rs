//! Atomics, orderings, `volatile` and initial values: what other threads see of memory.

use serde_json::json;

use super::{Judges, build_text, in_place, listing, try_build};

const BUFFER: &str = r#"target("dx.RawBuffer", i32, 1, 0)"#;

/// Four threads run `body`, in which `%id` is the thread, `%own` its element of `u0` and `%first` the first.
fn shader(globals: &str, body: &str) -> String {
    format!(
        r#"target triple = "dxil-pc-shadermodel6.0-compute"
        {globals}
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,2,1" {{
          %id = call i32 @llvm.dx.flattened.thread.id.in.group()
          %h = call {BUFFER} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
          %own = call ptr @llvm.dx.resource.getpointer({BUFFER} %h, i32 %id)
          %first = call ptr @llvm.dx.resource.getpointer({BUFFER} %h, i32 0)
          {body}
          ret void
        }}"#
    )
}

/// The memory ops of a shader in order, and whether its buffer is globally coherent.
fn outline(globals: &str, body: &str) -> (Vec<&'static str>, bool) {
    let listing = listing(&build_text(&shader(globals, body)));
    let words = [
        ("(i32 80, i32 2)", "device"),
        ("(i32 80, i32 12)", "group"),
        ("(i32 80, i32 9)", "sync"),
        ("(i32 80, ", "other barrier"),
        ("(i32 78, ", "atomic"),
        (" atomicrmw ", "atomic"),
        ("(i32 68, ", "load"),
        ("(i32 69, ", "store"),
        ("  fence ", "LLVM's fence"),
    ];
    let word =
        |line: &str| words.iter().find(|(sign, _)| line.contains(sign)).map(|(_, word)| *word);
    (listing.lines().filter_map(word).collect(), listing.contains("i32 12, i1 true, "))
}

#[test]
fn orderings_and_volatile_become_fences_on_coherent_buffers() {
    for (body, ops, is_coherent) in [
        ("store atomic i32 1, ptr %own release, align 4", &["device", "atomic"][..], true),
        ("%v = load atomic i32, ptr %own acquire, align 4", &["atomic", "device"], true),
        ("atomicrmw add ptr %own, i32 1 seq_cst", &["device", "atomic", "device"], true),
        ("atomicrmw add ptr %own, i32 1 monotonic", &["atomic"], false),
        ("atomicrmw add ptr %own, i32 1 syncscope(\"singlethread\") seq_cst", &["atomic"], false),
        ("store i32 1, ptr %own\nfence release", &["store", "device"], true),
        ("store volatile i32 1, ptr %own", &["store", "device"], true),
        (
            "call void @llvm.memcpy(ptr align 4 %own, ptr align 4 %first, i32 4, i1 true)",
            &["device", "load", "store", "device"],
            true,
        ),
        (
            "%a = alloca i32\nstore volatile i32 1, ptr %a\n%v = atomicrmw add ptr %a, i32 1 seq_cst\nstore i32 %v, ptr %own",
            &["store"],
            false,
        ),
    ] {
        assert_eq!(outline("", body), (ops.to_vec(), is_coherent), "{body}");
    }
    let shared = "@g = external addrspace(3) global i32";
    let release = "store atomic i32 1, ptr addrspace(3) @g release, align 4";
    assert_eq!(outline(shared, release), (vec!["group", "atomic"], false));
}

#[test]
fn atomics_that_dxil_lacks_are_made_of_those_that_it_has() {
    let judges = Judges::find();
    for (operation, start, end) in [
        ("sub ptr %p, i32 3", 100, 88),
        ("nand ptr %p, i32 12", 0xa5, 0xffff_fff7),
        ("uinc_wrap ptr %p, i32 2", 1, 2),
        ("udec_wrap ptr %p, i32 9", 1, 7),
        ("usub_cond ptr %p, i32 4", 14, 2),
        ("usub_sat ptr %p, i32 4", 14, 0),
        ("fadd ptr %p, float 0.25", 1f32.to_bits(), 2f32.to_bits()),
    ] {
        let globals = format!("@g = internal addrspace(3) global i32 {start}");
        let body = format!(
            "%p = addrspacecast ptr addrspace(3) @g to ptr
            atomicrmw {operation} monotonic
            atomicrmw {} monotonic
            call void @llvm.dx.group.memory.barrier.with.group.sync()
            %v = load i32, ptr %p
            %second = getelementptr i32, ptr %first, i32 1
            store i32 %v, ptr %second",
            operation.replace("%p", "%first")
        );
        let container = build_text(&shader(&globals, &body));
        let listing = listing(&container);
        assert!(!listing.contains("atomicrmw sub") && !listing.contains("atomicrmw nand"));
        let case = in_place("u32", json!([start, 0]), json!([end, end]));
        judges.check(&container, Some(&case), operation);
    }
}

#[test]
fn an_atomic_of_another_size_is_refused_at_its_line() {
    let text = shader("", "atomicrmw add ptr %own, i8 1 monotonic");
    let error = try_build(&text, &Default::default()).unwrap_err();
    assert!(error.contains("no atomic access to a `i8`") && error.contains("in.ll:8:"), "{error}");
}

#[test]
fn group_shared_memory_starts_with_its_initial_value() {
    let globals = "@g = addrspace(3) global [9 x { i32, float }] [\
        { i32, float } zeroinitializer, { i32, float } { i32 5, float 1.0 }, { i32, float } zeroinitializer,\
        { i32, float } zeroinitializer, { i32, float } zeroinitializer, { i32, float } zeroinitializer,\
        { i32, float } zeroinitializer, { i32, float } { i32 6, float 1.0 }, { i32, float } { i32 7, float 1.0 }]";
    let body = "%i = load i32, ptr %own
        %p = getelementptr inbounds { i32, float }, ptr addrspace(3) @g, i32 %i
        %v = atomicrmw add ptr addrspace(3) %p, i32 1 monotonic
        store i32 %v, ptr %own";
    let case = in_place("u32", json!([8, 7, 2, 1]), json!([7, 6, 0, 5]));
    Judges::find().check(&build_text(&shader(globals, body)), Some(&case), "initial values");
}

#[test]
fn only_the_zeros_that_clang_writes_for_hlsl_are_ignored() {
    let from_clang = "!llvm.ident = !{!{!\"clang version 22\"}}\n!dx.valver = !{!{i32 1, i32 8}}";
    let waits = |linkage: &str, producer: &str| {
        let globals = format!("@g = {linkage} addrspace(3) global i32 0\n{producer}");
        outline(&globals, "atomicrmw add ptr addrspace(3) @g, i32 1 monotonic").0.contains(&"sync")
    };
    assert!(waits("hidden", ""));
    assert!(waits("internal", from_clang));
    assert!(!waits("hidden", from_clang));
}
