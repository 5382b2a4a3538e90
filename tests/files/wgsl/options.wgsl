// Each entry point gets its stage and the lowest model, and is named in a folder.
// RUN: dxil build %s -o %t --no-dxv && dxil info %t/options.corner.dxo && dxil info %t/options.paint.dxo | check ALL
// ALL: vs_6_0
// ALL-NOT: CBV
// ALL: ps_6_2
// ALL-DAG: image {{.*}} t3 {{ *}}1
// ALL-DAG: filtering {{.*}} s4 {{ *}}1

// RUN: dxil build %s -T ps_6_6 -o - --no-dxv --bindings wgpu | dxil info - | check WGPU
// WGPU: ps_6_6
// WGPU-DAG: image {{.*}} t0 {{ *}}0
// WGPU-DAG: sampler_heap {{.*}} s0 {{ *}}0 {{ *}}2048

// RUN: dxil build %s -E corner -Fc - --override depth=0.25 --fragment paint | check VERTEX
// VERTEX-NOT: float 7.0
// VERTEX: storeOutput{{.*}}float 2.500000e-01

// RUN: not dxil build %s -E paint -T ps_6_0 -Fc - | check MODEL
// MODEL: error: {{.*}}shader model 6.2
// MODEL: options.wgsl:
// MODEL: f16(

// RUN: not dxil build %s -E paint -T vs_6_0 -Fc - | check STAGE
// STAGE: there is no entry point `paint` for vs_6_0

// RUN: not dxil build %s -E paint -Fc - --override width=1 | check UNKNOWN
// UNKNOWN: there is no override `width`

// RUN: dxil build %s -o %t --no-dxv --unchecked loops,bounds -### | check JOBS
// JOBS: "--unchecked" "loops" "--unchecked" "bounds" "-E" "corner" "-o" "{{.*}}options.corner.dxo"
// JOBS: "-E" "paint" "-o" "{{.*}}options.paint.dxo"

// RUN: dxil build %s -E paint -Fc - -Zi --ops inputs/sine.ron | check TABLE
// TABLE: Cos(value)
// TABLE: !DIFile(filename: "{{.*}}options.wgsl"

enable f16;

@id(4) override depth = 0.5;
@group(1) @binding(3) var image: texture_2d<f32>;
@group(1) @binding(4) var filtering: sampler;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) unread: f32,
    @location(1) uv: vec2f,
}

@vertex
fn corner(@builtin(vertex_index) index: u32) -> Corner {
    return Corner(vec4(f32(index), 0, depth, 1), 7, vec2(1));
}

@fragment
fn paint(@location(1) uv: vec2f) -> @location(0) vec4f {
    return textureSample(image, filtering, uv) * f32(sin(f16(uv.x)));
}
