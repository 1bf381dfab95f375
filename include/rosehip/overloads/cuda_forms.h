/* The forms that calls have in CUDA 12 and 13, where they differ from HIP's. They go by HIP's names, so that they
 * serve both CUDA source and its translation. */
#pragma once

inline hipError_t hipEventCreate(hipEvent_t* event, unsigned flags) { return hipEventCreateWithFlags(event, flags); }

inline hipError_t hipMemAdvise(const void* memory, size_t bytes, hipMemoryAdvise advice, hipMemLocation location) {
  return hipMemAdvise_v2(memory, bytes, advice, location);
}

inline hipError_t hipMemPrefetchAsync(const void* memory, size_t bytes, hipMemLocation location, unsigned flags,
                                      hipStream_t stream = nullptr) {
  return hipMemPrefetchAsync_v2(memory, bytes, location, flags, stream);
}

/* CUDA 13 adds data to edges. Every edge here is a plain one, so these forms take only a null pointer for it. */

inline hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to,
                                          decltype(nullptr), size_t count) {
  return hipGraphAddDependencies(graph, from, to, count);
}

inline hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to,
                                             decltype(nullptr), size_t count) {
  return hipGraphRemoveDependencies(graph, from, to, count);
}

inline hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, decltype(nullptr),
                                   size_t* count) {
  return hipGraphGetEdges(graph, from, to, count);
}

inline hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* others, decltype(nullptr),
                                              size_t* count) {
  return hipGraphNodeGetDependencies(node, others, count);
}

inline hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* others, decltype(nullptr),
                                                size_t* count) {
  return hipGraphNodeGetDependentNodes(node, others, count);
}

inline hipError_t hipGraphAddNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* dependencies,
                                  decltype(nullptr), size_t count, hipGraphNodeParams* parameters) {
  return hipGraphAddNode(node, graph, dependencies, count, parameters);
}

inline hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* dependencies,
                                                     decltype(nullptr), size_t count, unsigned flags = 0) {
  return hipStreamUpdateCaptureDependencies(stream, dependencies, count, flags);
}
