// What cannot be run here, but is validated and compared with the reference route.

enable f16;
enable dual_source_blending;
enable primitive_index;
enable wgpu_binding_array;
enable wgpu_mesh_shader;
enable wgpu_per_vertex;
enable wgpu_ray_query;

@group(0) @binding(0) var images: binding_array<texture_2d_array<f32>, 8>;
@group(0) @binding(10) var filters: binding_array<sampler, 4>;
@group(0) @binding(20) var shadows: texture_depth_cube_array;
@group(0) @binding(21) var compare: sampler_comparison;
@group(0) @binding(22) var samples: texture_multisampled_2d<i32>;
@group(1) @binding(0) var video: texture_external;
@group(1) @binding(1) var plain: sampler;
@group(1) @binding(2) var scene: acceleration_structure;
@group(1) @binding(3) var heights: texture_storage_2d<r32float, read_write>;
@group(1) @binding(4) var volume: texture_storage_3d<rgba8snorm, write>;
@group(1) @binding(5) var counts: texture_storage_1d<r32sint, atomic>;
@group(1) @binding(6) @coherent var<storage, read_write> found: array<vec4f>;

struct Blend {
    @location(0) @blend_src(1) factor: vec4f,
    @location(0) @blend_src(0) colour: vec4f,
    @builtin(sample_mask) mask: u32,
}

fn frame(texture: texture_external, uv: vec2f) -> vec4f {
    return textureSampleBaseClampToEdge(texture, plain, uv) + textureLoad(texture, textureDimensions(texture) / 2);
}

@fragment
fn textures(
    @builtin(sample_mask) mask: u32,
    @builtin(sample_index) sample: u32,
    @builtin(primitive_index) primitive: u32,
    @location(2) @interpolate(linear, sample) at: vec3f,
    @location(0) tint: vec4h,
) -> Blend {
    var colour = textureSampleGrad(images[primitive], filters[mask], at.xy, sample, at.yz, at.zx);
    colour += textureSampleBias(images[1], filters[2], at.xy, -1, at.z) + frame(video, at.xy);
    colour += textureGatherCompare(shadows, compare, at, 1, 0.5) * textureSampleLevel(shadows, plain, at, 0, 2);
    colour += vec4f(textureLoad(samples, vec2(1, 2), sample)) * f32(textureNumSamples(samples) + textureNumLayers(shadows));
    return Blend(vec4f(tint), colour, mask & textureNumLevels(images[0]));
}

@fragment
fn corners(@builtin(barycentric) weights: vec3f, @location(0) @interpolate(per_vertex) each: array<vec2f, 3>) -> @location(1) vec2f {
    return each[0] * weights.x + each[2] * weights.z;
}

@compute @workgroup_size(4, 4)
fn rays(@builtin(global_invocation_id) id: vec3u) {
    var query: ray_query;
    rayQueryInitialize(&query, scene, RayDesc(id.z, 0xff, 0.1, found[0].x, vec3f(id), found[1].xyz));
    while rayQueryProceed(&query) {
        let candidate = rayQueryGetCandidateIntersection(&query);
        if candidate.kind == RAY_QUERY_INTERSECTION_AABB {
            rayQueryGenerateIntersection(&query, candidate.world_to_object[3].z);
        } else if candidate.front_face {
            rayQueryConfirmIntersection(&query);
        } else {
            rayQueryTerminate(&query);
        }
    }
    let hit = rayQueryGetCommittedIntersection(&query);
    found[hit.primitive_index] = vec4(hit.object_to_world * vec4(hit.barycentrics, hit.t, 1), 0);
    textureStore(volume, id, textureLoad(heights, id.xy));
    textureStore(heights, id.yx, vec4(hit.t));
    textureAtomicMin(counts, id.x, -3);
}

struct Payload { shown: array<bool, 4>, offset: vec3f }
struct Vertex { @location(1) uv: vec2f, @builtin(position) position: vec4f }
struct Primitive {
    @builtin(cull_primitive) cull: bool,
    @builtin(triangle_indices) corners: vec3u,
    @per_primitive @location(2) @interpolate(flat) owner: u32,
}
struct Mesh {
    @builtin(primitive_count) primitive_count: u32,
    @builtin(vertex_count) vertex_count: u32,
    @builtin(vertices) vertices: array<Vertex, 12>,
    @builtin(primitives) primitives: array<Primitive, 4>,
}
var<task_payload> payload: Payload;
var<workgroup> mesh: Mesh;

@task @payload(payload) @workgroup_size(4)
fn task(@builtin(local_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) -> @builtin(mesh_task_size) vec3u {
    payload.shown[id.x] = group.x > id.x;
    payload.offset.y = 2;
    return group + 1;
}

@mesh(mesh) @payload(payload) @workgroup_size(4)
fn triangles(@builtin(local_invocation_id) id: vec3u) {
    let thread = id.x;
    mesh.vertex_count = 12;
    mesh.primitive_count = 4;
    for (var i = 3 * thread; i < 3 * thread + 3; i++) {
        mesh.vertices[i] = Vertex(vec2f(f32(i)), vec4(payload.offset * f32(i), 1));
    }
    mesh.primitives[thread] = Primitive(!payload.shown[thread], 3 * thread + vec3(0, 1, 2), thread);
}

@fragment
fn owners(vertex: Vertex, @per_primitive @location(2) @interpolate(flat) owner: u32) -> @location(0) vec2f {
    return vertex.uv * f32(owner);
}

// The columns that meet a zero stay unread.
@vertex
fn flat_sprite(
    @location(0) corner: vec2f,
    @location(1) right: vec4f,
    @location(2) up: vec4f,
    @location(3) forward: vec4f,
    @location(4) place: vec4f,
) -> @builtin(position) vec4f {
    let model = mat4x4(right, up, forward, place);
    return model * vec4(corner, 0, 1) + model * vec4(0, corner.x, 0, 0) + model * vec4(corner, 0, 0);
}
