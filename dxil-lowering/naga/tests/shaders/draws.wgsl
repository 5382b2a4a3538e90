// Vertex and fragment shaders that `draws.rs` pairs up.

struct Scene {
    model: mat4x4f,
    normal: mat3x3f,
    warp: mat3x2f,
    tints: array<vec4f, 3>,
}
struct Light { direction: vec3f, power: f32, colour: vec3f }

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;
@group(1) @binding(0) var<storage> lights: array<Light>;

struct Varyings {
    @builtin(position) position: vec4f,
    @location(3) colour: vec4f,
    @location(1) uv: vec2f,
}

struct Modes {
    @location(2) @interpolate(flat) number: u32,
    @location(0) @interpolate(linear) straight: vec2f,
    @builtin(position) @invariant position: vec4f,
    @location(1) @interpolate(perspective, centroid) bent: f32,
}

@vertex
fn vs_plain(@location(1) colour: vec4f, @location(0) at: vec2f) -> Varyings {
    return Varyings(vec4(at, 0.5, 1.0) * (2.0 + colour.w), abs(colour), scene.warp * vec3(at, 1.0));
}

@vertex
fn vs_lit(@location(0) at: vec3f, @location(1) normal: vec3f) -> Varyings {
    var out: Varyings;
    out.position = vec4(at.xy + 0.1 * (scene.model * vec4(at, 1.0)).xy, 0.5, 1.0);
    out.colour = vec4(scene.normal * normal, 1.0);
    return out;
}

@vertex
fn vs_modes(@location(0) at: vec3f, @builtin(vertex_index) index: u32) -> Modes {
    return Modes(index, at.yz, vec4(at.xy, 0.5, 1.0) * (2.0 + at.z), at.x);
}

@vertex
fn vs_instanced(@builtin(instance_index) instance: u32, @location(0) at: vec2f) -> Varyings {
    let moved = at * 0.6 + f32(instance) * 0.3 - 0.4;
    return Varyings(vec4(moved, 0.0, 1.0), scene.tints[instance] * at.xyxy, at);
}

@vertex
fn vs_whole_screen(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    const corners = array(vec2(-1.0, -1.0), vec2(3.0, -1.0), vec2(-1.0, 3.0));
    return vec4(corners[index % 3], 0.25, 1.0);
}

@fragment
fn fs_colour(in: Varyings) -> @location(0) vec4f {
    return pow(saturate(in.colour) + 0.01, vec4(2.2));
}

@fragment
fn fs_fewer_inputs(@location(3) colour: vec4f) -> @location(0) vec4f {
    return colour.bgra;
}

@fragment
fn fs_position(@builtin(position) at: vec4f, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    return select(at, -at, front);
}

fn fetch(texture: texture_2d<f32>, filtering: sampler, uv: vec2f) -> vec4f {
    return textureSample(texture, filtering, uv) + textureSampleLevel(texture, filtering, uv, 0.0, vec2(1, -1));
}

@fragment
fn fs_textured(in: Varyings) -> @location(0) vec4f {
    let edge = textureSampleBaseClampToEdge(image, bilinear, in.uv);
    return fetch(image, bilinear, in.uv) * in.colour + edge + textureGather(1, image, bilinear, in.uv);
}

@fragment
fn fs_texel(in: Varyings) -> @location(0) vec4f {
    return textureLoad(image, vec2u(in.position.xy) % textureDimensions(image), 0);
}

@fragment
fn fs_derivatives(in: Varyings) -> @location(0) vec4f {
    return vec4(dpdx(in.uv.x), dpdyFine(in.uv.y), fwidth(in.colour.xy));
}

@fragment
fn fs_discard(in: Varyings) -> @location(0) vec4f {
    if (u32(in.position.x) + u32(in.position.y)) % 3 == 0 {
        discard;
    }
    return vec4(dpdxFine(in.uv), in.colour.zw);
}

@fragment
fn fs_fractal(in: Varyings) -> @location(0) vec4f {
    let c = (in.position.xy - 16.0) / 8.0;
    var z = c;
    var trips = 0;
    while dot(z, z) < 4.0 {
        z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
        trips++;
        if trips == 5 { break; }
    }
    switch trips {
        case 0, 1: { return vec4(c, 0.0, 1.0); }
        case 5: { return vec4(1.0); }
        default: { return vec4(f32(trips) * in.colour); }
    }
}

@fragment
fn fs_lights(in: Varyings) -> @location(0) vec4f {
    let normal = normalize(in.colour.xyz);
    var sum = vec3f();
    for (var i = 0u; i < arrayLength(&lights); i++) {
        let light = lights[i];
        let shine = reflect(-light.direction, normal).z;
        sum += light.colour * (light.power * max(dot(normal, light.direction), 0.0) + smoothstep(0.2, 0.9, shine));
    }
    return vec4(mix(sum, scene.tints[2].rgb, 0.25), 1.0);
}

@fragment
fn fs_modes(in: Modes) -> @location(0) vec4f {
    return vec4(in.straight, in.bent, f32(in.number));
}

// Its layout is that of every pair.
@fragment
fn uses_all(in: Varyings) -> @location(0) vec4f {
    return fetch(image, bilinear, in.uv) + scene.tints[0] * lights[0].power;
}
