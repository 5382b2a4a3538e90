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

/// Checks the `sum` that `code` gives each lane of a wave of four, with the optimiser and without.
#[track_caller]
fn lanes(code: &str, before: [i32; 4], after: [i32; 4]) {
    let code = format!(
        "entry:
        %thread = call i32 @llvm.dx.flattened.thread.id.in.group()
        %at = shl i32 %thread, 2
        %x = LOAD(i32 %at)
        %least = call i32 @llvm.dx.wave.reduce.umin.i32(i32 %x)
        %trips = add i32 %least, 3
        br label %loop
        {}
        STORE(i32 %at, i32 %sum)",
        code.replace("COUNT", "call i32 @llvm.dx.wave.reduce.usum.i32(i32 1)")
    );
    let text = shader(&code).replace("1,1,1", "4,1,1");
    let buffer = json!({"binding": "u0", "type": "i32", "data": before, "expect": after});
    let case = json!({"groups": [1, 1, 1], "wave_size": 4, "buffers": [buffer]}).to_string();
    for on in [true, false] {
        let container = try_build(&text, &Options::new().optimize(on)).unwrap();
        Judges::find().check(&container, Some(&case), &code);
    }
}

#[test]
fn lanes_meet_after_a_loop_that_starts_the_body_of_another() {
    let code = "loop:
        %i = phi i32 [ 0, %entry ], [ %next, %met ]
        %sum = phi i32 [ 0, %entry ], [ %more, %met ]
        %goes_on = icmp ult i32 %i, %trips
        br i1 %goes_on, label %inner, label %done
      inner:
        %j = phi i32 [ %i, %loop ], [ %later, %inner ]
        %later = add i32 %j, 1
        STORE(i32 %at, i32 %later)
        %stays = icmp ult i32 %j, %x
        br i1 %stays, label %inner, label %met
      met:
        %count = COUNT
        %more = add i32 %sum, %count
        %next = add i32 %i, 1
        br label %loop
      done:";
    lanes(code, [0, 1, 5, 9], [12; 4]);
}

#[test]
fn a_wave_op_stays_in_its_loop_when_the_way_back_proves_dead() {
    let code = "loop:
        %i = phi i32 [ 0, %entry ], [ %next, %latch ]
        %is_mine = icmp eq i32 %i, %x
        br i1 %is_mine, label %work, label %latch
      work:
        %count = COUNT
        %leaves = icmp ult i32 %thread, 64
        br i1 %leaves, label %done, label %latch
      latch:
        %next = add i32 %i, 1
        %goes_on = icmp ult i32 %next, %trips
        br i1 %goes_on, label %loop, label %done
      done:
        %sum = phi i32 [ %count, %work ], [ 0, %latch ]";
    lanes(code, [0, 2, 1, 2], [1, 2, 1, 2]);
}

#[test]
fn a_wave_op_stays_in_its_loop_when_an_inner_one_is_unrolled() {
    let code = "loop:
        %i = phi i32 [ 0, %entry ], [ %next, %latch ]
        %is_mine = icmp eq i32 %i, %x
        br i1 %is_mine, label %work, label %latch
      work:
        %j = phi i32 [ 0, %loop ], [ %later, %again ]
        %count = COUNT
        %leaves = icmp eq i32 %j, 1
        br i1 %leaves, label %done, label %again
      again:
        %later = add i32 %j, 1
        %stays = icmp ult i32 %later, 2
        br i1 %stays, label %work, label %latch, !llvm.loop !{!{}, !{!\"llvm.loop.unroll.enable\"}}
      latch:
        %next = add i32 %i, 1
        %goes_on = icmp ult i32 %next, %trips
        br i1 %goes_on, label %loop, label %done
      done:
        %sum = phi i32 [ %count, %work ], [ 0, %latch ]";
    lanes(code, [0, 2, 1, 2], [1, 2, 1, 2]);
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
