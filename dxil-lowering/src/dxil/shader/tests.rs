//! Compares what is read, written and derived here with what DXC put in the corpus's containers.
//! `DXIL_CORPUS` may name a folder with more of DXC's containers.

use std::path::{Path, PathBuf};

use dxil_ops::TABLE;

use super::dependencies::{Dependencies, Extent};
use super::*;
use crate::dxil::parts;
use crate::formats::bitcode;
use crate::formats::container::Container;
use crate::options::Options;

struct Sample {
    container: Container,
    module: Module,
    shader: Shader,
}

/// Runs `check` on each container, and fails with all that it finds. It returns `None` for a
/// container that it does not apply to.
fn check_corpus(check: impl Fn(Sample) -> Option<Result<(), String>>) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/corpus");
    let more = std::env::var_os("DXIL_CORPUS").map(PathBuf::from);
    let folders = [corpus.join("clang"), corpus.join("dxc")].into_iter().chain(more);
    let paths =
        folders.flat_map(|folder| folder.read_dir().unwrap()).map(|file| file.unwrap().path());
    let mut checked = 0;
    let mut findings = Vec::new();
    for path in paths.filter(|path| path.extension().is_some_and(|ending| ending == "dxo")) {
        let container = Container::read(&std::fs::read(&path).unwrap()).unwrap();
        let module = bitcode::read(container.program().unwrap().bitcode, 0).unwrap();
        let shader = Shader::read(&module).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        if let Some(result) = check(Sample { container, module, shader }) {
            checked += 1;
            findings.extend(result.err().map(|finding| format!("{}: {finding}", path.display())));
        }
    }
    println!("{} of {checked} agree", checked - findings.len());
    assert!(checked > 0 && findings.is_empty(), "{}", findings.join("\n"));
}

fn same<T: PartialEq + std::fmt::Debug>(ours: T, theirs: T) -> Result<(), String> {
    if ours == theirs { Ok(()) } else { Err(format!("ours {ours:?}\n  DXC's {theirs:?}")) }
}

#[test]
fn derived_parts_are_dxcs() {
    check_corpus(|Sample { container, module, mut shader }| {
        if let Some(rdat) = container.part(b"RDAT") {
            shader.subobjects = parts::read_subobjects(rdat).unwrap();
        }
        let requirements = Requirements::new(&module, &shader, &TABLE);
        let derived = parts::derive(&module, &shader, &requirements).unwrap();
        Some(derived.iter().try_for_each(|(name, bytes)| {
            let theirs = container.part(name).map(|part| part.data());
            same(Some(&bytes[..]), theirs).map_err(|_| name.escape_ascii().to_string())
        }))
    });
}

#[test]
fn flags_are_dxcs() {
    check_corpus(|Sample { module, shader, .. }| {
        let computed = Requirements::new(&module, &shader, &TABLE).expected_flags(&shader);
        Some(same(computed - ShaderFlags::OPTIONS, shader.flags - ShaderFlags::OPTIONS))
    });
}

#[test]
fn each_feature_in_the_table_has_a_flag() {
    for op in TABLE.ops() {
        let has_flag = |&(feature, _): &_| ShaderFlags::all().contains(ShaderFlags::of(feature));
        assert!(op.features().iter().all(has_flag), "{}", op.name());
    }
}

#[test]
fn written_metadata_reads_back() {
    check_corpus(|Sample { mut module, shader, .. }| {
        module.metadata.named.clear();
        let mut written = shader.clone();
        // As a builder has them, in fields alone.
        for own in written.entries.iter_mut().map(|entry| &mut entry.properties) {
            if own.group_shared_limit.is_none() {
                own.listed.clear();
            }
        }
        written.write(&mut module);
        let read = Shader::read(&module).unwrap();
        let is_as_written = same(&read, &written);
        let mut both = [read, shader];
        for entry in both.iter_mut().flat_map(|shader| &mut shader.entries) {
            // Handles of nodes differ, and the fields say all that the nodes do.
            entry.properties.listed.clear();
        }
        Some(is_as_written.and(same(&both[0], &both[1])))
    });
}

#[test]
fn made_symbols_keep_the_properties_and_are_valid() {
    check_corpus(|Sample { mut module, shader, .. }| {
        shader.only_entry()?;
        let mut ours = shader.clone();
        shader.resources.iter().for_each(|(id, _)| ours.resources[id].symbol = None);
        ours.write(&mut module);
        let properties = |shader: &Shader| -> Vec<_> {
            shader.resources.iter().map(|(_, resource)| resource.properties).collect()
        };
        let valid = module.validate(&Options::new()).map_err(|error| error.to_string());
        Some(valid.and(same(properties(&Shader::read(&module).unwrap()), properties(&shader))))
    });
}

#[test]
fn usage_masks_and_atomic_marks_are_dxcs() {
    check_corpus(|Sample { module, shader, .. }| {
        shader.only_entry()?;
        let mut ours = shader.clone();
        for element in ours.entries[0].signatures.elements_mut() {
            (element.usage_mask, element.dynamic_mask) = (0, 0);
        }
        shader.resources.iter().for_each(|(id, _)| ours.resources[id].used_by_atomic64 = false);
        let requirements = Requirements::new(&module, &ours, &TABLE);
        ours.derive_flags(&module, &requirements);
        ours.derive_signature_use(&module, &requirements.calls, &TABLE);
        let result = same((&ours.entries, &ours.resources), (&shader.entries, &shader.resources));
        shader.validator_from(5).then_some(result.and(same(ours.flags, shader.flags)))
    });
}

#[test]
fn dxcs_dependencies_lie_between_the_least_and_the_full() {
    check_corpus(|Sample { module, shader, .. }| {
        let theirs = &shader.dependencies;
        let entry = shader.only_entry().filter(|_| !theirs.is_empty())?;
        let [least, full] = [Extent::Least, Extent::Full].map(|extent| {
            let found = Dependencies::new(&module, &TABLE, &CallGraph::new(&module), entry, extent);
            found.list(shader.flags.contains(ShaderFlags::VIEW_ID))
        });
        let common = |one: &[u32], other: &[u32]| -> Vec<u32> {
            one.iter().zip(other).map(|(one, other)| one & other).collect()
        };
        Some(same(&common(&full, theirs), theirs).and(same(&least, &common(&least, theirs))))
    });
}

#[test]
fn declared_elements_are_packed_as_dxcs() {
    check_corpus(|Sample { shader, .. }| {
        let native = shader.flags.contains(ShaderFlags::NATIVE_LOW_PRECISION);
        Some(shader.only_entry()?.signatures.all().into_iter().try_for_each(|theirs| {
            let declare = |element: &Element| {
                let Element { point, component, rows, interpolation, .. } = *element;
                let semantic = format!("{}{}", element.name, element.indices[0]);
                Element::declare(
                    point,
                    &semantic,
                    component,
                    [rows, element.columns.into()],
                    interpolation,
                )
                .map(|declared| Element { stream: element.stream, ..declared })
            };
            let mut ours: Vec<Element> = theirs.iter().map(|each| declare(each).unwrap()).collect();
            pack(&mut ours, native).unwrap();
            let places = |all: &[Element]| -> Vec<_> {
                all.iter().map(|each| (each.kind, each.interpolation, each.start)).collect()
            };
            same(places(&ours), places(theirs))
        }))
    });
}

#[test]
fn annotations_agree_with_resources() {
    check_corpus(|Sample { module, shader, .. }| {
        let handles = Handles::new(&module, &shader, &TABLE);
        let traced = module.bodies().flat_map(|(_, body)| {
            let mut tracer = handles.in_body(body);
            body.iter().map(move |(id, _)| tracer.trace(id.into()))
        });
        let mut annotated = traced.filter(|handle| handle.is_annotated).peekable();
        annotated.peek()?;
        Some(annotated.try_for_each(|handle| {
            let stated = handle.properties.unwrap();
            same(ResourceProperties::from_words(stated.to_words()), stated)?;
            match handle.resource {
                Some(id) => same(shader.resources[id].properties.kind, stated.kind),
                None => {
                    same(matches!(handle.source, HandleSource::Heap | HandleSource::Unknown), true)
                }
            }
        }))
    });
}

#[test]
fn property_words_have_the_documented_values() {
    use {ComponentType::*, ResourceClass::*, ResourceKind::*};
    let typed = |class, component, components| ResourceProperties {
        class,
        kind: TypedBuffer,
        component,
        components,
        ..Default::default()
    };
    assert_eq!(typed(Uav, F32, 4).to_words(), [4106, 1033]);
    assert_eq!(typed(Srv, U32, 4).to_words(), [10, 1029]);
    let structured = ResourceProperties {
        kind: StructuredBuffer,
        stride: 32,
        alignment_log2: 4,
        ..Default::default()
    };
    assert_eq!(structured.to_words(), [1036, 32]);
}

#[test]
fn semantics_get_their_usual_interpolation_or_an_error() {
    use {ComponentType::*, Interpolation::*, SignaturePoint::*};
    let declare = |point, semantic, component| {
        Element::declare(point, semantic, component, [1, 4], Undefined)
            .map(|element| element.interpolation)
            .map_err(|error| error.diagnostics()[0].message().to_owned())
    };
    assert_eq!(declare(VertexIn, "SV_Position", F32), Ok(Undefined));
    assert_eq!(declare(VertexOut, "sv_position", F32), Ok(LinearNoperspective));
    assert_eq!(declare(PixelIn, "COLOR1", F32), Ok(Linear));
    assert_eq!(declare(PixelIn, "ID", U32), Ok(Constant));
    assert!(declare(PixelIn, "SV_Positon", F32).unwrap_err().contains("`SV_Position`"));
    assert!(declare(VertexOut, "SV_Target", F32).unwrap_err().contains("not allowed"));
    assert!(declare(PixelIn, "A4294967295", F32).unwrap_err().contains("too great"));
}
