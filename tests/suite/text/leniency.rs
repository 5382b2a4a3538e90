//! What people write and LLVM takes, and what it means.

use dxil_lowering::Module;

use super::function;

#[track_caller]
fn assert_prints(text: &str, expected: &[&str]) {
    let printed = Module::parse("test.ll", text).unwrap().to_string();
    for expected in expected {
        assert!(printed.contains(expected), "no `{expected}` in:\n{printed}");
    }
    assert_eq!(Module::parse("printed.ll", &printed).unwrap().to_string(), printed);
}

#[test]
fn a_comment_is_no_part_of_a_phrase_that_repeats() {
    let text = "
        @a = global <2 x i8> ; <1>
            zeroinitializer
        @b = global <2 x i8> ; <1> undef
            poison
        declare i8 @f(i8)
        define void @main() {
            %a = call i8 /* @g( */ @f(i8 1)
            %b = call i8 /* @g( */ @f(i8 2)
            %c = add nuw i8 %a, %b
            %d = add nuw nsw i8 %a, %b
            %e = add nuw i8 %a, %b
            ret void
        }";
    let calls = "%b = call i8 @f(i8 2)";
    let flags = ["%d = add nuw nsw i8", "%e = add nuw i8"];
    assert_prints(text, &["@b = global <2 x i8> poison", calls, flags[0], flags[1]]);
}

#[test]
fn constants_in_other_spellings() {
    for (written, printed) in [
        ("i8 255", "i8 -1"),
        ("i8 -128", "i8 -128"),
        ("i1 1", "i1 true"),
        ("i32 u0xFF", "i32 255"),
        ("i32 s0xFE", "i32 -2"),
        ("i32 007", "i32 7"),
        ("i32-1", "i32 -1"),
        ("i64 18446744073709551615", "i64 -1"),
        ("i32 zeroinitializer", "i32 0"),
        ("half 1.5", "half 0xH3E00"),
        ("half 0x7FF0000000000000", "half 0xH7C00"),
        ("half 0x3E70000000000000", "half 0xH0001"),
        ("half 0xFFF4000000000000", "half 0xHFD00"),
        ("float +2.", "float 2.000000e+00"),
        ("float -25.0E-2", "float -2.500000e-01"),
        ("float 0x3ff0000000000000", "float 1.000000e+00"),
        ("float 1.234375", "float 0x3FF3C00000000000"),
        ("double 0.0123457", "double 1.234570e-02"),
        ("double 0.00123457", "double 1.234570e-03"),
        ("double -999999.0", "double -9.999990e+05"),
        ("double 0x0", "double 0.000000e+00"),
        ("[2x i8] [i8 65, i8 92]", r#"[2 x i8] c"A\5C""#),
        (r#"[3 x i8] c"\\\q""#, r#"[3 x i8] c"\5C\5Cq""#),
        ("<2 x i16> <i16 3, i16 3>", "<2 x i16> splat (i16 3)"),
        ("<2 x i16> splat (i16 0)", "<2 x i16> zeroinitializer"),
        ("[0 x i8] []", "[0 x i8] zeroinitializer"),
    ] {
        assert_prints(&format!("@g = global {written}"), &[&format!("@g = global {printed}\n")]);
    }
}

#[test]
fn an_alignment_too_large_to_state_stays_unstated() {
    let code = "%p = alloca <2147483648 x i32>
                %v = load <2147483648 x i32>, ptr %p
                store <2147483648 x i32> %v, ptr %p
                %q = alloca <536870912 x i32>";
    let expected = [
        "alloca <2147483648 x i32>\n",
        "load <2147483648 x i32>, ptr %p\n",
        "%v, ptr %p\n",
        "alloca <536870912 x i32>, align 2147483648\n",
    ];
    assert_prints(&function(code), &expected);
}

#[test]
fn the_dialect_follows_the_triple_and_then_the_pointers() {
    let typed = "@g = external global float addrspace(3)*\n";
    for (rest, is_dxil) in [
        ("", true),
        (r#"target triple = "dxil-ms-dx""#, true),
        (r#"target triple = "x86_64-pc-linux" ; ptr"#, true),
        (r#"target triple = "dxil-pc-shadermodel6.3-library""#, false),
        ("@h = external global ptr", false),
        ("declare i32 @llvm.dx.thread.id(i32)", false),
    ] {
        let pointer = if is_dxil { "float addrspace(3)*" } else { "ptr addrspace(3)" };
        assert_prints(&format!("{typed}{rest}"), &[pointer]);
    }
}

#[test]
fn dxil_that_is_printed_without_a_triple_or_a_pointer_reads_as_the_same_llvm() {
    let modern = function("br label %1\n%2 = add i32 %a, 1");
    let dxil =
        Module::parse("test.ll", modern.clone() + "\n!0 = !{i32* null}").unwrap().to_string();
    assert!(dxil.contains("; <label>:1"), "{dxil}");
    assert_prints(&dxil, &[&Module::parse("test.ll", modern).unwrap().to_string()]);
}

#[test]
fn an_intrinsic_is_declared_at_each_type_at_which_it_is_called() {
    let calls = "%1 = call float @llvm.fabs.f32(float %x)
                 %2 = call <2 x half> @llvm.fabs.f32(<2 x half> undef)
                 %3 = call <2 x half> @llvm.fabs.v2f16(<2 x half> %2)
                 %4 = call i32 @llvm.abs(i32 %a, i1 true)
                 %5 = call i64 @llvm.abs(i64 1, i1 true)
                 %6 = call i32 @llvm.abs(i32 %4, i1 true)";
    let declarations = "}\n\ndeclare float @llvm.fabs.f32(float)\n\n\
        declare <2 x half> @llvm.fabs.v2f16(<2 x half>)\n\n\
        declare i32 @llvm.abs(i32, i1)\n\n\
        declare i64 @llvm.abs.i64(i64, i1)\n";
    let calls_then = ["%2 = call <2 x half> @llvm.fabs.v2f16(", "%6 = call i32 @llvm.abs("];
    assert_prints(&function(calls), &[declarations, calls_then[0], calls_then[1]]);

    let misdeclared =
        function("call float @llvm.sin.f32(float %x)") + "declare half @llvm.sin.f32(half)";
    assert_prints(&misdeclared, &["%1 = call float @llvm.sin.f32.", "half @llvm.sin.f32(half)"]);
}

#[test]
fn numbers_may_have_gaps_and_be_used_early() {
    let code = "br label %7
        3: add i32 %20, 1
        br label %\"3\"
        7: %20 = add i32 %a, 2
        br label %3
        \"3\":";
    let expected = [
        "br label %3\n",
        "%2 = add i32 %4, 1\n  br label %\"3\"",
        "%4 = add i32 %a, 2\n  br label %1",
    ];
    assert_prints(&function(code), &expected);
}

#[test]
fn flags_and_vectors_may_start_as_the_ones_before_them_do() {
    let lines = [
        "%1 = fadd nnan <2 x float> undef, undef",
        "%2 = fadd nnan ninf <2 x float> %1, %1",
        "%3 = fadd nnan <2 x double> undef, undef",
        "%4 = fadd <2 x float> %2, %2",
        "%5 = fadd nnan <2 x float> %4, %4",
    ];
    assert_prints(&function(&lines.join("\n")), &lines);
}

#[test]
fn attribute_groups_merge_and_may_be_missing() {
    let text = r#"declare void @f() cold "k"="old" #9 #1
        declare void @g() #9
        attributes #1 = { future_word(3, x) "k"="new" alignstack=8 }"#;
    let group = r#"attributes #0 = { cold "k"="new" future_word(3, x) alignstack=8 }"#;
    assert_prints(text, &["@f() #0\n", "@g()\n", group]);
}

#[test]
fn an_unstated_alignment_is_the_types() {
    let code = "%p = alloca double, i32 1\nstore i16 1, ptr %p\n%v = load float, ptr %p";
    assert_prints(&function(code), &["alloca double, align 8", "%p, align 2", "%p, align 4"]);
}

#[test]
fn inline_nodes_get_numbers_and_unreachable_ones_go() {
    let text = "!7 = !{!\"unused\"} !list = !{!5} !5 = !{!{i32 1}, !{i32 1}} !list = !{!5}";
    let printed = Module::parse("test.ll", text).unwrap().to_string();
    assert_eq!(printed.trim(), "!list = !{!0, !0}\n\n!0 = !{!1, !1}\n!1 = !{i32 1}");
}

#[test]
fn debug_intrinsics_print_as_records() {
    let nodes =
        "!0 = !DILocalVariable(name: \"v\") !1 = !DILocation(line: 2, scope: !0, atomGroup: 1)";
    let call = "call void @llvm.dbg.value(metadata i32 %a, metadata !0, metadata !DIExpression())";
    let record = "    #dbg_value(i32 %a, !0, !DIExpression(), !1)\n";
    assert_prints(&(function(&format!("{call}, !dbg !1")) + nodes), &[record]);
    // A record needs a location, and LLVM takes no mixture.
    assert_prints(&(function(&format!("{record}{call}")) + nodes), &[&format!("{call}, !dbg !1")]);
    let list = "#dbg_value(!DIArgList(i32 %a, i32 2), !0, !DIExpression(), !1)";
    assert_prints(&(function(list) + nodes), &["#dbg_value(!DIArgList(i32 poison, i32 2), "]);
}

#[test]
fn long_chains_need_no_deep_stack() {
    let count = 20_000;
    let nodes: String = (0..count).map(|n| format!("!{n} = !{{!{}}}\n", n + 1)).collect();
    assert_prints(&format!("!a = !{{!0}}\n{nodes}!{count} = !{{}}"), &["!20000 = !{}"]);
    let structs: String =
        (0..count).map(|n| format!("%s{n} = type {{ %s{}* }}\n", n + 1)).collect();
    let text = format!("{structs}%s{count} = type opaque\n@g = external global %s0");
    assert_prints(&text, &["%s20000 = type opaque"]);
}

#[test]
fn code_may_name_address_space_zero() {
    let text =
        "define void @f() addrspace(0) nounwind {\n call addrspace(0) void @f()\n ret void }";
    assert_prints(text, &["define void @f() #0 {", "call void @f()"]);
    let error = Module::parse("test.ll", "declare void @f() addrspace(1)").unwrap_err();
    assert!(error.to_string().contains("outside address space 0 is not supported"), "{error}");
}

#[test]
fn llvm_23s_floats_have_the_bits_that_it_gives_them() {
    for (written, bits) in [
        ("float +inf", "0x7FF0000000000000"),
        ("float -qnan", "0xFFF8000000000000"),
        ("float +nan(0x1)", "0x7FF8000020000000"),
        ("half -snan(0x1)", "0xHFC01"),
        ("float f0x3DCCCCCD", "0x3FB99999A0000000"),
        ("half f0x3c01", "0xH3C01"),
        ("double f0x3FF0000000000001", "0x3FF0000000000001"),
        ("float 1.000000e-01", "0x3FB99999A0000000"),
        ("half 1.000980e+00", "0xH3C01"),
        ("float 1.401300e-45", "0x36A0000000000000"),
        ("float -0x1.8p+3", "-1.200000e+01"),
        // Just above a tie, which a double cannot tell from the tie.
        ("float 1.00000005960464477539062500000001", "0x3FF0000020000000"),
    ] {
        let printed = Module::parse("in.ll", format!("@g = global {written}")).unwrap().to_string();
        assert!(printed.contains(bits), "{written}: {printed}");
    }
}
