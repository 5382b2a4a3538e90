//! Positions in the source that a front end translates, for errors and debug information.

use super::registry::Key;
use super::state::State;
use super::{Builder, Function};
use crate::error::{Caller, Error, Source, SourceLine};

/// A text that [`Builder::at`] can point into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SourceFile(Key);

impl Builder {
    /// Declares a file of the source that you translate. Debug information embeds it.
    #[track_caller]
    pub fn source(&self, name: &str, text: &str) -> SourceFile {
        let add = |state: &mut State| Ok(state.positions.files.add(Source::new(name, text)));
        SourceFile(self.step("source", add).unwrap_or_default())
    }

    /// Says that all that follows comes from this byte `offset` in `file`. Errors, warnings and debug
    /// information name that line, and no longer the one in your program.
    ///
    /// ```
    /// # use dxil_lowering::builder::*;
    /// let b = Builder::new("ps_6_0".parse()?);
    /// b.at(b.source("sky.wgsl", "let x = 1;\nlet y = cos(x);"), 19);
    /// b.dx().cos(b.constant(Type::I32, 1));
    /// assert!(b.check().unwrap_err().to_string().contains("sky.wgsl:2:9"));
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    #[track_caller]
    pub fn at(&self, file: SourceFile, offset: usize) {
        self.step("at", |state| {
            let source = state.positions.files.get(file.0, "file")?.clone();
            state.positions.state(Caller::Text(source, offset));
            Ok(())
        });
    }

    /// As [`at`](Self::at), for a source whose text you lack. Both numbers count from 1.
    pub fn at_line(&self, file: &str, line: u32, column: u32) {
        let line = SourceLine { file: file.into(), line, column };
        self.0.borrow_mut().positions.state(Caller::Line(line));
    }

    /// Tells debug information that `code` writes the body of the function `name`, which you inline
    /// here. Afterwards the position is that of the call again.
    #[track_caller]
    pub fn inlined<T>(&self, name: &str, code: impl FnOnce() -> T) -> T {
        self.step("inlined", |state| {
            state.positions.enter_scope(name, state.span);
            Ok(())
        });
        let result = code();
        self.0.borrow_mut().positions.leave_scope();
        result
    }

    /// Fails with your own `message` at the current position, as a mistake in any call does.
    #[track_caller]
    pub fn fail(&self, message: &str) {
        self.step::<()>("", |_| Err(Error::new(message)));
    }

    /// Adds your own `message` at the current position to the warnings of [`compile`](Self::compile).
    #[track_caller]
    pub fn warn(&self, message: &str) {
        self.step("", |state| {
            state.warnings.extend(state.placed(Error::new(message)).into_warnings());
            Ok(())
        });
    }

    /// Gives `function` the name that a debugger shows for the code inlined from it.
    #[track_caller]
    pub fn name_function(&self, function: Function, name: &str) {
        self.step("name_function", |state| {
            let function = state.callees.get(function.0, "function")?.function;
            state.debug_names.insert(function, name.to_owned());
            Ok(())
        });
    }
}
