//! `precise` on a value, and minimum precision.

use dxil_lowering::builder::*;

use super::against_dxc::assert_like_dxc;
use super::{finish, listing, start};

#[test]
fn precise_reaches_all_that_feeds_a_value_and_nothing_else() {
    let b = start("vs_6_0");
    b.fast_math(true);
    let x = b.load(b.input("X", Format::F32));
    let index = b.load(b.input("I", Format::U32));
    let helper = b.function([Type::F32; 2], Type::F32, |x| b.ret(b.dx().sin(b.mul(x[0], x[1]))));

    // Each constant marks its instruction. Those below 100 feed the position.
    let table = b.local(b.array(Type::F32, 4), Value::ZERO);
    b.store(b.member(table, index), b.call(helper, [x, 11.0.into()]));
    let sum = b.global(Type::F32, 0);
    b.if_then(b.compare(Compare::Flt, b.add(x, 12), 0), || b.store(sum, 1));
    let test = || b.compare(Compare::Flt, b.mul(b.load(sum), 13), x);
    b.while_loop(Unroll::Auto, test, || b.store(sum, b.add(b.load(sum), 14)));

    let other = b.local(Type::F32, b.call(helper, [x, 101.0.into()]));
    b.if_then(b.compare(Compare::Flt, b.add(x, 102), 0), || {
        b.store(other, b.add(b.load(sum), 103))
    });
    let position = b.vector([b.load(b.member(table, b.xor(index, 1))), b.load(sum), x, x]);
    b.store(b.output("SV_Position", Format::F32.vector(4)), b.precise(position));
    b.store(b.output("OTHER", Format::F32), b.load(other));

    let text = listing(&finish(b));
    for mark in [11, 12, 13, 14, 101, 102, 103] {
        let digits = mark.to_string();
        let spelt = format!("1.{:0<6}e+0{}", &digits[1..], digits.len() - 1);
        let line = text.lines().find(|line| line.contains(&spelt)).expect(&text);
        assert_eq!(line.contains(" fast "), mark > 100, "{line}");
    }
    let sines = text.lines().filter(|line| line.contains("; Sin("));
    assert_eq!(Vec::from_iter(sines.map(|line| line.contains("!dx.precise"))), [true, false]);
}

#[test]
fn minimum_precision_is_as_in_hlsl() {
    let b = start("ps_6_0");
    b.minimum_precision();
    b.fast_math(true);
    let image =
        b.bind("image", Resource::texture(TextureKind::Texture2D, Format::F16.vector(4)), 0);
    let sampler = b.bind("s", Resource::sampler(), 0);
    let uv = b.load(b.input("UV", Format::F32.vector(2)));
    let tint = b.load(b.input("TINT", Format::F16));
    let step = b.load(b.input("STEP", Format::U16));
    let colour = b.mul(b.sample(image, sampler, uv, Sampling::new()), b.dx().cos(tint));
    let colour = b.add(colour, b.convert_unsigned(b.add(step, 1), Type::F16));
    b.store(b.output("SV_Target", Format::F16.vector(4)), colour);
    let hlsl = "Texture2D<min16float4> image; SamplerState s;
        min16float4 main(float2 uv : UV, min16float tint : TINT, min16uint step : STEP) : SV_Target {
            return image.Sample(s, uv) * cos(tint) + (min16float)(min16uint)(step + 1);
        }";
    assert_like_dxc(&finish(b), hlsl);
}

#[test]
fn minimum_precision_in_variables() {
    for profile in ["cs_6_0", "cs_6_6"] {
        let b = start(profile);
        b.minimum_precision();
        let word = super::words(&b);
        let index = b.load(word(0.into()));
        let pair = b.structure("Pair", &[b.array(Type::F16, 4), b.array(Type::I16, 4)]);
        for (variable, at) in [(b.local(pair, Value::ZERO), 1), (b.zeroed_shared(pair), 2)] {
            let sum =
                [Type::F16, Type::I16].into_iter().zip(0..).fold(index, |sum, (ty, field)| {
                    let array = b.member(variable, field);
                    b.store(b.member(array, index), b.mul(b.convert_signed(index, ty), 5));
                    b.add(sum, b.convert_signed(b.load(b.member(array, 3)), Type::I32))
                });
            b.store(word(at.into()), sum);
        }
        let buffer = serde_json::json!({"binding": "u0", "type": "u32", "data": [3, 0, 0], "expect": [3, 33, 33]});
        super::run(&finish(b), 1, vec![buffer].into());
    }
}
