//! Where Clang's IR means something else than DXC's output, the IR's meaning holds. The values here
//! were worked out from the IR.

use std::fs;

use serde_json::{Value, json};

use super::{Judges, build, name, sibling};
use crate::support::inputs;

#[test]
fn clangs_meaning_is_kept() {
    let judges = Judges::find();
    for path in inputs("corpus/clang/differs", ".ll") {
        let mut case: Value =
            serde_json::from_slice(&fs::read(sibling(&path, ".json")).unwrap()).unwrap();
        let expect = match name(&path) {
            "cbuffer_struct_gap.ll" => json!([3, 4, 5, 6]),
            "cbuffer_vector_offset.ll" => json!([20.5, 30.5]),
            "comparison_cast.ll" => json!([-1, 0, -1, -1]),
            "unaligned_member.ll" => json!([(3 << 16) + 2 + 1, (6 << 16) + 5 + 4]),
            "unroll_count.ll" => json!([1, 20, 300, 4000, 4321]),
            "wave_unsigned_vector.ll" => json!([7, 8].repeat(4)),
            "float3_member.ll" => {
                let data: Vec<i32> = (0..40).collect();
                case["buffers"][0]["data"] = json!(data);
                case["buffers"][1]["zeros"] = json!(data.len());
                json!(data.chunks(10).flat_map(step_particle).collect::<Vec<_>>())
            }
            // It adds to a variable that was never set, so no value is the right one.
            "inout_copy_lost.ll" => Value::Null,
            other => panic!("{other} has no expected values"),
        };
        let is_defined = !expect.is_null();
        case["buffers"].as_array_mut().unwrap().last_mut().unwrap()["expect"] = expect;
        judges.check(&build(&path), is_defined.then(|| case.to_string()).as_deref(), name(&path));
    }
}

/// Position, a gap, mass, velocity, a gap and charge.
fn step_particle(old: &[i32]) -> Vec<i32> {
    let mut new = old.to_vec();
    (0..3).for_each(|axis| new[axis] += old[5 + axis] * old[9]);
    new[4] *= 2;
    new
}
