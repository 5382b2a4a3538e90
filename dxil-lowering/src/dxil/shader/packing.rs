//! Packs signature elements into rows of four columns.
//!
//! Packing is prefix-stable: an element's place depends only on those before it, so two stages
//! whose signatures begin alike agree on where those elements are. It gives DXC's default layout.

use super::semantic::{Interpretation, SignaturePoint};
use super::signature::{Element, Interpolation, Location};
use crate::error::{Error, Result};

pub(crate) const SIGNATURE_ROWS: u32 = 32;
pub(crate) const CLIP_CULL_ROWS: u32 = 2;
/// Of a geometry shader's outputs. Each has rows of its own.
pub(crate) const STREAMS: u32 = 4;

/// Why an element cannot stand at some place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conflict {
    /// It would pass the last row or column.
    Fit,
    /// A system value would share a row with an array, or arrays around it would differ in extent.
    Indexed,
    /// A tessellation factor would share a row with an array of another extent.
    IndexedTessFactor,
    Interpolation,
    /// 16-bit and 32-bit values would share a row.
    DataWidth,
    /// The row has too few free columns side by side.
    NoRoom,
    Overlap,
    /// A row holds arbitrary values, then system values, then system-generated ones.
    Order,
}

/// The rows of one signature stream, and what stands in them so far.
#[derive(Clone)]
pub(crate) struct Grid {
    rows: Vec<Row>,
    native_16_bit: bool,
}

#[derive(Clone, Copy, Default)]
struct Row {
    /// The rank of what stands in each column.
    columns: [Option<u8>; 4],
    interpolation: Interpolation,
    /// Zero until it is known.
    bits: u32,
    /// Whether arrays continue into the row before (bit 0) and the row after (bit 1).
    links: u8,
    links_fixed: bool,
}

impl Grid {
    pub fn new(rows: u32, native_16_bit: bool) -> Self {
        Self { rows: vec![Row::default(); rows as usize], native_16_bit }
    }

    /// Whether `element` can be added at `at`.
    pub fn check(&self, element: &Element, at: Location) -> Result<(), Conflict> {
        let span = at.row as usize..(at.row as usize).saturating_add(element.rows as usize);
        let rows = self.rows.get(span).ok_or(Conflict::Fit)?;
        for (offset, row) in (0..).zip(rows) {
            row.check_sharing(element, links(element, offset), self.bits(element))?;
        }
        rows.iter().try_for_each(|row| row.check_columns(element, at.column.into()))
    }

    /// Adds `element` at a place that [`Grid::check`] allows.
    pub fn place(&mut self, element: &Element, at: Location) {
        let bits = self.bits(element);
        for (offset, row) in (0..element.rows).zip(&mut self.rows[at.row as usize..]) {
            row.columns[at.column.into()..][..element.columns.into()].fill(Some(rank(element)));
            row.interpolation = element.interpolation;
            row.bits = bits;
            row.links |= links(element, offset);
            row.links_fixed |=
                forbids_arrays(element) || element.interpretation() == Interpretation::TessFactor;
        }
    }

    /// The first place for `element` from the row and column of `from` onwards.
    fn find(&self, element: &Element, from: Location) -> Option<Location> {
        let rows = from.row..self.rows.len() as u32;
        rows.flat_map(|row| (from.column..4).map(move |column| Location { row, column }))
            .find(|&at| self.check(element, at).is_ok())
    }

    fn add(&mut self, element: &Element, from: Location) -> Option<Location> {
        self.find(element, from).inspect(|&at| self.place(element, at))
    }

    fn bits(&self, element: &Element) -> u32 {
        match element.component.bits() {
            16 if self.native_16_bit => 16,
            1 | 16 | 32 => 32,
            _ => 0,
        }
    }
}

impl Row {
    fn check_sharing(&self, element: &Element, links: u8, bits: u32) -> Result<(), Conflict> {
        let width = usize::from(element.columns);
        let has_room = || (0..4).any(|column| self.check_columns(element, column).is_ok());
        if self.links != 0 && forbids_arrays(element)
            || self.links_fixed && links & !self.links != 0
        {
            Err(Conflict::Indexed)
        } else if element.interpretation() == Interpretation::TessFactor && self.links & !links != 0
        {
            Err(Conflict::IndexedTessFactor)
        } else if ![Interpolation::Undefined, element.interpolation].contains(&self.interpolation) {
            Err(Conflict::Interpolation)
        } else if ![0, bits].contains(&self.bits) {
            Err(Conflict::DataWidth)
        } else if width > 0 && !has_room() {
            Err(Conflict::NoRoom)
        } else {
            Ok(())
        }
    }

    fn check_columns(&self, element: &Element, first: usize) -> Result<(), Conflict> {
        let end = first + usize::from(element.columns);
        let wanted = self.columns.get(first..end).ok_or(Conflict::Fit)?;
        let rank = rank(element);
        if wanted.iter().any(Option::is_some) {
            Err(Conflict::Overlap)
        } else if self.columns[..first].iter().flatten().any(|&left| left > rank)
            || self.columns[end..].iter().flatten().any(|&right| right < rank)
        {
            Err(Conflict::Order)
        } else {
            Ok(())
        }
    }
}

/// Ranks never fall from left to right.
fn rank(element: &Element) -> u8 {
    match element.interpretation() {
        Interpretation::Arbitrary => 0,
        Interpretation::SystemGenerated => 2,
        _ => 1,
    }
}

fn forbids_arrays(element: &Element) -> bool {
    use Interpretation::{SystemGenerated, SystemValue};
    matches!(element.interpretation(), SystemValue | SystemGenerated)
}

fn links(element: &Element, offset: u32) -> u8 {
    u8::from(offset > 0) | u8::from(offset + 1 < element.rows) << 1
}

/// Gives a place to each element of a signature that needs one.
pub(crate) fn pack(elements: &mut [Element], native_16_bit: bool) -> Result<()> {
    let mut packers: [Option<Packer>; STREAMS as usize] = Default::default();
    for element in elements.iter_mut().filter(|element| element.interpretation().is_packed()) {
        let packer = packers[(element.stream % STREAMS) as usize].get_or_insert_with(|| Packer {
            grid: Grid::new(SIGNATURE_ROWS, native_16_bit),
            distances: Grid::new(CLIP_CULL_ROWS, native_16_bit),
            distance_rows: Vec::new(),
            next_vertex_row: 0,
        });
        element.start = Some(packer.add(element).ok_or_else(|| {
            let name = &element.name;
            let index = element.indices.first().unwrap_or(&0);
            Error::new(format!("the signature has no room left for `{name}{index}`")).help(format!(
                "it has {SIGNATURE_ROWS} rows, of which {CLIP_CULL_ROWS} can hold clip and cull distances"
            ))
        })?);
    }
    Ok(())
}

struct Packer {
    grid: Grid,
    /// Clip and cull distances share two rows. They are packed apart, and whole rows of `grid`
    /// are set aside for them as needed.
    distances: Grid,
    distance_rows: Vec<u32>,
    /// Vertex inputs never share a row.
    next_vertex_row: u32,
}

impl Packer {
    fn add(&mut self, element: &Element) -> Option<Location> {
        match element.interpretation() {
            _ if element.point == SignaturePoint::VertexIn => {
                let at =
                    self.grid.add(element, Location { row: self.next_vertex_row, column: 0 })?;
                self.next_vertex_row = at.row + element.rows;
                Some(at)
            }
            Interpretation::Target => Some(Location { row: *element.indices.first()?, column: 0 }),
            Interpretation::ClipCull => self.add_distance(element),
            // Nothing can follow an array of factors in its rows, so it takes the last column.
            Interpretation::TessFactor if element.rows > 1 => {
                self.grid.add(element, Location { row: 0, column: 3 })
            }
            _ => self.grid.add(element, Location::default()),
        }
    }

    fn add_distance(&mut self, element: &Element) -> Option<Location> {
        let at = self.distances.find(element, Location::default())?;
        let is_array = element.rows > 1;
        let missing = (at.row + element.rows).saturating_sub(self.distance_rows.len() as u32);
        if missing > 0 {
            let after = self.distance_rows.first().filter(|_| is_array).map_or(0, |row| row + 1);
            let whole_rows = Element { rows: missing, columns: 4, ..element.clone() };
            let first = self.grid.add(&whole_rows, Location { row: after, column: 0 })?.row;
            self.distance_rows.extend(first..first + missing);
        }
        if is_array && self.distance_rows[0] + 1 != self.distance_rows[1] {
            return None;
        }
        self.distances.place(element, at);
        Some(Location { row: self.distance_rows[at.row as usize], ..at })
    }
}
