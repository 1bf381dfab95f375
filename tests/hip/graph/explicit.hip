/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * HIT_END
 */
// Graphs built node by node: editing, cloning, updating, user objects and dot output.
#include <atomic>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "graph_checks.h"

__device__ int table[4];

struct Append : hipKernelNodeParams {
  long long* digits;
  int digit;
  void* arguments[2] = {&digits, &digit};
  Append(Digits& target, int digit) : hipKernelNodeParams(), digits(target.device), digit(digit) {
    func = (void*)append;
    kernelParams = arguments;
  }
};

static hipGraph_t new_graph() {
  hipGraph_t graph;
  CHECK_HIP(hipGraphCreate(&graph, 0));
  return graph;
}

static hipGraphNode_t add_append(hipGraph_t graph, Digits& digits, int digit, std::vector<hipGraphNode_t> after = {}) {
  hipGraphNode_t node;
  Append kernel(digits, digit);
  CHECK_HIP(hipGraphAddKernelNode(&node, graph, after.data(), after.size(), &kernel));
  return node;
}

static void edges_decide_the_order() {
  Digits digits;
  hipGraph_t graph = new_graph();
  hipGraphNode_t one = add_append(graph, digits, 1), two = add_append(graph, digits, 2);
  CHECK_HIP(hipGraphAddDependencies(graph, &two, &one, 1));
  CHECK_ERROR(hipErrorInvalidValue, hipGraphAddDependencies(graph, &two, &one, 1));
  run_once(graph);
  CHECK_EQ(digits.take(), 21);

  hipGraphExec_t cyclic;
  CHECK_HIP(hipGraphAddDependencies(graph, &one, &two, 1));
  CHECK_ERROR(hipErrorInvalidValue, hipGraphInstantiate(&cyclic, graph, nullptr, nullptr, 0));
  CHECK_HIP(hipGraphRemoveDependencies(graph, &two, &one, 1));
  run_once(graph);
  CHECK_EQ(digits.take(), 12);

  hipGraphNodeType type;
  CHECK_HIP(hipGraphDestroyNode(one));
  CHECK_ERROR(hipErrorInvalidValue, hipGraphNodeGetType(one, &type));
  run_once(graph);
  CHECK_EQ(digits.take(), 2);
  CHECK_HIP(hipGraphDestroy(graph));
  CHECK_ERROR(hipErrorInvalidValue, hipGraphDestroy(graph));
  CHECK_ERROR(hipErrorInvalidValue, hipGraphNodeGetType(two, &type));
}

static void clones_and_children_are_copies() {
  Digits digits;
  hipGraph_t child = new_graph(), parent = new_graph(), clone, embedded;
  hipGraphNode_t inner = add_append(child, digits, 2), first = add_append(parent, digits, 1), holder, twin;
  CHECK_HIP(hipGraphAddChildGraphNode(&holder, parent, &first, 1, child));
  add_append(parent, digits, 3, {holder});
  add_append(child, digits, 9, {inner});
  CHECK_HIP(hipGraphClone(&clone, parent));

  CHECK_HIP(hipGraphNodeFindInClone(&twin, holder, clone));
  CHECK_HIP(hipGraphChildGraphNodeGetGraph(twin, &embedded));
  size_t count = 1;
  CHECK_HIP(hipGraphGetNodes(embedded, &inner, &count));
  // The arguments that come back are the node's own, and can be edited and set again.
  hipKernelNodeParams kernel;
  CHECK_HIP(hipGraphKernelNodeGetParams(inner, &kernel));
  CHECK(kernel.func == (void*)append && *(int*)kernel.kernelParams[1] == 2);
  int digit = 7;
  kernel.kernelParams[1] = &digit;
  CHECK_HIP(hipGraphKernelNodeSetParams(inner, &kernel));

  run_once(parent);
  run_once(clone);
  CHECK_EQ(digits.take(), 123173);

  CHECK_HIP(hipGraphDebugDotPrint(clone, "clone.dot", hipGraphDebugDotFlagsVerbose));
  std::stringstream dot;
  dot << std::ifstream("clone.dot").rdbuf();
  CHECK(dot.str().find("digraph") == 0 && dot.str().find("append") != std::string::npos);
  CHECK_ERROR(hipErrorOperatingSystem, hipGraphDebugDotPrint(clone, "no/such/folder.dot", 0));
  for (hipGraph_t graph : {child, parent, clone}) CHECK_HIP(hipGraphDestroy(graph));
}

static void an_executable_changes_apart_from_its_graph() {
  Digits digits;
  hipGraph_t graph = new_graph(), other = new_graph();
  hipGraphNode_t one = add_append(graph, digits, 1), two = add_append(graph, digits, 2, {one});
  hipGraphExec_t executable = instantiate(graph);
  Append five(digits, 5);
  CHECK_HIP(hipGraphLaunch(executable, nullptr));
  CHECK_HIP(hipGraphExecKernelNodeSetParams(executable, two, &five));
  CHECK_HIP(hipGraphLaunch(executable, nullptr));
  CHECK_HIP(hipGraphNodeSetEnabled(executable, one, 0));
  CHECK_HIP(hipGraphLaunch(executable, nullptr));
  run_once(graph);
  CHECK_EQ(digits.take(), 1215512);

  hipGraphExecUpdateResultInfo info;
  hipGraphNode_t seven = add_append(other, digits, 7), eight = add_append(other, digits, 8);
  CHECK_ERROR(hipErrorGraphExecUpdateFailure, hipGraphExecUpdate(executable, other, &info));
  CHECK(info.result == hipGraphExecUpdateErrorTopologyChanged && info.errorNode == eight);
  CHECK_HIP(hipGraphAddDependencies(other, &seven, &eight, 1));
  CHECK_HIP(hipGraphExecUpdate(executable, other, &info));
  CHECK_HIP(hipGraphLaunch(executable, nullptr));
  CHECK_EQ(digits.take(), 8);
  CHECK_ERROR(hipErrorInvalidValue, hipGraphExecKernelNodeSetParams(executable, eight, &five));
  CHECK_HIP(hipGraphExecDestroy(executable));
  CHECK_ERROR(hipErrorInvalidValue, hipGraphLaunch(executable, nullptr));
}

// The host node writes pageable memory that a later node uploads.
static void copies_read_their_source_when_they_run() {
  int source[4] = {}, result[4] = {}, *filled;
  CHECK_HIP(hipMalloc(&filled, 2 * sizeof(int)));
  hipGraph_t graph = new_graph();
  hipGraphNode_t host, upload, fill, patch, download;
  hipHostNodeParams count = {[](void* values) { ((int*)values)[0]++; }, source};
  hipMemsetParams nines = {};
  nines.dst = filled, nines.elementSize = 4, nines.width = 2, nines.height = 1, nines.value = 999;
  CHECK_HIP(hipGraphAddHostNode(&host, graph, nullptr, 0, &count));
  CHECK_HIP(hipGraphAddMemsetNode(&fill, graph, nullptr, 0, &nines));
  CHECK_HIP(hipGraphAddMemcpyNodeToSymbol(&upload, graph, &host, 1, table, source, 16, 0, hipMemcpyHostToDevice));
  hipGraphNode_t both[] = {upload, fill};
  CHECK_HIP(hipGraphAddMemcpyNodeToSymbol(&patch, graph, both, 2, table, filled, 8, 8, hipMemcpyDeviceToDevice));
  CHECK_HIP(hipGraphAddMemcpyNodeFromSymbol(&download, graph, &patch, 1, result, table, 16, 0, hipMemcpyDeviceToHost));
  hipGraphExec_t executable = instantiate(graph);
  for (int i = 0; i < 3; i++) CHECK_HIP(hipGraphLaunch(executable, nullptr));
  // A launch that writes pageable memory has finished when it returns.
  CHECK(result[0] == 3 && result[1] == 0 && result[2] == 999 && result[3] == 999);

  CHECK_HIP(hipFree(filled));
  CHECK_ERROR(hipErrorInvalidValue, hipGraphLaunch(executable, nullptr));
  CHECK_HIP(hipDeviceSynchronize());
}

static void a_user_object_outlives_the_launches_that_may_use_it() {
  static std::atomic<bool> may_finish, is_destroyed;
  hipUserObject_t object;
  hipGraph_t graph = new_graph();
  hipGraphNode_t node;
  hipHostNodeParams linger = {[](void*) { while (!may_finish) {} }, nullptr};
  CHECK_HIP(hipGraphAddHostNode(&node, graph, nullptr, 0, &linger));
  CHECK_HIP(hipUserObjectCreate(&object, &node, [](void*) { is_destroyed = true; }, 1, hipUserObjectNoDestructorSync));
  CHECK_HIP(hipGraphRetainUserObject(graph, object, 1, hipGraphUserObjectMove));
  run_once(graph);
  CHECK_HIP(hipGraphDestroy(graph));
  CHECK(!is_destroyed);
  may_finish = true;
  CHECK_HIP(hipDeviceSynchronize());
  CHECK(is_destroyed);
}

static void long_and_wide_graphs_work() {
  const size_t count = 50000;
  hipGraph_t graph = new_graph(), clone;
  std::vector<hipGraphNode_t> nodes(count);
  for (size_t i = 0; i < count; i++) CHECK_HIP(hipGraphAddEmptyNode(&nodes[i], graph, i ? &nodes[i - 1] : nullptr, i > 0));
  Digits digits;
  add_append(graph, digits, 4, nodes);
  CHECK_HIP(hipGraphClone(&clone, graph));
  CHECK_EQ(node_count(clone), count + 1);
  run_once(clone);
  CHECK_EQ(digits.take(), 4);
}

int main() {
  edges_decide_the_order();
  clones_and_children_are_copies();
  an_executable_changes_apart_from_its_graph();
  copies_read_their_source_when_they_run();
  a_user_object_outlives_the_launches_that_may_use_it();
  long_and_wide_graphs_work();
  return passed();
}
