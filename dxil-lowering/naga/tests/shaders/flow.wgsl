// Loops, switches and returns, and the subgroups that they split.

@group(0) @binding(0) var<storage, read_write> words: array<u32>;

fn search(start: u32) -> u32 {
    for (var outer = 0u; outer < 4; outer++) {
        var inner = start;
        loop {
            switch words[100 + inner] % 5 {
                case 0, 3: { continue; }
                case 1: { if outer == 2 { return inner; } }
                case default, 4: { if inner % 2 == 0 && outer > 0 { break; } words[200 + start] += inner; }
            }
            words[220 + start] ^= outer;
            continuing {
                inner += 3;
                break if inner > start + 10;
            }
        }
    }
    return 999;
}

@compute @workgroup_size(8)
fn nested(@builtin(global_invocation_id) id: vec3u) {
    if id.x == 5 || words[id.x] == 3 { return; }
    var sum = 0u;
    while sum < words[50 + id.x] {
        var fresh: array<u32, 2>;
        fresh[sum % 2] += 1 + search(id.x) % 3;
        sum += fresh[0] + fresh[1];
    }
    words[id.x] = sum;
}

@compute @workgroup_size(10)
fn lanes(
    @builtin(global_invocation_id) id: vec3u,
    @builtin(subgroup_invocation_id) lane: u32,
    @builtin(subgroup_size) size: u32,
    @builtin(subgroup_id) subgroup: u32,
    @builtin(num_subgroups) subgroups: u32,
) {
    let own = words[id.x];
    let at = 30 + 10 * id.x;
    words[at] = lane + 10 * size + 100 * subgroup + 1000 * subgroups;
    words[at + 1] = subgroupInclusiveAdd(own) + 100 * subgroupExclusiveMul(own % 3 + 1);
    words[at + 2] = u32(subgroupMin(i32(own) - 5)) + subgroupMax(vec2(own, lane)).x + subgroupXor(own);
    words[at + 3] = subgroupBallot(own > 4).x + 16 * u32(subgroupAny(own == 3)) + 32 * u32(subgroupAll(own > 0));
    words[at + 4] = subgroupShuffleXor(own, 1u) + 16 * subgroupBroadcast(own, 1u) + 256 * subgroupShuffle(own, 0u);
    loop {
        if subgroupBroadcastFirst(own % 3) == own % 3 {
            words[at + 5] = subgroupAdd(1u);
            break;
        }
    }
}
