//! A library with all that a ray-tracing pipeline needs: it colours each triangle by its barycentrics.
//!
//! `cargo run --example ray_tracing -- scene.lib.dxo`

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Result, Stage};

pub(crate) fn shader() -> Result<Container> {
    let b = Builder::new("lib_6_3".parse()?);
    b.fast_math(true);
    let scene = b.bind("scene", Resource::acceleration_structure(), 0);
    let image = Resource::texture(TextureKind::Texture2D, Format::F32.vector(4));
    let image = b.bind("image", image.writable(), 0);
    let payload = b.structure("Payload", &[Type::F32.vector(4)]);
    let attributes = b.structure("BuiltInTriangleIntersectionAttributes", &[Type::F32.vector(2)]);

    b.entry("generate", Stage::RayGeneration, || {
        let dx = b.dx();
        let pixel = b.vector([0, 1].map(|axis| dx.dispatch_rays_index(axis)));
        let size = b.vector([0, 1].map(|axis| dx.dispatch_rays_dimensions(axis)));
        let [pixel_at, size] = [pixel, size].map(|it| b.convert_unsigned(it, Type::F32.vector(2)));
        let uv = b.fdiv(pixel_at, size);
        let [x, y] = [0, 1].map(|axis| b.extract(uv, axis));

        // The ray starts at (x, y, 0), and goes along z for a distance from 0 to 100.
        let ray = b.local(payload, Value::ZERO);
        let address = b.address(ray);
        dx.trace_ray(scene, 0, 0xff, 0, 1, 0, x, y, 0.0, 0.0, 0.0, 0.0, 1.0, 100.0, address);
        b.store(b.texel(image, pixel), b.load(b.member(ray, 0)));
        b.ret(());
    });

    b.entry("shade", Stage::ClosestHit, || {
        let weights = b.load(b.member(b.attributes(attributes), 0));
        b.store(b.member(b.payload(payload), 0), b.vector([weights, 0.0.into(), 1.0.into()]));
        b.ret(());
    });

    b.entry("sky", Stage::Miss, || {
        b.store(b.member(b.payload(payload), 0), b.vector([0.25, 0.5, 1.0, 1.0]));
        b.ret(());
    });

    b.subobject("triangles", Subobject::triangle_hit_group(None, Some("shade")));
    b.subobject("sizes", Subobject::shader_config(16, 8));
    b.subobject("depth", Subobject::pipeline_config(1));
    b.finish()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: ray_tracing OUT.dxo")?;
    Ok(std::fs::write(path, shader()?.as_bytes())?)
}
