//! Whether the stages of a graphics pipeline fit one another.

use crate::dxil::reflection::{base_type, read_shader};
use crate::dxil::shader::{ComponentType, Element, Entry, SemanticKind, Shader, ShaderFlags};
use crate::dxil::target::Stage::{self, *};
use crate::error::{Error, Result};
use crate::formats::container::Container;
use crate::limits;

/// In the order in which they run, each with those that may follow it.
const STAGES: [(Stage, &[Stage]); 7] = [
    (Vertex, &[Hull, Geometry, Pixel]),
    (Hull, &[Domain]),
    (Domain, &[Geometry, Pixel]),
    (Geometry, &[Pixel]),
    (Amplification, &[Mesh]),
    (Mesh, &[Pixel]),
    (Pixel, &[]),
];

/// Checks that each stage of a graphics pipeline gives the next what that one reads.
///
/// The shaders may come in any order, and may be any neighbouring stages of a pipeline. Whether each
/// is valid by itself is for [`Container::validate`] to say.
///
/// ```no_run
/// use dxil_lowering::{Container, validate_pipeline};
///
/// let vertex = Container::read(&std::fs::read("vertex.dxo")?)?;
/// let pixel = Container::read(&std::fs::read("pixel.dxo")?)?;
/// validate_pipeline(&[&vertex, &pixel])?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// One problem for each mismatch, which names the semantic or the property. Or the shaders are not
/// neighbours in a graphics pipeline, or one is damaged.
pub fn validate_pipeline(shaders: &[&Container]) -> Result<()> {
    let mut stages = Vec::new();
    for container in shaders {
        let (_, shader) = read_shader(container.program()?)?;
        let target = shader.target;
        let position = STAGES.iter().position(|&(stage, _)| stage == target.stage);
        let position = position.ok_or_else(|| {
            Error::new(format!("a {target} shader is no stage of a graphics pipeline"))
        })?;
        let limit = limits::SIGNATURE_PARAMETERS;
        if shader.entries[0].signatures.all().iter().any(|it| rows(it).count() > limit) {
            return Err(Error::new(format!(
                "a signature of the {target} shader has over {limit} rows"
            )));
        }
        stages.push((position, shader));
    }
    if stages.len() < 2 {
        return Err(Error::new("a pipeline needs two shaders or more to check against each other"));
    }
    stages.sort_by_key(|&(position, _)| position);

    let mut problems = Vec::new();
    for pair in stages.windows(2) {
        let link = Link { earlier: &pair[0].1, later: &pair[1].1 };
        let [earlier, later] = link.entries().map(|entry| entry.stage);
        if earlier == later {
            return Err(Error::new(format!("the pipeline has two {} shaders", later.name())));
        } else if !STAGES[pair[0].0].1.contains(&later) {
            let [earlier, later] = [earlier, later].map(Stage::name);
            return Err(Error::new(format!("no {later} shader can follow the {earlier} shader")));
        }
        problems.extend(link.property_mismatches());
        problems.extend(link.signature_mismatches());
    }
    let entry = |stage| stages.iter().map(|(_, it)| &it.entries[0]).find(|it| it.stage == stage);
    problems.extend(entry(Hull).zip(entry(Geometry)).and_then(primitive_mismatch));
    Error::gather(problems.into_iter().map(Err))
}

/// Two neighbouring stages.
struct Link<'a> {
    earlier: &'a Shader,
    later: &'a Shader,
}

/// One row of a signature element.
#[derive(Clone, Copy)]
struct Row<'a> {
    element: &'a Element,
    index: u32,
    register: Option<u32>,
}

fn rows(elements: &[Element]) -> impl Iterator<Item = Row<'_>> {
    elements.iter().flat_map(|element| {
        (0..).zip(&element.indices).map(move |(row, &index)| Row {
            element,
            index,
            register: element.start.map(|at| at.row.wrapping_add(row)),
        })
    })
}

impl Link<'_> {
    fn entries(&self) -> [&Entry; 2] {
        [&self.earlier.entries[0], &self.later.entries[0]]
    }

    fn property_mismatches(&self) -> Vec<Error> {
        let [earlier, later] = self.entries();
        let [given, taken] = [&earlier.properties, &later.properties];
        let domain = |code: u32| one_of(code, &["isoline", "tri", "quad"]).to_owned();
        let compared = match later.stage {
            Domain => {
                let [given, taken] = [&given.tessellation, &taken.tessellation];
                let points = [given.output_control_points, taken.input_control_points];
                vec![
                    ("the domain", [given.domain, taken.domain].map(domain)),
                    ("the number of control points", points.map(|count| count.to_string())),
                ]
            }
            // A mesh shader need not take the payload.
            Mesh if taken.payload_size != 0 => {
                let sizes = [given.payload_size, taken.payload_size];
                vec![("the payload", sizes.map(|size| format!("{size} bytes")))]
            }
            _ => Vec::new(),
        };
        let [earlier, later] = [earlier, later].map(|entry| entry.stage.name());
        let differing = compared.into_iter().filter(|(_, [given, taken])| given != taken);
        let mismatch = |(what, [given, taken]): (_, [String; 2])| {
            Error::new(format!(
                "{what} is {given} in the {earlier} shader, and {taken} in the {later} shader"
            ))
        };
        differing.map(mismatch).collect()
    }

    fn signature_mismatches(&self) -> Vec<Error> {
        let [earlier, later] = self.entries().map(|entry| &entry.signatures);
        let mut outputs = Vec::from_iter(rows(&earlier.output));
        let mut problems = Vec::new();
        match self.earlier.target.stage {
            Mesh => outputs.extend(rows(&earlier.patch_or_primitive)),
            Hull => {
                let constants = Vec::from_iter(rows(&earlier.patch_or_primitive));
                let taken = rows(&later.patch_or_primitive);
                problems.extend(taken.filter_map(|input| self.mismatch(input, &constants)));
            }
            _ => {}
        }

        // The pipeline's state chooses the stream that is rasterised, so any one may fit.
        let streams = (0..4).filter_map(|stream| {
            let in_stream = outputs.iter().copied().filter(|row| row.element.stream == stream);
            let in_stream = Vec::from_iter(in_stream);
            let inputs = rows(&later.input);
            (stream == 0 || !in_stream.is_empty())
                .then(|| Vec::from_iter(inputs.filter_map(|row| self.mismatch(row, &in_stream))))
        });
        problems.extend(streams.min_by_key(Vec::len).unwrap_or_default());
        problems
    }

    fn mismatch(&self, input: Row, outputs: &[Row]) -> Option<Error> {
        let [earlier, later] = self.entries().map(|entry| entry.stage.name());
        let taken = input.element;
        let semantic = format!("`{}{}`", taken.name, input.index);
        let is_same = |output: &&Row| {
            output.index == input.index && output.element.name.eq_ignore_ascii_case(&taken.name)
        };
        let Some(output) = outputs.iter().find(is_same) else {
            return self.needs_output(taken).then(|| {
                let all = outputs.iter().map(|it| format!("{}{}", it.element.name, it.index));
                let all = Vec::from_iter(all).join(", ");
                let cause = format!("the {earlier} shader has no such output");
                Error::new(format!("the {later} shader has the input {semantic}, but {cause}"))
                    .help(if all.is_empty() {
                        "it has none".into()
                    } else {
                        format!("it has {all}")
                    })
            });
        };
        input.register?;

        let given = output.element;
        let differ = |verb: &str, given: String, taken: String| {
            Error::new(format!(
                "{semantic} {verb} {given} in the {earlier} shader's output, \
                 and {taken} in the {later} shader's input"
            ))
        };
        let [given_type, taken_type] =
            [type_name(self.earlier, given), type_name(self.later, taken)];
        if given_type != taken_type {
            return Some(differ("is", given_type.into(), taken_type.into()));
        } else if taken.columns > given.columns {
            let [given, taken] = [given, taken].map(|it| format!("{given_type}{}", it.columns));
            return Some(differ("is", given, taken));
        }

        // A mesh's outputs are matched by semantic alone.
        let place = |row: &Row| (row.register, row.element.start.map(|at| at.column));
        if self.earlier.target.stage != Mesh && place(output) != place(&input) {
            let [given, taken] = [output, &input].map(|row| {
                let columns = columns(row.element.register_mask().into());
                format!("register {}.{columns}", row.register.unwrap_or_default())
            });
            let help = "declare the same semantics in the same order in both shaders";
            return Some(differ("is at", given, taken).help(help));
        }

        let states_use = self.earlier.validator_from(5) && self.entries()[0].function.is_some();
        let unwritten = taken.usage_mask & !given.usage_mask;
        (states_use && unwritten != 0).then(|| {
            Error::new(format!(
                "the {later} shader reads .{} of {semantic}, which the {earlier} shader never writes",
                columns(unwritten)
            ))
        })
    }

    /// Whether only the earlier stage can give this input. The system makes the others.
    fn needs_output(&self, input: &Element) -> bool {
        match input.kind {
            _ if input.start.is_none() => false,
            SemanticKind::IsFrontFace | SemanticKind::SampleIndex | SemanticKind::ShadingRate => {
                false
            }
            SemanticKind::PrimitiveID => matches!(self.earlier.target.stage, Geometry | Mesh),
            _ => true,
        }
    }
}

/// The tessellator makes the primitives that a geometry shader takes.
fn primitive_mismatch((hull, geometry): (&Entry, &Entry)) -> Option<Error> {
    let names = ["points", "lines", "triangles"];
    // The last two differ only in their winding.
    let made = hull.properties.tessellation.output_primitive.min(3);
    let taken = geometry.properties.geometry.input_primitive;
    (made != taken).then(|| {
        let [made, taken] = [made, taken].map(|code| one_of(code, &names));
        Error::new(format!("the hull shader makes {made}, and the geometry shader takes {taken}"))
    })
}

/// The name with the number `code`, counted from 1.
fn one_of(code: u32, names: &[&'static str]) -> &'static str {
    names.get((code as usize).wrapping_sub(1)).copied().unwrap_or("another kind")
}

fn type_name(shader: &Shader, element: &Element) -> &'static str {
    // A `bool` is passed as a `uint`.
    let component = match element.component {
        ComponentType::I1 => ComponentType::U32,
        other => other,
    };
    let native_16_bits = shader.flags.contains(ShaderFlags::NATIVE_LOW_PRECISION);
    base_type(component, native_16_bits).1
}

fn columns(mask: u32) -> String {
    "xyzw".chars().zip(0..).filter(|(_, bit)| mask >> bit & 1 != 0).map(|it| it.0).collect()
}
