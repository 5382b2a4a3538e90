//! Compute shaders of any size, written as Clang writes them. Each grows in one direction.

use std::io::{Result, Write};

const FAST: &str = "reassoc nnan ninf nsz arcp afn";
const FLOAT4: &str = "<4 x float>";
const BUFFER: &str = r#"target("dx.RawBuffer", <4 x float>, 1, 0)"#;
const BUFFER_SUFFIX: &str = "tdx.RawBuffer_v4f32_1_0t";
const FUNCTIONS: [&str; 5] = ["sin", "cos", "sqrt", "fabs", "exp2"];

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Shape {
    /// 5,000 float4 statements, with a branch at every tenth
    Statements,
    /// 2,000 branches of one statement each
    Blocks,
    /// 1,000 functions, each called once
    Functions,
    /// 1,000 buffers, each read once
    Resources,
}

impl Shape {
    /// Writes the shader at `scale` times its size.
    pub fn write(self, scale: u32, out: impl Write) -> Result<()> {
        let mut shader = Shader { out, next: 0, block: 0, functions: 0 };
        shader.start()?;
        let thread = shader.value("tail call i32 @llvm.dx.thread.id(i32 0)")?;
        let (pointer, input) = shader.element(0, thread)?;
        let mut value = input;
        let count = match self {
            Self::Statements => 5000,
            Self::Blocks => 2000,
            Self::Functions | Self::Resources => 1000,
        };
        for step in 1..=count * scale {
            value = match self {
                Self::Statements if step % 10 != 0 => shader.statement(step, value, input)?,
                Self::Statements | Self::Blocks => shader.branch(step, value, input)?,
                Self::Functions => shader.call(value, input)?,
                Self::Resources => {
                    let (_, loaded) = shader.element(step, thread)?;
                    shader.value(&format!("fadd {FAST} {FLOAT4} %{value}, %{loaded}"))?
                }
            };
        }
        writeln!(shader.out, "  store {FLOAT4} %{value}, ptr %{pointer}, align 4\n  ret void\n}}")?;
        shader.finish()
    }
}

/// Values and blocks are known by their numbers.
struct Shader<W> {
    out: W,
    next: u32,
    block: u32,
    functions: u32,
}

impl<W: Write> Shader<W> {
    fn start(&mut self) -> Result<()> {
        self.next = 1;
        writeln!(self.out, "target triple = \"dxilv1.6-unknown-shadermodel6.6-compute\"\n")?;
        writeln!(self.out, "define void @main() local_unnamed_addr #0 {{")
    }

    fn value(&mut self, instruction: &str) -> Result<u32> {
        writeln!(self.out, "  %{} = {instruction}", self.next)?;
        self.next += 1;
        Ok(self.next - 1)
    }

    fn label(&mut self) -> Result<u32> {
        writeln!(self.out, "\n{}:", self.next)?;
        self.next += 1;
        Ok(std::mem::replace(&mut self.block, self.next - 1))
    }

    /// The address and the value of an element of the buffer in `register`.
    fn element(&mut self, register: u32, index: u32) -> Result<(u32, u32)> {
        let handle = self.value(&format!(
            "tail call {BUFFER} @llvm.dx.resource.handlefrombinding.{BUFFER_SUFFIX}\
             (i32 0, i32 {register}, i32 1, i32 0, ptr null)"
        ))?;
        let pointer = self.value(&format!(
            "tail call ptr @llvm.dx.resource.getpointer.p0.{BUFFER_SUFFIX}\
             ({BUFFER} %{handle}, i32 %{index})"
        ))?;
        Ok((pointer, self.value(&format!("load {FLOAT4}, ptr %{pointer}, align 4"))?))
    }

    /// `f(value) * constant + input`, with a constant of its own.
    fn multiply_add(&mut self, step: u32, value: u32, input: u32) -> Result<u32> {
        let function = FUNCTIONS[step as usize % FUNCTIONS.len()];
        let constant = f64::from(1.0 + step as f32 / 1000.0).to_bits();
        let call = format!("tail call {FAST} {FLOAT4} @llvm.{function}.v4f32({FLOAT4} %{value})");
        let call = self.value(&call)?;
        let product =
            self.value(&format!("fmul {FAST} {FLOAT4} %{call}, splat (float 0x{constant:X})"))?;
        self.value(&format!("fadd {FAST} {FLOAT4} %{product}, %{input}"))
    }

    fn statement(&mut self, step: u32, value: u32, input: u32) -> Result<u32> {
        let sum = self.multiply_add(step, value, input)?;
        self.value(&format!("fsub {FAST} {FLOAT4} %{sum}, %{value}"))
    }

    /// `if (value.x > 0.5) value = ..`
    fn branch(&mut self, step: u32, value: u32, input: u32) -> Result<u32> {
        let lane = self.value(&format!("extractelement {FLOAT4} %{value}, i64 0"))?;
        let taken = self.value(&format!("fcmp {FAST} ogt float %{lane}, 5.000000e-01"))?;
        let then = self.next;
        let join = self.next + 4;
        writeln!(self.out, "  br i1 %{taken}, label %{then}, label %{join}")?;
        let before = self.label()?;
        let changed = self.multiply_add(step, value, input)?;
        writeln!(self.out, "  br label %{join}")?;
        self.label()?;
        self.value(&format!("phi {FAST} {FLOAT4} [ %{changed}, %{then} ], [ %{value}, %{before} ]"))
    }

    fn call(&mut self, value: u32, input: u32) -> Result<u32> {
        self.functions += 1;
        self.value(&format!(
            "call {FLOAT4} @f{}({FLOAT4} %{value}, {FLOAT4} %{input})",
            self.functions
        ))
    }

    fn finish(mut self) -> Result<()> {
        for step in 1..=self.functions {
            writeln!(
                self.out,
                "\ndefine internal {FLOAT4} @f{step}({FLOAT4} %0, {FLOAT4} %1) #1 {{"
            )?;
            self.next = 3;
            let result = self.statement(step, 0, 1)?;
            writeln!(self.out, "  ret {FLOAT4} %{result}\n}}")?;
        }
        for function in FUNCTIONS {
            writeln!(self.out, "\ndeclare {FLOAT4} @llvm.{function}.v4f32({FLOAT4}) #2")?;
        }
        writeln!(
            self.out,
            r#"
attributes #0 = {{ convergent noinline nounwind "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" }}
attributes #1 = {{ alwaysinline nounwind }}
attributes #2 = {{ nocallback nofree nosync nounwind speculatable willreturn memory(none) }}

!dx.valver = !{{!0}}

!0 = !{{i32 1, i32 8}}"#
        )?;
        self.out.flush()
    }
}
