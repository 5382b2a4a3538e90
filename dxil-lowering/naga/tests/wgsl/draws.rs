//! Pairs of vertex and fragment shaders, drawn through Vulkan as ours and as DXC's.

use dxil_naga::{Options, Source};
use naga::{AddressSpace, Binding, ScalarKind, ShaderStage, TypeInner};
use serde_json::{Value, json};

use crate::corpus::{interface, is_close};
use crate::reference::{self, wgpu_options};
use crate::support::*;

crate::tests! {
    slow_pairs_draw_dxcs_pixels: &[SHARED, "dxc", "spirv-val", "prlimit"],
}

/// Each is the vertex and the fragment shader of that name in `draws.wgsl`, after `vs_` and `fs_`.
const PAIRS: [(&str, &str); 12] = [
    ("plain", "colour"),
    ("plain", "fewer_inputs"),
    ("plain", "position"),
    ("plain", "textured"),
    ("plain", "texel"),
    ("plain", "derivatives"),
    ("plain", "discard"),
    ("plain", "fractal"),
    ("lit", "lights"),
    ("modes", "modes"),
    ("instanced", "colour"),
    ("whole_screen", "position"),
];

pub fn compare_pixels(ours: &Value, theirs: &Value) -> Result<(), String> {
    let [ours, theirs] = [ours, theirs].map(|pixels| pixels.as_array().into_iter().flatten());
    let number = |it: &Value| it.as_f64().unwrap_or_else(|| it.as_str().unwrap().parse().unwrap());
    match ours.zip(theirs).enumerate().find(|(_, (a, b))| !is_close(number(a), number(b), 1e-4)) {
        Some((at, (ours, theirs))) => Err(format!("channel {at} is {ours}, not {theirs}")),
        None => Ok(()),
    }
}

fn slow_pairs_draw_dxcs_pixels() {
    let source = source(include_str!("../shaders/draws.wgsl"));
    let position = |name: &str| source.entry_points().position(|it| it.name() == name).unwrap();
    let mut faults = Vec::new();
    for (vertex, fragment) in PAIRS {
        let fragment = format!("fs_{fragment}");
        let entries = [position(&format!("vs_{vertex}")), position(&fragment)];
        let options = wgpu_options(&source, position("uses_all"));
        let mut ours =
            entries.map(|entry| through_us(&source, entry, &options, Some(&fragment)).unwrap());
        let mut theirs =
            entries.map(|entry| through_dxc(&source, entry, &options, Some(&fragment)).unwrap());
        assert_eq!(interface(&ours[0]), interface(&theirs[0]));

        // Lavapipe 22.3 crashes on an array of samplers, so there both get a single one.
        let (text, name) = reference::hlsl(&source, entries[1], &options, None).unwrap();
        if text.contains(".Sample(") {
            let text = text.replace("[2048]", "[1]").replace("nagaGroup0SamplerIndexArray[0]", "0");
            let arguments =
                reference::arguments(ShaderStage::Fragment, &name, options.shader_model);
            theirs[1] = dxc(&text, &arguments).unwrap();
            ours[1] = source.compile(&fragment, &Options::new()).unwrap().into_container();
        }

        let case = case(&source, entries[0]);
        let [ours, theirs] = [ours, theirs].map(|[vertex, pixel]| {
            run_on_vulkan(&[&vertex, &pixel], &case).unwrap().case["buffers"][0]["expect"].take()
        });
        let mut values = Vec::from_iter(theirs.as_array().unwrap().iter().map(Value::to_string));
        values.sort();
        values.dedup();
        assert!(values.len() > 8, "{vertex} and {fragment} draw next to nothing");
        faults.extend(
            compare_pixels(&ours, &theirs).err().map(|it| format!("{vertex}, {fragment}: {it}")),
        );
    }
    assert_none(&faults);
}

fn case(source: &Source, vertex: usize) -> Value {
    let module = source.module();
    let mut random = fastrand::Rng::with_seed(3);
    let mut floats = |count: usize, low: f32| {
        Vec::from_iter((0..count).map(|_| low + random.f32() * (1.0 - low)))
    };
    let texels = floats(64, 0.0);
    let mut buffers = vec![
        json!({"binding": "SV_Target", "type": "f32", "channels": 4, "size": [32, 32], "zeros": 4096}),
        json!({"binding": "b0", "type": "f32", "data": floats(64, 0.0)}),
        // The image is at the first in wgpu's scheme, and at the second in the direct one.
        json!({"binding": "t0", "type": "f32", "channels": 4, "size": [4, 4], "data": texels}),
        json!({"binding": "t1", "type": "f32", "channels": 4, "size": [4, 4], "data": texels}),
        json!({"binding": "t2", "type": "f32", "data": floats(32, 0.0)}),
        buffer("b1", &[3, 1, 0, 0]),
    ];
    let uniforms =
        module.global_variables.iter().filter(|(_, it)| it.space == AddressSpace::Uniform);
    assert_eq!(uniforms.count(), 1, "the registers above are those of one uniform buffer");

    let entry = &module.entry_points[vertex];
    assert_eq!(entry.stage, ShaderStage::Vertex);
    for argument in &entry.function.arguments {
        let Some(Binding::Location { location, .. }) = argument.binding else { continue };
        let TypeInner::Vector { size, scalar } = module.types[argument.ty].inner else { continue };
        assert_eq!(scalar.kind, ScalarKind::Float);
        let data = floats(9 * size as usize, -1.0);
        buffers.push(json!({"binding": format!("LOC{location}"), "type": "f32", "channels": size as u8, "data": data}));
    }
    json!({"vertices": 9, "instances": 2, "buffers": buffers})
}
