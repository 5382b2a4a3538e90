//! The records of globals and functions, and their names.

use super::{Reader, Record, look_up, look_up_or_default};
use crate::formats::bitcode::codes::{
    self, LINKAGES, OLD_LINKAGES, VISIBILITIES, bit, decode_alignment,
};
use crate::formats::bitcode::{Attempt, ensure};
use crate::ir::{ConstKind, Function, Global, Header, Linkage, Symbol, UnnamedAddr, Visibility};

impl Reader<'_> {
    pub(super) fn comdat(&mut self, mut record: Record) -> Attempt {
        let mut name = self.leading_name(&mut record)?;
        ensure!(record.next()? == codes::COMDAT_ANY, "only `comdat any` is supported");
        if self.module.is_dxil() {
            let _name_length = record.next()?;
            name = self.module.symbol(&record.text()?);
        }
        self.tables.comdats.push(name);
        Ok(())
    }

    /// A modern record starts with the place of its name in the table of strings.
    fn leading_name(&mut self, record: &mut Record) -> Attempt<Symbol> {
        if self.module.is_dxil() {
            return Ok(Symbol::EMPTY);
        }
        let start = record.next_u32()? as usize;
        let length = record.next_u32()?;
        self.stream.spend(length.into())?;
        let bytes = self.tables.strings.get(start..).and_then(|rest| rest.get(..length as usize));
        let name = str::from_utf8(bytes.ok_or("a name lies outside the table of strings")?);
        Ok(self.module.symbol(name.map_err(|_| "a name is not UTF-8")?))
    }

    /// That of a global or a function.
    pub(super) fn unique_name(&mut self, record: &mut Record) -> Attempt<Symbol> {
        let name = self.leading_name(record)?;
        let is_new = name == Symbol::EMPTY || self.tables.global_names.insert(name);
        ensure!(is_new, "the name {:?} is not the only one", self.module.text(name));
        Ok(name)
    }

    pub(super) fn global(&mut self, mut record: Record) -> Attempt {
        let name = self.unique_name(&mut record)?;
        let mut ty = self.value_type(&mut record)?;
        let bits = record.next_u32()?;
        let mut space = bits >> bit::GLOBAL_SPACE_SHIFT;
        if u64::from(bits) & bit::GLOBAL_TYPED == 0 {
            (ty, space) = (self.pointee(ty)?, self.module.types.space(ty).unwrap_or_default());
        }
        let initializer = record.next()?;
        let mut header = header(name, record.next()?);
        self.placement(&mut header, &mut record)?;
        // Each thread of a shader has its own copy of a variable anyway.
        self.host_only(&mut record, "a thread-local global")?;
        header.unnamed_addr = self.unnamed_addr(&mut record);
        let externally_initialized = record.optional() != 0;
        self.linking(&mut header, &mut record)?;
        let _attributes = record.optional();
        self.locality(&mut header, &mut record);

        let constant = u64::from(bits) & bit::GLOBAL_CONSTANT != 0;
        let id = self.module.globals.push(Global {
            constant,
            externally_initialized,
            ..Global::new(header, ty, space)
        });
        self.tables
            .awaiting_initializers
            .extend(initializer.checked_sub(1).map(|number| (id, number)));
        let address = self.module.global_address(id);
        self.add_constant(address);
        Ok(())
    }

    pub(super) fn function(&mut self, mut record: Record) -> Attempt {
        let name = self.unique_name(&mut record)?;
        let ty = self.ty(&mut record)?;
        let ty = self.module.types.pointee(ty).unwrap_or(ty);
        ensure!(
            self.module.types.signature(ty).is_some(),
            "a function has the type {}",
            self.module.types.show(ty)
        );
        let convention = record.next_u32()?;
        let defined = record.next()? == 0;
        let mut header = header(name, record.next()?);
        let attributes = self.attributes(&mut record)?;
        self.placement(&mut header, &mut record)?;
        unsupported(&mut record, "a garbage collector")?;
        header.unnamed_addr = self.unnamed_addr(&mut record);
        unsupported(&mut record, "prologue data")?;
        self.linking(&mut header, &mut record)?;
        unsupported(&mut record, "prefix data")?;
        self.host_only(&mut record, "a personality function")?;
        if !self.module.is_dxil() {
            self.locality(&mut header, &mut record);
            unsupported(&mut record, "a function outside address space 0")?;
        }

        let id =
            self.module.add_function(Function { header, ty, attributes, convention, body: None });
        self.tables.awaiting_bodies.extend(defined.then_some(id));
        let address = self.module.function_address(id);
        self.add_constant(address);
        Ok(())
    }

    /// Passes an operand that a CPU's code may have, and that means nothing to a shader.
    fn host_only(&self, record: &mut Record, what: &str) -> Attempt {
        unsupported(record, what)
            .or_else(|refusal| if self.module.is_dxil() { Err(refusal) } else { Ok(()) })
    }

    fn placement(&self, header: &mut Header, record: &mut Record) -> Attempt {
        header.align = decode_alignment(record.next()?)?;
        header.section = look_up_or_default(&self.tables.sections, record.next()?, "section")?;
        header.visibility = visibility(record);
        Ok(())
    }

    pub(super) fn unnamed_addr(&self, record: &mut Record) -> Option<UnnamedAddr> {
        match record.optional() {
            0 => None,
            2 if !self.module.is_dxil() => Some(UnnamedAddr::Local),
            _ => Some(UnnamedAddr::Global),
        }
    }

    /// Text leaves out a `dso_local` that the linkage or the visibility implies.
    pub(super) fn locality(&self, header: &mut Header, record: &mut Record) {
        let is_implied = matches!(header.linkage, Linkage::Internal | Linkage::Private)
            || header.visibility != Visibility::Default;
        header.dso_local = record.optional() != 0 && !is_implied && !self.module.is_dxil();
    }

    fn linking(&self, header: &mut Header, record: &mut Record) -> Attempt {
        unsupported(record, "`dllimport` or `dllexport`")?;
        header.comdat = look_up_or_default(&self.tables.comdats, record.optional(), "comdat")?;
        Ok(())
    }

    pub(super) fn set_initializers(&mut self) -> Attempt {
        for (id, number) in std::mem::take(&mut self.tables.awaiting_initializers) {
            let initializer = self.constant(number)?;
            self.expect_type(self.module.constants[initializer].ty, self.module.globals[id].ty)?;
            self.module.globals[id].initializer = Some(initializer);
        }
        Ok(())
    }

    pub(super) fn global_names(&mut self) -> Attempt {
        self.each_record(|Reader { module, tables, .. }, code, mut record| {
            if code != codes::name::VALUE || !module.is_dxil() {
                return Ok(());
            }
            let number = record.next()?;
            let (value, _) = look_up(&tables.values, number, "value")?;
            let mut name = module.symbol(&record.text()?);
            if name == Symbol::EMPTY {
                return Ok(());
            }
            // The second of one name gets a suffix, as it does in LLVM.
            let taken = &mut tables.global_names;
            if !taken.insert(name) {
                name = module.symbol(&format!("{}.{number}", module.text(name)));
                ensure!(taken.insert(name), "the name {:?} is not the only one", module.text(name));
            }

            match module.const_kind(value) {
                Some(&ConstKind::Global(id)) => module.globals[id].header.name = name,
                Some(&ConstKind::Function(id)) => module.rename_function(id, name),
                _ => {}
            }
            Ok(())
        })
    }
}

pub(super) fn visibility(record: &mut Record) -> Visibility {
    VISIBILITIES.find(record.optional()).unwrap_or(Visibility::Default)
}

pub(super) fn header(name: Symbol, linkage: u64) -> Header {
    let known = LINKAGES.decode(linkage).or_else(|_| OLD_LINKAGES.decode(linkage));
    Header::new(name, known.unwrap_or(Linkage::External))
}

/// Passes an operand that is 0 in every shader.
fn unsupported(record: &mut Record, what: &str) -> Attempt {
    ensure!(record.optional() == 0, "{what} has no place in DXIL");
    Ok(())
}
