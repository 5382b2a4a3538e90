//! Modules with many of one thing. Work that grew with the square would not end in a test's time.

use super::rules::shader;
use super::{broken_rules, validate};

const MANY: usize = 5000;

fn many(item: impl Fn(usize) -> String) -> String {
    (0..MANY).map(item).collect()
}

/// `rays.ll` with `MANY` more entries, whose functions start with `code`.
fn library(code: impl Fn(usize) -> String, properties: &str, rest: &str) -> String {
    let listed = format!("!5, !6{}", many(|n| format!(", !{}", n + 10)));
    let entries = many(|n| {
        format!(
            "define void @e{n}() {{\n{}\nret void\n}}\n\
             !{} = !{{void ()* @e{n}, !\"e{n}\", null, null, !{{{properties}}}}}\n",
            code(n),
            n + 10
        )
    });
    shader("rays", "").replace("!5, !6", &listed) + &entries + rest
}

/// `@f0` calls `@f1`, and so on, `times` times each. The last runs `code`.
fn chain(times: usize, code: &str) -> String {
    let call = |n| format!("call void @f{}()\n", n + 1).repeat(times);
    many(|n| format!("define void @f{n}() {{\n{}ret void\n}}\n", call(n)))
        + &format!("define void @f{MANY}() {{\n{code}\nret void\n}}\n")
}

const COMPUTE: &str = "i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}";

#[test]
fn many_nested_loops() {
    let heads = many(|n| format!("br label %head{n}\nhead{n}:\n"));
    let tails =
        many(|n| format!("br i1 %odd, label %head{}, label %tail{n}\ntail{n}:\n", MANY - 1 - n));
    validate(&shader("instructions", "").replace("; more code", &(heads + &tails))).unwrap();
}

#[test]
fn many_entries_with_memory_of_their_own_and_shared_calls() {
    let memory = many(|n| {
        format!("@g{n} = addrspace(3) global float undef\n").replace("float", "[9 x float]")
    });
    let code = |n| {
        format!(
            "%p = getelementptr [9 x float], [9 x float] addrspace(3)* @g{n}, i32 0, i32 0\ncall void @f0()"
        )
    };
    validate(&library(code, COMPUTE, &(memory + &chain(2, "")))).unwrap();
}

#[test]
fn sharing_past_the_limit_is_refused() {
    let rest = "@g = addrspace(3) global [9000 x float] undef\n".to_owned()
        + &chain(
            1,
            "%p = getelementptr [9000 x float], [9000 x float] addrspace(3)* @g, i32 0, i32 0",
        );
    let error = validate(&library(|_| "call void @f0()".to_owned(), COMPUTE, &rest)).unwrap_err();
    assert!(
        error.diagnostics().iter().any(|it| it.message().contains("repeat over 1048576 steps"))
    );
}

#[test]
fn many_resources_that_overlap_give_one_finding_each() {
    let samplers = many(|n| {
        format!(", !{{i32 {}, %Word* undef, !\"\", i32 0, i32 1, i32 1, i32 0, null}}", n + 2)
    });
    let verdict =
        validate(&shader("textures", "").replace("!9, !10", &format!("!9, !10{samplers}")));
    assert_eq!(broken_rules(&verdict), ["SM.RESOURCERANGEOVERLAP"; MANY]);
}
