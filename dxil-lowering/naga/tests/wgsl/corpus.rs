//! Whole folders of shaders, against the reference route. `ONLY=text` picks entry points by name.

use dxil_lowering::Container;
use dxil_naga::{Options, Source};
use naga::back::hlsl::{self, ShaderModel};
use naga::proc::IndexableLength;
use naga::{AddressSpace, Handle, Module, Scalar, ScalarKind, ShaderStage, TypeInner};
use serde_json::{Value, json};

use crate::reference::{self, wgpu_options};
use crate::support::*;

crate::tests! {
    ours_build: &[],
    ours_match_dxc: &["dxc", "dxv"],
    ours_give_dxcs_values: &["dxc", "clang-22", "opt-22", "prlimit"],
    shared_ones_build: &[SHARED],
    slow_shared_ones_match_dxc: &[SHARED, "dxc", "dxv"],
    slow_shared_ones_give_dxcs_values: &[SHARED, "dxc", "clang-22", "opt-22", "prlimit"],
}

const OURS: &[&str] = &["dxil-lowering/naga/tests/shaders"];
const OTHERS: &[&str] = &["../shared/wgsl"];
const CASES: &[&str] = &["../shared/cases/wgsl"];

/// Where the reference route gives other values than WGSL's, and why.
const WRONG_VALUES: &[(&str, &str)] = &[
    ("f16_uniform:main", HALF_MATRICES),
    ("f16:main", HALF_MATRICES),
    ("atomicOps-float32:cs_main", "it computes on integers"),
];

/// Where it gives another interface, and why.
const WRONG_INTERFACES: &[(&str, &str)] = &[
    ("f16_uniform:main", HALF_MATRICES),
    ("f16:main", HALF_MATRICES),
    ("unused:overwritten", "it keeps a store that the next one overwrites"),
    ("unused:group_variable", "it drops a workgroup scalar that nothing reads"),
];

const HALF_MATRICES: &str = "it gives each column of an f16 matrix in a uniform a row of its own";

fn ours_build() {
    build(OURS);
}

fn shared_ones_build() {
    build(&[OTHERS, CASES].concat());
}

fn ours_match_dxc() {
    match_dxc(OURS);
}

fn slow_shared_ones_match_dxc() {
    match_dxc(CASES);
    assert!(match_dxc(OTHERS) <= 1.1);
}

fn ours_give_dxcs_values() {
    give_dxcs_values(OURS);
}

fn slow_shared_ones_give_dxcs_values() {
    give_dxcs_values(CASES);
    assert!(give_dxcs_values(OTHERS) <= 0.9);
}

/// Runs `check` on each entry point, and fails if it finds fault with any that `excused` lacks.
fn each_entry(
    folders: &[&str],
    excused: &[(&str, &str)],
    mut check: impl FnMut(&str, &Source, usize) -> Result<(), String>,
) {
    let only = std::env::var("ONLY").unwrap_or_default();
    let mut faults = Vec::new();
    let mut count = 0;
    for (path, source) in folders.iter().flat_map(|folder| reference::sources(&root().join(folder)))
    {
        for (position, entry) in source.entry_points().enumerate() {
            let name = format!("{}:{}", path.file_stem().unwrap().display(), entry.name());
            if !name.contains(&only) {
                continue;
            }
            count += 1;
            match (check(&name, &source, position), excused.iter().any(|it| it.0 == name)) {
                (Err(fault), false) => faults.push(format!("{name}: {fault}")),
                (Ok(()), true) => faults.push(format!("{name} needs no excuse")),
                _ => {}
            }
        }
    }
    println!("{count} entry points in {folders:?}");
    assert_none(&faults);
}

fn by_default(source: &Source, entry: usize) -> Result<Container, String> {
    let options = reference::with_overrides(Options::new(), source.module());
    let compiled = source.compile(&source.module().entry_points[entry].name, &options);
    Ok(compiled.map_err(|error| error.to_string())?.into_container())
}

fn build(folders: &[&str]) {
    each_entry(folders, &[], |_, source, entry| by_default(source, entry).map(drop));
}

/// Ours and DXC's, if it can make one.
fn both(
    source: &Source,
    entry: usize,
    options: &hlsl::Options,
) -> Result<(Container, Option<Container>), String> {
    let ours = through_us(source, entry, options, None).map_err(|error| error.to_string())?;
    Ok((ours, through_dxc(source, entry, options, None).ok()))
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

/// Gives the length of our code, as a part of DXC's.
fn match_dxc(folders: &[&str]) -> f64 {
    let mut ratios = Vec::new();
    each_entry(folders, WRONG_INTERFACES, |name, source, entry| {
        let lowest = by_default(source, entry)?;
        dxv_keeps(&lowest)?;

        let mut options = wgpu_options(source, entry);
        let is_for_any = summary(&lowest)["target"].as_str().unwrap().ends_with("6_0");
        for model in [ShaderModel::V6_8].into_iter().chain(is_for_any.then_some(ShaderModel::V6_0))
        {
            options.shader_model = model;
            let (ours, theirs) = both(source, entry, &options)?;
            dxv_keeps(&ours)?;
            let Some(theirs) = theirs else {
                println!("{name}: DXC makes nothing for {model:?}");
                continue;
            };
            if model == ShaderModel::V6_8 {
                let [ours, theirs] = [&ours, &theirs].map(length);
                println!("{name}: {ours} instructions for {theirs}");
                ratios.push(ours as f64 / theirs as f64);
            }

            let [ours, theirs] = [&ours, &theirs].map(interface);
            let apart = |a: &[String], b: &[String]| {
                Vec::from_iter(a.iter().filter(|it| !b.contains(it)).cloned())
            };
            let (extra, missing) = (apart(&ours, &theirs), apart(&theirs, &ours));
            if !extra.is_empty() || !missing.is_empty() {
                return Err(format!(
                    "at {model:?}\n  ours: {}\n  DXC's: {}",
                    extra.join(" "),
                    missing.join(" ")
                ));
            }
        }
        Ok(())
    });
    let mean = geometric_mean(&ratios);
    println!("length: {mean:.3} of DXC's over {}", ratios.len());
    mean
}

fn length(container: &Container) -> usize {
    let text = listing(container);
    let code =
        text.lines().skip_while(|line| !line.starts_with("define")).take_while(|&it| it != "}");
    code.filter(|line| line.starts_with("  ") && !line.starts_with("   ") && line.trim() != "]")
        .count()
}

/// Its flags, resources and signatures, without names.
pub fn interface(container: &Container) -> Vec<String> {
    let summary = summary(container);
    let mut facts = vec![summary["entries"][0]["threads"].to_string()];
    facts.push(format!("{:x?}", container.part(b"SFI0").map(|part| part.data())));
    for name in [b"ISG1", b"OSG1"] {
        let part = container.part(name).unwrap().data();
        let elements = part[8..].chunks(32).take(part[0].into());
        facts.push(format!("lanes in use: {:x?}", Vec::from_iter(elements.map(|it| it[25]))));
    }
    for table in ["flags", "resources", "signatures"] {
        for (position, row) in summary[table].as_array().unwrap().iter().enumerate() {
            let mut row = row.clone();
            if let Some(row) = row.as_object_mut() {
                row.retain(|key, value| key != "name" && key != "entry" && !value.is_null());
                row.extend((table == "signatures").then(|| ("position".into(), position.into())));
            }
            facts.push(row.to_string());
        }
    }
    // DXC sets this for its option alone. What the device must have is in `SFI0`.
    facts.retain(|fact| !fact.contains("NATIVE_LOW_PRECISION"));
    facts
}

/// Gives the instructions that ours run, as a part of DXC's.
fn give_dxcs_values(folders: &[&str]) -> f64 {
    let mut ratios = Vec::new();
    let mut on_vulkan = 0;
    each_entry(folders, WRONG_VALUES, |name, source, entry| {
        if source.module().entry_points[entry].stage != ShaderStage::Compute {
            return Ok(());
        }
        let options = wgpu_options(source, entry);
        let (ours, Some(theirs)) = both(source, entry, &options)? else { return Ok(()) };
        let (case, scalars) = seeded_case(source.module(), &options);

        let has_images = case["buffers"].as_array().unwrap().iter().any(|it| it["size"].is_array());
        let run = |shader| {
            if has_images { run_on_vulkan(&[shader], &case) } else { run_on_cpu(shader, &case) }
        };
        let theirs = match run(&theirs) {
            Ok(run) => run,
            Err(reason) => {
                println!(
                    "{name}: DXC's cannot be run: {}",
                    reason.lines().next().unwrap_or_default()
                );
                return Ok(());
            }
        };
        let ours = run(&ours)?;
        match ours.instructions.zip(theirs.instructions) {
            Some((ours, theirs)) => {
                println!("{name}: runs {ours} instructions for {theirs}");
                ratios.push(ours / theirs);
            }
            None => on_vulkan += 1,
        }
        compare(&ours, &theirs, &scalars)
    });
    let mean = geometric_mean(&ratios);
    println!("run: {mean:.3} of DXC's over {}, and {on_vulkan} more on Vulkan", ratios.len());
    mean
}

/// Each number in a buffer, with its byte offset.
type Scalars = Vec<(usize, Scalar)>;

/// The elements of an array whose buffer gives its length.
const ELEMENTS: u32 = 300;

fn list_scalars(module: &Module, ty: Handle<naga::Type>, start: u32, scalars: &mut Scalars) {
    let mut column = |start: u32, lanes: u32, scalar: Scalar| {
        scalars.extend(
            (0..lanes).map(|lane| ((start + lane * u32::from(scalar.width)) as usize, scalar)),
        );
    };
    match module.types[ty].inner {
        TypeInner::Scalar(scalar) | TypeInner::Atomic(scalar) => column(start, 1, scalar),
        TypeInner::Vector { size, scalar } => column(start, size.into(), scalar),
        TypeInner::Matrix { columns, rows, scalar } => {
            let stride = u32::from(rows).next_power_of_two() * u32::from(scalar.width);
            (0..columns.into())
                .for_each(|at: u32| column(start + at * stride, rows.into(), scalar));
        }
        TypeInner::Array { base, size, stride } => {
            let count = match size.resolve(module.to_ctx()) {
                Ok(IndexableLength::Known(count)) => count,
                _ => ELEMENTS,
            };
            (0..count).for_each(|at| list_scalars(module, base, start + at * stride, scalars));
        }
        TypeInner::Struct { ref members, .. } => {
            members.iter().for_each(|it| list_scalars(module, it.ty, start + it.offset, scalars));
        }
        _ => {}
    }
}

/// Small numbers, so that most indices are in range and most loops end.
fn seeded_words(scalars: &Scalars, random: &mut fastrand::Rng) -> Vec<u32> {
    let mut bytes = vec![0; scalars.last().map_or(4, |it| it.0 + 8).next_multiple_of(16)];
    for &(offset, scalar) in scalars {
        let float = f64::from(random.i32(-256..256)) / 64.0;
        let bits = match scalar {
            Scalar::F16 => half::f16::from_f64(float).to_bits().into(),
            Scalar::F32 => (float as f32).to_bits().into(),
            Scalar::F64 => float.to_bits(),
            Scalar { kind: ScalarKind::Sint, .. } => random.i64(-2..10) as u64,
            _ => random.u64(0..12),
        };
        let width = usize::from(scalar.width);
        bytes[offset..][..width].copy_from_slice(&bits.to_le_bytes()[..width]);
    }
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

fn seeded_case(module: &Module, options: &hlsl::Options) -> (Value, Vec<Scalars>) {
    let mut random = fastrand::Rng::with_seed(17);
    let name = |letter, at: &hlsl::BindTarget| format!("{letter}{},space{}", at.register, at.space);
    let mut buffers =
        vec![buffer(&name('b', &options.special_constants_binding.unwrap()), &[2, 1, 1, 0])];
    let mut all_scalars = vec![Scalars::new()];
    for (_, global) in module.global_variables.iter() {
        let listed = global.binding.and_then(|binding| options.binding_map.get(&binding));
        let (letter, target) = match (global.space, &module.types[global.ty].inner) {
            (AddressSpace::Immediate, _) => ('b', options.immediates_target.as_ref()),
            (AddressSpace::Uniform, _) => ('b', listed),
            (AddressSpace::Storage { access }, _)
                if access.contains(naga::StorageAccess::STORE) =>
            {
                ('u', listed)
            }
            (_, TypeInner::Image { class: naga::ImageClass::Storage { .. }, .. }) => ('u', listed),
            (AddressSpace::Storage { .. }, _) | (_, TypeInner::Image { .. }) => ('t', listed),
            _ => continue,
        };
        let Some(name) = target.map(|target| name(letter, target)) else { continue };
        if buffers.iter().any(|other| other["binding"] == name) {
            continue;
        }

        let mut scalars = Scalars::new();
        list_scalars(module, global.ty, 0, &mut scalars);
        buffers.push(match module.types[global.ty].inner {
            TypeInner::Image { class, .. } => seeded_image(&name, class, &mut random),
            _ => buffer(&name, &seeded_words(&scalars, &mut random)),
        });
        all_scalars.push(scalars);
    }
    for (targets, planes) in options.external_texture_binding_map.values().zip(1..) {
        let plane = |at| seeded_image(&name('t', at), naga::ImageClass::External, &mut random);
        buffers.extend(targets.planes.iter().map(plane));
        let mut words = Vec::from_iter((0..48).map(|_| (0.1 + 0.8 * random.f32()).to_bits()));
        words.extend([planes % 2 * 3, planes % 2 * 5, planes, 0]);
        buffers.push(buffer(&name('b', &targets.params), &words));
    }
    (json!({"groups": [2, 1, 1], "buffers": buffers}), all_scalars)
}

fn seeded_image(binding: &str, class: naga::ImageClass, random: &mut fastrand::Rng) -> Value {
    let kind = match class {
        naga::ImageClass::Sampled { kind, .. } => kind,
        naga::ImageClass::Storage { format, .. } => Scalar::from(format).kind,
        _ => ScalarKind::Float,
    };
    let numbers = (0..16 * 16 * 4).map(|_| random.u32(0..9));
    let (ty, data): (_, Vec<Value>) = match kind {
        ScalarKind::Float => ("f32", numbers.map(|it| json!(f64::from(it) / 8.0)).collect()),
        ScalarKind::Sint => ("i32", numbers.map(Value::from).collect()),
        _ => ("u32", numbers.map(Value::from).collect()),
    };
    json!({"binding": binding, "type": ty, "channels": 4, "size": [16, 16], "data": data})
}

/// Fast math lets either compiler round its own way.
pub fn is_close(ours: f64, theirs: f64, tolerance: f64) -> bool {
    let is_near = (ours - theirs).abs() <= tolerance * theirs.abs().max(1.0);
    ours == theirs || (is_near && theirs.is_finite()) || (ours.is_nan() && theirs.is_nan())
}

fn compare(ours: &Run, theirs: &Run, all_scalars: &[Scalars]) -> Result<(), String> {
    for (position, scalars) in all_scalars.iter().enumerate() {
        let buffer = &ours.case["buffers"][position];
        if buffer["size"].is_array() {
            crate::draws::compare_pixels(
                &buffer["expect"],
                &theirs.case["buffers"][position]["expect"],
            )?;
        }
        if buffer["expect"].is_null() || buffer["size"].is_array() {
            continue;
        }

        let [ours, theirs] = [ours, theirs]
            .map(|run| Vec::from_iter(run.words(position).into_iter().flat_map(u32::to_le_bytes)));
        for &(offset, scalar) in scalars {
            let bits = [&ours, &theirs].map(|bytes| {
                let bytes = bytes[offset..][..scalar.width.into()].iter().rev();
                bytes.fold(0, |bits, &byte| bits << 8 | u64::from(byte))
            });
            let (floats, tolerance) = match scalar {
                Scalar::F16 => (bits.map(|it| half::f16::from_bits(it as u16).to_f64()), 1e-2),
                Scalar::F32 => (bits.map(|it| f32::from_bits(it as u32).into()), 1e-5),
                Scalar::F64 => (bits.map(f64::from_bits), 1e-12),
                _ => ([0.0, 1.0], 0.0),
            };
            if bits[0] != bits[1] && !is_close(floats[0], floats[1], tolerance) {
                let binding = &buffer["binding"];
                return Err(format!("byte {offset} of {binding} is {bits:x?}, or {floats:?}"));
            }
        }
    }
    Ok(())
}
