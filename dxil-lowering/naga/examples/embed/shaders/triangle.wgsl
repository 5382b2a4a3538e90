struct Corner {
    @builtin(position) position: vec4f,
    @location(0) colour: vec3f,
}

@group(0) @binding(0) var<uniform> turn: mat2x2f;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Corner {
    const corners = array(vec2(0.0, 0.5), vec2(0.5, -0.5), vec2(-0.5, -0.5));
    let colour = vec3f(vec3(index) == vec3(0, 1, 2));
    return Corner(vec4(turn * corners[index], 0, 1), colour);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4f {
    return vec4(corner.colour, 1);
}
