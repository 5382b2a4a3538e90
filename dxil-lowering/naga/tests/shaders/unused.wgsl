// Resources that only dead code uses, which both compilers should bind or leave out alike.

@group(0) @binding(0) var<storage, read_write> result: array<u32>;
@group(0) @binding(1) var<storage> words: array<u32>;
@group(0) @binding(2) var<uniform> settings: vec4u;
@group(0) @binding(3) var<storage, read_write> other: array<u32>;
@group(0) @binding(4) var<storage, read_write> counter: atomic<u32>;
@group(0) @binding(5) var image: texture_2d<f32>;
@group(0) @binding(6) var linear: sampler;

override is_on = false;
var<private> kept: u32;
var<private> kept_array: array<u32, 8>;
var<workgroup> tile: array<u32, 8>;
var<workgroup> one: u32;

fn first(a: u32, b: u32) -> u32 { return a; }

@compute @workgroup_size(1) fn phony() { _ = &words; _ = settings; _ = image; result[0] = 1; }
@compute @workgroup_size(1) fn lets() { let a = words[0] + other[1] + arrayLength(&other); result[0] = 1; }
@compute @workgroup_size(1) fn atomic_load() { let a = atomicLoad(&counter); result[0] = 1; }
@compute @workgroup_size(1) fn switched_off() { if is_on { other[0] = words[0]; } result[0] = 1; }
@compute @workgroup_size(1) fn argument() { result[0] = first(1, words[0]); }
@compute @workgroup_size(1) fn times_zero() { result[0] = words[0] * 0 + (settings.x & 0); }
@compute @workgroup_size(1) fn float_times_zero() { result[0] = u32(f32(words[0]) * 0); }
@compute @workgroup_size(1) fn minus_itself() { result[0] = words[0] - words[0] + (settings.x ^ settings.x); }
@compute @workgroup_size(1) fn lane() { result[0] = vec2(1, words[0]).x; }
@compute @workgroup_size(1) fn private_variable() { kept = words[0]; result[0] = 1; }
@compute @workgroup_size(1) fn private_array() { kept_array[settings.x] = words[0]; result[0] = 1; }
@compute @workgroup_size(1) fn local_array() { var a: array<u32, 8>; a[settings.x] = words[0]; result[0] = 1; }
@compute @workgroup_size(8) fn group_array() { tile[settings.x] = words[0]; result[0] = 1; }
@compute @workgroup_size(8) fn group_variable() { one = words[0]; workgroupBarrier(); result[0] = 1; }
@compute @workgroup_size(1) fn empty_branch() { if words[0] > 1 { let a = settings.x; } result[0] = 1; }
@compute @workgroup_size(1) fn equal_arms() { result[0] = select(1u, 1u, words[0] > 1); }
@compute @workgroup_size(1) fn overwritten() { result[0] = words[0]; result[0] = 1; }
@compute @workgroup_size(1) fn stored_back() { other[0] = other[0]; result[0] = 1; }
@compute @workgroup_size(1) fn wave() { let a = subgroupAdd(words[0]); result[0] = 1; }

@compute @workgroup_size(1) fn counted_loop() {
    var sum = 0u;
    for (var i = 0u; i < 100; i++) { sum += words[i]; }
    result[0] = 1;
}

@compute @workgroup_size(1) fn open_loop() {
    var sum = 0u;
    for (var i = 0u; i < settings.x; i++) { sum += words[i]; }
    result[0] = 1;
}

@compute @workgroup_size(1) fn searching_loop() {
    var i = 0u;
    while words[i] != 0 { i++; }
    result[0] = 1;
}

@fragment fn sampled(@location(0) uv: vec2f) -> @location(0) vec4f {
    let colour = textureSample(image, linear, uv);
    let size = textureDimensions(image);
    return vec4(dpdx(colour.x), uv, 1).wzyw;
}
