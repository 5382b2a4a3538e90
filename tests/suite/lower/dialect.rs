//! What the change of dialect makes of operations that DXIL lacks, or means less by.

use dxil_lowering::builder::{Builder, Compare, OpCode, Resource, Type, Value};
use dxil_lowering::{Container, Module, Options, compile};
use serde_json::json;

use crate::support::{Runner, assert_dxv_agrees, tool};

const NATIVE_HALVES: &str = r#"!llvm.module.flags = !{!0}
    !0 = !{i32 1, !"dx.nativelowprec", i32 1}"#;

/// A shader in which each thread runs `code` on its word `%x`, also seen as the float `%f`, and
/// stores `%r`. `%p` is the word's address.
fn source(code: &str, threads: usize) -> String {
    let buffer = r#"target("dx.RawBuffer", i32, 1, 0)"#;
    format!(
        r#"target triple = "dxil-pc-shadermodel6.2-compute"
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="{threads},1,1" {{
        entry:
          %b = call {buffer} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
          %t = call i32 @llvm.dx.thread.id(i32 0)
          %p = call ptr @llvm.dx.resource.getpointer({buffer} %b, i32 %t)
          %x = load i32, ptr %p
          %f = bitcast i32 %x to float
          {}
          store i32 %r, ptr %p
          ret void
        }}
        "#,
        code.replace("; ", "\n")
    )
}

#[track_caller]
fn build(text: &str) -> Container {
    let module = Module::parse("in.ll", text).unwrap();
    compile(module, &Options::new().strict(true)).unwrap().into_container()
}

#[track_caller]
fn listing(text: &str) -> String {
    build(text).module().unwrap().to_string()
}

/// Checks that `code` turns the first word of each pair into the second, and gives its code in DXIL.
#[track_caller]
fn check(code: &str, module_flags: &str, words: &[(u32, u32)]) -> String {
    judge(&build(&(source(code, words.len()) + module_flags)), words)
}

#[track_caller]
fn judge(container: &Container, words: &[(u32, u32)]) -> String {
    if let Some(dxv) = tool("dxv") {
        assert_dxv_agrees(&dxv, container.as_bytes(), "the shader");
    }
    if let Some(runner) = Runner::find() {
        let (data, expect): (Vec<u32>, Vec<u32>) = words.iter().copied().unzip();
        let buffer = json!({"binding": "u0", "type": "u32", "data": data, "expect": expect});
        let case = json!({"groups": [1, 1, 1], "buffers": [buffer]});
        runner.check(container.as_bytes(), &case.to_string(), "the shader");
    }
    let text = container.module().unwrap().to_string();
    text[..text.find("\n}").unwrap()].into()
}

#[test]
fn a_sign_change_that_is_read_as_bits_is_no_arithmetic() {
    let is_logic = |text: String| {
        assert!(!["fsub", "FAbs", " i64"].iter().any(|word| text.contains(word)), "{text}");
    };
    // A signalling NaN, and subnormal numbers.
    let floats = [0x7f80_0001, 0x8000_0001, 1];

    let through_select = "%n = fneg float %f; %c = icmp ne i32 %t, 2; \
        %s = select i1 %c, float %n, float %f; %r = bitcast float %s to i32";
    is_logic(check(through_select, "", &[(floats[0], 0xff80_0001), (floats[1], 1), (1, 1)]));

    let through_phi = "%c = icmp ne i32 %t, 9; br i1 %c, label %clear, label %join; \
        clear:; %a = call float @llvm.fabs.f32(float %f); br label %join; \
        join:; %s = phi float [%a, %clear], [%f, %entry]; store float %s, ptr %p; \
        %r = load i32, ptr %p";
    is_logic(check(through_phi, "", &floats.map(|word| (word, word & 0x7fff_ffff))));

    let double = "%d = call double @llvm.dx.asdouble.i32(i32 1, i32 %x); \
        %a = call double @llvm.fabs.f64(double %d); %n = fneg double %a; \
        %w = bitcast double %n to <2 x i32>; %r = extractelement <2 x i32> %w, i32 1";
    is_logic(check(double, "", &[(0x7ff0_0000, 0xfff0_0000), (0x8000_0000, 0x8000_0000)]));

    let halves = "%h = bitcast i32 %x to <2 x half>; %n = fneg <2 x half> %h; \
        %r = bitcast <2 x half> %n to i32";
    is_logic(check(halves, NATIVE_HALVES, &[(0x7c01_8001, 0xfc01_0001)]));
}

#[test]
fn a_sign_change_stays_arithmetic_where_nothing_can_tell() {
    let computed = "%n = fneg float %f; %a = call float @llvm.fabs.f32(float %f); \
        %s = fmul float %n, %a; %r = bitcast float %s to i32";
    let fast = "%a = call fast float @llvm.fabs.f32(float %f); %n = fneg fast float %a; \
        %r = bitcast float %n to i32";
    for code in [computed, fast] {
        let text = listing(&source(code, 1));
        assert!(text.contains("fsub") && text.contains("FAbs") && !text.contains("xor"), "{text}");
    }
}

#[test]
fn halves_of_minimum_precision_have_their_bits() {
    let code = "%w = trunc i32 %x to i16; %h = bitcast i16 %w to half; \
        %s = call half @llvm.ldexp.f16.i32(half %h, i32 %t); \
        %c = call half @llvm.copysign.f16(half %s, half -1.0); \
        %o = bitcast half %c to i16; %r = zext i16 %o to i32";
    let text = check(code, "", &[(0x1_3c00, 0xbc00), (1, 0x8002), (0x7bff, 0xfc00)]);
    assert!(!text.contains(" i16"), "{text}");
}

#[test]
fn constants_that_the_validator_refuses_may_be_guarded() {
    let mut code =
        String::from("%c = icmp eq i32 %x, 9; br i1 %c, label %never, label %end; never:");
    let mut store = |name: &str, ty: &str, value: String| {
        code += &format!("; %{name} = {value}; store {ty} %{name}, ptr %p");
    };
    for op in ["udiv", "sdiv", "urem", "srem"] {
        store(op, "i32", format!("{op} i32 %x, 0"));
        store(&format!("{op}.undef"), "i32", format!("{op} i32 %x, undef"));
    }
    for name in ["log2", "log", "log10", "asin", "acos"] {
        store(name, "float", format!("call float @llvm.{name}.f32(float 0xFFF0000000000000)"));
    }
    code += "; br label %end; end:; %r = add i32 %x, 1";
    let text = check(&code, "", &[(1, 2)]);
    assert!(!text.contains("div ") && !text.contains("rem "), "{text}");

    let logarithm = "%l = call float @llvm.log10.f32(float 0x7FF0000000000000); \
        %r = bitcast float %l to i32";
    check(logarithm, "", &[(0, f32::INFINITY.to_bits())]);
}

#[test]
fn a_trap_ends_the_thread() {
    let code = "switch i32 %x, label %end [i32 1, label %trap i32 2, label %sanitised]; \
        trap:; call void @llvm.trap(); br label %end; \
        sanitised:; call void @llvm.ubsantrap(i8 3); unreachable; \
        end:; call void @llvm.debugtrap(); %r = add i32 %x, 10";
    check(code, "", &[(0, 10), (1, 1), (2, 2)]);
}

#[test]
fn conditions_meet_only_logic() {
    // Each with its results for the operands 0 0, 1 0, 0 1 and 1 1.
    let operations = [
        ("add i1 %u, %v", [0, 1, 1, 0]),
        ("sub i1 %u, %v", [0, 1, 1, 0]),
        ("mul i1 %u, %v", [0, 0, 0, 1]),
        ("udiv i1 %u, %one", [0, 1, 0, 1]),
        ("urem i1 %u, %one", [0, 0, 0, 0]),
        ("shl i1 %u, %zero", [0, 1, 0, 1]),
        ("ashr i1 %u, %zero", [0, 1, 0, 1]),
        ("icmp ult i1 %u, %v", [0, 0, 1, 0]),
        ("icmp ule i1 %u, %v", [1, 0, 1, 1]),
        ("icmp ugt i1 %u, %v", [0, 1, 0, 0]),
        ("icmp uge i1 %u, %v", [1, 1, 0, 1]),
        ("icmp slt i1 %u, %v", [0, 1, 0, 0]),
        ("icmp sle i1 %u, %v", [1, 1, 0, 1]),
        ("icmp sgt i1 %u, %v", [0, 0, 1, 0]),
        ("icmp sge i1 %u, %v", [1, 0, 1, 1]),
        ("fptoui float %uf to i1", [0, 1, 0, 1]),
    ];
    let mut code = String::from(
        "%u = trunc i32 %x to i1; %high = lshr i32 %x, 1; %v = trunc i32 %high to i1; \
         %one = icmp ult i32 %x, 9; %zero = icmp ugt i32 %x, 9; %uf = uitofp i1 %u to float; \
         switch i1 %u, label %even [i1 true, label %odd]; odd:; br label %even; \
         even:; %s0 = phi i32 [1, %odd], [0, %entry]",
    );
    for (at, (operation, _)) in operations.iter().enumerate() {
        code += &format!("; %o{at} = {operation}; %z{at} = zext i1 %o{at} to i32");
        code += &format!("; %d{at} = shl i32 %s{at}, 1; %s{} = or i32 %d{at}, %z{at}", at + 1);
    }
    code += &format!("; %r = add i32 %s{}, 0", operations.len());

    let word = |x: u32| operations.iter().fold(x & 1, |word, row| word << 1 | row.1[x as usize]);
    let text = check(&code, "", &[0, 1, 2, 3].map(|x| (x + 4, word(x))));
    let on_conditions = r"(add|sub|mul|div|rem|shl|shr|[gl][te]|switch) i1 | to i1\b";
    assert!(!regex_lite::Regex::new(on_conditions).unwrap().is_match(&text), "{text}");
}

#[test]
fn every_float_call_is_precise_unless_it_is_fast() {
    for (flags, marks) in [("", 3), ("nnan ninf", 3), ("fast", 0)] {
        let code = format!(
            "%u = call {flags} float @llvm.dx.legacyf16tof32.i32(i32 %x); \
             %w = call {flags} float @llvm.dx.wave.reduce.sum.f32(float %u); \
             %s = call {flags} float @llvm.sin.f32(float %w); %h = fptrunc float %s to half; \
             %c = call {flags} half @llvm.cos.f16(half %h); %r = fptoui half %c to i32"
        );
        assert_eq!(listing(&source(&code, 1)).matches("!dx.precise").count(), marks, "{flags}");
    }
}

#[test]
fn the_denormal_mode_reaches_the_entry() {
    let mode = |attributes: &str, model| {
        let text = source("%r = add i32 %x, 1", 1).replace("6.2", model);
        let text = listing(&text.replace("@main()", &format!("@main() {attributes}")));
        let rest = text.split_once(r#""fp32-denorm-mode"=""#)?.1;
        rest.split('"').next().map(String::from)
    };
    for (attributes, expected) in [
        ("", None),
        (r#""denormal-fp-math"="preserve-sign""#, Some("ftz")),
        (r#""denormal-fp-math-f32"="positive-zero,positive-zero""#, Some("ftz")),
        (r#""denormal-fp-math"="preserve-sign" "denormal-fp-math-f32"="ieee""#, Some("preserve")),
        (r#""denormal-fp-math"="dynamic,dynamic""#, None),
        (r#""denormal-fp-math"="preserve-sign" "fp32-denorm-mode"="any""#, Some("any")),
        ("denormal_fpenv(preservesign)", Some("ftz")),
        ("denormal_fpenv(dynamic, float: positivezero)", Some("ftz")),
        ("denormal_fpenv(float: preservesign|ieee)", Some("preserve")),
    ] {
        assert_eq!(mode(attributes, "6.2").as_deref(), expected, "{attributes}");
    }
    assert_eq!(mode("denormal_fpenv(preservesign)", "6.0"), None);
}

#[test]
fn what_the_device_decides_is_not_folded() {
    let widened = "%g = fpext half %h to float; %r = bitcast float %g to i32";
    for (code, kept) in [
        ("%h = fptrunc float 0x3FF001A360000000 to half", "fptrunc"),
        ("%h = uitofp i32 2049 to half", "uitofp"),
        ("%h = fadd half 2048.0, 1.0", "fadd"),
        ("%h = call half @llvm.minnum.f16(half 0.0, half -0.0)", "FMin"),
    ] {
        let text = listing(&source(&format!("{code}; {widened}"), 1));
        assert!(text.contains(kept), "{text}");
    }
    let exact = listing(&source(&format!("%h = fptrunc float 1.5 to half; {widened}"), 1));
    assert!(exact.contains(&1.5f32.to_bits().to_string()), "{exact}");
}

/// Writes a guarded division by zero and logarithm of infinity, an order of conditions, and a
/// change of sign. The result is `x` with its top bit turned, if `x` is not 9.
fn awkward_code(b: &Builder, x: Value) -> Value {
    let result = b.local(Type::I32, 0);
    let negated = b.neg(b.vector([b.bitcast(x, Type::F32); 2]));
    b.store(result, b.bitcast(b.extract(negated, 1), Type::I32));

    let is_nine = b.compare(Compare::Eq, x, 9);
    b.if_then(b.compare(Compare::Ugt, is_nine, b.compare(Compare::Eq, x, 8)), || {
        let logarithm = b.dx().log(b.constant(Type::F32, f32::INFINITY));
        let quotient = b.udiv(x, b.sub(b.constant(Type::I32, 1), 1));
        b.store(result, b.add(quotient, b.bitcast(logarithm, Type::I32)));
    });
    b.load(result)
}

#[track_caller]
fn check_awkward_code(b: Builder) {
    let text = judge(&b.finish().unwrap(), &[(1, 0x8000_0001), (0xff80_0001, 0x7f80_0001)]);
    assert!(!["fsub", "udiv", "Log", "ugt i1"].iter().any(|word| text.contains(word)), "{text}");
}

#[test]
fn the_builders_code_gets_the_same_forms() {
    let b = Builder::new("cs_6_2".parse().unwrap());
    b.threads([2, 1, 1]);
    let words = b.bind("words", Resource::structured_buffer(4).writable(), 0);
    let word = b.field(words, b.dx().thread_id(0), 0, Type::I32);
    b.store(word, awkward_code(&b, b.load(word)));
    b.ret(());
    check_awkward_code(b);
}

#[test]
fn the_code_of_an_edit_gets_the_same_forms() {
    let b = Builder::edit(&build(&source("%r = add i32 %x, 0", 2)), &Options::new()).unwrap();
    for call in b.calls().into_iter().filter(|call| call.code() == Some(OpCode::RawBufferStore)) {
        let value = call.operand("value0");
        call.set_operand("value0", || awkward_code(&b, value));
    }
    check_awkward_code(b);
}
