// Package matching finds a perfect matching of least cost in any graph. It
// knows only vertices, edges and costs.
//
// The method is Edmonds' blossom algorithm, in the primal-dual form that Galil
// describes in "Efficient algorithms for finding maximum matching in graphs"
// (ACM Computing Surveys, 1986).
//
// # Prices
//
// Every vertex has a price, and no edge may cost less than the prices of its
// two ends. An edge that costs exactly that is tight. Any perfect matching pays
// at least the sum of all prices, so one made of tight edges is the cheapest.
// The algorithm matches tight edges only, and moves prices to make more of them.
//
// # Trees
//
// Every unmatched vertex is the root of a tree of tight edges, which are
// unmatched and matched by turns. Vertices at an even depth are outer, the
// others inner. As a clock runs, outer prices rise and inner prices fall at the
// same rate, so the trees stay tight. The clock stops when an edge from an
// outer vertex becomes tight. If it leads
//
//   - to a matched pair outside the trees, the tree grows by that pair;
//   - to an outer vertex of another tree, the path from root to root is
//     flipped, which matches both roots;
//   - to an outer vertex of the same tree, it closes an odd cycle: a blossom.
//
// # Blossoms
//
// Any one vertex of an odd cycle can be matched outside it while the rest pair
// up within, so a blossom shrinks and acts as one vertex. The rise in its
// members' prices from then on is its toll: what it costs that one of an odd
// set must leave. Edges within the blossom do not pay the toll. An inner
// blossom's toll falls, and at zero the blossom is opened again.
//
// # Large graphs
//
// The final prices and tolls are a proof, and they hold for any further edge
// that costs at least what they allow. So [SolveDense] matches a few likely
// edges, adds those of the rest that undercut the proof, and repeats until none
// does. Classes of like vertices let it clear most edges without looking.
package matching
