// A value is what its variable held at the load, though other threads write there after a barrier.

struct Block { words: array<u32, 300>, count: u32 }

@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<storage, read_write> block: Block;

var<workgroup> many: array<u32, 300>;

@compute @workgroup_size(4)
fn of_the_group(@builtin(local_invocation_index) lane: u32) {
    many[lane] = lane + 1;
    let all = workgroupUniformLoad(&many);
    out[lane] = all[(lane + 3) % 4];
    many[lane] = 7;
}

@compute @workgroup_size(4)
fn of_a_buffer(@builtin(local_invocation_index) lane: u32) {
    let all = block;
    storageBarrier();
    out[lane] = all.words[(lane + 3) % 4];
    block.words[lane] = 77;
}
