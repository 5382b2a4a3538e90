// Layouts, whole values, pointers and atomics.

struct Part { scale: f32, corners: array<vec2f, 3>, turn: mat2x2f, basis: mat3x3f, id: u32 }
struct Settings { first: u32, warp: mat4x2f, rows: array<vec4i, 5>, last: vec3f }
struct Tally { total: atomic<u32>, least: atomic<i32>, slots: array<atomic<u32>> }
struct Stack { top: u32, items: array<f32, 200>, seen: array<bool, 3> }

@group(0) @binding(0) var<storage, read_write> parts: array<Part>;
@group(0) @binding(1) var<uniform> settings: Settings;
@group(1) @binding(0) var<storage, read_write> tally: Tally;
@group(1) @binding(1) var<storage> table: array<array<u32, 5>, 4>;

var<workgroup> tile: array<array<vec3f, 4>, 5>;
var<workgroup> hits: atomic<u32>;
var<workgroup> common_part: Part;
var<private> calls = 5u;

const WEIGHTS = array(vec2f(0.25, 1), vec2f(0.5, 2), vec2f(0.125, 3));

fn push(stack: ptr<function, Stack>, item: f32) {
    calls++;
    stack.items[stack.top] = item;
    stack.seen[stack.top % 3] = item > 0;
    stack.top++;
}

fn row(all: Settings, index: u32) -> vec4i {
    if index > 4 { return vec4(-1); }
    return all.rows[index];
}

fn swapped(part: Part) -> Part {
    var copy = part;
    copy.corners = array(part.corners[2], part.corners[part.id % 3], part.corners[0]);
    copy.basis[part.id % 2].y = part.basis[2][part.id % 3];
    return copy;
}

@compute @workgroup_size(4, 2)
fn values(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) thread: u32) {
    let own = id.x + 8 * id.y;
    let before = parts[own];
    parts[own].scale = 9;
    parts[own + 20] = swapped(before);

    var stack: Stack;
    for (var i = 0u; i < settings.first + 2; i++) {
        push(&stack, dot(settings.warp[i % 4], WEIGHTS[i % 3]));
    }
    let snapshot = stack.items;
    push(&stack, 7);
    parts[own + 40].scale = snapshot[stack.top - 1] + stack.items[thread] + f32(stack.seen[thread % 3]);
    let line = table[thread % 4];
    parts[own + 40].id = u32(row(settings, thread)[id.y]) + line[id.x % 5] + calls + arrayLength(&parts);
}

@compute @workgroup_size(8)
fn sharing(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u) {
    tile[thread / 4][thread % 4] += settings.last * f32(thread);
    if thread == 3 { common_part = parts[group.x]; }
    let order = atomicAdd(&hits, 2u);
    let part = workgroupUniformLoad(&common_part);
    parts[10 + thread + 8 * group.x].basis = part.basis + mat3x3(tile[1][order % 4], tile[4][3], vec3f(groups));

    atomicSub(&tally.total, thread);
    atomicMin(&tally.least, -i32(thread));
    let swap = atomicCompareExchangeWeak(&tally.slots[thread], atomicLoad(&tally.slots[0]), 77u);
    storageBarrier();
    atomicStore(&tally.slots[20 + thread], select(swap.old_value, 99, swap.exchanged));
}
