//! Metadata. A numbered node has its handle from its first mention, so chains need no recursion.

use smallvec::SmallVec;

use super::{Kind, Mention, Parser, Token};
use crate::error::Result;
use crate::formats::text::numbers;
use crate::ir::{Field, Items, Location, MetadataId, Node, Symbol};

impl<'a> Parser<'a> {
    /// `!name = !{..}`. A second list of the same name adds to the first.
    pub(super) fn named_metadata(&mut self) -> Result<()> {
        let name = self.advance();
        let name = self.symbol(name)?;
        [b'=', b'!', b'{'].into_iter().try_for_each(|mark| self.expect(mark))?;
        let nodes: SmallVec<[_; 4]> = self.collect(b'}', Self::node)?;
        let name = self.module.text(name).to_owned();
        self.module.metadata.named.entry(name).or_default().extend_from_slice(&nodes);
        Ok(())
    }

    /// `!12 = ..`
    pub(super) fn metadata_definition(&mut self) -> Result<()> {
        let start = self.here();
        let mention = self.mention_node()?;
        let id = mention.id;
        if std::mem::replace(&mut mention.defined, true) {
            return Err(self.redefined(start));
        }
        self.expect(b'=')?;
        let distinct = self.eat_word("distinct");
        self.module.metadata.nodes[id] = self.node_contents(distinct)?;
        Ok(())
    }

    /// `!kind !12`
    pub(super) fn attachment(&mut self) -> Result<(Symbol, MetadataId)> {
        let kind = self.attachment_kind()?;
        Ok((self.symbol(kind)?, self.node()?))
    }

    pub(super) fn attachment_kind(&mut self) -> Result<Token<'a>> {
        self.take(Kind::MetadataName, "attached metadata, such as `!dbg !1`")
    }

    pub(super) fn at_node(&self) -> bool {
        self.at(b'!')
    }

    /// Anything that starts with `!`.
    pub(super) fn node(&mut self) -> Result<MetadataId> {
        if self.lexer.at_numbered(b'!') {
            return Ok(self.mention_node()?.id);
        }
        if self.at_kind(Kind::Mark(b'!')) && self.second().kind == Kind::String {
            self.advance();
            return Ok(self.string_node());
        }
        let node = self.nested(|parser| parser.node_contents(false))?;
        Ok(self.module.metadata.add(node))
    }

    fn string_node(&mut self) -> MetadataId {
        let bytes = self.advance().bytes();
        self.module.metadata.add(Node::String(SmallVec::from_slice(&bytes)))
    }

    /// Reads the `!12` that is next.
    fn mention_node(&mut self) -> Result<&mut Mention<MetadataId>> {
        let first = self.here();
        let number = self.numbered(b'!')?;
        Ok(self.nodes.entry(number).or_insert_with(|| {
            let id = self
                .module
                .metadata
                .nodes
                .push(Node::Tuple { distinct: false, items: Items::new() });
            Mention { id, first, defined: false }
        }))
    }

    /// `!{..}` or `!DIKind(..)`
    fn node_contents(&mut self, distinct: bool) -> Result<Node> {
        if self.eat(b'!') {
            self.expect(b'{')?;
            let items = self.collect(b'}', |parser| match parser.eat_word("null") {
                true => Ok(None),
                false => parser.node_or_constant().map(Some),
            })?;
            return Ok(Node::Tuple { distinct, items });
        }
        let kind = self.take(Kind::MetadataName, "metadata")?;
        self.expect(b'(')?;
        let fields = match kind.text {
            "!DILocation" => return self.location(kind, distinct),
            "!DIArgList" => {
                self.collect(b')', |parser| Ok((Symbol::EMPTY, parser.listed_argument()?)))?
            }
            other if !other.starts_with("!DI") => {
                return Err(self.unsupported(kind, &format!("`{other}`")));
            }
            _ => self.collect(b')', |parser| {
                let name = parser.eat_kind(Kind::Label);
                Ok((name.map_or(Ok(Symbol::EMPTY), |name| parser.symbol(name))?, parser.field()?))
            })?,
        };
        Ok(Node::Debug { distinct, kind: self.symbol(kind)?, fields })
    }

    fn node_or_constant(&mut self) -> Result<MetadataId> {
        if self.at_node() {
            return self.node();
        }
        let constant = self.typed_constant()?;
        Ok(self.module.metadata.value(constant))
    }

    /// Metadata cannot refer to a local, so one becomes `poison`: the variable that it describes
    /// then reads as optimised out, as it does when LLVM deletes the local.
    fn listed_argument(&mut self) -> Result<Field> {
        let ty = self.ty()?;
        let local = self.eat_kind(Kind::Local);
        let constant = if local.is_some() { self.module.poison(ty) } else { self.constant(ty)? };
        Ok(Field::Node(self.module.metadata.value(constant)))
    }

    fn field(&mut self) -> Result<Field> {
        if self.eat_word("null") {
            return Ok(Field::Null);
        }
        Ok(match self.lexer.peek().kind {
            Kind::String => Field::Node(self.string_node()),
            Kind::Number if self.second().kind != Kind::Mark(b'|') => {
                let token = self.advance();
                match numbers::integer(token.text)
                    .map(|(negative, size)| (negative, i128::try_from(size)))
                {
                    Some((negative, Ok(size))) => Field::Int(if negative { -size } else { size }),
                    _ => return Err(self.unexpected(token, "an integer")),
                }
            }
            Kind::Word | Kind::Number if !self.at_type_word() => {
                let mut words = self.advance().text.to_owned();
                while self.eat(b'|') {
                    let kind = if self.at_kind(Kind::Number) { Kind::Number } else { Kind::Word };
                    words.extend([" | ", self.take(kind, "a flag")?.text]);
                }
                Field::Word(self.module.symbol(&words))
            }
            _ => Field::Node(self.node_or_constant()?),
        })
    }

    fn location(&mut self, start: Token, distinct: bool) -> Result<Node> {
        let mut line = 0;
        let mut column = 0;
        let mut scope = None;
        let mut inlined_at = None;
        self.list(b')', |parser| {
            let name = parser.advance();
            match name.text {
                "line:" => line = parser.number()?,
                "column:" => column = parser.number()?,
                "scope:" => scope = Some(parser.node()?),
                "inlinedAt:" if parser.eat_word("null") => {}
                "inlinedAt:" => inlined_at = Some(parser.node()?),
                // Hints for stepping and coverage, which DXIL has no place for.
                "isImplicitCode:" | "atomGroup:" | "atomRank:" => parser.field().map(drop)?,
                _ => return Err(parser.unexpected(name, "a field of `!DILocation`")),
            }
            Ok(())
        })?;
        let scope = scope.ok_or_else(|| self.error(start, "a location needs a `scope:`"))?;
        Ok(Node::Location(Location { distinct, line, column, scope, inlined_at }))
    }
}
