// A loop whose body holds a switch and an if with an else, launched twice.
#include <cstdio>
#include <cstdlib>

#define EXPECT(call, status) do { if ((call) != (status)) { printf("FAILED at line %d\n", __LINE__); exit(1); } } while (0)
#define CK(call) EXPECT(call, cudaSuccess)

struct State {
  unsigned turn;
  unsigned long long digits;
};

__global__ void next_turn(State* state, cudaGraphConditionalHandle again, cudaGraphConditionalHandle which,
                          cudaGraphConditionalHandle is_odd) {
  cudaGraphSetConditional(which, state->turn);
  cudaGraphSetConditional(is_odd, state->turn % 2 * 5);
  cudaGraphSetConditional(again, ++state->turn < 4);
}

__global__ void append(State* state, int digit) { state->digits = 10 * state->digits + digit; }

static cudaGraphNodeParams conditional(cudaGraphConditionalHandle handle, cudaGraphConditionalNodeType type, int size) {
  cudaGraphNodeParams parameters = {cudaGraphNodeTypeConditional};
  parameters.conditional = {handle, type, unsigned(size)};
  return parameters;
}

template <class Work>
static void capture(cudaGraph_t graph, Work work) {
  CK(cudaStreamBeginCaptureToGraph(cudaStreamPerThread, graph, nullptr, nullptr, 0, cudaStreamCaptureModeGlobal));
  work();
  CK(cudaStreamEndCapture(cudaStreamPerThread, nullptr));
}

int main() {
  State* state;
  cudaGraph_t graph, clone;
  cudaGraphConditionalHandle again, which, is_odd;
  cudaGraphNode_t node, first, second;
  CK(cudaMallocManaged(&state, sizeof *state));
  CK(cudaGraphCreate(&graph, 0));
  CK(cudaGraphConditionalHandleCreate(&again, graph, 1, cudaGraphCondAssignDefault));
  CK(cudaGraphConditionalHandleCreate(&which, graph));
  CK(cudaGraphConditionalHandleCreate(&is_odd, graph));
  auto loop = conditional(again, cudaGraphCondTypeWhile, 2);
  EXPECT(cudaGraphAddNode(&node, graph, nullptr, 0, &loop), cudaErrorInvalidValue);
  loop.conditional.size = 1;
  CK(cudaGraphAddNode(&node, graph, nullptr, 0, &loop));
  EXPECT(cudaGraphAddNode(&node, graph, nullptr, 0, &loop), cudaErrorInvalidValue);
  EXPECT(cudaGraphClone(&clone, graph), cudaErrorNotSupported);

  const cudaGraph_t body = loop.conditional.phGraph_out[0];
  size_t count = 1;
  capture(body, [&] { next_turn<<<1, 1, 0, cudaStreamPerThread>>>(state, again, which, is_odd); });
  CK(cudaGraphGetNodes(body, &first, &count));
  auto cases = conditional(which, cudaGraphCondTypeSwitch, 3), branches = conditional(is_odd, cudaGraphCondTypeIf, 2);
  CK(cudaGraphAddNode(&second, body, &first, 1, &cases));
  CK(cudaGraphAddNode(&node, body, &second, NULL, 1, &branches));
  for (int i = 0; i < 3; i++) capture(cases.conditional.phGraph_out[i], [&] { append<<<1, 1, 0, cudaStreamPerThread>>>(state, 1 + i); });
  for (int i = 0; i < 2; i++) capture(branches.conditional.phGraph_out[i], [&] { append<<<1, 1, 0, cudaStreamPerThread>>>(state, 8 + i); });

  cudaGraphExec_t executable;
  CK(cudaGraphInstantiate(&executable, graph));
  CK(cudaGraphDestroy(graph));
  for (int launch = 0; launch < 2; launch++) {
    *state = {};
    CK(cudaGraphLaunch(executable, 0));
    CK(cudaDeviceSynchronize());
    EXPECT(state->digits, 1928398u);
  }
  CK(cudaGraphExecDestroy(executable));
  CK(cudaFree(state));
  puts("PASSED");
}
