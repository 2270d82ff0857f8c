//! The graph algorithms against their definitions.

use irkit_model::graph::{Dominators, Graph, Node};

/// Which nodes can be reached from node 0 without passing `removed`.
fn reachable(graph: &Graph, removed: Option<Node>) -> Vec<bool> {
    let (mut seen, mut stack) = (vec![false; graph.len()], vec![Node(0)]);
    while let Some(node) = stack.pop() {
        if Some(node) != removed && !std::mem::replace(&mut seen[node.0 as usize], true) {
            stack.extend(graph.successors(node));
        }
    }
    seen
}

#[test]
fn a_node_dominates_what_its_removal_cuts_off() {
    fn holds(nodes: Vec<(u8, u8, u8, u8)>) -> bool {
        let count = nodes.len().max(1) as u32;
        let (mut graph, mut reverse, mut dominators) = (Graph::default(), Graph::default(), Dominators::default());
        for (index, &(degree, near, b, c)) in nodes.iter().enumerate() {
            // Mostly short forward edges, so that trees get deep.
            let targets = [index as u32 + 1 + u32::from(near % 3), b.into(), c.into()];
            graph.push(
                targets.into_iter().take([1, 1, 1, 2, 2, 2, 3, 1][degree as usize % 8]).map(|to| Node(to % count)),
            );
        }
        if graph.is_empty() {
            graph.push([]);
        }
        reverse.reverse_of(&graph);
        dominators.compute(&graph, &reverse, Node(0));

        let live = reachable(&graph, None);
        let live_nodes = || graph.nodes().filter(|node| live[node.0 as usize]);
        let without: Vec<_> = graph.nodes().map(|node| reachable(&graph, Some(node))).collect();
        let dominates = |a: Node, b: Node| !without[a.0 as usize][b.0 as usize];
        let is_immediate = |a, b| a != b && live_nodes().all(|c| c == b || dominates(c, b) == dominates(c, a));
        graph.nodes().all(|node| dominators.is_reachable(node) == live[node.0 as usize])
            && live_nodes().all(|a| live_nodes().all(|b| dominators.dominates(a, b) == dominates(a, b)))
            && live_nodes().all(|b| dominators.immediate(b).map_or(b == Node(0), |a| is_immediate(a, b)))
    }
    crate::support::property(300, holds as fn(_) -> _);
}

#[test]
fn joined_pairs_are_those_that_a_search_finds() {
    fn holds(edges: Vec<(u8, u8)>, sources: Vec<u8>) -> bool {
        // Node 0 is where `reachable` starts, so it leads to one source at a time.
        let node = |number: u8| Node(1 + u32::from(number % 90));
        let graph_from = |source: Option<Node>| {
            let mut graph = Graph::default();
            graph.push(source);
            for from in (1..=90).map(Node) {
                graph.push(edges.iter().filter(|edge| node(edge.0) == from).map(|edge| node(edge.1)));
            }
            graph
        };
        let sources = Vec::from_iter(sources.into_iter().map(node));
        let mut expected = Vec::new();
        for (&source, position) in sources.iter().zip(0..) {
            let reached = reachable(&graph_from(Some(source)), None);
            expected.extend((0..90).filter(|&target| reached[target as usize + 1]).map(|target| (position, target)));
        }
        graph_from(None).joined(&sources, &Vec::from_iter((1..=90).map(Node)), |_| true) == Some(expected)
    }
    crate::support::property(100, holds as fn(_, _) -> bool);
}
