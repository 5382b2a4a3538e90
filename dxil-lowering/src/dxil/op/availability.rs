//! Whether a stage and a shader model have an op.

use dxil_ops::{Op, ShaderModel, Stage};

use crate::error::{Error, Result};
use crate::ir::{TypeId, Types};

/// The first model in which ops take vectors.
pub(crate) const VECTORS: ShaderModel = ShaderModel::new(6, 9);

/// `stage` is that of an entry point that reaches the call, or `Library` if none does.
pub(crate) fn check_stage(op: &Op, stage: Stage) -> Result<()> {
    if op.stages().contains(stage) {
        return Ok(());
    }
    let place = match stage {
        Stage::Library => "a library function that no entry point calls".into(),
        _ => format!("the {stage} stage"),
    };
    let error = Error::new(format!("`{}` is not allowed in {place}", op.name()));
    Err(error.help(format!("its stages are {}", op.stages())))
}

pub(crate) fn check_model(
    types: &Types,
    op: &Op,
    overload: &[TypeId],
    stage: Stage,
    model: ShaderModel,
) -> Result<()> {
    let scalar = overload.first().and_then(|&ty| types.as_scalar(types.scalar(ty)));
    let mut needed = op.min_model(stage, scalar);
    if overload.iter().any(|&ty| types.lanes(ty).is_some()) {
        needed = needed.max(VECTORS);
    }
    if model >= needed {
        return Ok(());
    }
    let cause = match overload.first() {
        _ if needed == op.since() => String::new(),
        Some(&ty) if needed != op.min_model(stage, None) => format!(" on {}", types.show(ty)),
        _ => format!(" in the {stage} stage"),
    };
    let message = format!("`{}`{cause} needs shader model {needed}, not {model}", op.name());
    Err(Error::new(message).help(format!("target shader model {needed} or later")))
}
