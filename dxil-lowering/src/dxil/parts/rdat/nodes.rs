//! RDAT's records for the nodes of a work graph. Each has a list of numbered attributes.

use super::tables::{Section, Tables};
use crate::dxil::shader::{EntryProperties, NodeId, NodePort};

/// A list of attributes in the making, all in one table.
struct Attributes(Section, Vec<u32>);

impl Attributes {
    fn add(&mut self, tables: &mut Tables, kind: u32, value: u32) {
        self.1.push(tables.record(self.0, &[kind, value]));
    }

    fn add_unless_zero(&mut self, tables: &mut Tables, kind: u32, value: u32) {
        if value != 0 {
            self.add(tables, kind, value);
        }
    }

    fn add_extent(&mut self, tables: &mut Tables, kind: u32, extent: [u32; 3]) {
        if extent != [0; 3] {
            let array = tables.array(&extent);
            self.add(tables, kind, array);
        }
    }

    fn add_id(&mut self, tables: &mut Tables, kind: u32, id: &NodeId) {
        let name = tables.string(&id.name);
        let record = tables.record(Section::NodeIds, &[name, id.index]);
        self.add(tables, kind, record);
    }
}

pub(super) fn node(tables: &mut Tables, entry: &EntryProperties, group_shared: u32) -> u32 {
    const ID: u32 = 1;
    const THREADS: u32 = 2;
    const SHARES_INPUT_OF: u32 = 3;
    const GRID: u32 = 4;
    const MAX_RECURSION: u32 = 5;
    const LOCAL_ROOT_INDEX: u32 = 6;
    const MAX_GRID: u32 = 7;

    let node = &entry.node;
    let mut list = Attributes(Section::NodeAttributes, Vec::new());
    if !node.id.name.is_empty() {
        list.add_id(tables, ID, &node.id);
    }
    list.add_extent(tables, THREADS, entry.threads);
    if let Some(index) = node.local_root_index {
        list.add(tables, LOCAL_ROOT_INDEX, index);
    }
    if !node.shares_input_of.name.is_empty() {
        list.add_id(tables, SHARES_INPUT_OF, &node.shares_input_of);
    }
    list.add_extent(tables, GRID, node.grid);
    list.add_unless_zero(tables, MAX_RECURSION, node.max_recursion);
    list.add_extent(tables, MAX_GRID, node.max_grid);
    let attributes = tables.array(&list.1);
    let [inputs, outputs] = [&node.inputs, &node.outputs].map(|ports| {
        let records: Vec<u32> = ports.iter().map(|each| port(tables, each)).collect();
        tables.array(&records)
    });
    tables.record(Section::Nodes, &[node.launch, group_shared, attributes, outputs, inputs])
}

fn port(tables: &mut Tables, port: &NodePort) -> u32 {
    const TARGET: u32 = 1;
    const MAX_RECORDS: u32 = 2;
    const MAX_RECORDS_SHARED_WITH: u32 = 3;
    const RECORD_SIZE: u32 = 4;
    const RECORD_GRID: u32 = 5;
    const ARRAY_SIZE: u32 = 6;
    const ALLOWS_SPARSE_NODES: u32 = 7;
    const RECORD_ALIGNMENT: u32 = 8;

    let mut list = Attributes(Section::PortAttributes, Vec::new());
    if port.is_output() {
        list.add_id(tables, TARGET, &port.target);
        list.add(tables, ARRAY_SIZE, port.array_size);
        match port.max_records_shared_with {
            Some(other) if port.max_records == 0 => {
                list.add(tables, MAX_RECORDS_SHARED_WITH, other)
            }
            _ => list.add_unless_zero(tables, MAX_RECORDS, port.max_records),
        }
        list.add_unless_zero(tables, ALLOWS_SPARSE_NODES, port.allows_sparse_nodes.into());
    } else if port.is_input() {
        list.add_unless_zero(tables, MAX_RECORDS, port.max_records);
    }
    if port.record_size != 0 {
        list.add(tables, RECORD_SIZE, port.record_size);
        let [offset, component, count] = port.record_grid;
        if component != 0 {
            list.add(tables, RECORD_GRID, offset & 0xffff | (count & 3) << 16 | component << 18);
        }
        list.add_unless_zero(tables, RECORD_ALIGNMENT, port.record_alignment);
    }
    let attributes = tables.array(&list.1);
    tables.record(Section::Ports, &[port.flags, attributes])
}
