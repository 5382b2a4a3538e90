//! Text that is wrong, beyond a limit or not modelled gets a message at the right place.

use dxil_lowering::Module;

use super::function;
use crate::support::root;

/// `‸` in `text` marks where the first problem must be reported.
#[track_caller]
fn assert_refused(text: &str, message: &str) {
    let error = Module::parse("test.ll", text.replace('‸', "")).expect_err(text);
    let problem = &error.diagnostics()[0];
    assert!(problem.message().contains(message), "no `{message}` in:\n{error}");
    if let Some((before, _)) = text.split_once('‸') {
        let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
        assert_eq!(problem.position(), Some((before.matches('\n').count() + 1, column)), "{error}");
    }
}

#[test]
fn constants_that_do_not_fit() {
    for (constant, message) in [
        ("i8 ‸256", "`256` does not fit `i8`"),
        ("i8 ‸-129", "does not fit `i8`"),
        ("i128 ‸340282366920938463463374607431768211456", "does not fit `i128`"),
        ("i32 ‸1.0", "is not an integer"),
        ("i32 ‸0x10", "is spelt `u0x10`"),
        ("float ‸1", "needs a point: `1.0`"),
        ("float ‸0x3FB999999999999A", "nearest value is 0x3FB99999A0000000"),
        ("float ‸1.0e-50", "is out of the range"),
        ("half ‸f0x3F800000", "is not a number of this"),
        ("float ‸+snan(0x0)", "is not a number of this"),
        ("half ‸+nan(0x200)", "is not a number of this"),
        ("float ‸0x3F800000", "is not exact"),
        ("float ‸0x7FF0000000000001", "is not exact"),
        ("float ‸0xH3C00", "is not a number of this"),
        ("half ‸65536.0", "is out of the range"),
        ("double ‸1.0e999", "is not a number of this"),
        ("i32 ‸true", "not a constant of type `i32`"),
        ("i32 ‸null", "not a constant of type `i32`"),
        ("<2 x i32> ‸1", "not a constant of type `<2 x i32>`"),
        ("<2 x i32> ‸[i32 1, i32 2]", "not a constant of type"),
        ("{ i8 } ‸<{ i8 1 }>", "not a constant of type"),
        ("[2 x i32] ‸[i32 1]", "has 2 members, not 1"),
        ("[2 x i8] ‸c\"abc\"", "has 2 members, not 3"),
        ("{ i32, i8 } { i32 1, ‸i16 2 }", "must be `i8`, not `i16`"),
        ("<2 x i32> splat (‸i64 1)", "must be `i32`, not `i64`"),
        ("i64 ‸ptrtoint (ptr null to i32)", "has type `i32`, but is used as `i64`"),
        ("ptr addrspace(3) ‸@g", "has type `ptr`, but is used as `ptr addrspace(3)`"),
        ("ptr ‸@nothing", "`@nothing` is not defined"),
    ] {
        assert_refused(&format!("@g = global {constant}"), message);
    }
}

#[test]
fn a_repeated_phrase_is_blamed_where_it_is_wrong() {
    let calls = "call void @g(i32 0)\ncall void @g(i32 1)\ncall void ‸@g(i8 2)\nret void";
    let text = format!("declare void @g(i32)\ndefine void @f() {{\n{calls}\n}}");
    assert_refused(&text, "but is used as `void (i8)`");
    assert_refused("@a = global i16 256\n@b = global i8 ‸256", "does not fit `i8`");
}

#[test]
fn mistakes_in_a_function() {
    for (code, message) in [
        ("add i32 %a, ‸%b", "`%b` is not defined"),
        ("add i32 %a, ‸%x", "`%x` has type `float`, but is used as `i32`"),
        ("add i32 %a, ‸%y\n%y = fneg float %x", "`%y` has type `float`"),
        ("br label ‸%a", "is used as `label`"),
        ("‸%a = add i32 1, 1", "`%a` is already defined"),
        ("unreachable\n‸x:", "is already defined"),
        ("‸%0 = add i32 1, 1", "must be 1 or more"),
        ("‸%v = fence seq_cst", "no result to name"),
        ("add i32 1, 1\n‸next:", "expected an instruction, found `next:`"),
        ("‸fadd nsw float %x, %x", "`fadd` cannot be `nsw`"),
        ("icmp ‸olt i32 %a, 1", "expected a predicate"),
        ("‸ad i32 1, 1", "expected an instruction, found `ad`"),
        ("tail ‸add i32 1, 1", "expected `call`"),
        ("extractvalue { i32 } undef, ‸1", "selects no member of `{ i32 }`"),
        ("getelementptr { i32 }, ptr null, i32 0, ‸i32 %a", "selects no member"),
        ("add i32 1, add (i32 ‸%a, i32 1)", "`%a` is not a constant"),
        ("add i32 1, 1, ‸align 4", "expected attached metadata"),
        ("add i32 1, 1, !note ‸!3", "`!3` is not defined"),
        ("alloca ‸%T", "`%T` is not defined"),
        ("call void ‸@g()", "`@g` is not defined"),
        ("call void ‸@f(i32 1)", "has type `void (i32, float)`, but is used as `void (i32)`"),
    ] {
        assert_refused(&function(code), message);
    }
}

#[test]
fn mistakes_at_the_top_level() {
    for (text, message) in [
        ("@g = global i8 0\ndeclare void ‸@g()", "`@g` is already defined"),
        ("%T = type {}\n‸%T = type opaque", "`%T` is already defined"),
        ("!0 = !{}\n‸!0 = !{}", "`!0` is already defined"),
        ("!0 = ‸!DILocation(line: 1)", "needs a `scope:`"),
        ("!0 = !{!‸\"open}", "never closed"),
        ("define void @f() { ‸}", "expected an instruction"),
        ("define void @f() { ret void‸", "the text ends"),
        ("target triple =", "the text ends"),
        ("@g = external global ‸<0 x i8>", "one or more"),
        ("@g = external global [1 x ‸void]", "no type can contain `void`"),
        ("target triple = \"dxil-ms-dx\"\n@g = external global ‸ptr", "not a type in DXIL"),
        ("; é\n@g = global i8 ‸é", "found `é`"),
    ] {
        assert_refused(text, message);
    }
}

#[test]
fn every_undefined_name_is_reported() {
    let error = Module::parse("test.ll", function("add i32 %b, %c")).unwrap_err();
    let messages: Vec<_> = error.diagnostics().iter().map(|problem| problem.message()).collect();
    assert_eq!(messages, ["`%b` is not defined", "`%c` is not defined"]);
}

#[test]
fn what_is_not_modelled_is_refused_by_name() {
    for (text, name) in [
        ("@a = ‸ifunc void (), ptr @g", "`ifunc`"),
        ("@g = external global ‸bfloat", "`bfloat`"),
        ("@g = external global <‸vscale x 1 x i8>", "`vscale`"),
        ("$c = comdat ‸largest", "this kind of comdat"),
        (&function("‸cleanupret from none unwind to caller"), "`cleanupret`"),
        (&function("call void ‸asm \"nop\", \"\"()"), "`asm`"),
    ] {
        assert_refused(text, &format!("{name} is not supported"));
    }
}

#[test]
fn limits_are_kept() {
    for (start, level) in [
        ("@g = global ", "[1 x "),
        ("@g = global ", "{ "),
        ("@g = global ", "void ("),
        ("@g = global i8 ", "add (i8 "),
        ("@g = external global i8", "*"),
        ("!0 = ", "!{"),
    ] {
        assert_refused(&(start.to_owned() + &level.repeat(200_000)), "nests more than");
    }
    assert_refused("%T = type { [1 x %T] }", "contains itself");
    assert_refused("@g = external global ‸i129", "from 1 to 128 bits");
    assert_refused("@g = global <4000000000 x i8> ‸splat (i8 1)", "at most 4096 lanes");
    let doubling: String =
        (0..40).map(|n| format!("%t{} = type [1 x {{ %t{n}, %t{n} }}]\n", n + 1)).collect();
    assert_refused(&format!("%t0 = type i8\n{doubling}"), "an alias stands for at most");
}

#[test]
fn other_kinds_of_file_are_named() {
    for (file, kind) in [("cs_math.hlsl", "HLSL source"), ("cs_math.dxo", "a shader container")] {
        let bytes = std::fs::read(root("tests/corpus/dxc").join(file)).unwrap();
        assert_refused(&String::from_utf8_lossy(&bytes), &format!("this is {kind}, not LLVM text"));
    }
    assert_refused(&String::from_utf8_lossy(b"BC\xC0\xDE\x35\x14"), "is LLVM bitcode");
    assert_refused("--- !dxcontainer\nHeader:", "is a container in YAML");
    assert_refused("d\0e\0f\0i\0n\0e\0", "is binary data");
}
