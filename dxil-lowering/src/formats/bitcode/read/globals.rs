//! The records of globals and functions, and their names.

use rustc_hash::FxHashSet;

use super::{Reader, Record, look_up, look_up_or_default};
use crate::formats::bitcode::codes::{
    self, LINKAGES, OLD_LINKAGES, VISIBILITIES, bit, decode_alignment,
};
use crate::formats::bitcode::{Attempt, ensure};
use crate::ir::{ConstKind, Function, Global, Header, Linkage, Symbol, UnnamedAddr, Visibility};

impl Reader<'_> {
    pub(super) fn comdat(&mut self, mut record: Record) -> Attempt {
        let (selection, _name_length) = (record.next()?, record.next()?);
        ensure!(selection == codes::COMDAT_ANY, "only `comdat any` is supported");
        self.tables.comdats.push(self.module.symbol(&record.text()?));
        Ok(())
    }

    pub(super) fn global(&mut self, mut record: Record) -> Attempt {
        let mut ty = self.value_type(&mut record)?;
        let bits = record.next_u32()?;
        let mut space = bits >> bit::GLOBAL_SPACE_SHIFT;
        if u64::from(bits) & bit::GLOBAL_TYPED == 0 {
            (ty, space) = (self.pointee(ty)?, self.module.types.space(ty).unwrap_or_default());
        }
        let initializer = record.next()?;
        let mut header = header(record.next()?);
        self.placement(&mut header, &mut record)?;
        unsupported(&mut record, "a thread-local global")?;
        header.unnamed_addr = unnamed_addr(&mut record);
        let externally_initialized = record.optional() != 0;
        self.linking(&mut header, &mut record)?;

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
        let ty = self.ty(&mut record)?;
        let ty = self.module.types.pointee(ty).unwrap_or(ty);
        ensure!(
            self.module.types.signature(ty).is_some(),
            "a function has the type {}",
            self.module.types.show(ty)
        );
        let convention = record.next_u32()?;
        let defined = record.next()? == 0;
        let mut header = header(record.next()?);
        let attributes = self.attributes(&mut record)?;
        self.placement(&mut header, &mut record)?;
        unsupported(&mut record, "a garbage collector")?;
        header.unnamed_addr = unnamed_addr(&mut record);
        unsupported(&mut record, "prologue data")?;
        self.linking(&mut header, &mut record)?;
        unsupported(&mut record, "prefix data")?;
        unsupported(&mut record, "a personality function")?;

        let id =
            self.module.add_function(Function { header, ty, attributes, convention, body: None });
        self.tables.awaiting_bodies.extend(defined.then_some(id));
        let address = self.module.function_address(id);
        self.add_constant(address);
        Ok(())
    }

    fn placement(&self, header: &mut Header, record: &mut Record) -> Attempt {
        header.align = decode_alignment(record.next()?)?;
        header.section = look_up_or_default(&self.tables.sections, record.next()?, "section")?;
        header.visibility = VISIBILITIES.decode(record.optional()).unwrap_or(Visibility::Default);
        Ok(())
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
        let mut taken = FxHashSet::default();
        self.each_record(|Reader { module, tables, .. }, code, mut record| {
            if code != codes::name::VALUE {
                return Ok(());
            }
            let number = record.next()?;
            let (value, _) = look_up(&tables.values, number, "value")?;
            let mut name = module.symbol(&record.text()?);
            if name == Symbol::EMPTY {
                return Ok(());
            }
            // The second of one name gets a suffix, as it does in LLVM.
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

fn header(linkage: u64) -> Header {
    let known = LINKAGES.decode(linkage).or_else(|_| OLD_LINKAGES.decode(linkage));
    Header::new(Symbol::EMPTY, known.unwrap_or(Linkage::External))
}

fn unnamed_addr(record: &mut Record) -> Option<UnnamedAddr> {
    (record.optional() != 0).then_some(UnnamedAddr::Global)
}

/// Passes an operand that is 0 in every shader.
fn unsupported(record: &mut Record, what: &str) -> Attempt {
    ensure!(record.optional() == 0, "{what} has no place in DXIL");
    Ok(())
}
