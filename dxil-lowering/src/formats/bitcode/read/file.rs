//! What lies around a module: a wrapper, the block that names its producer, and the table of strings.

use super::Reader;
use crate::error::{Error, Result};
use crate::formats::bitcode::codes::{self, block};
use crate::formats::bitcode::stream::{self, Entry};
use crate::formats::bitcode::{Attempt, ensure};
use crate::ir::{Dialect, Module};
use crate::limits;

/// Files for Apple's targets start with this, a version, and the offset and size of the bitcode.
const WRAPPER_MAGIC: [u8; 4] = 0x0B17_C0DE_u32.to_le_bytes();

/// So few bytes hold no block, and are padding.
const PADDING: usize = 8;

impl Module {
    /// Whether `bytes` start as LLVM bitcode does, bare or in its wrapper.
    pub fn is_bitcode(bytes: &[u8]) -> bool {
        bytes.starts_with(&stream::MAGIC) || bytes.starts_with(&WRAPPER_MAGIC)
    }

    /// Reads the bitcode of LLVM 15 to 23, or DXIL's, into the module that [`parse`](Self::parse)
    /// gives for its text. Messages call the file `name`.
    ///
    /// Later errors about the module name the function, and the source line where there is debug
    /// information.
    ///
    /// ```no_run
    /// use dxil_lowering::{Module, Options, compile};
    ///
    /// let module = Module::from_bitcode("blur.bc", &std::fs::read("blur.bc")?)?;
    /// std::fs::write("blur.dxo", compile(module, &Options::new())?.container().as_bytes())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The bitcode is damaged, or holds something that no shader can. The error gives the byte offset.
    pub fn from_bitcode(name: &str, bytes: &[u8]) -> Result<Module> {
        let read = || {
            if bytes.len() > limits::MAX_INPUT_BYTES {
                let limit = limits::MAX_INPUT_BYTES >> 20;
                return Err(Error::new(format!("it is larger than the limit of {limit} MiB")));
            }
            let (offset, bitcode) = unwrapped(bytes)
                .ok_or_else(|| Error::at_byte(0, "the bitcode in its wrapper is cut short"))?;
            read_with(bitcode, offset, |reader| reader.any_file(name, bitcode))
        };
        read().map_err(|error| error.in_file(name))
    }
}

/// Reads DXIL's bitcode, which lies `base_offset` bytes into its file.
pub(crate) fn read(bytes: &[u8], base_offset: usize) -> Result<Module> {
    read_with(bytes, base_offset, Reader::dxil_file)
}

fn read_with<'a>(
    bytes: &'a [u8],
    base_offset: usize,
    file: impl FnOnce(&mut Reader<'a>) -> Attempt,
) -> Result<Module> {
    if !bytes.starts_with(&stream::MAGIC) {
        let message = "this is not LLVM bitcode, which starts with `BC` 0xC0 0xDE";
        return Err(Error::at_byte(base_offset, message));
    }
    let mut reader = Reader {
        stream: stream::Reader::new(bytes),
        module: Module::new(Dialect::Dxil),
        tables: <_>::default(),
    };
    match file(&mut reader) {
        Ok(()) => Ok(reader.module),
        Err(message) => Err(Error::at_byte(base_offset + reader.stream.offset(), message)
            .context("cannot read the bitcode")),
    }
}

/// The bitcode in a file, with its offset.
fn unwrapped(file: &[u8]) -> Option<(usize, &[u8])> {
    if !file.starts_with(&WRAPPER_MAGIC) {
        return Some((0, file));
    }
    let word = |at| Some(u32::from_le_bytes(*file.as_chunks().0.get(at)?) as usize);
    let offset = word(2)?;
    Some((offset, file.get(offset..)?.get(..word(3)?)?))
}

impl<'a> Reader<'a> {
    fn dxil_file(&mut self) -> Attempt {
        match self.producer()? {
            None => self.module(),
            Some(producer) => Err(format!(
                "it is modern LLVM bitcode (from {producer:?}), and DXIL's is that of LLVM 3.7; \
                 `dxil build` compiles it"
            )),
        }
    }

    fn any_file(&mut self, name: &str, bytes: &'a [u8]) -> Attempt {
        if self.producer()?.is_some() {
            self.module.dialect = Dialect::Modern;

            // The names in a module are in a table that comes after it.
            self.find_strings()?;
            self.stream = stream::Reader::new(bytes);
            self.producer()?;
            self.enter_module()?;
        }
        self.module()?;
        super::sites::mark(&mut self.module, name);
        Ok(())
    }

    /// Reads the first block, if it names the producer. LLVM 3.7 has none, and its module is then open.
    fn producer(&mut self) -> Attempt<Option<String>> {
        match self.stream.next(&mut Vec::new())? {
            Some(Entry::Block(block::MODULE)) => return Ok(None),
            Some(Entry::Block(block::IDENTIFICATION)) => {}
            _ => return Err("it does not start with a module".into()),
        }
        let mut producer = String::new();
        self.each_record(|_, code, mut record| {
            if code == codes::identification::PRODUCER {
                producer = record.text()?;
            } else if code == codes::identification::EPOCH {
                ensure!(record.next()? == 0, "its format, that of {producer:?}, is too new");
            }
            Ok(())
        })?;
        Ok(Some(producer))
    }

    fn enter_module(&mut self) -> Attempt {
        let entry = self.stream.next(&mut Vec::new())?;
        ensure!(matches!(entry, Some(Entry::Block(block::MODULE))), "it has no module");
        Ok(())
    }

    fn find_strings(&mut self) -> Attempt {
        self.enter_module()?;
        self.stream.skip_block()?;
        let mut strings = None;
        while self.stream.left_in_block() > PADDING {
            match self.stream.next(&mut Vec::new())? {
                Some(Entry::Block(block::STRINGS)) => self.each_record(|_, _, record| {
                    strings = Some(record.bytes());
                    Ok(())
                })?,
                Some(Entry::Block(block::MODULE)) => {
                    return Err("it has several modules; `llvm-link` makes them one".into());
                }
                Some(Entry::Block(_)) => self.stream.skip_block()?,
                _ => return Err("a record stands outside all blocks".into()),
            }
        }
        self.tables.strings = strings.ok_or("it has no table of strings")?;
        Ok(())
    }
}
