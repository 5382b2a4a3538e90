//! What an expression stands for.

use std::rc::Rc;

use dxil_lowering::builder::{Place, ResourceArray, Value};

#[derive(Clone, Default)]
pub enum Operand {
    /// An expression that has not been met, or a global that is not used.
    #[default]
    Unknown,
    /// Data, or the handle of a resource.
    Value(Value),
    /// A pointer to a variable, or into one.
    Variable(Place),
    /// A pointer into a buffer.
    Bytes(Rc<Address>),
    /// A binding array.
    Resources(ResourceArray),
    /// A binding array of samplers in wgpu's heap.
    Samplers(Rc<HeapSamplers>),
    External(Rc<ExternalTexture>),
    /// A pointer to a ray query.
    Query(RayQuery),
}

impl Operand {
    /// Anything but a value comes only after a fault.
    pub fn value(&self) -> Value {
        if let Self::Value(value) = *self { value } else { Value::UNDEF }
    }
}

/// The byte at `units * unit + constant` in a buffer.
#[derive(Clone, Copy)]
pub struct Address {
    pub buffer: Value,
    pub units: Option<Value>,
    pub unit: u32,
    pub constant: u32,
    pub is_constant_buffer: bool,
    /// Whether Direct3D knows no bound of the buffer, so that indices must be clamped.
    pub is_unbounded: bool,
}

impl Address {
    pub fn start(buffer: Value, is_constant_buffer: bool) -> Self {
        Self { buffer, units: None, unit: 1, constant: 0, is_constant_buffer, is_unbounded: false }
    }
}

impl From<Address> for Operand {
    fn from(address: Address) -> Self {
        Self::Bytes(Rc::new(address))
    }
}

/// The samplers whose positions in `heap` are the words of `indices` from `first` on.
pub struct HeapSamplers {
    pub heap: ResourceArray,
    pub indices: Value,
    pub first: u32,
}

pub struct ExternalTexture {
    pub planes: [Value; 3],
    pub parameters: Value,
}

#[derive(Clone, Copy)]
pub struct RayQuery {
    pub handle: Value,
    /// How far it has come, if that is tracked.
    pub progress: Option<Place>,
}
