// Copies that are long enough to be loops, with elements of several sizes and with remainders.

struct Particle { position: vec3f, mass: f32, id: u32 }

struct Data {
    words: array<u32, 301>,
    rows: array<vec4f, 70>,
    particles: array<Particle, 45>,
    grid: array<array<i32, 3>, 101>,
}

@group(0) @binding(0) var<storage> input: Data;
@group(0) @binding(1) var<storage, read_write> output: Data;
@group(0) @binding(2) var<uniform> table: array<vec4f, 70>;

var<workgroup> tile: array<u32, 301>;

@compute @workgroup_size(1) fn words() {
    output.words = input.words;
}

@compute @workgroup_size(1) fn rows() {
    output.rows = table;
}

@compute @workgroup_size(1) fn particles() {
    output.particles = input.particles;
}

@compute @workgroup_size(1) fn grid() {
    output.grid = input.grid;
}

@compute @workgroup_size(1) fn through_a_local() {
    var words = input.words;
    words[input.words[7]] = 99;
    output.words = words;
}

@compute @workgroup_size(1) fn through_the_group() {
    tile = input.words;
    workgroupBarrier();
    output.words = tile;
}

@compute @workgroup_size(1) fn zeroed_local() {
    var words: array<u32, 301>;
    words[input.words[7]] = 99;
    output.words[0] = words[input.words[8]];
}
