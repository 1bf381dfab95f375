//! What a statement computes.

/// Every value is a string of bits, which its user truncates or extends with zeros.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    /// In the order that they run; each uses only earlier ones.
    pub nodes: Vec<Node>,
    pub results: Vec<NodeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(pub usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    /// One of the statement's arguments.
    Argument(usize),
    Constant(u64),
    /// The 32 bits of a value at this index, lowest first.
    Word(NodeId, u32),
    /// Words, lowest first.
    Join(Vec<NodeId>),
    /// A call of the library's operation of this name.
    Call(String, Vec<NodeId>),
}

impl Program {
    pub(crate) fn add(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        NodeId(self.nodes.len() - 1)
    }

    pub(crate) fn constant(&mut self, bits: u64) -> NodeId {
        self.add(Node::Constant(bits))
    }

    pub(crate) fn call(&mut self, operation: &str, arguments: &[NodeId]) -> NodeId {
        self.add(Node::Call(operation.into(), arguments.into()))
    }

    /// A call whose last arguments are constants.
    pub(crate) fn call_with(&mut self, operation: &str, arguments: &[NodeId], constants: &[u64]) -> NodeId {
        let constants = constants.iter().map(|&bits| self.constant(bits));
        let arguments: Vec<_> = arguments.iter().copied().chain(constants).collect();
        self.call(operation, &arguments)
    }

    /// A value that was only split into these words comes back whole, and so keeps its type.
    pub(crate) fn join(&mut self, words: Vec<NodeId>) -> NodeId {
        if let Some(&Node::Word(whole, _)) = words.first().map(|word| &self.nodes[word.0])
            && words.iter().zip(0..).all(|(word, index)| self.nodes[word.0] == Node::Word(whole, index))
        {
            return whole;
        }
        self.add(Node::Join(words))
    }
}
