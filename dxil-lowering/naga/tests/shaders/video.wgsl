// External textures, which the test gives one, two and three planes.

@group(0) @binding(0) var<storage, read_write> colours: array<vec4f>;
@group(0) @binding(1) var rgba: texture_external;
@group(0) @binding(2) var nv12: texture_external;
@group(0) @binding(3) var yuv: texture_external;

@compute @workgroup_size(4, 4)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let at = 4 * (id.x + 8 * id.y);
    colours[at] = textureLoad(rgba, id.xy);
    colours[at + 1] = textureLoad(nv12, id.xy);
    colours[at + 2] = textureLoad(yuv, id.xy);
    colours[at + 3] = vec4f(vec4(textureDimensions(rgba), textureDimensions(nv12)));
}
