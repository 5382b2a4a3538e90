//! The optimiser changes no value, and makes no valid shader invalid.

use std::fs;
use std::process::Command;

use dxil_lowering::Options;
use serde_json::json;

use super::{Judges, build, build_text, in_place, listing, name, sibling, try_build};
use crate::support::{inputs, root, run, tool};

#[test]
fn kernels_compute_dxcs_values_from_unoptimised_ir() {
    let Some(_) = tool("clang-22") else { return };
    let judges = Judges::find();
    let folder = tempfile::tempdir().unwrap();
    let ir = folder.path().join("kernel.ll");
    for path in inputs("optimiser", ".hlsl") {
        let source = fs::read_to_string(&path).unwrap();
        let profile = source.split_whitespace().nth(1).unwrap();
        let mut clang = Command::new("sh");
        clang.arg(root("tests/tools/hlsl-to-ll")).arg(profile).arg(&path).arg(&ir);
        run(clang.args(["-Xclang", "-disable-llvm-passes"])).success();

        let case = fs::read_to_string(sibling(&path, ".json")).unwrap();
        judges.check(&build(&ir), Some(&case), name(&path));
    }
}

/// A shader of one thread. `LOAD(address)` and `STORE(address, value)` access the raw buffer `u0`.
fn shader(code: &str) -> String {
    let raw = r#"target("dx.RawBuffer", i8, 1, 0)"#;
    let code = code.replace("LOAD(", "call i32 @load(").replace("STORE(", "call void @store(");
    format!(
        r#"target triple = "dxil-pc-shadermodel6.2-compute"
        define internal ptr @at(i32 %address) {{
          %u = call {raw} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
          %pointer = call ptr @llvm.dx.resource.getpointer({raw} %u, i32 %address)
          ret ptr %pointer
        }}
        define internal i32 @load(i32 %address) {{
          %pointer = call ptr @at(i32 %address)
          %value = load i32, ptr %pointer, align 4
          ret i32 %value
        }}
        define internal void @store(i32 %address, i32 %value) {{
          %pointer = call ptr @at(i32 %address)
          store i32 %value, ptr %pointer, align 4
          ret void
        }}
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
          {code}
          ret void
        }}"#
    )
}

/// Checks the buffer after `code`, and gives how many loads and stores are left.
#[track_caller]
fn accesses(code: &str, before: &[i32], after: &[i32]) -> [usize; 2] {
    let container = build_text(&shader(code));
    Judges::find().check(&container, Some(&in_place("i32", json!(before), json!(after))), code);
    let text = listing(&container);
    ["(i32 139,", "(i32 140,"].map(|call| text.matches(call).count())
}

#[test]
fn neighbours_merge_across_the_end_of_a_buffer() {
    let code = "%i = LOAD(i32 0)
        %a = shl i32 %i, 4
        %b = add i32 %a, 4
        %c = add i32 %a, 8
        %z = LOAD(i32 %c)
        %x = LOAD(i32 %a)
        %y = LOAD(i32 %b)
        STORE(i32 %b, i32 %x)
        STORE(i32 %c, i32 %y)
        STORE(i32 %a, i32 %z)";
    assert_eq!(accesses(code, &[1, 0, 0, 0, 5, 6], &[1, 0, 0, 0, 0, 5]), [2, 1]);
}

#[test]
fn addresses_that_may_wrap_stay_apart() {
    let code = "%i = LOAD(i32 4)
        %here = shl i32 %i, 2
        %before = add i32 %here, -4
        %x = LOAD(i32 %before)
        %y = LOAD(i32 %here)
        %sum = add i32 %x, %y
        STORE(i32 8, i32 %sum)";
    assert_eq!(accesses(code, &[7, 0, 0], &[7, 0, 7]), [3, 1]);
}

#[test]
fn no_access_passes_a_store_that_may_overlap() {
    let code = "%at = LOAD(i32 0)
        STORE(i32 8, i32 20)
        %x = LOAD(i32 %at)
        STORE(i32 12, i32 %x)
        STORE(i32 %at, i32 30)
        %y = LOAD(i32 8)
        %z = LOAD(i32 %at)
        %sum = add i32 %y, %z
        STORE(i32 4, i32 %sum)";
    accesses(code, &[8, 0, 0, 0], &[8, 60, 30, 20]);
}

#[test]
fn a_load_does_not_pass_the_store_that_a_merge_has_delayed() {
    let code = "STORE(i32 0, i32 5)
        %x = LOAD(i32 8)
        STORE(i32 4, i32 %x)
        %y = LOAD(i32 0)
        STORE(i32 12, i32 %y)";
    accesses(code, &[1, 2, 3, 4], &[5, 3, 3, 5]);
}

#[test]
fn a_store_past_the_end_is_not_read_back_and_an_overwritten_one_goes() {
    let code = "STORE(i32 64, i32 9)
        %x = LOAD(i32 64)
        STORE(i32 0, i32 8)
        STORE(i32 0, i32 %x)";
    assert_eq!(accesses(code, &[1], &[0]), [1, 2]);
}

#[test]
fn a_counter_that_wraps_keeps_its_clamp() {
    let code = "entry:
        %end = LOAD(i32 0)
        br label %loop
      loop:
        %i = phi i32 [ 8, %entry ], [ %next, %loop ]
        %least = call i32 @llvm.umax.i32(i32 %i, i32 8)
        %next = add i32 %i, 2147483644
        %more = icmp ult i32 %i, %end
        %goes_on = icmp ne i32 %i, 0
        %both = and i1 %more, %goes_on
        br i1 %both, label %loop, label %done
      done:
        STORE(i32 0, i32 %least)";
    accesses(code, &[-1], &[8]);
}

#[test]
fn it_can_be_turned_off() {
    let text =
        shader("%x = LOAD(i32 0)\n%y = LOAD(i32 0)\n%z = mul i32 %x, %y\nSTORE(i32 0, i32 %z)");
    let [on, off] =
        [true, false].map(|on| listing(&try_build(&text, &Options::new().optimize(on)).unwrap()));
    assert_eq!([&on, &off].map(|text| text.matches("(i32 139,").count()), [1, 2]);
    assert!(on.contains("i32 0, i64 16,") && off.contains("i32 0, i64 17,"), "{off}");
}
