//! The builder: its examples, its generated methods, its values, its refusals and its edits.

mod against_dxc;
mod aggregates;
mod edit;
mod every_op;
mod examples;
mod libraries;
mod mistakes;
mod nodes;
mod positions;
mod precision;
mod random;
mod random_arrays;
mod resources;
mod signatures;
mod stages;
mod values;
mod wgpu;

use dxil_lowering::Container;
use dxil_lowering::builder::*;
use serde_json::{Value as Json, json};

use crate::support::Runner;
use crate::verdicts::assert_accepted;

/// A builder for `profile`. A compute shader has one thread.
#[track_caller]
fn start(profile: &str) -> Builder {
    let b = Builder::new(profile.parse().unwrap());
    if profile.starts_with("cs") {
        b.threads([1, 1, 1]);
    }
    b
}

/// Ends the entry point, and gives a container that `dxv` accepts.
#[track_caller]
fn finish(b: Builder) -> Container {
    b.ret(());
    accepted(b.finish().unwrap())
}

#[track_caller]
fn accepted(container: Container) -> Container {
    assert_accepted(container.as_bytes(), "the shader");
    container
}

#[track_caller]
fn run(container: &Container, groups: u32, buffers: Json) {
    let case = json!({"groups": [groups, 1, 1], "buffers": buffers}).to_string();
    Runner::find().inspect(|runner| runner.check(container.as_bytes(), &case, "the shader"));
}

fn listing(container: &Container) -> String {
    container.module().unwrap().to_string()
}

/// How many instructions the functions of `container` have.
fn instructions(container: &Container) -> usize {
    let is_instruction = |line: &&str| line.starts_with("  ") && !line.trim().is_empty();
    listing(container).lines().filter(is_instruction).count()
}

/// A writable raw buffer at `u0`, as its words.
fn words(b: &Builder) -> impl Fn(Value) -> Place + Copy {
    let buffer = b.bind("words", Resource::raw_buffer().writable(), 0);
    move |index| b.bytes(buffer, b.mul(index, 4), Type::I32)
}

#[test]
#[ignore = "it builds dxil-spirv"]
fn dxil_spirv_converts_each_stage() {
    against_dxc::CONVERTS.set(true);
    examples::geometry_is_like_its_hlsl();
    examples::hull_is_like_its_hlsl();
    examples::domain_is_like_its_hlsl();
    examples::amplification_is_like_its_hlsl();
    examples::mesh_is_like_its_hlsl();
    examples::ray_tracing_is_like_its_hlsl();
    libraries::each_ray_tracing_stage();
    stages::each_primitive_of_a_geometry_shader();
    stages::streams_instances_and_views();
    stages::hull_shaders();
    stages::domain_shaders();
    stages::a_mesh_of_lines_with_every_kind_of_output();
    stages::payloads_of_a_thread_and_of_a_group();
    stages::long_arrays_of_distances_become_vectors();
    stages::a_payload_that_starts_as_zero();
    stages::narrow_outputs_and_payloads();
}
